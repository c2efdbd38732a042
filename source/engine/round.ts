/** A round is its set-up plus its moves. `play` returns a new round or a named refusal. */
import { isOffKeyboard, type SpellingWithKeyboard } from './alphabets.ts';
import { chooseFamily, groupIntoFamilies } from './host.ts';
import { lettersOf, normalizeWord, parseLetterGuess, splitCompoundLetter } from './letters.ts';
import { type Difficulty, RULES, type RuleName } from './rules.ts';
import { isOtherScript } from './scripts.ts';

/** Everything that is fixed before the first move. */
export interface Setup extends SpellingWithKeyboard {
  /** The answer; or under evil rules every word the host may settle on, all of one shape, best known first. */
  readonly words: readonly string[];
  readonly clue: string | null;
  /** Whether the clue shows from the start, at no cost. */
  readonly freeClue: boolean;
  /** Whether no hint can be bought. */
  readonly noHints?: boolean;
  readonly rules: RuleName;
  readonly difficulty: Difficulty;
  readonly lives: number;
}

/** No longer guess is taken, whatever its letters, so that stored moves stay small. */
export const MAX_GUESS_LENGTH = 300;

export const GUESS_KINDS = ['letter', 'word'] as const;
export const ACTION_KINDS = ['clue', 'reveal', 'best', 'resign'] as const;

export type Move =
  | { readonly kind: (typeof GUESS_KINDS)[number]; readonly text: string }
  | { readonly kind: (typeof ACTION_KINDS)[number] };

/** A move and what came of it. */
export interface Turn {
  readonly move: Move;
  readonly result: 'hit' | 'miss' | 'hint' | 'resigned';
  /** The letters that the move tried or uncovered, each with how often it occurs. */
  readonly letters: readonly { readonly letter: string; readonly found: number }[];
}

/** What a game gives the player for free, between two moves. */
export interface Gift {
  /** How many turns came before it. */
  readonly after: number;
  /** Letters that show if the word has them, and are struck out if not. */
  readonly letters?: readonly string[];
  readonly lives?: number;
  readonly clue?: string;
  /** A quest's own: the charm that gave it, and coins. */
  readonly charm?: string;
  readonly coins?: number;
}

export interface Round {
  readonly setup: Setup;
  readonly turns: readonly Turn[];
  readonly gifts: readonly Gift[];
  /** The words that fit every answer given so far. The first one is shown at the end. */
  readonly candidates: readonly string[];
  /** That word's letters that are still hidden, from left to right. */
  readonly hidden: Turn['letters'];
}

/** Why a move was not made. A refused move costs nothing. */
export type Refusal = Misfit | NoHint | 'over' | 'not-a-letter' | 'not-a-word' | 'repeat';

/** Why a hint is not given. */
type NoHint = 'no-hints' | 'no-clue' | 'clue-shown' | 'best-shown' | 'last-letter';

/** Why a guess cannot be right, by what the player can see. */
type Misfit = 'other-script' | 'wrong-length' | 'missed-letter' | 'against-board';

export type Outcome = 'playing' | 'won' | 'lost';

/** A word's letters from left to right, each with how often it occurs. */
function lettersIn(word: string, setup: Setup): Turn['letters'] {
  const counts = new Map<string, number>();
  for (const letter of lettersOf(word, setup)) if (letter !== null) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts].map(([letter, found]) => ({ letter, found }));
}

/** A round before its first move. */
export function startRound(setup: Setup): Round {
  return { setup, turns: [], gifts: [], candidates: setup.words, hidden: lettersIn(setup.words[0] ?? '', setup) };
}

/** The word that the host would show if the round ended now. */
export function answerOf(round: Round): string {
  return round.candidates[0] ?? '';
}

/** Every letter that has been guessed or uncovered. */
export function triedLetters({ turns, gifts }: Pick<Round, 'turns' | 'gifts'>): string[] {
  const given = gifts.flatMap(({ letters = [] }) => letters);
  return turns.flatMap((turn) => turn.letters.map(({ letter }) => letter)).concat(given);
}

function isTried({ turns, gifts }: Pick<Round, 'turns' | 'gifts'>, letter: string): boolean {
  return (
    turns.some(({ letters }) => letters.some((each) => each.letter === letter)) ||
    gifts.some(({ letters }) => letters?.includes(letter))
  );
}

function untried(letters: Turn['letters'], soFar: Pick<Round, 'turns' | 'gifts'>): Turn['letters'] {
  return letters.filter(({ letter }) => !isTried(soFar, letter));
}

