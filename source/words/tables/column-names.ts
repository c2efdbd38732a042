/** Looks up the text of a header cell among the column names of all languages. */

/**
 * What a column holds, judging by its name. An `answer` name, such as Front or Name, marks the word's column only
 * beside a `clue` or `language` name. An `other` column, such as Level, holds neither words nor clues.
 */
export type ColumnKind = 'word' | 'answer' | 'clue' | 'language' | 'example' | 'other';

export interface ColumnName {
  readonly kind: ColumnKind;
  /** Whether a list may well teach this word, so that a row needs more evidence to count as a header. */
  readonly isAmbiguous: boolean;
  /** The tag of the language that the name mentions. */
  readonly language?: string;
}

type NamesByKind = { readonly [Kind in 'word' | 'answer' | 'clue' | 'other']?: readonly string[] };

/** The keys under `reader` in a `language.json` that name columns. */
export interface ColumnWords {
  readonly columns?: NamesByKind;
  /** Names that a list may also teach. They need a second name, or a capital that the row below lacks. */
  readonly ambiguousColumns?: NamesByKind;
  /** The names of a column of sample sentences. */
  readonly exampleColumns?: readonly string[];
  readonly numberLabels?: readonly string[];
  /** The tag of each language name that `Intl` lacks. */
  readonly languageNames?: Readonly<Record<string, string>>;
}

export const COMMON_LANGUAGE_TAGS = 'en es fr de it pt nl pl sv tr uk ru'.split(' ');
/** The languages that a header can name: by their tag, in themselves, or in one of the common languages. */
export const LANGUAGE_TAGS = COMMON_LANGUAGE_TAGS.concat(
  'af ar bg bn ca cs cy da el eo et eu fa fi ga he hi hr hu hy id is ja'.split(' '),
  'ka ko la lt lv ms nb ro sk sl sq sr sw ta th tl ur vi zh'.split(' '),
);

const MAX_NAME_LENGTH = 60;

/** Puts spaces between the words of a name such as `frenchWord` or `french_word`. */
function spaceWords(text: string): string {
  return text.slice(0, MAX_NAME_LENGTH).replace(/_|(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ');
}

/** Removes case, accents, punctuation, anything in brackets and a trailing 1 or 2. Turkish ı becomes i, as I does. */
function normalizeColumnName(text: string): string {
  const lowerCase = spaceWords(text).normalize('NFD').toLowerCase().replaceAll('ı', 'i');
  return lowerCase.replace(/\(.*\)| [12]$|[^\p{L}\d/ #]/gu, '').trim();
}

function listLanguageNames(): [name: string, tag: string][] {
  return LANGUAGE_TAGS.flatMap((locale) => {
    const names = new Intl.DisplayNames([locale, 'en'], { type: 'language' });
    const tags = COMMON_LANGUAGE_TAGS.includes(locale) ? LANGUAGE_TAGS : [locale];
    return tags.map((tag): [string, string] => [names.of(tag) ?? tag, tag]);
  });
}

/** Indexes all names by their normalized text. A name that is unambiguous in one language is so in all. */
function indexNames(languages: readonly ColumnWords[]): Map<string, ColumnName> {
  const index = new Map<string, ColumnName>();
  const add = (namesByKind: { readonly [Kind in ColumnKind]?: readonly string[] }, isAmbiguous: boolean): void => {
    for (const [kind, names = []] of Object.entries(namesByKind)) {
      for (const name of names) index.set(normalizeColumnName(name), { kind: kind as ColumnKind, isAmbiguous });
    }
  };
  for (const { ambiguousColumns, exampleColumns } of languages) {
    add({ ...ambiguousColumns, example: exampleColumns }, true);
  }
  const extraNames = languages.flatMap(({ languageNames = {} }) => Object.entries(languageNames));
  for (const [name, language] of [...listLanguageNames(), ...extraNames]) {
    index.set(normalizeColumnName(name), { kind: 'language', isAmbiguous: false, language });
  }
  for (const { columns = {}, numberLabels } of languages) {
    add({ other: numberLabels }, false);
    add(columns, false);
  }
  // A sign such as № normalizes to nothing, and would match every empty cell.
  index.delete('');
  return index;
}

/** Looks up a normalized name, its plural in -s, or a name with a language before or after it. */
function findName(index: ReadonlyMap<string, ColumnName>, name: string): ColumnName | undefined {
  const find = (text: string): ColumnName | undefined => index.get(text) ?? index.get(text.replace(/s$/, ''));
  const isLanguage = (text = ''): boolean => index.get(text)?.kind === 'language';
  const whole = find(name);
  if (whole) return whole;
  const words = name.split(' ');
  if (isLanguage(words[0])) return find(words.slice(1).join(' '));
  const beforeLanguage = isLanguage(words.at(-1)) ? find(words.slice(0, -1).join(' ')) : undefined;
  return beforeLanguage && { ...beforeLanguage, isAmbiguous: true };
}

/**
 * Returns a function that recognizes `Word`, and also `Words`, `Word/Phrase`, `French word` and `Mot anglais`. Its
 * first call builds the index, because loading the names of languages from `Intl` is slow.
 */
export function createColumnLookup(languages: readonly ColumnWords[]): (cell: string) => ColumnName | undefined {
  let cachedIndex: ReadonlyMap<string, ColumnName> | undefined;
  return (cell) => {
    cachedIndex ??= indexNames(languages);
    const index = cachedIndex;
    const names = normalizeColumnName(cell)
      .split('/')
      .map((part) => findName(index, part.trim()));
    const name = names.find((part) => part?.kind === 'word') ?? names.find(Boolean);
    if (!name || name.language) return name;
    const words = spaceWords(cell).split(/[ /()]/);
    return { ...name, language: words.map((word) => index.get(normalizeColumnName(word))?.language).find(Boolean) };
  };
}
