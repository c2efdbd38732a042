### Swedish, model-written. en.ftl explains each message, and stands in for any that is missing here.


## Formats

format-quoted = ”{ $text }”
format-more = { $count } till

## Every screen

frame-name = HÄNGA GUBBE
frame-notSaving = Sparar inte
frame-notAllSaved = Något osparat
frame-changeLost = En ändring av inställningarna eller orden gick inte att spara. Kolla den nästa gång.
frame-tooSmall = Fönstret är för litet. Gör det minst { $columns }x{ $rows } för att fortsätta.
frame-labelled = { $name }: { $text }
frame-more = ↓ mer
frame-file = Fil
frame-folder = Mapp
frame-fileExists = Det finns redan en fil som heter { $name }.
frame-keepBoth = Behåll båda
frame-replace = Ersätt den
frame-back = bakåt
frame-cancel = avbryt
frame-change = ändra
frame-choose = välj
frame-complete = fyll i
frame-open = öppna
frame-type = skriv
frame-help = hjälp
frame-level = nivå
frame-move = flytta
frame-scroll = rulla
frame-save = spara
frame-nextField = nästa
frame-otherField = fält

## Names of keys

keys-enter = Enter
keys-escape = Esc
keys-tab = Tab
keys-space = Mellanslag
keys-backspace = Backsteg
keys-right = →
keys-pages = PgUp PgDn
keys-quit = Ctrl+C
keys-yes = j
keys-no = n

## Help

help-title = Hjälp
help-keysTitle = Tangenter här
help-quit = avsluta
help-rulesTitle = Regler
help-rules = Lista ut ordet, en bokstav i taget. Varje miss kostar ett liv. Att gissa samma sak igen kostar inget. Tryck på Enter för att skriva hela ordet i luckorna. Är det fel räknas det som en miss.
help-starsTitle = Stjärnor
help-stars-1 = Du vinner.
help-stars-2 = Högst två missar och inga köpta tips.
help-stars-3 = Dessutom ingen miss alls, eller hela ordet gissat med minst tre bokstäver dolda.
help-scoringTitle = Poäng
help-scoring = Träffar i rad bygger en kombo. En träff ger kombo plus extra för varje plats där bokstaven står. Ett tips (Tab) kostar lika många poäng som en miss, men inget liv. Vinner du med färre än { $PAR } missar och tips får du bonus för varje steg under gränsen. På nivån Lätt är ledtråden gratis.
help-lives = Liv
help-boost = Extra
help-miss = Miss
help-bonus = Bonus
help-otherTitle = Fler regler i Inställningar
help-budget = Budget: du får två gissningar för varje dold bokstav, högst 26. Även träffar drar en gissning.
help-evil = Luringen: din motståndare har inte valt något ord. Den smiter undan så länge det går, men ljuger aldrig.

## Menu

menu-continue-label = Fortsätt
menu-continueIn-play = Fortsätt med omgången som väntar
menu-continueIn-archive = Fortsätt med omgången som väntar
menu-continueIn-word = Fortsätt med omgången som väntar
menu-continueIn-daily = Fortsätt med dagens ord
menu-continueIn-practice = Fortsätt med träningen
menu-continueIn-spell = Fortsätt med stavningen
menu-continueIn-evil = Fortsätt mot Luringen
menu-continueIn-homework = Fortsätt med läxan
menu-continueIn-match = Fortsätt med matchen
menu-continueIn-quest = Fortsätt med äventyret
menu-continueIn-sprint = Fortsätt med sprinten
menu-play-label = Spela
menu-play-about = Gissa ett nytt ord
menu-topics-label = Ämnen
menu-topics-about = Välj ett ämne och samla stjärnor
menu-quest-label = Äventyr
menu-quest-about = Tio ord, amuletter och Luringen
menu-daily-label = Dagens ord
menu-daily-about = Ett ord om dagen, samma för alla
menu-dailyNew = nytt
menu-dailyDone = klart
menu-streak = svit { $days }
menu-due = { $words } ord väntar
menu-manyDue = { $words }+ ord väntar
menu-moreGames-label = Fler spel
menu-moreGames-about = Träning, sprint, match och mer
menu-classroom-label = Klassrum
menu-classroom-about = Läxor och matcher mellan lag
menu-words-label = Ord
menu-words-about = Ändra eller importera egna listor
menu-statistics-label = Statistik
menu-statistics-about = Vinster, sviter och tio i topp
menu-settings-label = Inställningar
menu-settings-about = Nivå, regler, bild
menu-languages-label = Språk
menu-languages-about = För menyerna och för orden
menu-quit-label = Avsluta
menu-quit-about = Vi ses nästa gång!
menu-playing = Nu spelar: { $name }
menu-changePlayer = spelare

## The game's own lists

listTitle-all = Alla ord
listTitle-dictionary = Ordbok
listTitle-custom = Egna ord

## Language

languages-title = Språk
languages-menus = Vilket språk ska menyerna ha?
languages-words = Vilket språk ska orden ha?
languages-auto = Samma som datorn

## More games

moreGames-title = Fler spel
moreGames-practice-label = Träning
moreGames-practice-about = Ord du inte klarade kommer igen direkt, och efter 1, 3 och 7 dagar.
moreGames-noneDue = inget väntar
moreGames-reverse-label = Jag gissar ordet
moreGames-reverse-about = Du tänker på ett ord, och datorn får gissa.
moreGames-evil-label = Luringen
moreGames-evil-about = Luringen byter ord för att smita undan, men ljuger aldrig. Fånga den!

## Topics

topics-title = Ämnen
topics-play = spela
topics-progress = { $won }/{ $total }
topics-stars =
    { $stars ->
        [one] { $stars } stjärna
       *[other] { $stars } stjärnor
    }
topics-about =
    { $stars ->
        [one] Du har klarat { $won } av { $total } ord och fått { $stars } stjärna.
       *[other] Du har klarat { $won } av { $total } ord och fått { $stars } stjärnor.
    }

## Players

players-title = Vem spelar?
players-unnamed = Spelare
players-rounds =
    { $played ->
        [one] { $played } omgång
       *[other] { $played } omgångar
    }
players-current = spelar nu
players-newPlayer = Ny spelare
players-add = ny
players-rename = byt namn
players-delete = radera
players-name = Namn
players-addHelp = Varje spelare har egna stjärnor, egen statistik och egna inställningar.
players-renameTitle = Byt namn
players-renameHelp = Stjärnor och statistik finns kvar.
players-badName = Skriv ett namn med 1 till { $maxLength } tecken.
players-deleteTitle = Radera spelare
players-deleteQuestion =
    { $played ->
        [one] Vill du radera { QUOTED($name) } med { $played } omgång? Det går inte att ångra.
       *[other] Vill du radera { QUOTED($name) } med { $played } omgångar? Det går inte att ångra.
    }
players-keep = Nej, behåll
players-confirmDelete = Ja, radera

## A round

round-refusals-over = Omgången är slut.
round-refusals-not-a-letter = Bara bokstäver räknas. Det kostade inget.
round-refusals-not-a-word = Gissa med bokstäver. Det kostade inget.
round-refusals-repeat = Redan provat. Det kostade inget.
round-refusals-other-script = Det är ett annat alfabet. Det kostade inget.
round-refusals-missed-letter = En av bokstäverna var redan en miss. Det kostade inget.
round-refusals-against-board = Det passar inte med bokstäverna som syns. Det kostade inget.
round-refusals-no-hints = Här finns inga tips att köpa.
round-refusals-only-clue = Här går det bara att köpa ledtråden.
round-refusals-lacks-coins = Du har för få mynt till ledtråden.
round-refusals-no-clue = Det här ordet har ingen ledtråd.
round-refusals-clue-shown = Ledtråden syns redan.
round-refusals-best-shown = Du har redan fått bästa gissningen.
round-refusals-last-letter = Sista bokstaven får du hitta själv!
round-wrongLength =
    { $letters ->
        [one] Ordet har { $letters } bokstav. Det kostade inget.
       *[other] Ordet har { $letters } bokstäver. Det kostade inget.
    }
round-noLetter = Det finns inget { $letter }
round-letterFound =
    { $times ->
        [1] { $letter } finns en gång
        [2] { $letter } finns två gånger
        [one] { $letter } finns { $times } gång
       *[other] { $letter } finns { $times } gånger
    }
round-rightWord = Det är rätt ord
round-wrongWord = Det är inte { QUOTED($word) }
round-revealed = Du fick bokstaven { $letter }
round-taken-clue = Här är ledtråden
round-taken-best = Du bad om bästa gissningen
round-taken-resign = Du gav upp
round-advice = Prova { $letter }: { PERCENT($chance) } chans. { $words } ord passar ännu.
round-blindAdvice = Prova { $letter }: cirka { PERCENT($chance) } chans. Inget känt ord passar.
round-noDictionary = På { LANGUAGE($language) } kan datorn bara orden i spelets listor och dina egna.
round-possible =
    { $words ->
        [one] { $words } möjligt ord kvar
       *[other] { $words } möjliga ord kvar
    }

## The board

board-score = Poäng
board-combo = Kombo
board-missed = Missar
board-start = Skriv en bokstav för att gissa.
board-paste = Inklistrat räknas inte. Skriv en bokstav.
board-offerClue = Vill du ha en ledtråd? Tryck på Tab.
board-clueTitle = Ledtråd
board-solveNow = Svara nu: { SIGNED($points) }
board-lives = Liv: { $left } av { $total }
board-guesses = Gissningar: { $left } av { $total }
board-answer = Ditt svar
board-answerHelp = Fel ord är en miss.
board-guess = gissa
board-hints = tips
board-more = mer
board-solve = svara
board-readClue = läs hela ledtråden
board-spokenWord = Ord: { $board }
board-blank = lucka
board-space = mellanslag
board-spokenStars = Stjärnor: { $stars } av { $MAX_STARS }

## Hints

actions-clue = Visa ledtråden
actions-reveal = Visa en bokstav
actions-best = Bästa gissningen
actions-special = Specialbokstäver
actions-resign = Ge upp
actions-goBack = Fortsätt gissa
actions-cost = kostar { DIGITS($points) }
actions-about = Tips kostar poäng och stjärnor, aldrig liv.
actions-pickLetter = Välj en bokstav

## A round's result

result-won = Du vann!
result-resigned = Du gav upp.
result-lives = Liven är slut.
result-guesses = Gissningarna är slut.
result-goodTry = Bra försök! Hittade bokstäver: { $count } av { $total }.
result-nextTime = Ett klurigt ord! Prova nästa.
result-offerEasier = Tryck på ← för ett lättare spel.
result-score = { $points } poäng
result-visit =
    { $rounds ->
        [one] Hittills: { $points } poäng på { $rounds } omgång.
       *[other] Hittills: { $points } poäng på { $rounds } omgångar.
    }
result-computer =
    { $misses ->
        [0] Datorn klarade det utan missar.
        [one] Datorn hade { $misses } miss.
       *[other] Datorn hade { $misses } missar.
    }
result-notCounted = Den här omgången räknas inte.
result-next = nästa
result-easier = lättare
result-review = återblick

## Spelling

spelling-look = Titta noga. Göm ordet med Enter.
spelling-lookAgain = En gång till: titta och tryck på Enter.
spelling-fromMemory = Skriv nu ordet utan att titta.
spelling-fromClue = Skriv ordet som passar till ledtråden.
spelling-clueGoesOn = … ?: mer
spelling-field = Skriv här
spelling-special = Med Tab får du: { $letters }
spelling-right = Rätt!
spelling-mindAccents = Rätt! Tänk bara på accenterna.
spelling-nearly = Nästan! Titta på det som är markerat.
spelling-notYet = Inte riktigt. Så här stavas det.
spelling-found = Du klarade det! Titta hur det stavas.
spelling-nextTime = Det gör inget. Nu kan du ordet!
spelling-yours = Du skrev
spelling-theWord = Ordet
spelling-unknown = Du har inte skrivit något än. Våga prova!
spelling-tryIt = Jag provar
spelling-dontKnow = Jag vet inte
spelling-lookRules = Titta på ordet, göm det och skriv det. Blir det fel visas ditt ord ovanför det rätta, med klamrar runt det som skiljer. Stora eller små bokstäver spelar ingen roll.
spelling-clueRules = Skriv ordet som passar till ledtråden. Du har ett försök. Stora eller små bokstäver spelar ingen roll.
spelling-spokenWord = { $word }: { $letters }
spelling-spokenCorrection = Du skrev { $typed }. Det stavas { $right }.
spelling-spokenMissing = Det fattas ett { $right }.
spelling-spokenExtra = Ett { $typed } för mycket.
spelling-spokenReplaced = Inte { $typed }, utan { $right }.
spelling-hide = göm
spelling-check = rätta
spelling-showAgain = titta igen
spelling-skip = hoppa över
spelling-letters = tecken
spelling-closeLetters = klar
spelling-insert = infoga
spelling-again = igen

