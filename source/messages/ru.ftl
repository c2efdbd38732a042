### Russian, model-written. en.ftl explains each message, and stands in for any that is missing here.


## Formats

format-quoted = «{ $text }»
format-more = ещё { $count }

## Every screen

frame-name = HANGMAN
frame-notSaving = Не сохраняется
frame-notAllSaved = Сохранено не всё
frame-changeLost = Изменение настроек или слов не сохранилось; проверь его в следующий раз.
frame-tooSmall = Окно слишком мало. Растяни его хотя бы до { $columns }x{ $rows }.
frame-labelled = { $name }: { $text }
frame-more = ↓ ещё
frame-file = Файл
frame-folder = Папка
frame-fileExists = Файл { $name } уже есть.
frame-keepBoth = Оставить оба
frame-replace = Заменить
frame-back = назад
frame-cancel = отмена
frame-change = менять
frame-choose = выбрать
frame-complete = дописать
frame-open = открыть
frame-type = ввод
frame-help = помощь
frame-level = уровень
frame-move = курсор
frame-scroll = листать
frame-save = сохранить
frame-nextField = далее
frame-otherField = поле

## Names of keys

keys-enter = Enter
keys-escape = Esc
keys-tab = Tab
keys-space = Пробел
keys-backspace = Backspace
keys-right = →
keys-pages = PgUp PgDn
keys-quit = Ctrl+C
keys-yes = д
keys-no = н

## Help

help-title = Помощь
help-keysTitle = Клавиши
help-quit = выход
help-rulesTitle = Правила
help-rules = Угадай слово по буквам. Каждый промах отнимает жизнь. За повтор штрафа нет. Нажми Enter, чтобы вписать в клетки всё слово; если оно неверное, это один промах.
help-starsTitle = Звёзды
help-stars-1 = Победа.
help-stars-2 = Не больше двух промахов и без платных подсказок.
help-stars-3 = А ещё ни одного промаха, или слово названо целиком, пока скрыты хотя бы три буквы.
help-scoringTitle = Очки
help-scoring = Попадания подряд растят комбо. За каждую открытую клетку ты получаешь комбо плюс прибавку. Подсказка (Tab) отнимает столько же очков, сколько промах, но не жизнь. При победе из { $PAR } вычитаются промахи и подсказки, и бонус умножается на то, что осталось. На лёгком уровне загадка бесплатная.
help-lives = Жизни
help-boost = Прибавка
help-miss = Промах
help-bonus = Бонус
help-otherTitle = Другие правила — в «Настройках»
help-budget = Запас ходов: по два хода на каждую скрытую букву, но не больше 26. Попадания тоже тратят ход.
help-evil = Хитрые: ведущий не выбрал слово заранее. Он уворачивается от твоих букв, пока может, но никогда не врёт.

## Menu

menu-continue-label = Продолжить
menu-continueIn-play = Доиграй отложенный раунд
menu-continueIn-archive = Доиграй отложенный раунд
menu-continueIn-word = Доиграй отложенный раунд
menu-continueIn-daily = Доиграй слово дня
menu-continueIn-practice = Вернись к повторению
menu-continueIn-spell = Продолжи учиться писать слова
menu-continueIn-evil = Доиграй с хитрым ведущим
menu-continueIn-homework = Доделай домашнее задание
menu-continueIn-match = Доиграй матч
menu-continueIn-quest = Продолжи квест
menu-continueIn-sprint = Продолжи спринт
menu-play-label = Играть
menu-play-about = Угадай новое слово
menu-topics-label = Темы
menu-topics-about = Выбери тему и собирай звёзды
menu-quest-label = Квест
menu-quest-about = 10 слов, талисманы и хитрый ведущий
menu-daily-label = Слово дня
menu-daily-about = Каждый день новое, одно на всех
menu-dailyNew = новое
menu-dailyDone = сыграно
menu-streak = серия { $days }
menu-due =
    { $words ->
        [one] ждёт { $words } слово
        [few] ждут { $words } слова
       *[many] ждут { $words } слов
    }
menu-manyDue = ждут { $words }+ слов
menu-moreGames-label = Другие игры
menu-moreGames-about = Повторение, спринт, матч и не только
menu-classroom-label = Класс
menu-classroom-about = Домашние задания и матч команд
menu-words-label = Слова
menu-words-about = Создай или загрузи свои списки
menu-statistics-label = Статистика
menu-statistics-about = Победы, серии и десятка лучших
menu-settings-label = Настройки
menu-settings-about = Уровень, правила, картинка
menu-languages-label = Язык
menu-languages-about = Для меню и для слов
menu-quit-label = Выход
menu-quit-about = До встречи!
menu-playing = Играет: { $name }
menu-changePlayer = игрок

## The game's own lists

listTitle-all = Все слова
listTitle-dictionary = Словарь
listTitle-custom = Мои слова

## Language

languages-title = Язык
languages-menus = На каком языке будет меню?
languages-words = На каком языке будут слова?
languages-auto = Как на компьютере

## More games

moreGames-title = Другие игры
moreGames-practice-label = Повторение
moreGames-practice-about = Неугаданное слово вернётся сразу, а потом через 1, 3 и 7 дней.
moreGames-noneDue = пока пусто
moreGames-reverse-label = Загадай мне слово
moreGames-reverse-about = Ты загадываешь слово, а компьютер угадывает.
moreGames-evil-label = Хитрый ведущий
moreGames-evil-about = Он меняет слово, чтобы увернуться от твоих букв, но не врёт. Поймай его!

## Topics

topics-title = Темы
topics-play = играть
topics-progress = { $won }/{ $total }
topics-stars =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }
topics-about =
    Угадано { $won } из { $total ->
        [one] { $total } слова
       *[many] { $total } слов
    }, у тебя { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }.

## Players

players-title = Кто играет?
players-unnamed = Игрок
players-rounds =
    { $played ->
        [one] { $played } раунд
        [few] { $played } раунда
       *[many] { $played } раундов
    }
players-current = играет
players-newPlayer = Новый игрок
players-add = добавить
players-rename = имя
players-delete = удалить
players-name = Имя
players-addHelp = У каждого игрока свои звёзды, статистика и настройки.
players-renameTitle = Новое имя
players-renameHelp = Звёзды и статистика сохранятся.
players-badName =
    { $maxLength ->
        [one] Введи имя длиной от 1 до { $maxLength } символа.
       *[many] Введи имя длиной от 1 до { $maxLength } символов.
    }
players-deleteTitle = Удалить игрока
players-deleteQuestion =
    { $played ->
        [one] Удалить игрока { QUOTED($name) } и { $played } раунд? Отменить это нельзя.
        [few] Удалить игрока { QUOTED($name) } и { $played } раунда? Отменить это нельзя.
       *[many] Удалить игрока { QUOTED($name) } и { $played } раундов? Отменить это нельзя.
    }
players-keep = Нет, оставить
players-confirmDelete = Да, удалить

## A round

round-refusals-over = Раунд окончен.
round-refusals-not-a-letter = Нужна буква. Штрафа нет.
round-refusals-not-a-word = В ответе нужны буквы. Штрафа нет.
round-refusals-repeat = Это уже было. Штрафа нет.
round-refusals-other-script = Другой алфавит: смени раскладку. Штрафа нет.
round-refusals-missed-letter = С одной из этих букв уже был промах. Штрафа нет.
round-refusals-against-board = Открыты другие буквы. Штрафа нет.
round-refusals-no-hints = В этой игре нет подсказок.
round-refusals-only-clue = Здесь можно купить только загадку.
round-refusals-lacks-coins = На загадку не хватает монет.
round-refusals-no-clue = У этого слова нет загадки.
round-refusals-clue-shown = Загадка уже открыта.
round-refusals-best-shown = Лучший ход уже подсказан.
round-refusals-last-letter = Последнюю букву найди без подсказки!
round-wrongLength =
    { $letters ->
        [one] В слове { $letters } буква. Штрафа нет.
        [few] В слове { $letters } буквы. Штрафа нет.
       *[many] В слове { $letters } букв. Штрафа нет.
    }
round-noLetter = Буквы { QUOTED($letter) } нет
round-letterFound =
    { $times ->
        [1] Буква { QUOTED($letter) } есть
        [few] Буква { QUOTED($letter) } есть, { $times } раза
       *[many] Буква { QUOTED($letter) } есть, { $times } раз
    }
round-rightWord = Это то самое слово
round-wrongWord = Это не { QUOTED($word) }
round-revealed = Открыта буква { QUOTED($letter) }
round-taken-clue = Вот загадка
round-taken-best = Вот лучший ход
round-taken-resign = Ты сдаёшься
round-advice =
    { $words ->
        [one] Попробуй { QUOTED($letter) }: шанс { PERCENT($chance) }. Подходит { $words } слово.
        [few] Попробуй { QUOTED($letter) }: шанс { PERCENT($chance) }. Подходят { $words } слова.
       *[many] Попробуй { QUOTED($letter) }: шанс { PERCENT($chance) }. Подходят { $words } слов.
    }
round-blindAdvice = Попробуй { QUOTED($letter) }: шанс около { PERCENT($chance) }. Знакомые слова не подходят.
round-noDictionary = На этом языке ({ LANGUAGE($language) }) компьютер знает только списки игры и твои.
round-possible =
    { $words ->
        [one] Ещё подходит { $words } слово
        [few] Ещё подходят { $words } слова
       *[many] Ещё подходят { $words } слов
    }

## The board

board-score = Очки
board-combo = Комбо
board-missed = Мимо
board-start = Нажми любую букву.
board-paste = Вставка — не ход. Нажми одну букву.
board-offerClue = Нужна загадка? Нажми Tab.
board-clueTitle = Загадка
board-solveNow = Ответь сразу: { SIGNED($points) }
board-lives = Жизни: { $left } из { $total }
board-guesses = Ходы: { $left } из { $total }
board-answer = Твой ответ
board-answerHelp = Ошибка — это промах.
board-guess = ход
board-hints = подсказки
board-more = ещё
board-solve = ответ
board-readClue = вся загадка
board-spokenWord = Слово: { $board }
board-blank = пусто
board-space = пробел
board-spokenStars = Звёзды: { $stars } из { $MAX_STARS }

## Hints

actions-clue = Показать загадку
actions-reveal = Открыть букву
actions-best = Лучший ход
actions-special = Особые буквы
actions-resign = Сдаться
actions-goBack = Угадывать дальше
actions-cost =
    { $points ->
        [one] за { $points } очко
        [few] за { $points } очка
       *[many] за { $points } очков
    }
actions-about = Подсказка отнимает очки и звёзды, но не жизнь.
actions-pickLetter = Выбери букву

## A round's result

result-won = Победа!
result-resigned = Ты сдаёшься.
result-lives = Жизни кончились.
result-guesses = Ходы кончились.
result-goodTry = Хорошая попытка! Угадано букв: { $count } из { $total }.
result-nextTime = Хитрое слово! Попробуй следующее.
result-offerEasier = Нажми ←, и игра станет легче.
result-score = Очки: { $points }
result-visit =
    Всего: { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    } за { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }.
result-computer =
    { $misses ->
        [0] Компьютер обошёлся без промахов.
        [one] Компьютер сделал { $misses } промах.
        [few] Компьютер сделал { $misses } промаха.
       *[many] Компьютер сделал { $misses } промахов.
    }
result-notCounted = Этот раунд не в зачёт.
result-next = далее
result-easier = легче
result-review = разбор

## Spelling

spelling-look = Запомни слово. Enter спрячет его.
spelling-lookAgain = Посмотри ещё раз и нажми Enter.
spelling-fromMemory = Теперь напиши его по памяти.
spelling-fromClue = Отгадай загадку и напиши слово.
spelling-clueGoesOn = … ?: ещё
spelling-field = Пиши тут
spelling-special = Tab поможет ввести: { $letters }
spelling-right = Верно!
spelling-mindAccents = Верно! Не забывай про значки у букв.
spelling-nearly = Почти! Посмотри на выделенные буквы.
spelling-notYet = Пока нет. Вот как оно пишется.
spelling-found = Получилось! Посмотри, как оно пишется.
spelling-nextTime = Не беда. Теперь ты знаешь это слово!
spelling-yours = Твой ответ
spelling-theWord = Слово
spelling-unknown = Тут пока пусто. Не бойся, попробуй!
spelling-tryIt = Попробую
spelling-dontKnow = Не знаю
spelling-lookRules = Посмотри на слово, спрячь его и напиши. Ответ с ошибкой появится над правильным, а отличия будут в скобках. Большие буквы или маленькие — неважно.
spelling-clueRules = Отгадай загадку и напиши слово. У тебя одна попытка. Большие буквы или маленькие — неважно.
spelling-spokenWord = { $word }: { $letters }
spelling-spokenCorrection = Твой ответ: { $typed }. Правильно так: { $right }.
spelling-spokenMissing = Не хватает: { $right }.
spelling-spokenExtra = Лишнее: { $typed }.
spelling-spokenReplaced = Вместо { QUOTED($typed) } нужно { QUOTED($right) }.
spelling-hide = спрятать
spelling-check = проверить
spelling-showAgain = показать
spelling-skip = пропуск
spelling-letters = буквы
spelling-closeLetters = готово
spelling-insert = вставить
spelling-again = ещё раз

## Names of the modes

modes-play = Игра и темы
modes-evil = Хитрый ведущий
modes-daily = Слово дня
modes-archive = Архив слов дня
modes-practice = Повторение
modes-spell = Учимся писать
modes-word = Своё слово
modes-homework = Задание
modes-match = Матч
modes-quest = Квест
modes-sprint = Спринт

## Headings above a round

