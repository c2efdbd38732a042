### Ukrainian, model-written. en.ftl explains each message, and stands in for any that is missing here.


## Formats

format-quoted = «{ $text }»
format-more = ще { $count }

## Every screen

frame-name = HANGMAN
frame-notSaving = Не зберігається
frame-notAllSaved = Не все збережено
frame-changeLost = Не вдалося зберегти зміну в налаштуваннях чи словах; перевір її наступного разу.
frame-tooSmall = Вікно замале. Розтягни його хоча б до { $columns }x{ $rows }.
frame-labelled = { $name }: { $text }
frame-more = ↓ ще
frame-file = Файл
frame-folder = Папка
frame-fileExists = Файл { $name } уже існує.
frame-keepBoth = Залишити обидва
frame-replace = Замінити
frame-back = назад
frame-cancel = скасувати
frame-change = змінити
frame-choose = обрати
frame-complete = дописати
frame-open = відкрити
frame-type = ввести
frame-help = довідка
frame-level = рівень
frame-move = рух
frame-scroll = гортати
frame-save = зберегти
frame-nextField = далі
frame-otherField = поле

## Names of keys

keys-enter = Enter
keys-escape = Esc
keys-tab = Tab
keys-space = Пробіл
keys-backspace = Backspace
keys-right = →
keys-pages = PgUp PgDn
keys-quit = Ctrl+C
keys-yes = т
keys-no = н

## Help

help-title = Довідка
help-keysTitle = Клавіші
help-quit = вийти
help-rulesTitle = Правила
help-rules = Відгадай слово літера за літерою. Кожен промах забирає життя. За повтор штрафу немає. Натисни Enter, щоб вписати в клітинки все слово; якщо помилишся, це один промах.
help-starsTitle = Зірки
help-stars-1 = Перемога.
help-stars-2 = Щонайбільше два промахи й жодної платної підказки.
help-stars-3 = До того ж жодного промаху, або все слово названо, поки закрито хоча б три літери.
help-scoringTitle = Бали
help-scoring = Влучання поспіль збільшують комбо. За кожну клітинку з відгаданою літерою ти отримуєш комбо плюс надбавку. Підказка (Tab) коштує стільки ж балів, як промах, але не забирає життя. Якщо переможеш, від { $PAR } віднімаються промахи й підказки, а бонус множиться на те, що залишилося. На легкому рівні загадка безплатна.
help-lives = Життя
help-boost = Надбавка
help-miss = Промах
help-bonus = Бонус
help-otherTitle = Інші правила — у «Налаштуваннях»
help-budget = Запас ходів: маєш по два ходи на кожну закриту літеру, але щонайбільше 26. Влучання теж забирає хід.
help-evil = Хитрі: ведучий не загадує слова наперед. Він ухиляється від твоїх літер, доки може, але ніколи не бреше.

## Menu

menu-continue-label = Продовжити
menu-continueIn-play = Дограй відкладений раунд
menu-continueIn-archive = Дограй відкладений раунд
menu-continueIn-word = Дограй відкладений раунд
menu-continueIn-daily = Повернися до слова дня
menu-continueIn-practice = Повернися до повторення
menu-continueIn-spell = Повернися до написання слів
menu-continueIn-evil = Дограй із хитрим ведучим
menu-continueIn-homework = Дороби домашнє завдання
menu-continueIn-match = Дограй матч
menu-continueIn-quest = Повернися до квесту
menu-continueIn-sprint = Повернися до спринту
menu-play-label = Грати
menu-play-about = Відгадай нове слово
menu-topics-label = Теми
menu-topics-about = Обери тему та збирай зірки
menu-quest-label = Квест
menu-quest-about = Десять слів, обереги й хитрий ведучий
menu-daily-label = Слово дня
menu-daily-about = Щодня нове слово, одне для всіх
menu-dailyNew = нове
menu-dailyDone = зіграно
menu-streak = серія { $days }
menu-due =
    { $words ->
        [one] чекає { $words } слово
        [few] чекають { $words } слова
       *[many] чекає { $words } слів
    }
menu-manyDue = чекає { $words }+ слів
menu-moreGames-label = Інші ігри
menu-moreGames-about = Повторення, спринт, матч і не тільки
menu-classroom-label = Клас
menu-classroom-about = Домашні завдання й командний матч
menu-words-label = Слова
menu-words-about = Редагуй чи імпортуй власні списки
menu-statistics-label = Статистика
menu-statistics-about = Перемоги, серії та найкраща десятка
menu-settings-label = Налаштування
menu-settings-about = Рівень, правила, малюнок
menu-languages-label = Мова
menu-languages-about = Для меню і для слів
menu-quit-label = Вийти
menu-quit-about = До зустрічі!
menu-playing = Грає: { $name }
menu-changePlayer = гравець

## The game's own lists

listTitle-all = Усі слова
listTitle-dictionary = Словник
listTitle-custom = Мої слова

## Language

languages-title = Мова
languages-menus = Якою мовою буде меню?
languages-words = Якою мовою будуть слова?
languages-auto = Як на комп’ютері

## More games

moreGames-title = Інші ігри
moreGames-practice-label = Повторення
moreGames-practice-about = Невідгадане слово повернеться одразу, а потім через 1, 3 і 7 днів.
moreGames-noneDue = поки порожньо
moreGames-reverse-label = Загадай мені слово
moreGames-reverse-about = Ти загадуєш слово, а комп’ютер відгадує.
moreGames-evil-label = Хитрий ведучий
moreGames-evil-about = Він міняє слово, щоб ухилитися від твоїх літер, але не бреше. Упіймай його!

## Topics

topics-title = Теми
topics-play = грати
topics-progress = { $won }/{ $total }
topics-stars =
    { $stars ->
        [one] { $stars } зірка
        [few] { $stars } зірки
       *[many] { $stars } зірок
    }
topics-about =
    Відгадано { $won } з { $total ->
        [one] { $total } слова
       *[many] { $total } слів
    }, у тебе { $stars ->
        [one] { $stars } зірка
        [few] { $stars } зірки
       *[many] { $stars } зірок
    }.

## Players

players-title = Хто грає?
players-unnamed = Гравець
players-rounds =
    { $played ->
        [one] { $played } раунд
        [few] { $played } раунди
       *[many] { $played } раундів
    }
players-current = грає зараз
players-newPlayer = Новий гравець
players-add = додати
players-rename = ім’я
players-delete = видалити
players-name = Ім’я
players-addHelp = Кожен гравець має власні зірки, статистику й налаштування.
players-renameTitle = Нове ім’я
players-renameHelp = Зірки та статистика збережуться.
players-badName =
    { $maxLength ->
        [one] Введи ім’я: від 1 до { $maxLength } символу.
       *[many] Введи ім’я: від 1 до { $maxLength } символів.
    }
players-deleteTitle = Видалити гравця
players-deleteQuestion =
    { $played ->
        [one] Видалити гравця { QUOTED($name) } і { $played } раунд? Цього не можна буде скасувати.
        [few] Видалити гравця { QUOTED($name) } і { $played } раунди? Цього не можна буде скасувати.
       *[many] Видалити гравця { QUOTED($name) } і { $played } раундів? Цього не можна буде скасувати.
    }
players-keep = Ні, залишити
players-confirmDelete = Так, видалити

## A round

round-refusals-over = Раунд закінчено.
round-refusals-not-a-letter = Потрібна літера. Без штрафу.
round-refusals-not-a-word = Потрібні літери. Без штрафу.
round-refusals-repeat = Це вже було. Без штрафу.
round-refusals-other-script = Це з іншої абетки: зміни розкладку. Без штрафу.
round-refusals-missed-letter = З однією з цих літер уже був промах. Без штрафу.
round-refusals-against-board = Не збігається з відкритими літерами. Без штрафу.
round-refusals-no-hints = У цій грі немає підказок.
round-refusals-only-clue = Тут можна купити лише загадку.
round-refusals-lacks-coins = На загадку бракує монет.
round-refusals-no-clue = До цього слова немає загадки.
round-refusals-clue-shown = Загадку вже відкрито.
round-refusals-best-shown = Найкращий хід уже підказано.
round-refusals-last-letter = Останню літеру знайди самотужки!
round-wrongLength =
    { $letters ->
        [one] У слові { $letters } літера. Без штрафу.
        [few] У слові { $letters } літери. Без штрафу.
       *[many] У слові { $letters } літер. Без штрафу.
    }
round-noLetter = Літери { QUOTED($letter) } немає
round-letterFound =
    { $times ->
        [1] Є літера { QUOTED($letter) }
        [2] Є літера { QUOTED($letter) }, двічі
        [3] Є літера { QUOTED($letter) }, тричі
        [one] Є літера { QUOTED($letter) }, { $times } раз
        [few] Є літера { QUOTED($letter) }, { $times } рази
       *[many] Є літера { QUOTED($letter) }, { $times } разів
    }
round-rightWord = Так, це воно
round-wrongWord = Це не { QUOTED($word) }
round-revealed = Відкрито літеру { QUOTED($letter) }
round-taken-clue = Ось загадка
round-taken-best = Ось найкращий хід
round-taken-resign = Ти здаєшся
round-advice =
    { $words ->
        [one] Спробуй { QUOTED($letter) }: шанс { PERCENT($chance) }. Ще підходить { $words } слово.
        [few] Спробуй { QUOTED($letter) }: шанс { PERCENT($chance) }. Ще підходять { $words } слова.
       *[many] Спробуй { QUOTED($letter) }: шанс { PERCENT($chance) }. Ще підходить { $words } слів.
    }
round-blindAdvice = Спробуй { QUOTED($letter) }: шанс близько { PERCENT($chance) }. Жодне відоме слово не підходить.
round-noDictionary = Слова { LANGUAGE($language, case: "instrumental") } комп’ютер знає лише зі списків гри і твоїх.
round-possible =
    { $words ->
        [one] Ще підходить { $words } слово
        [few] Ще підходять { $words } слова
       *[many] Ще підходить { $words } слів
    }

## The board

board-score = Бали
board-combo = Комбо
board-missed = Промахи
board-start = Натисни будь-яку літеру.
board-paste = Вставка — не хід. Введи одну літеру.
board-offerClue = Потрібна загадка? Натисни Tab.
board-clueTitle = Загадка
board-solveNow = Назви слово: { SIGNED($points) }
board-lives = Життя: { $left } з { $total }
board-guesses = Ходи: { $left } з { $total }
board-answer = Твоя відповідь
board-answerHelp = Хибне слово — один промах.
board-guess = хід
board-hints = підказки
board-more = ще
board-solve = слово
board-readClue = уся загадка
board-spokenWord = Слово: { $board }
board-blank = порожньо
board-space = пробіл
board-spokenStars = Зірки: { $stars } з { $MAX_STARS }

## Hints

actions-clue = Показати загадку
actions-reveal = Відкрити літеру
actions-best = Найкращий хід
actions-special = Особливі літери
actions-resign = Здатися
actions-goBack = Відгадувати далі
actions-cost =
    { $points ->
        [one] за { $points } бал
        [few] за { $points } бали
       *[many] за { $points } балів
    }
actions-about = Підказка забирає бали й зірки, але не життя.
actions-pickLetter = Обери літеру

## A round's result

result-won = Перемога!
result-resigned = Ти здаєшся.
result-lives = Життя скінчилися.
result-guesses = Ходи скінчилися.
result-goodTry = Гарна спроба! Вгадано літер: { $count } з { $total }.
result-nextTime = Хитре слово! Спробуй наступне.
result-offerEasier = Натисни ←, і гра стане легшою.
result-score = Бали: { $points }
result-visit =
    Разом: { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    } за { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунди
       *[many] { $rounds } раундів
    }.
result-computer =
    { $misses ->
        [0] Комп’ютер упорався без промахів.
        [one] Комп’ютер зробив { $misses } промах.
        [few] Комп’ютер зробив { $misses } промахи.
       *[many] Комп’ютер зробив { $misses } промахів.
    }
result-notCounted = Раунд не зараховано.
result-next = далі
result-easier = легше
result-review = розбір

## Spelling

spelling-look = Запам’ятай слово. Enter сховає його.
spelling-lookAgain = Подивися ще раз і натисни Enter.
spelling-fromMemory = Тепер напиши його з пам’яті.
spelling-fromClue = Відгадай загадку й напиши слово.
spelling-clueGoesOn = … ?: ще
spelling-field = Пиши тут
spelling-special = Tab допоможе ввести: { $letters }
spelling-right = Правильно!
spelling-mindAccents = Правильно! Пильнуй значки на літерах.
spelling-nearly = Майже! Поглянь на виділені літери.
spelling-notYet = Поки що ні. Ось як воно пишеться.
spelling-found = Вийшло! Поглянь, як воно пишеться.
spelling-nextTime = Не біда. Тепер ти знаєш це слово!
spelling-yours = У тебе
spelling-theWord = Слово
spelling-unknown = Тут поки порожньо. Сміливіше, спробуй!
spelling-tryIt = Спробую
spelling-dontKnow = Не знаю
spelling-lookRules = Подивися на слово, сховай його й напиши. Відповідь із помилкою з’явиться над правильною, а відмінності будуть у дужках. Великі літери чи малі — байдуже.
spelling-clueRules = Відгадай загадку й напиши слово. Маєш одну спробу. Великі літери чи малі — байдуже.
spelling-spokenWord = { $word }: { $letters }
spelling-spokenCorrection = Твоя відповідь: { $typed }. Правильно так: { $right }.
spelling-spokenMissing = Бракує: { $right }.
spelling-spokenExtra = Зайве: { $typed }.
spelling-spokenReplaced = Замість { QUOTED($typed) } треба { QUOTED($right) }.
spelling-hide = сховати
spelling-check = перевірити
spelling-showAgain = показати
spelling-skip = пропуск
spelling-letters = літери
spelling-closeLetters = готово
spelling-insert = вставити
spelling-again = ще раз

## Names of the modes

modes-play = Гра й теми
modes-evil = Хитрий ведучий
modes-daily = Слово дня
modes-archive = Архів слів дня
modes-practice = Повторення
modes-spell = Вчимося писати
modes-word = Обране слово
modes-homework = Завдання
modes-match = Матч
modes-quest = Квест
modes-sprint = Спринт

