/** Marks a class: each result's moves are played back on the teacher's own copy of the words. */
import { collatorFor } from '../../engine/letters.ts';
import { outcomeOf, type Round, replay, type Setup } from '../../engine/round.ts';
import { scoreOf } from '../../engine/score.ts';
import { starsFor } from '../../engine/stars.ts';
import type { HomeworkFault } from '../../problems.ts';
import { type Assignment, type HomeworkResult, parseMoves } from '../../storage/classroom/formats.ts';
import { ASSIGNMENT_FILE, readHomeworkFile } from '../../storage/classroom/homework-files.ts';
import type { Store } from '../../storage/store.ts';
import { type Entry, wordKey } from '../../words/entry.ts';
import { isMadeHere, setupIn } from './assignments.ts';
import type { Collected } from './collecting.ts';

/** One pupil's go at one word. `hard` is a win with a hint or with more than two misses. */
export interface Attempt {
  readonly mark: 'won' | 'hard' | 'lost';
  readonly misses: number;
  readonly hints: number;
  /** When it was dealt. */
  readonly at: number;
  /** Plays it back again. Keeping all the rounds of a large class would take longer than marking them. */
  readonly round: () => Round;
}

export interface Pupil {
  readonly name: string;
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

export interface Rejected {
  readonly file: string;
  readonly fault: HomeworkFault;
}

export interface Marks {
  readonly assignment: Assignment;
  /** The hardest first. */
  readonly words: readonly MarkedWord[];
  /** By name. */
  readonly pupils: readonly Pupil[];
  /** Files that are nothing of the game's come last. */
  readonly rejected: readonly Rejected[];
}

interface Sheet {
  readonly file: string;
  readonly result: HomeworkResult;
  readonly attempts: readonly Attempt[];
}

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

const isWon = ({ mark }: Attempt): number => Number(mark !== 'lost');

/** `undefined` unless the moves take each word to its end. */
function attemptsIn({ words }: HomeworkResult, setups: readonly Setup[]): Attempt[] | undefined {
  const attempts = words.map(({ at, moves }, place): Attempt | undefined => {
    const setup = setups[place];
    if (!setup) return undefined;
    const round = (): Round => replay(setup, parseMoves(moves));
    const played = round();
    const [outcome, { misses, hints }] = [outcomeOf(played), scoreOf(played)];
    const stars = starsFor({ won: outcome === 'won', misses, hints });
    // Release 1.0 took some forms of a letter for letters of their own, so a word that was lost there may be open here.
    const mayBeOpen = /[^\t -~]/.test(setup.words.join() + moves);
    return outcome === 'playing' && !mayBeOpen
      ? undefined
      : { mark: stars > 1 ? 'won' : stars > 0 ? 'hard' : 'lost', misses, hints, at, round };
  });
  return attempts.every((attempt) => attempt !== undefined) ? attempts : undefined;
}

function sheetOf({ file, content, fault }: Collected, id: string, setups: readonly Setup[]): Sheet | Rejected {
  if (fault) return { file, fault };
  if (content.assignment !== id) return { file, fault: { code: 'otherAssignment' } };
  const attempts = attemptsIn(content, setups);
  return attempts ? { file, result: content, attempts } : { file, fault: { code: 'damaged' } };
}

/** The sheets of each pupil, the fullest first. They have one name, in any case, or are of one attempt. */
function byPupil(sheets: readonly Sheet[]): Sheet[][] {
  const groups = new Map<string, Sheet[]>();
  for (const sheet of sheets.toSorted(
    (a, b) => b.attempts.length - a.attempts.length || a.file.length - b.file.length,
  )) {
    const keys = [`name:${wordKey(sheet.result.pupil)}`, `attempt:${sheet.result.attempt}`];
    const group = keys.map((key) => groups.get(key)).find(Boolean) ?? [];
    group.push(sheet);
    for (const key of keys) if (!groups.has(key)) groups.set(key, group);
  }
  return [...new Set(groups.values())];
}

/** A pupil with their first attempt at each word, and their files that hold no first attempt. */
function pupilOf(sheets: readonly Sheet[], words: number): { readonly pupil: Pupil; readonly duplicates: Rejected[] } {
  const [fullest] = sheets as [Sheet];
  const attempts = fullest.attempts.map((own, place) =>
    sheets.reduce((first, { attempts: { [place]: other } }) => (other && other.at < first.at ? other : first), own),
  );
  const { pupil: name } = fullest.result;
  const [misses, hints] = [sum(attempts, (each) => each.misses), sum(attempts, (each) => each.hints)];
  const unused = sheets.filter((sheet) => sheet.attempts.every((attempt, place) => attempt !== attempts[place]));
  return {
    pupil: { name, finished: attempts.length === words, won: sum(attempts, isWon), misses, hints, attempts },
    duplicates: unused.map(({ file }) => ({ file, fault: { code: 'duplicate', pupil: name } })),
  };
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
  const groups = byPupil(all.filter((each) => 'result' in each)).map((sheets) => pupilOf(sheets, setups.length));
  const { compare } = collatorFor(assignment.language, { numeric: true });
  const pupils = groups.map(({ pupil }) => pupil).sort((a, b) => compare(a.name, b.name));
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
