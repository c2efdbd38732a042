/** Converts a document (.docx, .odt) to lines: one for each paragraph or table row, with tabs between cells. */
import { loadDependency } from '../../package-files.ts';
import { limitLines } from '../layouts/lines.ts';
import { splitLines, type TextLines } from '../layouts/split.ts';
import { type Role, type Sheet, singleSheet } from '../table.ts';
import { parseHeader } from '../tables/headers.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { foldXml } from './xml.ts';
import { checkTreeSize, decodePart, type ZipParts, zip } from './zip.ts';

/** Control characters that mark a heading's line and a table's first line. They cannot occur in XML. */
const HEADING_MARK = '\x01';
const TABLE_MARK = '\x02';

/** How to render each element, given the text inside it. The names are those of mammoth's HTML and of OpenDocument. */
const RENDERERS: readonly (readonly [elementName: RegExp, render: (text: string) => string])[] = [
  [/^(?:annotation|note|tracked-changes|table-of-content|automatic-styles|title|desc)$/, () => ''],
  [/^s$/, () => ' '],
  [/^tab$/, () => '\t'],
  [/^(?:br|line-break|p)$/, (text) => `${text}\n`],
  [/^h\d?$/, (text) => `${text.replace(/^/gm, HEADING_MARK)}\n`],
  [/^(?:li|list-item)$/, (text) => `• ${text.trim().replace(/(?<!\n)• /, '\n• ')}\n`],
  [
    /^(?:td|th|(?:covered-)?table-cell)$/,
    (text) => `${text.replaceAll(HEADING_MARK, '').replace(/\s+/g, ' ').trim()}\t`,
  ],
  [/^(?:tr|table-row)$/, (text) => `${text.slice(0, -1)}\n`],
  [/^table$/, (text) => TABLE_MARK + text],
];

/** The memory that mammoth uses for each element of a document. */
const BYTES_PER_ELEMENT = 1200;
/** Matches three words or more and a full stop, with no bullet before them and no separator of a clue. */
const SENTENCE = /^(?!.* - )(?=\S+ \S+ \S)[^•\t–—=]*[.!?]$/;

/** Renders a document as plain text with the two marks, and without footnotes. */
function renderText(xml: string): string {
  // These are OpenDocument's internal names, which are the same in every language.
  const titleStyles = new Set<string | undefined>(['Title', 'Subtitle']);
  return foldXml(xml, ({ name, attributes, text }) => {
    if (titleStyles.has(attributes['style:parent-style-name'])) titleStyles.add(attributes['style:name'] ?? '');
    if (/^(?:foot|end)note-/.test(attributes.id ?? '')) return '';
    const elementName = titleStyles.has(attributes['text:style-name']) ? 'h' : name;
    const [, render] = RENDERERS.find(([pattern]) => pattern.test(elementName)) ?? [];
    return render ? render(text) : text;
  });
}

/** Returns the lines, and marks the headings, each table's header, and the sentences around tables. */
function parseDocumentLines(xml: string, vocabulary: ReaderVocabulary): TextLines {
  const markedLines = renderText(xml)
    .replace(/[\u2010\u2011]/g, '-')
    .split('\n');
  const lines = limitLines(markedLines.map((line) => line.replaceAll(HEADING_MARK, '').replaceAll(TABLE_MARK, '')));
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

/** Opens the `content.xml` of an OpenDocument text, or mammoth's HTML. */
export function openDocument(xml: string, vocabulary: ReaderVocabulary): Sheet[] {
  const lines = parseDocumentLines(xml, vocabulary);
  return singleSheet((options) => ({ ...splitLines(lines, options, vocabulary), format: 'document' }));
}

/** Opens a Word file, by converting it to HTML with mammoth. */
export async function openDocx(parts: ZipParts, vocabulary: ReaderVocabulary): Promise<Sheet[]> {
  const mammoth = loadDependency('mammoth') as typeof import('mammoth');
  // Mammoth would join the words around a `w:cr`, and shift the cells beside a merged one.
  const xml = decodePart(parts['word/document.xml'])
    .replaceAll('<w:cr/>', '<w:br/>')
    .replace(/<w:vMerge\b[^>]*\/>/g, '');
  checkTreeSize(xml, BYTES_PER_ELEMENT);
  // Word stores its heading styles under English names, but other programs translate them.
  const headingSelectors = vocabulary.headingStyles.map((name) => `p[style-name^='${name}']`);
  const options = {
    styleMap: ['p.Title', ...headingSelectors].map((selector) => `${selector} => h1:fresh`),
    ignoreEmptyParagraphs: false,
    convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
  };
  const { value: html } = await mammoth.convertToHtml({ buffer: zip(parts, { 'word/document.xml': xml }) }, options);
  return openDocument(`<body>${html}</body>`, vocabulary);
}
