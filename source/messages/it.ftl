### Italian, model-written. en.ftl explains each message, and stands in for any that is missing here.


## Formats

format-quoted = «{ $text }»
format-more = ancora { $count }

## Every screen

frame-name = HANGMAN
frame-notSaving = Non salva
frame-notAllSaved = Salvato in parte
frame-changeLost = Una modifica alle impostazioni o alle parole non è stata salvata; controlla la prossima volta.
frame-tooSmall = La finestra è troppo piccola. Portala almeno a { $columns }x{ $rows } per continuare.
frame-labelled = { $name }: { $text }
frame-more = ↓ altro
frame-file = File
frame-folder = Cartella
frame-fileExists = C'è già un file di nome { $name }.
frame-keepBoth = Tienili entrambi
frame-replace = Sostituiscilo
frame-back = torna
frame-cancel = annulla
frame-change = cambia
frame-choose = scegli
frame-complete = completa
frame-open = apri
frame-type = scrivi
frame-help = guida
frame-level = livello
frame-move = muovi
frame-scroll = scorri
frame-save = salva
frame-nextField = avanti
frame-otherField = campo

## Names of keys

keys-enter = Invio
keys-escape = Esc
keys-tab = Tab
keys-space = Spazio
keys-backspace = Backspace
keys-right = →
keys-pages = Pag↑ Pag↓
keys-quit = Ctrl+C
keys-yes = s
keys-no = n

## Help

help-title = Guida
help-keysTitle = Tasti da usare qui
help-quit = esci
help-rulesTitle = Regole
help-rules = Trova la parola una lettera alla volta. Ogni errore costa una vita. Ripetere una lettera non costa nulla. Premi Invio per scrivere tutta la parola nelle caselle: se è sbagliata, conta come un errore.
help-starsTitle = Stelle
help-stars-1 = Una vittoria.
help-stars-2 = Al massimo due errori e solo aiuti gratis.
help-stars-3 = In più, nessun errore, o tutta la parola scritta con almeno tre lettere ancora nascoste.
help-scoringTitle = Punteggio
help-scoring = Le lettere giuste di fila fanno crescere la combo. Una lettera giusta vale la combo più l'extra, per ogni casella che riempie. Un aiuto (Tab) costa i punti di un errore, ma nessuna vita. Se vinci, prendi il bonus per ogni errore o aiuto in meno rispetto a { $PAR }. Al livello facile l'indizio è gratis.
help-lives = Vite
help-boost = Extra
help-miss = Errore
help-bonus = Bonus
help-otherTitle = Altre regole, in Impostazioni
help-budget = Mosse contate: hai due tentativi per ogni lettera nascosta, 26 al massimo, e li consumi anche quando indovini.
help-evil = Dispettose: il mago non ha scelto una parola. Schiva le tue lettere finché può, ma non dice mai bugie.

## Menu

menu-continue-label = Continua
menu-continueIn-play = Riprendi la partita in sospeso
menu-continueIn-archive = Riprendi la partita in sospeso
menu-continueIn-word = Riprendi la partita in sospeso
menu-continueIn-daily = Riprendi la parola del giorno
menu-continueIn-practice = Riprendi la parola da ripassare
menu-continueIn-spell = Riprendi l'ortografia
menu-continueIn-evil = Riprendi la partita contro il mago
menu-continueIn-homework = Riprendi i compiti
menu-continueIn-match = Riprendi la sfida
menu-continueIn-quest = Riprendi l'avventura
menu-continueIn-sprint = Riprendi lo sprint
menu-play-label = Gioca
menu-play-about = Indovina una nuova parola
menu-topics-label = Argomenti
menu-topics-about = Scegline uno e raccogli le sue stelle
menu-quest-label = Avventura
menu-quest-about = Dieci parole, amuleti e un mago
menu-daily-label = Parola del giorno
menu-daily-about = Una parola al giorno, uguale per tutti
menu-dailyNew = nuova
menu-dailyDone = fatta
menu-streak = serie { $days }
menu-due = { $words } da rifare
menu-manyDue = { $words }+ da rifare
menu-moreGames-label = Altri giochi
menu-moreGames-about = Ripasso, sprint, sfida e altro
menu-classroom-label = In classe
menu-classroom-about = Compiti e sfide a squadre
menu-words-label = Parole
menu-words-about = Modifica o importa le tue liste
menu-statistics-label = Statistiche
menu-statistics-about = Vittorie, serie e classifica
menu-settings-label = Impostazioni
menu-settings-about = Difficoltà, regole, disegno
menu-languages-label = Lingua
menu-languages-about = Per i menu e per le parole
menu-quit-label = Esci
menu-quit-about = Alla prossima!
menu-playing = Gioca: { $name }
menu-changePlayer = chi gioca

## The game's own lists

listTitle-all = Tutte le parole
listTitle-dictionary = Dizionario
listTitle-custom = Le mie parole

## Language

languages-title = Lingua
languages-menus = In che lingua vuoi i menu?
languages-words = In che lingua vuoi le parole?
languages-auto = Come il computer

## More games

moreGames-title = Altri giochi
moreGames-practice-label = Ripasso
moreGames-practice-about = Una parola che hai perso torna subito, e poi dopo 1, 3 e 7 giorni.
moreGames-noneDue = nessuna parola
moreGames-reverse-label = Indovino io
moreGames-reverse-about = Tu pensi una parola e il computer prova a indovinarla.
moreGames-evil-label = Mago dispettoso
moreGames-evil-about = Il mago cambia parola per schivare le tue lettere, ma non dice mai bugie. Acchiappalo!

## Topics

topics-title = Argomenti
topics-play = gioca
topics-progress = { $won }/{ $total }
topics-stars =
    { $stars ->
        [one] { $stars } stella
       *[other] { $stars } stelle
    }
topics-about =
    Hai trovato { $won ->
        [one] { $won } parola
       *[other] { $won } parole
    } su { $total } e vinto { $stars ->
        [one] { $stars } stella
       *[other] { $stars } stelle
    }.

## Players

players-title = Chi gioca?
players-unnamed = Giocatore
players-rounds =
    { $played ->
        [one] { $played } partita
       *[other] { $played } partite
    }
players-current = sta giocando
players-newPlayer = Nuovo giocatore
players-add = aggiungi
players-rename = rinomina
players-delete = elimina
players-name = Nome
players-addHelp = Ognuno ha le sue stelle, statistiche e impostazioni.
players-renameTitle = Cambia nome
players-renameHelp = Stelle e statistiche non si perdono.
players-badName = Scrivi un nome da 1 a { $maxLength } caratteri.
players-deleteTitle = Elimina giocatore
players-deleteQuestion =
    { $played ->
        [one] Eliminare { QUOTED($name) }, che ha { $played } partita? Non si potrà annullare.
       *[other] Eliminare { QUOTED($name) }, che ha { $played } partite? Non si potrà annullare.
    }
players-keep = No, non eliminare
players-confirmDelete = Sì, elimina

## A round

round-refusals-over = La partita è finita.
round-refusals-not-a-letter = Valgono solo le lettere. Non perdi nulla.
round-refusals-not-a-word = Servono delle lettere. Non perdi nulla.
round-refusals-repeat = L'hai già provata. Non perdi nulla.
round-refusals-other-script = È di un altro alfabeto. Non perdi nulla.
round-refusals-missed-letter = Contiene una lettera già esclusa. Non perdi nulla.
round-refusals-against-board = Non torna con le lettere scoperte. Non perdi nulla.
round-refusals-no-hints = In questo gioco non ci sono aiuti.
round-refusals-only-clue = Qui puoi comprare solo l'indizio.
round-refusals-lacks-coins = Non hai abbastanza monete per l'indizio.
round-refusals-no-clue = Questa parola non ha un indizio.
round-refusals-clue-shown = L'indizio si vede già.
round-refusals-best-shown = Hai già avuto il consiglio.
round-refusals-last-letter = L'ultima lettera tocca a te!
round-wrongLength =
    { $letters ->
        [one] La parola ha { $letters } lettera. Non perdi nulla.
       *[other] La parola ha { $letters } lettere. Non perdi nulla.
    }
round-noLetter = La { QUOTED($letter) } non c'è
round-letterFound =
    { $times ->
        [1] La { QUOTED($letter) } c'è una volta
        [2] La { QUOTED($letter) } c'è due volte
       *[other] La { QUOTED($letter) } c'è { $times } volte
    }
round-rightWord = È proprio questa
round-wrongWord = Non è { QUOTED($word) }
round-revealed = Ecco la lettera { QUOTED($letter) }
round-taken-clue = Ecco l'indizio
round-taken-best = Hai chiesto un consiglio
round-taken-resign = Hai rinunciato
round-advice =
    { $words ->
        [one] Prova la { QUOTED($letter) }: probabilità { PERCENT($chance) }. { $words } parola possibile.
       *[other] Prova la { QUOTED($letter) }: probabilità { PERCENT($chance) }. { $words } parole possibili.
    }
round-blindAdvice = Prova la { QUOTED($letter) }: probabilità { PERCENT($chance) } circa. Non conosco parole così.
round-noDictionary = In { LANGUAGE($language) } il computer conosce solo le liste del gioco e le tue.
round-possible =
    { $words ->
        [one] Ancora { $words } parola possibile
       *[other] Ancora { $words } parole possibili
    }

## The board

board-score = Punti
board-combo = Combo
board-missed = Errori
board-start = Premi una lettera per provarla.
board-paste = Incollare non vale. Premi una lettera.
board-offerClue = Vuoi un indizio? Premi Tab.
board-clueTitle = Indizio
board-solveNow = Risolvi ora: { SIGNED($points) }
board-lives = Vite: { $left } su { $total }
board-guesses = Tentativi: { $left } su { $total }
board-answer = La tua risposta
board-answerHelp = Se sbagli, conta come un errore.
board-guess = prova
board-hints = aiuti
board-more = altro
board-solve = risolvi
board-readClue = leggi tutto l'indizio
board-spokenWord = Parola: { $board }
board-blank = vuoto
board-space = spazio
board-spokenStars = Stelle: { $stars } su { $MAX_STARS }

## Hints

actions-clue = Mostra l'indizio
actions-reveal = Svela una lettera
actions-best = Chiedi un consiglio
actions-special = Lettere speciali
actions-resign = Arrenditi
actions-goBack = Torna a giocare
actions-cost = costa { DIGITS($points) }
actions-about = Un aiuto costa punti e stelle, mai una vita.
actions-pickLetter = Scegli una lettera

## A round's result

result-won = Hai vinto!
result-resigned = Hai rinunciato.
result-lives = Vite finite.
result-guesses = Tentativi finiti.
result-goodTry = Bel tentativo! Lettere trovate: { $count } su { $total }.
result-nextTime = Una parola difficile! Prova la prossima.
result-offerEasier = Premi ← per un gioco più facile.
result-score = Punti { $points }
result-visit =
    Finora: { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    } in { $rounds ->
        [one] { $rounds } partita
       *[other] { $rounds } partite
    }.
result-computer =
    { $misses ->
        [0] Il computer l'ha trovata senza errori.
        [one] Il computer l'ha trovata con { $misses } errore.
       *[other] Il computer l'ha trovata con { $misses } errori.
    }
result-notCounted = Questa partita non conta.
result-next = avanti
result-easier = più facile
result-review = analisi

## Spelling

spelling-look = Guardala bene, poi coprila con Invio.
spelling-lookAgain = Ancora: guardala e premi Invio.
spelling-fromMemory = Ora scrivila a memoria.
spelling-fromClue = Leggi l'indizio e scrivi la parola.
spelling-clueGoesOn = … ?: altro
spelling-field = Scrivila
spelling-special = Con Tab trovi queste lettere: { $letters }
spelling-right = Giusto!
spelling-mindAccents = Giusto! Occhio agli accenti, però.
spelling-nearly = Quasi! Guarda le lettere segnate.
spelling-notYet = Non ancora. Guarda, si scrive così.
spelling-found = Trovata! Guarda come si scrive.
spelling-nextTime = Stavolta no. Ma adesso la sai!
spelling-yours = Hai scritto
spelling-theWord = La parola
spelling-unknown = Non hai scritto niente. Dai, prova!
spelling-tryIt = Ci provo
spelling-dontKnow = Non la so
spelling-lookRules = Guarda la parola, coprila e scrivila. Se sbagli, quello che hai scritto compare sopra la parola giusta, con le differenze tra parentesi. Le maiuscole non contano.
spelling-clueRules = Scrivi la parola che corrisponde all'indizio. Hai un solo tentativo. Le maiuscole non contano.
spelling-spokenWord = { $word }: { $letters }
spelling-spokenCorrection = Hai scritto: { $typed }. Si scrive: { $right }.
spelling-spokenMissing = Manca: { QUOTED($right) }.
spelling-spokenExtra = Di troppo: { QUOTED($typed) }.
spelling-spokenReplaced = Al posto di { QUOTED($typed) }, ci vuole { QUOTED($right) }.
spelling-hide = copri
spelling-check = controlla
spelling-showAgain = rivedi
spelling-skip = salta
spelling-letters = lettere
spelling-closeLetters = fatto
spelling-insert = inserisci
spelling-again = ancora

## Names of the modes

modes-play = Gioca e Argomenti
modes-evil = Mago dispettoso
modes-daily = Parola del giorno
modes-archive = Giorni passati
modes-practice = Ripasso
modes-spell = Ortografia
modes-word = Parola scelta
modes-homework = Compiti
modes-match = Sfida
modes-quest = Avventura
modes-sprint = Sprint

