import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { english } from '../../source/messages/catalogues.ts';
import { describeSkip } from '../../source/messages/reader-text.ts';
import { openList, readList } from '../../source/words/read.ts';
import { docx, ods, xlsx, zipped } from '../drivers/office.ts';
import { fixture } from '../drivers/program.ts';
import { read, readEntries, readNotes, refusal, vocabulary } from '../drivers/reader.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');

const samplesIn = (folder) =>
  Object.entries(JSON.parse(fs.readFileSync(fixture('samples', folder, 'expected.json'), 'utf8'))).map(
    ([name, expected]) => [path.join(folder, name), expected],
  );

describe.each([...samplesIn(''), ...samplesIn('misread')])('the sample %s', (name, expected) => {
  const bytes = fs.readFileSync(fixture('samples', name));
  const options = { language: name.includes('polish') ? 'pl' : undefined };

  test('reads as expected, with or without its name', async () => {
    expect((await read(bytes, name, options)).entries).toMatchObject(expected);
    expect((await read(bytes, '', options)).entries).toMatchObject(expected);
  });

  if (/\.(kvtml|ods|xlsx)$/.test(name)) return;

  const resavings = [
    ['Unix line ends', (text) => text],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['a byte order mark and Windows line ends', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => utf16(`\ufeff${text}`)],
    ['big-endian UTF-16 with no mark', (text) => utf16(text).swap16()],
    ['split accents', (text) => text.normalize('NFD')],
    ['empty lines around it', (text) => `\n${text}\n\n`],
    ['a Markdown fence', (text) => `\`\`\`text\n${text}\n\`\`\`\n`],
  ];
  // With no byte order mark, jschardet takes this one sample's big-endian form for Chinese.
  const isDetectable = ([form]) => !(name.endsWith('obsidian-cards.md') && form.endsWith('no mark'));

  test.each(resavings.filter(isDetectable))('reads the same with %s', async (_, resave) => {
    const { source } = await openList(bytes, name, vocabulary, options);
    expect((await read(resave(source.text), name, options)).entries).toMatchObject(expected);
  });
});

