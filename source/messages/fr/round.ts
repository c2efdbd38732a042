/** A round, with its board and its result, in French. A clue is an `indice`, a hint a `joker`, a guess a `coup`. */
import { MAX_STARS } from '../../engine/stars.ts';
import type { Messages } from '../messages.ts';
import { signed } from '../wording.ts';
import { count, formatNumber, languageName, letters, percent, points, quoted, rounds } from './grammar.ts';

const possible = (left: number): string => `Encore ${count(left, 'mot possible', 'mots possibles')}`;

export const round: Messages['round'] = {
  refusals: {
    over: 'La partie est finie.',
    'not-a-letter': 'Il faut une lettre. Ça ne coûte rien.',
    'not-a-word': 'Il faut des lettres. Ça ne coûte rien.',
    repeat: 'Déjà essayé. Ça ne coûte rien.',
    'other-script': 'C’est un autre alphabet. Ça ne coûte rien.',
    'missed-letter': 'Une de ces lettres est déjà éliminée. Ça ne coûte rien.',
    'against-board': 'Ça ne va pas avec les lettres trouvées. Ça ne coûte rien.',
    'no-hints': 'Il n’y a pas de jokers dans ce jeu.',
    'no-clue': 'Ce mot n’a pas d’indice.',
    'clue-shown': 'L’indice est déjà affiché.',
    'best-shown': 'Tu connais déjà le meilleur coup.',
    'last-letter': 'À toi de trouver la dernière lettre !',
  },
  wrongLength: (length) => `Le mot a ${letters(length)}. Ça ne coûte rien.`,
  noLetter: (letter) => `Il n’y a aucun ${letter}`,
  letterFound: (letter, times) => `La lettre ${letter} y est ${['une', 'deux'][times - 1] ?? times} fois`,
  rightWord: 'C’est le bon mot',
  wrongWord: (word) => `Ce n’est pas ${quoted(word)}`,
  revealed: (letter) => `La lettre ${letter} est révélée`,
  taken: { clue: 'Voici l’indice', best: 'Tu as demandé le meilleur coup', resign: 'Tu as abandonné' },
  advice: (letter, chance, left) => `Essaie ${letter} : sûr à ${percent(chance)}. ${possible(left)}.`,
  blindAdvice: (letter, chance) => `Essaie ${letter} : sûr à environ ${percent(chance)}. Aucun mot connu ne va.`,
  noDictionary: (language) =>
    `En ${languageName(language)}, l’ordinateur ne connaît que les listes du jeu et les tiennes.`,
  possible,
};

export const board: Messages['board'] = {
  score: 'Score',
  combo: 'Combo',
  missed: 'Erreurs',
  start: 'Tape une lettre pour la proposer.',
  paste: 'Coller ne compte pas. Tape une lettre.',
  offerClue: 'Un indice ? Appuie sur Tab.',
  clueGoesOn: '… Espace : suite',
  clueTitle: 'Indice',
  solveNow: (gain) => `Mot entier : ${signed(gain)}`,
  lives: (left, total) => `Vies : ${left} sur ${total}`,
  guesses: (left, total) => `Coups : ${left} sur ${total}`,
  answer: 'Ta réponse',
  answerHelp: 'Mot faux = 1 erreur.',
  guess: 'jouer',
  hints: 'jokers',
  more: 'plus',
  solve: 'mot',
  readClue: 'lire tout l’indice',
  spokenWord: (pattern) => `Mot : ${pattern}`,
  blank: 'vide',
  space: 'espace',
  spokenStars: (stars) => `Étoiles : ${stars} sur ${MAX_STARS}`,
};

export const actions: Messages['actions'] = {
  clue: 'Voir l’indice',
  reveal: 'Révéler une lettre',
  best: 'Meilleur coup',
  special: 'Lettres spéciales',
  resign: 'Abandonner',
  goBack: 'Retourner au mot',
  cost: (price) => `coûte ${price}`,
  about: 'Un joker coûte des points et des étoiles, jamais une vie.',
  pickLetter: 'Choisis une lettre',
};

export const result: Messages['result'] = {
  won: 'Tu as gagné !',
  resigned: 'Tu as abandonné.',
  lives: 'Plus de vies.',
  guesses: 'Plus de coups.',
  score: (total) => `Score ${formatNumber(total)}`,
  visit: (total, played) => `Jusqu’ici : ${points(total)} en ${rounds(played)}.`,
  notCounted: 'Cette partie ne compte pas.',
  next: 'suite',
  review: 'bilan',
};
