/** The daily word: its calendar, and the line to share. */
import { count, dayOf, monthOf } from './grammar.ts';

export const calendar = {
  /** From Monday, in two letters each. */
  weekdays: ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'],
  month: monthOf,
  day: dayOf,
  today: 'Today',
  // How a day's word went. Each follows the day and a colon.
  won: (misses: number): string => `won with ${count(misses, 'miss', 'misses')}`,
  lost: 'lost',
  playedForFun: 'played for fun',
  notPlayed: 'not played',
  nextWord: (hours: number, minutes: number): string =>
    `Next word in ${hours > 0 ? `${hours} h ${minutes} min` : count(minutes, 'minute')}.`,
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
