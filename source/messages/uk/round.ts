/** A round, its board and its result, in Ukrainian. */
import { MAX_STARS } from '../../engine/stars.ts';
import type { Messages } from '../messages.ts';
import { signed } from '../wording.ts';
import { formatNumber, inLanguage, letters, percent, plural, points, quoted, rounds, times, words } from './grammar.ts';

const fitting = (value: number): string => `${plural(value, 'підходить', 'підходять', 'підходить')} ${words(value)}`;

export const round: Messages['round'] = {
  refusals: {
    over: 'Раунд закінчено.',
    'not-a-letter': 'Потрібна літера. Без штрафу.',
    'not-a-word': 'Потрібні літери. Без штрафу.',
    repeat: 'Це вже було. Без штрафу.',
    'other-script': 'Це з іншої абетки: зміни розкладку. Без штрафу.',
    'missed-letter': 'З однією з цих літер уже був промах. Без штрафу.',
    'against-board': 'Не збігається з відкритими літерами. Без штрафу.',
    'no-hints': 'У цій грі немає підказок.',
    'no-clue': 'До цього слова немає загадки.',
    'clue-shown': 'Загадку вже відкрито.',
    'best-shown': 'Найкращий хід уже підказано.',
    'last-letter': 'Останню літеру знайди самотужки!',
  },
  wrongLength: (length) => `У слові ${letters(length)}. Без штрафу.`,
  noLetter: (letter) => `Літери ${quoted(letter)} немає`,
  letterFound: (letter, found) =>
    `Є літера ${quoted(letter)}${found === 1 ? '' : `, ${['двічі', 'тричі'][found - 2] ?? times(found)}`}`,
  rightWord: 'Так, це воно',
  wrongWord: (word) => `Це не ${quoted(word)}`,
  revealed: (letter) => `Відкрито літеру ${quoted(letter)}`,
  taken: { clue: 'Ось загадка', best: 'Ось найкращий хід', resign: 'Ти здаєшся' },
  advice: (letter, chance, fits) => `Спробуй ${quoted(letter)}: шанс ${percent(chance)}. Ще ${fitting(fits)}.`,
  blindAdvice: (letter, chance) =>
    `Спробуй ${quoted(letter)}: шанс близько ${percent(chance)}. Жодне відоме слово не підходить.`,
  noDictionary: (language) => `Слова ${inLanguage(language)} комп’ютер знає лише зі списків гри і твоїх.`,
  possible: (left) => `Ще ${fitting(left)}`,
};

export const board: Messages['board'] = {
  score: 'Бали',
  combo: 'Комбо',
  missed: 'Промахи',
  start: 'Натисни будь-яку літеру.',
  paste: 'Вставка — не хід. Введи одну літеру.',
  offerClue: 'Потрібна загадка? Натисни Tab.',
  clueGoesOn: '… Пробіл: далі',
  clueTitle: 'Загадка',
  solveNow: (score) => `Назви слово: ${signed(score)}`,
  lives: (left, total) => `Життя: ${left} з ${total}`,
  guesses: (left, total) => `Ходи: ${left} з ${total}`,
  answer: 'Твоя відповідь',
  answerHelp: 'Хибне слово — один промах.',
  guess: 'хід',
  hints: 'підказки',
  more: 'ще',
  solve: 'слово',
  readClue: 'уся загадка',
  spokenWord: (cells) => `Слово: ${cells}`,
  blank: 'порожньо',
  space: 'пробіл',
  spokenStars: (stars) => `Зірки: ${stars} з ${MAX_STARS}`,
};

export const actions: Messages['actions'] = {
  clue: 'Показати загадку',
  reveal: 'Відкрити літеру',
  best: 'Найкращий хід',
  special: 'Особливі літери',
  resign: 'Здатися',
  goBack: 'Відгадувати далі',
  cost: (cost) => `за ${points(cost)}`,
  about: 'Підказка забирає бали й зірки, але не життя.',
  pickLetter: 'Обери літеру',
};

export const result: Messages['result'] = {
  won: 'Перемога!',
  resigned: 'Ти здаєшся.',
  lives: 'Життя скінчилися.',
  guesses: 'Ходи скінчилися.',
  score: (score) => `Бали: ${formatNumber(score)}`,
  visit: (score, played) => `Разом: ${points(score)} за ${rounds(played)}.`,
  notCounted: 'Раунд не зараховано.',
  next: 'далі',
  review: 'розбір',
};
