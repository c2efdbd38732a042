/** Measures the skill of the player's new rounds between key presses. */
import { useEffect } from 'react';
import {
  listRatedRounds,
  measureAndCacheSkill,
  prepareToMeasure,
  type RatedRound,
} from '../../../game/players/skill.ts';
import { useServices } from '../../services.ts';
import { useStored } from '../../state/hooks.ts';

/**
 * Returns the player's latest rounds at once, and then fills in the skills that are not cached yet, the newest first.
 * Each slow step gets its own turn of the event loop, which keeps the keys responsive.
 */
export function useRatedRounds(): readonly RatedRound[] {
  const { store, dispatcher } = useServices();
  const rounds = useStored(listRatedRounds);
  const next = rounds.findLast(({ skill }) => skill === undefined)?.result;
  useEffect(() => {
    if (!next) return undefined;
    const prepare = (): void => {
      task = setImmediate(() => void dispatcher.run(() => measureAndCacheSkill(store, next)));
      prepareToMeasure(store, next);
    };
    let task = setImmediate(() => void dispatcher.run(prepare));
    return () => clearImmediate(task);
  }, [store, dispatcher, next]);
  return rounds;
}
