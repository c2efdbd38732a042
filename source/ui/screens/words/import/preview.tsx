/** The second step of an import: the file as a table, with keys to settle what the reader could only guess. */
import { type ReactElement, useState } from 'react';
import type { ReadOptions } from '../../../../words/reading.ts';
import { type Bindings, bindKey, bindLeftRight } from '../../../bindings.ts';
import { Screen } from '../../../components/screen.tsx';
import { useTranslate } from '../../../services.ts';
import { Chooser, type Question } from './choosers.tsx';
import { Destination, type ImportTarget } from './destination.tsx';
import { PreviewTable } from './preview-table.tsx';
import type { ReadSource } from './read-source.ts';
import { usePreview } from './use-preview.ts';

/** Shows a reading, and goes on to where it is saved. */
export function ImportPreview({ first, ...target }: ImportTarget & { readonly first: ReadSource }): ReactElement {
  const t = useTranslate();
  const preview = usePreview(first);
  const [dialog, setDialog] = useState<Question | 'destination'>();
  const { source, file, reading, selection, choose, toggle } = preview;
  const close = (): void => setDialog(undefined);
  const answer = async (changes: ReadOptions | Question): Promise<void> => {
    if (typeof changes === 'string') return setDialog(changes);
    await choose(changes);
    close();
  };
  if (dialog === 'destination') return <Destination {...target} read={preview} onClose={close} />;
  if (dialog) return <Chooser question={dialog} reading={reading} onAnswer={answer} onClose={close} />;

  const { sheet, columns: chosen } = reading.chosen;
  const sheets = file.sheets.length;
  const hasColumns = reading.columns.length > 1;
  const isTicked = reading.items[selection.index]?.reason === undefined;
  const bindings: Bindings = [
    reading.entries.length > 0 && bindKey('enter', t('importing-goOn'), () => setDialog('destination')),
    toggle !== undefined && bindKey(' ', isTicked ? t('importing-untick') : t('importing-tick'), toggle),
    sheets > 1 && bindLeftRight(t('importing-sheet'), (by) => choose({ sheet: (sheet + by + sheets) % sheets })),
    hasColumns && bindKey('w', t('importing-wordColumn'), () => setDialog('word')),
    hasColumns && chosen.length > 0 && bindKey('c', t('importing-clueColumn'), () => setDialog('clue')),
    hasColumns &&
      chosen.length > 1 &&
      bindKey('s', t('importing-swap'), () => choose({ columns: chosen.toReversed() })),
    reading.layouts.includes('pairs') && bindKey('l', t('importing-layout'), () => setDialog('layout')),
    file.encoding !== undefined &&
      !source.encoding &&
      bindKey('e', t('importing-encoding'), () => setDialog('encoding')),
    selection.binding,
  ];
  return (
    <Screen
      title={t('importing-previewTitle')}
      status={[[t('importing-ticked', { words: reading.entries.length }), 'faint']]}
      bindings={bindings}
      escape={bindKey('escape', t('frame-back'), target.onClose)}
    >
      <PreviewTable preview={preview} />
    </Screen>
  );
}
