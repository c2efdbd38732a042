import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { outcomeOf } from '../../source/engine/round.ts';
import { advise } from '../../source/engine/solver/advice.ts';
import { positionFromView } from '../../source/engine/solver/candidates.ts';
import { LetterModel } from '../../source/engine/solver/letter-model.ts';
import { findWrongReply, positionAfterReplies } from '../../source/engine/solver/reverse.ts';
import { playToEnd } from '../../source/engine/solver/self-play.ts';
import { COVERAGE, Vocabulary } from '../../source/engine/solver/vocabulary.ts';
import { viewOf } from '../../source/engine/view.ts';
import { createEvilSetup, EVIL_LENGTHS } from '../../source/game/modes/evil.ts';
import { dictionaryWords } from '../../source/storage/dictionary.ts';
import { A_TO_Z, ENGLISH, setup, view } from '../drivers/rounds.ts';

const english = new Vocabulary(dictionaryWords(), ENGLISH);
const completeVocabulary = (words, spelling = ENGLISH) => new Vocabulary(words, spelling, COVERAGE.everything);
const adviceFor = (words, ...played) => advise(completeVocabulary(words), positionFromView(view(...played)));
const playWithSolver = (vocabulary, round) => playToEnd(round, (position) => advise(vocabulary, position));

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
    const advice = (word) => advise(english, positionFromView(view(word, 'a e t')));
    expect(advice('ball')).toEqual(advice('jazz'));
  });

  test('solves an unknown phrase word by word', () => {
    const { letter, fits } = advise(
      new Vocabulary(['green', 'tea'], ENGLISH),
      positionFromView(view('green tea', 'e g r n t')),
    );
    expect([letter, fits]).toEqual(['a', ['tea']]);
  });

  test('knows accented words, by their plain letters or exactly', () => {
    for (const [accents, letter] of [
      ['forgiving', 'e'],
      ['exact', 'é'],
    ]) {
      const spelling = { language: 'fr', accents };
      const advice = advise(completeVocabulary(['été'], spelling), positionFromView(view('été', 't', spelling)));
      expect(advice).toMatchObject({ letter, fits: ['été'] });
    }
  });

  test('falls back on letter patterns for an unknown word', () => {
    expect(advise(english, positionFromView(view('blorquit', 'b l o r q i t')))).toMatchObject({
      letter: 'u',
      fits: [],
    });
  });

  test('is not certain of the only known match, unless the vocabulary is complete', () => {
    const position = positionFromView(view('elephant', 'e l p h a n'));
    const open = advise(english, position);
    const sure = advise(completeVocabulary(['elephant']), position);
    expect([open.fits, open.letter, open.chances.get('t'), sure.chances.get('t')]).toEqual([
      ['elephant'],
      't',
      0.99,
      1,
    ]);
    const { fits, chances } = advise(english, positionFromView(view('okra', 'o a e i s t l n')));
    expect(fits).toEqual(['okra']);
    expect(chances.get('k')).toBeLessThan(0.98);
  });

  test('chooses a letter of a matching known phrase, and is more certain if its shape is unusual', () => {
    const vocabulary = new Vocabulary(['bee in your bonnet', 'bear hug', ...dictionaryWords()], ENGLISH);
    const [odd, usual] = [
      ['bee in your bonnet', 'e t a o'],
      ['bear hug', ''],
    ].map(([phrase, played]) => {
      const { letter, chances, fits } = advise(vocabulary, positionFromView(view(phrase, played)));
      expect([fits, phrase.includes(letter)]).toEqual([[phrase], true]);
      return chances.get(letter);
    });
    expect([odd, usual < 0.9]).toEqual([0.99, true]);
  });

  test('builds the letter model only when few known words fit', () => {
    const vocabulary = new Vocabulary(dictionaryWords(), ENGLISH);
    const model = vi.spyOn(vocabulary, 'letterModel', 'get');
    advise(vocabulary, positionFromView(view('planet', 'e')));
    expect(model).not.toHaveBeenCalled();
    advise(vocabulary, positionFromView(view('planet', 'e a n t')));
    expect(model).toHaveBeenCalled();
  });

  test('never gives up or repeats a guess, whatever the word', () => {
    const small = new Vocabulary(['cat', 'dog', 'ice cream'], ENGLISH);
    fc.assert(
      fc.property(fc.stringMatching(/^[a-zñжé][a-zñжé' -]{0,8}$/), (word) => {
        expect(outcomeOf(playWithSolver(small, setup(word, { lives: Infinity })))).toBe('won');
      }),
      { numRuns: 25 },
    );
  });
});

