/** What the player may see of a round. Screens and the solver get this, and never the round's words. */
import { type Alphabet, createAlphabet } from './alphabets.ts';
import { maskAnswer } from './clues.ts';
import { cellsOf, lettersOf, type Spelling } from './letters.ts';
import {
  allowanceOf,
  answerOf,
  clueOf,
  type Gift,
  isClueShown,
  latestGifts,
  type Outcome,
  outcomeOf,
  type Round,
  type Setup,
  solved,
  type Turn,
  triedLetters,
} from './round.ts';
import { type Difficulty, RULES, type RuleName } from './rules.ts';
import { type Score, scoreOf } from './score.ts';
import { starsOf } from './stars.ts';

/** The board: each cell as it shows, or `null` while it is hidden. */
export type Pattern = readonly (string | null)[];

export interface View extends Spelling {
  readonly rules: RuleName;
  readonly difficulty: Difficulty;
  readonly alphabet: Alphabet;
  readonly pattern: Pattern;
  readonly turns: readonly Turn[];
  /** What has been given for free since the latest move. */
  readonly gifts: readonly Gift[];
  readonly hits: readonly string[];
  readonly missed: readonly string[];
  readonly wrongWords: readonly string[];
  readonly allowsHints: boolean;
  /** Whether there is a clue to buy. */
  readonly offersClue: boolean;
  /** `null` until it is asked for or the round is over. Until the end, the answer is blanked in it. */
  readonly clue: string | null;
  readonly unit: 'lives' | 'guesses';
  readonly total: number;
  readonly left: number;
  readonly score: Score;
  /** The stars earned or, while the round goes on, the most that it can still earn. */
  readonly stars: number;
  /** What naming the word now would add to the score; `null` once it is over, or while the host can still dodge. */
  readonly solveNow: number | null;
  /** How many words the host can still choose from. */
  readonly possible: number;
  /** A few of them, while there are so many that it gives nothing away. */
  readonly examples: readonly string[];
  readonly outcome: Outcome;
  /** `null` until the round is over. */
  readonly answer: string | null;
}

const ENOUGH_TO_SHOW = 20;
const alphabets = new WeakMap<Setup, Alphabet>();

/** The view of a round as it stands. */
export function viewOf(round: Round): View {
  const { setup, turns, candidates } = round;
  const outcome = outcomeOf(round);
  const isOver = outcome !== 'playing';
  const tried = triedLetters(round);
  const letters = lettersOf(answerOf(round), setup);
  const alphabet = alphabets.get(setup) ?? createAlphabet(setup.words, setup);
  alphabets.set(setup, alphabet);
  const score = scoreOf(round);
  const atBest = isOver ? round : solved(round);
  const clue = clueOf(round);
  const openClue = clue !== null && isClueShown(round) ? maskAnswer(clue, answerOf(round)) : null;
  return {
    language: setup.language,
    accents: setup.accents,
    rules: setup.rules,
    difficulty: setup.difficulty,
    alphabet,
    pattern: cellsOf(answerOf(round)).map((cell, at) => (!letters[at] || tried.includes(letters[at]) ? cell : null)),
    turns,
    gifts: latestGifts(round),
    hits: tried.filter((letter) => letters.includes(letter)),
    missed: tried.filter((letter) => !letters.includes(letter)),
    wrongWords: turns.flatMap(({ move, result }) => (move.kind === 'word' && result === 'miss' ? move.text : [])),
    allowsHints: !setup.noHints,
    offersClue: setup.clue !== null && !setup.noHints && !isClueShown(round),
    clue: isOver ? clue : openClue,
    unit: RULES[setup.rules].unit,
    ...allowanceOf(round),
    score,
    stars: starsOf(atBest),
    solveNow: isOver || candidates.length > 1 ? null : scoreOf(atBest).total - score.total,
    possible: candidates.length,
    examples: candidates.length >= ENOUGH_TO_SHOW ? candidates.slice(1, 4) : [],
    outcome,
    answer: isOver ? answerOf(round) : null,
  };
}

/** A pattern as text: `_ e _ _`. */
export function formatSpacedPattern(pattern: Pattern): string {
  return pattern.map((cell) => cell ?? '_').join(' ');
}

/** A pattern as part of a sentence: `_e__`. */
export function compactPattern(pattern: Pattern): string {
  return pattern.map((cell) => cell ?? '_').join('');
}
