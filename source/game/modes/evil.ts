/** Evil hangman: the host starts with every word of one shape, and avoids committing to one for as long as possible. */
import { wordShape } from '../../engine/letters.ts';
import { seededPick } from '../../engine/random.ts';
import type { Setup } from '../../engine/round.ts';
import { DIFFICULTY_RULES } from '../../engine/rules.ts';
import { livesNeeded } from '../../engine/solver/self-play.ts';
import { uniqueBy } from '../../engine/unique-by.ts';
import { DICTIONARY_LANGUAGE } from '../../storage/dictionary.ts';
import { newId } from '../../storage/ids.ts';
import type { Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { toPlayedEntry, toSetupWords } from '../../words/played-entry.ts';
import { allWordsList, DICTIONARY, dictionaryList, visibleEntries, type WordList } from '../lists/catalog.ts';
import { createPool, type ListOptions, type Pool } from '../lists/pool.ts';
import { createRoundSetup, dealRound } from '../rounds/deal.ts';
import { listHostEntries } from '../rounds/host-words.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { countDealtRounds, type Game, type Mode, newGame } from './mode.ts';

const ROUND_ORIGIN = { mode: 'evil', counts: true, ranked: false } as const;
/** The word lengths that are used with the dictionary. Longer words have too few alternatives to switch between. */
export const EVIL_LENGTHS = [4, 5, 6, 7, 8] as const;
/** How many more lives the player gets than the solver needs. */
const SPARE_LIVES = 2;

/** Creates the set-up of an evil round. All the words must have the same shape. */
export function createEvilSetup(words: readonly string[], settings: Settings, minLives = 0): Setup {
  const setup: Setup = { ...createRoundSetup({ word: '', clue: null }, settings), words, rules: 'evil' };
  if (settings.lives !== 'auto') return setup;
  return { ...setup, lives: Math.max(minLives, livesNeeded(setup) + SPARE_LIVES) };
}

function createSetupFromList(list: WordList, settings: Settings, seed: string): Setup {
  if (list.id === DICTIONARY) {
    const shape = wordShape('a'.repeat(seededPick(EVIL_LENGTHS, seed) ?? 0));
    return createEvilSetup(toSetupWords(listHostEntries(list, shape)).words, settings);
  }
  const entries = uniqueBy(visibleEntries(list).map(toPlayedEntry), ({ word, answer = word }) => answer);
  const shapes = entries.map(({ word, answer = word }) => wordShape(answer));
  const seen = new Set<string>();
  const repeatedShapes: string[] = [];
  for (const shape of shapes) {
    if (seen.has(shape)) repeatedShapes.push(shape);
    seen.add(shape);
  }
  const shape = seededPick(repeatedShapes.length > 0 ? repeatedShapes : shapes, seed);
  const { words, written } = toSetupWords(listHostEntries(list, shape ?? ''));
  // The solver needs few lives for a short list because it knows every word. A player does not, so set a minimum.
  return { ...createEvilSetup(words, settings, DIFFICULTY_RULES[settings.difficulty].lives), written };
}

/** Deals a round. `all` has too few words of one shape, so the dictionary replaces it if the language has one. */
function deal(store: Store, owner: string, { list: chosen, settings }: Pool, seed: string): DealtRound {
  const list = chosen.kind === 'all' && chosen.language === DICTIONARY_LANGUAGE ? dictionaryList(store) : chosen;
  const source = { listId: list.id, list: list.name, title: list.title };
  return dealRound(store, owner, createSetupFromList(list, settings, seed), { ...ROUND_ORIGIN, ...source });
}

/** Deals evil rounds, whatever the `rules` setting is. */
export const evil = {
  name: ROUND_ORIGIN.mode,
  isEndless: true,
  next(store, { owner, setup: options, moves }) {
    const pool = createPool(store, owner, options);
    const seed = `${options.seed ?? newId()} ${countDealtRounds(moves)}`;
    return { kind: 'deal', slot: ROUND_ORIGIN, deal: () => deal(store, owner, pool, seed) };
  },
  resumeRound(store, _round, freePlay): Game {
    // Under evil rules free play deals these rounds, from its list and in its seeded order.
    const { rules } = { ...store.settings.of(freePlay.owner), ...freePlay.setup.settingOverrides };
    return rules === 'evil' ? freePlay : newEvilGame(store, freePlay.setup);
  },
} satisfies Mode<ListOptions>;

/** Starts Evil hangman with all the words of the language. Play's list would often leave the host only a few. */
export function newEvilGame(store: Store, playOptions: ListOptions): Game<ListOptions> {
  const { language } = { ...store.settings.get(), ...playOptions.settingOverrides };
  return newGame(store, evil, { ...playOptions, list: allWordsList(store, language) });
}
