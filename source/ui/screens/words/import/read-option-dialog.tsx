/** The import preview's dialogs, each of which changes one option for reading the file. */
import type { ReactElement } from 'react';
import { ENCODINGS } from '../../../../messages/reader-text.ts';
import type { Translate } from '../../../../messages/translate-type.ts';
import type { Reading, ReadOptions } from '../../../../words/reading.ts';
import { bindKey } from '../../../bindings.ts';
import { ChoiceScreen } from '../../../components/choices.tsx';
import { FormScreen } from '../../../components/form.tsx';
import { useTranslate } from '../../../services.ts';
import { formatCell, isSkippedByReader } from './preview-table.tsx';

/** The option that a dialog changes. `word` and `clue` choose a column. */
export type ReadOptionKind = 'word' | 'clue' | 'layout' | 'separator' | 'encoding';

/** One row of a dialog. */
interface OptionChoice {
  readonly label: string;
  readonly detail?: string;
  /** The changes to the read options, or the dialog to open next. */
  readonly result: ReadOptions | ReadOptionKind;
  readonly isCurrent?: boolean;
}

interface ReadOptionDialogProps {
  readonly kind: ReadOptionKind;
  readonly reading: Reading;
  readonly onChange: (changes: ReadOptions) => Promise<void>;
  /** Switches to another dialog. */
  readonly onOpen: (kind: ReadOptionKind) => void;
  readonly onClose: () => void;
}

/** Each column is shown with this many of its cells, taken from the first `SAMPLE_ITEMS` items. */
const SAMPLE_CELLS = 8;
const SAMPLE_ITEMS = 200;

/** Returns the first cells of a column as one line, without those of the rows that the reader skipped. */
function formatColumnSample({ items }: Reading, column: number): string {
  const sampleItems = items.slice(0, SAMPLE_ITEMS).filter((item) => !isSkippedByReader(item));
  // The items of one row share its array of cells.
  const rows = new Set(sampleItems.map(({ cells }) => cells));
  const cells = Array.from(rows, (row) => formatCell(row[column]));
  return cells.filter(Boolean).slice(0, SAMPLE_CELLS).join(', ');
}

/** Returns the word and clue columns after one of them is set. If the other already has that column, the two swap. */
function assignColumn(role: 'word' | 'clue', column: number, [wordColumn, clueColumn]: readonly number[]): number[] {
  const otherColumn = role === 'word' ? clueColumn : wordColumn;
  const previousColumn = role === 'word' ? wordColumn : clueColumn;
  const newOtherColumn = otherColumn === column ? previousColumn : otherColumn;
  const columns = role === 'word' ? [column, newOtherColumn] : [newOtherColumn, column];
  return columns.filter((index) => index !== undefined);
}

/** Returns a choice for each column, and then "no clues" for the clue or "all columns" for the word. */
function getColumnChoices(t: Translate, role: 'word' | 'clue', reading: Reading): OptionChoice[] {
  const { columns, chosen, layouts } = reading;
  const [wordColumn, clueColumn] = chosen.columns;
  const choices = columns.map((column): OptionChoice => {
    const name = formatCell(column.name);
    return {
      label: t(name ? 'importing-namedColumn' : 'importing-column', { number: column.index + 1, name }),
      detail: formatColumnSample(reading, column.index),
      result: {
        columns: assignColumn(role, column.index, chosen.columns),
        // The `words` layout ignores columns, so choosing a column resets it.
        ...(chosen.layout === 'words' && { layout: undefined }),
      },
      isCurrent: column.index === (role === 'word' ? wordColumn : clueColumn),
    };
  });
  if (role === 'clue') {
    choices.push({
      label: t('importing-noClues'),
      result: { columns: [wordColumn ?? 0] },
      isCurrent: clueColumn === undefined,
    });
  } else if (layouts.includes('words')) {
    choices.push({
      label: t('importing-allColumns'),
      result: { layout: 'words', separator: undefined },
      isCurrent: wordColumn === undefined,
    });
  }
  return choices;
}

/** Returns the rows of a dialog. */
function getChoices(t: Translate, kind: Exclude<ReadOptionKind, 'separator'>, reading: Reading): OptionChoice[] {
  if (kind === 'word' || kind === 'clue') return getColumnChoices(t, kind, reading);
  if (kind === 'encoding') {
    return ENCODINGS.map((encoding) => ({
      label: encoding,
      detail: t(`importing-encodings-${encoding}`),
      result: { encoding },
    }));
  }
  const layoutChoices = reading.layouts.map((layout) => ({
    label: t(`reader-formats-${layout}`),
    result: { layout, separator: undefined },
    isCurrent: layout === reading.chosen.layout,
  }));
  return [
    ...layoutChoices,
    { label: t('importing-ownSeparator'), result: 'separator', isCurrent: reading.format === 'separator' },
  ];
}

/** Asks for the value of one option: in a form for the separator, and otherwise from a list. */
export function ReadOptionDialog({ kind, reading, onChange, onOpen, onClose }: ReadOptionDialogProps): ReactElement {
  const t = useTranslate();
  const title = t(`importing-questions-${kind}`);
  const escapeBinding = bindKey('escape', t('frame-back'), onClose);
  if (kind === 'separator') {
    const help = t('importing-separatorHelp');
    const validate = (separator: string): string | undefined =>
      separator === '' || separator.includes('"') ? help : undefined;
    return (
      <FormScreen
        title={title}
        fields={[{ label: t('importing-separator'), about: help, validate }]}
        submitLabel={t('importing-read')}
        onSubmit={([separator]) => onChange({ separator, layout: undefined })}
        escape={escapeBinding}
      />
    );
  }
  const optionChoices = getChoices(t, kind, reading);
  const choices = optionChoices.map(({ label, detail, result }) => ({
    label,
    detail,
    onSelect: () => (typeof result === 'string' ? onOpen(result) : onChange(result)),
  }));
  const currentIndex = optionChoices.findIndex(({ isCurrent }) => isCurrent);
  return <ChoiceScreen title={title} choices={choices} initialIndex={currentIndex} escape={escapeBinding} />;
}
