/** Reviews rounds of simulated people and of one who presses keys at random. Skill should tell them apart, and luck not. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { seededShuffle } from '../../source/engine/random.ts';
import { reviewRound } from '../../source/engine/review/review.ts';
import { openStore } from '../../source/game/open-store.ts';
import { getPlayerKnowledge } from '../../source/game/rounds/knowledge.ts';
import { categoriesOf } from '../../source/storage/built-in.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { Mind, PEOPLE } from './player.ts';
import { playRound, setupFor } from './round-player.ts';

const ROUNDS = 300;
const RANDOM = { name: 'random', knows: { everyday: 0, common: 0, rare: 0 }, reading: 10, care: 0, wit: 0 };

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-bench-'));
const store = openStore(folder);
const mean = (values: readonly (number | null | undefined)[]): string => {
  const numbers = values.filter((value) => typeof value === 'number');
  return (numbers.reduce((a, b) => a + b, 0) / numbers.length).toFixed(0);
};

for (const language of builtInLanguages()) {
  const all = categoriesOf(language).flatMap(({ name, entries }) =>
    entries.map((entry) => ({ ...entry, topic: name })),
  );
  const entries = seededShuffle(all, 'review', ({ word }) => word).slice(0, ROUNDS);
  for (const person of [RANDOM, ...Object.values(PEOPLE)]) {
    const mind = new Mind(person, language);
    const began = performance.now();
    const reviews = entries.map((entry) => {
      const round = playRound(mind, setupFor(entry, language), person.name);
      return reviewRound(getPlayerKnowledge(store, round.setup, entry.topic), round).coaching;
    });
    const skill = mean(reviews.map((each) => each?.skill));
    const luck = mean(reviews.map((each) => each?.luck));
    console.log(
      `${language} ${person.name}: skill ${skill}, luck ${luck}, ${((performance.now() - began) / ROUNDS).toFixed(0)} ms a round`,
    );
  }
}
fs.rmSync(folder, { recursive: true });
