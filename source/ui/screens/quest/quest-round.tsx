/** The screen for one word of a quest. */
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
import { HostEntrance } from './host-entrance.tsx';
import { CharmRow, useQuestStatus } from './quest-status.tsx';

const MAX_HEARTS_SHOWN = 28;

/** Draws the quest's hearts without spaces, up to a limit. The header shows their exact number. */
function Hearts({ round: { view, isFlashingMiss } }: { readonly round: RoundState }): ReactElement {
  const lostHearts = '♡'.repeat(Math.max(0, Math.min(view.total, MAX_HEARTS_SHOWN) - view.left));
  const line: Line = [
    ['♥'.repeat(Math.min(view.left, MAX_HEARTS_SHOWN)), 'bad'],
    [lostHearts.slice(0, 1), isFlashingMiss ? 'cursor' : 'faint'],
    [lostHearts.slice(1), 'faint'],
  ];
  return (
    <Box aria-hidden flexShrink={0}>
      <Spans line={line} />
    </Box>
  );
}

/**
 * Shows the default round panels below the trail and the charms. The picture is based on the hearts of the whole quest,
 * not on this word's misses.
 */
export function QuestRoundScreen({ stage: initialStage }: { readonly stage: RoundStage<QuestSetup> }): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  const { play, playOrLeave } = useGameActions('replace');
  const { isTall } = useLayout();
  const [stage, setStage] = useState(initialStage);
  const baseRound = useRound(stage, setStage);
  const { view, ending } = baseRound;
  const [hasSeenHostIntro, setHasSeenHostIntro] = useState(view.turns.length > 0);
  const { game } = stage;
  const state = questState(game);
  const status = useQuestStatus(state);
  const isHostWord = view.rules === 'evil';
  const missesUntilClue = QUEST_RULES[view.difficulty].clueAfter - view.score.misses;
  const bannerMargin = isTall ? 1 : 0;
  const charmRow = (
    <Box marginBottom={bannerMargin} flexShrink={0}>
      <CharmRow
        charms={state.charms}
        triggeredCharms={view.gifts.map(({ charm }) => charm)}
        progress={{ playedWords: state.playedWords, location: ending ? undefined : 'word' }}
      />
    </Box>
  );
  const round: RoundState = {
    ...baseRound,
    view: { ...view, solveNow: null },
    helpTopic: { quest: game },
    status,
    banner: { rows: 1 + bannerMargin, element: charmRow },
    livesGauge: <Hearts round={baseRound} />,
    progress: { ...view, score: { misses: Math.max(0, game.setup.hearts - view.left) } },
    cluePlaceholder: t('quest-clueAfter', { misses: missesUntilClue }),
    initialFeedback: state.words === 1 ? { text: t('quest-tip'), tone: 'faint' } : undefined,
    resignLabel: t('quest-resign'),
    lossText: t('quest-outOfHearts'),
    ...(isHostWord && {
      topic: t('quest-host'),
      portrait: view.outcome === 'won' ? SPRITES.trophy : SPRITES.host,
      initialFeedback: { text: t('quest-hostIntro'), tone: 'lively' },
    }),
  };
  if (isHostWord && !hasSeenHostIntro) return <HostEntrance game={game} onContinue={() => setHasSeenHostIntro(true)} />;
  const isQuestOver = ending && (view.outcome === 'lost' || isHostWord);
  const escape = bindKey('escape', t('frame-back'), isQuestOver ? () => playOrLeave(game) : back);
  if (ending) return <ResultPanel round={round} escape={escape} onNext={() => play(game)} />;
  return (
    <RoundPanels
      round={round}
      renderBoard={(onOpenPanel) => <Board round={round} escape={escape} onOpenPanel={onOpenPanel} />}
    />
  );
}
