/** The quest, in Turkish. */
import { CHARMS } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { Messages } from '../messages.ts';
import { allOf, count } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'kalp');
const coins = (number = 0): string => count(number, 'altın');
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Messages['quest']['charms'] = {
  umbrella: { name: 'Şemsiye', about: 'Her kelimede ilk yanlış sesli harfin kalp götürmez.' },
  dice: { name: 'Zar', about: 'Kelimedeki ilk tahminin yanlışsa kalp gitmez, bir de altın alırsın.' },
  boomerang: { name: 'Bumerang', about: 'İlk yanlış kelime tahminin kalp götürmez, bir de harf açar.' },
  lantern: { name: 'Fener', about: 'Üst üste iki hata bir harf açar (her kelimede bir kez).' },
  key: { name: 'Anahtar', about: 'Her kelimenin ilk harfini açar.' },
  comet: { name: 'Göktaşı', about: 'Her kelimenin son harfini açar.' },
  broom: { name: 'Süpürge', about: `Her kelimeden önce ${broom.gives.strikes?.[0]} yanlış harfi süpürür.` },
  bell: { name: 'Çan', about: 'Bir sesli harf bulunca yanlış seslilerin hepsi elenir.' },
  domino: { name: 'Domino', about: 'Üst üste iki doğru bir harf açar (her kelimede iki kez).' },
  clover: { name: 'Yonca', about: 'Her kelimede bulduğun ilk nadir harf bir kalp verir.' },
  cherries: {
    name: 'Kiraz',
    about: `Kelimede iki kez geçen bir sessiz harf ${hearts(cherries.gives.hearts)} verir (bir kez).`,
  },
  crown: { name: 'Taç', about: `En az ${crown.when.places} kutu boşken kelimeyi bilirsen bir kalp alırsın.` },
  piggy: {
    name: 'Kumbara',
    about: `Sesli harf denemeden bulduğun ilk ${piggy.times} sessizin her biri ${coins(piggy.gives.coins)} verir.`,
  },
  magnet: { name: 'Mıknatıs', about: `Üst üste ${magnet.when.run} doğru, yıldızlardan gelen altını ikiye katlar.` },
};

export const quest: Messages['quest'] = {
  title: 'Macera',
  intro: 'Kalplerin bitmeden on kelime bul. Yıldızlarla altın kazan, altınla tılsım al.',
  rules:
    'Elindeki kalplerle on kelime bul. Her hata bir kalp götürür. Her kelimeden önce bir yol seç; kısa kelime daha çok kazandırır. Her yıldız iki altın eder. İki kelimede bir, dükkândan bir tılsım ve istediğin kadar kalp alabilirsin. Tılsım sonraki bütün kelimelerde işe yarar. Son kelimede kurnaz rakip karşına çıkar: senden kaçmak için kelimesini değiştirir ama asla yalan söylemez.',
  charms,
  hearts,
  coins,
  letters: (letters) => count(letters, 'harf'),
  record: ({ words, stars }) => `${words}/${QUEST_WORDS} kelime, ${count(stars, 'yıldız')}`,
  best: (record) => `Rekorun: ${record}.`,
  newBest: (record) => `Yeni rekor: ${record}!`,
  shows: (text) => `${text} açıldı`,
  crossesOut: (text) => `${text} elendi`,
  start: 'Maceraya başla',
  goOn: (number) => `Devam et: kelime ${number}/${QUEST_WORDS}`,
  startAnother: 'Pes et, yenisine başla',
  withSeed: 'Arkadaşının macerasını oyna',
  seed: 'Kod',
  seedHelp: 'Arkadaşının paylaştığı kodu yaz. Zorluk ve dil aynıysa macera da aynı olur.',
  seedGivesUp: 'Bekleyen macerada pes etmiş olursun.',
  badSeed: (maxLength) => `1-${maxLength} karakterlik bir kod yaz.`,
  fork: 'Hangi yol?',
  firstFork: 'Kalplerin bitmeden on kelime bul. Hangi yoldan gidelim?',
  shop: 'Dükkân',
  lastShopTitle: 'Son dükkân',
  heart: 'Kalp',
  heartAbout: 'Bir kalp daha, bir hata hakkı daha.',
  leave: 'Yola devam',
  leaveAbout: 'Altınlarını sonraki dükkâna sakla.',
  lastShop: 'Bu son dükkân, altınlarını harca!',
  lacks: (number) => `Bunun için ${coins(number)} daha gerek.`,
  bought: (name) => `${name} artık senin!`,
  boughtHeart: 'Bir kalp aldın!',
  bounty: (number) => `Kısa kelime daha zordur, ${coins(number)} fazla verir.`,
  noBounty: 'Uzun kelimeyi bulmak daha kolaydır.',
  host: 'Kurnaz rakip',
  hostSpeech: '“Son kelime benim! Harflerinden kaçmak için onu değiştiririm ama asla yalan söylemem.”',
  tip: 'Erken mi bildin? Enter ile yaz, yıldızların sende kalsın.',
  hostIntro: 'Onu köşeye sıkıştır!',
  clueAfter: (misses) => `İpucu ${count(misses, 'hata')} sonra gelir.`,
  resign: 'Macerayı bırak',
  outOfHearts: 'Kalplerin bitti.',
  yourCharms: 'Tılsımların',
  complete: 'Kurnaz rakibi yendin!',
  over: (words) =>
    words === QUEST_WORDS - 1
      ? 'Az kalmıştı! Bir tek rakibi yenemedin.'
      : words > 0
        ? `${count(words, 'kelime')} buldun. Daha ileri gidebilir misin?`
        : 'Zor bir başlangıç! Yeni macerada yeni kelimeler var.',
  purse: (items) => `Çantanda ${allOf(items)} var.`,
  path: (items) => `Geçtiğin yol: ${items.join(', ')}`,
  aHeart: 'Bir kalp',
  go: 'git',
  buy: 'al',
  again: 'yeniden',
  harder: 'daha zor',
};
