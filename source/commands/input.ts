/** Reads lines from standard input, and asks for confirmation. */

import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { english } from '../messages/catalogues.ts';
import type { Translate } from '../messages/translate-type.ts';
import { printable } from '../words/entry.ts';
import type { CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { print, printMessage, write } from './output.ts';

let inputLines: AsyncIterator<string, undefined> | undefined;

/** Returns the next line, or `undefined` at the end of the input. */
export async function readLine(): Promise<string | undefined> {
  // Flush the output and yield to the event loop. With endless input, a closed output pipe would otherwise go
  // unnoticed.
  await new Promise((resolve) => process.stdout.write('', () => setImmediate(resolve)));
  inputLines ??= createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity })[
    Symbol.asyncIterator
  ]();
  const { value } = await inputLines.next();
  return value === undefined ? undefined : printable(value);
}

/**
 * Prints a question and reads the answer. Piped input is echoed, so that the output looks as it would in a terminal.
 */
export async function prompt(question: string): Promise<string | undefined> {
  write(process.stdout, question);
  const line = await readLine();
  if (line === undefined || !process.stdin.isTTY) print(line ?? '');
  return line;
}

/** Asks a yes/no question. Returns true if the answer starts with `y`, or with the language's letter for yes. */
export async function confirm(question: string, t: Translate = english): Promise<boolean> {
  const yesKey = t('keys-yes');
  write(process.stderr, `${question} (${yesKey}/${t('keys-no')}) `);
  const answer = (await readLine()) ?? '';
  const firstLetter = answer.trim().charAt(0).toLowerCase();
  return firstLetter === 'y' || firstLetter === yesKey;
}

/** The texts for confirming a destructive action. */
interface ConfirmationTexts {
  /** The subject of the error for when there is no terminal to ask on, such as "Deleting X". */
  readonly action: string;
  readonly question: string;
  /** The message to print if the user answers no. */
  readonly declined: string;
}

/** Returns true if `--yes` was given, and otherwise asks the user. Throws if there is no terminal to ask on. */
async function confirmAction({ flags }: CommandContext, texts: ConfirmationTexts): Promise<boolean> {
  if ('yes' in flags) return true;
  if (!process.stdin.isTTY) throw new UsageError(`${texts.action} needs your confirmation; add --yes.`);
  const isConfirmed = await confirm(texts.question);
  if (!isConfirmed) printMessage(texts.declined);
  return isConfirmed;
}

/** Returns whether the user agrees to delete what `description` names. */
export function confirmDeletion(context: CommandContext, description: string): Promise<boolean> {
  return confirmAction(context, {
    action: `Deleting ${description}`,
    question: `Delete ${description}?`,
    declined: 'Nothing was deleted.',
  });
}

/** Returns whether a file may be written: either no regular file is there yet, or the user agrees to replace it. */
export async function confirmOverwrite(context: CommandContext, file: string): Promise<boolean> {
  if (!fs.existsSync(file) || !fs.statSync(file).isFile()) return true;
  const name = printable(file);
  return confirmAction(context, {
    action: `${name} already exists, and replacing it`,
    question: `Replace ${name}?`,
    declined: 'Nothing was written.',
  });
}