## Names of the modes

modes-play = Spela och Ämnen
modes-evil = Luringen
modes-daily = Dagens ord
modes-archive = Ord ur kalendern
modes-practice = Träning
modes-spell = Lär dig stava
modes-word = Valt ord
modes-homework = Läxa
modes-match = Match
modes-quest = Äventyr
modes-sprint = Sprint

## Headings above a round

heading-daily = Dagens ord { DIGITS($number) }
heading-practice =
    { $due ->
        [0] Träning
       *[other] Träning: { $due } ord kvar
    }
heading-wordOf = Ord { $number } av { $total }
heading-chosenWord = Valt ord

## Progress in a game

news-dailyStreak =
    { $days ->
        [one] Din svit: { $days } dag.
       *[other] Din svit: { $days } dagar.
    }
news-practiceLeft = { $left } ord kvar att träna på.
news-restsFor =
    { $days ->
        [1] Ordet kommer igen i morgon.
        [one] Ordet kommer igen om { $days } dag.
       *[other] Ordet kommer igen om { $days } dagar.
    }
news-learnt = Nu kan du det här ordet!
news-noneDue = Inga fler ord väntar i dag. Bra jobbat!
news-sameWordNext = Det enda ordet att träna på är det du nyss såg. Det fastnar bättre efter en paus.
news-nothingToPractise = Inga ord att träna på. Spela några omgångar! Ord som du inte klarar hamnar här.
news-wordsToGo =
    { $left ->
        [0] Det var sista ordet!
       *[other] { $left } ord kvar.
    }
news-toPractise = Det här väntar i Träning: { COMMAS($answers) }.
news-finished = Färdigt! Du klarade { $won } av { $total } ord. Lämna in den här filen: { $file }
news-stopped =
    { $unplayed ->
        [0] Nu är det bara repetitionen kvar, och du kan fortsätta senare. Om du slutar här, lämna in den här filen: { $file }
       *[other] Du har gjort { $played } av { $total } ord och kan fortsätta senare. Om du slutar här, lämna in den här filen: { $file }
    }
news-speltRight =
    { $won ->
        [0] Färdigt! Det var svårt, men det blir lättare när du tränar.
       *[other] Du stavade { $won } av { $total } ord rätt på första försöket.
    }
news-comesAgain = Du får prova det här ordet en gång till.
news-turn = { $name }, din tur!
news-wordFound = { $name } tog det! Bonus { SIGNED($points) }
news-setterScores = Ingen klarade det. { $name } { SIGNED($points) }
news-nobodyFound = Ingen klarade det.
news-standing = { $place }. { $name }: { $points } poäng, { $words } ord
news-winners =
    { COUNT($winners) ->
        [1] { COMMAS($winners) } vinner!
       *[other] Oavgjort mellan { AND($winners) }!
    }
news-bestScore = Nytt rekord: { $score } poäng!
news-bestStreak =
    { $wins ->
        [one] Nytt rekord: { $wins } vinst i rad!
       *[other] Nytt rekord: { $wins } vinster i rad!
    }
news-finishedElsewhere = Ordet spelades klart i ett annat fönster, så den här omgången räknas inte.
news-questSeed = Äventyr { $seed }
news-questGoal = Klara tio ord innan hjärtana tar slut: de är dina liv. Skriv /word ORD för att gissa ett helt ord.
news-questScoring = Träffar i rad ger poäng, och poäng ger hjärtan. Gissar du hela ordet får du mynt i stället.
news-replayedSeed = Du har spelat det här äventyret förut, så det ger inget rekord och öppnar inget steg.
news-tally = Kombo { $combo }, poäng { $points }, faktor { $multiplier }
news-nextHeart = Du har { $score } poäng. Nästa hjärta får du vid { $nextAt }.
news-coinPoints = { $coins } mynt kvar: +{ $points }
news-cluePoints =
    { $clues ->
        [one] { $clues } köpt ledtråd: -{ $points }
       *[other] { $clues } köpta ledtrådar: -{ $points }
    }
news-finalScore = Din slutpoäng är { $score }.
news-stakeOpened = Steg { $stake } av { $MAX_STAKE } är nu öppet.
news-fork = Vilken väg tar du till ord { $number }?
news-shop = Köp en amulett och så många hjärtan du vill.
news-rareLetters = Ovanliga bokstäver: { $rare }
news-earned = Ordet gav totalt { $coins } mynt.
news-questEnd = Äventyret är slut: { $words } av { $QUEST_WORDS } ord
news-questComplete = Äventyret är avklarat: { $words } av { $QUEST_WORDS } ord

## Answers to a mode's questions

options-playOn = Spela ett nytt ord
options-practiseOn = Fortsätt träna
options-playAgain = Spela det igen (räknas inte)
options-endMatch = Sluta nu och se vem som vann

## A waiting round

waiting-title = En omgång väntar
waiting-question = Om du börjar på ett nytt ord ger du upp omgången som väntar.
waiting-resume = Fortsätt med omgången
waiting-giveUp = Ge upp och börja en ny
waiting-playOn = Spela en omgång
waiting-back = Tillbaka

## I guess your word

reverse-title = Jag gissar ordet
reverse-rules = Du tänker på ett ord, och jag gissar bokstäver. Om min bokstav finns i ordet markerar du alla platser där den står och trycker på Enter. Annars trycker du bara på Enter. Du vinner om jag missar { $SOLVER_LIVES } gånger.
reverse-askLength = Tänk på ett ord och håll det hemligt. Hur många bokstäver har det?
reverse-length = Bokstäver
reverse-lengthHelp = Skriv ett tal. Korta ord är svårast för mig!
reverse-badLength = Skriv bara antalet bokstäver, från { $min } till { $max }.
reverse-question = Finns bokstaven { $letter } i ditt ord?
reverse-yesOrNo = Ja: markera platserna med ← → och mellanslag. Nej: tryck bara på Enter.
reverse-where = Var? Flytta med ← → och markera med mellanslag. Eller n för nej.
reverse-anyMore = Markera resten och tryck på Enter.
reverse-here = Ja, här
reverse-hereToo = Och här
reverse-notThere = Nej
reverse-thatIsAll = Det var allt
reverse-place = Plats { $place }
reverse-known =
    { $words ->
        [0] Inget ord jag kan passar. Jag chansar!
       *[other] Jag kan { $words } ord som passar.
    }
reverse-solved = Nu vet jag! Ditt ord är: { $word }
reverse-beaten = Du vann! Mina liv är slut. Tryck på Enter och avslöja ditt ord.
reverse-askWord = Du vann! Vilket var ditt ord?
reverse-word = Ord
reverse-wordHelp = Jag jämför det med dina svar.
reverse-wrongLength =
    { $length ->
        [one] { QUOTED($word) } har { $length } bokstav, men du sa { $told }. Kolla stavningen.
       *[other] { QUOTED($word) } har { $length } bokstäver, men du sa { $told }. Kolla stavningen.
    }
reverse-wrongReply =
    Hmm! Du sa att { $letter } { COUNT($said) ->
        [0] inte finns med
       *[other] står på plats { AND($said) }
    }, men i { QUOTED($word) } { COUNT($truth) ->
        [0] finns inget { $letter }
       *[other] står det på plats { AND($truth) }
    }.
reverse-allFits = { QUOTED($word) } stämmer med alla dina svar. Bra spelat!
reverse-isNew = Det ordet är nytt för mig.
reverse-learnt = Tillagt! Nästa gång kan jag det.
reverse-learn = Lägg till det i Egna ord
reverse-playAgain = Spela igen
reverse-start = starta
reverse-mark = markera
reverse-markPlace = markera den platsen
reverse-done = klar
reverse-no = nej
reverse-undo = ångra
reverse-again = igen
reverse-tell = avslöja
reverse-placeNumber = { $place }

## Daily word

calendar-weekdays = Må Ti On To Fr Lö Sö
calendar-today = I dag
calendar-won =
    { $misses ->
        [one] vinst med { $misses } miss
       *[other] vinst med { $misses } missar
    }
calendar-lost = förlust
calendar-playedForFun = spelat på skoj
calendar-notPlayed = inte spelat
calendar-nextWord =
    { $hours ->
        [0]
            { $minutes ->
                [one] Nästa ord om { $minutes } minut.
               *[other] Nästa ord om { $minutes } minuter.
            }
       *[other] Nästa ord om { $hours } tim { $minutes } min.
    }
calendar-streak = Svit { $days }
calendar-tally =
    Månaden: { $won ->
        [one] { $won } vinst
       *[other] { $won } vinster
    }, { $lost ->
        [one] { $lost } förlust
       *[other] { $lost } förluster
    }
calendar-uncounted = Bara på skoj: det räknas inte.
calendar-play = spela
calendar-playForFun = på skoj
calendar-otherDay = dag
calendar-otherMonth = månad

## Sharing

share-sent = Kopierat, om din terminal tillåter det. Visas också när du avslutar.
share-action = dela

## Match

match-label = Match
match-about = Två till sex lag eller spelare turas om, med hemliga ord eller en lista.
match-rules = Lagen turas om att gissa på samma ord och delar på liven. En träff ger en poäng för varje lucka den fyller, och laget får fortsätta. Vid en miss går turen vidare. Laget som gör klart ordet får { $WORD_BONUS } poäng till. Om ingen klarar ett hemligt ord går de poängen till laget som skrev det. Vid lika poäng vinner laget som har klarat flest ord.
match-start-label = Starta matchen
match-start-about = En träff ger poäng och en ny gissning. Vid en miss går turen vidare.
match-teams-label = Antal lag
match-teams-about = Hur många lag eller spelare som är med.
match-team = Lag { $number }
match-teamNames-red = Röd
match-teamNames-blue = Blå
match-teamNames-green = Grön
match-teamNames-gold = Guld
match-teamNames-pink = Rosa
match-teamNames-cyan = Turkos
match-teamHelp = Tryck på Enter och skriv ett namn.
match-nameHelp = Ett kort namn visas större på tavlan. Lämna tomt för att behålla { $name }.
match-longName = Ett namn får ha högst { $maxLength } tecken.
match-nameTaken = Ett annat lag heter redan så.
match-source-label = Ord från
match-source-about = En lista, eller ord som lagen turas om att skriva åt varandra.
match-typed-label = Hemliga ord
match-typed-detail = ni skriver dem
match-typed-about = Ett lag i taget skriver ett ord, och de andra gissar. Matchen sparas inte.
match-words-label = Antal ord
match-words-about = Går orden jämnt upp på lagen får alla börja lika ofta.
match-clues-label = Ledtrådar
match-clues-about = Om ordets ledtråd ska synas från början.
match-shown = Visas
match-hidden = Döljs
match-waitingQuestion = En match väntar: { COMMAS($teams) }. En ny match från en lista ersätter den.
match-resume = Fortsätt matchen
match-another = Ordna en ny match
match-secret = Hemligt ord
match-secretHelp = { $setter }, skriv ett ord eller en fras. Alla andra tittar bort!
match-clue = Ledtråd
match-clueHelp = Valfri. Alla ser den från början.
match-points = { $name }: { $points } poäng
match-takenBack = Gissningen togs tillbaka.
match-leaveTitle = Bryta matchen?
match-notSaved = En match med hemliga ord sparas inte, så den kan inte vänta.
match-keepPlaying = Spela vidare
match-pause = Låt den vänta under Fortsätt
match-place = { $place }.
match-wordsWon = { $words } ord
match-pointsWon = { $points } poäng
match-begin = starta
match-undo = ångra
match-stop = bryt
match-rematch = revansch

## Quest

