### Dutch, model-written. en.ftl explains each message, and stands in for any that is missing here.


## Formats

format-quoted = ‘{ $text }’
format-more = { $count } andere

## Every screen

frame-name = HANGMAN
frame-notSaving = Slaat niet op
frame-notAllSaved = Deels opgeslagen
frame-changeLost = Een wijziging in de instellingen of de woorden is niet opgeslagen; kijk het de volgende keer na.
frame-tooSmall = Het venster is te klein. Maak het minstens { $columns }x{ $rows }.
frame-labelled = { $name }: { $text }
frame-more = ↓ meer
frame-file = Bestand
frame-folder = Map
frame-fileExists = Er is al een bestand dat { $name } heet.
frame-keepBoth = Allebei houden
frame-replace = Vervangen
frame-back = terug
frame-cancel = terug
frame-change = wijzig
frame-choose = kies
frame-complete = vul aan
frame-open = open
frame-type = typ
frame-help = hulp
frame-level = niveau
frame-move = beweeg
frame-scroll = scrol
frame-save = opslaan
frame-nextField = verder
frame-otherField = veld

## Names of keys

keys-enter = Enter
keys-escape = Esc
keys-tab = Tab
keys-space = Spatie
keys-backspace = Backspace
keys-right = →
keys-pages = PgUp PgDn
keys-quit = Ctrl+C
keys-yes = j
keys-no = n

## Help

help-title = Hulp
help-keysTitle = Toetsen hier
help-quit = afsluiten
help-rulesTitle = Spelregels
help-rules = Raad het woord, letter voor letter. Elke fout kost een leven. Dezelfde letter nog eens kost niets. Druk op Enter om het hele woord in te vullen; klopt het niet, dan is dat één fout. De ij telt als twee letters.
help-starsTitle = Sterren
help-stars-1 = Het woord geraden.
help-stars-2 = Hooguit twee fouten en geen betaalde hint.
help-stars-3 = Ook nog foutloos, of het hele woord ingevuld met minstens drie letters verborgen.
help-scoringTitle = Punten
help-scoring = Goede letters op rij vormen een combo. Een goede letter scoort de combo plus de extra, voor elke plek waar hij staat. Een hint (Tab) kost evenveel punten als een fout, maar geen leven. Win je, dan krijg je de bonus voor elke fout of hint minder dan { $PAR }. Bij Makkelijk is het raadsel gratis.
help-lives = Levens
help-boost = Extra
help-miss = Fout
help-bonus = Bonus
help-otherTitle = Andere regels, bij Instellingen
help-budget = Beurten: je krijgt twee beurten per verborgen letter, hooguit 26. Ook een goede letter kost een beurt.
help-evil = Gemeen: de spelleider heeft nog geen woord gekozen. Hij ontwijkt je letters zolang hij kan, maar hij liegt nooit.

## Menu

menu-continue-label = Verder
menu-continueIn-play = Ga verder met je ronde
menu-continueIn-archive = Ga verder met je ronde
menu-continueIn-word = Ga verder met je ronde
menu-continueIn-daily = Ga verder met het dagwoord
menu-continueIn-practice = Ga verder met het oefenwoord
menu-continueIn-spell = Ga verder met leren spellen
menu-continueIn-evil = Ga verder met gemeen galgje
menu-continueIn-homework = Ga verder met het huiswerk
menu-continueIn-match = Ga verder met de wedstrijd
menu-continueIn-quest = Ga verder met het avontuur
menu-continueIn-sprint = Ga verder met de sprint
menu-play-label = Spelen
menu-play-about = Raad een nieuw woord
menu-topics-label = Thema’s
menu-topics-about = Kies een thema en verzamel sterren
menu-quest-label = Avontuur
menu-quest-about = Tien woorden, amuletten en een schurk
menu-daily-label = Dagwoord
menu-daily-about = Elke dag één woord voor iedereen
menu-dailyNew = nieuw
menu-dailyDone = klaar
menu-streak = reeks { $days }
menu-due = { $words } te oefenen
menu-manyDue = { $words }+ te oefenen
menu-moreGames-label = Meer spellen
menu-moreGames-about = Oefenen, sprint, wedstrijd en meer
menu-classroom-label = Klaslokaal
menu-classroom-about = Huiswerk en een wedstrijd in teams
menu-words-label = Woorden
menu-words-about = Maak of importeer je eigen lijsten
menu-statistics-label = Statistieken
menu-statistics-about = Scores, reeksen en de top tien
menu-settings-label = Instellingen
menu-settings-about = Niveau, regels, plaatje
menu-languages-label = Taal
menu-languages-about = Voor de menu’s en voor de woorden
menu-quit-label = Afsluiten
menu-quit-about = Tot de volgende keer
menu-playing = Nu speelt: { $name }
menu-changePlayer = speler

## The game's own lists

listTitle-all = Alle woorden
listTitle-dictionary = Woordenboek
listTitle-custom = Eigen woorden

## Language

languages-title = Taal
languages-menus = Welke taal voor de menu’s?
languages-words = Welke taal voor de woorden?
languages-auto = Net als de computer

## More games

moreGames-title = Meer spellen
moreGames-practice-label = Oefenen
moreGames-practice-about = Een woord dat je niet raadt, komt meteen terug, en na 1, 3 en 7 dagen weer.
moreGames-noneDue = nu niets
moreGames-reverse-label = Ik raad jouw woord
moreGames-reverse-about = Jij bedenkt een woord en de computer moet raden.
moreGames-evil-label = Gemeen galgje
moreGames-evil-about = De spelleider wisselt steeds van woord, maar liegt nooit. Zet hem klem!

## Topics

topics-title = Thema’s
topics-play = spelen
topics-progress = { $won }/{ $total }
topics-stars =
    { $stars ->
        [one] { $stars } ster
       *[other] { $stars } sterren
    }
topics-about =
    Je hebt { $won } van { $total ->
        [one] { $total } woord
       *[other] { $total } woorden
    } geraden en { $stars ->
        [one] { $stars } ster
       *[other] { $stars } sterren
    } verdiend.

## Players

players-title = Wie speelt er?
players-unnamed = Speler
players-rounds =
    { $played ->
        [one] { $played } ronde
       *[other] { $played } rondes
    }
players-current = speelt nu
players-newPlayer = Nieuwe speler
players-add = nieuw
players-rename = naam
players-delete = wissen
players-name = Naam
players-addHelp = Elke speler heeft eigen sterren, statistieken en instellingen.
players-renameTitle = Naam wijzigen
players-renameHelp = De sterren en statistieken blijven.
players-badName = Typ een naam van 1 tot { $maxLength } tekens.
players-deleteTitle = Speler wissen
players-deleteQuestion =
    { $played ->
        [one] Wil je { QUOTED($name) } met { $played } ronde wissen? Dat is voor altijd.
       *[other] Wil je { QUOTED($name) } met { $played } rondes wissen? Dat is voor altijd.
    }
players-keep = Nee, laten staan
players-confirmDelete = Ja, wissen

## A round

round-refusals-over = De ronde is voorbij.
round-refusals-not-a-letter = Alleen letters tellen. Dit kost niets.
round-refusals-not-a-word = Er moeten letters in. Dit kost niets.
round-refusals-repeat = Die had je al. Dit kost niets.
round-refusals-other-script = Dat is een ander alfabet. Dit kost niets.
round-refusals-missed-letter = Daar zit een letter in die al fout was. Dit kost niets.
round-refusals-against-board = Dat past niet bij de letters die er staan. Dit kost niets.
round-refusals-no-hints = In dit spel zijn geen hints te koop.
round-refusals-only-clue = Hier is alleen het raadsel te koop.
round-refusals-lacks-coins = Je hebt niet genoeg munten voor het raadsel.
round-refusals-no-clue = Dit woord heeft geen raadsel.
round-refusals-clue-shown = Het raadsel staat er al.
round-refusals-best-shown = De beste gok weet je al.
round-refusals-last-letter = De laatste letter moet je zelf vinden!
round-wrongLength =
    { $letters ->
        [one] Het woord heeft { $letters } letter. Dit kost niets.
       *[other] Het woord heeft { $letters } letters. Dit kost niets.
    }
round-noLetter = Er zit geen { $letter } in
round-letterFound =
    { $times ->
        [1] De { $letter } zit er één keer in
        [2] De { $letter } zit er twee keer in
       *[other] De { $letter } zit er { $times } keer in
    }
round-rightWord = Dat is het woord
round-wrongWord = Het is niet { QUOTED($word) }
round-revealed = De letter { $letter } is verklapt
round-taken-clue = Hier is het raadsel
round-taken-best = Je vroeg om de beste gok
round-taken-resign = Je hebt opgegeven
round-advice =
    { $words ->
        [one] Probeer { $letter }: { PERCENT($chance) } kans. Er past nog { $words } woord.
       *[other] Probeer { $letter }: { PERCENT($chance) } kans. Er passen nog { $words } woorden.
    }
round-blindAdvice = Probeer { $letter }: zo’n { PERCENT($chance) } kans. Geen bekend woord past.
round-noDictionary = In het { LANGUAGE($language) } kent de computer alleen zijn eigen lijsten en die van jou.
round-possible =
    { $words ->
        [one] Nog { $words } woord mogelijk
       *[other] Nog { $words } woorden mogelijk
    }

## The board

board-score = Score
board-combo = Combo
board-missed = Fout
board-start = Typ een letter om te raden.
board-paste = Plakken telt niet. Typ één letter.
board-offerClue = Raadsel nodig? Druk op Tab.
board-clueTitle = Raadsel
board-solveNow = Nu oplossen: { SIGNED($points) }
board-lives = Levens: { $left } van { $total }
board-guesses = Beurten: { $left } van { $total }
board-answer = Je antwoord
board-answerHelp = Een verkeerd woord is één fout.
board-guess = raad
board-hints = hints
board-more = meer
board-solve = los op
board-readClue = het hele raadsel lezen
board-spokenWord = Woord: { $board }
board-blank = leeg
board-space = spatie
board-spokenStars = Sterren: { $stars } van { $MAX_STARS }

## Hints

actions-clue = Toon het raadsel
actions-reveal = Verklap een letter
actions-best = Beste gok
actions-special = Speciale letters
actions-resign = Opgeven
actions-goBack = Verder raden
actions-cost = kost { DIGITS($points) }
actions-about = Een hint kost punten en sterren, nooit een leven.
actions-pickLetter = Kies een letter

## A round's result

result-won = Gewonnen!
result-resigned = Je hebt opgegeven.
result-lives = Je levens zijn op.
result-guesses = Je beurten zijn op.
result-goodTry = Goed geprobeerd! Je vond { $count } van de { $total } letters.
result-nextTime = Een lastig woord! Probeer het volgende.
result-offerEasier = Druk op ← voor een makkelijker spel.
result-score = Score { $points }
result-visit =
    Tot nu toe: { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    } in { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }.
result-computer =
    { $misses ->
        [0] De computer maakte geen fouten.
        [one] De computer maakte { $misses } fout.
       *[other] De computer maakte { $misses } fouten.
    }
result-notCounted = Deze ronde telt niet mee.
result-next = verder
result-easier = makkelijker
result-review = terugblik

## Spelling

spelling-look = Kijk goed. Met Enter dek je het af.
spelling-lookAgain = Nog een keer: kijk en druk op Enter.
spelling-fromMemory = Typ het nu uit je hoofd.
spelling-fromClue = Typ het woord dat bij het raadsel past.
spelling-clueGoesOn = … ?: meer
spelling-field = Typ hier
spelling-special = Met Tab typ je: { $letters }
spelling-right = Goed zo!
spelling-mindAccents = Goed zo! Let nog wel op de accenten.
spelling-nearly = Bijna! Kijk welke letters anders zijn.
spelling-notYet = Nog niet. Zo schrijf je het.
spelling-found = Geraden! Kijk goed hoe je het schrijft.
spelling-nextTime = Geeft niks. Nu weet je het!
spelling-yours = Jij schreef
spelling-theWord = Het woord
spelling-unknown = Er staat nog niets. Probeer het maar!
spelling-tryIt = Ik probeer het
spelling-dontKnow = Ik weet het niet
spelling-lookRules = Bekijk het woord, dek het af en typ het. Is het fout, dan zie je jouw woord boven het goede, met haakjes om wat anders is. Hoofdletters maken niet uit.
spelling-clueRules = Typ het woord dat bij het raadsel past. Je mag het één keer proberen. Hoofdletters maken niet uit.
spelling-spokenWord = { $word }: { $letters }
spelling-spokenCorrection = Jij schreef { $typed }. Je schrijft het zo: { $right }.
spelling-spokenMissing = Vergeten: { $right }.
spelling-spokenExtra = Te veel: { $typed }.
spelling-spokenReplaced = Geen { $typed }, maar een { $right }.
spelling-hide = dek af
spelling-check = kijk na
spelling-showAgain = kijk weer
spelling-skip = sla over
spelling-letters = letters
spelling-closeLetters = klaar
spelling-insert = voeg in
spelling-again = opnieuw

## Names of the modes

modes-play = Spelen, Thema’s
modes-evil = Gemeen galgje
modes-daily = Dagwoord
modes-archive = Oud dagwoord
modes-practice = Oefenen
modes-spell = Leren spellen
modes-word = Gekozen woord
modes-homework = Huiswerk
modes-match = Wedstrijd
modes-quest = Avontuur
modes-sprint = Sprint