heading-daily = Слово дня №{ DIGITS($number) }
heading-practice =
    { $due ->
        [0] Повторение
        [one] Повторение: { $due } слово
        [few] Повторение: { $due } слова
       *[many] Повторение: { $due } слов
    }
heading-wordOf = Слово { $number } из { $total }
heading-chosenWord = Своё слово

## Progress in a game

news-dailyStreak =
    { $days ->
        [one] Серия слов дня: { $days } день.
        [few] Серия слов дня: { $days } дня.
       *[many] Серия слов дня: { $days } дней.
    }
news-practiceLeft =
    { $left ->
        [one] Осталось повторить { $left } слово.
        [few] Осталось повторить { $left } слова.
       *[many] Осталось повторить { $left } слов.
    }
news-restsFor =
    { $days ->
        [1] Это слово вернётся завтра.
        [one] Это слово вернётся через { $days } день.
        [few] Это слово вернётся через { $days } дня.
       *[many] Это слово вернётся через { $days } дней.
    }
news-learnt = Теперь ты знаешь это слово!
news-noneDue = На сегодня всё повторено. Молодец!
news-sameWordNext = Повторить осталось только то слово, что было сейчас. После перерыва оно запомнится лучше.
news-nothingToPractise = Повторять пока нечего. Поиграй: каждое неугаданное слово попадёт сюда.
news-wordsToGo =
    { $left ->
        [0] Это было последнее слово!
        [one] Осталось { $left } слово.
        [few] Осталось { $left } слова.
       *[many] Осталось { $left } слов.
    }
news-toPractise =
    { COUNT($answers) ->
        [1] В «Повторении» тебя ждёт: { COMMAS($answers) }.
       *[other] В «Повторении» тебя ждут: { COMMAS($answers) }.
    }
news-finished =
    { $total ->
        [one] Готово: угадано { $won } из { $total } слова. Сдай этот файл: { $file }
       *[many] Готово: угадано { $won } из { $total } слов. Сдай этот файл: { $file }
    }
news-stopped =
    { $unplayed ->
        [0] Остались только вторые попытки, можно продолжить потом. Если на этом всё, сдай этот файл: { $file }
       *[other]
            { $total ->
                [one] Пройдено { $played } из { $total } слова, можно продолжить потом. Если на этом всё, сдай этот файл: { $file }
               *[many] Пройдено { $played } из { $total } слов, можно продолжить потом. Если на этом всё, сдай этот файл: { $file }
            }
    }
news-speltRight =
    { $won ->
        [0] Готово! Было трудно. Потренируйся, и станет легче.
       *[other]
            { $total ->
                [one] С первого раза без ошибок: { $won } из { $total } слова.
               *[many] С первого раза без ошибок: { $won } из { $total } слов.
            }
    }
news-comesAgain = Это слово встретится тебе ещё раз.
news-turn = { $name }, ваш ход!
news-wordFound = Угадано! { $name }: бонус { SIGNED($points) }
news-setterScores = Никто не угадал. { $name } { SIGNED($points) }
news-nobodyFound = Никто не угадал.
news-standing =
    { $place }. { $name }: { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }, { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    }
news-winners =
    { COUNT($winners) ->
        [1] Первое место — { COMMAS($winners) }!
       *[other] Ничья: { AND($winners) }!
    }
news-bestScore =
    { $score ->
        [one] Новый рекорд: { $score } очко!
        [few] Новый рекорд: { $score } очка!
       *[many] Новый рекорд: { $score } очков!
    }
news-bestStreak =
    { $wins ->
        [one] Новый рекорд: { $wins } победа подряд!
        [few] Новый рекорд: { $wins } победы подряд!
       *[many] Новый рекорд: { $wins } побед подряд!
    }
news-finishedElsewhere = Это слово доиграно в другом окне, поэтому раунд не в зачёт.
news-questSeed = Квест { $seed }
news-questGoal = Угадай десять слов, пока не кончились сердца: это твои жизни. Назвать слово целиком: /word СЛОВО.
news-questScoring = Попадания подряд дают очки, а очки — сердца. За слово, названное целиком, вместо очков дают монеты.
news-replayedSeed = Этот квест тебе уже знаком, поэтому он не даст рекорда и не откроет ступень.
news-tally = Комбо { $combo }, очки { $points }, множитель { $multiplier }
news-nextHeart = Твой счёт — { $score }. Следующее сердце — при счёте { $nextAt }.
news-coinPoints =
    { $coins ->
        [one] Осталась { $coins } монета: +{ $points }
        [few] Осталось { $coins } монеты: +{ $points }
       *[many] Осталось { $coins } монет: +{ $points }
    }
news-cluePoints =
    { $clues ->
        [one] Куплена { $clues } загадка: -{ $points }
        [few] Куплено { $clues } загадки: -{ $points }
       *[many] Куплено { $clues } загадок: -{ $points }
    }
news-finalScore =
    { $score ->
        [one] Твой итог — { $score } очко.
        [few] Твой итог — { $score } очка.
       *[many] Твой итог — { $score } очков.
    }
news-stakeOpened = Открыта ступень { $stake } из { $MAX_STAKE }.
news-fork = Каким путём идти к слову { $number }?
news-shop = Купи один талисман и сколько хочешь сердец.
news-rareLetters = Редкие буквы: { $rare }
news-earned =
    { $coins ->
        [one] Всего за это слово: { $coins } монета.
        [few] Всего за это слово: { $coins } монеты.
       *[many] Всего за это слово: { $coins } монет.
    }
news-questEnd =
    { $QUEST_WORDS ->
        [one] Квест окончен: { $words } из { $QUEST_WORDS } слова
       *[many] Квест окончен: { $words } из { $QUEST_WORDS } слов
    }
news-questComplete =
    { $QUEST_WORDS ->
        [one] Квест пройден: { $words } из { $QUEST_WORDS } слова
       *[many] Квест пройден: { $words } из { $QUEST_WORDS } слов
    }

## Answers to a mode's questions

options-playOn = Угадать новое слово
options-practiseOn = Повторять дальше
options-playAgain = Сыграть ещё раз (без зачёта)
options-endMatch = Закончить и узнать, кто победил

## A waiting round

waiting-title = Раунд не доигран
waiting-question = Если начать другое слово, отложенный раунд будет проигран.
waiting-resume = Доиграть раунд
waiting-giveUp = Сдаться и начать другой
waiting-playOn = Сыграть раунд
waiting-back = Назад

## I guess your word

reverse-title = Загадай мне слово
reverse-rules =
    Ты загадываешь слово, а я называю буквы. Если буква в слове есть, отметь все места, где она стоит, и нажми Enter. Если нет, просто нажми Enter. Ты победишь, если я промахнусь { $SOLVER_LIVES ->
        [few] { $SOLVER_LIVES } раза
       *[many] { $SOLVER_LIVES } раз
    }.
reverse-askLength = Загадай слово и никому не говори. Сколько в нём букв?
reverse-length = Букв
reverse-lengthHelp = Введи число. Короткие слова для меня самые трудные!
reverse-badLength = Введи только число букв, от { $min } до { $max }.
reverse-question = В твоём слове есть буква { QUOTED($letter) }?
reverse-yesOrNo = Да: отметь места (← → и пробел). Нет: нажми Enter.
reverse-where = Где? Выбери место (← →) и нажми пробел. Если буквы нет, нажми «н».
reverse-anyMore = Отметь остальные и нажми Enter.
reverse-here = Да, здесь
reverse-hereToo = И здесь
reverse-notThere = Нет
reverse-thatIsAll = Это всё
reverse-place = Место { $place }
reverse-known =
    { $words ->
        [0] Таких слов я не знаю. Буду гадать!
        [one] Я знаю { $words } подходящее слово.
        [few] Я знаю { $words } подходящих слова.
       *[many] Я знаю { $words } подходящих слов.
    }
reverse-solved = Есть! Твоё слово: { $word }
reverse-beaten = Победа твоя! У меня нет жизней. Нажми Enter и назови слово.
reverse-askWord = Победа твоя! Что это за слово?
reverse-word = Слово
reverse-wordHelp = Я сверю его с твоими ответами.
reverse-wrongLength =
    { $length ->
        [one] В слове { QUOTED($word) } { $length } буква, а не { $told }. Проверь, как оно пишется.
        [few] В слове { QUOTED($word) } { $length } буквы, а не { $told }. Проверь, как оно пишется.
       *[many] В слове { QUOTED($word) } { $length } букв, а не { $told }. Проверь, как оно пишется.
    }
reverse-wrongReply =
    Хм! По-твоему, { QUOTED($letter) } { COUNT($said) ->
        [0] не встречается
        [1] стоит на месте { AND($said) }
       *[other] стоит на местах { AND($said) }
    }, а в слове { QUOTED($word) } она { COUNT($truth) ->
        [0] не встречается
        [1] стоит на месте { AND($truth) }
       *[other] стоит на местах { AND($truth) }
    }.
reverse-allFits = Да, { QUOTED($word) }: всё сходится. Отличная игра!
reverse-isNew = Это слово для меня новое.
reverse-learnt = Добавлено. Теперь я его знаю.
reverse-learn = Добавить в «Мои слова»
reverse-playAgain = Сыграть ещё
reverse-start = начать
reverse-mark = отметить
reverse-markPlace = отметить это место
reverse-done = готово
reverse-no = нет
reverse-undo = отменить
reverse-again = ещё раз
reverse-tell = назвать
reverse-placeNumber = { $place }

## Daily word

calendar-weekdays = Пн Вт Ср Чт Пт Сб Вс
calendar-today = Сегодня
calendar-won =
    { $misses ->
        [one] победа, { $misses } промах
        [few] победа, { $misses } промаха
       *[many] победа, { $misses } промахов
    }
calendar-lost = не угадано
calendar-playedForFun = сыграно без зачёта
calendar-notPlayed = не сыграно
calendar-nextWord =
    { $hours ->
        [0]
            { $minutes ->
                [one] Новое слово через { $minutes } минуту.
                [few] Новое слово через { $minutes } минуты.
               *[many] Новое слово через { $minutes } минут.
            }
       *[other] Новое слово через { $hours } ч { $minutes } мин.
    }
calendar-streak = Серия { $days }
calendar-tally = За месяц: угадано { $won }, нет — { $lost }
calendar-uncounted = Просто так, без зачёта.
calendar-play = играть
calendar-playForFun = без зачёта
calendar-otherDay = день
calendar-otherMonth = месяц

## Sharing

share-sent = Скопировано, если терминал это умеет. Строка появится и при выходе.
share-action = поделиться

## Match

match-label = Матч
match-about = От 2 до 6 команд или игроков ходят по очереди. Слова — из списка или тайные.
match-rules =
    Команды по очереди угадывают одно слово, жизни у них общие. Попадание даёт очко за каждую открытую клетку и ещё один ход. После промаха ход переходит дальше. Кто закончит слово, получит ещё { $WORD_BONUS ->
        [one] { $WORD_BONUS } очко
        [few] { $WORD_BONUS } очка
       *[many] { $WORD_BONUS } очков
    }. Если тайное слово никто не угадал, эти очки получают те, кто его загадал. При равных очках побеждает команда, угадавшая больше слов.
match-start-label = Начать матч
match-start-about = Попадание — очки и ещё ход. Промах — переход хода.
match-teams-label = Команды
match-teams-about = Сколько команд или игроков участвует.
match-team = Команда { $number }
match-teamNames-red = Красные
match-teamNames-blue = Синие
match-teamNames-green = Зелёные
match-teamNames-gold = Золотые
match-teamNames-pink = Розовые
match-teamNames-cyan = Мятные
match-teamHelp = Нажми Enter, чтобы ввести название.
match-nameHelp = Короткое название на табло крупнее. Если пусто, останется «{ $name }».
match-longName =
    { $maxLength ->
        [one] Название — не длиннее { $maxLength } символа.
       *[many] Название — не длиннее { $maxLength } символов.
    }
match-nameTaken = Так уже зовут другую команду.
match-source-label = Откуда слова
match-source-about = Из списка, или команды по очереди загадывают их друг другу.
match-typed-label = Тайные слова
match-typed-detail = по очереди
match-typed-about = Одна команда вводит слово, остальные угадывают. Такой матч не сохраняется.
match-words-label = Слова
match-words-about = Если число делится на число команд, все начинают одинаково часто.
match-clues-label = Загадки
match-clues-about = Видна ли загадка к слову с самого начала.
match-shown = Видны
match-hidden = Скрыты
match-waitingQuestion = Матч не доигран: { COMMAS($teams) }. Новый матч по списку заменит его.
match-resume = Доиграть
match-another = Начать новый матч
match-secret = Слово
match-secretHelp = { $setter }, загадайте слово или фразу. Остальные, не подглядывайте!
match-clue = Загадка
match-clueHelp = Можно без неё. Её сразу увидят все.
match-points =
    { $points ->
        [one] { $name }: { $points } очко
        [few] { $name }: { $points } очка
       *[many] { $name }: { $points } очков
    }
match-takenBack = Ход отменён.
match-leaveTitle = Остановить матч?
match-notSaved = Матч с тайными словами не сохраняется, отложить его нельзя.
match-keepPlaying = Играть дальше
match-pause = Отложить и продолжить потом
match-place = { $place }.
match-wordsWon =
    { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    }
match-pointsWon =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
match-begin = начать
match-undo = ход назад
match-stop = стоп
match-rematch = реванш

## Quest

