/** Small office files, made as the tests need them. */
import { strToU8, zipSync } from 'fflate';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const tags = (name, items) => items.map((item) => `<${name}>${item}</${name}>`).join('');

/** A zip file of these texts, by name. */
export const zipped = (parts) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))));

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A list of a file's parts, each as its type and its path. */
const relations = (parts) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${parts
    .map(([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

const officeFile = (main, parts) =>
  zipped({ '[Content_Types].xml': '<Types/>', '_rels/.rels': relations([['officeDocument', main]]), ...parts });

/**
 * A workbook with a sheet for each array of rows, or for each `{name, rows, isHidden, xml}`, where `xml` is more rows.
 * Text goes into shared strings, as Excel keeps it.
 */
export function xlsx(...given) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const sheets = given.map((sheet, at) => ({ name: `Sheet${at + 1}`, rows: sheet, ...sheet }));
  const strings = [];
  const cell = (value, place) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : value && `<c r="${place}" t="s"><v>${strings.push(`<t>${escaped(value)}</t>`) - 1}</v></c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${'ABCDEF'[column]}${at + 1}`)).join('')}</row>`;
  const tab = ({ name, isHidden }, at) =>
    `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"${isHidden ? ' state="hidden"' : ''}/>`;
  return officeFile('xl/workbook.xml', {
    ...Object.fromEntries(
      sheets.map(({ rows, xml = '' }, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet ${main}><sheetData>${rows.map(row).join('')}${xml}</sheetData></worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst ${main}>${tags('si', strings)}</sst>`,
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${RELATIONS}"><sheets>${sheets.map(tab).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ...sheets.map((_, at) => ['worksheet', `worksheets/sheet${at + 1}.xml`]),
      ['sharedStrings', 'sharedStrings.xml'],
    ]),
  });
}

/** A paragraph of a Word document. Text that starts with a tag is taken as it is. */
const paragraph = (text) => (text.startsWith('<') ? text : `<w:p><w:r><w:t>${escaped(text)}</w:t></w:r></w:p>`);

/** A Word document of paragraphs and tables, which are arrays of rows. `parts` are such as its styles. */
export function docx(blocks, parts = {}) {
  const part = (tag, xml) =>
    `<w:${tag} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${xml}</w:${tag}>`;
  const row = (cells) => tags('w:tc', cells.map(paragraph));
  const block = (each) => (Array.isArray(each) ? `<w:tbl>${tags('w:tr', each.map(row))}</w:tbl>` : paragraph(each));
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

/** An OpenDocument text, from the XML of its body and its styles. */
export const odt = (body, styles = '') => openDocument('text', body, styles);

/** An OpenDocument spreadsheet of one sheet. A row that is text is XML, and a cell's lines are paragraphs. */
export function ods(rows) {
  const cell = (text) => tags('text:p', escaped(text).split('\n'));
  const row = (cells) =>
    Array.isArray(cells) ? tags('table:table-row', [tags('table:table-cell', cells.map(cell))]) : cells;
  return openDocument('spreadsheet', `<table:table table:name="Sheet1">${rows.map(row).join('')}</table:table>`, '');
}
