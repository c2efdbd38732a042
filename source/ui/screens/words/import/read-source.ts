/** A source that has been opened for the preview, and its reading under some choices. */
import { pastedSource, type Source, withSourceInErrors } from '../../../../storage/files.ts';
import { loadReaderVocabulary } from '../../../../storage/languages.ts';
import type { Progress } from '../../../../words/read.ts';
import { type Reading, type ReadOptions, UnreadableListError } from '../../../../words/reading.ts';
import type { ListFile } from '../../../../words/table.ts';

export interface ReadSource {
  readonly source: Source;
  readonly file: ListFile;
  readonly reading: Reading;
}

/** Reads an open source again. Columns that were chosen for another sheet or layout count only where they fit. */
export async function reread(
  read: Omit<ReadSource, 'reading'>,
  choices: ReadOptions,
  onProgress?: Progress,
): Promise<ReadSource> {
  const { readSheet } = await import('../../../../words/read.ts');
  const readWith = (columns: ReadOptions['columns']): Promise<Reading> =>
    withSourceInErrors(read.source, () => readSheet(read.file, { ...choices, columns, cutClues: true }, onProgress));
  const reading = await readWith(choices.layout === 'words' ? undefined : choices.columns);
  const doFit = (choices.columns ?? []).every((chosen) => reading.columns.some(({ at }) => at === chosen));
  return { ...read, reading: doFit ? reading : await readWith(undefined) };
}

/** Opens and reads a source. Throws if there is nothing in it that a person could make words of. */
export async function openSource(
  source: Source,
  choices: ReadOptions = {},
  onProgress?: Progress,
): Promise<ReadSource> {
  const { openList } = await import('../../../../words/read.ts');
  return withSourceInErrors(source, async () => {
    const file = await openList(source.bytes, source.name, loadReaderVocabulary(), choices.encoding ?? source.encoding);
    const read = await reread({ source, file }, choices, onProgress);
    const { items, skipped } = read.reading;
    if (items.some(({ cells }) => /\p{L}/u.test(cells.join('')))) return read;
    throw new UnreadableListError({ code: 'noPlayableWord', example: skipped.at(-1) });
  });
}

/** Reads pasted text as a list, for the preview to start from. */
export function readPaste(text: string): Promise<ReadSource> {
  return openSource(pastedSource(text));
}
