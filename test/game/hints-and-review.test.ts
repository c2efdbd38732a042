import { describe, expect, test } from 'vitest';
import { allLetters } from '../../source/engine/alphabets.ts';
import { lettersOf, normalizeWord, splitIntoCells, wordShape } from '../../source/engine/letters.ts';
import { seededPick, seededRandom } from '../../source/engine/random.ts';
import { answerOf, outcomeOf, play, startRound, withGift } from '../../source/engine/round.ts';
import { compactPattern, viewOf } from '../../source/engine/view.ts';
import { addEntries, replaceEntry } from '../../source/game/lists/editing.ts';
import { measureReplaySkill } from '../../source/game/players/skill.ts';
import { bestGuess, countComputerMisses } from '../../source/game/rounds/coach.ts';
import { createResult, makeMove } from '../../source/game/rounds/progress.ts';
import { reviewDealtRound } from '../../source/game/rounds/review.ts';
import { english } from '../../source/messages/catalogues.ts';
import { toPercentage } from '../../source/messages/formats.ts';
import { describeTip } from '../../source/messages/review-text.ts';
import { loadCategories } from '../../source/storage/built-in.ts';
import { beginRound, dealer, moves, round, setup, waiting } from '../drivers/rounds.ts';
import { SEED, scaled } from '../drivers/seed.ts';
import { newStore, reopened, storeWith } from '../drivers/store.ts';

const store = newStore();

const dealt = (played, listId = '', mode = 'play') => ({ origin: { mode, listId, list: listId }, round: played });
const stepsOf = (review) => review.rows.flat();

/** Returns a seeded set-up and its topic. A phrase has a space, and an evil host holds the language's words of one shape. */
function chooseSetup({ kind, ...spelling }, seed) {
  const entries = loadCategories(spelling.language).flatMap(({ name, entries }) =>
    entries.map(({ word }) => ({ word, topic: name })),
  );
  const isEligible = {
    phrase: (word) => word.includes(' '),
    accented: (word) => word.normalize('NFD') !== word,
  }[kind];
  const { word, topic } = seededPick(isEligible ? entries.filter(({ word }) => isEligible(word)) : entries, seed);
  if (kind !== 'evil') return { start: setup(word, spelling), topic: kind === 'no topic' ? '' : topic };
  const words = entries.map((entry) => entry.word).filter((other) => wordShape(other) === wordShape(word));
  return { start: setup([...new Set(words)], { ...spelling, rules: 'evil' }), topic: 'all' };
}

/** Returns a seeded move: a hit, any letter, a word that fits or a hint. */
function chooseMove(current, hint, seed) {
  const letter = (text) => ({ kind: 'letter', text });
  const hit = letter(seededPick(current.hidden, seed).letter);
  const anyLetter = letter(seededPick(allLetters(viewOf(current).alphabet), seed));
  const word = { kind: 'word', text: seededPick(hint.fits.slice(0, 3), seed) ?? '' };
  const options = [hit, hit, hit, anyLetter, anyLetter, letter(hint.letter), word, ...moves('/best /reveal')];
  return seededPick(options, `${seed} kind`);
}

/** Plays a seeded round, with a gift now and then. Returns its review, and the view and the hint before each move. */
function playAndReview(variant, seed) {
  const { start, topic } = chooseSetup(variant, seed);
  const positions = [];
  let current = startRound(start);
  for (let attempt = 0; outcomeOf(current) === 'playing'; attempt++) {
    const hint = bestGuess(store, dealt(current, topic));
    const next = play(current, chooseMove(current, hint, `${seed} ${attempt}`));
    if (typeof next === 'string') continue;
    positions.push({ view: viewOf(current), hint });
    const hasGift = outcomeOf(next) === 'playing' && next.hidden.length > 1 && seededRandom(`${seed} ${attempt}`) < 0.1;
    current = hasGift ? withGift(next, { letters: [next.hidden[0].letter] }) : next;
  }
  const review = reviewDealtRound(store, dealt(current, topic));
  return {
    answer: answerOf(current),
    review,
    positions: stepsOf(review).map((step, index) => ({ step, ...positions[index] })),
  };
}

