/** Finds the folders, zips and responses files to offer a teacher. */
import path from 'node:path';
import { groupBy } from '../../engine/group-by.ts';
import { uniqueBy } from '../../engine/unique-by.ts';
import { hasExtension, RESULT_FILE } from '../../homework/files.ts';
import type { HomeworkResult } from '../../homework/formats.ts';
import { MEGABYTE, mayHoldManyResults } from '../../storage/classroom/hand-in-limits.ts';
import { glanceAtResults } from '../../storage/classroom/handed-in-files.ts';
import {
  fileSize,
  isFolder,
  listFiles,
  modifiedTime,
  pathExists,
  realPath,
  usualFolders,
} from '../../storage/places.ts';
import type { Store } from '../../storage/store.ts';
import { loadHomeworkGames } from '../modes/homework.ts';
import { listRounds } from '../modes/mode.ts';
import { findPasteFolder, TERM_DEPTH } from './collecting.ts';

/** A folder or a file that holds results. */
export interface FoundSource {
  readonly path: string;
  readonly isFolder: boolean;
  /** How many of its files have results. It is 0 for one that was opened before and is too large to look into. */
  readonly fileCount: number;
  /** Returns the results that were seen in it. */
  readonly listResults: () => HomeworkResult[];
}

/** How much is read of zips and responses files, the newest first, to see whether they have results. */
const GLANCE_LIMITS = { files: 60, bytesEach: 2 * MEGABYTE, bytesInAll: 4 * MEGABYTE };

/** A path that may be offered, with those of its files whose names suggest results. */
interface Candidate {
  readonly path: string;
  readonly files: readonly string[];
  readonly wasOpened?: boolean;
}

function listLikelyFiles(source: string): string[] {
  const files = [...new Set([source, findPasteFolder(source)])]
    .filter(pathExists)
    .flatMap((item) => (isFolder(item) ? listFiles(item, TERM_DEPTH) : item));
  return files.filter((file) => hasExtension(RESULT_FILE, file) || mayHoldManyResults(file));
}

/** Returns a usual folder itself, each of its subfolders, and each zip or responses file that lies directly in it. */
function listCandidates(root: string): Candidate[] {
  const files = listLikelyFiles(root);
  const findSubfolder = (file: string): string =>
    path.join(root, path.relative(root, path.dirname(file)).split(path.sep)[0] ?? '');
  const loose = files
    .filter((file) => mayHoldManyResults(file) && path.dirname(file) === root)
    .map((file) => ({ file, time: modifiedTime(file), pasteFolder: findPasteFolder(file) }))
    .sort((a, b) => b.time - a.time);
  const filesByFolder = groupBy(files, findSubfolder);
  const pasteFolders = new Set(loose.map(({ pasteFolder }) => pasteFolder));
  return [
    ...[...filesByFolder].flatMap(([folder, inside]) =>
      pasteFolders.has(folder) ? [] : { path: folder, files: inside },
    ),
    ...loose.map(({ file, pasteFolder }) => ({ path: file, files: [file, ...(filesByFolder.get(pasteFolder) ?? [])] })),
  ];
}

/** Returns the zips and responses files that are within `GLANCE_LIMITS`. Those of a source that was opened come first. */
function chooseFilesToGlanceAt(candidates: readonly Candidate[]): Set<string> {
  const files = candidates.flatMap(({ files: inside, wasOpened = false }) =>
    inside.filter(mayHoldManyResults).map((file) => ({ file, wasOpened, time: modifiedTime(file) })),
  );
  const chosen = new Set<string>();
  let bytesLeft = GLANCE_LIMITS.bytesInAll;
  for (const { file } of files.sort((a, b) => Number(b.wasOpened) - Number(a.wasOpened) || b.time - a.time)) {
    if (chosen.size === GLANCE_LIMITS.files) break;
    const size = fileSize(file);
    if (chosen.has(file) || size > Math.min(GLANCE_LIMITS.bytesEach, bytesLeft)) continue;
    bytesLeft -= size;
    chosen.add(file);
  }
  return chosen;
}

/**
 * Finds the sources of results, of any assignment or of one: those that were opened before, and then those in the
 * usual folders. One whose results were all played on this computer is left out, because it would show the answers to
 * the next pupil.
 */
export function findSourcesOfResults(store: Store, assignmentId?: string): FoundSource[] {
  const games = store.players.all().flatMap(({ id }) => loadHomeworkGames(store, id));
  const localAttemptIds = new Set(games.flatMap(({ moves }) => listRounds(moves)[0]?.origin.id ?? []));
  const roots = usualFolders(store.places);
  const opened = store.classes
    .folders()
    .map((source) => ({ path: source, files: listLikelyFiles(source), wasOpened: true }));
  const candidates = uniqueBy<Candidate>([...opened, ...roots.flatMap(listCandidates)], (candidate) =>
    realPath(candidate.path),
  );
  const glanced = chooseFilesToGlanceAt(candidates);
  const isUnread = (file: string): boolean => mayHoldManyResults(file) && !glanced.has(file);
  const resultsByFile = new Map<string, HomeworkResult[]>();
  const readWanted = (file: string): HomeworkResult[] => {
    const results = resultsByFile.get(file) ?? (isUnread(file) ? [] : glanceAtResults(file, GLANCE_LIMITS.bytesEach));
    resultsByFile.set(file, results);
    return results.filter(({ assignment }) => (assignmentId ?? assignment) === assignment);
  };
  // A folder may have thousands of result files, so they are counted by name where any assignment will do.
  const hasWanted = (file: string): boolean =>
    (assignmentId === undefined && !mayHoldManyResults(file)) || readWanted(file).length > 0;
  const isFromElsewhere = (file: string): boolean => {
    const results = readWanted(file);
    // A result file that cannot be read is offered too, so that opening it names the cause.
    return results.length === 0 || results.some(({ attempt }) => !localAttemptIds.has(attempt));
  };

  return candidates.flatMap(({ path: source, files, wasOpened }) => {
    const wanted = files.filter(hasWanted);
    const [only = '', ...others] = wanted;
    // Such a file has a row of its own.
    const hasOnlyOneFile = roots.includes(source) && !wasOpened && others.length === 0 && mayHoldManyResults(only);
    const isTooLargeToTell = wasOpened && wanted.length === 0 && files.some(isUnread);
    if (!isTooLargeToTell && (hasOnlyOneFile || !wanted.some(isFromElsewhere))) return [];
    return {
      path: source,
      isFolder: isFolder(source),
      fileCount: wanted.length,
      listResults: () => wanted.flatMap(readWanted),
    };
  });
}
