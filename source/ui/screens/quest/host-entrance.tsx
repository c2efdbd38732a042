/** The page on which the evil host steps forward. */

import type { ReactElement } from 'react';
import { drawSprites, SPRITES } from '../../../art/sprites.ts';
import { type QuestGame, questState } from '../../../game/modes/quest.ts';
import { bindKey } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Screen } from '../../components/screen.tsx';
import { Art, Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { Belt, usePurse } from './belongings.tsx';

/** Says how the last word differs, before a heart is at stake. */
export function HostEntrance({ game, onGo }: { readonly game: QuestGame; readonly onGo: () => void }): ReactElement {
  const t = useTranslate();
  const state = questState(game);
  const { gap, isTall, isLarge } = useLayout();
  return (
    <Screen
      title={t('quest-host')}
      status={usePurse(state)}
      bindings={[bindKey('enter', t('quest-go'), onGo)]}
      helpTopic={{ quest: game }}
    >
      <Column alignItems="center" flexShrink={1} rowGap={gap}>
        <Belt charms={state.charms} journey={{ playedWords: state.playedWords, location: 'word' }} />
        <Art lines={drawSprites([SPRITES.host], 1 + Number(isTall) + 2 * Number(isLarge))} />
        <Column maxWidth={60} flexShrink={1}>
          <Paragraph tone="lively" isCentred canShrink>
            {t('quest-hostSpeech')}
          </Paragraph>
        </Column>
      </Column>
    </Screen>
  );
}
