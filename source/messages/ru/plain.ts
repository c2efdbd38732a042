/** Plain mode, in Russian. */
import type { Messages } from '../messages.ts';
import { words } from './grammar.ts';

export const plain: Messages['plain'] = {
  practice: (left) => `Повторение: осталось ${words(left)}`,
  lives: (left) => `Жизни: ${left}`,
  clue: (clue) => `Загадка: ${clue}`,
  word: (board) => `Слово: ${board}`,
  missed: (text) => `Промахи: ${text}`,
  letterPrompt: 'Введи букву: ',
  hit: 'Верно!',
  miss: 'Мимо!',
  refusals: {
    'not-a-letter': 'Нужно ввести одну букву.',
    'not-a-word': 'Напиши слово после команды, например: /word яблоко.',
    repeat: 'Это уже было. Попробуй ещё раз.',
  },
  won: (word) => `Победа! Было загадано: ${word}`,
  lost: (word) => `Попытки кончились! Было загадано: ${word}`,
  score: ({ total, letters, bonus }) => `Очки: ${total} (за буквы ${letters}, бонус ${bonus})`,
  help: `Введи одну букву или команду и нажми Enter:
/word СЛОВО  назвать слово целиком
/clue        показать загадку
/letter      открыть букву
/best        узнать лучший ход
/special     пронумеровать буквы, которых нет на английской клавиатуре; /special 2 назовёт вторую
/resign      сдаться
Подсказка отнимает столько же очков, сколько промах, но не жизнь.`,
  noSuchCommand: 'Такой команды нет. Попробуй /help.',
  noSpecialLetters: 'Здесь хватит букв от a до z.',
  giveUp: 'Отложенный раунд будет проигран. Начать другое слово?',
  givenUp: 'Отложенный раунд считается проигранным.',
  noRound: 'Отложенного раунда нет; начни новый командой «hangman play».',
  giveUpQuest: 'Квест не доигран. Сдаться и начать другой?',
  questGivenUp: 'Отложенный квест считается проигранным.',
  noQuest: 'Отложенного квеста нет; начни новый командой «hangman quest».',
  pupilPrompt: 'Твоё имя: ',
  pupilIs: (name) => `Это задание делает ${name}; для другого ученика добавь --player ИМЯ.`,
  choose: 'Выбери: ',
  noSuchOption: (options) => `Введи число от 1 до ${options}.`,
  playedToday: 'Слово дня сегодня уже сыграно, поэтому раунд не в зачёт.',
  secret: 'Тайное слово: ',
  secretClue: 'Загадка к нему, если есть: ',
  roundCutShort: (hasGuest) =>
    `Ввод кончился раньше раунда; чтобы доиграть, запусти «hangman play --continue»${hasGuest ? ' с тем же --player' : ''}.`,
  unsavedCutShort: 'Ввод кончился раньше раунда; на каждый ход нужна своя строка.',
  questCutShort: (hasGuest) =>
    `Ввод кончился раньше квеста; чтобы доиграть, запусти «hangman quest --continue»${hasGuest ? ' с тем же --player' : ''}.`,
  savedCutShort: 'Ввод кончился до последнего слова; всё сохранено, и та же команда продолжит игру.',
  gameCutShort: 'Ввод кончился раньше игры; на каждый вопрос нужна своя строка.',
};
