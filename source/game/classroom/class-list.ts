/** Reads the names of a class. */
import { UserError } from '../../errors.ts';
import { readListFrom, type Source } from '../../storage/files.ts';
import { clean } from '../../words/entry.ts';
import type { Item } from '../../words/reading.ts';
import { nameColumns } from './name-headings.ts';

const PART_OF_A_NAME = /^[\p{L}\p{M}'’ .-]{2,40}$/u;
const MAX_TITLE_ROWS = 2;

function isHeadingRow(cells: readonly string[]): boolean {
  return nameColumns(cells).length > 0;
}

/** The names in the columns that are headed as names, if there are any. */
function headedNames(items: readonly Item[]): string[] {
  const rows = [...new Set(items.map(({ cells }) => cells))];
  const top = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex(isHeadingRow);
  const columns = nameColumns(rows[top] ?? []);
  const names = rows.slice(top + 1).map((cells) => clean([...new Set(columns.map((at) => cells[at]))].join(' ')));
  return names.filter((name) => /\p{L}/u.test(name));
}

/**
 * The names in a file of any form that a word list may have. They are in the columns that are headed as names. Without
 * headings they are in the first, and a second of letters alone has the rest of each name.
 */
export async function readClassList(source: Source): Promise<string[]> {
  const { items } = await readListFrom(source, { cutClues: true });
  const headed = headedNames(items);
  if (headed.length > 0) return headed;
  if (items.every(({ cells }) => isHeadingRow(cells)))
    throw new UserError({ code: 'rejectedSource', source, rejection: { code: 'noPlayableWord' } });
  // Two pupils may share a name.
  const rows = items.filter(({ reason }) => !reason || reason === 'duplicate');
  const hasTwoParts = rows.every(({ clue }) => clue === null || PART_OF_A_NAME.test(clue));
  return rows.map(({ word, clue }) => (hasTwoParts && clue ? `${word} ${clue}` : word));
}

/** The names in typed text, with commas or semicolons between them. */
export function parseTypedNames(text: string): string[] {
  return text.split(/[,;]/).map(clean).filter(Boolean);
}