test.each([
  ['bullets', '• cat\n- dog\n* [x] emu', 'cat|dog|emu'],
  ['numbers', '1) cat\n2) dog\n10. emu', 'cat|dog|emu'],
  ['a number that is part of a word', '3 bears\ncat\nE. coli\ndog', '3 bears|cat|E. coli|dog'],
  ['a title and sections', 'Spelling words\n\ncat\ndog\nWeek 2\nemu\nBonus:\nfox', 'cat|dog|emu|fox'],
  ['the top of a worksheet', 'Name: ______\nDate: ......\ncat\ndog', 'cat|dog'],
  ['lines to write on', 'cat ____ ____\ndog: ____\nname ____\nemu - a ___ runs', 'cat|dog|name|emu=a ___ runs'],
  ['a first phrase that is no title', 'ice cream\ncat\ndog', 'ice cream|cat|dog'],
  ['words that could be a header', 'answer\nquestion\nclue', 'answer|question|clue'],
  ['colons and dashes', 'cat: a pet, often\nwi-fi – no wires\nemu', 'cat=a pet, often|wi-fi=no wires|emu'],
  ['a label before a line of words', 'This week: cat, dog, and emu.', 'cat|dog|emu'],
  ['a long phrase in a line of words', 'cat, dog, once in a while, emu, fox', 'cat|dog|once in a while|emu|fox'],
  ['labelled lines of words', 'Week 1: cat, dog, emu\nWeek 2: fox, gnu, hen', 'cat|dog|emu|fox|gnu|hen'],
  ['one word with a list for its clue', 'fjord: a long, narrow, deep inlet', 'fjord=a long, narrow, deep inlet'],
  ['words between spaces', 'cat dog emu fox gnu', 'cat|dog|emu|fox|gnu'],
  ['one long phrase', 'once in a blue moon', 'once in a blue moon'],
  ['numbers along a line', '1. cat 2. ice cream 3. emu', 'cat|ice cream|emu'],
  ['numbers in two columns', '1. cat\t3. emu\n2. dog\t4. fox', 'cat|emu|dog|fox'],
  [
    'columns lined up with spaces',
    'cat        a pet\nice cream  a sweet\nemu        a bird',
    'cat=a pet|ice cream=a sweet|emu=a bird',
  ],
  ['letters in order', 'a. cat\nb. dog\nc. emu', 'cat|dog|emu'],
  ['initials', 'C. S. Lewis\nJ. K. Rowling\nA. A. Milne', 'C. S. Lewis|J. K. Rowling|A. A. Milne'],
  ["Word's second bullet", 'o\tcat\no\tdog', 'cat|dog'],
  ['an instruction among bullets', '• cat\n• dog\nLearn these for Friday.\n• emu', 'cat|dog|emu'],
  [
    'clues on the next line',
    'den\nWhere a fox sleeps by day\n\nprey\nWhat a fox hunts, by night',
    'den=Where a fox sleeps by day|prey=What a fox hunts, by night',
  ],
  [
    'a clue that runs on',
    'rain - drops that\n   get too heavy\nfog - low cloud',
    'rain=drops that get too heavy|fog=low cloud',
  ],
  ['other marks before a clue', 'big (adj.) - large\ncat ...... pet\ndog -a pet', 'big=(adj.) large|cat=pet|dog=a pet'],
  ['German plurals', 'der Hund, -e - dog\ndie Katze, -n - cat', 'der Hund, -e=dog|die Katze, -n=cat'],
  ['German plurals alone', 'der Hund, -e\ndie Katze, -n\ndas Buch, ¨-er', 'der Hund, -e|die Katze, -n|das Buch, ¨-er'],
  ['one German plural', 'der Hund, -e', 'der Hund, -e'],
  ['German plurals before semicolons', 'der Hund, -e;dog\nder Mann, "-er;man', 'der Hund, -e=dog|der Mann, "-er=man'],
  ['German plurals before colons', 'der Hund, -e: dog\nder Löwe, -n: lion', 'der Hund, -e=dog|der Löwe, -n=lion'],
  ['a plural with no ending', 'der Hund, -e - dog\nder Tiger, - - tiger', 'der Hund, -e=dog|der Tiger, -=tiger'],
  ['negative numbers as clues', 'minus one, -1\nminus two, -2', 'minus one=-1|minus two=-2'],
  ['notes before tabs', 'to take (a photo)\tknipsen\nder Hund, -e\tdog', 'to take (a photo)=knipsen|der Hund, -e=dog'],
  ['three columns lined up with tabs', 'ox\t\tnoun\tpulls\ngrasshopper\tnoun\tjumps', 'ox=pulls|grasshopper=jumps'],
  ['a last column that is seldom filled', 'snow,снег,\nsalt,соль,\nriver,река,big', 'snow=снег|salt=соль|river=река'],
  ['a grid whose last column is short', 'cat,dog,emu\nfox,gnu,\nhen,owl,', 'cat|dog|emu|fox|gnu|hen|owl'],
  ['a language before an unknown name', 'English,Romaji\nMay,gogatsu\nrain,ame', 'May=gogatsu|rain=ame'],
  ['a language above a list of words', 'English\ncat\ndog', 'English|cat|dog'],
  ['colours around numbers', '\x1b[32m1.\x1b[0m cat\n\x1b[1;32m2. dog\x1b[0m', 'cat|dog'],
  [
    'a long Quizlet definition',
    'osmosis\twater moving\nacross a membrane\ncell\ta unit',
    'osmosis=water moving across a membrane|cell=a unit',
  ],
  ['Quizlet on one line', 'perro,dog;gato,cat;', 'perro=dog|gato=cat'],
  ['Quizlet on one line, with tabs', 'perro\tdog;gato\tcat, tomcat;', 'perro=dog|gato=cat, tomcat'],
  ['headings that stand apart', 'Pets\n\ncat\ndog\n\nFruit\n\nfig\npear', 'cat|dog|fig|pear'],
  ['a part of speech before the clue', 'cat,noun,pet\nrun,verb,hurry\ndog,noun,hound', 'cat=pet|run=hurry|dog=hound'],
  [
    'a grid in Word',
    docx([
      'Spelling words',
      [
        ['cat', 'dog', 'emu'],
        ['fox', 'gnu', 'hen'],
      ],
    ]),
    'cat|dog|emu|fox|gnu|hen',
  ],
  ['a grid', 'cat\tdog\temu\nfox\tgnu\then', 'cat|dog|emu|fox|gnu|hen'],
  ['a grid under headings', 'Week 1,Week 2,Week 3\ncat,dog,emu\nfox,gnu,hen', 'cat|dog|emu|fox|gnu|hen'],
  ['two columns under weeks', 'Week 1,Week 2\ncat,once in a while\nfox,gnu', 'cat|once in a while|fox|gnu'],
  ['a title of two numbers', 'Unit 1,Week 2\ngato,cat\nperro,dog', 'gato=cat|perro=dog'],
  ['HTML in cells', 'Front,Back\n<b>chat</b>,cat&nbsp;', 'chat=cat'],
  ['JSON from a program', '// pets\n[\n"cat",\n"dog",\n]', 'cat|dog'],
  ['long phrases under a header', 'Idiom,Meaning\nonce in a blue moon,rarely', 'once in a blue moon=rarely'],
  ['words as questions', 'question,answer\notter,swims on its back', 'otter=swims on its back'],
  ['a third column that is no word', 'gato,cat,noun\nperro,dog,noun', 'gato=cat|perro=dog'],
  [
    'columns repeated side by side',
    'Word,Clue,,Word,Clue\ncat,pet,,emu,bird\ndog,barks,,,',
    'cat=pet|emu=bird|dog=barks',
  ],
  ['columns named like the word', 'Word #,Word List,Word,Definition\n1,Week 1,cat,pet', 'cat=pet'],
  ['a header in an unknown language', 'Sana;Merkitys\nkissa;cat\nkoira;dog', 'kissa=cat|koira=dog'],
  ['sections in a table', 'Word,Clue\nUnit 1,\ncat,pet', 'cat=pet'],
  [
    'merged cells',
    xlsx([
      ['Pets', 'cat', 'purrs'],
      ['', 'dog', 'barks'],
    ]),
    'cat=purrs|dog=barks',
  ],
  ['a separator of its own', 'cat :: a pet\nwi-fi :: no wires, at all\nemu', 'cat=a pet|wi-fi=no wires, at all|emu'],
  ['arrows', '1. cat->pet\n2. dog->hound', 'cat=pet|dog=hound'],
  ['one odd sign', 'cat~pet\ndog~hound', 'cat=pet|dog=hound'],
  ['slashes before clues', 'cat/a small pet\ndog/it barks', 'cat=a small pet|dog=it barks'],
  ['slashes within words', 'his/her\nand/or', 'his/her|and/or'],
  ['signs within clues', 'sum: 1 ++ 2\nmore: 3 ++ 4', 'sum=1 ++ 2|more=3 ++ 4'],
  ['numbers before cells', '1) cat; a pet\n2) dog; it barks', 'cat=a pet|dog=it barks'],
  [
    'questions and answers',
    'Pets\n\nQ: What purrs softly?\nA: cat\nQ: Who barks\nat night?\nA: dog',
    'cat=What purrs softly?|dog=Who barks at night?',
  ],
  ['sections between signs', '== Pets ==\ncat\n[Birds]\nemu', 'cat|emu'],
  ['Quizlet cards between empty lines', 'perro\tdog\nhound\n\ngato\tcat\ntomcat', 'perro=dog hound|gato=cat tomcat'],
  ['marks of gender', 'l’école (f)\nle livre (n.m.) - book\nami(e)', 'l’école=(f)|le livre=(n.m.) book|ami(e)'],
  ['marks of gender in a table', 'word,clue\nl’école (f),school', 'l’école=(f) school'],
  ['languages in their own names', 'suomi;Українська\nkissa;кіт', 'kissa=кіт'],
  ['a language beside an unknown name', 'Hanzi,Pinyin,English\n猫,māo,cat', '猫=cat'],
  ['a list of languages', 'italien,Italian\ngrec,Greek', 'italien=Italian|grec=Greek'],
  ['languages on a line', 'Polish, Swedish, Greek', 'Polish|Swedish|Greek'],
  ['a column of topics first', 'Pets,cat,purrs\nPets,dog,barks\nPets,hen,clucks', 'cat=purrs|dog=barks|hen=clucks'],
  ['a title above numbered columns', 'Spelling words\n1,cat,purrs\n2,dog,barks', 'cat=purrs|dog=barks'],
  ['numbers as clues', 'seven,7\neight,8', 'seven=7|eight=8'],
  ['a quoted cell after a space', 'Word, Clue\ncat, "a pet, often"', 'cat=a pet, often'],
  ['a comment in a table', '#pets, week 1\ncat,pet\n# "new", today\ndog,"a\n# 1 pet"', 'cat=pet|dog=a # 1 pet'],
  ['a word put aside in the native form', 'cat\tpet\n#dog\thound\nemu\tbird', 'cat=pet|emu=bird'],
  ['comments', '# mine\ncat\n  # also\ndog', 'cat|dog'],
  ['the native form', 'a piece of cake\teasy\nonce in a while\trarely', 'a piece of cake=easy|once in a while=rarely'],
  ['a word with no clue among tabs', 'cat\ta pet\ndog\nemu\ta bird', 'cat=a pet|dog|emu=a bird'],
  ['a header', 'Word,Clue\ncat,"a pet, often"\n,\ndog,', 'cat=a pet, often|dog'],
  ['columns in another order', 'Nr;HINWEIS;Wort\n1;ein Tier;Hund', 'Hund=ein Tier'],
  ['a title above the header', 'Class 4B,,\n,,\nNo.,Term,Meaning\n1,cat,a pet', 'cat=a pet'],
  [
    'clues first with no header',
    'it purrs on your lap,cat\na cold sweet in a cone,ice cream\nit barks at you,dog',
    'cat=it purrs on your lap|ice cream=a cold sweet in a cone|dog=it barks at you',
  ],
  ['a cell of two lines', 'word,clue\ncat,"a pet\nthat purrs"\ndog,barks', 'cat=a pet that purrs|dog=barks'],
  ['an open quote', 'word,clue\ncat,"a pet\ndog,barks', 'cat="a pet|dog=barks'],
  ["Excel's separator line", 'sep=;\ncat;a pet\ndog;it barks', 'cat=a pet|dog=it barks'],
  ['Windows-1252', Buffer.from('c\x9cur\nl\x92\xe9t\xe9', 'latin1'), 'cœur|l’été'],
  ['Anki saved again with semicolons', '#separator:tab\n#html:true\nchat;<b>cat</b>', 'chat=cat'],
  ['Anki without HTML', '#separator:Pipe\n#html:false\nless|a <b', 'less=a <b'],
  ['JSON', '["cat", {"word": "dog", "clue": "barks"}]', 'cat|dog=barks'],
  ['escape sequences', 'c\x1b[31mat\ta \x1b]0;title\x07pet\u202e', 'cat=a pet'],
  [
    'a workbook',
    xlsx([['Week 3'], [], ['#', 'Definition', 'Word'], [1, 'salt & pepper', 'spice']]),
    'spice=salt & pepper',
  ],
  ['a workbook with a cover sheet', xlsx([['Class 4B']], [['cat'], ['dog'], ['emu']]), 'cat|dog|emu'],
  ['a workbook with one row', xlsx([['cat', 'dog', 'emu']]), 'cat|dog|emu'],
  [
    'a Word table',
    docx([
      'Spelling words',
      [
        ['Word', 'Meaning'],
        ['cat', 'a pet'],
      ],
    ]),
    'cat=a pet',
  ],
  ['Word paragraphs', docx(['1. cat – a pet', '2. dog']), 'cat=a pet|dog'],
  [
    'an OpenDocument sheet',
    ods([
      ['Mot', 'Indice'],
      ['été', 'chaud'],
    ]),
    'été=chaud',
  ],
])('reads %s', async (_, content, expected) => {
  expect(await readEntries(content)).toBe(expected);
});

