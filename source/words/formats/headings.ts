/** Tells titles and column headers from words. */
import { filled, type Row } from './rows.ts';

/** The first line of an exported CSV, which leaves nothing to guess. */
export const CSV_HEADER = 'word,clue';

function namesOf(text: string): Set<string> {
  return new Set(text.split(/,\s*/));
}

const WORD_NAMES = namesOf(`word, term, vocabulary, vocab, vocabulary word, vocab word, spelling word, spelling,
  keyword, key word, key term, headword, word list, wordlist, wort, worter, begriff, vokabel, vokabeln, mot, terme,
  vocabulaire, palabra, termino, vocabulario, parola, parole, palavra, woord, słowo, слово, kelime, ord`);
/** These name the word's column only beside another name, being ordinary words too. */
const WEAK_WORD_NAMES = namesOf(`answer, front, phrase, expression, name, entry, item, text, solution, antwort, losung,
  vorderseite, reponse, recto, respuesta, frase, noun, verb, adjective, nomen, substantiv, country`);
const CLUE_NAMES = namesOf(`clue, hint, definition, def, meaning, translation, description, explanation, question, back,
  hinweis, tipp, bedeutung, ubersetzung, erklarung, beschreibung, frage, ruckseite, indice, traduction, sens,
  signification, verso, pista, definicion, significado, traduccion, pregunta, descripcion, definizione, dica,
  tłumaczenie, перевод, anlamı, betydelse, capital`);
const LANGUAGE_NAMES = namesOf(`english, spanish, french, german, italian, latin, portuguese, dutch, russian, japanese,
  chinese, englisch, deutsch, spanisch, franzosisch, latein, anglai, francai, espagnol, allemand, ingle, espanol,
  france, aleman`);
/** Columns that are never the clue. */
const OTHER_NAMES = namesOf(`no, nr, n, id, number, level, difficulty, tag, category, topic, unit, week, lesson, date,
  list, type, pos, part of speech, gender, article, artikel, plural, class, grade, page`);

const SECTION =
  /^(?:week|wk|unit|lesson|chapter|list|term|year|grade|set|module|woche|lektion|kapitel|semaine|le[cç]on|unit[eé]|semana|unidad|lecci[oó]n|tema)\s*#?\d/i;
/** Where a pupil fills in a worksheet's top. */
const FILL_IN = /^(?:Name|Date|Class|Datum|Klasse|Nom|Prénom|Classe|Nombre|Fecha|Clase)[\s:]*(?:___|\.{4})/;
const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri)day$/i;
const TITLE_WORD =
  /\b(?:words|vocab\w*|spellings?|word ?list|glossary|homework|(?:week|unit|lesson|chapter|list|year|grade|class) \d|exported|generated|vokabel\w*|\w*w[oö]rter|wortliste|mots|dict[eé]e|palabras)/i;

/** Words that hardly any phrase does without. */
export const GLUE = /\b(?:an?|the|of|in|on|to|is|it|and|you|your|de|la|le|el|en|et|y|der|die|das|und|ist)\b/i;

