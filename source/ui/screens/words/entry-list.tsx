/** The body of the word editor: the lists as tabs, the entries of one, and the selected entry in full. */

import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Line } from '../../../art/line.ts';
import { DIFFICULTIES } from '../../../engine/rules.ts';
import { entryLevel, type ListedEntry } from '../../../game/lists/catalog.ts';
import { listTitle } from '../../../messages/names.ts';
import { describeCause } from '../../../messages/problem-text.ts';
import { Column } from '../../components/column.tsx';
import { Select } from '../../components/select.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { Paragraph } from '../../components/text.tsx';
import { TextField } from '../../components/text-field.tsx';
import type { Draft } from '../../edit-text.ts';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useServices, useTranslate } from '../../services.ts';
import type { Editor } from './use-editor.ts';

const MAX_WIDTH = 120;
const MAX_ROWS = 44;
const MEASURED_ENTRIES = 200;

function Entries({ list, entries, selection }: Editor): ReactElement {
  const t = useTranslate();
  const { isNarrow } = useLayout();
  const room = useAvailableSize().width - 2;
  const hasLevels = list.kind !== 'user';
  const marks = [t('editor-hidden'), ...DIFFICULTIES.map((name) => t(`settings-values-${name}`))];
  const levelWidths = hasLevels ? [Math.max(...marks.map((mark) => stringWidth(mark)))] : [];
  const longest = Math.max(12, ...entries.slice(0, MEASURED_ENTRIES).map(({ word }) => stringWidth(word)));
  const wordWidth = Math.min(longest, Math.floor(room / (isNarrow ? 1.6 : 3)));
  const clueWidth = Math.max(0, room - wordWidth - 2 - (levelWidths[0] ?? -2) - 2);
  const rowAt = (at: number): Line => {
    const entry = entries[at] as ListedEntry;
    const { word, clue, isHidden } = entry;
    const level = entryLevel(entry);
    const mark = isHidden
      ? ([t('editor-hidden'), 'bad'] as const)
      : ([level ? t(`settings-values-${level}`) : '', 'faint'] as const);
    return [isHidden ? [word, 'faint'] : word, ...(hasLevels ? [mark] : []), [clue ?? '', 'faint']];
  };
  return <Select selection={selection} getRow={rowAt} widths={[wordWidth, ...levelWidths, clueWidth]} />;
}

function WhyEmpty({ list, search }: Editor): ReactElement {
  const { store, t } = useServices();
  const cause = list.kind === 'user' ? store.words.readOnlyCause(list.id) : undefined;
  return (
    <Paragraph canShrink>
      {search
        ? t('editor-noMatch')
        : cause
          ? t('editor-unreadable', { cause: describeCause(t, cause) })
          : t('editor-empty')}
    </Paragraph>
  );
}

/** Draws the editor. What the latest key changed stands in place of the selected entry. */
export function EntryList({
  editor,
  onSearch,
}: {
  readonly editor: Editor;
  readonly onSearch: (draft: Draft) => void;
}): ReactElement {
  const t = useTranslate();
  const { gap } = useLayout();
  const { height } = useAvailableSize();
  const { lists, list, entries, selection, search, message } = editor;
  const entry = entries[selection.index];
  return (
    <Column maxWidth={MAX_WIDTH} height={Math.min(height, MAX_ROWS)} rowGap={gap}>
      <Tabs labels={lists.map((other) => listTitle(t, other))} currentIndex={lists.indexOf(list)} />
      <Column flexGrow={1} flexShrink={1} flexBasis={0}>
        {search && (
          <TextField
            label={t('editor-searchLabel')}
            draft={search.draft}
            onChange={onSearch}
            hasFocus={search.isTyping}
          />
        )}
        {entry ? <Entries {...editor} /> : <WhyEmpty {...editor} />}
      </Column>
      <Paragraph tone={message ? 'good' : 'plain'} rows={2}>
        {message ?? [entry?.word, entry?.clue].filter(Boolean).join(': ')}
      </Paragraph>
    </Column>
  );
}
