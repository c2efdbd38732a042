/** What is always in view in a quest: its hearts, its coins, its charms and the road. */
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

const GAP = 3;

/** The hearts and the coins, for the header. */
export function usePurse({ hearts, coins }: QuestState): Line {
  const t = useTranslate();
  if (useLayout().isScreenReader) return [`${t('quest-hearts', { hearts })}, ${t('quest-coins', { coins })}`];
  return [
    ['♥ ', 'bad'],
    [`${hearts}  `, 'strong'],
    ['$ ', 'warm'],
    [`${coins}`, 'strong'],
  ];
}

interface BeltProps {
  readonly charms: readonly CharmName[];
  /** Those that have just acted. */
  readonly acting?: readonly (string | undefined)[];
  /** Shown before the charms, if there is room. */
  readonly journey?: MapProgress;
}

/** The charms on one row. */
export function Belt({ charms, acting = [], journey }: BeltProps): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const { isScreenReader } = useLayout();
  const names = charms.map((charm) => t(`quest-charms-${charm}-name`));
  if (isScreenReader)
    return (
      <Paragraph rows={1}>
        {names.length > 0 ? t('frame-labelled', { name: t('quest-yourCharms'), text: names.join(', ') }) : ''}
      </Paragraph>
    );
  const between = stringWidth(names.join(' · ')) <= width ? ' · ' : ' ';
  const share = stringWidth(names.join(between)) <= width ? width : Math.floor((width + 1) / names.length) - 1;
  const belt = names.flatMap(
    (name, at): Line => [
      [at > 0 ? between : '', 'faint'],
      [truncate(name, share), acting.includes(charms[at]) ? 'lit' : 'lively'],
    ],
  );
  const trail = journey ? drawTrail(journey) : [];
  const hasRoom = stringWidth([...trail, ...belt].map(spanText).join('')) + GAP <= width;
  return (
    <Box height={1} flexShrink={0} columnGap={GAP}>
      {journey && hasRoom && <Spans line={trail} />}
      {belt.length > 0 && <Spans line={belt} />}
    </Box>
  );
}

/** The scale of the map in a window, or `undefined` if it has room only for the trail. */
export function mapScale({ innerWidth, rows, isScreenReader }: WindowLayout): number | undefined {
  const fits = (scale: number): boolean => mapSize(scale).width <= innerWidth && rows >= 6 + 18 * scale;
  return isScreenReader ? undefined : [2, 1].find(fits);
}

/** The map, or else the trail. A screen reader has the word's number in the title. */
export function QuestMap({ journey }: { readonly journey: MapProgress }): ReactElement {
  const scale = mapScale(useLayout());
  return <Art lines={scale ? drawMap(journey, scale) : [drawTrail(journey)]} />;
}