quest-title = Äventyr
quest-about = Klara tio ord innan hjärtana tar slut. Träffar i rad ger poäng, och poäng ger hjärtan. För mynt köper du amuletter.
quest-help-thisQuest = Det här äventyret
quest-help-hearts = Klara tio ord med ett enda förråd av hjärtan. Varje miss kostar ett hjärta. Sista ordet spelar du mot Luringen, som byter ord för att smita undan men aldrig ljuger. Kartan visar dess regel från början.
quest-help-score = Träffar i rad bygger en kombo. Den första ger 1 poäng för varje lucka den fyller, den andra 2 och så vidare. En miss bryter kombon. Amuletter multiplicerar ordets poäng. Dina poäng ger hjärtan, och varje hjärta kräver fler poäng än det förra.
quest-help-coinsTitle = Mynt
quest-help-coins = Svarar du med Enter ger ordets luckor inga poäng, men du får ett mynt per { $BLANKS_PER_COIN } luckor. Varje stjärna ger två mynt: en stjärna för vinsten, en till för högst två missar och en tredje om du inte missar alls eller svarar med tre luckor kvar. I en butik kan du köpa en amulett och hur många hjärtan du vill. Amuletten fungerar sedan i varje ord. Besegrar du Luringen ger varje mynt du har kvar { $COIN_PERCENT } % mer poäng.
quest-help-clue = På nivån Lätt är alla ledtrådar gratis. På Medel och Svår köper du dem för mynt med Tab. Varje ledtråd kostar också den tredje stjärnan och en tredjedel av din slutpoäng, och ordet ger inga fler poäng.
quest-charms-umbrella-name = Paraply
quest-charms-umbrella-about = Din första miss på en vokal är gratis i varje ord.
quest-charms-dice-name = Tärning
quest-charms-dice-about = Om din första gissning på ett ord missar är den gratis.
quest-charms-boomerang-name = Bumerang
quest-charms-boomerang-about = Din kombo tål { $BOOMERANG_TIMES } missar i varje ord.
quest-charms-lantern-name = Lykta
quest-charms-lantern-about = Två missar i rad visar en bokstav, en gång per ord.
quest-charms-key-name = Nyckel
quest-charms-key-about = Visar första bokstaven i varje ord.
quest-charms-comet-name = Komet
quest-charms-comet-about = Kombo { $COMET_COMBO } stryker { $COMET_LETTERS } felaktiga bokstäver i varje ord.
quest-charms-broom-name = Kvast
quest-charms-broom-about = Sopar bort { $BROOM_LETTERS } felaktiga bokstäver före varje ord.
quest-charms-bell-name = Bjällra
quest-charms-bell-about = Hitta en vokal, så stryks alla vokaler som är fel.
quest-charms-domino-name = Domino
quest-charms-domino-about = Från kombo { $DOMINO_COMBO } ökar varje träff faktorn med 1.
quest-charms-clover-name = Fyrklöver
quest-charms-clover-about = Varje ovanlig bokstav du hittar ökar faktorn med { $CLOVER_MULTIPLIER }.
quest-charms-cherries-name = Körsbär
quest-charms-cherries-about = Varje bokstav som fyller flera luckor ökar faktorn med { $CHERRIES_MULTIPLIER }.
quest-charms-crown-name = Krona
quest-charms-crown-about = När du svarar ökar varje lucka faktorn med { $CROWN_MULTIPLIER }.
quest-charms-piggy-name = Spargris
quest-charms-piggy-about = Innan du provar en vokal ger upp till { $PIGGY_TIMES } rätta konsonanter { $PIGGY_COINS } mynt var.
quest-charms-magnet-name = Magnet
quest-charms-magnet-about = Ökar faktorn med 1 när en annan amulett lyser, men inte vid en miss.
quest-charms-rocket-name = Raket
quest-charms-rocket-about = Din kombo växer dubbelt så fort.
quest-charms-gem-name = Juvel
quest-charms-gem-about = Nå kombo { $GEM_COMBO }, så ger ordet poäng × { $GEM_FACTOR }.
quest-hostRuleTitle = Luringens regel för ord { $QUEST_WORDS }
quest-hostRules-doubleMiss = En miss kostar två hjärtan.
quest-hostRules-wrongVowel = Fel vokal kostar tre hjärtan.
quest-hostRules-toll = Utan { $TOLL_COINS } mynt förlorar du { $TOLL_HEARTS } hjärtan.
quest-hostRules-tax = Varje amulett kostar ett hjärta.
quest-hostRules-thief = Den stjäl din första amulett.
quest-hostRules-fog = Ingen amulett avslöjar bokstäver.
quest-stake = Steg { $stake }
quest-stakes = Varje steg lägger till ett hinder. En vinst öppnar nästa steg.
quest-allStakes = Varje steg lägger till ett hinder.
quest-noHardship = Inga hinder.
quest-hardships-secondRule = Luringen har två regler.
quest-hardships-hiddenTopics = Ordens ämnen är dolda.
quest-hardships-shortWords = Orden är korta.
quest-hardships-scarceHearts = Du får hälften så många hjärtan, till dubbelt pris.
quest-points = { $points } poäng
quest-hearts =
    { $hearts ->
        [one] { $hearts } hjärta
       *[other] { $hearts } hjärtan
    }
quest-coins = { $coins } mynt
quest-letters =
    { $letters ->
        [one] { $letters } bokstav
       *[other] { $letters } bokstäver
    }
quest-record =
    { $stars ->
        [one] { $words } av { $QUEST_WORDS } ord, { $stars } stjärna
       *[other] { $words } av { $QUEST_WORDS } ord, { $stars } stjärnor
    }
quest-scoredRecord = { $words }/{ $QUEST_WORDS } ord, { $score } poäng
quest-best = Ditt rekord: { $record }.
quest-newBest = Nytt rekord: { $record }!
quest-newRecord = Ditt bästa äventyr hittills!
quest-shows = visar { $letters }
quest-crossesOut = stryker { $letters }
quest-gift-combo = kombo +{ $combo }
quest-gift-multiplier = faktor +{ $multiplier }
quest-gift-factor = poäng × { $factor }
quest-gift-entryPenalty =
    { $hearts ->
        [one] Luringen tar { $hearts } hjärta.
       *[other] Luringen tar { $hearts } hjärtan.
    }
quest-gift-missPenalty =
    { $hearts ->
        [one] Luringen tar { $hearts } hjärta till.
       *[other] Luringen tar { $hearts } hjärtan till.
    }
quest-gift-scoreHearts =
    { $hearts ->
        [one] Dina poäng ger { $hearts } hjärta!
       *[other] Dina poäng ger { $hearts } hjärtan!
    }
quest-gift-naming = Svaret ger { $coins } mynt.
quest-start = Starta ett äventyr
quest-goOn = Fortsätt med ord { $number } av { $QUEST_WORDS }
quest-startAnother = Ge upp och börja ett nytt
quest-keepWaiting = Behåll det
quest-daily = Dagens äventyr
quest-dailyPlayed = spelat
quest-withSeed = Spela en kompis äventyr
quest-seed = Kod
quest-seedHelp = Skriv koden som din kompis delade. Med samma nivå och språk får ni samma äventyr.
quest-badSeed = Skriv en kod med 1 till { $maxLength } tecken.
quest-hiddenTopic = Dolt ämne
quest-fork = Vilken väg tar du?
quest-firstFork = Klara tio ord innan hjärtana tar slut. Vilken väg tar du?
quest-shop = Butik
quest-lastShopTitle = Sista butiken
quest-heart = Hjärta
quest-blockedByHost = Den fungerar inte mot Luringen.
quest-heartAbout = Ett hjärta till, så tål du en miss till.
quest-leave = Gå vidare
quest-leaveAbout = Spara dina mynt till nästa butik.
quest-coinsScore = Vinner du ger varje mynt du har kvar { $COIN_PERCENT } % mer poäng.
quest-lacks = Du behöver { $coins } mynt till.
quest-bought = Ny amulett: { $name }!
quest-boughtHeart = Du fick ett hjärta!
quest-bounty = Ett kortare ord är svårare, så det ger { $coins } mynt extra.
quest-longerWord = Ett längre ord avslöjar mer och kan ge fler poäng.
quest-host = Luringen
quest-hostSpeech = ”Sista ordet är mitt! Jag byter det för att smita undan, men jag ljuger aldrig.”
quest-tips-combo = Skriv en bokstav. Varje träff i rad ger mer än den förra.
quest-tips-solve = Kan du ordet? Skriv bokstäverna och få poäng, eller svara med Enter och få mynt.
quest-crossedOut = Strukna
quest-heartOffer = Hjärta om { $points } poäng
quest-solveOffer = Svara nu: +{ $coins } mynt
quest-offerClue = Kört fast? Köp ledtråden med Tab.
quest-clueQuestion = Ledtråden kostar { $coins } mynt, en stjärna och en tredjedel av din slutpoäng. Ordet ger sedan inga fler poäng.
quest-hostIntro = Fånga den!
quest-resign = Ge upp äventyret
quest-resignQuestion = Då tar hela äventyret slut, inte bara det här ordet. Ger du upp?
quest-outOfHearts = Hjärtana är slut.
quest-yourCharms = Dina amuletter
quest-complete = Du besegrade Luringen!
quest-over =
    { $words ->
        [0] En tuff start! Nästa äventyr har nya ord.
       *[other] Du klarade { $words } ord. Kan du nå längre?
    }
quest-overAtHost = Så nära! Bara Luringen var kvar.
quest-purse = Du har { AND($items) }.
quest-path = Din väg: { COMMAS($words) }
quest-aHeart = Ett hjärta
quest-go = gå
quest-buy = köp
quest-again = igen
quest-harder = svårare

## Sprint

sprint-title = Sprint
sprint-about = Hur många ord klarar du på två minuter?
sprint-intro =
    { $miss ->
        [one] Klara så många ord du kan på två minuter. En miss kostar { $miss } sekund, att hoppa över { $skip }.
       *[other] Klara så många ord du kan på två minuter. En miss kostar { $miss } sekunder, att hoppa över { $skip }.
    }
sprint-rules = Klara så många ord du kan på två minuter. Alla ledtrådar syns, och det finns inga liv: det kostar sekunder att missa, och att hoppa över ett ord. Klockan står still medan du läser det här.
sprint-start = Starta klockan
sprint-goOn = Fortsätt med { CLOCK($seconds) } kvar
sprint-startAnother = Ge upp och börja en ny
sprint-best = Ditt rekord: { $words } ord.
sprint-newBest = Nytt rekord: { $words } ord!
sprint-words = { $words } ord
sprint-cost = -{ $seconds } s
sprint-found = Ja, { $word }! Nästa ord:
sprint-skipped = Det var { $word }. Nästa ord:
sprint-skipFor =
    { $seconds ->
        [one] Hoppa över ordet ({ $seconds } sekund)
       *[other] Hoppa över ordet ({ $seconds } sekunder)
    }
sprint-timeUp = Tiden är ute! Du klarade { $words } ord.
sprint-notFound = Du klarade inte: { COMMAS($words) }
sprint-spokenClock =
    { $seconds ->
        [one] Högst { $seconds } sekund kvar
       *[other] Högst { $seconds } sekunder kvar
    }
sprint-skip = hoppa
sprint-again = igen

## Review

review-title = Återblick: { $word }
review-tips-likelier = Vid { $board } var { QUOTED($letter) } en bättre gissning än { QUOTED($guess) }: { PERCENT($chance) } chans mot bara { PERCENT($guessChance) }.
review-tips-worthTrying = Vid { $board } kunde du ha provat { QUOTED($letter) }. Chansen var { PERCENT($chance) }.
review-tips-hints = Tips kostar stjärnor. Prova en egen bokstav först nästa gång.
review-tips-spelling = Så nära! Det stavas { $answer }, inte { $guess }.
review-tips-word = Stanna vid { $board } och tänk ut ett ord. Bäst passade { QUOTED($answer) }.
review-tips-wordInTopic = Tänk på ämnet { $topic } vid { $board }. Bäst passade { QUOTED($answer) }.
review-tips-sooner = Redan vid { $board } kunde du ha skrivit hela ordet: { $answer }.
review-tips-soonerInTopic = Med ämnet { $topic } kunde du ha skrivit hela ordet redan vid { $board }: { $answer }.
review-tips-crowd = Du gissade bra, men även { AND($others) } passade in i { $board }.
review-tips-sensible = Även en bra gissning kan missa, så fortsätt välja bokstäver på samma sätt.
review-tips-wild = Titta på bokstäverna som syns och fundera på vilka som kan stå bredvid.
review-tips-clue = Om du kör fast kan du trycka på Tab och be om ledtråden.
review-tips-name = Du kom på det med ledtråden! Tryck på Enter nästa gång och skriv hela ordet.
review-tips-flawless = Bra spelat, inte en enda miss!
review-turningPoints-hint = tipset { $letter }
review-turningPoints-clue = Vändpunkt: ledtråden. Efter den missade du aldrig.
review-turningPoints-slump =
    { $misses ->
        [one] Vändpunkt: { $misses } miss i rad vid { $board }.
       *[other] Vändpunkt: { $misses } missar i rad vid { $board }.
    }
