/** Errors and notices, in Ukrainian. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import type { Messages } from '../messages.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, inLanguage, languageName, oneOf, quoted, upToCharacters, words } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'немає прав доступу',
  EPERM: 'немає прав доступу',
  EROFS: 'диск доступний лише для читання',
  ENOSPC: 'на диску немає місця',
  EDQUOT: 'дискову квоту вичерпано',
  EFBIG: 'файл досяг граничного розміру',
  ENOENT: 'такого файлу чи папки немає',
  ENOTDIR: 'частина шляху — не папка',
  EEXIST: 'файл із такою назвою вже існує',
  EISDIR: 'це папка',
  ENAMETOOLONG: 'назва задовга',
  EBUSY: 'файлом користується інша програма',
  ELOOP: 'посилання утворюють коло',
};

/** Each name is the same in the nominative and the accusative. */
function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'відкладений раунд' : 'файл збереженої гри';
  return file.kind === 'list' ? `список ${quoted(file.name)}` : `файл ${file.name}`;
}

/** Why something failed, as a clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: 'файл заблокувала інша копія гри',
  notAFile: ({ name }) => `${name} — не звичайний файл`,
  newer: ({ file }) => `${fileName(file)} записала новіша версія гри`,
  damaged: ({ file }) => `${fileName(file)} пошкоджено`,
  unreadable: ({ file, cause }) => `${fileName(file)} не вдається прочитати: ${because(cause)}`,
});

/** The values that a setting may take, in the nominative. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `текст завдовжки ${upToCharacters(maxLength)}`;
  return oneOf(range ? [...names, `ціле число від ${range[0]} до ${range[1]}`] : names);
}

/** Why a file of homework cannot be used, as what follows its name and a colon. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'файл пошкоджено; треба попросити його ще раз',
  newer: 'файл із новішої версії гри; щоб відкрити його, треба оновити гру',
  tooLarge: 'файл завеликий як на завдання',
  tooManyMoves: 'ходів більше або відповіді довші, ніж буває у справжній грі',
  notHomework: 'це не файл завдання',
  isAssignment: 'це файл завдання, а не учнівська робота',
  isResult: 'це учнівська робота, а не завдання',
  otherAssignment: 'це робота до іншого завдання',
  unreadable: ({ cause }) => `не вдається прочитати, бо ${because(cause)}`,
  duplicate: ({ pupil }) => `роботу здано двічі (${pupil}); для кожного слова зараховано лише першу спробу`,
});

function unwritable(cause: Cause, path: string): string {
  return `бо ${because(cause)} (${path}); виправ це або вкажи в HANGMAN_HOME іншу папку.`;
}

const REOPEN = 'тож нічого не збережено. Відкрий слово ще раз, щоб змінити його.';
const SEE_LISTS = 'усі списки покаже команда «hangman words».';

export const problem: Messages['problem'] = worded<Problem>({
  nothingSaved: ({ cause, path }) => `Нічого не збережено, ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `Гра не зберігається, ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) => `Гравця видалено, але частину його даних ще не стерто, ${unwritable(cause, path)}`,
  syncCopy: ({ path }) => `Файл ${path} схожий на копію від програми синхронізації, тому гра його не чіпає.`,
  changeNotSaved: ({ cause, path }) => `Зміну не збережено, ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `Не вдається прочитати папку ${path}, бо ${because(cause)}.`,
  unreadableHistory: ({ cause, path }) => `Не вдається прочитати історію, бо ${because(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${capitalised(because(cause))}, тож усе залишено без змін (${path}).`,
  notReplaced: ({ cause, path }) =>
    `Файл ${path} не змінено, бо ${because(cause)}; прибери --write, щоб вивести результат на екран.`,
  notWritten: ({ cause, path }) =>
    `Файл ${path} не записано, бо ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'такої папки немає' : because(cause)}; обери інше місце.`,
  setAside: ({ file, path }) =>
    `${capitalised(fileName(file))} пошкоджено, тож гра обійдеться без нього. Його збережено як ${path}.`,
  damagedLine: ({ path }) => `У файлі ${path} пропущено пошкоджений рядок; решту раундів ураховано.`,
  newerLine: ({ path }) => `У файлі ${path} пропущено рядок із новішої версії гри; решту раундів ураховано.`,
  damagedOldList: ({ name, number, path }) =>
    `Список ${name === undefined ? `номер ${number}` : quoted(name)} пошкоджено, тож він залишається в ${path}.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `У налаштуванні ${key} помилка, тож узято значення ${fallback}. Має бути ${allowedValues(allowed)}.`,

  unreadableSource: ({ source, cause }) => {
    const remedy = cause.code === 'system' && cause.errno === 'EISDIR' ? 'вкажи файл у ній' : 'перевір шлях';
    return `${sourceName(source)} не вдається прочитати, бо ${because(cause)}; ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)}: ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) =>
    `Список не можна записати як .${ending}; закінчи назву на .csv (для таблиць) або на .txt.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `Значення ${quoted(text)} для ${key} пропущено. Має бути ${allowedValues(allowed)}.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} не містить ні difficulty, ні max_tries, ні username, ні wordlist; вкажи файл settings.ini з гри на Python.`,

  noSuchList: ({ name }) => `Списку ${quoted(name)} немає; ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `У тебе немає списку ${quoted(name)}; ${SEE_LISTS}`,
  listGone: ({ name }) => `Списку ${quoted(name)} більше немає, тож граємо з усіма словами.`,
  emptyList: ({ name }) => `У списку ${quoted(name)} немає слів для гри; додай їх або обери інший список.`,
  builtInName: ({ name }) => `${quoted(name)} — вбудований список; обери іншу назву, наприклад ${quoted(`${name} 2`)}.`,
  listNameTaken: ({ name }) => `Список ${quoted(name)} уже є; обери іншу назву.`,
  listStays: ({ name }) => `Список ${quoted(name)} є завжди; перейменувати чи видалити можна лише власні списки.`,
  listSettingNotSaved: ({ name }) => `Не вдалося зберегти вибір списку: у налаштуваннях і досі ${quoted(name)}.`,
  badListName: ({ maxLength }) => `Назва списку має містити ${upToCharacters(maxLength)}.`,
  unplayableList: ({ cause }) => `${capitalised(because(cause))}; виправ це або обери інший список.`,
  unchangeableList: ({ cause }) => `${capitalised(because(cause))}, тож нічого не змінено.`,
  listDeleted: 'Цей список видалили в іншому вікні, тож нічого не змінено.',
  nothingToUndo: 'Нічого скасовувати: списки не замінювали й не видаляли.',
  emptyWord: 'Слова немає; введи хоча б одну літеру.',
  badEntry: ({ word, fault }) => `${quoted(word)}: ${FAULTS[fault]}; виправ і спробуй ще раз.`,
  wordTaken: ({ word }) => `${quoted(word)} уже є в цьому списку.`,
  entryGone: ({ word }) => `Слово ${quoted(word)} змінили або видалили в іншому вікні, тож нічого не збережено.`,
  wordChangedElsewhere: ({ word }) => `В іншому вікні слово змінили на ${quoted(word)}, ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `В іншому вікні загадку змінили на ${quoted(clue)}, ${REOPEN}`,
  clueRemovedElsewhere: `В іншому вікні загадку видалили, ${REOPEN}`,
  ownLanguage: ({ name, language }) => `Список ${quoted(name)} має власну мову, тож граємо ${inLanguage(language)}.`,
  notALanguage: ({ text }) => `${quoted(text)} — не мова; введи назву, як-от «французька», або код, як-от fr.`,
  noBuiltInWords: ({ language, others }) =>
    `Вбудованих слів ${inLanguage(language)} немає; грай із власним списком чи обери ${oneOf(others)}.`,
  needsBuiltInWords: ({ language, others }) =>
    `Для цієї гри потрібні вбудовані слова, а ${languageName(language)} їх не має; обери ${oneOf(others)}.`,
  tooManyHidden: 'Для цієї гри приховано забагато вбудованих слів; віднови частину в розділі «Слова».',
  noDailyWord: ({ language, others }) => `Слова дня ${inLanguage(language)} немає; обери ${oneOf(others)}.`,

  noSuchPlayer: ({ name }) => `Гравця ${quoted(name)} немає; усіх гравців покаже команда «hangman players».`,
  playerNameTaken: ({ name }) => `Гравець ${quoted(name)} уже є; обери інше ім’я.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} — це може бути ${oneOf(names)}; введи точне ім’я.`,
  badSecret: ({ fault }) => `Слово не підходить: ${FAULTS[fault]}. Виправ і спробуй ще раз.`,
  cannotDodge: 'З --word ведучий не може хитрувати, тож правила звичайні.',
  clueShowsSecret: 'Загадка виказує відповідь. Зміни її.',
  blockedSecret: 'Це слово не для нашої гри. Введи інше.',
  blockedClue: 'У загадці є слово не для нашої гри. Зміни її.',
  gameMovedOn: 'Не збережено: гру продовжили в іншому вікні. Відкрий її знову.',
  playerDeleted: 'Цього гравця видалили в іншому вікні, тому гру не можна продовжити.',

  badHomework: ({ path, fault }) => `${path}: ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `Назва завдання має містити ${upToCharacters(maxLength)}.`,
  tooLongForHomework: (list) =>
    `У списку ${quoted(list.name)} ${words(list.words)}, а в завданні може бути щонайбільше ${list.limit}; потрібен коротший список.`,
  noFolder: ({ path }) => `Папки ${path} немає; перевір шлях.`,
  noResults: ({ path }) => `У папці ${path} немає робіт; спершу треба зберегти туди файли учнів.`,
});
