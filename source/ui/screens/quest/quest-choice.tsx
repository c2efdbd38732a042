/** The choice that a quest offers between its rounds. */
import type { ReactElement } from 'react';
import type { QuestSetup } from '../../../engine/quest/setup.ts';
import type { ChoiceStage } from '../../../game/modes/driver.ts';
import { ForkScreen } from './fork.tsx';
import { ShopScreen } from './shop.tsx';

/** Shows a fork or a shop. Esc goes back from either, and the quest stays saved. */
export function QuestChoiceScreen({ stage }: { readonly stage: ChoiceStage<QuestSetup> }): ReactElement {
  const ChoiceComponent = stage.news.some(({ code }) => code === 'shop') ? ShopScreen : ForkScreen;
  return <ChoiceComponent game={stage.game} options={stage.options} />;
}
