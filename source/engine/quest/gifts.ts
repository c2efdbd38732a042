/** Adds to a round all that a quest gives or takes after each move. */
import { allowanceOf, answerOf, isClueShown, type NewGift, outcomeOf, type Round, withGift } from '../round.ts';
import { createCharmGift, findEvent } from './charm-gifts.ts';
import { CHARM_NAMES } from './charms.ts';
import { HOST_RULES, type HostRule, listWorkingCharms } from './host-rules.ts';
import { isGuessOf } from './letter-kinds.ts';
import { QUEST_RULES, type QuestSetup } from './setup.ts';
import type { QuestState } from './state.ts';
import { countFilledCells, countScoreHearts, tallyOf } from './tally.ts';

/** Naming the word pays a coin for every so many blanks. */
export const BLANKS_PER_COIN = 2;

/** What the player had when the word began. */
export type Holdings = Pick<QuestState, 'charms' | 'coins' | 'score'>;

type GiftMaker = (round: Round) => NewGift | undefined;

/** Returns the coins for naming a word that has this many blanks left. */
export function countNamingCoins(blanks: number): number {
  return Math.floor(blanks / BLANKS_PER_COIN);
}

/** Returns the hearts that the host's rules take at the start, or for the latest miss. */
function createHostPenalty(round: Round, setup: QuestSetup, holdings: Holdings): NewGift | undefined {
  const turn = round.turns.at(-1);
  const penaltyOf = ({ entryPenalty, missPenalty }: HostRule): number => {
    if (!turn) return entryPenalty?.(holdings) ?? 0;
    if (turn.result !== 'miss' || !missPenalty) return 0;
    return !missPenalty.letter || isGuessOf(turn, setup.letters[missPenalty.letter]) ? missPenalty.hearts : 0;
  };
  const hearts = setup.hostRules.reduce((sum, rule) => sum + penaltyOf(HOST_RULES[rule]), 0);
  const penalty = turn ? hearts : Math.min(hearts, allowanceOf(round).left - 1);
  return penalty > 0 ? { penalty } : undefined;
}

/** Returns the clue to the host's word, which a gentle quest shows once the host has one word left. */
function createHostClue(round: Round, { difficulty, host }: QuestSetup): NewGift | undefined {
  const isCornered = round.candidates.length === 1 && outcomeOf(round) === 'playing';
  if (!QUEST_RULES[difficulty].isGentle || !isCornered || isClueShown(round)) return undefined;
  const clue = host.find(({ word }) => word === answerOf(round))?.clue;
  return clue ? { clue } : undefined;
}

function createNamingCoins(round: Round): NewGift | undefined {
  const turn = round.turns.at(-1);
  const coins = turn && findEvent(round) === 'named' ? countNamingCoins(countFilledCells(turn)) : 0;
  return coins > 0 ? { coins } : undefined;
}

/** Returns the hearts that a won word's score earns. */
function createScoreHearts(round: Round, { heartStep }: QuestSetup, { score }: Holdings): NewGift | undefined {
  if (outcomeOf(round) !== 'won') return undefined;
  const lives =
    countScoreHearts(score + tallyOf(round).total, heartStep).earned - countScoreHearts(score, heartStep).earned;
  return lives > 0 ? { lives } : undefined;
}

/** Returns the round with the gifts for its latest move, or for its start if there is no move yet. */
export function applyQuestGifts(initial: Round, setup: QuestSetup, holdings: Holdings): Round {
  const isHostWord = initial.setup.rules === 'evil';
  const charms = listWorkingCharms(isHostWord ? setup.hostRules : [], holdings.charms);
  const charmMakers = CHARM_NAMES.filter((charm) => charms.includes(charm)).map<GiftMaker>(
    (charm) => (round) => createCharmGift(charm, round, setup.letters),
  );
  const makers: GiftMaker[] = isHostWord
    ? [(round) => createHostPenalty(round, setup, holdings), ...charmMakers, (round) => createHostClue(round, setup)]
    : [...charmMakers, (round) => createScoreHearts(round, setup, holdings)];
  return [...makers, createNamingCoins].reduce((round, makeGift) => {
    const gift = makeGift(round);
    return gift ? withGift(round, gift) : round;
  }, initial);
}
