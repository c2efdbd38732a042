/** The reader in each language. The sample lists are model-written. */
import { describe, expect, test } from 'vitest';
import { builtInLanguages, languageOf } from '../../source/storage/languages.ts';
import { readList } from '../../source/words/read.ts';
import { compileVocabulary } from '../../source/words/vocabulary.ts';
import { docx, xlsx } from '../drivers/office.ts';
import { read, readEntries, refusal, vocabulary } from '../drivers/reader.ts';

/**
 * For each language: a title, two headings, a worksheet's field, column names (number, level, clue, example, word), the
 * labels of a card, two weekdays, a grammar mark, four nouns, and the words for week, lesson, question and answer.
 */
const SAMPLES = {
  de: 'Lernwörter zum Üben|Woche 3|4. Woche|Vorname|Nr.;Stufe;Bedeutung;Beispiel;Wort|Frage;Antwort|Montag;Dienstag|Subst.|Katze;Hund;Haus;Baum|Woche;Lektion;Frage;Antwort',
  en: 'Spelling words|Week 3|Unit #4|Name|No.;Level;Meaning;Example;Word|Q;A|Monday;Tuesday|noun|cat;dog;house;tree|week;lesson;question;answer',
  es: 'Vocabulario de otoño|Semana 3|4.ª semana|Apellidos|Nº;Nivel;Explicación;Ejemplo;Palabra|Pregunta;Respuesta|Lunes;Martes|sust.|gato;perro;casa;árbol|semana;lección;pregunta;respuesta',
  fr: 'Lexique de la rentrée|Leçon n° 3|4e semaine|Prénom |N°;Niveau;Définition;Exemple;Mot|Question ;Réponse |Lundi;Mardi|n.m.|chat;chien;maison;arbre|semaine;leçon;question;réponse',
  it: 'Parole da studiare|Settimana 3|4ª settimana|Cognome|N.;Livello;Traduzione;Esempio;Vocabolo|Domanda;Risposta|Lunedì;Martedì|s.m.|gatto;cane;casa;albero|settimana;lezione;domanda;risposta',
  nl: 'Woordenlijst groep 5|Les 3|Hoofdstuk 4|Naam|Nr;Niveau;Betekenis;Voorbeeldzin;Woord|Vraag;Antwoord|Maandag;Dinsdag|zn.|kat;hond;huis;boom|week;les;vraag;antwoord',
  pl: 'Słówka na piątek|Tydzień 3|Lekcja nr 4|Imię|Lp.;Poziom;Znaczenie;Przykład;Słowo|Pytanie;Odpowiedź|Poniedziałek;Wtorek|rz.|kot;pies;dom;drzewo|tydzień;lekcja;pytanie;odpowiedź',
  pt: 'Palavras da semana|Lição 3|4ª semana|Nome|N.º;Nível;Tradução;Exemplo;Palavra|Pergunta;Resposta|Segunda-feira;Terça-feira|s.m.|gato;cão;casa;árvore|semana;lição;pergunta;resposta',
  ru: 'Словарные слова|Неделя 3|4-я неделя|Фамилия|№;Уровень;Значение;Пример;Слово|Вопрос;Ответ|Понедельник;Вторник|м.р.|кот;пёс;дом;лес|неделя;урок;вопрос;ответ',
  sv: 'Veckans ord|Vecka 3|v. 4|Namn|Nr;Nivå;Översättning;Exempel;Glosa|Fråga;Svar|Måndag;Tisdag|subst.|katt;hund;hus;träd|vecka;lektion;fråga;svar',
  tr: 'Haftanın kelimeleri|3. Hafta|4. ÜNİTE|İsim|Sıra No;Seviye;İpucu;Örnek cümle;Sözcük|Soru;Cevap|Pazartesi;Salı|isim|kedi;köpek;ev;ağaç|hafta;ders;soru;cevap',
  uk: 'Словникові слова|Тиждень 3|Урок №4|Ім’я|№;Рівень;Переклад;Приклад;Слово|Питання;Відповідь|Понеділок;Вівторок|ч.р.|кіт;пес;дім;ліс|тиждень;урок;питання;відповідь',
};

