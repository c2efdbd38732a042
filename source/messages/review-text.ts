/** Picks the sentences of a review. */
import type { ReviewTip } from '../engine/review/review-tip.ts';
import type { TurningPoint } from '../engine/review/turning-point.ts';
import { compactPattern } from '../engine/view.ts';
import type { Messages } from './messages.ts';

/** From this chance on, a letter hits almost every time. */
const ALMOST_SURE = 0.95;
const MAX_WORDS_NAMED = 3;

/** What a round teaches. `topic` is missing where it had no part in the judging. */
export function describeLesson(
  { review: { lessons } }: Messages,
  lesson: ReviewTip,
  answer: string,
  topic = '',
): string {
  const board = 'pattern' in lesson ? compactPattern(lesson.pattern) : '';
  switch (lesson.kind) {
    case 'spelling':
      return lessons.spelling(answer, lesson.guess);
    case 'word':
    case 'sooner':
      return lessons[lesson.kind](board, answer, topic);
    case 'letter': {
      const { letter, chance } = lesson.tip;
      const often = chance >= ALMOST_SURE ? lessons.almostAlways : lessons.inTen(Math.max(1, Math.round(10 * chance)));
      return lesson.guess ? lessons.better(board, letter, lesson.guess, often) : lessons.untried(board, letter, often);
    }
    case 'crowd':
      return lessons.crowd(board, lesson.others);
    default:
      return lessons[lesson.kind];
  }
}

/** The point at which a round turned. */
export function describeTurningPoint({ review: { turningPoints: text } }: Messages, point: TurningPoint): string {
  if (point.kind === 'clue') return text.clue;
  if (point.kind === 'slump') return text.slump(point.misses, compactPattern(point.pattern));
  const { step } = point;
  const move = step.judgement ? step.text : text.hint(step.text);
  if (point.kind === 'opened')
    return step.turn.result === 'miss' ? text.ruledOut(move) : text.opened(move, compactPattern(step.after.pattern));
  const { from, words } = point;
  return words.length <= MAX_WORDS_NAMED ? text.leftOnly(move, words) : text.cutDown(move, from, words.length);
}
