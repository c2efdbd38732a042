/** The status that the quest's screens share: hearts, coins, score, charms, the map and the host's rules. */

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { canShowScale } from '../../../art/display.ts';
import { type Line, spanText, type Tone } from '../../../art/line.ts';
import { drawMap, drawTrail, type MapProgress, mapSize } from '../../../art/quest-map.ts';
import { stringWidth } from '../../../art/text-width.ts';
import type { CharmName } from '../../../engine/quest/charms.ts';
import type { HostRuleName } from '../../../engine/quest/host-rules.ts';
import type { QuestState } from '../../../engine/quest/state.ts';
import { describeNews } from '../../../messages/news-text.ts';
import { Art, Paragraph, Spans } from '../../components/text.tsx';
import { useAvailableSize, useLayout, type WindowLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { findFirstFitting, truncate } from '../../text.ts';

/** The columns between the one-line map and the charms. */
const TRAIL_GAP = 3;
/** The map is drawn in a window with at least `base + perScale * scale` rows. */
const MAP_WINDOW_ROWS = { base: 6, perScale: 18 };

/** Returns the hearts, coins and score as a line for the header. */
export function useQuestStatus({ hearts, coins, score }: Pick<QuestState, 'hearts' | 'coins' | 'score'>): Line {
  const t = useTranslate();
  const { isScreenReader } = useLayout();
  if (isScreenReader) {
    return [
      [t('quest-hearts', { hearts }), t('quest-coins', { coins }), t('quest-points', { points: score })].join(', '),
    ];
  }
  return [
    ['♥ ', 'bad'],
    [`${hearts}  `, 'strong'],
    ['$ ', 'warm'],
    [`${coins}  `, 'strong'],
    [`${t('board-score')} `, 'faint'],
    [t.number(score), 'strong'],
  ];
}

/** Announces the evil host's rules, one on each row. In a narrow window, its sign on the map stands for its name. */
export function HostRules({ rules }: { readonly rules: readonly HostRuleName[] }): ReactElement[] {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const { isScreenReader } = useLayout();
  return rules.map((rule) => {
    const inFull = describeNews(t, { code: 'hostRule', rule });
    return (
      <Paragraph key={rule} tone="warm" rows={1} isCentred>
        {isScreenReader ? inFull : findFirstFitting([`♛ ${inFull}`, `♛ ${t(`quest-hostRules-${rule}`)}`], width)}
      </Paragraph>
    );
  });
}

interface CharmRowProps {
  readonly charms: readonly CharmName[];
  /** The charms that the latest move triggered, which are highlighted. */
  readonly triggeredCharms?: readonly (string | undefined)[];
  /** The charms that the host has stopped, which are marked with a cross. */
  readonly blockedCharms?: readonly CharmName[];
  /** If given, a one-line map is shown before the charms, provided that it fits. */
  readonly progress?: MapProgress;
}

/** Shows the names of the charms on one row, truncated if they do not fit. */
export function CharmRow({ charms, triggeredCharms = [], blockedCharms = [], progress }: CharmRowProps): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const { isScreenReader } = useLayout();
  const names = charms.map((charm) => (blockedCharms.includes(charm) ? '✗' : '') + t(`quest-charms-${charm}-name`));
  const tones = charms.map((charm): Tone => {
    if (blockedCharms.includes(charm)) return 'faint';
    return triggeredCharms.includes(charm) ? 'lit' : 'lively';
  });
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
      [truncate(name, maxNameWidth), tones[index] ?? 'lively'],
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
  return isScreenReader ? undefined : [2, 1].filter(canShowScale).find(fits);
}

/**
 * Shows the map, or the one-line trail in a small window. Screen readers get the word's number from the title instead.
 */
export function QuestMap({ progress }: { readonly progress: MapProgress }): ReactElement {
  const scale = chooseMapScale(useLayout());
  return <Art lines={scale ? drawMap(progress, scale) : [drawTrail(progress)]} />;
}
