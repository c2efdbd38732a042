/**
 * Plays every built-in word with six lives, level by level. The player is not the one that set the levels: it knows
 * no words and no labels, and picks each letter by chance, weighted by the letters on either side of the blanks.
 */

import type { Spelling } from '../../source/engine/letters.ts';
import { chanceOf } from '../../source/engine/random.ts';
import { DIFFICULTIES } from '../../source/engine/rules.ts';
import { Vocabulary } from '../../source/engine/solver/vocabulary.ts';
import { builtInWords, categoriesOf, levelsIn } from '../../source/storage/built-in.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';

const LIVES = 6;
const TRIES = 20;

function wins(word: string, pairs: Vocabulary, alphabet: string[], seed: string): boolean {
  const cells = [' ', ...pairs.encode(word).split(''), ' '];
  const tried = [' '];
  let lives = LIVES;
  while (lives > 0 && cells.some((cell) => !tried.includes(cell))) {
    const shown = cells.map((cell) => (tried.includes(cell) ? cell : '_'));
    const fit = (code: string, at: number): number =>
      (pairs.pairCount(shown[at - 1]!, code) * pairs.pairCount(code, shown[at + 1]!)) /
      (pairs.pairCount('_', code) + 1);
    const untried = alphabet.filter((code) => !tried.includes(code));
    // Cubed, so that a likely letter is usually taken and an unlikely one hardly ever.
    const weights = untried.map(
      (code) => shown.reduce((sum, cell, at) => sum + (cell === '_' ? fit(code, at) : 0), 0.01) ** 3,
    );
    let left = chanceOf(`${seed} ${word} ${tried.length}`) * weights.reduce((a, b) => a + b);
    const guess = untried.find((_, at) => (left -= weights[at]!) <= 0) ?? untried[0]!;
    tried.push(guess);
    if (!cells.includes(guess)) lives--;
  }
  return lives > 0;
}

console.log(`Wins with ${LIVES} lives, ${TRIES} tries at each word`);
for (const language of builtInLanguages()) {
  const spelling: Spelling = { language, accents: 'forgiving' };
  const words = builtInWords(language);
  const pairs = new Vocabulary(words, spelling);
  const alphabet = [...new Set(words.flatMap((word) => pairs.encode(word).replaceAll(' ', '').split('')))];
  const levelled = categoriesOf(language).flatMap((category) => [...levelsIn(category)]);
  const figures = DIFFICULTIES.map((difficulty) => {
    const own = levelled.flatMap(([word, level]) => (level === difficulty ? word : []));
    const rounds = own.flatMap((word) =>
      Array.from({ length: TRIES }, (_, at) => wins(word, pairs, alphabet, `${at}`)),
    );
    return `${difficulty} ${((100 * rounds.filter(Boolean).length) / rounds.length).toFixed(1)}% of ${own.length} words`;
  });
  console.log(`${language}: ${figures.join(', ')}`);
}
