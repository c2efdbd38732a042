/** A round, its board and its result, in Russian. */
import { MAX_STARS } from '../../engine/stars.ts';
import type { Messages } from '../messages.ts';
import { signed } from '../wording.ts';
import {
  formatNumber,
  languageName,
  letters,
  percent,
  plural,
  points,
  quoted,
  rounds,
  times,
  words,
} from './grammar.ts';

export const round: Messages['round'] = {
  refusals: {
    over: 'Раунд окончен.',
    'not-a-letter': 'Нужна буква. Штрафа нет.',
    'not-a-word': 'В ответе нужны буквы. Штрафа нет.',
    repeat: 'Это уже было. Штрафа нет.',
    'other-script': 'Другой алфавит: смени раскладку. Штрафа нет.',
    'missed-letter': 'С одной из этих букв уже был промах. Штрафа нет.',
    'against-board': 'Открыты другие буквы. Штрафа нет.',
    'no-hints': 'В этой игре нет подсказок.',
    'no-clue': 'У этого слова нет загадки.',
    'clue-shown': 'Загадка уже открыта.',
    'best-shown': 'Лучший ход уже подсказан.',
    'last-letter': 'Последнюю букву найди без подсказки!',
  },
  wrongLength: (length) => `В слове ${letters(length)}. Штрафа нет.`,
  noLetter: (letter) => `Буквы ${quoted(letter)} нет`,
  letterFound: (letter, found) => `Буква ${quoted(letter)} есть${found === 1 ? '' : `, ${times(found)}`}`,
  rightWord: 'Это то самое слово',
  wrongWord: (word) => `Это не ${quoted(word)}`,
  revealed: (letter) => `Открыта буква ${quoted(letter)}`,
  taken: { clue: 'Вот загадка', best: 'Вот лучший ход', resign: 'Ты сдаёшься' },
  advice: (letter, chance, fits) =>
    `Попробуй ${quoted(letter)}: шанс ${percent(chance)}. ${plural(fits, 'Подходит', 'Подходят', 'Подходят')} ${words(fits)}.`,
  blindAdvice: (letter, chance) =>
    `Попробуй ${quoted(letter)}: шанс около ${percent(chance)}. Знакомые слова не подходят.`,
  noDictionary: (language) => `На этом языке (${languageName(language)}) компьютер знает только списки игры и твои.`,
  possible: (left) => `Ещё ${plural(left, 'подходит', 'подходят', 'подходят')} ${words(left)}`,
};

export const board: Messages['board'] = {
  score: 'Очки',
  combo: 'Комбо',
  missed: 'Мимо',
  start: 'Нажми любую букву.',
  paste: 'Вставка — не ход. Нажми одну букву.',
  offerClue: 'Нужна загадка? Нажми Tab.',
  clueGoesOn: '… Пробел: ещё',
  clueTitle: 'Загадка',
  solveNow: (score) => `Ответь сразу: ${signed(score)}`,
  lives: (left, total) => `Жизни: ${left} из ${total}`,
  guesses: (left, total) => `Ходы: ${left} из ${total}`,
  answer: 'Твой ответ',
  answerHelp: 'Ошибка — это промах.',
  guess: 'ход',
  hints: 'подсказки',
  more: 'ещё',
  solve: 'ответ',
  readClue: 'вся загадка',
  spokenWord: (cells) => `Слово: ${cells}`,
  blank: 'пусто',
  space: 'пробел',
  spokenStars: (stars) => `Звёзды: ${stars} из ${MAX_STARS}`,
};

export const actions: Messages['actions'] = {
  clue: 'Показать загадку',
  reveal: 'Открыть букву',
  best: 'Лучший ход',
  special: 'Особые буквы',
  resign: 'Сдаться',
  goBack: 'Угадывать дальше',
  cost: (cost) => `за ${points(cost)}`,
  about: 'Подсказка отнимает очки и звёзды, но не жизнь.',
  pickLetter: 'Выбери букву',
};

export const result: Messages['result'] = {
  won: 'Победа!',
  resigned: 'Ты сдаёшься.',
  lives: 'Жизни кончились.',
  guesses: 'Ходы кончились.',
  score: (score) => `Очки: ${formatNumber(score)}`,
  visit: (score, played) => `Всего: ${points(score)} за ${rounds(played)}.`,
  notCounted: 'Этот раунд не в зачёт.',
  next: 'далее',
  review: 'разбор',
};
