/** The rules of an assignment: what a teacher may set, and how each word is played and handed in. */
import type { KeyboardLayout } from '../engine/keyboards.ts';
import type { Go } from '../engine/misspellings.ts';
import { movesOf, type Setup } from '../engine/round.ts';
import { UserError } from '../errors.ts';
import { clean, isLongerThan } from '../words/entry.ts';
import { type PlayedEntry, toSetupWords } from '../words/played-entry.ts';
import { choosePrompt, createSpellingSetup, listPlaces } from './activities.ts';
import { type Assignment, LIMITS, type ResultWord } from './formats.ts';
import { printMoves } from './moves.ts';

/** What a teacher sets, besides the list and the title. */
export type AssignmentRules = Pick<Assignment, 'activity' | 'picture' | 'lives' | 'accents' | 'hints'>;

export const DEFAULT_ASSIGNMENT_RULES: AssignmentRules = {
  activity: 'hangman',
  picture: 'balloons',
  lives: 6,
  accents: 'forgiving',
  hints: 'clue',
};

/** Cleans a typed title. Throws if it is empty or too long. */
export function parseTitle(text: string): string {
  const title = clean(text);
  if (title === '' || isLongerThan(title, LIMITS.title))
    throw new UserError({ code: 'badTitle', maxLength: LIMITS.title });
  return title;
}

/**
 * Returns the round set-up for one word of an assignment. The pupil plays with it, and marking replays with it.
 * `keys` is the keyboard of the assignment's language, and `hasVoice` says whether the device can speak it.
 */
export function createWordSetup(
  assignment: Assignment,
  entry: PlayedEntry,
  keys: KeyboardLayout,
  hasVoice = false,
): Setup {
  const { activity, language, lives, accents, hints } = assignment;
  const prompt = choosePrompt(activity, entry, hasVoice);
  if (prompt) {
    const freeClue = prompt === 'clue' || hints !== 'none';
    return { ...createSpellingSetup(entry, prompt, { language, accents, keys }), freeClue };
  }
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

/** Returns a result's `words`, from the finished goes in the order in which they were dealt. */
export function createResultWords(
  assignment: Assignment,
  goes: readonly (Go & { readonly dealtAt: number })[],
): ResultWord[] {
  const rounds = goes.map(({ round }) => round);
  const places = listPlaces(assignment, rounds);
  return goes.slice(0, assignment.entries.length).map(({ round, refusedWords, dealtAt }, place) => {
    const laterRounds = rounds.filter((_, index) => index > place && places[index] === place);
    return {
      at: dealtAt,
      moves: printMoves(movesOf(round)),
      refused: refusedWords && [...refusedWords],
      prompt: round.setup.prompt,
      again: laterRounds.length > 0 ? laterRounds.map((later) => printMoves(movesOf(later))) : undefined,
    };
  });
}
