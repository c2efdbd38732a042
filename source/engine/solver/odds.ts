/** The one model of what a player knows about a board. The best-guess hint and the review take every figure from it. */
import type { Familiarity } from '../levels.ts';
import type { Round } from '../round.ts';
import { RULES } from '../rules.ts';
import { type Pattern, viewOf } from '../view.ts';
import { MAX_CHANCE } from './advice.ts';
import {
  Candidates,
  type Position,
  positionFromView,
  type SpelledWord,
  totalWeight,
  weighUnknownWords,
} from './candidates.ts';
import { GAP, type WeightedWord } from './letter-model.ts';
import type { Vocabulary } from './vocabulary.ts';
import { splitIntoWords, splitPatternIntoWords } from './word-splitting.ts';

/** The assumed probability that a given word is the answer, by the word's familiarity. */
export const WORD_FREQUENCIES: Readonly<Record<Familiarity | 'obscure', number>> = {
  everyday: 1e-4,
  common: 3e-5,
  rare: 6e-6,
  obscure: 2e-6,
};

/**
 * Multiplies the weight of a word in the round's topic. Together, the topic's words then have about half the weight.
 */
const TOPIC_BOOST = 100;
/** Multiplies the weight of a known phrase's word once the other words are shown, as in `a piece of ca_e`. */
const PHRASE_BOOST = 1000;
/** If more than this share of the language is unknown, the words that fit are taken to be incomplete. */
const MOSTLY_UNKNOWN = 0.5;

/** What a player is taken to know before the first move. */
export interface PlayerKnowledge {
  /** The words of the language. */
  readonly vocabulary: Vocabulary;
  /** Returns the probability that a word, in its original spelling, is the answer. */
  readonly frequencyOf: (word: string) => number;
  /** The probability that the answer is not in the vocabulary. */
  readonly unknownShare: number;
  /** The words of the topic or list that the word was dealt from. */
  readonly topic?: Vocabulary;
}

/** The chances of a hit on one board. */
export interface Chances {
  /** Each untried letter's chance, the likeliest first. */
  readonly letters: ReadonlyMap<string, number>;
  /** Returns the chance that a whole-word guess is right. */
  readonly wordChance: (guess: string) => number;
}

/** The words that fit one board, and the chances that follow from them. */
export interface Odds extends Chances {
  /** The known words that fit, the likeliest first. For a phrase, those that fit any of its unfinished words. */
  readonly words: readonly string[];
  /** Whether so few words of the language are known that more are likely to fit. */
  readonly isIncomplete: boolean;
  /** Returns whether an answer is in `words`, or each unfinished word of a phrase is. */
  readonly isKnown: (answer: string) => boolean;
  /** Whether exactly one known word fits, or one for each unfinished word of a phrase. */
  readonly hasOneFit: boolean;
  /**
   * Returns the chances for a player who does not know the game's lists: by the language's words, and by its spelling
   * alone. They can excuse a guess, and are never shown.
   */
  readonly withoutLists: () => readonly Chances[];
}

type KnownWord = SpelledWord & WeightedWord;

/** A word that the topic or a known phrase makes likelier. */
interface BoostedWord {
  readonly original: string;
  readonly boost: number;
}

/** The possibilities for one unfinished word of the board. */
interface WordOptions {
  /** The word's index in the phrase. */
  readonly index: number;
  /** The language's words that fit. */
  readonly inLanguage: readonly KnownWord[];
  /** `inLanguage` and the boosted words, the likeliest first. */
  readonly known: readonly KnownWord[];
  /** The letter model's sample. */
  readonly spellings: readonly WeightedWord[];
}

/** Returns the share of some cells that are shown, or 0 if there are none. */
function shareShown(cells: Pattern): number {
  return cells.filter((cell) => cell !== null).length / Math.max(1, cells.length);
}

/** Returns the boosted words for each word of the board. They come from the answers that fit the whole of it. */
function findBoostedWords({ vocabulary, topic }: PlayerKnowledge, position: Position): BoostedWord[][] {
  const boardWords = splitPatternIntoWords(position.pattern);
  const findAnswers = (source: Vocabulary, boost: number): { words: string[]; boost: number }[] =>
    new Candidates(source, position)
      .exactWords(position.pattern)
      .map(({ original }) => ({ words: splitIntoWords(original), boost }));
  const answers = [
    ...(boardWords.length > 1 ? findAnswers(vocabulary, 1) : []),
    ...(topic ? findAnswers(topic, TOPIC_BOOST) : []),
  ];
  return boardWords.map((_, index) => {
    const phraseBoost = PHRASE_BOOST ** (shareShown(boardWords.toSpliced(index, 1).flat()) ** 2);
    return answers.map(({ words, boost }) => ({ original: words[index] ?? '', boost: boost * phraseBoost }));
  });
}

