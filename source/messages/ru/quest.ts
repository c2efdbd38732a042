/** The quest, in Russian. */
import { CHARMS } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { Messages } from '../messages.ts';
import { allOf, count, letters, misses, ofCharacters, ofWords, stars, words } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'сердце', 'сердца', 'сердец');
const coins = (number = 0): string => count(number, 'монета', 'монеты', 'монет');
const coinsAsObject = (number = 0): string => count(number, 'монету', 'монеты', 'монет');
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Messages['quest']['charms'] = {
  umbrella: { name: 'Зонтик', about: 'Первая неверная гласная в каждом слове прощается.' },
  dice: { name: 'Кубик', about: 'Промах первым ходом в слове прощается и даёт монету.' },
  boomerang: { name: 'Бумеранг', about: 'Первая ошибка в целом слове прощается и открывает букву.' },
  lantern: { name: 'Фонарь', about: 'Два промаха подряд открывают букву, один раз за слово.' },
  key: { name: 'Ключ', about: 'Открывает первую букву каждого слова.' },
  comet: { name: 'Комета', about: 'Открывает последнюю букву каждого слова.' },
  broom: {
    name: 'Метла',
    about: `Перед каждым словом выметает ${count(broom.gives.strikes?.[0] ?? 0, 'лишнюю букву', 'лишние буквы', 'лишних букв')}.`,
  },
  bell: { name: 'Бубенчик', about: 'Найди одну гласную — и он вычеркнет все лишние гласные.' },
  domino: { name: 'Домино', about: 'Два попадания подряд открывают букву, дважды за слово.' },
  clover: { name: 'Клевер', about: 'Угаданная редкая буква даёт сердце, один раз за слово.' },
  cherries: {
    name: 'Вишенки',
    about: `Две одинаковые согласные в слове дают ${hearts(cherries.gives.hearts)}, один раз за слово.`,
  },
  crown: {
    name: 'Корона',
    about: `Назови слово, пока скрыты хотя бы ${letters(crown.when.places ?? 0)}, и получи сердце.`,
  },
  piggy: {
    name: 'Копилка',
    about: `До первой гласной ${count(piggy.times ?? 0, 'верная согласная даёт', 'верные согласные дают', 'верных согласных дают')} по ${count(piggy.gives.coins ?? 0, 'монете', 'монеты', 'монет')}.`,
  },
  magnet: {
    name: 'Магнит',
    about: `${count(magnet.when.run ?? 0, 'попадание', 'попадания', 'попаданий')} подряд — вдвое больше монет за звёзды слова.`,
  },
};

export const quest: Messages['quest'] = {
  title: 'Квест',
  intro: 'Угадай десять слов, пока есть сердца. За звёзды — монеты, за монеты — талисманы.',
  rules:
    'Угадай десять слов с одним запасом сердец. Каждый промах отнимает сердце. Перед каждым словом выбирай путь: за короткое слово платят больше. Каждая звезда приносит две монеты. После каждого второго слова в лавке можно купить один талисман и сколько угодно сердец. Талисман помогает во всех следующих словах. Последнее слово — у хитрого ведущего: он меняет его, чтобы увернуться, но никогда не врёт.',
  charms,
  hearts,
  coins,
  letters,
  record: (run) => `${run.words} ${ofWords(QUEST_WORDS)}, ${stars(run.stars)}`,
  best: (record) => `Твой рекорд: ${record}.`,
  newBest: (record) => `Новый рекорд: ${record}!`,
  shows: (text) => `открыто ${text}`,
  crossesOut: (text) => `вычеркнуто ${text}`,
  start: 'Начать квест',
  goOn: (number) => `Продолжить: слово ${number} из ${QUEST_WORDS}`,
  startAnother: 'Сдаться и начать другой',
  withSeed: 'Пройти квест друга',
  seed: 'Код',
  seedHelp: 'Введи код от друга. С тем же уровнем и языком квест будет тот же.',
  seedGivesUp: 'Отложенный квест будет проигран.',
  badSeed: (maxLength) => `Введи код длиной от 1 до ${ofCharacters(maxLength)}.`,
  fork: 'Куда пойдём?',
  firstFork: 'Угадай десять слов, пока есть сердца. Куда пойдём?',
  shop: 'Лавка',
  lastShopTitle: 'Последняя лавка',
  heart: 'Сердце',
  heartAbout: 'Ещё одно сердце — ещё один промах в запасе.',
  leave: 'Дальше',
  leaveAbout: 'Сбереги монеты до следующей лавки.',
  lastShop: 'Это последняя лавка, трать всё!',
  lacks: (number) => `Нужно накопить ещё ${coinsAsObject(number)}.`,
  bought: (name) => `Теперь у тебя есть ${name}!`,
  boughtHeart: 'На одно сердце больше!',
  bounty: (number) => `Короткое слово труднее: за него дают на ${coinsAsObject(number)} больше.`,
  noBounty: 'Длинное слово угадать легче.',
  host: 'Хитрый ведущий',
  hostSpeech: '«Последнее слово — за мной! Я меняю его, чтобы увернуться от букв, но не вру».',
  tip: 'Уже знаешь? Нажми Enter, назови слово и сбереги звёзды.',
  hostIntro: 'Поймай его!',
  clueAfter: (left) => `До загадки ещё ${misses(left)}.`,
  resign: 'Бросить квест',
  outOfHearts: 'Сердца кончились.',
  yourCharms: 'Твои талисманы',
  complete: 'Хитрый ведущий побеждён!',
  over: (won) =>
    won === QUEST_WORDS - 1
      ? 'Почти! Оставался только ведущий.'
      : won > 0
        ? `Угадано ${words(won)}. Сможешь больше?`
        : 'Трудное начало! В новом квесте будут другие слова.',
  purse: (items) => `У тебя ${allOf(items)}.`,
  path: (items) => `Твой путь: ${items.join(', ')}`,
  aHeart: 'Сердце',
  go: 'идти',
  buy: 'купить',
  again: 'ещё раз',
  harder: 'труднее',
};
