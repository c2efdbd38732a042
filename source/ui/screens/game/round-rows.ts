/** Divides a round's height between the topic, the word, the clue and the panel. */
import { ASCII_PICTURE_SIZE } from '../../../art/ascii-pictures.ts';
import { type BlockSize, countBlockRows } from '../../../art/block-word.ts';
import { fitWord, type LetterCell, type WordLayout } from '../../components/word-layout.ts';
import type { BoxSize, WindowLayout } from '../../layout.ts';
import { wrap } from '../../text.ts';

/** What has to fit. */
interface RoundContents {
  readonly cells: readonly LetterCell[];
  readonly letters: readonly string[];
  readonly clueText?: string;
  /** Whether the text only offers a clue. */
  readonly isClueOffer: boolean;
  /** The clue's height in large letters, if it can be drawn in them. */
  readonly largeClueRows?: number;
  readonly minPanelRows: number;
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
  readonly isClueLarge: boolean;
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
/** The columns between the picture and the panel. */
export const PICTURE_GAP = 3;
/** The width at which a clue in ordinary text wraps. */
export const MAX_CLUE_WIDTH = 100;
/** The height of a usual large clue. A large window keeps it from the word, so that a clue seldom shrinks the word. */
const LARGE_CLUE_ROWS = 7;
/** In a large window, the panel gives up rows until the word has these letters. */
const LARGE_WORD_SIZE: BlockSize = { scale: 2, accentRows: 0 };

/** Returns the size of the panel that suits the space. */
export function choosePanelSize({ width, height }: BoxSize, { isLarge }: WindowLayout): PanelSize {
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

/** Returns the word's height in a large window, where `rows` are shared by the word and the panel. */
function chooseLargeWordHeight(rows: number, minPanelRows: number): number {
  const besideFullPanel = rows - Math.max(minPanelRows, PANEL_SIZES.large.rows);
  const besideShortPanel = rows - Math.max(minPanelRows, PANEL_SIZES.medium.rows);
  return Math.max(besideFullPanel, Math.min(besideShortPanel, countBlockRows(LARGE_WORD_SIZE)));
}

/**
 * Divides the height. The panel has priority, then the clue, and the word is drawn as large as the rest allows. The clue
 * is large only if all of it fits, and the word does not lose its block letters or its tiles to it.
 */
export function allocateRows(
  { cells, letters, clueText, isClueOffer, largeClueRows, minPanelRows }: RoundContents,
  { width, height }: BoxSize,
  layout: WindowLayout,
): RowAllocation {
  const panelSize = choosePanelSize({ width, height }, layout);
  const textClueRows = Math.max(
    clueText ? wrap(clueText, Math.min(width, MAX_CLUE_WIDTH)).length : 0,
    panelSize.clueRows,
  );
  const fitWordAbove = (rowsOfClue: number): WordLayout => {
    if (layout.isScreenReader) return { kind: 'text', rows: [cells], height: 1 };
    // One row is kept for the topic.
    const rows = height - 1 - rowsOfClue;
    const wordHeight = layout.isLarge
      ? chooseLargeWordHeight(rows, minPanelRows)
      : rows - Math.max(minPanelRows, panelSize.rows);
    return truncateWordLayout(fitWord(cells, letters, { width, height: wordHeight }), height - minPanelRows);
  };
  const aboveText = fitWordAbove(textClueRows);
  const aboveLarge = layout.isLarge
    ? fitWordAbove(Math.max(textClueRows, largeClueRows ?? 0, LARGE_CLUE_ROWS))
    : undefined;
  const hasRoom = aboveLarge?.kind === aboveText.kind && aboveText.kind !== 'text';
  const wordLayout = hasRoom ? aboveLarge : aboveText;
  const isClueLarge = hasRoom && largeClueRows !== undefined;
  const wantedClueRows = isClueLarge ? largeClueRows : textClueRows;

  const spareRows = Math.max(0, height - wordLayout.height - minPanelRows);
  // A single spare row goes to the clue, but to the topic if there is only the faint offer of a clue.
  const minClueRows = clueText && !isClueOffer ? 1 : 0;
  const topicRows = spareRows > minClueRows ? 1 : 0;
  const clueRows = Math.min(wantedClueRows, spareRows - topicRows);
  const panelRows = Math.min(
    height - wordLayout.height - topicRows - clueRows,
    Math.max(minPanelRows, panelSize.maxRows),
  );
  // A row that is left over parts a large clue from the word.
  const gap = isClueLarge && wordLayout.height + topicRows + clueRows + panelRows < height ? 1 : 0;
  return { wordLayout, topicRows, clueRows: clueRows + gap, isClueLarge, panelRows };
}
