/** A tour of every screen on terminals that lack signs, and on one that draws ambiguous-width characters wide. */
import { stripVTControlCharacters } from 'node:util';
import xterm from '@xterm/headless';
import stringWidth from 'string-width';
import { afterEach, expect, test } from 'vitest';
import { drawBlockCell } from '../../source/art/block-word.ts';
import { CONSOLE_SIGNS, detectDisplay, setDisplay } from '../../source/art/display.ts';
import { replaceSigns } from '../../source/art/stand-ins.ts';
import { addFillers, removeFillers, wrapToWidth } from '../../source/art/text-width.ts';
import { english, loadTranslate } from '../../source/messages/catalogues.ts';
import { repaint } from '../../source/terminal/painter.ts';
import { openApp } from '../drivers/app.tsx';
import { tour, tours } from '../drivers/tours.ts';
import { readColumn, widen } from '../drivers/wide-screen.ts';

/** Any character but ASCII, Latin-1 and letters. */
const SIGN = /[^\0-\xff\p{L}\p{M}]/gu;

const atSizes = (...sizes) => sizes.flatMap((size) => tours.map((name) => [name, ...size]));

afterEach(() => {
  setDisplay({ isWide: false });
});

test.each([
  ['linux', { TERM: 'linux' }, CONSOLE_SIGNS.linux],
  ['linux', { TERM: 'xterm-256color', SSH_TTY: '/dev/pts/1' }, undefined],
  ['linux', { TERM: 'tmux-256color' }, undefined],
  ['darwin', { TERM: 'xterm-256color', TERM_PROGRAM: 'Apple_Terminal' }, undefined],
  ['win32', {}, CONSOLE_SIGNS.windows],
  ['win32', { WT_SESSION: '1' }, undefined],
  ['win32', { TERM_PROGRAM: 'vscode' }, undefined],
])('on %s with %j the font has the signs %s', (platform, env, fontSigns) => {
  const real = { platform: process.platform, env: process.env };
  const pretend = (system) => {
    Object.defineProperty(process, 'platform', { value: system.platform });
    process.env = system.env;
  };
  pretend({ platform, env });
  const display = detectDisplay();
  pretend(real);
  expect(display).toEqual({ fontSigns, isWide: false });
});

test.each([
  [{ isWide: false }, '❯ ♥♡ ★☆ ✓✗ ╭─▀ ⬛🟩'],
  [{ fontSigns: CONSOLE_SIGNS.windows }, '► ♥· *· √× ┌─▀ []██'],
  [{ fontSigns: CONSOLE_SIGNS.linux }, '> ♦· *· +× ┌─■ []██'],
  [{ isWide: true }, '❯ ♦⋅ *⋅ ✓✗ +-▬ ⬛🟩'],
])('with %j the signs are %s, and what a user wrote stays', (display, signs) => {
  setDisplay(display);
  expect(replaceSigns('❯ ♥♡ ★☆ ✓✗ ╭─▀ ⬛🟩')).toBe(signs);
  expect(replaceSigns('é ж γ 猫 € ¿ ♥️')).toBe('é ж γ 猫 € ¿ ♥️');
});

test('without half blocks, the menu leaves out a logo that would need them', () => {
  setDisplay({ fontSigns: CONSOLE_SIGNS.linux, isWide: false });
  expect(openApp().frame()).not.toMatch(/[▀▄█]/);
  expect(openApp({ columns: 160, rows: 50 }).frame()).toContain('████');
});

test('wide letters are wrapped by their true width, and are never cut in half', () => {
  setDisplay({ isWide: true });
  expect(wrapToWidth('ёжик · ёж ｶﾞ', 5)).toEqual(['ёж', 'ик', '·', 'ёж', 'ｶﾞ']);
  expect(removeFillers(`${addFillers('ёж').slice(0, 3)}|`)).toBe('ё |');
});

test.each(atSizes([80, 24], [160, 45]))(
  "on a console, %s at %ix%i has only the font's signs, each in its column",
  async (name, columns, rows) => {
    // Windows' font has more signs, and gets the same frames but for the half blocks.
    const fontSigns = columns === 80 ? CONSOLE_SIGNS.linux : CONSOLE_SIGNS.windows;
    setDisplay({ fontSigns });
    await tour(name, { columns, rows }, (app) => {
      const shown = replaceSigns(app.frame());
      const lacking = shown.match(SIGN)?.filter((sign) => !fontSigns.includes(sign)) ?? [];
      expect([...new Set(lacking)], `Add these to STAND_INS:\n${shown}`).toEqual([]);
      const measureLines = (frame) => frame.split('\n').map((line) => stringWidth(line));
      expect(measureLines(shown)).toEqual(measureLines(app.frame()));
      expect(app.overflows(), shown).toEqual([]);
    });
  },
);

test.each(atSizes([40, 10, 'en'], [80, 24, 'ru']))(
  'on a wide terminal, %s at %ix%i in %s is painted whole after each key',
  async (name, columns, rows, language) => {
    setDisplay({ isWide: true });
    const frames = [];
    await tour(name, { columns, rows, t: language === 'en' ? english : loadTranslate(language) }, (app) => {
      frames.push(replaceSigns(removeFillers(app.styled())).split('\n'));
    });
    // Wrapping stays on, so that a line that is too long would show.
    const screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    widen(screen);
    for (const [index, lines] of frames.entries()) {
      await new Promise((resolve) => screen.write(repaint(frames[index - 1] ?? [], lines, { columns, rows }), resolve));
      const shown = lines.map((_, row) => screen.buffer.active.getLine(row).translateToString().trimEnd());
      expect(shown).toEqual(lines.map((line) => stripVTControlCharacters(line).trimEnd()));
      expect(screen.buffer.active.baseY).toBe(0);
      if (columns === 80) expect(readColumn(screen, columns - 1), shown.join('\n')).toMatch(/^ \+\|+\+ +$/);
    }
  },
);

test.each([2, 4])('without half blocks, accents and hooks are whole blocks at scale %i', (scale) => {
  setDisplay({ fontSigns: CONSOLE_SIGNS.linux, isWide: false });
  const letters = 'aáàâäãåącçćeéęiİsşśzźżгґий'.split('');
  const shapes = letters.map((text) => drawBlockCell({ text, isMarked: false }, { scale, accentRows: 0 }).join(''));
  expect(shapes.join('')).toMatch(/^[ █]+$/);
  expect(new Set(shapes).size).toBe(letters.length);
});
