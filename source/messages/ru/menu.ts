/** The menu, and the choice of game and player, in Russian. */
import type { Messages } from '../messages.ts';
import { titled } from '../wording.ts';
import { formatNumber, ofCharacters, ofWords, plural, quoted, rounds, stars, words } from './grammar.ts';

export const listTitle: Messages['listTitle'] = titled({
  all: 'Все слова',
  dictionary: 'Словарь',
  custom: 'Мои слова',
});

export const menu: Messages['menu'] = {
  continue: { label: 'Продолжить', about: 'Доиграй отложенный раунд' },
  continueIn: {
    daily: 'Доиграй слово дня',
    practice: 'Вернись к повторению',
    evil: 'Доиграй с хитрым ведущим',
    homework: 'Доделай домашнее задание',
    match: 'Доиграй матч',
    quest: 'Продолжи квест',
    sprint: 'Продолжи спринт',
  },
  play: { label: 'Играть', about: 'Угадай новое слово' },
  ownWords: { label: 'Играть по-русски', about: 'Слова и загадки на русском' },
  topics: { label: 'Темы', about: 'Выбери тему и собирай звёзды' },
  quest: { label: 'Квест', about: '10 слов, талисманы и хитрый ведущий' },
  daily: { label: 'Слово дня', about: 'Каждый день новое, одно на всех' },
  dailyNew: 'новое',
  dailyDone: 'сыграно',
  streak: (days) => `серия ${days}`,
  due: (due) => `${plural(due, 'ждёт', 'ждут', 'ждут')} ${words(due)}`,
  manyDue: (due) => `ждут ${due}+ слов`,
  moreGames: { label: 'Другие игры', about: 'Повторение, спринт, матч и не только' },
  classroom: { label: 'Класс', about: 'Домашние задания и матч команд' },
  words: { label: 'Слова', about: 'Создай или загрузи свои списки' },
  statistics: { label: 'Статистика', about: 'Победы, серии и десятка лучших' },
  settings: { label: 'Настройки', about: 'Уровень, правила, картинка' },
  languages: { label: 'Язык', about: 'Для меню и для слов' },
  quit: { label: 'Выход', about: 'До встречи!' },
  playing: (name) => `Играет: ${name}`,
  changePlayer: 'игрок',
};

export const languages: Messages['languages'] = {
  title: 'Язык',
  menus: 'На каком языке будет меню?',
  words: 'На каком языке будут слова?',
  auto: 'Как на компьютере',
};

export const moreGames: Messages['moreGames'] = {
  title: 'Другие игры',
  practice: {
    label: 'Повторение',
    about: 'Неугаданное слово вернётся сразу, а потом через 1, 3 и 7 дней.',
  },
  noneDue: 'пока пусто',
  reverse: { label: 'Загадай мне слово', about: 'Ты загадываешь слово, а компьютер угадывает.' },
  evil: {
    label: 'Хитрый ведущий',
    about: 'Он меняет слово, чтобы увернуться от твоих букв, но не врёт. Поймай его!',
  },
};

export const topics: Messages['topics'] = {
  title: 'Темы',
  play: 'играть',
  progress: ({ won, total }) => `${formatNumber(won)}/${formatNumber(total)}`,
  stars,
  about: (topic) => `Угадано ${formatNumber(topic.won)} ${ofWords(topic.total)}, у тебя ${stars(topic.stars)}.`,
};

export const players: Messages['players'] = {
  title: 'Кто играет?',
  unnamed: 'Игрок',
  rounds,
  current: 'играет',
  newPlayer: 'Новый игрок',
  add: 'добавить',
  rename: 'имя',
  delete: 'удалить',
  name: 'Имя',
  addHelp: 'У каждого игрока свои звёзды, статистика и настройки.',
  renameTitle: 'Новое имя',
  renameHelp: 'Звёзды и статистика сохранятся.',
  badName: (maxLength) => `Введи имя длиной от 1 до ${ofCharacters(maxLength)}.`,
  deleteTitle: 'Удалить игрока',
  deleteQuestion: (name, played) => `Удалить игрока ${quoted(name)} и ${rounds(played)}? Отменить это нельзя.`,
  keep: 'Нет, оставить',
  confirmDelete: 'Да, удалить',
};
