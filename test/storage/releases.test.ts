/** What each release stored must open, whole, in every later one. The fixtures are never edited. */

import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { listSetHomework } from '../../source/game/classroom/set-homework.ts';
import { pastDays } from '../../source/game/modes/daily.ts';
import { advance, makeGameMove, makeRoundMove } from '../../source/game/modes/driver.ts';
import { findLatestWaiting, openWaiting } from '../../source/game/modes/opening.ts';
import { wordsToPractise } from '../../source/game/modes/practice.ts';
import { questState } from '../../source/game/modes/quest.ts';
import { bestQuests, loadWaitingQuest } from '../../source/game/modes/quest-start.ts';
import { loadWaitingSprint, sprintState } from '../../source/game/modes/sprint.ts';
import { listRatedRounds } from '../../source/game/players/skill.ts';
import { readModeChoices } from '../../source/storage/mode-choices.ts';
import { fixture, program, scratch } from '../drivers/program.ts';
import { filesIn, newStore, reopened } from '../drivers/store.ts';

function storedBy(release) {
  const home = scratch();
  fs.cpSync(fixture('stored', release), home, { recursive: true });
  return program(home);
}

describe('the files of release 1.0.0', () => {
  test('give the settings, the lists and the hidden words', () => {
    const game = storedBy('1.0.0');
    expect(game.json('settings')).toMatchObject({
      name: 'Robin',
      difficulty: 'easy',
      rules: 'budget',
      lives: 9,
      list: 'custom',
      language: 'fr',
      accents: 'exact',
      picture: 'snowman',
      theme: 'high-contrast',
      animation: 'off',
    });
    expect(game.json('words').filter(({ builtIn }) => !builtIn)).toMatchObject([
      { name: 'custom', language: 'fr', count: 2 },
      { name: 'Woche 3', language: 'de', count: 2 },
      { name: 'uno', language: 'es', count: 1 },
    ]);
    expect(game.run('words export').out).toBe('quokka\tSmiles a lot\nice age\n');
    expect(game.run('words restore spider')).toMatchObject({ status: 0, err: 'Restored 1 word.\n' });
  });

  test('give the history of each player', () => {
    const game = storedBy('1.0.0');
    expect(game.json('stats')).toMatchObject({ played: 1, won: 0, bestScore: 23 });
    game.run('settings set name Sam');
    expect(game.json('stats')).toMatchObject({ played: 1, won: 1 });
    game.run('settings set name Player');
    expect(game.json('stats')).toMatchObject({ played: 2, averageScore: -9 });
    expect(game.run('practice').out).toContain('2 words left');
  });

  test('give the waiting rounds', () => {
    const game = storedBy('1.0.0');
    expect(game.run('play --continue').out).toContain("Lives: 7\nClue: Doce meses\nWord: a _ _\nWrong guesses: ['z']");
    game.run('settings set name Player');
    expect(game.run('play --continue').out).toContain('1 word still possible\nWord: a _ _ _ _ a _ _ _');
  });
});

