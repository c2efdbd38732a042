### Spanish, model-written. en.ftl explains each message, and stands in for any that is missing here.


## Formats

format-quoted = «{ $text }»
format-more = { $count } más

## Every screen

frame-name = HANGMAN
frame-notSaving = No se guarda
frame-notAllSaved = Algo sin guardar
frame-changeLost = No se pudo guardar un cambio en las opciones o en las palabras; revísalo la próxima vez.
frame-tooSmall = La ventana es muy pequeña. Agrándala a { $columns }x{ $rows } o más.
frame-labelled = { $name }: { $text }
frame-more = ↓ más
frame-file = Archivo
frame-folder = Carpeta
frame-fileExists = Ya hay un archivo llamado { $name }.
frame-keepBoth = Conservar los dos
frame-replace = Reemplazarlo
frame-back = volver
frame-cancel = cancelar
frame-change = cambiar
frame-choose = elegir
frame-complete = completar
frame-open = abrir
frame-type = escribir
frame-help = ayuda
frame-level = nivel
frame-move = mover
frame-scroll = mover
frame-save = guardar
frame-nextField = seguir
frame-otherField = campo

## Names of keys

keys-enter = Enter
keys-escape = Esc
keys-tab = Tab
keys-space = Espacio
keys-backspace = Retroceso
keys-right = →
keys-pages = RePág AvPág
keys-quit = Ctrl+C
keys-yes = s
keys-no = n

## Help

help-title = Ayuda
help-keysTitle = Teclas
help-quit = salir
help-rulesTitle = Reglas
help-rules = Adivina la palabra letra por letra. Cada error cuesta una vida. Repetir no cuesta nada. Pulsa Enter para escribir la palabra entera en los huecos; si fallas, cuenta como un error.
help-starsTitle = Estrellas
help-stars-1 = Ganar.
help-stars-2 = Con dos errores como máximo y sin pagar comodines.
help-stars-3 = Además, sin errores o escribiendo la palabra entera con tres o más letras ocultas.
help-scoringTitle = Puntos
help-scoring = Los aciertos seguidos forman un combo. Un acierto vale el combo más el extra por cada hueco que llena la letra. Un comodín (Tab) cuesta los puntos de un error, pero no quita vidas. Al ganar, te llevas el bono por cada error o comodín que te falte para llegar a { $PAR }. En el nivel fácil, la pista es gratis.
help-lives = Vidas
help-boost = Extra
help-miss = Error
help-bonus = Bono
help-otherTitle = Otras reglas, en Opciones
help-budget = Con límite: tienes dos intentos por cada letra oculta, 26 como máximo, y los aciertos también los gastan.
help-evil = Villano: aún no tiene una palabra elegida. Esquiva tus intentos mientras puede, pero nunca miente.

## Menu

menu-continue-label = Continuar
menu-continueIn-play = Sigue con la ronda en pausa
menu-continueIn-archive = Sigue con la ronda en pausa
menu-continueIn-word = Sigue con la ronda en pausa
menu-continueIn-daily = Sigue con la palabra del día
menu-continueIn-practice = Sigue con la práctica
menu-continueIn-spell = Sigue con la ortografía
menu-continueIn-evil = Sigue con la ronda contra el villano
menu-continueIn-homework = Sigue con la tarea
menu-continueIn-match = Sigue con el torneo
menu-continueIn-quest = Sigue con la misión
menu-continueIn-sprint = Sigue con la carrera
menu-play-label = Jugar
menu-play-about = Adivina una palabra nueva
menu-topics-label = Temas
menu-topics-about = Elige un tema y reúne sus estrellas
menu-quest-label = Misión
menu-quest-about = Diez palabras, amuletos y un villano
menu-daily-label = Palabra del día
menu-daily-about = Una al día, igual para todo el mundo
menu-dailyNew = nueva
menu-dailyDone = hecha
menu-streak = racha { $days }
menu-due =
    { $words ->
        [one] { $words } pendiente
       *[other] { $words } pendientes
    }
menu-manyDue = { $words }+ pendientes
menu-moreGames-label = Más juegos
menu-moreGames-about = Práctica, carrera, torneo y más
menu-classroom-label = Aula
menu-classroom-about = Tareas y un torneo por equipos
menu-words-label = Palabras
menu-words-about = Edita o importa tus propias listas
menu-statistics-label = Estadísticas
menu-statistics-about = Victorias, rachas y récords
menu-settings-label = Opciones
menu-settings-about = Nivel, reglas, dibujo
menu-languages-label = Idioma
menu-languages-about = El de los menús y el de las palabras
menu-quit-label = Salir
menu-quit-about = ¡Hasta la próxima!
menu-playing = Juega: { $name }
menu-changePlayer = perfil

## The game's own lists

listTitle-all = Todas las palabras
listTitle-dictionary = Diccionario
listTitle-custom = Mis palabras

## Language

languages-title = Idioma
languages-menus = ¿En qué idioma quieres los menús?
languages-words = ¿En qué idioma quieres las palabras?
languages-auto = El del sistema

## More games

moreGames-title = Más juegos
moreGames-practice-label = Práctica
moreGames-practice-about = Cada palabra que pierdes vuelve enseguida, y luego tras 1, 3 y 7 días.
moreGames-noneDue = al día
moreGames-reverse-label = Adivino tu palabra
moreGames-reverse-about = Tú piensas una palabra y la máquina intenta adivinarla.
moreGames-evil-label = Contra el villano
moreGames-evil-about = El villano cambia de palabra para esquivarte, pero no miente. ¡Atrápalo!

## Topics

topics-title = Temas
topics-play = jugar
topics-progress = { $won }/{ $total }
topics-stars =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
topics-about =
    Llevas { $won } de { $total ->
        [one] { $total } palabra
       *[other] { $total } palabras
    } y { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }.

## Players

players-title = ¿Quién juega?
players-unnamed = Sin nombre
players-rounds =
    { $played ->
        [one] { $played } ronda
       *[other] { $played } rondas
    }
players-current = juega ahora
players-newPlayer = Nuevo perfil
players-add = añadir
players-rename = renombrar
players-delete = borrar
players-name = Nombre
players-addHelp = Cada perfil tiene sus estrellas, estadísticas y opciones.
players-renameTitle = Cambiar el nombre
players-renameHelp = Las estrellas y las estadísticas no se pierden.
players-badName = Escribe un nombre de 1 a { $maxLength } caracteres.
players-deleteTitle = Borrar perfil
players-deleteQuestion =
    { $played ->
        [one] ¿Borrar el perfil { QUOTED($name) }, con { $played } ronda? No se puede deshacer.
       *[other] ¿Borrar el perfil { QUOTED($name) }, con { $played } rondas? No se puede deshacer.
    }
players-keep = No, conservarlo
players-confirmDelete = Sí, borrarlo

## A round

round-refusals-over = La ronda ya terminó.
round-refusals-not-a-letter = Solo valen letras. No pierdes nada.
round-refusals-not-a-word = Faltan las letras. No pierdes nada.
round-refusals-repeat = Eso ya lo probaste. No pierdes nada.
round-refusals-other-script = Es de otro alfabeto. No pierdes nada.
round-refusals-missed-letter = Tiene una letra que ya fallaste. No pierdes nada.
round-refusals-against-board = No encaja con las letras que se ven. No pierdes nada.
round-refusals-no-hints = En esta partida no hay comodines.
round-refusals-only-clue = Aquí solo se puede comprar la pista.
round-refusals-lacks-coins = No tienes monedas suficientes para la pista.
round-refusals-no-clue = Esta palabra no tiene pista.
round-refusals-clue-shown = Ya tienes la pista.
round-refusals-best-shown = Ya tienes la mejor jugada.
round-refusals-last-letter = ¡La última letra te toca a ti!
round-wrongLength =
    { $letters ->
        [one] La palabra tiene { $letters } letra. No pierdes nada.
       *[other] La palabra tiene { $letters } letras. No pierdes nada.
    }
round-noLetter = No hay ninguna { QUOTED($letter) }
round-letterFound =
    { $times ->
        [1] La { QUOTED($letter) } aparece una vez
        [2] La { QUOTED($letter) } aparece dos veces
       *[other] La { QUOTED($letter) } aparece { $times } veces
    }
round-rightWord = Esa es la palabra
round-wrongWord = No es { QUOTED($word) }
round-revealed = Destapaste la { QUOTED($letter) }
round-taken-clue = Aquí tienes la pista
round-taken-best = Pediste la mejor jugada
round-taken-resign = Te rendiste
round-advice =
    { $words ->
        [one] Prueba la { QUOTED($letter) }: { PERCENT($chance) } de probabilidad. Encaja { $words } palabra.
       *[other] Prueba la { QUOTED($letter) }: { PERCENT($chance) } de probabilidad. Encajan { $words } palabras.
    }
round-blindAdvice = Prueba la { QUOTED($letter) }: quizá un { PERCENT($chance) } de probabilidad. No conozco palabras así.
round-noDictionary = En { LANGUAGE($language) }, la máquina solo conoce las listas del juego y las tuyas.
round-possible =
    { $words ->
        [one] { $words } palabra posible
       *[other] { $words } palabras posibles
    }

## The board

board-score = Puntos
board-combo = Combo
board-missed = Errores
board-start = Escribe una letra para probarla.
board-paste = Pegar no vale. Escribe una letra.
board-offerClue = ¿Quieres una pista? Pulsa Tab.
board-clueTitle = Pista
board-solveNow = Resuelve ya: { SIGNED($points) }
board-lives = Vidas: { $left } de { $total }
board-guesses = Intentos: { $left } de { $total }
board-answer = Tu respuesta
board-answerHelp = Si fallas, cuenta como un error.
board-guess = probar
board-hints = comodín
board-more = más
board-solve = resolver
board-readClue = leer toda la pista
board-spokenWord = Palabra: { $board }
board-blank = hueco
board-space = espacio
board-spokenStars = Estrellas: { $stars } de { $MAX_STARS }

## Hints

actions-clue = Ver la pista
actions-reveal = Destapar una letra
actions-best = Mejor jugada
actions-special = Letras especiales
actions-resign = Rendirme
actions-goBack = Seguir adivinando
actions-cost = cuesta { DIGITS($points) }
actions-about = Un comodín cuesta puntos y estrellas, nunca vidas.
actions-pickLetter = Elige una letra

## A round's result

result-won = ¡Ganaste!
result-resigned = Te rendiste.
result-lives = No quedan vidas.
result-guesses = No quedan intentos.
result-goodTry = ¡Buen intento! Letras acertadas: { $count } de { $total }.
result-nextTime = ¡Qué palabra tan difícil! Prueba con otra.
result-offerEasier = Pulsa ← para un juego más fácil.
result-score = Puntos: { $points }
result-visit =
    Llevas { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }.
result-computer =
    { $misses ->
        [0] La máquina la adivinó sin errores.
        [one] La máquina la adivinó con { $misses } error.
       *[other] La máquina la adivinó con { $misses } errores.
    }
result-notCounted = Esta ronda no cuenta.
result-next = seguir
result-easier = más fácil
result-review = análisis

## Spelling

spelling-look = Mírala bien. Pulsa Enter para taparla.
spelling-lookAgain = Otra vez: mírala y pulsa Enter.
spelling-fromMemory = Ahora escríbela de memoria.
spelling-fromClue = Lee la pista y escribe la palabra.
spelling-clueGoesOn = … ?: más
spelling-field = Escríbela
spelling-special = Con Tab tienes estas letras: { $letters }
spelling-right = ¡Muy bien!
spelling-mindAccents = ¡Bien! Pero ojo con los acentos.
spelling-nearly = ¡Casi! Mira las letras marcadas.
spelling-notYet = Todavía no. Mira, se escribe así.
spelling-found = ¡La adivinaste! Mira cómo se escribe.
spelling-nextTime = Esta vez no. ¡Pero ahora ya la sabes!
spelling-yours = Escribiste
spelling-theWord = La palabra
spelling-unknown = No has escrito nada. ¡Inténtalo!
spelling-tryIt = Intentarlo
spelling-dontKnow = No la sé
spelling-lookRules = Mira la palabra, tápala y escríbela. Si fallas, verás lo que escribiste encima de la palabra correcta, con las diferencias entre corchetes. Las mayúsculas no importan.
spelling-clueRules = Escribe la palabra que encaja con la pista. Solo tienes un intento. Las mayúsculas no importan.
spelling-spokenWord = { $word }: { $letters }
spelling-spokenCorrection = Escribiste: { $typed }. Se escribe: { $right }.
spelling-spokenMissing = Falta: { QUOTED($right) }.
spelling-spokenExtra = Sobra: { QUOTED($typed) }.
spelling-spokenReplaced = No es { QUOTED($typed) }, sino { QUOTED($right) }.
spelling-hide = tapar
spelling-check = revisar
spelling-showAgain = ver otra vez
spelling-skip = saltar
spelling-letters = letras
spelling-closeLetters = listo
spelling-insert = poner
spelling-again = otra vez

## Names of the modes

modes-play = Jugar y Temas
modes-evil = Contra el villano
modes-daily = Palabra del día
modes-archive = Días anteriores
modes-practice = Práctica
modes-spell = Ortografía
modes-word = Palabra elegida
modes-homework = Tarea
modes-match = Torneo
modes-quest = Misión
modes-sprint = Carrera