## Headings above a round

heading-daily = Dagwoord { DIGITS($number) }
heading-practice =
    { $due ->
        [0] Oefenen
        [one] Oefenen: nog { $due } woord
       *[other] Oefenen: nog { $due } woorden
    }
heading-wordOf = Woord { $number } van { $total }
heading-chosenWord = Gekozen woord

## Progress in a game

news-dailyStreak =
    { $days ->
        [one] Dagreeks: { $days } dag.
       *[other] Dagreeks: { $days } dagen.
    }
news-practiceLeft =
    { $left ->
        [one] Nog { $left } woord te oefenen.
       *[other] Nog { $left } woorden te oefenen.
    }
news-restsFor =
    { $days ->
        [1] Dit woord komt morgen terug.
        [one] Dit woord komt over { $days } dag terug.
       *[other] Dit woord komt over { $days } dagen terug.
    }
news-learnt = Dit woord ken je nu!
news-noneDue = Genoeg geoefend voor vandaag. Goed gedaan!
news-sameWordNext = Je enige oefenwoord heb je net gezien. Na een pauze onthoud je het beter.
news-nothingToPractise = Niets te oefenen. Speel een paar rondes: elk woord dat je niet raadt, komt hier terug.
news-wordsToGo =
    { $left ->
        [0] Dat was het laatste woord!
        [one] Nog { $left } woord te gaan.
       *[other] Nog { $left } woorden te gaan.
    }
news-toPractise =
    { COUNT($answers) ->
        [one] Dit woord wacht bij Oefenen: { COMMAS($answers) }.
       *[other] Deze woorden wachten bij Oefenen: { COMMAS($answers) }.
    }
news-finished =
    { $total ->
        [one] Klaar: { $won } van { $total } woord geraden. Lever dit bestand in: { $file }
       *[other] Klaar: { $won } van { $total } woorden geraden. Lever dit bestand in: { $file }
    }
news-stopped =
    { $unplayed ->
        [0] Alleen de herhaling is nog over, en je kunt later verdergaan. Stop je hier, lever dan dit bestand in: { $file }
       *[other] Je hebt { $played } van de { $total } woorden gedaan en kunt later verdergaan. Stop je hier, lever dan dit bestand in: { $file }
    }
news-speltRight =
    { $won ->
        [0] Klaar! Dat was moeilijk. Als je oefent, gaat het steeds beter.
       *[other]
            { $total ->
                [one] Je had { $won } van { $total } woord in één keer goed.
               *[other] Je had { $won } van de { $total } woorden in één keer goed.
            }
    }
news-comesAgain = Dit woord mag je straks nog eens proberen.
news-turn = { $name }, jij mag!
news-wordFound = { $name } heeft het! Bonus { SIGNED($points) }
news-setterScores = Niemand wist het. { $name } { SIGNED($points) }
news-nobodyFound = Niemand wist het.
news-standing =
    { $place }. { $name }: { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }, { $words ->
        [one] { $words } woord
       *[other] { $words } woorden
    }
news-winners =
    { COUNT($winners) ->
        [1] { COMMAS($winners) } wint!
       *[other] Gelijkspel tussen { AND($winners) }!
    }
news-bestScore = Nieuw record: een score van { DIGITS($score) }!
news-bestStreak = Nieuw record: { $wins } keer op rij gewonnen!
news-finishedElsewhere = Dit woord is in een ander venster afgemaakt, dus deze ronde telt niet.
news-questSeed = Avontuur { $seed }
news-questGoal = Raad tien woorden voordat je hartjes op zijn: dat zijn je levens. Typ /word WOORD om een heel woord te raden.
news-questScoring = Goede letters op rij geven punten, en punten geven hartjes. Raad je het hele woord, dan krijg je munten in plaats van punten.
news-replayedSeed = Dit avontuur heb je al eens gespeeld, dus je haalt er geen record of nieuwe trede mee.
news-tally = Combo { $combo }, punten { $points }, factor { $multiplier }
news-nextHeart = Je score is { $score }. Het volgende hartje krijg je bij { $nextAt }.
news-coinPoints =
    { $coins ->
        [one] { $coins } munt over: +{ $points }
       *[other] { $coins } munten over: +{ $points }
    }
news-cluePoints =
    { $clues ->
        [one] { $clues } raadsel gekocht: -{ $points }
       *[other] { $clues } raadsels gekocht: -{ $points }
    }
news-finalScore =
    { $score ->
        [one] Je eindscore is { $score } punt.
       *[other] Je eindscore is { $score } punten.
    }
news-stakeOpened = Trede { $stake } van { $MAX_STAKE } is nu open.
news-fork = Welke weg neem je naar woord { $number }?
news-shop = Koop één amulet, en zoveel hartjes als je wilt.
news-rareLetters = Zeldzame letters: { $rare }
news-earned =
    { $coins ->
        [one] Dit woord leverde in totaal { $coins } munt op.
       *[other] Dit woord leverde in totaal { $coins } munten op.
    }
news-questEnd = Avontuur voorbij: { $words } van { $QUEST_WORDS } woorden
news-questComplete = Avontuur gelukt: { $words } van { $QUEST_WORDS } woorden

## Answers to a mode's questions

options-playOn = Een nieuw woord spelen
options-practiseOn = Verder oefenen
options-playAgain = Nog eens spelen (telt niet mee)
options-endMatch = Nu stoppen en zien wie wint

## A waiting round

waiting-title = Er wacht nog een ronde
waiting-question = Begin je aan een ander woord, dan geef je die ronde op.
waiting-resume = Verder met die ronde
waiting-giveUp = Opgeven en opnieuw beginnen
waiting-playOn = Een ronde spelen
waiting-back = Terug

## I guess your word

reverse-title = Ik raad jouw woord
reverse-rules = Jij bedenkt een woord en ik raad de letters. Zit mijn letter erin? Kruis dan elke plek aan waar hij staat en druk op Enter. Zo niet, druk dan meteen op Enter. Jij wint als ik { $SOLVER_LIVES } fouten maak.
reverse-askLength = Bedenk een geheim woord. Hoeveel letters heeft het? (De ij telt voor twee.)
reverse-length = Letters
reverse-lengthHelp = Typ een getal. Korte woorden vind ik het moeilijkst!
reverse-badLength = Typ alleen het aantal letters, van { $min } tot en met { $max }.
reverse-question = Zit de letter { $letter } in je woord?
reverse-yesOrNo = Ja: kruis elke plek aan met ← → en Spatie. Nee: druk op Enter.
reverse-where = Waar? Kies met ← → en kruis aan met Spatie. Of n voor nee.
reverse-anyMore = Nog meer? Kruis aan. Klaar? Enter.
reverse-here = Ja, hier
reverse-hereToo = En hier
reverse-notThere = Nee
reverse-thatIsAll = Dat is alles
reverse-place = Plek { $place }
reverse-known =
    { $words ->
        [0] Zo’n woord ken ik niet. Ik gok!
        [one] Ik ken { $words } woord dat past.
       *[other] Ik ken { $words } woorden die passen.
    }
reverse-solved = Hebbes! Je woord is: { $word }
reverse-beaten = Jij wint! Mijn levens zijn op. Druk op Enter en verklap je woord.
reverse-askWord = Jij wint! Wat was je woord?
reverse-word = Woord
reverse-wordHelp = Ik kijk of je antwoorden klopten.
reverse-wrongLength =
    { $length ->
        [one] { QUOTED($word) } heeft { $length } letter, maar jij zei { $told }. Kijk de spelling na.
       *[other] { QUOTED($word) } heeft { $length } letters, maar jij zei { $told }. Kijk de spelling na.
    }
reverse-wrongReply =
    Hm! Volgens jou stond de { $letter } { COUNT($said) ->
        [0] nergens
       *[other] op plek { AND($said) }
    }, maar in { QUOTED($word) } staat hij { COUNT($truth) ->
        [0] nergens
       *[other] op plek { AND($truth) }
    }.
reverse-allFits = { QUOTED($word) } klopt met al je antwoorden. Goed gespeeld!
reverse-isNew = Dat woord kende ik nog niet.
reverse-learnt = Toegevoegd. Volgende keer ken ik het.
reverse-learn = Bij Eigen woorden zetten
reverse-playAgain = Nog een keer
reverse-start = start
reverse-mark = kruisje
reverse-markPlace = die plek aankruisen
reverse-done = klaar
reverse-no = nee
reverse-undo = herstel
reverse-again = opnieuw
reverse-tell = verklap
reverse-placeNumber = { $place }

## Daily word

calendar-weekdays = ma di wo do vr za zo
calendar-today = Vandaag
calendar-won =
    { $misses ->
        [one] geraden met { $misses } fout
       *[other] geraden met { $misses } fouten
    }
calendar-lost = verloren
calendar-playedForFun = voor de lol gespeeld
calendar-notPlayed = niet gespeeld
calendar-nextWord =
    { $hours ->
        [0]
            { $minutes ->
                [one] Nieuw woord over { $minutes } minuut.
               *[other] Nieuw woord over { $minutes } minuten.
            }
       *[other] Nieuw woord over { $hours } uur en { $minutes } min.
    }
calendar-streak = Reeks { $days }
calendar-tally = Deze maand: { $won } goed, { $lost } fout
calendar-uncounted = Voor de lol: dit telt niet mee.
calendar-play = spelen
calendar-playForFun = voor de lol
calendar-otherDay = dag
calendar-otherMonth = maand

## Sharing

share-sent = Gekopieerd, als je terminal dat toelaat. Je ziet het ook als je afsluit.
share-action = delen

## Match

match-label = Wedstrijd
match-about = 2 tot 6 teams of spelers raden om de beurt gewone of geheime woorden.
match-rules = De teams raden om de beurt hetzelfde woord en delen de levens. Een goede letter geeft een punt voor elke plek, en je mag nog een keer. Na een fout mag het volgende team. Wie het woord afmaakt, krijgt { $WORD_BONUS } punten extra. Raadt niemand een geheim woord, dan gaan die naar het team dat het bedacht. Bij evenveel punten wint het team met de meeste woorden.
match-start-label = Start de wedstrijd
match-start-about = Goed? Punten, en nog een keer. Fout? De volgende is aan de beurt.
match-teams-label = Teams
match-teams-about = Hoeveel teams of spelers er meedoen.
match-team = Team { $number }
match-teamNames-red = Rood
match-teamNames-blue = Blauw
match-teamNames-green = Groen
match-teamNames-gold = Goud
match-teamNames-pink = Roze
match-teamNames-cyan = Cyaan
match-teamHelp = Druk op Enter om een naam te typen.
match-nameHelp = Een korte naam komt groter in beeld. Laat leeg om { $name } te houden.
match-longName = Een naam heeft hooguit { $maxLength } tekens.
match-nameTaken = Een ander team heet al zo.
match-source-label = Woorden uit
match-source-about = Een lijst, of woorden die de teams om de beurt voor elkaar typen.
match-typed-label = Geheime woorden
match-typed-detail = om de beurt
match-typed-about = Eén team typt een woord, de rest raadt. Dit wordt niet opgeslagen.
match-words-label = Woorden
match-words-about = Bij een veelvoud van het aantal teams begint elk team even vaak.
match-clues-label = Raadsels
match-clues-about = Of het raadsel er meteen bij staat.
match-shown = Zichtbaar
match-hidden = Verborgen
match-waitingQuestion = Er wacht nog een wedstrijd: { COMMAS($teams) }. Een nieuwe met een lijst vervangt die.
match-resume = Verder spelen
match-another = Nieuwe wedstrijd
match-secret = Geheim
match-secretHelp = { $setter }, typ een woord of zin. De rest: niet spieken!
match-clue = Raadsel
match-clueHelp = Hoeft niet. Iedereen ziet het meteen.
match-points =
    { $points ->
        [one] { $name }: { $points } punt
       *[other] { $name }: { $points } punten
    }
match-takenBack = Die gok is teruggenomen.
match-leaveTitle = Wedstrijd stoppen?
match-notSaved = Met geheime woorden wordt niets opgeslagen, dus later verder kan niet.
match-keepPlaying = Doorspelen
match-pause = Later afmaken, via Verder
match-place = { $place }.
match-wordsWon =
    { $words ->
        [one] { $words } woord
       *[other] { $words } woorden
    }
match-pointsWon =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
match-begin = start
match-undo = neem terug
match-stop = stop
match-rematch = revanche

## Quest

