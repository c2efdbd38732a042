/** One pupil's work on an assignment: the goes that were dealt, with their moves. Nothing here needs a browser. */
import * as v from 'valibot';
import type { KeyboardLayout } from '../../engine/keyboards.ts';
import { type Go, withRefusedWord } from '../../engine/misspellings.ts';
import { answerOf, type Move, movesOf, outcomeOf, play, type Refusal, replay, startRound } from '../../engine/round.ts';
import type { Assignment, HomeworkResult } from '../../homework/formats.ts';
import { parseMoves, printMoves } from '../../homework/moves.ts';
import { createResultWords, createWordSetup } from '../../homework/rules.ts';
import { measureProgress, type SeriesProgress } from '../../homework/series-progress.ts';
import type { PlayedEntry } from '../../words/played-entry.ts';
import { ID } from '../../words/schemas.ts';

/** An assignment, with the keyboard of its language. */
export interface Homework {
  readonly assignment: Assignment;
  readonly keys: KeyboardLayout;
}

const SAVED_GO = v.object({
  /** When it was dealt, in seconds since 1970. */
  at: v.number(),
  /** As `printMoves` prints them. */
  moves: v.string(),
  refused: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  /** Whether a word that has to be spoken or shown is spoken. */
  hasVoice: v.optional(v.boolean()),
});

/** The format in which work is saved, in a browser or on a learning platform. */
export const WORK = v.object({
  version: v.literal(1),
  assignment: ID,
  attempt: ID,
  pupil: v.string(),
  /** Rises with every change, so that a tab can tell that another has gone on. */
  revision: v.number(),
  /** Where there is no room for a finished go, only whether it was won is kept. */
  goes: v.array(v.union([SAVED_GO, v.boolean()])),
});

export type Work = Readonly<v.InferOutput<typeof WORK>>;
type SavedGo = v.InferOutput<typeof SAVED_GO>;

/** A go that has been replayed. */
export interface DealtGo extends Go {
  /** In milliseconds since 1970. */
  readonly dealtAt: number;
}

/** Work with its goes replayed. */
export interface ReplayedWork {
  /** All but the last are finished. */
  readonly goes: readonly DealtGo[];
  readonly finished: readonly DealtGo[];
  readonly progress: SeriesProgress;
}

/** A move changes only the last go, so the others need not be replayed again. */
const replayedGoes = new WeakMap<SavedGo, DealtGo>();

function replayGo({ assignment, keys }: Homework, entry: PlayedEntry, saved: SavedGo | boolean): DealtGo {
  if (typeof saved === 'boolean') {
    const setup = createWordSetup(assignment, entry, keys);
    const move: Move = saved ? { kind: 'word', text: answerOf(startRound(setup)) } : { kind: 'resign' };
    return { round: replay(setup, [move]), dealtAt: 0 };
  }
  const go = replayedGoes.get(saved) ?? {
    round: replay(createWordSetup(assignment, entry, keys, saved.hasVoice), parseMoves(saved.moves)),
    refusedWords: saved.refused,
    dealtAt: 1000 * saved.at,
  };
  replayedGoes.set(saved, go);
  return go;
}

/** Replays the goes, and measures how far they have come. */
export function replayWork(homework: Homework, work: Work): ReplayedWork {
  const { assignment } = homework;
  const goes: DealtGo[] = [];
  let places: readonly number[] = [];
  for (const [index, saved] of work.goes.entries()) {
    // The words that come again are known only once the goes before them have been replayed.
    if (index === places.length) places = measureProgress(assignment, goes).places;
    const entry = assignment.entries[places[index] ?? -1];
    if (entry) goes.push(replayGo(homework, entry, saved));
  }
  const finished = goes.filter(({ round }) => outcomeOf(round) !== 'playing');
  return { goes, finished, progress: measureProgress(assignment, finished) };
}

/** Creates the work of a pupil who has not begun. */
export function createWork({ assignment }: Homework, pupil: string, attempt: string): Work {
  return { version: 1, assignment: assignment.id, attempt, pupil, revision: 0, goes: [] };
}

/** Returns whether the pupil has made any move. */
export function hasBegun({ goes }: Work): boolean {
  return goes.some((go) => typeof go === 'boolean' || go.moves !== '');
}

/** Deals the next word at a time in milliseconds. The work stays as it is while a word is open, and after the last. */
export function withNextWord(homework: Homework, work: Work, time: number, hasVoice: boolean): Work {
  const { goes, finished, progress } = replayWork(homework, work);
  if (goes.length > finished.length || progress.left === 0) return work;
  const go: SavedGo = { at: Math.floor(time / 1000), moves: '', hasVoice: hasVoice || undefined };
  return { ...work, revision: work.revision + 1, goes: [...work.goes, go] };
}

function withLastGo(work: Work, changes: Partial<SavedGo>): Work {
  const last = work.goes.at(-1);
  if (typeof last !== 'object') return work;
  return { ...work, revision: work.revision + 1, goes: [...work.goes.slice(0, -1), { ...last, ...changes }] };
}

/** Has the open word shown instead of spoken. The result then says that it was shown. */
export function withWordShown(work: Work): Work {
  return withLastGo(work, { hasVoice: undefined });
}

/** Makes a move in the last go. A refused move changes the work only if it is a misspelling. */
export function withMove(homework: Homework, work: Work, move: Move): { work: Work; refusal?: Refusal } {
  const go = replayWork(homework, work).goes.at(-1);
  if (!go) return { work, refusal: 'over' };
  const outcome = play(go.round, move);
  if (typeof outcome !== 'string') return { work: withLastGo(work, { moves: printMoves(movesOf(outcome)) }) };
  const { refusedWords } = withRefusedWord(go, move, outcome);
  const isChanged = refusedWords !== go.refusedWords;
  return { work: isChanged ? withLastGo(work, { refused: refusedWords }) : work, refusal: outcome };
}

/** Returns the work with only the outcomes of its finished goes. It is enough to go on with, but not to hand in. */
export function withOutcomesOnly(homework: Homework, work: Work): Work {
  const outcomes = replayWork(homework, work).finished.map(({ round }) => outcomeOf(round) === 'won');
  return { ...work, goes: [...outcomes, ...work.goes.slice(outcomes.length)] };
}

/** Returns the result to hand in. There is none before the first word is finished, or once moves have been dropped. */
export function createResult(homework: Homework, work: Work, computer?: string): HomeworkResult | undefined {
  const { assignment } = homework;
  const { finished } = replayWork(homework, work);
  if (finished.length === 0 || work.goes.some((go) => typeof go === 'boolean')) return undefined;
  const { attempt, pupil } = work;
  return { assignment: assignment.id, attempt, pupil, computer, words: createResultWords(assignment, finished) };
}
