/** Estimates the odds on a board for a player who knows the language, but not the game's word lists. */
import { isLetter, splitIntoCells } from '../letters.ts';
import type { Familiarity } from '../levels.ts';
import { Candidates, type Position, totalWeight, weighUnknownWords } from '../solver/candidates.ts';
import { GAP, type WeightedWord } from '../solver/letter-model.ts';
import type { Vocabulary } from '../solver/vocabulary.ts';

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
/** Multiplies the weight of the correct word in a phrase once the other words are shown, as in `a piece of ca_e`. */
const PHRASE_BOOST = 1000;
/** The only known match counts as certain once it has this chance, with the unknown words taking the rest. */
const CERTAIN_CHANCE = 0.75;
/** If more than this share of the language is unknown, the list of matches is assumed to be incomplete. */
const MOSTLY_UNKNOWN = 0.5;

/** What the review assumes that a player knows. */
export interface PlayerKnowledge {
  readonly vocabulary: Vocabulary;
  /** Returns the probability that a word, in its original spelling, is the answer. */
  readonly frequencyOf: (word: string) => number;
  /** The probability that the answer is not in the vocabulary. */
  readonly unknownShare: number;
  /** The words of the topic that was shown during the round. */
  readonly topic: ReadonlySet<string>;
}

/** The chances on a board, by one method of estimating them. */
export interface Odds {
  /** Each untried letter's chance of a hit, the likeliest first. */
  readonly letters: ReadonlyMap<string, number>;
  /** Returns the chance that a whole-word guess is right. */
  readonly wordChance: (guess: string) => number;
}

/** The odds on one board by three methods, and the words that match it. */
export interface BoardAnalysis {
  /** Estimated from the matching words, weighted by familiarity. */
  readonly byWords: Odds;
  /** Like `byWords`, but also weighted by the topic or, in a phrase, by the other words. */
  readonly byContext: Odds;
  /** Estimated from the language's spelling patterns, as a player does who cannot think of a word. */
  readonly bySpelling: Odds;
  /** The known words that match, the likeliest first. For a phrase, the matches for each unfinished word. */
  readonly words: readonly string[];
  /** Whether the vocabulary is so small that `words` is probably incomplete. */
  readonly hasMore: boolean;
  readonly isAnswerLikeliest: boolean;
  /** Whether the answer is the only known match, and much likelier than any unknown word. */
  readonly isCertain: boolean;
}

/** A word from the vocabulary. `word` is encoded, and `original` is its real spelling. */
interface KnownWord extends WeightedWord {
  readonly original: string;
}

/** The possibilities for one unfinished word of the answer. */
interface WordOptions {
  /** The word's index in the phrase. */
  readonly index: number;
  /** Encoded. */
  readonly correctWord: string;
  readonly known: readonly KnownWord[];
  /** `known` with the topic or phrase boost applied, the likeliest first. */
  readonly knownInContext: readonly KnownWord[];
  /** The letter model's sample. */
  readonly spellings: readonly WeightedWord[];
  /** The spellings that are not known words. */
  readonly unknown: readonly WeightedWord[];
}

/** Splits text into words at every character that is not a letter. */
function splitIntoWords(text: string): string[] {
  const cells = splitIntoCells(text).map((cell) => (isLetter(cell) ? cell : GAP));
  return cells.join('').split(GAP).filter(Boolean);
}

/** Returns whether an answer has several words, which are then analysed separately. */
export function isPhrase(answer: string): boolean {
  return splitIntoWords(answer).length > 1;
}

/** Returns whether a round with this answer can be judged: more than half of its letters occur in the vocabulary. */
export function canJudge({ vocabulary }: PlayerKnowledge, answer: string): boolean {
  const codes = vocabulary.encode(answer).replaceAll(GAP, '').split('');
  return codes.filter((code) => vocabulary.letterModel.knows(code)).length > codes.length / 2;
}

