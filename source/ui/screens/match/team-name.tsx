/** A team's name in block letters, large enough to read across a classroom. */

import type { ReactElement } from 'react';
import { canShowScale } from '../../../art/display.ts';
import { drawLetters, hasGlyph, measureLetters } from '../../../art/font.ts';
import type { TeamStanding } from '../../../game/modes/match.ts';
import { Art } from '../../components/text.tsx';
import { useAvailableSize } from '../../layout.ts';
import { splitGraphemes } from '../../text.ts';
import { getTeamTone } from './scoreboard.tsx';

interface TeamNameProps {
  readonly team: TeamStanding;
  /** The maximum height. */
  readonly rows: number;
  /** A symbol before the name, so that players do not mistake the name for the word. */
  readonly prefix?: string;
}

/**
 * Draws the name at the largest scale that fits. Renders nothing if none fits, or if the font lacks one of its letters.
 */
export function TeamName({ team, rows, prefix = '' }: TeamNameProps): ReactElement | null {
  const { width } = useAvailableSize();
  const letters = splitGraphemes(prefix + team.name);
  const scale = [3, 2, 1].filter(canShowScale).find((candidate) => {
    const size = measureLetters(letters, candidate);
    return size.height <= rows && size.width <= width;
  });
  if (!scale || !letters.every(hasGlyph)) return null;
  const spans = letters.map((letter) => [letter, getTeamTone(team.team)] as const);
  return <Art lines={drawLetters(spans, scale)} />;
}
