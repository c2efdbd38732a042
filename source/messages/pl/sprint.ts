/** The sprint, in Polish. */
import type { Messages } from '../messages.ts';
import { clock } from '../wording.ts';
import { count, words } from './grammar.ts';

const seconds = (value: number): string => count(value, 'sekunda', 'sekundy', 'sekund');

export const sprint: Messages['sprint'] = {
  title: 'Sprint',
  about: 'Ile słów odgadniesz w dwie minuty?',
  intro: ({ miss, skip }) =>
    `Odgadnij jak najwięcej słów w dwie minuty. Pudło kosztuje ${count(miss, 'sekundę', 'sekundy', 'sekund')}, a pominięcie ${skip}.`,
  rules:
    'Odgadnij jak najwięcej słów w dwie minuty. Widać każdą zagadkę i nie ma żyć: pudło kosztuje sekundy, tak samo jak pominięcie słowa. Gdy to czytasz, zegar stoi.',
  start: 'Włącz zegar',
  goOn: (left) => `Graj dalej, masz ${clock(left)}`,
  startAnother: 'Porzuć go i zacznij nowy',
  best: (run) => `Rekord: ${words(run.words)}.`,
  newBest: (run) => `Nowy rekord: ${words(run.words)}!`,
  words,
  cost: (cost) => `-${cost} s`,
  found: (word) => `Tak, ${word}! Następne:`,
  skipped: (word) => `To było: ${word}. Następne:`,
  skipFor: (cost) => `Pomiń słowo (${seconds(cost)})`,
  timeUp: (found) => `Koniec czasu! Masz ${words(found)}.`,
  notFound: (items) => `Nieodgadnięte: ${items.join(', ')}`,
  spokenClock: (left) => `Do końca najwyżej ${seconds(left)}`,
  skip: 'pomiń',
  again: 'od nowa',
};
