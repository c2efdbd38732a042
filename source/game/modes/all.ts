/** The list of game modes. Storage, the statistics and Continue find each mode here. */
import { chosenWord } from './chosen-word.ts';
import { daily, pastDaily } from './daily.ts';
import { evil } from './evil.ts';
import { freePlay } from './free-play.ts';
import { homework } from './homework.ts';
import { learnToSpell } from './learn-to-spell.ts';
import { match } from './match.ts';
import type { Mode } from './mode.ts';
import { practice } from './practice.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

/** Every mode, in the order in which the statistics show them. */
export const MODES = [
  freePlay,
  evil,
  daily,
  pastDaily,
  practice,
  learnToSpell,
  chosenWord,
  homework,
  match,
  quest,
  sprint,
] as const;

export type ModeName = (typeof MODES)[number]['name'];

/** The `records` of any mode that has them. */
export type KnownRecords = Extract<(typeof MODES)[number], { readonly records: unknown }>['records'];

/** Returns the mode that has a stored name. */
export function findMode(name: string): Mode<unknown> | undefined {
  return MODES.find((mode) => mode.name === name);
}
