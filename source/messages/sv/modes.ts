/** What the game modes say, in Swedish. */
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import type { Messages } from '../messages.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, days, letters, points, quoted, words } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Messages['modes'] = {
  play: 'Spela och Ämnen',
  evil: 'Luringen',
  daily: 'Dagens ord',
  archive: 'Ord ur kalendern',
  practice: 'Träning',
  word: 'Valt ord',
  homework: 'Läxa',
  match: 'Match',
  quest: quest.title,
  sprint: sprint.title,
};

/** The name of what is being played. */
export const heading = worded<Heading>({
  daily: ({ number }) => `Dagens ord ${number}`,
  practice: ({ due }) => (due > 0 ? `Träning: ${words(due)} kvar` : modes.practice),
  wordOf: ({ number, total }) => `Ord ${number} av ${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

/** How a game stands. */
export const news = worded<SimpleNews>({
  dailyStreak: (streak) => `Din svit: ${days(streak.days)}.`,
  practiceLeft: ({ left }) => `${words(left)} kvar att träna på.`,
  restsFor: (rest) => `Ordet kommer igen ${rest.days > 1 ? `om ${days(rest.days)}` : 'i morgon'}.`,
  learnt: 'Nu kan du det här ordet!',
  noneDue: 'Inga fler ord väntar i dag. Bra jobbat!',
  sameWordNext: 'Det enda ordet att träna på är det du nyss såg. Det fastnar bättre efter en paus.',
  nothingToPractise: 'Inga ord att träna på. Spela några omgångar! Ord som du inte klarar hamnar här.',
  wordsToGo: ({ left }) => (left > 0 ? `${words(left)} kvar.` : 'Det var sista ordet!'),
  toPractise: ({ answers }) => `Det här väntar i Träning: ${answers.join(', ')}.`,
  finished: ({ won, total, file }) => `Färdigt! Du klarade ${won} av ${words(total)}. Lämna in den här filen: ${file}`,
  turn: ({ name }) => `${name}, din tur!`,
  wordFound: (found) => `${found.name} tog det! Bonus ${signed(found.points)}`,
  setterScores: (setter) => `Ingen klarade det. ${setter.name} ${signed(setter.points)}`,
  nobodyFound: 'Ingen klarade det.',
  standing: (team) => `${team.place}. ${team.name}: ${points(team.points)}, ${words(team.words)}`,
  winners: ({ winners }) => (winners.length > 1 ? `Oavgjort mellan ${allOf(winners)}!` : `${winners.join('')} vinner!`),
  bestScore: ({ score }) => `Nytt rekord: ${points(score)}!`,
  bestStreak: ({ wins }) => `Nytt rekord: ${count(wins, 'vinst', 'vinster')} i rad!`,
  finishedElsewhere: 'Ordet spelades klart i ett annat fönster, så den här omgången räknas inte.',
  questSeed: ({ seed }) => `Äventyr ${seed}`,
  questGoal: 'Klara tio ord innan hjärtana tar slut: de är dina liv. Skriv /word ORD för att gissa ett helt ord.',
  fork: ({ number }) => `Vilken väg tar du till ord ${number}?`,
  shop: 'Köp en amulett och så många hjärtan du vill.',
  rareLetters: ({ rare }) => `Ovanliga bokstäver: ${rare.join(' ')}`,
  earned: ({ coins }) => `Ordet gav totalt ${quest.coins(coins)}.`,
  questEnd: (run) =>
    `Äventyret är ${run.words === QUEST_WORDS ? 'avklarat' : 'slut'}: ${run.words} av ${QUEST_WORDS} ord`,
});

export const options: Messages['options'] = {
  playOn: 'Spela ett nytt ord',
  practiseOn: 'Fortsätt träna',
  playAgain: 'Spela det igen (räknas inte)',
  endMatch: 'Sluta nu och se vem som vann',
};

export const waiting: Messages['waiting'] = {
  title: 'En omgång väntar',
  question: 'Om du börjar på ett nytt ord ger du upp omgången som väntar.',
  resume: 'Fortsätt med omgången',
  giveUp: 'Ge upp och börja en ny',
  playOn: 'Spela en omgång',
  back: 'Tillbaka',
};

export const reverse: Messages['reverse'] = {
  title: 'Jag gissar ordet',
  rules: `Du tänker på ett ord, och jag gissar bokstäver. Om min bokstav finns i ordet markerar du alla platser där den står och trycker på Enter. Annars trycker du bara på Enter. Du vinner om jag missar ${SOLVER_LIVES} gånger.`,
  askLength: 'Tänk på ett ord och håll det hemligt. Hur många bokstäver har det?',
  length: 'Bokstäver',
  lengthHelp: 'Skriv ett tal. Korta ord är svårast för mig!',
  badLength: (min, max) => `Skriv bara antalet bokstäver, från ${min} till ${max}.`,
  question: (letter) => `Finns bokstaven ${letter} i ditt ord?`,
  yesOrNo: 'Ja: markera platserna med ← → och mellanslag. Nej: tryck bara på Enter.',
  where: 'Var? Flytta med ← → och markera med mellanslag. Eller n för nej.',
  anyMore: 'Markera resten och tryck på Enter.',
  place: (place) => `Plats ${place}`,
  known: (total) => (total > 0 ? `Jag kan ${words(total)} som passar.` : 'Inget ord jag kan passar. Jag chansar!'),
  solved: (word) => `Nu vet jag! Ditt ord är: ${word}`,
  beaten: 'Du vann! Mina liv är slut. Tryck på Enter och avslöja ditt ord.',
  askWord: 'Du vann! Vilket var ditt ord?',
  word: 'Ord',
  wordHelp: 'Jag jämför det med dina svar.',
  wrongLength: (word, length, told) => `${quoted(word)} har ${letters(length)}, men du sa ${told}. Kolla stavningen.`,
  wrongReply: (word, letter, said, truth) =>
    `Hmm! Du sa att ${letter} ${said.length === 0 ? 'inte finns med' : `står på plats ${allOf(said)}`}, men i ${quoted(word)} ${truth.length === 0 ? `finns inget ${letter}` : `står det på plats ${allOf(truth)}`}.`,
  allFits: (word) => `${quoted(word)} stämmer med alla dina svar. Bra spelat!`,
  isNew: 'Det ordet är nytt för mig.',
  learnt: 'Tillagt! Nästa gång kan jag det.',
  learn: 'Lägg till det i Egna ord',
  playAgain: 'Spela igen',
  start: 'starta',
  mark: 'markera',
  markPlace: 'markera den platsen',
  done: 'klar',
  no: 'nej',
  undo: 'ångra',
  again: 'igen',
  tell: 'avslöja',
};
