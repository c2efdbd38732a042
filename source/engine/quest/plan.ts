/** A quest's set-up: its rules as figures, and all the words that it may deal, drawn from the seed. */

import { lettersOf, shapeOf } from '../letters.ts';
import { lettersByFrequency } from '../levels.ts';
import { seededPick, seededShuffle } from '../random.ts';
import { DIFFICULTIES, type Difficulty } from '../rules.ts';

export const WORDS_PER_ACT = 3;
/** Three acts of rising level, and the evil host. */
export const QUEST_WORDS = DIFFICULTIES.length * WORDS_PER_ACT + 1;

interface QuestRow {
  /** The hearts at the start, before the language's own factor. */
  readonly hearts: number;
  /** The misses in a word after which its clue shows. */
  readonly clueAfter: number;
  /** How many words the evil host holds. */
  readonly hostWords: number;
  /** Whether it keeps to a young child's words: easy ones, then easy and medium ones with a rare letter. */
  readonly isGentle: boolean;
}

/** Balanced with `npm run bench:quest`. */
export const QUEST_RULES: Readonly<Record<Difficulty, QuestRow>> = {
  easy: { hearts: 21, clueAfter: 0, hostWords: 20, isGentle: true },
  medium: { hearts: 21, clueAfter: 1, hostWords: 30, isGentle: false },
  hard: { hearts: 12, clueAfter: 2, hostWords: 80, isGentle: false },
};

const COMMON_LETTERS = 15;
const HOST_SHAPES = 2;

export interface QuestWord {
  readonly word: string;
  readonly clue: string | null;
}

/** One way to go at a fork: a topic, and the word that waits there. */
export interface QuestPath extends QuestWord {
  readonly topic: string;
  readonly title: string;
}

/** A language's letters, the commonest first. */
export interface LetterKinds {
  readonly vowel: readonly string[];
  readonly consonant: readonly string[];
  readonly rare: readonly string[];
}

export interface QuestSetup {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly language: string;
  readonly hearts: number;
  /** The paths before each word but the last. */
  readonly forks: readonly (readonly QuestPath[])[];
  /** The evil host's words, all of one shape. */
  readonly host: readonly QuestWord[];
  readonly letters: LetterKinds;
}

/** A word that a quest may deal. */
export interface QuestCandidate extends QuestPath {
  readonly level: Difficulty;
}

/** Sorts the letters of a language's words into kinds. */
export function classifyLetters(words: readonly string[], language: string, vowels: string): LetterKinds {
  const order = lettersByFrequency(words, language);
  const isVowel = (letter: string): boolean => vowels.includes(letter);
  const consonants = (letters: readonly string[]): string[] => letters.filter((letter) => !isVowel(letter));
  return { vowel: order.filter(isVowel), consonant: consonants(order), rare: consonants(order.slice(COMMON_LETTERS)) };
}

/** An act's forks. No topic comes twice in it, unless there are too few. */
function forksOf(words: readonly QuestCandidate[], seed: string): QuestPath[][] {
  const topics = seededShuffle([...new Set(words.map(({ topic }) => topic))], seed, (topic) => topic);
  const pathAt = (at: number): QuestPath[] => {
    const own = words.filter(({ topic }) => topic === topics[at % topics.length]);
    const found = own[Math.floor(at / topics.length)];
    return found ? [{ word: found.word, clue: found.clue, topic: found.topic, title: found.title }] : [];
  };
  return Array.from({ length: WORDS_PER_ACT }, (_, fork) => [...pathAt(2 * fork), ...pathAt(2 * fork + 1)]);
}

/** The host takes one of the shapes that leave it most room to dodge. */
function hostOf(words: readonly QuestCandidate[], seed: string, size: number): QuestWord[] {
  const byShape = new Map<string, QuestWord[]>();
  for (const { word, clue } of words) {
    const family = byShape.get(shapeOf(word)) ?? [];
    byShape.set(shapeOf(word), family);
    if (!family.some((each) => each.word === word)) family.push({ word, clue });
  }
  const largest = [...byShape.values()].sort((a, b) => b.length - a.length).slice(0, HOST_SHAPES);
  return seededPick(largest, `${seed} host`)?.slice(0, size) ?? [];
}

/** Draws a quest from a language's words. It gives `undefined` if they are too few. */
export function planQuest(
  chosen: Pick<QuestSetup, 'seed' | 'difficulty' | 'language' | 'letters'>,
  candidates: readonly QuestCandidate[],
  heartFactor: number,
): QuestSetup | undefined {
  const { hostWords, isGentle } = QUEST_RULES[chosen.difficulty];
  const hearts = Math.round(QUEST_RULES[chosen.difficulty].hearts * heartFactor);
  const seed = `${chosen.seed} ${chosen.difficulty}`;
  const drawn = seededShuffle(candidates, seed, ({ word }) => word);
  const rankOf = ({ level }: QuestCandidate): number => DIFFICULTIES.indexOf(level);
  const hasRareLetter = ({ word }: QuestCandidate): boolean =>
    lettersOf(word, { language: chosen.language, accents: 'forgiving' }).some((letter) =>
      chosen.letters.rare.includes(letter ?? ''),
    );
  const actOf = (word: QuestCandidate): number | undefined => {
    if (!isGentle) return rankOf(word);
    return hasRareLetter(word) ? rankOf(word) + 1 : word.level === 'easy' ? 0 : undefined;
  };
  const words = isGentle ? drawn.toSorted((a, b) => rankOf(a) - rankOf(b)) : drawn;
  const forks = DIFFICULTIES.flatMap((level, act) =>
    forksOf(
      words.filter((word) => actOf(word) === act),
      `${seed} ${level}`,
    ),
  );
  const taken = new Set(forks.flat().map(({ word }) => word));
  const host = hostOf(
    words.filter(({ word }) => !taken.has(word)),
    seed,
    hostWords,
  );
  return host.length > 0 && forks.every(({ length }) => length > 0) ? { ...chosen, hearts, forks, host } : undefined;
}
