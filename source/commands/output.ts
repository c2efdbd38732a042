/** Writes results to standard output, and messages to standard error. */

import { replaceSigns } from '../art/stand-ins.ts';
import { english } from '../messages/catalogues.ts';
import { describeProblem } from '../messages/problem-text.ts';
import type { Translate } from '../messages/translate-type.ts';
import type { Store } from '../storage/store.ts';

/** Writes text for a person to read. A terminal gets only the signs that it can show. */
export function write(stream: NodeJS.WriteStream, text: string): void {
  stream.write(stream.isTTY ? replaceSigns(text) : text);
}

/** Prints one or more lines to standard output. An empty array prints nothing, and an empty string a blank line. */
export function print(lines: string | readonly string[]): void {
  if (typeof lines === 'string') write(process.stdout, `${lines}\n`);
  else if (lines.length > 0) write(process.stdout, `${lines.join('\n')}\n`);
}

/** Prints a value to standard output as indented JSON. */
export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Prints a message to standard error. */
export function printMessage(message: string): void {
  write(process.stderr, `${message}\n`);
}

/** Repairs the damaged and old files that have been read, and prints the store's notices. */
export function printNotices(store: Store, t: Translate = english): void {
  store.home.runRepairs();
  for (const notice of store.home.takeNotices()) printMessage(describeProblem(t, notice));
}
