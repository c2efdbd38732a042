/** What the reader of word lists says, in Italian. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Note } from '../../words/reading.ts';
import type { Messages } from '../messages.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, count, formatNumber, oneOf, plural, quoted } from './grammar.ts';

/** Each follows the word that has it, whatever its gender. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'non ha lettere da indovinare',
  damagedCharacter: 'ha un carattere danneggiato',
  wordTooLong: `ha più di ${MAX_WORD_LENGTH} caratteri`,
  clueTooLong: `ha un indizio di oltre ${MAX_CLUE_LENGTH} caratteri`,
};

const formats: Messages['reader']['formats'] = {
  pairs: 'una parola per riga, indizio dopo trattino, due punti o tab',
  lines: 'una parola o frase intera per riga',
  alternate: "ogni parola con l'indizio nella riga sotto",
  questions: 'schede con Q: e A:',
  words: 'più parole per riga',
  tab: 'colonne divise da tab',
  quizlet: 'termini e definizioni di Quizlet',
  cards: 'schede Quizlet divise da punto e virgola',
  comma: 'colonne divise da virgole',
  semicolon: 'colonne divise da punto e virgola',
  pipe: 'colonne divise da barre',
  separator: 'colonne divise da un separatore',
  anki: 'esportazione di Anki',
  json: 'array JSON',
  kvtml: 'KVTML',
  exported: 'lista esportata',
  spreadsheet: 'foglio di calcolo',
  document: 'documento',
};

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => `ancora ${formatNumber(more)}`);
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. Each is masculine. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: "L'input", paste: 'Il testo incollato' }[kind];
}

/** Why a line was skipped, as a clause that follows its text. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = {
    noWord: 'non ha parole',
    header: "è un'intestazione",
    title: 'è un titolo',
    heading: 'è un titolo di sezione',
  };
  const others = { prose: 'è fuori dalla lista', comment: 'è un commento', unticked: 'non ha la spunta' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `è un doppione della riga ${first}` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name. */
export const rejected = worded<Rejection>({
  pdf: 'è un PDF; copia le parole in un file di testo, o incollale in Parole',
  richText: 'è in formato RTF; salvalo come testo semplice o .docx',
  oldOffice: 'è un file Office vecchio o protetto da password; salvalo come .xlsx, .docx o CSV',
  binary: 'è un file binario, non una lista di parole; salva le parole come testo, CSV o .xlsx',
  archive: 'è un archivio, non una lista di parole; esporta le parole come testo semplice, CSV o .xlsx',
  webPage: 'è una pagina web o un XML diverso da KVTML; salva le parole come testo, CSV o .xlsx',
  homework: 'è un compito, non una lista di parole; aprilo dal menu In classe',
  damagedJson: 'sembra JSON, ma è danneggiato o incompleto; correggilo, o salva le parole come testo o CSV',
  damagedOffice: 'è danneggiato o incompleto; salvalo di nuovo, come .xlsx o CSV',
  damagedXml: "è danneggiato o incompleto; esportalo di nuovo dal programma che l'ha creato",
  tooLarge: 'supera i 20 MB; dividilo in file più piccoli',
  tooLargeUnpacked: 'è troppo grande una volta decompresso; dividilo in file più piccoli',
  unknownEncoding: ({ encoding }) =>
    `non si può leggere come ${quoted(encoding)}; indica una codifica come utf-8 o windows-1252`,
  noSheet: ({ sheet, names }) =>
    `non ha il foglio ${quoted(sheet)}; dai a --sheet un numero fino a ${names.length}, oppure ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `non ha la colonna ${column}; dai a --columns un numero più piccolo`,
  longClue: ({ line }) =>
    `ha un indizio di oltre ${MAX_CLUE_LENGTH} caratteri alla riga ${line}; accorcialo, o aggiungi --cut-clues`,
  longLine: ({ line, limit }) =>
    `ha più di ${formatNumber(limit)} caratteri alla riga ${line}; metti una parola o una frase per riga`,
  tooManyEntries: ({ limit }) => `ha più di ${formatNumber(limit)} voci; dividilo in file più piccoli`,
  noPlayableWord: ({ example }) =>
    `non ha parole da giocare${example ? ` (${quoted(example.text)} ${skipReason(example)})` : ''}; metti una parola o una frase per riga`,
});

const note = worded<Note>({
  notUtf8: ({ encoding }) => `Il file non è in UTF-8, quindi è stato letto come ${encoding}`,
  sheet: ({ sheet, names, leftOut }) =>
    `È stato letto il foglio ${sheet + 1} di ${names.length}, ${quoted(names[sheet] ?? '')}; ${plural(leftOut.length, 'resta', 'restano')} fuori ${allOf(few(leftOut.map(quoted)))}`,
  emptyRows: ({ line }) =>
    `Il foglio ha così tante righe vuote formattate che è stato letto solo fino alla riga ${formatNumber(line)}`,
  topSkipped: ({ text }) => `${quoted(text)} non conta come parola`,
  columns: ({ word, clue }) => `Le parole vengono dalla colonna ${word} e gli indizi dalla colonna ${clue}`,
  columnsLeftOut: ({ columns }) =>
    `Resta fuori il testo ${plural(columns.length, 'della colonna', 'delle colonne')} ${allOf(few(columns.map(columnName)))}`,
  emptyColumn: ({ column }) => `La colonna ${column} è vuota, quindi non ci sono indizi`,
  unusedOption: ({ option }) =>
    `L'opzione --${option} non è stata usata perché ${
      {
        encoding: 'il file non è testo semplice',
        sheet: 'il file non ha fogli',
        layout: 'il file ha già le sue colonne',
        separator: 'il file ha già le sue colonne',
      }[option]
    }`,
  linesJoined: ({ lines }) =>
    `${count(lines, 'riga senza tab è stata unita', 'righe senza tab sono state unite')} all'indizio sopra`,
  linesApart: ({ lines }) =>
    `${count(lines, 'riga senza tab conta come parola', 'righe senza tab contano come parole')}, non come seguito dell'indizio sopra`,
  cluesCut: ({ lines }) => count(lines, 'indizio lungo è stato accorciato', 'indizi lunghi sono stati accorciati'),
  linesCut: ({ delimiter }) => `Ogni riga è stata divisa dove c'è ${quoted(delimiter)}`,
  alternate: 'Una riga ogni due è stata presa come indizio',
  pairs: 'Il testo dopo un trattino o i due punti, o tra parentesi, è stato preso come indizio',
  items: 'Ogni elemento di una riga è stato preso come una parola a sé',
});

export const reader: Messages['reader'] = {
  formats,
  account: (words, format, skipped) =>
    `${count(words, 'parola letta', 'parole lette')} come ${format}${skipped > 0 ? `; ${count(skipped, 'esclusa', 'escluse')}` : ''}.`,
  note,
  skip: (skip) => `Riga ${skip.line}: ${quoted(skip.text)} ${skipReason(skip)}.`,
};