quest-title = Avontuur
quest-about = Raad tien woorden voordat je hartjes op zijn. Goede letters op rij geven punten, en zo hartjes. Met munten koop je amuletten.
quest-help-thisQuest = Dit avontuur
quest-help-hearts = Raad tien woorden met één voorraad hartjes. Elke fout kost een hartje. Het laatste woord speel je tegen de gemene spelleider. Hij wisselt van woord om je te ontwijken, maar liegt nooit. Zijn regel staat vanaf het begin op de kaart.
quest-help-score = Goede letters op rij vormen een combo. De eerste scoort 1 voor elke plek die hij vult, de tweede 2, enzovoort. Een fout stopt de combo. Amuletten vermenigvuldigen de punten van een woord. Met je score verdien je hartjes, en voor elk hartje heb je meer punten nodig dan voor het vorige.
quest-help-coinsTitle = Munten
quest-help-coins = Los je een woord op met Enter, dan geven de lege plekken geen punten, maar krijg je voor elke { $BLANKS_PER_COIN } plekken een munt. Elke ster geeft twee munten: één ster als je wint, een tweede bij hooguit twee fouten, en een derde als je geen fout maakt of drie lege plekken in één keer oplost. In een winkel koop je één amulet en zoveel hartjes als je wilt. Een amulet werkt daarna bij elk woord. Versla je de spelleider, dan geeft elke munt die over is { $COIN_PERCENT }% extra score.
quest-help-clue = Bij Makkelijk is elk raadsel gratis. Bij Gewoon en Moeilijk koop je het met Tab, voor munten. Elk raadsel kost ook de derde ster en een derde van je eindscore, en het woord levert geen punten meer op.
quest-charms-umbrella-name = Paraplu
quest-charms-umbrella-about = In elk woord is je eerste foute klinker gratis.
quest-charms-dice-name = Dobbeltje
quest-charms-dice-about = Is je eerste gok bij een woord fout, dan is die gratis.
quest-charms-boomerang-name = Boemerang
quest-charms-boomerang-about = Je combo overleeft { $BOOMERANG_TIMES } fouten per woord.
quest-charms-lantern-name = Lantaarn
quest-charms-lantern-about = Twee fouten op rij verklappen een letter, één keer per woord.
quest-charms-key-name = Sleutel
quest-charms-key-about = Je ziet de eerste letter van elk woord.
quest-charms-comet-name = Komeet
quest-charms-comet-about = Een combo van { $COMET_COMBO } streept in elk woord { $COMET_LETTERS } foute letters door.
quest-charms-broom-name = Bezem
quest-charms-broom-about = Veegt bij elk woord alvast { $BROOM_LETTERS } foute letters weg.
quest-charms-bell-name = Bel
quest-charms-bell-about = Vind één klinker, en alle foute klinkers worden doorgestreept.
quest-charms-domino-name = Domino
quest-charms-domino-about = Vanaf combo { $DOMINO_COMBO } verhoogt elke goede letter de factor met 1.
quest-charms-clover-name = Klavertje
quest-charms-clover-about = Elke zeldzame letter die je vindt, verhoogt de factor met { $CLOVER_MULTIPLIER }.
quest-charms-cherries-name = Kersen
quest-charms-cherries-about = Vult een letter twee of meer plekken, dan stijgt de factor met { $CHERRIES_MULTIPLIER }.
quest-charms-crown-name = Kroon
quest-charms-crown-about = Los je het woord op, dan verhoogt elke lege plek de factor met { $CROWN_MULTIPLIER }.
quest-charms-piggy-name = Spaarpot
quest-charms-piggy-about =
    { $PIGGY_COINS ->
        [one] Vóór je eerste klinker geven hooguit { $PIGGY_TIMES } goede medeklinkers elk { $PIGGY_COINS } munt.
       *[other] Vóór je eerste klinker geven hooguit { $PIGGY_TIMES } goede medeklinkers elk { $PIGGY_COINS } munten.
    }
quest-charms-magnet-name = Magneet
quest-charms-magnet-about = Factor +1 als een andere amulet oplicht, maar niet bij een fout.
quest-charms-rocket-name = Raket
quest-charms-rocket-about = Je combo groeit twee keer zo snel.
quest-charms-gem-name = Juweel
quest-charms-gem-about = Haal een combo van { $GEM_COMBO }, en het woord scoort × { $GEM_FACTOR }.
quest-hostRuleTitle = Regel van de spelleider bij woord { $QUEST_WORDS }
quest-hostRules-doubleMiss = Een fout kost twee hartjes.
quest-hostRules-wrongVowel = Een foute klinker kost drie hartjes.
quest-hostRules-toll = Zonder { $TOLL_COINS } munten verlies je { $TOLL_HEARTS } hartjes.
quest-hostRules-tax = Elk van je amuletten kost een hartje.
quest-hostRules-thief = Hij steelt je eerste amulet.
quest-hostRules-fog = Geen amulet toont of schrapt letters.
quest-stake = Trede { $stake }
quest-stakes = Bij elke trede komt er een hindernis bij. Win je, dan gaat de volgende open.
quest-allStakes = Bij elke trede komt er een hindernis bij.
quest-noHardship = Geen hindernis.
quest-hardships-secondRule = De spelleider heeft twee regels.
quest-hardships-hiddenTopics = De thema’s zijn verborgen.
quest-hardships-shortWords = De woorden zijn kort.
quest-hardships-scarceHearts = Je krijgt half zoveel hartjes, en ze kosten dubbel.
quest-points =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
quest-hearts =
    { $hearts ->
        [one] { $hearts } hartje
       *[other] { $hearts } hartjes
    }
quest-coins =
    { $coins ->
        [one] { $coins } munt
       *[other] { $coins } munten
    }
quest-letters =
    { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }
quest-record =
    { $stars ->
        [one] { $words } van { $QUEST_WORDS } woorden, { $stars } ster
       *[other] { $words } van { $QUEST_WORDS } woorden, { $stars } sterren
    }
quest-scoredRecord =
    { $score ->
        [one] { $words }/{ $QUEST_WORDS } woorden, { $score } punt
       *[other] { $words }/{ $QUEST_WORDS } woorden, { $score } punten
    }
quest-best = Record: { $record }.
quest-newBest = Nieuw record: { $record }!
quest-newRecord = Je beste avontuur tot nu toe!
quest-shows = verklapt { $letters }
quest-crossesOut = streept { $letters } door
quest-gift-combo = combo +{ $combo }
quest-gift-multiplier = factor +{ $multiplier }
quest-gift-factor = score × { $factor }
quest-gift-entryPenalty =
    { $hearts ->
        [one] De spelleider pakt { $hearts } hartje.
       *[other] De spelleider pakt { $hearts } hartjes.
    }
quest-gift-missPenalty =
    { $hearts ->
        [one] De spelleider pakt nog { $hearts } hartje.
       *[other] De spelleider pakt nog { $hearts } hartjes.
    }
quest-gift-scoreHearts =
    { $hearts ->
        [one] Je score levert { $hearts } hartje op!
       *[other] Je score levert { $hearts } hartjes op!
    }
quest-gift-naming =
    { $coins ->
        [one] Oplossen geeft { $coins } munt.
       *[other] Oplossen geeft { $coins } munten.
    }
quest-start = Ga op avontuur
quest-goOn = Verder met woord { $number } van { $QUEST_WORDS }
quest-startAnother = Opgeven en opnieuw beginnen
quest-keepWaiting = Bewaren
quest-daily = Avontuur van de dag
quest-dailyPlayed = gespeeld
quest-withSeed = Avontuur van een vriend
quest-seed = Code
quest-seedHelp = Typ de code van je vriend. Met hetzelfde niveau en dezelfde taal krijg je hetzelfde avontuur.
quest-badSeed = Typ een code van 1 tot { $maxLength } tekens.
quest-hiddenTopic = Verborgen thema
quest-fork = Welke kant op?
quest-firstFork = Raad tien woorden voordat je hartjes op zijn. Welke kant op?
quest-shop = Winkel
quest-lastShopTitle = Laatste winkel
quest-heart = Hartje
quest-blockedByHost = Werkt niet tegen de spelleider.
quest-heartAbout = Een hartje erbij, voor één fout extra.
quest-leave = Verder
quest-leaveAbout = Spaar je munten voor de volgende winkel.
quest-coinsScore = Win je, dan geeft elke munt die over is { $COIN_PERCENT }% extra score.
quest-lacks =
    { $coins ->
        [one] Daarvoor kom je { $coins } munt tekort.
       *[other] Daarvoor kom je { $coins } munten tekort.
    }
quest-bought = Nieuwe amulet: { $name }!
quest-boughtHeart = Je hebt een hartje erbij!
quest-bounty =
    { $coins ->
        [one] Een korter woord is moeilijker, dus je krijgt { $coins } munt extra.
       *[other] Een korter woord is moeilijker, dus je krijgt { $coins } munten extra.
    }
quest-longerWord = Een langer woord verklapt meer en kan meer punten opleveren.
quest-host = De gemene spelleider
quest-hostSpeech = ‘Nog één woord, en dat is van mij! Ik verwissel het om je letters te ontwijken, maar ik lieg nooit.’
quest-tips-combo = Typ een letter. Elke goede letter op rij scoort meer.
quest-tips-solve = Weet je het woord? Typ de letters voor punten, of los het op met Enter voor munten.
quest-crossedOut = Doorgestreept
quest-heartOffer =
    { $points ->
        [one] Hartje over { $points } punt
       *[other] Hartje over { $points } punten
    }
quest-solveOffer =
    { $coins ->
        [one] Los op: +{ $coins } munt
       *[other] Los op: +{ $coins } munten
    }
quest-offerClue = Zit je vast? Koop het raadsel met Tab.
quest-clueQuestion =
    { $coins ->
        [one] Het raadsel kost { $coins } munt, een ster en een derde van je eindscore. Dit woord geeft dan geen punten meer.
       *[other] Het raadsel kost { $coins } munten, een ster en een derde van je eindscore. Dit woord geeft dan geen punten meer.
    }
quest-hostIntro = Zet hem klem!
quest-resign = Avontuur opgeven
quest-resignQuestion = Dan stopt het hele avontuur, niet alleen dit woord. Opgeven?
quest-outOfHearts = Je hartjes zijn op.
quest-yourCharms = Je amuletten
quest-complete = Je hebt de spelleider verslagen!
quest-over =
    { $words ->
        [0] Een lastig begin! Het volgende avontuur heeft nieuwe woorden.
        [one] Je raadde { $words } woord. Kom je nog verder?
       *[other] Je raadde { $words } woorden. Kom je nog verder?
    }
quest-overAtHost = Bijna! Alleen de spelleider was nog over.
quest-purse = Je hebt { AND($items) }.
quest-path = Jouw weg: { COMMAS($words) }
quest-aHeart = Een hartje
quest-go = ga
quest-buy = koop
quest-again = opnieuw
quest-harder = moeilijker

## Sprint

sprint-title = Sprint
sprint-about = Hoeveel woorden raad jij in twee minuten?
sprint-intro =
    { $miss ->
        [one] Raad zoveel mogelijk woorden in twee minuten. Een fout kost { $miss } seconde, overslaan { $skip }.
       *[other] Raad zoveel mogelijk woorden in twee minuten. Een fout kost { $miss } seconden, overslaan { $skip }.
    }
sprint-rules = Raad zoveel mogelijk woorden in twee minuten. Je ziet elk raadsel en er zijn geen levens: een fout kost seconden, en een woord overslaan ook. De klok staat stil terwijl je dit leest.
sprint-start = Start de klok
sprint-goOn = Verder met nog { CLOCK($seconds) }
sprint-startAnother = Opgeven en opnieuw beginnen
sprint-best =
    { $words ->
        [one] Record: { $words } woord.
       *[other] Record: { $words } woorden.
    }
sprint-newBest =
    { $words ->
        [one] Nieuw record: { $words } woord!
       *[other] Nieuw record: { $words } woorden!
    }
sprint-words =
    { $words ->
        [one] { $words } woord
       *[other] { $words } woorden
    }
sprint-cost = -{ $seconds } s
sprint-found = Ja, { $word }! Volgende:
sprint-skipped = Het was { $word }. Volgende:
sprint-skipFor =
    { $seconds ->
        [one] Woord overslaan ({ $seconds } seconde)
       *[other] Woord overslaan ({ $seconds } seconden)
    }
sprint-timeUp =
    { $words ->
        [one] De tijd is om! Je raadde { $words } woord.
       *[other] De tijd is om! Je raadde { $words } woorden.
    }
sprint-notFound = Niet geraden: { COMMAS($words) }
sprint-spokenClock =
    { $seconds ->
        [one] Nog hooguit { $seconds } seconde
       *[other] Nog hooguit { $seconds } seconden
    }
sprint-skip = sla over
sprint-again = opnieuw

## Review

review-title = Terugblik: { $word }
review-tips-likelier = Bij { $board } was { QUOTED($letter) } een betere gok dan { QUOTED($guess) }: { PERCENT($chance) } kans in plaats van { PERCENT($guessChance) }.
review-tips-worthTrying = Bij { $board } had je { QUOTED($letter) } kunnen proberen: { PERCENT($chance) } kans.
review-tips-hints = Hints kosten sterren. Probeer de volgende keer eerst zelf een letter.
review-tips-spelling = Bijna! Je schrijft { $answer }, niet { $guess }.
review-tips-word = Bedenk bij { $board } eerst een woord. Het best paste { QUOTED($answer) }.
review-tips-wordInTopic = Denk bij { $board } aan het thema { $topic }. Het best paste { QUOTED($answer) }.
review-tips-sooner = Bij { $board } had je het hele woord al kunnen typen: { $answer }.
review-tips-soonerInTopic = Bij { $board } en het thema { $topic } had je het hele woord al kunnen typen: { $answer }.
review-tips-crowd =
    { COUNT($others) ->
        [one] Slim gespeeld, maar { AND($others) } paste ook op { $board }.
       *[other] Slim gespeeld, maar { AND($others) } pasten ook op { $board }.
    }
