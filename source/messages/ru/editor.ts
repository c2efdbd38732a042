/** The word editor, in Russian. */
import type { Messages } from '../messages.ts';
import { allOf, capitalised, formatNumber, languageName, ofWords, percent, quoted, words } from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `добавлено ${formatNumber(added)}, изменено ${formatNumber(changed)}, удалено ${formatNumber(removed)}`;
}

export const editor: Messages['editor'] = {
  title: 'Слова',
  position: (at, total) => (total > 0 ? `${formatNumber(at)} ${ofWords(total)}` : words(0)),
  hidden: 'скрыто',
  searchLabel: 'Поиск',
  noMatch: 'Таких слов нет. Esc сбросит поиск.',
  empty: 'Слов пока нет. Нажми a, чтобы добавить слово, или i для импорта файла. Другие списки: ← →.',
  unreadable: (cause) => `${capitalised(because(cause))}. Слова остались как были. Другие списки: ← →.`,
  deleteTitle: 'Удалить список',
  deleteQuestion: (name, total) => `Удалить список ${quoted(name)}? В нём ${words(total)}.`,
  keep: 'Нет, оставить',
  confirmDelete: 'Да, удалить',
  added: (word) => `Добавлено: ${quoted(word)}.`,
  saved: (word) => `Сохранено: ${quoted(word)}.`,
  removed: (word) => `Удалено: ${quoted(word)}.`,
  hid: (word) => `Скрыто: ${quoted(word)}.`,
  restored: (word) => `Возвращено: ${quoted(word)}.`,
  made: (name) => `Создан список ${quoted(name)}. Нажми a, чтобы добавить слово, или i для импорта.`,
  renamed: (name, language) => `Теперь это список ${quoted(name)}, язык — ${languageName(language)}.`,
  deleted: (name) => `Список ${quoted(name)} удалён.`,
  imported: (name, added, had) =>
    `В список ${quoted(name)} добавлено ${words(added)}${had > 0 ? `; уже было: ${formatNumber(had)}` : ''}.`,
  replaced: (name, added, changed, removed) =>
    `Список ${quoted(name)} заменён: ${difference(added, changed, removed)}.`,
  notSaved: (change) => `Только до выхода из игры. ${change}`,
  undoHint: 'Отменить: u.',
  undone: (change) => `Отмена действия. ${change}`,
  list: 'список',
  play: 'играть',
  add: 'добавить',
  import: 'импорт',
  export: 'экспорт',
  edit: 'править',
  remove: 'удалить',
  hide: 'скрыть',
  restore: 'вернуть',
  undo: 'отменить',
  search: 'поиск',
  done: 'готово',
  clear: 'сброс',
  newList: 'новый список',
  rename: 'название',
  deleteList: 'удалить список',
  statistics: 'статистика',
};

export const entryForm: Messages['entryForm'] = {
  addTitle: (list) => `В список ${quoted(list)}`,
  editTitle: 'Правка',
  word: 'Слово',
  wordHelp: 'Слово или фраза на любом языке.',
  nextHelp: 'Введи следующее слово или нажми Esc, если это всё.',
  clue: 'Загадка',
  clueHelp: 'Можно без загадки. Enter — сохранить.',
  clueShowsWord: (masked) => `В загадке есть ответ. Игроки увидят: ${masked}`,
  done: 'готово',
};

export const listForm: Messages['listForm'] = {
  newTitle: 'Новый список',
  renameTitle: 'Название списка',
  name: 'Название',
  nameHelp: 'Например, «неделя 12».',
  language: 'Язык',
  languageHelp: (language) => `Если пусто — ${languageName(language)}. Или введи другой, например французский или sv.`,
};

export const listStatistics: Messages['listStatistics'] = {
  title: (list) => `Статистика: ${list}`,
  words: 'Слов',
  withClue: 'С загадкой',
  shortest: 'Короче всех',
  longest: 'Длиннее всех',
  meanLength: 'Средняя длина',
  byLength: 'Слова по длине',
  byLetter: 'Самые частые буквы',
};

export const importing: Messages['importing'] = {
  title: 'Импорт',
  intro:
    'Вставь слова, введи путь к файлу или перетащи его сюда. Подойдут текст, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki и KVTML.',
  shortIntro: 'Вставь слова или введи путь к файлу.',
  reading: (share) => `Чтение… ${percent(share)}`,
  previewTitle: 'Проверь слова',
  ticked: words,
  readAs: (format) => `Формат: ${format}.`,
  oneSheet: 'Берётся только этот лист.',
  emptySheet: 'Этот лист пуст. Другие листы: ← →.',
  word: 'Слово',
  clue: 'Загадка',
  column: (number, name = '') => (name ? `${number}: ${name}` : `№ ${number}`),
  takenFrom: (heading, name) => `${heading} (${name})`,
  leftOut: (name) => `Пропущен (${name})`,
  questions: {
    word: 'В каком столбце слова?',
    clue: 'В каком столбце загадки?',
    layout: 'Как это читать?',
    separator: 'Разделитель',
    encoding: 'Какие в файле буквы?',
  },
  allColumns: 'во всех',
  noClues: 'загадок нет',
  ownSeparator: 'со своим разделителем…',
  separator: 'Разделитель',
  separatorHelp: 'Введи то, что стоит между словом и загадкой, например ::',
  encodings: {
    'UTF-8': 'Любые, из новой программы',
    'Windows-1252': 'Западные, из Windows',
    Macintosh: 'Западные, со старого Mac',
    'Windows-1250': 'Центральная Европа',
    'Windows-1257': 'Балтийские',
    'Windows-1254': 'Турецкие',
    'Windows-1251': 'Кириллица',
    'Windows-1253': 'Греческие',
    'Windows-1255': 'Иврит',
    'Windows-1256': 'Арабские',
    Shift_JIS: 'Японские',
    GB18030: 'Китайские',
    'EUC-KR': 'Корейские',
  },
  saveTitle: (total) => `Сохранить ${words(total)}`,
  addTo: (list) => `Добавить в ${quoted(list)}`,
  addAbout: (added, had) =>
    `Добавится ${words(added)}.${had > 0 ? ` Уже есть в списке: ${formatNumber(had)}; их загадки не изменятся.` : ''}`,
  makeNew: 'Создать новый список',
  makeNewAbout: 'У него будут своё название и свой язык.',
  replace: (list) => `Заменить ${quoted(list)}`,
  replaceAbout: (added, changed, items) =>
    `Это можно отменить. Будет ${difference(added, changed, items.length)}${items.length > 0 ? `: ${allOf(few(items.map(quoted)))}` : ''}.`,
  read: 'читать',
  goOn: 'далее',
  tick: 'взять',
  untick: 'убрать',
  sheet: 'лист',
  wordColumn: 'столбец слов',
  clueColumn: 'столбец загадок',
  swap: 'поменять',
  layout: 'другой формат',
  encoding: 'исправить буквы',
};

export const exporting: Messages['exporting'] = {
  title: (list) => `Экспорт: ${list}`,
  intro: 'Введи имя файла: с .csv на конце для таблицы или с .txt для простого текста.',
  done: (total, file) => `Записано ${words(total)} в файл ${file}.`,
};