## Headings above a round

heading-daily = Слово дня №{ DIGITS($number) }
heading-practice =
    { $due ->
        [0] Повторення
        [one] Повторення: { $due } слово
        [few] Повторення: { $due } слова
       *[many] Повторення: { $due } слів
    }
heading-wordOf = Слово { $number } з { $total }
heading-chosenWord = Обране слово

## Progress in a game

news-dailyStreak =
    { $days ->
        [one] Серія слів дня: { $days } день.
        [few] Серія слів дня: { $days } дні.
       *[many] Серія слів дня: { $days } днів.
    }
news-practiceLeft =
    { $left ->
        [one] Залишилося повторити { $left } слово.
        [few] Залишилося повторити { $left } слова.
       *[many] Залишилося повторити { $left } слів.
    }
news-restsFor =
    { $days ->
        [1] Це слово повернеться завтра.
        [one] Це слово повернеться через { $days } день.
        [few] Це слово повернеться через { $days } дні.
       *[many] Це слово повернеться через { $days } днів.
    }
news-learnt = Тепер ти знаєш це слово!
news-noneDue = На сьогодні все повторено. Чудово!
news-sameWordNext = Повторити залишилося тільки слово, яке щойно було. Після перерви воно запам’ятається краще.
news-nothingToPractise = Поки що нема чого повторювати. Пограй: кожне невідгадане слово потрапить сюди.
news-wordsToGo =
    { $left ->
        [0] Це було останнє слово!
        [one] Попереду ще { $left } слово.
        [few] Попереду ще { $left } слова.
       *[many] Попереду ще { $left } слів.
    }
news-toPractise =
    { COUNT($answers) ->
        [1] У «Повторенні» на тебе чекає: { COMMAS($answers) }.
       *[other] У «Повторенні» на тебе чекають: { COMMAS($answers) }.
    }
news-finished =
    { $total ->
        [one] Готово: відгадано { $won } з { $total } слова. Здай цей файл: { $file }
       *[many] Готово: відгадано { $won } з { $total } слів. Здай цей файл: { $file }
    }
news-stopped =
    { $unplayed ->
        [0] Залишилися тільки другі спроби, можна продовжити пізніше. Якщо на цьому все, здай цей файл: { $file }
       *[other]
            { $total ->
                [one] Пройдено { $played } з { $total } слова, можна продовжити пізніше. Якщо на цьому все, здай цей файл: { $file }
               *[many] Пройдено { $played } з { $total } слів, можна продовжити пізніше. Якщо на цьому все, здай цей файл: { $file }
            }
    }
news-speltRight =
    { $won ->
        [0] Готово! Було важко. Потренуйся, і стане легше.
       *[other]
            { $total ->
                [one] З першого разу без помилок: { $won } з { $total } слова.
               *[many] З першого разу без помилок: { $won } з { $total } слів.
            }
    }
news-comesAgain = Це слово трапиться тобі ще раз.
news-turn = { $name } — ваш хід!
news-wordFound = Відгадано! { $name }: бонус { SIGNED($points) }
news-setterScores = Ніхто не відгадав. { $name } { SIGNED($points) }
news-nobodyFound = Ніхто не відгадав.
news-standing =
    { $place }. { $name }: { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    }, { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слів
    }
news-winners =
    { COUNT($winners) ->
        [1] Перше місце — { COMMAS($winners) }!
       *[other] Нічия: { AND($winners) }!
    }
news-bestScore =
    { $score ->
        [one] Новий рекорд: { $score } бал!
        [few] Новий рекорд: { $score } бали!
       *[many] Новий рекорд: { $score } балів!
    }
news-bestStreak =
    { $wins ->
        [one] Новий рекорд: { $wins } перемога поспіль!
        [few] Новий рекорд: { $wins } перемоги поспіль!
       *[many] Новий рекорд: { $wins } перемог поспіль!
    }
news-finishedElsewhere = Це слово дограли в іншому вікні, тож раунд не зараховується.
news-questSeed = Квест { $seed }
news-questGoal = Відгадай десять слів, доки маєш серця: це твої життя. Щоб назвати все слово, введи /word СЛОВО.
news-questScoring = Влучання поспіль дають бали, а бали — серця. Якщо назвеш усе слово, замість балів отримаєш монети.
news-replayedSeed = Цей квест тобі вже знайомий, тож він не дасть рекорду й не відкриє щабля.
news-tally = Комбо { $combo }, бали { $points }, множник { $multiplier }
news-nextHeart = Твій рахунок — { $score }. Наступне серце отримаєш, коли буде { $nextAt }.
news-coinPoints =
    { $coins ->
        [one] Залишилася { $coins } монета: +{ $points }
        [few] Залишилося { $coins } монети: +{ $points }
       *[many] Залишилося { $coins } монет: +{ $points }
    }
news-cluePoints =
    { $clues ->
        [one] Куплено { $clues } загадку: -{ $points }
        [few] Куплено { $clues } загадки: -{ $points }
       *[many] Куплено { $clues } загадок: -{ $points }
    }
news-finalScore =
    { $score ->
        [one] Твій підсумок — { $score } бал.
        [few] Твій підсумок — { $score } бали.
       *[many] Твій підсумок — { $score } балів.
    }
news-stakeOpened = Відкрито щабель { $stake } з { $MAX_STAKE }.
news-fork = Якою стежкою підемо до слова { $number }?
news-shop = Купи один оберіг і скільки завгодно сердець.
news-rareLetters = Рідкісні літери: { $rare }
news-earned =
    { $coins ->
        [one] Разом за це слово: { $coins } монета.
        [few] Разом за це слово: { $coins } монети.
       *[many] Разом за це слово: { $coins } монет.
    }
news-questEnd =
    { $QUEST_WORDS ->
        [one] Квест закінчено: { $words } з { $QUEST_WORDS } слова
       *[many] Квест закінчено: { $words } з { $QUEST_WORDS } слів
    }
news-questComplete =
    { $QUEST_WORDS ->
        [one] Квест пройдено: { $words } з { $QUEST_WORDS } слова
       *[many] Квест пройдено: { $words } з { $QUEST_WORDS } слів
    }

## Answers to a mode's questions

options-playOn = Відгадати нове слово
options-practiseOn = Повторювати далі
options-playAgain = Зіграти ще раз (для розваги)
options-endMatch = Завершити й побачити переможця

## A waiting round

waiting-title = Є відкладений раунд
waiting-question = Якщо почнеш інше слово, відкладений раунд буде програно.
waiting-resume = Дограти раунд
waiting-giveUp = Здатися й почати інший
waiting-playOn = Зіграти раунд
waiting-back = Назад

## I guess your word

reverse-title = Загадай мені слово
reverse-rules =
    Ти загадуєш слово, а я називаю літери. Якщо моя літера є в слові, познач усі місця, де вона стоїть, і натисни Enter. Якщо немає — просто натисни Enter. Ти переможеш, якщо я промахнуся { $SOLVER_LIVES ->
        [one] { $SOLVER_LIVES } раз
        [few] { $SOLVER_LIVES } рази
       *[many] { $SOLVER_LIVES } разів
    }.
reverse-askLength = Загадай слово й нікому не кажи. Скільки в ньому літер?
reverse-length = Літер
reverse-lengthHelp = Введи число. Короткі слова для мене найважчі!
reverse-badLength = Введи лише кількість літер, від { $min } до { $max }.
reverse-question = У твоєму слові є літера { QUOTED($letter) }?
reverse-yesOrNo = Так: познач місця (← → і пробіл). Ні: натисни Enter.
reverse-where = Де? Обери місце (← →) і натисни пробіл. Якщо її немає, натисни «н».
reverse-anyMore = Познач решту й натисни Enter.
reverse-here = Так, тут
reverse-hereToo = І тут
reverse-notThere = Ні
reverse-thatIsAll = Це все
reverse-place = Місце { $place }
reverse-known =
    { $words ->
        [0] Таких слів не знаю. Спробую навмання!
        [one] Я знаю { $words } слово, що підходить.
        [few] Я знаю { $words } слова, що підходять.
       *[many] Я знаю { $words } слів, що підходять.
    }
reverse-solved = Є! Твоє слово: { $word }
reverse-beaten = Перемога твоя! Мої життя скінчилися. Натисни Enter і назви слово.
reverse-askWord = Перемога твоя! Що ж це за слово?
reverse-word = Слово
reverse-wordHelp = Я звірю його з твоїми відповідями.
reverse-wrongLength =
    { $length ->
        [one] У слові { QUOTED($word) } { $length } літера, а не { $told }. Перевір, як воно пишеться.
        [few] У слові { QUOTED($word) } { $length } літери, а не { $told }. Перевір, як воно пишеться.
       *[many] У слові { QUOTED($word) } { $length } літер, а не { $told }. Перевір, як воно пишеться.
    }
reverse-wrongReply =
    Гм! По-твоєму, { QUOTED($letter) } { COUNT($said) ->
        [0] не трапляється
        [1] стоїть на місці { AND($said) }
       *[other] стоїть на місцях { AND($said) }
    }, а в слові { QUOTED($word) } вона { COUNT($truth) ->
        [0] не трапляється
        [1] стоїть на місці { AND($truth) }
       *[other] стоїть на місцях { AND($truth) }
    }.
reverse-allFits = Так, { QUOTED($word) }: усе збігається. Гарна гра!
reverse-isNew = Це слово для мене нове.
reverse-learnt = Додано. Тепер я його знатиму.
reverse-learn = Додати до списку «Мої слова»
reverse-playAgain = Зіграти ще раз
reverse-start = почати
reverse-mark = позначити
reverse-markPlace = позначити це місце
reverse-done = готово
reverse-no = ні
reverse-undo = скасувати
reverse-again = ще раз
reverse-tell = назвати
reverse-placeNumber = { $place }

## Daily word

calendar-weekdays = Пн Вт Ср Чт Пт Сб Нд
calendar-today = Сьогодні
calendar-won =
    { $misses ->
        [one] перемога, { $misses } промах
        [few] перемога, { $misses } промахи
       *[many] перемога, { $misses } промахів
    }
calendar-lost = не відгадано
calendar-playedForFun = зіграно для розваги
calendar-notPlayed = не зіграно
calendar-nextWord =
    { $hours ->
        [0]
            { $minutes ->
                [one] Нове слово через { $minutes } хвилину.
                [few] Нове слово через { $minutes } хвилини.
               *[many] Нове слово через { $minutes } хвилин.
            }
       *[other] Нове слово через { $hours } год { $minutes } хв.
    }
calendar-streak = Серія { $days }
calendar-tally = За місяць: перемог { $won }, поразок { $lost }
calendar-uncounted = Для розваги: не зараховується.
calendar-play = грати
calendar-playForFun = для розваги
calendar-otherDay = день
calendar-otherMonth = місяць

## Sharing

share-sent = Скопійовано, якщо термінал це вміє. Рядок з’явиться й після виходу.
share-action = поділитися

## Match

match-label = Матч
match-about = Від 2 до 6 команд чи гравців ходять по черзі. Слова — зі списку або таємні.
match-rules =
    Команди по черзі відгадують одне слово, а життя мають спільні. Влучання дає бал за кожну відкриту клітинку та ще один хід. Після промаху хід переходить далі. Хто завершить слово, отримає ще { $WORD_BONUS ->
        [one] { $WORD_BONUS } бал
        [few] { $WORD_BONUS } бали
       *[many] { $WORD_BONUS } балів
    }. Якщо таємного слова ніхто не відгадав, ці бали дістаються команді, що його загадала. Коли балів порівну, перемагає команда, яка відгадала більше слів.
match-start-label = Почати матч
match-start-about = Влучання дає бали та ще один хід. Після промаху ходять інші.
match-teams-label = Команди
match-teams-about = Скільки команд чи гравців бере участь.
match-team = Команда { $number }
match-teamNames-red = Червоні
match-teamNames-blue = Сині
match-teamNames-green = Зелені
match-teamNames-gold = Золоті
match-teamNames-pink = Рожеві
match-teamNames-cyan = М’ятні
match-teamHelp = Натисни Enter, щоб ввести назву.
match-nameHelp = Коротка назва на табло більша. Якщо порожньо, залишиться «{ $name }».
match-longName =
    { $maxLength ->
        [one] У назві — щонайбільше { $maxLength } символ.
        [few] У назві — щонайбільше { $maxLength } символи.
       *[many] У назві — щонайбільше { $maxLength } символів.
    }
match-nameTaken = Таку назву вже має інша команда.
match-source-label = Звідки слова
match-source-about = Зі списку, або команди по черзі загадують їх одна одній.
match-typed-label = Таємні слова
match-typed-detail = по черзі
match-typed-about = Одна команда вводить слово, решта відгадує. Такий матч не зберігається.
match-words-label = Слова
match-words-about = Якщо слова діляться між командами порівну, усі починають нарівні.
match-clues-label = Загадки
match-clues-about = Чи видно загадку до слова від самого початку.
match-shown = Видно
match-hidden = Приховано
match-waitingQuestion = Є відкладений матч: { COMMAS($teams) }. Новий матч за списком замінить його.
match-resume = Дограти
match-another = Почати новий матч
match-secret = Слово
match-secretHelp = { $setter } — загадайте слово чи вислів. Усі інші, не підглядайте!
match-clue = Загадка
match-clueHelp = Можна й без неї. Її одразу бачать усі.
match-points =
    { $points ->
        [one] { $name }: { $points } бал
        [few] { $name }: { $points } бали
       *[many] { $name }: { $points } балів
    }
match-takenBack = Хід скасовано.
match-leaveTitle = Зупинити матч?
match-notSaved = Матч із таємними словами не зберігається, тож його не відкласти.
match-keepPlaying = Грати далі
match-pause = Відкласти й продовжити згодом
match-place = { $place }.
match-wordsWon =
    { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слів
    }
match-pointsWon =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    }
match-begin = почати
match-undo = хід назад
match-stop = стоп
match-rematch = реванш

