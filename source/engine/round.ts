/** The rules of one round. A `Round` is immutable: `play` returns a new one, or a code for why the move was refused. */
import { isOffKeyboard, type SpellingWithKeyboard } from './alphabets.ts';
import { type Answer, splitLigatures } from './answers.ts';
import { chooseFamily, groupIntoFamilies } from './host.ts';
import { lettersOf, normalizeWord, parseLetterGuess, splitCompoundLetter } from './letters.ts';
import { type Difficulty, RULES, type RuleName } from './rules.ts';
import { isOtherScript } from './scripts.ts';
import { isSpelledAlike } from './spelled-text.ts';

/** An entry of a list that is not played as it is written. `word` is the written form. */
export interface WrittenEntry extends Answer {
  readonly word: string;
}

/** How a spelling round asks for its word: shown and then hidden, by its clue, or spoken. */
export const PROMPTS = ['look', 'clue', 'listen'] as const;
export type Prompt = (typeof PROMPTS)[number];

/** Everything that is fixed before the first move. */
export interface Setup extends SpellingWithKeyboard {
  /** The answer alone or, under evil rules, all of the host's words. Those have one shape, the most familiar first. */
  readonly words: readonly string[];
  /** The entries that those words come from, where they differ. */
  readonly written?: readonly WrittenEntry[];
  readonly clue: string | null;
  /** Whether the clue is shown from the start, at no cost. */
  readonly freeClue: boolean;
  /** Whether hints are disabled, apart from a clue that is for sale. */
  readonly noHints?: boolean;
  /** Only in a quest: the clue's price in coins, and the coins that the player had before the round. */
  readonly clueSale?: { readonly price: number; readonly coins: number };
  /** Set for a spelling round. It has no board, and takes only the whole word. */
  readonly prompt?: Prompt;
  readonly rules: RuleName;
  readonly difficulty: Difficulty;
  readonly lives: number;
}

/** A longer guess is always refused, even if most of it is not letters, so that stored moves stay small. */
export const MAX_GUESS_LENGTH = 300;

export const GUESS_KINDS = ['letter', 'word'] as const;
/** The moves that are not guesses: buying the clue, a revealed letter or the best guess, and giving up. */
export const ACTION_KINDS = ['clue', 'reveal', 'best', 'resign'] as const;

type GuessKind = (typeof GUESS_KINDS)[number];

/** One action by the player. Moves are what is stored of a round, together with its set-up and gifts. */
export type Move =
  { readonly kind: GuessKind; readonly text: string } | { readonly kind: (typeof ACTION_KINDS)[number] };

/** A letter, and the number of cells in the answer that hold it. */
interface LetterCount {
  readonly letter: string;
  readonly found: number;
}

/** A move and its result. */
export interface Turn {
  readonly move: Move;
  readonly result: 'hit' | 'miss' | 'hint' | 'resigned';
  /** The letters that the move guessed or revealed. */
  readonly letters: readonly LetterCount[];
}

/** Something that a mode gives the player, or takes from them, between two moves. */
export interface Gift {
  /** How many turns came before it. */
  readonly after: number;
  /** Letters to reveal if they are in the answer, and to cross out if they are not. */
  readonly letters?: readonly string[];
  readonly lives?: number;
  /** Lives that are taken away. */
  readonly penalty?: number;
  readonly clue?: string;
  /** The charm that gave the gift. This and the fields below occur only in a quest. */
  readonly charm?: string;
  readonly coins?: number;
  /** Added to the combo. */
  readonly combo?: number;
  /** Added to the word's multiplier. */
  readonly multiplier?: number;
  /** Multiplies the word's multiplier. */
  readonly factor?: number;
}

/** A gift that has not been added to a round yet. */
export type NewGift = Omit<Gift, 'after'>;

/** The full state of a round, including its answer. Screens get a `View` instead. */
export interface Round {
  readonly setup: Setup;
  readonly turns: readonly Turn[];
  readonly gifts: readonly Gift[];
  /** The set-up's words that are consistent with every turn so far. The first is the current answer. */
  readonly candidates: readonly string[];
  /** The current answer's hidden letters, in order of first occurrence. */
  readonly hidden: Turn['letters'];
}

/** Why a move was refused. A refused move costs nothing. */
export type Refusal = ImpossibleGuess | HintRefusal | 'over' | 'not-a-letter' | 'not-a-word' | 'repeat';

/** Why a hint was refused. */
type HintRefusal = 'no-hints' | 'only-clue' | 'no-clue' | 'clue-shown' | 'lacks-coins' | 'best-shown' | 'last-letter';

/** Why a guess cannot be right, given what the player can already see. */
type ImpossibleGuess = 'other-script' | 'wrong-length' | 'missed-letter' | 'against-board';

