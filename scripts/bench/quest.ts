/**
 * The balance of the quest: how often three simulated people finish one at their own difficulty, by how they buy, and
 * what each charm is worth. It fails if a target is missed. `QUESTS` sets the number of quests; languages are operands.
 */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CHARM_NAMES, type CharmName } from '../../source/engine/quest/charms.ts';
import { QUEST_WORDS } from '../../source/engine/quest/plan.ts';
import { HEART_PRICE, type QuestChoice, type QuestState, type ShopItem } from '../../source/engine/quest/quest.ts';
import { seededPick } from '../../source/engine/random.ts';
import { startRound } from '../../source/engine/round.ts';
import type { Difficulty } from '../../source/engine/rules.ts';
import { drawQuest } from '../../source/game/lists/quest-words.ts';
import { openStore } from '../../source/game/open-store.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { Mind, PEOPLE, type Person } from './player.ts';
import { type Buyer, gainOf, type Player, playQuest, playWord } from './quest-player.ts';

const QUESTS = Number(process.env.QUESTS ?? 500);
/** The quests from which a good buyer has learnt what each charm is worth. They are not among those measured. */
const LESSONS = Math.ceil(QUESTS / 5);
const PAIRS: readonly (readonly [Person, Difficulty])[] = [
  [PEOPLE.small, 'easy'],
  [PEOPLE.middling, 'medium'],
  [PEOPLE.large, 'hard'],
];
const [FINISHED, CLEARLY_BETTER, TAKEN] = [[0.35, 0.65], 0.15, [0.05, 0.95]] as const;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-quest-'));
const store = openStore(folder);
const faults: string[] = [];
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

function waresIn(choices: readonly QuestChoice[]): ShopItem[] {
  return choices.filter((choice): choice is ShopItem => 'lacks' in choice && choice.lacks === 0);
}

/** The hearts that each charm saves or earns in one word, measured on the same words with and without it. */
function worthsFor(players: readonly Player[]): Map<CharmName, number> {
  const rounds = players.flatMap((player) =>
    playQuest({ ...player, setup: { ...player.setup, hearts: 999 } }, () => undefined)
      .playedWords.slice(2)
      .map(({ round }) => ({ player, first: startRound(round.setup), gain: gainOf(round) })),
  );
  const worthOf = (charm: CharmName): number =>
    mean(rounds.map(({ player, first, gain }) => gainOf(playWord(player, [charm], first)) - gain));
  return new Map(CHARM_NAMES.map((charm) => [charm, worthOf(charm)]));
}

/** How often each charm could be bought, and was. */
const sales = new Map(CHARM_NAMES.map((charm) => [charm, { offered: 0, taken: 0, worths: [] as number[] }]));

/** Takes the charm that will save the most hearts beyond its price, and spends the rest on hearts. */
function goodBuyer(worths: ReadonlyMap<CharmName, number>): Buyer {
  const seen = new WeakSet<object>();
  return (choices, { words, playedWords }) => {
    const profit = (ware: ShopItem): number =>
      'charm' in ware ? (worths.get(ware.charm) ?? 0) * (QUEST_WORDS - words) - ware.price / HEART_PRICE : 0;
    const [best] = waresIn(choices).sort((a, b) => profit(b) - profit(a));
    const shop = playedWords.at(-1)?.round ?? {};
    for (const ware of seen.has(shop) ? [] : waresIn(choices)) {
      const tally = 'charm' in ware ? sales.get(ware.charm) : undefined;
      if (tally) [tally.offered, tally.taken] = [tally.offered + 1, tally.taken + Number(ware === best)];
    }
    seen.add(shop);
    return best && profit(best) >= 0 ? best : undefined;
  };
}

function measure(language: string, person: Person, difficulty: Difficulty): Record<string, string> {
  const mind = new Mind(person, language);
  const playersOf = (kind: string, length: number): Player[] =>
    Array.from({ length }, (_, at) => `${kind} ${at}`).map((seed) => ({
      mind,
      who: seed,
      setup: drawQuest(store, { seed, difficulty, language }),
    }));
  const worths = worthsFor(playersOf('lesson', LESSONS));
  const players = playersOf('quest', QUESTS);
  for (const [charm, worth] of worths) sales.get(charm)?.worths.push(worth);
  const playAll = (buyer: (who: string) => Buyer): QuestState[] =>
    players.map((player) => playQuest(player, buyer(player.who)));
  const shareFinished = (states: readonly QuestState[]): number =>
    mean(states.map(({ words }) => Number(words === QUEST_WORDS)));
  const states = playAll(() => goodBuyer(worths));
  const [well, nothing, hearts, anyhow] = [
    states,
    playAll(() => () => undefined),
    playAll(() => (choices) => waresIn(choices).find(({ code }) => code === 'buyHeart')),
    playAll(
      (who) =>
        (choices, { coins }) =>
          seededPick(waresIn(choices), `${who} ${coins}`),
    ),
  ].map(shareFinished) as [number, number, number, number];
  const name = `${language} ${difficulty}`;
  if (well < FINISHED[0] || well > FINISHED[1]) faults.push(`${name}: ${percent(well)} finish.`);
  if (well - nothing < CLEARLY_BETTER) faults.push(`${name}: buying well hardly beats buying nothing.`);
  return {
    language,
    vocabulary: person.name,
    difficulty,
    'buys well': percent(well),
    'at random': percent(anyhow),
    'only hearts': percent(hearts),
    nothing: percent(nothing),
    'mean words': mean(states.map(({ words }) => words)).toFixed(1),
    'lost by word 3': percent(mean(states.map(({ words }) => Number(words < 3)))),
    'lost to host': percent(mean(states.map(({ words }) => Number(words === QUEST_WORDS - 1)))),
    guesses: mean(
      states.map(({ playedWords }) => playedWords.reduce((sum, { round }) => sum + round.turns.length, 0)),
    ).toFixed(0),
  };
}

const languages = process.argv.length > 2 ? process.argv.slice(2) : builtInLanguages();
console.log(`Quests finished, of ${QUESTS} for each row and each way to buy`);
for (const language of languages) console.table(PAIRS.map((pair) => measure(language, ...pair)));
console.log('Hearts that a charm is worth in one word, and how often a good buyer who can pay takes it');
console.table(
  [...sales].map(([charm, { offered, taken, worths }]) => {
    const share = taken / offered;
    if (!(share >= TAKEN[0] && share <= TAKEN[1])) faults.push(`${charm} is taken ${percent(share)} of the time.`);
    const byLevel = PAIRS.map(([, level], at) => [
      level,
      mean(worths.filter((_, row) => row % PAIRS.length === at)).toFixed(2),
    ]);
    return { charm, ...Object.fromEntries(byLevel), taken: percent(share) };
  }),
);
fs.rmSync(folder, { recursive: true });
console.log(faults.length > 0 ? faults.join('\n') : 'Every target is met.');
process.exitCode = Math.sign(faults.length);
