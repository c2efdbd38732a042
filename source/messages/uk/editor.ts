/** The word editor, in Ukrainian. */
import type { Messages } from '../messages.ts';
import { allOf, capitalised, formatNumber, languageName, ofWords, percent, quoted, words } from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `додано ${formatNumber(added)}, змінено ${formatNumber(changed)}, видалено ${formatNumber(removed)}`;
}

export const editor: Messages['editor'] = {
  title: 'Слова',
  position: (at, total) => (total > 0 ? `${formatNumber(at)} ${ofWords(total)}` : words(0)),
  hidden: 'приховано',
  searchLabel: 'Пошук',
  noMatch: 'Таких слів немає. Esc очистить пошук.',
  empty: 'Слів ще немає. Натисни a, щоб додати слово, або i, щоб імпортувати файл. Інші списки: ← →.',
  unreadable: (cause) => `${capitalised(because(cause))}. Слова залишено без змін. Інші списки: ← →.`,
  deleteTitle: 'Видалити список',
  deleteQuestion: (name, total) => `Видалити список ${quoted(name)}? У ньому ${words(total)}.`,
  keep: 'Ні, залишити',
  confirmDelete: 'Так, видалити',
  added: (word) => `Додано ${quoted(word)}.`,
  saved: (word) => `Збережено ${quoted(word)}.`,
  removed: (word) => `Видалено ${quoted(word)}.`,
  hid: (word) => `Приховано ${quoted(word)}.`,
  restored: (word) => `Відновлено ${quoted(word)}.`,
  made: (name) => `Створено список ${quoted(name)}. Натисни a, щоб додати слово, або i для імпорту.`,
  renamed: (name, language) => `Тепер це список ${quoted(name)}, мова — ${languageName(language)}.`,
  deleted: (name) => `Список ${quoted(name)} видалено.`,
  imported: (name, added, had) =>
    `До списку ${quoted(name)} додано ${words(added)}${had > 0 ? `; уже було: ${formatNumber(had)}` : ''}.`,
  replaced: (name, added, changed, removed) =>
    `Список ${quoted(name)} замінено: ${difference(added, changed, removed)}.`,
  notSaved: (change) => `Лише до виходу з гри. ${change}`,
  undoHint: 'Скасувати: u.',
  undone: (change) => `Скасовано: ${change}`,
  list: 'список',
  play: 'грати',
  add: 'додати',
  import: 'імпорт',
  export: 'експорт',
  edit: 'змінити',
  remove: 'видалити',
  hide: 'приховати',
  restore: 'відновити',
  undo: 'скасувати',
  search: 'пошук',
  done: 'готово',
  clear: 'очистити',
  newList: 'новий список',
  rename: 'назва',
  deleteList: 'видалити список',
  statistics: 'статистика',
};

export const entryForm: Messages['entryForm'] = {
  addTitle: (list) => `До списку ${quoted(list)}`,
  editTitle: 'Редагування',
  word: 'Слово',
  wordHelp: 'Слово чи вислів будь-якою мовою.',
  nextHelp: 'Введи наступне слово або натисни Esc, якщо це все.',
  clue: 'Загадка',
  clueHelp: 'Можна й без загадки. Enter — зберегти.',
  clueShowsWord: (masked) => `У загадці є відповідь. Гравці побачать: ${masked}`,
  done: 'готово',
};

export const listForm: Messages['listForm'] = {
  newTitle: 'Новий список',
  renameTitle: 'Нова назва списку',
  name: 'Назва',
  nameHelp: 'Наприклад, «тиждень 12».',
  language: 'Мова',
  languageHelp: (language) => `Якщо порожньо — ${languageName(language)}. Або введи іншу, як-от французька чи sv.`,
};

export const listStatistics: Messages['listStatistics'] = {
  title: (list) => `Статистика: ${list}`,
  words: 'Слів',
  withClue: 'Із загадкою',
  shortest: 'Найкоротше',
  longest: 'Найдовше',
  meanLength: 'Середня довжина',
  byLength: 'Слова за довжиною',
  byLetter: 'Найуживаніші літери',
};

export const importing: Messages['importing'] = {
  title: 'Імпорт',
  intro:
    'Встав слова, введи шлях до файлу або перетягни його сюди. Підійде текст, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki чи KVTML.',
  shortIntro: 'Встав слова або введи шлях до файлу.',
  reading: (share) => `Читаю… ${percent(share)}`,
  previewTitle: 'Перевір слова',
  ticked: words,
  readAs: (format) => `Формат: ${format}.`,
  oneSheet: 'Буде взято лише цей аркуш.',
  emptySheet: 'Цей аркуш порожній. Інші аркуші: ← →.',
  word: 'Слово',
  clue: 'Загадка',
  column: (number, name = '') => (name ? `${number}: ${name}` : `№ ${number}`),
  takenFrom: (heading, name) => `${heading} (${name})`,
  leftOut: (name) => `Пропущено (${name})`,
  questions: {
    word: 'У якому стовпці слова?',
    clue: 'У якому стовпці загадки?',
    layout: 'Як це прочитати?',
    separator: 'Роздільник',
    encoding: 'Які у файлі літери?',
  },
  allColumns: 'в усіх',
  noClues: 'загадок немає',
  ownSeparator: 'з моїм роздільником…',
  separator: 'Роздільник',
  separatorHelp: 'Введи те, що стоїть між словом і загадкою, наприклад ::',
  encodings: {
    'UTF-8': 'Будь-які, з нових програм',
    'Windows-1252': 'Західні, з Windows',
    Macintosh: 'Західні, зі старого Mac',
    'Windows-1250': 'Центральна Європа',
    'Windows-1257': 'Балтійські',
    'Windows-1254': 'Турецькі',
    'Windows-1251': 'Кирилиця',
    'Windows-1253': 'Грецькі',
    'Windows-1255': 'Іврит',
    'Windows-1256': 'Арабські',
    Shift_JIS: 'Японські',
    GB18030: 'Китайські',
    'EUC-KR': 'Корейські',
  },
  saveTitle: (total) => `Зберегти ${words(total)}`,
  addTo: (list) => `Додати до ${quoted(list)}`,
  addAbout: (added, had) =>
    `Буде додано ${words(added)}.${had > 0 ? ` Уже є в списку: ${formatNumber(had)}; їхні загадки не зміняться.` : ''}`,
  makeNew: 'Створити новий список',
  makeNewAbout: 'Він матиме власну назву й мову.',
  replace: (list) => `Замінити ${quoted(list)}`,
  replaceAbout: (added, changed, items) =>
    `Це можна скасувати. Буде ${difference(added, changed, items.length)}${items.length > 0 ? `: ${allOf(few(items.map(quoted)))}` : ''}.`,
  read: 'читати',
  goOn: 'далі',
  tick: 'узяти',
  untick: 'не брати',
  sheet: 'аркуш',
  wordColumn: 'стовпець слів',
  clueColumn: 'стовпець загадок',
  swap: 'поміняти',
  layout: 'інший формат',
  encoding: 'виправити літери',
};

export const exporting: Messages['exporting'] = {
  title: (list) => `Експорт: ${list}`,
  intro: 'Введи назву файлу: з .csv у кінці для таблиці або з .txt для звичайного тексту.',
  done: (total, file) => `Записано ${words(total)} у файл ${file}.`,
};
