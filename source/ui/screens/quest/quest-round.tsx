/** A round of a quest. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { SPRITES } from '../../../art/sprites.ts';
import { countNamingCoins } from '../../../engine/quest/gifts.ts';
import { listWorkingCharms } from '../../../engine/quest/host-rules.ts';
import type { QuestSetup } from '../../../engine/quest/setup.ts';
import type { QuestState } from '../../../engine/quest/state.ts';
import { countScoreHearts, tallyOf } from '../../../engine/quest/tally.ts';
import type { RoundStage } from '../../../game/modes/driver.ts';
import { questState } from '../../../game/modes/quest.ts';
import { bindKey } from '../../bindings.ts';
import { Label } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useTranslate } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';
import { Board } from '../game/board.tsx';
import { ResultPanel } from '../game/result.tsx';
import { RoundPanels } from '../game/round-screen.tsx';
import { type RoundState, useRound } from '../game/use-round.ts';
import { HostEntrance } from './host-entrance.tsx';
import { formatTally, Hearts, TallyRow } from './quest-gauges.tsx';
import { CharmRow, useQuestStatus } from './quest-status.tsx';

type ScoreOverrides = Pick<RoundState, 'livesGauge' | 'hidesStars' | 'scoreboard' | 'ownScore'>;

/** Returns the parts of the board that show the word's score. In a short window the score takes the hearts' and stars' row. */
function useScoreOverrides(round: RoundState, { heartStep }: QuestSetup, { score }: QuestState): ScoreOverrides {
  const t = useTranslate();
  const { isShort } = useLayout();
  const { view, dealt, isFlashing } = round;
  const tally = tallyOf(dealt.round);
  const coins = tally.isClosed ? 0 : countNamingCoins(view.pattern.filter((cell) => cell === null).length);
  const solveOffer = coins > 0 && view.possible === 1 ? t('quest-solveOffer', { coins }) : undefined;
  const result = view.outcome === 'won' ? formatTally(t, tally) : '';
  const ownScore = { lastPoints: tally.lastPoints, result, solveOffer };
  const tallyRow = <TallyRow tally={tally} isFlashing={isFlashing} />;
  if (isShort) return { ownScore, livesGauge: tallyRow, hidesStars: true };

  const scoreIfWon = score + tally.total;
  const earnsHearts = view.rules !== 'evil' && !tally.isClosed;
  const heartOffer =
    earnsHearts && t('quest-heartOffer', { points: countScoreHearts(scoreIfWon, heartStep).nextAt - scoreIfWon });
  const element = (
    <>
      {tallyRow}
      <Label tone="faint">{[heartOffer, solveOffer].filter(Boolean).join(' · ')}</Label>
    </>
  );
  return { ownScore, livesGauge: <Hearts round={round} />, scoreboard: { rows: 2, element } };
}

/**
 * Shows the default round panels below the trail and the charms. The picture is based on the hearts of the whole quest,
 * not on this word's misses.
 */
export function QuestRoundScreen({ stage: initialStage }: { readonly stage: RoundStage<QuestSetup> }): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  const { play, playOrLeave } = useGameActions('replace');
  const { isLarge } = useLayout();
  const [stage, setStage] = useState(initialStage);
  const baseRound = useRound(stage, setStage);
  const { view, ending } = baseRound;
  const [hasSeenHostIntro, setHasSeenHostIntro] = useState(view.turns.length > 0);
  const { game } = stage;
  const state = questState(game);
  const status = useQuestStatus(state);
  const scoreOverrides = useScoreOverrides(baseRound, game.setup, state);
  const isHostWord = view.rules === 'evil';
  const workingCharms = listWorkingCharms(isHostWord ? game.setup.hostRules : [], state.charms);
  const bannerMargin = isLarge ? 1 : 0;
  const charmRow = (
    <Box marginBottom={bannerMargin} flexShrink={0}>
      <CharmRow
        charms={state.charms}
        triggeredCharms={view.gifts.map(({ charm }) => charm)}
        blockedCharms={state.charms.filter((charm) => !workingCharms.includes(charm))}
        progress={{ playedWords: state.playedWords, location: ending ? undefined : 'word' }}
      />
    </Box>
  );
  const tips = [t('quest-tips-combo'), t('quest-tips-solve')];
  const tip = tips[state.words];
  const round: RoundState = {
    ...baseRound,
    ...scoreOverrides,
    view: { ...view, solveNow: null },
    helpTopic: { quest: game },
    topic: stage.round.origin.title || t('quest-hiddenTopic'),
    status,
    banner: { rows: 1 + bannerMargin, element: charmRow },
    progress: { ...view, score: { misses: Math.max(0, game.setup.hearts - view.left) } },
    initialFeedback: tip ? { text: tip, tone: 'faint' } : undefined,
    resignLabel: t('quest-resign'),
    resignQuestion: t('quest-resignQuestion'),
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
