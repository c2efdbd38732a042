/** The offer of an easier game, after a lost round of Play or Topics. */
import { DIFFICULTIES, type Difficulty } from '../../../engine/rules.ts';
import { withoutOverride } from '../../../game/lists/pool.ts';
import { freePlay } from '../../../game/modes/free-play.ts';
import { type Game, isGameOf } from '../../../game/modes/mode.ts';
import { TOPICS, useModeChoice } from '../../state/mode-choice.ts';
import { useEffectiveSettings, useGameActions } from '../../state/playing.ts';

/** Returns a function that saves the next easier difficulty and deals a word of it, or `undefined` if there is none. */
export function useEasierGame(game: Game, playedDifficulty: Difficulty): (() => void) | undefined {
  const { play } = useGameActions('replace');
  const [, changeSetting] = useEffectiveSettings();
  const topics = useModeChoice(TOPICS);
  const difficulty = DIFFICULTIES[DIFFICULTIES.indexOf(playedDifficulty) - 1];
  if (!difficulty || !isGameOf(game, freePlay)) return undefined;
  const { setup } = game;
  return () => {
    if (setup.isTopic) {
      topics.choose({ difficulty });
      play({ ...game, setup: { ...setup, settingOverrides: { ...setup.settingOverrides, difficulty } } });
    } else {
      changeSetting('difficulty', difficulty);
      play({ ...game, setup: withoutOverride(setup, 'difficulty') });
    }
  };
}
