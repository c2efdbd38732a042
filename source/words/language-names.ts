/** Looks up the names of languages with `Intl`, whose data takes some milliseconds to load. */

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz'.split('');
/** The special tags for an unknown language, for several languages and for none. */
const SPECIAL_TAGS = ['und', 'mis', 'mul', 'zxx'];

function createDisplayNames(locale: string): Intl.DisplayNames {
  return new Intl.DisplayNames([locale, 'en'], { type: 'language', fallback: 'none' });
}

/** Returns a language's name in the given locale, or `undefined` if the tag is not a language. */
export function findLanguageName(tag: string, locale: string): string | undefined {
  return SPECIAL_TAGS.includes(tag) ? undefined : createDisplayNames(locale).of(tag);
}

/** Removes the case and accents from a name, for comparing it. */
export function normalizeLanguageName(name: string): string {
  return name.trim().normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function appendEachLetter(prefixes: readonly string[]): string[] {
  return prefixes.flatMap((prefix) => A_TO_Z.map((letter) => prefix + letter));
}

/**
 * Finds the language that has this name in English, in one of `locales` or in itself. A language with a three-letter tag
 * is found only by its English name. `Intl` cannot list its languages, so every possible tag is tried.
 */
export function findTagByName(name: string, locales: readonly string[]): string | undefined {
  const wanted = normalizeLanguageName(name);
  const hasName = (names: Intl.DisplayNames, tag: string): boolean =>
    normalizeLanguageName(names.of(tag) ?? '?') === wanted &&
    // A deprecated tag has the same name as its replacement.
    new Intl.Locale(tag).language === tag &&
    !SPECIAL_TAGS.includes(tag);
  const english = createDisplayNames('en');
  const namesInLocales = [english, ...locales.map(createDisplayNames)];
  const letterPairs = appendEachLetter(A_TO_Z);
  const twoLetterTag = letterPairs
    .filter((tag) => english.of(tag))
    .find((tag) => [...namesInLocales, createDisplayNames(tag)].some((names) => hasName(names, tag)));
  return twoLetterTag ?? appendEachLetter(letterPairs).find((tag) => hasName(english, tag));
}
