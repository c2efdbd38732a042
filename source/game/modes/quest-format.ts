/** The schemas of a saved quest and of its record. The defaults are for those that release 1.1.0 stored. */
import * as v from 'valibot';
import { CHARM_NAMES } from '../../engine/quest/charms.ts';
import { HOST_RULE_NAMES } from '../../engine/quest/host-rules.ts';
import { compareQuestRuns, type QuestRun, questRunGroup } from '../../engine/quest/run.ts';
import { HEART_STEP } from '../../engine/quest/setup.ts';
import { MAX_STAKE } from '../../engine/quest/stakes.ts';
import { DIFFICULTIES } from '../../engine/rules.ts';
import { RUN_FIELDS } from '../../storage/records.ts';
import { COUNT } from '../../storage/round-format.ts';
import { ENTRY, LANGUAGE, SAFE_TEXT } from '../../words/schemas.ts';
import type { ModeRecords } from './mode.ts';

const LETTERS = v.array(SAFE_TEXT);
const STAKE = v.optional(v.pipe(COUNT, v.minValue(1), v.maxValue(MAX_STAKE)), 1);

/** A quest's set-up. */
export const QUEST_SETUP = v.object({
  seed: SAFE_TEXT,
  difficulty: v.picklist(DIFFICULTIES),
  language: LANGUAGE,
  stake: STAKE,
  hearts: COUNT,
  heartStep: v.optional(v.pipe(COUNT, v.minValue(1)), HEART_STEP),
  coins: v.optional(COUNT, 0),
  forks: v.array(v.array(v.intersect([ENTRY, v.object({ topic: SAFE_TEXT, title: SAFE_TEXT })]))),
  host: v.array(ENTRY),
  hostRules: v.optional(v.array(v.picklist(HOST_RULE_NAMES)), []),
  letters: v.object({ vowel: LETTERS, consonant: LETTERS, rare: LETTERS }),
  isSeedDrawn: v.optional(v.boolean()),
  isReplay: v.optional(v.boolean()),
});

/** A choice at a fork or in a shop. */
export const QUEST_OPTION = v.variant('code', [
  v.object({ code: v.literal('goOn') }),
  v.object({ code: v.literal('path'), side: COUNT, title: SAFE_TEXT, shape: SAFE_TEXT, bounty: COUNT }),
  v.object({ code: v.literal('buyCharm'), charm: v.picklist(CHARM_NAMES), price: COUNT, lacks: COUNT }),
  v.object({ code: v.literal('buyHeart'), price: COUNT, lacks: COUNT }),
]);

/** The best quests. */
export const QUEST_RECORDS = {
  key: 'quests',
  schema: v.object({
    ...RUN_FIELDS,
    seed: SAFE_TEXT,
    stars: COUNT,
    hearts: COUNT,
    coins: COUNT,
    score: v.nullish(COUNT, null),
    stake: STAKE,
  }),
  compare: compareQuestRuns,
  groupOf: questRunGroup,
  columns: ['stake', 'score', 'words', 'stars', 'seed'],
} as const satisfies ModeRecords<QuestRun>;