const lines = (...rows) => rows.flat().join('\n');
const numbered = (words) => words.map((word, index) => `${index + 1}. ${word}`);

test('every language with built-in words has a sample', () => {
  expect(Object.keys(SAMPLES)).toEqual(builtInLanguages());
});

describe.each(Object.entries(SAMPLES))('in %s', (tag, sample) => {
  const [title, heading, nextHeading, field, header, labels, days, mark, nouns, terms] = sample.split('|');
  const words = nouns.split(';');
  const [cat, dog, house, tree] = words;
  const [question, answer] = labels.split(';');
  const schoolWords = terms.split(';');
  const withClues = `${cat}=purrs|${dog}=barks`;

  test.each([
    ['a title and headings', lines(title, heading, cat, dog, nextHeading, house, tree)],
    ['headings over numbers', lines(heading, numbered([cat, dog]), nextHeading, numbered([house, tree]))],
    ['headings in capitals', lines(cat, dog, heading.toLocaleUpperCase(tag), house, tree)],
    ['headings with split accents', lines(cat, dog, heading.normalize('NFD'), house, tree)],
    ['a field to fill in', lines(`${field}: ________`, words)],
    [
      'a column for each section',
      lines(`${heading};${heading.replace('3', '4')}`, `${cat};${dog}`, `${house};${tree}`),
    ],
    ['a sheet with headings', xlsx([heading, cat, dog, nextHeading, house, tree].map((cell) => [cell]))],
  ])('a list with %s gives only its words', async (_, content) => {
    expect(await readEntries(content)).toBe(words.join('|'));
  });

  test('a label before a line of words is left out', async () => {
    const text = lines(`${heading}: ${cat}, ${dog}, ${house}`, `${nextHeading}: ${tree}, emu, fox`);
    expect(await readEntries(text)).toBe([...words, 'emu', 'fox'].join('|'));
  });

  test.each([
    ['as written', header],
    ['in capitals', header.toLocaleUpperCase(tag)],
    ['in lower case', header.toLocaleLowerCase(tag)],
  ])('a header %s names the columns', async (_, names) => {
    const text = lines(names, `1;easy;purrs;It sat on a mat;${cat}`, `2;hard;barks;It ran to the gate;${dog}`);
    expect(await readEntries(text)).toBe(withClues);
  });

  test('the keys of JSON name the columns', async () => {
    const [, , clue, , word] = header.toLocaleLowerCase(tag).split(';');
    const cards = { 1: { [clue]: 'purrs', [word]: cat }, 2: { [clue]: 'barks', [word]: dog } };
    expect(await readEntries(JSON.stringify(cards))).toBe(withClues);
  });

  test('the labels of cards are left out', async () => {
    const text = lines(`${question}: ${cat}`, `${answer}: purrs`, '', `${question}: ${dog}`, `${answer}: barks`);
    expect(await readEntries(text)).toBe(withClues);
  });

  test('weekdays over columns are left out', async () => {
    expect(await readEntries(lines(days, `${cat};purrs`, `${dog};barks`))).toBe(withClues);
  });

  test('a grammar mark moves to the clue', async () => {
    expect(await readEntries(lines(`${cat} (${mark})\tpurrs`, `${dog}\tbarks`))).toBe(
      `${cat}=(${mark}) purrs|${dog}=barks`,
    );
  });

  test('a heading style marks a heading', async () => {
    const name = `${languageOf(tag).reader.headingStyles.at(-1)} 2`;
    const styles = `<w:style w:type="paragraph" w:styleId="x"><w:name w:val="${name}"/></w:style>`;
    const styled = `<w:p><w:pPr><w:pStyle w:val="x"/></w:pPr><w:r><w:t>${house}</w:t></w:r></w:p>`;
    expect(await readEntries(docx([cat, styled, dog], { styles }))).toBe(`${cat}|${dog}`);
  });

  const taught = [...schoolWords, header.split(';').at(-1).toLocaleLowerCase(tag), cat];

  test.each([
    ['one to a line', lines(taught)],
    ['numbered', lines(numbered(taught))],
    ['before dashes', lines(taught.map((word) => `${word} - its clue`))],
    ['before colons', lines(taught.map((word) => `${word}: its clue`))],
    ['in a table', lines('Word,Clue', ...taught.map((word) => `${word},its clue`))],
  ])('a list that teaches the words for week and word keeps them, %s', async (_, text) => {
    expect((await read(text)).entries.map(({ word }) => word)).toEqual(taught);
  });
});

