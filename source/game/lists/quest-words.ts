/** Draws a quest from the built-in lists. */
import { classifyLetters, planQuest, type QuestSetup } from '../../engine/quest/plan.ts';
import { seededPick } from '../../engine/random.ts';
import { UserError } from '../../errors.ts';
import { builtInWords, categoriesOf, levelsIn } from '../../storage/built-in.ts';
import { newId } from '../../storage/ids.ts';
import { builtInLanguages, hasBuiltInWords, languageOf } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';
import { clean } from '../../words/entry.ts';
import { hiddenKey } from './catalog.ts';

/** What decides a quest's words. Without a seed, it gets a new one. */
export type QuestOptions = Pick<QuestSetup, 'difficulty' | 'language'> & { readonly seed?: string };

export const MAX_SEED_LENGTH = 60;

/** A seed as someone typed it, without stray spaces or control characters, or `undefined` if that will not do. */
export function parseSeed(text: string): string | undefined {
  const seed = clean(text);
  return seed !== '' && seed.length <= MAX_SEED_LENGTH ? seed : undefined;
}

/** Short enough to read out, and without vowels, so that it spells no word. */
function newSeed(): string {
  const signs = '23456789bcdfghjkmnpqrstvwxz'.split('');
  return Array.from({ length: 5 }, () => seededPick(signs, newId())).join('');
}

/** A quest's set-up. Hidden words stay away. Throws if the language has too few words. */
export function drawQuest(store: Store, { seed = newSeed(), difficulty, language }: QuestOptions): QuestSetup {
  if (!hasBuiltInWords(language))
    throw new UserError({ code: 'needsBuiltInWords', language, others: builtInLanguages() });
  const hidden = new Set(store.words.hidden());
  const candidates = categoriesOf(language).flatMap((category) =>
    category.entries
      .filter(({ word }) => !hidden.has(hiddenKey(language, word)))
      .map(({ word, clue }) => ({
        word,
        clue,
        topic: category.name,
        title: category.title,
        level: levelsIn(category).get(word) ?? 'medium',
      })),
  );
  const { vowels = 'aeiou', heartFactor = 1 } = languageOf(language);
  const letters = classifyLetters(builtInWords(language), language, vowels);
  const setup = planQuest({ seed, difficulty, language, letters }, candidates, heartFactor);
  if (!setup) throw new UserError({ code: 'tooManyHidden' });
  return setup;
}
