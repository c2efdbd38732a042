/** Standard input, a line at a time. */
import { createInterface } from 'node:readline';
import { printable } from '../words/entry.ts';

let lines: AsyncIterator<string, undefined> | undefined;

/** The next line, or `undefined` at the end of the input. */
export async function readLine(): Promise<string | undefined> {
  lines ??= createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity })[Symbol.asyncIterator]();
  const { value } = await lines.next();
  return value === undefined ? undefined : printable(value);
}

/** Asks a question at the terminal. Only an answer that starts with y is a yes. */
export async function confirm(question: string): Promise<boolean> {
  process.stderr.write(`${question} (y/n) `);
  return /^\s*y/i.test((await readLine()) ?? '');
}
