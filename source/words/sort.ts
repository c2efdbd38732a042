/** Sorts a list file, keeping its form and every line that is not a duplicate. */
import { type Entry, wordKey } from './entry.ts';
import { MARKER } from './formats/typed.ts';
import { printNative, readsBackAs } from './print.ts';
import type { Reading } from './reading.ts';

/** Comments that save the clues which dropping the duplicates would lose, by the word they belong to. */
function otherClues({ entries, duplicates }: Reading): Map<string, string[]> {
  const kept = new Map(entries.map(({ word, clue }) => [wordKey(word), clue]));
  const comments = new Map<string, string[]>();
  for (const { word, clue } of duplicates) {
    const key = wordKey(word);
    if (clue !== null && clue !== kept.get(key)) comments.set(key, [...(comments.get(key) ?? []), `# Also: ${clue}`]);
  }
  return comments;
}

/**
 * The file's own lines in a new order. What stands above the first entry or below the last stays there; any other
 * line moves with the entry below it. Numbers and bullets stay where they were.
 */
function reorder(reading: Reading, sorted: Reading['entries'], lines: readonly string[]): string[] {
  const dropped = new Set(
    reading.duplicates.flatMap(({ line, end }) => lines.slice(line - 1, end).map((_, at) => line + at)),
  );
  const between = (from: number, to: number): string[] =>
    lines.slice(from, to).filter((line, at) => line.trim() !== '' && !dropped.has(from + at + 1));
  const above = new Map(
    reading.entries.map(({ line }, at) => [line, between(reading.entries[at - 1]?.end ?? line, line - 1)]),
  );
  const marker = reading.chosen.layout === 'pairs' ? MARKER : /^/;
  const markers = reading.entries.map(({ line }) => marker.exec(lines[line - 1] ?? '')?.[0] ?? '');
  const clues = otherClues(reading);
  return [
    ...lines.slice(0, (reading.entries[0]?.line ?? 1) - 1),
    ...sorted.flatMap(({ word, line, end }, at) => [
      ...(above.get(line) ?? []),
      ...(clues.get(wordKey(word)) ?? []),
      markers[at] +
        lines
          .slice(line - 1, end)
          .join('\n')
          .replace(marker, ''),
    ]),
    ...between(reading.entries.at(-1)?.end ?? 0, lines.length),
  ];
}

/** The entries in a language's alphabetical order. */
export function sortedEntries<T extends Entry>(entries: readonly T[], language: string): T[] {
  const { compare } = new Intl.Collator(language);
  return entries.toSorted((a, b) => compare(a.word, b.word));
}

/** The text of the sorted file. A form that would not read back the same becomes the native form. */
export async function sortedText(reading: Reading, language: string, name: string): Promise<string> {
  const sorted = sortedEntries(reading.entries, language);
  const lines = reading.source?.text.split('\n') ?? [];
  if (reading.source && reading.chosen.layout !== 'words') {
    const text = `${reorder(reading, sorted, lines).join('\n')}\n`;
    if (await readsBackAs(text, sorted, name)) return text;
  }
  const repeats = new Set(reading.duplicates.map(({ line, word }) => `${line} ${word}`));
  const unread = reading.skipped.filter(({ line, text }) => !repeats.has(`${line} ${text}`));
  const wholeLine = (line: number): string | undefined =>
    reading.chosen.layout === 'words' ? undefined : lines[line - 1];
  return printNative(sorted, [
    ...lines.filter((line) => /^\s*#/.test(line)).map((line) => line.trim().replace(/^#\s*/, '# ')),
    ...unread.map(({ line, text }) => `# ${wholeLine(line) ?? text}`),
    ...[...otherClues(reading).values()].flat(),
  ]);
}
