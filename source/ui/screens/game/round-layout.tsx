/** The layout of a round: the topic, word and clue across the full width, and below them the picture and a panel. */
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { ASCII_PICTURE_SIZE, pictureStage, type RoundProgress } from '../../../art/ascii-pictures.ts';
import { GLYPH_SIZE } from '../../../art/font.ts';
import type { Tone } from '../../../art/line.ts';
import { drawSprites, type Sprite } from '../../../art/sprites.ts';
import type { Settings } from '../../../storage/settings-schema.ts';
import { Column } from '../../components/column.tsx';
import { fitPicture, Picture } from '../../components/picture.tsx';
import { Art, Label, Paragraph } from '../../components/text.tsx';
import { fitWord, type LetterCell, type WordLayout } from '../../components/word-layout.ts';
import { WordTiles } from '../../components/word-tiles.tsx';
import { type BoxSize, useAvailableSize, useLayout, type WindowLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { useSettings } from '../../state/hooks.ts';
import { wrap } from '../../text.ts';

/** The contents of a round's layout. `children` is the panel. */
export interface RoundLayoutProps {
  readonly topic: string;
  readonly cells: readonly LetterCell[];
  /** The letters that can appear in the word. Block letters are used only if the font has all of them. */
  readonly letters: readonly string[];
  readonly language: string;
  readonly clue?: { readonly text: string; readonly tone: Tone };
  /** Decides how much of the picture is drawn. */
  readonly progress: RoundProgress;
  /** Shown instead of the player's own picture. */
  readonly picture?: Settings['picture'];
  /** A sprite to show instead of the picture. */
  readonly portrait?: Sprite;
  /** How far the confetti has fallen, from 0 to 1. */
  readonly confettiProgress?: number;
  /** The minimum height of the panel. */
  readonly panelRows: number;
  /** The height of a banner above the layout, which is subtracted from the available height. */
  readonly bannerRows?: number;
  readonly children: ReactNode;
}

interface PanelSize {
  readonly width: number;
  /** The preferred height. */
  readonly rows: number;
  readonly maxRows: number;
  /** The rows that are reserved for a clue, even while there is none. */
  readonly clueRows: number;
}

/** The word's layout, and the height of each other part. */
interface RowAllocation {
  readonly wordLayout: WordLayout;
  readonly topicRows: number;
  readonly clueRows: number;
  readonly panelRows: number;
}

const PANEL_SIZES = {
  large: { width: 68, rows: 15, maxRows: 16, clueRows: 3 },
  medium: { width: 44, rows: 8, maxRows: 10, clueRows: 2 },
  /** As high as the smallest picture, and narrow enough to fit beside it. */
  compact: { width: 38, rows: ASCII_PICTURE_SIZE.height, maxRows: 9, clueRows: 1 },
  small: { width: 44, rows: 0, maxRows: 9, clueRows: 0 },
} satisfies Record<string, PanelSize>;
const MEDIUM_PANEL_MIN_SPACE: BoxSize = { width: 64, height: 16 };
const COMPACT_PANEL_MIN_HEIGHT = 12;
/** Below a large scoreboard, the panel grows up to this width so that a team's name fits in block letters. */
const WIDE_PANEL_WIDTH = 59;
const PICTURE_GAP = 3;
const MAX_CLUE_WIDTH = 100;

function choosePanelSize({ width, height }: BoxSize, { isLarge }: WindowLayout): PanelSize {
  if (isLarge) return PANEL_SIZES.large;
  if (width >= MEDIUM_PANEL_MIN_SPACE.width && height >= MEDIUM_PANEL_MIN_SPACE.height) return PANEL_SIZES.medium;
  const fitsBesidePicture = width >= PANEL_SIZES.compact.width + PICTURE_GAP + ASCII_PICTURE_SIZE.width;
  return fitsBesidePicture && height >= COMPACT_PANEL_MIN_HEIGHT ? PANEL_SIZES.compact : PANEL_SIZES.small;
}

/** Cuts a text layout down to `maxRows`, but keeps at least one row. The other layouts always fit. */
function truncateWordLayout(wordLayout: WordLayout, maxRows: number): WordLayout {
  if (wordLayout.kind !== 'text') return wordLayout;
  const rows = wordLayout.rows.slice(0, Math.max(1, maxRows));
  return { ...wordLayout, rows, height: rows.length };
}

/** Divides the height. The panel has priority, then the clue, and the word is drawn as large as the rest allows. */
function allocateRows(
  { cells, letters, clue, panelRows: minPanelRows }: RoundLayoutProps,
  { width, height }: BoxSize,
  layout: WindowLayout,
): RowAllocation {
  const panelSize = choosePanelSize({ width, height }, layout);
  const clueTextRows = clue ? wrap(clue.text, Math.min(width, MAX_CLUE_WIDTH)).length : 0;
  const wantedClueRows = Math.max(clueTextRows, panelSize.clueRows);
  const wantedPanelRows = Math.max(minPanelRows, panelSize.rows);
  // One row is kept for the topic.
  const wordHeight = height - 1 - wantedClueRows - wantedPanelRows;
  const wordLayout: WordLayout = layout.isScreenReader
    ? { kind: 'text', rows: [cells], height: 1 }
    : truncateWordLayout(fitWord(cells, letters, { width, height: wordHeight }), height - minPanelRows);

  const spareRows = Math.max(0, height - wordLayout.height - minPanelRows);
  // A single spare row goes to the clue, but to the topic if there is only the faint offer of a clue.
  const minClueRows = clue && clue.tone !== 'faint' ? 1 : 0;
  const topicRows = spareRows > minClueRows ? 1 : 0;
  const clueRows = Math.min(wantedClueRows, spareRows - topicRows);
  const panelRows = Math.min(
    height - wordLayout.height - topicRows - clueRows,
    Math.max(minPanelRows, panelSize.maxRows),
  );
  return { wordLayout, topicRows, clueRows, panelRows };
}

/** Lays out a round in the available space. The picture is left out if it does not fit beside the panel. */
export function RoundLayout(props: RoundLayoutProps): ReactElement {
  const { topic, language, clue, progress, portrait, confettiProgress, bannerRows = 0, children } = props;
  const t = useTranslate();
  const settings = useSettings();
  const picture = props.picture ?? settings.picture;
  const { width, height } = useAvailableSize();
  const layout = useLayout();
  const availableSize = { width, height: height - bannerRows };
  const { wordLayout, topicRows, clueRows, panelRows } = allocateRows(props, availableSize, layout);
  const hasLargeBanner = bannerRows > GLYPH_SIZE.height;
  const minPanelWidth = hasLargeBanner ? Math.min(WIDE_PANEL_WIDTH, width - PICTURE_GAP - ASCII_PICTURE_SIZE.width) : 0;
  const panelWidth = Math.max(minPanelWidth, choosePanelSize(availableSize, layout).width);
  const pictureSize = layout.isScreenReader ? undefined : fitPicture(width - panelWidth - PICTURE_GAP, panelRows);
  return (
    <Column alignItems="center">
      {topicRows > 0 && <Label tone="accent">{topic}</Label>}
      <WordTiles layout={wordLayout} language={language} />
      {clueRows > 0 && (
        <Column maxWidth={MAX_CLUE_WIDTH}>
          <Paragraph tone={clue?.tone} rows={clueRows} ellipsis={`… ${t('frame-more')}`} isCentred>
            {clue?.text ?? ''}
          </Paragraph>
        </Column>
      )}
      <Box height={panelRows} flexShrink={0} columnGap={PICTURE_GAP} alignItems="flex-end">
        {pictureSize && portrait && (
          <Box height={panelRows} alignItems="center">
            <Art lines={drawSprites([portrait], Math.floor(pictureSize.width / ASCII_PICTURE_SIZE.width))} />
          </Box>
        )}
        {pictureSize && !portrait && picture !== 'none' && (
          <Picture
            name={picture}
            stage={pictureStage(picture, progress)}
            isWon={progress.outcome === 'won'}
            celebration={confettiProgress}
            {...pictureSize}
          />
        )}
        <Column maxWidth={panelWidth} height={panelRows} justifyContent="center">
          {children}
        </Column>
      </Box>
    </Column>
  );
}
