### French, model-written. en.ftl explains each message, and stands in for any that is missing here.


## Formats

# A no-break space (U+00A0) stands inside guillemets, and before ! ? : and ;
format-quoted = « { $text } »
format-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

## Every screen

frame-name = HANGMAN
frame-notSaving = Non enregistré
frame-notAllSaved = Pas tout gardé
frame-changeLost = Un changement dans les réglages ou les mots n’a pas pu être enregistré. Vérifie-le la prochaine fois.
frame-tooSmall = La fenêtre est trop petite. Il faut au moins { $columns }x{ $rows } pour continuer.
frame-labelled = { $name } : { $text }
frame-more = ↓ suite
frame-file = Fichier
frame-folder = Dossier
frame-fileExists = Le fichier { $name } existe déjà.
frame-keepBoth = Garder les deux
frame-replace = Le remplacer
frame-back = retour
frame-cancel = annuler
frame-change = changer
frame-choose = choisir
frame-complete = compléter
frame-open = ouvrir
frame-type = taper
frame-help = aide
frame-level = niveau
frame-move = bouger
frame-scroll = défiler
frame-save = valider
frame-nextField = suite
frame-otherField = champ

## Names of keys

keys-enter = Entrée
keys-escape = Échap
keys-tab = Tab
keys-space = Espace
keys-backspace = Ret. arr.
keys-right = →
keys-pages = Page↑ Page↓
keys-quit = Ctrl+C
keys-yes = o
keys-no = n

## Help

help-title = Aide
help-keysTitle = Les touches de cet écran
help-quit = quitter
help-rulesTitle = Règles
help-rules = Trouve le mot lettre par lettre. Chaque erreur coûte une vie. Une lettre déjà essayée ne coûte rien. Appuie sur Entrée pour taper le mot entier dans les cases ; s’il est faux, ça fait une erreur.
help-starsTitle = Étoiles
help-stars-1 = Une victoire.
help-stars-2 = Deux erreurs au plus, et aucun joker payant.
help-stars-3 = En plus, aucune erreur, ou le mot entier deviné avec au moins trois lettres cachées.
help-scoringTitle = Points
help-scoring = Enchaîne les bonnes lettres pour faire monter ton combo. Une bonne lettre rapporte le combo, plus la prime, pour chaque case qu’elle remplit. Un joker (Tab) coûte autant de points qu’une erreur, mais pas de vie. Une victoire rapporte jusqu’à { $PAR } bonus : chaque erreur ou joker en enlève un. Au niveau facile, l’indice est gratuit.
help-lives = Vies
help-boost = Prime
help-miss = Erreur
help-bonus = Bonus
help-otherTitle = Autres règles, dans Réglages
help-budget = Réserve : tu as deux coups par lettre cachée, 26 au plus, et les bonnes lettres comptent aussi.
help-evil = Filou : ton adversaire n’a pas choisi de mot. Il esquive tes coups tant qu’il peut, mais il ne ment jamais.

## Menu

menu-continue-label = Continuer
menu-continueIn-play = Reprends la partie en attente
menu-continueIn-archive = Reprends la partie en attente
menu-continueIn-word = Reprends la partie en attente
menu-continueIn-daily = Reprends le mot du jour
menu-continueIn-practice = Reprends tes révisions
menu-continueIn-spell = Reprends l’orthographe
menu-continueIn-evil = Reprends la partie contre le Filou
menu-continueIn-homework = Reprends ton devoir
menu-continueIn-match = Reprends le match
menu-continueIn-quest = Reprends ta quête
menu-continueIn-sprint = Reprends ton sprint
menu-play-label = Jouer
menu-play-about = Devine un nouveau mot
menu-topics-label = Thèmes
menu-topics-about = Choisis un thème, gagne ses étoiles
menu-quest-label = Quête
menu-quest-about = Dix mots, des talismans et un Filou
menu-daily-label = Mot du jour
menu-daily-about = Un mot par jour, le même pour tous
menu-dailyNew = nouveau
menu-dailyDone = joué
menu-streak = série { $days }
menu-due = { $words } à réviser
menu-manyDue = { $words }+ à réviser
menu-moreGames-label = Autres jeux
menu-moreGames-about = Révisions, sprint, match et plus
menu-classroom-label = En classe
menu-classroom-about = Des devoirs et un match par équipes
menu-words-label = Mots
menu-words-about = Modifie ou importe tes listes
menu-statistics-label = Statistiques
menu-statistics-about = Victoires, séries et top 10
menu-settings-label = Réglages
menu-settings-about = Niveau, règles, dessin
menu-languages-label = Langue
menu-languages-about = Pour les menus et pour les mots
menu-quit-label = Quitter
menu-quit-about = À bientôt !
menu-playing = Profil : { $name }
menu-changePlayer = profil

## The game's own lists

listTitle-all = Tous les mots
listTitle-dictionary = Dictionnaire
listTitle-custom = Mes mots

## Language

languages-title = Langue
languages-menus = Quelle langue pour les menus ?
languages-words = Quelle langue pour les mots ?
languages-auto = Comme l’ordinateur

## More games

moreGames-title = Autres jeux
moreGames-practice-label = Révisions
moreGames-practice-about = Un mot raté revient tout de suite, puis après 1, 3 et 7 jours.
moreGames-noneDue = rien à réviser
moreGames-reverse-label = Je devine ton mot
moreGames-reverse-about = Tu penses à un mot, et c’est l’ordinateur qui devine.
moreGames-evil-label = Contre le Filou
moreGames-evil-about = Il change de mot pour t’échapper, mais il ne ment jamais. Coince-le !

## Topics

topics-title = Thèmes
topics-play = jouer
topics-progress = { $won }/{ $total }
topics-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
topics-about =
    Tu as trouvé { $won ->
        [one] { $won } mot
       *[other] { $won } mots
    } sur { $total } et gagné { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }.

## Players

players-title = Qui joue ?
players-unnamed = Anonyme
players-rounds =
    { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    }
players-current = en jeu
players-newPlayer = Nouveau profil
players-add = ajouter
players-rename = renommer
players-delete = supprimer
players-name = Nom
players-addHelp = Chaque profil a ses étoiles, ses statistiques et ses réglages.
players-renameTitle = Renommer le profil
players-renameHelp = Il garde ses étoiles et ses statistiques.
players-badName =
    { $maxLength ->
        [one] Tape un nom de 1 à { $maxLength } caractère.
       *[other] Tape un nom de 1 à { $maxLength } caractères.
    }
players-deleteTitle = Supprimer le profil
players-deleteQuestion =
    { $played ->
        [one] Supprimer le profil { QUOTED($name) }, qui compte { $played } partie ? C’est définitif.
       *[other] Supprimer le profil { QUOTED($name) }, qui compte { $played } parties ? C’est définitif.
    }
players-keep = Non, le garder
players-confirmDelete = Oui, le supprimer

## A round

round-refusals-over = La partie est finie.
round-refusals-not-a-letter = Il faut une lettre. Ça ne coûte rien.
round-refusals-not-a-word = Il faut des lettres. Ça ne coûte rien.
round-refusals-repeat = Déjà essayé. Ça ne coûte rien.
round-refusals-other-script = C’est un autre alphabet. Ça ne coûte rien.
round-refusals-missed-letter = Une de ces lettres est déjà éliminée. Ça ne coûte rien.
round-refusals-against-board = Ça ne va pas avec les lettres trouvées. Ça ne coûte rien.
round-refusals-no-hints = Il n’y a pas de jokers dans ce jeu.
round-refusals-only-clue = Ici, tu ne peux acheter que l’indice.
round-refusals-lacks-coins = Tu n’as pas assez de pièces pour l’indice.
round-refusals-no-clue = Ce mot n’a pas d’indice.
round-refusals-clue-shown = L’indice est déjà affiché.
round-refusals-best-shown = Tu connais déjà le meilleur coup.
round-refusals-last-letter = À toi de trouver la dernière lettre !
round-wrongLength =
    { $letters ->
        [one] Le mot a { $letters } lettre. Ça ne coûte rien.
       *[other] Le mot a { $letters } lettres. Ça ne coûte rien.
    }
round-noLetter = Il n’y a aucun { QUOTED($letter) }
round-letterFound =
    { $times ->
        [1] La lettre { QUOTED($letter) } y est une fois
        [2] La lettre { QUOTED($letter) } y est deux fois
       *[other] La lettre { QUOTED($letter) } y est { $times } fois
    }
round-rightWord = C’est le bon mot
round-wrongWord = Ce n’est pas { QUOTED($word) }
round-revealed = La lettre { QUOTED($letter) } est révélée
round-taken-clue = Voici l’indice
round-taken-best = Tu as demandé le meilleur coup
round-taken-resign = Tu as abandonné
round-advice =
    { $words ->
        [one] Essaie { QUOTED($letter) } : sûr à { PERCENT($chance) }. Encore { $words } mot possible.
       *[other] Essaie { QUOTED($letter) } : sûr à { PERCENT($chance) }. Encore { $words } mots possibles.
    }
round-blindAdvice = Essaie { QUOTED($letter) } : sûr à environ { PERCENT($chance) }. Aucun mot connu ne va.
round-noDictionary = En { LANGUAGE($language) }, l’ordinateur ne connaît que les listes du jeu et les tiennes.
round-possible =
    { $words ->
        [one] Encore { $words } mot possible
       *[other] Encore { $words } mots possibles
    }

## The board

board-score = Score
board-combo = Combo
board-missed = Erreurs
board-start = Tape une lettre pour la proposer.
board-paste = Coller ne compte pas. Tape une lettre.
board-offerClue = Un indice ? Appuie sur Tab.
board-clueTitle = Indice
board-solveNow = Mot entier : { SIGNED($points) }
board-lives = Vies : { $left } sur { $total }
board-guesses = Coups : { $left } sur { $total }
board-answer = Ta réponse
board-answerHelp = Mot faux = 1 erreur.
board-guess = jouer
board-hints = jokers
board-more = plus
board-solve = mot
board-readClue = lire tout l’indice
board-spokenWord = Mot : { $board }
board-blank = vide
board-space = espace
board-spokenStars = Étoiles : { $stars } sur { $MAX_STARS }

## Hints

actions-clue = Voir l’indice
actions-reveal = Révéler une lettre
actions-best = Meilleur coup
actions-special = Lettres spéciales
actions-resign = Abandonner
actions-goBack = Retourner au mot
actions-cost = coûte { DIGITS($points) }
actions-about = Un joker coûte des points et des étoiles, jamais une vie.
actions-pickLetter = Choisis une lettre

## A round's result

result-won = Tu as gagné !
result-resigned = Tu as abandonné.
result-lives = Tu n’as plus de vies.
result-guesses = Tu n’as plus de coups.
result-goodTry = Bien essayé ! Lettres trouvées : { $count } sur { $total }.
result-nextTime = Un mot difficile ! Essaie le suivant.
result-offerEasier = Appuie sur ← pour un jeu plus facile.
result-score = Score { $points }
result-visit =
    Jusqu’ici : { $points ->
        [one] { $points } point
       *[other] { $points } points
    } en { $rounds ->
        [one] { $rounds } partie
       *[other] { $rounds } parties
    }.
result-computer =
    { $misses ->
        [0] L’ordinateur l’a trouvé sans erreur.
        [one] L’ordinateur l’a trouvé avec { $misses } erreur.
       *[other] L’ordinateur l’a trouvé avec { $misses } erreurs.
    }
result-notCounted = Cette partie ne compte pas.
result-next = suite
result-easier = plus facile
result-review = bilan

## Spelling

spelling-look = Regarde bien. Entrée cache le mot.
spelling-lookAgain = Regarde encore, puis tape Entrée.
spelling-fromMemory = Maintenant, écris-le de mémoire.
spelling-fromClue = Lis l’indice et écris le mot.
spelling-clueGoesOn = … ? : suite
spelling-field = Écris-le
spelling-special = Tab donne ces lettres : { $letters }
spelling-right = C’est juste !
spelling-mindAccents = Oui ! Mais attention aux accents.
spelling-nearly = Presque ! Observe les lettres marquées.
spelling-notYet = Pas tout à fait. Ça s’écrit comme ça.
spelling-found = Trouvé ! Regarde comment ça s’écrit.
spelling-nextTime = Pas grave ! Maintenant, tu le connais.
spelling-yours = Tu as écrit
spelling-theWord = Le mot
spelling-unknown = Tu n’as rien écrit. Allez, essaie !
spelling-tryIt = Essayer
spelling-dontKnow = Je ne sais pas
spelling-lookRules = Regarde le mot, cache-le, puis écris-le. Si tu te trompes, ton essai s’affiche au-dessus du bon mot, avec les différences entre crochets. Les majuscules ne comptent pas.
spelling-clueRules = Écris le mot qui correspond à l’indice. Tu as un seul essai. Les majuscules ne comptent pas.
spelling-spokenWord = { $word } : { $letters }
spelling-spokenCorrection = Tu as écrit : { $typed }. Ça s’écrit : { $right }.
spelling-spokenMissing = Il manque : { QUOTED($right) }.
spelling-spokenExtra = En trop : { QUOTED($typed) }.
spelling-spokenReplaced = Ce n’est pas { QUOTED($typed) }, c’est { QUOTED($right) }.
spelling-hide = cacher
spelling-check = valider
spelling-showAgain = revoir
spelling-skip = passer
spelling-letters = lettres
spelling-closeLetters = fermer
spelling-insert = insérer
spelling-again = refaire

## Names of the modes

modes-play = Jouer et Thèmes
modes-evil = Contre le Filou
modes-daily = Mot du jour
modes-archive = Jours passés
modes-practice = Révisions
modes-spell = Orthographe
modes-word = Mot choisi
modes-homework = Devoir
modes-match = Match
modes-quest = Quête
modes-sprint = Sprint

## Headings above a round

heading-daily = Mot du jour { DIGITS($number) }
heading-practice =
    { $due ->
        [0] Révisions
        [one] Révisions : { $due } mot
       *[other] Révisions : { $due } mots
    }
