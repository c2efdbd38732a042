/** The screen that introduces the evil host before the quest's last word. */
import type { ReactElement } from 'react';
import { drawSprites, SPRITES } from '../../../art/sprites.ts';
import { type QuestGame, questState } from '../../../game/modes/quest.ts';
import { bindKey } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Screen } from '../../components/screen.tsx';
import { Art, Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { CharmRow, useQuestStatus } from './quest-status.tsx';

interface HostEntranceProps {
  readonly game: QuestGame;
  readonly onContinue: () => void;
}

/** Explains the last word's different rules, before the player can lose a heart to them. */
export function HostEntrance({ game, onContinue }: HostEntranceProps): ReactElement {
  const t = useTranslate();
  const state = questState(game);
  const { gap, isShort, isTall, isLarge } = useLayout();
  const status = useQuestStatus(state);
  const normalScale = isTall ? 2 : 1;
  const spriteScale = isLarge ? 4 : normalScale;
  return (
    <Screen
      title={t('quest-host')}
      status={status}
      bindings={[bindKey('enter', t('quest-go'), onContinue)]}
      helpTopic={{ quest: game }}
    >
      <Column alignItems="center" flexShrink={1} rowGap={gap}>
        <CharmRow charms={state.charms} progress={{ playedWords: state.playedWords, location: 'word' }} />
        {!isShort && <Art lines={drawSprites([SPRITES.host], spriteScale)} />}
        <Column maxWidth={60} flexShrink={1}>
          <Paragraph tone="lively" isCentred canShrink>
            {t('quest-hostSpeech')}
          </Paragraph>
          {game.setup.hostRules.map((rule) => (
            <Paragraph key={rule} tone="warm" isCentred>
              {t(`quest-hostRules-${rule}`)}
            </Paragraph>
          ))}
        </Column>
      </Column>
    </Screen>
  );
}
