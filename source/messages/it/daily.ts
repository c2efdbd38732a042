/** The daily word, in Italian. */
import type { Messages } from '../messages.ts';
import { count, dayOf, misses, monthOf } from './grammar.ts';

export const calendar: Messages['calendar'] = {
  weekdays: ['Lu', 'Ma', 'Me', 'Gi', 'Ve', 'Sa', 'Do'],
  month: monthOf,
  day: dayOf,
  today: 'Oggi',
  won: (missed) => `vinta con ${misses(missed)}`,
  lost: 'persa',
  playedForFun: 'giocata per svago',
  notPlayed: 'non giocata',
  nextWord: (hours, minutes) =>
    `Nuova parola tra ${hours > 0 ? `${hours} h ${minutes} min` : count(minutes, 'minuto', 'minuti')}.`,
  streak: (days) => `Serie ${days}`,
  tally: (won, lost) => `Nel mese: ${count(won, 'vinta', 'vinte')}, ${count(lost, 'persa', 'perse')}`,
  uncounted: 'Solo per svago: non conta.',
  play: 'gioca',
  playForFun: 'per svago',
  otherDay: 'giorno',
  otherMonth: 'mese',
};

export const share: Messages['share'] = {
  sent: 'Copiato, se il terminale lo consente. Lo rivedi quando esci.',
  action: 'copia',
};