## Headings above a round

heading-daily = Día #{ DIGITS($number) }
heading-practice =
    { $due ->
        [0] Práctica
        [one] Práctica: { $due } pendiente
       *[other] Práctica: { $due } pendientes
    }
heading-wordOf = Palabra { $number } de { $total }
heading-chosenWord = Palabra elegida

## Progress in a game

news-dailyStreak =
    { $days ->
        [one] Racha diaria: { $days } día.
       *[other] Racha diaria: { $days } días.
    }
news-practiceLeft =
    { $left ->
        [one] Queda { $left } palabra por practicar.
       *[other] Quedan { $left } palabras por practicar.
    }
news-restsFor =
    { $days ->
        [1] Esta palabra vuelve mañana.
       *[other] Esta palabra vuelve en { $days } días.
    }
news-learnt = ¡Ya te sabes esta palabra!
news-noneDue = Ya no quedan palabras por hoy. ¡Muy bien!
news-sameWordNext = Solo queda la palabra que acabas de ver. La recordarás mejor si descansas antes.
news-nothingToPractise = No hay nada que practicar. Juega unas rondas: las palabras que pierdas volverán aquí.
news-wordsToGo =
    { $left ->
        [0] ¡Esa era la última palabra!
        [one] Queda { $left } palabra.
       *[other] Quedan { $left } palabras.
    }
news-toPractise =
    { COUNT($answers) ->
        [one] Te espera en Práctica: { COMMAS($answers) }.
       *[other] Te esperan en Práctica: { COMMAS($answers) }.
    }
news-finished =
    { $total ->
        [one] ¡Terminaste! Acertaste { $won } de { $total } palabra. Entrega este archivo: { $file }
       *[other] ¡Terminaste! Acertaste { $won } de { $total } palabras. Entrega este archivo: { $file }
    }
news-stopped =
    { $unplayed ->
        [0] Solo te quedan las palabras para repetir, y puedes seguir más tarde. Si lo dejas aquí, entrega este archivo: { $file }
       *[other] Llevas { $played } de { $total } palabras y puedes seguir más tarde. Si lo dejas aquí, entrega este archivo: { $file }
    }
news-speltRight =
    { $won ->
        [0] ¡Terminaste! Era difícil, pero con práctica te saldrá mejor.
        [one] Escribiste bien { $won } palabra de { $total } al primer intento.
       *[other] Escribiste bien { $won } palabras de { $total } al primer intento.
    }
news-comesAgain = Luego podrás repetir esta palabra.
news-turn = ¡{ $name }, te toca!
news-wordFound = ¡{ $name } la adivinó! Bono { SIGNED($points) }
news-setterScores = Nadie la adivinó. { $name } { SIGNED($points) }
news-nobodyFound = Nadie la adivinó.
news-standing =
    { $place }. { $name }: { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }
news-winners =
    { COUNT($winners) ->
        [1] ¡Gana { COMMAS($winners) }!
       *[other] ¡Empate entre { AND($winners) }!
    }
news-bestScore =
    { $score ->
        [one] ¡Nuevo récord: { $score } punto!
       *[other] ¡Nuevo récord: { $score } puntos!
    }
news-bestStreak =
    { $wins ->
        [one] ¡Nuevo récord: { $wins } victoria!
       *[other] ¡Nuevo récord: { $wins } victorias seguidas!
    }
news-finishedElsewhere = Esta palabra se terminó en otra ventana, así que esta ronda no cuenta.
news-questSeed = Misión { $seed }
news-questGoal = Acierta diez palabras antes de quedarte sin corazones: son tus vidas. Escribe /word PALABRA para decir la palabra entera.
news-questScoring = Los aciertos seguidos dan puntos, y los puntos, corazones. Decir la palabra entera da monedas en vez de puntos.
news-replayedSeed = Ya jugaste esta misión, así que no cuenta para récords ni abre retos.
news-tally = Combo { $combo }, puntos { $points }, multiplicador { $multiplier }
news-nextHeart = Tus puntos: { $score }. El próximo corazón llega a los { $nextAt }.
news-coinPoints =
    { $coins ->
        [one] Te sobra { $coins } moneda: +{ $points }
       *[other] Te sobran { $coins } monedas: +{ $points }
    }
news-cluePoints =
    { $clues ->
        [one] { $clues } pista comprada: -{ $points }
       *[other] { $clues } pistas compradas: -{ $points }
    }
news-finalScore =
    { $score ->
        [one] Terminas con { $score } punto.
       *[other] Terminas con { $score } puntos.
    }
news-stakeOpened = Ya puedes jugar el reto { $stake } de { $MAX_STAKE }.
news-fork = ¿Por dónde vas a la palabra { $number }?
news-shop = Compra un amuleto y todos los corazones que quieras.
news-rareLetters = Letras raras: { $rare }
news-earned =
    { $coins ->
        [one] Esta palabra te dio { $coins } moneda en total.
       *[other] Esta palabra te dio { $coins } monedas en total.
    }
news-questEnd = Fin de la misión: { $words } de { $QUEST_WORDS } palabras
news-questComplete = Misión cumplida: { $words } de { $QUEST_WORDS } palabras

## Answers to a mode's questions

options-playOn = Jugar con una palabra nueva
options-practiseOn = Seguir practicando
options-playAgain = Jugar otra vez (no cuenta)
options-endMatch = Terminar y ver quién gana

## A waiting round

waiting-title = Ronda en pausa
waiting-question = Si empiezas otra palabra, te rindes en la ronda que está en pausa.
waiting-resume = Seguir con la ronda en pausa
waiting-giveUp = Rendirme y empezar otra
waiting-playOn = Jugar una ronda
waiting-back = Volver

## I guess your word

reverse-title = Adivino tu palabra
reverse-rules = Tú piensas una palabra y yo adivino sus letras. Si tiene mi letra, marca todos los lugares donde está y pulsa Enter. Si no, solo pulsa Enter. Ganas si fallo { $SOLVER_LIVES } veces.
reverse-askLength = Piensa una palabra y no me la digas. ¿Cuántas letras tiene?
reverse-length = Letras
reverse-lengthHelp = Escribe un número. ¡Las palabras cortas son las que más me cuestan!
reverse-badLength = Escribe solo el número de letras, de { $min } a { $max }.
reverse-question = ¿Tu palabra tiene la letra { QUOTED($letter) }?
reverse-yesOrNo = Sí: marca cada lugar con ← → y Espacio. No: solo pulsa Enter.
reverse-where = ¿Dónde? Muévete con ← → y marca con Espacio. Si no está, pulsa «n».
reverse-anyMore = Marca las que falten y pulsa Enter.
reverse-here = Sí, aquí
reverse-hereToo = Y aquí
reverse-notThere = No
reverse-thatIsAll = Ya está
reverse-place = Lugar { $place }
reverse-known =
    { $words ->
        [0] No conozco ninguna así. ¡Me arriesgo!
        [one] Conozco { $words } palabra así.
       *[other] Conozco { $words } palabras así.
    }
reverse-solved = ¡La tengo! Tu palabra es: { $word }
reverse-beaten = ¡Ganaste! Me quedé sin vidas. Pulsa Enter y dime tu palabra.
reverse-askWord = ¡Ganaste! ¿Cuál era tu palabra?
reverse-word = Palabra
reverse-wordHelp = La compararé con tus respuestas.
reverse-wrongLength =
    { $length ->
        [one] { QUOTED($word) } tiene { $length } letra y me dijiste { $told }. Mira si está bien escrita.
       *[other] { QUOTED($word) } tiene { $length } letras y me dijiste { $told }. Mira si está bien escrita.
    }
reverse-wrongReply =
    Mmm… Dijiste que la { QUOTED($letter) } { COUNT($said) ->
        [0] no está
        [one] está en el lugar { AND($said) }
       *[other] está en los lugares { AND($said) }
    }, pero en { QUOTED($word) } { COUNT($truth) ->
        [0] no está
        [one] está en el lugar { AND($truth) }
       *[other] está en los lugares { AND($truth) }
    }.
reverse-allFits = { QUOTED($word) } encaja con todas tus respuestas. ¡Bien jugado!
reverse-isNew = No conocía esa palabra.
reverse-learnt = Anotada. La próxima vez me la sabré.
reverse-learn = Añadirla a Mis palabras
reverse-playAgain = Jugar otra vez
reverse-start = empezar
reverse-mark = marcar
reverse-markPlace = marcar ese lugar
reverse-done = listo
reverse-no = no
reverse-undo = deshacer
reverse-again = otra vez
reverse-tell = decirla
reverse-placeNumber = { $place }

## Daily word

calendar-weekdays = Lu Ma Mi Ju Vi Sá Do
calendar-today = Hoy
calendar-won =
    { $misses ->
        [0] ganada sin errores
        [one] ganada con { $misses } error
       *[other] ganada con { $misses } errores
    }
calendar-lost = perdida
calendar-playedForFun = jugada por diversión
calendar-notPlayed = sin jugar
calendar-nextWord =
    { $hours ->
        [0]
            { $minutes ->
                [one] Próxima palabra en { $minutes } minuto.
               *[other] Próxima palabra en { $minutes } minutos.
            }
       *[other] Próxima palabra en { $hours } h { $minutes } min.
    }
calendar-streak = Racha: { $days }
calendar-tally =
    Este mes: { $won ->
        [one] { $won } ganada
       *[other] { $won } ganadas
    }, { $lost ->
        [one] { $lost } perdida
       *[other] { $lost } perdidas
    }
calendar-uncounted = Solo por diversión: no cuenta.
calendar-play = jugar
calendar-playForFun = probar
calendar-otherDay = día
calendar-otherMonth = mes

## Sharing

share-sent = Copiado, si tu terminal lo permite. También lo verás al salir.
share-action = copiar

## Match

match-label = Torneo
match-about = De dos a seis equipos o personas se turnan, con palabras de una lista o secretas.
match-rules = Los equipos se turnan con la misma palabra y comparten las vidas. Quien acierta gana un punto por cada hueco que llena y sigue jugando. Quien falla pierde el turno. Completar la palabra da { $WORD_BONUS } puntos más. Si nadie adivina una palabra secreta, esos puntos son para el equipo que la escribió. Si hay empate en puntos, gana el equipo con más palabras.
match-start-label = Empezar el torneo
match-start-about = Si aciertas, sumas puntos y sigues. Si fallas, pierdes el turno.
match-teams-label = Equipos
match-teams-about = Cuántos equipos o personas juegan.
match-team = Equipo { $number }
match-teamNames-red = Rojo
match-teamNames-blue = Azul
match-teamNames-green = Verde
match-teamNames-gold = Oro
match-teamNames-pink = Rosa
match-teamNames-cyan = Celeste
match-teamHelp = Pulsa Enter para escribir un nombre.
match-nameHelp = Un nombre corto se ve más grande en el marcador. Déjalo vacío para usar { $name }.
match-longName =
    { $maxLength ->
        [one] El nombre puede tener hasta { $maxLength } carácter.
       *[other] El nombre puede tener hasta { $maxLength } caracteres.
    }
match-nameTaken = Otro equipo ya tiene ese nombre.
match-source-label = Lista
match-source-about = Una lista, o palabras que cada equipo escribe para los demás.
match-typed-label = Palabras secretas
match-typed-detail = por turnos
match-typed-about = Un equipo escribe y los demás adivinan. Este torneo no se guarda.
match-words-label = Palabras
match-words-about = Con un múltiplo del número de equipos, todos empiezan las mismas veces.
match-clues-label = Pistas
match-clues-about = Elige si la pista de cada palabra se ve desde el principio.
match-shown = Visibles
match-hidden = Ocultas
match-waitingQuestion = Hay un torneo en pausa: { COMMAS($teams) }. Uno nuevo con lista lo reemplaza.
match-resume = Seguir con ese torneo
match-another = Preparar un torneo nuevo
match-secret = Secreto
match-secretHelp = { $setter }, escribe una palabra o frase. ¡Que nadie más mire!
match-clue = Pista
match-clueHelp = Opcional. Se ve desde el principio.
match-points =
    { $points ->
        [one] { $name }: { $points } punto
       *[other] { $name }: { $points } puntos
    }
match-takenBack = Se deshizo ese intento.
match-leaveTitle = ¿Parar el torneo?
match-notSaved = Un torneo de palabras secretas no se guarda: no podrás seguir después.
match-keepPlaying = Seguir jugando
match-pause = Dejarlo en pausa, en Continuar
match-place = { $place }.
match-wordsWon =
    { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }
match-pointsWon =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
match-begin = empezar
match-undo = deshacer
match-stop = parar
match-rematch = revancha

## Quest