/** Returns whether a word can fill a board, or one unfinished word of it. It uses nothing of the solver. */
function fitsBoard(word, view) {
  const { pattern, hits, missed, wrongWords, language } = view;
  const cells = splitIntoCells(word);
  const letters = lettersOf(word, view);
  const isEdge = (cell) => cell === undefined || (cell !== null && lettersOf(cell, view)[0] === null);
  return pattern.some((_, start) => {
    const place = pattern.slice(start, start + cells.length);
    if (place.length < cells.length || !isEdge(pattern[start - 1]) || !isEdge(pattern[start + cells.length]))
      return false;
    const fitsCells = place.every((shown, index) =>
      shown === null
        ? letters[index] !== null && ![...hits, ...missed].includes(letters[index])
        : shown.toLocaleLowerCase(language) === cells[index].toLocaleLowerCase(language),
    );
    const filled = pattern.toSpliced(start, cells.length, ...cells);
    const isWrong = (wrong) =>
      !filled.includes(null) && normalizeWord(wrong, view) === normalizeWord(filled.join(''), view);
    return fitsCells && place.includes(null) && !wrongWords.some(isWrong);
  });
}

describe.each([
  ['en', 'forgiving', 'topic'],
  ['en', 'forgiving', 'no topic'],
  ['en', 'forgiving', 'phrase'],
  ['en', 'forgiving', 'evil'],
  ['es', 'forgiving', 'accented'],
  ['es', 'exact', 'accented'],
  ['fr', 'forgiving', 'accented'],
  ['tr', 'exact', 'phrase'],
  ['fr', 'forgiving', 'evil'],
  ['de', 'exact', 'evil'],
  ['tr', 'forgiving', 'topic'],
  ['ru', 'exact', 'topic'],
])('random rounds in %s with %s accents: %s', (language, accents, kind) => {
  let rounds;
  const getRounds = () => {
    const seeds = Array.from({ length: scaled(6) }, (_, index) => `${SEED} ${kind} ${index}`);
    rounds ??= seeds.map((seed) => playAndReview({ language, accents, kind }, seed));
    return rounds;
  };
  const getPositions = () => getRounds().flatMap(({ positions }) => positions);

  test('the hint and the review give the same count and the same chances', () => {
    for (const { step, hint, view } of getPositions()) {
      const { words, letters } = step.before.analysis;
      expect([words.length, letters]).toEqual([hint.fits.length, hint.chances]);
      if (step.turn.move.kind === 'letter') expect(step.judgement.chance).toBe(hint.chances.get(step.text));
      if (kind === 'evil') expect(words.length).toBe(view.possible);
    }
  });

  test('every word that is named fits the board', () => {
    for (const { answer, review, positions } of getRounds()) {
      const { tip } = review.coaching;
      for (const { step, hint, view } of positions) {
        const dodge = step.turn.result === 'miss' && review.dodges.find(({ guess }) => guess === step.text);
        const named = [
          ...hint.fits.slice(0, 40),
          ...step.before.analysis.words.slice(-40),
          ...(dodge ? [dodge.word] : []),
          ...(tip.pattern === step.before.pattern ? (tip.others ?? [answer]) : []),
        ];
        expect(
          named.filter((word) => !fitsBoard(word, view)),
          compactPattern(view.pattern),
        ).toEqual([]);
      }
    }
  });

  test('the answer is never ruled out', () => {
    expect(getPositions().filter(({ step }) => !step.before.analysis.isAnswerKnown)).toEqual([]);
  });

  test('a letter that is recommended has a higher percentage than the move that it corrects', () => {
    const corrected = getPositions().filter(({ step }) => step.judgement?.better);
    expect(corrected.length).toBeGreaterThan(0);
    for (const { step, hint } of corrected) {
      const { better, chance } = step.judgement;
      expect(better.chance).toBe(hint.chances.get(better.letter));
      expect(toPercentage(better.chance)).toBeGreaterThan(toPercentage(chance));
    }
    for (const { answer, review, positions } of getRounds()) {
      const { tip } = review.coaching;
      if (!tip.better) continue;
      const [recommended, ...own] = describeTip(english, compactPattern, tip, answer)
        .match(/\d+(?=%)/g)
        .map(Number);
      const { step } =
        positions.find(
          (position) => position.step.before.pattern === tip.pattern && position.step.judgement?.better === tip.better,
        ) ?? {};
      expect(own).toEqual(step ? [toPercentage(step.judgement.chance)] : []);
      expect(own.filter((percentage) => percentage >= recommended)).toEqual([]);
    }
  });

  test.each([
    ['miss', (luck) => luck <= 50],
    ['hit', (luck) => luck >= 50],
  ])('luck follows a round in which every guess is a %s', (result, isSane) => {
    const lucks = Array.from({ length: scaled(3) }, (_, index) => {
      const seed = `${SEED} ${result} ${index}`;
      const { start, topic } = chooseSetup({ language, accents, kind }, seed);
      // An evil host never lets a first guess hit, unless it has only one word.
      let current = startRound(result === 'hit' ? { ...start, words: start.words.slice(0, 1) } : start);
      while (outcomeOf(current) === 'playing') {
        const afterEach = allLetters(viewOf(current).alphabet).map((text) => play(current, { kind: 'letter', text }));
        const wanted = afterEach.filter((next) => next.turns?.at(-1).result === result);
        current = seededPick(wanted, `${seed} ${current.turns.length}`);
      }
      return reviewDealtRound(store, dealt(current, topic)).coaching.luck;
    });
    expect(lucks.filter((luck) => luck !== null && !isSane(luck))).toEqual([]);
  });
});

