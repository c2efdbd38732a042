/** One word of a quest. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Line } from '../../../art/line.ts';
import { SPRITES } from '../../../art/sprites.ts';
import { QUEST_RULES, type QuestSetup } from '../../../engine/quest/plan.ts';
import type { RoundStage } from '../../../game/modes/driver.ts';
import { questState } from '../../../game/modes/quest.ts';
import { bindKey } from '../../bindings.ts';
import { Spans } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useTranslate } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';
import { Board } from '../game/board.tsx';
import { ResultPanel } from '../game/result.tsx';
import { RoundPanels } from '../game/round-screen.tsx';
import { type RoundState, useRound } from '../game/use-round.ts';
import { Belt, usePurse } from './belongings.tsx';
import { HostEntrance } from './host-entrance.tsx';

const MAX_HEARTS = 28;

/** The pool of hearts, close together. The header has their number. */
function Hearts({ round: { view, isFlashingMiss } }: { readonly round: RoundState }): ReactElement {
  const lost = '♡'.repeat(Math.max(0, Math.min(view.total, MAX_HEARTS) - view.left));
  const line: Line = [
    ['♥'.repeat(Math.min(view.left, MAX_HEARTS)), 'bad'],
    [lost.slice(0, 1), isFlashingMiss ? 'cursor' : 'faint'],
    [lost.slice(1), 'faint'],
  ];
  return (
    <Box aria-hidden flexShrink={0}>
      <Spans line={line} />
    </Box>
  );
}

/** The round's own panels, under the road and the charms. The picture follows the whole pool of hearts. */
export function QuestRound({ stage: first }: { readonly stage: RoundStage<QuestSetup> }): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  const { play, playOrLeave } = useGameActions('replace');
  const { isTall } = useLayout();
  const [stage, setStage] = useState(first);
  const plain = useRound(stage, setStage);
  const { view, ending } = plain;
  const [hasMetHost, setHasMetHost] = useState(view.turns.length > 0);
  const { game } = stage;
  const state = questState(game);
  const belt = (
    <Box marginBottom={Number(isTall)} flexShrink={0}>
      <Belt
        charms={state.charms}
        acting={view.gifts.map(({ charm }) => charm)}
        journey={{ playedWords: state.playedWords, location: ending ? undefined : 'word' }}
      />
    </Box>
  );
  const round: RoundState = {
    ...plain,
    view: { ...view, solveNow: null },
    helpTopic: { quest: game },
    status: usePurse(state),
    banner: { rows: 1 + Number(isTall), element: belt },
    livesGauge: <Hearts round={plain} />,
    progress: { ...view, score: { misses: Math.max(0, game.setup.hearts - view.left) } },
    cluePlaceholder: t('quest-clueAfter', { misses: QUEST_RULES[view.difficulty].clueAfter - view.score.misses }),
    initialFeedback: state.words === 1 ? { text: t('quest-tip'), tone: 'faint' } : undefined,
    resignLabel: t('quest-resign'),
    lossText: t('quest-outOfHearts'),
    ...(view.rules === 'evil' && {
      topic: t('quest-host'),
      portrait: view.outcome === 'won' ? SPRITES.trophy : SPRITES.host,
      initialFeedback: { text: t('quest-hostIntro'), tone: 'lively' },
    }),
  };
  if (view.rules === 'evil' && !hasMetHost) return <HostEntrance game={game} onGo={() => setHasMetHost(true)} />;
  const isLast = ending && (view.outcome === 'lost' || view.rules === 'evil');
  const escape = bindKey('escape', t('frame-back'), isLast ? () => playOrLeave(game) : back);
  if (ending) return <ResultPanel round={round} escape={escape} onNext={() => play(game)} />;
  return <RoundPanels round={round} renderBoard={(onOpenPanel) => <Board {...{ round, escape, onOpenPanel }} />} />;
}
