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
import { interfaceFor } from '../../messages/catalogues.ts';
import type { Messages } from '../../messages/messages.ts';
import { playerName } from '../../messages/tables.ts';
import { hasBuiltInWords, interfaceLanguages, languageOf } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';
import { on } from '../bindings.ts';
import { type Choice, useChoices } from '../components/choices.tsx';
import { Screen } from '../components/screen.tsx';
import { useLayout } from '../layout.ts';
import { useNavigation } from '../navigation/context.ts';
import { useServices } from '../services.ts';
import { useNow, useSettings, useStored, useStoredInView } from '../state/hooks.ts';
import { useInterface } from '../state/interface.ts';
import { useGames, useSettingsInPlay } from '../state/playing.ts';
import { freePlayOf, useVisit } from '../state/visit.ts';
import { truncate } from '../text.ts';
import { MenuBody } from './menu-body.tsx';

const SIGNPOSTS = ['en', 'ru', 'es'];

/** Whether the player has ever picked a language for the words. */
function hasChosenWords(store: Store): boolean {
  return 'language' in store.players.current();
}

/** Beside the daily word: whether it is played, and the streak. */
function dailyDetail({ menu }: Messages, isWon: boolean | undefined, streak: number): string {
  const state = isWon === undefined ? menu.dailyNew : `${isWon ? '✓' : '✗'} ${menu.dailyDone}`;
  return streak > 0 ? `${state}, ${menu.streak(streak)}` : state;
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
  return useStoredInView(read) ?? 0;
}

function Menu({ waiting, offersOwnWords }: MenuProps): ReactElement {
  const { store, terminal, messages } = useServices();
  const navigation = useNavigation();
  const { columns, isNarrow } = useLayout();
  const { show, play } = useGames();
  const [visit] = useVisit();
  const { freePlay } = visit;
  const [{ difficulty, rules, language, name: storedName }, change] = useSettingsInPlay();
  const name = playerName(messages, storedName);
  const ownLanguage = interfaceFor(useInterface());
  const stored = useSettings();
  const storedList = useStored(currentListTitle);
  const now = useNow();
  const date = today(new Date(now));
  const dailies = useStoredInView(dailyResults) ?? [];
  const due = useDueCount(now);
  const { menu, settings } = messages;

  const resumeLatest = (): void => {
    const latest = findLatestWaiting(store);
    const opened = latest && openWaiting(store, latest, freePlayOf(store, visit));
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
  const continuing: Partial<Record<string, string>> = menu.continueIn;
  const opening = (
    route: 'topics' | 'moreGames' | 'classroom' | 'words' | 'statistics' | 'settings' | 'languages',
  ): Choice => ({
    ...menu[route],
    run: () => navigation.push({ name: route }),
  });
  const choices = useChoices([
    waiting !== undefined && {
      ...menu.continue,
      about: continuing[waiting.mode] ?? menu.continue.about,
      run: resumeLatest,
    },
    offersOwnWords && { ...menu.ownWords, run: playOwnWords },
    { ...menu.play, run: () => play() },
    opening('topics'),
    { ...menu.quest, run: () => navigation.push({ name: 'questStart' }) },
    {
      ...menu.daily,
      detail: dailyDetail(messages, findDailyResult(dailies, stored.language, date)?.won, dailyStreak(dailies, date)),
      run: () => play(newGame(store, daily, { language: stored.language })),
    },
    { ...opening('moreGames'), detail: due > 0 ? (due === MAX_DUE_COUNT ? menu.manyDue : menu.due)(due) : undefined },
    opening('classroom'),
    opening('words'),
    opening('statistics'),
    opening('settings'),
    { ...opening('languages'), detail: otherLanguages(ownLanguage) },
    { ...menu.quit, run: terminal.quit },
  ]);
  const title = [
    messages.listTitle(freePlay.setup.list ?? storedList),
    settings.values[difficulty],
    rules !== 'classic' && settings.values[rules],
    language !== ownLanguage && languageOf(language).name,
  ];
  const [choose = false, ...move] = choices.bindings;
  return (
    <Screen
      title={title.filter(Boolean).join(' · ')}
      status={[[truncate(isNarrow ? name : menu.playing(name), Math.floor(columns / 3)), 'strong']]}
      bindings={[choose, on('tab', menu.changePlayer, () => navigation.push({ name: 'players' })), ...move]}
      escape={false}
    >
      <MenuBody {...choices} />
    </Screen>
  );
}

/** The menu. Its rows start again from the top whenever one comes or goes. */
export function MenuScreen(): ReactElement {
  const waiting = useStored(findLatestWaiting);
  const [{ language }] = useSettingsInPlay();
  const ownLanguage = interfaceFor(useInterface());
  const offersOwnWords = !useStored(hasChosenWords) && ownLanguage !== language && hasBuiltInWords(ownLanguage);
  return <Menu key={`${waiting !== undefined} ${offersOwnWords}`} {...{ waiting, offersOwnWords }} />;
}
