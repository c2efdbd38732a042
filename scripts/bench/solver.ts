/** Plays every word of the reference dictionary with six lives: the solver beside the greedy baseline. */
import { familiesOf } from '../../source/engine/host.ts';
import { type Advice, advise } from '../../source/engine/solver/advice.ts';
import { Vocabulary } from '../../source/engine/solver/vocabulary.ts';
import { referenceWords } from '../../source/storage/dictionary.ts';

const spelling = { language: 'en', accents: 'forgiving' } as const;
const letters = 'abcdefghijklmnopqrstuvwxyz'.split('');
const words = referenceWords();
const vocabulary = new Vocabulary(words, spelling);

/** Words that have looked the same so far share their moves, because the player sees no difference. */
function measure(choose: (advice: Advice) => string, livesSeen: (lives: number) => number) {
  let slowest = 0;
  const wins = (family: string[], tried: string[], lives: number): number => {
    const pattern = family[0]!.split('').map((cell) => (tried.includes(cell) ? cell : null));
    if (!pattern.includes(null)) return family.length;
    if (lives === 0) return 0;
    const began = performance.now();
    const letter = choose(advise(vocabulary, { pattern, tried, letters, wrongWords: [], lives: livesSeen(lives) }));
    slowest = Math.max(slowest, performance.now() - began);
    return familiesOf(family, letter, spelling).reduce(
      (sum, next) => sum + wins(next.words, [...tried, letter], next.found > 0 ? lives : lives - 1),
      0,
    );
  };
  const lengths = [...new Set(words.map((word) => word.length))];
  const ofLength = (length: number) => words.filter((word) => word.length === length);
  const won = lengths.reduce((sum, length) => sum + wins(ofLength(length), [], 6), 0);
  return `${((100 * won) / words.length).toFixed(2)}% (${won}), slowest move ${slowest.toFixed(0)} ms`;
}

console.log(`${words.length} words, six lives`);
console.log(`solver  ${measure((advice) => advice.letter!, Number)}`);
console.log(
  `greedy  ${measure(
    (advice) => [...advice.chances.keys()][0]!,
    () => Infinity,
  )}`,
);
