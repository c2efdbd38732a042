/** The questions that open over the preview, each of which changes how the file is read. */
import type { ReactElement } from 'react';
import { ENCODINGS } from '../../../../messages/reader-text.ts';
import type { Translate } from '../../../../messages/translate-type.ts';
import type { Reading, ReadOptions } from '../../../../words/reading.ts';
import { bindKey } from '../../../bindings.ts';
import { ChoiceScreen } from '../../../components/choices.tsx';
import { FormScreen } from '../../../components/form.tsx';
import { useTranslate } from '../../../services.ts';
import { shownCell } from './preview-table.tsx';

export type Question = 'word' | 'clue' | 'layout' | 'separator' | 'encoding';

/** A row to choose, and what it changes or asks next. */
interface Answer {
  readonly label: string;
  readonly detail?: string;
  readonly changes: ReadOptions | Question;
  readonly isCurrent?: boolean;
}

interface ChooserProps {
  readonly question: Question;
  readonly reading: Reading;
  readonly onAnswer: (changes: Answer['changes']) => Promise<void>;
  readonly onClose: () => void;
}

const SAMPLE_CELLS = 8;

/** The columns, each with its first cells. To choose the clue's column for the word, or the other way, swaps the two. */
function columnAnswers(
  question: 'word' | 'clue',
  { columns, items, chosen, layouts }: Reading,
  t: Translate,
): Answer[] {
  const [word, clue] = chosen.columns;
  const rows = [
    ...new Set(items.slice(0, 200).flatMap(({ cells, reason }) => (reason && reason !== 'unticked' ? [] : [cells]))),
  ];
  const answers = columns.map(({ at, name }): Answer => {
    const next = question === 'word' ? [at, at === clue ? word : clue] : [at === word ? clue : word, at];
    return {
      label: t(shownCell(name) ? 'importing-namedColumn' : 'importing-column', {
        number: at + 1,
        name: shownCell(name),
      }),
      detail: rows
        .map((cells) => shownCell(cells[at]))
        .filter(Boolean)
        .slice(0, SAMPLE_CELLS)
        .join(', '),
      changes: {
        columns: next.filter((column) => column !== undefined),
        ...(chosen.layout === 'words' && { layout: undefined }),
      },
      isCurrent: at === (question === 'word' ? word : clue),
    };
  });
  if (question === 'clue')
    return [
      ...answers,
      { label: t('importing-noClues'), changes: { columns: [word ?? 0] }, isCurrent: clue === undefined },
    ];
  const grid: Answer = {
    label: t('importing-allColumns'),
    changes: { layout: 'words', separator: undefined },
    isCurrent: word === undefined,
  };
  return layouts.includes('words') ? [...answers, grid] : answers;
}

function answersTo(question: Question, reading: Reading, t: Translate): Answer[] {
  if (question === 'word' || question === 'clue') return columnAnswers(question, reading, t);
  if (question === 'encoding') {
    return ENCODINGS.map((encoding) => ({
      label: encoding,
      detail: t(`importing-encodings-${encoding}`),
      changes: { encoding },
    }));
  }
  const layouts = reading.layouts.map((layout) => ({
    label: t(`reader-formats-${layout}`),
    changes: { layout, separator: undefined },
    isCurrent: layout === reading.chosen.layout,
  }));
  return [
    ...layouts,
    { label: t('importing-ownSeparator'), changes: 'separator', isCurrent: reading.format === 'separator' },
  ];
}

/** Asks one question. */
export function Chooser({ question, reading, onAnswer, onClose }: ChooserProps): ReactElement {
  const t = useTranslate();
  const screen = { title: t(`importing-questions-${question}`), escape: bindKey('escape', t('frame-back'), onClose) };
  if (question === 'separator') {
    const check = (typed: string): string | undefined =>
      /^[^"]+$/.test(typed) ? undefined : t('importing-separatorHelp');
    const fields = [{ label: t('importing-separator'), about: t('importing-separatorHelp'), validate: check }];
    return (
      <FormScreen
        {...screen}
        fields={fields}
        submitLabel={t('importing-read')}
        onSubmit={([separator]) => onAnswer({ separator, layout: undefined })}
      />
    );
  }
  const answers = answersTo(question, reading, t);
  const choices = answers.map(({ label, detail, changes }) => ({ label, detail, onSelect: () => onAnswer(changes) }));
  return <ChoiceScreen {...screen} choices={choices} initialIndex={answers.findIndex(({ isCurrent }) => isCurrent)} />;
}
