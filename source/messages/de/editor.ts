/** The word editor, in German. */
import type { Messages } from '../messages.ts';
import {
  allOf,
  capitalised,
  count,
  formatNumber,
  languageName,
  percent,
  plural,
  quoted,
  words,
  wordsDative,
} from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `${formatNumber(added)} neu, ${formatNumber(changed)} geändert, ${formatNumber(removed)} entfernt`;
}

export const editor: Messages['editor'] = {
  title: 'Wörter',
  position: (at, total) => (total > 0 ? `Wort ${formatNumber(at)} von ${formatNumber(total)}` : words(0)),
  hidden: 'versteckt',
  searchLabel: 'Suche',
  noMatch: 'Kein Wort passt. Esc leert die Suche.',
  empty: 'Noch keine Wörter. Drück a für ein neues Wort oder i zum Importieren. ← → zeigen die anderen Listen.',
  unreadable: (cause) =>
    `${capitalised(because(cause))}. Die Wörter bleiben unverändert. ← → zeigen die anderen Listen.`,
  deleteTitle: 'Liste löschen',
  deleteQuestion: (name, total) => `${quoted(name)} mit ${wordsDative(total)} löschen?`,
  keep: 'Nein, behalten',
  confirmDelete: 'Ja, löschen',
  added: (word) => `${quoted(word)} hinzugefügt.`,
  saved: (word) => `${quoted(word)} gespeichert.`,
  removed: (word) => `${quoted(word)} entfernt.`,
  hid: (word) => `${quoted(word)} versteckt.`,
  restored: (word) => `${quoted(word)} zurückgeholt.`,
  made: (name) => `${name} angelegt. Drück a für ein neues Wort oder i zum Importieren.`,
  renamed: (name, language) => `Die Liste heißt jetzt ${name} und ist auf ${languageName(language)}.`,
  deleted: (name) => `${name} gelöscht.`,
  imported: (name, added, had) =>
    `${name}: ${words(added)} hinzugefügt${had > 0 ? `; ${formatNumber(had)} gab es schon` : ''}.`,
  replaced: (name, added, changed, removed) => `Wörter in ${name} ersetzt: ${difference(added, changed, removed)}.`,
  notSaved: (change) => `Nur bis zum Beenden: ${change}`,
  undoHint: 'u nimmt es zurück.',
  undone: (change) => `Zurückgenommen: ${change}`,
  list: 'Liste',
  play: 'Liste spielen',
  add: 'neu',
  import: 'Import',
  export: 'Export',
  edit: 'ändern',
  remove: 'entfernen',
  hide: 'verstecken',
  restore: 'zurückholen',
  undo: 'rückgängig',
  search: 'suchen',
  done: 'fertig',
  clear: 'leeren',
  newList: 'neue Liste',
  rename: 'umbenennen',
  deleteList: 'Liste löschen',
  statistics: 'Statistik',
};

export const entryForm: Messages['entryForm'] = {
  addTitle: (list) => `Neu in ${list}`,
  editTitle: 'Ändern',
  word: 'Wort',
  wordHelp: 'Ein Wort oder Satz, egal in welcher Sprache.',
  nextHelp: 'Schreib das nächste Wort oder drück Esc, wenn du fertig bist.',
  clue: 'Hinweis',
  clueHelp: 'Darf leer bleiben. Enter speichert.',
  clueShowsWord: (masked) => `Der Hinweis verrät die Lösung. Im Spiel steht: ${masked}`,
  done: 'fertig',
};

export const listForm: Messages['listForm'] = {
  newTitle: 'Neue Liste',
  renameTitle: 'Liste umbenennen',
  name: 'Name',
  nameHelp: 'Zum Beispiel „Woche 12“.',
  language: 'Sprache',
  languageHelp: (language) =>
    `Leer lassen für ${languageName(language)}, oder eine andere eingeben, etwa Französisch oder sv.`,
};

