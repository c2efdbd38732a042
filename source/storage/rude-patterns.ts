/** A language's patterns of rude words: `wordlists/TAG/rude.patterns`. */
import fs from 'node:fs';
import { wordlistPath } from '../package-files.ts';

/** The three sections of the file. */
export interface RudePatterns {
  /** Refused in every language. */
  readonly everywhere: readonly string[];
  /** Refused in this language alone, because another uses them harmlessly. */
  readonly here: readonly string[];
  /** Allowed in this language, although a pattern or a blocklist matches them. */
  readonly harmless: readonly string[];
}

/** The patterns of a language. One without the file has none. */
export function rudePatterns(language: string): RudePatterns {
  const file = wordlistPath(language, 'rude.patterns');
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').replace(/^#.*/gm, '') : '';
  const section = (name: keyof RudePatterns): string[] =>
    (text.split(`[${name}]`)[1]?.split('[')[0] ?? '').split(/[,\n]/).flatMap((pattern) => pattern.trim() || []);
  return { everywhere: section('everywhere'), here: section('here'), harmless: section('harmless') };
}
