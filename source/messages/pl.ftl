### Polish, model-written. en.ftl explains each message, and stands in for any that is missing here.


## Formats

format-quoted = „{ $text }”
format-more = jeszcze { $count }

## Every screen

frame-name = HANGMAN
frame-notSaving = Bez zapisu
frame-notAllSaved = Niepełny zapis
frame-changeLost = Nie udało się zapisać zmiany w ustawieniach lub słowach; sprawdź ją następnym razem.
frame-tooSmall = Okno jest za małe. Powiększ je co najmniej do { $columns }x{ $rows }.
frame-labelled = { $name }: { $text }
frame-more = ↓ więcej
frame-file = Plik
frame-folder = Folder
frame-fileExists = Plik { $name } już istnieje.
frame-keepBoth = Zachowaj oba
frame-replace = Zastąp go
frame-back = wróć
frame-cancel = anuluj
frame-change = zmień
frame-choose = wybierz
frame-complete = uzupełnij
frame-open = otwórz
frame-type = wpisz
frame-help = pomoc
frame-level = poziom
frame-move = ruch
frame-scroll = przewiń
frame-save = zapisz
frame-nextField = dalej
frame-otherField = pole

## Names of keys

keys-enter = Enter
keys-escape = Esc
keys-tab = Tab
keys-space = Spacja
keys-backspace = Backspace
keys-right = →
keys-pages = PgUp PgDn
keys-quit = Ctrl+C
keys-yes = t
keys-no = n

## Help

help-title = Pomoc
help-keysTitle = Klawisze
help-quit = wyjdź
help-rulesTitle = Zasady
help-rules = Odgadnij słowo litera po literze. Każde pudło kosztuje życie. Powtórzona litera nic nie kosztuje. Naciśnij Enter, by wpisać całe słowo; złe słowo to jedno pudło.
help-starsTitle = Gwiazdki
help-stars-1 = Wygrana.
help-stars-2 = Najwyżej dwa pudła i żadnej płatnej podpowiedzi.
help-stars-3 = Do tego zero pudeł albo całe słowo podane, gdy ukryte są co najmniej trzy litery.
help-scoringTitle = Punkty
help-scoring = Trafienia z rzędu budują kombo. Trafiona litera daje kombo plus dodatek za każde pole, na którym stoi. Podpowiedź (Tab) kosztuje tyle punktów co pudło, ale nie zabiera życia. Gdy wygrasz, a pudeł i podpowiedzi jest razem mniej niż { $PAR }, każde jedno mniej daje premię. Na łatwym poziomie zagadka jest za darmo.
help-lives = Życia
help-boost = Dodatek
help-miss = Pudło
help-bonus = Premia
help-otherTitle = Inne zasady (w Ustawieniach)
help-budget = Limit ruchów: masz dwa ruchy na każdą ukrytą literę, najwyżej 26. Trafienia też je zużywają.
help-evil = Z chochlikiem: chochlik nie wybrał słowa. Wymyka ci się, jak długo może, ale nigdy nie kłamie.

## Menu

menu-continue-label = Kontynuuj
menu-continueIn-play = Wróć do przerwanej rundy
menu-continueIn-archive = Wróć do przerwanej rundy
menu-continueIn-word = Wróć do przerwanej rundy
menu-continueIn-daily = Wróć do słowa dnia
menu-continueIn-practice = Wróć do powtórki
menu-continueIn-spell = Wróć do nauki pisowni
menu-continueIn-evil = Wróć do gry z chochlikiem
menu-continueIn-homework = Wróć do zadania
menu-continueIn-match = Wróć do meczu
menu-continueIn-quest = Wróć na wyprawę
menu-continueIn-sprint = Wróć do sprintu
menu-play-label = Graj
menu-play-about = Odgadnij nowe słowo
menu-topics-label = Tematy
menu-topics-about = Wybierz temat i zbieraj gwiazdki
menu-quest-label = Wyprawa
menu-quest-about = Dziesięć słów, amulety i chochlik
menu-daily-label = Słowo dnia
menu-daily-about = Co dzień jedno, to samo dla każdego
menu-dailyNew = nowe
menu-dailyDone = gotowe
menu-streak = seria { $days }
menu-due =
    { $words ->
        [one] { $words } słowo na dziś
        [few] { $words } słowa na dziś
       *[many] { $words } słów na dziś
    }
menu-manyDue = { $words }+ słów na dziś
menu-moreGames-label = Więcej gier
menu-moreGames-about = Powtórki, sprint, mecz i inne
menu-classroom-label = Klasa
menu-classroom-about = Zadania domowe i mecz drużyn
menu-words-label = Słowa
menu-words-about = Twórz lub wczytuj własne listy
menu-statistics-label = Statystyki
menu-statistics-about = Wygrane, serie i najlepsze wyniki
menu-settings-label = Ustawienia
menu-settings-about = Poziom, zasady, obrazek
menu-languages-label = Język
menu-languages-about = Język menu i język słów
menu-quit-label = Wyjdź
menu-quit-about = Do zobaczenia
menu-playing = Gra: { $name }
menu-changePlayer = gracz

## The game's own lists

listTitle-all = Wszystkie słowa
listTitle-dictionary = Słownik
listTitle-custom = Własne słowa

## Language

languages-title = Język
languages-menus = W jakim języku ma być menu?
languages-words = W jakim języku mają być słowa?
languages-auto = Jak w komputerze

## More games

moreGames-title = Więcej gier
moreGames-practice-label = Powtórki
moreGames-practice-about = Nieodgadnięte słowo wraca od razu, a potem po 1, 3 i 7 dniach.
moreGames-noneDue = nic na dziś
moreGames-reverse-label = Komputer zgaduje
moreGames-reverse-about = Ty wymyślasz słowo, a komputer je zgaduje.
moreGames-evil-label = Gra z chochlikiem
moreGames-evil-about = Chochlik ciągle zmienia słowo, by ci uciec, ale nigdy nie kłamie. Złap go!

## Topics

topics-title = Tematy
topics-play = graj
topics-progress = { $won }/{ $total }
topics-stars =
    { $stars ->
        [one] { $stars } gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }
topics-about =
    Masz { $won } z { $total ->
        [one] { $total } słowa
       *[many] { $total } słów
    } i { $stars ->
        [one] { $stars } gwiazdkę
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }.

## Players

players-title = Kto gra?
players-unnamed = Gracz
players-rounds =
    { $played ->
        [one] { $played } runda
        [few] { $played } rundy
       *[many] { $played } rund
    }
players-current = teraz gra
players-newPlayer = Nowy gracz
players-add = dodaj
players-rename = zmień imię
players-delete = usuń
players-name = Imię
players-addHelp = Każdy ma własne gwiazdki, statystyki i ustawienia.
players-renameTitle = Zmień imię
players-renameHelp = Gwiazdki i statystyki zostają.
players-badName =
    { $maxLength ->
        [one] Wpisz imię: od 1 do { $maxLength } znaku.
       *[many] Wpisz imię: od 1 do { $maxLength } znaków.
    }
players-deleteTitle = Usuń gracza
players-deleteQuestion =
    { $played ->
        [one] Usunąć gracza { QUOTED($name) } i jego wyniki ({ $played } runda)? Nie da się tego cofnąć.
        [few] Usunąć gracza { QUOTED($name) } i jego wyniki ({ $played } rundy)? Nie da się tego cofnąć.
       *[many] Usunąć gracza { QUOTED($name) } i jego wyniki ({ $played } rund)? Nie da się tego cofnąć.
    }
players-keep = Nie, zostaw
players-confirmDelete = Tak, usuń

## A round

round-refusals-over = Runda się skończyła.
round-refusals-not-a-letter = Liczą się tylko litery. Nic nie tracisz.
round-refusals-not-a-word = Potrzebne są litery. Nic nie tracisz.
round-refusals-repeat = To już było. Nic nie tracisz.
round-refusals-other-script = To z innego alfabetu. Nic nie tracisz.
round-refusals-missed-letter = Jedna z tych liter to już pudło. Nic nie tracisz.
round-refusals-against-board = To nie pasuje do odkrytych liter. Nic nie tracisz.
round-refusals-no-hints = W tej grze nie ma podpowiedzi.
round-refusals-only-clue = Tutaj można kupić tylko zagadkę.
round-refusals-lacks-coins = Masz za mało monet na zagadkę.
round-refusals-no-clue = To słowo nie ma zagadki.
round-refusals-clue-shown = Zagadkę już widać.
round-refusals-best-shown = Znasz już najlepszy ruch.
round-refusals-last-letter = Ostatnia litera należy do ciebie!
round-wrongLength =
    { $letters ->
        [one] Słowo ma { $letters } literę. Nic nie tracisz.
        [few] Słowo ma { $letters } litery. Nic nie tracisz.
       *[many] Słowo ma { $letters } liter. Nic nie tracisz.
    }
round-noLetter = Nie ma litery { $letter }
round-letterFound =
    { $times ->
        [1] Litera { $letter } występuje raz
        [2] Litera { $letter } występuje dwa razy
       *[other] Litera { $letter } występuje { $times } razy
    }
round-rightWord = Tak, to właśnie to słowo
round-wrongWord = To nie { QUOTED($word) }
round-revealed = Odkryto literę { $letter }
round-taken-clue = Oto zagadka
round-taken-best = Oto najlepszy ruch
round-taken-resign = Poddajesz się
round-advice =
    { $words ->
        [one] Spróbuj „{ $letter }”: { PERCENT($chance) } szans. Pasuje jeszcze { $words } słowo.
        [few] Spróbuj „{ $letter }”: { PERCENT($chance) } szans. Pasują jeszcze { $words } słowa.
       *[many] Spróbuj „{ $letter }”: { PERCENT($chance) } szans. Pasuje jeszcze { $words } słów.
    }
round-blindAdvice = Spróbuj „{ $letter }”: około { PERCENT($chance) } szans. Żadne znane słowo nie pasuje.
round-noDictionary = Komputer zna język { LANGUAGE($language) } tylko z list gry i twoich.
round-possible =
    { $words ->
        [one] Pasuje jeszcze { $words } słowo
        [few] Pasują jeszcze { $words } słowa
       *[many] Pasuje jeszcze { $words } słów
    }

## The board

board-score = Wynik
board-combo = Kombo
board-missed = Pudła
board-start = Zgaduj: naciśnij literę.
board-paste = Nie wklejaj. Naciśnij jedną literę.
board-offerClue = Chcesz zagadkę? Naciśnij Tab.
board-clueTitle = Zagadka
board-solveNow = Zgadnij teraz: { SIGNED($points) }
board-lives = Życia: { $left } z { $total }
board-guesses = Ruchy: { $left } z { $total }
board-answer = Twoja odpowiedź
board-answerHelp = Złe słowo to jedno pudło.
board-guess = zgaduj
board-hints = podpowiedź
board-more = więcej
board-solve = słowo
board-readClue = cała zagadka
board-spokenWord = Słowo: { $board }
board-blank = puste
board-space = odstęp
board-spokenStars = Gwiazdki: { $stars } z { $MAX_STARS }

## Hints

actions-clue = Pokaż zagadkę
actions-reveal = Odkryj literę
actions-best = Najlepszy ruch
actions-special = Litery specjalne
actions-resign = Poddaj się
actions-goBack = Zgaduj dalej
actions-cost = za { DIGITS($points) } pkt
actions-about = Płacisz punktami i gwiazdkami, nie tracisz żyć.
actions-pickLetter = Wybierz literę

## A round's result

result-won = Wygrywasz!
result-resigned = Runda poddana.
result-lives = Nie masz już żyć.
result-guesses = Nie masz już ruchów.
result-goodTry = Dobra próba! Odkryte litery: { $count } z { $total }.
result-nextTime = Trudne słowo! Spróbuj następnego.
result-offerEasier = Naciśnij ←, a gra będzie łatwiejsza.
result-score = Wynik { $points }
result-visit =
    Razem: { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    } w { $rounds ->
        [one] { $rounds } rundzie
       *[many] { $rounds } rundach
    }.
result-computer =
    { $misses ->
        [0] Komputer nie miał ani jednego pudła.
        [one] Komputer miał { $misses } pudło.
        [few] Komputer miał { $misses } pudła.
       *[many] Komputer miał { $misses } pudeł.
    }
result-notCounted = Ta runda się nie liczy.
result-next = dalej
result-easier = łatwiej
result-review = analiza

## Spelling

spelling-look = Przyjrzyj się. Enter zakryje słowo.
spelling-lookAgain = Spójrz jeszcze raz i naciśnij Enter.
spelling-fromMemory = Teraz napisz je z pamięci.
spelling-fromClue = Rozwiąż zagadkę i napisz słowo.
spelling-clueGoesOn = … ?: więcej
spelling-field = Pisz tutaj
spelling-special = Tab pomoże wpisać: { $letters }
spelling-right = Dobrze!
spelling-mindAccents = Dobrze! Uważaj na znaczki przy literach.
spelling-nearly = Prawie! Spójrz na zaznaczone litery.
spelling-notYet = Jeszcze nie. Tak się pisze to słowo.
spelling-found = Udało się! Zobacz, jak się je pisze.
spelling-nextTime = Nic nie szkodzi. Teraz już je znasz!
spelling-yours = U ciebie
spelling-theWord = Słowo
spelling-unknown = Tu jest jeszcze pusto. Śmiało, spróbuj!
spelling-tryIt = Spróbuję
spelling-dontKnow = Nie wiem
spelling-lookRules = Przyjrzyj się słowu, zakryj je i napisz. Błędna próba pojawi się nad poprawnym słowem, a różnice będą w nawiasach. Wielkość liter nie ma znaczenia.
spelling-clueRules = Napisz słowo, które pasuje do zagadki. Masz jedną próbę. Wielkość liter nie ma znaczenia.
spelling-spokenWord = { $word }: { $letters }
spelling-spokenCorrection = Twoja odpowiedź: { $typed }. Poprawnie: { $right }.
spelling-spokenMissing = Brakuje: { $right }.
spelling-spokenExtra = Niepotrzebne: { $typed }.
spelling-spokenReplaced = Zamiast { QUOTED($typed) } ma być { QUOTED($right) }.
spelling-hide = zakryj
spelling-check = sprawdź
spelling-showAgain = pokaż znowu
spelling-skip = pomiń
spelling-letters = litery
spelling-closeLetters = gotowe
spelling-insert = wstaw
spelling-again = od nowa

## Names of the modes

modes-play = Graj i Tematy
modes-evil = Z chochlikiem
modes-daily = Słowo dnia
modes-archive = Dawne słowo dnia
modes-practice = Powtórki
modes-spell = Nauka pisowni
modes-word = Wybrane słowo
modes-homework = Zadanie
modes-match = Mecz
modes-quest = Wyprawa
modes-sprint = Sprint

## Headings above a round

heading-daily = Słowo dnia #{ DIGITS($number) }
heading-practice =
    { $due ->
        [0] Powtórki
        [one] Powtórki: { $due } słowo
        [few] Powtórki: { $due } słowa
       *[many] Powtórki: { $due } słów
    }
heading-wordOf = Słowo { $number } z { $total }
heading-chosenWord = Wybrane słowo

