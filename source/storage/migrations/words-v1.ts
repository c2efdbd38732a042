/** Migrates version 1 of `words.json`, which held every list. */
import fs from 'node:fs';
import * as v from 'valibot';
import { parseLineKey } from '../../words/entry.ts';
import type { Home } from '../home.ts';
import { isId } from '../ids.ts';
import type { Migration } from '../json-file.ts';
import { CUSTOM, type ListFiles } from '../list-files.ts';
import { backUp } from './backup.ts';

const VERSION_1 = v.looseObject({
  version: v.optional(v.literal(1)),
  lists: v.optional(v.array(v.unknown())),
  hidden: v.optional(v.unknown()),
});

const NAMED = v.object({ name: v.string() });

const LIST = v.looseObject({
  ...NAMED.entries,
  id: v.string(),
  language: v.nullish(v.string()),
  entries: v.array(v.string()),
});

/** Returns `lines`, followed by those of `more` whose words are not in `lines`. */
function mergeLines(lines: readonly string[], more: readonly string[]): string[] {
  const words = new Set(lines.map(parseLineKey));
  return lines.concat(more.filter((line) => !words.has(parseLineKey(line))));
}

function saveLists(home: Home, lists: readonly unknown[], files: ListFiles): void {
  // The lists get the permissions of words.json.
  const { mode } = fs.statSync(home.pathOf('words.json'));
  const existing = files.summaries();
  const usedIds = new Set<string>();
  for (const [order, list] of lists.entries()) {
    if (!v.is(LIST, list)) continue;
    const { id: oldId, name, language = null, entries, ...unknownKeys } = list;
    const preferredId = name === CUSTOM ? CUSTOM : (existing.find((summary) => summary.name === name)?.id ?? oldId);
    const id = isId(preferredId) && !usedIds.has(preferredId) ? preferredId : `list${order}`;
    usedIds.add(id);
    // The list already exists after an interrupted migration, or if an old words.json was restored from a backup.
    const existingList = files.file(id).read();
    const converted = { ...unknownKeys, name, language, order, formerName: name };
    const merged = { ...converted, ...existingList, entries: mergeLines(existingList?.entries ?? [], entries) };
    files.file(id).save(merged, mode | fs.constants.S_IWUSR);
  }
}

/** Adds a notice for each list that cannot be converted. `path` is where its data remains. */
function reportDamagedLists(home: Home, lists: readonly unknown[], path: string): void {
  for (const [index, list] of lists.entries()) {
    if (v.is(LIST, list)) continue;
    const name = v.is(NAMED, list) ? list.name : undefined;
    home.addNotice({ code: 'damagedOldList', name, number: index + 1, path });
  }
}

/**
 * Returns the migration for a parsed `words.json` of version 1, which moves each list to a file of its own.
 * `words.json` is replaced last, so the migration runs again if the process is killed.
 */
export function findWordsMigration(
  home: Home,
  value: unknown,
  files: ListFiles,
): Migration<{ hidden: string[] }> | undefined {
  if (!v.is(VERSION_1, value)) return undefined;
  const { lists = [], hidden, ...unknownKeys } = value;
  return {
    convert() {
      backUp(home, 'words.json', 1);
      saveLists(home, lists, files);
      if (home.lock) {
        reportDamagedLists(home, lists, home.pathOf('backup'));
        // Reading the lists queues the update of their index.
        files.summaries();
      }
      return { ...unknownKeys, hidden: [hidden].flat().filter((key) => typeof key === 'string') };
    },
    discardUnsaved: () => files.discardUnsaved(),
    onNotSaved: () => reportDamagedLists(home, lists, home.pathOf('words.json')),
  };
}
