/** The way to a class's results: the folder, and if that does not settle it, the assignment. */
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

interface Folder {
  readonly path: string;
  readonly collected: readonly ResultFile[];
  readonly assignments: ReturnType<typeof findAssignmentsOfResults>;
}

/** Offers the folders that have results, and takes any other by its path. */
export function ResultsScreen(): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const [offers] = useState(() => findFoldersWithResults(store));
  const [isTyping, setIsTyping] = useState(offers.length === 0);
  const [folder, setFolder] = useState<Folder>();
  const [marks, setMarks] = useState<Marks>();
  const leaveFolder = (): void => setFolder(undefined);

  if (folder && marks) {
    const close = (): void => {
      setMarks(undefined);
      if (folder.assignments.length < 2) leaveFolder();
    };
    return <ClassResults marks={marks} folder={folder.path} onClose={close} />;
  }
  if (folder) {
    const mark = (assignment: Assignment): void => setMarks(markCollectedResults(store, assignment, folder.collected));
    const choices = folder.assignments.map(({ assignment, files }) => ({
      label: assignment.title,
      detail: t('classResults-files', { files }),
      onSelect: () => mark(assignment),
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
        onSubmit={(typed) => mark(openAssignment(resolveTypedPath(typed)).assignment)}
        onClose={leaveFolder}
      />
    );
  }

  const open = (where: string): void => {
    const collected = collectResults([where]);
    if (!collected.some(({ content }) => content)) {
      const { file = where, fault } =
        collected.find((each) => ['damaged', 'newer'].includes(each.fault?.code ?? '')) ?? {};
      throw new UserError(fault ? { code: 'badHomework', path: file, fault } : { code: 'noResults', path: where });
    }
    const assignments = findAssignmentsOfResults(store, where, collected);
    const [only, other] = assignments;
    setFolder({ path: where, collected, assignments });
    if (only && !other) setMarks(markCollectedResults(store, only.assignment, collected));
  };
  if (isTyping) {
    return (
      <PathScreen
        title={t('classResults-title')}
        intro={t('classResults-folderIntro')}
        label={t('frame-folder')}
        submitLabel={t('frame-open')}
        onSubmit={(typed) => open(resolveTypedFolder(typed))}
        onClose={offers.length > 0 ? () => setIsTyping(false) : back}
      />
    );
  }
  const choices = offers.map((offer) => ({
    label: printable(path.basename(offer.folder) || offer.folder),
    detail: t('classResults-files', { files: offer.files }),
    about: printable(offer.folder),
    onSelect: () => open(offer.folder),
  }));
  const another = {
    label: t('classResults-another'),
    about: t('classResults-lookedIn'),
    onSelect: () => setIsTyping(true),
  };
  return <ChoiceScreen title={t('classResults-where')} choices={[...choices, another]} />;
}