test('accounts for every line that it skips', async () => {
  const { entries, skipped } = await read(`Word,Clue\nCat,first\n123,x\nCAT,second\n,lonely\n${'a'.repeat(61)},long`);
  expect(entries).toMatchObject([{ word: 'Cat', clue: 'first' }]);
  expect(skipped.map((skip) => describeSkip(english, skip))).toEqual([
    'Line 1: "Word, Clue" is a header.',
    'Line 3: "123" has no letter to guess.',
    'Line 4: "CAT" is a duplicate of line 2.',
    'Line 5: "lonely" has no word.',
    `Line 6: "${'a'.repeat(61)}" is longer than 60 characters.`,
  ]);
});

test.each([
  ['gato,cat\nperro,dog', '--columns 2,1', { columns: [1, 0] }, 'cat=gato|dog=perro'],
  ['Spelling words\ncat\ndog', '--header no', { header: false }, 'Spelling words|cat|dog'],
  ['Star Wars: Hope\ncat', '--layout lines', { layout: 'lines' }, 'Star Wars: Hope|cat'],
  ['Yes, please\nGood morning, all', '--layout lines', { layout: 'lines' }, 'Yes, please|Good morning, all'],
  ['cat\ta pet\nfeline', '--layout quizlet', { layout: 'quizlet' }, 'cat=a pet feline'],
  [Buffer.from('\xea\xee\xf2', 'latin1'), '--encoding NAME', { encoding: 'windows-1251' }, 'кот'],
  ['a::b==c\nd::e==f', '--separator TEXT', { separator: '==' }, 'a::b=c|d::e=f'],
  ['Word,Clue,Use\ncat,pet,naps', '--columns 1,3', { columns: [0, 2] }, 'cat=naps'],
  ['cat,dog,emu\nfox,gnu,hen', '--layout NAME', { columns: [2] }, 'emu|hen'],
  [xlsx([['cat']], [['dog']]), '--sheet N', { sheet: 1 }, 'dog'],
])('names the flag that reads file %# the other way', async (content, flag, options, other) => {
  expect((await read(content)).notes.map((note) => note.flag)).toContain(flag);
  expect(await readEntries(content, '', options)).toBe(other);
});

