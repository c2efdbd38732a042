/** Plain mode, in Ukrainian. */
import type { Messages } from '../messages.ts';
import { words } from './grammar.ts';

export const plain: Messages['plain'] = {
  practice: (left) => `Повторення: ще ${words(left)}`,
  lives: (left) => `Життя: ${left}`,
  clue: (clue) => `Загадка: ${clue}`,
  word: (board) => `Слово: ${board}`,
  missed: (text) => `Промахи: ${text}`,
  letterPrompt: 'Введи літеру: ',
  hit: 'Влучно!',
  miss: 'Промах!',
  refusals: {
    'not-a-letter': 'Треба ввести одну літеру.',
    'not-a-word': 'Напиши слово після команди, наприклад: /word яблуко.',
    repeat: 'Це вже було. Спробуй щось інше.',
  },
  won: (word) => `Перемога! Загадане слово: ${word}`,
  lost: (word) => `Спроби скінчилися! Загадане слово: ${word}`,
  score: ({ total, letters, bonus }) => `Бали: ${total} (за літери ${letters}, бонус ${bonus})`,
  help: `Введи одну літеру чи команду й натисни Enter:
/word СЛОВО  назвати все слово
/clue        показати загадку
/letter      відкрити літеру
/best        підказати найкращий хід
/special     пронумерувати літери, яких немає на англійській клавіатурі; /special 2 називає другу
/resign      здатися
Підказка коштує стільки ж балів, як промах, але не забирає життя.`,
  noSuchCommand: 'Такої команди немає. Спробуй /help.',
  noSpecialLetters: 'Тут вистачить літер від a до z.',
  giveUp: 'Відкладений раунд буде програно. Почати інше слово?',
  givenUp: 'Відкладений раунд зараховано як поразку.',
  noRound: 'Відкладеного раунду немає; почни новий командою «hangman play».',
  giveUpQuest: 'Є відкладений квест. Здатися й почати інший?',
  questGivenUp: 'Відкладений квест зараховано як поразку.',
  noQuest: 'Відкладеного квесту немає; почни новий командою «hangman quest».',
  pupilPrompt: 'Твоє ім’я: ',
  pupilIs: (name) => `Це завдання виконує ${name}; якщо це не ти, додай --player ІМ’Я.`,
  choose: 'Обери: ',
  noSuchOption: (options) => `Введи число від 1 до ${options}.`,
  playedToday: 'Сьогоднішнє слово вже зіграно, тож цей раунд не зараховується.',
  secret: 'Таємне слово: ',
  secretClue: 'Загадка до нього, якщо є: ',
  roundCutShort: (hasGuest) =>
    `Введення обірвалося посеред раунду; щоб дограти, запусти «hangman play --continue»${hasGuest ? ' з тим самим --player' : ''}.`,
  unsavedCutShort: 'Введення обірвалося посеред раунду; на кожен хід потрібен окремий рядок.',
  questCutShort: (hasGuest) =>
    `Введення обірвалося посеред квесту; щоб дограти, запусти «hangman quest --continue»${hasGuest ? ' з тим самим --player' : ''}.`,
  savedCutShort:
    'Введення обірвалося, а слова ще не скінчилися; зігране збережено, тож запусти ту саму команду, щоб продовжити.',
  gameCutShort: 'Введення обірвалося посеред гри; на кожне запитання потрібен окремий рядок.',
};
