/** The rules of an assignment: what a teacher may set, and how each word is played and handed in. */
import type { KeyboardLayout } from '../engine/keyboards.ts';
import { movesOf, type Round, type Setup } from '../engine/round.ts';
import { UserError } from '../errors.ts';
import { clean, isLongerThan } from '../words/entry.ts';
import { type PlayedEntry, toSetupWords } from '../words/played-entry.ts';
import { type Assignment, type HomeworkResult, LIMITS } from './formats.ts';
import { printMoves } from './moves.ts';

/** What a teacher sets, besides the list and the title. */
export type AssignmentRules = Pick<Assignment, 'lives' | 'accents' | 'hints'>;

export const DEFAULT_ASSIGNMENT_RULES: AssignmentRules = { lives: 6, accents: 'forgiving', hints: 'clue' };

/** Cleans a typed title. Throws if it is empty or too long. */
export function parseTitle(text: string): string {
  const title = clean(text);
  if (title === '' || isLongerThan(title, LIMITS.title))
    throw new UserError({ code: 'badTitle', maxLength: LIMITS.title });
  return title;
}

/**
 * Returns the round set-up for one word of an assignment. The pupil plays with it, and marking replays with it.
 * `keys` is the keyboard of the assignment's language.
 */
export function createWordSetup(assignment: Assignment, entry: PlayedEntry, keys: KeyboardLayout): Setup {
  const { language, lives, accents, hints } = assignment;
  return {
    ...toSetupWords([entry]),
    clue: entry.clue,
    freeClue: hints !== 'none',
    language,
    accents,
    difficulty: 'medium',
    rules: 'classic',
    lives,
    keys,
    noHints: hints !== 'all',
  };
}

/** Returns a finished round as an item of a result's `words`. */
export function createResultWord(round: Round, dealtAt: number): HomeworkResult['words'][number] {
  return { at: dealtAt, moves: printMoves(movesOf(round)) };
}