test('names the columns with text that it leaves out', async () => {
  expect(await readNotes('No.,Word,Clue,Use\n1,cat,pet,\n2,dog,hound,walks')).toContain(
    'The text of column 4 ("Use") was left out.',
  );
  expect(await readNotes('Word,Translation,,,Unit\nlamp,Lampe,Licht,Leuchte,1')).toContain(
    'The text of columns 3 and 4 was left out.',
  );
});

test('reports a second header row, and the second of two clues under one name', async () => {
  const text = 'Word,Meaning,,Unit\n,noun,verb,\nfly,Fliege,fliegen,1\nrun,,rennen,1';
  expect(await readEntries(text)).toBe('fly=Fliege|run=rennen');
  expect(await readNotes(text)).toEqual([
    'The text of column 3 was left out.',
    'Line 1: "Word, Meaning, Unit" is a header.',
    'Line 2: "noun, verb" is a heading.',
  ]);
});

describe.each([
  ['text', 'cat,pet,naps\ndog,hound,runs fast'],
  ['a grid', 'cat\tdog\temu\nfox\tgnu\then'],
  ['an export', '# hangman-tui word list 1\ncat\tpet\ndog\thound'],
  ['JSON', '{"cat": "pet", "dog": "hound"}'],
  ['Anki', '#separator:tab\ncat\tpet\ndog\thound'],
  ['KVTML', '<kvtml><e><o>cat</o><t>pet</t></e><e><o>dog</o><t>hound</t></e></kvtml>'],
  [
    'a workbook',
    xlsx(
      [
        ['cat', 'pet'],
        ['dog', 'hound'],
      ],
      [['emu']],
    ),
  ],
  ['a document', docx(['cat - pet', 'dog - hound'])],
])('of %s', (_, content) => {
  test.each([
    [{ columns: [1, 0] }],
    [{ header: true }],
    [{ layout: 'lines' }],
    [{ separator: 'a' }],
    [{ sheet: '2' }],
    [{ encoding: 'utf-16le' }],
  ])('the option %j changes the reading, or is said not to', async (options) => {
    const outcome = await readEntries(content, '', options).catch(() => 'refused');
    const isSaid =
      outcome !== 'refused' && (await readNotes(content, '', options)).some((note) => note.includes('was not used'));
    expect(outcome === (await readEntries(content))).toBe(isSaid);
  });
});

