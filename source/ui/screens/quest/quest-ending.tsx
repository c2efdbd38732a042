/** The end of a quest: how far it went, the best so far, the words on the way and the line to share. */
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
import { mapScale, QuestMap, usePurse } from './belongings.tsx';

const VERDICT_WIDTH = 46;

/** The words with their stars, in two columns where there is room. */
function Words({ playedWords }: { readonly playedWords: readonly PlayedWord[] }): ReactElement {
  const t = useTranslate();
  const { isNarrow, isScreenReader } = useLayout();
  const cells = playedWords.map(({ round, stars }): Line => {
    if (isScreenReader) return [answerOf(round), t('board-spokenStars', { stars })];
    return [stars > 0 ? ['★'.repeat(stars), 'warm'] : ['✗', 'bad'], answerOf(round)];
  });
  const height = isNarrow || isScreenReader ? cells.length : QUEST_WORDS / 2;
  const rows = cells
    .slice(0, height)
    .map((row, at) => (cells[height + at] ? [...row, '  ', ...(cells[height + at] ?? [])] : row));
  return <Table rows={rows} />;
}

function Verdict({ game, news }: { readonly game: QuestGame; readonly news: readonly News[] }): ReactElement {
  const t = useTranslate();
  const scale = mapScale(useLayout());
  const { width } = useAvailableSize();
  const state = questState(game);
  const best = news.find((each) => each.code === 'questBest');
  const isComplete = state.words === QUEST_WORDS;
  return (
    <Box flexShrink={0} columnGap={3} alignItems="center">
      {scale && <Art lines={drawSprites([isComplete ? SPRITES.trophy : SPRITES.host], scale)} />}
      <Column maxWidth={scale ? VERDICT_WIDTH : width}>
        <Paragraph tone={isComplete ? 'good' : 'strong'}>
          {isComplete
            ? t('quest-complete')
            : t(state.words === QUEST_WORDS - 1 ? 'quest-overAtHost' : 'quest-over', { words: state.words })}
        </Paragraph>
        {!best?.isRecord && <Paragraph>{t('quest-record', state)}</Paragraph>}
        {best && best.best.words > 0 && (
          <Paragraph tone={best.isRecord ? 'lively' : 'faint'}>{describeNews(t, best)}</Paragraph>
        )}
      </Column>
    </Box>
  );
}

/** Enter starts another quest at the same difficulty, and after a win `h` a harder one. */
export function QuestEnding({ stage }: { readonly stage: EndStage<QuestSetup> }): ReactElement {
  const { game, news } = stage;
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const { gap } = useLayout();
  const state = questState(game);
  const { difficulty, language } = game.setup;
  const share = news.find((each) => each.code === 'shareQuest');
  const { binding, message } = useSharing(share);
  const start = (level: Difficulty): void => play(newQuest(store, drawQuest(store, { difficulty: level, language })));
  const harder = state.words === QUEST_WORDS && DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1];
  return (
    <Pager
      title={`${t('quest-title')} · ${t(`settings-values-${difficulty}`)}`}
      status={usePurse(state)}
      bindings={[
        bindKey('enter', t('quest-again'), () => start(difficulty)),
        binding,
        harder ? bindKey('h', t('quest-harder'), () => start(harder)) : false,
      ]}
      helpTopic={{ quest: undefined }}
      maxWidth={Infinity}
      message={message}
    >
      <Column alignItems="center" rowGap={gap}>
        <QuestMap journey={state} />
        <Verdict {...{ game, news }} />
        {share && <ShareLine share={share} />}
        <Words playedWords={state.playedWords} />
      </Column>
    </Pager>
  );
}
