/** Lists the handed-in files that do not count. */
import path from 'node:path';
import type { ReactElement } from 'react';
import type { RejectedFile } from '../../../homework/mark-result.ts';
import { describeOrigin } from '../../../messages/origin-text.ts';
import { describeHomeworkFault } from '../../../messages/problem-text.ts';
import { Column } from '../../components/column.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useTranslate } from '../../services.ts';

export const MAX_FILES_SHOWN = 200;

/** Says how many of a page's files are beyond the limit, if any are. */
export function MoreFilesNote({ fileCount }: { readonly fileCount: number }): ReactElement | null {
  const t = useTranslate();
  if (fileCount <= MAX_FILES_SHOWN) return null;
  return <Paragraph tone="faint">{t('classResults-more', { files: fileCount - MAX_FILES_SHOWN })}</Paragraph>;
}

interface SkippedFilesProps {
  readonly rejected: readonly RejectedFile[];
  /** File paths are shown relative to this folder. */
  readonly folder: string;
}

/** Renders each file with the reason why it was skipped. */
export function SkippedFiles({ rejected, folder }: SkippedFilesProps): ReactElement {
  const t = useTranslate();
  return (
    <Column>
      {rejected.slice(0, MAX_FILES_SHOWN).map(({ file, place, fault }, index) => (
        <Paragraph key={index} tone={fault.code === 'notHomework' ? 'faint' : 'plain'}>
          {t('classResults-rejected', {
            name: describeOrigin(t, { file: path.relative(folder, file), place }),
            fault: describeHomeworkFault(t, fault),
          })}
        </Paragraph>
      ))}
      <MoreFilesNote fileCount={rejected.length} />
    </Column>
  );
}
