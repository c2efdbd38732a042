/** What follows the daily word: the calendar, the time to the next word, and today's line to share. */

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
import { type Days, Month } from './month.tsx';

const STEPS: Readonly<Record<string, number>> = { left: -1, right: 1, up: -7, down: 7 };
/** The month's name and the weekdays. */
const HEADING_ROWS = 2;

interface BodyProps extends Days {
  readonly minutes: number;
  readonly share?: Share;
}

function Body({ minutes, share, ...days }: BodyProps): ReactElement {
  const { date, today, resultOf, isPlayed } = days;
  const t = useTranslate();
  const { height } = useAvailableSize();
  const { gap, isTall, isScreenReader } = useLayout();
  const isRoomy = isTall || isScreenReader;
  const results = weeksOfMonth(date).flatMap((week) => week.flatMap((day) => (day && resultOf(day)) || []));
  const won = results.filter((each) => each.won).length;
  const result = resultOf(date);
  const outcome = result
    ? describeOutcome(t, result)
    : isPlayed(date)
      ? t('calendar-playedForFun')
      : t('calendar-notPlayed');
  const maxWeeks = Math.max(1, height - HEADING_ROWS - (isRoomy ? 6 : 2) - 2 * gap);
  return (
    <Column alignItems="center" rowGap={gap}>
      <Month {...days} maxWeeks={maxWeeks} />
      {isRoomy && (
        <Column alignItems="center">
          <Label tone="strong">
            {t('frame-labelled', { name: date === today ? t('calendar-today') : t.day(date), text: outcome })}
          </Label>
          <Label tone="faint">{date === today && !result ? '' : t('calendar-uncounted')}</Label>
        </Column>
      )}
      <Column alignItems="center">
        {isRoomy && <Label>{t('calendar-tally', { won, lost: results.length - won })}</Label>}
        <Label tone="warm">{describeNews(t, { code: 'nextDaily', minutes })}</Label>
        {share && <ShareLine share={share} />}
      </Column>
    </Column>
  );
}

/** The cursor starts on the month's latest word that is still unplayed, so that Enter does not deal the same one again. */
export function CalendarScreen({ stage }: { readonly stage: Stage<DailySetup> }): ReactElement {
  const { setup } = stage.game;
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const results = useStored(dailyResults);
  const played = useStored(pastDays);
  const [today, setToday] = useState(readToday);
  const [minutes, setMinutes] = useState(minutesToTomorrow);
  useEachSecond(() => {
    setToday(readToday());
    setMinutes(minutesToTomorrow());
  });
  const resultOf = (day: string): DailyResult | undefined => findDailyResult(results, setup.language, day);
  const isPlayed = (day: string): boolean =>
    resultOf(day) !== undefined || played.some((each) => each.date === day && each.language === setup.language);
  const [date, setDate] = useState(() => {
    const latest = setup.date && setup.date < today ? setup.date : today;
    const days = weeksOfMonth(latest).flat();
    return days.findLast((day) => day && day <= latest && day !== setup.date && !isPlayed(day)) ?? latest;
  });
  const todays = resultOf(today);
  const share: Share | undefined = todays && { code: 'share', result: todays };
  const { binding, message } = useSharing(share);
  const moveTo = (day: string): void => setDate(day < FIRST_DAILY ? FIRST_DAILY : day > today ? today : day);
  const bindings: Bindings = [
    bindKey('enter', date === today && !todays ? t('calendar-play') : t('calendar-playForFun'), () =>
      play(createDailyGame(store, setup.language, date)),
    ),
    binding,
    {
      keys: Object.keys(STEPS),
      label: '←→↑↓',
      description: t('calendar-otherDay'),
      run: ({ name }) => moveTo(addDays(date, STEPS[name] ?? 0)),
    },
    {
      keys: ['pageup', 'pagedown'],
      label: 'pages',
      description: t('calendar-otherMonth'),
      run: ({ name }) => moveTo(addMonths(date, name === 'pageup' ? -1 : 1)),
    },
  ];
  return (
    <Screen
      title={t('menu-daily-label')}
      status={[[t('calendar-streak', { days: dailyStreak(results, today) }), 'strong']]}
      {...{ bindings, message }}
    >
      <Body {...{ date, today, minutes, resultOf, isPlayed, share }} />
    </Screen>
  );
}
