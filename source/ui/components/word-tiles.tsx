/** The word: in block letters, in tiles or as spaced text. It always stands as real text too. */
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
/** An inverse block would be a hole. */
const BLOCK_TONES: typeof TONES = { ...TONES, caret: 'accent', new: 'good' };

function SpacedText({ rows }: { readonly rows: CellRows }): ReactElement[] {
  const spaced = (cells: readonly LetterCell[]): Line =>
    cells.flatMap(({ text, state }, at): Line => [at > 0 ? ' ' : '', [text, TONES[state]]]);
  return rows.map((cells, row) => <Spans key={row} line={spaced(cells)} />);
}

function Tile({ cell, padding }: { readonly cell: LetterCell; readonly padding: number }): ReactElement {
  const { text, state } = cell;
  if (text === ' ') return <Box width={tileWidth(cell, padding)} />;
  const isLit = state === 'new' || state === 'caret';
  return (
    <Box borderStyle={isLit ? 'bold' : 'round'} borderDimColor={!isLit} paddingX={padding} marginRight={padding}>
      <TonedText tone={TONES[state]}>{text}</TonedText>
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
export function WordTiles({
  layout: form,
  language,
}: {
  readonly layout: WordLayout;
  readonly language: string;
}): ReactElement {
  const t = useTranslate();
  const { isScreenReader } = useLayout();
  if (isScreenReader) {
    const spoken = form.rows
      .flat()
      .map(({ text }) => (text === '_' ? t('board-blank') : text === ' ' ? t('board-space') : text));
    return <TonedText>{t('board-spokenWord', { board: spoken.join(' ') })}</TonedText>;
  }
  const block = ({ text, state }: LetterCell): readonly [string, Tone] => [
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
