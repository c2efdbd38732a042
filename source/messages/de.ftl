### German, model-written. en.ftl explains each message, and stands in for any that is missing here.


## Formats

format-quoted = „{ $text }“
format-more = { $count } weitere

## Every screen

frame-name = HANGMAN
frame-notSaving = Speichert nicht
frame-notAllSaved = Speicherfehler
frame-changeLost = Eine Änderung an Einstellungen oder Wörtern wurde nicht gespeichert. Prüf sie beim nächsten Mal.
frame-tooSmall = Das Fenster ist zu klein. Zieh es auf mindestens { $columns }x{ $rows }.
frame-labelled = { $name }: { $text }
frame-more = ↓ mehr
frame-file = Datei
frame-folder = Ordner
frame-fileExists = Die Datei { $name } gibt es schon.
frame-keepBoth = Beide behalten
frame-replace = Ersetzen
frame-back = zurück
frame-cancel = Abbruch
frame-change = ändern
frame-choose = wählen
frame-complete = ergänzen
frame-open = öffnen
frame-type = tippen
frame-help = Hilfe
frame-level = Stufe
frame-move = bewegen
frame-scroll = blättern
frame-save = speichern
frame-nextField = weiter
frame-otherField = Feld

## Names of keys

keys-enter = Enter
keys-escape = Esc
keys-tab = Tab
keys-space = Leertaste
keys-backspace = Rücktaste
keys-right = →
keys-pages = Bild↑ Bild↓
keys-quit = Strg+C
keys-yes = j
keys-no = n

## Help

help-title = Hilfe
help-keysTitle = Tasten hier
help-quit = beenden
help-rulesTitle = Regeln
help-rules = Finde das Wort Buchstabe für Buchstabe. Jeder Fehler kostet ein Leben. Wiederholen kostet nichts. Drück Enter, um das ganze Wort in die Lücken zu schreiben. Ist es falsch, zählt das als ein Fehler.
help-starsTitle = Sterne
help-stars-1 = Ein Sieg.
help-stars-2 = Höchstens zwei Fehler und kein bezahlter Joker.
help-stars-3 = Dazu kein Fehler, oder das ganze Wort genannt, als noch mindestens drei Buchstaben fehlten.
help-scoringTitle = Punkte
help-scoring = Treffer in Folge bauen eine Kombo auf. Ein Treffer bringt Kombo plus Extra für jede Stelle, an der der Buchstabe steht. Ein Joker (Tab) kostet so viele Punkte wie ein Fehler, aber kein Leben. Ein Sieg bringt den Bonus für jeden Fehler oder Joker, den du unter { $PAR } bleibst. Auf „Leicht“ ist der Hinweis gratis.
help-lives = Leben
help-boost = Extra
help-miss = Fehler
help-bonus = Bonus
help-otherTitle = Mehr Regeln in den Einstellungen
help-budget = Vorrat: Du hast zwei Züge pro verdecktem Buchstaben, höchstens 26. Auch ein Treffer kostet einen Zug.
help-evil = Fies: Der Gegner hat noch kein Wort gewählt. Er weicht dir aus, solange er kann, aber er lügt nie.

## Menu

menu-continue-label = Fortsetzen
menu-continueIn-play = Weiter mit der wartenden Runde
menu-continueIn-archive = Weiter mit der wartenden Runde
menu-continueIn-word = Weiter mit der wartenden Runde
menu-continueIn-daily = Weiter mit dem Tageswort
menu-continueIn-practice = Weiter mit dem Training
menu-continueIn-spell = Weiter mit dem Schreiben
menu-continueIn-evil = Weiter mit dem fiesen Gegner
menu-continueIn-homework = Weiter mit der Hausaufgabe
menu-continueIn-match = Weiter mit dem Wettkampf
menu-continueIn-quest = Weiter mit dem Abenteuer
menu-continueIn-sprint = Weiter mit dem Sprint
menu-play-label = Spielen
menu-play-about = Errate ein neues Wort
menu-topics-label = Themen
menu-topics-about = Wähle ein Thema und sammle Sterne
menu-quest-label = Abenteuer
menu-quest-about = Zehn Wörter und ein fieser Gegner
menu-daily-label = Tageswort
menu-daily-about = Jeden Tag ein Wort, für alle gleich
menu-dailyNew = neu
menu-dailyDone = fertig
menu-streak = Serie { $days }
menu-due = { $words } zu üben
menu-manyDue = { $words }+ zu üben
menu-moreGames-label = Mehr Spiele
menu-moreGames-about = Training, Sprint, Wettkampf und mehr
menu-classroom-label = Schule
menu-classroom-about = Hausaufgaben und Wettkampf in Teams
menu-words-label = Wörter
menu-words-about = Eigene Listen ändern und importieren
menu-statistics-label = Statistik
menu-statistics-about = Siege, Serien und die Top 10
menu-settings-label = Einstellungen
menu-settings-about = Stufe, Regeln, Bild
menu-languages-label = Sprache
menu-languages-about = Für die Menüs und für die Wörter
menu-quit-label = Beenden
menu-quit-about = Bis zum nächsten Mal!
menu-playing = Es spielt: { $name }
menu-changePlayer = Spieler

## The game's own lists

listTitle-all = Alle Wörter
listTitle-dictionary = Wörterbuch
listTitle-custom = Eigene Wörter

## Language

languages-title = Sprache
languages-menus = Welche Sprache für die Menüs?
languages-words = Welche Sprache für die Wörter?
languages-auto = Wie der Computer

## More games

moreGames-title = Mehr Spiele
moreGames-practice-label = Training
moreGames-practice-about = Ein verlorenes Wort kommt gleich wieder, dann nach 1, 3 und 7 Tagen.
moreGames-noneDue = nichts zu üben
moreGames-reverse-label = Ich rate dein Wort
moreGames-reverse-about = Du denkst dir ein Wort aus, und der Computer rät.
moreGames-evil-label = Fieser Gegner
moreGames-evil-about = Er wechselt ständig sein Wort, aber er lügt nie. Treib ihn in die Enge!

## Topics

topics-title = Themen
topics-play = spielen
topics-progress = { $won }/{ $total }
topics-stars =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
topics-about =
    Du hast { $won } von { $total ->
        [one] { $total } Wort
       *[other] { $total } Wörtern
    } gelöst und { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    } gesammelt.

## Players

players-title = Wer spielt?
players-unnamed = Spieler
players-rounds =
    { $played ->
        [one] { $played } Runde
       *[other] { $played } Runden
    }
players-current = spielt gerade
players-newPlayer = Jemand Neues
players-add = neu
players-rename = umbenennen
players-delete = löschen
players-name = Name
players-addHelp = Alle haben ihre eigenen Sterne, Statistiken und Einstellungen.
players-renameTitle = Namen ändern
players-renameHelp = Sterne und Statistik bleiben erhalten.
players-badName = Gib einen Namen mit 1 bis { $maxLength } Zeichen ein.
players-deleteTitle = Spieler löschen
players-deleteQuestion =
    { $played ->
        [one] { QUOTED($name) } mit { $played } Runde löschen? Das lässt sich nicht rückgängig machen.
       *[other] { QUOTED($name) } mit { $played } Runden löschen? Das lässt sich nicht rückgängig machen.
    }
players-keep = Nein, behalten
players-confirmDelete = Ja, löschen

## A round

round-refusals-over = Die Runde ist vorbei.
round-refusals-not-a-letter = Nur Buchstaben zählen. Kostet nichts.
round-refusals-not-a-word = Da fehlen Buchstaben. Kostet nichts.
round-refusals-repeat = Das hattest du schon. Kostet nichts.
round-refusals-other-script = Das ist ein anderes Alphabet. Kostet nichts.
round-refusals-missed-letter = Ein Buchstabe darin war schon falsch. Kostet nichts.
round-refusals-against-board = Das passt nicht zu den Buchstaben im Wort. Kostet nichts.
round-refusals-no-hints = In diesem Spiel gibt es keine Joker.
round-refusals-only-clue = Hier gibt es nur den Hinweis zu kaufen.
round-refusals-lacks-coins = Du hast nicht genug Münzen für den Hinweis.
round-refusals-no-clue = Dieses Wort hat keinen Hinweis.
round-refusals-clue-shown = Der Hinweis ist schon zu sehen.
round-refusals-best-shown = Den besten Zug kennst du schon.
round-refusals-last-letter = Den letzten Buchstaben findest du selbst!
round-wrongLength = Das Wort hat { $letters } Buchstaben. Kostet nichts.
round-noLetter = { $letter } kommt nicht vor
round-letterFound =
    { $times ->
        [1] { $letter } kommt einmal vor
        [2] { $letter } kommt zweimal vor
        [3] { $letter } kommt dreimal vor
       *[other] { $letter } kommt { $times }-mal vor
    }
round-rightWord = Das ist das Wort
round-wrongWord = { QUOTED($word) } ist es nicht
round-revealed = Das { $letter } ist aufgedeckt
round-taken-clue = Hier ist der Hinweis
round-taken-best = Du hast nach dem besten Zug gefragt
round-taken-resign = Du hast aufgegeben
round-advice =
    { $words ->
        [one] Probier { $letter }: { PERCENT($chance) } Chance. { $words } Wort passt noch.
       *[other] Probier { $letter }: { PERCENT($chance) } Chance. { $words } Wörter passen noch.
    }
round-blindAdvice = Probier { $letter }: etwa { PERCENT($chance) } Chance. Kein bekanntes Wort passt.
round-noDictionary = Auf { LANGUAGE($language) } kennt der Computer nur die Listen des Spiels und deine.
round-possible =
    { $words ->
        [one] Noch { $words } Wort möglich
       *[other] Noch { $words } Wörter möglich
    }

## The board

board-score = Punkte
board-combo = Kombo
board-missed = Falsch
board-start = Tippe einen Buchstaben.
board-paste = Einfügen zählt nicht. Tippe einen Buchstaben.
board-offerClue = Hinweis gefällig? Drück Tab.
board-clueTitle = Hinweis
board-solveNow = Jetzt lösen: { SIGNED($points) }
board-lives = Leben: { $left } von { $total }
board-guesses = Züge: { $left } von { $total }
board-answer = Deine Lösung
board-answerHelp = Falsch = 1 Fehler.
board-guess = raten
board-hints = Joker
board-more = mehr
board-solve = lösen
board-readClue = ganzen Hinweis lesen
board-spokenWord = Wort: { $board }
board-blank = Lücke
board-space = Leerzeichen
board-spokenStars = Sterne: { $stars } von { $MAX_STARS }

## Hints

actions-clue = Hinweis zeigen
actions-reveal = Buchstabe zeigen
actions-best = Bester Zug
actions-special = Sonderbuchstaben
actions-resign = Aufgeben
actions-goBack = Weiterraten
actions-cost = kostet { DIGITS($points) }
actions-about = Joker kosten Punkte und Sterne, nie ein Leben.
actions-pickLetter = Wähle einen Buchstaben

## A round's result

