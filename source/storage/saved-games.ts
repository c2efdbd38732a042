/** Games of several rounds, one file each in `games/`. */
import { UserError } from '../errors.ts';
import { GAME, GAME_FORMAT, type GameFile, SAVED_MODES, type StoredGame } from './game-format.ts';
import type { Home } from './home.ts';
import { isId, shortHash } from './ids.ts';
import { JsonFile } from './json-file.ts';
import { pack, unpack } from './packed.ts';
import { setAside } from './read-json.ts';
import type { PlayerCheck } from './roster.ts';

const FOLDER = 'games';
const LABEL = { kind: 'game' } as const;

/** Whose game it is, and which of theirs. A mode that keeps one game for each player needs no id. */
export interface GameKey {
  readonly playerId: string;
  readonly mode: StoredGame['mode'];
  readonly id?: string;
}

/** What is known of a game without unpacking it. */
export type GameSummary = GameKey & Pick<GameFile, 'savedAt' | 'isOver'>;

/** A player's id may be any text, so their files start with its hash. */
function nameOf({ playerId, mode, id }: GameKey): string {
  return [shortHash(playerId), mode, id].filter(Boolean).join('-');
}

/** Whether a file's name, without its ending, is one that a game is saved under. Only homework has an id. */
export function isGameName(name: string): boolean {
  const [player = '', mode, id = '', ...rest] = name.split('-');
  const hasFittingId = mode === 'homework' ? isId(id) : id === '';
  return isId(player) && SAVED_MODES.some((each) => each === mode) && hasFittingId && rest.length === 0;
}

/** Saves and finds games. Where nothing can be written, they last for this run. */
export class SavedGames {
  readonly #home: Home;
  readonly #checkPlayer: PlayerCheck;
  readonly #files = new Map<string, JsonFile<GameFile>>();

  constructor(home: Home, checkPlayer: PlayerCheck) {
    this.#home = home;
    this.#checkPlayer = checkPlayer;
  }

  /** A player's games, the latest first. */
  of(playerId: string): GameSummary[] {
    return [...new Set([...this.#home.jsonNamesIn(FOLDER).filter(isGameName), ...this.#files.keys()])]
      .flatMap((name) => {
        const [, named, id] = name.split('-');
        const mode = SAVED_MODES.find((each) => each === named);
        const file = mode && nameOf({ playerId, mode, id }) === name && this.#file({ playerId, mode, id }).read();
        return mode && file ? { playerId, mode, id, savedAt: file.savedAt, isOver: file.isOver } : [];
      })
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Whether there is a game that is not over. */
  isWaiting(key: GameKey): boolean {
    return this.#file(key).read()?.isOver === false;
  }

  /** A whole game and its revision, if there is one that this release can use. */
  read(key: GameKey): (StoredGame & { readonly revision: string }) | undefined {
    const file = this.#file(key);
    const revision = this.revisionOf(key);
    if (revision === undefined) return undefined;
    const game = unpack(revision, GAME).content;
    if (!game) this.#home.tryLocked(() => setAside(this.#home, file.path, LABEL));
    return game && { ...game, revision };
  }

  /** Text that differs for each state of a stored game: its packed data. */
  revisionOf(key: GameKey): string | undefined {
    const file = this.#file(key);
    return file.problem() ? undefined : file.read()?.data;
  }

  /** Throws if there is a game that must be left alone, such as that of a newer release. */
  requireUsable(key: GameKey): void {
    const file = this.#file(key);
    const cause = file.problem();
    if (cause && cause.code !== 'damaged') throw new UserError({ code: 'leftAlone', cause, path: file.path });
  }

  /** Throws if a game has gone on in another window since a revision, or if its player has been deleted. */
  requireAt(key: GameKey, revision: string | undefined): void {
    this.#checkPlayer(key.playerId);
    if ((this.revisionOf(key) ?? revision) !== revision) throw new UserError({ code: 'gameMovedOn' });
  }

  /** Saves the state that follows a revision, and gives the new revision. Throws as `requireAt` does. */
  save(key: GameKey, revision: string | undefined, game: StoredGame, isOver: boolean): string {
    const data = pack(game);
    this.#home.change(() => {
      this.requireAt(key, revision);
      this.#file(key).save({ savedAt: Date.now(), isOver, data });
    });
    return data;
  }

  #file(key: GameKey): JsonFile<GameFile> {
    const name = nameOf(key);
    const file =
      this.#files.get(name) ?? new JsonFile(this.#home, `${FOLDER}/${name}.json`, { ...GAME_FORMAT, label: LABEL });
    this.#files.set(name, file);
    return file;
  }
}
