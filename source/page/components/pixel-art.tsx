/** Draws the game's pixel art as SVG. It is decoration, so a screen reader skips it. */
import { memo, type ReactElement } from 'react';
import type { Pixels } from '../../art/canvas.ts';
import { LOGO, paintLetters } from '../../art/font.ts';
import { paintSprite } from '../../art/sprites.ts';
import { groupBy } from '../../engine/group-by.ts';
import { ICONS, type IconName } from './icons.ts';

function PixelArt({ pixels, className }: { readonly pixels: Pixels; readonly className: string }): ReactElement {
  const squares = pixels.flatMap((row, y) =>
    row.flatMap((tone, x) => (tone ? { tone, path: `M${x} ${y}h1v1h-1z` } : [])),
  );
  return (
    <svg className={`pixel-art ${className}`} viewBox={`0 0 ${pixels[0]?.length} ${pixels.length}`} aria-hidden="true">
      {Array.from(
        groupBy(squares, ({ tone }) => tone),
        ([tone, group]) => (
          <path key={tone} className={`paint-${tone}`} d={group.map(({ path }) => path).join('')} />
        ),
      )}
    </svg>
  );
}

/** Renders an icon, as high as the text around it. */
export const Icon = memo(
  ({ name, className = '' }: { readonly name: IconName; readonly className?: string }): ReactElement => (
    <PixelArt pixels={paintSprite(ICONS[name])} className={`icon ${className}`} />
  ),
);

/** Renders the game's logo. */
export const Logo = memo((): ReactElement => <PixelArt pixels={paintLetters(LOGO, 1)} className="logo" />);
