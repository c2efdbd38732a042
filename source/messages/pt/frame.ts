/** The header, the keys and the help, in Portuguese. */
import { PAR } from '../../engine/rules.ts';
import type { Messages } from '../messages.ts';

export const frame: Messages['frame'] = {
  name: 'HANGMAN',
  notSaving: 'Sem salvar',
  notAllSaved: 'Nem tudo salvo',
  changeLost: 'Não foi possível salvar uma mudança nas opções ou nas palavras; confira da próxima vez.',
  tooSmall: (columns, rows) => `A janela está pequena. Aumente para ${columns}x${rows} ou mais.`,
  labelled: (name, text) => `${name}: ${text}`,
  more: '↓ mais',
  file: 'Arquivo',
  folder: 'Pasta',
  fileExists: (name) => `Já existe um arquivo chamado ${name}.`,
  keepBoth: 'Manter os dois',
  replace: 'Substituir',
  back: 'voltar',
  cancel: 'cancelar',
  change: 'mudar',
  choose: 'escolher',
  complete: 'completar',
  open: 'abrir',
  type: 'digitar',
  help: 'ajuda',
  level: 'nível',
  move: 'mover',
  scroll: 'rolar',
  save: 'salvar',
  nextField: 'seguir',
  otherField: 'campo',
};

export const keys: Messages['keys'] = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  space: 'Espaço',
  backspace: 'Backspace',
  right: '→',
  pages: 'PgUp PgDn',
  quit: 'Ctrl+C',
  suspend: 'Ctrl+Z',
  yes: 's',
  no: 'n',
};

export const help: Messages['help'] = {
  title: 'Ajuda',
  keysTitle: 'Teclas',
  quit: 'sair',
  suspend: 'suspender',
  rulesTitle: 'Regras',
  rules:
    'Descubra a palavra, uma letra de cada vez. Cada erro custa uma vida. Repetir não custa nada. Aperte Enter para digitar a palavra inteira; se não for ela, conta um erro.',
  starsTitle: 'Estrelas',
  stars: [
    'Uma vitória.',
    'No máximo dois erros e nenhuma dica paga.',
    'Além disso, não errar nada ou digitar a palavra com três ou mais letras ocultas.',
  ],
  scoringTitle: 'Pontos',
  scoring: `Acertos seguidos formam um combo. Um acerto vale o combo mais o extra, em cada lugar onde a letra aparece. Uma dica (Tab) custa os pontos de um erro, mas não tira vida. A vitória dá o bônus por cada erro ou dica a menos que ${PAR}. No fácil, a pista é grátis.`,
  lives: 'Vidas',
  boost: 'Extra',
  miss: 'Erro',
  bonus: 'Bônus',
  otherTitle: 'Outras regras, em Opções',
  budget: 'Com limite: você tem dois palpites por letra oculta, 26 no máximo, e os acertos também gastam palpites.',
  evil: 'Vilão: ele ainda não escolheu a palavra. Foge dos seus palpites enquanto pode, mas nunca mente.',
};
