/** Sprint: as many built-in words as possible in two minutes. The screen has the clock, and passes time on as moves. */
import { seededShuffle } from '../../engine/random.ts';
import type { Runs } from '../../engine/records.ts';
import { outcomeOf } from '../../engine/round.ts';
import { type SprintMove, type SprintState, sprintStateOf } from '../../engine/sprint.ts';
import { UserError } from '../../errors.ts';
import type { SprintSetup } from '../../storage/game-format.ts';
import { newId } from '../../storage/ids.ts';
import { builtInLanguages, hasBuiltInWords } from '../../storage/languages.ts';
import type { GameKey } from '../../storage/saved-games.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { categoryLists, type ListedEntry, levelOf, visibleEntries } from '../lists/catalog.ts';
import { titleOfSource } from '../lists/topics.ts';
import { dealRound, setupOf } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { type Game, type Mode, roundsIn } from './mode.ts';
import { loadGame, saveGame, startSaving } from './saving.ts';

export type SprintGame = Game<SprintSetup>;

/** Its words have no lives to lose, so they would only flatter the statistics. */
const TERMS = { mode: 'sprint', counts: false, ranked: false } as const;
/** More misses than the clock allows. */
const LIVES = 100;

/** The seconds that a sprint has left, and its words so far. */
export function sprintState({ moves }: Pick<SprintGame, 'moves'>): SprintState {
  return sprintStateOf(
    moves.flatMap((move): SprintMove | [] => ('round' in move ? move.round : move.kind === 'time' ? move : [])),
  );
}

/** A sprint one second later, which is saved. Seconds that follow one another are one move. */
export function passSecond(store: Store, before: SprintGame): SprintGame {
  const last = before.moves.at(-1);
  const [moves, seconds] = last?.kind === 'time' ? [before.moves.slice(0, -1), last.seconds] : [before.moves, 0];
  return saveGame(store, { ...before, moves: [...moves, { kind: 'time', seconds: seconds + 1 }] });
}

function wordsOf(store: Store, { language, difficulty }: SprintSetup): ListedEntry[] {
  const entries = categoryLists(store, language)
    .flatMap(visibleEntries)
    .filter((entry) => levelOf(entry) === difficulty);
  if (!hasBuiltInWords(language))
    throw new UserError({ code: 'needsBuiltInWords', language, others: builtInLanguages() });
  if (entries.length === 0) throw new UserError({ code: 'tooManyHidden' });
  return entries;
}

function deal(store: Store, { owner, setup }: SprintGame, place: number): DealtRound {
  const { seed, language, difficulty } = setup;
  const order = seededShuffle(wordsOf(store, setup), seed, ({ word }) => word);
  const entry = order[place % order.length] as ListedEntry;
  const round = setupOf(entry, { ...DEFAULT_SETTINGS, language, difficulty, lives: LIVES });
  const source = { listId: entry.listId, list: entry.list, title: titleOfSource(entry, language) };
  return dealRound(store, owner, { ...round, freeClue: true, noHints: true }, { ...TERMS, ...source });
}

/** Deals one word straight after another, and ends in the middle of one when the time is up. */
export const sprint: Mode<SprintSetup> = {
  isEndless: false,
  next(store, game) {
    if (sprintState(game).secondsLeft === 0)
      return { kind: 'end', heading: { code: 'sprint' }, news: [], offersFreePlay: false };
    const rounds = roundsIn(game.moves);
    const last = rounds.at(-1);
    if (last && outcomeOf(last.round) === 'playing') return { kind: 'resume', round: last };
    return { kind: 'deal', slot: TERMS, deal: () => deal(store, game, rounds.length) };
  },
  heading: () => ({ code: 'sprint' }),
  finish(store, game) {
    const { seed: id, difficulty, language } = game.setup;
    const { words, misses } = sprintState(game);
    const run = { id, playerId: game.owner, at: new Date().toISOString(), difficulty, language, words, misses };
    return [{ code: 'sprintBest', ...store.records.add('sprints', run) }];
  },
};

function keyIn(store: Store): GameKey {
  return { playerId: store.players.current().id, mode: TERMS.mode };
}

/** The current player's unfinished sprint. */
export function waitingSprint(store: Store): SprintGame | undefined {
  return store.games.isWaiting(keyIn(store)) ? loadGame(store, sprint, keyIn(store)) : undefined;
}

/** The current player's finished sprints, the best first. */
export function bestSprints(store: Store): Runs['sprints'][] {
  return store.records.of(store.players.current().id, 'sprints');
}

/** Starts a sprint in place of the player's last. Throws if there are no words to deal. */
export function newSprint(store: Store, { difficulty, language }: Omit<SprintSetup, 'seed'>): SprintGame {
  const setup = { seed: newId(), difficulty, language };
  wordsOf(store, setup);
  return startSaving(store, sprint, setup, keyIn(store));
}
