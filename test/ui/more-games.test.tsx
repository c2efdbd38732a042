import { describe, expect, test } from 'vitest';
import { MENU_SPRITE_WIDTH, MENU_SPRITES } from '../../source/art/menu-sprites.ts';
import { openApp } from '../drivers/app.tsx';

test('practice says what to do when it is empty, how many words are due, and when one comes back', async () => {
  const app = openApp({ words: ['fig\tA fruit'] });
  expect(await app.choose('More games', 'Practice')).toContain('No words to practise');
  await app.choose('Play a round');
  expect(await app.press('abcdeh', 'escape', 'escape')).toContain('More games 1 word due');
  expect(await app.choose('More games', 'Practice')).toMatch(/Practice: 1 word due.*A fruit/);
  expect(await app.press('tab', 'end', 'enter', 'enter')).toContain('It sticks better after a break');
  await app.choose('Go on practising');
  expect(await app.press('fig')).toMatch(/This word comes back tomorrow/);
  expect(await app.press('enter')).toContain('No more words are due');
  expect(await app.press('escape')).toContain('Practice none due');
});

test('a large window shows every game at once with its description, and all four arrows move', async () => {
  const app = openApp({ columns: 160, rows: 45 });
  expect(await app.choose('More games')).toMatch(
    /A word that you lost.*How many words.*Two to six.*You think.*The host/,
  );
  expect(await app.press('right', 'down')).toContain('❯ Match');
  expect(await app.press('left', 'up', 'left')).toContain('❯ Evil hangman');
});

test('each game has a picture of its own', async () => {
  const app = openApp();
  await app.choose('More games');
  const pictures = new Set();
  for (let row = 0; row < 5; row++) pictures.add((await app.press('down')).replace(/[^█▀▄]/g, ''));
  expect(pictures.size).toBe(5);
});

test('no sprite of a menu is wider than its space', () => {
  const pixelRows = Object.values(MENU_SPRITES).flatMap((sprite) => sprite.split(' '));
  expect(Math.max(...pixelRows.map(({ length }) => length))).toBe(MENU_SPRITE_WIDTH);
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
    expect(await app.press('5', 'enter', 'y', 'enter')).toMatch(/ n ✗ No.*♥ ♥ ♥ ♥ ♥ ♥/);
    expect(await app.press('n')).toContain('♥ ♥ ♥ ♥ ♥ ♡');
  });

  test('draws the keys of each answer, and does not take Enter on a chosen place for no', async () => {
    const app = openApp({ columns: 40, rows: 10 });
    await app.choose('More games', 'I guess');
    expect(await app.press('5', 'enter')).toContain('[←] [→] [Space] ✓ Yes, here [Enter] ✗ No');
    expect(await app.press('right', 'enter')).toContain('[n] ✗ No ♥ ♥ ♥ ♥ ♥ ♥');
    expect(await app.press(' ')).toContain('[Space] ✓ And here [Enter] That is all');
    expect(await app.press('enter')).toContain('[Enter] ✗ No ♥ ♥ ♥ ♥ ♥ ♥');
  });

  test('offers to learn a word that beat it', async () => {
    const { app } = await thinkingOf('zqj');
    expect(await app.press('enter', 'zqj', 'enter')).toContain('fits every answer');
    await app.choose('Add it');
    expect(app.store.words.list('custom').entries).toEqual(['zqj']);
  });

  test('does not offer to learn an unsuitable word', async () => {
    const { app } = await thinkingOf('fuckzq');
    const frame = await app.press('enter', 'fuckzq', 'enter');
    expect(frame).not.toContain('Add it');
    await app.press('enter', 'enter');
    expect(app.store.words.get().lists).toMatchObject([{ count: 0 }]);
  });

  test('points out an answer that did not fit', async () => {
    const { app } = await thinkingOf('zqj');
    expect(await app.press('enter', 'cat', 'enter')).toMatch(/You said a is not there, but in "cat" it is.* letter 2/);
  });
});

test('I guess your word asks where, once the player has said yes', async () => {
  const app = openApp();
  await app.choose('More games', 'I guess your word');
  expect(await app.press('4', 'enter')).not.toContain('Where?');
  expect(await app.press('y')).toContain('Where?');
  expect(await app.press('right', 'y')).toMatch(/_ \w _ _.*That is all/);
});
