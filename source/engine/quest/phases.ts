/** Derives a quest's next phase from its set-up and its moves. */
import { outcomeOf, type Setup } from '../round.ts';
import { createPathChoices, createShopChoices, hasShopAfter, type QuestChoice } from './choices.ts';
import { drawHostWords } from './host-words.ts';
import { QUEST_RULES, QUEST_WORDS, type QuestPath, type QuestSetup } from './setup.ts';
import { computeQuestState, type QuestMove, type QuestState } from './state.ts';

/** The price of a quest's first clue, and how much more each later one costs. */
const CLUE_PRICE = { first: 4, step: 2 };

/** What happens next: a choice, a new word to deal, the round in progress, or the end. */
export type QuestPhase =
  | { readonly kind: 'fork' | 'shop'; readonly choices: readonly QuestChoice[] }
  | { readonly kind: 'word'; readonly setup: Setup; readonly path?: QuestPath }
  | { readonly kind: 'round' | 'end' };

function createClueSale({ clues, coins }: QuestState): Setup['clueSale'] {
  return { price: CLUE_PRICE.first + CLUE_PRICE.step * clues, coins };
}

/**
 * Returns the phase that deals a path's word, or the evil host's words if there is no path. The player's settings are
 * ignored. The only hint is the clue, because charms replace the others.
 */
function createWordPhase(quest: QuestSetup, state: QuestState, path?: QuestPath): QuestPhase {
  const { difficulty, language } = quest;
  const common = { difficulty, language, lives: state.hearts, accents: 'forgiving', noHints: true } as const;
  if (!path) {
    const words = drawHostWords(quest, state.charms);
    return { kind: 'word', setup: { ...common, rules: 'evil', words, clue: null, freeClue: false } };
  }
  const freeClue = QUEST_RULES[difficulty].isGentle;
  const clueSale = freeClue ? undefined : createClueSale(state);
  const setup: Setup = { ...common, rules: 'classic', words: [path.word], clue: path.clue, freeClue, clueSale };
  return { kind: 'word', setup, path };
}

/** Returns what happens next. A quest ends when its last word is won, or when any word is lost. */
export function nextQuestPhase(setup: QuestSetup, moves: readonly QuestMove[]): QuestPhase {
  const state = computeQuestState(setup, moves);
  const { words: wordsWon, playedWords } = state;
  const lastWord = playedWords.at(-1);
  if (lastWord && outcomeOf(lastWord.round) === 'playing') return { kind: 'round' };
  const hasLostWord = wordsWon < playedWords.length;
  if (hasLostWord || wordsWon === QUEST_WORDS) return { kind: 'end' };

  const lastMove = moves.at(-1);
  const fork = setup.forks[wordsWon];
  if (lastMove?.code === 'path') return createWordPhase(setup, state, fork?.[lastMove.side]);
  if (hasShopAfter(wordsWon) && lastMove?.code !== 'goOn') {
    const movesSinceRound = moves.slice(moves.findLastIndex(({ code }) => code === 'round'));
    const hasBoughtCharm = movesSinceRound.some(({ code }) => code === 'buyCharm');
    return { kind: 'shop', choices: createShopChoices(setup, state, hasBoughtCharm) };
  }
  return fork ? { kind: 'fork', choices: createPathChoices(fork) } : createWordPhase(setup, state);
}
