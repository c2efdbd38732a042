/** Lists whose entries hold notes and alternatives, through the commands and every mode. */
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { setHomework } from '../drivers/classroom.ts';
import { program, scratch } from '../drivers/program.ts';

const GERMAN = 'der Hund, -e\tDer kleine Hund bellt\nbitten / die Bitte\tto ask\nder Ball\tball\ndas Ei\tegg\n';
const COMMAS = 'Geschichte, Erzählung\tstory\nHaus, Heim\thome\nWeg, Pfad\tway\n';
const answers = (game, list) => game.json(`words show --list ${list}`).map(({ answer }) => answer);

function withList(text, flags = '') {
  const game = program();
  return { ...game, imported: game.run(`words import - --list week --language de ${flags}`.trim(), text) };
}

describe('an import', () => {
  test('shows its first three entries, and stores and exports them as they are written', () => {
    const game = withList(GERMAN);
    expect(game.imported.err).toContain(`
  Word                Played as  Clue
  der Hund, -e        der Hund   Der kleine Hund bellt
  bitten / die Bitte  bitten     to ask
  der Ball            der Ball   ball
Added 4 words to week.
`);
    expect(answers(game, 'week')).toEqual(['der Hund', 'bitten', 'der Ball', 'das Ei']);
    expect(game.run('words export --list week').out).toBe(GERMAN);
    expect(JSON.parse(game.run('words import - --json', 'a/an\tone\n').out).first).toEqual([
      { word: 'a/an', answer: 'a', clue: 'one' },
    ]);
  });

  test.each([
    ['cat\nto take (a photo)\ndog\n', 'to take (a photo)'],
    ['cat\ta pet\ndog\tit barks\nrun (away)\n', 'run (away)'],
    ['cat (a pet)\nto take (to grab)\ndog\n', 'to take'],
  ])('takes brackets for a clue only where half the lines have a typed clue: %j', (text, word) => {
    expect(
      withList(text)
        .json('words export --list week')
        .map((entry) => entry.word),
    ).toContain(word);
  });

  test('with --whole is kept by the list, until its replacement is undone', () => {
    const game = withList('color/colour\thue\n');
    expect(game.run('words import - --list week --replace --whole', 'and/or\tboth\n').err).toContain(
      'as they are written',
    );
    game.run('words import - --list week', 'he/she\tone of them\n');
    expect(answers(game, 'week')).toEqual(['and/or', 'he/she']);
    game.run('words undo');
    expect(answers(game, 'week')).toEqual(['color', 'he']);
  });

  test('points to --commas where many entries have one', () => {
    const game = withList(COMMAS);
    expect(game.imported.err).toMatch(/3 entries such as "Geschichte, Erzählung" are played whole; .* add --commas/);
    expect(game.run('words import - --list week --commas', COMMAS).err).not.toContain('add --commas');
    expect(answers(game, 'week')).toEqual(['Geschichte', 'Haus', 'Weg']);
    expect(game.run('words import - --commas --whole', COMMAS).status).toBe(2);
    expect(game.run(['play', '--list', game.file('week.txt', COMMAS)]).err).toContain('add --commas');
  });

  test('names the earlier entries that its rule changes, and --without-notes takes the rule back', () => {
    const game = withList('ready, steady, go\tstart\n');
    expect(game.run('words import - --list week --commas', COMMAS).err).toContain(
      '1 earlier entry, such as "ready, steady, go"',
    );
    game.run('words import - --list week --without-notes', COMMAS);
    expect(answers(game, 'week')[0]).toBe('ready, steady, go');
  });

  test('keeps each meaning of a word that comes again, once', () => {
    const game = withList('bat\nowl\ta bird\nbat\tan animal\nBat\ta club\nbat\tAn animal\nowl\n');
    expect(game.imported.err).toContain('Kept the clues of 2 duplicates');
    expect(game.run('words export --list week').out).toBe('bat\tan animal; a club\nowl\ta bird\n');
  });

  test.each([
    ['French,English\nchat,cat\nchien,dog\n', /in French, but the list is in English.*--language fr/],
    ['le chat\tcat\nla fenêtre\twindow\npomme\tapple\n', /The list is in English, but these words seem not to be/],
  ])('warns of words in another language: %j', (text, warning) => {
    expect(program().run('words import - --list week', text).err).toMatch(warning);
    expect(program().run('words import - --list week --language fr', text).err).not.toContain('list is in');
  });

  test('does not warn of one loan word', () => {
    expect(program().run('words import -', 'café\ncat\nthe end\n').err).not.toContain('list is in');
  });

  test.each([
    [
      'one long clue',
      `cat\ta pet\ndog\t${'x'.repeat(301)}\nemu\ta bird\n`,
      /on line 2; shorten it, or add --cut-clues/,
    ],
    ['only long clues', `cat\t${'x'.repeat(301)}\n`, /may have been read the wrong way. If "x+…" is the clue of "cat"/],
    [
      'a stray quote',
      `ant,small\nbee,buzzes\ncat,"a pet\n${'dog,it barks at all who come to the door\n'.repeat(12)}emu,six feet tall"\n`,
      /on line 3, and may have been read the wrong way/,
    ],
  ])('advises on %s', (_, text, advice) => {
    expect(program().run('words import -', text)).toMatchObject({ status: 1, err: expect.stringMatching(advice) });
  });
});

