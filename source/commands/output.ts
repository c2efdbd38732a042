/** Results go to standard output, and messages to standard error. */

import { english } from '../messages/catalogues.ts';
import { describeProblem } from '../messages/problem-text.ts';
import type { Translate } from '../messages/translate-type.ts';
import type { Store } from '../storage/store.ts';

/** Prints result lines. */
export function print(lines: string | readonly string[]): void {
  const text = typeof lines === 'string' ? lines : lines.join('\n');
  if (lines.length > 0 || typeof lines === 'string') process.stdout.write(`${text}\n`);
}

/** Prints a result as JSON. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Prints a message. */
export function printMessage(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Repairs the damaged and old files that have been read, and prints the store's notices. */
export function printNotices(store: Store, t: Translate = english): void {
  store.home.runRepairs();
  for (const notice of store.home.takeNotices()) printMessage(describeProblem(t, notice));
}
