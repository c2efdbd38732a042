/** Prints a list file sorted, in its own form where that reads back the same. `sort-file.ts` sorts one in place. */
import { createCollator } from '../engine/letters.ts';
import { findDuplicates } from './duplicates.ts';
import { clean, type Entry, wordKey } from './entry.ts';
import { MARKER } from './layouts/typed.ts';
import { printNative, readsBackAs } from './print.ts';
import type { Reading } from './reading.ts';

/** Comments that save what dropping the duplicates would lose, such as another clue, by the word they belong to. */
function leftovers(reading: Reading, lines: readonly string[]): Map<string, string[]> {
  const restOf = ({ word, clue, line, end }: Reading['entries'][number]): string => {
    const text = lines.slice(line - 1, end).join(' ');
    return text.includes(word)
      ? clean(
          text
            .replace(MARKER, '')
            .replace(word, '')
            .replace(/^[\s,;:|=–-]+/, ''),
        )
      : (clue ?? '');
  };
  const kept = new Map(reading.entries.map((entry) => [wordKey(entry.word), entry]));
  const comments = new Map<string, string[]>();
  for (const duplicate of findDuplicates(reading)) {
    const key = wordKey(duplicate.word);
    const rest = restOf(duplicate);
    const isLost = /[\p{L}\d]/u.test(rest) && rest !== restOf(kept.get(key) ?? duplicate);
    if (isLost) comments.set(key, [...(comments.get(key) ?? []), `# Also: ${rest}`]);
  }
  return comments;
}

/** The entries of each section, where headings divide the list. */
function sectionsOf({ entries, skipped }: Reading): Reading['entries'][] {
  const headings = skipped.flatMap(({ line, reason }) => (reason === 'heading' || reason === 'header' ? line : []));
  const sections: Reading['entries'][number][][] = [[]];
  for (const entry of entries) {
    while (entry.line > (headings[sections.length - 1] ?? Infinity)) sections.push([]);
    sections.at(-1)?.push(entry);
  }
  return sections;
}

/**
 * The file's own lines with each section in a new order. What stands above a section's first entry or below the last
 * one stays there; any other line moves with the entry below it. Numbers and bullets stay where they were.
 */
function reorder(reading: Reading, sections: readonly Reading['entries'][], lines: readonly string[]): string[] {
  const { entries } = reading;
  const dropped = new Set(
    findDuplicates(reading).flatMap(({ line, end }) => lines.slice(line - 1, end).map((_, at) => line + at)),
  );
  const between = (from: number, to: number): string[] =>
    lines.slice(from, to).filter((_, at) => !dropped.has(from + at + 1));
  const isWritten = (line: string): boolean => line.trim() !== '';
  const above = new Map(entries.map(({ line }, at) => [line, between(entries[at - 1]?.end ?? 0, line - 1)]));
  const marker = reading.chosen.layout === 'pairs' ? MARKER : /^/;
  const markers = entries.map(({ line }) => marker.exec(lines[line - 1] ?? '')?.[0] ?? '');
  const comments = leftovers(reading, lines);
  let place = 0;
  const sorted = sections.flatMap((section) => {
    const first = section.reduce((least, { line }) => Math.min(least, line), Infinity);
    const moved = section.flatMap(({ word, line, end }) => [
      ...(line === first ? [] : (above.get(line)?.filter(isWritten) ?? [])),
      ...(comments.get(wordKey(word)) ?? []),
      markers[place++] +
        lines
          .slice(line - 1, end)
          .join('\n')
          .replace(marker, ''),
    ]);
    return (above.get(first) ?? []).concat(moved);
  });
  return sorted.concat(between(entries.at(-1)?.end ?? 0, lines.length).filter(isWritten));
}

/** The entries in a language's alphabetical order. */
export function sortEntries<T extends Entry>(entries: readonly T[], language: string): T[] {
  const { compare } = createCollator(language);
  return entries.toSorted((a, b) => compare(a.word, b.word));
}

/** The text of the sorted file. A form that would not read back the same becomes the native form. */
export async function printSorted(reading: Reading, language: string, name: string): Promise<string> {
  const lines = reading.source?.text.split('\n') ?? [];
  const sharesLines = reading.entries.some(({ line }, at) => line === reading.entries[at - 1]?.line);
  if (reading.source && !sharesLines) {
    const sections = sectionsOf(reading).map((section) => sortEntries(section, language));
    const text = `${reorder(reading, sections, lines).join('\n')}\n`;
    if (await readsBackAs(text, sections.flat(), name)) return text;
  }
  const unread = reading.skipped.filter(({ reason }) => reason !== 'duplicate' && reason !== 'comment');
  return printNative(sortEntries(reading.entries, language), [
    ...lines.filter((line) => /^\s*#/.test(line)).map((line) => line.trim().replace(/^#\s*/, '# ')),
    ...unread.map(({ line, text }) => `# ${sharesLines ? text : (lines[line - 1] ?? text)}`),
    ...[...leftovers(reading, sharesLines ? [] : lines).values()].flat(),
  ]);
}
