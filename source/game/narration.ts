/** What both front ends say about a round. */
import type { Refusal, Turn } from '../engine/round.ts';
import type { View } from '../engine/view.ts';
import { count, quoted } from '../messages/en/grammar.ts';

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  over: 'The round is over.',
  'not-a-letter': 'Only letters count. That cost nothing.',
  'not-a-word': 'A guess needs letters. That cost nothing.',
  'other-script': 'That is from another alphabet. It cost nothing.',
  'wrong-length': 'That has the wrong number of letters. It cost nothing.',
  'missed-letter': 'That has a letter that missed. It cost nothing.',
  'against-board': 'That does not fit the letters showing. It cost nothing.',
  repeat: 'You already tried that. It cost nothing.',
  'no-clue': 'This word has no clue.',
  'clue-shown': 'The clue is already showing.',
  'best-shown': 'You already have the best guess.',
  'last-letter': 'The last letter is yours to find!',
};

/** What a turn did, without its points. */
export function describeTurn({ move, result, letters }: Turn): string {
  const { letter = '', found = 0 } = letters[0] ?? {};
  switch (move.kind) {
    case 'letter':
      return found === 0
        ? `There is no ${letter}`
        : `${letter} is there ${['once', 'twice'][found - 1] ?? `${found} times`}`;
    case 'word':
      return result === 'hit' ? 'That is the word' : `It is not ${quoted(move.text)}`;
    case 'reveal':
      return `The letter ${letter} is revealed`;
    case 'clue':
      return 'Here is the clue';
    case 'best':
      return 'You asked for the best guess';
    case 'resign':
      return 'You gave up';
  }
}

/** How many words an evil host can still choose from, with a few of them while there are many. */
export function describePossible({ possible, examples }: View): string {
  return `${count(possible, 'word')} still possible${examples.length > 0 ? `: ${examples.join(', ')}…` : ''}`;
}
