/**
 * A simulated person. They know a share of the answers, but not that those are on our lists. They pick letters by
 * how their language is spelt, and think of a word that they know sooner as more of it shows, or once they have its clue.
 */
import type { Familiarity } from '../../source/engine/levels.ts';
import { seededPick, seededRandom } from '../../source/engine/random.ts';
import { Vocabulary } from '../../source/engine/solver/vocabulary.ts';
import type { View } from '../../source/engine/view.ts';
import { categoriesOf, clueWords } from '../../source/storage/built-in.ts';
import { DICTIONARY_LANGUAGE, referenceWords } from '../../source/storage/dictionary.ts';
import { letterFit } from './letter-pairs.ts';

export interface Person {
  readonly name: string;
  /** The share of the words of each familiarity that they know. */
  readonly knows: Readonly<Record<Familiarity, number>>;
  /** Their English reading: SCOWL's words up to this size. */
  readonly reading: number;
  /** A letter's weight is its likelihood to this power, so the higher it is, the less they stray from the best. */
  readonly care: number;
  /** The chance that a clue alone brings a known word to mind. */
  readonly wit: number;
}

export const PEOPLE = {
  small: { name: 'small', knows: { everyday: 0.9, common: 0.35, rare: 0.05 }, reading: 10, care: 2, wit: 0.3 },
  middling: { name: 'middling', knows: { everyday: 1, common: 0.75, rare: 0.25 }, reading: 20, care: 3, wit: 0.4 },
  large: { name: 'large', knows: { everyday: 1, common: 0.95, rare: 0.65 }, reading: 35, care: 4, wit: 0.5 },
} as const satisfies Record<string, Person>;

/** The share of a word that must show before another word that fits comes to mind. */
const HUNCH_AT = 0.5;

/** What a person has in their head, in one language. */
export class Mind {
  readonly #person: Person;
  readonly #reading: Vocabulary;
  readonly #familiarity: ReadonlyMap<string, Familiarity>;
  readonly #fit: ReturnType<typeof letterFit>;

  /** Outside English, their reading is the words of the clues. */
  constructor(person: Person, language: string) {
    const entries = categoriesOf(language).flatMap((category) => category.entries);
    const words = language === DICTIONARY_LANGUAGE ? referenceWords(person.reading) : clueWords(language);
    this.#person = person;
    this.#reading = new Vocabulary(words, { language, accents: 'forgiving' });
    this.#fit = letterFit(words.map((word) => this.#reading.encode(word)));
    this.#familiarity = new Map(entries.map(({ word, familiarity }) => [word, familiarity]));
  }

  /** Whether the answer has come to mind. `who` stands for one person of this kind, whose luck holds for the word. */
  seesAnswer(view: View, answer: string, who: string): boolean {
    const { knows, wit } = this.#person;
    if (seededRandom(`${who} knows ${answer}`) >= knows[this.#familiarity.get(answer) ?? 'rare']) return false;
    const shown = shareShown(view);
    const chance = view.clue === null ? (1.15 * shown) ** 3 : wit + 1.1 * shown;
    return seededRandom(`${who} sees ${answer}`) < chance;
  }

  /** A word from their reading that fits the board, if enough of it shows. It may well be wrong. */
  hunch(view: View, seed: string, from = HUNCH_AT): string | undefined {
    if (shareShown(view) < from) return undefined;
    const tried = [...view.hits, ...view.missed].map((letter) => this.#reading.encodeLetter(letter)).join('');
    const words = this.#reading.findMatches(this.#reading.encodePattern(view.pattern), tried);
    const fresh = words.map((word) => this.#reading.decode(word)).filter((word) => !view.wrongWords.includes(word));
    return seededPick(fresh, seed);
  }

  /** One of the letters, by chance, weighted by what stands on either side of the blanks and by `liking`. */
  letter(view: View, letters: readonly string[], seed: string, liking: (letter: string) => number = () => 1): string {
    const cells = ` ${this.#reading.encodePattern(view.pattern)} `;
    const weights = letters.map((letter) => {
      let likelihood = 0.01;
      for (let at = 1; at < cells.length - 1; at++)
        if (cells[at] === '_')
          likelihood += this.#fit(cells.charAt(at - 1), this.#reading.encodeLetter(letter), cells.charAt(at + 1));
      return (liking(letter) * likelihood) ** this.#person.care;
    });
    let left = seededRandom(seed) * weights.reduce((sum, weight) => sum + weight, 0);
    return letters.find((_, at) => (left -= weights[at] ?? 0) <= 0) ?? letters[0] ?? '';
  }
}

function shareShown({ pattern }: View): number {
  const letters = pattern.filter((cell) => cell !== ' ');
  return letters.filter((cell) => cell !== null).length / letters.length;
}
