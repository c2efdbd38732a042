/** The screen after the daily word: a calendar, the time until the next word, and today's line to share. */
import { type ReactElement, useState } from 'react';
import { addDays, addMonths, FIRST_DAILY, weeksOfMonth } from '../../../engine/calendar.ts';
import { type DailyResult, dailyStreak } from '../../../engine/results.ts';
import {
  createDailyGame,
  type DailySetup,
  dailyResults,
  findDailyResult,
  pastDays,
} from '../../../game/modes/daily.ts';
import type { Stage } from '../../../game/modes/driver.ts';
import type { Share } from '../../../game/modes/news.ts';
import { minutesToTomorrow, today as readToday } from '../../../game/today.ts';
import { describeNews, describeOutcome } from '../../../messages/news-text.ts';
import { type Bindings, bindKey } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Screen } from '../../components/screen.tsx';
import { ShareLine, useSharing } from '../../components/share.tsx';
import { Label } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useServices, useTranslate } from '../../services.ts';
import { useEachSecond, useStored } from '../../state/hooks.ts';
import { useGameActions } from '../../state/playing.ts';
import { type CalendarState, HEADING_ROWS, MonthGrid } from './month.tsx';

/** How many days each arrow key moves the selection. */
const DAY_STEPS: Readonly<Record<string, number>> = { left: -1, right: 1, up: -7, down: 7 };
/** The rows reserved for the text below the month, with and without the details. */
const TEXT_ROWS = { detailed: 6, brief: 2 };

interface CalendarBodyProps extends CalendarState {
  /** The time until the next daily word. */
  readonly minutesLeft: number;
  readonly share?: Share;
}

function CalendarBody({ minutesLeft, share, ...calendar }: CalendarBodyProps): ReactElement {
  const { selectedDate, today, findResult, isPlayed } = calendar;
  const t = useTranslate();
  const { height } = useAvailableSize();
  const { gap, isTall, isScreenReader } = useLayout();
  const showsDetails = isTall || isScreenReader;
  const monthResults = weeksOfMonth(selectedDate)
    .flat()
    .map((day) => (day ? findResult(day) : undefined))
    .filter((result) => result !== undefined);
  const won = monthResults.filter((result) => result.won).length;
  const lost = monthResults.length - won;
  const selectedResult = findResult(selectedDate);
  const dayName = selectedDate === today ? t('calendar-today') : t.day(selectedDate);
  const noResultText = isPlayed(selectedDate) ? t('calendar-playedForFun') : t('calendar-notPlayed');
  const outcome = selectedResult ? describeOutcome(t, selectedResult) : noResultText;
  // Only the first attempt at today's word is recorded.
  const wouldCount = selectedDate === today && !selectedResult;
  const textRows = showsDetails ? TEXT_ROWS.detailed : TEXT_ROWS.brief;
  const maxWeeks = Math.max(1, height - HEADING_ROWS - textRows - 2 * gap);
  return (
    <Column alignItems="center" rowGap={gap}>
      <MonthGrid {...calendar} maxWeeks={maxWeeks} />
      {showsDetails && (
        <Column alignItems="center">
          <Label tone="strong">{t('frame-labelled', { name: dayName, text: outcome })}</Label>
          <Label tone="faint">{wouldCount ? '' : t('calendar-uncounted')}</Label>
        </Column>
      )}
      <Column alignItems="center">
        {showsDetails && <Label>{t('calendar-tally', { won, lost })}</Label>}
        <Label tone="warm">{describeNews(t, { code: 'nextDaily', minutes: minutesLeft })}</Label>
        {share && <ShareLine share={share} />}
      </Column>
    </Column>
  );
}

/**
 * Shows the calendar, from which any day up to today can be played. The cursor starts on the month's latest unplayed
 * day, so that Enter does not deal the same word again.
 */
export function CalendarScreen({ stage }: { readonly stage: Stage<DailySetup> }): ReactElement {
  const { setup } = stage.game;
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const results = useStored(dailyResults);
  const playedPastDays = useStored(pastDays);
  const [today, setToday] = useState(readToday);
  const [minutesLeft, setMinutesLeft] = useState(minutesToTomorrow);
  useEachSecond(() => {
    setToday(readToday());
    setMinutesLeft(minutesToTomorrow());
  });
  const findResult = (day: string): DailyResult | undefined => findDailyResult(results, setup.language, day);
  const isPlayed = (day: string): boolean =>
    findResult(day) !== undefined ||
    playedPastDays.some((pastDay) => pastDay.date === day && pastDay.language === setup.language);
  const [selectedDate, setSelectedDate] = useState(() => {
    const latestDate = setup.date && setup.date < today ? setup.date : today;
    const days = weeksOfMonth(latestDate).flat();
    return days.findLast((day) => day && day <= latestDate && day !== setup.date && !isPlayed(day)) ?? latestDate;
  });
  const todaysResult = findResult(today);
  const share: Share | undefined = todaysResult && { code: 'share', result: todaysResult };
  const sharing = useSharing(share);
  const selectDate = (day: string): void => {
    if (day < FIRST_DAILY) setSelectedDate(FIRST_DAILY);
    else if (day > today) setSelectedDate(today);
    else setSelectedDate(day);
  };
  const playLabel = selectedDate === today && !todaysResult ? t('calendar-play') : t('calendar-playForFun');
  const bindings: Bindings = [
    bindKey('enter', playLabel, () => play(createDailyGame(store, setup.language, selectedDate))),
    sharing.binding,
    {
      keys: Object.keys(DAY_STEPS),
      label: '←→↑↓',
      description: t('calendar-otherDay'),
      run: ({ name }) => selectDate(addDays(selectedDate, DAY_STEPS[name] ?? 0)),
    },
    {
      keys: ['pageup', 'pagedown'],
      label: 'pages',
      description: t('calendar-otherMonth'),
      run: ({ name }) => selectDate(addMonths(selectedDate, name === 'pageup' ? -1 : 1)),
    },
  ];
  return (
    <Screen
      title={t('menu-daily-label')}
      status={[[t('calendar-streak', { days: dailyStreak(results, today) }), 'strong']]}
      bindings={bindings}
      message={sharing.message}
    >
      <CalendarBody
        selectedDate={selectedDate}
        today={today}
        minutesLeft={minutesLeft}
        findResult={findResult}
        isPlayed={isPlayed}
        share={share}
      />
    </Screen>
  );
}
