/** The sprint, in Turkish. */
import type { Messages } from '../messages.ts';
import { clock } from '../wording.ts';
import { count } from './grammar.ts';

export const sprint: Messages['sprint'] = {
  title: 'Hız yarışı',
  about: 'İki dakikada kaç kelime bulabilirsin?',
  intro: ({ miss, skip }) => `İki dakikada bulabildiğin kadar kelime bul. Hata ${miss}, pas ${skip} saniye götürür.`,
  rules:
    'İki dakikada bulabildiğin kadar kelime bul. İpuçları hep açık, can yok: hata yapınca da pas geçince de süren azalır. Sen bunu okurken süre işlemez.',
  start: 'Süreyi başlat',
  goOn: (seconds) => `Devam et (${clock(seconds)} kaldı)`,
  startAnother: 'Pes et, yenisine başla',
  best: ({ words }) => `Rekorun: ${count(words, 'kelime')}.`,
  newBest: ({ words }) => `Yeni rekor: ${count(words, 'kelime')}!`,
  words: (words) => count(words, 'kelime'),
  cost: (seconds) => `-${seconds} sn`,
  found: (word) => `Evet, ${word}! Sıradaki:`,
  skipped: (word) => `Cevap: ${word}. Sıradaki:`,
  skipFor: (seconds) => `Pas geç (${count(seconds, 'saniye')})`,
  timeUp: (words) => `Süre doldu! ${count(words, 'kelime')} buldun.`,
  notFound: (items) => `Bulamadıkların: ${items.join(', ')}`,
  spokenClock: (seconds) => `En çok ${count(seconds, 'saniye')} kaldı`,
  skip: 'pas',
  again: 'yeniden',
};
