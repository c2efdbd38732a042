/** What the reader of word lists says, in Polish. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Format, Note } from '../../words/reading.ts';
import type { Messages } from '../messages.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, characters, count, formatNumber, oneOf, quoted, words } from './grammar.ts';

/** Each follows the word that has it. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'nie ma liter do zgadywania',
  damagedCharacter: 'ma uszkodzony znak',
  wordTooLong: `ma ponad ${characters(MAX_WORD_LENGTH)}`,
  clueTooLong: `ma zagadkę dłuższą niż ${characters(MAX_CLUE_LENGTH)}`,
};

const formats: Readonly<Record<Format, string>> = {
  pairs: 'słowo, a po myślniku, dwukropku lub tabulacji zagadka',
  lines: 'cały wiersz to słowo lub wyrażenie',
  alternate: 'słowo, a w następnym wierszu zagadka',
  questions: 'fiszki z Q: i A:',
  words: 'kilka słów w wierszu',
  tab: 'kolumny z tabulatorami',
  quizlet: 'pojęcia i definicje z Quizleta',
  cards: 'fiszki z Quizleta ze średnikami',
  comma: 'kolumny z przecinkami',
  semicolon: 'kolumny ze średnikami',
  pipe: 'kolumny z pionowymi kreskami',
  separator: 'kolumny z separatorem',
  anki: 'eksport z Anki',
  json: 'tablica JSON',
  kvtml: 'KVTML',
  exported: 'wyeksportowana lista',
  spreadsheet: 'arkusz kalkulacyjny',
  document: 'dokument',
};

const rows = (value: number): string => count(value, 'wiersz', 'wiersze', 'wierszy');

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => `jeszcze ${formatNumber(more)}`);
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. Each is masculine, as a file is. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: 'Tekst z wejścia', paste: 'Wklejony tekst' }[kind];
}

/** Why a line was skipped, as a clause that follows its text. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = {
    noWord: 'nie zawiera słowa',
    header: 'to nagłówek tabeli',
    title: 'to tytuł',
    heading: 'to nagłówek',
  };
  const others = { prose: 'jest poza listą', comment: 'to komentarz', unticked: 'nie jest zaznaczone' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `to powtórzenie wiersza ${first}` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name. */
export const rejected = worded<Rejection>({
  pdf: 'to PDF; skopiuj z niego słowa do pliku tekstowego lub wklej je w edytorze słów',
  richText: 'to tekst sformatowany; zapisz go jako zwykły tekst lub .docx',
  oldOffice: 'to stary lub chroniony hasłem plik Office; zapisz go jako .xlsx, .docx lub CSV',
  binary: 'to plik binarny, a nie lista słów; zapisz słowa jako tekst, CSV lub .xlsx',
  archive: 'to archiwum, a nie lista słów; wyeksportuj słowa jako zwykły tekst, CSV lub .xlsx',
  webPage: 'to strona WWW lub XML inny niż KVTML; zapisz słowa jako tekst, CSV lub .xlsx',
  homework: 'to zadanie, a nie lista słów; otwórz je w menu Klasa',
  damagedJson: 'wygląda na JSON, ale jest uszkodzony lub urwany; napraw go albo zapisz słowa jako tekst lub CSV',
  damagedOffice: 'jest uszkodzony lub urwany; zapisz go ponownie jako .xlsx lub CSV',
  damagedXml: 'jest uszkodzony lub urwany; wyeksportuj go ponownie z programu, w którym powstał',
  tooLarge: 'ma ponad 20 MB; podziel go na mniejsze pliki',
  tooLargeUnpacked: 'jest za duży po rozpakowaniu; podziel go na mniejsze pliki',
  unknownEncoding: ({ encoding }) =>
    `nie daje się odczytać jako ${quoted(encoding)}; podaj kodowanie, np. utf-8 lub windows-1250`,
  noSheet: ({ sheet, names }) =>
    `nie ma arkusza ${quoted(sheet)}; podaj w --sheet numer do ${names.length} albo nazwę: ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `nie ma kolumny ${column}; podaj mniejszy numer w --columns`,
  longClue: ({ line }) =>
    `ma w wierszu ${line} zagadkę dłuższą niż ${characters(MAX_CLUE_LENGTH)}; skróć ją lub dodaj --cut-clues`,
  longLine: ({ line, limit }) => `ma w wierszu ${line} ponad ${characters(limit)}; daj jedno hasło na wiersz`,
  tooManyEntries: ({ limit }) => `ma ponad ${count(limit, 'wpis', 'wpisy', 'wpisów')}; podziel go na mniejsze pliki`,
  noPlayableWord: ({ example }) =>
    `nie ma słów do gry${example ? ` (${quoted(example.text)} ${skipReason(example)})` : ''}; daj jedno hasło na wiersz`,
});

const note = worded<Note>({
  notUtf8: ({ encoding }) => `Plik nie jest w UTF-8, więc wczytano go jako ${encoding}`,
  sheet: ({ sheet, names, leftOut }) =>
    `Wczytano arkusz ${sheet + 1} z ${names.length}, ${quoted(names[sheet] ?? '')}, a pominięto ${allOf(few(leftOut.map(quoted)))}`,
  emptyRows: ({ line }) =>
    `Arkusz ma tyle pustych sformatowanych wierszy, że wczytano go tylko do wiersza ${formatNumber(line)}`,
  topSkipped: ({ text }) => `Nie uznano ${quoted(text)} za słowo`,
  columns: ({ word, clue }) => `Słowa pochodzą z kolumny ${word}, a zagadki z kolumny ${clue}`,
  columnsLeftOut: ({ columns }) =>
    `Pominięto tekst z ${columns.length > 1 ? 'kolumn' : 'kolumny'} ${allOf(few(columns.map(columnName)))}`,
  emptyColumn: ({ column }) => `Kolumna ${column} jest pusta, więc nie ma zagadek`,
  unusedOption: ({ option }) =>
    `Nie użyto --${option}, bo ${
      {
        encoding: 'plik nie jest zwykłym tekstem',
        sheet: 'plik nie ma arkuszy',
        layout: 'plik ma własne kolumny',
        separator: 'plik ma własne kolumny',
      }[option]
    }`,
  linesJoined: ({ lines }) => `${rows(lines)} bez tabulatora dołączono do zagadki powyżej`,
  linesApart: ({ lines }) => `${rows(lines)} bez tabulatora uznano za słowa, a nie za dalszy ciąg zagadki`,
  cluesCut: ({ lines }) => `Skrócono ${count(lines, 'długą zagadkę', 'długie zagadki', 'długich zagadek')}`,
  linesCut: ({ delimiter }) => `Każdy wiersz podzielono przy ${quoted(delimiter)}`,
  alternate: 'Co drugi wiersz uznano za zagadkę',
  pairs: 'Tekst po myślniku, po dwukropku lub w nawiasie uznano za zagadkę',
  items: 'Każdą pozycję w wierszu uznano za osobne słowo',
});

export const reader: Messages['reader'] = {
  formats,
  account: (total, format, skipped) =>
    `Wczytano ${words(total)} (${format})${skipped > 0 ? `; pominięto ${formatNumber(skipped)}` : ''}.`,
  note,
  skip: (skip) => `Wiersz ${skip.line}: ${quoted(skip.text)} ${skipReason(skip)}.`,
};
