/** What the game modes say, in Ukrainian. */
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import type { Messages } from '../messages.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, days, letters, ofWords, plural, points, quoted, times, words } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Messages['modes'] = {
  play: 'Гра й теми',
  evil: 'Хитрий ведучий',
  daily: 'Слово дня',
  archive: 'Архів слів дня',
  practice: 'Повторення',
  word: 'Обране слово',
  homework: 'Завдання',
  match: 'Матч',
  quest: quest.title,
  sprint: sprint.title,
};

export const heading: Messages['heading'] = worded<Heading>({
  daily: ({ number }) => `Слово дня №${number}`,
  practice: ({ due }) => (due > 0 ? `Повторення: ${words(due)}` : modes.practice),
  wordOf: ({ number, total }) => `Слово ${number} з ${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

export const news: Messages['news'] = worded<SimpleNews>({
  dailyStreak: (streak) => `Серія слів дня: ${days(streak.days)}.`,
  practiceLeft: ({ left }) => `Залишилося повторити ${words(left)}.`,
  restsFor: (rest) => `Це слово повернеться ${rest.days > 1 ? `через ${days(rest.days)}` : 'завтра'}.`,
  learnt: 'Тепер ти знаєш це слово!',
  noneDue: 'На сьогодні все повторено. Чудово!',
  sameWordNext: 'Повторити залишилося тільки слово, яке щойно було. Після перерви воно запам’ятається краще.',
  nothingToPractise: 'Поки що нема чого повторювати. Пограй: кожне невідгадане слово потрапить сюди.',
  wordsToGo: ({ left }) => (left > 0 ? `Попереду ще ${words(left)}.` : 'Це було останнє слово!'),
  toPractise: ({ answers }) =>
    `У «Повторенні» на тебе ${answers.length > 1 ? 'чекають' : 'чекає'}: ${answers.join(', ')}.`,
  finished: ({ won, total, file }) => `Готово: відгадано ${won} ${ofWords(total)}. Здай цей файл: ${file}`,
  turn: ({ name }) => `${name} — ваш хід!`,
  wordFound: (found) => `Відгадано! ${found.name}: бонус ${signed(found.points)}`,
  setterScores: (setter) => `Ніхто не відгадав. ${setter.name} ${signed(setter.points)}`,
  nobodyFound: 'Ніхто не відгадав.',
  standing: (team) => `${team.place}. ${team.name}: ${points(team.points)}, ${words(team.words)}`,
  winners: ({ winners }) => (winners.length > 1 ? `Нічия: ${allOf(winners)}!` : `Перше місце — ${winners.join('')}!`),
  bestScore: ({ score }) => `Новий рекорд: ${points(score)}!`,
  bestStreak: ({ wins }) => `Новий рекорд: ${count(wins, 'перемога', 'перемоги', 'перемог')} поспіль!`,
  finishedElsewhere: 'Це слово дограли в іншому вікні, тож раунд не зараховується.',
  questSeed: ({ seed }) => `Квест ${seed}`,
  questGoal: 'Відгадай десять слів, доки маєш серця: це твої життя. Щоб назвати все слово, введи /word СЛОВО.',
  fork: ({ number }) => `Якою стежкою підемо до слова ${number}?`,
  shop: 'Купи один оберіг і скільки завгодно сердець.',
  rareLetters: ({ rare }) => `Рідкісні літери: ${rare.join(' ')}`,
  earned: ({ coins }) => `Разом за це слово: ${quest.coins(coins)}.`,
  questEnd: (end) =>
    `Квест ${end.words === QUEST_WORDS ? 'пройдено' : 'закінчено'}: ${end.words} ${ofWords(QUEST_WORDS)}`,
});

export const options: Messages['options'] = {
  playOn: 'Відгадати нове слово',
  practiseOn: 'Повторювати далі',
  playAgain: 'Зіграти ще раз (для розваги)',
  endMatch: 'Завершити й побачити переможця',
};

export const waiting: Messages['waiting'] = {
  title: 'Є відкладений раунд',
  question: 'Якщо почнеш інше слово, відкладений раунд буде програно.',
  resume: 'Дограти раунд',
  giveUp: 'Здатися й почати інший',
  playOn: 'Зіграти раунд',
  back: 'Назад',
};

function whereIs(places: readonly string[]): string {
  if (places.length === 0) return 'не трапляється';
  return `стоїть на ${places.length > 1 ? 'місцях' : 'місці'} ${allOf(places)}`;
}

export const reverse: Messages['reverse'] = {
  title: 'Загадай мені слово',
  rules: `Ти загадуєш слово, а я називаю літери. Якщо моя літера є в слові, познач усі місця, де вона стоїть, і натисни Enter. Якщо немає — просто натисни Enter. Ти переможеш, якщо я промахнуся ${times(SOLVER_LIVES)}.`,
  askLength: 'Загадай слово й нікому не кажи. Скільки в ньому літер?',
  length: 'Літер',
  lengthHelp: 'Введи число. Короткі слова для мене найважчі!',
  badLength: (min, max) => `Введи лише кількість літер, від ${min} до ${max}.`,
  question: (letter) => `У твоєму слові є літера ${quoted(letter)}?`,
  yesOrNo: 'Так: познач місця (← → і пробіл). Ні: натисни Enter.',
  where: 'Де? Обери місце (← →) і натисни пробіл. Якщо її немає, натисни «н».',
  anyMore: 'Познач решту й натисни Enter.',
  place: (place) => `Місце ${place}`,
  known: (known) =>
    known > 0
      ? `Я знаю ${words(known)}, що ${plural(known, 'підходить', 'підходять', 'підходять')}.`
      : 'Таких слів не знаю. Спробую навмання!',
  solved: (word) => `Є! Твоє слово: ${word}`,
  beaten: 'Перемога твоя! Мої життя скінчилися. Натисни Enter і назви слово.',
  askWord: 'Перемога твоя! Що ж це за слово?',
  word: 'Слово',
  wordHelp: 'Я звірю його з твоїми відповідями.',
  wrongLength: (word, length, told) =>
    `У слові ${quoted(word)} ${letters(length)}, а не ${told}. Перевір, як воно пишеться.`,
  wrongReply: (word, letter, said, truth) =>
    `Гм! По-твоєму, ${quoted(letter)} ${whereIs(said)}, а в слові ${quoted(word)} вона ${whereIs(truth)}.`,
  allFits: (word) => `Так, ${quoted(word)}: усе збігається. Гарна гра!`,
  isNew: 'Це слово для мене нове.',
  learnt: 'Додано. Тепер я його знатиму.',
  learn: 'Додати до списку «Мої слова»',
  playAgain: 'Зіграти ще раз',
  start: 'почати',
  mark: 'позначити',
  markPlace: 'позначити це місце',
  done: 'готово',
  no: 'ні',
  undo: 'скасувати',
  again: 'ще раз',
  tell: 'назвати',
};
