/** The Classroom, in Polish. */
import type { Messages } from '../messages.ts';
import { count, formatNumber, hints, languageName, misses, ofWords, plural, quoted, words } from './grammar.ts';
import { homeworkFault } from './problems.ts';

export const classroom: Messages['classroom'] = {
  title: 'Klasa',
  doHomework: { label: 'Odrób zadanie', about: 'Dla uczniów: otwórz plik od nauczyciela.' },
  setHomework: { label: 'Przygotuj zadanie', about: 'Dla nauczycieli: zrób z listy słów jeden plik dla klasy.' },
  results: { label: 'Wyniki zadania', about: 'Dla nauczycieli: sprawdź w oddanych plikach, kto umie słowa.' },
  pickList: 'Które słowa?',
  listHelp: 'Aby dodać własną listę, wybierz w menu Słowa.',
  words,
};

export const setHomework: Messages['setHomework'] = {
  title: 'Przygotuj zadanie',
  make: 'Utwórz plik',
  makeAbout: (total, language) =>
    `${words(total)}, język ${languageName(language)}. Uczeń zgaduje każde raz, po kolei.`,
  name: { label: 'Tytuł', about: 'Uczniowie widzą go nad każdym słowem.' },
  lives: { label: 'Życia', about: 'Ile pudeł oznacza przegraną.' },
  accents: { label: 'Obce akcenty', about: 'Łagodnie: e odkrywa też é. Dokładnie: é zgaduje się osobno.' },
  hints: 'Podpowiedzi',
  hintLevels: {
    none: { label: 'Brak', about: 'Bez zagadki i podpowiedzi: widać tylko puste pola.' },
    clue: { label: 'Zagadka', about: 'Zagadkę widać od początku. Innych podpowiedzi nie ma.' },
    all: {
      label: 'Wszystkie',
      about: 'Widać zagadkę, można też prosić o literę lub najlepszy ruch. Zobaczysz, ile razy.',
    },
  },
  fileAbout: (file) => `Zapisze się jako ${file}`,
  fileIntro: 'Gdzie zapisać plik? Wpisz folder lub całą ścieżkę.',
  madeTitle: 'Zadanie jest gotowe',
  madeAt: 'Wyślij uczniom ten plik:',
  tellTitle: 'Przekaż im',
  tellPupils: (name) =>
    `Zapisz ${name} w folderze Pobrane. Uruchom hangman, wybierz Klasa, a potem Odrób zadanie. Na koniec oddaj plik, który wskaże gra.`,
  afterwards: 'Zbierz oddane pliki w jednym folderze i wybierz Wyniki zadania.',
  done: 'gotowe',
};

export const doHomework: Messages['doHomework'] = {
  title: 'Moje zadanie',
  none: 'Nie widzę zadania. Zapisz plik od nauczyciela w folderze Pobrane.',
  another: 'Otwórz inny plik…',
  lookedIn: 'Gdy pliku nie ma w tym folderze, w Pobranych ani na pulpicie.',
  goOn: 'Graj dalej od miejsca przerwy.',
  isFinished: 'Zobacz swój wynik i weź jeszcze raz plik do oddania.',
  fileIntro: 'Wpisz ścieżkę pliku od nauczyciela lub przeciągnij go tutaj.',
  cannotOpen: 'nie otwiera się',
  progress: (played, total) =>
    played === 0 ? words(total) : played < total ? `zrobione ${played} z ${total}` : 'gotowe',
  who: 'Kim jesteś?',
  someoneElse: 'Ktoś inny',
  nameHasBegun: 'Ktoś o tym imieniu już zaczął to zadanie. Jeśli to nie ty, dopisz coś do imienia.',
  nameIntro: (title) => `Zadanie: ${title}`,
  name: 'Podpis',
  nameHelp: 'Wpisz imię i nazwisko, żeby było wiadomo, czyje to zadanie.',
  start: 'start',
  handInSoFar: 'zapisz dotychczasowe wyniki',
  verdict: (won, total) =>
    won === total
      ? `Brawo! ${total > 1 ? `Wszystko odgadnięte: ${words(total)}` : 'Słowo odgadnięte'}.`
      : `Koniec! Odgadnięte: ${won} z ${ofWords(total)}.`,
  handInFile: (file) => `Oddaj ten plik: ${file}`,
  handIn: 'Oddaj ten plik:',
  inFolder: (folder) => `Jest w folderze ${folder}`,
  wordsTitle: 'Twoje słowa',
  toPractise: 'wróci w Powtórkach',
  folderIntro: 'W którym folderze zapisać twój plik?',
  done: 'gotowe',
  practise: 'powtórki',
  writeAgain: 'zapisz gdzie indziej',
};

