/** Plain mode, in Polish. */
import type { Messages } from '../messages.ts';
import { words } from './grammar.ts';

const samePlayer = (hasGuest: boolean): string => (hasGuest ? ' z tą samą opcją --player' : '');

export const plain: Messages['plain'] = {
  practice: (left) => `Powtórki: jeszcze ${words(left)}`,
  lives: (left) => `Życia: ${left}`,
  clue: (clue) => `Zagadka: ${clue}`,
  word: (board) => `Słowo: ${board}`,
  missed: (text) => `Pudła: ${text}`,
  letterPrompt: 'Podaj literę: ',
  hit: 'Trafienie!',
  miss: 'Pudło!',
  refusals: {
    'not-a-letter': 'Wpisz jedną literę.',
    'not-a-word': 'Wpisz słowo po poleceniu, na przykład /word jabłko.',
    repeat: 'To już było. Spróbuj jeszcze raz.',
  },
  won: (word) => `Wygrywasz! Szukane słowo: ${word}`,
  lost: (word) => `Koniec prób! Szukane słowo: ${word}`,
  score: ({ total, letters, bonus }) => `Wynik: ${total} (litery ${letters}, premia ${bonus})`,
  help: `Wpisz jedną literę lub polecenie i naciśnij Enter:
/word SŁOWO  podaj całe słowo
/clue        pokaż zagadkę
/letter      odkryj literę
/best        wskaż najlepszą literę
/special     ponumeruj litery spoza klawiatury USA; /special 2 wybiera drugą
/resign      poddaj się
Podpowiedź kosztuje tyle punktów co pudło, ale nie zabiera życia.`,
  noSuchCommand: 'Nie ma takiego polecenia. Wpisz /help.',
  noSpecialLetters: 'Wystarczą litery od a do z.',
  giveUp: 'Czeka przerwana runda. Poddać ją i zacząć nowe słowo?',
  givenUp: 'Przerwana runda liczy się jako poddana.',
  noRound: 'Żadna runda nie czeka; uruchom „hangman play”, by zacząć.',
  giveUpQuest: 'Czeka przerwana wyprawa. Porzucić ją i zacząć nową?',
  questGivenUp: 'Przerwana wyprawa liczy się jako porzucona.',
  noQuest: 'Żadna wyprawa nie czeka; uruchom „hangman quest”, by zacząć.',
  pupilPrompt: 'Imię i nazwisko: ',
  pupilIs: (name) => `To zadanie odrabia ${name}; dla innej osoby dodaj --player IMIĘ.`,
  choose: 'Wybierz: ',
  noSuchOption: (options) => `Wpisz liczbę od 1 do ${options}.`,
  playedToday: 'Dzisiejsze słowo masz już za sobą, więc ta runda się nie liczy.',
  secret: 'Tajne słowo: ',
  secretClue: 'Zagadka (można pominąć): ',
  roundCutShort: (hasGuest) =>
    `Dane skończyły się przed końcem rundy; uruchom „hangman play --continue”${samePlayer(hasGuest)}, by grać dalej.`,
  unsavedCutShort: 'Dane skończyły się przed końcem rundy; podaj po wierszu na każdy ruch.',
  questCutShort: (hasGuest) =>
    `Dane skończyły się przed końcem wyprawy; uruchom „hangman quest --continue”${samePlayer(hasGuest)}, by grać dalej.`,
  savedCutShort:
    'Dane skończyły się przed ostatnim słowem; postęp jest zapisany, więc powtórz polecenie, by grać dalej.',
  gameCutShort: 'Dane skończyły się przed końcem gry; podaj po wierszu na każde pytanie.',
};