quest-title = Misión
quest-about = Acierta diez palabras sin agotar tus corazones. Los combos dan puntos; los puntos, corazones; las monedas, amuletos.
quest-help-thisQuest = Esta misión
quest-help-hearts = Acierta diez palabras con una sola reserva de corazones. Cada error cuesta un corazón. La última palabra es contra el villano, que la cambia para esquivarte, pero nunca miente. El mapa muestra su regla desde el principio.
quest-help-score = Los aciertos seguidos forman un combo. El primero vale 1 por cada hueco que llena; el segundo, 2, y así sucesivamente. Un error corta el combo. Los amuletos multiplican los puntos de la palabra. Con tus puntos ganas corazones, y cada uno pide más puntos que el anterior.
quest-help-coinsTitle = Monedas
quest-help-coins = Si resuelves la palabra con Enter, sus huecos no dan puntos, pero ganas una moneda por cada { $BLANKS_PER_COIN }. Cada estrella da dos monedas: hay una estrella por ganar, otra por dos errores como máximo y la tercera por no fallar o por resolver tres huecos de una vez. En cada tienda puedes comprar un amuleto y los corazones que quieras. El amuleto funciona en todas las palabras siguientes. Si vences al villano, cada moneda que te sobre suma un { $COIN_PERCENT } % a tus puntos.
quest-help-clue = En el nivel fácil, todas las pistas son gratis. En medio y difícil, se compran con monedas pulsando Tab. Cada pista cuesta además la tercera estrella y un tercio de tus puntos finales, y esa palabra ya no da más puntos.
quest-charms-umbrella-name = Paraguas
quest-charms-umbrella-about = La primera vocal que fallas en cada palabra es gratis.
quest-charms-dice-name = Dado
quest-charms-dice-about = Si fallas el primer intento de una palabra, es gratis.
quest-charms-boomerang-name = Bumerán
quest-charms-boomerang-about = Tu combo resiste { $BOOMERANG_TIMES } errores en cada palabra.
quest-charms-lantern-name = Farol
quest-charms-lantern-about = Dos errores seguidos destapan una letra, una vez por palabra.
quest-charms-key-name = Llave
quest-charms-key-about = Destapa la primera letra de cada palabra.
quest-charms-comet-name = Cometa
quest-charms-comet-about = En cada palabra, un combo de { $COMET_COMBO } tacha { $COMET_LETTERS } letras que no están.
quest-charms-broom-name = Escoba
quest-charms-broom-about = Antes de cada palabra, barre { $BROOM_LETTERS } letras que no están.
quest-charms-bell-name = Campana
quest-charms-bell-about = Si aciertas una vocal, tacha todas las vocales que no están.
quest-charms-domino-name = Dominó
quest-charms-domino-about = Desde el combo { $DOMINO_COMBO }, cada acierto suma 1 al multiplicador.
quest-charms-clover-name = Trébol
quest-charms-clover-about = Cada letra rara que aciertas suma { $CLOVER_MULTIPLIER } al multiplicador.
quest-charms-cherries-name = Cerezas
quest-charms-cherries-about = Cada letra que llena varios huecos suma { $CHERRIES_MULTIPLIER } al multiplicador.
quest-charms-crown-name = Corona
quest-charms-crown-about = Al resolver, cada hueco suma { $CROWN_MULTIPLIER } al multiplicador.
quest-charms-piggy-name = Cerdito
quest-charms-piggy-about =
    { $PIGGY_COINS ->
        [one] Antes de probar vocales, hasta { $PIGGY_TIMES } aciertos dan { $PIGGY_COINS } moneda cada uno.
       *[other] Antes de probar vocales, hasta { $PIGGY_TIMES } aciertos dan { $PIGGY_COINS } monedas cada uno.
    }
quest-charms-magnet-name = Imán
quest-charms-magnet-about = Suma 1 al multiplicador si actúa otro amuleto, salvo en un error.
quest-charms-rocket-name = Cohete
quest-charms-rocket-about = Tu combo crece el doble de rápido.
quest-charms-gem-name = Gema
quest-charms-gem-about = Llega a un combo de { $GEM_COMBO } y la palabra puntúa × { $GEM_FACTOR }.
quest-hostRuleTitle = Regla del villano en la palabra { $QUEST_WORDS }
quest-hostRules-doubleMiss = Un error cuesta dos corazones.
quest-hostRules-wrongVowel = Fallar una vocal cuesta 3 corazones.
quest-hostRules-toll = Trae { $TOLL_COINS } monedas o pierdes { $TOLL_HEARTS } corazones.
quest-hostRules-tax = Cada amuleto te cuesta un corazón.
quest-hostRules-thief = Te roba el primer amuleto que compres.
quest-hostRules-fog = Ningún amuleto destapa o tacha letras.
quest-stake = Reto { $stake }
quest-stakes = Cada reto suma un obstáculo a los anteriores. Gana para abrir el siguiente.
quest-allStakes = Cada reto suma un obstáculo a los anteriores.
quest-noHardship = Sin obstáculos.
quest-hardships-secondRule = El villano tiene dos reglas.
quest-hardships-hiddenTopics = Los temas están ocultos.
quest-hardships-shortWords = Las palabras son cortas.
quest-hardships-scarceHearts = Recibes la mitad de corazones, y cuestan el doble.
quest-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
quest-hearts =
    { $hearts ->
        [one] { $hearts } corazón
       *[other] { $hearts } corazones
    }
quest-coins =
    { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }
quest-letters =
    { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }
quest-record =
    { $stars ->
        [one] { $words } de { $QUEST_WORDS } palabras, { $stars } estrella
       *[other] { $words } de { $QUEST_WORDS } palabras, { $stars } estrellas
    }
quest-scoredRecord =
    { $score ->
        [one] { $words } de { $QUEST_WORDS } palabras, { $score } punto
       *[other] { $words } de { $QUEST_WORDS } palabras, { $score } puntos
    }
quest-best = Tu récord: { $record }.
quest-newBest = ¡Nuevo récord: { $record }!
quest-newRecord = ¡Es tu mejor misión hasta ahora!
quest-shows = destapa { QUOTED($letters) }
quest-crossesOut = tacha { QUOTED($letters) }
quest-gift-combo = combo +{ $combo }
quest-gift-multiplier = multiplicador +{ $multiplier }
quest-gift-factor = puntos × { $factor }
quest-gift-entryPenalty =
    { $hearts ->
        [one] El villano te quita { $hearts } corazón.
       *[other] El villano te quita { $hearts } corazones.
    }
quest-gift-missPenalty =
    { $hearts ->
        [one] El villano te quita { $hearts } corazón más.
       *[other] El villano te quita { $hearts } corazones más.
    }
quest-gift-scoreHearts =
    { $hearts ->
        [one] ¡Tus puntos te dan { $hearts } corazón!
       *[other] ¡Tus puntos te dan { $hearts } corazones!
    }
quest-gift-naming =
    { $coins ->
        [one] Resolver te da { $coins } moneda.
       *[other] Resolver te da { $coins } monedas.
    }
quest-start = Empezar una misión
quest-goOn = Seguir con la palabra { $number } de { $QUEST_WORDS }
quest-startAnother = Rendirme y empezar otra
quest-keepWaiting = Conservarla
quest-daily = Misión del día
quest-dailyPlayed = jugada
quest-withSeed = Jugar la misión de otra persona
quest-seed = Código
quest-seedHelp = Escribe el código que te pasaron. Con el mismo nivel e idioma, la misión es la misma.
quest-badSeed = Escribe un código de 1 a { $maxLength } caracteres.
quest-hiddenTopic = Tema oculto
quest-fork = ¿Por dónde vas?
quest-firstFork = Acierta diez palabras sin agotar tus corazones. ¿Por dónde vas?
quest-shop = Tienda
quest-lastShopTitle = Última tienda
quest-heart = Corazón
quest-blockedByHost = No sirve contra el villano.
quest-heartAbout = Otro corazón, para un error más.
quest-leave = Seguir
quest-leaveAbout = Guarda tus monedas para la próxima tienda.
quest-coinsScore = Si ganas, cada moneda que sobre suma un { $COIN_PERCENT } % a tus puntos.
quest-lacks =
    { $coins ->
        [one] Te falta { $coins } moneda.
       *[other] Te faltan { $coins } monedas.
    }
quest-bought = ¡Nuevo amuleto: { $name }!
quest-boughtHeart = ¡Tienes un corazón más!
quest-bounty =
    { $coins ->
        [one] Una palabra corta es más difícil, así que da { $coins } moneda más.
       *[other] Una palabra corta es más difícil, así que da { $coins } monedas más.
    }
quest-longerWord = Una palabra larga deja ver más y puede dar más puntos.
quest-host = El villano
quest-hostSpeech = «¡La última palabra es mía! La cambio para esquivar tus letras, pero nunca miento».
quest-tips-combo = Escribe una letra. Cada acierto seguido vale más que el anterior.
quest-tips-solve = ¿Ya la sabes? Letra a letra ganas puntos; si la resuelves con Enter, monedas.
quest-crossedOut = Tachadas
quest-heartOffer =
    { $points ->
        [one] Corazón en { $points } punto
       *[other] Corazón en { $points } puntos
    }
quest-solveOffer =
    { $coins ->
        [one] Resuelve: +{ $coins } moneda
       *[other] Resuelve: +{ $coins } monedas
    }
quest-offerClue = ¿No sale? Compra la pista con Tab.
quest-clueQuestion =
    { $coins ->
        [one] La pista cuesta { $coins } moneda, una estrella y un tercio de tus puntos finales. La palabra ya no dará puntos.
       *[other] La pista cuesta { $coins } monedas, una estrella y un tercio de tus puntos finales. La palabra ya no dará puntos.
    }
quest-hostIntro = ¡Atrápalo!
quest-resign = Rendirme en la misión
quest-resignQuestion = Se acaba toda la misión, no solo esta palabra. ¿Te rindes?
quest-outOfHearts = No quedan corazones.
quest-yourCharms = Tus amuletos
quest-complete = ¡Venciste al villano!
quest-over =
    { $words ->
        [0] ¡Qué comienzo tan difícil! La próxima misión trae palabras nuevas.
        [one] Acertaste { $words } palabra. ¿Puedes llegar más lejos?
       *[other] Acertaste { $words } palabras. ¿Puedes llegar más lejos?
    }
quest-overAtHost = ¡Casi! Solo te faltó el villano.
quest-purse = Tienes { AND($items) }.
quest-path = Tu camino: { COMMAS($words) }
quest-aHeart = Un corazón
quest-go = ir
quest-buy = comprar
quest-again = otra vez
quest-harder = más difícil

## Sprint

sprint-title = Carrera
sprint-about = ¿Cuántas palabras puedes acertar en dos minutos?
sprint-intro =
    { $miss ->
        [one] Acierta todas las palabras que puedas en dos minutos. Fallar cuesta { $miss } segundo, y saltar, { $skip }.
       *[other] Acierta todas las palabras que puedas en dos minutos. Fallar cuesta { $miss } segundos, y saltar, { $skip }.
    }
sprint-rules = Acierta todas las palabras que puedas en dos minutos. Siempre ves la pista y no hay vidas: fallar cuesta segundos, y saltar una palabra también. El reloj se detiene mientras lees esto.
sprint-start = Empezar la carrera
sprint-goOn = Seguir con { CLOCK($seconds) } en el reloj
sprint-startAnother = Rendirme y empezar otra
sprint-best =
    { $words ->
        [one] Tu récord: { $words } palabra.
       *[other] Tu récord: { $words } palabras.
    }
sprint-newBest =
    { $words ->
        [one] ¡Nuevo récord: { $words } palabra!
       *[other] ¡Nuevo récord: { $words } palabras!
    }
sprint-words =
    { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }
sprint-cost = -{ $seconds } s
sprint-found = ¡Sí, { $word }! Siguiente:
sprint-skipped = Era { $word }. Siguiente:
sprint-skipFor =
    { $seconds ->
        [one] Saltar la palabra ({ $seconds } segundo)
       *[other] Saltar la palabra ({ $seconds } segundos)
    }
sprint-timeUp =
    { $words ->
        [one] ¡Tiempo! Acertaste { $words } palabra.
       *[other] ¡Tiempo! Acertaste { $words } palabras.
    }
sprint-notFound =
    { COUNT($words) ->
        [one] Te faltó: { COMMAS($words) }
       *[other] Te faltaron: { COMMAS($words) }
    }
sprint-spokenClock =
    { $seconds ->
        [one] Queda { $seconds } segundo como máximo
       *[other] Quedan { $seconds } segundos como máximo
    }
sprint-skip = saltar
sprint-again = otra vez

## Review

review-title = Análisis: { $word }
review-tips-likelier = Con { $board }, { QUOTED($letter) } era mejor jugada que { QUOTED($guess) }: tenía un { PERCENT($chance) } de probabilidad, y la tuya, solo un { PERCENT($guessChance) }.
review-tips-worthTrying = Con { $board }, podías haber probado { QUOTED($letter) }: tenía un { PERCENT($chance) } de probabilidad.
review-tips-hints = Los comodines cuestan estrellas. La próxima vez, prueba antes una letra por tu cuenta.
review-tips-spelling = ¡Casi! Se escribe «{ $answer }», no «{ $guess }».
review-tips-word = Con { $board }, detente y piensa en una palabra. La más probable era «{ $answer }».
review-tips-wordInTopic = Con { $board }, piensa en el tema: { $topic }. La palabra más probable era «{ $answer }».
review-tips-sooner = Con { $board }, ya podías escribir la palabra entera: «{ $answer }».
review-tips-soonerInTopic = Con { $board } y el tema { $topic }, ya podías escribir la palabra entera: «{ $answer }».
review-tips-crowd =
    { COUNT($others) ->
        [one] Jugaste bien, pero en { $board } también encajaba { AND($others) }.
       *[other] Jugaste bien, pero en { $board } también encajaban { AND($others) }.
    }
