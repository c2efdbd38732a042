/** The review of a finished round, in French. No letter or word follows `de` or `que`, which might elide. */
import type { Messages } from '../messages.ts';
import {
  allOf,
  count,
  formatNumber,
  hints,
  languageName,
  misses,
  plural,
  quoted,
  withMisses,
  words,
} from './grammar.ts';

const lessons: Messages['review']['lessons'] = {
  almostAlways: 'presque à tous les coups',
  inTen: (times) => `${times} fois sur 10`,
  better: (board, letter, guess, often) =>
    `Avec ${board}, le ${letter} valait mieux que ton ${guess} : il marche ${often}.`,
  untried: (board, letter, often) => `Avec ${board}, le ${letter} était à tenter : il marche ${often}.`,
  spelling: (answer, guess) => `Presque ! On écrit ${answer}, et non ${guess}.`,
  word: (board, answer, topic) => `Avec ${board}${topic && ` (${topic})`}, le mot le plus probable était ${answer}.`,
  sooner: (board, answer, topic) => `Avec ${board}${topic && ` (${topic})`}, tu pouvais déjà proposer ${answer}.`,
  crowd: (board, others) =>
    `Tu as bien joué, mais avec ${board}, ${allOf(others)} ${plural(others.length, 'allait', 'allaient')} aussi.`,
  sensible: 'Même un bon coup peut rater. Continue à choisir tes lettres comme ça.',
  wild: 'Regarde les lettres déjà trouvées, et cherche celles qui iraient bien à côté.',
  clue: 'Quand tu bloques, appuie sur Tab et demande l’indice.',
  name: 'L’indice t’a suffi ! La prochaine fois, appuie sur Entrée et tape le mot entier.',
  flawless: 'Bien joué : pas une seule erreur !',
};

const turningPoints: Messages['review']['turningPoints'] = {
  hint: (letter) => `le joker ${letter}`,
  clue: 'Moment clé : l’indice. Ensuite, tu n’as plus fait d’erreur.',
  slump: (total, board) => `Moment clé : ${misses(total)} de suite sur ${board}.`,
  ruledOut: (move) => `Moment clé : ${move}, qui a éliminé le plus de mots.`,
  opened: (move, board) => `Moment clé : ${move}, qui a donné ${board}.`,
  leftOnly: (move, items) => `Moment clé : après ${move}, il restait seulement ${allOf(items)}.`,
  cutDown: (move, from, to) => `Moment clé : après ${move}, il restait ${words(to)} sur ${formatNumber(from)}.`,
};

const verdicts: Messages['review']['verdicts'] = {
  great: 'Très bon coup',
  good: 'Bon coup',
  fair: 'Pas mal',
  lucky: 'Quelle chance !',
  unlucky: 'Bien vu, dommage',
  goodTry: 'Bien tenté',
  worthATry: 'Ça se tentait',
  longShot: 'Coup risqué',
  named: 'Mot deviné !',
  misspelt: 'Presque !',
  known: 'Tu le savais',
  fromClue: 'Grâce à l’indice',
  fromHint: 'Après le joker',
};

export const review: Messages['review'] = {
  title: (word) => `Bilan : ${word}`,
  lessons,
  turningPoints,
  unjudged: (language) =>
    `Le jeu ne connaît aucun mot de ce genre en ${languageName(language)}, alors il montre tes coups sans les juger.`,
  skill: 'Flair',
  luck: 'Chance',
  noSkill: 'aucun coup à juger',
  noLuck: 'aucune part de hasard',
  noLuckWithClue: 'ne compte pas avec l’indice',
  solverWon: (total, yours) => `L’ordinateur aurait gagné ${withMisses(total)}. Toi, tu en as fait ${yours}.`,
  solverLost: 'L’ordinateur aurait raté ce mot.',
  columns: { move: 'Coup', board: 'Cases', chance: 'Proba', words: 'Mots restants', verdict: 'Avis' },
  wordsLeft: (left) => `reste ${words(left)}`,
  manyLeft: (left) => `reste ${formatNumber(left)}+ mots`,
  verdicts,
  dodged: 'Bien vu, mais esquivé',
  withBetter: (verdict, letter) => `${verdict} · mieux : ${letter}`,
  spelledOut: 'Lettre par lettre',
  onlyOne: 'Un seul mot possible',
  hint: 'Joker',
  hintsTaken: {
    clue: () => 'Indice affiché',
    reveal: (letter) => `Lettre ${letter} révélée`,
    best: () => 'Meilleur coup soufflé',
  },
  dodgesTitle: 'Les esquives du Filou',
  dodge: ({ guess, word, more }) =>
    `${guess} : il a lâché ${quoted(word)}${more > 0 ? ` et ${count(more, 'autre', 'autres')}` : ''}`,
  hits: 'Bonnes lettres',
  misses,
  hints,
  bonus: 'Bonus de victoire',
  score: 'Score',
  meaning:
    'Les avis et ton flair disent si tu étais près du meilleur coup à chaque étape. La chance est à 50 quand tes coups réussissent aussi souvent que prévu.',
  withClue: 'Une fois l’indice affiché, une bonne lettre compte comme du savoir, jamais comme de la chance.',
  withHints: 'Chaque joker payant fait baisser ton flair.',
  phrase: 'Une expression est jugée mot par mot.',
  fewWords: (language) => `Le jeu connaît peu de mots en ${languageName(language)} : d’autres pourraient aller.`,
  evil: 'Le Filou choisit ses réponses contre toi, alors ne compte pas trop sur la chance.',
};
