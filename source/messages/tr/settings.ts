/** The Settings screen, in Turkish. */
import type { Messages } from '../messages.ts';
import { allowedValues } from './problems.ts';

const rows: Messages['settings']['rows'] = {
  difficulty: {
    label: 'Zorluk',
    about: 'Hazır kelimeleri ve puanı belirler. Kolay: 8 can, bedava ipucu. Orta: 6. Zor: 5.',
  },
  rules: {
    label: 'Kurallar',
    about: 'Klasik: hata can götürür. Sayılı hak: her tahmin sayılır. Kurnaz: kelime kaçar.',
  },
  lives: { label: 'Can', about: 'Tur kaç hatada biter? Otomatik, zorluğa uyar. Sayılı hakta tahminler sayılır.' },
  list: { label: 'Liste', about: 'Oynanacak kelimeler. Tüm kelimeler: dilin bütün konuları ve senin eklediklerin.' },
  language: { label: 'Kelime dili', about: 'Hazır kelimelerin ve günün kelimesinin dili.' },
  interface: { label: 'Menü dili', about: 'Menülerin ve mesajların dili. Otomatik, bilgisayarın diline uyar.' },
  accents: { label: 'Aksanlar', about: 'Esnek: a harfi â’yı da bulur. Ayrı: aksanlı her harf ayrı bir tahmindir.' },
  picture: { label: 'Resim', about: 'Her hatada değişen resim.' },
  theme: { label: 'Tema', about: 'Renkler. Belirgin temada soluk yazı yok, Renksiz temada hiç renk yok.' },
  animation: { label: 'Animasyon', about: 'Tahminler parlar, kazanınca konfeti yağar. Beklemen gerekmez.' },
  name: { label: 'Ad', about: 'Kim oynuyor? Her ad ayrı bir oyuncudur; ayarları ve istatistikleri ayrıdır.' },
};

export const settings: Messages['settings'] = {
  title: 'Ayarlar',
  rows,
  values: {
    easy: 'Kolay',
    medium: 'Orta',
    hard: 'Zor',
    classic: 'Klasik',
    budget: 'Sayılı hak',
    evil: 'Kurnaz',
    auto: 'Otomatik',
    forgiving: 'Esnek',
    exact: 'Ayrı',
    gallows: 'Darağacı',
    snowman: 'Kardan adam',
    balloons: 'Balonlar',
    none: 'Yok',
    default: 'Standart',
    'high-contrast': 'Belirgin',
    mono: 'Renksiz',
    on: 'Açık',
    off: 'Kapalı',
  },
  badLives: (allowed) => `Can sayısı ${allowedValues(allowed)} olmalı.`,
  reset: { label: 'Ayarları sıfırla', about: 'Ayarlarını ilk hâline döndürür.' },
  resetAction: 'sıfırla',
  resetTitle: 'Sıfırla',
  resetQuestion: 'Ayarların ilk hâline dönsün mü? Adın, kelimelerin ve istatistiklerin kalır.',
  keep: 'Hayır, ayarlarım kalsın',
  confirmReset: 'Evet, sıfırla',
};
