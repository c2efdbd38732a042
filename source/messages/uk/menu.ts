/** The menu, and the choice of game and player, in Ukrainian. */
import type { Messages } from '../messages.ts';
import { titled } from '../wording.ts';
import { formatNumber, ofWords, plural, quoted, rounds, stars, upToCharacters, words } from './grammar.ts';

export const listTitle: Messages['listTitle'] = titled({
  all: 'Усі слова',
  dictionary: 'Словник',
  custom: 'Мої слова',
});

export const menu: Messages['menu'] = {
  continue: { label: 'Продовжити', about: 'Дограй відкладений раунд' },
  continueIn: {
    daily: 'Повернися до слова дня',
    practice: 'Повернися до повторення',
    evil: 'Дограй із хитрим ведучим',
    homework: 'Дороби домашнє завдання',
    match: 'Дограй матч',
    quest: 'Повернися до квесту',
    sprint: 'Повернися до спринту',
  },
  play: { label: 'Грати', about: 'Відгадай нове слово' },
  ownWords: { label: 'Грати українською', about: 'Слова й загадки українською' },
  topics: { label: 'Теми', about: 'Обери тему та збирай зірки' },
  quest: { label: 'Квест', about: 'Десять слів, обереги й хитрий ведучий' },
  daily: { label: 'Слово дня', about: 'Щодня нове слово, одне для всіх' },
  dailyNew: 'нове',
  dailyDone: 'зіграно',
  streak: (days) => `серія ${days}`,
  due: (due) => `${plural(due, 'чекає', 'чекають', 'чекає')} ${words(due)}`,
  manyDue: (due) => `чекає ${due}+ слів`,
  moreGames: { label: 'Інші ігри', about: 'Повторення, спринт, матч і не тільки' },
  classroom: { label: 'Клас', about: 'Домашні завдання й командний матч' },
  words: { label: 'Слова', about: 'Редагуй чи імпортуй власні списки' },
  statistics: { label: 'Статистика', about: 'Перемоги, серії та найкраща десятка' },
  settings: { label: 'Налаштування', about: 'Рівень, правила, малюнок' },
  languages: { label: 'Мова', about: 'Для меню і для слів' },
  quit: { label: 'Вийти', about: 'До зустрічі!' },
  playing: (name) => `Грає: ${name}`,
  changePlayer: 'гравець',
};

export const languages: Messages['languages'] = {
  title: 'Мова',
  menus: 'Якою мовою буде меню?',
  words: 'Якою мовою будуть слова?',
  auto: 'Як на комп’ютері',
};

export const moreGames: Messages['moreGames'] = {
  title: 'Інші ігри',
  practice: { label: 'Повторення', about: 'Невідгадане слово повернеться одразу, а потім через 1, 3 і 7 днів.' },
  noneDue: 'поки порожньо',
  reverse: { label: 'Загадай мені слово', about: 'Ти загадуєш слово, а комп’ютер відгадує.' },
  evil: {
    label: 'Хитрий ведучий',
    about: 'Він міняє слово, щоб ухилитися від твоїх літер, але не бреше. Упіймай його!',
  },
};

export const topics: Messages['topics'] = {
  title: 'Теми',
  play: 'грати',
  progress: ({ won, total }) => `${formatNumber(won)}/${formatNumber(total)}`,
  stars,
  about: (topic) => `Відгадано ${formatNumber(topic.won)} ${ofWords(topic.total)}, у тебе ${stars(topic.stars)}.`,
};

export const players: Messages['players'] = {
  title: 'Хто грає?',
  unnamed: 'Гравець',
  rounds,
  current: 'грає зараз',
  newPlayer: 'Новий гравець',
  add: 'додати',
  rename: 'ім’я',
  delete: 'видалити',
  name: 'Ім’я',
  addHelp: 'Кожен гравець має власні зірки, статистику й налаштування.',
  renameTitle: 'Нове ім’я',
  renameHelp: 'Зірки та статистика збережуться.',
  badName: (maxLength) => `Введи ім’я: ${upToCharacters(maxLength)}.`,
  deleteTitle: 'Видалити гравця',
  deleteQuestion: (name, played) =>
    `Видалити гравця ${quoted(name)} і ${rounds(played)}? Цього не можна буде скасувати.`,
  keep: 'Ні, залишити',
  confirmDelete: 'Так, видалити',
};
