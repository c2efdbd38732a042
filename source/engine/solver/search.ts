/** Looks ahead for the letter that wins most of the candidates with the lives left. */

/** Letters tried at the root, and at each position of the deep search. */
const ROOT_WIDTH = 6;
const DEEP_WIDTH = 3;
/** The most candidates for which the deep search is tried. */
const DEEP_LIMIT = 300;
/** The search stops after looking at this many words. Work is counted, not timed, so the answer never varies. */
const WORK_LIMIT = 250_000;
/** A word's letters are the bits of one 32-bit integer. */
const MAX_LETTERS = 31;

/** The game tree of one set of candidates. Words and letters are their indices. */
class Search {
  work = 0;
  readonly #letterCount: number;
  readonly #masks: Int32Array;
  /** For each word and letter, a number that stands for where the letter occurs; 0 for nowhere. */
  readonly #places: Int32Array;
  readonly #counts = new Int32Array(MAX_LETTERS);

  constructor(words: readonly string[], letters: readonly string[]) {
    this.#letterCount = letters.length;
    this.#masks = new Int32Array(words.length);
    this.#places = new Int32Array(words.length * letters.length);
    const indexOf = new Map(letters.map((letter, index) => [letter.charCodeAt(0), index]));
    words.forEach((word, index) => {
      for (let at = 0; at < word.length; at++) {
        const letter = indexOf.get(word.charCodeAt(at));
        if (letter === undefined) continue;
        const cell = index * letters.length + letter;
        this.#masks[index]! |= 1 << letter;
        this.#places[cell] = (this.#places[cell]! * 61 + at + 1) % 0x3fffffff;
      }
    });
  }

  /** How many of the words are won by guessing `letter` and then the best of `width` letters at each turn. */
  winsAfter(words: readonly number[], letter: number, lives: number, used: number, width: number): number {
    const families = new Map<number, number[]>();
    for (const word of words) {
      const place = this.#places[word * this.#letterCount + letter]!;
      const family = families.get(place);
      if (family) family.push(word);
      else families.set(place, [word]);
    }
    let wins = 0;
    for (const [place, family] of families) {
      wins += this.#wins(family, place === 0 ? lives - 1 : lives, used | (1 << letter), width);
    }
    return wins;
  }

  #wins(words: readonly number[], lives: number, used: number, width: number): number {
    if (lives === 0) return 0;
    // Each miss rules out a word, so there are too few words to lose.
    if (words.length <= lives) return words.length;
    this.work += words.length;
    if (this.work > WORK_LIMIT) return 0;
    const letters = this.#likeliest(words, used, width);
    let best = letters.length === 0 ? words.length : 0;
    for (const letter of letters) {
      best = Math.max(best, this.winsAfter(words, letter, lives, used, width));
      if (best === words.length) break;
    }
    return best;
  }

  /** The `width` unused letters found in most of the words; just one if it is in them all, as it risks nothing. */
  #likeliest(words: readonly number[], used: number, width: number): number[] {
    const counts = this.#counts.fill(0);
    for (const word of words) {
      for (let bits = this.#masks[word]! & ~used; bits !== 0; bits &= bits - 1)
        counts[31 - Math.clz32(bits & -bits)]!++;
    }
    const letters: number[] = [];
    while (letters.length < width) {
      let top = 0;
      for (let letter = 1; letter < this.#letterCount; letter++) if (counts[letter]! > counts[top]!) top = letter;
      if (counts[top] === 0) break;
      letters.push(top);
      if (counts[top] === words.length) break;
      counts[top] = 0;
    }
    return letters;
  }
}

/**
 * The letter that wins most of the coded `words`. `letters` are the untried codes that occur in them, the
 * most frequent first, which also settles ties.
 */
export function searchBestLetter(
  words: readonly string[],
  letters: readonly string[],
  lives: number,
): string | undefined {
  const search = new Search(words, letters.slice(0, MAX_LETTERS));
  const all = words.map((_, index) => index);
  let best = 0;
  let mostWins = 0;
  for (const width of words.length <= DEEP_LIMIT ? [1, DEEP_WIDTH] : [1]) {
    for (let letter = 0; letter < Math.min(ROOT_WIDTH, letters.length); letter++) {
      if (mostWins === words.length || search.work > WORK_LIMIT) break;
      // A search cut short counts too few wins, so it can only miss an improvement.
      const wins = search.winsAfter(all, letter, lives, 0, width);
      if (wins > mostWins) [best, mostWins] = [letter, wins];
    }
  }
  return letters[best];
}