review-tips-sensible = Ook een slimme gok kan fout zijn. Blijf je letters zo kiezen.
review-tips-wild = Kijk naar de letters die er staan en bedenk welke ernaast passen.
review-tips-clue = Zit je vast? Druk op Tab en vraag om het raadsel.
review-tips-name = Je wist het door het raadsel! Druk voortaan op Enter en typ het hele woord.
review-tips-flawless = Goed gespeeld: geen enkele fout!
review-turningPoints-hint = de hint { $letter }
review-turningPoints-clue = Keerpunt: het raadsel. Daarna ging niets meer fout.
review-turningPoints-slump =
    { $misses ->
        [one] Keerpunt: { $misses } fout op rij bij { $board }.
       *[other] Keerpunt: { $misses } fouten op rij bij { $board }.
    }
review-turningPoints-ruledOut = Keerpunt: { $move } was fout, maar sloot de meeste woorden uit.
review-turningPoints-opened = Keerpunt: { $move } hielp het meest. Toen stond er { $board }.
review-turningPoints-leftOnly =
    { COUNT($words) ->
        [one] Keerpunt: na { $move } bleef alleen { AND($words) } over.
       *[other] Keerpunt: na { $move } bleven alleen { AND($words) } over.
    }
review-turningPoints-cutDown =
    { $from ->
        [one] Keerpunt: met { $move } ging je van { $from } woord naar { $to }.
       *[other] Keerpunt: met { $move } ging je van { $from } woorden naar { $to }.
    }
review-unjudged = Zulke woorden kent het spel niet in het { LANGUAGE($language) }, dus je ziet je zetten zonder oordeel.
review-lessonTitle = Om te onthouden
review-detailsTitle = Zo speelde je
review-skill = Inzicht
review-luck = Geluk
review-noSkill = niets te beoordelen
review-noLuck = er was geen toeval bij
review-noLuckWithClue = telt niet met een raadsel
review-solverWon =
    { $misses ->
        [0] De computer zou winnen zonder fouten. Jij had er { $yours }.
        [one] De computer zou winnen met { $misses } fout. Jij had er { $yours }.
       *[other] De computer zou winnen met { $misses } fouten. Jij had er { $yours }.
    }
review-solverHasNoTopic = De computer kent het thema niet.
review-solverLost = De computer had dit woord niet geraden.
review-columns-move = Zet
review-columns-board = Woord
review-columns-chance = Kans
review-columns-words = Nog over
review-columns-verdict = Oordeel
review-wordsLeft =
    { $words ->
        [one] nog { $words } woord
       *[other] nog { $words } woorden
    }
review-noKnownWord = geen bekend woord
review-manyLeft = nog { $words }+ woorden
review-verdicts-great = Heel slim
review-verdicts-good = Goede gok
review-verdicts-fair = Niet gek
review-verdicts-lucky = Mazzel!
review-verdicts-unlucky = Slim, maar pech
review-verdicts-goodTry = Goede poging
review-verdicts-worthATry = Had gekund
review-verdicts-longShot = Wilde gok
review-verdicts-named = Geraden!
review-verdicts-misspelt = Bijna!
review-verdicts-known = Je wist het
review-verdicts-fromClue = Via het raadsel
review-verdicts-fromHint = Na de hint
review-dodged = Slim, maar ontweken
review-withBetter = { $verdict } · beter: { $letter }
review-spelledOut = Verder ingevuld
review-onlyOne = Er paste maar één woord
review-hint = Hint
review-hintsTaken-clue = Raadsel getoond
review-hintsTaken-reveal = { QUOTED($letter) } verklapt
review-hintsTaken-best = Beste gok verklapt
review-dodgesTitle = Zo ontweek de spelleider je
review-dodge =
    { $more ->
        [0] { $guess }: hij liet { QUOTED($word) } vallen
       *[other] { $guess }: hij liet { QUOTED($word) } en nog { $more } vallen
    }
review-hits = Goede letters
review-misses =
    { $misses ->
        [one] { $misses } fout
       *[other] { $misses } fouten
    }
review-hints =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
review-bonus = Winstbonus
review-score = Score
review-meaning = Het oordeel en je inzicht zeggen hoe dicht je steeds bij de beste gok zat. Geluk is 50 als je zo vaak goed raadt als te verwachten is.
review-withTopic = De kansen houden rekening met het thema, maar een oordeel verwacht nooit dat je de woorden ervan kent.
review-luckLimit = Een verloren ronde, of een met veel fouten op rij, telt nooit als geluk.
review-withClue = Zodra je het raadsel ziet, telt een goede letter als weten en niets als geluk.
review-withHints = Elke betaalde hint verlaagt je inzicht.
review-phrase = Een zin wordt woord voor woord beoordeeld.
review-fewWords = Het spel kent weinig woorden in het { LANGUAGE($language) }, dus misschien passen er meer.
review-evil = Een gemene spelleider werkt je tegen, dus reken niet op veel geluk.

## Statistics

statistics-title = Statistieken van { $name }
statistics-none = { $name } heeft nog geen ronde afgemaakt. Druk op Esc en kies Spelen, dan komen hier de cijfers.
statistics-page = pagina
statistics-overview = Overzicht
statistics-skill = Inzicht
statistics-judging = Even je rondes bekijken…
statistics-noSkill = Je inzicht is nog niet gemeten. Speel een ronde, dan zie je het hier.
statistics-skillSoFar =
    { $rounds ->
        [one] Je inzicht is { $latest }, over { $rounds } ronde.
       *[other] Je inzicht is { $latest }, over { $rounds } rondes.
    }
statistics-trend =
    { $rounds ->
        [one] Je inzicht is { $latest } in je laatste { $rounds } ronde. Eerder was het { $earliest }.
       *[other] Je inzicht is { $latest } in je laatste { $rounds } rondes. Eerder was het { $earliest }.
    }
statistics-chartedDay =
    { $rounds ->
        [one] { $rounds } ronde, { DAY($date) }
       *[other] { $rounds } rondes, { DAY($date) }
    }
statistics-chartedDays =
    { $rounds ->
        [one] { $rounds } ronde, { DAY($date) } t/m { DAY($lastDate) }
       *[other] { $rounds } rondes, { DAY($date) } t/m { DAY($lastDate) }
    }
statistics-skillMeaning = Inzicht is hoe dicht je bij de beste gok zat. Druk na een ronde op Tab voor uitleg.
statistics-records = Records
statistics-quests = Avonturen
statistics-sprints = Sprints
statistics-words = Woorden
statistics-misses = Fouten
statistics-topTen = Top 10
statistics-noTopTen = Nog niets gewonnen. Spelen, Thema’s en Dagwoord tellen hier mee.
statistics-ranked = Voor reeksen en de beste score tellen alleen Spelen, Thema’s en Dagwoord.
statistics-played = Rondes
statistics-won = Winst
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Huidige reeks
statistics-bestStreak = Langste reeks
statistics-bestScore = Beste score
statistics-averageScore = Gemiddelde score
statistics-averageLives = Gem. levens over
statistics-dailyStreak = Dagreeks
statistics-days =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    }
statistics-stars = Sterren
statistics-stake = Trede
statistics-wonWithHints = Winst met hints
statistics-hints = Hints gebruikt
statistics-byMisses = Winst per aantal fouten
statistics-lost = af
statistics-recentScores = Laatste scores
statistics-mode = Spel
statistics-difficulty = Niveau
statistics-topic = Thema
statistics-average = Gem.
statistics-score = Score
statistics-word = Woord

## Settings

settings-title = Instellingen
settings-rows-difficulty-label = Niveau
settings-rows-difficulty-about = Bepaalt de woorden en de punten. Makkelijk: 8 levens en een gratis raadsel. Gewoon: 6. Moeilijk: 5.
settings-rows-rules-label = Regels
settings-rows-rules-about = Klassiek: een fout kost een leven. Beurten: elke gok telt. Gemeen: het woord ontwijkt je steeds.
settings-rows-lives-label = Levens
settings-rows-lives-about = Na zoveel fouten ben je af. Auto volgt het niveau. Bij Beurten telt elke gok.
settings-rows-list-label = Lijst
settings-rows-list-about = Waarmee je speelt. Alle woorden: elk thema van de taal, plus je eigen woorden.
settings-rows-language-label = Woordentaal
settings-rows-language-about = De taal van de ingebouwde woorden en het dagwoord.
settings-rows-interface-label = Menutaal
settings-rows-interface-about = De taal van de menu’s en berichten. Auto volgt de computer.
settings-rows-accents-label = Accenten
settings-rows-accents-about = Soepel: e vindt ook ë en é. Precies: elke letter met een accent raad je apart.
settings-rows-picture-label = Plaatje
settings-rows-picture-about = Het plaatje dat bij elke fout verandert.
settings-rows-theme-label = Kleuren
settings-rows-theme-about = Hoog contrast heeft geen vage tekst, en zwart-wit helemaal geen kleur.
settings-rows-animation-label = Animatie
settings-rows-animation-about = Letters flitsen, en als je wint is er confetti. Je hoeft er nooit op te wachten.
settings-rows-name-label = Naam
settings-rows-name-about = Wie er speelt. Een andere naam is een andere speler, met eigen instellingen en statistieken.
settings-values-easy = Makkelijk
settings-values-medium = Gewoon
settings-values-hard = Moeilijk
settings-values-classic = Klassiek
settings-values-budget = Beurten
settings-values-evil = Gemeen
settings-values-auto = Auto
settings-values-forgiving = Soepel
settings-values-exact = Precies
settings-values-gallows = Galg
settings-values-snowman = Sneeuwpop
settings-values-balloons = Ballonnen
settings-values-none = Geen
settings-values-default = Standaard
settings-values-high-contrast = Hoog contrast
settings-values-mono = Zwart-wit
settings-values-on = Aan
settings-values-off = Uit
settings-badLives = Typ { $allowed }.
settings-reset-label = Terugzetten
settings-reset-about = Zet je instellingen terug zoals ze in het begin waren.
settings-resetAction = zet terug
settings-resetTitle = Terugzetten
settings-resetQuestion = Je instellingen terugzetten? Je naam, woorden en statistieken blijven.
settings-keep = Nee, zo laten
settings-confirmReset = Ja, terugzetten

## Word editor

editor-title = Woorden
editor-position =
    { $words ->
        [0] 0 woorden
        [one] { $position } van { $words } woord
       *[other] { $position } van { $words } woorden
    }
editor-hidden = verborgen
editor-searchLabel = Zoek
editor-noMatch = Niets gevonden. Esc stopt het zoeken.
editor-empty = Nog geen woorden. Met a voeg je er een toe, met i importeer je een bestand. ← → voor andere lijsten.
editor-unreadable = { CAPITALISED($cause) }. De woorden blijven zoals ze zijn. ← → voor andere lijsten.
editor-deleteTitle = Lijst wissen
editor-deleteQuestion =
    { $words ->
        [one] Wil je { QUOTED($name) } met { $words } woord wissen?
       *[other] Wil je { QUOTED($name) } met { $words } woorden wissen?
    }
editor-keep = Nee, laten staan
editor-confirmDelete = Ja, wissen
editor-added = { QUOTED($word) } toegevoegd.
editor-saved = { QUOTED($word) } opgeslagen.
editor-removed = { QUOTED($word) } gewist.
editor-hid = { QUOTED($word) } verborgen.
editor-restored = { QUOTED($word) } teruggezet.
editor-made = { $name } gemaakt. Met a voeg je een woord toe, met i een bestand.
editor-renamed = De lijst heet nu { $name }, in het { LANGUAGE($language) }.
editor-deleted = { $name } gewist.
editor-imported =
    { $had ->
        [0]
            { $added ->
                [one] { $added } woord toegevoegd aan { $name }.
               *[other] { $added } woorden toegevoegd aan { $name }.
            }
       *[other]
            { $added ->
                [one] { $added } woord toegevoegd aan { $name }; de lijst had er al { $had }.
               *[other] { $added } woorden toegevoegd aan { $name }; de lijst had er al { $had }.
            }
    }
editor-replaced = Woorden van { $name } vervangen: { $added } nieuw, { $changed } gewijzigd, { $removed } gewist.
editor-notSaved = Alleen tot je afsluit: { $change }
editor-undoHint = Herstel met u.
editor-undone = Ongedaan gemaakt: { $change }
editor-list = lijst
editor-play = lijst spelen
editor-add = nieuw
editor-import = importeren
editor-export = exporteren
editor-edit = wijzig
editor-remove = wissen
editor-hide = verberg
editor-restore = zet terug
editor-undo = herstel
editor-search = zoek
editor-done = klaar
editor-clear = leeg
editor-newList = nieuwe lijst
editor-rename = andere naam
editor-deleteList = lijst wissen
editor-statistics = statistieken

## Adding and editing a word

entryForm-addTitle = Nieuw in { $list }
entryForm-editTitle = Wijzigen
entryForm-word = Woord
entryForm-wordHelp = Een woord of zin. Elke taal mag.
entryForm-nextHelp = Typ het volgende woord, of druk op Esc als je klaar bent.
entryForm-clue = Raadsel
entryForm-clueHelp = Een raadsel hoeft niet. Enter slaat op.
entryForm-clueShowsWord = Het antwoord staat in dit raadsel. Spelers zien: { $masked }
entryForm-done = klaar

