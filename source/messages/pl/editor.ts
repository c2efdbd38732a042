/** The word editor, in Polish. */
import type { Messages } from '../messages.ts';
import { allOf, capitalised, formatNumber, languageName, ofWords, percent, quoted, words } from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `dodane ${formatNumber(added)}, zmienione ${formatNumber(changed)}, usunięte ${formatNumber(removed)}`;
}

export const editor: Messages['editor'] = {
  title: 'Słowa',
  position: (at, total) => (total > 0 ? `${formatNumber(at)} z ${ofWords(total)}` : words(0)),
  hidden: 'ukryte',
  searchLabel: 'Szukaj',
  noMatch: 'Nic nie pasuje. Esc czyści wyszukiwanie.',
  empty: 'Nie ma tu jeszcze słów. Naciśnij a, by dodać słowo, lub i, by wczytać plik. ← → to inne listy.',
  unreadable: (cause) => `${capitalised(because(cause))}. Słowa zostają bez zmian. ← → to inne listy.`,
  deleteTitle: 'Usuń listę',
  deleteQuestion: (name, total) => `Usunąć listę ${quoted(name)}, a z nią ${words(total)}?`,
  keep: 'Nie, zostaw',
  confirmDelete: 'Tak, usuń',
  added: (word) => `Dodano ${quoted(word)}.`,
  saved: (word) => `Zapisano ${quoted(word)}.`,
  removed: (word) => `Usunięto ${quoted(word)}.`,
  hid: (word) => `Ukryto ${quoted(word)}.`,
  restored: (word) => `Przywrócono ${quoted(word)}.`,
  made: (name) => `Utworzono listę ${name}. Klawisz a dodaje słowo, klawisz i wczytuje plik.`,
  renamed: (name, language) => `Teraz to lista ${name}, język ${languageName(language)}.`,
  deleted: (name) => `Usunięto listę ${name}.`,
  imported: (name, added, had) =>
    `Dodano ${words(added)} do listy ${name}${had > 0 ? `; pominięto powtórzone: ${formatNumber(had)}` : ''}.`,
  replaced: (name, added, changed, removed) =>
    `Zastąpiono słowa listy ${name}: ${difference(added, changed, removed)}.`,
  notSaved: (change) => `Tylko do wyjścia z gry: ${change}`,
  undoHint: 'Klawisz u cofa.',
  undone: (change) => `Cofnięte: ${change}`,
  list: 'lista',
  play: 'graj tą listą',
  add: 'dodaj',
  import: 'import',
  export: 'eksport',
  edit: 'zmień',
  remove: 'usuń',
  hide: 'ukryj',
  restore: 'przywróć',
  undo: 'cofnij',
  search: 'szukaj',
  done: 'gotowe',
  clear: 'wyczyść',
  newList: 'nowa lista',
  rename: 'zmień nazwę',
  deleteList: 'usuń listę',
  statistics: 'statystyki',
};

export const entryForm: Messages['entryForm'] = {
  addTitle: (list) => `Dodaj do: ${list}`,
  editTitle: 'Zmień',
  word: 'Słowo',
  wordHelp: 'Słowo lub wyrażenie w dowolnym języku.',
  nextHelp: 'Wpisz kolejne słowo lub naciśnij Esc, by skończyć.',
  clue: 'Zagadka',
  clueHelp: 'Zagadkę można pominąć. Enter zapisuje.',
  clueShowsWord: (masked) => `W zagadce jest odpowiedź. Gracze zobaczą: ${masked}`,
  done: 'gotowe',
};

export const listForm: Messages['listForm'] = {
  newTitle: 'Nowa lista',
  renameTitle: 'Zmień nazwę listy',
  name: 'Nazwa',
  nameHelp: 'Na przykład „tydzień 12”.',
  language: 'Język',
  languageHelp: (language) => `Puste pole to ${languageName(language)}. Możesz wpisać inny, np. francuski lub sv.`,
};

