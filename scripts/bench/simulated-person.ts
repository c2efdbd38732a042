/**
 * A simulated person, for the benchmarks of difficulty. They know a share of the answers, but not that those are on our
 * lists. They pick letters by their language's spelling, and are likelier to recall a word as more of it is revealed,
 * or once they have its clue.
 */
import type { Familiarity } from '../../source/engine/levels.ts';
import { seededPick, seededRandom } from '../../source/engine/random.ts';
import { Vocabulary } from '../../source/engine/solver/vocabulary.ts';
import type { View } from '../../source/engine/view.ts';
import { clueWords, loadCategories } from '../../source/storage/built-in.ts';
import { DICTIONARY_LANGUAGE, referenceWords } from '../../source/storage/dictionary.ts';
import { createLetterFit, type LetterFit } from './letter-pairs.ts';
import { sum } from './statistics.ts';

/** The abilities of one kind of person. */
export interface Profile {
  readonly name: string;
  /** For each familiarity, the share of its words that they know. */
  readonly knownShare: Readonly<Record<Familiarity, number>>;
  /** Their English vocabulary is SCOWL's words up to this size. */
  readonly scowlSize: number;
  /** A letter's weight is its likelihood to this power, so a higher value picks the best letter more often. */
  readonly exponent: number;
  /** The chance that they recall a known word from its clue alone. */
  readonly clueRecall: number;
  /** Whether they think within the word's topic, and so recall it from fewer letters. */
  readonly usesTopic?: boolean;
  /** Whether they choose letters by the words of their vocabulary that fit. This needs the English dictionary. */
  readonly usesVocabulary?: boolean;
}

/** The three profiles, named after the size of their vocabulary. */
export const PROFILES = {
  small: {
    name: 'small',
    knownShare: { everyday: 0.9, common: 0.35, rare: 0.05 },
    scowlSize: 10,
    exponent: 2,
    clueRecall: 0.3,
  },
  middling: {
    name: 'middling',
    knownShare: { everyday: 1, common: 0.75, rare: 0.25 },
    scowlSize: 20,
    exponent: 3,
    clueRecall: 0.4,
  },
  large: {
    name: 'large',
    knownShare: { everyday: 1, common: 0.95, rare: 0.65 },
    scowlSize: 35,
    exponent: 4,
    clueRecall: 0.5,
  },
} as const satisfies Record<string, Profile>;

/** Returns a profile for a good letter player, who nearly always takes the best letter and uses the topic. */
export function withLetterSkill(profile: Profile): Profile {
  return { ...profile, exponent: 3 * profile.exponent, usesTopic: true };
}

/** An expert at word games, who knows every answer as a word and thinks of all the English words that fit. */
export const EXPERT: Profile = {
  ...withLetterSkill(PROFILES.large),
  name: 'expert',
  knownShare: { everyday: 1, common: 1, rare: 1 },
  usesVocabulary: true,
};

/** The share of a word that must be revealed before they guess at a whole word that fits. */
const MIN_REVEALED_TO_GUESS = 0.5;
/** Every letter has at least this likelihood, so none is ruled out. */
const MIN_LIKELIHOOD = 0.01;

/** A person with one profile, playing in one language. */
export class SimulatedPerson {
  readonly #profile: Profile;
  readonly #vocabulary: Vocabulary;
  readonly #familiarity: ReadonlyMap<string, Familiarity>;
  readonly #letterFit: LetterFit;

  /** Outside English, their vocabulary is the words that the clues use. */
  constructor(profile: Profile, language: string) {
    const entries = loadCategories(language).flatMap((category) => category.entries);
    const words = language === DICTIONARY_LANGUAGE ? referenceWords(profile.scowlSize) : clueWords(language);
    this.#profile = profile;
    const knownAnswers = profile.usesVocabulary ? entries.map(({ word }) => word) : [];
    this.#vocabulary = new Vocabulary([...words, ...knownAnswers], { language, accents: 'forgiving' });
    this.#letterFit = createLetterFit(words.map((word) => this.#vocabulary.encode(word)));
    this.#familiarity = new Map(entries.map(({ word, familiarity }) => [word, familiarity]));
  }

  /** Returns true if they recall the answer now. `personSeed` identifies one individual, whose luck is fixed for each word. */
  recallsAnswer(view: View, answer: string, personSeed: string, seesTopic = false): boolean {
    const { knownShare, clueRecall, usesTopic } = this.#profile;
    const familiarity = this.#familiarity.get(answer) ?? 'rare';
    if (seededRandom(`${personSeed} knows ${answer}`) >= knownShare[familiarity]) return false;
    if (this.#profile.usesVocabulary && this.#findFits(view).length === 1) return true;
    const revealed = revealedShare(view);
    // The factors above 1 make recall certain a little before the whole word is revealed.
    const fromLetters = usesTopic && seesTopic ? (1.6 * revealed) ** 2 : (1.15 * revealed) ** 3;
    const chance = view.clue === null ? fromLetters : Math.max(fromLetters, clueRecall + 1.1 * revealed);
    return seededRandom(`${personSeed} sees ${answer}`) < chance;
  }

  /** Returns a word of their vocabulary that fits the board, if enough is revealed. It may be wrong. */
  guessWord(view: View, seed: string, minRevealed = MIN_REVEALED_TO_GUESS): string | undefined {
    if (revealedShare(view) < minRevealed) return undefined;
    const vocabulary = this.#vocabulary;
    const untried = this.#findFits(view)
      .map((word) => vocabulary.decode(word))
      .filter((word) => !view.wrongWords.includes(word));
    return seededPick(untried, seed);
  }

  /** Picks one of the letters at random, weighted by `preference` and by how well it fits between the blanks' neighbours. */
  guessLetter(
    view: View,
    letters: readonly string[],
    seed: string,
    preference: (letter: string) => number = () => 1,
  ): string {
    const cells = ` ${this.#vocabulary.encodePattern(view.pattern)} `;
    const fits = this.#profile.usesVocabulary ? this.#findFits(view) : [];
    const weights = letters.map((letter) => {
      const code = this.#vocabulary.encodeLetter(letter);
      let likelihood = MIN_LIKELIHOOD;
      for (let index = 1; index < cells.length - 1; index++) {
        if (cells[index] === '_') likelihood += this.#letterFit(cells.charAt(index - 1), code, cells.charAt(index + 1));
      }
      if (fits.length > 0) likelihood = fits.filter((word) => word.includes(code)).length;
      return (preference(letter) * likelihood) ** this.#profile.exponent;
    });
    let remaining = seededRandom(seed) * sum(weights);
    for (const [index, letter] of letters.entries()) {
      remaining -= weights[index]!;
      if (remaining <= 0) return letter;
    }
    return letters[0] ?? '';
  }

  /** Returns the encoded words of their vocabulary that fit the board. */
  #findFits({ pattern, hits, missed }: View): readonly string[] {
    const tried = [...hits, ...missed].map((letter) => this.#vocabulary.encodeLetter(letter)).join('');
    return this.#vocabulary.findMatches(this.#vocabulary.encodePattern(pattern), tried);
  }
}

function revealedShare({ pattern }: View): number {
  const letters = pattern.filter((cell) => cell !== ' ');
  return letters.filter((cell) => cell !== null).length / letters.length;
}
