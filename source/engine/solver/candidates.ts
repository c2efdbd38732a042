/** Finds the known and unknown words that match a position, and computes each letter's chance from them. */
import { allLetters } from '../alphabets.ts';
import type { Pattern, View } from '../view.ts';
import { GAP, type WeightedWord } from './letter-model.ts';
import type { Vocabulary } from './vocabulary.ts';

/** With this many known matches, unknown words would barely change the chances, so the letter model is skipped. */
const ENOUGH_KNOWN_WORDS = 60;

/** The solver's input: what the player can see of a round. */
export interface Position {
  readonly pattern: Pattern;
  /** Every letter guessed so far, hit or miss. */
  readonly tried: readonly string[];
  readonly wrongWords: readonly string[];
  readonly lives: number;
  /** The letters that may be guessed. */
  readonly letters: readonly string[];
}

/** Converts a view to a position. Under budget rules, `lives` assumes that each hidden cell will take one guess. */
export function positionFromView(view: View): Position {
  const hiddenCells = view.pattern.filter((cell) => cell === null).length;
  return {
    pattern: view.pattern,
    tried: [...view.hits, ...view.missed],
    wrongWords: view.wrongWords,
    lives: view.unit === 'lives' ? view.left : Math.max(1, view.left - hiddenCells + 1),
    letters: allLetters(view.alphabet),
  };
}

/** A word from the vocabulary. `word` is encoded, and `original` is its real spelling. */
export interface SpelledWord {
  readonly word: string;
  readonly original: string;
}

/** Looks up the possible answers for one position. Its patterns and words are encoded: see `Vocabulary`. */
export class Candidates {
  /** The whole board, with `_` for each hidden cell. */
  readonly pattern: string;
  /** `pattern` split into words. */
  readonly wordPatterns: readonly string[];
  /** In alphabetical order, and not encoded. */
  readonly #untriedLetters: readonly string[];
  readonly #untriedCodes: readonly string[];
  readonly #vocabulary: Vocabulary;
  readonly #triedCodes: string;
  /** Without their gaps, which a guess may leave out. */
  readonly #wrongWords: readonly string[];

  constructor(vocabulary: Vocabulary, { pattern, tried, wrongWords, letters }: Position) {
    this.#vocabulary = vocabulary;
    this.#untriedLetters = letters.filter((letter) => !tried.includes(letter)).sort();
    this.#untriedCodes = this.#untriedLetters.map((letter) => vocabulary.encodeLetter(letter));
    this.pattern = vocabulary.encodePattern(pattern);
    this.wordPatterns = this.pattern.split(GAP).filter(Boolean);
    this.#triedCodes = tried.map((letter) => vocabulary.encodeLetter(letter)).join('');
    this.#wrongWords = wrongWords.map((word) => vocabulary.encode(word).replaceAll(GAP, ''));
  }

  /** Returns whether putting `word` in the place of `pattern` gives an answer that was guessed and was wrong. */
  #isRuledOut(pattern: string, word: string): boolean {
    if (this.#wrongWords.length === 0) return false;
    return this.#wrongWords.includes(this.pattern.replace(pattern, word).replaceAll(GAP, ''));
  }

  /** Returns the known words that match the whole pattern, or one of `wordPatterns`. */
  knownWords(pattern: string): string[] {
    return this.#vocabulary.findMatches(pattern, this.#triedCodes).filter((word) => !this.#isRuledOut(pattern, word));
  }

  /**
   * Returns the known words that fit the whole board, or one of its words, with the accents that it shows. `knownWords`
   * ignores those, because a person who types a pattern may leave them out.
   */
  exactWords(cells: Pattern): SpelledWord[] {
    const vocabulary = this.#vocabulary;
    const shownCells = cells.map((cell) => cell && vocabulary.spellingKey(cell));
    const hasShownCells = (original: string): boolean =>
      vocabulary.exactCells(original).every((cell, index) => cell === (shownCells[index] ?? cell));
    const showsOnlyAToZ = /^[a-z]*$/.test(shownCells.join(''));
    const words: SpelledWord[] = [];
    for (const word of this.knownWords(vocabulary.encodePattern(cells))) {
      for (const original of vocabulary.spellingsOf(word)) {
        // The first condition only saves time: nearly every English word meets it.
        if ((showsOnlyAToZ && original === word) || hasShownCells(original)) words.push({ word, original });
      }
    }
    return words;
  }

  /** Returns plausible spellings for one of `wordPatterns`, or none if enough known words match it. */
  sampleSpellings(pattern: string, knownCount: number): WeightedWord[] {
    if (knownCount >= ENOUGH_KNOWN_WORDS) return [];
    const spellings = this.#vocabulary.letterModel.fill(pattern, this.#untriedCodes);
    return spellings.filter(({ word }) => !this.#isRuledOut(pattern, word));
  }

  /** Returns each untried letter's chance of a hit, the likeliest first, given the options for each unfinished word. */
  letterChances(optionsPerWord: readonly (readonly WeightedWord[])[]): Map<string, number> {
    const sharesPerWord = optionsPerWord.map((words) => letterShares(words, this.#vocabulary.charCodeLimit));
    const chances = this.#untriedLetters.map((letter) => {
      const charCode = this.#vocabulary.encodeLetter(letter).charCodeAt(0);
      const missChance = sharesPerWord.reduce((chance, shares) => chance * (1 - (shares[charCode] ?? 0)), 1);
      return [letter, 1 - missChance] as const;
    });
    return new Map(chances.sort((a, b) => b[1] - a[1]));
  }
}

/** Removes the known words from `spellings`, and scales the rest by the share of the language that is unknown. */
export function weighUnknownWords(
  spellings: readonly WeightedWord[],
  knownWords: readonly string[],
  unknownShare: number,
): WeightedWord[] {
  return spellings
    .filter(({ word }) => !knownWords.includes(word))
    .map(({ word, weight }) => ({ word, weight: weight * unknownShare }));
}

/** Returns the sum of the words' weights. */
export function totalWeight(words: readonly WeightedWord[]): number {
  return words.reduce((sum, { weight }) => sum + weight, 0);
}

/** Returns the weighted share of the words that contain each letter, indexed by char code. */
function letterShares(words: readonly WeightedWord[], charCodeLimit: number): Float64Array {
  const sums = new Float64Array(charCodeLimit);
  // The latest word in which each letter was counted, so that a repeated letter counts once.
  const countedIn = new Int32Array(charCodeLimit).fill(-1);
  words.forEach(({ word, weight }, wordIndex) => {
    for (let index = 0; index < word.length; index++) {
      const charCode = word.charCodeAt(index);
      if (countedIn[charCode] !== wordIndex) sums[charCode]! += weight;
      countedIn[charCode] = wordIndex;
    }
  });
  const total = totalWeight(words);
  return total > 0 ? sums.map((sum) => sum / total) : sums;
}
