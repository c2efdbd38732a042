/** Reads a list in JSON. */
import { UnreadableListError } from '../reading.ts';
import type { Table } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { tabulateCards } from './cards.ts';

/** `isJson` examines this many characters. */
const START_LENGTH = 2000;

/** Removes the comment lines and trailing commas of JSON copied from source code. No JSON string spans lines. */
function toStrictJson(text: string): string {
  return text.replace(/^[ \t]*\/\/.*|,(?=[ \t]*\n\s*[\]}])/gm, '');
}

/** Returns whether text starts like JSON. */
export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*(?:["{\]]|\[\s*")|\{\s*")/.test(toStrictJson(text.slice(0, START_LENGTH)));
}

/** Parses JSON into a row for each card and a column for each key. */
export function parseJsonList(text: string, vocabulary: ReaderVocabulary): Table {
  if (/^\s*\{\s*"format":\s*"hangman-/.test(text)) throw new UnreadableListError({ code: 'homework' });
  try {
    return { format: 'json', ...tabulateCards(JSON.parse(toStrictJson(text)), vocabulary) };
  } catch (error) {
    throw error instanceof UnreadableListError ? error : new UnreadableListError({ code: 'damagedJson' });
  }
}