## Headings above a round

heading-daily = Giorno { DIGITS($number) }
heading-practice =
    { $due ->
        [0] Ripasso
        [one] Ripasso: { $due } parola
       *[other] Ripasso: { $due } parole
    }
heading-wordOf = Parola { $number } di { $total }
heading-chosenWord = Parola scelta

## Progress in a game

news-dailyStreak =
    { $days ->
        [one] Serie di { $days } giorno.
       *[other] Serie di { $days } giorni.
    }
news-practiceLeft =
    { $left ->
        [one] Ancora { $left } parola da ripassare.
       *[other] Ancora { $left } parole da ripassare.
    }
news-restsFor =
    { $days ->
        [1] Questa parola torna domani.
        [one] Questa parola torna tra { $days } giorno.
       *[other] Questa parola torna tra { $days } giorni.
    }
news-learnt = Hai imparato questa parola!
news-noneDue = Per oggi il ripasso è finito. Ottimo!
news-sameWordNext = L'unica parola da ripassare l'hai appena vista. Dopo una pausa la ricorderai meglio.
news-nothingToPractise = Niente da ripassare. Fai qualche partita: ogni parola che perdi torna qui.
news-wordsToGo =
    { $left ->
        [0] Era l'ultima parola!
        [one] Ancora { $left } parola.
       *[other] Ancora { $left } parole.
    }
news-toPractise =
    { COUNT($answers) ->
        [one] Nel Ripasso ti aspetta: { COMMAS($answers) }.
       *[other] Nel Ripasso ti aspettano: { COMMAS($answers) }.
    }
news-finished =
    { $won ->
        [one] Finito: { $won } parola trovata su { $total }. Consegna questo file: { $file }
       *[other] Finito: { $won } parole trovate su { $total }. Consegna questo file: { $file }
    }
news-stopped =
    { $unplayed ->
        [0] Ti restano solo le parole da riprovare, e puoi continuare più tardi. Se ti fermi qui, consegna questo file: { $file }
       *[other]
            { $played ->
                [one] Hai fatto { $played } parola su { $total } e puoi continuare più tardi. Se ti fermi qui, consegna questo file: { $file }
               *[other] Hai fatto { $played } parole su { $total } e puoi continuare più tardi. Se ti fermi qui, consegna questo file: { $file }
            }
    }
news-speltRight =
    { $won ->
        [0] Finito! Era difficile, ma con un po' di esercizio andrà meglio.
        [one] Hai scritto bene { $won } parola su { $total } al primo colpo.
       *[other] Hai scritto bene { $won } parole su { $total } al primo colpo.
    }
news-comesAgain = Dopo potrai riprovare questa parola.
news-turn = { $name }, tocca a te!
news-wordFound = { $name } indovina! Bonus { SIGNED($points) }
news-setterScores = Nessuno indovina. { $name } { SIGNED($points) }
news-nobodyFound = Nessuno ha indovinato.
news-standing =
    { $place }° { $name }: { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }, { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    }
news-winners =
    { COUNT($winners) ->
        [1] Vince { COMMAS($winners) }!
       *[other] Pareggio tra { AND($winners) }!
    }
news-bestScore =
    { $score ->
        [one] Nuovo record: { $score } punto!
       *[other] Nuovo record: { $score } punti!
    }
news-bestStreak =
    { $wins ->
        [one] Nuovo record: { $wins } vittoria di fila!
       *[other] Nuovo record: { $wins } vittorie di fila!
    }
news-finishedElsewhere = Hai finito questa parola in un'altra finestra, quindi questa partita non conta.
news-questSeed = Avventura { $seed }
news-questGoal = Trova dieci parole prima di finire i cuori: sono le tue vite. Scrivi /word PAROLA per provare una parola intera.
news-questScoring = Le lettere giuste di fila danno punti, e i punti danno cuori. Scrivere la parola intera dà invece monete.
news-replayedSeed = Hai già giocato questa avventura, quindi non vale per i record e non sblocca gradi.
news-tally = Combo { $combo }, punti { $points }, moltiplicatore { $multiplier }
news-nextHeart = Il tuo punteggio è { $score }. Il prossimo cuore arriva a { $nextAt }.
news-coinPoints =
    { $coins ->
        [one] { $coins } moneta rimasta: +{ $points }
       *[other] { $coins } monete rimaste: +{ $points }
    }
news-cluePoints =
    { $clues ->
        [one] { $clues } indizio comprato: -{ $points }
       *[other] { $clues } indizi comprati: -{ $points }
    }
news-finalScore =
    { $score ->
        [one] Hai finito con { $score } punto.
       *[other] Hai finito con { $score } punti.
    }
news-stakeOpened = Hai sbloccato il grado { $stake } di { $MAX_STAKE }.
news-fork = Che strada prendi per la parola { $number }?
news-shop = Compra un amuleto e tutti i cuori che vuoi.
news-rareLetters = Lettere rare: { $rare }
news-earned =
    { $coins ->
        [one] Questa parola ti ha dato { $coins } moneta in tutto.
       *[other] Questa parola ti ha dato { $coins } monete in tutto.
    }
news-questEnd =
    { $words ->
        [one] Avventura finita: { $words } parola su { $QUEST_WORDS }
       *[other] Avventura finita: { $words } parole su { $QUEST_WORDS }
    }
news-questComplete =
    { $words ->
        [one] Avventura vinta: { $words } parola su { $QUEST_WORDS }
       *[other] Avventura vinta: { $words } parole su { $QUEST_WORDS }
    }

## Answers to a mode's questions

options-playOn = Gioca una nuova parola
options-practiseOn = Continua il ripasso
options-playAgain = Rigiocala (non conta)
options-endMatch = Chiudila e guarda chi ha vinto

## A waiting round

waiting-title = Partita in sospeso
waiting-question = Se inizi un'altra parola, la partita in sospeso conta come persa.
waiting-resume = Riprendi la partita
waiting-giveUp = Arrenditi e iniziane un'altra
waiting-playOn = Fai una partita
waiting-back = Indietro

## I guess your word

reverse-title = Indovino io
reverse-rules = Tu pensi una parola e io indovino le lettere. Se la mia lettera c'è, segna tutti i posti in cui si trova, poi premi Invio. Se non c'è, premi solo Invio. Vinci tu se sbaglio { $SOLVER_LIVES } volte.
reverse-askLength = Pensa una parola e non dirmela. Quante lettere ha?
reverse-length = Lettere
reverse-lengthHelp = Scrivi un numero. Per me le parole corte sono le più difficili!
reverse-badLength = Scrivi solo il numero di lettere, da { $min } a { $max }.
reverse-question = Nella tua parola c'è la lettera { QUOTED($letter) }?
reverse-yesOrNo = Sì: segna i posti con ← → e Spazio. No: premi solo Invio.
reverse-where = Dove? Spostati con ← →, segna con Spazio. Se non c'è, premi «n».
reverse-anyMore = Altri posti? Segnali, poi Invio.
reverse-here = Sì, qui
reverse-hereToo = Anche qui
reverse-notThere = No
reverse-thatIsAll = È tutto
reverse-place = Posto { $place }
reverse-known =
    { $words ->
        [0] Non conosco parole così. Ci provo!
        [one] Conosco { $words } parola possibile.
       *[other] Conosco { $words } parole possibili.
    }
reverse-solved = Trovata! La tua parola è: { $word }
reverse-beaten = Hai vinto! Ho finito le vite. Premi Invio e dimmi la tua parola.
reverse-askWord = Hai vinto! Qual era la tua parola?
reverse-word = Parola
reverse-wordHelp = La confronterò con le tue risposte.
reverse-wrongLength =
    { $length ->
        [one] { QUOTED($word) } ha { $length } lettera, ma mi avevi detto { $told }. Controlla come si scrive.
       *[other] { QUOTED($word) } ha { $length } lettere, ma mi avevi detto { $told }. Controlla come si scrive.
    }
reverse-wrongReply =
    Mmm! Hai detto che la { QUOTED($letter) } { COUNT($said) ->
        [0] non c'è
        [one] è al posto { AND($said) }
       *[other] è ai posti { AND($said) }
    }, ma in { QUOTED($word) } { COUNT($truth) ->
        [0] non c'è
        [one] è al posto { AND($truth) }
       *[other] è ai posti { AND($truth) }
    }.
reverse-allFits = Con { QUOTED($word) } tutte le tue risposte tornano. Bella partita!
reverse-isNew = Questa parola non la conoscevo.
reverse-learnt = Aggiunta. La prossima volta la saprò.
reverse-learn = Mettila in Le mie parole
reverse-playAgain = Gioca ancora
reverse-start = inizia
reverse-mark = segna
reverse-markPlace = segna quel posto
reverse-done = fatto
reverse-no = no
reverse-undo = annulla
reverse-again = ancora
reverse-tell = dimmela
reverse-placeNumber = { $place }

## Daily word

calendar-weekdays = Lu Ma Me Gi Ve Sa Do
calendar-today = Oggi
calendar-won =
    { $misses ->
        [one] vinta con { $misses } errore
       *[other] vinta con { $misses } errori
    }
calendar-lost = persa
calendar-playedForFun = giocata per svago
calendar-notPlayed = non giocata
calendar-nextWord =
    { $hours ->
        [0]
            { $minutes ->
                [one] Nuova parola tra { $minutes } minuto.
               *[other] Nuova parola tra { $minutes } minuti.
            }
       *[other] Nuova parola tra { $hours } h { $minutes } min.
    }
calendar-streak = Serie { $days }
calendar-tally =
    Nel mese: { $won ->
        [one] { $won } vinta
       *[other] { $won } vinte
    }, { $lost ->
        [one] { $lost } persa
       *[other] { $lost } perse
    }
calendar-uncounted = Solo per svago: non conta.
calendar-play = gioca
calendar-playForFun = per svago
calendar-otherDay = giorno
calendar-otherMonth = mese

## Sharing

share-sent = Copiato, se il terminale lo consente. Lo rivedi quando esci.
share-action = copia

## Match

match-label = Sfida
match-about = Da due a sei squadre o persone, a turno, con parole di una lista o scritte in segreto.
match-rules = Le squadre giocano a turno la stessa parola, con le vite in comune. Chi indovina una lettera fa un punto per ogni casella riempita e gioca ancora. Chi sbaglia passa il turno. Completare la parola dà { $WORD_BONUS } punti in più. Se nessuno trova una parola segreta, quei punti vanno a chi l'ha scritta. A parità di punti vince chi ha trovato più parole.
match-start-label = Inizia la sfida
match-start-about = Se indovini, fai punti e continui. Se sbagli, passi il turno.
match-teams-label = Squadre
match-teams-about = Quante squadre o persone giocano.
match-team = Squadra { $number }
match-teamNames-red = Rosso
match-teamNames-blue = Blu
match-teamNames-green = Verde
match-teamNames-gold = Oro
match-teamNames-pink = Rosa
match-teamNames-cyan = Azzurro
match-teamHelp = Premi Invio per scrivere un nome.
match-nameHelp = Un nome corto si vede più in grande. Lascia vuoto per tenere { $name }.
match-longName = Un nome può avere fino a { $maxLength } caratteri.
match-nameTaken = Un'altra squadra ha già questo nome.
match-source-label = Parole da
match-source-about = Una lista, o parole che le squadre scrivono a turno per le altre.
match-typed-label = Parole segrete
match-typed-detail = scritte a turno
match-typed-about = A turno, una squadra scrive una parola e le altre la indovinano. Questa sfida non si salva.
match-words-label = Parole
match-words-about = Con un multiplo del numero di squadre, i primi turni sono alla pari.
match-clues-label = Indizi
match-clues-about = Scegli se l'indizio si vede fin dall'inizio.
match-shown = Visibili
match-hidden = Nascosti
match-waitingQuestion = C'è una sfida in sospeso: { COMMAS($teams) }. Una nuova sfida da lista la sostituisce.
match-resume = Riprendila
match-another = Prepara una nuova sfida
match-secret = Segreto
match-secretHelp = { $setter }, scrivi una parola o una frase. Gli altri non guardino!
match-clue = Indizio
match-clueHelp = Facoltativo. Tutti lo vedono subito.
match-points =
    { $points ->
        [one] { $name }: { $points } punto
       *[other] { $name }: { $points } punti
    }
match-takenBack = Tentativo annullato.
match-leaveTitle = Fermare la sfida?
match-notSaved = Una sfida con parole segrete non si salva: non potrai riprenderla.
match-keepPlaying = Torna a giocare
match-pause = Riprendila poi da Continua
match-place = { $place }°
match-wordsWon =
    { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    }
match-pointsWon =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
match-begin = inizia
match-undo = annulla
match-stop = ferma
match-rematch = rivincita

## Quest

