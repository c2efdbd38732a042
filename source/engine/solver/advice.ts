/** The solver: the best letter for a position, from what the player can see and nothing else. */
import { Candidates, type Position, unknownAmong } from './candidates.ts';
import type { Weighted } from './letter-model.ts';
import { searchBest } from './search.ts';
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
  return useful.find((code) => words.every((word) => word.includes(code))) ?? searchBest(words, useful, lives);
}

/** The best letter, each letter's chance and the words that fit. The same position always gets the same advice. */
export function advise(vocabulary: Vocabulary, position: Position): Advice {
  const { coverage, size } = vocabulary;
  const candidates = new Candidates(vocabulary, position);
  const whole = candidates.known(candidates.pattern);
  const parts = candidates.parts
    .filter((part) => part.includes('_'))
    .map((part) => ({ part, known: part === candidates.pattern ? whole : candidates.known(part) }));
  const weighed = (known: readonly string[]): Weighted[] => known.map((word) => ({ word, weight: coverage / size }));
  const withUnknown = ({ part, known }: (typeof parts)[number]): Weighted[] =>
    weighed(known).concat(unknownAmong(candidates.spellings(part, known), known, 1 - coverage));
  const isSure = coverage === COVERAGE.everything;
  const chances = candidates.chances(isSure ? [weighed(whole)] : parts.map(withUnknown));

  const fits = whole.length > 0 ? [whole] : parts.map(({ known }) => known);
  const ranked = [...chances.keys()];
  const codes = ranked.map((letter) => vocabulary.codeOf(letter));
  const code = safest(fits.length === 1 ? (fits[0] ?? []) : [], codes, position.lives);
  return {
    letter: ranked[codes.indexOf(code ?? '')] ?? ranked[0] ?? null,
    chances: isSure ? chances : new Map([...chances].map(([letter, chance]) => [letter, Math.min(chance, MAX_CHANCE)])),
    fits: fits.flat().map((word) => vocabulary.decode(word)),
  };
}
