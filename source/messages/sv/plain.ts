/** Plain mode, in Swedish. */
import type { Messages } from '../messages.ts';
import { words } from './grammar.ts';

export const plain: Messages['plain'] = {
  practice: (left) => `Träning: ${words(left)} kvar att träna på`,
  lives: (left) => `Liv: ${left}`,
  clue: (clue) => `Ledtråd: ${clue}`,
  word: (board) => `Ord: ${board}`,
  missed: (text) => `Missar: ${text}`,
  letterPrompt: 'Skriv en bokstav: ',
  hit: 'Bra gissat!',
  miss: 'Fel!',
  refusals: {
    'not-a-letter': 'Gissa på en enda bokstav.',
    'not-a-word': 'Skriv din gissning efter kommandot, så här: /word äpple.',
    repeat: 'Det har du redan gissat. Prova något annat.',
  },
  won: (word) => `Du vann! Ordet var: ${word}`,
  lost: (word) => `Dina gissningar är slut! Ordet var: ${word}`,
  score: ({ total, letters, bonus }) => `Poäng: ${total} (bokstäver ${letters}, bonus ${bonus})`,
  help: `Skriv en bokstav eller ett kommando och tryck på Enter:
/word ORD    gissa hela ordet
/clue        visa ledtråden
/letter      visa en bokstav
/best        visa bästa gissningen
/special     numrera bokstäver som saknas på amerikanska tangentbord; /special 2 gissar den andra
/resign      ge upp
Ett tips kostar lika många poäng som en miss, men inget liv.`,
  noSuchCommand: 'Det kommandot finns inte. Prova /help.',
  noSpecialLetters: 'Du behöver bara bokstäverna a till z.',
  giveUp: 'En omgång väntar. Vill du ge upp den och börja på ett nytt ord?',
  givenUp: 'Du har gett upp omgången som väntade.',
  noRound: 'Ingen omgång väntar. Starta en med ”hangman play”.',
  giveUpQuest: 'Ett äventyr väntar. Vill du ge upp det och börja ett nytt?',
  questGivenUp: 'Du har gett upp äventyret som väntade.',
  noQuest: 'Inget äventyr väntar. Starta ett med ”hangman quest”.',
  pupilPrompt: 'Ditt namn: ',
  pupilIs: (name) => `Den här läxan tillhör ${name}. Lägg till --player NAMN för en annan elev.`,
  choose: 'Välj: ',
  noSuchOption: (options) => `Skriv ett tal från 1 till ${options}.`,
  playedToday: 'Du har redan spelat dagens ord, så den här omgången räknas inte.',
  secret: 'Hemligt ord: ',
  secretClue: 'Ledtråd, om du vill: ',
  roundCutShort: (hasGuest) =>
    `Inmatningen tog slut mitt i omgången. Fortsätt med ”hangman play --continue”${hasGuest ? ' och samma --player' : ''}.`,
  unsavedCutShort: 'Inmatningen tog slut mitt i omgången. Skriv en rad för varje gissning.',
  questCutShort: (hasGuest) =>
    `Inmatningen tog slut mitt i äventyret. Fortsätt med ”hangman quest --continue”${hasGuest ? ' och samma --player' : ''}.`,
  savedCutShort: 'Inmatningen tog slut före sista ordet. Allt hittills är sparat, så fortsätt med samma kommando.',
  gameCutShort: 'Inmatningen tog slut mitt i spelet. Skriv en rad för varje fråga.',
};
