/** The end of a quest: how far the player got, their best quest, the words played and a line to share. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line, Tone } from '../../../art/line.ts';
import { drawSprites, SPRITES } from '../../../art/sprites.ts';
import { QUEST_WORDS, type QuestSetup } from '../../../engine/quest/setup.ts';
import { MAX_STAKE } from '../../../engine/quest/stakes.ts';
import { computeFinalScore, type PlayedWord } from '../../../engine/quest/state.ts';
import { answerOf } from '../../../engine/round.ts';
import type { EndStage } from '../../../game/modes/driver.ts';
import type { News } from '../../../game/modes/news.ts';
import { type QuestGame, questState } from '../../../game/modes/quest.ts';
import { drawQuest, newQuest } from '../../../game/modes/quest-start.ts';
import { describeBestQuest, describeNews } from '../../../messages/news-text.ts';
import { bindKey } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Pager } from '../../components/pager.tsx';
import { ShareLine, useSharing } from '../../components/share.tsx';
import { Table } from '../../components/table.tsx';
import { Art, Paragraph } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useServices, useTranslate } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';
import { chooseMapScale, QuestMap, useQuestStatus } from './quest-status.tsx';

const SUMMARY_WIDTH = 56;
/** The news that the summary shows. */
const SUMMARY_TONES: Partial<Record<News['code'], Tone>> = {
  coinPoints: 'faint',
  cluePoints: 'faint',
  finalScore: 'strong',
  replayedSeed: 'faint',
  stakeOpened: 'warm',
};

/** Lists the words with their stars and scores, in two columns unless the window is narrow. */
function PlayedWordsTable({ playedWords }: { readonly playedWords: readonly PlayedWord[] }): ReactElement {
  const t = useTranslate();
  const { isNarrow, isScreenReader } = useLayout();
  const entries = playedWords.map(({ round, stars, tally }): Line => {
    const points = stars > 0 ? tally.total : 0;
    if (isScreenReader) return [answerOf(round), t('board-spokenStars', { stars }), t('quest-points', { points })];
    return [stars > 0 ? ['★'.repeat(stars), 'warm'] : ['✗', 'bad'], answerOf(round), [t.number(points), 'faint']];
  });
  const rowCount = isNarrow || isScreenReader ? entries.length : QUEST_WORDS / 2;
  const rows = entries.slice(0, rowCount).map((leftEntry, index) => {
    const rightEntry = entries[rowCount + index];
    return rightEntry ? [...leftEntry, '  ', ...rightEntry] : leftEntry;
  });
  return <Table rows={rows} numericColumns={[2, 6]} />;
}

/** Shows whether the quest was completed, its totals and the player's best quest. */
function QuestSummary({ game, news }: { readonly game: QuestGame; readonly news: readonly News[] }): ReactElement {
  const t = useTranslate();
  const scale = chooseMapScale(useLayout());
  const { width } = useAvailableSize();
  const state = questState(game);
  const bestNews = news.find((item) => item.code === 'questBest');
  const isComplete = state.words === QUEST_WORDS;
  const lossMessageId = state.words === QUEST_WORDS - 1 ? 'quest-overAtHost' : 'quest-over';
  const headline = isComplete ? t('quest-complete') : t(lossMessageId, { words: state.words });
  return (
    <Box flexShrink={0} columnGap={3} alignItems="center">
      {scale && <Art lines={drawSprites([isComplete ? SPRITES.trophy : SPRITES.host], scale)} />}
      <Column maxWidth={scale ? SUMMARY_WIDTH : width}>
        <Paragraph tone={isComplete ? 'good' : 'strong'}>{headline}</Paragraph>
        {news.map((item) => {
          const tone = SUMMARY_TONES[item.code];
          return (
            tone && (
              <Paragraph key={item.code} tone={tone}>
                {describeNews(t, item)}
              </Paragraph>
            )
          );
        })}
        {bestNews?.isRecord && <Paragraph tone="lively">{t('quest-newRecord')}</Paragraph>}
        {bestNews && !bestNews.isRecord && bestNews.best.words > 0 && (
          <Paragraph tone="faint">{describeBestQuest(t, bestNews.best)}</Paragraph>
        )}
      </Column>
    </Box>
  );
}

/** Shows a finished quest. Enter starts another like it, and after a win `h` starts one at the next stake. */
export function QuestEndingScreen({ stage }: { readonly stage: EndStage<QuestSetup> }): ReactElement {
  const { game, news } = stage;
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const { gap } = useLayout();
  const state = questState(game);
  const status = useQuestStatus({ ...state, ...computeFinalScore(state) });
  const { difficulty, language, stake, isReplay } = game.setup;
  const share = news.find((item) => item.code === 'shareQuest');
  const sharing = useSharing(share);
  const startQuest = (nextStake: number): void =>
    play(newQuest(store, drawQuest(store, { difficulty, language, stake: nextStake })));
  const isNextStakeOpen = state.words === QUEST_WORDS && !isReplay && stake < MAX_STAKE;
  const titleParts = [t('quest-title'), t(`settings-values-${difficulty}`), stake > 1 && t('quest-stake', { stake })];
  return (
    <Pager
      title={titleParts.filter(Boolean).join(' · ')}
      status={status}
      bindings={[
        bindKey('enter', t('quest-again'), () => startQuest(stake)),
        sharing.binding,
        isNextStakeOpen && bindKey('h', t('quest-harder'), () => startQuest(stake + 1)),
      ]}
      helpTopic={{ quest: undefined }}
      maxWidth={Infinity}
      message={sharing.message}
    >
      <Column alignItems="center" rowGap={gap}>
        <QuestMap progress={state} />
        <QuestSummary game={game} news={news} />
        {share && <ShareLine share={share} />}
        <PlayedWordsTable playedWords={state.playedWords} />
      </Column>
    </Pager>
  );
}