result-won = Gewonnen!
result-resigned = Aufgegeben.
result-lives = Keine Leben mehr.
result-guesses = Keine Züge mehr.
result-goodTry = Guter Versuch! Gefunden: { $count } von { $total } Buchstaben.
result-nextTime = Ein kniffliges Wort! Auf zum nächsten.
result-offerEasier = Drück ← für ein leichteres Spiel.
result-score =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
result-visit =
    Bisher: { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } in { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
result-computer =
    { $misses ->
        [0] Der Computer schaffte es ohne Fehler.
       *[other] Der Computer machte { $misses } Fehler.
    }
result-notCounted = Diese Runde zählt nicht.
result-next = weiter
result-easier = leichter
result-review = Rückblick

## Spelling

spelling-look = Schau genau hin. Enter deckt es ab.
spelling-lookAgain = Noch einmal: Schau hin und drück Enter.
spelling-fromMemory = Schreib es jetzt aus dem Kopf.
spelling-fromClue = Schreib das Wort zu diesem Hinweis.
spelling-clueGoesOn = … ?: mehr
spelling-field = Dein Wort
spelling-special = Mit Tab gibt es: { $letters }
spelling-right = Richtig!
spelling-mindAccents = Richtig! Denk an Umlaute und Akzente.
spelling-nearly = Fast! Schau auf die markierten Stellen.
spelling-notYet = Noch nicht. So schreibt man es.
spelling-found = Gefunden! Schau, wie man es schreibt.
spelling-nextTime = Nicht schlimm. Jetzt kennst du es!
spelling-yours = Dein Wort
spelling-theWord = Richtig
spelling-unknown = Da steht noch nichts. Versuch es einfach!
spelling-tryIt = Ich versuche es
spelling-dontKnow = Weiß ich nicht
spelling-lookRules = Schau dir das Wort an, deck es ab und schreib es. Ein falscher Versuch steht über dem richtigen Wort, die Unterschiede in Klammern. Groß oder klein ist egal.
spelling-clueRules = Schreib das Wort, das zum Hinweis passt. Du hast einen Versuch. Groß oder klein ist egal.
spelling-spokenWord = { $word }: { $letters }
spelling-spokenCorrection = Du hast geschrieben: { $typed }. Richtig ist: { $right }.
spelling-spokenMissing = Es fehlt: { $right }.
spelling-spokenExtra = Zu viel: { $typed }.
spelling-spokenReplaced = Nicht { $typed }, sondern { $right }.
spelling-hide = abdecken
spelling-check = prüfen
spelling-showAgain = aufdecken
spelling-skip = auslassen
spelling-letters = Zeichen
spelling-closeLetters = fertig
spelling-insert = einfügen
spelling-again = noch mal

## Names of the modes

modes-play = Spielen, Themen
modes-evil = Fieser Gegner
modes-daily = Tageswort
modes-archive = Altes Tageswort
modes-practice = Training
modes-spell = Schreiben üben
modes-word = Wunschwort
modes-homework = Hausaufgabe
modes-match = Wettkampf
modes-quest = Abenteuer
modes-sprint = Sprint

## Headings above a round

heading-daily = Tageswort { DIGITS($number) }
heading-practice =
    { $due ->
        [0] Training
        [one] Training: noch { $due } Wort
       *[other] Training: noch { $due } Wörter
    }
heading-wordOf = Wort { $number } von { $total }
heading-chosenWord = Wunschwort

## Progress in a game

news-dailyStreak =
    { $days ->
        [one] Tagesserie: { $days } Tag.
       *[other] Tagesserie: { $days } Tage.
    }
news-practiceLeft =
    { $left ->
        [one] Noch { $left } Wort zu üben.
       *[other] Noch { $left } Wörter zu üben.
    }
news-restsFor =
    { $days ->
        [1] Dieses Wort kommt morgen wieder.
       *[other] Dieses Wort kommt in { $days } Tagen wieder.
    }
news-learnt = Dieses Wort kannst du jetzt!
news-noneDue = Für heute hast du alles geübt. Super!
news-sameWordNext = Zu üben ist nur das Wort von eben. Nach einer Pause merkst du es dir besser.
news-nothingToPractise = Nichts zu üben. Spiel ein paar Runden: Jedes verlorene Wort kommt hier wieder.
news-wordsToGo =
    { $left ->
        [0] Das war das letzte Wort!
        [one] Noch { $left } Wort.
       *[other] Noch { $left } Wörter.
    }
news-toPractise =
    { COUNT($answers) ->
        [one] Im Training wartet: { COMMAS($answers) }.
       *[other] Im Training warten: { COMMAS($answers) }.
    }
news-finished =
    { $total ->
        [one] Fertig: { $won } von { $total } Wort gelöst. Gib diese Datei ab: { $file }
       *[other] Fertig: { $won } von { $total } Wörtern gelöst. Gib diese Datei ab: { $file }
    }
news-stopped =
    { $unplayed ->
        [0] Es fehlen nur noch die Wiederholungen, und du kannst später weitermachen. Wenn du hier aufhörst, gib diese Datei ab: { $file }
       *[other] Du hast { $played } von { $total } Wörtern geschafft und kannst später weitermachen. Wenn du hier aufhörst, gib diese Datei ab: { $file }
    }
news-speltRight =
    { $won ->
        [0] Geschafft! Das war schwer. Mit etwas Übung wird es leichter.
       *[other]
            { $total ->
                [one] Du hast { $won } von { $total } Wort gleich richtig geschrieben.
               *[other] Du hast { $won } von { $total } Wörtern gleich richtig geschrieben.
            }
    }
news-comesAgain = Dieses Wort kommt noch einmal dran.
news-turn = Jetzt dran: { $name }!
news-wordFound = Gelöst von { $name }! Bonus { SIGNED($points) }
news-setterScores = Niemand kam drauf. { $name } { SIGNED($points) }
news-nobodyFound = Niemand kam drauf.
news-standing =
    { $place }. { $name }: { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }, { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörter
    }
news-winners =
    { COUNT($winners) ->
        [1] Sieg für { COMMAS($winners) }!
       *[other] Unentschieden zwischen { AND($winners) }!
    }
news-bestScore =
    { $score ->
        [one] Neuer Rekord: { $score } Punkt!
       *[other] Neuer Rekord: { $score } Punkte!
    }
news-bestStreak =
    { $wins ->
        [one] Neuer Rekord: { $wins } Sieg in Folge!
       *[other] Neuer Rekord: { $wins } Siege in Folge!
    }
news-finishedElsewhere = Dieses Wort wurde in einem anderen Fenster beendet, darum zählt die Runde nicht.
news-questSeed = Abenteuer { $seed }
news-questGoal = Löse zehn Wörter, bevor dir die Herzen ausgehen: Sie sind deine Leben. Mit /word WORT nennst du ein ganzes Wort.
news-questScoring = Treffer in Folge bringen Punkte, und Punkte bringen Herzen. Nennst du das ganze Wort, gibt es stattdessen Münzen.
news-replayedSeed = Dieses Abenteuer kennst du schon. Es bringt keinen Rekord und keinen neuen Härtegrad.
news-tally = Kombo { $combo }, Punkte { $points }, Faktor { $multiplier }
news-nextHeart = Dein Punktestand: { $score }. Das nächste Herz gibt es bei { $nextAt }.
news-coinPoints =
    { $coins ->
        [one] { $coins } Münze übrig: +{ $points }
       *[other] { $coins } Münzen übrig: +{ $points }
    }
news-cluePoints =
    { $clues ->
        [one] { $clues } Hinweis gekauft: -{ $points }
       *[other] { $clues } Hinweise gekauft: -{ $points }
    }
news-finalScore =
    { $score ->
        [one] Dein Endstand: { $score } Punkt.
       *[other] Dein Endstand: { $score } Punkte.
    }
news-stakeOpened = Härtegrad { $stake } von { $MAX_STAKE } ist freigeschaltet.
news-fork = Welcher Weg zu Wort { $number }?
news-shop = Kauf einen Glücksbringer und so viele Herzen, wie du willst.
news-rareLetters = Seltene Buchstaben: { $rare }
news-earned =
    { $coins ->
        [one] Dieses Wort brachte insgesamt { $coins } Münze.
       *[other] Dieses Wort brachte insgesamt { $coins } Münzen.
    }
news-questEnd = Abenteuer vorbei: { $words } von { $QUEST_WORDS } Wörtern
news-questComplete = Abenteuer bestanden: { $words } von { $QUEST_WORDS } Wörtern

## Answers to a mode's questions

options-playOn = Neues Wort spielen
options-practiseOn = Weiter üben
options-playAgain = Noch mal spielen (zählt nicht)
options-endMatch = Beenden und sehen, wer gewinnt

## A waiting round

waiting-title = Eine Runde wartet
waiting-question = Wenn du ein neues Wort anfängst, gilt die wartende Runde als aufgegeben.
waiting-resume = Wartende Runde fortsetzen
waiting-giveUp = Aufgeben und neu anfangen
waiting-playOn = Eine Runde spielen
waiting-back = Zurück

## I guess your word

reverse-title = Ich rate dein Wort
reverse-rules = Du denkst dir ein Wort aus, und ich rate die Buchstaben. Kommt mein Buchstabe vor, markiere jede Stelle, an der er steht, und drück Enter. Wenn nicht, drück nur Enter. Du gewinnst, wenn ich { $SOLVER_LIVES } Fehler mache.
reverse-askLength = Denk dir ein Wort aus und verrate es nicht. Wie viele Buchstaben hat es?
reverse-length = Buchstaben
reverse-lengthHelp = Gib eine Zahl ein. Kurze Wörter sind für mich am schwersten!
reverse-badLength = Gib nur die Zahl der Buchstaben ein, von { $min } bis { $max }.
reverse-question = Hat dein Wort ein { $letter }?
reverse-yesOrNo = Ja: Markiere jede Stelle mit ← → und Leertaste. Nein: Drück nur Enter.
reverse-where = Wo? Markiere die Stelle mit ← → und Leertaste. Oder n für Nein.
reverse-anyMore = Noch mehr Stellen? Sonst drück Enter.
reverse-here = Ja, hier
reverse-hereToo = Und hier
reverse-notThere = Nein
reverse-thatIsAll = Das war’s
reverse-place = Stelle { $place }
reverse-known =
    { $words ->
        [0] So ein Wort kenne ich nicht. Ich rate!
        [one] Ich kenne { $words } passendes Wort.
       *[other] Ich kenne { $words } passende Wörter.
    }
reverse-solved = Ich hab’s! Dein Wort ist: { $word }
reverse-beaten = Du gewinnst! Meine Leben sind weg. Drück Enter und verrate mir dein Wort.
reverse-askWord = Du gewinnst! Was war dein Wort?
reverse-word = Wort
reverse-wordHelp = Ich prüfe, ob deine Antworten passen.
reverse-wrongLength = { QUOTED($word) } hat { $length } Buchstaben, du hast aber { $told } gesagt. Ist es richtig geschrieben?
reverse-wrongReply =
    Hm! Du hast gesagt, { $letter } steht { COUNT($said) ->
        [0] nirgends
       *[other] an Stelle { AND($said) }
    }. In { QUOTED($word) } steht es aber { COUNT($truth) ->
        [0] nirgends
       *[other] an Stelle { AND($truth) }
    }.
reverse-allFits = { QUOTED($word) } passt zu all deinen Antworten. Gut gespielt!
reverse-isNew = Das Wort kannte ich noch nicht.
reverse-learnt = Gemerkt! Nächstes Mal kenne ich es.
reverse-learn = Zu „Eigene Wörter“ hinzufügen
reverse-playAgain = Noch mal spielen
reverse-start = los
reverse-mark = hier
reverse-markPlace = Stelle markieren
reverse-done = fertig
reverse-no = nein
reverse-undo = rückgängig
reverse-again = noch mal
reverse-tell = verraten
reverse-placeNumber = { $place }

## Daily word

calendar-weekdays = Mo Di Mi Do Fr Sa So
calendar-today = Heute
calendar-won =
    { $misses ->
        [one] gelöst mit { $misses } Fehler
       *[other] gelöst mit { $misses } Fehlern
    }
calendar-lost = verloren
calendar-playedForFun = zum Spaß gespielt
calendar-notPlayed = nicht gespielt
calendar-nextWord =
    { $hours ->
        [0]
            { $minutes ->
                [one] Nächstes Wort in { $minutes } Minute.
               *[other] Nächstes Wort in { $minutes } Minuten.
            }
       *[other] Nächstes Wort in { $hours } Std. { $minutes } Min.
    }
calendar-streak = Serie { $days }
calendar-tally = Im Monat: { $won } gelöst, { $lost } verloren
calendar-uncounted = Nur zum Spaß: Es zählt nicht.
calendar-play = spielen
calendar-playForFun = zum Spaß
calendar-otherDay = Tag
calendar-otherMonth = Monat

## Sharing

share-sent = Kopiert, falls dein Terminal das erlaubt. Erscheint auch beim Beenden.
share-action = teilen

## Match

match-label = Wettkampf
match-about = Zwei bis sechs Teams oder Personen raten reihum Listenwörter oder Geheimwörter.
match-rules = Die Teams raten reihum am selben Wort und teilen sich die Leben. Ein Treffer bringt einen Punkt für jede gefüllte Lücke, und das Team bleibt dran. Nach einem Fehler ist das nächste Team dran. Wer das Wort löst, bekommt { $WORD_BONUS } Punkte dazu. Findet niemand ein Geheimwort, gehen sie an das Team, von dem es stammt. Bei gleicher Punktzahl gewinnt das Team mit mehr Wörtern.
match-start-label = Wettkampf starten
match-start-about = Wer trifft, punktet und bleibt dran. Nach einem Fehler wird gewechselt.
match-teams-label = Teams
match-teams-about = Wie viele Teams oder Personen mitspielen.
match-team = Team { $number }
match-teamNames-red = Rot
match-teamNames-blue = Blau
match-teamNames-green = Grün
match-teamNames-gold = Gold
match-teamNames-pink = Pink
match-teamNames-cyan = Türkis
match-teamHelp = Drück Enter, um einen Namen einzugeben.
match-nameHelp = Kurze Namen werden größer gezeigt. Ohne Eingabe bleibt es bei { $name }.
match-longName = Ein Name darf höchstens { $maxLength } Zeichen haben.
match-nameTaken = So heißt schon ein anderes Team.
match-source-label = Wörter aus
match-source-about = Eine Liste, oder Wörter, die sich die Teams reihum ausdenken.
match-typed-label = Geheimwörter
match-typed-detail = reihum getippt
match-typed-about = Reihum tippt ein Team ein Wort, die anderen raten. Wird nicht gespeichert.
match-words-label = Wörter
match-words-about = Bei einem Vielfachen der Teamzahl fangen alle gleich oft an.
match-clues-label = Hinweise
match-clues-about = Ob der Hinweis von Anfang an zu sehen ist.
match-shown = Sichtbar
match-hidden = Verdeckt
match-waitingQuestion = Ein Wettkampf wartet: { COMMAS($teams) }. Ein neuer mit Listenwörtern ersetzt ihn.
match-resume = Weiterspielen
match-another = Neuer Wettkampf
match-secret = Geheimwort
match-secretHelp = { $setter }: Wort oder Satz eingeben. Alle anderen schauen weg!
match-clue = Hinweis
match-clueHelp = Darf leer bleiben. Alle sehen ihn sofort.
match-points =
    { $points ->
        [one] { $name }: { $points } Punkt
       *[other] { $name }: { $points } Punkte
    }
match-takenBack = Der Zug wurde zurückgenommen.
match-leaveTitle = Aufhören?
match-notSaved = Ein Wettkampf mit Geheimwörtern wird nicht gespeichert und kann nicht warten.
match-keepPlaying = Weiterspielen
match-pause = Pause, später mit „Fortsetzen“
match-place = { $place }.
match-wordsWon =
    { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörter
    }
match-pointsWon =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
match-begin = los
match-undo = Zug zurück
match-stop = Stopp
match-rematch = Revanche

## Quest

quest-title = Abenteuer
quest-about = Löse zehn Wörter, solange du Herzen hast. Treffer in Folge bringen Punkte und damit Herzen. Für Münzen gibt es Glücksbringer.
quest-help-thisQuest = Dieses Abenteuer
quest-help-hearts = Löse zehn Wörter mit einem einzigen Vorrat an Herzen. Jeder Fehler kostet ein Herz. Beim letzten Wort wartet der fiese Gegner: Er wechselt sein Wort, um dir auszuweichen, aber er lügt nie. Seine Regel steht von Anfang an auf der Karte.
quest-help-score = Treffer in Folge bauen eine Kombo auf. Der erste bringt 1 Punkt für jede Lücke, die er füllt, der zweite 2 und so weiter. Ein Fehler beendet die Kombo. Glücksbringer vervielfachen die Punkte eines Worts. Für deine Punkte bekommst du Herzen, und für jedes brauchst du mehr als für das davor.
quest-help-coinsTitle = Münzen
quest-help-coins = Löst du ein Wort mit Enter, bringen seine Lücken keine Punkte, aber je { $BLANKS_PER_COIN } davon eine Münze. Jeder Stern bringt zwei Münzen: Den ersten gibt es für den Sieg, den zweiten für höchstens zwei Fehler und den dritten, wenn du keinen Fehler machst oder drei Lücken auf einmal löst. Im Laden kannst du einen Glücksbringer und beliebig viele Herzen kaufen. Ein Glücksbringer wirkt danach in jedem Wort. Besiegst du den Gegner, bringt jede übrige Münze { $COIN_PERCENT } % mehr Punkte.
quest-help-clue = Auf „Leicht“ ist jeder Hinweis gratis. Auf „Mittel“ und „Schwer“ kaufst du ihn mit Tab für Münzen. Jeder Hinweis kostet außerdem den dritten Stern und ein Drittel deines Endstands, und das Wort bringt keine Punkte mehr.
quest-charms-umbrella-name = Schirm
quest-charms-umbrella-about = In jedem Wort ist dein erster falscher Vokal gratis.
quest-charms-dice-name = Würfel
quest-charms-dice-about = Geht dein erster Zug im Wort daneben, ist er gratis.
quest-charms-boomerang-name = Bumerang
quest-charms-boomerang-about = Deine Kombo übersteht { $BOOMERANG_TIMES } Fehler pro Wort.
quest-charms-lantern-name = Laterne
quest-charms-lantern-about = Zwei Fehler in Folge zeigen einen Buchstaben, einmal pro Wort.
quest-charms-key-name = Schlüssel
quest-charms-key-about = Zeigt den ersten Buchstaben jedes Worts.
quest-charms-comet-name = Komet
quest-charms-comet-about = Kombo { $COMET_COMBO } streicht in jedem Wort { $COMET_LETTERS } falsche Buchstaben.
quest-charms-broom-name = Besen
quest-charms-broom-about = Fegt vor jedem Wort { $BROOM_LETTERS } falsche Buchstaben weg.
quest-charms-bell-name = Glocke
quest-charms-bell-about = Findest du einen Vokal, werden alle falschen Vokale gestrichen.
quest-charms-domino-name = Domino
quest-charms-domino-about = Ab Kombo { $DOMINO_COMBO } erhöht jeder Treffer den Faktor um 1.
quest-charms-clover-name = Kleeblatt
quest-charms-clover-about = Jeder Treffer mit seltenem Buchstaben erhöht den Faktor um { $CLOVER_MULTIPLIER }.
quest-charms-cherries-name = Kirschen
quest-charms-cherries-about = Füllt ein Buchstabe mehrere Lücken, steigt der Faktor um { $CHERRIES_MULTIPLIER }.
quest-charms-crown-name = Krone
quest-charms-crown-about = Beim Lösen erhöht jede Lücke den Faktor um { $CROWN_MULTIPLIER }.
quest-charms-piggy-name = Spardose
quest-charms-piggy-about =
    { $PIGGY_COINS ->
        [one] Vor dem ersten Vokal bringen bis zu { $PIGGY_TIMES } richtige Konsonanten je { $PIGGY_COINS } Münze.
       *[other] Vor dem ersten Vokal bringen bis zu { $PIGGY_TIMES } richtige Konsonanten je { $PIGGY_COINS } Münzen.
    }
quest-charms-magnet-name = Magnet
quest-charms-magnet-about = Faktor +1, wenn ein anderer Glücksbringer leuchtet, außer bei Fehlern.
quest-charms-rocket-name = Rakete
quest-charms-rocket-about = Deine Kombo wächst doppelt so schnell.
quest-charms-gem-name = Juwel
quest-charms-gem-about = Schaffst du Kombo { $GEM_COMBO }, zählt das Wort × { $GEM_FACTOR }.
quest-hostRuleTitle = Regel des Gegners für Wort { $QUEST_WORDS }
quest-hostRules-doubleMiss = Ein Fehler kostet zwei Herzen.
quest-hostRules-wrongVowel = Ein falscher Vokal kostet drei Herzen.
quest-hostRules-toll = Ohne { $TOLL_COINS } Münzen verlierst du { $TOLL_HEARTS } Herzen.
quest-hostRules-tax = Jeder Glücksbringer kostet ein Herz.
quest-hostRules-thief = Er klaut deinen ersten Glücksbringer.
quest-hostRules-fog = Kein Glücksbringer verrät Buchstaben.
quest-stake = Härte { $stake }
quest-stakes = Mit jedem Härtegrad kommt eine Hürde dazu. Ein Sieg öffnet den nächsten.
quest-allStakes = Mit jedem Härtegrad kommt eine Hürde dazu.
quest-noHardship = Keine Hürde.
quest-hardships-secondRule = Der Gegner hat zwei Regeln.
quest-hardships-hiddenTopics = Die Themen sind verdeckt.
quest-hardships-shortWords = Die Wörter sind kurz.
quest-hardships-scarceHearts = Es gibt halb so viele Herzen, zum doppelten Preis.
quest-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
quest-hearts =
    { $hearts ->
        [one] { $hearts } Herz
       *[other] { $hearts } Herzen
    }
quest-coins =
    { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }
quest-letters =
    { $letters ->
        [one] { $letters } Buchstabe
       *[other] { $letters } Buchstaben
    }
quest-record =
    { $stars ->
        [one] { $words }/{ $QUEST_WORDS } Wörter, { $stars } Stern
       *[other] { $words }/{ $QUEST_WORDS } Wörter, { $stars } Sterne
    }
quest-scoredRecord =
    { $score ->
        [one] { $words }/{ $QUEST_WORDS } Wörter, { $score } Punkt
       *[other] { $words }/{ $QUEST_WORDS } Wörter, { $score } Punkte
    }
quest-best = Dein Rekord: { $record }.
quest-newBest = Neuer Rekord: { $record }!
quest-newRecord = Dein bisher bestes Abenteuer!
quest-shows = zeigt { $letters }
quest-crossesOut = streicht { $letters }
quest-gift-combo = Kombo +{ $combo }
quest-gift-multiplier = Faktor +{ $multiplier }
quest-gift-factor = Punkte × { $factor }
quest-gift-entryPenalty =
    { $hearts ->
        [one] Der Gegner nimmt dir { $hearts } Herz.
       *[other] Der Gegner nimmt dir { $hearts } Herzen.
    }
quest-gift-missPenalty =
    { $hearts ->
        [one] Der Gegner nimmt dir noch { $hearts } Herz.
       *[other] Der Gegner nimmt dir noch { $hearts } Herzen.
    }
quest-gift-scoreHearts =
    { $hearts ->
        [one] Deine Punkte bringen { $hearts } Herz!
       *[other] Deine Punkte bringen { $hearts } Herzen!
    }
quest-gift-naming =
    { $coins ->
        [one] Das Lösen bringt { $coins } Münze.
       *[other] Das Lösen bringt { $coins } Münzen.
    }
quest-start = Abenteuer starten
quest-goOn = Weiter mit Wort { $number } von { $QUEST_WORDS }
quest-startAnother = Aufgeben und neu anfangen
quest-keepWaiting = Behalten
quest-daily = Tagesabenteuer
quest-dailyPlayed = gespielt
quest-withSeed = Mit Code von Freunden spielen
quest-seed = Code
quest-seedHelp = Gib den geteilten Code ein. Bei gleicher Stufe und Sprache spielt ihr dasselbe Abenteuer.
quest-badSeed = Gib einen Code mit 1 bis { $maxLength } Zeichen ein.
quest-hiddenTopic = Thema verdeckt
quest-fork = Welcher Weg?
quest-firstFork = Löse zehn Wörter, solange du Herzen hast. Welcher Weg?
quest-shop = Laden
quest-lastShopTitle = Letzter Laden
quest-heart = Herz
quest-blockedByHost = Wirkt beim Gegner nicht.
quest-heartAbout = Ein Herz mehr, für einen Fehler mehr.
quest-leave = Weiter
quest-leaveAbout = Spar deine Münzen für den nächsten Laden.
quest-coinsScore = Beim Sieg bringt jede übrige Münze { $COIN_PERCENT } % mehr Punkte.
quest-lacks =
    { $coins ->
        [one] Dafür fehlt dir noch { $coins } Münze.
       *[other] Dafür fehlen dir noch { $coins } Münzen.
    }
quest-bought = Gekauft: { $name }!
quest-boughtHeart = Du hast ein Herz mehr!
quest-bounty =
    { $coins ->
        [one] Ein kürzeres Wort ist schwerer, darum bringt es { $coins } Münze mehr.
       *[other] Ein kürzeres Wort ist schwerer, darum bringt es { $coins } Münzen mehr.
    }
quest-longerWord = Ein längeres Wort verrät mehr und kann mehr Punkte bringen.
quest-host = Der fiese Gegner
quest-hostSpeech = „Das letzte Wort habe ich! Ich wechsle es, um dir auszuweichen, aber ich lüge nie.“
quest-tips-combo = Tippe einen Buchstaben. Jeder Treffer in Folge bringt mehr.
quest-tips-solve = Du kennst das Wort? Buchstaben bringen Punkte, Lösen mit Enter bringt Münzen.
quest-crossedOut = Gestrichen
quest-heartOffer =
    { $points ->
        [one] Herz in { $points } Punkt
       *[other] Herz in { $points } Punkten
    }
quest-solveOffer =
    { $coins ->
        [one] Lösen: +{ $coins } Münze
       *[other] Lösen: +{ $coins } Münzen
    }
quest-offerClue = Mit Tab kannst du den Hinweis kaufen.
quest-clueQuestion =
    { $coins ->
        [one] Der Hinweis kostet { $coins } Münze, einen Stern und ein Drittel deines Endstands. Das Wort bringt dann keine Punkte mehr.
       *[other] Der Hinweis kostet { $coins } Münzen, einen Stern und ein Drittel deines Endstands. Das Wort bringt dann keine Punkte mehr.
    }
quest-hostIntro = Treib ihn in die Enge!
quest-resign = Abenteuer aufgeben
quest-resignQuestion = Das beendet das ganze Abenteuer, nicht nur dieses Wort. Aufgeben?
quest-outOfHearts = Keine Herzen mehr.
quest-yourCharms = Deine Glücksbringer
quest-complete = Du hast den fiesen Gegner besiegt!
quest-over =
    { $words ->
        [0] Ein harter Start! Nächstes Mal gibt es neue Wörter.
        [one] { $words } Wort gelöst. Schaffst du mehr?
       *[other] { $words } Wörter gelöst. Schaffst du mehr?
    }
quest-overAtHost = So knapp! Nur der Gegner fehlte noch.
quest-purse = Du hast: { AND($items) }.
quest-path = Dein Weg: { COMMAS($words) }
quest-aHeart = Ein Herz
quest-go = los
quest-buy = kaufen
quest-again = noch mal
quest-harder = schwerer

## Sprint

sprint-title = Sprint
sprint-about = Wie viele Wörter findest du in zwei Minuten?
sprint-intro =
    { $miss ->
        [one] Finde in zwei Minuten möglichst viele Wörter. Ein Fehler kostet { $miss } Sekunde, Auslassen { $skip }.
       *[other] Finde in zwei Minuten möglichst viele Wörter. Ein Fehler kostet { $miss } Sekunden, Auslassen { $skip }.
    }
sprint-rules = Finde in zwei Minuten möglichst viele Wörter. Der Hinweis ist immer zu sehen, und Leben gibt es nicht: Ein Fehler kostet Sekunden, ein ausgelassenes Wort auch. Solange du das hier liest, steht die Uhr still.
sprint-start = Uhr starten
sprint-goOn = Weiter, noch { CLOCK($seconds) }
sprint-startAnother = Aufgeben und neu anfangen
sprint-best =
    { $words ->
        [one] Dein Rekord: { $words } Wort.
       *[other] Dein Rekord: { $words } Wörter.
    }
sprint-newBest =
    { $words ->
        [one] Neuer Rekord: { $words } Wort!
       *[other] Neuer Rekord: { $words } Wörter!
    }
sprint-words =
    { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörter
    }
sprint-cost = -{ $seconds } s
sprint-found = Ja, { $word }! Nächstes Wort:
sprint-skipped = Das war { $word }. Nächstes Wort:
sprint-skipFor =
    { $seconds ->
        [one] Wort auslassen ({ $seconds } Sekunde)
       *[other] Wort auslassen ({ $seconds } Sekunden)
    }
sprint-timeUp =
    { $words ->
        [one] Die Zeit ist um! { $words } Wort gefunden.
       *[other] Die Zeit ist um! { $words } Wörter gefunden.
    }
sprint-notFound = Nicht gefunden: { COMMAS($words) }
sprint-spokenClock =
    { $seconds ->
        [one] Noch höchstens { $seconds } Sekunde
       *[other] Noch höchstens { $seconds } Sekunden
    }
sprint-skip = auslassen
sprint-again = noch mal

## Review

review-title = Rückblick: { $word }
review-tips-likelier = Bei { $board } war { QUOTED($letter) } besser als { QUOTED($guess) }: { PERCENT($chance) } Chance statt nur { PERCENT($guessChance) }.
review-tips-worthTrying = Bei { $board } hättest du { QUOTED($letter) } probieren können: { PERCENT($chance) } Chance.
review-tips-hints = Joker kosten Sterne. Probier nächstes Mal erst selbst einen Buchstaben.
review-tips-spelling = So knapp! Man schreibt { $answer }, nicht { $guess }.
review-tips-word = Denk bei { $board } erst an ein Wort. Am besten passte { QUOTED($answer) }.
review-tips-wordInTopic = Denk bei { $board } an das Thema { $topic }. Am besten passte { QUOTED($answer) }.
review-tips-sooner = Bei { $board } hättest du schon das ganze Wort nennen können: { $answer }.
review-tips-soonerInTopic = Bei { $board } und dem Thema { $topic } hättest du schon das ganze Wort nennen können: { $answer }.
review-tips-crowd =
    { COUNT($others) ->
        [one] Gut geraten, aber zu { $board } passte auch { AND($others) }.
       *[other] Gut geraten, aber zu { $board } passten auch { AND($others) }.
    }
review-tips-sensible = Auch ein guter Zug geht mal daneben. Wähle deine Buchstaben weiter so.
review-tips-wild = Schau dir die Buchstaben im Wort an und überleg, welche daneben stehen könnten.
review-tips-clue = Wenn du feststeckst, drück Tab und hol dir den Hinweis.
review-tips-name = Der Hinweis hat dir gereicht! Drück nächstes Mal Enter und schreib das ganze Wort.
review-tips-flawless = Gut gespielt: kein einziger Fehler!
review-turningPoints-hint = Joker { $letter }
review-turningPoints-clue = Wendepunkt: der Hinweis. Danach kam kein Fehler mehr.
review-turningPoints-slump = Wendepunkt: { $misses } Fehler in Folge bei { $board }.
review-turningPoints-ruledOut = Wendepunkt: { $move } war falsch, schloss aber die meisten Wörter aus.
review-turningPoints-opened = Wendepunkt: { $move } half am meisten und führte zu { $board }.
review-turningPoints-leftOnly = Wendepunkt: { $move } ließ nur { AND($words) } übrig.
review-turningPoints-cutDown =
    { $from ->
        [one] Wendepunkt: { $move } ließ von { $from } Wort nur { $to } übrig.
       *[other] Wendepunkt: { $move } ließ von { $from } Wörtern nur { $to } übrig.
    }
review-unjudged = Das Spiel kennt auf { LANGUAGE($language) } keine solchen Wörter. Darum zeigt es deine Züge ohne Wertung.
review-lessonTitle = Zum Merken
review-detailsTitle = So hast du gespielt
review-skill = Können
review-luck = Glück
review-noSkill = kein Zug zu bewerten
review-noLuck = nichts war Zufall
review-noLuckWithClue = zählt mit Hinweis nicht
review-solverWon =
    { $misses ->
        [0] Der Computer hätte ohne Fehler gewonnen. Du hattest { $yours }.
        [one] Der Computer hätte mit { $misses } Fehler gewonnen. Du hattest { $yours }.
       *[other] Der Computer hätte mit { $misses } Fehlern gewonnen. Du hattest { $yours }.
    }
review-solverHasNoTopic = Der Computer kennt das Thema nicht.
review-solverLost = Der Computer hätte hier verloren.
review-columns-move = Zug
review-columns-board = Stand
review-columns-chance = Chance
review-columns-words = Wörter
review-columns-verdict = Urteil
review-wordsLeft =
    { $words ->
        [one] noch { $words } Wort
       *[other] noch { $words } Wörter
    }
review-noKnownWord = kein bekanntes Wort
review-manyLeft = noch { $words }+ Wörter
review-verdicts-great = Toller Zug
review-verdicts-good = Guter Zug
review-verdicts-fair = Nicht schlecht
review-verdicts-lucky = Glück gehabt!
review-verdicts-unlucky = Klug, aber Pech
review-verdicts-goodTry = Guter Versuch
review-verdicts-worthATry = Einen Versuch wert
review-verdicts-longShot = Gewagt
review-verdicts-named = Erraten!
review-verdicts-misspelt = Fast!
review-verdicts-known = Gewusst
review-verdicts-fromClue = Dank Hinweis
review-verdicts-fromHint = Nach dem Joker
review-dodged = Klug, aber er wich aus
review-withBetter = { $verdict } · besser: { $letter }
review-spelledOut = Buchstabiert
review-onlyOne = Nur ein Wort passte
review-hint = Joker
review-hintsTaken-clue = Hinweis gezeigt
review-hintsTaken-reveal = { QUOTED($letter) } aufgedeckt
review-hintsTaken-best = Besten Zug verraten
review-dodgesTitle = So wich der Gegner aus
review-dodge =
    { $more ->
        [0] { $guess }: Er verwarf { QUOTED($word) }
        [one] { $guess }: Er verwarf { QUOTED($word) } und { $more } weiteres
       *[other] { $guess }: Er verwarf { QUOTED($word) } und { $more } weitere
    }
review-hits = Treffer
review-misses = { $misses } Fehler
review-hints = { $hints } Joker
review-bonus = Siegbonus
review-score = Punkte
review-meaning = Urteil und Können zeigen, wie nah du jeweils am besten Zug warst. Glück steht bei 50, wenn deine Züge so oft treffen wie erwartet.
review-withTopic = Die Chancen beziehen das Thema ein, aber kein Urteil erwartet, dass du dessen Wörter kennst.
review-luckLimit = Eine verlorene Runde oder eine mit vielen Fehlern in Folge gilt nie als Glück.
review-withClue = Ist der Hinweis zu sehen, gilt ein Treffer als gewusst und nichts als Glück.
review-withHints = Jeder bezahlte Joker senkt dein Können.
review-phrase = Ein Satz wird Wort für Wort bewertet.
review-fewWords = Das Spiel kennt nur wenige Wörter auf { LANGUAGE($language) }. Es können also mehr passen.
review-evil = Der fiese Gegner wählt seine Antworten gegen dich. Rechne also nicht mit Glück.

## Statistics

statistics-title = Statistik für { $name }
statistics-none = { $name } hat noch keine Runde beendet. Drück Esc und wähle „Spielen“, dann stehen hier bald Zahlen.
statistics-page = Seite
statistics-overview = Übersicht
statistics-skill = Können
statistics-judging = Deine Runden werden bewertet…
statistics-noSkill = Noch ist keine Runde bewertet. Spiel eine, dann steht hier dein Können.
statistics-skillSoFar =
    { $rounds ->
        [one] Dein Können liegt nach { $rounds } Runde bei { $latest }.
       *[other] Dein Können liegt nach { $rounds } Runden bei { $latest }.
    }
statistics-trend = Dein Können in den letzten { $rounds } Runden: { $latest }. Früher: { $earliest }.
statistics-chartedDay =
    { $rounds ->
        [one] { $rounds } Runde, { DAY($date) }
       *[other] { $rounds } Runden, { DAY($date) }
    }
statistics-chartedDays =
    { $rounds ->
        [one] { $rounds } Runde, { DAY($date) } bis { DAY($lastDate) }
       *[other] { $rounds } Runden, { DAY($date) } bis { DAY($lastDate) }
    }
statistics-skillMeaning = Können zeigt, wie nah deine Züge an den besten waren. Drück nach einer Runde Tab, dann siehst du, warum.
statistics-records = Rekorde
statistics-quests = Abenteuer
statistics-sprints = Sprints
statistics-words = Wörter
statistics-misses = Fehler
statistics-topTen = Top 10
statistics-noTopTen = Noch kein Sieg. Hier zählen Siege in „Spielen“, „Themen“ und „Tageswort“.
statistics-ranked = Für Serien und Punkterekord zählen nur „Spielen“, „Themen“ und „Tageswort“.
statistics-played = Runden
statistics-won = Siege
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Aktuelle Serie
statistics-bestStreak = Beste Serie
statistics-bestScore = Punkterekord
statistics-averageScore = Punkte im Schnitt
statistics-averageLives = Restleben im Schnitt
statistics-dailyStreak = Tagesserie
statistics-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
statistics-stars = Sterne
statistics-stake = Härte
statistics-wonWithHints = Siege mit Joker
statistics-hints = Genutzte Joker
statistics-byMisses = Siege nach Fehlern
statistics-lost = verloren
statistics-recentScores = Letzte Punkte
statistics-mode = Spiel
statistics-difficulty = Stufe
statistics-topic = Thema
statistics-average = Schnitt
statistics-score = Punkte
statistics-word = Wort

## Settings

settings-title = Einstellungen
settings-rows-difficulty-label = Stufe
settings-rows-difficulty-about = Bestimmt Wörter und Punkte. Leicht: 8 Leben, Hinweis gratis. Mittel: 6. Schwer: 5.
settings-rows-rules-label = Regeln
settings-rows-rules-about = Klassisch: Fehler kosten Leben. Vorrat: Jeder Zug zählt. Fies: Das Wort weicht aus.
settings-rows-lives-label = Leben
settings-rows-lives-about = Fehler bis zum Rundenende. Automatisch: je nach Stufe. Bei „Vorrat“ zählen Züge.
settings-rows-list-label = Liste
settings-rows-list-about = Die Wörter zum Spielen. „Alle Wörter“ sind alle Themen und deine eigenen.
settings-rows-language-label = Wortsprache
settings-rows-language-about = Die Sprache der eingebauten Wörter und des Tagesworts.
settings-rows-interface-label = Menüsprache
settings-rows-interface-about = Die Sprache der Menüs und Meldungen. Automatisch: wie der Computer.
settings-rows-accents-label = Umlaute
settings-rows-accents-about = Locker: a findet auch ä, e auch é. Genau: Jeder Buchstabe zählt für sich.
settings-rows-picture-label = Bild
settings-rows-picture-about = Das Bild, das sich mit jedem Fehler ändert.
settings-rows-theme-label = Farben
settings-rows-theme-about = „Hoher Kontrast“ hat keine blasse Schrift, „Einfarbig“ keine Farben.
settings-rows-animation-label = Animation
settings-rows-animation-about = Treffer und Fehler blinken, beim Sieg gibt es Konfetti. Warten musst du nie.
settings-rows-name-label = Name
settings-rows-name-about = Wer spielt. Jeder Name hat eigene Einstellungen und eine eigene Statistik.
settings-values-easy = Leicht
settings-values-medium = Mittel
settings-values-hard = Schwer
settings-values-classic = Klassisch
settings-values-budget = Vorrat
settings-values-evil = Fies
settings-values-auto = Automatisch
settings-values-forgiving = Locker
settings-values-exact = Genau
settings-values-gallows = Galgen
settings-values-snowman = Schneemann
settings-values-balloons = Ballons
settings-values-none = Keins
settings-values-default = Standard
settings-values-high-contrast = Hoher Kontrast
settings-values-mono = Einfarbig
settings-values-on = An
settings-values-off = Aus
settings-badLives = Für die Leben geht nur { $allowed }.
settings-reset-label = Zurücksetzen
settings-reset-about = Stellt alles wieder so ein wie am Anfang.
settings-resetAction = Standard
settings-resetTitle = Zurücksetzen
settings-resetQuestion = Alles wieder wie am Anfang einstellen? Name, Wörter und Statistik bleiben.
settings-keep = Nein, so lassen
settings-confirmReset = Ja, zurücksetzen

## Word editor

editor-title = Wörter
editor-position =
    { $words ->
        [0] 0 Wörter
       *[other] Wort { $position } von { $words }
    }
editor-hidden = versteckt
editor-searchLabel = Suche
editor-noMatch = Kein Wort passt. Esc leert die Suche.
editor-empty = Noch keine Wörter. Drück a für ein neues Wort oder i zum Importieren. ← → zeigen die anderen Listen.
editor-unreadable = { CAPITALISED($cause) }. Die Wörter bleiben unverändert. ← → zeigen die anderen Listen.
editor-deleteTitle = Liste löschen
editor-deleteQuestion =
    { $words ->
        [one] { QUOTED($name) } mit { $words } Wort löschen?
       *[other] { QUOTED($name) } mit { $words } Wörtern löschen?
    }
editor-keep = Nein, behalten
editor-confirmDelete = Ja, löschen
editor-added = { QUOTED($word) } hinzugefügt.
editor-saved = { QUOTED($word) } gespeichert.
editor-removed = { QUOTED($word) } entfernt.
editor-hid = { QUOTED($word) } versteckt.
editor-restored = { QUOTED($word) } zurückgeholt.
editor-made = { $name } angelegt. Drück a für ein neues Wort oder i zum Importieren.
editor-renamed = Die Liste heißt jetzt { $name } und ist auf { LANGUAGE($language) }.
editor-deleted = { $name } gelöscht.
editor-imported =
    { $had ->
        [0]
            { $added ->
                [one] { $name }: { $added } Wort hinzugefügt.
               *[other] { $name }: { $added } Wörter hinzugefügt.
            }
       *[other]
            { $added ->
                [one] { $name }: { $added } Wort hinzugefügt; { $had } gab es schon.
               *[other] { $name }: { $added } Wörter hinzugefügt; { $had } gab es schon.
            }
    }
editor-replaced = Wörter in { $name } ersetzt: { $added } neu, { $changed } geändert, { $removed } entfernt.
editor-notSaved = Nur bis zum Beenden: { $change }
editor-undoHint = u nimmt es zurück.
editor-undone = Zurückgenommen: { $change }
editor-list = Liste
editor-play = Liste spielen
editor-add = neu
editor-import = Import
editor-export = Export
editor-edit = ändern
editor-remove = entfernen
editor-hide = verstecken
editor-restore = zurückholen
editor-undo = rückgängig
editor-search = suchen
editor-done = fertig
editor-clear = leeren
editor-newList = neue Liste
editor-rename = umbenennen
editor-deleteList = Liste löschen
editor-statistics = Statistik

## Adding and editing a word

entryForm-addTitle = Neu in { $list }
entryForm-editTitle = Ändern
entryForm-word = Wort
entryForm-wordHelp = Ein Wort oder Satz, egal in welcher Sprache.
entryForm-nextHelp = Schreib das nächste Wort oder drück Esc, wenn du fertig bist.
entryForm-clue = Hinweis
entryForm-clueHelp = Darf leer bleiben. Enter speichert.
entryForm-clueShowsWord = Der Hinweis verrät die Lösung. Im Spiel steht: { $masked }
entryForm-done = fertig

## Naming a list

listForm-newTitle = Neue Liste
listForm-renameTitle = Liste umbenennen
listForm-name = Name
listForm-nameHelp = Zum Beispiel „Woche 12“.
listForm-language = Sprache
listForm-typeLanguage = Diese Wörter sind wohl nicht auf { LANGUAGE($language) }. Gib ihre Sprache im zweiten Feld ein.
listForm-languageHelp = Leer lassen für { LANGUAGE($language) }, oder den Namen einer anderen Sprache eingeben.

## A list's statistics

listStatistics-title = Statistik: { $list }
listStatistics-words = Wörter
listStatistics-withClue = Mit Hinweis
listStatistics-shortest = Kürzestes
listStatistics-longest = Längstes
listStatistics-meanLength = Mittlere Länge
listStatistics-byLength = Wörter nach Länge
listStatistics-byLetter = Häufigste Buchstaben

## Import

importing-title = Import
importing-intro = Füg deine Wörter ein, gib einen Dateipfad an oder zieh eine Datei hierher: Text, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki oder KVTML.
importing-shortIntro = Wörter einfügen oder Pfad eingeben.
importing-reading = Wird gelesen… { PERCENT($share) }
importing-previewTitle = Wörter prüfen
importing-ticked =
    { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörter
    }
importing-readAs = Gelesen als: { $format }.
importing-oneSheet = Nur das gezeigte Blatt wird übernommen.
importing-emptySheet = Dieses Blatt ist leer. ← → zeigen die anderen.
importing-word = Wort
importing-clue = Hinweis
importing-column = Spalte { $number }
importing-namedColumn = { $number }: { $name }
importing-encodingHint = Falsche Buchstaben? Drück e.
importing-playedAs = Gespielt als
importing-clueJoined = Der Hinweis wird dort ergänzt.
importing-takenFrom = { $heading }, { $name }
importing-leftOut = Ungenutzt ({ $name })
importing-questions-word = Welche Spalte hat die Wörter?
importing-questions-clue = Welche Spalte hat die Hinweise?
importing-questions-layout = Lesen als
importing-questions-separator = Trennzeichen
importing-questions-encoding = Welche Schrift hat die Datei?
importing-allColumns = alle
importing-noClues = keine Hinweise
importing-ownSeparator = mit eigenem Trennzeichen…
importing-separator = Trennzeichen
importing-separatorHelp = Gib ein, was zwischen Wort und Hinweis steht, zum Beispiel ::
importing-encodings-UTF-8 = Jede, neueres Programm
importing-encodings-Windows-1252 = Westlich, Windows
importing-encodings-Macintosh = Westlich, alter Mac
importing-encodings-Windows-1250 = Mitteleuropäisch
importing-encodings-Windows-1257 = Baltisch
importing-encodings-Windows-1254 = Türkisch
importing-encodings-Windows-1251 = Kyrillisch
importing-encodings-Windows-1253 = Griechisch
importing-encodings-Windows-1255 = Hebräisch
importing-encodings-Windows-1256 = Arabisch
importing-encodings-Shift_JIS = Japanisch
importing-encodings-GB18030 = Chinesisch
importing-encodings-EUC-KR = Koreanisch
importing-leaveTitle = Import abbrechen?
importing-leaveText = Deine Häkchen und deine Auswahl gehen verloren.
importing-stay = Nein, weiter prüfen
importing-leave = Ja, abbrechen
importing-mismatchTitle = Andere Sprache?
importing-saveAnyway = Trotzdem in { $list } speichern
importing-changesRule =
    { $words ->
        [one] Das ändert auch bei { $words } Wort der Liste, was gespielt wird.
       *[other] Das ändert auch bei { $words } Wörtern der Liste, was gespielt wird.
    }
importing-keepsRule = Diese Liste spielt { $words } davon anders, als die Tabelle gezeigt hat.
importing-saveTitle =
    { $words ->
        [one] { $words } Wort speichern
       *[other] { $words } Wörter speichern
    }
importing-addTo = { $list } ergänzen
importing-addAbout =
    { $had ->
        [0]
            { $added ->
                [one] { $added } Wort kommt dazu.
               *[other] { $added } Wörter kommen dazu.
            }
        [one]
            { $added ->
                [one] { $added } Wort kommt dazu. { $had } steht schon in der Liste und behält seinen Hinweis.
               *[other] { $added } Wörter kommen dazu. { $had } steht schon in der Liste und behält seinen Hinweis.
            }
       *[other]
            { $added ->
                [one] { $added } Wort kommt dazu. { $had } stehen schon in der Liste und behalten ihren Hinweis.
               *[other] { $added } Wörter kommen dazu. { $had } stehen schon in der Liste und behalten ihren Hinweis.
            }
    }
importing-makeNew = Neue Liste anlegen
importing-makeNewAbout = Sie bekommt einen eigenen Namen und eine eigene Sprache.
importing-replace = { $list } ersetzen
importing-replaceAbout =
    { COUNT($removed) ->
        [0] Du kannst das rückgängig machen. { $added } neu, { $changed } geändert, { COUNT($removed) } entfernt.
       *[other] Du kannst das rückgängig machen. { $added } neu, { $changed } geändert, { COUNT($removed) } entfernt: { AND(FEW(QUOTED($removed))) }.
    }
importing-read = lesen
importing-goOn = weiter
importing-tick = an
importing-untick = aus
importing-sheet = Blatt
importing-wordColumn = Wortspalte
importing-clueColumn = Hinweisspalte
importing-swap = tauschen
importing-layout = anders lesen
importing-encoding = Umlaute richten

## What is played of an entry

answerRule-title = Was wird gespielt?
answerRule-key = was gespielt wird
answerRule-notes-label = Das Wort ohne Zusätze
answerRule-notes-about = Klammern und Endungen fallen weg. Bei / oder ; wird das erste Wort gespielt, die anderen gelten auch.
answerRule-commas-label = Das Wort vor dem Komma
answerRule-commas-about = Zusätze fallen weg, und auch Kommas trennen Varianten. Die erste wird gespielt, die anderen gelten auch.
answerRule-whole-label = Alles, wie es dasteht
answerRule-whole-about = Jeder Buchstabe wird geraten, auch in Klammern.
answerRule-changed =
    { $words ->
        [one] Bei { $words } Wort wurde geändert, was gespielt wird.
       *[other] Bei { $words } Wörtern wurde geändert, was gespielt wird.
    }
answerRule-commaTitle = Trennen Kommas Varianten?
answerRule-commaText =
    { $words ->
        [one] { $words } Eintrag hat ein Komma, nämlich { QUOTED($word) }.
       *[other] { $words } Einträge haben ein Komma, etwa { QUOTED($word) }.
    }
answerRule-commaYes = Ja, das erste Wort spielen
answerRule-commaNo = Nein, das sind Sätze

## Export

exporting-title = Export: { $list }
exporting-intro = Gib der Datei einen Namen: mit .csv am Ende für eine Tabelle, mit .txt für reinen Text.
exporting-done =
    { $words ->
        [one] { $words } Wort in { $file } gespeichert.
       *[other] { $words } Wörter in { $file } gespeichert.
    }

## Classroom

classroom-title = Schule
classroom-doHomework-label = Meine Hausaufgabe
classroom-doHomework-about = Für Kinder: Öffne die Datei von deiner Lehrkraft.
classroom-setHomework-label = Aufgabe stellen
classroom-setHomework-about = Für Lehrkräfte: Mach aus einer Liste eine Datei für die Klasse.
classroom-results-label = Ergebnisse
classroom-results-about = Für Lehrkräfte: Die Abgaben zeigen, wer die Wörter kann.
classroom-markbook-about = Für Lehrkräfte: Das Halbjahr nach Kind und Woche, und was noch nicht sitzt.
classroom-homeworkSet-label = Gestellte Aufgaben
classroom-homeworkSet-about = Für Lehrkräfte: Erstelle eine Datei noch mal oder sieh ihre Ergebnisse an.
classroom-pickList = Welche Wörter?
classroom-listHelp = Eigene Listen legst du im Menü unter „Wörter“ an.
classroom-words =
    { $words ->
        [one] { $words } Wort
       *[other] { $words } Wörter
    }

## Setting homework

setHomework-title = Aufgabe stellen
setHomework-make = Datei erstellen
setHomework-makeAbout =
    { $words ->
        [one] { $words } Wort auf { LANGUAGE($language) }. Jedes Kind spielt die Liste einmal der Reihe nach.
       *[other] { $words } Wörter auf { LANGUAGE($language) }. Jedes Kind spielt die Liste einmal der Reihe nach.
    }
setHomework-name-label = Titel
setHomework-name-about = Das sehen die Kinder über jedem Wort.
setHomework-activity = Übung
setHomework-activities-hangman-label = Hangman
setHomework-activities-hangman-about = Die Kinder raten jedes Wort anhand des Hinweises, Buchstabe für Buchstabe.
setHomework-activities-spell-label = Schreiben üben
setHomework-activities-spell-about = Ansehen, abdecken, schreiben. Falsche Wörter kommen wieder. Geht ohne Hinweise.
setHomework-activities-test-label = Test
setHomework-activities-test-about = Ein Versuch pro Wort. Ohne Hinweis wird es vorgelesen oder erst gezeigt.
setHomework-noClues = Die meisten Wörter haben keinen Hinweis. Da passt „Schreiben üben“ am besten.
setHomework-picture-label = Bild
setHomework-picture-about = Was sich mit jedem Fehler ändert.
setHomework-spellingAccents = Locker: a statt ä wird verbessert, und du siehst es. Genau: Das Wort ist dann falsch.
setHomework-lives-label = Leben
setHomework-lives-about = Nach so vielen Fehlern ist ein Wort verloren.
setHomework-accents-label = Umlaute
setHomework-accents-about = Locker: a findet auch ä, e auch é. Genau: Jeder Buchstabe zählt für sich.
setHomework-hints = Joker
setHomework-hintLevels-none-label = Keine
setHomework-hintLevels-none-about = Kein Hinweis, kein Joker: Die Kinder sehen nur die Lücken.
setHomework-hintLevels-clue-label = Hinweis
setHomework-hintLevels-clue-about = Der Hinweis steht von Anfang an da. Andere Joker gibt es nicht.
setHomework-hintLevels-all-label = Alle
setHomework-hintLevels-all-about = Hinweis, dazu auf Wunsch ein Buchstabe oder der beste Zug. Du siehst, wie oft.
setHomework-fileAbout = Wird gespeichert als { $file }
setHomework-fileIntro = Wohin mit der Datei? Gib einen Ordner oder den ganzen Pfad ein.
setHomework-madeTitle = Die Aufgabe ist fertig
setHomework-givePage = Gib den Kindern diese Seite:
setHomework-pageAbout = Häng sie an eine Aufgabe oder Nachricht an oder stell sie ins Netz. Sie läuft im Browser, ohne Installation. iPads brauchen einen Link.
setHomework-handingIn = Jedes Kind gibt eine Datei oder einen Code ab. Unter „Ergebnisse“ wertest du einen Ordner, eine ZIP-Datei oder Formularantworten aus oder fügst Codes ein.
setHomework-alsoFile = Wer das Spiel hat, kann stattdessen { $name } nehmen.
setHomework-savePackage = SCORM-ZIP für Moodle
setHomework-packageAt = Lade das als SCORM-Paket auf deine Lernplattform:
setHomework-tellPupils = Speichere { $name } in Downloads. Starte hangman, wähle „Schule“ und dann „Meine Hausaufgabe“. Gib am Ende die Datei ab, die dir das Spiel nennt.
setHomework-done = fertig

## Homework that was set

homeworkSet-none = An diesem Computer wurde noch keine Aufgabe gestellt.
homeworkSet-about =
    { $words ->
        [one] { $activity }, { $words } Wort, am { $day } gestellt.
       *[other] { $activity }, { $words } Wörter, am { $day } gestellt.
    }
homeworkSet-before = Diese Wörter hast du am { $day } als { QUOTED($title) } aufgegeben.
homeworkSet-beforeEdited = Die meisten dieser Wörter hast du am { $day } als { QUOTED($title) } aufgegeben. Spätere Änderungen fehlen in der Datei.
homeworkSet-results = Ergebnisse ansehen
homeworkSet-write = Datei noch mal erstellen
homeworkSet-writeAbout = Für Nachzügler oder bei Verlust. Alle Ergebnisse bleiben zusammen.
homeworkSet-writeElsewhere = Datei in anderem Ordner erstellen…
homeworkSet-new = Neue Aufgabe mit diesen Wörtern
homeworkSet-newAbout = Zum Wiederholen oder für eine andere Übung. Wird getrennt ausgewertet.

## Doing homework

doHomework-title = Meine Hausaufgabe
doHomework-none = Keine Hausaufgabe gefunden. Speichere die Datei deiner Lehrkraft in Downloads.
doHomework-another = Andere Datei öffnen…
doHomework-lookedIn = Wenn die Datei nicht hier, in Downloads oder auf dem Desktop liegt.
doHomework-goOn = Mach weiter, wo du aufgehört hast.
doHomework-isFinished = Sieh dir dein Ergebnis an und hol dir die Datei zum Abgeben noch mal.
doHomework-fileIntro = Zieh die Datei deiner Lehrkraft hierher oder gib ihren Pfad ein.
doHomework-cannotOpen = nicht lesbar
doHomework-notBegun =
    { $total ->
        [one] { $total } Wort
       *[other] { $total } Wörter
    }
doHomework-progress = { $played } von { $total } gespielt
doHomework-finished = fertig
doHomework-who = Wer bist du?
doHomework-someoneElse = Jemand anderes
doHomework-nameHasBegun = Jemand mit diesem Namen hat schon angefangen. Bist du das nicht, ergänze deinen Namen.
doHomework-nameIntro = Hausaufgabe: { $title }
doHomework-name = Dein Name
doHomework-nameHelp = Schreib deinen Vor- und Nachnamen, damit deine Lehrkraft weiß, wer du bist.
doHomework-start = los
doHomework-handInSoFar = Zwischenstand als Datei speichern
doHomework-allFound =
    { $total ->
        [1] Super! Du hast das Wort gefunden.
       *[other] Super! Du hast alle { $total } Wörter gefunden.
    }
doHomework-someFound =
    { $total ->
        [one] Fertig! Du hast { $won } von { $total } Wort gefunden.
       *[other] Fertig! Du hast { $won } von { $total } Wörtern gefunden.
    }
doHomework-stopped =
    { $unplayed ->
        [0] Es fehlen nur noch die Wiederholungen. Mit „Fortsetzen“ geht es später weiter.
       *[other] Du hast { $played } von { $total } Wörtern geschafft. Mit „Fortsetzen“ geht es später weiter.
    }
doHomework-handInSoFarTitle = Hörst du auf? Dann gib diese Datei ab:
doHomework-youWrote = du hast geschrieben: { COMMAS($tries) }
doHomework-handInFile = Gib diese Datei ab: { $file }
doHomework-handIn = Gib diese Datei ab:
doHomework-inFolder = Sie liegt in { $folder }
doHomework-wordsTitle = Deine Wörter
doHomework-toPractise = wartet im Training
doHomework-folderIntro = In welchen Ordner soll deine Datei?
doHomework-done = fertig
doHomework-stop = Pause
doHomework-goOnNow = weiter
doHomework-practise = üben
doHomework-writeAgain = woanders speichern

## The pupil's web page. Its readers may be seven years old.

page-noScript = Die Hausaufgabe lässt sich hier nicht starten. Speichere die Datei und öffne sie in einem aktuellen Browser. Oder bitte deine Lehrkraft um einen Link.
page-language = Sprache
page-about-hangman = Errate die Wörter, Buchstabe für Buchstabe.
page-about-spell = Schau dir jedes Wort an, deck es ab und schreib es.
page-about-test = Schreib die Wörter. Für jedes hast du einen Versuch.
page-hintsCount = Deine Lehrkraft sieht, wie viele Joker du nimmst.
page-nameHelp = Schreib deinen Vor- und Nachnamen. Mit demselben Namen kannst du später weitermachen.
page-hello = Hallo, { $name }!
page-start = Los
page-notSaving = Dieser Browser kann deine Arbeit nicht speichern. Lass die Seite offen, bis du abgegeben hast.
page-otherTab = Du hast in einem anderen Tab weitergemacht. So weit bist du jetzt.
page-stop = Pause
page-pickLetter = Wähle einen Buchstaben.
page-typeLetter = Tippe einen Buchstaben
page-letters = Buchstaben
page-wholeWord = Ich weiß es!
page-backToLetters = Buchstaben
page-tryLetter = Probier den Buchstaben { QUOTED($letter) }.
page-look = Schau dir das Wort genau an.
page-lookAgain = Schau dir das Wort noch einmal genau an.
page-ready = Abdecken
page-showAgain = Aufdecken
page-listen = Hör zu und schreib das Wort.
page-hear = Anhören
page-cannotHear = Ich höre nichts
page-check = Prüfen
page-next = Weiter
page-delete = Löschen
page-deviceKeyboard = Eigene Tastatur benutzen
page-stopped =
    { $unplayed ->
        [0] Es fehlen nur noch die Wiederholungen. Du kannst später weitermachen.
       *[other]
            { $total ->
                [one] Du hast { $played } von { $total } Wort geschafft. Du kannst später weitermachen.
               *[other] Du hast { $played } von { $total } Wörtern geschafft. Du kannst später weitermachen.
            }
    }
page-goOn = Weiter
page-finishedBefore = Jemand mit diesem Namen hat die Hausaufgabe schon gemacht. Bist du das nicht? Dann drück auf „Fertig“ und ergänze deinen Namen.
page-handInTitle = Abgeben
page-handIn = Deine Lehrkraft braucht deine Datei oder deinen Code.
page-saveFile = Datei speichern
page-saved = Schick die Datei { $name } jetzt an deine Lehrkraft. Du findest sie in Downloads.
page-copyCode = Code kopieren
page-copied = Kopiert! Füge den Code jetzt in eine Nachricht an deine Lehrkraft ein.
page-notCopied = Dein Code ist markiert. Kopiere ihn und schick ihn deiner Lehrkraft.
page-notTaken = Speichere erst deine Datei oder kopiere deinen Code.
page-code = Dein Code
page-handedIn = Deine Lehrkraft hat dein Ergebnis schon. Du musst nichts schicken.
page-notHandedIn = Dein Ergebnis ist nicht angekommen. Gib deine Datei oder deinen Code ab.
page-close = Fertig

## Homework results

classResults-more = und { $files } mehr
classResults-title = Ergebnisse
classResults-where = Wo liegen die Dateien der Kinder?
classResults-anotherSource = Anderer Ordner oder andere Datei…
classResults-lookedIn = Wenn die Dateien nicht hier, in Downloads oder auf dem Desktop liegen.
classResults-sourceIntro = Ordner, ZIP-Datei oder Formularantworten eingeben oder hierher ziehen. Oder die Codes der Kinder einfügen.
classResults-results =
    { $results ->
        [one] { $results } Ergebnis
       *[other] { $results } Ergebnisse
    }
classResults-files =
    { $files ->
        [one] { $files } Datei
       *[other] { $files } Dateien
    }
classResults-which = Welche Hausaufgabe?
classResults-assignmentIntro = Diese Hausaufgabe wurde an einem anderen Computer gestellt. Gib den Pfad ihrer .hangman-Datei ein.
classResults-handedIn =
    { $pupils ->
        [one] { $pupils } Abgabe
       *[other] { $pupils } Abgaben
    }
classResults-grid = Kinder
classResults-words = Wörter
classResults-missing =
    { $pupils ->
        [0] Fehlt
       *[other] Fehlt: { $pupils }
    }
classResults-skipped = Ignoriert: { $files }
classResults-toCheck = Prüfen
classResults-warnings-misfit = Einige Züge passen nicht zu dieser Hausaufgabe. Vielleicht wurde eine veränderte Kopie gespielt.
classResults-warnings-sameName = Ein anderes Ergebnis hat denselben Namen: zwei Kinder oder ein zweiter Versuch.
classResults-warnings-newComputer = Zwei Versuche wurden wie von dir festgelegt zusammengeführt, aber einer kommt von einem neuen Computer. Er kann von einem anderen Kind sein.
classResults-warnings-guessedRow = Mehrere Kinder heißen so. Das Ergebnis kann von einem anderen sein.
classResults-pupil = Name
classResults-word = Wort
classResults-status = Status
classResults-won = Gelöst
classResults-misses = Fehler
classResults-played = Gespielt
classResults-misspelt = Schreibfehler
classResults-misspellings = Schreibfehler
classResults-writtenAs = Geschrieben als
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Joker
classResults-averageMisses = Ø Fehler
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = fertig
classResults-statuses-unfinished = nicht fertig
classResults-statuses-missing = fehlt
classResults-outcomes-won = gelöst
classResults-outcomes-hard = mit Mühe gelöst
classResults-outcomes-lost = nicht gelöst
classResults-outcomes-misspelt = falsch geschrieben: { COMMAS($tries) }
classResults-outcomes-wonMisspelt = gelöst, falsch geschrieben: { COMMAS($tries) }
classResults-outcomes-lostMisspelt = nicht gelöst, falsch geschrieben: { COMMAS($tries) }
classResults-marks-won = gelöst
classResults-marks-misspelt = Schreibfehler
classResults-marks-hard = mit 3+ Fehlern oder Joker
classResults-marks-lost = nicht gelöst
classResults-marks-unplayed = offen
classResults-spokenRow =
    { COUNT($lost) ->
        [0] { $name }: { $won } von { $total } gelöst
       *[other] { $name }: { $won } von { $total } gelöst; nicht gelöst: { COMMAS($lost) }
    }
classResults-spokenMisspelt = Falsch geschrieben: { COMMAS($words) }
classResults-nobody = Keine Datei hier zählt für diese Hausaufgabe.
classResults-missingNames =
    { COUNT($names) ->
        [one] Es fehlt: { COMMAS($names) }
       *[other] Es fehlen: { COMMAS($names) }
    }
classResults-unlisted = Abgegeben, aber nicht eindeutig auf der Klassenliste: { COMMAS($names) }
classResults-noClass = Drück c und gib die Namen deiner Klasse ein. Dann siehst du, wer fehlt.
classResults-nobodyMissing =
    { $pupils ->
        [one] In deiner Klasse mit { $pupils } Kind fehlt niemand.
       *[other] In deiner Klasse mit { $pupils } Kindern fehlt niemand.
    }
classResults-missingOf =
    { $missing } von { $pupils ->
        [one] { $pupils } Kind
       *[other] { $pupils } Kindern
    } { $missing ->
        [one] hat
       *[other] haben
    } nichts abgegeben:
classResults-classTitle = Deine Klasse
classResults-classIntro = Schreib die Namen mit Kommas dazwischen, füg eine Liste ein oder gib einen Dateipfad an.
classResults-names = Namen
classResults-rejected = { $name } { $fault }.
classResults-pupilSummary =
    { $won } von { $total ->
        [one] { $total } Wort
       *[other] { $total } Wörtern
    } gelöst, mit { $misses ->
        [one] { $misses } Fehler
       *[other] { $misses } Fehlern
    } und { $hints ->
        [one] { $hints } Joker
       *[other] { $hints } Jokern
    }. ✗ zeigt einen Fehler.
classResults-spellingSummary =
    { $total ->
        [one] { $won } von { $total } Wort beim ersten Versuch richtig.
       *[other] { $won } von { $total } Wörtern beim ersten Versuch richtig.
    }
classResults-shownFirst = Diese Wörter haben keinen Hinweis. Wo keine Stimme sie vorlas, wurden sie erst gezeigt: { COMMAS($words) }
classResults-joined = Aus { $attempts } Versuchen zusammengeführt. Bei jedem Wort zählt der erste.
classResults-prompts-look = (erst gezeigt)
classResults-prompts-listen = (vorgelesen)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (Joker)
classResults-gaveUp = (aufgegeben)
classResults-guesses = Züge
classResults-page = Seite
classResults-moreWords = mehr Wörter
classResults-saveWorkbook = als Tabelle
classResults-saveCsv = als CSV
classResults-newList = Liste der Fehlerwörter
classResults-setClass = Klassenliste
classResults-who = wer ist das?
classResults-saved = Gespeichert als { $file }
classResults-missedEnding = Fehler
classResults-listMade =
    { $words ->
        [one] Die Liste { QUOTED($name) } enthält { $words } nicht gelöstes Wort. Du findest sie unter „Wörter“.
       *[other] Die Liste { QUOTED($name) } enthält { $words } nicht gelöste Wörter. Du findest sie unter „Wörter“.
    }

## Markbook

markbook-title = Notenbuch
markbook-allWeeks = Alle, im Notenbuch
markbook-empty = Kein Ergebnis hier gehört zu einer Aufgabe, die dieser Computer kennt.
markbook-toPractise = Noch üben
markbook-results = Ergebnisse
markbook-legend = Gelöste Wörter.  ≠ mit Schreibfehlern  … nicht fertig  · nicht abgegeben
markbook-unfinished = Nicht fertig: { COMMAS($weeks) }.
markbook-spokenEarlier =
    { $weeks ->
        [one] Enter nennt auch { $weeks } frühere Woche
       *[other] Enter nennt auch { $weeks } frühere Wochen
    }
markbook-skipped =
    { $files ->
        [one] { $files } Datei ignoriert. Tab sagt, warum.
       *[other] { $files } Dateien ignoriert. Tab sagt, warum.
    }
markbook-nothing = Nichts wurde abgegeben.
markbook-share = { PERCENT($share) } der Wörter waren richtig.
markbook-trend-up = Wird besser: von { PERCENT($before) } auf { PERCENT($after) } richtige Wörter.
markbook-trend-down = Lässt nach: von { PERCENT($before) } auf { PERCENT($after) } richtige Wörter.
markbook-trend-level = Stabil: anfangs { PERCENT($before) } richtige Wörter, zuletzt { PERCENT($after) }.
markbook-right = { $right } von { $total } richtig
markbook-misspelt = { $words } falsch geschrieben
markbook-notHandedIn = nicht abgegeben
markbook-weeks = Richtige Wörter, Woche für Woche
markbook-stillWrong =
    { $words ->
        [0] Kein Wort ist mehr falsch
        [one] { $words } Wort sitzt noch nicht
       *[other] { $words } Wörter sitzen noch nicht
    }
markbook-pupil = Kind
markbook-moreWeeks = mehr Wochen
markbook-skippedFiles = Ignoriertes
markbook-revise = Übungsliste
markbook-revisionEnding = Übung
markbook-listMade = Unter „Wörter“ als { AND(QUOTED($names)) } gespeichert: für eine Hausaufgabe oder zum Üben unter „Themen“.

## Pasting the pupils' codes

pasteCodes-label = Codes einfügen…
pasteCodes-about = Für Codes aus Nachrichten. Sie kommen als Dateien zu den anderen Ergebnissen.
pasteCodes-key = Codes einfügen
pasteCodes-title = Codes
pasteCodes-intro = Füg einen oder viele Codes ein. Jeder beginnt mit HANGMAN-, und Text drumherum stört nicht.
pasteCodes-more = Hier kannst du weitere Codes einfügen.
pasteCodes-kept = { $codes } gespeichert
pasteCodes-notKept = { $codes } verworfen
pasteCodes-keptIn = Als Dateien gespeichert in { $folder }
pasteCodes-result = { $pupil }: { $title }, { $played } von { $total } gespielt
pasteCodes-ofUnknown = { $pupil }: Aufgabe von einem anderen Computer
pasteCodes-seeResults = Ergebnisse

## Classes

classes-unnamed = Meine Klasse
classes-size =
    { $pupils ->
        [one] { $pupils } Kind
       *[other] { $pupils } Kinder
    }
classes-editPupils = Namen der Kinder ändern
classes-addPupils = Namen der Kinder eingeben
classes-rename = Klasse umbenennen
classes-use = Zur Klasse { QUOTED($name) } wechseln
classes-new = Neue Klasse
classes-delete = Klasse löschen
classes-deleteQuestion = { QUOTED($name) } mit allen Namen und deinen Zuordnungen löschen? Die Dateien der Kinder bleiben.
classes-keep = Behalten
classes-name = Name
classes-nameHelp = Zum Beispiel 4b. Die Klasse bleibt für spätere Wochen gespeichert.
classes-badName = Eine Klasse braucht einen Namen mit 1 bis { $maxLength } Zeichen.
classes-nameTaken = So heißt schon eine deiner Klassen.
classes-whoTitle = Wer ist { $name }?
classes-whoHint = Drück w, um zu sagen, wer das ist.
classes-notListed = Dieser Name steht nicht eindeutig auf der Klassenliste.
classes-join = Ein Kind: zusammenführen
classes-joinAbout = Bei jedem Wort zählt der erste Versuch, auch in späteren Wochen.
classes-apart = Verschiedene Kinder: trennen
classes-apartAbout = Jedes Kind bekommt eine Nummer und wird künftig an seinem Computer erkannt.
classes-linkAbout = Abgaben als { $name } gehören zu { $pupil }, auch in späteren Wochen.
classes-guessAbout = Nur Abgaben als { $name } von einem neuen Computer gehören zu { $pupil }.
classes-leave = So lassen
classes-leaveAbout = Es bleibt bei { $pupil }.
classes-forget = Meine Zuordnung aufheben
classes-forgetAbout = Jedes Ergebnis dieses Kindes steht wieder unter dem eingegebenen Namen.
classes-someoneElse = Jemand anderes…
classes-pupilName = Name
classes-pupilNameHelp = Der Name des Kindes, wie er im Notenbuch stehen soll.

## Plain mode

plain-practice =
    { $left ->
        [one] Training: noch { $left } Wort zu üben
       *[other] Training: noch { $left } Wörter zu üben
    }
plain-lives = Leben: { $left }
plain-clue = Hinweis: { $clue }
plain-word = Wort: { $board }
plain-missed = Falsch geraten: { $guesses }
plain-letterPrompt = Dein Buchstabe:{ " " }
plain-hit = Gut geraten!
plain-miss = Falsch!
plain-refusals-not-a-letter = Gib genau einen Buchstaben ein.
plain-refusals-not-a-word = Schreib dein Wort hinter den Befehl, etwa so: /word Apfel.
plain-refusals-repeat = Das hattest du schon. Versuch etwas anderes.
plain-won = Gewonnen! Das Wort war: { $word }
plain-lost = Leider verloren! Das Wort war: { $word }
plain-score = Punkte: { DIGITS($total) } (Buchstaben { DIGITS($letters) }, Bonus { DIGITS($bonus) })
plain-help =
    Gib einen Buchstaben oder einen Befehl ein und drück Enter:
    /word WORT   das ganze Wort raten
    /clue        den Hinweis zeigen
    /letter      einen Buchstaben aufdecken
    /best        den besten Zug nennen
    /special     Buchstaben nummerieren, die auf US-Tastaturen fehlen; /special 2 rät den zweiten
    /resign      aufgeben
    Ein Joker kostet so viele Punkte wie ein Fehler, aber kein Leben.
plain-look = Schau hin: { $word }
plain-readyPrompt = Bereit?{ " " }
plain-spellPrompt = Schreib es:{ " " }
plain-right = Richtig!
plain-spelt = So schreibt man es: { $word }
plain-written = In der Liste: { $word }
plain-spellingHelp =
    Gib das ganze Wort oder einen Befehl ein und drück Enter:
    /special  Buchstaben nummerieren, die auf US-Tastaturen fehlen; /2 im Wort steht für den zweiten
    /resign   aufgeben
plain-noSuchCommand = Diesen Befehl gibt es nicht. Probier /help.
plain-noSpecialLetters = Du brauchst nur die Buchstaben a bis z.
plain-giveUp = Eine Runde wartet und gilt dann als aufgegeben. Neues Wort anfangen?
plain-givenUp = Die wartende Runde gilt als aufgegeben.
plain-noRound = Es wartet keine Runde. Starte eine mit „hangman play“.
plain-giveUpQuest = Ein Abenteuer wartet. Aufgeben und neu anfangen?
plain-questGivenUp = Das wartende Abenteuer gilt als aufgegeben.
plain-clueForSale =
    { $coins ->
        [one] Zu kaufen: /clue, für { $coins } Münze, einen Stern und ein Drittel deines Endstands
       *[other] Zu kaufen: /clue, für { $coins } Münzen, einen Stern und ein Drittel deines Endstands
    }
plain-noQuest = Es wartet kein Abenteuer. Starte eins mit „hangman quest“.
plain-pupilPrompt = Dein Name:{ " " }
plain-pupilIs = Das ist die Hausaufgabe von { $name }. Für ein anderes Kind ergänze --player NAME.
plain-choose = Wähle:{ " " }
plain-noSuchOption = Gib eine Zahl von 1 bis { $options } ein.
plain-playedToday = Das Tageswort hast du heute schon gespielt, darum zählt diese Runde nicht.
plain-secret = Geheimwort:{ " " }
plain-secretClue = Hinweis (freiwillig):{ " " }
plain-roundCutShort = Die Eingabe endete mitten in der Runde. Weiter geht es mit „hangman play --continue“.
plain-roundCutShortForGuest = Die Eingabe endete mitten in der Runde. Weiter geht es mit „hangman play --continue“ und demselben --player.
plain-unsavedCutShort = Die Eingabe endete mitten in der Runde. Gib für jeden Zug eine Zeile an.
plain-questCutShort = Die Eingabe endete mitten im Abenteuer. Weiter geht es mit „hangman quest --continue“.
plain-questCutShortForGuest = Die Eingabe endete mitten im Abenteuer. Weiter geht es mit „hangman quest --continue“ und demselben --player.
plain-savedCutShort = Die Eingabe endete vor dem letzten Wort. Der Stand ist gespeichert; weiter geht es mit demselben Befehl.
plain-gameCutShort = Die Eingabe endete mitten im Spiel. Gib für jede Frage eine Zeile an.

## Reading a word list

reader-formats-pairs = je Zeile Wort und Hinweis (nach -, : oder Tab)
reader-formats-lines = jede Zeile ein Wort oder Satz
reader-formats-alternate = Wort und Hinweis in je einer Zeile
reader-formats-questions = Karten mit Q: und A:
reader-formats-words = mehrere Wörter pro Zeile
reader-formats-tab = Spalten mit Tabs
reader-formats-quizlet = Quizlet-Begriffe und Definitionen
reader-formats-cards = Quizlet-Karten mit Semikolons
reader-formats-comma = Spalten mit Kommas
reader-formats-semicolon = Spalten mit Semikolons
reader-formats-pipe = Spalten mit senkrechten Strichen
reader-formats-separator = Spalten mit Trennzeichen
reader-formats-anki = Anki-Export
reader-formats-json = JSON-Array
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = exportierte Liste
reader-formats-spreadsheet = Tabelle
reader-formats-document = Dokument
reader-account =
    { $skipped ->
        [0]
            { $words ->
                [one] { $words } Wort gelesen ({ $format }).
               *[other] { $words } Wörter gelesen ({ $format }).
            }
       *[other]
            { $words ->
                [one] { $words } Wort gelesen ({ $format }); { $skipped } ausgelassen.
               *[other] { $words } Wörter gelesen ({ $format }); { $skipped } ausgelassen.
            }
    }
reader-skip = Zeile { DIGITS($line) }: { QUOTED($text) } { $reason }.
reader-otherLanguage = Diese Wörter sind auf { LANGUAGE($found) }, aber die Liste ist auf { LANGUAGE($language) }.
reader-foreignWords = Die Liste ist auf { LANGUAGE($language) }, diese Wörter aber wohl nicht.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] { QUOTED($word) } wird als { QUOTED($answer) } gespielt.
       *[other] { QUOTED($word) } wird als { QUOTED($answer) } gespielt; auch { OR(FEW(QUOTED($alternatives))) } gilt.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

