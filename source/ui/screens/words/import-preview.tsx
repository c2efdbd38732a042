/** The second step of an import: what was understood and skipped, with keys to read it another way. */

import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { UserError } from '../../../errors.ts';
import { formatNumber } from '../../../messages/en/grammar.ts';
import { readListFrom, type Source } from '../../../storage/files.ts';
import { findLanguage } from '../../../storage/languages.ts';
import type { Entry } from '../../../words/entry.ts';
import {
  LAYOUTS,
  type Layout,
  printAccount,
  printSkip,
  type Reading,
  type ReadOptions,
} from '../../../words/reading.ts';
import { type Bindings, on } from '../../bindings.ts';
import { useApp } from '../../context.ts';
import { type Line, stack, table, wrap } from '../../text.ts';
import { ChoiceScreen } from '../choice.tsx';
import { Pager } from '../pager.tsx';
import { ListForm } from './list-form.tsx';

/** Where the words go, unless the player asks for a new list. */
export interface ImportTarget {
  readonly into: string;
  readonly language: string;
  readonly onSave: (entries: readonly Entry[], newList?: { readonly name: string; readonly language: string }) => void;
}

/** What messages call pasted text. */
export const PASTE = 'The paste';

const MAX_SHOWN = 100;
const FEW_SKIPS = 6;

function linesOf(reading: Reading, width: number): Line[] {
  const { entries, skipped, notes } = reading;
  const more = (all: readonly unknown[]): Line[] =>
    all.length > MAX_SHOWN ? [[[`and ${formatNumber(all.length - MAX_SHOWN)} more`, 'faint']]] : [];
  const rows = [['Word', 'Clue'], ...entries.slice(0, MAX_SHOWN).map(({ word, clue }) => [word, clue ?? ''])];
  const words = [
    ...table(rows, (row, column) => (row === 0 ? 'accent' : column === 0 ? 'plain' : 'faint'), Math.floor(width / 2)),
    ...more(entries),
  ];
  const skips = skipped.slice(0, MAX_SHOWN).flatMap((skip) => wrap(printSkip(skip), width));
  const left: Line[] = skips.length > 0 ? [[['Skipped', 'warm']], ...skips, ...more(skipped)] : [];
  const account = wrap(printAccount(reading), width, 'strong');
  const choices = notes.flatMap(({ text }) => wrap(`${text}.`, width, 'faint'));
  // The words must be in view before Enter saves them.
  if (width < 60) return [...account, ...stack([words, left, choices])];
  return stack([[...account, ...choices], ...(skipped.length <= FEW_SKIPS ? [left, words] : [words, left])]);
}

/** Shows a reading, and saves it on Enter. */
export function ImportPreview({
  source,
  first,
  into,
  language,
  onSave,
}: ImportTarget & { readonly source: Source; readonly first: Reading }): ReactElement {
  const { go } = useApp();
  const [{ reading, options }, setState] = useState<{ reading: Reading; options: ReadOptions }>({
    reading: first,
    options: { cutClues: true },
  });
  const { columns: [wordAt = 0, clueAt] = [], header, sheet } = reading.chosen;
  const reread = async (next: ReadOptions): Promise<void> =>
    setState({ reading: await readListFrom(source, next), options: next });
  const save = (newList?: Parameters<typeof onSave>[1]): void => {
    onSave(reading.entries, newList);
    go.back();
  };
  const chooseLayout = (): void => {
    const choices = Object.entries(LAYOUTS).map(([name, label]) => ({
      label,
      run: () => {
        go.back();
        return reread({ cutClues: true, sheet, layout: name as Layout });
      },
    }));
    go.push(<ChoiceScreen title="Read it as" choices={choices} />);
  };
  const nextSheet = (at: number): Promise<void> =>
    reread({ cutClues: true, sheet: at + 1 }).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      return reread({ cutClues: true });
    });
  const stem = source.name === PASTE ? '' : path.parse(source.name).name.slice(0, 40);
  const ownLanguage = findLanguage(reading.language ?? '') ?? language;
  const bindings: Bindings = [
    on('enter', 'save', () => save()),
    on('n', 'save as new list', () =>
      go.push(
        <ListForm
          title="New list"
          list={{ name: stem }}
          language={ownLanguage}
          onSave={(name, tag) => save({ name, language: tag })}
        />,
      ),
    ),
    clueAt !== undefined &&
      reading.entries.some(({ clue }) => clue) &&
      on('s', 'swap word and clue', () => reread({ ...options, columns: [clueAt, wordAt] })),
    header !== undefined &&
      on('t', header ? 'keep top line' : 'skip top line', () => reread({ ...options, header: !header })),
    header !== undefined && on('l', 'other layout', chooseLayout),
    sheet !== undefined && on('w', 'next sheet', () => nextSheet(sheet)),
  ];
  return (
    <Pager title={`Import into ${into}`} lines={(width) => linesOf(reading, width)} bindings={bindings} widest={100} />
  );
}
