/** The daily word, in Russian. */
import type { Messages } from '../messages.ts';
import { count, dayOf, misses, monthOf } from './grammar.ts';

export const calendar: Messages['calendar'] = {
  weekdays: ['Пн', 'Вт', 'Ср', 'Чт', 'Пт', 'Сб', 'Вс'],
  month: monthOf,
  day: dayOf,
  today: 'Сегодня',
  won: (missed) => `победа, ${misses(missed)}`,
  lost: 'не угадано',
  playedForFun: 'сыграно без зачёта',
  notPlayed: 'не сыграно',
  nextWord: (hours, minutes) =>
    `Новое слово через ${hours > 0 ? `${hours} ч ${minutes} мин` : count(minutes, 'минуту', 'минуты', 'минут')}.`,
  streak: (days) => `Серия ${days}`,
  tally: (won, lost) => `За месяц: угадано ${won}, нет — ${lost}`,
  uncounted: 'Просто так, без зачёта.',
  play: 'играть',
  playForFun: 'без зачёта',
  otherDay: 'день',
  otherMonth: 'месяц',
};

export const share: Messages['share'] = {
  sent: 'Скопировано, если терминал это умеет. Строка появится и при выходе.',
  action: 'поделиться',
};
