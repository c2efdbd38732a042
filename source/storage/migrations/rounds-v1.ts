/** Converts older saved rounds and history lines as they are read. The files on the disk stay unchanged. */
import * as v from 'valibot';
import { wordShape } from '../../engine/letters.ts';

const NAME_FIELDS = { player: v.string(), list: v.string() };

const ROUND_V1 = v.looseObject({
  version: v.literal(1),
  origin: v.looseObject({ ...NAME_FIELDS, mode: v.string(), counts: v.boolean() }),
  setup: v.looseObject({ rules: v.string() }),
});

const RESULT_V1 = v.looseObject({ v: v.optional(v.literal(1)), ...NAME_FIELDS });

/** Version 1 has no ids, so the names serve as ids. See `newPlayerId`, and a list's `formerName`. */
function idsFromNames({ player, list }: { readonly player: string; readonly list: string }): object {
  return { playerId: player, listId: list };
}

function modeForRules(rules: unknown): string {
  return rules === 'evil' ? 'evil' : 'play';
}

/** Converts a round of version 1 to the current shape, without validating it. Returns any other value unchanged. */
export function upgradeRound(value: unknown): unknown {
  if (!v.is(ROUND_V1, value)) return value;
  const { origin, setup } = value;
  let { mode } = origin;
  if (mode === 'list') mode = modeForRules(setup.rules);
  else if (mode === 'daily' && !origin.counts) mode = 'archive';
  return { ...value, origin: { ...origin, ...idsFromNames(origin), mode } };
}

/** Converts a history line in the same way. Version 1 did not mark practice rounds, so they become `play`. */
export function upgradeResult(value: unknown): unknown {
  if (!v.is(RESULT_V1, value)) return value;
  return { ...value, ...idsFromNames(value), mode: value.daily ? 'daily' : modeForRules(value.rules) };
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
