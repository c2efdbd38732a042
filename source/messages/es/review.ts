/** The review of a finished round, in Spanish. */
import type { Messages } from '../messages.ts';
import { allOf, count, formatNumber, languageName, plural, quoted } from './grammar.ts';

const lessons: Messages['review']['lessons'] = {
  almostAlways: 'casi siempre',
  inTen: (times) => `${times} de cada 10 veces`,
  better: (board, letter, guess, often) =>
    `Con ${board}, era mejor probar la ${letter} que ${guess}: la ${letter} acierta ${often}.`,
  untried: (board, letter, often) => `Con ${board}, valía la pena probar la ${letter}: acierta ${often}.`,
  spelling: (answer, guess) => `¡Casi! Se escribe ${answer}, no ${guess}.`,
  word: (board, answer, topic) => `Con ${board}${topic && ` en ${topic}`}, la más probable era ${answer}.`,
  sooner: (board, answer, topic) => `Con ${board}${topic && ` en ${topic}`}, ya podías decir ${answer}.`,
  crowd: (board, others) =>
    `Jugaste bien, pero en ${board} también ${plural(others.length, 'encajaba', 'encajaban')} ${allOf(others)}.`,
  sensible: 'Hasta una buena jugada puede fallar. Sigue eligiendo así las letras.',
  wild: 'Mira las letras que ya salieron y piensa cuáles pueden ir a su lado.',
  clue: 'Si no sabes cómo seguir, pulsa Tab y pide la pista.',
  name: '¡La sabías por la pista! La próxima vez, pulsa Enter y escribe la palabra entera.',
  flawless: '¡Bien jugado: ni un solo error!',
};

const turningPoints: Messages['review']['turningPoints'] = {
  hint: (letter) => `la ${letter} del comodín`,
  clue: 'Momento clave: la pista. Después ya no fallaste.',
  slump: (misses, board) => `Momento clave: ${count(misses, 'error', 'errores seguidos')} con ${board}.`,
  ruledOut: (move) => `Momento clave: ${move}, que descartó más palabras.`,
  opened: (move, board) => `Momento clave: ${move}, que dejó ver ${board}.`,
  leftOnly: (move, items) => `Momento clave: ${move}, que solo dejó ${allOf(items)}.`,
  cutDown: (move, from, to) => `Momento clave: ${move}, que redujo ${count(from, 'palabra')} a ${formatNumber(to)}.`,
};

const verdicts: Messages['review']['verdicts'] = {
  great: 'Gran jugada',
  good: 'Buena jugada',
  fair: 'Nada mal',
  lucky: '¡Qué suerte!',
  unlucky: 'Bien, pero sin suerte',
  goodTry: 'Buen intento',
  worthATry: 'Valía la pena',
  longShot: 'Mucho riesgo',
  named: '¡La adivinaste!',
  misspelt: '¡Casi!',
  known: 'La sabías',
  fromClue: 'Por la pista',
  fromHint: 'Tras el comodín',
};

export const review: Messages['review'] = {
  title: (word) => `Análisis: ${word}`,
  lessons,
  turningPoints,
  unjudged: (language) =>
    `El juego no conoce palabras como esta en ${languageName(language)}, así que muestra tus jugadas sin valorarlas.`,
  skill: 'Destreza',
  luck: 'Suerte',
  noSkill: 'nada que valorar',
  noLuck: 'nada dependió del azar',
  noLuckWithClue: 'con pista no se mide',
  solverWon: (misses, yours) =>
    `La máquina habría ganado ${misses === 0 ? 'sin errores' : `con ${count(misses, 'error', 'errores')}`}. Tú ${yours === 0 ? 'no fallaste' : `tuviste ${count(yours, 'error', 'errores')}`}.`,
  solverLost: 'La máquina habría perdido con esta palabra.',
  columns: { move: 'Jugada', board: 'Palabra', chance: 'Prob.', words: 'Quedan', verdict: 'Valoración' },
  wordsLeft: (words) => `${plural(words, 'queda', 'quedan')} ${count(words, 'palabra')}`,
  manyLeft: (words) => `quedan ${formatNumber(words)}+ palabras`,
  verdicts,
  dodged: 'Bien, pero te esquivó',
  withBetter: (verdict, letter) => `${verdict} · mejor: ${letter}`,
  spelledOut: 'Letra por letra',
  onlyOne: 'Solo encajaba una',
  hint: 'Comodín',
  hintsTaken: {
    clue: () => 'Mostró la pista',
    reveal: (letter) => `Destapó la ${letter}`,
    best: () => 'Dio la mejor jugada',
  },
  dodgesTitle: 'Así te esquivó el villano',
  dodge: ({ guess, word, more }) =>
    `${guess}: descartó ${quoted(word)}${more > 0 ? ` y ${formatNumber(more)} más` : ''}`,
  hits: 'Aciertos',
  misses: (misses) => count(misses, 'error', 'errores'),
  hints: (hints) => count(hints, 'comodín', 'comodines'),
  bonus: 'Bono por ganar',
  score: 'Puntos',
  meaning:
    'La valoración y la destreza dicen cuánto te acercaste a la mejor jugada en cada momento. La suerte es 50 cuando aciertas tanto como era de esperar.',
  withClue: 'Cuando ya se ve la pista, acertar cuenta como saber y nada cuenta como suerte.',
  withHints: 'Cada comodín que pagas baja tu destreza.',
  phrase: 'Las frases se valoran palabra por palabra.',
  fewWords: (language) => `El juego conoce pocas palabras en ${languageName(language)}; puede que encajen más.`,
  evil: 'El villano elige sus respuestas en tu contra, así que no esperes mucha suerte.',
};
