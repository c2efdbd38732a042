/** Looks back at a finished round: what it teaches, how good each move was, and how much of the result was luck. */
import { answerOf, outcomeOf, type Round } from '../round.ts';
import { scoreOf } from '../score.ts';
import { playOut } from '../solver/self-play.ts';
import { type Lesson, lessonOf } from './lesson.ts';
import { luckOf, skillOf } from './meters.ts';
import { canJudge, isPhrase, type Knowledge, outlookOf } from './outlook.ts';
import { type Step, stepsOf, tipOf } from './steps.ts';
import { type TurningPoint, turningPointOf } from './turning-point.ts';

/** One move, or the guesses in a row that were made once the word was certain. */
export type Row = readonly [Step, ...Step[]];

export interface Review {
  readonly rows: readonly Row[];
  /** A phrase is judged word by word, and so without its topic. */
  readonly isPhrase: boolean;
  readonly usesTopic: boolean;
  /** Missing in a language that the review knows nothing of. */
  readonly coaching?: {
    readonly lesson: Lesson;
    readonly turningPoint?: TurningPoint;
    readonly skill: number | null;
    readonly luck: number | null;
    /** How it would have gone with the likeliest letter every time. */
    readonly solver: { readonly won: boolean; readonly misses: number };
  };
}

function rowsOf(steps: readonly Step[]): Row[] {
  const isFolded = (step: Step): boolean =>
    step.judgement !== undefined && step.judgement.verdict !== 'misspelt' && step.before.outlook?.isCertain === true;
  const rows: [Step, ...Step[]][] = [];
  for (const step of steps.filter(({ turn }) => turn.result !== 'resigned')) {
    const last = rows.at(-1);
    if (last && isFolded(last[0]) && isFolded(step)) last.push(step);
    else rows.push([step]);
  }
  return rows;
}

/** The review of a finished round, for a player who knew this much. */
export function reviewOf(knowledge: Knowledge, round: Round): Review {
  const answer = answerOf(round);
  const isJudged = canJudge(knowledge, answer);
  const steps = stepsOf(isJudged ? knowledge : undefined, round);
  const moves = {
    rows: rowsOf(steps),
    isPhrase: isPhrase(answer),
    usesTopic: !isPhrase(answer) && knowledge.topic.size > 0,
  };
  if (!isJudged) return moves;
  const isWon = outcomeOf(round) === 'won';
  const solved = playOut({ ...round.setup, words: [answer] }, (position) =>
    tipOf(outlookOf(knowledge, position, answer).byWords),
  );
  return {
    ...moves,
    coaching: {
      lesson: lessonOf(steps, answer, isWon),
      turningPoint: turningPointOf(steps, answer, isWon),
      skill: skillOf(steps),
      luck: luckOf(steps),
      solver: { won: outcomeOf(solved) === 'won', misses: scoreOf(solved).misses },
    },
  };
}
