/** Plays single rounds of the built-in words as a simulated person would. */
import { answerOf, outcomeOf, play, type Round, type Setup, startRound } from '../../source/engine/round.ts';
import { viewOf } from '../../source/engine/view.ts';
import { withKeys } from '../../source/storage/languages.ts';
import type { Entry } from '../../source/words/entry.ts';
import type { Mind } from './player.ts';

/** A classic round with six lives and no clue, unless told otherwise. */
export function setupFor({ word, clue }: Entry, language: string, more: Partial<Setup> = {}): Setup {
  const usual = { rules: 'classic', difficulty: 'medium', accents: 'forgiving', lives: 6, freeClue: false } as const;
  return withKeys({ ...usual, words: [word], clue, language, ...more });
}

/** They guess letters until the word comes to mind, and then spell it out. */
export function playRound(mind: Mind, setup: Setup, who: string): Round {
  let round = startRound(setup);
  while (outcomeOf(round) === 'playing') {
    const view = viewOf(round);
    const answer = answerOf(round);
    const offered = new Set([...view.alphabet.rows.flat(), ...view.alphabet.special]);
    const untried = [...offered].filter((each) => !view.hits.includes(each) && !view.missed.includes(each));
    const text = mind.seesAnswer(view, answer, who)
      ? round.hidden[0]!.letter
      : mind.letter(view, untried, `${who} ${answer} ${round.turns.length}`);
    const next = play(round, { kind: 'letter', text });
    if (typeof next === 'string') throw new Error(`${text} was refused for ${answer}: ${next}`);
    round = next;
  }
  return round;
}
