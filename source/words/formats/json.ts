/** A list as JSON. */
import { type Parsed, Unreadable } from '../reading.ts';

/** An array of words, or of objects with `word` and `clue`, as `words show --json` prints it. */
export function parseJson(text: string): Parsed | undefined {
  if (!/^\s*(?:\[\s*["{\]]|\{\s*")/.test(text)) return undefined;
  if (/^\s*\{\s*"format":\s*"hangman-/.test(text)) throw new Unreadable({ code: 'homework' });
  try {
    const entries = (JSON.parse(text) as unknown[]).map((item, at) => {
      const { word = item, clue } = Object(item) as Record<string, unknown>;
      const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
      return { word: textOf(word), clue: textOf(clue), line: at + 1, end: at + 1 };
    });
    return { format: 'json', entries, skipped: [], notes: [], chosen: {} };
  } catch {
    throw new Unreadable({ code: 'strangeJson' });
  }
}
