/** The words that the solver knows, indexed to find those that fit a pattern. */
import { lettersOf, type Spelling } from '../letters.ts';
import type { Pattern } from '../view.ts';
import { GAP, LetterModel } from './letter-model.ts';

const FIRST_CODE = 0x100;
/** The letter model learns from no more than this many words, the best known. */
const MAX_MODEL_WORDS = 80_000;

/** The share of the answers that a vocabulary is taken to hold, by what it is made of. */
export const COVERAGE = { everything: 1, dictionary: 0.8, lists: 0.25 } as const;

/** The words of one length: how each coded word is written, and all of them a line each. */
interface Index {
  readonly written: ReadonlyMap<string, string>;
  readonly text: string;
}

/**
 * Words are held in code: one UTF-16 unit a cell, a to z as themselves. So a regular expression can match
 * a pattern in any script, and forms that one guess reveals are the same unit.
 */
export class Vocabulary {
  readonly spelling: Spelling;
  readonly coverage: number;
  readonly #words: readonly string[];
  readonly #codes = new Map<string, string>();
  /** The words as they are written, by their length in code, in the order given. */
  readonly #byLength: string[][] = [];
  readonly #indexes = new Map<number, Index>();
  #letterModel: LetterModel | undefined;

  /** `words` come best known first. The single words of a phrase are learnt as well. */
  constructor(words: readonly string[], spelling: Spelling, coverage: number = COVERAGE.dictionary) {
    this.spelling = spelling;
    this.coverage = coverage;
    this.#words = words.concat(words.filter((word) => word.includes(' ')).flatMap((phrase) => phrase.split(' ')));
    for (const word of this.#words) (this.#byLength[this.encode(word).length] ??= []).push(word);
  }

  /** How many words it was given. */
  get size(): number {
    return this.#words.length;
  }

  /** How its words are spelt, learnt when it is first asked for. */
  get letterModel(): LetterModel {
    return (this.#letterModel ??= new LetterModel(
      this.#words.slice(0, MAX_MODEL_WORDS).map((word) => this.encode(word)),
    ));
  }

  /** The code of a letter. */
  encodeLetter(letter: string): string {
    if (letter.length === 1 && letter >= 'a' && letter <= 'z') return letter;
    const code = this.#codes.get(letter) ?? String.fromCharCode(FIRST_CODE + this.#codes.size);
    this.#codes.set(letter, code);
    return code;
  }

  /** The letters beyond a to z that have a code. */
  specialLetters(): string[] {
    return [...this.#codes.keys()];
  }

  /** A text in code. */
  encode(text: string): string {
    if (/^[a-z]*$/.test(text)) return text;
    return lettersOf(text, this.spelling)
      .map((letter) => (letter === null ? GAP : this.encodeLetter(letter)))
      .join('');
  }

  /** A pattern in code, with `_` for each hidden cell. */
  encodePattern(pattern: Pattern): string {
    return pattern.map((cell) => (cell === null ? '_' : this.encode(cell))).join('');
  }

  /** How a coded word is written. */
  decode(coded: string): string {
    return this.#indexOf(coded.length).written.get(coded) ?? coded;
  }

  /** The coded words that fit a coded pattern, given the codes of every letter tried. */
  findMatches(pattern: string, tried: string): string[] {
    const shape = new RegExp(`\n${pattern.replaceAll('_', `[^\n${GAP}${tried}]`)}(?=\n)`, 'g');
    return (this.#indexOf(pattern.length).text.match(shape) ?? []).map((line) => line.slice(1));
  }

  /** The index of one length, made when it is first asked for. Of words with the same code, the first stays. */
  #indexOf(length: number): Index {
    const known = this.#indexes.get(length);
    if (known) return known;
    const written = new Map<string, string>();
    for (const word of this.#byLength[length] ?? []) {
      const coded = this.encode(word);
      if (!written.has(coded)) written.set(coded, word);
    }
    const index = { written, text: `\n${[...written.keys()].join('\n')}\n` };
    this.#indexes.set(length, index);
    return index;
  }
}