note-notUtf8 = Die Datei ist nicht in UTF-8 und wurde als { $encoding } gelesen
note-sheet = Blatt { $number } von { COUNT($names) }, { QUOTED($name) }, wurde gelesen; ausgelassen: { AND(FEW(QUOTED($leftOut))) }
note-emptyRows = Das Blatt hat so viele leere formatierte Zeilen, dass es nur bis Zeile { $line } gelesen wurde
note-topSkipped = { QUOTED($text) } wurde nicht als Wort übernommen
note-columns = Die Wörter stammen aus Spalte { $word }, die Hinweise aus Spalte { $clue }
note-columnsLeftOut =
    { COUNT($columns) ->
        [one] Der Text in Spalte { AND(FEW($columns)) } wurde ausgelassen
       *[other] Der Text in den Spalten { AND(FEW($columns)) } wurde ausgelassen
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [one] Spalte { AND(FEW($columns)) } ist ausgeblendet und wurde ausgelassen
       *[other] Die Spalten { AND(FEW($columns)) } sind ausgeblendet und wurden ausgelassen
    }
note-hiddenRows =
    { $lines ->
        [one] { $lines } Zeile ist ausgeblendet und wurde ausgelassen
       *[other] { $lines } Zeilen sind ausgeblendet und wurden ausgelassen
    }
