/** Translates a game mode's headings, news and options. */

import { dayNumber } from '../engine/calendar.ts';
import type { PathChoice } from '../engine/quest/choices.ts';
import type { QuestRun } from '../engine/quest/run.ts';
import { QUEST_WORDS } from '../engine/quest/setup.ts';
import { HARDSHIPS } from '../engine/quest/stakes.ts';
import type { PlayedWord } from '../engine/quest/state.ts';
import type { DailyResult } from '../engine/results.ts';
import { answerOf } from '../engine/round.ts';
import type { Heading, News, Option, Share } from '../game/modes/news.ts';
import { translateCoded } from './coded.ts';
import { modeTitle } from './names.ts';
import type { Translate } from './translate-type.ts';

/** The squares in a shared daily result, for a hit, a miss and a hint. */
const GUESS_SQUARES: Readonly<Record<string, string>> = { h: '🟩', m: '⬛', '?': '🟨' };
/** The squares in a shared quest, by a word's stars. A lost word has none. */
const STAR_SQUARES = ['⬛', '🟧', '🟨', '🟩'];

/** Returns the heading above a round. */
export function describeHeading(t: Translate, heading: Heading): string {
  return heading.code === 'modeTitle' ? modeTitle(t, heading.mode) : translateCoded(t, 'heading', heading);
}

/** Returns the result of a daily word, such as `won with 1 miss`. */
export function describeOutcome(t: Translate, { won, misses }: DailyResult): string {
  return won ? t('calendar-won', { misses }) : t('calendar-lost');
}

/** Returns a quest's line to share without its score, followed by shorter forms. */
function formatQuestPath(t: Translate, { run, stars }: Share & { code: 'shareQuest' }): string[] {
  const { seed, difficulty, language, words } = run;
  const name = describeNews(t, { code: 'questSeed', seed });
  const result = `${stars.map((count) => STAR_SQUARES[count]).join('')} ${words}/${QUEST_WORDS}`;
  return [`Hangman ${name} (${difficulty}, ${language}) ${result}`, `${name} ${result}`, `${seed} ${result}`];
}

/** Returns the line to share, followed by shorter forms for narrow windows. None reveals a letter. */
export function shareForms(t: Translate, shared: Share): string[] {
  if (shared.code === 'shareQuest') {
    const { score, stake } = shared.run;
    const figures = [t('quest-points', { points: score ?? 0 }), ...(stake > 1 ? [t('quest-stake', { stake })] : [])];
    const forms = formatQuestPath(t, shared);
    return [...forms.map((form) => [form, ...figures].join(' · ')), ...forms.slice(-1)];
  }
  const { date = '', marks = '' } = shared.result.daily ?? {};
  const name = describeHeading(t, { code: 'daily', number: dayNumber(date) });
  const squares = marks.replace(/./g, (mark) => GUESS_SQUARES[mark] ?? '');
  const parts = [`Hangman ${name} (${shared.result.language})`, squares, describeOutcome(t, shared.result)];
  return [parts.filter(Boolean).join(' '), `${name} ${squares}`];
}

/** Returns the length of the word that a quest's path leads to. */
export function describeLength(t: Translate, { shape }: PathChoice): string {
  return t('quest-letters', { letters: shape.replace(/[^_]/g, '').length });
}

/** Returns the sentence about a player's best quest. One from before quests had a score is told by its stars. */
export function describeBestQuest(t: Translate, best: QuestRun): string {
  const { words, score } = best;
  return t('quest-best', {
    record: score === null ? t('quest-record', best) : t('quest-scoredRecord', { words, score }),
  });
}

function describePlayedWord(t: Translate, { round, stars }: PlayedWord): string {
  return `${answerOf(round)} (${stars > 0 ? t('topics-stars', { stars }) : t('calendar-lost')})`;
}

/** Returns one piece of news as a line. */
export function describeNews(t: Translate, news: News): string {
  switch (news.code) {
    case 'share':
      return shareForms(t, news)[0] ?? '';
    case 'shareQuest':
      return formatQuestPath(t, news)[0] ?? '';
    case 'hostRule':
      return t('frame-labelled', { name: t('quest-hostRuleTitle'), text: t(`quest-hostRules-${news.rule}`) });
    case 'hardship':
      return t('frame-labelled', {
        name: t('quest-stake', { stake: HARDSHIPS.indexOf(news.hardship) + 2 }),
        text: t(`quest-hardships-${news.hardship}`),
      });
    case 'purse': {
      const { hearts, coins, charms } = news.state;
      return t('quest-purse', {
        items: [
          t('quest-hearts', { hearts }),
          t('quest-coins', { coins }),
          ...charms.map((charm) => t(`quest-charms-${charm}-name`)),
        ],
      });
    }
    case 'questPath':
      return t('quest-path', { words: news.legs.map((played) => describePlayedWord(t, played)) });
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

/** Returns a line for each piece of news. */
export function newsLines(t: Translate, news: readonly News[]): string[] {
  return news.map((item) => describeNews(t, item));
}

/** Returns the label of an option that a mode offers. */
export function describeOption(t: Translate, option: Option): string {
  switch (option.code) {
    case 'path': {
      const bounty = option.bounty > 0 ? `, +${t('quest-coins', { coins: option.bounty })}` : '';
      return `${option.title || t('quest-hiddenTopic')}, ${describeLength(t, option)}${bounty}`;
    }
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
