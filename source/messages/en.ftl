### English: every text of the full screen and of plain mode, in Fluent (https://projectfluent.org).
### Other languages fall back to these messages. After adding one, or changing its values, run "npm run translations".
### A translation may use the values that the English message or an "Also:" comment names, and those in capitals (constants.ts).
### fluent-functions.ts lists the functions, such as QUOTED and AND. A message cannot refer to another, or to a term.


## Formats

# How QUOTED() shows a user's text.
format-quoted = "{ $text }"
# The last item of a list that FEW() has shortened.
format-more = { $count } more

## Every screen

frame-name = HANGMAN
frame-notSaving = Not saving
frame-notAllSaved = Not all saved
frame-changeLost = A change to the settings or the words could not be saved; check it next time.
frame-tooSmall = The window is too small. Make it at least { $columns }x{ $rows } to go on.
frame-labelled = { $name }: { $text }
frame-more = ↓ more
frame-file = File
frame-folder = Folder
frame-fileExists = There is already a file called { $name }.
frame-keepBoth = Keep both
frame-replace = Replace it
# From here on: what each key does, shown in the footer.
frame-back = back
frame-cancel = cancel
frame-change = change
frame-choose = choose
frame-complete = complete
frame-open = open
frame-type = type
frame-help = help
frame-level = level
frame-move = move
frame-scroll = scroll
frame-save = save
frame-nextField = next
frame-otherField = field

## Names of keys

keys-enter = Enter
keys-escape = Esc
keys-tab = Tab
keys-space = Space
keys-backspace = Backspace
keys-right = →
keys-pages = PgUp PgDn
keys-quit = Ctrl+C
# The keys for yes and no.
keys-yes = y
keys-no = n

## Help

help-title = Help
help-keysTitle = Keys here
help-quit = quit
help-rulesTitle = Rules
help-rules = Find the word one letter at a time. Each miss costs a life. A repeat costs nothing. Press Enter to type the whole word into the blanks; if it is wrong, that is one miss.
help-starsTitle = Stars
# What earns one, two and three stars.
help-stars-1 = A win.
help-stars-2 = At most two misses, and no paid hint.
help-stars-3 = Also no miss, or the whole word named with three or more letters hidden.
help-scoringTitle = Scoring
help-scoring = Hits in a row build a combo. A hit scores the combo, plus the boost, for each place where the letter stands. A hint (Tab) costs the points of a miss, but no life. A win earns the bonus for each miss or hint fewer than { $PAR }. On easy, the clue is free.
help-lives = Lives
help-boost = Boost
help-miss = Miss
help-bonus = Bonus
help-otherTitle = Other rules, in Settings
help-budget = Budget: you get two guesses for each hidden letter, 26 at most, and hits use them up too.
help-evil = Evil: the host has not chosen a word. It dodges your guesses for as long as it can, but it never lies.

## Menu

menu-continue-label = Continue
menu-continueIn-play = Go on with the waiting round
menu-continueIn-archive = Go on with the waiting round
menu-continueIn-word = Go on with the waiting round
menu-continueIn-daily = Go on with the daily word
menu-continueIn-practice = Go on with the practice word
menu-continueIn-spell = Go on with the spelling
menu-continueIn-evil = Go on with the evil round
menu-continueIn-homework = Go on with the homework
menu-continueIn-match = Go on with the match
menu-continueIn-quest = Go on with the quest
menu-continueIn-sprint = Go on with the sprint
menu-play-label = Play
menu-play-about = Guess a new word
menu-topics-label = Topics
menu-topics-about = Pick a topic, and collect its stars
menu-quest-label = Quest
menu-quest-about = Ten words, charms and an evil host
menu-daily-label = Daily word
menu-daily-about = One word a day, the same for all
# These five stand beside the rows for the daily word and More games.
menu-dailyNew = new
menu-dailyDone = done
menu-streak = streak { $days }
menu-due =
    { $words ->
        [one] { $words } word due
       *[other] { $words } words due
    }
menu-manyDue = { $words }+ words due
menu-moreGames-label = More games
menu-moreGames-about = Practice, a sprint, a match and more
menu-classroom-label = Classroom
menu-classroom-about = Homework, and a match of teams
menu-words-label = Words
menu-words-about = Edit or import your own lists
menu-statistics-label = Statistics
menu-statistics-about = Wins, streaks and the top ten
menu-settings-label = Settings
menu-settings-about = Difficulty, rules, picture
menu-languages-label = Language
menu-languages-about = For the menus, and for the words
menu-quit-label = Quit
menu-quit-about = See you next time
menu-playing = Playing: { $name }
# What the key does, shown in the footer.
menu-changePlayer = player

## The game's own lists

listTitle-all = All words
listTitle-dictionary = Dictionary
listTitle-custom = Custom words

## Language

languages-title = Language
languages-menus = Which language for the menus?
languages-words = Which language for the words?
languages-auto = Like the computer

## More games

moreGames-title = More games
moreGames-practice-label = Practice
moreGames-practice-about = A word that you lost comes back at once, and again after 1, 3 and 7 days.
moreGames-noneDue = none due
moreGames-reverse-label = I guess your word
moreGames-reverse-about = You think of a word, and the computer does the guessing.
moreGames-evil-label = Evil hangman
moreGames-evil-about = The host keeps changing its word to dodge your guesses, but it never lies. Corner it!

## Topics

topics-title = Topics
topics-play = play
topics-progress = { $won }/{ $total }
topics-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
topics-about =
    You have won { $won } of { $total ->
        [one] { $total } word
       *[other] { $total } words
    }, and { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }.

## Players

players-title = Who is playing?
# The name of a player who has not given one.
players-unnamed = Player
players-rounds =
    { $played ->
        [one] { $played } round
       *[other] { $played } rounds
    }
players-current = playing now
players-newPlayer = New player
players-add = add
players-rename = rename
players-delete = delete
players-name = Name
players-addHelp = Each player has their own stars, statistics and settings.
players-renameTitle = Rename player
players-renameHelp = Their stars and statistics stay theirs.
players-badName = Type a name of 1 to { $maxLength } characters.
players-deleteTitle = Delete player
players-deleteQuestion =
    { $played ->
        [one] Delete { QUOTED($name) } and their { $played } round? This cannot be undone.
       *[other] Delete { QUOTED($name) } and their { $played } rounds? This cannot be undone.
    }
players-keep = No, keep them
players-confirmDelete = Yes, delete them

## A round

round-refusals-over = The round is over.
round-refusals-not-a-letter = Only letters count. That cost nothing.
round-refusals-not-a-word = A guess needs letters. That cost nothing.
round-refusals-repeat = You already tried that. It cost nothing.
round-refusals-other-script = That is from another alphabet. It cost nothing.
round-refusals-missed-letter = That has a letter that already missed. It cost nothing.
round-refusals-against-board = That does not fit the letters showing. It cost nothing.
round-refusals-no-hints = This game has no hints to buy.
round-refusals-only-clue = The clue is the only hint for sale here.
round-refusals-lacks-coins = You do not have enough coins for the clue.
round-refusals-no-clue = This word has no clue.
round-refusals-clue-shown = The clue is already showing.
round-refusals-best-shown = You already have the best guess.
round-refusals-last-letter = The last letter is yours to find!
round-wrongLength =
    { $letters ->
        [one] The word has { $letters } letter. That cost nothing.
       *[other] The word has { $letters } letters. That cost nothing.
    }
# From here to round-taken: the outcome of a move. The game adds the points or a full stop.
round-noLetter = There is no { $letter }
round-letterFound =
    { $times ->
        [1] { $letter } is there once
        [2] { $letter } is there twice
       *[other] { $letter } is there { $times } times
    }
round-rightWord = That is the word
round-wrongWord = It is not { QUOTED($word) }
round-revealed = The letter { $letter } is revealed
round-taken-clue = Here is the clue
round-taken-best = You asked for the best guess
round-taken-resign = You gave up
# The hint that names the best guess.
round-advice =
    { $words ->
        [one] Try { $letter }: { PERCENT($chance) } likely. { $words } word still fits.
       *[other] Try { $letter }: { PERCENT($chance) } likely. { $words } words still fit.
    }
round-blindAdvice = Try { $letter }: about { PERCENT($chance) } likely. No known word fits.
round-noDictionary = In { LANGUAGE($language) } the solver knows only the game's lists and yours.
# Shown in an evil round. The game may add a colon and some of the words.
round-possible =
    { $words ->
        [one] { $words } word still possible
       *[other] { $words } words still possible
    }

## The board

board-score = Score
board-combo = Combo
board-missed = Missed
board-start = Type a letter to guess it.
board-paste = A paste is no guess. Type one letter.
board-offerClue = Need a clue? Press Tab.
board-clueTitle = Clue
board-solveNow = Solve now: { SIGNED($points) }
board-lives = Lives: { $left } of { $total }
board-guesses = Guesses: { $left } of { $total }
board-answer = Your answer
board-answerHelp = A wrong word is one miss.
# From here on: what each key does, shown in the footer.
board-guess = guess
board-hints = hints
board-more = more
board-solve = solve
board-readClue = read the whole clue
# Spoken by a screen reader.
board-spokenWord = Word: { $board }
board-blank = blank
board-space = space
board-spokenStars = Stars: { $stars } of { $MAX_STARS }

## Hints

actions-clue = Show the clue
actions-reveal = Reveal a letter
actions-best = Best guess
actions-special = Special letters
actions-resign = Give up
actions-goBack = Go on guessing
actions-cost = costs { DIGITS($points) }
actions-about = A hint costs points and stars, never a life.
actions-pickLetter = Pick a letter

## A round's result

result-won = You won!
result-resigned = You gave up.
result-lives = No lives left.
result-guesses = No guesses left.
# After a lost round: how many of the word's letters were found, or a kind word if none was.
result-goodTry = Good try! Letters found: { $count } of { $total }.
result-nextTime = A tricky word! Try the next one.
result-offerEasier = Press ← for an easier game.
result-score = Score { $points }
result-visit =
    So far: { $points ->
        [one] { $points } point
       *[other] { $points } points
    } in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
result-computer =
    { $misses ->
        [0] The computer needed no misses.
        [one] The computer needed { $misses } miss.
       *[other] The computer needed { $misses } misses.
    }
result-notCounted = This go does not count.
# From here on: what each key does, shown in the footer.
result-next = next
result-easier = easier
result-review = review

## Spelling

spelling-look = Look well. Press Enter to hide it.
spelling-lookAgain = Once more: look, and press Enter.
spelling-fromMemory = Now type it from memory.
spelling-fromClue = Type the word for this clue.
spelling-clueGoesOn = … ?: more
spelling-field = Spell it
spelling-special = Tab has these letters: { $letters }
spelling-right = Right!
spelling-mindAccents = Right! Just mind the accents.
spelling-nearly = Nearly! Look at the marked letters.
spelling-notYet = Not yet. This is how it is spelt.
spelling-found = You found it! Look at its spelling.
spelling-nextTime = Not this time. Now you know it!
# These two stand before a try and the right spelling.
spelling-yours = You wrote
spelling-theWord = The word
spelling-unknown = You have typed nothing. A try is always worth it!
spelling-tryIt = Try it
spelling-dontKnow = I do not know it
spelling-lookRules = Look at the word, hide it, and type it. A wrong try is shown above the right one, with brackets around what differs. Capital letters do not matter.
spelling-clueRules = Type the word that fits the clue. You have one try. Capital letters do not matter.
# From here on: spoken by a screen reader.
spelling-spokenWord = { $word }: { $letters }
spelling-spokenCorrection = You wrote { $typed }. It is spelt { $right }.
spelling-spokenMissing = Missing: { $right }.
spelling-spokenExtra = Too many: { $typed }.
spelling-spokenReplaced = Not { $typed } but { $right }.
# From here on: what each key does, shown in the footer.
spelling-hide = hide
spelling-check = check
spelling-showAgain = look again
spelling-skip = skip
spelling-letters = letters
spelling-closeLetters = done
spelling-insert = insert
spelling-again = go again

