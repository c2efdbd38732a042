/** What the game modes say, in Dutch. */
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import type { Messages } from '../messages.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, days, letters, plural, points, quoted, words } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Messages['modes'] = {
  play: 'Spelen, Thema’s',
  evil: 'Gemeen galgje',
  daily: 'Dagwoord',
  archive: 'Oud dagwoord',
  practice: 'Oefenen',
  word: 'Gekozen woord',
  homework: 'Huiswerk',
  match: 'Wedstrijd',
  quest: quest.title,
  sprint: sprint.title,
};

export const heading = worded<Heading>({
  daily: ({ number }) => `Dagwoord ${number}`,
  practice: ({ due }) => (due > 0 ? `Oefenen: nog ${words(due)}` : modes.practice),
  wordOf: ({ number, total }) => `Woord ${number} van ${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

export const news = worded<SimpleNews>({
  dailyStreak: (streak) => `Dagreeks: ${days(streak.days)}.`,
  practiceLeft: ({ left }) => `Nog ${words(left)} te oefenen.`,
  restsFor: (rest) => `Dit woord komt ${rest.days > 1 ? `over ${days(rest.days)}` : 'morgen'} terug.`,
  learnt: 'Dit woord ken je nu!',
  noneDue: 'Genoeg geoefend voor vandaag. Goed gedaan!',
  sameWordNext: 'Je enige oefenwoord heb je net gezien. Na een pauze onthoud je het beter.',
  nothingToPractise: 'Niets te oefenen. Speel een paar rondes: elk woord dat je niet raadt, komt hier terug.',
  wordsToGo: ({ left }) => (left > 0 ? `Nog ${words(left)} te gaan.` : 'Dat was het laatste woord!'),
  toPractise: ({ answers }) =>
    `${plural(answers.length, 'Dit woord wacht', 'Deze woorden wachten')} bij Oefenen: ${answers.join(', ')}.`,
  finished: ({ won, total, file }) => `Klaar: ${won} van ${words(total)} geraden. Lever dit bestand in: ${file}`,
  turn: ({ name }) => `${name}, jij mag!`,
  wordFound: (found) => `${found.name} heeft het! Bonus ${signed(found.points)}`,
  setterScores: (setter) => `Niemand wist het. ${setter.name} ${signed(setter.points)}`,
  nobodyFound: 'Niemand wist het.',
  standing: (team) => `${team.place}. ${team.name}: ${points(team.points)}, ${words(team.words)}`,
  winners: ({ winners }) => (winners.length > 1 ? `Gelijkspel tussen ${allOf(winners)}!` : `${winners.join('')} wint!`),
  bestScore: ({ score }) => `Nieuw record: een score van ${score}!`,
  bestStreak: ({ wins }) => `Nieuw record: ${wins} keer op rij gewonnen!`,
  finishedElsewhere: 'Dit woord is in een ander venster afgemaakt, dus deze ronde telt niet.',
  questSeed: ({ seed }) => `Avontuur ${seed}`,
  questGoal:
    'Raad tien woorden voordat je hartjes op zijn: dat zijn je levens. Typ /word WOORD om een heel woord te raden.',
  fork: ({ number }) => `Welke weg neem je naar woord ${number}?`,
  shop: 'Koop één amulet, en zoveel hartjes als je wilt.',
  rareLetters: ({ rare }) => `Zeldzame letters: ${rare.join(' ')}`,
  earned: ({ coins }) => `Dit woord leverde in totaal ${quest.coins(coins)} op.`,
  questEnd: (end) =>
    `Avontuur ${end.words === QUEST_WORDS ? 'gelukt' : 'voorbij'}: ${end.words} van ${QUEST_WORDS} woorden`,
});

export const options: Messages['options'] = {
  playOn: 'Een nieuw woord spelen',
  practiseOn: 'Verder oefenen',
  playAgain: 'Nog eens spelen (telt niet mee)',
  endMatch: 'Nu stoppen en zien wie wint',
};

export const waiting: Messages['waiting'] = {
  title: 'Er wacht nog een ronde',
  question: 'Begin je aan een ander woord, dan geef je die ronde op.',
  resume: 'Verder met die ronde',
  giveUp: 'Opgeven en opnieuw beginnen',
  playOn: 'Een ronde spelen',
  back: 'Terug',
};

function whereIs(places: readonly string[]): string {
  return places.length === 0 ? 'nergens' : `op plek ${allOf(places)}`;
}

export const reverse: Messages['reverse'] = {
  title: 'Ik raad jouw woord',
  rules: `Jij bedenkt een woord en ik raad de letters. Zit mijn letter erin? Kruis dan elke plek aan waar hij staat en druk op Enter. Zo niet, druk dan meteen op Enter. Jij wint als ik ${SOLVER_LIVES} fouten maak.`,
  askLength: 'Bedenk een geheim woord. Hoeveel letters heeft het? (De ij telt voor twee.)',
  length: 'Letters',
  lengthHelp: 'Typ een getal. Korte woorden vind ik het moeilijkst!',
  badLength: (min, max) => `Typ alleen het aantal letters, van ${min} tot en met ${max}.`,
  question: (letter) => `Zit de letter ${letter} in je woord?`,
  yesOrNo: 'Ja: kruis elke plek aan met ← → en Spatie. Nee: druk op Enter.',
  where: 'Waar? Kies met ← → en kruis aan met Spatie. Of n voor nee.',
  anyMore: 'Nog meer? Kruis aan. Klaar? Enter.',
  place: (place) => `Plek ${place}`,
  known: (total) =>
    total > 0 ? `Ik ken ${count(total, 'woord dat past', 'woorden die passen')}.` : 'Zo’n woord ken ik niet. Ik gok!',
  solved: (word) => `Hebbes! Je woord is: ${word}`,
  beaten: 'Jij wint! Mijn levens zijn op. Druk op Enter en verklap je woord.',
  askWord: 'Jij wint! Wat was je woord?',
  word: 'Woord',
  wordHelp: 'Ik kijk of je antwoorden klopten.',
  wrongLength: (word, length, told) =>
    `${quoted(word)} heeft ${letters(length)}, maar jij zei ${told}. Kijk de spelling na.`,
  wrongReply: (word, letter, said, truth) =>
    `Hm! Volgens jou stond de ${letter} ${whereIs(said)}, maar in ${quoted(word)} staat hij ${whereIs(truth)}.`,
  allFits: (word) => `${quoted(word)} klopt met al je antwoorden. Goed gespeeld!`,
  isNew: 'Dat woord kende ik nog niet.',
  learnt: 'Toegevoegd. Volgende keer ken ik het.',
  learn: 'Bij Eigen woorden zetten',
  playAgain: 'Nog een keer',
  start: 'start',
  mark: 'kruisje',
  markPlace: 'die plek aankruisen',
  done: 'klaar',
  no: 'nee',
  undo: 'herstel',
  again: 'opnieuw',
  tell: 'verklap',
};
