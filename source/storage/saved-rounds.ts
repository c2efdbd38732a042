/** Rounds in progress, one file each in `rounds/`, so that copies running at once never touch each other's. */
import fs from 'node:fs';
import os from 'node:os';
import * as v from 'valibot';
import { isRunning } from './disk/processes.ts';
import { retrying } from './disk/retry.ts';
import { saveFile } from './disk/save-file.ts';
import type { Home } from './home.ts';
import { withKeys } from './languages.ts';
import { upgradeRound } from './migrations/rounds-v1.ts';
import { problemOf, readJson, setAside } from './read-json.ts';
import { ROUND_FORMAT, type SavedRound, type StoredRound } from './round-format.ts';

const FOLDER = 'rounds';
const LABEL = { kind: 'round' } as const;
const FORMAT = { ...ROUND_FORMAT, schema: v.pipe(v.unknown(), v.transform(upgradeRound), ROUND_FORMAT.schema) };

export interface WaitingRound extends SavedRound {
  readonly savedAt: number;
  /** Whether another copy of the game seems to be playing it now. That is a guess, and may be wrong. */
  readonly isInUse: boolean;
}

/** A process id from before the last boot means nothing. */
function isInUse({ pid, savedAt }: StoredRound): boolean {
  return pid !== null && pid !== process.pid && savedAt > Date.now() - 1000 * os.uptime() && isRunning(pid);
}

/** Saves and finds unfinished rounds. Where nothing can be written, they last for this run. */
export class SavedRounds {
  readonly #home: Home;
  /** What the disk would not take, by id: a round's latest state, or `undefined` for one that is over. */
  readonly #unsaved = new Map<string, Omit<WaitingRound, 'isInUse'> | undefined>();

  constructor(home: Home) {
    this.#home = home;
  }

  /** Saves a round. That follows every key, so it does not wait for the disk itself. */
  save(round: SavedRound): void {
    const setup = { ...round.setup, keys: undefined };
    const text = JSON.stringify({ version: FORMAT.version, savedAt: Date.now(), pid: process.pid, ...round, setup });
    this.#write(round.origin.id, round, (file) => {
      this.#home.makeFolder(this.#home.pathOf(FOLDER));
      saveFile(file, text, { flush: false });
    });
  }

  /** Forgets a round. */
  remove(id: string): void {
    this.#unsaved.delete(id);
    if (!fs.existsSync(this.#pathOf(id))) return;
    this.#write(id, undefined, (file) => retrying(file, () => fs.rmSync(file, { force: true })));
  }

  /** Every player's rounds, the latest first. */
  waiting(): WaitingRound[] {
    const stored = this.#home
      .jsonNamesIn(FOLDER)
      .flatMap((id) => (this.#unsaved.has(id) ? [] : (this.#read(id) ?? [])))
      .sort((a, b) => b.savedAt - a.savedAt);
    const unsaved = [...this.#unsaved.values()].filter((round) => round !== undefined).reverse();
    return [
      ...unsaved.map((round) => ({ ...round, isInUse: false })),
      ...stored.map((round) => ({ ...round, setup: withKeys(round.setup), isInUse: isInUse(round) })),
    ];
  }

  #pathOf(id: string): string {
    return this.#home.pathOf(FOLDER, `${id}.json`);
  }

  #write(id: string, round: SavedRound | undefined, action: (file: string) => void): void {
    this.#unsaved.delete(id);
    if (!this.#home.write(() => action(this.#pathOf(id))))
      this.#unsaved.set(id, round && { ...round, savedAt: Date.now() });
  }

  #read(id: string): StoredRound | undefined {
    const file = this.#pathOf(id);
    const content = readJson(file, FORMAT);
    if (content.kind === 'missing') return undefined;
    if (content.kind === 'sound' && content.data.origin.id === id) return content.data;
    const problem = problemOf(content, LABEL);
    if (problem) this.#home.addNotice({ code: 'leftAlone', cause: problem, path: file });
    else if (this.#home.tryLocked(() => fs.existsSync(file) && setAside(this.#home, file, LABEL))) {
      this.#home.addNotice({ code: 'leftAlone', cause: { code: 'damaged', file: LABEL }, path: file });
    }
    return undefined;
  }
}