review-tips-sensible = Hasta una buena jugada puede fallar. Sigue eligiendo así las letras.
review-tips-wild = Mira las letras que ya salieron y piensa cuáles pueden ir a su lado.
review-tips-clue = Si no sabes cómo seguir, pulsa Tab y pide la pista.
review-tips-name = ¡La sabías por la pista! La próxima vez, pulsa Enter y escribe la palabra entera.
review-tips-flawless = ¡Bien jugado: ni un solo error!
review-turningPoints-hint = la { $letter } del comodín
review-turningPoints-clue = Momento clave: la pista. Después ya no fallaste.
review-turningPoints-slump =
    { $misses ->
        [one] Momento clave: { $misses } error con { $board }.
       *[other] Momento clave: { $misses } errores seguidos con { $board }.
    }
review-turningPoints-ruledOut = Momento clave: { $move } falló, pero fue lo que más palabras descartó.
review-turningPoints-opened = Momento clave: { $move } fue lo que más ayudó. Dejó ver { $board }.
review-turningPoints-leftOnly = Momento clave: { $move }, que solo dejó { AND($words) }.
review-turningPoints-cutDown =
    { $from ->
        [one] Momento clave: { $move }, que redujo { $from } palabra a { $to }.
       *[other] Momento clave: { $move }, que redujo { $from } palabras a { $to }.
    }
review-unjudged = El juego no conoce palabras como esta en { LANGUAGE($language) }, así que muestra tus jugadas sin valorarlas.
review-lessonTitle = Para aprender
review-detailsTitle = Cómo jugaste
review-skill = Destreza
review-luck = Suerte
review-noSkill = nada que valorar
review-noLuck = nada dependió del azar
review-noLuckWithClue = con pista no se mide
review-solverWon =
    La máquina habría ganado { $misses ->
        [0] sin errores
        [one] con { $misses } error
       *[other] con { $misses } errores
    }. Tú { $yours ->
        [0] no fallaste
        [one] tuviste { $yours } error
       *[other] tuviste { $yours } errores
    }.
review-solverHasNoTopic = La máquina no sabe cuál es el tema.
review-solverLost = La máquina habría perdido con esta palabra.
review-columns-move = Jugada
review-columns-board = Palabra
review-columns-chance = Prob.
review-columns-words = Quedan
review-columns-verdict = Valoración
review-wordsLeft =
    { $words ->
        [one] queda { $words } palabra
       *[other] quedan { $words } palabras
    }
review-noKnownWord = ninguna conocida
review-manyLeft = quedan { $words }+ palabras
review-verdicts-great = Gran jugada
review-verdicts-good = Buena jugada
review-verdicts-fair = Nada mal
review-verdicts-lucky = ¡Qué suerte!
review-verdicts-unlucky = Bien, pero sin suerte
review-verdicts-goodTry = Buen intento
review-verdicts-worthATry = Valía la pena
review-verdicts-longShot = Mucho riesgo
review-verdicts-named = ¡La adivinaste!
review-verdicts-misspelt = ¡Casi!
review-verdicts-known = La sabías
review-verdicts-fromClue = Por la pista
review-verdicts-fromHint = Tras el comodín
review-dodged = Bien, pero te esquivó
review-withBetter = { $verdict } · mejor: { $letter }
review-spelledOut = Letra por letra
review-onlyOne = Solo encajaba una
review-hint = Comodín
review-hintsTaken-clue = Mostró la pista
review-hintsTaken-reveal = Destapó la { QUOTED($letter) }
review-hintsTaken-best = Dio la mejor jugada
review-dodgesTitle = Así te esquivó el villano
review-dodge =
    { $more ->
        [0] { QUOTED($guess) }: descartó { QUOTED($word) }
       *[other] { QUOTED($guess) }: descartó { QUOTED($word) } y { $more } más
    }
review-hits = Aciertos
review-misses =
    { $misses ->
        [one] { $misses } error
       *[other] { $misses } errores
    }
review-hints =
    { $hints ->
        [one] { $hints } comodín
       *[other] { $hints } comodines
    }
review-bonus = Bono por ganar
review-score = Puntos
review-meaning = La valoración y la destreza dicen cuánto te acercaste a la mejor jugada en cada momento. La suerte es 50 cuando aciertas tanto como era de esperar.
review-withTopic = Las probabilidades tienen en cuenta el tema, pero la valoración nunca da por hecho que conoces sus palabras.
review-luckLimit = Una ronda perdida, o con muchos errores seguidos, nunca cuenta como afortunada.
review-withClue = Cuando ya se ve la pista, acertar cuenta como saber y nada cuenta como suerte.
review-withHints = Cada comodín que pagas baja tu destreza.
review-phrase = Las frases se valoran palabra por palabra.
review-fewWords = El juego conoce pocas palabras en { LANGUAGE($language) }; puede que encajen más.
review-evil = El villano elige sus respuestas en tu contra, así que no esperes mucha suerte.

## Statistics

statistics-title = Estadísticas: { $name }
statistics-none = El perfil { $name } aún no tiene rondas terminadas. Pulsa Esc y elige Jugar: tus datos aparecerán aquí.
statistics-page = página
statistics-overview = Resumen
statistics-skill = Destreza
statistics-judging = Analizando tus rondas…
statistics-noSkill = Aún no hay rondas valoradas. Juega una y verás aquí tu destreza.
statistics-skillSoFar =
    { $rounds ->
        [one] Tu destreza es de { $latest } en { $rounds } ronda.
       *[other] Tu destreza es de { $latest } en { $rounds } rondas.
    }
statistics-trend = Tu destreza es de { $latest } en las últimas { $rounds } rondas. Antes era de { $earliest }.
statistics-chartedDay =
    { $rounds ->
        [one] { $rounds } ronda, el { DAY($date) }
       *[other] { $rounds } rondas, el { DAY($date) }
    }
statistics-chartedDays =
    { $rounds ->
        [one] { $rounds } ronda, del { DAY($date) } al { DAY($lastDate) }
       *[other] { $rounds } rondas, del { DAY($date) } al { DAY($lastDate) }
    }
statistics-skillMeaning = La destreza dice cuánto te acercaste a las mejores jugadas. Tras una ronda, pulsa Tab para ver por qué.
statistics-records = Récords
statistics-quests = Misiones
statistics-sprints = Carreras
statistics-words = Palabras
statistics-misses = Errores
statistics-topTen = Top 10
statistics-noTopTen = Aún no hay victorias. Aquí cuentan las de Jugar, Temas y Palabra del día.
statistics-ranked = Para las rachas y el récord de puntos solo cuentan Jugar, Temas y Palabra del día.
statistics-played = Rondas
statistics-won = Ganadas
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Racha actual
statistics-bestStreak = Mejor racha
statistics-bestScore = Récord de puntos
statistics-averageScore = Media de puntos
statistics-averageLives = Media de vidas al final
statistics-dailyStreak = Racha diaria
statistics-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
statistics-stars = Estrellas
statistics-stake = Reto
statistics-wonWithHints = Ganadas con comodín
statistics-hints = Comodines usados
statistics-byMisses = Victorias según errores
statistics-lost = perdidas
statistics-recentScores = Puntos recientes
statistics-mode = Modo
statistics-difficulty = Nivel
statistics-topic = Tema
statistics-average = Media
statistics-score = Puntos
statistics-word = Palabra

## Settings

settings-title = Opciones
settings-rows-difficulty-label = Nivel
settings-rows-difficulty-about = Cambia las palabras y los puntos. Fácil: 8 vidas y pista gratis. Medio: 6. Difícil: 5.
settings-rows-rules-label = Reglas
settings-rows-rules-about = Clásicas: fallar quita una vida. Con límite: todo intento cuenta. Villano: la palabra huye.
settings-rows-lives-label = Vidas
settings-rows-lives-about = Con cuántos errores pierdes. Auto depende del nivel. Con límite, se cuentan intentos.
settings-rows-list-label = Lista
settings-rows-list-about = Las palabras con las que juegas. «Todas» reúne los temas del idioma y Mis palabras.
settings-rows-language-label = Palabras en
settings-rows-language-about = El idioma de las palabras del juego y de la palabra del día.
settings-rows-interface-label = Menús en
settings-rows-interface-about = El idioma de los menús y los mensajes. Auto usa el del sistema.
settings-rows-accents-label = Acentos
settings-rows-accents-about = Flexibles: «e» vale también por «é» y «è». Exactos: cada letra con acento va aparte.
settings-rows-picture-label = Dibujo
settings-rows-picture-about = El dibujo que cambia con cada error.
settings-rows-theme-label = Colores
settings-rows-theme-about = Alto contraste no tiene texto tenue. Sin color lo deja todo en blanco y negro.
settings-rows-animation-label = Animación
settings-rows-animation-about = Aciertos y errores parpadean, y al ganar cae confeti. Nunca te hace esperar.
settings-rows-name-label = Nombre
settings-rows-name-about = Quién juega. Otro nombre es otro perfil, con sus opciones y estadísticas.
settings-values-easy = Fácil
settings-values-medium = Medio
settings-values-hard = Difícil
settings-values-classic = Clásicas
settings-values-budget = Con límite
settings-values-evil = Villano
settings-values-auto = Auto
settings-values-forgiving = Flexibles
settings-values-exact = Exactos
settings-values-gallows = Horca
settings-values-snowman = Muñeco nevado
settings-values-balloons = Globos
settings-values-none = Ninguno
settings-values-default = Normales
settings-values-high-contrast = Alto contraste
settings-values-mono = Sin color
settings-values-on = Sí
settings-values-off = No
settings-badLives = En Vidas, escribe { $allowed }.
settings-reset-label = Restablecer
settings-reset-about = Deja tus opciones como al principio.
settings-resetAction = restablecer
settings-resetTitle = Restablecer
settings-resetQuestion = ¿Dejar tus opciones como al principio? Conservas tu nombre, palabras y estadísticas.
settings-keep = No, conservar mis opciones
settings-confirmReset = Sí, restablecerlas

## Word editor

editor-title = Palabras
editor-position =
    { $words ->
        [0] 0 palabras
        [one] { $position } de { $words } palabra
       *[other] { $position } de { $words } palabras
    }
editor-hidden = oculta
editor-searchLabel = Buscar
editor-noMatch = Ninguna palabra coincide. Esc borra la búsqueda.
editor-empty = Aún no hay palabras. Pulsa «a» para añadir una o «i» para importar un archivo. ← → cambian de lista.
editor-unreadable = { CAPITALISED($cause) }. Sus palabras quedan como están. ← → cambian de lista.
editor-deleteTitle = Borrar lista
editor-deleteQuestion =
    { $words ->
        [one] ¿Borrar { QUOTED($name) }, que tiene { $words } palabra?
       *[other] ¿Borrar { QUOTED($name) }, que tiene { $words } palabras?
    }
editor-keep = No, conservarla
editor-confirmDelete = Sí, borrarla
editor-added = Añadiste { QUOTED($word) }.
editor-saved = Guardaste { QUOTED($word) }.
editor-removed = Quitaste { QUOTED($word) }.
editor-hid = Ocultaste { QUOTED($word) }.
editor-restored = Recuperaste { QUOTED($word) }.
editor-made = Creaste { $name }. Pulsa «a» para añadir o «i» para importar.
editor-renamed = Ahora la lista es { $name }, en { LANGUAGE($language) }.
editor-deleted = Borraste { $name }.
editor-imported =
    { $had ->
        [0]
            { $added ->
                [one] Añadiste { $added } palabra a { $name }.
               *[other] Añadiste { $added } palabras a { $name }.
            }
        [one]
            { $added ->
                [one] Añadiste { $added } palabra a { $name }; { $had } ya estaba.
               *[other] Añadiste { $added } palabras a { $name }; { $had } ya estaba.
            }
       *[other]
            { $added ->
                [one] Añadiste { $added } palabra a { $name }; { $had } ya estaban.
               *[other] Añadiste { $added } palabras a { $name }; { $had } ya estaban.
            }
    }
editor-replaced =
    Reemplazaste las palabras de { $name }: { $added ->
        [one] { $added } nueva
       *[other] { $added } nuevas
    }, { $changed ->
        [one] { $changed } cambiada
       *[other] { $changed } cambiadas
    }, { $removed ->
        [one] { $removed } quitada
       *[other] { $removed } quitadas
    }.
editor-notSaved = Solo hasta que salgas: { $change }
editor-undoHint = «u» lo deshace.
editor-undone = Deshecho: { $change }
editor-list = lista
editor-play = jugar esta lista
editor-add = añadir
editor-import = importar
editor-export = exportar
editor-edit = editar
editor-remove = quitar
editor-hide = ocultar
editor-restore = recuperar
editor-undo = deshacer
editor-search = buscar
editor-done = listo
editor-clear = limpiar
editor-newList = nueva lista
editor-rename = renombrar
editor-deleteList = borrar lista
editor-statistics = estadísticas

## Adding and editing a word

