/** Shows the values of an Excel workbook in their number formats, such as `0%` or `mmmm`. */
import { loadDependency } from '../../package-files.ts';
import { getAttribute, visitXml } from './xml.ts';

/** Returns the text that a value shows in the cell style with this index. */
export type CellFormatter = (value: string | number | Date, style: string | undefined) => string;

/** Excel shows a short date as the computer's settings say, which the file does not hold. */
const SHORT_DATE = 'yyyy-mm-dd';
/** Excel shows no more digits than these, so `0.1 + 0.2` is `0.3`. */
const SIGNIFICANT_DIGITS = 15;
const DAYS_FROM_1900_TO_1904 = 1462;

/** Reads the number format of each cell style in a workbook's styles. With `is1904`, its dates count from that year. */
export function readCellFormats(stylesXml: string, is1904: boolean): CellFormatter {
  const { format, getFormatDateInfo, getFormatFromId, isValidFormat } = loadDependency(
    'numfmt',
  ) as typeof import('numfmt');
  const definedCodes = new Map<number, string | undefined>();
  const styleCodes: (string | undefined)[] = [];
  visitXml(stylesXml, (element, parent) => {
    const id = Number(element.attributes.numFmtId);
    if (parent.name === 'numfmts') definedCodes.set(id, getAttribute(element, 'formatCode'));
    if (parent.name !== 'cellxfs') return;
    const code = definedCodes.get(id) ?? getFormatFromId(id).replace('m/d/yyyy', SHORT_DATE);
    // The General format rounds to the column's width, which would only lose digits here.
    styleCodes.push(isValidFormat(code) && !/^(?:general|@)?$/i.test(code) ? code : undefined);
  });
  return (value, style) => {
    const code = styleCodes[Number(style ?? 0)];
    if (value instanceof Date) return format(code ?? SHORT_DATE, value, { ignoreTimezone: true });
    if (typeof value === 'string') return code ? format(code, value) : value;
    if (!code) return String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
    const { year, month, day } = getFormatDateInfo(code);
    return format(code, is1904 && (year || month || day) ? value + DAYS_FROM_1900_TO_1904 : value);
  };
}
