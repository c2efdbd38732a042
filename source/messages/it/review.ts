/** The review of a finished round, in Italian. */
import type { Messages } from '../messages.ts';
import { allOf, count, formatNumber, hints, languageName, misses, plural, quoted, words } from './grammar.ts';

const lessons: Messages['review']['lessons'] = {
  almostAlways: 'quasi sempre',
  inTen: (times) => `${count(times, 'volta', 'volte')} su 10`,
  better: (board, letter, guess, often) => `Con ${board}, ${letter} era meglio di ${guess}: la ${letter} c'è ${often}.`,
  untried: (board, letter, often) => `Con ${board} conveniva provare la ${letter}: c'è ${often}.`,
  spelling: (answer, guess) => `Per un soffio! Si scrive ${answer}, non ${guess}.`,
  word: (board, answer, topic) => `Con ${board}${topic && ` in ${topic}`}, la parola più probabile era ${answer}.`,
  sooner: (board, answer, topic) => `Con ${board}${topic && ` in ${topic}`}, potevi già rispondere ${answer}.`,
  crowd: (board, others) =>
    `Hai giocato bene, ma con ${board} ${plural(others.length, 'andava', 'andavano')} bene anche ${allOf(others)}.`,
  sensible: 'Anche una buona mossa può andare male: continua a scegliere le lettere così.',
  wild: 'Guarda le lettere scoperte e pensa a quali possono stare lì accanto.',
  clue: "Se non sai come andare avanti, premi Tab e chiedi l'indizio.",
  name: "L'hai capita dall'indizio! La prossima volta premi Invio e scrivi tutta la parola.",
  flawless: 'Bella partita: neanche un errore!',
};

const turningPoints: Messages['review']['turningPoints'] = {
  hint: (letter) => `l'aiuto ${letter}`,
  clue: "La svolta: l'indizio. Da lì non hai più sbagliato.",
  slump: (missed, board) => `La svolta: ${misses(missed)} di fila con ${board}.`,
  ruledOut: (move) => `La svolta: ${move}, che ha escluso più parole.`,
  opened: (move, board) => `La svolta: ${move}, che ha portato a ${board}.`,
  leftOnly: (move, items) => `La svolta: ${move} ha lasciato solo ${allOf(items)}.`,
  cutDown: (move, from, to) =>
    `La svolta: ${move} ha ridotto le parole da ${formatNumber(from)} a ${formatNumber(to)}.`,
};

const verdicts: Messages['review']['verdicts'] = {
  great: 'Ottima mossa',
  good: 'Buona mossa',
  fair: 'Non male',
  lucky: 'Che fortuna!',
  unlucky: 'Buona, ma sfortunata',
  goodTry: 'Bel tentativo',
  worthATry: 'Ci poteva stare',
  longShot: 'Un azzardo',
  named: 'Indovinata!',
  misspelt: 'Quasi!',
  known: 'La sapevi',
  fromClue: "Dall'indizio",
  fromHint: "Dopo l'aiuto",
};

export const review: Messages['review'] = {
  title: (word) => `Analisi: ${word}`,
  lessons,
  turningPoints,
  unjudged: (language) =>
    `Il gioco non conosce parole come questa in ${languageName(language)}, quindi mostra le tue mosse senza giudicarle.`,
  skill: 'Abilità',
  luck: 'Fortuna',
  noSkill: 'niente da giudicare',
  noLuck: 'niente lasciato al caso',
  noLuckWithClue: "non conta con l'indizio",
  solverWon: (missed, yours) =>
    `Il computer avrebbe vinto ${missed === 0 ? 'senza errori' : `con ${misses(missed)}`}. I tuoi errori: ${yours}.`,
  solverLost: 'Il computer non avrebbe trovato questa parola.',
  columns: { move: 'Mossa', board: 'Parola', chance: 'Prob.', words: 'Restano', verdict: 'Giudizio' },
  wordsLeft: (left) => `${plural(left, 'resta', 'restano')} ${words(left)}`,
  manyLeft: (left) => `restano ${formatNumber(left)}+ parole`,
  verdicts,
  dodged: 'Buona, ma schivata',
  withBetter: (verdict, letter) => `${verdict} · meglio: ${letter}`,
  spelledOut: 'Lettera per lettera',
  onlyOne: 'Restava una sola parola',
  hint: 'Aiuto',
  hintsTaken: {
    clue: () => "Ha mostrato l'indizio",
    reveal: (letter) => `Ha svelato la ${letter}`,
    best: () => 'Ha dato un consiglio',
  },
  dodgesTitle: 'Le schivate del mago',
  dodge: ({ guess, word, more }) =>
    `${guess}: ha scartato ${quoted(word)}${more > 0 ? ` e ${more === 1 ? "un'altra" : `altre ${formatNumber(more)}`}` : ''}`,
  hits: 'Lettere giuste',
  misses,
  hints,
  bonus: 'Bonus vittoria',
  score: 'Punti',
  meaning:
    "Il giudizio e l'abilità dicono quanto ogni tua mossa era vicina alla migliore. La fortuna è 50 quando indovini tanto spesso quanto ci si aspetta.",
  withClue: "Quando l'indizio si vede, ogni lettera giusta è merito tuo: la fortuna non conta.",
  withHints: "Se un aiuto costa punti, l'abilità cala.",
  phrase: 'Una frase si giudica parola per parola.',
  fewWords: (language) => `Il gioco conosce poche parole in ${languageName(language)}: potrebbero essercene altre.`,
  evil: 'Il mago dispettoso gioca contro di te, quindi aspettati poca fortuna.',
};
