import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openApp } from '../drivers/app.tsx';
import { filesIn, readHistoryLines, reopened } from '../drivers/store.ts';
import { pasted } from '../drivers/terminal.ts';

async function playing(line = 'apple\tKeeps the doctor away', options = {}) {
  const app = openApp({ words: [line], ...options });
  await app.choose('Play');
  return app;
}

describe('the menu', () => {
  test('has its rows in order, with the list and difficulty in view, and quits', async () => {
    const app = openApp({ settings: { list: 'space', difficulty: 'hard', picture: 'none' } });
    expect(await app.press()).toMatch(
      /Space · Hard.*❯ Play.*Topics.*Daily word.*More games.*Words.*Statistics.*Settings.*Quit/,
    );
    expect(await app.press('j', 'j', 'k')).toContain('❯ Topics');
    await app.press('end', 'enter');
    expect(app.terminal.hasQuit).toBe(true);
  });

  test('changes nothing on disk by being drawn', async () => {
    const app = await playing();
    await app.press('pal', 'escape');
    const [{ origin, setup, moves, revision }] = app.store.rounds.waiting();
    app.store.rounds.save({ origin, setup, moves: [...moves, { kind: 'letter', text: 'e' }] }, revision);
    const before = filesIn(app.store.home.folder);
    expect(await app.press('down')).not.toContain('Continue');
    expect(filesIn(app.store.home.folder)).toEqual(before);
    expect(readHistoryLines(openApp({ store: reopened(app.store) }).store)).toMatchObject([{ won: true }]);
  });

  test('follows a change that another window makes', async () => {
    const app = openApp();
    reopened(app.store).settings.set({ difficulty: 'hard' });
    expect(await app.press('down')).toContain('All words · Hard');
  });

  test('says why an empty list cannot be played', async () => {
    expect(await openApp({ settings: { list: 'custom' } }).choose('Play')).toContain('has no words to play');
  });
});

