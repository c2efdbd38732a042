/** Plain mode, in German. */
import type { Messages } from '../messages.ts';
import { words } from './grammar.ts';

export const plain: Messages['plain'] = {
  practice: (left) => `Training: noch ${words(left)} zu üben`,
  lives: (left) => `Leben: ${left}`,
  clue: (clue) => `Hinweis: ${clue}`,
  word: (board) => `Wort: ${board}`,
  missed: (text) => `Falsch geraten: ${text}`,
  letterPrompt: 'Dein Buchstabe: ',
  hit: 'Gut geraten!',
  miss: 'Falsch!',
  refusals: {
    'not-a-letter': 'Gib genau einen Buchstaben ein.',
    'not-a-word': 'Schreib dein Wort hinter den Befehl, etwa so: /word Apfel.',
    repeat: 'Das hattest du schon. Versuch etwas anderes.',
  },
  won: (word) => `Gewonnen! Das Wort war: ${word}`,
  lost: (word) => `Leider verloren! Das Wort war: ${word}`,
  score: ({ total, letters, bonus }) => `Punkte: ${total} (Buchstaben ${letters}, Bonus ${bonus})`,
  help: `Gib einen Buchstaben oder einen Befehl ein und drück Enter:
/word WORT   das ganze Wort raten
/clue        den Hinweis zeigen
/letter      einen Buchstaben aufdecken
/best        den besten Zug nennen
/special     Buchstaben nummerieren, die auf US-Tastaturen fehlen; /special 2 rät den zweiten
/resign      aufgeben
Ein Joker kostet so viele Punkte wie ein Fehler, aber kein Leben.`,
  noSuchCommand: 'Diesen Befehl gibt es nicht. Probier /help.',
  noSpecialLetters: 'Du brauchst nur die Buchstaben a bis z.',
  giveUp: 'Eine Runde wartet und gilt dann als aufgegeben. Neues Wort anfangen?',
  givenUp: 'Die wartende Runde gilt als aufgegeben.',
  noRound: 'Es wartet keine Runde. Starte eine mit „hangman play“.',
  giveUpQuest: 'Ein Abenteuer wartet. Aufgeben und neu anfangen?',
  questGivenUp: 'Das wartende Abenteuer gilt als aufgegeben.',
  noQuest: 'Es wartet kein Abenteuer. Starte eins mit „hangman quest“.',
  pupilPrompt: 'Dein Name: ',
  pupilIs: (name) => `Das ist die Hausaufgabe von ${name}. Für ein anderes Kind ergänze --player NAME.`,
  choose: 'Wähle: ',
  noSuchOption: (options) => `Gib eine Zahl von 1 bis ${options} ein.`,
  playedToday: 'Das Tageswort hast du heute schon gespielt, darum zählt diese Runde nicht.',
  secret: 'Geheimwort: ',
  secretClue: 'Hinweis (freiwillig): ',
  roundCutShort: (hasGuest) =>
    `Die Eingabe endete mitten in der Runde. Weiter geht es mit „hangman play --continue“${hasGuest ? ' und demselben --player' : ''}.`,
  unsavedCutShort: 'Die Eingabe endete mitten in der Runde. Gib für jeden Zug eine Zeile an.',
  questCutShort: (hasGuest) =>
    `Die Eingabe endete mitten im Abenteuer. Weiter geht es mit „hangman quest --continue“${hasGuest ? ' und demselben --player' : ''}.`,
  savedCutShort:
    'Die Eingabe endete vor dem letzten Wort. Der Stand ist gespeichert; weiter geht es mit demselben Befehl.',
  gameCutShort: 'Die Eingabe endete mitten im Spiel. Gib für jede Frage eine Zeile an.',
};
