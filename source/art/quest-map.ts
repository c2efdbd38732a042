/** The road of a quest: as one line of signs, and as a map. */
import { QUEST_WORDS, WORDS_PER_ACT } from '../engine/quest/plan.ts';
import { hasShopAfter, type PlayedWord } from '../engine/quest/quest.ts';
import { outcomeOf } from '../engine/round.ts';
import type { Line, Span } from './line.ts';
import { drawSprites, MAP_SPRITES, SPRITE_ROWS, type Sprite } from './sprites.ts';

/** How far a player has come. After a word and at the end, they stand nowhere. */
export interface MapProgress {
  readonly playedWords: readonly PlayedWord[];
  readonly location?: 'word' | 'shop';
}

interface Stop {
  readonly sign: Span;
  readonly sprite: Sprite;
  readonly stars: number;
  readonly isReached: boolean;
}

const STOP_WIDTH = 5;
const HERE: Stop = { sign: ['☺', 'accent'], sprite: MAP_SPRITES.hero, stars: 0, isReached: true };

function wordStop(word: number, leg?: PlayedWord): Stop {
  const scenery = MAP_SPRITES.acts[Math.floor(word / WORDS_PER_ACT)];
  const sprite = scenery ?? MAP_SPRITES.host;
  if (!leg) return { sign: scenery ? ['○', 'faint'] : ['♛', 'lively'], sprite, stars: 0, isReached: false };
  if (leg.stars === 0) return { sign: ['✗', 'bad'], sprite, stars: 0, isReached: true };
  return { sign: ['✓', 'good'], sprite: scenery ?? MAP_SPRITES.flag, stars: leg.stars, isReached: true };
}

function stopsOf({ playedWords: legs, location: at }: MapProgress): Stop[] {
  const played = legs.filter(({ round }) => outcomeOf(round) !== 'playing');
  return Array.from({ length: QUEST_WORDS }, (_, word) => {
    const here = word === played.length ? at : undefined;
    const stop = here === 'word' ? HERE : wordStop(word, played[word]);
    const shop: Stop = { sign: ['⌂', 'warm'], sprite: MAP_SPRITES.shop, stars: 0, isReached: stop.isReached };
    return hasShopAfter(word) ? [here === 'shop' ? HERE : shop, stop] : [stop];
  }).flat();
}

/** The signs with `gap` columns of road between them. The road that lies behind is solid. */
function roadOf(stops: readonly Stop[], gap: number): Line {
  return stops.flatMap(({ sign, isReached }, at): Line => {
    const road: Span = isReached ? ['━'.repeat(gap), 'good'] : ['·'.repeat(gap), 'faint'];
    return at > 0 ? [road, sign] : [sign];
  });
}

/** The road on one line. */
export function drawTrail(journey: MapProgress): Line {
  return roadOf(stopsOf(journey), 1);
}

/** The columns and rows of the map at a scale. */
export function mapSize(scale: number): { readonly width: number; readonly height: number } {
  return { width: stopsOf({ playedWords: [] }).length * STOP_WIDTH * scale, height: SPRITE_ROWS * scale + 2 };
}

/** The scenery, the road below it, and the stars of each word. */
export function drawMap(journey: MapProgress, scale: number): Line[] {
  const stops = stopsOf(journey);
  const width = STOP_WIDTH * scale;
  const indent = ' '.repeat(Math.floor((width - 1) / 2));
  const stars = stops.map(
    (stop): Span => [(indent.slice(stop.stars > 1 ? 1 : 0) + '★'.repeat(stop.stars)).padEnd(width), 'warm'],
  );
  const sprites = stops.map(({ sprite }) => sprite);
  return [...drawSprites(sprites, scale), [indent, ...roadOf(stops, width - 1)], stars];
}
