/**
 * Sprint: as many built-in words as possible in two minutes. The screen runs the clock, and adds each second as a move.
 */
import * as v from 'valibot';
import { seededShuffle } from '../../engine/random.ts';
import { addRun, type Placing } from '../../engine/records.ts';
import { outcomeOf } from '../../engine/round.ts';
import { DIFFICULTIES } from '../../engine/rules.ts';
import {
  compareSprintRuns,
  computeSprintState,
  type SprintMove,
  type SprintRun,
  type SprintState,
} from '../../engine/sprint.ts';
import { UserError } from '../../errors.ts';
import { newId } from '../../storage/ids.ts';
import { builtInLanguages, hasBuiltInWords } from '../../storage/languages.ts';
import { RUN_FIELDS } from '../../storage/records.ts';
import { COUNT } from '../../storage/round-format.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { LANGUAGE, SAFE_TEXT } from '../../words/schemas.ts';
import { categoryLists, entryLevel, type ListedEntry, visibleEntries } from '../lists/catalog.ts';
import { sourceTitle } from '../lists/topics.ts';
import { createRoundSetup, dealRound } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { type Game, listRounds, type Mode, type ModeRecords } from './mode.ts';
import { loadWaitingGame, saveGame, startSavedGame } from './saving.ts';

const SPRINT_SETUP = v.object({ seed: SAFE_TEXT, difficulty: v.picklist(DIFFICULTIES), language: LANGUAGE });

export type SprintSetup = Readonly<v.InferOutput<typeof SPRINT_SETUP>>;
export type SprintGame = Game<SprintSetup>;

const SPRINT_RECORDS = {
  key: 'sprints',
  schema: v.object({ ...RUN_FIELDS, misses: COUNT }),
  compare: compareSprintRuns,
  shownCount: 1,
  columns: ['words', 'misses'],
} as const satisfies ModeRecords<SprintRun>;

/** The rounds are not recorded: they have no real limit on lives, so they would inflate the statistics. */
const ROUND_ORIGIN = { mode: 'sprint', counts: false, ranked: false } as const;
/** More lives than a player can lose before the time runs out. */
const LIVES = 100;

/** Returns the seconds that a sprint has left, and its words and misses so far. */
export function sprintState({ moves }: Pick<SprintGame, 'moves'>): SprintState {
  const sprintMoves = moves.flatMap((move): SprintMove | [] => {
    if ('round' in move) return move.round;
    return move.kind === 'time' ? move : [];
  });
  return computeSprintState(sprintMoves);
}

/** Adds one second to a sprint, and saves it. Consecutive seconds are merged into one move. */
export function passSecond(store: Store, game: SprintGame): SprintGame {
  const last = game.moves.at(-1);
  const isMerged = last?.kind === 'time';
  const moves = isMerged ? game.moves.slice(0, -1) : game.moves;
  const seconds = isMerged ? last.seconds : 0;
  return saveGame(store, { ...game, moves: [...moves, { kind: 'time', seconds: seconds + 1 }] });
}

/** Returns the visible built-in words of the sprint's difficulty. Throws if there are none. */
function requireWords(store: Store, { language, difficulty }: SprintSetup): ListedEntry[] {
  const entries = categoryLists(store, language)
    .flatMap(visibleEntries)
    .filter((entry) => entryLevel(entry) === difficulty);
  if (!hasBuiltInWords(language))
    throw new UserError({ code: 'needsBuiltInWords', language, others: builtInLanguages() });
  if (entries.length === 0) throw new UserError({ code: 'tooManyHidden' });
  return entries;
}

function deal(store: Store, { owner, setup }: SprintGame, index: number): DealtRound {
  const { seed, language, difficulty } = setup;
  const order = seededShuffle(requireWords(store, setup), seed, ({ word }) => word);
  const entry = order[index % order.length] as ListedEntry;
  const round = createRoundSetup(entry, { ...DEFAULT_SETTINGS, language, difficulty, lives: LIVES });
  const source = { listId: entry.listId, list: entry.list, title: sourceTitle(entry, language) };
  return dealRound(store, owner, { ...round, freeClue: true, noHints: true }, { ...ROUND_ORIGIN, ...source });
}

function createRun(game: SprintGame): SprintRun {
  const { seed: id, difficulty, language } = game.setup;
  const { words, misses } = sprintState(game);
  return { id, playerId: game.owner, at: new Date().toISOString(), difficulty, language, words, misses };
}

/** Returns how a finished sprint compares with its owner's others. */
export function sprintPlacing(store: Store, game: SprintGame): Placing<SprintRun> {
  return addRun(SPRINT_RECORDS, store.records.of(game.owner, SPRINT_RECORDS), createRun(game));
}

/** Deals one word straight after another. It ends when the time is up, even in the middle of a word. */
export const sprint = {
  name: ROUND_ORIGIN.mode,
  savedGame: { setup: SPRINT_SETUP },
  records: SPRINT_RECORDS,
  needsClock: true,
  isEndless: false,
  next(store, game) {
    if (sprintState(game).secondsLeft === 0)
      return { kind: 'end', heading: { code: 'modeTitle', mode: 'sprint' }, news: [], offersFreePlay: false };
    const rounds = listRounds(game.moves);
    const last = rounds.at(-1);
    if (last && outcomeOf(last.round) === 'playing') return { kind: 'resume', round: last };
    return { kind: 'deal', slot: ROUND_ORIGIN, deal: () => deal(store, game, rounds.length) };
  },
  heading: () => ({ code: 'modeTitle', mode: 'sprint' }),
  finish(store, game) {
    store.records.add(SPRINT_RECORDS, createRun(game));
    return [];
  },
} satisfies Mode<SprintSetup>;

/** Loads the current player's unfinished sprint. */
export function loadWaitingSprint(store: Store): SprintGame | undefined {
  return loadWaitingGame(store, sprint);
}

/** Returns the current player's finished sprints, the best first. */
export function bestSprints(store: Store): SprintRun[] {
  return store.records.of(store.players.current().id, SPRINT_RECORDS);
}

/** Starts a sprint, which replaces the player's last one. Throws if there are no words to deal. */
export function newSprint(store: Store, { difficulty, language }: Omit<SprintSetup, 'seed'>): SprintGame {
  const setup = { seed: newId(), difficulty, language };
  requireWords(store, setup);
  return startSavedGame(store, sprint, setup);
}
