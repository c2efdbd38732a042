/** What the reader of word lists has to say about a file, in Swedish. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Format, Note } from '../../words/reading.ts';
import type { Messages } from '../messages.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, count, formatNumber, oneOf, quoted, words } from './grammar.ts';

/** Each follows the word that has it. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'har ingen bokstav att gissa',
  damagedCharacter: 'har ett skadat tecken',
  wordTooLong: `är längre än ${MAX_WORD_LENGTH} tecken`,
  clueTooLong: `har en ledtråd som är längre än ${MAX_CLUE_LENGTH} tecken`,
};

const formats: Readonly<Record<Format, string>> = {
  pairs: 'ett ord per rad, med eventuell ledtråd efter streck, kolon eller tabb',
  lines: 'hela rader med ett ord eller en fras',
  alternate: 'ord med ledtråden på nästa rad',
  questions: 'kort med Q: och A:',
  words: 'flera ord per rad',
  tab: 'kolumner med tabb emellan',
  quizlet: 'Quizlet-termer med definitioner',
  cards: 'Quizlet-kort med semikolon emellan',
  comma: 'kolumner med komma emellan',
  semicolon: 'kolumner med semikolon emellan',
  pipe: 'kolumner med lodstreck emellan',
  separator: 'kolumner med en avgränsare emellan',
  anki: 'en export från Anki',
  json: 'en JSON-lista',
  kvtml: 'KVTML',
  exported: 'en exporterad lista',
  spreadsheet: 'ett kalkylblad',
  document: 'ett dokument',
};

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => `${formatNumber(more)} till`);
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. Like `filen`, each is of the common gender. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: 'Inmatningen', paste: 'Den inklistrade texten' }[kind];
}

/** Why a line was skipped, as a clause that follows its text. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = {
    noWord: 'har inget ord',
    header: 'är en kolumnrubrik',
    title: 'är en titel',
    heading: 'är en rubrik',
  };
  const others = { prose: 'står utanför listan', comment: 'är en kommentar', unticked: 'har valts bort' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `är en dubblett av rad ${first}` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name. */
export const rejected = worded<Rejection>({
  pdf: 'är en PDF. Kopiera orden till en textfil, eller klistra in dem under Ord',
  richText: 'är formaterad text (RTF). Spara den som vanlig text eller .docx',
  oldOffice: 'är en gammal eller lösenordsskyddad Office-fil. Spara den som .xlsx, .docx eller CSV',
  binary: 'är en binärfil, inte en ordlista. Spara orden som text, CSV eller .xlsx',
  archive: 'är ett arkiv, inte en ordlista. Exportera orden som vanlig text, CSV eller .xlsx',
  webPage: 'är en webbsida eller annan XML än KVTML. Spara orden som text, CSV eller .xlsx',
  homework: 'är en läxa, inte en ordlista. Öppna den under Klassrum',
  damagedJson: 'ser ut som JSON men är skadad eller ofullständig. Laga den, eller spara orden som text eller CSV',
  damagedOffice: 'är skadad eller ofullständig. Spara den igen, som .xlsx eller CSV',
  damagedXml: 'är skadad eller ofullständig. Exportera den igen från programmet som skapade den',
  tooLarge: 'är större än 20 MB. Dela upp den i mindre filer',
  tooLargeUnpacked: 'blir för stor när den packas upp. Dela upp den i mindre filer',
  unknownEncoding: ({ encoding }) =>
    `går inte att läsa som ${quoted(encoding)}. Ange en teckenkodning som utf-8 eller windows-1252`,
  noSheet: ({ sheet, names }) =>
    `har inget blad ${quoted(sheet)}. Ange --sheet med ett nummer upp till ${names.length}, eller med ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `har ingen kolumn ${column}. Ange --columns med ett lägre nummer`,
  longClue: ({ line }) =>
    `har en ledtråd med över ${MAX_CLUE_LENGTH} tecken på rad ${line}. Korta den, eller lägg till --cut-clues`,
  longLine: ({ line, limit }) =>
    `har mer än ${formatNumber(limit)} tecken på rad ${line}. Skriv ett ord eller en fras per rad`,
  tooManyEntries: ({ limit }) => `har mer än ${words(limit)}. Dela upp den i mindre filer`,
  noPlayableWord: ({ example }) =>
    `har inget ord som går att spela${example ? ` (${quoted(example.text)} ${skipReason(example)})` : ''}. Skriv ett ord eller en fras per rad`,
});

/** A choice that the reader made, as a sentence without its full stop. */
const note = worded<Note>({
  notUtf8: ({ encoding }) => `Filen är inte UTF-8, så den lästes som ${encoding}`,
  sheet: ({ sheet, names, leftOut }) =>
    `Blad ${sheet + 1} av ${names.length}, ${quoted(names[sheet] ?? '')}, lästes in, men inte ${allOf(few(leftOut.map(quoted)))}`,
  emptyRows: ({ line }) =>
    `Bladet har så många tomma formaterade rader att det bara lästes till rad ${formatNumber(line)}`,
  topSkipped: ({ text }) => `${quoted(text)} togs inte med som ord`,
  columns: ({ word, clue }) => `Orden kom från kolumn ${word} och ledtrådarna från kolumn ${clue}`,
  columnsLeftOut: ({ columns }) =>
    `Texten i ${columns.length > 1 ? 'kolumnerna' : 'kolumn'} ${allOf(few(columns.map(columnName)))} togs inte med`,
  emptyColumn: ({ column }) => `Kolumn ${column} är tom, så det finns inga ledtrådar`,
  unusedOption: ({ option }) =>
    `--${option} användes inte, eftersom ${
      {
        encoding: 'filen inte är vanlig text',
        sheet: 'filen inte har några blad',
        layout: 'filen har egna kolumner',
        separator: 'filen har egna kolumner',
      }[option]
    }`,
  linesJoined: ({ lines }) => `${count(lines, 'rad', 'rader')} utan tabb lades till i ledtråden ovanför`,
  linesApart: ({ lines }) =>
    `${count(lines, 'rad', 'rader')} utan tabb lästes som ord, inte som fortsättning på ledtråden ovanför`,
  cluesCut: ({ lines }) => `${count(lines, 'lång ledtråd', 'långa ledtrådar')} fick kortas`,
  linesCut: ({ delimiter }) => `Varje rad delades vid ${quoted(delimiter)}`,
  alternate: 'Varannan rad lästes som ledtråd',
  pairs: 'Det som står efter streck eller kolon, eller inom parentes, lästes som ledtråd',
  items: 'Varje del av en rad lästes som ett eget ord',
});

export const reader: Messages['reader'] = {
  formats,
  account: (total, format, skipped) =>
    `${words(total)} lästes in som ${format}${skipped > 0 ? `; ${formatNumber(skipped)} hoppades över` : ''}.`,
  note,
  skip: (skip) => `Rad ${skip.line}: ${quoted(skip.text)} ${skipReason(skip)}.`,
};
