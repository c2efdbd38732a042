/** What the reader of word lists has to say about a file, in French. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Format, Note } from '../../words/reading.ts';
import type { Messages } from '../messages.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, characters, count, formatNumber, oneOf, plural, quoted } from './grammar.ts';

/** Each follows the word that has it. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'n’a aucune lettre à deviner',
  damagedCharacter: 'contient un caractère abîmé',
  wordTooLong: `dépasse ${MAX_WORD_LENGTH} caractères`,
  clueTooLong: `a un indice de plus de ${MAX_CLUE_LENGTH} caractères`,
};

const formats: Readonly<Record<Format, string>> = {
  pairs: 'un mot par ligne, indice après tiret, deux-points ou Tab',
  lines: 'un mot ou une expression par ligne',
  alternate: 'un mot, puis son indice à la ligne',
  questions: 'cartes avec « Q: » et « A: »',
  words: 'plusieurs mots par ligne',
  tab: 'colonnes à tabulations',
  quizlet: 'termes et définitions Quizlet',
  cards: 'cartes Quizlet à points-virgules',
  comma: 'colonnes à virgules',
  semicolon: 'colonnes à points-virgules',
  pipe: 'colonnes à barres verticales',
  separator: 'colonnes à séparateur',
  anki: 'export Anki',
  json: 'tableau JSON',
  kvtml: 'KVTML',
  exported: 'liste exportée',
  spreadsheet: 'feuille de calcul',
  document: 'document',
};

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => count(more, 'autre', 'autres'));
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. Each is masculine, like a file, for what agrees with it. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: 'Le texte reçu', paste: 'Le texte collé' }[kind];
}

/** Why a line was skipped, as a clause that follows its text. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = {
    noWord: 'ne contient aucun mot',
    header: 'est un en-tête',
    title: 'est un titre',
    heading: 'est un intertitre',
  };
  const others = { prose: 'est hors de la liste', comment: 'est un commentaire', unticked: 'n’est pas coché' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `est déjà à la ligne ${first}` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name. */
export const rejected = worded<Rejection>({
  pdf: 'est un PDF ; copie ses mots dans un fichier texte, ou colle-les dans « Mots »',
  richText: 'est du texte enrichi ; enregistre-le en texte brut ou en .docx',
  oldOffice: 'est un fichier Office ancien ou protégé par mot de passe ; enregistre-le en .xlsx, .docx ou CSV',
  binary: 'est un fichier binaire, pas une liste de mots ; enregistre les mots en texte, CSV ou .xlsx',
  archive: 'est une archive, pas une liste de mots ; exporte les mots en texte brut, CSV ou .xlsx',
  webPage: 'est une page web ou du XML autre que KVTML ; enregistre les mots en texte, CSV ou .xlsx',
  homework: 'est un devoir, pas une liste de mots ; ouvre-le dans le menu « En classe »',
  damagedJson:
    'ressemble à du JSON, mais il est abîmé ou incomplet ; répare-le, ou enregistre les mots en texte ou CSV',
  damagedOffice: 'est abîmé ou incomplet ; enregistre-le de nouveau, en .xlsx ou CSV',
  damagedXml: 'est abîmé ou incomplet ; exporte-le de nouveau depuis le logiciel qui l’a créé',
  tooLarge: 'dépasse 20 Mo ; découpe-le en fichiers plus petits',
  tooLargeUnpacked: 'est trop gros une fois décompressé ; découpe-le en fichiers plus petits',
  unknownEncoding: ({ encoding }) =>
    `est illisible en ${quoted(encoding)} ; indique un encodage comme utf-8 ou windows-1252`,
  noSheet: ({ sheet, names }) =>
    `n’a pas de feuille ${quoted(sheet)} ; donne à --sheet un numéro jusqu’à ${names.length}, ou bien ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `n’a pas de colonne ${column} ; donne à --columns un numéro plus petit`,
  longClue: ({ line }) =>
    `a un indice de plus de ${MAX_CLUE_LENGTH} caractères à la ligne ${line} ; raccourcis-le, ou ajoute --cut-clues`,
  longLine: ({ line, limit }) =>
    `a plus de ${characters(limit)} à la ligne ${line} ; mets un mot ou une expression par ligne`,
  tooManyEntries: ({ limit }) => `a plus de ${count(limit, 'entrée', 'entrées')} ; découpe-le en fichiers plus petits`,
  noPlayableWord: ({ example }) =>
    `n’a aucun mot jouable${example ? ` (${quoted(example.text)} ${skipReason(example)})` : ''} ; mets un mot ou une expression par ligne`,
});

const note = worded<Note>({
  notUtf8: ({ encoding }) => `Le fichier n’est pas en UTF-8, alors il a été lu en ${encoding}`,
  sheet: ({ sheet, names, leftOut }) =>
    `La feuille ${sheet + 1} sur ${names.length}, ${quoted(names[sheet] ?? '')}, a été lue, mais pas ${allOf(few(leftOut.map(quoted)))}`,
  emptyRows: ({ line }) =>
    `La feuille a tant de lignes vides mises en forme qu’elle n’a été lue que jusqu’à la ligne ${formatNumber(line)}`,
  topSkipped: ({ text }) => `${quoted(text)} n’a pas été compté comme un mot`,
  columns: ({ word, clue }) => `Les mots viennent de la colonne ${word} et les indices de la colonne ${clue}`,
  columnsLeftOut: ({ columns }) =>
    `Le texte ${plural(columns.length, 'de la colonne', 'des colonnes')} ${allOf(few(columns.map(columnName)))} a été ignoré`,
  emptyColumn: ({ column }) => `La colonne ${column} est vide, alors il n’y a pas d’indices`,
  unusedOption: ({ option }) =>
    `--${option} n’a pas servi, car ${
      {
        encoding: 'le fichier n’est pas du texte brut',
        sheet: 'le fichier n’a pas de feuilles',
        layout: 'le fichier a ses propres colonnes',
        separator: 'le fichier a ses propres colonnes',
      }[option]
    }`,
  linesJoined: ({ lines }) =>
    `${count(lines, 'ligne sans tabulation a été ajoutée', 'lignes sans tabulation ont été ajoutées')} à l’indice du dessus`,
  linesApart: ({ lines }) =>
    `${count(lines, 'ligne sans tabulation compte comme un mot', 'lignes sans tabulation comptent comme des mots')}, pas comme la suite de l’indice du dessus`,
  cluesCut: ({ lines }) => count(lines, 'indice trop long a été raccourci', 'indices trop longs ont été raccourcis'),
  linesCut: ({ delimiter }) => `Chaque ligne a été coupée à ${quoted(delimiter)}`,
  alternate: 'Une ligne sur deux a été lue comme un indice',
  pairs: 'Le texte entre parenthèses, ou après un tiret ou un deux-points, a été lu comme un indice',
  items: 'Chaque élément d’une ligne a été lu comme un mot à part',
});

export const reader: Messages['reader'] = {
  formats,
  account: (total, format, skipped) =>
    `${count(total, 'mot lu', 'mots lus')} (${format})${skipped > 0 ? ` ; ${count(skipped, 'ignoré', 'ignorés')}` : ''}.`,
  note,
  skip: (skip) => `Ligne ${skip.line} : ${quoted(skip.text)} ${skipReason(skip)}.`,
};
