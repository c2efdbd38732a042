/** Matches the names on results against a class list, to find who has handed nothing in. */
import { plainSpellings } from '../words/plain-spelling.ts';

/** The differences between a class list and the results. */
export interface RollCall {
  /** Names on the list that have no result. */
  readonly missing: readonly string[];
  /** Names on results that match nobody on the list. */
  readonly unlisted: readonly string[];
}

/** One word of a name, in each of its spellings without accents. */
type NamePart = readonly string[];

/** A distinct name on the class list. `key` is the name in lower case. */
interface ListedName {
  readonly key: string;
  readonly parts: readonly NamePart[];
}

function splitName(name: string): NamePart[] {
  return (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name]).map(plainSpellings);
}

/** Returns whether each part of a name matches a different part of `fullName`. Any but the first may be an initial: `Max K`. */
function isContainedIn(name: readonly NamePart[], fullName: readonly NamePart[]): boolean {
  const unmatched = [...fullName];
  for (const [index, part] of name.entries()) {
    const isInitial = index > 0 && part.some((spelling) => /^\p{L}$/u.test(spelling));
    const matchesPart = (other: string): boolean =>
      part.some((spelling) => (isInitial ? other.startsWith(spelling) : other === spelling));
    const matchIndex = unmatched.findIndex((otherPart) => otherPart.some(matchesPart));
    if (matchIndex < 0) return false;
    unmatched.splice(matchIndex, 1);
  }
  return true;
}

/** Returns the key of the only listed name that matches a pupil's name, trying the strictest comparison first. */
function findListedName(name: string, listed: readonly ListedName[]): string | undefined {
  const pupilParts = splitName(name);
  const similar = listed.filter(({ parts }) => isContainedIn(pupilParts, parts) || isContainedIn(parts, pupilParts));
  const sameLength = similar.filter(({ parts }) => parts.length === pupilParts.length);
  const exact = sameLength.filter(({ key }) => key === name.toLowerCase());
  return [exact, sameLength, similar].find((candidates) => candidates.length === 1)?.[0]?.key;
}

/**
 * Compares a class list with the pupils who handed in. Case, accents and the order of a name's parts are ignored. A
 * pupil who gave only a first name matches if just one listed name has it. A name that is listed twice needs two results.
 */
export function rollCall(names: readonly string[], pupils: readonly { readonly name: string }[]): RollCall {
  const keys = names.map((name) => name.toLowerCase());
  const listed = [...new Set(keys)].map((key) => ({ key, parts: splitName(key) }));
  const matches = pupils.map(({ name }) => findListedName(name, listed));
  const presentIndexes = new Set<number>();
  for (const match of matches) {
    presentIndexes.add(keys.findIndex((key, index) => key === match && !presentIndexes.has(index)));
  }
  return {
    missing: names.filter((_, index) => !presentIndexes.has(index)),
    unlisted: pupils.filter((_, index) => matches[index] === undefined).map(({ name }) => name),
  };
}
