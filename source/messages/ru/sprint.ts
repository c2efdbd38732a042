/** The sprint, in Russian. */
import type { Messages } from '../messages.ts';
import { clock } from '../wording.ts';
import { count, words } from './grammar.ts';

const seconds = (value: number): string => count(value, 'секунда', 'секунды', 'секунд');

export const sprint: Messages['sprint'] = {
  title: 'Спринт',
  about: 'Сколько слов ты угадаешь за две минуты?',
  intro: ({ miss, skip }) =>
    `Угадай побольше слов за две минуты. Промах — минус ${seconds(miss)}, пропуск — минус ${skip}.`,
  rules:
    'Угадай как можно больше слов за две минуты. Все загадки открыты, а жизней нет: промах и пропуск слова отнимают секунды. Пока ты это читаешь, часы стоят.',
  start: 'Запустить часы',
  goOn: (left) => `Продолжить: осталось ${clock(left)}`,
  startAnother: 'Сдаться и начать другой',
  best: (run) => `Твой рекорд: ${words(run.words)}.`,
  newBest: (run) => `Новый рекорд: ${words(run.words)}!`,
  words,
  cost: (cost) => `-${cost} с`,
  found: (word) => `Да, ${word}! Дальше:`,
  skipped: (word) => `Ответ: ${word}. Дальше:`,
  skipFor: (cost) => `Пропустить слово (${seconds(cost)})`,
  timeUp: (found) => `Время вышло! Угадано ${words(found)}.`,
  notFound: (items) => `Не угадано: ${items.join(', ')}`,
  spokenClock: (left) => `Осталось не больше ${count(left, 'секунды', 'секунд', 'секунд')}`,
  skip: 'пропуск',
  again: 'ещё раз',
};
