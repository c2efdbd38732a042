/** A team's name, to be read from the back of the room. */
import type { ReactElement } from 'react';
import { drawLetters, GLYPH_SIZE, hasGlyph } from '../../../art/font.ts';
import type { TeamStanding } from '../../../game/modes/match.ts';
import { Art } from '../../components/text.tsx';
import { useAvailableSize } from '../../layout.ts';
import { splitGraphemes } from '../../text.ts';
import { teamTone } from './scoreboard.tsx';

interface TeamNameProps {
  readonly team: TeamStanding;
  readonly rows: number;
  /** Stands before the name, so that it is not taken for the word. */
  readonly sign?: string;
}

/** The name in the largest block letters that fit the room's width and some rows, or nothing if none do. */
export function TeamName({ team, rows, sign = '' }: TeamNameProps): ReactElement | null {
  const { width } = useAvailableSize();
  const letters = splitGraphemes(sign + team.name);
  const scale = [3, 2, 1].find(
    (size) => GLYPH_SIZE.height * size <= rows && (letters.length * GLYPH_SIZE.width - 1) * size <= width,
  );
  if (!scale || !letters.every(hasGlyph)) return null;
  return (
    <Art
      lines={drawLetters(
        letters.map((letter) => [letter, teamTone(team.team)]),
        [scale, scale],
      )}
    />
  );
}
