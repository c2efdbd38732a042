/** The sprint, in Swedish. */
import type { Messages } from '../messages.ts';
import { clock } from '../wording.ts';
import { count, words } from './grammar.ts';

const seconds = (value: number): string => count(value, 'sekund', 'sekunder');

export const sprint: Messages['sprint'] = {
  title: 'Sprint',
  about: 'Hur många ord klarar du på två minuter?',
  intro: ({ miss, skip }) =>
    `Klara så många ord du kan på två minuter. En miss kostar ${seconds(miss)}, att hoppa över ${skip}.`,
  rules:
    'Klara så många ord du kan på två minuter. Alla ledtrådar syns, och det finns inga liv: det kostar sekunder att missa, och att hoppa över ett ord. Klockan står still medan du läser det här.',
  start: 'Starta klockan',
  goOn: (left) => `Fortsätt med ${clock(left)} kvar`,
  startAnother: 'Ge upp och börja en ny',
  best: (run) => `Ditt rekord: ${words(run.words)}.`,
  newBest: (run) => `Nytt rekord: ${words(run.words)}!`,
  words,
  cost: (price) => `-${price} s`,
  found: (word) => `Ja, ${word}! Nästa ord:`,
  skipped: (word) => `Det var ${word}. Nästa ord:`,
  skipFor: (price) => `Hoppa över ordet (${seconds(price)})`,
  timeUp: (total) => `Tiden är ute! Du klarade ${words(total)}.`,
  notFound: (items) => `Du klarade inte: ${items.join(', ')}`,
  spokenClock: (left) => `Högst ${seconds(left)} kvar`,
  skip: 'hoppa',
  again: 'igen',
};
