/** Plays single rounds of the built-in words as a simulated person would. */
import { answerOf, outcomeOf, play, type Round, type Setup, startRound } from '../../source/engine/round.ts';
import { viewOf } from '../../source/engine/view.ts';
import { withKeys } from '../../source/storage/languages.ts';
import type { Entry } from '../../source/words/entry.ts';
import type { SimulatedPerson } from './simulated-person.ts';

/** Returns the set-up of a classic round with six lives and no free clue, with any overrides applied. */
export function createSetup({ word, clue }: Entry, language: string, overrides: Partial<Setup> = {}): Setup {
  const defaults = { rules: 'classic', difficulty: 'medium', accents: 'forgiving', lives: 6, freeClue: false } as const;
  return withKeys({ ...defaults, words: [word], clue, language, ...overrides });
}

/** Plays a round to its end. The person guesses letters until they recall the word, and then spells it. */
export function simulateRound(person: SimulatedPerson, setup: Setup, personSeed: string): Round {
  let round = startRound(setup);
  while (outcomeOf(round) === 'playing') {
    const view = viewOf(round);
    const answer = answerOf(round);
    const offered = new Set([...view.alphabet.rows.flat(), ...view.alphabet.special]);
    const untried = [...offered].filter((letter) => !view.hits.includes(letter) && !view.missed.includes(letter));
    const text = person.recallsAnswer(view, answer, personSeed)
      ? round.hidden[0]!.letter
      : person.guessLetter(view, untried, `${personSeed} ${answer} ${round.turns.length}`);
    const next = play(round, { kind: 'letter', text });
    if (typeof next === 'string') throw new Error(`${text} was refused for ${answer}: ${next}`);
    round = next;
  }
  return round;
}
