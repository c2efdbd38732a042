/** The daily word, in French. */
import type { Messages } from '../messages.ts';
import { count, dayOf, monthOf, withMisses } from './grammar.ts';

export const calendar: Messages['calendar'] = {
  weekdays: ['Lu', 'Ma', 'Me', 'Je', 'Ve', 'Sa', 'Di'],
  month: monthOf,
  day: dayOf,
  today: 'Aujourd’hui',
  won: (misses) => `trouvé ${withMisses(misses)}`,
  lost: 'raté',
  playedForFun: 'joué pour le plaisir',
  notPlayed: 'pas joué',
  nextWord: (hours, minutes) =>
    `Prochain mot dans ${hours > 0 ? `${hours} h ${minutes} min` : count(minutes, 'minute', 'minutes')}.`,
  streak: (days) => `Série : ${days}`,
  tally: (won, lost) => `Ce mois-ci : ${count(won, 'trouvé', 'trouvés')}, ${count(lost, 'raté', 'ratés')}`,
  uncounted: 'Pour le plaisir : ça ne compte pas.',
  play: 'jouer',
  playForFun: 's’amuser',
  otherDay: 'jour',
  otherMonth: 'mois',
};

export const share: Messages['share'] = {
  sent: 'Copié, si ton terminal le permet. S’affiche aussi quand tu quittes.',
  action: 'partager',
};
