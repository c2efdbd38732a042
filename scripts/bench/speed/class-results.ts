/** Generates the result files of a class. */
import fs from 'node:fs';
import path from 'node:path';
import { seededRandom, seededShuffle } from '../../../source/engine/random.ts';
import { type Move, movesOf, replay } from '../../../source/engine/round.ts';
import { RESULT_FILE, resultFileName } from '../../../source/homework/files.ts';
import type { Assignment } from '../../../source/homework/formats.ts';
import { printMoves } from '../../../source/homework/moves.ts';
import { createWordSetup } from '../../../source/homework/rules.ts';
import { printHomeworkFile } from '../../../source/storage/classroom/homework-files.ts';
import { languageOf } from '../../../source/storage/languages.ts';

/** Writes a result file for each pupil, who guesses each word's letters and up to 15 common ones in a seeded order. */
export function writeResults(assignment: Assignment, pupils: readonly string[], folder: string): void {
  fs.mkdirSync(folder, { recursive: true });
  for (const [pupilIndex, pupil] of pupils.entries()) {
    const words = assignment.entries.map((entry, index) => {
      const seed = `${pupil} ${entry.word}`;
      const extraLetters = 'etaoinshrdlcumw'.slice(0, Math.floor(16 * seededRandom(seed)));
      const letters = seededShuffle([...new Set(entry.word.toLowerCase() + extraLetters)], seed, String);
      const moves = letters.map((text): Move => ({ kind: 'letter', text }));
      const setup = createWordSetup(assignment, entry, languageOf(assignment.language));
      return { at: index, moves: printMoves(movesOf(replay(setup, moves))) };
    });
    const result = { assignment: assignment.id, attempt: `${assignment.id}${pupilIndex}`, pupil, words };
    const file = path.join(folder, resultFileName(assignment.title, pupil));
    fs.writeFileSync(file, printHomeworkFile(RESULT_FILE, result));
  }
}
