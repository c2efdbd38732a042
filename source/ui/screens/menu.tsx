/** The main menu: its rows and what they do. */

import { type ReactElement, useCallback } from 'react';
import { MENU_SPRITES } from '../../art/menu-sprites.ts';
import { dailyStreak } from '../../engine/results.ts';
import { currentListTitle } from '../../game/lists/topics.ts';
import { daily, dailyResults, findDailyResult } from '../../game/modes/daily.ts';
import { advance } from '../../game/modes/driver.ts';
import { findPupilsWithHomework, homework } from '../../game/modes/homework.ts';
import { isGameOf, newGame } from '../../game/modes/mode.ts';
import { findLatestWaiting, openWaiting, type Waiting } from '../../game/modes/opening.ts';
import { countDue, MAX_DUE_COUNT } from '../../game/modes/practice.ts';
import { today } from '../../game/today.ts';
import { describeContinue, listTitle, playerName } from '../../messages/names.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { interfaceLanguages, languageOf } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';
import { bindKey } from '../bindings.ts';
import { type ChoiceItem, useChoices } from '../components/choices.tsx';
import { Screen } from '../components/screen.tsx';
import { useLayout } from '../layout.ts';
import { useNavigation } from '../navigation/context.ts';
import { useServices } from '../services.ts';
import { createFreePlayGame, useAppState } from '../state/app-state.ts';
import { useNow, useSettings, useStored } from '../state/hooks.ts';
import { useInterfaceLanguage } from '../state/interface.ts';
import { useEffectiveSettings, useGameActions } from '../state/playing.ts';
import { truncate } from '../text.ts';
import { MenuBody } from './menu-body.tsx';

/** Widely read languages, whose names are shown beside the Languages row. */
const SAMPLE_LANGUAGES = ['en', 'ru', 'es'];

/** Returns the detail of the daily word's row: today's outcome and the streak. `isWon` is `undefined` if unplayed. */
function describeDaily(t: Translate, isWon: boolean | undefined, streak: number): string {
  const mark = isWon ? '✓' : '✗';
  const status = isWon === undefined ? t('menu-dailyNew') : `${mark} ${t('menu-dailyDone')}`;
  return streak > 0 ? `${status}, ${t('menu-streak', { days: streak })}` : status;
}

/** Returns the native names of two other languages, so that someone who cannot read the row can tell what it is for. */
function formatSampleLanguages(currentTag: string): string {
  const others = SAMPLE_LANGUAGES.filter((tag) => tag !== currentTag && interfaceLanguages().includes(tag)).slice(0, 2);
  return `${others.map((tag) => languageOf(tag).name).join(' ')}…`;
}

interface MenuProps {
  /** The unfinished round or game that Continue resumes. */
  readonly waiting?: Waiting;
}

/** Returns how many words are due for practice at the time `now`. */
function useDueCount(now: number): number {
  const read = useCallback((store: Store) => countDue(store, now), [now]);
  return useStored(read);
}

function Menu({ waiting }: MenuProps): ReactElement {
  const { store, terminal, t } = useServices();
  const navigation = useNavigation();
  const { columns, isNarrow } = useLayout();
  const { show, play } = useGameActions();
  const [appState] = useAppState();
  const { freePlay } = appState;
  const [{ difficulty, rules, language, name: storedName }] = useEffectiveSettings();
  const name = playerName(t, storedName);
  const interfaceLanguage = useInterfaceLanguage();
  const storedSettings = useSettings();
  const storedList = useStored(currentListTitle);
  const now = useNow();
  const date = today(new Date(now));
  const dailies = useStored(dailyResults);
  const dueCount = useDueCount(now);

  const resumeLatest = (): void => {
    const latest = findLatestWaiting(store);
    const opened = latest && openWaiting(store, latest, createFreePlayGame(store, appState));
    if (!opened) return;
    // On a computer that pupils share, the unfinished homework may be another pupil's, so ask who is playing.
    if (isGameOf(opened.game, homework) && findPupilsWithHomework(store).length > 1)
      navigation.push({ name: 'pupil', setup: opened.game.setup });
    else show(advance(store, opened.game, opened.step));
  };
  const createRouteChoice = (
    route: 'topics' | 'moreGames' | 'classroom' | 'words' | 'statistics' | 'settings' | 'languages',
  ): ChoiceItem => ({
    label: t(`menu-${route}-label`),
    about: t(`menu-${route}-about`),
    sprite: MENU_SPRITES[route],
    onSelect: () => navigation.push({ name: route }),
  });
  const todaysResult = findDailyResult(dailies, storedSettings.language, date);
  const dueMessageId = dueCount === MAX_DUE_COUNT ? 'menu-manyDue' : 'menu-due';
  const choices = useChoices([
    waiting !== undefined && {
      label: t('menu-continue-label'),
      about: describeContinue(t, waiting.mode),
      onSelect: resumeLatest,
    },
    { label: t('menu-play-label'), about: t('menu-play-about'), onSelect: () => play() },
    createRouteChoice('topics'),
    {
      label: t('menu-quest-label'),
      sprite: MENU_SPRITES.quest,
      about: t('menu-quest-about'),
      onSelect: () => navigation.push({ name: 'questStart' }),
    },
    {
      label: t('menu-daily-label'),
      sprite: MENU_SPRITES.daily,
      about: t('menu-daily-about'),
      detail: describeDaily(t, todaysResult?.won, dailyStreak(dailies, date)),
      onSelect: () => play(newGame(store, daily, { language: storedSettings.language })),
    },
    {
      ...createRouteChoice('moreGames'),
      detail: dueCount > 0 ? t(dueMessageId, { words: dueCount }) : undefined,
    },
    createRouteChoice('classroom'),
    createRouteChoice('words'),
    createRouteChoice('statistics'),
    createRouteChoice('settings'),
    { ...createRouteChoice('languages'), detail: formatSampleLanguages(interfaceLanguage) },
    { label: t('menu-quit-label'), about: t('menu-quit-about'), sprite: MENU_SPRITES.quit, onSelect: terminal.quit },
  ]);
  const titleParts = [
    listTitle(t, freePlay.setup.list ?? storedList),
    t(`settings-values-${difficulty}`),
    rules !== 'classic' && t(`settings-values-${rules}`),
    language !== interfaceLanguage && languageOf(language).name,
  ];
  const playerStatus = truncate(isNarrow ? name : t('menu-playing', { name }), Math.floor(columns / 3));
  const playersBinding = bindKey('tab', t('menu-changePlayer'), () => navigation.push({ name: 'players' }));
  const [enterBinding = false, ...otherBindings] = choices.bindings;
  return (
    <Screen
      title={titleParts.filter(Boolean).join(' · ')}
      status={[[playerStatus, 'strong']]}
      bindings={[enterBinding, playersBinding, ...otherBindings]}
      escape={false}
    >
      <MenuBody {...choices} />
    </Screen>
  );
}

/** Renders the main menu. The `key` resets the selection to the top row whenever Continue appears or disappears. */
export function MenuScreen(): ReactElement {
  const waiting = useStored(findLatestWaiting);
  return <Menu key={String(waiting !== undefined)} waiting={waiting} />;
}
