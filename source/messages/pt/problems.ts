/** Errors and notices, in Portuguese. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, count, languageName, oneOf, quoted } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'falta permissão',
  EPERM: 'falta permissão',
  EROFS: 'o disco só permite leitura',
  ENOSPC: 'o disco está cheio',
  EDQUOT: 'a cota do disco acabou',
  EFBIG: 'o arquivo não pode crescer mais',
  ENOENT: 'o caminho não existe',
  ENOTDIR: 'parte do caminho não é uma pasta',
  EEXIST: 'já há um arquivo no lugar',
  EISDIR: 'o caminho é de uma pasta',
  ENAMETOOLONG: 'o nome é longo demais',
  EBUSY: 'outro programa está usando o arquivo',
  ELOOP: 'os links do caminho formam um círculo',
};

function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'uma rodada em pausa' : 'um jogo salvo';
  return file.kind === 'list' ? `a lista ${quoted(file.name)}` : `o arquivo ${file.name}`;
}

/** Why something failed, as a clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: 'outra janela do jogo está bloqueando o acesso',
  notAFile: ({ name }) => `${name} não é um arquivo comum`,
  newer: ({ file }) => `${fileName(file)} vem de uma versão mais nova do jogo`,
  damaged: ({ file }) => `${fileName(file)} está com defeito`,
  unreadable: ({ file, cause }) => `não dá para ler ${fileName(file)}: ${because(cause)}`,
});

/** The values that a setting may take. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `um texto de 1 a ${maxLength} caracteres`;
  return oneOf(range ? [...names, `um número inteiro de ${range[0]} a ${range[1]}`] : names);
}

/** Why a file of homework cannot be used, as what follows its name. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'está com defeito; peça o arquivo de novo',
  newer: 'vem de uma versão mais nova do jogo; atualize o jogo para abri-lo',
  tooLarge: 'é grande demais para ser uma tarefa',
  tooManyMoves: 'tem mais jogadas, ou palpites mais longos, que um jogo de verdade',
  notHomework: 'não é um arquivo de tarefa',
  isAssignment: 'é uma tarefa, não o resultado de um aluno',
  isResult: 'é o resultado de um aluno, não uma tarefa',
  otherAssignment: 'é o resultado de outra tarefa',
  unreadable: ({ cause }) => `não pode ser lido, porque ${because(cause)}`,
  duplicate: ({ pupil }) => `é repetido: ${pupil} entregou duas vezes, e só vale a primeira tentativa em cada palavra`,
});

function unwritable(cause: Cause, path: string): string {
  return `porque ${because(cause)} (${path}); resolva isso ou indique outra pasta em HANGMAN_HOME.`;
}

const REOPEN = 'então nada foi salvo. Abra a palavra de novo para editar.';
const SEE_LISTS = 'use "hangman words" para ver as listas.';

/** A problem as a sentence. */
export const problem = worded<Problem>({
  nothingSaved: ({ cause, path }) => `Nada foi salvo, ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `O jogo não está salvando, ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) => `O jogador foi apagado, mas parte dos dados ainda não, ${unwritable(cause, path)}`,
  syncCopy: ({ path }) => `${path} parece uma cópia de um programa de sincronização, então fica como está.`,
  changeNotSaved: ({ cause, path }) => `Uma mudança não foi salva, ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `A pasta ${path} não pode ser lida, porque ${because(cause)}.`,
  unreadableHistory: ({ cause, path }) => `O histórico não pode ser lido, porque ${because(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${capitalised(because(cause))}, então o arquivo fica como está (${path}).`,
  notReplaced: ({ cause, path }) =>
    `${path} ficou como estava, porque ${because(cause)}; tire --write para ver o resultado.`,
  notWritten: ({ cause, path }) =>
    `${path} não foi salvo, porque ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'a pasta não existe' : because(cause)}; escolha outro lugar.`,
  setAside: ({ file, path }) =>
    `${capitalised(fileName(file))} está com defeito, e o jogo continua sem esses dados. Eles ficam guardados em ${path}.`,
  damagedLine: ({ path }) => `Uma linha com defeito em ${path} foi ignorada; as outras rodadas ainda contam.`,
  newerLine: ({ path }) =>
    `Uma linha de ${path} vem de uma versão mais nova do jogo e foi ignorada; as outras rodadas ainda contam.`,
  damagedOldList: ({ name, number, path }) =>
    `A lista ${name === undefined ? `número ${number}` : quoted(name)} está com defeito, então fica em ${path}.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `O valor salvo de ${key} não é ${allowedValues(allowed)}, então o jogo usa ${fallback}.`,

  unreadableSource: ({ source, cause }) => {
    const remedy =
      cause.code === 'system' && cause.errno === 'EISDIR' ? 'indique um arquivo dentro dela' : 'confira o caminho';
    return `${sourceName(source)} não pode ser lido, porque ${because(cause)}; ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)} ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) =>
    `Não dá para salvar uma lista como .${ending}; termine o nome em .csv, para planilhas, ou em .txt.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `${key} é ${quoted(text)} em vez de ${allowedValues(allowed)}, então ficou de fora.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} não tem difficulty, max_tries, username nem wordlist; indique o settings.ini do jogo em Python.`,

  noSuchList: ({ name }) => `Não existe uma lista chamada ${quoted(name)}; ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `Você não tem uma lista chamada ${quoted(name)}; ${SEE_LISTS}`,
  listGone: ({ name }) => `A lista ${quoted(name)} não existe mais, então o jogo usa todas as palavras.`,
  emptyList: ({ name }) =>
    `A lista ${quoted(name)} não tem palavras para jogar; adicione algumas ou escolha outra lista.`,
  builtInName: ({ name }) => `${quoted(name)} é uma lista do jogo; escolha outro nome, como ${quoted(`${name} 2`)}.`,
  listNameTaken: ({ name }) => `Já existe uma lista chamada ${quoted(name)}; escolha outro nome.`,
  listStays: ({ name }) => `A lista ${quoted(name)} é fixa; só dá para renomear ou apagar as listas que você criou.`,
  listSettingNotSaved: ({ name }) => `Não foi possível salvar a opção Lista, que ainda indica ${quoted(name)}.`,
  badListName: ({ maxLength }) => `A lista precisa de um nome de 1 a ${maxLength} caracteres.`,
  unplayableList: ({ cause }) => `${capitalised(because(cause))}; resolva isso ou escolha outra lista.`,
  unchangeableList: ({ cause }) => `${capitalised(because(cause))}, então nada mudou.`,
  listDeleted: 'Esta lista foi apagada em outra janela, então nada mudou.',
  nothingToUndo: 'Não há nada para desfazer: nenhuma lista foi substituída ou apagada.',
  emptyWord: 'Falta a palavra; digite pelo menos uma letra.',
  badEntry: ({ word, fault }) => `${quoted(word)} ${FAULTS[fault]}; corrija e tente de novo.`,
  wordTaken: ({ word }) => `${quoted(word)} já está nesta lista.`,
  entryGone: ({ word }) => `${quoted(word)} foi alterada ou removida em outra janela, então nada foi salvo.`,
  wordChangedElsewhere: ({ word }) => `Outra janela mudou a palavra para ${quoted(word)}, ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `Outra janela mudou a pista para ${quoted(clue)}, ${REOPEN}`,
  clueRemovedElsewhere: `Outra janela removeu a pista, ${REOPEN}`,
  ownLanguage: ({ name, language }) => `A lista ${quoted(name)} é jogada em ${languageName(language)}, o idioma dela.`,
  notALanguage: ({ text }) => `${quoted(text)} não é um idioma; use um nome, como francês, ou uma sigla, como fr.`,
  noBuiltInWords: ({ language, others }) =>
    `O jogo não tem palavras em ${languageName(language)}; escolha ${oneOf(others)}, ou use uma lista sua.`,
  needsBuiltInWords: ({ language, others }) =>
    `Este modo usa as palavras do jogo, e não há nenhuma em ${languageName(language)}; escolha ${oneOf(others)}.`,
  tooManyHidden: 'Há palavras ocultas demais para este modo; restaure algumas em Palavras.',
  noDailyWord: ({ language, others }) =>
    `Não há palavra do dia em ${languageName(language)}; escolha ${oneOf(others)}.`,

  noSuchPlayer: ({ name }) => `Não há ninguém com o nome ${quoted(name)}; use "hangman players" para ver os nomes.`,
  playerNameTaken: ({ name }) => `Já há alguém com o nome ${quoted(name)}; escolha outro.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} pode ser ${oneOf(names)}; digite o nome exato.`,
  badSecret: ({ fault }) => `O segredo ${FAULTS[fault]}. Corrija e tente de novo.`,
  cannotDodge: 'Com --word o vilão não pode fugir, então valem as regras clássicas.',
  clueShowsSecret: 'A pista revela o segredo. Escreva outra.',
  blockedSecret: 'Essa palavra não vale neste jogo. Digite outra.',
  blockedClue: 'A pista tem uma palavra que não vale neste jogo. Escreva outra.',
  gameMovedOn: 'Não foi salvo: o jogo continuou em outra janela. Abra-o de novo.',
  playerDeleted: 'Este jogador foi apagado em outra janela, então o jogo não pode continuar.',

  badHomework: ({ path, fault }) => `${path} ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `A tarefa precisa de um título de 1 a ${maxLength} caracteres.`,
  tooLongForHomework: ({ name, words, limit }) =>
    `A lista ${quoted(name)} tem ${count(words, 'palavra')}, e uma tarefa pode ter até ${limit}; escolha uma lista menor.`,
  noFolder: ({ path }) => `A pasta ${path} não existe; confira o caminho.`,
  noResults: ({ path }) => `Não há resultados em ${path}; salve lá os arquivos dos alunos primeiro.`,
});
