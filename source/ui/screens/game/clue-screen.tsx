/** The page for reading a clue that is too long for the board. */
import type { ReactElement } from 'react';
import type { Line } from '../../../art/line.ts';
import { bindKey } from '../../bindings.ts';
import { Pager } from '../../components/pager.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useTranslate } from '../../services.ts';

interface ClueScreenProps {
  readonly clue: string;
  /** The round's status, so that a clock stays in view. */
  readonly status: Line;
  readonly onClose: () => void;
}

/** Shows the full clue in a scrollable page. Enter or Esc goes back to the round. */
export function ClueScreen({ clue, status, onClose }: ClueScreenProps): ReactElement {
  const t = useTranslate();
  return (
    <Pager
      title={t('board-clueTitle')}
      status={status}
      maxWidth={60}
      bindings={[{ keys: ['enter'], run: onClose }]}
      escape={bindKey('escape', t('frame-back'), onClose)}
    >
      <Paragraph>{clue}</Paragraph>
    </Pager>
  );
}
