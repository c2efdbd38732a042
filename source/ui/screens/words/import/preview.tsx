/** The second step of an import, which shows the file as a table and lets the player correct the reader's guesses. */
import { type ReactElement, useMemo, useState } from 'react';
import { type AnswerRule, DEFAULT_ANSWER_RULE } from '../../../../engine/answers.ts';
import { findDoubtfulCommas } from '../../../../words/played-entry.ts';
import type { ReadOptions } from '../../../../words/reading.ts';
import { type Bindings, bindKey, bindLeftRight } from '../../../bindings.ts';
import { ConfirmScreen } from '../../../components/choices.tsx';
import { Screen } from '../../../components/screen.tsx';
import { useTranslate } from '../../../services.ts';
import { AnswerRuleDialog, CommaQuestion, dependsOnRule } from '../answer-rule-dialog.tsx';
import { DestinationPicker, type ImportStepProps } from './destination.tsx';
import type { LoadedSource } from './load-source.ts';
import { PreviewTable } from './preview-table.tsx';
import { ReadOptionDialog, type ReadOptionKind } from './read-option-dialog.tsx';
import { usePreview } from './use-preview.ts';

interface ImportPreviewProps extends ImportStepProps {
  readonly initialSource: LoadedSource;
}

/** Renders the preview with its key bindings, or the dialog that is open. Enter goes on to choosing the destination. */
export function ImportPreview({ initialSource, targetList, onSaved, onClose }: ImportPreviewProps): ReactElement {
  const t = useTranslate();
  const preview = usePreview(initialSource);
  const [dialog, setDialog] = useState<ReadOptionKind | 'answerRule' | 'commas' | 'destination' | 'leave'>();
  const { source, file, reading, selection, chosenRule, changeOptions, toggleSelected } = preview;
  const hasNotes = useMemo(() => reading.entries.some(dependsOnRule), [reading]);
  const closeDialog = (): void => setDialog(undefined);
  const applyChanges = async (changes: ReadOptions): Promise<void> => {
    await changeOptions(changes);
    closeDialog();
  };
  const chooseRuleAndOpen =
    (next?: 'destination') =>
    (rule: AnswerRule): void => {
      preview.chooseRule(rule);
      setDialog(next);
    };
  if (dialog === 'destination')
    return <DestinationPicker preview={preview} targetList={targetList} onSaved={onSaved} onClose={closeDialog} />;
  if (dialog === 'commas') {
    const entries = findDoubtfulCommas(reading.entries);
    return <CommaQuestion entries={entries} onChoose={chooseRuleAndOpen('destination')} onClose={closeDialog} />;
  }
  if (dialog === 'answerRule') {
    const rule = chosenRule ?? DEFAULT_ANSWER_RULE;
    return (
      <AnswerRuleDialog entries={reading.entries} rule={rule} onChoose={chooseRuleAndOpen()} onClose={closeDialog} />
    );
  }
  if (dialog === 'leave') {
    return (
      <ConfirmScreen
        title={t('importing-leaveTitle')}
        text={[t('importing-leaveText')]}
        cancelLabel={t('importing-stay')}
        confirmLabel={t('importing-leave')}
        onConfirm={onClose}
        onClose={closeDialog}
      />
    );
  }
  if (dialog) {
    return (
      <ReadOptionDialog
        kind={dialog}
        reading={reading}
        onChange={applyChanges}
        onOpen={setDialog}
        onClose={closeDialog}
      />
    );
  }

  const { sheet, columns: chosenColumns } = reading.chosen;
  const sheetCount = file.sheets.length;
  const canChooseWordColumn = reading.columns.length > 1;
  const canChooseClueColumn = canChooseWordColumn && chosenColumns.length > 0;
  const canSwapColumns = canChooseWordColumn && chosenColumns.length > 1;
  const canChooseLayout = reading.layouts.includes('pairs');
  const canChooseEncoding = file.encoding !== undefined && !source.encoding;
  const isTicked = reading.items[selection.index]?.reason === undefined;
  const switchSheet = (step: number): Promise<void> =>
    changeOptions({ sheet: (sheet + step + sheetCount) % sheetCount });
  const goOn = (): void =>
    setDialog(!chosenRule && findDoubtfulCommas(reading.entries).length > 0 ? 'commas' : 'destination');
  const bindings: Bindings = [
    reading.entries.length > 0 && bindKey('enter', t('importing-goOn'), goOn),
    toggleSelected !== undefined && bindKey(' ', t(isTicked ? 'importing-untick' : 'importing-tick'), toggleSelected),
    sheetCount > 1 && bindLeftRight(t('importing-sheet'), switchSheet),
    canChooseWordColumn && bindKey('w', t('importing-wordColumn'), () => setDialog('word')),
    canChooseClueColumn && bindKey('c', t('importing-clueColumn'), () => setDialog('clue')),
    canSwapColumns && bindKey('s', t('importing-swap'), () => changeOptions({ columns: chosenColumns.toReversed() })),
    hasNotes && bindKey('p', t('answerRule-key'), () => setDialog('answerRule')),
    canChooseLayout && bindKey('l', t('importing-layout'), () => setDialog('layout')),
    canChooseEncoding && bindKey('e', t('importing-encoding'), () => setDialog('encoding')),
    selection.binding,
  ];
  return (
    <Screen
      title={t('importing-previewTitle')}
      status={[[t('importing-ticked', { words: reading.entries.length }), 'faint']]}
      bindings={bindings}
      escape={bindKey('escape', t('frame-back'), preview.hasChoices ? () => setDialog('leave') : onClose)}
    >
      <PreviewTable preview={preview} />
    </Screen>
  );
}
