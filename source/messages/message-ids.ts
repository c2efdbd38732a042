/** The ids and values of the messages. `npm run translations` generates this file from `en.ftl`; do not edit it. */

type Printed = string | number;

/** The values that each message needs, by its id. */
export interface MessageValues {
  'format-quoted': { text: Printed };
  'format-more': { count: Printed };
  'frame-tooSmall': { columns: Printed; rows: Printed };
  'frame-labelled': { name: Printed; text: Printed };
  'frame-fileExists': { name: Printed };
  'menu-streak': { days: Printed };
  'menu-due': { words: number };
  'menu-manyDue': { words: Printed };
  'menu-playing': { name: Printed };
  'topics-progress': { won: Printed; total: Printed };
  'topics-stars': { stars: number };
  'topics-about': { won: Printed; total: number; stars: number };
  'players-rounds': { played: number };
  'players-badName': { maxLength: Printed };
  'players-deleteQuestion': { played: number; name: string };
  'round-wrongLength': { letters: number };
  'round-noLetter': { letter: Printed };
  'round-letterFound': { times: number; letter: Printed };
  'round-wrongWord': { word: string };
  'round-revealed': { letter: Printed };
  'round-advice': { words: number; letter: Printed; chance: number };
  'round-blindAdvice': { letter: Printed; chance: number };
  'round-noDictionary': { language: string };
  'round-possible': { words: number };
  'board-solveNow': { points: number };
  'board-lives': { left: Printed; total: Printed };
  'board-guesses': { left: Printed; total: Printed };
  'board-spokenWord': { board: Printed };
  'board-spokenStars': { stars: Printed };
  'actions-cost': { points: number };
  'result-goodTry': { count: Printed; total: Printed };
  'result-score': { points: Printed };
  'result-visit': { points: number; rounds: number };
  'result-computer': { misses: number };
  'spelling-special': { letters: Printed };
  'spelling-spokenWord': { word: Printed; letters: Printed };
  'spelling-spokenCorrection': { typed: Printed; right: Printed };
  'spelling-spokenMissing': { right: Printed };
  'spelling-spokenExtra': { typed: Printed };
  'spelling-spokenReplaced': { typed: Printed; right: Printed };
  'heading-daily': { number: number };
  'heading-practice': { due: number };
  'heading-wordOf': { number: Printed; total: Printed };
  'news-dailyStreak': { days: number };
  'news-practiceLeft': { left: number };
  'news-restsFor': { days: number };
  'news-wordsToGo': { left: number };
  'news-toPractise': { answers: readonly string[] };
  'news-finished': { total: number; won: Printed; file: Printed };
  'news-stopped': { unplayed: number; file: Printed; played: Printed; total: Printed };
  'news-speltRight': { won: number; total: number };
  'news-turn': { name: Printed };
  'news-wordFound': { name: Printed; points: number };
  'news-setterScores': { name: Printed; points: number };
  'news-standing': { place: Printed; name: Printed; points: number; words: number };
  'news-winners': { winners: readonly string[] };
  'news-bestScore': { score: number };
  'news-bestStreak': { wins: Printed };
  'news-questSeed': { seed: Printed };
  'news-tally': { combo: Printed; points: Printed; multiplier: Printed };
  'news-nextHeart': { score: Printed; nextAt: Printed };
  'news-coinPoints': { coins: number; points: Printed };
  'news-cluePoints': { clues: number; points: Printed };
  'news-finalScore': { score: number };
  'news-stakeOpened': { stake: Printed };
  'news-fork': { number: Printed };
  'news-rareLetters': { rare: Printed };
  'news-earned': { coins: number };
  'news-questEnd': { words: Printed };
  'news-questComplete': { words: Printed };
  'reverse-badLength': { min: Printed; max: Printed };
  'reverse-question': { letter: Printed };
  'reverse-place': { place: Printed };
  'reverse-known': { words: number };
  'reverse-solved': { word: Printed };
  'reverse-wrongLength': { length: number; word: string; told: Printed };
  'reverse-wrongReply': { letter: Printed; said: readonly string[]; word: string; truth: readonly string[] };
  'reverse-allFits': { word: string };
  'reverse-placeNumber': { place: Printed };
  'calendar-won': { misses: number };
  'calendar-nextWord': { hours: number; minutes: number };
  'calendar-streak': { days: Printed };
  'calendar-tally': { won: Printed; lost: Printed };
  'match-team': { number: Printed };
  'match-nameHelp': { name: Printed };
  'match-longName': { maxLength: Printed };
  'match-waitingQuestion': { teams: readonly string[] };
  'match-secretHelp': { setter: Printed };
  'match-points': { points: number; name: Printed };
  'match-place': { place: Printed };
  'match-wordsWon': { words: number };
  'match-pointsWon': { points: number };
  'quest-stake': { stake: Printed };
  'quest-points': { points: number };
  'quest-hearts': { hearts: number };
  'quest-coins': { coins: number };
  'quest-letters': { letters: number };
  'quest-record': { stars: number; words: Printed };
  'quest-scoredRecord': { score: number; words: Printed };
  'quest-best': { record: Printed };
  'quest-newBest': { record: Printed };
  'quest-shows': { letters: Printed };
  'quest-crossesOut': { letters: Printed };
  'quest-gift-combo': { combo: Printed };
  'quest-gift-multiplier': { multiplier: Printed };
  'quest-gift-factor': { factor: Printed };
  'quest-gift-entryPenalty': { hearts: number };
  'quest-gift-missPenalty': { hearts: number };
  'quest-gift-scoreHearts': { hearts: number };
  'quest-gift-naming': { coins: number };
  'quest-goOn': { number: Printed };
  'quest-badSeed': { maxLength: Printed };
  'quest-lacks': { coins: number };
  'quest-bought': { name: Printed };
  'quest-bounty': { coins: number };
  'quest-heartOffer': { points: number };
  'quest-solveOffer': { coins: number };
  'quest-clueQuestion': { coins: number };
  'quest-over': { words: number };
  'quest-purse': { items: readonly string[] };
  'quest-path': { words: readonly string[] };
  'sprint-intro': { miss: Printed; skip: Printed };
  'sprint-goOn': { seconds: number };
  'sprint-best': { words: number };
  'sprint-newBest': { words: number };
  'sprint-words': { words: number };
  'sprint-cost': { seconds: Printed };
  'sprint-found': { word: Printed };
  'sprint-skipped': { word: Printed };
  'sprint-skipFor': { seconds: number };
  'sprint-timeUp': { words: number };
  'sprint-notFound': { words: readonly string[] };
  'sprint-spokenClock': { seconds: number };
  'review-title': { word: Printed };
  'review-tips-likelier': { board: Printed; letter: string; guess: string; chance: number; guessChance: number };
  'review-tips-worthTrying': { board: Printed; letter: string; chance: number };
  'review-tips-spelling': { answer: Printed; guess: Printed };
  'review-tips-word': { board: Printed; answer: Printed };
  'review-tips-wordInTopic': { board: Printed; topic: Printed; answer: Printed };
  'review-tips-sooner': { board: Printed; answer: Printed };
  'review-tips-soonerInTopic': { board: Printed; topic: Printed; answer: Printed };
  'review-tips-crowd': { others: readonly string[]; board: Printed };
  'review-turningPoints-hint': { letter: Printed };
  'review-turningPoints-slump': { misses: Printed; board: Printed };
  'review-turningPoints-ruledOut': { move: Printed };
  'review-turningPoints-opened': { move: Printed; board: Printed };
  'review-turningPoints-leftOnly': { move: Printed; words: readonly string[] };
  'review-turningPoints-cutDown': { move: Printed; from: Printed; to: Printed };
  'review-unjudged': { language: string };
  'review-solverWon': { misses: number; yours: Printed };
  'review-wordsLeft': { words: number };
  'review-manyLeft': { words: Printed };
  'review-withBetter': { verdict: Printed; letter: Printed };
  'review-hintsTaken-reveal': { letter: Printed };
  'review-dodge': { more: number; guess: Printed; word: string };
  'review-misses': { misses: number };
  'review-hints': { hints: number };
  'review-fewWords': { language: string };
  'statistics-title': { name: Printed };
  'statistics-none': { name: Printed };
  'statistics-skillSoFar': { rounds: number; latest: Printed };
  'statistics-trend': { latest: Printed; rounds: Printed; earliest: Printed };
  'statistics-chartedDay': { rounds: number; date: string };
  'statistics-chartedDays': { rounds: number; date: string; lastDate: string };
  'statistics-wonShare': { won: Printed; share: number };
  'statistics-days': { days: number };
  'settings-badLives': { allowed: Printed };
  'editor-position': { words: number; position: Printed };
  'editor-unreadable': { cause: string };
  'editor-deleteQuestion': { words: number; name: string };
  'editor-added': { word: string };
  'editor-saved': { word: string };
  'editor-removed': { word: string };
  'editor-hid': { word: string };
  'editor-restored': { word: string };
  'editor-made': { name: Printed };
  'editor-renamed': { name: Printed; language: string };
  'editor-deleted': { name: Printed };
  'editor-imported': { had: number; added: number; name: Printed };
  'editor-replaced': { name: Printed; added: Printed; changed: Printed; removed: Printed };
  'editor-notSaved': { change: Printed };
  'editor-undone': { change: Printed };
  'entryForm-addTitle': { list: Printed };
  'entryForm-clueShowsWord': { masked: Printed };
  'listForm-typeLanguage': { language: string };
  'listForm-languageHelp': { language: string };
  'listStatistics-title': { list: Printed };
  'importing-reading': { share: number };
  'importing-ticked': { words: number };
  'importing-readAs': { format: Printed };
  'importing-column': { number: Printed };
  'importing-namedColumn': { number: Printed; name: Printed };
  'importing-takenFrom': { heading: Printed; name: Printed };
  'importing-leftOut': { name: Printed };
  'importing-saveAnyway': { list: Printed };
  'importing-changesRule': { words: number };
  'importing-keepsRule': { words: Printed };
  'importing-saveTitle': { words: number };
  'importing-addTo': { list: Printed };
  'importing-addAbout': { had: number; added: number };
  'importing-replace': { list: Printed };
  'importing-replaceAbout': { removed: readonly string[]; added: Printed; changed: Printed };
  'answerRule-changed': { words: number };
  'answerRule-commaText': { words: number; word: string };
  'exporting-title': { list: Printed };
  'exporting-done': { words: number; file: Printed };
  'classroom-words': { words: number };
  'setHomework-makeAbout': { words: number; language: string };
  'setHomework-fileAbout': { file: Printed };
  'setHomework-alsoFile': { name: Printed };
  'setHomework-tellPupils': { name: Printed };
  'homeworkSet-about': { words: number; activity: Printed; day: Printed };
  'homeworkSet-before': { day: Printed; title: string };
  'homeworkSet-beforeEdited': { day: Printed; title: string };
  'doHomework-notBegun': { total: number };
  'doHomework-progress': { played: Printed; total: Printed };
  'doHomework-nameIntro': { title: Printed };
  'doHomework-allFound': { total: number };
  'doHomework-someFound': { total: number; won: Printed };
  'doHomework-stopped': { unplayed: number; played: Printed; total: Printed };
  'doHomework-youWrote': { tries: readonly string[] };
  'doHomework-handInFile': { file: Printed };
  'doHomework-inFolder': { folder: Printed };
  'page-hello': { name: Printed };
  'page-tryLetter': { letter: Printed };
  'page-stopped': { unplayed: number; played: Printed; total: Printed };
  'page-saved': { name: Printed };
  'classResults-more': { files: Printed };
  'classResults-results': { results: number };
  'classResults-files': { files: number };
  'classResults-handedIn': { pupils: number };
  'classResults-missing': { pupils: number };
  'classResults-skipped': { files: Printed };
  'classResults-misspelling': { text: Printed; pupils: Printed };
  'classResults-outOf': { won: Printed; played: Printed };
  'classResults-outcomes-misspelt': { tries: readonly string[] };
  'classResults-outcomes-wonMisspelt': { tries: readonly string[] };
  'classResults-outcomes-lostMisspelt': { tries: readonly string[] };
  'classResults-spokenRow': { lost: readonly string[]; name: Printed; won: Printed; total: Printed };
  'classResults-spokenMisspelt': { words: readonly string[] };
  'classResults-missingNames': { names: readonly string[] };
  'classResults-unlisted': { names: readonly string[] };
  'classResults-nobodyMissing': { pupils: Printed };
  'classResults-missingOf': { missing: Printed; pupils: Printed };
  'classResults-rejected': { name: Printed; fault: Printed };
  'classResults-pupilSummary': { won: Printed; total: number; misses: number; hints: number };
  'classResults-spellingSummary': { total: number; won: Printed };
  'classResults-shownFirst': { words: readonly string[] };
  'classResults-joined': { attempts: Printed };
  'classResults-wholeWord': { word: string };
  'classResults-saved': { file: Printed };
  'classResults-listMade': { words: number; name: string };
  'markbook-unfinished': { weeks: readonly string[] };
  'markbook-spokenEarlier': { weeks: number };
  'markbook-skipped': { files: number };
  'markbook-share': { share: number };
  'markbook-trend-up': { before: number; after: number };
  'markbook-trend-down': { before: number; after: number };
  'markbook-trend-level': { before: number; after: number };
  'markbook-right': { right: Printed; total: Printed };
  'markbook-misspelt': { words: Printed };
  'markbook-stillWrong': { words: number };
  'markbook-listMade': { names: readonly string[] };
  'pasteCodes-kept': { codes: Printed };
  'pasteCodes-notKept': { codes: Printed };
  'pasteCodes-keptIn': { folder: Printed };
  'pasteCodes-result': { pupil: Printed; title: Printed; played: Printed; total: Printed };
  'pasteCodes-ofUnknown': { pupil: Printed };
  'classes-size': { pupils: number };
  'classes-use': { name: string };
  'classes-deleteQuestion': { name: string };
  'classes-badName': { maxLength: Printed };
  'classes-whoTitle': { name: Printed };
  'classes-linkAbout': { name: Printed; pupil: Printed };
  'classes-guessAbout': { name: Printed; pupil: Printed };
  'classes-leaveAbout': { pupil: Printed };
  'plain-practice': { left: number };
  'plain-lives': { left: Printed };
  'plain-clue': { clue: Printed };
  'plain-word': { board: Printed };
  'plain-missed': { guesses: Printed };
  'plain-won': { word: Printed };
  'plain-lost': { word: Printed };
  'plain-score': { total: number; letters: number; bonus: number };
  'plain-look': { word: Printed };
  'plain-spelt': { word: Printed };
  'plain-written': { word: Printed };
  'plain-clueForSale': { coins: number };
  'plain-pupilIs': { name: Printed };
  'plain-noSuchOption': { options: Printed };
  'reader-account': { skipped: number; words: number; format: Printed };
  'reader-skip': { line: number; text: string; reason: Printed };
  'reader-otherLanguage': { found: string; language: string };
  'reader-foreignWords': { language: string };
  'reader-playedAs': { alternatives: readonly string[]; word: string; answer: string };
  'reader-namedColumn': { number: Printed; name: string };
  'note-notUtf8': { encoding: Printed };
  'note-sheet': { number: Printed; names: readonly string[]; name: string; leftOut: readonly string[] };
  'note-emptyRows': { line: Printed };
  'note-topSkipped': { text: string };
  'note-columns': { word: Printed; clue: Printed };
  'note-columnsLeftOut': { columns: readonly string[] };
  'note-hiddenColumns': { columns: readonly string[] };
  'note-hiddenRows': { lines: number };
  'note-hiddenText': { lines: number };
  'note-struckText': { lines: number };
  'note-emptyColumn': { column: number };
  'note-linesJoined': { lines: number };
  'note-linesApart': { lines: number };
  'note-cluesCut': { lines: number };
  'note-linesCut': { delimiter: string };
  'skipped-duplicate': { first: number };
  'rejection-damagedYaml': { line: number };
  'rejection-unknownEncoding': { encoding: string };
  'rejection-noSheet': { sheet: string; names: readonly string[] };
  'rejection-noColumn': { column: number };
  'rejection-longClue': { line: number };
  'rejection-doubtfulClue': { line: number; clue: string; word: string };
  'rejection-longLine': { limit: Printed; line: number };
  'rejection-tooManyEntries': { limit: Printed };
  'rejection-noPlayableWordWithExample': { text: string; reason: Printed };
  'source-file': { name: Printed };
  'file-file': { name: Printed };
  'file-list': { name: string };
  'cause-notAFile': { name: Printed };
  'cause-newer': { file: Printed; fileKind: Printed };
  'cause-damaged': { file: Printed; fileKind: Printed };
  'cause-unreadable': { file: Printed; cause: Printed; fileKind: Printed };
  'allowed-text': { maxLength: Printed };
  'allowed-range': { min: Printed; max: Printed };
  'homeworkFault-damagedCodeOf': { pupil: Printed };
  'homeworkFault-damagedCodeBeside': { text: string };
  'homeworkFault-tooManyCodes': { limit: Printed };
  'homeworkFault-overSizeLimit': { megabytes: Printed };
  'homeworkFault-overUnpackedLimit': { megabytes: Printed };
  'homeworkFault-tooManyInZip': { limit: Printed };
  'homeworkFault-unreadable': { cause: Printed };
  'homeworkFault-duplicate': { pupil: Printed };
  'codePlace-line': { name: Printed; number: number };
  'codePlace-row': { name: Printed; number: number };
  'codePlace-sheet': { name: Printed; sheet: string; number: number };
  'problem-nothingSaved': { cause: Printed; path: Printed };
  'problem-notSaving': { cause: Printed; path: Printed };
  'problem-notErased': { cause: Printed; path: Printed };
  'problem-syncCopy': { path: Printed };
  'problem-changeNotSaved': { cause: Printed; path: Printed };
  'problem-unreadableFolder': { path: Printed; cause: Printed };
  'problem-unreadableHistory': { cause: Printed; path: Printed };
  'problem-leftAlone': { cause: string; path: Printed };
  'problem-notReplaced': { path: Printed; cause: Printed };
  'problem-notWritten': { path: Printed; cause: Printed };
  'problem-notWrittenInUse': { path: Printed };
  'problem-notWrittenNoFolder': { path: Printed };
  'problem-setAside': { file: Printed; path: Printed; fileKind: Printed };
  'problem-damagedLine': { path: Printed };
  'problem-newerLine': { path: Printed };
  'problem-damagedOldList': { name: string; path: Printed };
  'problem-damagedOldUnnamedList': { number: Printed; path: Printed };
  'problem-badStoredSetting': { key: Printed; allowed: Printed; fallback: Printed };
  'problem-unreadableSource': { source: Printed; cause: Printed };
  'problem-sourceInUse': { source: Printed };
  'problem-sourceIsFolder': { source: Printed; cause: Printed };
  'problem-rejectedSource': { source: Printed; rejection: Printed };
  'problem-noSuchExport': { ending: Printed };
  'problem-badPythonSetting': { key: Printed; text: string; allowed: Printed };
  'problem-noPythonSettings': { source: Printed };
  'problem-noSuchList': { name: string };
  'problem-noSuchOwnList': { name: string };
  'problem-listGone': { name: string };
  'problem-emptyList': { name: string };
  'problem-builtInName': { name: string };
  'problem-listNameTaken': { name: string };
  'problem-listStays': { name: string };
  'problem-listSettingNotSaved': { name: string };
  'problem-badListName': { maxLength: Printed };
  'problem-unplayableList': { cause: string };
  'problem-unchangeableList': { cause: string };
  'problem-badEntry': { word: string; fault: Printed };
  'problem-wordTaken': { word: string };
  'problem-entryGone': { word: string };
  'problem-wordChangedElsewhere': { word: string };
  'problem-clueChangedElsewhere': { clue: string };
  'problem-ownLanguage': { name: string; language: string };
  'problem-notALanguage': { text: string };
  'problem-noBuiltInWords': { language: string; others: readonly string[] };
  'problem-needsBuiltInWords': { language: string; others: readonly string[] };
  'problem-noDailyWord': { language: string; others: readonly string[] };
  'problem-noSuchPlayer': { name: string };
  'problem-playerNameTaken': { name: string };
  'problem-ambiguousPlayer': { name: string; names: readonly string[] };
  'problem-badSecret': { fault: Printed };
  'problem-badHomework': { path: Printed; fault: Printed };
  'problem-badTitle': { maxLength: Printed };
  'problem-tooLongForHomework': { words: number; name: string; limit: Printed };
  'problem-namesLeftOut': { texts: readonly string[] };
  'problem-noFolder': { path: Printed };
  'problem-noResults': { path: Printed };
  'problem-noResultsInFile': { path: Printed };
  'problem-noResultsOfHomework': { path: Printed };
}

