/** The review of a finished round, in German. */
import type { Messages } from '../messages.ts';
import { allOf, count, formatNumber, languageName, missesDative, plural, quoted, words } from './grammar.ts';

const lessons: Messages['review']['lessons'] = {
  almostAlways: 'fast immer',
  inTen: (times) => `in ${times} von 10 Fällen`,
  better: (board, letter, guess, often) => `Bei ${board} war ${letter} besser als ${guess}: ${letter} trifft ${often}.`,
  untried: (board, letter, often) => `Bei ${board} war ${letter} einen Versuch wert: Es trifft ${often}.`,
  spelling: (answer, guess) => `So knapp! Man schreibt ${answer}, nicht ${guess}.`,
  word: (board, answer, topic) => `Bei ${board}${topic && ` (${topic})`} war ${answer} am wahrscheinlichsten.`,
  sooner: (board, answer, topic) => `Bei ${board}${topic && ` (${topic})`} hättest du ${answer} schon nennen können.`,
  crowd: (board, others) =>
    `Gut geraten, aber zu ${board} ${plural(others.length, 'passte', 'passten')} auch ${allOf(others)}.`,
  sensible: 'Auch ein guter Zug geht mal daneben. Wähle deine Buchstaben weiter so.',
  wild: 'Schau dir die Buchstaben im Wort an und überleg, welche daneben stehen könnten.',
  clue: 'Wenn du feststeckst, drück Tab und hol dir den Hinweis.',
  name: 'Der Hinweis hat dir gereicht! Drück nächstes Mal Enter und schreib das ganze Wort.',
  flawless: 'Gut gespielt: kein einziger Fehler!',
};

const turningPoints: Messages['review']['turningPoints'] = {
  hint: (letter) => `Joker ${letter}`,
  clue: 'Wendepunkt: der Hinweis. Danach kam kein Fehler mehr.',
  slump: (misses, board) => `Wendepunkt: ${misses} Fehler in Folge bei ${board}.`,
  ruledOut: (move) => `Wendepunkt: ${move} schloss die meisten Wörter aus.`,
  opened: (move, board) => `Wendepunkt: ${move} führte zu ${board}.`,
  leftOnly: (move, items) => `Wendepunkt: ${move} ließ nur ${allOf(items)} übrig.`,
  cutDown: (move, from, to) =>
    `Wendepunkt: ${move} ließ von ${count(from, 'Wort', 'Wörtern')} nur ${formatNumber(to)} übrig.`,
};

const verdicts: Messages['review']['verdicts'] = {
  great: 'Toller Zug',
  good: 'Guter Zug',
  fair: 'Nicht schlecht',
  lucky: 'Glück gehabt!',
  unlucky: 'Klug, aber Pech',
  goodTry: 'Guter Versuch',
  worthATry: 'Einen Versuch wert',
  longShot: 'Gewagt',
  named: 'Erraten!',
  misspelt: 'Fast!',
  known: 'Gewusst',
  fromClue: 'Dank Hinweis',
  fromHint: 'Nach dem Joker',
};

export const review: Messages['review'] = {
  title: (word) => `Rückblick: ${word}`,
  lessons,
  turningPoints,
  unjudged: (language) =>
    `Das Spiel kennt auf ${languageName(language)} keine solchen Wörter. Darum zeigt es deine Züge ohne Wertung.`,
  skill: 'Können',
  luck: 'Glück',
  noSkill: 'kein Zug zu bewerten',
  noLuck: 'nichts war Zufall',
  noLuckWithClue: 'zählt mit Hinweis nicht',
  solverWon: (misses, yours) =>
    `Der Computer hätte ${misses === 0 ? 'ohne Fehler' : `mit ${missesDative(misses)}`} gewonnen. Du hattest ${yours}.`,
  solverLost: 'Der Computer hätte hier verloren.',
  columns: { move: 'Zug', board: 'Stand', chance: 'Chance', words: 'Wörter', verdict: 'Urteil' },
  wordsLeft: (left) => `noch ${words(left)}`,
  manyLeft: (left) => `noch ${formatNumber(left)}+ Wörter`,
  verdicts,
  dodged: 'Klug, aber er wich aus',
  withBetter: (verdict, letter) => `${verdict} · besser: ${letter}`,
  spelledOut: 'Buchstabiert',
  onlyOne: 'Nur ein Wort passte',
  hint: 'Joker',
  hintsTaken: {
    clue: () => 'Hinweis gezeigt',
    reveal: (letter) => `${letter} aufgedeckt`,
    best: () => 'Besten Zug verraten',
  },
  dodgesTitle: 'So wich der Gegner aus',
  dodge: ({ guess, word, more }) =>
    `${guess}: Er verwarf ${quoted(word)}${more > 0 ? ` und ${count(more, 'weiteres', 'weitere')}` : ''}`,
  hits: 'Treffer',
  misses: (misses) => count(misses, 'Fehler', 'Fehler'),
  hints: (hints) => count(hints, 'Joker', 'Joker'),
  bonus: 'Siegbonus',
  score: 'Punkte',
  meaning:
    'Urteil und Können zeigen, wie nah du jeweils am besten Zug warst. Glück steht bei 50, wenn deine Züge so oft treffen wie erwartet.',
  withClue: 'Ist der Hinweis zu sehen, gilt ein Treffer als gewusst und nichts als Glück.',
  withHints: 'Jeder bezahlte Joker senkt dein Können.',
  phrase: 'Ein Satz wird Wort für Wort bewertet.',
  fewWords: (language) =>
    `Das Spiel kennt nur wenige Wörter auf ${languageName(language)}. Es können also mehr passen.`,
  evil: 'Der fiese Gegner wählt seine Antworten gegen dich. Rechne also nicht mit Glück.',
};