entryForm-addTitle = Añadir a { $list }
entryForm-editTitle = Editar
entryForm-word = Palabra
entryForm-wordHelp = Palabra o frase, en cualquier idioma.
entryForm-nextHelp = Escribe otra palabra o pulsa Esc para terminar.
entryForm-clue = Pista
entryForm-clueHelp = La pista es opcional. Enter guarda.
entryForm-clueShowsWord = La pista contiene la respuesta. Al jugar se verá: { $masked }
entryForm-done = listo

## Naming a list

listForm-newTitle = Nueva lista
listForm-renameTitle = Renombrar lista
listForm-name = Nombre
listForm-nameHelp = Por ejemplo, «semana 12».
listForm-language = Idioma
listForm-typeLanguage = Estas palabras no parecen estar en { LANGUAGE($language) }. Escribe su idioma en el segundo campo.
listForm-languageHelp = Déjalo vacío para usar { LANGUAGE($language) } o escribe el nombre de otro idioma.

## A list's statistics

listStatistics-title = Estadísticas: { $list }
listStatistics-words = Palabras
listStatistics-withClue = Con pista
listStatistics-shortest = La más corta
listStatistics-longest = La más larga
listStatistics-meanLength = Longitud media
listStatistics-byLength = Palabras por longitud
listStatistics-byLetter = Letras más usadas

## Import

importing-title = Importar
importing-intro = Pega tus palabras, escribe la ruta de un archivo o arrástralo aquí. Puede ser texto, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki o KVTML.
importing-shortIntro = Pega palabras o escribe una ruta.
importing-reading = Leyendo… { PERCENT($share) }
importing-previewTitle = Revisa la lista
importing-ticked =
    { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }
importing-readAs = Formato: { $format }.
importing-oneSheet = Solo se importa la hoja que ves.
importing-emptySheet = Esta hoja está vacía. ← → muestran las demás.
importing-word = Palabra
importing-clue = Pista
importing-column = col. { $number }
importing-namedColumn = { $number }: { $name }
importing-encodingHint = Si las letras se ven mal, pulsa «e».
importing-playedAs = Se juega
importing-clueJoined = Su pista se añade allí.
importing-takenFrom = { $heading } ({ $name })
importing-leftOut = Omitida ({ $name })
importing-questions-word = ¿Qué columna tiene las palabras?
importing-questions-clue = ¿Qué columna tiene las pistas?
importing-questions-layout = Leer como
importing-questions-separator = Separador
importing-questions-encoding = ¿Qué letras tiene el archivo?
importing-allColumns = todas
importing-noClues = sin pistas
importing-ownSeparator = con el separador que yo escriba…
importing-separator = Separador
importing-separatorHelp = Escribe lo que separa cada palabra de su pista, como ::
importing-encodings-UTF-8 = Todas, de un programa actual
importing-encodings-Windows-1252 = Occidentales, de Windows
importing-encodings-Macintosh = Occidentales, de Mac antiguo
importing-encodings-Windows-1250 = Centroeuropeas
importing-encodings-Windows-1257 = Bálticas
importing-encodings-Windows-1254 = Turcas
importing-encodings-Windows-1251 = Cirílicas
importing-encodings-Windows-1253 = Griegas
importing-encodings-Windows-1255 = Hebreas
importing-encodings-Windows-1256 = Árabes
importing-encodings-Shift_JIS = Japonesas
importing-encodings-GB18030 = Chinas
importing-encodings-EUC-KR = Coreanas
importing-leaveTitle = ¿Salir sin importar?
importing-leaveText = Se perderá lo que marcaste y elegiste.
importing-stay = No, seguir revisando
importing-leave = Sí, salir
importing-mismatchTitle = ¿Otro idioma?
importing-saveAnyway = Guardarlas igual en { $list }
importing-changesRule =
    { $words ->
        [one] También cambia qué parte se juega de { $words } palabra de la lista.
       *[other] También cambia qué parte se juega de { $words } palabras de la lista.
    }
importing-keepsRule =
    { $words ->
        [one] En esta lista, { $words } de ellas no se juega como mostraba la tabla.
       *[other] En esta lista, { $words } de ellas no se juegan como mostraba la tabla.
    }
importing-saveTitle =
    { $words ->
        [one] Guardar { $words } palabra
       *[other] Guardar { $words } palabras
    }
importing-addTo = Añadir a { $list }
importing-addAbout =
    { $had ->
        [0]
            { $added ->
                [one] Añade { $added } palabra.
               *[other] Añade { $added } palabras.
            }
        [one]
            { $added ->
                [one] Añade { $added } palabra. { $had } ya está en la lista y conserva su pista.
               *[other] Añade { $added } palabras. { $had } ya está en la lista y conserva su pista.
            }
       *[other]
            { $added ->
                [one] Añade { $added } palabra. { $had } ya están en la lista y conservan sus pistas.
               *[other] Añade { $added } palabras. { $had } ya están en la lista y conservan sus pistas.
            }
    }
importing-makeNew = Crear una lista nueva
importing-makeNewAbout = Tendrá su propio nombre y su idioma.
importing-replace = Reemplazar { $list }
importing-replaceAbout =
    { COUNT($removed) ->
        [0]
            Puedes deshacerlo. { $added ->
                [one] { $added } nueva
               *[other] { $added } nuevas
            }, { $changed ->
                [one] { $changed } cambiada
               *[other] { $changed } cambiadas
            }, { COUNT($removed) } quitadas.
        [one]
            Puedes deshacerlo. { $added ->
                [one] { $added } nueva
               *[other] { $added } nuevas
            }, { $changed ->
                [one] { $changed } cambiada
               *[other] { $changed } cambiadas
            }, { COUNT($removed) } quitada: { AND(FEW(QUOTED($removed))) }.
       *[other]
            Puedes deshacerlo. { $added ->
                [one] { $added } nueva
               *[other] { $added } nuevas
            }, { $changed ->
                [one] { $changed } cambiada
               *[other] { $changed } cambiadas
            }, { COUNT($removed) } quitadas: { AND(FEW(QUOTED($removed))) }.
    }
importing-read = leer
importing-goOn = seguir
importing-tick = marcar
importing-untick = desmarcar
importing-sheet = hoja
importing-wordColumn = col. palabras
importing-clueColumn = col. pistas
importing-swap = invertir
importing-layout = otro formato
importing-encoding = corregir letras

## What is played of an entry

answerRule-title = ¿Qué parte se juega?
answerRule-key = qué se juega
answerRule-notes-label = La palabra sin sus notas
answerRule-notes-about = Se omiten paréntesis y terminaciones. Entre palabras con / o ; se juega la primera, y las demás también valen.
answerRule-commas-label = La palabra antes de la coma
answerRule-commas-about = Se omiten las notas, y la coma también separa opciones. Se juega la primera, y las demás también valen.
answerRule-whole-label = Todo, tal como está escrito
answerRule-whole-about = Hay que adivinar todas las letras, incluso entre paréntesis.
answerRule-changed =
    { $words ->
        [one] Cambiaste qué parte se juega de { $words } palabra.
       *[other] Cambiaste qué parte se juega de { $words } palabras.
    }
answerRule-commaTitle = ¿Las comas separan opciones?
answerRule-commaText =
    { $words ->
        [one] { $words } entrada tiene coma, como { QUOTED($word) }.
       *[other] { $words } entradas tienen coma, como { QUOTED($word) }.
    }
answerRule-commaYes = Sí, jugar la primera palabra
answerRule-commaNo = No, son frases

## Export

exporting-title = Exportar { $list }
exporting-intro = Escribe el nombre del archivo, con .csv para una hoja de cálculo o .txt para texto simple.
exporting-done =
    { $words ->
        [one] Guardaste { $words } palabra en { $file }.
       *[other] Guardaste { $words } palabras en { $file }.
    }

## Classroom

classroom-title = Aula
classroom-doHomework-label = Hacer mi tarea
classroom-doHomework-about = Para estudiantes: abre el archivo que te dio tu profe.
classroom-setHomework-label = Crear una tarea
classroom-setHomework-about = Para docentes: convierte una lista en un archivo para la clase.
classroom-results-label = Ver resultados
classroom-results-about = Para docentes: mira en las entregas quién aprendió las palabras.
classroom-markbook-about = Para docentes: notas del trimestre y lo que aún falla cada estudiante.
classroom-homeworkSet-label = Tareas creadas
classroom-homeworkSet-about = Para docentes: guarda otra vez un archivo o mira sus resultados.
classroom-pickList = ¿Qué palabras?
classroom-listHelp = Para usar una lista tuya, ve a Palabras, en el menú.
classroom-words =
    { $words ->
        [one] { $words } palabra
       *[other] { $words } palabras
    }

## Setting homework

setHomework-title = Crear una tarea
setHomework-make = Crear el archivo
setHomework-makeAbout =
    { $words ->
        [one] { $words } palabra en { LANGUAGE($language) }. Cada estudiante juega la lista una vez, en orden.
       *[other] { $words } palabras en { LANGUAGE($language) }. Cada estudiante juega la lista una vez, en orden.
    }
setHomework-name-label = Título
setHomework-name-about = Lo que verá la clase encima de cada palabra.
setHomework-activity = Actividad
setHomework-activities-hangman-label = Ahorcado
setHomework-activities-hangman-about = Adivinan cada palabra letra por letra, a partir de su pista.
setHomework-activities-spell-label = Ortografía
setHomework-activities-spell-about = Miran cada palabra, la tapan y la escriben. Las falladas vuelven. No necesita pistas.
setHomework-activities-test-label = Examen
setHomework-activities-test-about = Un intento por palabra, con su pista. Si no tiene, se dicta o se ve antes.
setHomework-noClues = La mayoría de estas palabras no tiene pista, así que les va mejor Ortografía.
setHomework-picture-label = Dibujo
setHomework-picture-about = Lo que cambia con cada error.
setHomework-spellingAccents = Flexibles: si falta un acento, se corrige y tú lo ves. Exactos: cuenta como falta.
setHomework-lives-label = Vidas
setHomework-lives-about = Con cuántos errores se pierde la palabra.
setHomework-accents-label = Acentos
setHomework-accents-about = Flexibles: «e» vale también por «é». Exactos: hay que acertar el acento.
setHomework-hints = Comodines
setHomework-hintLevels-none-label = Ninguno
setHomework-hintLevels-none-about = Sin pista ni comodines: solo se ven los huecos.
setHomework-hintLevels-clue-label = Pista
setHomework-hintLevels-clue-about = La pista se ve desde el principio. No hay más comodines.
setHomework-hintLevels-all-label = Todos
setHomework-hintLevels-all-about = Hay pista, y pueden pedir una letra o la mejor jugada. Verás cuántas veces.
setHomework-fileAbout = Se guardará como { $file }
setHomework-fileIntro = ¿Dónde quieres guardar el archivo? Escribe una carpeta o la ruta completa.
setHomework-madeTitle = La tarea está lista
setHomework-givePage = Dale esta página a tu clase:
setHomework-pageAbout = Adjúntala a una tarea o a un mensaje, o súbela a cualquier web. Se abre en el navegador, sin instalar nada. En iPad hace falta un enlace.
setHomework-handingIn = Cada estudiante entrega un archivo o un código. Elige Ver resultados para corregir una carpeta, un zip o las respuestas de un formulario, o para pegar códigos.
setHomework-alsoFile = Quien tenga el juego puede usar { $name } en su lugar.
setHomework-savePackage = zip SCORM para Moodle
setHomework-packageAt = Súbelo a tu aula virtual como paquete SCORM:
setHomework-tellPupils = Guarda { $name } en Descargas. Abre hangman y elige Aula y luego Hacer mi tarea. Al terminar, entrega el archivo que te indique el juego.
setHomework-done = listo

## Homework that was set

homeworkSet-none = Aún no se ha creado ninguna tarea en esta máquina.
homeworkSet-about =
    { $words ->
        [one] { $activity }, { $words } palabra. Creada el { $day }.
       *[other] { $activity }, { $words } palabras. Creada el { $day }.
    }
homeworkSet-before = El { $day } ya creaste { QUOTED($title) } con estas palabras.
homeworkSet-beforeEdited = El { $day } creaste { QUOTED($title) } con casi todas estas palabras. Su archivo no tiene tus últimos cambios.
homeworkSet-results = Ver sus resultados
homeworkSet-write = Guardar otra vez su archivo
homeworkSet-writeAbout = Por si alguien llega tarde o lo pierde. Todos los resultados quedan juntos.
homeworkSet-writeElsewhere = Guardarlo en otra carpeta…
homeworkSet-new = Nueva tarea con estas palabras
homeworkSet-newAbout = Para repetir o para otra actividad. Sus resultados se corrigen aparte.

## Doing homework

doHomework-title = Mi tarea
doHomework-none = No hay ninguna tarea. Guarda el archivo de tu profe en Descargas.
doHomework-another = Abrir otro archivo…
doHomework-lookedIn = Si el archivo no está en esta carpeta, en Descargas ni en el Escritorio.
doHomework-goOn = Sigue donde lo dejaste.
doHomework-isFinished = Mira cómo te fue y guarda otra vez el archivo para entregar.
doHomework-fileIntro = Escribe la ruta del archivo de tu profe o arrástralo aquí.
doHomework-cannotOpen = no se abre
doHomework-notBegun =
    { $total ->
        [one] { $total } palabra
       *[other] { $total } palabras
    }
