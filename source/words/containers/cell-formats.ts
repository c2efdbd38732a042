/** Shows the values of an Excel workbook in their number formats, such as `0%` or `mmmm`. */
import { loadDependency } from '../../package-files.ts';
import { getAttribute, visitXml } from './xml.ts';

/** Returns the text that a value shows in the cell style with this index. */
export type CellFormatter = (value: string | number | Date, style: string | undefined) => string;

/** Excel shows a short date as the computer's settings say, which the file does not hold. */
const SHORT_DATE = 'yyyy-mm-dd';
/** The IDs of East Asian dates, whose form depends on the computer too. */
const LOCAL_DATE_IDS = [27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58];
/** The formats that a workbook uses by their IDs, without defining them. */
const BUILT_IN_FORMATS: Readonly<Record<number, string>> = {
  ...Object.fromEntries(LOCAL_DATE_IDS.map((id) => [id, SHORT_DATE])),
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: SHORT_DATE,
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: `${SHORT_DATE} h:mm`,
  45: 'mm:ss',
  46: '[h]:mm:ss',
};
/** Excel shows no more digits than these, so `0.1 + 0.2` is `0.3`. */
const SIGNIFICANT_DIGITS = 15;

/** Reads the number format of each cell style in a workbook's styles. With `is1904`, its dates count from that year. */
export function readCellFormats(stylesXml: string, is1904: boolean): CellFormatter {
  const definedFormats = new Map<number, string>();
  const styleFormats: (string | undefined)[] = [];
  visitXml(stylesXml, (element, parent) => {
    const id = Number(element.attributes.numFmtId);
    const code = getAttribute(element, 'formatCode');
    if (parent.name === 'numfmts' && code && !/general/i.test(code)) definedFormats.set(id, code);
    if (parent.name === 'cellxfs') styleFormats.push(definedFormats.get(id) ?? BUILT_IN_FORMATS[id]);
  });
  let library: typeof import('hucre') | undefined;
  return (value, style) => {
    const format = styleFormats[Number(style ?? 0)] ?? (value instanceof Date ? SHORT_DATE : undefined);
    if (format === undefined) {
      return String(typeof value === 'number' ? Number(value.toPrecision(SIGNIFICANT_DIGITS)) : value);
    }
    library ??= loadDependency('hucre') as typeof import('hucre');
    return library.formatValue(value, format, { is1904 });
  };
}