quest-title = Avventura
quest-about = Trova dieci parole prima di finire i cuori. Le combo danno punti, i punti danno cuori, e con le monete compri amuleti.
quest-help-thisQuest = Questa avventura
quest-help-hearts = Trova dieci parole con una sola scorta di cuori. Ogni errore costa un cuore. L'ultima parola è contro il mago dispettoso, che la cambia per schivarti, ma non dice mai bugie. La mappa ti mostra la sua regola fin dall'inizio.
quest-help-score = Le lettere giuste di fila fanno una combo. La prima vale 1 per ogni casella che riempie, la seconda 2, e così via. Un errore spezza la combo. Gli amuleti moltiplicano i punti di una parola. Con i punti guadagni cuori, e per ognuno ne servono più che per il precedente.
quest-help-coinsTitle = Monete
quest-help-coins = Se risolvi la parola con Invio, le caselle vuote non danno punti, ma una moneta ogni { $BLANKS_PER_COIN }. Ogni stella dà due monete: una stella è per la vittoria, la seconda per due errori al massimo, la terza se non sbagli mai o risolvi tre caselle in un colpo. In ogni bottega puoi comprare un amuleto e tutti i cuori che vuoi. Un amuleto funziona in tutte le parole successive. Se batti il mago, ogni moneta rimasta aggiunge il { $COIN_PERCENT }% ai tuoi punti.
quest-help-clue = Al livello facile tutti gli indizi sono gratis. Ai livelli medio e difficile li compri con le monete, premendo Tab. Ogni indizio costa anche la terza stella e un terzo del punteggio finale, e la parola non dà più punti.
quest-charms-umbrella-name = Ombrello
quest-charms-umbrella-about = In ogni parola, la prima vocale sbagliata è gratis.
quest-charms-dice-name = Dado
quest-charms-dice-about = In ogni parola, sbagliare il primo tentativo è gratis.
quest-charms-boomerang-name = Boomerang
quest-charms-boomerang-about = La tua combo resiste a { $BOOMERANG_TIMES } errori in ogni parola.
quest-charms-lantern-name = Lanterna
quest-charms-lantern-about = Due errori di fila svelano una lettera, una volta per parola.
quest-charms-key-name = Chiave
quest-charms-key-about = Svela la prima lettera di ogni parola.
quest-charms-comet-name = Cometa
quest-charms-comet-about = In ogni parola, una combo di { $COMET_COMBO } cancella { $COMET_LETTERS } lettere sbagliate.
quest-charms-broom-name = Scopa
quest-charms-broom-about = Spazza via { $BROOM_LETTERS } lettere sbagliate prima di ogni parola.
quest-charms-bell-name = Campana
quest-charms-bell-about = Trova una vocale, e tutte le vocali sbagliate spariscono.
quest-charms-domino-name = Domino
quest-charms-domino-about = Dalla combo { $DOMINO_COMBO }, ogni lettera giusta dà +1 al moltiplicatore.
quest-charms-clover-name = Trifoglio
quest-charms-clover-about = Ogni lettera rara che trovi dà +{ $CLOVER_MULTIPLIER } al moltiplicatore.
quest-charms-cherries-name = Ciliegie
quest-charms-cherries-about = Ogni lettera che riempie più caselle dà +{ $CHERRIES_MULTIPLIER } al moltiplicatore.
quest-charms-crown-name = Corona
quest-charms-crown-about = Quando risolvi, ogni casella vuota dà +{ $CROWN_MULTIPLIER } al moltiplicatore.
quest-charms-piggy-name = Maialino
quest-charms-piggy-about =
    { $PIGGY_COINS ->
        [one] Prima di provare vocali, { $PIGGY_COINS } moneta a consonante giusta, fino a { $PIGGY_TIMES } volte.
       *[other] Prima di provare vocali, { $PIGGY_COINS } monete a consonante giusta, fino a { $PIGGY_TIMES } volte.
    }
quest-charms-magnet-name = Calamita
quest-charms-magnet-about = +1 al moltiplicatore se scatta un altro amuleto, ma non per un errore.
quest-charms-rocket-name = Razzo
quest-charms-rocket-about = La tua combo cresce due volte più in fretta.
quest-charms-gem-name = Gemma
quest-charms-gem-about = Arriva a una combo di { $GEM_COMBO } e la parola vale × { $GEM_FACTOR }.
quest-hostRuleTitle = La regola del mago per la parola { $QUEST_WORDS }
quest-hostRules-doubleMiss = Un errore costa due cuori.
quest-hostRules-wrongVowel = Una vocale sbagliata costa tre cuori.
quest-hostRules-toll = Porta { $TOLL_COINS } monete, o perdi { $TOLL_HEARTS } cuori.
quest-hostRules-tax = Ogni amuleto che porti costa un cuore.
quest-hostRules-thief = Ti ruba il primo amuleto che compri.
quest-hostRules-fog = Nessun amuleto svela o toglie lettere.
quest-stake = Grado { $stake }
quest-stakes = Ogni grado aggiunge un ostacolo ai precedenti. Vinci e sblocchi il prossimo.
quest-allStakes = Ogni grado aggiunge un ostacolo ai precedenti.
quest-noHardship = Nessun ostacolo.
quest-hardships-secondRule = Il mago ha due regole.
quest-hardships-hiddenTopics = Gli argomenti sono nascosti.
quest-hardships-shortWords = Le parole sono corte.
quest-hardships-scarceHearts = Ricevi metà dei cuori, e costano il doppio.
quest-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
quest-hearts =
    { $hearts ->
        [one] { $hearts } cuore
       *[other] { $hearts } cuori
    }
quest-coins =
    { $coins ->
        [one] { $coins } moneta
       *[other] { $coins } monete
    }
quest-letters =
    { $letters ->
        [one] { $letters } lettera
       *[other] { $letters } lettere
    }
quest-record =
    { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    } su { $QUEST_WORDS }, { $stars ->
        [one] { $stars } stella
       *[other] { $stars } stelle
    }
quest-scoredRecord =
    { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    } su { $QUEST_WORDS }, { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }
quest-best = Record: { $record }.
quest-newBest = Nuovo record: { $record }!
quest-newRecord = È la tua migliore avventura finora!
quest-shows = svela { QUOTED($letters) }
quest-crossesOut = cancella { QUOTED($letters) }
quest-gift-combo = combo +{ $combo }
quest-gift-multiplier = moltiplicatore +{ $multiplier }
quest-gift-factor = punti × { $factor }
quest-gift-entryPenalty =
    { $hearts ->
        [one] Il mago ti toglie { $hearts } cuore.
       *[other] Il mago ti toglie { $hearts } cuori.
    }
quest-gift-missPenalty =
    { $hearts ->
        [one] Il mago ti toglie { $hearts } cuore in più.
       *[other] Il mago ti toglie { $hearts } cuori in più.
    }
quest-gift-scoreHearts =
    { $hearts ->
        [one] I tuoi punti ti danno { $hearts } cuore!
       *[other] I tuoi punti ti danno { $hearts } cuori!
    }
quest-gift-naming =
    { $coins ->
        [one] Risolvere ti dà { $coins } moneta.
       *[other] Risolvere ti dà { $coins } monete.
    }
quest-start = Inizia un'avventura
quest-goOn = Riprendi dalla parola { $number } di { $QUEST_WORDS }
quest-startAnother = Arrenditi e iniziane un'altra
quest-keepWaiting = Tienila
quest-daily = Avventura del giorno
quest-dailyPlayed = fatta
quest-withSeed = Usa un codice ricevuto
quest-seed = Codice
quest-seedHelp = Scrivi il codice che hai ricevuto. Con lo stesso livello e la stessa lingua, l'avventura è la stessa.
quest-badSeed = Scrivi un codice da 1 a { $maxLength } caratteri.
quest-hiddenTopic = Argomento nascosto
quest-fork = Da che parte?
quest-firstFork = Trova dieci parole prima di finire i cuori. Da che parte?
quest-shop = Bottega
quest-lastShopTitle = Ultima bottega
quest-heart = Cuore
quest-blockedByHost = Non funziona contro il mago.
quest-heartAbout = Un cuore in più, per un errore in più.
quest-leave = Prosegui
quest-leaveAbout = Tieni le monete per la prossima bottega.
quest-coinsScore = Se vinci, ogni moneta rimasta aggiunge il { $COIN_PERCENT }% ai tuoi punti.
quest-lacks =
    { $coins ->
        [one] Ti manca { $coins } moneta.
       *[other] Ti mancano { $coins } monete.
    }
quest-bought = Nuovo amuleto: { $name }!
quest-boughtHeart = Hai un cuore in più!
quest-bounty =
    { $coins ->
        [one] Una parola corta è più difficile, quindi dà { $coins } moneta in più.
       *[other] Una parola corta è più difficile, quindi dà { $coins } monete in più.
    }
quest-longerWord = Una parola lunga si scopre più in fretta e può dare più punti.
quest-host = Il mago dispettoso
quest-hostSpeech = «Resta una parola, ed è la mia! La cambio per schivare le tue lettere, ma non dico mai bugie.»
quest-tips-combo = Premi una lettera. Più ne indovini di fila, più valgono.
quest-tips-solve = Sai la parola? Una lettera alla volta fai punti; se risolvi con Invio, monete.
quest-crossedOut = Cancellate
quest-heartOffer =
    { $points ->
        [one] Cuore tra { $points } punto
       *[other] Cuore tra { $points } punti
    }
quest-solveOffer =
    { $coins ->
        [one] Risolvi ora: +{ $coins } moneta
       *[other] Risolvi ora: +{ $coins } monete
    }
quest-offerClue = Serve l'indizio? Compralo con Tab.
quest-clueQuestion =
    { $coins ->
        [one] L'indizio costa { $coins } moneta, una stella e un terzo del punteggio finale. La parola non darà più punti.
       *[other] L'indizio costa { $coins } monete, una stella e un terzo del punteggio finale. La parola non darà più punti.
    }
quest-hostIntro = Acchiappalo!
quest-resign = Abbandona l'avventura
quest-resignQuestion = Finisce tutta l'avventura, non solo questa parola. Ti arrendi?
quest-outOfHearts = Cuori finiti.
quest-yourCharms = I tuoi amuleti
quest-complete = Hai battuto il mago dispettoso!
quest-over =
    { $words ->
        [0] Partenza in salita! La prossima avventura ha parole nuove.
        [one] Hai trovato { $words } parola. Sai fare meglio?
       *[other] Hai trovato { $words } parole. Sai fare meglio?
    }
quest-overAtHost = Per un soffio! Restava solo il mago.
quest-purse = Hai { AND($items) }.
quest-path = La tua strada: { COMMAS($words) }
quest-aHeart = Un cuore
quest-go = vai
quest-buy = compra
quest-again = ancora
quest-harder = più dura

## Sprint

sprint-title = Sprint
sprint-about = Quante parole riesci a trovare in due minuti?
sprint-intro =
    { $miss ->
        [one] Trova più parole che puoi in due minuti. Un errore costa { $miss } secondo, saltare ne costa { $skip }.
       *[other] Trova più parole che puoi in due minuti. Un errore costa { $miss } secondi, saltare ne costa { $skip }.
    }
sprint-rules = Trova più parole che puoi in due minuti. L'indizio si vede sempre e non ci sono vite: sbagliare o saltare una parola ti costa dei secondi. Mentre leggi qui, il tempo è fermo.
sprint-start = Fai partire il tempo
sprint-goOn = Riprendi: hai ancora { CLOCK($seconds) }
sprint-startAnother = Arrenditi e iniziane un altro
sprint-best =
    { $words ->
        [one] Il tuo record: { $words } parola.
       *[other] Il tuo record: { $words } parole.
    }
sprint-newBest =
    { $words ->
        [one] Nuovo record: { $words } parola!
       *[other] Nuovo record: { $words } parole!
    }
sprint-words =
    { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    }
sprint-cost = -{ $seconds } s
sprint-found = Sì, { $word }! La prossima:
sprint-skipped = Era { $word }. La prossima:
sprint-skipFor =
    { $seconds ->
        [one] Salta la parola ({ $seconds } secondo)
       *[other] Salta la parola ({ $seconds } secondi)
    }
sprint-timeUp =
    { $words ->
        [one] Tempo scaduto! Hai trovato { $words } parola.
       *[other] Tempo scaduto! Hai trovato { $words } parole.
    }
sprint-notFound =
    { COUNT($words) ->
        [one] Non trovata: { COMMAS($words) }
       *[other] Non trovate: { COMMAS($words) }
    }
sprint-spokenClock =
    { $seconds ->
        [one] Hai al massimo { $seconds } secondo
       *[other] Hai al massimo { $seconds } secondi
    }
sprint-skip = salta
sprint-again = ancora

## Review

review-title = Analisi: { $word }
review-tips-likelier = Con { $board }, { QUOTED($letter) } era una mossa migliore di { QUOTED($guess) }: probabilità { PERCENT($chance) } contro appena { PERCENT($guessChance) }.
review-tips-worthTrying = Con { $board }, potevi provare { QUOTED($letter) }: probabilità { PERCENT($chance) }.
review-tips-hints = Gli aiuti costano stelle. La prossima volta, prima prova tu una lettera.
review-tips-spelling = Per un soffio! Si scrive «{ $answer }», non «{ $guess }».
review-tips-word = Con { $board }, fermati e pensa a una parola. La più probabile era «{ $answer }».
review-tips-wordInTopic = Con { $board }, pensa all'argomento: { $topic }. La parola più probabile era «{ $answer }».
review-tips-sooner = Con { $board }, potevi già scrivere tutta la parola: «{ $answer }».
review-tips-soonerInTopic = Con { $board } e l'argomento { $topic }, potevi già scrivere tutta la parola: «{ $answer }».
review-tips-crowd =
    { COUNT($others) ->
        [one] Hai giocato bene, ma con { $board } andava bene anche { AND($others) }.
       *[other] Hai giocato bene, ma con { $board } andavano bene anche { AND($others) }.
    }
