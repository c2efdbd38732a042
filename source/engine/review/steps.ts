/** A finished round move by move, with each guess judged by what the player could know. */
import { lettersOf, spelledOut } from '../letters.ts';
import {
  answerOf,
  clueOf,
  isAdvised,
  isClueShown,
  latestGifts,
  movesOf,
  type Round,
  replay,
  type Setup,
  type Turn,
} from '../round.ts';
import { MAX_CHANCE } from '../solver/advice.ts';
import { positionFromView } from '../solver/candidates.ts';
import { type Pattern, viewOf } from '../view.ts';
import { analyseBoard, type BoardAnalysis, type Odds, type PlayerKnowledge } from './board-analysis.ts';

/** From the best to the worst: the least quality of each grade, and its verdicts on a hit and on a miss. */
const GRADES = [
  { from: 0.9, hit: 'great', miss: 'unlucky' },
  { from: 0.7, hit: 'good', miss: 'goodTry' },
  { from: 0.4, hit: 'fair', miss: 'worthATry' },
  { from: 0, hit: 'lucky', miss: 'longShot' },
] as const;

/** Below this quality a miss is told of a better letter, if its chance was below this share of that letter's. */
const SENSIBLE = 0.7;
/** A misspelling has one wrong letter, and one more for each so many letters of the word. */
const LETTERS_TO_A_SLIP = 8;

export type Verdict =
  (typeof GRADES)[number]['hit' | 'miss'] | 'named' | 'misspelt' | 'known' | 'fromClue' | 'fromHint';

/** A letter, and its chance of a hit. */
export interface LetterChance {
  readonly letter: string;
  readonly chance: number;
}

export interface Judgement {
  readonly verdict: Verdict;
  readonly chance: number;
  /** The chance as a share of the likeliest letter's, at most 1. */
  readonly quality: number;
  /** For a poor miss: the board's tip, if that was far likelier. */
  readonly better?: LetterChance;
}

/** The round between two moves. */
export interface RoundSnapshot {
  readonly pattern: Pattern;
  /** Whether the clue shows, and whether the best-guess hint does. */
  readonly hasClue: boolean;
  readonly hasBestGuess: boolean;
  /** Whether the player has shown, by misspelling the word, that they know it. */
  readonly knowsWord?: boolean;
  /** Whether a clue could be bought. */
  readonly offersClue: boolean;
  /** Missing in a language that the review knows nothing of. */
  readonly analysis?: BoardAnalysis;
  /** The likeliest of the letters that would hit. A tip that would have missed too reads as a wrong one. */
  readonly bestHit?: LetterChance;
}

export interface ReviewStep {
  readonly turn: Turn;
  /** The letter or word that was guessed, or the letter that was revealed. */
  readonly text: string;
  readonly before: RoundSnapshot;
  /** Before any gift that followed. */
  readonly after: RoundSnapshot;
  /** Only a guess has one. */
  readonly judgement?: Judgement;
}

/** The likeliest letter by one way of thinking, of all or of some. */
export function findLikeliestLetter({ letters }: Odds, among?: readonly (string | null)[]): LetterChance {
  const [letter = '', chance = 0] = [...letters].find(([each]) => !among || among.includes(each)) ?? [];
  return { letter, chance: Math.min(chance, MAX_CHANCE) };
}

/** Whether a wrong whole word is the answer, spelt badly: nearly the same, and no word of its own. */
function isMisspelt(guess: string, { words }: BoardAnalysis, { words: [answer = ''], ...spelling }: Setup): boolean {
  const typed = Array.from(spelledOut(guess, spelling));
  const right = Array.from(spelledOut(answer, spelling));
  const slips = right.filter((letter, at) => letter !== typed[at]).length;
  const isWord = words.some((word) => spelledOut(word, spelling) === typed.join(''));
  return !isWord && slips <= 1 + right.length / LETTERS_TO_A_SLIP && slips < right.length / 2;
}

/** A guess is judged by the way of thinking that it suits best, so no sensible one is faulted for what it overlooked. */
function judge({ move, result }: Turn, text: string, before: RoundSnapshot, setup: Setup): Judgement | undefined {
  const { analysis: outlook } = before;
  if (!outlook || !('text' in move)) return undefined;
  const isHit = result === 'hit';
  const { chance, quality } = [outlook.byContext, outlook.byWords, outlook.bySpelling]
    .map((odds) => {
      const own = Math.min(MAX_CHANCE, move.kind === 'word' ? odds.wordChance(text) : (odds.letters.get(text) ?? 0));
      return { chance: own, quality: Math.min(1, own / findLikeliestLetter(odds).chance) };
    })
    .reduce((kindest, each) => (each.quality > kindest.quality ? each : kindest));
  if (move.kind === 'letter' && before.hasBestGuess) return { verdict: 'fromHint', chance, quality };
  if (isHit && before.hasClue) return { verdict: 'fromClue', chance, quality: 1 };
  if (isHit && move.kind === 'word') return { verdict: 'named', chance, quality: 1 };
  if (isHit && before.knowsWord) return { verdict: 'known', chance, quality: 1 };
  if (move.kind === 'word' && isMisspelt(text, outlook, setup)) return { verdict: 'misspelt', chance, quality: 1 };
  const grade = GRADES.find(({ from }) => quality >= from) ?? GRADES[3];
  const isPoor = !isHit && quality < SENSIBLE && chance < SENSIBLE * (before.bestHit?.chance ?? 0);
  return { verdict: isHit ? grade.hit : grade.miss, chance, quality, better: isPoor ? before.bestHit : undefined };
}

/** Every move of a round. An evil host's round is taken as if its last word had been the answer all along. */
export function createReviewSteps(knowledge: PlayerKnowledge | undefined, round: Round): ReviewStep[] {
  const answer = answerOf(round);
  const moves = movesOf(round);
  const honest = { ...round.setup, words: [answer] };
  const momentOf = (state: Round): RoundSnapshot => {
    const view = viewOf(state);
    const outlook = knowledge && analyseBoard(knowledge, positionFromView(view), answer);
    return {
      pattern: view.pattern,
      hasClue: clueOf(state) !== null && isClueShown(state),
      hasBestGuess: isAdvised(state),
      offersClue: view.offersClue,
      analysis: outlook,
      bestHit: outlook && findLikeliestLetter(outlook.byWords, lettersOf(answer, honest)),
    };
  };
  const steps: ReviewStep[] = [];
  for (const [at, turn] of round.turns.entries()) {
    const gifts = round.gifts.filter(({ after }) => after <= at);
    const state = replay(honest, moves.slice(0, at), gifts);
    const moment = (latestGifts(state).length === 0 && steps.at(-1)?.after) || momentOf(state);
    const before = { ...moment, hasWord: steps.some(({ judgement }) => judgement?.verdict === 'misspelt') };
    const text = turn.move.kind === 'word' ? turn.move.text : (turn.letters[0]?.letter ?? '');
    const after = momentOf(replay(honest, moves.slice(0, at + 1), gifts));
    steps.push({ turn, text, before, after, judgement: judge(turn, text, before, honest) });
  }
  return steps;
}