## Names of the modes

modes-play = Play and Topics
modes-evil = Evil hangman
modes-daily = Daily word
modes-archive = Past daily word
modes-practice = Practice
modes-spell = Learn to spell
modes-word = Chosen word
modes-homework = Homework
modes-match = Match
modes-quest = Quest
modes-sprint = Sprint

## Headings above a round

heading-daily = Daily #{ DIGITS($number) }
heading-practice =
    { $due ->
        [0] Practice
        [one] Practice: { $due } word due
       *[other] Practice: { $due } words due
    }
heading-wordOf = Word { $number } of { $total }
heading-chosenWord = Chosen word

## Progress in a game

news-dailyStreak =
    { $days ->
        [one] Daily streak: { $days } day.
       *[other] Daily streak: { $days } days.
    }
news-practiceLeft =
    { $left ->
        [one] { $left } word left to practise.
       *[other] { $left } words left to practise.
    }
news-restsFor =
    { $days ->
        [1] This word comes back tomorrow.
       *[other] This word comes back in { $days } days.
    }
news-learnt = You have learnt this word!
news-noneDue = No more words are due today. Well done!
news-sameWordNext = The only word to practise is the one that you have just seen. It sticks better after a break.
news-nothingToPractise = No words to practise. Play some rounds: each word that you lose comes back here.
news-wordsToGo =
    { $left ->
        [0] That was the last word!
        [one] { $left } word to go.
       *[other] { $left } words to go.
    }
news-toPractise = These words wait in Practice: { COMMAS($answers) }.
news-finished =
    { $total ->
        [one] Finished: { $won } of { $total } word won. Hand in this file: { $file }
       *[other] Finished: { $won } of { $total } words won. Hand in this file: { $file }
    }
# $unplayed is 0 while only the words that come again are left.
news-stopped =
    { $unplayed ->
        [0] Only your second goes are left, and you can go on later. If you stop here, hand in this file: { $file }
       *[other] You have done { $played } of { $total } words, and can go on later. If you stop here, hand in this file: { $file }
    }
news-speltRight =
    { $won ->
        [0] Finished! That was hard, and practice will make it easier.
       *[other]
            { $total ->
                [one] You spelt { $won } of { $total } word right at the first try.
               *[other] You spelt { $won } of { $total } words right at the first try.
            }
    }
news-comesAgain = You get another go at this word.
news-turn = { $name }, your turn!
news-wordFound = { $name } got it! Bonus { SIGNED($points) }
news-setterScores = Nobody got it. { $name } { SIGNED($points) }
news-nobodyFound = Nobody got it.
news-standing =
    { $place }. { $name }: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $words ->
        [one] { $words } word
       *[other] { $words } words
    }
news-winners =
    { COUNT($winners) ->
        [1] The winner: { COMMAS($winners) }!
       *[other] A draw between { AND($winners) }!
    }
news-bestScore = New record: best score, { DIGITS($score) }!
news-bestStreak = New record: { $wins } wins in a row!
news-finishedElsewhere = This word was finished in another window, so this go does not count.
# From here on: the quest.
news-questSeed = Quest { $seed }
news-questGoal = Win ten words before your hearts run out: they are your lives. Type /word GUESS to name a whole word.
news-questScoring = Hits in a row score points, and points earn hearts. Solving a word pays coins instead.
news-replayedSeed = You have played this quest before, so it sets no record and opens no stake.
news-tally = Combo { $combo }, points { $points }, multiplier { $multiplier }
news-nextHeart = Your score is { $score }. The next heart comes at { $nextAt }.
news-coinPoints =
    { $coins ->
        [one] { $coins } coin left: +{ $points }
       *[other] { $coins } coins left: +{ $points }
    }
news-cluePoints =
    { $clues ->
        [one] { $clues } clue bought: -{ $points }
       *[other] { $clues } clues bought: -{ $points }
    }
news-finalScore =
    { $score ->
        [one] Your final score is { $score } point.
       *[other] Your final score is { $score } points.
    }
news-stakeOpened = Stake { $stake } of { $MAX_STAKE } is now open.
news-fork = Which way to word { $number }?
news-shop = Buy one charm, and as many hearts as you like.
news-rareLetters = Rare letters: { $rare }
news-earned =
    { $coins ->
        [one] This word paid { $coins } coin in all.
       *[other] This word paid { $coins } coins in all.
    }
news-questEnd = Quest over: { $words } of { $QUEST_WORDS } words
news-questComplete = Quest complete: { $words } of { $QUEST_WORDS } words

## Answers to a mode's questions

options-playOn = Play a new word
options-practiseOn = Go on practising
options-playAgain = Play it again (does not count)
options-endMatch = End it now, and see who won

## A waiting round

waiting-title = A round is waiting
waiting-question = If you start another word, the waiting round will count as given up.
waiting-resume = Continue the waiting round
waiting-giveUp = Give it up and start another
# The two choices after a game has ended.
waiting-playOn = Play a round
waiting-back = Back

## I guess your word

reverse-title = I guess your word
reverse-rules = You think of a word, and I guess its letters. If your word has my letter, mark every place where it stands, then press Enter. If not, just press Enter. You win if I miss { $SOLVER_LIVES } times.
reverse-askLength = Think of a word, and keep it secret. How many letters does it have?
reverse-length = Letters
reverse-lengthHelp = Type a number. Short words are the hardest for me!
reverse-badLength = Type only the number of letters, from { $min } to { $max }.
reverse-question = Does your word have the letter { $letter }?
reverse-yesOrNo = Yes: ← → and Space mark each place. No: just press Enter.
reverse-where = Where? ← → move, and Space marks a place. Or n for no.
reverse-anyMore = Mark any more, then press Enter.
# These four stand beside the keys that give each answer. They have room for 16 letters.
reverse-here = Yes, here
reverse-hereToo = And here
reverse-notThere = No
reverse-thatIsAll = That is all
reverse-place = Place { $place }
reverse-known =
    { $words ->
        [0] No word I know fits. Let me guess!
        [one] I know { $words } word that fits.
       *[other] I know { $words } words that fit.
    }
reverse-solved = Got it! Your word is: { $word }
reverse-beaten = You win! I am out of lives. Press Enter and tell me your word.
reverse-askWord = You win! What was your word?
reverse-word = Word
reverse-wordHelp = I will check it against your answers.
reverse-wrongLength =
    { $length ->
        [one] { QUOTED($word) } has { $length } letter, and you told me { $told }. Check the spelling.
       *[other] { QUOTED($word) } has { $length } letters, and you told me { $told }. Check the spelling.
    }
# $said lists the positions that the player marked, and $truth the real ones. Each is a reverse-placeNumber.
reverse-wrongReply =
    Hmm! You said { $letter } { COUNT($said) ->
        [0] is not there
       *[other] is letter { AND($said) }
    }, but in { QUOTED($word) } it { COUNT($truth) ->
        [0] is not there
       *[other] is letter { AND($truth) }
    }.
reverse-allFits = { QUOTED($word) } fits every answer you gave. Well played!
reverse-isNew = That word is new to me.
reverse-learnt = Added. I will know it next time.
reverse-learn = Add it to the custom words
reverse-playAgain = Play again
# From here on: what each key does, shown in the footer.
reverse-start = start
reverse-mark = mark
reverse-markPlace = mark that place
reverse-done = done
reverse-no = no
reverse-undo = undo
reverse-again = again
reverse-tell = tell me
# A position in a word, as an item of a list.
reverse-placeNumber = { $place }

## Daily word

# From Monday, two letters each, with spaces between them.
calendar-weekdays = Mo Tu We Th Fr Sa Su
calendar-today = Today
# These four give a day's result. Each follows the date and a colon.
calendar-won =
    { $misses ->
        [one] won with { $misses } miss
       *[other] won with { $misses } misses
    }
calendar-lost = lost
calendar-playedForFun = played for fun
calendar-notPlayed = not played
calendar-nextWord =
    { $hours ->
        [0]
            { $minutes ->
                [one] Next word in { $minutes } minute.
               *[other] Next word in { $minutes } minutes.
            }
       *[other] Next word in { $hours } h { $minutes } min.
    }
calendar-streak = Streak { $days }
calendar-tally = This month: { $won } won, { $lost } lost
calendar-uncounted = Just for fun: it will not count.
# From here on: what each key does, shown in the footer.
calendar-play = play
calendar-playForFun = for fun
calendar-otherDay = day
calendar-otherMonth = month

## Sharing

share-sent = Sent to the clipboard, if your terminal allows. Also printed when you quit.
# What the key does, shown in the footer.
share-action = share

## Match

match-label = Match
match-about = Two to six teams or players take turns, on words from a list or typed in secret.
match-rules = Teams take turns on one word, and share its lives. A hit scores a point for each place that it fills, and keeps the turn. A miss passes the turn on. Completing the word adds { $WORD_BONUS } points. If nobody finds a typed word, those go to the team that set it. Of two teams with the same points, the one with more words wins.
# From here on: setting up a match.
match-start-label = Start the match
match-start-about = A hit scores and keeps the turn. A miss passes it on.
match-teams-label = Teams
match-teams-about = How many teams or players take part.
match-team = Team { $number }
# The default names of the teams, after their colours.
match-teamNames-red = Red
match-teamNames-blue = Blue
match-teamNames-green = Green
match-teamNames-gold = Gold
match-teamNames-pink = Pink
match-teamNames-cyan = Cyan
match-teamHelp = Press Enter to type a name.
match-nameHelp = A short name stands larger on the board. Leave it empty to keep { $name }.
match-longName = A name may have { $maxLength } characters.
match-nameTaken = Another team has that name.
match-source-label = Words from
match-source-about = A list, or words that the teams type for each other by turns.
match-typed-label = Secret words
match-typed-detail = typed by turns
match-typed-about = Each team in turn types a word, and the others guess it. Such a match is not saved.
match-words-label = Words
match-words-about = With a multiple of the number of teams, each begins equally often.
match-clues-label = Clues
match-clues-about = Whether each word's clue shows from the start.
match-shown = Shown
match-hidden = Hidden
match-waitingQuestion = A match is waiting: { COMMAS($teams) }. A new one from a list takes its place.
match-resume = Go on with it
match-another = Set up a new match
# From here on: typing a secret word.
match-secret = Secret
match-secretHelp = { $setter }, type a word or phrase. Everyone else, look away!
match-clue = Clue
match-clueHelp = Optional. Everyone sees it from the start.
# From here on: during a round.
match-points =
    { $points ->
        [one] { $name }: { $points } point
       *[other] { $name }: { $points } points
    }
