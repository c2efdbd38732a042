/** The solver: the best letter for a position, from what the player can see and nothing else. */
import { Candidates, type Position, totalWeight, weighUnknownWords } from './candidates.ts';
import type { WeightedWord } from './letter-model.ts';
import { searchBestLetter } from './search.ts';
import { COVERAGE, type Vocabulary } from './vocabulary.ts';

/** While the word may be an unknown one, no letter is called surer than this. */
export const MAX_CHANCE = 0.99;

export interface Advice {
  /** `null` only when every letter has been tried. */
  readonly letter: string | null;
  /** Each untried letter's chance of a hit, from 0 to 1, the likeliest first. */
  readonly chances: ReadonlyMap<string, number>;
  /** The known words that fit, best known first. For an unknown phrase, those that fit its unfinished words. */
  readonly fits: readonly string[];
}

/** Of codes ranked by their chance, the first that wins as many of the known words as can be won. */
function safest(words: readonly string[], ranked: readonly string[], lives: number): string | undefined {
  if (words.length === 0 || words.length < lives || lives <= 0) return ranked[0];
  const useful = ranked.filter((code) => words.some((word) => word.includes(code)));
  // Each miss of a useful letter rules out a word, so there are too few words to lose.
  if (words.length === lives) return useful[0];
  return useful.find((code) => words.every((word) => word.includes(code))) ?? searchBestLetter(words, useful, lives);
}

/** One unfinished word of the pattern, and the known words that fit it. */
interface Part {
  readonly pattern: string;
  readonly known: readonly string[];
}

/** Each letter's chance where the answer may be unknown. A known phrase is weighed against all that its words could make. */
function openChances(
  vocabulary: Vocabulary,
  candidates: Candidates,
  whole: readonly string[],
  parts: readonly Part[],
): Map<string, number> {
  const { coverage, size } = vocabulary;
  const weighed = (known: readonly string[]): WeightedWord[] =>
    known.map((word) => ({ word, weight: coverage / size }));
  const lists = parts.map(({ pattern, known }) =>
    weighed(known).concat(weighUnknownWords(candidates.sampleSpellings(pattern, known), known, 1 - coverage)),
  );
  const phrases = candidates.wordPatterns.length > 1 ? weighed(whole) : [];
  const finished = (coverage / size) ** (candidates.wordPatterns.length - parts.length);
  const others = lists.reduce((weight, list) => weight * totalWeight(list), (1 - coverage) * finished);
  const share = phrases.length > 0 ? totalWeight(phrases) / (totalWeight(phrases) + others) : 0;
  const byPhrases = candidates.letterChances([phrases]);
  const chances = [...candidates.letterChances(lists)].map(
    ([letter, chance]) => [letter, share * (byPhrases.get(letter) ?? 0) + (1 - share) * chance] as const,
  );
  return new Map(chances.sort((a, b) => b[1] - a[1]).map(([letter, chance]) => [letter, Math.min(chance, MAX_CHANCE)]));
}

/** The best letter, each letter's chance and the words that fit. The same position always gets the same advice. */
export function advise(vocabulary: Vocabulary, position: Position): Advice {
  const candidates = new Candidates(vocabulary, position);
  const whole = candidates.knownWords(candidates.pattern);
  const parts = candidates.wordPatterns
    .filter((pattern) => pattern.includes('_'))
    .map((pattern) => ({ pattern, known: pattern === candidates.pattern ? whole : candidates.knownWords(pattern) }));
  const chances =
    vocabulary.coverage === COVERAGE.everything
      ? candidates.letterChances([whole.map((word) => ({ word, weight: 1 }))])
      : openChances(vocabulary, candidates, whole, parts);

  const fits = whole.length > 0 ? [whole] : parts.map(({ known }) => known);
  const ranked = [...chances.keys()];
  const codes = ranked.map((letter) => vocabulary.encodeLetter(letter));
  // Whoever is told that a phrase fits expects one of its letters, so no life is spared for other phrases.
  const lives =
    candidates.wordPatterns.length > 1 && whole.length > 0 ? Math.min(position.lives, whole.length) : position.lives;
  const code = safest(fits.length === 1 ? (fits[0] ?? []) : [], codes, lives);
  return {
    letter: ranked[codes.indexOf(code ?? '')] ?? ranked[0] ?? null,
    chances,
    fits: fits.flat().map((word) => vocabulary.decode(word)),
  };
}
