import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CHARM_NAMES } from '../../source/engine/quest/charms.ts';
import { HOST_RULE_NAMES } from '../../source/engine/quest/host-rules.ts';
import { countScoreHearts, tallyOf } from '../../source/engine/quest/tally.ts';
import { movesOf, play, replay } from '../../source/engine/round.ts';
import { compactPattern, viewOf } from '../../source/engine/view.ts';
import { playQuestWord } from '../drivers/quest.ts';
import { A_TO_Z } from '../drivers/rounds.ts';

function summarize(round) {
  const { pattern, left, crossedOut, stars } = viewOf(round);
  const { combo, points, multiplier, total } = tallyOf(round);
  const coins = round.gifts.reduce((sum, gift) => sum + (gift.coins ?? 0), 0);
  const board = compactPattern(pattern);
  return { board, left, crossedOut: crossedOut.join(''), coins, combo, points, multiplier, total, stars };
}

const blackberry = (charms, text, options) => summarize(playQuestWord(charms, 'blackberry', text, options));

/** Each row is played on `blackberry` with six lives: the charm, moves that trigger it, the result, and moves that do not. */
const CASES = [
  ['umbrella', 'o i', { left: 5 }, 'z'],
  ['dice', 'z x', { left: 5 }, 'a z'],
  ['boomerang', 'a z x q e j', { combo: 0, points: 3 }, 'z a'],
  ['lantern', 'z x q j', { board: 'b____b____' }, 'z a x'],
  ['key', '', { board: 'b____b____' }],
  ['rocket', 'a e l', { combo: 6, points: 1 + 3 + 5 }, 'z'],
  ['comet', 'a e l', { crossedOut: 'tns' }, 'a z e'],
  ['broom', '', { crossedOut: 'tn', left: 6 }],
  ['bell', 'a', { crossedOut: 'oiu', left: 6 }, 'o b'],
  ['piggy', 'b l c k', { coins: 9 }, 'a b l'],
  ['domino', 'a e l c', { multiplier: 3 }, 'a e z l'],
  ['clover', 'k y', { multiplier: 5 }, 'z a l'],
  ['cherries', 'r b', { multiplier: 5 }, 'l a'],
  ['gem', 'a e l c', { multiplier: 2 }, 'a e z l'],
  ['crown', 'b r a =blackberry', { multiplier: 1 + 2 * 5 }, 'b r a l c k e y'],
];

test('every charm has a case', () => expect([...CASES.map(([charm]) => charm), 'magnet']).toEqual(CHARM_NAMES));

test.each(CASES)('the %s is triggered by "%s"', (charm, text, expected, otherMoves) => {
  expect(blackberry([charm], text)).toMatchObject(expected);
  expect(blackberry([], text)).not.toMatchObject(expected);
  if (otherMoves) expect(blackberry([charm], otherMoves)).toEqual(blackberry([], otherMoves));
});

test('the magnet counts what the other charms do, but not on a miss', () => {
  expect(blackberry(['magnet', 'key', 'broom', 'rocket'], 'a').multiplier).toBe(1 + 3);
  expect(blackberry(['magnet', 'dice', 'lantern'], 'z x').multiplier).toBe(1);
});

test('charms work together, in whatever order they were bought', () => {
  const charms = ['gem', 'magnet', 'domino', 'rocket'];
  expect(blackberry(charms, 'a e')).toMatchObject({ points: 4, multiplier: 12, total: 48 });
  expect(blackberry(charms.toReversed(), 'a e')).toEqual(blackberry(charms, 'a e'));
});

test('a free miss saves the last heart', () => {
  expect(viewOf(playQuestWord(['umbrella'], 'fig', 'e', { lives: 1 }))).toMatchObject({ outcome: 'playing', left: 1 });
});

test('a charm that finds a miss refunded keeps its own refund', () => {
  expect(blackberry(['dice', 'umbrella'], 'o').left).toBe(6);
  expect(blackberry(['dice', 'umbrella'], 'z o i').left).toBe(5);
});

test('no charm reveals the last hidden letter', () => {
  expect(summarize(playQuestWord(['key', 'lantern'], 'ox', 'a b')).board).toBe('o_');
});

describe("a word's score", () => {
  test('is the combo for each cell that a hit fills, and a miss ends the combo', () => {
    expect(blackberry([], 'a e r z b')).toMatchObject({ points: 1 + 2 + 2 * 3 + 2 * 1, combo: 1 });
  });

  test('comes from letters, and naming pays coins instead', () => {
    expect(blackberry([], 'a e =blackberry')).toMatchObject({ total: 3, coins: 4 });
    expect(blackberry([], 'a e l c k y b r')).toMatchObject({ total: 51, coins: 0 });
  });

  test('earns hearts when the word is won, each for more points than the last', () => {
    expect([4, 5, 14, 15, 30].map((score) => countScoreHearts(score, 5).earned)).toEqual([0, 1, 1, 2, 3]);
    const options = { heartStep: 5, score: 14 };
    expect(blackberry([], 'a e l c k y b', options).left).toBe(6);
    expect(blackberry([], 'a e l c k y b r', options).left).toBe(6 + 3);
  });
});

