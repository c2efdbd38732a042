/** Matches the names on results against a class list and against each other. */
import { uniqueBy } from '../engine/unique-by.ts';
import { wordKey } from '../words/entry.ts';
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

/** A distinct name on the class list. */
interface ListedName {
  readonly name: string;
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

/** Returns the only listed name that matches a pupil's name, trying the strictest comparison first. */
function findListedName(name: string, listed: readonly ListedName[]): string | undefined {
  const pupilParts = splitName(name);
  const similar = listed.filter(({ parts }) => isContainedIn(pupilParts, parts) || isContainedIn(parts, pupilParts));
  const sameLength = similar.filter(({ parts }) => parts.length === pupilParts.length);
  const exact = sameLength.filter((other) => wordKey(other.name) === wordKey(name));
  return [exact, sameLength, similar].find((candidates) => candidates.length === 1)?.[0]?.name;
}

/** Returns whether two names have the same parts, in any order and spelling. */
function isSameName(a: readonly NamePart[], b: readonly NamePart[]): boolean {
  return a.length === b.length && isContainedIn(a, b) && isContainedIn(b, a);
}

function toListedNames(names: readonly string[]): ListedName[] {
  return uniqueBy(names, wordKey).map((name) => ({ name, parts: splitName(name) }));
}

/**
 * Returns a function that gives one name for all the ways in which a pupil writes theirs. That is the name on the class
 * list, as `rollCall` matches it, or else the first spelling of the same name that the function was given.
 */
export function createNameMatcher(names: readonly string[]): (name: string) => string {
  const listed = toListedNames(names);
  const unlisted: ListedName[] = [];
  const matches = new Map<string, string>();
  const findUnlistedName = (name: string): string => {
    const parts = splitName(name);
    const earlier = unlisted.find((other) => isSameName(other.parts, parts));
    if (!earlier) unlisted.push({ name, parts });
    return earlier?.name ?? name;
  };
  return (name) => {
    const match = matches.get(name) ?? findListedName(name, listed) ?? findUnlistedName(name);
    matches.set(name, match);
    return match;
  };
}

/** Counts the names on a class list that a name could stand for, as `Emma` does for `Emma Jones` and `Emma Smith`. */
export function countFittingNames(name: string, names: readonly string[]): number {
  const parts = splitName(name);
  return names.filter((listedName) => isContainedIn(parts, splitName(listedName))).length;
}

/**
 * Compares a class list with the pupils who handed in. Case, accents and the order of a name's parts are ignored. A
 * pupil who gave only a first name matches if just one listed name has it. A name that is listed twice needs two results.
 */
export function rollCall(names: readonly string[], pupils: readonly { readonly name: string }[]): RollCall {
  const keys = names.map(wordKey);
  const listed = toListedNames(names);
  const matches = pupils.map(({ name }) => findListedName(name, listed));
  const presentIndexes = new Set<number>();
  for (const match of matches.filter((name) => name !== undefined)) {
    presentIndexes.add(keys.findIndex((key, index) => key === wordKey(match) && !presentIndexes.has(index)));
  }
  return {
    missing: names.filter((_, index) => !presentIndexes.has(index)),
    unlisted: pupils.filter((_, index) => matches[index] === undefined).map(({ name }) => name),
  };
}
