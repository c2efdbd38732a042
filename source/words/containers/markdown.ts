/** Markdown, which marked takes apart. Each line stays in its place, so that the file can be sorted. */
import type { Tokens } from 'marked';
import { loadDependency } from '../../package-files.ts';
import type { Lines } from '../layouts/cut.ts';
import { linesOf, plainText } from '../layouts/lines.ts';
import { MARKER } from '../layouts/typed.ts';
import type { Role } from '../table.ts';
import { CSV_HEADER } from '../tables/names.ts';

/** The line below a table's header, or a bold word. */
const MARKS = /^[ :|-]{0,200}-[ :]{0,9}\|[ :|-]*$|(?:^|[ |])\*\*\p{L}[^*\n]{0,99}\*\*/mu;
const FRONT_MATTER = /^---\n\w+:[^]{0,2000}?\n---\n/;

/** Whether text is Markdown, by its file's name or its marks. */
export function isMarkdown(text: string, name: string): boolean {
  return /\.(?:md|markdown)$/i.test(name) || (MARKS.test(text.slice(0, 20_000)) && !text.startsWith(`${CSV_HEADER}\n`));
}

/** The lines without their marks, and with tabs between cells. Beside tables, only the items of lists are entries. */
export function markdownLines(text: string): Lines {
  const { Lexer, parseInline } = loadDependency('marked') as typeof import('marked');
  const plain = (inline: string): string =>
    /[*_`[<&\\~]/.test(inline) && inline.length < 2000 ? plainText(parseInline(inline, { async: false })) : inline;
  const written = linesOf(text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, '')));
  const blocks = new Lexer().blockTokens(written.join('\n'));
  const [rows, roles] = [new Map<number, string>(), new Map<number, Role>()];
  let top = -1;
  for (const { raw, header, rows: body } of blocks.filter((block): block is Tokens.Table => block.type === 'table')) {
    top = written.indexOf(raw.slice(0, raw.indexOf('\n')), top + 1);
    roles.set(top + 1, 'header');
    [header, [], ...body].forEach((cells, at) => rows.set(top + at, cells.map((cell) => plain(cell.text)).join('\t')));
  }
  const lines = written.map((line, at) => {
    if (rows.size > 0 && !rows.has(at) && !MARKER.test(line)) roles.set(at + 1, 'prose');
    return rows.get(at) ?? plain(line);
  });
  return { lines, roles, hasTables: rows.size > 0 };
}
