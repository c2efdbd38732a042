/** Renders the word as block letters, tiles or spaced text. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type BlockCell, drawBlockWord } from '../../art/block-word.ts';
import { capitaliseI } from '../../art/glyphs.ts';
import type { Line, Tone } from '../../art/line.ts';
import { useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { Art, Spans, TonedText } from './text.tsx';
import { type CellRows, type LetterCell, tileWidth, type WordLayout } from './word-layout.ts';

const TONES: Readonly<Record<LetterCell['state'], Tone>> = {
  blank: 'plain',
  caret: 'cursor',
  typed: 'accent',
  found: 'strong',
  new: 'lit',
  won: 'good',
  unfound: 'bad',
};
/** Block letters avoid the inverse tones, in which a filled block would look like a hole. */
const BLOCK_TONES: typeof TONES = { ...TONES, caret: 'accent', new: 'good' };

function SpacedText({ rows }: { readonly rows: CellRows }): ReactElement[] {
  const toSpacedLine = (cells: readonly LetterCell[]): Line =>
    cells.flatMap(({ text, state }, index): Line => [index > 0 ? ' ' : '', [text, TONES[state]]]);
  return rows.map((cells, row) => <Spans key={row} line={toSpacedLine(cells)} />);
}

function Tile({ cell, padding }: { readonly cell: LetterCell; readonly padding: number }): ReactElement {
  const { text, state } = cell;
  if (text === ' ') return <Box width={tileWidth(cell, padding)} />;
  const isHighlighted = state === 'new' || state === 'caret';
  return (
    <Box
      borderStyle={isHighlighted ? 'bold' : 'round'}
      borderDimColor={!isHighlighted}
      paddingX={padding}
      marginRight={padding}
    >
      <TonedText tone={TONES[state]}>{text}</TonedText>
    </Box>
  );
}

function Tiles({ rows, padding }: { readonly rows: CellRows; readonly padding: number }): ReactElement[] {
  return rows.map((cells, row) => (
    <Box key={row}>
      {cells.map((cell, index) => (
        <Tile key={index} cell={cell} padding={padding} />
      ))}
    </Box>
  ));
}

interface WordTilesProps {
  readonly layout: WordLayout;
  /** The word's language, which decides how `i` is capitalised: Turkish has a dotted İ. */
  readonly language: string;
}

/** Renders the word in the layout that `fitWord` chose. For a screen reader, it spells the word out instead. */
export function WordTiles({ layout, language }: WordTilesProps): ReactElement {
  const t = useTranslate();
  const { isScreenReader } = useLayout();
  if (isScreenReader) {
    const toSpokenText = ({ text }: LetterCell): string => {
      if (text === '_') return t('board-blank');
      return text === ' ' ? t('board-space') : text;
    };
    const spoken = layout.rows.flat().map(toSpokenText);
    return <TonedText>{t('board-spokenWord', { board: spoken.join(' ') })}</TonedText>;
  }
  const toBlockCell = ({ text, state }: LetterCell): BlockCell => ({
    text: capitaliseI(text, language),
    tone: BLOCK_TONES[state],
    isMarked: text !== ' ' && (state === 'caret' || state === 'unfound'),
  });
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {layout.kind === 'block' &&
        layout.rows.map((cells, row) => <Art key={row} lines={drawBlockWord(cells.map(toBlockCell), layout.size)} />)}
      {layout.kind === 'tiles' && <Tiles {...layout} />}
      {layout.kind === 'text' && <SpacedText rows={layout.rows} />}
    </Box>
  );
}
