/** The shop: three charms, hearts, and the way on. */

import type { ReactElement } from 'react';
import { formatCharmSymbols } from '../../../art/charm-symbols.ts';
import type { Span } from '../../../art/line.ts';
import { CHARM_SPRITES, SPRITES } from '../../../art/sprites.ts';
import { isShopAhead, type ShopItem } from '../../../engine/quest/quest.ts';
import { type QuestGame, questState } from '../../../game/modes/quest.ts';
import { describeNews } from '../../../messages/news-text.ts';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { useCharmAbout } from './charm-list.tsx';
import { type Offer, type StopProps, StopScreen } from './stop.tsx';

const CARD_WIDTH = 15;

function lastBought({ moves }: QuestGame): ShopItem | undefined {
  const last = moves.at(-1);
  return last?.kind === 'choice' && 'price' in last.option ? last.option : undefined;
}

/** The cursor starts on the first thing that the player can afford, and stays on the heart while they buy hearts. */
export function Shop({ game, options }: StopProps): ReactElement {
  const t = useTranslate();
  const { isScreenReader } = useLayout();
  const aboutCharm = useCharmAbout(game);
  const wares = options.filter((option) => 'price' in option);
  const bought = lastBought(game);
  const { words } = questState(game);
  const nameOf = (ware: ShopItem): string =>
    'charm' in ware ? t(`quest-charms-${ware.charm}-name`) : t('quest-heart');
  const offerOf = (ware: ShopItem): Offer => {
    const price: Span = ware.lacks > 0 ? [`$${ware.price} ✗`, 'faint'] : [`$${ware.price}`, 'warm'];
    const [sprite, signs, about] =
      'charm' in ware
        ? [CHARM_SPRITES[ware.charm], formatCharmSymbols(ware.charm), aboutCharm(ware.charm)]
        : [SPRITES.heart, '+♥', t('quest-heartAbout')];
    const facts = isScreenReader ? [t('quest-coins', { coins: ware.price })] : [signs, price];
    const refusal = ware.lacks > 0 ? t('quest-lacks', { coins: ware.lacks }) : undefined;
    return { option: ware, title: nameOf(ware), sprite, details: facts, about, action: t('quest-buy'), refusal };
  };
  const isLast = !isShopAhead(words);
  const welcome = isLast ? t('quest-lastShop') : describeNews(t, { code: 'shop' });
  const leave: Offer = {
    option: { code: 'goOn' },
    title: t('quest-leave'),
    sprite: SPRITES.arrow,
    details: ['', ''],
    about: isLast ? t('quest-lastShop') : t('quest-leaveAbout'),
    action: t('quest-go'),
  };
  const first = wares.findIndex(({ code, lacks }) => lacks === 0 && (!bought || code === 'buyHeart'));
  return (
    <StopScreen
      game={game}
      at="shop"
      title={isLast ? t('quest-lastShopTitle') : t('quest-shop')}
      prompt={
        !bought ? welcome : 'charm' in bought ? t('quest-bought', { name: nameOf(bought) }) : t('quest-boughtHeart')
      }
      offers={[...wares.map(offerOf), leave]}
      cardWidth={CARD_WIDTH}
      first={first < 0 ? wares.length : first}
    />
  );
}
