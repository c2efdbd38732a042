/** Documents (.docx, .odt) as lines: one for each paragraph or table row, with tabs between cells. */
import { loadDependency } from '../../package-files.ts';
import { cutLines, type Lines } from '../layouts/cut.ts';
import { checkLines } from '../layouts/lines.ts';
import { oneSheet, type Role, type Sheet } from '../table.ts';
import { headerOf } from '../tables/names.ts';
import { foldXml } from './xml.ts';
import { checkTreeSize, type Parts, textOf, zip } from './zip.ts';

/** These mark a heading's line and a table's first. No XML holds them. */
const HEADING = '\x01';
const TABLE = '\x02';

/** The text of each element, from the text within it. The names are those of mammoth's HTML, then of OpenDocument. */
const TEXTS: readonly (readonly [RegExp, (within: string) => string])[] = [
  [/^(?:annotation|note|tracked-changes|table-of-content|automatic-styles|title|desc)$/, () => ''],
  [/^s$/, () => ' '],
  [/^tab$/, () => '\t'],
  [/^(?:br|line-break|p)$/, (text) => `${text}\n`],
  [/^h\d?$/, (text) => `${text.replace(/^/gm, HEADING)}\n`],
  [/^(?:li|list-item)$/, (text) => `• ${text.trim().replace(/(?<!\n)• /, '\n• ')}\n`],
  [/^(?:td|th|(?:covered-)?table-cell)$/, (text) => `${text.replaceAll(HEADING, '').replace(/\s+/g, ' ').trim()}\t`],
  [/^(?:tr|table-row)$/, (text) => `${text.slice(0, -1)}\n`],
  [/^table$/, (text) => TABLE + text],
];

/** Word knows its own headings in any language. These are the names of styles that other programs have translated. */
const HEADING_STYLES = 'Title Subtitle Heading Titel Überschrift Titre Título Titolo Kop Nagłówek Rubrik Заголовок';
/** The memory that mammoth takes for each element of a document. */
const BYTES_PER_ELEMENT = 1200;
/** Three words and a full stop, with no bullet before them and no sign of a clue. */
const SENTENCE = /^(?!.* - )(?=\S+ \S+ \S)[^•\t–—=]*[.!?]$/;

function textIn(xml: string): string {
  const titleStyles = new Set<string | undefined>(['Title', 'Subtitle']);
  return foldXml(xml, ({ name, attributes, text }) => {
    if (titleStyles.has(attributes['style:parent-style-name'])) titleStyles.add(attributes['style:name'] ?? '');
    if (/^(?:foot|end)note-/.test(attributes.id ?? '')) return '';
    const kind = titleStyles.has(attributes['text:style-name']) ? 'h' : name;
    return TEXTS.find(([names]) => names.test(kind))?.[1](text) ?? text;
  });
}

/** Each table may have a header of its own, and the sentences around tables are no words. */
function linesIn(xml: string): Lines {
  const marked = textIn(xml)
    .replace(/[\u2010\u2011]/g, '-')
    .split('\n');
  const lines = checkLines(marked.map((line) => line.replaceAll(HEADING, '').replaceAll(TABLE, '')));
  const rowOn = (at: number): { cells: string[] } => ({ cells: lines[at]?.split('\t') ?? [] });
  const hasTables = marked.some((line, at) => line.startsWith(TABLE) && rowOn(at + 1).cells.length > 1);
  const roles = new Map<number, Role>();
  for (const [at, line] of marked.entries()) {
    if (line.includes(HEADING)) roles.set(at + 1, 'heading');
    else if (line.startsWith(TABLE) && headerOf(rowOn(at), rowOn(at + 1))?.isCertain) roles.set(at + 1, 'header');
    else if (hasTables && SENTENCE.test(line.trim())) roles.set(at + 1, 'prose');
  }
  return { lines, roles, hasTables };
}

/** The text of an OpenDocument file's `content.xml`, or of HTML. */
export function openDocument(xml: string): Sheet[] {
  const lines = linesIn(xml);
  return oneSheet((options) => ({ ...cutLines(lines, options), format: 'document' }));
}

/** The text of a Word file, which mammoth turns into HTML. */
export async function openDocx(parts: Parts): Promise<Sheet[]> {
  const mammoth = loadDependency('mammoth') as typeof import('mammoth');
  // Mammoth would join the words around a `w:cr`, and shift the cells beside a merged one.
  const mended = textOf(parts['word/document.xml'])
    .replaceAll('<w:cr/>', '<w:br/>')
    .replace(/<w:vMerge\b[^>]*\/>/g, '');
  checkTreeSize(mended, BYTES_PER_ELEMENT);
  const styles = HEADING_STYLES.split(' ').map((name) => `p[style-name^='${name}']`);
  const options = {
    styleMap: ['p.Title', ...styles].map((style) => `${style} => h1:fresh`),
    ignoreEmptyParagraphs: false,
    convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
  };
  const { value } = await mammoth.convertToHtml({ buffer: zip(parts, { 'word/document.xml': mended }) }, options);
  return openDocument(`<body>${value}</body>`);
}
