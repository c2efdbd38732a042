/** The part of a round that the player may see. Screens and the solver are given a `View`, never the round's words. */
import { type Alphabet, createAlphabet } from './alphabets.ts';
import { maskAnswer } from './clues.ts';
import { lettersOf, type Spelling, splitIntoCells } from './letters.ts';
import {
  allowanceOf,
  clueOf,
  countLackingCoins,
  entryOf,
  type Gift,
  isClueShown,
  latestGifts,
  type Outcome,
  outcomeOf,
  type Round,
  type Setup,
  type Turn,
  triedLetters,
  withWordSolved,
} from './round.ts';
import { type Difficulty, RULES, type RuleName } from './rules.ts';
import { type Score, scoreOf } from './score.ts';
import { starsOf } from './stars.ts';

/** The cells of the board. A hidden cell is `null`. */
export type Pattern = readonly (string | null)[];

/** A read-only summary of a round. It does not contain the answer until the round is over. */
export interface View extends Spelling {
  readonly rules: RuleName;
  readonly difficulty: Difficulty;
  readonly alphabet: Alphabet;
  readonly pattern: Pattern;
  readonly turns: readonly Turn[];
  /** The gifts received since the latest move. */
  readonly gifts: readonly Gift[];
  readonly hits: readonly string[];
  /** Every letter that is known not to be in the word. */
  readonly missed: readonly string[];
  /** Those of them that a gift crossed out, and that the player never tried. */
  readonly crossedOut: readonly string[];
  readonly wrongWords: readonly string[];
  readonly allowsHints: boolean;
  /** Whether there is a clue to buy. */
  readonly offersClue: boolean;
  /** Set if the clue is sold for coins: its price, and how many coins the player lacks. */
  readonly clueCost?: { readonly price: number; readonly lacks: number };
  /** `null` while the clue is hidden. Until the round is over, any occurrence of the answer in it is masked. */
  readonly clue: string | null;
  /** What `total` and `left` count. */
  readonly unit: 'lives' | 'guesses';
  readonly total: number;
  readonly left: number;
  readonly score: Score;
  /** The stars earned or, during the round, the most that can still be earned. */
  readonly stars: number;
  /** The points for guessing the whole word now. `null` if the round is over, or the host still has several words. */
  readonly solveNow: number | null;
  /** How many words the host can still choose from. */
  readonly possible: number;
  /** A few of those words. It is empty once there are so few that examples would help the player. */
  readonly examples: readonly string[];
  readonly outcome: Outcome;
  /** `null` until the round is over. */
  readonly answer: string | null;
  /** The answer's entry as it is written in its list, with any notes. `null` until the round is over. */
  readonly written: string | null;
}

const MIN_CANDIDATES_FOR_EXAMPLES = 20;
const EXAMPLE_COUNT = 3;

const alphabetCache = new WeakMap<Setup, Alphabet>();

function getAlphabet(setup: Setup): Alphabet {
  const alphabet = alphabetCache.get(setup) ?? createAlphabet(setup.words, setup);
  alphabetCache.set(setup, alphabet);
  return alphabet;
}

/** Returns the view of a round in its current state. */
export function viewOf(round: Round): View {
  const { setup, turns, candidates } = round;
  const { clueSale } = setup;
  const outcome = outcomeOf(round);
  const isOver = outcome !== 'playing';
  const entry = entryOf(round);
  const { answer } = entry;
  const tried = triedLetters(round);
  const letters = lettersOf(answer, setup);
  const pattern = splitIntoCells(answer).map((cell, index) => {
    const letter = letters[index];
    return !letter || tried.includes(letter) ? cell : null;
  });
  // The first candidate is skipped, because it is the current answer.
  const examples = candidates.length >= MIN_CANDIDATES_FOR_EXAMPLES ? candidates.slice(1, 1 + EXAMPLE_COUNT) : [];
  const score = scoreOf(round);
  const bestCase = isOver ? round : withWordSolved(round);
  const clue = clueOf(round);
  const maskedClue = clue !== null && isClueShown(round) ? maskAnswer(clue, entry) : null;
  return {
    language: setup.language,
    accents: setup.accents,
    rules: setup.rules,
    difficulty: setup.difficulty,
    alphabet: getAlphabet(setup),
    pattern,
    turns,
    gifts: latestGifts(round),
    hits: tried.filter((letter) => letters.includes(letter)),
    missed: tried.filter((letter) => !letters.includes(letter)),
    crossedOut: round.gifts.flatMap((gift) => gift.letters ?? []).filter((letter) => !letters.includes(letter)),
    wrongWords: turns.flatMap(({ move, result }) => (move.kind === 'word' && result === 'miss' ? move.text : [])),
    allowsHints: !setup.noHints,
    offersClue: setup.clue !== null && (!setup.noHints || clueSale !== undefined) && !isClueShown(round),
    clueCost: clueSale && { price: clueSale.price, lacks: countLackingCoins(round) },
    clue: isOver ? clue : maskedClue,
    unit: RULES[setup.rules].unit,
    ...allowanceOf(round),
    score,
    stars: starsOf(bestCase),
    solveNow: isOver || candidates.length > 1 ? null : scoreOf(bestCase).total - score.total,
    possible: candidates.length,
    examples,
    outcome,
    answer: isOver ? answer : null,
    written: isOver ? entry.word : null,
  };
}

/** Formats a pattern with spaces between its cells: `_ e _ _`. */
export function formatSpacedPattern(pattern: Pattern): string {
  return pattern.map((cell) => cell ?? '_').join(' ');
}

/** Formats a pattern without spaces, for use in a sentence: `_e__`. */
export function compactPattern(pattern: Pattern): string {
  return pattern.map((cell) => cell ?? '_').join('');
}
