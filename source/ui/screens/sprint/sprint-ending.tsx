/** The end of a sprint: the number of words found, the player's best, and the words themselves. */

import { type ReactElement, useCallback } from 'react';
import { canShowScale } from '../../../art/display.ts';
import { drawLetters } from '../../../art/font.ts';
import { answerOf, outcomeOf } from '../../../engine/round.ts';
import type { EndStage } from '../../../game/modes/driver.ts';
import { listRounds } from '../../../game/modes/mode.ts';
import { newSprint, type SprintSetup, sprintPlacing, sprintState } from '../../../game/modes/sprint.ts';
import type { Store } from '../../../storage/store.ts';
import { bindKey } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Screen } from '../../components/screen.tsx';
import { Art, Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useServices } from '../../services.ts';
import { useStored } from '../../state/hooks.ts';
import { useGameActions } from '../../state/playing.ts';

/**
 * Shows a finished sprint. Only Tab starts another, since the player may still be typing letters, Space or Enter when
 * the time runs out.
 */
export function SprintEndingScreen({ stage }: { readonly stage: EndStage<SprintSetup> }): ReactElement {
  const { game } = stage;
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const { gap, isTall, isLarge } = useLayout();
  const { words } = sprintState(game);
  const readPlacing = useCallback((currentStore: Store) => sprintPlacing(currentStore, game), [game]);
  const { best, isRecord } = useStored(readPlacing);
  const rounds = listRounds(game.moves).map(({ round }) => round);
  const foundWords = rounds.filter((round) => outcomeOf(round) === 'won').map(answerOf);
  const foundText = `✓ ${foundWords.join(', ')}`;
  // The latest word comes first, since it is the one that the player was still guessing.
  const missedWords = rounds
    .filter((round) => outcomeOf(round) !== 'won')
    .map(answerOf)
    .toReversed();
  const scale = isLarge && canShowScale(3) ? 3 : 2;
  const digits = Array.from(String(words), (digit) => [digit, 'good'] as const);
  return (
    <Screen
      title={`${t('sprint-title')} · ${t(`settings-values-${game.setup.difficulty}`)}`}
      bindings={[bindKey('tab', t('sprint-again'), () => play(newSprint(store, game.setup)))]}
      helpTopic={{ rules: t('sprint-rules') }}
    >
      <Column maxWidth={72} flexShrink={1} rowGap={gap} alignItems="center">
        {isTall && <Art lines={drawLetters(digits, scale)} />}
        <Column alignItems="center">
          <Paragraph tone="strong" isCentred>
            {t('sprint-timeUp', { words })}
          </Paragraph>
          {best.words > 0 && (
            <Paragraph tone={isRecord ? 'lively' : 'faint'} isCentred>
              {isRecord ? t('sprint-newBest', best) : t('sprint-best', best)}
            </Paragraph>
          )}
        </Column>
        {foundWords.length > 0 && (
          <Paragraph tone="good" isCentred canShrink>
            {foundText}
          </Paragraph>
        )}
        {missedWords.length > 0 && (
          <Paragraph tone="faint" isCentred canShrink>
            {t('sprint-notFound', { words: missedWords })}
          </Paragraph>
        )}
      </Column>
    </Screen>
  );
}
