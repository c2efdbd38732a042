/** What is fixed when a quest starts, and the rules at each difficulty. */
import { DIFFICULTIES, type Difficulty } from '../rules.ts';
import type { HostRuleName } from './host-rules.ts';
import type { LetterKinds } from './letter-kinds.ts';

export const WORDS_PER_ACT = 3;
/** A quest has three acts of rising difficulty, and then one word against the evil host. */
export const QUEST_WORDS = DIFFICULTIES.length * WORDS_PER_ACT + 1;

/** The usual `heartStep`, before the language and the stake change it. */
export const HEART_STEP = 6;

interface QuestRules {
  /** The hearts at the start, before they are multiplied by the language's factor. */
  readonly hearts: number;
  /** The most words that the evil host starts with, before its rules change that number. */
  readonly hostWords: number;
  /** Whether the quest suits a young child: its words are easier, and every clue is free. */
  readonly isGentle: boolean;
}

/** The rules at each difficulty, balanced with `npm run bench:quest`. */
export const QUEST_RULES: Readonly<Record<Difficulty, QuestRules>> = {
  easy: { hearts: 45, hostWords: 12, isGentle: true },
  medium: { hearts: 30, hostWords: 24, isGentle: false },
  hard: { hearts: 18, hostWords: 40, isGentle: false },
};

/** A word and its clue. */
export interface QuestWord {
  readonly word: string;
  readonly clue: string | null;
}

/** One option at a fork: a topic, and the word that is dealt if the player chooses it. */
export interface QuestPath extends QuestWord {
  /** The topic's id. It and `title` are empty at a stake that hides them. */
  readonly topic: string;
  /** The topic's name, as it is shown. */
  readonly title: string;
}

/** Everything that is fixed when a quest starts. It is stored with a saved quest. */
export interface QuestSetup {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly language: string;
  readonly stake: number;
  readonly hearts: number;
  /** The score that earns the first heart. Each later heart takes that much more than the one before. */
  readonly heartStep: number;
  readonly coins: number;
  /** The paths to choose from before each word except the last. */
  readonly forks: readonly (readonly QuestPath[])[];
  /** The words from which the evil host's are drawn, once it is known which letters the charms show. */
  readonly host: readonly QuestWord[];
  readonly hostRules: readonly HostRuleName[];
  readonly letters: LetterKinds;
  /** Set if the game chose the seed. The player's next quest then goes on through the same deck. */
  readonly isSeedDrawn?: boolean;
  /** Set if the player has played the seed before. Such a quest sets no record. */
  readonly isReplay?: boolean;
}
