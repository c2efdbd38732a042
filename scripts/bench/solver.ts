/**
 * Measures the solver's win rate with six lives: on every word of the reference dictionary, and then on held-out words
 * that it was not given. The second part also checks the calibration of the chances that it shows to players.
 * The operand `known` or `unknown` runs only that part.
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
import { formatPercent, sum } from './statistics.ts';

const LIVES = 6;
const MAX_HELD_OUT = 3000;
const SEED = 'hold-out';
const BUCKET_COUNT = 10;
/** A bucket with fewer guesses is too noisy to report. */
const MIN_BUCKET_GUESSES = 50;

/** Plays words with one vocabulary, and records timing and calibration. */
class Trial {
  slowestMs = 0;
  /** Guesses grouped by predicted chance, in steps of 10%: their number, the sum of their chances, and their hits. */
  readonly buckets = Array.from({ length: BUCKET_COUNT }, () => ({ guesses: 0, chanceSum: 0, hits: 0 }));
  readonly #vocabulary: Vocabulary;
  readonly #choose: (position: Position) => Advice;

  constructor(vocabulary: Vocabulary, choose = (position: Position): Advice => advise(vocabulary, position)) {
    this.#vocabulary = vocabulary;
    this.#choose = choose;
  }

  /** Plays the words, and formats the share that is won. */
  play(words: readonly string[]): string {
    const shapes = words.map(wordShape);
    const families = [...new Set(shapes)].map((shape) => words.filter((_, index) => shapes[index] === shape));
    const won = sum(families.map((family) => this.#countWins(family, [], LIVES)));
    return `${formatPercent(won / words.length, 2)} of ${words.length}`;
  }

  /** Counts the wins in a family: words with the same board so far. The solver makes the same move for all of them. */
  #countWins(family: readonly string[], tried: readonly string[], lives: number): number {
    const { spelling } = this.#vocabulary;
    const [word = ''] = family;
    const wordLetters = lettersOf(word, spelling);
    const pattern = splitIntoCells(word).map((cell, index) =>
      !wordLetters[index] || tried.includes(wordLetters[index]) ? cell : null,
    );
    if (!pattern.includes(null)) return family.length;
    if (lives === 0) return 0;
    const letters = allLetters(createAlphabet([], withKeys(spelling)));
    const startTime = performance.now();
    const { letter, chances } = this.#choose({ pattern, tried, letters, wrongWords: [], lives });
    this.slowestMs = Math.max(this.slowestMs, performance.now() - startTime);
    const chance = chances.get(letter!)!;
    const bucket = this.buckets[Math.min(BUCKET_COUNT - 1, Math.floor(BUCKET_COUNT * chance))]!;
    bucket.guesses += family.length;
    bucket.chanceSum += chance * family.length;
    let wins = 0;
    for (const { words, found } of groupIntoFamilies(family, letter!, spelling)) {
      if (found > 0) bucket.hits += words.length;
      wins += this.#countWins(words, [...tried, letter!], found > 0 ? lives : lives - 1);
    }
    return wins;
  }
}

/** Builds and times the vocabulary's lazy letter model, so that no move's time includes it. */
function buildLetterModel(vocabulary: Vocabulary): Vocabulary {
  const startTime = performance.now();
  vocabulary.letterModel.knows('a');
  console.log(`letter model of ${vocabulary.size} words: ${(performance.now() - startTime).toFixed(0)} ms`);
  return vocabulary;
}

function printCalibration({ buckets }: Trial): void {
  for (const { guesses, chanceSum, hits } of buckets) {
    if (guesses < MIN_BUCKET_GUESSES) continue;
    console.log(
      `  called ${formatPercent(chanceSum / guesses)} likely, hit ${formatPercent(hits / guesses)} of ${guesses}`,
    );
  }
}

/** The dictionary without its British spellings. The best possible play is known for exactly this list. */
const reference = referenceWords(50, ['english', 'american']);
const ENGLISH = { language: DICTIONARY_LANGUAGE, accents: 'forgiving' } as const;

function playKnown(): void {
  const solver = new Trial(buildLetterModel(new Vocabulary(reference, ENGLISH)));
  console.log(`known words: ${solver.play(reference)}, slowest move ${solver.slowestMs.toFixed(0)} ms`);
  const closedVocabulary = new Vocabulary(reference, ENGLISH, COVERAGE.everything);
  const greedy = new Trial(closedVocabulary, (position) => advise(closedVocabulary, { ...position, lives: Infinity }));
  console.log(`known words, greedy: ${greedy.play(reference)}`);
}

/** Removes some answers from a language's vocabulary, and plays those and `ratio` times as many known ones. */
function playUnknown(language: string, answers: readonly string[], ratio: number): void {
  const hasDictionary = language === DICTIONARY_LANGUAGE;
  const extraWords = hasDictionary ? [] : clueWords(language);
  const coverage = hasDictionary ? COVERAGE.dictionary : COVERAGE.lists;
  const shuffled = seededShuffle(answers, SEED, String);
  const count = Math.min(MAX_HELD_OUT, Math.floor(answers.length / (1 + ratio)));
  const heldOut = new Set(shuffled.slice(0, count).map((word) => word.toLowerCase()));
  const known = [...answers, ...extraWords].filter((word) => !heldOut.has(word.toLowerCase()));
  const trial = new Trial(buildLetterModel(new Vocabulary(known, { ...ENGLISH, language }, coverage)));
  const unknownWins = trial.play(shuffled.slice(0, count));
  const knownWins = trial.play(shuffled.slice(count, count * (1 + ratio)));
  console.log(
    `${language}: unknown words ${unknownWins}, known ${knownWins}, slowest move ${trial.slowestMs.toFixed(0)} ms`,
  );
  printCalibration(trial);
}

const [part] = process.argv.slice(2);
if (part !== 'unknown') playKnown();
if (part !== 'known') {
  playUnknown(DICTIONARY_LANGUAGE, reference, 4);
  for (const language of builtInLanguages().filter((tag) => tag !== DICTIONARY_LANGUAGE)) {
    playUnknown(language, builtInWords(language), 1);
  }
}
