/** What the game modes say, in Portuguese. */
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import type { Messages } from '../messages.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, plural, quoted } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Messages['modes'] = {
  play: 'Jogar e Temas',
  evil: 'Contra o vilão',
  daily: 'Palavra do dia',
  archive: 'Dias passados',
  practice: 'Treino',
  word: 'Palavra dada',
  homework: 'Tarefa',
  match: 'Torneio',
  quest: quest.title,
  sprint: sprint.title,
};

export const heading = worded<Heading>({
  daily: ({ number }) => `Dia #${number}`,
  practice: ({ due }) => (due > 0 ? `Treino: ${count(due, 'palavra')}` : modes.practice),
  wordOf: ({ number, total }) => `Palavra ${number} de ${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

export const news = worded<SimpleNews>({
  dailyStreak: ({ days }) => `Sequência: ${count(days, 'dia')}.`,
  practiceLeft: ({ left }) => `${plural(left, 'Falta', 'Faltam')} ${count(left, 'palavra')} no treino.`,
  restsFor: ({ days }) => `Esta palavra volta ${days > 1 ? `em ${days} dias` : 'amanhã'}.`,
  learnt: 'Você aprendeu esta palavra!',
  noneDue: 'O treino de hoje acabou. Muito bem!',
  sameWordNext: 'Só falta treinar a palavra que você acabou de ver. Depois de uma pausa, você aprende melhor.',
  nothingToPractise: 'Nada para treinar. Jogue algumas rodadas: as palavras que você errar voltam aqui.',
  wordsToGo: ({ left }) =>
    left > 0 ? `${plural(left, 'Falta', 'Faltam')} ${count(left, 'palavra')}.` : 'Essa foi a última palavra!',
  toPractise: ({ answers }) => `Para rever no Treino: ${answers.join(', ')}.`,
  finished: ({ won, total, file }) =>
    `Pronto! Você acertou ${won} de ${count(total, 'palavra')}. Entregue este arquivo: ${file}`,
  turn: ({ name }) => `${name}, é a sua vez!`,
  wordFound: ({ name, points }) => `${name} acertou! Bônus ${signed(points)}`,
  setterScores: ({ name, points }) => `Ninguém acertou. ${name} ${signed(points)}`,
  nobodyFound: 'Ninguém acertou.',
  standing: ({ place, name, points, words }) =>
    `${place}º ${name}: ${count(points, 'ponto')}, ${count(words, 'palavra')}`,
  winners: ({ winners }) => (winners.length > 1 ? `Empate entre ${allOf(winners)}!` : `${winners.join('')} venceu!`),
  bestScore: ({ score }) => `Novo recorde: ${count(score, 'ponto')}!`,
  bestStreak: ({ wins }) => `Novo recorde: ${count(wins, 'vitória', 'vitórias seguidas')}!`,
  finishedElsewhere: 'Esta palavra foi terminada em outra janela, então esta rodada não conta.',
  questSeed: ({ seed }) => `Missão ${seed}`,
  questGoal:
    'Acerte dez palavras antes que os corações acabem: eles são suas vidas. Digite /word PALPITE para dizer a palavra inteira.',
  fork: ({ number }) => `Qual caminho para a palavra ${number}?`,
  shop: 'Compre um amuleto e quantos corações quiser.',
  rareLetters: ({ rare }) => `Letras raras: ${rare.join(' ')}`,
  earned: ({ coins }) => `Esta palavra rendeu ${count(coins, 'moeda')}.`,
  questEnd: ({ words }) =>
    `${words === QUEST_WORDS ? 'Missão cumprida' : 'Fim da missão'}: ${words} de ${QUEST_WORDS} palavras`,
});

export const options: Messages['options'] = {
  playOn: 'Jogar uma palavra nova',
  practiseOn: 'Continuar o treino',
  playAgain: 'Jogar de novo (não conta)',
  endMatch: 'Terminar e ver quem venceu',
};

export const waiting: Messages['waiting'] = {
  title: 'Rodada em pausa',
  question: 'Se começar outra palavra, você desiste da rodada que está em pausa.',
  resume: 'Continuar a rodada',
  giveUp: 'Desistir e começar outra',
  playOn: 'Jogar uma rodada',
  back: 'Voltar',
};

function whereIs(places: readonly string[]): string {
  return places.length === 0
    ? 'não aparece'
    : `está ${plural(places.length, 'no lugar', 'nos lugares')} ${allOf(places)}`;
}

export const reverse: Messages['reverse'] = {
  title: 'Eu adivinho',
  rules: `Você pensa em uma palavra e eu tento adivinhar as letras. Se ela tiver a minha letra, marque todos os lugares onde aparece e aperte Enter. Se não tiver, só aperte Enter. Você vence se eu errar ${SOLVER_LIVES} vezes.`,
  askLength: 'Pense em uma palavra e guarde segredo. Quantas letras ela tem?',
  length: 'Letras',
  lengthHelp: 'Digite um número. As curtas são as mais difíceis para mim!',
  badLength: (min, max) => `Digite só o número de letras, de ${min} a ${max}.`,
  question: (letter) => `Sua palavra tem a letra ${letter}?`,
  yesOrNo: 'Sim: marque com ← → e Espaço. Não: só aperte Enter.',
  where: 'Onde? ← → movem e Espaço marca. Se não tiver, aperte “n”.',
  anyMore: 'Marque todos os lugares e aperte Enter.',
  place: (place) => `Lugar ${place}`,
  known: (words) => (words > 0 ? `Conheço ${count(words, 'palavra')} assim.` : 'Não conheço essa. Vou arriscar!'),
  solved: (word) => `Descobri! Sua palavra é: ${word}`,
  beaten: 'Você venceu! Fiquei sem vidas. Aperte Enter e diga a palavra.',
  askWord: 'Você venceu! Qual era a palavra?',
  word: 'Palavra',
  wordHelp: 'Vou comparar com as suas respostas.',
  wrongLength: (word, length, told) =>
    `${quoted(word)} tem ${count(length, 'letra')}, mas você disse ${told}. Veja se escreveu certo.`,
  wrongReply: (word, letter, said, truth) =>
    `Hum! Você disse que a letra ${letter} ${whereIs(said)}, mas em ${quoted(word)} ela ${whereIs(truth)}.`,
  allFits: (word) => `${quoted(word)} combina com todas as suas respostas. Boa!`,
  isNew: 'Essa palavra é nova para mim.',
  learnt: 'Anotei! Da próxima vez, eu já sei.',
  learn: 'Adicionar a Minhas palavras',
  playAgain: 'Jogar de novo',
  start: 'começar',
  mark: 'marcar',
  markPlace: 'marcar esse lugar',
  done: 'pronto',
  no: 'não',
  undo: 'desfazer',
  again: 'de novo',
  tell: 'dizer',
};
