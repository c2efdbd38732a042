/** The errors and notices that a player can see, as codes with values. `messages/` turns them into sentences. */

/** Identifies a stored file in a message: by its file name, by its list's name, or as a saved round or game. */
export type FileLabel = { readonly kind: 'file' | 'list'; readonly name: string } | { readonly kind: 'round' | 'game' };

/** The reason why a file cannot be read or written. */
export type Cause =
  | { readonly code: 'system'; readonly errno: string; readonly message: string }
  | { readonly code: 'locked' }
  | { readonly code: 'notAFile'; readonly name: string }
  | { readonly code: 'newer' | 'damaged'; readonly file: FileLabel }
  | { readonly code: 'unreadable'; readonly file: FileLabel; readonly cause: Cause };

/** The reason why a word list's entry cannot be played. */
export type Fault = 'noLetter' | 'damagedCharacter' | 'wordTooLong' | 'clueTooLong';

/** The valid values of a setting: any of `names`, an integer in `range`, or text of up to `maxLength` characters. */
export interface Allowed {
  readonly names: readonly string[];
  readonly range?: readonly [number, number];
  readonly maxLength?: number;
}

/** Identifies the source of a word list in a message: a file, standard input or pasted text. Only a file has a name. */
export interface SourceLabel {
  readonly kind: 'file' | 'input' | 'paste';
  readonly name: string;
}

/** A line that the list reader skipped, and the reason. */
export interface Skip {
  readonly line: number;
  readonly text: string;
  readonly reason: Fault | 'noWord' | 'header' | 'title' | 'heading' | 'prose' | 'comment' | 'duplicate' | 'unticked';
  /** For a duplicate, the number of the line on which the word first appears. */
  readonly first?: number;
}

/** The reason why the list reader rejects a whole file. */
export type Rejection =
  | { readonly code: 'pdf' | 'richText' | 'oldOffice' | 'homework' | 'binary' | 'archive' | 'webPage' | 'damagedJson' }
  | { readonly code: 'tooLargeYaml' | 'damagedOffice' | 'damagedXml' | 'tooLarge' | 'tooLargeUnpacked' }
  | { readonly code: 'unknownEncoding'; readonly encoding: string }
  | { readonly code: 'noSheet'; readonly sheet: string; readonly names: readonly string[] }
  | { readonly code: 'noColumn'; readonly column: number }
  | { readonly code: 'longClue' | 'damagedYaml'; readonly line: number }
  | { readonly code: 'doubtfulClue'; readonly line: number; readonly word: string; readonly clue: string }
  | { readonly code: 'longLine'; readonly line: number; readonly limit: number }
  | { readonly code: 'tooManyEntries'; readonly limit: number }
  | { readonly code: 'noPlayableWord'; readonly example?: Skip };

/** The reason why a file cannot be opened as an assignment, or is not counted as a result. */
export type HomeworkFault =
  | {
      readonly code: 'damaged' | 'newer' | 'tooLarge' | 'notHomework' | 'isAssignment' | 'isResult' | 'otherAssignment';
    }
  | { readonly code: 'tooManyMoves' | 'unknownAssignment' | 'damagedCode' | 'damagedWorkbook' }
  | { readonly code: 'damagedZip' | 'damagedInZip' | 'encrypted' | 'unknownCompression' | 'nestedTooDeep' }
  | { readonly code: 'overSizeLimit' | 'overUnpackedLimit'; readonly megabytes: number }
  | { readonly code: 'tooManyInZip' | 'tooManyCodes'; readonly limit: number }
  | { readonly code: 'damagedCodeBeside'; readonly text: string }
  | { readonly code: 'unreadable'; readonly cause: Cause }
  | { readonly code: 'duplicate' | 'damagedCodeOf'; readonly pupil: string };