export type Outcome = 'playing' | 'won' | 'lost';

/** The parts of a round that record which letters have been tried. */
type RoundHistory = Pick<Round, 'turns' | 'gifts'>;

/** Counts a word's letters, in order of first occurrence. */
function countLetters(word: string, setup: Setup): LetterCount[] {
  const counts = new Map<string, number>();
  for (const letter of lettersOf(word, setup)) {
    if (letter !== null) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return [...counts].map(([letter, found]) => ({ letter, found }));
}

/** Creates a round with no moves. */
export function startRound(setup: Setup): Round {
  return { setup, turns: [], gifts: [], candidates: setup.words, hidden: countLetters(setup.words[0] ?? '', setup) };
}

/** Returns the current answer. Against an evil host, it can still change until the round is over. */
export function answerOf(round: Round): string {
  return round.candidates[0] ?? '';
}

/** Returns the current answer's entry: how it is written, and what else wins as the whole word. */
export function entryOf(round: Round): WrittenEntry {
  const answer = answerOf(round);
  return round.setup.written?.find((entry) => entry.answer === answer) ?? { word: answer, answer, alternatives: [] };
}

/** Returns the texts that are right for the current answer: itself, its alternatives and its entry as it is written. */
export function listRightForms(round: Round): string[] {
  const { answer, alternatives, word } = entryOf(round);
  return [...new Set([answer, ...alternatives, word])];
}

/** Returns the set-up's words for which a guess of the whole word is one of the alternatives. */
export function findAnswersByAlternative(setup: Setup, text: string): string[] {
  const guess = normalizeWord(text, setup);
  return (setup.written ?? [])
    .filter(({ alternatives }) => alternatives.some((alternative) => normalizeWord(alternative, setup) === guess))
    .map(({ answer }) => answer);
}

/** Returns every letter that has been guessed, revealed or given as a gift. */
export function triedLetters({ turns, gifts }: RoundHistory): string[] {
  const giftLetters = gifts.flatMap(({ letters = [] }) => letters);
  return turns.flatMap((turn) => turn.letters.map(({ letter }) => letter)).concat(giftLetters);
}

function isTried({ turns, gifts }: RoundHistory, letter: string): boolean {
  return (
    turns.some(({ letters }) => letters.some((tried) => tried.letter === letter)) ||
    gifts.some(({ letters }) => letters?.includes(letter))
  );
}

function filterUntried(letters: readonly LetterCount[], history: RoundHistory): LetterCount[] {
  return letters.filter(({ letter }) => !isTried(history, letter));
}

/** Returns how many lives (or guesses, under budget rules) the round started with, and how many are left. */
export function allowanceOf({ setup, turns, gifts }: Round): { readonly total: number; readonly left: number } {
  const { unit, allowance } = RULES[setup.rules];
  const total = allowance(setup.lives, () => lettersOf(setup.words[0] ?? '', setup).filter(Boolean).length);
  const spent = turns.filter(({ result }) => result === 'miss' || (result === 'hit' && unit === 'guesses')).length;
  const gained = gifts.reduce((sum, { lives = 0, penalty = 0 }) => sum + lives - penalty, 0);
  return { total, left: Math.max(0, total - spent + gained) };
}

/** Returns whether the round is won, lost or still being played. */
export function outcomeOf(round: Round): Outcome {
  if (round.hidden.length === 0) return 'won';
  return allowanceOf(round).left <= 0 || round.turns.at(-1)?.result === 'resigned' ? 'lost' : 'playing';
}

/** Returns whether the clue is shown, because it is free, was bought or was a gift. */
export function isClueShown({ setup, turns, gifts }: Round): boolean {
  return setup.freeClue || turns.some(({ move }) => move.kind === 'clue') || gifts.some(({ clue }) => clue);
}

/** Returns the answer's clue, whether or not it is shown. An evil host's word has none unless a gift adds one. */
export function clueOf({ setup, gifts }: Round): string | null {
  return setup.clue ?? gifts.find(({ clue }) => clue)?.clue ?? null;
}

/** Returns how many more coins the player needs for a clue that is for sale. It is 0 for any other clue. */
export function countLackingCoins({ setup: { clueSale }, gifts }: Round): number {
  if (!clueSale) return 0;
  const coins = gifts.reduce((sum, gift) => sum + (gift.coins ?? 0), clueSale.coins);
  return Math.max(0, clueSale.price - coins);
}

/** Returns the gifts received since the latest move. */
export function latestGifts({ turns, gifts }: RoundHistory): Gift[] {
  return gifts.filter(({ after }) => after === turns.length);
}

/** Returns whether the best-guess hint was bought for the current board. Buying the clue afterwards keeps it valid. */
export function isBestGuessShown({ turns }: Round): boolean {
  return turns.findLast(({ move }) => move.kind !== 'clue')?.move.kind === 'best';
}

/** Returns the round with a turn appended, and with the candidates that remain after it. */
function withTurn(round: Round, turn: Turn, candidates: readonly string[] = round.candidates): Round {
  const { setup, gifts } = round;
  const turns = [...round.turns, turn];
  const answer = candidates[0] ?? '';
  const letters = answer === answerOf(round) ? round.hidden : countLetters(answer, setup);
  return { setup, turns, gifts, candidates, hidden: filterUntried(letters, { turns, gifts }) };
}

/** Returns the round with a gift added. An evil host keeps only the words that are consistent with its letters. */
export function withGift(round: Round, gift: NewGift): Round {
  const { setup, turns } = round;
  const gifts = [...round.gifts, { ...gift, after: turns.length }];
  let { candidates } = round;
  for (const letter of gift.letters ?? []) {
    // The gift's letters were chosen for the current answer, which is always in the first family.
    candidates = groupIntoFamilies(candidates, letter, setup)[0]?.words ?? candidates;
  }
  return { setup, turns, gifts, candidates, hidden: filterUntried(round.hidden, { turns, gifts }) };
}

/**
 * Guesses a whole Korean syllable, as an input method sends it. It is a hit only if the answer has all of its letters.
 */
function guessSyllable(round: Round, text: string): Round | Refusal {
  const { setup, candidates } = round;
  const parts = splitCompoundLetter(text, setup);
  if (parts.length === 0) return 'not-a-letter';
  if (isTried(round, text) || parts.every((letter) => isTried(round, letter))) return 'repeat';
  const move: Move = { kind: 'letter', text };
  const missedWords = candidates.filter((word) => !parts.every((letter) => lettersOf(word, setup).includes(letter)));
  if (missedWords.length > 0) {
    return withTurn(round, { move, result: 'miss', letters: [{ letter: text, found: 0 }] }, missedWords);
  }
  const keptWords = parts.reduce((words, letter) => chooseFamily(words, letter, setup).words, candidates);
  const hidden = filterUntried(countLetters(keptWords[0] ?? '', setup), round);
  const letters = hidden.filter(({ letter }) => parts.includes(letter));
  return withTurn(round, { move, result: 'hit', letters }, keptWords);
}

function guessLetter(round: Round, text: string): Round | Refusal {
  const letter = parseLetterGuess(text, round.setup);
  if (letter === null) return guessSyllable(round, text);
  if (isTried(round, letter)) return 'repeat';
  // A single candidate skips the grouping into families, which would slow down the marking of a class's homework.
  const { words, found } =
    round.candidates.length > 1
      ? chooseFamily(round.candidates, letter, round.setup)
      : { words: round.candidates, found: round.hidden.find((hidden) => hidden.letter === letter)?.found ?? 0 };
  const move: Move = { kind: 'letter', text };
  return withTurn(round, { move, result: found > 0 ? 'hit' : 'miss', letters: [{ letter, found }] }, words);
}

/** Guesses the whole word. Against an evil host, it is a hit only if no other candidate is left. */
function guessWord(round: Round, text: string): Round | Refusal {
  const guess = normalizeWord(text, round.setup);
  const matchesGuess = (word: string): boolean => normalizeWord(word, round.setup) === guess;
  if (guess === '') return 'not-a-word';
  if (round.turns.some(({ move }) => move.kind === 'word' && matchesGuess(move.text))) return 'repeat';
  const move: Move = { kind: 'word', text };
  const alsoNamed = findAnswersByAlternative(round.setup, text);
  const otherWords = round.candidates.filter((word) => !matchesGuess(word) && !alsoNamed.includes(word));
  return otherWords.length > 0
    ? withTurn(round, { move, result: 'miss', letters: [] }, otherWords)
    : withTurn(round, { move, result: 'hit', letters: round.hidden });
}

/** Tries the word of a spelling round. */
function spellWord(round: Round, text: string): Round | Refusal {
  if (normalizeWord(text, round.setup) === '') return 'not-a-word';
  const move: Move = { kind: 'word', text };
  return listRightForms(round).some((form) => isSpelledAlike(form, text, round.setup))
    ? withTurn(round, { move, result: 'hit', letters: round.hidden })
    : withTurn(round, { move, result: 'miss', letters: [] });
}

/** Reveals the first hidden letter as a hint, unless it is the only one left. */
function revealLetter(round: Round): Round | Refusal {
  // A refusal tells the player that one letter is left, so it is returned only if that is true of every candidate.
  const hiddenLetters = (word: string): LetterCount[] => filterUntried(countLetters(word, round.setup), round);
  const word = round.candidates.find((candidate) => hiddenLetters(candidate).length > 1) ?? '';
  const [first] = hiddenLetters(word);
  if (!first) return 'last-letter';
  const families = groupIntoFamilies(round.candidates, first.letter, round.setup);
  const family = families.find(({ words }) => words.includes(word));
  return withTurn(round, { move: { kind: 'reveal' }, result: 'hint', letters: [first] }, family?.words);
}

/** Returns the reason why a guess contradicts what the player can see, or `undefined` if it could have been right. */
function findContradiction(round: Round, kind: GuessKind, text: string): ImpossibleGuess | undefined {
  const toLetters = (word: string): string[] => lettersOf(word, round.setup).filter((letter) => letter !== null);
  const guess = toLetters(text);
  const answer = toLetters(answerOf(round));
  const tried = triedLetters(round);
  if (guess.some((letter) => isOtherScript(letter, answer, round.setup.language))) return 'other-script';
  if (round.setup.prompt) return undefined;
  if (guess.some((letter) => isOffKeyboard(letter, answer, round.setup))) return 'other-script';
  if (kind === 'letter') return undefined;
  if (guess.length !== answer.length) return 'wrong-length';
  if (guess.some((letter) => tried.includes(letter) && !answer.includes(letter))) return 'missed-letter';
  // The guess changes a revealed cell, or puts a letter that has been tried into a blank.
  const contradictsBoard = answer.some((answerLetter, index) => {
    const guessedLetter = guess[index] ?? '';
    return answerLetter !== guessedLetter && (tried.includes(answerLetter) || tried.includes(guessedLetter));
  });
  return contradictsBoard ? 'against-board' : undefined;
}

/** Applies a move, without checking whether a guess contradicts the board. */
function applyMove(round: Round, move: Move): Round | Refusal {
  if (outcomeOf(round) !== 'playing') return 'over';
  const isHint = !('text' in move) && move.kind !== 'resign';
  const { noHints, clueSale } = round.setup;
  if (isHint && noHints && !clueSale) return 'no-hints';
  if (isHint && noHints && move.kind !== 'clue') return 'only-clue';
  const hintTurn: Turn = { move, result: 'hint', letters: [] };
  switch (move.kind) {
    case 'letter':
      return round.setup.prompt ? 'not-a-word' : guessLetter(round, move.text);
    case 'word':
      return round.setup.prompt ? spellWord(round, move.text) : guessWord(round, move.text);
    case 'reveal':
      return revealLetter(round);
    case 'clue':
      if (round.setup.clue === null) return 'no-clue';
      if (isClueShown(round)) return 'clue-shown';
      return countLackingCoins(round) > 0 ? 'lacks-coins' : withTurn(round, hintTurn);
    case 'best':
      return isBestGuessShown(round) ? 'best-shown' : withTurn(round, hintTurn);
    case 'resign':
      return withTurn(round, { move, result: 'resigned', letters: [] });
  }
}

/**
 * Makes one move, and returns the new round or a refusal. A guess that contradicts the board is refused, not missed.
 */
export function play(round: Round, move: Move): Round | Refusal {
  if (!('text' in move)) return applyMove(round, move);
  // A round or an assignment of an earlier release may have a ligature as one letter.
  const hasLigature = splitLigatures(answerOf(round)) !== answerOf(round);
  const text = hasLigature ? move.text : splitLigatures(move.text);
  if (text.length > MAX_GUESS_LENGTH) {
    // A spelling round must not tell its word's length.
    if (round.setup.prompt) return 'not-a-word';
    return move.kind === 'word' ? 'wrong-length' : 'not-a-letter';
  }
  const next = applyMove(round, { kind: move.kind, text });
  const isMiss = typeof next !== 'string' && next.turns.at(-1)?.result === 'miss';
  if (!isMiss) return next;
  return findContradiction(round, move.kind, text) ?? next;
}

/** Returns the round as it would be if the player guessed the current answer as a whole word now. */
export function withWordSolved(round: Round): Round {
  const move: Move = { kind: 'word', text: answerOf(round) };
  return withTurn(round, { move, result: 'hit', letters: round.hidden }, [answerOf(round)]);
}

/** Returns a round's moves, in order. */
export function movesOf({ turns }: Round): Move[] {
  return turns.map(({ move }) => move);
}

/**
 * Rebuilds a round from its stored moves and gifts, and skips the moves that cannot be made. A stored guess was
 * accepted when it was made, so it is not checked against the board again: a stored miss stays a miss.
 */
export function replay(setup: Setup, moves: readonly Move[], gifts: readonly Gift[] = []): Round {
  const withDueGifts = (round: Round): Round => latestGifts({ turns: round.turns, gifts }).reduce(withGift, round);
  let round = withDueGifts(startRound(setup));
  for (const move of moves) {
    const next = applyMove(round, move);
    if (typeof next !== 'string') round = withDueGifts(next);
  }
  return round;
}
