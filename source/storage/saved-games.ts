/** Saved games of several rounds, one file each in `games/`. */

import { shortHash } from '../engine/random.ts';
import { UserError } from '../errors.ts';
import { createGameSchema, GAME_FILE_FORMAT, type GameFile, type StoredGame } from './game-format.ts';
import type { Home } from './home.ts';
import { isId } from './ids.ts';
import { JsonFile } from './json-file.ts';
import type { GameFormat, ModeFormat } from './mode-format.ts';
import { pack, unpack } from './packed.ts';
import { setAside } from './read-json.ts';
import type { PlayerCheck } from './roster.ts';

const FOLDER = 'games';
const LABEL = { kind: 'game' } as const;

/** Identifies a saved game. Only a mode whose format has `hasIds` uses `id`. */
export interface GameKey {
  readonly playerId: string;
  readonly mode: string;
  readonly id?: string;
}

/** What can be read of a saved game without unpacking it. */
export type GameSummary = GameKey & Pick<GameFile, 'savedAt' | 'isOver'>;

/** Returns a game's file name without its extension. A player's id may be any text, so the name has its hash. */
function formatGameName({ playerId, mode, id }: GameKey): string {
  return [shortHash(playerId), mode, id].filter(Boolean).join('-');
}

/** Returns whether a file name, without its extension, is a valid name for a saved game of one of the modes. */
export function isGameName(modes: readonly ModeFormat[], name: string): boolean {
  const [playerHash = '', modeName, id = '', ...rest] = name.split('-');
  const format = modes.find((mode) => mode.name === modeName)?.savedGame;
  if (!format) return false;
  const isIdValid = format.hasIds ? isId(id) : id === '';
  return isId(playerHash) && isIdValid && rest.length === 0;
}

/** Saves and finds games. If nothing can be written, games are kept in memory until the program ends. */
export class SavedGames {
  readonly #home: Home;
  readonly #checkPlayer: PlayerCheck;
  readonly #modes: readonly ModeFormat[];
  readonly #files = new Map<string, JsonFile<GameFile>>();

  constructor(home: Home, checkPlayer: PlayerCheck, modes: readonly ModeFormat[]) {
    this.#home = home;
    this.#checkPlayer = checkPlayer;
    this.#modes = modes;
  }

  /** Lists a player's games, the most recently saved first. */
  of(playerId: string): GameSummary[] {
    const namesOnDisk = this.#home.listJsonNames(FOLDER).filter((name) => isGameName(this.#modes, name));
    const games: GameSummary[] = [];
    for (const name of new Set([...namesOnDisk, ...this.#files.keys()])) {
      const [, mode = '', id] = name.split('-');
      const key = { playerId, mode, id };
      const file = formatGameName(key) === name ? this.#file(key).read() : undefined;
      if (file) games.push({ ...key, savedAt: file.savedAt, isOver: file.isOver });
    }
    return games.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Returns whether the key has a game that is not over. */
  isWaiting(key: GameKey): boolean {
    return this.#file(key).read()?.isOver === false;
  }

  /** Returns a whole game and its revision, or `undefined` if there is none that this release can use. */
  read<Setup, Option>(
    key: GameKey,
    format: GameFormat<Setup, Option>,
  ): (StoredGame<Setup, Option> & { readonly revision: string }) | undefined {
    const revision = this.revisionOf(key);
    if (revision === undefined) return undefined;
    const game = unpack(revision, createGameSchema(key.mode, format, this.#modes)).content;
    if (!game) this.#queueSetAside(key, revision);
    return game && { ...game, revision };
  }

  /** Returns text that differs for each state of a stored game. That text is its packed data. */
  revisionOf(key: GameKey): string | undefined {
    const file = this.#file(key);
    return file.readOnlyCause() ? undefined : file.read()?.data;
  }

  /** Throws if the key has a file that must not be replaced, such as one written by a newer release. */
  requireUsable(key: GameKey): void {
    const file = this.#file(key);
    const cause = file.readOnlyCause();
    if (cause && cause.code !== 'damaged') throw new UserError({ code: 'leftAlone', cause, path: file.path });
  }

  /** Throws if another process has saved the game since this revision, or if its player has been deleted. */
  requireRevision(key: GameKey, revision: string | undefined): void {
    this.#checkPlayer(key.playerId);
    const storedRevision = this.revisionOf(key);
    if (storedRevision !== undefined && storedRevision !== revision) throw new UserError({ code: 'gameMovedOn' });
  }

  /** Saves the state that follows a revision, and returns the new revision. Throws as `requireRevision` does. */
  save(key: GameKey, revision: string | undefined, game: StoredGame, isOver: boolean): string {
    const data = pack(game);
    this.#home.change(() => {
      this.requireRevision(key, revision);
      this.#file(key).save({ savedAt: Date.now(), isOver, data });
    });
    return data;
  }

  /** Queues a game with damaged data to be set aside, unless it has been replaced by then. */
  #queueSetAside(key: GameKey, revision: string): void {
    const { path } = this.#file(key);
    this.#home.queueRepair(path, () => {
      this.#home.tryLocked(() => {
        if (this.revisionOf(key) === revision) setAside(this.#home, path, LABEL);
      });
    });
  }

  #file(key: GameKey): JsonFile<GameFile> {
    const name = formatGameName(key);
    const file =
      this.#files.get(name) ??
      new JsonFile(this.#home, `${FOLDER}/${name}.json`, { ...GAME_FILE_FORMAT, label: LABEL });
    this.#files.set(name, file);
    return file;
  }
}
