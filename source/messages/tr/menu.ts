/** The menu, and the choice of game and player, in Turkish. */
import type { Messages } from '../messages.ts';
import { titled } from '../wording.ts';
import { count, formatNumber, quoted } from './grammar.ts';

export const listTitle: Messages['listTitle'] = titled({
  all: 'Tüm kelimeler',
  dictionary: 'Sözlük',
  custom: 'Kelimelerim',
});

export const menu: Messages['menu'] = {
  continue: { label: 'Devam et', about: 'Bekleyen tura devam et' },
  continueIn: {
    daily: 'Günün kelimesine devam et',
    practice: 'Alıştırmaya devam et',
    evil: 'Kurnaz rakiple oyuna devam et',
    homework: 'Ödeve devam et',
    match: 'Maça devam et',
    quest: 'Maceraya devam et',
    sprint: 'Hız yarışına devam et',
  },
  play: { label: 'Oyna', about: 'Yeni bir kelime bul' },
  ownWords: { label: 'Türkçe oyna', about: 'Türkçe kelimeler ve ipuçları' },
  topics: { label: 'Konular', about: 'Bir konu seç, yıldızlarını topla' },
  quest: { label: 'Macera', about: 'On kelime, tılsımlar, kurnaz bir rakip' },
  daily: { label: 'Günün kelimesi', about: 'Her gün bir kelime, herkese aynı' },
  dailyNew: 'yeni',
  dailyDone: 'bitti',
  streak: (days) => `seri ${days}`,
  due: (words) => `${count(words, 'kelime')} tekrarı`,
  manyDue: (words) => `${words}+ kelime tekrarı`,
  moreGames: { label: 'Diğer oyunlar', about: 'Alıştırma, hız yarışı, maç ve dahası' },
  classroom: { label: 'Sınıf', about: 'Ödevler ve takım maçı' },
  words: { label: 'Kelimeler', about: 'Kendi listelerini ekle, düzenle' },
  statistics: { label: 'İstatistikler', about: 'Galibiyetler, seriler ve ilk on' },
  settings: { label: 'Ayarlar', about: 'Zorluk, kurallar, resim' },
  languages: { label: 'Dil', about: 'Menülerin ve kelimelerin dili' },
  quit: { label: 'Çıkış', about: 'Görüşmek üzere' },
  playing: (name) => `Oynayan: ${name}`,
  changePlayer: 'oyuncu',
};

export const languages: Messages['languages'] = {
  title: 'Dil',
  menus: 'Menüler hangi dilde olsun?',
  words: 'Kelimeler hangi dilde olsun?',
  auto: 'Bilgisayarın dili',
};

export const moreGames: Messages['moreGames'] = {
  title: 'Diğer oyunlar',
  practice: { label: 'Alıştırma', about: 'Bulamadığın kelime hemen, sonra 1, 3 ve 7 gün arayla yine sorulur.' },
  noneDue: 'tekrar yok',
  reverse: { label: 'Kelimeni bileyim', about: 'Aklından bir kelime tut, bilgisayar tahmin etsin.' },
  evil: { label: 'Kurnaz rakip', about: 'Kelimesini hep değiştirir ama yalan söylemez. Onu köşeye sıkıştır!' },
};

export const topics: Messages['topics'] = {
  title: 'Konular',
  play: 'oyna',
  progress: ({ won, total }) => `${formatNumber(won)}/${formatNumber(total)}`,
  stars: (stars) => count(stars, 'yıldız'),
  about: ({ won, total, stars }) =>
    `${formatNumber(total)} kelimeden ${formatNumber(won)} tanesini buldun, ${count(stars, 'yıldız')} topladın.`,
};

export const players: Messages['players'] = {
  title: 'Kim oynuyor?',
  unnamed: 'Oyuncu',
  rounds: (played) => count(played, 'tur'),
  current: 'şimdi oynuyor',
  newPlayer: 'Yeni oyuncu',
  add: 'ekle',
  rename: 'adlandır',
  delete: 'sil',
  name: 'Ad',
  addHelp: 'Her oyuncunun yıldızları, istatistikleri ve ayarları ayrıdır.',
  renameTitle: 'Adı değiştir',
  renameHelp: 'Yıldızları ve istatistikleri kaybolmaz.',
  badName: (maxLength) => `1-${maxLength} karakterlik bir ad yaz.`,
  deleteTitle: 'Oyuncuyu sil',
  deleteQuestion: (name, played) =>
    `${quoted(name)} ve oynadığı ${count(played, 'tur')} silinsin mi? Bu geri alınamaz.`,
  keep: 'Hayır, kalsın',
  confirmDelete: 'Evet, sil',
};
