/** Prints a list in forms that the reader takes back unchanged. */
import { UserError } from '../errors.ts';
import { printCsvRows } from './csv.ts';
import { type Entry, printLine } from './entry.ts';
import { EXACT_MARK } from './layouts/cut.ts';
import { readList } from './read.ts';
import { CSV_HEADER } from './tables/names.ts';

/** Whether the reader finds exactly these entries in the text. */
export async function readsBackAs(text: string, entries: readonly Entry[], name = ''): Promise<boolean> {
  const reading = await readList(Buffer.from(text), name, { encoding: 'utf-8' }).catch(() => undefined);
  return reading?.entries.map(printLine).join('\n') === entries.map(printLine).join('\n');
}

/** The native form, below any comment lines. If the reader might misjudge a line, a mark tells it not to judge. */
export async function printNative(entries: readonly Entry[], comments: readonly string[] = []): Promise<string> {
  const lines = entries.map((entry) => printLine(entry).replace(/^#/, ' #'));
  const text = [...comments, ...lines].map((line) => `${line}\n`).join('');
  return entries.length === 0 || (await readsBackAs(text, entries)) ? text : `${EXACT_MARK}\n${text}`;
}

/** CSV with a header. */
export function printCsv(entries: readonly Entry[]): string {
  return printCsvRows([CSV_HEADER.split(','), ...entries.map(({ word, clue }) => [word, clue ?? ''])]);
}

/** The form that a file's name asks for. Throws if other programs would then take the file for what it is not. */
export function chooseExportFormat(file: string): 'txt' | 'csv' | 'json' {
  const ending = /\.(\w+)$/.exec(file)?.[1]?.toLowerCase() ?? '';
  if (/^(?:xlsx?|ods|docx?|odt|pdf|kvtml)$/.test(ending)) throw new UserError({ code: 'noSuchExport', ending });
  return ending === 'csv' || ending === 'json' ? ending : 'txt';
}

/** A list in one of the forms that can be exported. */
export async function printList(entries: readonly Entry[], format: 'txt' | 'csv' | 'json'): Promise<string> {
  if (format === 'json') return `${JSON.stringify(entries, ['word', 'clue'], 2)}\n`;
  return format === 'csv' ? printCsv(entries) : printNative(entries);
}
