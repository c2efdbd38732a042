/** Builds minimal Excel, Word and OpenDocument files in memory. */
import { zipSync } from 'fflate';

const escapeXml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const wrapEach = (name, items) => items.map((item) => `<${name}>${item}</${name}>`).join('');

/** Returns a zip file with these texts or bytes, by file name. */
export const zipped = (parts) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, Buffer.from(text)]))));

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** Returns the XML of a relationships file. Each part is a pair of its type and its path. */
const relations = (parts) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${parts
    .map(
      ([type, target], index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

const officeFile = (main, parts) =>
  zipped({ '[Content_Types].xml': '<Types/>', '_rels/.rels': relations([['officeDocument', main]]), ...parts });

/** Returns the XML of a workbook's cell styles, one for each format's code or built-in ID. */
function cellStyles(formats) {
  const id = (format, index) => (typeof format === 'number' ? format : 164 + index);
  const define = (format, index) =>
    typeof format === 'number'
      ? ''
      : `<numFmt numFmtId="${id(format, index)}" formatCode="${format.replaceAll('"', '&quot;')}"/>`;
  const style = (format, index) => `<xf numFmtId="${id(format, index)}"/>`;
  return `<numFmts>${formats.map(define).join('')}</numFmts><cellXfs>${formats.map(style).join('')}</cellXfs>`;
}

/**
 * Returns an XLSX workbook. Each argument is a sheet: an array of rows, or `{name, rows, isHidden, isChart, xml,
 * columns}`, where `xml` is the raw XML of further rows and `columns` that of the columns. A cell is text, a number, or
 * `{value, format}` with a format's code or built-in ID. Text is stored as shared strings, as Excel does.
 */
export function xlsx(...sheetsOrRows) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const sheets = sheetsOrRows.map((sheet, index) => ({ name: `Sheet${index + 1}`, rows: sheet, ...sheet }));
  const strings = [];
  const formats = [0];
  const cell = (content, address) => {
    const { value = content, format } = content ?? {};
    const style = format === undefined ? '' : ` s="${formats.push(format) - 1}"`;
    if (typeof value === 'number') return `<c r="${address}"${style}><v>${value}</v></c>`;
    if (!value) return '';
    strings.push(`<t>${escapeXml(value)}</t>`);
    return `<c r="${address}"${style} t="s"><v>${strings.length - 1}</v></c>`;
  };
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, `${'ABCDEF'[column]}${index + 1}`)).join('')}</row>`;
  const tab = ({ name, isHidden }, index) =>
    `<sheet name="${escapeXml(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"${isHidden ? ' state="hidden"' : ''}/>`;
  return officeFile('xl/workbook.xml', {
    ...Object.fromEntries(
      sheets.map(({ rows, xml = '', columns = '' }, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet ${main}>${columns && `<cols>${columns}</cols>`}<sheetData>${rows.map(row).join('')}${xml}</sheetData></worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst ${main}>${wrapEach('si', strings)}</sst>`,
    'xl/styles.xml': `<styleSheet ${main}>${cellStyles(formats)}</styleSheet>`,
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${RELATIONS}"><sheets>${sheets.map(tab).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ...sheets.map(({ isChart }, index) => [isChart ? 'chartsheet' : 'worksheet', `worksheets/sheet${index + 1}.xml`]),
      ['sharedStrings', 'sharedStrings.xml'],
      ['styles', '/xl/styles.xml'],
    ]),
  });
}

/** Returns the XML of a Word paragraph. Text that starts with `<` is already XML. */
const paragraph = (text) => (text.startsWith('<') ? text : `<w:p><w:r><w:t>${escapeXml(text)}</w:t></w:r></w:p>`);

/** Returns a DOCX file. A block is a paragraph's text or a table's rows. `parts` holds further XML parts, such as `styles`. */
export function docx(blocks, parts = {}) {
  const part = (tag, xml) =>
    `<w:${tag} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${xml}</w:${tag}>`;
  const row = (cells) => wrapEach('w:tc', cells.map(paragraph));
  const block = (content) =>
    Array.isArray(content) ? `<w:tbl>${wrapEach('w:tr', content.map(row))}</w:tbl>` : paragraph(content);
  return officeFile('word/document.xml', {
    'word/document.xml': part('document', `<w:body>${blocks.map(block).join('')}</w:body>`),
    'word/_rels/document.xml.rels': relations(Object.keys(parts).map((name) => [name, `${name}.xml`])),
    ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [`word/${name}.xml`, part(name, xml)])),
  });
}

const openDocument = (kind, body, styles, namedStyles = '') =>
  zipped({
    'styles.xml': `<office:document-styles>${namedStyles}</office:document-styles>`,
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'content.xml': `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  });

/** Returns an ODT file, given the XML of its body, of its automatic styles and of its `styles.xml`. */
export const odt = (body, styles = '', namedStyles = '') => openDocument('text', body, styles, namedStyles);

/** Returns an ODS file with one sheet. A row is an array of cells or raw XML. Each line of a cell becomes a paragraph. */
export function ods(rows) {
  const cell = (text) => wrapEach('text:p', escapeXml(text).split('\n'));
  const row = (cells) =>
    Array.isArray(cells) ? wrapEach('table:table-row', [wrapEach('table:table-cell', cells.map(cell))]) : cells;
  return openDocument('spreadsheet', `<table:table table:name="Sheet1">${rows.map(row).join('')}</table:table>`, '');
}
