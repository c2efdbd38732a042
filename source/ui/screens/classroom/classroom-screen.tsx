/** The menu of the classroom. */
import type { ReactElement } from 'react';
import { match as matchMode } from '../../../game/modes/match.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useMessages } from '../../services.ts';

/** Offers homework to pupils and teachers, and a match. */
export function ClassroomScreen(): ReactElement {
  const { classroom: text, match } = useMessages();
  const { push } = useNavigation();
  const choices = [
    { ...text.doHomework, run: () => push({ name: 'doHomework' }) },
    { ...text.setHomework, run: () => push({ name: 'setHomework' }) },
    { ...text.results, run: () => push({ name: 'homeworkResults' }) },
    { label: match.label, about: match.about, run: () => push({ name: 'modeStart', mode: matchMode }) },
  ];
  return <ChoiceScreen title={text.title} choices={choices} />;
}
