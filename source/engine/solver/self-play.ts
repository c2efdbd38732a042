/** Plays whole rounds automatically. */
import { outcomeOf, play, type Round, type Setup, startRound } from '../round.ts';
import { scoreOf } from '../score.ts';
import { viewOf } from '../view.ts';
import { advise } from './advice.ts';
import { type Position, positionFromView } from './candidates.ts';
import { COVERAGE, Vocabulary } from './vocabulary.ts';

/** Plays a round with `choose` making every guess, and returns it. It stops early if a guess is refused. */
export function playToEnd(
  setup: Setup,
  choose: (position: Position, round: Round) => { readonly letter: string | null },
): Round {
  let round = startRound(setup);
  while (outcomeOf(round) === 'playing') {
    const { letter } = choose(positionFromView(viewOf(round)), round);
    const next = play(round, { kind: 'letter', text: letter ?? '' });
    if (typeof next === 'string') break;
    round = next;
  }
  return round;
}

/** Returns how many lives the solver needs to win a round: its misses with unlimited lives, plus one. */
export function livesNeeded(setup: Setup): number {
  const vocabulary = new Vocabulary(setup.words, setup, COVERAGE.everything);
  const round = playToEnd({ ...setup, lives: Infinity }, (position) => advise(vocabulary, position));
  return scoreOf(round).misses + 1;
}
