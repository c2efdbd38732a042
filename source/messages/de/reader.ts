/** What the reader of word lists has to say about a file, in German. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Format, Note } from '../../words/reading.ts';
import type { Messages } from '../messages.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, count, formatNumber, oneOf, plural, quoted, words } from './grammar.ts';

/** Each follows the word that has it. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'hat keinen Buchstaben zum Raten',
  damagedCharacter: 'hat ein beschädigtes Zeichen',
  wordTooLong: `ist länger als ${MAX_WORD_LENGTH} Zeichen`,
  clueTooLong: `hat einen Hinweis mit über ${MAX_CLUE_LENGTH} Zeichen`,
};

const formats: Readonly<Record<Format, string>> = {
  pairs: 'je Zeile Wort und Hinweis (nach -, : oder Tab)',
  lines: 'jede Zeile ein Wort oder Satz',
  alternate: 'Wort und Hinweis in je einer Zeile',
  questions: 'Karten mit Q: und A:',
  words: 'mehrere Wörter pro Zeile',
  tab: 'Spalten mit Tabs',
  quizlet: 'Quizlet-Begriffe und Definitionen',
  cards: 'Quizlet-Karten mit Semikolons',
  comma: 'Spalten mit Kommas',
  semicolon: 'Spalten mit Semikolons',
  pipe: 'Spalten mit senkrechten Strichen',
  separator: 'Spalten mit Trennzeichen',
  anki: 'Anki-Export',
  json: 'JSON-Array',
  kvtml: 'KVTML',
  exported: 'exportierte Liste',
  spreadsheet: 'Tabelle',
  document: 'Dokument',
};

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => `${formatNumber(more)} weitere`);
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: 'Die Eingabe', paste: 'Der Text' }[kind];
}

/** Why a line was skipped, as a clause that follows its text. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = {
    noWord: 'enthält kein Wort',
    header: 'ist eine Kopfzeile',
    title: 'ist ein Titel',
    heading: 'ist eine Überschrift',
  };
  const others = { prose: 'steht außerhalb der Liste', comment: 'ist ein Kommentar', unticked: 'ist nicht ausgewählt' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `steht schon in Zeile ${first}` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name. */