test('the solver wins at least nine in ten of a sample of the dictionary', () => {
  const sample = dictionaryWords().filter((_, index) => index % 1200 === 0);
  const won = sample.filter((word) => outcomeOf(playWithSolver(english, setup(word))) === 'won');
  expect(won.length / sample.length).toBeGreaterThanOrEqual(0.9);
});

test.each(EVIL_LENGTHS)('the solver beats the evil host at %i letters, with two lives to spare', (length) => {
  const words = dictionaryWords().filter((word) => word.length === length);
  const evil = createEvilSetup(words, { ...ENGLISH, difficulty: 'medium', rules: 'evil', lives: 'auto' });
  const { outcome, left } = viewOf(playWithSolver(completeVocabulary(words), evil));
  expect([outcome, left >= 3]).toEqual(['won', true]);
});

test('the solver wins most of a sample of words that it was not given', () => {
  const sample = dictionaryWords().filter((_, index) => index % 1200 === 600);
  const rest = new Vocabulary(
    dictionaryWords().filter((word) => !sample.includes(word)),
    ENGLISH,
  );
  const won = sample.filter((word) => outcomeOf(playWithSolver(rest, setup(word))) === 'won');
  expect(won.length / sample.length).toBeGreaterThanOrEqual(0.65);
});

describe('the letter model', () => {
  const totalWeight = (words) => words.reduce((sum, { weight }) => sum + weight, 0);

  test('uses the four preceding letters as context', () => {
    const model = new LetterModel([...Array(20).fill('abcdx'), ...Array(20).fill('zbcdy')]);
    const likeliest = (pattern) => model.fill(pattern, ['x', 'y']).sort((a, b) => b.weight - a.weight)[0].word;
    expect([likeliest('abcd_'), likeliest('zbcd_')]).toEqual(['abcdx', 'zbcdy']);
  });

  test('gives a sample with the same total weight as all the possible spellings', () => {
    const { letterModel } = english;
    const sample = letterModel.fill('___e', A_TO_Z);
    const all = A_TO_Z.flatMap((a) => A_TO_Z.flatMap((b) => letterModel.fill(`${a}${b}_e`, A_TO_Z)));
    expect([sample.length < 600, all.length]).toEqual([true, 26 ** 3]);
    expect(totalWeight(sample) / totalWeight(all)).toBeCloseTo(1, 0.5);
  });

  test('gives every letter a chance, with no words or with thousands of letters', () => {
    const many = Array.from({ length: 3000 }, (_, index) => String.fromCharCode(0x100 + index));
    for (const words of [[], many.map((letter, index) => letter + many.at(index - 1))]) {
      const fillings = new LetterModel(words).fill('_a', ['b', many[5], many[2999]]);
      expect(fillings.map(({ weight }) => weight > 0 && weight < 1)).toEqual([true, true, true]);
    }
  });
});

test("the player's replies give a position, and a reply that contradicts the word is found", () => {
  const replies = [
    { letter: 'e', places: [] },
    { letter: 'l', places: [2] },
  ];
  expect(positionAfterReplies(4, replies, ENGLISH)).toMatchObject({ pattern: [null, null, 'l', null], lives: 5 });
  expect(findWrongReply('milk', replies, ENGLISH)).toBeUndefined();
  expect(findWrongReply('ball', replies, ENGLISH)).toEqual({ said: replies[1], truth: [2, 3] });
});
