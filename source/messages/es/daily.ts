/** The daily word, in Spanish. */
import type { Messages } from '../messages.ts';
import { count, dayOf, monthOf } from './grammar.ts';

export const calendar: Messages['calendar'] = {
  weekdays: ['Lu', 'Ma', 'Mi', 'Ju', 'Vi', 'Sá', 'Do'],
  month: monthOf,
  day: dayOf,
  today: 'Hoy',
  won: (misses) => (misses === 0 ? 'ganada sin errores' : `ganada con ${count(misses, 'error', 'errores')}`),
  lost: 'perdida',
  playedForFun: 'jugada por diversión',
  notPlayed: 'sin jugar',
  nextWord: (hours, minutes) =>
    `Próxima palabra en ${hours > 0 ? `${hours} h ${minutes} min` : count(minutes, 'minuto')}.`,
  streak: (days) => `Racha: ${days}`,
  tally: (won, lost) => `Este mes: ${count(won, 'ganada')}, ${count(lost, 'perdida')}`,
  uncounted: 'Solo por diversión: no cuenta.',
  play: 'jugar',
  playForFun: 'probar',
  otherDay: 'día',
  otherMonth: 'mes',
};

export const share: Messages['share'] = {
  sent: 'Copiado, si tu terminal lo permite. También lo verás al salir.',
  action: 'copiar',
};
