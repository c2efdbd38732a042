/** The sprint, in German. */
import type { Messages } from '../messages.ts';
import { clock } from '../wording.ts';
import { count, words } from './grammar.ts';

const seconds = (value: number): string => count(value, 'Sekunde', 'Sekunden');

export const sprint: Messages['sprint'] = {
  title: 'Sprint',
  about: 'Wie viele Wörter findest du in zwei Minuten?',
  intro: ({ miss, skip }) =>
    `Finde in zwei Minuten möglichst viele Wörter. Ein Fehler kostet ${seconds(miss)}, Auslassen ${skip}.`,
  rules:
    'Finde in zwei Minuten möglichst viele Wörter. Der Hinweis ist immer zu sehen, und Leben gibt es nicht: Ein Fehler kostet Sekunden, ein ausgelassenes Wort auch. Solange du das hier liest, steht die Uhr still.',
  start: 'Uhr starten',
  goOn: (left) => `Weiter, noch ${clock(left)}`,
  startAnother: 'Aufgeben und neu anfangen',
  best: (run) => `Dein Rekord: ${words(run.words)}.`,
  newBest: (run) => `Neuer Rekord: ${words(run.words)}!`,
  words,
  cost: (lost) => `-${lost} s`,
  found: (word) => `Ja, ${word}! Nächstes Wort:`,
  skipped: (word) => `Das war ${word}. Nächstes Wort:`,
  skipFor: (lost) => `Wort auslassen (${seconds(lost)})`,
  timeUp: (found) => `Die Zeit ist um! ${words(found)} gefunden.`,
  notFound: (items) => `Nicht gefunden: ${items.join(', ')}`,
  spokenClock: (left) => `Noch höchstens ${seconds(left)}`,
  skip: 'auslassen',
  again: 'noch mal',
};
