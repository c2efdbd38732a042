/** Writes assignment and result files for tests. */
import fs from 'node:fs';
import path from 'node:path';
import { choosePrompt } from '../../source/homework/activities.ts';
import { encodeCode } from '../../source/homework/code.ts';
import { ASSIGNMENT_FILE, RESULT_FILE, resultFileName } from '../../source/homework/files.ts';
import { printMoves } from '../../source/homework/moves.ts';
import { DEFAULT_ASSIGNMENT_RULES } from '../../source/homework/rules.ts';
import { printHomeworkFile } from '../../source/storage/classroom/homework-files.ts';
import { newId } from '../../source/storage/ids.ts';
import { loadFflate } from '../../source/storage/packed.ts';
import { parseLine } from '../../source/words/entry.ts';
import { moves } from './rounds.ts';

/** Writes `week3.hangman`, or the file `name`, into a folder, and returns the assignment with the file's path as `file`. */
export function setHomework(folder, lines, { name = 'week3.hangman', ...overrides } = {}) {
  const assignment = {
    id: newId(),
    title: 'Week 3',
    language: 'en',
    ...DEFAULT_ASSIGNMENT_RULES,
    entries: lines.map(parseLine),
    ...overrides,
  };
  const file = path.join(folder, name);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(file, printHomeworkFile(ASSIGNMENT_FILE, assignment));
  return { ...assignment, file };
}

/**
 * Returns a pupil's result. `words` holds each word's moves as text for `moves`, with `|` before each later go. `at` is
 * one timestamp, or one for each word.
 */
function createResult({ id, activity, entries }, pupil, words, { at = 1, attempt = newId(), ...rest } = {}) {
  const played = words.map((text, index) => {
    const [first, ...again] = text.split('|').map((go) => printMoves(moves(go)));
    const prompt = entries[index] && choosePrompt(activity, entries[index]);
    return { at: at[index] ?? at, moves: first, prompt, again: again.length > 0 ? again : undefined };
  });
  return { assignment: id, attempt, pupil, ...rest, words: played };
}

/** Returns the code of a pupil's result. It takes the arguments of `createResult`. */
export const createCode = (...result) => encodeCode(loadFflate(), createResult(...result));

/** Returns the text of a pupil's result file. It takes the arguments of `createResult`. */
export const printResult = (...result) => printHomeworkFile(RESULT_FILE, createResult(...result));

/** Writes a pupil's result file into a folder, and returns its path. The other arguments are those of `createResult`. */
export function writeResult(folder, assignment, pupil, words, { name, ...options } = {}) {
  const file = path.join(folder, name ?? resultFileName(assignment.title, pupil));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, printResult(assignment, pupil, words, options));
  return file;
}