/** Finds the options for each unfinished word of the board. */
function findWordOptions(knowledge: PlayerKnowledge, position: Position, candidates: Candidates): WordOptions[] {
  const { vocabulary, frequencyOf } = knowledge;
  const boostedWords = findBoostedWords(knowledge, position);
  return splitPatternIntoWords(position.pattern).flatMap((cells, index) => {
    if (!cells.includes(null)) return [];
    const inLanguage = candidates
      .exactWords(cells)
      .map(({ word, original }) => ({ word, original, weight: frequencyOf(original) }));
    const boosted = new Map<string, KnownWord>();
    for (const { original, boost } of boostedWords[index] ?? []) {
      const weight = boost * frequencyOf(original);
      boosted.set(vocabulary.spellingKey(original), { word: vocabulary.encode(original), original, weight });
    }
    const boostedCodes = new Set(Array.from(boosted.values(), ({ word }) => word));
    const known = inLanguage
      .filter(({ word, original }) => !boostedCodes.has(word) || !boosted.has(vocabulary.spellingKey(original)))
      .concat([...boosted.values()])
      .sort((a, b) => b.weight - a.weight);
    const spellings = candidates.sampleSpellings(vocabulary.encodePattern(cells), inLanguage.length);
    return { index, inLanguage, known, spellings };
  });
}

/** Estimates the odds from the language and the topic. The unfinished words of a phrase are treated as independent. */
function estimateFromLanguage(knowledge: PlayerKnowledge, position: Position): Odds {
  const { vocabulary, unknownShare } = knowledge;
  const candidates = new Candidates(vocabulary, position);
  const unfinishedWords = findWordOptions(knowledge, position, candidates);

  // A guess may leave out a phrase's spaces, so it is split at the board's word lengths.
  const splitGuess = (guess: string): string[] => {
    const codes = vocabulary.encode(guess).replaceAll(GAP, '').split('');
    return candidates.wordPatterns.map(({ length }) => codes.splice(0, length).join(''));
  };
  const withUnknownWords = (known: readonly WeightedWord[], { spellings }: WordOptions): readonly WeightedWord[] => {
    if (spellings.length === 0) return known;
    const codes = known.map(({ word }) => word);
    return known.concat(weighUnknownWords(spellings, codes, unknownShare));
  };
  const createChances = (selectWords: (options: WordOptions) => readonly WeightedWord[]): Chances => {
    const wordsPerOption = unfinishedWords.map(selectWords);
    const letters = [...candidates.letterChances(wordsPerOption)];
    return {
      letters: new Map(letters.map(([letter, chance]) => [letter, Math.min(chance, MAX_CHANCE)])),
      wordChance(guess) {
        const guessedWords = splitGuess(guess);
        const chance = unfinishedWords.reduce((product, { index }, optionIndex) => {
          const words = wordsPerOption[optionIndex] ?? [];
          const weight = totalWeight(words.filter(({ word }) => word === guessedWords[index]));
          return weight > 0 ? (product * weight) / totalWeight(words) : 0;
        }, 1);
        return Math.min(chance, MAX_CHANCE);
      },
    };
  };

  const hasSpellings = unfinishedWords.some(({ spellings }) => spellings.length > 0);
  const wordLists = unfinishedWords.map(({ known }) => known.map(({ original }) => original));
  return {
    ...createChances((options) => withUnknownWords(options.known, options)),
    words: wordLists.length > 1 ? [...new Set(wordLists.flat())] : (wordLists[0] ?? []),
    isIncomplete: unknownShare > MOSTLY_UNKNOWN,
    isKnown(answer) {
      const answerWords = splitGuess(answer);
      return unfinishedWords.every(({ known, index }) => known.some(({ word }) => word === answerWords[index]));
    },
    hasOneFit: wordLists.every(({ length }) => length === 1),
    withoutLists: () => [
      createChances((options) => withUnknownWords(options.inLanguage, options)),
      ...(hasSpellings
        ? [createChances(({ spellings, inLanguage }) => (spellings.length > 0 ? spellings : inLanguage))]
        : []),
    ],
  };
}

/** Takes each of an evil host's words as equally likely. Nothing else can be the answer. */
function estimateFromHost(knowledge: PlayerKnowledge, position: Position, words: readonly string[]): Odds {
  const { vocabulary } = knowledge;
  const encodeLetters = (text: string): string => vocabulary.encode(text).replaceAll(GAP, '');
  const encodedWords = words.map((word) => ({ word: encodeLetters(word), weight: 1 }));
  return {
    letters: new Candidates(vocabulary, position).letterChances([encodedWords]),
    wordChance(guess) {
      const encodedGuess = encodeLetters(guess);
      return encodedWords.filter(({ word }) => word === encodedGuess).length / words.length;
    },
    words,
    isIncomplete: false,
    isKnown: (answer) => words.includes(answer),
    hasOneFit: words.length === 1,
    withoutLists: () => estimateFromLanguage({ ...knowledge, topic: undefined }, position).withoutLists(),
  };
}

/**
 * Returns the odds on a round's current board. They never depend on a fixed word's hidden letters. An evil host's words
 * follow from its list and its replies, and the board shows their number.
 */
export function estimateOdds(knowledge: PlayerKnowledge, round: Round): Odds {
  const position = positionFromView(viewOf(round));
  if (RULES[round.setup.rules].dodges) return estimateFromHost(knowledge, position, round.candidates);
  // In a language of which the game has no words, the list is all that shows how it is spelt.
  const { vocabulary, topic = vocabulary } = knowledge;
  return estimateFromLanguage(vocabulary.size > 0 ? knowledge : { ...knowledge, vocabulary: topic }, position);
}
