/** The daily word, in German. */
import type { Messages } from '../messages.ts';
import { count, dayOf, missesDative, monthOf } from './grammar.ts';

export const calendar: Messages['calendar'] = {
  weekdays: ['Mo', 'Di', 'Mi', 'Do', 'Fr', 'Sa', 'So'],
  month: monthOf,
  day: dayOf,
  today: 'Heute',
  won: (misses) => `gelöst mit ${missesDative(misses)}`,
  lost: 'verloren',
  playedForFun: 'zum Spaß gespielt',
  notPlayed: 'nicht gespielt',
  nextWord: (hours, minutes) =>
    `Nächstes Wort in ${hours > 0 ? `${hours} Std. ${minutes} Min` : count(minutes, 'Minute', 'Minuten')}.`,
  streak: (days) => `Serie ${days}`,
  tally: (won, lost) => `Im Monat: ${won} gelöst, ${lost} verloren`,
  uncounted: 'Nur zum Spaß: Es zählt nicht.',
  play: 'spielen',
  playForFun: 'zum Spaß',
  otherDay: 'Tag',
  otherMonth: 'Monat',
};

export const share: Messages['share'] = {
  sent: 'Kopiert, falls dein Terminal das erlaubt. Erscheint auch beim Beenden.',
  action: 'teilen',
};
