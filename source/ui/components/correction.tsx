/** Shows a try above the right spelling. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { drawCorrection } from '../../art/correction.ts';
import type { Line } from '../../art/line.ts';
import { stringWidth } from '../../art/text-width.ts';
import type { Correction } from '../../homework/correction.ts';
import { describeCorrection } from '../../messages/correction-text.ts';
import { useAvailableSize, useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { padToWidth } from '../text.ts';
import { Paragraph, Spans } from './text.tsx';

const LABEL_GAP = 2;
/** The labels for where words would not leave room for the spellings. */
const SHORT_LABELS = ['', '✓'];

interface CorrectionViewProps {
  readonly correction: Correction;
  /** If the correction needs more rows, its stretches without a difference are left out first. */
  readonly maxRows: number;
}

/** Renders the two spellings with their differences marked. A screen reader gets them in words. */
export function CorrectionView({ correction, maxRows }: CorrectionViewProps): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  if (useLayout().isScreenReader) return <Paragraph>{describeCorrection(t, correction)}</Paragraph>;

  const measureLabels = (labels: readonly string[]): number =>
    Math.max(...labels.map((label) => stringWidth(label))) + LABEL_GAP;
  const longLabels = [t('spelling-yours'), t('spelling-theWord')];
  const fitsLongLabels = drawCorrection(correction, width - measureLabels(longLabels)).length === 1;
  const [typedLabel = '', rightLabel = ''] = fitsLongLabels ? longLabels : SHORT_LABELS;
  const labelWidth = measureLabels([typedLabel, rightLabel]);
  const stretches = drawCorrection(correction, width - labelWidth);
  const maxStretches = Math.max(1, Math.floor(maxRows / 2));
  const shown = stretches.length > maxStretches ? stretches.filter(({ differs }) => differs) : stretches;
  const lines = shown.slice(0, maxStretches).flatMap(({ typed, right }): Line[] => [
    [[padToWidth(typedLabel, labelWidth), 'faint'], ...typed],
    [[padToWidth(rightLabel, labelWidth), 'good'], ...right],
  ]);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {lines.map((line, row) => (
        <Spans key={row} line={line} />
      ))}
    </Box>
  );
}