## Quest

quest-title = Квест
quest-about = Відгадай десять слів, доки маєш серця. Влучання поспіль дають бали, бали — серця, а монети — обереги.
quest-help-thisQuest = Цей квест
quest-help-hearts = Відгадай десять слів з одним запасом сердець. Кожен промах забирає серце. Останнє слово — за хитрим ведучим: він міняє його, щоб ухилитися від твоїх літер, але ніколи не бреше. Його правило видно на мапі від самого початку.
quest-help-score = Влучання поспіль збільшують комбо. Перше дає по 1 балу за кожну відкриту клітинку, друге — по 2 і так далі. Промах обриває комбо. Обереги множать бали за слово. За бали ти отримуєш серця, і на кожне наступне балів треба більше.
quest-help-coinsTitle = Монети
quest-help-coins =
    Якщо натиснути Enter і назвати все слово, порожні клітинки не дадуть балів, зате ти отримаєш монету за { $BLANKS_PER_COIN ->
        [one] кожну { $BLANKS_PER_COIN } клітинку
        [few] кожні { $BLANKS_PER_COIN } клітинки
       *[many] кожні { $BLANKS_PER_COIN } клітинок
    }. Кожна зірка приносить дві монети. Першу дають за перемогу, другу — якщо промахів щонайбільше два, третю — якщо їх немає зовсім або відгадано одразу три клітинки. У крамниці можна купити один оберіг і скільки завгодно сердець. Оберіг діє в усіх наступних словах. Якщо переможеш ведучого, кожна заощаджена монета додасть { $COIN_PERCENT }% до балів.
quest-help-clue = На легкому рівні всі загадки безплатні. На середньому й важкому їх купують за монети: натисни Tab. Кожна загадка забирає ще й третю зірку та третину підсумкових балів, а слово більше не дає балів.
quest-charms-umbrella-name = Парасолька
quest-charms-umbrella-about = Перша хибна голосна в кожному слові не забирає серця.
quest-charms-dice-name = Кубик
quest-charms-dice-about = Промах першим ходом у слові не забирає серця.
quest-charms-boomerang-name = Бумеранг
quest-charms-boomerang-about =
    { $BOOMERANG_TIMES ->
        [one] У кожному слові комбо витримує { $BOOMERANG_TIMES } промах.
        [few] У кожному слові комбо витримує { $BOOMERANG_TIMES } промахи.
       *[many] У кожному слові комбо витримує { $BOOMERANG_TIMES } промахів.
    }
quest-charms-lantern-name = Ліхтарик
quest-charms-lantern-about = Два промахи поспіль відкривають літеру, раз на слово.
quest-charms-key-name = Ключ
quest-charms-key-about = Відкриває першу літеру кожного слова.
quest-charms-comet-name = Комета
quest-charms-comet-about =
    { $COMET_LETTERS ->
        [one] У кожному слові комбо { $COMET_COMBO } викреслює { $COMET_LETTERS } зайву літеру.
        [few] У кожному слові комбо { $COMET_COMBO } викреслює { $COMET_LETTERS } зайві літери.
       *[many] У кожному слові комбо { $COMET_COMBO } викреслює { $COMET_LETTERS } зайвих літер.
    }
quest-charms-broom-name = Мітла
quest-charms-broom-about =
    { $BROOM_LETTERS ->
        [one] Перед кожним словом вимітає { $BROOM_LETTERS } зайву літеру.
        [few] Перед кожним словом вимітає { $BROOM_LETTERS } зайві літери.
       *[many] Перед кожним словом вимітає { $BROOM_LETTERS } зайвих літер.
    }
quest-charms-bell-name = Дзвіночок
quest-charms-bell-about = Знайди одну голосну — і він викреслить усі зайві голосні.
quest-charms-domino-name = Доміно
quest-charms-domino-about = Починаючи з комбо { $DOMINO_COMBO }, кожне влучання додає 1 до множника.
quest-charms-clover-name = Конюшина
quest-charms-clover-about = Кожна знайдена рідкісна літера додає { $CLOVER_MULTIPLIER } до множника.
quest-charms-cherries-name = Вишеньки
quest-charms-cherries-about = Літера, що відкрила дві клітинки чи більше, додає { $CHERRIES_MULTIPLIER } до множника.
quest-charms-crown-name = Корона
quest-charms-crown-about = Назви слово — і кожна порожня клітинка додасть { $CROWN_MULTIPLIER } до множника.
quest-charms-piggy-name = Скарбничка
quest-charms-piggy-about =
    Доки не названо голосної, влучання дає { $PIGGY_COINS ->
        [one] { $PIGGY_COINS } монету
        [few] { $PIGGY_COINS } монети
       *[many] { $PIGGY_COINS } монет
    }, до { $PIGGY_TIMES ->
        [one] { $PIGGY_TIMES } разу
       *[many] { $PIGGY_TIMES } разів
    }.
quest-charms-magnet-name = Магніт
quest-charms-magnet-about = Додає 1 до множника, коли діє інший оберіг, але не через промах.
quest-charms-rocket-name = Ракета
quest-charms-rocket-about = Комбо росте вдвічі швидше.
quest-charms-gem-name = Діамант
quest-charms-gem-about = Набери комбо { $GEM_COMBO } — і бали за слово помножаться на { $GEM_FACTOR }.
quest-hostRuleTitle = Правило ведучого для { $QUEST_WORDS }-го слова
quest-hostRules-doubleMiss = Промах забирає два серця.
quest-hostRules-wrongVowel = Хибна голосна забирає три серця.
quest-hostRules-toll =
    Принеси { $TOLL_COINS ->
        [one] { $TOLL_COINS } монету
        [few] { $TOLL_COINS } монети
       *[many] { $TOLL_COINS } монет
    } або віддай { $TOLL_HEARTS ->
        [one] { $TOLL_HEARTS } серце
        [few] { $TOLL_HEARTS } серця
       *[many] { $TOLL_HEARTS } сердець
    }.
quest-hostRules-tax = Він бере по серцю за кожен оберіг.
quest-hostRules-thief = Він краде перший куплений оберіг.
quest-hostRules-fog = Обереги не підказують літер.
quest-stake = Щабель { $stake }
quest-stakes = Кожен щабель додає ще одну перешкоду. Перемога відкриває наступний.
quest-allStakes = Кожен щабель додає до попередніх перешкод іще одну.
quest-noHardship = Без перешкод.
quest-hardships-secondRule = Ведучий має два правила.
quest-hardships-hiddenTopics = Теми слів приховано.
quest-hardships-shortWords = Слова короткі.
quest-hardships-scarceHearts = Сердець удвічі менше, і вони вдвічі дорожчі.
quest-points =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    }
quest-hearts =
    { $hearts ->
        [one] { $hearts } серце
        [few] { $hearts } серця
       *[many] { $hearts } сердець
    }
quest-coins =
    { $coins ->
        [one] { $coins } монета
        [few] { $coins } монети
       *[many] { $coins } монет
    }
quest-letters =
    { $letters ->
        [one] { $letters } літера
        [few] { $letters } літери
       *[many] { $letters } літер
    }
quest-record =
    { $words } з { $QUEST_WORDS ->
        [one] { $QUEST_WORDS } слова
       *[many] { $QUEST_WORDS } слів
    }, { $stars ->
        [one] { $stars } зірка
        [few] { $stars } зірки
       *[many] { $stars } зірок
    }
quest-scoredRecord =
    { $words } з { $QUEST_WORDS ->
        [one] { $QUEST_WORDS } слова
       *[many] { $QUEST_WORDS } слів
    }, { $score ->
        [one] { $score } бал
        [few] { $score } бали
       *[many] { $score } балів
    }
quest-best = Твій рекорд: { $record }.
quest-newBest = Новий рекорд: { $record }!
quest-newRecord = Це твій найкращий квест!
quest-shows = відкрито { $letters }
quest-crossesOut = викреслено { $letters }
quest-gift-combo = комбо +{ $combo }
quest-gift-multiplier = множник +{ $multiplier }
quest-gift-factor = бали × { $factor }
quest-gift-entryPenalty =
    { $hearts ->
        [one] Ведучий забирає { $hearts } серце.
        [few] Ведучий забирає { $hearts } серця.
       *[many] Ведучий забирає { $hearts } сердець.
    }
quest-gift-missPenalty =
    { $hearts ->
        [one] Ведучий забирає ще { $hearts } серце.
        [few] Ведучий забирає ще { $hearts } серця.
       *[many] Ведучий забирає ще { $hearts } сердець.
    }
quest-gift-scoreHearts =
    { $hearts ->
        [one] За бали ти отримуєш { $hearts } серце!
        [few] За бали ти отримуєш { $hearts } серця!
       *[many] За бали ти отримуєш { $hearts } сердець!
    }
quest-gift-naming =
    { $coins ->
        [one] Назване слово дає { $coins } монету.
        [few] Назване слово дає { $coins } монети.
       *[many] Назване слово дає { $coins } монет.
    }
quest-start = Почати квест
quest-goOn = Продовжити: слово { $number } з { $QUEST_WORDS }
quest-startAnother = Здатися й почати інший
quest-keepWaiting = Залишити
quest-daily = Квест дня
quest-dailyPlayed = зіграно
quest-withSeed = Пройти квест друга
quest-seed = Код
quest-seedHelp = Введи код від друга. Якщо рівень і мова ті самі, квест буде однаковий.
quest-badSeed =
    { $maxLength ->
        [one] Введи код: від 1 до { $maxLength } символу.
       *[many] Введи код: від 1 до { $maxLength } символів.
    }
quest-hiddenTopic = Тему приховано
quest-fork = Куди підемо?
quest-firstFork = Відгадай десять слів, доки маєш серця. Куди підемо?
quest-shop = Крамниця
quest-lastShopTitle = Остання крамниця
quest-heart = Серце
quest-blockedByHost = Проти ведучого не подіє.
quest-heartAbout = Ще одне серце — право на ще один промах.
quest-leave = Іти далі
quest-leaveAbout = Прибережи монети до наступної крамниці.
quest-coinsScore = Якщо переможеш, кожна заощаджена монета додасть { $COIN_PERCENT }% до балів.
quest-lacks =
    { $coins ->
        [one] Тобі бракує { $coins } монети.
       *[many] Тобі бракує { $coins } монет.
    }
quest-bought = Новий оберіг: { $name }!
quest-boughtHeart = Маєш іще одне серце!
quest-bounty =
    { $coins ->
        [one] Коротше слово важче, тож дає на { $coins } монету більше.
        [few] Коротше слово важче, тож дає на { $coins } монети більше.
       *[many] Коротше слово важче, тож дає на { $coins } монет більше.
    }
quest-longerWord = Довше слово легше впізнати, і балів воно може дати більше.
quest-host = Хитрий ведучий
quest-hostSpeech = «Останнє слово за мною! Я міняю його, тікаючи від літер, але не брешу».
quest-tips-combo = Натисни літеру. Кожне влучання поспіль дає дедалі більше балів.
quest-tips-solve = Знаєш слово? За літери дають бали, а за все слово одразу (Enter) — монети.
quest-crossedOut = Викреслено
quest-heartOffer =
    { $points ->
        [one] До серця { $points } бал
        [few] До серця { $points } бали
       *[many] До серця { $points } балів
    }
quest-solveOffer =
    { $coins ->
        [one] Назви слово: +{ $coins } монета
        [few] Назви слово: +{ $coins } монети
       *[many] Назви слово: +{ $coins } монет
    }
quest-offerClue = Важко? Натисни Tab і купи загадку.
quest-clueQuestion =
    { $coins ->
        [one] Загадка коштує { $coins } монету, зірку й третину підсумкових балів. Це слово більше не дасть балів.
        [few] Загадка коштує { $coins } монети, зірку й третину підсумкових балів. Це слово більше не дасть балів.
       *[many] Загадка коштує { $coins } монет, зірку й третину підсумкових балів. Це слово більше не дасть балів.
    }
quest-hostIntro = Упіймай його!
quest-resign = Припинити квест
quest-resignQuestion = Закінчиться весь квест, а не лише це слово. Здатися?
quest-outOfHearts = Серця скінчилися.
quest-yourCharms = Твої обереги
quest-complete = Хитрого ведучого переможено!
quest-over =
    { $words ->
        [0] Важкий початок! У наступному квесті будуть нові слова.
        [one] Відгадано { $words } слово. Зможеш більше?
        [few] Відгадано { $words } слова. Зможеш більше?
       *[many] Відгадано { $words } слів. Зможеш більше?
    }
quest-overAtHost = Ще б трохи! Залишався тільки ведучий.
quest-purse = У тебе { AND($items) }.
quest-path = Твій шлях: { COMMAS($words) }
quest-aHeart = Серце
quest-go = іти
quest-buy = купити
quest-again = ще раз
quest-harder = важче

## Sprint

sprint-title = Спринт
sprint-about = Скільки слів ти відгадаєш за дві хвилини?
sprint-intro =
    { $miss ->
        [one] Відгадай якомога більше слів за дві хвилини. Промах забирає { $miss } секунду, пропуск — { $skip }.
        [few] Відгадай якомога більше слів за дві хвилини. Промах забирає { $miss } секунди, пропуск — { $skip }.
       *[many] Відгадай якомога більше слів за дві хвилини. Промах забирає { $miss } секунд, пропуск — { $skip }.
    }
sprint-rules = Відгадай якомога більше слів за дві хвилини. Усі загадки відкрито, а життів немає: промах і пропуск слова забирають секунди. Поки ти це читаєш, годинник стоїть.
sprint-start = Почати відлік
sprint-goOn = Продовжити: маєш ще { CLOCK($seconds) }
sprint-startAnother = Здатися й почати інший
sprint-best =
    { $words ->
        [one] Твій рекорд: { $words } слово.
        [few] Твій рекорд: { $words } слова.
       *[many] Твій рекорд: { $words } слів.
    }
sprint-newBest =
    { $words ->
        [one] Новий рекорд: { $words } слово!
        [few] Новий рекорд: { $words } слова!
       *[many] Новий рекорд: { $words } слів!
    }
