/** What the game modes say, in Turkish. */
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import type { Messages } from '../messages.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, quoted } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Messages['modes'] = {
  play: 'Oyna ve Konular',
  evil: 'Kurnaz rakip',
  daily: 'Günün kelimesi',
  archive: 'Geçmiş günler',
  practice: 'Alıştırma',
  word: 'Seçilen kelime',
  homework: 'Ödev',
  match: 'Maç',
  quest: quest.title,
  sprint: sprint.title,
};

export const heading: Messages['heading'] = worded<Heading>({
  daily: ({ number }) => `Günlük #${number}`,
  practice: ({ due }) => (due > 0 ? `Alıştırma: ${count(due, 'kelime')}` : modes.practice),
  wordOf: ({ number, total }) => `Kelime ${number}/${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

export const news: Messages['news'] = worded<SimpleNews>({
  dailyStreak: ({ days }) => `Günlük seri: ${count(days, 'gün')}.`,
  practiceLeft: ({ left }) => `Çalışılacak ${count(left, 'kelime')} kaldı.`,
  restsFor: ({ days }) => `Bu kelime ${days > 1 ? `${days} gün sonra` : 'yarın'} yine sorulacak.`,
  learnt: 'Bu kelimeyi öğrendin!',
  noneDue: 'Bugünlük tekrarlar bitti. Aferin!',
  sameWordNext: 'Çalışılacak tek kelime az önce gördüğün kelime. Biraz ara verirsen aklında daha iyi kalır.',
  nothingToPractise: 'Çalışılacak kelime yok. Birkaç tur oyna: bulamadığın her kelime buraya gelir.',
  wordsToGo: ({ left }) => (left > 0 ? `${count(left, 'kelime')} kaldı.` : 'Bu son kelimeydi!'),
  toPractise: ({ answers }) => `Alıştırma’da seni bekleyenler: ${answers.join(', ')}.`,
  finished: ({ won, total, file }) => `Bitti: ${total} kelimeden ${won} tanesini buldun. Bu dosyayı teslim et: ${file}`,
  turn: ({ name }) => `${name}, sıra sende!`,
  wordFound: ({ name, points }) => `${name} buldu! Bonus ${signed(points)}`,
  setterScores: ({ name, points }) => `Kimse bulamadı. ${name} ${signed(points)}`,
  nobodyFound: 'Kimse bulamadı.',
  standing: ({ place, name, points, words }) =>
    `${place}. ${name}: ${count(points, 'puan')}, ${count(words, 'kelime')}`,
  winners: ({ winners }) => (winners.length > 1 ? `${allOf(winners)} berabere!` : `Kazanan: ${winners.join('')}!`),
  bestScore: ({ score }) => `Yeni rekor: ${score} puan!`,
  bestStreak: ({ wins }) => `Yeni rekor: üst üste ${wins} galibiyet!`,
  finishedElsewhere: 'Bu kelime başka bir pencerede bitirildi; bu deneme sayılmaz.',
  questSeed: ({ seed }) => `Macera ${seed}`,
  questGoal: 'Kalplerin bitmeden on kelime bul: her kalp bir can. Kelimenin tamamı için /word TAHMİN yaz.',
  fork: ({ number }) => `${number}. kelime için hangi yol?`,
  shop: 'Bir tılsım ve istediğin kadar kalp alabilirsin.',
  rareLetters: ({ rare }) => `Nadir harfler: ${rare.join(' ')}`,
  earned: ({ coins }) => `Bu kelime toplam ${count(coins, 'altın')} kazandırdı.`,
  questEnd: ({ words }) => `Macera ${words === QUEST_WORDS ? 'tamamlandı' : 'bitti'}: ${words}/${QUEST_WORDS} kelime`,
});

export const options: Messages['options'] = {
  playOn: 'Yeni kelime oyna',
  practiseOn: 'Alıştırmaya devam et',
  playAgain: 'Yeniden oyna (sayılmaz)',
  endMatch: 'Şimdi bitir, kazananı gör',
};

export const waiting: Messages['waiting'] = {
  title: 'Bekleyen bir tur var',
  question: 'Yeni kelimeye başlarsan bekleyen turda pes etmiş sayılırsın.',
  resume: 'Bekleyen tura devam et',
  giveUp: 'Pes et, yenisine başla',
  playOn: 'Bir tur oyna',
  back: 'Geri',
};

function whereIs(places: readonly string[]): string {
  return places.length === 0 ? 'yok' : `${allOf(places.map((place) => `${place}.`))} sırada`;
}

export const reverse: Messages['reverse'] = {
  title: 'Kelimeni bileyim',
  rules: `Sen aklından bir kelime tut, ben harflerini tahmin edeyim. Söylediğim harf varsa geçtiği her yeri işaretle, sonra Enter tuşuna bas. Yoksa yalnızca Enter tuşuna bas. ${SOLVER_LIVES} hata yaparsam sen kazanırsın.`,
  askLength: 'Aklından bir kelime tut, kimseye söyleme. Kaç harfli?',
  length: 'Harf sayısı',
  lengthHelp: 'Bir sayı yaz. En çok kısa kelimelerde zorlanırım!',
  badLength: (min, max) => `Yalnızca harf sayısını yaz: en az ${min}, en çok ${max}.`,
  question: (letter) => `Kelimende ${letter} harfi var mı?`,
  yesOrNo: 'Varsa ← → ve Boşluk ile işaretle. Yoksa Enter tuşuna bas.',
  where: 'Nerede? ← → ile git, Boşluk ile işaretle. Hayır için h.',
  anyMore: 'Başka varsa işaretle, sonra Enter.',
  place: (place) => `${place}. harf`,
  known: (words) =>
    words > 0 ? `Buna uyan ${count(words, 'kelime')} biliyorum.` : 'Bildiklerim uymuyor. Yine de deneyeyim!',
  solved: (word) => `Buldum! Kelimen: ${word}`,
  beaten: 'Kazandın! Canım kalmadı. Enter tuşuna bas, kelimeni söyle.',
  askWord: 'Kazandın! Kelimen neydi?',
  word: 'Kelime',
  wordHelp: 'Cevaplarınla karşılaştıracağım.',
  wrongLength: (word, length, told) => `${quoted(word)} ${length} harfli ama sen ${told} demiştin. Yazımına bir bak.`,
  wrongReply: (word, letter, said, truth) =>
    `Hımm! ${letter} harfi ${whereIs(said)} demiştin ama ${quoted(word)} kelimesinde ${whereIs(truth)}.`,
  allFits: (word) => `${quoted(word)} bütün cevaplarına uyuyor. Güzel oynadın!`,
  isNew: 'Bu kelimeyi bilmiyordum.',
  learnt: 'Ekledim. Bir dahaki sefere bilirim.',
  learn: 'Kelimelerim listesine ekle',
  playAgain: 'Yeniden oyna',
  start: 'başla',
  mark: 'işaretle',
  markPlace: 'o yeri işaretle',
  done: 'tamam',
  no: 'hayır',
  undo: 'geri al',
  again: 'yeniden',
  tell: 'söyle',
};
