/** Looks back at a finished round: what it teaches, how good each move was, and how much of the result was luck. */
import { answerOf, outcomeOf, type Round } from '../round.ts';
import { scoreOf } from '../score.ts';
import { playToEnd } from '../solver/self-play.ts';
import { analyseBoard, canJudge, isPhrase, type PlayerKnowledge } from './board-analysis.ts';
import { measureLuck, measureSkill } from './meters.ts';
import { chooseReviewTip, type ReviewTip } from './review-tip.ts';
import { createReviewSteps, findLikeliestLetter, type ReviewStep } from './steps.ts';
import { findTurningPoint, type TurningPoint } from './turning-point.ts';

/** One move, or the guesses in a row that were made once the word was certain. */
export type ReviewRow = readonly [ReviewStep, ...ReviewStep[]];

export interface Review {
  readonly rows: readonly ReviewRow[];
  /** A phrase is judged word by word, and so without its topic. */
  readonly isPhrase: boolean;
  readonly usesTopic: boolean;
  /** Missing in a language that the review knows nothing of. */
  readonly coaching?: {
    readonly tip: ReviewTip;
    readonly turningPoint?: TurningPoint;
    readonly skill: number | null;
    readonly luck: number | null;
    /** How it would have gone with the likeliest letter every time. */
    readonly solver: { readonly won: boolean; readonly misses: number };
  };
}

function rowsOf(steps: readonly ReviewStep[]): ReviewRow[] {
  const isFolded = (step: ReviewStep): boolean =>
    step.judgement !== undefined && step.judgement.verdict !== 'misspelt' && step.before.analysis?.isCertain === true;
  const rows: [ReviewStep, ...ReviewStep[]][] = [];
  for (const step of steps.filter(({ turn }) => turn.result !== 'resigned')) {
    const last = rows.at(-1);
    if (last && isFolded(last[0]) && isFolded(step)) last.push(step);
    else rows.push([step]);
  }
  return rows;
}

/** The review of a finished round, for a player who knew this much. */
export function reviewRound(knowledge: PlayerKnowledge, round: Round): Review {
  const answer = answerOf(round);
  const isJudged = canJudge(knowledge, answer);
  const steps = createReviewSteps(isJudged ? knowledge : undefined, round);
  const moves = {
    rows: rowsOf(steps),
    isPhrase: isPhrase(answer),
    usesTopic: !isPhrase(answer) && knowledge.topic.size > 0,
  };
  if (!isJudged) return moves;
  const isWon = outcomeOf(round) === 'won';
  const solved = playToEnd({ ...round.setup, words: [answer] }, (position) =>
    findLikeliestLetter(analyseBoard(knowledge, position, answer).byWords),
  );
  return {
    ...moves,
    coaching: {
      tip: chooseReviewTip(steps, answer, isWon),
      turningPoint: findTurningPoint(steps, answer, isWon),
      skill: measureSkill(steps),
      luck: measureLuck(steps),
      solver: { won: outcomeOf(solved) === 'won', misses: scoreOf(solved).misses },
    },
  };
}