quest-title = Квест
quest-about = Угадай десять слов, пока есть сердца. Попадания подряд дают очки, очки — сердца, а монеты — талисманы.
quest-help-thisQuest = Этот квест
quest-help-hearts = Угадай десять слов с одним запасом сердец. Каждый промах отнимает сердце. Последнее слово — за хитрым ведущим: он меняет его, чтобы увернуться от твоих букв, но никогда не врёт. Его правило видно на карте с самого начала.
quest-help-score = Попадания подряд растят комбо. Первое даёт по 1 очку за каждую открытую клетку, второе — по 2 и так далее. Промах обрывает комбо. Талисманы умножают очки за слово. За очки дают сердца, и на каждое следующее очков нужно больше.
quest-help-coinsTitle = Монеты
quest-help-coins =
    Если нажать Enter и назвать слово целиком, пустые клетки не дадут очков, зато ты получишь монету за { $BLANKS_PER_COIN ->
        [one] каждую { $BLANKS_PER_COIN } клетку
        [few] каждые { $BLANKS_PER_COIN } клетки
       *[many] каждые { $BLANKS_PER_COIN } клеток
    }. Каждая звезда приносит две монеты. Первую дают за победу, вторую — если промахов не больше двух, третью — если их нет совсем или угаданы сразу три клетки. В лавке можно купить один талисман и сколько хочешь сердец. Талисман работает во всех следующих словах. Если победишь ведущего, каждая оставшаяся монета добавит { $COIN_PERCENT }% к очкам.
quest-help-clue = На лёгком уровне все загадки бесплатные. На среднем и трудном их покупают за монеты: нажми Tab. Каждая загадка отнимает ещё третью звезду и треть итоговых очков, а слово больше не приносит очков.
quest-charms-umbrella-name = Зонтик
quest-charms-umbrella-about = Первая неверная гласная в каждом слове прощается.
quest-charms-dice-name = Кубик
quest-charms-dice-about = Промах первым ходом в каждом слове прощается.
quest-charms-boomerang-name = Бумеранг
quest-charms-boomerang-about =
    { $BOOMERANG_TIMES ->
        [one] В каждом слове комбо выдерживает { $BOOMERANG_TIMES } промах.
        [few] В каждом слове комбо выдерживает { $BOOMERANG_TIMES } промаха.
       *[many] В каждом слове комбо выдерживает { $BOOMERANG_TIMES } промахов.
    }
quest-charms-lantern-name = Фонарь
quest-charms-lantern-about = Два промаха подряд открывают букву, один раз за слово.
quest-charms-key-name = Ключ
quest-charms-key-about = Открывает первую букву каждого слова.
quest-charms-comet-name = Комета
quest-charms-comet-about =
    { $COMET_LETTERS ->
        [one] В каждом слове комбо { $COMET_COMBO } вычёркивает { $COMET_LETTERS } лишнюю букву.
        [few] В каждом слове комбо { $COMET_COMBO } вычёркивает { $COMET_LETTERS } лишние буквы.
       *[many] В каждом слове комбо { $COMET_COMBO } вычёркивает { $COMET_LETTERS } лишних букв.
    }
quest-charms-broom-name = Метла
quest-charms-broom-about =
    { $BROOM_LETTERS ->
        [one] Перед каждым словом выметает { $BROOM_LETTERS } лишнюю букву.
        [few] Перед каждым словом выметает { $BROOM_LETTERS } лишние буквы.
       *[many] Перед каждым словом выметает { $BROOM_LETTERS } лишних букв.
    }
quest-charms-bell-name = Бубенчик
quest-charms-bell-about = Найди одну гласную — и он вычеркнет все лишние гласные.
quest-charms-domino-name = Домино
quest-charms-domino-about = Начиная с комбо { $DOMINO_COMBO } каждое попадание даёт +1 к множителю.
quest-charms-clover-name = Клевер
quest-charms-clover-about = Каждая найденная редкая буква даёт +{ $CLOVER_MULTIPLIER } к множителю.
quest-charms-cherries-name = Вишенки
quest-charms-cherries-about = Буква, открывшая две клетки или больше, даёт +{ $CHERRIES_MULTIPLIER } к множителю.
quest-charms-crown-name = Корона
quest-charms-crown-about = Назови слово — и каждая пустая клетка даст +{ $CROWN_MULTIPLIER } к множителю.
quest-charms-piggy-name = Копилка
quest-charms-piggy-about =
    Пока не названа гласная, попадание даёт { $PIGGY_COINS ->
        [one] { $PIGGY_COINS } монету
        [few] { $PIGGY_COINS } монеты
       *[many] { $PIGGY_COINS } монет
    }, до { $PIGGY_TIMES ->
        [one] { $PIGGY_TIMES } раза
       *[many] { $PIGGY_TIMES } раз
    }.
quest-charms-magnet-name = Магнит
quest-charms-magnet-about = +1 к множителю, когда сработал другой талисман, но не при промахе.
quest-charms-rocket-name = Ракета
quest-charms-rocket-about = Комбо растёт вдвое быстрее.
quest-charms-gem-name = Алмаз
quest-charms-gem-about = Набери комбо { $GEM_COMBO } — и очки за слово умножатся на { $GEM_FACTOR }.
quest-hostRuleTitle = Правило ведущего для { $QUEST_WORDS }-го слова
quest-hostRules-doubleMiss = Промах отнимает два сердца.
quest-hostRules-wrongVowel = Неверная гласная отнимает три сердца.
quest-hostRules-toll =
    Принеси { $TOLL_COINS ->
        [one] { $TOLL_COINS } монету
        [few] { $TOLL_COINS } монеты
       *[many] { $TOLL_COINS } монет
    } или отдай { $TOLL_HEARTS ->
        [one] { $TOLL_HEARTS } сердце
        [few] { $TOLL_HEARTS } сердца
       *[many] { $TOLL_HEARTS } сердец
    }.
quest-hostRules-tax = Каждый твой талисман отнимает сердце.
quest-hostRules-thief = Он крадёт твой первый талисман.
quest-hostRules-fog = Талисманы не подсказывают буквы.
quest-stake = Ступень { $stake }
quest-stakes = Каждая ступень добавляет ещё одну трудность. Победа открывает следующую.
quest-allStakes = Каждая ступень добавляет к прежним трудностям ещё одну.
quest-noHardship = Без трудностей.
quest-hardships-secondRule = У ведущего два правила.
quest-hardships-hiddenTopics = Темы слов скрыты.
quest-hardships-shortWords = Слова короткие.
quest-hardships-scarceHearts = Сердец вдвое меньше, и они вдвое дороже.
quest-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
quest-hearts =
    { $hearts ->
        [one] { $hearts } сердце
        [few] { $hearts } сердца
       *[many] { $hearts } сердец
    }
quest-coins =
    { $coins ->
        [one] { $coins } монета
        [few] { $coins } монеты
       *[many] { $coins } монет
    }
quest-letters =
    { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
       *[many] { $letters } букв
    }
quest-record =
    { $words } из { $QUEST_WORDS ->
        [one] { $QUEST_WORDS } слова
       *[many] { $QUEST_WORDS } слов
    }, { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }
quest-scoredRecord =
    { $words } из { $QUEST_WORDS ->
        [one] { $QUEST_WORDS } слова
       *[many] { $QUEST_WORDS } слов
    }, { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[many] { $score } очков
    }
quest-best = Твой рекорд: { $record }.
quest-newBest = Новый рекорд: { $record }!
quest-newRecord = Это твой лучший квест!
quest-shows = открыто { $letters }
quest-crossesOut = вычеркнуто { $letters }
quest-gift-combo = комбо +{ $combo }
quest-gift-multiplier = множитель +{ $multiplier }
quest-gift-factor = очки × { $factor }
quest-gift-entryPenalty =
    { $hearts ->
        [one] Ведущий забирает { $hearts } сердце.
        [few] Ведущий забирает { $hearts } сердца.
       *[many] Ведущий забирает { $hearts } сердец.
    }
quest-gift-missPenalty =
    { $hearts ->
        [one] Ведущий забирает ещё { $hearts } сердце.
        [few] Ведущий забирает ещё { $hearts } сердца.
       *[many] Ведущий забирает ещё { $hearts } сердец.
    }
quest-gift-scoreHearts =
    { $hearts ->
        [one] За очки ты получаешь { $hearts } сердце!
        [few] За очки ты получаешь { $hearts } сердца!
       *[many] За очки ты получаешь { $hearts } сердец!
    }
quest-gift-naming =
    { $coins ->
        [one] Ответ приносит { $coins } монету.
        [few] Ответ приносит { $coins } монеты.
       *[many] Ответ приносит { $coins } монет.
    }
quest-start = Начать квест
quest-goOn = Продолжить: слово { $number } из { $QUEST_WORDS }
quest-startAnother = Сдаться и начать другой
quest-keepWaiting = Оставить
quest-daily = Квест дня
quest-dailyPlayed = сыгран
quest-withSeed = Пройти квест друга
quest-seed = Код
quest-seedHelp = Введи код от друга. С тем же уровнем и языком квест будет тот же.
quest-badSeed =
    { $maxLength ->
        [one] Введи код длиной от 1 до { $maxLength } символа.
       *[many] Введи код длиной от 1 до { $maxLength } символов.
    }
quest-hiddenTopic = Тема скрыта
quest-fork = Куда пойдём?
quest-firstFork = Угадай десять слов, пока есть сердца. Куда пойдём?
quest-shop = Лавка
quest-lastShopTitle = Последняя лавка
quest-heart = Сердце
quest-blockedByHost = Против ведущего не сработает.
quest-heartAbout = Ещё одно сердце — ещё один промах в запасе.
quest-leave = Дальше
quest-leaveAbout = Сбереги монеты до следующей лавки.
quest-coinsScore = При победе каждая оставшаяся монета добавит { $COIN_PERCENT }% к очкам.
quest-lacks =
    { $coins ->
        [one] Нужно накопить ещё { $coins } монету.
        [few] Нужно накопить ещё { $coins } монеты.
       *[many] Нужно накопить ещё { $coins } монет.
    }
quest-bought = Новый талисман: { $name }!
quest-boughtHeart = На одно сердце больше!
quest-bounty =
    { $coins ->
        [one] Короткое слово труднее: за него дают на { $coins } монету больше.
        [few] Короткое слово труднее: за него дают на { $coins } монеты больше.
       *[many] Короткое слово труднее: за него дают на { $coins } монет больше.
    }
quest-longerWord = Длинное слово легче узнать, и очков оно может дать больше.
quest-host = Хитрый ведущий
quest-hostSpeech = «Последнее слово — за мной! Я меняю его, чтобы увернуться от букв, но не вру».
quest-tips-combo = Нажми букву. Каждое попадание подряд даёт всё больше очков.
quest-tips-solve = Знаешь слово? За буквы дают очки, а за слово целиком (Enter) — монеты.
quest-crossedOut = Вычеркнуто
quest-heartOffer =
    { $points ->
        [one] До сердца { $points } очко
        [few] До сердца { $points } очка
       *[many] До сердца { $points } очков
    }
quest-solveOffer =
    { $coins ->
        [one] За ответ: +{ $coins } монета
        [few] За ответ: +{ $coins } монеты
       *[many] За ответ: +{ $coins } монет
    }
quest-offerClue = Трудно? Нажми Tab и купи загадку.
quest-clueQuestion =
    { $coins ->
        [one] Загадка стоит { $coins } монету, звезду и треть итоговых очков. Это слово больше не принесёт очков.
        [few] Загадка стоит { $coins } монеты, звезду и треть итоговых очков. Это слово больше не принесёт очков.
       *[many] Загадка стоит { $coins } монет, звезду и треть итоговых очков. Это слово больше не принесёт очков.
    }
quest-hostIntro = Поймай его!
quest-resign = Бросить квест
quest-resignQuestion = Закончится весь квест, а не только это слово. Сдаться?
quest-outOfHearts = Сердца кончились.
quest-yourCharms = Твои талисманы
quest-complete = Хитрый ведущий побеждён!
quest-over =
    { $words ->
        [0] Трудное начало! В новом квесте будут другие слова.
        [one] Угадано { $words } слово. Сможешь больше?
        [few] Угадано { $words } слова. Сможешь больше?
       *[many] Угадано { $words } слов. Сможешь больше?
    }
quest-overAtHost = Почти! Оставался только ведущий.
quest-purse = У тебя { AND($items) }.
quest-path = Твой путь: { COMMAS($words) }
quest-aHeart = Сердце
quest-go = идти
quest-buy = купить
quest-again = ещё раз
quest-harder = труднее

## Sprint

sprint-title = Спринт
sprint-about = Сколько слов ты угадаешь за две минуты?
sprint-intro =
    { $miss ->
        [one] Угадай побольше слов за две минуты. Промах — минус { $miss } секунда, пропуск — минус { $skip }.
        [few] Угадай побольше слов за две минуты. Промах — минус { $miss } секунды, пропуск — минус { $skip }.
       *[many] Угадай побольше слов за две минуты. Промах — минус { $miss } секунд, пропуск — минус { $skip }.
    }
sprint-rules = Угадай как можно больше слов за две минуты. Все загадки открыты, а жизней нет: промах и пропуск слова отнимают секунды. Пока ты это читаешь, часы стоят.
sprint-start = Запустить часы
sprint-goOn = Продолжить: осталось { CLOCK($seconds) }
sprint-startAnother = Сдаться и начать другой
sprint-best =
    { $words ->
        [one] Твой рекорд: { $words } слово.
        [few] Твой рекорд: { $words } слова.
       *[many] Твой рекорд: { $words } слов.
    }
sprint-newBest =
    { $words ->
        [one] Новый рекорд: { $words } слово!
        [few] Новый рекорд: { $words } слова!
       *[many] Новый рекорд: { $words } слов!
    }
sprint-words =
    { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    }
