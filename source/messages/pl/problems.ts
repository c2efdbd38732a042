/** Errors and notices, in Polish. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, languageName, oneOf, quoted, upToCharacters, words } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'brakuje uprawnień',
  EPERM: 'brakuje uprawnień',
  EROFS: 'dysk jest tylko do odczytu',
  ENOSPC: 'dysk jest pełny',
  EDQUOT: 'skończył się przydział miejsca na dysku',
  EFBIG: 'plik nie może być już większy',
  ENOENT: 'taka ścieżka nie istnieje',
  ENOTDIR: 'część ścieżki nie jest folderem',
  EEXIST: 'w tym miejscu jest już plik',
  EISDIR: 'to jest folder',
  ENAMETOOLONG: 'nazwa jest za długa',
  EBUSY: 'inny program używa pliku',
  ELOOP: 'dowiązania tworzą pętlę',
};

/** In the nominative. Its gender varies, so it takes only verbs in the present tense. */
function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'przerwana runda' : 'zapisana gra';
  return file.kind === 'list' ? `lista ${quoted(file.name)}` : `plik ${file.name}`;
}

/** Why something failed, as a clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: 'inna kopia gry blokuje dostęp',
  notAFile: ({ name }) => `${name} nie jest zwykłym plikiem`,
  newer: ({ file }) => `${fileName(file)} pochodzi z nowszej wersji gry`,
  damaged: ({ file }) => `${fileName(file)} ma uszkodzone dane`,
  unreadable: ({ file, cause }) => `${fileName(file)} nie daje się odczytać: ${because(cause)}`,
});

/** The values that a setting may take, in the nominative. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `tekst ${upToCharacters(maxLength)}`;
  return oneOf(range ? [...names, `liczba całkowita od ${range[0]} do ${range[1]}`] : names);
}

/** Why a file of homework cannot be used, as what follows its name. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'jest uszkodzony; poproś o ten plik jeszcze raz',
  newer: 'pochodzi z nowszej wersji gry; zaktualizuj grę, by go otworzyć',
  tooLarge: 'jest za duży jak na zadanie',
  tooManyMoves: 'ma więcej ruchów lub dłuższe próby niż prawdziwa gra',
  notHomework: 'nie jest plikiem zadania',
  isAssignment: 'to zadanie, a nie wynik ucznia',
  isResult: 'to wynik ucznia, a nie zadanie',
  otherAssignment: 'to wynik innego zadania',
  unreadable: ({ cause }) => `nie daje się odczytać, bo ${because(cause)}`,
  duplicate: ({ pupil }) => `to duplikat: ${pupil} ma dwie prace, a liczy się tylko pierwsze podejście do słowa`,
});

function unwritable(cause: Cause, path: string): string {
  return `bo ${because(cause)} (${path}); napraw to lub wskaż inny folder w HANGMAN_HOME.`;
}

const REOPEN = 'więc nic nie zapisano. Otwórz słowo ponownie, by je zmienić.';
const SEE_LISTS = 'uruchom „hangman words”, by zobaczyć listy.';

/** A problem as a sentence. */
export const problem = worded<Problem>({
  nothingSaved: ({ cause, path }) => `Nic nie zapisano, ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `Gra się nie zapisuje, ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) =>
    `Gracz jest usunięty, ale części jego danych jeszcze nie skasowano, ${unwritable(cause, path)}`,
  syncCopy: ({ path }) => `Plik ${path} wygląda na kopię z programu do synchronizacji, więc gra go nie rusza.`,
  changeNotSaved: ({ cause, path }) => `Nie zapisano zmiany, ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `Nie można odczytać folderu ${path}, bo ${because(cause)}.`,
  unreadableHistory: ({ cause, path }) => `Nie można odczytać historii, bo ${because(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${capitalised(because(cause))}, więc gra niczego tam nie zmienia (${path}).`,
  notReplaced: ({ cause, path }) =>
    `Plik ${path} został bez zmian, bo ${because(cause)}; pomiń --write, by wypisać wynik.`,
  notWritten: ({ cause, path }) =>
    `Nie zapisano pliku ${path}, bo ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'jego folder nie istnieje' : because(cause)}; wybierz inne miejsce.`,
  setAside: ({ file, path }) =>
    `${capitalised(fileName(file))} ma uszkodzone dane, więc gra działa bez nich. Zachowano je jako ${path}.`,
  damagedLine: ({ path }) => `Pominięto uszkodzony wiersz pliku ${path}; pozostałe rundy nadal się liczą.`,
  newerLine: ({ path }) => `W pliku ${path} pominięto wiersz z nowszej wersji gry; pozostałe rundy nadal się liczą.`,
  damagedOldList: ({ name, number, path }) =>
    `Lista ${name === undefined ? `numer ${number}` : quoted(name)} jest uszkodzona, więc zostaje w pliku ${path}.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `Zapisane ustawienie ${key} to nie ${allowedValues(allowed)}, więc użyto wartości ${fallback}.`,

  unreadableSource: ({ source, cause }) => {
    const remedy =
      cause.code === 'system' && cause.errno === 'EISDIR' ? 'wskaż plik w tym folderze' : 'sprawdź ścieżkę';
    return `${sourceName(source)} nie daje się odczytać, bo ${because(cause)}; ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)} ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) =>
    `Nie można zapisać listy jako .${ending}; zakończ nazwę na .csv (dla arkusza) lub .txt.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `Ustawienie ${key} to ${quoted(text)}, a nie ${allowedValues(allowed)}, więc je pominięto.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} nie zawiera difficulty, max_tries, username ani wordlist; wskaż settings.ini z gry w Pythonie.`,

  noSuchList: ({ name }) => `Nie ma listy ${quoted(name)}; ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `Nie masz listy ${quoted(name)}; ${SEE_LISTS}`,
  listGone: ({ name }) => `Listy ${quoted(name)} już nie ma, więc grasz wszystkimi słowami.`,
  emptyList: ({ name }) => `Lista ${quoted(name)} nie ma słów do gry; dodaj je lub wybierz inną listę.`,
  builtInName: ({ name }) => `${quoted(name)} to lista wbudowana; wybierz inną nazwę, np. ${quoted(`${name} 2`)}.`,
  listNameTaken: ({ name }) => `Lista ${quoted(name)} już istnieje; wybierz inną nazwę.`,
  listStays: ({ name }) => `Lista ${quoted(name)} zostaje na stałe; tylko swoje listy możesz usuwać i nazywać inaczej.`,
  listSettingNotSaved: ({ name }) => `Nie udało się zapisać ustawienia listy; nadal wskazuje ono ${quoted(name)}.`,
  badListName: ({ maxLength }) => `Nazwa listy musi mieć ${upToCharacters(maxLength)}.`,
  unplayableList: ({ cause }) => `${capitalised(because(cause))}; napraw to lub wybierz inną listę.`,
  unchangeableList: ({ cause }) => `${capitalised(because(cause))}, więc nic nie zmieniono.`,
  listDeleted: 'Tę listę usunięto w innym oknie, więc nic nie zmieniono.',
  nothingToUndo: 'Nie ma czego cofać: żadnej listy nie zastąpiono ani nie usunięto.',
  emptyWord: 'Brakuje słowa; wpisz choć jedną literę.',
  badEntry: ({ word, fault }) => `${quoted(word)} ${FAULTS[fault]}; popraw i spróbuj ponownie.`,
  wordTaken: ({ word }) => `${quoted(word)} jest już na tej liście.`,
  entryGone: ({ word }) => `Słowo ${quoted(word)} zmieniono lub usunięto w innym oknie, więc nic nie zapisano.`,
  wordChangedElsewhere: ({ word }) => `W innym oknie zmieniono słowo na ${quoted(word)}, ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `W innym oknie zmieniono zagadkę na ${quoted(clue)}, ${REOPEN}`,
  clueRemovedElsewhere: `W innym oknie usunięto zagadkę, ${REOPEN}`,
  ownLanguage: ({ name, language }) => `Lista ${quoted(name)} ma własny język gry: ${languageName(language)}.`,
  notALanguage: ({ text }) => `${quoted(text)} to nie język; podaj nazwę, np. francuski, lub kod, np. fr.`,
  noBuiltInWords: ({ language, others }) =>
    `Język ${languageName(language)} nie ma wbudowanych słów; wybierz ${oneOf(others)} albo graj własną listą.`,
  needsBuiltInWords: ({ language, others }) =>
    `Ta gra wymaga wbudowanych słów, a język ${languageName(language)} ich nie ma; wybierz ${oneOf(others)}.`,
  tooManyHidden: 'Ukryto za dużo wbudowanych słów jak na tę grę; przywróć kilka w menu Słowa.',
  noDailyWord: ({ language, others }) => `Język ${languageName(language)} nie ma słowa dnia; wybierz ${oneOf(others)}.`,

  noSuchPlayer: ({ name }) => `Nie ma gracza ${quoted(name)}; uruchom „hangman players”, by zobaczyć graczy.`,
  playerNameTaken: ({ name }) => `Gracz ${quoted(name)} już istnieje; wybierz inne imię.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} to może być ${oneOf(names)}; wpisz imię dokładnie.`,
  badSecret: ({ fault }) => `Tajne słowo ${FAULTS[fault]}. Popraw i spróbuj ponownie.`,
  cannotDodge: 'Z opcją --word chochlik nie może uciekać, więc zasady są klasyczne.',
  clueShowsSecret: 'Zagadka zdradza tajne słowo. Zmień ją.',
  blockedSecret: 'To słowo nie nadaje się do tej gry. Wpisz inne.',
  blockedClue: 'W zagadce jest słowo, które nie nadaje się do tej gry. Zmień ją.',
  gameMovedOn: 'Nie zapisano: gra potoczyła się dalej w innym oknie. Otwórz ją ponownie.',
  playerDeleted: 'Tego gracza usunięto w innym oknie, więc gra nie może trwać dalej.',

  badHomework: ({ path, fault }) => `${path} ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `Tytuł zadania musi mieć ${upToCharacters(maxLength)}.`,
  tooLongForHomework: (list) =>
    `Lista ${quoted(list.name)} ma ${words(list.words)}, a zadanie może mieć najwyżej ${list.limit}; wybierz krótszą.`,
  noFolder: ({ path }) => `Nie ma folderu ${path}; sprawdź ścieżkę.`,
  noResults: ({ path }) => `W ${path} nie ma wyników; najpierw zapisz tam pliki uczniów.`,
});
