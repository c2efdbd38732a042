/** The small words that a vocabulary list puts before the word that it teaches, such as `der` and `to`. */

/**
 * Articles, marks of the infinitive and reflexive pronouns, in lower case. All languages share one set, because a list
 * need not say which language it is in.
 */
const LEAD_WORDS = new Set(
  [
    'a an the to', // English
    'der die das den dem ein eine sich', // German
    'el la lo los las un una unos unas', // Spanish
    'le les l une des du se s', // French
    'il i gli uno', // Italian
    'o os as um uma', // Portuguese
    'de het een zich', // Dutch
    'en ett att et ei at å', // Swedish, Danish and Norwegian
    'ο η το οι τα', // Greek
  ].flatMap((words) => words.split(' ')),
);

/** Returns whether a word is one of them, in any case. An apostrophe after it is ignored, as in `l’`. */
export function isLeadWord(word: string): boolean {
  return LEAD_WORDS.has(word.toLowerCase().replace(/['’]$/, ''));
}
