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
import { useLargeClue } from '../../components/use-large-clue.ts';
import type { LetterCell } from '../../components/word-layout.ts';
import { WordTiles } from '../../components/word-tiles.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { useSettings } from '../../state/hooks.ts';
import { allocateRows, choosePanelSize, MAX_CLUE_WIDTH, PICTURE_GAP } from './round-rows.ts';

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

/** Below a large scoreboard, the panel grows up to this width so that a team's name fits in block letters. */
const WIDE_PANEL_WIDTH = 59;

/** Lays out a round in the available space. The picture is left out if it does not fit beside the panel. */
export function RoundLayout(props: RoundLayoutProps): ReactElement {
  const { topic, language, clue, progress, portrait, confettiProgress, bannerRows = 0, children } = props;
  const t = useTranslate();
  const settings = useSettings();
  const picture = props.picture ?? settings.picture;
  const { width, height } = useAvailableSize();
  const layout = useLayout();
  const availableSize = { width, height: height - bannerRows };
  // The other tones are for an offer of a clue and for the evil host's count.
  const largeClue = useLargeClue(clue?.tone === 'plain' ? clue.text : null, language);
  const { wordLayout, topicRows, clueRows, isClueLarge, panelRows } = allocateRows(
    {
      cells: props.cells,
      letters: props.letters,
      clueText: clue?.text,
      isClueOffer: clue?.tone === 'faint',
      largeClueRows: largeClue?.length,
      minPanelRows: props.panelRows,
    },
    availableSize,
    layout,
  );
  const hasLargeBanner = bannerRows > GLYPH_SIZE.height;
  const minPanelWidth = hasLargeBanner ? Math.min(WIDE_PANEL_WIDTH, width - PICTURE_GAP - ASCII_PICTURE_SIZE.width) : 0;
  const panelWidth = Math.max(minPanelWidth, choosePanelSize(availableSize, layout).width);
  const pictureSize = layout.isScreenReader ? undefined : fitPicture(width - panelWidth - PICTURE_GAP, panelRows);
  return (
    <Column alignItems="center">
      {topicRows > 0 && <Label tone="accent">{topic}</Label>}
      <WordTiles layout={wordLayout} language={language} />
      {isClueLarge && largeClue && (
        <Box height={clueRows} flexShrink={0} alignItems="flex-end">
          <Art lines={largeClue} />
        </Box>
      )}
      {!isClueLarge && clueRows > 0 && (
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
