/** All that can go wrong for a player, as codes with values. `messages/` puts them into words. */

/** What a stored file is to the player. */
export type FileLabel = { readonly kind: 'file' | 'list'; readonly name: string } | { readonly kind: 'round' | 'game' };

/** Why a file cannot be read or changed. */
export type Cause =
  | { readonly code: 'system'; readonly errno: string; readonly message: string }
  | { readonly code: 'locked' }
  | { readonly code: 'notAFile'; readonly name: string }
  | { readonly code: 'newer' | 'damaged'; readonly file: FileLabel }
  | { readonly code: 'unreadable'; readonly file: FileLabel; readonly cause: Cause };

/** Why an entry cannot be played. */
export type Fault = 'noLetter' | 'damagedCharacter' | 'wordTooLong' | 'clueTooLong';

/** The values that a setting may take: some names, a range of whole numbers, or text up to a length. */
export interface Allowed {
  readonly names: readonly string[];
  readonly range?: readonly [number, number];
  readonly maxLength?: number;
}

/** Where a word list comes from. Only a file has a name. */
export interface SourceLabel {
  readonly kind: 'file' | 'input' | 'paste';
  readonly name: string;
}

/** A line that the reader left out. */
export interface Skip {
  readonly line: number;
  readonly text: string;
  readonly reason: Fault | 'noWord' | 'header' | 'title' | 'heading' | 'prose' | 'comment' | 'duplicate' | 'unticked';
  /** The line that a duplicate repeats. */
  readonly first?: number;
}

/** Why the reader cannot use a file. */
export type Rejection =
  | { readonly code: 'pdf' | 'richText' | 'oldOffice' | 'homework' | 'binary' | 'archive' | 'webPage' | 'damagedJson' }
  | { readonly code: 'damagedOffice' | 'damagedXml' | 'tooLarge' | 'tooLargeUnpacked' }
  | { readonly code: 'unknownEncoding'; readonly encoding: string }
  | { readonly code: 'noSheet'; readonly sheet: string; readonly names: readonly string[] }
  | { readonly code: 'noColumn'; readonly column: number }
  | { readonly code: 'longClue'; readonly line: number }
  | { readonly code: 'longLine'; readonly line: number; readonly limit: number }
  | { readonly code: 'tooManyEntries'; readonly limit: number }
  | { readonly code: 'noPlayableWord'; readonly example?: Skip };

/** Why a file is not opened as an assignment, or not counted as a result. */
export type HomeworkFault =
  | {
      readonly code: 'damaged' | 'newer' | 'tooLarge' | 'notHomework' | 'isAssignment' | 'isResult' | 'otherAssignment';
    }
  | { readonly code: 'tooManyMoves' }
  | { readonly code: 'unreadable'; readonly cause: Cause }
  | { readonly code: 'duplicate'; readonly pupil: string };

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

type FileProblem =
  | { readonly code: 'unreadableSource'; readonly source: SourceLabel; readonly cause: Cause }
  | { readonly code: 'rejectedSource'; readonly source: SourceLabel; readonly rejection: Rejection }
  | { readonly code: 'noSuchExport'; readonly ending: string }
  | { readonly code: 'badPythonSetting'; readonly key: string; readonly text: string; readonly allowed: Allowed }
  | { readonly code: 'noPythonSettings'; readonly source: SourceLabel };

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

type HomeworkProblem =
  | { readonly code: 'badHomework'; readonly path: string; readonly fault: HomeworkFault }
  | { readonly code: 'badTitle'; readonly maxLength: number }
  | { readonly code: 'tooLongForHomework'; readonly name: string; readonly words: number; readonly limit: number }
  | { readonly code: 'noFolder' | 'noResults'; readonly path: string };

/** What an error or a notice is about. */
export type Problem = StorageProblem | FileProblem | ListProblem | PlayerProblem | HomeworkProblem;
