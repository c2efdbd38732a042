/** Small office files, made as the tests need them. */
import { strToU8, zipSync } from 'fflate';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const tags = (name, items) => items.map((item) => `<${name}>${item}</${name}>`).join('');

/** A zip file of these texts, by name. */
export const zipped = (parts) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))));

/** A workbook with a sheet for each array of rows. Text goes into shared strings, as Excel keeps it. */
export function xlsx(...sheets) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const strings = [];
  const cell = (value, place) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : value && `<c r="${place}" t="s"><v>${strings.push(`<t>${escaped(value)}</t>`) - 1}</v></c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${'ABCDEF'[column]}${at + 1}`)).join('')}</row>`;
  const each = (print) => sheets.map((_, at) => print(at + 1)).join('');
  return zipped({
    ...Object.fromEntries(
      sheets.map((rows, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet ${main}><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst ${main}>${tags('si', strings)}</sst>`,
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${relations}"><sheets>${each((n) => `<sheet name="Sheet${n}" sheetId="${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${each((n) => `<Relationship Id="rId${n}" Type="${relations}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  });
}

/** A Word document: some paragraphs, then a table. */
export function docx(paragraphs, rows = []) {
  const paragraph = (text) => `<w:p><w:r><w:t>${escaped(text)}</w:t></w:r></w:p>`;
  const table = tags(
    'w:tr',
    rows.map((cells) => tags('w:tc', cells.map(paragraph))),
  );
  return zipped({
    'word/document.xml': `<w:document><w:body>${paragraphs.map(paragraph).join('')}<w:tbl>${table}</w:tbl></w:body></w:document>`,
  });
}

/** An OpenDocument spreadsheet. */
export function ods(rows) {
  const cells = (row) =>
    tags(
      'table:table-cell',
      row.map((text) => tags('text:p', [escaped(text)])),
    );
  return zipped({ 'content.xml': `<table:table>${tags('table:table-row', rows.map(cells))}</table:table>` });
}
