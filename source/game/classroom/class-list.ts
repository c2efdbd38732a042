/** A class list, and who of it has handed nothing in. */

import { readListFrom, type Source } from '../../storage/files.ts';
import { clean } from '../../words/entry.ts';

/** What a column of names may be headed with, in the game's languages. */
const HEADING =
  /^((first|last|full|pupil|student)s? ?)?(names?|pupils?|students?|(vor|nach)name|schüler|(pré)?noms?|élèves?|nombres?|alumnos?)$/i;
const PART_OF_A_NAME = /^[\p{L}\p{M}'’ .-]{2,40}$/u;

/** The names in a file of any form that a word list may have. A second column of letters alone is the rest of the name. */
export async function readClassList(source: Source): Promise<string[]> {
  const { entries, duplicates } = await readListFrom(source, { cutClues: true });
  const rows = [...entries, ...duplicates]
    .sort((a, b) => a.line - b.line)
    .filter(({ word }, at) => at > 0 || !HEADING.test(word));
  const hasTwoParts = rows.every(({ clue }) => clue === null || PART_OF_A_NAME.test(clue));
  return [...new Set(rows.map(({ word, clue }) => (hasTwoParts && clue ? `${word} ${clue}` : word)))];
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

function isWithin(some: readonly string[], all: readonly string[]): boolean {
  return some.every((part) => all.includes(part));
}

/**
 * The names for which there is no result. Case, accents and the order of a name's parts do not matter, and a pupil who
 * gave only a first name counts if just one name on the list has it.
 */
export function missingFrom(names: readonly string[], pupils: readonly { readonly name: string }[]): string[] {
  const listed = names.map((name) => ({ name, parts: partsOf(name) }));
  const present = pupils.flatMap(({ name }) => {
    const own = partsOf(name);
    const alike = listed.filter(({ parts }) => isWithin(own, parts) || isWithin(parts, own));
    const same = alike.filter(({ parts }) => parts.length === own.length);
    const exact = same.filter((each) => each.name.toLowerCase() === name.toLowerCase());
    return [exact, same, alike].find((found) => found.length === 1) ?? [];
  });
  return listed.flatMap((each) => (present.includes(each) ? [] : each.name));
}
