/** Builds minimal Excel, Word and OpenDocument files in memory. */
import { strToU8, zipSync } from 'fflate';

const escapeXml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const wrapEach = (name, items) => items.map((item) => `<${name}>${item}</${name}>`).join('');

/** Returns a zip file with these texts, by file name. */
export const zipped = (parts) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))));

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

/**
 * Returns an XLSX workbook. Each argument is a sheet: an array of rows, or `{name, rows, isHidden, xml}`, where `xml` is
 * the raw XML of further rows. Text is stored as shared strings, as Excel does.
 */
export function xlsx(...sheetsOrRows) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const sheets = sheetsOrRows.map((sheet, index) => ({ name: `Sheet${index + 1}`, rows: sheet, ...sheet }));
  const strings = [];
  const cell = (value, address) => {
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    if (!value) return '';
    strings.push(`<t>${escapeXml(value)}</t>`);
    return `<c r="${address}" t="s"><v>${strings.length - 1}</v></c>`;
  };
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, `${'ABCDEF'[column]}${index + 1}`)).join('')}</row>`;
  const tab = ({ name, isHidden }, index) =>
    `<sheet name="${escapeXml(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"${isHidden ? ' state="hidden"' : ''}/>`;
  return officeFile('xl/workbook.xml', {
    ...Object.fromEntries(
      sheets.map(({ rows, xml = '' }, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet ${main}><sheetData>${rows.map(row).join('')}${xml}</sheetData></worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst ${main}>${wrapEach('si', strings)}</sst>`,
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${RELATIONS}"><sheets>${sheets.map(tab).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ...sheets.map((_, index) => ['worksheet', `worksheets/sheet${index + 1}.xml`]),
      ['sharedStrings', 'sharedStrings.xml'],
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
    ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [`word/${name}.xml`, part(name, xml)])),
  });
}

const openDocument = (kind, body, styles) =>
  zipped({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'content.xml': `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  });

/** Returns an ODT file, given the XML of its body and its styles. */
export const odt = (body, styles = '') => openDocument('text', body, styles);

/** Returns an ODS file with one sheet. A row is an array of cells or raw XML. Each line of a cell becomes a paragraph. */
export function ods(rows) {
  const cell = (text) => wrapEach('text:p', escapeXml(text).split('\n'));
  const row = (cells) =>
    Array.isArray(cells) ? wrapEach('table:table-row', [wrapEach('table:table-cell', cells.map(cell))]) : cells;
  return openDocument('spreadsheet', `<table:table table:name="Sheet1">${rows.map(row).join('')}</table:table>`, '');
}
