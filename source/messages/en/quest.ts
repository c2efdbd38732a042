/** The quest, on the screen and in plain mode. */
import { CHARMS, type CharmName } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { QuestRun } from '../../engine/quest/run.ts';
import { allOf, count } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'heart');
const coins = (number = 0): string => count(number, 'coin');
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Readonly<Record<CharmName, { readonly name: string; readonly about: string }>> = {
  umbrella: { name: 'Umbrella', about: 'Your first wrong vowel in each word is free.' },
  dice: { name: 'Dice', about: 'If your first guess at a word misses, it is free and you get a coin.' },
  boomerang: { name: 'Boomerang', about: 'Your first wrong try at the whole word is free, and shows a letter.' },
  lantern: { name: 'Lantern', about: 'Two misses in a row show a letter, once in each word.' },
  key: { name: 'Key', about: 'The first letter of each word shows.' },
  comet: { name: 'Comet', about: 'The last letter of each word shows.' },
  broom: { name: 'Broom', about: `Sweeps ${broom.gives.strikes?.[0]} wrong letters away before each word.` },
  bell: { name: 'Bell', about: 'Find one vowel, and all the wrong vowels are crossed out.' },
  domino: { name: 'Domino', about: 'A hit straight after a hit shows a letter, twice in each word.' },
  clover: { name: 'Clover', about: 'One right rare letter in each word gives a heart.' },
  cherries: {
    name: 'Cherries',
    about: `In each word, one consonant that is there twice gives ${hearts(cherries.gives.hearts)}.`,
  },
  crown: { name: 'Crown', about: `Type the whole word with ${crown.when.places} or more blanks left to get a heart.` },
  piggy: {
    name: 'Piggy',
    about: `Before you try a vowel, ${piggy.times} right consonants pay ${coins(piggy.gives.coins)} each.`,
  },
  magnet: { name: 'Magnet', about: `${magnet.when.run} hits in a row double the coins for a word's stars.` },
};

export const quest = {
  title: 'Quest',
  intro: 'Win ten words before your hearts run out. Stars earn coins, and coins buy charms.',
  rules:
    'Win ten words with one pool of hearts. Each miss costs a heart. Pick a path before each word; the shorter word pays more. Each star earns two coins. After every second word, a shop sells one charm and any number of hearts. A charm helps with every word after that. The last word is against the evil host, who changes its word to dodge you, but never lies.',
  charms,
  hearts,
  coins,
  letters: (letters: number): string => count(letters, 'letter'),
  record: ({ words, stars }: Pick<QuestRun, 'words' | 'stars'>): string =>
    `${words} of ${QUEST_WORDS} words, ${count(stars, 'star')}`,
  best: (record: string): string => `Your best: ${record}.`,
  newBest: (record: string): string => `A new best: ${record}!`,
  // What a charm has done with some letters. Each follows its name.
  shows: (text: string): string => `shows ${text}`,
  crossesOut: (text: string): string => `crosses out ${text}`,
  // The first page.
  start: 'Start a quest',
  goOn: (number: number): string => `Go on with word ${number} of ${QUEST_WORDS}`,
  startAnother: 'Give it up and start another',
  withSeed: "Play a friend's quest",
  seed: 'Seed',
  seedHelp: "Type the code from your friend's line. With the same level and language, you get the same quest.",
  seedGivesUp: 'This gives up the quest that is waiting.',
  badSeed: (maxLength: number): string => `Type a seed of 1 to ${maxLength} characters.`,
  // On the way.
  fork: 'Which way?',
  firstFork: 'Win ten words before your hearts run out. Which way?',
  shop: 'Shop',
  lastShopTitle: 'Last shop',
  heart: 'Heart',
  heartAbout: 'One more heart, for one more miss.',
  leave: 'Go on',
  leaveAbout: 'Keep your coins for the next shop.',
  lastShop: 'This is the last shop, so spend what you can!',
  lacks: (number: number): string => `You need ${count(number, 'more coin')} for that.`,
  bought: (name: string): string => `${name} is yours!`,
  boughtHeart: 'You got a heart!',
  bounty: (number: number): string => `A shorter word is harder, so it pays ${count(number, 'more coin')}.`,
  noBounty: 'A longer word gives more away.',
  host: 'The evil host',
  hostSpeech: '"One word left, and it is mine! I change it to dodge your letters, but I never lie."',
  tip: 'Know it early? Name it with Enter, and keep your stars.',
  hostIntro: 'Corner it!',
  clueAfter: (misses: number): string => `The clue comes after ${count(misses, 'more miss', 'more misses')}.`,
  resign: 'Give up the quest',
  outOfHearts: 'No hearts left.',
  yourCharms: 'Your charms',
  // The ending.
  complete: 'You beat the evil host!',
  over: (words: number): string =>
    words === QUEST_WORDS - 1
      ? 'So close! Only the host was left.'
      : words > 0
        ? `You won ${count(words, 'word')}. Can you get further?`
        : 'A tough start! The next quest has new words.',
  // In plain mode.
  purse: (items: readonly string[]): string => `You have ${allOf(items)}.`,
  path: (items: readonly string[]): string => `Your path: ${items.join(', ')}`,
  aHeart: 'A heart',
  // What keys do.
  go: 'go',
  buy: 'buy',
  again: 'again',
  harder: 'harder',
};
