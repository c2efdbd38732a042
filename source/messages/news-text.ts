/** Picks the sentences for what a game mode has to say. */
import { dayNumber } from '../engine/calendar.ts';
import { QUEST_WORDS } from '../engine/quest/plan.ts';
import type { PathChoice, PlayedWord } from '../engine/quest/quest.ts';
import type { DailyResult } from '../engine/results.ts';
import { answerOf } from '../engine/round.ts';
import type { News, Option, Share } from '../game/modes/news.ts';
import type { Messages } from './messages.ts';

/** The squares of a hit, a miss and a hint. */
const GUESS_SQUARES: Readonly<Record<string, string>> = { h: '🟩', m: '⬛', '?': '🟨' };
/** The squares of a word that is lost, and won with one, two and three stars. */
const STAR_SQUARES = ['⬛', '🟧', '🟨', '🟩'];

/** How a daily word went. */
export function describeOutcome({ calendar }: Messages, { won, misses }: DailyResult): string {
  return won ? calendar.won(misses) : calendar.lost;
}

/** A line to share, and then shorter forms of it for a narrow window. It gives no letter away. */
export function shareForms(messages: Messages, shared: Share): string[] {
  if (shared.code === 'shareQuest') {
    const { seed, difficulty, language, words } = shared.run;
    const name = messages.news({ code: 'questSeed', seed });
    const result = `${shared.stars.map((stars) => STAR_SQUARES[stars]).join('')} ${words}/${QUEST_WORDS}`;
    return [`Hangman ${name} (${difficulty}, ${language}) ${result}`, `${name} ${result}`, `${seed} ${result}`];
  }
  const { date = '', marks = '' } = shared.result.daily ?? {};
  const name = messages.heading({ code: 'daily', number: dayNumber(date) });
  const squares = marks.replace(/./g, (mark) => GUESS_SQUARES[mark] ?? '');
  const parts = [`Hangman ${name} (${shared.result.language})`, squares, describeOutcome(messages, shared.result)];
  return [parts.filter(Boolean).join(' '), `${name} ${squares}`];
}

/** How long the word down a path is. */
export function describeLength({ quest }: Messages, { shape }: PathChoice): string {
  return quest.letters(shape.replace(/[^_]/g, '').length);
}

function describeLeg({ topics, calendar }: Messages, { round, stars }: PlayedWord): string {
  return `${answerOf(round)} (${stars > 0 ? topics.stars(stars) : calendar.lost})`;
}

/** How a game stands. */
export function describeNews(messages: Messages, news: News): string {
  const { quest } = messages;
  switch (news.code) {
    case 'share':
    case 'shareQuest':
      return shareForms(messages, news)[0] ?? '';
    case 'purse': {
      const { hearts, coins, charms } = news.state;
      return quest.purse([quest.hearts(hearts), quest.coins(coins), ...charms.map((each) => quest.charms[each].name)]);
    }
    case 'questPath':
      return quest.path(news.legs.map((leg) => describeLeg(messages, leg)));
    case 'questBest':
      return (news.isRecord ? quest.newBest : quest.best)(quest.record(news.best));
    case 'nextDaily':
      return messages.calendar.nextWord(Math.floor(news.minutes / 60), news.minutes % 60);
    default:
      return messages.news(news);
  }
}

/** A line for each piece of news. */
export function newsLines(messages: Messages, news: readonly News[]): string[] {
  return news.map((each) => describeNews(messages, each));
}

/** An answer to a mode's question. */
export function describeOption(messages: Messages, option: Option): string {
  const { quest } = messages;
  switch (option.code) {
    case 'path':
      return `${option.title}, ${describeLength(messages, option)}${option.bounty > 0 ? `, +${quest.coins(option.bounty)}` : ''}`;
    case 'buyCharm':
      return messages.frame.labelled(
        `${quest.charms[option.charm].name}, ${quest.coins(option.price)}`,
        quest.charms[option.charm].about,
      );
    case 'buyHeart':
      return `${quest.aHeart}, ${quest.coins(option.price)}`;
    case 'goOn':
      return quest.leave;
    default:
      return messages.options[option.code];
  }
}
