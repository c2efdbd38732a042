/** The word: in block letters, in tiles or as spaced text. It always stands as real text too. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { CARET, drawLetters } from '../../art/font.ts';
import type { Line, Tone } from '../../art/line.ts';
import { useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { Art, Spans, Toned } from './text.tsx';
import { type Cell, type CellRows, tileWidth, type WordForm } from './word-forms.ts';

const TONES: Readonly<Record<Cell['state'], Tone>> = {
  blank: 'plain',
  caret: 'cursor',
  typed: 'accent',
  found: 'strong',
  new: 'lit',
  won: 'good',
  unfound: 'bad',
};
/** An inverse block would be a hole. */
const BLOCK_TONES: typeof TONES = { ...TONES, caret: 'accent', new: 'good' };

function SpacedText({ rows }: { readonly rows: CellRows }): ReactElement[] {
  const spaced = (cells: readonly Cell[]): Line =>
    cells.flatMap(({ text, state }, at): Line => [at > 0 ? ' ' : '', [text, TONES[state]]]);
  return rows.map((cells, row) => <Spans key={row} line={spaced(cells)} />);
}

function Tile({ cell, padding }: { readonly cell: Cell; readonly padding: number }): ReactElement {
  const { text, state } = cell;
  if (text === ' ') return <Box width={tileWidth(cell, padding)} />;
  const isLit = state === 'new' || state === 'caret';
  return (
    <Box borderStyle={isLit ? 'bold' : 'round'} borderDimColor={!isLit} paddingX={padding} marginRight={padding}>
      <Toned tone={TONES[state]}>{text}</Toned>
    </Box>
  );
}

function Tiles({ rows, padding }: { readonly rows: CellRows; readonly padding: number }): ReactElement[] {
  return rows.map((cells, row) => (
    <Box key={row}>
      {cells.map((cell, at) => (
        <Tile key={at} cell={cell} padding={padding} />
      ))}
    </Box>
  ));
}

/** The word in a form. Its language decides the capitals: Turkish has a dotted İ. */
export function WordTiles({ form, language }: { readonly form: WordForm; readonly language: string }): ReactElement {
  const t = useTranslate();
  const { isScreenReader } = useLayout();
  if (isScreenReader) {
    const spoken = form.rows
      .flat()
      .map(({ text }) => (text === '_' ? t('board-blank') : text === ' ' ? t('board-space') : text));
    return <Toned>{t('board-spokenWord', { board: spoken.join(' ') })}</Toned>;
  }
  const block = ({ text, state }: Cell): readonly [string, Tone] => [
    state === 'caret' && text === '_' ? CARET : text === 'i' ? text.toLocaleUpperCase(language) : text,
    BLOCK_TONES[state],
  ];
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {form.kind === 'block' && (
        <Box flexDirection="column" alignItems="center" marginBottom={form.gap}>
          {form.rows.map((cells, row) => (
            <Art key={row} lines={drawLetters(cells.map(block), form.scale)} />
          ))}
        </Box>
      )}
      {form.kind === 'tiles' ? (
        <Tiles {...form} />
      ) : (
        <SpacedText rows={form.kind === 'block' ? form.text : form.rows} />
      )}
    </Box>
  );
}
