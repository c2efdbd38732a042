/** The screen that forks and shops share: the map, a card for each offer, and a description of the selected one. */
import type { ReactElement } from 'react';
import { type MapProgress, mapSize } from '../../../art/quest-map.ts';
import type { QuestState } from '../../../engine/quest/state.ts';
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
import { wrap } from '../../text.ts';
import { CharmRow, chooseMapScale, HostRules, QuestMap, useQuestStatus } from './quest-status.tsx';

/** The props of the fork and shop screens. */
export interface QuestChoiceProps {
  readonly game: QuestGame;
  readonly options: readonly Option[];
}

/** One option of a fork or a shop, shown as a card. */
export interface Offer extends Card {
  readonly option: Option;
  /** Shown below the cards while this offer is selected. The card's own sentence comes before it, if the card lacks it. */
  readonly description?: string;
  /** The footer's label for Enter while this offer is selected. */
  readonly actionLabel: string;
  /** The reason why the offer cannot be chosen, if it cannot. */
  readonly refusal?: string;
}

interface OffersScreenProps {
  readonly game: QuestGame;
  readonly location: MapProgress['location'];
  readonly title: string;
  /** The text above the cards. It is left out if there is no space. */
  readonly prompt: string;
  readonly offers: readonly Offer[];
  readonly cardWidth: number;
  /** The index of the offer that is selected at first. */
  readonly initialIndex?: number;
}

interface OffersBodyProps extends OffersScreenProps {
  readonly state: QuestState;
  readonly selection: Selection;
  readonly refusal?: string;
}

const DESCRIPTION_ROWS = 2;
/** One row each for the charms and the prompt, plus the description. */
const TEXT_ROWS = 2 + DESCRIPTION_ROWS;
/** Blank rows separate the blocks if at least this many rows are spare. */
const MIN_SPARE_ROWS_FOR_GAPS = 3;

/** Lays out the offers. If space is short, the map becomes a trail, then the cards a list, and then the prompt goes. */
function OffersBody(props: OffersBodyProps): ReactElement {
  const { game, state, location, prompt, offers, cardWidth, selection, refusal } = props;
  const { playedWords, charms } = state;
  const { hostRules } = game.setup;
  const { width, height } = useAvailableSize();
  const layout = useLayout();
  const scale = chooseMapScale(layout);
  const mapRows = scale ? mapSize(scale).height : 1;
  const freeRows = height - hostRules.length - TEXT_ROWS;
  const cardSize = layout.isScreenReader ? undefined : fitCards(offers, cardWidth, { width, height: freeRows });
  const rowsBesideOffers = freeRows - (cardSize?.height ?? offers.length);
  const showsMap = rowsBesideOffers > mapRows;
  const spareRows = rowsBesideOffers - (showsMap ? mapRows : 0);
  const promptRows = spareRows > 0 && wrap(prompt, width).length > 1 ? 2 : 1;
  const hasGaps = spareRows - (promptRows - 1) >= MIN_SPARE_ROWS_FOR_GAPS;
  const selected = offers[selection.index];
  const description = [!cardSize?.sentenceRows && selected?.text, selected?.description].filter(Boolean).join(' ');
  return (
    <Column alignItems="center" flexShrink={1} rowGap={hasGaps ? 1 : 0}>
      <Column alignItems="center">
        {showsMap && <QuestMap progress={{ playedWords, location }} />}
        <CharmRow charms={charms} progress={showsMap ? undefined : { playedWords, location }} />
        <HostRules rules={hostRules} />
      </Column>
      {(spareRows >= 0 || layout.isScreenReader) && (
        <Paragraph tone="strong" maxRows={promptRows} isCentred>
          {prompt}
        </Paragraph>
      )}
      <Cards cards={offers} selection={selection} size={cardSize} />
      <Paragraph tone={refusal ? 'warm' : 'plain'} rows={DESCRIPTION_ROWS} isCentred>
        {refusal ?? description}
      </Paragraph>
    </Column>
  );
}

/**
 * Lets the player choose an offer. All four arrow keys move the selection, since the offers may be in a row or a
 * column.
 */
export function OffersScreen(props: OffersScreenProps): ReactElement {
  const { game, title, offers, initialIndex } = props;
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const selection = useSelection(offers.length, initialIndex);
  const [refusal, setRefusal] = useStateUntilNextKey<string>();
  const state = questState(game);
  const status = useQuestStatus(state);
  const selectedOffer = offers[selection.index] as Offer;
  const chooseOffer = (): void => {
    if (selectedOffer.refusal) setRefusal(selectedOffer.refusal);
    else play(makeGameMove(store, game, { kind: 'choice', option: selectedOffer.option }));
  };
  const moveSelection = (offset: number): void =>
    selection.select((selection.index + offset + offers.length) % offers.length);
  const bindings = [
    bindKey('enter', selectedOffer.actionLabel, chooseOffer),
    { ...bindLeftRight(t('frame-move'), moveSelection), label: '←→↑↓' },
    { ...selection.binding, label: undefined },
  ];
  return (
    <Screen title={title} status={status} bindings={bindings} helpTopic={{ quest: game }}>
      <OffersBody {...props} state={state} selection={selection} refusal={refusal} />
    </Screen>
  );
}
