/** The review of a round, in Turkish. */
import type { Messages } from '../messages.ts';
import { allOf, count, formatNumber, languageName, quoted } from './grammar.ts';

const lessons: Messages['review']['lessons'] = {
  almostAlways: 'neredeyse her zaman',
  inTen: (times) => `10 denemede ${times} kez`,
  better: (board, letter, guess, often) => `${board} için ${guess} yerine ${letter} daha iyiydi: ${often} tutar.`,
  untried: (board, letter, often) => `${board} için ${letter} denemeye değerdi: ${often} tutar.`,
  spelling: (answer, guess) => `Az kalmıştı! ${guess} değil, ${answer} diye yazılır.`,
  word: (board, answer, topic) => `${topic && `${topic} konusunda `}${board} için en olası kelime: ${answer}.`,
  sooner: (board, answer, topic) => `${topic && `${topic} konusunda `}${board} açıkken bile ${answer} diyebilirdin.`,
  crowd: (board, others) => `Tahminlerin iyiydi ama ${board} için başka seçenek de vardı: ${allOf(others)}.`,
  sensible: 'İyi bir tahmin de tutmayabilir. Harfleri böyle seçmeye devam et.',
  wild: 'Açılan harflere bak, yanlarına hangileri gelebilir diye düşün.',
  clue: 'Takılınca Tab tuşuna basıp ipucu iste.',
  name: 'İpucundan bildin! Bir dahaki sefere Enter tuşuna basıp kelimenin tamamını yaz.',
  flawless: 'Harika oynadın: tek hata bile yok!',
};

const turningPoints: Messages['review']['turningPoints'] = {
  hint: (letter) => `jokerle gelen ${letter}`,
  clue: 'Dönüm noktası: ipucu. Sonra hiç hata yapmadın.',
  slump: (misses, board) => `Dönüm noktası: ${board} açıkken üst üste ${misses} hata.`,
  ruledOut: (move) => `Dönüm noktası: ${move}. En çok kelimeyi o eledi.`,
  opened: (move, board) => `Dönüm noktası: ${move} ile tahta ${board} oldu.`,
  leftOnly: (move, items) => `Dönüm noktası: ${move} ile geriye yalnızca ${allOf(items)} kaldı.`,
  cutDown: (move, from, to) =>
    `Dönüm noktası: ${move} ile ${formatNumber(from)} kelimeden geriye ${formatNumber(to)} tane kaldı.`,
};

const verdicts: Messages['review']['verdicts'] = {
  great: 'Harika tahmin',
  good: 'İyi tahmin',
  fair: 'Fena değil',
  lucky: 'Şanslısın!',
  unlucky: 'Akıllıca ama tutmadı',
  goodTry: 'İyi deneme',
  worthATry: 'Denemeye değer',
  longShot: 'Zayıf ihtimal',
  named: 'Bildin!',
  misspelt: 'Az kalmıştı!',
  known: 'Biliyordun',
  fromClue: 'İpucuyla',
  fromHint: 'Jokerden sonra',
};

export const review: Messages['review'] = {
  title: (word) => `İnceleme: ${word}`,
  lessons,
  turningPoints,
  unjudged: (language) =>
    `Oyun buna benzer ${languageName(language)} kelime bilmiyor; hamlelerini değerlendirmeden gösteriyor.`,
  skill: 'Beceri',
  luck: 'Şans',
  noSkill: 'ölçülecek tahmin yok',
  noLuck: 'iş şansa kalmadı',
  noLuckWithClue: 'ipucu varken ölçülmez',
  solverWon: (misses, yours) =>
    `Bilgisayar ${misses === 0 ? 'hatasız' : `${misses} hatayla`} bulurdu. Senin hata sayın: ${yours}.`,
  solverLost: 'Bilgisayar bu kelimeyi bulamazdı.',
  columns: { move: 'Hamle', board: 'Tahta', chance: 'İhtimal', words: 'Kalan', verdict: 'Yorum' },
  wordsLeft: (words) => `${count(words, 'kelime')} kaldı`,
  manyLeft: (words) => `${formatNumber(words)}+ kelime kaldı`,
  verdicts,
  dodged: 'Akıllıca ama kaçtı',
  withBetter: (verdict, letter) => `${verdict} · daha iyisi: ${letter}`,
  spelledOut: 'Harf harf yazdın',
  onlyOne: 'Tek kelime uyuyordu',
  hint: 'Joker',
  hintsTaken: {
    clue: () => 'İpucunu gösterdi',
    reveal: (letter) => `${letter} harfini açtı`,
    best: () => 'En iyi tahmini söyledi',
  },
  dodgesTitle: 'Rakip nasıl kaçtı?',
  dodge: ({ guess, word, more }) =>
    `${guess}: ${quoted(word)} kelimesini${more > 0 ? ` ve ${formatNumber(more)} kelimeyi daha` : ''} bıraktı`,
  hits: 'Doğrular',
  misses: (misses) => count(misses, 'hata'),
  hints: (hints) => count(hints, 'joker'),
  bonus: 'Bonus',
  score: 'Puan',
  meaning:
    'Yorumlar ve beceri, her hamlede en iyi tahmine ne kadar yaklaştığını gösterir. Tahminlerin beklendiği kadar tutarsa şans 50 olur.',
  withClue: 'İpucu açıldıktan sonra doğrular şans değil, bilgi sayılır.',
  withHints: 'Puanla aldığın her joker becerini düşürür.',
  phrase: 'Sözler kelime kelime değerlendirilir.',
  fewWords: (language) => `Oyun az sayıda ${languageName(language)} kelime biliyor; başkaları da uyabilir.`,
  evil: 'Kurnaz rakip cevaplarını seni zorlamak için seçer; şansına pek güvenme.',
};
