/** Draws the words of a quest from the built-in lists. */
import { classifyLetters } from '../../engine/quest/letter-kinds.ts';
import { isSeedPlayed, type QuestLog } from '../../engine/quest/log.ts';
import { planQuest, type QuestCandidate } from '../../engine/quest/plan.ts';
import { advanceSeed, isDailySeed } from '../../engine/quest/seeds.ts';
import type { QuestSetup } from '../../engine/quest/setup.ts';
import { seededPick } from '../../engine/random.ts';
import { UserError } from '../../errors.ts';
import { builtInWords, categoryLevels, loadCategories } from '../../storage/built-in.ts';
import { newId } from '../../storage/ids.ts';
import { builtInLanguages, hasBuiltInWords, languageOf } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';
import { clean } from '../../words/entry.ts';
import { hiddenKey } from './catalog.ts';

/** The inputs that determine a quest, apart from its seed. */
export type QuestOptions = Pick<QuestSetup, 'difficulty' | 'language' | 'stake'>;

export const MAX_SEED_LENGTH = 60;
const DECK_NAME_LENGTH = 4;
/** How many of the next places in the player's deck are searched for a quest without recent words. */
const PLACES_TRIED = 12;

/** Removes stray spaces and control characters from a typed seed. Returns `undefined` if it is empty or too long. */
export function parseSeed(text: string): string | undefined {
  const seed = clean(text);
  return seed !== '' && seed.length <= MAX_SEED_LENGTH ? seed : undefined;
}

/** Generates a name that is short enough to read out. It has no vowels, so that it cannot spell a word. */
function generateDeckName(): string {
  const characters = '23456789bcdfghjkmnpqrstvwxz'.split('');
  return Array.from({ length: DECK_NAME_LENGTH }, () => seededPick(characters, newId())).join('');
}

function listCandidates(language: string, hiddenKeys: readonly string[]): QuestCandidate[] {
  const hidden = new Set(hiddenKeys);
  return loadCategories(language).flatMap((category) =>
    category.entries
      .filter(({ word }) => !hidden.has(hiddenKey(language, word)))
      .map(({ word, clue }) => ({
        word,
        clue,
        topic: category.name,
        title: category.title,
        level: categoryLevels(category).get(word) ?? 'medium',
      })),
  );
}

/** Returns a function that creates a seed's quest without some hidden words. Both throw if there are too few words. */
function createPlanner(options: QuestOptions, hiddenKeys: readonly string[]): (seed: string) => QuestSetup {
  const { difficulty, language, stake } = options;
  if (!hasBuiltInWords(language))
    throw new UserError({ code: 'needsBuiltInWords', language, others: builtInLanguages() });
  const candidates = listCandidates(language, hiddenKeys);
  const { vowels = 'aeiou', heartFactor = 1 } = languageOf(language);
  const letters = classifyLetters(builtInWords(language), language, vowels);
  return (seed) => {
    const setup = planQuest({ seed, difficulty, language, stake, letters }, candidates, heartFactor);
    if (!setup) throw new UserError({ code: 'tooManyHidden' });
    return setup;
  };
}

/** Creates a seed's quest. Hidden words stay out, except in a daily quest, which is the same for everyone. */
export function drawSeededQuest(store: Store, options: QuestOptions, seed: string): QuestSetup {
  return createPlanner(options, isDailySeed(seed) ? [] : store.words.hidden())(seed);
}

/** Creates the next quest in the player's own deck. It skips places whose words came up in the log's other quests. */
export function drawFreshQuest(store: Store, options: QuestOptions, log: QuestLog): QuestSetup {
  const plan = createPlanner(options, store.words.hidden());
  const lastSeed = log.drawnSeed ?? generateDeckName();
  const countRepeats = (setup: QuestSetup): number =>
    isSeedPlayed(log, setup) ? Infinity : setup.forks.flat().filter(({ word }) => log.words.includes(word)).length;
  let best = plan(advanceSeed(lastSeed, 1));
  for (let places = 2; places <= PLACES_TRIED && countRepeats(best) > 0; places++) {
    const setup = plan(advanceSeed(lastSeed, places));
    if (countRepeats(setup) < countRepeats(best)) best = setup;
  }
  return { ...best, isSeedDrawn: true };
}
