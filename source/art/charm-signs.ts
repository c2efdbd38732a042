/** What a charm does, in signs, for those who cannot read its sentence. */
import { CHARMS, type CharmName } from '../engine/quest/charms.ts';

const MOMENTS = { start: '', hit: '✓', miss: '✗', win: '✓' };
const SHOWN = { first: 'A__', last: '__A' };

/** Such as `✗✗ → A__`: two misses show a letter. */
export function signsOf(charm: CharmName): string {
  const { when, gives } = CHARMS[charm];
  const rewards = [
    gives.hearts && '♥'.repeat(gives.hearts),
    gives.coins && `$${gives.coins}`,
    gives.doublesCoins && '$×2',
    gives.shows && SHOWN[gives.shows],
    gives.strikes && '-✗✗',
  ];
  return [MOMENTS[when.on].repeat(when.run ?? 1), rewards.filter(Boolean).join(' ')].filter(Boolean).join(' → ');
}
