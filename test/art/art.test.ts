import { expect, test } from 'vitest';
import { asciiPictureRows, LAST_STAGE, pictureStage } from '../../source/art/ascii-pictures.ts';
import { paintShapes } from '../../source/art/canvas.ts';
import { sceneShapes } from '../../source/art/scenes.ts';
import { A_TO_Z, view } from '../drivers/rounds.ts';

const print = (lines) => lines.map((line) => line.map(([text]) => text).join('')).join('\n');

test.each(['gallows', 'snowman', 'balloons'])(
  'the %s changes with every miss, and is at its last stage at the loss',
  (name) => {
    const stagesWith = (lives) =>
      Array.from({ length: lives + 1 }, (_, misses) =>
        pictureStage(name, view('z', A_TO_Z.slice(0, misses).join(' '), { lives })),
      );
    for (const lives of [1, 5, 6, 8, 20]) expect(stagesWith(lives).indexOf(LAST_STAGE)).toBe(lives);
    const sizes = [16, 18, 24, 28, 32, 48, 72].map(
      (size) => (stage) => paintShapes(sceneShapes(name, stage, false, size), size),
    );
    for (const draw of [(stage) => asciiPictureRows(name, stage).map((line) => [[line]]), ...sizes]) {
      const shapeAt = (stage) => print(draw(stage));
      for (const lives of [5, 6, 8]) expect(new Set(stagesWith(lives).map(shapeAt)).size).toBe(lives + 1);
    }
  },
);

test('the snowman sinks as it melts', () => {
  const topOf = (rows) => rows.findIndex((row) => row.slice(0, 18).trim() !== '');
  for (const draw of [
    (stage) => asciiPictureRows('snowman', stage),
    (stage) => print(paintShapes(sceneShapes('snowman', stage, false, 32), 32)).split('\n'),
  ]) {
    const tops = [0, 2, 4, 6, 8].map((stage) => topOf(draw(stage)));
    expect(tops).toEqual([...new Set(tops)].sort((a, b) => a - b));
  }
});
