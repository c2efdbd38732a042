/** The sprint, in Ukrainian. */
import type { Messages } from '../messages.ts';
import { clock } from '../wording.ts';
import { count, words } from './grammar.ts';

/** In the accusative. */
const seconds = (value: number): string => count(value, 'секунду', 'секунди', 'секунд');

export const sprint: Messages['sprint'] = {
  title: 'Спринт',
  about: 'Скільки слів ти відгадаєш за дві хвилини?',
  intro: ({ miss, skip }) =>
    `Відгадай якомога більше слів за дві хвилини. Промах забирає ${seconds(miss)}, пропуск — ${skip}.`,
  rules:
    'Відгадай якомога більше слів за дві хвилини. Усі загадки відкрито, а життів немає: промах і пропуск слова забирають секунди. Поки ти це читаєш, годинник стоїть.',
  start: 'Почати відлік',
  goOn: (left) => `Продовжити: маєш ще ${clock(left)}`,
  startAnother: 'Здатися й почати інший',
  best: (run) => `Твій рекорд: ${words(run.words)}.`,
  newBest: (run) => `Новий рекорд: ${words(run.words)}!`,
  words,
  cost: (cost) => `-${cost} с`,
  found: (word) => `Так, ${word}! Далі:`,
  skipped: (word) => `Відповідь: ${word}. Далі:`,
  skipFor: (cost) => `Пропустити слово (за ${seconds(cost)})`,
  timeUp: (found) => `Час вичерпано! Відгадано ${words(found)}.`,
  notFound: (items) => `Не відгадано: ${items.join(', ')}`,
  spokenClock: (left) => `Маєш щонайбільше ${seconds(left)}`,
  skip: 'пропуск',
  again: 'ще раз',
};
