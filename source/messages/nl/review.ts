/** The review of a finished round, in Dutch. */
import type { Messages } from '../messages.ts';
import { allOf, formatNumber, hints, languageName, misses, plural, quoted, words } from './grammar.ts';

const lessons: Messages['review']['lessons'] = {
  almostAlways: 'bijna altijd',
  inTen: (times) => `${times} van de 10 keer`,
  better: (board, letter, guess, often) =>
    `Bij ${board} was ${letter} slimmer dan ${guess}: ${letter} is ${often} goed.`,
  untried: (board, letter, often) => `Bij ${board} had je ${letter} kunnen proberen: die is ${often} goed.`,
  spelling: (answer, guess) => `Bijna! Je schrijft ${answer}, niet ${guess}.`,
  word: (board, answer, topic) => `Bij ${board}${topic && ` in ${topic}`} maakte ${answer} de meeste kans.`,
  sooner: (board, answer, topic) => `Bij ${board}${topic && ` in ${topic}`} had je ${answer} al kunnen raden.`,
  crowd: (board, others) =>
    `Slim gespeeld, maar ${allOf(others)} ${plural(others.length, 'paste', 'pasten')} ook op ${board}.`,
  sensible: 'Ook een slimme gok kan fout zijn. Blijf je letters zo kiezen.',
  wild: 'Kijk naar de letters die er staan en bedenk welke ernaast passen.',
  clue: 'Zit je vast? Druk op Tab en vraag om het raadsel.',
  name: 'Je wist het door het raadsel! Druk voortaan op Enter en typ het hele woord.',
  flawless: 'Goed gespeeld: geen enkele fout!',
};

const turningPoints: Messages['review']['turningPoints'] = {
  hint: (letter) => `de hint ${letter}`,
  clue: 'Keerpunt: het raadsel. Daarna ging niets meer fout.',
  slump: (missed, board) => `Keerpunt: ${misses(missed)} op rij bij ${board}.`,
  ruledOut: (move) => `Keerpunt: door ${move} vielen de meeste woorden af.`,
  opened: (move, board) => `Keerpunt: door ${move} stond er ${board}.`,
  leftOnly: (move, items) =>
    `Keerpunt: na ${move} ${plural(items.length, 'bleef', 'bleven')} alleen ${allOf(items)} over.`,
  cutDown: (move, from, to) => `Keerpunt: met ${move} ging je van ${words(from)} naar ${formatNumber(to)}.`,
};

const verdicts: Messages['review']['verdicts'] = {
  great: 'Heel slim',
  good: 'Goede gok',
  fair: 'Niet gek',
  lucky: 'Mazzel!',
  unlucky: 'Slim, maar pech',
  goodTry: 'Goede poging',
  worthATry: 'Had gekund',
  longShot: 'Wilde gok',
  named: 'Geraden!',
  misspelt: 'Bijna!',
  known: 'Je wist het',
  fromClue: 'Via het raadsel',
  fromHint: 'Na de hint',
};

export const review: Messages['review'] = {
  title: (word) => `Terugblik: ${word}`,
  lessons,
  turningPoints,
  unjudged: (language) =>
    `Zulke woorden kent het spel niet in het ${languageName(language)}, dus je ziet je zetten zonder oordeel.`,
  skill: 'Inzicht',
  luck: 'Geluk',
  noSkill: 'niets te beoordelen',
  noLuck: 'er was geen toeval bij',
  noLuckWithClue: 'telt niet met een raadsel',
  solverWon: (missed, yours) =>
    `De computer zou winnen ${missed === 0 ? 'zonder fouten' : `met ${misses(missed)}`}. Jij had er ${yours}.`,
  solverLost: 'De computer had dit woord niet geraden.',
  columns: { move: 'Zet', board: 'Woord', chance: 'Kans', words: 'Nog over', verdict: 'Oordeel' },
  wordsLeft: (left) => `nog ${words(left)}`,
  manyLeft: (left) => `nog ${formatNumber(left)}+ woorden`,
  verdicts,
  dodged: 'Slim, maar ontweken',
  withBetter: (verdict, letter) => `${verdict} · beter: ${letter}`,
  spelledOut: 'Verder ingevuld',
  onlyOne: 'Er paste maar één woord',
  hint: 'Hint',
  hintsTaken: {
    clue: () => 'Raadsel getoond',
    reveal: (letter) => `${letter} verklapt`,
    best: () => 'Beste gok verklapt',
  },
  dodgesTitle: 'Zo ontweek de spelleider je',
  dodge: ({ guess, word, more }) =>
    `${guess}: hij liet ${quoted(word)}${more > 0 ? ` en nog ${formatNumber(more)}` : ''} vallen`,
  hits: 'Goede letters',
  misses,
  hints,
  bonus: 'Winstbonus',
  score: 'Score',
  meaning:
    'Het oordeel en je inzicht zeggen hoe dicht je steeds bij de beste gok zat. Geluk is 50 als je zo vaak goed raadt als te verwachten is.',
  withClue: 'Zodra je het raadsel ziet, telt een goede letter als weten en niets als geluk.',
  withHints: 'Elke betaalde hint verlaagt je inzicht.',
  phrase: 'Een zin wordt woord voor woord beoordeeld.',
  fewWords: (language) =>
    `Het spel kent weinig woorden in het ${languageName(language)}, dus misschien passen er meer.`,
  evil: 'Een gemene spelleider werkt je tegen, dus reken niet op veel geluk.',
};
