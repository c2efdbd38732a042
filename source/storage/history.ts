/** The append-only history of finished rounds: `history.jsonl`, one JSON object a line. */
import fs from 'node:fs';
import { DAILIES, DECKS, type Fold, PRACTICE, type Result } from '../engine/results.ts';
import { TALLY } from '../engine/statistics.ts';
import { causeOf, codeOf } from '../errors.ts';
import { type Checkpoint, pack, readCheckpoint, unpack, writeCheckpoint } from './checkpoint.ts';
import type { Home } from './home.ts';

const VERSION = 1;
const NEWLINE = 10;
const BLOCK_BYTES = 65_536;
const TEXT_FIELDS = ['id', 'at', 'player', 'word', 'language', 'list', 'rules', 'difficulty'] as const;
const ROUNDS_TO_A_CHECKPOINT = 1000;

/** All that is derived from the history. */
const FOLDS = { tally: TALLY, decks: DECKS, practice: PRACTICE, dailies: DAILIES };
type FoldName = keyof typeof FOLDS;
type StateOf<Name extends FoldName> = ReturnType<(typeof FOLDS)[Name]['start']>;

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

/** Tells a file from another, or from an edited self: its number on the disk, and the text before a place in it. */
function markOf(file: number, place: number): string {
  const bytes = Buffer.alloc(Math.min(place, 500));
  fs.readSync(file, bytes, 0, bytes.length, place - bytes.length);
  return `${fs.fstatSync(file).ino} ${bytes.toString()}`;
}

/** Appends results, and derives things from them. The file is read on first use, and after that only its new lines. */
export class History {
  readonly #home: Home;
  readonly #path: string;
  #checkpoint: Checkpoint | undefined;
  /** The results after the checkpoint. One that was written twice is here once. */
  #results: Result[] = [];
  #ids = new Set<string>();
  readonly #folded = new Map<FoldName, { readonly states: Map<string, unknown>; readonly count: number }>();
  #bytesRead = 0;
  #mark = '';
  /** Whether the results are those of the file and no others. */
  #isAsStored = true;

  constructor(home: Home) {
    this.#home = home;
    this.#path = home.pathOf('history.jsonl');
  }

  /** What each player's results come to. Its text is as stored, so clean what you show. */
  everyone<Name extends FoldName>(name: Name): ReadonlyMap<string, StateOf<Name>> {
    try {
      this.#withFile('r', (file, size) => this.#catchUp(file, size));
    } catch (error) {
      const isMissing = ['ENOENT', 'ENOTDIR'].includes(codeOf(error));
      if (!isMissing) this.#home.tell(`The history cannot be read, because ${causeOf(error)} (${this.#path}).`);
    }
    return this.#fold(name) as Map<string, StateOf<Name>>;
  }

  /** What one player's results come to. */
  of<Name extends FoldName>(player: string, name: Name): StateOf<Name> {
    return this.everyone(name).get(player) ?? (FOLDS[name].start() as StateOf<Name>);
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
    if (isSaved) return true;
    this.#isAsStored = false;
    this.#add(result);
    return false;
  }

  /** If many rounds had to be read, spares the next run from reading them again. */
  close(): void {
    if (this.#results.length < ROUNDS_TO_A_CHECKPOINT || !this.#isAsStored) return;
    const names = Object.keys(FOLDS) as FoldName[];
    writeCheckpoint(this.#home.pathOf('history.cache'), {
      bytes: this.#bytesRead,
      mark: this.#mark,
      ids: this.#results.slice(-ROUNDS_TO_A_CHECKPOINT).map(({ id }) => id),
      latestAt: this.#results.reduce((latest, { at }) => (at > latest ? at : latest), ''),
      folds: Object.fromEntries(names.map((name) => [name, pack(this.#fold(name))])),
    });
  }

  #fold(name: FoldName): Map<string, unknown> {
    const fold = FOLDS[name] as Fold<unknown>;
    const packed = this.#checkpoint?.folds[name];
    const { states, count } = this.#folded.get(name) ?? {
      states: packed ? (unpack(packed) as Map<string, unknown>) : new Map<string, unknown>(),
      count: 0,
    };
    for (const result of this.#results.slice(count)) {
      if (!states.has(result.player)) states.set(result.player, fold.start());
      fold.add(states.get(result.player), result);
    }
    this.#folded.set(name, { states, count: this.#results.length });
    return states;
  }

  #withFile(flags: string, action: (file: number, size: number) => void): void {
    const file = fs.openSync(this.#path, flags);
    try {
      action(file, fs.fstatSync(file).size);
    } finally {
      fs.closeSync(file);
    }
  }

  #skipToCheckpoint(file: number): void {
    const found = readCheckpoint(this.#home.pathOf('history.cache'));
    if (!found || found.mark !== markOf(file, found.bytes)) return;
    [this.#checkpoint, this.#bytesRead, this.#ids] = [found, found.bytes, new Set(found.ids)];
  }

  #catchUp(file: number, size: number): void {
    if (this.#folded.size === 0 && this.#isAsStored) this.#skipToCheckpoint(file);
    this.#readFrom(file, size);
    const checkpoint = this.#checkpoint;
    if (!checkpoint || this.#results.every(({ at }) => at > checkpoint.latestAt)) return;
    [this.#checkpoint, this.#bytesRead, this.#ids, this.#results] = [undefined, 0, new Set(), []];
    this.#folded.clear();
    this.#readFrom(file, size);
  }

  #readFrom(file: number, size: number): void {
    if (size < this.#bytesRead) [this.#bytesRead, this.#isAsStored] = [0, false];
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
    this.#mark = markOf(file, this.#bytesRead);
  }

  #add(result: Result): void {
    if (this.#ids.size < this.#ids.add(result.id).size) this.#results.push(result);
  }
}
