/** The Classroom, in Portuguese. */
import type { Messages } from '../messages.ts';
import { count, formatNumber, languageName, plural, quoted } from './grammar.ts';
import { homeworkFault } from './problems.ts';

export const classroom: Messages['classroom'] = {
  title: 'Sala de aula',
  doHomework: { label: 'Fazer minha tarefa', about: 'Para alunos: abra o arquivo que você recebeu da escola.' },
  setHomework: { label: 'Criar tarefa', about: 'Para professores: transforme uma lista em um arquivo para a turma.' },
  results: {
    label: 'Ver resultados',
    about: 'Para professores: veja nos arquivos entregues quem aprendeu as palavras.',
  },
  pickList: 'Quais palavras?',
  listHelp: 'Para usar uma lista sua, vá a Palavras, no menu.',
  words: (words) => count(words, 'palavra'),
};

export const setHomework: Messages['setHomework'] = {
  title: 'Criar tarefa',
  make: 'Criar o arquivo',
  makeAbout: (words, language) =>
    `${count(words, 'palavra')} em ${languageName(language)}. Cada aluno joga a lista uma vez, em ordem.`,
  name: { label: 'Título', about: 'O que os alunos veem acima de cada palavra.' },
  lives: { label: 'Vidas', about: 'Com quantos erros se perde a palavra.' },
  accents: { label: 'Acentos', about: 'Flexíveis: “e” também acha “é”. Exatos: é preciso acertar o acento.' },
  hints: 'Dicas',
  hintLevels: {
    none: { label: 'Nenhuma', about: 'Sem pista e sem dicas: os alunos só veem os traços.' },
    clue: { label: 'Pista', about: 'A pista aparece desde o início. Não há outras dicas.' },
    all: {
      label: 'Todas',
      about: 'Há pista, e os alunos podem pedir uma letra ou o melhor palpite. Você vê quantas vezes.',
    },
  },
  fileAbout: (file) => `Será salvo como ${file}`,
  fileIntro: 'Onde salvar o arquivo? Digite uma pasta ou o caminho completo.',
  madeTitle: 'A tarefa está pronta',
  madeAt: 'Envie este arquivo aos alunos:',
  tellTitle: 'Diga a eles',
  tellPupils: (name) =>
    `Salve ${name} em Downloads. Abra o hangman e escolha Sala de aula, depois Fazer minha tarefa. No fim, entregue o arquivo que o jogo indicar.`,
  afterwards: 'Junte os arquivos entregues em uma pasta e escolha Ver resultados.',
  done: 'pronto',
};

export const doHomework: Messages['doHomework'] = {
  title: 'Minha tarefa',
  none: 'Nenhuma tarefa encontrada. Salve o arquivo da tarefa em Downloads.',
  another: 'Abrir outro arquivo…',
  lookedIn: 'Se o arquivo não está nesta pasta, em Downloads nem na Área de Trabalho.',
  goOn: 'Continue de onde parou.',
  isFinished: 'Veja como você se saiu e salve de novo o arquivo para entregar.',
  fileIntro: 'Digite o caminho do arquivo da tarefa ou arraste-o para cá.',
  cannotOpen: 'não abre',
  progress: (played, total) =>
    played === 0 ? count(total, 'palavra') : played < total ? `fez ${played} de ${total}` : 'concluída',
  who: 'Quem é você?',
  someoneElse: 'Outra pessoa',
  nameHasBegun: 'Alguém com este nome já começou esta tarefa. Se não foi você, complete seu nome.',
  nameIntro: (title) => `Tarefa: ${title}`,
  name: 'Seu nome',
  nameHelp: 'Digite seu nome completo, para saberem de quem é a tarefa.',
  start: 'começar',
  handInSoFar: 'salvar um arquivo com o que já fez',
  verdict: (won, total) =>
    won === total
      ? `Muito bem! Você acertou ${total > 1 ? `as ${total} palavras` : 'a palavra'}.`
      : `Pronto! Você acertou ${won} de ${count(total, 'palavra')}.`,
  handInFile: (file) => `Entregue este arquivo: ${file}`,
  handIn: 'Entregue este arquivo:',
  inFolder: (folder) => `Ele está em ${folder}`,
  wordsTitle: 'Suas palavras',
  toPractise: 'tente de novo no Treino',
  folderIntro: 'Em que pasta quer salvar seu arquivo?',
  done: 'pronto',
  practise: 'treinar',
  writeAgain: 'salvar em outra pasta',
};

