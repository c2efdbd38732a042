import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fillBlanks } from '../../source/engine/blanks.ts';
import { play, replay } from '../../source/engine/round.ts';
import { formatSpacedPattern, viewOf } from '../../source/engine/view.ts';
import { withKeys } from '../../source/storage/languages.ts';
import { A_TO_Z, moves, round, setup, view } from '../drivers/rounds.ts';

describe('the score', () => {
  test.each([
    ['apple', 'easy', 'p a l e', 11, 6],
    ['apple', 'medium', 'p a l e', 16, 12],
    ['apple', 'hard', 'p a l e', 21, 18],
    ['fig', 'medium', 'e o i f g', 3, 8],
    ['fig', 'hard', 'a b c', -15, 0],
    ['fig', 'easy', 'a b c d e h j f i g', -1, 0],
    ['apple', 'medium', 'p z a', 4 - 3 + 2, 0],
    // A right word scores as a, l, e, p would.
    ['apple', 'medium', '=apple', 2 + 3 + 4 + 10, 12],
    ['apple', 'medium', '=ample =apple', 19 - 3, 10],
    // The clue leaves the combo alone; a revealed letter ends it.
    ['fig', 'medium', 'f /clue i g', 2 - 3 + 3 + 4, 10],
    ['fig', 'medium', 'g /reveal i', 2 - 3 + 2, 10],
    ['fig', 'medium', '/best f i g', 9 - 3, 10],
    ['fig', 'medium', 'f /resign', 2, 0],
  ])('%s on %s, guessed %s, gives %i and a bonus of %i', (word, difficulty, guesses, letters, bonus) => {
    const { score } = view(word, guesses, { difficulty, clue: 'A fruit' });
    expect(score).toMatchObject({ letters, bonus, total: letters + bonus });
  });

  test('of a whole word equals `solveNow`, and no order of its letters beats it', () => {
    const order = fc.shuffledSubarray(A_TO_Z.slice(0, 4), { minLength: 4 });
    fc.assert(
      fc.property(fc.stringMatching(/^[a-d]{1,9}$/), order, (word, letters) => {
        const whole = view(word, `=${word}`).score.total;
        const spelt = view(word, letters.filter((letter) => word.includes(letter)).join(' ')).score.total;
        expect(whole).toBeGreaterThanOrEqual(spelt);
        expect(view(word).solveNow).toBe(whole);
      }),
    );
  });
});

test.each([
  ['p a l e', 3],
  ['z p a l e', 2],
  ['z q p a l e', 2],
  ['z q x p a l e', 1],
  ['/best p a l e', 1],
  ['z p =apple', 3],
  ['z p a =apple', 2],
  ['z q x =apple', 1],
  ['/resign', 0],
  // During the round, these are the most stars that can still be earned.
  ['z p', 3],
  ['z p a', 2],
  ['/reveal', 1],
])('apple guessed %j has %i stars', (guesses, stars) => {
  expect(view('apple', guesses).stars).toBe(stars);
});

describe('the rule sets', () => {
  test.each([
    ['easy', 8],
    ['medium', 6],
    ['hard', 5],
  ])('classic on %s is lost at miss %i', (difficulty, lives) => {
    const after = (misses) => view('zzz', A_TO_Z.slice(0, misses).join(' '), { difficulty }).outcome;
    expect([after(lives - 1), after(lives)]).toEqual(['playing', 'lost']);
  });

  test.each([
    ['fig', '', 6, 'playing'],
    ['wi-fi', 'i i ? x', 6, 'playing'],
    ['internationalisation', '', 26, 'playing'],
    ['fig', 'a b c f i g', 0, 'won'],
    ['fig', 'a b c d f i', 0, 'lost'],
    ['fig', '/reveal /best', 6, 'playing'],
  ])('budget on %s, guessed %j, leaves %i and is %s', (word, guesses, left, outcome) => {
    expect(view(word, guesses, { rules: 'budget' })).toMatchObject({ left, outcome });
  });

  test('an evil host keeps the largest family, and on a tie the one that reveals least', () => {
    const kept = (words, guesses) => round(words, guesses, { rules: 'evil' }).candidates;
    expect(kept(['cat', 'bat', 'dog'], 'a')).toEqual(['cat', 'bat']);
    expect(kept(['cat', 'dog'], 'a')).toEqual(['dog']);
    expect(kept(['eel', 'elk'], 'e')).toEqual(['elk']);
    expect(kept(['cat', 'dog'], '=cat')).toEqual(['dog']);
  });
});

test.each([
  ['e', 'E', 'repeat'],
  ['=fog', '=FOG', 'repeat'],
  ['', '7', 'not-a-letter'],
  ['', 'ab', 'not-a-letter'],
  ['', '=123', 'not-a-word'],
  ['', '/clue', 'no-clue'],
  ['/best', '/best', 'best-shown'],
  ['f i', '/reveal', 'last-letter'],
  ['f i g', 'x', 'over'],
  ['/resign', 'f', 'over'],
  ['', '=figs', 'wrong-length'],
  ['o', '=fog', 'missed-letter'],
  ['f', '=dog', 'against-board'],
  ['f', '=ffg', 'against-board'],
  ['', 'ф', 'other-script'],
  ['', '猫', 'other-script'],
  ['', '=фиг', 'other-script'],
])('after %j, %s is refused as %s', (before, move, refusal) => {
  expect(play(round('fig', before), moves(move)[0])).toBe(refusal);
});

