/** Two players take turns to set a secret word. Nothing of the match is written to disk. */
import { givesAway } from '../../engine/clues.ts';
import { viewOf } from '../../engine/view.ts';
import { UserError } from '../../errors.ts';
import { type Entry, faultOf } from '../../words/entry.ts';
import { dealRound, NO_LIST, setupOf } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { dealtCount, type GameMove, type Mode, roundsIn } from './mode.ts';
import type { News } from './news.ts';

const TERMS = { mode: 'secret', counts: false, ranked: false } as const;

/** Throws unless a secret can be played. The problem never holds the word, which is still a secret. */
export function checkSecret(entry: Entry): void {
  const fault = faultOf(entry);
  if (fault) throw new UserError({ code: 'badSecret', fault });
  if (givesAway(entry.clue ?? '', entry.word)) throw new UserError({ code: 'clueShowsSecret' });
}

/** The player who guesses in a round. Rounds are counted from 0, and player 1 sets the first word. */
function guesserOf(round: number): number {
  return round % 2 === 0 ? 2 : 1;
}

function standings(moves: readonly GameMove[]): News[] {
  return [1, 2].map((player) => {
    const views = roundsIn(moves).flatMap(({ round }, at) => (guesserOf(at) === player ? viewOf(round) : []));
    const wins = views.filter(({ outcome }) => outcome === 'won').length;
    return { code: 'standing', player, wins, points: views.reduce((sum, { score }) => sum + score.total, 0) };
  });
}

/** A secret, its round, and then the other way round, until the match is left. */
export const twoPlayers: Mode<undefined> = {
  isEndless: true,
  isUnsaved: true,
  next(store, _, moves) {
    const [last, played] = [moves.at(-1), dealtCount(moves)];
    if (last?.kind !== 'secret') {
      const [setter, guesser] = [guesserOf(played + 1), guesserOf(played)];
      return { kind: 'secret', heading: { code: 'twoPlayers' }, news: standings(moves), setter, guesser };
    }
    const setup = { ...setupOf(last.entry, store.settings.get()), freeClue: true };
    const deal = (): DealtRound => ({ ...dealRound(store, setup, { ...TERMS, ...NO_LIST }), isUnsaved: true });
    return { kind: 'deal', slot: TERMS, deal };
  },
  heading: (_store, _round, moves) => ({ code: 'guesser', player: guesserOf(dealtCount(moves) - 1) }),
  summary: (_store, _round, moves) => standings(moves),
};
