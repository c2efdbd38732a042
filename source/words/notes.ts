/** What a person should know of a reading: each doubt, all that was left out, and any option that did nothing. */
import type { Note, ReadOptions } from './reading.ts';
import type { ListFile, Table } from './table.ts';
import type { Picked } from './tables/pick.ts';

/** The notes on a file as a whole, of which one sheet was read. */
export function fileNotes({ sheets, encoding, source }: ListFile, sheet: number, options: ReadOptions): Note[] {
  const notes: Note[] = [];
  if (encoding && !options.encoding && !encoding.startsWith('utf') && /[^\0-~]/.test(source?.text ?? '')) {
    notes.push({ code: 'notUtf8', encoding, flag: '--encoding NAME' });
  }
  const names = sheets.map(({ name = '' }) => name);
  const leftOut = names.filter((_, at) => at !== sheet && sheets[at]?.hasText);
  if (leftOut.length > 0) notes.push({ code: 'sheet', sheet, names, leftOut, flag: '--sheet N' });
  return notes;
}

/** The notes on the columns that were not used, or that were asked for in vain. */
export function columnNotes({ columns, chosen, leftOut }: Picked, options: ReadOptions): Note[] {
  const others = [...chosen.slice(0, 1), leftOut[0]?.at ?? 0].map((at) => at + 1);
  const notes: Note[] =
    leftOut.length > 0 ? [{ code: 'columnsLeftOut', columns: leftOut, flag: `--columns ${others.join()}` }] : [];
  const clueAt = options.columns?.[1];
  const isEmpty = clueAt !== undefined && !columns.some(({ at }) => at === clueAt);
  return isEmpty ? [...notes, { code: 'emptyColumn', column: clueAt + 1, flag: '' }] : notes;
}

/** A note for each option that such a file has no use for. */
export function optionNotes(file: ListFile, { layouts = [] }: Table, options: ReadOptions): Note[] {
  const isUsed = {
    encoding: file.encoding !== undefined,
    sheet: file.sheets[0]?.name !== undefined,
    layout: layouts.some((layout) => layout === options.layout),
    separator: layouts.includes('pairs'),
  };
  return (['encoding', 'sheet', 'layout', 'separator'] as const)
    .filter((option) => options[option] !== undefined && !isUsed[option])
    .map((option) => ({ code: 'unusedOption', option, flag: '' }));
}
