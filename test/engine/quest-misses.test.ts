import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHARM_NAMES, CHARMS } from '../../source/engine/quest/charms.ts';
import { HOST_RULE_NAMES } from '../../source/engine/quest/host-rules.ts';
import { tallyOf } from '../../source/engine/quest/tally.ts';
import { allowanceOf, answerOf, latestGifts, outcomeOf } from '../../source/engine/round.ts';
import { startQuestWord } from '../drivers/quest.ts';
import { A_TO_Z, moves } from '../drivers/rounds.ts';

const heartsOf = (round) => allowanceOf(round).left;
const coinsOf = (round) => round.gifts.reduce((sum, gift) => sum + (gift.coins ?? 0), 0);

/** Plays guesses, and returns the misses that raised the hearts, the coins or the score, or were refunded twice. */
function findPayingMisses({ start, step }, guesses) {
  const paying = [];
  guesses.reduce((round, guess) => {
    const next = step(round, guess);
    if (next === round || next.turns.at(-1).result !== 'miss') return next;
    const refunds = latestGifts(next).filter(({ lives }) => lives);
    const pays = heartsOf(next) > heartsOf(round) || coinsOf(next) > coinsOf(round);
    if (pays || refunds.length > 1 || tallyOf(next).total > tallyOf(round).total) paying.push(guess);
    return next;
  }, start);
  return paying;
}

test('with each of the 65,536 sets of charms, no miss pays, and none is refunded twice', () => {
  // The first miss is a vowel and the first guess, and so meets every refund at once.
  const guesses = moves('o =zzzz');
  const failing = [];
  for (let set = 0; set < 2 ** CHARM_NAMES.length; set++) {
    const charms = CHARM_NAMES.filter((_, index) => (set >> index) & 1);
    if (findPayingMisses(startQuestWord(charms, 'pear'), guesses).length > 0) failing.push(charms);
  }
  expect([CHARM_NAMES.length, failing.slice(0, 1)]).toEqual([16, []]);
});

test('nor does one in any order of guesses, on any word, under any rules of the host', () => {
  const words = fc.constantFrom('pear', 'jazz', 'myth', ['pear', 'plum', 'lime', 'kiwi', 'date']);
  const guesses = fc.shuffledSubarray([...A_TO_Z, '=zzzz', '=peas', '=qqqq']).map((texts) => moves(texts.join(' ')));
  fc.assert(
    fc.property(
      fc.subarray(CHARM_NAMES),
      fc.subarray(HOST_RULE_NAMES),
      words,
      guesses,
      (charms, hostRules, word, list) => {
        expect(findPayingMisses(startQuestWord(charms, word, { hostRules, lives: 30, heartStep: 2 }), list)).toEqual(
          [],
        );
      },
    ),
    { numRuns: 500 },
  );
});

/** Returns every way to win a known word, with some of the wrong guesses made along the way. */
function listWins(round, step, wrongGuesses) {
  if (outcomeOf(round) !== 'playing') return [round];
  const right = moves([...round.hidden.map(({ letter }) => letter), `=${answerOf(round)}`].join(' '));
  return [...right, ...wrongGuesses].flatMap((guess) => {
    const next = step(round, guess);
    return next === round ? [] : listWins(next, step, wrongGuesses);
  });
}

test('a player who knows the word never ends with more hearts or points by missing on purpose', () => {
  const missCharms = CHARM_NAMES.filter((charm) => CHARMS[charm].when.on === 'miss');
  fc.assert(
    fc.property(fc.subarray(CHARM_NAMES), fc.constantFrom('kiwi', 'fuzzy', 'wave'), (others, word) => {
      const { start, step } = startQuestWord([...missCharms, ...others], word, { heartStep: 2 });
      const cleanWins = listWins(start, step, []);
      const allWins = listWins(start, step, moves('o q'));
      for (const measure of [heartsOf, (round) => tallyOf(round).total]) {
        expect(Math.max(...allWins.map(measure))).toBe(Math.max(...cleanWins.map(measure)));
      }
    }),
    { numRuns: 40 },
  );
});
