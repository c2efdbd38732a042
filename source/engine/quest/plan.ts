/** Creates a quest's set-up. Every word that the quest may deal is chosen here, from the seed. */
import { lettersOf, wordShape } from '../letters.ts';
import { lettersByFrequency } from '../levels.ts';
import { seededPick, seededShuffle } from '../random.ts';
import { DIFFICULTIES, type Difficulty } from '../rules.ts';

export const WORDS_PER_ACT = 3;
/** A quest has three acts of rising difficulty, and then one word against the evil host. */
export const QUEST_WORDS = DIFFICULTIES.length * WORDS_PER_ACT + 1;

interface QuestRules {
  /** The hearts at the start, before they are multiplied by the language's factor. */
  readonly hearts: number;
  /** The number of misses in a word after which its clue is shown. */
  readonly clueAfter: number;
  /** How many words the evil host starts with. */
  readonly hostWords: number;
  /** Whether the acts use only words that suit a young child: see `chooseAct`. */
  readonly isGentle: boolean;
}

/** The rules at each difficulty, balanced with `npm run bench:quest`. */
export const QUEST_RULES: Readonly<Record<Difficulty, QuestRules>> = {
  easy: { hearts: 21, clueAfter: 0, hostWords: 20, isGentle: true },
  medium: { hearts: 21, clueAfter: 1, hostWords: 30, isGentle: false },
  hard: { hearts: 12, clueAfter: 2, hostWords: 80, isGentle: false },
};

/** A consonant is rare if it is not among this many of the language's most frequent letters. */
const COMMON_LETTER_COUNT = 15;
/** The evil host's word shape is picked from this many of the most common shapes. */
const HOST_SHAPE_CHOICES = 2;

/** A word and its clue. */
export interface QuestWord {
  readonly word: string;
  readonly clue: string | null;
}

/** One option at a fork: a topic, and the word that is dealt if the player chooses it. */
export interface QuestPath extends QuestWord {
  /** The topic's id. */
  readonly topic: string;
  /** The topic's name, as it is shown. */
  readonly title: string;
}

/** A language's letters by kind. Each list has the most frequent first. */
export interface LetterKinds {
  readonly vowel: readonly string[];
  readonly consonant: readonly string[];
  readonly rare: readonly string[];
}

/** Everything that is fixed when a quest starts. It is stored with a saved quest. */
export interface QuestSetup {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly language: string;
  readonly hearts: number;
  /** The paths to choose from before each word except the last. */
  readonly forks: readonly (readonly QuestPath[])[];
  /** The evil host's words, which all have the same shape. */
  readonly host: readonly QuestWord[];
  readonly letters: LetterKinds;
}

/** A word that `planQuest` may choose. */
export interface QuestCandidate extends QuestPath {
  readonly level: Difficulty;
}

type PlanOptions = Pick<QuestSetup, 'seed' | 'difficulty' | 'language' | 'letters'>;

/** Sorts the letters of a language's words into vowels, consonants and rare consonants. */
export function classifyLetters(words: readonly string[], language: string, vowels: string): LetterKinds {
  const letters = lettersByFrequency(words, language);
  const isVowel = (letter: string): boolean => vowels.includes(letter);
  const isConsonant = (letter: string): boolean => !isVowel(letter);
  return {
    vowel: letters.filter(isVowel),
    consonant: letters.filter(isConsonant),
    rare: letters.slice(COMMON_LETTER_COUNT).filter(isConsonant),
  };
}

function levelIndex({ level }: QuestCandidate): number {
  return DIFFICULTIES.indexOf(level);
}

/**
 * Returns the index of the act that a word belongs in, which is normally that of its level. A gentle quest has easy
 * words, then easy words with a rare letter, then medium words with a rare letter. Its other words match no act.
 */
function chooseAct(candidate: QuestCandidate, { difficulty, language, letters }: PlanOptions): number | undefined {
  if (!QUEST_RULES[difficulty].isGentle) return levelIndex(candidate);
  const wordLetters = lettersOf(candidate.word, { language, accents: 'forgiving' });
  if (wordLetters.some((letter) => letters.rare.includes(letter ?? ''))) return levelIndex(candidate) + 1;
  return candidate.level === 'easy' ? 0 : undefined;
}

/** Creates one act's forks, with two paths each. A topic is repeated only if there are too few topics. */
function createForks(candidates: readonly QuestCandidate[], seed: string): QuestPath[][] {
  const topics = seededShuffle([...new Set(candidates.map(({ topic }) => topic))], seed, (topic) => topic);
  const findPath = (index: number): QuestPath[] => {
    const topicWords = candidates.filter(({ topic }) => topic === topics[index % topics.length]);
    const found = topicWords[Math.floor(index / topics.length)];
    return found ? [{ word: found.word, clue: found.clue, topic: found.topic, title: found.title }] : [];
  };
  return Array.from({ length: WORDS_PER_ACT }, (_, fork) => [...findPath(2 * fork), ...findPath(2 * fork + 1)]);
}

/** Chooses the evil host's words from one of the most common shapes, so that it has many words to switch between. */
function chooseHostWords(candidates: readonly QuestCandidate[], seed: string, count: number): QuestWord[] {
  const wordsByShape = new Map<string, QuestWord[]>();
  for (const { word, clue } of candidates) {
    const shape = wordShape(word);
    const group = wordsByShape.get(shape) ?? [];
    wordsByShape.set(shape, group);
    if (!group.some((entry) => entry.word === word)) group.push({ word, clue });
  }
  const largestGroups = [...wordsByShape.values()].sort((a, b) => b.length - a.length).slice(0, HOST_SHAPE_CHOICES);
  return seededPick(largestGroups, `${seed} host`)?.slice(0, count) ?? [];
}

/** Creates a quest from a language's words. Returns `undefined` if there are too few. */
export function planQuest(
  options: PlanOptions,
  candidates: readonly QuestCandidate[],
  heartFactor: number,
): QuestSetup | undefined {
  const rules = QUEST_RULES[options.difficulty];
  const seed = `${options.seed} ${options.difficulty}`;
  const shuffled = seededShuffle(candidates, seed, ({ word }) => word);
  const ordered = rules.isGentle ? shuffled.toSorted((a, b) => levelIndex(a) - levelIndex(b)) : shuffled;
  const forks = DIFFICULTIES.flatMap((level, act) => {
    const actWords = ordered.filter((candidate) => chooseAct(candidate, options) === act);
    return createForks(actWords, `${seed} ${level}`);
  });
  const usedWords = new Set(forks.flat().map(({ word }) => word));
  const unused = ordered.filter(({ word }) => !usedWords.has(word));
  const host = chooseHostWords(unused, seed, rules.hostWords);
  if (host.length === 0 || forks.some((fork) => fork.length === 0)) return undefined;
  return { ...options, hearts: Math.round(rules.hearts * heartFactor), forks, host };
}
