/** What the game modes say, in Polish. */
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import type { Messages } from '../messages.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, days, ofWords, plural, points, quoted, words } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Messages['modes'] = {
  play: 'Graj i Tematy',
  evil: 'Z chochlikiem',
  daily: 'Słowo dnia',
  archive: 'Dawne słowo dnia',
  practice: 'Powtórki',
  word: 'Wybrane słowo',
  homework: 'Zadanie',
  match: 'Mecz',
  quest: quest.title,
  sprint: sprint.title,
};

export const heading = worded<Heading>({
  daily: ({ number }) => `Słowo dnia #${number}`,
  practice: ({ due }) => (due > 0 ? `Powtórki: ${words(due)}` : modes.practice),
  wordOf: ({ number, total }) => `Słowo ${number} z ${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

export const news = worded<SimpleNews>({
  dailyStreak: (streak) => `Twoja seria: ${days(streak.days)}.`,
  practiceLeft: ({ left }) => `Jeszcze ${words(left)} do powtórki.`,
  restsFor: (rest) => `To słowo wróci ${rest.days > 1 ? `za ${days(rest.days)}` : 'jutro'}.`,
  learnt: 'Znasz już to słowo!',
  noneDue: 'Na dziś koniec powtórek. Brawo!',
  sameWordNext: 'Do powtórki jest tylko słowo sprzed chwili. Po przerwie lepiej je zapamiętasz.',
  nothingToPractise: 'Nie ma słów do powtórki. Zagraj kilka rund: każde nieodgadnięte słowo tu wróci.',
  wordsToGo: ({ left }) => (left > 0 ? `Jeszcze ${words(left)}.` : 'To było ostatnie słowo!'),
  toPractise: ({ answers }) => `Te słowa czekają w Powtórkach: ${answers.join(', ')}.`,
  finished: ({ won, total, file }) => `Koniec! Odgadnięte: ${won} z ${ofWords(total)}. Oddaj ten plik: ${file}`,
  turn: ({ name }) => `Teraz gra: ${name}!`,
  wordFound: (found) => `${found.name} ma słowo! Premia ${signed(found.points)}`,
  setterScores: (setter) => `Nikt nie zgadł. ${setter.name} ${signed(setter.points)}`,
  nobodyFound: 'Nikt nie zgadł.',
  standing: (team) => `${team.place}. ${team.name}: ${points(team.points)}, ${words(team.words)}`,
  winners: ({ winners }) => (winners.length > 1 ? `Remis: ${allOf(winners)}!` : `Wygrywa: ${winners.join('')}!`),
  bestScore: ({ score }) => `Nowy rekord: ${points(score)}!`,
  bestStreak: ({ wins }) => `Nowy rekord: ${count(wins, 'wygrana', 'wygrane', 'wygranych')} z rzędu!`,
  finishedElsewhere: 'To słowo dokończono w innym oknie, więc ta runda się nie liczy.',
  questSeed: ({ seed }) => `Wyprawa ${seed}`,
  questGoal: 'Odgadnij dziesięć słów, zanim skończą się serca: to twoje życia. Całe słowo podasz tak: /word SŁOWO.',
  fork: ({ number }) => `Którędy do słowa nr ${number}?`,
  shop: 'Kup jeden amulet i tyle serc, ile chcesz.',
  rareLetters: ({ rare }) => `Rzadkie litery: ${rare.join(' ')}`,
  earned: ({ coins }) => `To słowo dało razem ${count(coins, 'monetę', 'monety', 'monet')}.`,
  questEnd: (run) =>
    `${run.words === QUEST_WORDS ? 'Wyprawa udana' : 'Koniec wyprawy'}: ${run.words} z ${ofWords(QUEST_WORDS)}`,
});

export const options: Messages['options'] = {
  playOn: 'Zgaduj nowe słowo',
  practiseOn: 'Powtarzaj dalej',
  playAgain: 'Jeszcze raz (nie liczy się)',
  endMatch: 'Zakończ i zobacz, kto wygrał',
};

export const waiting: Messages['waiting'] = {
  title: 'Czeka przerwana runda',
  question: 'Jeśli zaczniesz nowe słowo, poddasz przerwaną rundę.',
  resume: 'Wróć do przerwanej rundy',
  giveUp: 'Poddaj ją i zacznij nową',
  playOn: 'Zagraj rundę',
  back: 'Wróć',
};

function whereIs(places: readonly string[]): string {
  if (places.length === 0) return 'nie występuje';
  return `stoi na ${places.length > 1 ? 'polach' : 'polu'} ${allOf(places)}`;
}

export const reverse: Messages['reverse'] = {
  title: 'Komputer zgaduje',
  rules: `Ty wymyślasz słowo, a ja zgaduję litery. Jeśli moja litera w nim jest, zaznacz wszystkie jej pola i naciśnij Enter. Jeśli nie, naciśnij sam Enter. Wygrasz, gdy spudłuję ${count(SOLVER_LIVES, 'raz', 'razy', 'razy')}.`,
  askLength: 'Wymyśl słowo i nie zdradzaj go. Ile ma liter?',
  length: 'Litery',
  lengthHelp: 'Wpisz liczbę. Krótkie słowa są dla mnie najtrudniejsze!',
  badLength: (min, max) => `Wpisz samą liczbę liter, od ${min} do ${max}.`,
  question: (letter) => `Czy w twoim słowie jest litera ${letter}?`,
  yesOrNo: 'Tak: zaznacz pola (← → i Spacja). Nie: naciśnij sam Enter.',
  where: 'Gdzie? ← → wybierają pole, Spacja je zaznacza. Klawisz n to „nie”.',
  anyMore: 'Zaznacz resztę i naciśnij Enter.',
  place: (place) => `Pole ${place}`,
  known: (known) =>
    known > 0
      ? `Znam ${words(known)}, które ${plural(known, 'pasuje', 'pasują', 'pasują')}.`
      : 'Nie znam takiego słowa. Strzelam!',
  solved: (word) => `Mam! Twoje słowo to: ${word}`,
  beaten: 'Wygrywasz! Nie mam już żyć. Naciśnij Enter i zdradź mi słowo.',
  askWord: 'Wygrywasz! Jakie to słowo?',
  word: 'Słowo',
  wordHelp: 'Porównam je z twoimi odpowiedziami.',
  wrongLength: (word, length, told) =>
    `${quoted(word)} ma ${count(length, 'literę', 'litery', 'liter')}, a miało mieć ${told}. Sprawdź pisownię.`,
  wrongReply: (word, letter, said, truth) =>
    `Hmm! Według ciebie ${letter} ${whereIs(said)}, ale w słowie ${quoted(word)} ${whereIs(truth)}.`,
  allFits: (word) => `${quoted(word)} pasuje do wszystkich odpowiedzi. Brawo!`,
  isNew: 'To dla mnie nowe słowo.',
  learnt: 'Dodane. Teraz już je znam.',
  learn: 'Dodaj do własnych słów',
  playAgain: 'Zagraj jeszcze raz',
  start: 'start',
  mark: 'zaznacz',
  markPlace: 'zaznacz to pole',
  done: 'gotowe',
  no: 'nie',
  undo: 'cofnij',
  again: 'od nowa',
  tell: 'zdradź',
};
