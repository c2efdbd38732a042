/** The Classroom, in Russian. What only a teacher reads is impersonal. */
import type { Messages } from '../messages.ts';
import { count, formatNumber, hints, languageName, misses, ofWords, plural, quoted, words } from './grammar.ts';
import { homeworkFault } from './problems.ts';

export const classroom: Messages['classroom'] = {
  title: 'Класс',
  doHomework: { label: 'Сделать задание', about: 'Ученику: открой файл от учителя.' },
  setHomework: { label: 'Задать на дом', about: 'Учителю: сделать из списка слов один файл для класса.' },
  results: {
    label: 'Проверить задание',
    about: 'Учителю: узнать по сданным файлам, кто выучил слова.',
  },
  pickList: 'Какие слова?',
  listHelp: 'Свой список можно добавить в меню, в разделе «Слова».',
  words,
};

export const setHomework: Messages['setHomework'] = {
  title: 'Задать на дом',
  make: 'Создать файл',
  makeAbout: (total, language) =>
    `${words(total)}, язык — ${languageName(language)}. Слова идут по порядку, по одному разу.`,
  name: { label: 'Название', about: 'Его ученики видят над каждым словом.' },
  lives: { label: 'Жизни', about: 'После скольких промахов слово проиграно.' },
  accents: { label: 'Знаки букв', about: 'Мягко: е открывает и ё. Строго: е и ё угадывают отдельно.' },
  hints: 'Подсказки',
  hintLevels: {
    none: { label: 'Нет', about: 'Ни загадки, ни подсказок: только пустые клетки.' },
    clue: { label: 'Загадка', about: 'Загадка видна сразу. Других подсказок нет.' },
    all: {
      label: 'Все',
      about: 'Загадка видна, можно просить букву или лучший ход. Учитель увидит, сколько раз.',
    },
  },
  fileAbout: (file) => `Будет сохранено как ${file}`,
  fileIntro: 'Куда сохранить файл? Нужна папка или полный путь.',
  madeTitle: 'Задание готово',
  madeAt: 'Этот файл нужно отправить ученикам:',
  tellTitle: 'Что им сказать',
  tellPupils: (name) =>
    `Сохрани ${name} в «Загрузки». Запусти hangman, выбери «Класс», потом «Сделать задание». В конце сдай файл, который назовёт игра.`,
  afterwards: 'Сданные файлы нужно собрать в одну папку и выбрать «Проверить задание».',
  done: 'готово',
};

export const doHomework: Messages['doHomework'] = {
  title: 'Моё задание',
  none: 'Заданий не нашлось. Сохрани файл от учителя в «Загрузки».',
  another: 'Открыть другой файл…',
  lookedIn: 'Если файл не в этой папке, не в «Загрузках» и не на рабочем столе.',
  goOn: 'Продолжи с того же места.',
  isFinished: 'Посмотри итоги и снова получи файл для учителя.',
  fileIntro: 'Введи путь к файлу от учителя или перетащи его сюда.',
  cannotOpen: 'не открывается',
  progress: (played, total) => (played === 0 ? words(total) : played < total ? `${played} из ${total}` : 'готово'),
  who: 'Кто ты?',
  someoneElse: 'Меня тут нет',
  nameHasBegun: 'Кто-то с таким именем уже начал это задание. Если это не ты, дополни своё имя.',
  nameIntro: (title) => `Задание: ${title}`,
  name: 'Твоё имя',
  nameHelp: 'Введи имя и фамилию, чтобы было понятно, чья это работа.',
  start: 'начать',
  handInSoFar: 'сохранить сделанное в файл',
  verdict: (won, total) =>
    won === total
      ? `Молодец! ${total > 1 ? `Угаданы все слова: ${total}` : 'Слово угадано'}.`
      : `Готово! Угадано ${won} ${ofWords(total)}.`,
  handInFile: (file) => `Сдай этот файл: ${file}`,
  handIn: 'Сдай этот файл:',
  inFolder: (folder) => `Он в папке ${folder}`,
  wordsTitle: 'Твои слова',
  toPractise: 'ждёт в «Повторении»',
  folderIntro: 'В какую папку сохранить твой файл?',
  done: 'готово',
  practise: 'повторить',
  writeAgain: 'сохранить в другое место',
};