sprint-words =
    { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слів
    }
sprint-cost = -{ $seconds } с
sprint-found = Так, { $word }! Далі:
sprint-skipped = Відповідь: { $word }. Далі:
sprint-skipFor =
    { $seconds ->
        [one] Пропустити слово (за { $seconds } секунду)
        [few] Пропустити слово (за { $seconds } секунди)
       *[many] Пропустити слово (за { $seconds } секунд)
    }
sprint-timeUp =
    { $words ->
        [one] Час вичерпано! Відгадано { $words } слово.
        [few] Час вичерпано! Відгадано { $words } слова.
       *[many] Час вичерпано! Відгадано { $words } слів.
    }
sprint-notFound = Не відгадано: { COMMAS($words) }
sprint-spokenClock =
    { $seconds ->
        [one] Маєш щонайбільше { $seconds } секунду
        [few] Маєш щонайбільше { $seconds } секунди
       *[many] Маєш щонайбільше { $seconds } секунд
    }
sprint-skip = пропуск
sprint-again = ще раз

## Review

review-title = Розбір: { $word }
review-tips-likelier = Для { $board } літера { QUOTED($letter) } була краща за { QUOTED($guess) }: шанс { PERCENT($chance) }, а у твоєї — лише { PERCENT($guessChance) }.
review-tips-worthTrying = Для { $board } варто було спробувати { QUOTED($letter) }: шанс { PERCENT($chance) }.
review-tips-hints = Підказки забирають зірки. Наступного разу спершу спробуй свою літеру.
review-tips-spelling = Майже! Пишемо { QUOTED($answer) }, а не { QUOTED($guess) }.
review-tips-word = Бачиш { $board } — зупинися й добери слово. Найкраще підходило «{ $answer }».
review-tips-wordInTopic = Бачиш { $board } — згадай тему «{ $topic }». Найкраще підходило слово «{ $answer }».
review-tips-sooner = Маючи { $board }, уже можна було назвати все слово: { $answer }.
review-tips-soonerInTopic = Маючи { $board } і тему «{ $topic }», уже можна було назвати все слово: { $answer }.
review-tips-crowd =
    { COUNT($others) ->
        [1] Ходи були добрі, але до { $board } підходило також слово { AND($others) }.
       *[other] Ходи були добрі, але до { $board } підходили також слова { AND($others) }.
    }
review-tips-sensible = Навіть добрий хід буває невлучним, тож і далі обирай літери так само.
review-tips-wild = Поглянь на відкриті літери й подумай, які можуть стояти поруч.
review-tips-clue = Коли не виходить, натисни Tab і попроси загадку.
review-tips-name = Загадку розгадано! Наступного разу натисни Enter і введи все слово.
review-tips-flawless = Чудова гра: жодного промаху!
review-turningPoints-hint = підказка { $letter }
review-turningPoints-clue = Вирішальна мить: загадка. Після неї промахів не було.
review-turningPoints-slump =
    { $misses ->
        [one] Вирішальна мить: { $misses } промах поспіль на { $board }.
        [few] Вирішальна мить: { $misses } промахи поспіль на { $board }.
       *[many] Вирішальна мить: { $misses } промахів поспіль на { $board }.
    }
review-turningPoints-ruledOut = Вирішальний хід: { $move }. Цей промах відсіяв найбільше слів.
review-turningPoints-opened = Вирішальний хід: { $move }. Він допоміг найбільше: вийшло { $board }.
review-turningPoints-leftOnly =
    { COUNT($words) ->
        [1] Вирішальний хід: { $move }. Залишилося тільки { AND($words) }.
       *[other] Вирішальний хід: { $move }. Залишилися тільки { AND($words) }.
    }
review-turningPoints-cutDown =
    { $from ->
        [one] Вирішальний хід: { $move }. Залишилося { $to } з { $from } слова.
       *[many] Вирішальний хід: { $move }. Залишилося { $to } з { $from } слів.
    }
review-unjudged = Гра не знає схожих слів { LANGUAGE($language, case: "instrumental") }, тож показує твої ходи без оцінок.
review-lessonTitle = Що запам’ятати
review-detailsTitle = Як минула гра
review-skill = Вправність
review-luck = Удача
review-noSkill = нема чого оцінювати
review-noLuck = без випадковостей
review-noLuckWithClue = із загадкою не враховано
review-solverWon =
    { $misses ->
        [0] Комп’ютер відгадав би без промахів. У тебе — { $yours }.
        [one] Комп’ютер відгадав би, зробивши { $misses } промах. У тебе — { $yours }.
        [few] Комп’ютер відгадав би, зробивши { $misses } промахи. У тебе — { $yours }.
       *[many] Комп’ютер відгадав би, зробивши { $misses } промахів. У тебе — { $yours }.
    }
review-solverHasNoTopic = Комп’ютер не знає теми.
review-solverLost = Комп’ютер цього слова не відгадав би.
review-columns-move = Хід
review-columns-board = Слово
review-columns-chance = Шанс
review-columns-words = Варіанти
review-columns-verdict = Оцінка
review-wordsLeft =
    { $words ->
        [one] ще { $words } слово
        [few] ще { $words } слова
       *[many] ще { $words } слів
    }
review-noKnownWord = відомих слів немає
review-manyLeft = ще { $words }+ слів
review-verdicts-great = Чудовий хід
review-verdicts-good = Добрий хід
review-verdicts-fair = Непогано
review-verdicts-lucky = Пощастило!
review-verdicts-unlucky = Мудро, та не пощастило
review-verdicts-goodTry = Гарна спроба
review-verdicts-worthATry = Шанс був
review-verdicts-longShot = Ризиковано
review-verdicts-named = Слово названо!
review-verdicts-misspelt = Майже!
review-verdicts-known = Впевнено
review-verdicts-fromClue = За загадкою
review-verdicts-fromHint = Після підказки
review-dodged = Мудро, та він ухилився
review-withBetter = { $verdict } · краще: { $letter }
review-spelledOut = Дописано по літері
review-onlyOne = Підходило одне слово
review-hint = Підказка
review-hintsTaken-clue = Показано загадку
review-hintsTaken-reveal = Відкрито літеру { QUOTED($letter) }
review-hintsTaken-best = Названо найкращий хід
review-dodgesTitle = Як хитрував ведучий
review-dodge =
    { $more ->
        [0] { $guess }: він відкинув { QUOTED($word) }
       *[other] { $guess }: він відкинув { QUOTED($word) } і ще { $more }
    }
review-hits = Влучання
review-misses =
    { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
       *[many] { $misses } промахів
    }
review-hints =
    { $hints ->
        [one] { $hints } підказка
        [few] { $hints } підказки
       *[many] { $hints } підказок
    }
review-bonus = Бонус за перемогу
review-score = Бали
review-meaning = Оцінка та вправність показують, наскільки твої ходи близькі до найкращих. Удача дорівнює 50, коли влучань стільки, скільки й мало бути.
review-withTopic = Шанси враховують тему, але оцінка не вимагає знати її слова.
review-luckLimit = Після поразки чи довгої низки промахів гра не скаже, що тобі пощастило.
review-withClue = Коли загадку відкрито, влучання — це вже знання, а не удача.
review-withHints = Кожна платна підказка знижує вправність.
review-phrase = У вислові кожне слово оцінено окремо.
review-fewWords = Гра знає мало слів { LANGUAGE($language, case: "instrumental") }, тож можуть підходити й інші.
review-evil = Хитрий ведучий відповідає тобі наперекір, тож на удачу не сподівайся.

## Statistics

statistics-title = Статистика: { $name }
statistics-none = { $name } ще не має зіграних раундів. Натисни Esc, обери «Грати» — і тут з’явиться статистика.
statistics-page = вкладка
statistics-overview = Огляд
statistics-skill = Вправність
statistics-judging = Переглядаю твої раунди…
statistics-noSkill = Вправність іще не оцінено. Зіграй раунд, і вона з’явиться тут.
statistics-skillSoFar =
    { $rounds ->
        [one] Твоя вправність за { $rounds } раунд — { $latest }.
        [few] Твоя вправність за { $rounds } раунди — { $latest }.
       *[many] Твоя вправність за { $rounds } раундів — { $latest }.
    }
statistics-trend =
    { $rounds ->
        [one] Твоя вправність за { $rounds } останній раунд — { $latest }. Раніше була { $earliest }.
        [few] Твоя вправність за { $rounds } останні раунди — { $latest }. Раніше була { $earliest }.
       *[many] Твоя вправність за { $rounds } останніх раундів — { $latest }. Раніше була { $earliest }.
    }
statistics-chartedDay =
    { $rounds ->
        [one] { $rounds } раунд, { DAY($date) }
        [few] { $rounds } раунди, { DAY($date) }
       *[many] { $rounds } раундів, { DAY($date) }
    }
statistics-chartedDays =
    { $rounds ->
        [one] { $rounds } раунд, { DAY($date) } — { DAY($lastDate) }
        [few] { $rounds } раунди, { DAY($date) } — { DAY($lastDate) }
       *[many] { $rounds } раундів, { DAY($date) } — { DAY($lastDate) }
    }
statistics-skillMeaning = Вправність показує, наскільки твої ходи близькі до найкращих. Після раунду натисни Tab і переглянь розбір.
statistics-records = Рекорди
statistics-quests = Квести
statistics-sprints = Спринти
statistics-words = Слова
statistics-misses = Промахи
statistics-topTen = Топ-10
statistics-noTopTen = Перемог ще немає. Зараховуються «Грати», «Теми» і «Слово дня».
statistics-ranked = Серії та рекорд балів ураховують лише «Грати», «Теми» і «Слово дня».
statistics-played = Раунди
statistics-won = Перемоги
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Поточна серія
statistics-bestStreak = Найдовша серія
statistics-bestScore = Рекорд балів
statistics-averageScore = Середній бал
statistics-averageLives = Сер. залишок життів
statistics-dailyStreak = Серія слів дня
statistics-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    }
statistics-stars = Зірки
statistics-stake = Щабель
statistics-wonWithHints = З підказками
statistics-hints = Узято підказок
statistics-byMisses = Перемоги за промахами
statistics-lost = поразки
statistics-recentScores = Бали останніх раундів
statistics-mode = Гра
statistics-difficulty = Рівень
statistics-topic = Тема
statistics-average = Сер. бал
statistics-score = Бали
statistics-word = Слово

## Settings

settings-title = Налаштування
settings-rows-difficulty-label = Рівень
settings-rows-difficulty-about = Визначає слова й бали. Легкий: 8 життів і загадка даром, середній: 6, важкий: 5.
settings-rows-rules-label = Правила
settings-rows-rules-about = Звичайні: промах забирає життя. Запас: лічимо всі ходи. Хитрі: слово тікає.
settings-rows-lives-label = Життя
settings-rows-lives-about = Скільки промахів до поразки. Авто — за рівнем. Із запасом ходів лічимо ходи.
settings-rows-list-label = Список
settings-rows-list-about = Слова для гри. «Усі слова» — це всі теми цієї мови та «Мої слова».
settings-rows-language-label = Мова слів
settings-rows-language-about = Мова вбудованих слів і слова дня.
settings-rows-interface-label = Мова меню
settings-rows-interface-about = Мова меню та повідомлень. Авто — як на комп’ютері.
settings-rows-accents-label = Діакритика
settings-rows-accents-about = Поблажливо: e відкриває також é та è. Суворо: це різні літери.
settings-rows-picture-label = Малюнок
settings-rows-picture-about = Він змінюється з кожним промахом.
settings-rows-theme-label = Кольори
settings-rows-theme-about = Контрастні — без блідого тексту, чорно-білі — зовсім без барв.
settings-rows-animation-label = Анімація
settings-rows-animation-about = Спалахи після ходів і конфеті за перемогу. Чекати на них не треба.
settings-rows-name-label = Ім’я
settings-rows-name-about = Хто грає. Інше ім’я — інший гравець, зі своїми налаштуваннями й статистикою.
settings-values-easy = Легкий
settings-values-medium = Середній
settings-values-hard = Важкий
settings-values-classic = Звичайні
settings-values-budget = Запас ходів
settings-values-evil = Хитрі
settings-values-auto = Авто
settings-values-forgiving = Поблажливо
settings-values-exact = Суворо
settings-values-gallows = Шибениця
settings-values-snowman = Сніговик
settings-values-balloons = Кульки
settings-values-none = Немає
settings-values-default = Звичайні
settings-values-high-contrast = Контрастні
settings-values-mono = Чорно-білі
settings-values-on = Увімкнено
settings-values-off = Вимкнено
settings-badLives = Кількість життів — { $allowed }.
settings-reset-label = Типові значення
settings-reset-about = Повернути початкові налаштування.
settings-resetAction = скинути
settings-resetTitle = Скидання
settings-resetQuestion = Повернути початкові налаштування? Ім’я, слова та статистика залишаться.
settings-keep = Ні, залишити мої
settings-confirmReset = Так, скинути

## Word editor

editor-title = Слова
editor-position =
    { $words ->
        [0] 0 слів
        [one] { $position } з { $words } слова
       *[many] { $position } з { $words } слів
    }
editor-hidden = приховано
editor-searchLabel = Пошук
editor-noMatch = Таких слів немає. Esc очистить пошук.
editor-empty = Слів ще немає. Натисни a, щоб додати слово, або i, щоб імпортувати файл. Інші списки: ← →.
editor-unreadable = { CAPITALISED($cause) }. Слова залишено без змін. Інші списки: ← →.
editor-deleteTitle = Видалити список
editor-deleteQuestion =
    { $words ->
        [one] Видалити список { QUOTED($name) }? У ньому { $words } слово.
        [few] Видалити список { QUOTED($name) }? У ньому { $words } слова.
       *[many] Видалити список { QUOTED($name) }? У ньому { $words } слів.
    }
