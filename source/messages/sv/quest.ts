/** The quest, in Swedish. */
import { CHARMS } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { Messages } from '../messages.ts';
import { allOf, count, formatNumber, letters, misses, stars, words } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'hjärta', 'hjärtan');
const coins = (number = 0): string => `${formatNumber(number)} mynt`;
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Messages['quest']['charms'] = {
  umbrella: { name: 'Paraply', about: 'Din första miss på en vokal är gratis i varje ord.' },
  dice: { name: 'Tärning', about: 'Är första gissningen i ett ord fel, så är den gratis och ger ett mynt.' },
  boomerang: { name: 'Bumerang', about: 'Gissar du fel på hela ordet är första gången gratis och visar en bokstav.' },
  lantern: { name: 'Lykta', about: 'Två missar i rad visar en bokstav, en gång per ord.' },
  key: { name: 'Nyckel', about: 'Visar första bokstaven i varje ord.' },
  comet: { name: 'Komet', about: 'Visar sista bokstaven i varje ord.' },
  broom: { name: 'Kvast', about: `Sopar bort ${broom.gives.strikes?.[0]} felaktiga bokstäver före varje ord.` },
  bell: { name: 'Bjällra', about: 'Hitta en vokal, så stryks alla vokaler som är fel.' },
  domino: { name: 'Domino', about: 'Två träffar i rad visar en bokstav, två gånger per ord.' },
  clover: { name: 'Fyrklöver', about: 'En träff på en ovanlig bokstav ger ett hjärta, en gång per ord.' },
  cherries: {
    name: 'Körsbär',
    about: `En konsonant som finns två gånger ger ${hearts(cherries.gives.hearts)}, en gång per ord.`,
  },
  crown: { name: 'Krona', about: `Skriv hela ordet med minst ${crown.when.places} luckor kvar, så får du ett hjärta.` },
  piggy: {
    name: 'Spargris',
    about: `Innan du provar en vokal ger ${piggy.times} rätta konsonanter ${coins(piggy.gives.coins)} var.`,
  },
  magnet: { name: 'Magnet', about: `${magnet.when.run} träffar i rad ger dubbelt så många mynt för ordets stjärnor.` },
};

export const quest: Messages['quest'] = {
  title: 'Äventyr',
  intro: 'Klara tio ord innan hjärtana tar slut. Stjärnor ger mynt att köpa amuletter för.',
  rules:
    'Dina hjärtan ska räcka till tio ord. Varje miss kostar ett hjärta. Välj en väg före varje ord: det kortare ordet ger fler mynt. Varje stjärna ger två mynt. Efter vartannat ord kan du köpa en amulett och hur många hjärtan du vill i butiken. En amulett hjälper dig sedan med varje ord. Sista ordet spelar du mot Luringen, som byter ord för att smita undan men aldrig ljuger.',
  charms,
  hearts,
  coins,
  letters,
  record: (run) => `${run.words} av ${QUEST_WORDS} ord, ${stars(run.stars)}`,
  best: (record) => `Ditt rekord: ${record}.`,
  newBest: (record) => `Nytt rekord: ${record}!`,
  shows: (text) => `visar ${text}`,
  crossesOut: (text) => `stryker ${text}`,
  start: 'Starta ett äventyr',
  goOn: (number) => `Fortsätt med ord ${number} av ${QUEST_WORDS}`,
  startAnother: 'Ge upp och börja ett nytt',
  withSeed: 'Spela en kompis äventyr',
  seed: 'Kod',
  seedHelp: 'Skriv koden som din kompis delade. Med samma nivå och språk får ni samma äventyr.',
  seedGivesUp: 'Då ger du upp äventyret som väntar.',
  badSeed: (maxLength) => `Skriv en kod med 1 till ${maxLength} tecken.`,
  fork: 'Vilken väg tar du?',
  firstFork: 'Klara tio ord innan hjärtana tar slut. Vilken väg tar du?',
  shop: 'Butik',
  lastShopTitle: 'Sista butiken',
  heart: 'Hjärta',
  heartAbout: 'Ett hjärta till, så tål du en miss till.',
  leave: 'Gå vidare',
  leaveAbout: 'Spara dina mynt till nästa butik.',
  lastShop: 'Det här är sista butiken, så passa på att handla!',
  lacks: (number) => `Du behöver ${coins(number)} till.`,
  bought: (name) => `Ny amulett: ${name}!`,
  boughtHeart: 'Du fick ett hjärta!',
  bounty: (number) => `Ett kortare ord är svårare, så det ger ${coins(number)} extra.`,
  noBounty: 'Ett längre ord avslöjar mer.',
  host: 'Luringen',
  hostSpeech: '”Sista ordet är mitt! Jag byter det för att smita undan, men jag ljuger aldrig.”',
  tip: 'Vet du redan ordet? Svara med Enter och behåll dina stjärnor.',
  hostIntro: 'Fånga den!',
  clueAfter: (left) => `Ledtråden kommer efter ${misses(left)} till.`,
  resign: 'Ge upp äventyret',
  outOfHearts: 'Hjärtana är slut.',
  yourCharms: 'Dina amuletter',
  complete: 'Du besegrade Luringen!',
  over: (won) =>
    won === QUEST_WORDS - 1
      ? 'Så nära! Bara Luringen var kvar.'
      : won > 0
        ? `Du klarade ${words(won)}. Kan du nå längre?`
        : 'En tuff start! Nästa äventyr har nya ord.',
  purse: (items) => `Du har ${allOf(items)}.`,
  path: (items) => `Din väg: ${items.join(', ')}`,
  aHeart: 'Ett hjärta',
  go: 'gå',
  buy: 'köp',
  again: 'igen',
  harder: 'svårare',
};