review-turningPoints-ruledOut = Vändpunkt: { $move } var en miss, men uteslöt flest ord.
review-turningPoints-opened = Vändpunkt: { $move } hjälpte mest och gav { $board }.
review-turningPoints-leftOnly = Vändpunkt: efter { $move } återstod bara { AND($words) }.
review-turningPoints-cutDown = Vändpunkt: efter { $move } återstod { $to } av { $from } ord.
review-unjudged = Spelet kan inga sådana här ord på { LANGUAGE($language) }, så det visar dina drag utan att bedöma dem.
review-lessonTitle = Att tänka på
review-detailsTitle = Så spelade du
review-skill = Skicklighet
review-luck = Tur
review-noSkill = inget att bedöma
review-noLuck = inget hängde på slumpen
review-noLuckWithClue = räknas inte med ledtråd
review-solverWon =
    { $misses ->
        [0] Datorn hade vunnit utan en enda miss. Du hade { $yours }.
        [one] Datorn hade vunnit med { $misses } miss. Du hade { $yours }.
       *[other] Datorn hade vunnit med { $misses } missar. Du hade { $yours }.
    }
review-solverHasNoTopic = Datorn får inte veta ämnet.
review-solverLost = Datorn hade inte klarat det här ordet.
review-columns-move = Drag
review-columns-board = Läge
review-columns-chance = Chans
review-columns-words = Ord kvar
review-columns-verdict = Omdöme
review-wordsLeft = { $words } ord kvar
review-noKnownWord = inget känt ord
review-manyLeft = { $words }+ ord kvar
review-verdicts-great = Toppengissning
review-verdicts-good = Bra gissning
review-verdicts-fair = Inte illa
review-verdicts-lucky = Vilken tur!
review-verdicts-unlucky = Smart, men otur
review-verdicts-goodTry = Bra försök
review-verdicts-worthATry = Värt ett försök
review-verdicts-longShot = En chansning
review-verdicts-named = Du kom på det!
review-verdicts-misspelt = Nästan!
review-verdicts-known = Du visste det
review-verdicts-fromClue = Med ledtråden
review-verdicts-fromHint = Efter tipset
review-dodged = Smart, men den smet
review-withBetter = { $verdict } · bättre: { $letter }
review-spelledOut = Stavade klart
review-onlyOne = Bara ett ord passade
review-hint = Tips
review-hintsTaken-clue = Visade ledtråden
review-hintsTaken-reveal = Visade { QUOTED($letter) }
review-hintsTaken-best = Visade bästa gissningen
review-dodgesTitle = Så smet Luringen undan
review-dodge =
    { $more ->
        [0] { $guess }: den släppte { QUOTED($word) }
       *[other] { $guess }: den släppte { QUOTED($word) } och { $more } ord till
    }
review-hits = Träffar
review-misses =
    { $misses ->
        [one] { $misses } miss
       *[other] { $misses } missar
    }
review-hints = { $hints } tips
review-bonus = Vinstbonus
review-score = Poäng
review-meaning = Omdömet och din skicklighet visar hur nära du var den bästa gissningen i varje läge. Turen är 50 när gissningarna träffar så ofta som de borde.
review-withTopic = Chanserna tar hänsyn till ämnet, men omdömet kräver aldrig att du kan ämnets ord.
review-luckLimit = En förlorad omgång, eller en med många missar i rad, räknas aldrig som tur.
review-withClue = När ledtråden syns räknas en träff som kunskap, och inget räknas som tur.
review-withHints = Varje köpt tips sänker din skicklighet.
review-phrase = En fras bedöms ord för ord.
review-fewWords = Spelet kan inte så många ord på { LANGUAGE($language) }, så det kan finnas fler som passar.
review-evil = Luringen väljer de svar som är sämst för dig, så räkna inte med någon tur.

## Statistics

statistics-title = Statistik för { $name }
statistics-none = { $name } har inte spelat klart någon omgång än. Tryck på Esc och välj Spela, så kommer det siffror här.
statistics-page = sida
statistics-overview = Översikt
statistics-skill = Skicklighet
statistics-judging = Går igenom dina omgångar…
statistics-noSkill = Ingen omgång är bedömd än. Spela en, så ser du din skicklighet här.
statistics-skillSoFar =
    { $rounds ->
        [one] Din skicklighet är { $latest } efter { $rounds } omgång.
       *[other] Din skicklighet är { $latest } efter { $rounds } omgångar.
    }
statistics-trend =
    { $rounds ->
        [one] Din skicklighet är { $latest } i den senaste omgången. Förut var den { $earliest }.
       *[other] Din skicklighet är { $latest } i de { $rounds } senaste omgångarna. Förut var den { $earliest }.
    }
statistics-chartedDay =
    { $rounds ->
        [one] { $rounds } omgång, { DAY($date) }
       *[other] { $rounds } omgångar, { DAY($date) }
    }
statistics-chartedDays =
    { $rounds ->
        [one] { $rounds } omgång, { DAY($date) }–{ DAY($lastDate) }
       *[other] { $rounds } omgångar, { DAY($date) }–{ DAY($lastDate) }
    }
statistics-skillMeaning = Skicklighet visar hur nära dina gissningar var de bästa. Tryck på Tab efter en omgång och se varför.
statistics-records = Rekord
statistics-quests = Bästa äventyren
statistics-sprints = Bästa sprintarna
statistics-words = Ord
statistics-misses = Missar
statistics-topTen = Tio i topp
statistics-noTopTen = Ingen vinst än. Här räknas vinster i Spela, Ämnen och Dagens ord.
statistics-ranked = Sviter och bästa poäng räknas bara i Spela, Ämnen och Dagens ord.
statistics-played = Spelade
statistics-won = Vunna
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Svit just nu
statistics-bestStreak = Längsta svit
statistics-bestScore = Bästa poäng
statistics-averageScore = Poäng i snitt
statistics-averageLives = Liv kvar i snitt
statistics-dailyStreak = Svit i Dagens ord
statistics-days =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }
statistics-stars = Stjärnor
statistics-stake = Steg
statistics-wonWithHints = Vunna med tips
statistics-hints = Använda tips
statistics-byMisses = Vinster efter antal missar
statistics-lost = förlust
statistics-recentScores = Senaste poängen
statistics-mode = Spelsätt
statistics-difficulty = Nivå
statistics-topic = Ämne
statistics-average = Snitt
statistics-score = Poäng
statistics-word = Ord

## Settings

settings-title = Inställningar
settings-rows-difficulty-label = Nivå
settings-rows-difficulty-about = Styr inbyggda ord och poäng. Lätt: 8 liv, gratis ledtråd. Medel: 6. Svår: 5.
settings-rows-rules-label = Regler
settings-rows-rules-about = Klassiska: missar kostar liv. Budget: varje gissning räknas. Luringen: ordet byts.
settings-rows-lives-label = Liv
settings-rows-lives-about = Antal missar per omgång. Auto följer nivån. Med Budget räknas gissningar.
settings-rows-list-label = Lista
settings-rows-list-about = Orden du spelar med. Alla ord är språkets alla ämnen och Egna ord.
settings-rows-language-label = Ordens språk
settings-rows-language-about = Språket för de inbyggda orden och dagens ord.
settings-rows-interface-label = Menyernas språk
settings-rows-interface-about = Språket i menyer och meddelanden. Auto följer datorn.
settings-rows-accents-label = Accenter
settings-rows-accents-about = Snällt: e hittar också é och è. Noga: bokstäver med accent gissas för sig.
settings-rows-picture-label = Bild
settings-rows-picture-about = Bilden som ändras för varje miss.
settings-rows-theme-label = Färger
settings-rows-theme-about = Hög kontrast har ingen blek text, och Svartvitt har inga färger alls.
settings-rows-animation-label = Animering
settings-rows-animation-about = Träffar och missar blinkar, vinst ger konfetti. Du behöver aldrig vänta.
settings-rows-name-label = Namn
settings-rows-name-about = Vem som spelar. Varje namn har egna inställningar och egen statistik.
settings-values-easy = Lätt
settings-values-medium = Medel
settings-values-hard = Svår
settings-values-classic = Klassiska
settings-values-budget = Budget
settings-values-evil = Luringen
settings-values-auto = Auto
settings-values-forgiving = Snällt
settings-values-exact = Noga
settings-values-gallows = Galge
settings-values-snowman = Snögubbe
settings-values-balloons = Ballonger
settings-values-none = Ingen
settings-values-default = Standard
settings-values-high-contrast = Hög kontrast
settings-values-mono = Svartvitt
settings-values-on = På
settings-values-off = Av
settings-badLives = Antalet liv måste vara { $allowed }.
settings-reset-label = Återställ
settings-reset-about = Inställningarna blir som de var från början.
settings-resetAction = återställ
settings-resetTitle = Återställ
settings-resetQuestion = Vill du återställa inställningarna? Namn, ord och statistik finns kvar.
settings-keep = Nej, behåll dem
settings-confirmReset = Ja, återställ dem

## Word editor

editor-title = Ord
editor-position =
    { $words ->
        [0] 0 ord
       *[other] { $position } av { $words } ord
    }
editor-hidden = dolt
editor-searchLabel = Sök
editor-noMatch = Inget ord passar. Esc rensar sökningen.
editor-empty = Här finns inga ord än. Lägg till ett med a, eller importera en fil med i. ← → visar de andra listorna.
editor-unreadable = { CAPITALISED($cause) }. Orden lämnas orörda. ← → visar de andra listorna.
editor-deleteTitle = Radera lista
editor-deleteQuestion = Vill du radera { QUOTED($name) } med { $words } ord?
editor-keep = Nej, behåll den
editor-confirmDelete = Ja, radera den
editor-added = Du lade till { QUOTED($word) }.
editor-saved = Du sparade { QUOTED($word) }.
editor-removed = Du tog bort { QUOTED($word) }.
editor-hid = Du dolde { QUOTED($word) }.
editor-restored = Du tog tillbaka { QUOTED($word) }.
editor-made = Du skapade { $name }. Lägg till ett ord med a, eller importera en fil med i.
editor-renamed = Listan heter nu { $name } och är på { LANGUAGE($language) }.
editor-deleted = Du raderade { $name }.
editor-imported =
    { $had ->
        [0] Du lade till { $added } ord i { $name }.
       *[other] Du lade till { $added } ord i { $name }; { $had } fanns redan.
    }
editor-replaced =
    Du ersatte orden i { $name }: { $added ->
        [one] { $added } nytt
       *[other] { $added } nya
    }, { $changed ->
        [one] { $changed } ändrat
       *[other] { $changed } ändrade
    }, { $removed ->
        [one] { $removed } borttaget
       *[other] { $removed } borttagna
    }.
editor-notSaved = Bara tills du avslutar: { $change }
editor-undoHint = Ångra med u.
editor-undone = Ångrat: { $change }
editor-list = lista
editor-play = spela listan
editor-add = nytt
editor-import = importera
editor-export = exportera
editor-edit = ändra
editor-remove = ta bort
editor-hide = dölj
editor-restore = ta tillbaka
editor-undo = ångra
editor-search = sök
editor-done = klar
editor-clear = rensa
editor-newList = ny lista
editor-rename = byt namn
editor-deleteList = radera lista
editor-statistics = statistik

## Adding and editing a word

entryForm-addTitle = Lägg till i { $list }
entryForm-editTitle = Ändra
entryForm-word = Ord
entryForm-wordHelp = Ett ord eller en fras, på valfritt språk.
entryForm-nextHelp = Skriv nästa ord, eller tryck på Esc när du är klar.
entryForm-clue = Ledtråd
entryForm-clueHelp = Ledtråden är valfri. Enter sparar.
entryForm-clueShowsWord = Svaret står i ledtråden. Spelarna ser: { $masked }
entryForm-done = klar

