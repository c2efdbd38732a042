/**
 * Reads a language's patterns of rude words from `wordlists/TAG/rude.patterns`. They stand under headings such as
 * `[everywhere]`, between commas or line breaks. In a pattern, `*` is any letters, `(a|b|)` a choice, and a space is a
 * space or none. Outside `[harmless]`, an accented letter also matches its plain spellings.
 */
import fs from 'node:fs';
import { wordlistPath } from '../package-files.ts';

/** The three sections of the file. */
export interface RudePatterns {
  /** Refused in every language. */
  readonly everywhere: readonly string[];
  /** Refused only in this language, because they are harmless in another. */
  readonly here: readonly string[];
  /** Allowed in this language, although a pattern or a blocklist matches them. */
  readonly harmless: readonly string[];
}

/** Returns the patterns of a language. All sections are empty if it has no such file. */
export function rudePatterns(language: string): RudePatterns {
  const file = wordlistPath(language, 'rude.patterns');
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').replace(/^#.*/gm, '') : '';
  const section = (name: keyof RudePatterns): string[] => {
    const afterHeading = text.split(`[${name}]`)[1] ?? '';
    const [body = ''] = afterHeading.split('[');
    return body
      .split(/[,\n]/)
      .map((pattern) => pattern.trim())
      .filter(Boolean);
  };
  return { everywhere: section('everywhere'), here: section('here'), harmless: section('harmless') };
}