editor-keep = Ні, залишити
editor-confirmDelete = Так, видалити
editor-added = Додано { QUOTED($word) }.
editor-saved = Збережено { QUOTED($word) }.
editor-removed = Видалено { QUOTED($word) }.
editor-hid = Приховано { QUOTED($word) }.
editor-restored = Відновлено { QUOTED($word) }.
editor-made = Створено список { QUOTED($name) }. Натисни a, щоб додати слово, або i для імпорту.
editor-renamed = Тепер це список { QUOTED($name) }, мова — { LANGUAGE($language) }.
editor-deleted = Список { QUOTED($name) } видалено.
editor-imported =
    { $had ->
        [0]
            { $added ->
                [one] До списку { QUOTED($name) } додано { $added } слово.
                [few] До списку { QUOTED($name) } додано { $added } слова.
               *[many] До списку { QUOTED($name) } додано { $added } слів.
            }
       *[other]
            { $added ->
                [one] До списку { QUOTED($name) } додано { $added } слово; уже було: { $had }.
                [few] До списку { QUOTED($name) } додано { $added } слова; уже було: { $had }.
               *[many] До списку { QUOTED($name) } додано { $added } слів; уже було: { $had }.
            }
    }
editor-replaced = Список { QUOTED($name) } замінено: додано { $added }, змінено { $changed }, видалено { $removed }.
editor-notSaved = Лише до виходу з гри. { $change }
editor-undoHint = Скасувати: u.
editor-undone = Скасовано: { $change }
editor-list = список
editor-play = грати
editor-add = додати
editor-import = імпорт
editor-export = експорт
editor-edit = змінити
editor-remove = видалити
editor-hide = приховати
editor-restore = відновити
editor-undo = скасувати
editor-search = пошук
editor-done = готово
editor-clear = очистити
editor-newList = новий список
editor-rename = назва
editor-deleteList = видалити список
editor-statistics = статистика

## Adding and editing a word

entryForm-addTitle = До списку { QUOTED($list) }
entryForm-editTitle = Редагування
entryForm-word = Слово
entryForm-wordHelp = Слово чи вислів будь-якою мовою.
entryForm-nextHelp = Введи наступне слово або натисни Esc, якщо це все.
entryForm-clue = Загадка
entryForm-clueHelp = Можна й без загадки. Enter — зберегти.
entryForm-clueShowsWord = У загадці є відповідь. Гравці побачать: { $masked }
entryForm-done = готово

## Naming a list

listForm-newTitle = Новий список
listForm-renameTitle = Нова назва списку
listForm-name = Назва
listForm-nameHelp = Наприклад, «тиждень 12».
listForm-language = Мова
listForm-typeLanguage = Схоже, це не { LANGUAGE($language) }. Введи мову цих слів у другому полі.
listForm-languageHelp = Якщо порожньо — { LANGUAGE($language) }. Або введи назву іншої мови.

## A list's statistics

listStatistics-title = Статистика: { $list }
listStatistics-words = Слів
listStatistics-withClue = Із загадкою
listStatistics-shortest = Найкоротше
listStatistics-longest = Найдовше
listStatistics-meanLength = Середня довжина
listStatistics-byLength = Слова за довжиною
listStatistics-byLetter = Найуживаніші літери

## Import

importing-title = Імпорт
importing-intro = Встав слова, введи шлях до файлу або перетягни його сюди. Підійде текст, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki чи KVTML.
importing-shortIntro = Встав слова або введи шлях до файлу.
importing-reading = Читаю… { PERCENT($share) }
importing-previewTitle = Перевір слова
importing-ticked =
    { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слів
    }
importing-readAs = Формат: { $format }.
importing-oneSheet = Буде взято лише цей аркуш.
importing-emptySheet = Цей аркуш порожній. Інші аркуші: ← →.
importing-word = Слово
importing-clue = Загадка
importing-column = № { $number }
importing-namedColumn = { $number }: { $name }
importing-encodingHint = Літери якісь дивні? Натисни e.
importing-playedAs = У грі
importing-clueJoined = Загадку додано туди.
importing-takenFrom = { $heading } ({ $name })
importing-leftOut = Пропущено ({ $name })
importing-questions-word = У якому стовпці слова?
importing-questions-clue = У якому стовпці загадки?
importing-questions-layout = Як це прочитати?
importing-questions-separator = Роздільник
importing-questions-encoding = Які у файлі літери?
importing-allColumns = в усіх
importing-noClues = загадок немає
importing-ownSeparator = з моїм роздільником…
importing-separator = Роздільник
importing-separatorHelp = Введи те, що стоїть між словом і загадкою, наприклад ::
importing-encodings-UTF-8 = Будь-які, з нових програм
importing-encodings-Windows-1252 = Західні, з Windows
importing-encodings-Macintosh = Західні, зі старого Mac
importing-encodings-Windows-1250 = Центральна Європа
importing-encodings-Windows-1257 = Балтійські
importing-encodings-Windows-1254 = Турецькі
importing-encodings-Windows-1251 = Кирилиця
importing-encodings-Windows-1253 = Грецькі
importing-encodings-Windows-1255 = Іврит
importing-encodings-Windows-1256 = Арабські
importing-encodings-Shift_JIS = Японські
importing-encodings-GB18030 = Китайські
importing-encodings-EUC-KR = Корейські
importing-leaveTitle = Перервати імпорт?
importing-leaveText = Позначки та обрані налаштування зникнуть.
importing-stay = Ні, перевіряти далі
importing-leave = Так, перервати
importing-mismatchTitle = Інша мова?
importing-saveAnyway = Усе одно зберегти в { QUOTED($list) }
importing-changesRule =
    { $words ->
        [one] Також у { $words } слові списку зміниться те, що треба відгадати.
       *[many] Також у { $words } словах списку зміниться те, що треба відгадати.
    }
importing-keepsRule = У цьому списку { $words } з них відгадують не так, як було в таблиці.
importing-saveTitle =
    { $words ->
        [one] Зберегти { $words } слово
        [few] Зберегти { $words } слова
       *[many] Зберегти { $words } слів
    }
importing-addTo = Додати до { QUOTED($list) }
importing-addAbout =
    { $had ->
        [0]
            { $added ->
                [one] Буде додано { $added } слово.
                [few] Буде додано { $added } слова.
               *[many] Буде додано { $added } слів.
            }
       *[other]
            { $added ->
                [one] Буде додано { $added } слово. Уже є в списку: { $had }; їхні загадки не зміняться.
                [few] Буде додано { $added } слова. Уже є в списку: { $had }; їхні загадки не зміняться.
               *[many] Буде додано { $added } слів. Уже є в списку: { $had }; їхні загадки не зміняться.
            }
    }
importing-makeNew = Створити новий список
importing-makeNewAbout = Він матиме власну назву й мову.
importing-replace = Замінити { QUOTED($list) }
importing-replaceAbout =
    { COUNT($removed) ->
        [0] Це можна скасувати. Буде додано { $added }, змінено { $changed }, видалено { COUNT($removed) }.
       *[other] Це можна скасувати. Буде додано { $added }, змінено { $changed }, видалено { COUNT($removed) }: { AND(FEW(QUOTED($removed))) }.
    }
importing-read = читати
importing-goOn = далі
importing-tick = узяти
importing-untick = не брати
importing-sheet = аркуш
importing-wordColumn = стовпець слів
importing-clueColumn = стовпець загадок
importing-swap = поміняти
importing-layout = інший формат
importing-encoding = виправити літери

## What is played of an entry

answerRule-title = Що відгадувати?
answerRule-key = що відгадувати
answerRule-notes-label = Слово без приміток
answerRule-notes-about = Без дужок і закінчень. Зі слів через / або ; загадано перше, але інші теж підійдуть.
answerRule-commas-label = Слово до коми
answerRule-commas-about = Без приміток, і кома теж розділяє варіанти. Загадано перший, але інші теж підійдуть.
answerRule-whole-label = Усе, як написано
answerRule-whole-about = Відгадати треба кожну літеру, навіть у дужках.
answerRule-changed =
    { $words ->
        [one] У { $words } слові змінено те, що треба відгадати.
       *[many] У { $words } словах змінено те, що треба відгадати.
    }
answerRule-commaTitle = Коми розділяють варіанти?
answerRule-commaText =
    { $words ->
        [one] Кома є в { $words } записі, як-от { QUOTED($word) }.
       *[many] Кома є в { $words } записах, як-от { QUOTED($word) }.
    }
answerRule-commaYes = Так, відгадувати перше слово
answerRule-commaNo = Ні, це вислови

## Export

exporting-title = Експорт: { $list }
exporting-intro = Введи назву файлу: з .csv у кінці для таблиці або з .txt для звичайного тексту.
exporting-done =
    { $words ->
        [one] Записано { $words } слово у файл { $file }.
        [few] Записано { $words } слова у файл { $file }.
       *[many] Записано { $words } слів у файл { $file }.
    }

## Classroom

classroom-title = Клас
classroom-doHomework-label = Виконати завдання
classroom-doHomework-about = Учням: відкрий файл від учителя.
classroom-setHomework-label = Створити завдання
classroom-setHomework-about = Учителям: зробити зі списку слів один файл для класу.
classroom-results-label = Перевірити роботи
classroom-results-about = Учителям: дізнатися зі зданих файлів, хто вивчив слова.
classroom-markbook-about = Учителям: увесь семестр за учнями й тижнями, і хто в чому ще помиляється.
classroom-homeworkSet-label = Створені завдання
classroom-homeworkSet-about = Учителям: знову отримати файл або переглянути результати.
classroom-pickList = Які слова?
classroom-listHelp = Власний список можна додати в розділі «Слова».
classroom-words =
    { $words ->
        [one] { $words } слово
        [few] { $words } слова
       *[many] { $words } слів
    }

## Setting homework

setHomework-title = Створити завдання
setHomework-make = Створити файл
setHomework-makeAbout =
    { $words ->
        [one] { $words } слово { LANGUAGE($language, case: "instrumental") }. Учні грають кожне один раз, за списком.
        [few] { $words } слова { LANGUAGE($language, case: "instrumental") }. Учні грають кожне один раз, за списком.
       *[many] { $words } слів { LANGUAGE($language, case: "instrumental") }. Учні грають кожне один раз, за списком.
    }
setHomework-name-label = Назва
setHomework-name-about = Її учні бачать над кожним словом.
setHomework-activity = Вправа
setHomework-activities-hangman-label = Шибениця
setHomework-activities-hangman-about = Учні читають загадку й відгадують слово літера за літерою.
setHomework-activities-spell-label = Вчимося писати
setHomework-activities-spell-about = Слово читають, ховають і пишуть. Після помилки воно повернеться. Загадок не треба.
setHomework-activities-test-label = Тест
setHomework-activities-test-about = Слово пишуть один раз, за загадкою. Якщо її немає, слово спершу чують або бачать.
setHomework-noClues = Більшість слів без загадок, тож найкраще підійде «Вчимося писати».
setHomework-picture-label = Малюнок
setHomework-picture-about = Він змінюється з кожним промахом.
setHomework-spellingAccents = Поблажливо: пропуск значка гра виправить, а вчитель побачить. Суворо: це помилка.
setHomework-lives-label = Життя
setHomework-lives-about = Після скількох промахів слово програно.
setHomework-accents-label = Діакритика
setHomework-accents-about = Поблажливо: e відкриває також é. Суворо: це різні літери.
setHomework-hints = Підказки
setHomework-hintLevels-none-label = Немає
setHomework-hintLevels-none-about = Ні загадки, ні підказок: лише порожні клітинки.
setHomework-hintLevels-clue-label = Загадка
setHomework-hintLevels-clue-about = Загадку видно одразу. Інших підказок немає.
setHomework-hintLevels-all-label = Усі
setHomework-hintLevels-all-about = Є загадка, можна просити літеру чи найкращий хід. Це буде видно в роботі.
setHomework-fileAbout = Буде збережено як { $file }
setHomework-fileIntro = Куди зберегти файл? Потрібна папка або повний шлях.
setHomework-madeTitle = Завдання готове
setHomework-givePage = Цю сторінку треба дати учням:
setHomework-pageAbout = Її можна долучити до завдання чи повідомлення або викласти на будь-який сайт. Вона відкривається в браузері, без встановлення. Для iPad потрібне посилання.
setHomework-handingIn = Кожен учень здає файл або код. У розділі «Перевірити роботи» можна відкрити папку, zip чи відповіді з форми або вставити коди.
setHomework-alsoFile = Учням, які мають гру, підійде й файл { $name }.
setHomework-savePackage = SCORM для Moodle
setHomework-packageAt = Цей файл треба додати на навчальну платформу як пакет SCORM:
setHomework-tellPupils = Збережи { $name } у «Завантаження». Запусти hangman, обери «Клас», а тоді «Виконати завдання». Наприкінці здай файл, який назве гра.
setHomework-done = готово

## Homework that was set

homeworkSet-none = На цьому комп’ютері ще не створено завдань.
homeworkSet-about =
    { $words ->
        [one] { $activity }, { $words } слово, задано { $day }.
        [few] { $activity }, { $words } слова, задано { $day }.
       *[many] { $activity }, { $words } слів, задано { $day }.
    }
homeworkSet-before = Ці слова вже задано { $day }: { QUOTED($title) }.
homeworkSet-beforeEdited = Більшість цих слів уже задано { $day }: { QUOTED($title) }. Пізніших змін у тому файлі немає.
homeworkSet-results = Переглянути результати
homeworkSet-write = Записати файл ще раз
homeworkSet-writeAbout = Якщо хтось запізнився чи загубив файл. Усі результати залишаться разом.
homeworkSet-writeElsewhere = Записати файл в іншу папку…
homeworkSet-new = Нове завдання з цими словами
homeworkSet-newAbout = Для другої спроби чи іншої вправи. Результати буде пораховано окремо.

## Doing homework

doHomework-title = Моє завдання
doHomework-none = Завдань не знайдено. Збережи файл від учителя в «Завантаження».
doHomework-another = Відкрити інший файл…
doHomework-lookedIn = Якщо файл не в цій папці, не в «Завантаженнях» і не на робочому столі.
doHomework-goOn = Продовжуй з того самого місця.
doHomework-isFinished = Переглянь підсумки та знову отримай файл для вчителя.
doHomework-fileIntro = Введи шлях до файлу від учителя або перетягни його сюди.
doHomework-cannotOpen = не відкривається
doHomework-notBegun =
    { $total ->
        [one] { $total } слово
        [few] { $total } слова
       *[many] { $total } слів
    }
