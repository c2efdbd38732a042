/** Makes the results of a class, for the benchmark. */
import fs from 'node:fs';
import path from 'node:path';
import { seededRandom, seededShuffle } from '../../source/engine/random.ts';
import { type Move, movesOf, replay } from '../../source/engine/round.ts';
import { setupIn } from '../../source/game/classroom/assignments.ts';
import { resultName } from '../../source/game/classroom/hand-in.ts';
import { type Assignment, printMoves } from '../../source/storage/classroom/formats.ts';
import { printHomeworkFile, RESULT_FILE } from '../../source/storage/classroom/homework-files.ts';

/** Each pupil guesses a word's letters and up to eight others, in a seeded order. */
export function writeResults(assignment: Assignment, pupils: readonly string[], folder: string): void {
  fs.mkdirSync(folder, { recursive: true });
  for (const [number, pupil] of pupils.entries()) {
    const words = assignment.entries.map((entry, at) => {
      const seed = `${pupil} ${entry.word}`;
      const others = 'etaoinshrdlcumw'.slice(0, Math.floor(16 * seededRandom(seed)));
      const letters = seededShuffle([...new Set(entry.word.toLowerCase() + others)], seed, String);
      const moves = letters.map((text): Move => ({ kind: 'letter', text }));
      return { at, moves: printMoves(movesOf(replay(setupIn(assignment, entry), moves))) };
    });
    const result = { assignment: assignment.id, attempt: `a${number}`, pupil, words };
    fs.writeFileSync(path.join(folder, resultName(assignment.title, pupil)), printHomeworkFile(RESULT_FILE, result));
  }
}
