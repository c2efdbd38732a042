import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { computeSkillTrend, luckPercentile } from '../../source/engine/review/meters.ts';
import { reviewRound } from '../../source/engine/review/review.ts';
import { replay } from '../../source/engine/round.ts';
import { compactPattern } from '../../source/engine/view.ts';
import { addEntries } from '../../source/game/lists/editing.ts';
import { getPlayerKnowledge } from '../../source/game/rounds/knowledge.ts';
import { english } from '../../source/messages/catalogues.ts';
import { describeTip, describeTurningPoint } from '../../source/messages/review-text.ts';
import { A_TO_Z, ENGLISH, moves, round, setup } from '../drivers/rounds.ts';
import { newStore } from '../drivers/store.ts';

const CLUE = { clue: 'Adds a ring for every birthday' };

/** Reviews rounds in a store of its own. */
function coach(store = newStore()) {
  return (word, text, { topic = '', ...more } = {}) => {
    const played = round(word, text, more);
    const { rows, usesTopic, coaching } = reviewRound(getPlayerKnowledge(store, played.setup, topic), played);
    return {
      ...coaching,
      rows: rows.map((row) => row.map((step) => step.text || step.turn.move.kind).join('')),
      steps: rows.flat(),
      judged: Object.fromEntries(rows.flat().map((step) => [step.text, step.judgement])),
      says: coaching && describeTip(english, compactPattern, coaching.tip, word, usesTopic ? topic : undefined),
      turned: coaching?.turningPoint && describeTurningPoint(english, compactPattern, coaching.turningPoint),
    };
  };
}

describe('what a player could know', () => {
  test('hits under a clue are knowledge, and only what came before it can be luck', () => {
    const review = coach();
    expect(review('tree', 't r e', { ...CLUE, freeClue: true })).toMatchObject({ skill: 99, luck: null });
    const bought = review('tree', 'a /clue t r e', CLUE);
    expect([bought.judged.t.verdict, bought.luck < 50]).toEqual(['fromClue', true]);
    expect(bought.turned).toBe('Turning point: the clue. You never missed after it.');
    expect(review('tree', 't r e', { freeClue: true }).judged.t.verdict).not.toBe('fromClue');
  });

  test('hits after a misspelling of the word are knowledge too', () => {
    const { judged, skill, luck } = coach()('watermelon', '=watermelen w a t e r m l o n');
    expect([judged.w.verdict, skill, luck]).toEqual(['known', 99, null]);
  });

  test('a clue that a game gave counts from then on', () => {
    const played = replay(setup('tree', CLUE), moves('t r e'), [{ after: 1, ...CLUE }]);
    const { rows } = reviewRound(getPlayerKnowledge(newStore(), ENGLISH, ''), played);
    expect(rows.flat().map(({ judgement }) => judgement.verdict === 'fromClue')).toEqual([false, true, true]);
  });

  test('a familiar word weighs more than a rare one, and a word of the topic more still', () => {
    const review = coach();
    const [without, within] = ['', 'plants'].map((topic) => review('birch', 'i r b', { topic }));
    expect([without, within].map(({ steps }) => steps[2].before.analysis.words.indexOf('birch') === 0)).toEqual([
      false,
      true,
    ]);
    expect([without.judged.b.verdict, within.judged.b.verdict]).toEqual(['lucky', 'great']);
    const chances = review('cake', 'a k e m').steps[3].before.analysis.letters;
    expect(chances.get('m')).toBeGreaterThan(5 * chances.get('h'));
  });

  test('the topic can only make a verdict kinder', () => {
    const review = coach();
    for (const letter of 'etaoins') {
      const [without, within] = ['', 'plants'].map(
        (topic) => review('birch', letter, { topic }).judged[letter].quality,
      );
      expect(within).toBeGreaterThanOrEqual(without);
    }
  });

  test('a phrase is judged word by word, and its last word follows from the others', () => {
    const { steps, judged } = coach()('bear hug', 'e a t r b h u g', { topic: 'phrases' });
    expect(steps[0].before.analysis.words.length).toBeGreaterThan(1000);
    expect([judged.e.verdict, judged.t.verdict, judged.g.verdict]).toEqual(['great', 'worthATry', 'great']);
  });

  test('a player is not blamed for forgetting the words of their own list', () => {
    const store = newStore();
    addEntries(
      store,
      'custom',
      'en',
      ['blorquit', 'blorquix'].map((word) => ({ word, clue: null })),
    );
    const [own, other] = [coach(store), coach()].map((review) =>
      review('blorquit', 'e a i o t n r l', { topic: 'custom' }),
    );
    expect(own.judged.n.chance).toBeLessThan(0.01);
    expect(own.judged.n).toMatchObject({ verdict: 'worthATry', better: undefined });
    expect(own.skill).toBeGreaterThanOrEqual(other.skill);
    expect(own.judged.e.verdict).toBe('unlucky');
  });

  test('in a language with few known words, one that fits is not yet certain', () => {
    const { steps } = coach()('mariposa', 'a e o', { language: 'es', topic: 'animales' });
    expect(steps.map(({ before }) => before.analysis.isCertain)).toEqual([false, false, false]);
  });

  test.each([
    ['kot', 'a o t k', 'la'],
    ['кот', 'а о т к', 'en'],
  ])('%s is not judged where the coach knows no such words', (word, text, language) => {
    const { rows, skill, judged } = coach()(word, text, { language });
    expect([rows, skill, Object.values(judged).filter(Boolean)]).toEqual([text.split(' '), undefined, []]);
  });
});

