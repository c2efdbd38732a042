/**
 * Reviews the rounds of the simulated people and of one who presses keys at random. The review's skill score should
 * differ between them, and its luck score should not. It also reports how the best guesses do on the same words.
 */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { seededShuffle } from '../../source/engine/random.ts';
import { reviewRound } from '../../source/engine/review/review.ts';
import { openStore } from '../../source/game/open-store.ts';
import { getPlayerKnowledge } from '../../source/game/rounds/knowledge.ts';
import { loadCategories } from '../../source/storage/built-in.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { createSetup, simulateRound } from './round-player.ts';
import { PROFILES, SimulatedPerson } from './simulated-person.ts';
import { mean } from './statistics.ts';

const ROUNDS = 300;
const RANDOM_PROFILE = {
  name: 'random',
  knownShare: { everyday: 0, common: 0, rare: 0 },
  scowlSize: 10,
  exponent: 0,
  clueRecall: 0,
};

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-bench-'));
const store = openStore(folder);

/** Formats the mean of the scores. Rounds that have none are skipped. */
function formatMean(scores: readonly (number | null | undefined)[]): string {
  return mean(scores.filter((score) => typeof score === 'number')).toFixed(0);
}

for (const language of builtInLanguages()) {
  const allEntries = loadCategories(language).flatMap(({ name, entries }) =>
    entries.map((entry) => ({ ...entry, topic: name })),
  );
  const entries = seededShuffle(allEntries, 'review', ({ word }) => word).slice(0, ROUNDS);
  for (const profile of [RANDOM_PROFILE, ...Object.values(PROFILES)]) {
    const person = new SimulatedPerson(profile, language);
    const startTime = performance.now();
    const reviews = entries.map((entry) => {
      const round = simulateRound(person, createSetup(entry, language), profile.name);
      return reviewRound(getPlayerKnowledge(store, round.setup, entry.topic), round).coaching;
    });
    const skill = formatMean(reviews.map((review) => review?.skill));
    const luck = formatMean(reviews.map((review) => review?.luck));
    const msPerRound = (performance.now() - startTime) / ROUNDS;
    console.log(`${language} ${profile.name}: skill ${skill}, luck ${luck}, ${msPerRound.toFixed(0)} ms a round`);
    if (profile !== RANDOM_PROFILE) continue;
    const wonShare = mean(reviews.map((review) => Number(review?.solver.won)));
    const misses = mean(reviews.map((review) => review?.solver.misses ?? 0));
    console.log(`${language} best guesses: ${(100 * wonShare).toFixed(1)}% won, ${misses.toFixed(1)} misses`);
  }
}
fs.rmSync(folder, { recursive: true });