export const classResults: Messages['classResults'] = {
  more: (files) => `e mais ${formatNumber(files)}`,
  title: 'Resultados',
  where: 'Onde estão os arquivos dos alunos?',
  another: 'Outra pasta…',
  lookedIn: 'Se os arquivos não estão nesta pasta, em Downloads nem na Área de Trabalho.',
  folderIntro: 'Digite a pasta com os arquivos dos alunos ou arraste-a para cá.',
  files: (files) => count(files, 'arquivo'),
  which: 'Qual tarefa?',
  assignmentIntro: 'Esta tarefa foi criada em outro computador. Digite o caminho do arquivo .hangman dela.',
  handedIn: (pupils) => count(pupils, 'aluno entregou', 'alunos entregaram'),
  grid: 'Alunos',
  words: 'Palavras',
  missing: (pupils) => (pupils > 0 ? `${plural(pupils, 'Falta', 'Faltam')}: ${formatNumber(pupils)}` : 'Faltam'),
  skipped: (files) => `Ignorados: ${formatNumber(files)}`,
  toCheck: 'Conferir',
  doubts: {
    misfit: 'Algumas jogadas não combinam com esta tarefa. Talvez tenha sido usada uma cópia alterada.',
    sameName: 'Outro resultado tem o mesmo nome: são dois alunos ou uma segunda tentativa.',
  },
  pupil: 'Aluno',
  word: 'Palavra',
  status: 'Situação',
  won: 'Certas',
  misses: 'Erros',
  hints: 'Dicas',
  averageMisses: 'Média de erros',
  outOf: (some, all) => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'concluída', unfinished: 'incompleta', missing: 'não entregue' },
  outcomes: { won: 'acertou', hard: 'acertou com dificuldade', lost: 'errou' },
  marks: { won: 'acertou', hard: 'com 3+ erros ou dica', lost: 'errou', unplayed: 'não jogou' },
  hardestFirst: 'As mais difíceis primeiro:',
  spokenRow: (name, won, total, items) =>
    `${name}: acertou ${won} de ${total}${items.length > 0 ? `; errou ${items.join(', ')}` : ''}`,
  nobody: 'Nenhum arquivo daqui vale para esta tarefa.',
  missingNames: (names) => `${plural(names.length, 'Falta', 'Faltam')}: ${names.join(', ')}`,
  unlisted: (names) => `Entregas sem nome correspondente na lista da turma: ${names.join(', ')}`,
  noClass: 'Para ver quem falta, aperte “c” e informe os nomes da turma.',
  nobodyMissing: (pupils) => `Não falta ninguém na turma de ${count(pupils, 'aluno')}.`,
  missingOf: (missing, pupils) =>
    `${formatNumber(missing)} de ${count(pupils, 'aluno')} não ${plural(missing, 'entregou', 'entregaram')}:`,
  classTitle: 'Sua turma',
  classIntro: 'Separe os nomes por vírgulas, cole uma lista ou digite o caminho de um arquivo.',
  names: 'Nomes',
  rejected: (name, fault) => `${name} ${homeworkFault(fault)}.`,
  pupilSummary: ({ won, misses, hints }, total) =>
    `Acertou ${won} de ${count(total, 'palavra')}, com ${count(misses, 'erro')} e ${count(hints, 'dica')}. O ✗ marca os erros.`,
  wholeWord: quoted,
  hint: '(dica)',
  gaveUp: '(desistiu)',
  guesses: 'palpites',
  page: 'página',
  moreWords: 'mais palavras',
  saveCsv: 'salvar CSV',
  newList: 'lista para rever',
  setClass: 'turma',
  saved: (file) => `Salvo como ${file}`,
  missedEnding: 'para rever',
  listMade: (name, words) =>
    `A lista ${quoted(name)} tem ${count(words, 'palavra')} que os alunos erraram. Ela está em Palavras.`,
};