heading-wordOf = Mot { $number } sur { $total }
heading-chosenWord = Mot choisi

## Progress in a game

news-dailyStreak =
    { $days ->
        [one] Série du mot du jour : { $days } jour.
       *[other] Série du mot du jour : { $days } jours.
    }
news-practiceLeft =
    { $left ->
        [one] Il reste { $left } mot à réviser.
       *[other] Il reste { $left } mots à réviser.
    }
news-restsFor =
    { $days ->
        [1] Ce mot reviendra demain.
        [one] Ce mot reviendra dans { $days } jour.
       *[other] Ce mot reviendra dans { $days } jours.
    }
news-learnt = Tu connais ce mot, maintenant !
news-noneDue = Plus rien à réviser aujourd’hui. Bravo !
news-sameWordNext = Le seul mot à réviser est celui que tu viens de voir. Tu le retiendras mieux après une pause.
news-nothingToPractise = Rien à réviser. Joue quelques parties : chaque mot raté reviendra ici.
news-wordsToGo =
    { $left ->
        [0] C’était le dernier mot !
        [one] Encore { $left } mot.
       *[other] Encore { $left } mots.
    }
news-toPractise =
    { COUNT($answers) ->
        [one] Ce mot t’attend dans « Révisions » : { COMMAS($answers) }.
       *[other] Ces mots t’attendent dans « Révisions » : { COMMAS($answers) }.
    }
news-finished =
    { $won ->
        [one] Terminé : { $won } mot trouvé sur { $total }. Rends ce fichier : { $file }
       *[other] Terminé : { $won } mots trouvés sur { $total }. Rends ce fichier : { $file }
    }
news-stopped =
    { $unplayed ->
        [0] Il ne te reste que les mots à refaire, et tu peux continuer plus tard. Si tu t’arrêtes ici, rends ce fichier : { $file }
       *[other]
            { $played ->
                [one] Tu as fait { $played } mot sur { $total }, et tu peux continuer plus tard. Si tu t’arrêtes ici, rends ce fichier : { $file }
               *[other] Tu as fait { $played } mots sur { $total }, et tu peux continuer plus tard. Si tu t’arrêtes ici, rends ce fichier : { $file }
            }
    }
news-speltRight =
    { $won ->
        [0] Terminé ! C’était dur, mais en t’entraînant, tu vas y arriver.
        [one] Tu as bien écrit { $won } mot sur { $total } du premier coup.
       *[other] Tu as bien écrit { $won } mots sur { $total } du premier coup.
    }
news-comesAgain = Tu pourras réessayer ce mot.
news-turn = { $name }, à toi de jouer !
news-wordFound = Trouvé par { $name } ! Bonus { SIGNED($points) }
news-setterScores = Personne n’a trouvé. { $name } { SIGNED($points) }
news-nobodyFound = Personne n’a trouvé.
news-standing =
    { $place }. { $name } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }
news-winners =
    { COUNT($winners) ->
        [1] Victoire pour { COMMAS($winners) } !
       *[other] Égalité entre { AND($winners) } !
    }
news-bestScore =
    { $score ->
        [one] Nouveau record : { $score } point !
       *[other] Nouveau record : { $score } points !
    }
news-bestStreak =
    { $wins ->
        [one] Nouveau record : { $wins } victoire de suite !
       *[other] Nouveau record : { $wins } victoires de suite !
    }
news-finishedElsewhere = Ce mot a été terminé dans une autre fenêtre, alors cette partie ne compte pas.
news-questSeed = Quête { $seed }
news-questGoal = Trouve dix mots sans perdre tous tes cœurs : ce sont tes vies. Tape /word MOT pour proposer un mot entier.
news-questScoring = Enchaîne les bonnes lettres pour marquer des points, qui te font gagner des cœurs. Proposer le mot entier rapporte des pièces à la place.
news-replayedSeed = Tu as déjà joué cette quête : elle ne compte pas pour les records et n’ouvre aucun défi.
news-tally = Combo { $combo }, points { $points }, multiplicateur { $multiplier }
news-nextHeart = Ton score est de { $score }. Prochain cœur à { $nextAt }.
news-coinPoints =
    { $coins ->
        [one] { $coins } pièce restante : +{ $points }
       *[other] { $coins } pièces restantes : +{ $points }
    }
news-cluePoints =
    { $clues ->
        [one] { $clues } indice acheté : -{ $points }
       *[other] { $clues } indices achetés : -{ $points }
    }
news-finalScore =
    { $score ->
        [one] Ton score final est de { $score } point.
       *[other] Ton score final est de { $score } points.
    }
news-stakeOpened = Le défi { $stake } sur { $MAX_STAKE } est ouvert.
news-fork = Quel chemin vers le mot { $number } ?
news-shop = Achète un talisman, et autant de cœurs que tu veux.
news-rareLetters = Lettres rares : { $rare }
news-earned =
    { $coins ->
        [one] Ce mot t’a rapporté { $coins } pièce en tout.
       *[other] Ce mot t’a rapporté { $coins } pièces en tout.
    }
news-questEnd =
    { $words ->
        [one] Quête terminée : { $words } mot sur { $QUEST_WORDS }
       *[other] Quête terminée : { $words } mots sur { $QUEST_WORDS }
    }
news-questComplete =
    { $words ->
        [one] Quête réussie : { $words } mot sur { $QUEST_WORDS }
       *[other] Quête réussie : { $words } mots sur { $QUEST_WORDS }
    }

## Answers to a mode's questions

options-playOn = Jouer un nouveau mot
options-practiseOn = Continuer à réviser
options-playAgain = Le rejouer (ça ne compte pas)
options-endMatch = Arrêter et voir qui a gagné

## A waiting round

waiting-title = Une partie t’attend
waiting-question = Si tu commences un autre mot, la partie en attente comptera comme un abandon.
waiting-resume = Continuer la partie en attente
waiting-giveUp = Abandonner et changer de mot
waiting-playOn = Jouer une partie
waiting-back = Retour

## I guess your word

reverse-title = Je devine ton mot
reverse-rules = Tu penses à un mot, et je devine ses lettres. Si ma lettre est dans ton mot, marque toutes les cases où elle se trouve, puis appuie sur Entrée. Sinon, appuie juste sur Entrée. Tu gagnes si je fais { $SOLVER_LIVES } erreurs.
reverse-askLength = Pense à un mot et garde-le secret. Combien de lettres a-t-il ?
reverse-length = Lettres
reverse-lengthHelp = Tape un nombre. Les mots courts sont les plus durs pour moi !
reverse-badLength = Tape seulement le nombre de lettres, de { $min } à { $max }.
reverse-question = Y a-t-il un { QUOTED($letter) } dans ton mot ?
reverse-yesOrNo = Oui : marque chaque case avec ← → et Espace. Non : appuie sur Entrée.
reverse-where = Où ça ? Marque la case avec ← → et Espace. Ou tape « n » pour non.
reverse-anyMore = D’autres cases ? Sinon, Entrée.
reverse-here = Oui, ici
reverse-hereToo = Et ici
reverse-notThere = Non
reverse-thatIsAll = C’est tout
reverse-place = Case { $place }
reverse-known =
    { $words ->
        [0] Aucun de mes mots ne va. Je tente !
        [one] Je connais { $words } mot possible.
       *[other] Je connais { $words } mots possibles.
    }
reverse-solved = J’ai trouvé ! Ton mot est : { $word }
reverse-beaten = Tu as gagné ! Je n’ai plus de vies. Appuie sur Entrée et dis-moi ton mot.
reverse-askWord = Tu as gagné ! Quel était ton mot ?
reverse-word = Mot
reverse-wordHelp = Je vais le comparer à tes réponses.
reverse-wrongLength =
    { $length ->
        [one] { QUOTED($word) } a { $length } lettre, et tu m’as dit { $told }. Vérifie l’orthographe.
       *[other] { QUOTED($word) } a { $length } lettres, et tu m’as dit { $told }. Vérifie l’orthographe.
    }
reverse-wrongReply =
    Hum ! D’après toi, la lettre { QUOTED($letter) } { COUNT($said) ->
        [0] n’est nulle part
        [one] est à la case { AND($said) }
       *[other] est aux cases { AND($said) }
    }, mais dans { QUOTED($word) }, elle { COUNT($truth) ->
        [0] n’est nulle part
        [one] est à la case { AND($truth) }
       *[other] est aux cases { AND($truth) }
    }.
reverse-allFits = { QUOTED($word) } correspond à toutes tes réponses. Bien joué !
reverse-isNew = Je ne connaissais pas ce mot.
reverse-learnt = C’est noté ! Je m’en souviendrai.
reverse-learn = L’ajouter à « Mes mots »
reverse-playAgain = Rejouer
reverse-start = lancer
reverse-mark = ici
reverse-markPlace = marquer cette case
reverse-done = valider
reverse-no = non
reverse-undo = annuler
reverse-again = rejouer
reverse-tell = ton mot
reverse-placeNumber = { $place }

## Daily word

calendar-weekdays = Lu Ma Me Je Ve Sa Di
calendar-today = Aujourd’hui
calendar-won =
    { $misses ->
        [0] trouvé sans erreur
        [one] trouvé avec { $misses } erreur
       *[other] trouvé avec { $misses } erreurs
    }
calendar-lost = raté
calendar-playedForFun = joué pour le plaisir
calendar-notPlayed = pas joué
calendar-nextWord =
    { $hours ->
        [0]
            { $minutes ->
                [one] Prochain mot dans { $minutes } minute.
               *[other] Prochain mot dans { $minutes } minutes.
            }
       *[other] Prochain mot dans { $hours } h { $minutes } min.
    }
calendar-streak = Série : { $days }
calendar-tally =
    Ce mois-ci : { $won ->
        [one] { $won } trouvé
       *[other] { $won } trouvés
    }, { $lost ->
        [one] { $lost } raté
       *[other] { $lost } ratés
    }
calendar-uncounted = Pour le plaisir : ça ne compte pas.
calendar-play = jouer
calendar-playForFun = s’amuser
calendar-otherDay = jour
calendar-otherMonth = mois

## Sharing

share-sent = Copié, si ton terminal le permet. S’affiche aussi quand tu quittes.
share-action = partager

## Match

match-label = Match
match-about = De deux à six équipes ou personnes, tour à tour, sur une liste ou des mots secrets.
match-rules = Les équipes jouent tour à tour sur le même mot et se partagent les vies. Une bonne lettre rapporte un point par case remplie, et l’équipe rejoue. Après une erreur, elle passe la main. Finir le mot rapporte { $WORD_BONUS } points de plus. Si personne ne trouve un mot secret, ils vont à l’équipe qui l’a choisi. À égalité de points, l’équipe qui a trouvé le plus de mots gagne.
match-start-label = Lancer le match
match-start-about = Bonne lettre : tu marques et tu rejoues. Erreur : tu passes la main.
match-teams-label = Équipes
match-teams-about = Le nombre d’équipes ou de personnes qui jouent.
match-team = Équipe { $number }
match-teamNames-red = Rouge
match-teamNames-blue = Bleu
match-teamNames-green = Vert
match-teamNames-gold = Jaune
match-teamNames-pink = Rose
match-teamNames-cyan = Cyan
match-teamHelp = Appuie sur Entrée pour taper un nom.
match-nameHelp = Un nom court s’affiche en plus grand. Laisse vide pour garder { $name }.
match-longName =
    { $maxLength ->
        [one] Un nom peut avoir { $maxLength } caractère au plus.
       *[other] Un nom peut avoir { $maxLength } caractères au plus.
    }
match-nameTaken = Une autre équipe porte déjà ce nom.
match-source-label = Liste
match-source-about = Une liste, ou des mots que les équipes se proposent tour à tour.
match-typed-label = Mots secrets
match-typed-detail = tapés tour à tour
match-typed-about = Une équipe tape un mot, les autres le devinent. Ce match n’est pas enregistré.
match-words-label = Mots
match-words-about = Avec un multiple du nombre d’équipes, chacune commence autant de fois.
match-clues-label = Indices
match-clues-about = Montrer ou non l’indice de chaque mot dès le début.
match-shown = Affichés
match-hidden = Cachés
match-waitingQuestion = Un match est en attente : { COMMAS($teams) }. Un nouveau match sur une liste le remplacera.
match-resume = Le continuer
match-another = Préparer un nouveau match
match-secret = Mot secret
match-secretHelp = { $setter } : tape un mot ou une expression. Les autres, fermez les yeux !
match-clue = Indice
match-clueHelp = Facultatif. Tout le monde le voit dès le début.
match-points =
    { $points ->
        [one] { $name } : { $points } point
       *[other] { $name } : { $points } points
    }
match-takenBack = Ce coup a été annulé.
match-leaveTitle = Arrêter le match ?
match-notSaved = Un match de mots secrets n’est pas enregistré : il ne peut pas attendre.
match-keepPlaying = Retourner au match
match-pause = Le reprendre avec « Continuer »
match-place = { $place }.
match-wordsWon =
    { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }
match-pointsWon =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
match-begin = lancer
match-undo = annuler
match-stop = arrêter
match-rematch = revanche

## Quest

