/** A class's marks: a row for each attempt, and the words by how hard they were. */
import { collatorFor } from '../../engine/letters.ts';
import type { Assignment } from '../../storage/classroom/formats.ts';
import { ASSIGNMENT_FILE, readHomeworkFile } from '../../storage/classroom/homework-files.ts';
import { changedAt } from '../../storage/places.ts';
import type { Store } from '../../storage/store.ts';
import { type Entry, wordKey } from '../../words/entry.ts';
import { isMadeHere, setupIn } from './assignments.ts';
import type { Collected } from './collecting.ts';
import { type Attempt, type Rejected, type Sheet, sheetOf } from './sheets.ts';

/** Why a teacher should look at a result that counts. */
export type Doubt = 'misfit' | 'sameName';

export interface Pupil {
  readonly name: string;
  /** The latest file of the attempt. */
  readonly file: string;
  readonly doubts: readonly Doubt[];
  readonly finished: boolean;
  readonly won: number;
  readonly misses: number;
  readonly hints: number;
  /** By the word's place in the assignment. It stops where the pupil did. */
  readonly attempts: readonly Attempt[];
}

export interface MarkedWord extends Entry {
  /** Its place in the assignment. */
  readonly place: number;
  readonly played: number;
  readonly won: number;
  readonly averageMisses: number;
}

export interface Marks {
  readonly assignment: Assignment;
  /** The hardest first. */
  readonly words: readonly MarkedWord[];
  /** By name. Of two with one name, the one who began first comes first. */
  readonly pupils: readonly Pupil[];
  /** Files that are nothing of the game's come last. */
  readonly rejected: readonly Rejected[];
}

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

const isWon = ({ mark }: Attempt): number => Number(mark !== 'lost');

/** The sheets of each attempt, the latest first. Of two that are the same, a copy has the longer file name. */
function byAttempt(sheets: readonly Sheet[]): Sheet[][] {
  const groups = new Map<string, Sheet[]>();
  const renames = ({ result }: Sheet): number => result.renames ?? 0;
  const latestFirst = (a: Sheet, b: Sheet): number =>
    renames(b) - renames(a) ||
    b.attempts.length - a.attempts.length ||
    // Release 1.1 did not count renames.
    (a.result.pupil === b.result.pupil ? a.file.length - b.file.length : changedAt(b.file) - changedAt(a.file));
  for (const sheet of sheets.toSorted(latestFirst)) {
    groups.set(sheet.result.attempt, [...(groups.get(sheet.result.attempt) ?? []), sheet]);
  }
  return [...groups.values()];
}

/** One attempt's row, with the first go at each word, and its files that add nothing. */
function pupilOf(sheets: readonly Sheet[], words: number): { readonly pupil: Pupil; readonly duplicates: Rejected[] } {
  const [{ file, result }, ...older] = sheets as [Sheet, ...Sheet[]];
  const attempts: Attempt[] = [];
  for (const [place, go] of sheets.flatMap((sheet) => [...sheet.attempts.entries()])) {
    if (go.at < (attempts[place]?.at ?? Infinity)) attempts[place] = go;
  }
  const misses = sum(attempts, (each) => each.misses);
  const hints = sum(attempts, (each) => each.hints);
  const totals = { finished: attempts.length === words, won: sum(attempts, isWon), misses, hints };
  const doubts: Doubt[] = attempts.every(({ fits }) => fits) ? [] : ['misfit'];
  const unused = older.filter((sheet) => sheet.attempts.every((attempt, place) => attempt !== attempts[place]));
  return {
    pupil: { name: result.pupil, file, doubts, ...totals, attempts },
    duplicates: unused.map((sheet) => ({ file: sheet.file, fault: { code: 'duplicate', pupil: result.pupil } })),
  };
}

/** The pupils, with a doubt on each who shares a name. */
function withNamesakes(pupils: readonly Pupil[]): Pupil[] {
  const counts = new Map<string, number>();
  for (const { name } of pupils) counts.set(wordKey(name), (counts.get(wordKey(name)) ?? 0) + 1);
  return pupils.map((pupil) =>
    counts.get(wordKey(pupil.name)) === 1 ? pupil : { ...pupil, doubts: [...pupil.doubts, 'sameName'] },
  );
}

/** The hardest word is lost by the largest share of those who played it, and then has the most misses. */
function hardestFirst({ entries }: Assignment, pupils: readonly Pupil[]): MarkedWord[] {
  const words = entries.map((entry, place) => {
    const attempts = pupils.flatMap((pupil) => pupil.attempts[place] ?? []);
    const averageMisses = Math.round((100 * sum(attempts, ({ misses }) => misses)) / (attempts.length || 1)) / 100;
    return { ...entry, place, played: attempts.length, won: sum(attempts, isWon), averageMisses };
  });
  const lostShare = ({ played, won }: MarkedWord): number => (played > 0 ? (played - won) / played : -1);
  return words.sort((a, b) => lostShare(b) - lostShare(a) || b.averageMisses - a.averageMisses);
}

/**
 * The marks of an assignment. A file that does not count is named, and the rest still count. Except on the computer
 * that made it, a word that nobody has played is left out, or a pupil could read the words to come here.
 */
export function marksOf(store: Store, assignment: Assignment, collected: readonly Collected[]): Marks {
  const setups = assignment.entries.map((entry) => setupIn(assignment, entry));
  // The assignment itself often lies among its results.
  const isItself = ({ file, fault }: Collected): boolean =>
    fault?.code === 'isAssignment' && readHomeworkFile(ASSIGNMENT_FILE, file).content?.id === assignment.id;
  const all = collected.filter((each) => !isItself(each)).map((each) => sheetOf(each, assignment.id, setups));
  const groups = byAttempt(all.filter((each) => 'result' in each)).map((sheets) => pupilOf(sheets, setups.length));
  const { compare } = collatorFor(assignment.language, { numeric: true, sensitivity: 'accent' });
  const began = ({ attempts }: Pupil): number => attempts[0]?.at ?? 0;
  const pupils = withNamesakes(groups.map(({ pupil }) => pupil)).sort(
    (a, b) => compare(a.name, b.name) || began(a) - began(b),
  );
  const isStray = ({ fault }: Rejected): number => Number(fault.code === 'notHomework');
  const rejected = [...all.filter((each) => 'fault' in each), ...groups.flatMap(({ duplicates }) => duplicates)];
  return {
    assignment,
    words: hardestFirst(assignment, pupils).filter(({ played }) => played > 0 || isMadeHere(store, assignment)),
    pupils,
    rejected: rejected.sort((a, b) => isStray(a) - isStray(b)),
  };
}

/** The words that at least one pupil lost, the hardest first. */
export function missedWords({ words }: Marks): Entry[] {
  return words.flatMap(({ word, clue, played, won }) => (won < played ? { word, clue } : []));
}
