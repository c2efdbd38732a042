/** What a charm gives, in signs, for those who cannot read its sentence. Their letters are Cyrillic ones too. */
import { CHARMS, type CharmName } from '../engine/quest/charms.ts';

const SHOWN = { first: 'A__', last: '__A' };

/** Such as `↻ +♥`, or `↻ __A` for the last letter. The arrow says that it acts in every word. */
export function formatCharmSymbols(charm: CharmName): string {
  const { hearts, coins, doublesCoins, shows, strikes } = CHARMS[charm].gives;
  const signs = [
    '↻',
    hearts && `+${'♥'.repeat(hearts)}`,
    coins && '+$',
    doublesCoins && '$×2',
    shows && SHOWN[shows],
    strikes && (strikes[1] === 'vowel' ? 'O✗ E✗' : 'T✗ K✗'),
  ];
  return signs.filter(Boolean).join(' ');
}
