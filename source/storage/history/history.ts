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

const MIN_ROUNDS_FOR_CHECKPOINT = 50;

/**
 * Appends results, and computes totals over them. The file is read on first use, and after that only its new lines are.
 */
export class History {
  readonly #home: Home;
  readonly #checkPlayer: PlayerCheck;
  readonly #modes: readonly ModeFormat[];
  readonly #path: string;
  readonly #cachePath: string;
  #totals: HistoryTotals | undefined;
  /** Results that could not be written. They count until the program ends. */
  readonly #unsaved = new Map<string, RoundResult>();

  constructor(home: Home, checkPlayer: PlayerCheck, modes: readonly ModeFormat[]) {
    this.#home = home;
    this.#checkPlayer = checkPlayer;
    this.#modes = modes;
    this.#path = home.pathOf('history.jsonl');
    this.#cachePath = home.pathOf('history.cache');
  }

  /**
   * Returns a fold's state for one key, such as a player's id. Its strings are as stored, so clean them before showing
   * them.
   */
  of<Name extends FoldName>(key: string, name: Name): StateOf<Name> {
    return this.#query((totals) => totals.state(name, key));
  }

  /** Returns a fold's state for every key. */
  forAllKeys<Name extends FoldName>(name: Name): ReadonlyMap<string, StateOf<Name>> {
    return this.#query((totals) => new Map(totals.keys(name).map((key) => [key, totals.state(name, key)])));
  }

  /** Returns whether the file has a recent round with this id. */
  has(id: string): boolean {
    return !this.#unsaved.has(id) && this.#query((totals) => totals.has(id));
  }

  /** Appends a result. It returns `repeat` if another process has already recorded the round. */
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
    if (isRepeat) return 'repeat';
    return isSaved ? 'saved' : 'unsaved';
  }

  /** Writes a checkpoint if many rounds had to be read, so that the next run need not read them again. */
  close(): void {
    if ((this.#totals?.addedCount ?? 0) < MIN_ROUNDS_FOR_CHECKPOINT || this.#unsaved.size > 0) return;
    this.#query((totals) => totals.save(this.#cachePath));
  }

  /** Runs a query on the up-to-date totals. If the cache is invalid, it is rebuilt from the whole file. */
  #query<T>(query: (totals: HistoryTotals) => T): T {
    try {
      this.#totals ??= new HistoryTotals(new Checkpoint(this.#cachePath));
      return query(this.#readNewLines(this.#totals));
    } catch (error) {
      if (!(error instanceof InvalidCheckpointError)) throw error;
      this.#totals = new HistoryTotals();
      return query(this.#readNewLines(this.#totals));
    }
  }

  #readNewLines(totals: HistoryTotals): HistoryTotals {
    const previousPosition = totals.place;
    try {
      totals.place = readLines(this.#path, previousPosition, (line, isComplete) =>
        this.#addLine(totals, line, isComplete),
      );
    } catch (error) {
      if (systemErrorCode(error) === '') throw error;
      if (!isMissingFileError(error))
        this.#home.addNotice({ code: 'unreadableHistory', cause: causeOf(error), path: this.#path });
      totals.place = undefined;
    }
    if (previousPosition && !totals.place) throw new InvalidCheckpointError();
    for (const result of this.#unsaved.values()) totals.add(result);
    return totals;
  }

  #addLine(totals: HistoryTotals, text: string, isComplete: boolean): void {
    if (text.trim() === '') return;
    const line = parseResult(text, this.#modes);
    if (typeof line === 'object') totals.add(line);
    else if (isComplete)
      this.#home.addNotice({ code: line === 'newer' ? 'newerLine' : 'damagedLine', path: this.#path });
  }
}