## Progress in a game

news-dailyStreak =
    { $days ->
        [one] Twoja seria: { $days } dzień.
       *[many] Twoja seria: { $days } dni.
    }
news-practiceLeft =
    { $left ->
        [one] Jeszcze { $left } słowo do powtórki.
        [few] Jeszcze { $left } słowa do powtórki.
       *[many] Jeszcze { $left } słów do powtórki.
    }
news-restsFor =
    { $days ->
        [1] To słowo wróci jutro.
        [one] To słowo wróci za { $days } dzień.
       *[many] To słowo wróci za { $days } dni.
    }
news-learnt = Znasz już to słowo!
news-noneDue = Na dziś koniec powtórek. Brawo!
news-sameWordNext = Do powtórki jest tylko słowo sprzed chwili. Po przerwie lepiej je zapamiętasz.
news-nothingToPractise = Nie ma słów do powtórki. Zagraj kilka rund: każde nieodgadnięte słowo tu wróci.
news-wordsToGo =
    { $left ->
        [0] To było ostatnie słowo!
        [one] Jeszcze { $left } słowo.
        [few] Jeszcze { $left } słowa.
       *[many] Jeszcze { $left } słów.
    }
news-toPractise = Te słowa czekają w Powtórkach: { COMMAS($answers) }.
news-finished =
    { $total ->
        [one] Koniec! Odgadnięte: { $won } z { $total } słowa. Oddaj ten plik: { $file }
       *[many] Koniec! Odgadnięte: { $won } z { $total } słów. Oddaj ten plik: { $file }
    }
news-stopped =
    { $unplayed ->
        [0] Zostały już tylko drugie próby. Możesz dokończyć później. Jeśli na tym kończysz, oddaj ten plik: { $file }
       *[other]
            { $total ->
                [one] Masz za sobą { $played } z { $total } słowa i możesz dokończyć później. Jeśli na tym kończysz, oddaj ten plik: { $file }
               *[many] Masz za sobą { $played } z { $total } słów i możesz dokończyć później. Jeśli na tym kończysz, oddaj ten plik: { $file }
            }
    }
news-speltRight =
    { $won ->
        [0] Koniec! To było trudne. Poćwicz, a będzie łatwiej.
       *[other]
            { $total ->
                [one] Bez błędu za pierwszym razem: { $won } z { $total } słowa.
               *[many] Bez błędu za pierwszym razem: { $won } z { $total } słów.
            }
    }
news-comesAgain = To słowo jeszcze do ciebie wróci.
news-turn = Teraz gra: { $name }!
news-wordFound = { $name } ma słowo! Premia { SIGNED($points) }
news-setterScores = Nikt nie zgadł. { $name } { SIGNED($points) }
news-nobodyFound = Nikt nie zgadł.
news-standing =
    { $place }. { $name }: { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }, { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[many] { $words } słów
    }
news-winners =
    { COUNT($winners) ->
        [1] Wygrywa: { COMMAS($winners) }!
       *[other] Remis: { AND($winners) }!
    }
news-bestScore =
    { $score ->
        [one] Nowy rekord: { $score } punkt!
        [few] Nowy rekord: { $score } punkty!
       *[many] Nowy rekord: { $score } punktów!
    }
news-bestStreak =
    { $wins ->
        [one] Nowy rekord: { $wins } wygrana z rzędu!
        [few] Nowy rekord: { $wins } wygrane z rzędu!
       *[many] Nowy rekord: { $wins } wygranych z rzędu!
    }
news-finishedElsewhere = To słowo dokończono w innym oknie, więc ta runda się nie liczy.
news-questSeed = Wyprawa { $seed }
news-questGoal = Odgadnij dziesięć słów, zanim skończą się serca: to twoje życia. Całe słowo podasz tak: /word SŁOWO.
news-questScoring = Trafienia z rzędu dają punkty, a punkty dają serca. Za podanie całego słowa dostajesz monety zamiast punktów.
news-replayedSeed = Tę wyprawę już znasz, więc nie da ona rekordu ani nie odblokuje stopnia.
news-tally = Kombo { $combo }, punkty { $points }, mnożnik { $multiplier }
news-nextHeart = Twój wynik to { $score }. Następne serce dostaniesz przy wyniku { $nextAt }.
news-coinPoints =
    { $coins ->
        [one] Została { $coins } moneta: +{ $points }
        [few] Zostały { $coins } monety: +{ $points }
       *[many] Zostało { $coins } monet: +{ $points }
    }
news-cluePoints =
    { $clues ->
        [one] { $clues } kupiona zagadka: -{ $points }
        [few] { $clues } kupione zagadki: -{ $points }
       *[many] { $clues } kupionych zagadek: -{ $points }
    }
news-finalScore =
    { $score ->
        [one] Twój końcowy wynik to { $score } punkt.
        [few] Twój końcowy wynik to { $score } punkty.
       *[many] Twój końcowy wynik to { $score } punktów.
    }
news-stakeOpened = Odblokowano stopień { $stake } z { $MAX_STAKE }.
news-fork = Którędy do słowa nr { $number }?
news-shop = Kup jeden amulet i tyle serc, ile chcesz.
news-rareLetters = Rzadkie litery: { $rare }
news-earned =
    { $coins ->
        [one] To słowo dało razem { $coins } monetę.
        [few] To słowo dało razem { $coins } monety.
       *[many] To słowo dało razem { $coins } monet.
    }
news-questEnd =
    { $QUEST_WORDS ->
        [one] Koniec wyprawy: { $words } z { $QUEST_WORDS } słowa
       *[many] Koniec wyprawy: { $words } z { $QUEST_WORDS } słów
    }
news-questComplete =
    { $QUEST_WORDS ->
        [one] Wyprawa udana: { $words } z { $QUEST_WORDS } słowa
       *[many] Wyprawa udana: { $words } z { $QUEST_WORDS } słów
    }

## Answers to a mode's questions

options-playOn = Zgaduj nowe słowo
options-practiseOn = Powtarzaj dalej
options-playAgain = Jeszcze raz (nie liczy się)
options-endMatch = Zakończ i zobacz, kto wygrał

## A waiting round

waiting-title = Czeka przerwana runda
waiting-question = Jeśli zaczniesz nowe słowo, poddasz przerwaną rundę.
waiting-resume = Wróć do przerwanej rundy
waiting-giveUp = Poddaj ją i zacznij nową
waiting-playOn = Zagraj rundę
waiting-back = Wróć

## I guess your word

reverse-title = Komputer zgaduje
reverse-rules =
    Ty wymyślasz słowo, a ja zgaduję litery. Jeśli moja litera w nim jest, zaznacz wszystkie jej pola i naciśnij Enter. Jeśli nie, naciśnij sam Enter. Wygrasz, gdy spudłuję { $SOLVER_LIVES ->
        [one] { $SOLVER_LIVES } raz
       *[many] { $SOLVER_LIVES } razy
    }.
reverse-askLength = Wymyśl słowo i nie zdradzaj go. Ile ma liter?
reverse-length = Litery
reverse-lengthHelp = Wpisz liczbę. Krótkie słowa są dla mnie najtrudniejsze!
reverse-badLength = Wpisz samą liczbę liter, od { $min } do { $max }.
reverse-question = Czy w twoim słowie jest litera { $letter }?
reverse-yesOrNo = Tak: zaznacz pola (← → i Spacja). Nie: naciśnij sam Enter.
reverse-where = Gdzie? ← → wybierają pole, Spacja je zaznacza. Klawisz n to „nie”.
reverse-anyMore = Zaznacz resztę i naciśnij Enter.
reverse-here = Tak, tutaj
reverse-hereToo = I tutaj
reverse-notThere = Nie
reverse-thatIsAll = To wszystko
reverse-place = Pole { $place }
reverse-known =
    { $words ->
        [0] Nie znam takiego słowa. Strzelam!
        [one] Znam { $words } słowo, które pasuje.
        [few] Znam { $words } słowa, które pasują.
       *[many] Znam { $words } słów, które pasują.
    }
reverse-solved = Mam! Twoje słowo to: { $word }
reverse-beaten = Wygrywasz! Nie mam już żyć. Naciśnij Enter i zdradź mi słowo.
reverse-askWord = Wygrywasz! Jakie to słowo?
reverse-word = Słowo
reverse-wordHelp = Porównam je z twoimi odpowiedziami.
reverse-wrongLength =
    { $length ->
        [one] { QUOTED($word) } ma { $length } literę, a miało mieć { $told }. Sprawdź pisownię.
        [few] { QUOTED($word) } ma { $length } litery, a miało mieć { $told }. Sprawdź pisownię.
       *[many] { QUOTED($word) } ma { $length } liter, a miało mieć { $told }. Sprawdź pisownię.
    }
reverse-wrongReply =
    Hmm! Według ciebie { $letter } { COUNT($said) ->
        [0] nie występuje
        [1] stoi na polu { AND($said) }
       *[other] stoi na polach { AND($said) }
    }, ale w słowie { QUOTED($word) } { COUNT($truth) ->
        [0] nie występuje
        [1] stoi na polu { AND($truth) }
       *[other] stoi na polach { AND($truth) }
    }.
reverse-allFits = { QUOTED($word) } pasuje do wszystkich odpowiedzi. Brawo!
reverse-isNew = To dla mnie nowe słowo.
reverse-learnt = Dodane. Teraz już je znam.
reverse-learn = Dodaj do własnych słów
reverse-playAgain = Zagraj jeszcze raz
reverse-start = start
reverse-mark = zaznacz
reverse-markPlace = zaznacz to pole
reverse-done = gotowe
reverse-no = nie
reverse-undo = cofnij
reverse-again = od nowa
reverse-tell = zdradź
reverse-placeNumber = { $place }

## Daily word

calendar-weekdays = Pn Wt Śr Cz Pt So Nd
calendar-today = Dziś
calendar-won =
    { $misses ->
        [one] wygrana, { $misses } pudło
        [few] wygrana, { $misses } pudła
       *[many] wygrana, { $misses } pudeł
    }
calendar-lost = przegrana
calendar-playedForFun = gra dla zabawy
calendar-notPlayed = bez gry
calendar-nextWord =
    { $hours ->
        [0]
            { $minutes ->
                [one] Nowe słowo za { $minutes } minutę.
                [few] Nowe słowo za { $minutes } minuty.
               *[many] Nowe słowo za { $minutes } minut.
            }
       *[other] Nowe słowo za { $hours } godz. { $minutes } min.
    }
calendar-streak = Seria { $days }
calendar-tally = Miesiąc: wygrane { $won }, przegrane { $lost }
calendar-uncounted = Tylko dla zabawy: to się nie liczy.
calendar-play = graj
calendar-playForFun = dla zabawy
calendar-otherDay = dzień
calendar-otherMonth = miesiąc

## Sharing

share-sent = Skopiowano do schowka, jeśli terminal pozwala. Pojawi się też po wyjściu.
share-action = kopiuj

## Match

match-label = Mecz
match-about = Od 2 do 6 drużyn lub osób zgaduje na zmianę słowa z listy albo tajne.
match-rules =
    Drużyny zgadują na zmianę jedno słowo i mają wspólne życia. Trafienie daje punkt za każde odkryte pole i kolejny ruch. Po pudle gra następna drużyna. Dokończenie słowa daje jeszcze { $WORD_BONUS ->
        [one] { $WORD_BONUS } punkt
        [few] { $WORD_BONUS } punkty
       *[many] { $WORD_BONUS } punktów
    }. Gdy nikt nie odgadnie tajnego słowa, dostaje je drużyna, która je wpisała. Przy równej liczbie punktów wygrywa ta, która ma więcej słów.
match-start-label = Zacznij mecz
match-start-about = Trafienie daje punkty i kolejny ruch. Po pudle grają następni.
match-teams-label = Drużyny
match-teams-about = Ile drużyn lub osób gra.
match-team = Drużyna { $number }
match-teamNames-red = Rubin
match-teamNames-blue = Błękit
match-teamNames-green = Zieleń
match-teamNames-gold = Złoto
match-teamNames-pink = Róż
match-teamNames-cyan = Turkus
match-teamHelp = Naciśnij Enter, by wpisać nazwę.
match-nameHelp = Krótka nazwa jest większa na planszy. Puste pole zostawi nazwę { $name }.
match-longName =
    { $maxLength ->
        [one] Nazwa może mieć najwyżej { $maxLength } znak.
        [few] Nazwa może mieć najwyżej { $maxLength } znaki.
       *[many] Nazwa może mieć najwyżej { $maxLength } znaków.
    }
match-nameTaken = Inna drużyna już się tak nazywa.
match-source-label = Skąd słowa
match-source-about = Z listy albo od drużyn, które wpisują je sobie na zmianę.
match-typed-label = Tajne słowa
match-typed-detail = po kolei
match-typed-about = Drużyny po kolei wpisują słowo, a reszta zgaduje. Taki mecz się nie zapisuje.
match-words-label = Słowa
match-words-about = Przy wielokrotności liczby drużyn każda zaczyna tyle samo razy.
match-clues-label = Zagadki
match-clues-about = Czy zagadkę widać od początku.
match-shown = Widoczne
match-hidden = Ukryte
match-waitingQuestion = Czeka mecz: { COMMAS($teams) }. Nowy mecz z listy go zastąpi.
match-resume = Wróć do meczu
match-another = Ustaw nowy mecz
match-secret = Tajne słowo
match-secretHelp = { $setter } wpisuje słowo lub wyrażenie. Reszta nie podgląda!
match-clue = Zagadka
match-clueHelp = Można pominąć. Wszyscy widzą ją od razu.
match-points =
    { $points ->
        [one] { $name }: { $points } punkt
        [few] { $name }: { $points } punkty
       *[many] { $name }: { $points } punktów
    }
match-takenBack = Ruch został cofnięty.
match-leaveTitle = Przerwać mecz?
match-notSaved = Mecz na tajne słowa się nie zapisuje, więc nie może poczekać.
match-keepPlaying = Graj dalej
match-pause = Odłóż na później (Kontynuuj)
match-place = { $place }.
match-wordsWon =
    { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[many] { $words } słów
    }
match-pointsWon =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
match-begin = start
match-undo = cofnij
match-stop = stop
match-rematch = rewanż

## Quest

quest-title = Wyprawa
quest-about = Odgadnij 10 słów, zanim stracisz serca. Trafienia z rzędu dają punkty, punkty dają serca, a za monety są amulety.
quest-help-thisQuest = Ta wyprawa
quest-help-hearts = Odgadnij dziesięć słów, mając jeden zapas serc. Każde pudło kosztuje serce. O ostatnie słowo grasz z chochlikiem, który je zmienia, by ci uciec, ale nigdy nie kłamie. Jego zasadę od początku widać na mapie.
quest-help-score = Trafienia z rzędu budują kombo. Pierwsze daje 1 punkt za każde odkryte pole, drugie 2 i tak dalej. Pudło przerywa kombo. Amulety mnożą punkty za słowo. Za punkty dostajesz serca, a na każde kolejne trzeba ich więcej.
quest-help-coinsTitle = Monety
quest-help-coins =
    Gdy naciśniesz Enter i podasz całe słowo, puste pola nie dają punktów, ale dostajesz monetę za { $BLANKS_PER_COIN ->
        [one] { $BLANKS_PER_COIN } pole
        [few] każde { $BLANKS_PER_COIN } pola
       *[many] każde { $BLANKS_PER_COIN } pól
    }. Każda gwiazdka daje dwie monety. Pierwsza jest za wygraną, druga za najwyżej dwa pudła, a trzecia za zero pudeł albo za odgadnięcie trzech pól naraz. W sklepie kupisz jeden amulet i tyle serc, ile chcesz. Amulet działa potem w każdym słowie. Jeśli pokonasz chochlika, każda zachowana moneta doda { $COIN_PERCENT }% do wyniku.