review-tips-sensible = Anche una buona mossa può andare male: continua a scegliere le lettere così.
review-tips-wild = Guarda le lettere scoperte e pensa a quali possono stare lì accanto.
review-tips-clue = Se non sai come andare avanti, premi Tab e chiedi l'indizio.
review-tips-name = L'hai capita dall'indizio! La prossima volta premi Invio e scrivi tutta la parola.
review-tips-flawless = Bella partita: neanche un errore!
review-turningPoints-hint = l'aiuto { $letter }
review-turningPoints-clue = La svolta: l'indizio. Da lì non hai più sbagliato.
review-turningPoints-slump =
    { $misses ->
        [one] La svolta: { $misses } errore di fila con { $board }.
       *[other] La svolta: { $misses } errori di fila con { $board }.
    }
review-turningPoints-ruledOut = La svolta: { $move } era un errore, ma ha escluso più parole di ogni altra mossa.
review-turningPoints-opened = La svolta: { $move } ha fatto la differenza. Ti ha dato { $board }.
review-turningPoints-leftOnly = La svolta: { $move } ha lasciato solo { AND($words) }.
review-turningPoints-cutDown = La svolta: { $move } ha ridotto le parole da { $from } a { $to }.
review-unjudged = Il gioco non conosce parole come questa in { LANGUAGE($language) }, quindi mostra le tue mosse senza giudicarle.
review-lessonTitle = Da ricordare
review-detailsTitle = Come hai giocato
review-skill = Abilità
review-luck = Fortuna
review-noSkill = niente da giudicare
review-noLuck = niente lasciato al caso
review-noLuckWithClue = non conta con l'indizio
review-solverWon =
    { $misses ->
        [0] Il computer avrebbe vinto senza errori. I tuoi errori: { $yours }.
        [one] Il computer avrebbe vinto con { $misses } errore. I tuoi errori: { $yours }.
       *[other] Il computer avrebbe vinto con { $misses } errori. I tuoi errori: { $yours }.
    }
review-solverHasNoTopic = Il computer non conosce l'argomento.
review-solverLost = Il computer non avrebbe trovato questa parola.
review-columns-move = Mossa
review-columns-board = Parola
review-columns-chance = Prob.
review-columns-words = Restano
review-columns-verdict = Giudizio
review-wordsLeft =
    { $words ->
        [one] resta { $words } parola
       *[other] restano { $words } parole
    }
review-noKnownWord = nessuna parola nota
review-manyLeft = restano { $words }+ parole
review-verdicts-great = Ottima mossa
review-verdicts-good = Buona mossa
review-verdicts-fair = Non male
review-verdicts-lucky = Che fortuna!
review-verdicts-unlucky = Buona, ma sfortunata
review-verdicts-goodTry = Bel tentativo
review-verdicts-worthATry = Ci poteva stare
review-verdicts-longShot = Un azzardo
review-verdicts-named = Indovinata!
review-verdicts-misspelt = Quasi!
review-verdicts-known = La sapevi
review-verdicts-fromClue = Dall'indizio
review-verdicts-fromHint = Dopo l'aiuto
review-dodged = Buona, ma schivata
review-withBetter = { $verdict } · meglio: { $letter }
review-spelledOut = Lettera per lettera
review-onlyOne = Restava una sola parola
review-hint = Aiuto
review-hintsTaken-clue = Ha mostrato l'indizio
review-hintsTaken-reveal = Ha svelato la { QUOTED($letter) }
review-hintsTaken-best = Ha dato un consiglio
review-dodgesTitle = Le schivate del mago
review-dodge =
    { $more ->
        [0] { QUOTED($guess) }: ha scartato { QUOTED($word) }
        [1] { QUOTED($guess) }: ha scartato { QUOTED($word) } e un'altra
       *[other] { QUOTED($guess) }: ha scartato { QUOTED($word) } e altre { $more }
    }
review-hits = Lettere giuste
review-misses =
    { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }
review-hints =
    { $hints ->
        [one] { $hints } aiuto
       *[other] { $hints } aiuti
    }
review-bonus = Bonus vittoria
review-score = Punti
review-meaning = Il giudizio e l'abilità dicono quanto ogni tua mossa era vicina alla migliore. La fortuna è 50 quando indovini tanto spesso quanto ci si aspetta.
review-withTopic = Le probabilità tengono conto dell'argomento, ma il giudizio non pretende mai che tu ne conosca le parole.
review-luckLimit = Una partita persa, o con tanti errori di fila, non è mai considerata fortunata.
review-withClue = Quando l'indizio si vede, ogni lettera giusta è merito tuo: la fortuna non conta.
review-withHints = Se un aiuto costa punti, l'abilità cala.
review-phrase = Una frase si giudica parola per parola.
review-fewWords = Il gioco conosce poche parole in { LANGUAGE($language) }: potrebbero essercene altre.
review-evil = Il mago dispettoso gioca contro di te, quindi aspettati poca fortuna.

## Statistics

statistics-title = Statistiche di { $name }
statistics-none = { $name } non ha ancora finito una partita. Premi Esc e scegli Gioca: i numeri compariranno qui.
statistics-page = pagina
statistics-overview = Sintesi
statistics-skill = Abilità
statistics-judging = Analizzo le tue partite…
statistics-noSkill = L'abilità non è ancora stata misurata. Fai una partita e la vedrai qui.
statistics-skillSoFar =
    { $rounds ->
        [one] La tua abilità è { $latest }, in { $rounds } partita.
       *[other] La tua abilità è { $latest }, in { $rounds } partite.
    }
statistics-trend = La tua abilità è { $latest } nelle ultime { $rounds } partite. Prima era { $earliest }.
statistics-chartedDay =
    { $rounds ->
        [one] { $rounds } partita, { DAY($date) }
       *[other] { $rounds } partite, { DAY($date) }
    }
statistics-chartedDays =
    { $rounds ->
        [one] { $rounds } partita, { DAY($date) } - { DAY($lastDate) }
       *[other] { $rounds } partite, { DAY($date) } - { DAY($lastDate) }
    }
statistics-skillMeaning = L'abilità dice quanto le tue mosse erano vicine alle migliori. Dopo una partita premi Tab per capire perché.
statistics-records = Record
statistics-quests = Avventure
statistics-sprints = Sprint
statistics-words = Parole
statistics-misses = Errori
statistics-topTen = Top 10
statistics-noTopTen = Ancora nessuna vittoria. Qui contano quelle in Gioca, Argomenti e Parola del giorno.
statistics-ranked = Per le serie e il record di punti contano solo Gioca, Argomenti e Parola del giorno.
statistics-played = Giocate
statistics-won = Vinte
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Serie attuale
statistics-bestStreak = Serie migliore
statistics-bestScore = Record di punti
statistics-averageScore = Media punti
statistics-averageLives = Media vite rimaste
statistics-dailyStreak = Serie giornaliera
statistics-days =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
statistics-stars = Stelle
statistics-stake = Grado
statistics-wonWithHints = Vinte con aiuti
statistics-hints = Aiuti usati
statistics-byMisses = Errori per vittoria
statistics-lost = perse
statistics-recentScores = Ultimi punteggi
statistics-mode = Gioco
statistics-difficulty = Difficoltà
statistics-topic = Argomento
statistics-average = Media
statistics-score = Punti
statistics-word = Parola

## Settings

settings-title = Impostazioni
settings-rows-difficulty-label = Difficoltà
settings-rows-difficulty-about = Decide parole e punti. Facile: 8 vite e indizio gratis. Media: 6 vite. Difficile: 5.
settings-rows-rules-label = Regole
settings-rows-rules-about = Classiche: un errore costa una vita. Mosse contate: ogni mossa conta. Dispettose: la parola ti sfugge.
settings-rows-lives-label = Vite
settings-rows-lives-about = Con quanti errori si perde. Auto segue la difficoltà. Con Mosse contate valgono i tentativi.
settings-rows-list-label = Lista
settings-rows-list-about = Le parole da giocare. «Tutte le parole» unisce gli argomenti della lingua e «Le mie parole».
settings-rows-language-label = Lingua parole
settings-rows-language-about = La lingua delle parole del gioco e della parola del giorno.
settings-rows-interface-label = Lingua menu
settings-rows-interface-about = La lingua di menu e messaggi. Auto segue quella del computer.
settings-rows-accents-label = Accenti
settings-rows-accents-about = Facoltativi: la «e» vale anche per «é» ed «è». Obbligatori: ogni accento va provato a parte.
settings-rows-picture-label = Disegno
settings-rows-picture-about = Il disegno che cambia a ogni errore.
settings-rows-theme-label = Colori
settings-rows-theme-about = Alto contrasto non ha scritte sbiadite. Bianco e nero non ha colori.
settings-rows-animation-label = Animazioni
settings-rows-animation-about = Lettere che lampeggiano e coriandoli se vinci. Non rallentano il gioco.
settings-rows-name-label = Nome
settings-rows-name-about = Chi gioca. Un altro nome è un altro giocatore, con le sue impostazioni e statistiche.
settings-values-easy = Facile
settings-values-medium = Media
settings-values-hard = Difficile
settings-values-classic = Classiche
settings-values-budget = Mosse contate
settings-values-evil = Dispettose
settings-values-auto = Auto
settings-values-forgiving = Facoltativi
settings-values-exact = Obbligatori
settings-values-gallows = Impiccato
settings-values-snowman = Omino di neve
settings-values-balloons = Palloncini
settings-values-none = Nessuno
settings-values-default = Normali
settings-values-high-contrast = Alto contrasto
settings-values-mono = Bianco e nero
settings-values-on = Sì
settings-values-off = No
settings-badLives = Per le vite scrivi { $allowed }.
settings-reset-label = Ripristina tutto
settings-reset-about = Rimette le impostazioni com'erano all'inizio.
settings-resetAction = ripristina
settings-resetTitle = Ripristina
settings-resetQuestion = Rimettere le impostazioni com'erano all'inizio? Nome, parole e statistiche restano.
settings-keep = No, lasciale così
settings-confirmReset = Sì, ripristinale

## Word editor

editor-title = Parole
editor-position =
    { $words ->
        [0] 0 parole
        [one] { $position } di { $words } parola
       *[other] { $position } di { $words } parole
    }
editor-hidden = nascosta
editor-searchLabel = Cerca
editor-noMatch = Nessuna parola trovata. Esc annulla la ricerca.
editor-empty = Qui non ci sono parole. Premi «a» per aggiungerne una, «i» per importare un file. ← → mostrano le altre liste.
editor-unreadable = { CAPITALISED($cause) }. Le sue parole restano come sono. ← → mostrano le altre liste.
editor-deleteTitle = Elimina lista
editor-deleteQuestion =
    { $words ->
        [one] Eliminare { QUOTED($name) }, che ha { $words } parola?
       *[other] Eliminare { QUOTED($name) }, che ha { $words } parole?
    }
editor-keep = No, tienila
editor-confirmDelete = Sì, eliminala
editor-added = Hai aggiunto { QUOTED($word) }.
editor-saved = Hai salvato { QUOTED($word) }.
editor-removed = Hai tolto { QUOTED($word) }.
editor-hid = Hai nascosto { QUOTED($word) }.
editor-restored = Hai rimesso { QUOTED($word) }.
editor-made = Hai creato { $name }. Premi «a» per aggiungere una parola, «i» per importare un file.
editor-renamed = Ora la lista è { $name }, in { LANGUAGE($language) }.
editor-deleted = Hai eliminato { $name }.
editor-imported =
    { $had ->
        [0]
            { $added ->
                [one] Hai aggiunto { $added } parola a { $name }.
               *[other] Hai aggiunto { $added } parole a { $name }.
            }
       *[other]
            { $added ->
                [one] Hai aggiunto { $added } parola a { $name }; doppioni: { $had }.
               *[other] Hai aggiunto { $added } parole a { $name }; doppioni: { $had }.
            }
    }
editor-replaced =
    Hai sostituito le parole di { $name }: { $added ->
        [one] { $added } aggiunta
       *[other] { $added } aggiunte
    }, { $changed ->
        [one] { $changed } cambiata
       *[other] { $changed } cambiate
    }, { $removed ->
        [one] { $removed } tolta
       *[other] { $removed } tolte
    }.
editor-notSaved = Solo finché non esci: { $change }
editor-undoHint = Annulla con «u».
editor-undone = Annullato: { $change }
editor-list = lista
editor-play = gioca la lista
editor-add = aggiungi
editor-import = importa
editor-export = esporta
editor-edit = modifica
editor-remove = togli
editor-hide = nascondi
editor-restore = rimetti
editor-undo = annulla
editor-search = cerca
editor-done = fatto
editor-clear = svuota
editor-newList = nuova lista
editor-rename = rinomina
editor-deleteList = elimina lista
editor-statistics = statistiche

## Adding and editing a word

entryForm-addTitle = Aggiungi a { $list }
entryForm-editTitle = Modifica
entryForm-word = Parola
entryForm-wordHelp = Parola o frase, in qualsiasi lingua.
entryForm-nextHelp = Scrivi un'altra parola, o premi Esc se hai finito.
entryForm-clue = Indizio
entryForm-clueHelp = L'indizio è facoltativo. Invio salva.
entryForm-clueShowsWord = L'indizio contiene la risposta. Chi gioca vedrà: { $masked }
entryForm-done = fatto

