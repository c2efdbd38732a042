import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { repaint } from '../../source/terminal/painter.ts';
import { THEMES } from '../../source/ui/theme.ts';

const SIZE = { columns: 30, rows: 1 };

/** Each cell of a terminal that has been sent some output. */
async function cellsAfter(output) {
  const screen = new xterm.Terminal({ cols: SIZE.columns, rows: SIZE.rows, allowProposedApi: true });
  await new Promise((resolve) => screen.write(output, resolve));
  return Array.from({ length: SIZE.columns }, (_, at) => {
    const cell = screen.buffer.active.getLine(0).getCell(at);
    const style = [
      cell.getFgColor(),
      cell.isBold(),
      cell.isDim(),
      cell.isInverse(),
      cell.isUnderline(),
      cell.isStrikethrough(),
    ];
    return `${cell.getChars() || ' '} ${style.join()}`;
  });
}

test('painting only what changed gives the same screen as painting it all', async () => {
  const span = fc
    .tuple(fc.constantFrom(...Object.values(THEMES.default)), fc.constantFrom('ab', 'a█', '  ', 'é│', 'ab', '猫'))
    .map(([tone, text]) => tone(text));
  const line = fc.array(span, { minLength: 3, maxLength: 4 }).map((spans) => spans.join(''));
  await fc.assert(
    fc.asyncProperty(line, line, async (before, after) => {
      const stepwise = repaint([], [before], SIZE) + repaint([before], [after], SIZE);
      expect(await cellsAfter(stepwise)).toEqual(await cellsAfter(repaint([], [after], SIZE)));
    }),
  );
});

test('a line that changes in one place is not written again whole', () => {
  expect(repaint(['│ a long line _ │'], ['│ a long line x │'], SIZE)).not.toContain('long');
});

test('a long run of inverse spaces keeps its colour', async () => {
  const line = THEMES.default.cursor(THEMES.default.good(`${' '.repeat(20)}x`));
  expect(await cellsAfter(repaint([], [line], SIZE))).toEqual(await cellsAfter(line));
});
