/** Translates the tip and the turning point of a review. */
import type { ReviewTip } from '../engine/review/review-tip.ts';
import type { TurningPoint } from '../engine/review/turning-point.ts';
import type { Pattern } from '../engine/view.ts';
import type { Translate } from './translate-type.ts';

const MAX_WORDS_NAMED = 3;

/** Formats a board for use in a sentence. */
type QuoteBoard = (pattern: Pattern) => string;

/** Returns the review's tip. `topic` is left out if the review did not use it. */
export function describeTip(t: Translate, quoteBoard: QuoteBoard, tip: ReviewTip, answer: string, topic = ''): string {
  const board = 'pattern' in tip ? quoteBoard(tip.pattern) : '';
  switch (tip.kind) {
    case 'spelling':
      return t('review-tips-spelling', { answer, guess: tip.guess });
    case 'word':
    case 'sooner':
      return t(`review-tips-${tip.kind}${topic ? 'InTopic' : ''}`, { board, answer, topic });
    case 'better':
      return t('review-tips-likelier', { board, ...tip.better, guess: tip.guess, guessChance: tip.chance });
    case 'untried':
      return t('review-tips-worthTrying', { board, ...tip.better });
    case 'crowd':
      return t('review-tips-crowd', { board, others: tip.others });
    default:
      return t(`review-tips-${tip.kind}`);
  }
}

/** Returns a sentence about the move that changed the round most. */
export function describeTurningPoint(t: Translate, quoteBoard: QuoteBoard, point: TurningPoint): string {
  if (point.kind === 'clue') return t('review-turningPoints-clue');
  if (point.kind === 'slump')
    return t('review-turningPoints-slump', { misses: point.misses, board: quoteBoard(point.pattern) });
  const { step } = point;
  const quoted = t('format-quoted', { text: step.text });
  const move = step.judgement ? quoted : t('review-turningPoints-hint', { letter: quoted });
  if (point.kind === 'opened')
    return step.turn.result === 'miss'
      ? t('review-turningPoints-ruledOut', { move })
      : t('review-turningPoints-opened', { move, board: quoteBoard(step.after.pattern) });
  const { from, words } = point;
  return words.length <= MAX_WORDS_NAMED
    ? t('review-turningPoints-leftOnly', { move, words })
    : t('review-turningPoints-cutDown', { move, from, to: words.length });
}
