/** Measures a round's skill and luck, each from 0 to 99, and the trend of skill over many rounds. */
import type { ReviewStep } from './steps.ts';

export const MAX_METER = 99;

/** The luck of a round that went as expected. */
const EVEN_LUCK = 50;
/** A round with this many misses in a row is never called lucky. */
const UNLUCKY_RUN = 4;

/** How many rounds are averaged at each end of a trend. */
const TREND_ROUNDS = { min: 5, max: 20 };

/** The quality that a paid hint counts as. A clue earns half, because the player still has to work out the word. */
const HINT_QUALITY: Readonly<Record<string, number>> = { clue: 0.5, reveal: 0, best: 0 };

function sum(values: readonly number[], initial = 0): number {
  return values.reduce((total, value) => total + value, initial);
}

/** Returns whether a step is a hit that was made after the answer had become certain. */
function isCertainHit({ turn, before }: ReviewStep): boolean {
  return turn.result === 'hit' && before.analysis?.isCertain === true;
}

/**
 * Returns the mean quality of the moves, including hints, or `null` if none can be rated. All hits on an answer that
 * was already certain count as one move.
 */
export function measureSkill(steps: readonly ReviewStep[]): number | null {
  const ratedSteps = steps.filter(({ before, judgement }) => before.analysis && judgement?.verdict !== 'fromHint');
  const qualities = ratedSteps
    .filter((step) => !isCertainHit(step))
    .flatMap(({ turn, judgement }) => judgement?.quality ?? HINT_QUALITY[turn.move.kind] ?? []);
  if (ratedSteps.some(isCertainHit)) qualities.push(1);
  return qualities.length > 0 ? Math.round((MAX_METER * sum(qualities)) / qualities.length) : null;
}

/** Returns how often, from 0 to 99, guesses with these chances give fewer than `hits` hits. Ties count half. */
export function luckPercentile(chances: readonly number[], hits: number): number {
  // `distribution[count]` is the probability of exactly `count` hits among the guesses so far.
  let distribution = [1];
  for (const chance of chances) {
    const previous = distribution;
    distribution = Array.from(
      { length: previous.length + 1 },
      (_, count) => (previous[count] ?? 0) * (1 - chance) + (previous[count - 1] ?? 0) * chance,
    );
  }
  const halfOfTies = (distribution[hits] ?? 0) / 2;
  return Math.round(MAX_METER * sum(distribution.slice(0, hits), halfOfTies));
}

/** Returns whether `UNLUCKY_RUN` guesses in a row missed. A hint between them does not end the run. */
function hasUnluckyRun(steps: readonly ReviewStep[]): boolean {
  let run = 0;
  for (const { turn } of steps) {
    if (turn.result === 'hit') run = 0;
    if (turn.result === 'miss') run++;
    if (run === UNLUCKY_RUN) return true;
  }
  return false;
}

/**
 * Returns the luck of the letter guesses, or `null` if none depended on chance. A guess is left out if the player had
 * a clue or the best-guess hint, or if the answer was known or certain.
 *
 * A miss with a low chance hardly lowers the percentile, so two early hits could outweigh six misses. A round that was
 * lost, or had a long run of misses, therefore has at most even luck.
 */
export function measureLuck(steps: readonly ReviewStep[], isWon: boolean): number | null {
  const chances: number[] = [];
  let hits = 0;
  for (const { turn, text, before } of steps) {
    const { analysis, hasClue, knowsWord, hasBestGuess } = before;
    if (turn.move.kind !== 'letter' || !analysis) continue;
    if (hasClue || knowsWord || hasBestGuess || analysis.isCertain) continue;
    chances.push(analysis.letters.get(text) ?? 0);
    if (turn.result === 'hit') hits++;
  }
  if (chances.length === 0) return null;
  const luck = luckPercentile(chances, hits);
  return isWon && !hasUnluckyRun(steps) ? luck : Math.min(luck, EVEN_LUCK);
}

/** How a player's skill has changed. */
export interface Trend {
  /** How many rounds each mean covers. */
  readonly rounds: number;
  /** The mean skill of the latest rounds. */
  readonly latest: number;
  /** The mean skill of the earliest rounds. It is missing if there are too few rounds to compare. */
  readonly earliest?: number;
}

/** Computes the trend from each round's skill, given with the oldest first. */
export function computeSkillTrend(skills: readonly number[]): Trend {
  const mean = (values: readonly number[]): number => Math.round(sum(values) / values.length);
  const rounds = Math.min(TREND_ROUNDS.max, Math.floor(skills.length / 2));
  if (rounds < TREND_ROUNDS.min) return { rounds: skills.length, latest: mean(skills) };
  return { rounds, latest: mean(skills.slice(-rounds)), earliest: mean(skills.slice(0, rounds)) };
}
