/** The words that a position may hide, known and unknown, and what they say of each letter's chance. */
import { allLetters } from '../alphabets.ts';
import type { Pattern, View } from '../view.ts';
import { GAP, type WeightedWord } from './letter-model.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Where this many known words fit, unknown ones would hardly move the chances, and the letter model is spared. */
const MANY = 60;

/** What the player can see of a round. */
export interface Position {
  readonly pattern: Pattern;
  /** Every letter guessed so far, hit or miss. */
  readonly tried: readonly string[];
  readonly wrongWords: readonly string[];
  readonly lives: number;
  /** The letters that may be guessed. */
  readonly letters: readonly string[];
}

/** A view as the solver takes it. Under budget rules, the lives are the guesses that can surely be spared. */
export function positionFromView(view: View): Position {
  const hidden = view.pattern.filter((cell) => cell === null).length;
  return {
    pattern: view.pattern,
    tried: [...view.hits, ...view.missed],
    wrongWords: view.wrongWords,
    lives: view.unit === 'lives' ? view.left : Math.max(1, view.left - hidden + 1),
    letters: allLetters(view.alphabet),
  };
}

/** A position in a vocabulary's code. */
export class Candidates {
  readonly pattern: string;
  /** The pattern's words. */
  readonly wordPatterns: readonly string[];
  /** The letters not yet tried, in alphabetical order, and their codes. */
  readonly #letters: readonly string[];
  readonly #codes: readonly string[];
  readonly #vocabulary: Vocabulary;
  readonly #tried: string;
  readonly #wrong: readonly string[];

  constructor(vocabulary: Vocabulary, { pattern, tried, wrongWords, letters }: Position) {
    this.#vocabulary = vocabulary;
    this.#letters = letters.filter((letter) => !tried.includes(letter)).sort();
    this.#codes = this.#letters.map((letter) => vocabulary.encodeLetter(letter));
    this.pattern = vocabulary.encodePattern(pattern);
    this.wordPatterns = this.pattern.split(GAP).filter(Boolean);
    this.#tried = tried.map((letter) => vocabulary.encodeLetter(letter)).join('');
    this.#wrong = wrongWords.map((word) => vocabulary.encode(word));
  }

  /** The known words that fit the pattern, or one word of it. */
  knownWords(part: string): string[] {
    return this.#vocabulary.findMatches(part, this.#tried).filter((word) => !this.#wrong.includes(word));
  }

  /** Ways to spell one word of the pattern, each with its share of the language. None where many known words fit. */
  sampleSpellings(part: string, known: readonly string[]): WeightedWord[] {
    if (known.length >= MANY) return [];
    return this.#vocabulary.letterModel.fill(part, this.#codes).filter(({ word }) => !this.#wrong.includes(word));
  }

  /** Each untried letter's chance of a hit, the likeliest first, given what each unfinished word may be. */
  letterChances(parts: readonly (readonly WeightedWord[])[]): Map<string, number> {
    const shares = parts.map(sharesIn);
    const chances = this.#letters.map((letter) => {
      const unit = this.#vocabulary.encodeLetter(letter).charCodeAt(0);
      return [letter, 1 - shares.reduce((absent, of) => absent * (1 - (of[unit] ?? 0)), 1)] as const;
    });
    return new Map(chances.sort((a, b) => b[1] - a[1]));
  }
}

/** The spellings that are no known word, weighed for a language of which `share` is unknown. */
export function weighUnknownWords(
  spellings: readonly WeightedWord[],
  known: readonly string[],
  share: number,
): WeightedWord[] {
  return spellings
    .filter(({ word }) => !known.includes(word))
    .map(({ word, weight }) => ({ word, weight: weight * share }));
}

/** The weight of some words together. */
export function totalWeight(words: readonly WeightedWord[]): number {
  return words.reduce((sum, { weight }) => sum + weight, 0);
}

/** By each code's UTF-16 unit, the share of the words' weight that holds it. */
function sharesIn(words: readonly WeightedWord[]): number[] {
  const sums = [] as number[];
  const total = totalWeight(words);
  for (const { word, weight } of words) {
    for (let at = 0; at < word.length; at++) {
      const unit = word.charCodeAt(at);
      if (word.indexOf(word.charAt(at)) === at) sums[unit] = (sums[unit] ?? 0) + weight;
    }
  }
  return sums.map((sum) => sum / total);
}