/** The lives or guesses that the round began with, and how many are left. */
export function allowanceOf({ setup, turns, gifts }: Round): { readonly total: number; readonly left: number } {
  const { unit, allowance } = RULES[setup.rules];
  const total = allowance(setup.lives, () => lettersOf(setup.words[0] ?? '', setup).filter(Boolean).length);
  const spent = turns.filter(({ result }) => result === 'miss' || (result === 'hit' && unit === 'guesses'));
  return { total, left: gifts.reduce((left, { lives = 0 }) => left + lives, total - spent.length) };
}

/** Whether the round goes on, and if not, how it ended. */
export function outcomeOf(round: Round): Outcome {
  if (round.hidden.length === 0) return 'won';
  return allowanceOf(round).left <= 0 || round.turns.at(-1)?.result === 'resigned' ? 'lost' : 'playing';
}

/** Whether the player may see the clue. */
export function isClueShown({ setup, turns, gifts }: Round): boolean {
  return setup.freeClue || turns.some(({ move }) => move.kind === 'clue') || gifts.some(({ clue }) => clue);
}

/** The clue of the round's word. An evil host's word has none until one is given. */
export function clueOf({ setup, gifts }: Round): string | null {
  return setup.clue ?? gifts.find(({ clue }) => clue)?.clue ?? null;
}

/** The gifts since the latest move. */
export function latestGifts({ turns, gifts }: Pick<Round, 'turns' | 'gifts'>): Gift[] {
  return gifts.filter(({ after }) => after === turns.length);
}

/** Whether the player has the best guess for the board as it is. */
export function isBestGuessShown({ turns }: Round): boolean {
  return turns.findLast(({ move }) => move.kind !== 'clue')?.move.kind === 'best';
}

function withTurn(round: Round, turn: Turn, candidates: readonly string[] = round.candidates): Round {
  const { setup, gifts } = round;
  const turns = [...round.turns, turn];
  const word = candidates[0] ?? '';
  const hidden = untried(word === answerOf(round) ? round.hidden : lettersIn(word, setup), { turns, gifts });
  return { setup, turns, gifts, candidates, hidden };
}

/** A round with one more gift. An evil host keeps only the words that the gift is true of. */
export function withGift(round: Round, given: Omit<Gift, 'after'>): Round {
  const { setup, turns } = round;
  const gifts = [...round.gifts, { ...given, after: turns.length }];
  // The first family is that of the first word, which the letters were chosen for.
  const candidates = (given.letters ?? []).reduce(
    (words, letter) => groupIntoFamilies(words, letter, setup)[0]?.words ?? words,
    round.candidates,
  );
  return { setup, turns, gifts, candidates, hidden: untried(round.hidden, { turns, gifts }) };
}

/** An input method sends a Korean syllable whole. It uncovers its letters if the word has them all. */
function guessSyllable(round: Round, text: string): Round | Refusal {
  const { setup, candidates } = round;
  const parts = splitCompoundLetter(text, setup);
  const move = { kind: 'letter', text } as const;
  if (parts.length === 0) return 'not-a-letter';
  if (isTried(round, text) || parts.every((letter) => isTried(round, letter))) return 'repeat';
  const others = candidates.filter((word) => !parts.every((letter) => lettersOf(word, setup).includes(letter)));
  if (others.length > 0)
    return withTurn(round, { move, result: 'miss', letters: [{ letter: text, found: 0 }] }, others);
  const words = parts.reduce((kept, letter) => chooseFamily(kept, letter, setup).words, candidates);
  const letters = untried(lettersIn(words[0] ?? '', setup), round).filter(({ letter }) => parts.includes(letter));
  return withTurn(round, { move, result: 'hit', letters }, words);
}

function guessLetter(round: Round, text: string): Round | Refusal {
  const letter = parseLetterGuess(text, round.setup);
  if (letter === null) return guessSyllable(round, text);
  if (isTried(round, letter)) return 'repeat';
  // One word is its own family. Grouping it all the same would slow the marking of a class's results.
  const { words, found } =
    round.candidates.length > 1
      ? chooseFamily(round.candidates, letter, round.setup)
      : { words: round.candidates, found: round.hidden.find((each) => each.letter === letter)?.found ?? 0 };
  const move: Move = { kind: 'letter', text };
  return withTurn(round, { move, result: found > 0 ? 'hit' : 'miss', letters: [{ letter, found }] }, words);
}

