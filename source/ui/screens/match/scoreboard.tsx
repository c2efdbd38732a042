/** The scoreboard of a match: each team's points and whose turn it is, drawn as large as the window allows. */

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { drawCard } from '../../../art/card.ts';
import { canShowScale } from '../../../art/display.ts';
import { GLYPH_SIZE } from '../../../art/font.ts';
import type { Tone } from '../../../art/line.ts';
import { stringWidth } from '../../../art/text-width.ts';
import type { TeamStanding } from '../../../game/modes/match.ts';
import { Art, InverseText, Label, TonedText } from '../../components/text.tsx';
import { useAvailableSize, useLayout, type WindowLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { centreText, truncate } from '../../text.ts';

const TEAM_TONES: readonly Tone[] = ['bad', 'cool', 'good', 'warm', 'lively', 'accent'];
const MIN_CELL_WIDTH = 12;
/** A card needs space for at least the minimum number of digits, and is never wider than the maximum. */
const CARD_DIGITS = { min: 2, max: 4 };
/** A card's height apart from its digits, including the team's name. */
const CARD_EXTRA_ROWS = 2;
/** Cards are drawn in a window with at least `base + perScale * scale` rows. */
const CARD_WINDOW_ROWS = { base: 2, perScale: 20 };

interface ScoreboardProps {
  readonly teams: readonly TeamStanding[];
  /** The index of the team whose turn it is. */
  readonly currentTeam?: number;
}

interface ScoreboardLayout {
  /** The height of the whole scoreboard. */
  readonly rows: number;
  /** The width of one team's card or cell. */
  readonly width: number;
  /** The scale of the cards' block digits. Without it the scores are plain text, with several teams on a row. */
  readonly scale?: number;
}

/** Returns the colour for a team's index. The default team names are the names of these colours. */
export function getTeamTone(team: number): Tone {
  return TEAM_TONES[team] ?? 'strong';
}

/** Returns the largest layout that leaves enough space for the word and its panel. */
export function chooseScoreboardLayout(
  teams: readonly TeamStanding[],
  { innerWidth, rows: windowRows, isScreenReader }: WindowLayout,
): ScoreboardLayout {
  if (isScreenReader) return { rows: teams.length, width: innerWidth };
  const digits = Math.max(CARD_DIGITS.min, ...teams.map(({ points }) => String(points).length));
  const widthPerTeam = Math.floor(innerWidth / teams.length);
  const fitsCards = (scale: number): boolean =>
    windowRows >= CARD_WINDOW_ROWS.base + CARD_WINDOW_ROWS.perScale * scale &&
    widthPerTeam >= digits * GLYPH_SIZE.width * scale;
  const scale = [2, 1].filter(canShowScale).find(fitsCards);
  if (scale) {
    return {
      scale,
      rows: GLYPH_SIZE.height * scale + CARD_EXTRA_ROWS,
      width: Math.min(widthPerTeam, CARD_DIGITS.max * GLYPH_SIZE.width * scale),
    };
  }
  const maxTeamsPerRow = Math.floor(innerWidth / MIN_CELL_WIDTH);
  const rows = Math.ceil(teams.length / maxTeamsPerRow);
  const teamsPerRow = Math.ceil(teams.length / rows);
  return { rows, width: Math.floor(innerWidth / teamsPerRow) };
}

/** Shows each team's name and points. The team whose turn it is has a marker and inverted colours. */
export function Scoreboard({ teams, currentTeam }: ScoreboardProps): ReactElement {
  const t = useTranslate();
  const layout = useLayout();
  const room = useAvailableSize();
  const { scale, width, rows } = chooseScoreboardLayout(teams, layout);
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
        const isCurrent = team === currentTeam;
        const tone = getTeamTone(team);
        const pointsSuffix = scale ? '' : ` ${points}`;
        const marker = isCurrent ? '❯ ' : '';
        const cellGap = scale ? 0 : 1;
        const maxNameWidth = width - stringWidth(marker + pointsSuffix) - cellGap;
        const label = marker + truncate(name, maxNameWidth) + pointsSuffix;
        const NameText = isCurrent ? InverseText : TonedText;
        return (
          <Box key={team} flexDirection="column" width={width} flexShrink={0}>
            <NameText tone={tone}>{centreText(label, width)}</NameText>
            {scale && <Art lines={drawCard(String(points), tone, { width, scale, isFilled: isCurrent })} />}
          </Box>
        );
      })}
    </Box>
  );
}
