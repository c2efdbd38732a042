/** The Settings screen, in Portuguese. */
import type { Messages } from '../messages.ts';
import { allowedValues } from './problems.ts';

export const settings: Messages['settings'] = {
  title: 'Opções',
  rows: {
    difficulty: {
      label: 'Nível',
      about: 'Define palavras e pontos. Fácil: 8 vidas e pista grátis. Médio: 6. Difícil: 5.',
    },
    rules: {
      label: 'Regras',
      about: 'Clássicas: erro tira vida. Com limite: todo palpite conta. Vilão: a palavra foge.',
    },
    lives: {
      label: 'Vidas',
      about: 'Quantos erros encerram a rodada. Auto segue o nível. Com limite, contam os palpites.',
    },
    list: { label: 'Lista', about: 'As palavras a jogar. Todas junta os temas do idioma e Minhas palavras.' },
    language: { label: 'Palavras em', about: 'O idioma das palavras do jogo e da palavra do dia.' },
    interface: { label: 'Menus em', about: 'O idioma dos menus e das mensagens. Auto segue o do computador.' },
    accents: { label: 'Acentos', about: 'Flexíveis: “e” acha “é” e “ê”. Exatos: cada letra com acento é um palpite.' },
    picture: { label: 'Desenho', about: 'O desenho que muda a cada erro.' },
    theme: { label: 'Cores', about: 'Alto contraste não tem texto apagado. Sem cor fica em preto e branco.' },
    animation: {
      label: 'Animação',
      about: 'Acertos e erros piscam, e a vitória tem confete. Nada disso atrasa o jogo.',
    },
    name: { label: 'Nome', about: 'Quem está jogando. Outro nome é outra pessoa, com suas opções e estatísticas.' },
  },
  values: {
    easy: 'Fácil',
    medium: 'Médio',
    hard: 'Difícil',
    classic: 'Clássicas',
    budget: 'Com limite',
    evil: 'Vilão',
    auto: 'Auto',
    forgiving: 'Flexíveis',
    exact: 'Exatos',
    gallows: 'Forca',
    snowman: 'Boneco de neve',
    balloons: 'Balões',
    none: 'Nenhum',
    default: 'Padrão',
    'high-contrast': 'Alto contraste',
    mono: 'Sem cor',
    on: 'Ligada',
    off: 'Desligada',
  },
  badLives: (allowed) => `Em Vidas, use ${allowedValues(allowed)}.`,
  reset: { label: 'Voltar ao padrão', about: 'Deixa suas opções como eram no início.' },
  resetAction: 'restaurar',
  resetTitle: 'Voltar ao padrão',
  resetQuestion: 'Deixar as opções como no início? Seu nome, palavras e estatísticas ficam.',
  keep: 'Não, manter minhas opções',
  confirmReset: 'Sim, voltar ao padrão',
};
