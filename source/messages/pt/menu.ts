/** The menu and its screens, in Portuguese. */
import type { Messages } from '../messages.ts';
import { titled } from '../wording.ts';
import { count, formatNumber, quoted } from './grammar.ts';

export const listTitle = titled({ all: 'Todas as palavras', dictionary: 'Dicionário', custom: 'Minhas palavras' });

export const menu: Messages['menu'] = {
  continue: { label: 'Continuar', about: 'Volte à rodada em pausa' },
  continueIn: {
    daily: 'Volte à palavra do dia',
    practice: 'Volte à palavra do treino',
    evil: 'Volte à rodada contra o vilão',
    homework: 'Volte à tarefa',
    match: 'Volte ao torneio',
    quest: 'Volte à missão',
    sprint: 'Volte à corrida',
  },
  play: { label: 'Jogar', about: 'Adivinhe uma palavra nova' },
  ownWords: { label: 'Jogar em português', about: 'Palavras e pistas em português' },
  topics: { label: 'Temas', about: 'Escolha um tema e junte estrelas' },
  quest: { label: 'Missão', about: 'Dez palavras, amuletos e um vilão' },
  daily: { label: 'Palavra do dia', about: 'Uma por dia, a mesma para todos' },
  dailyNew: 'nova',
  dailyDone: 'feita',
  streak: (days) => count(days, 'dia'),
  due: (words) => `${formatNumber(words)} para treinar`,
  manyDue: (words) => `${words}+ para treinar`,
  moreGames: { label: 'Mais jogos', about: 'Treino, corrida, torneio e mais' },
  classroom: { label: 'Sala de aula', about: 'Tarefas de casa e torneio de equipes' },
  words: { label: 'Palavras', about: 'Edite ou importe suas listas' },
  statistics: { label: 'Estatísticas', about: 'Vitórias, sequências e recordes' },
  settings: { label: 'Opções', about: 'Nível, regras, desenho' },
  languages: { label: 'Idioma', about: 'Dos menus e das palavras' },
  quit: { label: 'Sair', about: 'Até a próxima!' },
  playing: (name) => `Quem joga: ${name}`,
  changePlayer: 'jogador',
};

export const languages: Messages['languages'] = {
  title: 'Idioma',
  menus: 'Qual é o idioma dos menus?',
  words: 'Qual é o idioma das palavras?',
  auto: 'O do computador',
};

export const moreGames: Messages['moreGames'] = {
  title: 'Mais jogos',
  practice: {
    label: 'Treino',
    about: 'A palavra que você errou volta logo, e de novo depois de 1, 3 e 7 dias.',
  },
  noneDue: 'em dia',
  reverse: { label: 'Eu adivinho', about: 'Você pensa em uma palavra e o computador tenta adivinhar.' },
  evil: {
    label: 'Contra o vilão',
    about: 'O vilão troca de palavra para fugir de você, mas nunca mente. Cerque-o!',
  },
};

export const topics: Messages['topics'] = {
  title: 'Temas',
  play: 'jogar',
  progress: ({ won, total }) => `${formatNumber(won)}/${formatNumber(total)}`,
  stars: (stars) => count(stars, 'estrela'),
  about: ({ won, total, stars }) =>
    `Você acertou ${formatNumber(won)} de ${count(total, 'palavra')} e tem ${count(stars, 'estrela')}.`,
};

export const players: Messages['players'] = {
  title: 'Quem vai jogar?',
  unnamed: 'Jogador',
  rounds: (played) => count(played, 'rodada'),
  current: 'jogando agora',
  newPlayer: 'Novo jogador',
  add: 'criar',
  rename: 'renomear',
  delete: 'apagar',
  name: 'Nome',
  addHelp: 'Cada pessoa tem suas estrelas, estatísticas e opções.',
  renameTitle: 'Mudar o nome',
  renameHelp: 'As estrelas e as estatísticas não se perdem.',
  badName: (maxLength) => `Digite um nome de 1 a ${maxLength} caracteres.`,
  deleteTitle: 'Apagar jogador',
  deleteQuestion: (name, played) => `Apagar ${quoted(name)}, com ${count(played, 'rodada')}? Não dá para desfazer.`,
  keep: 'Não, manter',
  confirmDelete: 'Sim, apagar',
};
