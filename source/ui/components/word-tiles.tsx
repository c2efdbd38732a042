/** Renders the word as block letters, tiles or spaced text. Every layout includes the word as ordinary text. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { CARET, drawLetters } from '../../art/font.ts';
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
  const toBlockLetter = ({ text, state }: LetterCell): readonly [string, Tone] => {
    const tone = BLOCK_TONES[state];
    if (state === 'caret' && text === '_') return [CARET, tone];
    return [text === 'i' ? text.toLocaleUpperCase(language) : text, tone];
  };
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {layout.kind === 'block' && (
        <Box flexDirection="column" alignItems="center" marginBottom={layout.gap}>
          {layout.rows.map((cells, row) => (
            <Art key={row} lines={drawLetters(cells.map(toBlockLetter), layout.scale)} />
          ))}
        </Box>
      )}
      {layout.kind === 'tiles' ? (
        <Tiles {...layout} />
      ) : (
        <SpacedText rows={layout.kind === 'block' ? layout.text : layout.rows} />
      )}
    </Box>
  );
}
