/** What a player last chose on a mode's own screen. It is kept with their settings, and applies to that mode only. */
import * as v from 'valibot';
import { DIFFICULTIES } from '../engine/rules.ts';
import type { PlayerStore } from './players.ts';

const MODE_CHOICE = v.object({
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  listId: v.optional(v.string()),
});
/** A damaged value counts as nothing chosen. */
const MODE_CHOICES = v.fallback(v.record(v.string(), v.fallback(MODE_CHOICE, {})), {});

export type ModeChoice = Readonly<v.InferOutput<typeof MODE_CHOICE>>;

/** Returns the current player's choices, by the name of the mode. */
export function readModeChoices(players: PlayerStore): Readonly<Record<string, ModeChoice>> {
  return v.parse(MODE_CHOICES, players.current().modeChoices);
}

/** Saves a choice of the current player for one mode. */
export function saveModeChoice(players: PlayerStore, mode: string, choice: ModeChoice): void {
  const choices = readModeChoices(players);
  players.set({ modeChoices: { ...choices, [mode]: { ...choices[mode], ...choice } } });
}
