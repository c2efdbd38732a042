/** Errors and notices, in Russian. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import type { Messages } from '../messages.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, languageName, ofCharacters, oneOf, quoted, words } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'нет прав доступа',
  EPERM: 'нет прав доступа',
  EROFS: 'диск доступен только для чтения',
  ENOSPC: 'на диске нет места',
  EDQUOT: 'дисковая квота исчерпана',
  EFBIG: 'файл достиг предельного размера',
  ENOENT: 'такого файла или папки нет',
  ENOTDIR: 'часть пути — не папка',
  EEXIST: 'это имя занято файлом',
  EISDIR: 'это папка',
  ENAMETOOLONG: 'имя слишком длинное',
  EBUSY: 'файл занят другой программой',
  ELOOP: 'ссылки ведут по кругу',
};

/** Each name is masculine, and the same in the nominative and the accusative. */
function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'отложенный раунд' : 'файл сохранённой игры';
  return file.kind === 'list' ? `список ${quoted(file.name)}` : `файл ${file.name}`;
}

/** Why something failed, as a clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: 'файл занят другой копией игры',
  notAFile: ({ name }) => `${name} не является обычным файлом`,
  newer: ({ file }) => `${fileName(file)} записан более новой версией игры`,
  damaged: ({ file }) => `${fileName(file)} повреждён`,
  unreadable: ({ file, cause }) => `${fileName(file)} не читается: ${because(cause)}`,
});

/** The values that a setting may take, in the nominative. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `текст длиной от 1 до ${ofCharacters(maxLength)}`;
  return oneOf(range ? [...names, `целое число от ${range[0]} до ${range[1]}`] : names);
}

/** Why a file of homework cannot be used, as what follows its name and a colon. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'файл повреждён; нужно попросить его ещё раз',
  newer: 'файл из более новой версии игры; чтобы открыть его, нужно обновить игру',
  tooLarge: 'файл слишком велик для задания',
  tooManyMoves: 'ходов больше или ответы длиннее, чем бывает в настоящей игре',
  notHomework: 'это не файл задания',
  isAssignment: 'это само задание, а не работа ученика',
  isResult: 'это работа ученика, а не задание',
  otherAssignment: 'это работа по другому заданию',
  unreadable: ({ cause }) => `не удалось прочитать, так как ${because(cause)}`,
  duplicate: ({ pupil }) => `работа сдана дважды (${pupil}); в зачёт идёт только первая попытка в каждом слове`,
});

function unwritable(cause: Cause, path: string): string {
  return `так как ${because(cause)} (${path}); исправь это или укажи в HANGMAN_HOME другую папку.`;
}

const REOPEN = 'поэтому ничего не сохранено. Открой слово заново.';
const SEE_LISTS = 'все списки покажет команда «hangman words».';

export const problem: Messages['problem'] = worded<Problem>({
  nothingSaved: ({ cause, path }) => `Ничего не сохранено, ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `Игра не сохраняется, ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) => `Игрок удалён, но часть его данных ещё не стёрта, ${unwritable(cause, path)}`,
  syncCopy: ({ path }) => `Файл ${path} похож на копию от программы синхронизации, поэтому игра его не трогает.`,
  changeNotSaved: ({ cause, path }) => `Изменение не сохранено, ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `Папка ${path} не читается, так как ${because(cause)}.`,
  unreadableHistory: ({ cause, path }) => `История не читается, так как ${because(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${capitalised(because(cause))}, поэтому всё оставлено как есть (${path}).`,
  notReplaced: ({ cause, path }) =>
    `Файл ${path} не изменён, так как ${because(cause)}; убери --write, чтобы вывести результат на экран.`,
  notWritten: ({ cause, path }) =>
    `Файл ${path} не записан, так как ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'такой папки нет' : because(cause)}; выбери другое место.`,
  setAside: ({ file, path }) =>
    `${capitalised(fileName(file))} повреждён, и игра продолжится без него. Он сохранён как ${path}.`,
  damagedLine: ({ path }) => `В файле ${path} пропущена повреждённая строка; остальные раунды учтены.`,
  newerLine: ({ path }) => `В файле ${path} пропущена строка из более новой версии игры; остальные раунды учтены.`,
  damagedOldList: ({ name, number, path }) =>
    `Список ${name === undefined ? `номер ${number}` : quoted(name)} повреждён, поэтому остаётся в ${path}.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `В настройке ${key} ошибка, поэтому взято значение ${fallback}. Допустимо: ${allowedValues(allowed)}.`,

  unreadableSource: ({ source, cause }) => {
    const remedy = cause.code === 'system' && cause.errno === 'EISDIR' ? 'укажи файл внутри неё' : 'проверь путь';
    return `${sourceName(source)} не читается, так как ${because(cause)}; ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)}: ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) => `Список нельзя записать как .${ending}; закончи имя на .csv (для таблиц) или на .txt.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `Значение ${quoted(text)} для ${key} пропущено. Допустимо: ${allowedValues(allowed)}.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} не содержит ни difficulty, ни max_tries, ни username, ни wordlist; укажи settings.ini от игры на Python.`,

  noSuchList: ({ name }) => `Списка ${quoted(name)} нет; ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `У тебя нет списка ${quoted(name)}; ${SEE_LISTS}`,
  listGone: ({ name }) => `Списка ${quoted(name)} больше нет, поэтому в игре все слова.`,
  emptyList: ({ name }) => `В списке ${quoted(name)} нет слов для игры; добавь их или выбери другой список.`,
  builtInName: ({ name }) =>
    `${quoted(name)} — встроенный список; выбери другое название, например ${quoted(`${name} 2`)}.`,
  listNameTaken: ({ name }) => `Список ${quoted(name)} уже есть; выбери другое название.`,
  listStays: ({ name }) =>
    `Список ${quoted(name)} есть всегда; переименовать или удалить можно только созданные тобой.`,
  listSettingNotSaved: ({ name }) => `Выбор списка не сохранился: в настройках по-прежнему ${quoted(name)}.`,
  badListName: ({ maxLength }) => `Списку нужно название длиной от 1 до ${ofCharacters(maxLength)}.`,
  unplayableList: ({ cause }) => `${capitalised(because(cause))}; исправь это или выбери другой список.`,
  unchangeableList: ({ cause }) => `${capitalised(because(cause))}, поэтому ничего не изменилось.`,
  listDeleted: 'Этот список удалён в другом окне, поэтому ничего не изменилось.',
  nothingToUndo: 'Отменять нечего: списки не заменяли и не удаляли.',
  emptyWord: 'Слова нет; введи хотя бы одну букву.',
  badEntry: ({ word, fault }) => `${quoted(word)}: ${FAULTS[fault]}; исправь и попробуй снова.`,
  wordTaken: ({ word }) => `${quoted(word)} уже есть в этом списке.`,
  entryGone: ({ word }) => `Слово ${quoted(word)} изменено или удалено в другом окне, поэтому ничего не сохранено.`,
  wordChangedElsewhere: ({ word }) => `В другом окне слово изменили на ${quoted(word)}, ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `В другом окне загадку изменили на ${quoted(clue)}, ${REOPEN}`,
  clueRemovedElsewhere: `В другом окне загадку удалили, ${REOPEN}`,
  ownLanguage: ({ name, language }) =>
    `У списка ${quoted(name)} свой язык — ${languageName(language)}, на нём и идёт игра.`,
  notALanguage: ({ text }) =>
    `${quoted(text)} — не язык; введи название, например «французский», или код, например fr.`,
  noBuiltInWords: ({ language, others }) =>
    `Для этого языка (${languageName(language)}) нет встроенных слов; выбери ${oneOf(others)} либо играй со своим списком.`,
  needsBuiltInWords: ({ language, others }) =>
    `Этой игре нужны встроенные слова, а для этого языка (${languageName(language)}) их нет; выбери ${oneOf(others)}.`,
  tooManyHidden: 'Для этой игры скрыто слишком много встроенных слов; верни часть в разделе «Слова».',
  noDailyWord: ({ language, others }) =>
    `Для этого языка (${languageName(language)}) нет слова дня; выбери ${oneOf(others)}.`,

  noSuchPlayer: ({ name }) => `Игрока ${quoted(name)} нет; всех игроков покажет команда «hangman players».`,
  playerNameTaken: ({ name }) => `Игрок ${quoted(name)} уже есть; выбери другое имя.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} — это может быть ${oneOf(names)}; введи имя точно.`,
  badSecret: ({ fault }) => `Слово не подходит: ${FAULTS[fault]}. Исправь и попробуй снова.`,
  cannotDodge: 'С --word ведущий не может хитрить, поэтому правила обычные.',
  clueShowsSecret: 'Загадка выдаёт ответ. Измени её.',
  blockedSecret: 'Это слово не для нашей игры. Введи другое.',
  blockedClue: 'В загадке есть слово не для нашей игры. Измени её.',
  gameMovedOn: 'Не сохранено: игру продолжили в другом окне. Открой её снова.',
  playerDeleted: 'Этого игрока удалили в другом окне, поэтому игру нельзя продолжить.',

  badHomework: ({ path, fault }) => `${path}: ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `Заданию нужно название длиной от 1 до ${ofCharacters(maxLength)}.`,
  tooLongForHomework: (list) =>
    `В списке ${quoted(list.name)} ${words(list.words)}, а задать можно не больше ${list.limit}; нужен список покороче.`,
  noFolder: ({ path }) => `Папки ${path} нет; проверь путь.`,
  noResults: ({ path }) => `В ${path} нет работ; сначала туда нужно сохранить файлы учеников.`,
});
