/** The screen that shows whose pasted codes were kept, and which were damaged. */
import type { ReactElement } from 'react';
import { findPasteFolder } from '../../../game/classroom/collecting.ts';
import type { PastedCodes } from '../../../game/classroom/pasted-codes.ts';
import type { HomeworkResult } from '../../../homework/formats.ts';
import { describeOrigin } from '../../../messages/origin-text.ts';
import { describeHomeworkFault } from '../../../messages/problem-text.ts';
import { printable } from '../../../words/entry.ts';
import { Column } from '../../components/column.tsx';
import { Pager } from '../../components/pager.tsx';
import type { ScreenProps } from '../../components/screen.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useTranslate } from '../../services.ts';
import { MAX_FILES_SHOWN, MoreFilesNote } from './skipped-files.tsx';

interface PastedCodesScreenProps extends Pick<ScreenProps, 'bindings' | 'escape'> {
  readonly pasted: PastedCodes;
}

/** Lists the damaged codes, and then those that were kept, the latest paste first. */
export function PastedCodesScreen({ pasted, ...screenProps }: PastedCodesScreenProps): ReactElement {
  const t = useTranslate();
  const { kept, rejected, source, assignments } = pasted;
  const describeResult = ({ pupil, assignment: id, words }: HomeworkResult): string => {
    const assignment = assignments.find((known) => known.id === id);
    if (!assignment) return t('pasteCodes-ofUnknown', { pupil });
    return t('pasteCodes-result', {
      pupil,
      title: assignment.title,
      played: words.length,
      total: assignment.entries.length,
    });
  };
  const counts = [
    kept.length > 0 && t('pasteCodes-kept', { codes: kept.length }),
    rejected.length > 0 && t('pasteCodes-notKept', { codes: rejected.length }),
  ].filter(Boolean);
  return (
    <Pager {...screenProps} title={t('pasteCodes-title')} status={[[counts.join(', '), 'faint']]}>
      {rejected.length > 0 && (
        <Column>
          {rejected.slice(0, MAX_FILES_SHOWN).map(({ place, fault }, index) => (
            <Paragraph key={index} tone="bad">
              {`✗ ${t('classResults-rejected', {
                name: describeOrigin(t, { file: t('source-paste'), place }),
                fault: describeHomeworkFault(t, fault),
              })}`}
            </Paragraph>
          ))}
          <MoreFilesNote fileCount={rejected.length} />
        </Column>
      )}
      {source && <Paragraph>{t('pasteCodes-keptIn', { folder: printable(findPasteFolder(source)) })}</Paragraph>}
      {kept.length > 0 && (
        <Column>
          {kept.slice(0, MAX_FILES_SHOWN).map((result, index) => (
            <Paragraph key={index} tone="good">{`✓ ${describeResult(result)}`}</Paragraph>
          ))}
          <MoreFilesNote fileCount={kept.length} />
        </Column>
      )}
      <Paragraph tone={counts.length > 0 ? 'faint' : 'plain'}>
        {t(counts.length > 0 ? 'pasteCodes-more' : 'pasteCodes-intro')}
      </Paragraph>
    </Pager>
  );
}
