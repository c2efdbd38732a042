/** The quest, in German. */
import { CHARMS } from '../../engine/quest/charms.ts';
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import type { Messages } from '../messages.ts';
import { allOf, count, plural, stars, words } from './grammar.ts';

const hearts = (number = 0): string => count(number, 'Herz', 'Herzen');
const coins = (number = 0): string => count(number, 'Münze', 'Münzen');
const { cherries, crown, piggy, magnet, broom } = CHARMS;

const charms: Messages['quest']['charms'] = {
  umbrella: { name: 'Schirm', about: 'In jedem Wort ist dein erster falscher Vokal gratis.' },
  dice: { name: 'Würfel', about: 'Ist dein erster Zug im Wort falsch, ist er gratis und bringt eine Münze.' },
  boomerang: { name: 'Bumerang', about: 'Dein erstes falsches Lösungswort ist gratis und zeigt einen Buchstaben.' },
  lantern: { name: 'Laterne', about: 'Zwei Fehler in Folge zeigen einen Buchstaben, einmal pro Wort.' },
  key: { name: 'Schlüssel', about: 'Zeigt den ersten Buchstaben jedes Worts.' },
  comet: { name: 'Komet', about: 'Zeigt den letzten Buchstaben jedes Worts.' },
  broom: { name: 'Besen', about: `Fegt vor jedem Wort ${broom.gives.strikes?.[0]} falsche Buchstaben weg.` },
  bell: { name: 'Glocke', about: 'Findest du einen Vokal, werden alle falschen Vokale gestrichen.' },
  domino: { name: 'Domino', about: 'Zwei Treffer in Folge zeigen einen Buchstaben, zweimal pro Wort.' },
  clover: { name: 'Kleeblatt', about: 'Ein richtiger seltener Buchstabe bringt ein Herz, einmal pro Wort.' },
  cherries: {
    name: 'Kirschen',
    about: `Ein Konsonant, der zweimal vorkommt, bringt ${hearts(cherries.gives.hearts)}, einmal pro Wort.`,
  },
  crown: {
    name: 'Krone',
    about: `Nenne das Wort bei mindestens ${crown.when.places} Lücken, und du bekommst ein Herz.`,
  },
  piggy: {
    name: 'Spardose',
    about: `Vor deinem ersten Vokal bringen ${piggy.times} richtige Konsonanten je ${coins(piggy.gives.coins)}.`,
  },
  magnet: {
    name: 'Magnet',
    about: `${magnet.when.run} Treffer in Folge verdoppeln die Münzen für die Sterne des Worts.`,
  },
};

export const quest: Messages['quest'] = {
  title: 'Abenteuer',
  intro: 'Löse zehn Wörter, solange du Herzen hast. Sterne bringen Münzen für Glücksbringer.',
  rules:
    'Löse zehn Wörter mit einem Vorrat an Herzen. Jeder Fehler kostet ein Herz. Vor jedem Wort wählst du einen Weg; das kürzere Wort bringt mehr. Jeder Stern bringt zwei Münzen. Nach jedem zweiten Wort kannst du im Laden einen Glücksbringer und beliebig viele Herzen kaufen. Ein Glücksbringer hilft dann bei jedem Wort. Das letzte Wort spielst du gegen den fiesen Gegner: Er wechselt sein Wort, um dir auszuweichen, aber er lügt nie.',
  charms,
  hearts,
  coins,
  letters: (letters) => count(letters, 'Buchstabe', 'Buchstaben'),
  record: (run) => `${run.words}/${QUEST_WORDS} Wörter, ${stars(run.stars)}`,
  best: (record) => `Dein Rekord: ${record}.`,
  newBest: (record) => `Neuer Rekord: ${record}!`,
  shows: (text) => `zeigt ${text}`,
  crossesOut: (text) => `streicht ${text}`,
  start: 'Abenteuer starten',
  goOn: (number) => `Weiter mit Wort ${number} von ${QUEST_WORDS}`,
  startAnother: 'Aufgeben und neu anfangen',
  withSeed: 'Mit Code von Freunden spielen',
  seed: 'Code',
  seedHelp: 'Gib den geteilten Code ein. Bei gleicher Stufe und Sprache spielt ihr dasselbe Abenteuer.',
  seedGivesUp: 'Damit gibst du das wartende Abenteuer auf.',
  badSeed: (maxLength) => `Gib einen Code mit 1 bis ${maxLength} Zeichen ein.`,
  fork: 'Welcher Weg?',
  firstFork: 'Löse zehn Wörter, solange du Herzen hast. Welcher Weg?',
  shop: 'Laden',
  lastShopTitle: 'Letzter Laden',
  heart: 'Herz',
  heartAbout: 'Ein Herz mehr, für einen Fehler mehr.',
  leave: 'Weiter',
  leaveAbout: 'Spar deine Münzen für den nächsten Laden.',
  lastShop: 'Das ist der letzte Laden. Gib aus, was du kannst!',
  lacks: (number) => `Dafür ${plural(number, 'fehlt', 'fehlen')} dir noch ${coins(number)}.`,
  bought: (name) => `Gekauft: ${name}!`,
  boughtHeart: 'Du hast ein Herz mehr!',
  bounty: (number) => `Ein kürzeres Wort ist schwerer, darum bringt es ${coins(number)} mehr.`,
  noBounty: 'Ein längeres Wort verrät mehr.',
  host: 'Der fiese Gegner',
  hostSpeech: '„Das letzte Wort habe ich! Ich wechsle es, um dir auszuweichen, aber ich lüge nie.“',
  tip: 'Weißt du es schon? Löse mit Enter und behalte deine Sterne.',
  hostIntro: 'Treib ihn in die Enge!',
  clueAfter: (misses) => `Noch ${count(misses, 'Fehler', 'Fehler')}, dann kommt der Hinweis.`,
  resign: 'Abenteuer aufgeben',
  outOfHearts: 'Keine Herzen mehr.',
  yourCharms: 'Deine Glücksbringer',
  complete: 'Du hast den fiesen Gegner besiegt!',
  over: (won) =>
    won === QUEST_WORDS - 1
      ? 'So knapp! Nur der Gegner fehlte noch.'
      : won > 0
        ? `${words(won)} gelöst. Schaffst du mehr?`
        : 'Ein harter Start! Nächstes Mal gibt es neue Wörter.',
  purse: (items) => `Du hast: ${allOf(items)}.`,
  path: (items) => `Dein Weg: ${items.join(', ')}`,
  aHeart: 'Ein Herz',
  go: 'los',
  buy: 'kaufen',
  again: 'noch mal',
  harder: 'schwerer',
};