test.each([
  ['słowo first', 'słowo\ntydzień\nkot', 'słowo|tydzień|kot'],
  ['słowo with its translation', 'słowo - word\ntydzień - week', 'słowo=word|tydzień=week'],
  ['słowo in a table', 'słowo,word\ntydzień,week', 'słowo=word|tydzień=week'],
  ['column names in capitals', 'Wyraz\nZdanie\nLitera', 'Wyraz|Zdanie|Litera'],
  ['a translated column name', 'Frage;Pytanie\nHund;pies', 'Frage=Pytanie|Hund=pies'],
  ['column names on a line', 'słowo, tydzień, znaczenie, dom', 'słowo|tydzień|znaczenie|dom'],
  ['two column names among words', 'pregunta, sol, verbo\nmar, luz, pan', 'pregunta|sol|verbo|mar|luz|pan'],
  ['column names in a grid', 'Haus\tWoche\tBild\nSeite\tHund\tBaum', 'Haus|Woche|Bild|Seite|Hund|Baum'],
  ['column names as keys', '{"szkoła": {"pytanie": "question", "kot": "cat"}}', 'pytanie=question|kot=cat'],
  ['hafta as the first number', '1. Hafta\n2. Ay\n3. Gün', 'Hafta|Ay|Gün'],
  ['hafta as the last number', '1. gün\n2. ay\n3. hafta', 'gün|ay|hafta'],
  ['hafta under its own heading', '1. Hafta\n1. gün\n2. hafta\n2. Hafta\n1. ay', 'gün|hafta|ay'],
  ['hafta with a clue', '1. gün - day\n5. hafta - week\n9. ay - month', 'gün=day|hafta=week|ay=month'],
  ['a length of time', '1 día\nhoy\n1 semana\nayer\nmañana', '1 día|hoy|1 semana|ayer|mañana'],
  ['French that starts like a Dutch heading', 'les 3 ours\nle loup\nles 7 nains', 'les 3 ours|le loup|les 7 nains'],
  ['weekdays with translations', 'poniedziałek,Monday\nkot,cat', 'poniedziałek=Monday|kot=cat'],
  [
    'weekdays on two lines',
    'lunes, martes, miércoles\njueves, viernes, hoy',
    'lunes|martes|miércoles|jueves|viernes|hoy',
  ],
  ['a field as a spelling word', 'Data ____\nKlasa ____\nDom ____', 'Data|Klasa|Dom'],
  ['letters before colons', 'A: apple\nB: ball\nC: cat\nD: dog', 'A=apple|B=ball|C=cat|D=dog'],
  ['Turkish numbers between spaces', 'bir iki üç dört beş', 'bir|iki|üç|dört|beş'],
  ['a Russian phrase', 'без труда не выловишь рыбку', 'без труда не выловишь рыбку'],
  ['only topics and definitions', 'Tema;Definición\nagua;Se bebe fría', 'agua=Se bebe fría'],
])('keeps the entries of a list with %s', async (_, text, entries) => {
  expect(await readEntries(text)).toBe(entries);
});

test.each([
  ['one Polish name', 'Słówka\nkot\npies', 'kot|pies'],
  ['a language after a name', 'Mot anglais;Indice\nkot;\npies;', 'kot|pies'],
  ['an example as its only other name', 'wyraz;przykład\nkot;Ala ma kota', 'kot=Ala ma kota'],
  ['Turkish capitals typed without dots', 'IPUCU;KELIME\nmiyav;kedi', 'kedi=miyav'],
  ['Turkish headings with topics', '1. Ünite: Evim\n1. ev\n2. oda\n3. Ünite: Okul\n1. sıra', 'ev|oda|sıra'],
  ['Russian numbers without an ending', '1 неделя\nкот\nпёс\n2 неделя\nдом', 'кот|пёс|дом'],
  ['a Polish definition of two lines', 'kot\tzwierzę\nnp. pers\npies\tszczeka', 'kot=zwierzę np. pers|pies=szczeka'],
  ['Japanese', '意味,単語\ncat,猫', '猫=cat'],
  ['Chinese', '释义,单词\ncat,猫', '猫=cat'],
  ['Korean', '뜻,단어\ncat,고양이', '고양이=cat'],
])('recognizes %s', async (_, text, entries) => {
  expect(await readEntries(text)).toBe(entries);
});

