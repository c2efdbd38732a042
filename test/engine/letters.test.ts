import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLetters, createAlphabet } from '../../source/engine/alphabets.ts';
import { ACCENT_MODES } from '../../source/engine/letters.ts';
import { outcomeOf, replay } from '../../source/engine/round.ts';
import { formatSpacedPattern } from '../../source/engine/view.ts';
import { builtInWords } from '../../source/storage/built-in.ts';
import { builtInLanguages, withKeys } from '../../source/storage/languages.ts';
import { createEntry, findEntryFault } from '../../source/words/entry.ts';
import { program } from '../drivers/program.ts';
import { ENGLISH, setup, view } from '../drivers/rounds.ts';

test.each([
  ['wi-fi', 'en', '', '_ _ - _ _'],
  ['R2 go!', 'en', '', '_ 2   _ _ !'],
  ['Vogel', 'de', 'v', 'V _ _ _ _'],
  ['Straße', 'de', 's', 'S _ _ _ ß _'],
  ['Käse', 'de', 'a', '_ ä _ _'],
  ['mère', 'fr', 'E', '_ è _ e'],
  ['mère', 'fr', 'é', '_ è _ e'],
  ['me\u0300re', 'fr', 'e', '_ è _ e'],
  ['œuf', 'fr', 'o', 'œ _ _'],
  ['smørrebrød', 'en', 'o', '_ _ ø _ _ _ _ _ ø _'],
  ['año', 'es', 'n', '_ _ _'],
  ['año', 'es', 'Ñ', '_ ñ _'],
  ['piñata', 'en', 'n', '_ _ ñ _ _ _'],
  ['Işık', 'tr', 'i', '_ _ _ _'],
  ['Işık', 'tr', 'ı', 'I _ ı _'],
  ['İzmir', 'tr', 'i', 'İ _ _ i _'],
  ['båtar', 'sv', 'a', '_ _ _ a _'],
  ['Σοφός', 'el', 'σ ο', 'Σ ο _ ό ς'],
  ['Мама', 'ru', 'м', 'М _ м _'],
  ['ねこ', 'ja', 'こ', '_ こ'],
  ['שלום', 'he', 'מ', '_ _ _ ם'],
  ['מלך', 'en', 'ם כ', 'מ _ ך'],
  ['שָׁלוֹם', 'he', 'ש מ', 'שָׁ _ _ ם'],
  ['사과', 'ko', 'ㅅ', 'ㅅ _ _ _ _'],
  ['닭', 'ko', 'ㄱ', '_ _ _ ㄱ'],
  ['사과'.normalize('NFD'), 'en', 'ㅏ', '_ ㅏ _ _ ㅏ'],
  ['사과', 'ko', '과', '_ ㅏ ㄱ ㅗ ㅏ'],
  ['사과', 'ko', '가', '_ ㅏ ㄱ _ ㅏ'],
  ['사과', 'ko', '나', '_ _ _ _ _'],
  ['がっこう', 'ja', 'か つ', 'が っ _ _'],
  ['コーヒー', 'ja', 'こ ー', 'コ ー _ ー'],
  ['きゃべつ', 'en', 'ヤ ペ', '_ ゃ べ _'],
  ['việt', 'vi', 'ê', '_ _ ệ _'],
  ['việt', 'vi', 'e', '_ _ _ _'],
  ['Đường', 'vi', 'đ ứ ơ', 'Đ ư ờ _ _'],
  ['\ufedb\ufe98\ufe8e\ufe8f', 'ar', 'ك ب', 'ك _ _ ب'],
  ['س\ufefcم', 'ar', 'ا', '_ _ ا _'],
  ['كتـاب', 'ar', '\ufe91', '_ _ ـ _ ب'],
  ['کتاب', 'fa', 'ك', 'ک _ _ _'],
  ['بيت', 'ar', 'ی', '_ ي _'],
  ['\ufb01sh', 'en', 'i', '_ i _ _'],
  ['мʼяч', 'uk', '', '_ ʼ _ _'],
  ['oʻn', 'uz', '', '_ ʻ _'],
  ['ёжик', 'ru', 'е й', 'ё _ _ _'],
  ['їжак', 'uk', 'і', '_ _ _ _'],
])('%s in %s, guessed %j, shows %s', (word, language, guesses, shown) => {
  expect(formatSpacedPattern(view(word, guesses, { language }).pattern)).toBe(shown);
});

test('with exact accents, each form is a letter of its own', () => {
  const exact = { language: 'fr', accents: 'exact' };
  expect(formatSpacedPattern(view('élève', 'e', exact).pattern)).toBe('_ _ _ _ e');
  expect(formatSpacedPattern(view('élève', 'É', exact).pattern)).toBe('é _ _ _ _');
});

test.each([
  ['Wi-Fi', 'wifi', 'forgiving', 'won'],
  ['Straße', 'STRASSE', 'forgiving', 'won'],
  ['café', 'cafe', 'forgiving', 'won'],
  ['café', 'cafe', 'exact', 'playing'],
  ['사과', '사과', 'exact', 'won'],
  ['사과', 'ㅅㅏㄱㅘ', 'exact', 'won'],
  ['мʼяч', "м'яч", 'exact', 'won'],
  ['שלום', 'שלומ', 'exact', 'won'],
  ['コーヒー', 'こーひー', 'forgiving', 'won'],
  ['コーヒー', 'こーひー', 'exact', 'playing'],
])('the whole word %s guessed as %s with %s accents is %s', (word, guess, accents, outcome) => {
  expect(view(word, `=${guess}`, { accents }).outcome).toBe(outcome);
});

