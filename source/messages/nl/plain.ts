/** Plain mode, in Dutch. */
import type { Messages } from '../messages.ts';
import { words } from './grammar.ts';

export const plain: Messages['plain'] = {
  practice: (left) => `Oefenen: nog ${words(left)} te gaan`,
  lives: (left) => `Levens: ${left}`,
  clue: (clue) => `Raadsel: ${clue}`,
  word: (board) => `Woord: ${board}`,
  missed: (text) => `Fout geraden: ${text}`,
  letterPrompt: 'Typ een letter: ',
  hit: 'Goed geraden!',
  miss: 'Fout!',
  refusals: {
    'not-a-letter': 'Typ precies één letter.',
    'not-a-word': 'Zet je woord achter de opdracht, zoals in /word appel.',
    repeat: 'Die heb je al gehad. Probeer een andere.',
  },
  won: (word) => `Gewonnen! Het woord was: ${word}`,
  lost: (word) => `Je beurten zijn op! Het woord was: ${word}`,
  score: ({ total, letters, bonus }) => `Score: ${total} (letters ${letters}, bonus ${bonus})`,
  help: `Typ één letter en druk op Enter, of typ een opdracht:
/word WOORD  raad het hele woord
/clue        toon het raadsel
/letter      verklap een letter
/best        noem de beste letter om te proberen
/special     nummer de letters buiten a tot z; /special 2 raadt de tweede
/resign      geef op
Een hint kost evenveel punten als een fout, maar geen leven.`,
  noSuchCommand: 'Die opdracht bestaat niet. Probeer /help.',
  noSpecialLetters: 'Aan de letters a tot z heb je genoeg.',
  giveUp: 'Er wacht nog een ronde, en die geef je dan op. Toch een ander woord?',
  givenUp: 'De ronde die nog wachtte, telt als opgegeven.',
  noRound: 'Er wacht geen ronde; begin er een met "hangman play".',
  giveUpQuest: 'Er wacht nog een avontuur. Opgeven en opnieuw beginnen?',
  questGivenUp: 'Het avontuur dat nog wachtte, telt als opgegeven.',
  noQuest: 'Er wacht geen avontuur; begin er een met "hangman quest".',
  pupilPrompt: 'Je naam: ',
  pupilIs: (name) => `Dit huiswerk is van ${name}; voeg --player NAAM toe voor een andere leerling.`,
  choose: 'Kies: ',
  noSuchOption: (options) => `Typ een getal van 1 tot en met ${options}.`,
  playedToday: 'Je hebt het dagwoord al gespeeld, dus deze ronde telt niet mee.',
  secret: 'Geheim: ',
  secretClue: 'Raadsel (hoeft niet): ',
  roundCutShort: (hasGuest) =>
    `De invoer stopte voor het einde van de ronde; ga verder met "hangman play --continue"${hasGuest ? ' en dezelfde --player' : ''}.`,
  unsavedCutShort: 'De invoer stopte voor het einde van de ronde; geef voor elke gok een regel.',
  questCutShort: (hasGuest) =>
    `De invoer stopte voor het einde van het avontuur; ga verder met "hangman quest --continue"${hasGuest ? ' en dezelfde --player' : ''}.`,
  savedCutShort:
    'De invoer stopte voor het laatste woord; alles tot nu toe is opgeslagen, dus ga verder met dezelfde opdracht.',
  gameCutShort: 'De invoer stopte voor het einde van het spel; geef voor elke vraag een regel.',
};