test.each([
  ['French,English\nchat,cat', ['fr', 'en']],
  ['Français;Deutsch\nchat;Katze', ['fr', 'de']],
  ['Mot anglais;Indice\ncat;il ronronne', ['en', undefined]],
  ['French word,Meaning (English)\nchat,cat', ['fr', 'en']],
  ['Mandarin,Castellano\n猫,gato', ['zh', 'es']],
  ['id,FR,en\n1,chat,cat', [undefined, 'fr', 'en']],
  ['[{"french_word": "chat", "english": "cat"}]', ['fr', 'en']],
  ['[{"frenchWord": "chat", "englishMeaning": "cat"}]', ['fr', 'en']],
  ['[{"fr": "chat", "en": "cat"}]', ['fr', 'en']],
  ['italien,Italian\ngrec,Greek', [undefined, undefined]],
])('the columns of %j have the languages that their names mention', async (text, languages) => {
  const { columns, language } = await read(text);
  expect(columns.map((column) => column.language)).toEqual(languages);
  expect(language).toBeUndefined();
});

test('a heading after a number is reported whole, and is an entry if the file is said to have no header', async () => {
  const text = '3. Hafta\nkedi\nköpek';
  expect((await read(text)).skipped).toMatchObject([{ line: 1, text: '3. Hafta', reason: 'title' }]);
  expect(await readEntries(text, '', { header: false })).toBe('Hafta|kedi|köpek');
});

test('a header with no rows below it is refused', async () => {
  expect(await refusal('Lp.,Słowo,Znaczenie')).toMatch('is a header');
});

test('the reader knows only the words that it is given', async () => {
  const finnish = compileVocabulary([{ sections: ['viikko'] }]);
  const { entries } = await readList(Buffer.from('kissa\nViikko 3\nWeek 3\nkoira'), '', finnish);
  expect(entries.map(({ word }) => word)).toEqual(['kissa', 'Week 3', 'koira']);
});

describe.each(builtInLanguages())('the language.json of %s', (tag) => {
  const listsByKey = (value, prefix = '') =>
    Array.isArray(value)
      ? [[prefix, value]]
      : Object.entries(value).flatMap(([key, inner]) => listsByKey(inner, prefix ? `${prefix}.${key}` : key));
  const wordLists = (language) => {
    const { reader, classList } = languageOf(language);
    return listsByKey({ reader: { ...reader, languageNames: Object.keys(reader.languageNames) }, classList });
  };
  /** The keys for which a language may have no words, or no need of any. */
  const MAY_BE_EMPTY =
    /ambiguous|\.columns\.(answer|clue)|ordinalEndings|compoundTitleWords|formLabelEndings|languageNames|articles|serialCommaWords|classList\.(?!nameWords|linkingWords)/;

  test('has every key, and words under those that every language needs', () => {
    expect(wordLists(tag).map(([key]) => key)).toEqual(wordLists('en').map(([key]) => key));
    expect(wordLists(tag).filter(([key, words]) => words.length === 0 && !MAY_BE_EMPTY.test(key))).toEqual([]);
  });

  test('has no column name that is another kind of column in another language', () => {
    const { columns, ambiguousColumns, exampleColumns } = languageOf(tag).reader;
    const lists = [...Object.entries(columns), ...Object.entries(ambiguousColumns), ['example', exampleColumns]];
    const clashes = lists.flatMap(([kind, names]) =>
      names.filter((name) => vocabulary.findColumnName(name)?.kind !== kind),
    );
    expect(clashes).toEqual([]);
  });
});