quest-title = Quête
quest-about = Trouve dix mots sans perdre tous tes cœurs. Les combos donnent des points, puis des cœurs. Les pièces paient les talismans.
quest-help-thisQuest = Cette quête
quest-help-hearts = Trouve dix mots avec une seule réserve de cœurs. Chaque erreur coûte un cœur. Le dernier mot se joue contre le Filou, qui en change pour t’échapper, mais ne ment jamais. La carte te donne sa règle dès le début.
quest-help-score = Les bonnes lettres de suite font un combo. La première rapporte 1 par case remplie, la deuxième 2, et ainsi de suite. Une erreur casse le combo. Les talismans multiplient les points d’un mot. Ton score te fait gagner des cœurs, et chacun demande plus de points que le précédent.
quest-help-coinsTitle = Pièces
quest-help-coins = Si tu tapes le mot entier avec Entrée, ses cases vides ne donnent pas de points, mais une pièce pour { $BLANKS_PER_COIN } cases. Chaque étoile rapporte deux pièces : une étoile pour la victoire, une deuxième pour deux erreurs au plus, et une troisième pour un sans-faute ou pour trois cases devinées d’un coup. Chaque boutique te vend un talisman et autant de cœurs que tu veux. Un talisman agit sur tous les mots suivants. Si tu bats le Filou, chaque pièce restante ajoute { $COIN_PERCENT } % à ton score.
quest-help-clue = Au niveau facile, tous les indices sont gratuits. Aux niveaux moyen et difficile, Tab te les vend contre des pièces. Chaque indice coûte aussi la troisième étoile et un tiers de ton score final, et le mot ne rapporte plus de points.
quest-charms-umbrella-name = Parapluie
quest-charms-umbrella-about = À chaque mot, ta première mauvaise voyelle ne coûte rien.
quest-charms-dice-name = Dé
quest-charms-dice-about = À chaque mot, rater ton premier coup ne coûte rien.
quest-charms-boomerang-name = Boomerang
quest-charms-boomerang-about = Ton combo résiste à { $BOOMERANG_TIMES } erreurs par mot.
quest-charms-lantern-name = Lanterne
quest-charms-lantern-about = Deux erreurs de suite révèlent une lettre, une fois par mot.
quest-charms-key-name = Clé
quest-charms-key-about = Révèle la première lettre de chaque mot.
quest-charms-comet-name = Comète
quest-charms-comet-about = À chaque mot, un combo de { $COMET_COMBO } barre { $COMET_LETTERS } mauvaises lettres.
quest-charms-broom-name = Balai
quest-charms-broom-about = Balaie { $BROOM_LETTERS } mauvaises lettres avant chaque mot.
quest-charms-bell-name = Cloche
quest-charms-bell-about = Trouve une voyelle, et toutes les mauvaises voyelles sont barrées.
quest-charms-domino-name = Domino
quest-charms-domino-about = Dès le combo { $DOMINO_COMBO }, chaque bonne lettre ajoute 1 au multiplicateur.
quest-charms-clover-name = Trèfle
quest-charms-clover-about = Chaque lettre rare trouvée ajoute { $CLOVER_MULTIPLIER } au multiplicateur.
quest-charms-cherries-name = Cerises
quest-charms-cherries-about = Une lettre qui remplit plusieurs cases ajoute { $CHERRIES_MULTIPLIER } au multiplicateur.
quest-charms-crown-name = Couronne
quest-charms-crown-about = Mot entier deviné : chaque case vide ajoute { $CROWN_MULTIPLIER } au multiplicateur.
quest-charms-piggy-name = Tirelire
quest-charms-piggy-about =
    { $PIGGY_COINS ->
        [one] Avant toute voyelle, { $PIGGY_COINS } pièce par bonne consonne, jusqu’à { $PIGGY_TIMES } fois.
       *[other] Avant toute voyelle, { $PIGGY_COINS } pièces par bonne consonne, jusqu’à { $PIGGY_TIMES } fois.
    }
quest-charms-magnet-name = Aimant
quest-charms-magnet-about = Multiplicateur +1 quand un autre talisman agit, sauf sur une erreur.
quest-charms-rocket-name = Fusée
quest-charms-rocket-about = Ton combo monte deux fois plus vite.
quest-charms-gem-name = Joyau
quest-charms-gem-about = Atteins un combo de { $GEM_COMBO }, et le mot compte × { $GEM_FACTOR }.
quest-hostRuleTitle = La règle du Filou pour le mot { $QUEST_WORDS }
quest-hostRules-doubleMiss = Une erreur coûte deux cœurs.
quest-hostRules-wrongVowel = Une mauvaise voyelle coûte 3 cœurs.
quest-hostRules-toll = Apporte { $TOLL_COINS } pièces, ou perds { $TOLL_HEARTS } cœurs.
quest-hostRules-tax = Chaque talisman te coûte un cœur.
quest-hostRules-thief = Il vole ton premier talisman.
quest-hostRules-fog = Aucune lettre n’est révélée ni barrée.
quest-stake = Défi { $stake }
quest-stakes = Chaque défi ajoute un obstacle aux précédents. Gagne pour ouvrir le suivant.
quest-allStakes = Chaque défi ajoute un obstacle aux précédents.
quest-noHardship = Aucun obstacle.
quest-hardships-secondRule = Le Filou a deux règles.
quest-hardships-hiddenTopics = Les thèmes sont cachés.
quest-hardships-shortWords = Les mots sont courts.
quest-hardships-scarceHearts = Tu as deux fois moins de cœurs, et ils coûtent le double.
quest-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
quest-hearts =
    { $hearts ->
        [one] { $hearts } cœur
       *[other] { $hearts } cœurs
    }
quest-coins =
    { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }
quest-letters =
    { $letters ->
        [one] { $letters } lettre
       *[other] { $letters } lettres
    }
quest-record =
    { $stars ->
        [one] { $words }/{ $QUEST_WORDS } mots, { $stars } étoile
       *[other] { $words }/{ $QUEST_WORDS } mots, { $stars } étoiles
    }
quest-scoredRecord =
    { $score ->
        [one] { $words }/{ $QUEST_WORDS } mots, { $score } point
       *[other] { $words }/{ $QUEST_WORDS } mots, { $score } points
    }
quest-best = Ton record : { $record }.
quest-newBest = Nouveau record : { $record } !
quest-newRecord = C’est ta meilleure quête !
quest-shows = révèle { QUOTED($letters) }
quest-crossesOut = barre { QUOTED($letters) }
quest-gift-combo = combo +{ $combo }
quest-gift-multiplier = multiplicateur +{ $multiplier }
quest-gift-factor = score × { $factor }
quest-gift-entryPenalty =
    { $hearts ->
        [one] Le Filou te prend { $hearts } cœur.
       *[other] Le Filou te prend { $hearts } cœurs.
    }
quest-gift-missPenalty =
    { $hearts ->
        [one] Le Filou te prend { $hearts } cœur de plus.
       *[other] Le Filou te prend { $hearts } cœurs de plus.
    }
quest-gift-scoreHearts =
    { $hearts ->
        [one] Ton score te rapporte { $hearts } cœur !
       *[other] Ton score te rapporte { $hearts } cœurs !
    }
quest-gift-naming =
    { $coins ->
        [one] Le mot entier rapporte { $coins } pièce.
       *[other] Le mot entier rapporte { $coins } pièces.
    }
quest-start = Partir en quête
quest-goOn = Continuer au mot { $number } sur { $QUEST_WORDS }
quest-startAnother = Abandonner et recommencer
quest-keepWaiting = La garder
quest-daily = Quête du jour
quest-dailyPlayed = jouée
quest-withSeed = Jouer une quête partagée
quest-seed = Code
quest-seedHelp = Tape le code qu’on t’a envoyé. Avec le même niveau et la même langue, tu auras la même quête.
quest-badSeed = Tape un code de 1 à { $maxLength } caractères.
quest-hiddenTopic = Thème caché
quest-fork = Quel chemin prends-tu ?
quest-firstFork = Trouve dix mots sans perdre tous tes cœurs. Quel chemin prends-tu ?
quest-shop = Boutique
quest-lastShopTitle = Dernière boutique
quest-heart = Cœur
quest-blockedByHost = Sans effet contre le Filou.
quest-heartAbout = Un cœur de plus, pour une erreur de plus.
quest-leave = Repartir
quest-leaveAbout = Garde tes pièces pour la prochaine boutique.
quest-coinsScore = Si tu gagnes, chaque pièce restante ajoute { $COIN_PERCENT } % à ton score.
quest-lacks =
    { $coins ->
        [one] Il te manque { $coins } pièce.
       *[other] Il te manque { $coins } pièces.
    }
quest-bought = Nouveau talisman : { $name } !
quest-boughtHeart = Tu as un cœur de plus !
quest-bounty =
    { $coins ->
        [one] Un mot plus court est plus dur, alors il rapporte { $coins } pièce de plus.
       *[other] Un mot plus court est plus dur, alors il rapporte { $coins } pièces de plus.
    }
quest-longerWord = Un mot plus long donne plus de pistes, et peut rapporter plus de points.
quest-host = Le Filou
quest-hostSpeech = « Plus qu’un mot, et c’est le mien ! J’en change pour esquiver tes lettres, mais je ne mens jamais. »
quest-tips-combo = Tape une lettre. Plus tu en trouves de suite, plus elles rapportent.
quest-tips-solve = Tu as le mot ? Tape ses lettres pour des points, ou Entrée et le mot pour des pièces.
quest-crossedOut = Barrées
quest-heartOffer =
    { $points ->
        [one] Cœur dans { $points } pt
       *[other] Cœur dans { $points } pts
    }
quest-solveOffer =
    { $coins ->
        [one] Mot entier : +{ $coins } pièce
       *[other] Mot entier : +{ $coins } pièces
    }
quest-offerClue = Tu bloques ? Tab te vend l’indice.
quest-clueQuestion =
    { $coins ->
        [one] L’indice coûte { $coins } pièce, une étoile et un tiers de ton score final. Ce mot ne donnera plus de points.
       *[other] L’indice coûte { $coins } pièces, une étoile et un tiers de ton score final. Ce mot ne donnera plus de points.
    }
quest-hostIntro = Coince-le !
quest-resign = Abandonner la quête
quest-resignQuestion = Toute la quête s’arrête, pas seulement ce mot. Abandonner ?
quest-outOfHearts = Tu n’as plus de cœurs.
quest-yourCharms = Tes talismans
quest-complete = Tu as battu le Filou !
quest-over =
    { $words ->
        [0] Un début difficile ! La prochaine quête aura d’autres mots.
        [one] Tu as trouvé { $words } mot. Iras-tu plus loin ?
       *[other] Tu as trouvé { $words } mots. Iras-tu plus loin ?
    }
quest-overAtHost = Presque ! Il ne restait que le Filou.
quest-purse = Tu as : { AND($items) }.
quest-path = Ton chemin : { COMMAS($words) }
quest-aHeart = Un cœur
quest-go = avancer
quest-buy = acheter
quest-again = rejouer
quest-harder = plus dur

## Sprint

sprint-title = Sprint
sprint-about = Combien de mots trouveras-tu en deux minutes ?
sprint-intro =
    { $miss ->
        [one] Trouve un maximum de mots en deux minutes. Une erreur coûte { $miss } seconde, un mot passé { $skip }.
       *[other] Trouve un maximum de mots en deux minutes. Une erreur coûte { $miss } secondes, un mot passé { $skip }.
    }
sprint-rules = Trouve un maximum de mots en deux minutes. L’indice est toujours affiché, et il n’y a pas de vies : une erreur coûte des secondes, passer un mot aussi. Le chrono s’arrête pendant que tu lis ceci.
sprint-start = Lancer le chrono
sprint-goOn = Continuer, il reste { CLOCK($seconds) }
sprint-startAnother = Abandonner et recommencer
sprint-best =
    { $words ->
        [one] Ton record : { $words } mot.
       *[other] Ton record : { $words } mots.
    }
sprint-newBest =
    { $words ->
        [one] Nouveau record : { $words } mot !
       *[other] Nouveau record : { $words } mots !
    }
sprint-words =
    { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }
sprint-cost = -{ $seconds } s
sprint-found = Oui, { $word } ! Mot suivant :
sprint-skipped = C’était { $word }. Mot suivant :
sprint-skipFor =
    { $seconds ->
        [one] Passer ce mot ({ $seconds } seconde)
       *[other] Passer ce mot ({ $seconds } secondes)
    }
sprint-timeUp =
    { $words ->
        [one] Temps écoulé ! Tu as trouvé { $words } mot.
       *[other] Temps écoulé ! Tu as trouvé { $words } mots.
    }
sprint-notFound =
    { COUNT($words) ->
        [one] Pas trouvé : { COMMAS($words) }
       *[other] Pas trouvés : { COMMAS($words) }
    }
sprint-spokenClock =
    { $seconds ->
        [one] Il reste au plus { $seconds } seconde
       *[other] Il reste au plus { $seconds } secondes
    }
sprint-skip = passer
sprint-again = rejouer

## Review

review-title = Bilan : { $word }
review-tips-likelier = Avec { $board }, { QUOTED($letter) } était un meilleur coup que { QUOTED($guess) } : { PERCENT($chance) } de chances, contre seulement { PERCENT($guessChance) }.
review-tips-worthTrying = Avec { $board }, tu aurais pu essayer { QUOTED($letter) }, qui avait { PERCENT($chance) } de chances.
review-tips-hints = Les jokers coûtent des étoiles. La prochaine fois, essaie d’abord une lettre toi-même.
review-tips-spelling = Presque ! On écrit « { $answer } », et non « { $guess } ».
review-tips-word = Avec { $board }, prends le temps de chercher un mot. Le plus probable était « { $answer } ».
review-tips-wordInTopic = Avec { $board }, pense au thème : { $topic }. Le mot le plus probable était « { $answer } ».
review-tips-sooner = Avec { $board }, tu pouvais déjà taper le mot entier : « { $answer } ».
review-tips-soonerInTopic = Avec { $board } et le thème { $topic }, tu pouvais déjà taper le mot entier : « { $answer } ».
review-tips-crowd =
    { COUNT($others) ->
        [one] Tu as bien joué, mais avec { $board }, { AND($others) } allait aussi.
       *[other] Tu as bien joué, mais avec { $board }, { AND($others) } allaient aussi.
    }
review-tips-sensible = Même un bon coup peut rater. Continue à choisir tes lettres comme ça.
review-tips-wild = Regarde les lettres déjà trouvées, et cherche celles qui iraient bien à côté.
review-tips-clue = Quand tu bloques, appuie sur Tab et demande l’indice.
review-tips-name = L’indice t’a suffi ! La prochaine fois, appuie sur Entrée et tape le mot entier.
review-tips-flawless = Bien joué : pas une seule erreur !
review-turningPoints-hint = le joker { $letter }
review-turningPoints-clue = Moment clé : l’indice. Ensuite, tu n’as plus fait d’erreur.
review-turningPoints-slump =
    { $misses ->
        [one] Moment clé : { $misses } erreur de suite sur { $board }.
       *[other] Moment clé : { $misses } erreurs de suite sur { $board }.
    }
