/** The quest, in Dutch. */
import { CHARMS } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { Messages } from '../messages.ts';
import { allOf, count, letters, misses, stars, words } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'hartje', 'hartjes');
const coins = (number = 0): string => count(number, 'munt', 'munten');
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Messages['quest']['charms'] = {
  umbrella: { name: 'Paraplu', about: 'In elk woord is je eerste foute klinker gratis.' },
  dice: { name: 'Dobbeltje', about: 'Is je eerste gok fout? Dan is die gratis en krijg je een munt.' },
  boomerang: { name: 'Boemerang', about: 'Je eerste foute hele woord is gratis en verklapt een letter.' },
  lantern: { name: 'Lantaarn', about: 'Twee fouten op rij verklappen een letter, één keer per woord.' },
  key: { name: 'Sleutel', about: 'Je ziet de eerste letter van elk woord.' },
  comet: { name: 'Komeet', about: 'Je ziet de laatste letter van elk woord.' },
  broom: { name: 'Bezem', about: `Veegt bij elk woord alvast ${broom.gives.strikes?.[0]} foute letters weg.` },
  bell: { name: 'Bel', about: 'Vind één klinker, en alle foute klinkers worden doorgestreept.' },
  domino: { name: 'Domino', about: 'Twee goede op rij verklappen een letter, twee keer per woord.' },
  clover: { name: 'Klavertje', about: 'Eén goede zeldzame letter per woord geeft een hartje.' },
  cherries: {
    name: 'Kersen',
    about: `Eén medeklinker per woord die er twee keer in zit, geeft ${hearts(cherries.gives.hearts)}.`,
  },
  crown: {
    name: 'Kroon',
    about: `Typ het hele woord met nog ${crown.when.places} of meer lege plekken en win een hartje.`,
  },
  piggy: {
    name: 'Spaarpot',
    about: `Vóór je eerste klinker geven ${piggy.times} goede medeklinkers elk ${coins(piggy.gives.coins)}.`,
  },
  magnet: { name: 'Magneet', about: `${magnet.when.run} goede op rij verdubbelen de munten voor je sterren.` },
};

export const quest: Messages['quest'] = {
  title: 'Avontuur',
  intro: 'Raad tien woorden voordat je hartjes op zijn. Sterren geven munten voor amuletten.',
  rules:
    'Raad tien woorden met één voorraad hartjes. Elke fout kost een hartje. Kies voor elk woord een weg; het kortste woord levert meer op. Elke ster is twee munten waard. Om de twee woorden is er een winkel. Daar koop je één amulet en zoveel hartjes als je wilt. Een amulet helpt je daarna bij elk woord. Het laatste woord speel je tegen de gemene spelleider. Die wisselt steeds van woord, maar liegt nooit.',
  charms,
  hearts,
  coins,
  letters,
  record: (run) => `${run.words} van ${QUEST_WORDS} woorden, ${stars(run.stars)}`,
  best: (record) => `Record: ${record}.`,
  newBest: (record) => `Nieuw record: ${record}!`,
  shows: (text) => `verklapt ${text}`,
  crossesOut: (text) => `streept ${text} door`,
  start: 'Ga op avontuur',
  goOn: (number) => `Verder met woord ${number} van ${QUEST_WORDS}`,
  startAnother: 'Opgeven en opnieuw beginnen',
  withSeed: 'Avontuur van een vriend',
  seed: 'Code',
  seedHelp: 'Typ de code van je vriend. Met hetzelfde niveau en dezelfde taal krijg je hetzelfde avontuur.',
  seedGivesUp: 'Hiermee geef je je vorige avontuur op.',
  badSeed: (maxLength) => `Typ een code van 1 tot ${maxLength} tekens.`,
  fork: 'Welke kant op?',
  firstFork: 'Raad tien woorden voordat je hartjes op zijn. Welke kant op?',
  shop: 'Winkel',
  lastShopTitle: 'Laatste winkel',
  heart: 'Hartje',
  heartAbout: 'Een hartje erbij, voor één fout extra.',
  leave: 'Verder',
  leaveAbout: 'Spaar je munten voor de volgende winkel.',
  lastShop: 'Dit is de laatste winkel, dus geef maar uit!',
  lacks: (number) => `Daarvoor kom je ${coins(number)} tekort.`,
  bought: (name) => `${name} is nu van jou!`,
  boughtHeart: 'Je hebt een hartje erbij!',
  bounty: (number) => `Een korter woord is moeilijker, dus je krijgt ${coins(number)} extra.`,
  noBounty: 'Een langer woord verklapt meer.',
  host: 'De gemene spelleider',
  hostSpeech: '‘Nog één woord, en dat is van mij! Ik verwissel het om je letters te ontwijken, maar ik lieg nooit.’',
  tip: 'Weet je het al? Druk op Enter, typ het woord en hou je sterren.',
  hostIntro: 'Zet hem klem!',
  clueAfter: (missed) => `Nog ${misses(missed)}, dan komt het raadsel.`,
  resign: 'Avontuur opgeven',
  outOfHearts: 'Je hartjes zijn op.',
  yourCharms: 'Je amuletten',
  complete: 'Je hebt de spelleider verslagen!',
  over: (won) =>
    won === QUEST_WORDS - 1
      ? 'Bijna! Alleen de spelleider was nog over.'
      : won > 0
        ? `Je raadde ${words(won)}. Kom je nog verder?`
        : 'Een lastig begin! Het volgende avontuur heeft nieuwe woorden.',
  purse: (items) => `Je hebt ${allOf(items)}.`,
  path: (items) => `Jouw weg: ${items.join(', ')}`,
  aHeart: 'Een hartje',
  go: 'ga',
  buy: 'koop',
  again: 'opnieuw',
  harder: 'moeilijker',
};
