/** Finds which of a teacher's classes some results belong to. */
import type { HandIns } from './hand-ins.ts';
import { createNameMatcher } from './roll-call.ts';
import type { SchoolClass } from './school-class.ts';

/** Results that are opened together. */
export interface OpenedResults {
  readonly weeks: readonly HandIns[];
  /** The full paths of the folders or files that were opened. */
  readonly paths: readonly string[];
}

function listTypedNames({ weeks }: OpenedResults): string[] {
  return [...new Set(weeks.flatMap(({ handIns }) => handIns.map(({ name }) => name)))];
}

function isInside(path: string, folder: string): boolean {
  return path.startsWith(folder) && /^([\\/]|$)/.test(path.slice(folder.length));
}

/** Returns how well a class fits results, as figures in the order of their weight. It is empty if the class does not. */
function rateClass(schoolClass: SchoolClass, opened: OpenedResults, names: readonly string[]): number[] {
  const { pupils, typedNames, folders, assignments } = schoolClass;
  const findListed = createNameMatcher(pupils);
  const findTyped = createNameMatcher(typedNames);
  const isKnown = (name: string): boolean => pupils.includes(findListed(name)) || typedNames.includes(findTyped(name));
  const knownCount = names.filter(isKnown).length;
  if (2 * knownCount < names.length) return [];
  const holdingFolders = folders.filter((folder) => opened.paths.every((path) => isInside(path, folder)));
  const closestFolderLength = Math.max(0, ...holdingFolders.map(({ length }) => length));
  const hasAssignment = opened.weeks.some(({ assignment }) => assignments.includes(assignment.id));
  return [closestFolderLength, knownCount, Number(hasAssignment)];
}

/**
 * Returns the class of some results, among those that know at least half of their names. That is the one that was used
 * for their folder, or else the one that knows the most names, was used for the assignment, or was changed last.
 */
export function chooseClass(classes: readonly SchoolClass[], opened: OpenedResults): SchoolClass | undefined {
  const names = listTypedNames(opened);
  const compare = (a: readonly number[], b: readonly number[]): number =>
    a.map((figure, index) => figure - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
  return classes
    .map((schoolClass) => ({ schoolClass, rating: rateClass(schoolClass, opened, names) }))
    .filter(({ rating }) => rating.length > 0)
    .sort((a, b) => compare(a.rating, b.rating))
    .at(-1)?.schoolClass;
}

/** Returns a class that remembers having been used for some results. */
export function withResults(schoolClass: SchoolClass, opened: OpenedResults): SchoolClass {
  const { typedNames, folders, assignments } = schoolClass;
  return {
    ...schoolClass,
    typedNames: [...new Set([...typedNames, ...listTypedNames(opened)])],
    folders: [...new Set([...folders, ...opened.paths])],
    assignments: [...new Set([...assignments, ...opened.weeks.map(({ assignment }) => assignment.id)])],
  };
}

/** Returns a class that was taken for some results by mistake, without its claim to their folder and their names. */
export function withoutResults(schoolClass: SchoolClass, opened: OpenedResults): SchoolClass {
  if (!schoolClass.folders.some((folder) => opened.paths.includes(folder))) return schoolClass;
  const names = new Set(listTypedNames(opened));
  return {
    ...schoolClass,
    typedNames: schoolClass.typedNames.filter((name) => !names.has(name)),
    folders: schoolClass.folders.filter((folder) => !opened.paths.includes(folder)),
  };
}
