/** The daily word, in Polish. */
import type { Messages } from '../messages.ts';
import { count, dayOf, misses, monthOf } from './grammar.ts';

export const calendar: Messages['calendar'] = {
  weekdays: ['Pn', 'Wt', 'Śr', 'Cz', 'Pt', 'So', 'Nd'],
  month: monthOf,
  day: dayOf,
  today: 'Dziś',
  won: (missed) => `wygrana, ${misses(missed)}`,
  lost: 'przegrana',
  playedForFun: 'gra dla zabawy',
  notPlayed: 'bez gry',
  nextWord: (hours, minutes) =>
    `Nowe słowo za ${hours > 0 ? `${hours} godz. ${minutes} min` : count(minutes, 'minutę', 'minuty', 'minut')}.`,
  streak: (days) => `Seria ${days}`,
  tally: (won, lost) => `Miesiąc: wygrane ${won}, przegrane ${lost}`,
  uncounted: 'Tylko dla zabawy: to się nie liczy.',
  play: 'graj',
  playForFun: 'dla zabawy',
  otherDay: 'dzień',
  otherMonth: 'miesiąc',
};

export const share: Messages['share'] = {
  sent: 'Skopiowano do schowka, jeśli terminal pozwala. Pojawi się też po wyjściu.',
  action: 'kopiuj',
};
