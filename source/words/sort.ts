/** Prints a sorted copy of a list file, in the file's own layout if possible. `sort-file.ts` sorts a file in place. */
import { createCollator } from '../engine/letters.ts';
import { findDuplicates } from './duplicates.ts';
import { clean, type Entry, wordKey } from './entry.ts';
import { LIST_MARKER } from './layouts/typed.ts';
import { printNative, readsBackAs } from './print.ts';
import type { Item, Reading } from './reading.ts';
import type { ReaderVocabulary } from './vocabulary.ts';

const EMPTY_PREFIX = /^/;

/** Returns the text on an item's lines apart from its marker and word, or its clue if the lines do not show the word. */
function extractOtherText({ word, clue, line, end }: Item, lines: readonly string[]): string {
  const text = lines.slice(line - 1, end).join(' ');
  if (!text.includes(word)) return clue ?? '';
  const afterWord = text.replace(LIST_MARKER, '').replace(word, '');
  return clean(afterWord.replace(/^[\s,;:|=–-]+/, ''));
}

/** Creates comments for the text that removing the duplicates would lose, such as another clue. The keys are `wordKey`s. */
function createDuplicateComments(reading: Reading, lines: readonly string[]): Map<string, string[]> {
  const keptEntries = new Map(reading.entries.map((entry) => [wordKey(entry.word), entry]));
  const comments = new Map<string, string[]>();
  for (const duplicate of findDuplicates(reading)) {
    const key = wordKey(duplicate.word);
    const text = extractOtherText(duplicate, lines);
    const wouldBeLost = /[\p{L}\d]/u.test(text) && text !== extractOtherText(keptEntries.get(key) ?? duplicate, lines);
    if (wouldBeLost) comments.set(key, [...(comments.get(key) ?? []), `# Also: ${text}`]);
  }
  return comments;
}

/** Returns the numbers of the lines that divide a list into sections. */
export function findHeadingLines({ skipped }: Reading): number[] {
  return skipped.flatMap(({ line, reason }) => (reason === 'heading' || reason === 'header' ? line : []));
}

/** Groups the entries under their headings. */
function splitIntoSections(reading: Reading): Item[][] {
  const headingLines = findHeadingLines(reading);
  const sections: Item[][] = [[]];
  for (const entry of reading.entries) {
    while (entry.line > (headingLines[sections.length - 1] ?? Infinity)) sections.push([]);
    sections.at(-1)?.push(entry);
  }
  return sections;
}

/**
 * Returns the file's lines with each section in its given order. The lines above a section's first entry, those below
 * the file's last entry, and numbers and bullets stay in place. Any other line moves with the entry below it.
 */
function reorderLines(reading: Reading, sections: readonly Item[][], lines: readonly string[]): string[] {
  const { entries } = reading;
  const duplicateLines = new Set(
    findDuplicates(reading).flatMap(({ line, end }) => lines.slice(line - 1, end).map((_, offset) => line + offset)),
  );
  const sliceWithoutDuplicates = (start: number, end: number): string[] =>
    lines.slice(start, end).filter((_, offset) => !duplicateLines.has(start + offset + 1));
  const hasText = (line: string): boolean => line.trim() !== '';
  const linesAbove = new Map(
    entries.map(({ line }, index) => [line, sliceWithoutDuplicates(entries[index - 1]?.end ?? 0, line - 1)]),
  );
  const markerPattern = reading.chosen.layout === 'pairs' ? LIST_MARKER : EMPTY_PREFIX;
  const markers = entries.map(({ line }) => markerPattern.exec(lines[line - 1] ?? '')?.[0] ?? '').values();
  const comments = createDuplicateComments(reading, lines);
  const body = sections.flatMap((section) => {
    const firstLine = section.reduce((lowest, { line }) => Math.min(lowest, line), Infinity);
    const movedLines = section.flatMap(({ word, line, end }) => {
      const above = line === firstLine ? [] : (linesAbove.get(line) ?? []);
      const text = lines.slice(line - 1, end).join('\n');
      const marker = markers.next().value ?? '';
      return [
        ...above.filter(hasText),
        ...(comments.get(wordKey(word)) ?? []),
        marker + text.replace(markerPattern, ''),
      ];
    });
    return (linesAbove.get(firstLine) ?? []).concat(movedLines);
  });
  return body.concat(sliceWithoutDuplicates(entries.at(-1)?.end ?? 0, lines.length).filter(hasText));
}

/** Returns the entries in a language's alphabetical order. */
export function sortEntries<T extends Entry>(entries: readonly T[], language: string): T[] {
  const { compare } = createCollator(language);
  return entries.toSorted((a, b) => compare(a.word, b.word));
}

/** Prints the sorted file. Falls back to the native form if the file's own layout would not read back the same. */
export async function printSorted(
  reading: Reading,
  language: string,
  fileName: string,
  vocabulary: ReaderVocabulary,
): Promise<string> {
  const lines = reading.source?.text.split('\n') ?? [];
  const sharesLines = reading.entries.some(({ line }, index) => line === reading.entries[index - 1]?.line);
  if (reading.source && !sharesLines) {
    const sections = splitIntoSections(reading).map((section) => sortEntries(section, language));
    const text = `${reorderLines(reading, sections, lines).join('\n')}\n`;
    if (await readsBackAs(text, sections.flat(), vocabulary, fileName)) return text;
  }
  const otherLines = reading.skipped.filter(({ reason }) => reason !== 'duplicate' && reason !== 'comment');
  return printNative(sortEntries(reading.entries, language), vocabulary, [
    ...lines.filter((line) => /^\s*#/.test(line)).map((line) => line.trim().replace(/^#\s*/, '# ')),
    ...otherLines.map(({ line, text }) => `# ${sharesLines ? text : (lines[line - 1] ?? text)}`),
    ...[...createDuplicateComments(reading, sharesLines ? [] : lines).values()].flat(),
  ]);
}