function isNamed(cell: string, names: ReadonlySet<string>): boolean {
  const plain = cell
    .slice(0, 60)
    .normalize('NFD')
    .toLowerCase()
    .replace(/\(.*\)| [12]$|[^\p{L}\d/ _#]/gu, '');
  return plain.split('/').some((part) => {
    const name = part.replaceAll('_', ' ').trim();
    const [first = '', ...rest] = name.replace(/s$/, '').split(' ');
    const afterLanguage = LANGUAGE_NAMES.has(first) ? rest.join(' ') : '';
    return names.has(name) || names.has(name.replace(/s$/, '')) || names.has(afterLanguage);
  });
}

function isCapital(cell = ''): boolean {
  return /^\p{Lu}/u.test(cell);
}

/** How many words a cell holds. */
export function wordsIn(cell: string): number {
  return cell.split(/\s+/).length;
}

/** What a header row says about its columns, counted from 0. A column that it does not name is -1. */
export interface Header {
  readonly word: number;
  readonly clue: number;
  readonly others: readonly number[];
  /** Whether two of its cells are known names, which leaves no doubt. */
  readonly isCertain: boolean;
}

/** Reads a row as column names, if it can be that. */
export function headerOf(cells: readonly string[]): Header | undefined {
  const all = (names: ReadonlySet<string>): number[] => cells.flatMap((cell, at) => (isNamed(cell, names) ? at : []));
  const [strong, weak, clues, languages, others] = [
    WORD_NAMES,
    WEAK_WORD_NAMES,
    CLUE_NAMES,
    LANGUAGE_NAMES,
    OTHER_NAMES,
  ].map((names) => all(names)) as [number[], number[], number[], number[], number[]];
  // Of `Word List` and `Word`, the plainer name is the word's.
  const [plainest] = strong.toSorted(
    (a, b) => Number(/list/i.test(cells[a] ?? '')) - Number(/list/i.test(cells[b] ?? '')),
  );
  const word = plainest ?? weak[0] ?? languages[0] ?? -1;
  const clue = [...clues, ...languages].find((at) => at !== word) ?? -1;
  const isCertain = word >= 0 && (clue >= 0 || (strong.length > 0 && others.length > 0));
  const isShort = cells.every((cell) => wordsIn(cell) <= 2);
  const namesOneColumn = strong.length > 0 || clues.some((at) => at > 0 && isCapital(cells[at]));
  return isCertain || (isShort && namesOneColumn) ? { word, clue, others, isCertain } : undefined;
}

/** Whether a row heads a section wherever it stands, as `Week 2` or `Bonus words:` does. */
export function isHeading(row: Row): boolean {
  const [first = '', second] = filled(row);
  const isOverColumns = WEEKDAY.test(first) && WEEKDAY.test(second ?? '') && row.line === 1;
  const isLabel = (second === undefined && first.endsWith(':')) || FILL_IN.test(row.text ?? `${first} ${second}`);
  return !row.marked && (SECTION.test(first) || isOverColumns || isLabel);
}

/** Whether text reads as the name of a list. */
export function isTitleText(text: string): boolean {
  return SECTION.test(text) || TITLE_WORD.test(text);
}

/** Whether a row is a title, given that only titles stand above it. `below` is a sample of the rows after it. */
export function isTitle(row: Row, below: readonly Row[]): boolean {
  const [first = '', second] = filled(row);
  const [next] = below;
  if (!next || row.marked) return false;
  if (isHeading(row) || (wordsIn(first) > 1 && TITLE_WORD.test(first) && wordsIn(second ?? '') <= 3)) return true;
  const most = (test: (other: Row) => boolean): boolean => below.filter(test).length >= Math.max(2, below.length * 0.7);
  if (most((other) => other.marked === true)) return true;
  const gaps = below.filter((other, at) => at > 0 && other.line > (below[at - 1]?.end ?? 0) + 1).length;
  const standsApart = next.line > row.end + 1 && gaps === 0 && below.length > 1;
  const isLowerBelow = below.length > 1 && below.every((other) => !filled(other).some(isCapital));
  if (second !== undefined) return isLowerBelow && filled(row).every((cell) => isCapital(cell) && wordsIn(cell) === 1);
  if (/^[=-]{3,}$/.test(next.cells[0] ?? '')) return true;
  const othersHaveClues = most((other) => filled(other).length > 1);
  const looksDifferent = isCapital(first) && most((other) => !isCapital(filled(other)[0]));
  return standsApart
    ? othersHaveClues || looksDifferent || wordsIn(first) > 2
    : othersHaveClues && looksDifferent && wordsIn(first) > 1;
}

/** Tells the rows among the words that are none: headings, a header that comes again, and instructions. */
export function headingTest(
  body: readonly Row[],
  header: readonly string[] | undefined,
): (row: Row, at: number) => boolean {
  if (header?.join() === CSV_HEADER) return () => false;
  if (header) return (row) => row.cells.join() === header.join() || (isHeading(row) && filled(row).length === 1);
  const most = (test: (row: Row, at: number) => boolean): boolean =>
    body.slice(0, 200).filter(test).length > Math.min(200, body.length) / 2;
  const isApart = (row: Row, at: number): boolean =>
    row.line > (body[at - 1]?.end ?? -1) + 1 && row.end + 1 < (body[at + 1]?.line ?? 0);
  const isNumbered = most(({ marked }) => marked === true);
  const isInBlocks = most((row, at) => !isApart(row, at) && !isCapital(row.cells[0]));
  return (row, at) => {
    if (isHeading(row)) return true;
    const isLone = !row.marked && row.cells.length === 1 && isCapital(row.cells[0]);
    return isLone && ((isNumbered && / .* .*[.!]$/.test(row.cells[0] ?? '')) || (isInBlocks && isApart(row, at)));
  };
}
