/** The review of a finished round, in Swedish. */
import type { Messages } from '../messages.ts';
import { allOf, count, formatNumber, hints, languageName, misses, quoted, words } from './grammar.ts';

const lessons: Messages['review']['lessons'] = {
  almostAlways: 'nästan varje gång',
  inTen: (times) => `${count(times, 'gång', 'gånger')} av 10`,
  better: (board, letter, guess, often) =>
    `Vid ${board} var ${letter} en bättre gissning än ${guess}: ${letter} träffar ${often}.`,
  untried: (board, letter, often) => `Vid ${board} var ${letter} värt ett försök: det träffar ${often}.`,
  spelling: (answer, guess) => `Så nära! Det stavas ${answer}, inte ${guess}.`,
  word: (board, answer, topic) => `Vid ${board}${topic && ` (${topic})`} var ${answer} troligast.`,
  sooner: (board, answer, topic) => `Redan vid ${board}${topic && ` (${topic})`} kunde du ha svarat ${answer}.`,
  crowd: (board, others) => `Du gissade bra, men även ${allOf(others)} passade in i ${board}.`,
  sensible: 'Även en bra gissning kan missa, så fortsätt välja bokstäver på samma sätt.',
  wild: 'Titta på bokstäverna som syns och fundera på vilka som kan stå bredvid.',
  clue: 'Om du kör fast kan du trycka på Tab och be om ledtråden.',
  name: 'Du kom på det med ledtråden! Tryck på Enter nästa gång och skriv hela ordet.',
  flawless: 'Bra spelat, inte en enda miss!',
};

const turningPoints: Messages['review']['turningPoints'] = {
  hint: (letter) => `tipset ${letter}`,
  clue: 'Vändpunkt: ledtråden. Efter den missade du aldrig.',
  slump: (missed, board) => `Vändpunkt: ${misses(missed)} i rad vid ${board}.`,
  ruledOut: (move) => `Vändpunkt: ${move}, som uteslöt flest ord.`,
  opened: (move, board) => `Vändpunkt: ${move}, som gav ${board}.`,
  leftOnly: (move, items) => `Vändpunkt: efter ${move} återstod bara ${allOf(items)}.`,
  cutDown: (move, from, to) => `Vändpunkt: efter ${move} återstod ${formatNumber(to)} av ${words(from)}.`,
};

const verdicts: Messages['review']['verdicts'] = {
  great: 'Toppengissning',
  good: 'Bra gissning',
  fair: 'Inte illa',
  lucky: 'Vilken tur!',
  unlucky: 'Smart, men otur',
  goodTry: 'Bra försök',
  worthATry: 'Värt ett försök',
  longShot: 'En chansning',
  named: 'Du kom på det!',
  misspelt: 'Nästan!',
  known: 'Du visste det',
  fromClue: 'Med ledtråden',
  fromHint: 'Efter tipset',
};

export const review: Messages['review'] = {
  title: (word) => `Återblick: ${word}`,
  lessons,
  turningPoints,
  unjudged: (language) =>
    `Spelet kan inga sådana här ord på ${languageName(language)}, så det visar dina drag utan att bedöma dem.`,
  skill: 'Skicklighet',
  luck: 'Tur',
  noSkill: 'inget att bedöma',
  noLuck: 'inget hängde på slumpen',
  noLuckWithClue: 'räknas inte med ledtråd',
  solverWon: (missed, yours) =>
    `Datorn hade vunnit ${missed === 0 ? 'utan en enda miss' : `med ${misses(missed)}`}. Du hade ${yours}.`,
  solverLost: 'Datorn hade inte klarat det här ordet.',
  columns: { move: 'Drag', board: 'Läge', chance: 'Chans', words: 'Ord kvar', verdict: 'Omdöme' },
  wordsLeft: (left) => `${words(left)} kvar`,
  manyLeft: (left) => `${formatNumber(left)}+ ord kvar`,
  verdicts,
  dodged: 'Smart, men den smet',
  withBetter: (verdict, letter) => `${verdict} · bättre: ${letter}`,
  spelledOut: 'Stavade klart',
  onlyOne: 'Bara ett ord passade',
  hint: 'Tips',
  hintsTaken: {
    clue: () => 'Visade ledtråden',
    reveal: (letter) => `Visade ${letter}`,
    best: () => 'Visade bästa gissningen',
  },
  dodgesTitle: 'Så smet Luringen undan',
  dodge: ({ guess, word, more }) =>
    `${guess}: den släppte ${quoted(word)}${more > 0 ? ` och ${words(more)} till` : ''}`,
  hits: 'Träffar',
  misses,
  hints,
  bonus: 'Vinstbonus',
  score: 'Poäng',
  meaning:
    'Omdömet och din skicklighet visar hur nära du var den bästa gissningen i varje läge. Turen är 50 när gissningarna träffar så ofta som de borde.',
  withClue: 'När ledtråden syns räknas en träff som kunskap, och inget räknas som tur.',
  withHints: 'Varje köpt tips sänker din skicklighet.',
  phrase: 'En fras bedöms ord för ord.',
  fewWords: (language) =>
    `Spelet kan inte så många ord på ${languageName(language)}, så det kan finnas fler som passar.`,
  evil: 'Luringen väljer de svar som är sämst för dig, så räkna inte med någon tur.',
};
