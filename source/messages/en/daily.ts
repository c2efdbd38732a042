/** The daily word: its calendar, and the line to share. */
import { dayNumber } from '../../engine/calendar.ts';
import type { DailyResult } from '../../engine/results.ts';
import { count, dayOf, monthOf } from './grammar.ts';

const SQUARES: Readonly<Record<string, string>> = { h: '🟩', m: '⬛', '?': '🟨' };

function outcomeOf({ won, misses }: DailyResult): string {
  return won ? `won with ${count(misses, 'miss', 'misses')}` : 'lost';
}

/** The line to share, and a shorter form of it. It shows how each guess went, and no letter. */
export function dailyShare(result: DailyResult): string[] {
  const { date = '', marks = '' } = result.daily ?? {};
  const [name, squares] = [`Daily #${dayNumber(date)}`, marks.replace(/./g, (mark) => SQUARES[mark] ?? '')];
  return [
    [`Hangman ${name} (${result.language})`, squares, outcomeOf(result)].filter(Boolean).join(' '),
    `${name} ${squares}`,
  ];
}

export const calendar = {
  /** From Monday, in two letters each. */
  weekdays: ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'],
  month: (date: string): string => `${monthOf(date)} ${date.slice(0, 4)}`,
  /** `result` is the one that counted, or else whether the day was played later. */
  day: (date: string, isToday: boolean, result: DailyResult | boolean): string =>
    `${isToday ? 'Today' : dayOf(date)}: ${result === true ? 'played for fun' : result ? outcomeOf(result) : 'not played'}`,
  streak: (days: number): string => `Streak ${days}`,
  tally: (won: number, lost: number): string => `This month: ${won} won, ${lost} lost`,
  uncounted: 'Just for fun: it will not count.',
  // What keys do.
  play: 'play',
  playForFun: 'for fun',
  otherDay: 'day',
  otherMonth: 'month',
};

export const share = {
  sent: 'Sent to the clipboard, if your terminal allows. Also printed when you quit.',
  // What its key does.
  action: 'share',
};
