/** The sprint, in Portuguese. */
import type { Messages } from '../messages.ts';
import { clock } from '../wording.ts';
import { count, plural } from './grammar.ts';

export const sprint: Messages['sprint'] = {
  title: 'Corrida',
  about: 'Quantas palavras você acerta em dois minutos?',
  intro: ({ miss, skip }) =>
    `Acerte quantas palavras puder em dois minutos. Errar custa ${count(miss, 'segundo')}, e pular custa ${skip}.`,
  rules:
    'Acerte quantas palavras puder em dois minutos. Todas as pistas aparecem e não há vidas: errar custa segundos, e pular uma palavra também. O relógio fica parado enquanto você lê isto.',
  start: 'Começar a corrida',
  goOn: (seconds) => `Continuar com ${clock(seconds)} no relógio`,
  startAnother: 'Desistir e começar outra',
  best: ({ words }) => `Recorde: ${count(words, 'palavra')}.`,
  newBest: ({ words }) => `Novo recorde: ${count(words, 'palavra')}!`,
  words: (words) => count(words, 'palavra'),
  cost: (seconds) => `-${seconds} s`,
  found: (word) => `Isso, ${word}! Próxima:`,
  skipped: (word) => `Era ${word}. Próxima:`,
  skipFor: (seconds) => `Pular a palavra (${count(seconds, 'segundo')})`,
  timeUp: (words) => `Acabou o tempo! Você acertou ${count(words, 'palavra')}.`,
  notFound: (items) => `${plural(items.length, 'Faltou', 'Faltaram')}: ${items.join(', ')}`,
  spokenClock: (seconds) => `${plural(seconds, 'Resta', 'Restam')} no máximo ${count(seconds, 'segundo')}`,
  skip: 'pular',
  again: 'de novo',
};
