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

  /** A whole game, if there is one. Throws if it must be left alone, because starting afresh would repeat its words. */
  read(key: GameKey): StoredGame | undefined {
    const file = this.#file(key);
    const [data, problem] = [file.read()?.data, file.problem()];
    if (problem && problem.code !== 'damaged')
      throw new UserError({ code: 'leftAlone', cause: problem, path: file.path });
    const game = data === undefined ? undefined : unpack(data, GAME);
    if (data !== undefined && !game) this.#home.tryLocked(() => setAside(this.#home, file.path, LABEL));
    return game;
  }

  /** Throws unless a game is still at this many steps, and so has not gone on in another window. */
  requireAt(key: GameKey, steps: number): void {
    if ((this.#file(key).read()?.steps ?? steps) !== steps) throw new UserError({ code: 'gameMovedOn' });
  }

  /** Saves a game that was at `stepsBefore`. */
  save(key: GameKey, game: unknown, stepsBefore: number, now: Pick<GameFile, 'steps' | 'isOver'>): void {
    const data = pack(game);
    this.#home.change(() => {
      this.requireAt(key, stepsBefore);
      this.#file(key).save({ savedAt: Date.now(), ...now, data });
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