/** Problems with reading or saving the game's data, or with writing a file. */
type StorageProblem =
  | { readonly code: 'nothingSaved' | 'notSaving' | 'changeNotSaved'; readonly cause: Cause; readonly path: string }
  | {
      readonly code: 'unreadableFolder' | 'unreadableHistory' | 'notErased';
      readonly cause: Cause;
      readonly path: string;
    }
  | { readonly code: 'leftAlone' | 'notReplaced' | 'notWritten'; readonly cause: Cause; readonly path: string }
  | { readonly code: 'setAside'; readonly file: FileLabel; readonly path: string }
  | { readonly code: 'damagedLine' | 'newerLine' | 'syncCopy'; readonly path: string }
  | { readonly code: 'damagedOldList'; readonly name?: string; readonly number: number; readonly path: string }
  | { readonly code: 'badStoredSetting'; readonly key: string; readonly allowed: Allowed; readonly fallback: string };

/** Problems with importing or exporting a file. */
type FileProblem =
  | { readonly code: 'unreadableSource'; readonly source: SourceLabel; readonly cause: Cause }
  | { readonly code: 'rejectedSource'; readonly source: SourceLabel; readonly rejection: Rejection }
  | { readonly code: 'noSuchExport'; readonly ending: string }
  | { readonly code: 'badPythonSetting'; readonly key: string; readonly text: string; readonly allowed: Allowed }
  | { readonly code: 'noPythonSettings'; readonly source: SourceLabel };

/** Problems with choosing or editing a word list. */
type ListProblem =
  | { readonly code: 'noSuchList' | 'noSuchOwnList' | 'listGone' | 'emptyList'; readonly name: string }
  | { readonly code: 'builtInName' | 'listNameTaken' | 'listStays' | 'listSettingNotSaved'; readonly name: string }
  | { readonly code: 'badListName'; readonly maxLength: number }
  | { readonly code: 'unplayableList' | 'unchangeableList'; readonly cause: Cause }
  | { readonly code: 'listDeleted' | 'nothingToUndo' | 'emptyWord' | 'clueRemovedElsewhere' }
  | { readonly code: 'badEntry'; readonly word: string; readonly fault: Fault }
  | { readonly code: 'wordTaken' | 'entryGone' | 'wordChangedElsewhere'; readonly word: string }
  | { readonly code: 'clueChangedElsewhere'; readonly clue: string }
  | { readonly code: 'ownLanguage'; readonly name: string; readonly language: string }
  | { readonly code: 'notALanguage'; readonly text: string }
  | {
      readonly code: 'noBuiltInWords' | 'noDailyWord' | 'needsBuiltInWords';
      readonly language: string;
      readonly others: readonly string[];
    };

/** Problems with players and their games. */
type PlayerProblem =
  | { readonly code: 'noSuchPlayer' | 'playerNameTaken'; readonly name: string }
  | { readonly code: 'ambiguousPlayer'; readonly name: string; readonly names: readonly string[] }
  | { readonly code: 'badSecret'; readonly fault: Fault }
  | {
      readonly code:
        | 'clueShowsSecret'
        | 'blockedSecret'
        | 'blockedClue'
        | 'cannotDodge'
        | 'gameMovedOn'
        | 'playerDeleted'
        | 'tooManyHidden';
    };

/** Problems with setting, doing or marking homework. */
type HomeworkProblem =
  | { readonly code: 'badHomework'; readonly path: string; readonly fault: HomeworkFault }
  | { readonly code: 'noPastedCode' }
  | { readonly code: 'namesLeftOut'; readonly texts: readonly string[] }
  | { readonly code: 'badTitle'; readonly maxLength: number }
  | { readonly code: 'tooLongForHomework'; readonly name: string; readonly words: number; readonly limit: number }
  | { readonly code: 'noFolder' | 'noResults' | 'noResultsInFile' | 'noResultsOfHomework'; readonly path: string };

/** The content of a `UserError` or of a notice. */
export type Problem = StorageProblem | FileProblem | ListProblem | PlayerProblem | HomeworkProblem;
