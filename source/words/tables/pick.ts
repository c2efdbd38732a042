/** Picks the words and clues out of a table, whichever format it came from, and says what it left out. */
import type { Entry } from '../entry.ts';
import { MARKER } from '../layouts/typed.ts';
import type { ColumnLabel, Item, Note, ReadOptions } from '../reading.ts';
import { filled, type Role, type Row, share, type Table } from '../table.ts';
import { chooseColumns, columnsOf } from './columns.ts';
import { wordsAcross } from './grid.ts';
import { CSV_HEADER, type Header, headerOf, kindsOf } from './names.ts';
import { findRoles, isHeading } from './roles.ts';

export interface Picked {
  /** Not yet cleaned or checked. */
  readonly items: readonly (Item & Pick<Row, 'isExact'>)[];
  readonly notes: readonly Note[];
  /** The columns that hold something, and those of the word and the clue. */
  readonly columns: readonly ColumnLabel[];
  readonly chosen: readonly number[];
  readonly leftOut: readonly ColumnLabel[];
}

/** The rows under one header. */
interface Section {
  readonly rows: Row[];
  readonly header?: Header;
}

/** A document may have several tables, each with its columns in an order of its own. */
function sectionsOf(rows: readonly Row[], roles: ReadonlyMap<Row, Role>, header?: Header): Section[] {
  const sections: Section[] = [{ rows: [], header }];
  for (const [at, row] of rows.entries()) {
    const isNew = roles.get(row) === 'header' && row.cells.join() !== sections.at(-1)?.header?.cells.join();
    if (isNew) sections.push({ rows: [], header: headerOf(row, rows[at + 1]) });
    sections.at(-1)?.rows.push(row);
  }
  return sections;
}

interface RowReader {
  readonly entriesOf: (row: Row) => Entry[];
  /** Whether a row's cell in some column is part of its entries. */
  readonly isUsed: (row: Row, at: number) => boolean;
}

function rowReader(body: readonly Row[], names: readonly string[], chosen: readonly number[], table: Table): RowReader {
  const [wordAt = 0, clueAt = Number.NaN] = chosen;
  const width =
    names.length ||
    body.reduce((least, { cells }) => Math.min(least, cells[1] === undefined ? least : cells.length), Infinity);
  const runsOn = table.glue !== undefined && clueAt === width - 1 && clueAt > wordAt;
  // A sheet made for printing repeats its columns side by side.
  const shifts = [
    0,
    ...[...names.keys()].filter((by) => by > 0 && chosen.every((at) => names[at] && names[at + by] === names[at])),
  ];
  const mayBeNumbered =
    !table.names && names.join() !== CSV_HEADER && table.layout !== 'lines' && table.layout !== 'pairs';
  const marker =
    mayBeNumbered && share(body.slice(0, 200), ({ cells }) => MARKER.test(cells[wordAt] ?? '')) > 0.5 ? MARKER : /^/;
  return {
    isUsed: ({ comments }: Row, at: number): boolean =>
      (runsOn && at > clueAt) ||
      shifts.some((by) => at === wordAt + by || (at === clueAt + by && !comments?.[wordAt]?.trim())),
    entriesOf: ({ cells, comments }: Row): Entry[] =>
      shifts
        .map((by) => ({
          word: cells[wordAt + by]?.replace(marker, '') ?? '',
          clue:
            comments?.[wordAt]?.trim() ||
            (runsOn ? cells.slice(clueAt).filter(Boolean).join(table.glue) : cells[clueAt + by]) ||
            null,
        }))
        .filter(({ word, clue }, at) => word || clue || (at === 0 && !shifts.some((by) => cells[wordAt + by]))),
  };
}

function pickSection(
  { rows, header }: Section,
  roles: ReadonlyMap<Row, Role>,
  table: Table,
  options: ReadOptions,
): Picked {
  const body = rows.filter((row) => !roles.has(row));
  const columns = columnsOf(body, header);
  const given = options.columns ?? (header?.isCertain && !table.names ? undefined : table.columns);
  const chosen = given ?? chooseColumns(columns, header, table.format);
  const { isUsed, entriesOf } = rowReader(body, header?.cells ?? [], chosen, table);
  const items = rows.flatMap((row) => {
    const { cells, line, end, isExact } = row;
    const reason = roles.get(row);
    return entriesOf(row)
      .slice(0, reason ? 1 : undefined)
      .map(({ word, clue }) => {
        const text = reason || !(word || clue) ? (row.text ?? filled(row).join(', ')) : undefined;
        return { word, clue, line, end, cells, reason, isExact, text };
      });
  });
  const leftOut = columns.filter(({ at }) =>
    body.some((row) => !isUsed(row, at) && /\p{L}/u.test(row.cells[at] ?? '')),
  );
  const [word = 0, clue] = chosen.map((at) => at + 1);
  const isSure =
    given !== undefined || clue === undefined || (header?.isCertain && chosen.every((at) => header.kinds[at]));
  const notes: Note[] = isSure ? [] : [{ code: 'columns', word, clue, flag: `--columns ${clue},${word}` }];
  return { items, notes, columns, chosen, leftOut };
}

function pickAcross({ rows }: Table, options: ReadOptions): Picked {
  const labels = rows.slice(0, 3).find((row) => filled(row).length > 1 && isHeading(row));
  const columns = columnsOf(rows.slice(0, 200), labels && { cells: labels.cells, kinds: [], isCertain: false });
  const leftOut = columns.filter(({ at }) => options.columns?.includes(at) === false);
  const notes: Note[] = options.layout ? [] : [{ code: 'items', flag: '--layout NAME' }];
  return { items: wordsAcross(rows, options), notes, columns, chosen: [], leftOut };
}

/** All that is in a table, as entries and rows that are none. */
export function pick(table: Table, options: ReadOptions): Picked {
  if (table.layout === 'words') return pickAcross(table, options);
  const { roles, header } = findRoles(table, options.header);
  const { names: cells } = table;
  const named = cells && { cells, kinds: kindsOf({ cells }, { cells: [] }), isCertain: true };
  const sections = sectionsOf(table.rows, roles, named ?? header).map((section) =>
    pickSection(section, roles, table, options),
  );
  const first = sections.find(({ columns }) => columns.length > 0) ?? (sections[0] as Picked);
  const items = sections.flatMap((section) => section.items);
  const top = items.find(({ reason }) => reason === 'title' || reason === 'header');
  const isDoubtful = top && options.header === undefined && !header?.isCertain;
  // With a header, there is no doubt that the lines have columns.
  const layoutNotes = (table.notes ?? []).filter(({ code }) => code !== 'linesCut' || !header || !table.layout);
  const notes: Note[] = isDoubtful ? [{ code: 'topSkipped', text: top.text ?? '', flag: '--header no' }] : [];
  const leftOut = new Map(
    sections.flatMap((section) => section.leftOut.map((column) => [`${column.at} ${column.name}`, column])),
  );
  return { ...first, items, notes: [...layoutNotes, ...notes, ...first.notes], leftOut: [...leftOut.values()] };
}