note-hiddenText =
    { $lines ->
        [one] In { $lines } Zeile wurde ausgeblendeter Text ausgelassen
       *[other] In { $lines } Zeilen wurde ausgeblendeter Text ausgelassen
    }
note-struckText =
    { $lines ->
        [one] In { $lines } Zeile wurde durchgestrichener Text ausgelassen
       *[other] In { $lines } Zeilen wurde durchgestrichener Text ausgelassen
    }
note-emptyColumn = Spalte { DIGITS($column) } ist leer, darum gibt es keine Hinweise
note-unusedOption-encoding = --encoding wurde nicht benutzt, denn die Datei ist kein reiner Text
note-unusedOption-sheet = --sheet wurde nicht benutzt, denn die Datei hat keine Blätter
note-unusedOption-layout = --layout wurde nicht benutzt, denn die Datei hat eigene Spalten
note-unusedOption-separator = --separator wurde nicht benutzt, denn die Datei hat eigene Spalten
note-linesJoined =
    { $lines ->
        [one] { $lines } Zeile ohne Tab wurde an den Hinweis darüber angehängt
       *[other] { $lines } Zeilen ohne Tab wurden an den Hinweis darüber angehängt
    }
note-linesApart =
    { $lines ->
        [one] { $lines } Zeile ohne Tab zählt als Wort, nicht zum Hinweis darüber
       *[other] { $lines } Zeilen ohne Tab zählen als Wörter, nicht zum Hinweis darüber
    }
