/** Finds the language of an imported list, and notices words that are about to go into a list of another language. */
import { QWERTY } from '../../engine/keyboards.ts';
import { isLeadWord, LEAD_WORDS } from '../../engine/lead-words.ts';
import { findLanguage, hasBuiltInWords, languageOf } from '../../storage/languages.ts';
import type { Reading } from '../../words/reading.ts';

/** Words that do not suit a list's language. `found` is their language, if the file names it. */
export interface LanguageMismatch {
  readonly language: string;
  readonly found?: string;
}

const SAMPLE_ENTRIES = 200;
/** Words look foreign if at least this many of them, and this share, show a sign of it. */
const MIN_FOREIGN_WORDS = 2;
const MIN_FOREIGN_SHARE = 0.25;

/** Returns the language that a file declares, or that the header of its words' column names. */
export function findNamedLanguage({ language, columns, chosen }: Reading): string | undefined {
  const wordColumn = columns.find(({ index }) => index === chosen.columns[0]);
  return findLanguage(language ?? '') ?? wordColumn?.language;
}

/** Returns whether many words have a letter that the language lacks, or start with another language's article. */
function looksForeign({ entries }: Reading, language: string): boolean {
  // Only the languages with built-in words have their whole alphabet on record.
  if (!hasBuiltInWords(language)) return false;
  const { keyboard = QWERTY, moreLetters = '' } = languageOf(language);
  const ownLeadWords = LEAD_WORDS[language];
  const isForeign = (word: string): boolean => {
    const hasOtherLetter = word.match(/\p{L}/gu)?.some((letter) => !(keyboard + moreLetters).includes(letter));
    const [firstWord = ''] = /^\p{L}{2,}(?= )|^l(?=['’])/u.exec(word) ?? [];
    return hasOtherLetter || (isLeadWord(firstWord) && ownLeadWords?.includes(firstWord) === false);
  };
  const words = entries.slice(0, SAMPLE_ENTRIES).map(({ word }) => word.toLocaleLowerCase(language));
  return words.filter(isForeign).length >= Math.max(MIN_FOREIGN_WORDS, words.length * MIN_FOREIGN_SHARE);
}

/** Returns the mismatch between a file's words and a list's language, if there is one. */
export function findLanguageMismatch(reading: Reading, language: string): LanguageMismatch | undefined {
  const found = findNamedLanguage(reading);
  const differs = found === undefined ? looksForeign(reading, language) : found !== language;
  return differs ? { language, found } : undefined;
}
