/** The screen on which a teacher chooses the folder with the pupils' files. */
import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { UserError } from '../../../errors.ts';
import { findKnownAssignments } from '../../../game/classroom/assignments.ts';
import { collectResults, findFoldersWithResults, type ResultsFolder } from '../../../game/classroom/collecting.ts';
import type { ResultFile } from '../../../homework/mark-result.ts';
import { resolveTypedFolder } from '../../../storage/typed-paths.ts';
import { printable } from '../../../words/entry.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { PathScreen } from '../../components/path-screen.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';

interface FolderPickerProps {
  readonly title: string;
  /** If set, only folders with results of this assignment are offered or accepted. */
  readonly assignmentId?: string;
  readonly onOpen: (folder: ResultsFolder) => void;
}

/** Throws unless a folder has a wanted result. If it has a damaged or newer one instead, the error names that file. */
function requireResult(folderPath: string, files: readonly ResultFile[], assignmentId?: string): void {
  if (files.some(({ content }) => content && (assignmentId ?? content.assignment) === content.assignment)) return;
  const unreadable = files.find(({ fault }) => fault?.code === 'damaged' || fault?.code === 'newer');
  if (unreadable?.fault) throw new UserError({ code: 'badHomework', path: unreadable.file, fault: unreadable.fault });
  throw new UserError({ code: assignmentId ? 'noResultsOfHomework' : 'noResults', path: folderPath });
}

/** Lists the folders in which results were found, and accepts the path of any other, which is then remembered. */
export function FolderPicker({ title, assignmentId, onOpen }: FolderPickerProps): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const [foundFolders] = useState(() => findFoldersWithResults(store, assignmentId));
  const [isTypingPath, setIsTypingPath] = useState(foundFolders.length === 0);
  const openFolder = (folderPath: string): void => {
    const files = collectResults([folderPath]);
    requireResult(folderPath, files, assignmentId);
    onOpen({ path: folderPath, files, assignments: findKnownAssignments(store, [folderPath], files) });
  };
  if (isTypingPath) {
    const openTypedFolder = (typed: string): void => {
      const folderPath = resolveTypedFolder(typed);
      openFolder(folderPath);
      store.classes.addFolder(folderPath);
    };
    return (
      <PathScreen
        title={title}
        intro={t('classResults-folderIntro')}
        label={t('frame-folder')}
        submitLabel={t('frame-open')}
        onSubmit={openTypedFolder}
        onClose={foundFolders.length > 0 ? () => setIsTypingPath(false) : back}
      />
    );
  }
  const choices = foundFolders.map(({ folder, files }) => ({
    label: printable(path.basename(folder) || folder),
    detail: t('classResults-files', { files }),
    about: printable(folder),
    onSelect: () => openFolder(folder),
  }));
  const typePathChoice = {
    label: t('classResults-another'),
    about: t('classResults-lookedIn'),
    onSelect: () => setIsTypingPath(true),
  };
  return <ChoiceScreen title={t('classResults-where')} choices={[...choices, typePathChoice]} />;
}
