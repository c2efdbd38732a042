/** Translates the tip and the turning point of a review. */
import type { ReviewTip } from '../engine/review/review-tip.ts';
import type { TurningPoint } from '../engine/review/turning-point.ts';
import { compactPattern } from '../engine/view.ts';
import type { Translate } from './translate-type.ts';

/** A letter with at least this chance is said to hit almost every time. */
const ALMOST_SURE = 0.95;
const MAX_WORDS_NAMED = 3;

/** Returns the review's tip. `topic` is left out if the review did not use it. */
export function describeTip(t: Translate, tip: ReviewTip, answer: string, topic = ''): string {
  const board = 'pattern' in tip ? compactPattern(tip.pattern) : '';
  switch (tip.kind) {
    case 'spelling':
      return t('review-tips-spelling', { answer, guess: tip.guess });
    case 'word':
    case 'sooner':
      return t(`review-tips-${tip.kind}${topic ? 'InTopic' : ''}`, { board, answer, topic });
    case 'letter': {
      const { letter, chance } = tip.better;
      const often =
        chance >= ALMOST_SURE
          ? t('review-tips-almostAlways')
          : t('review-tips-inTen', { times: Math.max(1, Math.round(10 * chance)) });
      return tip.guess
        ? t('review-tips-better', { board, letter, guess: tip.guess, often })
        : t('review-tips-untried', { board, letter, often });
    }
    case 'crowd':
      return t('review-tips-crowd', { board, others: tip.others });
    default:
      return t(`review-tips-${tip.kind}`);
  }
}

/** Returns a sentence about the move that changed the round most. */
export function describeTurningPoint(t: Translate, point: TurningPoint): string {
  if (point.kind === 'clue') return t('review-turningPoints-clue');
  if (point.kind === 'slump')
    return t('review-turningPoints-slump', { misses: point.misses, board: compactPattern(point.pattern) });
  const { step } = point;
  const move = step.judgement ? step.text : t('review-turningPoints-hint', { letter: step.text });
  if (point.kind === 'opened')
    return step.turn.result === 'miss'
      ? t('review-turningPoints-ruledOut', { move })
      : t('review-turningPoints-opened', { move, board: compactPattern(step.after.pattern) });
  const { from, words } = point;
  return words.length <= MAX_WORDS_NAMED
    ? t('review-turningPoints-leftOnly', { move, words })
    : t('review-turningPoints-cutDown', { move, from, to: words.length });
}