export const listStatistics: Messages['listStatistics'] = {
  title: (list) => `Statistik: ${list}`,
  words: 'Wörter',
  withClue: 'Mit Hinweis',
  shortest: 'Kürzestes',
  longest: 'Längstes',
  meanLength: 'Mittlere Länge',
  byLength: 'Wörter nach Länge',
  byLetter: 'Häufigste Buchstaben',
};

export const importing: Messages['importing'] = {
  title: 'Import',
  intro:
    'Füg deine Wörter ein, gib einen Dateipfad an oder zieh eine Datei hierher: Text, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki oder KVTML.',
  shortIntro: 'Wörter einfügen oder Pfad eingeben.',
  reading: (share) => `Wird gelesen… ${percent(share)}`,
  previewTitle: 'Wörter prüfen',
  ticked: words,
  readAs: (format) => `Gelesen als: ${format}.`,
  oneSheet: 'Nur das gezeigte Blatt wird übernommen.',
  emptySheet: 'Dieses Blatt ist leer. ← → zeigen die anderen.',
  word: 'Wort',
  clue: 'Hinweis',
  column: (number, name = '') => (name ? `${number}: ${name}` : `Spalte ${number}`),
  takenFrom: (heading, name) => `${heading}, ${name}`,
  leftOut: (name) => `Ungenutzt (${name})`,
  questions: {
    word: 'Welche Spalte hat die Wörter?',
    clue: 'Welche Spalte hat die Hinweise?',
    layout: 'Lesen als',
    separator: 'Trennzeichen',
    encoding: 'Welche Schrift hat die Datei?',
  },
  allColumns: 'alle',
  noClues: 'keine Hinweise',
  ownSeparator: 'mit eigenem Trennzeichen…',
  separator: 'Trennzeichen',
  separatorHelp: 'Gib ein, was zwischen Wort und Hinweis steht, zum Beispiel ::',
  encodings: {
    'UTF-8': 'Jede, neueres Programm',
    'Windows-1252': 'Westlich, Windows',
    Macintosh: 'Westlich, alter Mac',
    'Windows-1250': 'Mitteleuropäisch',
    'Windows-1257': 'Baltisch',
    'Windows-1254': 'Türkisch',
    'Windows-1251': 'Kyrillisch',
    'Windows-1253': 'Griechisch',
    'Windows-1255': 'Hebräisch',
    'Windows-1256': 'Arabisch',
    Shift_JIS: 'Japanisch',
    GB18030: 'Chinesisch',
    'EUC-KR': 'Koreanisch',
  },
  saveTitle: (total) => `${words(total)} speichern`,
  addTo: (list) => `${list} ergänzen`,
  addAbout: (added, had) =>
    `${count(added, 'Wort kommt', 'Wörter kommen')} dazu.${had > 0 ? ` ${formatNumber(had)} ${plural(had, 'steht', 'stehen')} schon in der Liste und ${plural(had, 'behält seinen', 'behalten ihren')} Hinweis.` : ''}`,
  makeNew: 'Neue Liste anlegen',
  makeNewAbout: 'Sie bekommt einen eigenen Namen und eine eigene Sprache.',
  replace: (list) => `${list} ersetzen`,
  replaceAbout: (added, changed, items) =>
    `Du kannst das rückgängig machen. ${difference(added, changed, items.length)}${items.length > 0 ? `: ${allOf(few(items.map(quoted)))}` : ''}.`,
  read: 'lesen',
  goOn: 'weiter',
  tick: 'an',
  untick: 'aus',
  sheet: 'Blatt',
  wordColumn: 'Wortspalte',
  clueColumn: 'Hinweisspalte',
  swap: 'tauschen',
  layout: 'anders lesen',
  encoding: 'Umlaute richten',
};

export const exporting: Messages['exporting'] = {
  title: (list) => `Export: ${list}`,
  intro: 'Gib der Datei einen Namen: mit .csv am Ende für eine Tabelle, mit .txt für reinen Text.',
  done: (total, file) => `${words(total)} in ${file} gespeichert.`,
};
