/** A player's statistics, in Portuguese. */
import type { Messages } from '../messages.ts';
import { count, dayOf, formatNumber, percent } from './grammar.ts';

export const statistics: Messages['statistics'] = {
  title: (name) => `Estatísticas de ${name}`,
  none: (name) => `${name} ainda não terminou uma rodada. Aperte Esc e escolha Jogar: os números vão aparecer aqui.`,
  page: 'página',
  overview: 'Resumo',
  skill: 'Técnica',
  judging: 'Revendo suas rodadas…',
  noSkill: 'Nenhuma rodada foi avaliada ainda. Jogue uma e veja aqui a sua técnica.',
  trend: ({ rounds, latest, earliest }) =>
    earliest === undefined
      ? `Sua técnica é ${latest}, em ${count(rounds, 'rodada')}.`
      : `Sua técnica é ${latest} nas últimas ${rounds} rodadas. Antes era ${earliest}.`,
  charted: (rounds, date, lastDate) =>
    `${count(rounds, 'rodada')}, ${date === lastDate ? dayOf(date) : `${dayOf(date)} a ${dayOf(lastDate)}`}`,
  skillMeaning:
    'A técnica diz quanto seus palpites chegaram perto dos melhores. Após a rodada, aperte Tab para ver por quê.',
  modes: 'Modos',
  topics: 'Temas',
  records: 'Recordes',
  noRecords: 'Você ainda não terminou uma missão ou corrida. As melhores vão aparecer aqui.',
  quests: 'Missões',
  sprints: 'Corridas',
  words: 'Palavras',
  misses: 'Erros',
  topTen: 'Top 10',
  noTopTen: 'Ainda não há vitórias. Aqui contam as de Jogar, Temas e Palavra do dia.',
  ranked: 'Para sequências e recorde de pontos, só contam Jogar, Temas e Palavra do dia.',
  played: 'Rodadas',
  won: 'Ganhas',
  wonShare: ({ won, played }) => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Sequência atual',
  bestStreak: 'Maior sequência',
  bestScore: 'Recorde de pontos',
  averageScore: 'Média de pontos',
  averageLives: 'Média de vidas no fim',
  dailyStreak: 'Sequência diária',
  days: (days) => count(days, 'dia'),
  stars: 'Estrelas',
  wonWithHints: 'Ganhas com dicas',
  hints: 'Dicas usadas',
  byMisses: 'Vitórias por erros',
  lost: 'perdeu',
  recentScores: 'Pontos recentes',
  mode: 'Modo',
  difficulty: 'Nível',
  topic: 'Tema',
  average: 'Média',
  player: 'Nome',
  score: 'Pontos',
  word: 'Palavra',
};
