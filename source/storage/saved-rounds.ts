/** Unfinished rounds. Each has its own file in `rounds/`, so concurrent processes do not overwrite each other's. */
import fs from 'node:fs';
import os from 'node:os';
import * as v from 'valibot';
import type { Move } from '../engine/round.ts';
import { UserError } from '../errors.ts';
import { printMoves } from '../homework/moves.ts';
import { hostId, isRunning } from './disk/processes.ts';
import { withRetries } from './disk/retry.ts';
import { saveFile } from './disk/save-file.ts';
import type { Home } from './home.ts';
import { isId } from './ids.ts';
import { withKeys } from './languages.ts';
import { upgradeRound } from './migrations/rounds-v1.ts';
import { isKnownMode, type ModeFormat } from './mode-format.ts';
import { type FileFormat, findReadOnlyCause, type JsonContent, readJson, setAside } from './read-json.ts';
import type { PlayerCheck } from './roster.ts';
import { MOVES, ROUND_FORMAT, type SavedRound, type StoredRound } from './round-format.ts';

const FOLDER = 'rounds';
const LABEL = { kind: 'round' } as const;
const FORMAT = { ...ROUND_FORMAT, schema: v.pipe(v.unknown(), v.transform(upgradeRound), ROUND_FORMAT.schema) };
/** Checking a revision needs only the moves, and validating the many words of an evil round would be slow. */
const MOVES_FORMAT = { ...ROUND_FORMAT, schema: v.object({ moves: MOVES }) };
/** A round that another computer saved counts as in use for this long after its last move. */
const IN_USE_MS = 10 * 60_000;

/** A saved round that can be resumed. */
export interface WaitingRound extends SavedRound {
  readonly savedAt: number;
  /** Identifies the saved state. The next save is refused if the file has another revision by then. */
  readonly revision: string | undefined;
  /** Returns whether another process seems to be playing the round at a time. This is a guess, and may be wrong. */
  readonly isInUseAt: (now: number) => boolean;
}

/**
 * Returns whether another process seems to be playing a round. A process id from before the last boot, or from another
 * computer, cannot be checked.
 */
function isInUse({ pid, host = hostId(), savedAt }: StoredRound, now: number): boolean {
  if (pid === null || savedAt < now - 1000 * os.uptime()) return false;
  return host === hostId() ? pid !== process.pid && isRunning(pid) : savedAt > now - IN_USE_MS;
}

/** Returns a round's revision. The set-up never changes, so the moves identify the state. */
function revisionOf({ moves }: { readonly moves: readonly Move[] }): string {
  return printMoves(moves);
}

/** Saves and finds unfinished rounds. If nothing can be written, they are kept in memory until the program ends. */
export class SavedRounds {
  readonly #home: Home;
  readonly #checkPlayer: PlayerCheck;
  /** The format of a round of any known mode. */
  readonly #format: FileFormat<StoredRound>;
  /** Changes that could not be written, by id: a round's latest state, or `undefined` if it was removed. */
  readonly #unsaved = new Map<string, Omit<WaitingRound, 'isInUseAt'> | undefined>();

  constructor(home: Home, checkPlayer: PlayerCheck, modes: readonly ModeFormat[]) {
    this.#home = home;
    this.#checkPlayer = checkPlayer;
    const hasKnownMode = ({ origin }: StoredRound): boolean => isKnownMode(modes, origin.mode);
    this.#format = { ...FORMAT, schema: v.pipe(FORMAT.schema, v.check(hasKnownMode)) };
  }

  /**
   * Saves the state that follows a revision, and returns the revision that is now stored. Throws if another process has
   * saved the round since, or if its player has been deleted. It runs after every key, so it does not flush to the
   * disk.
   */
  save(round: SavedRound, revision: string | undefined): string | undefined {
    const { id, playerId } = round.origin;
    const file = this.#pathOf(id);
    const savedAt = Date.now();
    const stored = {
      savedAt,
      pid: process.pid,
      host: hostId(),
      ...round,
      setup: { ...round.setup, keys: undefined },
    };
    const isSaved = this.#home.write(() =>
      this.#home.locked((lock) => {
        this.#checkPlayer(playerId);
        const content = readJson(file, MOVES_FORMAT);
        if (content.kind === 'valid' && revisionOf(content.data) !== revision)
          throw new UserError({ code: 'gameMovedOn' });
        this.#home.makeFolder(this.#home.pathOf(FOLDER));
        saveFile(file, JSON.stringify({ version: FORMAT.version, ...stored }), { lock, flush: false });
      }),
    );
    this.#unsaved.delete(id);
    if (!isSaved) this.#unsaved.set(id, { ...round, savedAt, revision });
    return isSaved ? revisionOf(round) : revision;
  }

  /** Deletes a round. */
  remove(id: string): void {
    const file = this.#pathOf(id);
    this.#unsaved.delete(id);
    if (!fs.existsSync(file)) return;
    const isRemoved = this.#home.write(() => withRetries(file, () => fs.rmSync(file, { force: true })));
    if (!isRemoved) this.#unsaved.set(id, undefined);
  }

  /** Returns every player's rounds, the most recently saved first. */
  waiting(): WaitingRound[] {
    const stored = this.#home
      .listJsonNames(FOLDER)
      .filter(isId)
      .flatMap((id) => (this.#unsaved.has(id) ? [] : (this.#read(id) ?? [])))
      .sort((a, b) => b.savedAt - a.savedAt);
    const unsaved = [...this.#unsaved.values()].filter((round) => round !== undefined).reverse();
    return [
      ...unsaved.map((round) => ({ ...round, isInUseAt: () => false })),
      ...stored.map((round) => ({
        ...round,
        setup: withKeys(round.setup),
        revision: revisionOf(round),
        isInUseAt: (now: number) => isInUse(round, now),
      })),
    ];
  }

  #pathOf(id: string): string {
    return this.#home.pathOf(FOLDER, `${id}.json`);
  }

  /** Reads a round's file. A round with the id of another file counts as damaged. */
  #load(id: string): JsonContent<StoredRound> {
    const content = readJson(this.#pathOf(id), this.#format);
    return content.kind === 'valid' && content.data.origin.id !== id ? { kind: 'invalid', value: undefined } : content;
  }

  /** Returns a round if its file is valid. A damaged file is queued to be set aside. */
  #read(id: string): StoredRound | undefined {
    const file = this.#pathOf(id);
    const content = this.#load(id);
    if (content.kind === 'valid') return content.data;
    if (content.kind === 'invalid') this.#home.queueRepair(file, () => this.#setAsideIfDamaged(id));
    const problem = findReadOnlyCause(content, LABEL);
    if (problem) this.#home.addNotice({ code: 'leftAlone', cause: problem, path: file });
    return undefined;
  }

  #setAsideIfDamaged(id: string): void {
    const file = this.#pathOf(id);
    const failure = this.#home.tryLocked(() => {
      if (this.#load(id).kind === 'invalid') setAside(this.#home, file, LABEL);
    });
    if (failure) this.#home.addNotice({ code: 'leftAlone', cause: { code: 'damaged', file: LABEL }, path: file });
  }
}
