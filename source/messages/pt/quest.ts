/** The quest, in Portuguese. */
import { CHARMS } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { Messages } from '../messages.ts';
import { allOf, count, plural } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'coração', 'corações');
const coins = (number = 0): string => count(number, 'moeda');
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Messages['quest']['charms'] = {
  umbrella: { name: 'Sombrinha', about: 'A primeira vogal errada de cada palavra é grátis.' },
  dice: { name: 'Dado', about: 'Errar o primeiro palpite da palavra é grátis e dá uma moeda.' },
  boomerang: { name: 'Bumerangue', about: 'Errar a palavra inteira uma vez é grátis e mostra uma letra.' },
  lantern: { name: 'Lanterna', about: 'Dois erros seguidos mostram uma letra, uma vez por palavra.' },
  key: { name: 'Chave', about: 'Mostra a primeira letra de cada palavra.' },
  comet: { name: 'Cometa', about: 'Mostra a última letra de cada palavra.' },
  broom: { name: 'Vassoura', about: `Varre ${broom.gives.strikes?.[0]} letras erradas antes de cada palavra.` },
  bell: { name: 'Sino', about: 'Acerte uma vogal e ele risca todas as vogais erradas.' },
  domino: { name: 'Dominó', about: 'Dois acertos seguidos mostram uma letra, duas vezes por palavra.' },
  clover: { name: 'Trevo', about: 'Acertar uma letra rara dá um coração, uma vez por palavra.' },
  cherries: {
    name: 'Cerejas',
    about: `Achar uma consoante repetida dá ${hearts(cherries.gives.hearts)}, uma vez por palavra.`,
  },
  crown: {
    name: 'Coroa',
    about: `Digite a palavra com ${crown.when.places} ou mais letras ocultas e ganhe um coração.`,
  },
  piggy: {
    name: 'Porquinho',
    about: `Antes de tentar vogais, ${piggy.times} consoantes certas dão ${coins(piggy.gives.coins)} cada.`,
  },
  magnet: { name: 'Ímã', about: `${magnet.when.run} acertos seguidos dobram as moedas das estrelas da palavra.` },
};

export const quest: Messages['quest'] = {
  title: 'Missão',
  intro: 'Acerte dez palavras antes de ficar sem corações. Estrelas dão moedas, e moedas compram amuletos.',
  rules:
    'Acerte dez palavras com os mesmos corações. Cada erro custa um coração. Antes de cada palavra, escolha um caminho; a palavra mais curta rende mais. Cada estrela dá duas moedas. A cada duas palavras, uma loja vende um amuleto e quantos corações você quiser. O amuleto ajuda em todas as palavras seguintes. A última é contra o vilão, que troca de palavra para fugir de você, mas nunca mente.',
  charms,
  hearts,
  coins,
  letters: (letters) => count(letters, 'letra'),
  record: ({ words, stars }) => `${words} de ${QUEST_WORDS} palavras, ${count(stars, 'estrela')}`,
  best: (record) => `Recorde: ${record}.`,
  newBest: (record) => `Novo recorde: ${record}!`,
  shows: (text) => `mostra ${text}`,
  crossesOut: (text) => `risca ${text}`,
  start: 'Começar uma missão',
  goOn: (number) => `Continuar na palavra ${number} de ${QUEST_WORDS}`,
  startAnother: 'Desistir e começar outra',
  withSeed: 'Jogar a missão de alguém',
  seed: 'Código',
  seedHelp: 'Digite o código que você recebeu. Com o mesmo nível e idioma, a missão é a mesma.',
  seedGivesUp: 'Assim você desiste da missão em pausa.',
  badSeed: (maxLength) => `Digite um código de 1 a ${maxLength} caracteres.`,
  fork: 'Por onde ir?',
  firstFork: 'Acerte dez palavras antes de ficar sem corações. Por onde ir?',
  shop: 'Loja',
  lastShopTitle: 'Última loja',
  heart: 'Coração',
  heartAbout: 'Mais um coração, para mais um erro.',
  leave: 'Seguir',
  leaveAbout: 'Guarde as moedas para a próxima loja.',
  lastShop: 'É a última loja: gaste o que puder!',
  lacks: (number) => `${plural(number, 'Falta', 'Faltam')} ${coins(number)} para comprar.`,
  bought: (name) => `Você comprou: ${name}!`,
  boughtHeart: 'Você ganhou um coração!',
  bounty: (number) => `Palavra curta é mais difícil, então rende ${coins(number)} a mais.`,
  noBounty: 'Palavra longa é mais fácil de achar.',
  host: 'O vilão',
  hostSpeech: '“A última palavra é minha! Eu a troco para fugir das suas letras, mas nunca minto.”',
  tip: 'Já sabe? Aperte Enter, digite a palavra e garanta as estrelas.',
  hostIntro: 'Deixe-o sem saída!',
  clueAfter: (misses) => `A pista vem depois de mais ${count(misses, 'erro')}.`,
  resign: 'Desistir da missão',
  outOfHearts: 'Acabaram os corações.',
  yourCharms: 'Seus amuletos',
  complete: 'Você venceu o vilão!',
  over: (words) =>
    words === QUEST_WORDS - 1
      ? 'Foi por pouco! Só faltou o vilão.'
      : words > 0
        ? `Você acertou ${count(words, 'palavra')}. Consegue ir mais longe?`
        : 'Começo difícil! A próxima missão tem palavras novas.',
  purse: (items) => `Você tem ${allOf(items)}.`,
  path: (items) => `Seu caminho: ${items.join(', ')}`,
  aHeart: 'Um coração',
  go: 'ir',
  buy: 'comprar',
  again: 'de novo',
  harder: 'subir nível',
};
