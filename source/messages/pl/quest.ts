/** The quest, in Polish. */
import { CHARMS } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { Messages } from '../messages.ts';
import { allOf, count, misses, ofWords, stars, upToCharacters, words } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'serce', 'serca', 'serc');
const coins = (number = 0): string => count(number, 'moneta', 'monety', 'monet');
const coinsAsObject = (number = 0): string => count(number, 'monetę', 'monety', 'monet');
const wrongLetters = (number = 0): string => count(number, 'złą literę', 'złe litery', 'złych liter');
const blanks = (number = 0): string => count(number, 'puste pole', 'puste pola', 'pustych pól');
const hits = (number = 0): string => count(number, 'trafienie', 'trafienia', 'trafień');
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Messages['quest']['charms'] = {
  umbrella: { name: 'Parasol', about: 'Pierwsza zła samogłoska w każdym słowie nic nie kosztuje.' },
  dice: { name: 'Kostka', about: 'Pudło w pierwszym ruchu nic nie kosztuje i daje monetę.' },
  boomerang: { name: 'Bumerang', about: 'Pierwsze źle podane całe słowo nic nie kosztuje i odkrywa literę.' },
  lantern: { name: 'Latarnia', about: 'Dwa pudła z rzędu odkrywają literę, raz w każdym słowie.' },
  key: { name: 'Klucz', about: 'Odkrywa pierwszą literę każdego słowa.' },
  comet: { name: 'Kometa', about: 'Odkrywa ostatnią literę każdego słowa.' },
  broom: { name: 'Miotła', about: `Przed każdym słowem wymiata ${wrongLetters(broom.gives.strikes?.[0])}.` },
  bell: { name: 'Dzwonek', about: 'Traf jedną samogłoskę, a skreśli wszystkie złe samogłoski.' },
  domino: { name: 'Domino', about: 'Trafienie tuż po trafieniu odkrywa literę, dwa razy na słowo.' },
  clover: { name: 'Koniczyna', about: 'Trafiona rzadka litera daje serce, raz w każdym słowie.' },
  cherries: {
    name: 'Wisienki',
    about: `Spółgłoska, która jest w słowie dwa razy, daje ${hearts(cherries.gives.hearts)}, raz na słowo.`,
  },
  crown: {
    name: 'Korona',
    about: `Wpisz całe słowo, mając co najmniej ${blanks(crown.when.places)}, a zyskasz serce.`,
  },
  piggy: {
    name: 'Skarbonka',
    about: `Daje ${coinsAsObject(piggy.gives.coins)} za trafioną spółgłoskę, do ${piggy.times} razy, póki nie podasz samogłoski.`,
  },
  magnet: { name: 'Magnes', about: `Za ${hits(magnet.when.run)} z rzędu podwaja monety za gwiazdki słowa.` },
};

export const quest: Messages['quest'] = {
  title: 'Wyprawa',
  intro: 'Odgadnij 10 słów, zanim stracisz serca. Gwiazdki dają monety na amulety.',
  rules:
    'Odgadnij dziesięć słów z jednym zapasem serc. Każde pudło kosztuje serce. Przed każdym słowem wybierasz drogę; krótsze słowo daje więcej monet. Każda gwiazdka to dwie monety. Po co drugim słowie kupisz w sklepie jeden amulet i dowolnie dużo serc. Amulet pomaga przy każdym następnym słowie. Ostatniego słowa pilnuje chochlik, który je zmienia, by ci uciec, ale nigdy nie kłamie.',
  charms,
  hearts,
  coins,
  letters: (letters) => count(letters, 'litera', 'litery', 'liter'),
  record: (run) => `${run.words} z ${ofWords(QUEST_WORDS)}, ${stars(run.stars)}`,
  best: (record) => `Rekord: ${record}.`,
  newBest: (record) => `Nowy rekord: ${record}!`,
  shows: (text) => `odkrywa ${text}`,
  crossesOut: (text) => `skreśla ${text}`,
  start: 'Rusz na wyprawę',
  goOn: (number) => `Idź dalej: słowo ${number} z ${QUEST_WORDS}`,
  startAnother: 'Porzuć ją i zacznij nową',
  withSeed: 'Wpisz kod wyprawy',
  seed: 'Kod',
  seedHelp: 'Wpisz kod z czyjegoś wyniku. Ten sam poziom i język dadzą tę samą wyprawę.',
  seedGivesUp: 'Porzucisz wtedy przerwaną wyprawę.',
  badSeed: (maxLength) => `Wpisz kod: ${upToCharacters(maxLength)}.`,
  fork: 'Którędy?',
  firstFork: 'Odgadnij 10 słów, zanim stracisz serca. Którędy idziesz?',
  shop: 'Sklep',
  lastShopTitle: 'Ostatni sklep',
  heart: 'Serce',
  heartAbout: 'Jedno serce więcej, na jedno pudło.',
  leave: 'Idź dalej',
  leaveAbout: 'Zachowaj monety na następny sklep.',
  lastShop: 'To ostatni sklep, wydaj, ile się da!',
  lacks: (number) => `Brakuje ci ${count(number, 'monety', 'monet', 'monet')}.`,
  bought: (name) => `Masz amulet: ${name}!`,
  boughtHeart: 'Masz nowe serce!',
  bounty: (number) => `Krótsze słowo jest trudniejsze, więc daje o ${coinsAsObject(number)} więcej.`,
  noBounty: 'Dłuższe słowo więcej zdradza.',
  host: 'Chochlik',
  hostSpeech: '„Ostatnie słowo jest moje! Zmieniam je, by uciec twoim literom, ale nigdy nie kłamię”.',
  tip: 'Już wiesz? Enter i całe słowo, a zachowasz gwiazdki.',
  hostIntro: 'Złap go!',
  clueAfter: (left) => `Jeszcze ${misses(left)} i zobaczysz zagadkę.`,
  resign: 'Porzuć wyprawę',
  outOfHearts: 'Nie masz już serc.',
  yourCharms: 'Twoje amulety',
  complete: 'Chochlik pokonany!',
  over: (won) =>
    won === QUEST_WORDS - 1
      ? 'Tak blisko! Został tylko chochlik.'
      : won > 0
        ? `Masz ${words(won)}. Dojdziesz dalej?`
        : 'Trudny start! Nowa wyprawa to nowe słowa.',
  purse: (items) => `W twojej sakwie: ${allOf(items)}.`,
  path: (items) => `Twoja droga: ${items.join(', ')}`,
  aHeart: 'Serce',
  go: 'idź',
  buy: 'kup',
  again: 'od nowa',
  harder: 'trudniej',
};
