/** Prints and parses the lines of the history. */
import * as v from 'valibot';
import { ACCENT_MODES } from '../../engine/letters.ts';
import type { RoundResult } from '../../engine/results.ts';
import { PROMPTS } from '../../engine/round.ts';
import { DIFFICULTIES, RULE_NAMES } from '../../engine/rules.ts';
import { countStars, MAX_STARS } from '../../engine/stars.ts';
import { ALTERNATIVES, ANSWER } from '../../words/schemas.ts';
import { isRanked, upgradeResult } from '../migrations/rounds-v1.ts';
import { isKnownMode, type ModeFormat } from '../mode-format.ts';
import { COUNT, GIFTS, MOVES } from '../round-format.ts';

const VERSION = 2;
const INTEGER = v.pipe(v.number(), v.integer());

const RESULT = v.object({
  id: v.string(),
  at: v.string(),
  playerId: v.string(),
  player: v.string(),
  listId: v.string(),
  list: v.string(),
  mode: v.string(),
  ranked: v.optional(v.boolean()),
  word: v.string(),
  answer: v.optional(ANSWER),
  alternatives: v.optional(ALTERNATIVES),
  language: v.string(),
  rules: v.picklist(RULE_NAMES),
  difficulty: v.picklist(DIFFICULTIES),
  won: v.boolean(),
  score: INTEGER,
  stars: v.optional(v.pipe(COUNT, v.maxValue(MAX_STARS))),
  misses: COUNT,
  left: INTEGER,
  hints: v.optional(COUNT),
  moves: v.optional(MOVES),
  gifts: v.optional(GIFTS),
  lives: v.optional(COUNT),
  accents: v.optional(v.picklist(ACCENT_MODES)),
  freeClue: v.optional(v.boolean()),
  prompt: v.optional(v.picklist(PROMPTS)),
  misspelt: v.optional(v.boolean()),
  clue: v.optional(v.string()),
  deck: v.optional(v.string()),
  daily: v.optional(v.object({ date: v.string(), marks: v.string() })),
});

const NEWER_LINE = v.object({ v: v.pipe(v.number(), v.minValue(VERSION + 1)) });

/** A parsed line: a result, or the reason why this release cannot use it. */
export type ParsedLine = RoundResult | 'damaged' | 'newer';

/** Returns a result's line, without the line break. */
export function printResult(result: RoundResult): string {
  return JSON.stringify({ v: VERSION, ...result });
}

/** Parses a line of any version. */
export function parseResult(line: string, modes: readonly ModeFormat[]): ParsedLine {
  let value: unknown;
  try {
    value = JSON.parse(line.trim());
  } catch {
    return 'damaged';
  }
  const parsed = v.safeParse(RESULT, upgradeResult(value), { abortEarly: true });
  if (!parsed.success || !isKnownMode(modes, parsed.output.mode)) return v.is(NEWER_LINE, value) ? 'newer' : 'damaged';
  const { output } = parsed;
  return Object.assign(output, { ranked: isRanked(output), stars: output.stars ?? countStars(output) });
}
