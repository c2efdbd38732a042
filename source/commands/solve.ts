/** `hangman solve`: the solver on positions typed as text. */

import { allLetters, createAlphabet } from '../engine/alphabets.ts';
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

/** Whether a pattern is spaced out as the game prints it, `_ a _ _`. */
function isSpaced(cells: readonly string[]): boolean {
  return cells.length > 3 && cells.every((cell, at) => at % 2 === 0 || cell === ' ');
}

function splitPattern(pattern: string): string[] {
  const cells = splitIntoCells(pattern.trim());
  return isSpaced(cells) ? cells.filter((_, at) => at % 2 === 0) : cells;
}

function parsePosition(
  text: string,
  missedText: string,
  lives: number,
  spelling: Spelling,
  letters: readonly string[],
): Position {
  const cells = splitPattern(text);
  const distinct = (of: string): string[] => [...new Set(lettersOf(of, spelling))].filter((letter) => letter !== null);
  const hits = distinct(text);
  const missed = distinct(missedText);
  const both = missed.find((letter) => hits.includes(letter));
  if (!cells.includes('_')) throw new UsageError(`${quoted(text)} has no hidden letter; write each as _, as in _a__.`);
  if (cells.length > MAX_WORD_LENGTH)
    throw new UsageError(`The pattern is too long; use at most ${MAX_WORD_LENGTH} characters.`);
  if (both) throw new UsageError(`${both} is both in ${quoted(text)} and missed; take it out of one.`);
  const pattern = cells.map((cell) => (cell === '_' ? null : cell));
  return { pattern, tried: [...hits, ...missed], wrongWords: [], lives: lives - missed.length, letters };
}

async function loadVocabulary(context: CommandContext, spelling: Spelling): Promise<Vocabulary> {
  if (context.flags.dictionary === undefined) {
    if (!hasDictionary(spelling.language)) printMessage(english('round-noDictionary', { language: spelling.language }));
    return getPlayerVocabulary(context.store, spelling);
  }
  const { readListFile } = await import('./list-file.ts');
  const { entries } = await readListFile(context, context.flags.dictionary);
  return new Vocabulary(
    entries.map(({ word }) => word),
    spelling,
  );
}

/** Prints a line for each line of the input. One that cannot be answered gets an empty line, and fails the run. */
async function answerInputLines(answer: (line: string) => string): Promise<void> {
  let firstFault: string | undefined;
  for (let number = 1, line = await readLine(); line !== undefined; number++, line = await readLine()) {
    try {
      print(line.trim() === '' ? '' : answer(line.trim()));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      firstFault ??= `Line ${number}: ${error.message}`;
      print('');
    }
  }
  if (firstFault) throw new CommandError(firstFault);
}

/** Solves one position, or one for each line of the input. */
export async function runSolve(context: CommandContext): Promise<void> {
  const { flags, operands } = context;
  const settings = resolveSettings(context);
  const lives = 'lives' in flags && settings.lives !== 'auto' ? settings.lives : DEFAULT_LIVES;
  const vocabulary = await loadVocabulary(context, settings);
  const letters = [...new Set([...allLetters(createAlphabet([], withKeys(settings))), ...vocabulary.specialLetters()])];
  const solveOne = (pattern: string, missed: string): Advice & { letter: string; chance: number } => {
    const { letter, ...advice } = advise(vocabulary, parsePosition(pattern, missed, lives, settings, letters));
    if (letter === null)
      throw new UsageError(`Every letter has been tried on ${quoted(pattern)}; check the missed letters.`);
    return { ...advice, letter, chance: advice.chances.get(letter) ?? 0 };
  };

  if (operands[0] !== '-') {
    const { letter, chance, fits } = solveOne(operands[0]?.replace(/[^ ]+/g, clean) ?? '', clean(flags.missed ?? ''));
    if ('json' in flags) return printJson({ letter, chance, count: fits.length, words: fits });
    print(`Best letter: ${letter} (${percent(chance)} likely)`);
    if (fits.length === 0) return print('No known word fits, so that goes by letter patterns.');
    const more = fits.length > MAX_WORDS_SHOWN ? ', … (--json has them all)' : '';
    return print(
      `${count(fits.length, 'word fits', 'words fit')}: ${fits.slice(0, MAX_WORDS_SHOWN).join(', ')}${more}`,
    );
  }
  await answerInputLines((line) => {
    // The last field is the missed letters, unless it is the end of a phrase or of a spaced pattern.
    const [, pattern = line, missed = ''] =
      (isSpaced(splitIntoCells(line)) ? null : /^(.*\S) +([^_ ]+)$/.exec(line)) ?? [];
    const { letter, chance, fits } = solveOne(pattern, missed + clean(flags.missed ?? ''));
    return 'json' in flags ? JSON.stringify({ letter, chance, count: fits.length }) : letter;
  });
}
