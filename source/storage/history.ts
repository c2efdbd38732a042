/** The append-only history of finished rounds: `history.jsonl`, one JSON object a line. */
import fs from 'node:fs';
import type { Result } from '../engine/results.ts';
import { causeOf, codeOf } from '../errors.ts';
import { printable } from '../words/entry.ts';
import type { Home } from './home.ts';

const VERSION = 1;
const NEWLINE = 10;

function isResult(value: Partial<Record<keyof Result, unknown>> | null): value is Result {
  if (!value) return false;
  const { id, at, player, word, language, list, rules, difficulty, won, score, misses, left, clue = '' } = value;
  const daily = value.daily as Result['daily'];
  return (
    [id, at, player, word, language, list, rules, difficulty, clue].every((field) => typeof field === 'string') &&
    [score, misses, left].every(Number.isInteger) &&
    Number(misses) >= 0 &&
    typeof won === 'boolean' &&
    (daily === undefined || (typeof daily?.date === 'string' && typeof daily.marks === 'string'))
  );
}

function parseResult(line: string): Result | undefined {
  try {
    // Only an escape or a character beyond ASCII can hide something that a terminal would act on.
    const safe = (_: string, value: unknown): unknown => (typeof value === 'string' ? printable(value) : value);
    const value = JSON.parse(line, /\\[^"]|[\x7f-\x9f]/.test(line) ? safe : undefined) as Result | null;
    return isResult(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Appends results and reads them back. The file is read on first use, and after that only its new lines. */
export class History {
  readonly #home: Home;
  readonly #path: string;
  readonly #results: Result[] = [];
  readonly #ids = new Set<string>();
  #bytesRead = 0;

  constructor(home: Home) {
    this.#home = home;
    this.#path = home.pathOf('history.jsonl');
  }

  /** Every result, the oldest first. A round that was written twice counts once. */
  all(): readonly Result[] {
    try {
      this.#withFile('r', (file, size) => this.#readFrom(file, size));
    } catch (error) {
      const isMissing = ['ENOENT', 'ENOTDIR'].includes(codeOf(error));
      if (!isMissing) this.#home.tell(`The history cannot be read, because ${causeOf(error)} (${this.#path}).`);
    }
    return this.#results;
  }

  /** One player's results. */
  of(player: string): Result[] {
    return this.all().filter((result) => result.player === player);
  }

  /** Adds a result in a single write, which other copies cannot interleave. Says whether it was saved. */
  append(result: Result): boolean {
    const isSaved = this.#home.write(() =>
      this.#withFile('a+', (file, size) => {
        const last = Buffer.of(NEWLINE);
        if (size > 0) fs.readSync(file, last, 0, 1, size - 1);
        // A torn last line must not take this one with it.
        fs.writeFileSync(file, `${last[0] === NEWLINE ? '' : '\n'}${JSON.stringify({ v: VERSION, ...result })}\n`);
      }),
    );
    if (!isSaved) this.#add(result);
    return isSaved;
  }

  #withFile(flags: string, action: (file: number, size: number) => void): void {
    const file = fs.openSync(this.#path, flags);
    try {
      action(file, fs.fstatSync(file).size);
    } finally {
      fs.closeSync(file);
    }
  }

  #readFrom(file: number, size: number): void {
    if (size < this.#bytesRead) this.#bytesRead = 0;
    const bytes = Buffer.allocUnsafe(size - this.#bytesRead);
    const length = fs.readSync(file, bytes, 0, bytes.length, this.#bytesRead);
    const lines = bytes
      .toString('utf8', 0, length)
      .replace(/^\ufeff/, '')
      .split('\n');
    for (const [at, line] of lines.entries()) {
      const result = line.trim() === '' ? null : parseResult(line);
      if (result) this.#add(result);
      // The last line may be one that another copy is still writing, so it is read again next time.
      if (result === undefined && at < lines.length - 1) this.#home.tell('A damaged line of the history was left out.');
    }
    this.#bytesRead += bytes.subarray(0, length).lastIndexOf(NEWLINE) + 1;
  }

  #add(result: Result): void {
    if (this.#ids.size < this.#ids.add(result.id).size) this.#results.push(result);
  }
}
