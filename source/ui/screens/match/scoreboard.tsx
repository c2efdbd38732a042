/** The teams' points, and whose turn it is, as large as the window allows. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { drawCard } from '../../../art/card.ts';
import { GLYPH_SIZE } from '../../../art/font.ts';
import type { Tone } from '../../../art/line.ts';
import type { TeamStanding } from '../../../game/modes/match.ts';
import { Art, InverseText, Label, TonedText } from '../../components/text.tsx';
import { useAvailableSize, useLayout, type WindowLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { centreText, truncate } from '../../text.ts';

const TEAM_TONES: readonly Tone[] = ['bad', 'cool', 'good', 'warm', 'lively', 'accent'];
const MIN_CELL_WIDTH = 12;
const MAX_CARD_DIGITS = 4;

interface ScoreboardProps {
  readonly teams: readonly TeamStanding[];
  /** The team whose turn it is. */
  readonly current?: number;
}

/** Cards with block digits at a scale, or else rows of text with some teams on each. */
type Form = { readonly rows: number; readonly width: number } & (
  | { readonly scale: number }
  | { readonly scale?: never }
);

/** A team's colour. The first names on offer are those of these colours. */
export function teamTone(team: number): Tone {
  return TEAM_TONES[team] ?? 'strong';
}

/** The largest form that leaves the word and its panel their room. */
export function scoreboardForm(
  teams: readonly TeamStanding[],
  { innerWidth: room, rows, isScreenReader }: WindowLayout,
): Form {
  const digits = Math.max(2, ...teams.map(({ points }) => String(points).length));
  const share = Math.floor(room / teams.length);
  const scale = [2, 1].find((size) => rows >= 20 * size + 2 && share >= digits * GLYPH_SIZE.width * size);
  if (isScreenReader) return { rows: teams.length, width: room };
  if (scale)
    return {
      scale,
      rows: GLYPH_SIZE.height * scale + 2,
      width: Math.min(share, MAX_CARD_DIGITS * GLYPH_SIZE.width * scale),
    };
  const lines = Math.ceil(teams.length / Math.floor(room / MIN_CELL_WIDTH));
  return { rows: lines, width: Math.floor(room / Math.ceil(teams.length / lines)) };
}

/** The team whose turn it is has a marker, and its colours turned round. */
export function Scoreboard({ teams, current }: ScoreboardProps): ReactElement {
  const t = useTranslate();
  const layout = useLayout();
  const room = useAvailableSize();
  const { scale, width, rows } = scoreboardForm(teams, layout);
  if (layout.isScreenReader) {
    return (
      <Box flexDirection="column" flexShrink={0}>
        {teams.map(({ team, name, points }) => (
          <Label key={team}>{t('match-points', { name, points })}</Label>
        ))}
      </Box>
    );
  }
  return (
    <Box width={room.width} height={rows} flexShrink={0} flexWrap="wrap" justifyContent="center">
      {teams.map(({ team, name, points }) => {
        const isCurrent = team === current;
        const tone = teamTone(team);
        const figure = scale ? '' : ` ${points}`;
        const marker = isCurrent ? '❯ ' : '';
        const label = marker + truncate(name, width - stringWidth(marker + figure) - (scale ? 0 : 1)) + figure;
        const Name = isCurrent ? InverseText : TonedText;
        return (
          <Box key={team} flexDirection="column" width={width} flexShrink={0}>
            <Name tone={tone}>{centreText(label, width)}</Name>
            {scale && <Art lines={drawCard(String(points), tone, { width, scale, isFilled: isCurrent })} />}
          </Box>
        );
      })}
    </Box>
  );
}
