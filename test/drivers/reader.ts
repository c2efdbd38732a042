/** Calls the word list reader, and formats its results for short assertions. */
import { english } from '../../source/messages/catalogues.ts';
import { describeNote, describeRejection, describeSkip } from '../../source/messages/reader-text.ts';
import { loadReaderVocabulary } from '../../source/storage/languages.ts';
import { readList } from '../../source/words/read.ts';

export const vocabulary = loadReaderVocabulary();

/** Reads text or bytes as a list file with this name. */
export const read = (content, name = '', options = {}) => readList(Buffer.from(content), name, vocabulary, options);

/** Reads a list, and returns its entries as `word=clue|word`. */
export const readEntries = async (...args) =>
  (await read(...args)).entries.map(({ word, clue }) => (clue === null ? word : `${word}=${clue}`)).join('|');

/** Reads a list, and returns the sentences for its notes and skipped lines. */
export async function readNotes(...args) {
  const { notes, skipped } = await read(...args);
  return [
    ...notes.map((note) => `${describeNote(english, note)}.`),
    ...skipped.map((skip) => describeSkip(english, skip)),
  ];
}

/** Reads a list, and returns the sentence that says why it is rejected. */
export const refusal = (...args) => read(...args).catch((error) => describeRejection(english, error.rejection));
