/** Who of a class has handed nothing in. */
import { plainSpellings } from '../../words/plain-spelling.ts';

export interface RollCall {
  readonly missing: readonly string[];
  readonly unlisted: readonly string[];
}

/** One word of a name, in each of its plain spellings. */
type Part = readonly string[];

function partsOf(name: string): Part[] {
  return (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name]).map(plainSpellings);
}

/** Whether each part of one name is a different part of another. After the first, it may be an initial: `Max K`. */
function isWithin(some: readonly Part[], all: readonly Part[]): boolean {
  const left = [...all];
  return some.every((part, at) => {
    const isInitial = at > 0 && part.some((spelling) => /^\p{L}$/u.test(spelling));
    const fits = (other: Part): boolean =>
      part.some((own) => other.some((whole) => (isInitial ? whole.startsWith(own) : whole === own)));
    const found = left.findIndex(fits);
    return found >= 0 && left.splice(found, 1).length > 0;
  });
}

/**
 * The names for which there is no result, and the pupils whose name is not on the list. Case, accents and the order of a
 * name's parts do not matter, and a pupil who gave only a first name counts if just one name on the list has it. A name
 * that is listed twice needs two results.
 */
export function rollCall(names: readonly string[], pupils: readonly { readonly name: string }[]): RollCall {
  const keys = names.map((name) => name.toLowerCase());
  const listed = [...new Set(keys)].map((key) => ({ key, parts: partsOf(key) }));
  const matches = pupils.map(({ name }) => {
    const own = partsOf(name);
    const alike = listed.filter(({ parts }) => isWithin(own, parts) || isWithin(parts, own));
    const same = alike.filter(({ parts }) => parts.length === own.length);
    const exact = same.filter(({ key }) => key === name.toLowerCase());
    return [exact, same, alike].find((found) => found.length === 1)?.[0]?.key;
  });
  const present = new Set<number>();
  for (const match of matches) present.add(keys.findIndex((key, at) => key === match && !present.has(at)));
  return {
    missing: names.filter((_, at) => !present.has(at)),
    unlisted: pupils.flatMap(({ name }, at) => (matches[at] === undefined ? name : [])),
  };
}