describe('the files of version 2', () => {
  test('give each player their settings and figures', () => {
    const game = storedBy('version-2');
    expect(game.json('players')).toEqual([
      { name: 'Player', current: false, played: 0 },
      { name: 'Anna', current: false, played: 2 },
      { name: 'Ann', current: true, played: 1 },
    ]);
    expect(game.json('settings')).toMatchObject({ lives: 4, theme: 'mono', list: 'Woche 4' });
    expect(game.json('stats --player Anna').byCategory).toMatchObject({ 'Woche 4': { won: 0 }, custom: { won: 1 } });
    expect(game.run('practice --player Anna').out).toContain('Lives: 9\nClue: Er fliegt');
    game.run('settings set name Gone');
    expect(game.json('stats').played).toBe(0);
  });

  test('give the lists and the hidden words', () => {
    const game = storedBy('version-2');
    expect(game.json('words').filter(({ builtIn }) => !builtIn)).toMatchObject([
      { name: 'custom', count: 1 },
      { name: 'Woche 4', language: 'de', count: 1 },
    ]);
    expect(game.run('words export').out).toBe('quokka\tSmiles a lot\n');
    expect(game.run('words restore spider').status).toBe(0);
  });

  test('give a waiting round for each mode', () => {
    const game = storedBy('version-2');
    expect(game.run('play --continue', '/resign\n').out).toMatch(/^Daily #1090\n[^]*Wrong guesses: \['q'\]/);
    expect(game.run('play --continue').out).toContain("Word: V _ _ _ _\nWrong guesses: ['z']");
  });
});

describe('the files of the classroom', () => {
  const file = (name) => fixture('homework', 'version-1', name);

  test('give the homework and the match that wait', () => {
    const game = storedBy('classroom');
    expect(game.run('play --continue').out).toMatch(/^Word 1 of 2\n[^]*Wrong guesses: \['z'\]\nBlue, your turn!/);
    expect(game.run(['homework', 'play', file('Semaine-3.hangman'), '--output', scratch()]).out).toMatch(
      /^Word 2 of 3\n[^]*Word: _ l _ _ e/,
    );
    expect(game.json('stats').byMode.homework).toMatchObject({ played: 1, won: 1 });
  });

  test("give the teacher's assignments and class", () => {
    const store = newStore(filesIn(fixture('stored', 'classroom')));
    const [{ assignment }] = listSetHomework(store);
    const schoolClass = { name: '', pupils: ['Zoé', 'Robin'], assignments: [assignment.id] };
    expect(assignment).toMatchObject({ title: 'Semaine 3', activity: 'hangman', picture: 'balloons' });
    expect(store.classes.all()).toMatchObject([schoolClass]);
    store.classes.addFolder('handed-in');
    expect(reopened(store).classes.all()).toMatchObject([schoolClass]);
    const stored = filesIn(store.home.folder);
    expect(JSON.parse(stored['classes.json']).version).toBe(2);
    expect(stored[path.join('backup', 'classes.v1.json')]).toBe(
      filesIn(fixture('stored', 'classroom'))['classes.json'],
    );
  });

  test('give an assignment and its result', () => {
    const { out } = program().run(['homework', 'results', file('Semaine-3.hangman'), file(''), '--json']);
    expect(JSON.parse(out)).toMatchObject({
      title: 'Semaine 3',
      words: [{ word: 'pomme de terre', won: 0 }, { word: 'élève', averageMisses: 1 }, { word: 'chat' }],
      pupils: [{ name: 'Zoé', finished: true, won: 2, misses: 2, hints: 1 }],
      rejected: [],
    });
  });
});

describe('the files of the quest', () => {
  test('give the records', () => {
    expect(storedBy('quest').json('stats')).toMatchObject({
      quests: [{ difficulty: 'medium', seed: 'abc', words: 1, stars: 3, score: null, stake: 1 }],
      sprints: [{ difficulty: 'medium', words: 0, misses: 0 }],
    });
  });

  test('give the past daily words', () => {
    expect(pastDays(newStore(filesIn(fixture('stored', 'quest'))))).toMatchObject([{ date: '2026-12-25' }]);
  });

  test('give the quest and the sprint that wait', () => {
    const store = newStore(filesIn(fixture('stored', 'quest')));
    expect(questState(loadWaitingQuest(store))).toMatchObject({ words: 2, hearts: 17, coins: 3, charms: ['umbrella'] });
    expect(sprintState(loadWaitingSprint(store))).toEqual({ secondsLeft: 109, words: 0, misses: 0 });
    expect(storedBy('quest').run('quest --continue').out).toContain("Wrong guesses: ['o', 'z']");
  });
});

test.each(['quest', '1.1.0'])('the quest that waits in "%s" can be won, and the old records stay', (name) => {
  const store = newStore(filesIn(fixture('stored', name)));
  const oldRecords = bestQuests(store);
  let stage = advance(store, loadWaitingQuest(store));
  while (stage.kind !== 'end') {
    const game =
      stage.kind === 'choice'
        ? makeGameMove(store, stage.game, { kind: 'choice', option: stage.options[0] })
        : makeRoundMove(store, stage, { kind: 'letter', text: stage.round.round.hidden[0].letter }).game;
    stage = advance(store, game);
  }
  const [best, ...others] = bestQuests(reopened(store));
  expect([best, others]).toEqual([expect.objectContaining({ words: 10, stake: 1 }), oldRecords]);
  expect(best.score).toBeGreaterThan(0);
});

describe('the files of a quest with a stake', () => {
  test('give the records and the seeds that were played', () => {
    const game = storedBy('stakes');
    expect(game.json('stats').quests).toMatchObject([{ seed: 'abc', words: 10, stake: 1, score: 524 }]);
    expect(game.run('quest --seed abc').out).toContain('so it sets no record');
  });

  test('give the quest that waits, with its clue, its charms and the host', () => {
    const quest = loadWaitingQuest(newStore(filesIn(fixture('stored', 'stakes'))));
    expect(quest.setup).toMatchObject({ stake: 2, hostRules: ['doubleMiss', 'tax'] });
    expect(questState(quest)).toMatchObject({ hearts: 36, coins: 69, charms: ['gem', 'magnet'], score: 342, clues: 1 });
  });
});

describe('the files of release 1.1.0', () => {
  const file = (name) => fixture('homework', '1.1.0', name);

  test('give both languages, the lists and the history', () => {
    const game = storedBy('1.1.0');
    expect(game.json('settings')).toMatchObject({ name: 'Оля', interface: 'uk', language: 'pl' });
    expect(game.json('words').filter(({ builtIn, count }) => !builtIn && count > 0)).toMatchObject([
      { name: '한국어', language: 'ko', count: 2 },
      { name: 'Hafta 1', language: 'tr', count: 2 },
    ]);
    expect(game.json('stats').byMode.homework).toMatchObject({ played: 2, won: 1 });
  });

  test('give the quest and the round that wait', () => {
    const game = storedBy('1.1.0');
    expect(game.run('quest --continue', '/resign\n').out).toContain("Word: _ _ _\nWrong guesses: ['a', 'ż']");
    fs.rmSync(`${game.home}/games`, { recursive: true });
    expect(game.run('play --continue').out).toContain('Word: i l i _');
  });

  test('give an assignment and its result, with guesses of jamo and of syllables', () => {
    const { out } = program().run(['homework', 'results', file('korean.hangman'), file(''), '--json']);
    expect(JSON.parse(out)).toMatchObject({
      title: '한국어 1',
      words: [
        { word: '학교', won: 0, averageMisses: 6 },
        { word: '사과', won: 1, averageMisses: 1 },
      ],
      pupils: [{ name: 'Оля', finished: true, won: 1, misses: 7 }],
      rejected: [],
    });
  });
});

describe('the files of release 2.0.0', () => {
  const openFixture = () => newStore(filesIn(fixture('stored', '2.0.0')));

  test("give the settings, each mode's choices and the skills", () => {
    const store = openFixture();
    expect(store.settings.get()).toMatchObject({ name: 'Inés', interface: 'es', difficulty: 'medium' });
    expect(readModeChoices(store.players)).toEqual({
      quest: { difficulty: 'easy' },
      topics: { difficulty: 'hard', listId: 'animales' },
    });
    expect(listRatedRounds(store).map(({ skill }) => typeof skill)).toEqual(['number']);
  });

  test('give the topic and the quest that wait', () => {
    const store = openFixture();
    const { game, step } = openWaiting(store, findLatestWaiting(store));
    expect(game.setup).toMatchObject({ list: { id: 'animales' }, settingOverrides: { difficulty: 'hard' } });
    expect(step.round.round.turns).toHaveLength(1);
    expect(loadWaitingQuest(store).setup).toMatchObject({ difficulty: 'easy', language: 'es' });
  });

  test('give the list with its undo, the records and the homework', () => {
    const game = storedBy('2.0.0');
    expect(game.json('stats --player Leo')).toMatchObject({
      byMode: { homework: { played: 2, won: 1 } },
      quests: [{ seed: 'mar', words: 0 }],
    });
    expect(game.json(`homework markbook ${fixture('homework', '2.0.0')}`).pupils).toEqual([
      { name: 'Leo', won: [1], toPractise: ['to look after'] },
    ]);
    expect(game.run('words export --list Unidad').out).toBe('colour/color\tel tono\nto look after\tcuidar\n');
    expect(game.run('words undo').status).toBe(0);
    expect(game.run('words export --list Unidad').out).toBe('old\n');
  });
});

describe('the files with undo', () => {
  test('give the replaced and the deleted list', () => {
    const game = storedBy('undo');
    expect([game.run('words undo').status, game.run('words undo').status]).toEqual([0, 0]);
    expect([game.run('words export --list pets').out, game.run('words export').out]).toEqual(['cat\n', 'fig\tSweet\n']);
  });

  test('give the round that waits, and name neither the copy again nor the erased player', () => {
    const game = storedBy('undo');
    expect(game.run('players')).toMatchObject({ out: expect.not.stringContaining('Gone'), err: '' });
    expect(game.run('play --continue').out).toContain("Word: _ _ _\nWrong guesses: ['z']");
  });

  test('give the corrected name in a result', () => {
    const file = (name) => fixture('homework', 'renamed', name);
    const { out } = program().run(['homework', 'results', file('week.hangman'), file(''), '--json']);
    expect(JSON.parse(out).pupils).toMatchObject([{ name: 'Annabel', won: 1 }]);
  });
});

describe('the files with answers', () => {
  const file = (name) => fixture('homework', 'answers', name);

  test("give each list's rule", () => {
    const game = storedBy('answers');
    const answers = (list) => game.json(`words show --list ${list}`).map(({ answer }) => answer);
    expect(['custom', 'commas', 'whole'].map(answers)).toEqual([['begin'], ['Haus'], ['and/or']]);
  });

  test('give the alternatives of the round that waits, and of a lost word', () => {
    const game = storedBy('answers');
    expect(game.run('play --continue', '/word start\n').out).toContain('You won! The word was: begin; start');
    expect(game.run('practice', '/word die Bitte\n').out).toContain('You won! The word was: bitten / die Bitte');
  });

  test('give an assignment and its result, in which an alternative won', () => {
    const { out } = program().run(['homework', 'results', file('week.hangman'), file(''), '--json']);
    expect(JSON.parse(out).words).toMatchObject([
      { word: 'bitten / die Bitte', won: 0 },
      { word: 'color/colour', won: 1 },
    ]);
  });
});

describe('the files with spelling', () => {
  const folder = fixture('homework', 'spelling');

  test('give the misspelt word to Practice, and the spelling that waits', () => {
    const game = storedBy('spelling');
    expect(game.run('play --continue', '\nseparate\n').out).toMatch(/^Word 2 of 2\nLook: separate\n[^]*Right!/);
    const words = wordsToPractise(newStore(filesIn(fixture('stored', 'spelling'))));
    expect(words).toContainEqual(expect.objectContaining({ word: 'necessary', needsSpelling: true }));
  });

  test('give the class with its decisions, and a result of each activity', () => {
    const { assignments, pupils } = storedBy('spelling').json(`homework markbook ${folder}`);
    expect(assignments).toEqual(['Guess', 'Spell', 'Test']);
    expect(pupils).toEqual([
      { name: 'Cleo', won: [null, null, null], toPractise: [] },
      { name: 'Robin', won: [2, 1, 1], toPractise: ['separate'] },
    ]);
  });

  test('give the misspellings of a version 2 result', () => {
    const results = (name) => program().json(`homework results ${path.join(folder, name)} ${folder}`);
    const misspellings = (name) => results(name).words.flatMap((word) => word.misspellings.map(({ text }) => text));
    expect(['Guess.hangman', 'Spell.hangman'].map(misspellings)).toEqual([['necesary'], ['neccesary', 'nesessary']]);
  });

  test('share a markbook with the results of version 1', () => {
    const { assignments, pupils } = program().json(`homework markbook ${folder} ${fixture('homework', 'version-1')}`);
    expect(assignments).toEqual(['Semaine 3', 'Guess', 'Spell', 'Test']);
    expect(pupils.at(-1)).toEqual({ name: 'Zoé', won: [2, null, null, null], toPractise: ['pomme de terre'] });
  });
});

test('a list whose name is now a topic, and whose language is none, can still be played and changed', () => {
  const game = storedBy('version-2');
  const file = `${game.home}/lists/my2xorriebzxigpq.json`;
  fs.writeFileSync(
    file,
    JSON.stringify({ ...JSON.parse(fs.readFileSync(file, 'utf8')), name: 'dieren', language: 'xx' }),
  );
  expect(game.run('words add kat --list dieren').status).toBe(0);
  expect(game.json('words')).toContainEqual(expect.objectContaining({ name: 'dieren', language: 'xx', count: 2 }));
  expect(game.run('play --list dieren', '/resign\n').out).toMatch(/The word was: (Vogel|kat)/);
  expect(game.run('words rename dieren --language nl').status).toBe(0);
  expect(game.run('words delete dieren --yes').status).toBe(0);
});

test("control characters in a player's id are never printed", () => {
  const game = storedBy('1.1.0');
  const file = `${game.home}/settings.json`;
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('"id": "Player"', '"id": "\\u001b[2JPlayer"'));
  for (const command of ['players', 'players --json', 'players delete Player --yes']) {
    const { status, out, err } = game.run(command);
    expect(status).toBe(0);
    expect(out + err).toContain('Player');
    expect(out + err).not.toContain('[2J');
  }
});