quest-help-clue = Na łatwym poziomie każda zagadka jest za darmo. Na średnim i trudnym kupisz ją za monety klawiszem Tab. Każda zagadka kosztuje też trzecią gwiazdkę i jedną trzecią końcowego wyniku, a słowo nie daje już punktów.
quest-charms-umbrella-name = Parasol
quest-charms-umbrella-about = Pierwsza zła samogłoska w każdym słowie nic nie kosztuje.
quest-charms-dice-name = Kostka
quest-charms-dice-about = Pudło w pierwszym ruchu każdego słowa nic nie kosztuje.
quest-charms-boomerang-name = Bumerang
quest-charms-boomerang-about =
    { $BOOMERANG_TIMES ->
        [one] W każdym słowie twoje kombo przetrwa { $BOOMERANG_TIMES } pudło.
        [few] W każdym słowie twoje kombo przetrwa { $BOOMERANG_TIMES } pudła.
       *[many] W każdym słowie twoje kombo przetrwa { $BOOMERANG_TIMES } pudeł.
    }
quest-charms-lantern-name = Latarnia
quest-charms-lantern-about = Dwa pudła z rzędu odkrywają literę, raz w każdym słowie.
quest-charms-key-name = Klucz
quest-charms-key-about = Odkrywa pierwszą literę każdego słowa.
quest-charms-comet-name = Kometa
quest-charms-comet-about =
    { $COMET_LETTERS ->
        [one] W każdym słowie kombo { $COMET_COMBO } skreśla { $COMET_LETTERS } złą literę.
        [few] W każdym słowie kombo { $COMET_COMBO } skreśla { $COMET_LETTERS } złe litery.
       *[many] W każdym słowie kombo { $COMET_COMBO } skreśla { $COMET_LETTERS } złych liter.
    }
quest-charms-broom-name = Miotła
quest-charms-broom-about =
    { $BROOM_LETTERS ->
        [one] Przed każdym słowem wymiata { $BROOM_LETTERS } złą literę.
        [few] Przed każdym słowem wymiata { $BROOM_LETTERS } złe litery.
       *[many] Przed każdym słowem wymiata { $BROOM_LETTERS } złych liter.
    }
quest-charms-bell-name = Dzwonek
quest-charms-bell-about = Traf jedną samogłoskę, a skreśli wszystkie złe samogłoski.
quest-charms-domino-name = Domino
quest-charms-domino-about = Od kombo { $DOMINO_COMBO } każde trafienie dodaje 1 do mnożnika.
quest-charms-clover-name = Koniczyna
quest-charms-clover-about = Każda trafiona rzadka litera dodaje { $CLOVER_MULTIPLIER } do mnożnika.
quest-charms-cherries-name = Wisienki
quest-charms-cherries-about = Trafiona litera, która się powtarza, dodaje { $CHERRIES_MULTIPLIER } do mnożnika.
quest-charms-crown-name = Korona
quest-charms-crown-about = Gdy podasz całe słowo, każde puste pole dodaje { $CROWN_MULTIPLIER } do mnożnika.
quest-charms-piggy-name = Skarbonka
quest-charms-piggy-about =
    { $PIGGY_COINS ->
        [one] Póki nie podasz samogłoski, trafienie daje { $PIGGY_COINS } monetę, do { $PIGGY_TIMES } razy.
        [few] Póki nie podasz samogłoski, trafienie daje { $PIGGY_COINS } monety, do { $PIGGY_TIMES } razy.
       *[many] Póki nie podasz samogłoski, trafienie daje { $PIGGY_COINS } monet, do { $PIGGY_TIMES } razy.
    }
quest-charms-magnet-name = Magnes
quest-charms-magnet-about = Dodaje 1 do mnożnika, gdy zadziała inny amulet, ale nie przy pudle.
quest-charms-rocket-name = Rakieta
quest-charms-rocket-about = Twoje kombo rośnie dwa razy szybciej.
quest-charms-gem-name = Klejnot
quest-charms-gem-about = Zbuduj kombo { $GEM_COMBO }, a słowo da punkty × { $GEM_FACTOR }.
quest-hostRuleTitle = Zasada chochlika w słowie nr { $QUEST_WORDS }
quest-hostRules-doubleMiss = Pudło kosztuje dwa serca.
quest-hostRules-wrongVowel = Zła samogłoska kosztuje trzy serca.
quest-hostRules-toll =
    Przynieś { $TOLL_COINS ->
        [one] { $TOLL_COINS } monetę
        [few] { $TOLL_COINS } monety
       *[many] { $TOLL_COINS } monet
    } lub oddaj { $TOLL_HEARTS ->
        [one] { $TOLL_HEARTS } serce
        [few] { $TOLL_HEARTS } serca
       *[many] { $TOLL_HEARTS } serc
    }.
quest-hostRules-tax = Każdy twój amulet kosztuje serce.
quest-hostRules-thief = Kradnie pierwszy kupiony amulet.
quest-hostRules-fog = Amulety nie podpowiadają liter.
quest-stake = Stopień { $stake }
quest-stakes = Każdy stopień to jedno utrudnienie więcej. Wygrana odblokowuje następny.
quest-allStakes = Każdy stopień dodaje jedno utrudnienie do poprzednich.
quest-noHardship = Bez utrudnień.
quest-hardships-secondRule = Chochlik ma dwie zasady.
quest-hardships-hiddenTopics = Tematy słów są ukryte.
quest-hardships-shortWords = Słowa są krótkie.
quest-hardships-scarceHearts = Serc jest o połowę mniej i są dwa razy droższe.
quest-points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
quest-hearts =
    { $hearts ->
        [one] { $hearts } serce
        [few] { $hearts } serca
       *[many] { $hearts } serc
    }
quest-coins =
    { $coins ->
        [one] { $coins } moneta
        [few] { $coins } monety
       *[many] { $coins } monet
    }
quest-letters =
    { $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
       *[many] { $letters } liter
    }
quest-record =
    { $words } z { $QUEST_WORDS ->
        [one] { $QUEST_WORDS } słowa
       *[many] { $QUEST_WORDS } słów
    }, { $stars ->
        [one] { $stars } gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }
quest-scoredRecord =
    { $words } z { $QUEST_WORDS ->
        [one] { $QUEST_WORDS } słowa
       *[many] { $QUEST_WORDS } słów
    }, { $score ->
        [one] { $score } punkt
        [few] { $score } punkty
       *[many] { $score } punktów
    }
quest-best = Rekord: { $record }.
quest-newBest = Nowy rekord: { $record }!
quest-newRecord = To twoja najlepsza wyprawa!
quest-shows = odkrywa { $letters }
quest-crossesOut = skreśla { $letters }
quest-gift-combo = kombo +{ $combo }
quest-gift-multiplier = mnożnik +{ $multiplier }
quest-gift-factor = punkty × { $factor }
quest-gift-entryPenalty =
    { $hearts ->
        [one] Chochlik zabiera { $hearts } serce.
        [few] Chochlik zabiera { $hearts } serca.
       *[many] Chochlik zabiera { $hearts } serc.
    }
quest-gift-missPenalty =
    { $hearts ->
        [one] Chochlik zabiera jeszcze { $hearts } serce.
        [few] Chochlik zabiera jeszcze { $hearts } serca.
       *[many] Chochlik zabiera jeszcze { $hearts } serc.
    }
quest-gift-scoreHearts =
    { $hearts ->
        [one] Za punkty dostajesz { $hearts } serce!
        [few] Za punkty dostajesz { $hearts } serca!
       *[many] Za punkty dostajesz { $hearts } serc!
    }
quest-gift-naming =
    { $coins ->
        [one] Podanie słowa daje { $coins } monetę.
        [few] Podanie słowa daje { $coins } monety.
       *[many] Podanie słowa daje { $coins } monet.
    }
quest-start = Rusz na wyprawę
quest-goOn = Idź dalej: słowo { $number } z { $QUEST_WORDS }
quest-startAnother = Porzuć ją i zacznij nową
quest-keepWaiting = Zostaw ją
quest-daily = Wyprawa dnia
quest-dailyPlayed = zagrana
quest-withSeed = Wpisz kod wyprawy
quest-seed = Kod
quest-seedHelp = Wpisz kod z czyjegoś wyniku. Ten sam poziom i język dadzą tę samą wyprawę.
quest-badSeed =
    { $maxLength ->
        [one] Wpisz kod: od 1 do { $maxLength } znaku.
       *[many] Wpisz kod: od 1 do { $maxLength } znaków.
    }
quest-hiddenTopic = Ukryty temat
quest-fork = Którędy?
quest-firstFork = Odgadnij 10 słów, zanim stracisz serca. Którędy idziesz?
quest-shop = Sklep
quest-lastShopTitle = Ostatni sklep
quest-heart = Serce
quest-blockedByHost = Nie zadziała na chochlika.
quest-heartAbout = Jedno serce więcej, na jedno pudło.
quest-leave = Idź dalej
quest-leaveAbout = Zachowaj monety na następny sklep.
quest-coinsScore = Gdy wygrasz, każda zachowana moneta doda { $COIN_PERCENT }% do wyniku.
quest-lacks =
    { $coins ->
        [one] Brakuje ci { $coins } monety.
       *[many] Brakuje ci { $coins } monet.
    }
quest-bought = Nowy amulet: { $name }!
quest-boughtHeart = Masz nowe serce!
quest-bounty =
    { $coins ->
        [one] Krótsze słowo jest trudniejsze, więc daje o { $coins } monetę więcej.
        [few] Krótsze słowo jest trudniejsze, więc daje o { $coins } monety więcej.
       *[many] Krótsze słowo jest trudniejsze, więc daje o { $coins } monet więcej.
    }
quest-longerWord = Dłuższe słowo więcej zdradza i może dać więcej punktów.
quest-host = Chochlik
quest-hostSpeech = „Ostatnie słowo jest moje! Zmieniam je, by uciec twoim literom, ale nigdy nie kłamię”.
quest-tips-combo = Naciśnij literę. Każde trafienie z rzędu daje więcej punktów.
quest-tips-solve = Znasz słowo? Za litery są punkty, a za całe słowo (Enter) monety.
quest-crossedOut = Skreślone
quest-heartOffer =
    { $points ->
        [one] Do serca { $points } punkt
        [few] Do serca { $points } punkty
       *[many] Do serca { $points } punktów
    }
quest-solveOffer =
    { $coins ->
        [one] Zgadnij: +{ $coins } moneta
        [few] Zgadnij: +{ $coins } monety
       *[many] Zgadnij: +{ $coins } monet
    }
quest-offerClue = Za trudne? Naciśnij Tab i kup zagadkę.
quest-clueQuestion =
    { $coins ->
        [one] Zagadka kosztuje { $coins } monetę, gwiazdkę i jedną trzecią końcowego wyniku. To słowo nie da już punktów.
        [few] Zagadka kosztuje { $coins } monety, gwiazdkę i jedną trzecią końcowego wyniku. To słowo nie da już punktów.
       *[many] Zagadka kosztuje { $coins } monet, gwiazdkę i jedną trzecią końcowego wyniku. To słowo nie da już punktów.
    }
quest-hostIntro = Złap go!
quest-resign = Porzuć wyprawę
quest-resignQuestion = To zakończy całą wyprawę, nie tylko to słowo. Poddajesz się?
quest-outOfHearts = Nie masz już serc.
quest-yourCharms = Twoje amulety
quest-complete = Chochlik pokonany!
quest-over =
    { $words ->
        [0] Trudny start! Nowa wyprawa to nowe słowa.
        [one] Masz { $words } słowo. Dojdziesz dalej?
        [few] Masz { $words } słowa. Dojdziesz dalej?
       *[many] Masz { $words } słów. Dojdziesz dalej?
    }
quest-overAtHost = Tak blisko! Został tylko chochlik.
quest-purse = W twojej sakwie: { AND($items) }.
quest-path = Twoja droga: { COMMAS($words) }
quest-aHeart = Serce
quest-go = idź
quest-buy = kup
quest-again = od nowa
quest-harder = trudniej

## Sprint

sprint-title = Sprint
sprint-about = Ile słów odgadniesz w dwie minuty?
sprint-intro =
    { $miss ->
        [one] Odgadnij jak najwięcej słów w dwie minuty. Pudło kosztuje { $miss } sekundę, a pominięcie { $skip }.
        [few] Odgadnij jak najwięcej słów w dwie minuty. Pudło kosztuje { $miss } sekundy, a pominięcie { $skip }.
       *[many] Odgadnij jak najwięcej słów w dwie minuty. Pudło kosztuje { $miss } sekund, a pominięcie { $skip }.
    }
sprint-rules = Odgadnij jak najwięcej słów w dwie minuty. Widać każdą zagadkę i nie ma żyć: pudło kosztuje sekundy, tak samo jak pominięcie słowa. Gdy to czytasz, zegar stoi.
sprint-start = Włącz zegar
sprint-goOn = Graj dalej, masz { CLOCK($seconds) }
sprint-startAnother = Porzuć go i zacznij nowy
sprint-best =
    { $words ->
        [one] Rekord: { $words } słowo.
        [few] Rekord: { $words } słowa.
       *[many] Rekord: { $words } słów.
    }
sprint-newBest =
    { $words ->
        [one] Nowy rekord: { $words } słowo!
        [few] Nowy rekord: { $words } słowa!
       *[many] Nowy rekord: { $words } słów!
    }
sprint-words =
    { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[many] { $words } słów
    }
sprint-cost = -{ $seconds } s
sprint-found = Tak, { $word }! Następne:
sprint-skipped = To było: { $word }. Następne:
sprint-skipFor =
    { $seconds ->
        [one] Pomiń słowo ({ $seconds } sekunda)
        [few] Pomiń słowo ({ $seconds } sekundy)
       *[many] Pomiń słowo ({ $seconds } sekund)
    }
sprint-timeUp =
    { $words ->
        [one] Koniec czasu! Masz { $words } słowo.
        [few] Koniec czasu! Masz { $words } słowa.
       *[many] Koniec czasu! Masz { $words } słów.
    }
sprint-notFound = Nieodgadnięte: { COMMAS($words) }
sprint-spokenClock =
    { $seconds ->
        [one] Do końca najwyżej { $seconds } sekunda
        [few] Do końca najwyżej { $seconds } sekundy
       *[many] Do końca najwyżej { $seconds } sekund
    }
sprint-skip = pomiń
sprint-again = od nowa

## Review

