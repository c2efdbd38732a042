/** Prints a list in the export formats, so that the reader gets back exactly the same entries. */
import { UserError } from '../errors.ts';
import { printCsvRows } from './csv.ts';
import { type Entry, printLine } from './entry.ts';
import { EXACT_MARK } from './layouts/split.ts';
import { readList } from './read.ts';
import { CSV_HEADER } from './tables/headers.ts';
import type { ReaderVocabulary } from './vocabulary.ts';

type ExportFormat = 'txt' | 'csv' | 'json';

/** Returns whether the reader finds exactly these entries in the text. */
export async function readsBackAs(
  text: string,
  entries: readonly Entry[],
  vocabulary: ReaderVocabulary,
  fileName = '',
): Promise<boolean> {
  const reading = await readList(Buffer.from(text), fileName, vocabulary, { encoding: 'utf-8' }).catch(() => undefined);
  return reading?.entries.map(printLine).join('\n') === entries.map(printLine).join('\n');
}

/** Prints the comments and then the native form. Starts with `EXACT_MARK` if the reader would otherwise misread a line. */
export async function printNative(
  entries: readonly Entry[],
  vocabulary: ReaderVocabulary,
  comments: readonly string[] = [],
): Promise<string> {
  const lines = entries.map((entry) => printLine(entry).replace(/^#/, ' #'));
  const text = [...comments, ...lines].map((line) => `${line}\n`).join('');
  return entries.length === 0 || (await readsBackAs(text, entries, vocabulary)) ? text : `${EXACT_MARK}\n${text}`;
}

/** Prints CSV with a header. A word with a grammar mark is quoted, so that the reader does not move the mark to the clue. */
export function printCsv(entries: readonly Entry[], { grammarMark }: ReaderVocabulary): string {
  return printCsvRows([CSV_HEADER.split(','), ...entries.map(({ word, clue }) => [word, clue ?? ''])], grammarMark);
}

/** Chooses the format by a file's extension. Throws for an extension such as `.xlsx`, whose format cannot be written. */
export function chooseExportFormat(fileName: string): ExportFormat {
  const ending = /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
  if (/^(?:xlsx?|ods|docx?|odt|pdf|kvtml)$/.test(ending)) throw new UserError({ code: 'noSuchExport', ending });
  return ending === 'csv' || ending === 'json' ? ending : 'txt';
}

/** Prints a list in one of the export formats. */
export async function printList(
  entries: readonly Entry[],
  format: ExportFormat,
  vocabulary: ReaderVocabulary,
): Promise<string> {
  if (format === 'json') return `${JSON.stringify(entries, ['word', 'clue'], 2)}\n`;
  return format === 'csv' ? printCsv(entries, vocabulary) : printNative(entries, vocabulary);
}
