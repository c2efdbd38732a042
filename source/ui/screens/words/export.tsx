/** The dialog that exports a list to a file. */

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

interface ExportDialogProps {
  readonly list: WordList;
  readonly onDone: (change: Change) => void;
  readonly onClose: () => void;
}

/**
 * Asks for a path and writes the list there, in the format of its extension (`.txt` if it has none). For a folder, it
 * writes a CSV file that is named after the list.
 */
export function ExportDialog({ list, onDone, onClose }: ExportDialogProps): ReactElement {
  const { t, store } = useServices();
  const [entries] = useState(() => visibleEntries(list));
  const title = t('exporting-title', { list: listTitle(t, list) });
  const defaultFileName = `${toFileName(listTitle(t, list))}.csv`;
  const { save, overwritePrompt } = useSaveFile(title, async (file) => {
    const { chooseExportFormat, printList } = await import('../../../words/print.ts');
    writeUserFile(file, await printList(entries, chooseExportFormat(file), loadReaderVocabulary()));
    onDone({ text: t('exporting-done', { words: entries.length, file: printable(file) }) });
  });
  const submit = (typed: string): Promise<void> | void => {
    const target = path.resolve(store.places.current, resolveTypedPath(typed));
    if (isFolder(target)) return save(path.join(target, defaultFileName));
    return save(path.extname(target) ? target : `${target}.txt`);
  };
  return (
    <PathScreen
      title={title}
      intro={t('exporting-intro')}
      label={t('frame-file')}
      initialValue={defaultFileName}
      submitLabel={t('frame-save')}
      onSubmit={submit}
      onClose={onClose}
      overlay={overwritePrompt}
    />
  );
}
