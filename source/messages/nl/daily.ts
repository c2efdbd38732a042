/** The daily word, in Dutch. */
import type { Messages } from '../messages.ts';
import { count, dayOf, misses, monthOf } from './grammar.ts';

export const calendar: Messages['calendar'] = {
  weekdays: ['ma', 'di', 'wo', 'do', 'vr', 'za', 'zo'],
  month: monthOf,
  day: dayOf,
  today: 'Vandaag',
  won: (missed) => `geraden met ${misses(missed)}`,
  lost: 'verloren',
  playedForFun: 'voor de lol gespeeld',
  notPlayed: 'niet gespeeld',
  nextWord: (hours, minutes) =>
    `Nieuw woord over ${hours > 0 ? `${hours} uur en ${minutes} min` : count(minutes, 'minuut', 'minuten')}.`,
  streak: (days) => `Reeks ${days}`,
  tally: (won, lost) => `Deze maand: ${won} goed, ${lost} fout`,
  uncounted: 'Voor de lol: dit telt niet mee.',
  play: 'spelen',
  playForFun: 'voor de lol',
  otherDay: 'dag',
  otherMonth: 'maand',
};

export const share: Messages['share'] = {
  sent: 'Gekopieerd, als je terminal dat toelaat. Je ziet het ook als je afsluit.',
  action: 'delen',
};
