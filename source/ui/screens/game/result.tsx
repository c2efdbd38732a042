/** The panel of a finished round: how it ended, its stars and score, and the news. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { drawStars } from '../../../art/stars.ts';
import { newsLines } from '../../../messages/news-text.ts';
import { describeGifts } from '../../../messages/round-text.ts';
import { bindKey } from '../../bindings.ts';
import { Stars } from '../../components/lives.tsx';
import { ShareLine, useSharing } from '../../components/share.tsx';
import { Art, Paragraph, TonedText } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useTranslate } from '../../services.ts';
import { useAppState } from '../../state/app-state.ts';
import { wrap } from '../../text.ts';
import { type PanelProps, RoundFrame } from './round-frame.tsx';

/** Shows the result. The word and its clue stand above, and how the score was made is in the review. */
export function Result({ onNext, ...props }: PanelProps & { readonly onNext: () => void }): ReactElement {
  const t = useTranslate();
  const navigation = useNavigation();
  const { columns, isTall } = useLayout();
  const [visit] = useAppState();
  const { view, dealt, ending, status, lost = t(`result-${view.unit}`) } = props.round;
  const share = ending?.news.find((each) => each.code === 'share');
  const sharing = useSharing(share);
  const said = ending?.news.filter((each) => each !== share) ?? [];
  const news = [...describeGifts(t, view), ...newsLines(t, said)];
  if (dealt.origin.date && !dealt.origin.counts && !dealt.isRepeat) news.unshift(t('result-notCounted'));
  if (news.length === 0 && !status && visit.rounds > 1)
    news.push(t('result-visit', { points: visit.points, rounds: visit.rounds }));

  const isWon = view.outcome === 'won';
  const verdict = isWon ? t('result-won') : view.turns.at(-1)?.result === 'resigned' ? t('result-resigned') : lost;
  const isRecord = ending?.news.some(({ code }) => code === 'bestScore' || code === 'bestStreak');
  const bindings = [
    bindKey('enter', t('result-next'), onNext),
    sharing.binding,
    bindKey('tab', t('result-review'), () => navigation.push({ name: 'review', round: dealt })),
  ];
  const newsRows = news.flatMap((text) => wrap(text, columns)).length + (share ? 1 : 0);
  return (
    <RoundFrame {...props} bindings={bindings} message={sharing.message} panelRows={Math.min(5, 1 + newsRows)}>
      {isTall && isWon && newsRows <= 3 && (
        <Box marginBottom={1}>
          <Art lines={drawStars(view.stars)} />
        </Box>
      )}
      <Box flexShrink={0} columnGap={2}>
        <TonedText tone={isWon ? 'good' : 'strong'}>{verdict}</TonedText>
        <Box flexShrink={0} columnGap={2}>
          <Stars count={view.stars} />
          {!status && <TonedText tone="strong">{t('result-score', { points: view.score.total })}</TonedText>}
        </Box>
      </Box>
      {share && <ShareLine share={share} />}
      {news.map((text) => (
        <Paragraph key={text} tone={isRecord || status ? 'lively' : 'faint'} canShrink>
          {text}
        </Paragraph>
      ))}
    </RoundFrame>
  );
}