doHomework-progress = llevas { $played } de { $total }
doHomework-finished = terminada
doHomework-who = ¿Quién eres?
doHomework-someoneElse = Otra persona
doHomework-nameHasBegun = Alguien con este nombre ya empezó esta tarea. Si no eres tú, añade algo a tu nombre.
doHomework-nameIntro = Tarea: { $title }
doHomework-name = Tu nombre
doHomework-nameHelp = Escribe tu nombre y tu apellido para que tu profe sepa quién eres.
doHomework-start = empezar
doHomework-handInSoFar = guardar un archivo con lo que llevas
doHomework-allFound =
    { $total ->
        [1] ¡Muy bien! Acertaste la palabra.
       *[other] ¡Muy bien! Acertaste las { $total } palabras.
    }
doHomework-someFound =
    { $total ->
        [one] ¡Terminaste! Acertaste { $won } de { $total } palabra.
       *[other] ¡Terminaste! Acertaste { $won } de { $total } palabras.
    }
doHomework-stopped =
    { $unplayed ->
        [0] Solo te quedan las palabras para repetir. Puedes seguir más tarde, en Continuar.
       *[other] Llevas { $played } de { $total } palabras. Puedes seguir más tarde, en Continuar.
    }
doHomework-handInSoFarTitle = Si paras aquí, entrega este archivo:
doHomework-youWrote = escribiste { COMMAS($tries) }
doHomework-handInFile = Entrega este archivo: { $file }
doHomework-handIn = Entrega este archivo:
doHomework-inFolder = Está en { $folder }
doHomework-wordsTitle = Tus palabras
doHomework-toPractise = repítela en Práctica
doHomework-folderIntro = ¿En qué carpeta quieres guardar tu archivo?
doHomework-done = listo
doHomework-stop = parar
doHomework-goOnNow = seguir
doHomework-practise = practicar
doHomework-writeAgain = guardar en otra carpeta

## The pupil's web page. Its readers may be seven years old.

page-noScript = Esta tarea no funciona aquí. Guarda el archivo y ábrelo en un navegador actualizado, o pídele un enlace a tu profe.
page-language = Idioma
page-about-hangman = Adivina cada palabra, letra por letra.
page-about-spell = Mira cada palabra, tápala y escríbela.
page-about-test = Escribe cada palabra. Solo tienes un intento.
page-hintsCount = Tu profe verá cuántos comodines usas.
page-nameHelp = Escribe tu nombre y tu apellido. Para seguir más tarde, vuelve a escribirlos igual.
page-hello = ¡Hola, { $name }!
page-start = Empezar
page-notSaving = Este navegador no puede guardar lo que haces. No cierres la página hasta entregar la tarea.
page-otherTab = Seguiste en otra pestaña. Ahora vas por aquí.
page-stop = Parar
page-pickLetter = Elige una letra.
page-typeLetter = Escribe una letra
page-letters = Letras
page-wholeWord = ¡Ya sé cuál es!
page-backToLetters = Elegir letras
page-tryLetter = Prueba con la letra { QUOTED($letter) }.
page-look = Mira bien la palabra.
page-lookAgain = Otra vez: mira bien la palabra.
page-ready = Tapar
page-showAgain = Ver otra vez
page-listen = Escucha y escribe la palabra.
page-hear = Escuchar
page-cannotHear = No se oye
page-check = Revisar
page-next = Seguir
page-delete = Borrar
page-deviceKeyboard = Usar mi teclado
page-stopped =
    { $unplayed ->
        [0] Solo te quedan las palabras para repetir. Puedes seguir más tarde.
       *[other]
            { $total ->
                [one] Llevas { $played } de { $total } palabra. Puedes seguir más tarde.
               *[other] Llevas { $played } de { $total } palabras. Puedes seguir más tarde.
            }
    }
page-goOn = Seguir
page-finishedBefore = Alguien con este nombre ya terminó esta tarea. Si no eres tú, pulsa «Listo» y añade algo a tu nombre.
page-handInTitle = Entrega tu tarea
page-handIn = Tu profe necesita tu archivo o tu código.
page-saveFile = Guardar archivo
page-saved = Ahora busca { $name } en Descargas y envíaselo a tu profe.
page-copyCode = Copiar código
page-copied = ¡Copiado! Ahora pégalo en un mensaje para tu profe.
page-notCopied = Tu código ya está seleccionado. Cópialo y pégalo en un mensaje para tu profe.
page-notTaken = Primero guarda tu archivo o copia tu código para tu profe.
page-code = Tu código
page-handedIn = Tu profe ya tiene tus resultados. No tienes que enviar nada.
page-notHandedIn = No se pudieron enviar tus resultados. Entrega tu archivo o tu código.
page-close = Listo

## Homework results

classResults-more = y { $files } más
classResults-title = Resultados
classResults-where = ¿Dónde están los archivos de la clase?
classResults-anotherSource = Otra carpeta o archivo…
classResults-lookedIn = Si los archivos no están en esta carpeta, en Descargas ni en el Escritorio.
classResults-sourceIntro = Escribe o arrastra una carpeta, un zip o las respuestas de un formulario. O pega los códigos de la clase.
classResults-results =
    { $results ->
        [one] { $results } resultado
       *[other] { $results } resultados
    }
classResults-files =
    { $files ->
        [one] { $files } archivo
       *[other] { $files } archivos
    }
classResults-which = ¿Qué tarea?
classResults-assignmentIntro = Esta tarea se creó en otra máquina. Escribe la ruta de su archivo .hangman.
classResults-handedIn =
    { $pupils ->
        [one] { $pupils } entrega
       *[other] { $pupils } entregas
    }
classResults-grid = Clase
classResults-words = Palabras
classResults-missing =
    { $pupils ->
        [0] Faltan
        [one] Falta: { $pupils }
       *[other] Faltan: { $pupils }
    }
classResults-skipped = Omitidos: { $files }
classResults-toCheck = Revisar
classResults-warnings-misfit = Algunas jugadas no encajan con esta tarea. Quizá se jugó con una copia modificada.
classResults-warnings-sameName = Otro resultado tiene el mismo nombre: son dos estudiantes o un segundo intento.
classResults-warnings-newComputer = Se unieron dos intentos, como decidiste, pero uno viene de una máquina nueva. Puede ser de otra persona.
classResults-warnings-guessedRow = Hay varios estudiantes con este nombre, y este resultado puede ser de otro.
classResults-pupil = Nombre
classResults-word = Palabra
classResults-status = Estado
classResults-won = Ganadas
classResults-misses = Errores
classResults-played = Hechas
classResults-misspelt = Mal escritas
classResults-misspellings = Faltas de ortografía
classResults-writtenAs = Escrita como
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Comodines
classResults-averageMisses = Media de errores
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = terminada
classResults-statuses-unfinished = sin terminar
classResults-statuses-missing = sin entregar
classResults-outcomes-won = ganada
classResults-outcomes-hard = ganada con dificultad
classResults-outcomes-lost = perdida
classResults-outcomes-misspelt = mal escrita: { COMMAS($tries) }
classResults-outcomes-wonMisspelt = ganada, mal escrita: { COMMAS($tries) }
classResults-outcomes-lostMisspelt = perdida, mal escrita: { COMMAS($tries) }
classResults-marks-won = ganada
classResults-marks-misspelt = mal escrita
classResults-marks-hard = con 3+ errores o comodín
classResults-marks-lost = perdida
classResults-marks-unplayed = sin jugar
classResults-spokenRow =
    { COUNT($lost) ->
        [0] { $name }: acertó { $won } de { $total }
       *[other] { $name }: acertó { $won } de { $total }; falló { COMMAS($lost) }
    }
classResults-spokenMisspelt = Escribió mal: { COMMAS($words) }
classResults-nobody = Ningún archivo de aquí vale para esta tarea.
classResults-missingNames =
    { COUNT($names) ->
        [one] Falta: { COMMAS($names) }
       *[other] Faltan: { COMMAS($names) }
    }
classResults-unlisted = Entregas cuyo nombre no se reconoce en la lista de la clase: { COMMAS($names) }
classResults-noClass = Para ver quién falta, pulsa «c» y escribe los nombres de tu clase.
classResults-nobodyMissing =
    { $pupils ->
        [one] No falta nadie en tu clase de { $pupils } estudiante.
       *[other] No falta nadie en tu clase de { $pupils } estudiantes.
    }
classResults-missingOf =
    { $missing } de { $pupils ->
        [one] { $pupils } estudiante
       *[other] { $pupils } estudiantes
    } no { $missing ->
        [one] entregó
       *[other] entregaron
    } nada:
classResults-classTitle = Tu clase
classResults-classIntro = Separa los nombres con comas, pega una lista o escribe la ruta de un archivo.
classResults-names = Nombres
classResults-rejected = { $name } { $fault }.
classResults-pupilSummary =
    Acertó { $won } de { $total ->
        [one] { $total } palabra
       *[other] { $total } palabras
    }, con { $misses ->
        [one] { $misses } error
       *[other] { $misses } errores
    } y { $hints ->
        [one] { $hints } comodín
       *[other] { $hints } comodines
    }. ✗ marca los errores.
classResults-spellingSummary =
    { $total ->
        [one] Escribió bien { $won } de { $total } palabra al primer intento.
       *[other] Escribió bien { $won } de { $total } palabras al primer intento.
    }
classResults-shownFirst = Estas palabras no tienen pista. Si no había voz que las dictara, se mostraron antes: { COMMAS($words) }
classResults-joined = Reúne { $attempts } intentos. Cuenta el primero de cada palabra.
classResults-prompts-look = (vista antes)
classResults-prompts-listen = (dictada)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (comodín)
classResults-gaveUp = (se rindió)
classResults-guesses = intentos
classResults-page = página
classResults-moreWords = más palabras
classResults-saveWorkbook = guardar Excel
classResults-saveCsv = guardar CSV
classResults-newList = lista de repaso
classResults-setClass = nombres
classResults-who = ¿quién es?
classResults-saved = Se guardó como { $file }
classResults-missedEnding = repaso
classResults-listMade =
    { $words ->
        [one] La lista { QUOTED($name) } tiene { $words } palabra que la clase falló. Está en Palabras.
       *[other] La lista { QUOTED($name) } tiene { $words } palabras que la clase falló. Está en Palabras.
    }

## Markbook

markbook-title = Registro de notas
markbook-allWeeks = Todas, en el registro de notas
markbook-empty = Ningún resultado de aquí es de una tarea que esta máquina conozca.
markbook-toPractise = Para practicar
markbook-results = Resultados
markbook-legend = Ganadas.  ≠ alguna mal escrita  … sin terminar  · sin entregar
markbook-unfinished = Sin terminar: { COMMAS($weeks) }.
markbook-spokenEarlier =
    { $weeks ->
        [one] Enter muestra también { $weeks } semana anterior
       *[other] Enter muestra también { $weeks } semanas anteriores
    }
markbook-skipped =
    { $files ->
        [one] { $files } archivo omitido. Tab dice por qué.
       *[other] { $files } archivos omitidos. Tab dice por qué.
    }
markbook-nothing = No entregó nada.
markbook-share = Acertó el { PERCENT($share) } de las palabras.
markbook-trend-up = Mejora: pasa del { PERCENT($before) } al { PERCENT($after) } de palabras correctas.
markbook-trend-down = Empeora: pasa del { PERCENT($before) } al { PERCENT($after) } de palabras correctas.
markbook-trend-level = Se mantiene: { PERCENT($before) } de palabras correctas al principio y { PERCENT($after) } ahora.
markbook-right = { $right } de { $total } bien
markbook-misspelt =
    { $words ->
        [one] { $words } mal escrita
       *[other] { $words } mal escritas
    }
markbook-notHandedIn = sin entregar
markbook-weeks = Palabras correctas por semana
markbook-stillWrong =
    { $words ->
        [0] Ya no falla ninguna palabra
        [one] Aún falla { $words } palabra
       *[other] Aún falla { $words } palabras
    }
markbook-pupil = ficha
markbook-moreWeeks = más semanas
markbook-skippedFiles = omitidos
markbook-revise = lista de repaso
markbook-revisionEnding = repaso
markbook-listMade = Se guardó en Palabras como { AND(QUOTED($names)) }. Sirve para crear una tarea o para estudiar en Temas.

## Pasting the pupils' codes

pasteCodes-label = Pegar códigos…
pasteCodes-about = Para códigos recibidos por mensaje. Se guardan como archivos con los demás resultados.
pasteCodes-key = pegar códigos
pasteCodes-title = Códigos
pasteCodes-intro = Pega uno o varios códigos. Todos empiezan por HANGMAN-, y no importa si hay más texto alrededor.
pasteCodes-more = Puedes pegar más códigos aquí.
pasteCodes-kept =
    { $codes ->
        [one] { $codes } guardado
       *[other] { $codes } guardados
    }
pasteCodes-notKept = { $codes } sin guardar
pasteCodes-keptIn = Guardados como archivos en { $folder }
pasteCodes-result = { $pupil }: { $title }, jugó { $played } de { $total }
pasteCodes-ofUnknown = { $pupil }: una tarea creada en otra máquina
pasteCodes-seeResults = ver resultados

## Classes

classes-unnamed = Mi clase
classes-size =
    { $pupils ->
        [one] { $pupils } estudiante
       *[other] { $pupils } estudiantes
    }
