/** The names of the world's languages, from `Intl`. Its data takes some milliseconds to load. */

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz'.split('');
/** Tags for an unknown language, for several and for none. */
const NOT_LANGUAGES = ['und', 'mis', 'mul', 'zxx'];

function namesIn(locale: string): Intl.DisplayNames {
  return new Intl.DisplayNames([locale, 'en'], { type: 'language', fallback: 'none' });
}

/** A language's name in another one, or `undefined` if the tag stands for no language. */
export function findLanguageName(tag: string, locale: string): string | undefined {
  return NOT_LANGUAGES.includes(tag) ? undefined : namesIn(locale).of(tag);
}

/** A name without its case and accents. */
export function normalizeLanguageName(name: string): string {
  return name.trim().normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The language that has a name in one of `locales` or in itself. Those with three-letter tags go by their English names. */
export function findTagByName(name: string, locales: readonly string[]): string | undefined {
  const wanted = normalizeLanguageName(name);
  const english = namesIn('en');
  const longer = (tags: readonly string[]): string[] => tags.flatMap((tag) => A_TO_Z.map((letter) => tag + letter));
  const isNamed = (names: Intl.DisplayNames, tag: string): boolean =>
    // An old tag has the name of the one that took its place.
    normalizeLanguageName(names.of(tag) ?? '?') === wanted &&
    new Intl.Locale(tag).language === tag &&
    !NOT_LANGUAGES.includes(tag);
  const pairs = longer(A_TO_Z);
  const names = locales.map(namesIn);
  const major = pairs.filter((tag) => english.of(tag));
  return (
    major.find((tag) => [english, ...names, namesIn(tag)].some((each) => isNamed(each, tag))) ??
    longer(pairs).find((tag) => isNamed(english, tag))
  );
}
