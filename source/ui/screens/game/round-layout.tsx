/** The layout of a round: topic, word and clue across the full width, and below them the picture and a panel. */
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { ASCII_PICTURE_SIZE, pictureStage, type RoundProgress } from '../../../art/ascii-pictures.ts';
import { GLYPH_SIZE } from '../../../art/font.ts';
import type { Tone } from '../../../art/line.ts';
import { drawSprites, type Sprite } from '../../../art/sprites.ts';
import { Column } from '../../components/column.tsx';
import { fitPicture, Picture } from '../../components/picture.tsx';
import { Art, Label, Paragraph } from '../../components/text.tsx';
import { fitWord, type LetterCell, type WordLayout } from '../../components/word-layout.ts';
import { WordTiles } from '../../components/word-tiles.tsx';
import { type BoxSize, useAvailableSize, useLayout, type WindowLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { useSettings } from '../../state/hooks.ts';
import { wrap } from '../../text.ts';

export interface RoundLayoutProps {
  readonly topic: string;
  readonly cells: readonly LetterCell[];
  /** The letters that may turn up in the word, and its language. */
  readonly letters: readonly string[];
  readonly language: string;
  readonly clue?: { readonly text: string; readonly tone: Tone };
  /** What the picture follows. */
  readonly progress: RoundProgress;
  /** Who stands in the picture's place. */
  readonly portrait?: Sprite;
  readonly celebration?: number;
  /** The fewest rows that the panel can do with. */
  readonly panelRows: number;
  /** The rows of its room that something above it has. */
  readonly rowsTaken?: number;
  readonly children: ReactNode;
}

/** The panel's width and rows as it would like them, the most rows that it gets, and those kept for a clue. */
const PANELS = {
  large: { width: 68, rows: 15, maxRows: 16, clueRows: 3 },
  usual: { width: 44, rows: 8, maxRows: 10, clueRows: 2 },
  /** As high as the smallest picture, and narrow enough to stand beside it. */
  snug: { width: 38, rows: ASCII_PICTURE_SIZE.height, maxRows: 9, clueRows: 1 },
  small: { width: 44, rows: 0, maxRows: 9, clueRows: 0 },
};
/** Under a scoreboard the panel is wider where it can be, for a name in block letters. */
const WIDE_PANEL = 59;
const PICTURE_GAP = 3;
const MAX_CLUE_WIDTH = 100;

function panelFor({ width, height }: BoxSize, { isLarge }: WindowLayout): (typeof PANELS)['usual'] {
  if (isLarge) return PANELS.large;
  if (width >= 64 && height >= 16) return PANELS.usual;
  return width >= PANELS.snug.width + PICTURE_GAP + ASCII_PICTURE_SIZE.width && height >= 12
    ? PANELS.snug
    : PANELS.small;
}

/** Shares the rows out. The panel comes first, then the clue, and the word takes the largest form that is left. */
function shareRows(
  { cells, letters, clue, panelRows }: RoundLayoutProps,
  { width, height }: BoxSize,
  layout: WindowLayout,
): { readonly form: WordLayout; readonly topic: number; readonly clue: number; readonly panel: number } {
  const usual = panelFor({ width, height }, layout);
  const clueRows = Math.max(clue ? wrap(clue.text, Math.min(width, MAX_CLUE_WIDTH)).length : 0, usual.clueRows);
  const wanted = Math.max(panelRows, usual.rows);
  const fitted = fitWord(cells, letters, { width, height: height - 1 - clueRows - wanted });
  const rows = fitted.rows.slice(0, Math.max(1, height - panelRows));
  const form: WordLayout = layout.isScreenReader
    ? { kind: 'text', rows: [cells], height: 1 }
    : fitted.kind === 'text'
      ? { ...fitted, rows, height: rows.length }
      : fitted;
  const spare = Math.max(0, height - form.height - panelRows);
  const topic = spare > (clue ? 1 : 0) ? 1 : 0;
  const shownClue = Math.min(clueRows, spare - topic);
  const panel = Math.min(height - form.height - topic - shownClue, Math.max(panelRows, usual.maxRows));
  return { form, topic, clue: shownClue, panel };
}

/** Lays a round out in its room. */
export function RoundLayout(props: RoundLayoutProps): ReactElement {
  const { topic, language, clue, progress, portrait, celebration, children } = props;
  const t = useTranslate();
  const { picture } = useSettings();
  const { width, height } = useAvailableSize();
  const layout = useLayout();
  const room = { width, height: height - (props.rowsTaken ?? 0) };
  const rows = shareRows(props, room, layout);
  const beside =
    (props.rowsTaken ?? 0) > GLYPH_SIZE.height
      ? Math.min(WIDE_PANEL, width - PICTURE_GAP - ASCII_PICTURE_SIZE.width)
      : 0;
  const panelWidth = Math.max(beside, panelFor(room, layout).width);
  const art = layout.isScreenReader ? undefined : fitPicture(room.width - panelWidth - PICTURE_GAP, rows.panel);
  return (
    <Column alignItems="center">
      {rows.topic > 0 && <Label tone="accent">{topic}</Label>}
      <WordTiles layout={rows.form} language={language} />
      {rows.clue > 0 && (
        <Column maxWidth={MAX_CLUE_WIDTH}>
          <Paragraph tone={clue?.tone} rows={rows.clue} ellipsis={t('board-clueGoesOn')} isCentred>
            {clue?.text ?? ''}
          </Paragraph>
        </Column>
      )}
      <Box height={rows.panel} flexShrink={0} columnGap={PICTURE_GAP} alignItems="flex-end">
        {art && portrait && (
          <Box height={rows.panel} alignItems="center">
            <Art lines={drawSprites([portrait], Math.floor(art.width / ASCII_PICTURE_SIZE.width))} />
          </Box>
        )}
        {art && !portrait && picture !== 'none' && (
          <Picture
            name={picture}
            stage={pictureStage(picture, progress)}
            isWon={progress.outcome === 'won'}
            celebration={celebration}
            {...art}
          />
        )}
        <Column maxWidth={panelWidth} height={rows.panel} justifyContent="center">
          {children}
        </Column>
      </Box>
    </Column>
  );
}
