/** Derives what the player has, and how far they have got, from a quest's set-up and its moves. */
import { allowanceOf, type Round } from '../round.ts';
import { starsOf } from '../stars.ts';
import type { CharmName } from './charms.ts';
import type { QuestChoice } from './choices.ts';
import { QUEST_WORDS, type QuestPath, type QuestSetup } from './setup.ts';
import { type Tally, tallyOf } from './tally.ts';

export const COINS_PER_STAR = 2;
/** Each coin that is left when the host is beaten adds this many per cent to the score. */
export const COIN_PERCENT = 2;
/** Each bought clue multiplies the final score by this. */
const CLUE_FACTOR = 2 / 3;

/** A choice that the player made, or a round that was dealt. */
export type QuestMove = QuestChoice | { readonly code: 'round'; readonly round: Round };

/** A word that has been dealt, and what it has earned so far. Its round may still be in progress. */
export interface PlayedWord {
  readonly round: Round;
  /** Missing for the evil host's word. */
  readonly path?: QuestPath;
  readonly stars: number;
  readonly coins: number;
  readonly tally: Tally;
}

/** What the player has, and how far they have got. */
export interface QuestState {
  readonly hearts: number;
  readonly coins: number;
  readonly charms: readonly CharmName[];
  readonly playedWords: readonly PlayedWord[];
  /** How many words have been won. */
  readonly words: number;
  readonly stars: number;
  /** The totals of the words that have been won. It earns the hearts. */
  readonly score: number;
  /** How many clues have been bought. */
  readonly clues: number;
}

/** The score of a quest that has ended, and how it differs from the total of its words. */
export interface FinalScore {
  /** The points for the coins that are left. They are 0 unless the host is beaten. */
  readonly coinPoints: number;
  /** The points that the bought clues take. */
  readonly cluePoints: number;
  readonly score: number;
}

function createPlayedWord(round: Round, fork: readonly QuestPath[] = [], previousMove?: QuestMove): PlayedWord {
  const stars = starsOf(round);
  const choice = previousMove?.code === 'path' ? previousMove : undefined;
  const winCoins = stars > 0 ? COINS_PER_STAR * stars + (choice?.bounty ?? 0) : 0;
  const giftCoins = round.gifts.reduce((sum, gift) => sum + (gift.coins ?? 0), 0);
  return { round, path: choice && fork[choice.side], stars, coins: winCoins + giftCoins, tally: tallyOf(round) };
}

/** Computes a quest's state after its moves, including those of a round in progress. */
export function computeQuestState(setup: QuestSetup, moves: readonly QuestMove[]): QuestState {
  let { hearts, coins } = setup;
  const charms: CharmName[] = [];
  const playedWords: PlayedWord[] = [];
  for (const [index, move] of moves.entries()) {
    if ('price' in move) coins -= move.price;
    if (move.code === 'buyCharm') charms.push(move.charm);
    if (move.code === 'buyHeart') hearts++;
    if (move.code !== 'round') continue;
    const played = createPlayedWord(move.round, setup.forks[playedWords.length], moves[index - 1]);
    playedWords.push(played);
    hearts = allowanceOf(move.round).left;
    coins += played.coins;
    if (played.tally.isClosed) coins -= move.round.setup.clueSale?.price ?? 0;
  }
  const wonWords = playedWords.filter((played) => played.stars > 0);
  const stars = wonWords.reduce((sum, played) => sum + played.stars, 0);
  const score = wonWords.reduce((sum, { tally }) => sum + tally.total, 0);
  const clues = playedWords.filter(({ tally }) => tally.isClosed).length;
  return { hearts, coins, charms, playedWords, words: wonWords.length, stars, score, clues };
}

/** Computes the score with which a quest ends. */
export function computeFinalScore({ words, coins, clues, score }: QuestState): FinalScore {
  const coinPoints = words === QUEST_WORDS ? Math.round((score * coins * COIN_PERCENT) / 100) : 0;
  const finalScore = Math.round((score + coinPoints) * CLUE_FACTOR ** clues);
  return { coinPoints, cluePoints: score + coinPoints - finalScore, score: finalScore };
}
