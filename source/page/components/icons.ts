/** The page's own sprites. They let a child who cannot read a button know what it does. */
import { CHARM_SPRITES, SPRITES, type Sprite } from '../../art/sprites.ts';

export const ICONS = {
  arrow: SPRITES.arrow,
  heart: SPRITES.heart,
  trophy: SPRITES.trophy,
  hourglass: SPRITES.hourglass,
  reveal: CHARM_SPRITES.key,
  star: '.....y..... ....yyy.... ....yyy.... yyyyyyyyyyy .yyyyyyyyy. ..yyyyyyy.. ...yyyyy... ..yyyyyyy.. ..yyy.yyy.. .yy.....yy.',
  eye: '....ccccc.... ..cc.....cc.. .c...bbb...c. c...bb.bb...c c...bbbbb...c .c...bbb...c. ..cc.....cc.. ....ccccc....',
  pencil:
    '.......rr.. ......rrrr. .....yyrrrr ....yyyyrrr ...yyyyyyr. ..yyyyyyy.. .yyyyyyy... .fyyyyy.... .ffyyy..... wwffy...... ww.........',
  speaker: '....b...c.. ...bb....c. bbbbb.c...c bbbbb..c..c bbbbb..c..c bbbbb.c...c ...bb....c. ....b...c..',
  bulb: 'y...yyyyy...y ...y.....y... ..y.......y.. y.y..y.y..y.y ..y...y...y.. ...y..y..y... y...y.y.y...y ....yyyyy.... ....fffff.... ....fffff.... .....fff.....',
  tick: '........gg .......ggg ......ggg. gg...ggg.. ggg.ggg... .ggggg.... ..ggg..... ...g......',
  pause: 'ww..ww ww..ww ww..ww ww..ww ww..ww ww..ww ww..ww',
  globe: '...ccc... .cc.c.cc. .c.c.c.c. ccccccccc c.c...c.c ccccccccc .c.c.c.c. .cc.c.cc. ...ccc...',
  save: '...www... ...www... ...www... .wwwwwww. ..wwwww.. ...www... w...w...w w.......w wwwwwwwww',
  copy: 'wwwwww... w....w... w..wwwwww w..w....w w..w....w wwww....w ...w....w ...w....w ...wwwwww',
  delete: '...wwwwwwww ..w.......w .w..w...w.w w....w.w..w w.....w...w w....w.w..w .w..w...w.w ..w.......w ...wwwwwwww',
  keyboard:
    'wwwwwwwwwww w.........w w.w.w.w.w.w w.........w w.w.w.w.w.w w.........w w..wwwww..w w.........w wwwwwwwwwww',
} as const satisfies Record<string, Sprite>;

export type IconName = keyof typeof ICONS;
