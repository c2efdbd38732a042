/** Converts Markdown to plain lines with marked. Every line keeps its number, so that the file can be sorted in place. */
import type { Tokens } from 'marked';
import { loadDependency } from '../../package-files.ts';
import { stripMarkup, toLines } from '../layouts/lines.ts';
import { splitLines, type TextLines } from '../layouts/split.ts';
import { LIST_MARKER, MAX_SEPARATOR_OFFSET, PAIR_SEPARATOR } from '../layouts/typed.ts';
import type { ReadOptions } from '../reading.ts';
import { countWords, type Role, type Row, type Table } from '../table.ts';
import { CSV_HEADER } from '../tables/headers.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';

/** Matches the line below a table's header, a bold word, or a comment at the start of a line. */
const MARKDOWN_SYNTAX = /^[ :|-]{0,200}-[ :]{0,9}\|[ :|-]*$|(?:^|[ |])\*\*\p{L}[^*\n]{0,99}\*\*|^(?:<!--|%%)/mu;
const FRONT_MATTER = /^\n*---\n[\p{L}\d_ -]+:[^]{0,20000}?\n---\n/u;
/** Matches an HTML or Obsidian comment. Captures a code span, in which their marks are plain text. */
const CODE_OR_COMMENT = /(`[^`\n]+`)|<!--(?:(?!<!--)[^]){0,100000}?-->|%%[^]*?%%/g;
/** Matches a line such as `#cards, #french` or `Tags: #cards`. */
const TAG_LINE = /^(?:tags?::? *)?#[\p{L}\d/_-]+(?:[ ,]+#[\p{L}\d/_-]+){0,99} *$/gimu;
/** Starts the comment in which Obsidian's Spaced Repetition plugin stores the schedule of the card above. */
const SCHEDULE_START = '<!--SR:';
const HTML_ROW = /<tr\b(?:(?!<tr\b)[^]){0,5000}?<\/tr>/gi;
const LINK_TO_HEADING = /^\W*\[[^\]]*\]\(#\S*\)$/;

/** Limits in characters, which keep the patterns and marked fast on huge input. */
const MAX_DETECTION_LENGTH = 20_000;
const MAX_INLINE_LENGTH = 2000;
const MAX_LINK_LENGTH = 1000;

/** Returns whether text is Markdown, judging by its file's name or its syntax. */
export function isMarkdown(text: string, fileName: string): boolean {
  if (/\.(?:md|markdown)$/i.test(fileName)) return true;
  return MARKDOWN_SYNTAX.test(text.slice(0, MAX_DETECTION_LENGTH)) && !text.startsWith(`${CSV_HEADER}\n`);
}

function keepOnlyLineBreaks(text: string): string {
  return text.replace(/.+/g, '');
}

/** Blanks the front matter, the comments and the lines of tags. */
function blankMetadata(text: string): string {
  return text
    .replace(FRONT_MATTER, keepOnlyLineBreaks)
    .replace(CODE_OR_COMMENT, (match, code?: string) => code ?? keepOnlyLineBreaks(match))
    .replace(TAG_LINE, '');
}

/** Moves a whole row of an HTML table onto its first line, with tabs between its cells. */
function flattenHtmlRow(row: string): string {
  return row.replace(/\s+/g, ' ').replace(/<\/t[dh]> ?(?=<t[dh])/gi, '\t') + keepOnlyLineBreaks(row);
}

/** Returns whether a line is a list item with a word of up to three parts, and not an instruction, quote or link. */
function isWordItem(line: string): boolean {
  const [word = ''] = line.slice(0, MAX_SEPARATOR_OFFSET).replace(LIST_MARKER, '').split(PAIR_SEPARATOR);
  return LIST_MARKER.test(line) && !/^\s*>|\]\(/.test(line) && countWords(word.trim()) <= 3;
}

/** Returns the lines without their Markdown syntax, and with tabs between cells. */
function parseMarkdownLines(text: string): TextLines {
  const { Lexer, parseInline } = loadDependency('marked') as typeof import('marked');
  const toPlainText = (inline: string): string => {
    if (!/[*_`[<&\\~]/.test(inline) || inline.length >= MAX_INLINE_LENGTH) return inline;
    const html = parseInline(inline, { async: false });
    // Marked leaves the stars of `**word - **clue`, which has a space inside them. Stars in code must stay.
    return stripMarkup(html.replace(/<code>.*?<\/code>|\*\*/g, (match) => (match === '**' ? ' ' : match)));
  };
  const rawLines = toLines(blankMetadata(text).replace(HTML_ROW, flattenHtmlRow));
  const blocks = new Lexer().blockTokens(rawLines.join('\n'));
  const tableRows = new Map<number, string>();
  const roles = new Map<number, Role>();

  let headerIndex = -1;
  for (const { raw, header, rows } of blocks.filter((block): block is Tokens.Table => block.type === 'table')) {
    headerIndex = rawLines.indexOf(raw.slice(0, raw.indexOf('\n')), headerIndex + 1);
    roles.set(headerIndex + 1, 'header');
    // The empty row stands for the line of dashes.
    for (const [offset, cells] of [header, [], ...rows].entries()) {
      tableRows.set(headerIndex + offset, cells.map((cell) => toPlainText(cell.text)).join('\t'));
    }
  }
  for (const [index, line] of rawLines.entries()) {
    if (/<tr\b/i.test(line)) tableRows.set(index, stripMarkup(line));
    if (/<th\b/i.test(line) && !/<td\b/i.test(line)) roles.set(index + 1, 'header');
  }

  const hasTables = tableRows.size > 0;
  const lines = rawLines.map((line, index) => {
    const isProse = hasTables
      ? !tableRows.has(index) && !isWordItem(line)
      : LINK_TO_HEADING.test(line.slice(0, MAX_LINK_LENGTH));
    if (isProse) roles.set(index + 1, 'prose');
    return tableRows.get(index) ?? toPlainText(line);
  });
  return { lines, roles, hasTables };
}

/** Parses Markdown into a table. A card's lines include its schedule, so that sorting keeps the two together. */
export function parseMarkdown(text: string, options: ReadOptions, vocabulary: ReaderVocabulary): Table {
  const lines = parseMarkdownLines(text);
  const table = splitLines(lines, options, vocabulary);
  const rawLines = text.split('\n');
  const includeSchedule = (row: Row): Row =>
    rawLines[row.end]?.startsWith(SCHEDULE_START) ? { ...row, end: row.end + 1 } : row;
  const format = lines.hasTables && table.format === 'tab' ? 'pipe' : table.format;
  return { ...table, format, rows: table.rows.map(includeSchedule) };
}
