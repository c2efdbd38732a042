/** The field for guessing the whole word. */
import { type ReactElement, useState } from 'react';
import { guessOf } from '../../../engine/letters.ts';
import { on } from '../../bindings.ts';
import { Lines } from '../../components/lines.tsx';
import { TextField } from '../../components/text-field.tsx';
import { draftOf, editBindings, valueOf } from '../../edit-text.ts';
import { BLANK, clamp, stack, wrap } from '../../text.ts';
import type { PanelProps } from './actions.tsx';
import { clueLines } from './board.tsx';

/** Asks for the word. One letter counts as a letter, for those who press Enter after each, and nothing closes it. */
export function WholeWord({ view, onMove, onClose, frame }: PanelProps): ReactElement {
  const [draft, setDraft] = useState(draftOf());
  const text = valueOf(draft).trim();
  const submit = (): Promise<void> | void =>
    text === '' ? onClose() : onMove({ kind: guessOf(text, view) ? 'letter' : 'word', text });
  const bindings = [on('enter', 'guess', submit), on('escape', 'cancel', onClose), ...editBindings(draft, setDraft)];
  return frame(bindings, ({ width, height }) => (
    <>
      <TextField label="Whole word" draft={draft} width={width} />
      <Lines
        width={width}
        lines={clamp(
          [BLANK, ...stack([wrap('A wrong word is one miss.', width, 'faint'), clueLines(view, width)])],
          height - 1,
        )}
      />
    </>
  ));
}
