/** Compiles the word lists under `reader` in each `language.json` into the patterns that the reader matches with. */
import { withoutMarks } from './plain-spelling.ts';
import { type ColumnName, type ColumnWords, createColumnLookup } from './tables/column-names.ts';

/** The keys under `reader` that hold one flat list. */
type ListKey =
  | 'sections' // Make a heading with a number: `Tydzień 3`.
  | 'ambiguousSections' // The same, but only if no word follows the number: `Les 3`, and not `les 3 ours`.
  | 'classWords' // Make a title with a number: `Klasa 4b`.
  | 'ordinalEndings' // Follow a number that comes first: `3. Hafta`. An empty string allows a bare number.
  | 'titleWords' // Mark a title at the start of a word: `Vokabeln`.
  | 'compoundTitleWords' // Mark a title anywhere in a word: `Lernwörter`.
  | 'weekdays' // May head columns.
  | 'formLabels' // Stand before a worksheet's blank: `Data ____`.
  | 'formLabelsWithColon' // The same, but only with a colon.
  | 'formLabelEndings' // The same, but after one other word.
  | 'headingStyles' // Start the names of a word processor's heading styles: `Nagłówek`.
  | 'listWords' // Mean "list" in a column's name.
  | 'questionWords' // Mean "question" in a column's name.
  | 'questionLabels' // Label a card's front: `Soru:`.
  | 'answerLabels' // Label a card's back: `Cevap:`.
  | 'articles' // Show that a line is one phrase. Leave out those that also mean "one".
  | 'commonWords' // The same, for words that are not articles.
  | 'continuationWords' // Start a further line of a definition: `np.`.
  | 'serialCommaWords' // Mean "and", if the language writes it after a comma.
  | 'grammarMarks' // Mark gender or word class, and are given without their last dot: `м.р`.
  | 'numberLabels'; // Short forms of "number", in a heading or over a column: `Lekcja nr 4`.

/**
 * One language's model-written words, as they stand under `reader`. Every language's words apply to every file, so
 * leave out one that is an ordinary entry in another language. Accents are optional, and case matters only in the form
 * labels and `serialCommaWords`.
 */
export type ReaderWords = ColumnWords & { readonly [Key in ListKey]?: readonly string[] };

/** The words of all languages together, because a list's headings need not be in the language of its entries. */
export interface ReaderVocabulary {
  /** Matches the start of `Week 3` or `Урок №5`. */
  readonly sectionBeforeNumber: RegExp;
  /** Matches the start of `3. Hafta` or `2-я неделя`. */
  readonly sectionAfterNumber: RegExp;
  /** Finds a word such as `vocabulary`, or a numbered section or class, anywhere in a title. */
  readonly titleWord: RegExp;
  /** Matches the start of a worksheet's line to fill in, such as `Name: ____`. */
  readonly formField: RegExp;
  /** One pattern for each language. It matches a whole cell. */
  readonly weekdays: readonly RegExp[];
  /** The names of the heading styles in word processors. */
  readonly headingStyles: readonly string[];
  /** Looks up a cell as the name of a column. */
  readonly findColumnName: (cell: string) => ColumnName | undefined;
  /** Matches a whole cell such as `No` or `ID`. */
  readonly numberLabel: RegExp;
  /** Finds `list` in a column's name. */
  readonly listWord: RegExp;
  /** Matches the start of a column's name such as `Questions`. */
  readonly questionWord: RegExp;
  /** Match the labels that start the two sides of a card, such as `Q:` and `A:`. */
  readonly questionLabel: RegExp;
  readonly answerLabel: RegExp;
  /** Finds an article or another word that most phrases contain. */
  readonly commonWord: RegExp;
  /** Matches the start of a line that continues a definition, such as `or ` and `e.g. `. */
  readonly continuation: RegExp;
  /** Matches the `and ` before the last item of `cat, dog, and emu`. */
  readonly serialAnd: RegExp;
  /** Finds a gender or word class in brackets at the end of a word, such as ` (f)` or ` (adj.)`. */
  readonly grammarMark: RegExp;
}