review-title = Analiza: { $word }
review-tips-likelier = Przy { $board } litera { QUOTED($letter) } była lepsza niż { QUOTED($guess) }. Miała { PERCENT($chance) } szans, a twoja tylko { PERCENT($guessChance) }.
review-tips-worthTrying = Przy { $board } warto było spróbować litery { QUOTED($letter) }. Miała { PERCENT($chance) } szans.
review-tips-hints = Podpowiedzi kosztują gwiazdki. Następnym razem zacznij od własnej litery.
review-tips-spelling = Tak blisko! Pisze się { $answer }, a nie { $guess }.
review-tips-word = Przy { $board } zatrzymaj się i pomyśl o słowie. Najlepiej pasowało „{ $answer }”.
review-tips-wordInTopic = Przy { $board } pomyśl o temacie „{ $topic }”. Najlepiej pasowało słowo „{ $answer }”.
review-tips-sooner = Przy { $board } można już było podać całe słowo: { $answer }.
review-tips-soonerInTopic = Przy { $board } i temacie „{ $topic }” można już było podać całe słowo: { $answer }.
review-tips-crowd =
    { COUNT($others) ->
        [1] Dobrze ci szło, ale do { $board } pasowało też słowo { AND($others) }.
       *[other] Dobrze ci szło, ale do { $board } pasowały też słowa { AND($others) }.
    }
review-tips-sensible = Nawet dobry ruch bywa pudłem, więc dalej wybieraj litery tak samo.
review-tips-wild = Spójrz na odkryte litery i pomyśl, co może stać obok nich.
review-tips-clue = Gdy utkniesz, naciśnij Tab i poproś o zagadkę.
review-tips-name = Zagadka ci wystarczyła! Następnym razem naciśnij Enter i wpisz całe słowo.
review-tips-flawless = Brawo: ani jednego pudła!
review-turningPoints-hint = podpowiedź { $letter }
review-turningPoints-clue = Przełom: zagadka. Po niej nie było już pudła.
review-turningPoints-slump =
    { $misses ->
        [one] Punkt zwrotny: { $misses } pudło z rzędu przy { $board }.
        [few] Punkt zwrotny: { $misses } pudła z rzędu przy { $board }.
       *[many] Punkt zwrotny: { $misses } pudeł z rzędu przy { $board }.
    }
review-turningPoints-ruledOut = Przełom: { $move }. To pudło wykluczyło najwięcej słów.
review-turningPoints-opened = Przełom: { $move }. Ten ruch pomógł najbardziej i dał { $board }.
review-turningPoints-leftOnly =
    { COUNT($words) ->
        [1] Przełom: { $move }. Zostało tylko: { AND($words) }.
       *[other] Przełom: { $move }. Zostały tylko: { AND($words) }.
    }
review-turningPoints-cutDown =
    Przełom: { $move }. Z { $from ->
        [one] { $from } słowa
       *[many] { $from } słów
    } { $to ->
        [few] zostały
       *[many] zostało
    } { $to }.
review-unjudged = Gra nie zna podobnych słów (język { LANGUAGE($language) }), więc pokazuje twoje ruchy bez oceny.
review-lessonTitle = Co warto zapamiętać
review-detailsTitle = Jak ci poszło
review-skill = Spryt
review-luck = Fart
review-noSkill = brak ruchów do oceny
review-noLuck = nic nie zależało od losu
review-noLuckWithClue = z zagadką się nie liczy
review-solverWon =
    { $misses ->
        [0] Komputer wygrałby bez pudła. Ty masz { $yours }.
        [one] Komputer wygrałby, mając { $misses } pudło. Ty masz { $yours }.
        [few] Komputer wygrałby, mając { $misses } pudła. Ty masz { $yours }.
       *[many] Komputer wygrałby, mając { $misses } pudeł. Ty masz { $yours }.
    }
review-solverHasNoTopic = Komputer nie zna tematu.
review-solverLost = Komputer nie odgadłby tego słowa.
review-columns-move = Ruch
review-columns-board = Plansza
review-columns-chance = Szansa
review-columns-words = Ile słów
review-columns-verdict = Ocena
review-wordsLeft =
    { $words ->
        [one] zostało { $words } słowo
        [few] zostały { $words } słowa
       *[many] zostało { $words } słów
    }
review-noKnownWord = brak znanych słów
review-manyLeft = zostało { $words }+ słów
review-verdicts-great = Świetny ruch
review-verdicts-good = Dobry ruch
review-verdicts-fair = Nieźle
review-verdicts-lucky = Ale fart!
review-verdicts-unlucky = Sprytnie, ale pech
review-verdicts-goodTry = Dobra próba
review-verdicts-worthATry = Warto było
review-verdicts-longShot = Mała szansa
review-verdicts-named = Całe słowo!
review-verdicts-misspelt = Prawie!
review-verdicts-known = To wiedza
review-verdicts-fromClue = Z zagadki
review-verdicts-fromHint = Po podpowiedzi
review-dodged = Sprytnie, ale uciekł
review-withBetter = { $verdict } · lepiej: { $letter }
review-spelledOut = Litera po literze
review-onlyOne = Pasowało jedno słowo
review-hint = Podp.
review-hintsTaken-clue = Pokazano zagadkę
review-hintsTaken-reveal = Odkryto { QUOTED($letter) }
review-hintsTaken-best = Podano najlepszy ruch
review-dodgesTitle = Jak uciekał chochlik
review-dodge =
    { $more ->
        [0] { $guess }: porzucił { QUOTED($word) }
       *[other] { $guess }: porzucił { QUOTED($word) } i jeszcze { $more }
    }
review-hits = Trafienia
review-misses =
    { $misses ->
        [one] { $misses } pudło
        [few] { $misses } pudła
       *[many] { $misses } pudeł
    }
review-hints =
    { $hints ->
        [one] { $hints } podpowiedź
       *[many] { $hints } podpowiedzi
    }
review-bonus = Premia
review-score = Wynik
review-meaning = Ocena i spryt mówią, jak blisko najlepszych były twoje ruchy. Fart wynosi 50, gdy trafiasz tak często, jak wynika z szans.
review-withTopic = Szanse uwzględniają temat, ale ocena nie zakłada, że znasz jego słowa.
review-luckLimit = Rundy przegranej lub z długą serią pudeł gra nigdy nie nazwie fartem.
review-withClue = Gdy widać zagadkę, trafienie to wiedza, a nie fart.
review-withHints = Każda płatna podpowiedź obniża spryt.
review-phrase = Wyrażenie ocenia się słowo po słowie.
review-fewWords = Gra słabo zna język { LANGUAGE($language) }, więc może pasować więcej słów.
review-evil = Chochlik odpowiada ci na przekór, więc nie licz na fart.

## Statistics

statistics-title = Statystyki: { $name }
statistics-none = { $name } nie ma jeszcze ukończonej rundy. Naciśnij Esc i wybierz Graj, a pojawią się tu wyniki.
statistics-page = strona
statistics-overview = Ogólne
statistics-skill = Spryt
statistics-judging = Przeglądam twoje rundy…
statistics-noSkill = Żadna runda nie ma jeszcze oceny sprytu. Zagraj, a pojawi się tutaj.
statistics-skillSoFar =
    { $rounds ->
        [one] Twój spryt po { $rounds } rundzie: { $latest }.
       *[many] Twój spryt po { $rounds } rundach: { $latest }.
    }
statistics-trend =
    { $rounds ->
        [one] Twój spryt w { $rounds } ostatniej rundzie: { $latest }. Wcześniej: { $earliest }.
       *[many] Twój spryt w { $rounds } ostatnich rundach: { $latest }. Wcześniej: { $earliest }.
    }
statistics-chartedDay =
    { $rounds ->
        [one] { $rounds } runda, { DAY($date) }
        [few] { $rounds } rundy, { DAY($date) }
       *[many] { $rounds } rund, { DAY($date) }
    }
statistics-chartedDays =
    { $rounds ->
        [one] { $rounds } runda, od { DAY($date) } do { DAY($lastDate) }
        [few] { $rounds } rundy, od { DAY($date) } do { DAY($lastDate) }
       *[many] { $rounds } rund, od { DAY($date) } do { DAY($lastDate) }
    }
statistics-skillMeaning = Spryt mówi, jak blisko najlepszych były twoje ruchy. Po rundzie naciśnij Tab, by zobaczyć analizę.
statistics-records = Rekordy
statistics-quests = Wyprawy
statistics-sprints = Sprinty
statistics-words = Słowa
statistics-misses = Pudła
statistics-topTen = Top 10
statistics-noTopTen = Nie ma jeszcze wygranej. Liczą się tu tryby Graj, Tematy i Słowo dnia.
statistics-ranked = Do serii i najlepszego wyniku liczą się tylko Graj, Tematy i Słowo dnia.
statistics-played = Rundy
statistics-won = Wygrane
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Obecna seria
statistics-bestStreak = Najdłuższa seria
statistics-bestScore = Najlepszy wynik
statistics-averageScore = Średni wynik
statistics-averageLives = Średni zapas żyć
statistics-dailyStreak = Seria słów dnia
statistics-days =
    { $days ->
        [one] { $days } dzień
       *[many] { $days } dni
    }
statistics-stars = Gwiazdki
statistics-stake = Stopień
statistics-wonWithHints = Wygrane z pomocą
statistics-hints = Podpowiedzi
statistics-byMisses = Wygrane według pudeł
statistics-lost = przegr.
statistics-recentScores = Ostatnie wyniki
statistics-mode = Tryb
statistics-difficulty = Poziom
statistics-topic = Temat
statistics-average = Średnia
statistics-score = Wynik
statistics-word = Słowo

## Settings

settings-title = Ustawienia
settings-rows-difficulty-label = Poziom
settings-rows-difficulty-about = Dobiera słowa i punktację. Łatwy: 8 żyć i darmowa zagadka, średni: 6, trudny: 5.
settings-rows-rules-label = Zasady
settings-rows-rules-about = Klasyczne: pudło zabiera życie. Limit: każdy ruch się liczy. Z chochlikiem: słowo ucieka.
settings-rows-lives-label = Życia
settings-rows-lives-about = Ile pudeł kończy rundę. Auto zależy od poziomu. Przy limicie liczą się ruchy.
settings-rows-list-label = Lista
settings-rows-list-about = Słowa do gry. Wszystkie to każdy temat w tym języku i twoje własne słowa.
settings-rows-language-label = Język słów
settings-rows-language-about = Język wbudowanych słów i słowa dnia.
settings-rows-interface-label = Język menu
settings-rows-interface-about = Język menu i komunikatów. Auto to język komputera.
settings-rows-accents-label = Obce akcenty
settings-rows-accents-about = Łagodnie: e odkrywa też é i è. Dokładnie: każdą literę z akcentem zgadujesz osobno.
settings-rows-picture-label = Obrazek
settings-rows-picture-about = Obrazek, który zmienia się po każdym pudle.
settings-rows-theme-label = Kolory
settings-rows-theme-about = Kontrastowe nie mają bladego tekstu. Można też grać bez kolorów.
settings-rows-animation-label = Animacje
settings-rows-animation-about = Trafienia i pudła migają, a wygrana sypie konfetti. Nie trzeba na nie czekać.
settings-rows-name-label = Imię
settings-rows-name-about = Kto gra. Inne imię to inny gracz, z własnymi ustawieniami i statystykami.
settings-values-easy = Łatwy
settings-values-medium = Średni
settings-values-hard = Trudny
settings-values-classic = Klasyczne
settings-values-budget = Limit ruchów
settings-values-evil = Z chochlikiem
settings-values-auto = Auto
settings-values-forgiving = Łagodnie
settings-values-exact = Dokładnie
settings-values-gallows = Szubienica
settings-values-snowman = Bałwan
settings-values-balloons = Balony
settings-values-none = Brak
settings-values-default = Zwykłe
settings-values-high-contrast = Kontrastowe
settings-values-mono = Bez kolorów
settings-values-on = Tak
settings-values-off = Nie
settings-badLives = Życia to { $allowed }.
settings-reset-label = Przywróć domyślne
settings-reset-about = Przywraca początkowe ustawienia.
settings-resetAction = przywróć
settings-resetTitle = Przywróć domyślne
settings-resetQuestion = Przywrócić początkowe ustawienia? Imię, słowa i statystyki zostaną.
settings-keep = Nie, zostaw moje
settings-confirmReset = Tak, przywróć

## Word editor

editor-title = Słowa
editor-position =
    { $words ->
        [0] 0 słów
        [one] { $position } z { $words } słowa
       *[many] { $position } z { $words } słów
    }
editor-hidden = ukryte
editor-searchLabel = Szukaj
editor-noMatch = Nic nie pasuje. Esc czyści wyszukiwanie.
editor-empty = Nie ma tu jeszcze słów. Naciśnij „a”, by dodać słowo, lub „i”, by wczytać plik. ← → to inne listy.
editor-unreadable = { CAPITALISED($cause) }. Słowa zostają bez zmian. ← → to inne listy.
editor-deleteTitle = Usuń listę
editor-deleteQuestion =
    { $words ->
        [one] Usunąć listę { QUOTED($name) }, a z nią { $words } słowo?
        [few] Usunąć listę { QUOTED($name) }, a z nią { $words } słowa?
       *[many] Usunąć listę { QUOTED($name) }, a z nią { $words } słów?
    }
editor-keep = Nie, zostaw
editor-confirmDelete = Tak, usuń
editor-added = Dodano { QUOTED($word) }.
editor-saved = Zapisano { QUOTED($word) }.
editor-removed = Usunięto { QUOTED($word) }.
editor-hid = Ukryto { QUOTED($word) }.
editor-restored = Przywrócono { QUOTED($word) }.
editor-made = Utworzono listę { $name }. Klawisz a dodaje słowo, klawisz i wczytuje plik.
editor-renamed = Teraz to lista { $name }, język { LANGUAGE($language) }.
editor-deleted = Usunięto listę { $name }.
editor-imported =
    { $had ->
        [0]
            { $added ->
                [one] Dodano { $added } słowo do listy { $name }.
                [few] Dodano { $added } słowa do listy { $name }.
               *[many] Dodano { $added } słów do listy { $name }.
            }
       *[other]
            { $added ->
                [one] Dodano { $added } słowo do listy { $name }; pominięto powtórzone: { $had }.
                [few] Dodano { $added } słowa do listy { $name }; pominięto powtórzone: { $had }.
               *[many] Dodano { $added } słów do listy { $name }; pominięto powtórzone: { $had }.
            }
    }
editor-replaced = Zastąpiono słowa listy { $name }: dodane { $added }, zmienione { $changed }, usunięte { $removed }.
editor-notSaved = Tylko do wyjścia z gry: { $change }
editor-undoHint = Klawisz u cofa.
editor-undone = Cofnięte: { $change }
editor-list = lista
editor-play = graj tą listą
editor-add = dodaj
editor-import = import
editor-export = eksport
editor-edit = zmień
editor-remove = usuń
editor-hide = ukryj
editor-restore = przywróć
editor-undo = cofnij
editor-search = szukaj
editor-done = gotowe
editor-clear = wyczyść
editor-newList = nowa lista
editor-rename = zmień nazwę
editor-deleteList = usuń listę
editor-statistics = statystyki