/** The id of a message that needs no values. */
export type SimpleMessageId =
  | 'frame-name'
  | 'frame-notSaving'
  | 'frame-notAllSaved'
  | 'frame-changeLost'
  | 'frame-more'
  | 'frame-file'
  | 'frame-folder'
  | 'frame-keepBoth'
  | 'frame-replace'
  | 'frame-back'
  | 'frame-cancel'
  | 'frame-change'
  | 'frame-choose'
  | 'frame-complete'
  | 'frame-open'
  | 'frame-type'
  | 'frame-help'
  | 'frame-level'
  | 'frame-move'
  | 'frame-scroll'
  | 'frame-save'
  | 'frame-nextField'
  | 'frame-otherField'
  | 'keys-enter'
  | 'keys-escape'
  | 'keys-tab'
  | 'keys-space'
  | 'keys-backspace'
  | 'keys-right'
  | 'keys-pages'
  | 'keys-quit'
  | 'keys-yes'
  | 'keys-no'
  | 'help-title'
  | 'help-keysTitle'
  | 'help-quit'
  | 'help-rulesTitle'
  | 'help-rules'
  | 'help-starsTitle'
  | 'help-stars-1'
  | 'help-stars-2'
  | 'help-stars-3'
  | 'help-scoringTitle'
  | 'help-scoring'
  | 'help-lives'
  | 'help-boost'
  | 'help-miss'
  | 'help-bonus'
  | 'help-otherTitle'
  | 'help-budget'
  | 'help-evil'
  | 'menu-continue-label'
  | 'menu-continueIn-play'
  | 'menu-continueIn-archive'
  | 'menu-continueIn-word'
  | 'menu-continueIn-daily'
  | 'menu-continueIn-practice'
  | 'menu-continueIn-spell'
  | 'menu-continueIn-evil'
  | 'menu-continueIn-homework'
  | 'menu-continueIn-match'
  | 'menu-continueIn-quest'
  | 'menu-continueIn-sprint'
  | 'menu-play-label'
  | 'menu-play-about'
  | 'menu-topics-label'
  | 'menu-topics-about'
  | 'menu-quest-label'
  | 'menu-quest-about'
  | 'menu-daily-label'
  | 'menu-daily-about'
  | 'menu-dailyNew'
  | 'menu-dailyDone'
  | 'menu-moreGames-label'
  | 'menu-moreGames-about'
  | 'menu-classroom-label'
  | 'menu-classroom-about'
  | 'menu-words-label'
  | 'menu-words-about'
  | 'menu-statistics-label'
  | 'menu-statistics-about'
  | 'menu-settings-label'
  | 'menu-settings-about'
  | 'menu-languages-label'
  | 'menu-languages-about'
  | 'menu-quit-label'
  | 'menu-quit-about'
  | 'menu-changePlayer'
  | 'listTitle-all'
  | 'listTitle-dictionary'
  | 'listTitle-custom'
  | 'languages-title'
  | 'languages-menus'
  | 'languages-words'
  | 'languages-auto'
  | 'moreGames-title'
  | 'moreGames-practice-label'
  | 'moreGames-practice-about'
  | 'moreGames-noneDue'
  | 'moreGames-reverse-label'
  | 'moreGames-reverse-about'
  | 'moreGames-evil-label'
  | 'moreGames-evil-about'
  | 'topics-title'
  | 'topics-play'
  | 'players-title'
  | 'players-unnamed'
  | 'players-current'
  | 'players-newPlayer'
  | 'players-add'
  | 'players-rename'
  | 'players-delete'
  | 'players-name'
  | 'players-addHelp'
  | 'players-renameTitle'
  | 'players-renameHelp'
  | 'players-deleteTitle'
  | 'players-keep'
  | 'players-confirmDelete'
  | 'round-refusals-over'
  | 'round-refusals-not-a-letter'
  | 'round-refusals-not-a-word'
  | 'round-refusals-repeat'
  | 'round-refusals-other-script'
  | 'round-refusals-missed-letter'
  | 'round-refusals-against-board'
  | 'round-refusals-no-hints'
  | 'round-refusals-only-clue'
  | 'round-refusals-lacks-coins'
  | 'round-refusals-no-clue'
  | 'round-refusals-clue-shown'
  | 'round-refusals-best-shown'
  | 'round-refusals-last-letter'
  | 'round-rightWord'
  | 'round-taken-clue'
  | 'round-taken-best'
  | 'round-taken-resign'
  | 'board-score'
  | 'board-combo'
  | 'board-missed'
  | 'board-start'
  | 'board-paste'
  | 'board-offerClue'
  | 'board-clueTitle'
  | 'board-answer'
  | 'board-answerHelp'
  | 'board-guess'
  | 'board-hints'
  | 'board-more'
  | 'board-solve'
  | 'board-readClue'
  | 'board-blank'
  | 'board-space'
  | 'actions-clue'
  | 'actions-reveal'
  | 'actions-best'
  | 'actions-special'
  | 'actions-resign'
  | 'actions-goBack'
  | 'actions-about'
  | 'actions-pickLetter'
  | 'result-won'
  | 'result-resigned'
  | 'result-lives'
  | 'result-guesses'
  | 'result-nextTime'
  | 'result-offerEasier'
  | 'result-notCounted'
  | 'result-next'
  | 'result-easier'
  | 'result-review'
  | 'spelling-look'
  | 'spelling-lookAgain'
  | 'spelling-fromMemory'
  | 'spelling-fromClue'
  | 'spelling-clueGoesOn'
  | 'spelling-field'
  | 'spelling-right'
  | 'spelling-mindAccents'
  | 'spelling-nearly'
  | 'spelling-notYet'
  | 'spelling-found'
  | 'spelling-nextTime'
  | 'spelling-yours'
  | 'spelling-theWord'
  | 'spelling-unknown'
  | 'spelling-tryIt'
  | 'spelling-dontKnow'
  | 'spelling-lookRules'
  | 'spelling-clueRules'
  | 'spelling-hide'
  | 'spelling-check'
  | 'spelling-showAgain'
  | 'spelling-skip'
  | 'spelling-letters'
  | 'spelling-closeLetters'
  | 'spelling-insert'
  | 'spelling-again'
  | 'modes-play'
  | 'modes-evil'
  | 'modes-daily'
  | 'modes-archive'
  | 'modes-practice'
  | 'modes-spell'
  | 'modes-word'
  | 'modes-homework'
  | 'modes-match'
  | 'modes-quest'
  | 'modes-sprint'
  | 'heading-chosenWord'
  | 'news-learnt'
  | 'news-noneDue'
  | 'news-sameWordNext'
  | 'news-nothingToPractise'
  | 'news-comesAgain'
  | 'news-nobodyFound'
  | 'news-finishedElsewhere'
  | 'news-questGoal'
  | 'news-questScoring'
  | 'news-replayedSeed'
  | 'news-shop'
  | 'options-playOn'
  | 'options-practiseOn'
  | 'options-playAgain'
  | 'options-endMatch'
  | 'waiting-title'
  | 'waiting-question'
  | 'waiting-resume'
  | 'waiting-giveUp'
  | 'waiting-playOn'
  | 'waiting-back'
  | 'reverse-title'
  | 'reverse-rules'
  | 'reverse-askLength'
  | 'reverse-length'
  | 'reverse-lengthHelp'
  | 'reverse-yesOrNo'
  | 'reverse-where'
  | 'reverse-anyMore'
  | 'reverse-here'
  | 'reverse-hereToo'
  | 'reverse-notThere'
  | 'reverse-thatIsAll'
  | 'reverse-beaten'
  | 'reverse-askWord'
  | 'reverse-word'
  | 'reverse-wordHelp'
  | 'reverse-isNew'
  | 'reverse-learnt'
  | 'reverse-learn'
  | 'reverse-playAgain'
  | 'reverse-start'
  | 'reverse-mark'
  | 'reverse-markPlace'
  | 'reverse-done'
  | 'reverse-no'
  | 'reverse-undo'
  | 'reverse-again'
  | 'reverse-tell'
  | 'calendar-weekdays'
  | 'calendar-today'
  | 'calendar-lost'
  | 'calendar-playedForFun'
  | 'calendar-notPlayed'
  | 'calendar-uncounted'
  | 'calendar-play'
  | 'calendar-playForFun'
  | 'calendar-otherDay'
  | 'calendar-otherMonth'
  | 'share-sent'
  | 'share-action'
  | 'match-label'
  | 'match-about'
  | 'match-rules'
  | 'match-start-label'
  | 'match-start-about'
  | 'match-teams-label'
  | 'match-teams-about'
  | 'match-teamNames-red'
  | 'match-teamNames-blue'
  | 'match-teamNames-green'
  | 'match-teamNames-gold'
  | 'match-teamNames-pink'
  | 'match-teamNames-cyan'
  | 'match-teamHelp'
  | 'match-nameTaken'
  | 'match-source-label'
  | 'match-source-about'
  | 'match-typed-label'
  | 'match-typed-detail'
  | 'match-typed-about'
  | 'match-words-label'
  | 'match-words-about'
  | 'match-clues-label'
  | 'match-clues-about'
  | 'match-shown'
  | 'match-hidden'
  | 'match-resume'
  | 'match-another'
  | 'match-secret'
  | 'match-clue'
  | 'match-clueHelp'
  | 'match-takenBack'
  | 'match-leaveTitle'
  | 'match-notSaved'
  | 'match-keepPlaying'
  | 'match-pause'
  | 'match-begin'
  | 'match-undo'
  | 'match-stop'
  | 'match-rematch'
  | 'quest-title'
  | 'quest-about'
  | 'quest-help-thisQuest'
  | 'quest-help-hearts'
  | 'quest-help-score'
  | 'quest-help-coinsTitle'
  | 'quest-help-coins'
  | 'quest-help-clue'
  | 'quest-charms-umbrella-name'
  | 'quest-charms-umbrella-about'
  | 'quest-charms-dice-name'
  | 'quest-charms-dice-about'
  | 'quest-charms-boomerang-name'
  | 'quest-charms-boomerang-about'
  | 'quest-charms-lantern-name'
  | 'quest-charms-lantern-about'
  | 'quest-charms-key-name'
  | 'quest-charms-key-about'
  | 'quest-charms-comet-name'
  | 'quest-charms-comet-about'
  | 'quest-charms-broom-name'
  | 'quest-charms-broom-about'
  | 'quest-charms-bell-name'
  | 'quest-charms-bell-about'
  | 'quest-charms-domino-name'
  | 'quest-charms-domino-about'
  | 'quest-charms-clover-name'
  | 'quest-charms-clover-about'
  | 'quest-charms-cherries-name'
  | 'quest-charms-cherries-about'
  | 'quest-charms-crown-name'
  | 'quest-charms-crown-about'
  | 'quest-charms-piggy-name'
  | 'quest-charms-piggy-about'
  | 'quest-charms-magnet-name'
  | 'quest-charms-magnet-about'
  | 'quest-charms-rocket-name'
  | 'quest-charms-rocket-about'
  | 'quest-charms-gem-name'
  | 'quest-charms-gem-about'
  | 'quest-hostRuleTitle'
  | 'quest-hostRules-doubleMiss'
  | 'quest-hostRules-wrongVowel'
  | 'quest-hostRules-toll'
  | 'quest-hostRules-tax'
  | 'quest-hostRules-thief'
  | 'quest-hostRules-fog'
  | 'quest-stakes'
  | 'quest-allStakes'
  | 'quest-noHardship'
  | 'quest-hardships-secondRule'
  | 'quest-hardships-hiddenTopics'
  | 'quest-hardships-shortWords'
  | 'quest-hardships-scarceHearts'
  | 'quest-newRecord'
  | 'quest-start'
  | 'quest-startAnother'
  | 'quest-keepWaiting'
  | 'quest-daily'
  | 'quest-dailyPlayed'
  | 'quest-withSeed'
  | 'quest-seed'
  | 'quest-seedHelp'
  | 'quest-hiddenTopic'
  | 'quest-fork'
  | 'quest-firstFork'
  | 'quest-shop'
  | 'quest-lastShopTitle'
  | 'quest-heart'
  | 'quest-blockedByHost'
  | 'quest-heartAbout'
  | 'quest-leave'
  | 'quest-leaveAbout'
  | 'quest-coinsScore'
  | 'quest-boughtHeart'
  | 'quest-longerWord'
  | 'quest-host'
  | 'quest-hostSpeech'
  | 'quest-tips-combo'
  | 'quest-tips-solve'
  | 'quest-crossedOut'
  | 'quest-offerClue'
  | 'quest-hostIntro'
  | 'quest-resign'
  | 'quest-resignQuestion'
  | 'quest-outOfHearts'
  | 'quest-yourCharms'
  | 'quest-complete'
  | 'quest-overAtHost'
  | 'quest-aHeart'
  | 'quest-go'
  | 'quest-buy'
  | 'quest-again'
  | 'quest-harder'
  | 'sprint-title'
  | 'sprint-about'
  | 'sprint-rules'
  | 'sprint-start'
  | 'sprint-startAnother'
  | 'sprint-skip'
  | 'sprint-again'
  | 'review-tips-hints'
  | 'review-tips-sensible'
  | 'review-tips-wild'
  | 'review-tips-clue'
  | 'review-tips-name'
  | 'review-tips-flawless'
  | 'review-turningPoints-clue'
  | 'review-lessonTitle'
  | 'review-detailsTitle'
  | 'review-skill'
  | 'review-luck'
  | 'review-noSkill'
  | 'review-noLuck'
  | 'review-noLuckWithClue'
  | 'review-solverHasNoTopic'
  | 'review-solverLost'
  | 'review-columns-move'
  | 'review-columns-board'
  | 'review-columns-chance'
  | 'review-columns-words'
  | 'review-columns-verdict'
  | 'review-noKnownWord'
  | 'review-verdicts-great'
  | 'review-verdicts-good'
  | 'review-verdicts-fair'
  | 'review-verdicts-lucky'
  | 'review-verdicts-unlucky'
  | 'review-verdicts-goodTry'
  | 'review-verdicts-worthATry'
  | 'review-verdicts-longShot'
  | 'review-verdicts-named'
  | 'review-verdicts-misspelt'
  | 'review-verdicts-known'
  | 'review-verdicts-fromClue'
  | 'review-verdicts-fromHint'
  | 'review-dodged'
  | 'review-spelledOut'
  | 'review-onlyOne'
  | 'review-hint'
  | 'review-hintsTaken-clue'
  | 'review-hintsTaken-best'
  | 'review-dodgesTitle'
  | 'review-hits'
  | 'review-bonus'
  | 'review-score'
  | 'review-meaning'
  | 'review-withTopic'
  | 'review-luckLimit'
  | 'review-withClue'
  | 'review-withHints'
  | 'review-phrase'
  | 'review-evil'
  | 'statistics-page'
  | 'statistics-overview'
  | 'statistics-skill'
  | 'statistics-judging'
  | 'statistics-noSkill'
  | 'statistics-skillMeaning'
  | 'statistics-records'
  | 'statistics-quests'
  | 'statistics-sprints'
  | 'statistics-words'
  | 'statistics-misses'
  | 'statistics-topTen'
  | 'statistics-noTopTen'
  | 'statistics-ranked'
  | 'statistics-played'
  | 'statistics-won'
  | 'statistics-currentStreak'
  | 'statistics-bestStreak'
  | 'statistics-bestScore'
  | 'statistics-averageScore'
  | 'statistics-averageLives'
  | 'statistics-dailyStreak'
  | 'statistics-stars'
  | 'statistics-stake'
  | 'statistics-wonWithHints'
  | 'statistics-hints'
  | 'statistics-byMisses'
  | 'statistics-lost'
  | 'statistics-recentScores'
  | 'statistics-mode'
  | 'statistics-difficulty'
  | 'statistics-topic'
  | 'statistics-average'
  | 'statistics-score'
  | 'statistics-word'
  | 'settings-title'
  | 'settings-rows-difficulty-label'
  | 'settings-rows-difficulty-about'
  | 'settings-rows-rules-label'
  | 'settings-rows-rules-about'
  | 'settings-rows-lives-label'
  | 'settings-rows-lives-about'
  | 'settings-rows-list-label'
  | 'settings-rows-list-about'
  | 'settings-rows-language-label'
  | 'settings-rows-language-about'
  | 'settings-rows-interface-label'
  | 'settings-rows-interface-about'
  | 'settings-rows-accents-label'
  | 'settings-rows-accents-about'
  | 'settings-rows-picture-label'
  | 'settings-rows-picture-about'
  | 'settings-rows-theme-label'
  | 'settings-rows-theme-about'
  | 'settings-rows-animation-label'
  | 'settings-rows-animation-about'
  | 'settings-rows-name-label'
  | 'settings-rows-name-about'
  | 'settings-values-easy'
  | 'settings-values-medium'
  | 'settings-values-hard'
  | 'settings-values-classic'
  | 'settings-values-budget'
  | 'settings-values-evil'
  | 'settings-values-auto'
  | 'settings-values-forgiving'
  | 'settings-values-exact'
  | 'settings-values-gallows'
  | 'settings-values-snowman'
  | 'settings-values-balloons'
  | 'settings-values-none'
  | 'settings-values-default'
  | 'settings-values-high-contrast'
  | 'settings-values-mono'
  | 'settings-values-on'
  | 'settings-values-off'
  | 'settings-reset-label'
  | 'settings-reset-about'
  | 'settings-resetAction'
  | 'settings-resetTitle'
  | 'settings-resetQuestion'
  | 'settings-keep'
  | 'settings-confirmReset'
  | 'editor-title'
  | 'editor-hidden'
  | 'editor-searchLabel'
  | 'editor-noMatch'
  | 'editor-empty'
  | 'editor-deleteTitle'
  | 'editor-keep'
  | 'editor-confirmDelete'
  | 'editor-undoHint'
  | 'editor-list'
  | 'editor-play'
  | 'editor-add'
  | 'editor-import'
  | 'editor-export'
  | 'editor-edit'
  | 'editor-remove'
  | 'editor-hide'
  | 'editor-restore'
  | 'editor-undo'
  | 'editor-search'
  | 'editor-done'
  | 'editor-clear'
  | 'editor-newList'
  | 'editor-rename'
  | 'editor-deleteList'
  | 'editor-statistics'
  | 'entryForm-editTitle'
  | 'entryForm-word'
  | 'entryForm-wordHelp'
  | 'entryForm-nextHelp'
  | 'entryForm-clue'
  | 'entryForm-clueHelp'
  | 'entryForm-done'
  | 'listForm-newTitle'
  | 'listForm-renameTitle'
  | 'listForm-name'
  | 'listForm-nameHelp'
  | 'listForm-language'
  | 'listStatistics-words'
  | 'listStatistics-withClue'
  | 'listStatistics-shortest'
  | 'listStatistics-longest'
  | 'listStatistics-meanLength'
  | 'listStatistics-byLength'
  | 'listStatistics-byLetter'
  | 'importing-title'
  | 'importing-intro'
  | 'importing-shortIntro'
  | 'importing-previewTitle'
  | 'importing-oneSheet'
  | 'importing-emptySheet'
  | 'importing-word'
  | 'importing-clue'
  | 'importing-encodingHint'
  | 'importing-playedAs'
  | 'importing-clueJoined'
  | 'importing-questions-word'
  | 'importing-questions-clue'
  | 'importing-questions-layout'
  | 'importing-questions-separator'
  | 'importing-questions-encoding'
  | 'importing-allColumns'
  | 'importing-noClues'
  | 'importing-ownSeparator'
  | 'importing-separator'
  | 'importing-separatorHelp'
  | 'importing-encodings-UTF-8'
  | 'importing-encodings-Windows-1252'
  | 'importing-encodings-Macintosh'
  | 'importing-encodings-Windows-1250'
  | 'importing-encodings-Windows-1257'
  | 'importing-encodings-Windows-1254'
  | 'importing-encodings-Windows-1251'
  | 'importing-encodings-Windows-1253'
  | 'importing-encodings-Windows-1255'
  | 'importing-encodings-Windows-1256'
  | 'importing-encodings-Shift_JIS'
  | 'importing-encodings-GB18030'
  | 'importing-encodings-EUC-KR'
  | 'importing-leaveTitle'
  | 'importing-leaveText'
  | 'importing-stay'
  | 'importing-leave'
  | 'importing-mismatchTitle'
  | 'importing-makeNew'
  | 'importing-makeNewAbout'
  | 'importing-read'
  | 'importing-goOn'
  | 'importing-tick'
  | 'importing-untick'
  | 'importing-sheet'
  | 'importing-wordColumn'
  | 'importing-clueColumn'
  | 'importing-swap'
  | 'importing-layout'
  | 'importing-encoding'
  | 'answerRule-title'
  | 'answerRule-key'
  | 'answerRule-notes-label'
  | 'answerRule-notes-about'
  | 'answerRule-commas-label'
  | 'answerRule-commas-about'
  | 'answerRule-whole-label'
  | 'answerRule-whole-about'
  | 'answerRule-commaTitle'
  | 'answerRule-commaYes'
  | 'answerRule-commaNo'
  | 'exporting-intro'
  | 'classroom-title'
  | 'classroom-doHomework-label'
  | 'classroom-doHomework-about'
  | 'classroom-setHomework-label'
  | 'classroom-setHomework-about'
  | 'classroom-results-label'
  | 'classroom-results-about'
  | 'classroom-markbook-about'
  | 'classroom-homeworkSet-label'
  | 'classroom-homeworkSet-about'
  | 'classroom-pickList'
  | 'classroom-listHelp'
  | 'setHomework-title'
  | 'setHomework-make'
  | 'setHomework-name-label'
  | 'setHomework-name-about'
  | 'setHomework-activity'
  | 'setHomework-activities-hangman-label'
  | 'setHomework-activities-hangman-about'
  | 'setHomework-activities-spell-label'
  | 'setHomework-activities-spell-about'
  | 'setHomework-activities-test-label'
  | 'setHomework-activities-test-about'
  | 'setHomework-noClues'
  | 'setHomework-picture-label'
  | 'setHomework-picture-about'
  | 'setHomework-spellingAccents'
  | 'setHomework-lives-label'
  | 'setHomework-lives-about'
  | 'setHomework-accents-label'
  | 'setHomework-accents-about'
  | 'setHomework-hints'
  | 'setHomework-hintLevels-none-label'
  | 'setHomework-hintLevels-none-about'
  | 'setHomework-hintLevels-clue-label'
  | 'setHomework-hintLevels-clue-about'
  | 'setHomework-hintLevels-all-label'
  | 'setHomework-hintLevels-all-about'
  | 'setHomework-fileIntro'
  | 'setHomework-madeTitle'
  | 'setHomework-givePage'
  | 'setHomework-pageAbout'
  | 'setHomework-handingIn'
  | 'setHomework-savePackage'
  | 'setHomework-packageAt'
  | 'setHomework-done'
  | 'homeworkSet-none'
  | 'homeworkSet-results'
  | 'homeworkSet-write'
  | 'homeworkSet-writeAbout'
  | 'homeworkSet-writeElsewhere'
  | 'homeworkSet-new'
  | 'homeworkSet-newAbout'
  | 'doHomework-title'
  | 'doHomework-none'
  | 'doHomework-another'
  | 'doHomework-lookedIn'
  | 'doHomework-goOn'
  | 'doHomework-isFinished'
  | 'doHomework-fileIntro'
  | 'doHomework-cannotOpen'
  | 'doHomework-finished'
  | 'doHomework-who'
  | 'doHomework-someoneElse'
  | 'doHomework-nameHasBegun'
  | 'doHomework-name'
  | 'doHomework-nameHelp'
  | 'doHomework-start'
  | 'doHomework-handInSoFar'
  | 'doHomework-handInSoFarTitle'
  | 'doHomework-handIn'
  | 'doHomework-wordsTitle'
  | 'doHomework-toPractise'
  | 'doHomework-folderIntro'
  | 'doHomework-done'
  | 'doHomework-stop'
  | 'doHomework-goOnNow'
  | 'doHomework-practise'
  | 'doHomework-writeAgain'
  | 'page-noScript'
  | 'page-language'
  | 'page-about-hangman'
  | 'page-about-spell'
  | 'page-about-test'
  | 'page-hintsCount'
  | 'page-nameHelp'
  | 'page-start'
  | 'page-notSaving'
  | 'page-otherTab'
  | 'page-stop'
  | 'page-pickLetter'
  | 'page-typeLetter'
  | 'page-letters'
  | 'page-wholeWord'
  | 'page-backToLetters'
  | 'page-look'
  | 'page-lookAgain'
  | 'page-ready'
  | 'page-showAgain'
  | 'page-listen'
  | 'page-hear'
  | 'page-cannotHear'
  | 'page-check'
  | 'page-next'
  | 'page-delete'
  | 'page-deviceKeyboard'
  | 'page-goOn'
  | 'page-finishedBefore'
  | 'page-handInTitle'
  | 'page-handIn'
  | 'page-saveFile'
  | 'page-copyCode'
  | 'page-copied'
  | 'page-notCopied'
  | 'page-notTaken'
  | 'page-code'
  | 'page-handedIn'
  | 'page-notHandedIn'
  | 'page-close'
  | 'classResults-title'
  | 'classResults-where'
  | 'classResults-anotherSource'
  | 'classResults-lookedIn'
  | 'classResults-sourceIntro'
  | 'classResults-which'
  | 'classResults-assignmentIntro'
  | 'classResults-grid'
  | 'classResults-words'
  | 'classResults-toCheck'
  | 'classResults-warnings-misfit'
  | 'classResults-warnings-sameName'
  | 'classResults-warnings-newComputer'
  | 'classResults-warnings-guessedRow'
  | 'classResults-pupil'
  | 'classResults-word'
  | 'classResults-status'
  | 'classResults-won'
  | 'classResults-misses'
  | 'classResults-played'
  | 'classResults-misspelt'
  | 'classResults-misspellings'
  | 'classResults-writtenAs'
  | 'classResults-hints'
  | 'classResults-averageMisses'
  | 'classResults-statuses-finished'
  | 'classResults-statuses-unfinished'
  | 'classResults-statuses-missing'
  | 'classResults-outcomes-won'
  | 'classResults-outcomes-hard'
  | 'classResults-outcomes-lost'
  | 'classResults-marks-won'
  | 'classResults-marks-misspelt'
  | 'classResults-marks-hard'
  | 'classResults-marks-lost'
  | 'classResults-marks-unplayed'
  | 'classResults-nobody'
  | 'classResults-noClass'
  | 'classResults-classTitle'
  | 'classResults-classIntro'
  | 'classResults-names'
  | 'classResults-prompts-look'
  | 'classResults-prompts-listen'
  | 'classResults-hint'
  | 'classResults-gaveUp'
  | 'classResults-guesses'
  | 'classResults-page'
  | 'classResults-moreWords'
  | 'classResults-saveWorkbook'
  | 'classResults-saveCsv'
  | 'classResults-newList'
  | 'classResults-setClass'
  | 'classResults-who'
  | 'classResults-missedEnding'
  | 'markbook-title'
  | 'markbook-allWeeks'
  | 'markbook-empty'
  | 'markbook-toPractise'
  | 'markbook-results'
  | 'markbook-legend'
  | 'markbook-nothing'
  | 'markbook-notHandedIn'
  | 'markbook-weeks'
  | 'markbook-pupil'
  | 'markbook-moreWeeks'
  | 'markbook-skippedFiles'
  | 'markbook-revise'
  | 'markbook-revisionEnding'
  | 'pasteCodes-label'
  | 'pasteCodes-about'
  | 'pasteCodes-key'
  | 'pasteCodes-title'
  | 'pasteCodes-intro'
  | 'pasteCodes-more'
  | 'pasteCodes-seeResults'
  | 'classes-unnamed'
  | 'classes-editPupils'
  | 'classes-addPupils'
  | 'classes-rename'
  | 'classes-new'
  | 'classes-delete'
  | 'classes-keep'
  | 'classes-name'
  | 'classes-nameHelp'
  | 'classes-nameTaken'
  | 'classes-whoHint'
  | 'classes-notListed'
  | 'classes-join'
  | 'classes-joinAbout'
  | 'classes-apart'
  | 'classes-apartAbout'
  | 'classes-leave'
  | 'classes-forget'
  | 'classes-forgetAbout'
  | 'classes-someoneElse'
  | 'classes-pupilName'
  | 'classes-pupilNameHelp'
  | 'plain-letterPrompt'
  | 'plain-hit'
  | 'plain-miss'
  | 'plain-refusals-not-a-letter'
  | 'plain-refusals-not-a-word'
  | 'plain-refusals-repeat'
  | 'plain-help'
  | 'plain-readyPrompt'
  | 'plain-spellPrompt'
  | 'plain-right'
  | 'plain-spellingHelp'
  | 'plain-noSuchCommand'
  | 'plain-noSpecialLetters'
  | 'plain-giveUp'
  | 'plain-givenUp'
  | 'plain-noRound'
  | 'plain-giveUpQuest'
  | 'plain-questGivenUp'
  | 'plain-noQuest'
  | 'plain-pupilPrompt'
  | 'plain-choose'
  | 'plain-playedToday'
  | 'plain-secret'
  | 'plain-secretClue'
  | 'plain-roundCutShort'
  | 'plain-roundCutShortForGuest'
  | 'plain-unsavedCutShort'
  | 'plain-questCutShort'
  | 'plain-questCutShortForGuest'
  | 'plain-savedCutShort'
  | 'plain-gameCutShort'
  | 'reader-formats-pairs'
  | 'reader-formats-lines'
  | 'reader-formats-alternate'
  | 'reader-formats-questions'
  | 'reader-formats-words'
  | 'reader-formats-tab'
  | 'reader-formats-quizlet'
  | 'reader-formats-cards'
  | 'reader-formats-comma'
  | 'reader-formats-semicolon'
  | 'reader-formats-pipe'
  | 'reader-formats-separator'
  | 'reader-formats-anki'
  | 'reader-formats-json'
  | 'reader-formats-yaml'
  | 'reader-formats-kvtml'
  | 'reader-formats-exported'
  | 'reader-formats-spreadsheet'
  | 'reader-formats-document'
  | 'note-unusedOption-encoding'
  | 'note-unusedOption-sheet'
  | 'note-unusedOption-layout'
  | 'note-unusedOption-separator'
  | 'note-alternate'
  | 'note-pairs'
  | 'note-items'
  | 'fault-noLetter'
  | 'fault-damagedCharacter'
  | 'fault-wordTooLong'
  | 'fault-clueTooLong'
  | 'skipped-noWord'
  | 'skipped-header'
  | 'skipped-title'
  | 'skipped-heading'
  | 'skipped-prose'
  | 'skipped-comment'
  | 'skipped-unticked'
  | 'rejection-pdf'
  | 'rejection-richText'
  | 'rejection-oldOffice'
  | 'rejection-binary'
  | 'rejection-archive'
  | 'rejection-webPage'
  | 'rejection-homework'
  | 'rejection-damagedJson'
  | 'rejection-tooLargeYaml'
  | 'rejection-damagedOffice'
  | 'rejection-damagedXml'
  | 'rejection-tooLarge'
  | 'rejection-tooLargeUnpacked'
  | 'rejection-noPlayableWord'
  | 'source-input'
  | 'source-paste'
  | 'file-round'
  | 'file-game'
  | 'cause-locked'
  | 'systemCause-EACCES'
  | 'systemCause-EPERM'
  | 'systemCause-EROFS'
  | 'systemCause-ENOSPC'
  | 'systemCause-EDQUOT'
  | 'systemCause-EFBIG'
  | 'systemCause-ENOENT'
  | 'systemCause-ENOTDIR'
  | 'systemCause-EEXIST'
  | 'systemCause-EISDIR'
  | 'systemCause-ENAMETOOLONG'
  | 'systemCause-EBUSY'
  | 'systemCause-ELOOP'
  | 'homeworkFault-damaged'
  | 'homeworkFault-newer'
  | 'homeworkFault-tooLarge'
  | 'homeworkFault-tooManyMoves'
  | 'homeworkFault-notHomework'
  | 'homeworkFault-isAssignment'
  | 'homeworkFault-isResult'
  | 'homeworkFault-otherAssignment'
  | 'homeworkFault-unknownAssignment'
  | 'homeworkFault-damagedCode'
  | 'homeworkFault-damagedWorkbook'
  | 'homeworkFault-damagedZip'
  | 'homeworkFault-damagedInZip'
  | 'homeworkFault-encrypted'
  | 'homeworkFault-unknownCompression'
  | 'homeworkFault-nestedTooDeep'
  | 'homeworkFault-inUse'
  | 'problem-listDeleted'
  | 'problem-nothingToUndo'
  | 'problem-emptyWord'
  | 'problem-clueRemovedElsewhere'
  | 'problem-tooManyHidden'
  | 'problem-cannotDodge'
  | 'problem-clueShowsSecret'
  | 'problem-blockedSecret'
  | 'problem-blockedClue'
  | 'problem-gameMovedOn'
  | 'problem-playerDeleted'
  | 'problem-noPastedCode';