export const rejected = worded<Rejection>({
  pdf: 'ist ein PDF. Kopiere die Wörter in eine Textdatei oder füg sie unter „Wörter“ ein',
  richText: 'ist Rich Text. Speichere die Datei als reinen Text oder .docx',
  oldOffice: 'ist eine alte oder passwortgeschützte Office-Datei. Speichere sie als .xlsx, .docx oder CSV',
  binary: 'ist eine Binärdatei, keine Wortliste. Speichere die Wörter als Text, CSV oder .xlsx',
  archive: 'ist ein Archiv, keine Wortliste. Exportiere die Wörter als Text, CSV oder .xlsx',
  webPage: 'ist eine Webseite oder XML, aber kein KVTML. Speichere die Wörter als Text, CSV oder .xlsx',
  homework: 'ist eine Hausaufgabe, keine Wortliste. Öffne sie unter „Schule“',
  damagedJson:
    'sieht aus wie JSON, ist aber beschädigt oder unvollständig. Repariere das oder speichere die Wörter als Text oder CSV',
  damagedOffice: 'ist beschädigt oder unvollständig. Speichere die Datei neu als .xlsx oder CSV',
  damagedXml: 'ist beschädigt oder unvollständig. Exportiere die Datei noch mal aus ihrem Programm',
  tooLarge: 'ist größer als 20 MB. Verteile die Wörter auf kleinere Dateien',
  tooLargeUnpacked: 'ist entpackt zu groß. Verteile die Wörter auf kleinere Dateien',
  unknownEncoding: ({ encoding }) =>
    `ist nicht als ${quoted(encoding)} lesbar. Nenne eine Kodierung wie utf-8 oder windows-1252`,
  noSheet: ({ sheet, names }) =>
    `hat kein Blatt ${quoted(sheet)}. Nenne bei --sheet eine Zahl bis ${names.length} oder einen Namen: ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `hat keine Spalte ${column}. Nenne bei --columns eine kleinere Zahl`,
  longClue: ({ line }) =>
    `hat in Zeile ${line} einen Hinweis mit über ${MAX_CLUE_LENGTH} Zeichen. Kürze ihn oder ergänze --cut-clues`,
  longLine: ({ line, limit }) =>
    `hat in Zeile ${line} mehr als ${formatNumber(limit)} Zeichen. Schreib in jede Zeile ein Wort oder einen Satz`,
  tooManyEntries: ({ limit }) =>
    `hat mehr als ${count(limit, 'Eintrag', 'Einträge')}. Verteile die Wörter auf kleinere Dateien`,
  noPlayableWord: ({ example }) =>
    `hat kein spielbares Wort${example ? ` (${quoted(example.text)} ${skipReason(example)})` : ''}. Je Zeile ein Wort oder Satz`,
});

const note = worded<Note>({
  notUtf8: ({ encoding }) => `Die Datei ist nicht in UTF-8 und wurde als ${encoding} gelesen`,
  sheet: ({ sheet, names, leftOut }) =>
    `Blatt ${sheet + 1} von ${names.length}, ${quoted(names[sheet] ?? '')}, wurde gelesen; ausgelassen: ${allOf(few(leftOut.map(quoted)))}`,
  emptyRows: ({ line }) =>
    `Das Blatt hat so viele leere formatierte Zeilen, dass es nur bis Zeile ${formatNumber(line)} gelesen wurde`,
  topSkipped: ({ text }) => `${quoted(text)} wurde nicht als Wort übernommen`,
  columns: ({ word, clue }) => `Die Wörter stammen aus Spalte ${word}, die Hinweise aus Spalte ${clue}`,
  columnsLeftOut: ({ columns }) =>
    `Der Text in ${plural(columns.length, 'Spalte', 'den Spalten')} ${allOf(few(columns.map(columnName)))} wurde ausgelassen`,
  emptyColumn: ({ column }) => `Spalte ${column} ist leer, darum gibt es keine Hinweise`,
  unusedOption: ({ option }) =>
    `--${option} wurde nicht benutzt, denn ${
      {
        encoding: 'die Datei ist kein reiner Text',
        sheet: 'die Datei hat keine Blätter',
        layout: 'die Datei hat eigene Spalten',
        separator: 'die Datei hat eigene Spalten',
      }[option]
    }`,
  linesJoined: ({ lines }) =>
    `${count(lines, 'Zeile ohne Tab wurde', 'Zeilen ohne Tab wurden')} an den Hinweis darüber angehängt`,
  linesApart: ({ lines }) =>
    `${count(lines, 'Zeile ohne Tab zählt als Wort', 'Zeilen ohne Tab zählen als Wörter')}, nicht zum Hinweis darüber`,
  cluesCut: ({ lines }) => `${count(lines, 'langer Hinweis wurde', 'lange Hinweise wurden')} gekürzt`,
  linesCut: ({ delimiter }) => `Jede Zeile wurde bei ${quoted(delimiter)} getrennt`,
  alternate: 'Jede zweite Zeile gilt als Hinweis',
  pairs: 'Was nach Strich oder Doppelpunkt oder in Klammern steht, gilt als Hinweis',
  items: 'Jeder Eintrag einer Zeile gilt als eigenes Wort',
});

export const reader: Messages['reader'] = {
  formats,
  account: (total, format, skipped) =>
    `${words(total)} gelesen (${format})${skipped > 0 ? `; ${formatNumber(skipped)} ausgelassen` : ''}.`,
  note,
  skip: (skip) => `Zeile ${skip.line}: ${quoted(skip.text)} ${skipReason(skip)}.`,
};
