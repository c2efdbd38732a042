/** Standard input, a line at a time. */

import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { english } from '../messages/catalogues.ts';
import type { Translate } from '../messages/translate-type.ts';
import { printable } from '../words/entry.ts';
import type { CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { print, printMessage } from './output.ts';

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

/** Asks a question at the terminal. Only an answer that starts with y, or with the language's own letter, is a yes. */
export async function confirm(question: string, t: Translate = english): Promise<boolean> {
  const yes = t('keys-yes');
  process.stderr.write(`${question} (${yes}/${t('keys-no')}) `);
  return ['y', yes].includes(((await readLine()) ?? '').trim().charAt(0).toLowerCase());
}

/** Whether to do what cannot be undone: `--yes` says so, or else the player does at the terminal. */
async function isConfirmed(
  { flags }: CommandContext,
  doing: string,
  question: string,
  refusal: string,
): Promise<boolean> {
  if ('yes' in flags) return true;
  if (!process.stdin.isTTY) throw new UsageError(`${doing} needs your confirmation; add --yes.`);
  const isYes = await confirm(question);
  if (!isYes) printMessage(refusal);
  return isYes;
}

/** Whether to delete something. */
export function confirmDeletion(context: CommandContext, what: string): Promise<boolean> {
  return isConfirmed(context, `Deleting ${what}`, `Delete ${what}?`, 'Nothing was deleted.');
}

/** Whether to write a file. One that is there already is replaced only with consent. */
export async function confirmOverwrite(context: CommandContext, file: string): Promise<boolean> {
  const name = printable(file);
  if (!fs.existsSync(file) || !fs.statSync(file).isFile()) return true;
  return isConfirmed(context, `${name} already exists, and replacing it`, `Replace ${name}?`, 'Nothing was written.');
}
