/** Works out what a teacher can decide about one row of results. */
import { uniqueBy } from '../engine/unique-by.ts';
import { wordKey } from '../words/entry.ts';
import { compareSpelling } from './correction.ts';
import type { HandIn } from './hand-ins.ts';
import { isNameInDoubt, numberName, type Pupil } from './pupils.ts';
import { countFittingNames, createNameMatcher, rollCall } from './roll-call.ts';
import { countNamesakes, findJoin, type Link, type SchoolClass } from './school-class.ts';

/** A row of a week's results or of the markbook. */
export type NamedRow = Pick<Pupil, 'name' | 'fullName' | 'number' | 'handIns'>;
/** A pupil whose the row could be. */
export type Candidate = Pick<Link, 'pupil' | 'number'>;

/** The possible answers to "Who is this?". */
export interface PupilQuestion {
  /** The hand-ins that a link would move. */
  readonly handIns: readonly HandIn[];
  /** Whether those are only the ones that could be any of several pupils who are kept apart. */
  readonly isAboutGuess: boolean;
  /** Whether nothing suggests that the row is another pupil's. */
  readonly isInOrder: boolean;
  /** Whether the row's typed name could be another pupil's too. */
  readonly isNameShared: boolean;
  /** The likeliest first. */
  readonly candidates: readonly Candidate[];
  /** The hand-ins to join, if there are any, and the groups of them to keep apart, if there are several. */
  readonly toJoin: readonly HandIn[];
  readonly toKeepApart: readonly (readonly HandIn[])[];
}

/** Returns whether a pupil's name, or a part of it, is spelt much like a row's. */
function isSimilar(row: NamedRow, { pupil }: Candidate): boolean {
  return [pupil, ...pupil.split(' ')].some((part) => compareSpelling(row.name, part, 'en').isClose);
}

/** Returns the other pupils: those with a similar name, then those who are missing, and then the rest. */
function listOtherPupils({ pupils }: SchoolClass, row: NamedRow, rows: readonly NamedRow[]): Candidate[] {
  const present = rows.filter(({ handIns }) => handIns.length > 0);
  const candidates: Candidate[] = [
    ...rollCall(pupils, present).missing.map((pupil) => ({ pupil })),
    ...rows.map(({ fullName, number }) => ({ pupil: fullName, number })),
  ];
  const toKey = ({ pupil, number }: Candidate): string => wordKey(numberName(pupil, number));
  const ownKey = toKey({ pupil: row.fullName, number: row.number });
  const others = uniqueBy(candidates, toKey).filter((candidate) => toKey(candidate) !== ownKey);
  return [...new Set([...others.filter((candidate) => isSimilar(row, candidate)), ...others])];
}

/** Splits a row that has joined attempts: the new computers from the known ones, or else one week's attempts. */
function splitJoinedRow(schoolClass: SchoolClass, row: NamedRow, results: readonly Pupil[]): HandIn[][] | undefined {
  const { computers = [] } = findJoin(schoolClass, row.fullName) ?? {};
  const isKnown = ({ computer = '' }: HandIn): boolean => computers.includes(computer);
  const doubted = results.find(({ warnings }) => warnings.includes('newComputer'));
  if (!doubted) return results.find(({ handIns }) => handIns.length > 1)?.handIns.map((handIn) => [handIn]);
  const newcomers = doubted.handIns.filter((handIn) => !isKnown(handIn)).map((handIn) => [handIn]);
  return [row.handIns.filter(isKnown), ...newcomers].filter((group) => group.length > 0);
}

/** Returns the question about a row. `results` are its results, one for each week that it has. */
export function posePupilQuestion(
  schoolClass: SchoolClass,
  row: NamedRow,
  rows: readonly NamedRow[],
  results: readonly Pupil[],
): PupilQuestion {
  const findName = createNameMatcher(schoolClass.pupils);
  const namesakeCount = countNamesakes(schoolClass, findName).get(findName(row.fullName)) ?? 1;
  const guessed = results.filter(({ warnings }) => namesakeCount > 1 && warnings.includes('guessedRow'));
  const isAboutGuess = guessed.length > 0;
  const numbered = Array.from({ length: namesakeCount }, (_, index) => ({ pupil: row.fullName, number: index + 1 }));
  const others = listOtherPupils(schoolClass, row, rows);
  const namesakes = rows.filter(({ fullName, handIns }) => fullName === row.fullName && handIns.length > 0);
  // A second go by one of the pupils who are kept apart is joined to that pupil alone.
  const sameNumber = namesakes.filter(({ number }) => number !== undefined && number === row.number);
  const joinable = sameNumber.length > 1 ? sameNumber : namesakes;
  const canJoin = joinable.length > 1 || results.some(({ warnings }) => warnings.includes('newComputer'));
  const ownNames = new Set(row.handIns.map(({ name }) => wordKey(name)));
  const looksRight = schoolClass.pupils.includes(row.fullName) || !others.some((other) => isSimilar(row, other));
  return {
    handIns: isAboutGuess ? guessed.flatMap(({ handIns }) => handIns) : row.handIns,
    isAboutGuess,
    isInOrder: (looksRight || row.number !== undefined) && !results.some(isNameInDoubt),
    isNameShared:
      namesakeCount > 1 ||
      rows.some((other) => other !== row && other.handIns.some(({ name }) => ownNames.has(wordKey(name)))) ||
      [...ownNames].some((name) => countFittingNames(name, schoolClass.pupils) > 0),
    candidates: isAboutGuess ? [...numbered, ...others.filter(({ pupil }) => pupil !== row.fullName)] : others,
    toJoin: canJoin ? joinable.flatMap(({ handIns }) => handIns) : [],
    toKeepApart: splitJoinedRow(schoolClass, row, results) ?? namesakes.map(({ handIns }) => handIns),
  };
}
