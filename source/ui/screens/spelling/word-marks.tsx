/** The parts of an ending that homework and Learn to spell share. */
import type { ReactElement } from 'react';
import type { Line } from '../../../art/line.ts';
import { drawStars } from '../../../art/stars.ts';
import { listWrongTries } from '../../../engine/misspellings.ts';
import { entryOf } from '../../../engine/round.ts';
import type { DealtRound } from '../../../game/rounds/progress.ts';
import { countSeriesStars } from '../../../homework/series-progress.ts';
import { isWrong, type Mark, markGo } from '../../../homework/word-mark.ts';
import { MARK_SYMBOLS } from '../../components/marks.tsx';
import { Section } from '../../components/pager.tsx';
import { Table } from '../../components/table.tsx';
import { Art } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';

/** Renders the large stars that a series has earned. */
export function SeriesStars({ marks }: { readonly marks: readonly Mark[] }): ReactElement | null {
  return useLayout().isTall ? <Art lines={drawStars(countSeriesStars(marks))} /> : null;
}

/** Lists each word with its mark, and with how it was misspelt. */
export function WordMarks({ goes }: { readonly goes: readonly DealtRound[] }): ReactElement {
  const t = useTranslate();
  const { isScreenReader } = useLayout();
  const rows = goes.map((go): Line => {
    const mark = markGo(go);
    const tries = listWrongTries(go);
    const wrongNote = mark === 'misspelt' ? t('doHomework-youWrote', { tries }) : t('doHomework-toPractise');
    const symbol = isScreenReader ? t(`classResults-marks-${mark}`) : MARK_SYMBOLS[mark === 'hard' ? 'won' : mark];
    return [symbol, entryOf(go.round).word, [isWrong(mark) ? wrongNote : '', 'faint']];
  });
  return (
    <Section title={t('doHomework-wordsTitle')}>
      <Table rows={rows} />
    </Section>
  );
}
