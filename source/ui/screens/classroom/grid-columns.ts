/** Lays out the headed columns of a grid of marks. */
import { stringWidth } from '../../../art/text-width.ts';
import { truncate, truncateMiddle } from '../../text.ts';

/** One column. Its heading and its cells are centred on the terminal column `centre`. */
export interface GridColumn {
  readonly index: number;
  readonly heading: string;
  readonly centre: number;
  /** Whether the heading is in the upper of two rows, with a line down to its column. */
  readonly isRaised: boolean;
}

/** The space for the columns. */
export interface GridSpace {
  readonly width: number;
  /** The width of the widest cell. */
  readonly cellWidth: number;
  /** Whether the headings may alternate between two rows, which makes room for more columns. */
  readonly canRaise: boolean;
}

const MAX_HEADING_WIDTH = 14;
const HEADING_GAP = 2;

/** Shortens each heading as far as it can still be told from the others, and so that it fits in `maxWidth`. */
function shortenHeadings(headings: readonly string[], maxWidth: number): string[] {
  const width = Math.min(maxWidth, MAX_HEADING_WIDTH);
  const forms = [truncate, truncateMiddle].map((shorten) => headings.map((heading) => shorten(heading, width)));
  return headings.map((heading, index) => {
    const distinct = forms.find((form) => form.indexOf(form[index] ?? '') === form.lastIndexOf(form[index] ?? ''));
    return distinct?.[index] ?? truncateMiddle(heading, maxWidth);
  });
}

/** Returns where text of some width starts, if it is centred on a column. */
export function findStart(centre: number, width: number): number {
  return centre - Math.floor(width / 2);
}

function findEnd(centre: number, width: number): number {
  return findStart(centre, width) + width;
}

/** Returns the leftmost centre at which a column is clear of those before it on its page. */
function findCentre(
  page: readonly GridColumn[],
  { heading, isRaised }: Omit<GridColumn, 'centre'>,
  cellWidth: number,
): number {
  const halfWidth = Math.floor(stringWidth(heading) / 2);
  const limits = page.slice(-2).flatMap((other) => {
    const otherEnd = findEnd(other.centre, stringWidth(other.heading));
    const pastCells = other.centre + cellWidth + HEADING_GAP;
    if (other.isRaised === isRaised) return [pastCells, otherEnd + HEADING_GAP + halfWidth];
    // A raised heading's line passes between two lower headings.
    return [pastCells, isRaised ? otherEnd + 1 : other.centre + 2 + halfWidth];
  });
  return Math.max(halfWidth, Math.floor(cellWidth / 2), ...limits);
}

/** Returns the page that starts with a column. It has that one, and as many more as fit. */
function fillPage(headings: readonly string[], start: number, { width, cellWidth, canRaise }: GridSpace): GridColumn[] {
  const page: GridColumn[] = [];
  for (const [offset, heading] of headings.slice(start).entries()) {
    const column = { index: start + offset, heading, isRaised: canRaise && offset % 2 === 0 };
    const centre = findCentre(page, column, cellWidth);
    if (offset > 0 && findEnd(centre, Math.max(cellWidth, stringWidth(heading))) > width) break;
    page.push({ ...column, centre });
  }
  return page;
}

/** Splits columns into pages. The last is filled up with columns of the one before it. */
function splitIntoPages(headings: readonly string[], space: GridSpace): GridColumn[][] {
  const reachesEnd = (start: number): boolean => start + fillPage(headings, start, space).length >= headings.length;
  const pages: GridColumn[][] = [];
  let start = 0;
  while (!reachesEnd(start)) {
    const page = fillPage(headings, start, space);
    pages.push(page);
    start += page.length;
  }
  while (start > 0 && reachesEnd(start - 1)) start--;
  return [...pages, fillPage(headings, start, space)];
}

/** Splits columns into pages that fit the space. Headings are raised only where that takes fewer pages. */
export function layOutColumns(headings: readonly string[], space: GridSpace): GridColumn[][] {
  const shortened = shortenHeadings(headings, space.width);
  const flat = splitIntoPages(shortened, { ...space, canRaise: false });
  const raised = splitIntoPages(shortened, space);
  return raised.length < flat.length ? raised : flat;
}
