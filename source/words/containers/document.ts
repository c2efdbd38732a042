/**
 * Reads a document (.docx, .odt) as lines: one for each paragraph or table row, with tabs between cells. Each format
 * renders its XML as text with the marks that are defined here.
 */
import { limitLines } from '../layouts/lines.ts';
import { splitLines, type TextLines } from '../layouts/split.ts';
import type { Note } from '../reading.ts';
import { type Role, type Sheet, singleSheet } from '../table.ts';
import { parseHeader } from '../tables/headers.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import type { Archive } from './zip.ts';

/** Control characters that mark a heading's line, a table's first line, and text that is left out. None occurs in XML. */
const HEADING_MARK = '\x01';
const TABLE_MARK = '\x02';
const STRUCK_MARK = '\x03';
const HIDDEN_MARK = '\x04';
const OMISSION = `[${STRUCK_MARK}${HIDDEN_MARK}]`;

/** Matches a stretch of text that is left out, with the spaces in and after it. */
const OMITTED_TEXT = new RegExp(` ?${OMISSION}(?: *${OMISSION})* ?`, 'g');
/** Matches a line whose word is left out: before its first letter, an omission meets a separator or the line's end. */
const OMITTED_ENTRY = new RegExp(`^(?=\\P{L}*${OMISSION})(?:\\P{L}*$|\\P{L}*${OMISSION} ?[-–—:=] )`, 'u');
/** Matches three words or more and a full stop, with no bullet before them and no separator of a clue. */
const SENTENCE = /^(?!.* - )(?=\S+ \S+ \S)[^•\t–—=]*[.!?]$/;

/** How to render each part of a document's structure, given the text inside it. */
export const RENDERERS = {
  paragraph: (text: string): string => `${text}\n`,
  heading: (text: string): string => `${text.replace(/^/gm, HEADING_MARK)}\n`,
  listItem: (text: string): string => `• ${text.trim().replace(/(?<!\n)• /, '\n• ')}\n`,
  textBox: (text: string): string => `\n${text}`,
  cell: (text: string): string => `${text.replaceAll(HEADING_MARK, '').replace(/\s+/g, ' ').trim()}\t`,
  row: (text: string): string => `${text.slice(0, -1)}\n`,
  table: (text: string): string => TABLE_MARK + text,
};

/** Returns text as it is, or a mark in place of each word if it is hidden or struck through. */
export function renderText(text: string, isHidden = false, isStruck = false): string {
  return isHidden || isStruck ? text.replace(/\S+/g, isHidden ? HIDDEN_MARK : STRUCK_MARK) : text;
}

/** Returns a note on the lines with hidden text, and one on those with struck text, if there are any. */
function createOmissionNotes(markedLines: readonly string[]): Note[] {
  const countLines = (mark: string): number => markedLines.filter((line) => line.includes(mark)).length;
  const notes = [
    { code: 'hiddenText', lines: countLines(HIDDEN_MARK), flag: '' },
    { code: 'struckText', lines: countLines(STRUCK_MARK), flag: '' },
  ] as const;
  return notes.filter(({ lines }) => lines > 0);
}

/** Removes hidden and struck text. A line that loses its word goes whole, since an empty line would start a section. */
function removeOmissions(markedLines: readonly string[]): string[] {
  const lines: string[] = [];
  let tableMark = '';
  for (const line of markedLines) {
    if (OMITTED_ENTRY.test(line)) {
      if (line.startsWith(TABLE_MARK)) tableMark = TABLE_MARK;
      continue;
    }
    lines.push(tableMark + line.replace(OMITTED_TEXT, (omitted) => (omitted.includes(' ') ? ' ' : '')));
    tableMark = '';
  }
  return lines;
}

/** Returns the lines, and marks the headings, each table's header, and the sentences around tables. */
function parseDocumentLines(markedLines: readonly string[], vocabulary: ReaderVocabulary): TextLines {
  const lines = markedLines.map((line) => line.replaceAll(HEADING_MARK, '').replaceAll(TABLE_MARK, ''));
  const getRow = (index: number): { cells: string[] } => ({ cells: lines[index]?.split('\t') ?? [] });
  const isHeader = (index: number): boolean =>
    parseHeader(getRow(index), getRow(index + 1), vocabulary)?.isCertain === true;
  const hasTables = markedLines.some(
    (line, index) => line.startsWith(TABLE_MARK) && getRow(index + 1).cells.length > 1,
  );
  const roles = new Map<number, Role>();
  for (const [index, line] of markedLines.entries()) {
    if (line.includes(HEADING_MARK)) roles.set(index + 1, 'heading');
    else if (line.startsWith(TABLE_MARK) && isHeader(index)) roles.set(index + 1, 'header');
    else if (hasTables && SENTENCE.test(line.trim())) roles.set(index + 1, 'prose');
  }
  return { lines, roles, hasTables };
}

/** Opens a document, given the text that was rendered from its XML. */
export function openDocument(text: string, archive: Archive, vocabulary: ReaderVocabulary): Sheet[] {
  const rawLines = text.replace(/[\u2010\u2011]/g, '-').split('\n');
  for (const line of rawLines) archive.reserveRows(line.split('\t'), 1);
  const markedLines = limitLines(rawLines);
  const omissionNotes = createOmissionNotes(markedLines);
  const lines = parseDocumentLines(removeOmissions(markedLines), vocabulary);
  return singleSheet((options) => {
    const table = splitLines(lines, options, vocabulary);
    return { ...table, format: 'document', notes: [...omissionNotes, ...(table.notes ?? [])] };
  });
}
