/** The solver playing whole rounds by itself. */
import { outcomeOf, play, type Round, type Setup, start } from '../round.ts';
import { scoreOf } from '../score.ts';
import { viewOf } from '../view.ts';
import { advise, positionOf } from './advice.ts';
import { Vocabulary } from './vocabulary.ts';

/** The round as it ends when the solver makes every guess. */
export function playOut(vocabulary: Vocabulary, setup: Setup): Round {
  let round = start(setup);
  while (outcomeOf(round) === 'playing') {
    const { letter } = advise(vocabulary, positionOf(viewOf(round)));
    const next = play(round, { kind: 'letter', text: letter ?? '' });
    if (typeof next === 'string') break;
    round = next;
  }
  return round;
}

/** The lives that the solver needs against a host who holds these words: its misses when it cannot lose, plus one. */
export function livesNeeded(setup: Setup): number {
  return scoreOf(playOut(new Vocabulary(setup.words, setup), { ...setup, lives: Infinity })).misses + 1;
}
