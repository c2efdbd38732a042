/** The Classroom menu. */
import type { ReactElement } from 'react';
import { MENU_SPRITES } from '../../../art/menu-sprites.ts';
import { match as matchMode } from '../../../game/modes/match.ts';
import { PictureMenu } from '../../components/picture-menu.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useTranslate } from '../../services.ts';

/** Shows the pupil's choice, then the teacher's, and the match. */
export function ClassroomScreen(): ReactElement {
  const t = useTranslate();
  const { push } = useNavigation();
  const choices = [
    {
      label: t('classroom-doHomework-label'),
      sprite: MENU_SPRITES.doHomework,
      about: t('classroom-doHomework-about'),
      onSelect: () => push({ name: 'doHomework' }),
    },
    {
      label: t('classroom-setHomework-label'),
      sprite: MENU_SPRITES.setHomework,
      about: t('classroom-setHomework-about'),
      onSelect: () => push({ name: 'setHomework' }),
    },
    {
      label: t('classroom-results-label'),
      sprite: MENU_SPRITES.results,
      about: t('classroom-results-about'),
      onSelect: () => push({ name: 'homeworkResults' }),
    },
    {
      label: t('markbook-title'),
      sprite: MENU_SPRITES.markbook,
      about: t('classroom-markbook-about'),
      onSelect: () => push({ name: 'markbook' }),
    },
    {
      label: t('classroom-homeworkSet-label'),
      sprite: MENU_SPRITES.homeworkSet,
      about: t('classroom-homeworkSet-about'),
      onSelect: () => push({ name: 'homeworkSet' }),
    },
    {
      label: t('match-label'),
      sprite: MENU_SPRITES.match,
      about: t('match-about'),
      onSelect: () => push({ name: 'modeStart', mode: matchMode }),
    },
  ];
  return <PictureMenu title={t('classroom-title')} choices={choices} />;
}