note-cluesCut =
    { $lines ->
        [one] { $lines } langer Hinweis wurde gekürzt
       *[other] { $lines } lange Hinweise wurden gekürzt
    }
note-linesCut = Jede Zeile wurde bei { QUOTED($delimiter) } getrennt
note-alternate = Jede zweite Zeile gilt als Hinweis
note-pairs = Was nach Strich oder Doppelpunkt oder in Klammern steht, gilt als Hinweis
note-items = Jeder Eintrag einer Zeile gilt als eigenes Wort

## Why a word cannot be played

fault-noLetter = hat keinen Buchstaben zum Raten
fault-damagedCharacter = hat ein beschädigtes Zeichen
fault-wordTooLong = ist länger als { $MAX_WORD_LENGTH } Zeichen
fault-clueTooLong = hat einen Hinweis mit über { $MAX_CLUE_LENGTH } Zeichen

## Why a line was skipped

skipped-noWord = enthält kein Wort
skipped-header = ist eine Kopfzeile
skipped-title = ist ein Titel
skipped-heading = ist eine Überschrift
skipped-prose = steht außerhalb der Liste
skipped-comment = ist ein Kommentar
skipped-unticked = ist nicht ausgewählt
skipped-duplicate = steht schon in Zeile { DIGITS($first) }

