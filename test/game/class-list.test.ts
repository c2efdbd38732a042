import { expect, test } from 'vitest';
import { readClassList } from '../../source/game/classroom/class-list.ts';
import { rollCall } from '../../source/homework/roll-call.ts';
import { pastedSource } from '../../source/storage/files.ts';
import { noticesOf } from '../drivers/problems.ts';
import { newStore } from '../drivers/store.ts';

test.each([
  ['Ann\nBen Ng\nZoé\n', ['Ann', 'Ben Ng', 'Zoé']],
  ['Name\r\nAnn\r\nBen\r\n', ['Ann', 'Ben']],
  ['1. Ann\n2. Ben\n', ['Ann', 'Ben']],
  ['Ann, Ben, Cleo, Dan', ['Ann', 'Ben', 'Cleo', 'Dan']],
  ['Ann, Ben', ['Ann', 'Ben']],
  [
    'Ann\nBen Ng Li\nCleo\nDan de la Cruz\nEve\nFay van der Berg\n',
    ['Ann', 'Ben Ng Li', 'Cleo', 'Dan de la Cruz', 'Eve', 'Fay van der Berg'],
  ],
  ['Smith, Ann\nSmith, Ben\nNg, Cleo\n', ['Smith Ann', 'Smith Ben', 'Ng Cleo']],
  ['First name,Last name\nAnn,Smith\nAnn,Jones\n', ['Ann Smith', 'Ann Jones']],
  ['Name;Class\nAnn;4b\nBen;4b\n', ['Ann', 'Ben']],
  ['Name,Group\nAnn,Red\nBen,Blue\n', ['Ann', 'Ben']],
  ['No,Name,Email\n1,Ann,a@school.example\n2,Ben,b@school.example\n', ['Ann', 'Ben']],
  ['Nachname;Vorname;Klasse\nMüller;Ann;4b\nNg;Ben;4b\n', ['Müller Ann', 'Ng Ben']],
  ['Class,Surname,Forename,Username\n4b,Ng,Ann,ang\n4b,Ng,Ben,bng\n', ['Ng Ann', 'Ng Ben']],
  ['ID\tPupil\nA12\tAnn\nA13\tBen\n', ['Ann', 'Ben']],
  ['Class 4b,,\n,,\nNo.,Surname,First name\n1,Müller,Anna\n2,Ng,Ben\n', ['Müller Anna', 'Ng Ben']],
  ['Class 4b\n\nAnn\nBen\nCleo\n', ['Ann', 'Ben', 'Cleo']],
  ['Emma\nBen\nEmma\n', ['Emma', 'Ben', 'Emma']],
])('the class list %j', async (text, names) => {
  const store = newStore();
  expect([await readClassList(store, pastedSource(text)), noticesOf(store)]).toEqual([names, []]);
});

test.each([
  ['Ann\n20417\nBen\n', '"20417"'],
  ['20417\nAnn\nBen\n', '"20417"'],
  ['Ann\n?? ???\nBen\nZo\ufffd\n', '"?? ???" and "Zo\ufffd"'],
  ['No,Name\n1,Ann\n2,???\n3,\n4,Ben\n5,20417\n', '"???" and "20417"'],
])('the teacher is told what is left out of %j', async (text, leftOut) => {
  const store = newStore();
  expect(await readClassList(store, pastedSource(text))).toEqual(['Ann', 'Ben']);
  expect(noticesOf(store)).toEqual([`The class list was read without ${leftOut}; a name needs readable letters.`]);
});

test.each([
  [['Ann', 'Ben'], ['ann'], ['Ben']],
  [['Smith Zoé', 'Ben'], ['zoe smith'], ['Ben']],
  [['Ann Smith', 'Ben Ng'], ['Ann'], ['Ben Ng']],
  [['Ann Smith', 'Ann Jones'], ['Ann'], ['Ann Smith', 'Ann Jones']],
  [['Ann', 'Ann B'], ['Ann B'], ['Ann']],
  [['Max Klein', 'Max Roth'], ['Max K.'], ['Max Roth']],
  [['Anna'], ['Ann'], ['Anna']],
  [['Ann', 'Anna'], ['Anna'], ['Ann']],
  [['Zoe', 'Zoé'], ['Zoé'], ['Zoe']],
  [['Max Kleinert'], ['Max Klein'], ['Max Kleinert']],
  [['Max Klein', 'Max Kleinert'], ['Max Kleinert'], ['Max Klein']],
  [['Bjørn', 'Łukasz', 'Müller', 'Weiß'], ['Bjorn', 'Lukasz', 'Mueller', 'weiss'], []],
  [['Emma', 'Emma'], ['Emma'], ['Emma']],
  [['Emma', 'Emma'], ['Emma', 'emma'], []],
])('of %j, with results by %j, %j are missing', (names, pupils, missing) => {
  expect(
    rollCall(
      names,
      pupils.map((name) => ({ name })),
    ).missing,
  ).toEqual(missing);
});

