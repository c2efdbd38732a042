/** Errors and notices, in Dutch. A cause is a main clause, so it follows "want" or a colon, and never "omdat". */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem } from '../../problems.ts';
import { type Worded, worded } from '../wording.ts';
import { capitalised, languageName, oneOf, quoted, words } from './grammar.ts';
import { FAULTS, rejected, sourceName } from './reader.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'de toegang is geweigerd',
  EPERM: 'de toegang is geweigerd',
  EROFS: 'de schijf is alleen-lezen',
  ENOSPC: 'de schijf is vol',
  EDQUOT: 'je schijfruimte is op',
  EFBIG: 'het bestand mag niet groter worden',
  ENOENT: 'het pad bestaat niet',
  ENOTDIR: 'een deel van het pad is geen map',
  EEXIST: 'er staat een bestand in de weg',
  EISDIR: 'het is een map',
  ENAMETOOLONG: 'de naam is te lang',
  EBUSY: 'een ander programma is ermee bezig',
  ELOOP: 'de koppelingen lopen in een kringetje',
};

function fileName(file: FileLabel): string {
  if (!('name' in file)) return file.kind === 'round' ? 'een opgeslagen ronde' : 'een opgeslagen spel';
  return file.kind === 'list' ? `de lijst ${quoted(file.name)}` : `het bestand ${file.name}`;
}

/** Why something failed, as a main clause. */
export const because: Worded<Cause> = worded<Cause>({
  system: ({ errno, message }) => SYSTEM_CAUSES[errno] ?? message,
  locked: 'een ander venster van het spel houdt het bestand bezet',
  notAFile: ({ name }) => `${name} is geen gewoon bestand`,
  newer: ({ file }) => `${fileName(file)} komt van een nieuwere versie van het spel`,
  damaged: ({ file }) => `${fileName(file)} is beschadigd`,
  unreadable: ({ file, cause }) => `${fileName(file)} is niet te lezen: ${because(cause)}`,
});

/** The values that a setting may take. */
export function allowedValues({ names, range, maxLength }: Allowed): string {
  if (maxLength) return `een tekst van 1 tot ${maxLength} tekens`;
  return oneOf(range ? [...names, `een heel getal van ${range[0]} tot en met ${range[1]}`] : names);
}

/** Why a file of homework cannot be used, as what follows its name. */
export const homeworkFault = worded<HomeworkFault>({
  damaged: 'is beschadigd; vraag opnieuw om het bestand',
  newer: 'komt van een nieuwere versie van het spel; werk het spel bij om het te openen',
  tooLarge: 'is te groot voor huiswerk',
  tooManyMoves: 'heeft meer zetten of langere pogingen dan een echt spel oplevert',
  notHomework: 'is geen huiswerkbestand',
  isAssignment: 'is een opdracht, geen ingeleverd werk',
  isResult: 'is ingeleverd werk, geen opdracht',
  otherAssignment: 'hoort bij een andere opdracht',
  unreadable: ({ cause }) => `is niet te lezen, want ${because(cause)}`,
  duplicate: ({ pupil }) => `is dubbel: ${pupil} leverde twee keer in, en per woord telt alleen de eerste poging`,
});

function unwritable(cause: Cause, path: string): string {
  return `want ${because(cause)} (${path}); los dat op, of zet HANGMAN_HOME op een andere map.`;
}

const REOPEN = 'dus er is niets opgeslagen. Open het woord opnieuw om het te wijzigen.';
const SEE_LISTS = 'met "hangman words" zie je de lijsten.';