## Naming a list

listForm-newTitle = Nieuwe lijst
listForm-renameTitle = Lijst hernoemen
listForm-name = Naam
listForm-nameHelp = Bijvoorbeeld ‘week 12’.
listForm-language = Taal
listForm-typeLanguage = Deze woorden lijken geen { LANGUAGE($language) }. Typ hun taal in het tweede veld.
listForm-languageHelp = Laat leeg voor { LANGUAGE($language) }, of typ de naam van een andere taal.

## A list's statistics

listStatistics-title = Statistieken: { $list }
listStatistics-words = Woorden
listStatistics-withClue = Met raadsel
listStatistics-shortest = Kortste
listStatistics-longest = Langste
listStatistics-meanLength = Gem. lengte
listStatistics-byLength = Woorden per lengte
listStatistics-byLetter = Meest gebruikte letters

## Import

importing-title = Importeren
importing-intro = Plak je woorden, typ het pad van een bestand of sleep er een hierheen. Tekst, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki en KVTML werken allemaal.
importing-shortIntro = Plak woorden of typ een bestandspad.
importing-reading = Lezen… { PERCENT($share) }
importing-previewTitle = Woorden nakijken
importing-ticked =
    { $words ->
        [one] { $words } woord
       *[other] { $words } woorden
    }
importing-readAs = Gelezen als { $format }.
importing-oneSheet = Alleen dit werkblad gaat mee.
importing-emptySheet = Dit werkblad is leeg. ← → voor de andere.
importing-word = Woord
importing-clue = Raadsel
importing-column = kolom { $number }
importing-namedColumn = { $number }: { $name }
importing-encodingHint = Rare letters? Druk op e.
importing-playedAs = Gespeeld als
importing-clueJoined = Het raadsel komt daarbij.
importing-takenFrom = { $heading }, { $name }
importing-leftOut = Weggelaten ({ $name })
importing-questions-word = In welke kolom staan de woorden?
importing-questions-clue = In welke kolom staan de raadsels?
importing-questions-layout = Lezen als
importing-questions-separator = Scheidingsteken
importing-questions-encoding = Welke letters staan erin?
importing-allColumns = in allemaal
importing-noClues = geen raadsels
importing-ownSeparator = met een eigen scheidingsteken…
importing-separator = Teken
importing-separatorHelp = Typ wat er tussen woord en raadsel staat, zoals ::
importing-encodings-UTF-8 = Alle, uit een nieuwer programma
importing-encodings-Windows-1252 = Westers, van Windows
importing-encodings-Macintosh = Westers, van een oude Mac
importing-encodings-Windows-1250 = Midden-Europees
importing-encodings-Windows-1257 = Baltisch
importing-encodings-Windows-1254 = Turks
importing-encodings-Windows-1251 = Cyrillisch
importing-encodings-Windows-1253 = Grieks
importing-encodings-Windows-1255 = Hebreeuws
importing-encodings-Windows-1256 = Arabisch
importing-encodings-Shift_JIS = Japans
importing-encodings-GB18030 = Chinees
importing-encodings-EUC-KR = Koreaans
importing-leaveTitle = Importeren stoppen?
importing-leaveText = Je vinkjes en keuzes gaan verloren.
importing-stay = Nee, verder nakijken
importing-leave = Ja, stoppen
importing-mismatchTitle = Een andere taal?
importing-saveAnyway = Toch opslaan in { $list }
importing-changesRule =
    { $words ->
        [one] Ook bij { $words } woord in de lijst verandert wat je raadt.
       *[other] Ook bij { $words } woorden in de lijst verandert wat je raadt.
    }
importing-keepsRule = Deze lijst speelt er { $words } anders dan in de tabel stond.
importing-saveTitle =
    { $words ->
        [one] { $words } woord opslaan
       *[other] { $words } woorden opslaan
    }
importing-addTo = Toevoegen aan { $list }
importing-addAbout =
    { $had ->
        [0]
            { $added ->
                [one] Voegt { $added } woord toe.
               *[other] Voegt { $added } woorden toe.
            }
       *[other]
            { $added ->
                [one] Voegt { $added } woord toe. De lijst heeft er al { $had }; daar verandert het raadsel niet.
               *[other] Voegt { $added } woorden toe. De lijst heeft er al { $had }; daar verandert het raadsel niet.
            }
    }
importing-makeNew = Nieuwe lijst maken
importing-makeNewAbout = Die krijgt een eigen naam en taal.
importing-replace = { $list } vervangen
importing-replaceAbout =
    { COUNT($removed) ->
        [0] Je kunt dit herstellen. { $added } nieuw, { $changed } gewijzigd, { COUNT($removed) } gewist.
       *[other] Je kunt dit herstellen. { $added } nieuw, { $changed } gewijzigd, { COUNT($removed) } gewist: { AND(FEW(QUOTED($removed))) }.
    }
importing-read = lezen
importing-goOn = verder
importing-tick = vink aan
importing-untick = vink uit
importing-sheet = werkblad
importing-wordColumn = woordkolom
importing-clueColumn = raadselkolom
importing-swap = omdraaien
importing-layout = andere indeling
importing-encoding = rare letters herstellen

## What is played of an entry

answerRule-title = Wat moet je raden?
answerRule-key = wat je raadt
answerRule-notes-label = Het woord zonder toevoegingen
answerRule-notes-about = Haakjes en uitgangen vallen weg. Bij / of ; raad je het eerste woord, en de andere zijn ook goed.
answerRule-commas-label = Het woord voor de komma
answerRule-commas-about = Toevoegingen vallen weg, en ook een komma scheidt varianten. Je raadt de eerste; de rest is ook goed.
answerRule-whole-label = Alles, zoals het er staat
answerRule-whole-about = Je raadt elke letter, ook tussen haakjes.
answerRule-changed =
    { $words ->
        [one] Bij { $words } woord is veranderd wat je raadt.
       *[other] Bij { $words } woorden is veranderd wat je raadt.
    }
answerRule-commaTitle = Scheiden komma’s varianten?
answerRule-commaText =
    { $words ->
        [one] In { $words } regel staat een komma, namelijk in { QUOTED($word) }.
       *[other] In { $words } regels staat een komma, zoals in { QUOTED($word) }.
    }
answerRule-commaYes = Ja, speel het eerste woord
answerRule-commaNo = Nee, het zijn zinnen

## Export

exporting-title = { $list } exporteren
exporting-intro = Typ een bestandsnaam. Eindig op .csv voor een spreadsheet, of op .txt voor gewone tekst.
exporting-done =
    { $words ->
        [one] { $words } woord opgeslagen in { $file }.
       *[other] { $words } woorden opgeslagen in { $file }.
    }

## Classroom

classroom-title = Klaslokaal
classroom-doHomework-label = Huiswerk maken
classroom-doHomework-about = Voor leerlingen: open het bestand van je juf of meester.
classroom-setHomework-label = Huiswerk opgeven
classroom-setHomework-about = Voor leerkrachten: maak van een lijst één bestand voor de klas.
classroom-results-label = Huiswerk nakijken
classroom-results-about = Voor leerkrachten: zie in de ingeleverde bestanden wie de woorden kent.
classroom-markbook-about = Voor leerkrachten: een periode per leerling en week, en wat nog fout gaat.
classroom-homeworkSet-label = Opgegeven huiswerk
classroom-homeworkSet-about = Voor leerkrachten: maak een bestand opnieuw of bekijk de resultaten.
classroom-pickList = Welke woorden?
classroom-listHelp = Een eigen lijst maak je bij Woorden in het menu.
classroom-words =
    { $words ->
        [one] { $words } woord
       *[other] { $words } woorden
    }

## Setting homework

setHomework-title = Huiswerk opgeven
setHomework-make = Bestand maken
setHomework-makeAbout =
    { $words ->
        [one] { $words } woord in het { LANGUAGE($language) }. Iedereen speelt elk woord één keer, op volgorde.
       *[other] { $words } woorden in het { LANGUAGE($language) }. Iedereen speelt elk woord één keer, op volgorde.
    }
setHomework-name-label = Titel
setHomework-name-about = Dit zien de leerlingen boven elk woord.
setHomework-activity = Oefening
setHomework-activities-hangman-label = Galgje
setHomework-activities-hangman-about = De leerlingen raden elk woord letter voor letter, met het raadsel erbij.
setHomework-activities-spell-label = Leren spellen
setHomework-activities-spell-about = Bekijken, afdekken en typen. Foute woorden komen terug. Raadsels zijn niet nodig.
setHomework-activities-test-label = Toets
setHomework-activities-test-about = Eén poging per woord. Zonder raadsel wordt het voorgelezen of eerst getoond.
setHomework-noClues = De meeste woorden hebben geen raadsel, dus Leren spellen past het best.
setHomework-picture-label = Plaatje
setHomework-picture-about = Wat er bij elke fout verandert.
setHomework-spellingAccents = Soepel: een vergeten accent wordt verbeterd, en jij ziet dat. Precies: het woord is dan fout.
setHomework-lives-label = Levens
setHomework-lives-about = Na zoveel fouten is een woord verloren.
setHomework-accents-label = Accenten
setHomework-accents-about = Soepel: e vindt ook ë. Precies: elk accent raad je apart.
setHomework-hints = Hints
setHomework-hintLevels-none-label = Geen
setHomework-hintLevels-none-about = Geen raadsel en geen hint: de leerlingen zien alleen streepjes.
setHomework-hintLevels-clue-label = Raadsel
setHomework-hintLevels-clue-about = Het raadsel staat er meteen bij. Andere hints zijn er niet.
setHomework-hintLevels-all-label = Alle
setHomework-hintLevels-all-about = Het raadsel, en op verzoek een letter of de beste gok. Je ziet hoe vaak ze daarom vroegen.
setHomework-fileAbout = Wordt opgeslagen als { $file }
setHomework-fileIntro = Waar moet het bestand komen? Typ een map of een heel pad.
setHomework-madeTitle = Het huiswerk staat klaar
setHomework-givePage = Geef je leerlingen deze pagina:
setHomework-pageAbout = Voeg hem toe aan een opdracht of bericht, of zet hem online. Hij opent in een browser, zonder iets te installeren. Voor iPads is een link nodig.
setHomework-handingIn = Elke leerling levert een bestand of een code in. Kies Huiswerk nakijken voor een map, een zip of de antwoorden op een formulier, of om codes te plakken.
setHomework-alsoFile = Wie het spel heeft, kan ook { $name } gebruiken.
setHomework-savePackage = SCORM-zip voor Moodle
setHomework-packageAt = Zet dit als SCORM-pakket in je leeromgeving:
setHomework-tellPupils = Zet { $name } in Downloads. Start hangman, kies Klaslokaal en dan Huiswerk maken. Lever daarna het bestand in dat het spel noemt.
setHomework-done = klaar

## Homework that was set

homeworkSet-none = Op deze computer is nog geen huiswerk opgegeven.
homeworkSet-about =
    { $words ->
        [one] { $activity }, { $words } woord, opgegeven op { $day }.
       *[other] { $activity }, { $words } woorden, opgegeven op { $day }.
    }
homeworkSet-before = Op { $day } heb je deze woorden opgegeven als { QUOTED($title) }.
homeworkSet-beforeEdited = Op { $day } heb je de meeste van deze woorden opgegeven als { QUOTED($title) }. Latere wijzigingen staan niet in dat bestand.
homeworkSet-results = Resultaten bekijken
homeworkSet-write = Bestand opnieuw maken
homeworkSet-writeAbout = Voor een laatkomer of als het kwijt is. Alle resultaten blijven bij elkaar.
homeworkSet-writeElsewhere = Bestand in een andere map maken…
homeworkSet-new = Nieuw huiswerk met deze woorden
homeworkSet-newAbout = Voor een herkansing of een andere oefening. De resultaten tellen apart.

## Doing homework

doHomework-title = Mijn huiswerk
doHomework-none = Geen huiswerk gevonden. Zet het bestand van school in Downloads.
doHomework-another = Ander bestand openen…
doHomework-lookedIn = Als het niet in deze map, in Downloads of op het bureaublad staat.
doHomework-goOn = Ga verder waar je was gebleven.
doHomework-isFinished = Kijk hoe het ging en maak je inleverbestand opnieuw.
doHomework-fileIntro = Typ het pad van je huiswerkbestand, of sleep het hierheen.
doHomework-cannotOpen = gaat niet open
doHomework-notBegun =
    { $total ->
        [one] { $total } woord
       *[other] { $total } woorden
    }
doHomework-progress = { $played } van { $total } af
doHomework-finished = klaar
doHomework-who = Wie ben jij?
doHomework-someoneElse = Iemand anders
doHomework-nameHasBegun = Iemand met deze naam is al begonnen. Ben jij dat niet? Vul dan je naam aan.
doHomework-nameIntro = Huiswerk: { $title }
doHomework-name = Je naam
doHomework-nameHelp = Typ je voor- en achternaam. Dan weet je juf of meester wie je bent.
doHomework-start = start
doHomework-handInSoFar = bestand maken van wat af is
doHomework-allFound =
    { $total ->
        [1] Goed gedaan! Je hebt het woord geraden.
       *[other] Goed gedaan! Je hebt alle { $total } woorden geraden.
    }