## Why a file cannot be read

rejection-pdf = ist ein PDF. Kopiere die Wörter in eine Textdatei oder füg sie unter „Wörter“ ein
rejection-richText = ist Rich Text. Speichere die Datei als reinen Text oder .docx
rejection-oldOffice = ist eine alte oder passwortgeschützte Office-Datei. Speichere sie als .xlsx, .docx oder CSV
rejection-binary = ist eine Binärdatei, keine Wortliste. Speichere die Wörter als Text, CSV oder .xlsx
rejection-archive = ist ein Archiv, keine Wortliste. Exportiere die Wörter als Text, CSV oder .xlsx
rejection-webPage = ist eine Webseite oder XML, aber kein KVTML. Speichere die Wörter als Text, CSV oder .xlsx
rejection-homework = ist eine Hausaufgabe, keine Wortliste. Öffne sie unter „Schule“
rejection-damagedJson = sieht aus wie JSON, ist aber beschädigt oder unvollständig. Repariere das oder speichere die Wörter als Text oder CSV
rejection-damagedYaml = ist in Zeile { DIGITS($line) } kein gültiges YAML. Repariere das oder speichere die Wörter als Text oder CSV
rejection-tooLargeYaml = ist als YAML zu groß, wenn man mitzählt, was die Aliase wiederholen. Teile die Datei auf oder speichere die Wörter als Text oder CSV
rejection-damagedOffice = ist beschädigt oder unvollständig. Speichere die Datei neu als .xlsx oder CSV
rejection-damagedXml = ist beschädigt oder unvollständig. Exportiere die Datei noch mal aus ihrem Programm
rejection-tooLarge = ist größer als 20 MB. Verteile die Wörter auf kleinere Dateien
rejection-tooLargeUnpacked = ist entpackt zu groß. Verteile die Wörter auf kleinere Dateien
rejection-unknownEncoding = ist nicht als { QUOTED($encoding) } lesbar. Nenne eine Kodierung wie utf-8 oder windows-1252
rejection-noSheet = hat kein Blatt { QUOTED($sheet) }. Nenne bei --sheet eine Zahl bis { COUNT($names) } oder einen Namen: { OR(FEW(QUOTED($names))) }
rejection-noColumn = hat keine Spalte { DIGITS($column) }. Nenne bei --columns eine kleinere Zahl
rejection-longClue = hat in Zeile { DIGITS($line) } einen Hinweis mit über { $MAX_CLUE_LENGTH } Zeichen. Kürze ihn oder ergänze --cut-clues
rejection-doubtfulClue = hat in Zeile { DIGITS($line) } einen Hinweis mit über { $MAX_CLUE_LENGTH } Zeichen und wurde vielleicht falsch gelesen. Wenn { QUOTED($clue) } der Hinweis zu { QUOTED($word) } ist, ergänze --cut-clues. Sonst gib --columns oder --layout an oder importiere die Datei unter „Wörter“, wo du eine Vorschau siehst
rejection-longLine = hat in Zeile { DIGITS($line) } mehr als { $limit } Zeichen. Schreib in jede Zeile ein Wort oder einen Satz
rejection-tooManyEntries =
    { $limit ->
        [one] hat mehr als { $limit } Eintrag. Verteile die Wörter auf kleinere Dateien
       *[other] hat mehr als { $limit } Einträge. Verteile die Wörter auf kleinere Dateien
    }