review-turningPoints-ruledOut = Moment clé : { $move }, une erreur, mais qui a éliminé le plus de mots.
review-turningPoints-opened = Moment clé : { $move } a été le plus utile, et t’a donné { $board }.
review-turningPoints-leftOnly = Moment clé : après { $move }, il restait seulement { AND($words) }.
review-turningPoints-cutDown =
    { $to ->
        [one] Moment clé : après { $move }, il restait { $to } mot sur { $from }.
       *[other] Moment clé : après { $move }, il restait { $to } mots sur { $from }.
    }
review-unjudged = Le jeu ne connaît aucun mot de ce genre en { LANGUAGE($language) }, alors il montre tes coups sans les juger.
review-lessonTitle = À retenir
review-detailsTitle = Ta façon de jouer
review-skill = Flair
review-luck = Chance
review-noSkill = aucun coup à juger
review-noLuck = aucune part de hasard
review-noLuckWithClue = ne compte pas avec l’indice
review-solverWon =
    { $misses ->
        [0] L’ordinateur aurait gagné sans erreur. Toi, tu en as fait { $yours }.
        [one] L’ordinateur aurait gagné avec { $misses } erreur. Toi, tu en as fait { $yours }.
       *[other] L’ordinateur aurait gagné avec { $misses } erreurs. Toi, tu en as fait { $yours }.
    }
review-solverHasNoTopic = L’ordinateur ne connaît pas le thème.
review-solverLost = L’ordinateur aurait raté ce mot.
review-columns-move = Coup
review-columns-board = Cases
review-columns-chance = Proba
review-columns-words = Mots restants
review-columns-verdict = Avis
review-wordsLeft =
    { $words ->
        [one] reste { $words } mot
       *[other] reste { $words } mots
    }
review-noKnownWord = aucun mot connu
review-manyLeft = reste { $words }+ mots
review-verdicts-great = Très bon coup
review-verdicts-good = Bon coup
review-verdicts-fair = Pas mal
review-verdicts-lucky = Quelle chance !
review-verdicts-unlucky = Bien vu, dommage
review-verdicts-goodTry = Bien tenté
review-verdicts-worthATry = Ça se tentait
review-verdicts-longShot = Coup risqué
review-verdicts-named = Mot deviné !
review-verdicts-misspelt = Presque !
review-verdicts-known = Tu le savais
review-verdicts-fromClue = Grâce à l’indice
review-verdicts-fromHint = Après le joker
review-dodged = Bien vu, mais esquivé
review-withBetter = { $verdict } · mieux : { $letter }
review-spelledOut = Lettre par lettre
review-onlyOne = Un seul mot possible
review-hint = Joker
review-hintsTaken-clue = Indice affiché
review-hintsTaken-reveal = Lettre { QUOTED($letter) } révélée
review-hintsTaken-best = Meilleur coup soufflé
review-dodgesTitle = Les esquives du Filou
review-dodge =
    { $more ->
        [0] { QUOTED($guess) } : il a lâché { QUOTED($word) }
        [one] { QUOTED($guess) } : il a lâché { QUOTED($word) } et { $more } autre
       *[other] { QUOTED($guess) } : il a lâché { QUOTED($word) } et { $more } autres
    }
review-hits = Bonnes lettres
review-misses =
    { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }
review-hints =
    { $hints ->
        [one] { $hints } joker
       *[other] { $hints } jokers
    }
review-bonus = Bonus de victoire
review-score = Score
review-meaning = Les avis et ton flair disent si tu étais près du meilleur coup à chaque étape. La chance est à 50 quand tes coups réussissent aussi souvent que prévu.
review-withTopic = Les probabilités tiennent compte du thème, mais un avis ne suppose jamais que tu en connais les mots.
review-luckLimit = Une partie perdue, ou avec une longue suite d’erreurs, n’est jamais jugée chanceuse.
review-withClue = Une fois l’indice affiché, une bonne lettre compte comme du savoir, jamais comme de la chance.
review-withHints = Chaque joker payant fait baisser ton flair.
review-phrase = Une expression est jugée mot par mot.
review-fewWords = Le jeu connaît peu de mots en { LANGUAGE($language) } : d’autres pourraient aller.
review-evil = Le Filou choisit ses réponses contre toi, alors ne compte pas trop sur la chance.

## Statistics

statistics-title = Statistiques : { $name }
statistics-none = { $name } n’a pas encore fini de partie. Appuie sur Échap et choisis « Jouer » : les chiffres s’afficheront ici.
statistics-page = page
statistics-overview = Résumé
statistics-skill = Flair
statistics-judging = Analyse de tes parties…
statistics-noSkill = Aucune partie n’est encore notée. Joues-en une, et ton flair s’affichera ici.
statistics-skillSoFar =
    { $rounds ->
        [one] Ton flair est de { $latest }, sur { $rounds } partie.
       *[other] Ton flair est de { $latest }, sur { $rounds } parties.
    }
statistics-trend =
    { $rounds ->
        [one] Ton flair est de { $latest } sur ta dernière partie. Avant, il était de { $earliest }.
       *[other] Ton flair est de { $latest } sur tes { $rounds } dernières parties. Avant, il était de { $earliest }.
    }
statistics-chartedDay =
    { $rounds ->
        [one] { $rounds } partie, le { DAY($date) }
       *[other] { $rounds } parties, le { DAY($date) }
    }
statistics-chartedDays =
    { $rounds ->
        [one] { $rounds } partie, du { DAY($date) } au { DAY($lastDate) }
       *[other] { $rounds } parties, du { DAY($date) } au { DAY($lastDate) }
    }
statistics-skillMeaning = Le flair dit si tes coups étaient proches des meilleurs. Après une partie, appuie sur Tab pour comprendre.
statistics-records = Records
statistics-quests = Quêtes
statistics-sprints = Sprints
statistics-words = Mots
statistics-misses = Erreurs
statistics-topTen = Top 10
statistics-noTopTen = Pas encore de victoire. Celles de « Jouer », « Thèmes » et « Mot du jour » comptent ici.
statistics-ranked = Pour les séries et le meilleur score, seuls comptent « Jouer », « Thèmes » et « Mot du jour ».
statistics-played = Parties
statistics-won = Gagnées
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Série en cours
statistics-bestStreak = Meilleure série
statistics-bestScore = Meilleur score
statistics-averageScore = Score moyen
statistics-averageLives = Vies restantes (moy.)
statistics-dailyStreak = Série du mot du jour
statistics-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
statistics-stars = Étoiles
statistics-stake = Défi
statistics-wonWithHints = Gagnées avec joker
statistics-hints = Jokers utilisés
statistics-byMisses = Victoires selon les erreurs
statistics-lost = perdues
statistics-recentScores = Derniers scores
statistics-mode = Jeu
statistics-difficulty = Niveau
statistics-topic = Thème
statistics-average = Moyenne
statistics-score = Score
statistics-word = Mot

## Settings

settings-title = Réglages
settings-rows-difficulty-label = Niveau
settings-rows-difficulty-about = Change les mots et les points. Facile : 8 vies, indice gratuit. Moyen : 6. Difficile : 5.
settings-rows-rules-label = Règles
settings-rows-rules-about = Classique : une erreur coûte une vie. Réserve : tout coup compte. Filou : le mot t’esquive.
settings-rows-lives-label = Vies
settings-rows-lives-about = Les erreurs avant de perdre. Auto suit le niveau. « Réserve » compte plutôt les coups.
settings-rows-list-label = Liste
settings-rows-list-about = Les mots à jouer. « Tous les mots » réunit les thèmes de la langue et « Mes mots ».
settings-rows-language-label = Langue des mots
settings-rows-language-about = La langue des mots du jeu et du mot du jour.
settings-rows-interface-label = Langue des menus
settings-rows-interface-about = La langue des menus et des messages. Auto suit celle de l’ordinateur.
settings-rows-accents-label = Accents
settings-rows-accents-about = Souples : « e » trouve aussi « é » et « è ». Stricts : chaque lettre accentuée se joue à part.
settings-rows-picture-label = Dessin
settings-rows-picture-about = Le dessin qui change à chaque erreur.
settings-rows-theme-label = Couleurs
settings-rows-theme-about = « Contrastées » évite le texte pâle. « Noir et blanc » n’a aucune couleur.
settings-rows-animation-label = Animation
settings-rows-animation-about = Les coups clignotent, la victoire a ses confettis. Tu n’as jamais à attendre.
settings-rows-name-label = Nom
settings-rows-name-about = Qui joue. Un autre nom, c’est un autre profil, avec ses réglages et ses statistiques.
settings-values-easy = Facile
settings-values-medium = Moyen
settings-values-hard = Difficile
settings-values-classic = Classique
settings-values-budget = Réserve
settings-values-evil = Filou
settings-values-auto = Auto
settings-values-forgiving = Souples
settings-values-exact = Stricts
settings-values-gallows = Potence
settings-values-snowman = Neige
settings-values-balloons = Ballons
settings-values-none = Aucun
settings-values-default = Normales
settings-values-high-contrast = Contrastées
settings-values-mono = Noir et blanc
settings-values-on = Oui
settings-values-off = Non
settings-badLives = Pour les vies, choisis { $allowed }.
settings-reset-label = Réinitialiser
settings-reset-about = Remet tes réglages comme au début.
settings-resetAction = réinitialiser
settings-resetTitle = Réinitialiser
settings-resetQuestion = Remettre tes réglages comme au début ? Tu gardes ton nom, tes mots et tes statistiques.
settings-keep = Non, garder mes réglages
settings-confirmReset = Oui, les réinitialiser

## Word editor

editor-title = Mots
editor-position =
    { $words ->
        [0] 0 mot
       *[other] Mot { $position } sur { $words }
    }
editor-hidden = masqué
editor-searchLabel = Recherche
editor-noMatch = Aucun mot ne correspond. Échap efface la recherche.
editor-empty = Pas encore de mots. Appuie sur « a » pour en ajouter, ou sur « i » pour importer un fichier. ← → montrent les autres listes.
editor-unreadable = { CAPITALISED($cause) }. Ses mots restent intacts. ← → montrent les autres listes.
editor-deleteTitle = Supprimer la liste
editor-deleteQuestion =
    { $words ->
        [one] Supprimer la liste { QUOTED($name) }, qui contient { $words } mot ?
       *[other] Supprimer la liste { QUOTED($name) }, qui contient { $words } mots ?
    }
editor-keep = Non, la garder
editor-confirmDelete = Oui, la supprimer
editor-added = Mot { QUOTED($word) } ajouté.
editor-saved = Mot { QUOTED($word) } enregistré.
editor-removed = Mot { QUOTED($word) } retiré.
editor-hid = Mot { QUOTED($word) } masqué.
editor-restored = Mot { QUOTED($word) } rétabli.
editor-made = Liste { $name } créée. Tape « a » pour ajouter, « i » pour importer.
editor-renamed = La liste s’appelle maintenant { $name }, en { LANGUAGE($language) }.
editor-deleted = Liste { $name } supprimée.
editor-imported =
    { $had ->
        [0]
            { $added ->
                [one] { $added } mot ajouté à la liste { $name }.
               *[other] { $added } mots ajoutés à la liste { $name }.
            }
        [one]
            { $added ->
                [one] { $added } mot ajouté à la liste { $name } ; { $had } y était déjà.
               *[other] { $added } mots ajoutés à la liste { $name } ; { $had } y était déjà.
            }
       *[other]
            { $added ->
                [one] { $added } mot ajouté à la liste { $name } ; { $had } y étaient déjà.
               *[other] { $added } mots ajoutés à la liste { $name } ; { $had } y étaient déjà.
            }
    }
editor-replaced =
    Mots de la liste { $name } remplacés : { $added ->
        [one] { $added } ajouté
       *[other] { $added } ajoutés
    }, { $changed ->
        [one] { $changed } modifié
       *[other] { $changed } modifiés
    }, { $removed ->
        [one] { $removed } retiré
       *[other] { $removed } retirés
    }.
editor-notSaved = Pour cette séance seulement : { $change }
editor-undoHint = « u » pour annuler.
editor-undone = Annulé : { $change }
editor-list = liste
editor-play = jouer cette liste
editor-add = ajouter
editor-import = importer
editor-export = exporter
editor-edit = modifier
editor-remove = retirer
editor-hide = masquer
editor-restore = rétablir
editor-undo = annuler
editor-search = chercher
editor-done = finir
editor-clear = effacer
editor-newList = nouvelle liste
editor-rename = renommer
editor-deleteList = supprimer la liste
editor-statistics = statistiques

## Adding and editing a word

entryForm-addTitle = Ajouter dans { $list }
entryForm-editTitle = Modifier
entryForm-word = Mot
entryForm-wordHelp = Un mot ou une expression, dans la langue de ton choix.
entryForm-nextHelp = Tape le mot suivant, ou appuie sur Échap si tu as fini.
entryForm-clue = Indice
entryForm-clueHelp = Il est facultatif. Entrée enregistre.
entryForm-clueShowsWord = Cet indice contient la réponse. Le jeu affichera : { $masked }
entryForm-done = finir

## Naming a list

listForm-newTitle = Nouvelle liste
listForm-renameTitle = Renommer la liste
listForm-name = Nom
listForm-nameHelp = Par exemple « semaine 12 ».
listForm-language = Langue
listForm-typeLanguage = Ces mots ne semblent pas être en { LANGUAGE($language) }. Tape leur langue dans le deuxième champ.
listForm-languageHelp = Laisse vide pour jouer en { LANGUAGE($language) }, ou tape le nom d’une autre langue.

## A list's statistics

