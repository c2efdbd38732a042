/** How a language is spelt: each letter's chance after the four before it. With it the solver imagines unknown words. */

/** Stands for the edge of a word, and for anything in it that is not a letter. */
export const GAP = ' ';

/** A run of letters is one number, with six bits to a letter's symbol. No symbol is 0, so a run tells its length. */
const BITS = 6;
const GAP_SYMBOL = 1;
/** In a script with no short alphabet, the letters that find no symbol of their own share this one. */
const MAX_SYMBOL = 2 ** BITS - 1;
/** How many letters before a cell bear on it. */
const MEMORY = 4;
/**
 * How much a context doubts its own counts, for each different letter that follows it: Witten-Bell smoothing, which has
 * 1 here. With less doubt than this, a model of few words calls letters likelier than they are.
 */
const DOUBT = { ofMany: 2, ofFew: 5, manyWords: 10_000 };
/** About how many half-filled words are carried from one blank to the next. */
const SAMPLE_SIZE = 500;

/** A coded word, and the share of the language that it stands for. */
export interface WeightedWord {
  readonly word: string;
  readonly weight: number;
}

interface Filling extends WeightedWord {
  /** The run of its last letters. */
  readonly context: number;
}

/** The last `length` letters of a run. */
function lastOf(run: number, length: number): number {
  return run & ((1 << (BITS * length)) - 1);
}

/** How many of the sorted numbers are below a limit. */
function countBelow(sorted: Uint32Array, limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A chain of five letters, learnt from some coded words. */
export class LetterModel {
  /** The symbols, by their codes' UTF-16 units. */
  readonly #symbols: number[] = [];
  /** The symbol of any letter that the words lack. */
  readonly #other: number;
  /** Every run of five letters in the words, sorted, so that those with the same beginning stand together. */
  readonly #runs: Uint32Array;
  readonly #doubt: number;
  readonly #chances = new Map<number, readonly number[]>();

  constructor(words: readonly string[]) {
    const text = GAP + words.join(GAP) + GAP.repeat(MEMORY + 1);
    this.#symbols[GAP.charCodeAt(0)] = GAP_SYMBOL;
    let last = GAP_SYMBOL;
    const runs = new Uint32Array(text.length);
    for (let [at, run] = [0, 0]; at < text.length; at++) {
      const symbol = (this.#symbols[text.charCodeAt(at)] ??= Math.min(++last, MAX_SYMBOL));
      runs[at] = run = (lastOf(run, MEMORY) << BITS) | symbol;
    }
    this.#doubt = words.length >= DOUBT.manyWords ? DOUBT.ofMany : DOUBT.ofFew;
    this.#other = Math.min(last + 1, MAX_SYMBOL);
    this.#runs = runs.subarray(MEMORY).sort();
  }

  /** Whether a code occurs in its words. */
  knows(code: string): boolean {
    return this.#symbols[code.charCodeAt(0)] !== undefined;
  }

  /**
   * A sample of the words made by filling one word's blanks with these codes. Their weights add up to the chance that
   * a word of the language looks like the pattern.
   */
  fill(pattern: string, codes: readonly string[]): WeightedWord[] {
    let fillings: Filling[] = [{ word: '', weight: 1, context: GAP_SYMBOL }];
    for (const cell of pattern + GAP) fillings = this.#extend(fillings, cell === '_' ? codes : [cell]);
    return fillings.map(({ word, weight }) => ({ word: word.slice(0, -1), weight }));
  }

  /** Adds each code to each filling. The heavy results stay, and of the light ones a few that stand for the rest. */
  #extend(fillings: readonly Filling[], codes: readonly string[]): Filling[] {
    const symbols = codes.map((code) => this.#symbols[code.charCodeAt(0)] ?? this.#other);
    const chances = fillings.map(({ context }) => this.#chancesAfter(context));
    let total = 0;
    fillings.forEach(({ weight }, at) => {
      for (const symbol of symbols) total += weight * chances[at]![symbol]!;
    });
    const step = fillings.length * codes.length > SAMPLE_SIZE && codes.length > 1 ? total / SAMPLE_SIZE : 0;
    const longer: Filling[] = [];
    let gathered = step / 2;
    fillings.forEach(({ word, weight, context }, at) => {
      for (let index = 0; index < symbols.length; index++) {
        const own = weight * chances[at]![symbols[index]!]!;
        if (own < step) {
          if ((gathered += own) < step) continue;
          gathered -= step;
        }
        const run = lastOf((context << BITS) | symbols[index]!, MEMORY);
        longer.push({ word: word + codes[index], weight: Math.max(own, step), context: run });
      }
    });
    return longer;
  }

  /** Each symbol's chance of coming next. The less a context has been seen, the more it leans on a shorter one. */
  #chancesAfter(context: number): readonly number[] {
    const known = this.#chances.get(context);
    if (known) return known;
    const length = Math.ceil((32 - Math.clz32(context)) / BITS);
    const shorter =
      length > 0
        ? this.#chancesAfter(lastOf(context, length - 1))
        : Array.from({ length: this.#other + 1 }, () => 1 / this.#other);
    const shift = BITS * (MEMORY - length);
    const startOf = (symbol: number): number => countBelow(this.#runs, ((context << BITS) + symbol) * 2 ** shift);
    const first = startOf(0);
    const end = startOf(MAX_SYMBOL + 1);
    if (first === end) return shorter;
    const counts = new Map<number, number>();
    for (let at = first; at < end; ) {
      const symbol = lastOf(this.#runs[at]! >> shift, 1);
      const next = startOf(symbol + 1);
      counts.set(symbol, next - at);
      at = next;
    }
    const doubt = this.#doubt * counts.size;
    const chances = shorter.map((chance) => (doubt * chance) / (end - first + doubt));
    for (const [symbol, count] of counts) chances[symbol]! += count / (end - first + doubt);
    this.#chances.set(context, chances);
    return chances;
  }
}
