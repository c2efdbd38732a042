/** The word editor, in Italian. */
import type { Messages } from '../messages.ts';
import { allOf, capitalised, count, formatNumber, languageName, percent, quoted, words } from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `${count(added, 'aggiunta', 'aggiunte')}, ${count(changed, 'cambiata', 'cambiate')}, ${count(removed, 'tolta', 'tolte')}`;
}

export const editor: Messages['editor'] = {
  title: 'Parole',
  position: (at, total) => (total > 0 ? `${formatNumber(at)} di ${words(total)}` : words(0)),
  hidden: 'nascosta',
  searchLabel: 'Cerca',
  noMatch: 'Nessuna parola trovata. Esc annulla la ricerca.',
  empty: 'Qui non ci sono parole. Premi a per aggiungerne una, i per importare un file. ← → mostrano le altre liste.',
  unreadable: (cause) =>
    `${capitalised(because(cause))}. Le sue parole restano come sono. ← → mostrano le altre liste.`,
  deleteTitle: 'Elimina lista',
  deleteQuestion: (name, total) => `Eliminare ${quoted(name)}, che ha ${words(total)}?`,
  keep: 'No, tienila',
  confirmDelete: 'Sì, eliminala',
  added: (word) => `Hai aggiunto ${quoted(word)}.`,
  saved: (word) => `Hai salvato ${quoted(word)}.`,
  removed: (word) => `Hai tolto ${quoted(word)}.`,
  hid: (word) => `Hai nascosto ${quoted(word)}.`,
  restored: (word) => `Hai rimesso ${quoted(word)}.`,
  made: (name) => `Hai creato ${name}. Premi a per aggiungere una parola, i per importare un file.`,
  renamed: (name, language) => `Ora la lista è ${name}, in ${languageName(language)}.`,
  deleted: (name) => `Hai eliminato ${name}.`,
  imported: (name, added, had) =>
    `Hai aggiunto ${words(added)} a ${name}${had > 0 ? `; doppioni: ${formatNumber(had)}` : ''}.`,
  replaced: (name, added, changed, removed) =>
    `Hai sostituito le parole di ${name}: ${difference(added, changed, removed)}.`,
  notSaved: (change) => `Solo finché non esci: ${change}`,
  undoHint: 'Annulla con u.',
  undone: (change) => `Annullato: ${change}`,
  list: 'lista',
  play: 'gioca la lista',
  add: 'aggiungi',
  import: 'importa',
  export: 'esporta',
  edit: 'modifica',
  remove: 'togli',
  hide: 'nascondi',
  restore: 'rimetti',
  undo: 'annulla',
  search: 'cerca',
  done: 'fatto',
  clear: 'svuota',
  newList: 'nuova lista',
  rename: 'rinomina',
  deleteList: 'elimina lista',
  statistics: 'statistiche',
};

export const entryForm: Messages['entryForm'] = {
  addTitle: (list) => `Aggiungi a ${list}`,
  editTitle: 'Modifica',
  word: 'Parola',
  wordHelp: 'Parola o frase, in qualsiasi lingua.',
  nextHelp: "Scrivi un'altra parola, o premi Esc se hai finito.",
  clue: 'Indizio',
  clueHelp: "L'indizio è facoltativo. Invio salva.",
  clueShowsWord: (masked) => `L'indizio contiene la risposta. Chi gioca vedrà: ${masked}`,
  done: 'fatto',
};

export const listForm: Messages['listForm'] = {
  newTitle: 'Nuova lista',
  renameTitle: 'Rinomina lista',
  name: 'Nome',
  nameHelp: 'Per esempio «settimana 12».',
  language: 'Lingua',
  languageHelp: (language) =>
    `Lascia vuoto per ${languageName(language)} o scrivi un'altra lingua, come francese o sv.`,
};

export const listStatistics: Messages['listStatistics'] = {
  title: (list) => `Statistiche di ${list}`,
  words: 'Parole',
  withClue: 'Con indizio',
  shortest: 'La più corta',
  longest: 'La più lunga',
  meanLength: 'Lunghezza media',
  byLength: 'Parole per lunghezza',
  byLetter: 'Lettere più usate',
};

export const importing: Messages['importing'] = {
  title: 'Importa',
  intro:
    'Incolla le parole, scrivi il percorso di un file o trascinalo qui. Vanno bene testo, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki e KVTML.',
  shortIntro: 'Incolla parole o scrivi un percorso.',
  reading: (share) => `Lettura… ${percent(share)}`,
  previewTitle: 'Controlla le parole',
  ticked: words,
  readAs: (format) => `Formato: ${format}.`,
  oneSheet: 'Si importa solo il foglio che vedi.',
  emptySheet: 'Questo foglio è vuoto. ← → mostrano gli altri.',
  word: 'Parola',
  clue: 'Indizio',
  column: (number, name = '') => (name ? `${number}: ${name}` : `colonna ${number}`),
  takenFrom: (heading, name) => `${heading} (${name})`,
  leftOut: (name) => `Esclusa (${name})`,
  questions: {
    word: 'In che colonna sono le parole?',
    clue: 'In che colonna sono gli indizi?',
    layout: 'Leggi come',
    separator: 'Separatore',
    encoding: 'Che caratteri usa?',
  },
  allColumns: 'in tutte',
  noClues: 'niente indizi',
  ownSeparator: 'con un separatore a scelta…',
  separator: 'Separatore',
  separatorHelp: "Scrivi che cosa c'è tra parola e indizio, per esempio ::",
  encodings: {
    'UTF-8': 'Tutti, programmi recenti',
    'Windows-1252': 'Occidentali, Windows',
    Macintosh: 'Occidentali, vecchi Mac',
    'Windows-1250': 'Centroeuropei',
    'Windows-1257': 'Baltici',
    'Windows-1254': 'Turchi',
    'Windows-1251': 'Cirillici',
    'Windows-1253': 'Greci',
    'Windows-1255': 'Ebraici',
    'Windows-1256': 'Arabi',
    Shift_JIS: 'Giapponesi',
    GB18030: 'Cinesi',
    'EUC-KR': 'Coreani',
  },
  saveTitle: (total) => `Salva ${words(total)}`,
  addTo: (list) => `Aggiungi a ${list}`,
  addAbout: (added, had) =>
    `Aggiunge ${words(added)}.${had > 0 ? ` Già nella lista: ${formatNumber(had)} (gli indizi non cambiano).` : ''}`,
  makeNew: 'Crea una nuova lista',
  makeNewAbout: 'Avrà un suo nome e una sua lingua.',
  replace: (list) => `Sostituisci ${list}`,
  replaceAbout: (added, changed, items) =>
    `Puoi annullare. ${difference(added, changed, items.length)}${items.length > 0 ? `: ${allOf(few(items.map(quoted)))}` : ''}.`,
  read: 'leggi',
  goOn: 'avanti',
  tick: 'includi',
  untick: 'escludi',
  sheet: 'foglio',
  wordColumn: 'colonna parole',
  clueColumn: 'colonna indizi',
  swap: 'scambiale',
  layout: 'altro formato',
  encoding: 'correggi caratteri',
};

export const exporting: Messages['exporting'] = {
  title: (list) => `Esporta ${list}`,
  intro: 'Scrivi il nome del file: con .csv per un foglio di calcolo, con .txt per il testo semplice.',
  done: (total, file) => `Hai salvato ${words(total)} in ${file}.`,
};
