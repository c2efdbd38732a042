/** The end of a quest: how far the player got, their best quest, the words played and a line to share. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line } from '../../../art/line.ts';
import { drawSprites, SPRITES } from '../../../art/sprites.ts';
import { QUEST_WORDS, type QuestSetup } from '../../../engine/quest/plan.ts';
import type { PlayedWord } from '../../../engine/quest/quest.ts';
import { answerOf } from '../../../engine/round.ts';
import { DIFFICULTIES, type Difficulty } from '../../../engine/rules.ts';
import { drawQuest } from '../../../game/lists/quest-words.ts';
import type { EndStage } from '../../../game/modes/driver.ts';
import type { News } from '../../../game/modes/news.ts';
import { newQuest, type QuestGame, questState } from '../../../game/modes/quest.ts';
import { describeNews } from '../../../messages/news-text.ts';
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

const SUMMARY_WIDTH = 46;

/** Lists the words with their stars, in two columns unless the window is narrow. */
function PlayedWordsTable({ playedWords }: { readonly playedWords: readonly PlayedWord[] }): ReactElement {
  const t = useTranslate();
  const { isNarrow, isScreenReader } = useLayout();
  const entries = playedWords.map(({ round, stars }): Line => {
    if (isScreenReader) return [answerOf(round), t('board-spokenStars', { stars })];
    return [stars > 0 ? ['★'.repeat(stars), 'warm'] : ['✗', 'bad'], answerOf(round)];
  });
  const rowCount = isNarrow || isScreenReader ? entries.length : QUEST_WORDS / 2;
  const rows = entries.slice(0, rowCount).map((leftEntry, index) => {
    const rightEntry = entries[rowCount + index];
    return rightEntry ? [...leftEntry, '  ', ...rightEntry] : leftEntry;
  });
  return <Table rows={rows} />;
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
        {!bestNews?.isRecord && <Paragraph>{t('quest-record', state)}</Paragraph>}
        {bestNews && bestNews.best.words > 0 && (
          <Paragraph tone={bestNews.isRecord ? 'lively' : 'faint'}>{describeNews(t, bestNews)}</Paragraph>
        )}
      </Column>
    </Box>
  );
}

/** Shows a finished quest. Enter starts another at the same difficulty, and after a win `h` starts a harder one. */
export function QuestEndingScreen({ stage }: { readonly stage: EndStage<QuestSetup> }): ReactElement {
  const { game, news } = stage;
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const { gap } = useLayout();
  const state = questState(game);
  const status = useQuestStatus(state);
  const { difficulty, language } = game.setup;
  const share = news.find((item) => item.code === 'shareQuest');
  const sharing = useSharing(share);
  const startQuest = (level: Difficulty): void =>
    play(newQuest(store, drawQuest(store, { difficulty: level, language })));
  const harderDifficulty = state.words === QUEST_WORDS && DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1];
  return (
    <Pager
      title={`${t('quest-title')} · ${t(`settings-values-${difficulty}`)}`}
      status={status}
      bindings={[
        bindKey('enter', t('quest-again'), () => startQuest(difficulty)),
        sharing.binding,
        harderDifficulty ? bindKey('h', t('quest-harder'), () => startQuest(harderDifficulty)) : false,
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
