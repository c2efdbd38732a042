/** Evil hangman: the host holds every word of one shape, and settles on none for as long as it can. */
import { shapeOf } from '../../engine/letters.ts';
import { seededPick } from '../../engine/random.ts';
import type { Setup } from '../../engine/round.ts';
import { DIFFICULTY_RULES } from '../../engine/rules.ts';
import { livesNeeded } from '../../engine/solver/self-play.ts';
import { DICTIONARY_LANGUAGE } from '../../storage/dictionary.ts';
import { newId } from '../../storage/ids.ts';
import type { Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { DICTIONARY, dictionaryList, visibleEntries, type WordList } from '../lists/catalog.ts';
import { createPool, type ListOptions, type Pool } from '../lists/pool.ts';
import { createRoundSetup, dealRound } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { countDealtRounds, type Game, type Mode, newGame } from './mode.ts';

const TERMS = { mode: 'evil', counts: true, ranked: false } as const;
/** The lengths that a host with the dictionary plays. Longer words leave it nowhere to hide. */
export const EVIL_LENGTHS = [4, 5, 6, 7, 8] as const;
const SPARE_LIVES = 2;

/** The set-up of an evil round over these words, which all have one shape. */
export function createEvilSetup(words: readonly string[], settings: Settings, leastLives = 0): Setup {
  const setup: Setup = { ...createRoundSetup({ word: '', clue: null }, settings), words, rules: 'evil' };
  if (settings.lives !== 'auto') return setup;
  return { ...setup, lives: Math.max(leastLives, livesNeeded(setup) + SPARE_LIVES) };
}

function setupFrom(list: WordList, settings: Settings, seed: string): Setup {
  const words = visibleEntries(list).map(({ word }) => word);
  if (list.id === DICTIONARY) {
    const length = seededPick(EVIL_LENGTHS, seed);
    const ofLength = words.filter((word) => word.length === length);
    return createEvilSetup(ofLength, settings);
  }
  const shapes = words.map(shapeOf);
  const seen = new Set<string>();
  const shared: string[] = [];
  for (const shape of shapes) {
    if (seen.has(shape)) shared.push(shape);
    seen.add(shape);
  }
  const shape = seededPick(shared.length > 0 ? shared : shapes, seed);
  const ofShape = words.filter((_, at) => shapes[at] === shape);
  // The solver needs few lives for a short list that it knows by heart, and a player does not know it.
  return createEvilSetup(ofShape, settings, DIFFICULTY_RULES[settings.difficulty].lives);
}

/** `all` is too small to dodge in, so there the host takes the dictionary if the language has one. */
function deal(store: Store, owner: string, { list: chosen, settings }: Pool, seed: string): DealtRound {
  const list = chosen.kind === 'all' && chosen.language === DICTIONARY_LANGUAGE ? dictionaryList(store) : chosen;
  const source = { listId: list.id, list: list.name, title: list.title };
  return dealRound(store, owner, setupFrom(list, settings, seed), { ...TERMS, ...source });
}

/** Evil rules, whatever the setting. */
export const evil = {
  name: TERMS.mode,
  isEndless: true,
  next(store, { owner, setup: options, moves }) {
    const pool = createPool(store, owner, options);
    const seed = `${options.seed ?? newId()} ${countDealtRounds(moves)}`;
    return { kind: 'deal', slot: TERMS, deal: () => deal(store, owner, pool, seed) };
  },
  resumeRound(store, _round, freePlay): Game {
    // With `--rules evil`, free play deals these rounds, and must keep its place in a seeded order.
    const isFreePlayEvil = freePlay.setup.settingOverrides?.rules === 'evil';
    return isFreePlayEvil ? freePlay : newGame(store, evil, freePlay.setup);
  },
} satisfies Mode<ListOptions>;
