/** JSON in the shapes that people give it: words, records or a map of word to clue, wrapped or grouped at any depth. */
import { checkCount, Unreadable } from '../reading.ts';
import { type Row, rowAt, type Table } from '../table.ts';
import { headerOf, kindOf } from '../tables/names.ts';

/** An object's keys and values. */
type Fields = (readonly [key: string, value: unknown])[];

const MAX_COLUMNS = 100;

/** Whether text starts as JSON does. */
export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*(?:["{\]]|\[\s*")|\{\s*")/.test(text);
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function textOf(value: unknown): string {
  if (isNested(value)) return Object.values(value).map(textOf).filter(Boolean).join('; ');
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

function pair(...values: unknown[]): Fields {
  return values.map((value, at) => [['word', 'meaning'][at] ?? `${at + 1}`, value]);
}

/** The fields in which an object holds entries: those named `words`, or else all its lists. An entry has none. */
function listsIn(fields: Fields): Fields {
  const nested = fields.filter(([, value]) => isNested(value));
  if (nested.length === 0) return [];
  const named = fields.filter(([key]) => kindOf(key) === 'word');
  if (named.length > 0 && named.length + 10 > nested.length) return named.filter(([, value]) => isNested(value));
  // A card may have lists of its own, such as hints or tags.
  const isCard =
    nested.length < fields.length && headerOf({ cells: fields.map(([key]) => key) }, { cells: [] })?.isCertain;
  return nested.filter(([key, value]) => !isCard || (!kindOf(key) && Object.values(value as object).some(isNested)));
}

/** Each entry as its fields. An object is one if it stands in an array, or has the keys of its neighbour. */
function entriesIn(value: unknown, isEntry = false): Fields[] {
  if (!isNested(value)) return [pair(value)];
  if (Array.isArray(value))
    return isEntry && !value.some(isNested)
      ? [pair(...value.slice(0, MAX_COLUMNS))]
      : value.flatMap((item) => entriesIn(item, true));
  const fields = Object.entries(value);
  const lists = listsIn(fields);
  if (lists.length === 0) return isEntry ? [fields] : fields.map((field) => pair(...field));
  const [first = [], second] = lists
    .slice(0, 2)
    .map(([, list]) => (Array.isArray(list) ? [] : Object.keys(list as object)));
  const areEntries = first.some((key) => second?.includes(key) ?? kindOf(key) === 'clue');
  // In a map of words to their details, the key is the word.
  const areKeysWords = areEntries && !first.some((key) => /^(?:word|weak|language)$/.test(kindOf(key) ?? ''));
  const isGroup = (list: unknown): boolean =>
    listsIn(Object.entries(list as object)).some(([key]) => kindOf(key) === 'word');
  return lists.flatMap(([key, list]) =>
    areKeysWords && /\p{L}/u.test(key) && first.some((each) => kindOf(each) === 'clue') && !isGroup(list)
      ? [[...pair(key), ...Object.entries(list as object)]]
      : entriesIn(list, areEntries),
  );
}

/** A row for each entry, and a column for each key. What the game prints has `word` and `clue`. */
export function jsonTable(text: string): Table {
  if (/^\s*\{\s*"format":\s*"hangman-/.test(text)) throw new Unreadable({ code: 'homework' });
  const names: string[] = [];
  const rowOf = (fields: Fields, at: number): Row => {
    const cells: string[] = [];
    for (const [key, value] of fields) {
      if (!names.includes(key) && names.length < MAX_COLUMNS) names.push(key);
      cells[names.includes(key) ? names.indexOf(key) : MAX_COLUMNS] = textOf(value);
    }
    return rowAt(at + 1, cells, { isExact: fields[1]?.[0] === 'clue' });
  };
  try {
    const entries = entriesIn(JSON.parse(text));
    checkCount(entries.length);
    return { format: 'json', rows: entries.map(rowOf), names };
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable({ code: 'damagedJson' });
  }
}
