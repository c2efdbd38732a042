/** What the game modes say, in Russian. */
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import type { Messages } from '../messages.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, days, letters, ofWords, points, quoted, times, words } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Messages['modes'] = {
  play: 'Игра и темы',
  evil: 'Хитрый ведущий',
  daily: 'Слово дня',
  archive: 'Архив слов дня',
  practice: 'Повторение',
  word: 'Своё слово',
  homework: 'Задание',
  match: 'Матч',
  quest: quest.title,
  sprint: sprint.title,
};

export const heading: Messages['heading'] = worded<Heading>({
  daily: ({ number }) => `Слово дня №${number}`,
  practice: ({ due }) => (due > 0 ? `Повторение: ${words(due)}` : modes.practice),
  wordOf: ({ number, total }) => `Слово ${number} из ${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

export const news: Messages['news'] = worded<SimpleNews>({
  dailyStreak: (streak) => `Серия слов дня: ${days(streak.days)}.`,
  practiceLeft: ({ left }) => `Осталось повторить ${words(left)}.`,
  restsFor: (rest) => `Это слово вернётся ${rest.days > 1 ? `через ${days(rest.days)}` : 'завтра'}.`,
  learnt: 'Теперь ты знаешь это слово!',
  noneDue: 'На сегодня всё повторено. Молодец!',
  sameWordNext: 'Повторить осталось только то слово, что было сейчас. После перерыва оно запомнится лучше.',
  nothingToPractise: 'Повторять пока нечего. Поиграй: каждое неугаданное слово попадёт сюда.',
  wordsToGo: ({ left }) => (left > 0 ? `Осталось ${words(left)}.` : 'Это было последнее слово!'),
  toPractise: ({ answers }) => `В «Повторении» тебя ${answers.length > 1 ? 'ждут' : 'ждёт'}: ${answers.join(', ')}.`,
  finished: ({ won, total, file }) => `Готово: угадано ${won} ${ofWords(total)}. Сдай этот файл: ${file}`,
  turn: ({ name }) => `${name}, ваш ход!`,
  wordFound: (found) => `Угадано! ${found.name}: бонус ${signed(found.points)}`,
  setterScores: (setter) => `Никто не угадал. ${setter.name} ${signed(setter.points)}`,
  nobodyFound: 'Никто не угадал.',
  standing: (team) => `${team.place}. ${team.name}: ${points(team.points)}, ${words(team.words)}`,
  winners: ({ winners }) => (winners.length > 1 ? `Ничья: ${allOf(winners)}!` : `Первое место — ${winners.join('')}!`),
  bestScore: ({ score }) => `Новый рекорд: ${points(score)}!`,
  bestStreak: ({ wins }) => `Новый рекорд: ${count(wins, 'победа', 'победы', 'побед')} подряд!`,
  finishedElsewhere: 'Это слово доиграно в другом окне, поэтому раунд не в зачёт.',
  questSeed: ({ seed }) => `Квест ${seed}`,
  questGoal: 'Угадай десять слов, пока не кончились сердца: это твои жизни. Назвать слово целиком: /word СЛОВО.',
  fork: ({ number }) => `Каким путём идти к слову ${number}?`,
  shop: 'Купи один талисман и сколько хочешь сердец.',
  rareLetters: ({ rare }) => `Редкие буквы: ${rare.join(' ')}`,
  earned: ({ coins }) => `Всего за это слово: ${quest.coins(coins)}.`,
  questEnd: (end) => `Квест ${end.words === QUEST_WORDS ? 'пройден' : 'окончен'}: ${end.words} ${ofWords(QUEST_WORDS)}`,
});

export const options: Messages['options'] = {
  playOn: 'Угадать новое слово',
  practiseOn: 'Повторять дальше',
  playAgain: 'Сыграть ещё раз (без зачёта)',
  endMatch: 'Закончить и узнать, кто победил',
};

export const waiting: Messages['waiting'] = {
  title: 'Раунд не доигран',
  question: 'Если начать другое слово, отложенный раунд будет проигран.',
  resume: 'Доиграть раунд',
  giveUp: 'Сдаться и начать другой',
  playOn: 'Сыграть раунд',
  back: 'Назад',
};

function whereIs(places: readonly string[]): string {
  if (places.length === 0) return 'не встречается';
  return `стоит на ${places.length > 1 ? 'местах' : 'месте'} ${allOf(places)}`;
}

export const reverse: Messages['reverse'] = {
  title: 'Загадай мне слово',
  rules: `Ты загадываешь слово, а я называю буквы. Если буква в слове есть, отметь все места, где она стоит, и нажми Enter. Если нет, просто нажми Enter. Ты победишь, если я промахнусь ${times(SOLVER_LIVES)}.`,
  askLength: 'Загадай слово и никому не говори. Сколько в нём букв?',
  length: 'Букв',
  lengthHelp: 'Введи число. Короткие слова для меня самые трудные!',
  badLength: (min, max) => `Введи только число букв, от ${min} до ${max}.`,
  question: (letter) => `В твоём слове есть буква ${quoted(letter)}?`,
  yesOrNo: 'Да: отметь места (← → и пробел). Нет: нажми Enter.',
  where: 'Где? Выбери место (← →) и нажми пробел. Если буквы нет, нажми «н».',
  anyMore: 'Отметь остальные и нажми Enter.',
  place: (place) => `Место ${place}`,
  known: (known) =>
    known > 0
      ? `Я знаю ${count(known, 'подходящее слово', 'подходящих слова', 'подходящих слов')}.`
      : 'Таких слов я не знаю. Буду гадать!',
  solved: (word) => `Есть! Твоё слово: ${word}`,
  beaten: 'Победа твоя! У меня нет жизней. Нажми Enter и назови слово.',
  askWord: 'Победа твоя! Что это за слово?',
  word: 'Слово',
  wordHelp: 'Я сверю его с твоими ответами.',
  wrongLength: (word, length, told) =>
    `В слове ${quoted(word)} ${letters(length)}, а не ${told}. Проверь, как оно пишется.`,
  wrongReply: (word, letter, said, truth) =>
    `Хм! По-твоему, ${quoted(letter)} ${whereIs(said)}, а в слове ${quoted(word)} она ${whereIs(truth)}.`,
  allFits: (word) => `Да, ${quoted(word)}: всё сходится. Отличная игра!`,
  isNew: 'Это слово для меня новое.',
  learnt: 'Добавлено. Теперь я его знаю.',
  learn: 'Добавить в «Мои слова»',
  playAgain: 'Сыграть ещё',
  start: 'начать',
  mark: 'отметить',
  markPlace: 'отметить это место',
  done: 'готово',
  no: 'нет',
  undo: 'отменить',
  again: 'ещё раз',
  tell: 'назвать',
};
