/**
 * Measures whether the built-in words' levels differ in difficulty. Each simulated person plays every word twice over:
 * with six lives and no clue, so that only the words differ, and then with the level's own lives and clue.
 */
import { outcomeOf, type Setup } from '../../source/engine/round.ts';
import { DIFFICULTIES, DIFFICULTY_RULES, type Difficulty } from '../../source/engine/rules.ts';
import { categoryLevels, loadCategories } from '../../source/storage/built-in.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import type { Entry } from '../../source/words/entry.ts';
import { createSetup, simulateRound } from './round-player.ts';
import { PROFILES, SimulatedPerson } from './simulated-person.ts';
import { formatPercent } from './statistics.ts';

const TRIES_PER_WORD = 20;

function entriesAtLevel(language: string, level: Difficulty): Entry[] {
  return loadCategories(language).flatMap((category) =>
    category.entries.filter(({ word }) => categoryLevels(category).get(word) === level),
  );
}

/** Plays each word of a level several times, and formats the share that is won. */
function measureWins(person: SimulatedPerson, language: string, level: Difficulty, overrides?: Partial<Setup>): string {
  const outcomes = entriesAtLevel(language, level).flatMap((entry) => {
    const setup = createSetup(entry, language, overrides);
    return Array.from({ length: TRIES_PER_WORD }, (_, seed) => outcomeOf(simulateRound(person, setup, `${seed}`)));
  });
  return formatPercent(outcomes.filter((outcome) => outcome === 'won').length / outcomes.length);
}

for (const language of builtInLanguages()) {
  const counts = DIFFICULTIES.map((level) => `${entriesAtLevel(language, level).length} ${level}`);
  console.log(`${language}: ${counts.join(', ')}`);
  for (const profile of Object.values(PROFILES)) {
    const person = new SimulatedPerson(profile, language);
    const withSixLives = DIFFICULTIES.map((level) => measureWins(person, language, level));
    const asPlayed = DIFFICULTIES.map((level) => measureWins(person, language, level, DIFFICULTY_RULES[level]));
    console.log(`  ${profile.name}: six lives ${withSixLives.join(' ')}, as played ${asPlayed.join(' ')}`);
  }
}