## Naming a list

listForm-newTitle = Nuova lista
listForm-renameTitle = Rinomina lista
listForm-name = Nome
listForm-nameHelp = Per esempio «settimana 12».
listForm-language = Lingua
listForm-typeLanguage = Queste parole non sembrano in { LANGUAGE($language) }. Scrivi la loro lingua nel secondo campo.
listForm-languageHelp = Lascia vuoto per giocare in { LANGUAGE($language) }, o scrivi il nome di un'altra lingua.

## A list's statistics

listStatistics-title = Statistiche di { $list }
listStatistics-words = Parole
listStatistics-withClue = Con indizio
listStatistics-shortest = La più corta
listStatistics-longest = La più lunga
listStatistics-meanLength = Lunghezza media
listStatistics-byLength = Parole per lunghezza
listStatistics-byLetter = Lettere più usate

## Import

importing-title = Importa
importing-intro = Incolla le parole, scrivi il percorso di un file o trascinalo qui. Vanno bene testo, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki e KVTML.
importing-shortIntro = Incolla parole o scrivi un percorso.
importing-reading = Lettura… { PERCENT($share) }
importing-previewTitle = Controlla le parole
importing-ticked =
    { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    }
importing-readAs = Formato: { $format }.
importing-oneSheet = Si importa solo il foglio che vedi.
importing-emptySheet = Questo foglio è vuoto. ← → mostrano gli altri.
importing-word = Parola
importing-clue = Indizio
importing-column = colonna { $number }
importing-namedColumn = { $number }: { $name }
importing-encodingHint = Se le lettere si vedono male, premi «e».
importing-playedAs = Si gioca
importing-clueJoined = Il suo indizio si aggiunge lì.
importing-takenFrom = { $heading } ({ $name })
importing-leftOut = Esclusa ({ $name })
importing-questions-word = In che colonna sono le parole?
importing-questions-clue = In che colonna sono gli indizi?
importing-questions-layout = Leggi come
importing-questions-separator = Separatore
importing-questions-encoding = Che caratteri usa?
importing-allColumns = in tutte
importing-noClues = niente indizi
importing-ownSeparator = con un separatore a scelta…
importing-separator = Separatore
importing-separatorHelp = Scrivi che cosa c'è tra parola e indizio, per esempio ::
importing-encodings-UTF-8 = Tutti, programmi recenti
importing-encodings-Windows-1252 = Occidentali, Windows
importing-encodings-Macintosh = Occidentali, vecchi Mac
importing-encodings-Windows-1250 = Centroeuropei
importing-encodings-Windows-1257 = Baltici
importing-encodings-Windows-1254 = Turchi
importing-encodings-Windows-1251 = Cirillici
importing-encodings-Windows-1253 = Greci
importing-encodings-Windows-1255 = Ebraici
importing-encodings-Windows-1256 = Arabi
importing-encodings-Shift_JIS = Giapponesi
importing-encodings-GB18030 = Cinesi
importing-encodings-EUC-KR = Coreani
importing-leaveTitle = Uscire senza importare?
importing-leaveText = Perderai le spunte e le scelte fatte.
importing-stay = No, continua a controllare
importing-leave = Sì, esci
importing-mismatchTitle = Un'altra lingua?
importing-saveAnyway = Salvale comunque in { $list }
importing-changesRule =
    { $words ->
        [one] Cambia anche la parte da indovinare di { $words } parola della lista.
       *[other] Cambia anche la parte da indovinare di { $words } parole della lista.
    }
importing-keepsRule =
    { $words ->
        [one] In questa lista, { $words } di esse non si gioca come mostrava la tabella.
       *[other] In questa lista, { $words } di esse non si giocano come mostrava la tabella.
    }
importing-saveTitle =
    { $words ->
        [one] Salva { $words } parola
       *[other] Salva { $words } parole
    }
importing-addTo = Aggiungi a { $list }
importing-addAbout =
    { $had ->
        [0]
            { $added ->
                [one] Aggiunge { $added } parola.
               *[other] Aggiunge { $added } parole.
            }
       *[other]
            { $added ->
                [one] Aggiunge { $added } parola. Già nella lista: { $had } (gli indizi non cambiano).
               *[other] Aggiunge { $added } parole. Già nella lista: { $had } (gli indizi non cambiano).
            }
    }
importing-makeNew = Crea una nuova lista
importing-makeNewAbout = Avrà un suo nome e una sua lingua.
importing-replace = Sostituisci { $list }
importing-replaceAbout =
    { COUNT($removed) ->
        [0]
            Puoi annullare. { $added ->
                [one] { $added } aggiunta
               *[other] { $added } aggiunte
            }, { $changed ->
                [one] { $changed } cambiata
               *[other] { $changed } cambiate
            }, { COUNT($removed) } tolte.
        [one]
            Puoi annullare. { $added ->
                [one] { $added } aggiunta
               *[other] { $added } aggiunte
            }, { $changed ->
                [one] { $changed } cambiata
               *[other] { $changed } cambiate
            }, { COUNT($removed) } tolta: { AND(FEW(QUOTED($removed))) }.
       *[other]
            Puoi annullare. { $added ->
                [one] { $added } aggiunta
               *[other] { $added } aggiunte
            }, { $changed ->
                [one] { $changed } cambiata
               *[other] { $changed } cambiate
            }, { COUNT($removed) } tolte: { AND(FEW(QUOTED($removed))) }.
    }
importing-read = leggi
importing-goOn = avanti
importing-tick = includi
importing-untick = escludi
importing-sheet = foglio
importing-wordColumn = colonna parole
importing-clueColumn = colonna indizi
importing-swap = scambiale
importing-layout = altro formato
importing-encoding = correggi caratteri

## What is played of an entry

answerRule-title = Che cosa si indovina?
answerRule-key = parte da indovinare
answerRule-notes-label = La parola senza le note
answerRule-notes-about = Niente parentesi né desinenze. Tra parole divise da / o ; si gioca la prima, ma valgono anche le altre.
answerRule-commas-label = La parola prima della virgola
answerRule-commas-about = Niente note, e anche la virgola separa le varianti. Si gioca la prima, ma valgono anche le altre.
answerRule-whole-label = Tutto, così com'è scritto
answerRule-whole-about = Ogni lettera va indovinata, anche tra parentesi.
answerRule-changed =
    { $words ->
        [one] Hai cambiato la parte da indovinare di { $words } parola.
       *[other] Hai cambiato la parte da indovinare di { $words } parole.
    }
answerRule-commaTitle = Le virgole separano varianti?
answerRule-commaText =
    { $words ->
        [one] { $words } voce ha una virgola, come { QUOTED($word) }.
       *[other] { $words } voci hanno una virgola, come { QUOTED($word) }.
    }
answerRule-commaYes = Sì, gioca la prima parola
answerRule-commaNo = No, sono frasi

## Export

exporting-title = Esporta { $list }
exporting-intro = Scrivi il nome del file: con .csv per un foglio di calcolo, con .txt per il testo semplice.
exporting-done =
    { $words ->
        [one] Hai salvato { $words } parola in { $file }.
       *[other] Hai salvato { $words } parole in { $file }.
    }

## Classroom

classroom-title = In classe
classroom-doHomework-label = Fai i compiti
classroom-doHomework-about = Per gli alunni: apri il file che ti ha dato l'insegnante.
classroom-setHomework-label = Assegna i compiti
classroom-setHomework-about = Per insegnanti: trasforma una lista di parole in un file per la classe.
classroom-results-label = Esiti dei compiti
classroom-results-about = Per insegnanti: scopri dai file consegnati chi ha imparato le parole.
classroom-markbook-about = Per insegnanti: i voti del quadrimestre e ciò che ognuno sbaglia ancora.
classroom-homeworkSet-label = Compiti assegnati
classroom-homeworkSet-about = Per insegnanti: ricrea un file o guardane gli esiti.
classroom-pickList = Quali parole?
classroom-listHelp = Per usare una lista tua, vai a Parole nel menu.
classroom-words =
    { $words ->
        [one] { $words } parola
       *[other] { $words } parole
    }

## Setting homework

setHomework-title = Assegna i compiti
setHomework-make = Crea il file
setHomework-makeAbout =
    { $words ->
        [one] { $words } parola in { LANGUAGE($language) }. Ogni parola si gioca una volta, nell'ordine della lista.
       *[other] { $words } parole in { LANGUAGE($language) }. Ogni parola si gioca una volta, nell'ordine della lista.
    }
setHomework-name-label = Titolo
setHomework-name-about = Gli alunni lo vedono sopra ogni parola.
setHomework-activity = Attività
setHomework-activities-hangman-label = Impiccato
setHomework-activities-hangman-about = Gli alunni indovinano ogni parola dall'indizio, una lettera alla volta.
setHomework-activities-spell-label = Ortografia
setHomework-activities-spell-about = Guardano la parola, la coprono e la scrivono. Se sbagliano, torna. Non servono indizi.
setHomework-activities-test-label = Verifica
setHomework-activities-test-about = Un tentativo a parola, dall'indizio. Senza, è dettata o mostrata prima.
setHomework-noClues = La maggior parte di queste parole non ha un indizio: conviene scegliere Ortografia.
setHomework-picture-label = Disegno
setHomework-picture-about = Quello che cambia a ogni errore.
setHomework-spellingAccents = Facoltativi: un accento mancante viene corretto, e tu lo vedi. Obbligatori: è un errore.
setHomework-lives-label = Vite
setHomework-lives-about = Con quanti errori si perde una parola.
setHomework-accents-label = Accenti
setHomework-accents-about = Facoltativi: la «e» vale anche per «è». Obbligatori: vanno indovinati.
setHomework-hints = Aiuti
setHomework-hintLevels-none-label = Nessuno
setHomework-hintLevels-none-about = Né indizio né aiuti: gli alunni vedono solo le caselle vuote.
setHomework-hintLevels-clue-label = Indizio
setHomework-hintLevels-clue-about = L'indizio si vede fin dall'inizio. Non ci sono altri aiuti.
setHomework-hintLevels-all-label = Tutti
setHomework-hintLevels-all-about = L'indizio si vede, e si può chiedere una lettera o un consiglio. Vedrai quante volte.
setHomework-fileAbout = Sarà salvato come { $file }
setHomework-fileIntro = Dove salvare il file? Scrivi una cartella o un percorso completo.
setHomework-madeTitle = Il compito è pronto
setHomework-givePage = Dai questa pagina agli alunni:
setHomework-pageAbout = Allegala a un compito o a un messaggio, o mettila su un sito. Si apre nel browser, senza installare nulla. Sugli iPad serve un link.
setHomework-handingIn = Ogni alunno consegna un file o un codice. Scegli Esiti dei compiti per correggere una cartella, uno zip o le risposte di un modulo, o per incollare i codici.
setHomework-alsoFile = Chi ha il gioco può usare invece { $name }.
setHomework-savePackage = zip SCORM per Moodle
setHomework-packageAt = Caricalo sulla tua piattaforma come pacchetto SCORM:
setHomework-tellPupils = Salva { $name } in Download. Avvia hangman, scegli In classe e poi Fai i compiti. Alla fine consegna il file che ti indica il gioco.
setHomework-done = fatto

## Homework that was set

homeworkSet-none = Su questo computer non è ancora stato assegnato nessun compito.
homeworkSet-about =
    { $words ->
        [one] { $activity }, { $words } parola. Assegnato in data { $day }.
       *[other] { $activity }, { $words } parole. Assegnato in data { $day }.
    }
homeworkSet-before = Hai già assegnato queste parole in { QUOTED($title) } ({ $day }).
homeworkSet-beforeEdited = Hai già assegnato quasi tutte queste parole in { QUOTED($title) } ({ $day }). Quel file non ha le ultime modifiche.
homeworkSet-results = Guarda gli esiti
homeworkSet-write = Ricrea il file
homeworkSet-writeAbout = Per chi arriva tardi o ha perso il file. I risultati restano tutti insieme.
homeworkSet-writeElsewhere = Ricrealo in un'altra cartella…
homeworkSet-new = Nuovo compito con queste parole
homeworkSet-newAbout = Per riprovare, o per un'altra attività. I risultati si correggono a parte.

## Doing homework

doHomework-title = I miei compiti
doHomework-none = Non trovo compiti. Salva in Download il file dell'insegnante.
doHomework-another = Apri un altro file…
doHomework-lookedIn = Se il file non è in questa cartella, in Download o sul Desktop.
doHomework-goOn = Riprendi da dov'eri.
doHomework-isFinished = Guarda com'è andata e ritrova il file da consegnare.
doHomework-fileIntro = Scrivi il percorso del file dell'insegnante, o trascinalo qui.
doHomework-cannotOpen = non si apre
doHomework-notBegun =
    { $total ->
        [one] { $total } parola
       *[other] { $total } parole
    }
doHomework-progress =
    { $played ->
        [one] { $played } fatta su { $total }
       *[other] { $played } fatte su { $total }
    }
doHomework-finished = finito
doHomework-who = Chi sei?
doHomework-someoneElse = Un altro nome
doHomework-nameHasBegun = Qualcuno con questo nome ha già iniziato. Se non sei tu, aggiungi qualcosa al tuo nome.
doHomework-nameIntro = Compito: { $title }
doHomework-name = Il tuo nome
doHomework-nameHelp = Scrivi nome e cognome, così l'insegnante sa chi sei.
doHomework-start = inizia
doHomework-handInSoFar = salva un file con le parole fatte
doHomework-allFound =
    { $total ->
        [1] Ottimo! Hai trovato la parola.
       *[other] Ottimo! Hai trovato tutte e { $total } le parole.
    }
