/** Reads an Excel workbook (.xlsx), which stores each cell's value apart from the format that it is shown in. */
import { type CellFormatter, readCellFormats } from './cell-formats.ts';
import { createSheetBuilder, type RawSheet, type SheetContent } from './workbook.ts';
import { foldXml, getAttribute, visitXml, type XmlElement } from './xml.ts';
import { type Archive, findRelatedPart, readRelationships } from './zip.ts';

/** What the sheets of a workbook share. */
interface Workbook {
  readonly archive: Archive;
  readonly strings: readonly string[];
  readonly formatCell: CellFormatter;
}

/** A sheet may be formatted down to its millionth row, so reading stops after this many consecutive empty rows. */
const MAX_EMPTY_ROWS = 50_000;

const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';

/** Keeps the text of strings and values, but not of formulas or phonetic runs. A character may be stored as `_x000D_`. */
function filterText(text: string, { name, parent }: XmlElement): string {
  if ((name !== 't' && name !== 'v') || parent?.name === 'rph') return '';
  return text.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

function readSharedStrings(xml: string): string[] {
  const strings: string[] = [];
  const render = ({ name, text }: XmlElement): string => {
    if (name !== 'si') return text;
    strings.push(text);
    return '';
  };
  if (xml !== '') foldXml(xml, render, { filterText });
  return strings;
}

/** Parses a date or time as strict workbooks store it, which is in no time zone. */
function parseIsoDate(text: string): Date | string {
  const date = new Date(text.replace(/^T?(?=\d\d:)/, '1899-12-30T').replace(/T[\d:.]+$/, '$&Z'));
  return Number.isNaN(date.getTime()) ? text : date;
}

function renderCell({ attributes, text }: XmlElement, { strings, formatCell }: Workbook): string {
  const { t: type = 'n', s: style } = attributes;
  if (text === '' || type === 'e') return '';
  if (type === 'b') return isTrue(text) ? 'TRUE' : 'FALSE';
  if (type === 'd') return formatCell(parseIsoDate(text), style);
  if (type === 'n') return formatCell(Number(text), style);
  return formatCell(type === 's' ? (strings[Number(text)] ?? '') : text, style);
}

/** Returns the index of the column in an address such as `AB12`. */
function parseColumn(address: string): number {
  const letters = address.toUpperCase().match(/[A-Z]/g) ?? [];
  return letters.reduce((number, letter) => number * 26 + letter.charCodeAt(0) - '@'.charCodeAt(0), 0) - 1;
}

function readSheet(xml: string, workbook: Workbook): SheetContent {
  const builder = createSheetBuilder(workbook.archive);
  let column = -1;
  let line = 0;
  let emptyRows = 0;
  const render = (element: XmlElement): string => {
    const { name, attributes, text } = element;
    const isHidden = isTrue(attributes.hidden) || Number(attributes.width ?? attributes.ht) === 0;
    if (name === 'col' && isHidden) {
      builder.hideColumns(Number(attributes.min) - 1, Number(attributes.max) - Number(attributes.min) + 1);
    } else if (name === 'c') {
      column = attributes.r ? parseColumn(attributes.r) : column + 1;
      const cell = renderCell(element, workbook);
      builder.addCells(cell, column, 1);
      if (cell.trim() !== '') emptyRows = -1;
      return '';
    } else if (name === 'row') {
      column = -1;
      line = Number(attributes.r) || line + 1;
      builder.addRows(line, 1, isHidden);
      emptyRows++;
    }
    return text;
  };
  const isDone = (): boolean => emptyRows > MAX_EMPTY_ROWS;
  foldXml(xml, render, { filterText, isDone });
  const content = builder.build();
  return isDone() ? { ...content, notes: [...content.notes, { code: 'emptyRows', line, flag: '' }] } : content;
}

/** Reads the sheets of a workbook, given its main part. A tab that is no worksheet, such as a chart, has no rows. */
export function readXlsx(xml: string, partName: string, archive: Archive): RawSheet[] {
  const tabs: XmlElement[] = [];
  let is1904 = false;
  visitXml(xml, (element) => {
    if (element.name === 'sheet') tabs.push(element);
    is1904 ||= isTrue(element.attributes.date1904);
  });
  const readRelatedPart = (type: string): string => archive.readPart(findRelatedPart(archive, partName, type));
  const strings = readSharedStrings(readRelatedPart('sharedStrings'));
  const workbook = { archive, strings, formatCell: readCellFormats(readRelatedPart('styles'), is1904) };
  const relationships = new Map(readRelationships(archive, partName).map((link) => [link.id, link]));
  return tabs.map((tab) => {
    const link = relationships.get(getAttribute(tab, 'id'));
    const content =
      link?.type === 'worksheet' ? readSheet(archive.readPart(link.partName), workbook) : { rows: [], notes: [] };
    return { name: getAttribute(tab, 'name') ?? '', isHidden: /hidden/i.test(tab.attributes.state ?? ''), ...content };
  });
}
