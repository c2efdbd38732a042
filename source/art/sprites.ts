/** Small pixel-art pictures for the modes' screens. */
import type { CharmName } from '../engine/quest/charms.ts';
import { drawPixels, type Pixels } from './canvas.ts';
import type { Line, Tone } from './line.ts';

/**
 * Rows of pixels, separated by spaces. A letter is a key of `TONES`, and a dot is an empty pixel. Each pair of rows is
 * drawn in one row of text, so two pixels in the same cell get the same colour.
 */
export type Sprite = string;

const TONES: Readonly<Record<string, Tone>> = {
  r: 'bad',
  y: 'warm',
  g: 'good',
  c: 'accent',
  b: 'cool',
  m: 'lively',
  w: 'plain',
  f: 'faint',
};

/** A sprite's height in rows of text at scale 1. */
export const SPRITE_ROWS = 4;

export const CHARM_SPRITES: Readonly<Record<CharmName, Sprite>> = {
  umbrella: '...mmm... .mmmmmmm. mmmmmmmmm m.m.m.m.m ....w.... ....w.... ..w.w.... ...w.....',
  dice: '....... wwwwwww w.www.w wwwwwww www.www wwwwwww w.www.w wwwwwww',
  boomerang: 'ryyyyy.. ryyyyyy. ....yyyy .....yyy ......yy ......yy ......rr ......rr',
  lantern: '..fff.. .f...f. yyyyyyy y..y..y y.yyy.y y.yyy.y fffffff .fffff.',
  key: '........... .yyy....... yy.yy...... y...yyyyyyy yy.yy..y.yy .yyy...y..y ........... ...........',
  comet: '......c..c .....c..c. ....c..c.. .yyy..c..c yyyyy...c. yyyyy..c.. yyyyy..... .yyy......',
  broom: '....w.... ....w.... ....w.... ....w.... ..yyyyy.. ..yyyyy.. .yy.y.yy. yy.y.y.yy',
  bell: '....y.... ...yyy... ..yyyyy.. ..yyyyy.. ..yyyyy.. .yyyyyyy. yyyyyyyyy ....y....',
  domino: '........... ........... ccccc.ccccc c.ccc.ccccc ccccc.cc.cc ccc.c.ccccc ccccc.ccccc ...........',
  clover: '.gg...gg. gggg.gggg .ggggggg. ...ggg... .ggggggg. gggg.gggg .gg.g.gg. ....g....',
  cherries: '....ggggg ...g.g.gg ..g...g.. ..g...g.. .rr...rr. rrrr.rrrr rrrr.rrrr .rr...rr.',
  crown: '......... y...y...y yy.yyy.yy yyyyyyyyy yyyyyyyyy y.yy.yy.y yyyyyyyyy .........',
  piggy: '....yy..... ....yy..... ..mmmmmm.m. m.mmmmmmmm. .mmmmmmm.mm .mmmmmmmmmm ..mmmmmmm.. ..mm...mm..',
  rocket: '....w.... ...www... ...wcw... ...wcw... ...www... ..wwwww.. .r.yyy.r. ....y....',
  gem: '......... ..ccccc.. .cc.c.cc. ccccccccc .bbbbbbb. ..bbbbb.. ...bbb... ....b....',
  magnet: '..rrrr.. .rrrrrr. rrr..rrr rr....rr rr....rr rr....rr ww....ww ww....ww',
};

export const SPRITES = {
  heart: '.rr...rr. rrrr.rrrr rrrrrrrrr rrrrrrrrr .rrrrrrr. ..rrrrr.. ...rrr... ....r....',
  arrow: '......... .....g... .....gg.. gggggggg. ggggggggg gggggggg. .....gg.. .....g...',
  trophy: '..yyyyyyy.. yyyyyyyyyyy y.yyyyyyy.y .yyyyyyyyy. ...yyyyy... .....y..... ....yyy.... ..yyyyyyy..',
  hourglass: 'wwwwwwwww .w.....w. ..wyyyw.. ...wyw... ...wyw... ..w.y.w.. .wyyyyyw. wwwwwwwww',
  host: 'm.........m mm.mmmmm.mm .mmmmmmmmm. .m..mmm..m. .mm..m..mm. .mmmmmmmmm. ..m.m.m.m.. ...mmmmm...',
} as const satisfies Record<string, Sprite>;

/** The sprites on the quest's map, each five pixels wide. `acts` holds the scenery for each act. */
export const MAP_SPRITES = {
  hero: '.ccc. .ccc. ..c.. ccccc ..c.. .ccc. .c.c. .c.c.',
  shop: '..... ..... .rrr. rrrrr .yyy. .yyy. .y.y. .y.y.',
  host: 'm...m mmmmm m.m.m mmmmm .m.m. .mmm. mmmmm mmmmm',
  flag: '.ggg. .gggg .ggg. .g... .w... .w... .w... .w...',
  acts: [
    '..... ..... ..... ..y.. .y.y. ..y.. ..g.. .ggg.',
    '..... ..g.. ..g.. .ggg. .ggg. ggggg ..y.. ..y..',
    '..... ..... ..c.. .ccc. .bbb. bbbbb bbbbb bbbbb',
  ],
} as const;

/** Returns a sprite's pixels. */
export function paintSprite(sprite: Sprite): Pixels {
  return sprite.split(' ').map((row) => row.split('').map((pixel) => TONES[pixel]));
}

/** Draws sprites side by side, with each pixel repeated `scale` times in both directions. */
export function drawSprites(sprites: readonly Sprite[], scale = 1): Line[] {
  const pixelsPerSprite = sprites.map(paintSprite);
  const pixelRow = (y: number): (Tone | undefined)[] =>
    pixelsPerSprite
      .flatMap((rows) => rows[Math.floor(y / scale)] ?? [])
      .flatMap((tone) => Array.from({ length: scale }, () => tone));
  return drawPixels(Array.from({ length: 2 * SPRITE_ROWS * scale }, (_, y) => pixelRow(y)));
}
