/** Chooses the letter of the best-guess hint, and plays whole rounds by it. */
import type { Round, Setup } from '../round.ts';
import { RULES } from '../rules.ts';
import { viewOf } from '../view.ts';
import { type Advice, advise } from './advice.ts';
import { positionFromView } from './candidates.ts';
import { estimateOdds, type PlayerKnowledge } from './odds.ts';
import { playToEnd } from './self-play.ts';
import { COVERAGE, Vocabulary } from './vocabulary.ts';

/** Returns the solver's letter against an evil host. The host's lives were set by these same letters. */
function chooseAgainstHost(round: Round): string | null {
  const vocabulary = new Vocabulary(round.candidates, round.setup, COVERAGE.everything);
  return advise(vocabulary, positionFromView(viewOf(round))).letter;
}

/** Returns the best-guess hint: the likeliest letter or, against an evil host, the one that wins the most words. */
export function findBestGuess(knowledge: PlayerKnowledge, round: Round): Advice {
  const { letters, words } = estimateOdds(knowledge, round);
  const [likeliest = null] = letters.keys();
  const letter = RULES[round.setup.rules].dodges ? chooseAgainstHost(round) : likeliest;
  return { letter, chances: letters, fits: words };
}

/** Plays a round as "the computer". It is not told the topic: with the topic's list by heart, it would hardly ever miss. */
export function playBestGuesses(knowledge: PlayerKnowledge, setup: Setup): Round {
  const withoutTopic = { ...knowledge, topic: undefined };
  return playToEnd(setup, (_, round) => findBestGuess(withoutTopic, round));
}