listStatistics-title = Statistiques : { $list }
listStatistics-words = Mots
listStatistics-withClue = Avec un indice
listStatistics-shortest = Le plus court
listStatistics-longest = Le plus long
listStatistics-meanLength = Longueur moyenne
listStatistics-byLength = Mots par longueur
listStatistics-byLetter = Lettres fréquentes

## Import

importing-title = Importer
importing-intro = Colle tes mots, tape le chemin d’un fichier ou fais-le glisser ici : texte, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki ou KVTML.
importing-shortIntro = Colle des mots ou tape un chemin.
importing-reading = Lecture… { PERCENT($share) }
importing-previewTitle = Vérifie les mots
importing-ticked =
    { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }
importing-readAs = Format : { $format }.
importing-oneSheet = Seule la feuille affichée est importée.
importing-emptySheet = Cette feuille est vide. ← → montrent les autres.
importing-word = Mot
importing-clue = Indice
importing-column = colonne { $number }
importing-namedColumn = { $number } : { $name }
importing-encodingHint = Si des lettres s’affichent mal, appuie sur « e ».
importing-playedAs = À deviner
importing-clueJoined = Son indice y est ajouté.
importing-takenFrom = { $heading } ({ $name })
importing-leftOut = Ignorée ({ $name })
importing-questions-word = Dans quelle colonne sont les mots ?
importing-questions-clue = Dans quelle colonne sont les indices ?
importing-questions-layout = Quel format ?
importing-questions-separator = Séparateur
importing-questions-encoding = Quelle écriture ?
importing-allColumns = toutes
importing-noClues = pas d’indices
importing-ownSeparator = avec le séparateur de mon choix…
importing-separator = Séparateur
importing-separatorHelp = Tape ce qui sépare chaque mot de son indice, par exemple « :: ».
importing-encodings-UTF-8 = Toutes, logiciel récent
importing-encodings-Windows-1252 = Occidentale, Windows
importing-encodings-Macintosh = Occidentale, ancien Mac
importing-encodings-Windows-1250 = Europe centrale
importing-encodings-Windows-1257 = Balte
importing-encodings-Windows-1254 = Turque
importing-encodings-Windows-1251 = Cyrillique
importing-encodings-Windows-1253 = Grecque
importing-encodings-Windows-1255 = Hébraïque
importing-encodings-Windows-1256 = Arabe
importing-encodings-Shift_JIS = Japonaise
importing-encodings-GB18030 = Chinoise
importing-encodings-EUC-KR = Coréenne
importing-leaveTitle = Quitter l’import ?
importing-leaveText = Tes cases cochées et tes choix seront perdus.
importing-stay = Non, continuer à vérifier
importing-leave = Oui, quitter
importing-mismatchTitle = Une autre langue ?
importing-saveAnyway = Les mettre quand même dans { $list }
importing-changesRule =
    { $words ->
        [one] Cela change aussi la partie à deviner de { $words } mot de la liste.
       *[other] Cela change aussi la partie à deviner de { $words } mots de la liste.
    }
importing-keepsRule = Pour { $words } de ces mots, cette liste ne fait pas deviner ce que montrait le tableau.
importing-saveTitle =
    { $words ->
        [one] Enregistrer { $words } mot
       *[other] Enregistrer { $words } mots
    }
importing-addTo = Ajouter dans { $list }
importing-addAbout =
    { $had ->
        [0]
            { $added ->
                [one] Ajoute { $added } mot.
               *[other] Ajoute { $added } mots.
            }
        [one]
            { $added ->
                [one] Ajoute { $added } mot. La liste en a déjà { $had }, qui garde son indice.
               *[other] Ajoute { $added } mots. La liste en a déjà { $had }, qui garde son indice.
            }
       *[other]
            { $added ->
                [one] Ajoute { $added } mot. La liste en a déjà { $had }, qui gardent leur indice.
               *[other] Ajoute { $added } mots. La liste en a déjà { $had }, qui gardent leur indice.
            }
    }
importing-makeNew = Créer une nouvelle liste
importing-makeNewAbout = Elle aura son propre nom et sa propre langue.
importing-replace = Remplacer { $list }
importing-replaceAbout =
    { COUNT($removed) ->
        [0]
            Tu pourras annuler. { $added ->
                [one] { $added } ajouté
               *[other] { $added } ajoutés
            }, { $changed ->
                [one] { $changed } modifié
               *[other] { $changed } modifiés
            }, { COUNT($removed) } retiré.
        [one]
            Tu pourras annuler. { $added ->
                [one] { $added } ajouté
               *[other] { $added } ajoutés
            }, { $changed ->
                [one] { $changed } modifié
               *[other] { $changed } modifiés
            }, { COUNT($removed) } retiré : { AND(FEW(QUOTED($removed))) }.
       *[other]
            Tu pourras annuler. { $added ->
                [one] { $added } ajouté
               *[other] { $added } ajoutés
            }, { $changed ->
                [one] { $changed } modifié
               *[other] { $changed } modifiés
            }, { COUNT($removed) } retirés : { AND(FEW(QUOTED($removed))) }.
    }
importing-read = lire
importing-goOn = suite
importing-tick = cocher
importing-untick = décocher
importing-sheet = feuille
importing-wordColumn = colonne des mots
importing-clueColumn = colonne des indices
importing-swap = inverser
importing-layout = autre format
importing-encoding = corriger les accents

## What is played of an entry

answerRule-title = Que faut-il deviner ?
answerRule-key = partie à deviner
answerRule-notes-label = Le mot sans ses notes
answerRule-notes-about = Sans parenthèses ni terminaisons. Avec « / » ou « ; », on joue le premier mot, et les autres gagnent aussi.
answerRule-commas-label = Le mot avant la virgule
answerRule-commas-about = Sans les notes, et la virgule sépare aussi des variantes. On joue la première, et les autres gagnent aussi.
answerRule-whole-label = Tout, tel que c’est écrit
answerRule-whole-about = Chaque lettre est à deviner, même entre parenthèses.
answerRule-changed =
    { $words ->
        [one] Partie à deviner modifiée pour { $words } mot.
       *[other] Partie à deviner modifiée pour { $words } mots.
    }
answerRule-commaTitle = Une virgule, deux variantes ?
answerRule-commaText =
    { $words ->
        [one] { $words } entrée a une virgule, comme { QUOTED($word) }.
       *[other] { $words } entrées ont une virgule, comme { QUOTED($word) }.
    }
answerRule-commaYes = Oui, jouer le premier mot
answerRule-commaNo = Non, ce sont des expressions

## Export

exporting-title = Exporter { $list }
exporting-intro = Donne un nom au fichier. Termine-le par .csv pour un tableur, ou par .txt pour du texte brut.
exporting-done =
    { $words ->
        [one] { $words } mot enregistré dans { $file }.
       *[other] { $words } mots enregistrés dans { $file }.
    }

## Classroom

classroom-title = En classe
classroom-doHomework-label = Faire mon devoir
classroom-doHomework-about = Pour les élèves : ouvre le fichier de ton ou ta prof.
classroom-setHomework-label = Donner un devoir
classroom-setHomework-about = Pour les profs : transforme une liste en fichier pour la classe.
classroom-results-label = Voir les copies
classroom-results-about = Pour les profs : les copies rendues montrent qui connaît ses mots.
classroom-markbook-about = Pour les profs : les notes du trimestre et les mots à revoir par élève.
classroom-homeworkSet-label = Devoirs donnés
classroom-homeworkSet-about = Pour les profs : recrée un fichier, ou regarde ses copies.
classroom-pickList = Quels mots ?
classroom-listHelp = Pour ajouter ta propre liste, choisis « Mots » dans le menu.
classroom-words =
    { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }

## Setting homework

setHomework-title = Donner un devoir
setHomework-make = Créer le fichier
setHomework-makeAbout =
    { $words ->
        [one] { $words } mot en { LANGUAGE($language) }. Chaque élève joue la liste une fois, dans l’ordre.
       *[other] { $words } mots en { LANGUAGE($language) }. Chaque élève joue la liste une fois, dans l’ordre.
    }
setHomework-name-label = Titre
setHomework-name-about = Ce que les élèves voient au-dessus de chaque mot.
setHomework-activity = Activité
setHomework-activities-hangman-label = Pendu
setHomework-activities-hangman-about = Les élèves devinent chaque mot lettre par lettre, avec son indice.
setHomework-activities-spell-label = Orthographe
setHomework-activities-spell-about = On regarde le mot, on le cache, on l’écrit. Les mots ratés reviennent. Pas besoin d’indices.
setHomework-activities-test-label = Contrôle
setHomework-activities-test-about = Un essai par mot, avec son indice. Un mot sans indice est d’abord dicté ou montré.
setHomework-noClues = La plupart de ces mots n’ont pas d’indice : « Orthographe » leur convient mieux.
setHomework-picture-label = Dessin
setHomework-picture-about = Ce qui change à chaque erreur.
setHomework-spellingAccents = Souples : un accent oublié est corrigé, et tu le vois. Stricts : il rend le mot faux.
setHomework-lives-label = Vies
setHomework-lives-about = Le nombre d’erreurs qui fait perdre un mot.
setHomework-accents-label = Accents
setHomework-accents-about = Souples : « e » trouve aussi « é ». Stricts : il faut deviner chaque accent.
setHomework-hints = Jokers
setHomework-hintLevels-none-label = Aucun
setHomework-hintLevels-none-about = Ni indice ni joker : les élèves ne voient que les cases vides.
setHomework-hintLevels-clue-label = Indice
setHomework-hintLevels-clue-about = L’indice s’affiche dès le début. Il n’y a pas d’autre joker.
setHomework-hintLevels-all-label = Tous
setHomework-hintLevels-all-about = L’indice et, sur demande, une lettre ou le meilleur coup. Tu sauras combien de fois.
setHomework-fileAbout = Il sera enregistré sous { $file }
setHomework-fileIntro = Où ranger le fichier ? Tape un dossier ou un chemin complet.
setHomework-madeTitle = Le devoir est prêt
setHomework-givePage = Donne cette page à tes élèves :
setHomework-pageAbout = Joins-la à un devoir ou à un message, ou mets-la en ligne. Elle s’ouvre dans un navigateur, sans rien installer. Sur iPad, il faut un lien.
setHomework-handingIn = Chaque élève rend un fichier ou un code. Choisis « Voir les copies » pour corriger un dossier, un zip ou les réponses d’un formulaire, ou pour coller des codes.
setHomework-alsoFile = Les élèves qui ont le jeu peuvent utiliser { $name } à la place.
setHomework-savePackage = zip SCORM pour Moodle
setHomework-packageAt = À déposer sur ta plateforme comme paquetage SCORM :
setHomework-tellPupils = Enregistre { $name } dans Téléchargements. Lance hangman, choisis « En classe », puis « Faire mon devoir ». À la fin, rends le fichier que le jeu t’indique.
setHomework-done = finir

## Homework that was set

homeworkSet-none = Aucun devoir n’a encore été créé sur cet ordinateur.
homeworkSet-about =
    { $words ->
        [one] { $activity }, { $words } mot. Donné le { $day }.
       *[other] { $activity }, { $words } mots. Donné le { $day }.
    }
homeworkSet-before = Tu as donné ces mots le { $day }, sous le titre { QUOTED($title) }.
homeworkSet-beforeEdited = Tu as donné la plupart de ces mots le { $day }, dans { QUOTED($title) }. Ce fichier n’a pas tes derniers changements.
homeworkSet-results = Voir ses copies
homeworkSet-write = Recréer son fichier
homeworkSet-writeAbout = Pour un retardataire ou un fichier perdu. Les copies restent ensemble.
homeworkSet-writeElsewhere = Le recréer dans un autre dossier…
homeworkSet-new = Nouveau devoir avec ces mots
homeworkSet-newAbout = Pour un deuxième essai ou une autre activité. Il est corrigé à part.

## Doing homework

doHomework-title = Mon devoir
doHomework-none = Aucun devoir trouvé. Mets le fichier du devoir dans Téléchargements.
doHomework-another = Ouvrir un autre fichier…
doHomework-lookedIn = Si le fichier n’est ni ici, ni dans Téléchargements, ni sur le Bureau.
doHomework-goOn = Reprends là où tu en étais.
doHomework-isFinished = Regarde ce que tu as réussi et récupère la copie à rendre.
doHomework-fileIntro = Tape le chemin du fichier du devoir, ou fais-le glisser ici.
doHomework-cannotOpen = illisible
doHomework-notBegun =
    { $total ->
        [one] { $total } mot
       *[other] { $total } mots
    }
doHomework-progress =
    { $played ->
        [one] { $played } joué sur { $total }
       *[other] { $played } joués sur { $total }
    }
doHomework-finished = terminé
doHomework-who = Qui es-tu ?
doHomework-someoneElse = Quelqu’un d’autre
doHomework-nameHasBegun = Quelqu’un de ce nom a déjà commencé ce devoir. Si ce n’est pas toi, complète ton nom.
doHomework-nameIntro = Devoir : { $title }
doHomework-name = Ton nom
doHomework-nameHelp = Tape ton prénom et ton nom, pour que ton ou ta prof sache qui tu es.
doHomework-start = commencer
doHomework-handInSoFar = enregistrer ma copie telle quelle
doHomework-allFound =
    { $total ->
        [1] Bravo ! Tu as trouvé le mot.
       *[other] Bravo ! Tu as trouvé les { $total } mots.
    }
doHomework-someFound =
    { $won ->
        [one] Terminé ! Tu as trouvé { $won } mot sur { $total }.
       *[other] Terminé ! Tu as trouvé { $won } mots sur { $total }.
    }
doHomework-stopped =
    { $unplayed ->
        [0] Il ne te reste que les mots à refaire. Tu pourras reprendre avec « Continuer ».
       *[other]
            { $played ->
                [one] Tu as fait { $played } mot sur { $total }. Tu pourras reprendre avec « Continuer ».
               *[other] Tu as fait { $played } mots sur { $total }. Tu pourras reprendre avec « Continuer ».
            }
    }
