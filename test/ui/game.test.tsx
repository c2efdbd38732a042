import { describe, expect, test, vi } from 'vitest';
import { openApp } from '../drivers/app.tsx';
import { recorded, reopened } from '../drivers/store.ts';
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
      /Space · Hard.*❯ Play.*Daily word.*More games.*Words.*Statistics.*Settings.*Quit/,
    );
    expect(await app.press('j', 'j', 'k')).toContain('❯ Daily word');
    await app.press('end', 'enter');
    expect(app.terminal.hasQuit).toBe(true);
  });

  test('says why an empty list cannot be played', async () => {
    expect(await openApp({ settings: { list: 'custom' } }).choose('Play')).toContain('has no words to play');
  });
});

describe('a round', () => {
  test('shows what each key did', async () => {
    const app = await playing();
    expect(await app.press('P')).toMatch(/Score 4 Streak 1.*_ p p _ _.*p is there twice \+4.*\[p\]/);
    expect(await app.press('z')).toMatch(/Score 1 Streak 0.*There is no z -3.*♥ ♥ ♥ ♥ ♥ ♡.*Missed z/);
    expect(await app.press('z')).toContain('You already tried that');
  });

  test('loses no life to arrows, function keys, digits or pastes', async () => {
    const app = await playing();
    const frame = await app.press('up', '\x1bOP', '\x1b[15~', '\x1b[1;5I', '\x1bx', '7', pasted('z'));
    expect(frame).toMatch(/Score 0.*A paste is no guess.*♥ ♥ ♥ ♥ ♥ ♥/);
  });

  test('ends with the word, its clue and how the score was made, and then ignores letters', async () => {
    const app = await playing();
    const result = await app.press('zpale');
    expect(result).toMatch(
      /You won! The word was: apple.*Keeps the doctor.*Hits \+16.*1 miss -3.*Win bonus \+10.*Score 23/,
    );
    expect(await app.press('qnru')).toBe(result);
    expect(await app.press('enter', 'pale')).toMatch(
      /New record: best score, 28!.*This sitting: 51 points in 2 rounds/,
    );
  });

  test('takes a whole word, typed with the editing keys', async () => {
    const app = await playing();
    expect(await app.press('enter', 'ample', 'enter')).toContain('It is not "ample"');
    expect(await app.press('enter', 'pplex', 'backspace', 'home', 'a', 'enter')).toContain('You won!');
  });

  test('has hints and giving up behind Tab', async () => {
    const app = await playing();
    const act = (label) => app.press('tab').then(() => app.choose(label));
    expect(await act('Show the clue')).toContain('Clue: Keeps the doctor away');
    expect(await act('Reveal a letter')).toContain('a _ _ _ _');
    expect(await act('Best guess')).toMatch(/Score -9.*Try \w: \d+% likely\. \d+ words still fit.*♥ ♥ ♥ ♥ ♥ ♥/);
    expect(await act('Give up')).toContain('You gave up. The word was: apple');
  });

  test('offers the letters that a US keyboard lacks', async () => {
    const app = await playing('año', { settings: { language: 'es' } });
    await app.press('ao', 'tab');
    expect(await app.choose('Special letters')).toContain('❯ñ');
    expect(await app.press('enter')).toContain('You won!');
  });

  test('is reviewed guess by guess', async () => {
    const app = await playing();
    expect(await app.press('qpale', 'tab')).toMatch(
      /Skill \d+.*Luck \d+.*solver would have won.*q ✗ [\d,]+ → [\d,]+ \d% \w A long shot.*p ✓/,
    );
  });

  test('under evil rules shows the words still possible, and how the host dodged', async () => {
    const app = openApp({ words: ['cat', 'dog'] });
    expect(await app.choose('More games', 'Evil')).toContain('2 words still possible');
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
    expect(recorded(app.store)).toMatchObject([{ word: 'apple', won: false }]);
  });

  test('has help with its keys, the rules and the scoring', async () => {
    const app = await playing(undefined, { rows: 40 });
    expect(await app.press('?')).toMatch(/Rules.*Tab hints.*Scoring.*Miss -1 -3 -5/);
    expect(await app.press('escape')).toContain('♥ ♥ ♥ ♥ ♥ ♥');
  });

  test('drops the keyboard, then the picture, and below 40x10 takes no keys', async () => {
    const app = await playing();
    expect(await app.resize(54, 12)).toMatch(/^(?!.*q w e).*\+-----\+/);
    expect(await app.resize(40, 10)).not.toContain('+--');
    await app.press('p');
    expect(await app.resize(39, 10)).toContain('too small');
    await app.press('zq');
    expect(await app.resize(40, 10)).toMatch(/_ p p _ _.*♥ ♥ ♥ ♥ ♥ ♥/);
  });

  test('shows a long answer once, and whole, in the result at 40x10', async () => {
    const app = await playing('the rainforest canopy at night', { columns: 40, rows: 10, settings: { lives: 1 } });
    expect(await app.press('z')).toMatch(/t h e r a i n .* n i g h t You ran out of lives\. Score/);
  });

  test('keeps the longest phrase, the lives and the keys in view at 40x10', async () => {
    const line = `${'abcdefghi '.repeat(5)}abcdefghij\t${'clue '.repeat(60)}`;
    const app = await playing(line, { columns: 40, rows: 10, settings: { difficulty: 'easy' } });
    const frame = await app.press('z');
    expect(frame.match(/_/g)).toHaveLength(55);
    expect(frame).toMatch(/Lives.*Missed z.*Tab hints/);
  });

  test('is celebrated until the next key, unless that is off', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const framesAfterWin = async (animation) => {
      const app = await playing(undefined, { settings: { animation } });
      await app.press('pale');
      for (let frame = 0; frame < 6; frame++) await app.resize(80, 24).then(() => vi.advanceTimersByTime(70));
      return [await app.resize(80, 24), await app.press('x')];
    };
    const [[during, skipped], [still]] = [await framesAfterWin('on'), await framesAfterWin('off')];
    vi.useRealTimers();
    expect(during).not.toBe(still);
    expect(skipped).toBe(still);
  });
});
