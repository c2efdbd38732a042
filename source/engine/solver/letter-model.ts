/**
 * A 5-gram model of a language's spelling: each letter's chance given the four before it. The solver uses it to
 * generate plausible words that its vocabulary lacks.
 *
 * Each letter is numbered with a six-bit symbol, and an n-gram is its symbols packed into one integer. No symbol is 0,
 * so an n-gram's length can be read from its highest bit.
 */

/** Marks a word boundary in encoded text. It also replaces every character that is not a letter. */
export const GAP = ' ';

const SYMBOL_BITS = 6;
const GAP_SYMBOL = 1;
/** In a script with more letters than there are symbols, the remaining letters all share this one. */
const MAX_SYMBOL = 2 ** SYMBOL_BITS - 1;
/** How many preceding letters a letter's chance depends on. */
const CONTEXT_LENGTH = 4;
/**
 * The weight of the shorter context, for each distinct letter seen after the longer one. Standard Witten-Bell smoothing
 * uses 1. With weights below these, a model trained on few words overestimates its chances.
 */
const SMOOTHING = { largeVocabulary: 2, smallVocabulary: 5 };
const LARGE_VOCABULARY_SIZE = 10_000;
/** Roughly how many partial words are kept after each blank is filled. */
const SAMPLE_SIZE = 500;

/** An encoded word, with its probability as a share of the whole language. */
export interface WeightedWord {
  readonly word: string;
  readonly weight: number;
}

/** The beginning of a word that is being generated. */
interface PartialWord extends WeightedWord {
  /** The n-gram of its last letters. */
  readonly context: number;
}

/** Returns the last `length` symbols of an n-gram. */
function lastSymbols(ngram: number, length: number): number {
  return ngram & ((1 << (SYMBOL_BITS * length)) - 1);
}

/** Returns the number of symbols in an n-gram. */
function ngramLength(ngram: number): number {
  const bitLength = 32 - Math.clz32(ngram);
  return Math.ceil(bitLength / SYMBOL_BITS);
}

