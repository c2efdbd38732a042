/** A round, with its board and its result, in Swedish. */
import { MAX_STARS } from '../../engine/stars.ts';
import type { Messages } from '../messages.ts';
import { signed } from '../wording.ts';
import { count, languageName, letters, percent, points, quoted, rounds, words } from './grammar.ts';

export const round: Messages['round'] = {
  refusals: {
    over: 'Omgången är slut.',
    'not-a-letter': 'Bara bokstäver räknas. Det kostade inget.',
    'not-a-word': 'Gissa med bokstäver. Det kostade inget.',
    repeat: 'Redan provat. Det kostade inget.',
    'other-script': 'Det är ett annat alfabet. Det kostade inget.',
    'missed-letter': 'En av bokstäverna var redan en miss. Det kostade inget.',
    'against-board': 'Det passar inte med bokstäverna som syns. Det kostade inget.',
    'no-hints': 'Här finns inga tips att köpa.',
    'no-clue': 'Det här ordet har ingen ledtråd.',
    'clue-shown': 'Ledtråden syns redan.',
    'best-shown': 'Du har redan fått bästa gissningen.',
    'last-letter': 'Sista bokstaven får du hitta själv!',
  },
  wrongLength: (length) => `Ordet har ${letters(length)}. Det kostade inget.`,
  noLetter: (letter) => `Det finns inget ${letter}`,
  letterFound: (letter, times) =>
    `${letter} finns ${['en gång', 'två gånger'][times - 1] ?? count(times, 'gång', 'gånger')}`,
  rightWord: 'Det är rätt ord',
  wrongWord: (word) => `Det är inte ${quoted(word)}`,
  revealed: (letter) => `Du fick bokstaven ${letter}`,
  taken: { clue: 'Här är ledtråden', best: 'Du bad om bästa gissningen', resign: 'Du gav upp' },
  advice: (letter, chance, left) => `Prova ${letter}: ${percent(chance)} chans. ${words(left)} passar ännu.`,
  blindAdvice: (letter, chance) => `Prova ${letter}: cirka ${percent(chance)} chans. Inget känt ord passar.`,
  noDictionary: (language) => `På ${languageName(language)} kan datorn bara orden i spelets listor och dina egna.`,
  possible: (left) => `${count(left, 'möjligt', 'möjliga')} ord kvar`,
};

export const board: Messages['board'] = {
  score: 'Poäng',
  combo: 'Kombo',
  missed: 'Missar',
  start: 'Skriv en bokstav för att gissa.',
  paste: 'Inklistrat räknas inte. Skriv en bokstav.',
  offerClue: 'Vill du ha en ledtråd? Tryck på Tab.',
  clueGoesOn: '… Mellanslag: mer',
  clueTitle: 'Ledtråd',
  solveNow: (gain) => `Svara nu: ${signed(gain)}`,
  lives: (left, total) => `Liv: ${left} av ${total}`,
  guesses: (left, total) => `Gissningar: ${left} av ${total}`,
  answer: 'Ditt svar',
  answerHelp: 'Fel ord är en miss.',
  guess: 'gissa',
  hints: 'tips',
  more: 'mer',
  solve: 'svara',
  readClue: 'läs hela ledtråden',
  spokenWord: (pattern) => `Ord: ${pattern}`,
  blank: 'lucka',
  space: 'mellanslag',
  spokenStars: (stars) => `Stjärnor: ${stars} av ${MAX_STARS}`,
};

export const actions: Messages['actions'] = {
  clue: 'Visa ledtråden',
  reveal: 'Visa en bokstav',
  best: 'Bästa gissningen',
  special: 'Specialbokstäver',
  resign: 'Ge upp',
  goBack: 'Fortsätt gissa',
  cost: (price) => `kostar ${price}`,
  about: 'Tips kostar poäng och stjärnor, aldrig liv.',
  pickLetter: 'Välj en bokstav',
};

export const result: Messages['result'] = {
  won: 'Du vann!',
  resigned: 'Du gav upp.',
  lives: 'Liven är slut.',
  guesses: 'Gissningarna är slut.',
  score: points,
  visit: (total, played) => `Hittills: ${points(total)} på ${rounds(played)}.`,
  notCounted: 'Den här omgången räknas inte.',
  next: 'nästa',
  review: 'återblick',
};
