/** The main menu's rows. */

import { type ReactElement, useCallback } from 'react';
import { dailyStreak } from '../../engine/results.ts';
import { withoutOverride } from '../../game/lists/pool.ts';
import { currentListTitle } from '../../game/lists/topics.ts';
import { daily, dailyResults, findDailyResult } from '../../game/modes/daily.ts';
import { advance } from '../../game/modes/driver.ts';
import { freePlay as freePlayMode } from '../../game/modes/free-play.ts';
import { findPupilsWithHomework, homework } from '../../game/modes/homework.ts';
import { isGameOf, newGame } from '../../game/modes/mode.ts';
import { findLatestWaiting, openWaiting, type Waiting } from '../../game/modes/opening.ts';
import { countDue, MAX_DUE_COUNT } from '../../game/modes/practice.ts';
import { today } from '../../game/today.ts';
import { resolveInterface } from '../../messages/catalogues.ts';
import { describeContinue, listTitle, playerName } from '../../messages/names.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { hasBuiltInWords, interfaceLanguages, languageOf } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';
import { bindKey } from '../bindings.ts';
import { type ChoiceItem, useChoices } from '../components/choices.tsx';
import { Screen } from '../components/screen.tsx';
import { useLayout } from '../layout.ts';
import { useNavigation } from '../navigation/context.ts';
import { useServices } from '../services.ts';
import { createFreePlayGame, useAppState } from '../state/app-state.ts';
import { useNow, useSettings, useStored, useStoredWhileActive } from '../state/hooks.ts';
import { useInterfaceSetting } from '../state/interface.ts';
import { useEffectiveSettings, useGameActions } from '../state/playing.ts';
import { truncate } from '../text.ts';
import { MenuBody } from './menu-body.tsx';

const SIGNPOSTS = ['en', 'ru', 'es'];

/** Whether the player has ever picked a language for the words. */
function hasChosenWords(store: Store): boolean {
  return 'language' in store.players.current();
}

/** Beside the daily word: whether it is played, and the streak. */
function dailyDetail(t: Translate, isWon: boolean | undefined, streak: number): string {
  const state = isWon === undefined ? t('menu-dailyNew') : `${isWon ? '✓' : '✗'} ${t('menu-dailyDone')}`;
  return streak > 0 ? `${state}, ${t('menu-streak', { days: streak })}` : state;
}

/** Two other languages in their own names, so that someone who cannot read the row still sees what it is for. */
function otherLanguages(current: string): string {
  const others = SIGNPOSTS.filter((tag) => tag !== current && interfaceLanguages().includes(tag)).slice(0, 2);
  return `${others.map((tag) => languageOf(tag).name).join(' ')}…`;
}

interface MenuProps {
  readonly waiting?: Waiting;
  /** Whether to offer words in the menus' language, for a player who may read no other. */
  readonly offersOwnWords: boolean;
}

/** How many words are due for practice at a time. */
function useDueCount(now: number): number {
  const read = useCallback((store: Store) => countDue(store, now), [now]);
  return useStoredWhileActive(read) ?? 0;
}

function Menu({ waiting, offersOwnWords }: MenuProps): ReactElement {
  const { store, terminal, t } = useServices();
  const navigation = useNavigation();
  const { columns, isNarrow } = useLayout();
  const { show, play } = useGameActions();
  const [visit] = useAppState();
  const { freePlay } = visit;
  const [{ difficulty, rules, language, name: storedName }, change] = useEffectiveSettings();
  const name = playerName(t, storedName);
  const ownLanguage = resolveInterface(useInterfaceSetting());
  const stored = useSettings();
  const storedList = useStored(currentListTitle);
  const now = useNow();
  const date = today(new Date(now));
  const dailies = useStoredWhileActive(dailyResults) ?? [];
  const due = useDueCount(now);

  const resumeLatest = (): void => {
    const latest = findLatestWaiting(store);
    const opened = latest && openWaiting(store, latest, createFreePlayGame(store, visit));
    if (!opened) return;
    // Where pupils share a computer, the homework that waits may be another child's.
    if (isGameOf(opened.game, homework) && findPupilsWithHomework(store).length > 1)
      navigation.push({ name: 'pupil', setup: opened.game.setup });
    else show(advance(store, opened.game, opened.step));
  };
  const playOwnWords = (): void => {
    change('language', ownLanguage);
    play(newGame(store, freePlayMode, withoutOverride(freePlay.setup, 'language')));
  };
  const opening = (
    route: 'topics' | 'moreGames' | 'classroom' | 'words' | 'statistics' | 'settings' | 'languages',
  ): ChoiceItem => ({
    label: t(`menu-${route}-label`),
    about: t(`menu-${route}-about`),
    onSelect: () => navigation.push({ name: route }),
  });
  const choices = useChoices([
    waiting !== undefined && {
      label: t('menu-continue-label'),
      about: describeContinue(t, waiting.mode),
      onSelect: resumeLatest,
    },
    offersOwnWords && { label: t('menu-ownWords-label'), about: t('menu-ownWords-about'), onSelect: playOwnWords },
    { label: t('menu-play-label'), about: t('menu-play-about'), onSelect: () => play() },
    opening('topics'),
    {
      label: t('menu-quest-label'),
      about: t('menu-quest-about'),
      onSelect: () => navigation.push({ name: 'questStart' }),
    },
    {
      label: t('menu-daily-label'),
      about: t('menu-daily-about'),
      detail: dailyDetail(t, findDailyResult(dailies, stored.language, date)?.won, dailyStreak(dailies, date)),
      onSelect: () => play(newGame(store, daily, { language: stored.language })),
    },
    {
      ...opening('moreGames'),
      detail: due > 0 ? t(due === MAX_DUE_COUNT ? 'menu-manyDue' : 'menu-due', { words: due }) : undefined,
    },
    opening('classroom'),
    opening('words'),
    opening('statistics'),
    opening('settings'),
    { ...opening('languages'), detail: otherLanguages(ownLanguage) },
    { label: t('menu-quit-label'), about: t('menu-quit-about'), onSelect: terminal.quit },
  ]);
  const title = [
    listTitle(t, freePlay.setup.list ?? storedList),
    t(`settings-values-${difficulty}`),
    rules !== 'classic' && t(`settings-values-${rules}`),
    language !== ownLanguage && languageOf(language).name,
  ];
  const [choose = false, ...move] = choices.bindings;
  return (
    <Screen
      title={title.filter(Boolean).join(' · ')}
      status={[[truncate(isNarrow ? name : t('menu-playing', { name }), Math.floor(columns / 3)), 'strong']]}
      bindings={[choose, bindKey('tab', t('menu-changePlayer'), () => navigation.push({ name: 'players' })), ...move]}
      escape={false}
    >
      <MenuBody {...choices} />
    </Screen>
  );
}

/** The menu. Its rows start again from the top whenever one comes or goes. */
export function MenuScreen(): ReactElement {
  const waiting = useStored(findLatestWaiting);
  const [{ language }] = useEffectiveSettings();
  const ownLanguage = resolveInterface(useInterfaceSetting());
  const offersOwnWords = !useStored(hasChosenWords) && ownLanguage !== language && hasBuiltInWords(ownLanguage);
  return <Menu key={`${waiting !== undefined} ${offersOwnWords}`} {...{ waiting, offersOwnWords }} />;
}
