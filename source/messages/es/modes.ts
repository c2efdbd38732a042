/** What the game modes say, in Spanish. */
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import type { Messages } from '../messages.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, plural, quoted } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Messages['modes'] = {
  play: 'Jugar y Temas',
  evil: 'Contra el villano',
  daily: 'Palabra del día',
  archive: 'Días anteriores',
  practice: 'Práctica',
  word: 'Palabra elegida',
  homework: 'Tarea',
  match: 'Torneo',
  quest: quest.title,
  sprint: sprint.title,
};

/** The name of what is being played. */
export const heading = worded<Heading>({
  daily: ({ number }) => `Día #${number}`,
  practice: ({ due }) => (due > 0 ? `Práctica: ${count(due, 'pendiente')}` : modes.practice),
  wordOf: ({ number, total }) => `Palabra ${number} de ${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

/** How a game stands. */
export const news = worded<SimpleNews>({
  dailyStreak: ({ days }) => `Racha diaria: ${count(days, 'día')}.`,
  practiceLeft: ({ left }) => `${plural(left, 'Queda', 'Quedan')} ${count(left, 'palabra')} por practicar.`,
  restsFor: ({ days }) => `Esta palabra vuelve ${days > 1 ? `en ${days} días` : 'mañana'}.`,
  learnt: '¡Ya te sabes esta palabra!',
  noneDue: 'Ya no quedan palabras por hoy. ¡Muy bien!',
  sameWordNext: 'Solo queda la palabra que acabas de ver. La recordarás mejor si descansas antes.',
  nothingToPractise: 'No hay nada que practicar. Juega unas rondas: las palabras que pierdas volverán aquí.',
  wordsToGo: ({ left }) =>
    left > 0 ? `${plural(left, 'Queda', 'Quedan')} ${count(left, 'palabra')}.` : '¡Esa era la última palabra!',
  toPractise: ({ answers }) =>
    `${plural(answers.length, 'Te espera', 'Te esperan')} en Práctica: ${answers.join(', ')}.`,
  finished: ({ won, total, file }) =>
    `¡Terminaste! Acertaste ${won} de ${count(total, 'palabra')}. Entrega este archivo: ${file}`,
  turn: ({ name }) => `¡${name}, te toca!`,
  wordFound: ({ name, points }) => `¡${name} la adivinó! Bono ${signed(points)}`,
  setterScores: ({ name, points }) => `Nadie la adivinó. ${name} ${signed(points)}`,
  nobodyFound: 'Nadie la adivinó.',
  standing: ({ place, name, points, words }) =>
    `${place}. ${name}: ${count(points, 'punto')}, ${count(words, 'palabra')}`,
  winners: ({ winners }) => (winners.length > 1 ? `¡Empate entre ${allOf(winners)}!` : `¡Gana ${winners.join('')}!`),
  bestScore: ({ score }) => `¡Nuevo récord: ${count(score, 'punto')}!`,
  bestStreak: ({ wins }) => `¡Nuevo récord: ${count(wins, 'victoria', 'victorias seguidas')}!`,
  finishedElsewhere: 'Esta palabra se terminó en otra ventana, así que esta ronda no cuenta.',
  questSeed: ({ seed }) => `Misión ${seed}`,
  questGoal:
    'Acierta diez palabras antes de quedarte sin corazones: son tus vidas. Escribe /word PALABRA para decir la palabra entera.',
  fork: ({ number }) => `¿Por dónde vas a la palabra ${number}?`,
  shop: 'Compra un amuleto y todos los corazones que quieras.',
  rareLetters: ({ rare }) => `Letras raras: ${rare.join(' ')}`,
  earned: ({ coins }) => `Esta palabra te dio ${count(coins, 'moneda')} en total.`,
  questEnd: ({ words }) =>
    `${words === QUEST_WORDS ? 'Misión cumplida' : 'Fin de la misión'}: ${words} de ${QUEST_WORDS} palabras`,
});

export const options: Messages['options'] = {
  playOn: 'Jugar con una palabra nueva',
  practiseOn: 'Seguir practicando',
  playAgain: 'Jugar otra vez (no cuenta)',
  endMatch: 'Terminar y ver quién gana',
};

export const waiting: Messages['waiting'] = {
  title: 'Ronda en pausa',
  question: 'Si empiezas otra palabra, te rindes en la ronda que está en pausa.',
  resume: 'Seguir con la ronda en pausa',
  giveUp: 'Rendirme y empezar otra',
  playOn: 'Jugar una ronda',
  back: 'Volver',
};

function whereIs(places: readonly string[]): string {
  return places.length === 0
    ? 'no está'
    : `está en ${plural(places.length, 'el lugar', 'los lugares')} ${allOf(places)}`;
}

export const reverse: Messages['reverse'] = {
  title: 'Adivino tu palabra',
  rules: `Tú piensas una palabra y yo adivino sus letras. Si tiene mi letra, marca todos los lugares donde está y pulsa Enter. Si no, solo pulsa Enter. Ganas si fallo ${SOLVER_LIVES} veces.`,
  askLength: 'Piensa una palabra y no me la digas. ¿Cuántas letras tiene?',
  length: 'Letras',
  lengthHelp: 'Escribe un número. ¡Las palabras cortas son las que más me cuestan!',
  badLength: (min, max) => `Escribe solo el número de letras, de ${min} a ${max}.`,
  question: (letter) => `¿Tu palabra tiene la letra ${letter}?`,
  yesOrNo: 'Sí: marca cada lugar con ← → y Espacio. No: solo pulsa Enter.',
  where: '¿Dónde? Muévete con ← → y marca con Espacio. Si no está, pulsa «n».',
  anyMore: 'Marca las que falten y pulsa Enter.',
  place: (place) => `Lugar ${place}`,
  known: (words) => (words > 0 ? `Conozco ${count(words, 'palabra')} así.` : 'No conozco ninguna así. ¡Me arriesgo!'),
  solved: (word) => `¡La tengo! Tu palabra es: ${word}`,
  beaten: '¡Ganaste! Me quedé sin vidas. Pulsa Enter y dime tu palabra.',
  askWord: '¡Ganaste! ¿Cuál era tu palabra?',
  word: 'Palabra',
  wordHelp: 'La compararé con tus respuestas.',
  wrongLength: (word, length, told) =>
    `${quoted(word)} tiene ${count(length, 'letra')} y me dijiste ${told}. Mira si está bien escrita.`,
  wrongReply: (word, letter, said, truth) =>
    `Mmm… Dijiste que la ${letter} ${whereIs(said)}, pero en ${quoted(word)} ${whereIs(truth)}.`,
  allFits: (word) => `${quoted(word)} encaja con todas tus respuestas. ¡Bien jugado!`,
  isNew: 'No conocía esa palabra.',
  learnt: 'Anotada. La próxima vez me la sabré.',
  learn: 'Añadirla a Mis palabras',
  playAgain: 'Jugar otra vez',
  start: 'empezar',
  mark: 'marcar',
  markPlace: 'marcar ese lugar',
  done: 'listo',
  no: 'no',
  undo: 'deshacer',
  again: 'otra vez',
  tell: 'decirla',
};