## Adding and editing a word

entryForm-addTitle = Dodaj do: { $list }
entryForm-editTitle = Zmień
entryForm-word = Słowo
entryForm-wordHelp = Słowo lub wyrażenie w dowolnym języku.
entryForm-nextHelp = Wpisz kolejne słowo lub naciśnij Esc, by skończyć.
entryForm-clue = Zagadka
entryForm-clueHelp = Zagadkę można pominąć. Enter zapisuje.
entryForm-clueShowsWord = W zagadce jest odpowiedź. Gracze zobaczą: { $masked }
entryForm-done = gotowe

## Naming a list

listForm-newTitle = Nowa lista
listForm-renameTitle = Zmień nazwę listy
listForm-name = Nazwa
listForm-nameHelp = Na przykład „tydzień 12”.
listForm-language = Język
listForm-typeLanguage = To chyba nie jest { LANGUAGE($language) }. Wpisz język tych słów w drugim polu.
listForm-languageHelp = Puste pole to { LANGUAGE($language) }. Możesz wpisać nazwę innego języka.

## A list's statistics

listStatistics-title = Statystyki: { $list }
listStatistics-words = Słowa
listStatistics-withClue = Z zagadką
listStatistics-shortest = Najkrótsze
listStatistics-longest = Najdłuższe
listStatistics-meanLength = Średnia długość
listStatistics-byLength = Słowa według długości
listStatistics-byLetter = Najczęstsze litery

## Import

importing-title = Import
importing-intro = Wklej słowa, wpisz ścieżkę pliku lub przeciągnij go tutaj. Może to być tekst, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki lub KVTML.
importing-shortIntro = Wklej słowa lub wpisz ścieżkę pliku.
importing-reading = Wczytuję… { PERCENT($share) }
importing-previewTitle = Sprawdź słowa
importing-ticked =
    { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[many] { $words } słów
    }
importing-readAs = Format: { $format }.
importing-oneSheet = Wczyta się tylko widoczny arkusz.
importing-emptySheet = Ten arkusz jest pusty. ← → to inne.
importing-word = Słowo
importing-clue = Zagadka
importing-column = kol. { $number }
importing-namedColumn = { $number }: { $name }
importing-encodingHint = Dziwne litery? Naciśnij e.
importing-playedAs = W grze
importing-clueJoined = Zagadkę dopisano tam.
importing-takenFrom = { $heading } ({ $name })
importing-leftOut = Pominięte ({ $name })
importing-questions-word = W której kolumnie są słowa?
importing-questions-clue = W której kolumnie są zagadki?
importing-questions-layout = Wybierz format
importing-questions-separator = Separator
importing-questions-encoding = Jakie litery są w pliku?
importing-allColumns = we wszystkich
importing-noClues = bez zagadek
importing-ownSeparator = z własnym separatorem…
importing-separator = Separator
importing-separatorHelp = Wpisz, co dzieli słowo od zagadki, na przykład ::
importing-encodings-UTF-8 = Dowolne, z nowego programu
importing-encodings-Windows-1252 = Zachodnie, z Windowsa
importing-encodings-Macintosh = Zachodnie, ze starego Maca
importing-encodings-Windows-1250 = Środkowoeuropejskie
importing-encodings-Windows-1257 = Bałtyckie
importing-encodings-Windows-1254 = Tureckie
importing-encodings-Windows-1251 = Cyrylica
importing-encodings-Windows-1253 = Greckie
importing-encodings-Windows-1255 = Hebrajskie
importing-encodings-Windows-1256 = Arabskie
importing-encodings-Shift_JIS = Japońskie
importing-encodings-GB18030 = Chińskie
importing-encodings-EUC-KR = Koreańskie
importing-leaveTitle = Przerwać import?
importing-leaveText = Twoje zaznaczenia i wybory przepadną.
importing-stay = Nie, sprawdzaj dalej
importing-leave = Tak, przerwij
importing-mismatchTitle = Inny język?
importing-saveAnyway = Mimo to zapisz w: { $list }
importing-changesRule =
    { $words ->
        [one] Zmieni się też to, co się zgaduje w { $words } słowie z listy.
       *[many] Zmieni się też to, co się zgaduje w { $words } słowach z listy.
    }
importing-keepsRule = Na tej liście { $words } z nich zgaduje się inaczej, niż pokazała tabela.
importing-saveTitle =
    { $words ->
        [one] Zapisz { $words } słowo
        [few] Zapisz { $words } słowa
       *[many] Zapisz { $words } słów
    }
importing-addTo = Dodaj do: { $list }
importing-addAbout =
    { $had ->
        [0]
            { $added ->
                [one] Dodaje { $added } słowo.
                [few] Dodaje { $added } słowa.
               *[many] Dodaje { $added } słów.
            }
        [one]
            { $added ->
                [one] Dodaje { $added } słowo. Lista ma już { $had } słowo z tego importu; dawne zagadki zostają.
                [few] Dodaje { $added } słowa. Lista ma już { $had } słowo z tego importu; dawne zagadki zostają.
               *[many] Dodaje { $added } słów. Lista ma już { $had } słowo z tego importu; dawne zagadki zostają.
            }
        [few]
            { $added ->
                [one] Dodaje { $added } słowo. Lista ma już { $had } słowa z tego importu; dawne zagadki zostają.
                [few] Dodaje { $added } słowa. Lista ma już { $had } słowa z tego importu; dawne zagadki zostają.
               *[many] Dodaje { $added } słów. Lista ma już { $had } słowa z tego importu; dawne zagadki zostają.
            }
       *[many]
            { $added ->
                [one] Dodaje { $added } słowo. Lista ma już { $had } słów z tego importu; dawne zagadki zostają.
                [few] Dodaje { $added } słowa. Lista ma już { $had } słów z tego importu; dawne zagadki zostają.
               *[many] Dodaje { $added } słów. Lista ma już { $had } słów z tego importu; dawne zagadki zostają.
            }
    }
importing-makeNew = Utwórz nową listę
importing-makeNewAbout = Dostanie własną nazwę i język.
importing-replace = Zastąp: { $list }
importing-replaceAbout =
    { COUNT($removed) ->
        [0] Można to cofnąć. Dodane { $added }, zmienione { $changed }, usunięte { COUNT($removed) }.
       *[other] Można to cofnąć. Dodane { $added }, zmienione { $changed }, usunięte { COUNT($removed) }: { AND(FEW(QUOTED($removed))) }.
    }
importing-read = wczytaj
importing-goOn = dalej
importing-tick = zaznacz
importing-untick = odznacz
importing-sheet = arkusz
importing-wordColumn = kolumna słów
importing-clueColumn = kolumna zagadek
importing-swap = zamień
importing-layout = inny format
importing-encoding = napraw litery

## What is played of an entry

answerRule-title = Co się zgaduje?
answerRule-key = co się zgaduje
answerRule-notes-label = Słowo bez dopisków
answerRule-notes-about = Bez nawiasów i końcówek. Ze słów oddzielonych / lub ; zgaduje się pierwsze, ale inne też wygrywają.
answerRule-commas-label = Słowo przed przecinkiem
answerRule-commas-about = Bez dopisków, a przecinek też oddziela warianty. Zgaduje się pierwszy, ale inne też wygrywają.
answerRule-whole-label = Wszystko, tak jak zapisano
answerRule-whole-about = Zgaduje się każdą literę, nawet w nawiasie.
answerRule-changed =
    { $words ->
        [one] Zmieniono to, co się zgaduje w { $words } słowie.
       *[many] Zmieniono to, co się zgaduje w { $words } słowach.
    }
answerRule-commaTitle = Czy przecinki oddzielają warianty?
answerRule-commaText =
    { $words ->
        [one] { $words } wpis ma przecinek, np. { QUOTED($word) }.
        [few] { $words } wpisy mają przecinek, np. { QUOTED($word) }.
       *[many] { $words } wpisów ma przecinek, np. { QUOTED($word) }.
    }
answerRule-commaYes = Tak, zgaduje się pierwszy
answerRule-commaNo = Nie, to wyrażenia

## Export

exporting-title = Eksport: { $list }
exporting-intro = Wpisz nazwę pliku. Końcówka .csv da arkusz, a .txt zwykły tekst.
exporting-done =
    { $words ->
        [one] Zapisano { $words } słowo w pliku { $file }.
        [few] Zapisano { $words } słowa w pliku { $file }.
       *[many] Zapisano { $words } słów w pliku { $file }.
    }

## Classroom

classroom-title = Klasa
classroom-doHomework-label = Odrób zadanie
classroom-doHomework-about = Dla uczniów: otwórz plik od nauczyciela.
classroom-setHomework-label = Przygotuj zadanie
classroom-setHomework-about = Dla nauczycieli: zrób z listy słów jeden plik dla klasy.
classroom-results-label = Wyniki zadania
classroom-results-about = Dla nauczycieli: sprawdź w oddanych plikach, kto umie słowa.
classroom-markbook-about = Dla nauczycieli: cały semestr tydzień po tygodniu i błędy każdego ucznia.
classroom-homeworkSet-label = Przygotowane zadania
classroom-homeworkSet-about = Dla nauczycieli: zapisz plik ponownie lub zobacz wyniki.
classroom-pickList = Które słowa?
classroom-listHelp = Aby dodać własną listę, wybierz w menu Słowa.
classroom-words =
    { $words ->
        [one] { $words } słowo
        [few] { $words } słowa
       *[many] { $words } słów
    }

## Setting homework

setHomework-title = Przygotuj zadanie
setHomework-make = Utwórz plik
setHomework-makeAbout =
    { $words ->
        [one] { $words } słowo, język { LANGUAGE($language) }. Uczeń zgaduje każde raz, po kolei.
        [few] { $words } słowa, język { LANGUAGE($language) }. Uczeń zgaduje każde raz, po kolei.
       *[many] { $words } słów, język { LANGUAGE($language) }. Uczeń zgaduje każde raz, po kolei.
    }
setHomework-name-label = Tytuł
setHomework-name-about = Uczniowie widzą go nad każdym słowem.
setHomework-activity = Ćwiczenie
setHomework-activities-hangman-label = Wisielec
setHomework-activities-hangman-about = Uczniowie czytają zagadkę i zgadują słowo litera po literze.
setHomework-activities-spell-label = Nauka pisowni
setHomework-activities-spell-about = Oglądają słowo, zakrywają je i piszą. Błędne wracają. Zagadki są zbędne.
setHomework-activities-test-label = Sprawdzian
setHomework-activities-test-about = Piszą słowo raz, na podstawie zagadki. Gdy jej brak, najpierw je słyszą lub widzą.
setHomework-noClues = Większość słów nie ma zagadki, więc najlepsza będzie Nauka pisowni.
setHomework-picture-label = Obrazek
setHomework-picture-about = Zmienia się po każdym pudle.
setHomework-spellingAccents = Łagodnie: brak akcentu jest poprawiany, a ty to widzisz. Dokładnie: to błąd.
setHomework-lives-label = Życia
setHomework-lives-about = Ile pudeł oznacza przegraną.
setHomework-accents-label = Obce akcenty
setHomework-accents-about = Łagodnie: e odkrywa też é. Dokładnie: é zgaduje się osobno.
setHomework-hints = Podpowiedzi
setHomework-hintLevels-none-label = Brak
setHomework-hintLevels-none-about = Bez zagadki i podpowiedzi: widać tylko puste pola.
setHomework-hintLevels-clue-label = Zagadka
setHomework-hintLevels-clue-about = Zagadkę widać od początku. Innych podpowiedzi nie ma.
setHomework-hintLevels-all-label = Wszystkie
setHomework-hintLevels-all-about = Widać zagadkę, można też prosić o literę lub najlepszy ruch. Zobaczysz, ile razy.
setHomework-fileAbout = Zapisze się jako { $file }
setHomework-fileIntro = Gdzie zapisać plik? Wpisz folder lub całą ścieżkę.
setHomework-madeTitle = Zadanie jest gotowe
setHomework-givePage = Przekaż uczniom tę stronę:
setHomework-pageAbout = Dołącz ją do zadania lub wiadomości albo umieść w internecie. Otwiera się w przeglądarce, bez instalowania. Na iPadzie potrzebny jest link.
setHomework-handingIn = Każdy uczeń oddaje plik lub kod. Wybierz Wyniki zadania, by sprawdzić folder, plik zip lub odpowiedzi z formularza albo wkleić kody.
setHomework-alsoFile = Uczniowie, którzy mają grę, mogą zamiast tego użyć pliku { $name }.
setHomework-savePackage = zip SCORM do Moodle
setHomework-packageAt = Dodaj to na platformie edukacyjnej jako pakiet SCORM:
setHomework-tellPupils = Zapisz { $name } w folderze Pobrane. Uruchom hangman, wybierz Klasa, a potem Odrób zadanie. Na koniec oddaj plik, który wskaże gra.
setHomework-done = gotowe

## Homework that was set

homeworkSet-none = Na tym komputerze nie przygotowano jeszcze zadania.
homeworkSet-about =
    { $words ->
        [one] { $activity }, { $words } słowo, zadano { $day }.
        [few] { $activity }, { $words } słowa, zadano { $day }.
       *[many] { $activity }, { $words } słów, zadano { $day }.
    }
homeworkSet-before = Te słowa zadano { $day } jako { QUOTED($title) }.
homeworkSet-beforeEdited = Większość tych słów zadano { $day } jako { QUOTED($title) }. W tamtym pliku nie ma późniejszych zmian.
homeworkSet-results = Zobacz wyniki
homeworkSet-write = Zapisz plik ponownie
homeworkSet-writeAbout = Dla spóźnionych lub gdy plik zginął. Wszystkie wyniki zostaną razem.
homeworkSet-writeElsewhere = Zapisz plik w innym folderze…
homeworkSet-new = Nowe zadanie z tymi słowami
homeworkSet-newAbout = Na drugie podejście lub inne ćwiczenie. Wyniki liczą się osobno.

## Doing homework

doHomework-title = Moje zadanie
doHomework-none = Nie widzę zadania. Zapisz plik od nauczyciela w folderze Pobrane.
doHomework-another = Otwórz inny plik…
doHomework-lookedIn = Gdy pliku nie ma w tym folderze, w Pobranych ani na pulpicie.
doHomework-goOn = Graj dalej od miejsca przerwy.
doHomework-isFinished = Zobacz swój wynik i weź jeszcze raz plik do oddania.
doHomework-fileIntro = Wpisz ścieżkę pliku od nauczyciela lub przeciągnij go tutaj.
doHomework-cannotOpen = nie otwiera się
doHomework-notBegun =
    { $total ->
        [one] { $total } słowo
        [few] { $total } słowa
       *[many] { $total } słów
    }
doHomework-progress = zrobione { $played } z { $total }
doHomework-finished = gotowe
doHomework-who = Kim jesteś?
doHomework-someoneElse = Ktoś inny
doHomework-nameHasBegun = Ktoś o tym imieniu już zaczął to zadanie. Jeśli to nie ty, dopisz coś do imienia.
doHomework-nameIntro = Zadanie: { $title }
doHomework-name = Podpis
doHomework-nameHelp = Wpisz imię i nazwisko, żeby było wiadomo, czyje to zadanie.
doHomework-start = start
doHomework-handInSoFar = zapisz dotychczasowe wyniki
doHomework-allFound =
    { $total ->
        [1] Brawo! Słowo odgadnięte.
        [one] Brawo! Wszystko odgadnięte: { $total } słowo.
        [few] Brawo! Wszystko odgadnięte: { $total } słowa.
       *[many] Brawo! Wszystko odgadnięte: { $total } słów.
    }