doHomework-handInSoFarTitle = Si tu t’arrêtes, rends ce fichier :
doHomework-youWrote = tu as écrit { COMMAS($tries) }
doHomework-handInFile = Rends ce fichier : { $file }
doHomework-handIn = Rends ce fichier :
doHomework-inFolder = Il est dans { $folder }
doHomework-wordsTitle = Tes mots
doHomework-toPractise = à revoir dans Révisions
doHomework-folderIntro = Dans quel dossier ranger ta copie ?
doHomework-done = finir
doHomework-stop = arrêter
doHomework-goOnNow = continuer
doHomework-practise = réviser
doHomework-writeAgain = enregistrer ailleurs

## The pupil's web page. Its readers may be seven years old.

page-noScript = Ce devoir ne marche pas ici. Enregistre le fichier et ouvre-le dans un navigateur récent, ou demande un lien à ton ou ta prof.
page-language = Langue
page-about-hangman = Trouve chaque mot, lettre par lettre.
page-about-spell = Regarde chaque mot, cache-le, puis écris-le.
page-about-test = Écris chaque mot. Tu as un seul essai.
page-hintsCount = Ton ou ta prof verra combien de jokers tu prends.
page-nameHelp = Écris ton prénom et ton nom. Pour continuer plus tard, écris-les de la même façon.
page-hello = Bonjour, { $name } !
page-start = Démarrer
page-notSaving = Ce navigateur ne peut pas garder ton travail. Ne ferme pas la page avant d’avoir rendu ton devoir.
page-otherTab = Tu as continué dans un autre onglet. Voilà où tu en es.
page-stop = Pause
page-pickLetter = Choisis une lettre.
page-typeLetter = Tape une lettre
page-letters = Lettres
page-wholeWord = J’ai trouvé !
page-backToLetters = Voir les lettres
page-tryLetter = Essaie la lettre { QUOTED($letter) }.
page-look = Regarde bien le mot.
page-lookAgain = Encore une fois : regarde bien le mot.
page-ready = Cacher
page-showAgain = Revoir
page-listen = Écoute, puis écris le mot.
page-hear = Écouter
page-cannotHear = Je n’entends pas
page-check = Valider
page-next = Suivant
page-delete = Effacer
page-deviceKeyboard = Utiliser mon clavier
page-stopped =
    { $unplayed ->
        [0] Il ne te reste que les mots à refaire. Tu peux continuer plus tard.
       *[other]
            { $played ->
                [one] Tu as fait { $played } mot sur { $total }. Tu peux continuer plus tard.
               *[other] Tu as fait { $played } mots sur { $total }. Tu peux continuer plus tard.
            }
    }
page-goOn = Continuer
page-finishedBefore = Quelqu’un de ce nom a déjà fini ce devoir. Si ce n’est pas toi, appuie sur « Fini » et complète ton nom.
page-handInTitle = Rends ton devoir
page-handIn = Pour le rendre, envoie ton fichier ou ton code.
page-saveFile = Enregistrer
page-saved = Ton fichier { $name } est dans Téléchargements. Envoie-le à ton ou ta prof.
page-copyCode = Copier le code
page-copied = C’est copié ! Colle-le dans un message pour ton ou ta prof.
page-notCopied = Ton code est sélectionné. Copie-le, puis colle-le dans un message pour ton ou ta prof.
page-notTaken = Enregistre d’abord ton fichier ou copie ton code, pour ton ou ta prof.
page-code = Ton code
page-handedIn = Ton ou ta prof a reçu tes résultats. Tu n’as rien à envoyer.
page-notHandedIn = Tes résultats n’ont pas pu être envoyés. Rends ton fichier ou ton code.
page-close = Fini

## Homework results

classResults-more =
    { $files ->
        [one] et { $files } autre
       *[other] et { $files } autres
    }
classResults-title = Les copies
classResults-where = Où sont les copies des élèves ?
classResults-anotherSource = Autre dossier ou fichier…
classResults-lookedIn = Si les copies ne sont ni ici, ni dans Téléchargements, ni sur le Bureau.
classResults-sourceIntro = Tape ou fais glisser un dossier, un zip ou les réponses d’un formulaire. Ou colle les codes des élèves.
classResults-results =
    { $results ->
        [one] { $results } copie
       *[other] { $results } copies
    }
classResults-files =
    { $files ->
        [one] { $files } fichier
       *[other] { $files } fichiers
    }
classResults-which = Quel devoir ?
classResults-assignmentIntro = Ce devoir a été créé sur un autre ordinateur. Tape le chemin de son fichier .hangman.
classResults-handedIn =
    { $pupils ->
        [one] { $pupils } copie rendue
       *[other] { $pupils } copies rendues
    }
classResults-grid = Élèves
classResults-words = Mots
classResults-missing =
    { $pupils ->
        [0] Manque
       *[other] Manque : { $pupils }
    }
classResults-skipped =
    { $files ->
        [one] Ignoré : { $files }
       *[other] Ignorés : { $files }
    }
classResults-toCheck = À vérifier
classResults-warnings-misfit = Certains coups ne vont pas avec ce devoir. L’élève en a peut-être joué une version modifiée.
classResults-warnings-sameName = Une autre copie porte le même nom : deux élèves, ou un deuxième essai.
classResults-warnings-newComputer = Deux essais ont été réunis, comme tu l’as décidé, mais l’un vient d’un nouvel ordinateur. Il est peut-être à quelqu’un d’autre.
classResults-warnings-guessedRow = Plusieurs élèves portent ce nom, et cette copie est peut-être à quelqu’un d’autre.
classResults-pupil = Élève
classResults-word = Mot
classResults-status = État
classResults-won = Trouvés
classResults-misses = Erreurs
classResults-played = Joués
classResults-misspelt = Mal écrits
classResults-misspellings = Fautes d’orthographe
classResults-writtenAs = Écrit ainsi
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Jokers
classResults-averageMisses = Erreurs (moy.)
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = terminé
classResults-statuses-unfinished = inachevé
classResults-statuses-missing = non rendu
classResults-outcomes-won = trouvé
classResults-outcomes-hard = trouvé avec peine
classResults-outcomes-lost = raté
classResults-outcomes-misspelt = mal écrit : { COMMAS($tries) }
classResults-outcomes-wonMisspelt = trouvé, mal écrit : { COMMAS($tries) }
classResults-outcomes-lostMisspelt = raté, mal écrit : { COMMAS($tries) }
classResults-marks-won = trouvé
classResults-marks-misspelt = mal écrit
classResults-marks-hard = avec 3+ erreurs ou joker
classResults-marks-lost = raté
classResults-marks-unplayed = pas joué
classResults-spokenRow =
    { COUNT($lost) ->
        [0]
            { $won ->
                [one] { $name } : { $won } mot trouvé sur { $total }
               *[other] { $name } : { $won } mots trouvés sur { $total }
            }
        [one]
            { $won ->
                [one] { $name } : { $won } mot trouvé sur { $total } ; raté : { COMMAS($lost) }
               *[other] { $name } : { $won } mots trouvés sur { $total } ; raté : { COMMAS($lost) }
            }
       *[other]
            { $won ->
                [one] { $name } : { $won } mot trouvé sur { $total } ; ratés : { COMMAS($lost) }
               *[other] { $name } : { $won } mots trouvés sur { $total } ; ratés : { COMMAS($lost) }
            }
    }
classResults-spokenMisspelt =
    { COUNT($words) ->
        [one] Mal écrit : { COMMAS($words) }
       *[other] Mal écrits : { COMMAS($words) }
    }
classResults-nobody = Aucun fichier ici ne compte pour ce devoir.
classResults-missingNames = Il manque : { COMMAS($names) }
classResults-unlisted =
    { COUNT($names) ->
        [one] Copie rendue sous un nom sans correspondance sûre dans la classe : { COMMAS($names) }
       *[other] Copies rendues sous des noms sans correspondance sûre dans la classe : { COMMAS($names) }
    }
classResults-noClass = Pour voir qui n’a rien rendu, appuie sur « c » et donne les noms de tes élèves.
classResults-nobodyMissing =
    { $pupils ->
        [one] Il ne manque aucune copie dans ta classe de { $pupils } élève.
       *[other] Il ne manque aucune copie dans ta classe de { $pupils } élèves.
    }
classResults-missingOf =
    { $missing ->
        [one] { $missing } élève sur { $pupils } n’a rien rendu :
       *[other] { $missing } élèves sur { $pupils } n’ont rien rendu :
    }
classResults-classTitle = Ta classe
classResults-classIntro = Tape les noms séparés par des virgules, colle une liste ou tape le chemin d’un fichier.
classResults-names = Noms
classResults-rejected = { $name } { $fault }.
classResults-pupilSummary =
    { $won ->
        [one] { $won } mot trouvé
       *[other] { $won } mots trouvés
    } sur { $total }, avec { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    } et { $hints ->
        [one] { $hints } joker
       *[other] { $hints } jokers
    }. ✗ marque une erreur.
classResults-spellingSummary =
    { $won ->
        [one] { $won } mot juste sur { $total } du premier coup.
       *[other] { $won } mots justes sur { $total } du premier coup.
    }
classResults-shownFirst = Ces mots n’ont pas d’indice. Faute de voix pour les dicter, ils ont pu être montrés d’abord : { COMMAS($words) }
classResults-joined = Réunit { $attempts } essais. Pour chaque mot, c’est le premier qui compte.
classResults-prompts-look = (montré d’abord)
classResults-prompts-listen = (dicté)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (joker)
classResults-gaveUp = (abandon)
classResults-guesses = coups
classResults-page = page
classResults-moreWords = autres mots
classResults-saveWorkbook = export Excel
classResults-saveCsv = export CSV
classResults-newList = liste des mots ratés
classResults-setClass = classe
classResults-who = qui est-ce ?
classResults-saved = Enregistré sous { $file }
classResults-missedEnding = à revoir
classResults-listMade =
    { $words ->
        [one] La liste { QUOTED($name) } contient { $words } mot raté en classe. Retrouve-la dans « Mots ».
       *[other] La liste { QUOTED($name) } contient { $words } mots ratés en classe. Retrouve-la dans « Mots ».
    }

## Markbook

markbook-title = Carnet de notes
markbook-allWeeks = Tous, dans le carnet de notes
markbook-empty = Aucune copie ici ne correspond à un devoir connu de cet ordinateur.
markbook-toPractise = À revoir
markbook-results = Résultats
markbook-legend = Mots trouvés.  ≠ certains mal écrits  … inachevé  · non rendu
markbook-unfinished = Inachevé : { COMMAS($weeks) }.
markbook-spokenEarlier =
    { $weeks ->
        [one] Entrée donne aussi { $weeks } semaine précédente
       *[other] Entrée donne aussi { $weeks } semaines précédentes
    }
markbook-skipped =
    { $files ->
        [one] { $files } fichier ignoré. Tab dit pourquoi.
       *[other] { $files } fichiers ignorés. Tab dit pourquoi.
    }
markbook-nothing = Rien n’a été rendu.
markbook-share = { PERCENT($share) } des mots étaient justes.
markbook-trend-up = En progrès : de { PERCENT($before) } à { PERCENT($after) } de mots justes.
markbook-trend-down = En baisse : de { PERCENT($before) } à { PERCENT($after) } de mots justes.
markbook-trend-level = Stable : { PERCENT($before) } de mots justes au début, et { PERCENT($after) } dernièrement.
markbook-right =
    { $right ->
        [one] { $right } juste sur { $total }
       *[other] { $right } justes sur { $total }
    }
markbook-misspelt =
    { $words ->
        [one] { $words } mal écrit
       *[other] { $words } mal écrits
    }
markbook-notHandedIn = non rendu
markbook-weeks = Mots justes, par semaine
markbook-stillWrong =
    { $words ->
        [0] Plus aucun mot à revoir
        [one] Encore { $words } mot à revoir
       *[other] Encore { $words } mots à revoir
    }
markbook-pupil = élève
markbook-moreWeeks = autres semaines
markbook-skippedFiles = ignorés
markbook-revise = liste à revoir
markbook-revisionEnding = à revoir
markbook-listMade = Enregistré dans « Mots » sous { AND(QUOTED($names)) }. À donner en devoir, ou à apprendre dans « Thèmes ».

## Pasting the pupils' codes

pasteCodes-label = Coller des codes…
pasteCodes-about = Pour les codes reçus par message. Ils sont gardés en fichiers avec les autres copies.
pasteCodes-key = coller des codes
pasteCodes-title = Codes collés
pasteCodes-intro = Colle un ou plusieurs codes. Chacun commence par HANGMAN-, et le texte autour ne gêne pas.
pasteCodes-more = Tu peux coller d’autres codes ici.
pasteCodes-kept =
    { $codes ->
        [one] { $codes } gardé
       *[other] { $codes } gardés
    }
pasteCodes-notKept =
    { $codes ->
        [one] { $codes } ignoré
       *[other] { $codes } ignorés
    }
pasteCodes-keptIn = Gardés en fichiers dans { $folder }
pasteCodes-result =
    { $played ->
        [one] { $pupil } : { $title }, { $played } joué sur { $total }
       *[other] { $pupil } : { $title }, { $played } joués sur { $total }
    }
pasteCodes-ofUnknown = { $pupil } : un devoir créé sur un autre ordinateur
pasteCodes-seeResults = voir les copies

## Classes

classes-unnamed = Ma classe
classes-size =
    { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }
