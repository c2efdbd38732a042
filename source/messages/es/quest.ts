/** The quest, in Spanish. */
import { CHARMS } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { Messages } from '../messages.ts';
import { allOf, count, plural } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'corazón', 'corazones');
const coins = (number = 0): string => count(number, 'moneda');
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Messages['quest']['charms'] = {
  umbrella: { name: 'Paraguas', about: 'La primera vocal que fallas en cada palabra es gratis.' },
  dice: { name: 'Dado', about: 'Fallar el primer intento de una palabra es gratis y te da una moneda.' },
  boomerang: { name: 'Bumerán', about: 'Fallar la palabra entera una vez es gratis y destapa una letra.' },
  lantern: { name: 'Farol', about: 'Dos errores seguidos destapan una letra, una vez por palabra.' },
  key: { name: 'Llave', about: 'Destapa la primera letra de cada palabra.' },
  comet: { name: 'Cometa', about: 'Destapa la última letra de cada palabra.' },
  broom: { name: 'Escoba', about: `Antes de cada palabra, barre ${broom.gives.strikes?.[0]} letras que no están.` },
  bell: { name: 'Campana', about: 'Si aciertas una vocal, tacha todas las vocales que no están.' },
  domino: { name: 'Dominó', about: 'Dos aciertos seguidos destapan una letra, dos veces por palabra.' },
  clover: { name: 'Trébol', about: 'Acertar una letra rara da un corazón, una vez por palabra.' },
  cherries: {
    name: 'Cerezas',
    about: `Una consonante que sale dos veces da ${hearts(cherries.gives.hearts)}, una vez por palabra.`,
  },
  crown: {
    name: 'Corona',
    about: `Escribe la palabra entera con ${crown.when.places} o más huecos y gana un corazón.`,
  },
  piggy: {
    name: 'Cerdito',
    about: `Antes de probar vocales, ${piggy.times} consonantes acertadas dan ${coins(piggy.gives.coins)} cada una.`,
  },
  magnet: { name: 'Imán', about: `${magnet.when.run} aciertos seguidos duplican las monedas que dan las estrellas.` },
};

export const quest: Messages['quest'] = {
  title: 'Misión',
  intro: 'Acierta diez palabras sin agotar tus corazones. Las estrellas dan monedas para comprar amuletos.',
  rules:
    'Acierta diez palabras con una sola reserva de corazones. Cada error cuesta un corazón. Antes de cada palabra, elige un camino; la palabra más corta da más monedas. Cada estrella vale dos monedas. Cada dos palabras, una tienda te vende un amuleto y todos los corazones que quieras. El amuleto te ayuda en todas las palabras siguientes. La última es contra el villano, que cambia de palabra para esquivarte, pero nunca miente.',
  charms,
  hearts,
  coins,
  letters: (letters) => count(letters, 'letra'),
  record: ({ words, stars }) => `${words} de ${QUEST_WORDS} palabras, ${count(stars, 'estrella')}`,
  best: (record) => `Tu récord: ${record}.`,
  newBest: (record) => `¡Nuevo récord: ${record}!`,
  shows: (text) => `destapa ${text}`,
  crossesOut: (text) => `tacha ${text}`,
  start: 'Empezar una misión',
  goOn: (number) => `Seguir con la palabra ${number} de ${QUEST_WORDS}`,
  startAnother: 'Rendirme y empezar otra',
  withSeed: 'Jugar la misión de otra persona',
  seed: 'Código',
  seedHelp: 'Escribe el código que te pasaron. Con el mismo nivel e idioma, la misión es la misma.',
  seedGivesUp: 'Así te rindes en la misión en pausa.',
  badSeed: (maxLength) => `Escribe un código de 1 a ${maxLength} caracteres.`,
  fork: '¿Por dónde vas?',
  firstFork: 'Acierta diez palabras sin agotar tus corazones. ¿Por dónde vas?',
  shop: 'Tienda',
  lastShopTitle: 'Última tienda',
  heart: 'Corazón',
  heartAbout: 'Otro corazón, para un error más.',
  leave: 'Seguir',
  leaveAbout: 'Guarda tus monedas para la próxima tienda.',
  lastShop: 'Es la última tienda: ¡gasta lo que puedas!',
  lacks: (number) => `Te ${plural(number, 'falta', 'faltan')} ${coins(number)}.`,
  bought: (name) => `¡Nuevo amuleto: ${name}!`,
  boughtHeart: '¡Tienes un corazón más!',
  bounty: (number) => `Una palabra corta es más difícil, así que da ${coins(number)} más.`,
  noBounty: 'Una palabra larga se adivina mejor.',
  host: 'El villano',
  hostSpeech: '«¡La última palabra es mía! La cambio para esquivar tus letras, pero nunca miento».',
  tip: '¿Ya la sabes? Pulsa Enter, escríbela y asegura tus estrellas.',
  hostIntro: '¡Atrápalo!',
  clueAfter: (misses) => `La pista sale tras ${count(misses, 'error', 'errores')} más.`,
  resign: 'Rendirme en la misión',
  outOfHearts: 'No quedan corazones.',
  yourCharms: 'Tus amuletos',
  complete: '¡Venciste al villano!',
  over: (words) =>
    words === QUEST_WORDS - 1
      ? '¡Casi! Solo te faltó el villano.'
      : words > 0
        ? `Acertaste ${count(words, 'palabra')}. ¿Puedes llegar más lejos?`
        : '¡Qué comienzo tan difícil! La próxima misión trae palabras nuevas.',
  purse: (items) => `Tienes ${allOf(items)}.`,
  path: (items) => `Tu camino: ${items.join(', ')}`,
  aHeart: 'Un corazón',
  go: 'ir',
  buy: 'comprar',
  again: 'otra vez',
  harder: 'más difícil',
};
