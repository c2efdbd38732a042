/** The word editor, in Dutch. */
import type { Messages } from '../messages.ts';
import { allOf, capitalised, formatNumber, languageName, percent, quoted, words } from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `${formatNumber(added)} nieuw, ${formatNumber(changed)} gewijzigd, ${formatNumber(removed)} gewist`;
}

export const editor: Messages['editor'] = {
  title: 'Woorden',
  position: (at, total) => (total > 0 ? `${formatNumber(at)} van ${words(total)}` : words(0)),
  hidden: 'verborgen',
  searchLabel: 'Zoek',
  noMatch: 'Niets gevonden. Esc stopt het zoeken.',
  empty: 'Nog geen woorden. Met a voeg je er een toe, met i importeer je een bestand. ← → voor andere lijsten.',
  unreadable: (cause) => `${capitalised(because(cause))}. De woorden blijven zoals ze zijn. ← → voor andere lijsten.`,
  deleteTitle: 'Lijst wissen',
  deleteQuestion: (name, total) => `Wil je ${quoted(name)} met ${words(total)} wissen?`,
  keep: 'Nee, laten staan',
  confirmDelete: 'Ja, wissen',
  added: (word) => `${quoted(word)} toegevoegd.`,
  saved: (word) => `${quoted(word)} opgeslagen.`,
  removed: (word) => `${quoted(word)} gewist.`,
  hid: (word) => `${quoted(word)} verborgen.`,
  restored: (word) => `${quoted(word)} teruggezet.`,
  made: (name) => `${name} gemaakt. Met a voeg je een woord toe, met i een bestand.`,
  renamed: (name, language) => `De lijst heet nu ${name}, in het ${languageName(language)}.`,
  deleted: (name) => `${name} gewist.`,
  imported: (name, added, had) =>
    `${words(added)} toegevoegd aan ${name}${had > 0 ? `; de lijst had er al ${formatNumber(had)}` : ''}.`,
  replaced: (name, added, changed, removed) => `Woorden van ${name} vervangen: ${difference(added, changed, removed)}.`,
  notSaved: (change) => `Alleen tot je afsluit: ${change}`,
  undoHint: 'Herstel met u.',
  undone: (change) => `Ongedaan gemaakt: ${change}`,
  list: 'lijst',
  play: 'lijst spelen',
  add: 'nieuw',
  import: 'importeren',
  export: 'exporteren',
  edit: 'wijzig',
  remove: 'wissen',
  hide: 'verberg',
  restore: 'zet terug',
  undo: 'herstel',
  search: 'zoek',
  done: 'klaar',
  clear: 'leeg',
  newList: 'nieuwe lijst',
  rename: 'andere naam',
  deleteList: 'lijst wissen',
  statistics: 'statistieken',
};

export const entryForm: Messages['entryForm'] = {
  addTitle: (list) => `Nieuw in ${list}`,
  editTitle: 'Wijzigen',
  word: 'Woord',
  wordHelp: 'Een woord of zin. Elke taal mag.',
  nextHelp: 'Typ het volgende woord, of druk op Esc als je klaar bent.',
  clue: 'Raadsel',
  clueHelp: 'Een raadsel hoeft niet. Enter slaat op.',
  clueShowsWord: (masked) => `Het antwoord staat in dit raadsel. Spelers zien: ${masked}`,
  done: 'klaar',
};

export const listForm: Messages['listForm'] = {
  newTitle: 'Nieuwe lijst',
  renameTitle: 'Lijst hernoemen',
  name: 'Naam',
  nameHelp: 'Bijvoorbeeld ‘week 12’.',
  language: 'Taal',
  languageHelp: (language) => `Laat leeg voor ${languageName(language)}, of typ een andere taal, zoals Frans of sv.`,
};

export const listStatistics: Messages['listStatistics'] = {
  title: (list) => `Statistieken: ${list}`,
  words: 'Woorden',
  withClue: 'Met raadsel',
  shortest: 'Kortste',
  longest: 'Langste',
  meanLength: 'Gem. lengte',
  byLength: 'Woorden per lengte',
  byLetter: 'Meest gebruikte letters',
};

export const importing: Messages['importing'] = {
  title: 'Importeren',
  intro:
    'Plak je woorden, typ het pad van een bestand of sleep er een hierheen. Tekst, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki en KVTML werken allemaal.',
  shortIntro: 'Plak woorden of typ een bestandspad.',
  reading: (share) => `Lezen… ${percent(share)}`,
  previewTitle: 'Woorden nakijken',
  ticked: words,
  readAs: (format) => `Gelezen als ${format}.`,
  oneSheet: 'Alleen dit werkblad gaat mee.',
  emptySheet: 'Dit werkblad is leeg. ← → voor de andere.',
  word: 'Woord',
  clue: 'Raadsel',
  column: (number, name = '') => (name ? `${number}: ${name}` : `kolom ${number}`),
  takenFrom: (heading, name) => `${heading}, ${name}`,
  leftOut: (name) => `Weggelaten (${name})`,
  questions: {
    word: 'In welke kolom staan de woorden?',
    clue: 'In welke kolom staan de raadsels?',
    layout: 'Lezen als',
    separator: 'Scheidingsteken',
    encoding: 'Welke letters staan erin?',
  },
  allColumns: 'in allemaal',
  noClues: 'geen raadsels',
  ownSeparator: 'met een eigen scheidingsteken…',
  separator: 'Teken',
  separatorHelp: 'Typ wat er tussen woord en raadsel staat, zoals ::',
  encodings: {
    'UTF-8': 'Alle, uit een nieuwer programma',
    'Windows-1252': 'Westers, van Windows',
    Macintosh: 'Westers, van een oude Mac',
    'Windows-1250': 'Midden-Europees',
    'Windows-1257': 'Baltisch',
    'Windows-1254': 'Turks',
    'Windows-1251': 'Cyrillisch',
    'Windows-1253': 'Grieks',
    'Windows-1255': 'Hebreeuws',
    'Windows-1256': 'Arabisch',
    Shift_JIS: 'Japans',
    GB18030: 'Chinees',
    'EUC-KR': 'Koreaans',
  },
  saveTitle: (total) => `${words(total)} opslaan`,
  addTo: (list) => `Toevoegen aan ${list}`,
  addAbout: (added, had) =>
    `Voegt ${words(added)} toe.${had > 0 ? ` De lijst heeft er al ${formatNumber(had)}; daar verandert het raadsel niet.` : ''}`,
  makeNew: 'Nieuwe lijst maken',
  makeNewAbout: 'Die krijgt een eigen naam en taal.',
  replace: (list) => `${list} vervangen`,
  replaceAbout: (added, changed, items) =>
    `Je kunt dit herstellen. ${difference(added, changed, items.length)}${items.length > 0 ? `: ${allOf(few(items.map(quoted)))}` : ''}.`,
  read: 'lezen',
  goOn: 'verder',
  tick: 'vink aan',
  untick: 'vink uit',
  sheet: 'werkblad',
  wordColumn: 'woordkolom',
  clueColumn: 'raadselkolom',
  swap: 'omdraaien',
  layout: 'andere indeling',
  encoding: 'rare letters herstellen',
};

export const exporting: Messages['exporting'] = {
  title: (list) => `${list} exporteren`,
  intro: 'Typ een bestandsnaam. Eindig op .csv voor een spreadsheet, of op .txt voor gewone tekst.',
  done: (total, file) => `${words(total)} opgeslagen in ${file}.`,
};
