/** The questions that open over the preview, each of which changes how the file is read. */
import type { ReactElement } from 'react';
import type { Messages } from '../../../../messages/messages.ts';
import type { Reading, ReadOptions } from '../../../../words/reading.ts';
import { on } from '../../../bindings.ts';
import { ChoiceScreen } from '../../../components/choices.tsx';
import { FormScreen } from '../../../components/form.tsx';
import { useMessages } from '../../../services.ts';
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
  { importing: text }: Messages,
): Answer[] {
  const [word, clue] = chosen.columns;
  const rows = [
    ...new Set(items.slice(0, 200).flatMap(({ cells, reason }) => (reason && reason !== 'unticked' ? [] : [cells]))),
  ];
  const answers = columns.map(({ at, name }): Answer => {
    const next = question === 'word' ? [at, at === clue ? word : clue] : [at === word ? clue : word, at];
    return {
      label: text.column(at + 1, shownCell(name)),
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
    return [...answers, { label: text.noClues, changes: { columns: [word ?? 0] }, isCurrent: clue === undefined }];
  const grid: Answer = {
    label: text.allColumns,
    changes: { layout: 'words', separator: undefined },
    isCurrent: word === undefined,
  };
  return layouts.includes('words') ? [...answers, grid] : answers;
}

function answersTo(question: Question, reading: Reading, messages: Messages): Answer[] {
  const { importing: text, reader } = messages;
  if (question === 'word' || question === 'clue') return columnAnswers(question, reading, messages);
  if (question === 'encoding') {
    return Object.entries(text.encodings).map(([encoding, detail]) => ({
      label: encoding,
      detail,
      changes: { encoding },
    }));
  }
  const layouts = reading.layouts.map((layout) => ({
    label: reader.formats[layout],
    changes: { layout, separator: undefined },
    isCurrent: layout === reading.chosen.layout,
  }));
  return [...layouts, { label: text.ownSeparator, changes: 'separator', isCurrent: reading.format === 'separator' }];
}

/** Asks one question. */
export function Chooser({ question, reading, onAnswer, onClose }: ChooserProps): ReactElement {
  const messages = useMessages();
  const { importing: text, frame } = messages;
  const screen = { title: text.questions[question], escape: on('escape', frame.back, onClose) };
  if (question === 'separator') {
    const check = (typed: string): string | undefined => (/^[^"]+$/.test(typed) ? undefined : text.separatorHelp);
    const fields = [{ label: text.separator, about: text.separatorHelp, check }];
    return (
      <FormScreen
        {...screen}
        fields={fields}
        action={text.read}
        onSubmit={([separator]) => onAnswer({ separator, layout: undefined })}
      />
    );
  }
  const answers = answersTo(question, reading, messages);
  const choices = answers.map(({ label, detail, changes }) => ({ label, detail, run: () => onAnswer(changes) }));
  return <ChoiceScreen {...screen} choices={choices} first={answers.findIndex(({ isCurrent }) => isCurrent)} />;
}
