/** The daily word, in Swedish. */
import type { Messages } from '../messages.ts';
import { count, dayOf, misses, monthOf } from './grammar.ts';

export const calendar: Messages['calendar'] = {
  weekdays: ['Må', 'Ti', 'On', 'To', 'Fr', 'Lö', 'Sö'],
  month: monthOf,
  day: dayOf,
  today: 'I dag',
  won: (missed) => `vinst med ${misses(missed)}`,
  lost: 'förlust',
  playedForFun: 'spelat på skoj',
  notPlayed: 'inte spelat',
  nextWord: (hours, minutes) =>
    `Nästa ord om ${hours > 0 ? `${hours} tim ${minutes} min` : count(minutes, 'minut', 'minuter')}.`,
  streak: (days) => `Svit ${days}`,
  tally: (won, lost) => `Månaden: ${count(won, 'vinst', 'vinster')}, ${count(lost, 'förlust', 'förluster')}`,
  uncounted: 'Bara på skoj: det räknas inte.',
  play: 'spela',
  playForFun: 'på skoj',
  otherDay: 'dag',
  otherMonth: 'månad',
};

export const share: Messages['share'] = {
  sent: 'Kopierat, om din terminal tillåter det. Visas också när du avslutar.',
  action: 'dela',
};
