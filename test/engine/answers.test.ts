import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ANSWER_RULES, findAnswer } from '../../source/engine/answers.ts';
import { movesOf, outcomeOf, play, replay, startRound } from '../../source/engine/round.ts';
import { viewOf } from '../../source/engine/view.ts';
import { SETUP } from '../../source/storage/round-format.ts';
import { clean, findEntryFault } from '../../source/words/entry.ts';
import { toPlayedEntry, toSetupWords } from '../../source/words/played-entry.ts';
import { setup, view } from '../drivers/rounds.ts';
import { scaled } from '../drivers/seed.ts';

const forms = (entry, rule = 'notes') => {
  const { answer, alternatives } = findAnswer(entry, rule);
  return [answer, ...alternatives].join(' | ');
};

function start(entries, overrides = {}, answerRule = 'notes') {
  const played = [entries].flat().map((word) => toPlayedEntry({ word, clue: null, answerRule }));
  return startRound(setup([], { ...toSetupWords(played), ...overrides }));
}

function guess(round, text) {
  const next = play(round, { kind: 'word', text });
  return typeof next === 'string' ? next : outcomeOf(next);
}

test.each([
  ['der Hund, -e', 'der Hund'],
  ['das Haus, ¨-er', 'das Haus'],
  ['der Apfel, "-', 'der Apfel'],
  ['der Lehrer, –', 'der Lehrer'],
  ['der Hund -e', 'der Hund'],
  ['der Hund (-e)', 'der Hund'],
  ['der Hund, -e/-en', 'der Hund'],
  ['die Frau, en', 'die Frau'],
  ['der Mann, ä, er', 'der Mann'],
  ['bonus, -a, -um', 'bonus'],
  ['der Lehrer, - / die Lehrerin, -nen', 'der Lehrer | die Lehrerin'],
  ['das Komma, -s / -ta', 'das Komma'],
  ['to take (a photo)', 'to take | to take a photo'],
  ['(to) take (a photo)', 'take | to take | take a photo | to take a photo'],
  ['(il/la) barista', 'barista | il barista | la barista'],
  ['colo(u)r', 'color | colour'],
  ['color/colour', 'color | colour'],
  ['go/went/gone', 'go | went | gone'],
  ['bitten / die Bitte', 'bitten | die Bitte'],
  ['begin; start', 'begin | start'],
  ['Hallo!; Guten Tag!', 'Hallo! | Guten Tag!'],
  ['el/la estudiante', 'el estudiante | la estudiante'],
  ['il/elle est', 'il est | elle est'],
  ['il/la maestro/a', 'il maestro | la maestra'],
  ['grand/-e', 'grand | grande'],
  ['le chat/la chatte', 'le chat | la chatte'],
  ['el/la jefe nuevo/la jefa nueva', 'el jefe nuevo | la jefe nuevo | la jefa nueva'],
  ['to go/to walk', 'to go | to walk'],
  ['to get on/off', 'to get on | to get off'],
  ['scroll down/up', 'scroll down | scroll up'],
  ['être fier/fière de', 'être fier de | être fière de'],
  [
    'hang about/around/round with friends',
    'hang about with friends | hang around with friends | hang round with friends',
  ],
  ['swimming costume/bathing suit', 'swimming costume | bathing suit'],
  ['sweets/candy floss', 'sweets | candy floss'],
  ['heureux/euse', 'heureux | heureuse'],
  ['acteur/-trice', 'acteur | actrice'],
  ['Lehrer/in', 'Lehrer | Lehrerin'],
  ['un(e) ami(e)', 'un ami | une amie'],
  ['el/la profesor(a)', 'el profesor | la profesora'],
  ['(Kredit)-Karte, -n', 'Karte | KreditKarte'],
  ['look after sb/sth', 'look after | look after sb | look after sth'],
  ['take sth off', 'take off | take sth off'],
  ['ask out sb or ask sb out', 'ask out | ask out sb or ask out | ask out or ask sb out | ask out sb or ask sb out'],
  ['prudent,e', 'prudent'],
  ['l’amour m.', 'l’amour'],
  ['triste m,f', 'triste'],
  ['Hund, der', 'Hund'],
  ['食[た]べる', '食べる'],
  ['cat /kæt/', 'cat'],
  ['идти/ходить', 'идти | ходить'],
  ['ĳs', 'ijs'],
  ['Ĳssel', 'IJssel'],
])('%s is played as %s', (entry, expected) => {
  expect(forms(entry)).toBe(expected);
});

