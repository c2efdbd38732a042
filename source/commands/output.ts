/** Results go to standard output, and messages to standard error. */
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
export function say(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Prints the store's notices. */
export function sayNotices(store: Store): void {
  store.home.takeNotices().forEach(say);
}

/** Rows as lines, with their cells in columns. */
export function columns(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, String(cell).length)));
  return rows.map((row) =>
    row
      .map((cell, at) => String(cell).padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
