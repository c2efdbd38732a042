/** Markdown, which marked takes apart. Each line stays in its place, so that the file can be sorted. */
import type { Tokens } from 'marked';
import { loadDependency } from '../../package-files.ts';
import type { Lines } from '../layouts/cut.ts';
import { linesOf, plainText } from '../layouts/lines.ts';
import { MARKER, PAIR_SEPARATOR } from '../layouts/typed.ts';
import { type Role, wordsIn } from '../table.ts';
import { CSV_HEADER } from '../tables/names.ts';

/** The line below a table's header, or a bold word. */
const MARKS = /^[ :|-]{0,200}-[ :]{0,9}\|[ :|-]*$|(?:^|[ |])\*\*\p{L}[^*\n]{0,99}\*\*/mu;
const FRONT_MATTER = /^---\n\w+:[^]{0,2000}?\n---\n/;
const HTML_ROW = /<tr\b(?:(?!<tr\b)[^]){0,5000}?<\/tr>/gi;
const LINK_TO_A_HEADING = /^\W*\[[^\]]*\]\(#\S*\)$/;

/** Whether text is Markdown, by its file's name or its marks. */
export function isMarkdown(text: string, name: string): boolean {
  return /\.(?:md|markdown)$/i.test(name) || (MARKS.test(text.slice(0, 20_000)) && !text.startsWith(`${CSV_HEADER}\n`));
}

/** An HTML table's row on its first line, with tabs between its cells. */
function onOneLine(row: string): string {
  return row.replace(/\s+/g, ' ').replace(/<\/t[dh]> ?(?=<t[dh])/gi, '\t') + row.replace(/.+/g, '');
}

/** Beside tables, only a list's items are entries, and not its instructions and links. */
function isWordItem(line: string): boolean {
  const [word = ''] = line.slice(0, 1000).replace(MARKER, '').split(PAIR_SEPARATOR);
  return MARKER.test(line) && !/^\s*>|\]\(/.test(line) && wordsIn(word.trim()) <= 3;
}

/** The lines without their marks, and with tabs between cells. */
export function markdownLines(text: string): Lines {
  const { Lexer, parseInline } = loadDependency('marked') as typeof import('marked');
  // Marks with a space inside them, as in `**word - **clue`, are left standing by marked.
  const plain = (inline: string): string =>
    /[*_`[<&\\~]/.test(inline) && inline.length < 2000
      ? plainText(
          parseInline(inline, { async: false }).replace(/<code>.*?<\/code>|(\*\*)/g, (all, marks) =>
            marks ? ' ' : all,
          ),
        )
      : inline;
  const written = linesOf(
    text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, '')).replace(HTML_ROW, onOneLine),
  );
  const blocks = new Lexer().blockTokens(written.join('\n'));
  const rows = new Map<number, string>();
  const roles = new Map<number, Role>();
  let top = -1;
  for (const { raw, header, rows: body } of blocks.filter((block): block is Tokens.Table => block.type === 'table')) {
    top = written.indexOf(raw.slice(0, raw.indexOf('\n')), top + 1);
    roles.set(top + 1, 'header');
    [header, [], ...body].forEach((cells, at) => rows.set(top + at, cells.map((cell) => plain(cell.text)).join('\t')));
  }
  for (const [at, line] of written.entries()) {
    if (/<tr\b/i.test(line)) rows.set(at, plainText(line));
    if (/<th\b/i.test(line) && !/<td\b/i.test(line)) roles.set(at + 1, 'header');
  }
  const lines = written.map((line, at) => {
    const isProse = rows.size > 0 ? !rows.has(at) && !isWordItem(line) : LINK_TO_A_HEADING.test(line.slice(0, 1000));
    if (isProse) roles.set(at + 1, 'prose');
    return rows.get(at) ?? plain(line);
  });
  return { lines, roles, hasTables: rows.size > 0 };
}
