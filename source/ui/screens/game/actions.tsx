/** The panel behind Tab: hints, special letters and giving up. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Move } from '../../../engine/round.ts';
import { bindKey } from '../../bindings.ts';
import { useChoices } from '../../components/choices.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { LetterPicker } from './letter-picker.tsx';
import { RoundFrame } from './round-frame.tsx';
import type { RoundState } from './use-round.ts';

const MAX_ACTIONS = 5;
const HINTS = 3;

/** The menu of actions. Only those that would work now are offered. */
export function Actions({
  round,
  onClose,
}: {
  readonly round: RoundState;
  readonly onClose: () => void;
}): ReactElement {
  const t = useTranslate();
  const { isTall } = useLayout();
  const [isPicking, setIsPicking] = useState(false);
  const { alphabet, hits, missed, allowsHints, offersClue, score } = round.view;
  const letters = alphabet.special.filter((letter) => !hits.includes(letter) && !missed.includes(letter));
  const act = (move: Move): void => {
    onClose();
    round.move(move);
  };
  const detail = t('actions-cost', { points: score.penalty });
  const { bindings, list } = useChoices([
    // Tab and then Enter must never give up.
    !allowsHints && letters.length === 0 && { label: t('actions-goBack'), onSelect: onClose },
    offersClue && { label: t('actions-clue'), detail, onSelect: () => act({ kind: 'clue' }) },
    allowsHints && { label: t('actions-reveal'), detail, onSelect: () => act({ kind: 'reveal' }) },
    allowsHints && { label: t('actions-best'), detail, onSelect: () => act({ kind: 'best' }) },
    letters.length > 0 && {
      label: t('actions-special'),
      detail: letters.slice(0, 5).join(' '),
      onSelect: () => setIsPicking(true),
    },
    { label: round.resign ?? t('actions-resign'), onSelect: () => act({ kind: 'resign' }) },
  ]);
  if (isPicking) {
    const escape = bindKey('escape', t('frame-back'), () => setIsPicking(false));
    return <LetterPicker {...{ round, letters, escape }} onPick={(text) => act({ kind: 'letter', text })} />;
  }
  return (
    <RoundFrame
      round={round}
      bindings={[...bindings, { keys: ['tab'], run: onClose }]}
      escape={bindKey('escape', t('frame-back'), onClose)}
      panelRows={allowsHints ? MAX_ACTIONS : MAX_ACTIONS - HINTS}
    >
      {list}
      {isTall && allowsHints && (
        <Box marginTop={1} flexShrink={0}>
          <Paragraph tone="faint">{t('actions-about')}</Paragraph>
        </Box>
      )}
    </RoundFrame>
  );
}
