/** A game-tree search for the letter that wins the most candidate words with the lives left. */

/** How many letters are tried as the first guess. */
const ROOT_WIDTH = 6;
/** How many letters are tried at each later turn, in the greedy pass and in the wider second pass. */
const GREEDY_WIDTH = 1;
const WIDE_WIDTH = 3;
/** With more candidates than this, the second pass is skipped. */
const MAX_WORDS_FOR_WIDE_PASS = 300;
/** The search stops after visiting this many words. A count, unlike a timeout, keeps the result deterministic. */
const WORK_LIMIT = 250_000;
/** Sets of letters are bit masks in a signed 32-bit integer. */
const MAX_LETTERS = 31;
/** The parameters of the polynomial hash of a letter's positions in a word. */
const HASH_BASE = 61;
const HASH_MODULUS = 0x3fffffff;

/** Searches one set of candidates. Its methods take words and letters as indexes into the constructor's arrays. */
class Search {
  /** How many words have been visited. */
  work = 0;
  readonly #letterCount: number;
  /** For each word, the bit mask of its letters. */
  readonly #letterMasks: Int32Array;
  /** For each word and letter, a hash of the positions where the letter occurs, or 0 if it does not. */
  readonly #positionHashes: Int32Array;
  /** A buffer that `#mostFrequentLetters` reuses between calls. */
  readonly #counts = new Int32Array(MAX_LETTERS);

  constructor(words: readonly string[], letters: readonly string[]) {
    this.#letterCount = letters.length;
    this.#letterMasks = new Int32Array(words.length);
    this.#positionHashes = new Int32Array(words.length * letters.length);
    const letterByCharCode = new Map(letters.map((letter, index) => [letter.charCodeAt(0), index]));
    words.forEach((word, wordIndex) => {
      for (let position = 0; position < word.length; position++) {
        const letter = letterByCharCode.get(word.charCodeAt(position));
        if (letter === undefined) continue;
        const slot = wordIndex * letters.length + letter;
        this.#letterMasks[wordIndex]! |= 1 << letter;
        this.#positionHashes[slot] = (this.#positionHashes[slot]! * HASH_BASE + position + 1) % HASH_MODULUS;
      }
    });
  }

  /** Counts the words that are won by guessing `letter`, and then the best of `width` letters at each turn. */
  countWinsAfter(words: readonly number[], letter: number, lives: number, usedMask: number, width: number): number {
    const families = new Map<number, number[]>();
    for (const word of words) {
      const hash = this.#positionHashes[word * this.#letterCount + letter]!;
      const family = families.get(hash);
      if (family) family.push(word);
      else families.set(hash, [word]);
    }
    let wins = 0;
    for (const [hash, family] of families) {
      const livesLeft = hash === 0 ? lives - 1 : lives;
      wins += this.#countWins(family, livesLeft, usedMask | (1 << letter), width);
    }
    return wins;
  }

  /** Counts the words that are won by guessing the best of `width` letters at each turn. */
  #countWins(words: readonly number[], lives: number, usedMask: number, width: number): number {
    if (lives === 0) return 0;
    // Each miss rules out at least one word, so the words run out before the lives do.
    if (words.length <= lives) return words.length;
    this.work += words.length;
    if (this.work > WORK_LIMIT) return 0;
    const letters = this.#mostFrequentLetters(words, usedMask, width);
    let mostWins = letters.length === 0 ? words.length : 0;
    for (const letter of letters) {
      mostWins = Math.max(mostWins, this.countWinsAfter(words, letter, lives, usedMask, width));
      if (mostWins === words.length) break;
    }
    return mostWins;
  }

  /** Returns the `width` unused letters that occur in the most words. A letter that cannot miss is returned alone. */
  #mostFrequentLetters(words: readonly number[], usedMask: number, width: number): number[] {
    const counts = this.#counts.fill(0);
    for (const word of words) {
      let bits = this.#letterMasks[word]! & ~usedMask;
      while (bits !== 0) {
        const lowestBit = bits & -bits;
        const letter = 31 - Math.clz32(lowestBit);
        counts[letter]!++;
        bits ^= lowestBit;
      }
    }
    const letters: number[] = [];
    while (letters.length < width) {
      let best = 0;
      for (let letter = 1; letter < this.#letterCount; letter++) {
        if (counts[letter]! > counts[best]!) best = letter;
      }
      if (counts[best] === 0) break;
      letters.push(best);
      if (counts[best] === words.length) break;
      counts[best] = 0;
    }
    return letters;
  }
}

/**
 * Returns the letter that wins the most of `words`. `letters` are the untried letters that occur in them, the most
 * frequent first, and the earlier letter wins a tie. Words and letters are encoded.
 */
export function searchBestLetter(
  words: readonly string[],
  letters: readonly string[],
  lives: number,
): string | undefined {
  const search = new Search(words, letters.slice(0, MAX_LETTERS));
  const wordIndexes = words.map((_, index) => index);
  const widths = words.length <= MAX_WORDS_FOR_WIDE_PASS ? [GREEDY_WIDTH, WIDE_WIDTH] : [GREEDY_WIDTH];
  let bestLetter = 0;
  let mostWins = 0;
  for (const width of widths) {
    for (let letter = 0; letter < Math.min(ROOT_WIDTH, letters.length); letter++) {
      if (mostWins === words.length || search.work > WORK_LIMIT) break;
      // A search that hits the work limit undercounts its wins, so at worst a better letter is overlooked.
      const wins = search.countWinsAfter(wordIndexes, letter, lives, 0, width);
      if (wins > mostWins) {
        bestLetter = letter;
        mostWins = wins;
      }
    }
  }
  return letters[bestLetter];
}
