/** Result files of release 1.1.0 have no count of `renames`, so only their file times tell which name is the latest. */
import type { HomeworkResult } from '../../homework/formats.ts';
import type { ResultFile } from '../../homework/mark-result.ts';
import { modifiedTime } from '../places.ts';

interface ValidFile {
  readonly file: string;
  readonly content: HomeworkResult;
}

/** Returns the names in one attempt's files, the latest first: that of the file with most words, and then the newest. */
function namesLatestFirst(files: readonly ValidFile[]): string[] {
  const sorted = files.toSorted(
    (a, b) => b.content.words.length - a.content.words.length || modifiedTime(b.file) - modifiedTime(a.file),
  );
  return [...new Set(sorted.map(({ content }) => content.pupil))];
}

/**
 * Fills in `renames` where the files of one attempt have different names and no count. The latest name gets 0 and the
 * earlier ones get negative counts, so a file with a real count still comes before all of them.
 */
export function addRenameCounts(files: readonly ResultFile[]): ResultFile[] {
  const byAttempt = new Map<string, ValidFile[]>();
  for (const { file, content } of files) {
    if (!content || content.renames !== undefined) continue;
    byAttempt.set(content.attempt, [...(byAttempt.get(content.attempt) ?? []), { file, content }]);
  }
  const names = new Map([...byAttempt].map(([attempt, group]) => [attempt, namesLatestFirst(group)]));
  return files.map((resultFile) => {
    const { content } = resultFile;
    if (!content || content.renames !== undefined) return resultFile;
    const age = names.get(content.attempt)?.indexOf(content.pupil) ?? 0;
    return age === 0 ? resultFile : { ...resultFile, content: { ...content, renames: -age } };
  });
}