test.each([
  'ready, steady, go',
  'km/h',
  'км/ч',
  'AC/DC',
  '24/7 service',
  'a, e, i, o, u',
  'To err is human; to forgive, divine.',
  'Ein- und Ausgang',
  'yes, "sir"',
  'well-known',
  'der, die, das',
  '100 m',
  'trick or treat',
  '-ing',
  ':) smile',
  '[sic]',
])('%s is played whole', (entry) => {
  expect(forms(entry)).toBe(entry);
});

test.each([
  ['Geschichte, Erzählung', 'Geschichte | Erzählung'],
  ['der Hund, -e', 'der Hund'],
  ['groß (Haus, Baum), hoch', 'groß | hoch | groß Haus | groß Baum'],
  ['1,000 years', '1,000 years'],
  ['Nein, danke!', 'Nein, danke!'],
])('where commas part alternatives, %s is played as %s', (entry, expected) => {
  expect(forms(entry, 'commas')).toBe(expected);
});

test('played whole, an entry keeps its notes, and only a ligature is split', () => {
  expect(forms('het ĳs (koud), -je', 'whole')).toBe('het ijs (koud), -je');
});

test('whatever is written, the round can be stored, and its answer and each alternative win it', () => {
  const pieces = ['der', 'la', 'a', 'Hund', 'colour', 'km', 'ĳ', '食', '7', ' ', ' ', ...'/(),;-[]"¨.'.split('')];
  const entry = fc
    .array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' })
    .map((parts) => clean(parts.join('')))
    .filter((word) => findEntryFault({ word, clue: null }) === null);
  fc.assert(
    fc.property(entry, fc.constantFrom(...ANSWER_RULES), (word, rule) => {
      const round = start(word, {}, rule);
      expect(v.is(SETUP, round.setup)).toBe(true);
      for (const text of [...round.setup.words, ...(round.setup.written?.[0].alternatives ?? [])]) {
        expect(guess(round, text)).toBe('won');
      }
    }),
    { numRuns: scaled(500) },
  );
});

describe('a round', () => {
  test('has blanks for the answer alone, and shows the entry when it is over', () => {
    const round = start('der Hund, -e');
    expect(viewOf(round)).toMatchObject({ pattern: [null, null, null, ' ', null, null, null, null], written: null });
    expect(guess(round, 'der Hunde')).toBe('wrong-length');
    expect(viewOf(play(round, { kind: 'word', text: 'der hund' }))).toMatchObject({
      outcome: 'won',
      answer: 'der Hund',
      written: 'der Hund, -e',
    });
  });

  test('is won by an alternative that the board contradicts, also when it is replayed', () => {
    const begun = play(start('begin; start'), { kind: 'letter', text: 't' });
    const won = play(begun, { kind: 'word', text: 'Start' });
    expect([outcomeOf(won), outcomeOf(replay(won.setup, movesOf(won)))]).toEqual(['won', 'won']);
  });

  test('against an evil host loses the word whose alternative was named', () => {
    const round = play(start(['begin; start', 'shout; yell'], { rules: 'evil' }), { kind: 'word', text: 'start' });
    expect([round.candidates, guess(round, 'yell')]).toEqual([['shout'], 'won']);
  });

  test('takes a typed ligature as i and j', () => {
    const round = start('ĳs', { language: 'nl' });
    expect([viewOf(round).pattern.length, guess(round, 'ĳs'), guess(round, 'ijs')]).toEqual([3, 'won', 'won']);
    expect(play(round, { kind: 'letter', text: 'ĳ' })).toBe('not-a-letter');
  });

  test('that an earlier release dealt keeps its ligature as one letter', () => {
    expect(view('ĳs', 'i')).toMatchObject({ pattern: [null, null], missed: ['i'] });
    expect(guess(startRound(setup('ĳs')), 'ĳs')).toBe('won');
  });
});

test.each([
  ['der Hund, -e', 'Der kleine Hund bellt', 'Der kleine ____ bellt'],
  ['der Hund, -e', 'Der Hund und zwei Hunde', '___ und zwei ____e'],
  ['to sprint', 'Runners sprint to the line', 'Runners ______ to the line'],
  ["l'école", 'Une école a des classes', 'Une _____ a des classes'],
  ['das Ei', 'Ein Ei ist das, was Hühner legen', 'Ein __ ist das, was Hühner legen'],
  ['color/colour', 'Red is a colour', 'Red is a ___'],
  ['ĳs', 'Een ĳs of ijs', 'Een ___ of ___'],
  ['das Hotel, -s', 'the hotel', 'the hotel'],
  ['ice cream', 'Frozen cream', 'Frozen cream'],
])('the clue of %s hides its answer: %s', (entry, clue, masked) => {
  expect(viewOf(start(entry, { clue, freeClue: true })).clue).toBe(masked);
});
