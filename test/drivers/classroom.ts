/** Writes assignment and result files for tests. */
import fs from 'node:fs';
import path from 'node:path';
import { choosePrompt } from '../../source/homework/activities.ts';
import { ASSIGNMENT_FILE, RESULT_FILE, resultFileName } from '../../source/homework/files.ts';
import { printMoves } from '../../source/homework/moves.ts';
import { DEFAULT_ASSIGNMENT_RULES } from '../../source/homework/rules.ts';
import { printHomeworkFile } from '../../source/storage/classroom/homework-files.ts';
import { newId } from '../../source/storage/ids.ts';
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
 * Writes a pupil's result file into a folder, and returns its path. `words` holds each word's moves as text for `moves`,
 * with `|` before each later go. `at` is one timestamp, or one for each word.
 */
export function writeResult(folder, assignment, pupil, words, { at = 1, attempt = newId(), name, ...rest } = {}) {
  const { id, title, activity, entries } = assignment;
  const played = words.map((text, index) => {
    const [first, ...again] = text.split('|').map((go) => printMoves(moves(go)));
    const prompt = entries[index] && choosePrompt(activity, entries[index]);
    return { at: at[index] ?? at, moves: first, prompt, again: again.length > 0 ? again : undefined };
  });
  const file = path.join(folder, name ?? resultFileName(title, pupil));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, printHomeworkFile(RESULT_FILE, { assignment: id, attempt, pupil, ...rest, words: played }));
  return file;
}
