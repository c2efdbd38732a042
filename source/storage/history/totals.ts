/** What some results come to: each fold's state for each of its keys, worked out when it is first asked for. */

import { DAILIES, DECKS, type Fold, PROGRESS, REPLAYS, type RoundResult } from '../../engine/results.ts';
import { TALLY } from '../../engine/statistics.ts';
import { PRACTICE_WITH_VERSION_1 } from '../migrations/practice-v1.ts';
import { type Checkpoint, InvalidCheckpointError, writeCheckpoint } from './checkpoint.ts';
import type { LogPosition } from './log.ts';

/** All that is derived from the history. */
const FOLDS = {
  tally: TALLY,
  decks: DECKS,
  practice: PRACTICE_WITH_VERSION_1,
  dailies: DAILIES,
  progress: PROGRESS,
  replays: REPLAYS,
};
const FOLD_NAMES = Object.keys(FOLDS) as FoldName[];
const IDS_IN_A_CHECKPOINT = 1000;

export type FoldName = keyof typeof FOLDS;
export type StateOf<Name extends FoldName> = ReturnType<(typeof FOLDS)[Name]['start']>;

/** The results of a checkpoint, if there is one, and those added since. Any method may throw `InvalidCheckpointError`. */
export class HistoryTotals {
  /** How far the history has been read into it. */
  place: LogPosition | undefined;
  readonly #checkpoint: Checkpoint | undefined;
  readonly #ids: Set<string>;
  readonly #results: RoundResult[] = [];
  readonly #grouped = new Map<FoldName, { readonly groups: Map<string, RoundResult[]>; readonly count: number }>();
  readonly #states = new Map<string, unknown>();

  constructor(checkpoint?: Checkpoint) {
    this.#checkpoint = checkpoint;
    this.#ids = new Set(checkpoint?.extent.ids);
    this.place = checkpoint?.extent.place;
  }

  /** How many results it has beyond its checkpoint. */
  get added(): number {
    return this.#results.length;
  }

  /** Whether it has a result. Of those in the checkpoint, it knows only the latest. */
  has(id: string): boolean {
    return this.#ids.has(id);
  }

  /** Adds a result, unless it has it already. */
  add(result: RoundResult): void {
    if (this.has(result.id)) return;
    if (this.#checkpoint && result.at <= this.#checkpoint.extent.latestAt) throw new InvalidCheckpointError();
    this.#ids.add(result.id);
    this.#results.push(result);
  }

  /** The keys for which a fold has results. */
  keys(name: FoldName): string[] {
    const prefix = `${name} `;
    const stored = this.#checkpoint
      ?.names()
      .flatMap((part) => (part.startsWith(prefix) ? part.slice(prefix.length) : []));
    return [...new Set([...(stored ?? []), ...this.#unfolded(name).keys()])];
  }

  /** What a fold's results under one key come to. */
  state<Name extends FoldName>(name: Name, key: string): StateOf<Name> {
    const fold = FOLDS[name] as Fold<unknown>;
    const part = `${name} ${key}`;
    const state = this.#states.get(part) ?? this.#checkpoint?.part(part) ?? fold.start();
    this.#states.set(part, state);
    for (const result of this.#unfolded(name).get(key)?.splice(0) ?? []) fold.add(state, result);
    return state as StateOf<Name>;
  }

  /** Saves all of it as a checkpoint. */
  save(file: string): void {
    if (!this.place) return;
    const parts = FOLD_NAMES.flatMap((name) =>
      this.keys(name).map((key) => [`${name} ${key}`, this.state(name, key)] as const),
    );
    const latestAt = this.#results.reduce((latest, { at }) => (at > latest ? at : latest), '');
    const ids = [...this.#ids].slice(-IDS_IN_A_CHECKPOINT);
    writeCheckpoint(file, { place: this.place, ids, latestAt }, new Map(parts));
  }

  /** By key, the results that a fold has yet to take in. */
  #unfolded(name: FoldName): Map<string, RoundResult[]> {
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
