/** Reads JSON of any common shape: words, cards, or a map from word to clue, wrapped or grouped at any depth. */
import { checkEntryCount, UnreadableListError } from '../reading.ts';
import { createRow, type Role, type Row, share, type Table } from '../table.ts';
import type { ColumnKind } from '../tables/column-names.ts';
import { MAX_COLUMNS } from '../tables/headers.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';

type Field = readonly [key: string, value: unknown];

/** The fields of one entry, which become a row. A card with a role is text outside the list, reported as skipped. */
interface Card {
  readonly fields: readonly Field[];
  readonly role?: Role;
}

const MAX_CARD_FIELDS = 12;
/** `isJson` examines this many characters. */
const START_LENGTH = 2000;
/** The keys that are given to a bare word and its clue. */
const DEFAULT_KEYS = ['word', 'meaning'];
/** Matches the keys under which programs store data about a list. */
const METADATA_KEY = /^(?:tags|meta\w*)$/i;

/** Removes the comment lines and trailing commas of JSON copied from source code. No JSON string spans lines. */
function toStrictJson(text: string): string {
  return text.replace(/^[ \t]*\/\/.*|,(?=[ \t]*\n\s*[\]}])/gm, '');
}

/** Returns whether text starts like JSON. */
export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*(?:["{\]]|\[\s*")|\{\s*")/.test(toStrictJson(text.slice(0, START_LENGTH)));
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Returns the strings and numbers in a value, joined by semicolons. */
function toText(value: unknown): string {
  if (isNested(value)) return Object.values(value).map(toText).filter(Boolean).join('; ');
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

function createCard(values: readonly unknown[]): Card {
  return { fields: values.map((value, index) => [DEFAULT_KEYS[index] ?? String(index + 1), value]) };
}

function findUnambiguousKind(key: string, { findColumnName }: ReaderVocabulary): ColumnKind | undefined {
  const name = findColumnName(key);
  return name?.isAmbiguous ? undefined : name?.kind;
}

/**
 * Returns the kind of each key. Outside an array an object may map words to clues, so there an ambiguous name counts
 * only if all the keys are names and one names a clue.
 */
function findKeyKinds(
  fields: readonly Field[],
  isInArray: boolean,
  vocabulary: ReaderVocabulary,
): (ColumnKind | undefined)[] {
  const kinds = fields.map(([key]) => vocabulary.findColumnName(key)?.kind);
  if (isInArray || (kinds.every(Boolean) && kinds.includes('clue'))) return kinds;
  return fields.map(([key]) => findUnambiguousKind(key, vocabulary));
}

/** Returns whether an object is one entry. It may contain lists such as hints or tags, but no list of words or cards. */
function isCard(fields: readonly Field[], isInArray: boolean, vocabulary: ReaderVocabulary): boolean {
  const lists = fields.filter(([, value]) => isNested(value));
  if (isInArray && lists.length === 0) return true;
  if (!isInArray && fields.length > MAX_CARD_FIELDS) return false;
  if (lists.some(([key]) => vocabulary.findColumnName(key)?.kind === 'word')) return false;
  const kinds = findKeyKinds(fields, isInArray, vocabulary);
  if (kinds.includes('word') && (isInArray || share(kinds, Boolean) > 0.5)) return true;
  const containsCards = lists.some(
    ([key, list]) => !findUnambiguousKind(key, vocabulary) && Object.values(list as object).some(isNested),
  );
  const hasClue =
    kinds.includes('clue') || fields.some(([, value], index) => kinds[index] === 'language' && !isNested(value));
  return hasClue && !containsCards && (isInArray || share(kinds, Boolean) >= 1 / 3);
}

/** Finds the cards in an object that is not a card: its pairs, or the contents of its lists. A list named `words` wins. */
function findCardsInFields(fields: readonly Field[], vocabulary: ReaderVocabulary): Card[] {
  const lists = fields.filter(([, value]) => isNested(value));
  if (lists.length === 0) return fields.map(createCard);
  const isNamedWords = (key: string): boolean => findUnambiguousKind(key, vocabulary) === 'word';
  const hasNamedList = fields.length <= MAX_CARD_FIELDS && lists.some(([key]) => isNamedWords(key));
  return fields.flatMap(([key, value]) => {
    const isList = isNested(value) && (hasNamedList ? isNamedWords(key) : !METADATA_KEY.test(key));
    if (isList) return findCards(value, { key }, vocabulary);
    const text = toText(value);
    return /\p{L}/u.test(text) ? { ...createCard([`${key}: ${text}`]), role: 'prose' } : [];
  });
}

/** Finds the cards in a value. `parent` says where the value is. A card with only a clue takes its key as its word. */
function findCards(value: unknown, parent: 'root' | 'array' | { key: string }, vocabulary: ReaderVocabulary): Card[] {
  if (!isNested(value)) return [createCard([value])];
  if (Array.isArray(value)) {
    const isTuple = parent === 'array' && !value.some(isNested) && value.length <= MAX_CARD_FIELDS;
    return isTuple ? [createCard(value)] : value.flatMap((item) => findCards(item, 'array', vocabulary));
  }
  const fields = Object.entries(value);
  if (parent === 'root' || !isCard(fields, parent === 'array', vocabulary))
    return findCardsInFields(fields, vocabulary);
  if (parent === 'array') return [{ fields }];
  const kinds = findKeyKinds(fields, false, vocabulary);
  const hasWord = kinds.some((kind) => kind === 'word' || kind === 'answer' || kind === 'language');
  return [{ fields: hasWord ? fields : [...createCard([parent.key]).fields, ...fields] }];
}

/** Parses JSON into a row for each card and a column for each key. */
export function parseJsonList(text: string, vocabulary: ReaderVocabulary): Table {
  if (/^\s*\{\s*"format":\s*"hangman-/.test(text)) throw new UnreadableListError({ code: 'homework' });
  const names: string[] = [];
  const toRow = ({ fields, role }: Card, index: number): Row => {
    if (role) return createRow(index + 1, [toText(fields[0]?.[1])], { role });
    for (const [key] of fields) if (names.length < MAX_COLUMNS && !names.includes(key)) names.push(key);
    const values = new Map(fields);
    const cells = names.map((name) => toText(values.get(name)));
    // The game's own export has the keys `word` and `clue`.
    return createRow(index + 1, cells, { isExact: values.has('clue') });
  };
  try {
    const cards = findCards(JSON.parse(toStrictJson(text)), 'root', vocabulary);
    checkEntryCount(cards.length);
    return { format: 'json', rows: cards.map(toRow), names };
  } catch (error) {
    throw error instanceof UnreadableListError ? error : new UnreadableListError({ code: 'damagedJson' });
  }
}
