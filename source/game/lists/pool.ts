/** The words that a game deals from, as the settings and the command line choose them. */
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

/** What the command line may ask for. Whatever it leaves out follows the settings of whoever is playing. */
export interface ListOptions {
  readonly list?: WordList;
  readonly settingOverrides?: Partial<Settings>;
  /** With a seed, the order of the words owes nothing to what was played before. */
  readonly seed?: string;
}

export interface Pool {
  readonly list: WordList;
  /** The settings to play by, in the list's language. */
  readonly settings: Settings;
  /** The words at every level, and whether one is at the level to play. At least one is. */
  readonly entries: readonly ListedEntry[];
  readonly isEligible: (entry: ListedEntry) => boolean;
}

/** The list that the settings name. If it is gone, `all` stands in, with a notice. */
export function listToPlay(store: Store, { list: name, language }: Settings): WordList {
  const list = findList(store, name, language);
  if (!list) store.home.addNotice({ code: 'listGone', name });
  return list ? requireReadable(store, list) : allWordsList(store, language);
}

/** Throws if there are no words to deal. Difficulty chooses among built-in words, unless all of its words are hidden. */
export function createPool(store: Store, playerId: string, options: ListOptions): Pool {
  const chosen = { ...store.settings.of(playerId), ...options.settingOverrides };
  const list = options.list ?? listToPlay(store, chosen);
  const { kind, language, name } = list;
  const visible = visibleEntries(list);
  if (visible.length === 0 && kind === 'all' && !hasBuiltInWords(language)) {
    throw new UserError({ code: 'noBuiltInWords', language, others: builtInLanguages() });
  }
  if (visible.length === 0) throw new UserError({ code: 'emptyList', name });
  // A seed must deal the same words on every computer, whatever its custom list holds.
  const shared = options.seed !== undefined && kind === 'all' ? visible.filter(({ levels }) => levels) : visible;
  const isAtLevel = (entry: ListedEntry): boolean => (entryLevel(entry) ?? chosen.difficulty) === chosen.difficulty;
  const dealing = shared.some(isAtLevel)
    ? { entries: shared, isEligible: isAtLevel }
    : { entries: visible, isEligible: () => true };
  return { list, settings: { ...chosen, language }, ...dealing };
}

/** The options once the player has changed a setting, which then overrules the command line. */
export function withoutOverride({ list, settingOverrides, seed }: ListOptions, key: keyof Settings): ListOptions {
  const dropped: readonly string[] = key === 'list' || key === 'language' ? ['list', 'language'] : [key];
  const kept = Object.entries(settingOverrides ?? {}).filter(([name]) => !dropped.includes(name));
  return { list: dropped.includes('list') ? undefined : list, settingOverrides: Object.fromEntries(kept), seed };
}