## Naming a list

listForm-newTitle = Ny lista
listForm-renameTitle = Byt namn på listan
listForm-name = Namn
listForm-nameHelp = Till exempel ”vecka 12”.
listForm-language = Språk
listForm-typeLanguage = Orden verkar inte vara på { LANGUAGE($language) }. Skriv deras språk i det andra fältet.
listForm-languageHelp = Lämna tomt för { LANGUAGE($language) }, eller skriv namnet på ett annat språk.

## A list's statistics

listStatistics-title = Statistik för { $list }
listStatistics-words = Ord
listStatistics-withClue = Med ledtråd
listStatistics-shortest = Kortast
listStatistics-longest = Längst
listStatistics-meanLength = Medellängd
listStatistics-byLength = Ord efter längd
listStatistics-byLetter = Vanligaste bokstäverna

## Import

importing-title = Importera
importing-intro = Klistra in dina ord, skriv sökvägen till en fil eller dra hit filen. Det går bra med text, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki och KVTML.
importing-shortIntro = Klistra in ord eller skriv en sökväg.
importing-reading = Läser… { PERCENT($share) }
importing-previewTitle = Kolla orden
importing-ticked = { $words } ord
importing-readAs = Läst som { $format }.
importing-oneSheet = Bara bladet som visas tas med.
importing-emptySheet = Bladet är tomt. ← → visar de andra.
importing-word = Ord
importing-clue = Ledtråd
importing-column = kolumn { $number }
importing-namedColumn = { $number }: { $name }
importing-encodingHint = Konstiga tecken? Tryck på e.
importing-playedAs = Spelas som
importing-clueJoined = Ledtråden läggs till där.
importing-takenFrom = { $heading } ({ $name })
importing-leftOut = Tas inte med ({ $name })
importing-questions-word = I vilken kolumn står orden?
importing-questions-clue = I vilken kolumn står ledtrådarna?
importing-questions-layout = Läs som
importing-questions-separator = Avgränsare
importing-questions-encoding = Vilka bokstäver har filen?
importing-allColumns = i alla
importing-noClues = inga ledtrådar
importing-ownSeparator = text med en egen avgränsare…
importing-separator = Avgränsare
importing-separatorHelp = Skriv det som står mellan ordet och ledtråden, till exempel ::
importing-encodings-UTF-8 = Alla, från nyare program
importing-encodings-Windows-1252 = Västliga, från Windows
importing-encodings-Macintosh = Västliga, från äldre Mac
importing-encodings-Windows-1250 = Centraleuropeiska
importing-encodings-Windows-1257 = Baltiska
importing-encodings-Windows-1254 = Turkiska
importing-encodings-Windows-1251 = Kyrilliska
importing-encodings-Windows-1253 = Grekiska
importing-encodings-Windows-1255 = Hebreiska
importing-encodings-Windows-1256 = Arabiska
importing-encodings-Shift_JIS = Japanska
importing-encodings-GB18030 = Kinesiska
importing-encodings-EUC-KR = Koreanska
importing-leaveTitle = Avbryta importen?
importing-leaveText = Dina bockar och val försvinner.
importing-stay = Nej, fortsätt kolla
importing-leave = Ja, avbryt
importing-mismatchTitle = Ett annat språk?
importing-saveAnyway = Spara dem i { $list } ändå
importing-changesRule = Det ändrar också vad som spelas för { $words } ord i listan.
importing-keepsRule = I den här listan spelas { $words } av dem på ett annat sätt än tabellen visade.
importing-saveTitle = Spara { $words } ord
importing-addTo = Lägg till i { $list }
importing-addAbout =
    { $had ->
        [0] Lägger till { $added } ord.
       *[other] Lägger till { $added } ord. { $had } finns redan i listan och behåller sin ledtråd.
    }
importing-makeNew = Skapa en ny lista
importing-makeNewAbout = Den får ett eget namn och språk.
importing-replace = Ersätt { $list }
importing-replaceAbout =
    { COUNT($removed) ->
        [0]
            Du kan ångra det. { $added ->
                [one] { $added } nytt
               *[other] { $added } nya
            }, { $changed ->
                [one] { $changed } ändrat
               *[other] { $changed } ändrade
            }, { COUNT($removed) } borttagna.
        [one]
            Du kan ångra det. { $added ->
                [one] { $added } nytt
               *[other] { $added } nya
            }, { $changed ->
                [one] { $changed } ändrat
               *[other] { $changed } ändrade
            }, { COUNT($removed) } borttaget: { AND(FEW(QUOTED($removed))) }.
       *[other]
            Du kan ångra det. { $added ->
                [one] { $added } nytt
               *[other] { $added } nya
            }, { $changed ->
                [one] { $changed } ändrat
               *[other] { $changed } ändrade
            }, { COUNT($removed) } borttagna: { AND(FEW(QUOTED($removed))) }.
    }
importing-read = läs
importing-goOn = nästa
importing-tick = ta med
importing-untick = välj bort
importing-sheet = blad
importing-wordColumn = ordkolumn
importing-clueColumn = ledtrådskolumn
importing-swap = byt plats
importing-layout = annat format
importing-encoding = rätta konstiga tecken

## What is played of an entry

answerRule-title = Vad ska spelas?
answerRule-key = vad som spelas
answerRule-notes-label = Ordet utan tillägg
answerRule-notes-about = Parenteser och ändelser tas inte med. Vid / eller ; spelas det första ordet, och de andra är också rätt.
answerRule-commas-label = Ordet före kommat
answerRule-commas-about = Tillägg tas inte med, och även komma skiljer alternativ. Det första spelas, och de andra är också rätt.
answerRule-whole-label = Allt, precis som det står
answerRule-whole-about = Varje bokstav ska gissas, även inom parentes.
answerRule-changed = Du ändrade vad som spelas för { $words } ord.
answerRule-commaTitle = Står komma mellan alternativ?
answerRule-commaText =
    { $words ->
        [one] { $words } rad har ett komma, nämligen { QUOTED($word) }.
       *[other] { $words } rader har ett komma, till exempel { QUOTED($word) }.
    }
answerRule-commaYes = Ja, spela det första ordet
answerRule-commaNo = Nej, det är fraser

## Export

exporting-title = Exportera { $list }
exporting-intro = Skriv ett filnamn. Avsluta med .csv för kalkylblad eller .txt för vanlig text.
exporting-done = { $words } ord sparades i { $file }.

## Classroom

classroom-title = Klassrum
classroom-doHomework-label = Gör min läxa
classroom-doHomework-about = För elever: öppna filen som du fick av din lärare.
classroom-setHomework-label = Ge en läxa
classroom-setHomework-about = För lärare: gör en ordlista till en fil för hela klassen.
classroom-results-label = Läxresultat
classroom-results-about = För lärare: se i de inlämnade filerna vilka som kan orden.
classroom-markbook-about = För lärare: hela terminen per elev och vecka, och vad som ännu blir fel.
classroom-homeworkSet-label = Läxor du har gett
classroom-homeworkSet-about = För lärare: skapa en fil igen, eller se resultaten.
classroom-pickList = Vilka ord?
classroom-listHelp = Egna listor lägger du till under Ord i menyn.
classroom-words = { $words } ord

## Setting homework

setHomework-title = Ge en läxa
setHomework-make = Skapa filen
setHomework-makeAbout = { $words } ord på { LANGUAGE($language) }. Eleverna spelar varje ord en gång, i listans ordning.
setHomework-name-label = Titel
setHomework-name-about = Det eleverna ser ovanför varje ord.
setHomework-activity = Övning
setHomework-activities-hangman-label = Hänga gubbe
setHomework-activities-hangman-about = Eleverna gissar varje ord utifrån ledtråden, en bokstav i taget.
setHomework-activities-spell-label = Lär dig stava
setHomework-activities-spell-about = De tittar på ordet, gömmer det och skriver det. Felstavade ord kommer igen. Inga ledtrådar behövs.
setHomework-activities-test-label = Förhör
setHomework-activities-test-about = Ett försök per ord. Ord utan ledtråd läses upp eller visas först.
setHomework-noClues = De flesta orden saknar ledtråd, så Lär dig stava passar bäst.
setHomework-picture-label = Bild
setHomework-picture-about = Det som ändras för varje miss.
setHomework-spellingAccents = Snällt: en glömd accent rättas, och du ser det. Noga: då blir ordet fel.
setHomework-lives-label = Liv
setHomework-lives-about = Efter så här många missar är ordet förlorat.
setHomework-accents-label = Accenter
setHomework-accents-about = Snällt: e hittar också é. Noga: varje accent måste gissas.
setHomework-hints = Tips
setHomework-hintLevels-none-label = Inga
setHomework-hintLevels-none-about = Ingen ledtråd och inga tips: eleverna ser bara luckorna.
setHomework-hintLevels-clue-label = Ledtråd
setHomework-hintLevels-clue-about = Ledtråden syns från början. Andra tips finns inte.
setHomework-hintLevels-all-label = Alla
setHomework-hintLevels-all-about = Ledtråden syns, och eleverna kan be om en bokstav eller bästa gissningen. Du ser hur ofta.
setHomework-fileAbout = Den sparas som { $file }
setHomework-fileIntro = Var ska filen sparas? Skriv en mapp eller en hel sökväg.
setHomework-madeTitle = Läxan är färdig
setHomework-givePage = Ge eleverna den här sidan:
setHomework-pageAbout = Bifoga den i en uppgift eller ett meddelande, eller lägg den på webben. Den öppnas i en webbläsare, och inget behöver installeras. På iPad behövs en länk.
setHomework-handingIn = Varje elev lämnar in en fil eller en kod. Välj Läxresultat för att rätta en mapp, en zip-fil eller formulärsvar, eller för att klistra in koder.
setHomework-alsoFile = Elever som har spelet kan använda { $name } i stället.
setHomework-savePackage = SCORM-zip för Moodle
setHomework-packageAt = Lägg in filen som SCORM-paket på din lärplattform:
setHomework-tellPupils = Spara { $name } i Hämtade filer. Starta hangman, välj Klassrum och sedan Gör min läxa. Lämna till sist in filen som spelet visar.
setHomework-done = klar

## Homework that was set

homeworkSet-none = Ingen läxa har skapats på den här datorn än.
homeworkSet-about = { $activity }, { $words } ord, gavs den { $day }.
homeworkSet-before = Du gav de här orden i läxa den { $day } som { QUOTED($title) }.
homeworkSet-beforeEdited = Du gav de flesta av orden i läxa den { $day } som { QUOTED($title) }. Senare ändringar finns inte i den filen.
homeworkSet-results = Se resultaten
homeworkSet-write = Skapa filen igen
homeworkSet-writeAbout = För en eftersläntrare eller en borttappad fil. Alla resultat hålls ihop.
homeworkSet-writeElsewhere = Skapa filen i en annan mapp…
homeworkSet-new = Ge en ny läxa med samma ord
homeworkSet-newAbout = För ett nytt försök eller en annan övning. Resultaten rättas för sig.

## Doing homework

doHomework-title = Min läxa
doHomework-none = Ingen läxa hittades. Spara filen från din lärare i Hämtade filer.
doHomework-another = Öppna en annan fil…
doHomework-lookedIn = Om filen inte är i den här mappen, i Hämtade filer eller på skrivbordet.
doHomework-goOn = Fortsätt där du slutade.
doHomework-isFinished = Se hur det gick och få filen att lämna in en gång till.
doHomework-fileIntro = Skriv sökvägen till lärarens fil, eller dra hit filen.
doHomework-cannotOpen = kan inte öppnas
doHomework-notBegun = { $total } ord
doHomework-progress = { $played } av { $total } ord
doHomework-finished = klar
doHomework-who = Vem är du?
doHomework-someoneElse = Någon annan
doHomework-nameHasBegun = Någon med det här namnet har redan börjat. Är det inte du, lägg till något i ditt namn.
doHomework-nameIntro = Läxa: { $title }
doHomework-name = Ditt namn
doHomework-nameHelp = Skriv ditt för- och efternamn, så att läraren vet vem du är.
doHomework-start = starta
doHomework-handInSoFar = spara en fil med orden hittills
doHomework-allFound =
    { $total ->
        [1] Bra jobbat! Du klarade ordet.
       *[other] Bra jobbat! Du klarade alla { $total } orden.
    }