doHomework-someFound =
    { $total ->
        [one] Koniec! Odgadnięte: { $won } z { $total } słowa.
       *[many] Koniec! Odgadnięte: { $won } z { $total } słów.
    }
doHomework-stopped =
    { $unplayed ->
        [0] Zostały już tylko drugie próby. By dokończyć później, wybierz Kontynuuj.
       *[other]
            { $total ->
                [one] Masz za sobą { $played } z { $total } słowa. By dokończyć później, wybierz Kontynuuj.
               *[many] Masz za sobą { $played } z { $total } słów. By dokończyć później, wybierz Kontynuuj.
            }
    }
doHomework-handInSoFarTitle = Jeśli na tym kończysz, oddaj ten plik:
doHomework-youWrote = u ciebie: { COMMAS($tries) }
doHomework-handInFile = Oddaj ten plik: { $file }
doHomework-handIn = Oddaj ten plik:
doHomework-inFolder = Jest w folderze { $folder }
doHomework-wordsTitle = Twoje słowa
doHomework-toPractise = wróci w Powtórkach
doHomework-folderIntro = W którym folderze zapisać twój plik?
doHomework-done = gotowe
doHomework-stop = przerwa
doHomework-goOnNow = dalej
doHomework-practise = powtórki
doHomework-writeAgain = zapisz gdzie indziej

## The pupil's web page. Its readers may be seven years old.

page-noScript = To zadanie tutaj nie działa. Zapisz plik i otwórz go w aktualnej przeglądarce albo poproś nauczyciela o link.
page-language = Język
page-about-hangman = Odgadnij słowa, litera po literze.
page-about-spell = Przyjrzyj się słowu, zakryj je i napisz.
page-about-test = Napisz słowa. Na każde masz jedną próbę.
page-hintsCount = Nauczyciel zobaczy, ile podpowiedzi bierzesz.
page-nameHelp = Wpisz imię i nazwisko. Żeby dokończyć później, podpisz się tak samo.
page-hello = Cześć, { $name }!
page-start = Start
page-notSaving = Ta przeglądarka nie zapisze twojej pracy. Nie zamykaj strony, dopóki nie oddasz zadania.
page-otherTab = Część zadania jest już zrobiona w innej karcie. Teraz jesteś tutaj.
page-stop = Przerwa
page-pickLetter = Wybierz literę.
page-typeLetter = Wpisz literę
page-letters = Litery
page-wholeWord = Znam słowo!
page-backToLetters = Wróć do liter
page-tryLetter = Może litera { QUOTED($letter) }?
page-look = Przyjrzyj się dobrze temu słowu.
page-lookAgain = Przyjrzyj się temu słowu jeszcze raz.
page-ready = Zakryj
page-showAgain = Pokaż znowu
page-listen = Posłuchaj i napisz słowo.
page-hear = Posłuchaj
page-cannotHear = Nie słyszę
page-check = Sprawdź
page-next = Dalej
page-delete = Usuń
page-deviceKeyboard = Użyj mojej klawiatury
page-stopped =
    { $unplayed ->
        [0] Zostały już tylko drugie próby. Możesz dokończyć później.
       *[other]
            { $total ->
                [one] Masz za sobą { $played } z { $total } słowa. Możesz dokończyć później.
               *[many] Masz za sobą { $played } z { $total } słów. Możesz dokończyć później.
            }
    }
page-goOn = Kontynuuj
page-finishedBefore = Ktoś o tym imieniu już skończył to zadanie. Jeśli to nie ty, naciśnij „Gotowe” i dopisz coś do imienia.
page-handInTitle = Oddaj zadanie
page-handIn = Wyślij nauczycielowi swój plik albo kod.
page-saveFile = Zapisz plik
page-saved = Teraz wyślij nauczycielowi plik { $name }. Znajdziesz go w folderze Pobrane.
page-copyCode = Kopiuj kod
page-copied = Skopiowane! Teraz wklej kod w wiadomości do nauczyciela.
page-notCopied = Twój kod jest zaznaczony. Skopiuj go i wyślij nauczycielowi.
page-notTaken = Najpierw zapisz plik albo skopiuj kod.
page-code = Twój kod
page-handedIn = Nauczyciel ma już twój wynik. Nie musisz nic wysyłać.
page-notHandedIn = Nie udało się wysłać wyniku. Oddaj swój plik albo kod.
page-close = Gotowe

## Homework results

classResults-more = i jeszcze { $files }
classResults-title = Wyniki zadania
classResults-where = Gdzie są pliki uczniów?
classResults-anotherSource = Inny folder lub plik…
classResults-lookedIn = Gdy plików nie ma w tym folderze, w Pobranych ani na pulpicie.
classResults-sourceIntro = Wpisz lub przeciągnij folder, plik zip lub odpowiedzi z formularza. Albo wklej kody uczniów.
classResults-results =
    { $results ->
        [one] { $results } wynik
        [few] { $results } wyniki
       *[many] { $results } wyników
    }
classResults-files =
    { $files ->
        [one] { $files } plik
        [few] { $files } pliki
       *[many] { $files } plików
    }
classResults-which = Które zadanie?
classResults-assignmentIntro = To wyniki zadania przygotowanego na innym komputerze. Wpisz ścieżkę jego pliku .hangman.
classResults-handedIn =
    { $pupils ->
        [one] { $pupils } oddana praca
        [few] { $pupils } oddane prace
       *[many] { $pupils } oddanych prac
    }
classResults-grid = Klasa
classResults-words = Słowa
classResults-missing =
    { $pupils ->
        [0] Braki
       *[other] Braki: { $pupils }
    }
classResults-skipped = Pominięte: { $files }
classResults-toCheck = Sprawdź
classResults-warnings-misfit = Niektóre ruchy nie pasują do tego zadania. Być może grano na zmienionej kopii.
classResults-warnings-sameName = Inny wynik ma ten sam podpis: to dwoje uczniów albo drugie podejście.
classResults-warnings-newComputer = Zgodnie z twoją decyzją połączono dwa podejścia, ale jedno jest z nowego komputera. Może należeć do innego ucznia.
classResults-warnings-guessedRow = Kilkoro uczniów ma to imię, więc ten wynik może należeć do kogoś innego.
classResults-pupil = Uczeń
classResults-word = Słowo
classResults-status = Stan
classResults-won = Wygr.
classResults-misses = Pudła
classResults-played = Zagrane
classResults-misspelt = Z błędem
classResults-misspellings = Błędy w pisowni
classResults-writtenAs = Napisano
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Podp.
classResults-averageMisses = Średnio pudeł
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = ukończone
classResults-statuses-unfinished = nieukończone
classResults-statuses-missing = brak pracy
classResults-outcomes-won = wygrana
classResults-outcomes-hard = wygrana z trudem
classResults-outcomes-lost = przegrana
classResults-outcomes-misspelt = z błędem: { COMMAS($tries) }
classResults-outcomes-wonMisspelt = wygrana, z błędem: { COMMAS($tries) }
classResults-outcomes-lostMisspelt = przegrana, z błędem: { COMMAS($tries) }
classResults-marks-won = wygrana
classResults-marks-misspelt = z błędem
classResults-marks-hard = po 3+ pudłach lub podpowiedzi
classResults-marks-lost = przegrana
classResults-marks-unplayed = bez gry
classResults-spokenRow =
    { COUNT($lost) ->
        [0] { $name }: odgadnięte { $won } z { $total }
       *[other] { $name }: odgadnięte { $won } z { $total }; nieodgadnięte: { COMMAS($lost) }
    }
classResults-spokenMisspelt = Z błędem: { COMMAS($words) }
classResults-nobody = Żaden plik nie pasuje do tego zadania.
classResults-missingNames = Brak pracy: { COMMAS($names) }
classResults-unlisted = Te osoby oddały pracę, ale nie widać ich na liście klasy: { COMMAS($names) }
classResults-noClass = Aby zobaczyć, czyich prac brakuje, naciśnij c i podaj listę klasy.
classResults-nobodyMissing =
    { $pupils ->
        [one] Cała klasa ({ $pupils } osoba) oddała prace.
        [few] Cała klasa ({ $pupils } osoby) oddała prace.
       *[many] Cała klasa ({ $pupils } osób) oddała prace.
    }
classResults-missingOf =
    { $missing ->
        [one] { $missing } osoba z { $pupils } nie oddała pracy:
        [few] { $missing } osoby z { $pupils } nie oddały pracy:
       *[many] { $missing } osób z { $pupils } nie oddało pracy:
    }
classResults-classTitle = Twoja klasa
classResults-classIntro = Wpisz uczniów po przecinku, wklej listę lub podaj ścieżkę pliku.
classResults-names = Uczniowie
classResults-rejected = { $name } { $fault }.
classResults-pupilSummary =
    Odgadnięte: { $won } z { $total ->
        [one] { $total } słowa
       *[many] { $total } słów
    }; { $misses ->
        [one] { $misses } pudło
        [few] { $misses } pudła
       *[many] { $misses } pudeł
    } i { $hints ->
        [one] { $hints } podpowiedź
       *[many] { $hints } podpowiedzi
    }. Znak ✗ to pudło.
classResults-spellingSummary =
    { $total ->
        [one] Bez błędu za pierwszym razem: { $won } z { $total } słowa.
       *[many] Bez błędu za pierwszym razem: { $won } z { $total } słów.
    }
classResults-shownFirst = Te słowa nie mają zagadki. Jeśli nie dało się ich odsłuchać, najpierw je pokazano: { COMMAS($words) }
classResults-joined =
    { $attempts ->
        [one] Połączono { $attempts } podejście. W każdym słowie liczy się pierwsza próba.
        [few] Połączono { $attempts } podejścia. W każdym słowie liczy się pierwsza próba.
       *[many] Połączono { $attempts } podejść. W każdym słowie liczy się pierwsza próba.
    }
classResults-prompts-look = (po pokazaniu)
classResults-prompts-listen = (ze słuchu)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (podpowiedź)
classResults-gaveUp = (poddanie)
classResults-guesses = ruchy
classResults-page = strona
classResults-moreWords = dalsze słowa
classResults-saveWorkbook = zapisz arkusz
classResults-saveCsv = zapisz CSV
classResults-newList = lista trudnych słów
classResults-setClass = lista klasy
classResults-who = kto to?
classResults-saved = Zapisano jako { $file }
classResults-missedEnding = trudne
classResults-listMade =
    { $words ->
        [one] Lista { QUOTED($name) } ma { $words } nieodgadnięte słowo. Znajdziesz ją w menu Słowa.
        [few] Lista { QUOTED($name) } ma { $words } nieodgadnięte słowa. Znajdziesz ją w menu Słowa.
       *[many] Lista { QUOTED($name) } ma { $words } nieodgadniętych słów. Znajdziesz ją w menu Słowa.
    }

## Markbook

markbook-title = Dziennik
markbook-allWeeks = Wszystkie, w dzienniku
markbook-empty = Żaden z tych wyników nie pasuje do zadań znanych temu komputerowi.
markbook-toPractise = Do powtórki
markbook-results = Wyniki
markbook-legend = Wygrane słowa.  ≠ część z błędem  … nieukończone  · brak pracy
markbook-unfinished = Nieukończone: { COMMAS($weeks) }.
markbook-spokenEarlier =
    { $weeks ->
        [one] Enter pokaże też { $weeks } wcześniejszy tydzień
        [few] Enter pokaże też { $weeks } wcześniejsze tygodnie
       *[many] Enter pokaże też { $weeks } wcześniejszych tygodni
    }
markbook-skipped =
    { $files ->
        [one] Pominięto { $files } plik. Tab poda powód.
        [few] Pominięto { $files } pliki. Tab poda powód.
       *[many] Pominięto { $files } plików. Tab poda powód.
    }
markbook-nothing = Nie oddano żadnej pracy.
markbook-share = Poprawne słowa: { PERCENT($share) }.
markbook-trend-up = Coraz lepiej: z { PERCENT($before) } do { PERCENT($after) } poprawnych słów.
markbook-trend-down = Coraz słabiej: z { PERCENT($before) } do { PERCENT($after) } poprawnych słów.
markbook-trend-level = Stabilnie: { PERCENT($before) } poprawnych słów na początku i { PERCENT($after) } ostatnio.
markbook-right = poprawnie { $right } z { $total }
markbook-misspelt = { $words } z błędem
markbook-notHandedIn = brak pracy
markbook-weeks = Poprawne słowa, tydzień po tygodniu
markbook-stillWrong =
    { $words ->
        [0] Żadne słowo nie sprawia już kłopotu
        [one] { $words } słowo wciąż sprawia kłopot
        [few] { $words } słowa wciąż sprawiają kłopot
       *[many] { $words } słów wciąż sprawia kłopot
    }
markbook-pupil = uczeń
markbook-moreWeeks = dalsze tygodnie
markbook-skippedFiles = pominięte pliki
markbook-revise = lista powtórek
markbook-revisionEnding = powtórka
markbook-listMade = Zapisano w menu Słowa jako { AND(QUOTED($names)) }. Te słowa można zadać lub ćwiczyć w menu Tematy.

## Pasting the pupils' codes

pasteCodes-label = Wklej kody…
pasteCodes-about = Dla kodów z wiadomości. Zapiszą się jako pliki obok innych wyników.
pasteCodes-key = wklej kody
pasteCodes-title = Wklejone kody
pasteCodes-intro = Wklej jeden kod lub wiele. Każdy zaczyna się od HANGMAN-, a tekst wokół nie przeszkadza.
pasteCodes-more = Możesz tu wkleić kolejne kody.
pasteCodes-kept = zapisane: { $codes }
pasteCodes-notKept = pominięte: { $codes }
pasteCodes-keptIn = Zapisano jako pliki w { $folder }
pasteCodes-result = { $pupil }: { $title }, zrobione { $played } z { $total }
pasteCodes-ofUnknown = { $pupil }: zadanie przygotowane na innym komputerze
pasteCodes-seeResults = zobacz wyniki

## Classes

classes-unnamed = Moja klasa
classes-size =
    { $pupils ->
        [one] { $pupils } osoba
        [few] { $pupils } osoby
       *[many] { $pupils } osób
    }
classes-editPupils = Zmień listę uczniów
classes-addPupils = Podaj listę uczniów
classes-rename = Zmień nazwę klasy
classes-use = Wybierz klasę { QUOTED($name) }
classes-new = Nowa klasa
classes-delete = Usuń klasę
classes-deleteQuestion = Usunąć klasę { QUOTED($name) }, jej listę uczniów i twoje decyzje o nich? Pliki uczniów zostaną.
classes-keep = Zostaw ją
classes-name = Nazwa
classes-nameHelp = Na przykład 4b. Klasa zostanie na kolejne tygodnie.
classes-badName =
    { $maxLength ->
        [one] Nazwa klasy musi mieć od 1 do { $maxLength } znaku.
       *[many] Nazwa klasy musi mieć od 1 do { $maxLength } znaków.
    }
