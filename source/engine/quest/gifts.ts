/** Adds a quest's gifts to a round after each move: the rewards of the player's charms, and the clue when it is due. */
import { lettersOf } from '../letters.ts';
import {
  answerOf,
  type Gift,
  isClueShown,
  outcomeOf,
  type Round,
  type Turn,
  triedLetters,
  withGift,
} from '../round.ts';
import { scoreOf } from '../score.ts';
import { starsOf } from '../stars.ts';
import { CHARMS, type CharmName, type GuessKind, type Reward, type Trigger } from './charms.ts';
import { type LetterKinds, QUEST_RULES, type QuestSetup } from './plan.ts';

export const COINS_PER_STAR = 2;

function isGuessOfKind({ move, letters }: Turn, kind: GuessKind, letterKinds: LetterKinds): boolean {
  if (kind === 'word') return move.kind === 'word';
  return move.kind === 'letter' && letterKinds[kind].includes(letters[0]?.letter ?? '');
}

/** Returns the length of the current and of the longest streak of turns with a given result. */
function countStreaks(turns: readonly Turn[], result: Turn['result']): { current: number; longest: number } {
  let current = 0;
  let longest = 0;
  for (const turn of turns) {
    current = turn.result === result ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}

/**
 * Returns whether the round's latest move, or its start if there is no move yet, meets all of a trigger's conditions.
 */
function isTriggered(trigger: Trigger, round: Round, letterKinds: LetterKinds): boolean {
  const { on: event, guess, run: minStreak = 0, places: minCells = 0, before, isFirst } = trigger;
  const { turns } = round;
  const lastTurn = turns.at(-1);
  if (!lastTurn) return event === 'start';
  if (event === 'start') return false;
  if (event === 'win') return outcomeOf(round) === 'won' && countStreaks(turns, 'hit').longest >= minStreak;
  if (lastTurn.result !== event) return false;
  if (guess && !isGuessOfKind(lastTurn, guess, letterKinds)) return false;
  if (before && turns.some((turn) => isGuessOfKind(turn, before, letterKinds))) return false;
  if (isFirst && turns.length > 1) return false;
  const cellsFilled = lastTurn.letters.reduce((sum, { found }) => sum + found, 0);
  return countStreaks(turns, event).current >= minStreak && cellsFilled >= minCells;
}

/** Returns the letters that a reward reveals or crosses out. It never reveals the only letter that is still hidden. */
function chooseRewardLetters({ shows, strikes }: Reward, round: Round, letterKinds: LetterKinds): string[] {
  const hidden = round.hidden.map(({ letter }) => letter);
  if (shows) {
    if (hidden.length <= 1) return [];
    const hiddenCells = lettersOf(answerOf(round), round.setup).filter((letter) => letter && hidden.includes(letter));
    return [hiddenCells.at(shows === 'first' ? 0 : -1) ?? ''];
  }
  if (!strikes || hidden.length === 0) return [];
  const [count, kind] = strikes;
  const tried = triedLetters(round);
  return letterKinds[kind].filter((letter) => !hidden.includes(letter) && !tried.includes(letter)).slice(0, count);
}

/** Returns a charm's gift for the latest move, or `undefined` if it is used up, not triggered or has no effect. */
function createCharmGift(charm: CharmName, round: Round, letterKinds: LetterKinds): Omit<Gift, 'after'> | undefined {
  const { when: trigger, gives: reward, times: maxUses = 1 } = CHARMS[charm];
  const uses = round.gifts.filter((gift) => gift.charm === charm).length;
  if (uses >= maxUses || !isTriggered(trigger, round, letterKinds)) return undefined;
  const letters = chooseRewardLetters(reward, round, letterKinds);
  const lives = reward.hearts;
  const coins = reward.doublesCoins ? COINS_PER_STAR * starsOf(round) : reward.coins;
  return lives || coins || letters.length > 0 ? { charm, lives, coins, letters } : undefined;
}

/** Returns the clue if it should appear now: after enough misses or, for the evil host, once one word is left. */
function findDueClue(round: Round, { difficulty, host: hostWords }: QuestSetup): string | null {
  if (isClueShown(round) || outcomeOf(round) !== 'playing') return null;
  if (round.setup.rules !== 'evil') {
    return scoreOf(round).misses >= QUEST_RULES[difficulty].clueAfter ? round.setup.clue : null;
  }
  if (round.candidates.length !== 1) return null;
  return hostWords.find(({ word }) => word === answerOf(round))?.clue ?? null;
}

/** Returns the round with the gifts for its latest move, or for its start if there is no move yet. */
export function applyQuestGifts(round: Round, setup: QuestSetup, charms: readonly CharmName[]): Round {
  let updated = round;
  for (const charm of charms) {
    const gift = createCharmGift(charm, updated, setup.letters);
    if (gift) updated = withGift(updated, gift);
  }
  const clue = findDueClue(updated, setup);
  return clue ? withGift(updated, { clue }) : updated;
}
