/** Prints a list in forms that the reader takes back unchanged. */
import { printRows } from './csv.ts';
import { type Entry, printLine } from './entry.ts';
import { CSV_HEADER } from './formats/headings.ts';
import { EXACT_MARK } from './formats/text.ts';
import { readList } from './read.ts';

/** Whether the reader finds exactly these entries in the text. */
export async function readsBackAs(text: string, entries: readonly Entry[], name = ''): Promise<boolean> {
  const reading = await readList(Buffer.from(text), name).catch(() => undefined);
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
  return printRows([CSV_HEADER.split(','), ...entries.map(({ word, clue }) => [word, clue ?? ''])]);
}
