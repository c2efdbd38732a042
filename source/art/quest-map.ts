/** Draws a quest's progress, either as one line of symbols or as a map with sprites. */
import { hasShopAfter } from '../engine/quest/choices.ts';
import { QUEST_WORDS, WORDS_PER_ACT } from '../engine/quest/setup.ts';
import type { PlayedWord } from '../engine/quest/state.ts';
import { outcomeOf } from '../engine/round.ts';
import type { Line, Span } from './line.ts';
import { drawSprites, MAP_SPRITES, SPRITE_ROWS, type Sprite } from './sprites.ts';

/** How far the player has got. */
export interface MapProgress {
  readonly playedWords: readonly PlayedWord[];
  /** Where the player's marker is drawn. It is missing on a word's result and at the end of the quest. */
  readonly location?: 'word' | 'shop';
}

/** One word or shop on the map. */
interface Stop {
  readonly symbol: Span;
  readonly sprite: Sprite;
  readonly stars: number;
  readonly isReached: boolean;
}

/** In columns, at scale 1. */
const STOP_WIDTH = 5;
/** One row for the road, and one for the stars. */
const ROWS_BELOW_SPRITES = 2;
const PLAYER_STOP: Stop = { symbol: ['☺', 'accent'], sprite: MAP_SPRITES.hero, stars: 0, isReached: true };

/** Returns the stop for the word at `index`. `finished` is missing if that word has not been won or lost yet. */
function createWordStop(index: number, finished?: PlayedWord): Stop {
  // The evil host's word comes after the last act, and so has no scenery.
  const scenery = MAP_SPRITES.acts[Math.floor(index / WORDS_PER_ACT)];
  const sprite = scenery ?? MAP_SPRITES.host;
  if (!finished) return { symbol: scenery ? ['○', 'faint'] : ['♛', 'lively'], sprite, stars: 0, isReached: false };
  if (finished.stars === 0) return { symbol: ['✗', 'bad'], sprite, stars: 0, isReached: true };
  return { symbol: ['✓', 'good'], sprite: scenery ?? MAP_SPRITES.flag, stars: finished.stars, isReached: true };
}

/** Returns every word and shop in order, with the player's marker in place of the current one. */
function createStops({ playedWords, location }: MapProgress): Stop[] {
  const finishedWords = playedWords.filter(({ round }) => outcomeOf(round) !== 'playing');
  return Array.from({ length: QUEST_WORDS }, (_, index) => {
    const isCurrent = index === finishedWords.length;
    const word = isCurrent && location === 'word' ? PLAYER_STOP : createWordStop(index, finishedWords[index]);
    if (!hasShopAfter(index)) return [word];
    const shop: Stop = { symbol: ['⌂', 'warm'], sprite: MAP_SPRITES.shop, stars: 0, isReached: word.isReached };
    return [isCurrent && location === 'shop' ? PLAYER_STOP : shop, word];
  }).flat();
}

/**
 * Draws the stops' symbols, `gap` columns apart. The road is solid up to the last stop reached, and dotted after it.
 */
function drawRoad(stops: readonly Stop[], gap: number): Line {
  return stops.flatMap(({ symbol, isReached }, index): Line => {
    const road: Span = isReached ? ['━'.repeat(gap), 'good'] : ['·'.repeat(gap), 'faint'];
    return index > 0 ? [road, symbol] : [symbol];
  });
}

/** Draws the progress on one line. */
export function drawTrail(progress: MapProgress): Line {
  return drawRoad(createStops(progress), 1);
}

/** Returns the map's size in columns and rows at a scale. */
export function mapSize(scale: number): { readonly width: number; readonly height: number } {
  return {
    width: createStops({ playedWords: [] }).length * STOP_WIDTH * scale,
    height: SPRITE_ROWS * scale + ROWS_BELOW_SPRITES,
  };
}

/** Draws the map: the sprites, then the road, then each word's stars. */
export function drawMap(progress: MapProgress, scale: number): Line[] {
  const stops = createStops(progress);
  const width = STOP_WIDTH * scale;
  const indent = ' '.repeat(Math.floor((width - 1) / 2));
  const stars = stops.map((stop): Span => {
    // Two or three stars start one column earlier, to stay centred under the symbol.
    const padding = stop.stars > 1 ? indent.slice(1) : indent;
    return [(padding + '★'.repeat(stop.stars)).padEnd(width), 'warm'];
  });
  const sprites = stops.map(({ sprite }) => sprite);
  return [...drawSprites(sprites, scale), [indent, ...drawRoad(stops, width - 1)], stars];
}
