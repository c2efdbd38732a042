/** Makes the results of a class, for the benchmark. */

import fs from 'node:fs';
import path from 'node:path';
import { seededRandom, seededShuffle } from '../../source/engine/random.ts';
import { type Move, movesOf, replay } from '../../source/engine/round.ts';
import { RESULT_FILE, resultFileName } from '../../source/homework/files.ts';
import { type Assignment } from '../../source/homework/formats.ts';
import { printMoves } from '../../source/homework/moves.ts';
import { createWordSetup } from '../../source/homework/rules.ts';
import { printHomeworkFile } from '../../source/storage/classroom/homework-files.ts';
import { languageOf } from '../../source/storage/languages.ts';

/** Each pupil guesses a word's letters and up to eight others, in a seeded order. */
export function writeResults(assignment: Assignment, pupils: readonly string[], folder: string): void {
  fs.mkdirSync(folder, { recursive: true });
  for (const [number, pupil] of pupils.entries()) {
    const words = assignment.entries.map((entry, at) => {
      const seed = `${pupil} ${entry.word}`;
      const others = 'etaoinshrdlcumw'.slice(0, Math.floor(16 * seededRandom(seed)));
      const letters = seededShuffle([...new Set(entry.word.toLowerCase() + others)], seed, String);
      const moves = letters.map((text): Move => ({ kind: 'letter', text }));
      return {
        at,
        moves: printMoves(movesOf(replay(createWordSetup(assignment, entry, languageOf(assignment.language)), moves))),
      };
    });
    const result = { assignment: assignment.id, attempt: `a${number}`, pupil, words };
    fs.writeFileSync(
      path.join(folder, resultFileName(assignment.title, pupil)),
      printHomeworkFile(RESULT_FILE, result),
    );
  }
}
