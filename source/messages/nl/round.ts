/** A round, its board and its result, in Dutch. */
import { MAX_STARS } from '../../engine/stars.ts';
import type { Messages } from '../messages.ts';
import { signed } from '../wording.ts';
import { formatNumber, languageName, letters, percent, plural, points, quoted, rounds, words } from './grammar.ts';

export const round: Messages['round'] = {
  refusals: {
    over: 'De ronde is voorbij.',
    'not-a-letter': 'Alleen letters tellen. Dit kost niets.',
    'not-a-word': 'Er moeten letters in. Dit kost niets.',
    repeat: 'Die had je al. Dit kost niets.',
    'other-script': 'Dat is een ander alfabet. Dit kost niets.',
    'missed-letter': 'Daar zit een letter in die al fout was. Dit kost niets.',
    'against-board': 'Dat past niet bij de letters die er staan. Dit kost niets.',
    'no-hints': 'In dit spel zijn geen hints te koop.',
    'no-clue': 'Dit woord heeft geen raadsel.',
    'clue-shown': 'Het raadsel staat er al.',
    'best-shown': 'De beste gok weet je al.',
    'last-letter': 'De laatste letter moet je zelf vinden!',
  },
  wrongLength: (length) => `Het woord heeft ${letters(length)}. Dit kost niets.`,
  noLetter: (letter) => `Er zit geen ${letter} in`,
  letterFound: (letter, times) => `De ${letter} zit er ${['één', 'twee'][times - 1] ?? times} keer in`,
  rightWord: 'Dat is het woord',
  wrongWord: (word) => `Het is niet ${quoted(word)}`,
  revealed: (letter) => `De letter ${letter} is verklapt`,
  taken: { clue: 'Hier is het raadsel', best: 'Je vroeg om de beste gok', resign: 'Je hebt opgegeven' },
  advice: (letter, chance, fits) =>
    `Probeer ${letter}: ${percent(chance)} kans. Er ${plural(fits, 'past', 'passen')} nog ${words(fits)}.`,
  blindAdvice: (letter, chance) => `Probeer ${letter}: zo’n ${percent(chance)} kans. Geen bekend woord past.`,
  noDictionary: (language) =>
    `In het ${languageName(language)} kent de computer alleen zijn eigen lijsten en die van jou.`,
  possible: (left) => `Nog ${words(left)} mogelijk`,
};

export const board: Messages['board'] = {
  score: 'Score',
  combo: 'Combo',
  missed: 'Fout',
  start: 'Typ een letter om te raden.',
  paste: 'Plakken telt niet. Typ één letter.',
  offerClue: 'Raadsel nodig? Druk op Tab.',
  clueGoesOn: '… Spatie: meer',
  clueTitle: 'Raadsel',
  solveNow: (gain) => `Nu oplossen: ${signed(gain)}`,
  lives: (left, total) => `Levens: ${left} van ${total}`,
  guesses: (left, total) => `Beurten: ${left} van ${total}`,
  answer: 'Je antwoord',
  answerHelp: 'Een verkeerd woord is één fout.',
  guess: 'raad',
  hints: 'hints',
  more: 'meer',
  solve: 'los op',
  readClue: 'het hele raadsel lezen',
  spokenWord: (pattern) => `Woord: ${pattern}`,
  blank: 'leeg',
  space: 'spatie',
  spokenStars: (stars) => `Sterren: ${stars} van ${MAX_STARS}`,
};

export const actions: Messages['actions'] = {
  clue: 'Toon het raadsel',
  reveal: 'Verklap een letter',
  best: 'Beste gok',
  special: 'Speciale letters',
  resign: 'Opgeven',
  goBack: 'Verder raden',
  cost: (price) => `kost ${price}`,
  about: 'Een hint kost punten en sterren, nooit een leven.',
  pickLetter: 'Kies een letter',
};

export const result: Messages['result'] = {
  won: 'Gewonnen!',
  resigned: 'Je hebt opgegeven.',
  lives: 'Je levens zijn op.',
  guesses: 'Je beurten zijn op.',
  score: (total) => `Score ${formatNumber(total)}`,
  visit: (total, played) => `Tot nu toe: ${points(total)} in ${rounds(played)}.`,
  notCounted: 'Deze ronde telt niet mee.',
  next: 'verder',
  review: 'terugblik',
};
