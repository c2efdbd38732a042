/** The actions behind Tab: hints, special letters and giving up. */
import { type ReactElement, useState } from 'react';
import stringWidth from 'string-width';
import type { Move } from '../../../engine/round.ts';
import type { View } from '../../../engine/view.ts';
import { type Bindings, on, sideways } from '../../bindings.ts';
import { Lines } from '../../components/lines.tsx';
import type { Body } from '../../components/screen.tsx';
import { useApp } from '../../context.ts';
import { type Line, type Span, stack, wrap } from '../../text.ts';
import { type Choice, useChoices } from '../choice.tsx';
import { Pager } from '../pager.tsx';

/** What a panel of the game is given: the round, a way to move and to close, and the frame to draw itself in. */
export interface PanelProps {
  readonly view: View;
  readonly onMove: (move: Move) => Promise<void>;
  readonly onClose: () => void;
  readonly frame: (bindings: Bindings, panel: (room: Body) => ReactElement) => ReactElement;
}

const PICKER_COLUMNS = 9;

/** A grid of the untried letters that a US keyboard lacks. */
function LetterPicker({
  letters,
  onMove,
  onClose,
  frame,
}: PanelProps & { readonly letters: readonly string[] }): ReactElement {
  const [index, setIndex] = useState(0);
  const step = (by: number): void => setIndex(Math.max(0, Math.min(letters.length - 1, index + by)));
  const bindings: Bindings = [
    on('enter', 'guess', () => onMove({ kind: 'letter', text: letters[index] ?? '' })),
    sideways('move', step),
    { keys: ['up', 'down'], run: ({ name }) => step(name === 'up' ? -PICKER_COLUMNS : PICKER_COLUMNS) },
    on('escape', 'back', onClose),
  ];
  return frame(bindings, ({ width, height }) => {
    const cells = letters.map((letter, at): Span => {
      const padded = letter + ' '.repeat(Math.max(1, 3 - stringWidth(letter)));
      return at === index ? [`❯${padded}`, 'accent'] : ` ${padded}`;
    });
    const rows = Array.from(
      { length: Math.ceil(cells.length / PICKER_COLUMNS) },
      (_, row): Line => cells.slice(row * PICKER_COLUMNS, (row + 1) * PICKER_COLUMNS),
    );
    const first = Math.max(0, Math.floor(index / PICKER_COLUMNS) - height + 2);
    return (
      <Lines
        width={width}
        lines={stack([[[['Pick a letter', 'faint']]], rows.slice(first, first + height - 1)], height)}
      />
    );
  });
}

/** The menu of actions. Only those that would work now are offered. */
export function Actions(props: PanelProps): ReactElement {
  const { view, onMove, onClose, frame } = props;
  const { go, size } = useApp();
  const [isPicking, setIsPicking] = useState(false);
  const letters = view.alphabet.special.filter(
    (letter) => !view.hits.includes(letter) && !view.missed.includes(letter),
  );
  const detail = `costs ${view.score.penalty}`;
  const readClue = (): void => {
    onClose();
    go.push(<Pager title="Clue" widest={56} lines={(width) => wrap(view.clue ?? '', width)} />);
  };
  const choices: (Choice | false)[] = [
    view.hasClue && view.clue === null && { label: 'Show the clue', detail, run: () => onMove({ kind: 'clue' }) },
    { label: 'Reveal a letter', detail, run: () => onMove({ kind: 'reveal' }) },
    { label: 'Best guess', detail, run: () => onMove({ kind: 'best' }) },
    letters.length > 0 && {
      label: 'Special letters',
      detail: letters.slice(0, 5).join(' '),
      run: () => setIsPicking(true),
    },
    (view.clue?.length ?? 0) > (size.rows < 20 ? 30 : 150) && { label: 'Read the whole clue', run: readClue },
    { label: 'Give up', run: () => onMove({ kind: 'resign' }) },
  ];
  const { bindings, lines } = useChoices(choices.filter((choice) => choice !== false));
  if (isPicking) return <LetterPicker {...props} letters={letters} onClose={() => setIsPicking(false)} />;
  return frame([...bindings, on('escape', 'back', onClose), { keys: ['tab'], run: onClose }], ({ width, height }) => {
    const about = wrap('A hint costs points, never a life.', width, 'faint');
    return <Lines width={width} lines={stack([lines(height), about], height).slice(0, height)} />;
  });
}
