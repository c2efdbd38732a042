/** Creates a quest's set-up. Every word that the quest may deal is chosen here, from the seed. */
import { groupBy } from '../group-by.ts';
import { lettersOf } from '../letters.ts';
import { seededRandom, seededShuffle } from '../random.ts';
import { DIFFICULTIES, type Difficulty } from '../rules.ts';
import { HOST_RULE_NAMES } from './host-rules.ts';
import { chooseHostPool } from './host-words.ts';
import { type DeckPlace, splitSeed } from './seeds.ts';
import { HEART_STEP, QUEST_RULES, type QuestPath, type QuestSetup, WORDS_PER_ACT } from './setup.ts';
import { stakeRules } from './stakes.ts';

const STARTING_COINS = 4;
const PATHS_PER_ACT = 2 * WORDS_PER_ACT;
/** The host prefers words that the deck deals at least this many quests before or after its own. */
const FAR_QUESTS = 7;
/** A longer entry is not dealt. Points grow with the square of the length, so one saying would outscore a whole quest. */
const MAX_ENTRY_LENGTH = 13;

/** A word that `planQuest` may choose. */
export interface QuestCandidate extends QuestPath {
  readonly level: Difficulty;
}

type PlanOptions = Pick<QuestSetup, 'seed' | 'difficulty' | 'language' | 'stake' | 'letters'>;

/**
 * Returns the index of the act that a word belongs in, which is normally that of its level. A gentle quest has easy
 * words, then easy words with a rare letter, then medium words with a rare letter. Its other words match no act.
 */
function chooseAct({ word, level }: QuestCandidate, { difficulty, language, letters }: PlanOptions): number {
  const levelIndex = DIFFICULTIES.indexOf(level);
  if (!QUEST_RULES[difficulty].isGentle) return levelIndex;
  const wordLetters = lettersOf(word, { language, accents: 'forgiving' });
  if (wordLetters.some((letter) => letters.rare.includes(letter ?? ''))) return levelIndex + 1;
  return level === 'easy' ? 0 : -1;
}

/** Returns an act's words in the order of a deck, from one quest's place on. Each topic is spread evenly through it. */
function orderDeck(candidates: readonly QuestCandidate[], { deck, place }: DeckPlace): QuestCandidate[] {
  const shuffled = seededShuffle(candidates, deck, ({ word }) => word);
  const ordered = [...groupBy(shuffled, ({ topic }) => topic)]
    .flatMap(([topic, words]) => {
      const offset = seededRandom(`${deck} ${topic} ${words[0]?.word}`);
      return words.map((candidate, index) => ({ candidate, sortKey: (index + offset) / words.length }));
    })
    .sort((a, b) => a.sortKey - b.sortKey)
    .map(({ candidate }) => candidate);
  const start = (place * PATHS_PER_ACT) % ordered.length;
  return [...ordered.slice(start), ...ordered.slice(0, start)];
}

/** Returns a share of the words, the shortest, together with all that are as short as those. */
function keepShortest(candidates: readonly QuestCandidate[], share: number): QuestCandidate[] {
  const lengths = candidates.map(({ word }) => word.length).sort((a, b) => a - b);
  const maxLength = lengths[Math.ceil(share * lengths.length) - 1] ?? 0;
  return candidates.filter(({ word }) => word.length <= maxLength);
}

/** Creates one act's forks from the top of its deck. Words of one topic go to different forks. */
function createForks(deck: readonly QuestCandidate[], seed: string, hidesTopics: boolean): QuestPath[][] {
  const paths = seededShuffle(deck.slice(0, PATHS_PER_ACT), seed, ({ topic }) => topic).map(
    ({ word, clue, topic, title }) => ({ word, clue, ...(hidesTopics ? { topic: '', title: '' } : { topic, title }) }),
  );
  return Array.from({ length: WORDS_PER_ACT }, (_, fork) => paths.filter((_, index) => index % WORDS_PER_ACT === fork));
}

/** Returns the words that are left for the host, shuffled. Those that nearby quests of the deck deal come last. */
function listSpareWords(
  candidates: readonly QuestCandidate[],
  decks: readonly (readonly QuestCandidate[])[],
  seed: string,
): QuestCandidate[] {
  const distances = new Map(
    decks.flatMap((deck) =>
      deck.map((candidate, index) => {
        const questsAway = Math.min(
          Math.floor(index / PATHS_PER_ACT),
          Math.ceil((deck.length - index) / PATHS_PER_ACT),
        );
        return [candidate, questsAway];
      }),
    ),
  );
  const distanceOf = (candidate: QuestCandidate): number => Math.min(distances.get(candidate) ?? Infinity, FAR_QUESTS);
  return seededShuffle(candidates, `${seed} host`, ({ word }) => word)
    .filter((candidate) => distanceOf(candidate) > 0)
    .sort((a, b) => distanceOf(b) - distanceOf(a));
}

/** Creates a quest from a language's words. Returns `undefined` if there are too few. */
export function planQuest(
  options: PlanOptions,
  candidates: readonly QuestCandidate[],
  heartFactor: number,
): QuestSetup | undefined {
  const { seed, difficulty, stake } = options;
  const { heartShare, hidesTopics, hostRuleCount, wordShare } = stakeRules(stake);
  const shortEnough = candidates.filter(({ word }) => word.length <= MAX_ENTRY_LENGTH);
  const wordsByAct = groupBy(shortEnough, (candidate) => chooseAct(candidate, options));
  const acts = DIFFICULTIES.map((_, act) => wordsByAct.get(act) ?? []);
  const decks = acts.map((words) => orderDeck(keepShortest(words, wordShare), splitSeed(seed)));
  const forks = decks.flatMap((deck, act) => createForks(deck, `${seed} act ${act}`, hidesTopics));
  const hostRules = seededShuffle(HOST_RULE_NAMES, `${seed} rule`, (rule) => rule).slice(0, hostRuleCount);
  const host = chooseHostPool(listSpareWords(acts.flat(), decks, seed), { ...options, hostRules });
  if (host.length === 0 || forks.some((fork) => fork.length === 0)) return undefined;
  const scale = heartFactor * heartShare;
  const hearts = Math.round(QUEST_RULES[difficulty].hearts * scale);
  // Earned hearts grow with the root of the score, so this scales them alike.
  const heartStep = Math.round(HEART_STEP / scale ** 2);
  return { ...options, hearts, heartStep, coins: STARTING_COINS, forks, host, hostRules };
}
