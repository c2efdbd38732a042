/** Seeded random play: the same moves on the page and in the terminal must get the same marks. */
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { parseTypedAnswer } from '../../source/engine/blanks.ts';
import { seededPick, seededRandom } from '../../source/engine/random.ts';
import { answerOf, listRightForms, outcomeOf, play, startRound } from '../../source/engine/round.ts';
import { ACTIVITIES, listPlaces } from '../../source/homework/activities.ts';
import { createWordSetup } from '../../source/homework/rules.ts';
import { languageOf } from '../../source/storage/languages.ts';
import { setPage, test } from '../drivers/browser.ts';
import { program } from '../drivers/program.ts';
import { SEED, scaled } from '../drivers/seed.ts';

const LISTS = {
  de: [
    { word: 'der Hund, -e', answer: 'der Hund', alternatives: [], clue: 'Der Hund bellt' },
    { word: 'beginnen; anfangen', answer: 'beginnen', alternatives: ['anfangen'], clue: null },
    ...['Straße', 'Mädchen', 'E-Mail', "geht's"].map((word) => ({ word, clue: 'Ein Wort' })),
  ],
  ru: ['ёжик', 'школа', 'кто-то', 'добрый день', 'чай'].map((word) => ({ word, clue: null })),
};

/** Plays an assignment at random. Returns what is done on the page, and the lines that are typed in plain mode. */
function planPlay(assignment, seed) {
  let draws = 0;
  const nextSeed = () => `${seed} ${draws++}`;
  const pick = (items) => seededPick(items, nextSeed());
  const letters = [...assignment.entries.flatMap(({ word }) => word.match(/\p{L}/gu)), 'q', 'ж'];
  const misspell = (word) => {
    const at = Math.floor(seededRandom(nextSeed()) * word.length);
    return word.slice(0, at) + pick(['', pick(letters)]) + word.slice(at + pick([0, 1]));
  };
  const chooseWord = (round) =>
    pick([String, misspell, misspell, (word) => word.normalize('NFD').replace(/\p{M}/gu, '')])(
      pick(listRightForms(round)),
    ).trim();

  const steps = [];
  const lines = [];
  const rounds = [];
  while (rounds.length < listPlaces(assignment, rounds).length) {
    const entry = assignment.entries[listPlaces(assignment, rounds)[rounds.length]];
    let round = startRound(createWordSetup(assignment, entry, languageOf(assignment.language)));
    const { prompt } = round.setup;
    if (prompt === 'look') lines.push('');
    while (outcomeOf(round) === 'playing') {
      const kind = prompt ? 'spell' : pick(['letter', 'letter', 'letter', 'letter', 'word', 'word', 'reveal', 'best']);
      const letter = pick(pick([letters, answerOf(round).match(/\p{L}/gu)]));
      const text = kind === 'letter' ? letter : chooseWord(round);
      const moves = { spell: { kind: 'word', text }, letter: { kind, text }, word: parseTypedAnswer(round, text) };
      const move = moves[kind] ?? { kind };
      const next = play(round, move);
      steps.push({ kind, text, isShownFirst: prompt === 'look', isRefused: typeof next === 'string' });
      const prefix = move.kind === 'word' && !prompt ? '/word ' : '';
      lines.push('text' in move ? prefix + move.text : { reveal: '/letter', best: '/best' }[move.kind]);
      if (typeof next !== 'string') round = next;
      if (seededRandom(nextSeed()) < 0.05 && outcomeOf(round) === 'playing') steps.push({ kind: 'reload' });
    }
    steps.push({ kind: 'next' });
    rounds.push(round);
  }
  return { steps, lines };
}

async function takeStep(pupil, { kind, text, isShownFirst, isRefused }) {
  const { keyboard } = pupil.page;
  if (kind === 'letter') return keyboard.insertText(text);
  if (kind === 'next') return keyboard.press('Enter');
  if (kind === 'reload') return pupil.page.reload().then(() => pupil.start('Page'));
  if (kind === 'reveal' || kind === 'best') {
    await pupil.button(kind === 'reveal' ? 'Reveal a letter' : 'Best guess').press('Enter');
    return pupil.box('Type a letter').focus();
  }
  if (kind === 'word' || isShownFirst) await keyboard.press('Enter');
  await keyboard.insertText(text);
  await keyboard.press('Enter');
  if (isRefused) await keyboard.press('Escape');
}

const RUNS = Array.from({ length: scaled(2) }, (_, run) => ACTIVITIES.map((activity) => [activity, run])).flat();

test.for(RUNS)('%s, run %i', async ([activity, run], { open }) => {
  const seed = `${SEED} ${activity} ${run}`;
  const language = run % 2 === 0 ? 'de' : 'ru';
  const accents = seededPick(['forgiving', 'exact'], seed);
  const homework = await setPage([], { activity, language, accents, hints: 'all', lives: 3, entries: LISTS[language] });
  const { steps, lines } = planPlay(homework, seed);
  program().run(['homework', 'play', homework.file, '--player', 'Terminal'], `${lines.join('\n')}\n`);
  const pupil = await open(homework.url);
  await pupil.start('Page');
  for (const step of steps) await takeStep(pupil, step);
  const codeFile = path.join(homework.folder, 'code.txt');
  fs.writeFileSync(codeFile, await pupil.code());

  const report = (file) => {
    const marked = JSON.parse(program().run(['homework', 'results', homework.file, file, '--json']).out);
    return { ...marked, pupils: marked.pupils.map((row) => ({ ...row, name: '' })) };
  };
  const inTerminal = report(path.join(homework.folder, 'Week-3-Terminal.hangman-result'));
  expect(inTerminal).toMatchObject({ pupils: [{ finished: true }], rejected: [], warnings: [] });
  expect(report(codeFile)).toEqual(inTerminal);
});
