/** Works out what is played of an entry that holds more than its word, such as `der Hund, -e` or `color/colour`. */
import { isLeadWord } from './lead-words.ts';

/**
 * How a list's entries are played. `notes` leaves out notes and plays the first of several alternatives. `commas` does
 * the same, and takes a comma to part alternatives too. `whole` plays each entry as it is written.
 */
export const ANSWER_RULES = ['notes', 'commas', 'whole'] as const;
export type AnswerRule = (typeof ANSWER_RULES)[number];
export const DEFAULT_ANSWER_RULE: AnswerRule = 'notes';

/** What is played of an entry. */
export interface Answer {
  /** The text whose letters are guessed. */
  readonly answer: string;
  /** The other texts that win as the whole word. */
  readonly alternatives: readonly string[];
}

export const MAX_ALTERNATIVES = 20;

/** Text without any of these has no note and no alternative. */
const NOTE_OR_SEPARATOR = /[([{/;,（［【／；，、]| [-–¨]/;
/** Round brackets hold a part that may be said or left out. */
const OPTIONAL_PART = /[(（]([^()（）]*)[)）]/g;
/** Other brackets, or a pair of slashes, hold a reading or a remark. */
const REMARK = /[[［][^[\]［］]*[\]］]|\{[^{}]*\}|【[^【】]*】|(?<=\S )\/[^\s/][^/]*(?<! )\/(?=$|[ ,;])/g;
/** Matches the endings after a word: `, -e`, `, ¨-er`, `, "-`, ` -en` or `, en`, and all that follows them. */
const ENDINGS =
  /(?:, ?(?:[-–—¨=~]|"(?=-|\p{L}{0,2}$))| [-–¨]{1,2}\p{L}{1,4}(?=$|,)|(?<=\p{L}{2}), (?:[aeins]|e[nrs]|nen|se|[äöü][ -]*e?r?|[mf]|pl|der|die|das)\.?(?=$|,)).*/u;
const STARTS_WITH_ENDING = /^[-–—¨=~"]/;
/** Matches one sentence, in which a comma or a semicolon is only punctuation. */
const SENTENCE = /^[¿¡]?\p{Lu}[^.!?…]*[.!?…]+$/u;
/** Matches a part of `km/h`, `AC/DC` or `24/7`: it has a digit, no vowel, or only a few capitals. */
const ABBREVIATION = /\d|^[b-df-hj-np-tv-xzбвгджзклмнпрстфхцчшщ]+$|^\p{Lu}{1,3}$/u;
const MAX_ABBREVIATION_LENGTH = 4;
/** After a longer word, this many letters or fewer are an ending, as in `alto/a`. */
const MAX_ENDING_LENGTH = 2;
/** Words up to this long at the start of a phrase share the rest of it, as in `il/elle est`. */
const MAX_SHORT_WORD_LENGTH = 4;

/** Writes the Dutch ligature as the two letters that it stands for. */
export function splitLigatures(text: string): string {
  return text.replaceAll('ĳ', 'ij').replaceAll('Ĳ', 'IJ');
}

/** Splits text at each semicolon, slash with a space beside it and, under that rule, comma. None counts in brackets. */
function splitAlternatives(text: string, rule: AnswerRule): string[] {
  const punctuation = rule === 'commas' ? '|[;；，、]|,(?!\\d)' : '|[;；]';
  const separator = ` /|/ |／${SENTENCE.test(text) ? '' : punctuation}`;
  return text.split(new RegExp(`(?:${separator})(?![^(（]*[)）])`));
}

/** Returns the text without its optional parts, then with each option of one part, and then with every part. */
function expandOptionalParts(text: string): string[] {
  const keepOnly = (keptIndex: number, option: string): string =>
    text.replace(OPTIONAL_PART, (_part, _content, index) => (index === keptIndex ? option : ''));
  const listOptions = (content: string): string[] =>
    STARTS_WITH_ENDING.test(content) ? [] : content.split(/ ?[/,;] ?/);
  const withOnePart = Array.from(text.matchAll(OPTIONAL_PART)).flatMap(({ 1: content = '', index }) =>
    listOptions(content).map((option) => keepOnly(index, option)),
  );
  const withEveryPart = text.replace(OPTIONAL_PART, (_part, content) => listOptions(content)[0] ?? '');
  return [keepOnly(-1, ''), ...withOnePart, withEveryPart];
}

/** Returns the word that a part after a slash stands for: `alto/a` gives `alta`, and `grand/-e` gives `grande`. */
function completeEnding(word: string, part: string): string {
  const isBareEnding = /^[a-zа-я]+$/.test(part) && part.length <= MAX_ENDING_LENGTH && word.length > part.length + 1;
  if (!isBareEnding && !part.startsWith('-')) return part;
  const ending = part.replace(/^-/, '');
  return (ending.startsWith('a') ? word.replace(/[oe]$/, '') : word) + ending;
}

/** Splits a word at its slashes, unless they belong to it. */
function splitAtSlashes(word: string): string[] {
  const parts = word.split('/');
  const isAbbreviation = word.indexOf('/') <= MAX_ABBREVIATION_LENGTH && parts.some((part) => ABBREVIATION.test(part));
  return isAbbreviation || parts.includes('') ? [word] : parts;
}

/** Returns the phrases that slashes without spaces offer. */
function expandSlashes(phrase: string): string[] {
  const words = phrase.split(' ');
  const choices = words.map(splitAtSlashes);
  const sharesPhrase = (parts: readonly string[], index: number): boolean =>
    parts.length === 1 ||
    parts.every(isLeadWord) ||
    index === words.length - 1 ||
    (index === 0 && parts.every((part) => part.length <= MAX_SHORT_WORD_LENGTH));
  // In `le chat/la chatte`, the slash parts two whole phrases.
  const boundary = choices.findIndex((parts, index) => !sharesPhrase(parts, index));
  if (boundary >= 0) {
    const [before = '', ...after] = choices[boundary] ?? [];
    const phrases = [words.slice(0, boundary).concat(before), [after.join('/'), ...words.slice(boundary + 1)]];
    return phrases.flatMap((phraseWords) => expandSlashes(phraseWords.join(' ')));
  }
  const pick = ([first = '', ...others]: readonly string[], index: number): string => {
    const other = others[index - 1];
    return other === undefined ? first : completeEnding(first, other);
  };
  const count = Math.max(...choices.map((parts) => parts.length));
  const phrases = Array.from({ length: count }, (_, index) => choices.map((parts) => pick(parts, index)).join(' '));
  // In `ice cream/gelato`, a long last word may stand for the whole phrase.
  const lastWords = choices.at(-1)?.slice(1) ?? [];
  return phrases.concat(lastWords.filter((word) => word.length > MAX_SHORT_WORD_LENGTH));
}

function tidy(text: string): string {
  return text.replace(/ {2,}/g, ' ').replace(/^[ ,;]+|[ ,;]+$| (?=[,.])/g, '');
}

/** Returns every form that an entry offers, the one to play first. */
function listForms(written: string, rule: AnswerRule): string[] {
  // Endings go first, so that their commas part nothing.
  return splitAlternatives(written.replace(REMARK, ''), 'notes')
    .flatMap(expandOptionalParts)
    .map((form) => tidy(form).replace(ENDINGS, ''))
    .flatMap((form) => splitAlternatives(form, rule))
    .map(tidy)
    .flatMap(expandSlashes)
    .filter((form, index) => /\p{L}/u.test(form) && (index === 0 || !STARTS_WITH_ENDING.test(form)));
}

/** Returns what is played of an entry. An entry with no letter outside its remarks is played whole. */
export function findAnswer(entry: string, rule: AnswerRule): Answer {
  const written = splitLigatures(entry);
  if (rule === 'whole' || !NOTE_OR_SEPARATOR.test(written)) return { answer: written, alternatives: [] };
  const [answer = written, ...alternatives] = new Set(listForms(written, rule));
  return { answer, alternatives: alternatives.slice(0, MAX_ALTERNATIVES) };
}