sprint-cost = -{ $seconds } с
sprint-found = Да, { $word }! Дальше:
sprint-skipped = Ответ: { $word }. Дальше:
sprint-skipFor =
    { $seconds ->
        [one] Пропустить слово ({ $seconds } секунда)
        [few] Пропустить слово ({ $seconds } секунды)
       *[many] Пропустить слово ({ $seconds } секунд)
    }
sprint-timeUp =
    { $words ->
        [one] Время вышло! Угадано { $words } слово.
        [few] Время вышло! Угадано { $words } слова.
       *[many] Время вышло! Угадано { $words } слов.
    }
sprint-notFound = Не угадано: { COMMAS($words) }
sprint-spokenClock =
    { $seconds ->
        [one] Осталось не больше { $seconds } секунды
       *[many] Осталось не больше { $seconds } секунд
    }
sprint-skip = пропуск
sprint-again = ещё раз

## Review

review-title = Разбор: { $word }
review-tips-likelier = Для { $board } буква { QUOTED($letter) } была лучше, чем { QUOTED($guess) }: шанс { PERCENT($chance) }, а у твоей — только { PERCENT($guessChance) }.
review-tips-worthTrying = Для { $board } стоило попробовать { QUOTED($letter) }: шанс { PERCENT($chance) }.
review-tips-hints = Подсказки отнимают звёзды. В другой раз сначала попробуй свою букву.
review-tips-spelling = Почти! Пишется { QUOTED($answer) }, а не { QUOTED($guess) }.
review-tips-word = Видишь { $board } — остановись и подбери слово. Лучше всего подходило «{ $answer }».
review-tips-wordInTopic = Видишь { $board } — вспомни тему «{ $topic }». Лучше всего подходило слово «{ $answer }».
review-tips-sooner = По { $board } уже можно было назвать слово целиком: { $answer }.
review-tips-soonerInTopic = По { $board } и теме «{ $topic }» уже можно было назвать слово целиком: { $answer }.
review-tips-crowd =
    { COUNT($others) ->
        [1] Ходы хорошие, но к { $board } подходило и слово { AND($others) }.
       *[other] Ходы хорошие, но к { $board } подходили и слова { AND($others) }.
    }
review-tips-sensible = Промахнуться можно и хорошим ходом, так что выбирай буквы так же.
review-tips-wild = Посмотри на открытые буквы и подумай, какие могут стоять рядом.
review-tips-clue = Если не получается, нажми Tab и попроси загадку.
review-tips-name = Загадка тебе помогла! В другой раз нажми Enter и введи всё слово.
review-tips-flawless = Отлично: ни одного промаха!
review-turningPoints-hint = подсказка { $letter }
review-turningPoints-clue = Главный момент: загадка. После неё промахов не было.
review-turningPoints-slump =
    { $misses ->
        [one] Главный момент: { $misses } промах подряд на { $board }.
        [few] Главный момент: { $misses } промаха подряд на { $board }.
       *[many] Главный момент: { $misses } промахов подряд на { $board }.
    }
review-turningPoints-ruledOut = Главный момент: { $move }. Этот промах отсеял больше всего слов.
review-turningPoints-opened = Главный момент: { $move }. Этот ход помог больше всего: вышло { $board }.
review-turningPoints-leftOnly =
    { COUNT($words) ->
        [1] Главный момент: { $move }. Осталось только { AND($words) }.
       *[other] Главный момент: { $move }. Остались только { AND($words) }.
    }
review-turningPoints-cutDown =
    { $from ->
        [one] Главный момент: { $move }. Осталось { $to } из { $from } слова.
       *[many] Главный момент: { $move }. Осталось { $to } из { $from } слов.
    }
review-unjudged = Игра не знает похожих слов на этом языке ({ LANGUAGE($language) }), поэтому ходы не оценивает.
review-lessonTitle = Что запомнить
review-detailsTitle = Как шла игра
review-skill = Навык
review-luck = Удача
review-noSkill = нечего оценивать
review-noLuck = обошлось без случайностей
review-noLuckWithClue = с загадкой не считается
review-solverWon =
    { $misses ->
        [0] Компьютер угадал бы без промахов. У тебя — { $yours }.
        [one] Компьютер угадал бы, сделав { $misses } промах. У тебя — { $yours }.
        [few] Компьютер угадал бы, сделав { $misses } промаха. У тебя — { $yours }.
       *[many] Компьютер угадал бы, сделав { $misses } промахов. У тебя — { $yours }.
    }
review-solverHasNoTopic = Компьютер не знает тему.
review-solverLost = Компьютер это слово не угадал бы.
review-columns-move = Ход
review-columns-board = Слово
review-columns-chance = Шанс
review-columns-words = Осталось
review-columns-verdict = Оценка
review-wordsLeft =
    { $words ->
        [one] осталось { $words } слово
        [few] осталось { $words } слова
       *[many] осталось { $words } слов
    }
review-noKnownWord = знакомых слов нет
review-manyLeft = осталось { $words }+ слов
review-verdicts-great = Отличный ход
review-verdicts-good = Хороший ход
review-verdicts-fair = Неплохо
review-verdicts-lucky = Повезло!
review-verdicts-unlucky = Умно, но не повезло
review-verdicts-goodTry = Разумно
review-verdicts-worthATry = Шанс был
review-verdicts-longShot = Рискованно
review-verdicts-named = Слово названо!
review-verdicts-misspelt = Почти!
review-verdicts-known = Наверняка
review-verdicts-fromClue = По загадке
review-verdicts-fromHint = По подсказке
review-dodged = Умно, но он увернулся
review-withBetter = { $verdict } · лучше: { $letter }
review-spelledOut = Дописано по буквам
review-onlyOne = Подходило одно слово
review-hint = Подсказка
review-hintsTaken-clue = Показана загадка
review-hintsTaken-reveal = Открыта буква { QUOTED($letter) }
review-hintsTaken-best = Назван лучший ход
review-dodgesTitle = Как хитрил ведущий
review-dodge =
    { $more ->
        [0] { $guess }: он отбросил { QUOTED($word) }
       *[other] { $guess }: он отбросил { QUOTED($word) } и ещё { $more }
    }
review-hits = Попадания
review-misses =
    { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }
review-hints =
    { $hints ->
        [one] { $hints } подсказка
        [few] { $hints } подсказки
       *[many] { $hints } подсказок
    }
review-bonus = Бонус за победу
review-score = Очки
review-meaning = Оценка и навык показывают, насколько твои ходы близки к лучшим. Удача равна 50, если попаданий столько, сколько и ожидалось.
review-withTopic = Шансы учитывают тему, но оценка не требует знать её слова.
review-luckLimit = При проигрыше или долгой серии промахов игра не скажет, что тебе повезло.
review-withClue = Когда загадка открыта, попадание считается знанием, а не удачей.
review-withHints = Каждая платная подсказка снижает навык.
review-phrase = Фраза оценивается по словам.
review-fewWords = Игра знает мало слов на этом языке ({ LANGUAGE($language) }): подойти могут и другие.
review-evil = Хитрый ведущий отвечает тебе назло, так что удачи будет мало.

## Statistics

statistics-title = Статистика: { $name }
statistics-none = { $name }, у тебя пока нет сыгранных раундов. Нажми Esc, выбери «Играть», и здесь появятся цифры.
statistics-page = вкладка
statistics-overview = Обзор
statistics-skill = Навык
statistics-judging = Разбираю твои раунды…
statistics-noSkill = Навык ещё не оценён. Сыграй раунд, и он появится здесь.
statistics-skillSoFar =
    { $rounds ->
        [one] Твой навык за { $rounds } раунд — { $latest }.
        [few] Твой навык за { $rounds } раунда — { $latest }.
       *[many] Твой навык за { $rounds } раундов — { $latest }.
    }
statistics-trend =
    { $rounds ->
        [one] Твой навык за последний { $rounds } раунд — { $latest }. Раньше был { $earliest }.
        [few] Твой навык за последние { $rounds } раунда — { $latest }. Раньше был { $earliest }.
       *[many] Твой навык за последние { $rounds } раундов — { $latest }. Раньше был { $earliest }.
    }
statistics-chartedDay =
    { $rounds ->
        [one] { $rounds } раунд, { DAY($date) }
        [few] { $rounds } раунда, { DAY($date) }
       *[many] { $rounds } раундов, { DAY($date) }
    }
statistics-chartedDays =
    { $rounds ->
        [one] { $rounds } раунд, { DAY($date) } — { DAY($lastDate) }
        [few] { $rounds } раунда, { DAY($date) } — { DAY($lastDate) }
       *[many] { $rounds } раундов, { DAY($date) } — { DAY($lastDate) }
    }
statistics-skillMeaning = Навык — это насколько твои ходы близки к лучшим. После раунда нажми Tab и посмотри разбор.
statistics-records = Рекорды
statistics-quests = Квесты
statistics-sprints = Спринты
statistics-words = Слова
statistics-misses = Промахи
statistics-topTen = Топ-10
statistics-noTopTen = Побед пока нет. В зачёт идут «Играть», «Темы» и «Слово дня».
statistics-ranked = Для серий и рекорда очков в зачёт идут только «Играть», «Темы» и «Слово дня».
statistics-played = Раунды
statistics-won = Победы
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Серия сейчас
statistics-bestStreak = Лучшая серия
statistics-bestScore = Рекорд очков
statistics-averageScore = Очков в среднем
statistics-averageLives = Ср. остаток жизней
statistics-dailyStreak = Серия слов дня
statistics-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
statistics-stars = Звёзды
statistics-stake = Ступень
statistics-wonWithHints = Побед с подсказкой
statistics-hints = Взято подсказок
statistics-byMisses = Победы по промахам
statistics-lost = мимо
statistics-recentScores = Очки последних раундов
statistics-mode = Игра
statistics-difficulty = Уровень
statistics-topic = Тема
statistics-average = Ср. очки
statistics-score = Очки
statistics-word = Слово

## Settings

settings-title = Настройки
settings-rows-difficulty-label = Уровень
settings-rows-difficulty-about = Меняет слова и очки. Лёгкий: 8 жизней и загадка даром, средний: 6, трудный: 5.
settings-rows-rules-label = Правила
settings-rows-rules-about = Обычные: промах — минус жизнь. Запас: каждый ход на счету. Хитрые: слово меняется.
settings-rows-lives-label = Жизни
settings-rows-lives-about = Сколько промахов до конца раунда. Авто — по уровню. С запасом ходов считают ходы.
settings-rows-list-label = Список
settings-rows-list-about = Слова для игры. «Все слова» — это все темы языка и «Мои слова».
settings-rows-language-label = Язык слов
settings-rows-language-about = Язык встроенных слов и слова дня.
settings-rows-interface-label = Язык меню
settings-rows-interface-about = Язык меню и сообщений. Авто — как на компьютере.
settings-rows-accents-label = Знаки букв
settings-rows-accents-about = Мягко: е открывает и ё. Строго: буквы со значками угадывают отдельно.
settings-rows-picture-label = Картинка
settings-rows-picture-about = Она меняется с каждым промахом.
settings-rows-theme-label = Цвета
settings-rows-theme-about = В контрастных нет бледного текста, а в чёрно-белых нет цвета.
settings-rows-animation-label = Анимация
settings-rows-animation-about = Вспышки после хода и конфетти за победу. Ждать их не нужно.
settings-rows-name-label = Имя
settings-rows-name-about = Кто играет. Другое имя — другой игрок, со своими настройками и статистикой.
settings-values-easy = Лёгкий
settings-values-medium = Средний
settings-values-hard = Трудный
settings-values-classic = Обычные
settings-values-budget = Запас ходов
settings-values-evil = Хитрые
settings-values-auto = Авто
settings-values-forgiving = Мягко
settings-values-exact = Строго
settings-values-gallows = Виселица
settings-values-snowman = Снеговик
settings-values-balloons = Шарики
settings-values-none = Нет
settings-values-default = Обычные
settings-values-high-contrast = Контрастные
settings-values-mono = Чёрно-белые
settings-values-on = Вкл.
settings-values-off = Выкл.
settings-badLives = Жизни — это { $allowed }.
settings-reset-label = Сброс настроек
settings-reset-about = Вернуть настройки, какими они были сначала.
settings-resetAction = сброс
settings-resetTitle = Сброс
settings-resetQuestion = Вернуть начальные настройки? Имя, слова и статистика останутся.
settings-keep = Нет, оставить
settings-confirmReset = Да, сбросить

## Word editor

editor-title = Слова
editor-position =
    { $words ->
        [0] 0 слов
        [one] { $position } из { $words } слова
       *[many] { $position } из { $words } слов
    }
editor-hidden = скрыто
editor-searchLabel = Поиск
editor-noMatch = Таких слов нет. Esc сбросит поиск.
editor-empty = Слов пока нет. Нажми a, чтобы добавить слово, или i для импорта файла. Другие списки: ← →.
editor-unreadable = { CAPITALISED($cause) }. Слова остались как были. Другие списки: ← →.
editor-deleteTitle = Удалить список
editor-deleteQuestion =
    { $words ->
        [one] Удалить список { QUOTED($name) }? В нём { $words } слово.
        [few] Удалить список { QUOTED($name) }? В нём { $words } слова.
       *[many] Удалить список { QUOTED($name) }? В нём { $words } слов.
    }
