/** Quest: ten words on one pool of hearts, with forks, shops and the evil host. Its rules are in `engine/quest/`. */
import { isQuestChoice } from '../../engine/quest/choices.ts';
import { applyQuestGifts } from '../../engine/quest/gifts.ts';
import { addToLog } from '../../engine/quest/log.ts';
import { nextQuestPhase, type QuestPhase } from '../../engine/quest/phases.ts';
import { findOpenStake, type QuestRun } from '../../engine/quest/run.ts';
import { QUEST_WORDS, type QuestSetup } from '../../engine/quest/setup.ts';
import { listHardships } from '../../engine/quest/stakes.ts';
import { computeFinalScore, computeQuestState, type QuestMove, type QuestState } from '../../engine/quest/state.ts';
import { countScoreHearts, tallyOf } from '../../engine/quest/tally.ts';
import { outcomeOf } from '../../engine/round.ts';
import { withKeys } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';
import { ALL } from '../lists/catalog.ts';
import { dealRound } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { type Game, type GameMove, listRounds, type Mode } from './mode.ts';
import type { News } from './news.ts';
import { QUEST_OPTION, QUEST_RECORDS, QUEST_SETUP } from './quest-format.ts';

export type QuestGame = Game<QuestSetup>;

const ROUND_ORIGIN = { mode: 'quest', counts: true, ranked: false } as const;
/** The list that is recorded for a word without a topic, such as the evil host's. */
const NO_TOPIC = { listId: ALL, list: ALL, title: '' };
const HEADING = { code: 'modeTitle', mode: 'quest' } as const;

function toQuestMoves(moves: readonly GameMove[]): QuestMove[] {
  return moves.flatMap((move): QuestMove | [] => {
    if ('round' in move) return { code: 'round', round: move.round.round };
    return move.kind === 'choice' && isQuestChoice(move.option) ? move.option : [];
  });
}

/** Returns the hearts, coins, charms and score of a quest, and its words so far. */
export function questState({ setup, moves }: Pick<QuestGame, 'setup' | 'moves'>): QuestState {
  return computeQuestState(setup, toQuestMoves(moves));
}

function deal(store: Store, game: QuestGame, word: QuestPhase & { kind: 'word' }): DealtRound {
  const { path } = word;
  const source = path?.topic ? { listId: path.topic, list: path.topic, title: path.title } : NO_TOPIC;
  const dealt = dealRound(store, game.owner, withKeys(word.setup), { ...ROUND_ORIGIN, ...source });
  return { ...dealt, round: applyQuestGifts(dealt.round, game.setup, questState(game)) };
}

function listHostRules({ hostRules }: QuestSetup): News[] {
  return hostRules.map((rule) => ({ code: 'hostRule', rule }));
}

/** Returns the news above the choices at a fork or in a shop. */
function describeChoice(game: QuestGame, phase: QuestPhase & { kind: 'fork' | 'shop' }): News[] {
  const { setup } = game;
  const state = questState(game);
  const { score, words } = state;
  const charms = [...state.charms, ...phase.choices.flatMap((choice) => ('charm' in choice ? choice.charm : []))];
  const rare: News[] = charms.includes('clover') ? [{ code: 'rareLetters', rare: setup.letters.rare }] : [];
  return [
    { code: 'purse', state },
    { code: 'nextHeart', score, nextAt: countScoreHearts(score, setup.heartStep).nextAt },
    ...rare,
    ...(phase.kind === 'shop' ? listHostRules(setup) : []),
    { code: phase.kind, number: words + 1 },
  ];
}

/** Adds a run to the records, and returns the news of its placing and of any stake that it opens. */
function recordRun(store: Store, run: QuestRun): News[] {
  const openStake = (): number => findOpenStake(store.records.of(run.playerId, QUEST_RECORDS), run.difficulty);
  const stakeBefore = openStake();
  const placing = store.records.add(QUEST_RECORDS, run);
  const opened: News[] = openStake() > stakeBefore ? [{ code: 'stakeOpened', stake: openStake() }] : [];
  return [{ code: 'questBest', ...placing }, ...opened];
}

/** Deals from the words that were drawn at the start, so later changes to lists or settings do not affect the quest. */
export const quest = {
  name: ROUND_ORIGIN.mode,
  savedGame: { setup: QUEST_SETUP, option: QUEST_OPTION },
  records: QUEST_RECORDS,
  isEndless: false,
  endsOnResign: true,
  intro: ({ setup }) => [
    { code: 'questSeed', seed: setup.seed },
    { code: 'questGoal' },
    { code: 'questScoring' },
    ...listHardships(setup.stake).map((hardship): News => ({ code: 'hardship', hardship })),
    ...listHostRules(setup),
    ...(setup.isReplay ? [{ code: 'replayedSeed' } as const] : []),
  ],
  next(store, game) {
    const phase = nextQuestPhase(game.setup, toQuestMoves(game.moves));
    if (phase.kind === 'word') return { kind: 'deal', slot: ROUND_ORIGIN, deal: () => deal(store, game, phase) };
    if (!('choices' in phase)) return { kind: 'end', heading: HEADING, news: [], offersFreePlay: false };
    return { kind: 'choice', heading: HEADING, news: describeChoice(game, phase), options: phase.choices };
  },
  afterMove: (round, game) => applyQuestGifts(round, game.setup, questState(game)),
  heading: (_store, _round, { moves }) => ({ code: 'wordOf', number: listRounds(moves).length, total: QUEST_WORDS }),
  turn(game) {
    const tally = questState(game).playedWords.at(-1)?.tally;
    return tally && { code: 'tally', ...tally };
  },
  scoreRound(round) {
    const { points, total } = tallyOf(round);
    const score = outcomeOf(round) === 'won' ? total : 0;
    return { total: score, letters: points, bonus: score - points };
  },
  summary(_store, _round, game) {
    const { stars = 0, coins = 0 } = questState(game).playedWords.at(-1) ?? {};
    return stars > 0 ? [{ code: 'earned', coins }] : [];
  },
  finish(store, game) {
    const { setup, owner: playerId } = game;
    const { seed, difficulty, language, stake } = setup;
    const state = questState(game);
    const { words, stars, hearts, coins, clues, playedWords } = state;
    const { score, coinPoints, cluePoints } = computeFinalScore(state);
    const id = listRounds(game.moves)[0]?.origin.id ?? '';
    const at = new Date().toISOString();
    const run = { id, playerId, at, seed, difficulty, language, words, stars, hearts, coins, score, stake };
    store.records.changeQuestLog(playerId, (log) => addToLog(log, setup, playedWords));
    return [
      { code: 'questPath', legs: playedWords },
      ...(coinPoints > 0 ? [{ code: 'coinPoints', coins, points: coinPoints } as const] : []),
      ...(cluePoints > 0 ? [{ code: 'cluePoints', clues, points: cluePoints } as const] : []),
      { code: 'finalScore', score },
      ...(setup.isReplay ? [{ code: 'replayedSeed' } as const] : recordRun(store, run)),
      { code: 'shareQuest', run, stars: playedWords.map((word) => word.stars) },
      { code: 'questEnd', words },
    ];
  },
} satisfies Mode<QuestSetup>;
