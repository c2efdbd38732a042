/** A round, its board and its result, in Italian. */
import { MAX_STARS } from '../../engine/stars.ts';
import type { Messages } from '../messages.ts';
import { signed } from '../wording.ts';
import { count, formatNumber, languageName, letters, percent, points, quoted, rounds } from './grammar.ts';

const possible = (total: number): string => count(total, 'parola possibile', 'parole possibili');

export const round: Messages['round'] = {
  refusals: {
    over: 'La partita è finita.',
    'not-a-letter': 'Valgono solo le lettere. Non perdi nulla.',
    'not-a-word': 'Servono delle lettere. Non perdi nulla.',
    repeat: "L'hai già provata. Non perdi nulla.",
    'other-script': 'È di un altro alfabeto. Non perdi nulla.',
    'missed-letter': 'Contiene una lettera già esclusa. Non perdi nulla.',
    'against-board': 'Non torna con le lettere scoperte. Non perdi nulla.',
    'no-hints': 'In questo gioco non ci sono aiuti.',
    'no-clue': 'Questa parola non ha un indizio.',
    'clue-shown': "L'indizio si vede già.",
    'best-shown': 'Hai già avuto il consiglio.',
    'last-letter': "L'ultima lettera tocca a te!",
  },
  wrongLength: (length) => `La parola ha ${letters(length)}. Non perdi nulla.`,
  noLetter: (letter) => `La ${letter} non c'è`,
  letterFound: (letter, times) => `La ${letter} c'è ${['una volta', 'due volte'][times - 1] ?? `${times} volte`}`,
  rightWord: 'È proprio questa',
  wrongWord: (word) => `Non è ${quoted(word)}`,
  revealed: (letter) => `Ecco la lettera ${letter}`,
  taken: { clue: "Ecco l'indizio", best: 'Hai chiesto un consiglio', resign: 'Hai rinunciato' },
  advice: (letter, chance, total) => `Prova la ${letter}: probabilità ${percent(chance)}. ${possible(total)}.`,
  blindAdvice: (letter, chance) => `Prova la ${letter}: probabilità ${percent(chance)} circa. Non conosco parole così.`,
  noDictionary: (language) => `In ${languageName(language)} il computer conosce solo le liste del gioco e le tue.`,
  possible: (total) => `Ancora ${possible(total)}`,
};

export const board: Messages['board'] = {
  score: 'Punti',
  combo: 'Combo',
  missed: 'Errori',
  start: 'Premi una lettera per provarla.',
  paste: 'Incollare non vale. Premi una lettera.',
  offerClue: 'Vuoi un indizio? Premi Tab.',
  clueGoesOn: '… Spazio: altro',
  clueTitle: 'Indizio',
  solveNow: (gain) => `Risolvi ora: ${signed(gain)}`,
  lives: (left, total) => `Vite: ${left} su ${total}`,
  guesses: (left, total) => `Tentativi: ${left} su ${total}`,
  answer: 'La tua risposta',
  answerHelp: 'Se sbagli, conta come un errore.',
  guess: 'prova',
  hints: 'aiuti',
  more: 'altro',
  solve: 'risolvi',
  readClue: "leggi tutto l'indizio",
  spokenWord: (board) => `Parola: ${board}`,
  blank: 'vuoto',
  space: 'spazio',
  spokenStars: (stars) => `Stelle: ${stars} su ${MAX_STARS}`,
};

export const actions: Messages['actions'] = {
  clue: "Mostra l'indizio",
  reveal: 'Svela una lettera',
  best: 'Chiedi un consiglio',
  special: 'Lettere speciali',
  resign: 'Arrenditi',
  goBack: 'Torna a giocare',
  cost: (price) => `costa ${price}`,
  about: 'Un aiuto costa punti e stelle, mai una vita.',
  pickLetter: 'Scegli una lettera',
};

export const result: Messages['result'] = {
  won: 'Hai vinto!',
  resigned: 'Hai rinunciato.',
  lives: 'Vite finite.',
  guesses: 'Tentativi finiti.',
  score: (total) => `Punti ${formatNumber(total)}`,
  visit: (total, played) => `Finora: ${points(total)} in ${rounds(played)}.`,
  notCounted: 'Questa partita non conta.',
  next: 'avanti',
  review: 'analisi',
};
