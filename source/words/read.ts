/**
 * The reader of word lists. `containers/` opens a file as sheets, `layouts/` splits lines into a table, and `tables/`
 * extracts the words and clues from the table. This module runs those steps, and cleans and validates the entries.
 */
import { setImmediate } from 'node:timers/promises';
import { openList } from './containers/open.ts';
import { markDuplicates } from './duplicates.ts';
import { clean, createEntry, type Entry, findEntryFault, isLongerThan, MAX_CLUE_LENGTH } from './entry.ts';
import { columnNotes, fileNotes, optionNotes } from './notes.ts';
import { checkEntryCount, type Item, type Reading, type ReadOptions, UnreadableListError } from './reading.ts';
import type { ListFile, Sheet } from './table.ts';
import { extractItems, type RawItem } from './tables/extract.ts';
import type { ReaderVocabulary } from './vocabulary.ts';

export { openList };

/** A callback that receives the fraction of a long list that has been read. */
export type Progress = (fraction: number) => void;

const ITEMS_BETWEEN_REPORTS = 10_000;
const MANY_LINES = 10;

/** Returns the index of the sheet to read. Digits are a sheet's position or, if there are not that many sheets, its name. */
function findSheetIndex(sheets: readonly Sheet[], requested: ReadOptions['sheet']): number {
  if (requested === undefined || sheets[0]?.name === undefined) {
    const likelyIndex = sheets.findIndex(({ isLikely }) => isLikely);
    return Math.max(0, likelyIndex);
  }
  const text = String(requested);
  const position = typeof requested === 'number' ? requested : Number(requested) - 1;
  if (/^\d+$/.test(text) && sheets[position]) return position;
  const names = sheets.map(({ name = '' }) => name);
  const index = names.findIndex((name) => clean(name).toLowerCase() === clean(text).toLowerCase());
  if (index < 0) throw new UnreadableListError({ code: 'noSheet', sheet: text, names });
  return index;
}

/** Cleans an item's text, and moves a mark of gender or word class to the clue, so that it need not be guessed. */
function cleanItem(item: RawItem, { grammarMark }: ReaderVocabulary): Entry {
  const { word, clue } = createEntry(item.word, item.clue);
  const mark = item.isExact ? undefined : grammarMark.exec(word);
  return mark ? createEntry(word.slice(0, mark.index), `${mark[0]} ${clue ?? ''}`) : { word, clue };
}

function truncateClue(clue: string): string {
  // A character takes at most two UTF-16 units.
  const characters = Array.from(clue.slice(0, 2 * MAX_CLUE_LENGTH));
  return `${characters.slice(0, MAX_CLUE_LENGTH - 1).join('')}…`;
}

/** Reads one sheet of an open file. Unlike `readList`, it accepts a sheet with no entries or with clues that are too long. */
export async function readSheet(file: ListFile, options: ReadOptions, onProgress?: Progress): Promise<Reading> {
  const sheetIndex = findSheetIndex(file.sheets, options.sheet);
  const table = file.sheets[sheetIndex]?.readTable(options) ?? { format: 'spreadsheet', rows: [] };
  const extraction = extractItems(table, options, file.vocabulary);
  const items: Item[] = [];
  let truncatedCount = 0;
  for (const rawItem of extraction.items) {
    if (onProgress && items.length > 0 && items.length % ITEMS_BETWEEN_REPORTS === 0) {
      onProgress(items.length / extraction.items.length);
      await setImmediate();
    }
    const { line, end, cells, text } = rawItem;
    const { word, clue } = cleanItem(rawItem, file.vocabulary);
    const reason = rawItem.reason ?? (word === '' ? 'noWord' : (findEntryFault({ word, clue: null }) ?? undefined));
    const shouldTruncate = options.cutClues && clue !== null && isLongerThan(clue, MAX_CLUE_LENGTH);
    if (shouldTruncate && !reason) truncatedCount++;
    items.push({ word, clue: shouldTruncate ? truncateClue(clue) : clue, line, end, cells, text, reason });
  }
  const deduplicated = markDuplicates(items, options.language ?? table.language);
  checkEntryCount(deduplicated.items.filter(({ reason }) => !reason || reason === 'duplicate').length);
  const notes = [
    ...fileNotes(file, sheetIndex, options),
    ...extraction.notes,
    ...columnNotes(extraction, options),
    ...optionNotes(file, table, options),
  ];
  if (truncatedCount > 0) notes.push({ code: 'cluesCut', lines: truncatedCount, flag: '' });
  return {
    ...deduplicated,
    format: table.format,
    notes,
    columns: extraction.columns,
    layouts: table.layouts ?? [],
    chosen: { sheet: sheetIndex, layout: table.layout, columns: extraction.chosen },
    language: table.language,
    source: ['json', 'yaml', 'kvtml'].includes(table.format) ? undefined : file.source,
  };
}

/**
 * Throws if a clue is too long. Shortening helps only a file that was read rightly. That is in doubt if most clues are
 * too long, or if one runs over many lines, as it does after a stray quotation mark.
 */
function checkClueLengths({ entries }: Reading): void {
  const tooLong = entries.filter(({ clue }) => clue !== null && isLongerThan(clue, MAX_CLUE_LENGTH));
  const [first] = tooLong;
  if (!first) return;
  const doubtful =
    tooLong.length > entries.length / 2 ? first : tooLong.find(({ line, end }) => end - line >= MANY_LINES);
  if (!doubtful) throw new UnreadableListError({ code: 'longClue', line: first.line });
  const { line, word, clue } = doubtful;
  throw new UnreadableListError({ code: 'doubtfulClue', line, word, clue: clue ?? '' });
}

/**
 * Reads a file's bytes as a word list. The file's name is only a hint at the format. Throws `UnreadableListError` if
 * the file has no playable entry or is past a limit.
 */
export async function readList(
  bytes: Buffer,
  fileName: string,
  vocabulary: ReaderVocabulary,
  options: ReadOptions = {},
  onProgress?: Progress,
): Promise<Reading> {
  const file = await openList(bytes, fileName, vocabulary, options);
  const reading = await readSheet(file, options, onProgress);
  const { entries, skipped, columns } = reading;
  const wordIndex = options.columns?.[0];
  if (entries.length === 0 && wordIndex !== undefined && columns.every((column) => column.index < wordIndex)) {
    throw new UnreadableListError({ code: 'noColumn', column: wordIndex + 1 });
  }
  if (entries.length === 0) throw new UnreadableListError({ code: 'noPlayableWord', example: skipped.at(-1) });
  checkClueLengths(reading);
  return reading;
}
