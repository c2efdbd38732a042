/**
 * Caches the skill of each player's latest rounds in `history-skill-HASH.cache`, because measuring it is slow. It is
 * derived from the history, so a missing, damaged or outdated file only means that the rounds are measured again.
 */
import * as v from 'valibot';
import { shortHash } from '../../engine/random.ts';
import { MAX_METER } from '../../engine/review/meters.ts';
import { saveFile } from '../disk/save-file.ts';
import type { Home } from '../home.ts';
import { readJson } from '../read-json.ts';
import type { PlayerCheck } from '../roster.ts';
import { COUNT } from '../round-format.ts';

/** Raise this whenever the review would give a round another skill. */
const VERSION = 1;

const FILE = v.object({
  version: v.literal(VERSION),
  skills: v.array(v.tuple([v.string(), v.nullable(v.pipe(COUNT, v.maxValue(MAX_METER)))])),
});

/** Each measured round's skill by the id of its result. It is `null` for a round that cannot be judged. */
export type Skills = ReadonlyMap<string, number | null>;

/** Reads each player's file once, and after that keeps their skills in memory. */
export class SkillCache {
  readonly #home: Home;
  readonly #checkPlayer: PlayerCheck;
  readonly #skillsByPlayer = new Map<string, Skills>();

  constructor(home: Home, checkPlayer: PlayerCheck) {
    this.#home = home;
    this.#checkPlayer = checkPlayer;
  }

  /** Returns the skills that are known for a player. */
  of(playerId: string): Skills {
    const skills = this.#skillsByPlayer.get(playerId) ?? this.#read(playerId);
    this.#skillsByPlayer.set(playerId, skills);
    return skills;
  }

  /** Replaces a player's skills. If the file cannot be written, they last until the program ends. */
  save(playerId: string, skills: Skills): void {
    this.#skillsByPlayer.set(playerId, skills);
    this.#home.writeCount++;
    this.#home.tryLocked((lock) => {
      this.#checkPlayer(playerId);
      saveFile(this.#pathOf(playerId), JSON.stringify({ version: VERSION, skills: [...skills] }), {
        lock,
        flush: false,
      });
    });
  }

  #pathOf(playerId: string): string {
    return this.#home.pathOf(`history-skill-${shortHash(playerId)}.cache`);
  }

  #read(playerId: string): Skills {
    const content = readJson(this.#pathOf(playerId), { version: VERSION, schema: FILE });
    return new Map(content.kind === 'valid' ? content.data.skills : []);
  }
}