doHomework-someFound = Färdigt! Du klarade { $won } av { $total } ord.
doHomework-stopped =
    { $unplayed ->
        [0] Nu är det bara repetitionen kvar. Välj Fortsätt när du vill göra den.
       *[other] Du har gjort { $played } av { $total } ord. Välj Fortsätt när du vill göra resten.
    }
doHomework-handInSoFarTitle = Slutar du här? Lämna in den här filen:
doHomework-youWrote = du skrev { COMMAS($tries) }
doHomework-handInFile = Lämna in den här filen: { $file }
doHomework-handIn = Lämna in den här filen:
doHomework-inFolder = Den ligger i { $folder }
doHomework-wordsTitle = Dina ord
doHomework-toPractise = försök igen i Träning
doHomework-folderIntro = I vilken mapp ska din fil sparas?
doHomework-done = klar
doHomework-stop = pausa
doHomework-goOnNow = fortsätt
doHomework-practise = träna
doHomework-writeAgain = spara filen på annan plats

## The pupil's web page. Its readers may be seven years old.

page-noScript = Läxan fungerar inte här. Spara filen och öppna den i en uppdaterad webbläsare, eller be din lärare om en länk.
page-language = Språk
page-about-hangman = Gissa orden, en bokstav i taget.
page-about-spell = Titta på varje ord, göm det och skriv det.
page-about-test = Skriv orden. Du har ett försök på varje ord.
page-hintsCount = Din lärare ser hur många tips du använder.
page-nameHelp = Skriv ditt förnamn och efternamn. Skriv samma namn igen om du vill fortsätta senare.
page-hello = Hej, { $name }!
page-start = Starta
page-notSaving = Webbläsaren kan inte spara det du gör. Stäng inte sidan förrän du har lämnat in.
page-otherTab = Du fortsatte i en annan flik. Så här långt har du kommit.
page-stop = Pausa
page-pickLetter = Välj en bokstav.
page-typeLetter = Skriv en bokstav
page-letters = Bokstäver
page-wholeWord = Jag kan ordet!
page-backToLetters = Välj bokstav
page-tryLetter = Prova bokstaven { QUOTED($letter) }.
page-look = Titta noga på ordet.
page-lookAgain = Titta noga på ordet en gång till.
page-ready = Göm det
page-showAgain = Titta igen
page-listen = Lyssna och skriv ordet.
page-hear = Lyssna
page-cannotHear = Jag hör inget
page-check = Rätta
page-next = Nästa
page-delete = Sudda
page-deviceKeyboard = Använd mitt eget tangentbord
page-stopped =
    { $unplayed ->
        [0] Nu är det bara repetitionen kvar. Du kan fortsätta senare.
       *[other] Du har gjort { $played } av { $total } ord. Du kan fortsätta senare.
    }
page-goOn = Fortsätt
page-finishedBefore = Någon med det här namnet har redan gjort läxan. Är det inte du? Tryck på Klar och lägg till något i ditt namn.
page-handInTitle = Lämna in
page-handIn = Din lärare behöver din fil eller din kod.
page-saveFile = Spara filen
page-saved = Skicka nu { $name } till din lärare. Filen ligger i Hämtade filer.
page-copyCode = Kopiera koden
page-copied = Kopierat! Klistra nu in koden i ett meddelande till din lärare.
page-notCopied = Din kod är markerad. Kopiera den och skicka den till din lärare.
page-notTaken = Spara filen eller kopiera koden först.
page-code = Din kod
page-handedIn = Din lärare har fått ditt resultat. Du behöver inte skicka något.
page-notHandedIn = Det gick inte att skicka ditt resultat. Lämna in din fil eller din kod.
page-close = Klar

## Homework results

classResults-more = och { $files } till
classResults-title = Läxresultat
classResults-where = Var finns elevernas filer?
classResults-anotherSource = En annan mapp eller fil…
classResults-lookedIn = Om filerna inte är i den här mappen, i Hämtade filer eller på skrivbordet.
classResults-sourceIntro = Ange eller dra hit en mapp, en zip-fil eller formulärsvar. Eller klistra in elevernas koder.
classResults-results = { $results } resultat
classResults-files =
    { $files ->
        [one] { $files } fil
       *[other] { $files } filer
    }
classResults-which = Vilken läxa?
classResults-assignmentIntro = Läxan skapades på en annan dator. Skriv sökvägen till dess .hangman-fil.
classResults-handedIn =
    { $pupils ->
        [one] { $pupils } elev har lämnat in
       *[other] { $pupils } elever har lämnat in
    }
classResults-grid = Elever
classResults-words = Ord
classResults-missing =
    { $pupils ->
        [0] Saknas
       *[other] Saknas: { $pupils }
    }
classResults-skipped = Räknas inte: { $files }
classResults-toCheck = Kontrollera
classResults-warnings-misfit = Några drag passar inte den här läxan. Den kan ha spelats på en ändrad kopia.
classResults-warnings-sameName = Ett annat resultat har samma namn: två elever, eller ett andra försök.
classResults-warnings-newComputer = Två försök slogs ihop, som du bestämde, men det ena kommer från en ny dator. Det kan vara en annan elevs.
classResults-warnings-guessedRow = Flera elever heter så, och resultatet kan vara någon annans.
classResults-pupil = Elev
classResults-word = Ord
classResults-status = Status
classResults-won = Rätt
classResults-misses = Missar
classResults-played = Spelade
classResults-misspelt = Felstavade
classResults-misspellings = Stavfel
classResults-writtenAs = Skrevs som
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Tips
classResults-averageMisses = Missar i snitt
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = klar
classResults-statuses-unfinished = inte klar
classResults-statuses-missing = saknas
classResults-outcomes-won = rätt
classResults-outcomes-hard = rätt med besvär
classResults-outcomes-lost = fel
classResults-outcomes-misspelt = felstavat: { COMMAS($tries) }
classResults-outcomes-wonMisspelt = klarat, felstavat: { COMMAS($tries) }
classResults-outcomes-lostMisspelt = inte klarat, felstavat: { COMMAS($tries) }
classResults-marks-won = rätt
classResults-marks-misspelt = felstavat
classResults-marks-hard = rätt med tips eller 3+ missar
classResults-marks-lost = fel
classResults-marks-unplayed = inte spelat
classResults-spokenRow =
    { COUNT($lost) ->
        [0] { $name }: { $won } av { $total } rätt
       *[other] { $name }: { $won } av { $total } rätt; klarade inte { COMMAS($lost) }
    }
classResults-spokenMisspelt = Felstavat: { COMMAS($words) }
classResults-nobody = Ingen fil här räknas till den här läxan.
classResults-missingNames = Saknas: { COMMAS($names) }
classResults-unlisted = Har lämnat in, men går inte att hitta säkert på klasslistan: { COMMAS($names) }
classResults-noClass = Tryck på c och skriv in klassens namn, så ser du vilka som saknas.
classResults-nobodyMissing =
    { $pupils ->
        [one] Ingen saknas i din klass med { $pupils } elev.
       *[other] Ingen saknas i din klass med { $pupils } elever.
    }
classResults-missingOf =
    { $pupils ->
        [one] { $missing } av { $pupils } elev har inte lämnat in:
       *[other] { $missing } av { $pupils } elever har inte lämnat in:
    }
classResults-classTitle = Din klass
classResults-classIntro = Skriv namnen med komma emellan, klistra in en lista eller skriv sökvägen till en fil.
classResults-names = Namn
classResults-rejected = { $name } { $fault }.
classResults-pupilSummary =
    { $misses ->
        [one] { $won } av { $total } ord rätt, med { $misses } miss och { $hints } tips. ✗ betyder miss.
       *[other] { $won } av { $total } ord rätt, med { $misses } missar och { $hints } tips. ✗ betyder miss.
    }
classResults-spellingSummary = { $won } av { $total } ord rätt på första försöket.
classResults-shownFirst = De här orden saknar ledtråd. Där ingen röst läste upp dem visades de först: { COMMAS($words) }
classResults-joined = Sammanslaget av { $attempts } försök. Första försöket på varje ord räknas.
classResults-prompts-look = (visades först)
classResults-prompts-listen = (lästes upp)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (tips)
classResults-gaveUp = (gav upp)
classResults-guesses = gissningar
classResults-page = sida
classResults-moreWords = fler ord
classResults-saveWorkbook = spara arbetsbok
classResults-saveCsv = spara CSV
classResults-newList = lista med svåra ord
classResults-setClass = klasslista
classResults-who = vem är det?
classResults-saved = Sparades som { $file }
classResults-missedEnding = svåra ord
classResults-listMade = Listan { QUOTED($name) } har { $words } ord som någon elev inte klarade. Du hittar den under Ord.

## Markbook

markbook-title = Terminsöversikt
markbook-allWeeks = Alla, i terminsöversikten
markbook-empty = Inget resultat här hör till en läxa som den här datorn känner till.
markbook-toPractise = Att träna på
markbook-results = Resultat
markbook-legend = Klarade ord.  ≠ några felstavade  … inte klar  · inte inlämnad
markbook-unfinished = Inte klar: { COMMAS($weeks) }.
markbook-spokenEarlier =
    { $weeks ->
        [one] Enter ger också { $weeks } tidigare vecka
       *[other] Enter ger också { $weeks } tidigare veckor
    }
markbook-skipped =
    { $files ->
        [one] { $files } fil räknas inte. Tab visar varför.
       *[other] { $files } filer räknas inte. Tab visar varför.
    }
markbook-nothing = Inget har lämnats in.
markbook-share = { PERCENT($share) } av orden var rätt.
markbook-trend-up = Går framåt: från { PERCENT($before) } till { PERCENT($after) } av orden rätt.
markbook-trend-down = Går bakåt: från { PERCENT($before) } till { PERCENT($after) } av orden rätt.
markbook-trend-level = Jämnt: { PERCENT($before) } av orden rätt i början och { PERCENT($after) } på sistone.
markbook-right = { $right } av { $total } rätt
markbook-misspelt = { $words } med stavfel
markbook-notHandedIn = inte inlämnad
markbook-weeks = Antal rätt, vecka för vecka
markbook-stillWrong =
    { $words ->
        [0] Inget ord blir fel längre
       *[other] { $words } ord blir fortfarande fel
    }
markbook-pupil = elev
markbook-moreWeeks = fler veckor
markbook-skippedFiles = ej räknade filer
markbook-revise = träningslista
markbook-revisionEnding = träning
markbook-listMade = Sparades under Ord som { AND(QUOTED($names)) }. Ge orden i läxa, eller träna på dem under Ämnen.

## Pasting the pupils' codes

pasteCodes-label = Klistra in koder…
pasteCodes-about = För koder som kom i meddelanden. De sparas som filer bland de andra resultaten.
pasteCodes-key = klistra in koder
pasteCodes-title = Koder
pasteCodes-intro = Klistra in en eller flera koder. Alla börjar med HANGMAN-, och text runt dem gör inget.
pasteCodes-more = Du kan klistra in fler koder här.
pasteCodes-kept = { $codes } sparades
pasteCodes-notKept = { $codes } sparades inte
pasteCodes-keptIn = Sparades som filer i { $folder }
pasteCodes-result = { $pupil }: { $title }, spelade { $played } av { $total }
pasteCodes-ofUnknown = { $pupil }: en läxa som skapades på en annan dator
pasteCodes-seeResults = se resultaten

## Classes

classes-unnamed = Min klass
classes-size =
    { $pupils ->
        [one] { $pupils } elev
       *[other] { $pupils } elever
    }
