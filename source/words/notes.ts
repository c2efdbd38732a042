/** Builds the notes that tell the user what the reader guessed, what it left out, and which options had no effect. */
import type { Note, ReadOptions } from './reading.ts';
import type { ListFile, Table } from './table.ts';
import type { Extraction } from './tables/extract.ts';

/** Returns the notes on a guessed encoding, and on the sheets other than the one that was read. */
export function fileNotes({ sheets, encoding, source }: ListFile, sheet: number, options: ReadOptions): Note[] {
  const notes: Note[] = [];
  const isAscii = !/[^\0-~]/.test(source?.text ?? '');
  if (encoding && !options.encoding && !encoding.startsWith('utf') && !isAscii) {
    notes.push({ code: 'notUtf8', encoding, flag: '--encoding NAME' });
  }
  const names = sheets.map(({ name = '' }) => name);
  const leftOut = names.filter((_, index) => index !== sheet && sheets[index]?.hasText);
  if (leftOut.length > 0) notes.push({ code: 'sheet', sheet, names, leftOut, flag: '--sheet N' });
  return notes;
}

/** Returns the notes on columns that were left out, and on a requested clue column that is empty. */
export function columnNotes({ columns, chosen, leftOut }: Extraction, options: ReadOptions): Note[] {
  const notes: Note[] = [];
  if (leftOut[0]) {
    const suggestion = [...chosen.slice(0, 1), leftOut[0].index].map((index) => index + 1);
    notes.push({ code: 'columnsLeftOut', columns: leftOut, flag: `--columns ${suggestion.join()}` });
  }
  const clueIndex = options.columns?.[1];
  if (clueIndex !== undefined && !columns.some((column) => column.index === clueIndex)) {
    notes.push({ code: 'emptyColumn', column: clueIndex + 1, flag: '' });
  }
  return notes;
}

/** Returns a note for each given option that does not apply to this kind of file. */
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
