/** The solver: the best letter for a position, from what the player can see and nothing else. */
import { allLetters } from '../alphabets.ts';
import type { Pattern, View } from '../view.ts';
import { searchBest } from './search.ts';
import { GAP, type Vocabulary } from './vocabulary.ts';

export interface Position {
  readonly pattern: Pattern;
  /** Every letter guessed so far, hit or miss. */
  readonly tried: readonly string[];
  readonly wrongWords: readonly string[];
  readonly lives: number;
  /** The letters that may be guessed. */
  readonly letters: readonly string[];
}

export interface Advice {
  /** `null` only when every letter has been tried. */
  readonly letter: string | null;
  /** Each untried letter's chance of a hit, from 0 to 1. */
  readonly chances: ReadonlyMap<string, number>;
  /** The known words that fit, best known first. For an unknown phrase, those that fit its unfinished words. */
  readonly fits: readonly string[];
}

/** A view as the solver takes it. Under budget rules, the lives are the guesses that can surely be spared. */
export function positionOf(view: View): Position {
  const hidden = view.pattern.filter((cell) => cell === null).length;
  return {
    pattern: view.pattern,
    tried: [...view.hits, ...view.missed],
    wrongWords: view.wrongWords,
    lives: view.unit === 'lives' ? view.left : Math.max(1, view.left - hidden + 1),
    letters: allLetters(view.alphabet),
  };
}

/** For each code, the share of the words that hold it. */
function sharesIn(words: readonly string[], codes: readonly string[]): number[] {
  return codes.map((code) => words.reduce((sum, word) => sum + Number(word.includes(code)), 0) / words.length);
}

/** For each code, its chance of being in a word that is not known, judged by the neighbours of each hidden cell. */
function sharesByNeighbours(vocabulary: Vocabulary, pattern: string, codes: readonly string[]): number[] {
  const padded = GAP + pattern + GAP;
  let absent = codes.map(() => 1);
  for (const { index } of padded.matchAll(/_/g)) {
    const weights = codes.map(
      (code) =>
        ((vocabulary.pairCount(padded.charAt(index - 1), code) + 0.1) *
          (vocabulary.pairCount(code, padded.charAt(index + 1)) + 0.1)) /
        (vocabulary.pairCount('_', code) + 10),
    );
    const sum = weights.reduce((a, b) => a + b, 0);
    absent = absent.map((chance, at) => chance * (1 - (weights[at] ?? 0) / sum));
  }
  return absent.map((chance) => 1 - chance);
}

/** The best letter, each letter's chance and the words that fit. The same position always gets the same advice. */
export function advise(vocabulary: Vocabulary, position: Position): Advice {
  const untried = position.letters.filter((letter) => !position.tried.includes(letter)).sort();
  const codes = untried.map((letter) => vocabulary.codeOf(letter));
  const tried = position.tried.map((letter) => vocabulary.codeOf(letter)).join('');
  const pattern = vocabulary.encodePattern(position.pattern);
  const wrong = position.wrongWords.map((word) => vocabulary.encode(word));
  const fitting = (part: string): string[] => vocabulary.fitting(part, tried).filter((word) => !wrong.includes(word));

  const whole = fitting(pattern);
  const parts =
    whole.length > 0
      ? [{ part: pattern, words: whole }]
      : pattern.split(GAP).flatMap((part) => (part.includes('_') ? { part, words: fitting(part) } : []));
  const shares = parts.map(({ part, words }) =>
    words.length > 0 ? sharesIn(words, codes) : sharesByNeighbours(vocabulary, part, codes),
  );
  const ranked = untried
    .map((letter, at) => ({
      letter,
      code: vocabulary.codeOf(letter),
      chance: 1 - shares.reduce((absent, share) => absent * (1 - (share[at] ?? 0)), 1),
    }))
    .sort((a, b) => b.chance - a.chance);

  const [likeliest] = ranked;
  const words = parts.length === 1 ? (parts[0]?.words ?? []) : [];
  const isOpen = words.length > position.lives && position.lives > 0 && likeliest?.chance !== 1;
  const useful = ranked.filter(({ chance }) => chance > 0).map(({ code }) => code);
  const searched = isOpen ? searchBest(words, useful, position.lives) : undefined;
  return {
    letter: (ranked.find(({ code }) => code === searched) ?? likeliest)?.letter ?? null,
    chances: new Map(ranked.map(({ letter, chance }) => [letter, chance])),
    fits: parts.flatMap((part) => part.words.map((word) => vocabulary.decode(word))),
  };
}