classes-editPupils = Modifier les élèves
classes-addPupils = Donner les noms des élèves
classes-rename = Renommer la classe
classes-use = Choisir la classe { QUOTED($name) }
classes-new = Nouvelle classe
classes-delete = Supprimer la classe
classes-deleteQuestion = Supprimer { QUOTED($name) }, avec ses noms et tes décisions à leur sujet ? Les copies des élèves restent.
classes-keep = La garder
classes-name = Son nom
classes-nameHelp = Par exemple CM1 B. La classe est gardée pour les semaines suivantes.
classes-badName = Une classe doit avoir un nom de 1 à { $maxLength } caractères.
classes-nameTaken = Tu as déjà une classe de ce nom.
classes-whoTitle = Qui est { $name } ?
classes-whoHint = Tape « w » pour dire qui c’est.
classes-notListed = Ce nom n’a pas de correspondance sûre dans la classe.
classes-join = Même élève : réunir les copies
classes-joinAbout = Le premier essai de chaque mot compte, les semaines suivantes aussi.
classes-apart = Élèves différents : les séparer
classes-apartAbout = Chaque élève reçoit un numéro, et son ordinateur l’identifie ensuite.
classes-linkAbout = Les copies signées { $name } sont à { $pupil }, les semaines suivantes aussi.
classes-guessAbout = Seules les copies signées { $name } sur un nouvel ordinateur sont à { $pupil }.
classes-leave = Ne rien changer
classes-leaveAbout = La copie reste à { $pupil }.
classes-forget = Annuler ma décision
classes-forgetAbout = Chaque copie de cet élève reprend le nom qui avait été tapé.
classes-someoneElse = Quelqu’un d’autre…
classes-pupilName = Nom
classes-pupilNameHelp = Le nom de l’élève, tel qu’il doit figurer dans le carnet de notes.

## Plain mode

plain-practice =
    { $left ->
        [one] Révisions : il reste { $left } mot à réviser
       *[other] Révisions : il reste { $left } mots à réviser
    }
plain-lives = Vies : { $left }
plain-clue = Indice : { $clue }
plain-word = Mot : { $board }
plain-missed = Erreurs : { $guesses }
plain-letterPrompt = Tape une lettre :{ " " }
plain-hit = Bien vu !
plain-miss = Raté !
plain-refusals-not-a-letter = Tape une seule lettre.
plain-refusals-not-a-word = Écris ton mot après la commande, comme ceci : /word pomme.
plain-refusals-repeat = Tu as déjà essayé ça. Tente autre chose.
plain-won = Tu as gagné ! Le mot était : { $word }
plain-lost = Perdu, tu n’as plus de coups ! Le mot était : { $word }
plain-score = Score : { DIGITS($total) } (lettres { DIGITS($letters) }, bonus { DIGITS($bonus) })
plain-help =
    Tape une lettre ou une commande, puis appuie sur Entrée :
    /word MOT    proposer le mot entier
    /clue        voir l’indice
    /letter      révéler une lettre
    /best        connaître le meilleur coup
    /special     numéroter les lettres absentes d’un clavier américain ; /special 2 joue la deuxième
    /resign      abandonner
    Un joker coûte autant de points qu’une erreur, mais pas de vie.
plain-look = Regarde : { $word }
plain-readyPrompt = On y va ?{ " " }
plain-spellPrompt = Écris-le :{ " " }
plain-right = C’est juste !
plain-spelt = Ça s’écrit : { $word }
plain-written = Dans la liste : { $word }
plain-spellingHelp =
    Tape le mot entier ou une commande, puis appuie sur Entrée :
    /special  numéroter les lettres absentes d’un clavier américain ; dans un mot, /2 remplace la deuxième
    /resign   abandonner
plain-noSuchCommand = Cette commande n’existe pas. Essaie /help.
plain-noSpecialLetters = Les lettres de « a » à « z » te suffisent.
plain-giveUp = Une partie est en attente et comptera comme un abandon. Commencer un autre mot ?
plain-givenUp = La partie qui était en attente compte comme un abandon.
plain-noRound = Aucune partie en attente ; lance « hangman play » pour en commencer une.
plain-giveUpQuest = Une quête est en attente. L’abandonner et en commencer une autre ?
plain-questGivenUp = La quête qui était en attente compte comme un abandon.
plain-clueForSale =
    { $coins ->
        [one] À vendre : /clue, pour { $coins } pièce, une étoile et un tiers de ton score final
       *[other] À vendre : /clue, pour { $coins } pièces, une étoile et un tiers de ton score final
    }
plain-noQuest = Aucune quête en attente ; lance « hangman quest » pour en commencer une.
plain-pupilPrompt = Ton nom :{ " " }
plain-pupilIs = C’est { $name } qui fait ce devoir ; pour quelqu’un d’autre, ajoute --player NOM.
plain-choose = Ton choix :{ " " }
plain-noSuchOption = Tape un nombre de 1 à { $options }.
plain-playedToday = Tu as déjà joué le mot du jour, alors cette partie ne compte pas.
plain-secret = Mot secret :{ " " }
plain-secretClue = Son indice (facultatif) :{ " " }
plain-roundCutShort = La saisie s’est arrêtée avant la fin de la partie ; lance « hangman play --continue » pour continuer.
plain-roundCutShortForGuest = La saisie s’est arrêtée avant la fin de la partie ; lance « hangman play --continue » avec le même --player pour continuer.
plain-unsavedCutShort = La saisie s’est arrêtée avant la fin de la partie ; donne une ligne par coup.
plain-questCutShort = La saisie s’est arrêtée avant la fin de la quête ; lance « hangman quest --continue » pour continuer.
plain-questCutShortForGuest = La saisie s’est arrêtée avant la fin de la quête ; lance « hangman quest --continue » avec le même --player pour continuer.
plain-savedCutShort = La saisie s’est arrêtée avant le dernier mot ; tout est enregistré, relance la même commande pour continuer.
plain-gameCutShort = La saisie s’est arrêtée avant la fin du jeu ; donne une ligne par question.

## Reading a word list

reader-formats-pairs = un mot par ligne, indice après tiret, deux-points ou Tab
reader-formats-lines = un mot ou une expression par ligne
reader-formats-alternate = un mot, puis son indice à la ligne
reader-formats-questions = cartes avec « Q: » et « A: »
reader-formats-words = plusieurs mots par ligne
reader-formats-tab = colonnes à tabulations
reader-formats-quizlet = termes et définitions Quizlet
reader-formats-cards = cartes Quizlet à points-virgules
reader-formats-comma = colonnes à virgules
reader-formats-semicolon = colonnes à points-virgules
reader-formats-pipe = colonnes à barres verticales
reader-formats-separator = colonnes à séparateur
reader-formats-anki = export Anki
reader-formats-json = tableau JSON
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = liste exportée
reader-formats-spreadsheet = feuille de calcul
reader-formats-document = document
reader-account =
    { $skipped ->
        [0]
            { $words ->
                [one] { $words } mot lu ({ $format }).
               *[other] { $words } mots lus ({ $format }).
            }
        [one]
            { $words ->
                [one] { $words } mot lu ({ $format }) ; { $skipped } ignoré.
               *[other] { $words } mots lus ({ $format }) ; { $skipped } ignoré.
            }
       *[other]
            { $words ->
                [one] { $words } mot lu ({ $format }) ; { $skipped } ignorés.
               *[other] { $words } mots lus ({ $format }) ; { $skipped } ignorés.
            }
    }
reader-skip = Ligne { DIGITS($line) } : { QUOTED($text) } { $reason }.
reader-otherLanguage = Ces mots sont en { LANGUAGE($found) }, mais la liste est en { LANGUAGE($language) }.
reader-foreignWords = La liste est en { LANGUAGE($language) }, mais ces mots ne semblent pas l’être.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] Pour { QUOTED($word) }, on devine { QUOTED($answer) }.
       *[other] Pour { QUOTED($word) }, on devine { QUOTED($answer) } ; on gagne aussi avec { OR(FEW(QUOTED($alternatives))) }.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

note-notUtf8 = Le fichier n’est pas en UTF-8, alors il a été lu en { $encoding }
note-sheet = La feuille { $number } sur { COUNT($names) }, { QUOTED($name) }, a été lue, mais pas { AND(FEW(QUOTED($leftOut))) }
note-emptyRows = La feuille a tant de lignes vides mises en forme qu’elle n’a été lue que jusqu’à la ligne { $line }
note-topSkipped = { QUOTED($text) } n’a pas été compté comme un mot
note-columns = Les mots viennent de la colonne { $word } et les indices de la colonne { $clue }
note-columnsLeftOut =
    { COUNT($columns) ->
        [one] Le texte de la colonne { AND(FEW($columns)) } a été ignoré
       *[other] Le texte des colonnes { AND(FEW($columns)) } a été ignoré
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [one] La colonne { AND(FEW($columns)) } est masquée et a été ignorée
       *[other] Les colonnes { AND(FEW($columns)) } sont masquées et ont été ignorées
    }
note-hiddenRows =
    { $lines ->
        [one] { $lines } ligne est masquée et a été ignorée
       *[other] { $lines } lignes sont masquées et ont été ignorées
    }
note-hiddenText =
    { $lines ->
        [one] Du texte masqué a été ignoré sur { $lines } ligne
       *[other] Du texte masqué a été ignoré sur { $lines } lignes
    }
note-struckText =
    { $lines ->
        [one] Du texte barré a été ignoré sur { $lines } ligne
       *[other] Du texte barré a été ignoré sur { $lines } lignes
    }
note-emptyColumn = La colonne { DIGITS($column) } est vide, alors il n’y a pas d’indices
note-unusedOption-encoding = --encoding n’a pas servi, car le fichier n’est pas du texte brut
note-unusedOption-sheet = --sheet n’a pas servi, car le fichier n’a pas de feuilles
note-unusedOption-layout = --layout n’a pas servi, car le fichier a ses propres colonnes
note-unusedOption-separator = --separator n’a pas servi, car le fichier a ses propres colonnes
note-linesJoined =
    { $lines ->
        [one] { $lines } ligne sans tabulation a été ajoutée à l’indice du dessus
       *[other] { $lines } lignes sans tabulation ont été ajoutées à l’indice du dessus
    }
note-linesApart =
    { $lines ->
        [one] { $lines } ligne sans tabulation compte comme un mot, pas comme la suite de l’indice du dessus
       *[other] { $lines } lignes sans tabulation comptent comme des mots, pas comme la suite de l’indice du dessus
    }
note-cluesCut =
    { $lines ->
        [one] { $lines } indice trop long a été raccourci
       *[other] { $lines } indices trop longs ont été raccourcis
    }
note-linesCut = Chaque ligne a été coupée à { QUOTED($delimiter) }
note-alternate = Une ligne sur deux a été lue comme un indice
note-pairs = Le texte entre parenthèses, ou après un tiret ou un deux-points, a été lu comme un indice
note-items = Chaque élément d’une ligne a été lu comme un mot à part

## Why a word cannot be played

fault-noLetter = n’a aucune lettre à deviner
fault-damagedCharacter = contient un caractère abîmé
fault-wordTooLong = dépasse { $MAX_WORD_LENGTH } caractères
fault-clueTooLong = a un indice de plus de { $MAX_CLUE_LENGTH } caractères

## Why a line was skipped

skipped-noWord = ne contient aucun mot
skipped-header = est un en-tête
skipped-title = est un titre
skipped-heading = est un intertitre
skipped-prose = est hors de la liste
skipped-comment = est un commentaire
skipped-unticked = n’est pas coché
skipped-duplicate = est déjà à la ligne { DIGITS($first) }

## Why a file cannot be read

rejection-pdf = est un PDF ; copie ses mots dans un fichier texte, ou colle-les dans « Mots »
rejection-richText = est du texte enrichi ; enregistre-le en texte brut ou en .docx
rejection-oldOffice = est un fichier Office ancien ou protégé par mot de passe ; enregistre-le en .xlsx, .docx ou CSV
rejection-binary = est un fichier binaire, pas une liste de mots ; enregistre les mots en texte, CSV ou .xlsx
rejection-archive = est une archive, pas une liste de mots ; exporte les mots en texte brut, CSV ou .xlsx
rejection-webPage = est une page web ou du XML autre que KVTML ; enregistre les mots en texte, CSV ou .xlsx
rejection-homework = est un devoir, pas une liste de mots ; ouvre-le dans le menu « En classe »
rejection-damagedJson = ressemble à du JSON, mais il est abîmé ou incomplet ; répare-le, ou enregistre les mots en texte ou CSV
rejection-damagedYaml = n’est pas du YAML valide à la ligne { DIGITS($line) } ; répare-le, ou enregistre les mots en texte ou CSV
rejection-tooLargeYaml = est trop gros pour être lu en YAML, avec ce que ses alias répètent ; découpe-le, ou enregistre les mots en texte ou CSV
rejection-damagedOffice = est abîmé ou incomplet ; enregistre-le de nouveau, en .xlsx ou CSV
rejection-damagedXml = est abîmé ou incomplet ; exporte-le de nouveau depuis le logiciel qui l’a créé
rejection-tooLarge = dépasse 20 Mo ; découpe-le en fichiers plus petits
rejection-tooLargeUnpacked = est trop gros une fois décompressé ; découpe-le en fichiers plus petits
rejection-unknownEncoding = est illisible en { QUOTED($encoding) } ; indique un encodage comme utf-8 ou windows-1252
rejection-noSheet = n’a pas de feuille { QUOTED($sheet) } ; donne à --sheet un numéro jusqu’à { COUNT($names) }, ou bien { OR(FEW(QUOTED($names))) }
rejection-noColumn = n’a pas de colonne { DIGITS($column) } ; donne à --columns un numéro plus petit
rejection-longClue = a un indice de plus de { $MAX_CLUE_LENGTH } caractères à la ligne { DIGITS($line) } ; raccourcis-le, ou ajoute --cut-clues
rejection-doubtfulClue = a un indice de plus de { $MAX_CLUE_LENGTH } caractères à la ligne { DIGITS($line) }, et a peut-être été mal lu. Si { QUOTED($clue) } est bien l’indice du mot { QUOTED($word) }, ajoute --cut-clues. Sinon, indique --columns ou --layout, ou importe le fichier dans « Mots », qui montre un aperçu
rejection-longLine =
    { $limit ->
        [one] a plus de { $limit } caractère à la ligne { DIGITS($line) } ; mets un mot ou une expression par ligne
       *[other] a plus de { $limit } caractères à la ligne { DIGITS($line) } ; mets un mot ou une expression par ligne
    }
