/** Language tags and their names. */

const NAMES: Readonly<Record<string, string>> = {
  en: 'English',
  es: 'Spanish',
  fr: 'French',
  de: 'German',
  it: 'Italian',
  pt: 'Portuguese',
  nl: 'Dutch',
  sv: 'Swedish',
  da: 'Danish',
  pl: 'Polish',
  tr: 'Turkish',
  ru: 'Russian',
  el: 'Greek',
  la: 'Latin',
};

const OWN_NAMES = new Map(Object.entries({ español: 'es', français: 'fr', deutsch: 'de', italiano: 'it' }));

/** The tag that typed text stands for (`fr`, `fr_FR`, `French`), or `undefined`. A region makes no difference here. */
export function languageOf(text: string): string | undefined {
  const lower = text.trim().toLowerCase();
  const named = Object.keys(NAMES).find((tag) => NAMES[tag]?.toLowerCase() === lower);
  return named ?? OWN_NAMES.get(lower) ?? /^([a-z]{2,3})(?:[-_][a-z\d]{2,8})*$/.exec(lower)?.[1];
}

/** A language's English name, or its tag if the name is not known. */
export function languageName(tag: string): string {
  return NAMES[tag] ?? tag;
}
