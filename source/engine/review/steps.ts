/** Replays a finished round move by move, and judges each guess by what the player could know at the time. */
import { lettersOf, normalizeWord } from '../letters.ts';
import {
  answerOf,
  clueOf,
  isBestGuessShown,
  isClueShown,
  movesOf,
  type Round,
  replay,
  type Setup,
  type Turn,
} from '../round.ts';
import type { Chances, PlayerKnowledge } from '../solver/odds.ts';
import { type Pattern, viewOf } from '../view.ts';
import { analyseBoard, type BoardAnalysis } from './board-analysis.ts';

const FAIR_GRADE = { minQuality: 0.4, hit: 'fair', miss: 'worthATry' } as const;
const LOWEST_GRADE = { minQuality: 0, hit: 'lucky', miss: 'longShot' } as const;
/** Each grade's verdict for a hit and for a miss, from the best grade to the worst. */
const GRADES = [
  { minQuality: 0.9, hit: 'great', miss: 'unlucky' },
  { minQuality: 0.7, hit: 'good', miss: 'goodTry' },
  FAIR_GRADE,
  LOWEST_GRADE,
] as const;

/**
 * A better letter is suggested for a miss if both its quality and its chance relative to that letter are below this.
 */
const POOR_MISS_THRESHOLD = 0.7;
/** A letter with a lower chance than this is never suggested, even if it would have hit. */
const MIN_SUGGESTED_CHANCE = 0.2;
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
  /** The guess's chance of a hit, as a hint would have given it. */
  readonly chance: number;
  /** How close the guess came to the likeliest letter, from 0 to 1: see `rateGuess`. */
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
  /** The round's `candidates`. There is more than one only against an evil host. */
  readonly hostWords: readonly string[];
  /** Missing if the round cannot be judged. */
  readonly analysis?: BoardAnalysis;
  /** The letter to suggest, if there is one: see `findBestHit`. */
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

/** Returns the likeliest of the answer's letters. Suggesting a letter that would also have missed looks like a bug. */
function findBestHit({ letters }: Chances, answerLetters: readonly (string | null)[]): LetterChance | undefined {
  const [letter = '', chance = 0] = [...letters].find(([untried]) => answerLetters.includes(untried)) ?? [];
  return chance >= MIN_SUGGESTED_CHANCE ? { letter, chance } : undefined;
}

/** Returns whether a wrong whole-word guess is a misspelling: close to the answer, and not a known word itself. */
function isMisspelling(guess: string, answer: string, analysis: BoardAnalysis, setup: Setup): boolean {
  const guessLetters = Array.from(normalizeWord(guess, setup));
  const answerLetters = Array.from(normalizeWord(answer, setup));
  const typos = answerLetters.filter((letter, index) => letter !== guessLetters[index]).length;
  const maxTypos = 1 + answerLetters.length / LETTERS_PER_EXTRA_TYPO;
  const isKnownWord = analysis.words.some((word) => normalizeWord(word, setup) === guessLetters.join(''));
  return !isKnownWord && typos <= maxTypos && typos < answerLetters.length / 2;
}

/**
 * Rates a guess by its chance as a share of the likeliest letter's, which is `qualityByChance`. `quality` is higher if
 * the guess makes more sense to someone who does not know the game's lists.
 */
function rateGuess(
  analysis: BoardAnalysis,
  guess: string,
  isWord: boolean,
): Pick<Judgement, 'chance' | 'quality'> & { readonly qualityByChance: number } {
  const chanceBy = ({ letters, wordChance }: Chances): number => (isWord ? wordChance(guess) : letters.get(guess)) ?? 0;
  const qualityBy = (chances: Chances): number => {
    const [highest] = chances.letters.values();
    return highest ? Math.min(1, chanceBy(chances) / highest) : 0;
  };
  const qualityByChance = qualityBy(analysis);
  const quality = qualityByChance === 1 ? 1 : Math.max(qualityByChance, ...analysis.withoutLists().map(qualityBy));
  return { chance: chanceBy(analysis), quality, qualityByChance };
}

