/** The small words that a vocabulary list puts before the word that it teaches, such as `der` and `to`. */

/** Each language's articles, marks of the infinitive and reflexive pronouns, in lower case and without an apostrophe. */
export const LEAD_WORDS: Readonly<Record<string, readonly string[]>> = {
  da: ['en', 'et', 'at'],
  de: ['der', 'die', 'das', 'den', 'dem', 'ein', 'eine', 'sich'],
  el: ['ο', 'η', 'το', 'οι', 'τα'],
  en: ['a', 'an', 'the', 'to'],
  es: ['el', 'la', 'los', 'las', 'un', 'una', 'unos', 'unas'],
  fr: ['le', 'la', 'les', 'l', 'un', 'une', 'des', 'du', 'se', 's'],
  it: ['il', 'lo', 'la', 'l', 'i', 'gli', 'le', 'un', 'uno', 'una'],
  nb: ['en', 'ei', 'et', 'å'],
  nl: ['de', 'het', 'een', 'zich'],
  pt: ['o', 'a', 'os', 'as', 'um', 'uma'],
  sv: ['en', 'ett', 'att'],
};

const ALL_LEAD_WORDS = new Set(Object.values(LEAD_WORDS).flat());

/** Returns whether a word is a lead word in any language, because a list need not say which language it is in. */
export function isLeadWord(word: string): boolean {
  return ALL_LEAD_WORDS.has(word.toLowerCase().replace(/['’]$/, ''));
}