doHomework-progress = зіграно { $played } з { $total }
doHomework-finished = виконано
doHomework-who = Хто ти?
doHomework-someoneElse = Мене тут немає
doHomework-nameHasBegun = Хтось із таким ім’ям уже почав це завдання. Якщо це не ти, доповни своє ім’я.
doHomework-nameIntro = Завдання: { $title }
doHomework-name = Твоє ім’я
doHomework-nameHelp = Введи ім’я та прізвище, щоб було зрозуміло, чия це робота.
doHomework-start = почати
doHomework-handInSoFar = зберегти зроблене у файл
doHomework-allFound =
    { $total ->
        [1] Чудово! Слово відгадано.
        [one] Чудово! Відгадано все: { $total } слово.
        [few] Чудово! Відгадано все: { $total } слова.
       *[many] Чудово! Відгадано все: { $total } слів.
    }
doHomework-someFound =
    { $total ->
        [one] Готово! Відгадано { $won } з { $total } слова.
       *[many] Готово! Відгадано { $won } з { $total } слів.
    }
doHomework-stopped =
    { $unplayed ->
        [0] Залишилися тільки другі спроби. Щоб доробити пізніше, обери «Продовжити».
       *[other]
            { $total ->
                [one] Пройдено { $played } з { $total } слова. Щоб доробити пізніше, обери «Продовжити».
               *[many] Пройдено { $played } з { $total } слів. Щоб доробити пізніше, обери «Продовжити».
            }
    }
doHomework-handInSoFarTitle = Якщо на цьому все, здай цей файл:
doHomework-youWrote = у тебе було: { COMMAS($tries) }
doHomework-handInFile = Здай цей файл: { $file }
doHomework-handIn = Здай цей файл:
doHomework-inFolder = Він у папці { $folder }
doHomework-wordsTitle = Твої слова
doHomework-toPractise = чекає в «Повторенні»
doHomework-folderIntro = У яку папку зберегти твій файл?
doHomework-done = готово
doHomework-stop = пауза
doHomework-goOnNow = далі
doHomework-practise = повторити
doHomework-writeAgain = зберегти деінде

## The pupil's web page. Its readers may be seven years old.

page-noScript = Тут завдання не працює. Збережи файл і відкрий його в сучасному браузері або попроси в учителя посилання.
page-language = Мова
page-about-hangman = Відгадай слова, літера за літерою.
page-about-spell = Подивися на слово, сховай його й напиши.
page-about-test = Напиши слова. На кожне — одна спроба.
page-hintsCount = Учитель побачить, скільки підказок ти береш.
page-nameHelp = Напиши ім’я та прізвище. Щоб потім продовжити, напиши їх так само.
page-hello = Привіт, { $name }!
page-start = Почати
page-notSaving = Цей браузер не може зберегти твою роботу. Не закривай сторінку, доки не здаси завдання.
page-otherTab = Частину завдання вже зроблено в іншій вкладці. Продовжуй звідси.
page-stop = Пауза
page-pickLetter = Обери літеру.
page-typeLetter = Введи літеру
page-letters = Літери
page-wholeWord = Я знаю слово!
page-backToLetters = До літер
page-tryLetter = Спробуй літеру { QUOTED($letter) }.
page-look = Уважно подивися на слово.
page-lookAgain = Подивися на слово ще раз.
page-ready = Сховати
page-showAgain = Показати
page-listen = Послухай і напиши слово.
page-hear = Послухати
page-cannotHear = Я не чую
page-check = Перевір
page-next = Далі
page-delete = Стерти
page-deviceKeyboard = Відкрити мою клавіатуру
page-stopped =
    { $unplayed ->
        [0] Залишилися тільки другі спроби. Можна продовжити пізніше.
       *[other]
            { $total ->
                [one] Пройдено { $played } з { $total } слова. Можна продовжити пізніше.
               *[many] Пройдено { $played } з { $total } слів. Можна продовжити пізніше.
            }
    }
page-goOn = Продовжити
page-finishedBefore = Хтось із таким ім’ям уже виконав це завдання. Якщо це не ти, натисни «Готово» й доповни своє ім’я.
page-handInTitle = Здай роботу
page-handIn = Надішли вчителю свій файл або код.
page-saveFile = Зберегти файл
page-saved = Тепер надішли вчителю файл { $name }. Він у папці «Завантаження».
page-copyCode = Копіювати код
page-copied = Скопійовано! Тепер встав код у повідомлення для вчителя.
page-notCopied = Твій код виділено. Скопіюй його й надішли вчителю.
page-notTaken = Спершу збережи файл або скопіюй код.
page-code = Твій код
page-handedIn = Твій результат уже в учителя. Нічого надсилати не треба.
page-notHandedIn = Не вдалося надіслати результат. Здай свій файл або код.
page-close = Готово

## Homework results

classResults-more = і ще { $files }
classResults-title = Перевірка робіт
classResults-where = Де файли учнів?
classResults-anotherSource = Інша папка чи файл…
classResults-lookedIn = Якщо файли не в цій папці, не в «Завантаженнях» і не на робочому столі.
classResults-sourceIntro = Можна вказати чи перетягнути папку, zip або відповіді з форми. Або вставити коди учнів.
classResults-results =
    { $results ->
        [one] { $results } робота
        [few] { $results } роботи
       *[many] { $results } робіт
    }
classResults-files =
    { $files ->
        [one] { $files } файл
        [few] { $files } файли
       *[many] { $files } файлів
    }
classResults-which = Яке завдання?
classResults-assignmentIntro = Це завдання створено на іншому комп’ютері. Потрібен шлях до його файлу .hangman.
classResults-handedIn =
    { $pupils ->
        [one] здано { $pupils } роботу
        [few] здано { $pupils } роботи
       *[many] здано { $pupils } робіт
    }
classResults-grid = Учні
classResults-words = Слова
classResults-missing =
    { $pupils ->
        [0] Не здали
       *[other] Не здали: { $pupils }
    }
classResults-skipped = Пропущено: { $files }
classResults-toCheck = Перевірити
classResults-warnings-misfit = Деякі ходи не пасують до цього завдання. Можливо, грали за зміненою копією.
classResults-warnings-sameName = Є інша робота з тим самим ім’ям: це двоє учнів або друга спроба.
classResults-warnings-newComputer = Дві спроби об’єднано, як і було вирішено, але одна з них — із нового комп’ютера. Можливо, це інший учень.
classResults-warnings-guessedRow = Таке ім’я мають кілька учнів, тож ця робота може бути чужою.
classResults-pupil = Ім’я
classResults-word = Слово
classResults-status = Стан
classResults-won = Вгадано
classResults-misses = Промахи
classResults-played = Зіграно
classResults-misspelt = З помилкою
classResults-misspellings = Помилки
classResults-writtenAs = Як написано
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Підказки
classResults-averageMisses = Сер. промахів
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = виконано
classResults-statuses-unfinished = не завершено
classResults-statuses-missing = не здано
classResults-outcomes-won = відгадано
classResults-outcomes-hard = відгадано насилу
classResults-outcomes-lost = не відгадано
classResults-outcomes-misspelt = з помилкою: { COMMAS($tries) }
classResults-outcomes-wonMisspelt = відгадано, з помилкою: { COMMAS($tries) }
classResults-outcomes-lostMisspelt = не відгадано, з помилкою: { COMMAS($tries) }
classResults-marks-won = відгадано
classResults-marks-misspelt = з помилкою
classResults-marks-hard = 3+ промахи або підказка
classResults-marks-lost = не відгадано
classResults-marks-unplayed = не зіграно
classResults-spokenRow =
    { COUNT($lost) ->
        [0] { $name }: відгадано { $won } з { $total }
       *[other] { $name }: відгадано { $won } з { $total }; не відгадано: { COMMAS($lost) }
    }
classResults-spokenMisspelt = З помилкою: { COMMAS($words) }
classResults-nobody = Тут немає робіт до цього завдання.
classResults-missingNames = Не здали: { COMMAS($names) }
classResults-unlisted = Здали, але в списку класу їх не розпізнано: { COMMAS($names) }
classResults-noClass = Щоб побачити, хто не здав, треба натиснути c і ввести список класу.
classResults-nobodyMissing =
    { $pupils ->
        [one] Здав увесь клас: { $pupils } учень.
        [few] Здав увесь клас: { $pupils } учні.
       *[many] Здав увесь клас: { $pupils } учнів.
    }
classResults-missingOf =
    Не { $missing ->
        [one] здав
       *[many] здали
    } { $missing } з { $pupils ->
        [one] { $pupils } учня
       *[many] { $pupils } учнів
    }:
classResults-classTitle = Список класу
classResults-classIntro = Можна ввести імена через кому, вставити список або вказати шлях до файлу.
classResults-names = Імена
classResults-rejected = { $name }: { $fault }.
classResults-pupilSummary =
    Відгадано { $won } з { $total ->
        [one] { $total } слова
       *[many] { $total } слів
    }; { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
       *[many] { $misses } промахів
    }, { $hints ->
        [one] { $hints } підказка
        [few] { $hints } підказки
       *[many] { $hints } підказок
    }. Знак ✗ — це промах.
classResults-spellingSummary =
    { $total ->
        [one] З першого разу без помилок: { $won } з { $total } слова.
       *[many] З першого разу без помилок: { $won } з { $total } слів.
    }
classResults-shownFirst = Ці слова не мають загадки. Якщо їх не можна було послухати, їх спершу показували: { COMMAS($words) }
classResults-joined =
    { $attempts ->
        [one] Об’єднано { $attempts } спробу. Для кожного слова зараховано першу.
        [few] Об’єднано { $attempts } спроби. Для кожного слова зараховано першу.
       *[many] Об’єднано { $attempts } спроб. Для кожного слова зараховано першу.
    }
classResults-prompts-look = (після показу)
classResults-prompts-listen = (на слух)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (підказка)
classResults-gaveUp = (здаюся)
classResults-guesses = ходи
classResults-page = вкладка
classResults-moreWords = ще слова
classResults-saveWorkbook = в Excel
classResults-saveCsv = у CSV
classResults-newList = список важких слів
classResults-setClass = список класу
classResults-who = хто це?
classResults-saved = Збережено як { $file }
classResults-missedEnding = (важкі)
classResults-listMade =
    { $words ->
        [one] Усе невідгадане ({ $words } слово) тепер у списку { QUOTED($name) }, у розділі «Слова».
        [few] Усе невідгадане ({ $words } слова) тепер у списку { QUOTED($name) }, у розділі «Слова».
       *[many] Усе невідгадане ({ $words } слів) тепер у списку { QUOTED($name) }, у розділі «Слова».
    }

## Markbook

markbook-title = Журнал
markbook-allWeeks = Усі разом, у журналі
markbook-empty = Тут немає робіт до завдань, відомих цьому комп’ютеру.
markbook-toPractise = Треба повторити
markbook-results = Результати
markbook-legend = Відгадано слів.  ≠ є помилки  … не завершено  · не здано
markbook-unfinished = Не завершено: { COMMAS($weeks) }.
markbook-spokenEarlier =
    { $weeks ->
        [one] Enter покаже ще { $weeks } попередній тиждень
        [few] Enter покаже ще { $weeks } попередні тижні
       *[many] Enter покаже ще { $weeks } попередніх тижнів
    }
markbook-skipped =
    { $files ->
        [one] Пропущено { $files } файл. Tab покаже чому.
        [few] Пропущено { $files } файли. Tab покаже чому.
       *[many] Пропущено { $files } файлів. Tab покаже чому.
    }
markbook-nothing = Нічого не здано.
markbook-share = Правильних слів: { PERCENT($share) }.
markbook-trend-up = Поступ: з { PERCENT($before) } до { PERCENT($after) } правильних слів.
markbook-trend-down = Спад: з { PERCENT($before) } до { PERCENT($after) } правильних слів.
markbook-trend-level = Стабільно: { PERCENT($before) } правильних слів спочатку і { PERCENT($after) } тепер.
markbook-right = правильно { $right } з { $total }
markbook-misspelt = { $words } з помилкою
markbook-notHandedIn = не здано
markbook-weeks = Правильні слова за тижнями
markbook-stillWrong =
    { $words ->
        [0] Невивчених слів немає
        [one] Ще не вивчено { $words } слово
        [few] Ще не вивчено { $words } слова
       *[many] Ще не вивчено { $words } слів
    }
markbook-pupil = учень
markbook-moreWeeks = ще тижні
markbook-skippedFiles = пропущені
markbook-revise = на повторення
markbook-revisionEnding = (повторення)
markbook-listMade = Збережено в розділі «Слова» як { AND(QUOTED($names)) }. Можна задати додому або вчити в «Темах».

## Pasting the pupils' codes

pasteCodes-label = Вставити коди…
pasteCodes-about = Для кодів із повідомлень. Їх буде збережено як файли поруч з іншими роботами.
pasteCodes-key = вставити коди
pasteCodes-title = Коди
pasteCodes-intro = Можна вставити один код або багато. Кожен починається з HANGMAN-, а текст довкола не заважає.
pasteCodes-more = Сюди можна вставити ще коди.
pasteCodes-kept = прийнято: { $codes }
pasteCodes-notKept = відхилено: { $codes }
pasteCodes-keptIn = Файли збережено в { $folder }
pasteCodes-result = { $pupil }: { $title }, зіграно { $played } з { $total }
pasteCodes-ofUnknown = { $pupil }: завдання створено на іншому комп’ютері
pasteCodes-seeResults = результати

## Classes

classes-unnamed = Мій клас
classes-size =
    { $pupils ->
        [one] { $pupils } учень
        [few] { $pupils } учні
       *[many] { $pupils } учнів
    }
