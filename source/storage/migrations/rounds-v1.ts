/** Version 1 of a waiting round and of a result. They are converted as they are read, and stay as they are on disk. */
import * as v from 'valibot';
import { wordShape } from '../../engine/letters.ts';

const NAMES = { player: v.string(), list: v.string() };

const ROUND = v.looseObject({
  version: v.literal(1),
  origin: v.looseObject({ ...NAMES, mode: v.string(), counts: v.boolean() }),
  setup: v.looseObject({ rules: v.string() }),
});

const RESULT = v.looseObject({ v: v.optional(v.literal(1)), ...NAMES });

/** Names stand in for the ids: see `newPlayerId`, and a list's `formerName`. */
function idsOf({ player, list }: { readonly player: string; readonly list: string }): object {
  return { playerId: player, listId: list };
}

function listMode(rules: unknown): string {
  return rules === 'evil' ? 'evil' : 'play';
}

/** A round of version 1 in the present shape, still to be checked. Anything else comes back as it is. */
export function upgradeRound(value: unknown): unknown {
  if (!v.is(ROUND, value)) return value;
  const { origin, setup } = value;
  const isArchive = origin.mode === 'daily' && !origin.counts;
  const mode = origin.mode === 'list' ? listMode(setup.rules) : isArchive ? 'archive' : origin.mode;
  return { ...value, origin: { ...origin, ...idsOf(origin), mode } };
}

/** The same for a line of the history. Version 1 did not mark practice, so that reads as play. */
export function upgradeResult(value: unknown): unknown {
  if (!v.is(RESULT, value)) return value;
  return { ...value, ...idsOf(value), mode: value.daily ? 'daily' : listMode(value.rules) };
}

/** Returns whether a stored round or result is ranked. Before `ranked` was stored, it followed from the mode. */
export function isRanked({ mode, ranked }: { readonly mode: string; readonly ranked?: boolean }): boolean {
  return ranked ?? (mode === 'play' || mode === 'daily');
}

/**
 * Returns the words that have the shape of the first one, as the engine requires. Release 1.0.0 counted Korean by
 * syllables, so the words of its evil rounds may differ in shape.
 */
export function keepWordsOfFirstShape(words: string[]): string[] {
  const shape = wordShape(words[0] ?? '');
  return words.filter((word) => wordShape(word) === shape);
}