test.each([
  ['кот', 'ru', 'a', 'other-script'],
  ['кот', 'ru', 'а', 'miss'],
  ['кот', 'en', 'a', 'miss'],
  ['taxi', 'ru', 'ж', 'miss'],
  ['ねこ', 'en', '犬', 'miss'],
  ['cat', 'ja', 'ね', 'miss'],
  ['fig', 'en', 'þ', 'miss'],
  ['Wi-Fi', 'en', '=hifi', 'miss'],
  ['Straße', 'de', '=strasse', 'hit'],
])('for %s in %s, the guess %s is a %s', (word, language, guess, expected) => {
  const next = play(round(word, '', { language }), moves(guess)[0]);
  expect(next.turns?.[0].result ?? next).toBe(expected);
});

test.each([
  ['кіт', 'uk', 'ы', 'other-script'],
  ['кот', 'ru', 'і', 'other-script'],
  ['кіт', 'uk', 'ґ', 'miss'],
  ['мышь', 'uk', 'э', 'miss'],
  ['gato', 'es', 'þ', 'miss'],
])('for %s on the keyboard of %s, the guess %s is a %s', (word, language, guess, expected) => {
  const next = play(round(word, '', withKeys({ language })), moves(guess)[0]);
  expect(next.turns?.[0].result ?? next).toBe(expected);
});

test('a stored miss is replayed as a miss, even if the guess would now be refused', () => {
  expect(viewOf(replay(setup('fig'), moves('=figs ф'))).left).toBe(4);
});

test.each([
  ['because', 'Late BECAUSE of the bus', 'Late ___ of the bus'],
  ['été', 'En Ete, en été', 'En ___, en ___'],
  ['cat', 'Cats get no education; a cat, no catalogue', '___s get no education; a ___, no catalogue'],
  ['jump', 'She jumped', 'She ___ed'],
  ['ring', 'Worn during a wedding', 'Worn during a wedding'],
  ['ice cream', 'An ice-cream van has ice', 'An ___ van has ice'],
  ['C++', 'C (c++) is old', '___ (___++) is old'],
  ['ılık', 'ILIK su', '___ su'],
  ['猫', '黒い猫です', '黒い___です'],
])('%s is masked in its clue until the round is over', (word, clue, shown) => {
  expect(view(word, '/clue', { clue }).clue).toBe(shown);
  expect(view(word, '/resign', { clue }).clue).toBe(clue);
});

test.each([
  ['ale', 'apple', 'apple'],
  ['APPLE', 'AppLE', 'AppLE'],
  ['ap', 'app__', 'ap'],
  ['ample', 'ample', 'ample'],
])('typing %s into _pp__ shows %s and guesses %s', (text, shown, guess) => {
  const board = view('apple', 'p');
  const filling = fillBlanks(board.pattern, text, board);
  expect([formatSpacedPattern(filling.pattern).replaceAll(' ', ''), filling.guess]).toEqual([shown, guess]);
});

test('a hint takes no life, and a free clue costs nothing', () => {
  expect(view('apple', '/clue /reveal /best', { clue: 'A fruit' })).toMatchObject({ left: 6, clue: 'A fruit' });
  expect(view('apple', '/clue', { clue: 'A fruit', freeClue: true })).toMatchObject({
    clue: 'A fruit',
    score: { total: 0 },
  });
});

test('a view holds neither the answer nor an unbought clue until the round is over', () => {
  expect(JSON.stringify(view('apple', 'p z', { clue: 'A fruit' }))).not.toMatch(/apple|fruit/);
  expect(view('apple', '/resign', { clue: 'A fruit' })).toMatchObject({ answer: 'apple', clue: 'A fruit' });
});

describe('in any round', () => {
  const word = fc.stringMatching(/^[a-f]{4}$/);
  const anyMoves = fc.array(
    fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom(...A_TO_Z.slice(0, 9), '1') },
      word.map((text) => `=${text}`),
      fc.constantFrom('/reveal', '/best'),
    ),
    { maxLength: 20, size: 'max' },
  );
  const hostWords = fc.uniqueArray(word, { minLength: 1, maxLength: 60, size: 'max' });

  test('an evil host gives the same turns as a fixed answer equal to its final word', () => {
    fc.assert(
      fc.property(hostWords, anyMoves, (words, moveTexts) => {
        const evil = round(words, `${moveTexts.join(' ')} /resign`, { rules: 'evil' });
        expect(round(viewOf(evil).answer, `${moveTexts.join(' ')} /resign`).turns).toEqual(evil.turns);
      }),
    );
  });

  test('replaying the moves on the remaining candidates restores the same view', () => {
    fc.assert(
      fc.property(hostWords, anyMoves, (words, moveTexts) => {
        const played = round(words, moveTexts.join(' '), { rules: 'evil' });
        const saved = played.turns.map(({ move }) => move);
        expect(viewOf(replay(setup(played.candidates, { rules: 'evil' }), saved))).toEqual(viewOf(played));
      }),
    );
  });

  test('it is won exactly when no blank is left, and only misses take lives', () => {
    fc.assert(
      fc.property(word, anyMoves, (answer, moveTexts) => {
        const { outcome, pattern, left, missed, wrongWords } = view(answer, moveTexts.join(' '));
        expect(outcome === 'won').toBe(!formatSpacedPattern(pattern).includes('_'));
        expect(left).toBe(6 - missed.length - wrongWords.length);
        expect(outcome === 'lost').toBe(left === 0);
      }),
    );
  });
});
