/** What the reader of word lists says, in Dutch. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Format, Note } from '../../words/reading.ts';
import type { Messages } from '../messages.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, count, formatNumber, oneOf, plural, quoted, words } from './grammar.ts';

/** Each follows the word that has it. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'heeft geen letter om te raden',
  damagedCharacter: 'bevat een beschadigd teken',
  wordTooLong: `is langer dan ${MAX_WORD_LENGTH} tekens`,
  clueTooLong: `heeft een raadsel van meer dan ${MAX_CLUE_LENGTH} tekens`,
};

const formats: Readonly<Record<Format, string>> = {
  pairs: 'woorden met het raadsel na streepje, dubbele punt of tab',
  lines: 'één woord of hele zin per regel',
  alternate: 'woorden met het raadsel eronder',
  questions: 'kaartjes met Q: en A:',
  words: 'meerdere woorden per regel',
  tab: 'kolommen tussen tabs',
  quizlet: 'Quizlet-termen en -definities',
  cards: 'Quizlet-kaartjes tussen puntkomma’s',
  comma: 'kolommen tussen komma’s',
  semicolon: 'kolommen tussen puntkomma’s',
  pipe: 'kolommen tussen strepen',
  separator: 'kolommen met een scheidingsteken',
  anki: 'een Anki-export',
  json: 'een JSON-array',
  kvtml: 'KVTML',
  exported: 'een geëxporteerde lijst',
  spreadsheet: 'een spreadsheet',
  document: 'een document',
};

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => `${formatNumber(more)} andere`);
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: 'De invoer', paste: 'De geplakte tekst' }[kind];
}

/** Why a line was skipped, as a clause that follows its text. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = {
    noWord: 'bevat geen woord',
    header: 'is een kolomkop',
    title: 'is een titel',
    heading: 'is een kopje',
  };
  const others = { prose: 'staat buiten de lijst', comment: 'is een opmerking', unticked: 'is niet aangevinkt' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `staat al op regel ${first}` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name. */
export const rejected = worded<Rejection>({
  pdf: 'is een pdf; kopieer de woorden naar een tekstbestand, of plak ze bij Woorden',
  richText: 'is opgemaakte tekst (RTF); sla die op als gewone tekst of .docx',
  oldOffice: 'is een oud Office-bestand of heeft een wachtwoord; sla het op als .xlsx, .docx of CSV',
  binary: 'is een binair bestand, geen woordenlijst; sla de woorden op als tekst, CSV of .xlsx',
  archive: 'is een archief, geen woordenlijst; exporteer de woorden als gewone tekst, CSV of .xlsx',
  webPage: 'is een webpagina of andere XML dan KVTML; sla de woorden op als tekst, CSV of .xlsx',
  homework: 'is huiswerk, geen woordenlijst; open het bij Klaslokaal',
  damagedJson: 'lijkt op JSON, maar is beschadigd of onvolledig; herstel het, of sla de woorden op als tekst of CSV',
  damagedOffice: 'is beschadigd of onvolledig; sla het opnieuw op, als .xlsx of CSV',
  damagedXml: 'is beschadigd of onvolledig; exporteer het opnieuw uit het programma waarmee het is gemaakt',
  tooLarge: 'is groter dan 20 MB; maak er kleinere bestanden van',
  tooLargeUnpacked: 'is uitgepakt te groot; maak er kleinere bestanden van',
  unknownEncoding: ({ encoding }) =>
    `is niet te lezen als ${quoted(encoding)}; kies een codering zoals utf-8 of windows-1252`,
  noSheet: ({ sheet, names }) =>
    `heeft geen werkblad ${quoted(sheet)}; geef --sheet een getal tot en met ${names.length}, of ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `heeft geen kolom ${column}; geef --columns een kleiner getal`,
  longClue: ({ line }) =>
    `heeft op regel ${line} een raadsel van meer dan ${MAX_CLUE_LENGTH} tekens; kort het in, of voeg --cut-clues toe`,
  longLine: ({ line, limit }) =>
    `heeft op regel ${line} meer dan ${formatNumber(limit)} tekens; zet op elke regel één woord of zin`,
  tooManyEntries: ({ limit }) => `heeft meer dan ${formatNumber(limit)} woorden; maak er kleinere bestanden van`,
  noPlayableWord: ({ example }) =>
    `bevat geen speelbaar woord${example ? ` (${quoted(example.text)} ${skipReason(example)})` : ''}; zet op elke regel één woord of zin`,
});

const note = worded<Note>({
  notUtf8: ({ encoding }) => `Het bestand is geen UTF-8 en is daarom gelezen als ${encoding}`,
  sheet: ({ sheet, names, leftOut }) =>
    `Werkblad ${sheet + 1} van ${names.length}, ${quoted(names[sheet] ?? '')}, is gelezen; ${allOf(few(leftOut.map(quoted)))} ${plural(leftOut.length, 'is', 'zijn')} weggelaten`,
  emptyRows: ({ line }) =>
    `Het werkblad heeft zoveel lege rijen met opmaak dat het maar tot rij ${formatNumber(line)} is gelezen`,
  topSkipped: ({ text }) => `${quoted(text)} telt niet als woord`,
  columns: ({ word, clue }) => `De woorden komen uit kolom ${word} en de raadsels uit kolom ${clue}`,
  columnsLeftOut: ({ columns }) =>
    `De tekst van ${plural(columns.length, 'kolom', 'de kolommen')} ${allOf(few(columns.map(columnName)))} is weggelaten`,
  emptyColumn: ({ column }) => `Kolom ${column} is leeg, dus er zijn geen raadsels`,
  unusedOption: ({ option }) =>
    `--${option} is niet gebruikt, want ${
      {
        encoding: 'het bestand is geen gewone tekst',
        sheet: 'het bestand heeft geen werkbladen',
        layout: 'het bestand heeft zelf al kolommen',
        separator: 'het bestand heeft zelf al kolommen',
      }[option]
    }`,
  linesJoined: ({ lines }) =>
    `${count(lines, 'regel zonder tab is', 'regels zonder tab zijn')} bij het raadsel erboven gezet`,
  linesApart: ({ lines }) =>
    `${count(lines, 'regel zonder tab telt', 'regels zonder tab tellen')} als woord, niet als vervolg van het raadsel erboven`,
  cluesCut: ({ lines }) => `${count(lines, 'lang raadsel is', 'lange raadsels zijn')} ingekort`,
  linesCut: ({ delimiter }) => `Elke regel is gesplitst bij ${quoted(delimiter)}`,
  alternate: 'Elke tweede regel is gelezen als raadsel',
  pairs: 'Wat na een streepje of dubbele punt of tussen haakjes staat, is gelezen als raadsel',
  items: 'Elk onderdeel van een regel is gelezen als apart woord',
});

export const reader: Messages['reader'] = {
  formats,
  account: (total, format, skipped) =>
    `${words(total)} gelezen als ${format}${skipped > 0 ? `; ${formatNumber(skipped)} overgeslagen` : ''}.`,
  note,
  skip: (skip) => `Regel ${skip.line}: ${quoted(skip.text)} ${skipReason(skip)}.`,
};
