/** The pictures by which a player who cannot read tells the menus' rows apart. */
import { CHARM_SPRITES, SPRITES, type Sprite } from './sprites.ts';

/** No menu's sprite is wider than this many pixels. */
export const MENU_SPRITE_WIDTH = 9;

export const MENU_SPRITES = {
  quest: CHARM_SPRITES.crown,
  moreGames: CHARM_SPRITES.dice,
  sprint: SPRITES.hourglass,
  practice: '..rrrrr.. .rr...rr. rr.....rr r..yyy..r r..yyy..r rr.....rr .rr...rr. ..rrrrr..',
  match: '......... .cc...rr. .cc...rr. ......... cccc.rrrr cccc.rrrr .cc...rr. .cc...rr.',
  reverse: '....r.... ....r.... ccccccccc cc..c..cc ccccccccc c.ccccc.c cc.....cc ccccccccc',
  evil: 'm.......m mm.....mm mmmmmmmmm m..mmm..m mm..m..mm mmmmmmmmm .m.m.m.m. ..mmmmm..',
  topics: '....y.... ...yyy... yyyyyyyyy .yyyyyyy. ..yyyyy.. ..yyyyy.. .yyy.yyy. .y.....y.',
  daily: '.r.....r. rrrrrrrrr w.......w w..ww...w w...w...w w..www..w w.......w wwwwwwwww',
  classroom: 'yyyyyyyyy y.......y y.w.www.y y.......y y.......y yyyyyyyyy .y.....y. y.......y',
  words: '......... cccc.cccc c...c...c c.w.c.w.c c...c...c c.w.c.w.c c...c...c ccccccccc',
  statistics: '......gg ......gg ...yy.gg ...yy.gg rr.yy.gg rr.yy.gg rr.yy.gg rr.yy.gg',
  settings: '...www... .w.www.w. ..wwwww.. wwww.wwww wwww.wwww ..wwwww.. .w.www.w. ...www...',
  languages: '..bbbbb.. .bbbbbbb. bgggbbggb bgggbbggb bbggbbbgb bbggbbbgb .bbbbbbb. ..bbbbb..',
  quit: '.yyyyyyy. .y.....y. .y.yyy.y. .y.....y. .y.....y. .y...w.y. .y.....y. yyyyyyyyy',
  doHomework: '......rr. .....rrrr ....yyyy. ...yyyy.. ..yyyy... .yyyy.... .www..... .ww......',
  setHomework: 'wwwwwwww w......w w.cccc.w w......w w.ccc..w w......w w......w wwwwwwww',
  results: '........g .......gg ......ggg g....ggg. gg..ggg.. gggggg... .gggg.... ..gg.....',
  markbook: 'ww.gg.gg ........ ww.gg.rr ........ ww.yy.gg ........ ww.gg.gg ........',
  homeworkSet: '......... yyyy..... yyyyyyyyy y.......y yyyyyyyyy yyyyyyyyy yyyyyyyyy yyyyyyyyy',
} as const satisfies Record<string, Sprite>;
