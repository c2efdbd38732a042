/** The steps that lead to a class's results: choosing their source, and then, if necessary, an assignment. */
import { type ReactElement, useState } from 'react';
import { openAssignment } from '../../../../game/classroom/assignments.ts';
import type { ResultsSource } from '../../../../game/classroom/collecting.ts';
import { listAssignmentsOfResults, readWeekOfTerm } from '../../../../game/classroom/marking.ts';
import type { Assignment } from '../../../../homework/formats.ts';
import type { HandIns } from '../../../../homework/hand-ins.ts';
import { resolveTypedPath } from '../../../../storage/typed-paths.ts';
import { bindKey } from '../../../bindings.ts';
import { ChoiceScreen } from '../../../components/choices.tsx';
import { PathScreen } from '../../../components/path-screen.tsx';
import { useNavigation } from '../../../navigation/context.ts';
import { useTranslate } from '../../../services.ts';
import { describeSetDay } from '../setting/set-day.ts';
import { SourcePicker } from '../source-picker.tsx';
import { ClassResults } from './class-results.tsx';

/**
 * Asks for the folder or file. Unless the assignment is given, or the results belong to exactly one that is known, it then asks
 * for the assignment.
 */
export function ResultsScreen({ assignment: given }: { readonly assignment?: Assignment }): ReactElement {
  const t = useTranslate();
  const { push } = useNavigation();
  const [source, setSource] = useState<ResultsSource>();
  const [week, setWeek] = useState<HandIns>();
  const leaveSource = (): void => setSource(undefined);
  const listCandidates = ({ assignments, files }: ResultsSource): ReturnType<typeof listAssignmentsOfResults> =>
    listAssignmentsOfResults(given ? [given] : assignments, files);
  const openWeek = ({ assignments, files }: ResultsSource, assignment: Assignment): void =>
    setWeek(readWeekOfTerm(assignment, assignments, files));

  if (!source) {
    const handleOpen = (opened: ResultsSource): void => {
      const [first, second] = listCandidates(opened);
      setSource(opened);
      if (first && !second) openWeek(opened, first.assignment);
    };
    return <SourcePicker title={t('classResults-title')} assignmentId={given?.id} onOpen={handleOpen} />;
  }
  const candidates = listCandidates(source);
  if (week) {
    const closeResults = (): void => {
      setWeek(undefined);
      // Go back to the list of assignments only if there was a choice between them.
      if (candidates.length < 2) leaveSource();
    };
    const handleChange = (changed: ResultsSource): void => {
      setSource(changed);
      openWeek(changed, week.assignment);
    };
    return <ClassResults week={week} source={source} onChange={handleChange} onClose={closeResults} />;
  }
  if (candidates.length === 0) {
    return (
      <PathScreen
        title={t('classResults-which')}
        intro={t('classResults-assignmentIntro')}
        label={t('frame-file')}
        submitLabel={t('frame-open')}
        onSubmit={(typed) => openWeek(source, openAssignment(resolveTypedPath(typed)).assignment)}
        onClose={leaveSource}
      />
    );
  }
  const choices = candidates.map(({ assignment, files }) => ({
    label: assignment.title,
    detail: [t('classResults-files', { files }), assignment.setAt && describeSetDay(t, assignment.setAt)]
      .filter(Boolean)
      .join(', '),
    onSelect: () => openWeek(source, assignment),
  }));
  return (
    <ChoiceScreen
      title={t('classResults-which')}
      choices={[...choices, { label: t('markbook-allWeeks'), onSelect: () => push({ name: 'markbook', source }) }]}
      escape={bindKey('escape', t('frame-back'), leaveSource)}
    />
  );
}
