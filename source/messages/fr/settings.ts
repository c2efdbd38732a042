/** The Settings screen, in French. */
import type { Messages } from '../messages.ts';
import { allowedValues } from './problems.ts';

export const settings: Messages['settings'] = {
  title: 'Réglages',
  rows: {
    difficulty: {
      label: 'Niveau',
      about: 'Change les mots et les points. Facile : 8 vies, indice gratuit. Moyen : 6. Difficile : 5.',
    },
    rules: {
      label: 'Règles',
      about: 'Classique : une erreur coûte une vie. Réserve : tout coup compte. Filou : le mot t’esquive.',
    },
    lives: {
      label: 'Vies',
      about: 'Les erreurs avant de perdre. Auto suit le niveau. « Réserve » compte plutôt les coups.',
    },
    list: {
      label: 'Liste',
      about: 'Les mots à jouer. « Tous les mots » réunit les thèmes de la langue et « Mes mots ».',
    },
    language: { label: 'Langue des mots', about: 'La langue des mots du jeu et du mot du jour.' },
    interface: {
      label: 'Langue des menus',
      about: 'La langue des menus et des messages. Auto suit celle de l’ordinateur.',
    },
    accents: {
      label: 'Accents',
      about: 'Souples : e trouve aussi é et è. Stricts : chaque lettre accentuée se joue à part.',
    },
    picture: { label: 'Dessin', about: 'Le dessin qui change à chaque erreur.' },
    theme: { label: 'Couleurs', about: '« Contrastées » évite le texte pâle. « Noir et blanc » n’a aucune couleur.' },
    animation: {
      label: 'Animation',
      about: 'Les coups clignotent, la victoire a ses confettis. Tu n’as jamais à attendre.',
    },
    name: {
      label: 'Nom',
      about: 'Qui joue. Un autre nom, c’est un autre profil, avec ses réglages et ses statistiques.',
    },
  },
  values: {
    easy: 'Facile',
    medium: 'Moyen',
    hard: 'Difficile',
    classic: 'Classique',
    budget: 'Réserve',
    evil: 'Filou',
    auto: 'Auto',
    forgiving: 'Souples',
    exact: 'Stricts',
    gallows: 'Potence',
    snowman: 'Neige',
    balloons: 'Ballons',
    none: 'Aucun',
    default: 'Normales',
    'high-contrast': 'Contrastées',
    mono: 'Noir et blanc',
    on: 'Oui',
    off: 'Non',
  },
  badLives: (allowed) => `Pour les vies, choisis ${allowedValues(allowed)}.`,
  reset: { label: 'Réinitialiser', about: 'Remet tes réglages comme au début.' },
  resetAction: 'réinitialiser',
  resetTitle: 'Réinitialiser',
  resetQuestion: 'Remettre tes réglages comme au début ? Tu gardes ton nom, tes mots et tes statistiques.',
  keep: 'Non, garder mes réglages',
  confirmReset: 'Oui, les réinitialiser',
};
