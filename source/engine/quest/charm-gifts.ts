/** Works out what a charm gives for a round's latest move. */
import { lettersOf } from '../letters.ts';
import { latestGifts, type NewGift, type Round, triedLetters } from '../round.ts';
import { CHARMS, type CharmName, type Reward, type Trigger } from './charms.ts';
import { isGuessOf, type LetterKinds } from './letter-kinds.ts';
import { countFilledCells, tallyOf } from './tally.ts';

/** Returns the event of the latest move. A right guess after the clue was bought is none. */
export function findEvent(round: Round): Exclude<Trigger['on'], 'charm'> | undefined {
  const turn = round.turns.at(-1);
  if (!turn) return 'start';
  if (turn.result === 'miss') return 'miss';
  if (turn.result !== 'hit' || tallyOf(round).isClosed) return undefined;
  return turn.move.kind === 'word' ? 'named' : 'hit';
}

/** Returns whether the latest move, or the start if there is no move yet, meets all of a trigger's conditions. */
function isTriggered(trigger: Trigger, round: Round, letterKinds: LetterKinds): boolean {
  const { on: event, letter, combo = 0, misses = 0, places = 0, before, isFirst } = trigger;
  const guesses = round.turns.filter(({ result }) => result !== 'hint');
  const guess = guesses.at(-1);
  if (event !== findEvent(round)) return false;
  if (!guess) return true;
  if (letter && !isGuessOf(guess, letterKinds[letter])) return false;
  if (before && guesses.some((turn) => isGuessOf(turn, letterKinds[before]))) return false;
  if (isFirst && guesses.length > 1) return false;
  const missesInARow = guesses.length - 1 - guesses.findLastIndex(({ result }) => result !== 'miss');
  return missesInARow >= misses && countFilledCells(guess) >= places && tallyOf(round).combo >= combo;
}

/** Returns how many times a trigger is met by the latest move. */
function countTriggers(trigger: Trigger, round: Round, letterKinds: LetterKinds): number {
  if (trigger.on === 'charm')
    return findEvent(round) === 'miss' ? 0 : latestGifts(round).filter(({ charm }) => charm).length;
  if (!isTriggered(trigger, round, letterKinds)) return 0;
  const turn = round.turns.at(-1);
  return turn && trigger.isPerCell ? countFilledCells(turn) : 1;
}

/** Returns the letter that a reward reveals. It never reveals the only letter that is still hidden. */
function chooseShownLetters({ shows }: Reward, { hidden }: Round): string[] {
  return shows && hidden.length > 1 ? hidden.slice(0, 1).map(({ letter }) => letter) : [];
}

/** Returns the letters that a reward crosses out. They are in none of an evil host's words, so it keeps them all. */
function chooseCrossedLetters({ strikes }: Reward, round: Round, letterKinds: LetterKinds): string[] {
  if (!strikes || round.hidden.length === 0) return [];
  const [count, kind] = strikes;
  const possible = round.candidates.flatMap((word) => lettersOf(word, round.setup));
  const tried = triedLetters(round);
  return letterKinds[kind].filter((letter) => !possible.includes(letter) && !tried.includes(letter)).slice(0, count);
}

/** Returns the hearts that the latest miss has cost, after any refund so far. */
function countUnrefundedHearts(round: Round): number {
  return latestGifts(round).reduce((cost, { penalty = 0, lives = 0 }) => cost + penalty - lives, 1);
}

/** Returns the combo as it stood before the latest move. */
function findPreviousCombo({ turns, gifts }: Round): number {
  return tallyOf({ turns: turns.slice(0, -1), gifts }).combo;
}

/** Returns a charm's gift for the latest move, or `undefined` if it is used up, not triggered or has no effect. */
export function createCharmGift(charm: CharmName, round: Round, letterKinds: LetterKinds): NewGift | undefined {
  const { when: trigger, gives: reward, times: maxUses = 1 } = CHARMS[charm];
  const uses = round.gifts.filter((gift) => gift.charm === charm).length;
  const count = uses < maxUses ? countTriggers(trigger, round, letterKinds) : 0;
  if (count === 0) return undefined;
  const letters = [...chooseShownLetters(reward, round), ...chooseCrossedLetters(reward, round, letterKinds)];
  const effects = {
    letters: letters.length > 0 ? letters : undefined,
    lives: reward.refunds ? countUnrefundedHearts(round) : undefined,
    coins: reward.coins,
    combo: reward.keepsCombo ? findPreviousCombo(round) : reward.combo,
    multiplier: reward.multiplier && reward.multiplier * count,
    factor: reward.factor,
  };
  return Object.values(effects).some(Boolean) ? { charm, ...effects } : undefined;
}
