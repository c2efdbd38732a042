/** The word editor, in Portuguese. */
import type { Messages } from '../messages.ts';
import { allOf, capitalised, count, formatNumber, languageName, percent, quoted } from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `${count(added, 'nova')}, ${count(changed, 'alterada')}, ${count(removed, 'removida')}`;
}

export const editor: Messages['editor'] = {
  title: 'Palavras',
  position: (at, words) => (words > 0 ? `${formatNumber(at)} de ${count(words, 'palavra')}` : count(0, 'palavra')),
  hidden: 'oculta',
  searchLabel: 'Buscar',
  noMatch: 'Nenhuma palavra encontrada. Esc limpa a busca.',
  empty: 'Ainda não há palavras. Aperte “a” para adicionar ou “i” para importar. ← → mostram as outras listas.',
  unreadable: (cause) => `${capitalised(because(cause))}. As palavras ficam como estão. ← → mostram as outras listas.`,
  deleteTitle: 'Apagar lista',
  deleteQuestion: (name, words) => `Apagar ${quoted(name)}, com ${count(words, 'palavra')}?`,
  keep: 'Não, manter',
  confirmDelete: 'Sim, apagar',
  added: (word) => `${quoted(word)} adicionada.`,
  saved: (word) => `${quoted(word)} salva.`,
  removed: (word) => `${quoted(word)} removida.`,
  hid: (word) => `${quoted(word)} ocultada.`,
  restored: (word) => `${quoted(word)} restaurada.`,
  made: (name) => `Lista ${name} criada. Aperte “a” para adicionar ou “i” para importar.`,
  renamed: (name, language) => `A lista agora é ${name}, em ${languageName(language)}.`,
  deleted: (name) => `Lista ${name} apagada.`,
  imported: (name, added, had) =>
    `${count(added, 'palavra nova', 'palavras novas')} em ${name}${had > 0 ? `; a lista já tinha ${formatNumber(had)}` : ''}.`,
  replaced: (name, added, changed, removed) =>
    `Palavras de ${name} substituídas: ${difference(added, changed, removed)}.`,
  notSaved: (change) => `Só até você sair: ${change}`,
  undoHint: '“u” desfaz.',
  undone: (change) => `Desfeito: ${change}`,
  list: 'lista',
  play: 'jogar a lista',
  add: 'adicionar',
  import: 'importar',
  export: 'exportar',
  edit: 'editar',
  remove: 'remover',
  hide: 'ocultar',
  restore: 'restaurar',
  undo: 'desfazer',
  search: 'buscar',
  done: 'pronto',
  clear: 'limpar',
  newList: 'nova lista',
  rename: 'renomear',
  deleteList: 'apagar lista',
  statistics: 'estatísticas',
};

export const entryForm: Messages['entryForm'] = {
  addTitle: (list) => `Adicionar a ${list}`,
  editTitle: 'Editar',
  word: 'Palavra',
  wordHelp: 'Palavra ou frase, em qualquer idioma.',
  nextHelp: 'Digite a próxima palavra ou aperte Esc para terminar.',
  clue: 'Pista',
  clueHelp: 'A pista é opcional. Enter salva.',
  clueShowsWord: (masked) => `A pista contém a resposta. Quem jogar verá: ${masked}`,
  done: 'pronto',
};

export const listForm: Messages['listForm'] = {
  newTitle: 'Nova lista',
  renameTitle: 'Renomear lista',
  name: 'Nome',
  nameHelp: 'Por exemplo, “semana 12”.',
  language: 'Idioma',
  languageHelp: (language) => `Deixe vazio para ${languageName(language)} ou digite outro, como francês ou sv.`,
};

export const listStatistics: Messages['listStatistics'] = {
  title: (list) => `Estatísticas: ${list}`,
  words: 'Palavras',
  withClue: 'Com pista',
  shortest: 'Mais curta',
  longest: 'Mais longa',
  meanLength: 'Tamanho médio',
  byLength: 'Palavras por tamanho',
  byLetter: 'Letras mais usadas',
};

export const importing: Messages['importing'] = {
  title: 'Importar',
  intro:
    'Cole as palavras, digite o caminho de um arquivo ou arraste-o para cá. Pode ser texto, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki ou KVTML.',
  shortIntro: 'Cole palavras ou indique um arquivo.',
  reading: (share) => `Lendo… ${percent(share)}`,
  previewTitle: 'Confira a lista',
  ticked: (words) => count(words, 'palavra'),
  readAs: (format) => `Formato: ${format}.`,
  oneSheet: 'Só a aba visível é importada.',
  emptySheet: 'Esta aba está vazia. ← → mostram as outras.',
  word: 'Palavra',
  clue: 'Pista',
  column: (number, name = '') => (name ? `${number}: ${name}` : `col. ${number}`),
  takenFrom: (heading, name) => `${heading} (${name})`,
  leftOut: (name) => `Ignorada (${name})`,
  questions: {
    word: 'Qual coluna tem as palavras?',
    clue: 'Qual coluna tem as pistas?',
    layout: 'Ler como',
    separator: 'Separador',
    encoding: 'Que letras o arquivo tem?',
  },
  allColumns: 'todas',
  noClues: 'sem pistas',
  ownSeparator: 'com um separador que eu digito…',
  separator: 'Separador',
  separatorHelp: 'Digite o que separa cada palavra da pista, como ::',
  encodings: {
    'UTF-8': 'Todas, de programa recente',
    'Windows-1252': 'Ocidentais, do Windows',
    Macintosh: 'Ocidentais, de Mac antigo',
    'Windows-1250': 'Da Europa Central',
    'Windows-1257': 'Bálticas',
    'Windows-1254': 'Turcas',
    'Windows-1251': 'Cirílicas',
    'Windows-1253': 'Gregas',
    'Windows-1255': 'Hebraicas',
    'Windows-1256': 'Árabes',
    Shift_JIS: 'Japonesas',
    GB18030: 'Chinesas',
    'EUC-KR': 'Coreanas',
  },
  saveTitle: (words) => `Salvar ${count(words, 'palavra')}`,
  addTo: (list) => `Adicionar a ${list}`,
  addAbout: (added, had) =>
    `Adiciona ${count(added, 'palavra')}.${had > 0 ? ` ${count(had, 'já está na lista e mantém a pista', 'já estão na lista e mantêm as pistas')}.` : ''}`,
  makeNew: 'Criar uma lista nova',
  makeNewAbout: 'Ela terá nome e idioma próprios.',
  replace: (list) => `Substituir ${list}`,
  replaceAbout: (added, changed, items) =>
    `Dá para desfazer. ${difference(added, changed, items.length)}${items.length > 0 ? `: ${allOf(few(items.map(quoted)))}` : ''}.`,
  read: 'ler',
  goOn: 'seguir',
  tick: 'marcar',
  untick: 'desmarcar',
  sheet: 'aba',
  wordColumn: 'col. palavras',
  clueColumn: 'col. pistas',
  swap: 'inverter',
  layout: 'outro formato',
  encoding: 'corrigir letras',
};

export const exporting: Messages['exporting'] = {
  title: (list) => `Exportar ${list}`,
  intro: 'Digite o nome do arquivo, com .csv no fim para planilha ou .txt para texto simples.',
  done: (words, file) => `${count(words, 'palavra salva', 'palavras salvas')} em ${file}.`,
};
