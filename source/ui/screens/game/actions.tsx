/** The panel that Tab opens during a round: hints, special letters and giving up. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Move } from '../../../engine/round.ts';
import { bindKey } from '../../bindings.ts';
import { type ChoiceItem, ConfirmScreen, useChoices } from '../../components/choices.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { type LetterOffer, LetterPanel } from './letter-panel.tsx';
import { RoundFrame } from './round-frame.tsx';
import type { RoundState } from './use-round.ts';

const MAX_ACTIONS = 5;
/** How many of the actions are hints. */
const HINT_ACTIONS = 3;
/** How many special letters are previewed in their menu row. */
const PREVIEW_LETTERS = 5;

/** A move that waits for the player to confirm it. */
interface PendingMove {
  readonly move: Move;
  readonly label: string;
  readonly question: string;
}

interface ActionsPanelProps {
  readonly round: RoundState;
  /** Set while the player is typing the whole word. A special letter is then inserted there, and not guessed. */
  readonly onInsertLetter?: (letter: string) => void;
  /** Called before a move is played. */
  readonly onMove: () => void;
  readonly onClose: () => void;
}

/** Shows a menu of the actions that are available now, or the letter picker if that was chosen. */
export function ActionsPanel({ round, onInsertLetter, onMove, onClose }: ActionsPanelProps): ReactElement {
  const t = useTranslate();
  const { isTall } = useLayout();
  const [isPickingLetter, setIsPickingLetter] = useState(false);
  const [pending, setPending] = useState<PendingMove>();
  const { alphabet, hits, missed, allowsHints, offersClue, clueCost, score } = round.view;
  const untriedLetters = alphabet.special.filter((letter) => !hits.includes(letter) && !missed.includes(letter));
  const closeAndMove = (move: Move): void => {
    onMove();
    round.makeMove(move);
  };
  const offer: LetterOffer = onInsertLetter
    ? { letters: round.typingLetters ?? alphabet.special, pickLabel: t('spelling-insert'), onPick: onInsertLetter }
    : {
        letters: untriedLetters,
        pickLabel: t('board-guess'),
        onPick: (text) => closeAndMove({ kind: 'letter', text }),
      };
  const specialChoice = offer.letters.length > 0 && {
    label: t('actions-special'),
    detail: offer.letters.slice(0, PREVIEW_LETTERS).join(' '),
    onSelect: () => setIsPickingLetter(true),
  };
  const detail = round.hidesHintCost ? undefined : t('actions-cost', { points: score.penalty });
  const createChoice = (move: Move, label: string, question?: string): ChoiceItem => ({
    label,
    onSelect: () => (question ? setPending({ move, label, question }) : closeAndMove(move)),
  });
  const clueQuestion = clueCost?.lacks === 0 ? t('quest-clueQuestion', { coins: clueCost.price }) : undefined;
  const clueDetail = clueCost ? t('quest-coins', { coins: clueCost.price }) : detail;
  const { bindings, list } = useChoices([
    // Giving up must not be the first row, or pressing Tab and then Enter would lose the round.
    !allowsHints && !offersClue && !specialChoice && { label: t('actions-goBack'), onSelect: onClose },
    offersClue && { ...createChoice({ kind: 'clue' }, t('actions-clue'), clueQuestion), detail: clueDetail },
    allowsHints && { ...createChoice({ kind: 'reveal' }, t('actions-reveal')), detail },
    allowsHints && { ...createChoice({ kind: 'best' }, t('actions-best')), detail },
    specialChoice,
    createChoice({ kind: 'resign' }, round.resignLabel ?? t('actions-resign'), round.resignQuestion),
  ]);
  if (pending) {
    return (
      <ConfirmScreen
        title={pending.label}
        text={[pending.question]}
        cancelLabel={t('actions-goBack')}
        confirmLabel={pending.label}
        onConfirm={() => closeAndMove(pending.move)}
        onClose={onClose}
      />
    );
  }
  if (isPickingLetter) {
    const escape = bindKey('escape', t('frame-back'), () => setIsPickingLetter(false));
    return <LetterPanel {...offer} round={round} escape={escape} />;
  }
  return (
    <RoundFrame
      round={round}
      bindings={[...bindings, { keys: ['tab'], run: onClose }]}
      escape={bindKey('escape', t('frame-back'), onClose)}
      panelRows={allowsHints ? MAX_ACTIONS : MAX_ACTIONS - HINT_ACTIONS + Number(offersClue)}
    >
      {list}
      {isTall && allowsHints && !round.hidesHintCost && (
        <Box marginTop={1} flexShrink={0}>
          <Paragraph tone="faint">{t('actions-about')}</Paragraph>
        </Box>
      )}
    </RoundFrame>
  );
}