doHomework-someFound =
    { $won ->
        [one] Finito! Hai trovato { $won } parola su { $total }.
       *[other] Finito! Hai trovato { $won } parole su { $total }.
    }
doHomework-stopped =
    { $unplayed ->
        [0] Ti restano solo le parole da riprovare. Puoi riprendere più tardi, da Continua.
       *[other]
            { $played ->
                [one] Hai fatto { $played } parola su { $total }. Puoi riprendere più tardi, da Continua.
               *[other] Hai fatto { $played } parole su { $total }. Puoi riprendere più tardi, da Continua.
            }
    }
doHomework-handInSoFarTitle = Se ti fermi qui, consegna questo file:
doHomework-youWrote = hai scritto { COMMAS($tries) }
doHomework-handInFile = Consegna questo file: { $file }
doHomework-handIn = Consegna questo file:
doHomework-inFolder = Si trova in { $folder }
doHomework-wordsTitle = Le tue parole
doHomework-toPractise = riprovala nel Ripasso
doHomework-folderIntro = In quale cartella vuoi salvare il file?
doHomework-done = fatto
doHomework-stop = fermati
doHomework-goOnNow = continua
doHomework-practise = ripassa
doHomework-writeAgain = salva il file altrove

## The pupil's web page. Its readers may be seven years old.

page-noScript = Qui il compito non funziona. Salva il file e aprilo con un browser aggiornato, oppure chiedi un link all'insegnante.
page-language = Lingua
page-about-hangman = Indovina ogni parola, una lettera alla volta.
page-about-spell = Guarda ogni parola, coprila e poi scrivila.
page-about-test = Scrivi ogni parola. Hai un solo tentativo.
page-hintsCount = L'insegnante vedrà quanti aiuti usi.
page-nameHelp = Scrivi nome e cognome. Per continuare più tardi, riscrivili allo stesso modo.
page-hello = Ciao, { $name }!
page-start = Inizia
page-notSaving = Questo browser non può salvare il tuo lavoro. Non chiudere la pagina prima di consegnare.
page-otherTab = Hai continuato in un'altra scheda. Ora sei a questo punto.
page-stop = Pausa
page-pickLetter = Scegli una lettera.
page-typeLetter = Scrivi una lettera
page-letters = Lettere
page-wholeWord = So la parola!
page-backToLetters = Scegli lettere
page-tryLetter = Prova la lettera { QUOTED($letter) }.
page-look = Guarda bene la parola.
page-lookAgain = Ancora una volta: guarda bene la parola.
page-ready = Copri
page-showAgain = Rivedi
page-listen = Ascolta e scrivi la parola.
page-hear = Ascolta
page-cannotHear = Non si sente
page-check = Controlla
page-next = Avanti
page-delete = Cancella
page-deviceKeyboard = Usa la mia tastiera
page-stopped =
    { $unplayed ->
        [0] Ti restano solo le parole da riprovare. Puoi continuare più tardi.
       *[other]
            { $played ->
                [one] Hai fatto { $played } parola su { $total }. Puoi continuare più tardi.
               *[other] Hai fatto { $played } parole su { $total }. Puoi continuare più tardi.
            }
    }
page-goOn = Continua
page-finishedBefore = Qualcuno con questo nome ha già finito il compito. Se non sei tu, premi «Fatto» e aggiungi qualcosa al tuo nome.
page-handInTitle = Consegna il compito
page-handIn = All'insegnante serve il tuo file o il tuo codice.
page-saveFile = Salva il file
page-saved = Ora cerca { $name } in Download e mandalo all'insegnante.
page-copyCode = Copia il codice
page-copied = Copiato! Ora incollalo in un messaggio per l'insegnante.
page-notCopied = Il tuo codice è selezionato. Copialo e incollalo in un messaggio per l'insegnante.
page-notTaken = Prima salva il file o copia il codice per l'insegnante.
page-code = Il tuo codice
page-handedIn = L'insegnante ha già i tuoi risultati. Non devi mandare niente.
page-notHandedIn = I tuoi risultati non sono stati inviati. Consegna il file o il codice.
page-close = Fatto

## Homework results

classResults-more = e ancora { $files }
classResults-title = Esiti dei compiti
classResults-where = Dove sono i file degli alunni?
classResults-anotherSource = Un'altra cartella o un file…
classResults-lookedIn = Se i file non sono in questa cartella, in Download o sul Desktop.
classResults-sourceIntro = Scrivi o trascina qui una cartella, uno zip o le risposte di un modulo. Oppure incolla i codici degli alunni.
classResults-results =
    { $results ->
        [one] { $results } risultato
       *[other] { $results } risultati
    }
classResults-files = { $files } file
classResults-which = Quale compito?
classResults-assignmentIntro = Questi risultati sono di un compito creato su un altro computer. Scrivi il percorso del suo file .hangman.
classResults-handedIn =
    { $pupils ->
        [one] { $pupils } consegna
       *[other] { $pupils } consegne
    }
classResults-grid = Alunni
classResults-words = Parole
classResults-missing =
    { $pupils ->
        [0] Chi manca
       *[other] Mancano: { $pupils }
    }
classResults-skipped = Esclusi: { $files }
classResults-toCheck = Da vedere
classResults-warnings-misfit = Alcune mosse non tornano con questo compito. Forse è stata usata una copia modificata.
classResults-warnings-sameName = Un altro risultato ha lo stesso nome: due alunni, o un secondo tentativo.
classResults-warnings-newComputer = Due tentativi sono stati uniti, come hai deciso, ma uno viene da un computer nuovo. Potrebbe essere di un altro alunno.
classResults-warnings-guessedRow = Più alunni hanno questo nome, e questo risultato potrebbe essere di un altro.
classResults-pupil = Nome
classResults-word = Parola
classResults-status = Stato
classResults-won = Vinte
classResults-misses = Errori
classResults-played = Giocate
classResults-misspelt = Scritte male
classResults-misspellings = Errori di ortografia
classResults-writtenAs = Scritta come
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Aiuti
classResults-averageMisses = Media errori
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = finito
classResults-statuses-unfinished = incompleto
classResults-statuses-missing = non consegnato
classResults-outcomes-won = vinta
classResults-outcomes-hard = vinta a fatica
classResults-outcomes-lost = persa
classResults-outcomes-misspelt = scritta male: { COMMAS($tries) }
classResults-outcomes-wonMisspelt = vinta, scritta male: { COMMAS($tries) }
classResults-outcomes-lostMisspelt = persa, scritta male: { COMMAS($tries) }
classResults-marks-won = vinta
classResults-marks-misspelt = scritta male
classResults-marks-hard = vinta con 3+ errori o aiuti
classResults-marks-lost = persa
classResults-marks-unplayed = non giocata
classResults-spokenRow =
    { COUNT($lost) ->
        [0]
            { $won ->
                [one] { $name }: { $won } vinta su { $total }
               *[other] { $name }: { $won } vinte su { $total }
            }
        [one]
            { $won ->
                [one] { $name }: { $won } vinta su { $total }; persa: { COMMAS($lost) }
               *[other] { $name }: { $won } vinte su { $total }; persa: { COMMAS($lost) }
            }
       *[other]
            { $won ->
                [one] { $name }: { $won } vinta su { $total }; perse: { COMMAS($lost) }
               *[other] { $name }: { $won } vinte su { $total }; perse: { COMMAS($lost) }
            }
    }
classResults-spokenMisspelt = Ha scritto male: { COMMAS($words) }
classResults-nobody = Qui nessun file vale per questo compito.
classResults-missingNames =
    { COUNT($names) ->
        [one] Manca: { COMMAS($names) }
       *[other] Mancano: { COMMAS($names) }
    }
classResults-unlisted = Hanno consegnato, ma non risultano con certezza nell'elenco della classe: { COMMAS($names) }
classResults-noClass = Per vedere chi manca, premi «c» e scrivi i nomi della tua classe.
classResults-nobodyMissing =
    { $pupils ->
        [one] Non manca nessuno nella tua classe di { $pupils } alunno.
       *[other] Non manca nessuno nella tua classe di { $pupils } alunni.
    }
classResults-missingOf =
    { $missing ->
        [one] { $missing } alunno su { $pupils } non ha consegnato:
       *[other] { $missing } alunni su { $pupils } non hanno consegnato:
    }
classResults-classTitle = La tua classe
classResults-classIntro = Scrivi i nomi separati da virgole, incolla un elenco o scrivi il percorso di un file.
classResults-names = Nomi
classResults-rejected = { $name } { $fault }.
classResults-pupilSummary =
    { $won ->
        [one] { $won } parola vinta
       *[other] { $won } parole vinte
    } su { $total }, con { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    } e { $hints ->
        [one] { $hints } aiuto
       *[other] { $hints } aiuti
    }. Il segno ✗ indica un errore.
classResults-spellingSummary =
    { $won ->
        [one] { $won } parola giusta su { $total } al primo colpo.
       *[other] { $won } parole giuste su { $total } al primo colpo.
    }
classResults-shownFirst = Queste parole non hanno un indizio. Se non c'era una voce a dettarle, sono state mostrate prima: { COMMAS($words) }
classResults-joined = Unisce { $attempts } tentativi. Per ogni parola conta la prima prova.
classResults-prompts-look = (mostrata prima)
classResults-prompts-listen = (dettata)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (aiuto)
classResults-gaveUp = (ha rinunciato)
classResults-guesses = tentativi
classResults-page = pagina
classResults-moreWords = altre parole
classResults-saveWorkbook = salva Excel
classResults-saveCsv = salva CSV
classResults-newList = lista delle parole perse
classResults-setClass = elenco classe
classResults-who = chi è?
classResults-saved = Salvato come { $file }
classResults-missedEnding = ripasso
classResults-listMade =
    { $words ->
        [one] La lista { QUOTED($name) } ha { $words } parola persa dagli alunni. La trovi in Parole.
       *[other] La lista { QUOTED($name) } ha { $words } parole perse dagli alunni. La trovi in Parole.
    }

## Markbook

markbook-title = Registro
markbook-allWeeks = Tutti, nel registro
markbook-empty = Qui nessun risultato è di un compito che questo computer conosce.
markbook-toPractise = Da ripassare
markbook-results = Risultati
markbook-legend = Vinte.  ≠ alcune scritte male  … incompleto  · non consegnato
markbook-unfinished = Da finire: { COMMAS($weeks) }.
markbook-spokenEarlier =
    { $weeks ->
        [one] Invio mostra anche { $weeks } settimana precedente
       *[other] Invio mostra anche { $weeks } settimane precedenti
    }
markbook-skipped =
    { $files ->
        [one] { $files } file escluso. Tab dice perché.
       *[other] { $files } file esclusi. Tab dice perché.
    }
markbook-nothing = Non ha consegnato nulla.
markbook-share = Parole giuste: { PERCENT($share) }.
markbook-trend-up = In crescita: parole giuste da { PERCENT($before) } a { PERCENT($after) }.
markbook-trend-down = In calo: parole giuste da { PERCENT($before) } a { PERCENT($after) }.
markbook-trend-level = Stabile: { PERCENT($before) } di parole giuste all'inizio, { PERCENT($after) } di recente.
markbook-right =
    { $right ->
        [one] { $right } giusta su { $total }
       *[other] { $right } giuste su { $total }
    }
markbook-misspelt =
    { $words ->
        [one] { $words } scritta male
       *[other] { $words } scritte male
    }
markbook-notHandedIn = non consegnato
markbook-weeks = Parole giuste, per settimana
markbook-stillWrong =
    { $words ->
        [0] Non sbaglia più nessuna parola
        [one] Sbaglia ancora { $words } parola
       *[other] Sbaglia ancora { $words } parole
    }
markbook-pupil = scheda
markbook-moreWeeks = altre settimane
markbook-skippedFiles = file esclusi
markbook-revise = lista di ripasso
markbook-revisionEnding = ripasso
markbook-listMade = Ora in Parole trovi { AND(QUOTED($names)) }, da assegnare come compito o da studiare in Argomenti.

## Pasting the pupils' codes

pasteCodes-label = Incolla i codici…
pasteCodes-about = Per i codici arrivati nei messaggi. Si salvano come file, con gli altri risultati.
pasteCodes-key = incolla codici
pasteCodes-title = Codici incollati
pasteCodes-intro = Incolla uno o più codici. Ognuno inizia con HANGMAN-, e il testo intorno non dà fastidio.
pasteCodes-more = Qui puoi incollare altri codici.
pasteCodes-kept =
    { $codes ->
        [one] { $codes } salvato
       *[other] { $codes } salvati
    }
pasteCodes-notKept =
    { $codes ->
        [one] { $codes } escluso
       *[other] { $codes } esclusi
    }
pasteCodes-keptIn = Salvati come file in { $folder }
pasteCodes-result =
    { $played ->
        [one] { $pupil }: { $title }, { $played } giocata su { $total }
       *[other] { $pupil }: { $title }, { $played } giocate su { $total }
    }
pasteCodes-ofUnknown = { $pupil }: un compito creato su un altro computer
pasteCodes-seeResults = vedi gli esiti

## Classes

