/** Quest: ten words on one pool of hearts, with forks, shops and the evil host. Its rules are in `engine/quest/`. */
import * as v from 'valibot';
import { CHARM_NAMES } from '../../engine/quest/charms.ts';
import { applyQuestGifts } from '../../engine/quest/gifts.ts';
import { QUEST_WORDS, type QuestSetup } from '../../engine/quest/plan.ts';
import {
  computeQuestState,
  isQuestChoice,
  nextQuestPhase,
  type QuestMove,
  type QuestPhase,
  type QuestState,
} from '../../engine/quest/quest.ts';
import { compareQuestRuns, type QuestRun } from '../../engine/quest/run.ts';
import { outcomeOf } from '../../engine/round.ts';
import { DIFFICULTIES } from '../../engine/rules.ts';
import { withKeys } from '../../storage/languages.ts';
import { RUN_FIELDS } from '../../storage/records.ts';
import { COUNT } from '../../storage/round-format.ts';
import type { Store } from '../../storage/store.ts';
import { ENTRY, LANGUAGE, SAFE_TEXT } from '../../words/schemas.ts';
import { ALL } from '../lists/catalog.ts';
import { dealRound } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { makeRoundMove, resumeRound } from './driver.ts';
import { type Game, type GameMove, listRounds, type Mode, type ModeRecords } from './mode.ts';
import type { News } from './news.ts';
import { loadWaitingGame, startSavedGame } from './saving.ts';

export type QuestGame = Game<QuestSetup>;

const LETTERS = v.array(SAFE_TEXT);

const QUEST_SETUP = v.object({
  seed: SAFE_TEXT,
  difficulty: v.picklist(DIFFICULTIES),
  language: LANGUAGE,
  hearts: COUNT,
  forks: v.array(v.array(v.intersect([ENTRY, v.object({ topic: SAFE_TEXT, title: SAFE_TEXT })]))),
  host: v.array(ENTRY),
  letters: v.object({ vowel: LETTERS, consonant: LETTERS, rare: LETTERS }),
});

const QUEST_OPTION = v.variant('code', [
  v.object({ code: v.literal('goOn') }),
  v.object({ code: v.literal('path'), side: COUNT, title: SAFE_TEXT, shape: SAFE_TEXT, bounty: COUNT }),
  v.object({ code: v.literal('buyCharm'), charm: v.picklist(CHARM_NAMES), price: COUNT, lacks: COUNT }),
  v.object({ code: v.literal('buyHeart'), price: COUNT, lacks: COUNT }),
]);

const QUEST_RECORDS = {
  key: 'quests',
  schema: v.object({ ...RUN_FIELDS, seed: SAFE_TEXT, stars: COUNT, hearts: COUNT, coins: COUNT }),
  compare: compareQuestRuns,
  columns: ['words', 'stars', 'seed'],
} as const satisfies ModeRecords<QuestRun>;

const ROUND_ORIGIN = { mode: 'quest', counts: true, ranked: false } as const;
/** The list that is recorded for the evil host's word, which has no topic. */
const HOST_LIST = { listId: ALL, list: ALL, title: '' };

function toQuestMoves(moves: readonly GameMove[]): QuestMove[] {
  return moves.flatMap((move): QuestMove | [] => {
    if ('round' in move) return { code: 'round', round: move.round.round };
    return move.kind === 'choice' && isQuestChoice(move.option) ? move.option : [];
  });
}

/** Returns the hearts, coins and charms of a quest, and its words so far. */
export function questState({ setup, moves }: Pick<QuestGame, 'setup' | 'moves'>): QuestState {
  return computeQuestState(setup, toQuestMoves(moves));
}

function deal(store: Store, game: QuestGame, word: QuestPhase & { kind: 'word' }): DealtRound {
  const { path } = word;
  const source = path ? { listId: path.topic, list: path.topic, title: path.title } : HOST_LIST;
  const dealt = dealRound(store, game.owner, withKeys(word.setup), { ...ROUND_ORIGIN, ...source });
  return { ...dealt, round: applyQuestGifts(dealt.round, game.setup, questState(game).charms) };
}

/** Deals from the words that were drawn at the start, so later changes to lists or settings do not affect the quest. */
export const quest = {
  name: ROUND_ORIGIN.mode,
  savedGame: { setup: QUEST_SETUP, option: QUEST_OPTION },
  records: QUEST_RECORDS,
  isEndless: false,
  intro: ({ setup }) => [{ code: 'questSeed', seed: setup.seed }, { code: 'questGoal' }],
  next(store, game) {
    const { setup, moves } = game;
    const phase = nextQuestPhase(setup, toQuestMoves(moves));
    if (phase.kind === 'word') return { kind: 'deal', slot: ROUND_ORIGIN, deal: () => deal(store, game, phase) };
    if (!('choices' in phase))
      return { kind: 'end', heading: { code: 'modeTitle', mode: 'quest' }, news: [], offersFreePlay: false };
    const state = questState(game);
    const charms = [...state.charms, ...phase.choices.flatMap((choice) => ('charm' in choice ? choice.charm : []))];
    const rare: News[] = charms.includes('clover') ? [{ code: 'rareLetters', rare: setup.letters.rare }] : [];
    const news: News[] = [{ code: 'purse', state }, ...rare, { code: phase.kind, number: state.words + 1 }];
    return { kind: 'choice', heading: { code: 'modeTitle', mode: 'quest' }, news, options: phase.choices };
  },
  afterMove: (round, game) => applyQuestGifts(round, game.setup, questState(game).charms),
  heading: (_store, _round, { moves }) => ({ code: 'wordOf', number: listRounds(moves).length, total: QUEST_WORDS }),
  summary(_store, _round, game) {
    const { stars = 0, coins = 0 } = questState(game).playedWords.at(-1) ?? {};
    return stars > 0 ? [{ code: 'earned', coins }] : [];
  },
  finish(store, game) {
    const { seed, difficulty, language } = game.setup;
    const state = questState(game);
    const id = listRounds(game.moves)[0]?.origin.id ?? '';
    const { words, stars, hearts, coins, playedWords } = state;
    const at = new Date().toISOString();
    const run = { id, playerId: game.owner, at, seed, difficulty, language, words, stars, hearts, coins };
    return [
      { code: 'questPath', legs: playedWords },
      { code: 'questBest', ...store.records.add(QUEST_RECORDS, run) },
      { code: 'shareQuest', run, stars: playedWords.map((word) => word.stars) },
      { code: 'questEnd', words },
    ];
  },
} satisfies Mode<QuestSetup>;

/** Loads the current player's unfinished quest. */
export function loadWaitingQuest(store: Store): QuestGame | undefined {
  return loadWaitingGame(store, quest);
}

/** Returns the current player's finished quests, the best first. */
export function bestQuests(store: Store): QuestRun[] {
  return store.records.of(store.players.current().id, QUEST_RECORDS);
}

/** Starts a quest. An unfinished one is ended and recorded first, and a word in progress there counts as given up. */
export function newQuest(store: Store, setup: QuestSetup): QuestGame {
  const previous = loadWaitingQuest(store);
  const lastRound = previous && listRounds(previous.moves).at(-1);
  if (previous && lastRound) {
    const isInProgress = outcomeOf(lastRound.round) === 'playing' && lastRound.round.turns.length > 0;
    const resigned = isInProgress && makeRoundMove(store, resumeRound(store, previous, lastRound), { kind: 'resign' });
    quest.finish(store, typeof resigned === 'object' ? resigned.game : previous);
  }
  return startSavedGame(store, quest, setup);
}
