### Portuguese, model-written. en.ftl explains each message, and stands in for any that is missing here.


## Formats

format-quoted = “{ $text }”
format-more = mais { $count }

## Every screen

frame-name = HANGMAN
frame-notSaving = Sem salvar
frame-notAllSaved = Nem tudo salvo
frame-changeLost = Não foi possível salvar uma mudança nas opções ou nas palavras; confira da próxima vez.
frame-tooSmall = A janela está pequena. Aumente para { $columns }x{ $rows } ou mais.
frame-labelled = { $name }: { $text }
frame-more = ↓ mais
frame-file = Arquivo
frame-folder = Pasta
frame-fileExists = Já existe um arquivo chamado { $name }.
frame-keepBoth = Manter os dois
frame-replace = Substituir
frame-back = voltar
frame-cancel = cancelar
frame-change = mudar
frame-choose = escolher
frame-complete = completar
frame-open = abrir
frame-type = digitar
frame-help = ajuda
frame-level = nível
frame-move = mover
frame-scroll = rolar
frame-save = salvar
frame-nextField = seguir
frame-otherField = campo

## Names of keys

keys-enter = Enter
keys-escape = Esc
keys-tab = Tab
keys-space = Espaço
keys-backspace = Backspace
keys-right = →
keys-pages = PgUp PgDn
keys-quit = Ctrl+C
keys-yes = s
keys-no = n

## Help

help-title = Ajuda
help-keysTitle = Teclas
help-quit = sair
help-rulesTitle = Regras
help-rules = Descubra a palavra, uma letra de cada vez. Cada erro custa uma vida. Repetir não custa nada. Aperte Enter para digitar a palavra inteira; se não for ela, conta um erro.
help-starsTitle = Estrelas
help-stars-1 = Uma vitória.
help-stars-2 = No máximo dois erros e nenhuma dica paga.
help-stars-3 = Além disso, não errar nada ou digitar a palavra com três ou mais letras ocultas.
help-scoringTitle = Pontos
help-scoring = Acertos seguidos formam um combo. Um acerto vale o combo mais o extra, em cada lugar onde a letra aparece. Uma dica (Tab) custa os pontos de um erro, mas não tira vida. A vitória dá o bônus por cada erro ou dica a menos que { $PAR }. No fácil, a pista é grátis.
help-lives = Vidas
help-boost = Extra
help-miss = Erro
help-bonus = Bônus
help-otherTitle = Outras regras, em Opções
help-budget = Com limite: você tem dois palpites por letra oculta, 26 no máximo, e os acertos também gastam palpites.
help-evil = Vilão: ele ainda não escolheu a palavra. Foge dos seus palpites enquanto pode, mas nunca mente.

## Menu

