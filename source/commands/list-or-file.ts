/** The list that `--list` names, for the commands that also take a file there. */
import fs from 'node:fs';
import path from 'node:path';
import { findList, requireList, type WordList } from '../game/lists/catalog.ts';
import { findLanguage } from '../storage/languages.ts';
import type { Settings } from '../storage/settings-schema.ts';
import { clean } from '../words/entry.ts';
import type { CommandContext } from './command.ts';
import { parseLanguageFlag, warnAboutUnusedReaderFlags } from './flags.ts';

/** A list wins over a file of the same name, which `./` then picks. */
export async function loadListOrFile(context: CommandContext, name: string, settings: Settings): Promise<WordList> {
  const isFile = !findList(context.store, name, settings.language) && (/[./\\]/.test(name) || fs.existsSync(name));
  if (!isFile) {
    const list = requireList(context.store, name, settings.language);
    warnAboutUnusedReaderFlags(context);
    const language = parseLanguageFlag(context) ?? list.language;
    if (list.kind === 'user') return { ...list, language };
    if (language !== list.language)
      context.store.home.addNotice({ code: 'ownLanguage', name: list.name, language: list.language });
    return list;
  }
  const { readListFile, printReadingWarnings } = await import('./list-file.ts');
  const reading = await readListFile(context, name);
  printReadingWarnings(reading);
  const title = clean(path.basename(name));
  return {
    id: clean(path.resolve(name)),
    name: title,
    title,
    kind: 'file',
    size: () => reading.entries.length,
    language: parseLanguageFlag(context) ?? findLanguage(reading.language ?? '') ?? settings.language,
    entries: () => reading.entries.map(({ word, clue }) => ({ word, clue, listId: title, list: title })),
  };
}
