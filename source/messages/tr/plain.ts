/** Plain mode, in Turkish. */
import type { Messages } from '../messages.ts';
import { count } from './grammar.ts';

export const plain: Messages['plain'] = {
  practice: (left) => `Alıştırma: çalışılacak ${count(left, 'kelime')} kaldı`,
  lives: (left) => `Can: ${left}`,
  clue: (clue) => `İpucu: ${clue}`,
  word: (board) => `Kelime: ${board}`,
  missed: (text) => `Yanlış tahminler: ${text}`,
  letterPrompt: 'Bir harf yaz: ',
  hit: 'Doğru tahmin!',
  miss: 'Yanlış!',
  refusals: {
    'not-a-letter': 'Tahminin tek bir harf olmalı.',
    'not-a-word': 'Tahminini komuttan sonra yaz: /word elma gibi.',
    repeat: 'Bunu zaten denedin. Başka bir tahmin yap.',
  },
  won: (word) => `Kazandın! Kelime şuydu: ${word}`,
  lost: (word) => `Tahmin hakkın bitti! Kelime şuydu: ${word}`,
  score: ({ total, letters, bonus }) => `Puan: ${total} (harfler ${letters}, bonus ${bonus})`,
  help: `Bir harf ya da komut yazıp Enter tuşuna bas:
/word TAHMİN  kelimenin tamamını tahmin et
/clue         ipucunu göster
/letter       bir harf aç
/best         denenecek en iyi harfi söyle
/special      ABD klavyesinde olmayan harfleri numarala; /special 2 ikincisini dener
/resign       pes et
Joker bir hata kadar puan götürür ama can götürmez.`,
  noSuchCommand: 'Böyle bir komut yok. /help yazmayı dene.',
  noSpecialLetters: 'Özel harf gerekmiyor; a-z arası yeter.',
  giveUp: 'Bekleyen bir tur var; o turda pes etmiş sayılacaksın. Yeni kelimeye başlansın mı?',
  givenUp: 'Bekleyen turda pes etmiş sayıldın.',
  noRound: 'Bekleyen tur yok; başlamak için "hangman play" yaz.',
  giveUpQuest: 'Bekleyen bir macera var. Pes edip yenisine başlamak ister misin?',
  questGivenUp: 'Bekleyen macerada pes etmiş sayıldın.',
  noQuest: 'Bekleyen macera yok; başlamak için "hangman quest" yaz.',
  pupilPrompt: 'Adın: ',
  pupilIs: (name) => `Bu ödevin sahibi ${name}; başka öğrenci için --player AD ekle.`,
  choose: 'Seç: ',
  noSuchOption: (options) => `1 ile ${options} arasında bir sayı yaz.`,
  playedToday: 'Günün kelimesini zaten oynadın; bu tur sayılmaz.',
  secret: 'Gizli kelime: ',
  secretClue: 'Varsa ipucu: ',
  roundCutShort: (hasGuest) =>
    `Tur bitmeden girdi sona erdi; devam etmek için ${hasGuest ? 'aynı --player ile ' : ''}"hangman play --continue" yaz.`,
  unsavedCutShort: 'Tur bitmeden girdi sona erdi; her tahmin için bir satır ver.',
  questCutShort: (hasGuest) =>
    `Macera bitmeden girdi sona erdi; devam etmek için ${hasGuest ? 'aynı --player ile ' : ''}"hangman quest --continue" yaz.`,
  savedCutShort: 'Son kelimeden önce girdi sona erdi; buraya kadarı kaydedildi, aynı komutla devam edebilirsin.',
  gameCutShort: 'Oyun bitmeden girdi sona erdi; her soru için bir satır ver.',
};
