/** Standard input, a line at a time. */
import { createInterface } from 'node:readline';
import { printable } from '../words/entry.ts';
import type { Call } from './command.ts';
import { UsageError } from './errors.ts';
import { print, say } from './output.ts';

let lines: AsyncIterator<string, undefined> | undefined;

/** The next line, or `undefined` at the end of the input. */
export async function readLine(): Promise<string | undefined> {
  // Endless input would otherwise never let the program learn that nobody reads its output any more.
  await new Promise((resolve) => process.stdout.write('', () => setImmediate(resolve)));
  lines ??= createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity })[Symbol.asyncIterator]();
  const { value } = await lines.next();
  return value === undefined ? undefined : printable(value);
}

/** Asks for a line. Piped input is echoed, so that the output reads as a terminal would show it. */
export async function prompt(question: string): Promise<string | undefined> {
  process.stdout.write(question);
  const line = await readLine();
  if (line === undefined || !process.stdin.isTTY) print(line ?? '');
  return line;
}

/** Asks a question at the terminal. Only an answer that starts with y is a yes. */
export async function confirm(question: string): Promise<boolean> {
  process.stderr.write(`${question} (y/n) `);
  return /^\s*y/i.test((await readLine()) ?? '');
}

/** Whether to delete something: `--yes` says so, or else the player does at the terminal. */
export async function confirmDeletion({ flags }: Call, what: string): Promise<boolean> {
  if ('yes' in flags) return true;
  if (!process.stdin.isTTY) throw new UsageError(`Deleting ${what} needs your confirmation; add --yes.`);
  const isConfirmed = await confirm(`Delete ${what}?`);
  if (!isConfirmed) say('Nothing was deleted.');
  return isConfirmed;
}