describe('a round', () => {
  test('shows what each key did', async () => {
    const app = await playing();
    expect(await app.press('P')).toMatch(
      /Score 4 Combo 1.*Custom words.*_ p p _ _.*p is there twice \+4.*★ ★ ★ Solve now: \+24.*\[p\]/,
    );
    expect(await app.press('z')).toMatch(/Score 1 Combo 0.*There is no z -3.*♥ ♥ ♥ ♥ ♥ ♡.*Missed z/);
    expect(app.frame()).toContain('-z- x  c');
    expect(await app.press('z')).toContain('You already tried that');
  });

  test('loses no life to arrows, function keys, digits or pastes', async () => {
    const app = await playing();
    const frame = await app.press('up', '\x1bOP', '\x1b[15~', '\x1b[1;5I', '\x1bx', '7', pasted('z'));
    expect(frame).toMatch(/Score 0.*A paste is no guess.*♥ ♥ ♥ ♥ ♥ ♥/);
  });

  test('ends with the word, its clue, stars and score, and then ignores letters', async () => {
    const app = await playing();
    const result = await app.press('zpale');
    expect(result).toMatch(/a p p l e.*Keeps the doctor.*You won! ★ ★ ☆ Score 23/);
    expect(await app.press('qnru')).toBe(result);
    expect(await app.press('enter', 'pale')).toMatch(/Score 28.*New record: best score, 28!/);
    expect(await app.press('enter', 'abcdfgh')).toContain('No lives left.');
    expect(await app.press('enter', 'pale')).toContain('So far: 63 points in 4 rounds');
  });

  test('takes a whole word, typed with the editing keys', async () => {
    const app = await playing();
    expect(await app.press('enter', 'ample', 'enter')).toContain('It is not "ample"');
    expect(await app.press('enter', 'pplex', 'backspace', 'home', 'a', 'enter')).toContain('You won!');
  });

  test('takes the answer in its blanks, with or without the letters that show', async () => {
    const app = await playing();
    expect(await app.press('p', 'enter', 'al')).toContain('a p p l _');
    expect(await app.press('e', 'enter')).toContain('You won! ★ ★ ★ Score 28');
  });

  test('keeps its offer of a clue while the answer is being typed', async () => {
    const app = await playing();
    expect(await app.press('enter', 'a')).toContain('Need a clue? Press Tab.');
    expect(await app.press('tab', 'enter')).toContain('Keeps the doctor away');
  });

  test('refuses a word that cannot fit, free, and keeps it to be mended', async () => {
    const app = await playing();
    expect(await app.press('enter', 'apples', 'enter')).toMatch(/Score 0.*a p p l e s.*The word has 5 letters/);
    expect(await app.press('backspace', 'enter')).toContain('You won! ★ ★ ★');
  });

  test.each([
    ['año', 80, 24, /╭─{8}╮ {2}╭─{8}╮ {2}╭─{8}╮/],
    ['año', 160, 45, /╭─{18}╮ {4}╭─{18}╮ {4}╭─{18}╮/],
    ['ψάρι', 80, 24, /│ _ │ │ _ │ │ _ │/],
    ['año', 40, 10, /│ _ │ │ _ │ │ _ │/],
    ['rainforest canopy', 40, 10, /_ _ _ _ _ _ _ _ _ _ {3}_ _/],
  ])('draws %s at %ix%i in the largest form that fits', async (word, columns, rows, form) => {
    const app = await playing(word, { columns, rows, settings: { picture: 'none' } });
    expect(app.frame()).toMatch(form);
    expect((await app.press()).match(/_/g)).toHaveLength(word.replace(' ', '').length);
  });

  test('never draws año as ano', async () => {
    const blocksOf = async (word) => {
      const app = await playing(word, { settings: { picture: 'none' } });
      await app.press('an');
      return app.frame().replace(/[^█▀▄\n]/g, ' ');
    };
    expect(await blocksOf('año')).not.toBe(await blocksOf('ano'));
  });

  test('has hints and giving up behind Tab', async () => {
    const app = await playing();
    const act = (label) => app.press('tab').then(() => app.choose(label));
    expect(await act('Show the clue')).toContain('Keeps the doctor away');
    expect(await act('Reveal a letter')).toContain('a _ _ _ _');
    expect(await act('Best guess')).toMatch(/Score -9.*Try \w: \d+% likely\. \d+ words still fit.*♥ ♥ ♥ ♥ ♥ ♥/);
    expect(await act('Give up')).toMatch(/a p p l e.*You gave up/);
  });

  test('offers the letters that a US keyboard lacks', async () => {
    const app = await playing('año', { settings: { language: 'es' } });
    await app.press('ao', 'tab');
    expect(await app.choose('Special letters')).toContain('❯ñ');
    expect(await app.press('enter')).toContain('You won!');
  });

  test('under evil rules shows the words still possible, and how the host dodged', async () => {
    const app = openApp({ words: ['cat', 'dog'], settings: { rules: 'evil' } });
    expect(await app.choose('Play')).toContain('2 words still possible');
    expect(await app.press('adog', 'tab')).toMatch(/How the host dodged.*a: it dropped "cat"/);
  });

  test('waits behind Continue, and is not dodged by starting another', async () => {
    const first = await playing();
    await first.press('pz', 'tab', 'down', 'down', 'enter', 'escape');
    const app = openApp({ store: reopened(first.store) });
    expect(await app.choose('Continue')).toMatch(/_ p p _ _.*Try \w: .*Missed z/);
    await app.press('escape');
    expect(await app.choose('Play')).toContain('will count as given up');
    await app.choose('Give it up');
    expect(readHistoryLines(app.store)).toMatchObject([{ word: 'apple', won: false }]);
  });

  test('has help with its keys, the rules and the scoring', async () => {
    const app = await playing(undefined, { rows: 50 });
    expect(await app.press('?')).toMatch(/Rules.*Tab hints.*Scoring.*Miss -1 -3 -5/);
    expect(await app.press('escape')).toContain('♥ ♥ ♥ ♥ ♥ ♥');
  });

  test('drops the keyboard and the picture in a small window, and below 40x10 takes no keys', async () => {
    const app = await playing();
    expect(await app.resize(80, 24)).toContain('q w e');
    expect(await app.resize(60, 16)).toContain('+-----+');
    expect(await app.resize(40, 10)).not.toMatch(/q w e|█|\+--/);
    await app.press('p');
    expect(await app.resize(39, 10)).toContain('too small');
    await app.press('zq');
    expect(await app.resize(40, 10)).toMatch(/_ p p _ _.*♥ ♥ ♥ ♥ ♥ ♥/);
  });

  test('shows a long answer once, and whole, in the result at 40x10', async () => {
    const app = await playing('the rainforest canopy at night', { columns: 40, rows: 10, settings: { lives: 1 } });
    expect(await app.press('z')).toMatch(/t h e r a i n .* n i g h t No lives left/);
  });

  test('keeps the longest phrase, the lives and the keys in view at 40x10', async () => {
    const line = `${'abcdefghi '.repeat(5)}abcdefghij\t${'clue '.repeat(60)}`;
    const app = await playing(line, { columns: 40, rows: 10, settings: { difficulty: 'easy' } });
    const frame = await app.press('z');
    expect(frame.match(/_/g)).toHaveLength(55);
    expect(frame).toMatch(/♥ ♥.*Missed z.*Tab hints/);
  });

  test('at 40x10 shows a clue whole or says how to, and offers the review', async () => {
    const clue = 'It keeps the doctor away if you eat one of them every single day, or so people say';
    const small = { columns: 40, rows: 10, settings: { difficulty: 'easy' } };
    expect(await (await playing(`apple\t${clue}`, small)).press('pale')).toMatch(new RegExp(`${clue}.*Tab review`));
    const app = await playing(`apple\t${clue} ${clue} ${clue} at last`, small);
    expect(await app.press()).toContain('↓ more');
    expect(await app.press(' ')).not.toContain('at last');
    expect(await app.press('down')).toContain('at last');
  });
});

describe('an animation', () => {
  /** The frames after some keys: at once, a moment later, and after another key. No key waits for a timer. */
  async function framesAfter(keys, animation) {
    const app = await playing(undefined, { settings: { animation } });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(vi.useRealTimers);
    await app.press(keys);
    const atOnce = app.styled();
    for (let frame = 0; frame < 8; frame++) {
      vi.advanceTimersByTime(70);
      await app.resize(80, 24);
    }
    const later = app.styled();
    await app.press('up');
    return { atOnce, later, afterKey: app.styled(), timers: vi.getTimerCount() };
  }

  test.each(['p', 'z'])('marks the guess %s for a moment, unless it is off', async (key) => {
    const on = await framesAfter(key, 'on');
    const off = await framesAfter(key, 'off');
    expect(on.atOnce).not.toBe(off.atOnce);
    expect([on.later, off.later, on.timers]).toEqual([off.atOnce, off.atOnce, 0]);
  });

  test('celebrates a win until the next key, unless it is off', async () => {
    const on = await framesAfter('pale', 'on');
    const off = await framesAfter('pale', 'off');
    expect(on.later).not.toBe(off.later);
    expect([on.afterKey, on.timers]).toEqual([off.atOnce, 0]);
  });
});
