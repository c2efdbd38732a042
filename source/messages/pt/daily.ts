/** The daily word, in Portuguese. */
import type { Messages } from '../messages.ts';
import { count, dayOf, monthOf } from './grammar.ts';

export const calendar: Messages['calendar'] = {
  weekdays: ['Sg', 'Te', 'Qa', 'Qi', 'Sx', 'Sá', 'Do'],
  month: monthOf,
  day: dayOf,
  today: 'Hoje',
  won: (misses) => (misses === 0 ? 'vitória sem erros' : `vitória com ${count(misses, 'erro')}`),
  lost: 'derrota',
  playedForFun: 'jogou por diversão',
  notPlayed: 'não jogou',
  nextWord: (hours, minutes) =>
    `Próxima palavra em ${hours > 0 ? `${hours} h ${minutes} min` : count(minutes, 'minuto')}.`,
  streak: (days) => `Sequência ${days}`,
  tally: (won, lost) => `No mês: ${count(won, 'vitória')}, ${count(lost, 'derrota')}`,
  uncounted: 'Só por diversão: não vai contar.',
  play: 'jogar',
  playForFun: 'brincar',
  otherDay: 'dia',
  otherMonth: 'mês',
};

export const share: Messages['share'] = {
  sent: 'Copiado, se o seu terminal permitir. Também aparece quando você sair.',
  action: 'copiar',
};
