/** A class list, and who of it has handed nothing in. */

import { readListFrom, type Source } from '../../storage/files.ts';
import { clean } from '../../words/entry.ts';
import type { Item } from '../../words/reading.ts';

export interface RollCall {
  readonly missing: readonly string[];
  readonly unlisted: readonly string[];
}

/** What a column of names, or of a part of them, is headed with in the game's languages. */
const HEADING =
  /^(?:.*(?:names?|namen)|pupils?|students?|child(?:ren)?|schüler\S*|(?:pré)?noms?|élèves?|nombres?|apellidos?|alumn[oa]s?)$/i;
const OTHER_NAME = /^(?:user|class|school|parent|teacher|group)/i;
const PART_OF_A_NAME = /^[\p{L}\p{M}'’ .-]{2,40}$/u;
const MAX_TITLE_ROWS = 2;

/** The names in the columns that are headed as names, if there are any. */
function headedNames(items: readonly Item[]): string[] {
  const isHeading = (cell: string): boolean => HEADING.test(clean(cell).slice(0, 60)) && !OTHER_NAME.test(cell);
  const rows = [...new Set(items.map(({ cells }) => cells))];
  const top = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex((cells) => cells.some(isHeading));
  const columns = rows[top]?.flatMap((cell, at) => (isHeading(cell) ? at : [])) ?? [];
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
  // Two pupils may share a first or a last name.
  const rows = items.filter(({ reason }) => !reason || reason === 'duplicate');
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