function guessWord(round: Round, text: string): Round | Refusal {
  const guess = normalizeWord(text, round.setup);
  const isGuess = (word: string): boolean => normalizeWord(word, round.setup) === guess;
  if (guess === '') return 'not-a-word';
  if (round.turns.some(({ move }) => move.kind === 'word' && isGuess(move.text))) return 'repeat';
  const move: Move = { kind: 'word', text };
  const others = round.candidates.filter((word) => !isGuess(word));
  return others.length > 0
    ? withTurn(round, { move, result: 'miss', letters: [] }, others)
    : withTurn(round, { move, result: 'hit', letters: round.hidden });
}

function revealLetter(round: Round): Round | Refusal {
  // A refusal tells the player something too, so it must be true of every candidate.
  const hiddenIn = (candidate: string): Turn['letters'] => untried(lettersIn(candidate, round.setup), round);
  const word = round.candidates.find((candidate) => hiddenIn(candidate).length > 1) ?? '';
  const [first] = hiddenIn(word);
  if (!first) return 'last-letter';
  const family = groupIntoFamilies(round.candidates, first.letter, round.setup).find(({ words }) =>
    words.includes(word),
  );
  return withTurn(round, { move: { kind: 'reveal' }, result: 'hint', letters: [first] }, family?.words);
}

function misfitOf(round: Round, kind: (typeof GUESS_KINDS)[number], text: string): Misfit | undefined {
  const spell = (word: string): string[] => lettersOf(word, round.setup).filter((letter) => letter !== null);
  const guess = spell(text);
  const answer = spell(answerOf(round));
  const tried = triedLetters(round);
  const isForeign = (letter: string): boolean =>
    isOtherScript(letter, answer, round.setup.language) || isOffKeyboard(letter, answer, round.setup);
  if (guess.some(isForeign)) return 'other-script';
  if (kind === 'letter') return undefined;
  if (guess.length !== answer.length) return 'wrong-length';
  if (guess.some((letter) => tried.includes(letter) && !answer.includes(letter))) return 'missed-letter';
  const clashes = (own: string, at: number): boolean =>
    own !== guess[at] && (tried.includes(own) || tried.includes(guess[at] ?? ''));
  return answer.some(clashes) ? 'against-board' : undefined;
}

function makeMove(round: Round, move: Move): Round | Refusal {
  if (outcomeOf(round) !== 'playing') return 'over';
  if (round.setup.noHints && !('text' in move) && move.kind !== 'resign') return 'no-hints';
  const hint: Turn = { move, result: 'hint', letters: [] };
  switch (move.kind) {
    case 'letter':
      return guessLetter(round, move.text);
    case 'word':
      return guessWord(round, move.text);
    case 'reveal':
      return revealLetter(round);
    case 'clue':
      if (round.setup.clue === null) return 'no-clue';
      return isClueShown(round) ? 'clue-shown' : withTurn(round, hint);
    case 'best':
      return isBestGuessShown(round) ? 'best-shown' : withTurn(round, hint);
    case 'resign':
      return withTurn(round, { move, result: 'resigned', letters: [] });
  }
}

/** Makes one move. A guess that cannot fit the board is refused, and so costs nothing. */
export function play(round: Round, move: Move): Round | Refusal {
  if ('text' in move && move.text.length > MAX_GUESS_LENGTH)
    return move.kind === 'word' ? 'wrong-length' : 'not-a-letter';
  const next = makeMove(round, move);
  if (typeof next === 'string' || !('text' in move) || next.turns.at(-1)?.result !== 'miss') return next;
  return misfitOf(round, move.kind, move.text) ?? next;
}

/** The round as it would stand if the player named its word now. */
export function withWordSolved(round: Round): Round {
  const move: Move = { kind: 'word', text: answerOf(round) };
  return withTurn(round, { move, result: 'hit', letters: round.hidden }, [answerOf(round)]);
}

/** A round's moves, in order. */
export function movesOf({ turns }: Round): Move[] {
  return turns.map(({ move }) => move);
}

/**
 * Rebuilds a round from its stored moves and gifts, and skips the moves that cannot be made. A stored guess was accepted
 * when it was made, so it is not checked against the board again: a stored miss stays a miss.
 */
export function replay(setup: Setup, moves: readonly Move[], gifts: readonly Gift[] = []): Round {
  const withDueGifts = (round: Round): Round => latestGifts({ turns: round.turns, gifts }).reduce(withGift, round);
  return moves.reduce(
    (round, move) => {
      const next = makeMove(round, move);
      return typeof next === 'string' ? round : withDueGifts(next);
    },
    withDueGifts(startRound(setup)),
  );
}
