/** What the two files of homework hold: the assignment that goes out, and the result that comes back. */
import * as v from 'valibot';
import { ACCENT_MODES } from '../../engine/letters.ts';
import { ACTIONS, MAX_GUESS_LENGTH, type Move } from '../../engine/round.ts';
import { printable } from '../../words/entry.ts';
import { isId } from '../ids.ts';
import { ENTRY, LANGUAGE, SAFE_TEXT } from '../round-format.ts';

export const HINT_LEVELS = ['clue', 'none', 'all'] as const;
export const LIMITS = { words: 500, title: 60, lives: 100, movesPerWord: 500 } as const;

const ID = v.pipe(v.string(), v.check(isId));
const NAME = v.pipe(SAFE_TEXT, v.trim(), v.nonEmpty(), v.maxLength(4 * LIMITS.title));

export const ASSIGNMENT = v.object({
  id: ID,
  title: NAME,
  language: LANGUAGE,
  lives: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.lives)),
  accents: v.picklist(ACCENT_MODES),
  /** `clue` shows each clue for free, and `all` also sells the other hints. */
  hints: v.picklist(HINT_LEVELS),
  entries: v.pipe(v.array(ENTRY), v.nonEmpty(), v.maxLength(LIMITS.words)),
});

export const RESULT = v.object({
  /** The assignment's id. */
  assignment: ID,
  /** The same in each file that one pupil writes for the assignment on one computer. */
  attempt: ID,
  pupil: NAME,
  /** How often the pupil has changed their name. Of one attempt's files, the one with the most has the right name. */
  renames: v.optional(v.number()),
  /** The words that were played, from the assignment's first on: when each was dealt, and its `printMoves`. */
  words: v.pipe(v.array(v.object({ at: v.number(), moves: v.string() })), v.nonEmpty(), v.maxLength(LIMITS.words)),
});

export type Assignment = Readonly<v.InferOutput<typeof ASSIGNMENT>>;
export type HomeworkResult = Readonly<v.InferOutput<typeof RESULT>>;

/** Moves with tabs between them: a letter as it was typed, `=` and a whole word, or `/` and an action. */
export function printMoves(moves: readonly Move[]): string {
  const print = (move: Move): string =>
    'text' in move ? (move.kind === 'word' ? '=' : '') + printable(move.text) : `/${move.kind}`;
  return moves.map(print).join('\t');
}

/** The moves that `printMoves` wrote. */
export function parseMoves(text: string): Move[] {
  return text.split('\t').map((part): Move => {
    if (part.startsWith('=')) return { kind: 'word', text: printable(part.slice(1)) };
    const action = part.startsWith('/') && ACTIONS.find((kind) => kind === part.slice(1));
    return action ? { kind: action } : { kind: 'letter', text: part };
  });
}

/** Whether the text of a word's moves is within the limits, which no real play reaches. */
export function isWithinLimits(text: string): boolean {
  const parts = text.split('\t', LIMITS.movesPerWord + 1);
  return parts.length <= LIMITS.movesPerWord && parts.every((part) => part.length <= '='.length + MAX_GUESS_LENGTH);
}
