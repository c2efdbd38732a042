/** Finds the list in parsed JSON or YAML: words, cards, or a map from word to clue, wrapped or grouped at any depth. */
import { checkEntryCount } from '../reading.ts';
import { createRow, type Role, type Row, share, type Table } from '../table.ts';
import type { ColumnKind } from '../tables/column-names.ts';
import { MAX_COLUMNS } from '../tables/headers.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';

export type Field = readonly [key: string, value: unknown];

/** A YAML mapping. Unlike an object, it keeps its keys in order, and keeps a key that comes twice. */
export class Mapping {
  readonly fields: readonly Field[];

  constructor(fields: readonly Field[]) {
    this.fields = fields;
  }
}

/** The fields of one entry, which become a row. A card with a role is text outside the list, reported as skipped. */
interface Card {
  readonly fields: readonly Field[];
  readonly role?: Role;
}

const MAX_CARD_FIELDS = 12;
/** The keys that are given to a bare word and its clue. */
const DEFAULT_KEYS = ['word', 'meaning'];
/** Matches the keys under which programs store data about a list. */
const METADATA_KEY = /^(?:tags|meta\w*)$/i;

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function listFields(value: object): readonly Field[] {
  return value instanceof Mapping ? value.fields : Object.entries(value);
}

function listValues(value: object): unknown[] {
  return listFields(value).map(([, inner]) => inner);
}

function isShortAndFlat(value: unknown): boolean {
  const values = isNested(value) ? listValues(value) : [];
  return values.length <= MAX_CARD_FIELDS && !values.some(isNested);
}

/** Returns the strings and numbers in a value, joined by semicolons. */
export function toText(value: unknown): string {
  if (isNested(value)) return listValues(value).map(toText).filter(Boolean).join('; ');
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

/** Returns whether a field holds examples of use. They belong to a word, and are no words themselves. */
function holdsExamples([key, value]: Field, { findColumnName }: ReaderVocabulary): boolean {
  return isNested(value) && findColumnName(key)?.kind === 'example';
}

/** Returns whether an object is one entry. It may contain lists such as hints or examples, but no list of words or cards. */
function isCard(allFields: readonly Field[], isInArray: boolean, vocabulary: ReaderVocabulary): boolean {
  if (isInArray && !allFields.some(([, value]) => isNested(value))) return true;
  if (!isInArray && allFields.length > MAX_CARD_FIELDS) return false;
  const fields = allFields.filter((field) => !holdsExamples(field, vocabulary));
  const lists = fields.filter(([, value]) => isNested(value));
  if (lists.some(([key]) => vocabulary.findColumnName(key)?.kind === 'word')) return false;
  const kinds = findKeyKinds(fields, isInArray, vocabulary);
  if (kinds.includes('word') && (isInArray || share(kinds, Boolean) > 0.5)) return true;
  const containsCards = lists.some(
    ([key, list]) => !findUnambiguousKind(key, vocabulary) && listValues(list as object).some(isNested),
  );
  if (containsCards) return false;
  const hasClue =
    kinds.includes('clue') || fields.some(([, value], index) => kinds[index] === 'language' && !isNested(value));
  // Beside only a name, as in `{topic, examples}`, the examples are the words.
  const hasOwnExamples = fields.length < allFields.length && fields.length - lists.length > (isInArray ? 1 : 0);
  return hasOwnExamples || (hasClue && (isInArray || share(kinds, Boolean) >= 1 / 3));
}

/** Finds the cards in an object that is not a card: its pairs, or the contents of its lists. A list named `words` wins. */
function findCardsInFields(fields: readonly Field[], vocabulary: ReaderVocabulary): Card[] {
  const lists = fields.filter(([, value]) => isNested(value));
  // In a long map of words to clues, some words may have a few clues.
  const isLongMap = fields.length - lists.length > MAX_CARD_FIELDS && lists.every(([, list]) => isShortAndFlat(list));
  if (lists.length === 0 || isLongMap) return fields.map(createCard);
  const isNamedWords = (key: string): boolean => findUnambiguousKind(key, vocabulary) === 'word';
  const hasNamedList = fields.length <= MAX_CARD_FIELDS && lists.some(([key]) => isNamedWords(key));
  return fields.flatMap(([key, value]) => {
    const isList = isNested(value) && (hasNamedList ? isNamedWords(key) : !METADATA_KEY.test(key));
    if (isList) return findCards(value, { key }, vocabulary);
    const text = toText(value);
    return /\p{L}/u.test(text) ? { ...createCard([`${key}: ${text}`]), role: 'prose' } : [];
  });
}

/** Returns whether an array's objects each have one key, which is a word or a group's name, and not a column's name. */
function isListOfPairs(items: readonly unknown[], { findColumnName }: ReaderVocabulary): boolean {
  const objects = items.filter(isNested);
  if (objects.some((object) => Array.isArray(object) || listFields(object).length !== 1)) return false;
  const keys = objects.flatMap(listFields).map(([key]) => key);
  return new Set(keys).size > keys.length / 2 && !keys.every(findColumnName);
}

/** Finds the cards in a value. `parent` says where the value is. A card with only a clue takes its key as its word. */
function findCards(value: unknown, parent: 'root' | 'array' | { key: string }, vocabulary: ReaderVocabulary): Card[] {
  if (!isNested(value)) return [createCard([value])];
  if (Array.isArray(value)) {
    if (parent === 'array' && isShortAndFlat(value)) return [createCard(value)];
    const place = isListOfPairs(value, vocabulary) ? 'root' : 'array';
    return value.flatMap((item) => findCards(item, place, vocabulary));
  }
  const fields = listFields(value);
  if (parent === 'root' || !isCard(fields, parent === 'array', vocabulary))
    return findCardsInFields(fields, vocabulary);
  if (parent === 'array') return [{ fields }];
  const kinds = findKeyKinds(fields, false, vocabulary);
  const hasWord = kinds.some((kind) => kind === 'word' || kind === 'answer' || kind === 'language');
  return [{ fields: hasWord ? fields : [...createCard([parent.key]).fields, ...fields] }];
}

/** Converts parsed data to a row for each card and a column for each key. */
export function tabulateCards(data: unknown, vocabulary: ReaderVocabulary): Pick<Table, 'rows' | 'names'> {
  const names: string[] = [];
  const toRow = ({ fields, role }: Card, index: number): Row => {
    if (role) return createRow(index + 1, [toText(fields[0]?.[1])], { role });
    for (const [key] of fields) if (names.length < MAX_COLUMNS && !names.includes(key)) names.push(key);
    const values = new Map(fields);
    const cells = names.map((name) => toText(values.get(name)));
    // The game's own export has the keys `word` and `clue`.
    return createRow(index + 1, cells, { isExact: values.has('clue') });
  };
  const cards = findCards(data, 'root', vocabulary);
  checkEntryCount(cards.length);
  return { rows: cards.map(toRow), names };
}