export const listStatistics: Messages['listStatistics'] = {
  title: (list) => `Statystyki: ${list}`,
  words: 'Słowa',
  withClue: 'Z zagadką',
  shortest: 'Najkrótsze',
  longest: 'Najdłuższe',
  meanLength: 'Średnia długość',
  byLength: 'Słowa według długości',
  byLetter: 'Najczęstsze litery',
};

export const importing: Messages['importing'] = {
  title: 'Import',
  intro:
    'Wklej słowa, wpisz ścieżkę pliku lub przeciągnij go tutaj. Może to być tekst, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki lub KVTML.',
  shortIntro: 'Wklej słowa lub wpisz ścieżkę pliku.',
  reading: (share) => `Wczytuję… ${percent(share)}`,
  previewTitle: 'Sprawdź słowa',
  ticked: words,
  readAs: (format) => `Format: ${format}.`,
  oneSheet: 'Wczyta się tylko widoczny arkusz.',
  emptySheet: 'Ten arkusz jest pusty. ← → to inne.',
  word: 'Słowo',
  clue: 'Zagadka',
  column: (number, name = '') => (name ? `${number}: ${name}` : `kol. ${number}`),
  takenFrom: (heading, name) => `${heading} (${name})`,
  leftOut: (name) => `Pominięte (${name})`,
  questions: {
    word: 'W której kolumnie są słowa?',
    clue: 'W której kolumnie są zagadki?',
    layout: 'Wybierz format',
    separator: 'Separator',
    encoding: 'Jakie litery są w pliku?',
  },
  allColumns: 'we wszystkich',
  noClues: 'bez zagadek',
  ownSeparator: 'z własnym separatorem…',
  separator: 'Separator',
  separatorHelp: 'Wpisz, co dzieli słowo od zagadki, na przykład ::',
  encodings: {
    'UTF-8': 'Dowolne, z nowego programu',
    'Windows-1252': 'Zachodnie, z Windowsa',
    Macintosh: 'Zachodnie, ze starego Maca',
    'Windows-1250': 'Środkowoeuropejskie',
    'Windows-1257': 'Bałtyckie',
    'Windows-1254': 'Tureckie',
    'Windows-1251': 'Cyrylica',
    'Windows-1253': 'Greckie',
    'Windows-1255': 'Hebrajskie',
    'Windows-1256': 'Arabskie',
    Shift_JIS: 'Japońskie',
    GB18030: 'Chińskie',
    'EUC-KR': 'Koreańskie',
  },
  saveTitle: (total) => `Zapisz ${words(total)}`,
  addTo: (list) => `Dodaj do: ${list}`,
  addAbout: (added, had) =>
    `Dodaje ${words(added)}.${had > 0 ? ` Lista ma już ${words(had)} z tego importu; dawne zagadki zostają.` : ''}`,
  makeNew: 'Utwórz nową listę',
  makeNewAbout: 'Dostanie własną nazwę i język.',
  replace: (list) => `Zastąp: ${list}`,
  replaceAbout: (added, changed, items) =>
    `Można to cofnąć. ${capitalised(difference(added, changed, items.length))}${items.length > 0 ? `: ${allOf(few(items.map(quoted)))}` : ''}.`,
  read: 'wczytaj',
  goOn: 'dalej',
  tick: 'zaznacz',
  untick: 'odznacz',
  sheet: 'arkusz',
  wordColumn: 'kolumna słów',
  clueColumn: 'kolumna zagadek',
  swap: 'zamień',
  layout: 'inny format',
  encoding: 'napraw litery',
};

export const exporting: Messages['exporting'] = {
  title: (list) => `Eksport: ${list}`,
  intro: 'Wpisz nazwę pliku. Końcówka .csv da arkusz, a .txt zwykły tekst.',
  done: (total, file) => `Zapisano ${words(total)} w pliku ${file}.`,
};
