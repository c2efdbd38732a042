/** The steps that lead to a class's results: choosing a folder, and then, if necessary, an assignment. */
import { type ReactElement, useState } from 'react';
import { openAssignment } from '../../../../game/classroom/assignments.ts';
import type { ResultsFolder } from '../../../../game/classroom/collecting.ts';
import { listAssignmentsOfResults, readWeekOfTerm } from '../../../../game/classroom/marking.ts';
import type { Assignment } from '../../../../homework/formats.ts';
import type { HandIns } from '../../../../homework/hand-ins.ts';
import { resolveTypedPath } from '../../../../storage/typed-paths.ts';
import { bindKey } from '../../../bindings.ts';
import { ChoiceScreen } from '../../../components/choices.tsx';
import { PathScreen } from '../../../components/path-screen.tsx';
import { useNavigation } from '../../../navigation/context.ts';
import { useTranslate } from '../../../services.ts';
import { FolderPicker } from '../folder-picker.tsx';
import { describeSetDay } from '../setting/set-day.ts';
import { ClassResults } from './class-results.tsx';

/**
 * Asks for the folder. Unless the assignment is given, or the results belong to exactly one that is known, it then asks
 * for the assignment.
 */
export function ResultsScreen({ assignment: given }: { readonly assignment?: Assignment }): ReactElement {
  const t = useTranslate();
  const { push } = useNavigation();
  const [folder, setFolder] = useState<ResultsFolder>();
  const [week, setWeek] = useState<HandIns>();
  const leaveFolder = (): void => setFolder(undefined);
  const listCandidates = ({ assignments, files }: ResultsFolder): ReturnType<typeof listAssignmentsOfResults> =>
    listAssignmentsOfResults(given ? [given] : assignments, files);
  const openWeek = ({ assignments, files }: ResultsFolder, assignment: Assignment): void =>
    setWeek(readWeekOfTerm(assignment, assignments, files));

  if (!folder) {
    const openFolder = (opened: ResultsFolder): void => {
      const [first, second] = listCandidates(opened);
      setFolder(opened);
      if (first && !second) openWeek(opened, first.assignment);
    };
    return <FolderPicker title={t('classResults-title')} assignmentId={given?.id} onOpen={openFolder} />;
  }
  const candidates = listCandidates(folder);
  if (week) {
    const closeResults = (): void => {
      setWeek(undefined);
      // Go back to the list of assignments only if there was a choice between them.
      if (candidates.length < 2) leaveFolder();
    };
    return <ClassResults week={week} folder={folder.path} onClose={closeResults} />;
  }
  if (candidates.length === 0) {
    return (
      <PathScreen
        title={t('classResults-which')}
        intro={t('classResults-assignmentIntro')}
        label={t('frame-file')}
        submitLabel={t('frame-open')}
        onSubmit={(typed) => openWeek(folder, openAssignment(resolveTypedPath(typed)).assignment)}
        onClose={leaveFolder}
      />
    );
  }
  const choices = candidates.map(({ assignment, files }) => ({
    label: assignment.title,
    detail: [t('classResults-files', { files }), assignment.setAt && describeSetDay(t, assignment.setAt)]
      .filter(Boolean)
      .join(', '),
    onSelect: () => openWeek(folder, assignment),
  }));
  return (
    <ChoiceScreen
      title={t('classResults-which')}
      choices={[...choices, { label: t('markbook-allWeeks'), onSelect: () => push({ name: 'markbook', folder }) }]}
      escape={bindKey('escape', t('frame-back'), leaveFolder)}
    />
  );
}
