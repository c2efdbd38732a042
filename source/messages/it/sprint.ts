/** The sprint, in Italian. */
import type { Messages } from '../messages.ts';
import { clock } from '../wording.ts';
import { count, plural, words } from './grammar.ts';

const seconds = (value: number): string => count(value, 'secondo', 'secondi');

export const sprint: Messages['sprint'] = {
  title: 'Sprint',
  about: 'Quante parole riesci a trovare in due minuti?',
  intro: ({ miss, skip }) =>
    `Trova più parole che puoi in due minuti. Un errore costa ${seconds(miss)}, saltare ne costa ${skip}.`,
  rules:
    "Trova più parole che puoi in due minuti. L'indizio si vede sempre e non ci sono vite: sbagliare o saltare una parola ti costa dei secondi. Mentre leggi qui, il tempo è fermo.",
  start: 'Fai partire il tempo',
  goOn: (left) => `Riprendi: hai ancora ${clock(left)}`,
  startAnother: 'Arrenditi e iniziane un altro',
  best: (run) => `Il tuo record: ${words(run.words)}.`,
  newBest: (run) => `Nuovo record: ${words(run.words)}!`,
  words,
  cost: (lost) => `-${lost} s`,
  found: (word) => `Sì, ${word}! La prossima:`,
  skipped: (word) => `Era ${word}. La prossima:`,
  skipFor: (price) => `Salta la parola (${seconds(price)})`,
  timeUp: (found) => `Tempo scaduto! Hai trovato ${words(found)}.`,
  notFound: (items) => `Non ${plural(items.length, 'trovata', 'trovate')}: ${items.join(', ')}`,
  spokenClock: (left) => `Hai al massimo ${seconds(left)}`,
  skip: 'salta',
  again: 'ancora',
};
