/** The quest, in French. The evil host is `le Filou`, and a charm is a `talisman`. */
import { CHARMS } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { Messages } from '../messages.ts';
import { allOf, count, letters, misses, stars, words } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'cœur', 'cœurs');
const coins = (number = 0): string => count(number, 'pièce', 'pièces');
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Messages['quest']['charms'] = {
  umbrella: { name: 'Parapluie', about: 'À chaque mot, ta première mauvaise voyelle ne coûte rien.' },
  dice: { name: 'Dé', about: 'Si ton premier coup sur un mot rate, il est gratuit et rapporte une pièce.' },
  boomerang: { name: 'Boomerang', about: 'Ta première erreur sur le mot entier est gratuite et révèle une lettre.' },
  lantern: { name: 'Lanterne', about: 'Deux erreurs de suite révèlent une lettre, une fois par mot.' },
  key: { name: 'Clé', about: 'Révèle la première lettre de chaque mot.' },
  comet: { name: 'Comète', about: 'Révèle la dernière lettre de chaque mot.' },
  broom: { name: 'Balai', about: `Balaie ${broom.gives.strikes?.[0]} mauvaises lettres avant chaque mot.` },
  bell: { name: 'Cloche', about: 'Trouve une voyelle, et toutes les mauvaises voyelles sont barrées.' },
  domino: { name: 'Domino', about: 'Deux bonnes lettres de suite en révèlent une autre, deux fois par mot.' },
  clover: { name: 'Trèfle', about: 'Une lettre rare trouvée donne un cœur, une fois par mot.' },
  cherries: {
    name: 'Cerises',
    about: `Une consonne présente deux fois donne ${hearts(cherries.gives.hearts)}, une fois par mot.`,
  },
  crown: {
    name: 'Couronne',
    about: `Tape le mot entier avec au moins ${crown.when.places} cases vides pour gagner un cœur.`,
  },
  piggy: {
    name: 'Tirelire',
    about: `Avant ta première voyelle, ${piggy.times} bonnes consonnes valent ${coins(piggy.gives.coins)} chacune.`,
  },
  magnet: {
    name: 'Aimant',
    about: `${magnet.when.run} bonnes lettres de suite doublent les pièces des étoiles du mot.`,
  },
};

export const quest: Messages['quest'] = {
  title: 'Quête',
  intro: 'Trouve dix mots sans perdre tous tes cœurs. Gagne des pièces, achète des talismans.',
  rules:
    'Trouve dix mots avec une seule provision de cœurs. Chaque erreur coûte un cœur. Avant chaque mot, choisis un chemin : le mot le plus court rapporte plus. Chaque étoile vaut deux pièces. Tous les deux mots, une boutique te vend un talisman et autant de cœurs que tu veux. Un talisman t’aide ensuite à chaque mot. Le dernier mot se joue contre le Filou, qui change de mot pour t’échapper, mais ne ment jamais.',
  charms,
  hearts,
  coins,
  letters,
  record: (run) => `${run.words}/${QUEST_WORDS} mots, ${stars(run.stars)}`,
  best: (record) => `Ton record : ${record}.`,
  newBest: (record) => `Nouveau record : ${record} !`,
  shows: (text) => `révèle ${text}`,
  crossesOut: (text) => `barre ${text}`,
  start: 'Partir en quête',
  goOn: (number) => `Continuer au mot ${number} sur ${QUEST_WORDS}`,
  startAnother: 'Abandonner et recommencer',
  withSeed: 'Jouer une quête partagée',
  seed: 'Code',
  seedHelp: 'Tape le code qu’on t’a envoyé. Avec le même niveau et la même langue, tu auras la même quête.',
  seedGivesUp: 'Tu abandonneras la quête en attente.',
  badSeed: (maxLength) => `Tape un code de 1 à ${maxLength} caractères.`,
  fork: 'Quel chemin prends-tu ?',
  firstFork: 'Trouve dix mots sans perdre tous tes cœurs. Quel chemin prends-tu ?',
  shop: 'Boutique',
  lastShopTitle: 'Dernière boutique',
  heart: 'Cœur',
  heartAbout: 'Un cœur de plus, pour une erreur de plus.',
  leave: 'Repartir',
  leaveAbout: 'Garde tes pièces pour la prochaine boutique.',
  lastShop: 'C’est la dernière boutique : dépense tout ce que tu peux !',
  lacks: (number) => `Il te manque ${coins(number)}.`,
  bought: (name) => `${name} : c’est à toi !`,
  boughtHeart: 'Tu as un cœur de plus !',
  bounty: (number) => `Un mot plus court est plus dur, alors il rapporte ${coins(number)} de plus.`,
  noBounty: 'Un mot plus long se devine mieux.',
  host: 'Le Filou',
  hostSpeech: '« Plus qu’un mot, et c’est le mien ! J’en change pour esquiver tes lettres, mais je ne mens jamais. »',
  tip: 'Tu as deviné ? Propose le mot avec Entrée et garde tes étoiles.',
  hostIntro: 'Coince-le !',
  clueAfter: (left) => `Encore ${misses(left)} avant l’indice.`,
  resign: 'Abandonner la quête',
  outOfHearts: 'Tu n’as plus de cœurs.',
  yourCharms: 'Tes talismans',
  complete: 'Tu as battu le Filou !',
  over: (won) =>
    won === QUEST_WORDS - 1
      ? 'Presque ! Il ne restait que le Filou.'
      : won > 0
        ? `Tu as trouvé ${words(won)}. Iras-tu plus loin ?`
        : 'Un début difficile ! La prochaine quête aura d’autres mots.',
  purse: (items) => `Tu as : ${allOf(items)}.`,
  path: (items) => `Ton chemin : ${items.join(', ')}`,
  aHeart: 'Un cœur',
  go: 'avancer',
  buy: 'acheter',
  again: 'rejouer',
  harder: 'plus dur',
};