rejection-noPlayableWord = hat kein spielbares Wort. Je Zeile ein Wort oder Satz
rejection-noPlayableWordWithExample = hat kein spielbares Wort ({ QUOTED($text) } { $reason }). Je Zeile ein Wort oder Satz

## Sources of a word list

source-input = Die Eingabe
source-paste = Der Text
source-file = { $name }

## Stored files

file-file = die Datei { $name }
file-list = die Liste { QUOTED($name) }
file-round = eine wartende Runde
file-game = ein Spielstand

## Causes

cause-locked = ein anderes Spielfenster sperrt den Zugriff
cause-notAFile = der Pfad { $name } ist keine normale Datei
cause-newer = { $file } stammt aus einer neueren Spielversion
cause-damaged = { $file } ist beschädigt
cause-unreadable = { $file } ist nicht lesbar, denn { $cause }

## The system's errors

systemCause-EACCES = der Zugriff ist nicht erlaubt
systemCause-EPERM = der Zugriff ist nicht erlaubt
systemCause-EROFS = das Laufwerk ist schreibgeschützt
systemCause-ENOSPC = das Laufwerk ist voll
systemCause-EDQUOT = dein Speicherplatz ist aufgebraucht
systemCause-EFBIG = die Datei darf nicht größer werden
systemCause-ENOENT = diesen Pfad gibt es nicht
systemCause-ENOTDIR = ein Teil des Pfads ist kein Ordner
systemCause-EEXIST = eine Datei ist im Weg
systemCause-EISDIR = das ist ein Ordner
systemCause-ENAMETOOLONG = der Name ist zu lang
systemCause-EBUSY = ein anderes Programm greift darauf zu
systemCause-ELOOP = die Verknüpfungen führen im Kreis

