import { describe, expect, test } from 'vitest';
import { openApp } from '../drivers/app.tsx';

test("the daily word is shared, and then shows today's result", async () => {
  const app = openApp();
  expect(await app.choose('Daily word')).toMatch(/Daily #\d+/);
  await app.press('tab', 'end', 'enter', 'escape');
  expect(app.terminal.clipboard).toMatch(/^Hangman Daily #\d+ \(en\) lost$/);
  expect(await app.choose('Daily word')).toContain("You have played today's word");
});

test('a daily word that was left waits behind its row, and Play asks nothing', async () => {
  const app = openApp({ words: ['fig'] });
  await app.choose('Daily word');
  const board = await app.press('q');
  expect(await app.press('escape', 'home')).toContain('Go on with the daily word');
  expect(await app.choose('Play')).toContain('_ _ _');
  await app.press('f', 'escape');
  expect(await app.choose('Daily word')).toBe(board);
});

test('the smallest window says in full what to do with a daily result', async () => {
  const app = openApp({ columns: 40, rows: 10 });
  await app.choose('Daily word');
  expect(await app.press('tab', 'end', 'enter')).toContain('Copied to share. Also printed on exit.');
});

test('practice says what to do when it is empty, and counts down', async () => {
  const app = openApp({ words: ['fig\tA fruit'] });
  expect(await app.choose('More games', 'Practice')).toContain('No words to practise');
  await app.choose('Play a round');
  await app.press('abcdeh', 'escape');
  expect(await app.choose('Practice')).toMatch(/Practice: 1 word left.*A fruit/);
  expect(await app.press('fig', 'enter', 'fig')).toContain('0 words left');
});

describe('I guess your word', () => {
  /** Answers truthfully for a word until the solver stops asking. */
  async function thinkingOf(word, options) {
    const app = openApp(options);
    await app.choose('More games', 'I guess');
    let frame = await app.press(String(word.length), 'enter');
    const asked = [];
    for (let letter; (letter = /the letter (\w)\?/.exec(frame)?.[1]); asked.push(letter)) {
      frame = await app.press(
        ...word.split('').flatMap((each, at) => (each === letter ? String(at + 1) : [])),
        'enter',
      );
    }
    return { app, frame, asked };
  }

  test('finds a word, and takes an answer back', async () => {
    const { app, frame, asked } = await thinkingOf('elephant', { columns: 40, rows: 10 });
    expect(frame).toContain('Your word is: elephant');
    expect(await app.press('u')).toContain(`the letter ${asked.at(-1)}?`);
  });

  test('takes n for no, and after y waits for a place', async () => {
    const app = openApp();
    await app.choose('More games', 'I guess');
    expect(await app.press('5', 'enter', 'y', 'enter')).toMatch(/Where\?.*♥ ♥ ♥ ♥ ♥ ♥/);
    expect(await app.press('n')).toContain('♥ ♥ ♥ ♥ ♥ ♡');
  });

  test('offers to learn a word that beat it', async () => {
    const { app } = await thinkingOf('zqj');
    expect(await app.press('enter', 'zqj', 'enter')).toContain('fits every answer');
    await app.choose('Add it');
    expect(app.store.words.list('custom').entries).toEqual(['zqj']);
  });

  test('points out an answer that did not fit', async () => {
    const { app } = await thinkingOf('zqj');
    expect(await app.press('enter', 'cat', 'enter')).toMatch(/You said a is not there, but in "cat" it is.* letter 2/);
  });
});
