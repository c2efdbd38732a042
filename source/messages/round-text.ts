/** Picks the sentences that say what happens in a round, for both front ends. */
import { isLetter } from '../engine/letters.ts';
import type { CharmName } from '../engine/quest/charms.ts';
import type { Refusal, Turn } from '../engine/round.ts';
import type { Advice } from '../engine/solver/advice.ts';
import type { View } from '../engine/view.ts';
import type { Messages } from './messages.ts';

/** Why a move was not taken. */
export function describeRefusal({ round }: Messages, reason: Refusal, { pattern }: View): string {
  if (reason !== 'wrong-length') return round.refusals[reason];
  return round.wrongLength(pattern.filter((cell) => cell === null || isLetter(cell)).length);
}

/** What a move did, without a full stop. */
export function describeTurn({ round }: Messages, { move, result, letters }: Turn): string {
  const { letter = '', found = 0 } = letters[0] ?? {};
  switch (move.kind) {
    case 'letter':
      return found === 0 ? round.noLetter(letter) : round.letterFound(letter, found);
    case 'word':
      return result === 'hit' ? round.rightWord : round.wrongWord(move.text);
    case 'reveal':
      return round.revealed(letter);
    default:
      return round.taken[move.kind];
  }
}

/** The best guess, and its chance. */
export function describeAdvice({ round }: Messages, { letter, chances, fits }: Advice): string {
  const best = letter ?? '';
  const chance = chances.get(letter ?? '') ?? 0;
  return fits.length === 0 ? round.blindAdvice(best, chance) : round.advice(best, chance, fits.length);
}

/** How many words an evil host has left, and some of them. */
export function describePossible({ frame, round }: Messages, { possible, examples }: View): string {
  return examples.length > 0
    ? frame.labelled(round.possible(possible), `${examples.join(', ')}…`)
    : round.possible(possible);
}

/** A sentence for each charm that has just acted. */
export function describeGifts({ frame, quest }: Messages, { gifts, hits }: View): string[] {
  return gifts.flatMap(({ charm, lives, coins, letters = [] }) => {
    const marked = letters.some((letter) => hits.includes(letter)) ? quest.shows : quest.crossesOut;
    const deeds = [
      lives && `+${quest.hearts(lives)}`,
      coins && `+${quest.coins(coins)}`,
      letters[0] && marked(letters.join(' ')),
    ];
    const name = quest.charms[charm as CharmName]?.name;
    return name ? frame.labelled(name, `${deeds.filter(Boolean).join(', ')}.`) : [];
  });
}
