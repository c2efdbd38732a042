/** The append-only history of finished rounds: `history.jsonl`, one JSON object a line. */
import fs from 'node:fs';
import type { Result } from '../engine/results.ts';
import { causeOf, codeOf } from '../errors.ts';
import type { Home } from './home.ts';

const VERSION = 1;
const NEWLINE = 10;
const BLOCK_BYTES = 65_536;
const TEXT_FIELDS = ['id', 'at', 'player', 'word', 'language', 'list', 'rules', 'difficulty'] as const;

function isResult(value: unknown): value is Result {
  const result = Object(value) as Result;
  const { daily } = result;
  return (
    TEXT_FIELDS.every((field) => typeof result[field] === 'string') &&
    Number.isInteger(result.score) &&
    Number.isInteger(result.left) &&
    Number.isInteger(result.misses) &&
    result.misses >= 0 &&
    typeof result.won === 'boolean' &&
    typeof (result.clue ?? '') === 'string' &&
    (daily === undefined || (typeof daily?.date === 'string' && typeof daily.marks === 'string'))
  );
}

/** The values of some lines of JSON. They are parsed as one array, which is much faster, unless one is damaged. */
function parseLines(text: string): unknown[] {
  try {
    return JSON.parse(`[${text.trim().replaceAll('\n', ',')}]`) as unknown[];
  } catch {
    return text.includes('\n') ? text.split('\n').flatMap(parseLines) : [undefined];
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

  /** Every result, the oldest first; one written twice counts once. Its text is as stored, so clean what you show. */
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
    const buffer = Buffer.allocUnsafe(size - this.#bytesRead);
    const bytes = buffer.subarray(0, fs.readSync(file, buffer, 0, buffer.length, this.#bytesRead));
    const whole = bytes.lastIndexOf(NEWLINE) + 1;
    for (let from = 0; from < whole; ) {
      const to = bytes.indexOf(NEWLINE, Math.min(from + BLOCK_BYTES, whole - 1)) + 1;
      for (const value of parseLines(bytes.toString('utf8', from, to))) {
        if (isResult(value)) this.#add(value);
        else this.#home.tell(`A damaged line of ${this.#path} was left out; the other rounds still count.`);
      }
      from = to;
    }
    // A last line with no end may be one that another copy is still writing, so it is read again next time.
    for (const value of parseLines(bytes.toString('utf8', whole))) if (isResult(value)) this.#add(value);
    this.#bytesRead += whole;
  }

  #add(result: Result): void {
    if (this.#ids.size < this.#ids.add(result.id).size) this.#results.push(result);
  }
}
