/** The Classroom, in Ukrainian. What only a teacher reads is impersonal. */
import type { Messages } from '../messages.ts';
import { count, formatNumber, hints, inLanguage, misses, ofWords, plural, quoted, words } from './grammar.ts';
import { homeworkFault } from './problems.ts';

export const classroom: Messages['classroom'] = {
  title: 'Клас',
  doHomework: { label: 'Виконати завдання', about: 'Учням: відкрий файл від учителя.' },
  setHomework: { label: 'Створити завдання', about: 'Учителям: зробити зі списку слів один файл для класу.' },
  results: { label: 'Перевірити роботи', about: 'Учителям: дізнатися зі зданих файлів, хто вивчив слова.' },
  pickList: 'Які слова?',
  listHelp: 'Власний список можна додати в розділі «Слова».',
  words,
};

export const setHomework: Messages['setHomework'] = {
  title: 'Створити завдання',
  make: 'Створити файл',
  makeAbout: (total, language) => `${words(total)} ${inLanguage(language)}. Учні грають кожне один раз, за списком.`,
  name: { label: 'Назва', about: 'Її учні бачать над кожним словом.' },
  lives: { label: 'Життя', about: 'Після скількох промахів слово програно.' },
  accents: { label: 'Діакритика', about: 'Поблажливо: e відкриває також é. Суворо: це різні літери.' },
  hints: 'Підказки',
  hintLevels: {
    none: { label: 'Немає', about: 'Ні загадки, ні підказок: лише порожні клітинки.' },
    clue: { label: 'Загадка', about: 'Загадку видно одразу. Інших підказок немає.' },
    all: { label: 'Усі', about: 'Є загадка, можна просити літеру чи найкращий хід. Це буде видно в роботі.' },
  },
  fileAbout: (file) => `Буде збережено як ${file}`,
  fileIntro: 'Куди зберегти файл? Потрібна папка або повний шлях.',
  madeTitle: 'Завдання готове',
  madeAt: 'Цей файл треба надіслати учням:',
  tellTitle: 'Що їм сказати',
  tellPupils: (name) =>
    `Збережи ${name} у «Завантаження». Запусти hangman, обери «Клас», а тоді «Виконати завдання». Наприкінці здай файл, який назве гра.`,
  afterwards: 'Здані файли треба зібрати в одну папку й обрати «Перевірити роботи».',
  done: 'готово',
};

export const doHomework: Messages['doHomework'] = {
  title: 'Моє завдання',
  none: 'Завдань не знайдено. Збережи файл від учителя в «Завантаження».',
  another: 'Відкрити інший файл…',
  lookedIn: 'Якщо файл не в цій папці, не в «Завантаженнях» і не на робочому столі.',
  goOn: 'Продовжуй з того самого місця.',
  isFinished: 'Переглянь підсумки та знову отримай файл для вчителя.',
  fileIntro: 'Введи шлях до файлу від учителя або перетягни його сюди.',
  cannotOpen: 'не відкривається',
  progress: (played, total) =>
    played === 0 ? words(total) : played < total ? `зіграно ${played} з ${total}` : 'виконано',
  who: 'Хто ти?',
  someoneElse: 'Мене тут немає',
  nameHasBegun: 'Хтось із таким ім’ям уже почав це завдання. Якщо це не ти, доповни своє ім’я.',
  nameIntro: (title) => `Завдання: ${title}`,
  name: 'Твоє ім’я',
  nameHelp: 'Введи ім’я та прізвище, щоб було зрозуміло, чия це робота.',
  start: 'почати',
  handInSoFar: 'зберегти зроблене у файл',
  verdict: (won, total) =>
    won === total
      ? `Чудово! ${total > 1 ? `Відгадано все: ${words(total)}` : 'Слово відгадано'}.`
      : `Готово! Відгадано ${won} ${ofWords(total)}.`,
  handInFile: (file) => `Здай цей файл: ${file}`,
  handIn: 'Здай цей файл:',
  inFolder: (folder) => `Він у папці ${folder}`,
  wordsTitle: 'Твої слова',
  toPractise: 'чекає в «Повторенні»',
  folderIntro: 'У яку папку зберегти твій файл?',
  done: 'готово',
  practise: 'повторити',
  writeAgain: 'зберегти деінде',
};

