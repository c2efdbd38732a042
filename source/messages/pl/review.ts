/** The review of a round, in Polish. */
import type { Messages } from '../messages.ts';
import { allOf, count, formatNumber, hints, languageName, misses, ofWords, plural, quoted, words } from './grammar.ts';

const lessons: Messages['review']['lessons'] = {
  almostAlways: 'prawie zawsze',
  inTen: (times) => `${count(times, 'raz', 'razy', 'razy')} na 10`,
  better: (board, letter, guess, often) =>
    `Przy ${board} lepiej podać ${letter} niż ${guess}: ${letter} trafia ${often}.`,
  untried: (board, letter, often) => `Przy ${board} warto było podać ${letter}: trafia ${often}.`,
  spelling: (answer, guess) => `Tak blisko! Pisze się ${answer}, a nie ${guess}.`,
  word: (board, answer, topic) => `Przy ${board}${topic && ` (${topic})`} najbardziej pasowało słowo ${answer}.`,
  sooner: (board, answer, topic) => `Przy ${board}${topic && ` (${topic})`} można już było podać słowo ${answer}.`,
  crowd: (board, others) =>
    `Dobrze ci szło, ale do ${board} ${others.length > 1 ? 'pasowały też słowa' : 'pasowało też słowo'} ${allOf(others)}.`,
  sensible: 'Nawet dobry ruch bywa pudłem, więc dalej wybieraj litery tak samo.',
  wild: 'Spójrz na odkryte litery i pomyśl, co może stać obok nich.',
  clue: 'Gdy utkniesz, naciśnij Tab i poproś o zagadkę.',
  name: 'Zagadka ci wystarczyła! Następnym razem naciśnij Enter i wpisz całe słowo.',
  flawless: 'Brawo: ani jednego pudła!',
};

const turningPoints: Messages['review']['turningPoints'] = {
  hint: (letter) => `podpowiedź ${letter}`,
  clue: 'Przełom: zagadka. Po niej nie było już pudła.',
  slump: (missed, board) => `Punkt zwrotny: ${misses(missed)} z rzędu przy ${board}.`,
  ruledOut: (move) => `Przełom: ${move}. Ten ruch wykluczył najwięcej.`,
  opened: (move, board) => `Przełom: ${move}. Ten ruch dał ${board}.`,
  leftOnly: (move, items) => `Przełom: ${move}. ${items.length > 1 ? 'Zostały' : 'Zostało'} tylko: ${allOf(items)}.`,
  cutDown: (move, from, to) =>
    `Przełom: ${move}. Z ${ofWords(from)} ${plural(to, 'zostało', 'zostały', 'zostało')} ${formatNumber(to)}.`,
};

const verdicts: Messages['review']['verdicts'] = {
  great: 'Świetny ruch',
  good: 'Dobry ruch',
  fair: 'Nieźle',
  lucky: 'Ale fart!',
  unlucky: 'Sprytnie, ale pech',
  goodTry: 'Dobra próba',
  worthATry: 'Warto było',
  longShot: 'Mała szansa',
  named: 'Całe słowo!',
  misspelt: 'Prawie!',
  known: 'To wiedza',
  fromClue: 'Z zagadki',
  fromHint: 'Po podpowiedzi',
};

export const review: Messages['review'] = {
  title: (word) => `Analiza: ${word}`,
  lessons,
  turningPoints,
  unjudged: (language) =>
    `Gra nie zna podobnych słów (język ${languageName(language)}), więc pokazuje twoje ruchy bez oceny.`,
  skill: 'Spryt',
  luck: 'Fart',
  noSkill: 'brak ruchów do oceny',
  noLuck: 'nic nie zależało od losu',
  noLuckWithClue: 'z zagadką się nie liczy',
  solverWon: (missed, yours) =>
    `Komputer wygrałby${missed === 0 ? ' bez pudła' : `, mając ${misses(missed)}`}. Ty masz ${yours}.`,
  solverLost: 'Komputer nie odgadłby tego słowa.',
  columns: { move: 'Ruch', board: 'Plansza', chance: 'Szansa', words: 'Ile słów', verdict: 'Ocena' },
  wordsLeft: (left) => `${plural(left, 'zostało', 'zostały', 'zostało')} ${words(left)}`,
  manyLeft: (left) => `zostało ${formatNumber(left)}+ słów`,
  verdicts,
  dodged: 'Sprytnie, ale uciekł',
  withBetter: (verdict, letter) => `${verdict} · lepiej: ${letter}`,
  spelledOut: 'Litera po literze',
  onlyOne: 'Pasowało jedno słowo',
  hint: 'Podp.',
  hintsTaken: {
    clue: () => 'Pokazano zagadkę',
    reveal: (letter) => `Odkryto ${letter}`,
    best: () => 'Podano najlepszy ruch',
  },
  dodgesTitle: 'Jak uciekał chochlik',
  dodge: ({ guess, word, more }) =>
    `${guess}: porzucił ${quoted(word)}${more > 0 ? ` i jeszcze ${formatNumber(more)}` : ''}`,
  hits: 'Trafienia',
  misses,
  hints,
  bonus: 'Premia',
  score: 'Wynik',
  meaning:
    'Ocena i spryt mówią, jak blisko najlepszych były twoje ruchy. Fart wynosi 50, gdy trafiasz tak często, jak wynika z szans.',
  withClue: 'Gdy widać zagadkę, trafienie to wiedza, a nie fart.',
  withHints: 'Każda płatna podpowiedź obniża spryt.',
  phrase: 'Wyrażenie ocenia się słowo po słowie.',
  fewWords: (language) => `Gra słabo zna język ${languageName(language)}, więc może pasować więcej słów.`,
  evil: 'Chochlik odpowiada ci na przekór, więc nie licz na fart.',
};