classes-editPupils = Cambiar los nombres
classes-addPupils = Escribir los nombres
classes-rename = Renombrar la clase
classes-use = Usar la clase { QUOTED($name) }
classes-new = Nueva clase
classes-delete = Borrar la clase
classes-deleteQuestion = ¿Borrar { QUOTED($name) }, con sus nombres y lo que decidiste sobre ellos? Las entregas se conservan.
classes-keep = Conservarla
classes-name = Nombre
classes-nameHelp = Por ejemplo, 4.º B. La clase se guarda para otras semanas.
classes-badName = La clase necesita un nombre de 1 a { $maxLength } caracteres.
classes-nameTaken = Ya tienes una clase con ese nombre.
classes-whoTitle = ¿Quién es { $name }?
classes-whoHint = Pulsa «w» para decir quién es.
classes-notListed = Este nombre no se reconoce en la lista de la clase.
classes-join = Misma persona: unir resultados
classes-joinAbout = Cuenta el primer intento de cada palabra, también en otras semanas.
classes-apart = Personas distintas: separarlas
classes-apartAbout = Cada una recibe un número, y en adelante se la reconoce por su máquina.
classes-linkAbout = Lo entregado como { $name } es de { $pupil }, también en otras semanas.
classes-guessAbout = Solo lo entregado como { $name } desde una máquina nueva es de { $pupil }.
classes-leave = Dejarlo como está
classes-leaveAbout = Sigue siendo de { $pupil }.
classes-forget = Deshacer lo que decidí
classes-forgetAbout = Cada resultado de esta persona vuelve al nombre con el que se entregó.
classes-someoneElse = Otra persona…
classes-pupilName = Nombre
classes-pupilNameHelp = Su nombre, tal como debe aparecer en el registro de notas.

## Plain mode

plain-practice =
    { $left ->
        [one] Práctica: queda { $left } palabra
       *[other] Práctica: quedan { $left } palabras
    }
plain-lives = Vidas: { $left }
plain-clue = Pista: { $clue }
plain-word = Palabra: { $board }
plain-missed = Errores: { $guesses }
plain-letterPrompt = Escribe una letra:{ " " }
plain-hit = ¡Acertaste!
plain-miss = ¡Fallaste!
plain-refusals-not-a-letter = Tienes que escribir una sola letra.
plain-refusals-not-a-word = Escribe la palabra después del comando, como en /word manzana.
plain-refusals-repeat = Eso ya lo probaste. Inténtalo de nuevo.
plain-won = ¡Ganaste! La palabra era: { $word }
plain-lost = ¡Te quedaste sin intentos! La palabra era: { $word }
plain-score = Puntos: { DIGITS($total) } (letras { DIGITS($letters) }, bono { DIGITS($bonus) })
plain-help =
    Escribe una letra o un comando y pulsa Enter:
    /word PALABRA  decir la palabra entera
    /clue          ver la pista
    /letter        destapar una letra
    /best          ver qué letra es la mejor jugada
    /special       numerar las letras que faltan en un teclado de EE. UU.; /special 2 prueba la segunda
    /resign        rendirte
    Un comodín cuesta los puntos de un error, pero no quita vidas.
plain-look = Mira: { $word }
plain-readyPrompt = ¿Ya?{ " " }
plain-spellPrompt = Escríbela:{ " " }
plain-right = ¡Muy bien!
plain-spelt = Se escribe: { $word }
plain-written = En la lista: { $word }
plain-spellingHelp =
    Escribe la palabra entera o un comando y pulsa Enter:
    /special  numerar las letras que faltan en un teclado de EE. UU.; /2 dentro de una palabra vale por la segunda
    /resign   rendirte
plain-noSuchCommand = Ese comando no existe. Prueba con /help.
plain-noSpecialLetters = Solo necesitas las letras de la «a» a la «z».
plain-giveUp = Hay una ronda en pausa. ¿Quieres rendirte y empezar otra palabra?
plain-givenUp = Te rendiste en la ronda que estaba en pausa.
plain-noRound = No hay ninguna ronda en pausa; usa "hangman play" para empezar una.
plain-giveUpQuest = Hay una misión en pausa. ¿Quieres rendirte y empezar otra?
plain-questGivenUp = Te rendiste en la misión que estaba en pausa.
plain-clueForSale =
    { $coins ->
        [one] En venta: /clue, por { $coins } moneda, una estrella y un tercio de tus puntos finales
       *[other] En venta: /clue, por { $coins } monedas, una estrella y un tercio de tus puntos finales
    }
plain-noQuest = No hay ninguna misión en pausa; usa "hangman quest" para empezar una.
plain-pupilPrompt = Tu nombre:{ " " }
plain-pupilIs = Esta tarea es de { $name }; para otra persona, añade --player NOMBRE.
plain-choose = Elige:{ " " }
plain-noSuchOption = Escribe un número del 1 al { $options }.
plain-playedToday = Ya jugaste la palabra de hoy, así que esta ronda no cuenta.
plain-secret = Secreto:{ " " }
plain-secretClue = Su pista, si quieres:{ " " }
plain-roundCutShort = La entrada terminó antes que la ronda; usa "hangman play --continue" para seguir.
plain-roundCutShortForGuest = La entrada terminó antes que la ronda; usa "hangman play --continue" con el mismo --player para seguir.
plain-unsavedCutShort = La entrada terminó antes que la ronda; escribe una línea por cada intento.
plain-questCutShort = La entrada terminó antes que la misión; usa "hangman quest --continue" para seguir.
plain-questCutShortForGuest = La entrada terminó antes que la misión; usa "hangman quest --continue" con el mismo --player para seguir.
plain-savedCutShort = La entrada terminó antes de la última palabra; lo que llevas está guardado, así que repite el comando para seguir.
plain-gameCutShort = La entrada terminó antes que la partida; escribe una línea por cada pregunta.

## Reading a word list

reader-formats-pairs = palabra y pista, con guion, dos puntos o tabulador
reader-formats-lines = una palabra o frase entera por línea
reader-formats-alternate = palabra y, en la línea siguiente, su pista
reader-formats-questions = tarjetas con Q: y A:
reader-formats-words = varias palabras por línea
reader-formats-tab = columnas entre tabuladores
reader-formats-quizlet = términos y definiciones de Quizlet
reader-formats-cards = tarjetas de Quizlet con punto y coma
reader-formats-comma = columnas entre comas
reader-formats-semicolon = columnas con punto y coma
reader-formats-pipe = columnas entre barras
reader-formats-separator = columnas con un separador
reader-formats-anki = exportación de Anki
reader-formats-json = lista JSON
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = lista exportada
reader-formats-spreadsheet = hoja de cálculo
reader-formats-document = documento
reader-account =
    { $skipped ->
        [0]
            { $words ->
                [one] { $words } palabra leída ({ $format }).
               *[other] { $words } palabras leídas ({ $format }).
            }
        [one]
            { $words ->
                [one] { $words } palabra leída ({ $format }); { $skipped } omitida.
               *[other] { $words } palabras leídas ({ $format }); { $skipped } omitida.
            }
       *[other]
            { $words ->
                [one] { $words } palabra leída ({ $format }); { $skipped } omitidas.
               *[other] { $words } palabras leídas ({ $format }); { $skipped } omitidas.
            }
    }
reader-skip = Línea { DIGITS($line) }: { QUOTED($text) } { $reason }.
reader-otherLanguage = Estas palabras están en { LANGUAGE($found) }, pero la lista está en { LANGUAGE($language) }.
reader-foreignWords = La lista está en { LANGUAGE($language) }, pero estas palabras no parecen estarlo.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] { QUOTED($word) } se juega como { QUOTED($answer) }.
       *[other] { QUOTED($word) } se juega como { QUOTED($answer) }; también vale { OR(FEW(QUOTED($alternatives))) }.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

note-notUtf8 = El archivo no es UTF-8, así que se leyó como { $encoding }
note-sheet =
    { COUNT($leftOut) ->
        [one] Se leyó la hoja { $number } de { COUNT($names) }, { QUOTED($name) }; se omitió { AND(FEW(QUOTED($leftOut))) }
       *[other] Se leyó la hoja { $number } de { COUNT($names) }, { QUOTED($name) }; se omitieron { AND(FEW(QUOTED($leftOut))) }
    }
note-emptyRows = La hoja tiene tantas filas vacías con formato que solo se leyó hasta la fila { $line }
note-topSkipped = { QUOTED($text) } no se tomó como palabra
note-columns = Las palabras salieron de la columna { $word } y las pistas, de la columna { $clue }
note-columnsLeftOut =
    { COUNT($columns) ->
        [one] Se omitió el texto de la columna { AND(FEW($columns)) }
       *[other] Se omitió el texto de las columnas { AND(FEW($columns)) }
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [one] La columna { AND(FEW($columns)) } está oculta y se omitió
       *[other] Las columnas { AND(FEW($columns)) } están ocultas y se omitieron
    }
note-hiddenRows =
    { $lines ->
        [one] { $lines } fila está oculta y se omitió
       *[other] { $lines } filas están ocultas y se omitieron
    }
note-hiddenText =
    { $lines ->
        [one] Se omitió el texto oculto de { $lines } línea
       *[other] Se omitió el texto oculto de { $lines } líneas
    }
note-struckText =
    { $lines ->
        [one] Se omitió el texto tachado de { $lines } línea
       *[other] Se omitió el texto tachado de { $lines } líneas
    }
note-emptyColumn = La columna { DIGITS($column) } está vacía, así que no hay pistas
note-unusedOption-encoding = No se usó --encoding porque el archivo no es texto simple
note-unusedOption-sheet = No se usó --sheet porque el archivo no tiene hojas
note-unusedOption-layout = No se usó --layout porque el archivo ya tiene columnas
note-unusedOption-separator = No se usó --separator porque el archivo ya tiene columnas
note-linesJoined =
    { $lines ->
        [one] { $lines } línea sin tabulador se unió a la pista anterior
       *[other] { $lines } líneas sin tabulador se unieron a la pista anterior
    }
note-linesApart =
    { $lines ->
        [one] { $lines } línea sin tabulador se tomó como palabra, no como parte de la pista anterior
       *[other] { $lines } líneas sin tabulador se tomaron como palabras, no como parte de la pista anterior
    }
note-cluesCut =
    { $lines ->
        [one] Hubo que acortar { $lines } pista larga
       *[other] Hubo que acortar { $lines } pistas largas
    }
note-linesCut = Cada línea se cortó en { QUOTED($delimiter) }
note-alternate = Una de cada dos líneas se tomó como pista
note-pairs = Lo que va tras un guion o dos puntos, o entre paréntesis, se tomó como pista
note-items = Cada elemento de una línea se tomó como una palabra aparte

## Why a word cannot be played

fault-noLetter = no tiene letras que adivinar
fault-damagedCharacter = tiene un carácter dañado
fault-wordTooLong = tiene más de { $MAX_WORD_LENGTH } caracteres
fault-clueTooLong = tiene una pista de más de { $MAX_CLUE_LENGTH } caracteres

## Why a line was skipped

skipped-noWord = no tiene palabra
skipped-header = es un encabezado
skipped-title = es un título
skipped-heading = es un subtítulo
skipped-prose = está fuera de la lista
skipped-comment = es un comentario
skipped-unticked = está sin marcar
skipped-duplicate = ya está en la línea { DIGITS($first) }

## Why a file cannot be read

rejection-pdf = es un PDF; copia las palabras a un archivo de texto o pégalas en el editor de palabras
rejection-richText = es texto con formato (RTF); guárdalo como texto simple o .docx
rejection-oldOffice = es un archivo de Office antiguo o con contraseña; guárdalo como .xlsx, .docx o CSV
rejection-binary = es un archivo binario, no una lista de palabras; guarda las palabras como texto, CSV o .xlsx
rejection-archive = es un archivo comprimido, no una lista de palabras; exporta las palabras como texto simple, CSV o .xlsx
rejection-webPage = es una página web o un XML que no es KVTML; guarda las palabras como texto, CSV o .xlsx
rejection-homework = es una tarea, no una lista de palabras; ábrela en Aula
rejection-damagedJson = parece JSON, pero está dañado o incompleto; arréglalo o guarda las palabras como texto o CSV
rejection-damagedYaml = no es YAML válido en la línea { DIGITS($line) }; arréglalo o guarda las palabras como texto o CSV
rejection-tooLargeYaml = es demasiado grande para leerlo como YAML, contando lo que repiten sus alias; divídelo o guarda las palabras como texto o CSV
rejection-damagedOffice = está dañado o incompleto; guárdalo otra vez, como .xlsx o CSV
rejection-damagedXml = está dañado o incompleto; expórtalo otra vez desde el programa que lo creó
rejection-tooLarge = ocupa más de 20 MB; divídelo en archivos más pequeños
rejection-tooLargeUnpacked = ocupa demasiado al descomprimirlo; divídelo en archivos más pequeños
rejection-unknownEncoding = no se puede leer como { QUOTED($encoding) }; indica una codificación como utf-8 o windows-1252
rejection-noSheet = no tiene la hoja { QUOTED($sheet) }; usa --sheet con un número hasta el { COUNT($names) } o con { OR(FEW(QUOTED($names))) }
rejection-noColumn = no tiene la columna { DIGITS($column) }; usa --columns con un número menor
rejection-longClue = tiene una pista de más de { $MAX_CLUE_LENGTH } caracteres en la línea { DIGITS($line) }; acórtala o añade --cut-clues
rejection-doubtfulClue = tiene una pista de más de { $MAX_CLUE_LENGTH } caracteres en la línea { DIGITS($line) }, y quizá se leyó mal. Si { QUOTED($clue) } es la pista de { QUOTED($word) }, añade --cut-clues. Si no, usa --columns o --layout, o importa el archivo en Palabras, donde hay una vista previa
rejection-longLine = tiene más de { $limit } caracteres en la línea { DIGITS($line) }; pon una palabra o frase en cada línea
rejection-tooManyEntries = tiene más de { $limit } entradas; divídelo en archivos más pequeños
rejection-noPlayableWord = no tiene palabras para jugar; pon una palabra o frase en cada línea
rejection-noPlayableWordWithExample = no tiene palabras para jugar ({ QUOTED($text) } { $reason }); pon una palabra o frase en cada línea

