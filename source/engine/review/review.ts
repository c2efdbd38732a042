/** Reviews a finished round: a tip, a verdict on each move, and how much of the result was skill or luck. */
import { answerOf, outcomeOf, type Round } from '../round.ts';
import { scoreOf } from '../score.ts';
import { playBestGuesses } from '../solver/best-guess.ts';
import type { PlayerKnowledge } from '../solver/odds.ts';
import { canJudge, isPhrase } from './board-analysis.ts';
import { type Dodge, findDodges } from './dodges.ts';
import { measureLuck, measureSkill } from './meters.ts';
import { chooseReviewTip, type ReviewTip } from './review-tip.ts';
import { createReviewSteps, type ReviewStep } from './steps.ts';
import { findTurningPoint, type TurningPoint } from './turning-point.ts';

/** One row of the table of moves: a single move, or consecutive guesses made after the answer had become certain. */
export type ReviewRow = readonly [ReviewStep, ...ReviewStep[]];

/** The data for the review screen. */
export interface Review {
  readonly rows: readonly ReviewRow[];
  /** Whether the answer has several words. A phrase is judged word by word. */
  readonly isPhrase: boolean;
  /** Whether the topic was taken into account. */
  readonly usesTopic: boolean;
  /** Empty unless the host was evil. */
  readonly dodges: readonly Dodge[];
  /** Missing if the round cannot be judged: see `canJudge`. */
  readonly coaching?: {
    readonly tip: ReviewTip;
    readonly turningPoint?: TurningPoint;
    readonly skill: number | null;
    readonly luck: number | null;
    /** The result of taking the best guess at every turn. */
    readonly solver: { readonly won: boolean; readonly misses: number };
  };
}

function canShareRow({ judgement, before }: ReviewStep): boolean {
  return judgement !== undefined && judgement.verdict !== 'misspelt' && before.analysis?.isCertain === true;
}

/** Groups the steps into rows. A resignation gets no row. */
function groupIntoRows(steps: readonly ReviewStep[]): ReviewRow[] {
  const rows: [ReviewStep, ...ReviewStep[]][] = [];
  for (const step of steps.filter(({ turn }) => turn.result !== 'resigned')) {
    const lastRow = rows.at(-1);
    if (lastRow && canShareRow(lastRow[0]) && canShareRow(step)) lastRow.push(step);
    else rows.push([step]);
  }
  return rows;
}

/** Reviews a finished round, for a player with the given knowledge. `lettersPay` is set if naming the word scores less. */
export function reviewRound(knowledge: PlayerKnowledge, round: Round, lettersPay = false): Review {
  const answer = answerOf(round);
  const isJudged = canJudge(knowledge, answer);
  const steps = createReviewSteps(isJudged ? knowledge : undefined, round);
  const review = {
    rows: groupIntoRows(steps),
    isPhrase: isPhrase(answer),
    usesTopic: knowledge.topic !== undefined,
    dodges: findDodges(steps),
  };
  if (!isJudged) return review;
  const isWon = outcomeOf(round) === 'won';
  const solverRound = playBestGuesses(knowledge, round.setup);
  return {
    ...review,
    coaching: {
      tip: chooseReviewTip(steps, answer, isWon, lettersPay),
      turningPoint: findTurningPoint(steps, answer, isWon),
      skill: measureSkill(steps),
      luck: measureLuck(steps, isWon),
      solver: { won: outcomeOf(solverRound) === 'won', misses: scoreOf(solverRound).misses },
    },
  };
}