const WORD_START = '(?<![\\p{L}\\d_])';
const WORD_END = '(?![\\p{L}\\d_])';

/** Returns a pattern for one character, which also matches it with a decomposed accent or with none. */
function characterPattern(character: string): string {
  // Case-insensitive matching does not pair the Turkish İ with i.
  if (character === 'i') return '[iİ]';
  if (character === '’') return "[’'ʼ]";
  if (!/\p{L}/u.test(character)) return character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
  const plain = withoutMarks(character);
  return plain === character ? character : `(?:${character}|${plain}[\\u0300-\\u036f]?)`;
}

/** Returns a pattern that matches any of the words. With no words it matches nothing. */
function anyOf(words: readonly string[] = []): string {
  const patterns = [...new Set(words)].map((word) => Array.from(word, characterPattern).join(''));
  return patterns.length > 0 ? `(?:${patterns.join('|')})` : '[]';
}

/** Builds the reader's vocabulary from the words of each language. */
export function compileVocabulary(languages: readonly ReaderWords[]): ReaderVocabulary {
  const words = (...keys: ListKey[]): string[] =>
    languages.flatMap((language) => keys.flatMap((key) => language[key] ?? []));
  const any = (...keys: ListKey[]): string => anyOf(words(...keys));
  const ignoringCase = (pattern: string): RegExp => new RegExp(pattern, 'iu');

  const number = `\\s?(?:#|\\s?${any('numberLabels')}\\.?\\s?)?\\d`;
  // `Les 3` is a Dutch heading, but `les 3 ours` is a French entry.
  const ambiguousSection = `${any('ambiguousSections')}${number}+(?!\\d|\\s*\\p{L})`;
  // An ordinal ending counts only with its own language's words, so that `1 semana` stays an entry.
  const ordinalSections = languages.map(
    ({ ordinalEndings, sections = [], classWords = [] }) =>
      `${anyOf(ordinalEndings)}\\s?${anyOf([...sections, ...classWords])}`,
  );
  const numberedTitle = `${any('sections', 'classWords')} \\d`;
  const formLabel = `${any('formLabels')}|\\S{1,30} ${any('formLabelEndings')}|${any('formLabelsWithColon')}\\s?:`;

  return {
    sectionBeforeNumber: ignoringCase(`^(?:${any('sections')}${number}|${ambiguousSection})`),
    sectionAfterNumber: ignoringCase(`^\\d{1,2}(?:${ordinalSections.join('|')})${WORD_END}`),
    titleWord: ignoringCase(`${WORD_START}(?:${any('titleWords')}|${numberedTitle})|${any('compoundTitleWords')}`),
    formField: new RegExp(`^(?:${formLabel})[\\s:]*(?:__|\\.{4})`),
    weekdays: languages.map(({ weekdays }) => ignoringCase(`^${anyOf(weekdays)}$`)),
    headingStyles: [...new Set(words('headingStyles'))],
    findColumnName: createColumnLookup(languages),
    numberLabel: ignoringCase(`^${any('numberLabels')}$`),
    listWord: ignoringCase(any('listWords')),
    questionWord: ignoringCase(`^${any('questionWords')}`),
    questionLabel: ignoringCase(`^${any('questionLabels')}\\s?\\d*:(?!:)`),
    answerLabel: ignoringCase(`^${any('answerLabels')}\\s?\\d*:(?!:)`),
    commonWord: ignoringCase(`${WORD_START}${any('articles', 'commonWords')}${WORD_END}`),
    continuation: ignoringCase(`^${any('continuationWords')}[.:]?\\s`),
    serialAnd: new RegExp(`^${any('serialCommaWords')} `),
    grammarMark: ignoringCase(` [([{](?:${any('grammarMarks')}${WORD_END}[.,/ ]{0,2}){1,3}[)\\]}]$`),
  };
}
