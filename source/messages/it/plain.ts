/** Plain mode, in Italian. */
import type { Messages } from '../messages.ts';
import { words } from './grammar.ts';

export const plain: Messages['plain'] = {
  practice: (left) => `Ripasso: ancora ${words(left)}`,
  lives: (left) => `Vite: ${left}`,
  clue: (clue) => `Indizio: ${clue}`,
  word: (board) => `Parola: ${board}`,
  missed: (text) => `Errori: ${text}`,
  letterPrompt: 'Scrivi una lettera: ',
  hit: 'Giusto!',
  miss: 'Sbagliato!',
  refusals: {
    'not-a-letter': "Scrivi una sola lettera dell'alfabeto.",
    'not-a-word': 'Scrivi la parola dopo il comando, così: /word mela.',
    repeat: "L'hai già provata. Provane un'altra.",
  },
  won: (word) => `Hai vinto! La parola era: ${word}`,
  lost: (word) => `Hai finito i tentativi! La parola era: ${word}`,
  score: ({ total, letters, bonus }) => `Punti: ${total} (lettere ${letters}, bonus ${bonus})`,
  help: `Scrivi una lettera e premi Invio, oppure un comando:
/word PAROLA prova la parola intera
/clue        mostra l'indizio
/letter      svela una lettera
/best        consiglia la lettera migliore
/special     numera le lettere che mancano sulla tastiera USA; /special 2 prova la seconda
/resign      arrenditi
Un aiuto costa i punti di un errore, ma nessuna vita.`,
  noSuchCommand: 'Questo comando non esiste. Prova /help.',
  noSpecialLetters: 'Ti bastano le lettere dalla a alla z.',
  giveUp: "C'è una partita in sospeso, che conterà come persa. Iniziare un'altra parola?",
  givenUp: 'La partita in sospeso conta come persa.',
  noRound: 'Non ci sono partite in sospeso; per iniziarne una scrivi «hangman play».',
  giveUpQuest: "C'è un'avventura in sospeso. Vuoi arrenderti e iniziarne un'altra?",
  questGivenUp: "L'avventura in sospeso conta come persa.",
  noQuest: 'Non ci sono avventure in sospeso; per iniziarne una scrivi «hangman quest».',
  pupilPrompt: 'Il tuo nome: ',
  pupilIs: (name) => `Questo compito è di ${name}; per un altro alunno aggiungi --player NOME.`,
  choose: 'Scegli: ',
  noSuchOption: (options) => `Scrivi un numero da 1 a ${options}.`,
  playedToday: 'Hai già giocato la parola di oggi, quindi questa partita non conta.',
  secret: 'Parola segreta: ',
  secretClue: 'Indizio, se vuoi: ',
  roundCutShort: (hasGuest) =>
    `L'input è finito prima della partita; per continuare scrivi «hangman play --continue»${hasGuest ? ' con lo stesso --player' : ''}.`,
  unsavedCutShort: "L'input è finito prima della partita; serve una riga per ogni tentativo.",
  questCutShort: (hasGuest) =>
    `L'input è finito prima dell'avventura; per continuare scrivi «hangman quest --continue»${hasGuest ? ' con lo stesso --player' : ''}.`,
  savedCutShort:
    "L'input è finito prima dell'ultima parola; fin qui è tutto salvato: per continuare ripeti lo stesso comando.",
  gameCutShort: "L'input è finito prima del gioco; serve una riga per ogni domanda.",
};