editor-keep = Нет, оставить
editor-confirmDelete = Да, удалить
editor-added = Добавлено: { QUOTED($word) }.
editor-saved = Сохранено: { QUOTED($word) }.
editor-removed = Удалено: { QUOTED($word) }.
editor-hid = Скрыто: { QUOTED($word) }.
editor-restored = Возвращено: { QUOTED($word) }.
editor-made = Создан список { QUOTED($name) }. Нажми a, чтобы добавить слово, или i для импорта.
editor-renamed = Теперь это список { QUOTED($name) }, язык — { LANGUAGE($language) }.
editor-deleted = Список { QUOTED($name) } удалён.
editor-imported =
    { $had ->
        [0]
            { $added ->
                [one] В список { QUOTED($name) } добавлено { $added } слово.
                [few] В список { QUOTED($name) } добавлено { $added } слова.
               *[many] В список { QUOTED($name) } добавлено { $added } слов.
            }
       *[other]
            { $added ->
                [one] В список { QUOTED($name) } добавлено { $added } слово; уже было: { $had }.
                [few] В список { QUOTED($name) } добавлено { $added } слова; уже было: { $had }.
               *[many] В список { QUOTED($name) } добавлено { $added } слов; уже было: { $had }.
            }
    }
editor-replaced = Список { QUOTED($name) } заменён: добавлено { $added }, изменено { $changed }, удалено { $removed }.
editor-notSaved = Только до выхода из игры. { $change }
editor-undoHint = Отменить: u.
editor-undone = Отмена действия. { $change }
editor-list = список
editor-play = играть
editor-add = добавить
editor-import = импорт
editor-export = экспорт
editor-edit = править
editor-remove = удалить
editor-hide = скрыть
editor-restore = вернуть
editor-undo = отменить
editor-search = поиск
editor-done = готово
editor-clear = сброс
editor-newList = новый список
editor-rename = название
editor-deleteList = удалить список
editor-statistics = статистика

## Adding and editing a word

entryForm-addTitle = В список { QUOTED($list) }
entryForm-editTitle = Правка
entryForm-word = Слово
entryForm-wordHelp = Слово или фраза на любом языке.
entryForm-nextHelp = Введи следующее слово или нажми Esc, если это всё.
entryForm-clue = Загадка
entryForm-clueHelp = Можно без загадки. Enter — сохранить.
entryForm-clueShowsWord = В загадке есть ответ. Игроки увидят: { $masked }
entryForm-done = готово

## Naming a list

listForm-newTitle = Новый список
listForm-renameTitle = Название списка
listForm-name = Название
listForm-nameHelp = Например, «неделя 12».
listForm-language = Язык
listForm-typeLanguage = Похоже, это не { LANGUAGE($language) }. Введи язык этих слов во втором поле.
listForm-languageHelp = Если пусто — { LANGUAGE($language) }. Или введи название другого языка.

## A list's statistics

listStatistics-title = Статистика: { $list }
listStatistics-words = Слов
listStatistics-withClue = С загадкой
listStatistics-shortest = Короче всех
listStatistics-longest = Длиннее всех
listStatistics-meanLength = Средняя длина
listStatistics-byLength = Слова по длине
listStatistics-byLetter = Самые частые буквы

## Import

importing-title = Импорт
importing-intro = Вставь слова, введи путь к файлу или перетащи его сюда. Подойдут текст, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki и KVTML.
importing-shortIntro = Вставь слова или введи путь к файлу.
importing-reading = Чтение… { PERCENT($share) }
importing-previewTitle = Проверь слова
importing-ticked =
    { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    }
importing-readAs = Формат: { $format }.
importing-oneSheet = Берётся только этот лист.
importing-emptySheet = Этот лист пуст. Другие листы: ← →.
importing-word = Слово
importing-clue = Загадка
importing-column = № { $number }
importing-namedColumn = { $number }: { $name }
importing-encodingHint = Буквы выглядят странно? Нажми e.
importing-playedAs = В игре
importing-clueJoined = Загадка добавлена туда.
importing-takenFrom = { $heading } ({ $name })
importing-leftOut = Пропущен ({ $name })
importing-questions-word = В каком столбце слова?
importing-questions-clue = В каком столбце загадки?
importing-questions-layout = Как это читать?
importing-questions-separator = Разделитель
importing-questions-encoding = Какие в файле буквы?
importing-allColumns = во всех
importing-noClues = загадок нет
importing-ownSeparator = со своим разделителем…
importing-separator = Разделитель
importing-separatorHelp = Введи то, что стоит между словом и загадкой, например ::
importing-encodings-UTF-8 = Любые, из новой программы
importing-encodings-Windows-1252 = Западные, из Windows
importing-encodings-Macintosh = Западные, со старого Mac
importing-encodings-Windows-1250 = Центральная Европа
importing-encodings-Windows-1257 = Балтийские
importing-encodings-Windows-1254 = Турецкие
importing-encodings-Windows-1251 = Кириллица
importing-encodings-Windows-1253 = Греческие
importing-encodings-Windows-1255 = Иврит
importing-encodings-Windows-1256 = Арабские
importing-encodings-Shift_JIS = Японские
importing-encodings-GB18030 = Китайские
importing-encodings-EUC-KR = Корейские
importing-leaveTitle = Прервать импорт?
importing-leaveText = Галочки и выбранные настройки пропадут.
importing-stay = Нет, проверять дальше
importing-leave = Да, прервать
importing-mismatchTitle = Другой язык?
importing-saveAnyway = Всё равно сохранить в { QUOTED($list) }
importing-changesRule =
    { $words ->
        [one] Кроме того, у { $words } слова списка изменится то, что нужно угадать.
       *[many] Кроме того, у { $words } слов списка изменится то, что нужно угадать.
    }
importing-keepsRule =
    { $words ->
        [one] В этом списке { $words } из них угадывается не так, как было в таблице.
       *[many] В этом списке { $words } из них угадываются не так, как было в таблице.
    }
importing-saveTitle =
    { $words ->
        [one] Сохранить { $words } слово
        [few] Сохранить { $words } слова
       *[many] Сохранить { $words } слов
    }
importing-addTo = Добавить в { QUOTED($list) }
importing-addAbout =
    { $had ->
        [0]
            { $added ->
                [one] Добавится { $added } слово.
                [few] Добавится { $added } слова.
               *[many] Добавится { $added } слов.
            }
       *[other]
            { $added ->
                [one] Добавится { $added } слово. Уже есть в списке: { $had }; их загадки не изменятся.
                [few] Добавится { $added } слова. Уже есть в списке: { $had }; их загадки не изменятся.
               *[many] Добавится { $added } слов. Уже есть в списке: { $had }; их загадки не изменятся.
            }
    }
importing-makeNew = Создать новый список
importing-makeNewAbout = У него будут своё название и свой язык.
importing-replace = Заменить { QUOTED($list) }
importing-replaceAbout =
    { COUNT($removed) ->
        [0] Это можно отменить. Будет добавлено { $added }, изменено { $changed }, удалено { COUNT($removed) }.
       *[other] Это можно отменить. Будет добавлено { $added }, изменено { $changed }, удалено { COUNT($removed) }: { AND(FEW(QUOTED($removed))) }.
    }
importing-read = читать
importing-goOn = далее
importing-tick = взять
importing-untick = убрать
importing-sheet = лист
importing-wordColumn = столбец слов
importing-clueColumn = столбец загадок
importing-swap = поменять
importing-layout = другой формат
importing-encoding = исправить буквы

## What is played of an entry

answerRule-title = Что угадывать?
answerRule-key = что угадывать
answerRule-notes-label = Слово без помет
answerRule-notes-about = Без скобок и окончаний. Из слов через / или ; загадано первое, но подойдут и другие.
answerRule-commas-label = Слово до запятой
answerRule-commas-about = Без помет, и запятая тоже разделяет варианты. Загадан первый, но подойдут и другие.
answerRule-whole-label = Всё, как написано
answerRule-whole-about = Угадать нужно каждую букву, даже в скобках.
answerRule-changed =
    { $words ->
        [one] У { $words } слова изменилось то, что нужно угадать.
       *[many] У { $words } слов изменилось то, что нужно угадать.
    }
answerRule-commaTitle = Запятые разделяют варианты?
answerRule-commaText =
    { $words ->
        [one] Запятая есть в { $words } записи, например: { QUOTED($word) }.
       *[many] Запятая есть в { $words } записях, например: { QUOTED($word) }.
    }
answerRule-commaYes = Да, угадывать первое слово
answerRule-commaNo = Нет, это фразы

## Export

exporting-title = Экспорт: { $list }
exporting-intro = Введи имя файла: с .csv на конце для таблицы или с .txt для простого текста.
exporting-done =
    { $words ->
        [one] Записано { $words } слово в файл { $file }.
        [few] Записано { $words } слова в файл { $file }.
       *[many] Записано { $words } слов в файл { $file }.
    }

## Classroom

classroom-title = Класс
classroom-doHomework-label = Сделать задание
classroom-doHomework-about = Ученику: открой файл от учителя.
classroom-setHomework-label = Задать на дом
classroom-setHomework-about = Учителю: сделать из списка слов один файл для класса.
classroom-results-label = Проверить задание
classroom-results-about = Учителю: узнать по сданным файлам, кто выучил слова.
classroom-markbook-about = Учителю: вся четверть по ученикам и неделям, и кто в чём ещё ошибается.
classroom-homeworkSet-label = Что уже задано
classroom-homeworkSet-about = Учителю: снова получить файл или посмотреть результаты.
classroom-pickList = Какие слова?
classroom-listHelp = Свой список можно добавить в меню, в разделе «Слова».
classroom-words =
    { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слов
    }

## Setting homework

setHomework-title = Задать на дом
setHomework-make = Создать файл
setHomework-makeAbout =
    { $words ->
        [one] { $words } слово, язык — { LANGUAGE($language) }. Слова идут по порядку, по одному разу.
        [few] { $words } слова, язык — { LANGUAGE($language) }. Слова идут по порядку, по одному разу.
       *[many] { $words } слов, язык — { LANGUAGE($language) }. Слова идут по порядку, по одному разу.
    }
setHomework-name-label = Название
setHomework-name-about = Его ученики видят над каждым словом.
setHomework-activity = Упражнение
setHomework-activities-hangman-label = Виселица
setHomework-activities-hangman-about = Ученики читают загадку и угадывают слово по буквам.
setHomework-activities-spell-label = Учимся писать
setHomework-activities-spell-about = Слово читают, прячут и пишут. После ошибки оно вернётся. Загадки не нужны.
setHomework-activities-test-label = Тест
setHomework-activities-test-about = Слово пишут один раз, по загадке. Если её нет, слово сначала слышат или видят.
setHomework-noClues = У большинства слов нет загадки, поэтому лучше выбрать «Учимся писать».
setHomework-picture-label = Картинка
setHomework-picture-about = Она меняется с каждым промахом.
setHomework-spellingAccents = Мягко: пропуск значка исправляется, и учитель это видит. Строго: это ошибка.
setHomework-lives-label = Жизни
setHomework-lives-about = После скольких промахов слово проиграно.
setHomework-accents-label = Знаки букв
setHomework-accents-about = Мягко: е открывает и ё. Строго: е и ё угадывают отдельно.
setHomework-hints = Подсказки
setHomework-hintLevels-none-label = Нет
setHomework-hintLevels-none-about = Ни загадки, ни подсказок: только пустые клетки.
setHomework-hintLevels-clue-label = Загадка
setHomework-hintLevels-clue-about = Загадка видна сразу. Других подсказок нет.
setHomework-hintLevels-all-label = Все
setHomework-hintLevels-all-about = Загадка видна, можно просить букву или лучший ход. Учитель увидит, сколько раз.
setHomework-fileAbout = Будет сохранено как { $file }
setHomework-fileIntro = Куда сохранить файл? Нужна папка или полный путь.
setHomework-madeTitle = Задание готово
setHomework-givePage = Эту страницу нужно дать ученикам:
setHomework-pageAbout = Её можно приложить к заданию или сообщению либо выложить на любой сайт. Она открывается в браузере, без установки. Для iPad нужна ссылка.
setHomework-handingIn = Каждый ученик сдаёт файл или код. В разделе «Проверить задание» можно открыть папку, zip или ответы из формы либо вставить коды.
setHomework-alsoFile = Ученикам, у которых есть игра, подойдёт и файл { $name }.
setHomework-savePackage = SCORM для Moodle
setHomework-packageAt = Этот файл нужно добавить на учебную платформу как пакет SCORM:
setHomework-tellPupils = Сохрани { $name } в «Загрузки». Запусти hangman, выбери «Класс», потом «Сделать задание». В конце сдай файл, который назовёт игра.
setHomework-done = готово

## Homework that was set

homeworkSet-none = На этом компьютере ещё ничего не задавали.
homeworkSet-about =
    { $words ->
        [one] { $activity }, { $words } слово, задано { $day }.
        [few] { $activity }, { $words } слова, задано { $day }.
       *[many] { $activity }, { $words } слов, задано { $day }.
    }
homeworkSet-before = Эти слова уже заданы { $day }: { QUOTED($title) }.
homeworkSet-beforeEdited = Большинство этих слов уже задано { $day }: { QUOTED($title) }. Новых правок в том файле нет.
homeworkSet-results = Посмотреть результаты
homeworkSet-write = Записать файл заново
homeworkSet-writeAbout = Для опоздавших или если файл потерян. Все результаты останутся вместе.
homeworkSet-writeElsewhere = Записать файл в другую папку…
homeworkSet-new = Новое задание с этими словами
homeworkSet-newAbout = Для второй попытки или другого упражнения. Результаты — отдельно.

## Doing homework

