/** Decides whose work each hand-in is, by the class list and the teacher's decisions. */
import { groupBy } from '../engine/group-by.ts';
import { type HandIn, type HandIns, takeEarliestAttempts } from './hand-ins.ts';
import type { WordAttempt } from './mark-result.ts';
import { createNameMatcher } from './roll-call.ts';
import { countNamesakes, findLink, type SchoolClass } from './school-class.ts';

/**
 * A warning on a result that counts. `misfit`: its moves do not fit the words. `sameName`: another result has its name.
 * `newComputer`: it was joined with an attempt from an unknown computer. `guessedRow`: it may be a namesake's.
 */
export type PupilWarning = 'misfit' | 'sameName' | 'newComputer' | 'guessedRow';

/** One row of an assignment's results: an attempt, or several that the teacher has joined. */
export interface Pupil {
  /** The name that was typed, unless the teacher has linked it to another. */
  readonly name: string;
  /** The name in the class list, or else in the spelling that was seen first. It is the same in every week. */
  readonly fullName: string;
  /** Which of several pupils of that name this is, if the teacher has kept them apart. */
  readonly number?: number;
  readonly handIns: readonly HandIn[];
  /** The latest file of the first attempt. */
  readonly file: string;
  readonly warnings: readonly PupilWarning[];
  readonly finished: boolean;
  readonly won: number;
  readonly misspelt: number;
  readonly misses: number;
  readonly hints: number;
  /** Indexed like the assignment's words. It is shorter if the pupil has not finished. */
  readonly attempts: readonly WordAttempt[];
}

/** A hand-in, with whose it is. */
type Identified = Pick<Pupil, 'name' | 'fullName' | 'number'> & { readonly handIn: HandIn };

/** Returns the name of one of several pupils who have been kept apart: `Emma`, `Emma (2)`. */
export function numberName(name: string, number = 1): string {
  return number > 1 ? `${name} (${number})` : name;
}

/** Returns whether the teacher should say whose a result is. */
export function isNameInDoubt({ warnings }: Pupil): boolean {
  return warnings.some((warning) => warning !== 'misfit');
}

function createPupil(group: readonly Identified[], wordCount: number, nameWarning?: PupilWarning): Pupil {
  const [{ name, fullName, number, handIn }] = group as [Identified];
  const handIns = group.map((identified) => identified.handIn);
  const attempts = takeEarliestAttempts(handIns);
  const warnings: PupilWarning[] = attempts.every(({ fitsAssignment }) => fitsAssignment) ? [] : ['misfit'];
  return {
    name,
    fullName,
    number,
    handIns,
    file: handIn.file,
    warnings: nameWarning ? [...warnings, nameWarning] : warnings,
    finished: attempts.length === wordCount && !attempts.some(({ isPending }) => isPending),
    won: attempts.filter(({ isWon }) => isWon).length,
    misspelt: attempts.filter(({ isMisspelt }) => isMisspelt).length,
    misses: attempts.reduce((sum, { misses }) => sum + misses, 0),
    hints: attempts.reduce((sum, { hints }) => sum + hints, 0),
    attempts,
  };
}

/**
 * Returns a function that turns an assignment's hand-ins into pupils. Use one such function for all the weeks of a term,
 * so that a pupil has the same `fullName` in each.
 */
export function createPupilFinder(schoolClass: SchoolClass): (handIns: HandIns) => Pupil[] {
  const findName = createNameMatcher(schoolClass.pupils);
  const namesakeCounts = countNamesakes(schoolClass, findName);
  const computersOfJoined = new Map(schoolClass.joined.map(({ pupil, computers }) => [findName(pupil), computers]));

  const identify = (handIn: HandIn): Identified => {
    const { pupil = handIn.name, number } = findLink(schoolClass, handIn) ?? {};
    return { handIn, name: numberName(pupil, number), fullName: findName(pupil), number };
  };
  const createPupils = (fullName: string, group: readonly Identified[], wordCount: number): Pupil[] => {
    const computers = computersOfJoined.get(fullName);
    const rows = computers ? [...groupBy(group, ({ number }) => number).values()] : group.map((one) => [one]);
    const namesakeCount = namesakeCounts.get(fullName) ?? 1;
    const numbers = rows.flatMap(([first]) => first?.number ?? []);
    const hasTooManyRows = rows.length > namesakeCount || new Set(numbers).size < numbers.length;
    const findWarning = (row: readonly Identified[]): PupilWarning | undefined => {
      const isNew = ({ handIn: { computer } }: Identified): boolean =>
        computer !== undefined && !computers?.includes(computer);
      if (row.length > 1 && row.some(isNew)) return 'newComputer';
      if (namesakeCount > 1 && row[0]?.number === undefined) return 'guessedRow';
      return hasTooManyRows ? 'sameName' : undefined;
    };
    return rows.map((row) => createPupil(row, wordCount, findWarning(row)));
  };

  return ({ assignment, handIns }) =>
    [...groupBy(handIns.map(identify), ({ fullName }) => fullName)].flatMap(([fullName, group]) =>
      createPupils(fullName, group, assignment.entries.length),
    );
}