match-takenBack = That guess was taken back.
# From here on: leaving a match, and its final ranking.
match-leaveTitle = Stop the match?
match-notSaved = A match of secret words is not saved, so it cannot wait.
match-keepPlaying = Keep playing
match-pause = Leave it waiting under Continue
match-place = { $place }.
match-wordsWon =
    { $words ->
        [one] { $words } word
       *[other] { $words } words
    }
match-pointsWon =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# From here on: what each key does, shown in the footer.
match-begin = start
match-undo = take back
match-stop = stop
match-rematch = rematch

## Quest

quest-title = Quest
quest-about = Win ten words before your hearts run out. Hits in a row score points, points earn hearts, and coins buy charms.
quest-help-thisQuest = This quest
quest-help-hearts = Win ten words with one pool of hearts. Each miss costs a heart. The last word is against the evil host, who changes its word to dodge you, but never lies. The map tells you its rule from the start.
quest-help-score = Hits in a row make a combo. The first scores 1 for each blank that it fills, the second 2, and so on. A miss ends the combo. Charms multiply a word's points. Your score earns hearts, and each takes more points than the last.
quest-help-coinsTitle = Coins
quest-help-coins = Solve a word with Enter, and its blanks score nothing, but every { $BLANKS_PER_COIN } of them pay a coin. Each star pays two coins: one star for the win, a second for two misses at most, and a third for no miss or for solving three blanks at once. In a shop you may buy one charm and any number of hearts. A charm works in every word after that. If you beat the host, each coin left adds { $COIN_PERCENT }% to your score.
quest-help-clue = On easy, every clue is free. On medium and hard, Tab sells it for coins. Each clue also costs the third star and a third of your final score, and the word earns no more points.
quest-charms-umbrella-name = Umbrella
quest-charms-umbrella-about = Your first wrong vowel in each word is free.
quest-charms-dice-name = Dice
quest-charms-dice-about = If your first guess at a word misses, it is free.
quest-charms-boomerang-name = Boomerang
quest-charms-boomerang-about = Your combo survives { $BOOMERANG_TIMES } misses in each word.
quest-charms-lantern-name = Lantern
quest-charms-lantern-about = Two misses in a row show a letter, once in each word.
quest-charms-key-name = Key
quest-charms-key-about = The first letter of each word shows.
quest-charms-comet-name = Comet
quest-charms-comet-about = In each word, a combo of { $COMET_COMBO } crosses out { $COMET_LETTERS } wrong letters.
quest-charms-broom-name = Broom
quest-charms-broom-about = Sweeps { $BROOM_LETTERS } wrong letters away before each word.
quest-charms-bell-name = Bell
quest-charms-bell-about = Find one vowel, and all the wrong vowels are crossed out.
quest-charms-domino-name = Domino
quest-charms-domino-about = From combo { $DOMINO_COMBO } on, each hit adds 1 to the multiplier.
quest-charms-clover-name = Clover
quest-charms-clover-about = Each rare letter you find adds { $CLOVER_MULTIPLIER } to the multiplier.
quest-charms-cherries-name = Cherries
quest-charms-cherries-about = Each letter you find twice or more adds { $CHERRIES_MULTIPLIER } to the multiplier.
quest-charms-crown-name = Crown
quest-charms-crown-about = When you solve, each blank adds { $CROWN_MULTIPLIER } to the multiplier.
quest-charms-piggy-name = Piggy
quest-charms-piggy-about =
    { $PIGGY_COINS ->
        [one] Before you try a vowel, up to { $PIGGY_TIMES } right consonants pay { $PIGGY_COINS } coin each.
       *[other] Before you try a vowel, up to { $PIGGY_TIMES } right consonants pay { $PIGGY_COINS } coins each.
    }
quest-charms-magnet-name = Magnet
quest-charms-magnet-about = Adds 1 to the multiplier when another charm lights up, but not on a miss.
quest-charms-rocket-name = Rocket
quest-charms-rocket-about = Your combo grows twice as fast.
quest-charms-gem-name = Gem
quest-charms-gem-about = Reach a combo of { $GEM_COMBO }, and the word scores × { $GEM_FACTOR }.
quest-hostRuleTitle = The evil host's rule for word { $QUEST_WORDS }
# These follow quest-hostRuleTitle and a colon. Each should fit in 38 columns. "It" is the evil host.
quest-hostRules-doubleMiss = A miss costs two hearts.
quest-hostRules-wrongVowel = A wrong vowel costs three hearts.
quest-hostRules-toll = Bring { $TOLL_COINS } coins, or lose { $TOLL_HEARTS } hearts.
quest-hostRules-tax = Each charm you bring costs a heart.
quest-hostRules-thief = It steals the first charm you buy.
quest-hostRules-fog = No charm shows or crosses out letters.
# A stake is a level of extra hardship, from 1 to 5.
quest-stake = Stake { $stake }
quest-stakes = Each stake adds one hardship to those before it. A win opens the next.
quest-allStakes = Each stake adds one hardship to those before it.
quest-noHardship = No hardship.
quest-hardships-secondRule = The host has two rules.
quest-hardships-hiddenTopics = The words' topics are hidden.
quest-hardships-shortWords = The words are short.
quest-hardships-scarceHearts = You get half as many hearts, and they cost double.
quest-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
quest-hearts =
    { $hearts ->
        [one] { $hearts } heart
       *[other] { $hearts } hearts
    }
