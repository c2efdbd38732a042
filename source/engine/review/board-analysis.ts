/** Sets the odds on a board beside the answer, which only the review knows. */
import type { Round } from '../round.ts';
import { GAP } from '../solver/letter-model.ts';
import { estimateOdds, type Odds, type PlayerKnowledge } from '../solver/odds.ts';
import { splitIntoWords } from '../solver/word-splitting.ts';

/** The only known word that fits counts as certain once it has this chance, with the unknown words taking the rest. */
const CERTAIN_CHANCE = 0.75;

/** The odds on one board, and where the answer stood in them. */
export interface BoardAnalysis extends Odds {
  /** Whether the answer is among `words`. */
  readonly isAnswerKnown: boolean;
  /** The chance that naming the answer had. */
  readonly answerChance: number;
  /** Whether the answer is the only known word that fits, and much likelier than any unknown word. */
  readonly isCertain: boolean;
  /** Whether more words fit than `words` has, or are likely to. */
  readonly hasMore: boolean;
}

/** Returns whether an answer has several words, which are then analysed separately. */
export function isPhrase(answer: string): boolean {
  return splitIntoWords(answer).length > 1;
}

/** Returns whether a round with this answer can be judged: more than half of its letters occur in the vocabulary. */
export function canJudge({ vocabulary }: PlayerKnowledge, answer: string): boolean {
  const codes = vocabulary.encode(answer).replaceAll(GAP, '').split('');
  return codes.filter((code) => vocabulary.letterModel.knows(code)).length > codes.length / 2;
}

/** Analyses the current board of a round that ended with `answer`. */
export function analyseBoard(knowledge: PlayerKnowledge, round: Round, answer: string): BoardAnalysis {
  const odds = estimateOdds(knowledge, round);
  const isAnswerKnown = odds.isKnown(answer);
  const answerChance = odds.wordChance(answer);
  const isCertain = isAnswerKnown && odds.hasOneFit && answerChance >= CERTAIN_CHANCE;
  const hasMore = !isCertain && (odds.isIncomplete || !isAnswerKnown);
  return { ...odds, isAnswerKnown, answerChance, isCertain, hasMore };
}