/** Returns the index of the first number that is at least `limit`, by binary search. */
function lowerBound(sorted: Uint32Array, limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The 5-gram model, trained on a list of encoded words. */
export class LetterModel {
  /** Each encoded letter's symbol, indexed by char code. */
  readonly #symbols: number[] = [];
  /** The symbol for any letter that is not in the training words. */
  readonly #unseenSymbol: number;
  /** Every 5-gram in the training words, sorted, so that those with a common prefix are adjacent. */
  readonly #ngrams: Uint32Array;
  readonly #smoothing: number;
  readonly #chancesByContext = new Map<number, readonly number[]>();

  constructor(words: readonly string[]) {
    const text = GAP + words.join(GAP) + GAP.repeat(CONTEXT_LENGTH + 1);
    const ngrams = new Uint32Array(text.length);
    this.#symbols[GAP.charCodeAt(0)] = GAP_SYMBOL;
    let nextSymbol = GAP_SYMBOL + 1;
    let ngram = 0;
    for (let index = 0; index < text.length; index++) {
      const charCode = text.charCodeAt(index);
      let symbol = this.#symbols[charCode];
      if (symbol === undefined) {
        symbol = nextSymbol;
        this.#symbols[charCode] = symbol;
        nextSymbol = Math.min(nextSymbol + 1, MAX_SYMBOL);
      }
      ngram = (lastSymbols(ngram, CONTEXT_LENGTH) << SYMBOL_BITS) | symbol;
      ngrams[index] = ngram;
    }
    this.#smoothing = words.length >= LARGE_VOCABULARY_SIZE ? SMOOTHING.largeVocabulary : SMOOTHING.smallVocabulary;
    this.#unseenSymbol = nextSymbol;
    this.#ngrams = ngrams.subarray(CONTEXT_LENGTH).sort();
  }

  /** Returns whether an encoded letter occurs in the training words. */
  knows(code: string): boolean {
    return this.#symbols[code.charCodeAt(0)] !== undefined;
  }

  /**
   * Returns a sample of the words made by filling a pattern's blanks with the encoded letters in `codes`. Their weights
   * add up to the chance that a word of the language matches the pattern.
   */
  fill(pattern: string, codes: readonly string[]): WeightedWord[] {
    let partialWords: PartialWord[] = [{ word: '', weight: 1, context: GAP_SYMBOL }];
    for (const cell of pattern + GAP) partialWords = this.#extend(partialWords, cell === '_' ? codes : [cell]);
    return partialWords.map(({ word, weight }) => ({ word: word.slice(0, -GAP.length), weight }));
  }

  /**
   * Appends each code to each partial word. If that gives too many, it resamples systematically: results of at least
   * `minWeight` are all kept, and one lighter result is kept for each `minWeight` that the lighter ones add up to.
   */
  #extend(partialWords: readonly PartialWord[], codes: readonly string[]): PartialWord[] {
    const symbols = codes.map((code) => this.#symbols[code.charCodeAt(0)] ?? this.#unseenSymbol);
    const chances = partialWords.map(({ context }) => this.#nextSymbolChances(context));
    let total = 0;
    partialWords.forEach(({ weight }, wordIndex) => {
      for (const symbol of symbols) total += weight * chances[wordIndex]![symbol]!;
    });
    const needsSampling = partialWords.length * codes.length > SAMPLE_SIZE && codes.length > 1;
    const minWeight = needsSampling ? total / SAMPLE_SIZE : 0;

    const extended: PartialWord[] = [];
    let skippedWeight = minWeight / 2;
    partialWords.forEach(({ word, weight, context }, wordIndex) => {
      for (let codeIndex = 0; codeIndex < symbols.length; codeIndex++) {
        const symbol = symbols[codeIndex]!;
        const newWeight = weight * chances[wordIndex]![symbol]!;
        if (newWeight < minWeight) {
          skippedWeight += newWeight;
          if (skippedWeight < minWeight) continue;
          skippedWeight -= minWeight;
        }
        extended.push({
          word: word + codes[codeIndex],
          weight: Math.max(newWeight, minWeight),
          context: lastSymbols((context << SYMBOL_BITS) | symbol, CONTEXT_LENGTH),
        });
      }
    });
    return extended;
  }

  /**
   * Returns each symbol's chance of following a context, and caches it. The counts are interpolated with the chances
   * after the next shorter context, which weigh more the less often this context was seen.
   */
  #nextSymbolChances(context: number): readonly number[] {
    const cached = this.#chancesByContext.get(context);
    if (cached) return cached;
    const length = ngramLength(context);
    const fallbackChances =
      length > 0
        ? this.#nextSymbolChances(lastSymbols(context, length - 1))
        : Array.from({ length: this.#unseenSymbol + 1 }, () => 1 / this.#unseenSymbol);

    // The 5-grams that begin with the context form one range of the sorted array, ordered by the symbol after it.
    const shift = SYMBOL_BITS * (CONTEXT_LENGTH - length);
    const findStart = (symbol: number): number =>
      lowerBound(this.#ngrams, ((context << SYMBOL_BITS) + symbol) * 2 ** shift);
    const start = findStart(0);
    const end = findStart(MAX_SYMBOL + 1);
    if (start === end) {
      this.#chancesByContext.set(context, fallbackChances);
      return fallbackChances;
    }
    const counts = new Map<number, number>();
    let index = start;
    while (index < end) {
      const symbol = lastSymbols(this.#ngrams[index]! >> shift, 1);
      const nextIndex = findStart(symbol + 1);
      counts.set(symbol, nextIndex - index);
      index = nextIndex;
    }

    const fallbackWeight = this.#smoothing * counts.size;
    const total = end - start + fallbackWeight;
    const chances = fallbackChances.map((chance) => (fallbackWeight * chance) / total);
    for (const [symbol, count] of counts) chances[symbol]! += count / total;
    this.#chancesByContext.set(context, chances);
    return chances;
  }
}
