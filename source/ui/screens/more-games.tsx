/** The "More games" menu. */
import type { ReactElement } from 'react';
import { MENU_SPRITES } from '../../art/menu-sprites.ts';
import { newEvilGame } from '../../game/modes/evil.ts';
import { match as matchMode } from '../../game/modes/match.ts';
import { newGame } from '../../game/modes/mode.ts';
import { filterDue, practice, wordsToPractise } from '../../game/modes/practice.ts';
import { sprint as sprintMode } from '../../game/modes/sprint.ts';
import { PictureMenu } from '../components/picture-menu.tsx';
import { useNavigation } from '../navigation/context.ts';
import { useServices } from '../services.ts';
import { useAppState } from '../state/app-state.ts';
import { useNow, useStored } from '../state/hooks.ts';
import { useGameActions } from '../state/playing.ts';

/** Offers practice, a sprint, a match, "I guess your word" and evil rules. */
export function MoreGamesScreen(): ReactElement {
  const { store, t } = useServices();
  const navigation = useNavigation();
  const { play } = useGameActions();
  const [{ freePlay }] = useAppState();
  const dueCount = filterDue(useStored(wordsToPractise), useNow()).length;
  const choices = [
    {
      label: t('moreGames-practice-label'),
      sprite: MENU_SPRITES.practice,
      about: t('moreGames-practice-about'),
      detail: dueCount > 0 ? t('menu-due', { words: dueCount }) : t('moreGames-noneDue'),
      onSelect: () => play(newGame(store, practice, {})),
    },
    {
      label: t('sprint-title'),
      sprite: MENU_SPRITES.sprint,
      about: t('sprint-about'),
      onSelect: () => navigation.push({ name: 'modeStart', mode: sprintMode }),
    },
    {
      label: t('match-label'),
      sprite: MENU_SPRITES.match,
      about: t('match-about'),
      onSelect: () => navigation.push({ name: 'modeStart', mode: matchMode }),
    },
    {
      label: t('moreGames-reverse-label'),
      sprite: MENU_SPRITES.reverse,
      about: t('moreGames-reverse-about'),
      onSelect: () => navigation.push({ name: 'reverse' }),
    },
    {
      label: t('moreGames-evil-label'),
      sprite: MENU_SPRITES.evil,
      about: t('moreGames-evil-about'),
      onSelect: () => play(newEvilGame(store, freePlay.setup)),
    },
  ];
  return <PictureMenu title={t('moreGames-title')} choices={choices} />;
}
