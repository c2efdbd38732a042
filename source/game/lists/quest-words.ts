/** Draws the words of a quest from the built-in lists. */
import { classifyLetters, planQuest, type QuestSetup } from '../../engine/quest/plan.ts';
import { seededPick } from '../../engine/random.ts';
import { UserError } from '../../errors.ts';
import { builtInWords, categoryLevels, loadCategories } from '../../storage/built-in.ts';
import { newId } from '../../storage/ids.ts';
import { builtInLanguages, hasBuiltInWords, languageOf } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';
import { clean } from '../../words/entry.ts';
import { hiddenKey } from './catalog.ts';

/** The inputs that determine a quest's words. Without a seed, a random one is generated. */
export type QuestOptions = Pick<QuestSetup, 'difficulty' | 'language'> & { readonly seed?: string };

export const MAX_SEED_LENGTH = 60;
const GENERATED_SEED_LENGTH = 5;

/** Removes stray spaces and control characters from a typed seed. Returns `undefined` if it is empty or too long. */
export function parseSeed(text: string): string | undefined {
  const seed = clean(text);
  return seed !== '' && seed.length <= MAX_SEED_LENGTH ? seed : undefined;
}

/** Generates a seed that is short enough to read out. It has no vowels, so that it cannot spell a word. */
function generateSeed(): string {
  const characters = '23456789bcdfghjkmnpqrstvwxz'.split('');
  return Array.from({ length: GENERATED_SEED_LENGTH }, () => seededPick(characters, newId())).join('');
}

/** Creates a quest's set-up, without hidden words. Throws if the language has too few words. */
export function drawQuest(store: Store, { seed = generateSeed(), difficulty, language }: QuestOptions): QuestSetup {
  if (!hasBuiltInWords(language))
    throw new UserError({ code: 'needsBuiltInWords', language, others: builtInLanguages() });
  const hidden = new Set(store.words.hidden());
  const candidates = loadCategories(language).flatMap((category) =>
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
  const { vowels = 'aeiou', heartFactor = 1 } = languageOf(language);
  const letters = classifyLetters(builtInWords(language), language, vowels);
  const setup = planQuest({ seed, difficulty, language, letters }, candidates, heartFactor);
  if (!setup) throw new UserError({ code: 'tooManyHidden' });
  return setup;
}
