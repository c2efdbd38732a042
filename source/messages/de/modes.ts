/** What the game modes say, in German. */
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import type { Messages } from '../messages.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, plural, points, quoted, words, wordsDative } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Messages['modes'] = {
  play: 'Spielen, Themen',
  evil: 'Fieser Gegner',
  daily: 'Tageswort',
  archive: 'Altes Tageswort',
  practice: 'Training',
  word: 'Wunschwort',
  homework: 'Hausaufgabe',
  match: 'Wettkampf',
  quest: quest.title,
  sprint: sprint.title,
};

export const heading = worded<Heading>({
  daily: ({ number }) => `Tageswort ${number}`,
  practice: ({ due }) => (due > 0 ? `Training: noch ${words(due)}` : modes.practice),
  wordOf: ({ number, total }) => `Wort ${number} von ${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

export const news = worded<SimpleNews>({
  dailyStreak: ({ days }) => `Tagesserie: ${count(days, 'Tag', 'Tage')}.`,
  practiceLeft: ({ left }) => `Noch ${words(left)} zu üben.`,
  restsFor: ({ days }) => `Dieses Wort kommt ${days > 1 ? `in ${days} Tagen` : 'morgen'} wieder.`,
  learnt: 'Dieses Wort kannst du jetzt!',
  noneDue: 'Für heute hast du alles geübt. Super!',
  sameWordNext: 'Zu üben ist nur das Wort von eben. Nach einer Pause merkst du es dir besser.',
  nothingToPractise: 'Nichts zu üben. Spiel ein paar Runden: Jedes verlorene Wort kommt hier wieder.',
  wordsToGo: ({ left }) => (left > 0 ? `Noch ${words(left)}.` : 'Das war das letzte Wort!'),
  toPractise: ({ answers }) => `Im Training ${plural(answers.length, 'wartet', 'warten')}: ${answers.join(', ')}.`,
  finished: ({ won, total, file }) => `Fertig: ${won} von ${wordsDative(total)} gelöst. Gib diese Datei ab: ${file}`,
  turn: ({ name }) => `Jetzt dran: ${name}!`,
  wordFound: (found) => `Gelöst von ${found.name}! Bonus ${signed(found.points)}`,
  setterScores: (setter) => `Niemand kam drauf. ${setter.name} ${signed(setter.points)}`,
  nobodyFound: 'Niemand kam drauf.',
  standing: (team) => `${team.place}. ${team.name}: ${points(team.points)}, ${words(team.words)}`,
  winners: ({ winners }) =>
    winners.length > 1 ? `Unentschieden zwischen ${allOf(winners)}!` : `Sieg für ${winners.join('')}!`,
  bestScore: ({ score }) => `Neuer Rekord: ${points(score)}!`,
  bestStreak: ({ wins }) => `Neuer Rekord: ${count(wins, 'Sieg', 'Siege')} in Folge!`,
  finishedElsewhere: 'Dieses Wort wurde in einem anderen Fenster beendet, darum zählt die Runde nicht.',
  questSeed: ({ seed }) => `Abenteuer ${seed}`,
  questGoal:
    'Löse zehn Wörter, bevor dir die Herzen ausgehen: Sie sind deine Leben. Mit /word WORT nennst du ein ganzes Wort.',
  fork: ({ number }) => `Welcher Weg zu Wort ${number}?`,
  shop: 'Kauf einen Glücksbringer und so viele Herzen, wie du willst.',
  rareLetters: ({ rare }) => `Seltene Buchstaben: ${rare.join(' ')}`,
  earned: ({ coins }) => `Dieses Wort brachte insgesamt ${quest.coins(coins)}.`,
  questEnd: (run) =>
    `Abenteuer ${run.words === QUEST_WORDS ? 'bestanden' : 'vorbei'}: ${run.words} von ${QUEST_WORDS} Wörtern`,
});

export const options: Messages['options'] = {
  playOn: 'Neues Wort spielen',
  practiseOn: 'Weiter üben',
  playAgain: 'Noch mal spielen (zählt nicht)',
  endMatch: 'Beenden und sehen, wer gewinnt',
};

export const waiting: Messages['waiting'] = {
  title: 'Eine Runde wartet',
  question: 'Wenn du ein neues Wort anfängst, gilt die wartende Runde als aufgegeben.',
  resume: 'Wartende Runde fortsetzen',
  giveUp: 'Aufgeben und neu anfangen',
  playOn: 'Eine Runde spielen',
  back: 'Zurück',
};

function whereIs(places: readonly string[]): string {
  return places.length === 0 ? 'nirgends' : `an Stelle ${allOf(places)}`;
}

export const reverse: Messages['reverse'] = {
  title: 'Ich rate dein Wort',
  rules: `Du denkst dir ein Wort aus, und ich rate die Buchstaben. Kommt mein Buchstabe vor, markiere jede Stelle, an der er steht, und drück Enter. Wenn nicht, drück nur Enter. Du gewinnst, wenn ich ${SOLVER_LIVES} Fehler mache.`,
  askLength: 'Denk dir ein Wort aus und verrate es nicht. Wie viele Buchstaben hat es?',
  length: 'Buchstaben',
  lengthHelp: 'Gib eine Zahl ein. Kurze Wörter sind für mich am schwersten!',
  badLength: (min, max) => `Gib nur die Zahl der Buchstaben ein, von ${min} bis ${max}.`,
  question: (letter) => `Hat dein Wort ein ${letter}?`,
  yesOrNo: 'Ja: Markiere jede Stelle mit ← → und Leertaste. Nein: Drück nur Enter.',
  where: 'Wo? Markiere die Stelle mit ← → und Leertaste. Oder n für Nein.',
  anyMore: 'Noch mehr Stellen? Sonst drück Enter.',
  place: (place) => `Stelle ${place}`,
  known: (total) =>
    total > 0
      ? `Ich kenne ${count(total, 'passendes Wort', 'passende Wörter')}.`
      : 'So ein Wort kenne ich nicht. Ich rate!',
  solved: (word) => `Ich hab’s! Dein Wort ist: ${word}`,
  beaten: 'Du gewinnst! Meine Leben sind weg. Drück Enter und verrate mir dein Wort.',
  askWord: 'Du gewinnst! Was war dein Wort?',
  word: 'Wort',
  wordHelp: 'Ich prüfe, ob deine Antworten passen.',
  wrongLength: (word, length, told) =>
    `${quoted(word)} hat ${count(length, 'Buchstaben', 'Buchstaben')}, du hast aber ${told} gesagt. Ist es richtig geschrieben?`,
  wrongReply: (word, letter, said, truth) =>
    `Hm! Du hast gesagt, ${letter} steht ${whereIs(said)}. In ${quoted(word)} steht es aber ${whereIs(truth)}.`,
  allFits: (word) => `${quoted(word)} passt zu all deinen Antworten. Gut gespielt!`,
  isNew: 'Das Wort kannte ich noch nicht.',
  learnt: 'Gemerkt! Nächstes Mal kenne ich es.',
  learn: 'Zu „Eigene Wörter“ hinzufügen',
  playAgain: 'Noch mal spielen',
  start: 'los',
  mark: 'hier',
  markPlace: 'Stelle markieren',
  done: 'fertig',
  no: 'nein',
  undo: 'rückgängig',
  again: 'noch mal',
  tell: 'verraten',
};
