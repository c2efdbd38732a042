/** Deals words from a list: no repeats until the list is used up, or a fixed order from a seed. */

import { shapeOf } from '../../engine/letters.ts';
import { pick, shuffled } from '../../engine/random.ts';
import { deckKey } from '../../engine/results.ts';
import { type Setup, start } from '../../engine/round.ts';
import { DIFFICULTY, RULES } from '../../engine/rules.ts';
import { livesNeeded } from '../../engine/solver/self-play.ts';
import { UserError } from '../../errors.ts';
import { languageName, oneOf, quoted } from '../../messages/en/grammar.ts';
import { categoriesOf } from '../../storage/built-in.ts';
import { DICTIONARY_LANGUAGE } from '../../storage/dictionary.ts';
import { newId } from '../../storage/ids.ts';
import { builtInLanguages, withKeys } from '../../storage/languages.ts';
import type { Origin } from '../../storage/round-format.ts';
import type { Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { type Entry, wordKey } from '../../words/entry.ts';
import {
  allList,
  DICTIONARY,
  dictionaryList,
  findList,
  type ListedEntry,
  readable,
  visibleEntries,
  type WordList,
} from '../lists/catalog.ts';
import type { DealtRound } from './progress.ts';
import type { Slot } from './waiting.ts';

/** A source of games. Making one checks that it can deal; dealing changes nothing on disk. */
export interface Dealer extends Slot {
  /** What it plays, where that may differ from the stored settings. It holds for the games after its last too. */
  readonly lasting?: Partial<Settings>;
  /** The next game, or `undefined` when it has no more. */
  readonly next: () => DealtRound | undefined;
}

/** The lengths that an evil host with the dictionary plays. Longer words leave it nowhere to hide. */
export const EVIL_LENGTHS = [4, 5, 6, 7, 8] as const;
const SPARE_LIVES = 2;
const DRAWS = 20;

/** The set-up of an honest round. */
export function setupOf({ word, clue }: Entry, settings: Settings): Setup {
  const { language, accents, difficulty, rules, lives } = settings;
  return withKeys({
    words: [word],
    clue,
    freeClue: DIFFICULTY[difficulty].freeClue,
    language,
    accents,
    difficulty,
    rules: RULES[rules].dodges ? 'classic' : rules,
    lives: lives === 'auto' ? DIFFICULTY[difficulty].lives : lives,
  });
}

/** A new game for the current player. */
export function dealRound(store: Store, setup: Setup, origin: Omit<Origin, 'id' | 'playerId' | 'player'>): DealtRound {
  const { id: playerId, name: player } = store.players.current();
  return { origin: { id: newId(), playerId, player, ...origin }, round: start(setup) };
}

/** The list that the settings name. If it is gone, `all` stands in, with a notice. */
export function listToPlay(store: Store, settings: Settings): WordList {
  const list = findList(store, settings.list, settings.language);
  if (!list) store.home.addNotice(`The list ${quoted(settings.list)} is gone, so all words are played.`);
  return list ? readable(store, list) : allList(store, settings.language);
}

/** The entries to deal from. Difficulty chooses among built-in words, unless all of its words are hidden. */
function poolOf(list: WordList, settings: Settings, isSeeded: boolean): ListedEntry[] {
  const visible = visibleEntries(list);
  // A seed must deal the same words on every computer, whatever its custom list holds.
  const shared = isSeeded && list.kind === 'all' ? visible.filter(({ level }) => level !== null) : visible;
  const atLevel = shared.filter(({ level }) => level === null || level === settings.difficulty);
  if (visible.length === 0 && list.kind === 'all' && !builtInLanguages().includes(list.language)) {
    const remedy = `choose ${oneOf(builtInLanguages())}, or play a list of your own`;
    throw new UserError(`There are no built-in words in ${languageName(list.language)}; ${remedy}.`);
  }
  if (visible.length === 0) {
    throw new UserError(`The list ${quoted(list.name)} has no words to play; add some, or choose another list.`);
  }
  return atLevel.length > 0 ? atLevel : visible;
}

/** The set-up of an evil round over these words, which all have one shape. */
export function evilSetup(words: readonly string[], settings: Settings, leastLives = 0): Setup {
  const setup: Setup = { ...setupOf({ word: '', clue: null }, settings), words, rules: 'evil' };
  return settings.lives === 'auto'
    ? { ...setup, lives: Math.max(leastLives, livesNeeded(setup) + SPARE_LIVES) }
    : setup;
}

/** The English `all` is too small to dodge in, so there the host takes the dictionary. */
function evilGame(store: Store, chosen: WordList, settings: Settings, seed: string): DealtRound {
  const list = chosen.kind === 'all' && chosen.language === DICTIONARY_LANGUAGE ? dictionaryList(store) : chosen;
  const words = visibleEntries(list).map(({ word }) => word);
  const origin = { mode: 'evil', counts: true, listId: list.id, list: list.name, title: list.title } as const;
  if (list.id === DICTIONARY) {
    const length = pick(EVIL_LENGTHS, seed);
    const ofLength = words.filter((word) => word.length === length);
    return dealRound(store, evilSetup(ofLength, settings), origin);
  }
  const shapes = words.map(shapeOf);
  const seen = new Set<string>();
  const shared = shapes.filter((shape) => seen.size === seen.add(shape).size);
  const shape = pick(shared.length > 0 ? shared : shapes, seed);
  // The solver needs few lives for a short list that it knows by heart, and a player does not know it.
  const setup = evilSetup(
    words.filter((_, at) => shapes[at] === shape),
    settings,
    DIFFICULTY[settings.difficulty].lives,
  );
  return dealRound(store, setup, origin);
}

/** A word that the deck has not dealt since it was last used up, and never the last word twice running. */
function freshEntry(pool: readonly ListedEntry[], dealt: ReadonlySet<string>): ListedEntry | undefined {
  const isFresh = (entry?: ListedEntry): boolean => entry !== undefined && !dealt.has(wordKey(entry.word));
  // A few draws nearly always find one, without a look at every word of a long list.
  const drawn = Array.from({ length: DRAWS }, () => pick(pool, newId())).find(isFresh);
  const fresh = drawn ?? pick(pool.filter(isFresh), newId());
  if (fresh) return fresh;
  const last = [...dealt].at(-1);
  return (
    pick(
      pool.filter(({ word }) => wordKey(word) !== last),
      newId(),
    ) ?? pool[0]
  );
}

/** Deals from a list without end. With a seed, the order owes nothing to what was played before. */
export function listDealer(store: Store, list: WordList, chosen: Settings, seed?: string): Dealer {
  const settings = { ...chosen, language: list.language };
  const pool = poolOf(list, settings, seed !== undefined);
  const order = seed === undefined ? undefined : shuffled(pool, seed, ({ word }) => wordKey(word));
  const isLevelled = list.kind === 'all' || list.kind === 'built-in';
  const deck = isLevelled ? `${list.language}/${list.id}/${settings.difficulty}` : list.id;
  const mode = RULES[settings.rules].dodges ? 'evil' : 'play';
  let dealt = 0;
  const next = (): DealtRound | undefined => {
    const place = dealt++;
    if (mode === 'evil') return evilGame(store, list, settings, `${seed ?? newId()} ${place}`);
    const entry = order
      ? order[place % order.length]
      : freshEntry(pool, store.history.of(deckKey(store.players.current().id, deck), 'decks'));
    if (!entry) return undefined;
    const title =
      list.kind === 'all'
        ? (categoriesOf(list.language).find(({ name }) => name === entry.list)?.title ?? entry.list)
        : list.title;
    const origin = {
      mode,
      counts: true,
      listId: entry.listId,
      list: entry.list,
      title,
      ...(!order && { deck }),
    } as const;
    return dealRound(store, setupOf(entry, settings), origin);
  };
  const { language, rules, difficulty } = settings;
  return { mode, counts: true, lasting: { list: list.name, language, rules, difficulty }, next };
}

/** Gives a dealer back until the player changes the words, or a setting that is more than looks. */
export function untilChanged(store: Store, dealer: Dealer): () => Dealer | undefined {
  const settingsNow = (): string => JSON.stringify({ ...store.settings.get(), picture: 0, theme: 0, animation: 0 });
  const [settings, words] = [settingsNow(), dealer.counts && store.words.get()];
  return () => (settingsNow() === settings && (!words || store.words.get() === words) ? dealer : undefined);
}

/** Deals one given word, which does not count. */
export function wordDealer(store: Store, entry: Entry, settings: Settings): Dealer {
  const origin = { mode: 'word', counts: false, listId: '', list: '', title: 'Chosen word' } as const;
  const games = [dealRound(store, setupOf(entry, settings), origin)];
  const { rules, difficulty, lives } = settings;
  return { mode: 'word', counts: false, lasting: { rules, difficulty, lives }, next: () => games.pop() };
}
