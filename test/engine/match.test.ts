import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeStandings, createLineUp, sharedLives, teamToPlay, WORD_BONUS } from '../../source/engine/match.ts';
import { viewOf } from '../../source/engine/view.ts';
import { A_TO_Z, round } from '../drivers/rounds.ts';

const sharedWord = (word, moves, lineUp) => ({ ...lineUp, round: round(word, moves) });

test.each([
  ['', 1],
  ['a n', 1],
  ['a x', 2],
  ['x =bandit', 0],
  ['x y z', 1],
])('after "%s" it is the turn of team %i, when three teams play and team 1 began', (moves, team) => {
  expect(teamToPlay(sharedWord('banana', moves, createLineUp(3, 1, false)))).toBe(team);
});

test('the setter never guesses, and scores if nobody finds the word', () => {
  const word = sharedWord('fig', 'a b f c d e h', createLineUp(3, 2, true));
  expect(computeStandings(3, [word]).map(({ points }) => points)).toEqual([1, 0, WORD_BONUS]);
});

test('every team gets the same number of misses, and at least two', () => {
  expect([1, 2, 3, 4, 5, 6].map((teams) => sharedLives(createLineUp(teams, 0, false)))).toEqual([6, 6, 6, 8, 10, 12]);
});

test('a tie on points goes to the team with more words, and fully tied teams share a place', () => {
  const word = sharedWord('aaaab', 'a x b', createLineUp(4, 0, false));
  expect(computeStandings(4, [word]).map(({ points, place }) => [points, place])).toEqual([
    [4, 2],
    [4, 1],
    [0, 3],
    [0, 3],
  ]);
});

test('the total points equal the cells filled, plus one bonus for a win', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 6 }), fc.shuffledSubarray(A_TO_Z), (teams, letters) => {
      const word = sharedWord('sequoias', letters.join(' '), createLineUp(teams, 0, false));
      const { pattern, outcome } = viewOf(word.round);
      const total = computeStandings(teams, [word]).reduce((sum, { points }) => sum + points, 0);
      expect(total).toBe(pattern.filter(Boolean).length + (outcome === 'won' ? WORD_BONUS : 0));
    }),
  );
});
