/** The daily word, in Turkish. */
import type { Messages } from '../messages.ts';
import { count, dayOf, monthOf } from './grammar.ts';

export const calendar: Messages['calendar'] = {
  weekdays: ['Pt', 'Sa', 'Ça', 'Pe', 'Cu', 'Ct', 'Pz'],
  month: monthOf,
  day: dayOf,
  today: 'Bugün',
  won: (misses) => (misses === 0 ? 'hatasız bulundu' : `${misses} hatayla bulundu`),
  lost: 'bulunamadı',
  playedForFun: 'eğlencesine oynandı',
  notPlayed: 'oynanmadı',
  nextWord: (hours, minutes) =>
    `Yeni kelime ${hours > 0 ? `${hours} sa ${minutes} dk` : count(minutes, 'dakika')} sonra.`,
  streak: (days) => `Seri ${days}`,
  tally: (won, lost) => `Bu ay: ${won} bulundu, ${lost} kaçtı`,
  uncounted: 'Eğlencesine: sonucu sayılmaz.',
  play: 'oyna',
  playForFun: 'eğlencesine',
  otherDay: 'gün',
  otherMonth: 'ay',
};

export const share: Messages['share'] = {
  sent: 'Terminalin izin veriyorsa panoya kopyalandı. Çıkışta da yazılır.',
  action: 'paylaş',
};