## A setting's allowed values

allowed-text = ein Text mit 1 bis { $maxLength } Zeichen
allowed-range = eine ganze Zahl von { $min } bis { $max }

## Why a homework file cannot be used

homeworkFault-damaged = ist beschädigt. Lass dir die Datei noch mal geben
homeworkFault-newer = stammt aus einer neueren Spielversion. Aktualisiere das Spiel
homeworkFault-tooLarge = ist zu groß für eine Hausaufgabe
homeworkFault-tooManyMoves = hat mehr Züge oder längere Versuche, als ein echtes Spiel ergibt
homeworkFault-notHomework = ist keine Hausaufgabe
homeworkFault-isAssignment = ist eine Aufgabe, keine Abgabe
homeworkFault-isResult = ist eine Abgabe, keine Aufgabe
homeworkFault-otherAssignment = gehört zu einer anderen Aufgabe
homeworkFault-unknownAssignment = gehört zu einer Aufgabe von einem anderen Computer. Leg deren .hangman-Datei dazu
homeworkFault-damagedCode = hat einen beschädigten Code. Bitte das Kind, ihn noch mal zu kopieren
homeworkFault-damagedCodeOf = hat einen beschädigten Code, wohl von { $pupil }. Bitte das Kind, ihn noch mal zu kopieren
homeworkFault-damagedCodeBeside = hat neben { QUOTED($text) } einen beschädigten Code. Bitte das Kind, ihn noch mal zu kopieren
homeworkFault-tooManyCodes = überschreitet die Grenze von { $limit } Codes, darum wurde keiner gelesen. Teile sie auf
homeworkFault-damagedWorkbook = ist eine beschädigte Tabelle. Lade sie noch mal herunter oder speichere sie als CSV
homeworkFault-damagedZip = ist eine beschädigte oder unvollständige ZIP-Datei. Lade sie noch mal herunter
homeworkFault-damagedInZip = ist in der ZIP-Datei beschädigt oder größer als dort angegeben. Lade die ZIP-Datei noch mal herunter
homeworkFault-encrypted = ist verschlüsselt. Entpacke die ZIP-Datei zuerst mit ihrem Passwort
homeworkFault-unknownCompression = ist auf eine Art gepackt, die das Spiel nicht lesen kann. Entpacke zuerst die ZIP-Datei
homeworkFault-nestedTooDeep = steckt in zwei anderen Dateien. Entpacke zuerst die äußere
homeworkFault-overSizeLimit = ist größer als { $megabytes } MB. Entpacke oder teile die Datei zuerst
homeworkFault-overUnpackedLimit = ist entpackt größer als { $megabytes } MB. Entpacke oder teile die Datei zuerst
homeworkFault-tooManyInZip = enthält mehr als { $limit } Dateien. Entpacke sie zuerst
homeworkFault-unreadable = ist nicht lesbar: { CAPITALISED($cause) }
homeworkFault-inUse = ist in einem anderen Programm geöffnet. Schließ die Datei dort und versuch es noch einmal
homeworkFault-duplicate = ist doppelt: { $pupil } hat zweimal abgegeben, und bei jedem Wort zählt nur der erste Versuch

## Where a code stands

codePlace-line = { $name }, Zeile { DIGITS($number) },
codePlace-row = { $name }, Zeile { DIGITS($number) },
codePlace-sheet = { $name }, Blatt { QUOTED($sheet) }, Zeile { DIGITS($number) },

## Errors and notices

problem-nothingSaved = Nichts wurde gespeichert: { CAPITALISED($cause) } ({ $path }). Behebe das oder setze HANGMAN_HOME auf einen anderen Ordner.
problem-notSaving = Das Spiel speichert nicht: { CAPITALISED($cause) } ({ $path }). Behebe das oder setze HANGMAN_HOME auf einen anderen Ordner.
problem-notErased = Der Spieler ist gelöscht, aber ein Teil der Daten noch nicht: { CAPITALISED($cause) } ({ $path }). Behebe das oder setze HANGMAN_HOME auf einen anderen Ordner.
problem-syncCopy = { $path } sieht aus wie die Kopie eines Sync-Programms und bleibt unberührt.
problem-changeNotSaved = Eine Änderung wurde nicht gespeichert: { CAPITALISED($cause) } ({ $path }). Behebe das oder setze HANGMAN_HOME auf einen anderen Ordner.
problem-unreadableFolder = Der Ordner { $path } ist nicht lesbar: { CAPITALISED($cause) }.
problem-unreadableHistory = Der Verlauf ist nicht lesbar: { CAPITALISED($cause) } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }. Die Datei bleibt unverändert ({ $path }).
problem-notReplaced = { $path } bleibt unverändert: { CAPITALISED($cause) }. Ohne --write wird der Inhalt angezeigt.
problem-notWritten = { $path } wurde nicht gespeichert: { CAPITALISED($cause) }. Wähle einen anderen Ort.
problem-notWrittenInUse = Die Datei ist in einem anderen Programm geöffnet. Schließ sie dort und versuch es noch einmal. { $path } wurde nicht gespeichert.
problem-notWrittenNoFolder = { $path } wurde nicht gespeichert: Den Ordner gibt es nicht. Wähle einen anderen Ort.
problem-setAside = { CAPITALISED($file) } ist beschädigt und wird nicht benutzt. Aufbewahrt als { $path }.
problem-damagedLine = Eine beschädigte Zeile in { $path } wurde ausgelassen. Die anderen Runden zählen weiter.
problem-newerLine = Eine Zeile in { $path } stammt aus einer neueren Spielversion und wurde ausgelassen. Die anderen Runden zählen weiter.
problem-damagedOldList = Die Liste { QUOTED($name) } ist beschädigt und bleibt in { $path } zurück.
problem-damagedOldUnnamedList = Liste Nummer { $number } ist beschädigt und bleibt in { $path } zurück.
problem-badStoredSetting = Die gespeicherte Einstellung { $key } ist ungültig, darum gilt { $fallback }. Erlaubt ist { $allowed }.
problem-unreadableSource = { $source } ist nicht lesbar: { CAPITALISED($cause) }. Prüf den Pfad.
problem-sourceInUse = Die Datei ist in einem anderen Programm geöffnet. Schließ sie dort und versuch es noch einmal. { $source } wurde nicht gelesen.
problem-sourceIsFolder = { $source } ist nicht lesbar: { CAPITALISED($cause) }. Nenne eine Datei darin.
problem-rejectedSource = { $source } { $rejection }.
problem-noSuchExport = Eine Liste lässt sich nicht als .{ $ending } speichern. Nimm .csv für eine Tabelle oder .txt.
problem-badPythonSetting = { $key } ist { QUOTED($text) } und wurde ausgelassen. Erlaubt ist { $allowed }.
problem-noPythonSettings = { $source } enthält weder difficulty, max_tries, username noch wordlist. Nenne die settings.ini des Python-Spiels.
problem-noSuchList = Es gibt keine Liste { QUOTED($name) }. „hangman words“ zeigt alle Listen.
problem-noSuchOwnList = Du hast keine Liste { QUOTED($name) }. „hangman words“ zeigt alle Listen.
problem-listGone = Die Liste { QUOTED($name) } ist weg, darum spielst du mit allen Wörtern.
problem-emptyList = Die Liste { QUOTED($name) } hat keine spielbaren Wörter. Füg welche hinzu oder wähle eine andere.
problem-builtInName = { QUOTED($name) } ist eine Liste des Spiels. Wähle einen anderen Namen, etwa „{ $name } 2“.
problem-listNameTaken = Es gibt schon eine Liste { QUOTED($name) }. Wähle einen anderen Namen.
problem-listStays = { QUOTED($name) } bleibt immer. Umbenennen und löschen kannst du nur selbst angelegte Listen.
problem-listSettingNotSaved = Die Einstellung „Liste“ wurde nicht gespeichert und steht noch auf { QUOTED($name) }.
problem-badListName = Eine Liste braucht einen Namen mit 1 bis { $maxLength } Zeichen.
problem-unplayableList = { CAPITALISED($cause) }. Behebe das oder wähle eine andere Liste.
problem-unchangeableList = { CAPITALISED($cause) }. Darum wurde nichts geändert.
problem-listDeleted = Diese Liste wurde in einem anderen Fenster gelöscht. Nichts wurde geändert.
problem-nothingToUndo = Es gibt nichts rückgängig zu machen: Keine Liste wurde ersetzt oder gelöscht.
problem-emptyWord = Das Wort ist leer. Gib mindestens einen Buchstaben ein.
problem-badEntry = { QUOTED($word) } { $fault }. Ändere das bitte.
problem-wordTaken = { QUOTED($word) } steht schon in dieser Liste.
problem-entryGone = { QUOTED($word) } wurde in einem anderen Fenster geändert oder entfernt. Nichts wurde gespeichert.
problem-wordChangedElsewhere = Ein anderes Fenster hat das Wort in { QUOTED($word) } geändert. Nichts wurde gespeichert. Öffne das Wort noch mal.
problem-clueChangedElsewhere = Ein anderes Fenster hat den Hinweis in { QUOTED($clue) } geändert. Nichts wurde gespeichert. Öffne das Wort noch mal.
problem-clueRemovedElsewhere = Ein anderes Fenster hat den Hinweis entfernt. Nichts wurde gespeichert. Öffne das Wort noch mal.
problem-ownLanguage = Die Liste { QUOTED($name) } wird in ihrer eigenen Sprache gespielt: { LANGUAGE($language) }.
problem-notALanguage = { QUOTED($text) } ist keine Sprache. Gib einen Namen wie Französisch oder ein Kürzel wie fr ein.
problem-noBuiltInWords = Das Spiel hat keine Wörter auf { LANGUAGE($language) }. Wähle { OR($others) }, oder spiel eine eigene Liste.
problem-needsBuiltInWords = Dieses Spiel braucht eingebaute Wörter, und auf { LANGUAGE($language) } gibt es keine. Wähle { OR($others) }.
problem-tooManyHidden = Für dieses Spiel sind zu viele eingebaute Wörter versteckt. Hol unter „Wörter“ einige zurück.
problem-noDailyWord = Auf { LANGUAGE($language) } gibt es kein Tageswort. Wähle { OR($others) }.
problem-noSuchPlayer = Hier heißt niemand { QUOTED($name) }. „hangman players“ zeigt alle Namen.
problem-playerNameTaken = Hier heißt schon jemand { QUOTED($name) }. Wähle einen anderen Namen.
problem-ambiguousPlayer = { QUOTED($name) } kann { OR($names) } sein. Gib den Namen genau ein.
problem-badSecret = Das Geheimwort { $fault }. Ändere das bitte.
problem-cannotDodge = Mit --word kann der Gegner nicht ausweichen, darum gelten die klassischen Regeln.
problem-clueShowsSecret = Der Hinweis verrät das Geheimwort. Ändere ihn.
problem-blockedSecret = Dieses Wort gehört nicht ins Spiel. Nimm ein anderes.
problem-blockedClue = Ein Wort im Hinweis gehört nicht ins Spiel. Ändere ihn.
problem-gameMovedOn = Nicht gespeichert: Das Spiel ging in einem anderen Fenster weiter. Öffne es neu.
problem-playerDeleted = Dieser Spieler wurde in einem anderen Fenster gelöscht. Das Spiel kann nicht weitergehen.
problem-badHomework = { $path } { $fault }.
problem-badTitle = Eine Hausaufgabe braucht einen Titel mit 1 bis { $maxLength } Zeichen.
problem-tooLongForHomework =
    { $words ->
        [one] Die Liste { QUOTED($name) } hat { $words } Wort, eine Hausaufgabe darf nur { $limit } haben. Wähle eine kürzere Liste.
       *[other] Die Liste { QUOTED($name) } hat { $words } Wörter, eine Hausaufgabe darf nur { $limit } haben. Wähle eine kürzere Liste.
    }
problem-noPastedCode = Im eingefügten Text steht kein Code. Ein Code beginnt mit HANGMAN-. Kopiere ihn ganz.
problem-namesLeftOut = Die Klassenliste wurde ohne { AND(FEW(QUOTED($texts))) } gelesen. Ein Name braucht lesbare Buchstaben.
problem-noFolder = Den Ordner { $path } gibt es nicht. Prüf den Pfad.
problem-noResults = In { $path } liegen keine Abgaben. Speichere dort zuerst die Dateien der Kinder.
problem-noResultsInFile = In { $path } steht kein Ergebnis und kein Code. Wähle eine andere Datei oder ihren Ordner.
problem-noResultsOfHomework = In { $path } gibt es kein Ergebnis zu dieser Aufgabe. Wähle den Ordner mit ihren Abgaben.
