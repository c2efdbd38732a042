/** The review of a finished round, in Russian. */
import type { Messages } from '../messages.ts';
import { allOf, formatNumber, hints, languageName, misses, ofWords, quoted, times, words } from './grammar.ts';

const inTopic = (topic: string): string => topic && ` в теме «${topic}»`;

const lessons: Messages['review']['lessons'] = {
  almostAlways: 'почти всегда',
  inTen: (often) => `${times(often)} из 10`,
  better: (board, letter, guess, often) =>
    `Для ${board} буква ${quoted(letter)} была лучше, чем ${quoted(guess)}: она подходит ${often}.`,
  untried: (board, letter, often) => `Для ${board} стоило назвать ${quoted(letter)}: она подходит ${often}.`,
  spelling: (answer, guess) => `Почти! Пишется ${quoted(answer)}, а не ${quoted(guess)}.`,
  word: (board, answer, topic) => `Для ${board}${inTopic(topic)} самый вероятный ответ — ${answer}.`,
  sooner: (board, answer, topic) => `По ${board}${inTopic(topic)} уже можно было назвать ответ: ${answer}.`,
  crowd: (board, others) =>
    `Ходы хорошие, но к ${board} ${others.length > 1 ? 'подходили и слова' : 'подходило и слово'} ${allOf(others)}.`,
  sensible: 'Промахнуться можно и хорошим ходом, так что выбирай буквы так же.',
  wild: 'Посмотри на открытые буквы и подумай, какие могут стоять рядом.',
  clue: 'Если не получается, нажми Tab и попроси загадку.',
  name: 'Загадка тебе помогла! В другой раз нажми Enter и введи всё слово.',
  flawless: 'Отлично: ни одного промаха!',
};

const turningPoints: Messages['review']['turningPoints'] = {
  hint: (letter) => `подсказка ${letter}`,
  clue: 'Главный момент: загадка. После неё промахов не было.',
  slump: (missed, board) => `Главный момент: ${misses(missed)} подряд на ${board}.`,
  ruledOut: (move) => `Главный момент: ${move}. Этот ход отсеял больше всего слов.`,
  opened: (move, board) => `Главный момент: ${move}. Получилось ${board}.`,
  leftOnly: (move, items) =>
    `Главный момент: ${move}. ${items.length > 1 ? 'Остались' : 'Осталось'} только ${allOf(items)}.`,
  cutDown: (move, from, to) => `Главный момент: ${move}. Осталось ${formatNumber(to)} ${ofWords(from)}.`,
};

const verdicts: Messages['review']['verdicts'] = {
  great: 'Отличный ход',
  good: 'Хороший ход',
  fair: 'Неплохо',
  lucky: 'Повезло!',
  unlucky: 'Умно, но не повезло',
  goodTry: 'Разумно',
  worthATry: 'Шанс был',
  longShot: 'Рискованно',
  named: 'Слово названо!',
  misspelt: 'Почти!',
  known: 'Наверняка',
  fromClue: 'По загадке',
  fromHint: 'По подсказке',
};

export const review: Messages['review'] = {
  title: (word) => `Разбор: ${word}`,
  lessons,
  turningPoints,
  unjudged: (language) =>
    `Игра не знает похожих слов на этом языке (${languageName(language)}), поэтому ходы не оценивает.`,
  skill: 'Навык',
  luck: 'Удача',
  noSkill: 'нечего оценивать',
  noLuck: 'обошлось без случайностей',
  noLuckWithClue: 'с загадкой не считается',
  solverWon: (missed, yours) =>
    `Компьютер угадал бы${missed === 0 ? ' без промахов' : `, сделав ${misses(missed)}`}. У тебя — ${yours}.`,
  solverLost: 'Компьютер это слово не угадал бы.',
  columns: { move: 'Ход', board: 'Слово', chance: 'Шанс', words: 'Осталось', verdict: 'Оценка' },
  wordsLeft: (left) => `осталось ${words(left)}`,
  manyLeft: (left) => `осталось ${formatNumber(left)}+ слов`,
  verdicts,
  dodged: 'Умно, но он увернулся',
  withBetter: (verdict, letter) => `${verdict} · лучше: ${letter}`,
  spelledOut: 'Дописано по буквам',
  onlyOne: 'Подходило одно слово',
  hint: 'Подсказка',
  hintsTaken: {
    clue: () => 'Показана загадка',
    reveal: (letter) => `Открыта буква ${quoted(letter)}`,
    best: () => 'Назван лучший ход',
  },
  dodgesTitle: 'Как хитрил ведущий',
  dodge: ({ guess, word, more }) =>
    `${guess}: он отбросил ${quoted(word)}${more > 0 ? ` и ещё ${formatNumber(more)}` : ''}`,
  hits: 'Попадания',
  misses,
  hints,
  bonus: 'Бонус за победу',
  score: 'Очки',
  meaning:
    'Оценка и навык показывают, насколько твои ходы близки к лучшим. Удача равна 50, если попаданий столько, сколько и ожидалось.',
  withClue: 'Когда загадка открыта, попадание считается знанием, а не удачей.',
  withHints: 'Каждая платная подсказка снижает навык.',
  phrase: 'Фраза оценивается по словам.',
  fewWords: (language) => `Игра знает мало слов на этом языке (${languageName(language)}): подойти могут и другие.`,
  evil: 'Хитрый ведущий отвечает тебе назло, так что удачи будет мало.',
};
