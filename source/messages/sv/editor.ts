/** The word editor, in Swedish. */
import type { Messages } from '../messages.ts';
import { allOf, capitalised, count, formatNumber, languageName, percent, quoted, words } from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `${count(added, 'nytt', 'nya')}, ${count(changed, 'ändrat', 'ändrade')}, ${count(removed, 'borttaget', 'borttagna')}`;
}

export const editor: Messages['editor'] = {
  title: 'Ord',
  position: (at, total) => (total > 0 ? `${formatNumber(at)} av ${words(total)}` : words(0)),
  hidden: 'dolt',
  searchLabel: 'Sök',
  noMatch: 'Inget ord passar. Esc rensar sökningen.',
  empty: 'Här finns inga ord än. Lägg till ett med a, eller importera en fil med i. ← → visar de andra listorna.',
  unreadable: (cause) => `${capitalised(because(cause))}. Orden lämnas orörda. ← → visar de andra listorna.`,
  deleteTitle: 'Radera lista',
  deleteQuestion: (name, total) => `Vill du radera ${quoted(name)} med ${words(total)}?`,
  keep: 'Nej, behåll den',
  confirmDelete: 'Ja, radera den',
  added: (word) => `Du lade till ${quoted(word)}.`,
  saved: (word) => `Du sparade ${quoted(word)}.`,
  removed: (word) => `Du tog bort ${quoted(word)}.`,
  hid: (word) => `Du dolde ${quoted(word)}.`,
  restored: (word) => `Du tog tillbaka ${quoted(word)}.`,
  made: (name) => `Du skapade ${name}. Lägg till ett ord med a, eller importera en fil med i.`,
  renamed: (name, language) => `Listan heter nu ${name} och är på ${languageName(language)}.`,
  deleted: (name) => `Du raderade ${name}.`,
  imported: (name, added, had) =>
    `Du lade till ${words(added)} i ${name}${had > 0 ? `; ${formatNumber(had)} fanns redan` : ''}.`,
  replaced: (name, added, changed, removed) => `Du ersatte orden i ${name}: ${difference(added, changed, removed)}.`,
  notSaved: (change) => `Bara tills du avslutar: ${change}`,
  undoHint: 'Ångra med u.',
  undone: (change) => `Ångrat: ${change}`,
  list: 'lista',
  play: 'spela listan',
  add: 'nytt',
  import: 'importera',
  export: 'exportera',
  edit: 'ändra',
  remove: 'ta bort',
  hide: 'dölj',
  restore: 'ta tillbaka',
  undo: 'ångra',
  search: 'sök',
  done: 'klar',
  clear: 'rensa',
  newList: 'ny lista',
  rename: 'byt namn',
  deleteList: 'radera lista',
  statistics: 'statistik',
};

export const entryForm: Messages['entryForm'] = {
  addTitle: (list) => `Lägg till i ${list}`,
  editTitle: 'Ändra',
  word: 'Ord',
  wordHelp: 'Ett ord eller en fras, på valfritt språk.',
  nextHelp: 'Skriv nästa ord, eller tryck på Esc när du är klar.',
  clue: 'Ledtråd',
  clueHelp: 'Ledtråden är valfri. Enter sparar.',
  clueShowsWord: (masked) => `Svaret står i ledtråden. Spelarna ser: ${masked}`,
  done: 'klar',
};

export const listForm: Messages['listForm'] = {
  newTitle: 'Ny lista',
  renameTitle: 'Byt namn på listan',
  name: 'Namn',
  nameHelp: 'Till exempel ”vecka 12”.',
  language: 'Språk',
  languageHelp: (language) =>
    `Lämna tomt för ${languageName(language)}, eller skriv ett annat språk, som franska eller koden fi.`,
};

export const listStatistics: Messages['listStatistics'] = {
  title: (list) => `Statistik för ${list}`,
  words: 'Ord',
  withClue: 'Med ledtråd',
  shortest: 'Kortast',
  longest: 'Längst',
  meanLength: 'Medellängd',
  byLength: 'Ord efter längd',
  byLetter: 'Vanligaste bokstäverna',
};

export const importing: Messages['importing'] = {
  title: 'Importera',
  intro:
    'Klistra in dina ord, skriv sökvägen till en fil eller dra hit filen. Det går bra med text, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki och KVTML.',
  shortIntro: 'Klistra in ord eller skriv en sökväg.',
  reading: (share) => `Läser… ${percent(share)}`,
  previewTitle: 'Kolla orden',
  ticked: words,
  readAs: (format) => `Läst som ${format}.`,
  oneSheet: 'Bara bladet som visas tas med.',
  emptySheet: 'Bladet är tomt. ← → visar de andra.',
  word: 'Ord',
  clue: 'Ledtråd',
  column: (number, name = '') => (name ? `${number}: ${name}` : `kolumn ${number}`),
  takenFrom: (heading, name) => `${heading} (${name})`,
  leftOut: (name) => `Tas inte med (${name})`,
  questions: {
    word: 'I vilken kolumn står orden?',
    clue: 'I vilken kolumn står ledtrådarna?',
    layout: 'Läs som',
    separator: 'Avgränsare',
    encoding: 'Vilka bokstäver har filen?',
  },
  allColumns: 'i alla',
  noClues: 'inga ledtrådar',
  ownSeparator: 'text med en egen avgränsare…',
  separator: 'Avgränsare',
  separatorHelp: 'Skriv det som står mellan ordet och ledtråden, till exempel ::',
  encodings: {
    'UTF-8': 'Alla, från nyare program',
    'Windows-1252': 'Västliga, från Windows',
    Macintosh: 'Västliga, från äldre Mac',
    'Windows-1250': 'Centraleuropeiska',
    'Windows-1257': 'Baltiska',
    'Windows-1254': 'Turkiska',
    'Windows-1251': 'Kyrilliska',
    'Windows-1253': 'Grekiska',
    'Windows-1255': 'Hebreiska',
    'Windows-1256': 'Arabiska',
    Shift_JIS: 'Japanska',
    GB18030: 'Kinesiska',
    'EUC-KR': 'Koreanska',
  },
  saveTitle: (total) => `Spara ${words(total)}`,
  addTo: (list) => `Lägg till i ${list}`,
  addAbout: (added, had) =>
    `Lägger till ${words(added)}.${had > 0 ? ` ${formatNumber(had)} finns redan i listan och behåller sin ledtråd.` : ''}`,
  makeNew: 'Skapa en ny lista',
  makeNewAbout: 'Den får ett eget namn och språk.',
  replace: (list) => `Ersätt ${list}`,
  replaceAbout: (added, changed, items) =>
    `Du kan ångra det. ${difference(added, changed, items.length)}${items.length > 0 ? `: ${allOf(few(items.map(quoted)))}` : ''}.`,
  read: 'läs',
  goOn: 'nästa',
  tick: 'ta med',
  untick: 'välj bort',
  sheet: 'blad',
  wordColumn: 'ordkolumn',
  clueColumn: 'ledtrådskolumn',
  swap: 'byt plats',
  layout: 'annat format',
  encoding: 'rätta konstiga tecken',
};

export const exporting: Messages['exporting'] = {
  title: (list) => `Exportera ${list}`,
  intro: 'Skriv ett filnamn. Avsluta med .csv för kalkylblad eller .txt för vanlig text.',
  done: (total, file) => `${words(total)} sparades i ${file}.`,
};
