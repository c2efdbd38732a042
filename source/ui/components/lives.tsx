/** What a round has left to spend, and the stars that it can earn. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line, Span } from '../../art/line.ts';
import { MAX_STARS } from '../../engine/stars.ts';
import type { View } from '../../engine/view.ts';
import { useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { Spans } from './text.tsx';

const MAX_HEARTS = 10;

/** Signs with a space between them, or for a screen reader the words that they stand for. */
function Signs({ signs, words }: { readonly signs?: Line; readonly words: string }): ReactElement {
  const { isScreenReader } = useLayout();
  const spaced = signs?.flatMap((sign, at) => (at > 0 ? [' ', sign] : [sign]));
  return (
    <Box flexShrink={0}>
      <Spans line={spaced && !isScreenReader ? spaced : [[words, 'strong']]} />
    </Box>
  );
}

interface LivesProps extends Pick<View, 'unit' | 'left' | 'total'> {
  /** Whether a heart is being lost at this moment. */
  readonly isLosing?: boolean;
}

/** The lives as hearts, or as figures where hearts would not do. */
export function Lives({ unit, left, total, isLosing }: LivesProps): ReactElement {
  const t = useTranslate();
  const heartAt = (at: number): Span =>
    at < left ? ['♥', 'bad'] : at === left && isLosing ? ['✗', 'cursor'] : ['♡', 'faint'];
  const hearts =
    unit === 'lives' && total <= MAX_HEARTS ? Array.from({ length: total }, (_, at) => heartAt(at)) : undefined;
  return <Signs signs={hearts} words={t(`board-${unit}`, { left, total })} />;
}

/** Some stars out of three. */
export function Stars({ count }: { readonly count: number }): ReactElement {
  const t = useTranslate();
  const stars = Array.from({ length: MAX_STARS }, (_, at): Span => (at < count ? ['★', 'warm'] : ['☆', 'faint']));
  return <Signs signs={stars} words={t('board-spokenStars', { stars: count })} />;
}
