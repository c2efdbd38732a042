import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../source/engine/round.ts';
import { advise, positionOf } from '../../source/engine/solver/advice.ts';
import { positionAfter, wrongReply } from '../../source/engine/solver/reverse.ts';
import { luckOf, reviewOf } from '../../source/engine/solver/review.ts';
import { playOut } from '../../source/engine/solver/self-play.ts';
import { Vocabulary } from '../../source/engine/solver/vocabulary.ts';
import { viewOf } from '../../source/engine/view.ts';
import { EVIL_LENGTHS, evilSetup } from '../../source/game/modes/evil.ts';
import { dictionaryWords } from '../../source/storage/dictionary.ts';
import { ENGLISH, round, setup, view } from '../drivers/rounds.ts';

const english = new Vocabulary(dictionaryWords(), ENGLISH);
const adviceFor = (words, ...played) => advise(new Vocabulary(words, ENGLISH), positionOf(view(...played)));

describe('advice', () => {
  test('counts only the words that fit everything seen', () => {
    const words = ['bat', 'cat', 'cab', 'tat', 'aha', 'cot', 'cart', 'mat', 'rat'];
    const { fits, chances } = adviceFor(words, 'cat', 'a t m =rat');
    expect(fits).toEqual(['bat', 'cat']);
    expect([chances.get('b'), chances.get('z'), chances.get('a')]).toEqual([0.5, 0, undefined]);
  });

  test('plays to win, not for the likeliest letter', () => {
    // With one life, z is in most words but leaves a guess among three; a leads to two sure wins.
    const words = ['zb', 'zc', 'zd', 'ae', 'ea'];
    const { letter, chances } = adviceFor(words, 'ae', '', { lives: 1 });
    expect(chances.get('z')).toBeGreaterThan(chances.get(letter));
    expect(letter).toBe('a');
  });

  test('is the same for any two answers that look the same', () => {
    const advice = (word) => advise(english, positionOf(view(word, 'a e t')));
    expect(advice('ball')).toEqual(advice('jazz'));
  });

  test('solves an unknown phrase word by word', () => {
    const { letter, fits } = adviceFor(['green', 'tea'], 'green tea', 'e g r n t');
    expect([letter, fits]).toEqual(['a', ['tea']]);
  });

  test('knows accented words, by their plain letters or exactly', () => {
    for (const [accents, letter] of [
      ['forgiving', 'e'],
      ['exact', 'é'],
    ]) {
      const spelling = { language: 'fr', accents };
      const advice = advise(new Vocabulary(['été'], spelling), positionOf(view('été', 't', spelling)));
      expect(advice).toMatchObject({ letter, fits: ['été'] });
    }
  });

  test('falls back on letter patterns for an unknown word', () => {
    expect(advise(english, positionOf(view('blorquit', 'b l o r q i t')))).toMatchObject({ letter: 'u', fits: [] });
  });

  test('never gives up or repeats a guess, whatever the word', () => {
    const small = new Vocabulary(['cat', 'dog', 'ice cream'], ENGLISH);
    fc.assert(
      fc.property(fc.stringMatching(/^[a-zñжé][a-zñжé' -]{0,8}$/), (word) => {
        expect(outcomeOf(playOut(small, setup(word, { lives: Infinity })))).toBe('won');
      }),
      { numRuns: 25 },
    );
  });
});

test('the solver wins at least nine in ten of a sample of the dictionary', () => {
  const sample = dictionaryWords().filter((_, at) => at % 1200 === 0);
  const won = sample.filter((word) => outcomeOf(playOut(english, setup(word))) === 'won');
  expect(won.length / sample.length).toBeGreaterThanOrEqual(0.9);
});

test.each(EVIL_LENGTHS)('the solver beats the evil host at %i letters, with two lives to spare', (length) => {
  const words = dictionaryWords().filter((word) => word.length === length);
  const evil = evilSetup(words, { ...ENGLISH, difficulty: 'medium', rules: 'evil', lives: 'auto' });
  expect(viewOf(playOut(english, evil))).toMatchObject({ outcome: 'won', left: 3 });
});

describe('the review', () => {
  const vocabulary = new Vocabulary(['cat', 'bat', 'cab', 'dog'], ENGLISH);

  test('gives each guess its words before and after, its chance and the best letter', () => {
    const review = reviewOf(vocabulary, round('cat', 'o /reveal a z t'));
    expect(review.guesses).toMatchObject([
      { guess: 'o', hit: false, before: 4, after: 3, chance: 0.25, best: 'a', quality: 1 / 3 },
      { guess: 'a', hit: true, before: 2, after: 2, chance: 1, best: 'a', quality: 1 },
      { guess: 'z', hit: false, before: 2, after: 2, chance: 0, best: 'b', quality: 0 },
      { guess: 't', hit: true, before: 2, after: 1, chance: 0.5, quality: 1 },
    ]);
    expect(review).toMatchObject({ skill: 58, solverMisses: 1, solverWon: true });
  });

  test('judges nothing where nothing was guessed', () => {
    expect(reviewOf(vocabulary, round('cat', '/resign'))).toMatchObject({ guesses: [], skill: null, luck: null });
  });

  test('names a word that an evil host let go', () => {
    const review = reviewOf(vocabulary, round(['cat', 'bat', 'cab', 'dog'], 'o /resign', { rules: 'evil' }));
    expect(review.guesses[0].dodged).toBe('dog');
  });

  test.each([
    [[0.5, 0.5], [true, false], 50],
    [[0.5, 0.5], [true, true], 87],
    [[0.5, 0.5], [false, false], 12],
    [[1, 1], [true, true], 50],
  ])('chances of %j that come out as %j are luck %i', (chances, hits, luck) => {
    expect(luckOf(chances.map((chance, at) => ({ chance, hit: hits[at] })))).toBe(luck);
  });
});

test("the player's replies make a position, and a wrong one is found", () => {
  const replies = [
    { letter: 'e', places: [] },
    { letter: 'l', places: [2] },
  ];
  expect(positionAfter(4, replies, ENGLISH)).toMatchObject({ pattern: [null, null, 'l', null], lives: 5 });
  expect(wrongReply('milk', replies, ENGLISH)).toBeUndefined();
  expect(wrongReply('ball', replies, ENGLISH)).toEqual({ said: replies[1], truth: [2, 3] });
});
