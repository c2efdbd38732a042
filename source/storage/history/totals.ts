/** Totals over the history: the state of each fold for each of its keys, computed when it is first requested. */

import { createSampleFold } from '../../engine/practice.ts';
import { DAILIES, DECKS, type Fold, PROGRESS, REPLAYS, type RoundResult } from '../../engine/results.ts';
import { TALLY } from '../../engine/statistics.ts';
import { PRACTICE_WITH_VERSION_1 } from '../migrations/practice-v1.ts';
import { type Checkpoint, InvalidCheckpointError, writeCheckpoint } from './checkpoint.ts';
import type { LogPosition } from './log.ts';

/** Every fold over the history. */
const FOLDS = {
  tally: TALLY,
  decks: DECKS,
  practice: PRACTICE_WITH_VERSION_1,
  practiceSample: createSampleFold(PRACTICE_WITH_VERSION_1),
  dailies: DAILIES,
  progress: PROGRESS,
  replays: REPLAYS,
};
const FOLD_NAMES = Object.keys(FOLDS) as FoldName[];
const MAX_CHECKPOINT_IDS = 1000;

export type FoldName = keyof typeof FOLDS;
/** The type of a fold's state. */
export type StateOf<Name extends FoldName> = ReturnType<(typeof FOLDS)[Name]['start']>;

/**
 * The totals from a checkpoint, if there is one, plus the results added since. Any method may throw
 * `InvalidCheckpointError`.
 */
export class HistoryTotals {
  /** How far the history file has been read. */
  place: LogPosition | undefined;
  readonly #checkpoint: Checkpoint | undefined;
  readonly #ids: Set<string>;
  readonly #results: RoundResult[] = [];
  readonly #grouped = new Map<FoldName, { readonly groups: Map<string, RoundResult[]>; readonly count: number }>();
  readonly #states = new Map<string, unknown>();

  constructor(checkpoint?: Checkpoint) {
    this.#checkpoint = checkpoint;
    this.#ids = new Set(checkpoint?.coverage.ids);
    this.place = checkpoint?.coverage.place;
  }

  /** How many results have been added since the checkpoint. */
  get addedCount(): number {
    return this.#results.length;
  }

  /** Returns whether a result is included. Of the checkpoint's results, only the latest are known by id. */
  has(id: string): boolean {
    return this.#ids.has(id);
  }

  /** Adds a result, unless one with its id is already included. */
  add(result: RoundResult): void {
    if (this.has(result.id)) return;
    if (this.#checkpoint && result.at <= this.#checkpoint.coverage.latestAt) throw new InvalidCheckpointError();
    this.#ids.add(result.id);
    this.#results.push(result);
  }

  /** Returns the keys for which a fold has results. */
  keys(name: FoldName): string[] {
    const prefix = `${name} `;
    const stored = this.#checkpoint
      ?.names()
      .flatMap((part) => (part.startsWith(prefix) ? part.slice(prefix.length) : []));
    return [...new Set([...(stored ?? []), ...this.#pendingResults(name).keys()])];
  }

  /** Returns a fold's state for one key. */
  state<Name extends FoldName>(name: Name, key: string): StateOf<Name> {
    const fold = FOLDS[name] as Fold<unknown>;
    const part = `${name} ${key}`;
    const state = this.#states.get(part) ?? this.#checkpoint?.part(part) ?? fold.start();
    this.#states.set(part, state);
    // `splice` also empties the group, so each result is added only once.
    const pending = this.#pendingResults(name).get(key)?.splice(0) ?? [];
    for (const result of pending) fold.add(state, result);
    return state as StateOf<Name>;
  }

  /** Computes every state, and saves them as a checkpoint. */
  save(file: string): void {
    if (!this.place) return;
    const parts = FOLD_NAMES.flatMap((name) =>
      this.keys(name).map((key) => [`${name} ${key}`, this.state(name, key)] as const),
    );
    const latestAt = this.#results.reduce((latest, { at }) => (at > latest ? at : latest), '');
    const ids = [...this.#ids].slice(-MAX_CHECKPOINT_IDS);
    writeCheckpoint(file, { place: this.place, ids, latestAt }, new Map(parts));
  }

  /** Returns the results that have not been added to a fold's states yet, grouped by key. */
  #pendingResults(name: FoldName): Map<string, RoundResult[]> {
    const { groups, count } = this.#grouped.get(name) ?? { groups: new Map<string, RoundResult[]>(), count: 0 };
    for (const result of this.#results.slice(count)) {
      const key = FOLDS[name].keyOf(result);
      if (key === undefined) continue;
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(result);
    }
    this.#grouped.set(name, { groups, count: this.#results.length });
    return groups;
  }
}
