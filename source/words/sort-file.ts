/** Sorts a list file by moving its own lines, so that every cell, comment and byte of its encoding stays. */
import { isMarkdown } from './containers/markdown.ts';
import { markDuplicates } from './duplicates.ts';
import { printLine, wordKey } from './entry.ts';
import { rawLinesOf } from './raw-lines.ts';
import { readList } from './read.ts';
import type { Item, Reading, ReadOptions } from './reading.ts';
import { sortEntries } from './sort.ts';

/** Why a file cannot be sorted in place. */
export type SortRefusal = 'notText' | 'sharedLines' | 'readsOtherwise';

export interface SortedFile {
  readonly bytes: Buffer;
  readonly dropped: number;
  /** How many duplicates stay, because they hold something else. */
  readonly repeats: number;
}

/** An entry, with the numbers of its own lines and of the other lines between it and the entry above. */
interface Block extends Item {
  readonly own: readonly number[];
  readonly above: readonly number[];
}

const NUMBER = /^[ \t]*\(?\d{1,6}(?:[.)]{1,2}[ \t]*|[ \t]+)/;
const MARKDOWN_HEADING = /^#{1,6} /;

function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/** The duplicates that lose nothing by going: they have only their word, or the same text as an earlier one. */
function needlessAmong(items: readonly Item[], textOf: (item: Item) => string): Set<Item> {
  const seen = new Set<string>();
  const needless = new Set<Item>();
  for (const item of items) {
    const text = wordKey(textOf(item));
    if (item.reason && (seen.has(text) || text === wordKey(item.word))) needless.add(item);
    seen.add(text);
  }
  return needless;
}

/** The entries under each heading, and the numbers of the lines below the last entry. */
function sectionsOf(
  items: readonly Item[],
  needless: ReadonlySet<Item>,
  isHeading: (line: number) => boolean,
  lineCount: number,
): { readonly sections: Block[][]; readonly rest: number[] } {
  const sections: Block[][] = [];
  let above: number[] = [];
  for (const [at, item] of items.entries()) {
    above = above.concat(numbersFrom((items[at - 1]?.end ?? 0) + 1, item.line - 1));
    if (needless.has(item)) continue;
    if (sections.length === 0 || above.some(isHeading)) sections.push([]);
    sections.at(-1)?.push({ ...item, own: numbersFrom(item.line, item.end), above });
    above = [];
  }
  return { sections, rest: above.concat(numbersFrom((items.at(-1)?.end ?? 0) + 1, lineCount)) };
}

/**
 * A section's lines with its entries in a new order. What stands above its first entry stays there, and so do empty
 * lines and a numbered list's numbers. Any other line moves with the entry below it.
 */
function reordered(
  section: readonly Block[],
  sorted: readonly Block[],
  lines: readonly string[],
  number: RegExp,
): string[] {
  const lineAt = (line: number): string => lines[line - 1] ?? '';
  const isEmpty = (line: string): boolean => /^[ \t\r\n]*$/.test(line);
  return section.flatMap((place, at) => {
    const moved = sorted[at] as Block;
    const staying = place.above.map(lineAt).filter((line) => at === 0 || isEmpty(line));
    const moving = moved === section[0] ? [] : moved.above.map(lineAt).filter((line) => !isEmpty(line));
    const [first = '', ...more] = moved.own.map(lineAt);
    const ownNumber = number.exec(lineAt(place.line))?.[0] ?? '';
    return staying.concat(moving, ownNumber + first.replace(number, ''), more);
  });
}

/** The sorted file, if it reads back as the same entries in their new order. `options` are those that it was read with. */
export async function sortFileLines(
  reading: Reading,
  language: string,
  name: string,
  options: ReadOptions,
): Promise<SortedFile | SortRefusal> {
  if (!reading.source) return 'notText';
  const { text, bytes, encoding } = reading.source;
  const items = reading.items.filter(({ reason }) => !reason || reason === 'duplicate');
  if (items.some(({ line }, at) => line <= (items[at - 1]?.end ?? 0))) return 'sharedLines';
  const raw = rawLinesOf(bytes, encoding);
  const lines = text.replace(/\n$/, '').split('\n');
  // The reader also breaks lines at signs that only some encodings have.
  if (lines.length !== raw.lines.length) return 'readsOtherwise';

  const hasNumber = ({ line, word }: Item): boolean => NUMBER.test(lines[line - 1] ?? '') && !/^\d/.test(word);
  const number = reading.chosen.layout === 'pairs' && items.every(hasNumber) ? NUMBER : /^/;
  const needless = needlessAmong(items, ({ line, end }) =>
    lines
      .slice(line - 1, end)
      .join('\n')
      .replace(number, '')
      .trim(),
  );
  const headings = new Set(
    reading.skipped.flatMap(({ line, reason }) => (reason === 'heading' || reason === 'header' ? line : [])),
  );
  const hasMarkdown = isMarkdown(text, name);
  const isHeading = (line: number): boolean =>
    headings.has(line) || (hasMarkdown && MARKDOWN_HEADING.test(lines[line - 1] ?? ''));
  const { sections, rest } = sectionsOf(items, needless, isHeading, lines.length);
  const sorted = sections.map((section) => sortEntries(section, language));
  const body = sections.flatMap((section, at) => reordered(section, sorted[at] ?? [], raw.lines, number));
  const result = raw.join(body.concat(rest.map((line) => raw.lines[line - 1] ?? '')));

  const again = await readList(result, name, { ...options, encoding }).catch(() => undefined);
  const expected = markDuplicates(sorted.flat(), options.language ?? reading.language).entries;
  if (again?.entries.map(printLine).join('\n') !== expected.map(printLine).join('\n')) return 'readsOtherwise';
  return { bytes: result, dropped: needless.size, repeats: items.length - needless.size - reading.entries.length };
}
