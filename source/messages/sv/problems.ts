/** Errors and notices, in Swedish. A cause is a main clause: it follows `för` or a colon, never `eftersom`. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, languageName, oneOf, quoted, words } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'behörighet saknas',
  EPERM: 'behörighet saknas',
  EROFS: 'disken är skrivskyddad',
  ENOSPC: 'disken är full',
  EDQUOT: 'ditt diskutrymme är slut',
  EFBIG: 'filen får inte bli större',
  ENOENT: 'sökvägen finns inte',
  ENOTDIR: 'en del av sökvägen är ingen mapp',
  EEXIST: 'en fil är i vägen',
  EISDIR: 'det är en mapp',
  ENAMETOOLONG: 'namnet är för långt',
  EBUSY: 'ett annat program använder filen',
  ELOOP: 'länkarna går runt i en cirkel',
};

function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'en väntande omgång' : 'ett sparat spel';
  return file.kind === 'list' ? `listan ${quoted(file.name)}` : `filen ${file.name}`;
}

/** Why something failed, as a main clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: 'ett annat spelfönster har låst filen',
  notAFile: ({ name }) => `${name} är ingen vanlig fil`,
  newer: ({ file }) => `${fileName(file)} kommer från en nyare version av spelet`,
  damaged: ({ file }) => `${fileName(file)} har skadats`,
  unreadable: ({ file, cause }) => `${fileName(file)} går inte att läsa, för ${because(cause)}`,
});

/** The values that a setting may take. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `en text med 1 till ${maxLength} tecken`;
  return oneOf(range ? [...names, `ett heltal från ${range[0]} till ${range[1]}`] : names);
}

/** Why a file of homework cannot be used, as what follows its name. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'är skadad. Be om filen igen',
  newer: 'kommer från en nyare version av spelet. Uppdatera spelet för att öppna den',
  tooLarge: 'är för stor för att vara en läxa',
  tooManyMoves: 'har fler drag eller längre gissningar än ett riktigt spel ger',
  notHomework: 'är ingen läxfil',
  isAssignment: 'är en läxa, inte en elevs resultat',
  isResult: 'är en elevs resultat, inte en läxa',
  otherAssignment: 'är ett resultat från en annan läxa',
  unreadable: ({ cause }) => `går inte att läsa: ${because(cause)}`,
  duplicate: ({ pupil }) =>
    `är en dubblett: ${pupil} lämnade in två gånger, och bara första försöket på varje ord räknas`,
});

function unwritable(cause: Cause, path: string): string {
  return `${because(cause)} (${path}). Rätta till det, eller sätt HANGMAN_HOME till en annan mapp.`;
}

const REOPEN = 'så inget sparades. Öppna ordet igen för att ändra det.';
const SEE_LISTS = 'Kör ”hangman words” för att se listorna.';

/** A problem as a sentence. */
export const problem = worded<Problem>({
  nothingSaved: ({ cause, path }) => `Inget sparades: ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `Spelet sparar inte: ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) =>
    `Spelaren är borttagen, men en del av uppgifterna är inte raderade än: ${unwritable(cause, path)}`,
  syncCopy: ({ path }) => `${path} ser ut som en kopia från ett synkprogram och lämnas orörd.`,
  changeNotSaved: ({ cause, path }) => `En ändring sparades inte: ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `Mappen ${path} går inte att läsa: ${because(cause)}.`,
  unreadableHistory: ({ cause, path }) => `Historiken går inte att läsa: ${because(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${capitalised(because(cause))}, så filen lämnas orörd (${path}).`,
  notReplaced: ({ cause, path }) =>
    `${path} ändrades inte: ${because(cause)}. Utelämna --write för att visa innehållet i stället.`,
  notWritten: ({ cause, path }) =>
    `${path} sparades inte: ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'mappen finns inte' : because(cause)}. Välj en annan plats.`,
  setAside: ({ file, path }) =>
    `${capitalised(fileName(file))} har skadats, så spelet fortsätter utan den filen. Den finns kvar som ${path}.`,
  damagedLine: ({ path }) => `En skadad rad i ${path} hoppades över. De andra omgångarna räknas ändå.`,
  newerLine: ({ path }) =>
    `En rad i ${path} kommer från en nyare version av spelet och hoppades över. De andra omgångarna räknas ändå.`,
  damagedOldList: ({ name, number, path }) =>
    `${name === undefined ? `Lista nummer ${number}` : `Listan ${quoted(name)}`} är skadad, så den blir kvar i ${path}.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `Den sparade inställningen ${key} är inte ${allowedValues(allowed)}, så ${fallback} används.`,

  unreadableSource: ({ source, cause }) => {
    const remedy = cause.code === 'system' && cause.errno === 'EISDIR' ? 'Ange en fil i mappen' : 'Kolla sökvägen';
    return `${sourceName(source)} går inte att läsa: ${because(cause)}. ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)} ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) =>
    `En lista kan inte sparas som .${ending}. Avsluta namnet med .csv, som kalkylprogram kan öppna, eller med .txt.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `${key} är ${quoted(text)} i stället för ${allowedValues(allowed)}, så värdet togs inte med.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} har varken difficulty, max_tries, username eller wordlist. Ange Python-spelets settings.ini.`,

  noSuchList: ({ name }) => `Det finns ingen lista som heter ${quoted(name)}. ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `Du har ingen lista som heter ${quoted(name)}. ${SEE_LISTS}`,
  listGone: ({ name }) => `Listan ${quoted(name)} är borta, så du spelar med alla ord.`,
  emptyList: ({ name }) =>
    `Listan ${quoted(name)} har inga ord att spela med. Lägg till några, eller välj en annan lista.`,
  builtInName: ({ name }) =>
    `${quoted(name)} är en inbyggd lista. Välj ett annat namn, till exempel ${quoted(`${name} 2`)}.`,
  listNameTaken: ({ name }) => `Det finns redan en lista som heter ${quoted(name)}. Välj ett annat namn.`,
  listStays: ({ name }) =>
    `${quoted(name)} finns alltid kvar. Du kan bara byta namn på eller radera listor som du själv har skapat.`,
  listSettingNotSaved: ({ name }) => `Valet av lista gick inte att spara och är fortfarande ${quoted(name)}.`,
  badListName: ({ maxLength }) => `En lista behöver ett namn med 1 till ${maxLength} tecken.`,
  unplayableList: ({ cause }) => `${capitalised(because(cause))}. Rätta till det, eller välj en annan lista.`,
  unchangeableList: ({ cause }) => `${capitalised(because(cause))}, så inget ändrades.`,
  listDeleted: 'Listan raderades i ett annat fönster, så inget ändrades.',
  nothingToUndo: 'Det finns inget att ångra: ingen lista har ersatts eller tagits bort.',
  emptyWord: 'Ordet är tomt. Skriv minst en bokstav.',
  badEntry: ({ word, fault }) => `${quoted(word)} ${FAULTS[fault]}. Ändra och försök igen.`,
  wordTaken: ({ word }) => `${quoted(word)} finns redan i listan.`,
  entryGone: ({ word }) => `${quoted(word)} ändrades eller togs bort i ett annat fönster, så inget sparades.`,
  wordChangedElsewhere: ({ word }) => `Ordet ändrades till ${quoted(word)} i ett annat fönster, ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `Ledtråden ändrades till ${quoted(clue)} i ett annat fönster, ${REOPEN}`,
  clueRemovedElsewhere: `Ledtråden togs bort i ett annat fönster, ${REOPEN}`,
  ownLanguage: ({ name, language }) => `Listan ${quoted(name)} spelas på sitt eget språk, ${languageName(language)}.`,
  notALanguage: ({ text }) => `${quoted(text)} är inget språk. Ange ett namn som franska, eller en språkkod som fr.`,
  noBuiltInWords: ({ language, others }) =>
    `Det finns inga inbyggda ord på ${languageName(language)}. Välj ${oneOf(others)}, eller spela med en egen lista.`,
  needsBuiltInWords: ({ language, others }) =>
    `Det här spelet behöver inbyggda ord, och det finns inga på ${languageName(language)}. Välj ${oneOf(others)}.`,
  tooManyHidden: 'För många inbyggda ord är dolda för det här spelet. Ta tillbaka några under Ord.',
  noDailyWord: ({ language, others }) => `Dagens ord finns inte på ${languageName(language)}. Välj ${oneOf(others)}.`,

  noSuchPlayer: ({ name }) =>
    `Det finns ingen spelare som heter ${quoted(name)}. Kör ”hangman players” för att se alla.`,
  playerNameTaken: ({ name }) => `Det finns redan en spelare som heter ${quoted(name)}. Välj ett annat namn.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} kan vara ${oneOf(names)}. Skriv namnet exakt.`,
  badSecret: ({ fault }) => `Det hemliga ordet ${FAULTS[fault]}. Ändra och försök igen.`,
  cannotDodge: 'Med --word kan Luringen inte smita undan, så de klassiska reglerna gäller.',
  clueShowsSecret: 'Ledtråden avslöjar det hemliga ordet. Ändra den.',
  blockedSecret: 'Det ordet passar inte i det här spelet. Skriv ett annat.',
  blockedClue: 'Ledtråden har ett ord som inte passar i det här spelet. Ändra den.',
  gameMovedOn: 'Inte sparat: spelet har fortsatt i ett annat fönster. Öppna det igen.',
  playerDeleted: 'Spelaren har tagits bort i ett annat fönster, så spelet kan inte fortsätta.',

  badHomework: ({ path, fault }) => `${path} ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `En läxa behöver en titel med 1 till ${maxLength} tecken.`,
  tooLongForHomework: (list) =>
    `Listan ${quoted(list.name)} har ${words(list.words)}, men en läxa får ha högst ${list.limit}. Välj en kortare lista.`,
  noFolder: ({ path }) => `Mappen ${path} finns inte. Kolla sökvägen.`,
  noResults: ({ path }) => `Det finns inga resultat i ${path}. Spara elevernas filer där först.`,
});