doHomework-someFound =
    { $total ->
        [one] Klaar! Je hebt { $won } van { $total } woord geraden.
       *[other] Klaar! Je hebt { $won } van { $total } woorden geraden.
    }
doHomework-stopped =
    { $unplayed ->
        [0] Alleen de herhaling is nog over. Je kunt het later afmaken, via Verder.
       *[other] Je hebt { $played } van de { $total } woorden gedaan. Je kunt het later afmaken, via Verder.
    }
doHomework-handInSoFarTitle = Stop je hier? Lever dit bestand in:
doHomework-youWrote = jij schreef { COMMAS($tries) }
doHomework-handInFile = Lever dit bestand in: { $file }
doHomework-handIn = Lever dit bestand in:
doHomework-inFolder = Het staat in { $folder }
doHomework-wordsTitle = Jouw woorden
doHomework-toPractise = komt terug bij Oefenen
doHomework-folderIntro = In welke map moet je bestand komen?
doHomework-done = klaar
doHomework-stop = pauze
doHomework-goOnNow = ga door
doHomework-practise = oefenen
doHomework-writeAgain = ergens anders opslaan

## The pupil's web page. Its readers may be seven years old.

page-noScript = Dit huiswerk werkt hier niet. Sla het bestand op en open het in een moderne browser. Of vraag je juf of meester om een link.
page-language = Taal
page-about-hangman = Raad elk woord, letter voor letter.
page-about-spell = Bekijk elk woord, dek het af en typ het.
page-about-test = Typ de woorden. Je mag elk woord één keer proberen.
page-hintsCount = Je juf of meester ziet hoeveel hints je gebruikt.
page-nameHelp = Typ je voornaam en achternaam. Ga je later verder? Typ dan weer dezelfde naam.
page-hello = Hallo, { $name }!
page-start = Start
page-notSaving = Deze browser kan je werk niet bewaren. Laat de pagina open tot je het hebt ingeleverd.
page-otherTab = Je bent in een ander tabblad verdergegaan. Hier was je gebleven.
page-stop = Pauze
page-pickLetter = Kies een letter.
page-typeLetter = Typ een letter
page-letters = Letters
page-wholeWord = Ik weet het!
page-backToLetters = Kies letters
page-tryLetter = Probeer de letter { QUOTED($letter) } eens.
page-look = Kijk goed naar het woord.
page-lookAgain = Kijk nog eens goed naar het woord.
page-ready = Dek af
page-showAgain = Kijk nog eens
page-listen = Luister en typ het woord.
page-hear = Luister
page-cannotHear = Ik hoor niets
page-check = Kijk na
page-next = Verder
page-delete = Wissen
page-deviceKeyboard = Mijn eigen toetsenbord gebruiken
page-stopped =
    { $unplayed ->
        [0] Alleen de herhaling is nog over. Je kunt later verdergaan.
       *[other]
            { $total ->
                [one] Je hebt { $played } van { $total } woord gedaan. Je kunt later verdergaan.
               *[other] Je hebt { $played } van de { $total } woorden gedaan. Je kunt later verdergaan.
            }
    }
page-goOn = Ga door
page-finishedBefore = Iemand met deze naam heeft dit huiswerk al af. Ben jij dat niet? Druk dan op Klaar en vul je naam aan.
page-handInTitle = Inleveren
page-handIn = Je juf of meester heeft je bestand of je code nodig.
page-saveFile = Bestand opslaan
page-saved = Stuur { $name } nu naar je juf of meester. Het bestand staat in Downloads.
page-copyCode = Code kopiëren
page-copied = Gekopieerd! Plak de code nu in een bericht aan je juf of meester.
page-notCopied = Je code is geselecteerd. Kopieer hem en stuur hem naar je juf of meester.
page-notTaken = Sla eerst je bestand op of kopieer je code.
page-code = Jouw code
page-handedIn = Je juf of meester heeft je uitslag al. Je hoeft niets te sturen.
page-notHandedIn = Het versturen van je uitslag is niet gelukt. Lever je bestand of je code in.
page-close = Klaar

## Homework results

classResults-more = en nog { $files }
classResults-title = Huiswerk nakijken
classResults-where = Waar staat het ingeleverde werk?
classResults-anotherSource = Andere map of ander bestand…
classResults-lookedIn = Als het niet in deze map, in Downloads of op het bureaublad staat.
classResults-sourceIntro = Typ of sleep een map, een zip of de antwoorden op een formulier. Of plak de codes van de leerlingen.
classResults-results =
    { $results ->
        [one] { $results } resultaat
       *[other] { $results } resultaten
    }
classResults-files =
    { $files ->
        [one] { $files } bestand
       *[other] { $files } bestanden
    }
classResults-which = Welk huiswerk?
classResults-assignmentIntro = Dit huiswerk is op een andere computer opgegeven. Typ het pad van het .hangman-bestand.
classResults-handedIn = { $pupils } ingeleverd
classResults-grid = Klas
classResults-words = Woorden
classResults-missing =
    { $pupils ->
        [0] Ontbreekt
       *[other] Ontbreekt: { $pupils }
    }
classResults-skipped = Telt niet: { $files }
classResults-toCheck = Nakijken
classResults-warnings-misfit = Sommige zetten passen niet bij dit huiswerk. Misschien is een bewerkte kopie gespeeld.
classResults-warnings-sameName = Een ander resultaat heeft dezelfde naam: twee leerlingen, of een tweede poging.
classResults-warnings-newComputer = Twee pogingen zijn samengevoegd, zoals je koos, maar één komt van een nieuwe computer. Die kan van een andere leerling zijn.
classResults-warnings-guessedRow = Meerdere leerlingen heten zo, dus dit resultaat kan van een ander zijn.
classResults-pupil = Leerling
classResults-word = Woord
classResults-status = Status
classResults-won = Goed
classResults-misses = Fouten
classResults-played = Gespeeld
classResults-misspelt = Fout gespeld
classResults-misspellings = Spelfouten
classResults-writtenAs = Geschreven als
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Hints
classResults-averageMisses = Gem. fouten
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = af
classResults-statuses-unfinished = niet af
classResults-statuses-missing = ontbreekt
classResults-outcomes-won = geraden
classResults-outcomes-hard = met moeite geraden
classResults-outcomes-lost = niet geraden
classResults-outcomes-misspelt = fout gespeld: { COMMAS($tries) }
classResults-outcomes-wonMisspelt = geraden, fout gespeld: { COMMAS($tries) }
classResults-outcomes-lostMisspelt = niet geraden, fout gespeld: { COMMAS($tries) }
classResults-marks-won = goed
classResults-marks-misspelt = spelfout
classResults-marks-hard = goed met 3+ fouten of hint
classResults-marks-lost = fout
classResults-marks-unplayed = niet gespeeld
classResults-spokenRow =
    { COUNT($lost) ->
        [0] { $name }: { $won } van { $total } goed
       *[other] { $name }: { $won } van { $total } goed; niet geraden: { COMMAS($lost) }
    }
classResults-spokenMisspelt = Fout gespeld: { COMMAS($words) }
classResults-nobody = Geen enkel bestand hier telt voor dit huiswerk.
classResults-missingNames = Niet ingeleverd: { COMMAS($names) }
classResults-unlisted = Wel ingeleverd, maar niet duidelijk op de klassenlijst: { COMMAS($names) }
classResults-noClass = Zien wie ontbreekt? Druk op c en vul de namen van je klas in.
classResults-nobodyMissing = Niemand ontbreekt in je klas van { $pupils }.
classResults-missingOf =
    { $missing ->
        [one] In je klas van { $pupils } leverde er { $missing } niets in:
       *[other] In je klas van { $pupils } leverden er { $missing } niets in:
    }
classResults-classTitle = Je klas
classResults-classIntro = Typ de namen met komma’s ertussen, plak een lijst of typ het pad van een bestand.
classResults-names = Namen
classResults-rejected = { $name } { $fault }.
classResults-pupilSummary =
    { $won } van { $total ->
        [one] { $total } woord
       *[other] { $total } woorden
    } goed, met { $misses ->
        [one] { $misses } fout
       *[other] { $misses } fouten
    } en { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }. Een gok met ✗ was fout.
classResults-spellingSummary =
    { $total ->
        [one] { $won } van { $total } woord in één keer goed.
       *[other] { $won } van { $total } woorden in één keer goed.
    }
classResults-shownFirst = Deze woorden hebben geen raadsel. Waar geen stem ze voorlas, zijn ze eerst getoond: { COMMAS($words) }
classResults-joined = Samengevoegd uit { $attempts } pogingen. Per woord telt de eerste.
classResults-prompts-look = (eerst getoond)
classResults-prompts-listen = (voorgelezen)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (hint)
classResults-gaveUp = (gaf op)
classResults-guesses = details
classResults-page = pagina
classResults-moreWords = meer woorden
classResults-saveWorkbook = werkmap opslaan
classResults-saveCsv = CSV opslaan
classResults-newList = lijst van foute woorden
classResults-setClass = klassenlijst
classResults-who = wie is dit?
classResults-saved = Opgeslagen als { $file }
classResults-missedEnding = herhalen
classResults-listMade =
    { $words ->
        [one] De lijst { QUOTED($name) } bevat { $words } woord dat fout ging. Je vindt hem bij Woorden.
       *[other] De lijst { QUOTED($name) } bevat { $words } woorden die fout gingen. Je vindt hem bij Woorden.
    }

## Markbook

markbook-title = Cijferboek
markbook-allWeeks = Alles, in het cijferboek
markbook-empty = Geen enkel resultaat hier hoort bij huiswerk dat deze computer kent.
markbook-toPractise = Nog oefenen
markbook-results = Resultaten
markbook-legend = Woorden goed.  ≠ met spelfouten  … niet af  · niet ingeleverd
markbook-unfinished = Niet af: { COMMAS($weeks) }.
markbook-spokenEarlier =
    { $weeks ->
        [one] Enter geeft ook { $weeks } eerdere week
       *[other] Enter geeft ook { $weeks } eerdere weken
    }
markbook-skipped =
    { $files ->
        [one] { $files } bestand telt niet. Tab zegt waarom.
       *[other] { $files } bestanden tellen niet. Tab zegt waarom.
    }
markbook-nothing = Er is niets ingeleverd.
markbook-share = { PERCENT($share) } van de woorden was goed.
markbook-trend-up = Gaat vooruit: van { PERCENT($before) } naar { PERCENT($after) } van de woorden goed.
markbook-trend-down = Gaat achteruit: van { PERCENT($before) } naar { PERCENT($after) } van de woorden goed.
markbook-trend-level = Stabiel: eerst { PERCENT($before) } van de woorden goed, de laatste tijd { PERCENT($after) }.
markbook-right = { $right } van { $total } goed
markbook-misspelt = { $words } fout gespeld
markbook-notHandedIn = niet ingeleverd
markbook-weeks = Woorden goed, per week
markbook-stillWrong =
    { $words ->
        [0] Er gaat geen woord meer fout
        [one] { $words } woord gaat nog fout
       *[other] { $words } woorden gaan nog fout
    }
markbook-pupil = leerling
markbook-moreWeeks = meer weken
markbook-skippedFiles = wat niet telt
markbook-revise = oefenlijst
markbook-revisionEnding = oefenlijst
markbook-listMade = Opgeslagen bij Woorden als { AND(QUOTED($names)) }. Geef het op als huiswerk, of oefen het bij Thema’s.

## Pasting the pupils' codes

pasteCodes-label = Codes plakken…
pasteCodes-about = Voor codes uit berichten. Ze komen als bestanden bij de andere resultaten.
pasteCodes-key = codes plakken
pasteCodes-title = Codes
pasteCodes-intro = Plak een of meer codes. Elke code begint met HANGMAN-, en tekst eromheen kan geen kwaad.
pasteCodes-more = Je kunt hier meer codes plakken.
pasteCodes-kept = { $codes } bewaard
pasteCodes-notKept = { $codes } niet bewaard
pasteCodes-keptIn = Als bestanden bewaard in { $folder }
pasteCodes-result = { $pupil }: { $title }, { $played } van { $total } gespeeld
pasteCodes-ofUnknown = { $pupil }: huiswerk dat op een andere computer is opgegeven
pasteCodes-seeResults = resultaten

## Classes

classes-unnamed = Mijn klas
classes-size =
    { $pupils ->
        [one] { $pupils } leerling
       *[other] { $pupils } leerlingen
    }
