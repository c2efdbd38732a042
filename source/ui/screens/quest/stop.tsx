/** The screen that a fork and a shop share: the map, some cards, and a line on the selected one. */
import type { ReactElement } from 'react';
import { type MapProgress, mapSize } from '../../../art/quest-map.ts';
import type { QuestState } from '../../../engine/quest/quest.ts';
import { makeGameMove } from '../../../game/modes/driver.ts';
import type { Option } from '../../../game/modes/news.ts';
import { type QuestGame, questState } from '../../../game/modes/quest.ts';
import { bindKey, bindLeftRight } from '../../bindings.ts';
import { type Card, Cards, fitCards } from '../../components/cards.tsx';
import { Column } from '../../components/column.tsx';
import { Screen } from '../../components/screen.tsx';
import { type Selection, useSelection } from '../../components/select.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useServices } from '../../services.ts';
import { useStateUntilNextKey } from '../../state/hooks.ts';
import { useGameActions } from '../../state/playing.ts';
import { Belt, mapScale, QuestMap, usePurse } from './belongings.tsx';

/** What a fork or a shop is given. */
export interface StopProps {
  readonly game: QuestGame;
  readonly options: readonly Option[];
}

export interface Offer extends Card {
  readonly option: Option;
  readonly about: string;
  /** What Enter does. */
  readonly action: string;
  /** Why it cannot be had. */
  readonly refusal?: string;
}

interface StopScreenProps {
  readonly game: QuestGame;
  readonly at: MapProgress['location'];
  readonly title: string;
  /** The line above the cards, where there is room. */
  readonly prompt: string;
  readonly offers: readonly Offer[];
  readonly cardWidth: number;
  readonly first?: number;
}

interface BodyProps extends StopScreenProps {
  readonly state: QuestState;
  readonly selection: Selection;
  readonly refusal?: string;
}

const ABOUT_ROWS = 2;
/** The belt, the prompt and what is said of a card. */
const TEXT_ROWS = 2 + ABOUT_ROWS;

function Body({
  state: { playedWords, charms },
  at,
  prompt,
  offers,
  cardWidth,
  selection,
  refusal,
}: BodyProps): ReactElement {
  const { width, height } = useAvailableSize();
  const layout = useLayout();
  const scale = mapScale(layout);
  const rest = height - (scale ? mapSize(scale).height : 1) - TEXT_ROWS;
  const form = layout.isScreenReader ? undefined : fitCards(offers, cardWidth, { width, height: rest });
  const spare = rest - (form?.height ?? offers.length);
  return (
    <Column alignItems="center" flexShrink={1} rowGap={spare >= 4 ? 1 : 0}>
      <Column alignItems="center">
        {spare >= 0 && <QuestMap journey={{ playedWords, location: at }} />}
        <Belt charms={charms} journey={spare < 0 ? { playedWords, location: at } : undefined} />
      </Column>
      {(spare >= 0 || layout.isScreenReader) && (
        <Paragraph tone="strong" maxRows={spare > 0 ? 2 : 1} isCentred>
          {prompt}
        </Paragraph>
      )}
      <Cards cards={offers} {...{ selection, size: form }} />
      <Paragraph tone={refusal ? 'warm' : 'plain'} rows={ABOUT_ROWS} isCentred>
        {refusal ?? offers[selection.index]?.about ?? ''}
      </Paragraph>
    </Column>
  );
}

/** Any arrow moves, since the cards may stand side by side or one below another. */
export function StopScreen(props: StopScreenProps): ReactElement {
  const { game, title, offers, first } = props;
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const selection = useSelection(offers.length, first);
  const [refusal, refuse] = useStateUntilNextKey<string>();
  const state = questState(game);
  const { option, action, refusal: reason } = offers[selection.index] as Offer;
  const take = (): void => (reason ? refuse(reason) : play(makeGameMove(store, game, { kind: 'choice', option })));
  const step = (by: number): void => selection.select((selection.index + by + offers.length) % offers.length);
  const bindings = [
    bindKey('enter', action, take),
    { ...bindLeftRight(t('frame-move'), step), label: '←→↑↓' },
    { ...selection.binding, label: undefined },
  ];
  return (
    <Screen title={title} status={usePurse(state)} bindings={bindings} helpTopic={{ quest: game }}>
      <Body {...props} {...{ state, selection, refusal }} />
    </Screen>
  );
}
