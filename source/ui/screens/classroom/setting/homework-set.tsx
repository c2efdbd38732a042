/** The screens for homework that was set before: the list of it, and what can be done with one assignment. */
import { type ReactElement, useState } from 'react';
import {
  assignmentPath,
  isFileOfAssignment,
  resolveAssignmentDestination,
  writeAssignmentAgain,
} from '../../../../game/classroom/assignments.ts';
import { listSetHomework, type SetHomework } from '../../../../game/classroom/set-homework.ts';
import type { Translate } from '../../../../messages/translate-type.ts';
import { type WrittenHomework, writeWithPage } from '../../../../page-export/beside-assignment.ts';
import { bindKey } from '../../../bindings.ts';
import { type ChoiceItem, ChoiceScreen } from '../../../components/choices.tsx';
import { PathScreen } from '../../../components/path-screen.tsx';
import { useSaveFile } from '../../../components/use-save-file.tsx';
import { useNavigation } from '../../../navigation/context.ts';
import { useServices } from '../../../services.ts';
import { AssignmentCreated } from './assignment-created.tsx';
import { describeSetDay } from './set-day.ts';

interface EarlierHomeworkProps {
  readonly homework: SetHomework;
  /** The sentence above the choices. */
  readonly intro: string;
  readonly extraChoice?: ChoiceItem;
  readonly onClose: () => void;
}

/** Returns an assignment's activity, size and day as a sentence. */
function describeSetHomework(t: Translate, { assignment: { activity, entries }, setAt }: SetHomework): string {
  const activityName = t(`setHomework-activities-${activity}-label`);
  return t('homeworkSet-about', { activity: activityName, words: entries.length, day: describeSetDay(t, setAt) });
}

/** Offers to write an assignment's file again, or to see its results. */
export function EarlierHomework({
  homework: { assignment },
  intro,
  extraChoice,
  onClose,
}: EarlierHomeworkProps): ReactElement {
  const { store, t } = useServices();
  const { push } = useNavigation();
  const [isTypingPath, setIsTypingPath] = useState(false);
  const [written, setWritten] = useState<WrittenHomework>();
  const write = async (file: string): Promise<void> =>
    setWritten(await writeWithPage(assignment, file, () => writeAssignmentAgain(assignment, file)));
  const { save, overwritePrompt } = useSaveFile(assignment.title, write);
  const writeTo = (destination: string): Promise<void> | void => {
    const file = assignmentPath(destination, assignment.title);
    return isFileOfAssignment(file, assignment) ? write(file) : save(file);
  };

  if (written) return <AssignmentCreated written={written} />;
  if (overwritePrompt) return overwritePrompt;
  if (isTypingPath) {
    return (
      <PathScreen
        title={assignment.title}
        intro={t('setHomework-fileIntro')}
        label={t('frame-file')}
        submitLabel={t('frame-save')}
        onSubmit={(typed) => writeTo(resolveAssignmentDestination(typed))}
        onClose={() => setIsTypingPath(false)}
      />
    );
  }
  const about = t('homeworkSet-writeAbout');
  const choices = [
    { label: t('homeworkSet-write'), about, onSelect: () => writeTo(store.places.current) },
    { label: t('homeworkSet-writeElsewhere'), about, onSelect: () => setIsTypingPath(true) },
    {
      label: t('homeworkSet-results'),
      about: t('classroom-results-about'),
      onSelect: () => push({ name: 'homeworkResults', assignment }),
    },
    ...(extraChoice ? [extraChoice] : []),
  ];
  return (
    <ChoiceScreen
      title={assignment.title}
      text={[intro]}
      choices={choices}
      escape={bindKey('escape', t('frame-back'), onClose)}
    />
  );
}

/** Lists the homework that was set on this computer, the latest first. It reveals none of the words. */
export function HomeworkSetScreen(): ReactElement {
  const { store, t } = useServices();
  const navigation = useNavigation();
  const [allHomework] = useState(() => listSetHomework(store).reverse());
  const [opened, setOpened] = useState<SetHomework>();
  if (opened)
    return (
      <EarlierHomework homework={opened} intro={describeSetHomework(t, opened)} onClose={() => setOpened(undefined)} />
    );
  const choices = allHomework.map((homework) => ({
    label: homework.assignment.title,
    detail: describeSetDay(t, homework.setAt),
    about: describeSetHomework(t, homework),
    onSelect: () => setOpened(homework),
  }));
  const setFirst = {
    label: t('classroom-setHomework-label'),
    onSelect: () => navigation.replace({ name: 'setHomework' }),
  };
  return (
    <ChoiceScreen
      title={t('classroom-homeworkSet-label')}
      text={choices.length > 0 ? [] : [t('homeworkSet-none')]}
      choices={choices.length > 0 ? choices : [setFirst]}
    />
  );
}
