/** Reads an OpenDocument spreadsheet (.ods), which stores each cell's text as it is shown. */
import { createSheetBuilder, type RawSheet } from './workbook.ts';
import { foldXml, getAttribute, type XmlElement } from './xml.ts';
import type { Archive } from './zip.ts';

/** Matches the result of a formula that failed, such as `#N/A`, `#DIV/0!` or `Err:502`. */
const ERROR = /^(?:#[\p{Lu}/0]+[!?]?|Err:\d+)\n$/u;

function countRepeats({ attributes }: XmlElement): number {
  const count = attributes['table:number-columns-repeated'] ?? attributes['table:number-rows-repeated'];
  return Math.max(1, Number.parseInt(count ?? '', 10) || 1);
}

function isHidden({ attributes }: XmlElement): boolean {
  return (attributes['table:visibility'] ?? 'visible') !== 'visible';
}

function isError({ attributes, text }: XmlElement): boolean {
  return attributes['calcext:value-type'] === 'error' || ('table:formula' in attributes && ERROR.test(text));
}

/** Reads the sheets of a spreadsheet's `content.xml`. */
export function readOds(xml: string, archive: Archive): RawSheet[] {
  const sheets: RawSheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let builder = createSheetBuilder(archive);
  let declaredColumns = 0;
  let column = 0;
  let line = 1;
  foldXml(xml, (element, parent) => {
    const { tag, attributes, text } = element;
    switch (tag) {
      case 'text:s':
        return ' ';
      case 'text:tab':
        return '\t';
      case 'text:p':
      case 'text:line-break':
        return `${text}\n`;
      case 'style:table-properties':
        if (attributes['table:display'] === 'false') hiddenStyles.add(parent.attributes['style:name']);
        break;
      case 'table:table-column':
        if (isHidden(element)) builder.hideColumns(declaredColumns, countRepeats(element));
        declaredColumns += countRepeats(element);
        break;
      case 'table:table-cell':
      case 'table:covered-table-cell':
        if (tag === 'table:table-cell' && !isError(element)) builder.addCells(text, column, countRepeats(element));
        column += countRepeats(element);
        break;
      case 'table:table-row':
        builder.addRows(line, countRepeats(element), isHidden(element));
        column = 0;
        line += countRepeats(element);
        break;
      case 'table:table': {
        const name = getAttribute(element, 'name') ?? '';
        sheets.push({ name, isHidden: hiddenStyles.has(attributes['table:style-name']), ...builder.build() });
        builder = createSheetBuilder(archive);
        declaredColumns = 0;
        line = 1;
        break;
      }
      default:
        // Comments and drawings in a cell are no part of its text.
        return tag.startsWith('text:') && tag !== 'text:ruby-text' ? text : '';
    }
    return '';
  });
  return sheets;
}
