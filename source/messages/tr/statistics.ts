/** A player's statistics, in Turkish. */
import type { Messages } from '../messages.ts';
import { count, dayOf, formatNumber, percent } from './grammar.ts';

export const statistics: Messages['statistics'] = {
  title: (name) => `İstatistikler: ${name}`,
  none: (name) => `${name} henüz hiç tur bitirmedi. Esc tuşuna basıp Oyna’yı seç; sonuçların burada görünecek.`,
  page: 'sayfa',
  overview: 'Özet',
  skill: 'Beceri',
  judging: 'Turların inceleniyor…',
  noSkill: 'Becerin henüz ölçülmedi. Bir tur oyna, burada görünsün.',
  trend: ({ rounds, latest, earliest }) =>
    earliest === undefined
      ? `${formatNumber(rounds)} turdaki becerin: ${latest}.`
      : `Son ${rounds} turdaki becerin: ${latest}. Daha önce: ${earliest}.`,
  charted: (rounds, date, lastDate) =>
    `${count(rounds, 'tur')}, ${date === lastDate ? dayOf(date) : `${dayOf(date)} - ${dayOf(lastDate)}`}`,
  skillMeaning: 'Beceri, en iyi tahminlere ne kadar yaklaştığını gösterir. Ayrıntısı için tur bitince Tab tuşuna bas.',
  modes: 'Oyunlar',
  topics: 'Konular',
  records: 'Rekorlar',
  noRecords: 'Henüz biten macera ya da hız yarışı yok. Rekorların burada görünecek.',
  quests: 'Macera',
  sprints: 'Hız yarışı',
  words: 'Kelime',
  misses: 'Hata',
  topTen: 'İlk on',
  noTopTen: 'Henüz galibiyet yok. Oyna, Konular ve Günün kelimesi burada sayılır.',
  ranked: 'Serilerde ve en yüksek puanda yalnızca Oyna, Konular ve Günün kelimesi sayılır.',
  played: 'Tur',
  won: 'Bulunan',
  wonShare: ({ won, played }) => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Şimdiki seri',
  bestStreak: 'En uzun seri',
  bestScore: 'En yüksek puan',
  averageScore: 'Ortalama puan',
  averageLives: 'Ortalama kalan can',
  dailyStreak: 'Günlük seri',
  days: (days) => count(days, 'gün'),
  stars: 'Yıldız',
  wonWithHints: 'Jokerle bulunan',
  hints: 'Alınan joker',
  byMisses: 'Kaç hatayla buldun?',
  lost: 'kayıp',
  recentScores: 'Son puanlar',
  mode: 'Oyun',
  difficulty: 'Zorluk',
  topic: 'Konu',
  average: 'Ort.',
  player: 'Oyuncu',
  score: 'Puan',
  word: 'Kelime',
};
