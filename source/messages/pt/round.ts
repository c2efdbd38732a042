/** A round, in Portuguese. */
import { MAX_STARS } from '../../engine/stars.ts';
import type { Messages } from '../messages.ts';
import { signed } from '../wording.ts';
import { count, formatNumber, languageName, percent, quoted } from './grammar.ts';

export const round: Messages['round'] = {
  refusals: {
    over: 'A rodada acabou.',
    'not-a-letter': 'Só valem letras. Não custou nada.',
    'not-a-word': 'Faltam as letras. Não custou nada.',
    repeat: 'Você já tentou isso. Não custou nada.',
    'other-script': 'Isso é de outro alfabeto. Não custou nada.',
    'missed-letter': 'Tem uma letra que você já errou. Não custou nada.',
    'against-board': 'Não combina com as letras à vista. Não custou nada.',
    'no-hints': 'Este jogo não tem dicas.',
    'no-clue': 'Esta palavra não tem pista.',
    'clue-shown': 'A pista já está à vista.',
    'best-shown': 'Você já tem o melhor palpite.',
    'last-letter': 'A última letra é com você!',
  },
  wrongLength: (letters) => `A palavra tem ${count(letters, 'letra')}. Não custou nada.`,
  noLetter: (letter) => `Não tem a letra ${letter}`,
  letterFound: (letter, times) =>
    `A letra ${letter} aparece ${['uma vez', 'duas vezes'][times - 1] ?? `${times} vezes`}`,
  rightWord: 'É essa a palavra',
  wrongWord: (word) => `Não é ${quoted(word)}`,
  revealed: (letter) => `A letra ${letter} foi revelada`,
  taken: { clue: 'Aqui está a pista', best: 'Você pediu o melhor palpite', resign: 'Você desistiu' },
  advice: (letter, chance, words) =>
    `Tente ${letter}: ${percent(chance)} de chance. ${count(words, 'palavra possível', 'palavras possíveis')}.`,
  blindAdvice: (letter, chance) => `Tente ${letter}: uns ${percent(chance)} de chance. Não conheço palavra assim.`,
  noDictionary: (language) => `Em ${languageName(language)}, o computador só conhece as listas do jogo e as suas.`,
  possible: (words) => count(words, 'palavra possível', 'palavras possíveis'),
};

export const board: Messages['board'] = {
  score: 'Pontos',
  combo: 'Combo',
  missed: 'Erros',
  start: 'Digite uma letra para jogar.',
  paste: 'Colar não vale. Digite uma letra.',
  offerClue: 'Quer uma pista? Aperte Tab.',
  clueGoesOn: '… Espaço: mais',
  clueTitle: 'Pista',
  solveNow: (points) => `Acerte já: ${signed(points)}`,
  lives: (left, total) => `Vidas: ${left} de ${total}`,
  guesses: (left, total) => `Palpites: ${left} de ${total}`,
  answer: 'Sua resposta',
  answerHelp: 'Palavra errada conta um erro.',
  guess: 'tentar',
  hints: 'dicas',
  more: 'mais',
  solve: 'já sei',
  readClue: 'ler a pista inteira',
  spokenWord: (board) => `Palavra: ${board}`,
  blank: 'traço',
  space: 'espaço',
  spokenStars: (stars) => `Estrelas: ${stars} de ${MAX_STARS}`,
};

export const actions: Messages['actions'] = {
  clue: 'Mostrar a pista',
  reveal: 'Revelar uma letra',
  best: 'Melhor palpite',
  special: 'Letras especiais',
  resign: 'Desistir',
  goBack: 'Voltar ao jogo',
  cost: (points) => `custa ${points}`,
  about: 'Dicas custam pontos e estrelas, nunca vidas.',
  pickLetter: 'Escolha uma letra',
};

export const result: Messages['result'] = {
  won: 'Você venceu!',
  resigned: 'Você desistiu.',
  lives: 'Acabaram as vidas.',
  guesses: 'Acabaram os palpites.',
  score: (points) => `Pontos: ${formatNumber(points)}`,
  visit: (points, rounds) => `Até agora: ${count(points, 'ponto')} em ${count(rounds, 'rodada')}.`,
  notCounted: 'Esta rodada não conta.',
  next: 'seguir',
  review: 'rever',
};
