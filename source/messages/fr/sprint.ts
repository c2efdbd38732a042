/** The sprint, in French. */
import type { Messages } from '../messages.ts';
import { clock } from '../wording.ts';
import { count, plural, words } from './grammar.ts';

const seconds = (value: number): string => count(value, 'seconde', 'secondes');

export const sprint: Messages['sprint'] = {
  title: 'Sprint',
  about: 'Combien de mots trouveras-tu en deux minutes ?',
  intro: ({ miss, skip }) =>
    `Trouve un maximum de mots en deux minutes. Une erreur coûte ${seconds(miss)}, un mot passé ${skip}.`,
  rules:
    'Trouve un maximum de mots en deux minutes. L’indice est toujours affiché, et il n’y a pas de vies : une erreur coûte des secondes, passer un mot aussi. Le chrono s’arrête pendant que tu lis ceci.',
  start: 'Lancer le chrono',
  goOn: (left) => `Continuer, il reste ${clock(left)}`,
  startAnother: 'Abandonner et recommencer',
  best: (run) => `Ton record : ${words(run.words)}.`,
  newBest: (run) => `Nouveau record : ${words(run.words)} !`,
  words,
  cost: (lost) => `-${lost} s`,
  found: (word) => `Oui, ${word} ! Mot suivant :`,
  skipped: (word) => `C’était ${word}. Mot suivant :`,
  skipFor: (lost) => `Passer ce mot (${seconds(lost)})`,
  timeUp: (found) => `Temps écoulé ! Tu as trouvé ${words(found)}.`,
  notFound: (items) => `Pas ${plural(items.length, 'trouvé', 'trouvés')} : ${items.join(', ')}`,
  spokenClock: (left) => `Il reste au plus ${seconds(left)}`,
  skip: 'passer',
  again: 'rejouer',
};