classes-nameTaken = Masz już klasę o tej nazwie.
classes-whoTitle = Kim jest { $name }?
classes-whoHint = Naciśnij „w”, by wskazać, kto to.
classes-notListed = To imię nie pasuje jednoznacznie do listy klasy.
classes-join = Jeden uczeń: połącz wyniki
classes-joinAbout = W każdym słowie liczy się pierwsza próba, także w kolejnych tygodniach.
classes-apart = Różni uczniowie: nie łącz
classes-apartAbout = Każdy dostanie numer, a potem gra rozpozna go po komputerze.
classes-linkAbout = Prace z podpisem { $name } oddaje { $pupil }, także w kolejnych tygodniach.
classes-guessAbout = { $pupil } dostanie tylko prace z podpisem { $name } oddane z nowego komputera.
classes-leave = Zostaw bez zmian
classes-leaveAbout = Autorem pozostaje { $pupil }.
classes-forget = Cofnij moją decyzję
classes-forgetAbout = Każdy wynik tego ucznia wróci pod wpisane w nim imię.
classes-someoneElse = Ktoś inny…
classes-pupilName = Uczeń
classes-pupilNameHelp = Imię i nazwisko, tak jak ma być w dzienniku.

## Plain mode

plain-practice =
    { $left ->
        [one] Powtórki: jeszcze { $left } słowo
        [few] Powtórki: jeszcze { $left } słowa
       *[many] Powtórki: jeszcze { $left } słów
    }
plain-lives = Życia: { $left }
plain-clue = Zagadka: { $clue }
plain-word = Słowo: { $board }
plain-missed = Pudła: { $guesses }
plain-letterPrompt = Podaj literę:{ " " }
plain-hit = Trafienie!
plain-miss = Pudło!
plain-refusals-not-a-letter = Wpisz jedną literę.
plain-refusals-not-a-word = Wpisz słowo po poleceniu, na przykład /word jabłko.
plain-refusals-repeat = To już było. Spróbuj jeszcze raz.
plain-won = Wygrywasz! Szukane słowo: { $word }
plain-lost = Koniec prób! Szukane słowo: { $word }
plain-score = Wynik: { DIGITS($total) } (litery { DIGITS($letters) }, premia { DIGITS($bonus) })
plain-help =
    Wpisz jedną literę lub polecenie i naciśnij Enter:
    /word SŁOWO  podaj całe słowo
    /clue        pokaż zagadkę
    /letter      odkryj literę
    /best        wskaż najlepszą literę
    /special     ponumeruj litery spoza klawiatury USA; /special 2 wybiera drugą
    /resign      poddaj się
    Podpowiedź kosztuje tyle punktów co pudło, ale nie zabiera życia.
plain-look = Spójrz: { $word }
plain-readyPrompt = Już?{ " " }
plain-spellPrompt = Napisz słowo:{ " " }
plain-right = Dobrze!
plain-spelt = Pisze się: { $word }
plain-written = Na liście: { $word }
plain-spellingHelp =
    Wpisz całe słowo lub polecenie i naciśnij Enter:
    /special  ponumeruj litery spoza klawiatury USA; /2 w słowie oznacza drugą
    /resign   poddaj się
plain-noSuchCommand = Nie ma takiego polecenia. Wpisz /help.
plain-noSpecialLetters = Wystarczą litery od a do z.
plain-giveUp = Czeka przerwana runda. Poddać ją i zacząć nowe słowo?
plain-givenUp = Przerwana runda liczy się jako poddana.
plain-noRound = Żadna runda nie czeka; uruchom „hangman play”, by zacząć.
plain-giveUpQuest = Czeka przerwana wyprawa. Porzucić ją i zacząć nową?
plain-questGivenUp = Przerwana wyprawa liczy się jako porzucona.
plain-clueForSale =
    { $coins ->
        [one] Do kupienia: /clue, za { $coins } monetę, gwiazdkę i jedną trzecią końcowego wyniku
        [few] Do kupienia: /clue, za { $coins } monety, gwiazdkę i jedną trzecią końcowego wyniku
       *[many] Do kupienia: /clue, za { $coins } monet, gwiazdkę i jedną trzecią końcowego wyniku
    }
plain-noQuest = Żadna wyprawa nie czeka; uruchom „hangman quest”, by zacząć.
plain-pupilPrompt = Imię i nazwisko:{ " " }
plain-pupilIs = To zadanie odrabia { $name }; dla innej osoby dodaj --player IMIĘ.
plain-choose = Wybierz:{ " " }
plain-noSuchOption = Wpisz liczbę od 1 do { $options }.
plain-playedToday = Dzisiejsze słowo masz już za sobą, więc ta runda się nie liczy.
plain-secret = Tajne słowo:{ " " }
plain-secretClue = Zagadka (można pominąć):{ " " }
plain-roundCutShort = Dane skończyły się przed końcem rundy; uruchom „hangman play --continue”, by grać dalej.
plain-roundCutShortForGuest = Dane skończyły się przed końcem rundy; uruchom „hangman play --continue” z tą samą opcją --player, by grać dalej.
plain-unsavedCutShort = Dane skończyły się przed końcem rundy; podaj po wierszu na każdy ruch.
plain-questCutShort = Dane skończyły się przed końcem wyprawy; uruchom „hangman quest --continue”, by grać dalej.
plain-questCutShortForGuest = Dane skończyły się przed końcem wyprawy; uruchom „hangman quest --continue” z tą samą opcją --player, by grać dalej.
plain-savedCutShort = Dane skończyły się przed ostatnim słowem; postęp jest zapisany, więc powtórz polecenie, by grać dalej.
plain-gameCutShort = Dane skończyły się przed końcem gry; podaj po wierszu na każde pytanie.

## Reading a word list

reader-formats-pairs = słowo, a po myślniku, dwukropku lub tabulacji zagadka
reader-formats-lines = cały wiersz to słowo lub wyrażenie
reader-formats-alternate = słowo, a w następnym wierszu zagadka
reader-formats-questions = fiszki z Q: i A:
reader-formats-words = kilka słów w wierszu
reader-formats-tab = kolumny z tabulatorami
reader-formats-quizlet = pojęcia i definicje z Quizleta
reader-formats-cards = fiszki z Quizleta ze średnikami
reader-formats-comma = kolumny z przecinkami
reader-formats-semicolon = kolumny ze średnikami
reader-formats-pipe = kolumny z pionowymi kreskami
reader-formats-separator = kolumny z separatorem
reader-formats-anki = eksport z Anki
reader-formats-json = tablica JSON
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = wyeksportowana lista
reader-formats-spreadsheet = arkusz kalkulacyjny
reader-formats-document = dokument
reader-account =
    { $skipped ->
        [0]
            { $words ->
                [one] Wczytano { $words } słowo ({ $format }).
                [few] Wczytano { $words } słowa ({ $format }).
               *[many] Wczytano { $words } słów ({ $format }).
            }
       *[other]
            { $words ->
                [one] Wczytano { $words } słowo ({ $format }); pominięto { $skipped }.
                [few] Wczytano { $words } słowa ({ $format }); pominięto { $skipped }.
               *[many] Wczytano { $words } słów ({ $format }); pominięto { $skipped }.
            }
    }
reader-skip = Wiersz { DIGITS($line) }: { QUOTED($text) } { $reason }.
reader-otherLanguage = Język tych słów to { LANGUAGE($found) }, a język listy to { LANGUAGE($language) }.
reader-foreignWords = Język listy to { LANGUAGE($language) }, ale te słowa są chyba w innym.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] { QUOTED($word) } zgaduje się jako { QUOTED($answer) }.
       *[other] { QUOTED($word) } zgaduje się jako { QUOTED($answer) }; wygrywa też { OR(FEW(QUOTED($alternatives))) }.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

note-notUtf8 = Plik nie jest w UTF-8, więc wczytano go jako { $encoding }
note-sheet = Wczytano arkusz { $number } z { COUNT($names) }, { QUOTED($name) }, a pominięto { AND(FEW(QUOTED($leftOut))) }
note-emptyRows = Arkusz ma tyle pustych sformatowanych wierszy, że wczytano go tylko do wiersza { $line }
note-topSkipped = Nie uznano { QUOTED($text) } za słowo
note-columns = Słowa pochodzą z kolumny { $word }, a zagadki z kolumny { $clue }
note-columnsLeftOut =
    { COUNT($columns) ->
        [1] Pominięto tekst z kolumny { AND(FEW($columns)) }
       *[other] Pominięto tekst z kolumn { AND(FEW($columns)) }
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [1] Pominięto ukrytą kolumnę { AND(FEW($columns)) }
       *[other] Pominięto ukryte kolumny { AND(FEW($columns)) }
    }
note-hiddenRows =
    { $lines ->
        [one] Pominięto { $lines } ukryty wiersz
        [few] Pominięto { $lines } ukryte wiersze
       *[many] Pominięto { $lines } ukrytych wierszy
    }
note-hiddenText =
    { $lines ->
        [one] Pominięto ukryty tekst w { $lines } wierszu
       *[many] Pominięto ukryty tekst w { $lines } wierszach
    }
note-struckText =
    { $lines ->
        [one] Pominięto przekreślony tekst w { $lines } wierszu
       *[many] Pominięto przekreślony tekst w { $lines } wierszach
    }
note-emptyColumn = Kolumna { DIGITS($column) } jest pusta, więc nie ma zagadek
note-unusedOption-encoding = Nie użyto --encoding, bo plik nie jest zwykłym tekstem
note-unusedOption-sheet = Nie użyto --sheet, bo plik nie ma arkuszy
note-unusedOption-layout = Nie użyto --layout, bo plik ma własne kolumny
note-unusedOption-separator = Nie użyto --separator, bo plik ma własne kolumny
note-linesJoined =
    { $lines ->
        [one] { $lines } wiersz bez tabulatora dołączono do zagadki powyżej
        [few] { $lines } wiersze bez tabulatora dołączono do zagadki powyżej
       *[many] { $lines } wierszy bez tabulatora dołączono do zagadki powyżej
    }
note-linesApart =
    { $lines ->
        [one] { $lines } wiersz bez tabulatora uznano za słowa, a nie za dalszy ciąg zagadki
        [few] { $lines } wiersze bez tabulatora uznano za słowa, a nie za dalszy ciąg zagadki
       *[many] { $lines } wierszy bez tabulatora uznano za słowa, a nie za dalszy ciąg zagadki
    }
note-cluesCut =
    { $lines ->
        [one] Skrócono { $lines } długą zagadkę
        [few] Skrócono { $lines } długie zagadki
       *[many] Skrócono { $lines } długich zagadek
    }
note-linesCut = Każdy wiersz podzielono przy { QUOTED($delimiter) }
note-alternate = Co drugi wiersz uznano za zagadkę
note-pairs = Tekst po myślniku, po dwukropku lub w nawiasie uznano za zagadkę
note-items = Każdą pozycję w wierszu uznano za osobne słowo

## Why a word cannot be played

fault-noLetter = nie ma liter do zgadywania
fault-damagedCharacter = ma uszkodzony znak
fault-wordTooLong =
    { $MAX_WORD_LENGTH ->
        [one] ma ponad { $MAX_WORD_LENGTH } znak
        [few] ma ponad { $MAX_WORD_LENGTH } znaki
       *[many] ma ponad { $MAX_WORD_LENGTH } znaków
    }
fault-clueTooLong =
    { $MAX_CLUE_LENGTH ->
        [one] ma zagadkę dłuższą niż { $MAX_CLUE_LENGTH } znak
        [few] ma zagadkę dłuższą niż { $MAX_CLUE_LENGTH } znaki
       *[many] ma zagadkę dłuższą niż { $MAX_CLUE_LENGTH } znaków
    }

## Why a line was skipped

skipped-noWord = nie zawiera słowa
skipped-header = to nagłówek tabeli
skipped-title = to tytuł
skipped-heading = to nagłówek
skipped-prose = jest poza listą
skipped-comment = to komentarz
skipped-unticked = nie jest zaznaczone
skipped-duplicate = to powtórzenie wiersza { DIGITS($first) }

## Why a file cannot be read

rejection-pdf = to PDF; skopiuj z niego słowa do pliku tekstowego lub wklej je w edytorze słów
rejection-richText = to tekst sformatowany; zapisz go jako zwykły tekst lub .docx
rejection-oldOffice = to stary lub chroniony hasłem plik Office; zapisz go jako .xlsx, .docx lub CSV
rejection-binary = to plik binarny, a nie lista słów; zapisz słowa jako tekst, CSV lub .xlsx
rejection-archive = to archiwum, a nie lista słów; wyeksportuj słowa jako zwykły tekst, CSV lub .xlsx
rejection-webPage = to strona WWW lub XML inny niż KVTML; zapisz słowa jako tekst, CSV lub .xlsx
rejection-homework = to zadanie, a nie lista słów; otwórz je w menu Klasa
rejection-damagedJson = wygląda na JSON, ale jest uszkodzony lub urwany; napraw go albo zapisz słowa jako tekst lub CSV
rejection-damagedYaml = ma błąd składni YAML w wierszu { DIGITS($line) }; napraw go albo zapisz słowa jako tekst lub CSV
rejection-tooLargeYaml = jest za duży jak na YAML, licząc to, co powtarzają aliasy; podziel go albo zapisz słowa jako tekst lub CSV
rejection-damagedOffice = jest uszkodzony lub urwany; zapisz go ponownie jako .xlsx lub CSV
rejection-damagedXml = jest uszkodzony lub urwany; wyeksportuj go ponownie z programu, w którym powstał
rejection-tooLarge = ma ponad 20 MB; podziel go na mniejsze pliki
rejection-tooLargeUnpacked = jest za duży po rozpakowaniu; podziel go na mniejsze pliki
rejection-unknownEncoding = nie daje się odczytać jako { QUOTED($encoding) }; podaj kodowanie, np. utf-8 lub windows-1250
rejection-noSheet = nie ma arkusza { QUOTED($sheet) }; podaj w --sheet numer do { COUNT($names) } albo nazwę: { OR(FEW(QUOTED($names))) }
rejection-noColumn = nie ma kolumny { DIGITS($column) }; podaj mniejszy numer w --columns
rejection-longClue =
    { $MAX_CLUE_LENGTH ->
        [one] ma w wierszu { DIGITS($line) } zagadkę dłuższą niż { $MAX_CLUE_LENGTH } znak; skróć ją lub dodaj --cut-clues
        [few] ma w wierszu { DIGITS($line) } zagadkę dłuższą niż { $MAX_CLUE_LENGTH } znaki; skróć ją lub dodaj --cut-clues
       *[many] ma w wierszu { DIGITS($line) } zagadkę dłuższą niż { $MAX_CLUE_LENGTH } znaków; skróć ją lub dodaj --cut-clues
    }
