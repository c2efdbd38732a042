/** The quest, in Italian. */
import { CHARMS } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { Messages } from '../messages.ts';
import { allOf, count, letters, misses, plural, stars, words } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'cuore', 'cuori');
const coins = (number = 0): string => count(number, 'moneta', 'monete');
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Messages['quest']['charms'] = {
  umbrella: { name: 'Ombrello', about: 'In ogni parola, la prima vocale sbagliata è gratis.' },
  dice: { name: 'Dado', about: 'Se sbagli al primo colpo, non perdi cuori e ricevi una moneta.' },
  boomerang: { name: 'Boomerang', about: 'La prima parola intera che sbagli è gratis e svela una lettera.' },
  lantern: { name: 'Lanterna', about: 'Due errori di fila svelano una lettera, una volta per parola.' },
  key: { name: 'Chiave', about: 'Svela la prima lettera di ogni parola.' },
  comet: { name: 'Cometa', about: "Svela l'ultima lettera di ogni parola." },
  broom: { name: 'Scopa', about: `Spazza via ${broom.gives.strikes?.[0]} lettere sbagliate prima di ogni parola.` },
  bell: { name: 'Campana', about: 'Trova una vocale, e tutte le vocali sbagliate spariscono.' },
  domino: { name: 'Domino', about: 'Due lettere giuste di fila ne svelano una, due volte per parola.' },
  clover: { name: 'Trifoglio', about: 'Una lettera rara giusta ti dà un cuore, una volta per parola.' },
  cherries: {
    name: 'Ciliegie',
    about: `Una consonante che c'è due volte dà ${hearts(cherries.gives.hearts)}, una volta per parola.`,
  },
  crown: {
    name: 'Corona',
    about: `Scrivi tutta la parola con almeno ${crown.when.places} caselle vuote: vinci un cuore.`,
  },
  piggy: {
    name: 'Maialino',
    about: `Finché non provi vocali, ${piggy.times} consonanti giuste danno ${coins(piggy.gives.coins)} l'una.`,
  },
  magnet: { name: 'Calamita', about: `${magnet.when.run} lettere giuste di fila raddoppiano le monete delle stelle.` },
};

export const quest: Messages['quest'] = {
  title: 'Avventura',
  intro: 'Trova dieci parole prima di finire i cuori. Le stelle danno monete per comprare amuleti.',
  rules:
    "Trova dieci parole con una sola scorta di cuori. Ogni errore costa un cuore. Prima di ogni parola scegli una strada: la parola più corta rende di più. Ogni stella vale due monete. Ogni due parole, una bottega ti vende un amuleto e tutti i cuori che vuoi. Un amuleto ti aiuta in tutte le parole che seguono. L'ultima parola è del mago dispettoso, che la cambia per sfuggirti ma non dice mai bugie.",
  charms,
  hearts,
  coins,
  letters,
  record: (run) => `${words(run.words)} su ${QUEST_WORDS}, ${stars(run.stars)}`,
  best: (record) => `Record: ${record}.`,
  newBest: (record) => `Nuovo record: ${record}!`,
  shows: (text) => `svela ${text}`,
  crossesOut: (text) => `cancella ${text}`,
  start: "Inizia un'avventura",
  goOn: (number) => `Riprendi dalla parola ${number} di ${QUEST_WORDS}`,
  startAnother: "Arrenditi e iniziane un'altra",
  withSeed: 'Usa un codice ricevuto',
  seed: 'Codice',
  seedHelp: "Scrivi il codice che hai ricevuto. Con lo stesso livello e la stessa lingua, l'avventura è la stessa.",
  seedGivesUp: "Così abbandoni l'avventura in sospeso.",
  badSeed: (maxLength) => `Scrivi un codice da 1 a ${maxLength} caratteri.`,
  fork: 'Da che parte?',
  firstFork: 'Trova dieci parole prima di finire i cuori. Da che parte?',
  shop: 'Bottega',
  lastShopTitle: 'Ultima bottega',
  heart: 'Cuore',
  heartAbout: 'Un cuore in più, per un errore in più.',
  leave: 'Prosegui',
  leaveAbout: 'Tieni le monete per la prossima bottega.',
  lastShop: "È l'ultima bottega: spendi quello che puoi!",
  lacks: (number) => `Ti ${plural(number, 'manca', 'mancano')} ${coins(number)}.`,
  bought: (name) => `Nuovo amuleto: ${name}!`,
  boughtHeart: 'Hai un cuore in più!',
  bounty: (number) => `Una parola corta è più difficile, quindi dà ${coins(number)} in più.`,
  noBounty: 'Una parola lunga è più facile.',
  host: 'Il mago dispettoso',
  hostSpeech: '«Resta una parola, ed è la mia! La cambio per schivare le tue lettere, ma non dico mai bugie.»',
  tip: 'La sai già? Premi Invio e scrivila: non perdi stelle.',
  hostIntro: 'Acchiappalo!',
  clueAfter: (left) => `L'indizio arriva tra ${misses(left)}.`,
  resign: "Abbandona l'avventura",
  outOfHearts: 'Cuori finiti.',
  yourCharms: 'I tuoi amuleti',
  complete: 'Hai battuto il mago dispettoso!',
  over: (won) =>
    won === QUEST_WORDS - 1
      ? 'Per un soffio! Restava solo il mago.'
      : won > 0
        ? `Hai trovato ${words(won)}. Sai fare meglio?`
        : 'Partenza in salita! La prossima avventura ha parole nuove.',
  purse: (items) => `Hai ${allOf(items)}.`,
  path: (items) => `La tua strada: ${items.join(', ')}`,
  aHeart: 'Un cuore',
  go: 'vai',
  buy: 'compra',
  again: 'ancora',
  harder: 'più dura',
};
