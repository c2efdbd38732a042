/**
 * Describes a charm's reward in symbols, for players who cannot read its description. It uses only letters that look
 * the same in Latin and Cyrillic.
 */
import { CHARMS, type CharmName } from '../engine/quest/charms.ts';

const REVEALED_LETTER = { first: 'A__', last: '__A' };

/** Formats a charm's reward, such as `↻ +♥`, or `↻ __A` for the last letter. The arrow means "in every word". */
export function formatCharmSymbols(charm: CharmName): string {
  const { hearts, coins, doublesCoins, shows, strikes } = CHARMS[charm].gives;
  const symbols = [
    '↻',
    hearts && `+${'♥'.repeat(hearts)}`,
    coins && '+$',
    doublesCoins && '$×2',
    shows && REVEALED_LETTER[shows],
    strikes && (strikes[1] === 'vowel' ? 'O✗ E✗' : 'T✗ K✗'),
  ];
  return symbols.filter(Boolean).join(' ');
}
