/** The list that `--list` names, for the commands that also take a file there. */
import fs from 'node:fs';
import path from 'node:path';
import { findList, requireList, type WordList } from '../game/lists/catalog.ts';
import { findLanguage } from '../storage/languages.ts';
import type { Settings } from '../storage/settings-schema.ts';
import { clean } from '../words/entry.ts';
import type { Call } from './command.ts';
import { languageFlag, sayIfNoFileIsRead } from './flags.ts';

/** A list wins over a file of the same name, which `./` then picks. */
export async function namedList(call: Call, name: string, settings: Settings): Promise<WordList> {
  const isFile = !findList(call.store, name, settings.language) && (/[./\\]/.test(name) || fs.existsSync(name));
  if (!isFile) {
    const list = requireList(call.store, name, settings.language);
    sayIfNoFileIsRead(call);
    const language = languageFlag(call) ?? list.language;
    if (list.kind === 'user') return { ...list, language };
    if (language !== list.language)
      call.store.home.addNotice({ code: 'ownLanguage', name: list.name, language: list.language });
    return list;
  }
  const { readListFile, sayDoubts } = await import('./list-file.ts');
  const reading = await readListFile(call, name);
  sayDoubts(reading);
  const title = clean(path.basename(name));
  return {
    id: clean(path.resolve(name)),
    name: title,
    title,
    kind: 'file',
    size: () => reading.entries.length,
    language: languageFlag(call) ?? findLanguage(reading.language ?? '') ?? settings.language,
    entries: () => reading.entries.map(({ word, clue }) => ({ word, clue, listId: title, list: title })),
  };
}
