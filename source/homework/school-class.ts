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
  /** The names, computers, folders and assignment ids of the results for which the teacher has used this class. */
  typedNames: v.array(SAFE_TEXT),
  computers: v.array(v.string()),
  folders: v.array(v.string()),
  assignments: v.array(v.string()),
  links: v.array(LINK),
  /** The pupils whose attempts at one assignment are merged, each with the computers that they are known to use. */
  joined: v.array(v.object({ pupil: SAFE_TEXT, computers: v.array(v.string()) })),
});

export type SchoolClass = Readonly<v.InferOutput<typeof SCHOOL_CLASS>>;
export type Link = Readonly<v.InferOutput<typeof LINK>>;

/** Creates a class without decisions. */
export function createClass(id: string, name = '', pupils: readonly string[] = []): SchoolClass {
  return {
    id,
    name,
    pupils: [...pupils],
    typedNames: [],
    computers: [],
    folders: [],
    assignments: [],
    links: [],
    joined: [],
  };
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
  // A link for a whole name is wrong once one result under that name is another pupil's.
  const isReplaced = (link: Link): boolean =>
    handIns.some(({ name, attempt }) => {
      const isOfName = wordKey(name) === wordKey(link.name);
      if (!isNameShared) return isOfName || link.attempt === attempt;
      return link.attempt === undefined ? isOfName && link.pupil !== pupil : link.attempt === attempt;
    });
  // The new links come first, so that the latest decision is the one that is found.
  return { ...schoolClass, links: [...links, ...schoolClass.links.filter((link) => !isReplaced(link))] };
}

/** Returns a test for whether a name is a pupil's. */
function createNameTest({ pupils }: SchoolClass, pupil: string): (name: string) => boolean {
  const findName = createNameMatcher(pupils);
  return (name) => findName(name) === findName(pupil);
}

/** Finds the decision that joins a pupil's attempts. */
export function findJoin(schoolClass: SchoolClass, pupil: string): SchoolClass['joined'][number] | undefined {
  const isSame = createNameTest(schoolClass, pupil);
  return schoolClass.joined.find((join) => isSame(join.pupil));
}

/** Counts the pupils whom the teacher has kept apart, for each name that `findName` gives. */
export function countNamesakes({ links }: SchoolClass, findName: (name: string) => string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { pupil, number = 1 } of links) {
    const name = findName(pupil);
    counts.set(name, Math.max(number, counts.get(name) ?? 1));
  }
  return counts;
}

/** Says that some hand-ins are one pupil's, whose attempts are then merged in every week. */
export function joinAttempts(schoolClass: SchoolClass, pupil: string, handIns: readonly HandIn[]): SchoolClass {
  const isSame = createNameTest(schoolClass, pupil);
  const earlier = findJoin(schoolClass, pupil);
  const numbers = new Set(handIns.map((handIn) => findLink(schoolClass, handIn)?.number));
  // The pupils of that name stay apart if the hand-ins are all from one of them.
  const losesNumber = (link: Link): boolean => numbers.size > 1 && isSame(link.pupil);
  const computers = new Set([...(earlier?.computers ?? []), ...handIns.flatMap(({ computer }) => computer ?? [])]);
  return {
    ...schoolClass,
    links: schoolClass.links.map((link) => (losesNumber(link) ? { ...link, number: undefined } : link)),
    joined: [...schoolClass.joined.filter((join) => join !== earlier), { pupil, computers: [...computers] }],
  };
}

/** Says that several pupils have one name, and numbers them. Each group holds the hand-ins of one of them. */
export function keepApart(
  schoolClass: SchoolClass,
  pupil: string,
  groups: readonly (readonly HandIn[])[],
): SchoolClass {
  // An earlier join holds if its computers are all one pupil's.
  const join = findJoin(schoolClass, pupil);
  const joinedGroups = groups.filter((group) => group.some(({ computer = '' }) => join?.computers.includes(computer)));
  const joined = schoolClass.joined.filter((other) => other !== join || joinedGroups.length === 1);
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

/** Returns whether a decision affects a row: a link of one of its hand-ins, or a join. */
export function hasDecisions(schoolClass: SchoolClass, pupil: string, handIns: readonly HandIn[]): boolean {
  const { links, joined } = forgetDecisions(schoolClass, pupil, handIns);
  return links.length < schoolClass.links.length || joined.length < schoolClass.joined.length;
}

/** Takes back every link to a pupil, every link of a row's hand-ins, and the pupil's join. */
export function forgetDecisions(schoolClass: SchoolClass, pupil: string, handIns: readonly HandIn[]): SchoolClass {
  const isSame = createNameTest(schoolClass, pupil);
  const ownLinks = handIns.map((handIn) => findLink(schoolClass, handIn));
  return {
    ...schoolClass,
    links: schoolClass.links.filter((link) => !isSame(link.pupil) && !ownLinks.includes(link)),
    joined: schoolClass.joined.filter((join) => !isSame(join.pupil)),
  };
}