/** Judges a turn. Returns `undefined` if the move is not a guess, or if the board has no analysis. */
function judgeTurn(
  { move, result }: Turn,
  text: string,
  before: RoundSnapshot,
  finished: Round,
): Judgement | undefined {
  const { analysis, bestHit } = before;
  if (!analysis || !('text' in move)) return undefined;
  const isHit = result === 'hit';
  const isWord = move.kind === 'word';
  const { chance, quality, qualityByChance } = rateGuess(analysis, text, isWord);
  // Against an evil host the hint need not be the likeliest letter, so any letter is taken to follow it.
  const [likeliest] = analysis.letters.keys();
  const followsHint = !isWord && before.hasBestGuess && (text === likeliest || before.hostWords.length > 1);
  if (followsHint) return { verdict: 'fromHint', chance, quality };
  if (isHit && before.hasClue) return { verdict: 'fromClue', chance, quality: 1 };
  if (isHit && isWord) return { verdict: 'named', chance, quality: 1 };
  if (isHit && before.knowsWord) return { verdict: 'known', chance, quality: 1 };
  if (isWord && isMisspelling(text, answerOf(finished), analysis, finished.setup))
    return { verdict: 'misspelt', chance, quality: 1 };
  // A good grade beside a low chance would read as a contradiction.
  const graded = qualityByChance < FAIR_GRADE.minQuality ? Math.min(quality, FAIR_GRADE.minQuality) : quality;
  const grade = GRADES.find(({ minQuality }) => graded >= minQuality) ?? LOWEST_GRADE;
  const isPoorMiss = !isHit && quality < POOR_MISS_THRESHOLD && chance < POOR_MISS_THRESHOLD * (bestHit?.chance ?? 0);
  return { verdict: isHit ? grade.hit : grade.miss, chance, quality, better: isPoorMiss ? bestHit : undefined };
}

function takeSnapshot(knowledge: PlayerKnowledge | undefined, round: Round, answer: string): RoundSnapshot {
  const view = viewOf(round);
  const analysis = knowledge && analyseBoard(knowledge, round, answer);
  return {
    pattern: view.pattern,
    hasClue: clueOf(round) !== null && isClueShown(round),
    hasBestGuess: isBestGuessShown(round),
    offersClue: view.offersClue,
    hostWords: round.candidates,
    analysis,
    bestHit: analysis && findBestHit(analysis, lettersOf(answer, round.setup)),
  };
}

/** Returns a step for each move of a finished round. Without `knowledge`, no guess is judged. */
export function createReviewSteps(knowledge: PlayerKnowledge | undefined, round: Round): ReviewStep[] {
  const { setup } = round;
  const moves = movesOf(round);
  const answer = answerOf(round);
  const steps: ReviewStep[] = [];
  for (const [index, turn] of round.turns.entries()) {
    const previous = steps.at(-1)?.after;
    const earlierGifts = round.gifts.filter(({ after }) => after <= index);
    const snapshotAfter = (moveCount: number): RoundSnapshot => {
      // The words that an evil host still has give the same turns as all of its words, and much sooner.
      const words = previous?.hostWords ?? setup.words;
      const replayed = replay({ ...setup, words }, moves.slice(0, moveCount), earlierGifts);
      return takeSnapshot(knowledge, { ...replayed, setup }, answer);
    };
    // The analysis is slow, so the previous step's snapshot is reused unless a gift has changed the round since.
    const hasNewGift = earlierGifts.some(({ after }) => after === index);
    const before = {
      ...(previous && !hasNewGift ? previous : snapshotAfter(index)),
      knowsWord: steps.some(({ judgement }) => judgement?.verdict === 'misspelt'),
    };
    const text = turn.move.kind === 'word' ? turn.move.text : (turn.letters[0]?.letter ?? '');
    steps.push({
      turn,
      text,
      before,
      after: snapshotAfter(index + 1),
      judgement: judgeTurn(turn, text, before, round),
    });
  }
  return steps;
}
