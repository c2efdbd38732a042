/** What the game modes say, in French. */
import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import type { Messages } from '../messages.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, days, letters, plural, points, quoted, words, wordsFound } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Messages['modes'] = {
  play: 'Jouer et Thèmes',
  evil: 'Contre le Filou',
  daily: 'Mot du jour',
  archive: 'Jours passés',
  practice: 'Révisions',
  word: 'Mot choisi',
  homework: 'Devoir',
  match: 'Match',
  quest: quest.title,
  sprint: sprint.title,
};

/** The name of what is being played. */
export const heading = worded<Heading>({
  daily: ({ number }) => `Mot du jour ${number}`,
  practice: ({ due }) => (due > 0 ? `Révisions : ${words(due)}` : modes.practice),
  wordOf: ({ number, total }) => `Mot ${number} sur ${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

/** How a game stands. */
export const news = worded<SimpleNews>({
  dailyStreak: (streak) => `Série du mot du jour : ${days(streak.days)}.`,
  practiceLeft: ({ left }) => `Il reste ${words(left)} à réviser.`,
  restsFor: (rest) => `Ce mot reviendra ${rest.days > 1 ? `dans ${days(rest.days)}` : 'demain'}.`,
  learnt: 'Tu connais ce mot, maintenant !',
  noneDue: 'Plus rien à réviser aujourd’hui. Bravo !',
  sameWordNext: 'Le seul mot à réviser est celui que tu viens de voir. Tu le retiendras mieux après une pause.',
  nothingToPractise: 'Rien à réviser. Joue quelques parties : chaque mot raté reviendra ici.',
  wordsToGo: ({ left }) => (left > 0 ? `Encore ${words(left)}.` : 'C’était le dernier mot !'),
  toPractise: ({ answers }) =>
    `${plural(answers.length, 'Ce mot t’attend', 'Ces mots t’attendent')} dans « Révisions » : ${answers.join(', ')}.`,
  finished: ({ won, total, file }) => `Terminé : ${wordsFound(won)} sur ${total}. Rends ce fichier : ${file}`,
  turn: ({ name }) => `${name}, à toi de jouer !`,
  wordFound: (found) => `Trouvé par ${found.name} ! Bonus ${signed(found.points)}`,
  setterScores: (setter) => `Personne n’a trouvé. ${setter.name} ${signed(setter.points)}`,
  nobodyFound: 'Personne n’a trouvé.',
  standing: (team) => `${team.place}. ${team.name} : ${points(team.points)}, ${words(team.words)}`,
  winners: ({ winners }) =>
    winners.length > 1 ? `Égalité entre ${allOf(winners)} !` : `Victoire pour ${winners.join('')} !`,
  bestScore: ({ score }) => `Nouveau record : ${points(score)} !`,
  bestStreak: ({ wins }) => `Nouveau record : ${count(wins, 'victoire', 'victoires')} de suite !`,
  finishedElsewhere: 'Ce mot a été terminé dans une autre fenêtre, alors cette partie ne compte pas.',
  questSeed: ({ seed }) => `Quête ${seed}`,
  questGoal:
    'Trouve dix mots sans perdre tous tes cœurs : ce sont tes vies. Tape /word MOT pour proposer un mot entier.',
  fork: ({ number }) => `Quel chemin vers le mot ${number} ?`,
  shop: 'Achète un talisman, et autant de cœurs que tu veux.',
  rareLetters: ({ rare }) => `Lettres rares : ${rare.join(' ')}`,
  earned: ({ coins }) => `Ce mot t’a rapporté ${quest.coins(coins)} en tout.`,
  questEnd: (run) =>
    `Quête ${run.words === QUEST_WORDS ? 'réussie' : 'terminée'} : ${words(run.words)} sur ${QUEST_WORDS}`,
});

export const options: Messages['options'] = {
  playOn: 'Jouer un nouveau mot',
  practiseOn: 'Continuer à réviser',
  playAgain: 'Le rejouer (ça ne compte pas)',
  endMatch: 'Arrêter et voir qui a gagné',
};

export const waiting: Messages['waiting'] = {
  title: 'Une partie t’attend',
  question: 'Si tu commences un autre mot, la partie en attente comptera comme un abandon.',
  resume: 'Continuer la partie en attente',
  giveUp: 'Abandonner et changer de mot',
  playOn: 'Jouer une partie',
  back: 'Retour',
};

function whereIs(places: readonly string[]): string {
  return places.length === 0
    ? 'n’est nulle part'
    : `est ${plural(places.length, 'à la case', 'aux cases')} ${allOf(places)}`;
}

export const reverse: Messages['reverse'] = {
  title: 'Je devine ton mot',
  rules: `Tu penses à un mot, et je devine ses lettres. Si ma lettre est dans ton mot, marque toutes les cases où elle se trouve, puis appuie sur Entrée. Sinon, appuie juste sur Entrée. Tu gagnes si je fais ${SOLVER_LIVES} erreurs.`,
  askLength: 'Pense à un mot et garde-le secret. Combien de lettres a-t-il ?',
  length: 'Lettres',
  lengthHelp: 'Tape un nombre. Les mots courts sont les plus durs pour moi !',
  badLength: (min, max) => `Tape seulement le nombre de lettres, de ${min} à ${max}.`,
  question: (letter) => `Y a-t-il un ${letter} dans ton mot ?`,
  yesOrNo: 'Oui : marque chaque case avec ← → et Espace. Non : appuie sur Entrée.',
  where: 'Où ça ? Marque la case avec ← → et Espace. Ou tape n pour non.',
  anyMore: 'D’autres cases ? Sinon, Entrée.',
  place: (place) => `Case ${place}`,
  known: (total) =>
    total > 0 ? `Je connais ${count(total, 'mot possible', 'mots possibles')}.` : 'Aucun de mes mots ne va. Je tente !',
  solved: (word) => `J’ai trouvé ! Ton mot est : ${word}`,
  beaten: 'Tu as gagné ! Je n’ai plus de vies. Appuie sur Entrée et dis-moi ton mot.',
  askWord: 'Tu as gagné ! Quel était ton mot ?',
  word: 'Mot',
  wordHelp: 'Je vais le comparer à tes réponses.',
  wrongLength: (word, length, told) =>
    `${quoted(word)} a ${letters(length)}, et tu m’as dit ${told}. Vérifie l’orthographe.`,
  wrongReply: (word, letter, said, truth) =>
    `Hum ! D’après toi, la lettre ${letter} ${whereIs(said)}, mais dans ${quoted(word)}, elle ${whereIs(truth)}.`,
  allFits: (word) => `${quoted(word)} correspond à toutes tes réponses. Bien joué !`,
  isNew: 'Je ne connaissais pas ce mot.',
  learnt: 'C’est noté ! Je m’en souviendrai.',
  learn: 'L’ajouter à « Mes mots »',
  playAgain: 'Rejouer',
  start: 'lancer',
  mark: 'ici',
  markPlace: 'marquer cette case',
  done: 'valider',
  no: 'non',
  undo: 'annuler',
  again: 'rejouer',
  tell: 'ton mot',
};