rejection-doubtfulClue =
    ma w wierszu { DIGITS($line) } zagadkę dłuższą niż { $MAX_CLUE_LENGTH ->
        [one] { $MAX_CLUE_LENGTH } znak
        [few] { $MAX_CLUE_LENGTH } znaki
       *[many] { $MAX_CLUE_LENGTH } znaków
    } i mógł zostać źle odczytany. Jeśli { QUOTED($clue) } to zagadka do słowa { QUOTED($word) }, dodaj --cut-clues. Jeśli nie, podaj --columns lub --layout albo wczytaj plik w menu Słowa, gdzie jest podgląd
rejection-longLine =
    { $limit ->
        [one] ma w wierszu { DIGITS($line) } ponad { $limit } znak; daj jedno hasło na wiersz
        [few] ma w wierszu { DIGITS($line) } ponad { $limit } znaki; daj jedno hasło na wiersz
       *[many] ma w wierszu { DIGITS($line) } ponad { $limit } znaków; daj jedno hasło na wiersz
    }
rejection-tooManyEntries =
    { $limit ->
        [one] ma ponad { $limit } wpis; podziel go na mniejsze pliki
        [few] ma ponad { $limit } wpisy; podziel go na mniejsze pliki
       *[many] ma ponad { $limit } wpisów; podziel go na mniejsze pliki
    }
rejection-noPlayableWord = nie ma słów do gry; daj jedno hasło na wiersz
rejection-noPlayableWordWithExample = nie ma słów do gry ({ QUOTED($text) } { $reason }); daj jedno hasło na wiersz

## Sources of a word list

# Each is masculine, as a file is.
source-input = Tekst z wejścia
source-paste = Wklejony tekst
source-file = { $name }

## Stored files

# In the nominative. Its gender varies, so it takes only verbs in the present tense.
file-file = plik { $name }
file-list = lista { QUOTED($name) }
file-round = przerwana runda
file-game = zapisana gra

## Causes

cause-locked = inna kopia gry blokuje dostęp
cause-notAFile = { $name } nie jest zwykłym plikiem
cause-newer = { $file } pochodzi z nowszej wersji gry
cause-damaged = { $file } ma uszkodzone dane
cause-unreadable = { $file } nie daje się odczytać: { $cause }

## The system's errors

systemCause-EACCES = brakuje uprawnień
systemCause-EPERM = brakuje uprawnień
systemCause-EROFS = dysk jest tylko do odczytu
systemCause-ENOSPC = dysk jest pełny
systemCause-EDQUOT = skończył się przydział miejsca na dysku
systemCause-EFBIG = plik nie może być już większy
systemCause-ENOENT = taka ścieżka nie istnieje
systemCause-ENOTDIR = część ścieżki nie jest folderem
systemCause-EEXIST = w tym miejscu jest już plik
systemCause-EISDIR = to jest folder
systemCause-ENAMETOOLONG = nazwa jest za długa
systemCause-EBUSY = inny program używa pliku
systemCause-ELOOP = dowiązania tworzą pętlę

## A setting's allowed values

allowed-text =
    { $maxLength ->
        [one] tekst od 1 do { $maxLength } znaku
       *[many] tekst od 1 do { $maxLength } znaków
    }
allowed-range = liczba całkowita od { $min } do { $max }

## Why a homework file cannot be used

homeworkFault-damaged = jest uszkodzony; poproś o ten plik jeszcze raz
homeworkFault-newer = pochodzi z nowszej wersji gry; zaktualizuj grę, by go otworzyć
homeworkFault-tooLarge = jest za duży jak na zadanie
homeworkFault-tooManyMoves = ma więcej ruchów lub dłuższe próby niż prawdziwa gra
homeworkFault-notHomework = nie jest plikiem zadania
homeworkFault-isAssignment = to zadanie, a nie wynik ucznia
homeworkFault-isResult = to wynik ucznia, a nie zadanie
homeworkFault-otherAssignment = to wynik innego zadania
homeworkFault-unknownAssignment = to wynik zadania przygotowanego na innym komputerze; umieść obok plik .hangman tego zadania
homeworkFault-damagedCode = ma uszkodzony kod; poproś ucznia, by skopiował go jeszcze raz
homeworkFault-damagedCodeOf = ma uszkodzony kod, którego autor to chyba { $pupil }; poproś o ponowne skopiowanie
homeworkFault-damagedCodeBeside = ma uszkodzony kod obok { QUOTED($text) }; poproś ucznia, by skopiował go jeszcze raz
homeworkFault-tooManyCodes =
    { $limit ->
        [one] przekracza limit { $limit } kodu, więc żadnego nie wczytano; podziel je na części
       *[many] przekracza limit { $limit } kodów, więc żadnego nie wczytano; podziel je na części
    }
homeworkFault-damagedWorkbook = to uszkodzony arkusz; pobierz go ponownie lub zapisz jako CSV
homeworkFault-damagedZip = to uszkodzony lub niepełny plik zip; pobierz go ponownie
homeworkFault-damagedInZip = jest uszkodzony w pliku zip lub większy, niż zip podaje; pobierz zip ponownie
homeworkFault-encrypted = jest zaszyfrowany; najpierw rozpakuj plik zip, podając hasło
homeworkFault-unknownCompression = jest spakowany w sposób, którego gra nie zna; najpierw rozpakuj plik zip
homeworkFault-nestedTooDeep = jest spakowany w dwóch innych plikach; najpierw rozpakuj zewnętrzny
homeworkFault-overSizeLimit = ma ponad { $megabytes } MB; najpierw go rozpakuj lub podziel
homeworkFault-overUnpackedLimit = ma po rozpakowaniu ponad { $megabytes } MB; najpierw go rozpakuj lub podziel
homeworkFault-tooManyInZip =
    { $limit ->
        [one] zawiera ponad { $limit } plik; najpierw go rozpakuj
        [few] zawiera ponad { $limit } pliki; najpierw go rozpakuj
       *[many] zawiera ponad { $limit } plików; najpierw go rozpakuj
    }
homeworkFault-unreadable = nie daje się odczytać, bo { $cause }
homeworkFault-inUse = jest otwarty w innym programie; zamknij go tam i spróbuj ponownie
homeworkFault-duplicate = to duplikat: { $pupil } ma dwie prace, a liczy się tylko pierwsze podejście do słowa

## Where a code stands

codePlace-line = { $name }, wiersz { DIGITS($number) },
codePlace-row = { $name }, wiersz { DIGITS($number) },
codePlace-sheet = { $name }, arkusz { QUOTED($sheet) }, wiersz { DIGITS($number) },

## Errors and notices

problem-nothingSaved = Nic nie zapisano, bo { $cause } ({ $path }); napraw to lub wskaż inny folder w HANGMAN_HOME.
problem-notSaving = Gra się nie zapisuje, bo { $cause } ({ $path }); napraw to lub wskaż inny folder w HANGMAN_HOME.
problem-notErased = Gracz jest usunięty, ale części jego danych jeszcze nie skasowano, bo { $cause } ({ $path }); napraw to lub wskaż inny folder w HANGMAN_HOME.
problem-syncCopy = Plik { $path } wygląda na kopię z programu do synchronizacji, więc gra go nie rusza.
problem-changeNotSaved = Nie zapisano zmiany, bo { $cause } ({ $path }); napraw to lub wskaż inny folder w HANGMAN_HOME.
problem-unreadableFolder = Nie można odczytać folderu { $path }, bo { $cause }.
problem-unreadableHistory = Nie można odczytać historii, bo { $cause } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }, więc gra niczego tam nie zmienia ({ $path }).
problem-notReplaced = Plik { $path } został bez zmian, bo { $cause }; pomiń --write, by wypisać wynik.
problem-notWritten = Nie zapisano pliku { $path }, bo { $cause }; wybierz inne miejsce.
problem-notWrittenInUse = Plik jest otwarty w innym programie; zamknij go tam i spróbuj ponownie. Nie zapisano pliku { $path }.
problem-notWrittenNoFolder = Nie zapisano pliku { $path }, bo jego folder nie istnieje; wybierz inne miejsce.
problem-setAside = { CAPITALISED($file) } ma uszkodzone dane, więc gra działa bez nich. Zachowano je jako { $path }.
problem-damagedLine = Pominięto uszkodzony wiersz pliku { $path }; pozostałe rundy nadal się liczą.
problem-newerLine = W pliku { $path } pominięto wiersz z nowszej wersji gry; pozostałe rundy nadal się liczą.
problem-damagedOldList = Lista { QUOTED($name) } jest uszkodzona, więc zostaje w pliku { $path }.
problem-damagedOldUnnamedList = Lista numer { $number } jest uszkodzona, więc zostaje w pliku { $path }.
problem-badStoredSetting = Zapisane ustawienie { $key } to nie { $allowed }, więc użyto wartości { $fallback }.
problem-unreadableSource = { $source } nie daje się odczytać, bo { $cause }; sprawdź ścieżkę.
problem-sourceInUse = Plik jest otwarty w innym programie; zamknij go tam i spróbuj ponownie. Nie odczytano: { $source }.
problem-sourceIsFolder = { $source } nie daje się odczytać, bo { $cause }; wskaż plik w tym folderze.
problem-rejectedSource = { $source } { $rejection }.
problem-noSuchExport = Nie można zapisać listy jako .{ $ending }; zakończ nazwę na .csv (dla arkusza) lub .txt.
problem-badPythonSetting = Ustawienie { $key } to { QUOTED($text) }, a nie { $allowed }, więc je pominięto.
problem-noPythonSettings = { $source } nie zawiera difficulty, max_tries, username ani wordlist; wskaż settings.ini z gry w Pythonie.
problem-noSuchList = Nie ma listy { QUOTED($name) }; uruchom „hangman words”, by zobaczyć listy.
problem-noSuchOwnList = Nie masz listy { QUOTED($name) }; uruchom „hangman words”, by zobaczyć listy.
problem-listGone = Listy { QUOTED($name) } już nie ma, więc grasz wszystkimi słowami.
problem-emptyList = Lista { QUOTED($name) } nie ma słów do gry; dodaj je lub wybierz inną listę.
problem-builtInName = { QUOTED($name) } to lista wbudowana; wybierz inną nazwę, np. „{ $name } 2”.
problem-listNameTaken = Lista { QUOTED($name) } już istnieje; wybierz inną nazwę.
problem-listStays = Lista { QUOTED($name) } zostaje na stałe; tylko swoje listy możesz usuwać i nazywać inaczej.
problem-listSettingNotSaved = Nie udało się zapisać ustawienia listy; nadal wskazuje ono { QUOTED($name) }.
problem-badListName =
    { $maxLength ->
        [one] Nazwa listy musi mieć od 1 do { $maxLength } znaku.
       *[many] Nazwa listy musi mieć od 1 do { $maxLength } znaków.
    }
problem-unplayableList = { CAPITALISED($cause) }; napraw to lub wybierz inną listę.
problem-unchangeableList = { CAPITALISED($cause) }, więc nic nie zmieniono.
problem-listDeleted = Tę listę usunięto w innym oknie, więc nic nie zmieniono.
problem-nothingToUndo = Nie ma czego cofać: żadnej listy nie zastąpiono ani nie usunięto.
problem-emptyWord = Brakuje słowa; wpisz choć jedną literę.
problem-badEntry = { QUOTED($word) } { $fault }; popraw i spróbuj ponownie.
problem-wordTaken = { QUOTED($word) } jest już na tej liście.
problem-entryGone = Słowo { QUOTED($word) } zmieniono lub usunięto w innym oknie, więc nic nie zapisano.
problem-wordChangedElsewhere = W innym oknie zmieniono słowo na { QUOTED($word) }, więc nic nie zapisano. Otwórz słowo ponownie, by je zmienić.
problem-clueChangedElsewhere = W innym oknie zmieniono zagadkę na { QUOTED($clue) }, więc nic nie zapisano. Otwórz słowo ponownie, by je zmienić.
problem-clueRemovedElsewhere = W innym oknie usunięto zagadkę, więc nic nie zapisano. Otwórz słowo ponownie, by je zmienić.
problem-ownLanguage = Lista { QUOTED($name) } ma własny język gry: { LANGUAGE($language) }.
problem-notALanguage = { QUOTED($text) } to nie język; podaj nazwę, np. francuski, lub kod, np. fr.
problem-noBuiltInWords = Język { LANGUAGE($language) } nie ma wbudowanych słów; wybierz { OR($others) } albo graj własną listą.
problem-needsBuiltInWords = Ta gra wymaga wbudowanych słów, a język { LANGUAGE($language) } ich nie ma; wybierz { OR($others) }.
problem-tooManyHidden = Ukryto za dużo wbudowanych słów jak na tę grę; przywróć kilka w menu Słowa.
problem-noDailyWord = Język { LANGUAGE($language) } nie ma słowa dnia; wybierz { OR($others) }.
problem-noSuchPlayer = Nie ma gracza { QUOTED($name) }; uruchom „hangman players”, by zobaczyć graczy.
problem-playerNameTaken = Gracz { QUOTED($name) } już istnieje; wybierz inne imię.
problem-ambiguousPlayer = { QUOTED($name) } to może być { OR($names) }; wpisz imię dokładnie.
problem-badSecret = Tajne słowo { $fault }. Popraw i spróbuj ponownie.
problem-cannotDodge = Z opcją --word chochlik nie może uciekać, więc zasady są klasyczne.
problem-clueShowsSecret = Zagadka zdradza tajne słowo. Zmień ją.
problem-blockedSecret = To słowo nie nadaje się do tej gry. Wpisz inne.
problem-blockedClue = W zagadce jest słowo, które nie nadaje się do tej gry. Zmień ją.
problem-gameMovedOn = Nie zapisano: gra potoczyła się dalej w innym oknie. Otwórz ją ponownie.
problem-playerDeleted = Tego gracza usunięto w innym oknie, więc gra nie może trwać dalej.
problem-badHomework = { $path } { $fault }.
problem-badTitle =
    { $maxLength ->
        [one] Tytuł zadania musi mieć od 1 do { $maxLength } znaku.
       *[many] Tytuł zadania musi mieć od 1 do { $maxLength } znaków.
    }
problem-tooLongForHomework =
    { $words ->
        [one] Lista { QUOTED($name) } ma { $words } słowo, a zadanie może mieć najwyżej { $limit }; wybierz krótszą.
        [few] Lista { QUOTED($name) } ma { $words } słowa, a zadanie może mieć najwyżej { $limit }; wybierz krótszą.
       *[many] Lista { QUOTED($name) } ma { $words } słów, a zadanie może mieć najwyżej { $limit }; wybierz krótszą.
    }
problem-noPastedCode = We wklejonym tekście nie ma kodu. Kod zaczyna się od HANGMAN-; skopiuj go w całości.
problem-namesLeftOut = Na liście klasy pominięto: { AND(FEW(QUOTED($texts))) }; imię musi mieć czytelne litery.
problem-noFolder = Nie ma folderu { $path }; sprawdź ścieżkę.
problem-noResults = W { $path } nie ma wyników; najpierw zapisz tam pliki uczniów.
problem-noResultsInFile = W pliku { $path } nie ma wyniku ani kodu; wybierz inny plik lub jego folder.
problem-noResultsOfHomework = W { $path } nie ma wyników tego zadania; wybierz folder z jego plikami.