describe('the words that fit', () => {
  const fits = (word, text, more, listId) => bestGuess(store, dealt(round(word, text, more), listId)).fits;

  test('have the accents that the board shows', () => {
    expect(fits('chimpancé', 'a e', { language: 'es' })).toEqual(['chimpancé']);
    expect(fits('brillante', 'a e', { language: 'es' })).toEqual(['brillante']);
  });

  test('include each spelling that one guess would reveal', () => {
    const own = storeWith(['pêche', 'péché']);
    const hint = (text) => bestGuess(own, dealt(round('péché', text), 'custom')).fits;
    expect([hint('p c h'), hint('p c e')]).toEqual([['pêche', 'péché'], ['péché']]);
  });

  test("leave out a phrase's last word once it has been guessed wrongly", () => {
    expect(fits('bear hug', 'b e a r u g')).toContain('mug');
    expect(fits('bear hug', 'b e a r u g =bearmug')).not.toContain('mug');
  });

  test("are not cut down to the game's own phrase or topic", () => {
    expect(fits('a piece of cake', '', {}, 'phrases').length).toBeGreaterThan(1000);
    expect(fits('birch', 'i r', {}, 'plants').toSorted()).toEqual(fits('birch', 'i r').toSorted());
  });

  test('are those of the list in a language that the game has no words of', () => {
    const own = storeWith(['aqua', 'equus', 'luna']);
    const { fits, letter } = bestGuess(own, dealt(round('aqua', 'a', { language: 'la' }), 'custom'));
    expect([fits, 'qu'.includes(letter)]).toEqual([['aqua'], true]);
  });

  test.each([
    ['ko', '한국어'],
    ['hi', 'किताब'],
    ['el', 'Σκύλος'],
    ['de', 'Straße'],
    ['tr', 'Işık'],
  ])("in %s keep the list's word %s as its letters show", (language, word) => {
    const own = storeWith([word]);
    for (let played = round(word, '', { language }); outcomeOf(played) === 'playing'; ) {
      expect(bestGuess(own, dealt(played, 'custom')).fits).toContain(word);
      played = play(played, { kind: 'letter', text: played.hidden[0].letter });
    }
  });

  test('follow a change to the list', () => {
    const own = storeWith(['blorquit']);
    const hint = () => bestGuess(own, dealt(round('blorquit', 'b l o r q'), 'custom')).fits;
    expect(hint()).toEqual(['blorquit']);
    replaceEntry(own, 'custom', { word: 'blorquit', clue: null }, { word: 'blorquix', clue: null });
    expect(hint()).toEqual(['blorquix']);
  });
});

