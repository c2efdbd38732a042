/** Loads a file or pasted text for the import preview. The reader is imported lazily, because it is large. */
import { pastedSource, type Source, withSourceInErrors } from '../../../../storage/files.ts';
import { loadReaderVocabulary } from '../../../../storage/languages.ts';
import type { Progress } from '../../../../words/read.ts';
import { type Reading, type ReadOptions, UnreadableListError } from '../../../../words/reading.ts';
import type { ListFile } from '../../../../words/table.ts';

/** A source's bytes, its decoded sheets, and the result of reading one sheet with the current options. */
export interface LoadedSource {
  readonly source: Source;
  readonly file: ListFile;
  readonly reading: Reading;
}

/**
 * Reads a sheet of a source that is already decoded. The chosen columns may come from another sheet or layout, so they
 * are ignored unless this one has them all.
 */
export async function readWithOptions(
  { source, file }: Omit<LoadedSource, 'reading'>,
  options: ReadOptions,
  onProgress?: Progress,
): Promise<LoadedSource> {
  const { readSheet } = await import('../../../../words/read.ts');
  const readWithColumns = (columns: ReadOptions['columns']): Promise<Reading> =>
    withSourceInErrors(source, () => readSheet(file, { ...options, columns, cutClues: true }, onProgress));
  const reading = await readWithColumns(options.layout === 'words' ? undefined : options.columns);
  const hasColumn = (index: number): boolean => reading.columns.some((column) => column.index === index);
  const hasChosenColumns = (options.columns ?? []).every(hasColumn);
  return { source, file, reading: hasChosenColumns ? reading : await readWithColumns(undefined) };
}

/** Decodes and reads a source. Throws if no cell has a letter, because then no option could make it a word list. */
export async function loadSource(
  source: Source,
  options: ReadOptions = {},
  onProgress?: Progress,
): Promise<LoadedSource> {
  const { openList } = await import('../../../../words/read.ts');
  return withSourceInErrors(source, async () => {
    const file = await openList(source.bytes, source.name, loadReaderVocabulary(), {
      encoding: source.encoding,
      ...options,
    });
    const loaded = await readWithOptions({ source, file }, options, onProgress);
    const { items, skipped } = loaded.reading;
    const hasLetters = items.some(({ cells }) => /\p{L}/u.test(cells.join('')));
    if (!hasLetters) throw new UnreadableListError({ code: 'noPlayableWord', example: skipped.at(-1) });
    return loaded;
  });
}

/** Loads pasted text as a source. */
export function loadPastedText(text: string): Promise<LoadedSource> {
  return loadSource(pastedSource(text));
}
