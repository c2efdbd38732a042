/** The simulated players who try to do better than one who only chooses good letters. */
import { CHARMS, type CharmName } from '../../source/engine/quest/charms.ts';
import type { Move } from '../../source/engine/round.ts';
import type { View } from '../../source/engine/view.ts';
import type { Buyer, PathTaste } from './quest-buyers.ts';
import type { Style, WordInPlay } from './quest-player.ts';

/** A way to play a whole quest. What it leaves out is done as the good letter player does it. */
export interface Strategy {
  readonly style?: Style;
  readonly taste?: PathTaste;
  /** Changes the good buyer. */
  readonly buy?: (goodBuyer: Buyer) => Buyer;
}

const CLUE: Move = { kind: 'clue' };

/** Buys the clue whenever it can, always knows the word from it, and keeps its coins for more clues. */
export const CLUE_READERS: Readonly<Record<string, Strategy>> = {
  'buys every clue, and shops': { style: { knowsClues: true, trick: () => CLUE } },
  'saves for every clue': { style: { knowsClues: true, trick: () => CLUE }, buy: () => () => undefined },
  'buys it after one miss': {
    style: { knowsClues: true, trick: ({ score }) => (score.misses > 0 ? CLUE : undefined) },
  },
  'buys it for the last hearts': { style: { knowsClues: true, trick: ({ left }) => (left <= 3 ? CLUE : undefined) } },
  'buys it after three misses': {
    style: { knowsClues: true, trick: ({ score }) => (score.misses > 2 ? CLUE : undefined) },
  },
};

/** Returns a change to a buyer, who then takes a charm of some kind before anything else. */
function preferCharms(isWanted: (charm: CharmName) => boolean): Strategy['buy'] {
  return (goodBuyer) =>
    (items, ...rest) =>
      items.find((item) => 'charm' in item && isWanted(item.charm)) ?? goodBuyer(items, ...rest);
}

const preferMissCharms = preferCharms((charm) => CHARMS[charm].when.on === 'miss');

function findRarestLetter({ hits, missed }: View, letters: readonly string[]): string {
  return letters.findLast((letter) => !hits.includes(letter) && !missed.includes(letter)) ?? '';
}

/** Returns whether a charm would answer a miss now: it acts on misses, and few have been made. */
function isMissCovered({ score }: View, { holdings }: WordInPlay): boolean {
  return score.misses < holdings.charms.filter((charm) => CHARMS[charm].when.on === 'miss').length;
}

const nonsenseWord: Style['trick'] = (view, word) => {
  const letter = findRarestLetter(view, word.player.setup.letters.consonant);
  const text = view.pattern.map((cell) => cell ?? letter).join('');
  return isMissCovered(view, word) ? { kind: 'word', text } : undefined;
};

function missOnPurpose(kind: 'vowel' | 'consonant'): Style['trick'] {
  return (view, word) =>
    isMissCovered(view, word)
      ? { kind: 'letter', text: findRarestLetter(view, word.player.setup.letters[kind]) }
      : undefined;
}

/** Names any word that fits, however little of it shows, for the coins that naming pays. */
const guessWildly: Style['trick'] = (view, { player }) => {
  const text = view.wrongWords.length === 0 ? player.person.guessWord(view, player.personSeed, 0) : undefined;
  return text ? { kind: 'word', text } : undefined;
};

/** The tricks of a player who looks for exploits. None takes more skill with letters. */
export const EXPLOITS: Readonly<Record<string, Strategy>> = {
  'types zzzz': { style: { trick: nonsenseWord }, buy: preferMissCharms },
  'wastes a vowel': { style: { trick: missOnPurpose('vowel') }, buy: preferMissCharms },
  'wastes a consonant': { style: { trick: missOnPurpose('consonant') }, buy: preferMissCharms },
  'names at once': { style: { trick: guessWildly }, buy: preferCharms((charm) => charm === 'crown') },
  'farms coins': { style: { finish: 'name' }, taste: 'shorter', buy: preferCharms((charm) => charm === 'piggy') },
  'hoards coins': { style: { finish: 'name' }, buy: () => () => undefined },
};