describe('the best guess', () => {
  test('is the same for two answers that look the same', () => {
    const hint = (word) => bestGuess(store, dealt(round(word, 'i r'), 'plants'));
    expect(hint('zirqx')).toEqual(hint('birch'));
  });

  test('uses the topic, which the computer is not told', () => {
    const hint = (listId) => bestGuess(store, dealt(round('birch', 'i r'), listId)).letter;
    expect(['plants', ''].map((listId) => 'bch'.includes(hint(listId)))).toEqual([true, false]);
    const misses = (listId) => countComputerMisses(store, dealt(round('birch'), listId));
    expect([misses('plants'), misses('') > 0]).toEqual([misses(''), true]);
  });

  test('knows no list but the one that the word was dealt from', () => {
    const own = newStore();
    addEntries(own, 'custom', 'en', [{ word: 'blorquit', clue: null }]);
    const played = round('blorquit', 'b l o r q');
    const homework = { origin: { mode: 'homework', listId: 'homework 1', list: 'custom' }, round: played };
    expect([bestGuess(own, dealt(played, 'custom')).fits, bestGuess(own, homework).fits]).toEqual([['blorquit'], []]);
  });

  test('is not corrected by the review when it misses', () => {
    expect(reviewDealtRound(store, dealt(round('fuzz', '/best e f u z'))).coaching.tip).toEqual({ kind: 'hints' });
  });
});

test.each([
  ['bed', 'e d c t r m s f', 'home', 6],
  ['beanie', 'e n t c s g d r', 'clothes', 6],
  ['beanie', 'e n t c s g d r b a i', 'clothes', 8],
])('%s played as %s, with six misses in a row, is not lucky', (word, text, topic, lives) => {
  expect(reviewDealtRound(store, dealt(round(word, text, { lives }), topic)).coaching.luck).toBeLessThanOrEqual(50);
});

describe.each(['dictionary', 'animals'])('an evil round of the list %s', (list) => {
  /** Plays two letters, resumes the round in a new store, and gives up. */
  function playResumed() {
    const first = newStore();
    const started = dealer(first, list, { rules: 'evil' }, 'seed').next();
    const unbroken = moves('e a /resign').reduce(
      (rounds, move) => [...rounds, play(rounds.at(-1), move)],
      [started.round],
    );
    beginRound(first, started, 'e a');
    const second = reopened(first);
    return { second, unbroken, resumed: makeMove(second, waiting(second)[0], { kind: 'resign' }) };
  }

  test('has the counts that its board showed, even after it was resumed', () => {
    const { second, unbroken, resumed } = playResumed();
    const counts = stepsOf(reviewDealtRound(second, resumed)).map(({ before }) => before.analysis.words.length);
    // Only the dictionary's round is saved without the words that the host has dropped.
    expect(resumed.round.setup.words.length < counts[0]).toBe(list === 'dictionary');
    expect(counts).toEqual(unbroken.slice(0, 2).map((played) => viewOf(played).possible));
  });

  test("has its review's skill in the statistics, unless the host's words cannot be recovered", () => {
    const { second, resumed } = playResumed();
    const result = createResult(resumed);
    expect(measureReplaySkill(second, result)).toBe(reviewDealtRound(second, resumed).coaching.skill);
    expect(measureReplaySkill(second, { ...result, mode: 'quest' })).toBeNull();
  });
});
