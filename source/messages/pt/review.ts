/** The review of a finished round, in Portuguese. */
import type { Messages } from '../messages.ts';
import { allOf, count, formatNumber, languageName, plural, quoted } from './grammar.ts';

const lessons: Messages['review']['lessons'] = {
  almostAlways: 'quase sempre',
  inTen: (times) => `${count(times, 'vez', 'vezes')} em 10`,
  better: (board, letter, guess, often) =>
    `Com ${board}, a letra ${letter} era melhor que ${guess}: dá certo ${often}.`,
  untried: (board, letter, often) => `Com ${board}, valia tentar a letra ${letter}: dá certo ${often}.`,
  spelling: (answer, guess) => `Quase! O certo é ${answer}, e não ${guess}.`,
  word: (board, answer, topic) => `Com ${board}${topic && ` em ${topic}`}, a mais provável era ${answer}.`,
  sooner: (board, answer, topic) => `Com ${board}${topic && ` em ${topic}`}, já dava para dizer ${answer}.`,
  crowd: (board, others) =>
    `Você jogou bem, mas ${allOf(others)} também ${plural(others.length, 'cabia', 'cabiam')} em ${board}.`,
  sensible: 'Até um bom palpite pode falhar. Continue escolhendo as letras assim.',
  wild: 'Olhe as letras que já apareceram e pense em quais podem ficar ao lado.',
  clue: 'Quando ficar difícil, aperte Tab e peça a pista.',
  name: 'Você descobriu pela pista! Da próxima vez, aperte Enter e digite a palavra inteira.',
  flawless: 'Muito bem: nenhum erro!',
};

const turningPoints: Messages['review']['turningPoints'] = {
  hint: (letter) => `a dica ${letter}`,
  clue: 'Lance decisivo: a pista. Depois dela, você não errou mais.',
  slump: (misses, board) => `Lance decisivo: ${count(misses, 'erro', 'erros seguidos')} em ${board}.`,
  ruledOut: (move) => `Lance decisivo: ${move}, que eliminou mais palavras.`,
  opened: (move, board) => `Lance decisivo: ${move}, que revelou ${board}.`,
  leftOnly: (move, items) => `Lance decisivo: ${move}, que só deixou ${allOf(items)}.`,
  cutDown: (move, from, to) => `Lance decisivo: ${move}, que reduziu ${count(from, 'palavra')} a ${formatNumber(to)}.`,
};

const verdicts: Messages['review']['verdicts'] = {
  great: 'Ótimo palpite',
  good: 'Bom palpite',
  fair: 'Nada mau',
  lucky: 'Que sorte!',
  unlucky: 'Bom, mas deu azar',
  goodTry: 'Boa tentativa',
  worthATry: 'Valia tentar',
  longShot: 'Arriscado',
  named: 'Você descobriu!',
  misspelt: 'Quase!',
  known: 'Você sabia',
  fromClue: 'Pela pista',
  fromHint: 'Depois da dica',
};

export const review: Messages['review'] = {
  title: (word) => `Revisão: ${word}`,
  lessons,
  turningPoints,
  unjudged: (language) =>
    `O jogo não conhece palavras como esta em ${languageName(language)}, então mostra seus lances sem avaliar.`,
  skill: 'Técnica',
  luck: 'Sorte',
  noSkill: 'nada para avaliar',
  noLuck: 'nada dependeu da sorte',
  noLuckWithClue: 'não conta com pista',
  solverWon: (misses, yours) =>
    `O computador venceria ${misses === 0 ? 'sem erros' : `com ${count(misses, 'erro')}`}. Você ${yours === 0 ? 'não errou' : `teve ${count(yours, 'erro')}`}.`,
  solverLost: 'O computador não acertaria esta palavra.',
  columns: { move: 'Lance', board: 'Palavra', chance: 'Chance', words: 'Possíveis', verdict: 'Avaliação' },
  wordsLeft: (words) => `${plural(words, 'resta', 'restam')} ${count(words, 'palavra')}`,
  manyLeft: (words) => `restam ${formatNumber(words)}+ palavras`,
  verdicts,
  dodged: 'Bom, mas ele fugiu',
  withBetter: (verdict, letter) => `${verdict} · melhor: ${letter}`,
  spelledOut: 'Letra por letra',
  onlyOne: 'Só cabia uma palavra',
  hint: 'Dica',
  hintsTaken: {
    clue: () => 'Mostrou a pista',
    reveal: (letter) => `Mostrou ${letter}`,
    best: () => 'Deu o melhor palpite',
  },
  dodgesTitle: 'Como o vilão fugiu',
  dodge: ({ guess, word, more }) =>
    `${guess}: ele largou ${quoted(word)}${more > 0 ? ` e mais ${formatNumber(more)}` : ''}`,
  hits: 'Acertos',
  misses: (misses) => count(misses, 'erro'),
  hints: (hints) => count(hints, 'dica'),
  bonus: 'Bônus',
  score: 'Pontos',
  meaning:
    'A avaliação e a técnica dizem quanto você chegou perto do melhor palpite em cada lance. A sorte é 50 quando os palpites dão certo tanto quanto o esperado.',
  withClue: 'Com a pista à vista, acertar conta como saber, e nada conta como sorte.',
  withHints: 'Cada dica paga diminui sua técnica.',
  phrase: 'Uma frase é avaliada palavra por palavra.',
  fewWords: (language) => `O jogo conhece poucas palavras em ${languageName(language)}; pode haver outras.`,
  evil: 'O vilão escolhe as respostas contra você, então não conte com a sorte.',
};
