/** The steps that lead to a class's results: choosing a folder, and then, if necessary, an assignment. */
import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { UserError } from '../../../errors.ts';
import { openAssignment } from '../../../game/classroom/assignments.ts';
import {
  collectResults,
  findAssignmentsOfResults,
  findFoldersWithResults,
} from '../../../game/classroom/collecting.ts';
import { markCollectedResults } from '../../../game/classroom/marking.ts';
import type { Assignment } from '../../../homework/formats.ts';
import type { ResultFile } from '../../../homework/mark-result.ts';
import type { Marks } from '../../../homework/marking.ts';
import { resolveTypedFolder, resolveTypedPath } from '../../../storage/typed-paths.ts';
import { printable } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { PathScreen } from '../../components/path-screen.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { ClassResults } from './class-results.tsx';

/** A folder that has been opened, with its files and the known assignments that they are results of. */
interface ResultsFolder {
  readonly path: string;
  readonly resultFiles: readonly ResultFile[];
  readonly assignments: ReturnType<typeof findAssignmentsOfResults>;
}

/** Throws unless a folder has a readable result. If it has a damaged or newer one, the error names that file. */
function requireReadableResult(folderPath: string, resultFiles: readonly ResultFile[]): void {
  if (resultFiles.some(({ content }) => content)) return;
  const unreadable = resultFiles.find(({ fault }) => fault?.code === 'damaged' || fault?.code === 'newer');
  if (unreadable?.fault) throw new UserError({ code: 'badHomework', path: unreadable.file, fault: unreadable.fault });
  throw new UserError({ code: 'noResults', path: folderPath });
}

/**
 * Lists the folders in which results were found, and accepts the path of any other. Unless the results belong to
 * exactly one known assignment, it then asks for the assignment.
 */
export function ResultsScreen(): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const [foundFolders] = useState(() => findFoldersWithResults(store));
  const [isTypingPath, setIsTypingPath] = useState(foundFolders.length === 0);
  const [folder, setFolder] = useState<ResultsFolder>();
  const [marks, setMarks] = useState<Marks>();
  const leaveFolder = (): void => setFolder(undefined);

  if (folder && marks) {
    const closeResults = (): void => {
      setMarks(undefined);
      // Go back to the list of assignments only if there was a choice between them.
      if (folder.assignments.length < 2) leaveFolder();
    };
    return <ClassResults marks={marks} folder={folder.path} onClose={closeResults} />;
  }
  if (folder) {
    const markAssignment = (assignment: Assignment): void =>
      setMarks(markCollectedResults(store, assignment, folder.resultFiles));
    const choices = folder.assignments.map(({ assignment, files }) => ({
      label: assignment.title,
      detail: t('classResults-files', { files }),
      onSelect: () => markAssignment(assignment),
    }));
    return choices.length > 0 ? (
      <ChoiceScreen
        key="which"
        title={t('classResults-which')}
        choices={choices}
        escape={bindKey('escape', t('frame-back'), leaveFolder)}
      />
    ) : (
      <PathScreen
        key="assignment"
        title={t('classResults-which')}
        intro={t('classResults-assignmentIntro')}
        label={t('frame-file')}
        submitLabel={t('frame-open')}
        onSubmit={(typed) => markAssignment(openAssignment(resolveTypedPath(typed)).assignment)}
        onClose={leaveFolder}
      />
    );
  }

  const openFolder = (folderPath: string): void => {
    const resultFiles = collectResults([folderPath]);
    requireReadableResult(folderPath, resultFiles);
    const assignments = findAssignmentsOfResults(store, folderPath, resultFiles);
    setFolder({ path: folderPath, resultFiles, assignments });
    const onlyAssignment = assignments.length === 1 ? assignments[0]?.assignment : undefined;
    if (onlyAssignment) setMarks(markCollectedResults(store, onlyAssignment, resultFiles));
  };
  if (isTypingPath) {
    return (
      <PathScreen
        title={t('classResults-title')}
        intro={t('classResults-folderIntro')}
        label={t('frame-folder')}
        submitLabel={t('frame-open')}
        onSubmit={(typed) => openFolder(resolveTypedFolder(typed))}
        onClose={foundFolders.length > 0 ? () => setIsTypingPath(false) : back}
      />
    );
  }
  const choices = foundFolders.map((found) => ({
    label: printable(path.basename(found.folder) || found.folder),
    detail: t('classResults-files', { files: found.files }),
    about: printable(found.folder),
    onSelect: () => openFolder(found.folder),
  }));
  const typePathChoice = {
    label: t('classResults-another'),
    about: t('classResults-lookedIn'),
    onSelect: () => setIsTypingPath(true),
  };
  return <ChoiceScreen title={t('classResults-where')} choices={[...choices, typePathChoice]} />;
}
