/** A round, in Polish. */
import { MAX_STARS } from '../../engine/stars.ts';
import type { Messages } from '../messages.ts';
import { signed } from '../wording.ts';
import { count, formatNumber, languageName, percent, plural, points, quoted, words } from './grammar.ts';

const fitting = (value: number): string => `${plural(value, 'Pasuje', 'Pasują', 'Pasuje')} jeszcze ${words(value)}`;

export const round: Messages['round'] = {
  refusals: {
    over: 'Runda się skończyła.',
    'not-a-letter': 'Liczą się tylko litery. Nic nie tracisz.',
    'not-a-word': 'Potrzebne są litery. Nic nie tracisz.',
    repeat: 'To już było. Nic nie tracisz.',
    'other-script': 'To z innego alfabetu. Nic nie tracisz.',
    'missed-letter': 'Jedna z tych liter to już pudło. Nic nie tracisz.',
    'against-board': 'To nie pasuje do odkrytych liter. Nic nie tracisz.',
    'no-hints': 'W tej grze nie ma podpowiedzi.',
    'no-clue': 'To słowo nie ma zagadki.',
    'clue-shown': 'Zagadkę już widać.',
    'best-shown': 'Znasz już najlepszy ruch.',
    'last-letter': 'Ostatnia litera należy do ciebie!',
  },
  wrongLength: (letters) => `Słowo ma ${count(letters, 'literę', 'litery', 'liter')}. Nic nie tracisz.`,
  noLetter: (letter) => `Nie ma litery ${letter}`,
  letterFound: (letter, times) => `Litera ${letter} występuje ${['raz', 'dwa razy'][times - 1] ?? `${times} razy`}`,
  rightWord: 'Tak, to właśnie to słowo',
  wrongWord: (word) => `To nie ${quoted(word)}`,
  revealed: (letter) => `Odkryto literę ${letter}`,
  taken: { clue: 'Oto zagadka', best: 'Oto najlepszy ruch', resign: 'Poddajesz się' },
  advice: (letter, chance, left) => `Spróbuj ${letter}: ${percent(chance)} szans. ${fitting(left)}.`,
  blindAdvice: (letter, chance) => `Spróbuj ${letter}: około ${percent(chance)} szans. Żadne znane słowo nie pasuje.`,
  noDictionary: (language) => `Komputer zna język ${languageName(language)} tylko z list gry i twoich.`,
  possible: fitting,
};

export const board: Messages['board'] = {
  score: 'Wynik',
  combo: 'Kombo',
  missed: 'Pudła',
  start: 'Zgaduj: naciśnij literę.',
  paste: 'Nie wklejaj. Naciśnij jedną literę.',
  offerClue: 'Chcesz zagadkę? Naciśnij Tab.',
  clueGoesOn: '… Spacja: dalej',
  clueTitle: 'Zagadka',
  solveNow: (gain) => `Zgadnij teraz: ${signed(gain)}`,
  lives: (left, total) => `Życia: ${left} z ${total}`,
  guesses: (left, total) => `Ruchy: ${left} z ${total}`,
  answer: 'Twoja odpowiedź',
  answerHelp: 'Złe słowo to jedno pudło.',
  guess: 'zgaduj',
  hints: 'podpowiedź',
  more: 'więcej',
  solve: 'słowo',
  readClue: 'cała zagadka',
  spokenWord: (cells) => `Słowo: ${cells}`,
  blank: 'puste',
  space: 'odstęp',
  spokenStars: (stars) => `Gwiazdki: ${stars} z ${MAX_STARS}`,
};

export const actions: Messages['actions'] = {
  clue: 'Pokaż zagadkę',
  reveal: 'Odkryj literę',
  best: 'Najlepszy ruch',
  special: 'Litery specjalne',
  resign: 'Poddaj się',
  goBack: 'Zgaduj dalej',
  cost: (cost) => `za ${cost} pkt`,
  about: 'Płacisz punktami i gwiazdkami, nie tracisz żyć.',
  pickLetter: 'Wybierz literę',
};

export const result: Messages['result'] = {
  won: 'Wygrywasz!',
  resigned: 'Runda poddana.',
  lives: 'Nie masz już żyć.',
  guesses: 'Nie masz już ruchów.',
  score: (score) => `Wynik ${formatNumber(score)}`,
  visit: (score, played) => `Razem: ${points(score)} w ${count(played, 'rundzie', 'rundach', 'rundach')}.`,
  notCounted: 'Ta runda się nie liczy.',
  next: 'dalej',
  review: 'analiza',
};
