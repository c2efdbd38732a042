/** A round, with its board and its result, in German. */
import { MAX_STARS } from '../../engine/stars.ts';
import type { Messages } from '../messages.ts';
import { signed } from '../wording.ts';
import { count, languageName, percent, points, quoted, rounds, words } from './grammar.ts';

export const round: Messages['round'] = {
  refusals: {
    over: 'Die Runde ist vorbei.',
    'not-a-letter': 'Nur Buchstaben zählen. Kostet nichts.',
    'not-a-word': 'Da fehlen Buchstaben. Kostet nichts.',
    repeat: 'Das hattest du schon. Kostet nichts.',
    'other-script': 'Das ist ein anderes Alphabet. Kostet nichts.',
    'missed-letter': 'Ein Buchstabe darin war schon falsch. Kostet nichts.',
    'against-board': 'Das passt nicht zu den Buchstaben im Wort. Kostet nichts.',
    'no-hints': 'In diesem Spiel gibt es keine Joker.',
    'no-clue': 'Dieses Wort hat keinen Hinweis.',
    'clue-shown': 'Der Hinweis ist schon zu sehen.',
    'best-shown': 'Den besten Zug kennst du schon.',
    'last-letter': 'Den letzten Buchstaben findest du selbst!',
  },
  wrongLength: (letters) => `Das Wort hat ${count(letters, 'Buchstaben', 'Buchstaben')}. Kostet nichts.`,
  noLetter: (letter) => `${letter} kommt nicht vor`,
  letterFound: (letter, times) =>
    `${letter} kommt ${['einmal', 'zweimal', 'dreimal'][times - 1] ?? `${times}-mal`} vor`,
  rightWord: 'Das ist das Wort',
  wrongWord: (word) => `${quoted(word)} ist es nicht`,
  revealed: (letter) => `Das ${letter} ist aufgedeckt`,
  taken: { clue: 'Hier ist der Hinweis', best: 'Du hast nach dem besten Zug gefragt', resign: 'Du hast aufgegeben' },
  advice: (letter, chance, left) =>
    `Probier ${letter}: ${percent(chance)} Chance. ${count(left, 'Wort passt', 'Wörter passen')} noch.`,
  blindAdvice: (letter, chance) => `Probier ${letter}: etwa ${percent(chance)} Chance. Kein bekanntes Wort passt.`,
  noDictionary: (language) => `Auf ${languageName(language)} kennt der Computer nur die Listen des Spiels und deine.`,
  possible: (left) => `Noch ${words(left)} möglich`,
};

export const board: Messages['board'] = {
  score: 'Punkte',
  combo: 'Kombo',
  missed: 'Falsch',
  start: 'Tippe einen Buchstaben.',
  paste: 'Einfügen zählt nicht. Tippe einen Buchstaben.',
  offerClue: 'Hinweis gefällig? Drück Tab.',
  clueGoesOn: '… Leertaste: mehr',
  clueTitle: 'Hinweis',
  solveNow: (gain) => `Jetzt lösen: ${signed(gain)}`,
  lives: (left, total) => `Leben: ${left} von ${total}`,
  guesses: (left, total) => `Züge: ${left} von ${total}`,
  answer: 'Deine Lösung',
  answerHelp: 'Falsch = 1 Fehler.',
  guess: 'raten',
  hints: 'Joker',
  more: 'mehr',
  solve: 'lösen',
  readClue: 'ganzen Hinweis lesen',
  spokenWord: (pattern) => `Wort: ${pattern}`,
  blank: 'Lücke',
  space: 'Leerzeichen',
  spokenStars: (stars) => `Sterne: ${stars} von ${MAX_STARS}`,
};

export const actions: Messages['actions'] = {
  clue: 'Hinweis zeigen',
  reveal: 'Buchstabe zeigen',
  best: 'Bester Zug',
  special: 'Sonderbuchstaben',
  resign: 'Aufgeben',
  goBack: 'Weiterraten',
  cost: (price) => `kostet ${price}`,
  about: 'Joker kosten Punkte und Sterne, nie ein Leben.',
  pickLetter: 'Wähle einen Buchstaben',
};

export const result: Messages['result'] = {
  won: 'Gewonnen!',
  resigned: 'Aufgegeben.',
  lives: 'Keine Leben mehr.',
  guesses: 'Keine Züge mehr.',
  score: points,
  visit: (total, played) => `Bisher: ${points(total)} in ${rounds(played)}.`,
  notCounted: 'Diese Runde zählt nicht.',
  next: 'weiter',
  review: 'Rückblick',
};
