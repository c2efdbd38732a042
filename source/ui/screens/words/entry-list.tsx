/** The body of the word editor: a tab for each list, the current list's entries, and the selected entry in full. */

import type { ReactElement } from 'react';
import { type Line, type Span, spanText } from '../../../art/line.ts';
import { stringWidth } from '../../../art/text-width.ts';
import { DIFFICULTIES } from '../../../engine/rules.ts';
import { entryLevel, type ListedEntry } from '../../../game/lists/catalog.ts';
import { listTitle } from '../../../messages/names.ts';
import { describeCause } from '../../../messages/problem-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { Column } from '../../components/column.tsx';
import { MARKER_WIDTH, Select } from '../../components/select.tsx';
import { COLUMN_GAP } from '../../components/table.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { Paragraph } from '../../components/text.tsx';
import { TextField } from '../../components/text-field.tsx';
import type { Draft } from '../../edit-text.ts';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useServices, useTranslate } from '../../services.ts';
import { createAnswerCell, describeEntry } from './entry-text.ts';
import type { Editor } from './use-editor.ts';

const MAX_WIDTH = 120;
const MAX_ROWS = 44;
/** How many entries are measured to choose the width of the word column. */
const MEASURED_ENTRIES = 200;
const MIN_WORD_WIDTH = 12;
/** The word column takes at most the row's width divided by one of these. */
const WORD_WIDTH_DIVISOR = { narrow: 1.6, wide: 3 };

interface EntryListProps {
  readonly editor: Editor;
  readonly onSearchChange: (draft: Draft) => void;
}

/** Returns a built-in word's cell in the level column: its level, or that it is hidden. */
function getLevelCell(t: Translate, entry: ListedEntry): Span {
  if (entry.isHidden) return [t('editor-hidden'), 'bad'];
  const level = entryLevel(entry);
  return [level ? t(`settings-values-${level}`) : '', 'faint'];
}

/** Renders the scrolling table of words, levels and clues. In place of levels, the player's own lists show any answers. */
function EntryRows({ list, entries, selection }: Editor): ReactElement {
  const t = useTranslate();
  const { isNarrow } = useLayout();
  const rowWidth = useAvailableSize().width - MARKER_WIDTH;
  const hasLevels = list.kind !== 'user';

  const measuredEntries = entries.slice(0, MEASURED_ENTRIES);
  const measuredWidths = measuredEntries.map(({ word }) => stringWidth(word));
  const maxWordWidth = Math.floor(rowWidth / WORD_WIDTH_DIVISOR[isNarrow ? 'narrow' : 'wide']);
  const wordWidth = Math.min(Math.max(MIN_WORD_WIDTH, ...measuredWidths), maxWordWidth);
  const levelLabels = [t('editor-hidden'), ...DIFFICULTIES.map((name) => t(`settings-values-${name}`))];
  const levelWidth = Math.max(...levelLabels.map((label) => stringWidth(label)));
  const answerWidths =
    isNarrow || hasLevels ? [] : measuredEntries.map((entry) => stringWidth(spanText(createAnswerCell(entry))));
  const answerWidth = Math.min(Math.max(0, ...answerWidths), maxWordWidth);
  const middleWidth = hasLevels ? levelWidth : answerWidth;
  const widthsBeforeClue = middleWidth > 0 ? [wordWidth, middleWidth] : [wordWidth];
  const clueOffset = widthsBeforeClue.reduce((sum, width) => sum + width + COLUMN_GAP, 0);
  const clueWidth = Math.max(0, rowWidth - clueOffset);

  const getRow = (index: number): Line => {
    const entry = entries[index] as ListedEntry;
    const wordCell: Span = entry.isHidden ? [entry.word, 'faint'] : entry.word;
    const clueCell: Span = [entry.clue ?? '', 'faint'];
    const middleCell = hasLevels ? getLevelCell(t, entry) : createAnswerCell(entry);
    return middleWidth > 0 ? [wordCell, middleCell, clueCell] : [wordCell, clueCell];
  };
  return <Select selection={selection} getRow={getRow} widths={[...widthsBeforeClue, clueWidth]} />;
}

/** Explains why no entries are shown: nothing matches the search, the list's file is unreadable, or it is empty. */
function EmptyMessage({ list, search }: Editor): ReactElement {
  const { store, t } = useServices();
  if (search) return <Paragraph canShrink>{t('editor-noMatch')}</Paragraph>;
  const cause = list.kind === 'user' ? store.words.readOnlyCause(list.id) : undefined;
  const text = cause ? t('editor-unreadable', { cause: describeCause(t, cause) }) : t('editor-empty');
  return <Paragraph canShrink>{text}</Paragraph>;
}

/** Renders the editor's body. After a change, its message is shown at the bottom instead of the selected entry. */
export function EntryList({ editor, onSearchChange }: EntryListProps): ReactElement {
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
            onChange={onSearchChange}
            hasFocus={search.isTyping}
          />
        )}
        {entry ? <EntryRows {...editor} /> : <EmptyMessage {...editor} />}
      </Column>
      <Paragraph tone={message ? 'good' : 'plain'} rows={2}>
        {message ?? (entry ? describeEntry(t, entry) : '')}
      </Paragraph>
    </Column>
  );
}
