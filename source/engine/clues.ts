/** Masks the answer where it occurs in its own clue. */
import { type Answer, splitLigatures } from './answers.ts';
import { isLeadWord } from './lead-words.ts';
import { isLetter, toStandardForm } from './letters.ts';

const MASK = '___';
/** An answer this long is also masked at the start of a longer word, such as `jump` in `jumped`. */
const MIN_STEM_LENGTH = 4;

const SCRIPT_WITHOUT_SPACES =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u;
const WORD_SEPARATOR = '[^\\p{L}\\p{N}]*';
const WORD_START = '(?<![\\p{L}\\p{M}])';
const WORD_END_OR_PLURAL = '(?=(?:e?s)?(?![\\p{L}\\p{M}]))';

/** Lower-cases text and removes its accents and variant forms. Every character keeps its index. */
function normalizeKeepingIndexes(text: string): string {
  return text.replace(/[A-Z]|[^ -~]/gu, (character) => {
    // Unicode classes some apostrophes as letters.
    if (/\p{L}/u.test(character) && !isLetter(character)) return "'";
    const unaccented = character.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
    const normalized = toStandardForm(unaccented.normalize('NFC').toLowerCase().replace('ı', 'i'));
    return normalized.length === character.length ? normalized : character;
  });
}

/** Creates a regular expression that matches the answer's words, with any punctuation or none between them. */
function createAnswerRegExp(answerWords: readonly string[]): RegExp {
  const body = answerWords.join(WORD_SEPARATOR);
  if (SCRIPT_WITHOUT_SPACES.test(body)) return new RegExp(body, 'gu');
  const end = answerWords.join('').length >= MIN_STEM_LENGTH ? '' : WORD_END_OR_PLURAL;
  return new RegExp(WORD_START + body + end, 'gu');
}

function splitIntoWords(text: string): string[] {
  // The first expression is a fast path: one with Unicode properties is slow to compile.
  const words = /^[a-z ]*$/.test(text) ? text.match(/[a-z]+/g) : text.match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ?? [];
}

/** Replaces a phrase in a clue with a mask, ignoring case and accents. A suffix is kept, as in `___s`. */
function maskPhrase(clue: string, words: readonly string[], mask: string): string {
  const normalizedClue = normalizeKeepingIndexes(clue);
  if (words.length === 0 || !words.every((word) => normalizedClue.includes(word))) return clue;
  const matches = [...normalizedClue.matchAll(createAnswerRegExp(words))];
  // Replacing from the end keeps the earlier matches' indexes valid.
  return matches.reduceRight(
    (masked, match) => masked.slice(0, match.index) + mask + masked.slice(match.index + match[0].length),
    clue,
  );
}

/** Returns the longest word after an article or the like, such as `hund` in `der hund`. Other phrases have none. */
function findMainWord(words: readonly string[]): string | undefined {
  const [first = '', ...others] = words;
  if (!isLeadWord(first)) return undefined;
  const candidates = others.length > 1 ? others.filter((word) => !isLeadWord(word)) : others;
  return candidates.toSorted((a, b) => b.length - a.length)[0];
}

/** Masks the answer and its alternatives in a clue with `___`, and their main words with a blank for each letter. */
export function maskAnswer(clue: string, { answer, alternatives }: Answer): string {
  const phrases = [answer, ...alternatives].map(splitLigatures).map(normalizeKeepingIndexes).map(splitIntoWords);
  const withoutPhrases = phrases.reduce((masked, words) => maskPhrase(masked, words, MASK), splitLigatures(clue));
  const withoutMainWords = phrases
    .flatMap((words) => findMainWord(words) ?? [])
    .reduce((masked, word) => maskPhrase(masked, [word], '_'.repeat(word.length)), withoutPhrases);
  // A translation may be spelt like the word, as `the hotel` is for `das Hotel`. Masking that would leave no clue.
  const isEmptied = splitIntoWords(withoutMainWords).every(isLeadWord);
  return isEmptied ? withoutPhrases : withoutMainWords;
}

/** Returns whether a clue contains its answer. */
export function revealsAnswer(clue: string, answer: Answer): boolean {
  return maskAnswer(clue, answer) !== splitLigatures(clue);
}
