/** The panel of a finished round: its outcome, stars and score, and any news from the mode. */
import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { drawStars } from '../../../art/stars.ts';
import { countComputerMisses } from '../../../game/rounds/coach.ts';
import { describeGifts } from '../../../messages/gift-text.ts';
import { newsLines } from '../../../messages/news-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { bindKey } from '../../bindings.ts';
import { Stars } from '../../components/lives.tsx';
import { ShareLine, useSharing } from '../../components/share.tsx';
import { Art, Paragraph, TonedText } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useAppState } from '../../state/app-state.ts';
import { wrap } from '../../text.ts';
import { type PanelProps, RoundFrame } from './round-frame.tsx';
import type { RoundState } from './use-round.ts';

/** The most rows that the panel asks the layout to reserve. */
const MAX_PANEL_ROWS = 5;
/** The large stars are drawn only if the gap below them and the news take at most this many rows. */
const MAX_NEWS_ROWS_WITH_ART = 4;

interface ResultPanelProps extends PanelProps {
  readonly onNext: () => void;
}

/** Returns the headline for a finished round: won, given up or lost. */
function describeRoundOutcome(t: Translate, { view, lossText }: RoundState): string {
  if (view.outcome === 'won') return t('result-won');
  if (view.turns.at(-1)?.result === 'resigned') return t('result-resigned');
  return lossText ?? t(`result-${view.unit}`);
}

/** Shows the result below the word and its clue. The breakdown of the score is in the review, which Tab opens. */
export function ResultPanel({ onNext, ...props }: ResultPanelProps): ReactElement {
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
  if (newsTexts.length === 0 && !status && appState.rounds > 1) {
    newsTexts.push(t('result-visit', { points: appState.points, rounds: appState.rounds }));
  }

  const isWon = view.outcome === 'won';
  const scoreText = status ? ownScore?.result : t('result-score', { points: view.score.total });
  const isRecord = ending?.news.some(({ code }) => code === 'bestScore' || code === 'bestStreak');
  const bindings = [
    bindKey('enter', t('result-next'), onNext),
    sharing.binding,
    bindKey('tab', t('result-review'), () => navigation.push({ name: 'review', round: dealt })),
  ];
  const newsRows = newsTexts.flatMap((text) => wrap(text, columns)).length + (share ? 1 : 0);
  // The computer's line takes the place of the gap, so that a daily word keeps its large stars.
  const gapBelowArt = computerMisses === undefined ? 1 : 0;
  return (
    <RoundFrame
      {...props}
      bindings={bindings}
      message={sharing.message}
      panelRows={Math.min(MAX_PANEL_ROWS, 1 + newsRows)}
    >
      {isTall && isWon && newsRows + gapBelowArt <= MAX_NEWS_ROWS_WITH_ART && (
        <Box marginBottom={gapBelowArt}>
          <Art lines={drawStars(view.stars)} />
        </Box>
      )}
      <Box flexShrink={0} columnGap={2}>
        <TonedText tone={isWon ? 'good' : 'strong'}>{describeRoundOutcome(t, props.round)}</TonedText>
        <Box flexShrink={0} columnGap={2}>
          <Stars count={view.stars} />
          {scoreText && <TonedText tone="strong">{scoreText}</TonedText>}
        </Box>
      </Box>
      {share && <ShareLine share={share} />}
      {newsTexts.map((text) => (
        <Paragraph key={text} tone={isRecord || status ? 'lively' : 'faint'} canShrink>
          {text}
        </Paragraph>
      ))}
    </RoundFrame>
  );
}