doHomework-title = Моё задание
doHomework-none = Заданий не нашлось. Сохрани файл от учителя в «Загрузки».
doHomework-another = Открыть другой файл…
doHomework-lookedIn = Если файл не в этой папке, не в «Загрузках» и не на рабочем столе.
doHomework-goOn = Продолжи с того же места.
doHomework-isFinished = Посмотри итоги и снова получи файл для учителя.
doHomework-fileIntro = Введи путь к файлу от учителя или перетащи его сюда.
doHomework-cannotOpen = не открывается
doHomework-notBegun =
    { $total ->
        [one] { $total } слово
        [few] { $total } слова
       *[many] { $total } слов
    }
doHomework-progress = { $played } из { $total }
doHomework-finished = готово
doHomework-who = Кто ты?
doHomework-someoneElse = Меня тут нет
doHomework-nameHasBegun = Кто-то с таким именем уже начал это задание. Если это не ты, дополни своё имя.
doHomework-nameIntro = Задание: { $title }
doHomework-name = Твоё имя
doHomework-nameHelp = Введи имя и фамилию, чтобы было понятно, чья это работа.
doHomework-start = начать
doHomework-handInSoFar = сохранить сделанное в файл
doHomework-allFound =
    { $total ->
        [1] Молодец! Слово угадано.
       *[other] Молодец! Угаданы все слова: { $total }.
    }
doHomework-someFound =
    { $total ->
        [one] Готово! Угадано { $won } из { $total } слова.
       *[many] Готово! Угадано { $won } из { $total } слов.
    }
doHomework-stopped =
    { $unplayed ->
        [0] Остались только вторые попытки. Чтобы потом доделать, выбери «Продолжить».
       *[other]
            { $total ->
                [one] Пройдено { $played } из { $total } слова. Чтобы потом доделать, выбери «Продолжить».
               *[many] Пройдено { $played } из { $total } слов. Чтобы потом доделать, выбери «Продолжить».
            }
    }
doHomework-handInSoFarTitle = Если на этом всё, сдай этот файл:
doHomework-youWrote = у тебя было: { COMMAS($tries) }
doHomework-handInFile = Сдай этот файл: { $file }
doHomework-handIn = Сдай этот файл:
doHomework-inFolder = Он в папке { $folder }
doHomework-wordsTitle = Твои слова
doHomework-toPractise = ждёт в «Повторении»
doHomework-folderIntro = В какую папку сохранить твой файл?
doHomework-done = готово
doHomework-stop = пауза
doHomework-goOnNow = дальше
doHomework-practise = повторить
doHomework-writeAgain = сохранить в другое место

## The pupil's web page. Its readers may be seven years old.

page-noScript = Здесь задание не работает. Сохрани файл и открой его в современном браузере или попроси у учителя ссылку.
page-language = Язык
page-about-hangman = Угадай слова по буквам.
page-about-spell = Посмотри на слово, спрячь его и напиши.
page-about-test = Напиши слова. На каждое — одна попытка.
page-hintsCount = Учитель увидит, сколько подсказок ты берёшь.
page-nameHelp = Напиши имя и фамилию. Чтобы потом продолжить, напиши их точно так же.
page-hello = Привет, { $name }!
page-start = Начать
page-notSaving = Этот браузер не может сохранить твою работу. Не закрывай страницу, пока не сдашь задание.
page-otherTab = Часть задания уже сделана в другой вкладке. Продолжай отсюда.
page-stop = Пауза
page-pickLetter = Выбери букву.
page-typeLetter = Введи букву
page-letters = Буквы
page-wholeWord = Я знаю слово!
page-backToLetters = К буквам
page-tryLetter = Попробуй букву { QUOTED($letter) }.
page-look = Внимательно посмотри на слово.
page-lookAgain = Посмотри на слово ещё раз.
page-ready = Спрятать
page-showAgain = Показать
page-listen = Послушай и напиши слово.
page-hear = Послушать
page-cannotHear = Мне не слышно
page-check = Проверь
page-next = Дальше
page-delete = Стереть
page-deviceKeyboard = Открыть мою клавиатуру
page-stopped =
    { $unplayed ->
        [0] Остались только вторые попытки. Можно продолжить потом.
       *[other]
            { $total ->
                [one] Пройдено { $played } из { $total } слова. Можно продолжить потом.
               *[many] Пройдено { $played } из { $total } слов. Можно продолжить потом.
            }
    }
page-goOn = Продолжить
page-finishedBefore = Кто-то с таким именем уже сделал это задание. Если это не ты, нажми «Готово» и дополни своё имя.
page-handInTitle = Сдай работу
page-handIn = Отправь учителю свой файл или код.
page-saveFile = Сохранить файл
page-saved = Теперь отправь учителю файл { $name }. Он в папке «Загрузки».
page-copyCode = Копировать код
page-copied = Скопировано! Теперь вставь код в сообщение учителю.
page-notCopied = Твой код выделен. Скопируй его и отправь учителю.
page-notTaken = Сначала сохрани файл или скопируй код.
page-code = Твой код
page-handedIn = Твой результат уже у учителя. Ничего отправлять не нужно.
page-notHandedIn = Не получилось отправить результат. Сдай свой файл или код.
page-close = Готово

## Homework results

classResults-more = и ещё { $files }
classResults-title = Проверка задания
classResults-where = Где файлы учеников?
classResults-anotherSource = Другая папка или файл…
classResults-lookedIn = Если файлы не в этой папке, не в «Загрузках» и не на рабочем столе.
classResults-sourceIntro = Можно указать или перетащить папку, zip или ответы из формы. Или вставить коды учеников.
classResults-results =
    { $results ->
        [one] { $results } работа
        [few] { $results } работы
       *[many] { $results } работ
    }
classResults-files =
    { $files ->
        [one] { $files } файл
        [few] { $files } файла
       *[many] { $files } файлов
    }
classResults-which = Какое задание?
classResults-assignmentIntro = Это задание создано на другом компьютере. Нужен путь к его файлу .hangman.
classResults-handedIn =
    { $pupils ->
        [one] сдана { $pupils } работа
        [few] сдано { $pupils } работы
       *[many] сдано { $pupils } работ
    }
classResults-grid = Ученики
classResults-words = Слова
classResults-missing =
    { $pupils ->
        [0] Не сдали
       *[other] Не сдали: { $pupils }
    }
classResults-skipped = Пропуск: { $files }
classResults-toCheck = Проверить
classResults-warnings-misfit = Некоторые ходы не подходят к этому заданию. Возможно, играли по изменённой копии.
classResults-warnings-sameName = Есть другая работа с тем же именем: это два ученика или вторая попытка.
classResults-warnings-newComputer = Две попытки объединены, как было решено, но одна из них — с нового компьютера. Возможно, это другой ученик.
classResults-warnings-guessedRow = Так зовут нескольких учеников, и эта работа может быть чужой.
classResults-pupil = Ученик
classResults-word = Слово
classResults-status = Статус
classResults-won = Верно
classResults-misses = Промахи
classResults-played = Сыграно
classResults-misspelt = С ошибкой
classResults-misspellings = Ошибки
classResults-writtenAs = Как написано
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Подсказки
classResults-averageMisses = Ср. промахов
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = готово
classResults-statuses-unfinished = не закончено
classResults-statuses-missing = не сдано
classResults-outcomes-won = угадано
classResults-outcomes-hard = угадано с трудом
classResults-outcomes-lost = не угадано
classResults-outcomes-misspelt = с ошибкой: { COMMAS($tries) }
classResults-outcomes-wonMisspelt = угадано, с ошибкой: { COMMAS($tries) }
classResults-outcomes-lostMisspelt = не угадано, с ошибкой: { COMMAS($tries) }
classResults-marks-won = угадано
classResults-marks-misspelt = с ошибкой
classResults-marks-hard = 3+ промаха или подсказка
classResults-marks-lost = не угадано
classResults-marks-unplayed = не сыграно
classResults-spokenRow =
    { COUNT($lost) ->
        [0] { $name }: угадано { $won } из { $total }
       *[other] { $name }: угадано { $won } из { $total }; не угадано: { COMMAS($lost) }
    }
classResults-spokenMisspelt = С ошибкой: { COMMAS($words) }
classResults-nobody = Здесь нет файлов по этому заданию.
classResults-missingNames = Не сдали: { COMMAS($names) }
classResults-unlisted = Сдали, но не опознаны по списку класса: { COMMAS($names) }
classResults-noClass = Чтобы увидеть, кто не сдал, нужно нажать c и ввести список класса.
classResults-nobodyMissing =
    { $pupils ->
        [one] Сдал весь класс: { $pupils } ученик.
        [few] Сдал весь класс: { $pupils } ученика.
       *[many] Сдал весь класс: { $pupils } учеников.
    }
classResults-missingOf =
    Не { $missing ->
        [one] сдал
       *[many] сдали
    } { $missing } из { $pupils ->
        [one] { $pupils } ученика
       *[many] { $pupils } учеников
    }:
classResults-classTitle = Список класса
classResults-classIntro = Можно ввести имена через запятую, вставить список или указать путь к файлу.
classResults-names = Имена
classResults-rejected = { $name }: { $fault }.
classResults-pupilSummary =
    Угадано { $won } из { $total ->
        [one] { $total } слова
       *[many] { $total } слов
    }, { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }, { $hints ->
        [one] { $hints } подсказка
        [few] { $hints } подсказки
       *[many] { $hints } подсказок
    }. Знак ✗ — это промах.
classResults-spellingSummary =
    { $total ->
        [one] С первого раза без ошибок: { $won } из { $total } слова.
       *[many] С первого раза без ошибок: { $won } из { $total } слов.
    }
classResults-shownFirst = У этих слов нет загадки. Если их нельзя было послушать, их сначала показывали: { COMMAS($words) }
classResults-joined =
    { $attempts ->
        [one] Собрано из { $attempts } попытки. В каждом слове в зачёт идёт первая.
       *[many] Собрано из { $attempts } попыток. В каждом слове в зачёт идёт первая.
    }
classResults-prompts-look = (после показа)
classResults-prompts-listen = (на слух)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (подсказка)
classResults-gaveUp = (сдаюсь)
classResults-guesses = ходы
classResults-page = вкладка
classResults-moreWords = ещё слова
classResults-saveWorkbook = в Excel
classResults-saveCsv = в CSV
classResults-newList = список трудных слов
classResults-setClass = список класса
classResults-who = кто это?
classResults-saved = Сохранено как { $file }
classResults-missedEnding = (трудные)
classResults-listMade =
    { $words ->
        [one] Всё неугаданное ({ $words } слово) — в списке { QUOTED($name) }, в разделе «Слова».
        [few] Всё неугаданное ({ $words } слова) — в списке { QUOTED($name) }, в разделе «Слова».
       *[many] Всё неугаданное ({ $words } слов) — в списке { QUOTED($name) }, в разделе «Слова».
    }

## Markbook

markbook-title = Журнал
markbook-allWeeks = Все сразу, в журнале
markbook-empty = Здесь нет работ по заданиям, известным этому компьютеру.
markbook-toPractise = Надо повторить
markbook-results = Результаты
markbook-legend = Угадано слов.  ≠ есть ошибки  … не закончено  · не сдано
markbook-unfinished = Не закончено: { COMMAS($weeks) }.
markbook-spokenEarlier =
    { $weeks ->
        [one] Enter покажет ещё { $weeks } предыдущую неделю
        [few] Enter покажет ещё { $weeks } предыдущие недели
       *[many] Enter покажет ещё { $weeks } предыдущих недель
    }
markbook-skipped =
    { $files ->
        [one] Пропущен { $files } файл. Tab покажет почему.
        [few] Пропущено { $files } файла. Tab покажет почему.
       *[many] Пропущено { $files } файлов. Tab покажет почему.
    }
markbook-nothing = Ничего не сдано.
markbook-share = Верных слов: { PERCENT($share) }.
markbook-trend-up = Рост: с { PERCENT($before) } до { PERCENT($after) } верных слов.
markbook-trend-down = Спад: с { PERCENT($before) } до { PERCENT($after) } верных слов.
markbook-trend-level = Стабильно: { PERCENT($before) } верных слов вначале и { PERCENT($after) } сейчас.
markbook-right = верно { $right } из { $total }
markbook-misspelt = { $words } с ошибкой
markbook-notHandedIn = не сдано
markbook-weeks = Верные слова по неделям
markbook-stillWrong =
    { $words ->
        [0] Невыученных слов нет
        [one] Ещё не выучено { $words } слово
        [few] Ещё не выучено { $words } слова
       *[many] Ещё не выучено { $words } слов
    }
markbook-pupil = ученик
markbook-moreWeeks = ещё недели
markbook-skippedFiles = пропущенные
markbook-revise = на повторение
markbook-revisionEnding = (повторение)
markbook-listMade = Сохранено в разделе «Слова» как { AND(QUOTED($names)) }. Можно задать на дом или учить в «Темах».

## Pasting the pupils' codes

pasteCodes-label = Вставить коды…
pasteCodes-about = Для кодов из сообщений. Они сохранятся в файлы рядом с другими работами.
pasteCodes-key = вставить коды
pasteCodes-title = Коды
pasteCodes-intro = Можно вставить один код или много. Каждый начинается с HANGMAN-, а текст вокруг не мешает.
pasteCodes-more = Сюда можно вставить ещё коды.
pasteCodes-kept = принято: { $codes }
pasteCodes-notKept = не принято: { $codes }
pasteCodes-keptIn = Файлы сохранены в { $folder }
pasteCodes-result = { $pupil }: { $title }, сыграно { $played } из { $total }
pasteCodes-ofUnknown = { $pupil }: задание создано на другом компьютере
pasteCodes-seeResults = результаты

## Classes

classes-unnamed = Мой класс
classes-size =
    { $pupils ->
        [one] { $pupils } ученик
        [few] { $pupils } ученика
       *[many] { $pupils } учеников
    }
