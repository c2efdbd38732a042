/** Plain mode, in French. */
import type { Messages } from '../messages.ts';
import { words } from './grammar.ts';

export const plain: Messages['plain'] = {
  practice: (left) => `Révisions : il reste ${words(left)} à réviser`,
  lives: (left) => `Vies : ${left}`,
  clue: (clue) => `Indice : ${clue}`,
  word: (board) => `Mot : ${board}`,
  missed: (text) => `Erreurs : ${text}`,
  letterPrompt: 'Tape une lettre : ',
  hit: 'Bien vu !',
  miss: 'Raté !',
  refusals: {
    'not-a-letter': 'Tape une seule lettre.',
    'not-a-word': 'Écris ton mot après la commande, comme ceci : /word pomme.',
    repeat: 'Tu as déjà essayé ça. Tente autre chose.',
  },
  won: (word) => `Tu as gagné ! Le mot était : ${word}`,
  lost: (word) => `Perdu, tu n’as plus de coups ! Le mot était : ${word}`,
  score: ({ total, letters, bonus }) => `Score : ${total} (lettres ${letters}, bonus ${bonus})`,
  help: `Tape une lettre ou une commande, puis appuie sur Entrée :
/word MOT    proposer le mot entier
/clue        voir l’indice
/letter      révéler une lettre
/best        connaître le meilleur coup
/special     numéroter les lettres absentes d’un clavier américain ; /special 2 joue la deuxième
/resign      abandonner
Un joker coûte autant de points qu’une erreur, mais pas de vie.`,
  noSuchCommand: 'Cette commande n’existe pas. Essaie /help.',
  noSpecialLetters: 'Les lettres de a à z te suffisent.',
  giveUp: 'Une partie est en attente et comptera comme un abandon. Commencer un autre mot ?',
  givenUp: 'La partie qui était en attente compte comme un abandon.',
  noRound: 'Aucune partie en attente ; lance « hangman play » pour en commencer une.',
  giveUpQuest: 'Une quête est en attente. L’abandonner et en commencer une autre ?',
  questGivenUp: 'La quête qui était en attente compte comme un abandon.',
  noQuest: 'Aucune quête en attente ; lance « hangman quest » pour en commencer une.',
  pupilPrompt: 'Ton nom : ',
  pupilIs: (name) => `C’est ${name} qui fait ce devoir ; pour quelqu’un d’autre, ajoute --player NOM.`,
  choose: 'Ton choix : ',
  noSuchOption: (options) => `Tape un nombre de 1 à ${options}.`,
  playedToday: 'Tu as déjà joué le mot du jour, alors cette partie ne compte pas.',
  secret: 'Mot secret : ',
  secretClue: 'Son indice (facultatif) : ',
  roundCutShort: (hasGuest) =>
    `La saisie s’est arrêtée avant la fin de la partie ; lance « hangman play --continue »${hasGuest ? ' avec le même --player' : ''} pour continuer.`,
  unsavedCutShort: 'La saisie s’est arrêtée avant la fin de la partie ; donne une ligne par coup.',
  questCutShort: (hasGuest) =>
    `La saisie s’est arrêtée avant la fin de la quête ; lance « hangman quest --continue »${hasGuest ? ' avec le même --player' : ''} pour continuer.`,
  savedCutShort:
    'La saisie s’est arrêtée avant le dernier mot ; tout est enregistré, relance la même commande pour continuer.',
  gameCutShort: 'La saisie s’est arrêtée avant la fin du jeu ; donne une ligne par question.',
};
