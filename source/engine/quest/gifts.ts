/** What a quest gives in a round, after each move: whatever its charms do, and in time the clue. */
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

function isOfKind({ move, letters }: Turn, kind: GuessKind, kinds: LetterKinds): boolean {
  if (kind === 'word') return move.kind === 'word';
  return move.kind === 'letter' && kinds[kind].includes(letters[0]?.letter ?? '');
}

/** For each turn, how many in a row up to it had a result. */
function runsOf(turns: readonly Turn[], result: Turn['result']): number[] {
  let run = 0;
  return turns.map((turn) => (run = turn.result === result ? run + 1 : 0));
}

function isTriggered(when: Trigger, round: Round, kinds: LetterKinds): boolean {
  const { on, guess, run = 0, places = 0, before, isFirst } = when;
  const { turns } = round;
  const turn = round.turns.at(-1);
  if (on === 'start' || !turn) return on === 'start' && !turn;
  if (on === 'win') return outcomeOf(round) === 'won' && Math.max(...runsOf(turns, 'hit')) >= run;
  return (
    turn.result === on &&
    (!guess || isOfKind(turn, guess, kinds)) &&
    (runsOf(turns, on).at(-1) ?? 0) >= run &&
    turn.letters.reduce((sum, { found }) => sum + found, 0) >= places &&
    !(before && turns.some((each) => isOfKind(each, before, kinds))) &&
    !(isFirst && turns.length > 1)
  );
}

function lettersGiven({ shows, strikes }: Reward, round: Round, kinds: LetterKinds): string[] {
  const hidden = round.hidden.map(({ letter }) => letter);
  const tried = triedLetters(round);
  if (shows) {
    const inOrder = lettersOf(answerOf(round), round.setup).filter((letter) => letter && hidden.includes(letter));
    return hidden.length > 1 ? [inOrder.at(shows === 'first' ? 0 : -1) ?? ''] : [];
  }
  if (!strikes || hidden.length === 0) return [];
  const [count, kind] = strikes;
  return kinds[kind].filter((letter) => !hidden.includes(letter) && !tried.includes(letter)).slice(0, count);
}

/** What a charm gives now, if anything. */
function giftOf(charm: CharmName, round: Round, kinds: LetterKinds): Omit<Gift, 'after'> | undefined {
  const { when, gives, times = 1 } = CHARMS[charm];
  if (round.gifts.filter((gift) => gift.charm === charm).length >= times) return undefined;
  if (!isTriggered(when, round, kinds)) return undefined;
  const letters = lettersGiven(gives, round, kinds);
  const lives = gives.hearts;
  const coins = gives.doublesCoins ? COINS_PER_STAR * starsOf(round) : gives.coins;
  return lives || coins || letters.length > 0 ? { charm, lives, coins, letters } : undefined;
}

/** A word's clue comes after some misses, and the host's once it has only one word left. */
function clueDue(round: Round, { difficulty, host }: QuestSetup): string | null | undefined {
  if (isClueShown(round) || outcomeOf(round) !== 'playing') return null;
  if (round.setup.rules !== 'evil')
    return scoreOf(round).misses >= QUEST_RULES[difficulty].clueAfter ? round.setup.clue : null;
  return round.candidates.length === 1 ? host.find(({ word }) => word === answerOf(round))?.clue : null;
}

/** A round with the gifts for its latest move, or for its start. */
export function applyQuestGifts(round: Round, setup: QuestSetup, charms: readonly CharmName[]): Round {
  const charmed = charms.reduce((soFar, charm) => {
    const gift = giftOf(charm, soFar, setup.letters);
    return gift ? withGift(soFar, gift) : soFar;
  }, round);
  const clue = clueDue(charmed, setup);
  return clue ? withGift(charmed, { clue }) : charmed;
}