classes-editPupils = Изменить список учеников
classes-addPupils = Ввести имена учеников
classes-rename = Переименовать класс
classes-use = Выбрать класс { QUOTED($name) }
classes-new = Новый класс
classes-delete = Удалить класс
classes-deleteQuestion = Удалить класс { QUOTED($name) } вместе с именами и решениями о них? Файлы учеников останутся.
classes-keep = Оставить
classes-name = Название
classes-nameHelp = Например, 4Б. Класс сохранится на следующие недели.
classes-badName =
    { $maxLength ->
        [one] Классу нужно название длиной от 1 до { $maxLength } символа.
       *[many] Классу нужно название длиной от 1 до { $maxLength } символов.
    }
classes-nameTaken = Класс с таким названием уже есть.
classes-whoTitle = { $name } — это кто?
classes-whoHint = Указать, кто это: клавиша w.
classes-notListed = Это имя не опознано по списку класса.
classes-join = Один ученик: объединить работы
classes-joinAbout = В каждом слове в зачёт идёт первая попытка, и в следующие недели тоже.
classes-apart = Разные ученики: не объединять
classes-apartAbout = Каждый получит номер, и дальше игра будет узнавать их по компьютеру.
classes-linkAbout = Работы с подписью { $name } сдаёт { $pupil }, и в следующие недели тоже.
classes-guessAbout = { $pupil } получит только работы с подписью { $name }, сданные с нового компьютера.
classes-leave = Оставить как есть
classes-leaveAbout = Автором остаётся { $pupil }.
classes-forget = Отменить моё решение
classes-forgetAbout = Каждая работа этого ученика вернётся под имя, которым подписана.
classes-someoneElse = Кто-то другой…
classes-pupilName = Имя
classes-pupilNameHelp = Имя ученика, как оно будет в журнале.

## Plain mode

plain-practice =
    { $left ->
        [one] Повторение: осталось { $left } слово
        [few] Повторение: осталось { $left } слова
       *[many] Повторение: осталось { $left } слов
    }
plain-lives = Жизни: { $left }
plain-clue = Загадка: { $clue }
plain-word = Слово: { $board }
plain-missed = Промахи: { $guesses }
plain-letterPrompt = Введи букву:{ " " }
plain-hit = Верно!
plain-miss = Мимо!
plain-refusals-not-a-letter = Нужно ввести одну букву.
plain-refusals-not-a-word = Напиши слово после команды, например: /word яблоко.
plain-refusals-repeat = Это уже было. Попробуй ещё раз.
plain-won = Победа! Было загадано: { $word }
plain-lost = Попытки кончились! Было загадано: { $word }
plain-score = Очки: { DIGITS($total) } (за буквы { DIGITS($letters) }, бонус { DIGITS($bonus) })
plain-help =
    Введи одну букву или команду и нажми Enter:
    /word СЛОВО  назвать слово целиком
    /clue        показать загадку
    /letter      открыть букву
    /best        узнать лучший ход
    /special     пронумеровать буквы, которых нет на английской клавиатуре; /special 2 назовёт вторую
    /resign      сдаться
    Подсказка отнимает столько же очков, сколько промах, но не жизнь.
plain-look = Посмотри: { $word }
plain-readyPrompt = Пишем?{ " " }
plain-spellPrompt = Напиши слово:{ " " }
plain-right = Верно!
plain-spelt = Пишется так: { $word }
plain-written = В списке: { $word }
plain-spellingHelp =
    Введи всё слово или команду и нажми Enter:
    /special  пронумеровать буквы, которых нет на английской клавиатуре; /2 в слове заменяет вторую
    /resign   сдаться
plain-noSuchCommand = Такой команды нет. Попробуй /help.
plain-noSpecialLetters = Здесь хватит букв от a до z.
plain-giveUp = Отложенный раунд будет проигран. Начать другое слово?
plain-givenUp = Отложенный раунд считается проигранным.
plain-noRound = Отложенного раунда нет; начни новый командой «hangman play».
plain-giveUpQuest = Квест не доигран. Сдаться и начать другой?
plain-questGivenUp = Отложенный квест считается проигранным.
plain-clueForSale =
    { $coins ->
        [one] Можно купить: /clue, за { $coins } монету, звезду и треть итоговых очков
        [few] Можно купить: /clue, за { $coins } монеты, звезду и треть итоговых очков
       *[many] Можно купить: /clue, за { $coins } монет, звезду и треть итоговых очков
    }
plain-noQuest = Отложенного квеста нет; начни новый командой «hangman quest».
plain-pupilPrompt = Твоё имя:{ " " }
plain-pupilIs = Это задание делает { $name }; для другого ученика добавь --player ИМЯ.
plain-choose = Выбери:{ " " }
plain-noSuchOption = Введи число от 1 до { $options }.
plain-playedToday = Слово дня сегодня уже сыграно, поэтому раунд не в зачёт.
plain-secret = Тайное слово:{ " " }
plain-secretClue = Загадка к нему, если есть:{ " " }
plain-roundCutShort = Ввод кончился раньше раунда; чтобы доиграть, запусти «hangman play --continue».
plain-roundCutShortForGuest = Ввод кончился раньше раунда; чтобы доиграть, запусти «hangman play --continue» с тем же --player.
plain-unsavedCutShort = Ввод кончился раньше раунда; на каждый ход нужна своя строка.
plain-questCutShort = Ввод кончился раньше квеста; чтобы доиграть, запусти «hangman quest --continue».
plain-questCutShortForGuest = Ввод кончился раньше квеста; чтобы доиграть, запусти «hangman quest --continue» с тем же --player.
plain-savedCutShort = Ввод кончился до последнего слова; всё сохранено, и та же команда продолжит игру.
plain-gameCutShort = Ввод кончился раньше игры; на каждый вопрос нужна своя строка.

## Reading a word list

reader-formats-pairs = в строке слово и загадка через тире, «:» или Tab
reader-formats-lines = вся строка — одно слово или фраза
reader-formats-alternate = слово, а строкой ниже — загадка
reader-formats-questions = карточки с Q: и A:
reader-formats-words = по нескольку слов в строке
reader-formats-tab = столбцы через табуляцию
reader-formats-quizlet = термины и определения Quizlet
reader-formats-cards = карточки Quizlet через «;»
reader-formats-comma = столбцы через запятую
reader-formats-semicolon = столбцы через точку с запятой
reader-formats-pipe = столбцы через черту
reader-formats-separator = столбцы через разделитель
reader-formats-anki = экспорт из Anki
reader-formats-json = массив JSON
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = экспорт списка
reader-formats-spreadsheet = таблица
reader-formats-document = документ
reader-account =
    { $skipped ->
        [0]
            { $words ->
                [one] Прочитано { $words } слово ({ $format }).
                [few] Прочитано { $words } слова ({ $format }).
               *[many] Прочитано { $words } слов ({ $format }).
            }
       *[other]
            { $words ->
                [one] Прочитано { $words } слово ({ $format }); пропущено: { $skipped }.
                [few] Прочитано { $words } слова ({ $format }); пропущено: { $skipped }.
               *[many] Прочитано { $words } слов ({ $format }); пропущено: { $skipped }.
            }
    }
reader-skip = Строка { DIGITS($line) }: { QUOTED($text) } — { $reason }.
reader-otherLanguage = Язык этих слов — { LANGUAGE($found) }, а язык списка — { LANGUAGE($language) }.
reader-foreignWords = Язык списка — { LANGUAGE($language) }, но эти слова, похоже, на другом.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] { QUOTED($word) } угадывается как { QUOTED($answer) }.
       *[other] { QUOTED($word) } угадывается как { QUOTED($answer) }; подойдёт и { OR(FEW(QUOTED($alternatives))) }.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

note-notUtf8 = Файл не в UTF-8, поэтому прочитан как { $encoding }
note-sheet =
    { COUNT($leftOut) ->
        [1] Прочитан лист { $number } из { COUNT($names) }, { QUOTED($name) }; пропущен { AND(FEW(QUOTED($leftOut))) }
       *[other] Прочитан лист { $number } из { COUNT($names) }, { QUOTED($name) }; пропущены { AND(FEW(QUOTED($leftOut))) }
    }
note-emptyRows = На листе так много пустых строк с оформлением, что он прочитан только до строки { $line }
note-topSkipped = Строка { QUOTED($text) } не считается словом
note-columns = Слова взяты из столбца { $word }, а загадки — из столбца { $clue }
note-columnsLeftOut =
    { COUNT($columns) ->
        [1] Пропущен текст столбца { AND(FEW($columns)) }
       *[other] Пропущен текст столбцов { AND(FEW($columns)) }
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [1] Пропущен скрытый столбец { AND(FEW($columns)) }
       *[other] Пропущены скрытые столбцы { AND(FEW($columns)) }
    }
note-hiddenRows =
    { $lines ->
        [one] Пропущена { $lines } скрытая строка
        [few] Пропущены { $lines } скрытые строки
       *[many] Пропущено { $lines } скрытых строк
    }
note-hiddenText =
    { $lines ->
        [one] Пропущен скрытый текст в { $lines } строке
       *[many] Пропущен скрытый текст в { $lines } строках
    }
note-struckText =
    { $lines ->
        [one] Пропущен зачёркнутый текст в { $lines } строке
       *[many] Пропущен зачёркнутый текст в { $lines } строках
    }
note-emptyColumn = Столбец { DIGITS($column) } пуст, поэтому загадок нет
note-unusedOption-encoding = Параметр --encoding не учтён, так как файл не текстовый
note-unusedOption-sheet = Параметр --sheet не учтён, так как в файле нет листов
note-unusedOption-layout = Параметр --layout не учтён, так как в файле есть свои столбцы
note-unusedOption-separator = Параметр --separator не учтён, так как в файле есть свои столбцы
note-linesJoined =
    { $lines ->
        [one] { $lines } строка без табуляции добавлена к загадке выше
        [few] { $lines } строки без табуляции добавлены к загадке выше
       *[many] { $lines } строк без табуляции добавлены к загадке выше
    }
note-linesApart =
    { $lines ->
        [one] { $lines } строка без табуляции считается словом, а не продолжением загадки выше
        [few] { $lines } строки без табуляции считаются словами, а не продолжением загадки выше
       *[many] { $lines } строк без табуляции считаются словами, а не продолжением загадки выше
    }
note-cluesCut =
    { $lines ->
        [one] Пришлось сократить { $lines } длинную загадку
        [few] Пришлось сократить { $lines } длинные загадки
       *[many] Пришлось сократить { $lines } длинных загадок
    }
note-linesCut = Каждая строка разделена по знаку { QUOTED($delimiter) }
note-alternate = Каждая вторая строка считается загадкой
note-pairs = Текст после тире, двоеточия или в скобках считается загадкой
note-items = Каждая часть строки считается отдельным словом

## Why a word cannot be played

fault-noLetter = нет ни одной буквы
fault-damagedCharacter = есть повреждённый символ
fault-wordTooLong =
    { $MAX_WORD_LENGTH ->
        [one] больше { $MAX_WORD_LENGTH } символа
       *[many] больше { $MAX_WORD_LENGTH } символов
    }
fault-clueTooLong =
    { $MAX_CLUE_LENGTH ->
        [one] загадка длиннее { $MAX_CLUE_LENGTH } символа
       *[many] загадка длиннее { $MAX_CLUE_LENGTH } символов
    }

## Why a line was skipped

skipped-noWord = нет слова
skipped-header = шапка таблицы
skipped-title = название
skipped-heading = заголовок
skipped-prose = вне списка
skipped-comment = комментарий
skipped-unticked = без галочки
skipped-duplicate = повтор строки { DIGITS($first) }

## Why a file cannot be read

rejection-pdf = это PDF; скопируй слова из него в текстовый файл или вставь их в разделе «Слова»
rejection-richText = это формат RTF; сохрани его как простой текст или .docx
rejection-oldOffice = это старый или защищённый паролем файл Office; сохрани его как .xlsx, .docx или CSV
rejection-binary = это двоичный файл, а не список слов; сохрани слова как текст, CSV или .xlsx
rejection-archive = это архив, а не список слов; экспортируй слова как простой текст, CSV или .xlsx
rejection-webPage = это веб-страница или XML, но не KVTML; сохрани слова как текст, CSV или .xlsx
rejection-homework = это задание, а не список слов; открой его в разделе «Класс»
rejection-damagedJson = похоже на повреждённый или неполный JSON; исправь его или сохрани слова как текст или CSV
rejection-damagedYaml = в строке { DIGITS($line) } ошибка YAML; исправь её или сохрани слова как текст или CSV
rejection-tooLargeYaml = этот YAML слишком велик, если учесть повторы по псевдонимам; раздели его или сохрани слова как текст или CSV
rejection-damagedOffice = файл повреждён или обрезан; сохрани его заново как .xlsx или CSV
rejection-damagedXml = файл повреждён или обрезан; экспортируй его заново из той же программы
rejection-tooLarge = размер больше 20 МБ; раздели слова на файлы поменьше
rejection-tooLargeUnpacked = после распаковки файл слишком велик; раздели его на файлы поменьше
rejection-unknownEncoding = не читается как { QUOTED($encoding) }; укажи кодировку, например utf-8 или windows-1252
rejection-noSheet = нет листа { QUOTED($sheet) }; укажи в --sheet номер до { COUNT($names) } либо { OR(FEW(QUOTED($names))) }
rejection-noColumn = нет столбца { DIGITS($column) }; укажи в --columns номер поменьше
rejection-longClue =
    { $MAX_CLUE_LENGTH ->
        [one] в строке { DIGITS($line) } загадка длиннее { $MAX_CLUE_LENGTH } символа; сократи её или добавь --cut-clues
       *[many] в строке { DIGITS($line) } загадка длиннее { $MAX_CLUE_LENGTH } символов; сократи её или добавь --cut-clues
    }
