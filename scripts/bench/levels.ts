/**
 * Simulated people with a small, a middling and a large vocabulary play every built-in word, level by level: first all
 * on the same terms, so that only the words differ, and then with each difficulty's own lives and clue.
 */
import { outcomeOf, type Setup } from '../../source/engine/round.ts';
import { DIFFICULTIES, DIFFICULTY_RULES, type Difficulty } from '../../source/engine/rules.ts';
import { categoriesOf, levelsIn } from '../../source/storage/built-in.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import type { Entry } from '../../source/words/entry.ts';
import { Mind, PEOPLE } from './player.ts';
import { playRound, setupFor } from './round-player.ts';

const TRIES = 20;

for (const language of builtInLanguages()) {
  const wordsAt = (level: Difficulty): Entry[] =>
    categoriesOf(language).flatMap((category) =>
      category.entries.filter(({ word }) => levelsIn(category).get(word) === level),
    );
  console.log(`${language}: ${DIFFICULTIES.map((level) => `${wordsAt(level).length} ${level}`).join(', ')}`);
  for (const person of Object.values(PEOPLE)) {
    const mind = new Mind(person, language);
    const wins = (terms: (level: Difficulty) => Partial<Setup>): string =>
      DIFFICULTIES.map((level) => {
        const setups = wordsAt(level).map((entry) => setupFor(entry, language, terms(level)));
        const outcomes = setups.flatMap((setup) =>
          Array.from({ length: TRIES }, (_, who) => outcomeOf(playRound(mind, setup, `${who}`))),
        );
        return `${((100 * outcomes.filter((outcome) => outcome === 'won').length) / outcomes.length).toFixed(0)}%`;
      }).join(' ');
    console.log(
      `  ${person.name}: six lives ${wins(() => ({}))}, as played ${wins((level) => DIFFICULTY_RULES[level])}`,
    );
  }
}
