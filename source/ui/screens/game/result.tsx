/** The panel of a finished round: its outcome, stars and score, and any news from the mode. */
import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { drawStars } from '../../../art/stars.ts';
import { lettersOf } from '../../../engine/letters.ts';
import type { View } from '../../../engine/view.ts';
import { countComputerMisses } from '../../../game/rounds/coach.ts';
import { describeGifts } from '../../../messages/gift-text.ts';
import { newsLines } from '../../../messages/news-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { bindKey } from '../../bindings.ts';
import { Stars } from '../../components/lives.tsx';
import { ShareLine, useSharing } from '../../components/share.tsx';
import { Art, Paragraph, TonedText } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useAppState } from '../../state/app-state.ts';
import { wrap } from '../../text.ts';
import { type PanelProps, RoundFrame } from './round-frame.tsx';
import type { RoundState } from './use-round.ts';

/** The most rows that the panel asks the layout to reserve. */
const MAX_PANEL_ROWS = 5;

interface ResultPanelProps extends PanelProps {
  readonly onNext: () => void;
  /** Starts an easier game. It is offered after a loss. */
  readonly onEasier?: () => void;
}

/** Returns the headline for a finished round: won, given up or lost. */
function describeRoundOutcome(t: Translate, { view, lossText }: RoundState): string {
  if (view.outcome === 'won') return t('result-won');
  if (view.turns.at(-1)?.result === 'resigned') return t('result-resigned');
  return lossText ?? t(`result-${view.unit}`);
}

/** Returns the encouragement after a loss. It names the letters that were found, if there are any. */
function describeEffort(t: Translate, { pattern, answer, ...spelling }: View): string {
  const letters = lettersOf(answer ?? '', spelling);
  const count = letters.filter((letter, index) => letter !== null && pattern[index] !== null).length;
  const total = letters.filter((letter) => letter !== null).length;
  return count > 0 ? t('result-goodTry', { count, total }) : t('result-nextTime');
}

interface LargeStarsProps {
  readonly count: number;
  /** The blank rows below the stars. */
  readonly gap: number;
  /** Returns the height of the panel's text at a width. */
  readonly countTextRows: (width: number) => number;
}

/** Draws the stars in large, if the panel has room for them above all of its text. */
function LargeStars({ count, gap, countTextRows }: LargeStarsProps): ReactElement | null {
  const { width, height } = useAvailableSize();
  const lines = drawStars(count);
  if (lines.length + gap + countTextRows(width) > height) return null;
  return (
    <Box marginBottom={gap}>
      <Art lines={lines} />
    </Box>
  );
}

/** Shows the result below the word and its clue. The breakdown of the score is in the review, which Tab opens. */
export function ResultPanel({ onNext, onEasier, ...props }: ResultPanelProps): ReactElement {
  const { store, t } = useServices();
  const navigation = useNavigation();
  const { columns, isTall } = useLayout();
  const [appState] = useAppState();
  const { view, dealt, ending, status, ownScore } = props.round;
  const share = ending?.news.find((item) => item.code === 'share');
  const sharing = useSharing(share);
  const otherNews = ending?.news.filter((item) => item !== share) ?? [];
  const describeGiftsFrom = (isCharm: boolean): string =>
    describeGifts(t, { ...view, gifts: view.gifts.filter(({ charm }) => Boolean(charm) === isCharm) }).join(' ');
  const newsTexts = [describeGiftsFrom(true), describeGiftsFrom(false), ...newsLines(t, otherNews)].filter(Boolean);
  const computerMisses = useMemo(
    () => (dealt.origin.date ? countComputerMisses(store, dealt) : undefined),
    [store, dealt],
  );
  if (computerMisses !== undefined) newsTexts.unshift(t('result-computer', { misses: computerMisses }));
  const isUncountedDaily = dealt.origin.date && !dealt.origin.counts && !dealt.isRepeat;
  if (isUncountedDaily) newsTexts.unshift(t('result-notCounted'));
  const isWon = view.outcome === 'won';
  if (newsTexts.length === 0 && isWon && !status && appState.rounds > 1) {
    newsTexts.push(t('result-visit', { points: appState.points, rounds: appState.rounds }));
  }

  // A mode with a status of its own, such as the Quest, says itself what a loss means.
  const isPlainLoss = !isWon && !status;
  const showsScore = isWon || view.score.total > 0;
  const scoreText = status ? ownScore?.result : showsScore && t('result-score', { points: view.score.total });
  const effortText = isPlainLoss && describeEffort(t, view);
  const offersEasier = isPlainLoss && onEasier !== undefined;
  const isRecord = ending?.news.some(({ code }) => code === 'bestScore' || code === 'bestStreak');
  const bindings = [
    bindKey('enter', t('result-next'), onNext),
    offersEasier && { keys: ['left'], label: '←', description: t('result-easier'), run: onEasier },
    sharing.binding,
    bindKey('tab', t('result-review'), () => navigation.push({ name: 'review', round: dealt })),
  ];
  const easierText = offersEasier && t('result-offerEasier');
  const allTexts = [effortText, easierText, ...newsTexts].filter((text) => text !== false);
  // The headline and the line to share have one row each.
  const countTextRows = (width: number): number =>
    allTexts.flatMap((text) => wrap(text, width)).length + (share ? 2 : 1);
  // The computer's line takes the place of the gap, so that a daily word keeps its large stars.
  const gapBelowArt = computerMisses === undefined ? 1 : 0;
  return (
    <RoundFrame
      {...props}
      bindings={bindings}
      message={sharing.message}
      panelRows={Math.min(MAX_PANEL_ROWS, countTextRows(columns))}
    >
      {isTall && isWon && <LargeStars count={view.stars} gap={gapBelowArt} countTextRows={countTextRows} />}
      <Box flexShrink={0} columnGap={2}>
        <TonedText tone={isWon ? 'good' : 'strong'}>{describeRoundOutcome(t, props.round)}</TonedText>
        <Box flexShrink={0} columnGap={2}>
          {!isPlainLoss && <Stars count={view.stars} />}
          {scoreText && <TonedText tone="strong">{scoreText}</TonedText>}
        </Box>
      </Box>
      {effortText && (
        <Paragraph tone="good" canShrink>
          {effortText}
        </Paragraph>
      )}
      {easierText && (
        <Paragraph tone="accent" canShrink>
          {easierText}
        </Paragraph>
      )}
      {share && <ShareLine share={share} />}
      {newsTexts.map((text) => (
        <Paragraph key={text} tone={isRecord || status ? 'lively' : 'faint'} canShrink>
          {text}
        </Paragraph>
      ))}
    </RoundFrame>
  );
}
