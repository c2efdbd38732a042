/** The review of a finished round, in Ukrainian. */
import type { Messages } from '../messages.ts';
import { allOf, formatNumber, hints, inLanguage, misses, ofWords, quoted, times, words } from './grammar.ts';

const inTopic = (topic: string): string => topic && ` у темі «${topic}»`;

const lessons: Messages['review']['lessons'] = {
  almostAlways: 'майже завжди',
  inTen: (often) => `${times(often)} з 10`,
  better: (board, letter, guess, often) =>
    `Для ${board} краще було назвати ${quoted(letter)}, ніж ${quoted(guess)}: ${quoted(letter)} влучає ${often}.`,
  untried: (board, letter, often) => `Для ${board} варто було назвати ${quoted(letter)}: ця літера влучає ${often}.`,
  spelling: (answer, guess) => `Майже! Пишемо ${quoted(answer)}, а не ${quoted(guess)}.`,
  word: (board, answer, topic) => `Для ${board}${inTopic(topic)} найімовірніша відповідь — ${answer}.`,
  sooner: (board, answer, topic) => `Маючи ${board}${inTopic(topic)}, уже можна було назвати відповідь: ${answer}.`,
  crowd: (board, others) =>
    `Ходи були добрі, але до ${board} ${others.length > 1 ? 'підходили також слова' : 'підходило також слово'} ${allOf(others)}.`,
  sensible: 'Навіть добрий хід буває невлучним, тож і далі обирай літери так само.',
  wild: 'Поглянь на відкриті літери й подумай, які можуть стояти поруч.',
  clue: 'Коли не виходить, натисни Tab і попроси загадку.',
  name: 'Загадку розгадано! Наступного разу натисни Enter і введи все слово.',
  flawless: 'Чудова гра: жодного промаху!',
};

const turningPoints: Messages['review']['turningPoints'] = {
  hint: (letter) => `підказка ${letter}`,
  clue: 'Вирішальна мить: загадка. Після неї промахів не було.',
  slump: (missed, board) => `Вирішальна мить: ${misses(missed)} поспіль на ${board}.`,
  ruledOut: (move) => `Вирішальний хід: ${move}. Він відсіяв найбільше слів.`,
  opened: (move, board) => `Вирішальний хід: ${move}. Вийшло ${board}.`,
  leftOnly: (move, items) =>
    `Вирішальний хід: ${move}. ${items.length > 1 ? 'Залишилися' : 'Залишилося'} тільки ${allOf(items)}.`,
  cutDown: (move, from, to) => `Вирішальний хід: ${move}. Залишилося ${formatNumber(to)} ${ofWords(from)}.`,
};

const verdicts: Messages['review']['verdicts'] = {
  great: 'Чудовий хід',
  good: 'Добрий хід',
  fair: 'Непогано',
  lucky: 'Пощастило!',
  unlucky: 'Мудро, та не пощастило',
  goodTry: 'Гарна спроба',
  worthATry: 'Шанс був',
  longShot: 'Ризиковано',
  named: 'Слово названо!',
  misspelt: 'Майже!',
  known: 'Впевнено',
  fromClue: 'За загадкою',
  fromHint: 'Після підказки',
};

export const review: Messages['review'] = {
  title: (word) => `Розбір: ${word}`,
  lessons,
  turningPoints,
  unjudged: (language) => `Гра не знає схожих слів ${inLanguage(language)}, тож показує твої ходи без оцінок.`,
  skill: 'Вправність',
  luck: 'Удача',
  noSkill: 'нема чого оцінювати',
  noLuck: 'без випадковостей',
  noLuckWithClue: 'із загадкою не враховано',
  solverWon: (missed, yours) =>
    `Комп’ютер відгадав би${missed === 0 ? ' без промахів' : `, зробивши ${misses(missed)}`}. У тебе — ${yours}.`,
  solverLost: 'Комп’ютер цього слова не відгадав би.',
  columns: { move: 'Хід', board: 'Слово', chance: 'Шанс', words: 'Варіанти', verdict: 'Оцінка' },
  wordsLeft: (left) => `ще ${words(left)}`,
  manyLeft: (left) => `ще ${formatNumber(left)}+ слів`,
  verdicts,
  dodged: 'Мудро, та він ухилився',
  withBetter: (verdict, letter) => `${verdict} · краще: ${letter}`,
  spelledOut: 'Дописано по літері',
  onlyOne: 'Підходило одне слово',
  hint: 'Підказка',
  hintsTaken: {
    clue: () => 'Показано загадку',
    reveal: (letter) => `Відкрито літеру ${quoted(letter)}`,
    best: () => 'Названо найкращий хід',
  },
  dodgesTitle: 'Як хитрував ведучий',
  dodge: ({ guess, word, more }) =>
    `${guess}: він відкинув ${quoted(word)}${more > 0 ? ` і ще ${formatNumber(more)}` : ''}`,
  hits: 'Влучання',
  misses,
  hints,
  bonus: 'Бонус за перемогу',
  score: 'Бали',
  meaning:
    'Оцінка та вправність показують, наскільки твої ходи близькі до найкращих. Удача дорівнює 50, коли влучань стільки, скільки й мало бути.',
  withClue: 'Коли загадку відкрито, влучання — це вже знання, а не удача.',
  withHints: 'Кожна платна підказка знижує вправність.',
  phrase: 'У вислові кожне слово оцінено окремо.',
  fewWords: (language) => `Гра знає мало слів ${inLanguage(language)}, тож можуть підходити й інші.`,
  evil: 'Хитрий ведучий відповідає тобі наперекір, тож на удачу не сподівайся.',
};
