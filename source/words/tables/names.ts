/** What the names of columns mean, and what else people write above their words. */
import { type Row, wordsIn } from '../table.ts';

/** What a column's name says of it. A `weak` name is the word's only beside another, being an ordinary word too. */
export type Kind = 'word' | 'weak' | 'clue' | 'language' | 'other';

export interface Header {
  readonly cells: readonly string[];
  readonly kinds: readonly (Kind | undefined)[];
  /** Whether two of its cells are known names, which leaves no doubt. */
  readonly isCertain: boolean;
}

type Cells = Pick<Row, 'cells' | 'role'>;

/** The first line of an exported CSV, which leaves nothing to guess. */
export const CSV_HEADER = 'word,clue';

/** Words that hardly any phrase does without. */
export const GLUE = /\b(?:an?|the|of|in|on|to|is|it|and|you|your|de|la|le|el|en|et|y|der|die|das|und|ist)\b/i;

/** What heads a part of a list. */
export const SECTION =
  /^(?:week|wk|unit|lesson|chapter|list|term|year|grade|set|module|woche|lektion|kapitel|semaine|le[cç]on|unit[eé]|semana|unidad|lecci[oó]n|tema)\s?#?\d/i;
const TITLE_WORD =
  /\b(?:words|vocab\w*|spellings?|word ?list|glossary|homework|(?:week|unit|lesson|chapter|list|year|grade|class) \d|exported|generated|vokabel\w*|\w{0,30}w[oö]rter|wortliste|mots|dict[eé]e|palabras)/i;

const NAMES: Readonly<Record<Exclude<Kind, 'language'>, string>> = {
  word: `word, term, vocabulary, vocab, vocabulary word, vocab word, spelling word, spelling, keyword, key word, key term,
    headword, word list, wordlist, wort, wörter, begriff, vokabel, vokabeln, mot, terme, vocabulaire, palabra, término,
    vocabulario, parola, parole, palavra, woord, słowo, слово, kelime, ord, 単語, 单词, 단어`,
  weak: `answer, front, phrase, expression, name, entry, item, text, solution, antwort, lösung, vorderseite, réponse,
    recto, respuesta, frase, noun, verb, adjective, nomen, substantiv, country`,
  clue: `clue, hint, definition, def, meaning, translation, description, explanation, question, back, hinweis, tipp,
    bedeutung, übersetzung, erklärung, beschreibung, frage, rückseite, indice, traduction, sens, signification, verso,
    pista, definición, significado, traducción, pregunta, descripción, definizione, dica, tłumaczenie, перевод, anlamı,
    betydelse, capital, 意味, 释义, 뜻`,
  other: `no, nr, n, id, number, level, difficulty, tag, category, topic, unit, week, lesson, date, list, type, pos,
    part of speech, gender, article, artikel, plural, class, grade, page, audio, sound, image, picture, url`,
};

/** A header may name any of these languages: in itself, or in one of the first twelve. */
const LANGUAGES =
  `en es fr de it pt nl pl sv tr uk ru af ar bg bn ca cs cy da el eo et eu fa fi ga he hi hr hu hy id is ja
  ka ko la lt lv ms nb ro sk sl sq sr sw ta th tl ur vi zh`.split(/\s+/);

let kinds: ReadonlyMap<string, Kind> | undefined;

function normalizeLanguageName(text: string): string {
  const spaced = text.slice(0, 60).replaceAll('_', ' ').normalize('NFD').toLowerCase();
  return spaced.replace(/\(.*\)| [12]$|[^\p{L}\d/ #]/gu, '').trim();
}

function knownKinds(): ReadonlyMap<string, Kind> {
  const namesIn = (locale: string, tags: readonly string[]): string[] => {
    const names = new Intl.DisplayNames([locale, 'en'], { type: 'language' });
    return tags.map((tag) => names.of(tag) ?? tag);
  };
  const languages = LANGUAGES.flatMap((tag, at) => namesIn(tag, at < 12 ? LANGUAGES : [tag])).concat(
    'Norwegian',
    'Mandarin',
  );
  const lists = [['language', languages], ...Object.entries(NAMES).map(([kind, names]) => [kind, names.split(/,\s*/)])];
  return new Map(
    (lists as [Kind, string[]][]).flatMap(([kind, names]) => names.map((name) => [normalizeLanguageName(name), kind])),
  );
}

/** What a column's name says: `Definitions`, `Word/Phrase` and `French word` as well as `Word`. */
export function kindOf(cell: string): Kind | undefined {
  const known = (kinds ??= knownKinds());
  const find = (name: string): Kind | undefined => known.get(name) ?? known.get(name.replace(/s$/, ''));
  const found = normalizeLanguageName(cell)
    .split('/')
    .map((part) => {
      const [first = '', ...rest] = part.trim().split(' ');
      return find(part.trim()) ?? (known.get(first) === 'language' ? find(rest.join(' ')) : undefined);
    });
  return found.includes('word') ? 'word' : found.find(Boolean);
}

/** Whether text starts with a capital. */
export function isCapital(cell = ''): boolean {
  return /^\p{Lu}/u.test(cell);
}

/** The kind of each column. In a list of languages, a language names no column; so that needs the row below. */
export function kindsOf({ cells }: Cells, below?: Cells): Header['kinds'] {
  // Tags are also short words. Among other names they must be common ones, above a row that is more than words.
  const short = cells.slice(0, 100).filter((cell) => cell.length < 4 && !/^(?:id|nr)$/i.test(cell));
  const isAboveData = below?.cells.some((cell) => /\d/.test(cell) || wordsIn(cell) > 2);
  const tags = short.length === cells.length ? LANGUAGES : LANGUAGES.slice(0, isAboveData ? 12 : 0);
  const isTag = (cell: string): boolean => tags.includes(cell.toLowerCase());
  const areTags = short.length > 1 && short.length < 6 && new Set(short).size === short.length && short.every(isTag);
  return cells.slice(0, 100).map((cell, at) => {
    const kind = areTags && isTag(cell) ? 'language' : kindOf(cell);
    return kind === 'language' && (!below || kindOf(below.cells[at] ?? '') === 'language') ? undefined : kind;
  });
}

/** Reads a row as column names, if it can be that. */
export function headerOf(row: Cells | undefined, below: Cells | undefined): Header | undefined {
  if (!row) return undefined;
  const { cells } = row;
  const found = kindsOf(row, below);
  const count = (...wanted: Kind[]): number => found.filter((kind) => kind && wanted.includes(kind)).length;
  const isCertain =
    row.role === 'header' ||
    (count('word', 'weak', 'language') > 0 && count('clue', 'language') > (count('word', 'weak') > 0 ? 0 : 1)) ||
    (count('word', 'language') > 0 && count('other') > 0);
  const namesAColumn = (kind: Kind | undefined, at: number): boolean =>
    kind === 'word' ||
    (kind === 'other' && cells.length > 2 && cells.every((cell) => !/^\p{Ll}/u.test(cell) && !SECTION.test(cell))) ||
    (at > 0 && isCapital(cells[at]) && (kind === 'clue' || (kind === 'language' && !isCapital(below?.cells[at]))));
  const isLikely = cells.every((cell) => wordsIn(cell) <= 2) && found.some(namesAColumn);
  return isCertain || isLikely ? { cells, kinds: found, isCertain } : undefined;
}

/** Whether text reads as the name of a list. */
export function isTitleText(text: string): boolean {
  return SECTION.test(text) || TITLE_WORD.test(text.slice(0, 200));
}
