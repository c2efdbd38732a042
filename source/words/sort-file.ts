/** Sorts a list file by reordering its raw lines, which preserves every cell, every comment and the encoding. */
import { isMarkdown } from './containers/markdown.ts';
import { markDuplicates } from './duplicates.ts';
import { printLine, wordKey } from './entry.ts';
import { splitRawLines } from './raw-lines.ts';
import { readList } from './read.ts';
import type { Item, Reading, ReadOptions } from './reading.ts';
import { findHeadingLines, sortEntries } from './sort.ts';
import type { ReaderVocabulary } from './vocabulary.ts';

/** Why a file cannot be sorted in place. */
export type SortRefusal = 'notText' | 'sharedLines' | 'readsOtherwise';

export interface SortedFile {
  readonly bytes: Buffer;
  /** How many duplicates were removed. */
  readonly dropped: number;
  /** How many duplicates were kept, because their lines have other text as well. */
  readonly repeats: number;
}

/** An entry with the numbers of its own lines, and of the lines between it and the previous entry. */
interface Block extends Item {
  readonly ownLines: readonly number[];
  readonly linesAbove: readonly number[];
}

const LIST_NUMBER = /^[ \t]*\(?\d{1,6}(?:[.)]{1,2}[ \t]*|[ \t]+)/;
const EMPTY_PREFIX = /^/;
const MARKDOWN_HEADING = /^#{1,6} /;

/** Returns the numbers from `first` to `last`, inclusive. */
function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Finds the duplicates that can be removed without loss: those with only their word, or the same text as an earlier one. */
function findRedundantItems(items: readonly Item[], getText: (item: Item) => string): Set<Item> {
  const seenTexts = new Set<string>();
  const redundant = new Set<Item>();
  for (const item of items) {
    const text = wordKey(getText(item));
    if (item.reason && (seenTexts.has(text) || text === wordKey(item.word))) redundant.add(item);
    seenTexts.add(text);
  }
  return redundant;
}

/** Groups the entries under their headings. Also returns the numbers of the lines below the last entry. */
function splitIntoSections(
  items: readonly Item[],
  redundant: ReadonlySet<Item>,
  isHeading: (line: number) => boolean,
  lineCount: number,
): { readonly sections: Block[][]; readonly trailingLines: number[] } {
  const sections: Block[][] = [];
  let linesAbove: number[] = [];
  for (const [index, item] of items.entries()) {
    linesAbove = linesAbove.concat(range((items[index - 1]?.end ?? 0) + 1, item.line - 1));
    if (redundant.has(item)) continue;
    if (sections.length === 0 || linesAbove.some(isHeading)) sections.push([]);
    sections.at(-1)?.push({ ...item, ownLines: range(item.line, item.end), linesAbove });
    linesAbove = [];
  }
  return { sections, trailingLines: linesAbove.concat(range((items.at(-1)?.end ?? 0) + 1, lineCount)) };
}

/**
 * Returns a section's lines with its entries in sorted order. The lines above its first entry, empty lines and list
 * numbers stay in place. Any other line moves with the entry below it.
 */
function reorderSection(
  section: readonly Block[],
  sorted: readonly Block[],
  lines: readonly string[],
  numberPattern: RegExp,
): string[] {
  const getLine = (line: number): string => lines[line - 1] ?? '';
  const isEmpty = (line: string): boolean => /^[ \t\r\n]*$/.test(line);
  return section.flatMap((original, index) => {
    const moved = sorted[index] as Block;
    const fixedLines = original.linesAbove.map(getLine).filter((line) => index === 0 || isEmpty(line));
    const movedLines = moved === section[0] ? [] : moved.linesAbove.map(getLine).filter((line) => !isEmpty(line));
    const [firstLine = '', ...otherLines] = moved.ownLines.map(getLine);
    const originalNumber = numberPattern.exec(getLine(original.line))?.[0] ?? '';
    return fixedLines.concat(movedLines, originalNumber + firstLine.replace(numberPattern, ''), otherLines);
  });
}

/**
 * Returns the sorted file, or a refusal unless it reads back as the same entries in their new order. `options` are
 * those that the file was read with.
 */
export async function sortFileLines(
  reading: Reading,
  language: string,
  fileName: string,
  vocabulary: ReaderVocabulary,
  options: ReadOptions,
): Promise<SortedFile | SortRefusal> {
  if (!reading.source) return 'notText';
  const { text, bytes, encoding } = reading.source;
  const items = reading.items.filter(({ reason }) => !reason || reason === 'duplicate');
  if (items.some(({ line }, index) => line <= (items[index - 1]?.end ?? 0))) return 'sharedLines';
  const raw = splitRawLines(bytes, encoding);
  const lines = text.replace(/\n$/, '').split('\n');
  // The reader also breaks lines at Unicode's line separators, which the raw lines do not.
  if (lines.length !== raw.lines.length) return 'readsOtherwise';

  const hasNumber = ({ line, word }: Item): boolean => LIST_NUMBER.test(lines[line - 1] ?? '') && !/^\d/.test(word);
  const numberPattern = reading.chosen.layout === 'pairs' && items.every(hasNumber) ? LIST_NUMBER : EMPTY_PREFIX;
  const redundant = findRedundantItems(items, ({ line, end }) => {
    const itemText = lines.slice(line - 1, end).join('\n');
    return itemText.replace(numberPattern, '').trim();
  });
  const headingLines = new Set(findHeadingLines(reading));
  const hasMarkdown = isMarkdown(text, fileName);
  const isHeading = (line: number): boolean =>
    headingLines.has(line) || (hasMarkdown && MARKDOWN_HEADING.test(lines[line - 1] ?? ''));
  const { sections, trailingLines } = splitIntoSections(items, redundant, isHeading, lines.length);
  const sorted = sections.map((section) => sortEntries(section, language));
  const body = sections.flatMap((section, index) =>
    reorderSection(section, sorted[index] ?? [], raw.lines, numberPattern),
  );
  const sortedBytes = raw.join(body.concat(trailingLines.map((line) => raw.lines[line - 1] ?? '')));

  const reread = await readList(sortedBytes, fileName, vocabulary, { ...options, encoding }).catch(() => undefined);
  const expected = markDuplicates(sorted.flat(), options.language ?? reading.language).entries;
  if (reread?.entries.map(printLine).join('\n') !== expected.map(printLine).join('\n')) return 'readsOtherwise';
  const repeats = items.length - redundant.size - reading.entries.length;
  return { bytes: sortedBytes, dropped: redundant.size, repeats };
}
