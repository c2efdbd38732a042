/** The steps of setting homework: a list is chosen, and then its options. */
import { type ReactElement, useState } from 'react';
import { requireAssignmentEntries } from '../../../../game/classroom/assignments.ts';
import { type AlikeHomework, findHomeworkWithWords } from '../../../../game/classroom/set-homework.ts';
import { requireReadable, type WordList } from '../../../../game/lists/catalog.ts';
import { type Activity, suggestActivity } from '../../../../homework/activities.ts';
import { ListPicker } from '../../../components/list-picker.tsx';
import { useNavigation } from '../../../navigation/context.ts';
import { useServices } from '../../../services.ts';
import { AssignmentOptions } from './assignment-options.tsx';
import { EarlierHomework } from './homework-set.tsx';
import { describeSetDay } from './set-day.ts';

/** The list that was picked. `earlier` is homework with its words, until the teacher has decided on a new one. */
interface PickedList {
  readonly list: WordList;
  readonly suggestedActivity: Activity;
  readonly earlier?: AlikeHomework;
}

/** Asks for a list, and refuses one that cannot be homework. If it was set before, that homework is offered first. */
export function SetHomeworkScreen(): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const [picked, setPicked] = useState<PickedList>();
  const pickList = (list: WordList): void => {
    const entries = requireAssignmentEntries(requireReadable(store, list));
    setPicked({ list, suggestedActivity: suggestActivity(entries), earlier: findHomeworkWithWords(store, entries)[0] });
  };
  const dropList = (): void => setPicked(undefined);
  if (!picked) return <ListPicker onPick={pickList} onClose={back} />;
  const { earlier } = picked;
  if (!earlier) return <AssignmentOptions {...picked} onBack={dropList} />;
  const setNew = {
    label: t('homeworkSet-new'),
    about: t('homeworkSet-newAbout'),
    onSelect: () => setPicked({ ...picked, earlier: undefined }),
  };
  const intro = t(earlier.hasSameWords ? 'homeworkSet-before' : 'homeworkSet-beforeEdited', {
    day: describeSetDay(t, earlier.setAt),
    title: earlier.assignment.title,
  });
  return <EarlierHomework homework={earlier} intro={intro} extraChoice={setNew} onClose={dropList} />;
}
