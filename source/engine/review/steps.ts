/** Replays a finished round move by move, and judges each guess by what the player could know at the time. */
import { lettersOf, normalizeWord } from '../letters.ts';
import {
  answerOf,
  clueOf,
  isBestGuessShown,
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

const LOWEST_GRADE = { minQuality: 0, hit: 'lucky', miss: 'longShot' } as const;
/** Each grade's verdict for a hit and for a miss, from the best grade to the worst. */
const GRADES = [
  { minQuality: 0.9, hit: 'great', miss: 'unlucky' },
  { minQuality: 0.7, hit: 'good', miss: 'goodTry' },
  { minQuality: 0.4, hit: 'fair', miss: 'worthATry' },
  LOWEST_GRADE,
] as const;

/**
 * A better letter is suggested for a miss if both its quality and its chance relative to that letter are below this.
 */
const POOR_MISS_THRESHOLD = 0.7;
/** A misspelling may have one wrong letter, plus one for every this many letters in the answer. */
const LETTERS_PER_EXTRA_TYPO = 8;

/** The label that the review gives a guess. */
export type Verdict =
  (typeof GRADES)[number]['hit' | 'miss'] | 'named' | 'misspelt' | 'known' | 'fromClue' | 'fromHint';

/** A letter, and its chance of a hit. */
export interface LetterChance {
  readonly letter: string;
  readonly chance: number;
}

/** The rating of one guess. */
export interface Judgement {
  readonly verdict: Verdict;
  /** The guess's chance of a hit. */
  readonly chance: number;
  /** `chance` divided by the likeliest letter's chance, at most 1. */
  readonly quality: number;
  /** For a poor miss, a much likelier letter that would have hit. */
  readonly better?: LetterChance;
}

/** The state of the round between two moves. */
export interface RoundSnapshot {
  readonly pattern: Pattern;
  /** Whether the clue is shown. */
  readonly hasClue: boolean;
  /** Whether the best-guess hint is shown. */
  readonly hasBestGuess: boolean;
  /** Whether an earlier guess was a misspelling of the answer, which shows that the player knows it. */
  readonly knowsWord?: boolean;
  /** Whether a clue could be bought. */
  readonly offersClue: boolean;
  /** Missing if the round cannot be judged. */
  readonly analysis?: BoardAnalysis;
  /** The likeliest letter that is in the answer. Suggesting a letter that would also have missed looks like a bug. */
  readonly bestHit?: LetterChance;
}

/** One move, with the state before and after it. */
export interface ReviewStep {
  readonly turn: Turn;
  /** The letter or word that was guessed, or the letter that was revealed. */
  readonly text: string;
  readonly before: RoundSnapshot;
  /** It does not include any gift that followed the move. */
  readonly after: RoundSnapshot;
  /** Missing for a move that is not a guess, and in a round that cannot be judged. */
  readonly judgement?: Judgement;
}

/** Returns the letter with the highest chance. If `allowed` is given, only those letters are considered. */
export function findLikeliestLetter({ letters }: Odds, allowed?: readonly (string | null)[]): LetterChance {
  for (const [letter, chance] of letters) {
    if (!allowed || allowed.includes(letter)) return { letter, chance: Math.min(chance, MAX_CHANCE) };
  }
  return { letter: '', chance: 0 };
}

/** Returns whether a wrong whole-word guess is a misspelling: close to the answer, and not a known word itself. */
function isMisspelling(guess: string, analysis: BoardAnalysis, setup: Setup): boolean {
  const guessLetters = Array.from(normalizeWord(guess, setup));
  const answerLetters = Array.from(normalizeWord(setup.words[0] ?? '', setup));
  const typos = answerLetters.filter((letter, index) => letter !== guessLetters[index]).length;
  const maxTypos = 1 + answerLetters.length / LETTERS_PER_EXTRA_TYPO;
  const isKnownWord = analysis.words.some((word) => normalizeWord(word, setup) === guessLetters.join(''));
  return !isKnownWord && typos <= maxTypos && typos < answerLetters.length / 2;
}

/** Rates a guess by the most favourable of the three estimates, so that any reasonable strategy gets credit. */
function rateGuess(analysis: BoardAnalysis, guess: string, isWord: boolean): Pick<Judgement, 'chance' | 'quality'> {
  const ratings = [analysis.byContext, analysis.byWords, analysis.bySpelling].map((odds) => {
    const chance = Math.min(MAX_CHANCE, isWord ? odds.wordChance(guess) : (odds.letters.get(guess) ?? 0));
    return { chance, quality: Math.min(1, chance / findLikeliestLetter(odds).chance) };
  });
  return ratings.reduce((best, rating) => (rating.quality > best.quality ? rating : best));
}

/** Judges a turn. Returns `undefined` if the move is not a guess, or if the board has no analysis. */
function judgeTurn({ move, result }: Turn, text: string, before: RoundSnapshot, setup: Setup): Judgement | undefined {
  const { analysis, bestHit } = before;
  if (!analysis || !('text' in move)) return undefined;
  const isHit = result === 'hit';
  const isWord = move.kind === 'word';
  const { chance, quality } = rateGuess(analysis, text, isWord);
  if (!isWord && before.hasBestGuess) return { verdict: 'fromHint', chance, quality };
  if (isHit && before.hasClue) return { verdict: 'fromClue', chance, quality: 1 };
  if (isHit && isWord) return { verdict: 'named', chance, quality: 1 };
  if (isHit && before.knowsWord) return { verdict: 'known', chance, quality: 1 };
  if (isWord && isMisspelling(text, analysis, setup)) return { verdict: 'misspelt', chance, quality: 1 };
  const grade = GRADES.find(({ minQuality }) => quality >= minQuality) ?? LOWEST_GRADE;
  const isPoorMiss = !isHit && quality < POOR_MISS_THRESHOLD && chance < POOR_MISS_THRESHOLD * (bestHit?.chance ?? 0);
  return { verdict: isHit ? grade.hit : grade.miss, chance, quality, better: isPoorMiss ? bestHit : undefined };
}

function takeSnapshot(knowledge: PlayerKnowledge | undefined, round: Round): RoundSnapshot {
  const answer = answerOf(round);
  const view = viewOf(round);
  const analysis = knowledge && analyseBoard(knowledge, positionFromView(view), answer);
  return {
    pattern: view.pattern,
    hasClue: clueOf(round) !== null && isClueShown(round),
    hasBestGuess: isBestGuessShown(round),
    offersClue: view.offersClue,
    analysis,
    bestHit: analysis && findLikeliestLetter(analysis.byWords, lettersOf(answer, round.setup)),
  };
}

/**
 * Returns a step for each move. Without `knowledge`, no guess is judged. A round against an evil host is replayed as if
 * its final word had been the answer from the start.
 */
export function createReviewSteps(knowledge: PlayerKnowledge | undefined, round: Round): ReviewStep[] {
  const moves = movesOf(round);
  const setup = { ...round.setup, words: [answerOf(round)] };
  const steps: ReviewStep[] = [];
  for (const [index, turn] of round.turns.entries()) {
    const earlierGifts = round.gifts.filter(({ after }) => after <= index);
    const roundBefore = replay(setup, moves.slice(0, index), earlierGifts);
    const roundAfter = replay(setup, moves.slice(0, index + 1), earlierGifts);
    // The analysis is slow, so the previous step's snapshot is reused unless a gift has changed the round since.
    const reusableSnapshot = latestGifts(roundBefore).length === 0 ? steps.at(-1)?.after : undefined;
    const before = {
      ...(reusableSnapshot ?? takeSnapshot(knowledge, roundBefore)),
      knowsWord: steps.some(({ judgement }) => judgement?.verdict === 'misspelt'),
    };
    const after = takeSnapshot(knowledge, roundAfter);
    const text = turn.move.kind === 'word' ? turn.move.text : (turn.letters[0]?.letter ?? '');
    steps.push({ turn, text, before, after, judgement: judgeTurn(turn, text, before, setup) });
  }
  return steps;
}
