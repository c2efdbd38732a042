/** The quest, in Ukrainian. */
import { CHARMS } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { Messages } from '../messages.ts';
import { allOf, count, letters, misses, ofWords, stars, upToCharacters, words } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'серце', 'серця', 'сердець');
const coins = (number = 0): string => count(number, 'монета', 'монети', 'монет');
const coinsAsObject = (number = 0): string => count(number, 'монету', 'монети', 'монет');
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Messages['quest']['charms'] = {
  umbrella: { name: 'Парасолька', about: 'Перша хибна голосна в кожному слові не забирає серця.' },
  dice: { name: 'Кубик', about: 'Промах першим ходом у слові не забирає серця, а дає монету.' },
  boomerang: { name: 'Бумеранг', about: 'Перше хибно назване слово не забирає серця й відкриває літеру.' },
  lantern: { name: 'Ліхтарик', about: 'Два промахи поспіль відкривають літеру, раз на слово.' },
  key: { name: 'Ключ', about: 'Відкриває першу літеру кожного слова.' },
  comet: { name: 'Комета', about: 'Відкриває останню літеру кожного слова.' },
  broom: {
    name: 'Мітла',
    about: `Перед кожним словом вимітає ${count(broom.gives.strikes?.[0] ?? 0, 'зайву літеру', 'зайві літери', 'зайвих літер')}.`,
  },
  bell: { name: 'Дзвіночок', about: 'Знайди одну голосну — і він викреслить усі зайві голосні.' },
  domino: { name: 'Доміно', about: 'Два влучання поспіль відкривають літеру, двічі на слово.' },
  clover: { name: 'Конюшина', about: 'Відгадана рідкісна літера дає серце, раз на слово.' },
  cherries: {
    name: 'Вишеньки',
    about: `Приголосна, що є в слові двічі, дає ${hearts(cherries.gives.hearts)}, раз на слово.`,
  },
  crown: {
    name: 'Корона',
    about: `Назви слово, поки закрито хоча б ${count(crown.when.places ?? 0, 'літеру', 'літери', 'літер')}, і отримаєш серце.`,
  },
  piggy: {
    name: 'Скарбничка',
    about: `До першої голосної ${count(piggy.times ?? 0, 'влучна приголосна дає', 'влучні приголосні дають', 'влучних приголосних дають')} по ${count(piggy.gives.coins ?? 0, 'монеті', 'монети', 'монет')}.`,
  },
  magnet: {
    name: 'Магніт',
    about: `${count(magnet.when.run ?? 0, 'влучання', 'влучання', 'влучань')} поспіль — і за зірки слова вдвічі більше монет.`,
  },
};

export const quest: Messages['quest'] = {
  title: 'Квест',
  intro: 'Відгадай десять слів, доки маєш серця. За зірки — монети, за монети — обереги.',
  rules:
    'Відгадай десять слів з одним запасом сердець. Кожен промах забирає серце. Перед кожним словом обирай стежку: за коротше слово платять більше. Кожна зірка дає дві монети. Після кожного другого слова в крамниці можна купити один оберіг і скільки завгодно сердець. Оберіг допомагає в усіх наступних словах. Останнє слово загадує хитрий ведучий: він міняє його, щоб ухилитися від твоїх літер, але ніколи не бреше.',
  charms,
  hearts,
  coins,
  letters,
  record: (run) => `${run.words} ${ofWords(QUEST_WORDS)}, ${stars(run.stars)}`,
  best: (record) => `Твій рекорд: ${record}.`,
  newBest: (record) => `Новий рекорд: ${record}!`,
  shows: (text) => `відкрито ${text}`,
  crossesOut: (text) => `викреслено ${text}`,
  start: 'Почати квест',
  goOn: (number) => `Продовжити: слово ${number} з ${QUEST_WORDS}`,
  startAnother: 'Здатися й почати інший',
  withSeed: 'Пройти квест друга',
  seed: 'Код',
  seedHelp: 'Введи код від друга. Якщо рівень і мова ті самі, квест буде однаковий.',
  seedGivesUp: 'Відкладений квест буде програно.',
  badSeed: (maxLength) => `Введи код: ${upToCharacters(maxLength)}.`,
  fork: 'Куди підемо?',
  firstFork: 'Відгадай десять слів, доки маєш серця. Куди підемо?',
  shop: 'Крамниця',
  lastShopTitle: 'Остання крамниця',
  heart: 'Серце',
  heartAbout: 'Ще одне серце — право на ще один промах.',
  leave: 'Іти далі',
  leaveAbout: 'Прибережи монети до наступної крамниці.',
  lastShop: 'Це остання крамниця, не шкодуй монет!',
  lacks: (number) => `Тобі бракує ${count(number, 'монети', 'монет', 'монет')}.`,
  bought: (name) => `Тепер у тебе є ${name}!`,
  boughtHeart: 'Маєш іще одне серце!',
  bounty: (number) => `Коротше слово важче, тож дає на ${coinsAsObject(number)} більше.`,
  noBounty: 'Довше слово легше відгадати.',
  host: 'Хитрий ведучий',
  hostSpeech: '«Останнє слово за мною! Я міняю його, тікаючи від літер, але не брешу».',
  tip: 'Уже знаєш? Натисни Enter, назви слово й убережи зірки.',
  hostIntro: 'Упіймай його!',
  clueAfter: (left) => `До загадки ще ${misses(left)}.`,
  resign: 'Припинити квест',
  outOfHearts: 'Серця скінчилися.',
  yourCharms: 'Твої обереги',
  complete: 'Хитрого ведучого переможено!',
  over: (won) =>
    won === QUEST_WORDS - 1
      ? 'Ще б трохи! Залишався тільки ведучий.'
      : won > 0
        ? `Відгадано ${words(won)}. Зможеш більше?`
        : 'Важкий початок! У наступному квесті будуть нові слова.',
  purse: (items) => `У тебе ${allOf(items)}.`,
  path: (items) => `Твій шлях: ${items.join(', ')}`,
  aHeart: 'Серце',
  go: 'іти',
  buy: 'купити',
  again: 'ще раз',
  harder: 'важче',
};
