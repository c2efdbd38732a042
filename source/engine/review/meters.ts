/** Skill and luck, each from 0 to 99, or `null` where there was nothing to measure; and skill's trend. */
import type { ReviewStep } from './steps.ts';

export const MAX_METER = 99;

/** How many rounds stand at each end of a trend. */
const TREND = { least: 5, most: 20 };

/** What a paid hint earns beside a guess's quality. A clue must still be worked out; the others do the work. */
const HINT_CREDITS: Readonly<Record<string, number>> = { clue: 0.5, reveal: 0, best: 0 };

/** Whether a step only spells out a word that was certain. */
function isSpellingOut({ turn, before }: ReviewStep): boolean {
  return turn.result === 'hit' && before.analysis?.isCertain === true;
}

/** The mean quality of the moves. Hints count too, and the hits on a word that was certain count as one. */
export function measureSkill(steps: readonly ReviewStep[]): number | null {
  const own = steps.filter(({ before, judgement }) => before.analysis && judgement?.verdict !== 'fromHint');
  const credits = own
    .filter((step) => !isSpellingOut(step))
    .flatMap(({ turn, judgement }) => judgement?.quality ?? HINT_CREDITS[turn.move.kind] ?? [])
    .concat(own.some(isSpellingOut) ? 1 : []);
  return credits.length > 0 ? Math.round((MAX_METER * credits.reduce((a, b) => a + b)) / credits.length) : null;
}

/** How often guesses with these chances would bring fewer hits than `hits`, with ties counting half. */
export function luckPercentile(chances: readonly number[], hits: number): number {
  let odds = [1];
  for (const chance of chances) {
    odds = [...odds, 0].map((same, count) => same * (1 - chance) + (odds[count - 1] ?? 0) * chance);
  }
  return Math.round(MAX_METER * odds.slice(0, hits).reduce((a, b) => a + b, (odds[hits] ?? 0) / 2));
}

/**
 * The luck of the letters that were left to chance. Knowing is not luck, so none counts once there was help or the word
 * was certain. A guess's own chance is the kindest of three and would make everyone unlucky, so this takes the truest.
 */
export function measureLuck(steps: readonly ReviewStep[]): number | null {
  const gambles = steps.flatMap(
    ({ turn, text, before: { analysis: outlook, hasClue, knowsWord: hasWord, hasBestGuess: isAdvised } }) =>
      turn.move.kind === 'letter' && outlook && !(hasClue || hasWord || isAdvised || outlook.isCertain)
        ? { chance: outlook.byContext.letters.get(text) ?? 0, isHit: turn.result === 'hit' }
        : [],
  );
  const chances = gambles.map(({ chance }) => chance);
  const hits = gambles.filter(({ isHit }) => isHit).length;
  return gambles.length > 0 ? luckPercentile(chances, hits) : null;
}

/** The mean skill of the latest rounds and, once there are enough, of as many at the start. */
export interface Trend {
  readonly rounds: number;
  readonly latest: number;
  readonly earliest?: number;
}

/** The trend of some rounds' skills, the oldest first. */
export function computeSkillTrend(skills: readonly number[]): Trend {
  const mean = (some: readonly number[]): number => Math.round(some.reduce((a, b) => a + b, 0) / some.length);
  const rounds = Math.min(TREND.most, Math.floor(skills.length / 2));
  if (rounds < TREND.least) return { rounds: skills.length, latest: mean(skills) };
  return { rounds, latest: mean(skills.slice(-rounds)), earliest: mean(skills.slice(0, rounds)) };
}
