/** Picks the messages that the pupil's page shows from a language's whole catalogue. */
import { splitMessages } from '../messages/split-messages.ts';

/** The page's own messages, and those that it shares with the terminal. An id that ends in `-` stands for a group. */
const PAGE_MESSAGE_IDS = [
  'page-',
  'format-quoted',
  'heading-wordOf',
  'round-refusals-',
  'round-taken-',
  'round-wrongLength',
  'round-noLetter',
  'round-letterFound',
  'round-rightWord',
  'round-wrongWord',
  'round-revealed',
  'board-answerHelp',
  'board-blank',
  'board-lives',
  'board-missed',
  'board-space',
  'board-spokenStars',
  'board-spokenWord',
  'actions-best',
  'actions-reveal',
  'result-won',
  'spelling-dontKnow',
  'spelling-field',
  'spelling-found',
  'spelling-fromClue',
  'spelling-fromMemory',
  'spelling-mindAccents',
  'spelling-nearly',
  'spelling-nextTime',
  'spelling-notYet',
  'spelling-right',
  'spelling-spokenCorrection',
  'spelling-spokenExtra',
  'spelling-spokenMissing',
  'spelling-spokenReplaced',
  'spelling-spokenWord',
  'spelling-unknown',
  'spelling-yours',
  'news-comesAgain',
  'news-speltRight',
  'doHomework-allFound',
  'doHomework-name',
  'doHomework-nameHasBegun',
  'doHomework-notBegun',
  'doHomework-someFound',
  'doHomework-wordsTitle',
  'doHomework-youWrote',
  'markbook-toPractise',
];

/** Returns whether the page holds a message. */
export function isPageMessage(id: string): boolean {
  return PAGE_MESSAGE_IDS.some((wanted) => (wanted.endsWith('-') ? id.startsWith(wanted) : id === wanted));
}

/** Returns the part of a Fluent file that the page holds. */
export function pickPageMessages(text: string): string {
  return [...splitMessages(text)].flatMap(([id, source]) => (isPageMessage(id) ? source : [])).join('\n');
}
