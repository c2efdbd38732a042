/** Draws the terminal's gallows, snowman and balloons from the same shapes, as SVG. */
import { memo, type ReactElement } from 'react';
import type { PictureName } from '../../art/ascii-pictures.ts';
import { SCENE_SIZE, type Shape } from '../../art/canvas.ts';
import { MIN_SIZE_FOR_SMALL_FACE, sceneShapes } from '../../art/scenes.ts';

/** Strings are drawn finer than a terminal can. */
const STRING_WIDTH = 0.2;
/** The room around the scene, for shapes that reach over its edge. */
const MARGIN = 2;

function drawShape({ from: [x1, y1], to: [x2, y2], radius, tone, isOutline }: Shape, key: number): ReactElement {
  const className = `paint-${tone}`;
  if (isOutline) return <circle key={key} className={className} cx={x1} cy={y1} r={radius} />;
  const strokeWidth = tone === 'faint' ? STRING_WIDTH : 2 * radius;
  return <line key={key} className={className} {...{ x1, y1, x2, y2, strokeWidth }} />;
}

interface SceneProps {
  readonly name: PictureName;
  readonly stage: number;
  readonly isWon: boolean;
}

/** Renders one stage of a picture. */
export const Scene = memo(({ name, stage, isWon }: SceneProps): ReactElement => {
  const viewBox = `${-MARGIN} ${-2 * MARGIN} ${SCENE_SIZE + 2 * MARGIN} ${SCENE_SIZE + 2 * MARGIN}`;
  const shapes = sceneShapes(name, stage, isWon, MIN_SIZE_FOR_SMALL_FACE);
  const isGround = ({ from, to }: Shape): boolean => to[0] - from[0] === SCENE_SIZE;
  const widen = (shape: Shape): Shape => ({
    ...shape,
    from: [-MARGIN, shape.from[1]],
    to: [SCENE_SIZE + MARGIN, shape.to[1]],
  });
  return (
    <svg className="scene" viewBox={viewBox} aria-hidden="true">
      {shapes.map((shape, index) => drawShape(isGround(shape) ? widen(shape) : shape, index))}
    </svg>
  );
});
