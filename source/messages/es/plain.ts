/** Plain mode, in Spanish. */
import type { Messages } from '../messages.ts';
import { count, plural } from './grammar.ts';

export const plain: Messages['plain'] = {
  practice: (left) => `Práctica: ${plural(left, 'queda', 'quedan')} ${count(left, 'palabra')}`,
  lives: (left) => `Vidas: ${left}`,
  clue: (clue) => `Pista: ${clue}`,
  word: (board) => `Palabra: ${board}`,
  missed: (text) => `Errores: ${text}`,
  letterPrompt: 'Escribe una letra: ',
  hit: '¡Acertaste!',
  miss: '¡Fallaste!',
  refusals: {
    'not-a-letter': 'Tienes que escribir una sola letra.',
    'not-a-word': 'Escribe la palabra después del comando, como en /word manzana.',
    repeat: 'Eso ya lo probaste. Inténtalo de nuevo.',
  },
  won: (word) => `¡Ganaste! La palabra era: ${word}`,
  lost: (word) => `¡Te quedaste sin intentos! La palabra era: ${word}`,
  score: ({ total, letters, bonus }) => `Puntos: ${total} (letras ${letters}, bono ${bonus})`,
  help: `Escribe una letra o un comando y pulsa Enter:
/word PALABRA  decir la palabra entera
/clue          ver la pista
/letter        destapar una letra
/best          ver qué letra es la mejor jugada
/special       numerar las letras que faltan en un teclado de EE. UU.; /special 2 prueba la segunda
/resign        rendirte
Un comodín cuesta los puntos de un error, pero no quita vidas.`,
  noSuchCommand: 'Ese comando no existe. Prueba con /help.',
  noSpecialLetters: 'Solo necesitas las letras de la «a» a la «z».',
  giveUp: 'Hay una ronda en pausa. ¿Quieres rendirte y empezar otra palabra?',
  givenUp: 'Te rendiste en la ronda que estaba en pausa.',
  noRound: 'No hay ninguna ronda en pausa; usa "hangman play" para empezar una.',
  giveUpQuest: 'Hay una misión en pausa. ¿Quieres rendirte y empezar otra?',
  questGivenUp: 'Te rendiste en la misión que estaba en pausa.',
  noQuest: 'No hay ninguna misión en pausa; usa "hangman quest" para empezar una.',
  pupilPrompt: 'Tu nombre: ',
  pupilIs: (name) => `Esta tarea es de ${name}; para otra persona, añade --player NOMBRE.`,
  choose: 'Elige: ',
  noSuchOption: (options) => `Escribe un número del 1 al ${options}.`,
  playedToday: 'Ya jugaste la palabra de hoy, así que esta ronda no cuenta.',
  secret: 'Secreto: ',
  secretClue: 'Su pista, si quieres: ',
  roundCutShort: (hasGuest) =>
    `La entrada terminó antes que la ronda; usa "hangman play --continue"${hasGuest ? ' con el mismo --player' : ''} para seguir.`,
  unsavedCutShort: 'La entrada terminó antes que la ronda; escribe una línea por cada intento.',
  questCutShort: (hasGuest) =>
    `La entrada terminó antes que la misión; usa "hangman quest --continue"${hasGuest ? ' con el mismo --player' : ''} para seguir.`,
  savedCutShort:
    'La entrada terminó antes de la última palabra; lo que llevas está guardado, así que repite el comando para seguir.',
  gameCutShort: 'La entrada terminó antes que la partida; escribe una línea por cada pregunta.',
};
