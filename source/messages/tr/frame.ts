/** The header, the keys and the help, in Turkish. */
import { PAR } from '../../engine/rules.ts';
import type { Messages } from '../messages.ts';

export const frame: Messages['frame'] = {
  name: 'HANGMAN',
  notSaving: 'Kayıt kapalı',
  notAllSaved: 'Kayıt eksik',
  changeLost: 'Ayarlardaki ya da kelimelerdeki bir değişiklik kaydedilemedi; sonra kontrol et.',
  tooSmall: (columns, rows) => `Pencere çok küçük. Devam etmek için en az ${columns}x${rows} yap.`,
  labelled: (name, text) => `${name}: ${text}`,
  more: '↓ devamı',
  file: 'Dosya',
  folder: 'Klasör',
  fileExists: (name) => `${name} adında bir dosya zaten var.`,
  keepBoth: 'İkisi de kalsın',
  replace: 'Üzerine yaz',
  back: 'geri',
  cancel: 'vazgeç',
  change: 'değiştir',
  choose: 'seç',
  complete: 'tamamla',
  open: 'aç',
  type: 'yaz',
  help: 'yardım',
  level: 'zorluk',
  move: 'gez',
  scroll: 'kaydır',
  save: 'kaydet',
  nextField: 'ileri',
  otherField: 'alan',
};

export const keys: Messages['keys'] = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  space: 'Boşluk',
  backspace: 'Backspace',
  right: '→',
  pages: 'PgUp PgDn',
  quit: 'Ctrl+C',
  suspend: 'Ctrl+Z',
  yes: 'e',
  no: 'h',
};

export const help: Messages['help'] = {
  title: 'Yardım',
  keysTitle: 'Buradaki tuşlar',
  quit: 'çık',
  suspend: 'askıya al',
  rulesTitle: 'Kurallar',
  rules:
    'Kelimeyi harf harf bul. Her hata bir can götürür. Aynı harfi yine denemenin cezası yok. Kelimenin tamamını yazmak için Enter tuşuna bas; yanlışsa bir hata sayılır.',
  starsTitle: 'Yıldızlar',
  stars: [
    'Kelimeyi bul.',
    'En çok iki hata yap, jokere puan harcama.',
    'Ayrıca hiç hata yapma ya da en az üç harf kapalıyken kelimeyi bil.',
  ],
  scoringTitle: 'Puanlama',
  scoring: `Üst üste doğrular komboyu büyütür. Doğru harf, açtığı her kutu için kombo artı ek puan kazandırır. Joker (Tab) bir hata kadar puan götürür ama can götürmez. Kazandığında hata ve jokerlerinin toplamı ${PAR} sayısından ne kadar azsa o kadar kez bonus alırsın. Kolayda ipucu bedava.`,
  lives: 'Can',
  boost: 'Ek puan',
  miss: 'Hata',
  bonus: 'Bonus',
  otherTitle: 'Ayarlar’daki diğer kurallar',
  budget: 'Sayılı hak: her kapalı harf için iki, toplamda en çok 26 tahmin hakkın olur. Doğrular da hak harcar.',
  evil: 'Kurnaz: rakibin henüz kelime seçmemiştir. Tahminlerinden kaçabildiği kadar kaçar ama asla yalan söylemez.',
};
