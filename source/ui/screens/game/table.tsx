/** The layout of a round: the picture on the left, and the word with a panel below it on the right. */
import { Box, useIsScreenReaderEnabled } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { banner, GLYPH_WIDTH, hasGlyph } from '../../../art/font.ts';
import { stageOf } from '../../../art/sketches.ts';
import { cellsOf } from '../../../engine/letters.ts';
import type { View } from '../../../engine/view.ts';
import { Lines } from '../../components/lines.tsx';
import { Picture, pictureSizeFor } from '../../components/picture.tsx';
import type { Body } from '../../components/screen.tsx';
import { spokenWord, wordLines } from '../../components/word.ts';
import { useApp } from '../../context.ts';
import { BLANK, type Line, stack, wrap } from '../../text.ts';
import type { Tone } from '../../theme.ts';

/** What the layout needs to know of a round. */
export type Scene = Pick<View, 'pattern' | 'answer' | 'outcome' | 'left'> & {
  readonly score: { readonly misses: number };
};

interface TableProps {
  readonly body: Body;
  readonly scene: Scene;
  readonly celebration?: number;
  /** Whether the panel starts right below the word, to point at its letters. */
  readonly isWordJoined?: boolean;
  /** Draws the panel in the room below the word. */
  readonly children: (room: Body) => ReactNode;
}

const NARROWEST_PANEL = 38;
const WIDEST_PANEL = 78;
const LARGE: Body = { width: 110, height: 30 };

/** The word, and above it in a large window the same in large letters. */
function wordBlock({ pattern, answer, outcome }: Scene, width: number, isLarge: boolean): Line[] {
  const [tone, cells]: [Tone, string[]] = [outcome === 'won' ? 'good' : 'strong', cellsOf(answer ?? '')];
  const small = wordLines(pattern, width, tone, cells);
  const large = pattern.map((cell, at): [string, Tone] => {
    const shown = cell ?? cells[at];
    return [shown?.normalize('NFD').charAt(0) ?? '_', cell !== null ? tone : shown ? 'bad' : 'faint'];
  });
  const fits = isLarge && pattern.length * GLYPH_WIDTH <= width;
  if (!fits) return small;
  return stack([large.every(([character]) => hasGlyph(character)) ? banner(large) : [BLANK, BLANK, BLANK], small]);
}

/** Lays a round out. The picture takes what the word and its panel can spare. */
export function Table({ body, scene, celebration, isWordJoined, children }: TableProps): ReactElement {
  const { picture } = useApp().store.settings.get();
  const isRead = useIsScreenReaderEnabled();
  const isLarge = body.width >= LARGE.width && body.height >= LARGE.height && !isRead;
  const gap = isLarge ? 6 : 3;
  const needed = isLarge ? 66 : Math.max(NARROWEST_PANEL, Math.min(47, scene.pattern.length));
  const art =
    picture === 'none' || isRead
      ? undefined
      : pictureSizeFor(body.width - needed - gap - 2, body.height - (body.height > 12 ? 2 : 0));
  const width = Math.min(
    isLarge ? WIDEST_PANEL : art || body.width < 60 ? 56 : 44,
    art ? body.width - art.width - gap - 2 : body.width,
  );
  const word = isRead
    ? wrap(spokenWord(scene.answer === null ? scene.pattern : cellsOf(scene.answer)), width)
    : wordBlock(scene, width, isLarge);
  const height = Math.min(body.height, isLarge ? 28 : Math.max(18, word.length + 15));
  const above = height - word.length >= 8 && !isWordJoined ? [...word, BLANK] : word;
  return (
    <Box columnGap={gap} alignItems="center" flexShrink={0}>
      {art && picture !== 'none' && (
        <Picture
          name={picture}
          stage={stageOf(picture, scene)}
          isWon={scene.outcome === 'won'}
          celebration={celebration}
          {...art}
        />
      )}
      <Box flexDirection="column" width={width} height={height} paddingTop={height >= 18 ? 1 : 0} flexShrink={0}>
        <Lines width={width} lines={above} />
        {children({ width, height: height - above.length - (height >= 18 ? 1 : 0) })}
      </Box>
    </Box>
  );
}
