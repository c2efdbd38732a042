/** The Classroom menu. */
import type { ReactElement } from 'react';
import { match as matchMode } from '../../../game/modes/match.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useTranslate } from '../../services.ts';

/** Shows the pupil's choice, then the teacher's, and the match. */
export function ClassroomScreen(): ReactElement {
  const t = useTranslate();
  const { push } = useNavigation();
  const choices = [
    {
      label: t('classroom-doHomework-label'),
      about: t('classroom-doHomework-about'),
      onSelect: () => push({ name: 'doHomework' }),
    },
    {
      label: t('classroom-setHomework-label'),
      about: t('classroom-setHomework-about'),
      onSelect: () => push({ name: 'setHomework' }),
    },
    {
      label: t('classroom-results-label'),
      about: t('classroom-results-about'),
      onSelect: () => push({ name: 'homeworkResults' }),
    },
    { label: t('markbook-title'), about: t('classroom-markbook-about'), onSelect: () => push({ name: 'markbook' }) },
    {
      label: t('classroom-homeworkSet-label'),
      about: t('classroom-homeworkSet-about'),
      onSelect: () => push({ name: 'homeworkSet' }),
    },
    { label: t('match-label'), about: t('match-about'), onSelect: () => push({ name: 'modeStart', mode: matchMode }) },
  ];
  return <ChoiceScreen title={t('classroom-title')} choices={choices} />;
}