export const classResults: Messages['classResults'] = {
  more: (files) => `і ще ${formatNumber(files)}`,
  title: 'Перевірка робіт',
  where: 'Де файли учнів?',
  another: 'Інша папка…',
  lookedIn: 'Якщо файли не в цій папці, не в «Завантаженнях» і не на робочому столі.',
  folderIntro: 'Можна ввести шлях до папки з роботами або перетягнути її сюди.',
  files: (files) => count(files, 'файл', 'файли', 'файлів'),
  which: 'Яке завдання?',
  assignmentIntro: 'Це завдання створено на іншому комп’ютері. Потрібен шлях до його файлу .hangman.',
  handedIn: (pupils) => `здано ${count(pupils, 'роботу', 'роботи', 'робіт')}`,
  grid: 'Учні',
  words: 'Слова',
  missing: (pupils) => (pupils > 0 ? `Не здали: ${formatNumber(pupils)}` : 'Не здали'),
  skipped: (files) => `Пропущено: ${formatNumber(files)}`,
  toCheck: 'Перевірити',
  doubts: {
    misfit: 'Деякі ходи не пасують до цього завдання. Можливо, грали за зміненою копією.',
    sameName: 'Є інший результат із тим самим ім’ям: це двоє учнів або друга спроба.',
  },
  pupil: 'Ім’я',
  word: 'Слово',
  status: 'Стан',
  won: 'Вгадано',
  misses: 'Промахи',
  hints: 'Підказки',
  averageMisses: 'Сер. промахів',
  outOf: (some, all) => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'виконано', unfinished: 'не завершено', missing: 'не здано' },
  outcomes: { won: 'відгадано', hard: 'відгадано насилу', lost: 'не відгадано' },
  marks: { won: 'відгадано', hard: '3+ промахи або підказка', lost: 'не відгадано', unplayed: 'не зіграно' },
  hardestFirst: 'Спершу найважчі:',
  spokenRow: (name, won, total, items) =>
    `${name}: відгадано ${won} з ${total}${items.length > 0 ? `; не відгадано: ${items.join(', ')}` : ''}`,
  nobody: 'Тут немає робіт до цього завдання.',
  missingNames: (names) => `Не здали: ${names.join(', ')}`,
  unlisted: (names) => `Здали, але в списку класу їх не розпізнано: ${names.join(', ')}`,
  noClass: 'Щоб побачити, хто не здав, треба натиснути c і ввести список класу.',
  nobodyMissing: (pupils) => `Здав увесь клас: ${count(pupils, 'учень', 'учні', 'учнів')}.`,
  missingOf: (missing, pupils) =>
    `Не ${plural(missing, 'здав', 'здали', 'здали')} ${formatNumber(missing)} з ${count(pupils, 'учня', 'учнів', 'учнів')}:`,
  classTitle: 'Список класу',
  classIntro: 'Можна ввести імена через кому, вставити список або вказати шлях до файлу.',
  names: 'Імена',
  rejected: (name, fault) => `${name}: ${homeworkFault(fault)}.`,
  pupilSummary: (pupil, total) =>
    `Відгадано ${pupil.won} ${ofWords(total)}; ${misses(pupil.misses)}, ${hints(pupil.hints)}. Знак ✗ — це промах.`,
  wholeWord: quoted,
  hint: '(підказка)',
  gaveUp: '(здаюся)',
  guesses: 'ходи',
  page: 'вкладка',
  moreWords: 'ще слова',
  saveCsv: 'у CSV',
  newList: 'список важких слів',
  setClass: 'список класу',
  saved: (file) => `Збережено як ${file}`,
  missedEnding: '(важкі)',
  listMade: (name, total) => `Усе невідгадане (${words(total)}) тепер у списку ${quoted(name)}, у розділі «Слова».`,
};
