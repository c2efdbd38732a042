/** Every player's best quests and sprints, and the past daily words that they have played: `records.json`. */
import * as v from 'valibot';
import { type Placing, type Runs, ranked, withRun } from '../engine/records.ts';
import { DIFFICULTIES } from '../engine/rules.ts';
import type { Home } from './home.ts';
import { JsonFile } from './json-file.ts';
import type { PlayerCheck } from './roster.ts';
import { COUNT, LANGUAGE, SAFE_TEXT } from './round-format.ts';

const RUN = {
  id: v.string(),
  playerId: v.string(),
  at: v.string(),
  difficulty: v.picklist(DIFFICULTIES),
  language: LANGUAGE,
  words: COUNT,
};

const PAST_DAY = v.object({ playerId: v.string(), language: LANGUAGE, date: v.string() });

export type PastDay = Readonly<v.InferOutput<typeof PAST_DAY>>;

const FORMAT = {
  version: 1,
  schema: v.looseObject({
    quests: v.array(v.object({ ...RUN, seed: SAFE_TEXT, stars: COUNT, hearts: COUNT, coins: COUNT })),
    sprints: v.array(v.object({ ...RUN, misses: COUNT })),
    pastDays: v.array(PAST_DAY),
  }),
};

type AllRuns = { readonly [Kind in keyof Runs]: readonly Runs[Kind][] };
type Stored = AllRuns & { readonly pastDays: readonly PastDay[] };

/** Keeps and finds the records. */
export class Records {
  readonly #home: Home;
  readonly #checkPlayer: PlayerCheck;
  readonly #file: JsonFile<Stored>;

  constructor(home: Home, checkPlayer: PlayerCheck) {
    this.#home = home;
    this.#checkPlayer = checkPlayer;
    this.#file = new JsonFile<Stored>(home, 'records.json', FORMAT);
  }

  /** A player's runs of every difficulty, the best first. */
  of<Kind extends keyof Runs>(playerId: string, kind: Kind): Runs[Kind][] {
    return ranked(kind, this.#runs(kind)).filter((run) => run.playerId === playerId);
  }

  /** Adds a run, and says how it compares. Adding it again changes nothing. */
  add<Kind extends keyof Runs>(kind: Kind, run: Runs[Kind]): Placing<Runs[Kind]> {
    return this.#home.change(() => {
      this.#checkPlayer(run.playerId);
      const all = this.#all();
      const { runs, ...placing } = withRun(kind, this.#runs(kind), run);
      this.#file.save({ ...all, [kind]: runs });
      return placing;
    });
  }

  /** The daily words that a player has played without their counting. */
  pastDaysOf(playerId: string): PastDay[] {
    return this.#all().pastDays.filter((day) => day.playerId === playerId);
  }

  /** Notes such a word, once. */
  addPastDay(day: PastDay): void {
    const isIt = ({ language, date }: PastDay): boolean => language === day.language && date === day.date;
    this.#home.change(() => {
      this.#checkPlayer(day.playerId);
      const all = this.#all();
      if (!this.pastDaysOf(day.playerId).some(isIt)) this.#file.save({ ...all, pastDays: [...all.pastDays, day] });
    });
  }

  /** Forgets a player. It must run under the lock. */
  remove(playerId: string): void {
    const all = this.#all();
    const isKept = (run: { readonly playerId: string }): boolean => run.playerId !== playerId;
    if ([...all.quests, ...all.sprints, ...all.pastDays].every(isKept)) return;
    this.#file.save({
      ...all,
      quests: all.quests.filter(isKept),
      sprints: all.sprints.filter(isKept),
      pastDays: all.pastDays.filter(isKept),
    });
  }

  #runs<Kind extends keyof Runs>(kind: Kind): readonly Runs[Kind][] {
    const all: AllRuns = this.#all();
    return all[kind];
  }

  #all(): Stored {
    return this.#file.read() ?? { quests: [], sprints: [], pastDays: [] };
  }
}
