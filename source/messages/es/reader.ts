/** What the reader of word lists says about a file, in Spanish. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Format, Note } from '../../words/reading.ts';
import type { Messages } from '../messages.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, count, formatNumber, oneOf, plural, quoted } from './grammar.ts';

/** Each follows the word that has it. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'no tiene letras que adivinar',
  damagedCharacter: 'tiene un carácter dañado',
  wordTooLong: `tiene más de ${MAX_WORD_LENGTH} caracteres`,
  clueTooLong: `tiene una pista de más de ${MAX_CLUE_LENGTH} caracteres`,
};

const formats: Readonly<Record<Format, string>> = {
  pairs: 'palabra y pista, con guion, dos puntos o tabulador',
  lines: 'una palabra o frase entera por línea',
  alternate: 'palabra y, en la línea siguiente, su pista',
  questions: 'tarjetas con Q: y A:',
  words: 'varias palabras por línea',
  tab: 'columnas entre tabuladores',
  quizlet: 'términos y definiciones de Quizlet',
  cards: 'tarjetas de Quizlet con punto y coma',
  comma: 'columnas entre comas',
  semicolon: 'columnas con punto y coma',
  pipe: 'columnas entre barras',
  separator: 'columnas con un separador',
  anki: 'exportación de Anki',
  json: 'lista JSON',
  kvtml: 'KVTML',
  exported: 'lista exportada',
  spreadsheet: 'hoja de cálculo',
  document: 'documento',
};

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => `${formatNumber(more)} más`);
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. Each is masculine, as a file is. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: 'El texto recibido', paste: 'El texto pegado' }[kind];
}

/** Why a line was skipped, as a clause that follows its text. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = {
    noWord: 'no tiene palabra',
    header: 'es un encabezado',
    title: 'es un título',
    heading: 'es un subtítulo',
  };
  const others = { prose: 'está fuera de la lista', comment: 'es un comentario', unticked: 'está sin marcar' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `ya está en la línea ${first}` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name. */
export const rejected = worded<Rejection>({
  pdf: 'es un PDF; copia las palabras a un archivo de texto o pégalas en el editor de palabras',
  richText: 'es texto con formato (RTF); guárdalo como texto simple o .docx',
  oldOffice: 'es un archivo de Office antiguo o con contraseña; guárdalo como .xlsx, .docx o CSV',
  binary: 'es un archivo binario, no una lista de palabras; guarda las palabras como texto, CSV o .xlsx',
  archive: 'es un archivo comprimido, no una lista de palabras; exporta las palabras como texto simple, CSV o .xlsx',
  webPage: 'es una página web o un XML que no es KVTML; guarda las palabras como texto, CSV o .xlsx',
  homework: 'es una tarea, no una lista de palabras; ábrela en Aula',
  damagedJson: 'parece JSON, pero está dañado o incompleto; arréglalo o guarda las palabras como texto o CSV',
  damagedOffice: 'está dañado o incompleto; guárdalo otra vez, como .xlsx o CSV',
  damagedXml: 'está dañado o incompleto; expórtalo otra vez desde el programa que lo creó',
  tooLarge: 'ocupa más de 20 MB; divídelo en archivos más pequeños',
  tooLargeUnpacked: 'ocupa demasiado al descomprimirlo; divídelo en archivos más pequeños',
  unknownEncoding: ({ encoding }) =>
    `no se puede leer como ${quoted(encoding)}; indica una codificación como utf-8 o windows-1252`,
  noSheet: ({ sheet, names }) =>
    `no tiene la hoja ${quoted(sheet)}; usa --sheet con un número hasta el ${names.length} o con ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `no tiene la columna ${column}; usa --columns con un número menor`,
  longClue: ({ line }) =>
    `tiene una pista de más de ${MAX_CLUE_LENGTH} caracteres en la línea ${line}; acórtala o añade --cut-clues`,
  longLine: ({ line, limit }) =>
    `tiene más de ${formatNumber(limit)} caracteres en la línea ${line}; pon una palabra o frase en cada línea`,
  tooManyEntries: ({ limit }) => `tiene más de ${formatNumber(limit)} entradas; divídelo en archivos más pequeños`,
  noPlayableWord: ({ example }) =>
    `no tiene palabras para jugar${example ? ` (${quoted(example.text)} ${skipReason(example)})` : ''}; pon una palabra o frase en cada línea`,
});

const note = worded<Note>({
  notUtf8: ({ encoding }) => `El archivo no es UTF-8, así que se leyó como ${encoding}`,
  sheet: ({ sheet, names, leftOut }) =>
    `Se leyó la hoja ${sheet + 1} de ${names.length}, ${quoted(names[sheet] ?? '')}; se ${plural(leftOut.length, 'omitió', 'omitieron')} ${allOf(few(leftOut.map(quoted)))}`,
  emptyRows: ({ line }) =>
    `La hoja tiene tantas filas vacías con formato que solo se leyó hasta la fila ${formatNumber(line)}`,
  topSkipped: ({ text }) => `${quoted(text)} no se tomó como palabra`,
  columns: ({ word, clue }) => `Las palabras salieron de la columna ${word} y las pistas, de la columna ${clue}`,
  columnsLeftOut: ({ columns }) =>
    `Se omitió el texto de ${plural(columns.length, 'la columna', 'las columnas')} ${allOf(few(columns.map(columnName)))}`,
  emptyColumn: ({ column }) => `La columna ${column} está vacía, así que no hay pistas`,
  unusedOption: ({ option }) =>
    `No se usó --${option} porque ${
      {
        encoding: 'el archivo no es texto simple',
        sheet: 'el archivo no tiene hojas',
        layout: 'el archivo ya tiene columnas',
        separator: 'el archivo ya tiene columnas',
      }[option]
    }`,
  linesJoined: ({ lines }) =>
    `${count(lines, 'línea')} sin tabulador se ${plural(lines, 'unió', 'unieron')} a la pista anterior`,
  linesApart: ({ lines }) =>
    `${count(lines, 'línea')} sin tabulador se ${plural(lines, 'tomó como palabra', 'tomaron como palabras')}, no como parte de la pista anterior`,
  cluesCut: ({ lines }) => `Hubo que acortar ${count(lines, 'pista larga', 'pistas largas')}`,
  linesCut: ({ delimiter }) => `Cada línea se cortó en ${quoted(delimiter)}`,
  alternate: 'Una de cada dos líneas se tomó como pista',
  pairs: 'Lo que va tras un guion o dos puntos, o entre paréntesis, se tomó como pista',
  items: 'Cada elemento de una línea se tomó como una palabra aparte',
});

export const reader: Messages['reader'] = {
  formats,
  account: (words, format, skipped) =>
    `${count(words, 'palabra leída', 'palabras leídas')} (${format})${skipped > 0 ? `; ${count(skipped, 'omitida')}` : ''}.`,
  note,
  skip: (skip) => `Línea ${skip.line}: ${quoted(skip.text)} ${skipReason(skip)}.`,
};
