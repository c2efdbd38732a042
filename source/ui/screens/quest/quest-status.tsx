/** The status that the quest's screens share: hearts, coins, charms and the map. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { type Line, spanText } from '../../../art/line.ts';
import { drawMap, drawTrail, type MapProgress, mapSize } from '../../../art/quest-map.ts';
import type { CharmName } from '../../../engine/quest/charms.ts';
import type { QuestState } from '../../../engine/quest/quest.ts';
import { Art, Paragraph, Spans } from '../../components/text.tsx';
import { useAvailableSize, useLayout, type WindowLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { truncate } from '../../text.ts';

/** The columns between the one-line map and the charms. */
const TRAIL_GAP = 3;
/** The map is drawn in a window with at least `base + perScale * scale` rows. */
const MAP_WINDOW_ROWS = { base: 6, perScale: 18 };

/** Returns the hearts and coins as a line for the header. */
export function useQuestStatus({ hearts, coins }: QuestState): Line {
  const t = useTranslate();
  const { isScreenReader } = useLayout();
  if (isScreenReader) return [`${t('quest-hearts', { hearts })}, ${t('quest-coins', { coins })}`];
  return [
    ['♥ ', 'bad'],
    [`${hearts}  `, 'strong'],
    ['$ ', 'warm'],
    [`${coins}`, 'strong'],
  ];
}

interface CharmRowProps {
  readonly charms: readonly CharmName[];
  /** The charms that the latest move triggered, which are highlighted. */
  readonly triggeredCharms?: readonly (string | undefined)[];
  /** If given, a one-line map is shown before the charms, provided that it fits. */
  readonly progress?: MapProgress;
}

/** Shows the names of the charms on one row, truncated if they do not fit. */
export function CharmRow({ charms, triggeredCharms = [], progress }: CharmRowProps): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const { isScreenReader } = useLayout();
  const names = charms.map((charm) => t(`quest-charms-${charm}-name`));
  if (isScreenReader) {
    const label = t('frame-labelled', { name: t('quest-yourCharms'), text: names.join(', ') });
    return <Paragraph rows={1}>{names.length > 0 ? label : ''}</Paragraph>;
  }
  const separator = stringWidth(names.join(' · ')) <= width ? ' · ' : ' ';
  const fitsAllNames = stringWidth(names.join(separator)) <= width;
  // Truncated names get equal widths, with one space between each two.
  const maxNameWidth = fitsAllNames ? width : Math.floor((width + 1) / names.length) - 1;
  const charmLine = names.flatMap(
    (name, index): Line => [
      [index > 0 ? separator : '', 'faint'],
      [truncate(name, maxNameWidth), triggeredCharms.includes(charms[index]) ? 'lit' : 'lively'],
    ],
  );
  const trail = progress ? drawTrail(progress) : [];
  const fitsTrail = stringWidth([...trail, ...charmLine].map(spanText).join('')) + TRAIL_GAP <= width;
  return (
    <Box height={1} flexShrink={0} columnGap={TRAIL_GAP}>
      {progress && fitsTrail && <Spans line={trail} />}
      {charmLine.length > 0 && <Spans line={charmLine} />}
    </Box>
  );
}

/**
 * Returns the largest scale at which the map fits the window, or `undefined` if only the one-line trail should be
 * drawn.
 */
export function chooseMapScale({ innerWidth, rows, isScreenReader }: WindowLayout): number | undefined {
  const fits = (scale: number): boolean =>
    mapSize(scale).width <= innerWidth && rows >= MAP_WINDOW_ROWS.base + MAP_WINDOW_ROWS.perScale * scale;
  return isScreenReader ? undefined : [2, 1].find(fits);
}

/**
 * Shows the map, or the one-line trail in a small window. Screen readers get the word's number from the title instead.
 */
export function QuestMap({ progress }: { readonly progress: MapProgress }): ReactElement {
  const scale = chooseMapScale(useLayout());
  return <Art lines={scale ? drawMap(progress, scale) : [drawTrail(progress)]} />;
}