## Sources of a word list

# Each is masculine, as a file is.
source-input = El texto recibido
source-paste = El texto pegado
source-file = { $name }

## Stored files

# It never follows "de" or "a", which would have to contract with "el".
file-file = el archivo { $name }
file-list = la lista { QUOTED($name) }
file-round = una ronda en pausa
file-game = una partida guardada

## Causes

cause-locked = otra ventana del juego bloquea el acceso
cause-notAFile = { $name } no es un archivo normal
cause-newer = { $file } es de una versión más nueva del juego
cause-damaged =
    { $fileKind ->
        [file] { $file } está dañado
       *[other] { $file } está dañada
    }
cause-unreadable = no se puede leer { $file }: { $cause }

## The system's errors

systemCause-EACCES = faltan permisos
systemCause-EPERM = faltan permisos
systemCause-EROFS = el disco es de solo lectura
systemCause-ENOSPC = el disco está lleno
systemCause-EDQUOT = se agotó la cuota del disco
systemCause-EFBIG = el archivo no puede crecer más
systemCause-ENOENT = la ruta no existe
systemCause-ENOTDIR = una parte de la ruta no es una carpeta
systemCause-EEXIST = ya hay un archivo en ese lugar
systemCause-EISDIR = la ruta es de una carpeta
systemCause-ENAMETOOLONG = el nombre es demasiado largo
systemCause-EBUSY = otro programa está usando el archivo
systemCause-ELOOP = los enlaces de la ruta forman un bucle

## A setting's allowed values

allowed-text = un texto de 1 a { $maxLength } caracteres
allowed-range = un número entero del { $min } al { $max }

## Why a homework file cannot be used

homeworkFault-damaged = está dañado; pide el archivo otra vez
homeworkFault-newer = es de una versión más nueva del juego; actualiza el juego para abrirlo
homeworkFault-tooLarge = es demasiado grande para ser una tarea
homeworkFault-tooManyMoves = tiene más jugadas, o intentos más largos, que una partida real
homeworkFault-notHomework = no es un archivo de tarea
homeworkFault-isAssignment = es una tarea, no un resultado
homeworkFault-isResult = es un resultado, no una tarea
homeworkFault-otherAssignment = es el resultado de otra tarea
homeworkFault-unknownAssignment = es el resultado de una tarea creada en otra máquina; pon su archivo .hangman en la misma carpeta
homeworkFault-damagedCode = tiene un código dañado; pide a quien lo envió que lo copie otra vez
homeworkFault-damagedCodeOf = tiene un código dañado, probablemente de { $pupil }; pídele que lo copie otra vez
homeworkFault-damagedCodeBeside = tiene un código dañado junto a { QUOTED($text) }; pide a quien lo envió que lo copie otra vez
homeworkFault-tooManyCodes = supera el límite de { $limit } códigos, así que no se leyó ninguno; divídelos en grupos
homeworkFault-damagedWorkbook = es una hoja de cálculo dañada; descárgala otra vez o guárdala como CSV
homeworkFault-damagedZip = es un zip dañado o incompleto; descárgalo otra vez
homeworkFault-damagedInZip = está dañado dentro del zip, o es más grande de lo que el zip indica; descarga el zip otra vez
homeworkFault-encrypted = está cifrado; primero descomprime el zip con su contraseña
homeworkFault-unknownCompression = está comprimido de una forma que el juego no sabe leer; primero descomprime el zip
homeworkFault-nestedTooDeep = está comprimido dentro de otros dos archivos; primero descomprime el de fuera
homeworkFault-overSizeLimit = ocupa más de { $megabytes } MB; primero descomprímelo o divídelo
homeworkFault-overUnpackedLimit = ocupa más de { $megabytes } MB al descomprimirlo; primero descomprímelo o divídelo
homeworkFault-tooManyInZip = contiene más de { $limit } archivos; primero descomprímelo
homeworkFault-unreadable = no se puede leer porque { $cause }
homeworkFault-inUse = está abierto en otro programa; ciérralo allí y vuelve a intentarlo
homeworkFault-duplicate = está repetido: { $pupil } entregó dos veces y solo cuenta la primera ronda de cada palabra

## Where a code stands

codePlace-line = { $name }, línea { DIGITS($number) },
codePlace-row = { $name }, fila { DIGITS($number) },
codePlace-sheet = { $name }, hoja { QUOTED($sheet) }, fila { DIGITS($number) },

## Errors and notices

problem-nothingSaved = No se guardó nada porque { $cause } ({ $path }); arréglalo o indica otra carpeta en HANGMAN_HOME.
problem-notSaving = El juego no está guardando nada porque { $cause } ({ $path }); arréglalo o indica otra carpeta en HANGMAN_HOME.
problem-notErased = El jugador está eliminado, pero parte de sus datos aún no se ha borrado porque { $cause } ({ $path }); arréglalo o indica otra carpeta en HANGMAN_HOME.
problem-syncCopy = { $path } parece una copia de un programa de sincronización, así que no se toca.
problem-changeNotSaved = Un cambio no se guardó porque { $cause } ({ $path }); arréglalo o indica otra carpeta en HANGMAN_HOME.
problem-unreadableFolder = No se puede leer la carpeta { $path } porque { $cause }.
problem-unreadableHistory = No se puede leer el historial porque { $cause } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }, así que se deja como está ({ $path }).
problem-notReplaced = { $path } quedó como estaba porque { $cause }; quita --write para verlo en pantalla.
problem-notWritten = No se guardó { $path } porque { $cause }; elige otro lugar.
problem-notWrittenInUse = El archivo está abierto en otro programa; ciérralo allí y vuelve a intentarlo. No se guardó { $path }.
problem-notWrittenNoFolder = No se guardó { $path } porque su carpeta no existe; elige otro lugar.
problem-setAside =
    { $fileKind ->
        [file] { CAPITALISED($file) } está dañado, así que el juego sigue sin esos datos. Se conservan en { $path }.
       *[other] { CAPITALISED($file) } está dañada, así que el juego sigue sin esos datos. Se conservan en { $path }.
    }
problem-damagedLine = Se omitió una línea dañada de { $path }; las demás rondas siguen contando.
problem-newerLine = Se omitió una línea de { $path } que es de una versión más nueva del juego; las demás rondas siguen contando.
problem-damagedOldList = La lista { QUOTED($name) } está dañada, así que se queda en { $path }.
problem-damagedOldUnnamedList = La lista número { $number } está dañada, así que se queda en { $path }.
problem-badStoredSetting = El valor guardado de { $key } no es { $allowed }, así que se usa { $fallback }.
problem-unreadableSource = { $source } no se puede leer porque { $cause }; revisa la ruta.
problem-sourceInUse = El archivo está abierto en otro programa; ciérralo allí y vuelve a intentarlo. No se leyó { $source }.
problem-sourceIsFolder = { $source } no se puede leer porque { $cause }; indica uno de sus archivos.
problem-rejectedSource = { $source } { $rejection }.
problem-noSuchExport = No se puede guardar una lista como .{ $ending }; termina el nombre en .csv, para hojas de cálculo, o en .txt.
problem-badPythonSetting = { $key } es { QUOTED($text) } en vez de { $allowed }, así que se omitió.
problem-noPythonSettings = { $source } no tiene difficulty, max_tries, username ni wordlist; indica el settings.ini del juego en Python.
problem-noSuchList = No hay ninguna lista llamada { QUOTED($name) }; usa "hangman words" para ver las listas.
problem-noSuchOwnList = No tienes ninguna lista llamada { QUOTED($name) }; usa "hangman words" para ver las listas.
problem-listGone = La lista { QUOTED($name) } ya no existe, así que se juega con todas las palabras.
problem-emptyList = La lista { QUOTED($name) } no tiene palabras para jugar; añade algunas o elige otra lista.
problem-builtInName = { QUOTED($name) } es una lista del juego; elige otro nombre, como «{ $name } 2».
problem-listNameTaken = Ya hay una lista llamada { QUOTED($name) }; elige otro nombre.
problem-listStays = La lista { QUOTED($name) } es fija; solo puedes renombrar o borrar las que tú creaste.
problem-listSettingNotSaved = No se pudo guardar la opción Lista, que sigue siendo { QUOTED($name) }.
problem-badListName = La lista necesita un nombre de 1 a { $maxLength } caracteres.
problem-unplayableList = { CAPITALISED($cause) }; arréglalo o elige otra lista.
problem-unchangeableList = { CAPITALISED($cause) }, así que no se cambió nada.
problem-listDeleted = Esta lista se borró en otra ventana, así que no se cambió nada.
problem-nothingToUndo = No hay nada que deshacer: no se reemplazó ni se eliminó ninguna lista.
problem-emptyWord = Falta la palabra; escribe al menos una letra.
problem-badEntry = { QUOTED($word) } { $fault }; corrígelo y vuelve a intentarlo.
problem-wordTaken = { QUOTED($word) } ya está en esta lista.
problem-entryGone = { QUOTED($word) } se cambió o se quitó en otra ventana, así que no se guardó nada.
problem-wordChangedElsewhere = Otra ventana cambió la palabra a { QUOTED($word) }, así que no se guardó nada. Vuelve a abrir la palabra para editarla.
problem-clueChangedElsewhere = Otra ventana cambió la pista a { QUOTED($clue) }, así que no se guardó nada. Vuelve a abrir la palabra para editarla.
problem-clueRemovedElsewhere = Otra ventana quitó la pista, así que no se guardó nada. Vuelve a abrir la palabra para editarla.
problem-ownLanguage = La lista { QUOTED($name) } se juega en { LANGUAGE($language) }, que es su idioma.
problem-notALanguage = { QUOTED($text) } no es un idioma; escribe un nombre, como francés, o un código, como fr.
problem-noBuiltInWords = El juego no trae palabras en { LANGUAGE($language) }; elige { OR($others) }, o juega con una lista tuya.
problem-needsBuiltInWords = Este modo usa las palabras del juego, y no hay ninguna en { LANGUAGE($language) }; elige { OR($others) }.
problem-tooManyHidden = Hay demasiadas palabras ocultas para este modo; recupera algunas en Palabras.
problem-noDailyWord = No hay palabra del día en { LANGUAGE($language) }; elige { OR($others) }.
problem-noSuchPlayer = No hay ningún perfil llamado { QUOTED($name) }; usa "hangman players" para verlos.
problem-playerNameTaken = Ya hay un perfil llamado { QUOTED($name) }; elige otro nombre.
problem-ambiguousPlayer = { QUOTED($name) } puede ser { OR($names) }; escribe el nombre exacto.
problem-badSecret = El secreto { $fault }. Corrígelo y vuelve a intentarlo.
problem-cannotDodge = Con --word el villano no puede esquivarte, así que se usan las reglas clásicas.
problem-clueShowsSecret = La pista revela el secreto. Cámbiala.
problem-blockedSecret = Esa palabra no vale en este juego. Escribe otra.
problem-blockedClue = La pista tiene una palabra que no vale en este juego. Cámbiala.
problem-gameMovedOn = Sin guardar: la partida continuó en otra ventana. Ábrela de nuevo.
problem-playerDeleted = Este jugador se eliminó en otra ventana, así que la partida no puede seguir.
problem-badHomework = { $path } { $fault }.
problem-badTitle = La tarea necesita un título de 1 a { $maxLength } caracteres.
problem-tooLongForHomework =
    { $words ->
        [one] La lista { QUOTED($name) } tiene { $words } palabra y una tarea admite hasta { $limit }; elige una lista más corta.
       *[other] La lista { QUOTED($name) } tiene { $words } palabras y una tarea admite hasta { $limit }; elige una lista más corta.
    }
problem-noPastedCode = El texto pegado no tiene ningún código. Un código empieza por HANGMAN-; cópialo entero.
problem-namesLeftOut = La lista de la clase se leyó sin { AND(FEW(QUOTED($texts))) }; un nombre necesita letras legibles.
problem-noFolder = La carpeta { $path } no existe; revisa la ruta.
problem-noResults = No hay resultados en { $path }; primero guarda ahí los archivos de la clase.
problem-noResultsInFile = No hay resultados ni códigos en { $path }; elige otro archivo o su carpeta.
problem-noResultsOfHomework = No hay resultados de esta tarea en { $path }; elige la carpeta que tiene sus archivos.
