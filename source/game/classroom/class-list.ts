/** A class list, and who of it has handed nothing in. */

import { UserError } from '../../errors.ts';
import { readListFrom, type Source } from '../../storage/files.ts';
import { clean } from '../../words/entry.ts';
import type { Reading } from '../../words/reading.ts';

export interface RollCall {
  readonly missing: readonly string[];
  readonly unlisted: readonly string[];
}

/** What a column of names, or of a part of them, is headed with in the game's languages. */
const HEADING =
  /^(?:.*(?:names?|namen)|pupils?|students?|child(?:ren)?|schüler\S*|(?:pré)?noms?|élèves?|nombres?|apellidos?|alumn[oa]s?)$/i;
const OTHER_NAME = /^(?:user|class|school|parent|teacher|group)/i;
const PART_OF_A_NAME = /^[\p{L}\p{M}'’ .-]{2,40}$/u;
const [MAX_COLUMNS, MAX_TITLE_ROWS] = [8, 2];

/** Every row, also where two pupils share a first or a last name. */
function rowsOf({ entries, duplicates }: Reading): Reading['entries'] {
  return [...entries, ...duplicates].sort((a, b) => a.line - b.line);
}

/** The cells below a column's heading, if that is a heading of names. */
async function namesInColumn(source: Source, column: number): Promise<Reading['entries']> {
  try {
    const rows = rowsOf(await readListFrom(source, { columns: [column], header: false }));
    const top = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex(({ word }) => HEADING.test(word) && !OTHER_NAME.test(word));
    return top < 0 ? [] : rows.slice(top + 1);
  } catch (error) {
    // There is no such column, or it holds only numbers.
    if (error instanceof UserError) return [];
    throw error;
  }
}

/**
 * The names in a file of any form that a word list may have. They are in the columns that are headed as names. Without
 * headings they are in the first, and a second of letters alone has the rest of each name.
 */
export async function readClassList(source: Source): Promise<string[]> {
  const rows = rowsOf(await readListFrom(source, { cutClues: true }));
  const columns = await Promise.all(Array.from({ length: MAX_COLUMNS }, (_, at) => namesInColumn(source, at)));
  const byLine = new Map<number, Set<string>>();
  for (const { line, word } of columns.flat()) byLine.set(line, (byLine.get(line) ?? new Set<string>()).add(word));
  const headed = [...byLine.values()].map((parts) => [...parts].join(' '));
  const hasTwoParts = rows.every(({ clue }) => clue === null || PART_OF_A_NAME.test(clue));
  const unheaded = rows.map(({ word, clue }) => (hasTwoParts && clue ? `${word} ${clue}` : word));
  return [...new Set(headed.length > 0 ? headed : unheaded)];
}

/** The names in typed text, with commas or semicolons between them. */
export function typedNames(text: string): string[] {
  return [...new Set(text.split(/[,;]/).map(clean).filter(Boolean))];
}

function partsOf(name: string): string[] {
  return (
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [name]
  );
}

/** A part after the first may be cut short, as in `Max K`. */
function isWithin(some: readonly string[], all: readonly string[]): boolean {
  return some.every((part, at) => all.some((whole) => whole === part || (at > 0 && whole.startsWith(part))));
}

/**
 * The names for which there is no result, and the pupils whose name is not on the list. Case, accents and the order of a
 * name's parts do not matter, and a pupil who gave only a first name counts if just one name on the list has it.
 */
export function rollCall(names: readonly string[], pupils: readonly { readonly name: string }[]): RollCall {
  const listed = names.map((name) => ({ name, parts: partsOf(name) }));
  const matches = pupils.map(({ name }) => {
    const own = partsOf(name);
    const alike = listed.filter(({ parts }) => isWithin(own, parts) || isWithin(parts, own));
    const same = alike.filter(({ parts }) => parts.length === own.length);
    const exact = same.filter((each) => each.name.toLowerCase() === name.toLowerCase());
    return [exact, same, alike].find((found) => found.length === 1)?.[0]?.name;
  });
  return {
    missing: names.filter((name) => !matches.includes(name)),
    unlisted: pupils.flatMap(({ name }, at) => (matches[at] === undefined ? name : [])),
  };
}
