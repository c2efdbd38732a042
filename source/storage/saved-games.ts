/** Games of several rounds, one file each in `games/`. */
import { chanceOf } from '../engine/random.ts';
import { UserError } from '../errors.ts';
import { GAME, GAME_FORMAT, type GameFile, SAVED_MODES, type StoredGame } from './game-format.ts';
import type { Home } from './home.ts';
import { JsonFile } from './json-file.ts';
import { pack, unpack } from './packed.ts';
import { setAside } from './read-json.ts';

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

/** A player's id may be any text, so their files start with a number made from it. */
function nameOf({ playerId, mode, id }: GameKey): string {
  return [(chanceOf(playerId) * 2 ** 32).toString(36), mode, id].filter(Boolean).join('-');
}

/** How many moves a game has, with those of its rounds. The passing of time is not counted. */
function stepsIn({ moves }: StoredGame): number {
  return moves.reduce((sum, move) => sum + Number(move.kind !== 'time') + ('moves' in move ? move.moves.length : 0), 0);
}

/** Saves and finds games. Where nothing can be written, they last for this run. */
export class SavedGames {
  readonly #home: Home;
  readonly #files = new Map<string, JsonFile<GameFile>>();

  constructor(home: Home) {
    this.#home = home;
  }

  /** A player's games, the latest first. */
  of(playerId: string): GameSummary[] {
    return [...new Set([...this.#home.jsonNamesIn(FOLDER), ...this.#files.keys()])]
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

  /** A whole game, if there is one that this release can use. */
  read(key: GameKey): StoredGame | undefined {
    const file = this.#file(key);
    const data = file.problem() ? undefined : file.read()?.data;
    const game = data === undefined ? undefined : unpack(data, GAME);
    if (data !== undefined && !game) this.#home.tryLocked(() => setAside(this.#home, file.path, LABEL));
    return game;
  }

  /** Throws if there is a game that must be left alone, such as that of a newer release. */
  requireUsable(key: GameKey): void {
    const file = this.#file(key);
    const cause = file.problem();
    if (cause && cause.code !== 'damaged') throw new UserError({ code: 'leftAlone', cause, path: file.path });
  }

  /** Throws unless the stored game is as far as this one, and so has not gone on in another window. */
  requireAt(key: GameKey, game: StoredGame): void {
    if (stepsIn(this.read(key) ?? game) !== stepsIn(game)) throw new UserError({ code: 'gameMovedOn' });
  }

  /** Saves a game's next state. */
  save(key: GameKey, before: StoredGame, game: StoredGame, isOver: boolean): void {
    const data = pack(game);
    this.#home.change(() => {
      this.requireAt(key, before);
      this.#file(key).save({ savedAt: Date.now(), isOver, data });
    });
  }

  /** Forgets a game. */
  remove(key: GameKey): void {
    if (this.#file(key).read()) this.#home.change(() => this.#file(key).save(undefined));
  }

  #file(key: GameKey): JsonFile<GameFile> {
    const name = nameOf(key);
    const file =
      this.#files.get(name) ?? new JsonFile(this.#home, `${FOLDER}/${name}.json`, { ...GAME_FORMAT, label: LABEL });
    this.#files.set(name, file);
    return file;
  }
}
