/** A match, in French. A team's name may be singular or plural, so no verb agrees with it. */
import { WORD_BONUS } from '../../engine/match.ts';
import type { Messages } from '../messages.ts';
import { characters, points, words } from './grammar.ts';

export const match: Messages['match'] = {
  label: 'Match',
  about: 'De deux à six équipes ou personnes, tour à tour, sur une liste ou des mots secrets.',
  rules: `Les équipes jouent tour à tour sur le même mot et se partagent les vies. Une bonne lettre rapporte un point par case remplie, et l’équipe rejoue. Après une erreur, elle passe la main. Finir le mot rapporte ${WORD_BONUS} points de plus. Si personne ne trouve un mot secret, ils vont à l’équipe qui l’a choisi. À égalité de points, l’équipe qui a trouvé le plus de mots gagne.`,
  start: { label: 'Lancer le match', about: 'Bonne lettre : tu marques et tu rejoues. Erreur : tu passes la main.' },
  teams: { label: 'Équipes', about: 'Le nombre d’équipes ou de personnes qui jouent.' },
  team: (number) => `Équipe ${number}`,
  teamNames: ['Rouge', 'Bleu', 'Vert', 'Jaune', 'Rose', 'Cyan'],
  teamHelp: 'Appuie sur Entrée pour taper un nom.',
  nameHelp: (name) => `Un nom court s’affiche en plus grand. Laisse vide pour garder ${name}.`,
  longName: (maxLength) => `Un nom peut avoir ${characters(maxLength)} au plus.`,
  nameTaken: 'Une autre équipe porte déjà ce nom.',
  source: { label: 'Liste', about: 'Une liste, ou des mots que les équipes se proposent tour à tour.' },
  typed: {
    label: 'Mots secrets',
    detail: 'tapés tour à tour',
    about: 'Une équipe tape un mot, les autres le devinent. Ce match n’est pas enregistré.',
  },
  words: { label: 'Mots', about: 'Avec un multiple du nombre d’équipes, chacune commence autant de fois.' },
  clues: { label: 'Indices', about: 'Montrer ou non l’indice de chaque mot dès le début.' },
  shown: 'Affichés',
  hidden: 'Cachés',
  waitingQuestion: (teams) =>
    `Un match est en attente : ${teams.join(', ')}. Un nouveau match sur une liste le remplacera.`,
  resume: 'Le continuer',
  another: 'Préparer un nouveau match',
  secret: 'Mot secret',
  secretHelp: (setter) => `${setter} : tape un mot ou une expression. Les autres, fermez les yeux !`,
  clue: 'Indice',
  clueHelp: 'Facultatif. Tout le monde le voit dès le début.',
  points: (name, total) => `${name} : ${points(total)}`,
  takenBack: 'Ce coup a été annulé.',
  leaveTitle: 'Arrêter le match ?',
  notSaved: 'Un match de mots secrets n’est pas enregistré : il ne peut pas attendre.',
  keepPlaying: 'Retourner au match',
  pause: 'Le reprendre avec « Continuer »',
  place: (place) => `${place}.`,
  wordsWon: words,
  pointsWon: points,
  begin: 'lancer',
  undo: 'annuler',
  stop: 'arrêter',
  rematch: 'revanche',
};