test('a Korean syllable that is not there is one miss, and an evil host dodges one', () => {
  expect(view('사과', '나 나', { language: 'ko' })).toMatchObject({ left: 5, missed: ['나'] });
  expect(view(['사자', '바다'], '사 =바다', { language: 'ko', rules: 'evil' })).toMatchObject({
    left: 5,
    outcome: 'won',
  });
});

test('the length limits count written characters, and an apostrophe alone is not a word', () => {
  expect([findEntryFault(createEntry('닭'.repeat(60), '닭'.repeat(300))), findEntryFault(createEntry('ʼ'))]).toEqual([
    null,
    'noLetter',
  ]);
});

test.each([
  ['мʼяч', "Це м'яч", 'Це ___'],
  ['کتاب', 'یک كتاب', 'یک ___'],
])('the answer %s is masked in the clue %s', (word, clue, shown) => {
  expect(view(word, '', { clue, freeClue: true }).clue).toBe(shown);
});

test.each(
  [
    ['es', 'año', 'gato'],
    ['de', 'Straße', 'Hund'],
    ['en', 'café', 'tea'],
    ['ru', 'кот', 'ёжик'],
    ['uk', 'кіт', 'ґава'],
    ['et', 'kõrv', 'kala'],
    ['vi', 'đường', 'ba'],
    ['hu', 'szőlő', 'alma'],
    ['lt', 'ąžuolas', 'namas'],
    ['ro', 'pește', 'cal'],
    ['sr', 'ђак', 'пас'],
    ['fa', 'ژاله', 'اسب'],
    ['ar', 'أسد', 'قط'],
    ['he', 'שלום', 'אבא'],
    ['ko', '꽃', '나'],
    ['hy', 'արև', 'տուն'],
    ['ja', 'ねこ', 'ジュース'],
  ].flatMap((row) => ACCENT_MODES.map((accents) => [...row, accents])),
)('in %s, %s and %s have the same letters on offer with %s accents', (language, one, other, accents) => {
  const spelling = withKeys({ language, accents });
  expect(createAlphabet([one], spelling)).toEqual(createAlphabet([other], spelling));
});

test.each([
  ['en', 'apple', ''],
  ['et', 'kala', 'äõöüšž'],
  ['vi', 'ba', 'âêôăđơư'],
  ['hu', 'alma', 'öüőű'],
])('the special letters in %s, for %s, are %j', (language, word, letters) => {
  expect(createAlphabet([word], withKeys({ ...ENGLISH, language })).special.join('')).toBe(letters);
});

test.each([
  ['ja', 'テスト', 'あ'],
  ['ja', '学校', undefined],
  ['th', 'แมว', undefined],
  ['zh', '卡拉OK', 'q'],
])('in %s, the keyboard for %s starts with %s', (language, word, first) => {
  expect(createAlphabet([word], withKeys({ ...ENGLISH, language })).rows[0]?.[0]).toBe(first);
});

test.each(builtInLanguages())('the keys of %s do not depend on the built-in word', (language) => {
  for (const accents of language === 'en' ? ['forgiving'] : ACCENT_MODES) {
    const spelling = withKeys({ language, accents });
    const defaultLetters = createAlphabet([], spelling).special.join();
    expect(
      builtInWords(language).filter((word) => createAlphabet([word], spelling).special.join() !== defaultLetters),
    ).toEqual([]);
  }
});

test("Latin does not follow the machine's locale", () => {
  const swedish = program(undefined, { LC_ALL: 'sv_SE.UTF-8' });
  expect(swedish.run(['play', '--plain', '--word', 'cöepi', '--language', 'la'], 'o\n').out).toContain('_ ö _ _ _');
});

test('the keyboard follows the language and the script', () => {
  const topRow = (word, language) =>
    createAlphabet([word], withKeys({ language, accents: 'forgiving' })).rows[0].join('');
  expect([topRow('chat', 'fr'), topRow('Hund', 'de'), topRow('кот', 'en').slice(2, 6)]).toEqual([
    'azertyuiop',
    'qwertzuiop',
    'укен',
  ]);
});

test('any answer can be won with the letters on offer', () => {
  const word = fc
    .array(
      fc.oneof(
        fc.string({ unit: 'grapheme', maxLength: 2 }),
        fc.constantFrom('İ', 'ı', 'ß', 'ς', 'ǅ', 'कि', 'ё', '닭', 'ם', 'ک', 'ệ', 'ﻼ'),
      ),
    )
    .map((parts) => createEntry(parts.join('')))
    .filter((entry) => findEntryFault(entry) === null);
  const languages = fc.constantFrom('en', 'es', 'de', 'tr', 'el', 'ru', 'lt', 'da', 'fa', 'vi', 'uk');
  fc.assert(
    fc.property(word, languages, fc.constantFrom('forgiving', 'exact'), (entry, language, accents) => {
      const roundSetup = setup(entry.word, { language, accents, lives: Infinity });
      const guesses = allLetters(createAlphabet(roundSetup.words, roundSetup)).map((text) => ({
        kind: 'letter',
        text,
      }));
      expect(outcomeOf(replay(roundSetup, guesses))).toBe('won');
    }),
    { numRuns: 40 },
  );
});
