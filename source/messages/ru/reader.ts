/** What the reader of word lists has to say about a file, in Russian. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Note } from '../../words/reading.ts';
import type { Messages } from '../messages.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, count, formatNumber, ofCharacters, oneOf, plural, quoted, words } from './grammar.ts';

/** Each follows the word that has it, and a colon or dash. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'нет ни одной буквы',
  damagedCharacter: 'есть повреждённый символ',
  wordTooLong: `больше ${ofCharacters(MAX_WORD_LENGTH)}`,
  clueTooLong: `загадка длиннее ${ofCharacters(MAX_CLUE_LENGTH)}`,
};

const formats: Messages['reader']['formats'] = {
  pairs: 'в строке слово и загадка через тире, «:» или Tab',
  lines: 'вся строка — одно слово или фраза',
  alternate: 'слово, а строкой ниже — загадка',
  questions: 'карточки с Q: и A:',
  words: 'по нескольку слов в строке',
  tab: 'столбцы через табуляцию',
  quizlet: 'термины и определения Quizlet',
  cards: 'карточки Quizlet через «;»',
  comma: 'столбцы через запятую',
  semicolon: 'столбцы через точку с запятой',
  pipe: 'столбцы через черту',
  separator: 'столбцы через разделитель',
  anki: 'экспорт из Anki',
  json: 'массив JSON',
  kvtml: 'KVTML',
  exported: 'экспорт списка',
  spreadsheet: 'таблица',
  document: 'документ',
};

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => `ещё ${formatNumber(more)}`);
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: 'Ввод', paste: 'Вставленный текст' }[kind];
}

/** Why a line was skipped, as a clause that follows its text and a dash. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = { noWord: 'нет слова', header: 'шапка таблицы', title: 'название', heading: 'заголовок' };
  const others = { prose: 'вне списка', comment: 'комментарий', unticked: 'без галочки' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `повтор строки ${first}` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name and a colon. */
export const rejected = worded<Rejection>({
  pdf: 'это PDF; скопируй слова из него в текстовый файл или вставь их в разделе «Слова»',
  richText: 'это формат RTF; сохрани его как простой текст или .docx',
  oldOffice: 'это старый или защищённый паролем файл Office; сохрани его как .xlsx, .docx или CSV',
  binary: 'это двоичный файл, а не список слов; сохрани слова как текст, CSV или .xlsx',
  archive: 'это архив, а не список слов; экспортируй слова как простой текст, CSV или .xlsx',
  webPage: 'это веб-страница или XML, но не KVTML; сохрани слова как текст, CSV или .xlsx',
  homework: 'это задание, а не список слов; открой его в разделе «Класс»',
  damagedJson: 'похоже на повреждённый или неполный JSON; исправь его или сохрани слова как текст или CSV',
  damagedOffice: 'файл повреждён или обрезан; сохрани его заново как .xlsx или CSV',
  damagedXml: 'файл повреждён или обрезан; экспортируй его заново из той же программы',
  tooLarge: 'размер больше 20 МБ; раздели слова на файлы поменьше',
  tooLargeUnpacked: 'после распаковки файл слишком велик; раздели его на файлы поменьше',
  unknownEncoding: ({ encoding }) =>
    `не читается как ${quoted(encoding)}; укажи кодировку, например utf-8 или windows-1252`,
  noSheet: ({ sheet, names }) =>
    `нет листа ${quoted(sheet)}; укажи в --sheet номер до ${names.length} либо ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `нет столбца ${column}; укажи в --columns номер поменьше`,
  longClue: ({ line }) =>
    `в строке ${line} загадка длиннее ${ofCharacters(MAX_CLUE_LENGTH)}; сократи её или добавь --cut-clues`,
  longLine: ({ line, limit }) =>
    `строка ${line} длиннее ${ofCharacters(limit)}; пиши по одному слову или фразе в строке`,
  tooManyEntries: ({ limit }) => `больше ${count(limit, 'записи', 'записей', 'записей')}; раздели их на файлы поменьше`,
  noPlayableWord: ({ example }) =>
    `нет слов для игры${example ? ` (${quoted(example.text)} — ${skipReason(example)})` : ''}; пиши по одному слову или фразе в строке`,
});

const note = worded<Note>({
  notUtf8: ({ encoding }) => `Файл не в UTF-8, поэтому прочитан как ${encoding}`,
  sheet: ({ sheet, names, leftOut }) =>
    `Прочитан лист ${sheet + 1} из ${names.length}, ${quoted(names[sheet] ?? '')}; ${leftOut.length > 1 ? 'пропущены' : 'пропущен'} ${allOf(few(leftOut.map(quoted)))}`,
  emptyRows: ({ line }) =>
    `На листе так много пустых строк с оформлением, что он прочитан только до строки ${formatNumber(line)}`,
  topSkipped: ({ text }) => `Строка ${quoted(text)} не считается словом`,
  columns: ({ word, clue }) => `Слова взяты из столбца ${word}, а загадки — из столбца ${clue}`,
  columnsLeftOut: ({ columns }) =>
    `Пропущен текст ${columns.length > 1 ? 'столбцов' : 'столбца'} ${allOf(few(columns.map(columnName)))}`,
  emptyColumn: ({ column }) => `Столбец ${column} пуст, поэтому загадок нет`,
  unusedOption: ({ option }) =>
    `Параметр --${option} не учтён, так как ${
      {
        encoding: 'файл не текстовый',
        sheet: 'в файле нет листов',
        layout: 'в файле есть свои столбцы',
        separator: 'в файле есть свои столбцы',
      }[option]
    }`,
  linesJoined: ({ lines }) =>
    `${count(lines, 'строка', 'строки', 'строк')} без табуляции ${plural(lines, 'добавлена', 'добавлены', 'добавлены')} к загадке выше`,
  linesApart: ({ lines }) =>
    `${count(lines, 'строка', 'строки', 'строк')} без табуляции ${plural(lines, 'считается словом', 'считаются словами', 'считаются словами')}, а не продолжением загадки выше`,
  cluesCut: ({ lines }) =>
    `Пришлось сократить ${count(lines, 'длинную загадку', 'длинные загадки', 'длинных загадок')}`,
  linesCut: ({ delimiter }) => `Каждая строка разделена по знаку ${quoted(delimiter)}`,
  alternate: 'Каждая вторая строка считается загадкой',
  pairs: 'Текст после тире, двоеточия или в скобках считается загадкой',
  items: 'Каждая часть строки считается отдельным словом',
});

export const reader: Messages['reader'] = {
  formats,
  account: (total, format, skipped) =>
    `Прочитано ${words(total)} (${format})${skipped > 0 ? `; пропущено: ${formatNumber(skipped)}` : ''}.`,
  note,
  skip: (skip) => `Строка ${skip.line}: ${quoted(skip.text)} — ${skipReason(skip)}.`,
};
