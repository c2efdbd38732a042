/** Plain mode, in Portuguese. */
import type { Messages } from '../messages.ts';
import { count, plural } from './grammar.ts';

export const plain: Messages['plain'] = {
  practice: (left) => `Treino: ${plural(left, 'falta', 'faltam')} ${count(left, 'palavra')}`,
  lives: (left) => `Vidas: ${left}`,
  clue: (clue) => `Pista: ${clue}`,
  word: (board) => `Palavra: ${board}`,
  missed: (text) => `Erros: ${text}`,
  letterPrompt: 'Digite uma letra: ',
  hit: 'Acertou!',
  miss: 'Errou!',
  refusals: {
    'not-a-letter': 'Seu palpite deve ser uma única letra.',
    'not-a-word': 'Escreva o palpite depois do comando, como em /word banana.',
    repeat: 'Você já deu esse palpite. Tente outro.',
  },
  won: (word) => `Você venceu! A palavra era: ${word}`,
  lost: (word) => `Seus palpites acabaram! A palavra era: ${word}`,
  score: ({ total, letters, bonus }) => `Pontos: ${total} (letras ${letters}, bônus ${bonus})`,
  help: `Digite uma letra e aperte Enter, ou use um comando:
/word PALPITE  dizer a palavra inteira
/clue          mostrar a pista
/letter        revelar uma letra
/best          ver a melhor letra para tentar
/special       numerar as letras que faltam no teclado dos EUA; /special 2 tenta a segunda
/resign        desistir
Uma dica custa os pontos de um erro, mas não tira vida.`,
  noSuchCommand: 'Esse comando não existe. Tente /help.',
  noSpecialLetters: 'Você só precisa das letras de a até z.',
  giveUp: 'Há uma rodada em pausa. Desistir dela e começar outra palavra?',
  givenUp: 'A rodada que estava em pausa conta como desistência.',
  noRound: 'Não há rodada em pausa; use "hangman play" para começar uma.',
  giveUpQuest: 'Há uma missão em pausa. Desistir dela e começar outra?',
  questGivenUp: 'A missão que estava em pausa conta como desistência.',
  noQuest: 'Não há missão em pausa; use "hangman quest" para começar uma.',
  pupilPrompt: 'Seu nome: ',
  pupilIs: (name) => `Esta tarefa é de ${name}; para outra pessoa, acrescente --player NOME.`,
  choose: 'Escolha: ',
  noSuchOption: (options) => `Digite um número de 1 a ${options}.`,
  playedToday: 'Você já jogou a palavra de hoje, então esta rodada não conta.',
  secret: 'Segredo: ',
  secretClue: 'Pista, se quiser: ',
  roundCutShort: (hasGuest) =>
    `A entrada acabou antes do fim da rodada; use "hangman play --continue"${hasGuest ? ' com o mesmo --player' : ''} para continuar.`,
  unsavedCutShort: 'A entrada acabou antes do fim da rodada; escreva uma linha para cada palpite.',
  questCutShort: (hasGuest) =>
    `A entrada acabou antes do fim da missão; use "hangman quest --continue"${hasGuest ? ' com o mesmo --player' : ''} para continuar.`,
  savedCutShort: 'A entrada acabou antes da última palavra; está tudo salvo, então repita o comando para continuar.',
  gameCutShort: 'A entrada acabou antes do fim do jogo; escreva uma linha para cada pergunta.',
};