describe('verdicts and skill', () => {
  test('letters that are all certain get one verdict, in any order, and one row', () => {
    const review = coach();
    const [forward, backward] = ['w d p c k r', 'w r k c p d'].map((text) => review('woodpecker', `e o ${text}`));
    expect(forward.rows).toEqual(['e', 'o', 'w', 'dpckr']);
    expect(
      'dpckr'.split('').map((letter) => [forward.judged[letter].verdict, backward.judged[letter].verdict]),
    ).toEqual(Array(5).fill(['great', 'great']));
    expect(forward.steps.slice(3).filter(({ judgement }) => judgement.better)).toEqual([]);
  });

  test('hints have rows, and count against skill', () => {
    const review = coach();
    const revealed = review('planet', '/reveal /reveal /reveal /reveal =planet');
    expect([revealed.rows, revealed.skill]).toEqual([['p', 'l', 'a', 'n', 'planet'], 20]);
    expect(review('tree', '/clue t r e', CLUE).skill).toBe(87);
    expect(review('planet', '/best e /resign')).toMatchObject({ skill: 0, luck: null });
  });

  test('a letter that ignores the best guess is judged as any other', () => {
    const verdictOf = (letter) => coach()('planet', `/best ${letter} /resign`).judged[letter].verdict;
    expect(['e', 'q'].map(verdictOf)).toEqual(['fromHint', 'longShot']);
  });

  test('spelling out a certain word does not wash out wild guesses', () => {
    const review = coach();
    const [spelt, named] = ['d p c k r', '=woodpecker'].map((end) => review('woodpecker', `q z j e o w ${end}`).skill);
    expect([spelt, spelt < 65]).toEqual([named, true]);
  });

  test('giving up at once leaves nothing to judge', () => {
    expect(coach()('cat', '/resign')).toMatchObject({ rows: [], skill: null, luck: null });
  });

  test('every figure is in range, whatever is played', () => {
    const review = coach();
    const move = fc.constantFrom(...A_TO_Z, '/reveal', '/best', '/clue', '=icecream', '=cat', '/resign');
    const word = fc.constantFrom('cat', 'ice cream', "o'clock", 'Wi-Fi', 'a', 'R2D2', 'café', 'zzzz');
    fc.assert(
      fc.property(word, fc.array(move, { maxLength: 12 }), (answer, played) => {
        const { steps, skill, luck, says, turned } = review(answer, `${played.join(' ')} /resign`, CLUE);
        const shares = steps.flatMap(({ judgement }) => (judgement ? [judgement.chance, judgement.quality] : []));
        expect([...shares, skill / 99, luck / 99].filter((share) => !(share >= 0 && share <= 1))).toEqual([]);
        expect(`${says} ${turned ?? ''}`).not.toMatch(/undefined|NaN|null| {2}/);
      }),
      { numRuns: 40 },
    );
  });
});

