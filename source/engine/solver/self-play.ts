/** The solver playing whole rounds by itself. */
import { outcomeOf, play, type Round, type Setup, start } from '../round.ts';
import { scoreOf } from '../score.ts';
import { viewOf } from '../view.ts';
import { advise } from './advice.ts';
import { type Position, positionFromView } from './candidates.ts';
import { COVERAGE, Vocabulary } from './vocabulary.ts';

/** The round as it ends when `choose` makes every guess. */
export function playToEnd(setup: Setup, choose: (position: Position) => { readonly letter: string | null }): Round {
  let round = start(setup);
  while (outcomeOf(round) === 'playing') {
    const { letter } = choose(positionFromView(viewOf(round)));
    const next = play(round, { kind: 'letter', text: letter ?? '' });
    if (typeof next === 'string') break;
    round = next;
  }
  return round;
}

/** The lives that the solver needs against a host who holds these words: its misses when it cannot lose, plus one. */
export function livesNeeded(setup: Setup): number {
  const vocabulary = new Vocabulary(setup.words, setup, COVERAGE.everything);
  return scoreOf(playToEnd({ ...setup, lives: Infinity }, (position) => advise(vocabulary, position))).misses + 1;
}
