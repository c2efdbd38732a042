/** The choice that a quest offers between its rounds. */
import type { ReactElement } from 'react';
import type { QuestSetup } from '../../../engine/quest/plan.ts';
import type { ChoiceStage } from '../../../game/modes/driver.ts';
import { Fork } from './fork.tsx';
import { Shop } from './shop.tsx';

/** Shows a fork or a shop. Esc leaves either, and the quest stays saved. */
export function QuestChoiceScreen({ stage }: { readonly stage: ChoiceStage<QuestSetup> }): ReactElement {
  const Stop = stage.news.some(({ code }) => code === 'shop') ? Shop : Fork;
  return <Stop game={stage.game} options={stage.options} />;
}