classes-editPupils = Leerlingen wijzigen
classes-addPupils = Namen van leerlingen invullen
classes-rename = Klas hernoemen
classes-use = Klas { QUOTED($name) } gebruiken
classes-new = Nieuwe klas
classes-delete = Klas wissen
classes-deleteQuestion = Wil je { QUOTED($name) } wissen, met de namen en je keuzes daarover? De bestanden van de leerlingen blijven.
classes-keep = Laten staan
classes-name = Naam
classes-nameHelp = Bijvoorbeeld 4b. De klas wordt bewaard voor latere weken.
classes-badName = Geef de klas een naam van 1 tot { $maxLength } tekens.
classes-nameTaken = Je hebt al een klas die zo heet.
classes-whoTitle = Wie is { $name }?
classes-whoHint = Druk op w om te zeggen wie dit is.
classes-notListed = Deze naam staat niet duidelijk op de klassenlijst.
classes-join = Eén leerling: samenvoegen
classes-joinAbout = Per woord telt de eerste poging, ook in latere weken.
classes-apart = Meerdere leerlingen: apart houden
classes-apartAbout = Ieder krijgt een nummer en wordt voortaan herkend aan de eigen computer.
classes-linkAbout = Wat is ingeleverd als { $name }, is van { $pupil }, ook in latere weken.
classes-guessAbout = Alleen wat als { $name } van een nieuwe computer kwam, is van { $pupil }.
classes-leave = Zo laten
classes-leaveAbout = Het blijft van { $pupil }.
classes-forget = Mijn keuze ongedaan maken
classes-forgetAbout = Elk resultaat van deze leerling komt weer onder de getypte naam.
classes-someoneElse = Iemand anders…
classes-pupilName = Naam
classes-pupilNameHelp = De naam van de leerling, zoals die in het cijferboek moet staan.

## Plain mode

plain-practice =
    { $left ->
        [one] Oefenen: nog { $left } woord te gaan
       *[other] Oefenen: nog { $left } woorden te gaan
    }
plain-lives = Levens: { $left }
plain-clue = Raadsel: { $clue }
plain-word = Woord: { $board }
plain-missed = Fout geraden: { $guesses }
plain-letterPrompt = Typ een letter:{ " " }
plain-hit = Goed geraden!
plain-miss = Fout!
plain-refusals-not-a-letter = Typ precies één letter.
plain-refusals-not-a-word = Zet je woord achter de opdracht, zoals in /word appel.
plain-refusals-repeat = Die heb je al gehad. Probeer een andere.
plain-won = Gewonnen! Het woord was: { $word }
plain-lost = Je beurten zijn op! Het woord was: { $word }
plain-score = Score: { DIGITS($total) } (letters { DIGITS($letters) }, bonus { DIGITS($bonus) })
plain-help =
    Typ één letter en druk op Enter, of typ een opdracht:
    /word WOORD  raad het hele woord
    /clue        toon het raadsel
    /letter      verklap een letter
    /best        noem de beste letter om te proberen
    /special     nummer de letters buiten a tot z; /special 2 raadt de tweede
    /resign      geef op
    Een hint kost evenveel punten als een fout, maar geen leven.
plain-look = Kijk: { $word }
plain-readyPrompt = Klaar?{ " " }
plain-spellPrompt = Typ het woord:{ " " }
plain-right = Goed zo!
plain-spelt = Je schrijft het zo: { $word }
plain-written = In de lijst: { $word }
plain-spellingHelp =
    Typ het hele woord en druk op Enter, of typ een opdracht:
    /special  nummer de letters buiten a tot z; /2 in een woord staat voor de tweede
    /resign   geef op
plain-noSuchCommand = Die opdracht bestaat niet. Probeer /help.
plain-noSpecialLetters = Aan de letters a tot z heb je genoeg.
plain-giveUp = Er wacht nog een ronde, en die geef je dan op. Toch een ander woord?
plain-givenUp = De ronde die nog wachtte, telt als opgegeven.
plain-noRound = Er wacht geen ronde; begin er een met "hangman play".
plain-giveUpQuest = Er wacht nog een avontuur. Opgeven en opnieuw beginnen?
plain-questGivenUp = Het avontuur dat nog wachtte, telt als opgegeven.
plain-clueForSale =
    { $coins ->
        [one] Te koop: /clue, voor { $coins } munt, een ster en een derde van je eindscore
       *[other] Te koop: /clue, voor { $coins } munten, een ster en een derde van je eindscore
    }
plain-noQuest = Er wacht geen avontuur; begin er een met "hangman quest".
plain-pupilPrompt = Je naam:{ " " }
plain-pupilIs = Dit huiswerk is van { $name }; voeg --player NAAM toe voor een andere leerling.
plain-choose = Kies:{ " " }
plain-noSuchOption = Typ een getal van 1 tot en met { $options }.
plain-playedToday = Je hebt het dagwoord al gespeeld, dus deze ronde telt niet mee.
plain-secret = Geheim:{ " " }
plain-secretClue = Raadsel (hoeft niet):{ " " }
plain-roundCutShort = De invoer stopte voor het einde van de ronde; ga verder met "hangman play --continue".
plain-roundCutShortForGuest = De invoer stopte voor het einde van de ronde; ga verder met "hangman play --continue" en dezelfde --player.
plain-unsavedCutShort = De invoer stopte voor het einde van de ronde; geef voor elke gok een regel.
plain-questCutShort = De invoer stopte voor het einde van het avontuur; ga verder met "hangman quest --continue".
plain-questCutShortForGuest = De invoer stopte voor het einde van het avontuur; ga verder met "hangman quest --continue" en dezelfde --player.
plain-savedCutShort = De invoer stopte voor het laatste woord; alles tot nu toe is opgeslagen, dus ga verder met dezelfde opdracht.
plain-gameCutShort = De invoer stopte voor het einde van het spel; geef voor elke vraag een regel.

## Reading a word list

reader-formats-pairs = woorden met het raadsel na streepje, dubbele punt of tab
reader-formats-lines = één woord of hele zin per regel
reader-formats-alternate = woorden met het raadsel eronder
reader-formats-questions = kaartjes met Q: en A:
reader-formats-words = meerdere woorden per regel
reader-formats-tab = kolommen tussen tabs
reader-formats-quizlet = Quizlet-termen en -definities
reader-formats-cards = Quizlet-kaartjes tussen puntkomma’s
reader-formats-comma = kolommen tussen komma’s
reader-formats-semicolon = kolommen tussen puntkomma’s
reader-formats-pipe = kolommen tussen strepen
reader-formats-separator = kolommen met een scheidingsteken
reader-formats-anki = een Anki-export
reader-formats-json = een JSON-array
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = een geëxporteerde lijst
reader-formats-spreadsheet = een spreadsheet
reader-formats-document = een document
reader-account =
    { $skipped ->
        [0]
            { $words ->
                [one] { $words } woord gelezen als { $format }.
               *[other] { $words } woorden gelezen als { $format }.
            }
       *[other]
            { $words ->
                [one] { $words } woord gelezen als { $format }; { $skipped } overgeslagen.
               *[other] { $words } woorden gelezen als { $format }; { $skipped } overgeslagen.
            }
    }
reader-skip = Regel { DIGITS($line) }: { QUOTED($text) } { $reason }.
reader-otherLanguage = Deze woorden zijn in het { LANGUAGE($found) }, maar de lijst is in het { LANGUAGE($language) }.
reader-foreignWords = De lijst is in het { LANGUAGE($language) }, maar deze woorden zo te zien niet.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] { QUOTED($word) } wordt gespeeld als { QUOTED($answer) }.
       *[other] { QUOTED($word) } wordt gespeeld als { QUOTED($answer) }; { OR(FEW(QUOTED($alternatives))) } is ook goed.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

note-notUtf8 = Het bestand is geen UTF-8 en is daarom gelezen als { $encoding }
note-sheet =
    { COUNT($leftOut) ->
        [one] Werkblad { $number } van { COUNT($names) }, { QUOTED($name) }, is gelezen; { AND(FEW(QUOTED($leftOut))) } is weggelaten
       *[other] Werkblad { $number } van { COUNT($names) }, { QUOTED($name) }, is gelezen; { AND(FEW(QUOTED($leftOut))) } zijn weggelaten
    }
note-emptyRows = Het werkblad heeft zoveel lege rijen met opmaak dat het maar tot rij { $line } is gelezen
note-topSkipped = { QUOTED($text) } telt niet als woord
note-columns = De woorden komen uit kolom { $word } en de raadsels uit kolom { $clue }
note-columnsLeftOut =
    { COUNT($columns) ->
        [one] De tekst van kolom { AND(FEW($columns)) } is weggelaten
       *[other] De tekst van de kolommen { AND(FEW($columns)) } is weggelaten
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [one] Kolom { AND(FEW($columns)) } is verborgen en daarom weggelaten
       *[other] De kolommen { AND(FEW($columns)) } zijn verborgen en daarom weggelaten
    }
note-hiddenRows =
    { $lines ->
        [one] { $lines } rij is verborgen en daarom weggelaten
       *[other] { $lines } rijen zijn verborgen en daarom weggelaten
    }
note-hiddenText =
    { $lines ->
        [one] Uit { $lines } regel is verborgen tekst weggelaten
       *[other] Uit { $lines } regels is verborgen tekst weggelaten
    }
note-struckText =
    { $lines ->
        [one] Uit { $lines } regel is doorgestreepte tekst weggelaten
       *[other] Uit { $lines } regels is doorgestreepte tekst weggelaten
    }
note-emptyColumn = Kolom { DIGITS($column) } is leeg, dus er zijn geen raadsels
note-unusedOption-encoding = --encoding is niet gebruikt, want het bestand is geen gewone tekst
note-unusedOption-sheet = --sheet is niet gebruikt, want het bestand heeft geen werkbladen
note-unusedOption-layout = --layout is niet gebruikt, want het bestand heeft zelf al kolommen
note-unusedOption-separator = --separator is niet gebruikt, want het bestand heeft zelf al kolommen
note-linesJoined =
    { $lines ->
        [one] { $lines } regel zonder tab is bij het raadsel erboven gezet
       *[other] { $lines } regels zonder tab zijn bij het raadsel erboven gezet
    }
note-linesApart =
    { $lines ->
        [one] { $lines } regel zonder tab telt als woord, niet als vervolg van het raadsel erboven
       *[other] { $lines } regels zonder tab tellen als woord, niet als vervolg van het raadsel erboven
    }
note-cluesCut =
    { $lines ->
        [one] { $lines } lang raadsel is ingekort
       *[other] { $lines } lange raadsels zijn ingekort
    }
note-linesCut = Elke regel is gesplitst bij { QUOTED($delimiter) }
note-alternate = Elke tweede regel is gelezen als raadsel
note-pairs = Wat na een streepje of dubbele punt of tussen haakjes staat, is gelezen als raadsel
note-items = Elk onderdeel van een regel is gelezen als apart woord

## Why a word cannot be played

fault-noLetter = heeft geen letter om te raden
fault-damagedCharacter = bevat een beschadigd teken
fault-wordTooLong = is langer dan { $MAX_WORD_LENGTH } tekens
fault-clueTooLong = heeft een raadsel van meer dan { $MAX_CLUE_LENGTH } tekens

## Why a line was skipped

skipped-noWord = bevat geen woord
skipped-header = is een kolomkop
skipped-title = is een titel
skipped-heading = is een kopje
skipped-prose = staat buiten de lijst
skipped-comment = is een opmerking
skipped-unticked = is niet aangevinkt
skipped-duplicate = staat al op regel { DIGITS($first) }

## Why a file cannot be read

rejection-pdf = is een pdf; kopieer de woorden naar een tekstbestand, of plak ze bij Woorden
rejection-richText = is opgemaakte tekst (RTF); sla die op als gewone tekst of .docx
rejection-oldOffice = is een oud Office-bestand of heeft een wachtwoord; sla het op als .xlsx, .docx of CSV
rejection-binary = is een binair bestand, geen woordenlijst; sla de woorden op als tekst, CSV of .xlsx
rejection-archive = is een archief, geen woordenlijst; exporteer de woorden als gewone tekst, CSV of .xlsx
rejection-webPage = is een webpagina of andere XML dan KVTML; sla de woorden op als tekst, CSV of .xlsx
rejection-homework = is huiswerk, geen woordenlijst; open het bij Klaslokaal
rejection-damagedJson = lijkt op JSON, maar is beschadigd of onvolledig; herstel het, of sla de woorden op als tekst of CSV
rejection-damagedYaml = is op regel { DIGITS($line) } geen geldige YAML; herstel het, of sla de woorden op als tekst of CSV
rejection-tooLargeYaml = is te groot om als YAML te lezen, als je meetelt wat de aliassen herhalen; splits het, of sla de woorden op als tekst of CSV
rejection-damagedOffice = is beschadigd of onvolledig; sla het opnieuw op, als .xlsx of CSV
rejection-damagedXml = is beschadigd of onvolledig; exporteer het opnieuw uit het programma waarmee het is gemaakt
rejection-tooLarge = is groter dan 20 MB; maak er kleinere bestanden van
rejection-tooLargeUnpacked = is uitgepakt te groot; maak er kleinere bestanden van
rejection-unknownEncoding = is niet te lezen als { QUOTED($encoding) }; kies een codering zoals utf-8 of windows-1252
rejection-noSheet = heeft geen werkblad { QUOTED($sheet) }; geef --sheet een getal tot en met { COUNT($names) }, of { OR(FEW(QUOTED($names))) }
rejection-noColumn = heeft geen kolom { DIGITS($column) }; geef --columns een kleiner getal
rejection-longClue = heeft op regel { DIGITS($line) } een raadsel van meer dan { $MAX_CLUE_LENGTH } tekens; kort het in, of voeg --cut-clues toe
rejection-doubtfulClue = heeft op regel { DIGITS($line) } een raadsel van meer dan { $MAX_CLUE_LENGTH } tekens en is misschien verkeerd gelezen. Is { QUOTED($clue) } het raadsel bij { QUOTED($word) }, voeg dan --cut-clues toe. Zo niet, geef dan --columns of --layout op, of importeer het bestand bij Woorden, waar je een voorbeeld ziet
rejection-longLine = heeft op regel { DIGITS($line) } meer dan { $limit } tekens; zet op elke regel één woord of zin
rejection-tooManyEntries = heeft meer dan { $limit } woorden; maak er kleinere bestanden van
rejection-noPlayableWord = bevat geen speelbaar woord; zet op elke regel één woord of zin
rejection-noPlayableWordWithExample = bevat geen speelbaar woord ({ QUOTED($text) } { $reason }); zet op elke regel één woord of zin

