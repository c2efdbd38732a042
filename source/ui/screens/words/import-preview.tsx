/** The second step of an import: what was understood and skipped, with keys to read it another way. */
import path from 'node:path';
import { type ReactElement, useState } from 'react';
import type { Line } from '../../../art/line.ts';
import { UserError } from '../../../errors.ts';
import type { WordList } from '../../../game/lists/catalog.ts';
import { readListFrom, type Source } from '../../../storage/files.ts';
import { findLanguage } from '../../../storage/languages.ts';
import type { Entry } from '../../../words/entry.ts';
import { LAYOUTS, type Reading, type ReadOptions } from '../../../words/reading.ts';
import { type Bindings, on } from '../../bindings.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { Column } from '../../components/column.tsx';
import { Pager, Section } from '../../components/pager.tsx';
import { Table } from '../../components/table.tsx';
import { Label, Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useMessages } from '../../services.ts';
import type { ListFacts } from './edits.ts';
import { ListForm } from './list-form.tsx';

/** A source, and what the reader made of it. */
export interface ReadSource {
  readonly source: Source;
  readonly reading: Reading;
}

export interface ImportTarget {
  /** Where the words go, unless the player asks for a new list. */
  readonly into: WordList;
  readonly onSave: (entries: readonly Entry[], newList?: ListFacts) => void;
  readonly onClose: () => void;
}

const MAX_SHOWN = 100;
const FEW_SKIPS = 6;

/** The words must be in view before Enter saves them, so what is long or has no room comes after them. */
function Account({ reading }: { readonly reading: Reading }): ReactElement {
  const { importing: text, reader } = useMessages();
  const { isNarrow } = useLayout();
  const { entries, skipped, notes } = reading;
  const more = ({ length }: readonly unknown[]): ReactElement | false =>
    length > MAX_SHOWN && <Label tone="faint">{text.more(length - MAX_SHOWN)}</Label>;
  const rows = entries.slice(0, MAX_SHOWN).map(({ word, clue }): Line => [word, [clue ?? '', 'faint']]);
  const choices = notes.length > 0 && <Paragraph tone="faint">{notes.map(reader.note).join(' ')}</Paragraph>;
  const skips = skipped.length > 0 && (
    <Section title={text.skipped}>
      {skipped.slice(0, MAX_SHOWN).map((skip, at) => (
        <Paragraph key={at}>{reader.skip(skip)}</Paragraph>
      ))}
      {more(skipped)}
    </Section>
  );
  const areSkipsFirst = !isNarrow && skipped.length <= FEW_SKIPS;
  return (
    <>
      <Column>
        <Paragraph tone="strong">{reader.account(reading)}</Paragraph>
        {!isNarrow && choices}
      </Column>
      {areSkipsFirst && skips}
      <Column>
        <Table rows={[[text.word, text.clue], ...rows]} hasHeadings />
        {more(entries)}
      </Column>
      {!areSkipsFirst && skips}
      {isNarrow && choices}
    </>
  );
}

/** Shows a reading, and saves it on Enter. */
export function ImportPreview({
  first,
  into,
  onSave,
  onClose,
}: ImportTarget & { readonly first: ReadSource }): ReactElement {
  const messages = useMessages();
  const [{ reading, options }, setState] = useState({ reading: first.reading, options: {} as ReadOptions });
  const [dialog, setDialog] = useState<'layout' | 'newList'>();
  const { importing: text, frame } = messages;
  const { columns: [wordAt = 0, clueAt] = [], header, sheet } = reading.chosen;
  const close = (): void => setDialog(undefined);
  const reread = async (next: ReadOptions): Promise<void> => {
    close();
    setState({ reading: await readListFrom(first.source, { ...next, cutClues: true }), options: next });
  };

  if (dialog === 'layout') {
    const choices = LAYOUTS.map((layout) => ({
      label: messages.reader.formats[layout],
      run: () => reread({ sheet, layout }),
    }));
    return <ChoiceScreen title={text.layoutTitle} choices={choices} escape={on('escape', frame.back, close)} />;
  }
  if (dialog === 'newList') {
    return (
      <ListForm
        title={messages.listForm.newTitle}
        list={{ name: path.parse(first.source.name).name.slice(0, 40) }}
        language={findLanguage(reading.language ?? '') ?? into.language}
        onSave={(facts) => onSave(reading.entries, facts)}
        onClose={close}
      />
    );
  }
  const nextSheet = (at: number): Promise<void> =>
    reread({ sheet: at + 1 }).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      return reread({});
    });
  const canSwap = clueAt !== undefined && reading.entries.some(({ clue }) => clue);
  const bindings: Bindings = [
    on('enter', frame.save, () => onSave(reading.entries)),
    on('n', text.saveAsNew, () => setDialog('newList')),
    canSwap && on('s', text.swap, () => reread({ ...options, columns: [clueAt, wordAt] })),
    header !== undefined &&
      on('t', header ? text.keepTop : text.skipTop, () => reread({ ...options, header: !header })),
    header !== undefined && on('l', text.otherLayout, () => setDialog('layout')),
    sheet !== undefined && on('w', text.nextSheet, () => nextSheet(sheet)),
  ];
  return (
    <Pager
      title={text.title(messages.listTitle(into))}
      bindings={bindings}
      escape={on('escape', frame.back, onClose)}
      maxWidth={100}
    >
      <Account reading={reading} />
    </Pager>
  );
}
