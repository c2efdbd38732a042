/** Expands the choices inside the words of a phrase, as in `el/la estudiante`, `alto/a` and `un(e) ami(e)`. */
import { isLeadWord } from './lead-words.ts';

/** Matches letters in brackets inside a word or at its edge. */
const ATTACHED_PART = /(?<=\p{L})\(\p{L}+\)|\(\p{L}+\)(?=\p{L})/gu;
/** Matches a part of `km/h`, `AC/DC` or `24/7`: it has a digit, no vowel, or only a few capitals. */
const ABBREVIATION = /\d|^[b-df-hj-np-tv-xzбвгджзклмнпрстфхцчшщ]+$|^\p{Lu}{1,3}$/u;
/** Matches two parts of which the second is an ending of the first, as in `alto/a`, `grand/-e` and `Lehrer/in`. */
const WORD_AND_ENDING = /\/-|^.{3,}\/(?:[ae]s?|s|[lnsv]e|euse|ive|trice|а|ая|ое)$|^\p{Lu}.*\/in$/u;
/** Words up to this long are short, such as `elle` and `km`. */
const MAX_SHORT_LENGTH = 4;

const isShort = (word: string): boolean => word.length <= MAX_SHORT_LENGTH;

/** Adds an ending to a word, in place of the word's own where it has one: `alta`, `heureuse`, `actrice`, `grande`. */
function addEnding(word: string, ending: string): string {
  const overlap = ending.length > 2 ? word.indexOf(ending.charAt(0), word.length - MAX_SHORT_LENGTH) : -1;
  if (overlap > 0) return word.slice(0, overlap) + ending;
  return `${word}/${ending}`.replace(/[oe]\/(?=a)|x\/(?=se)|f\/(?=ve)|\//, '');
}

/** Splits a word at its slashes, unless they belong to it. */
function splitAtSlashes(word: string): string[] {
  const parts = word.split('/');
  const isAbbreviation = isShort(parts[0] ?? '') && parts.some((part) => ABBREVIATION.test(part));
  return isAbbreviation || parts.includes('') ? [word] : parts;
}

/** Returns a word without its attached parts and, if it has any, with them. */
function expandAttachedParts(word: string): string[] {
  const without = word.replace(ATTACHED_PART, '');
  if (without === word) return [word];
  const [, stem, ending] = /^(\p{L}+)\((\p{L}+)\)$/u.exec(word) ?? [];
  return [without, stem && ending ? addEnding(stem, ending) : word.replace(/[()]/g, '')];
}

/** Returns the words that can stand in one place of a phrase. */
function listChoices(word: string): string[] {
  const [first = '', ...others] = splitAtSlashes(word);
  const complete = (part: string): string =>
    WORD_AND_ENDING.test(`${first}/${part}`) ? addEnding(first, part.replace(/^-/, '')) : part;
  return [first, ...others.map(complete)].flatMap(expandAttachedParts);
}

/** Returns whether a word's slash parts two whole phrases, as in `le chat/la chatte`, and not two words in one place. */
function partsPhrases(word: string, index: number, words: readonly string[]): boolean {
  const parts = splitAtSlashes(word);
  const next = words[index + 1];
  if (parts.length === 1 || next === undefined || parts.every(isLeadWord)) return false;
  const last = parts.at(-1) ?? '';
  if (index > 0 && (isLeadWord(last) || last === words[0])) return true;
  // `il/elle est` and `être fier/fière de` share the rest of their phrase, and `sweets/candy floss` does not.
  return parts.length === 2 && (index === 0 ? !parts.every(isShort) : next.length >= MAX_SHORT_LENGTH);
}

/** Returns the phrases that a phrase's choices give. The first choices of its words go together, and so on. */
export function expandWordChoices(phrase: string): string[] {
  const words = phrase.split(' ');
  const boundary = words.findIndex(partsPhrases);
  if (boundary >= 0) {
    const [before = '', ...after] = words[boundary]?.split('/') ?? [];
    const phrases = [words.slice(0, boundary).concat(before), [after.join('/'), ...words.slice(boundary + 1)]];
    return phrases.flatMap((phraseWords) => expandWordChoices(phraseWords.join(' ')));
  }
  const choices = words.map(listChoices);
  const count = Math.max(...choices.map((options) => options.length));
  return Array.from({ length: count }, (_, index) => choices.map((options) => options[index] ?? options[0]).join(' '));
}