## Sources of a word list

source-input = De invoer
source-paste = De geplakte tekst
source-file = { $name }

## Stored files

file-file = het bestand { $name }
file-list = de lijst { QUOTED($name) }
file-round = een opgeslagen ronde
file-game = een opgeslagen spel

## Causes

cause-locked = een ander venster van het spel houdt het bestand bezet
cause-notAFile = { $name } is geen gewoon bestand
cause-newer = { $file } komt van een nieuwere versie van het spel
cause-damaged = { $file } is beschadigd
cause-unreadable = { $file } is niet te lezen: { $cause }

## The system's errors

systemCause-EACCES = de toegang is geweigerd
systemCause-EPERM = de toegang is geweigerd
systemCause-EROFS = de schijf is alleen-lezen
systemCause-ENOSPC = de schijf is vol
systemCause-EDQUOT = je schijfruimte is op
systemCause-EFBIG = het bestand mag niet groter worden
systemCause-ENOENT = het pad bestaat niet
systemCause-ENOTDIR = een deel van het pad is geen map
systemCause-EEXIST = er staat een bestand in de weg
systemCause-EISDIR = het is een map
systemCause-ENAMETOOLONG = de naam is te lang
systemCause-EBUSY = een ander programma is ermee bezig
systemCause-ELOOP = de koppelingen lopen in een kringetje

## A setting's allowed values

allowed-text = een tekst van 1 tot { $maxLength } tekens
allowed-range = een heel getal van { $min } tot en met { $max }

## Why a homework file cannot be used

homeworkFault-damaged = is beschadigd; vraag opnieuw om het bestand
homeworkFault-newer = komt van een nieuwere versie van het spel; werk het spel bij om het te openen
homeworkFault-tooLarge = is te groot voor huiswerk
homeworkFault-tooManyMoves = heeft meer zetten of langere pogingen dan een echt spel oplevert
homeworkFault-notHomework = is geen huiswerkbestand
homeworkFault-isAssignment = is een opdracht, geen ingeleverd werk
homeworkFault-isResult = is ingeleverd werk, geen opdracht
homeworkFault-otherAssignment = hoort bij een andere opdracht
homeworkFault-unknownAssignment = hoort bij huiswerk dat op een andere computer is opgegeven; zet het .hangman-bestand daarvan ernaast
homeworkFault-damagedCode = bevat een beschadigde code; vraag de leerling die opnieuw te kopiëren
homeworkFault-damagedCodeOf = bevat een beschadigde code, waarschijnlijk van { $pupil }; vraag om die opnieuw te kopiëren
homeworkFault-damagedCodeBeside = bevat een beschadigde code, naast { QUOTED($text) }; vraag de leerling die opnieuw te kopiëren
homeworkFault-tooManyCodes = gaat over de grens van { $limit } codes, dus er is er geen gelezen; splits ze op
homeworkFault-damagedWorkbook = is een beschadigde werkmap; download die opnieuw, of sla die op als CSV
homeworkFault-damagedZip = is een beschadigd of onvolledig zipbestand; download het opnieuw
homeworkFault-damagedInZip = is beschadigd in het zipbestand, of groter dan de zip aangeeft; download de zip opnieuw
homeworkFault-encrypted = is versleuteld; pak het zipbestand eerst uit met het wachtwoord
homeworkFault-unknownCompression = is ingepakt op een manier die het spel niet kan lezen; pak het zipbestand eerst uit
homeworkFault-nestedTooDeep = is ingepakt in twee andere bestanden; pak eerst het buitenste uit
homeworkFault-overSizeLimit = is groter dan { $megabytes } MB; pak het eerst uit of splits het
homeworkFault-overUnpackedLimit = is uitgepakt groter dan { $megabytes } MB; pak het eerst uit of splits het
homeworkFault-tooManyInZip = bevat meer dan { $limit } bestanden; pak het eerst uit
homeworkFault-unreadable = is niet te lezen, want { $cause }
homeworkFault-inUse = is geopend in een ander programma; sluit het daar en probeer het opnieuw
homeworkFault-duplicate = is dubbel: { $pupil } leverde twee keer in, en per woord telt alleen de eerste poging

## Where a code stands

codePlace-line = { $name }, regel { DIGITS($number) },
codePlace-row = { $name }, rij { DIGITS($number) },
codePlace-sheet = { $name }, werkblad { QUOTED($sheet) }, rij { DIGITS($number) },

## Errors and notices

problem-nothingSaved = Er is niets opgeslagen, want { $cause } ({ $path }); los dat op, of zet HANGMAN_HOME op een andere map.
problem-notSaving = Het spel slaat niets op, want { $cause } ({ $path }); los dat op, of zet HANGMAN_HOME op een andere map.
problem-notErased = De speler is verwijderd, maar een deel van de gegevens is nog niet gewist, want { $cause } ({ $path }); los dat op, of zet HANGMAN_HOME op een andere map.
problem-syncCopy = { $path } lijkt een kopie van een synchronisatieprogramma en blijft onaangeroerd.
problem-changeNotSaved = Een wijziging is niet opgeslagen, want { $cause } ({ $path }); los dat op, of zet HANGMAN_HOME op een andere map.
problem-unreadableFolder = De map { $path } is niet te lezen, want { $cause }.
problem-unreadableHistory = De geschiedenis is niet te lezen, want { $cause } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }, dus het spel blijft ervan af ({ $path }).
problem-notReplaced = { $path } is niet gewijzigd, want { $cause }; laat --write weg om de inhoud te tonen.
problem-notWritten = { $path } is niet opgeslagen, want { $cause }; kies een andere plek.
problem-notWrittenInUse = Het bestand is geopend in een ander programma; sluit het daar en probeer het opnieuw. { $path } is niet opgeslagen.
problem-notWrittenNoFolder = { $path } is niet opgeslagen, want de map bestaat niet; kies een andere plek.
problem-setAside = { CAPITALISED($file) } is beschadigd, dus het spel gaat zonder verder. De inhoud is bewaard in { $path }.
problem-damagedLine = Een beschadigde regel in { $path } is overgeslagen; de andere rondes tellen gewoon mee.
problem-newerLine = Een regel in { $path } komt van een nieuwere versie van het spel en is overgeslagen; de andere rondes tellen gewoon mee.
problem-damagedOldList = De lijst { QUOTED($name) } is beschadigd en blijft achter in { $path }.
problem-damagedOldUnnamedList = Lijst nummer { $number } is beschadigd en blijft achter in { $path }.
problem-badStoredSetting = De opgeslagen instelling { $key } moet { $allowed } zijn, dus nu geldt { $fallback }.
problem-unreadableSource = { $source } is niet te lezen, want { $cause }; kijk het pad na.
problem-sourceInUse = Het bestand is geopend in een ander programma; sluit het daar en probeer het opnieuw. { $source } is niet gelezen.
problem-sourceIsFolder = { $source } is niet te lezen, want { $cause }; kies een bestand in die map.
problem-rejectedSource = { $source } { $rejection }.
problem-noSuchExport = Een lijst opslaan als .{ $ending } kan niet; laat de naam eindigen op .csv (voor een spreadsheet) of op .txt.
problem-badPythonSetting = { $key } is { QUOTED($text) } in plaats van { $allowed }, en is dus overgeslagen.
problem-noPythonSettings = { $source } bevat geen difficulty, max_tries, username of wordlist; kies settings.ini van het Python-spel.
problem-noSuchList = Er is geen lijst die { QUOTED($name) } heet; met "hangman words" zie je de lijsten.
problem-noSuchOwnList = Je hebt geen lijst die { QUOTED($name) } heet; met "hangman words" zie je de lijsten.
problem-listGone = De lijst { QUOTED($name) } is weg, dus je speelt met alle woorden.
problem-emptyList = De lijst { QUOTED($name) } heeft geen woorden; voeg er een paar toe of kies een andere lijst.
problem-builtInName = { QUOTED($name) } is een ingebouwde lijst; kies een andere naam, zoals ‘mijn { $name }’.
problem-listNameTaken = Er is al een lijst die { QUOTED($name) } heet; kies een andere naam.
problem-listStays = { QUOTED($name) } blijft altijd; alleen zelfgemaakte lijsten kun je hernoemen of wissen.
problem-listSettingNotSaved = De instelling Lijst is niet opgeslagen en staat nog op { QUOTED($name) }.
problem-badListName = Geef de lijst een naam van 1 tot { $maxLength } tekens.
problem-unplayableList = { CAPITALISED($cause) }; los dat op, of kies een andere lijst.
problem-unchangeableList = { CAPITALISED($cause) }, dus er is niets gewijzigd.
problem-listDeleted = Deze lijst is in een ander venster gewist, dus er is niets gewijzigd.
problem-nothingToUndo = Er is niets te herstellen: er is geen lijst vervangen of verwijderd.
problem-emptyWord = Het woord is leeg; typ minstens één letter.
problem-badEntry = { QUOTED($word) } { $fault }; pas het aan en probeer het opnieuw.
problem-wordTaken = { QUOTED($word) } staat al in deze lijst.
problem-entryGone = { QUOTED($word) } is in een ander venster gewijzigd of gewist, dus er is niets opgeslagen.
problem-wordChangedElsewhere = In een ander venster is het woord veranderd in { QUOTED($word) }, dus er is niets opgeslagen. Open het woord opnieuw om het te wijzigen.
problem-clueChangedElsewhere = In een ander venster is het raadsel veranderd in { QUOTED($clue) }, dus er is niets opgeslagen. Open het woord opnieuw om het te wijzigen.
problem-clueRemovedElsewhere = In een ander venster is het raadsel gewist, dus er is niets opgeslagen. Open het woord opnieuw om het te wijzigen.
problem-ownLanguage = De lijst { QUOTED($name) } heeft een eigen taal: je speelt in het { LANGUAGE($language) }.
problem-notALanguage = { QUOTED($text) } is geen taal; typ een naam zoals Frans, of een code zoals fr.
problem-noBuiltInWords = Er zijn geen ingebouwde woorden in het { LANGUAGE($language) }; kies { OR($others) }, of speel met een eigen lijst.
problem-needsBuiltInWords = Dit spel heeft ingebouwde woorden nodig, en die zijn er niet in het { LANGUAGE($language) }; kies { OR($others) }.
problem-tooManyHidden = Voor dit spel zijn te veel ingebouwde woorden verborgen; zet er een paar terug bij Woorden.
problem-noDailyWord = Er is geen dagwoord in het { LANGUAGE($language) }; kies { OR($others) }.
problem-noSuchPlayer = Er is geen speler die { QUOTED($name) } heet; met "hangman players" zie je de spelers.
problem-playerNameTaken = Er is al een speler die { QUOTED($name) } heet; kies een andere naam.
problem-ambiguousPlayer = { QUOTED($name) } kan { OR($names) } zijn; typ de naam precies.
problem-badSecret = Het geheim { $fault }. Pas het aan.
problem-cannotDodge = Met --word kan de spelleider niet ontwijken, dus gelden de klassieke regels.
problem-clueShowsSecret = Het raadsel verklapt het geheim. Pas het aan.
problem-blockedSecret = Dat woord hoort niet in dit spel. Typ een ander.
problem-blockedClue = In het raadsel staat een woord dat niet in dit spel hoort. Pas het aan.
problem-gameMovedOn = Niet opgeslagen: dit spel ging verder in een ander venster. Open het opnieuw.
problem-playerDeleted = Deze speler is in een ander venster verwijderd, dus het spel kan niet verder.
problem-badHomework = { $path } { $fault }.
problem-badTitle = Geef het huiswerk een titel van 1 tot { $maxLength } tekens.
problem-tooLongForHomework =
    { $words ->
        [one] De lijst { QUOTED($name) } heeft { $words } woord, en huiswerk mag er { $limit } hebben; kies een kortere lijst.
       *[other] De lijst { QUOTED($name) } heeft { $words } woorden, en huiswerk mag er { $limit } hebben; kies een kortere lijst.
    }
problem-noPastedCode = In de geplakte tekst staat geen code. Een code begint met HANGMAN-; kopieer hem helemaal.
problem-namesLeftOut = De klassenlijst is gelezen zonder { AND(FEW(QUOTED($texts))) }; een naam heeft leesbare letters nodig.
problem-noFolder = De map { $path } bestaat niet; kijk het pad na.
problem-noResults = In { $path } staat geen ingeleverd werk; zet daar eerst de bestanden van de leerlingen.
problem-noResultsInFile = In { $path } staat geen resultaat of code; kies een ander bestand, of de map waarin het staat.
problem-noResultsOfHomework = In { $path } staat geen resultaat van dit huiswerk; kies de map met de ingeleverde bestanden.
