/** The `solve` command, which runs the solver on positions that are given as text. */

import { allLetters, createAlphabet } from '../engine/alphabets.ts';
import { DEFAULT_ANSWER_RULE, findAnswer } from '../engine/answers.ts';
import { lettersOf, type Spelling, splitIntoCells } from '../engine/letters.ts';
import { type Advice, advise } from '../engine/solver/advice.ts';
import type { Position } from '../engine/solver/candidates.ts';
import { Vocabulary } from '../engine/solver/vocabulary.ts';
import { getPlayerVocabulary, hasDictionary } from '../game/rounds/coach.ts';
import { english } from '../messages/catalogues.ts';
import { count, percent, quoted } from '../messages/english.ts';
import { withKeys } from '../storage/languages.ts';
import { clean, MAX_WORD_LENGTH } from '../words/entry.ts';
import type { CommandContext } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import { resolveSettings } from './flags.ts';
import { readLine } from './input.ts';
import { print, printJson, printMessage } from './output.ts';

const DEFAULT_LIVES = 6;
const MAX_WORDS_SHOWN = 40;

/** The solver's advice, with the probability that its letter is in the word. */
type Solution = Advice & { readonly letter: string; readonly chance: number };

/** Returns whether a pattern has a space after every cell, as the game prints it: `_ a _ _`. */
function isSpaced(cells: readonly string[]): boolean {
  return cells.length > 3 && cells.every((cell, index) => index % 2 === 0 || cell === ' ');
}

/** Splits a pattern into its cells, without the separators of a spaced pattern. */
function splitPattern(pattern: string): string[] {
  const cells = splitIntoCells(pattern.trim());
  return isSpaced(cells) ? cells.filter((_, index) => index % 2 === 0) : cells;
}

/**
 * Splits an input line. Its last field is the missed letters, unless it is the end of a phrase or of a spaced pattern.
 */
function splitInputLine(line: string): { readonly pattern: string; readonly missed: string } {
  const match = isSpaced(splitIntoCells(line)) ? null : /^(.*\S) +([^_ ]+)$/.exec(line);
  return { pattern: match?.[1] ?? line, missed: match?.[2] ?? '' };
}

function findDistinctLetters(text: string, spelling: Spelling): string[] {
  return [...new Set(lettersOf(text, spelling))].filter((letter) => letter !== null);
}

/** Builds the solver's position from a pattern and the missed letters. Throws a `UsageError` if they are invalid. */
function parsePosition(
  patternText: string,
  missedText: string,
  totalLives: number,
  spelling: Spelling,
  letters: readonly string[],
): Position {
  const cells = splitPattern(patternText);
  if (!cells.includes('_'))
    throw new UsageError(`${quoted(patternText)} has no hidden letter; write each as _, as in _a__.`);
  if (cells.length > MAX_WORD_LENGTH)
    throw new UsageError(`The pattern is too long; use at most ${MAX_WORD_LENGTH} characters.`);
  const hits = findDistinctLetters(patternText, spelling);
  const missed = findDistinctLetters(missedText, spelling);
  const conflict = missed.find((letter) => hits.includes(letter));
  if (conflict) throw new UsageError(`${conflict} is both in ${quoted(patternText)} and missed; take it out of one.`);
  const pattern = cells.map((cell) => (cell === '_' ? null : cell));
  return { pattern, tried: [...hits, ...missed], wrongWords: [], lives: totalLives - missed.length, letters };
}

/** Returns the words of the `--dictionary` file, or without the flag the game's words and the players' lists. */
async function loadVocabulary(context: CommandContext, spelling: Spelling): Promise<Vocabulary> {
  if (context.flags.dictionary === undefined) {
    if (!hasDictionary(spelling.language)) printMessage(english('round-noDictionary', { language: spelling.language }));
    return getPlayerVocabulary(context.store, spelling);
  }
  const { readListFile } = await import('./list-file.ts');
  const { entries } = await readListFile(context, context.flags.dictionary, spelling.language);
  const words = entries.map(({ word }) => findAnswer(word, DEFAULT_ANSWER_RULE).answer);
  return new Vocabulary(words, spelling);
}

/**
 * Prints one line of output for each line of input. An invalid line gets an empty one, and the first such error is
 * thrown once the input has ended.
 */
async function answerInputLines(getAnswer: (line: string) => string): Promise<void> {
  let firstError: string | undefined;
  for (let lineNumber = 1; ; lineNumber++) {
    const line = (await readLine())?.trim();
    if (line === undefined) break;
    try {
      print(line === '' ? '' : getAnswer(line));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      firstError ??= `Line ${lineNumber}: ${error.message}`;
      print('');
    }
  }
  if (firstError) throw new CommandError(firstError);
}

/** Prints the best letter and the words that fit. */
function printSolution({ letter, chance, fits }: Solution): void {
  print(`Best letter: ${letter} (${percent(chance)} likely)`);
  if (fits.length === 0) return print('No known word fits, so that goes by letter patterns.');
  const shown = fits.slice(0, MAX_WORDS_SHOWN).join(', ');
  const more = fits.length > MAX_WORDS_SHOWN ? ', … (--json has them all)' : '';
  print(`${count(fits.length, 'word fits', 'words fit')}: ${shown}${more}`);
}

/** Runs `hangman solve` on one pattern, or with `-` on each line of standard input. */
export async function runSolve(context: CommandContext): Promise<void> {
  const { flags } = context;
  const [operand = ''] = context.operands;
  const settings = resolveSettings(context);
  const lives = 'lives' in flags && settings.lives !== 'auto' ? settings.lives : DEFAULT_LIVES;
  const missedFlag = clean(flags.missed ?? '');
  const vocabulary = await loadVocabulary(context, settings);
  const alphabet = createAlphabet([], withKeys(settings));
  const letters = [...new Set([...allLetters(alphabet), ...vocabulary.specialLetters()])];
  const solve = (pattern: string, missed: string): Solution => {
    const { letter, ...advice } = advise(vocabulary, parsePosition(pattern, missed, lives, settings, letters));
    if (letter === null)
      throw new UsageError(`Every letter has been tried on ${quoted(pattern)}; check the missed letters.`);
    return { ...advice, letter, chance: advice.chances.get(letter) ?? 0 };
  };

  if (operand === '-') {
    return answerInputLines((line) => {
      const { pattern, missed } = splitInputLine(line);
      const { letter, chance, fits } = solve(pattern, missed + missedFlag);
      return 'json' in flags ? JSON.stringify({ letter, chance, count: fits.length }) : letter;
    });
  }
  // `clean` collapses runs of spaces, which separate the words of a spaced pattern, so each part is cleaned separately.
  const solution = solve(operand.replace(/[^ ]+/g, clean), missedFlag);
  const { letter, chance, fits } = solution;
  if ('json' in flags) printJson({ letter, chance, count: fits.length, words: fits });
  else printSolution(solution);
}