describe('the clue', () => {
  const clueSale = { price: 4, coins: 4 };

  test('does not come with misses', () => {
    expect(viewOf(playQuestWord([], 'pear', 'z x q', { clueSale })).clue).toBeNull();
  });

  test('costs the third star, and the word then earns no points, coins or gifts', () => {
    const charms = ['cherries', 'piggy', 'crown'];
    expect(blackberry(charms, 'a /clue b r =blackberry', { clueSale })).toMatchObject({ total: 1, coins: 0, stars: 2 });
  });

  test('needs its price, which coins from this word help to pay', () => {
    const options = { clueSale: { price: 4, coins: 1 } };
    expect(play(playQuestWord(['piggy'], 'pear', '', options), { kind: 'clue' })).toBe('lacks-coins');
    expect(viewOf(playQuestWord(['piggy'], 'pear', 'p /clue', options)).clue).toBe('A fruit');
  });

  test.each(['reveal', 'best'])('is the only hint, so %s is refused', (kind) => {
    expect(play(playQuestWord([], 'pear', '', { clueSale }), { kind })).toBe('only-clue');
  });
});

describe('the evil host', () => {
  const WORDS = ['cat', 'cot', 'dog', 'pig', 'hen', 'owl', 'fox', 'yak'];
  /** Each row has the rule, the charms, the moves, and the result from six lives with the rule and without it. */
  const RULE_CASES = [
    ['doubleMiss', [], 'z u', { left: 2 }, { left: 4 }],
    ['wrongVowel', [], 'z u', { left: 2 }, { left: 4 }],
    ['toll', [], '', { left: 2 }, { left: 6 }],
    ['tax', ['gem', 'crown'], '', { left: 4 }, { left: 6 }],
    ['thief', ['dice', 'umbrella'], 'z u', { left: 5 }, { left: 6 }],
    ['fog', ['key', 'broom', 'dice'], 'z', { board: '___', crossedOut: '', left: 6 }, { board: 'c__' }],
  ];

  test('has a case for every rule', () => expect(RULE_CASES.map(([rule]) => rule)).toEqual(HOST_RULE_NAMES));

  test.each(RULE_CASES)('applies the rule %s, and only to its own word', (rule, charms, text, expected, usual) => {
    expect(summarize(playQuestWord(charms, WORDS, text, { hostRules: [rule] }))).toMatchObject(expected);
    expect(summarize(playQuestWord(charms, WORDS, text))).toMatchObject(usual);
    expect(blackberry(charms, text, { hostRules: [rule] })).toEqual(blackberry(charms, text));
  });

  test('waives the toll for ten coins, and never takes the last heart at the start', () => {
    expect(summarize(playQuestWord([], WORDS, '', { hostRules: ['toll'], coins: 10 })).left).toBe(6);
    expect(summarize(playQuestWord(['gem'], WORDS, '', { hostRules: ['toll', 'tax'], lives: 3 })).left).toBe(1);
  });

  test('lets a refund cover all that a miss cost, and takes no more hearts than there are', () => {
    const hostRules = ['doubleMiss', 'wrongVowel'];
    expect(summarize(playQuestWord(['umbrella'], WORDS, 'u', { hostRules, lives: 1 })).left).toBe(1);
    expect(viewOf(playQuestWord([], WORDS, 'u', { hostRules, lives: 1 }))).toMatchObject({ left: 0, outcome: 'lost' });
  });

  test('stays consistent with any charms and rules, and its round replays to the same view', () => {
    const letterOrders = fc.shuffledSubarray(A_TO_Z, { minLength: 26 });
    fc.assert(
      fc.property(
        fc.subarray(CHARM_NAMES),
        fc.subarray(HOST_RULE_NAMES),
        letterOrders,
        (charms, hostRules, letters) => {
          const round = playQuestWord(charms, WORDS, letters.join(' '), { lives: 20, hostRules });
          const { answer, missed, hits } = viewOf(round);
          expect([
            missed.filter((letter) => answer.includes(letter)),
            hits.filter((letter) => !answer.includes(letter)),
          ]).toEqual([[], []]);
          const replayed = replay(round.setup, movesOf(round), round.gifts);
          expect([viewOf(replayed), tallyOf(replayed)]).toEqual([viewOf(round), tallyOf(round)]);
        },
      ),
    );
  });
});
