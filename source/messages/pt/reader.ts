/** What the reader of word lists says about a file, in Portuguese. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Format, Note } from '../../words/reading.ts';
import type { Messages } from '../messages.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, count, formatNumber, oneOf, plural, quoted } from './grammar.ts';

/** Each follows the word that has it. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'não tem letras para adivinhar',
  damagedCharacter: 'tem um caractere com defeito',
  wordTooLong: `tem mais de ${MAX_WORD_LENGTH} caracteres`,
  clueTooLong: `tem uma pista com mais de ${MAX_CLUE_LENGTH} caracteres`,
};

const formats: Readonly<Record<Format, string>> = {
  pairs: 'palavra e pista, com traço, dois-pontos ou tabulação',
  lines: 'uma palavra ou frase inteira por linha',
  alternate: 'palavra com a pista na linha seguinte',
  questions: 'cartões com Q: e A:',
  words: 'várias palavras por linha',
  tab: 'colunas entre tabulações',
  quizlet: 'termos e definições do Quizlet',
  cards: 'cartões do Quizlet com ponto e vírgula',
  comma: 'colunas entre vírgulas',
  semicolon: 'colunas com ponto e vírgula',
  pipe: 'colunas entre barras',
  separator: 'colunas com um separador',
  anki: 'exportação do Anki',
  json: 'lista JSON',
  kvtml: 'KVTML',
  exported: 'lista exportada',
  spreadsheet: 'planilha',
  document: 'documento',
};

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => `mais ${formatNumber(more)}`);
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. Each is masculine, as a file is. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: 'O texto recebido', paste: 'O texto colado' }[kind];
}

/** Why a line was skipped, as a clause that follows its text. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = {
    noWord: 'não tem palavra',
    header: 'é um cabeçalho',
    title: 'é um título',
    heading: 'é um subtítulo',
  };
  const others = { prose: 'está fora da lista', comment: 'é um comentário', unticked: 'não está marcada' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `repete a linha ${first}` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name. */
export const rejected = worded<Rejection>({
  pdf: 'é um PDF; copie as palavras para um arquivo de texto ou cole-as no editor de palavras',
  richText: 'é texto formatado (RTF); salve-o como texto simples ou .docx',
  oldOffice: 'é um arquivo do Office antigo ou com senha; salve-o como .xlsx, .docx ou CSV',
  binary: 'é um arquivo binário, não uma lista de palavras; salve as palavras como texto, CSV ou .xlsx',
  archive: 'é um arquivo compactado, não uma lista de palavras; exporte as palavras como texto, CSV ou .xlsx',
  webPage: 'é uma página da web ou um XML que não é KVTML; salve as palavras como texto, CSV ou .xlsx',
  homework: 'é uma tarefa, não uma lista de palavras; abra-a em Sala de aula',
  damagedJson: 'parece JSON, mas está com defeito ou incompleto; corrija-o ou salve as palavras como texto ou CSV',
  damagedOffice: 'está com defeito ou incompleto; salve-o de novo, como .xlsx ou CSV',
  damagedXml: 'está com defeito ou incompleto; exporte-o de novo do programa que o criou',
  tooLarge: 'tem mais de 20 MB; divida-o em arquivos menores',
  tooLargeUnpacked: 'fica grande demais ao descompactar; divida-o em arquivos menores',
  unknownEncoding: ({ encoding }) =>
    `não pode ser lido como ${quoted(encoding)}; indique uma codificação como utf-8 ou windows-1252`,
  noSheet: ({ sheet, names }) =>
    `não tem a aba ${quoted(sheet)}; use --sheet com um número até ${names.length} ou com ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `não tem a coluna ${column}; use --columns com um número menor`,
  longClue: ({ line }) =>
    `tem uma pista com mais de ${MAX_CLUE_LENGTH} caracteres na linha ${line}; encurte-a ou acrescente --cut-clues`,
  longLine: ({ line, limit }) =>
    `tem mais de ${formatNumber(limit)} caracteres na linha ${line}; use uma palavra ou frase por linha`,
  tooManyEntries: ({ limit }) => `tem mais de ${formatNumber(limit)} itens; divida-o em arquivos menores`,
  noPlayableWord: ({ example }) =>
    `não tem palavra válida${example ? ` (${quoted(example.text)} ${skipReason(example)})` : ''}; use uma palavra ou frase por linha`,
});

const note = worded<Note>({
  notUtf8: ({ encoding }) => `O arquivo não é UTF-8, então foi lido como ${encoding}`,
  sheet: ({ sheet, names, leftOut }) =>
    `Foi lida a aba ${sheet + 1} de ${names.length}, ${quoted(names[sheet] ?? '')}; ${plural(leftOut.length, 'ficou', 'ficaram')} de fora ${allOf(few(leftOut.map(quoted)))}`,
  emptyRows: ({ line }) =>
    `A aba tem tantas linhas vazias formatadas que só foi lida até a linha ${formatNumber(line)}`,
  topSkipped: ({ text }) => `${quoted(text)} não contou como palavra`,
  columns: ({ word, clue }) => `As palavras vieram da coluna ${word} e as pistas, da coluna ${clue}`,
  columnsLeftOut: ({ columns }) =>
    `O texto ${plural(columns.length, 'da coluna', 'das colunas')} ${allOf(few(columns.map(columnName)))} ficou de fora`,
  emptyColumn: ({ column }) => `A coluna ${column} está vazia, então não há pistas`,
  unusedOption: ({ option }) =>
    `--${option} não foi usado, porque ${
      {
        encoding: 'o arquivo não é texto simples',
        sheet: 'o arquivo não tem abas',
        layout: 'o arquivo já tem colunas',
        separator: 'o arquivo já tem colunas',
      }[option]
    }`,
  linesJoined: ({ lines }) =>
    `${count(lines, 'linha')} sem tabulação ${plural(lines, 'entrou', 'entraram')} na pista de cima`,
  linesApart: ({ lines }) =>
    `${count(lines, 'linha')} sem tabulação ${plural(lines, 'contou como palavra', 'contaram como palavras')}, não como parte da pista de cima`,
  cluesCut: ({ lines }) => count(lines, 'pista longa foi encurtada', 'pistas longas foram encurtadas'),
  linesCut: ({ delimiter }) => `Cada linha foi dividida em ${quoted(delimiter)}`,
  alternate: 'Uma linha a cada duas contou como pista',
  pairs: 'O que vem após traço ou dois-pontos, ou entre parênteses, contou como pista',
  items: 'Cada item da linha contou como uma palavra',
});

export const reader: Messages['reader'] = {
  formats,
  account: (words, format, skipped) =>
    `${count(words, 'palavra lida', 'palavras lidas')} (${format})${skipped > 0 ? `; ${count(skipped, 'ignorada')}` : ''}.`,
  note,
  skip: (skip) => `Linha ${skip.line}: ${quoted(skip.text)} ${skipReason(skip)}.`,
};
