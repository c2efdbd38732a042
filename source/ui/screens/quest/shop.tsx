/** The quest's shop, which sells charms and hearts. */
import type { ReactElement } from 'react';
import type { Span } from '../../../art/line.ts';
import { CHARM_SPRITES, SPRITES } from '../../../art/sprites.ts';
import type { CharmName } from '../../../engine/quest/charms.ts';
import { isShopAhead, type ShopItem } from '../../../engine/quest/choices.ts';
import { listWorkingCharms } from '../../../engine/quest/host-rules.ts';
import { type QuestGame, questState } from '../../../game/modes/quest.ts';
import { describeNews } from '../../../messages/news-text.ts';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { type Offer, OffersScreen, type QuestChoiceProps } from './offers-screen.tsx';
import { describeCharmLetters } from './quest-help.tsx';

const CARD_WIDTH = 18;

/** Returns the item bought by the game's latest move, if that move was a purchase. */
function findLastPurchase({ moves }: QuestGame): ShopItem | undefined {
  const lastMove = moves.at(-1);
  return lastMove?.kind === 'choice' && 'price' in lastMove.option ? lastMove.option : undefined;
}

/**
 * Shows a card for each item, and one for leaving. The cursor starts on the first item that the player can afford.
 * It stays on the heart while more can be bought. After a charm it moves to the card for leaving, so that an Enter too
 * many spends nothing.
 */
export function ShopScreen({ game, options }: QuestChoiceProps): ReactElement {
  const t = useTranslate();
  const { isScreenReader } = useLayout();
  const items = options.filter((option) => 'price' in option);
  const purchase = findLastPurchase(game);
  const { words, charms } = questState(game);
  const listCharmNotes = (charm: CharmName): string[] => {
    const isBlocked = !listWorkingCharms(game.setup.hostRules, [...charms, charm]).includes(charm);
    return [isBlocked && t('quest-blockedByHost'), describeCharmLetters(t, charm, game.setup)].filter(
      (note) => typeof note === 'string',
    );
  };
  const getItemName = (item: ShopItem): string =>
    'charm' in item ? t(`quest-charms-${item.charm}-name`) : t('quest-heart');
  const createOffer = (item: ShopItem): Offer => {
    const price: Span = item.lacks > 0 ? [`$${item.price} ✗`, 'faint'] : [`$${item.price}`, 'warm'];
    const card =
      'charm' in item
        ? {
            sprite: CHARM_SPRITES[item.charm],
            text: t(`quest-charms-${item.charm}-about`),
            description: listCharmNotes(item.charm).join(' '),
          }
        : { sprite: SPRITES.heart, text: t('quest-heartAbout') };
    const details = [isScreenReader ? t('quest-coins', { coins: item.price }) : price];
    const refusal = item.lacks > 0 ? t('quest-lacks', { coins: item.lacks }) : undefined;
    return { ...card, option: item, title: getItemName(item), details, actionLabel: t('quest-buy'), refusal };
  };
  const isLastShop = !isShopAhead(words);
  const getPrompt = (): string => {
    if (!purchase) return describeNews(t, { code: 'shop' });
    return 'charm' in purchase ? t('quest-bought', { name: getItemName(purchase) }) : t('quest-boughtHeart');
  };
  const leaveOffer: Offer = {
    option: { code: 'goOn' },
    title: t('quest-leave'),
    sprite: SPRITES.arrow,
    details: [''],
    text: isLastShop ? t('quest-coinsScore') : t('quest-leaveAbout'),
    description: isLastShop ? undefined : t('quest-coinsScore'),
    actionLabel: t('quest-go'),
  };
  const affordableIndex = items.findIndex(({ code, lacks }) => lacks === 0 && (!purchase || code === purchase.code));
  return (
    <OffersScreen
      game={game}
      location="shop"
      title={isLastShop ? t('quest-lastShopTitle') : t('quest-shop')}
      prompt={getPrompt()}
      offers={[...items.map(createOffer), leaveOffer]}
      cardWidth={CARD_WIDTH}
      initialIndex={affordableIndex < 0 ? items.length : affordableIndex}
    />
  );
}
