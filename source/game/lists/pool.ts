/** The pool of words that a game deals from, as chosen by the settings and the command line. */
import { UserError } from '../../errors.ts';
import { builtInLanguages, hasBuiltInWords } from '../../storage/languages.ts';
import type { Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import {
  allWordsList,
  entryLevel,
  findList,
  type ListedEntry,
  requireReadable,
  visibleEntries,
  type WordList,
} from './catalog.ts';

/** The options from the command line or from Topics. Anything that is left out comes from the player's settings. */
export interface ListOptions {
  readonly list?: WordList;
  readonly settingOverrides?: Partial<Settings>;
  /** With a seed, the order of the words does not depend on the player's history. */
  readonly seed?: string;
  /** Whether a new player gets gentle words first, as on the full screen. */
  readonly startsGently?: boolean;
  /** Whether the list was picked for this game only, so that Play does not go on with it. */
  readonly isTopic?: boolean;
}

export interface Pool {
  readonly list: WordList;
  /** The player's settings with the overrides applied, and with the list's language. */
  readonly settings: Settings;
  /** The words of all levels. */
  readonly entries: readonly ListedEntry[];
  /** Returns whether an entry may be dealt at the chosen difficulty. At least one entry may. */
  readonly isEligible: (entry: ListedEntry) => boolean;
}

/** Returns the list that the settings name. If it no longer exists, adds a notice and returns `all`. */
export function listToPlay(store: Store, { list: name, language }: Settings): WordList {
  const list = findList(store, name, language);
  if (!list) store.home.addNotice({ code: 'listGone', name });
  return list ? requireReadable(store, list) : allWordsList(store, language);
}

/**
 * Builds the pool for a player. The difficulty filters built-in words, unless that would leave no words. Throws if the
 * list has no visible words.
 */
export function createPool(store: Store, playerId: string, options: ListOptions): Pool {
  const settings = { ...store.settings.of(playerId), ...options.settingOverrides };
  const list = options.list ?? listToPlay(store, settings);
  const { kind, language, name } = list;
  const visible = visibleEntries(list);
  if (visible.length === 0 && kind === 'all' && !hasBuiltInWords(language)) {
    throw new UserError({ code: 'noBuiltInWords', language, others: builtInLanguages() });
  }
  if (visible.length === 0) throw new UserError({ code: 'emptyList', name });
  // A seed must deal the same words on every computer, so leave out the words of the custom list.
  const candidates = options.seed !== undefined && kind === 'all' ? visible.filter(({ levels }) => levels) : visible;
  const isAtLevel = (entry: ListedEntry): boolean => (entryLevel(entry) ?? settings.difficulty) === settings.difficulty;
  const selection = candidates.some(isAtLevel)
    ? { entries: candidates, isEligible: isAtLevel }
    : { entries: visible, isEligible: () => true };
  return { list, settings: { ...settings, language }, ...selection };
}

/** Returns the options without the override for a setting, for use after the player has changed that setting. */
export function withoutOverride(options: ListOptions, key: keyof Settings): ListOptions {
  const { list, settingOverrides } = options;
  const droppedKeys: readonly string[] = key === 'list' || key === 'language' ? ['list', 'language'] : [key];
  const kept = Object.entries(settingOverrides ?? {}).filter(([name]) => !droppedKeys.includes(name));
  return {
    ...options,
    list: droppedKeys.includes('list') ? undefined : list,
    settingOverrides: Object.fromEntries(kept),
  };
}
