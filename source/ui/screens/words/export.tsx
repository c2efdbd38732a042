/** Writes a list to a file. */

import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { visibleEntries, type WordList } from '../../../game/lists/catalog.ts';
import { listTitle } from '../../../messages/names.ts';
import { writeUserFile } from '../../../storage/files.ts';
import { loadReaderVocabulary } from '../../../storage/languages.ts';
import { isFolder } from '../../../storage/places.ts';
import { resolveTypedPath } from '../../../storage/typed-paths.ts';
import { printable } from '../../../words/entry.ts';
import { toFileName } from '../../../words/file-name.ts';
import { PathScreen } from '../../components/path-screen.tsx';
import { useSaveFile } from '../../components/use-save-file.tsx';
import { useServices } from '../../services.ts';
import type { Change } from './edits.ts';

interface ExportProps {
  readonly list: WordList;
  readonly onDone: (change: Change) => void;
  readonly onClose: () => void;
}

/** Asks for the file's name, whose ending says its form. A folder gets a CSV file that is named as the list is. */
export function Export({ list, onDone, onClose }: ExportProps): ReactElement {
  const { t, store } = useServices();
  const [entries] = useState(() => visibleEntries(list));
  const title = t('exporting-title', { list: listTitle(t, list) });
  const name = `${toFileName(listTitle(t, list))}.csv`;
  const { save, overwritePrompt: question } = useSaveFile(title, async (file) => {
    const { chooseExportFormat, printList } = await import('../../../words/print.ts');
    writeUserFile(file, await printList(entries, chooseExportFormat(file), loadReaderVocabulary()));
    onDone({ text: t('exporting-done', { words: entries.length, file: printable(file) }) });
  });
  const submit = (typed: string): Promise<void> | void => {
    const place = path.resolve(store.places.current, resolveTypedPath(typed));
    if (isFolder(place)) return save(path.join(place, name));
    return save(path.extname(place) ? place : `${place}.txt`);
  };
  return (
    <PathScreen
      title={title}
      intro={t('exporting-intro')}
      label={t('frame-file')}
      initialValue={name}
      submitLabel={t('frame-save')}
      onSubmit={submit}
      onClose={onClose}
      overlay={question}
    />
  );
}
