/** What the reader of word lists has to say about a file, in Ukrainian. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Note } from '../../words/reading.ts';
import type { Messages } from '../messages.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, characters, count, formatNumber, oneOf, plural, quoted, words } from './grammar.ts';

const rows = (value: number): string => count(value, 'рядок', 'рядки', 'рядків');

/** Each follows the word that has it, and a colon or dash. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'немає жодної літери',
  damagedCharacter: 'є пошкоджений символ',
  wordTooLong: `понад ${characters(MAX_WORD_LENGTH)}`,
  clueTooLong: `загадка довша за ${characters(MAX_CLUE_LENGTH)}`,
};

const formats: Messages['reader']['formats'] = {
  pairs: 'у рядку слово й загадка через тире, «:» чи Tab',
  lines: 'увесь рядок — одне слово чи вислів',
  alternate: 'слово, а рядком нижче — загадка',
  questions: 'картки з Q: та A:',
  words: 'по кілька слів у рядку',
  tab: 'стовпці через табуляцію',
  quizlet: 'терміни й визначення Quizlet',
  cards: 'картки Quizlet через «;»',
  comma: 'стовпці через кому',
  semicolon: 'стовпці через крапку з комою',
  pipe: 'стовпці через «|»',
  separator: 'стовпці через роздільник',
  anki: 'експорт з Anki',
  json: 'масив JSON',
  kvtml: 'KVTML',
  exported: 'експортований список',
  spreadsheet: 'таблиця',
  document: 'документ',
};

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => `ще ${formatNumber(more)}`);
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: 'Введений текст', paste: 'Вставлений текст' }[kind];
}

/** Why a line was skipped, as a clause that follows its text and a dash. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = { noWord: 'немає слова', header: 'шапка таблиці', title: 'назва', heading: 'заголовок' };
  const others = { prose: 'поза списком', comment: 'коментар', unticked: 'без позначки' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `повтор рядка ${first}` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name and a colon. */
export const rejected = worded<Rejection>({
  pdf: 'це PDF; скопіюй слова з нього в текстовий файл або встав їх у розділі «Слова»',
  richText: 'це формат RTF; збережи файл як звичайний текст або .docx',
  oldOffice: 'це старий або захищений паролем файл Office; збережи його як .xlsx, .docx або CSV',
  binary: 'це двійковий файл, а не список слів; збережи слова як текст, CSV або .xlsx',
  archive: 'це архів, а не список слів; експортуй слова як звичайний текст, CSV або .xlsx',
  webPage: 'це вебсторінка або XML, але не KVTML; збережи слова як текст, CSV або .xlsx',
  homework: 'це завдання, а не список слів; відкрий його в розділі «Клас»',
  damagedJson: 'схоже на пошкоджений чи неповний JSON; виправ його або збережи слова як текст чи CSV',
  damagedOffice: 'файл пошкоджений або неповний; збережи його ще раз як .xlsx або CSV',
  damagedXml: 'файл пошкоджений або неповний; експортуй його ще раз із тієї самої програми',
  tooLarge: 'розмір перевищує 20 МБ; поділи слова на менші файли',
  tooLargeUnpacked: 'після розпакування файл завеликий; поділи його на менші',
  unknownEncoding: ({ encoding }) =>
    `не вдається прочитати як ${quoted(encoding)}; вкажи кодування, наприклад utf-8 або windows-1252`,
  noSheet: ({ sheet, names }) =>
    `немає аркуша ${quoted(sheet)}; вкажи в --sheet номер до ${names.length} чи назву: ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `немає стовпця ${column}; вкажи в --columns менший номер`,
  longClue: ({ line }) =>
    `у рядку ${line} загадка довша за ${characters(MAX_CLUE_LENGTH)}; скороти її або додай --cut-clues`,
  longLine: ({ line, limit }) =>
    `рядок ${line} довший за ${characters(limit)}; пиши кожне слово чи вислів з нового рядка`,
  tooManyEntries: ({ limit }) => `понад ${count(limit, 'запис', 'записи', 'записів')}; поділи їх на менші файли`,
  noPlayableWord: ({ example }) =>
    `немає слів для гри${example ? ` (${quoted(example.text)} — ${skipReason(example)})` : ''}; пиши кожне слово чи вислів з нового рядка`,
});

const note = worded<Note>({
  notUtf8: ({ encoding }) => `Файл не в UTF-8, тож його прочитано як ${encoding}`,
  sheet: ({ sheet, names, leftOut }) =>
    `Прочитано аркуш ${sheet + 1} з ${names.length}, ${quoted(names[sheet] ?? '')}; пропущено ${allOf(few(leftOut.map(quoted)))}`,
  emptyRows: ({ line }) =>
    `На аркуші так багато порожніх відформатованих рядків, що його прочитано лише до рядка ${formatNumber(line)}`,
  topSkipped: ({ text }) => `Рядок ${quoted(text)} не взято як слово`,
  columns: ({ word, clue }) => `Слова взято зі стовпця ${word}, а загадки — зі стовпця ${clue}`,
  columnsLeftOut: ({ columns }) =>
    `Пропущено текст ${columns.length > 1 ? 'стовпців' : 'стовпця'} ${allOf(few(columns.map(columnName)))}`,
  emptyColumn: ({ column }) => `Стовпець ${column} порожній, тож загадок немає`,
  unusedOption: ({ option }) =>
    `Параметр --${option} не враховано, бо ${
      {
        encoding: 'файл не текстовий',
        sheet: 'у файлі немає аркушів',
        layout: 'файл має власні стовпці',
        separator: 'файл має власні стовпці',
      }[option]
    }`,
  linesJoined: ({ lines }) => `${rows(lines)} без табуляції додано до попередньої загадки`,
  linesApart: ({ lines }) =>
    `${rows(lines)} без табуляції взято як ${plural(lines, 'слово', 'слова', 'слова')}, а не як продовження попередньої загадки`,
  cluesCut: ({ lines }) => `Довелося скоротити ${count(lines, 'довгу загадку', 'довгі загадки', 'довгих загадок')}`,
  linesCut: ({ delimiter }) => `Кожен рядок поділено там, де стоїть ${quoted(delimiter)}`,
  alternate: 'Кожен другий рядок узято як загадку',
  pairs: 'Текст після тире, двокрапки або в дужках узято як загадку',
  items: 'Кожну частину рядка взято як окреме слово',
});

export const reader: Messages['reader'] = {
  formats,
  account: (total, format, skipped) =>
    `Прочитано ${words(total)} (${format})${skipped > 0 ? `; пропущено ${formatNumber(skipped)}` : ''}.`,
  note,
  skip: (skip) => `Рядок ${skip.line}: ${quoted(skip.text)} — ${skipReason(skip)}.`,
};
