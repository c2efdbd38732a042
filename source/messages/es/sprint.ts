/** The sprint, in Spanish. */
import type { Messages } from '../messages.ts';
import { clock } from '../wording.ts';
import { count, plural } from './grammar.ts';

export const sprint: Messages['sprint'] = {
  title: 'Carrera',
  about: '¿Cuántas palabras puedes acertar en dos minutos?',
  intro: ({ miss, skip }) =>
    `Acierta todas las palabras que puedas en dos minutos. Fallar cuesta ${count(miss, 'segundo')}, y saltar, ${skip}.`,
  rules:
    'Acierta todas las palabras que puedas en dos minutos. Siempre ves la pista y no hay vidas: fallar cuesta segundos, y saltar una palabra también. El reloj se detiene mientras lees esto.',
  start: 'Empezar la carrera',
  goOn: (seconds) => `Seguir con ${clock(seconds)} en el reloj`,
  startAnother: 'Rendirme y empezar otra',
  best: ({ words }) => `Tu récord: ${count(words, 'palabra')}.`,
  newBest: ({ words }) => `¡Nuevo récord: ${count(words, 'palabra')}!`,
  words: (words) => count(words, 'palabra'),
  cost: (seconds) => `-${seconds} s`,
  found: (word) => `¡Sí, ${word}! Siguiente:`,
  skipped: (word) => `Era ${word}. Siguiente:`,
  skipFor: (seconds) => `Saltar la palabra (${count(seconds, 'segundo')})`,
  timeUp: (words) => `¡Tiempo! Acertaste ${count(words, 'palabra')}.`,
  notFound: (items) => `Te ${plural(items.length, 'faltó', 'faltaron')}: ${items.join(', ')}`,
  spokenClock: (seconds) => `${plural(seconds, 'Queda', 'Quedan')} ${count(seconds, 'segundo')} como máximo`,
  skip: 'saltar',
  again: 'otra vez',
};
