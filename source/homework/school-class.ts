/** A teacher's class: its pupils, and the teacher's decisions on whose result is whose. */
import * as v from 'valibot';
import { uniqueBy } from '../engine/unique-by.ts';
import { wordKey } from '../words/entry.ts';
import { SAFE_TEXT } from '../words/schemas.ts';
import type { HandIn } from './hand-ins.ts';
import { createNameMatcher } from './roll-call.ts';

/** Says that the results under a typed `name` are a pupil's. With `attempt`, it means only those from one player. */
const LINK = v.object({
  name: SAFE_TEXT,
  attempt: v.optional(v.string()),
  computer: v.optional(v.string()),
  pupil: SAFE_TEXT,
  /** Which of several pupils of that name is meant, counted from 1. */
  number: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000))),
});

export const SCHOOL_CLASS = v.object({
  id: v.string(),
  /** It is empty until the teacher names the class. */
  name: SAFE_TEXT,
  pupils: v.array(SAFE_TEXT),
  /** The ids of the assignments for which the teacher has chosen this class. */
  assignments: v.array(v.string()),
  links: v.array(LINK),
  /** The pupils whose attempts at one assignment are merged. */
  joined: v.array(SAFE_TEXT),
});

export type SchoolClass = Readonly<v.InferOutput<typeof SCHOOL_CLASS>>;
export type Link = Readonly<v.InferOutput<typeof LINK>>;

/** Creates a class without decisions. */
export function createClass(id: string, name = '', pupils: readonly string[] = []): SchoolClass {
  return { id, name, pupils: [...pupils], assignments: [], links: [], joined: [] };
}

/** Finds the link for a hand-in: that of its attempt, or else of its name on its computer, or else of its name alone. */
export function findLink({ links }: SchoolClass, { name, attempt, computer }: HandIn): Link | undefined {
  const named = links.filter((link) => wordKey(link.name) === wordKey(name));
  return (
    links.find((link) => link.attempt === attempt) ??
    named.find((link) => computer !== undefined && link.computer === computer) ??
    named.find((link) => link.attempt === undefined)
  );
}

/**
 * Links hand-ins to a pupil. Every result under their names is then that pupil's. If `isNameShared`, that is true only
 * of the results from the same players.
 */
export function linkToPupil(
  schoolClass: SchoolClass,
  handIns: readonly HandIn[],
  { pupil, number }: Pick<Link, 'pupil' | 'number'>,
  isNameShared: boolean,
): SchoolClass {
  const links = isNameShared
    ? handIns.map(({ name, attempt, computer }) => ({ name, attempt, computer, pupil, number }))
    : uniqueBy(handIns, ({ name }) => wordKey(name)).map(({ name }) => ({ name, pupil, number }));
  const isReplaced = (link: Link): boolean =>
    handIns.some(
      ({ name, attempt }) => link.attempt === attempt || (!isNameShared && wordKey(name) === wordKey(link.name)),
    );
  // The new links come first, so that the latest decision is the one that is found.
  return { ...schoolClass, links: [...links, ...schoolClass.links.filter((link) => !isReplaced(link))] };
}

/** Says that the attempts under a pupil's name are one pupil's, in every week. */
export function joinAttempts(schoolClass: SchoolClass, pupil: string): SchoolClass {
  const findName = createNameMatcher(schoolClass.pupils);
  const isSame = (name: string): boolean => findName(name) === findName(pupil);
  return {
    ...schoolClass,
    links: schoolClass.links.map((link) => (isSame(link.pupil) ? { ...link, number: undefined } : link)),
    joined: [...schoolClass.joined.filter((name) => !isSame(name)), pupil],
  };
}

/** Says that several pupils have one name, and numbers them. Each group holds the hand-ins of one of them. */
export function keepApart(
  schoolClass: SchoolClass,
  pupil: string,
  groups: readonly (readonly HandIn[])[],
): SchoolClass {
  const findName = createNameMatcher(schoolClass.pupils);
  const joined = schoolClass.joined.filter((name) => findName(name) !== findName(pupil));
  // A pupil who has a number from an earlier week keeps it.
  const known = groups.map((group) => group.map((handIn) => findLink(schoolClass, handIn)?.number).find(Boolean));
  const free = groups.map((_, index) => index + 1).filter((number) => !known.includes(number));
  return groups.reduce(
    (changed, group, index) => {
      const keepsNumber = known[index] !== undefined && known.indexOf(known[index]) === index;
      return linkToPupil(changed, group, { pupil, number: keepsNumber ? known[index] : free.shift() }, true);
    },
    { ...schoolClass, joined },
  );
}

/** Counts the names that a class knows, from its list or from a decision. */
function countKnownNames({ pupils, links, joined }: SchoolClass, names: readonly string[]): number {
  const known = [...pupils, ...links.map(({ name }) => name), ...joined];
  const findName = createNameMatcher(known);
  return names.filter((name) => known.includes(findName(name))).length;
}

/**
 * Returns the class that knows the most of some results' names, and of several the last. A class that the teacher chose
 * for one of the assignments counts double, and wins a tie.
 */
export function chooseClass(
  classes: readonly SchoolClass[],
  assignmentIds: readonly string[],
  names: readonly string[],
): SchoolClass | undefined {
  const scores = classes.map((schoolClass) => {
    const count = countKnownNames(schoolClass, names);
    return schoolClass.assignments.some((id) => assignmentIds.includes(id)) ? 2 * count + 0.5 : count;
  });
  return classes[scores.lastIndexOf(Math.max(...scores))];
}
