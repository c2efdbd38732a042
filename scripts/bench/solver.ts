/**
 * Plays with six lives: every word of the reference dictionary, and then words that the solver was not given. The
 * second part also checks the chances that it tells players. `known` or `unknown` as an operand runs one part.
 */
import { allLetters, createAlphabet } from '../../source/engine/alphabets.ts';
import { groupIntoFamilies } from '../../source/engine/host.ts';
import { lettersOf, splitIntoCells, wordShape } from '../../source/engine/letters.ts';
import { seededShuffle } from '../../source/engine/random.ts';
import { type Advice, advise } from '../../source/engine/solver/advice.ts';
import type { Position } from '../../source/engine/solver/candidates.ts';
import { COVERAGE, Vocabulary } from '../../source/engine/solver/vocabulary.ts';
import { builtInWords, clueWords } from '../../source/storage/built-in.ts';
import { DICTIONARY_LANGUAGE, referenceWords } from '../../source/storage/dictionary.ts';
import { builtInLanguages, withKeys } from '../../source/storage/languages.ts';

const LIVES = 6;
const HELD_OUT = 3000;
const SEED = 'hold-out';
const BANDS = 10;

/** Plays words with one vocabulary, and keeps the figures. */
class Trial {
  slowest = 0;
  /** For each tenth of the chances told: how many were told, their sum, and how many of them hit. */
  readonly bands = Array.from({ length: BANDS }, () => ({ told: 0, chances: 0, hits: 0 }));
  readonly #vocabulary: Vocabulary;
  readonly #choose: (position: Position) => Advice;

  constructor(vocabulary: Vocabulary, choose = (position: Position): Advice => advise(vocabulary, position)) {
    this.#vocabulary = vocabulary;
    this.#choose = choose;
  }

  /** The share of the words that are won. */
  play(words: readonly string[]): string {
    const shapes = words.map(wordShape);
    const families = [...new Set(shapes)].map((shape) => words.filter((_, at) => shapes[at] === shape));
    const won = families.reduce((sum, family) => sum + this.#wins(family, [], LIVES), 0);
    return `${((100 * won) / words.length).toFixed(2)}% of ${words.length}`;
  }

  /** Words that have looked the same so far share their moves, because the player sees no difference. */
  #wins(family: readonly string[], tried: readonly string[], lives: number): number {
    const { spelling } = this.#vocabulary;
    const [word = ''] = family;
    const own = lettersOf(word, spelling);
    const pattern = splitIntoCells(word).map((cell, at) => (!own[at] || tried.includes(own[at]) ? cell : null));
    if (!pattern.includes(null)) return family.length;
    if (lives === 0) return 0;
    const letters = allLetters(createAlphabet([], withKeys(spelling)));
    const began = performance.now();
    const { letter, chances } = this.#choose({ pattern, tried, letters, wrongWords: [], lives });
    this.slowest = Math.max(this.slowest, performance.now() - began);
    const chance = chances.get(letter!)!;
    const band = this.bands[Math.min(BANDS - 1, Math.floor(BANDS * chance))]!;
    band.told += family.length;
    band.chances += chance * family.length;
    return groupIntoFamilies(family, letter!, spelling).reduce((sum, { words, found }) => {
      if (found > 0) band.hits += words.length;
      return sum + this.#wins(words, [...tried, letter!], found > 0 ? lives : lives - 1);
    }, 0);
  }
}

/** Builds the letter model ahead of the moves, and times that apart. */
function withModel(vocabulary: Vocabulary): Vocabulary {
  const began = performance.now();
  vocabulary.letterModel.knows('a');
  console.log(`letter model of ${vocabulary.size} words: ${(performance.now() - began).toFixed(0)} ms`);
  return vocabulary;
}

function printChances({ bands }: Trial): void {
  for (const { told, chances, hits } of bands.filter((band) => band.told >= 50)) {
    console.log(
      `  called ${((100 * chances) / told).toFixed(0)}% likely, hit ${((100 * hits) / told).toFixed(0)}% of ${told}`,
    );
  }
}

/** The words for which the best possible play is known, which are those without the British spellings. */
const reference = referenceWords(50, ['english', 'american']);
const ENGLISH = { language: DICTIONARY_LANGUAGE, accents: 'forgiving' } as const;

function playKnown(): void {
  const solver = new Trial(withModel(new Vocabulary(reference, ENGLISH)));
  console.log(`known words: ${solver.play(reference)}, slowest move ${solver.slowest.toFixed(0)} ms`);
  const closed = new Vocabulary(reference, ENGLISH, COVERAGE.everything);
  const greedy = new Trial(closed, (position) => advise(closed, { ...position, lives: Infinity }));
  console.log(`known words, greedy: ${greedy.play(reference)}`);
}

/** Holds some answers out of a language's vocabulary, and plays them with `ratio` times as many known ones. */
function playUnknown(language: string, answers: readonly string[], ratio: number): void {
  const [more, coverage] =
    language === DICTIONARY_LANGUAGE ? [[], COVERAGE.dictionary] : [clueWords(language), COVERAGE.lists];
  const order = seededShuffle(answers, SEED, String);
  const count = Math.min(HELD_OUT, Math.floor(answers.length / (1 + ratio)));
  const heldOut = new Set(order.slice(0, count).map((word) => word.toLowerCase()));
  const known = [...answers, ...more].filter((word) => !heldOut.has(word.toLowerCase()));
  const trial = new Trial(withModel(new Vocabulary(known, { ...ENGLISH, language }, coverage)));
  const wins = trial.play(order.slice(0, count));
  const mixedIn = trial.play(order.slice(count, count * (1 + ratio)));
  console.log(`${language}: unknown words ${wins}, known ${mixedIn}, slowest move ${trial.slowest.toFixed(0)} ms`);
  printChances(trial);
}

const [part] = process.argv.slice(2);
if (part !== 'unknown') playKnown();
if (part !== 'known') {
  playUnknown(DICTIONARY_LANGUAGE, reference, 4);
  for (const language of builtInLanguages().filter((tag) => tag !== DICTIONARY_LANGUAGE)) {
    playUnknown(language, builtInWords(language), 1);
  }
}