rejection-doubtfulClue =
    в строке { DIGITS($line) } загадка длиннее { $MAX_CLUE_LENGTH ->
        [one] { $MAX_CLUE_LENGTH } символа
       *[many] { $MAX_CLUE_LENGTH } символов
    }; возможно, файл прочитан неверно. Если { QUOTED($clue) } — загадка к слову { QUOTED($word) }, добавь --cut-clues. Если нет, укажи --columns или --layout либо импортируй файл в разделе «Слова», где есть предпросмотр
rejection-longLine =
    { $limit ->
        [one] строка { DIGITS($line) } длиннее { $limit } символа; пиши по одному слову или фразе в строке
       *[many] строка { DIGITS($line) } длиннее { $limit } символов; пиши по одному слову или фразе в строке
    }
rejection-tooManyEntries =
    { $limit ->
        [one] больше { $limit } записи; раздели их на файлы поменьше
       *[many] больше { $limit } записей; раздели их на файлы поменьше
    }
rejection-noPlayableWord = нет слов для игры; пиши по одному слову или фразе в строке
rejection-noPlayableWordWithExample = нет слов для игры ({ QUOTED($text) } — { $reason }); пиши по одному слову или фразе в строке

## Sources of a word list

source-input = Ввод
source-paste = Вставленный текст
source-file = { $name }

## Stored files

# Each name is masculine, and the same in the nominative and the accusative.
file-file = файл { $name }
file-list = список { QUOTED($name) }
file-round = отложенный раунд
file-game = файл сохранённой игры

## Causes

cause-locked = файл занят другой копией игры
cause-notAFile = { $name } не является обычным файлом
cause-newer = { $file } записан более новой версией игры
cause-damaged = { $file } повреждён
cause-unreadable = { $file } не читается: { $cause }

## The system's errors

systemCause-EACCES = нет прав доступа
systemCause-EPERM = нет прав доступа
systemCause-EROFS = диск доступен только для чтения
systemCause-ENOSPC = на диске нет места
systemCause-EDQUOT = дисковая квота исчерпана
systemCause-EFBIG = файл достиг предельного размера
systemCause-ENOENT = такого файла или папки нет
systemCause-ENOTDIR = часть пути — не папка
systemCause-EEXIST = это имя занято файлом
systemCause-EISDIR = это папка
systemCause-ENAMETOOLONG = имя слишком длинное
systemCause-EBUSY = файл занят другой программой
systemCause-ELOOP = ссылки ведут по кругу

## A setting's allowed values

allowed-text =
    { $maxLength ->
        [one] текст длиной от 1 до { $maxLength } символа
       *[many] текст длиной от 1 до { $maxLength } символов
    }
allowed-range = целое число от { $min } до { $max }

## Why a homework file cannot be used

homeworkFault-damaged = файл повреждён; нужно попросить его ещё раз
homeworkFault-newer = файл из более новой версии игры; чтобы открыть его, нужно обновить игру
homeworkFault-tooLarge = файл слишком велик для задания
homeworkFault-tooManyMoves = ходов больше или ответы длиннее, чем бывает в настоящей игре
homeworkFault-notHomework = это не файл задания
homeworkFault-isAssignment = это само задание, а не работа ученика
homeworkFault-isResult = это работа ученика, а не задание
homeworkFault-otherAssignment = это работа по другому заданию
homeworkFault-unknownAssignment = это работа по заданию с другого компьютера; нужно положить рядом его файл .hangman
homeworkFault-damagedCode = код повреждён; нужно попросить ученика скопировать его ещё раз
homeworkFault-damagedCodeOf = код повреждён, его автор — вероятно, { $pupil }; нужно попросить скопировать его ещё раз
homeworkFault-damagedCodeBeside = код рядом с { QUOTED($text) } повреждён; нужно попросить ученика скопировать его ещё раз
homeworkFault-tooManyCodes =
    { $limit ->
        [one] больше { $limit } кода, поэтому ни один не прочитан; их нужно разделить на части
       *[many] больше { $limit } кодов, поэтому ни один не прочитан; их нужно разделить на части
    }
homeworkFault-damagedWorkbook = таблица повреждена; нужно скачать её заново или сохранить как CSV
homeworkFault-damagedZip = zip-архив повреждён или обрезан; нужно скачать его заново
homeworkFault-damagedInZip = файл в zip-архиве повреждён или больше, чем там указано; нужно скачать архив заново
homeworkFault-encrypted = файл зашифрован; сначала нужно распаковать zip-архив с паролем
homeworkFault-unknownCompression = такое сжатие игра не читает; сначала нужно распаковать zip-архив
homeworkFault-nestedTooDeep = файл вложен в два архива; сначала нужно распаковать внешний
homeworkFault-overSizeLimit = размер больше { $megabytes } МБ; сначала файл нужно распаковать или разделить
homeworkFault-overUnpackedLimit = после распаковки больше { $megabytes } МБ; сначала файл нужно распаковать или разделить
homeworkFault-tooManyInZip =
    { $limit ->
        [one] в архиве больше { $limit } файла; сначала его нужно распаковать
       *[many] в архиве больше { $limit } файлов; сначала его нужно распаковать
    }
homeworkFault-unreadable = не удалось прочитать, так как { $cause }
homeworkFault-inUse = файл открыт в другой программе; закрой его там и попробуй снова
homeworkFault-duplicate = работа сдана дважды ({ $pupil }); в зачёт идёт только первая попытка в каждом слове

## Where a code stands

codePlace-line = { $name }, строка { DIGITS($number) }
codePlace-row = { $name }, строка { DIGITS($number) }
codePlace-sheet = { $name }, лист { QUOTED($sheet) }, строка { DIGITS($number) }

## Errors and notices

problem-nothingSaved = Ничего не сохранено, так как { $cause } ({ $path }); исправь это или укажи в HANGMAN_HOME другую папку.
problem-notSaving = Игра не сохраняется, так как { $cause } ({ $path }); исправь это или укажи в HANGMAN_HOME другую папку.
problem-notErased = Игрок удалён, но часть его данных ещё не стёрта, так как { $cause } ({ $path }); исправь это или укажи в HANGMAN_HOME другую папку.
problem-syncCopy = Файл { $path } похож на копию от программы синхронизации, поэтому игра его не трогает.
problem-changeNotSaved = Изменение не сохранено, так как { $cause } ({ $path }); исправь это или укажи в HANGMAN_HOME другую папку.
problem-unreadableFolder = Папка { $path } не читается, так как { $cause }.
problem-unreadableHistory = История не читается, так как { $cause } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }, поэтому всё оставлено как есть ({ $path }).
problem-notReplaced = Файл { $path } не изменён, так как { $cause }; убери --write, чтобы вывести результат на экран.
problem-notWritten = Файл { $path } не записан, так как { $cause }; выбери другое место.
problem-notWrittenInUse = Файл открыт в другой программе; закрой его там и попробуй снова. Файл { $path } не записан.
problem-notWrittenNoFolder = Файл { $path } не записан, так как такой папки нет; выбери другое место.
problem-setAside = { CAPITALISED($file) } повреждён, и игра продолжится без него. Он сохранён как { $path }.
problem-damagedLine = В файле { $path } пропущена повреждённая строка; остальные раунды учтены.
problem-newerLine = В файле { $path } пропущена строка из более новой версии игры; остальные раунды учтены.
problem-damagedOldList = Список { QUOTED($name) } повреждён, поэтому остаётся в { $path }.
problem-damagedOldUnnamedList = Список номер { $number } повреждён, поэтому остаётся в { $path }.
problem-badStoredSetting = В настройке { $key } ошибка, поэтому взято значение { $fallback }. Допустимо: { $allowed }.
problem-unreadableSource = { $source } не читается, так как { $cause }; проверь путь.
problem-sourceInUse = Файл открыт в другой программе; закрой его там и попробуй снова. Не прочитано: { $source }.
problem-sourceIsFolder = { $source } не читается, так как { $cause }; укажи файл внутри неё.
problem-rejectedSource = { $source }: { $rejection }.
problem-noSuchExport = Список нельзя записать как .{ $ending }; закончи имя на .csv (для таблиц) или на .txt.
problem-badPythonSetting = Значение { QUOTED($text) } для { $key } пропущено. Допустимо: { $allowed }.
problem-noPythonSettings = { $source } не содержит ни difficulty, ни max_tries, ни username, ни wordlist; укажи settings.ini от игры на Python.
problem-noSuchList = Списка { QUOTED($name) } нет; все списки покажет команда «hangman words».
problem-noSuchOwnList = У тебя нет списка { QUOTED($name) }; все списки покажет команда «hangman words».
problem-listGone = Списка { QUOTED($name) } больше нет, поэтому в игре все слова.
problem-emptyList = В списке { QUOTED($name) } нет слов для игры; добавь их или выбери другой список.
problem-builtInName = { QUOTED($name) } — встроенный список; выбери другое название, например «{ $name } 2».
problem-listNameTaken = Список { QUOTED($name) } уже есть; выбери другое название.
problem-listStays = Список { QUOTED($name) } есть всегда; переименовать или удалить можно только созданные тобой.
problem-listSettingNotSaved = Выбор списка не сохранился: в настройках по-прежнему { QUOTED($name) }.
problem-badListName =
    { $maxLength ->
        [one] Списку нужно название длиной от 1 до { $maxLength } символа.
       *[many] Списку нужно название длиной от 1 до { $maxLength } символов.
    }
problem-unplayableList = { CAPITALISED($cause) }; исправь это или выбери другой список.
problem-unchangeableList = { CAPITALISED($cause) }, поэтому ничего не изменилось.
problem-listDeleted = Этот список удалён в другом окне, поэтому ничего не изменилось.
problem-nothingToUndo = Отменять нечего: списки не заменяли и не удаляли.
problem-emptyWord = Слова нет; введи хотя бы одну букву.
problem-badEntry = { QUOTED($word) }: { $fault }; исправь и попробуй снова.
problem-wordTaken = { QUOTED($word) } уже есть в этом списке.
problem-entryGone = Слово { QUOTED($word) } изменено или удалено в другом окне, поэтому ничего не сохранено.
problem-wordChangedElsewhere = В другом окне слово изменили на { QUOTED($word) }, поэтому ничего не сохранено. Открой слово заново.
problem-clueChangedElsewhere = В другом окне загадку изменили на { QUOTED($clue) }, поэтому ничего не сохранено. Открой слово заново.
problem-clueRemovedElsewhere = В другом окне загадку удалили, поэтому ничего не сохранено. Открой слово заново.
problem-ownLanguage = У списка { QUOTED($name) } свой язык — { LANGUAGE($language) }, на нём и идёт игра.
problem-notALanguage = { QUOTED($text) } — не язык; введи название, например «французский», или код, например fr.
problem-noBuiltInWords = Для этого языка ({ LANGUAGE($language) }) нет встроенных слов; выбери { OR($others) } либо играй со своим списком.
problem-needsBuiltInWords = Этой игре нужны встроенные слова, а для этого языка ({ LANGUAGE($language) }) их нет; выбери { OR($others) }.
problem-tooManyHidden = Для этой игры скрыто слишком много встроенных слов; верни часть в разделе «Слова».
problem-noDailyWord = Для этого языка ({ LANGUAGE($language) }) нет слова дня; выбери { OR($others) }.
problem-noSuchPlayer = Игрока { QUOTED($name) } нет; всех игроков покажет команда «hangman players».
problem-playerNameTaken = Игрок { QUOTED($name) } уже есть; выбери другое имя.
problem-ambiguousPlayer = { QUOTED($name) } — это может быть { OR($names) }; введи имя точно.
problem-badSecret = Слово не подходит: { $fault }. Исправь и попробуй снова.
problem-cannotDodge = С --word ведущий не может хитрить, поэтому правила обычные.
problem-clueShowsSecret = Загадка выдаёт ответ. Измени её.
problem-blockedSecret = Это слово не для нашей игры. Введи другое.
problem-blockedClue = В загадке есть слово не для нашей игры. Измени её.
problem-gameMovedOn = Не сохранено: игру продолжили в другом окне. Открой её снова.
problem-playerDeleted = Этого игрока удалили в другом окне, поэтому игру нельзя продолжить.
problem-badHomework = { $path }: { $fault }.
problem-badTitle =
    { $maxLength ->
        [one] Заданию нужно название длиной от 1 до { $maxLength } символа.
       *[many] Заданию нужно название длиной от 1 до { $maxLength } символов.
    }
problem-tooLongForHomework =
    { $words ->
        [one] В списке { QUOTED($name) } { $words } слово, а задать можно не больше { $limit }; нужен список покороче.
        [few] В списке { QUOTED($name) } { $words } слова, а задать можно не больше { $limit }; нужен список покороче.
       *[many] В списке { QUOTED($name) } { $words } слов, а задать можно не больше { $limit }; нужен список покороче.
    }
problem-noPastedCode = Во вставленном тексте нет кода. Код начинается с HANGMAN-; его нужно скопировать целиком.
problem-namesLeftOut = В списке класса пропущено: { AND(FEW(QUOTED($texts))) }; в имени должны быть читаемые буквы.
problem-noFolder = Папки { $path } нет; проверь путь.
problem-noResults = В { $path } нет работ; сначала туда нужно сохранить файлы учеников.
problem-noResultsInFile = В { $path } нет ни работ, ни кодов; нужно выбрать другой файл или его папку.
problem-noResultsOfHomework = В { $path } нет работ по этому заданию; нужно выбрать папку с его файлами.
