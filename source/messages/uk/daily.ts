/** The daily word, in Ukrainian. */
import type { Messages } from '../messages.ts';
import { count, dayOf, misses, monthOf } from './grammar.ts';

export const calendar: Messages['calendar'] = {
  weekdays: ['Пн', 'Вт', 'Ср', 'Чт', 'Пт', 'Сб', 'Нд'],
  month: monthOf,
  day: dayOf,
  today: 'Сьогодні',
  won: (missed) => `перемога, ${misses(missed)}`,
  lost: 'не відгадано',
  playedForFun: 'зіграно для розваги',
  notPlayed: 'не зіграно',
  nextWord: (hours, minutes) =>
    `Нове слово через ${hours > 0 ? `${hours} год ${minutes} хв` : count(minutes, 'хвилину', 'хвилини', 'хвилин')}.`,
  streak: (days) => `Серія ${days}`,
  tally: (won, lost) => `За місяць: перемог ${won}, поразок ${lost}`,
  uncounted: 'Для розваги: не зараховується.',
  play: 'грати',
  playForFun: 'для розваги',
  otherDay: 'день',
  otherMonth: 'місяць',
};

export const share: Messages['share'] = {
  sent: 'Скопійовано, якщо термінал це вміє. Рядок з’явиться й після виходу.',
  action: 'поділитися',
};