quest-coins =
    { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
quest-letters =
    { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }
quest-record =
    { $stars ->
        [one] { $words } of { $QUEST_WORDS } words, { $stars } star
       *[other] { $words } of { $QUEST_WORDS } words, { $stars } stars
    }
quest-scoredRecord =
    { $score ->
        [one] { $words } of { $QUEST_WORDS } words, { $score } point
       *[other] { $words } of { $QUEST_WORDS } words, { $score } points
    }
# $record is quest-record.
quest-best = Your best: { $record }.
# $record is quest-record.
quest-newBest = A new best: { $record }!
quest-newRecord = That is your best quest so far!
# These five follow a charm's name and a colon.
quest-shows = shows { $letters }
quest-crossesOut = crosses out { $letters }
quest-gift-combo = combo +{ $combo }
quest-gift-multiplier = multiplier +{ $multiplier }
quest-gift-factor = score × { $factor }
quest-gift-entryPenalty =
    { $hearts ->
        [one] The host takes { $hearts } heart.
       *[other] The host takes { $hearts } hearts.
    }
quest-gift-missPenalty =
    { $hearts ->
        [one] The host takes { $hearts } more heart.
       *[other] The host takes { $hearts } more hearts.
    }
quest-gift-scoreHearts =
    { $hearts ->
        [one] Your score earns { $hearts } heart!
       *[other] Your score earns { $hearts } hearts!
    }
quest-gift-naming =
    { $coins ->
        [one] Solving pays { $coins } coin.
       *[other] Solving pays { $coins } coins.
    }
# From here on: starting a quest.
quest-start = Start a quest
quest-goOn = Go on with word { $number } of { $QUEST_WORDS }
quest-startAnother = Give it up and start another
quest-keepWaiting = Keep it
quest-daily = Today's quest
quest-dailyPlayed = played
quest-withSeed = Play a friend's quest
quest-seed = Seed
quest-seedHelp = Type the code from your friend's line. With the same level and language, you get the same quest.
quest-badSeed = Type a seed of 1 to { $maxLength } characters.
# From here on: during a quest.
quest-hiddenTopic = Hidden topic
quest-fork = Which way?
quest-firstFork = Win ten words before your hearts run out. Which way?
quest-shop = Shop
quest-lastShopTitle = Last shop
quest-heart = Heart
quest-blockedByHost = It will not work against the host.
quest-heartAbout = One more heart, for one more miss.
quest-leave = Go on
quest-leaveAbout = Keep your coins for the next shop.
quest-coinsScore = If you win, each coin left adds { $COIN_PERCENT }% to your score.
quest-lacks =
    { $coins ->
        [one] You need { $coins } more coin for that.
       *[other] You need { $coins } more coins for that.
    }
quest-bought = New charm: { $name }!
quest-boughtHeart = You got a heart!
quest-bounty =
    { $coins ->
        [one] A shorter word is harder, so it pays { $coins } more coin.
       *[other] A shorter word is harder, so it pays { $coins } more coins.
    }
quest-longerWord = A longer word gives more away, and can score more.
quest-host = The evil host
quest-hostSpeech = "One word left, and it is mine! I change it to dodge your letters, but I never lie."
quest-tips-combo = Type a letter. Each hit in a row scores more than the last.
quest-tips-solve = Know the word? Type its letters for points, or press Enter and solve it for coins.
quest-crossedOut = Crossed out
# These two share a row of 44 columns.
quest-heartOffer =
    { $points ->
        [one] Heart in { $points } point
       *[other] Heart in { $points } points
    }
quest-solveOffer =
    { $coins ->
        [one] Solve now: +{ $coins } coin
       *[other] Solve now: +{ $coins } coins
    }
quest-offerClue = Stuck? Tab offers the clue, at a price.
quest-clueQuestion =
    { $coins ->
        [one] The clue costs { $coins } coin, a star and a third of your final score. This word then earns no more points.
       *[other] The clue costs { $coins } coins, a star and a third of your final score. This word then earns no more points.
    }
quest-hostIntro = Corner it!
quest-resign = Give up the quest
quest-resignQuestion = This ends the whole quest, not just this word. Give up?
quest-outOfHearts = No hearts left.
quest-yourCharms = Your charms
# From here on: the last screen.
quest-complete = You beat the evil host!
quest-over =
    { $words ->
        [0] A tough start! The next quest has new words.
        [one] You won { $words } word. Can you get further?
       *[other] You won { $words } words. Can you get further?
    }
quest-overAtHost = So close! Only the host was left.
# These three are for plain mode.
quest-purse = You have { AND($items) }.
quest-path = Your path: { COMMAS($words) }
quest-aHeart = A heart
# From here on: what each key does, shown in the footer.
quest-go = go
quest-buy = buy
quest-again = again
quest-harder = harder

## Sprint

sprint-title = Sprint
sprint-about = How many words can you find in two minutes?
sprint-intro = Find as many words as you can in two minutes. A miss costs { $miss } seconds, and a skip { $skip }.
sprint-rules = Find as many words as you can in two minutes. Every clue shows, and there are no lives: a miss costs seconds, and so does skipping a word. The clock stands still while you read this.
sprint-start = Start the clock
sprint-goOn = Go on with { CLOCK($seconds) } left
sprint-startAnother = Give it up and start another
sprint-best =
    { $words ->
        [one] Your best: { $words } word.
       *[other] Your best: { $words } words.
    }
sprint-newBest =
    { $words ->
        [one] A new best: { $words } word!
       *[other] A new best: { $words } words!
    }
sprint-words =
    { $words ->
        [one] { $words } word
       *[other] { $words } words
    }
sprint-cost = -{ $seconds } s
sprint-found = Yes, { $word }! Next word:
sprint-skipped = That was { $word }. Next word:
sprint-skipFor =
    { $seconds ->
        [one] Skip this word ({ $seconds } second)
       *[other] Skip this word ({ $seconds } seconds)
    }
sprint-timeUp =
    { $words ->
        [one] Time is up! You found { $words } word.
       *[other] Time is up! You found { $words } words.
    }
sprint-notFound = Not found: { COMMAS($words) }
# Spoken by a screen reader.
sprint-spokenClock =
    { $seconds ->
        [one] At most { $seconds } second left
       *[other] At most { $seconds } seconds left
    }
# From here on: what each key does, shown in the footer.
sprint-skip = skip
sprint-again = again

## Review

review-title = Review: { $word }
# $board is a board such as _ a _ e. $chance is that of $letter, and always higher than $guessChance.
review-tips-likelier = At { $board }, { QUOTED($letter) } was a better guess than { QUOTED($guess) }. It was { PERCENT($chance) } likely, and yours only { PERCENT($guessChance) }.
review-tips-worthTrying = At { $board }, you could have tried { QUOTED($letter) }. It was { PERCENT($chance) } likely.
review-tips-hints = Hints cost stars. Next time, try a letter of your own first.
review-tips-spelling = So close! It is spelled { $answer }, not { $guess }.
review-tips-word = At { $board }, stop and think of a word. The best fit was "{ $answer }".
review-tips-wordInTopic = At { $board }, think of the topic, { $topic }. The best fit was "{ $answer }".
review-tips-sooner = At { $board }, you could already have typed the whole word: { $answer }.
review-tips-soonerInTopic = At { $board }, with the topic { $topic }, you could already have typed the whole word: { $answer }.
review-tips-crowd = You guessed well, but { AND($others) } fitted { $board } too.
review-tips-sensible = Even a good guess can miss, so keep choosing letters the way you did.
review-tips-wild = Look at the letters that show, and think which could stand beside them.
review-tips-clue = When you are stuck, press Tab and ask for the clue.
review-tips-name = You knew it from the clue! Next time, press Enter and type the whole word.
review-tips-flawless = Well played: not one miss!
review-turningPoints-hint = the hint { $letter }
review-turningPoints-clue = Turning point: the clue. You never missed after it.
review-turningPoints-slump = Turning point: { $misses } misses in a row at { $board }.
# $move is a letter, a word, or review-turningPoints-hint.
review-turningPoints-ruledOut = Turning point: { $move } missed, but it ruled out the most words.
review-turningPoints-opened = Turning point: { $move } helped most. It gave you { $board }.
review-turningPoints-leftOnly = Turning point: { $move } left only { AND($words) }.
review-turningPoints-cutDown = Turning point: { $move } cut { $from } words down to { $to }.
review-unjudged = The game knows no words like this one in { LANGUAGE($language) }, so it shows your moves and judges none.
review-lessonTitle = What to learn
review-detailsTitle = How you played
review-skill = Skill
review-luck = Luck
review-noSkill = no guess to judge
review-noLuck = nothing was left to chance
review-noLuckWithClue = not counted with a clue
review-solverWon =
    { $misses ->
        [0] The computer would have won without a miss. You had { $yours }.
        [one] The computer would have won with { $misses } miss. You had { $yours }.
       *[other] The computer would have won with { $misses } misses. You had { $yours }.
    }
review-solverHasNoTopic = The computer is not told the topic.
review-solverLost = The computer would have lost this word.
review-columns-move = Move
review-columns-board = Board
review-columns-chance = Chance
review-columns-words = Words left
review-columns-verdict = Verdict
review-wordsLeft =
    { $words ->
        [one] { $words } word left
       *[other] { $words } words left
    }
review-noKnownWord = no known word
review-manyLeft = { $words }+ words left
review-verdicts-great = Great guess
review-verdicts-good = Good guess
review-verdicts-fair = Not bad
review-verdicts-lucky = Lucky!
review-verdicts-unlucky = Smart, but unlucky
review-verdicts-goodTry = Good try
review-verdicts-worthATry = Worth a try
review-verdicts-longShot = A long shot
review-verdicts-named = You named it!
review-verdicts-misspelt = Almost!
review-verdicts-known = You knew it
review-verdicts-fromClue = From the clue
review-verdicts-fromHint = After the hint
review-dodged = Smart, but it dodged
review-withBetter = { $verdict } · better: { $letter }
review-spelledOut = Spelled it out
review-onlyOne = Only one word fitted
review-hint = Hint
review-hintsTaken-clue = Showed the clue
review-hintsTaken-reveal = Showed "{ $letter }"
review-hintsTaken-best = Told the best guess
review-dodgesTitle = How the host dodged
review-dodge =
    { $more ->
        [0] { $guess }: it dropped { QUOTED($word) }
       *[other] { $guess }: it dropped { QUOTED($word) } and { $more } more
    }
review-hits = Hits
review-misses =
    { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }
review-hints =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
review-bonus = Win bonus
review-score = Score
review-meaning = A verdict, and your skill, say how close you came to the best guess for each board. Luck is 50 when guesses hit as often as they should.
review-withTopic = The chances count on the topic, but a verdict never expects you to know its words.
review-luckLimit = A lost round, or one with a long run of misses, is never called lucky.
review-withClue = Once the clue shows, a hit counts as knowing, and nothing counts as luck.
review-withHints = Each paid hint lowers your skill.
review-phrase = A phrase is judged word by word.
review-fewWords = The game knows few { LANGUAGE($language) } words, so more may fit.
review-evil = An evil host picks its answers against you, so expect little luck.

## Statistics

statistics-title = Statistics for { $name }
statistics-none = { $name } has not finished a round yet. Press Esc and choose Play, and the figures will appear here.
statistics-page = page
statistics-overview = Overview
statistics-skill = Skill
statistics-judging = Looking back at your rounds…
statistics-noSkill = No round has a skill yet. Play one, and it will stand here.
statistics-skillSoFar =
    { $rounds ->
        [one] Your skill is { $latest }, over { $rounds } round.
       *[other] Your skill is { $latest }, over { $rounds } rounds.
    }
statistics-trend = Your skill is { $latest } in your last { $rounds } rounds. Earlier it was { $earliest }.
statistics-chartedDay =
    { $rounds ->
        [one] { $rounds } round, { DAY($date) }
       *[other] { $rounds } rounds, { DAY($date) }
    }
statistics-chartedDays =
    { $rounds ->
        [one] { $rounds } round, { DAY($date) } to { DAY($lastDate) }
       *[other] { $rounds } rounds, { DAY($date) } to { DAY($lastDate) }
    }
statistics-skillMeaning = Skill is how close your guesses came to the best ones. After a round, press Tab to see why.
statistics-records = Records
statistics-quests = Best quests
statistics-sprints = Best sprints
statistics-words = Words
statistics-misses = Misses
statistics-topTen = Top ten
statistics-noTopTen = No win yet. Wins in Play, Topics and the daily word count here.
statistics-ranked = Streaks and the best score count only Play, Topics and the daily word.
statistics-played = Played
statistics-won = Won
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Current streak
statistics-bestStreak = Best streak
statistics-bestScore = Best score
statistics-averageScore = Average score
statistics-averageLives = Average lives left
statistics-dailyStreak = Daily streak
statistics-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
statistics-stars = Stars
statistics-stake = Stake
statistics-wonWithHints = Won with hints
statistics-hints = Hints taken
statistics-byMisses = Wins by misses
statistics-lost = lost
statistics-recentScores = Recent scores
statistics-mode = Mode
statistics-difficulty = Difficulty
statistics-topic = Topic
statistics-average = Average
statistics-score = Score
statistics-word = Word

## Settings

# The English settings-rows repeat the titles and descriptions in settings.schema.json.
settings-title = Settings
settings-rows-difficulty-label = Difficulty
settings-rows-difficulty-about = Picks the built-in words and the scoring. Easy has 8 lives and a free clue, medium 6, hard 5.
settings-rows-rules-label = Rules
settings-rows-rules-about = Classic: a miss costs a life. Budget: every guess counts. Evil: the word keeps dodging you.
settings-rows-lives-label = Lives
settings-rows-lives-about = How many misses end a round. Auto follows the difficulty. Budget rules count guesses instead.
settings-rows-list-label = List
settings-rows-list-about = The words to play. All is every built-in category of the language, and your custom words.
settings-rows-language-label = Word language
settings-rows-language-about = The language of the built-in words and of the daily word.
settings-rows-interface-label = Menu language
settings-rows-interface-about = The language of the menus and messages. Auto follows the computer's.
settings-rows-accents-label = Accents
settings-rows-accents-about = Forgiving: e also finds é and è. Exact: each accented letter is a guess of its own.
settings-rows-picture-label = Picture
settings-rows-picture-about = The picture that changes with each miss.
settings-rows-theme-label = Theme
settings-rows-theme-about = The colours. High contrast has no faint text, and mono has no colour at all.
settings-rows-animation-label = Animation
settings-rows-animation-about = Hits and misses flash, and a win has confetti. No key waits for them.
settings-rows-name-label = Name
settings-rows-name-about = Who is playing. Another name is another player, with their own settings and statistics.
settings-values-easy = Easy
settings-values-medium = Medium
settings-values-hard = Hard
settings-values-classic = Classic
settings-values-budget = Budget
settings-values-evil = Evil
settings-values-auto = Auto
settings-values-forgiving = Forgiving
settings-values-exact = Exact
settings-values-gallows = Gallows
settings-values-snowman = Snowman
settings-values-balloons = Balloons
settings-values-none = None
settings-values-default = Default
settings-values-high-contrast = High contrast
settings-values-mono = Mono
settings-values-on = On
settings-values-off = Off
settings-badLives = Lives must be { $allowed }.
settings-reset-label = Reset to defaults
settings-reset-about = Puts your settings back to their defaults.
settings-resetAction = reset
settings-resetTitle = Reset
settings-resetQuestion = Put your settings back to their defaults? Your name, words and statistics stay.
settings-keep = No, keep my settings
settings-confirmReset = Yes, reset them

## Word editor

editor-title = Words
editor-position =
    { $words ->
        [0] 0 words
        [one] { $position } of { $words } word
       *[other] { $position } of { $words } words
    }
editor-hidden = hidden
editor-searchLabel = Search
editor-noMatch = No word matches. Esc clears the search.
editor-empty = No words here yet. Press a to add one, or i to import a file. ← → show the other lists.
editor-unreadable = { CAPITALISED($cause) }. Its words are left alone. ← → show the other lists.
editor-deleteTitle = Delete list
editor-deleteQuestion =
    { $words ->
        [one] Delete { QUOTED($name) } and its { $words } word?
       *[other] Delete { QUOTED($name) } and its { $words } words?
    }
editor-keep = No, keep it
editor-confirmDelete = Yes, delete it
# From here on: confirmations of a change.
editor-added = Added { QUOTED($word) }.
editor-saved = Saved { QUOTED($word) }.
editor-removed = Removed { QUOTED($word) }.
editor-hid = Hid { QUOTED($word) }.
editor-restored = Restored { QUOTED($word) }.
editor-made = Made { $name }. Press a to add a word, or i to import a file.
editor-renamed = The list is now { $name }, in { LANGUAGE($language) }.
editor-deleted = Deleted { $name }.
editor-imported =
    { $had ->
        [0]
            { $added ->
                [one] Added { $added } word to { $name }.
               *[other] Added { $added } words to { $name }.
            }
       *[other]
            { $added ->
                [one] Added { $added } word to { $name }; it already had { $had }.
               *[other] Added { $added } words to { $name }; it already had { $had }.
            }
    }
editor-replaced = Replaced the words of { $name }: { $added } added, { $changed } changed, { $removed } removed.
editor-notSaved = Only until you quit: { $change }
editor-undoHint = u undoes it.
editor-undone = Undone: { $change }
# From here on: what each key does, shown in the footer.
editor-list = list
editor-play = play this list
editor-add = add
editor-import = import
editor-export = export
editor-edit = edit
editor-remove = remove
editor-hide = hide
editor-restore = restore
editor-undo = undo
editor-search = search
editor-done = done
editor-clear = clear
editor-newList = new list
editor-rename = rename
editor-deleteList = delete list
editor-statistics = statistics

## Adding and editing a word

entryForm-addTitle = Add to { $list }
entryForm-editTitle = Edit
entryForm-word = Word
entryForm-wordHelp = A word or phrase, in any language.
entryForm-nextHelp = Type the next word, or press Esc when you are done.
entryForm-clue = Clue
entryForm-clueHelp = A clue is optional. Enter saves.
entryForm-clueShowsWord = This clue holds its answer. Players will see: { $masked }
entryForm-done = done

## Naming a list

listForm-newTitle = New list
listForm-renameTitle = Rename list
listForm-name = Name
listForm-nameHelp = Such as "week 12".
listForm-language = Language
listForm-typeLanguage = These words seem not to be in { LANGUAGE($language) }. Type their language in the second field.
listForm-languageHelp = Leave it empty for { LANGUAGE($language) }, or type the name of another.

## A list's statistics

listStatistics-title = Statistics of { $list }
listStatistics-words = Words
listStatistics-withClue = With a clue
listStatistics-shortest = Shortest
listStatistics-longest = Longest
listStatistics-meanLength = Mean length
listStatistics-byLength = Words by length
listStatistics-byLetter = Most used letters

## Import

importing-title = Import
importing-intro = Paste your words, type the path of a file, or drag one here. Text, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki and KVTML all work.
importing-shortIntro = Paste words, or type a file path.
importing-reading = Reading… { PERCENT($share) }
# From here on: the preview.
importing-previewTitle = Check the words
importing-ticked =
    { $words ->
        [one] { $words } word
       *[other] { $words } words
    }
# $format is one of reader-formats.
importing-readAs = Read as { $format }.
importing-oneSheet = Only the sheet in view is taken.
importing-emptySheet = This sheet is empty. ← → show the others.
importing-word = Word
importing-clue = Clue
importing-column = column { $number }
importing-namedColumn = { $number }: { $name }
importing-encodingHint = If letters look wrong, press e.
importing-playedAs = Played as
# Beside a repeated word: its clue is joined to that of the first one.
importing-clueJoined = Its clue is added there.
importing-takenFrom = { $heading } ({ $name })
importing-leftOut = Left out ({ $name })
# From here on: the preview's questions.
importing-questions-word = Which column has the words?
importing-questions-clue = Which column has the clues?
importing-questions-layout = Read it as
importing-questions-separator = Separator
importing-questions-encoding = Which letters does it have?
importing-allColumns = all of them
importing-noClues = no clues
importing-ownSeparator = with a separator that I type…
importing-separator = Separator
importing-separatorHelp = Type what stands between each word and its clue, such as ::
importing-encodings-UTF-8 = Any, from a newer program
importing-encodings-Windows-1252 = Western, from Windows
importing-encodings-Macintosh = Western, from an old Mac
importing-encodings-Windows-1250 = Central European
importing-encodings-Windows-1257 = Baltic
importing-encodings-Windows-1254 = Turkish
importing-encodings-Windows-1251 = Cyrillic
importing-encodings-Windows-1253 = Greek
importing-encodings-Windows-1255 = Hebrew
importing-encodings-Windows-1256 = Arabic
importing-encodings-Shift_JIS = Japanese
importing-encodings-GB18030 = Chinese
importing-encodings-EUC-KR = Korean
importing-leaveTitle = Leave the import?
importing-leaveText = Your ticks and choices will be lost.
importing-stay = No, go on checking
importing-leave = Yes, leave
# From here on: choosing the list to save into.
importing-mismatchTitle = Another language?
importing-saveAnyway = Save them in { $list } anyway
importing-changesRule =
    { $words ->
        [one] It also changes what is played of { $words } word in the list.
       *[other] It also changes what is played of { $words } words in the list.
    }
importing-keepsRule = This list plays { $words } of them another way than the table showed.
importing-saveTitle =
    { $words ->
        [one] Save { $words } word
       *[other] Save { $words } words
    }
importing-addTo = Add to { $list }
importing-addAbout =
    { $had ->
        [0]
            { $added ->
                [one] Adds { $added } word.
               *[other] Adds { $added } words.
            }
       *[other]
            { $added ->
                [one] Adds { $added } word. The list has { $had } of them already; their clues stay as they are.
               *[other] Adds { $added } words. The list has { $had } of them already; their clues stay as they are.
            }
    }
importing-makeNew = Make a new list
importing-makeNewAbout = It gets a name and a language of its own.
importing-replace = Replace { $list }
# $removed lists the words that would be removed.
importing-replaceAbout =
    { COUNT($removed) ->
        [0] You can undo this. { $added } added, { $changed } changed, { COUNT($removed) } removed.
       *[other] You can undo this. { $added } added, { $changed } changed, { COUNT($removed) } removed: { AND(FEW(QUOTED($removed))) }.
    }
# From here on: what each key does, shown in the footer.
importing-read = read
importing-goOn = next
importing-tick = tick
importing-untick = untick
importing-sheet = sheet
importing-wordColumn = word column
importing-clueColumn = clue column
importing-swap = swap them
importing-layout = other layout
importing-encoding = fix odd letters

## What is played of an entry

answerRule-title = What is played?
answerRule-key = what is played
answerRule-notes-label = The word without its notes
answerRule-notes-about = Brackets and endings are left out. Of words between / or ; the first is played, and the others win too.
answerRule-commas-label = The word before any comma
answerRule-commas-about = Notes are left out, and a comma parts alternatives too. The first is played, and the others win too.
answerRule-whole-label = Everything, as it is written
answerRule-whole-about = Every letter is a blank to guess, even in brackets.
answerRule-changed =
    { $words ->
        [one] Changed what is played of { $words } word.
       *[other] Changed what is played of { $words } words.
    }
answerRule-commaTitle = Do commas part alternatives?
answerRule-commaText =
    { $words ->
        [one] { $words } entry has a comma, as in { QUOTED($word) }.
       *[other] { $words } entries have a comma, as in { QUOTED($word) }.
    }
answerRule-commaYes = Yes, play the first word
answerRule-commaNo = No, they are phrases

## Export

exporting-title = Export { $list }
exporting-intro = Type a name for the file. End it in .csv for a spreadsheet, or in .txt for plain text.
exporting-done =
    { $words ->
        [one] Wrote { $words } word to { $file }.
       *[other] Wrote { $words } words to { $file }.
    }

## Classroom

classroom-title = Classroom
classroom-doHomework-label = Do my homework
classroom-doHomework-about = For pupils: open the file that your teacher gave you.
classroom-setHomework-label = Set homework
classroom-setHomework-about = For teachers: turn a word list into one file for the class.
classroom-results-label = Homework results
classroom-results-about = For teachers: see who learned the words, from the files that came back.
classroom-markbook-about = For teachers: a whole term by pupil and week, and what each pupil still gets wrong.
classroom-homeworkSet-label = Homework you have set
classroom-homeworkSet-about = For teachers: write a file again, or see its results.
classroom-pickList = Which words?
classroom-listHelp = To bring a list of your own, go to Words on the menu.
classroom-words =
    { $words ->
        [one] { $words } word
       *[other] { $words } words
    }

## Setting homework

setHomework-title = Set homework
setHomework-make = Make the file
setHomework-makeAbout =
    { $words ->
        [one] { $words } word in { LANGUAGE($language) }. Each pupil plays each once, in the list's order.
       *[other] { $words } words in { LANGUAGE($language) }. Each pupil plays each once, in the list's order.
    }
setHomework-name-label = Title
setHomework-name-about = What the pupils see above each word.
setHomework-activity = Activity
setHomework-activities-hangman-label = Hangman
setHomework-activities-hangman-about = The pupils guess each word letter by letter, from its clue.
setHomework-activities-spell-label = Learn to spell
setHomework-activities-spell-about = They look at each word, hide it and type it. Wrong words come again. It needs no clues.
setHomework-activities-test-label = Test
setHomework-activities-test-about = They type each word once, from its clue. A word without a clue is spoken or shown first.
setHomework-noClues = Most of these words have no clue, so Learn to spell suits them best.
setHomework-picture-label = Picture
setHomework-picture-about = What changes with each miss.
setHomework-spellingAccents = Forgiving: a missing accent is corrected, and you see it. Exact: it makes the word wrong.
setHomework-lives-label = Lives
setHomework-lives-about = How many misses lose a word.
setHomework-accents-label = Accents
setHomework-accents-about = Forgiving: e also finds é. Exact: each accent must be guessed.
setHomework-hints = Hints
setHomework-hintLevels-none-label = None
setHomework-hintLevels-none-about = No clue and no hint: the pupils see only the blanks.
setHomework-hintLevels-clue-label = Clue
setHomework-hintLevels-clue-about = Each word's clue shows from the start. There are no other hints.
setHomework-hintLevels-all-label = All
setHomework-hintLevels-all-about = The clue shows, and pupils may ask for a letter or the best guess. You see how often they did.
setHomework-fileAbout = It is saved as { $file }
setHomework-fileIntro = Where shall the file go? Type a folder, or a whole path.
setHomework-madeTitle = The homework is ready
setHomework-givePage = Give this page to your pupils:
setHomework-pageAbout = Attach it to an assignment or a message, or put it on any web space. It opens in a browser, with nothing to install. iPads need a link.
setHomework-handingIn = Each pupil hands in a file or a code. Choose Homework results to mark a folder, a zip or a form's responses, or to paste codes.
setHomework-alsoFile = Pupils who have the game can use { $name } instead.
setHomework-savePackage = SCORM zip for Moodle
setHomework-packageAt = Add this to your learning platform as a SCORM package:
setHomework-tellPupils = Save { $name } in Downloads. Start hangman, and choose Classroom, then Do my homework. At the end, hand in the file that the game names.
setHomework-done = done

## Homework that was set

homeworkSet-none = No homework has been set on this computer yet.
# $activity is one of setHomework-activities.
homeworkSet-about =
    { $words ->
        [one] { $activity }, { $words } word, set on { $day }.
       *[other] { $activity }, { $words } words, set on { $day }.
    }
homeworkSet-before = You set these words on { $day }, as { QUOTED($title) }.
homeworkSet-beforeEdited = You set most of these words on { $day }, as { QUOTED($title) }. Its file does not have your later changes.
homeworkSet-results = See its results
homeworkSet-write = Write its file again
homeworkSet-writeAbout = For a latecomer or a lost file. All the results stay together.
homeworkSet-writeElsewhere = Write its file to another folder…
homeworkSet-new = Set new homework with these words
homeworkSet-newAbout = For a second go, or another activity. Its results are marked apart.

## Doing homework

doHomework-title = My homework
doHomework-none = No homework was found. Save your teacher's file in Downloads.
doHomework-another = Open another file…
doHomework-lookedIn = For a file that is not in this folder, in Downloads or on the Desktop.
doHomework-goOn = Go on where you stopped.
doHomework-isFinished = See how you did, and get the file to hand in again.
doHomework-fileIntro = Type the path of your teacher's file, or drag it here.
doHomework-cannotOpen = cannot be opened
doHomework-notBegun =
    { $total ->
        [one] { $total } word
       *[other] { $total } words
    }
doHomework-progress = { $played } of { $total } played
doHomework-finished = finished
doHomework-who = Who are you?
doHomework-someoneElse = Someone else
doHomework-nameHasBegun = Someone of this name has begun this homework. If that is not you, add to your name.
doHomework-nameIntro = Homework: { $title }
doHomework-name = Your name
doHomework-nameHelp = Type your first and last name, so that your teacher knows who you are.
doHomework-start = start
doHomework-handInSoFar = save a file of the words so far
# From here on: the last screen.
doHomework-allFound =
    { $total ->
        [1] Well done! You found the word.
       *[other] Well done! You found all { $total } words.
    }
# From here on: the last screen.
doHomework-someFound =
    { $total ->
        [one] Finished! You found { $won } of { $total } word.
       *[other] Finished! You found { $won } of { $total } words.
    }
doHomework-stopped =
    { $unplayed ->
        [0] Only your second goes are left. You can go on later, under Continue.
       *[other] You have done { $played } of { $total } words. You can go on later, under Continue.
    }
doHomework-handInSoFarTitle = If you stop here, hand in this file:
doHomework-youWrote = you wrote { COMMAS($tries) }
doHomework-handInFile = Hand in this file: { $file }
doHomework-handIn = Hand in this file:
doHomework-inFolder = It is in { $folder }
doHomework-wordsTitle = Your words
doHomework-toPractise = try it again in Practice
doHomework-folderIntro = Into which folder shall your file go?
# From here on: what each key does, shown in the footer.
doHomework-done = done
doHomework-stop = stop
doHomework-goOnNow = go on
doHomework-practise = practise
doHomework-writeAgain = save the file elsewhere

## The pupil's web page. Its readers may be seven years old.

page-noScript = This homework cannot run here. Save the file and open it in an up-to-date web browser, or ask your teacher for a link.
page-language = Language
page-about-hangman = Find each word, letter by letter.
page-about-spell = Look at each word, hide it, and write it.
page-about-test = Write each word. You have one try.
page-hintsCount = Your teacher sees how many hints you take.
page-nameHelp = Type your first and last name. To go on later, type the same name again.
page-hello = Hello, { $name }!
page-start = Start
page-notSaving = This browser cannot save your work. Keep this page open until you have handed in.
page-otherTab = You went on in another tab. This is where you are now.
page-stop = Stop here
page-pickLetter = Pick a letter.
page-typeLetter = Type a letter
page-letters = Letters
page-wholeWord = I know the word!
page-backToLetters = Pick letters
page-tryLetter = Try the letter { $letter }.
page-look = Look well at the word.
page-lookAgain = Once more: look well at the word.
page-ready = Ready
page-showAgain = Look again
page-listen = Listen, and type the word.
page-hear = Hear the word
page-cannotHear = I cannot hear it
page-check = Check
page-next = Next
# The key that removes the last letter.
page-delete = Delete
page-deviceKeyboard = Use my own keyboard
page-stopped =
    { $unplayed ->
        [0] Only your second goes are left. You can go on later.
       *[other] You have done { $played } of { $total } words. You can go on later.
    }
page-goOn = Go on
page-finishedBefore = Someone of this name has finished this homework. If that is not you, press Done and add to your name.
page-handInTitle = Hand it in
page-handIn = Your teacher needs your file or your code.
page-saveFile = Save the file
page-saved = Now send { $name } from your downloads to your teacher.
page-copyCode = Copy the code
page-copied = Copied! Now paste it for your teacher.
page-notCopied = Your code is selected. Copy it, and paste it for your teacher.
page-notTaken = First save your file or copy your code, for your teacher.
page-code = Your code
page-handedIn = Your teacher has your marks. You need not send anything.
page-notHandedIn = Your marks could not be sent. Hand in your file or your code.
# The button that leads back to the name, so that the next child sees nothing.
page-close = Done

## Homework results

classResults-more = and { $files } more
classResults-title = Homework results
classResults-where = Where are the pupils' files?
classResults-anotherSource = Another folder or file…
classResults-lookedIn = For files that are not in this folder, in Downloads or on the Desktop.
classResults-sourceIntro = Type or drag in a folder, a zip file or a form's responses. Or paste the pupils' codes.
classResults-results =
    { $results ->
        [one] { $results } result
       *[other] { $results } results
    }
classResults-files =
    { $files ->
        [one] { $files } file
       *[other] { $files } files
    }
classResults-which = Which homework?
classResults-assignmentIntro = These results are of homework that was set on another computer. Type the path of its .hangman file.
classResults-handedIn =
    { $pupils ->
        [one] { $pupils } pupil handed in
       *[other] { $pupils } pupils handed in
    }
# From here on: the tabs.
classResults-grid = Pupils
classResults-words = Words
classResults-missing =
    { $pupils ->
        [0] Missing
       *[other] Missing: { $pupils }
    }
classResults-skipped = Skipped: { $files }
classResults-toCheck = To check
classResults-warnings-misfit = Some moves do not fit this homework. It may have been played on an edited copy.
classResults-warnings-sameName = Another result has the same name: two pupils, or a second go.
classResults-warnings-newComputer = Two attempts were joined, as you decided, but one is from a new computer. It may be another pupil's.
classResults-warnings-guessedRow = Several pupils have this name, and this result may be another one's.
# From here on: the tables.
classResults-pupil = Pupil
classResults-word = Word
classResults-status = Status
classResults-won = Won
classResults-misses = Misses
# A column's heading: how many words a pupil has played.
classResults-played = Played
classResults-misspelt = Misspelt
classResults-misspellings = Misspellings
classResults-writtenAs = Written as
# A misspelling, and how many pupils wrote it.
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Hints
classResults-averageMisses = Average misses
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = finished
classResults-statuses-unfinished = unfinished
classResults-statuses-missing = missing
classResults-outcomes-won = won
classResults-outcomes-hard = won with trouble
classResults-outcomes-lost = lost
classResults-outcomes-misspelt = misspelt: { COMMAS($tries) }
classResults-outcomes-wonMisspelt = won, misspelt: { COMMAS($tries) }
classResults-outcomes-lostMisspelt = lost, misspelt: { COMMAS($tries) }
classResults-marks-won = won
classResults-marks-misspelt = misspelt
classResults-marks-hard = won with 3+ misses or a hint
classResults-marks-lost = lost
classResults-marks-unplayed = not played
classResults-spokenRow =
    { COUNT($lost) ->
        [0] { $name }: { $won } of { $total } won
       *[other] { $name }: { $won } of { $total } won; lost { COMMAS($lost) }
    }
classResults-spokenMisspelt = Misspelt: { COMMAS($words) }
classResults-nobody = No file here counts for this homework.
# From here on: pupils who handed nothing in.
classResults-missingNames = Missing: { COMMAS($names) }
classResults-unlisted = These names handed in, but are not clearly on the class list: { COMMAS($names) }
classResults-noClass = To see who is missing, press c and give the names of your class.
classResults-nobodyMissing = Nobody is missing from your class of { $pupils }.
classResults-missingOf = { $missing } of your class of { $pupils } handed nothing in:
classResults-classTitle = Your class
classResults-classIntro = Type the names with commas between them, paste a list, or type the path of a file.
classResults-names = Names
classResults-rejected = { $name } { $fault }.
# From here on: one pupil's guesses.
classResults-pupilSummary =
    { $won } of { $total ->
        [one] { $total } word
       *[other] { $total } words
    } won, with { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    } and { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }. A guess with ✗ missed.
classResults-spellingSummary =
    { $total ->
        [one] { $won } of { $total } word right at the first try.
       *[other] { $won } of { $total } words right at the first try.
    }
classResults-shownFirst = These words have no clue. Where no voice spoke them, they were shown first: { COMMAS($words) }
classResults-joined = Joined from { $attempts } attempts. The first go at each word counts.
classResults-prompts-look = (shown first)
classResults-prompts-listen = (spoken)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (hint)
classResults-gaveUp = (gave up)
# From here on: what each key does, and the confirmations after it.
classResults-guesses = guesses
classResults-page = page
classResults-moreWords = more words
classResults-saveWorkbook = save workbook
classResults-saveCsv = save CSV
classResults-newList = list of missed words
classResults-setClass = class list
classResults-who = who is this?
classResults-saved = Saved as { $file }
# Added to the homework's title to name the new list.
classResults-missedEnding = missed
classResults-listMade =
    { $words ->
        [one] The list { QUOTED($name) } has the { $words } word that pupils got wrong. Find it under Words.
       *[other] The list { QUOTED($name) } has the { $words } words that pupils got wrong. Find it under Words.
    }

## Markbook

markbook-title = Markbook
markbook-allWeeks = All of them, in the markbook
markbook-empty = No result here belongs to homework that this computer knows.
markbook-toPractise = To practise
markbook-results = Results
markbook-legend = Words won.  ≠ some of them misspelt  … unfinished  · not handed in
markbook-unfinished = Unfinished: { COMMAS($weeks) }.
markbook-spokenEarlier =
    { $weeks ->
        [one] Enter gives { $weeks } earlier week too
       *[other] Enter gives { $weeks } earlier weeks too
    }
markbook-skipped =
    { $files ->
        [one] { $files } file was skipped. Tab says why.
       *[other] { $files } files were skipped. Tab says why.
    }
# From here on: one pupil's page. A word is right if it was won and not misspelt.
markbook-nothing = Nothing was handed in.
markbook-share = { PERCENT($share) } of the words were right.
markbook-trend-up = Improving: from { PERCENT($before) } to { PERCENT($after) } of the words right.
markbook-trend-down = Slipping: from { PERCENT($before) } to { PERCENT($after) } of the words right.
markbook-trend-level = Steady: { PERCENT($before) } of the words right at first, and { PERCENT($after) } lately.
markbook-right = { $right } of { $total } right
markbook-misspelt = { $words } misspelt
markbook-notHandedIn = not handed in
markbook-weeks = Words right, week by week
markbook-stillWrong =
    { $words ->
        [0] No word is still wrong
        [one] { $words } word is still wrong
       *[other] { $words } words are still wrong
    }
# From here on: what each key does, and the confirmation after it.
markbook-pupil = pupil
markbook-moreWeeks = more weeks
markbook-skippedFiles = skipped files
markbook-revise = revision list
# Added to a pupil's name to name the new list.
markbook-revisionEnding = revision
markbook-listMade = Saved under Words as { AND(QUOTED($names)) }. Set it as homework, or learn it under Topics.

## Pasting the pupils' codes

pasteCodes-label = Paste codes…
pasteCodes-about = For codes that came in messages. They are kept as files with the other results.
pasteCodes-key = paste codes
pasteCodes-title = Pasted codes
pasteCodes-intro = Paste one code or many. Each starts with HANGMAN-, and text around them does no harm.
pasteCodes-more = You can paste more codes here.
pasteCodes-kept = { $codes } kept
pasteCodes-notKept = { $codes } not kept
pasteCodes-keptIn = Kept as files in { $folder }
pasteCodes-result = { $pupil }: { $title }, { $played } of { $total } played
pasteCodes-ofUnknown = { $pupil }: homework that was set on another computer
pasteCodes-seeResults = see the results

## Classes

classes-unnamed = My class
classes-size =
    { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }
classes-editPupils = Change the pupils
classes-addPupils = Give the pupils' names
classes-rename = Rename the class
classes-use = Use the class { QUOTED($name) }
classes-new = New class
classes-delete = Delete the class
classes-deleteQuestion = Delete { QUOTED($name) }, with its names and with what you decided about them? The pupils' files stay.
classes-keep = Keep it
classes-name = Its name
classes-nameHelp = Such as 4b. The class is kept for later weeks.
classes-badName = A class needs a name of 1 to { $maxLength } characters.
classes-nameTaken = You have a class of that name.
# From here on: saying whose a result is.
classes-whoTitle = Who is { $name }?
classes-whoHint = Press w to say who this is.
classes-notListed = This name is not clearly on the class list.
classes-join = One pupil: join the results
classes-joinAbout = The first go at each word counts, in later weeks too.
classes-apart = Different pupils: keep them apart
classes-apartAbout = Each gets a number, and is known by their computer in later weeks.
classes-linkAbout = What was handed in as { $name } is { $pupil }'s, in later weeks too.
classes-guessAbout = Only what came in as { $name } from a new computer is { $pupil }'s.
classes-leave = Leave it as it is
classes-leaveAbout = It stays { $pupil }'s.
classes-forget = Undo what I decided
classes-forgetAbout = Each of this pupil's results goes back under the name that was typed.
classes-someoneElse = Someone else…
classes-pupilName = Name
classes-pupilNameHelp = The pupil's name, as the markbook shall have it.

## Plain mode

# Scripts read the English lines of plain mode, so released ones must not change.
plain-practice =
    { $left ->
        [one] Practice: { $left } word left to practise
       *[other] Practice: { $left } words left to practise
    }
plain-lives = Lives: { $left }
plain-clue = Clue: { $clue }
plain-word = Word: { $board }
plain-missed = Wrong guesses: { $guesses }
plain-letterPrompt = Enter a letter:{ " " }
plain-hit = Good guess!
plain-miss = Wrong!
plain-refusals-not-a-letter = Your guess should be one alphabetical character.
plain-refusals-not-a-word = Put your guess after the command, as in /word apple.
plain-refusals-repeat = You already guessed that. Please try again.
plain-won = You won! The word was: { $word }
plain-lost = You ran out of guesses! The word was: { $word }
plain-score = Score: { DIGITS($total) } (letters { DIGITS($letters) }, bonus { DIGITS($bonus) })
plain-help =
    Type one letter and press Enter, or a command:
    /word GUESS  guess the whole word
    /clue        show the clue
    /letter      reveal a letter
    /best        name the best letter to try
    /special     number the letters that a US keyboard lacks; /special 2 guesses the second
    /resign      give up
    A hint costs the points of a miss, but no life.
plain-look = Look: { $word }
plain-readyPrompt = Ready?{ " " }
plain-spellPrompt = Spell it:{ " " }
plain-right = Right!
plain-spelt = It is spelt: { $word }
plain-written = In the list: { $word }
plain-spellingHelp =
    Type the whole word and press Enter, or a command:
    /special  number the letters that a US keyboard lacks; /2 in a word stands for the second
    /resign   give up
plain-noSuchCommand = There is no such command. Try /help.
plain-noSpecialLetters = The letters a to z are all you need.
plain-giveUp = A round is waiting, and will count as given up. Start another word?
plain-givenUp = The round that was waiting counts as given up.
plain-noRound = No round is waiting; run "hangman play" to start one.
plain-giveUpQuest = A quest is waiting. Give it up and start another?
plain-questGivenUp = The quest that was waiting counts as given up.
plain-clueForSale =
    { $coins ->
        [one] For sale: /clue, for { $coins } coin, a star and a third of your final score
       *[other] For sale: /clue, for { $coins } coins, a star and a third of your final score
    }
plain-noQuest = No quest is waiting; run "hangman quest" to start one.
plain-pupilPrompt = Your name:{ " " }
plain-pupilIs = This homework is { $name }'s; for another pupil, add --player NAME.
plain-choose = Choose:{ " " }
plain-noSuchOption = Type a number from 1 to { $options }.
plain-playedToday = You have already played today's word, so this round does not count.
plain-secret = Secret:{ " " }
plain-secretClue = Its clue, if any:{ " " }
plain-roundCutShort = The input ended before the round did; run "hangman play --continue" to go on.
plain-roundCutShortForGuest = The input ended before the round did; run "hangman play --continue" with the same --player to go on.
plain-unsavedCutShort = The input ended before the round did; give a line for every guess.
plain-questCutShort = The input ended before the quest did; run "hangman quest --continue" to go on.
plain-questCutShortForGuest = The input ended before the quest did; run "hangman quest --continue" with the same --player to go on.
plain-savedCutShort = The input ended before the last word; all so far is saved, so run the same command to go on.
plain-gameCutShort = The input ended before the game did; give a line for every question.

## Reading a word list

reader-formats-pairs = one word a line, with any clue after a dash, colon or tab
reader-formats-lines = one word or phrase a line, taken whole
reader-formats-alternate = each word with its clue on the next line
reader-formats-questions = cards with Q: and A:
reader-formats-words = several words a line
reader-formats-tab = columns between tabs
reader-formats-quizlet = Quizlet terms and definitions
reader-formats-cards = Quizlet cards between semicolons
reader-formats-comma = columns between commas
reader-formats-semicolon = columns between semicolons
reader-formats-pipe = columns between bars
reader-formats-separator = columns between a separator
reader-formats-anki = an Anki export
reader-formats-json = a JSON array
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = an exported list
reader-formats-spreadsheet = a spreadsheet
reader-formats-document = a document
reader-account =
    { $skipped ->
        [0]
            { $words ->
                [one] Read { $words } word as { $format }.
               *[other] Read { $words } words as { $format }.
            }
       *[other]
            { $words ->
                [one] Read { $words } word as { $format }; skipped { $skipped }.
               *[other] Read { $words } words as { $format }; skipped { $skipped }.
            }
    }
reader-skip = Line { DIGITS($line) }: { QUOTED($text) } { $reason }.
reader-otherLanguage = These words are in { LANGUAGE($found) }, but the list is in { LANGUAGE($language) }.
reader-foreignWords = The list is in { LANGUAGE($language) }, but these words seem not to be.
# $alternatives are the other answers that win when they are typed as the whole word.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] { QUOTED($word) } is played as { QUOTED($answer) }.
       *[other] { QUOTED($word) } is played as { QUOTED($answer) }; { OR(FEW(QUOTED($alternatives))) } wins too.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

# Each is a sentence without its full stop.
note-notUtf8 = The file is not UTF-8, so it was read as { $encoding }
note-sheet = Sheet { $number } of { COUNT($names) }, { QUOTED($name) }, was read, and { AND(FEW(QUOTED($leftOut))) } left out
note-emptyRows = The sheet has so many empty formatted rows that it was read only down to row { $line }
note-topSkipped = { QUOTED($text) } was not taken as a word
note-columns = The words came from column { $word } and the clues from column { $clue }
note-columnsLeftOut =
    { COUNT($columns) ->
        [1] The text of column { AND(FEW($columns)) } was left out
       *[other] The text of columns { AND(FEW($columns)) } was left out
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [1] Column { AND(FEW($columns)) } is hidden, and was left out
       *[other] Columns { AND(FEW($columns)) } are hidden, and were left out
    }
note-hiddenRows =
    { $lines ->
        [one] { $lines } row is hidden, and was left out
       *[other] { $lines } rows are hidden, and were left out
    }
note-hiddenText =
    { $lines ->
        [one] Hidden text was left out of { $lines } line
       *[other] Hidden text was left out of { $lines } lines
    }
note-struckText =
    { $lines ->
        [one] Text that is struck through was left out of { $lines } line
       *[other] Text that is struck through was left out of { $lines } lines
    }
note-emptyColumn = Column { DIGITS($column) } is empty, so there are no clues
note-unusedOption-encoding = --encoding was not used, because the file is not plain text
note-unusedOption-sheet = --sheet was not used, because the file has no sheets
note-unusedOption-layout = --layout was not used, because the file has columns of its own
note-unusedOption-separator = --separator was not used, because the file has columns of its own
note-linesJoined =
    { $lines ->
        [one] { $lines } line with no tab went on the clue above
       *[other] { $lines } lines with no tab went on the clue above
    }
note-linesApart =
    { $lines ->
        [one] { $lines } line with no tab counted as words, not as more of the clue above
       *[other] { $lines } lines with no tab counted as words, not as more of the clue above
    }
note-cluesCut =
    { $lines ->
        [one] { $lines } long clue had to be shortened
       *[other] { $lines } long clues had to be shortened
    }
note-linesCut = Each line was cut at { QUOTED($delimiter) }
note-alternate = Every second line was taken as a clue
note-pairs = What follows a dash or colon, or stands in brackets, was taken as a clue
note-items = Each item on a line was taken as a word of its own

## Why a word cannot be played

# Each follows the word, as $fault or $reason.
fault-noLetter = has no letter to guess
fault-damagedCharacter = has a damaged character
fault-wordTooLong = is longer than { $MAX_WORD_LENGTH } characters
fault-clueTooLong = has a clue longer than { $MAX_CLUE_LENGTH } characters

## Why a line was skipped

# Each follows the line's text, as $reason.
skipped-noWord = has no word
skipped-header = is a header
skipped-title = is a title
skipped-heading = is a heading
skipped-prose = is outside the list
skipped-comment = is a comment
skipped-unticked = is not ticked
skipped-duplicate = is a duplicate of line { DIGITS($first) }

## Why a file cannot be read

# Each follows a source- message, as $rejection.
rejection-pdf = is a PDF; copy the words from it into a text file, or paste them into the word editor
rejection-richText = is rich text; save it as plain text or .docx
rejection-oldOffice = is an old or password-protected Office file; save it as .xlsx, .docx or CSV
rejection-binary = is a binary file, not a word list; save the words as text, CSV or .xlsx
rejection-archive = is an archive, not a word list; export the words as plain text, CSV or .xlsx
rejection-webPage = is a web page or XML other than KVTML; save the words as text, CSV or .xlsx
rejection-homework = is homework, not a word list; open it under Classroom
rejection-damagedJson = looks like JSON but is damaged or cut short; mend it, or save the words as text or CSV
rejection-damagedYaml = is not valid YAML on line { DIGITS($line) }; mend it, or save the words as text or CSV
rejection-tooLargeYaml = is too large to read as YAML, counting what its aliases repeat; split it, or save the words as text or CSV
rejection-damagedOffice = is damaged or cut short; save it again, as .xlsx or CSV
rejection-damagedXml = is damaged or cut short; export it again from the program that made it
rejection-tooLarge = is larger than 20 MB; split it into smaller files
rejection-tooLargeUnpacked = is too large when unpacked; split it into smaller files
rejection-unknownEncoding = cannot be read as { QUOTED($encoding) }; name an encoding such as utf-8 or windows-1252
rejection-noSheet = has no sheet { QUOTED($sheet) }; give --sheet a number up to { COUNT($names) }, or { OR(FEW(QUOTED($names))) }
rejection-noColumn = has no column { DIGITS($column) }; give --columns a smaller number
rejection-longClue = has a clue of over { $MAX_CLUE_LENGTH } characters on line { DIGITS($line) }; shorten it, or add --cut-clues
rejection-doubtfulClue = has a clue of over { $MAX_CLUE_LENGTH } characters on line { DIGITS($line) }, and may have been read the wrong way. If { QUOTED($clue) } is the clue of { QUOTED($word) }, add --cut-clues. If not, give --columns or --layout, or import the file under Words, which shows a preview
rejection-longLine = has more than { $limit } characters on line { DIGITS($line) }; put one word or phrase on each line
rejection-tooManyEntries = has more than { $limit } entries; split it into smaller files
rejection-noPlayableWord = has no playable word; put one word or phrase on each line
rejection-noPlayableWordWithExample = has no playable word ({ QUOTED($text) } { $reason }); put one word or phrase on each line

## Sources of a word list

# Each starts a sentence, as $source.
source-input = The input
source-paste = The paste
source-file = { $name }

## Stored files

file-file = the file { $name }
file-list = the list { QUOTED($name) }
file-round = a waiting round
file-game = a saved game

## Causes

# Each cause is a clause, which other messages take as $cause.
cause-locked = another copy of the game keeps it locked
cause-notAFile = { $name } is not an ordinary file
# $file is one of the file- messages.
# Also: $fileKind, which is file, list, round or game.
cause-newer = a newer release of the game wrote { $file }
# $file is one of the file- messages.
# Also: $fileKind, which is file, list, round or game.
cause-damaged = there is damage in { $file }
# $file is one of the file- messages.
# Also: $fileKind, which is file, list, round or game.
cause-unreadable = { $file } cannot be read: { $cause }

## The system's errors

systemCause-EACCES = permission is denied
systemCause-EPERM = permission is denied
systemCause-EROFS = the disk is read-only
systemCause-ENOSPC = the disk is full
systemCause-EDQUOT = the disk quota is used up
systemCause-EFBIG = the file may not grow any larger
systemCause-ENOENT = it does not exist
systemCause-ENOTDIR = part of the path is not a folder
systemCause-EEXIST = a file is in the way
systemCause-EISDIR = it is a folder
systemCause-ENAMETOOLONG = the name is too long
systemCause-EBUSY = another program is using it
systemCause-ELOOP = its links go round in a circle

## A setting's allowed values

# These two fill $allowed, the second as the last of several choices.
allowed-text = text of 1 to { $maxLength } characters
allowed-range = a whole number from { $min } to { $max }

## Why a homework file cannot be used

# Each follows the file's name, as $fault.
homeworkFault-damaged = is damaged; ask for the file again
homeworkFault-newer = is from a newer release of the game; update the game to open it
homeworkFault-tooLarge = is too large to be homework
homeworkFault-tooManyMoves = has more moves, or longer guesses, than real play gives
homeworkFault-notHomework = is not a homework file
homeworkFault-isAssignment = is an assignment, not a pupil's result
homeworkFault-isResult = is a pupil's result, not an assignment
homeworkFault-otherAssignment = is the result of another assignment
homeworkFault-unknownAssignment = is the result of homework that was set on another computer; put its .hangman file beside it
homeworkFault-damagedCode = has a damaged code; ask the pupil to copy it again
homeworkFault-damagedCodeOf = has a damaged code, probably from { $pupil }; ask them to copy it again
homeworkFault-damagedCodeBeside = has a damaged code, beside { QUOTED($text) }; ask the pupil to copy it again
homeworkFault-tooManyCodes = is past the limit of { $limit } codes, so none of them was read; split them up
homeworkFault-damagedWorkbook = is a damaged workbook; download it again, or save it as CSV
homeworkFault-damagedZip = is a damaged or incomplete zip file; download it again
homeworkFault-damagedInZip = is damaged in its zip file, or is larger than the zip states; download the zip again
homeworkFault-encrypted = is encrypted; unpack the zip file with its password first
homeworkFault-unknownCompression = is packed in a way that the game cannot read; unpack the zip file first
homeworkFault-nestedTooDeep = is packed inside two other files; unpack the outer one first
homeworkFault-overSizeLimit = is larger than { $megabytes } MB; unpack it or split it first
homeworkFault-overUnpackedLimit = unpacks to more than { $megabytes } MB; unpack it or split it first
homeworkFault-tooManyInZip = holds more than { $limit } files; unpack it first
homeworkFault-unreadable = cannot be read, because { $cause }
homeworkFault-inUse = is open in another program; close it there, and try again
homeworkFault-duplicate = is a duplicate: { $pupil } handed in twice, and only the first go at each word counts

## Where a code stands

# Each stands in place of a file's name, before a homeworkFault- message.
codePlace-line = { $name }, line { DIGITS($number) },
codePlace-row = { $name }, row { DIGITS($number) },
codePlace-sheet = { $name }, sheet { QUOTED($sheet) }, row { DIGITS($number) },

## Errors and notices

# Each names the cause and the remedy.
problem-nothingSaved = Nothing was saved, because { $cause } ({ $path }); fix that, or set HANGMAN_HOME to another folder.
problem-notSaving = The game is not saving, because { $cause } ({ $path }); fix that, or set HANGMAN_HOME to another folder.
problem-notErased = The player is deleted, but some of their data is not erased yet, because { $cause } ({ $path }); fix that, or set HANGMAN_HOME to another folder.
problem-syncCopy = { $path } looks like a copy that a sync program made, so it is left alone.
problem-changeNotSaved = A change was not saved, because { $cause } ({ $path }); fix that, or set HANGMAN_HOME to another folder.
problem-unreadableFolder = The folder { $path } cannot be read, because { $cause }.
problem-unreadableHistory = The history cannot be read, because { $cause } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }, so it is left alone ({ $path }).
problem-notReplaced = { $path } was left as it is, because { $cause }; leave out --write to print it.
problem-notWritten = { $path } was not written, because { $cause }; choose another place.
# The advice comes first, because a small window may cut off a long path.
problem-notWrittenInUse = The file is open in another program; close it there, and try again. { $path } was not written.
problem-notWrittenNoFolder = { $path } was not written, because its folder does not exist; choose another place.
# $file is one of the file- messages.
# Also: $fileKind, which is file, list, round or game.
problem-setAside = There is damage in { $file }, so the game goes on without it. It is kept as { $path }.
problem-damagedLine = A damaged line of { $path } was left out; the other rounds still count.
problem-newerLine = A line that a newer release of the game wrote in { $path } was left out; the other rounds still count.
problem-damagedOldList = The list { QUOTED($name) } is damaged, so it stays behind in { $path }.
problem-damagedOldUnnamedList = List number { $number } is damaged, so it stays behind in { $path }.
problem-badStoredSetting = The stored { $key } setting is not { $allowed }, so { $fallback } is used.
problem-unreadableSource = { $source } cannot be read, because { $cause }; check the path.
problem-sourceInUse = The file is open in another program; close it there, and try again. { $source } was not read.
problem-sourceIsFolder = { $source } cannot be read, because { $cause }; name a file inside it.
problem-rejectedSource = { $source } { $rejection }.
problem-noSuchExport = A list cannot be written as .{ $ending }; end the name in .csv, which spreadsheets open, or in .txt.
problem-badPythonSetting = { $key } is { QUOTED($text) } instead of { $allowed }, so it was left out.
problem-noPythonSettings = { $source } has no difficulty, max_tries, username or wordlist; name the Python game's settings.ini.
problem-noSuchList = There is no list called { QUOTED($name) }; run "hangman words" to see the lists.
problem-noSuchOwnList = You have no list called { QUOTED($name) }; run "hangman words" to see the lists.
problem-listGone = The list { QUOTED($name) } is gone, so all words are played.
problem-emptyList = The list { QUOTED($name) } has no words to play; add some, or choose another list.
problem-builtInName = { QUOTED($name) } is a built-in list; choose another name, such as "my { $name }".
problem-listNameTaken = There is already a list called { QUOTED($name) }; choose another name.
problem-listStays = { QUOTED($name) } always stays; only lists that you have made can be renamed or deleted.
problem-listSettingNotSaved = The list setting could not be saved, and still names { QUOTED($name) }.
problem-badListName = A list needs a name of 1 to { $maxLength } characters.
problem-unplayableList = { CAPITALISED($cause) }; fix that, or choose another list.
problem-unchangeableList = { CAPITALISED($cause) }, so nothing was changed.
problem-listDeleted = This list was deleted in another window, so nothing was changed.
problem-nothingToUndo = There is nothing to undo: no list was replaced or deleted.
problem-emptyWord = The word is empty; type at least one letter.
problem-badEntry = { QUOTED($word) } { $fault }; change it and try again.
problem-wordTaken = { QUOTED($word) } is already in this list.
problem-entryGone = { QUOTED($word) } was changed or removed in another window, so nothing was saved.
problem-wordChangedElsewhere = Another window changed the word to { QUOTED($word) }, so nothing was saved. Open the word again to edit it.
problem-clueChangedElsewhere = Another window changed the clue to { QUOTED($clue) }, so nothing was saved. Open the word again to edit it.
problem-clueRemovedElsewhere = Another window removed the clue, so nothing was saved. Open the word again to edit it.
problem-ownLanguage = The list { QUOTED($name) } is played in { LANGUAGE($language) }, its own language.
problem-notALanguage = { QUOTED($text) } is not a language; give a name such as French, or a tag such as fr.
problem-noBuiltInWords = There are no built-in words in { LANGUAGE($language) }; choose { OR($others) }, or play a list of your own.
problem-needsBuiltInWords = This game needs built-in words, and { LANGUAGE($language) } has none; choose { OR($others) }.
problem-tooManyHidden = Too many built-in words are hidden for this game; bring some back in Words.
problem-noDailyWord = There is no daily word in { LANGUAGE($language) }; choose { OR($others) }.
problem-noSuchPlayer = There is no player called { QUOTED($name) }; run "hangman players" to see them.
problem-playerNameTaken = There is already a player called { QUOTED($name) }; choose another name.
problem-ambiguousPlayer = { QUOTED($name) } could be { OR($names) }; type the name exactly.
problem-badSecret = The secret { $fault }. Change it and try again.
problem-cannotDodge = With --word the host cannot dodge, so the rules are classic.
problem-clueShowsSecret = The clue gives the secret away. Change it.
problem-blockedSecret = That word is not for this game. Type another.
problem-blockedClue = The clue has a word that is not for this game. Change it.
problem-gameMovedOn = Not saved: this game has gone on in another window. Open it again.
problem-playerDeleted = This player was deleted in another window, so the game cannot go on.
problem-badHomework = { $path } { $fault }.
problem-badTitle = Homework needs a title of 1 to { $maxLength } characters.
problem-tooLongForHomework =
    { $words ->
        [one] The list { QUOTED($name) } has { $words } word, and homework may have { $limit }; choose a shorter list.
       *[other] The list { QUOTED($name) } has { $words } words, and homework may have { $limit }; choose a shorter list.
    }
problem-noPastedCode = The pasted text has no code. A code starts with HANGMAN-; copy all of it.
# $texts stand where a pupil's name should, but have no letter or are damaged.
problem-namesLeftOut = The class list was read without { AND(FEW(QUOTED($texts))) }; a name needs readable letters.
problem-noFolder = There is no folder { $path }; check the path.
problem-noResults = There are no results in { $path }; save the pupils' files there first.
problem-noResultsInFile = There is no result or code in { $path }; choose another file, or its folder.
problem-noResultsOfHomework = No result of this homework is in { $path }; choose the folder with its files.
