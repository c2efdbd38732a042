/** The end of a sprint. */
import type { ReactElement } from 'react';
import { drawLetters } from '../../../art/font.ts';
import { answerOf, outcomeOf } from '../../../engine/round.ts';
import { roundsIn } from '../../../game/modes/mode.ts';
import type { News } from '../../../game/modes/news.ts';
import { newSprint, type SprintGame, sprintState } from '../../../game/modes/sprint.ts';
import { describeNews } from '../../../messages/news-text.ts';
import { on } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Screen } from '../../components/screen.tsx';
import { Art, Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useServices } from '../../services.ts';
import { useGames } from '../../state/playing.ts';

/** Only Space starts another, since letters and Enter may still be on their way when the time runs out. */
export function SprintEnding({
  game,
  news,
}: {
  readonly game: SprintGame;
  readonly news: readonly News[];
}): ReactElement {
  const { store, messages } = useServices();
  const { play } = useGames('replace');
  const { gap, isTall, isLarge } = useLayout();
  const text = messages.sprint;
  const { words } = sprintState(game);
  const best = news.find((each) => each.code === 'sprintBest');
  const answers = (isWon: boolean): string[] =>
    roundsIn(game.moves).flatMap(({ round }) => ((outcomeOf(round) === 'won') === isWon ? answerOf(round) : []));
  const found = answers(true);
  const left = answers(false).toReversed();
  const scale = isLarge ? 3 : 2;
  const digits = Array.from(String(words), (digit) => [digit, 'good'] as const);
  return (
    <Screen
      title={`${text.title} · ${messages.settings.values[game.setup.difficulty]}`}
      bindings={[on(' ', text.again, () => play(newSprint(store, game.setup)))]}
      helpTopic="sprint"
    >
      <Column maxWidth={72} flexShrink={1} rowGap={gap} alignItems="center">
        {isTall && <Art lines={drawLetters(digits, [scale, scale])} />}
        <Column alignItems="center">
          <Paragraph tone="strong" isCentred>
            {text.timeUp(words)}
          </Paragraph>
          {best && best.best.words > 0 && (
            <Paragraph tone={best.isRecord ? 'lively' : 'faint'} isCentred>
              {describeNews(messages, best)}
            </Paragraph>
          )}
        </Column>
        {found.length > 0 && <Paragraph tone="good" isCentred canShrink>{`✓ ${found.join(', ')}`}</Paragraph>}
        {left.length > 0 && (
          <Paragraph tone="faint" isCentred canShrink>
            {text.notFound(left)}
          </Paragraph>
        )}
      </Column>
    </Screen>
  );
}
