/** What the game modes say, in Italian. */
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import type { Messages } from '../messages.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, days, formatNumber, letters, plural, points, quoted, words } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Messages['modes'] = {
  play: 'Gioca e Argomenti',
  evil: 'Mago dispettoso',
  daily: 'Parola del giorno',
  archive: 'Giorni passati',
  practice: 'Ripasso',
  word: 'Parola scelta',
  homework: 'Compiti',
  match: 'Sfida',
  quest: quest.title,
  sprint: sprint.title,
};

export const heading = worded<Heading>({
  daily: ({ number }) => `Giorno ${number}`,
  practice: ({ due }) => (due > 0 ? `Ripasso: ${words(due)}` : modes.practice),
  wordOf: ({ number, total }) => `Parola ${number} di ${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

export const news = worded<SimpleNews>({
  dailyStreak: (streak) => `Serie di ${days(streak.days)}.`,
  practiceLeft: ({ left }) => `Ancora ${words(left)} da ripassare.`,
  restsFor: (rest) => `Questa parola torna ${rest.days > 1 ? `tra ${days(rest.days)}` : 'domani'}.`,
  learnt: 'Hai imparato questa parola!',
  noneDue: 'Per oggi il ripasso è finito. Ottimo!',
  sameWordNext: "L'unica parola da ripassare l'hai appena vista. Dopo una pausa la ricorderai meglio.",
  nothingToPractise: 'Niente da ripassare. Fai qualche partita: ogni parola che perdi torna qui.',
  wordsToGo: ({ left }) => (left > 0 ? `Ancora ${words(left)}.` : "Era l'ultima parola!"),
  toPractise: ({ answers }) =>
    `Nel Ripasso ti ${plural(answers.length, 'aspetta', 'aspettano')}: ${answers.join(', ')}.`,
  finished: ({ won, total, file }) =>
    `Finito: ${count(won, 'parola trovata', 'parole trovate')} su ${formatNumber(total)}. Consegna questo file: ${file}`,
  turn: ({ name }) => `${name}, tocca a te!`,
  wordFound: (found) => `${found.name} indovina! Bonus ${signed(found.points)}`,
  setterScores: (setter) => `Nessuno indovina. ${setter.name} ${signed(setter.points)}`,
  nobodyFound: 'Nessuno ha indovinato.',
  standing: (team) => `${team.place}° ${team.name}: ${points(team.points)}, ${words(team.words)}`,
  winners: ({ winners }) => (winners.length > 1 ? `Pareggio tra ${allOf(winners)}!` : `Vince ${winners.join('')}!`),
  bestScore: ({ score }) => `Nuovo record: ${points(score)}!`,
  bestStreak: ({ wins }) => `Nuovo record: ${count(wins, 'vittoria', 'vittorie')} di fila!`,
  finishedElsewhere: "Hai finito questa parola in un'altra finestra, quindi questa partita non conta.",
  questSeed: ({ seed }) => `Avventura ${seed}`,
  questGoal:
    'Trova dieci parole prima di finire i cuori: sono le tue vite. Scrivi /word PAROLA per provare una parola intera.',
  fork: ({ number }) => `Che strada prendi per la parola ${number}?`,
  shop: 'Compra un amuleto e tutti i cuori che vuoi.',
  rareLetters: ({ rare }) => `Lettere rare: ${rare.join(' ')}`,
  earned: ({ coins }) => `Questa parola ti ha dato ${quest.coins(coins)} in tutto.`,
  questEnd: (end) =>
    `Avventura ${end.words === QUEST_WORDS ? 'vinta' : 'finita'}: ${words(end.words)} su ${QUEST_WORDS}`,
});

export const options: Messages['options'] = {
  playOn: 'Gioca una nuova parola',
  practiseOn: 'Continua il ripasso',
  playAgain: 'Rigiocala (non conta)',
  endMatch: 'Chiudila e guarda chi ha vinto',
};

export const waiting: Messages['waiting'] = {
  title: 'Partita in sospeso',
  question: "Se inizi un'altra parola, la partita in sospeso conta come persa.",
  resume: 'Riprendi la partita',
  giveUp: "Arrenditi e iniziane un'altra",
  playOn: 'Fai una partita',
  back: 'Indietro',
};

function whereIs(places: readonly string[]): string {
  return places.length === 0 ? "non c'è" : `è ${plural(places.length, 'al posto', 'ai posti')} ${allOf(places)}`;
}

export const reverse: Messages['reverse'] = {
  title: 'Indovino io',
  rules: `Tu pensi una parola e io indovino le lettere. Se la mia lettera c'è, segna tutti i posti in cui si trova, poi premi Invio. Se non c'è, premi solo Invio. Vinci tu se sbaglio ${SOLVER_LIVES} volte.`,
  askLength: 'Pensa una parola e non dirmela. Quante lettere ha?',
  length: 'Lettere',
  lengthHelp: 'Scrivi un numero. Per me le parole corte sono le più difficili!',
  badLength: (min, max) => `Scrivi solo il numero di lettere, da ${min} a ${max}.`,
  question: (letter) => `Nella tua parola c'è la lettera ${letter}?`,
  yesOrNo: 'Sì: segna i posti con ← → e Spazio. No: premi solo Invio.',
  where: "Dove? Spostati con ← →, segna con Spazio. Se non c'è, premi n.",
  anyMore: 'Altri posti? Segnali, poi Invio.',
  place: (place) => `Posto ${place}`,
  known: (total) =>
    total > 0
      ? `Conosco ${count(total, 'parola possibile', 'parole possibili')}.`
      : 'Non conosco parole così. Ci provo!',
  solved: (word) => `Trovata! La tua parola è: ${word}`,
  beaten: 'Hai vinto! Ho finito le vite. Premi Invio e dimmi la tua parola.',
  askWord: 'Hai vinto! Qual era la tua parola?',
  word: 'Parola',
  wordHelp: 'La confronterò con le tue risposte.',
  wrongLength: (word, length, told) =>
    `${quoted(word)} ha ${letters(length)}, ma mi avevi detto ${told}. Controlla come si scrive.`,
  wrongReply: (word, letter, said, truth) =>
    `Mmm! Hai detto che la ${letter} ${whereIs(said)}, ma in ${quoted(word)} ${whereIs(truth)}.`,
  allFits: (word) => `Con ${quoted(word)} tutte le tue risposte tornano. Bella partita!`,
  isNew: 'Questa parola non la conoscevo.',
  learnt: 'Aggiunta. La prossima volta la saprò.',
  learn: 'Mettila in Le mie parole',
  playAgain: 'Gioca ancora',
  start: 'inizia',
  mark: 'segna',
  markPlace: 'segna quel posto',
  done: 'fatto',
  no: 'no',
  undo: 'annulla',
  again: 'ancora',
  tell: 'dimmela',
};