menu-continue-label = Continuar
menu-continueIn-play = Volte à rodada em pausa
menu-continueIn-archive = Volte à rodada em pausa
menu-continueIn-word = Volte à rodada em pausa
menu-continueIn-daily = Volte à palavra do dia
menu-continueIn-practice = Volte à palavra do treino
menu-continueIn-spell = Volte à ortografia
menu-continueIn-evil = Volte à rodada contra o vilão
menu-continueIn-homework = Volte à tarefa
menu-continueIn-match = Volte ao torneio
menu-continueIn-quest = Volte à missão
menu-continueIn-sprint = Volte à corrida
menu-play-label = Jogar
menu-play-about = Adivinhe uma palavra nova
menu-topics-label = Temas
menu-topics-about = Escolha um tema e junte estrelas
menu-quest-label = Missão
menu-quest-about = Dez palavras, amuletos e um vilão
menu-daily-label = Palavra do dia
menu-daily-about = Uma por dia, a mesma para todos
menu-dailyNew = nova
menu-dailyDone = feita
menu-streak =
    { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
menu-due = { $words } para treinar
menu-manyDue = { $words }+ para treinar
menu-moreGames-label = Mais jogos
menu-moreGames-about = Treino, corrida, torneio e mais
menu-classroom-label = Sala de aula
menu-classroom-about = Tarefas de casa e torneio de equipes
menu-words-label = Palavras
menu-words-about = Edite ou importe suas listas
menu-statistics-label = Estatísticas
menu-statistics-about = Vitórias, sequências e recordes
menu-settings-label = Opções
menu-settings-about = Nível, regras, desenho
menu-languages-label = Idioma
menu-languages-about = Dos menus e das palavras
menu-quit-label = Sair
menu-quit-about = Até a próxima!
menu-playing = Quem joga: { $name }
menu-changePlayer = jogador

## The game's own lists

listTitle-all = Todas as palavras
listTitle-dictionary = Dicionário
listTitle-custom = Minhas palavras

## Language

languages-title = Idioma
languages-menus = Qual é o idioma dos menus?
languages-words = Qual é o idioma das palavras?
languages-auto = O do computador

## More games

moreGames-title = Mais jogos
moreGames-practice-label = Treino
moreGames-practice-about = A palavra que você errou volta logo, e de novo depois de 1, 3 e 7 dias.
moreGames-noneDue = em dia
moreGames-reverse-label = Eu adivinho
moreGames-reverse-about = Você pensa em uma palavra e o computador tenta adivinhar.
moreGames-evil-label = Contra o vilão
moreGames-evil-about = O vilão troca de palavra para fugir de você, mas nunca mente. Cerque-o!

## Topics

topics-title = Temas
topics-play = jogar
topics-progress = { $won }/{ $total }
# Singulars use [1], because [one] would also match 0.
topics-stars =
    { $stars ->
        [1] { $stars } estrela
       *[other] { $stars } estrelas
    }
topics-about =
    Você acertou { $won } de { $total ->
        [1] { $total } palavra
       *[other] { $total } palavras
    } e tem { $stars ->
        [1] { $stars } estrela
       *[other] { $stars } estrelas
    }.

## Players

players-title = Quem vai jogar?
players-unnamed = Jogador
players-rounds =
    { $played ->
        [1] { $played } rodada
       *[other] { $played } rodadas
    }
players-current = jogando agora
players-newPlayer = Novo jogador
players-add = criar
players-rename = renomear
players-delete = apagar
players-name = Nome
players-addHelp = Cada pessoa tem suas estrelas, estatísticas e opções.
players-renameTitle = Mudar o nome
players-renameHelp = As estrelas e as estatísticas não se perdem.
players-badName = Digite um nome de 1 a { $maxLength } caracteres.
players-deleteTitle = Apagar jogador
players-deleteQuestion =
    { $played ->
        [1] Apagar { QUOTED($name) }, com { $played } rodada? Não dá para desfazer.
       *[other] Apagar { QUOTED($name) }, com { $played } rodadas? Não dá para desfazer.
    }
players-keep = Não, manter
players-confirmDelete = Sim, apagar

## A round

round-refusals-over = A rodada acabou.
round-refusals-not-a-letter = Só valem letras. Não custou nada.
round-refusals-not-a-word = Faltam as letras. Não custou nada.
round-refusals-repeat = Você já tentou isso. Não custou nada.
round-refusals-other-script = Isso é de outro alfabeto. Não custou nada.
round-refusals-missed-letter = Tem uma letra que você já errou. Não custou nada.
round-refusals-against-board = Não combina com as letras à vista. Não custou nada.
round-refusals-no-hints = Este jogo não tem dicas.
round-refusals-only-clue = Aqui só dá para comprar a pista.
round-refusals-lacks-coins = Faltam moedas para comprar a pista.
round-refusals-no-clue = Esta palavra não tem pista.
round-refusals-clue-shown = A pista já está à vista.
round-refusals-best-shown = Você já tem o melhor palpite.
round-refusals-last-letter = A última letra é com você!
round-wrongLength =
    { $letters ->
        [1] A palavra tem { $letters } letra. Não custou nada.
       *[other] A palavra tem { $letters } letras. Não custou nada.
    }
round-noLetter = Não tem a letra { QUOTED($letter) }
round-letterFound =
    { $times ->
        [1] A letra { QUOTED($letter) } aparece uma vez
        [2] A letra { QUOTED($letter) } aparece duas vezes
       *[other] A letra { QUOTED($letter) } aparece { $times } vezes
    }
round-rightWord = É essa a palavra
round-wrongWord = Não é { QUOTED($word) }
round-revealed = A letra { QUOTED($letter) } foi revelada
round-taken-clue = Aqui está a pista
round-taken-best = Você pediu o melhor palpite
round-taken-resign = Você desistiu
round-advice =
    { $words ->
        [1] Tente { QUOTED($letter) }: { PERCENT($chance) } de chance. { $words } palavra possível.
       *[other] Tente { QUOTED($letter) }: { PERCENT($chance) } de chance. { $words } palavras possíveis.
    }
round-blindAdvice = Tente { QUOTED($letter) }: uns { PERCENT($chance) } de chance. Não conheço palavra assim.
round-noDictionary = Em { LANGUAGE($language) }, o computador só conhece as listas do jogo e as suas.
round-possible =
    { $words ->
        [1] { $words } palavra possível
       *[other] { $words } palavras possíveis
    }

## The board

board-score = Pontos
board-combo = Combo
board-missed = Erros
board-start = Digite uma letra para jogar.
board-paste = Colar não vale. Digite uma letra.
board-offerClue = Quer uma pista? Aperte Tab.
board-clueTitle = Pista
board-solveNow = Acerte já: { SIGNED($points) }
board-lives = Vidas: { $left } de { $total }
board-guesses = Palpites: { $left } de { $total }
board-answer = Sua resposta
board-answerHelp = Palavra errada conta um erro.
board-guess = tentar
board-hints = dicas
board-more = mais
board-solve = já sei
board-readClue = ler a pista inteira
board-spokenWord = Palavra: { $board }
board-blank = traço
board-space = espaço
board-spokenStars = Estrelas: { $stars } de { $MAX_STARS }

## Hints

actions-clue = Mostrar a pista
actions-reveal = Revelar uma letra
actions-best = Melhor palpite
actions-special = Letras especiais
actions-resign = Desistir
actions-goBack = Voltar ao jogo
actions-cost = custa { DIGITS($points) }
actions-about = Dicas custam pontos e estrelas, nunca vidas.
actions-pickLetter = Escolha uma letra

## A round's result

result-won = Você venceu!
result-resigned = Você desistiu.
result-lives = Acabaram as vidas.
result-guesses = Acabaram os palpites.
result-goodTry = Boa tentativa! Letras achadas: { $count } de { $total }.
result-nextTime = Palavra difícil! Tente a próxima.
result-offerEasier = Aperte ← para um jogo mais fácil.
result-score = Pontos: { $points }
result-visit =
    Até agora: { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    } em { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
result-computer =
    { $misses ->
        [0] O computador acertou sem erros.
        [1] O computador acertou com { $misses } erro.
       *[other] O computador acertou com { $misses } erros.
    }
result-notCounted = Esta rodada não conta.
result-next = seguir
result-easier = mais fácil
result-review = rever

## Spelling

spelling-look = Olhe bem. Aperte Enter para esconder.
spelling-lookAgain = Mais uma vez: olhe e aperte Enter.
spelling-fromMemory = Agora escreva sem olhar.
spelling-fromClue = Leia a pista e escreva a palavra.
spelling-clueGoesOn = … ?: mais
spelling-field = Escreva
spelling-special = O Tab mostra estas letras: { $letters }
spelling-right = Acertou!
spelling-mindAccents = Acertou! Só cuidado com os acentos.
spelling-nearly = Quase! Veja as letras marcadas.
spelling-notYet = Ainda não. Veja como se escreve.
spelling-found = Você descobriu! Veja como se escreve.
spelling-nextTime = Não foi desta vez. Agora você já sabe!
spelling-yours = Você escreveu
spelling-theWord = A palavra
spelling-unknown = Você ainda não escreveu nada. Vale a pena tentar!
spelling-tryIt = Tentar
spelling-dontKnow = Não sei
spelling-lookRules = Olhe a palavra, esconda e escreva. Se errar, o que você escreveu aparece acima da palavra certa, com as diferenças entre colchetes. Tanto faz maiúscula ou minúscula.
spelling-clueRules = Escreva a palavra que combina com a pista. Você só tem uma chance. Tanto faz maiúscula ou minúscula.
spelling-spokenWord = { $word }: { $letters }
spelling-spokenCorrection = Você escreveu: { $typed }. O certo é: { $right }.
spelling-spokenMissing = Faltou: { QUOTED($right) }.
spelling-spokenExtra = Sobrou: { QUOTED($typed) }.
spelling-spokenReplaced = No lugar de { QUOTED($typed) }, escreva { QUOTED($right) }.
spelling-hide = esconder
spelling-check = conferir
spelling-showAgain = ver de novo
spelling-skip = pular
spelling-letters = letras
spelling-closeLetters = pronto
spelling-insert = inserir
spelling-again = de novo

## Names of the modes

modes-play = Jogar e Temas
modes-evil = Contra o vilão
modes-daily = Palavra do dia
modes-archive = Dias passados
modes-practice = Treino
modes-spell = Ortografia
modes-word = Palavra dada
modes-homework = Tarefa
modes-match = Torneio
modes-quest = Missão
modes-sprint = Corrida

## Headings above a round

heading-daily = Dia #{ DIGITS($number) }
heading-practice =
    { $due ->
        [0] Treino
        [1] Treino: { $due } palavra
       *[other] Treino: { $due } palavras
    }
heading-wordOf = Palavra { $number } de { $total }
heading-chosenWord = Palavra dada

## Progress in a game

news-dailyStreak =
    { $days ->
        [1] Sequência: { $days } dia.
       *[other] Sequência: { $days } dias.
    }
news-practiceLeft =
    { $left ->
        [1] Falta { $left } palavra no treino.
       *[other] Faltam { $left } palavras no treino.
    }
news-restsFor =
    { $days ->
        [1] Esta palavra volta amanhã.
       *[other] Esta palavra volta em { $days } dias.
    }
news-learnt = Você aprendeu esta palavra!
news-noneDue = O treino de hoje acabou. Muito bem!
news-sameWordNext = Só falta treinar a palavra que você acabou de ver. Depois de uma pausa, você aprende melhor.
news-nothingToPractise = Nada para treinar. Jogue algumas rodadas: as palavras que você errar voltam aqui.
news-wordsToGo =
    { $left ->
        [0] Essa foi a última palavra!
        [1] Falta { $left } palavra.
       *[other] Faltam { $left } palavras.
    }
news-toPractise = Para rever no Treino: { COMMAS($answers) }.
news-finished =
    { $total ->
        [1] Pronto! Você acertou { $won } de { $total } palavra. Entregue este arquivo: { $file }
       *[other] Pronto! Você acertou { $won } de { $total } palavras. Entregue este arquivo: { $file }
    }
news-stopped =
    { $unplayed ->
        [0] Só faltam as palavras para tentar de novo, e você pode continuar depois. Se parar aqui, entregue este arquivo: { $file }
       *[other] Você fez { $played } de { $total } palavras e pode continuar depois. Se parar aqui, entregue este arquivo: { $file }
    }
news-speltRight =
    { $won ->
        [0] Terminou! Foi difícil, mas treinando fica mais fácil.
       *[other]
            { $total ->
                [1] Você acertou de primeira { $won } de { $total } palavra.
               *[other] Você acertou de primeira { $won } de { $total } palavras.
            }
    }
news-comesAgain = Depois você tenta esta palavra de novo.
news-turn = { $name }, é a sua vez!
news-wordFound = { $name } acertou! Bônus { SIGNED($points) }
news-setterScores = Ninguém acertou. { $name } { SIGNED($points) }
news-nobodyFound = Ninguém acertou.
news-standing =
    { $place }º { $name }: { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }, { $words ->
        [1] { $words } palavra
       *[other] { $words } palavras
    }
news-winners =
    { COUNT($winners) ->
        [1] { COMMAS($winners) } venceu!
       *[other] Empate entre { AND($winners) }!
    }
news-bestScore =
    { $score ->
        [1] Novo recorde: { $score } ponto!
       *[other] Novo recorde: { $score } pontos!
    }
news-bestStreak =
    { $wins ->
        [1] Novo recorde: { $wins } vitória!
       *[other] Novo recorde: { $wins } vitórias seguidas!
    }
news-finishedElsewhere = Esta palavra foi terminada em outra janela, então esta rodada não conta.
news-questSeed = Missão { $seed }
news-questGoal = Acerte dez palavras antes que os corações acabem: eles são suas vidas. Digite /word PALPITE para dizer a palavra inteira.
news-questScoring = Acertos seguidos dão pontos, e pontos dão corações. Dizer a palavra inteira rende moedas em vez de pontos.
news-replayedSeed = Você já jogou esta missão, então ela não vale recorde nem libera desafio.
news-tally = Combo { $combo }, pontos { $points }, multiplicador { $multiplier }
news-nextHeart = Seus pontos: { $score }. O próximo coração vem aos { $nextAt }.
news-coinPoints =
    { $coins ->
        [1] Sobrou { $coins } moeda: +{ $points }
       *[other] Sobraram { $coins } moedas: +{ $points }
    }
news-cluePoints =
    { $clues ->
        [1] { $clues } pista comprada: -{ $points }
       *[other] { $clues } pistas compradas: -{ $points }
    }
news-finalScore =
    { $score ->
        [1] Você terminou com { $score } ponto.
       *[other] Você terminou com { $score } pontos.
    }
news-stakeOpened = Você liberou o desafio { $stake } de { $MAX_STAKE }.
news-fork = Qual caminho para a palavra { $number }?
news-shop = Compre um amuleto e quantos corações quiser.
news-rareLetters = Letras raras: { $rare }
news-earned =
    { $coins ->
        [1] Esta palavra rendeu { $coins } moeda.
       *[other] Esta palavra rendeu { $coins } moedas.
    }
news-questEnd = Fim da missão: { $words } de { $QUEST_WORDS } palavras
news-questComplete = Missão cumprida: { $words } de { $QUEST_WORDS } palavras

## Answers to a mode's questions

options-playOn = Jogar uma palavra nova
options-practiseOn = Continuar o treino
options-playAgain = Jogar de novo (não conta)
options-endMatch = Terminar e ver quem venceu

## A waiting round

waiting-title = Rodada em pausa
waiting-question = Se começar outra palavra, você desiste da rodada que está em pausa.
waiting-resume = Continuar a rodada
waiting-giveUp = Desistir e começar outra
waiting-playOn = Jogar uma rodada
waiting-back = Voltar

## I guess your word

reverse-title = Eu adivinho
reverse-rules = Você pensa em uma palavra e eu tento adivinhar as letras. Se ela tiver a minha letra, marque todos os lugares onde aparece e aperte Enter. Se não tiver, só aperte Enter. Você vence se eu errar { $SOLVER_LIVES } vezes.
reverse-askLength = Pense em uma palavra e guarde segredo. Quantas letras ela tem?
reverse-length = Letras
reverse-lengthHelp = Digite um número. As curtas são as mais difíceis para mim!
reverse-badLength = Digite só o número de letras, de { $min } a { $max }.
reverse-question = Sua palavra tem a letra { QUOTED($letter) }?
reverse-yesOrNo = Sim: marque com ← → e Espaço. Não: só aperte Enter.
reverse-where = Onde? ← → movem e Espaço marca. Se não tiver, aperte “n”.
reverse-anyMore = Marque todos os lugares e aperte Enter.
reverse-here = Sim, aqui
reverse-hereToo = E aqui
reverse-notThere = Não
reverse-thatIsAll = Só isso
reverse-place = Lugar { $place }
reverse-known =
    { $words ->
        [0] Não conheço essa. Vou arriscar!
        [1] Conheço { $words } palavra assim.
       *[other] Conheço { $words } palavras assim.
    }
reverse-solved = Descobri! Sua palavra é: { $word }
reverse-beaten = Você venceu! Fiquei sem vidas. Aperte Enter e diga a palavra.
reverse-askWord = Você venceu! Qual era a palavra?
reverse-word = Palavra
reverse-wordHelp = Vou comparar com as suas respostas.
reverse-wrongLength =
    { $length ->
        [1] { QUOTED($word) } tem { $length } letra, mas você disse { $told }. Veja se escreveu certo.
       *[other] { QUOTED($word) } tem { $length } letras, mas você disse { $told }. Veja se escreveu certo.
    }
reverse-wrongReply =
    Hum! Você disse que a letra { QUOTED($letter) } { COUNT($said) ->
        [0] não aparece
        [1] está no lugar { AND($said) }
       *[other] está nos lugares { AND($said) }
    }, mas em { QUOTED($word) } ela { COUNT($truth) ->
        [0] não aparece
        [1] está no lugar { AND($truth) }
       *[other] está nos lugares { AND($truth) }
    }.
reverse-allFits = { QUOTED($word) } combina com todas as suas respostas. Boa!
reverse-isNew = Essa palavra é nova para mim.
reverse-learnt = Anotei! Da próxima vez, eu já sei.
reverse-learn = Adicionar a Minhas palavras
reverse-playAgain = Jogar de novo
reverse-start = começar
reverse-mark = marcar
reverse-markPlace = marcar esse lugar
reverse-done = pronto
reverse-no = não
reverse-undo = desfazer
reverse-again = de novo
reverse-tell = dizer
reverse-placeNumber = { $place }

## Daily word

calendar-weekdays = Sg Te Qa Qi Sx Sá Do
calendar-today = Hoje
calendar-won =
    { $misses ->
        [0] vitória sem erros
        [1] vitória com { $misses } erro
       *[other] vitória com { $misses } erros
    }
calendar-lost = derrota
calendar-playedForFun = jogou por diversão
calendar-notPlayed = não jogou
calendar-nextWord =
    { $hours ->
        [0]
            { $minutes ->
                [1] Próxima palavra em { $minutes } minuto.
               *[other] Próxima palavra em { $minutes } minutos.
            }
       *[other] Próxima palavra em { $hours } h { $minutes } min.
    }
calendar-streak = Sequência { $days }
calendar-tally =
    No mês: { $won ->
        [1] { $won } vitória
       *[other] { $won } vitórias
    }, { $lost ->
        [1] { $lost } derrota
       *[other] { $lost } derrotas
    }
calendar-uncounted = Só por diversão: não vai contar.
calendar-play = jogar
calendar-playForFun = brincar
calendar-otherDay = dia
calendar-otherMonth = mês

## Sharing

share-sent = Copiado, se o seu terminal permitir. Também aparece quando você sair.
share-action = copiar

## Match

match-label = Torneio
match-about = De duas a seis equipes ou pessoas jogam com palavras de uma lista ou secretas.
match-rules = As equipes se revezam na mesma palavra e dividem as vidas. Quem acerta ganha um ponto por lugar preenchido e joga de novo. Quem erra passa a vez. Completar a palavra vale mais { $WORD_BONUS } pontos. Se ninguém descobrir uma palavra secreta, esses pontos vão para quem a escolheu. No empate em pontos, vence a equipe com mais palavras.
match-start-label = Começar o torneio
match-start-about = Quem acerta pontua e joga de novo. Quem erra passa a vez.
match-teams-label = Equipes
match-teams-about = Quantas equipes ou pessoas vão jogar.
match-team = Equipe { $number }
match-teamNames-red = Rubi
match-teamNames-blue = Azul
match-teamNames-green = Verde
match-teamNames-gold = Ouro
match-teamNames-pink = Rosa
match-teamNames-cyan = Ciano
match-teamHelp = Aperte Enter para digitar um nome.
match-nameHelp = Um nome curto fica maior no placar. Deixe vazio para manter { $name }.
match-longName =
    { $maxLength ->
        [1] O nome pode ter até { $maxLength } caractere.
       *[other] O nome pode ter até { $maxLength } caracteres.
    }
match-nameTaken = Outra equipe já tem esse nome.
match-source-label = Lista
match-source-about = Uma lista pronta ou palavras que uma equipe digita para as outras.
match-typed-label = Palavras secretas
match-typed-detail = das equipes
match-typed-about = Uma equipe digita, as outras adivinham. Este torneio não é salvo.
match-words-label = Palavras
match-words-about = Com um múltiplo do número de equipes, todas começam por igual.
match-clues-label = Pistas
match-clues-about = Se a pista de cada palavra aparece desde o início.
match-shown = Visíveis
match-hidden = Ocultas
match-waitingQuestion = Há um torneio em pausa: { COMMAS($teams) }. Um novo, com lista, toma o lugar dele.
match-resume = Continuar o torneio
match-another = Criar um novo torneio
match-secret = Segredo
match-secretHelp = { $setter }, digite uma palavra ou frase. Os outros não podem olhar!
match-clue = Pista
match-clueHelp = Opcional. Todos a veem desde o início.
match-points =
    { $points ->
        [1] { $name }: { $points } ponto
       *[other] { $name }: { $points } pontos
    }
match-takenBack = O palpite foi desfeito.
match-leaveTitle = Parar o torneio?
match-notSaved = Um torneio de palavras secretas não é salvo: não dá para continuar depois.
match-keepPlaying = Voltar ao jogo
match-pause = Pausar e retomar em Continuar
match-place = { $place }º
match-wordsWon =
    { $words ->
        [1] { $words } palavra
       *[other] { $words } palavras
    }
match-pointsWon =
    { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
match-begin = começar
match-undo = desfazer
match-stop = parar
match-rematch = revanche

## Quest

quest-title = Missão
quest-about = Acerte dez palavras antes de ficar sem corações. Acertos seguidos dão pontos, pontos dão corações e moedas compram amuletos.
quest-help-thisQuest = Esta missão
quest-help-hearts = Acerte dez palavras com uma só reserva de corações. Cada erro custa um coração. A última palavra é contra o vilão, que troca de palavra para fugir de você, mas nunca mente. O mapa mostra a regra dele desde o início.
quest-help-score = Acertos seguidos formam um combo. O primeiro vale 1 por lugar preenchido, o segundo vale 2, e assim por diante. Um erro acaba com o combo. Os amuletos multiplicam os pontos da palavra. Seus pontos rendem corações, e cada um exige mais pontos que o anterior.
quest-help-coinsTitle = Moedas
quest-help-coins = Se você disser a palavra inteira com Enter, as letras ocultas não dão pontos, mas rendem uma moeda a cada { $BLANKS_PER_COIN }. Cada estrela rende duas moedas: uma estrela é pela vitória, a segunda por no máximo dois erros e a terceira por não errar ou por descobrir três letras ocultas de uma vez. Em cada loja, você pode comprar um amuleto e quantos corações quiser. O amuleto funciona em todas as palavras seguintes. Se você vencer o vilão, cada moeda que sobrar soma { $COIN_PERCENT }% aos seus pontos.
quest-help-clue = No fácil, toda pista é grátis. No médio e no difícil, aperte Tab para comprá-la com moedas. Cada pista também custa a terceira estrela e um terço dos seus pontos finais, e a palavra não dá mais pontos.
quest-charms-umbrella-name = Sombrinha
quest-charms-umbrella-about = A primeira vogal errada de cada palavra é grátis.
quest-charms-dice-name = Dado
quest-charms-dice-about = Errar o primeiro palpite de cada palavra é grátis.
quest-charms-boomerang-name = Bumerangue
quest-charms-boomerang-about = Seu combo resiste a { $BOOMERANG_TIMES } erros em cada palavra.
quest-charms-lantern-name = Lanterna
quest-charms-lantern-about = Dois erros seguidos mostram uma letra, uma vez por palavra.
quest-charms-key-name = Chave
quest-charms-key-about = Mostra a primeira letra de cada palavra.
quest-charms-comet-name = Cometa
quest-charms-comet-about = Em cada palavra, um combo de { $COMET_COMBO } risca { $COMET_LETTERS } letras erradas.
quest-charms-broom-name = Vassoura
quest-charms-broom-about = Varre { $BROOM_LETTERS } letras erradas antes de cada palavra.
quest-charms-bell-name = Sino
quest-charms-bell-about = Acerte uma vogal e ele risca todas as vogais erradas.
quest-charms-domino-name = Dominó
quest-charms-domino-about = A partir do combo { $DOMINO_COMBO }, cada acerto soma 1 ao multiplicador.
quest-charms-clover-name = Trevo
quest-charms-clover-about = Cada letra rara que você acha soma { $CLOVER_MULTIPLIER } ao multiplicador.
quest-charms-cherries-name = Cerejas
quest-charms-cherries-about = Achar uma letra que se repete soma { $CHERRIES_MULTIPLIER } ao multiplicador.
quest-charms-crown-name = Coroa
quest-charms-crown-about = Ao dizer a palavra, cada letra oculta soma { $CROWN_MULTIPLIER } ao multiplicador.
quest-charms-piggy-name = Porquinho
quest-charms-piggy-about =
    { $PIGGY_COINS ->
        [1] Antes de tentar vogais, até { $PIGGY_TIMES } consoantes certas dão { $PIGGY_COINS } moeda cada.
       *[other] Antes de tentar vogais, até { $PIGGY_TIMES } consoantes certas dão { $PIGGY_COINS } moedas cada.
    }
quest-charms-magnet-name = Ímã
quest-charms-magnet-about = Soma 1 ao multiplicador se outro amuleto agir, menos nos erros.
quest-charms-rocket-name = Foguete
quest-charms-rocket-about = Seu combo cresce duas vezes mais rápido.
quest-charms-gem-name = Joia
quest-charms-gem-about = Chegue a um combo de { $GEM_COMBO } e a palavra vale × { $GEM_FACTOR }.
quest-hostRuleTitle = Regra do vilão na palavra { $QUEST_WORDS }
quest-hostRules-doubleMiss = Um erro custa dois corações.
quest-hostRules-wrongVowel = Vogal errada custa três corações.
quest-hostRules-toll = Traga { $TOLL_COINS } moedas ou perca { $TOLL_HEARTS } corações.
quest-hostRules-tax = Cada amuleto seu custa um coração.
quest-hostRules-thief = Ele rouba o seu primeiro amuleto.
quest-hostRules-fog = Nenhum amuleto mostra ou risca letras.
quest-stake = Desafio { $stake }
quest-stakes = Cada desafio soma um obstáculo aos anteriores. Vencer libera o próximo.
quest-allStakes = Cada desafio soma um obstáculo aos anteriores.
quest-noHardship = Sem obstáculos.
quest-hardships-secondRule = O vilão tem duas regras.
quest-hardships-hiddenTopics = Os temas ficam ocultos.
quest-hardships-shortWords = As palavras são curtas.
quest-hardships-scarceHearts = Você ganha metade dos corações, e eles custam o dobro.
quest-points =
    { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
quest-hearts =
    { $hearts ->
        [1] { $hearts } coração
       *[other] { $hearts } corações
    }
quest-coins =
    { $coins ->
        [1] { $coins } moeda
       *[other] { $coins } moedas
    }
quest-letters =
    { $letters ->
        [1] { $letters } letra
       *[other] { $letters } letras
    }
quest-record =
    { $stars ->
        [1] { $words } de { $QUEST_WORDS } palavras, { $stars } estrela
       *[other] { $words } de { $QUEST_WORDS } palavras, { $stars } estrelas
    }
quest-scoredRecord =
    { $score ->
        [1] { $words } de { $QUEST_WORDS } palavras, { $score } ponto
       *[other] { $words } de { $QUEST_WORDS } palavras, { $score } pontos
    }
quest-best = Recorde: { $record }.
quest-newBest = Novo recorde: { $record }!
quest-newRecord = Foi a sua melhor missão até agora!
quest-shows = mostra { QUOTED($letters) }
quest-crossesOut = risca { QUOTED($letters) }
quest-gift-combo = combo +{ $combo }
quest-gift-multiplier = multiplicador +{ $multiplier }
quest-gift-factor = pontos × { $factor }
quest-gift-entryPenalty =
    { $hearts ->
        [1] O vilão tira { $hearts } coração.
       *[other] O vilão tira { $hearts } corações.
    }
quest-gift-missPenalty =
    { $hearts ->
        [1] O vilão tira mais { $hearts } coração.
       *[other] O vilão tira mais { $hearts } corações.
    }
quest-gift-scoreHearts =
    { $hearts ->
        [1] Seus pontos rendem { $hearts } coração!
       *[other] Seus pontos rendem { $hearts } corações!
    }
quest-gift-naming =
    { $coins ->
        [1] Dizer a palavra rende { $coins } moeda.
       *[other] Dizer a palavra rende { $coins } moedas.
    }
quest-start = Começar uma missão
quest-goOn = Continuar na palavra { $number } de { $QUEST_WORDS }
quest-startAnother = Desistir e começar outra
quest-keepWaiting = Manter a missão
quest-daily = Missão do dia
quest-dailyPlayed = feita
quest-withSeed = Jogar a missão de alguém
quest-seed = Código
quest-seedHelp = Digite o código que você recebeu. Com o mesmo nível e idioma, a missão é a mesma.
quest-badSeed = Digite um código de 1 a { $maxLength } caracteres.
quest-hiddenTopic = Tema oculto
quest-fork = Por onde ir?
quest-firstFork = Acerte dez palavras antes de ficar sem corações. Por onde ir?
quest-shop = Loja
quest-lastShopTitle = Última loja
quest-heart = Coração
quest-blockedByHost = Não funciona contra o vilão.
quest-heartAbout = Mais um coração, para mais um erro.
quest-leave = Seguir
quest-leaveAbout = Guarde as moedas para a próxima loja.
quest-coinsScore = Se você vencer, cada moeda que sobrar soma { $COIN_PERCENT }% aos pontos.
quest-lacks =
    { $coins ->
        [1] Falta { $coins } moeda para comprar.
       *[other] Faltam { $coins } moedas para comprar.
    }
quest-bought = Novo amuleto: { $name }!
quest-boughtHeart = Você ganhou um coração!
quest-bounty =
    { $coins ->
        [1] Palavra curta é mais difícil, então rende { $coins } moeda a mais.
       *[other] Palavra curta é mais difícil, então rende { $coins } moedas a mais.
    }
quest-longerWord = Palavra longa mostra mais letras e pode dar mais pontos.
quest-host = O vilão
quest-hostSpeech = “A última palavra é minha! Eu a troco para fugir das suas letras, mas nunca minto.”
quest-tips-combo = Digite uma letra. Cada acerto seguido vale mais que o anterior.
quest-tips-solve = Já sabe a palavra? Letra por letra, ela dá pontos; inteira, com Enter, dá moedas.
quest-crossedOut = Riscadas
quest-heartOffer =
    { $points ->
        [1] Coração em { $points } ponto
       *[other] Coração em { $points } pontos
    }
quest-solveOffer =
    { $coins ->
        [1] Acerte já: +{ $coins } moeda
       *[other] Acerte já: +{ $coins } moedas
    }
quest-offerClue = Travou? Compre a pista com Tab.
quest-clueQuestion =
    { $coins ->
        [1] A pista custa { $coins } moeda, uma estrela e um terço dos pontos finais. Esta palavra não dará mais pontos.
       *[other] A pista custa { $coins } moedas, uma estrela e um terço dos pontos finais. Esta palavra não dará mais pontos.
    }
quest-hostIntro = Deixe-o sem saída!
quest-resign = Desistir da missão
quest-resignQuestion = Isso encerra a missão toda, não só esta palavra. Desistir?
quest-outOfHearts = Acabaram os corações.
quest-yourCharms = Seus amuletos
quest-complete = Você venceu o vilão!
quest-over =
    { $words ->
        [0] Começo difícil! A próxima missão tem palavras novas.
        [1] Você acertou { $words } palavra. Consegue ir mais longe?
       *[other] Você acertou { $words } palavras. Consegue ir mais longe?
    }
quest-overAtHost = Foi por pouco! Só faltou o vilão.
quest-purse = Você tem { AND($items) }.
quest-path = Seu caminho: { COMMAS($words) }
quest-aHeart = Um coração
quest-go = ir
quest-buy = comprar
quest-again = de novo
quest-harder = subir nível

## Sprint

sprint-title = Corrida
sprint-about = Quantas palavras você acerta em dois minutos?
sprint-intro =
    { $miss ->
        [1] Acerte quantas palavras puder em dois minutos. Errar custa { $miss } segundo, e pular custa { $skip }.
       *[other] Acerte quantas palavras puder em dois minutos. Errar custa { $miss } segundos, e pular custa { $skip }.
    }
sprint-rules = Acerte quantas palavras puder em dois minutos. Todas as pistas aparecem e não há vidas: errar custa segundos, e pular uma palavra também. O relógio fica parado enquanto você lê isto.
sprint-start = Começar a corrida
sprint-goOn = Continuar com { CLOCK($seconds) } no relógio
sprint-startAnother = Desistir e começar outra
sprint-best =
    { $words ->
        [1] Recorde: { $words } palavra.
       *[other] Recorde: { $words } palavras.
    }
sprint-newBest =
    { $words ->
        [1] Novo recorde: { $words } palavra!
       *[other] Novo recorde: { $words } palavras!
    }
sprint-words =
    { $words ->
        [1] { $words } palavra
       *[other] { $words } palavras
    }
sprint-cost = -{ $seconds } s
sprint-found = Isso, { $word }! Próxima:
sprint-skipped = Era { $word }. Próxima:
sprint-skipFor =
    { $seconds ->
        [1] Pular a palavra ({ $seconds } segundo)
       *[other] Pular a palavra ({ $seconds } segundos)
    }
sprint-timeUp =
    { $words ->
        [1] Acabou o tempo! Você acertou { $words } palavra.
       *[other] Acabou o tempo! Você acertou { $words } palavras.
    }
sprint-notFound =
    { COUNT($words) ->
        [1] Faltou: { COMMAS($words) }
       *[other] Faltaram: { COMMAS($words) }
    }
sprint-spokenClock =
    { $seconds ->
        [1] Resta no máximo { $seconds } segundo
       *[other] Restam no máximo { $seconds } segundos
    }
sprint-skip = pular
sprint-again = de novo

## Review

review-title = Revisão: { $word }
review-tips-likelier = Com { $board }, { QUOTED($letter) } era um palpite melhor que { QUOTED($guess) }: tinha { PERCENT($chance) } de chance, e o seu, só { PERCENT($guessChance) }.
review-tips-worthTrying = Com { $board }, dava para tentar { QUOTED($letter) }: tinha { PERCENT($chance) } de chance.
review-tips-hints = Dicas custam estrelas. Da próxima vez, tente antes uma letra por conta própria.
review-tips-spelling = Quase! O certo é “{ $answer }”, e não “{ $guess }”.
review-tips-word = Com { $board }, pare e pense em uma palavra. A mais provável era “{ $answer }”.
review-tips-wordInTopic = Com { $board }, pense no tema: { $topic }. A palavra mais provável era “{ $answer }”.
review-tips-sooner = Com { $board }, já dava para digitar a palavra inteira: “{ $answer }”.
review-tips-soonerInTopic = Com { $board } e o tema { $topic }, já dava para digitar a palavra inteira: “{ $answer }”.
review-tips-crowd =
    { COUNT($others) ->
        [1] Você jogou bem, mas { AND($others) } também cabia em { $board }.
       *[other] Você jogou bem, mas { AND($others) } também cabiam em { $board }.
    }
review-tips-sensible = Até um bom palpite pode falhar. Continue escolhendo as letras assim.
review-tips-wild = Olhe as letras que já apareceram e pense em quais podem ficar ao lado.
review-tips-clue = Quando ficar difícil, aperte Tab e peça a pista.
review-tips-name = Você descobriu pela pista! Da próxima vez, aperte Enter e digite a palavra inteira.
review-tips-flawless = Muito bem: nenhum erro!
review-turningPoints-hint = a dica { $letter }
review-turningPoints-clue = Lance decisivo: a pista. Depois dela, você não errou mais.
review-turningPoints-slump =
    { $misses ->
        [1] Lance decisivo: { $misses } erro em { $board }.
       *[other] Lance decisivo: { $misses } erros seguidos em { $board }.
    }
review-turningPoints-ruledOut = Lance decisivo: { $move } foi um erro, mas foi o que mais eliminou palavras.
review-turningPoints-opened = Lance decisivo: { $move } foi o que mais ajudou. Revelou { $board }.
review-turningPoints-leftOnly = Lance decisivo: { $move }, que só deixou { AND($words) }.
review-turningPoints-cutDown =
    { $from ->
        [1] Lance decisivo: { $move }, que reduziu { $from } palavra a { $to }.
       *[other] Lance decisivo: { $move }, que reduziu { $from } palavras a { $to }.
    }
review-unjudged = O jogo não conhece palavras como esta em { LANGUAGE($language) }, então mostra seus lances sem avaliar.
review-lessonTitle = Para aprender
review-detailsTitle = Como você jogou
review-skill = Técnica
review-luck = Sorte
review-noSkill = nada para avaliar
review-noLuck = nada dependeu da sorte
review-noLuckWithClue = não conta com pista
review-solverWon =
    O computador venceria { $misses ->
        [0] sem erros
        [1] com { $misses } erro
       *[other] com { $misses } erros
    }. Você { $yours ->
        [0] não errou
        [1] teve { $yours } erro
       *[other] teve { $yours } erros
    }.
review-solverHasNoTopic = O computador não sabe qual é o tema.
review-solverLost = O computador não acertaria esta palavra.
review-columns-move = Lance
review-columns-board = Palavra
review-columns-chance = Chance
review-columns-words = Possíveis
review-columns-verdict = Avaliação
review-wordsLeft =
    { $words ->
        [1] resta { $words } palavra
       *[other] restam { $words } palavras
    }
review-noKnownWord = nenhuma conhecida
review-manyLeft = restam { $words }+ palavras
review-verdicts-great = Ótimo palpite
review-verdicts-good = Bom palpite
review-verdicts-fair = Nada mau
review-verdicts-lucky = Que sorte!
review-verdicts-unlucky = Bom, mas deu azar
review-verdicts-goodTry = Boa tentativa
review-verdicts-worthATry = Valia tentar
review-verdicts-longShot = Arriscado
review-verdicts-named = Você descobriu!
review-verdicts-misspelt = Quase!
review-verdicts-known = Você sabia
review-verdicts-fromClue = Pela pista
review-verdicts-fromHint = Depois da dica
review-dodged = Bom, mas ele fugiu
review-withBetter = { $verdict } · melhor: { $letter }
review-spelledOut = Letra por letra
review-onlyOne = Só cabia uma palavra
review-hint = Dica
review-hintsTaken-clue = Mostrou a pista
review-hintsTaken-reveal = Mostrou { QUOTED($letter) }
review-hintsTaken-best = Deu o melhor palpite
review-dodgesTitle = Como o vilão fugiu
review-dodge =
    { $more ->
        [0] { QUOTED($guess) }: ele largou { QUOTED($word) }
       *[other] { QUOTED($guess) }: ele largou { QUOTED($word) } e mais { $more }
    }
review-hits = Acertos
review-misses =
    { $misses ->
        [1] { $misses } erro
       *[other] { $misses } erros
    }
review-hints =
    { $hints ->
        [1] { $hints } dica
       *[other] { $hints } dicas
    }
review-bonus = Bônus
review-score = Pontos
review-meaning = A avaliação e a técnica dizem quanto você chegou perto do melhor palpite em cada lance. A sorte é 50 quando os palpites dão certo tanto quanto o esperado.
review-withTopic = As chances levam em conta o tema, mas a avaliação nunca espera que você conheça as palavras dele.
review-luckLimit = Uma rodada perdida, ou com muitos erros seguidos, nunca conta como rodada de sorte.
review-withClue = Com a pista à vista, acertar conta como saber, e nada conta como sorte.
review-withHints = Cada dica paga diminui sua técnica.
review-phrase = Uma frase é avaliada palavra por palavra.
review-fewWords = O jogo conhece poucas palavras em { LANGUAGE($language) }; pode haver outras.
review-evil = O vilão escolhe as respostas contra você, então não conte com a sorte.

## Statistics

statistics-title = Estatísticas de { $name }
statistics-none = { $name } ainda não terminou uma rodada. Aperte Esc e escolha Jogar: os números vão aparecer aqui.
statistics-page = página
statistics-overview = Resumo
statistics-skill = Técnica
statistics-judging = Revendo suas rodadas…
statistics-noSkill = Nenhuma rodada foi avaliada ainda. Jogue uma e veja aqui a sua técnica.
statistics-skillSoFar =
    { $rounds ->
        [1] Sua técnica é { $latest }, em { $rounds } rodada.
       *[other] Sua técnica é { $latest }, em { $rounds } rodadas.
    }
statistics-trend = Sua técnica é { $latest } nas últimas { $rounds } rodadas. Antes era { $earliest }.
statistics-chartedDay =
    { $rounds ->
        [1] { $rounds } rodada, { DAY($date) }
       *[other] { $rounds } rodadas, { DAY($date) }
    }
statistics-chartedDays =
    { $rounds ->
        [1] { $rounds } rodada, { DAY($date) } a { DAY($lastDate) }
       *[other] { $rounds } rodadas, { DAY($date) } a { DAY($lastDate) }
    }
statistics-skillMeaning = A técnica diz quanto seus palpites chegaram perto dos melhores. Após a rodada, aperte Tab para ver por quê.
statistics-records = Recordes
statistics-quests = Missões
statistics-sprints = Corridas
statistics-words = Palavras
statistics-misses = Erros
statistics-topTen = Top 10
statistics-noTopTen = Ainda não há vitórias. Aqui contam as de Jogar, Temas e Palavra do dia.
statistics-ranked = Para sequências e recorde de pontos, só contam Jogar, Temas e Palavra do dia.
statistics-played = Rodadas
statistics-won = Ganhas
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Sequência atual
statistics-bestStreak = Maior sequência
statistics-bestScore = Recorde de pontos
statistics-averageScore = Média de pontos
statistics-averageLives = Média de vidas no fim
statistics-dailyStreak = Sequência diária
statistics-days =
    { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
statistics-stars = Estrelas
statistics-stake = Desafio
statistics-wonWithHints = Ganhas com dicas
statistics-hints = Dicas usadas
statistics-byMisses = Vitórias por erros
statistics-lost = perdeu
statistics-recentScores = Pontos recentes
statistics-mode = Modo
statistics-difficulty = Nível
statistics-topic = Tema
statistics-average = Média
statistics-score = Pontos
statistics-word = Palavra

## Settings

settings-title = Opções
settings-rows-difficulty-label = Nível
settings-rows-difficulty-about = Define palavras e pontos. Fácil: 8 vidas e pista grátis. Médio: 6. Difícil: 5.
settings-rows-rules-label = Regras
settings-rows-rules-about = Clássicas: erro tira vida. Com limite: todo palpite conta. Vilão: a palavra foge.
settings-rows-lives-label = Vidas
settings-rows-lives-about = Quantos erros encerram a rodada. Auto segue o nível. Com limite, contam os palpites.
settings-rows-list-label = Lista
settings-rows-list-about = As palavras a jogar. Todas junta os temas do idioma e Minhas palavras.
settings-rows-language-label = Palavras em
settings-rows-language-about = O idioma das palavras do jogo e da palavra do dia.
settings-rows-interface-label = Menus em
settings-rows-interface-about = O idioma dos menus e das mensagens. Auto segue o do computador.
settings-rows-accents-label = Acentos
settings-rows-accents-about = Flexíveis: “e” acha “é” e “ê”. Exatos: cada letra com acento é um palpite.
settings-rows-picture-label = Desenho
settings-rows-picture-about = O desenho que muda a cada erro.
settings-rows-theme-label = Cores
settings-rows-theme-about = Alto contraste não tem texto apagado. Sem cor fica em preto e branco.
settings-rows-animation-label = Animação
settings-rows-animation-about = Acertos e erros piscam, e a vitória tem confete. Nada disso atrasa o jogo.
settings-rows-name-label = Nome
settings-rows-name-about = Quem está jogando. Outro nome é outra pessoa, com suas opções e estatísticas.
settings-values-easy = Fácil
settings-values-medium = Médio
settings-values-hard = Difícil
settings-values-classic = Clássicas
settings-values-budget = Com limite
settings-values-evil = Vilão
settings-values-auto = Auto
settings-values-forgiving = Flexíveis
settings-values-exact = Exatos
settings-values-gallows = Forca
settings-values-snowman = Boneco de neve
settings-values-balloons = Balões
settings-values-none = Nenhum
settings-values-default = Padrão
settings-values-high-contrast = Alto contraste
settings-values-mono = Sem cor
settings-values-on = Ligada
settings-values-off = Desligada
settings-badLives = Em Vidas, use { $allowed }.
settings-reset-label = Voltar ao padrão
settings-reset-about = Deixa suas opções como eram no início.
settings-resetAction = restaurar
settings-resetTitle = Voltar ao padrão
settings-resetQuestion = Deixar as opções como no início? Seu nome, palavras e estatísticas ficam.
settings-keep = Não, manter minhas opções
settings-confirmReset = Sim, voltar ao padrão

## Word editor

editor-title = Palavras
editor-position =
    { $words ->
        [0] 0 palavras
        [1] { $position } de { $words } palavra
       *[other] { $position } de { $words } palavras
    }
editor-hidden = oculta
editor-searchLabel = Buscar
editor-noMatch = Nenhuma palavra encontrada. Esc limpa a busca.
editor-empty = Ainda não há palavras. Aperte “a” para adicionar ou “i” para importar. ← → mostram as outras listas.
editor-unreadable = { CAPITALISED($cause) }. As palavras ficam como estão. ← → mostram as outras listas.
editor-deleteTitle = Apagar lista
editor-deleteQuestion =
    { $words ->
        [1] Apagar { QUOTED($name) }, com { $words } palavra?
       *[other] Apagar { QUOTED($name) }, com { $words } palavras?
    }
editor-keep = Não, manter
editor-confirmDelete = Sim, apagar
editor-added = { QUOTED($word) } adicionada.
editor-saved = { QUOTED($word) } salva.
editor-removed = { QUOTED($word) } removida.
editor-hid = { QUOTED($word) } ocultada.
editor-restored = { QUOTED($word) } restaurada.
editor-made = Lista { $name } criada. Aperte “a” para adicionar ou “i” para importar.
editor-renamed = A lista agora é { $name }, em { LANGUAGE($language) }.
editor-deleted = Lista { $name } apagada.
editor-imported =
    { $had ->
        [0]
            { $added ->
                [1] { $added } palavra nova em { $name }.
               *[other] { $added } palavras novas em { $name }.
            }
       *[other]
            { $added ->
                [1] { $added } palavra nova em { $name }; a lista já tinha { $had }.
               *[other] { $added } palavras novas em { $name }; a lista já tinha { $had }.
            }
    }
editor-replaced =
    Palavras de { $name } substituídas: { $added ->
        [1] { $added } nova
       *[other] { $added } novas
    }, { $changed ->
        [1] { $changed } alterada
       *[other] { $changed } alteradas
    }, { $removed ->
        [1] { $removed } removida
       *[other] { $removed } removidas
    }.
editor-notSaved = Só até você sair: { $change }
editor-undoHint = “u” desfaz.
editor-undone = Desfeito: { $change }
editor-list = lista
editor-play = jogar a lista
editor-add = adicionar
editor-import = importar
editor-export = exportar
editor-edit = editar
editor-remove = remover
editor-hide = ocultar
editor-restore = restaurar
editor-undo = desfazer
editor-search = buscar
editor-done = pronto
editor-clear = limpar
editor-newList = nova lista
editor-rename = renomear
editor-deleteList = apagar lista
editor-statistics = estatísticas

## Adding and editing a word

entryForm-addTitle = Adicionar a { $list }
entryForm-editTitle = Editar
entryForm-word = Palavra
entryForm-wordHelp = Palavra ou frase, em qualquer idioma.
entryForm-nextHelp = Digite a próxima palavra ou aperte Esc para terminar.
entryForm-clue = Pista
entryForm-clueHelp = A pista é opcional. Enter salva.
entryForm-clueShowsWord = A pista contém a resposta. Quem jogar verá: { $masked }
entryForm-done = pronto

## Naming a list

listForm-newTitle = Nova lista
listForm-renameTitle = Renomear lista
listForm-name = Nome
listForm-nameHelp = Por exemplo, “semana 12”.
listForm-language = Idioma
listForm-typeLanguage = Estas palavras não parecem estar em { LANGUAGE($language) }. Digite o idioma delas no segundo campo.
listForm-languageHelp = Deixe vazio para { LANGUAGE($language) } ou digite o nome de outro idioma.

## A list's statistics

listStatistics-title = Estatísticas: { $list }
listStatistics-words = Palavras
listStatistics-withClue = Com pista
listStatistics-shortest = Mais curta
listStatistics-longest = Mais longa
listStatistics-meanLength = Tamanho médio
listStatistics-byLength = Palavras por tamanho
listStatistics-byLetter = Letras mais usadas

## Import

importing-title = Importar
importing-intro = Cole as palavras, digite o caminho de um arquivo ou arraste-o para cá. Pode ser texto, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki ou KVTML.
importing-shortIntro = Cole palavras ou indique um arquivo.
importing-reading = Lendo… { PERCENT($share) }
importing-previewTitle = Confira a lista
importing-ticked =
    { $words ->
        [1] { $words } palavra
       *[other] { $words } palavras
    }
importing-readAs = Formato: { $format }.
importing-oneSheet = Só a aba visível é importada.
importing-emptySheet = Esta aba está vazia. ← → mostram as outras.
importing-word = Palavra
importing-clue = Pista
importing-column = col. { $number }
importing-namedColumn = { $number }: { $name }
importing-encodingHint = Se as letras estiverem estranhas, aperte “e”.
importing-playedAs = No jogo
importing-clueJoined = A pista é acrescentada lá.
importing-takenFrom = { $heading } ({ $name })
importing-leftOut = Ignorada ({ $name })
importing-questions-word = Qual coluna tem as palavras?
importing-questions-clue = Qual coluna tem as pistas?
importing-questions-layout = Ler como
importing-questions-separator = Separador
importing-questions-encoding = Que letras o arquivo tem?
importing-allColumns = todas
importing-noClues = sem pistas
importing-ownSeparator = com um separador que eu digito…
importing-separator = Separador
importing-separatorHelp = Digite o que separa cada palavra da pista, como ::
importing-encodings-UTF-8 = Todas, de programa recente
importing-encodings-Windows-1252 = Ocidentais, do Windows
importing-encodings-Macintosh = Ocidentais, de Mac antigo
importing-encodings-Windows-1250 = Da Europa Central
importing-encodings-Windows-1257 = Bálticas
importing-encodings-Windows-1254 = Turcas
importing-encodings-Windows-1251 = Cirílicas
importing-encodings-Windows-1253 = Gregas
importing-encodings-Windows-1255 = Hebraicas
importing-encodings-Windows-1256 = Árabes
importing-encodings-Shift_JIS = Japonesas
importing-encodings-GB18030 = Chinesas
importing-encodings-EUC-KR = Coreanas
importing-leaveTitle = Sair sem importar?
importing-leaveText = Suas marcações e escolhas serão perdidas.
importing-stay = Não, continuar conferindo
importing-leave = Sim, sair
importing-mismatchTitle = Outro idioma?
importing-saveAnyway = Salvar em { $list } mesmo assim
importing-changesRule =
    { $words ->
        [1] Também muda o que se adivinha em { $words } palavra da lista.
       *[other] Também muda o que se adivinha em { $words } palavras da lista.
    }
importing-keepsRule =
    { $words ->
        [1] Nesta lista, { $words } delas não é jogada como a tabela mostrou.
       *[other] Nesta lista, { $words } delas não são jogadas como a tabela mostrou.
    }
importing-saveTitle =
    { $words ->
        [1] Salvar { $words } palavra
       *[other] Salvar { $words } palavras
    }
importing-addTo = Adicionar a { $list }
importing-addAbout =
    { $had ->
        [0]
            { $added ->
                [1] Adiciona { $added } palavra.
               *[other] Adiciona { $added } palavras.
            }
        [1]
            { $added ->
                [1] Adiciona { $added } palavra. { $had } já está na lista e mantém a pista.
               *[other] Adiciona { $added } palavras. { $had } já está na lista e mantém a pista.
            }
       *[other]
            { $added ->
                [1] Adiciona { $added } palavra. { $had } já estão na lista e mantêm as pistas.
               *[other] Adiciona { $added } palavras. { $had } já estão na lista e mantêm as pistas.
            }
    }
importing-makeNew = Criar uma lista nova
importing-makeNewAbout = Ela terá nome e idioma próprios.
importing-replace = Substituir { $list }
importing-replaceAbout =
    { COUNT($removed) ->
        [0]
            Dá para desfazer. { $added ->
                [1] { $added } nova
               *[other] { $added } novas
            }, { $changed ->
                [1] { $changed } alterada
               *[other] { $changed } alteradas
            }, { COUNT($removed) } removidas.
        [1]
            Dá para desfazer. { $added ->
                [1] { $added } nova
               *[other] { $added } novas
            }, { $changed ->
                [1] { $changed } alterada
               *[other] { $changed } alteradas
            }, { COUNT($removed) } removida: { AND(FEW(QUOTED($removed))) }.
       *[other]
            Dá para desfazer. { $added ->
                [1] { $added } nova
               *[other] { $added } novas
            }, { $changed ->
                [1] { $changed } alterada
               *[other] { $changed } alteradas
            }, { COUNT($removed) } removidas: { AND(FEW(QUOTED($removed))) }.
    }
importing-read = ler
importing-goOn = seguir
importing-tick = marcar
importing-untick = desmarcar
importing-sheet = aba
importing-wordColumn = col. palavras
importing-clueColumn = col. pistas
importing-swap = inverter
importing-layout = outro formato
importing-encoding = corrigir letras

## What is played of an entry

answerRule-title = O que se adivinha?
answerRule-key = o que se adivinha
answerRule-notes-label = A palavra sem as notas
answerRule-notes-about = Sem parênteses nem terminações. Entre palavras com / ou ; joga-se a primeira, e as outras também valem.
answerRule-commas-label = A palavra antes da vírgula
answerRule-commas-about = Sem as notas, e a vírgula também separa opções. Joga-se a primeira, e as outras também valem.
answerRule-whole-label = Tudo, como está escrito
answerRule-whole-about = É preciso adivinhar todas as letras, mesmo entre parênteses.
answerRule-changed =
    { $words ->
        [1] Mudou o que se adivinha em { $words } palavra.
       *[other] Mudou o que se adivinha em { $words } palavras.
    }
answerRule-commaTitle = As vírgulas separam opções?
answerRule-commaText =
    { $words ->
        [1] { $words } item tem vírgula, como { QUOTED($word) }.
       *[other] { $words } itens têm vírgula, como { QUOTED($word) }.
    }
answerRule-commaYes = Sim, jogar a primeira palavra
answerRule-commaNo = Não, são frases

## Export

exporting-title = Exportar { $list }
exporting-intro = Digite o nome do arquivo, com .csv no fim para planilha ou .txt para texto simples.
exporting-done =
    { $words ->
        [1] { $words } palavra salva em { $file }.
       *[other] { $words } palavras salvas em { $file }.
    }

## Classroom

classroom-title = Sala de aula
classroom-doHomework-label = Fazer minha tarefa
classroom-doHomework-about = Para alunos: abra o arquivo que você recebeu da escola.
classroom-setHomework-label = Criar tarefa
classroom-setHomework-about = Para professores: transforme uma lista em um arquivo para a turma.
classroom-results-label = Ver resultados
classroom-results-about = Para professores: veja nos arquivos entregues quem aprendeu as palavras.
classroom-markbook-about = Para professores: o bimestre por aluno e semana, e o que cada um ainda erra.
classroom-homeworkSet-label = Tarefas criadas
classroom-homeworkSet-about = Para professores: salve um arquivo de novo ou veja os resultados.
classroom-pickList = Quais palavras?
classroom-listHelp = Para usar uma lista sua, vá a Palavras, no menu.
classroom-words =
    { $words ->
        [1] { $words } palavra
       *[other] { $words } palavras
    }

## Setting homework

setHomework-title = Criar tarefa
setHomework-make = Criar o arquivo
setHomework-makeAbout =
    { $words ->
        [1] { $words } palavra em { LANGUAGE($language) }. Cada aluno joga a lista uma vez, em ordem.
       *[other] { $words } palavras em { LANGUAGE($language) }. Cada aluno joga a lista uma vez, em ordem.
    }
setHomework-name-label = Título
setHomework-name-about = O que os alunos veem acima de cada palavra.
setHomework-activity = Atividade
setHomework-activities-hangman-label = Forca
setHomework-activities-hangman-about = Os alunos adivinham cada palavra letra por letra, pela pista.
setHomework-activities-spell-label = Ortografia
setHomework-activities-spell-about = Eles olham, escondem e escrevem cada palavra. As erradas voltam. Não precisa de pistas.
setHomework-activities-test-label = Prova
setHomework-activities-test-about = Uma chance por palavra, pela pista. Sem pista, é ditada ou mostrada antes.
setHomework-noClues = A maioria destas palavras não tem pista, então Ortografia é a melhor opção.
setHomework-picture-label = Desenho
setHomework-picture-about = O que muda a cada erro.
setHomework-spellingAccents = Flexíveis: o acento que faltar é corrigido, e você vê. Exatos: conta como erro.
setHomework-lives-label = Vidas
setHomework-lives-about = Com quantos erros se perde a palavra.
setHomework-accents-label = Acentos
setHomework-accents-about = Flexíveis: “e” também acha “é”. Exatos: é preciso acertar o acento.
setHomework-hints = Dicas
setHomework-hintLevels-none-label = Nenhuma
setHomework-hintLevels-none-about = Sem pista e sem dicas: os alunos só veem os traços.
setHomework-hintLevels-clue-label = Pista
setHomework-hintLevels-clue-about = A pista aparece desde o início. Não há outras dicas.
setHomework-hintLevels-all-label = Todas
setHomework-hintLevels-all-about = Há pista, e os alunos podem pedir uma letra ou o melhor palpite. Você vê quantas vezes.
setHomework-fileAbout = Será salvo como { $file }
setHomework-fileIntro = Onde salvar o arquivo? Digite uma pasta ou o caminho completo.
setHomework-madeTitle = A tarefa está pronta
setHomework-givePage = Passe esta página aos alunos:
setHomework-pageAbout = Anexe a uma atividade ou mensagem, ou publique em qualquer site. Ela abre no navegador, sem instalar nada. No iPad, é preciso um link.
setHomework-handingIn = Cada aluno entrega um arquivo ou um código. Escolha Ver resultados para corrigir uma pasta, um zip ou as respostas de um formulário, ou para colar códigos.
setHomework-alsoFile = Quem tem o jogo pode usar { $name } no lugar dela.
setHomework-savePackage = zip SCORM para Moodle
setHomework-packageAt = Adicione à sua plataforma de ensino como pacote SCORM:
setHomework-tellPupils = Salve { $name } em Downloads. Abra o hangman e escolha Sala de aula, depois Fazer minha tarefa. No fim, entregue o arquivo que o jogo indicar.
setHomework-done = pronto

## Homework that was set

homeworkSet-none = Nenhuma tarefa foi criada neste computador ainda.
homeworkSet-about =
    { $words ->
        [1] { $activity }, { $words } palavra. Criada em { $day }.
       *[other] { $activity }, { $words } palavras. Criada em { $day }.
    }
homeworkSet-before = Você passou estas palavras em { $day }, como { QUOTED($title) }.
homeworkSet-beforeEdited = Você passou a maioria destas palavras em { $day }, como { QUOTED($title) }. O arquivo não tem as últimas mudanças.
homeworkSet-results = Ver os resultados
homeworkSet-write = Salvar o arquivo de novo
homeworkSet-writeAbout = Para quem chegou depois ou perdeu o arquivo. Os resultados ficam juntos.
homeworkSet-writeElsewhere = Salvar em outra pasta…
homeworkSet-new = Nova tarefa com estas palavras
homeworkSet-newAbout = Para repetir ou para outra atividade. Os resultados ficam separados.

## Doing homework

doHomework-title = Minha tarefa
doHomework-none = Nenhuma tarefa encontrada. Salve o arquivo da tarefa em Downloads.
doHomework-another = Abrir outro arquivo…
doHomework-lookedIn = Se o arquivo não está nesta pasta, em Downloads nem na Área de Trabalho.
doHomework-goOn = Continue de onde parou.
doHomework-isFinished = Veja como você se saiu e salve de novo o arquivo para entregar.
doHomework-fileIntro = Digite o caminho do arquivo da tarefa ou arraste-o para cá.
doHomework-cannotOpen = não abre
doHomework-notBegun =
    { $total ->
        [1] { $total } palavra
       *[other] { $total } palavras
    }
doHomework-progress = fez { $played } de { $total }
doHomework-finished = concluída
doHomework-who = Quem é você?
doHomework-someoneElse = Outra pessoa
doHomework-nameHasBegun = Alguém com este nome já começou esta tarefa. Se não foi você, complete seu nome.
doHomework-nameIntro = Tarefa: { $title }
doHomework-name = Seu nome
doHomework-nameHelp = Digite seu nome completo, para saberem de quem é a tarefa.
doHomework-start = começar
doHomework-handInSoFar = salvar um arquivo com o que já fez
doHomework-allFound =
    { $total ->
        [1] Muito bem! Você acertou a palavra.
       *[other] Muito bem! Você acertou as { $total } palavras.
    }
doHomework-someFound =
    { $total ->
        [1] Pronto! Você acertou { $won } de { $total } palavra.
       *[other] Pronto! Você acertou { $won } de { $total } palavras.
    }
doHomework-stopped =
    { $unplayed ->
        [0] Só faltam as palavras para tentar de novo. Você pode voltar depois, em Continuar.
       *[other] Você fez { $played } de { $total } palavras. Pode voltar depois, em Continuar.
    }
doHomework-handInSoFarTitle = Se parar aqui, entregue este arquivo:
doHomework-youWrote = você escreveu { COMMAS($tries) }
doHomework-handInFile = Entregue este arquivo: { $file }
doHomework-handIn = Entregue este arquivo:
doHomework-inFolder = Ele está em { $folder }
doHomework-wordsTitle = Suas palavras
doHomework-toPractise = tente de novo no Treino
doHomework-folderIntro = Em que pasta quer salvar seu arquivo?
doHomework-done = pronto
doHomework-stop = parar
doHomework-goOnNow = continuar
doHomework-practise = treinar
doHomework-writeAgain = salvar em outra pasta

## The pupil's web page. Its readers may be seven years old.

page-noScript = Esta tarefa não funciona aqui. Salve o arquivo e abra em um navegador atualizado, ou peça um link para quem passou a tarefa.
page-language = Idioma
page-about-hangman = Descubra cada palavra, letra por letra.
page-about-spell = Olhe cada palavra, esconda e depois escreva.
page-about-test = Escreva cada palavra. Você só tem uma chance.
page-hintsCount = Quem passou a tarefa vai ver quantas dicas você usou.
page-nameHelp = Escreva seu nome completo. Para continuar depois, é só escrever o mesmo nome.
page-hello = Oi, { $name }!
page-start = Começar
page-notSaving = Este navegador não consegue salvar o que você faz. Só feche a página depois de entregar a tarefa.
page-otherTab = Você continuou em outra aba. Foi aqui que você parou.
page-stop = Parar
page-pickLetter = Escolha uma letra.
page-typeLetter = Digite uma letra
page-letters = Letras
page-wholeWord = Já sei a palavra!
page-backToLetters = Escolher letras
page-tryLetter = Tente a letra { QUOTED($letter) }.
page-look = Olhe bem a palavra.
page-lookAgain = Mais uma vez: olhe bem a palavra.
page-ready = Já olhei
page-showAgain = Ver de novo
page-listen = Ouça e escreva a palavra.
page-hear = Ouvir
page-cannotHear = Não dá para ouvir
page-check = Conferir
page-next = Próxima
page-delete = Apagar
page-deviceKeyboard = Usar meu teclado
page-stopped =
    { $unplayed ->
        [0] Só faltam as palavras para tentar de novo. Você pode continuar depois.
       *[other]
            { $total ->
                [1] Você fez { $played } de { $total } palavra. Pode continuar depois.
               *[other] Você fez { $played } de { $total } palavras. Pode continuar depois.
            }
    }
page-goOn = Continuar
page-finishedBefore = Alguém com este nome já terminou esta tarefa. Se não foi você, aperte “Pronto” e complete seu nome.
page-handInTitle = Entregue a tarefa
page-handIn = Mande seu arquivo ou seu código para quem passou a tarefa.
page-saveFile = Salvar arquivo
page-saved = Agora procure { $name } em Downloads e mande para quem passou a tarefa.
page-copyCode = Copiar código
page-copied = Copiado! Agora cole e mande para quem passou a tarefa.
page-notCopied = Seu código está selecionado. Copie, cole e mande para quem passou a tarefa.
page-notTaken = Primeiro salve seu arquivo ou copie seu código, para entregar a tarefa.
page-code = Seu código
page-handedIn = Seu resultado já foi entregue. Não precisa mandar nada.
page-notHandedIn = Não deu para enviar seu resultado. Entregue seu arquivo ou seu código.
page-close = Pronto

## Homework results

classResults-more = e mais { $files }
classResults-title = Resultados
classResults-where = Onde estão os arquivos dos alunos?
classResults-anotherSource = Outra pasta ou arquivo…
classResults-lookedIn = Se os arquivos não estão nesta pasta, em Downloads nem na Área de Trabalho.
classResults-sourceIntro = Digite ou arraste uma pasta, um zip ou as respostas de um formulário. Ou cole os códigos dos alunos.
classResults-results =
    { $results ->
        [1] { $results } resultado
       *[other] { $results } resultados
    }
classResults-files =
    { $files ->
        [1] { $files } arquivo
       *[other] { $files } arquivos
    }
classResults-which = Qual tarefa?
classResults-assignmentIntro = Esta tarefa foi criada em outro computador. Digite o caminho do arquivo .hangman dela.
classResults-handedIn =
    { $pupils ->
        [1] { $pupils } aluno entregou
       *[other] { $pupils } alunos entregaram
    }
classResults-grid = Alunos
classResults-words = Palavras
classResults-missing =
    { $pupils ->
        [0] Faltam
        [1] Falta: { $pupils }
       *[other] Faltam: { $pupils }
    }
classResults-skipped = Ignorados: { $files }
classResults-toCheck = Conferir
classResults-warnings-misfit = Algumas jogadas não combinam com esta tarefa. Talvez tenha sido usada uma cópia alterada.
classResults-warnings-sameName = Outro resultado tem o mesmo nome: são dois alunos ou uma segunda tentativa.
classResults-warnings-newComputer = Duas tentativas foram unidas, como você decidiu, mas uma veio de um computador novo. Pode ser de outro aluno.
classResults-warnings-guessedRow = Vários alunos têm este nome, e este resultado pode ser de outro.
classResults-pupil = Aluno
classResults-word = Palavra
classResults-status = Situação
classResults-won = Certas
classResults-misses = Erros
classResults-played = Feitas
classResults-misspelt = Grafia errada
classResults-misspellings = Erros de grafia
classResults-writtenAs = Escrita como
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Dicas
classResults-averageMisses = Média de erros
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = concluída
classResults-statuses-unfinished = incompleta
classResults-statuses-missing = não entregue
classResults-outcomes-won = acertou
classResults-outcomes-hard = acertou com dificuldade
classResults-outcomes-lost = errou
classResults-outcomes-misspelt = escreveu errado: { COMMAS($tries) }
classResults-outcomes-wonMisspelt = acertou, mas escreveu errado: { COMMAS($tries) }
classResults-outcomes-lostMisspelt = não acertou e escreveu errado: { COMMAS($tries) }
classResults-marks-won = acertou
classResults-marks-misspelt = grafia errada
classResults-marks-hard = com 3+ erros ou dica
classResults-marks-lost = errou
classResults-marks-unplayed = não jogou
classResults-spokenRow =
    { COUNT($lost) ->
        [0] { $name }: acertou { $won } de { $total }
       *[other] { $name }: acertou { $won } de { $total }; errou { COMMAS($lost) }
    }
classResults-spokenMisspelt = Escreveu errado: { COMMAS($words) }
classResults-nobody = Nenhum arquivo daqui vale para esta tarefa.
classResults-missingNames =
    { COUNT($names) ->
        [1] Falta: { COMMAS($names) }
       *[other] Faltam: { COMMAS($names) }
    }
classResults-unlisted = Entregas sem nome correspondente na lista da turma: { COMMAS($names) }
classResults-noClass = Para ver quem falta, aperte “c” e informe os nomes da turma.
classResults-nobodyMissing =
    { $pupils ->
        [1] Não falta ninguém na turma de { $pupils } aluno.
       *[other] Não falta ninguém na turma de { $pupils } alunos.
    }
classResults-missingOf =
    { $missing } de { $pupils ->
        [1] { $pupils } aluno
       *[other] { $pupils } alunos
    } não { $missing ->
        [1] entregou
       *[other] entregaram
    }:
classResults-classTitle = Sua turma
classResults-classIntro = Separe os nomes por vírgulas, cole uma lista ou digite o caminho de um arquivo.
classResults-names = Nomes
classResults-rejected = { $name } { $fault }.
classResults-pupilSummary =
    Acertou { $won } de { $total ->
        [1] { $total } palavra
       *[other] { $total } palavras
    }, com { $misses ->
        [1] { $misses } erro
       *[other] { $misses } erros
    } e { $hints ->
        [1] { $hints } dica
       *[other] { $hints } dicas
    }. O ✗ marca os erros.
classResults-spellingSummary =
    { $total ->
        [1] Acertou de primeira { $won } de { $total } palavra.
       *[other] Acertou de primeira { $won } de { $total } palavras.
    }
classResults-shownFirst = Estas palavras não têm pista. Onde não havia voz para ditá-las, foram mostradas antes: { COMMAS($words) }
classResults-joined = Reúne { $attempts } tentativas. Vale a primeira em cada palavra.
classResults-prompts-look = (mostrada antes)
classResults-prompts-listen = (ditada)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (dica)
classResults-gaveUp = (desistiu)
classResults-guesses = palpites
classResults-page = página
classResults-moreWords = mais palavras
classResults-saveWorkbook = salvar planilha
classResults-saveCsv = salvar CSV
classResults-newList = lista para rever
classResults-setClass = turma
classResults-who = quem é?
classResults-saved = Salvo como { $file }
classResults-missedEnding = para rever
classResults-listMade =
    { $words ->
        [1] A lista { QUOTED($name) } tem { $words } palavra que os alunos erraram. Ela está em Palavras.
       *[other] A lista { QUOTED($name) } tem { $words } palavras que os alunos erraram. Ela está em Palavras.
    }

## Markbook

markbook-title = Diário de classe
markbook-allWeeks = Todas, no diário de classe
markbook-empty = Nenhum resultado daqui é de uma tarefa que este computador conheça.
markbook-toPractise = Para treinar
markbook-results = Resultados
markbook-legend = Certas.  ≠ alguma com grafia errada  … incompleta  · não entregue
markbook-unfinished = Falta terminar: { COMMAS($weeks) }.
markbook-spokenEarlier =
    { $weeks ->
        [1] Enter mostra também { $weeks } semana anterior
       *[other] Enter mostra também { $weeks } semanas anteriores
    }
markbook-skipped =
    { $files ->
        [1] { $files } arquivo ignorado. Tab explica.
       *[other] { $files } arquivos ignorados. Tab explica.
    }
markbook-nothing = Não entregou nada.
markbook-share = Acertou { PERCENT($share) } das palavras.
markbook-trend-up = Melhorando: de { PERCENT($before) } para { PERCENT($after) } de palavras certas.
markbook-trend-down = Piorando: de { PERCENT($before) } para { PERCENT($after) } de palavras certas.
markbook-trend-level = Estável: { PERCENT($before) } de palavras certas no início e { PERCENT($after) } agora.
markbook-right = acertou { $right } de { $total }
markbook-misspelt = { $words } com grafia errada
markbook-notHandedIn = não entregue
markbook-weeks = Palavras certas por semana
markbook-stillWrong =
    { $words ->
        [0] Não erra mais nenhuma palavra
        [1] Ainda erra { $words } palavra
       *[other] Ainda erra { $words } palavras
    }
markbook-pupil = aluno
markbook-moreWeeks = mais semanas
markbook-skippedFiles = ignorados
markbook-revise = lista para rever
markbook-revisionEnding = para rever
markbook-listMade = Salvo em Palavras como { AND(QUOTED($names)) }. Passe como tarefa ou estude em Temas.

## Pasting the pupils' codes

pasteCodes-label = Colar códigos…
pasteCodes-about = Para códigos que vieram por mensagem. Eles viram arquivos, junto dos outros resultados.
pasteCodes-key = colar códigos
pasteCodes-title = Códigos colados
pasteCodes-intro = Cole um ou vários códigos. Todos começam com HANGMAN-, e o texto em volta não atrapalha.
pasteCodes-more = Você pode colar mais códigos aqui.
pasteCodes-kept =
    { $codes ->
        [1] { $codes } salvo
       *[other] { $codes } salvos
    }
pasteCodes-notKept =
    { $codes ->
        [1] { $codes } não salvo
       *[other] { $codes } não salvos
    }
pasteCodes-keptIn = Salvos como arquivos em { $folder }
pasteCodes-result = { $pupil }: { $title }, fez { $played } de { $total }
pasteCodes-ofUnknown = { $pupil }: tarefa criada em outro computador
pasteCodes-seeResults = ver resultados

## Classes

classes-unnamed = Minha turma
classes-size =
    { $pupils ->
        [1] { $pupils } aluno
       *[other] { $pupils } alunos
    }
classes-editPupils = Editar os alunos
classes-addPupils = Informar os nomes dos alunos
classes-rename = Renomear a turma
classes-use = Usar a turma { QUOTED($name) }
classes-new = Nova turma
classes-delete = Apagar a turma
classes-deleteQuestion = Apagar { QUOTED($name) }, com os nomes e o que você decidiu sobre eles? Os arquivos dos alunos ficam.
classes-keep = Manter
classes-name = Nome
classes-nameHelp = Por exemplo, 4º B. A turma fica salva para as próximas semanas.
classes-badName = A turma precisa de um nome de 1 a { $maxLength } caracteres.
classes-nameTaken = Você já tem uma turma com esse nome.
classes-whoTitle = Quem é { $name }?
classes-whoHint = Aperte “w” para dizer quem é.
classes-notListed = Este nome não foi reconhecido na lista da turma.
classes-join = Mesmo aluno: unir os resultados
classes-joinAbout = Vale a primeira tentativa em cada palavra, também nas próximas semanas.
classes-apart = Alunos diferentes: separar
classes-apartAbout = Cada um ganha um número e passa a ser reconhecido pelo computador que usa.
classes-linkAbout = O que foi entregue como { $name } é de { $pupil }, também nas próximas semanas.
classes-guessAbout = Só o que veio como { $name } de um computador novo é de { $pupil }.
classes-leave = Deixar como está
classes-leaveAbout = Continua sendo de { $pupil }.
classes-forget = Desfazer o que decidi
classes-forgetAbout = Cada resultado deste aluno volta para o nome que foi digitado.
classes-someoneElse = Outra pessoa…
classes-pupilName = Nome
classes-pupilNameHelp = O nome do aluno, como deve aparecer no diário de classe.

## Plain mode

plain-practice =
    { $left ->
        [1] Treino: falta { $left } palavra
       *[other] Treino: faltam { $left } palavras
    }
plain-lives = Vidas: { $left }
plain-clue = Pista: { $clue }
plain-word = Palavra: { $board }
plain-missed = Erros: { $guesses }
plain-letterPrompt = Digite uma letra:{ " " }
plain-hit = Acertou!
plain-miss = Errou!
plain-refusals-not-a-letter = Seu palpite deve ser uma única letra.
plain-refusals-not-a-word = Escreva o palpite depois do comando, como em /word banana.
plain-refusals-repeat = Você já deu esse palpite. Tente outro.
plain-won = Você venceu! A palavra era: { $word }
plain-lost = Seus palpites acabaram! A palavra era: { $word }
plain-score = Pontos: { DIGITS($total) } (letras { DIGITS($letters) }, bônus { DIGITS($bonus) })
plain-help =
    Digite uma letra e aperte Enter, ou use um comando:
    /word PALPITE  dizer a palavra inteira
    /clue          mostrar a pista
    /letter        revelar uma letra
    /best          ver a melhor letra para tentar
    /special       numerar as letras que faltam no teclado dos EUA; /special 2 tenta a segunda
    /resign        desistir
    Uma dica custa os pontos de um erro, mas não tira vida.
plain-look = Olhe: { $word }
plain-readyPrompt = Já olhou?{ " " }
plain-spellPrompt = Escreva:{ " " }
plain-right = Acertou!
plain-spelt = O certo é: { $word }
plain-written = Na lista: { $word }
plain-spellingHelp =
    Digite a palavra inteira e aperte Enter, ou use um comando:
    /special  numerar as letras que faltam no teclado dos EUA; numa palavra, /2 vale pela segunda
    /resign   desistir
plain-noSuchCommand = Esse comando não existe. Tente /help.
plain-noSpecialLetters = Você só precisa das letras de “a” até “z”.
plain-giveUp = Há uma rodada em pausa. Desistir dela e começar outra palavra?
plain-givenUp = A rodada que estava em pausa conta como desistência.
plain-noRound = Não há rodada em pausa; use "hangman play" para começar uma.
plain-giveUpQuest = Há uma missão em pausa. Desistir dela e começar outra?
plain-questGivenUp = A missão que estava em pausa conta como desistência.
plain-clueForSale =
    { $coins ->
        [1] À venda: /clue, por { $coins } moeda, uma estrela e um terço dos seus pontos finais
       *[other] À venda: /clue, por { $coins } moedas, uma estrela e um terço dos seus pontos finais
    }
plain-noQuest = Não há missão em pausa; use "hangman quest" para começar uma.
plain-pupilPrompt = Seu nome:{ " " }
plain-pupilIs = Esta tarefa é de { $name }; para outra pessoa, acrescente --player NOME.
plain-choose = Escolha:{ " " }
plain-noSuchOption = Digite um número de 1 a { $options }.
plain-playedToday = Você já jogou a palavra de hoje, então esta rodada não conta.
plain-secret = Segredo:{ " " }
plain-secretClue = Pista, se quiser:{ " " }
plain-roundCutShort = A entrada acabou antes do fim da rodada; use "hangman play --continue" para continuar.
plain-roundCutShortForGuest = A entrada acabou antes do fim da rodada; use "hangman play --continue" com o mesmo --player para continuar.
plain-unsavedCutShort = A entrada acabou antes do fim da rodada; escreva uma linha para cada palpite.
plain-questCutShort = A entrada acabou antes do fim da missão; use "hangman quest --continue" para continuar.
plain-questCutShortForGuest = A entrada acabou antes do fim da missão; use "hangman quest --continue" com o mesmo --player para continuar.
plain-savedCutShort = A entrada acabou antes da última palavra; está tudo salvo, então repita o comando para continuar.
plain-gameCutShort = A entrada acabou antes do fim do jogo; escreva uma linha para cada pergunta.

## Reading a word list

reader-formats-pairs = palavra e pista, com traço, dois-pontos ou tabulação
reader-formats-lines = uma palavra ou frase inteira por linha
reader-formats-alternate = palavra com a pista na linha seguinte
reader-formats-questions = cartões com Q: e A:
reader-formats-words = várias palavras por linha
reader-formats-tab = colunas entre tabulações
reader-formats-quizlet = termos e definições do Quizlet
reader-formats-cards = cartões do Quizlet com ponto e vírgula
reader-formats-comma = colunas entre vírgulas
reader-formats-semicolon = colunas com ponto e vírgula
reader-formats-pipe = colunas entre barras
reader-formats-separator = colunas com um separador
reader-formats-anki = exportação do Anki
reader-formats-json = lista JSON
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = lista exportada
reader-formats-spreadsheet = planilha
reader-formats-document = documento
reader-account =
    { $skipped ->
        [0]
            { $words ->
                [1] { $words } palavra lida ({ $format }).
               *[other] { $words } palavras lidas ({ $format }).
            }
        [1]
            { $words ->
                [1] { $words } palavra lida ({ $format }); { $skipped } ignorada.
               *[other] { $words } palavras lidas ({ $format }); { $skipped } ignorada.
            }
       *[other]
            { $words ->
                [1] { $words } palavra lida ({ $format }); { $skipped } ignoradas.
               *[other] { $words } palavras lidas ({ $format }); { $skipped } ignoradas.
            }
    }
reader-skip = Linha { DIGITS($line) }: { QUOTED($text) } { $reason }.
reader-otherLanguage = Estas palavras estão em { LANGUAGE($found) }, mas a lista está em { LANGUAGE($language) }.
reader-foreignWords = A lista está em { LANGUAGE($language) }, mas estas palavras não parecem estar.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] { QUOTED($word) } é jogada como { QUOTED($answer) }.
       *[other] { QUOTED($word) } é jogada como { QUOTED($answer) }; também vale { OR(FEW(QUOTED($alternatives))) }.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

note-notUtf8 = O arquivo não é UTF-8, então foi lido como { $encoding }
note-sheet =
    { COUNT($leftOut) ->
        [1] Foi lida a aba { $number } de { COUNT($names) }, { QUOTED($name) }; ficou de fora { AND(FEW(QUOTED($leftOut))) }
       *[other] Foi lida a aba { $number } de { COUNT($names) }, { QUOTED($name) }; ficaram de fora { AND(FEW(QUOTED($leftOut))) }
    }
note-emptyRows = A aba tem tantas linhas vazias formatadas que só foi lida até a linha { $line }
note-topSkipped = { QUOTED($text) } não contou como palavra
note-columns = As palavras vieram da coluna { $word } e as pistas, da coluna { $clue }
note-columnsLeftOut =
    { COUNT($columns) ->
        [1] O texto da coluna { AND(FEW($columns)) } ficou de fora
       *[other] O texto das colunas { AND(FEW($columns)) } ficou de fora
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [1] A coluna { AND(FEW($columns)) } está oculta e ficou de fora
       *[other] As colunas { AND(FEW($columns)) } estão ocultas e ficaram de fora
    }
note-hiddenRows =
    { $lines ->
        [1] { $lines } linha está oculta e ficou de fora
       *[other] { $lines } linhas estão ocultas e ficaram de fora
    }
note-hiddenText =
    { $lines ->
        [1] O texto oculto de { $lines } linha ficou de fora
       *[other] O texto oculto de { $lines } linhas ficou de fora
    }
note-struckText =
    { $lines ->
        [1] O texto riscado de { $lines } linha ficou de fora
       *[other] O texto riscado de { $lines } linhas ficou de fora
    }
note-emptyColumn = A coluna { DIGITS($column) } está vazia, então não há pistas
note-unusedOption-encoding = --encoding não foi usado, porque o arquivo não é texto simples
note-unusedOption-sheet = --sheet não foi usado, porque o arquivo não tem abas
note-unusedOption-layout = --layout não foi usado, porque o arquivo já tem colunas
note-unusedOption-separator = --separator não foi usado, porque o arquivo já tem colunas
note-linesJoined =
    { $lines ->
        [1] { $lines } linha sem tabulação entrou na pista de cima
       *[other] { $lines } linhas sem tabulação entraram na pista de cima
    }
note-linesApart =
    { $lines ->
        [1] { $lines } linha sem tabulação contou como palavra, não como parte da pista de cima
       *[other] { $lines } linhas sem tabulação contaram como palavras, não como parte da pista de cima
    }
note-cluesCut =
    { $lines ->
        [1] { $lines } pista longa foi encurtada
       *[other] { $lines } pistas longas foram encurtadas
    }
note-linesCut = Cada linha foi dividida em { QUOTED($delimiter) }
note-alternate = Uma linha a cada duas contou como pista
note-pairs = O que vem após traço ou dois-pontos, ou entre parênteses, contou como pista
note-items = Cada item da linha contou como uma palavra

## Why a word cannot be played

fault-noLetter = não tem letras para adivinhar
fault-damagedCharacter = tem um caractere com defeito
fault-wordTooLong = tem mais de { $MAX_WORD_LENGTH } caracteres
fault-clueTooLong = tem uma pista com mais de { $MAX_CLUE_LENGTH } caracteres

## Why a line was skipped

skipped-noWord = não tem palavra
skipped-header = é um cabeçalho
skipped-title = é um título
skipped-heading = é um subtítulo
skipped-prose = está fora da lista
skipped-comment = é um comentário
skipped-unticked = não está marcada
skipped-duplicate = repete a linha { DIGITS($first) }

## Why a file cannot be read

rejection-pdf = é um PDF; copie as palavras para um arquivo de texto ou cole-as no editor de palavras
rejection-richText = é texto formatado (RTF); salve-o como texto simples ou .docx
rejection-oldOffice = é um arquivo do Office antigo ou com senha; salve-o como .xlsx, .docx ou CSV
rejection-binary = é um arquivo binário, não uma lista de palavras; salve as palavras como texto, CSV ou .xlsx
rejection-archive = é um arquivo compactado, não uma lista de palavras; exporte as palavras como texto, CSV ou .xlsx
rejection-webPage = é uma página da web ou um XML que não é KVTML; salve as palavras como texto, CSV ou .xlsx
rejection-homework = é uma tarefa, não uma lista de palavras; abra-a em Sala de aula
rejection-damagedJson = parece JSON, mas está com defeito ou incompleto; corrija-o ou salve as palavras como texto ou CSV
rejection-damagedYaml = não é YAML válido na linha { DIGITS($line) }; corrija-o ou salve as palavras como texto ou CSV
rejection-tooLargeYaml = é grande demais para ler como YAML, contando o que os aliases repetem; divida-o ou salve as palavras como texto ou CSV
rejection-damagedOffice = está com defeito ou incompleto; salve-o de novo, como .xlsx ou CSV
rejection-damagedXml = está com defeito ou incompleto; exporte-o de novo do programa que o criou
rejection-tooLarge = tem mais de 20 MB; divida-o em arquivos menores
rejection-tooLargeUnpacked = fica grande demais ao descompactar; divida-o em arquivos menores
rejection-unknownEncoding = não pode ser lido como { QUOTED($encoding) }; indique uma codificação como utf-8 ou windows-1252
rejection-noSheet = não tem a aba { QUOTED($sheet) }; use --sheet com um número até { COUNT($names) } ou com { OR(FEW(QUOTED($names))) }
rejection-noColumn = não tem a coluna { DIGITS($column) }; use --columns com um número menor
rejection-longClue = tem uma pista com mais de { $MAX_CLUE_LENGTH } caracteres na linha { DIGITS($line) }; encurte-a ou acrescente --cut-clues
rejection-doubtfulClue = tem uma pista com mais de { $MAX_CLUE_LENGTH } caracteres na linha { DIGITS($line) } e pode ter sido lido do jeito errado. Se { QUOTED($clue) } é a pista de { QUOTED($word) }, acrescente --cut-clues. Se não é, use --columns ou --layout, ou importe o arquivo em Palavras, que mostra uma prévia
rejection-longLine = tem mais de { $limit } caracteres na linha { DIGITS($line) }; use uma palavra ou frase por linha
rejection-tooManyEntries = tem mais de { $limit } itens; divida-o em arquivos menores
rejection-noPlayableWord = não tem palavra válida; use uma palavra ou frase por linha
rejection-noPlayableWordWithExample = não tem palavra válida ({ QUOTED($text) } { $reason }); use uma palavra ou frase por linha

## Sources of a word list

# Each is masculine, as a file is.
source-input = O texto recebido
source-paste = O texto colado
source-file = { $name }

## Stored files

file-file = o arquivo { $name }
file-list = a lista { QUOTED($name) }
file-round = uma rodada em pausa
file-game = um jogo salvo

## Causes

cause-locked = outra janela do jogo está bloqueando o acesso
cause-notAFile = { $name } não é um arquivo comum
cause-newer = { $file } vem de uma versão mais nova do jogo
cause-damaged = { $file } está com defeito
cause-unreadable = não dá para ler { $file }: { $cause }

## The system's errors

systemCause-EACCES = falta permissão
systemCause-EPERM = falta permissão
systemCause-EROFS = o disco só permite leitura
systemCause-ENOSPC = o disco está cheio
systemCause-EDQUOT = a cota do disco acabou
systemCause-EFBIG = o arquivo não pode crescer mais
systemCause-ENOENT = o caminho não existe
systemCause-ENOTDIR = parte do caminho não é uma pasta
systemCause-EEXIST = já há um arquivo no lugar
systemCause-EISDIR = o caminho é de uma pasta
systemCause-ENAMETOOLONG = o nome é longo demais
systemCause-EBUSY = outro programa está usando o arquivo
systemCause-ELOOP = os links do caminho formam um círculo

## A setting's allowed values

allowed-text = um texto de 1 a { $maxLength } caracteres
allowed-range = um número inteiro de { $min } a { $max }

## Why a homework file cannot be used

homeworkFault-damaged = está com defeito; peça o arquivo de novo
homeworkFault-newer = vem de uma versão mais nova do jogo; atualize o jogo para abri-lo
homeworkFault-tooLarge = é grande demais para ser uma tarefa
homeworkFault-tooManyMoves = tem mais jogadas, ou palpites mais longos, que um jogo de verdade
homeworkFault-notHomework = não é um arquivo de tarefa
homeworkFault-isAssignment = é uma tarefa, não o resultado de um aluno
homeworkFault-isResult = é o resultado de um aluno, não uma tarefa
homeworkFault-otherAssignment = é o resultado de outra tarefa
homeworkFault-unknownAssignment = é o resultado de uma tarefa criada em outro computador; ponha o arquivo .hangman dela na mesma pasta
homeworkFault-damagedCode = tem um código com defeito; peça a quem enviou que o copie de novo
homeworkFault-damagedCodeOf = tem um código com defeito, provavelmente de { $pupil }; peça que o copie de novo
homeworkFault-damagedCodeBeside = tem um código com defeito, ao lado de { QUOTED($text) }; peça a quem enviou que o copie de novo
homeworkFault-tooManyCodes = passa do limite de { $limit } códigos, então nenhum foi lido; divida-os em grupos
homeworkFault-damagedWorkbook = é uma planilha com defeito; baixe-a de novo ou salve-a como CSV
homeworkFault-damagedZip = é um zip com defeito ou incompleto; baixe-o de novo
homeworkFault-damagedInZip = está com defeito dentro do zip, ou é maior do que o zip informa; baixe o zip de novo
homeworkFault-encrypted = está criptografado; primeiro descompacte o zip com a senha
homeworkFault-unknownCompression = está compactado de um jeito que o jogo não lê; primeiro descompacte o zip
homeworkFault-nestedTooDeep = está compactado dentro de outros dois arquivos; primeiro descompacte o de fora
homeworkFault-overSizeLimit = tem mais de { $megabytes } MB; primeiro descompacte-o ou divida-o
homeworkFault-overUnpackedLimit = passa de { $megabytes } MB ao descompactar; primeiro descompacte-o ou divida-o
homeworkFault-tooManyInZip = contém mais de { $limit } arquivos; primeiro descompacte-o
homeworkFault-unreadable = não pode ser lido, porque { $cause }
homeworkFault-inUse = está aberto em outro programa; feche-o lá e tente de novo
homeworkFault-duplicate = é repetido: { $pupil } entregou duas vezes, e só vale a primeira tentativa em cada palavra

## Where a code stands

codePlace-line = { $name }, linha { DIGITS($number) },
codePlace-row = { $name }, linha { DIGITS($number) },
codePlace-sheet = { $name }, aba { QUOTED($sheet) }, linha { DIGITS($number) },

## Errors and notices

problem-nothingSaved = Nada foi salvo, porque { $cause } ({ $path }); resolva isso ou indique outra pasta em HANGMAN_HOME.
problem-notSaving = O jogo não está salvando, porque { $cause } ({ $path }); resolva isso ou indique outra pasta em HANGMAN_HOME.
problem-notErased = O jogador foi apagado, mas parte dos dados ainda não, porque { $cause } ({ $path }); resolva isso ou indique outra pasta em HANGMAN_HOME.
problem-syncCopy = { $path } parece uma cópia de um programa de sincronização, então fica como está.
problem-changeNotSaved = Uma mudança não foi salva, porque { $cause } ({ $path }); resolva isso ou indique outra pasta em HANGMAN_HOME.
problem-unreadableFolder = A pasta { $path } não pode ser lida, porque { $cause }.
problem-unreadableHistory = O histórico não pode ser lido, porque { $cause } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }, então o arquivo fica como está ({ $path }).
problem-notReplaced = { $path } ficou como estava, porque { $cause }; tire --write para ver o resultado.
problem-notWritten = { $path } não foi salvo, porque { $cause }; escolha outro lugar.
problem-notWrittenInUse = O arquivo está aberto em outro programa; feche-o lá e tente de novo. { $path } não foi salvo.
problem-notWrittenNoFolder = { $path } não foi salvo, porque a pasta não existe; escolha outro lugar.
problem-setAside = { CAPITALISED($file) } está com defeito, e o jogo continua sem esses dados. Eles ficam guardados em { $path }.
problem-damagedLine = Uma linha com defeito em { $path } foi ignorada; as outras rodadas ainda contam.
problem-newerLine = Uma linha de { $path } vem de uma versão mais nova do jogo e foi ignorada; as outras rodadas ainda contam.
problem-damagedOldList = A lista { QUOTED($name) } está com defeito, então fica em { $path }.
problem-damagedOldUnnamedList = A lista número { $number } está com defeito, então fica em { $path }.
problem-badStoredSetting = O valor salvo de { $key } não é { $allowed }, então o jogo usa { $fallback }.
problem-unreadableSource = { $source } não pode ser lido, porque { $cause }; confira o caminho.
problem-sourceInUse = O arquivo está aberto em outro programa; feche-o lá e tente de novo. { $source } não foi lido.
problem-sourceIsFolder = { $source } não pode ser lido, porque { $cause }; indique um arquivo dentro dela.
problem-rejectedSource = { $source } { $rejection }.
problem-noSuchExport = Não dá para salvar uma lista como .{ $ending }; termine o nome em .csv, para planilhas, ou em .txt.
problem-badPythonSetting = { $key } é { QUOTED($text) } em vez de { $allowed }, então ficou de fora.
problem-noPythonSettings = { $source } não tem difficulty, max_tries, username nem wordlist; indique o settings.ini do jogo em Python.
problem-noSuchList = Não existe uma lista chamada { QUOTED($name) }; use "hangman words" para ver as listas.
problem-noSuchOwnList = Você não tem uma lista chamada { QUOTED($name) }; use "hangman words" para ver as listas.
problem-listGone = A lista { QUOTED($name) } não existe mais, então o jogo usa todas as palavras.
problem-emptyList = A lista { QUOTED($name) } não tem palavras para jogar; adicione algumas ou escolha outra lista.
problem-builtInName = { QUOTED($name) } é uma lista do jogo; escolha outro nome, como “{ $name } 2”.
problem-listNameTaken = Já existe uma lista chamada { QUOTED($name) }; escolha outro nome.
problem-listStays = A lista { QUOTED($name) } é fixa; só dá para renomear ou apagar as listas que você criou.
problem-listSettingNotSaved = Não foi possível salvar a opção Lista, que ainda indica { QUOTED($name) }.
problem-badListName = A lista precisa de um nome de 1 a { $maxLength } caracteres.
problem-unplayableList = { CAPITALISED($cause) }; resolva isso ou escolha outra lista.
problem-unchangeableList = { CAPITALISED($cause) }, então nada mudou.
problem-listDeleted = Esta lista foi apagada em outra janela, então nada mudou.
problem-nothingToUndo = Não há nada para desfazer: nenhuma lista foi substituída ou apagada.
problem-emptyWord = Falta a palavra; digite pelo menos uma letra.
problem-badEntry = { QUOTED($word) } { $fault }; corrija e tente de novo.
problem-wordTaken = { QUOTED($word) } já está nesta lista.
problem-entryGone = { QUOTED($word) } foi alterada ou removida em outra janela, então nada foi salvo.
problem-wordChangedElsewhere = Outra janela mudou a palavra para { QUOTED($word) }, então nada foi salvo. Abra a palavra de novo para editar.
problem-clueChangedElsewhere = Outra janela mudou a pista para { QUOTED($clue) }, então nada foi salvo. Abra a palavra de novo para editar.
problem-clueRemovedElsewhere = Outra janela removeu a pista, então nada foi salvo. Abra a palavra de novo para editar.
problem-ownLanguage = A lista { QUOTED($name) } é jogada em { LANGUAGE($language) }, o idioma dela.
problem-notALanguage = { QUOTED($text) } não é um idioma; use um nome, como francês, ou uma sigla, como fr.
problem-noBuiltInWords = O jogo não tem palavras em { LANGUAGE($language) }; escolha { OR($others) }, ou use uma lista sua.
problem-needsBuiltInWords = Este modo usa as palavras do jogo, e não há nenhuma em { LANGUAGE($language) }; escolha { OR($others) }.
problem-tooManyHidden = Há palavras ocultas demais para este modo; restaure algumas em Palavras.
problem-noDailyWord = Não há palavra do dia em { LANGUAGE($language) }; escolha { OR($others) }.
problem-noSuchPlayer = Não há ninguém com o nome { QUOTED($name) }; use "hangman players" para ver os nomes.
problem-playerNameTaken = Já há alguém com o nome { QUOTED($name) }; escolha outro.
problem-ambiguousPlayer = { QUOTED($name) } pode ser { OR($names) }; digite o nome exato.
problem-badSecret = O segredo { $fault }. Corrija e tente de novo.
problem-cannotDodge = Com --word o vilão não pode fugir, então valem as regras clássicas.
problem-clueShowsSecret = A pista revela o segredo. Escreva outra.
problem-blockedSecret = Essa palavra não vale neste jogo. Digite outra.
problem-blockedClue = A pista tem uma palavra que não vale neste jogo. Escreva outra.
problem-gameMovedOn = Não foi salvo: o jogo continuou em outra janela. Abra-o de novo.
problem-playerDeleted = Este jogador foi apagado em outra janela, então o jogo não pode continuar.
problem-badHomework = { $path } { $fault }.
problem-badTitle = A tarefa precisa de um título de 1 a { $maxLength } caracteres.
problem-tooLongForHomework =
    { $words ->
        [1] A lista { QUOTED($name) } tem { $words } palavra, e uma tarefa pode ter até { $limit }; escolha uma lista menor.
       *[other] A lista { QUOTED($name) } tem { $words } palavras, e uma tarefa pode ter até { $limit }; escolha uma lista menor.
    }
problem-noPastedCode = O texto colado não tem código. Um código começa com HANGMAN-; copie-o inteiro.
problem-namesLeftOut = A lista da turma foi lida sem { AND(FEW(QUOTED($texts))) }; um nome precisa de letras legíveis.
problem-noFolder = A pasta { $path } não existe; confira o caminho.
problem-noResults = Não há resultados em { $path }; salve lá os arquivos dos alunos primeiro.
problem-noResultsInFile = Não há resultado nem código em { $path }; escolha outro arquivo ou a pasta dele.
problem-noResultsOfHomework = Não há resultados desta tarefa em { $path }; escolha a pasta com os arquivos dela.
