/** The sprint, in Dutch. */
import type { Messages } from '../messages.ts';
import { clock } from '../wording.ts';
import { count, words } from './grammar.ts';

const seconds = (value: number): string => count(value, 'seconde', 'seconden');

export const sprint: Messages['sprint'] = {
  title: 'Sprint',
  about: 'Hoeveel woorden raad jij in twee minuten?',
  intro: ({ miss, skip }) =>
    `Raad zoveel mogelijk woorden in twee minuten. Een fout kost ${seconds(miss)}, overslaan ${skip}.`,
  rules:
    'Raad zoveel mogelijk woorden in twee minuten. Je ziet elk raadsel en er zijn geen levens: een fout kost seconden, en een woord overslaan ook. De klok staat stil terwijl je dit leest.',
  start: 'Start de klok',
  goOn: (left) => `Verder met nog ${clock(left)}`,
  startAnother: 'Opgeven en opnieuw beginnen',
  best: (run) => `Record: ${words(run.words)}.`,
  newBest: (run) => `Nieuw record: ${words(run.words)}!`,
  words,
  cost: (cost) => `-${cost} s`,
  found: (word) => `Ja, ${word}! Volgende:`,
  skipped: (word) => `Het was ${word}. Volgende:`,
  skipFor: (cost) => `Woord overslaan (${seconds(cost)})`,
  timeUp: (found) => `De tijd is om! Je raadde ${words(found)}.`,
  notFound: (items) => `Niet geraden: ${items.join(', ')}`,
  spokenClock: (left) => `Nog hooguit ${seconds(left)}`,
  skip: 'sla over',
  again: 'opnieuw',
};
