/** Writes results to standard output, and messages to standard error. */

import { english } from '../messages/catalogues.ts';
import { describeProblem } from '../messages/problem-text.ts';
import type { Translate } from '../messages/translate-type.ts';
import type { Store } from '../storage/store.ts';

/** Prints one or more lines to standard output. An empty array prints nothing, and an empty string a blank line. */
export function print(lines: string | readonly string[]): void {
  if (typeof lines === 'string') process.stdout.write(`${lines}\n`);
  else if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

/** Prints a value to standard output as indented JSON. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Prints a message to standard error. */
export function printMessage(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Repairs the damaged and old files that have been read, and prints the store's notices. */
export function printNotices(store: Store, t: Translate = english): void {
  store.home.runRepairs();
  for (const notice of store.home.takeNotices()) printMessage(describeProblem(t, notice));
}
