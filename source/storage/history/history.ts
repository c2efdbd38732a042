/** The append-only history of finished rounds: `history.jsonl`, one JSON object a line. */
import type { RoundResult } from '../../engine/results.ts';
import { causeOf, systemErrorCode } from '../../errors.ts';
import { type Home, isMissingFileError } from '../home.ts';
import type { ModeFormat } from '../mode-format.ts';
import type { PlayerCheck } from '../roster.ts';
import { Checkpoint, InvalidCheckpointError } from './checkpoint.ts';
import { parseResult, printResult } from './lines.ts';
import { appendLine, readLines } from './log.ts';
import { type FoldName, HistoryTotals, type StateOf } from './totals.ts';

const ROUNDS_TO_A_CHECKPOINT = 50;

/** Appends results, and derives things from them. The file is read on first use, and after that only its new lines. */
export class History {
  readonly #home: Home;
  readonly #checkPlayer: PlayerCheck;
  readonly #modes: readonly ModeFormat[];
  readonly #path: string;
  readonly #cachePath: string;
  #digest: HistoryTotals | undefined;
  /** Results that the file would not take. They count for this run. */
  readonly #unsaved = new Map<string, RoundResult>();

  constructor(home: Home, checkPlayer: PlayerCheck, modes: readonly ModeFormat[]) {
    this.#home = home;
    this.#checkPlayer = checkPlayer;
    this.#modes = modes;
    this.#path = home.pathOf('history.jsonl');
    this.#cachePath = home.pathOf('history.cache');
  }

  /** What the results under one key come to, such as a player's id. Its text is as stored, so clean what you show. */
  of<Name extends FoldName>(key: string, name: Name): StateOf<Name> {
    return this.#ask((digest) => digest.state(name, key));
  }

  /** The same for every key. */
  everyone<Name extends FoldName>(name: Name): ReadonlyMap<string, StateOf<Name>> {
    return this.#ask((digest) => new Map(digest.keys(name).map((key) => [key, digest.state(name, key)])));
  }

  /** Whether a recent round is in the file. */
  has(id: string): boolean {
    return !this.#unsaved.has(id) && this.#ask((digest) => digest.has(id));
  }

  /** Adds a result. `repeat` means that another copy has recorded the round first. */
  append(result: RoundResult): 'saved' | 'unsaved' | 'repeat' {
    let isRepeat = false;
    const isSaved = this.#home.write(() =>
      this.#home.locked((lock) => {
        this.#checkPlayer(result.playerId);
        isRepeat = this.has(result.id);
        if (!isRepeat) appendLine(this.#path, printResult(result), lock);
      }),
    );
    if (isSaved) this.#unsaved.delete(result.id);
    else this.#unsaved.set(result.id, result);
    return isRepeat ? 'repeat' : isSaved ? 'saved' : 'unsaved';
  }

  /** If many rounds had to be read, spares the next run from reading them again. */
  close(): void {
    if ((this.#digest?.added ?? 0) < ROUNDS_TO_A_CHECKPOINT || this.#unsaved.size > 0) return;
    this.#ask((digest) => digest.save(this.#cachePath));
  }

  /** Puts a question to the history as it is now. If what was known of it no longer holds, it is read whole. */
  #ask<T>(question: (digest: HistoryTotals) => T): T {
    try {
      this.#digest ??= new HistoryTotals(new Checkpoint(this.#cachePath));
      return question(this.#catchUp(this.#digest));
    } catch (error) {
      if (!(error instanceof InvalidCheckpointError)) throw error;
      this.#digest = new HistoryTotals();
      return question(this.#catchUp(this.#digest));
    }
  }

  #catchUp(digest: HistoryTotals): HistoryTotals {
    const before = digest.place;
    try {
      digest.place = readLines(this.#path, before, (line, isWhole) => this.#take(digest, line, isWhole));
    } catch (error) {
      if (systemErrorCode(error) === '') throw error;
      if (!isMissingFileError(error))
        this.#home.addNotice({ code: 'unreadableHistory', cause: causeOf(error), path: this.#path });
      digest.place = undefined;
    }
    if (before && !digest.place) throw new InvalidCheckpointError();
    for (const result of this.#unsaved.values()) digest.add(result);
    return digest;
  }

  #take(digest: HistoryTotals, text: string, isWhole: boolean): void {
    if (text.trim() === '') return;
    const line = parseResult(text, this.#modes);
    if (typeof line === 'object') digest.add(line);
    else if (isWhole) this.#home.addNotice({ code: line === 'newer' ? 'newerLine' : 'damagedLine', path: this.#path });
  }
}
