/** The English catalogue: every text of the full screen and of plain mode. One with values is a function of them. */

import { classResults, classroom, doHomework, setHomework } from './classroom.ts';
import { calendar, share } from './daily.ts';
import { editor, entryForm, exporting, importing, listForm, listStatistics } from './editor.ts';
import { frame, help, keys } from './frame.ts';
import { formatNumber, percent, signed } from './grammar.ts';
import { match } from './match.ts';
import { listTitle, menu, moreGames, players, topics } from './menu.ts';
import { heading, modes, news, option, reverse, shareForms, waiting } from './modes.ts';
import { plain } from './plain.ts';
import { problem } from './problems.ts';
import { quest } from './quest.ts';
import { reader } from './reader.ts';
import { review } from './review.ts';
import { actions, board, result, round } from './round.ts';
import { settings } from './settings.ts';
import { sprint } from './sprint.ts';
import { statistics } from './statistics.ts';

export const en = {
  number: formatNumber,
  decimal: (value: number): string => value.toFixed(1),
  percent,
  signed,
  problem,
  listTitle,
  frame,
  keys,
  help,
  menu,
  moreGames,
  topics,
  players,
  settings,
  statistics,
  round,
  board,
  actions,
  result,
  review,
  plain,
  modes,
  heading,
  news,
  option,
  waiting,
  quest,
  sprint,
  calendar,
  share,
  shareForms,
  match,
  classroom,
  setHomework,
  doHomework,
  classResults,
  reverse,
  editor,
  entryForm,
  listForm,
  listStatistics,
  exporting,
  importing,
  reader,
};
