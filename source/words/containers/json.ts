/** JSON in the shapes that people give it: words, cards or a map of word to clue, wrapped or grouped at any depth. */
import { checkCount, UnreadableListError } from '../reading.ts';
import { type Role, type Row, rowAt, share, type Table } from '../table.ts';
import { kindOf } from '../tables/names.ts';

/** An object's key and its value. */
type Field = readonly [key: string, value: unknown];

/** What becomes a row: an entry, or with a role what was passed over. */
interface Card {
  readonly fields: readonly Field[];
  readonly role?: Role;
}

const MAX_COLUMNS = 100;
const MAX_CARD_FIELDS = 12;

/** Without the lines of comment and the last commas that come of a program's source. No JSON string spans lines. */
function asStrictJson(text: string): string {
  return text.replace(/^[ \t]*\/\/.*|,(?=[ \t]*\n\s*[\]}])/gm, '');
}

/** Whether text starts as JSON does. */
export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*(?:["{\]]|\[\s*")|\{\s*")/.test(asStrictJson(text.slice(0, 2000)));
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function textOf(value: unknown): string {
  if (isNested(value)) return Object.values(value).map(textOf).filter(Boolean).join('; ');
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

function cardOf(...values: unknown[]): Card {
  return { fields: values.map((value, at) => [['word', 'meaning'][at] ?? String(at + 1), value]) };
}

/** Whether an object is one entry. It may have lists of its own, such as hints or tags, but none of words or cards. */
function isCard(fields: readonly Field[], isInArray: boolean): boolean {
  const lists = fields.filter(([, value]) => isNested(value));
  if (isInArray && lists.length === 0) return true;
  if (lists.some(([key]) => kindOf(key) === 'word') || (!isInArray && fields.length > MAX_CARD_FIELDS)) return false;
  const kinds = fields.map(([key]) => kindOf(key));
  if (kinds.includes('word') && (isInArray || share(kinds, Boolean) > 0.5)) return true;
  const hasCards = lists.some(([key, list]) => !kindOf(key) && Object.values(list as object).some(isNested));
  const hasClue =
    kinds.includes('clue') || fields.some(([key, value]) => kindOf(key) === 'language' && !isNested(value));
  return hasClue && !hasCards && (isInArray || share(kinds, Boolean) >= 1 / 3);
}

/** The cards within an object that is none itself: its pairs, or what its lists hold, first of all those named `words`. */
function cardsWithin(fields: readonly Field[]): Card[] {
  const lists = fields.filter(([, value]) => isNested(value));
  if (lists.length === 0) return fields.map((field) => cardOf(...field));
  const hasNamed = fields.length <= MAX_CARD_FIELDS && lists.some(([key]) => kindOf(key) === 'word');
  return fields.flatMap(([key, value]) => {
    const isList = isNested(value) && (hasNamed ? kindOf(key) === 'word' : !/^(?:tags|meta\w*)$/i.test(key));
    if (isList) return cardsIn(value, key);
    return /\p{L}/u.test(textOf(value)) ? { ...cardOf(`${key}: ${textOf(value)}`), role: 'prose' } : [];
  });
}

/** `key` is what the value stands under, or `true` in an array. A card with only a clue has its key as its word. */
function cardsIn(value: unknown, key?: string | true): Card[] {
  if (!isNested(value)) return [cardOf(value)];
  if (Array.isArray(value)) {
    const isPair = key === true && !value.some(isNested) && value.length <= MAX_CARD_FIELDS;
    return isPair ? [cardOf(...value)] : value.flatMap((item) => cardsIn(item, true));
  }
  const fields = Object.entries(value);
  if (key === undefined || !isCard(fields, key === true)) return cardsWithin(fields);
  const hasWord = key === true || fields.some(([name]) => /word|weak|language/.test(kindOf(name) ?? ''));
  return [{ fields: hasWord ? fields : [['word', key], ...fields] }];
}

/** A row for each card, and a column for each key. What the game prints has `word` and `clue`. */
export function jsonTable(text: string): Table {
  if (/^\s*\{\s*"format":\s*"hangman-/.test(text)) throw new UnreadableListError({ code: 'homework' });
  const names: string[] = [];
  const rowOf = ({ fields, role }: Card, at: number): Row => {
    if (role) return rowAt(at + 1, [textOf(fields[0]?.[1])], { role });
    for (const [key] of fields) if (names.length < MAX_COLUMNS && !names.includes(key)) names.push(key);
    const values = new Map(fields);
    return rowAt(
      at + 1,
      names.map((name) => textOf(values.get(name))),
      { isExact: values.has('clue') },
    );
  };
  try {
    const cards = cardsIn(JSON.parse(asStrictJson(text)));
    checkCount(cards.length);
    return { format: 'json', rows: cards.map(rowOf), names };
  } catch (error) {
    throw error instanceof UnreadableListError ? error : new UnreadableListError({ code: 'damagedJson' });
  }
}