classes-editPupils = Змінити список учнів
classes-addPupils = Ввести імена учнів
classes-rename = Перейменувати клас
classes-use = Обрати клас { QUOTED($name) }
classes-new = Новий клас
classes-delete = Видалити клас
classes-deleteQuestion = Видалити клас { QUOTED($name) } разом з іменами й рішеннями щодо них? Файли учнів залишаться.
classes-keep = Залишити
classes-name = Назва
classes-nameHelp = Наприклад, 4-Б. Клас збережеться на наступні тижні.
classes-badName =
    { $maxLength ->
        [one] Назва класу має містити від 1 до { $maxLength } символу.
       *[many] Назва класу має містити від 1 до { $maxLength } символів.
    }
classes-nameTaken = Клас із такою назвою вже є.
classes-whoTitle = { $name } — це хто?
classes-whoHint = Вказати, хто це: клавіша w.
classes-notListed = Цього імені не розпізнано в списку класу.
classes-join = Один учень: об’єднати роботи
classes-joinAbout = Для кожного слова зараховується перша спроба, і в наступні тижні теж.
classes-apart = Різні учні: не об’єднувати
classes-apartAbout = Кожен отримає номер, і надалі гра впізнаватиме їх за комп’ютером.
classes-linkAbout = Роботи з підписом { $name } здає { $pupil }, і в наступні тижні теж.
classes-guessAbout = { $pupil } отримає лише роботи з підписом { $name }, здані з нового комп’ютера.
classes-leave = Залишити як є
classes-leaveAbout = Автором залишається { $pupil }.
classes-forget = Скасувати моє рішення
classes-forgetAbout = Кожна робота цього учня повернеться під ім’я, яким її підписано.
classes-someoneElse = Хтось інший…
classes-pupilName = Ім’я
classes-pupilNameHelp = Ім’я учня, як його записати в журналі.

## Plain mode

plain-practice =
    { $left ->
        [one] Повторення: ще { $left } слово
        [few] Повторення: ще { $left } слова
       *[many] Повторення: ще { $left } слів
    }
plain-lives = Життя: { $left }
plain-clue = Загадка: { $clue }
plain-word = Слово: { $board }
plain-missed = Промахи: { $guesses }
plain-letterPrompt = Введи літеру:{ " " }
plain-hit = Влучно!
plain-miss = Промах!
plain-refusals-not-a-letter = Треба ввести одну літеру.
plain-refusals-not-a-word = Напиши слово після команди, наприклад: /word яблуко.
plain-refusals-repeat = Це вже було. Спробуй щось інше.
plain-won = Перемога! Загадане слово: { $word }
plain-lost = Спроби скінчилися! Загадане слово: { $word }
plain-score = Бали: { DIGITS($total) } (за літери { DIGITS($letters) }, бонус { DIGITS($bonus) })
plain-help =
    Введи одну літеру чи команду й натисни Enter:
    /word СЛОВО  назвати все слово
    /clue        показати загадку
    /letter      відкрити літеру
    /best        підказати найкращий хід
    /special     пронумерувати літери, яких немає на англійській клавіатурі; /special 2 називає другу
    /resign      здатися
    Підказка коштує стільки ж балів, як промах, але не забирає життя.
plain-look = Подивися: { $word }
plain-readyPrompt = Пишемо?{ " " }
plain-spellPrompt = Напиши слово:{ " " }
plain-right = Правильно!
plain-spelt = Пишеться так: { $word }
plain-written = У списку: { $word }
plain-spellingHelp =
    Введи все слово чи команду й натисни Enter:
    /special  пронумерувати літери, яких немає на англійській клавіатурі; /2 у слові означає другу
    /resign   здатися
plain-noSuchCommand = Такої команди немає. Спробуй /help.
plain-noSpecialLetters = Тут вистачить літер від a до z.
plain-giveUp = Відкладений раунд буде програно. Почати інше слово?
plain-givenUp = Відкладений раунд зараховано як поразку.
plain-noRound = Відкладеного раунду немає; почни новий командою «hangman play».
plain-giveUpQuest = Є відкладений квест. Здатися й почати інший?
plain-questGivenUp = Відкладений квест зараховано як поразку.
plain-clueForSale =
    { $coins ->
        [one] Можна купити: /clue, за { $coins } монету, зірку й третину підсумкових балів
        [few] Можна купити: /clue, за { $coins } монети, зірку й третину підсумкових балів
       *[many] Можна купити: /clue, за { $coins } монет, зірку й третину підсумкових балів
    }
plain-noQuest = Відкладеного квесту немає; почни новий командою «hangman quest».
plain-pupilPrompt = Твоє ім’я:{ " " }
plain-pupilIs = Це завдання виконує { $name }; якщо це не ти, додай --player ІМ’Я.
plain-choose = Обери:{ " " }
plain-noSuchOption = Введи число від 1 до { $options }.
plain-playedToday = Сьогоднішнє слово вже зіграно, тож цей раунд не зараховується.
plain-secret = Таємне слово:{ " " }
plain-secretClue = Загадка до нього, якщо є:{ " " }
plain-roundCutShort = Введення обірвалося посеред раунду; щоб дограти, запусти «hangman play --continue».
plain-roundCutShortForGuest = Введення обірвалося посеред раунду; щоб дограти, запусти «hangman play --continue» з тим самим --player.
plain-unsavedCutShort = Введення обірвалося посеред раунду; на кожен хід потрібен окремий рядок.
plain-questCutShort = Введення обірвалося посеред квесту; щоб дограти, запусти «hangman quest --continue».
plain-questCutShortForGuest = Введення обірвалося посеред квесту; щоб дограти, запусти «hangman quest --continue» з тим самим --player.
plain-savedCutShort = Введення обірвалося, а слова ще не скінчилися; зігране збережено, тож запусти ту саму команду, щоб продовжити.
plain-gameCutShort = Введення обірвалося посеред гри; на кожне запитання потрібен окремий рядок.

## Reading a word list

reader-formats-pairs = у рядку слово й загадка через тире, «:» чи Tab
reader-formats-lines = увесь рядок — одне слово чи вислів
reader-formats-alternate = слово, а рядком нижче — загадка
reader-formats-questions = картки з Q: та A:
reader-formats-words = по кілька слів у рядку
reader-formats-tab = стовпці через табуляцію
reader-formats-quizlet = терміни й визначення Quizlet
reader-formats-cards = картки Quizlet через «;»
reader-formats-comma = стовпці через кому
reader-formats-semicolon = стовпці через крапку з комою
reader-formats-pipe = стовпці через «|»
reader-formats-separator = стовпці через роздільник
reader-formats-anki = експорт з Anki
reader-formats-json = масив JSON
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = експортований список
reader-formats-spreadsheet = таблиця
reader-formats-document = документ
reader-account =
    { $skipped ->
        [0]
            { $words ->
                [one] Прочитано { $words } слово ({ $format }).
                [few] Прочитано { $words } слова ({ $format }).
               *[many] Прочитано { $words } слів ({ $format }).
            }
       *[other]
            { $words ->
                [one] Прочитано { $words } слово ({ $format }); пропущено { $skipped }.
                [few] Прочитано { $words } слова ({ $format }); пропущено { $skipped }.
               *[many] Прочитано { $words } слів ({ $format }); пропущено { $skipped }.
            }
    }
reader-skip = Рядок { DIGITS($line) }: { QUOTED($text) } — { $reason }.
reader-otherLanguage = Мова цих слів — { LANGUAGE($found) }, а мова списку — { LANGUAGE($language) }.
reader-foreignWords = Мова списку — { LANGUAGE($language) }, але ці слова, схоже, з іншої.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] { QUOTED($word) } відгадують як { QUOTED($answer) }.
       *[other] { QUOTED($word) } відгадують як { QUOTED($answer) }; підійде також { OR(FEW(QUOTED($alternatives))) }.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

note-notUtf8 = Файл не в UTF-8, тож його прочитано як { $encoding }
note-sheet = Прочитано аркуш { $number } з { COUNT($names) }, { QUOTED($name) }; пропущено { AND(FEW(QUOTED($leftOut))) }
note-emptyRows = На аркуші так багато порожніх відформатованих рядків, що його прочитано лише до рядка { $line }
note-topSkipped = Рядок { QUOTED($text) } не взято як слово
note-columns = Слова взято зі стовпця { $word }, а загадки — зі стовпця { $clue }
note-columnsLeftOut =
    { COUNT($columns) ->
        [1] Пропущено текст стовпця { AND(FEW($columns)) }
       *[other] Пропущено текст стовпців { AND(FEW($columns)) }
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [1] Пропущено прихований стовпець { AND(FEW($columns)) }
       *[other] Пропущено приховані стовпці { AND(FEW($columns)) }
    }
note-hiddenRows =
    { $lines ->
        [one] Пропущено { $lines } прихований рядок
        [few] Пропущено { $lines } приховані рядки
       *[many] Пропущено { $lines } прихованих рядків
    }
note-hiddenText =
    { $lines ->
        [one] Пропущено прихований текст у { $lines } рядку
       *[many] Пропущено прихований текст у { $lines } рядках
    }
note-struckText =
    { $lines ->
        [one] Пропущено закреслений текст у { $lines } рядку
       *[many] Пропущено закреслений текст у { $lines } рядках
    }
note-emptyColumn = Стовпець { DIGITS($column) } порожній, тож загадок немає
note-unusedOption-encoding = Параметр --encoding не враховано, бо файл не текстовий
note-unusedOption-sheet = Параметр --sheet не враховано, бо у файлі немає аркушів
note-unusedOption-layout = Параметр --layout не враховано, бо файл має власні стовпці
note-unusedOption-separator = Параметр --separator не враховано, бо файл має власні стовпці
note-linesJoined =
    { $lines ->
        [one] { $lines } рядок без табуляції додано до попередньої загадки
        [few] { $lines } рядки без табуляції додано до попередньої загадки
       *[many] { $lines } рядків без табуляції додано до попередньої загадки
    }
note-linesApart =
    { $lines ->
        [one] { $lines } рядок без табуляції взято як слово, а не як продовження попередньої загадки
        [few] { $lines } рядки без табуляції взято як слова, а не як продовження попередньої загадки
       *[many] { $lines } рядків без табуляції взято як слова, а не як продовження попередньої загадки
    }
note-cluesCut =
    { $lines ->
        [one] Довелося скоротити { $lines } довгу загадку
        [few] Довелося скоротити { $lines } довгі загадки
       *[many] Довелося скоротити { $lines } довгих загадок
    }
note-linesCut = Кожен рядок поділено там, де стоїть { QUOTED($delimiter) }
note-alternate = Кожен другий рядок узято як загадку
note-pairs = Текст після тире, двокрапки або в дужках узято як загадку
note-items = Кожну частину рядка взято як окреме слово

## Why a word cannot be played

fault-noLetter = немає жодної літери
fault-damagedCharacter = є пошкоджений символ
fault-wordTooLong =
    { $MAX_WORD_LENGTH ->
        [one] понад { $MAX_WORD_LENGTH } символ
        [few] понад { $MAX_WORD_LENGTH } символи
       *[many] понад { $MAX_WORD_LENGTH } символів
    }
fault-clueTooLong =
    { $MAX_CLUE_LENGTH ->
        [one] загадка довша за { $MAX_CLUE_LENGTH } символ
        [few] загадка довша за { $MAX_CLUE_LENGTH } символи
       *[many] загадка довша за { $MAX_CLUE_LENGTH } символів
    }

## Why a line was skipped

skipped-noWord = немає слова
skipped-header = шапка таблиці
skipped-title = назва
skipped-heading = заголовок
skipped-prose = поза списком
skipped-comment = коментар
skipped-unticked = без позначки
skipped-duplicate = повтор рядка { DIGITS($first) }

## Why a file cannot be read

rejection-pdf = це PDF; скопіюй слова з нього в текстовий файл або встав їх у розділі «Слова»
rejection-richText = це формат RTF; збережи файл як звичайний текст або .docx
rejection-oldOffice = це старий або захищений паролем файл Office; збережи його як .xlsx, .docx або CSV
rejection-binary = це двійковий файл, а не список слів; збережи слова як текст, CSV або .xlsx
rejection-archive = це архів, а не список слів; експортуй слова як звичайний текст, CSV або .xlsx
rejection-webPage = це вебсторінка або XML, але не KVTML; збережи слова як текст, CSV або .xlsx
rejection-homework = це завдання, а не список слів; відкрий його в розділі «Клас»
rejection-damagedJson = схоже на пошкоджений чи неповний JSON; виправ його або збережи слова як текст чи CSV
rejection-damagedYaml = у рядку { DIGITS($line) } помилка YAML; виправ її або збережи слова як текст чи CSV
rejection-tooLargeYaml = цей YAML завеликий, якщо врахувати повтори за псевдонімами; поділи його або збережи слова як текст чи CSV
rejection-damagedOffice = файл пошкоджений або неповний; збережи його ще раз як .xlsx або CSV
rejection-damagedXml = файл пошкоджений або неповний; експортуй його ще раз із тієї самої програми
rejection-tooLarge = розмір перевищує 20 МБ; поділи слова на менші файли
rejection-tooLargeUnpacked = після розпакування файл завеликий; поділи його на менші
rejection-unknownEncoding = не вдається прочитати як { QUOTED($encoding) }; вкажи кодування, наприклад utf-8 або windows-1252
rejection-noSheet = немає аркуша { QUOTED($sheet) }; вкажи в --sheet номер до { COUNT($names) } чи назву: { OR(FEW(QUOTED($names))) }
rejection-noColumn = немає стовпця { DIGITS($column) }; вкажи в --columns менший номер
rejection-longClue =
    { $MAX_CLUE_LENGTH ->
        [one] у рядку { DIGITS($line) } загадка довша за { $MAX_CLUE_LENGTH } символ; скороти її або додай --cut-clues
        [few] у рядку { DIGITS($line) } загадка довша за { $MAX_CLUE_LENGTH } символи; скороти її або додай --cut-clues
       *[many] у рядку { DIGITS($line) } загадка довша за { $MAX_CLUE_LENGTH } символів; скороти її або додай --cut-clues
    }
