/** The solver's word list, indexed for finding the words that match a pattern. */
import { lettersOf, type Spelling } from '../letters.ts';
import type { Pattern } from '../view.ts';
import { GAP, LetterModel } from './letter-model.ts';

/** Letters other than a to z are assigned char codes from here on, in the order in which they are first seen. */
const FIRST_CHAR_CODE = 0x100;
/** The letter model is trained on at most this many words, the most familiar ones. */
const MAX_MODEL_WORDS = 80_000;

/** The share of all answers that each kind of vocabulary is assumed to contain. */
export const COVERAGE = { everything: 1, dictionary: 0.8, lists: 0.25 } as const;

/** The words of one length. */
interface LengthIndex {
  /** Maps each encoded word to its original spellings, such as `pêche` and `péché`, the most familiar first. */
  readonly originals: ReadonlyMap<string, readonly string[]>;
  /** The encoded words, one on each line, for searching with a regular expression. */
  readonly text: string;
}

/**
 * The words that the solver knows. It searches them in an encoded form, in which each cell of the board is one UTF-16
 * unit, called a code, and a to z are unchanged. Forms that the same guess reveals, such as e and é, share a code. This
 * lets one regular expression match a pattern in any script.
 */
export class Vocabulary {
  readonly spelling: Spelling;
  /** The share of all answers that it is assumed to contain. */
  readonly coverage: number;
  readonly #words: readonly string[];
  readonly #codeByLetter = new Map<string, string>();
  /** The original words in the order given, indexed by their encoded length. */
  readonly #wordsByLength: string[][] = [];
  readonly #indexByLength = new Map<number, LengthIndex>();
  #letterModel: LetterModel | undefined;

  /** `words` must be ordered with the most familiar first. Each word of a phrase is also added on its own. */
  constructor(words: readonly string[], spelling: Spelling, coverage: number = COVERAGE.dictionary) {
    this.spelling = spelling;
    this.coverage = coverage;
    const phrases = words.filter((word) => word.includes(' '));
    this.#words = words.concat(phrases.flatMap((phrase) => phrase.split(' ')));
    for (const word of this.#words) {
      const { length } = this.encode(word);
      this.#wordsByLength[length] ??= [];
      this.#wordsByLength[length].push(word);
    }
  }

  /** The number of words, including duplicates and the words of phrases. */
  get size(): number {
    return this.#words.length;
  }

  /** A number above the char code of every code that has been assigned. */
  get charCodeLimit(): number {
    return FIRST_CHAR_CODE + this.#codeByLetter.size;
  }

  /** The model of how the words are spelt. It is trained on first use. */
  get letterModel(): LetterModel {
    this.#letterModel ??= new LetterModel(this.#words.slice(0, MAX_MODEL_WORDS).map((word) => this.encode(word)));
    return this.#letterModel;
  }

  /** Returns a letter's code, and assigns one if the letter is new. */
  encodeLetter(letter: string): string {
    if (letter.length === 1 && letter >= 'a' && letter <= 'z') return letter;
    const code = this.#codeByLetter.get(letter) ?? String.fromCharCode(this.charCodeLimit);
    this.#codeByLetter.set(letter, code);
    return code;
  }

  /** Returns the letters other than a to z that have been assigned a code. */
  specialLetters(): string[] {
    return [...this.#codeByLetter.keys()];
  }

  /** Encodes a word or phrase. Each character that is not a letter becomes `GAP`. */
  encode(text: string): string {
    if (/^[a-z]*$/.test(text)) return text;
    return lettersOf(text, this.spelling)
      .map((letter) => (letter === null ? GAP : this.encodeLetter(letter)))
      .join('');
  }

  /** Encodes a pattern, with `_` for each hidden cell. */
  encodePattern(pattern: Pattern): string {
    return pattern.map((cell) => (cell === null ? '_' : this.encode(cell))).join('');
  }

  /** Returns the original spelling of an encoded word. A word that is not in the vocabulary is returned unchanged. */
  decode(encoded: string): string {
    return this.spellingsOf(encoded)[0] ?? encoded;
  }

  /** Returns every original spelling of an encoded word. Those that differ only in case count as one. */
  spellingsOf(encoded: string): readonly string[] {
    return this.#getIndex(encoded.length).originals.get(encoded) ?? [];
  }

  /** Returns the cells of a text in lower case, with their accents. Each that is not a letter becomes `GAP`. */
  exactCells(text: string): string[] {
    return lettersOf(text, { language: this.spelling.language, accents: 'exact' }).map((letter) => letter ?? GAP);
  }

  /** Returns a key that is the same for two spellings only if they differ in nothing but case. */
  spellingKey(text: string): string {
    return /^[a-z]*$/.test(text) ? text : this.exactCells(text).join('');
  }

  /**
   * Returns the encoded words that match an encoded pattern. A blank matches any letter that is not in `triedCodes`.
   */
  findMatches(pattern: string, triedCodes: string): string[] {
    const untriedLetter = `[^\n${GAP}${triedCodes}]`;
    const matchingLine = new RegExp(`\n${pattern.replaceAll('_', untriedLetter)}(?=\n)`, 'g');
    const lines = this.#getIndex(pattern.length).text.match(matchingLine) ?? [];
    return lines.map((line) => line.slice(1));
  }

  /** Returns the index for one length, and builds it on first use. */
  #getIndex(length: number): LengthIndex {
    const cached = this.#indexByLength.get(length);
    if (cached) return cached;
    const originals = new Map<string, string[]>();
    for (const word of this.#wordsByLength[length] ?? []) {
      const encoded = this.encode(word);
      const spellings = originals.get(encoded);
      if (!spellings) originals.set(encoded, [word]);
      else if (spellings.every((other) => this.spellingKey(other) !== this.spellingKey(word))) spellings.push(word);
    }
    const index = { originals, text: `\n${[...originals.keys()].join('\n')}\n` };
    this.#indexByLength.set(length, index);
    return index;
  }
}
