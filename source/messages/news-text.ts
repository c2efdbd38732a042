/** Picks the sentences for what a game mode has to say. */

import { dayNumber } from '../engine/calendar.ts';
import { QUEST_WORDS } from '../engine/quest/plan.ts';
import type { PathChoice, PlayedWord } from '../engine/quest/quest.ts';
import type { DailyResult } from '../engine/results.ts';
import { answerOf } from '../engine/round.ts';
import type { Heading, News, Option, Share } from '../game/modes/news.ts';
import { translateCoded } from './coded.ts';
import type { Translate } from './translate-type.ts';

/** The squares of a hit, a miss and a hint. */
const GUESS_SQUARES: Readonly<Record<string, string>> = { h: '🟩', m: '⬛', '?': '🟨' };
/** The squares of a word that is lost, and won with one, two and three stars. */
const STAR_SQUARES = ['⬛', '🟧', '🟨', '🟩'];

/** Returns the heading above a round. */
export function describeHeading(t: Translate, heading: Heading): string {
  return translateCoded(t, 'heading', heading);
}

/** How a daily word went. */
export function describeOutcome(t: Translate, { won, misses }: DailyResult): string {
  return won ? t('calendar-won', { misses }) : t('calendar-lost');
}

/** A line to share, and then shorter forms of it for a narrow window. It gives no letter away. */
export function shareForms(t: Translate, shared: Share): string[] {
  if (shared.code === 'shareQuest') {
    const { seed, difficulty, language, words } = shared.run;
    const name = describeNews(t, { code: 'questSeed', seed });
    const result = `${shared.stars.map((stars) => STAR_SQUARES[stars]).join('')} ${words}/${QUEST_WORDS}`;
    return [`Hangman ${name} (${difficulty}, ${language}) ${result}`, `${name} ${result}`, `${seed} ${result}`];
  }
  const { date = '', marks = '' } = shared.result.daily ?? {};
  const name = describeHeading(t, { code: 'daily', number: dayNumber(date) });
  const squares = marks.replace(/./g, (mark) => GUESS_SQUARES[mark] ?? '');
  const parts = [`Hangman ${name} (${shared.result.language})`, squares, describeOutcome(t, shared.result)];
  return [parts.filter(Boolean).join(' '), `${name} ${squares}`];
}

/** How long the word down a path is. */
export function describeLength(t: Translate, { shape }: PathChoice): string {
  return t('quest-letters', { letters: shape.replace(/[^_]/g, '').length });
}

function describeLeg(t: Translate, { round, stars }: PlayedWord): string {
  return `${answerOf(round)} (${stars > 0 ? t('topics-stars', { stars }) : t('calendar-lost')})`;
}

/** How a game stands. */
export function describeNews(t: Translate, news: News): string {
  switch (news.code) {
    case 'share':
    case 'shareQuest':
      return shareForms(t, news)[0] ?? '';
    case 'purse': {
      const { hearts, coins, charms } = news.state;
      return t('quest-purse', {
        items: [
          t('quest-hearts', { hearts }),
          t('quest-coins', { coins }),
          ...charms.map((each) => t(`quest-charms-${each}-name`)),
        ],
      });
    }
    case 'questPath':
      return t('quest-path', { words: news.legs.map((leg) => describeLeg(t, leg)) });
    case 'questBest':
      return t(news.isRecord ? 'quest-newBest' : 'quest-best', { record: t('quest-record', news.best) });
    case 'questEnd':
      return t(news.words === QUEST_WORDS ? 'news-questComplete' : 'news-questEnd', news);
    case 'rareLetters':
      return translateCoded(t, 'news', { ...news, rare: news.rare.join(' ') });
    case 'nextDaily':
      return t('calendar-nextWord', { hours: Math.floor(news.minutes / 60), minutes: news.minutes % 60 });
    default:
      return translateCoded(t, 'news', news);
  }
}

/** A line for each piece of news. */
export function newsLines(t: Translate, news: readonly News[]): string[] {
  return news.map((each) => describeNews(t, each));
}

/** An answer to a mode's question. */
export function describeOption(t: Translate, option: Option): string {
  switch (option.code) {
    case 'path':
      return `${option.title}, ${describeLength(t, option)}${option.bounty > 0 ? `, +${t('quest-coins', { coins: option.bounty })}` : ''}`;
    case 'buyCharm':
      return t('frame-labelled', {
        name: `${t(`quest-charms-${option.charm}-name`)}, ${t('quest-coins', { coins: option.price })}`,
        text: t(`quest-charms-${option.charm}-about`),
      });
    case 'buyHeart':
      return `${t('quest-aHeart')}, ${t('quest-coins', { coins: option.price })}`;
    case 'goOn':
      return t('quest-leave');
    default:
      return t(`options-${option.code}`);
  }
}
