/** Looks back at a finished round: how good each guess was, and how much of the result was luck. */
import { lettersOf } from '../letters.ts';
import { answerOf, outcomeOf, type Round, replay, type Turn } from '../round.ts';
import { RULES } from '../rules.ts';
import { scoreOf } from '../score.ts';
import { viewOf } from '../view.ts';
import { type Advice, advise, positionOf } from './advice.ts';
import { playOut } from './self-play.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface ReviewedGuess {
  /** The letter or the whole word. */
  readonly guess: string;
  readonly hit: boolean;
  /** How many known words fitted before and after the guess. */
  readonly before: number;
  readonly after: number;
  readonly chance: number;
  readonly best: string;
  /** The guess's chance as a share of the best letter's, at most 1. */
  readonly quality: number;
  /** Under evil rules, a word that the guess would have hit and that the host let go. */
  readonly dodged: string | null;
}

export interface Review {
  readonly guesses: readonly ReviewedGuess[];
  /** From 0 to 99; `null` when there was no guess to judge. */
  readonly skill: number | null;
  readonly luck: number | null;
  readonly solverMisses: number;
  readonly solverWon: boolean;
}

/** The mean quality of the guesses, from 0 to 99. */
function skillOf(guesses: readonly Pick<ReviewedGuess, 'quality'>[]): number {
  return Math.round((99 * guesses.reduce((sum, { quality }) => sum + quality, 0)) / guesses.length);
}

/** How often guesses with these chances would bring fewer hits, ties counting half, from 0 to 99. */
export function luckOf(guesses: readonly Pick<ReviewedGuess, 'chance' | 'hit'>[]): number {
  let odds = [1];
  for (const { chance } of guesses) {
    odds = [...odds, 0].map((same, hits) => same * (1 - chance) + (odds[hits - 1] ?? 0) * chance);
  }
  const hits = guesses.filter(({ hit }) => hit).length;
  return Math.round(99 * odds.slice(0, hits).reduce((a, b) => a + b, (odds[hits] ?? 0) / 2));
}

function judge(vocabulary: Vocabulary, turn: Turn, guess: string, before: Advice): Omit<ReviewedGuess, 'after'> {
  const hit = turn.result === 'hit';
  const wouldHit = (word: string): boolean =>
    turn.move.kind === 'letter'
      ? lettersOf(word, vocabulary.spelling).includes(guess)
      : vocabulary.encode(word) === vocabulary.encode(guess);
  const example = before.fits.find(wouldHit) ?? null;
  // A right whole word that the solver did not know counts as one more word that fitted.
  const wordChance = example === null ? Number(hit) / (before.fits.length + 1) : 1 / before.fits.length;
  const chance = turn.move.kind === 'letter' ? (before.chances.get(guess) ?? 0) : wordChance;
  const best = before.letter ?? '';
  const quality = turn.move.kind === 'word' && hit ? 1 : Math.min(1, chance / (before.chances.get(best) || 1));
  return { guess, hit, before: before.fits.length, chance, best, quality, dodged: hit ? null : example };
}

/** Reviews every guess of a round. Hints and giving up are not judged. */
export function reviewOf(vocabulary: Vocabulary, round: Round): Review {
  const honest = { ...round.setup, words: [answerOf(round)] };
  const moves = round.turns.map(({ move }) => move);
  const advice = Array.from({ length: moves.length + 1 }, (_, made) =>
    advise(vocabulary, positionOf(viewOf(replay(honest, moves.slice(0, made), round.gifts)))),
  );
  const guesses = round.turns.flatMap((turn, at) => {
    const [before, after] = [advice[at], advice[at + 1]];
    if (!('text' in turn.move) || !before || !after) return [];
    const guess = turn.move.kind === 'letter' ? (turn.letters[0]?.letter ?? '') : turn.move.text;
    const judged = judge(vocabulary, turn, guess, before);
    return { ...judged, after: after.fits.length, dodged: RULES[honest.rules].dodges ? judged.dodged : null };
  });
  const solved = playOut(vocabulary, honest);
  return {
    guesses,
    skill: guesses.length > 0 ? skillOf(guesses) : null,
    luck: guesses.length > 0 ? luckOf(guesses) : null,
    solverMisses: scoreOf(solved).misses,
    solverWon: outcomeOf(solved) === 'won',
  };
}