describe('a round', () => {
  test('plays the answer, and ends with the entry', () => {
    const { out } = withList('der Hund, -e\tDer kleine Hund bellt\n').run(
      'play --list week',
      '/clue\n/word der Hund\n',
    );
    expect(out).toContain('Clue: Der kleine ____ bellt\nWord: _ _ _   _ _ _ _\n');
    expect(out).toContain('You won! The word was: der Hund, -e');
  });

  test('is whole with --whole, for that run only, and with --word', () => {
    const game = withList('a/an\tone\n');
    const board = (args) => /Word: (.*)/.exec(game.run(args, '/resign\n').out)[1];
    const file = game.file('week.txt', 'a/an\tone\n');
    expect([board('play --list week --whole'), board('play --list week')]).toEqual(['_ / _ _', '_']);
    expect([board(`play --list ${file} --whole`), board(`play --list ${file}`)]).toEqual(['_ / _ _', '_']);
    game.run('settings set list week');
    expect(board('play --whole')).toBe('_ / _ _');
    expect([board('play --word a/an'), board('play --word ĳs')]).toEqual(['_ / _ _', '_ _ _']);
  });

  test('keeps its alternatives while it waits, whatever becomes of the list', () => {
    const game = withList('bitten / die Bitte\tto ask\n');
    game.run('play --list week', 'z\n');
    game.run('words delete week --yes');
    expect(game.run('play --continue', '/word die Bitte\n').out).toContain('You won!');
  });

  test('against the evil host is played over the answers', () => {
    const { out } = withList('cat (pet)\tx\ndog; hound\ty\n').run(
      'play --list week --rules evil',
      '/word cat\n/word hound\n',
    );
    expect(out).toMatch(/2 words still possible\nWord: _ _ _\n[^]*You won! The word was: dog; hound/);
  });

  test('gives the solver the answers', () => {
    const game = withList('das Quokka, -s\tsmiles\n');
    expect(JSON.parse(game.run(['solve', '___ _u_kk_', '--language', 'de', '--json']).out).words).toEqual([
      'das Quokka',
    ]);
  });
});

describe('practice', () => {
  test('plays the answer with the clue as it has been corrected', () => {
    const game = withList('der Hund, -e\tcat\n');
    game.run('play --list week', '/resign\n');
    game.run('words import - --list week --replace', 'der Hund, -e\tdog\n');
    expect(game.run('practice', '/word der Hund\n').out).toMatch(/Clue: dog\nWord: _ _ _ {3}_ _ _ _\n[^]*You won!/);
  });

  test('plays a word from a file as it was played', () => {
    const game = program();
    game.run(['play', '--list', game.file('week.txt', 'begin; start\tanfangen\n')], '/resign\n');
    expect(game.run('practice', '/word start\n').out).toMatch(/Word: _ _ _ _ _\n[^]*You won!/);
  });
});

describe('homework', () => {
  const wonWords = (flags, input) => {
    const teacher = withList('der Hund, -e\tdog\nbitten / die Bitte\tto ask\n');
    const folder = scratch();
    const file = path.join(folder, 'week.hangman');
    teacher.run(['homework', 'create', '--list', 'week', '--output', file, ...flags]);
    program().run([file, '--player', 'Ann'], input);
    return teacher.json(`homework results ${file} ${folder}`).words.flatMap(({ word, won }) => (won ? word : []));
  };

  test('is played and marked by the answers', () => {
    expect(wonWords([], '/word der Hund\n/word die Bitte\n')).toEqual(['der Hund, -e', 'bitten / die Bitte']);
  });

  test('is whole with --whole', () => {
    expect(wonWords(['--whole'], '/word der Hund\n/resign\n/word bitten die Bitte\n')).toEqual(['bitten / die Bitte']);
  });

  test('is whole if its file has no answers', () => {
    const { file } = setHomework(scratch(), ['der Hund, -e']);
    expect(program().run([file, '--player', 'Ann']).out).toContain('Word: _ _ _   _ _ _ _ ,   - _\n');
  });
});