rejection-tooManyEntries =
    { $limit ->
        [one] a plus de { $limit } entrée ; découpe-le en fichiers plus petits
       *[other] a plus de { $limit } entrées ; découpe-le en fichiers plus petits
    }
rejection-noPlayableWord = n’a aucun mot jouable ; mets un mot ou une expression par ligne
rejection-noPlayableWordWithExample = n’a aucun mot jouable ({ QUOTED($text) } { $reason }) ; mets un mot ou une expression par ligne

## Sources of a word list

# Each is masculine, like a file, for what agrees with it.
source-input = Le texte reçu
source-paste = Le texte collé
source-file = { $name }

## Stored files

# The genders of these differ, so no adjective or participle may agree with one.
file-file = le fichier { $name }
file-list = la liste { QUOTED($name) }
file-round = une partie en attente
file-game = un jeu enregistré

## Causes

cause-locked = une autre fenêtre du jeu bloque l’accès
cause-notAFile = { $name } n’est pas un fichier ordinaire
cause-newer = { $file } vient d’une version plus récente du jeu
cause-damaged = { $file } contient des données abîmées
cause-unreadable = { $file } est illisible : { $cause }

## The system's errors

systemCause-EACCES = l’accès est refusé
systemCause-EPERM = l’accès est refusé
systemCause-EROFS = le disque est en lecture seule
systemCause-ENOSPC = le disque est plein
systemCause-EDQUOT = ton espace disque est épuisé
systemCause-EFBIG = le fichier a atteint sa taille maximale
systemCause-ENOENT = ce chemin n’existe pas
systemCause-ENOTDIR = une partie du chemin n’est pas un dossier
systemCause-EEXIST = un fichier occupe déjà la place
systemCause-EISDIR = c’est un dossier
systemCause-ENAMETOOLONG = le nom est trop long
systemCause-EBUSY = un autre programme s’en sert
systemCause-ELOOP = ses liens tournent en rond

## A setting's allowed values

allowed-text =
    { $maxLength ->
        [one] un texte de 1 à { $maxLength } caractère
       *[other] un texte de 1 à { $maxLength } caractères
    }
allowed-range = un nombre entier de { $min } à { $max }

## Why a homework file cannot be used

homeworkFault-damaged = est abîmé ; redemande le fichier
homeworkFault-newer = vient d’une version plus récente du jeu ; mets le jeu à jour pour l’ouvrir
homeworkFault-tooLarge = est trop gros pour être un devoir
homeworkFault-tooManyMoves = a plus de coups, ou des essais plus longs, qu’une vraie partie
homeworkFault-notHomework = n’est ni un devoir ni une copie
homeworkFault-isAssignment = est un devoir à faire, pas une copie d’élève
homeworkFault-isResult = est une copie d’élève, pas un devoir à faire
homeworkFault-otherAssignment = est une copie rendue pour un autre devoir
homeworkFault-unknownAssignment = est la copie d’un devoir créé sur un autre ordinateur ; mets son fichier .hangman à côté
homeworkFault-damagedCode = contient un code abîmé ; demande à l’élève de le copier de nouveau
homeworkFault-damagedCodeOf = contient un code abîmé, sans doute envoyé par { $pupil } ; demande-lui de le copier de nouveau
homeworkFault-damagedCodeBeside = contient un code abîmé, à côté de { QUOTED($text) } ; demande à l’élève de le copier de nouveau
homeworkFault-tooManyCodes = dépasse la limite de { $limit } codes, alors aucun n’a été lu ; répartis-les en plusieurs lots
homeworkFault-damagedWorkbook = est un classeur abîmé ; télécharge-le de nouveau, ou enregistre-le en CSV
homeworkFault-damagedZip = est un zip abîmé ou incomplet ; télécharge-le de nouveau
homeworkFault-damagedInZip = est abîmé dans son zip, ou plus gros que le zip ne l’indique ; télécharge de nouveau le zip
homeworkFault-encrypted = est chiffré ; décompresse d’abord le zip avec son mot de passe
homeworkFault-unknownCompression = est compressé d’une façon que le jeu ne sait pas lire ; décompresse d’abord le zip
homeworkFault-nestedTooDeep = est compressé dans deux autres fichiers ; décompresse d’abord celui qui contient tout
homeworkFault-overSizeLimit = dépasse { $megabytes } Mo ; décompresse-le ou découpe-le d’abord
homeworkFault-overUnpackedLimit = dépasse { $megabytes } Mo une fois décompressé ; décompresse-le ou découpe-le d’abord
homeworkFault-tooManyInZip = contient plus de { $limit } fichiers ; décompresse-le d’abord
homeworkFault-unreadable = est illisible, car { $cause }
homeworkFault-inUse = est ouvert dans un autre programme ; ferme-le, puis réessaie
homeworkFault-duplicate = est un doublon : { $pupil } a rendu deux copies, et seule la première tentative compte pour chaque mot

## Where a code stands

codePlace-line = { $name }, ligne { DIGITS($number) },
codePlace-row = { $name }, ligne { DIGITS($number) },
codePlace-sheet = { $name }, feuille { QUOTED($sheet) }, ligne { DIGITS($number) },

## Errors and notices

problem-nothingSaved = Rien n’a été enregistré, car { $cause } ({ $path }) ; corrige cela, ou indique un autre dossier dans HANGMAN_HOME.
problem-notSaving = Le jeu n’enregistre rien, car { $cause } ({ $path }) ; corrige cela, ou indique un autre dossier dans HANGMAN_HOME.
problem-notErased = Le joueur est supprimé, mais une partie de ses données n’est pas encore effacée, car { $cause } ({ $path }) ; corrige cela, ou indique un autre dossier dans HANGMAN_HOME.
problem-syncCopy = { $path } ressemble à une copie faite par un logiciel de synchronisation, donc le jeu n’y touche pas.
problem-changeNotSaved = Un changement n’a pas été enregistré, car { $cause } ({ $path }) ; corrige cela, ou indique un autre dossier dans HANGMAN_HOME.
problem-unreadableFolder = Le dossier { $path } est illisible, car { $cause }.
problem-unreadableHistory = L’historique est illisible, car { $cause } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }, alors le jeu n’y touche pas ({ $path }).
problem-notReplaced = { $path } est resté tel quel, car { $cause } ; enlève --write pour l’afficher.
problem-notWritten = { $path } n’a pas été enregistré, car { $cause } ; choisis un autre endroit.
problem-notWrittenInUse = Le fichier est ouvert dans un autre programme ; ferme-le, puis réessaie. { $path } n’a pas été enregistré.
problem-notWrittenNoFolder = { $path } n’a pas été enregistré, car son dossier n’existe pas ; choisis un autre endroit.
problem-setAside = { CAPITALISED($file) } contient des données abîmées, alors le jeu s’en passe. Le fichier est gardé sous { $path }.
problem-damagedLine = Une ligne abîmée du fichier { $path } a été ignorée ; les autres parties comptent toujours.
problem-newerLine = Une ligne du fichier { $path } vient d’une version plus récente du jeu et a été ignorée ; les autres parties comptent toujours.
problem-damagedOldList = La liste { QUOTED($name) } est abîmée, alors elle reste dans { $path }.
problem-damagedOldUnnamedList = La liste numéro { $number } est abîmée, alors elle reste dans { $path }.
problem-badStoredSetting = Le réglage enregistré { $key } devrait être { $allowed } ; le jeu utilise donc { $fallback }.
problem-unreadableSource = { $source } est illisible, car { $cause } ; vérifie le chemin.
problem-sourceInUse = Le fichier est ouvert dans un autre programme ; ferme-le, puis réessaie. { $source } n’a pas été lu.
problem-sourceIsFolder = { $source } est illisible, car { $cause } ; indique un de ses fichiers.
problem-rejectedSource = { $source } { $rejection }.
problem-noSuchExport = Une liste ne peut pas être enregistrée en .{ $ending } ; termine le nom par .csv, pour un tableur, ou par .txt.
problem-badPythonSetting = Le réglage { $key } a été ignoré : il vaut { QUOTED($text) } et devrait être { $allowed }.
problem-noPythonSettings = { $source } ne contient ni difficulty, ni max_tries, ni username, ni wordlist ; indique le fichier settings.ini du jeu en Python.
problem-noSuchList = Aucune liste ne s’appelle { QUOTED($name) } ; lance « hangman words » pour voir les listes.
problem-noSuchOwnList = Aucune de tes listes ne s’appelle { QUOTED($name) } ; lance « hangman words » pour voir les listes.
problem-listGone = La liste { QUOTED($name) } a disparu, alors tu joues avec tous les mots.
problem-emptyList = La liste { QUOTED($name) } n’a aucun mot à jouer ; ajoutes-en, ou choisis une autre liste.
problem-builtInName = { QUOTED($name) } est une liste du jeu ; choisis un autre nom, par exemple « { $name } 2 ».
problem-listNameTaken = Une liste s’appelle déjà { QUOTED($name) } ; choisis un autre nom.
problem-listStays = La liste { QUOTED($name) } doit rester ; tu ne peux renommer ou supprimer que celles que tu as créées.
problem-listSettingNotSaved = Le réglage « Liste » n’a pas pu être enregistré et indique toujours { QUOTED($name) }.
problem-badListName =
    { $maxLength ->
        [one] Une liste doit avoir un nom de 1 à { $maxLength } caractère.
       *[other] Une liste doit avoir un nom de 1 à { $maxLength } caractères.
    }
problem-unplayableList = { CAPITALISED($cause) } ; corrige cela, ou choisis une autre liste.
problem-unchangeableList = { CAPITALISED($cause) }, alors rien n’a été modifié.
problem-listDeleted = Cette liste a été supprimée dans une autre fenêtre, alors rien n’a été modifié.
problem-nothingToUndo = Il n’y a rien à annuler : aucune liste n’a été remplacée ou supprimée.
problem-emptyWord = Le mot est vide ; tape au moins une lettre.
problem-badEntry = { QUOTED($word) } { $fault } ; corrige et réessaie.
problem-wordTaken = { QUOTED($word) } est déjà dans cette liste.
problem-entryGone = Le mot { QUOTED($word) } a été modifié ou retiré dans une autre fenêtre, alors rien n’a été enregistré.
problem-wordChangedElsewhere = Une autre fenêtre a remplacé le mot par { QUOTED($word) }. Rien n’a été enregistré ; rouvre le mot pour le modifier.
problem-clueChangedElsewhere = Une autre fenêtre a remplacé l’indice par { QUOTED($clue) }. Rien n’a été enregistré ; rouvre le mot pour le modifier.
problem-clueRemovedElsewhere = Une autre fenêtre a retiré l’indice. Rien n’a été enregistré ; rouvre le mot pour le modifier.
problem-ownLanguage = La liste { QUOTED($name) } se joue en { LANGUAGE($language) }, sa propre langue.
problem-notALanguage = { QUOTED($text) } n’est pas une langue ; donne un nom comme français, ou un code comme fr.
problem-noBuiltInWords = Le jeu ne fournit pas de mots en { LANGUAGE($language) } ; choisis { OR($others) }, ou joue avec une de tes listes.
problem-needsBuiltInWords = Il faut ici les mots du jeu, et il n’y en a pas en { LANGUAGE($language) } ; choisis { OR($others) }.
problem-tooManyHidden = Trop de mots du jeu sont masqués pour jouer ici ; rétablis-en quelques-uns dans « Mots ».
problem-noDailyWord = Il n’y a pas de mot du jour en { LANGUAGE($language) } ; choisis { OR($others) }.
problem-noSuchPlayer = Aucun profil ne s’appelle { QUOTED($name) } ; lance « hangman players » pour les voir.
problem-playerNameTaken = Un profil s’appelle déjà { QUOTED($name) } ; choisis un autre nom.
problem-ambiguousPlayer = { QUOTED($name) } peut désigner { OR($names) } ; tape le nom exact.
problem-badSecret = Le mot secret { $fault }. Corrige et réessaie.
problem-cannotDodge = Avec --word, le Filou ne peut pas esquiver, alors on joue avec les règles classiques.
problem-clueShowsSecret = L’indice trahit le mot secret. Change-le.
problem-blockedSecret = Ce mot n’a pas sa place dans le jeu. Tapes-en un autre.
problem-blockedClue = Un mot de l’indice n’a pas sa place dans le jeu. Change-le.
problem-gameMovedOn = Non enregistré : ce jeu a continué dans une autre fenêtre. Rouvre-le.
problem-playerDeleted = Ce joueur a été supprimé dans une autre fenêtre, donc le jeu ne peut pas continuer.
problem-badHomework = { $path } { $fault }.
problem-badTitle =
    { $maxLength ->
        [one] Un devoir doit avoir un titre de 1 à { $maxLength } caractère.
       *[other] Un devoir doit avoir un titre de 1 à { $maxLength } caractères.
    }
problem-tooLongForHomework =
    { $words ->
        [one] La liste { QUOTED($name) } a { $words } mot, et un devoir en a { $limit } au plus ; choisis une liste plus courte.
       *[other] La liste { QUOTED($name) } a { $words } mots, et un devoir en a { $limit } au plus ; choisis une liste plus courte.
    }
problem-noPastedCode = Le texte collé ne contient aucun code. Un code commence par HANGMAN- ; copie-le en entier.
problem-namesLeftOut = La liste de la classe a été lue sans { AND(FEW(QUOTED($texts))) } ; un nom doit avoir des lettres lisibles.
problem-noFolder = Le dossier { $path } n’existe pas ; vérifie le chemin.
problem-noResults = Il n’y a aucune copie dans { $path } ; ranges-y d’abord les fichiers des élèves.
problem-noResultsInFile = Il n’y a ni copie ni code dans { $path } ; choisis un autre fichier, ou son dossier.
problem-noResultsOfHomework = Il n’y a aucune copie de ce devoir dans { $path } ; choisis le dossier qui les contient.
