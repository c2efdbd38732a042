/** Chooses the evil host's words, which must all show the same board once the charms have acted. */
import { groupBy } from '../group-by.ts';
import { lettersOf, splitIntoCells, wordShape } from '../letters.ts';
import { uniqueBy } from '../unique-by.ts';
import { CHARMS, type CharmName } from './charms.ts';
import { HOST_RULES, listWorkingCharms } from './host-rules.ts';
import { splitSeed } from './seeds.ts';
import { QUEST_RULES, type QuestSetup, type QuestWord } from './setup.ts';

/** Successive quests take turns among this many of the largest groups of words. */
const GROUP_CHOICES = 4;
/** However harsh its rules are, the host wants this many words. */
const MIN_HOST_WORDS = 8;

type HostOptions = Pick<QuestSetup, 'seed' | 'difficulty' | 'language' | 'hostRules'>;

/** Returns the most words that the host starts with. */
function countHostWords({ difficulty, hostRules }: HostOptions): number {
  const [share = 1] = hostRules.map((rule) => HOST_RULES[rule].wordShare).sort((a, b) => a - b);
  return Math.max(MIN_HOST_WORDS, Math.round(QUEST_RULES[difficulty].hostWords * share));
}

/** Groups words by their board at the start, the largest group first. */
function groupByBoard(words: readonly QuestWord[], language: string, showsFirstLetter: boolean): QuestWord[][] {
  const boardOf = ({ word }: QuestWord): string => {
    if (!showsFirstLetter) return wordShape(word);
    const letters = lettersOf(word, { language, accents: 'forgiving' });
    const first = letters.find(Boolean);
    return splitIntoCells(word)
      .map((cell, index) => (!letters[index] || letters[index] === first ? cell : '_'))
      .join('');
  };
  return [...groupBy(words, boardOf).values()].sort((a, b) => b.length - a.length);
}

/**
 * Returns the words to store for the host: one large group for a blank board, and one for a board that shows its first
 * letter. Within a group, earlier words are preferred.
 */
export function chooseHostPool(words: readonly QuestWord[], options: HostOptions): QuestWord[] {
  const { place } = splitSeed(options.seed);
  const pool = [false, true].flatMap((showsFirstLetter) => {
    const groups = groupByBoard(words, options.language, showsFirstLetter).slice(0, GROUP_CHOICES);
    // The groups' sizes change from quest to quest, so their turns go by the length of their words.
    groups.sort(([a], [b]) => (a?.word.length ?? 0) - (b?.word.length ?? 0));
    return groups[place % groups.length]?.slice(0, countHostWords(options)) ?? [];
  });
  return uniqueBy(pool, ({ word }) => word).map(({ word, clue }) => ({ word, clue }));
}

/** Returns the words with which the host starts against a player who has some charms. */
export function drawHostWords(setup: QuestSetup, charms: readonly CharmName[]): string[] {
  const showsFirstLetter = listWorkingCharms(setup.hostRules, charms).some(
    (charm) => CHARMS[charm].when.on === 'start' && CHARMS[charm].gives.shows,
  );
  const [largest = []] = groupByBoard(setup.host, setup.language, showsFirstLetter);
  return largest.slice(0, countHostWords(setup)).map(({ word }) => word);
}