classes-unnamed = La mia classe
classes-size =
    { $pupils ->
        [one] { $pupils } alunno
       *[other] { $pupils } alunni
    }
classes-editPupils = Modifica gli alunni
classes-addPupils = Scrivi i nomi degli alunni
classes-rename = Rinomina la classe
classes-use = Usa la classe { QUOTED($name) }
classes-new = Nuova classe
classes-delete = Elimina la classe
classes-deleteQuestion = Eliminare { QUOTED($name) }, con i suoi nomi e le tue decisioni su di essi? I file degli alunni restano.
classes-keep = Tienila
classes-name = Nome
classes-nameHelp = Per esempio 4B. La classe resta per le prossime settimane.
classes-badName = A una classe serve un nome da 1 a { $maxLength } caratteri.
classes-nameTaken = Hai già una classe con questo nome.
classes-whoTitle = Chi è { $name }?
classes-whoHint = Premi «w» per dire chi è.
classes-notListed = Questo nome non risulta con certezza nell'elenco della classe.
classes-join = Stesso alunno: unisci i risultati
classes-joinAbout = Per ogni parola conta la prima prova, anche nelle prossime settimane.
classes-apart = Alunni diversi: tienili separati
classes-apartAbout = Ognuno riceve un numero, e d'ora in poi si riconosce dal suo computer.
classes-linkAbout = Le consegne a nome { $name } sono di { $pupil }, anche nelle prossime settimane.
classes-guessAbout = Solo le consegne a nome { $name } da un computer nuovo sono di { $pupil }.
classes-leave = Lascia com'è
classes-leaveAbout = Resta di { $pupil }.
classes-forget = Annulla la mia decisione
classes-forgetAbout = Ogni risultato di questo alunno torna sotto il nome che era stato scritto.
classes-someoneElse = Un'altra persona…
classes-pupilName = Nome
classes-pupilNameHelp = Il suo nome, come deve comparire nel registro.

## Plain mode

plain-practice =
    { $left ->
        [one] Ripasso: ancora { $left } parola
       *[other] Ripasso: ancora { $left } parole
    }
plain-lives = Vite: { $left }
plain-clue = Indizio: { $clue }
plain-word = Parola: { $board }
plain-missed = Errori: { $guesses }
plain-letterPrompt = Scrivi una lettera:{ " " }
plain-hit = Giusto!
plain-miss = Sbagliato!
plain-refusals-not-a-letter = Scrivi una sola lettera dell'alfabeto.
plain-refusals-not-a-word = Scrivi la parola dopo il comando, così: /word mela.
plain-refusals-repeat = L'hai già provata. Provane un'altra.
plain-won = Hai vinto! La parola era: { $word }
plain-lost = Hai finito i tentativi! La parola era: { $word }
plain-score = Punti: { DIGITS($total) } (lettere { DIGITS($letters) }, bonus { DIGITS($bonus) })
plain-help =
    Scrivi una lettera e premi Invio, oppure un comando:
    /word PAROLA prova la parola intera
    /clue        mostra l'indizio
    /letter      svela una lettera
    /best        consiglia la lettera migliore
    /special     numera le lettere che mancano sulla tastiera USA; /special 2 prova la seconda
    /resign      arrenditi
    Un aiuto costa i punti di un errore, ma nessuna vita.
plain-look = Guarda: { $word }
plain-readyPrompt = Ci sei?{ " " }
plain-spellPrompt = Scrivila:{ " " }
plain-right = Giusto!
plain-spelt = Si scrive: { $word }
plain-written = Nella lista: { $word }
plain-spellingHelp =
    Scrivi tutta la parola e premi Invio, oppure un comando:
    /special  numera le lettere che mancano sulla tastiera USA; in una parola, /2 sta per la seconda
    /resign   arrenditi
plain-noSuchCommand = Questo comando non esiste. Prova /help.
plain-noSpecialLetters = Ti bastano le lettere dalla «a» alla «z».
plain-giveUp = C'è una partita in sospeso, che conterà come persa. Iniziare un'altra parola?
plain-givenUp = La partita in sospeso conta come persa.
plain-noRound = Non ci sono partite in sospeso; per iniziarne una scrivi «hangman play».
plain-giveUpQuest = C'è un'avventura in sospeso. Vuoi arrenderti e iniziarne un'altra?
plain-questGivenUp = L'avventura in sospeso conta come persa.
plain-clueForSale =
    { $coins ->
        [one] In vendita: /clue, per { $coins } moneta, una stella e un terzo del punteggio finale
       *[other] In vendita: /clue, per { $coins } monete, una stella e un terzo del punteggio finale
    }
plain-noQuest = Non ci sono avventure in sospeso; per iniziarne una scrivi «hangman quest».
plain-pupilPrompt = Il tuo nome:{ " " }
plain-pupilIs = Questo compito è di { $name }; per un altro alunno aggiungi --player NOME.
plain-choose = Scegli:{ " " }
plain-noSuchOption = Scrivi un numero da 1 a { $options }.
plain-playedToday = Hai già giocato la parola di oggi, quindi questa partita non conta.
plain-secret = Parola segreta:{ " " }
plain-secretClue = Indizio, se vuoi:{ " " }
plain-roundCutShort = L'input è finito prima della partita; per continuare scrivi «hangman play --continue».
plain-roundCutShortForGuest = L'input è finito prima della partita; per continuare scrivi «hangman play --continue» con lo stesso --player.
plain-unsavedCutShort = L'input è finito prima della partita; serve una riga per ogni tentativo.
plain-questCutShort = L'input è finito prima dell'avventura; per continuare scrivi «hangman quest --continue».
plain-questCutShortForGuest = L'input è finito prima dell'avventura; per continuare scrivi «hangman quest --continue» con lo stesso --player.
plain-savedCutShort = L'input è finito prima dell'ultima parola; fin qui è tutto salvato: per continuare ripeti lo stesso comando.
plain-gameCutShort = L'input è finito prima del gioco; serve una riga per ogni domanda.

## Reading a word list

reader-formats-pairs = una parola per riga, indizio dopo trattino, due punti o tab
reader-formats-lines = una parola o frase intera per riga
reader-formats-alternate = ogni parola con l'indizio nella riga sotto
reader-formats-questions = schede con Q: e A:
reader-formats-words = più parole per riga
reader-formats-tab = colonne divise da tab
reader-formats-quizlet = termini e definizioni di Quizlet
reader-formats-cards = schede Quizlet divise da punto e virgola
reader-formats-comma = colonne divise da virgole
reader-formats-semicolon = colonne divise da punto e virgola
reader-formats-pipe = colonne divise da barre
reader-formats-separator = colonne divise da un separatore
reader-formats-anki = esportazione di Anki
reader-formats-json = array JSON
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = lista esportata
reader-formats-spreadsheet = foglio di calcolo
reader-formats-document = documento
reader-account =
    { $skipped ->
        [0]
            { $words ->
                [one] { $words } parola letta come { $format }.
               *[other] { $words } parole lette come { $format }.
            }
        [one]
            { $words ->
                [one] { $words } parola letta come { $format }; { $skipped } esclusa.
               *[other] { $words } parole lette come { $format }; { $skipped } esclusa.
            }
       *[other]
            { $words ->
                [one] { $words } parola letta come { $format }; { $skipped } escluse.
               *[other] { $words } parole lette come { $format }; { $skipped } escluse.
            }
    }
reader-skip = Riga { DIGITS($line) }: { QUOTED($text) } { $reason }.
reader-otherLanguage = Queste parole sono in { LANGUAGE($found) }, ma la lista è in { LANGUAGE($language) }.
reader-foreignWords = La lista è in { LANGUAGE($language) }, ma queste parole non sembrano esserlo.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] { QUOTED($word) } si gioca come { QUOTED($answer) }.
       *[other] { QUOTED($word) } si gioca come { QUOTED($answer) }; vale anche { OR(FEW(QUOTED($alternatives))) }.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

note-notUtf8 = Il file non è in UTF-8, quindi è stato letto come { $encoding }
note-sheet =
    { COUNT($leftOut) ->
        [one] È stato letto il foglio { $number } di { COUNT($names) }, { QUOTED($name) }; resta fuori { AND(FEW(QUOTED($leftOut))) }
       *[other] È stato letto il foglio { $number } di { COUNT($names) }, { QUOTED($name) }; restano fuori { AND(FEW(QUOTED($leftOut))) }
    }
note-emptyRows = Il foglio ha così tante righe vuote formattate che è stato letto solo fino alla riga { $line }
note-topSkipped = { QUOTED($text) } non conta come parola
note-columns = Le parole vengono dalla colonna { $word } e gli indizi dalla colonna { $clue }
note-columnsLeftOut =
    { COUNT($columns) ->
        [one] Resta fuori il testo della colonna { AND(FEW($columns)) }
       *[other] Resta fuori il testo delle colonne { AND(FEW($columns)) }
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [one] La colonna { AND(FEW($columns)) } è nascosta e resta fuori
       *[other] Le colonne { AND(FEW($columns)) } sono nascoste e restano fuori
    }
note-hiddenRows =
    { $lines ->
        [one] { $lines } riga è nascosta e resta fuori
       *[other] { $lines } righe sono nascoste e restano fuori
    }
note-hiddenText =
    { $lines ->
        [one] Resta fuori il testo nascosto di { $lines } riga
       *[other] Resta fuori il testo nascosto di { $lines } righe
    }
note-struckText =
    { $lines ->
        [one] Resta fuori il testo barrato di { $lines } riga
       *[other] Resta fuori il testo barrato di { $lines } righe
    }
note-emptyColumn = La colonna { DIGITS($column) } è vuota, quindi non ci sono indizi
note-unusedOption-encoding = L'opzione --encoding non è stata usata perché il file non è testo semplice
note-unusedOption-sheet = L'opzione --sheet non è stata usata perché il file non ha fogli
note-unusedOption-layout = L'opzione --layout non è stata usata perché il file ha già le sue colonne
note-unusedOption-separator = L'opzione --separator non è stata usata perché il file ha già le sue colonne
note-linesJoined =
    { $lines ->
        [one] { $lines } riga senza tab è stata unita all'indizio sopra
       *[other] { $lines } righe senza tab sono state unite all'indizio sopra
    }
note-linesApart =
    { $lines ->
        [one] { $lines } riga senza tab conta come parola, non come seguito dell'indizio sopra
       *[other] { $lines } righe senza tab contano come parole, non come seguito dell'indizio sopra
    }
note-cluesCut =
    { $lines ->
        [one] { $lines } indizio lungo è stato accorciato
       *[other] { $lines } indizi lunghi sono stati accorciati
    }
note-linesCut = Ogni riga è stata divisa dove c'è { QUOTED($delimiter) }
note-alternate = Una riga ogni due è stata presa come indizio
note-pairs = Il testo dopo un trattino o i due punti, o tra parentesi, è stato preso come indizio
note-items = Ogni elemento di una riga è stato preso come una parola a sé

## Why a word cannot be played

fault-noLetter = non ha lettere da indovinare
fault-damagedCharacter = ha un carattere danneggiato
fault-wordTooLong = ha più di { $MAX_WORD_LENGTH } caratteri
fault-clueTooLong = ha un indizio di oltre { $MAX_CLUE_LENGTH } caratteri

## Why a line was skipped

skipped-noWord = non ha parole
skipped-header = è un'intestazione
skipped-title = è un titolo
skipped-heading = è un titolo di sezione
skipped-prose = è fuori dalla lista
skipped-comment = è un commento
skipped-unticked = non ha la spunta
skipped-duplicate = è un doppione della riga { DIGITS($first) }

## Why a file cannot be read

rejection-pdf = è un PDF; copia le parole in un file di testo, o incollale in Parole
rejection-richText = è in formato RTF; salvalo come testo semplice o .docx
rejection-oldOffice = è un file Office vecchio o protetto da password; salvalo come .xlsx, .docx o CSV
rejection-binary = è un file binario, non una lista di parole; salva le parole come testo, CSV o .xlsx
rejection-archive = è un archivio, non una lista di parole; esporta le parole come testo semplice, CSV o .xlsx
rejection-webPage = è una pagina web o un XML diverso da KVTML; salva le parole come testo, CSV o .xlsx
rejection-homework = è un compito, non una lista di parole; aprilo dal menu In classe
rejection-damagedJson = sembra JSON, ma è danneggiato o incompleto; correggilo, o salva le parole come testo o CSV
rejection-damagedYaml = non è YAML valido alla riga { DIGITS($line) }; correggilo, o salva le parole come testo o CSV
rejection-tooLargeYaml = è troppo grande da leggere come YAML, contando ciò che i suoi alias ripetono; dividilo, o salva le parole come testo o CSV
rejection-damagedOffice = è danneggiato o incompleto; salvalo di nuovo, come .xlsx o CSV
rejection-damagedXml = è danneggiato o incompleto; esportalo di nuovo dal programma che l'ha creato
rejection-tooLarge = supera i 20 MB; dividilo in file più piccoli
rejection-tooLargeUnpacked = è troppo grande una volta decompresso; dividilo in file più piccoli
rejection-unknownEncoding = non si può leggere come { QUOTED($encoding) }; indica una codifica come utf-8 o windows-1252
rejection-noSheet = non ha il foglio { QUOTED($sheet) }; dai a --sheet un numero fino a { COUNT($names) }, oppure { OR(FEW(QUOTED($names))) }
rejection-noColumn = non ha la colonna { DIGITS($column) }; dai a --columns un numero più piccolo
rejection-longClue = ha un indizio di oltre { $MAX_CLUE_LENGTH } caratteri alla riga { DIGITS($line) }; accorcialo, o aggiungi --cut-clues
rejection-doubtfulClue = ha un indizio di oltre { $MAX_CLUE_LENGTH } caratteri alla riga { DIGITS($line) }, e forse è stato letto male. Se { QUOTED($clue) } è l'indizio di { QUOTED($word) }, aggiungi --cut-clues. Altrimenti usa --columns o --layout, o importa il file in Parole, dove c'è un'anteprima
rejection-longLine = ha più di { $limit } caratteri alla riga { DIGITS($line) }; metti una parola o una frase per riga
rejection-tooManyEntries = ha più di { $limit } voci; dividilo in file più piccoli
rejection-noPlayableWord = non ha parole da giocare; metti una parola o una frase per riga
rejection-noPlayableWordWithExample = non ha parole da giocare ({ QUOTED($text) } { $reason }); metti una parola o una frase per riga