classes-editPupils = Ändra eleverna
classes-addPupils = Skriv in elevernas namn
classes-rename = Byt namn på klassen
classes-use = Använd klassen { QUOTED($name) }
classes-new = Ny klass
classes-delete = Radera klassen
classes-deleteQuestion = Vill du radera { QUOTED($name) }, med namnen och det du har bestämt om dem? Elevernas filer finns kvar.
classes-keep = Behåll den
classes-name = Namn
classes-nameHelp = Till exempel 4b. Klassen sparas till kommande veckor.
classes-badName = En klass behöver ett namn med 1 till { $maxLength } tecken.
classes-nameTaken = Du har redan en klass som heter så.
classes-whoTitle = Vem är { $name }?
classes-whoHint = Tryck på w och ange vem det är.
classes-notListed = Namnet går inte att hitta säkert på klasslistan.
classes-join = Samma elev: slå ihop resultaten
classes-joinAbout = Första försöket på varje ord räknas, även kommande veckor.
classes-apart = Olika elever: håll isär dem
classes-apartAbout = Var och en får ett nummer och känns sedan igen på sin dator.
classes-linkAbout = Det som lämnats in som { $name } tillhör { $pupil }, även kommande veckor.
classes-guessAbout = Bara det som kom in som { $name } från en ny dator tillhör { $pupil }.
classes-leave = Låt det vara
classes-leaveAbout = Det tillhör fortfarande { $pupil }.
classes-forget = Ångra det jag bestämde
classes-forgetAbout = Elevens alla resultat hamnar åter under de namn som skrevs in.
classes-someoneElse = Någon annan…
classes-pupilName = Namn
classes-pupilNameHelp = Elevens namn, som det ska stå i terminsöversikten.

## Plain mode

plain-practice = Träning: { $left } ord kvar att träna på
plain-lives = Liv: { $left }
plain-clue = Ledtråd: { $clue }
plain-word = Ord: { $board }
plain-missed = Missar: { $guesses }
plain-letterPrompt = Skriv en bokstav:{ " " }
plain-hit = Bra gissat!
plain-miss = Fel!
plain-refusals-not-a-letter = Gissa på en enda bokstav.
plain-refusals-not-a-word = Skriv din gissning efter kommandot, så här: /word äpple.
plain-refusals-repeat = Det har du redan gissat. Prova något annat.
plain-won = Du vann! Ordet var: { $word }
plain-lost = Dina gissningar är slut! Ordet var: { $word }
plain-score = Poäng: { DIGITS($total) } (bokstäver { DIGITS($letters) }, bonus { DIGITS($bonus) })
plain-help =
    Skriv en bokstav eller ett kommando och tryck på Enter:
    /word ORD    gissa hela ordet
    /clue        visa ledtråden
    /letter      visa en bokstav
    /best        visa bästa gissningen
    /special     numrera bokstäver som saknas på amerikanska tangentbord; /special 2 gissar den andra
    /resign      ge upp
    Ett tips kostar lika många poäng som en miss, men inget liv.
plain-look = Titta: { $word }
plain-readyPrompt = Redo?{ " " }
plain-spellPrompt = Stava ordet:{ " " }
plain-right = Rätt!
plain-spelt = Det stavas: { $word }
plain-written = I listan: { $word }
plain-spellingHelp =
    Skriv hela ordet eller ett kommando och tryck på Enter:
    /special  numrera bokstäver som saknas på amerikanska tangentbord; /2 i ett ord står för den andra
    /resign   ge upp
plain-noSuchCommand = Det kommandot finns inte. Prova /help.
plain-noSpecialLetters = Du behöver bara bokstäverna a till z.
plain-giveUp = En omgång väntar. Vill du ge upp den och börja på ett nytt ord?
plain-givenUp = Du har gett upp omgången som väntade.
plain-noRound = Ingen omgång väntar. Starta en med ”hangman play”.
plain-giveUpQuest = Ett äventyr väntar. Vill du ge upp det och börja ett nytt?
plain-questGivenUp = Du har gett upp äventyret som väntade.
plain-clueForSale = Till salu: /clue, för { $coins } mynt, en stjärna och en tredjedel av din slutpoäng
plain-noQuest = Inget äventyr väntar. Starta ett med ”hangman quest”.
plain-pupilPrompt = Ditt namn:{ " " }
plain-pupilIs = Den här läxan tillhör { $name }. Lägg till --player NAMN för en annan elev.
plain-choose = Välj:{ " " }
plain-noSuchOption = Skriv ett tal från 1 till { $options }.
plain-playedToday = Du har redan spelat dagens ord, så den här omgången räknas inte.
plain-secret = Hemligt ord:{ " " }
plain-secretClue = Ledtråd, om du vill:{ " " }
plain-roundCutShort = Inmatningen tog slut mitt i omgången. Fortsätt med ”hangman play --continue”.
plain-roundCutShortForGuest = Inmatningen tog slut mitt i omgången. Fortsätt med ”hangman play --continue” och samma --player.
plain-unsavedCutShort = Inmatningen tog slut mitt i omgången. Skriv en rad för varje gissning.
plain-questCutShort = Inmatningen tog slut mitt i äventyret. Fortsätt med ”hangman quest --continue”.
plain-questCutShortForGuest = Inmatningen tog slut mitt i äventyret. Fortsätt med ”hangman quest --continue” och samma --player.
plain-savedCutShort = Inmatningen tog slut före sista ordet. Allt hittills är sparat, så fortsätt med samma kommando.
plain-gameCutShort = Inmatningen tog slut mitt i spelet. Skriv en rad för varje fråga.

## Reading a word list

reader-formats-pairs = ett ord per rad, med eventuell ledtråd efter streck, kolon eller tabb
reader-formats-lines = hela rader med ett ord eller en fras
reader-formats-alternate = ord med ledtråden på nästa rad
reader-formats-questions = kort med Q: och A:
reader-formats-words = flera ord per rad
reader-formats-tab = kolumner med tabb emellan
reader-formats-quizlet = Quizlet-termer med definitioner
reader-formats-cards = Quizlet-kort med semikolon emellan
reader-formats-comma = kolumner med komma emellan
reader-formats-semicolon = kolumner med semikolon emellan
reader-formats-pipe = kolumner med lodstreck emellan
reader-formats-separator = kolumner med en avgränsare emellan
reader-formats-anki = en export från Anki
reader-formats-json = en JSON-lista
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = en exporterad lista
reader-formats-spreadsheet = ett kalkylblad
reader-formats-document = ett dokument
reader-account =
    { $skipped ->
        [0] { $words } ord lästes in som { $format }.
       *[other] { $words } ord lästes in som { $format }; { $skipped } hoppades över.
    }
reader-skip = Rad { DIGITS($line) }: { QUOTED($text) } { $reason }.
reader-otherLanguage = Orden är på { LANGUAGE($found) }, men listan är på { LANGUAGE($language) }.
reader-foreignWords = Listan är på { LANGUAGE($language) }, men det verkar inte de här orden vara.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] { QUOTED($word) } spelas som { QUOTED($answer) }.
       *[other] { QUOTED($word) } spelas som { QUOTED($answer) }; { OR(FEW(QUOTED($alternatives))) } är också rätt.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

note-notUtf8 = Filen är inte UTF-8, så den lästes som { $encoding }
note-sheet = Blad { $number } av { COUNT($names) }, { QUOTED($name) }, lästes in, men inte { AND(FEW(QUOTED($leftOut))) }
note-emptyRows = Bladet har så många tomma formaterade rader att det bara lästes till rad { $line }
note-topSkipped = { QUOTED($text) } togs inte med som ord
note-columns = Orden kom från kolumn { $word } och ledtrådarna från kolumn { $clue }
note-columnsLeftOut =
    { COUNT($columns) ->
        [1] Texten i kolumn { AND(FEW($columns)) } togs inte med
       *[other] Texten i kolumnerna { AND(FEW($columns)) } togs inte med
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [one] Kolumn { AND(FEW($columns)) } är dold och togs inte med
       *[other] Kolumnerna { AND(FEW($columns)) } är dolda och togs inte med
    }
note-hiddenRows =
    { $lines ->
        [one] { $lines } rad är dold och togs inte med
       *[other] { $lines } rader är dolda och togs inte med
    }
note-hiddenText =
    { $lines ->
        [one] Dold text på { $lines } rad togs inte med
       *[other] Dold text på { $lines } rader togs inte med
    }
note-struckText =
    { $lines ->
        [one] Överstruken text på { $lines } rad togs inte med
       *[other] Överstruken text på { $lines } rader togs inte med
    }
note-emptyColumn = Kolumn { DIGITS($column) } är tom, så det finns inga ledtrådar
note-unusedOption-encoding = --encoding användes inte, eftersom filen inte är vanlig text
note-unusedOption-sheet = --sheet användes inte, eftersom filen inte har några blad
note-unusedOption-layout = --layout användes inte, eftersom filen har egna kolumner
note-unusedOption-separator = --separator användes inte, eftersom filen har egna kolumner
note-linesJoined =
    { $lines ->
        [one] { $lines } rad utan tabb lades till i ledtråden ovanför
       *[other] { $lines } rader utan tabb lades till i ledtråden ovanför
    }
note-linesApart =
    { $lines ->
        [one] { $lines } rad utan tabb lästes som ord, inte som fortsättning på ledtråden ovanför
       *[other] { $lines } rader utan tabb lästes som ord, inte som fortsättning på ledtråden ovanför
    }
note-cluesCut =
    { $lines ->
        [one] { $lines } lång ledtråd fick kortas
       *[other] { $lines } långa ledtrådar fick kortas
    }
note-linesCut = Varje rad delades vid { QUOTED($delimiter) }
note-alternate = Varannan rad lästes som ledtråd
note-pairs = Det som står efter streck eller kolon, eller inom parentes, lästes som ledtråd
note-items = Varje del av en rad lästes som ett eget ord

## Why a word cannot be played

fault-noLetter = har ingen bokstav att gissa
fault-damagedCharacter = har ett skadat tecken
fault-wordTooLong = är längre än { $MAX_WORD_LENGTH } tecken
fault-clueTooLong = har en ledtråd som är längre än { $MAX_CLUE_LENGTH } tecken

## Why a line was skipped

skipped-noWord = har inget ord
skipped-header = är en kolumnrubrik
skipped-title = är en titel
skipped-heading = är en rubrik
skipped-prose = står utanför listan
skipped-comment = är en kommentar
skipped-unticked = har valts bort
skipped-duplicate = är en dubblett av rad { DIGITS($first) }

## Why a file cannot be read

rejection-pdf = är en PDF. Kopiera orden till en textfil, eller klistra in dem under Ord
rejection-richText = är formaterad text (RTF). Spara den som vanlig text eller .docx
rejection-oldOffice = är en gammal eller lösenordsskyddad Office-fil. Spara den som .xlsx, .docx eller CSV
rejection-binary = är en binärfil, inte en ordlista. Spara orden som text, CSV eller .xlsx
rejection-archive = är ett arkiv, inte en ordlista. Exportera orden som vanlig text, CSV eller .xlsx
rejection-webPage = är en webbsida eller annan XML än KVTML. Spara orden som text, CSV eller .xlsx
rejection-homework = är en läxa, inte en ordlista. Öppna den under Klassrum
rejection-damagedJson = ser ut som JSON men är skadad eller ofullständig. Laga den, eller spara orden som text eller CSV
rejection-damagedYaml = är inte giltig YAML på rad { DIGITS($line) }. Laga den, eller spara orden som text eller CSV
rejection-tooLargeYaml = är för stor att läsa som YAML, om man räknar det som dess alias upprepar. Dela upp den, eller spara orden som text eller CSV
rejection-damagedOffice = är skadad eller ofullständig. Spara den igen, som .xlsx eller CSV
rejection-damagedXml = är skadad eller ofullständig. Exportera den igen från programmet som skapade den
rejection-tooLarge = är större än 20 MB. Dela upp den i mindre filer
rejection-tooLargeUnpacked = blir för stor när den packas upp. Dela upp den i mindre filer
rejection-unknownEncoding = går inte att läsa som { QUOTED($encoding) }. Ange en teckenkodning som utf-8 eller windows-1252
rejection-noSheet = har inget blad { QUOTED($sheet) }. Ange --sheet med ett nummer upp till { COUNT($names) }, eller med { OR(FEW(QUOTED($names))) }
rejection-noColumn = har ingen kolumn { DIGITS($column) }. Ange --columns med ett lägre nummer
rejection-longClue = har en ledtråd med över { $MAX_CLUE_LENGTH } tecken på rad { DIGITS($line) }. Korta den, eller lägg till --cut-clues
rejection-doubtfulClue = har en ledtråd med över { $MAX_CLUE_LENGTH } tecken på rad { DIGITS($line) } och kan ha lästs på fel sätt. Om { QUOTED($clue) } är ledtråden till { QUOTED($word) }, lägg till --cut-clues. Ange annars --columns eller --layout, eller importera filen under Ord, där du får en förhandsvisning
rejection-longLine = har mer än { $limit } tecken på rad { DIGITS($line) }. Skriv ett ord eller en fras per rad
rejection-tooManyEntries = har mer än { $limit } ord. Dela upp den i mindre filer
rejection-noPlayableWord = har inget ord som går att spela. Skriv ett ord eller en fras per rad
rejection-noPlayableWordWithExample = har inget ord som går att spela ({ QUOTED($text) } { $reason }). Skriv ett ord eller en fras per rad