/** Finds the options for the answer's word at `index`. If the vocabulary lacks that word, it is added as a rare one. */
function findWordOptions(
  { vocabulary, frequencyOf, unknownShare, topic }: PlayerKnowledge,
  candidates: Candidates,
  index: number,
  answerWord: string,
): WordOptions {
  const pattern = candidates.wordPatterns[index] ?? '';
  const correctWord = vocabulary.encode(answerWord);
  const known = candidates.knownWords(pattern).map((word): KnownWord => {
    const original = vocabulary.decode(word);
    return { word, original, weight: frequencyOf(original) };
  });
  if (!known.some(({ word }) => word === correctWord)) {
    known.push({ word: correctWord, original: answerWord, weight: WORD_FREQUENCIES.rare });
  }

  const restOfPhrase = candidates.wordPatterns.toSpliced(index, 1).join('');
  const contextBoost = ({ word, original }: KnownWord): number => {
    if (restOfPhrase === '') return topic.has(original) ? TOPIC_BOOST : 1;
    if (word !== correctWord) return 1;
    const shareShown = restOfPhrase.replaceAll('_', '').length / restOfPhrase.length;
    return PHRASE_BOOST ** (shareShown ** 2);
  };
  const knownInContext = known
    .map((match) => ({ ...match, weight: match.weight * contextBoost(match) }))
    .sort((a, b) => b.weight - a.weight);

  const encodedMatches = known.map(({ word }) => word);
  const spellings = candidates.sampleSpellings(pattern, encodedMatches);
  const unknown = weighUnknownWords(spellings, encodedMatches, unknownShare);
  return { index, correctWord, known, knownInContext, spellings, unknown };
}

/** Returns whether the correct word is strictly likelier than every other known match. */
function isCorrectWordLikeliest({ correctWord, knownInContext: [first, second] }: WordOptions): boolean {
  return first?.word === correctWord && first.weight !== second?.weight;
}

/** Analyses a position, treating each unfinished word of the answer as independent. */
export function analyseBoard(knowledge: PlayerKnowledge, position: Position, answer: string): BoardAnalysis {
  const { vocabulary } = knowledge;
  const candidates = new Candidates(vocabulary, position);
  const unfinishedWords = splitIntoWords(answer).flatMap((word, index) =>
    candidates.wordPatterns[index]?.includes('_') ? findWordOptions(knowledge, candidates, index, word) : [],
  );

  // A guess may leave out a phrase's spaces, so it is split at the answer's word lengths.
  const splitGuess = (guess: string): string[] => {
    const codes = vocabulary.encode(guess).replaceAll(GAP, '').split('');
    return candidates.wordPatterns.map(({ length }) => codes.splice(0, length).join(''));
  };
  const createOdds = (selectWords: (options: WordOptions) => readonly WeightedWord[]): Odds => ({
    letters: candidates.letterChances(unfinishedWords.map(selectWords)),
    wordChance(guess) {
      const guessedWords = splitGuess(guess);
      return unfinishedWords.reduce((chance, options) => {
        const words = selectWords(options);
        const matches = words.filter(({ word }) => word === guessedWords[options.index]);
        return (chance * totalWeight(matches)) / totalWeight(words);
      }, 1);
    },
  });

  const byWords = createOdds(({ known, unknown }) => [...known, ...unknown]);
  const hasOneMatch = unfinishedWords.every(({ known }) => known.length === 1);
  const isCertain = hasOneMatch && byWords.wordChance(answer) >= CERTAIN_CHANCE;
  return {
    byWords,
    byContext: createOdds(({ knownInContext, unknown }) => [...unknown, ...knownInContext]),
    bySpelling: createOdds(({ spellings, known }) => (spellings.length > 0 ? spellings : known)),
    words: unfinishedWords.flatMap(({ knownInContext }) => knownInContext.map(({ original }) => original)),
    isAnswerLikeliest: unfinishedWords.every(isCorrectWordLikeliest),
    hasMore: !isCertain && knowledge.unknownShare > MOSTLY_UNKNOWN,
    isCertain,
  };
}