## Sources of a word list

# Each is masculine.
source-input = L'input
source-paste = Il testo incollato
source-file = { $name }

## Stored files

file-file = il file { $name }
file-list = la lista { QUOTED($name) }
file-round = una partita in sospeso
file-game = un gioco salvato

## Causes

cause-locked = un'altra copia del gioco blocca l'accesso
cause-notAFile = { $name } non è un file normale
cause-newer = { $file } viene da una versione più recente del gioco
cause-damaged = { $file } contiene dati danneggiati
cause-unreadable = { $file } non si può leggere: { $cause }

## The system's errors

systemCause-EACCES = manca il permesso
systemCause-EPERM = manca il permesso
systemCause-EROFS = il disco è di sola lettura
systemCause-ENOSPC = il disco è pieno
systemCause-EDQUOT = la quota del disco è esaurita
systemCause-EFBIG = il file non può crescere oltre
systemCause-ENOENT = non esiste
systemCause-ENOTDIR = una parte del percorso non è una cartella
systemCause-EEXIST = al suo posto c'è già un file
systemCause-EISDIR = è una cartella
systemCause-ENAMETOOLONG = il nome è troppo lungo
systemCause-EBUSY = è in uso in un altro programma
systemCause-ELOOP = i suoi collegamenti girano in tondo

## A setting's allowed values

allowed-text = un testo da 1 a { $maxLength } caratteri
allowed-range = un numero intero da { $min } a { $max }

## Why a homework file cannot be used

homeworkFault-damaged = è danneggiato; chiedi di nuovo il file
homeworkFault-newer = viene da una versione più recente del gioco; aggiorna il gioco per aprirlo
homeworkFault-tooLarge = è troppo grande per essere un compito
homeworkFault-tooManyMoves = ha più mosse, o tentativi più lunghi, di una partita vera
homeworkFault-notHomework = non è un file di compiti
homeworkFault-isAssignment = è un compito da fare, non il risultato di un alunno
homeworkFault-isResult = è il risultato di un alunno, non un compito da fare
homeworkFault-otherAssignment = è il risultato di un altro compito
homeworkFault-unknownAssignment = è il risultato di un compito creato su un altro computer; mettigli accanto il suo file .hangman
homeworkFault-damagedCode = ha un codice danneggiato; chiedi a chi l'ha mandato di copiarlo di nuovo
homeworkFault-damagedCodeOf = ha un codice danneggiato, probabilmente di { $pupil }; chiedi di copiarlo di nuovo
homeworkFault-damagedCodeBeside = ha un codice danneggiato, accanto a { QUOTED($text) }; chiedi a chi l'ha mandato di copiarlo di nuovo
homeworkFault-tooManyCodes = supera il limite di { $limit } codici, quindi non ne è stato letto nessuno; dividili in gruppi
homeworkFault-damagedWorkbook = è un foglio di calcolo danneggiato; scaricalo di nuovo, o salvalo come CSV
homeworkFault-damagedZip = è uno zip danneggiato o incompleto; scaricalo di nuovo
homeworkFault-damagedInZip = è danneggiato dentro lo zip, o è più grande di quanto lo zip dichiara; scarica di nuovo lo zip
homeworkFault-encrypted = è cifrato; prima estrai lo zip con la sua password
homeworkFault-unknownCompression = è compresso in un modo che il gioco non sa leggere; prima estrai lo zip
homeworkFault-nestedTooDeep = è compresso dentro altri due file; prima estrai quello esterno
homeworkFault-overSizeLimit = occupa più di { $megabytes } MB; prima estrailo o dividilo
homeworkFault-overUnpackedLimit = occupa più di { $megabytes } MB una volta decompresso; prima estrailo o dividilo
homeworkFault-tooManyInZip = contiene più di { $limit } file; prima estrailo
homeworkFault-unreadable = non si può leggere perché { $cause }
homeworkFault-inUse = è aperto in un altro programma; chiudilo e riprova
homeworkFault-duplicate = è un doppione: { $pupil } ha consegnato due volte, e per ogni parola conta solo la prima prova

## Where a code stands

codePlace-line = { $name }, riga { DIGITS($number) },
codePlace-row = { $name }, riga { DIGITS($number) },
codePlace-sheet = { $name }, foglio { QUOTED($sheet) }, riga { DIGITS($number) },

## Errors and notices

problem-nothingSaved = Non è stato salvato nulla perché { $cause } ({ $path }); risolvi il problema, o imposta HANGMAN_HOME su un'altra cartella.
problem-notSaving = Il gioco non sta salvando perché { $cause } ({ $path }); risolvi il problema, o imposta HANGMAN_HOME su un'altra cartella.
problem-notErased = Il giocatore è stato eliminato, ma una parte dei suoi dati non è ancora cancellata perché { $cause } ({ $path }); risolvi il problema, o imposta HANGMAN_HOME su un'altra cartella.
problem-syncCopy = { $path } sembra una copia fatta da un programma di sincronizzazione, quindi resta com'è.
problem-changeNotSaved = Una modifica non è stata salvata perché { $cause } ({ $path }); risolvi il problema, o imposta HANGMAN_HOME su un'altra cartella.
problem-unreadableFolder = La cartella { $path } non si può leggere perché { $cause }.
problem-unreadableHistory = La cronologia non si può leggere perché { $cause } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }, quindi resta com'è ({ $path }).
problem-notReplaced = { $path } è rimasto com'era perché { $cause }; togli --write per vederlo sullo schermo.
problem-notWritten = { $path } non è stato scritto perché { $cause }; scegli un altro posto.
problem-notWrittenInUse = Il file è aperto in un altro programma; chiudilo e riprova. { $path } non è stato scritto.
problem-notWrittenNoFolder = { $path } non è stato scritto perché la sua cartella non esiste; scegli un altro posto.
problem-setAside = { CAPITALISED($file) } contiene dati danneggiati, quindi il gioco ne fa a meno. Il file è conservato come { $path }.
problem-damagedLine = Una riga danneggiata di { $path } è stata esclusa; le altre partite contano ancora.
problem-newerLine = Una riga di { $path }, scritta da una versione più recente del gioco, è stata esclusa; le altre partite contano ancora.
problem-damagedOldList = La lista { QUOTED($name) } è danneggiata, quindi resta in { $path }.
problem-damagedOldUnnamedList = La lista numero { $number } è danneggiata, quindi resta in { $path }.
problem-badStoredSetting = L'impostazione salvata { $key } non è { $allowed }, quindi si usa { $fallback }.
problem-unreadableSource = { $source } non si può leggere perché { $cause }; controlla il percorso.
problem-sourceInUse = Il file è aperto in un altro programma; chiudilo e riprova. { $source } non è stato letto.
problem-sourceIsFolder = { $source } non si può leggere perché { $cause }; indica un file al suo interno.
problem-rejectedSource = { $source } { $rejection }.
problem-noSuchExport = Una lista non si può salvare come .{ $ending }; usa un nome che finisca in .csv, per i fogli di calcolo, o in .txt.
problem-badPythonSetting = { $key } è { QUOTED($text) } anziché { $allowed }, quindi non si importa.
problem-noPythonSettings = { $source } non contiene difficulty, max_tries, username né wordlist; indica il settings.ini del gioco in Python.
problem-noSuchList = Non c'è nessuna lista di nome { QUOTED($name) }; per vedere le liste scrivi «hangman words».
problem-noSuchOwnList = Non hai nessuna lista di nome { QUOTED($name) }; per vedere le liste scrivi «hangman words».
problem-listGone = La lista { QUOTED($name) } non c'è più, quindi si gioca con tutte le parole.
problem-emptyList = La lista { QUOTED($name) } non ha parole da giocare; aggiungine qualcuna o scegli un'altra lista.
problem-builtInName = { QUOTED($name) } è una lista del gioco; scegli un altro nome, come «{ $name } 2».
problem-listNameTaken = C'è già una lista di nome { QUOTED($name) }; scegli un altro nome.
problem-listStays = La lista { QUOTED($name) } resta sempre; puoi rinominare o eliminare solo quelle create da te.
problem-listSettingNotSaved = L'impostazione della lista non è stata salvata e indica ancora { QUOTED($name) }.
problem-badListName = A una lista serve un nome da 1 a { $maxLength } caratteri.
problem-unplayableList = { CAPITALISED($cause) }; risolvi il problema o scegli un'altra lista.
problem-unchangeableList = { CAPITALISED($cause) }, quindi non è cambiato nulla.
problem-listDeleted = Questa lista è stata eliminata in un'altra finestra, quindi non è cambiato nulla.
problem-nothingToUndo = Non c'è niente da annullare: nessuna lista è stata sostituita o eliminata.
problem-emptyWord = Manca la parola; scrivi almeno una lettera.
problem-badEntry = { QUOTED($word) } { $fault }; correggi e riprova.
problem-wordTaken = { QUOTED($word) } è già in questa lista.
problem-entryGone = Un'altra finestra ha cambiato o tolto { QUOTED($word) }, quindi non è stato salvato nulla.
problem-wordChangedElsewhere = Un'altra finestra ha cambiato la parola in { QUOTED($word) }, quindi non è stato salvato nulla. Riapri la parola per modificarla.
problem-clueChangedElsewhere = Un'altra finestra ha cambiato l'indizio in { QUOTED($clue) }, quindi non è stato salvato nulla. Riapri la parola per modificarla.
problem-clueRemovedElsewhere = Un'altra finestra ha tolto l'indizio, quindi non è stato salvato nulla. Riapri la parola per modificarla.
problem-ownLanguage = La lista { QUOTED($name) } si gioca in { LANGUAGE($language) }, la sua lingua.
problem-notALanguage = { QUOTED($text) } non è una lingua; scrivi un nome, come francese, o una sigla, come fr.
problem-noBuiltInWords = Il gioco non ha parole in { LANGUAGE($language) }; scegli { OR($others) }, oppure usa una lista tua.
problem-needsBuiltInWords = Qui servono le parole del gioco, e in { LANGUAGE($language) } non ce ne sono; scegli { OR($others) }.
problem-tooManyHidden = Ci sono troppe parole nascoste per questo gioco; vai a Parole e rimettine qualcuna.
problem-noDailyWord = Non c'è una parola del giorno in { LANGUAGE($language) }; scegli { OR($others) }.
problem-noSuchPlayer = Nessun giocatore si chiama { QUOTED($name) }; per vedere i nomi scrivi «hangman players».
problem-playerNameTaken = C'è già qualcuno che si chiama { QUOTED($name) }; scegli un altro nome.
problem-ambiguousPlayer = { QUOTED($name) } può essere { OR($names) }; scrivi il nome esatto.
problem-badSecret = La parola segreta { $fault }. Cambiala e riprova.
problem-cannotDodge = Con --word il mago non può cambiare parola, quindi valgono le regole classiche.
problem-clueShowsSecret = L'indizio svela il segreto. Cambialo.
problem-blockedSecret = Questa parola non è adatta al gioco. Scrivine un'altra.
problem-blockedClue = Nell'indizio c'è una parola non adatta al gioco. Cambialo.
problem-gameMovedOn = Non salvato: il gioco è andato avanti in un'altra finestra. Riaprilo.
problem-playerDeleted = Questo giocatore è stato eliminato in un'altra finestra, quindi il gioco non può continuare.
problem-badHomework = { $path } { $fault }.
problem-badTitle = Al compito serve un titolo da 1 a { $maxLength } caratteri.
problem-tooLongForHomework =
    { $words ->
        [one] La lista { QUOTED($name) } ha { $words } parola, ma un compito può averne al massimo { $limit }; scegli una lista più corta.
       *[other] La lista { QUOTED($name) } ha { $words } parole, ma un compito può averne al massimo { $limit }; scegli una lista più corta.
    }
problem-noPastedCode = Nel testo incollato non c'è nessun codice. Un codice inizia con HANGMAN-; copialo per intero.
problem-namesLeftOut = L'elenco della classe è stato letto senza { AND(FEW(QUOTED($texts))) }; un nome deve avere lettere leggibili.
problem-noFolder = La cartella { $path } non esiste; controlla il percorso.
problem-noResults = Non ci sono risultati in { $path }; prima salva lì i file degli alunni.
problem-noResultsInFile = Non ci sono risultati né codici in { $path }; scegli un altro file, o la sua cartella.
problem-noResultsOfHomework = Non ci sono risultati di questo compito in { $path }; scegli la cartella con i suoi file.