export const classResults: Messages['classResults'] = {
  more: (files) => `i jeszcze ${formatNumber(files)}`,
  title: 'Wyniki zadania',
  where: 'Gdzie są pliki uczniów?',
  another: 'Inny folder…',
  lookedIn: 'Gdy plików nie ma w tym folderze, w Pobranych ani na pulpicie.',
  folderIntro: 'Wpisz folder z plikami uczniów lub przeciągnij go tutaj.',
  files: (files) => count(files, 'plik', 'pliki', 'plików'),
  which: 'Które zadanie?',
  assignmentIntro: 'To wyniki zadania przygotowanego na innym komputerze. Wpisz ścieżkę jego pliku .hangman.',
  handedIn: (pupils) => count(pupils, 'oddana praca', 'oddane prace', 'oddanych prac'),
  grid: 'Klasa',
  words: 'Słowa',
  missing: (pupils) => (pupils > 0 ? `Braki: ${formatNumber(pupils)}` : 'Braki'),
  skipped: (files) => `Pominięte: ${formatNumber(files)}`,
  toCheck: 'Sprawdź',
  doubts: {
    misfit: 'Niektóre ruchy nie pasują do tego zadania. Być może grano na zmienionej kopii.',
    sameName: 'Inny wynik ma to samo imię: to dwoje uczniów albo drugie podejście.',
  },
  pupil: 'Uczeń',
  word: 'Słowo',
  status: 'Stan',
  won: 'Wygr.',
  misses: 'Pudła',
  hints: 'Podp.',
  averageMisses: 'Średnio pudeł',
  outOf: (some, all) => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'ukończone', unfinished: 'nieukończone', missing: 'brak pracy' },
  outcomes: { won: 'wygrana', hard: 'wygrana z trudem', lost: 'przegrana' },
  marks: { won: 'wygrana', hard: 'po 3+ pudłach lub podpowiedzi', lost: 'przegrana', unplayed: 'bez gry' },
  hardestFirst: 'Od najtrudniejszych:',
  spokenRow: (name, won, total, items) =>
    `${name}: odgadnięte ${won} z ${total}${items.length > 0 ? `; nieodgadnięte: ${items.join(', ')}` : ''}`,
  nobody: 'Żaden plik nie pasuje do tego zadania.',
  missingNames: (names) => `Brak pracy: ${names.join(', ')}`,
  unlisted: (names) => `Te osoby oddały pracę, ale nie widać ich na liście klasy: ${names.join(', ')}`,
  noClass: 'Aby zobaczyć, czyich prac brakuje, naciśnij c i podaj listę klasy.',
  nobodyMissing: (pupils) => `Cała klasa (${count(pupils, 'osoba', 'osoby', 'osób')}) oddała prace.`,
  missingOf: (missing, pupils) =>
    `${count(missing, 'osoba', 'osoby', 'osób')} z ${formatNumber(pupils)} nie ${plural(missing, 'oddała', 'oddały', 'oddało')} pracy:`,
  classTitle: 'Twoja klasa',
  classIntro: 'Wpisz uczniów po przecinku, wklej listę lub podaj ścieżkę pliku.',
  names: 'Uczniowie',
  rejected: (name, fault) => `${name} ${homeworkFault(fault)}.`,
  pupilSummary: (pupil, total) =>
    `Odgadnięte: ${pupil.won} z ${ofWords(total)}; ${misses(pupil.misses)} i ${hints(pupil.hints)}. Znak ✗ to pudło.`,
  wholeWord: quoted,
  hint: '(podpowiedź)',
  gaveUp: '(poddanie)',
  guesses: 'ruchy',
  page: 'strona',
  moreWords: 'dalsze słowa',
  saveCsv: 'zapisz CSV',
  newList: 'lista trudnych słów',
  setClass: 'lista klasy',
  saved: (file) => `Zapisano jako ${file}`,
  missedEnding: 'trudne',
  listMade: (name, total) =>
    `Lista ${quoted(name)} ma ${count(total, 'nieodgadnięte słowo', 'nieodgadnięte słowa', 'nieodgadniętych słów')}. Znajdziesz ją w menu Słowa.`,
};
