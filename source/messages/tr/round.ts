/** A round, its board and its result, in Turkish. */
import { MAX_STARS } from '../../engine/stars.ts';
import type { Messages } from '../messages.ts';
import { signed } from '../wording.ts';
import { count, formatNumber, languageName, percent, quoted } from './grammar.ts';

export const round: Messages['round'] = {
  refusals: {
    over: 'Tur bitti.',
    'not-a-letter': 'Yalnızca harfler sayılır. Ceza yok.',
    'not-a-word': 'Tahminde harf olmalı. Ceza yok.',
    repeat: 'Bunu zaten denedin. Ceza yok.',
    'other-script': 'Bu başka bir alfabeden. Ceza yok.',
    'missed-letter': 'İçinde elenmiş bir harf var. Ceza yok.',
    'against-board': 'Açık harflere uymuyor. Ceza yok.',
    'no-hints': 'Bu oyunda joker yok.',
    'no-clue': 'Bu kelimenin ipucu yok.',
    'clue-shown': 'İpucu zaten açık.',
    'best-shown': 'En iyi tahmini zaten aldın.',
    'last-letter': 'Son harfi bulmak sana kaldı!',
  },
  wrongLength: (letters) => `Kelime ${letters} harfli. Ceza yok.`,
  noLetter: (letter) => `${letter} harfi yok`,
  letterFound: (letter, times) => `${['Bir', 'İki'][times - 1] ?? times} tane ${letter} var`,
  rightWord: 'Kelimeyi bildin',
  wrongWord: (word) => `Cevap ${quoted(word)} değil`,
  revealed: (letter) => `${letter} harfi açıldı`,
  taken: { clue: 'İşte ipucu', best: 'En iyi tahmini istedin', resign: 'Pes ettin' },
  advice: (letter, chance, words) =>
    `${letter} harfini dene: ihtimal ${percent(chance)}. ${count(words, 'kelime')} uyuyor.`,
  blindAdvice: (letter, chance) =>
    `${letter} harfini dene: ihtimal yaklaşık ${percent(chance)}. Bilinen kelimeler uymuyor.`,
  noDictionary: (language) => `${languageName(language)} için bilgisayar yalnızca oyunun ve senin listelerini bilir.`,
  possible: (words) => `Hâlâ ${count(words, 'kelime')} uyuyor`,
};

export const board: Messages['board'] = {
  score: 'Puan',
  combo: 'Kombo',
  missed: 'Hatalar',
  start: 'Tahmin için bir harfe bas.',
  paste: 'Yapıştırmak olmaz. Bir harfe bas.',
  offerClue: 'İpucu ister misin? Tab tuşuna bas.',
  clueGoesOn: '… Boşluk: devamı',
  clueTitle: 'İpucu',
  solveNow: (points) => `Şimdi bil: ${signed(points)}`,
  lives: (left, total) => `Can: ${left}/${total}`,
  guesses: (left, total) => `Hak: ${left}/${total}`,
  answer: 'Cevabın',
  answerHelp: 'Yanlışsa hata sayılır.',
  guess: 'dene',
  hints: 'joker',
  more: 'diğer',
  solve: 'cevapla',
  readClue: 'ipucunun tamamını oku',
  spokenWord: (board) => `Kelime: ${board}`,
  blank: 'kapalı',
  space: 'boşluk',
  spokenStars: (stars) => `${MAX_STARS} üzerinden ${stars} yıldız`,
};

export const actions: Messages['actions'] = {
  clue: 'İpucunu göster',
  reveal: 'Bir harf aç',
  best: 'En iyi tahmin',
  special: 'Özel harfler',
  resign: 'Pes et',
  goBack: 'Tahmine devam et',
  cost: (points) => `${points} puana`,
  about: 'Joker puan ve yıldız götürür, can götürmez.',
  pickLetter: 'Bir harf seç',
};

export const result: Messages['result'] = {
  won: 'Kazandın!',
  resigned: 'Pes ettin.',
  lives: 'Canların bitti.',
  guesses: 'Tahmin hakkın bitti.',
  score: (points) => `Puan ${formatNumber(points)}`,
  visit: (points, rounds) => `Toplam: ${formatNumber(rounds)} turda ${count(points, 'puan')}.`,
  notCounted: 'Bu deneme sayılmaz.',
  next: 'devam',
  review: 'incele',
};