test('a pupil who fits no name, or two, is named as not on the list', () => {
  expect(
    rollCall(['Tom Berg', 'Tom Adler', 'Ann'], [{ name: 'Tom' }, { name: 'Ann' }, { name: 'Zed' }]).unlisted,
  ).toEqual(['Tom', 'Zed']);
});

test.each([
  ['Name', 'Surname'],
  ['Vorname', 'Nachname'],
  ['Nombre', 'Apellidos'],
  ['Prénom', 'Nom'],
  ['Nome', 'Cognome'],
  ['Naam', 'Achternaam'],
  ['Imię', 'Nazwisko'],
  ['Nome', 'Sobrenome'],
  ['Имя', 'Фамилия'],
  ['Namn', 'Efternamn'],
  ['İsim', 'Soyadı'],
  ['Ім’я', 'Прізвище'],
])('%s and %s are headings, and no pupils', async (first, last) => {
  expect(await readClassList(newStore(), pastedSource(`${first}\nAnn\nBen\n`))).toEqual(['Ann', 'Ben']);
  expect(await readClassList(newStore(), pastedSource(`${first};${last}\nAnn;Ng\nBen;Li\n`))).toEqual([
    'Ann Ng',
    'Ben Li',
  ]);
});

/** The headings are model-written. */
test.each([
  ['de', 'Klasse 4b', 'Nr.;Vor- und Nachname;Benutzername'],
  ['en', 'Class 4b', 'No.;Preferred name;Parent name'],
  ['es', 'Curso 4 B', 'Nº;Apellidos y nombre del alumno;Nombre del padre'],
  ['fr', 'Classe 4e B', 'N°;Nom et prénom de l’élève;Nom du responsable'],
  ['it', 'Classe 4B', 'N.;Cognome e nome dell’alunno;Nome utente'],
  ['nl', 'Groep 6', 'Nr;Volledige naam;Gebruikersnaam'],
  ['pl', 'Klasa 4b', 'Lp.;Nazwisko i imię ucznia;Imię ojca'],
  ['pt', 'Turma 4B', 'Nº;Nome completo do aluno;Nome da mãe'],
  ['ru', 'Класс 4Б', '№;Ф.И.О. обучающегося;Имя пользователя'],
  ['sv', 'Klass 4B', 'Nr;För- och efternamn;Användarnamn'],
  ['tr', '4. Sınıf', 'Sıra No;ÖĞRENCİNİN ADI SOYADI;Veli Adı'],
  ['uk', '4 клас', "№;Прізвище, ім'я, по батькові;Ім’я користувача"],
])('a class list in %s gives only its pupils, with or without a header', async (_, title, header) => {
  const table = `${title};;\n${header}\n1;Ann Ng;Eve Ng\n2;Ben Li;Tom Li\n`;
  expect(await readClassList(newStore(), pastedSource(table))).toEqual(['Ann Ng', 'Ben Li']);
  expect(await readClassList(newStore(), pastedSource(`${title}\nAnn Ng\nBen Li\n`))).toEqual(['Ann Ng', 'Ben Li']);
});

test('Adi is a pupil, unless it stands beside another heading', async () => {
  expect(await readClassList(newStore(), pastedSource('Adi\nBen\n'))).toEqual(['Adi', 'Ben']);
  expect(await readClassList(newStore(), pastedSource('ADI;SOYADI\nAli;Kaya\n'))).toEqual(['Ali Kaya']);
});

test('a class list of headings alone is refused', async () => {
  await expect(readClassList(newStore(), pastedSource('Imię;Nazwisko;Klasa\n'))).rejects.toThrow('rejectedSource');
});