rejection-doubtfulClue =
    у рядку { DIGITS($line) } загадка довша за { $MAX_CLUE_LENGTH ->
        [one] { $MAX_CLUE_LENGTH } символ
        [few] { $MAX_CLUE_LENGTH } символи
       *[many] { $MAX_CLUE_LENGTH } символів
    }; можливо, файл прочитано неправильно. Якщо { QUOTED($clue) } — загадка до слова { QUOTED($word) }, додай --cut-clues. Якщо ні, вкажи --columns чи --layout або імпортуй файл у розділі «Слова», де є попередній перегляд
rejection-longLine =
    { $limit ->
        [one] рядок { DIGITS($line) } довший за { $limit } символ; пиши кожне слово чи вислів з нового рядка
        [few] рядок { DIGITS($line) } довший за { $limit } символи; пиши кожне слово чи вислів з нового рядка
       *[many] рядок { DIGITS($line) } довший за { $limit } символів; пиши кожне слово чи вислів з нового рядка
    }
rejection-tooManyEntries =
    { $limit ->
        [one] понад { $limit } запис; поділи їх на менші файли
        [few] понад { $limit } записи; поділи їх на менші файли
       *[many] понад { $limit } записів; поділи їх на менші файли
    }
rejection-noPlayableWord = немає слів для гри; пиши кожне слово чи вислів з нового рядка
rejection-noPlayableWordWithExample = немає слів для гри ({ QUOTED($text) } — { $reason }); пиши кожне слово чи вислів з нового рядка

## Sources of a word list

source-input = Введений текст
source-paste = Вставлений текст
source-file = { $name }

## Stored files

# Each name is the same in the nominative and the accusative.
file-file = файл { $name }
file-list = список { QUOTED($name) }
file-round = відкладений раунд
file-game = файл збереженої гри

## Causes

cause-locked = файл заблокувала інша копія гри
cause-notAFile = { $name } — не звичайний файл
cause-newer = { $file } записала новіша версія гри
cause-damaged = { $file } пошкоджено
cause-unreadable = { $file } не вдається прочитати: { $cause }

## The system's errors

systemCause-EACCES = немає прав доступу
systemCause-EPERM = немає прав доступу
systemCause-EROFS = диск доступний лише для читання
systemCause-ENOSPC = на диску немає місця
systemCause-EDQUOT = дискову квоту вичерпано
systemCause-EFBIG = файл досяг граничного розміру
systemCause-ENOENT = такого файлу чи папки немає
systemCause-ENOTDIR = частина шляху — не папка
systemCause-EEXIST = файл із такою назвою вже існує
systemCause-EISDIR = це папка
systemCause-ENAMETOOLONG = назва задовга
systemCause-EBUSY = файлом користується інша програма
systemCause-ELOOP = посилання утворюють коло

## A setting's allowed values

allowed-text =
    { $maxLength ->
        [one] текст завдовжки від 1 до { $maxLength } символу
       *[many] текст завдовжки від 1 до { $maxLength } символів
    }
allowed-range = ціле число від { $min } до { $max }

## Why a homework file cannot be used

homeworkFault-damaged = файл пошкоджено; треба попросити його ще раз
homeworkFault-newer = файл із новішої версії гри; щоб відкрити його, треба оновити гру
homeworkFault-tooLarge = файл завеликий як на завдання
homeworkFault-tooManyMoves = ходів більше або відповіді довші, ніж буває у справжній грі
homeworkFault-notHomework = це не файл завдання
homeworkFault-isAssignment = це файл завдання, а не учнівська робота
homeworkFault-isResult = це учнівська робота, а не завдання
homeworkFault-otherAssignment = це робота до іншого завдання
homeworkFault-unknownAssignment = це робота до завдання з іншого комп’ютера; треба покласти поруч його файл .hangman
homeworkFault-damagedCode = код пошкоджено; треба попросити учня скопіювати його ще раз
homeworkFault-damagedCodeOf = код пошкоджено, його автор — імовірно, { $pupil }; треба попросити скопіювати його ще раз
homeworkFault-damagedCodeBeside = код поруч із { QUOTED($text) } пошкоджено; треба попросити учня скопіювати його ще раз
homeworkFault-tooManyCodes =
    { $limit ->
        [one] понад { $limit } код, тож жодного не прочитано; їх треба поділити на частини
        [few] понад { $limit } коди, тож жодного не прочитано; їх треба поділити на частини
       *[many] понад { $limit } кодів, тож жодного не прочитано; їх треба поділити на частини
    }
homeworkFault-damagedWorkbook = таблицю пошкоджено; треба завантажити її ще раз або зберегти як CSV
homeworkFault-damagedZip = zip-архів пошкоджений або неповний; треба завантажити його ще раз
homeworkFault-damagedInZip = файл у zip-архіві пошкоджений або більший, ніж там зазначено; треба завантажити архів ще раз
homeworkFault-encrypted = файл зашифровано; спершу треба розпакувати zip-архів із паролем
homeworkFault-unknownCompression = такого стиснення гра не читає; спершу треба розпакувати zip-архів
homeworkFault-nestedTooDeep = файл вкладено у два архіви; спершу треба розпакувати зовнішній
homeworkFault-overSizeLimit = розмір перевищує { $megabytes } МБ; спершу файл треба розпакувати або поділити
homeworkFault-overUnpackedLimit = після розпакування понад { $megabytes } МБ; спершу файл треба розпакувати або поділити
homeworkFault-tooManyInZip =
    { $limit ->
        [one] в архіві понад { $limit } файл; спершу його треба розпакувати
        [few] в архіві понад { $limit } файли; спершу його треба розпакувати
       *[many] в архіві понад { $limit } файлів; спершу його треба розпакувати
    }
homeworkFault-unreadable = не вдається прочитати, бо { $cause }
homeworkFault-inUse = файл відкрито в іншій програмі; закрий його там і спробуй ще раз
homeworkFault-duplicate = роботу здано двічі ({ $pupil }); для кожного слова зараховано лише першу спробу

## Where a code stands

codePlace-line = { $name }, рядок { DIGITS($number) }
codePlace-row = { $name }, рядок { DIGITS($number) }
codePlace-sheet = { $name }, аркуш { QUOTED($sheet) }, рядок { DIGITS($number) }

## Errors and notices

problem-nothingSaved = Нічого не збережено, бо { $cause } ({ $path }); виправ це або вкажи в HANGMAN_HOME іншу папку.
problem-notSaving = Гра не зберігається, бо { $cause } ({ $path }); виправ це або вкажи в HANGMAN_HOME іншу папку.
problem-notErased = Гравця видалено, але частину його даних ще не стерто, бо { $cause } ({ $path }); виправ це або вкажи в HANGMAN_HOME іншу папку.
problem-syncCopy = Файл { $path } схожий на копію від програми синхронізації, тому гра його не чіпає.
problem-changeNotSaved = Зміну не збережено, бо { $cause } ({ $path }); виправ це або вкажи в HANGMAN_HOME іншу папку.
problem-unreadableFolder = Не вдається прочитати папку { $path }, бо { $cause }.
problem-unreadableHistory = Не вдається прочитати історію, бо { $cause } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }, тож усе залишено без змін ({ $path }).
problem-notReplaced = Файл { $path } не змінено, бо { $cause }; прибери --write, щоб вивести результат на екран.
problem-notWritten = Файл { $path } не записано, бо { $cause }; обери інше місце.
problem-notWrittenInUse = Файл відкрито в іншій програмі; закрий його там і спробуй ще раз. Файл { $path } не записано.
problem-notWrittenNoFolder = Файл { $path } не записано, бо такої папки немає; обери інше місце.
problem-setAside = { CAPITALISED($file) } пошкоджено, тож гра обійдеться без нього. Його збережено як { $path }.
problem-damagedLine = У файлі { $path } пропущено пошкоджений рядок; решту раундів ураховано.
problem-newerLine = У файлі { $path } пропущено рядок із новішої версії гри; решту раундів ураховано.
problem-damagedOldList = Список { QUOTED($name) } пошкоджено, тож він залишається в { $path }.
problem-damagedOldUnnamedList = Список номер { $number } пошкоджено, тож він залишається в { $path }.
problem-badStoredSetting = У налаштуванні { $key } помилка, тож узято значення { $fallback }. Має бути { $allowed }.
problem-unreadableSource = { $source } не вдається прочитати, бо { $cause }; перевір шлях.
problem-sourceInUse = Файл відкрито в іншій програмі; закрий його там і спробуй ще раз. Не прочитано: { $source }.
problem-sourceIsFolder = { $source } не вдається прочитати, бо { $cause }; вкажи файл у ній.
problem-rejectedSource = { $source }: { $rejection }.
problem-noSuchExport = Список не можна записати як .{ $ending }; закінчи назву на .csv (для таблиць) або на .txt.
problem-badPythonSetting = Значення { QUOTED($text) } для { $key } пропущено. Має бути { $allowed }.
problem-noPythonSettings = { $source } не містить ні difficulty, ні max_tries, ні username, ні wordlist; вкажи файл settings.ini з гри на Python.
problem-noSuchList = Списку { QUOTED($name) } немає; усі списки покаже команда «hangman words».
problem-noSuchOwnList = У тебе немає списку { QUOTED($name) }; усі списки покаже команда «hangman words».
problem-listGone = Списку { QUOTED($name) } більше немає, тож граємо з усіма словами.
problem-emptyList = У списку { QUOTED($name) } немає слів для гри; додай їх або обери інший список.
problem-builtInName = { QUOTED($name) } — вбудований список; обери іншу назву, наприклад «{ $name } 2».
problem-listNameTaken = Список { QUOTED($name) } уже є; обери іншу назву.
problem-listStays = Список { QUOTED($name) } є завжди; перейменувати чи видалити можна лише власні списки.
problem-listSettingNotSaved = Не вдалося зберегти вибір списку: у налаштуваннях і досі { QUOTED($name) }.
problem-badListName =
    { $maxLength ->
        [one] Назва списку має містити від 1 до { $maxLength } символу.
       *[many] Назва списку має містити від 1 до { $maxLength } символів.
    }
problem-unplayableList = { CAPITALISED($cause) }; виправ це або обери інший список.
problem-unchangeableList = { CAPITALISED($cause) }, тож нічого не змінено.
problem-listDeleted = Цей список видалили в іншому вікні, тож нічого не змінено.
problem-nothingToUndo = Нічого скасовувати: списки не замінювали й не видаляли.
problem-emptyWord = Слова немає; введи хоча б одну літеру.
problem-badEntry = { QUOTED($word) }: { $fault }; виправ і спробуй ще раз.
problem-wordTaken = { QUOTED($word) } уже є в цьому списку.
problem-entryGone = Слово { QUOTED($word) } змінили або видалили в іншому вікні, тож нічого не збережено.
problem-wordChangedElsewhere = В іншому вікні слово змінили на { QUOTED($word) }, тож нічого не збережено. Відкрий слово ще раз, щоб змінити його.
problem-clueChangedElsewhere = В іншому вікні загадку змінили на { QUOTED($clue) }, тож нічого не збережено. Відкрий слово ще раз, щоб змінити його.
problem-clueRemovedElsewhere = В іншому вікні загадку видалили, тож нічого не збережено. Відкрий слово ще раз, щоб змінити його.
problem-ownLanguage = Список { QUOTED($name) } має власну мову, тож граємо { LANGUAGE($language, case: "instrumental") }.
problem-notALanguage = { QUOTED($text) } — не мова; введи назву, як-от «французька», або код, як-от fr.
problem-noBuiltInWords = Вбудованих слів { LANGUAGE($language, case: "instrumental") } немає; грай із власним списком чи обери { OR($others) }.
problem-needsBuiltInWords = Для цієї гри потрібні вбудовані слова, а { LANGUAGE($language) } їх не має; обери { OR($others) }.
problem-tooManyHidden = Для цієї гри приховано забагато вбудованих слів; віднови частину в розділі «Слова».
problem-noDailyWord = Слова дня { LANGUAGE($language, case: "instrumental") } немає; обери { OR($others) }.
problem-noSuchPlayer = Гравця { QUOTED($name) } немає; усіх гравців покаже команда «hangman players».
problem-playerNameTaken = Гравець { QUOTED($name) } уже є; обери інше ім’я.
problem-ambiguousPlayer = { QUOTED($name) } — це може бути { OR($names) }; введи точне ім’я.
problem-badSecret = Слово не підходить: { $fault }. Виправ і спробуй ще раз.
problem-cannotDodge = З --word ведучий не може хитрувати, тож правила звичайні.
problem-clueShowsSecret = Загадка виказує відповідь. Зміни її.
problem-blockedSecret = Це слово не для нашої гри. Введи інше.
problem-blockedClue = У загадці є слово не для нашої гри. Зміни її.
problem-gameMovedOn = Не збережено: гру продовжили в іншому вікні. Відкрий її знову.
problem-playerDeleted = Цього гравця видалили в іншому вікні, тому гру не можна продовжити.
problem-badHomework = { $path }: { $fault }.
problem-badTitle =
    { $maxLength ->
        [one] Назва завдання має містити від 1 до { $maxLength } символу.
       *[many] Назва завдання має містити від 1 до { $maxLength } символів.
    }
problem-tooLongForHomework =
    { $words ->
        [one] У списку { QUOTED($name) } { $words } слово, а в завданні може бути щонайбільше { $limit }; потрібен коротший список.
        [few] У списку { QUOTED($name) } { $words } слова, а в завданні може бути щонайбільше { $limit }; потрібен коротший список.
       *[many] У списку { QUOTED($name) } { $words } слів, а в завданні може бути щонайбільше { $limit }; потрібен коротший список.
    }
problem-noPastedCode = У вставленому тексті немає коду. Код починається з HANGMAN-; його треба скопіювати повністю.
problem-namesLeftOut = У списку класу пропущено: { AND(FEW(QUOTED($texts))) }; ім’я має містити літери, які можна прочитати.
problem-noFolder = Папки { $path } немає; перевір шлях.
problem-noResults = У папці { $path } немає робіт; спершу треба зберегти туди файли учнів.
problem-noResultsInFile = У файлі { $path } немає ні робіт, ні кодів; треба обрати інший файл або його папку.
problem-noResultsOfHomework = У { $path } немає робіт до цього завдання; треба обрати папку з його файлами.