## Sources of a word list

# Like "filen", each is of the common gender.
source-input = Inmatningen
source-paste = Den inklistrade texten
source-file = { $name }

## Stored files

file-file = filen { $name }
file-list = listan { QUOTED($name) }
file-round = en väntande omgång
file-game = ett sparat spel

## Causes

cause-locked = ett annat spelfönster har låst filen
cause-notAFile = { $name } är ingen vanlig fil
cause-newer = { $file } kommer från en nyare version av spelet
cause-damaged = { $file } har skadats
cause-unreadable = { $file } går inte att läsa, för { $cause }

## The system's errors

systemCause-EACCES = behörighet saknas
systemCause-EPERM = behörighet saknas
systemCause-EROFS = disken är skrivskyddad
systemCause-ENOSPC = disken är full
systemCause-EDQUOT = ditt diskutrymme är slut
systemCause-EFBIG = filen får inte bli större
systemCause-ENOENT = sökvägen finns inte
systemCause-ENOTDIR = en del av sökvägen är ingen mapp
systemCause-EEXIST = en fil är i vägen
systemCause-EISDIR = det är en mapp
systemCause-ENAMETOOLONG = namnet är för långt
systemCause-EBUSY = ett annat program använder filen
systemCause-ELOOP = länkarna går runt i en cirkel

## A setting's allowed values

allowed-text = en text med 1 till { $maxLength } tecken
allowed-range = ett heltal från { $min } till { $max }

## Why a homework file cannot be used

homeworkFault-damaged = är skadad. Be om filen igen
homeworkFault-newer = kommer från en nyare version av spelet. Uppdatera spelet för att öppna den
homeworkFault-tooLarge = är för stor för att vara en läxa
homeworkFault-tooManyMoves = har fler drag eller längre gissningar än ett riktigt spel ger
homeworkFault-notHomework = är ingen läxfil
homeworkFault-isAssignment = är en läxa, inte en elevs resultat
homeworkFault-isResult = är en elevs resultat, inte en läxa
homeworkFault-otherAssignment = är ett resultat från en annan läxa
homeworkFault-unknownAssignment = är ett resultat från en läxa som skapades på en annan dator. Lägg läxans .hangman-fil bredvid
homeworkFault-damagedCode = har en skadad kod. Be eleven kopiera den igen
homeworkFault-damagedCodeOf = har en skadad kod, troligen från { $pupil }. Be eleven kopiera den igen
homeworkFault-damagedCodeBeside = har en skadad kod bredvid { QUOTED($text) }. Be eleven kopiera den igen
homeworkFault-tooManyCodes = går över gränsen på { $limit } koder, så ingen av dem lästes. Dela upp dem
homeworkFault-damagedWorkbook = är en skadad arbetsbok. Hämta den igen, eller spara den som CSV
homeworkFault-damagedZip = är en skadad eller ofullständig zip-fil. Hämta den igen
homeworkFault-damagedInZip = är skadad i zip-filen, eller större än zip-filen anger. Hämta zip-filen igen
homeworkFault-encrypted = är krypterad. Packa först upp zip-filen med dess lösenord
homeworkFault-unknownCompression = är packad på ett sätt som spelet inte kan läsa. Packa upp zip-filen först
homeworkFault-nestedTooDeep = är packad inuti två andra filer. Packa upp den yttre först
homeworkFault-overSizeLimit = är större än { $megabytes } MB. Packa upp eller dela upp den först
homeworkFault-overUnpackedLimit = blir större än { $megabytes } MB när den packas upp. Packa upp eller dela upp den först
homeworkFault-tooManyInZip = innehåller fler än { $limit } filer. Packa upp den först
homeworkFault-unreadable = går inte att läsa: { $cause }
homeworkFault-inUse = är öppen i ett annat program. Stäng den där och försök igen
homeworkFault-duplicate = är en dubblett: { $pupil } lämnade in två gånger, och bara första försöket på varje ord räknas

## Where a code stands

codePlace-line = { $name }, rad { DIGITS($number) },
codePlace-row = { $name }, rad { DIGITS($number) },
codePlace-sheet = { $name }, blad { QUOTED($sheet) }, rad { DIGITS($number) },

## Errors and notices

problem-nothingSaved = Inget sparades: { $cause } ({ $path }). Rätta till det, eller sätt HANGMAN_HOME till en annan mapp.
problem-notSaving = Spelet sparar inte: { $cause } ({ $path }). Rätta till det, eller sätt HANGMAN_HOME till en annan mapp.
problem-notErased = Spelaren är borttagen, men en del av uppgifterna är inte raderade än: { $cause } ({ $path }). Rätta till det, eller sätt HANGMAN_HOME till en annan mapp.
problem-syncCopy = { $path } ser ut som en kopia från ett synkprogram och lämnas orörd.
problem-changeNotSaved = En ändring sparades inte: { $cause } ({ $path }). Rätta till det, eller sätt HANGMAN_HOME till en annan mapp.
problem-unreadableFolder = Mappen { $path } går inte att läsa: { $cause }.
problem-unreadableHistory = Historiken går inte att läsa: { $cause } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }, så filen lämnas orörd ({ $path }).
problem-notReplaced = { $path } ändrades inte: { $cause }. Utelämna --write för att visa innehållet i stället.
problem-notWritten = { $path } sparades inte: { $cause }. Välj en annan plats.
problem-notWrittenInUse = Filen är öppen i ett annat program. Stäng den där och försök igen. { $path } sparades inte.
problem-notWrittenNoFolder = { $path } sparades inte: mappen finns inte. Välj en annan plats.
problem-setAside = { CAPITALISED($file) } har skadats, så spelet fortsätter utan den filen. Den finns kvar som { $path }.
problem-damagedLine = En skadad rad i { $path } hoppades över. De andra omgångarna räknas ändå.
problem-newerLine = En rad i { $path } kommer från en nyare version av spelet och hoppades över. De andra omgångarna räknas ändå.
problem-damagedOldList = Listan { QUOTED($name) } är skadad, så den blir kvar i { $path }.
problem-damagedOldUnnamedList = Lista nummer { $number } är skadad, så den blir kvar i { $path }.
problem-badStoredSetting = Den sparade inställningen { $key } är inte { $allowed }, så { $fallback } används.
problem-unreadableSource = { $source } går inte att läsa: { $cause }. Kolla sökvägen.
problem-sourceInUse = Filen är öppen i ett annat program. Stäng den där och försök igen. { $source } lästes inte.
problem-sourceIsFolder = { $source } går inte att läsa: { $cause }. Ange en fil i mappen.
problem-rejectedSource = { $source } { $rejection }.
problem-noSuchExport = En lista kan inte sparas som .{ $ending }. Avsluta namnet med .csv, som kalkylprogram kan öppna, eller med .txt.
problem-badPythonSetting = { $key } är { QUOTED($text) } i stället för { $allowed }, så värdet togs inte med.
problem-noPythonSettings = { $source } har varken difficulty, max_tries, username eller wordlist. Ange Python-spelets settings.ini.
problem-noSuchList = Det finns ingen lista som heter { QUOTED($name) }. Kör ”hangman words” för att se listorna.
problem-noSuchOwnList = Du har ingen lista som heter { QUOTED($name) }. Kör ”hangman words” för att se listorna.
problem-listGone = Listan { QUOTED($name) } är borta, så du spelar med alla ord.
problem-emptyList = Listan { QUOTED($name) } har inga ord att spela med. Lägg till några, eller välj en annan lista.
problem-builtInName = { QUOTED($name) } är en inbyggd lista. Välj ett annat namn, till exempel ”{ $name } 2”.
problem-listNameTaken = Det finns redan en lista som heter { QUOTED($name) }. Välj ett annat namn.
problem-listStays = { QUOTED($name) } finns alltid kvar. Du kan bara byta namn på eller radera listor som du själv har skapat.
problem-listSettingNotSaved = Valet av lista gick inte att spara och är fortfarande { QUOTED($name) }.
problem-badListName = En lista behöver ett namn med 1 till { $maxLength } tecken.
problem-unplayableList = { CAPITALISED($cause) }. Rätta till det, eller välj en annan lista.
problem-unchangeableList = { CAPITALISED($cause) }, så inget ändrades.
problem-listDeleted = Listan raderades i ett annat fönster, så inget ändrades.
problem-nothingToUndo = Det finns inget att ångra: ingen lista har ersatts eller tagits bort.
problem-emptyWord = Ordet är tomt. Skriv minst en bokstav.
problem-badEntry = { QUOTED($word) } { $fault }. Ändra och försök igen.
problem-wordTaken = { QUOTED($word) } finns redan i listan.
problem-entryGone = { QUOTED($word) } ändrades eller togs bort i ett annat fönster, så inget sparades.
problem-wordChangedElsewhere = Ordet ändrades till { QUOTED($word) } i ett annat fönster, så inget sparades. Öppna ordet igen för att ändra det.
problem-clueChangedElsewhere = Ledtråden ändrades till { QUOTED($clue) } i ett annat fönster, så inget sparades. Öppna ordet igen för att ändra det.
problem-clueRemovedElsewhere = Ledtråden togs bort i ett annat fönster, så inget sparades. Öppna ordet igen för att ändra det.
problem-ownLanguage = Listan { QUOTED($name) } spelas på sitt eget språk, { LANGUAGE($language) }.
problem-notALanguage = { QUOTED($text) } är inget språk. Ange ett namn som franska, eller en språkkod som fr.
problem-noBuiltInWords = Det finns inga inbyggda ord på { LANGUAGE($language) }. Välj { OR($others) }, eller spela med en egen lista.
problem-needsBuiltInWords = Det här spelet behöver inbyggda ord, och det finns inga på { LANGUAGE($language) }. Välj { OR($others) }.
problem-tooManyHidden = För många inbyggda ord är dolda för det här spelet. Ta tillbaka några under Ord.
problem-noDailyWord = Dagens ord finns inte på { LANGUAGE($language) }. Välj { OR($others) }.
problem-noSuchPlayer = Det finns ingen spelare som heter { QUOTED($name) }. Kör ”hangman players” för att se alla.
problem-playerNameTaken = Det finns redan en spelare som heter { QUOTED($name) }. Välj ett annat namn.
problem-ambiguousPlayer = { QUOTED($name) } kan vara { OR($names) }. Skriv namnet exakt.
problem-badSecret = Det hemliga ordet { $fault }. Ändra och försök igen.
problem-cannotDodge = Med --word kan Luringen inte smita undan, så de klassiska reglerna gäller.
problem-clueShowsSecret = Ledtråden avslöjar det hemliga ordet. Ändra den.
problem-blockedSecret = Det ordet passar inte i det här spelet. Skriv ett annat.
problem-blockedClue = Ledtråden har ett ord som inte passar i det här spelet. Ändra den.
problem-gameMovedOn = Inte sparat: spelet har fortsatt i ett annat fönster. Öppna det igen.
problem-playerDeleted = Spelaren har tagits bort i ett annat fönster, så spelet kan inte fortsätta.
problem-badHomework = { $path } { $fault }.
problem-badTitle = En läxa behöver en titel med 1 till { $maxLength } tecken.
problem-tooLongForHomework = Listan { QUOTED($name) } har { $words } ord, men en läxa får ha högst { $limit }. Välj en kortare lista.
problem-noPastedCode = Den inklistrade texten har ingen kod. En kod börjar med HANGMAN-. Kopiera hela koden.
problem-namesLeftOut = Klasslistan lästes utan { AND(FEW(QUOTED($texts))) }. Ett namn måste ha läsbara bokstäver.
problem-noFolder = Mappen { $path } finns inte. Kolla sökvägen.
problem-noResults = Det finns inga resultat i { $path }. Spara elevernas filer där först.
problem-noResultsInFile = Det finns inget resultat och ingen kod i { $path }. Välj en annan fil, eller filens mapp.
problem-noResultsOfHomework = Det finns inget resultat från den här läxan i { $path }. Välj mappen med läxans filer.
