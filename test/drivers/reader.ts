/** The reader of word lists, with its results in a short form. */
import { english } from '../../source/messages/catalogues.ts';
import { describeNote, describeRejection, describeSkip } from '../../source/messages/reader-text.ts';
import { loadReaderVocabulary } from '../../source/storage/languages.ts';
import { readList } from '../../source/words/read.ts';

export const vocabulary = loadReaderVocabulary();

export const read = (content, name = '', options = {}) => readList(Buffer.from(content), name, vocabulary, options);

/** The entries as `word=clue|word`. */
export const found = async (...file) =>
  (await read(...file)).entries.map(({ word, clue }) => (clue === null ? word : `${word}=${clue}`)).join('|');

/** The notes and the skipped lines, as sentences. */
export async function told(...file) {
  const { notes, skipped } = await read(...file);
  return [
    ...notes.map((note) => `${describeNote(english, note)}.`),
    ...skipped.map((skip) => describeSkip(english, skip)),
  ];
}

/** Why a file is refused. */
export const refusal = (...file) => read(...file).catch((error) => describeRejection(english, error.rejection));
