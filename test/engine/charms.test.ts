import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHARM_NAMES } from '../../source/engine/quest/charms.ts';
import { applyQuestGifts } from '../../source/engine/quest/gifts.ts';
import { movesOf, play, replay, startRound } from '../../source/engine/round.ts';
import { formatSpacedPattern, viewOf } from '../../source/engine/view.ts';
import { questSetup } from '../drivers/quest.ts';
import { A_TO_Z, moves, setup } from '../drivers/rounds.ts';

function playWithCharms(charms, words, text, overrides) {
  const applyGifts = (round) => applyQuestGifts(round, questSetup(overrides), charms);
  return moves(text).reduce(
    (round, move) => {
      const next = play(round, move);
      return typeof next === 'string' ? round : applyGifts(next);
    },
    applyGifts(startRound(setup(words, { clue: 'A fruit', ...overrides }))),
  );
}

function summarize(round) {
  const { pattern, left, missed } = viewOf(round);
  const coins = round.gifts.reduce((sum, gift) => sum + (gift.coins ?? 0), 0);
  return { board: formatSpacedPattern(pattern).replaceAll(' ', ''), left, missed: missed.join(''), coins };
}

/** Each row is played on `blackberry` with six lives: the charm, moves that trigger it, the result, and moves that do not. */
const CASES = [
  ['umbrella', 'o i', { left: 5 }, 'z'],
  ['dice', 'z x', { left: 5, coins: 1 }, 'a z'],
  ['boomerang', '=strawberry', { left: 6, board: 'b____b____' }, 'z'],
  ['lantern', 'z x q j', { board: 'b____b____' }, 'z a x'],
  ['key', '', { board: 'b____b____' }],
  ['comet', '', { board: '_________y' }],
  ['broom', '', { missed: 'tn', left: 6 }],
  ['bell', 'a', { missed: 'oiu', left: 6 }, 'o b'],
  ['domino', 'a e r y', { board: 'bla__berry' }, 'a z e'],
  ['clover', 'k y', { left: 7 }, 'z a l'],
  ['cherries', 'r b', { left: 8 }, 'l a'],
  ['crown', 'b r a =blackberry', { left: 7 }, 'b r a l c =blackberry'],
  ['piggy', 'b l c k', { coins: 9 }, 'a b l'],
  ['magnet', 'b l a c =blackberry', { coins: 6 }, 'b l a z c =blackberry'],
];

test('every charm has a case', () => expect(CASES.map(([charm]) => charm)).toEqual(CHARM_NAMES));

test.each(CASES)('the %s is triggered by "%s"', (charm, text, expected, nonTriggeringMoves) => {
  expect(summarize(playWithCharms([charm], 'blackberry', text))).toMatchObject(expected);
  expect(summarize(playWithCharms([], 'blackberry', text))).not.toMatchObject(expected);
  if (nonTriggeringMoves)
    expect(summarize(playWithCharms([charm], 'blackberry', nonTriggeringMoves))).toEqual(
      summarize(playWithCharms([], 'blackberry', nonTriggeringMoves)),
    );
});

test('a free miss saves the last heart', () => {
  expect(viewOf(playWithCharms(['umbrella'], 'fig', 'e', { lives: 1 }))).toMatchObject({ outcome: 'playing', left: 1 });
});

test('no charm reveals the last hidden letter', () => {
  expect(summarize(playWithCharms(['key', 'comet'], 'ox', '')).board).toBe('o_');
});

test.each([
  ['medium', 'a', 'z'],
  ['hard', 'z', 'z x'],
])('on %s the clue is hidden after "%s", and shows after "%s"', (difficulty, before, after) => {
  const clueAfter = (text) => viewOf(playWithCharms([], 'pear', text, { difficulty })).clue;
  expect([clueAfter(before), clueAfter(after)]).toEqual([null, 'A fruit']);
});

test('with any charms the evil host stays consistent, and the round replays to the same view', () => {
  const words = ['cat', 'cot', 'dog', 'pig', 'hen', 'owl', 'fox', 'yak'];
  fc.assert(
    fc.property(fc.subarray(CHARM_NAMES), fc.shuffledSubarray(A_TO_Z, { minLength: 26 }), (charms, letters) => {
      const round = playWithCharms(charms, words, letters.join(' '), { rules: 'evil', lives: 9 });
      const { answer, missed, hits } = viewOf(round);
      expect([
        missed.filter((letter) => answer.includes(letter)),
        hits.filter((letter) => !answer.includes(letter)),
      ]).toEqual([[], []]);
      expect(viewOf(replay(round.setup, movesOf(round), round.gifts))).toEqual(viewOf(round));
    }),
  );
});