test.each([' ', '\r', '\t'])('reads past 50,000 of %j in a row', async (blank) => {
  expect(await readEntries(`cat${blank.repeat(50_000)}\ndog${blank.repeat(50_000)}`)).toBe('cat|dog');
});

test.each([
  ['an empty file', '', 'has no playable word'],
  ['only numbers', '1\n2\n3', 'has no letter to guess'],
  ['only a title and a header', 'Class 4B\nWord,Clue', 'is a header'],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'is a binary file'],
  ['a PDF', '%PDF-1.7', 'is a PDF'],
  ['an archive', zipped({ 'a.txt': 'cat' }), 'is an archive'],
  ['half a workbook', xlsx([['cat']]).subarray(0, 200), 'is damaged'],
  ['half a KVTML file', '<kvtml><entries><entry', 'is damaged'],
  ['a web page', '<!doctype html><p>cat', 'is a web page'],
  ['a long clue', `cat\t${'x'.repeat(301)}`, 'clue of over 300 characters on line 1'],
  ['half a JSON file', '[{"word": "cat"', 'is damaged'],
  ['one endless line', 'a'.repeat(5_000_000), 'more than 2,000,000 characters on line 1'],
  ['too many entries', 'a\n'.repeat(1_000_002), 'more than 500,000 entries'],
])('refuses %s', async (_, content, reason) => {
  expect(await refusal(content)).toMatch(reason);
});

test('reports its progress through a long list', async () => {
  const shares = [];
  await readList(Buffer.from('cat\n'.repeat(40_000)), '', vocabulary, {}, (share) => shares.push(share));
  expect(shares).toEqual([0.25, 0.5, 0.75]);
});
