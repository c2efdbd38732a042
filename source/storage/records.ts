/** `records.json`: every player's best runs in each mode that keeps records, their past daily words and their quest log. */
import * as v from 'valibot';
import { EMPTY_LOG, type QuestLog } from '../engine/quest/log.ts';
import { addRun, type GameRun, type Placing } from '../engine/records.ts';
import { DIFFICULTIES } from '../engine/rules.ts';
import { LANGUAGE, SAFE_TEXT } from '../words/schemas.ts';
import type { Home } from './home.ts';
import { JsonFile } from './json-file.ts';
import type { ModeFormat, RecordsFormat } from './mode-format.ts';
import type { PlayerCheck } from './roster.ts';
import { COUNT } from './round-format.ts';

/** Version 2 adds only optional keys, but an older release would drop them when it saves. */
const VERSION = 2;

/** The schemas of the fields that every run has. A mode adds its own. */
export const RUN_FIELDS = {
  id: v.string(),
  playerId: v.string(),
  at: v.string(),
  difficulty: v.picklist(DIFFICULTIES),
  language: LANGUAGE,
  words: COUNT,
};

const PAST_DAY = v.object({ playerId: v.string(), language: LANGUAGE, date: v.string() });

/** A past daily word that a player has played from the calendar. */
export type PastDay = Readonly<v.InferOutput<typeof PAST_DAY>>;

const QUEST_LOG = v.object({
  playerId: v.string(),
  seeds: v.array(SAFE_TEXT),
  words: v.array(SAFE_TEXT),
  drawnSeed: v.optional(SAFE_TEXT),
});

/** Besides these, the file has an array of runs under each mode's key. */
interface Stored extends Readonly<Record<string, unknown>> {
  readonly pastDays: readonly PastDay[];
  readonly questLogs: readonly (QuestLog & { readonly playerId: string })[];
}

/** Stores and finds the records. */
export class Records {
  readonly #home: Home;
  readonly #checkPlayer: PlayerCheck;
  readonly #formats: readonly RecordsFormat[];
  readonly #file: JsonFile<Stored>;
  readonly #empty: Stored;

  constructor(home: Home, checkPlayer: PlayerCheck, modes: readonly ModeFormat[]) {
    this.#home = home;
    this.#checkPlayer = checkPlayer;
    this.#formats = modes.flatMap((mode) => mode.records ?? []);
    // A file that was written before a mode existed does not have that mode's key.
    const runs = this.#formats.map(({ key, schema }) => [key, v.optional(v.array(schema), [])] as const);
    const schema = v.looseObject({
      ...Object.fromEntries(runs),
      pastDays: v.array(PAST_DAY),
      questLogs: v.optional(v.array(QUEST_LOG), []),
    });
    this.#file = new JsonFile<Stored>(home, 'records.json', { version: VERSION, schema });
    this.#empty = v.parse(schema, { pastDays: [] });
  }

  /** Returns a player's runs of one mode at every difficulty, the best first. */
  of<ModeRun extends GameRun>(playerId: string, format: RecordsFormat<ModeRun>): ModeRun[] {
    return this.#runs(format)
      .filter((run) => run.playerId === playerId)
      .sort(format.compare);
  }

  /** Adds a run, and returns how it compares with the player's others. Adding it again changes nothing. */
  add<ModeRun extends GameRun>(format: RecordsFormat<ModeRun>, run: ModeRun): Placing<ModeRun> {
    return this.#home.change(() => {
      this.#checkPlayer(run.playerId);
      const all = this.#all();
      const { runs, ...placing } = addRun(format, this.#runs(format), run);
      this.#file.save({ ...all, [format.key]: runs });
      return placing;
    });
  }

  /** Returns the past daily words that a player has played, which do not count in the history. */
  pastDays(playerId: string): PastDay[] {
    return this.#all().pastDays.filter((day) => day.playerId === playerId);
  }

  /** Adds a past daily word, unless it is already there. */
  addPastDay(day: PastDay): void {
    const isSameDay = ({ language, date }: PastDay): boolean => language === day.language && date === day.date;
    this.#home.change(() => {
      this.#checkPlayer(day.playerId);
      const all = this.#all();
      if (!this.pastDays(day.playerId).some(isSameDay)) this.#file.save({ ...all, pastDays: [...all.pastDays, day] });
    });
  }

  /** Returns what is remembered of a player's finished quests. */
  questLog(playerId: string): QuestLog {
    return this.#all().questLogs.find((log) => log.playerId === playerId) ?? EMPTY_LOG;
  }

  /** Replaces a player's quest log with a changed one. */
  changeQuestLog(playerId: string, change: (log: QuestLog) => QuestLog): void {
    this.#home.change(() => {
      this.#checkPlayer(playerId);
      const all = this.#all();
      const otherLogs = all.questLogs.filter((log) => log.playerId !== playerId);
      this.#file.save({ ...all, questLogs: [...otherLogs, { ...change(this.questLog(playerId)), playerId }] });
    });
  }

  /** Removes all that is stored of a player. The caller must hold the lock. */
  remove(playerId: string): void {
    const all = this.#all();
    const isKept = (item: { readonly playerId: string }): boolean => item.playerId !== playerId;
    const allRuns = this.#formats.flatMap((format) => this.#runs(format));
    if ([...allRuns, ...all.pastDays, ...all.questLogs].every(isKept)) return;
    const keptRuns = this.#formats.map((format) => [format.key, this.#runs(format).filter(isKept)] as const);
    this.#file.save({
      ...all,
      ...Object.fromEntries(keptRuns),
      pastDays: all.pastDays.filter(isKept),
      questLogs: all.questLogs.filter(isKept),
    });
  }

  #runs<ModeRun extends GameRun>({ key, schema }: RecordsFormat<ModeRun>): ModeRun[] {
    return v.parse(v.array(schema), this.#all()[key]);
  }

  #all(): Stored {
    return this.#file.read() ?? this.#empty;
  }
}