test.each([
  ['birch', 'i r s t b c h', 'plants', 'At _ir__, think of the topic, plants. The best fit was "birch".'],
  ['apple', 'q e a p l', '', 'At _____, "e" was a better guess than "q". It was 50% likely, and yours only 1%.'],
  ['rabbit', 'b y r a i t', '', /^At __bb__, "[rait]" was a better guess than "y"/],
  ['watermelon', '=watermelen =watermelon', '', 'So close! It is spelled watermelon, not watermelen.'],
  ['cake', 'a k e =make =cake', '', /^You guessed well|better guess than "make"/],
  ['cupcake', '/best e c u p a k', '', 'Hints cost stars. Next time, try a letter of your own first.'],
  ['apple', '/reveal p l e', '', 'At _____, you could have tried "e". It was 50% likely.'],
  ['wake', 'a e k m t w', '', /^You guessed well, but .+ fitted _ake too\.$/],
  ['birch', 'e i r b c h', '', 'Even a good guess can miss, so keep choosing letters the way you did.'],
  ['woodpecker', 'e o w d p c k r', 'birds', /^At _oo__e__e_, with the topic birds, .* whole word: woodpecker/],
  ['apple', '=apple', '', 'Well played: not one miss!'],
])('%s played as %s teaches one thing', (word, text, topic, lesson) => {
  expect(coach()(word, text, { topic }).says).toMatch(lesson);
});

test.each([
  ['birch', 'e a i r s t l d', 'Turning point: 4 misses in a row at _ir__.'],
  ['woodpecker', 'e o w d p c k r', /^Turning point: "o" left only .*woodpecker/],
  ['bear hug', 'e a r b h u g', /^Turning point: "\w" helped most. It gave you .e.. ...\.$/],
  ['watermelon', 'w a t e r m l o n', /^Turning point: "w" cut [\d,]+ words down to \d+\.$/],
])('%s played as %s has its turning point', (word, text, point) => expect(coach()(word, text).turned).toMatch(point));

test('a player who lost with sensible letters is told of the clue, if there was one to buy', () => {
  const review = coach();
  const [offered, none] = [CLUE, {}].map((more) => review('buzz', 'e a o i', { ...more, lives: 4 }).tip.kind);
  expect([offered, none]).toEqual(['clue', 'sensible']);
});

test('an evil host is shown the words that it let go', () => {
  const words = ['cat', 'bat', 'cab', 'dog', 'cot'];
  const played = round(words, 'o z /resign', { rules: 'evil' });
  const { dodges } = reviewRound(getPlayerKnowledge(newStore(), ENGLISH, ''), played);
  expect(dodges).toEqual([{ guess: 'o', word: 'dog', more: 1 }]);
});

test.each([
  [[0.5, 0.5], 1, 50],
  [[0.5, 0.5], 2, 87],
  [[0.5, 0.5], 0, 12],
  [[1, 1], 2, 50],
])('chances of %j with %i hits are luck %i', (chances, hits, luck) => expect(luckPercentile(chances, hits)).toBe(luck));

test('a trend compares the two ends, once each has five rounds', () => {
  expect(computeSkillTrend([10, 20, 60])).toEqual({ rounds: 3, latest: 30 });
  expect(computeSkillTrend([...Array(20).fill(40), 0, ...Array(20).fill(70)])).toEqual({
    rounds: 20,
    latest: 70,
    earliest: 40,
  });
});
