/** Marks one result file by replaying its moves on the teacher's copy of the words. */
import type { KeyboardLayout } from '../engine/keyboards.ts';
import { findForgivenTry, type Go, listWrongTries } from '../engine/misspellings.ts';
import { outcomeOf, type Prompt, replay, type Setup } from '../engine/round.ts';
import { scoreOf } from '../engine/score.ts';
import type { HomeworkFault } from '../problems.ts';
import { printable } from '../words/entry.ts';
import { choosePrompt, comesAgain } from './activities.ts';
import type { ParsedFile } from './files.ts';
import type { Assignment, HomeworkResult, ResultWord } from './formats.ts';
import { areMovesWithinLimits, countMoves, parseMoves } from './moves.ts';
import { createWordSetup } from './rules.ts';
import { type Mark, markGo } from './word-mark.ts';

/** Where a code stands in its file. A sheet is named only if the workbook has several. */
export interface CodePlace {
  readonly unit: 'line' | 'row';
  readonly number: number;
  readonly sheet?: string;
}

/** Where a result was found. */
export interface Origin {
  /** The path. That of a file in a zip goes on as if that were a folder. */
  readonly file: string;
  /** Set if the result is a code. */
  readonly place?: CodePlace;
}

/** A file or a code that was handed in, parsed as a result. A file that is an assignment instead has `assignment`. */
export type ResultFile = ParsedFile<HomeworkResult> & Origin & { readonly assignment?: Assignment };

/** One pupil's attempt at one word. Its first go decides `mark`, `isWon` and `isMisspelt`. */
export interface WordAttempt {
  readonly mark: Mark;
  readonly isWon: boolean;
  /** Whether there was a wrong try at the whole word. A word that was lost at hangman may be misspelt too. */
  readonly isMisspelt: boolean;
  /** The wrong tries of all goes, and those whose accents were forgiven. */
  readonly misspellings: readonly string[];
  readonly misses: number;
  readonly hints: number;
  /** How the word was asked, unless it was hangman. */
  readonly prompt?: Prompt;
  /** Whether the word has still to come again. */
  readonly isPending: boolean;
  /** Whether the word was asked and played as the teacher's copy allows. */
  readonly fitsAssignment: boolean;
  /** When the word was dealt, in milliseconds since 1970. */
  readonly dealtAt: number;
  /** Replays the goes again. Keeping every round of a large class in memory would take longer than the marking. */
  readonly goes: () => Go[];
}

/** A result file that counts, with the marks for its words. */
export interface MarkedFile extends Origin {
  readonly result: HomeworkResult;
  readonly attempts: readonly WordAttempt[];
}

/** A file that does not count, and why. */
export interface RejectedFile extends Origin {
  readonly fault: HomeworkFault;
}

/** A word of the teacher's copy. `prompts` are the ways to ask it, without a voice and with one. */
interface SetWord {
  readonly setup: Setup;
  readonly prompts: readonly (Prompt | undefined)[];
}

function replayGoes({ moves, refused, again = [] }: ResultWord, setup: Setup): [Go, ...Go[]] {
  const first = { round: replay(setup, parseMoves(moves)), refusedWords: refused?.map(printable) };
  return [first, ...again.map((text) => ({ round: replay(setup, parseMoves(text)) }))];
}

/** Marks one word. Returns `undefined` if its moves leave a round unfinished. */
function markWord(word: ResultWord, { setup, prompts }: SetWord, { activity }: Assignment): WordAttempt | undefined {
  const goes = replayGoes(word, setup);
  if (goes.some(({ round }) => outcomeOf(round) === 'playing')) return undefined;
  const [first] = goes;
  const printedGoes = [word.moves, ...(word.again ?? [])];
  const isFollowed = goes.map(({ round }, index) => comesAgain(activity, round, index + 1));
  const areMovesValid = goes.every(({ round }, index) => round.turns.length === countMoves(printedGoes[index] ?? ''));
  return {
    mark: markGo(first),
    isWon: outcomeOf(first.round) === 'won',
    isMisspelt: listWrongTries(first).length > 0,
    misspellings: goes.flatMap((go) => listWrongTries(go).concat(findForgivenTry(go.round) ?? [])),
    misses: goes.reduce((sum, { round }) => sum + scoreOf(round).misses, 0),
    hints: scoreOf(first.round).hints,
    prompt: word.prompt,
    isPending: isFollowed.at(-1) === true,
    fitsAssignment: areMovesValid && isFollowed.slice(0, -1).every(Boolean) && prompts.includes(word.prompt),
    dealtAt: word.at,
    goes: () => replayGoes(word, setup),
  };
}

function isWithinLimits({ moves, refused = [], again = [] }: ResultWord): boolean {
  return [moves, ...refused, ...again].every(areMovesWithinLimits);
}

/** Returns a function that marks or rejects a file. `keys` is the keyboard of the assignment's language. */
export function createResultMarker(
  assignment: Assignment,
  keys: KeyboardLayout,
): (file: ResultFile) => MarkedFile | RejectedFile {
  const setWords = assignment.entries.map((entry) => ({
    setup: createWordSetup(assignment, entry, keys),
    prompts: [false, true].map((hasVoice) => choosePrompt(assignment.activity, entry, hasVoice)),
  }));
  return ({ file, place, content, fault }) => {
    if (fault) return { file, place, fault };
    if (content.assignment !== assignment.id) return { file, place, fault: { code: 'otherAssignment' } };
    if (!content.words.every(isWithinLimits)) return { file, place, fault: { code: 'tooManyMoves' } };
    const attempts = content.words.map((word, index) => setWords[index] && markWord(word, setWords[index], assignment));
    if (attempts.every((attempt) => attempt !== undefined)) return { file, place, result: content, attempts };
    return { file, place, fault: place ? { code: 'damagedCodeOf', pupil: content.pupil } : { code: 'damaged' } };
  };
}