export const classResults: Messages['classResults'] = {
  more: (files) => `и ещё ${formatNumber(files)}`,
  title: 'Проверка задания',
  where: 'Где файлы учеников?',
  another: 'Другая папка…',
  lookedIn: 'Если файлы не в этой папке, не в «Загрузках» и не на рабочем столе.',
  folderIntro: 'Папку с файлами учеников можно ввести или перетащить сюда.',
  files: (files) => count(files, 'файл', 'файла', 'файлов'),
  which: 'Какое задание?',
  assignmentIntro: 'Это задание создано на другом компьютере. Нужен путь к его файлу .hangman.',
  handedIn: (pupils) => `${plural(pupils, 'сдана', 'сдано', 'сдано')} ${count(pupils, 'работа', 'работы', 'работ')}`,
  grid: 'Ученики',
  words: 'Слова',
  missing: (pupils) => (pupils > 0 ? `Не сдали: ${formatNumber(pupils)}` : 'Не сдали'),
  skipped: (files) => `Пропуск: ${formatNumber(files)}`,
  toCheck: 'Проверить',
  doubts: {
    misfit: 'Некоторые ходы не подходят к этому заданию. Возможно, играли по изменённой копии.',
    sameName: 'Есть другой результат с тем же именем: это два ученика или вторая попытка.',
  },
  pupil: 'Ученик',
  word: 'Слово',
  status: 'Статус',
  won: 'Верно',
  misses: 'Промахи',
  hints: 'Подсказки',
  averageMisses: 'Ср. промахов',
  outOf: (some, all) => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'готово', unfinished: 'не закончено', missing: 'не сдано' },
  outcomes: { won: 'угадано', hard: 'угадано с трудом', lost: 'не угадано' },
  marks: { won: 'угадано', hard: '3+ промаха или подсказка', lost: 'не угадано', unplayed: 'не сыграно' },
  hardestFirst: 'Сначала трудные:',
  spokenRow: (name, won, total, items) =>
    `${name}: угадано ${won} из ${total}${items.length > 0 ? `; не угадано: ${items.join(', ')}` : ''}`,
  nobody: 'Здесь нет файлов по этому заданию.',
  missingNames: (names) => `Не сдали: ${names.join(', ')}`,
  unlisted: (names) => `Сдали, но не опознаны по списку класса: ${names.join(', ')}`,
  noClass: 'Чтобы увидеть, кто не сдал, нужно нажать c и ввести список класса.',
  nobodyMissing: (pupils) => `Сдал весь класс: ${count(pupils, 'ученик', 'ученика', 'учеников')}.`,
  missingOf: (missing, pupils) =>
    `Не ${plural(missing, 'сдал', 'сдали', 'сдали')} ${formatNumber(missing)} из ${count(pupils, 'ученика', 'учеников', 'учеников')}:`,
  classTitle: 'Список класса',
  classIntro: 'Можно ввести имена через запятую, вставить список или указать путь к файлу.',
  names: 'Имена',
  rejected: (name, fault) => `${name}: ${homeworkFault(fault)}.`,
  pupilSummary: (pupil, total) =>
    `Угадано ${pupil.won} ${ofWords(total)}, ${misses(pupil.misses)}, ${hints(pupil.hints)}. Знак ✗ — это промах.`,
  wholeWord: quoted,
  hint: '(подсказка)',
  gaveUp: '(сдаюсь)',
  guesses: 'ходы',
  page: 'вкладка',
  moreWords: 'ещё слова',
  saveCsv: 'в CSV',
  newList: 'список трудных слов',
  setClass: 'список класса',
  saved: (file) => `Сохранено как ${file}`,
  missedEnding: '(трудные)',
  listMade: (name, total) => `Всё неугаданное (${words(total)}) — в списке ${quoted(name)}, в разделе «Слова».`,
};