/** A problem as a sentence. */
export const problem = worded<Problem>({
  nothingSaved: ({ cause, path }) => `Er is niets opgeslagen, ${unwritable(cause, path)}`,
  notSaving: ({ cause, path }) => `Het spel slaat niets op, ${unwritable(cause, path)}`,
  notErased: ({ cause, path }) =>
    `De speler is verwijderd, maar een deel van de gegevens is nog niet gewist, ${unwritable(cause, path)}`,
  syncCopy: ({ path }) => `${path} lijkt een kopie van een synchronisatieprogramma en blijft onaangeroerd.`,
  changeNotSaved: ({ cause, path }) => `Een wijziging is niet opgeslagen, ${unwritable(cause, path)}`,
  unreadableFolder: ({ cause, path }) => `De map ${path} is niet te lezen, want ${because(cause)}.`,
  unreadableHistory: ({ cause, path }) => `De geschiedenis is niet te lezen, want ${because(cause)} (${path}).`,
  leftAlone: ({ cause, path }) => `${capitalised(because(cause))}, dus het spel blijft ervan af (${path}).`,
  notReplaced: ({ cause, path }) =>
    `${path} is niet gewijzigd, want ${because(cause)}; laat --write weg om de inhoud te tonen.`,
  notWritten: ({ cause, path }) =>
    `${path} is niet opgeslagen, want ${cause.code === 'system' && cause.errno === 'ENOENT' ? 'de map bestaat niet' : because(cause)}; kies een andere plek.`,
  setAside: ({ file, path }) =>
    `${capitalised(fileName(file))} is beschadigd, dus het spel gaat zonder verder. De inhoud is bewaard in ${path}.`,
  damagedLine: ({ path }) => `Een beschadigde regel in ${path} is overgeslagen; de andere rondes tellen gewoon mee.`,
  newerLine: ({ path }) =>
    `Een regel in ${path} komt van een nieuwere versie van het spel en is overgeslagen; de andere rondes tellen gewoon mee.`,
  damagedOldList: ({ name, number, path }) =>
    `${name === undefined ? `Lijst nummer ${number}` : `De lijst ${quoted(name)}`} is beschadigd en blijft achter in ${path}.`,
  badStoredSetting: ({ key, allowed, fallback }) =>
    `De opgeslagen instelling ${key} moet ${allowedValues(allowed)} zijn, dus nu geldt ${fallback}.`,

  unreadableSource: ({ source, cause }) => {
    const remedy =
      cause.code === 'system' && cause.errno === 'EISDIR' ? 'kies een bestand in die map' : 'kijk het pad na';
    return `${sourceName(source)} is niet te lezen, want ${because(cause)}; ${remedy}.`;
  },
  rejectedSource: ({ source, rejection }) => `${sourceName(source)} ${rejected(rejection)}.`,
  noSuchExport: ({ ending }) =>
    `Een lijst opslaan als .${ending} kan niet; laat de naam eindigen op .csv (voor een spreadsheet) of op .txt.`,
  badPythonSetting: ({ key, text, allowed }) =>
    `${key} is ${quoted(text)} in plaats van ${allowedValues(allowed)}, en is dus overgeslagen.`,
  noPythonSettings: ({ source }) =>
    `${sourceName(source)} bevat geen difficulty, max_tries, username of wordlist; kies settings.ini van het Python-spel.`,

  noSuchList: ({ name }) => `Er is geen lijst die ${quoted(name)} heet; ${SEE_LISTS}`,
  noSuchOwnList: ({ name }) => `Je hebt geen lijst die ${quoted(name)} heet; ${SEE_LISTS}`,
  listGone: ({ name }) => `De lijst ${quoted(name)} is weg, dus je speelt met alle woorden.`,
  emptyList: ({ name }) =>
    `De lijst ${quoted(name)} heeft geen woorden; voeg er een paar toe of kies een andere lijst.`,
  builtInName: ({ name }) =>
    `${quoted(name)} is een ingebouwde lijst; kies een andere naam, zoals ${quoted(`mijn ${name}`)}.`,
  listNameTaken: ({ name }) => `Er is al een lijst die ${quoted(name)} heet; kies een andere naam.`,
  listStays: ({ name }) => `${quoted(name)} blijft altijd; alleen zelfgemaakte lijsten kun je hernoemen of wissen.`,
  listSettingNotSaved: ({ name }) => `De instelling Lijst is niet opgeslagen en staat nog op ${quoted(name)}.`,
  badListName: ({ maxLength }) => `Geef de lijst een naam van 1 tot ${maxLength} tekens.`,
  unplayableList: ({ cause }) => `${capitalised(because(cause))}; los dat op, of kies een andere lijst.`,
  unchangeableList: ({ cause }) => `${capitalised(because(cause))}, dus er is niets gewijzigd.`,
  listDeleted: 'Deze lijst is in een ander venster gewist, dus er is niets gewijzigd.',
  nothingToUndo: 'Er is niets te herstellen: er is geen lijst vervangen of verwijderd.',
  emptyWord: 'Het woord is leeg; typ minstens één letter.',
  badEntry: ({ word, fault }) => `${quoted(word)} ${FAULTS[fault]}; pas het aan en probeer het opnieuw.`,
  wordTaken: ({ word }) => `${quoted(word)} staat al in deze lijst.`,
  entryGone: ({ word }) => `${quoted(word)} is in een ander venster gewijzigd of gewist, dus er is niets opgeslagen.`,
  wordChangedElsewhere: ({ word }) => `In een ander venster is het woord veranderd in ${quoted(word)}, ${REOPEN}`,
  clueChangedElsewhere: ({ clue }) => `In een ander venster is het raadsel veranderd in ${quoted(clue)}, ${REOPEN}`,
  clueRemovedElsewhere: `In een ander venster is het raadsel gewist, ${REOPEN}`,
  ownLanguage: ({ name, language }) =>
    `De lijst ${quoted(name)} heeft een eigen taal: je speelt in het ${languageName(language)}.`,
  notALanguage: ({ text }) => `${quoted(text)} is geen taal; typ een naam zoals Frans, of een code zoals fr.`,
  noBuiltInWords: ({ language, others }) =>
    `Er zijn geen ingebouwde woorden in het ${languageName(language)}; kies ${oneOf(others)}, of speel met een eigen lijst.`,
  needsBuiltInWords: ({ language, others }) =>
    `Dit spel heeft ingebouwde woorden nodig, en die zijn er niet in het ${languageName(language)}; kies ${oneOf(others)}.`,
  tooManyHidden: 'Voor dit spel zijn te veel ingebouwde woorden verborgen; zet er een paar terug bij Woorden.',
  noDailyWord: ({ language, others }) => `Er is geen dagwoord in het ${languageName(language)}; kies ${oneOf(others)}.`,

  noSuchPlayer: ({ name }) => `Er is geen speler die ${quoted(name)} heet; met "hangman players" zie je de spelers.`,
  playerNameTaken: ({ name }) => `Er is al een speler die ${quoted(name)} heet; kies een andere naam.`,
  ambiguousPlayer: ({ name, names }) => `${quoted(name)} kan ${oneOf(names)} zijn; typ de naam precies.`,
  badSecret: ({ fault }) => `Het geheim ${FAULTS[fault]}. Pas het aan.`,
  cannotDodge: 'Met --word kan de spelleider niet ontwijken, dus gelden de klassieke regels.',
  clueShowsSecret: 'Het raadsel verklapt het geheim. Pas het aan.',
  blockedSecret: 'Dat woord hoort niet in dit spel. Typ een ander.',
  blockedClue: 'In het raadsel staat een woord dat niet in dit spel hoort. Pas het aan.',
  gameMovedOn: 'Niet opgeslagen: dit spel ging verder in een ander venster. Open het opnieuw.',
  playerDeleted: 'Deze speler is in een ander venster verwijderd, dus het spel kan niet verder.',

  badHomework: ({ path, fault }) => `${path} ${homeworkFault(fault)}.`,
  badTitle: ({ maxLength }) => `Geef het huiswerk een titel van 1 tot ${maxLength} tekens.`,
  tooLongForHomework: (list) =>
    `De lijst ${quoted(list.name)} heeft ${words(list.words)}, en huiswerk mag er ${list.limit} hebben; kies een kortere lijst.`,
  noFolder: ({ path }) => `De map ${path} bestaat niet; kijk het pad na.`,
  noResults: ({ path }) => `In ${path} staat geen ingeleverd werk; zet daar eerst de bestanden van de leerlingen.`,
});
