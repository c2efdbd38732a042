/** The header, the names of the keys, and the help, in French. */
import { PAR } from '../../engine/rules.ts';
import type { Messages } from '../messages.ts';

export const frame: Messages['frame'] = {
  name: 'HANGMAN',
  notSaving: 'Non enregistré',
  notAllSaved: 'Pas tout gardé',
  changeLost: 'Un changement dans les réglages ou les mots n’a pas pu être enregistré. Vérifie-le la prochaine fois.',
  tooSmall: (columns, rows) => `La fenêtre est trop petite. Il faut au moins ${columns}x${rows} pour continuer.`,
  labelled: (name, text) => `${name} : ${text}`,
  more: '↓ suite',
  file: 'Fichier',
  folder: 'Dossier',
  fileExists: (name) => `Le fichier ${name} existe déjà.`,
  keepBoth: 'Garder les deux',
  replace: 'Le remplacer',
  back: 'retour',
  cancel: 'annuler',
  change: 'changer',
  choose: 'choisir',
  complete: 'compléter',
  open: 'ouvrir',
  type: 'taper',
  help: 'aide',
  level: 'niveau',
  move: 'bouger',
  scroll: 'défiler',
  save: 'valider',
  nextField: 'suite',
  otherField: 'champ',
};

export const keys: Messages['keys'] = {
  enter: 'Entrée',
  escape: 'Échap',
  tab: 'Tab',
  space: 'Espace',
  backspace: 'Ret. arr.',
  right: '→',
  pages: 'Page↑ Page↓',
  quit: 'Ctrl+C',
  suspend: 'Ctrl+Z',
  yes: 'o',
  no: 'n',
};

export const help: Messages['help'] = {
  title: 'Aide',
  keysTitle: 'Les touches de cet écran',
  quit: 'quitter',
  suspend: 'suspendre',
  rulesTitle: 'Règles',
  rules:
    'Trouve le mot lettre par lettre. Chaque erreur coûte une vie. Une lettre déjà essayée ne coûte rien. Appuie sur Entrée pour taper le mot entier dans les cases ; s’il est faux, ça fait une erreur.',
  starsTitle: 'Étoiles',
  stars: [
    'Une victoire.',
    'Deux erreurs au plus, et aucun joker payant.',
    'En plus, aucune erreur, ou le mot entier deviné avec au moins trois lettres cachées.',
  ],
  scoringTitle: 'Points',
  scoring: `Enchaîne les bonnes lettres pour faire monter ton combo. Une bonne lettre rapporte le combo, plus la prime, pour chaque case qu’elle remplit. Un joker (Tab) coûte autant de points qu’une erreur, mais pas de vie. Une victoire rapporte jusqu’à ${PAR} bonus : chaque erreur ou joker en enlève un. Au niveau facile, l’indice est gratuit.`,
  lives: 'Vies',
  boost: 'Prime',
  miss: 'Erreur',
  bonus: 'Bonus',
  otherTitle: 'Autres règles, dans Réglages',
  budget: 'Réserve : tu as deux coups par lettre cachée, 26 au plus, et les bonnes lettres comptent aussi.',
  evil: 'Filou : ton adversaire n’a pas choisi de mot. Il esquive tes coups tant qu’il peut, mais il ne ment jamais.',
};
