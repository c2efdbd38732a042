/** A round, in Spanish. */
import { MAX_STARS } from '../../engine/stars.ts';
import type { Messages } from '../messages.ts';
import { signed } from '../wording.ts';
import { count, formatNumber, languageName, percent, plural, quoted } from './grammar.ts';

export const round: Messages['round'] = {
  refusals: {
    over: 'La ronda ya terminó.',
    'not-a-letter': 'Solo valen letras. No pierdes nada.',
    'not-a-word': 'Faltan las letras. No pierdes nada.',
    repeat: 'Eso ya lo probaste. No pierdes nada.',
    'other-script': 'Es de otro alfabeto. No pierdes nada.',
    'missed-letter': 'Tiene una letra que ya fallaste. No pierdes nada.',
    'against-board': 'No encaja con las letras que se ven. No pierdes nada.',
    'no-hints': 'En esta partida no hay comodines.',
    'no-clue': 'Esta palabra no tiene pista.',
    'clue-shown': 'Ya tienes la pista.',
    'best-shown': 'Ya tienes la mejor jugada.',
    'last-letter': '¡La última letra te toca a ti!',
  },
  wrongLength: (letters) => `La palabra tiene ${count(letters, 'letra')}. No pierdes nada.`,
  noLetter: (letter) => `No hay ninguna ${letter}`,
  letterFound: (letter, times) => `La ${letter} aparece ${['una vez', 'dos veces'][times - 1] ?? `${times} veces`}`,
  rightWord: 'Esa es la palabra',
  wrongWord: (word) => `No es ${quoted(word)}`,
  revealed: (letter) => `Destapaste la ${letter}`,
  taken: { clue: 'Aquí tienes la pista', best: 'Pediste la mejor jugada', resign: 'Te rendiste' },
  advice: (letter, chance, words) =>
    `Prueba la ${letter}: ${percent(chance)} de probabilidad. ${plural(words, 'Encaja', 'Encajan')} ${count(words, 'palabra')}.`,
  blindAdvice: (letter, chance) =>
    `Prueba la ${letter}: quizá un ${percent(chance)} de probabilidad. No conozco palabras así.`,
  noDictionary: (language) => `En ${languageName(language)}, la máquina solo conoce las listas del juego y las tuyas.`,
  possible: (words) => count(words, 'palabra posible', 'palabras posibles'),
};

export const board: Messages['board'] = {
  score: 'Puntos',
  combo: 'Combo',
  missed: 'Errores',
  start: 'Escribe una letra para probarla.',
  paste: 'Pegar no vale. Escribe una letra.',
  offerClue: '¿Quieres una pista? Pulsa Tab.',
  clueGoesOn: '… Espacio: más',
  clueTitle: 'Pista',
  solveNow: (points) => `Resuelve ya: ${signed(points)}`,
  lives: (left, total) => `Vidas: ${left} de ${total}`,
  guesses: (left, total) => `Intentos: ${left} de ${total}`,
  answer: 'Tu respuesta',
  answerHelp: 'Si fallas, cuenta como un error.',
  guess: 'probar',
  hints: 'comodín',
  more: 'más',
  solve: 'resolver',
  readClue: 'leer toda la pista',
  spokenWord: (board) => `Palabra: ${board}`,
  blank: 'hueco',
  space: 'espacio',
  spokenStars: (stars) => `Estrellas: ${stars} de ${MAX_STARS}`,
};

export const actions: Messages['actions'] = {
  clue: 'Ver la pista',
  reveal: 'Destapar una letra',
  best: 'Mejor jugada',
  special: 'Letras especiales',
  resign: 'Rendirme',
  goBack: 'Seguir adivinando',
  cost: (points) => `cuesta ${points}`,
  about: 'Un comodín cuesta puntos y estrellas, nunca vidas.',
  pickLetter: 'Elige una letra',
};

export const result: Messages['result'] = {
  won: '¡Ganaste!',
  resigned: 'Te rendiste.',
  lives: 'No quedan vidas.',
  guesses: 'No quedan intentos.',
  score: (points) => `Puntos: ${formatNumber(points)}`,
  visit: (points, rounds) => `Llevas ${count(points, 'punto')} en ${count(rounds, 'ronda')}.`,
  notCounted: 'Esta ronda no cuenta.',
  next: 'seguir',
  review: 'análisis',
};
