/** Recommends the letter that wins the most words of a vocabulary, taking each word as equally likely. */
import { Candidates, type Position, totalWeight, weighUnknownWords } from './candidates.ts';
import type { WeightedWord } from './letter-model.ts';
import { searchBestLetter } from './search.ts';
import { COVERAGE, type Vocabulary } from './vocabulary.ts';

/** The highest chance reported for a letter when the answer may be missing from the vocabulary. */
export const MAX_CHANCE = 0.99;

/** The solver's result for one position. */
export interface Advice {
  /** The recommended letter. It is `null` only when every letter has been tried. */
  readonly letter: string | null;
  /** Each untried letter's chance of a hit, from 0 to 1, the likeliest first. */
  readonly chances: ReadonlyMap<string, number>;
  /**
   * The known words that match the board, the most familiar first. If no known phrase matches, these are the matches
   * for each of the phrase's unfinished words.
   */
  readonly fits: readonly string[];
}

/** One word of the board that still has blanks. Both fields are encoded. */
interface UnfinishedWord {
  readonly pattern: string;
  readonly matches: readonly string[];
}

/**
 * Returns the encoded letter that wins the most of `words`. `letters` are sorted by chance, and the first wins a tie.
 */
function chooseSafestLetter(words: readonly string[], letters: readonly string[], lives: number): string | undefined {
  if (words.length === 0 || words.length < lives || lives <= 0) return letters[0];
  const usefulLetters = letters.filter((letter) => words.some((word) => word.includes(letter)));
  // Each miss with a useful letter rules out at least one word, so the words run out before the lives do.
  if (words.length === lives) return usefulLetters[0];
  const certainHit = usefulLetters.find((letter) => words.every((word) => word.includes(letter)));
  return certainHit ?? searchBestLetter(words, usefulLetters, lives);
}

/**
 * Returns each letter's chance when the answer may be missing from the vocabulary. For a phrase, it blends the chances
 * from the known phrases that match with the chances from treating each word separately.
 */
function chancesWithUnknownWords(
  vocabulary: Vocabulary,
  candidates: Candidates,
  wholeMatches: readonly string[],
  unfinishedWords: readonly UnfinishedWord[],
): Map<string, number> {
  const knownWordWeight = vocabulary.coverage / vocabulary.size;
  const unknownShare = 1 - vocabulary.coverage;
  const weighKnown = (words: readonly string[]): WeightedWord[] =>
    words.map((word) => ({ word, weight: knownWordWeight }));

  const optionsPerWord = unfinishedWords.map(({ pattern, matches }) => {
    const unknownWords = weighUnknownWords(candidates.sampleSpellings(pattern, matches.length), matches, unknownShare);
    return weighKnown(matches).concat(unknownWords);
  });
  const knownPhrases = candidates.wordPatterns.length > 1 ? weighKnown(wholeMatches) : [];
  const knownPhrasesWeight = totalWeight(knownPhrases);
  const finishedWordsWeight = knownWordWeight ** (candidates.wordPatterns.length - unfinishedWords.length);
  const otherPhrasesWeight = optionsPerWord.reduce(
    (weight, options) => weight * totalWeight(options),
    unknownShare * finishedWordsWeight,
  );
  const phraseShare = knownPhrases.length > 0 ? knownPhrasesWeight / (knownPhrasesWeight + otherPhrasesWeight) : 0;

  const phraseChances = candidates.letterChances([knownPhrases]);
  const blended = [...candidates.letterChances(optionsPerWord)].map(([letter, chance]) => ({
    letter,
    chance: phraseShare * (phraseChances.get(letter) ?? 0) + (1 - phraseShare) * chance,
  }));
  blended.sort((a, b) => b.chance - a.chance);
  return new Map(blended.map(({ letter, chance }) => [letter, Math.min(chance, MAX_CHANCE)]));
}

/** Returns the best letter, each letter's chance and the matching words. The result is deterministic. */
export function advise(vocabulary: Vocabulary, position: Position): Advice {
  const candidates = new Candidates(vocabulary, position);
  const wholeMatches = candidates.knownWords(candidates.pattern);
  const unfinishedWords = candidates.wordPatterns
    .filter((pattern) => pattern.includes('_'))
    .map((pattern) => ({
      pattern,
      matches: pattern === candidates.pattern ? wholeMatches : candidates.knownWords(pattern),
    }));
  const chances =
    vocabulary.coverage === COVERAGE.everything
      ? candidates.letterChances([wholeMatches.map((word) => ({ word, weight: 1 }))])
      : chancesWithUnknownWords(vocabulary, candidates, wholeMatches, unfinishedWords);

  const matchLists = wholeMatches.length > 0 ? [wholeMatches] : unfinishedWords.map(({ matches }) => matches);
  const wordsToSearch = matchLists.length === 1 ? (matchLists[0] ?? []) : [];
  const letters = [...chances.keys()];
  const encodedLetters = letters.map((letter) => vocabulary.encodeLetter(letter));
  // A player who is shown a matching phrase expects one of its letters. Capping the lives makes the solver choose one.
  const matchesKnownPhrase = candidates.wordPatterns.length > 1 && wholeMatches.length > 0;
  const lives = matchesKnownPhrase ? Math.min(position.lives, wholeMatches.length) : position.lives;
  const safest = chooseSafestLetter(wordsToSearch, encodedLetters, lives);
  return {
    letter: letters[encodedLetters.indexOf(safest ?? '')] ?? letters[0] ?? null,
    chances,
    fits: matchLists.flat().map((word) => vocabulary.decode(word)),
  };
}
