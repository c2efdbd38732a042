/** Reads the names of the pupils in a class. */
import { UserError } from '../../errors.ts';
import { readListFrom, type Source } from '../../storage/files.ts';
import { loadClassListWords } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';
import { clean } from '../../words/entry.ts';
import type { Item } from '../../words/reading.ts';
import { createNameColumnFinder } from './name-headings.ts';

const PART_OF_A_NAME = /^[\p{L}\p{M}'’ .-]{2,40}$/u;
const MAX_TITLE_ROWS = 2;

/** The reasons for which a row's text is no name. Headings, titles and comments are skipped without a word. */
const FAULTS: readonly Item['reason'][] = ['noLetter', 'damagedCharacter', 'wordTooLong'];

/** The names in a class list, and the texts that stand in the place of a name but are none. */
interface ClassList {
  readonly names: string[];
  readonly leftOut: string[];
}

function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** Returns the texts in the columns that are headed as names, or none if there is no such heading. */
function readHeadedNames(items: readonly Item[], findNameColumns: (cells: readonly string[]) => number[]): string[] {
  // Several items can come from one row.
  const rows = [...new Set(items.map(({ cells }) => cells))];
  const headerIndex = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex((cells) => findNameColumns(cells).length > 0);
  const columns = findNameColumns(rows[headerIndex] ?? []);
  const names = rows.slice(headerIndex + 1).map((cells) => {
    const parts = new Set(columns.map((index) => cells[index]));
    return clean([...parts].join(' '));
  });
  return names.filter(Boolean);
}

/**
 * Reads the names from a file in any format of a word list. It uses the columns that are headed as names. Without
 * headings it uses the first column, and appends the second if all of that looks like parts of names.
 */
async function parseClassList(source: Source): Promise<ClassList> {
  const { items } = await readListFrom(source, { cutClues: true });
  const findNameColumns = createNameColumnFinder(loadClassListWords());
  const headedNames = readHeadedNames(items, findNameColumns);
  if (headedNames.some(hasLetter))
    return { names: headedNames.filter(hasLetter), leftOut: headedNames.filter((name) => !hasLetter(name)) };
  if (items.every(({ cells }) => findNameColumns(cells).length > 0)) {
    throw new UserError({ code: 'rejectedSource', source, rejection: { code: 'noPlayableWord' } });
  }
  // Duplicates are kept, because two pupils may have the same name.
  const rows = items.filter(({ reason }) => !reason || reason === 'duplicate');
  const hasTwoParts = rows.every(({ clue }) => clue === null || PART_OF_A_NAME.test(clue));
  return {
    names: rows.map(({ word, clue }) => (hasTwoParts && clue ? `${word} ${clue}` : word)),
    leftOut: items.filter(({ reason }) => FAULTS.includes(reason)).map(({ word }) => word),
  };
}

/** Returns the names in a class list. A notice tells the teacher of any that are left out. */
export async function readClassList({ home }: Store, source: Source): Promise<string[]> {
  const { names, leftOut } = await parseClassList(source);
  if (leftOut.length > 0) home.addNotice({ code: 'namesLeftOut', texts: leftOut });
  return names;
}

/** Splits typed text into names at commas and semicolons. */
export function parseTypedNames(text: string): string[] {
  return text.split(/[,;]/).map(clean).filter(Boolean);
}
