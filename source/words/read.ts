/**
 * The one reader of word lists. `containers/` opens a file as sheets, `layouts/` cuts lines into a table, and `tables/`
 * picks the words and clues out of that. Here they are cleaned and checked.
 */
import { setImmediate } from 'node:timers/promises';
import { openList } from './containers/open.ts';
import { markDuplicates } from './duplicates.ts';
import { createEntry, type Entry, findEntryFault, GRAMMAR_MARK, isLongerThan, MAX_CLUE_LENGTH } from './entry.ts';
import { columnNotes, fileNotes, optionNotes } from './notes.ts';
import { checkCount, type Item, type Reading, type ReadOptions, UnreadableListError } from './reading.ts';
import type { ListFile, Sheet } from './table.ts';
import { type Picked, pick } from './tables/pick.ts';

export { openList };

/** Told now and then, while a long list is read, what share of it is done. */
export type Progress = (share: number) => void;

const ITEMS_BETWEEN_REPORTS = 10_000;

/** A number counts sheets, unless there are not so many and one has it as its name. */
function findSheet(sheets: readonly Sheet[], asked: ReadOptions['sheet']): number {
  const likeliest = sheets.findIndex(({ isLikely }) => isLikely);
  if (asked === undefined || sheets[0]?.name === undefined) return Math.max(0, likeliest);
  const plain = (name = ''): string => createEntry(name).word.toLowerCase();
  const place = typeof asked === 'number' ? asked : /^\d+$/.test(asked) ? Number(asked) - 1 : -1;
  const at = sheets[place] ? place : sheets.findIndex(({ name }) => plain(name) === plain(String(asked)));
  if (at < 0)
    throw new UnreadableListError({
      code: 'noSheet',
      sheet: String(asked),
      names: sheets.map(({ name = '' }) => name),
    });
  return at;
}

/** An entry fit to show. A mark of gender or word class moves to the clue, where it is not in the way of guessing. */
function tidied({ word: rawWord, clue: rawClue, isExact }: Picked['items'][number]): Entry {
  const { word, clue } = createEntry(rawWord, rawClue);
  const mark = isExact ? undefined : GRAMMAR_MARK.exec(word);
  return mark ? createEntry(word.slice(0, mark.index), `${mark[0]} ${clue ?? ''}`) : { word, clue };
}

function shortened(clue: string): string {
  const characters = Array.from(clue.slice(0, 2 * MAX_CLUE_LENGTH));
  return `${characters.slice(0, MAX_CLUE_LENGTH - 1).join('')}…`;
}

/** Reads one sheet of an open file. There may be no entry in it, and its clues may be too long. */
export async function readSheet(file: ListFile, options: ReadOptions, onProgress?: Progress): Promise<Reading> {
  const at = findSheet(file.sheets, options.sheet);
  const table = file.sheets[at]?.tableOf(options) ?? { format: 'spreadsheet', rows: [] };
  const picked = pick(table, options);
  const items: Item[] = [];
  let cut = 0;
  for (const raw of picked.items) {
    if (onProgress && items.length > 0 && items.length % ITEMS_BETWEEN_REPORTS === 0) {
      onProgress(items.length / picked.items.length);
      await setImmediate();
    }
    const { line, end, cells, text } = raw;
    const { word, clue } = tidied(raw);
    const reason = raw.reason ?? (word === '' ? 'noWord' : (findEntryFault({ word, clue: null }) ?? undefined));
    const isCut = options.cutClues && clue !== null && isLongerThan(clue, MAX_CLUE_LENGTH);
    if (isCut && !reason) cut++;
    items.push({ word, clue: isCut ? shortened(clue) : clue, line, end, cells, text, reason });
  }
  const settled = markDuplicates(items, options.language ?? table.language);
  checkCount(settled.items.filter(({ reason }) => !reason || reason === 'duplicate').length);
  const notes = [
    ...fileNotes(file, at, options),
    ...picked.notes,
    ...columnNotes(picked, options),
    ...optionNotes(file, table, options),
  ];
  return {
    ...settled,
    format: table.format,
    notes: cut > 0 ? [...notes, { code: 'cluesCut', lines: cut, flag: '' }] : notes,
    columns: picked.columns,
    layouts: table.layouts ?? [],
    chosen: { sheet: at, layout: table.layout, columns: picked.chosen },
    language: table.language,
    source: table.format === 'json' || table.format === 'kvtml' ? undefined : file.source,
  };
}

/** Reads a file's bytes; its name is only a hint at the format. Throws `UnreadableListError` unless something is playable. */
export async function readList(
  bytes: Buffer,
  name = '',
  options: ReadOptions = {},
  onProgress?: Progress,
): Promise<Reading> {
  const reading = await readSheet(await openList(bytes, name, options.encoding), options, onProgress);
  const { entries, skipped, columns } = reading;
  const wordAt = options.columns?.[0];
  if (entries.length === 0 && wordAt !== undefined && columns.every(({ at }) => at < wordAt)) {
    throw new UnreadableListError({ code: 'noColumn', column: wordAt + 1 });
  }
  if (entries.length === 0) throw new UnreadableListError({ code: 'noPlayableWord', example: skipped.at(-1) });
  const long = entries.find(({ clue }) => clue !== null && isLongerThan(clue, MAX_CLUE_LENGTH));
  if (long) throw new UnreadableListError({ code: 'longClue', line: long.line });
  return reading;
}
