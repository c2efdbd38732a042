/** Finds which of a teacher's classes some results belong to. */
import type { HandIn, HandIns } from './hand-ins.ts';
import { createNameMatcher } from './roll-call.ts';
import type { SchoolClass } from './school-class.ts';

/** Results that are opened together. */
export interface OpenedResults {
  readonly weeks: readonly HandIns[];
  /** The full paths of the folders or files that were opened. */
  readonly paths: readonly string[];
}

/** The share of the results' names that a class must know. It is less if the class knows their folder or a computer. */
const MIN_KNOWN_SHARE = { familiar: 0.5, other: 0.75 };

function listTypedNames({ weeks }: OpenedResults): string[] {
  return [...new Set(weeks.flatMap(({ handIns }) => handIns.map(({ name }) => name)))];
}

function listComputers({ weeks }: OpenedResults): string[] {
  return [...new Set(weeks.flatMap(({ handIns }) => handIns.flatMap(({ computer }) => computer ?? [])))];
}

function isInside(path: string, folder: string): boolean {
  return path.startsWith(folder) && /^([\\/]|$)/.test(path.slice(folder.length));
}

/** Returns whether a class is no more than the teacher's decisions on names, and one of them is about these results. */
function isAboutResults({ pupils, links }: SchoolClass, { weeks }: OpenedResults): boolean {
  const isLinked = ({ attempt }: HandIn): boolean => links.some((link) => link.attempt === attempt);
  return pupils.length === 0 && weeks.some(({ handIns }) => handIns.some(isLinked));
}

/** Returns how well a class fits results, as figures in the order of their weight. It is empty if the class does not. */
function rateClass(schoolClass: SchoolClass, opened: OpenedResults, names: readonly string[]): number[] {
  const { pupils, typedNames, computers, folders, assignments } = schoolClass;
  const findListed = createNameMatcher(pupils);
  const findTyped = createNameMatcher(typedNames);
  const isKnown = (name: string): boolean => pupils.includes(findListed(name)) || typedNames.includes(findTyped(name));
  const knownCount = names.filter(isKnown).length;
  const holdingFolders = folders.filter((folder) => opened.paths.every((path) => isInside(path, folder)));
  const closestFolderLength = Math.max(0, ...holdingFolders.map(({ length }) => length));
  const isFamiliar = closestFolderLength > 0 || listComputers(opened).some((computer) => computers.includes(computer));
  const knownShare = knownCount / names.length;
  const minShare = isFamiliar ? MIN_KNOWN_SHARE.familiar : MIN_KNOWN_SHARE.other;
  if (knownShare < minShare && !isAboutResults(schoolClass, opened)) return [];
  const hasAssignment = opened.weeks.some(({ assignment }) => assignments.includes(assignment.id));
  return [closestFolderLength, knownCount, Number(hasAssignment)];
}

/**
 * Returns the class of some results, among those that know enough of their names. That is the one that was used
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
  const { typedNames, computers, folders, assignments } = schoolClass;
  return {
    ...schoolClass,
    typedNames: [...new Set([...typedNames, ...listTypedNames(opened)])],
    computers: [...new Set([...computers, ...listComputers(opened)])],
    folders: [...new Set([...folders, ...opened.paths])],
    assignments: [...new Set([...assignments, ...opened.weeks.map(({ assignment }) => assignment.id)])],
  };
}

/** Returns a class that was taken for some results by mistake, without its claim to their folder, names and computers. */
export function withoutResults(schoolClass: SchoolClass, opened: OpenedResults): SchoolClass {
  if (!schoolClass.folders.some((folder) => opened.paths.includes(folder))) return schoolClass;
  const names = new Set(listTypedNames(opened));
  const computers = new Set(listComputers(opened));
  return {
    ...schoolClass,
    typedNames: schoolClass.typedNames.filter((name) => !names.has(name)),
    computers: schoolClass.computers.filter((computer) => !computers.has(computer)),
    folders: schoolClass.folders.filter((folder) => !opened.paths.includes(folder)),
  };
}
