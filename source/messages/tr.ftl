### Turkish, model-written. en.ftl explains each message, and stands in for any that is missing here.


## Formats

format-quoted = “{ $text }”
format-more = { $count } tane daha

## Every screen

frame-name = HANGMAN
frame-notSaving = Kayıt kapalı
frame-notAllSaved = Kayıt eksik
frame-changeLost = Ayarlardaki ya da kelimelerdeki bir değişiklik kaydedilemedi; sonra kontrol et.
frame-tooSmall = Pencere çok küçük. Devam etmek için en az { $columns }x{ $rows } yap.
frame-labelled = { $name }: { $text }
frame-more = ↓ devamı
frame-file = Dosya
frame-folder = Klasör
frame-fileExists = { $name } adında bir dosya zaten var.
frame-keepBoth = İkisi de kalsın
frame-replace = Üzerine yaz
frame-back = geri
frame-cancel = vazgeç
frame-change = değiştir
frame-choose = seç
frame-complete = tamamla
frame-open = aç
frame-type = yaz
frame-help = yardım
frame-level = zorluk
frame-move = gez
frame-scroll = kaydır
frame-save = kaydet
frame-nextField = ileri
frame-otherField = alan

## Names of keys

keys-enter = Enter
keys-escape = Esc
keys-tab = Tab
keys-space = Boşluk
keys-backspace = Backspace
keys-right = →
keys-pages = PgUp PgDn
keys-quit = Ctrl+C
keys-yes = e
keys-no = h

## Help

help-title = Yardım
help-keysTitle = Buradaki tuşlar
help-quit = çık
help-rulesTitle = Kurallar
help-rules = Kelimeyi harf harf bul. Her hata bir can götürür. Aynı harfi yine denemenin cezası yok. Kelimenin tamamını yazmak için Enter tuşuna bas; yanlışsa bir hata sayılır.
help-starsTitle = Yıldızlar
help-stars-1 = Kelimeyi bul.
help-stars-2 = En çok iki hata yap, jokere puan harcama.
help-stars-3 = Ayrıca hiç hata yapma ya da en az üç harf kapalıyken kelimeyi bil.
help-scoringTitle = Puanlama
help-scoring = Üst üste doğrular komboyu büyütür. Doğru harf, açtığı her kutu için kombo artı ek puan kazandırır. Joker (Tab) bir hata kadar puan götürür ama can götürmez. Kazandığında hata ve jokerlerinin toplamı { $PAR } sayısından ne kadar azsa o kadar kez bonus alırsın. Kolayda ipucu bedava.
help-lives = Can
help-boost = Ek puan
help-miss = Hata
help-bonus = Bonus
help-otherTitle = Ayarlar’daki diğer kurallar
help-budget = Sayılı hak: her kapalı harf için iki, toplamda en çok 26 tahmin hakkın olur. Doğrular da hak harcar.
help-evil = Kurnaz: rakibin henüz kelime seçmemiştir. Tahminlerinden kaçabildiği kadar kaçar ama asla yalan söylemez.

## Menu

menu-continue-label = Devam et
menu-continueIn-play = Bekleyen tura devam et
menu-continueIn-archive = Bekleyen tura devam et
menu-continueIn-word = Bekleyen tura devam et
menu-continueIn-daily = Günün kelimesine devam et
menu-continueIn-practice = Alıştırmaya devam et
menu-continueIn-spell = Yazma çalışmasına devam et
menu-continueIn-evil = Kurnaz rakiple oyuna devam et
menu-continueIn-homework = Ödeve devam et
menu-continueIn-match = Maça devam et
menu-continueIn-quest = Maceraya devam et
menu-continueIn-sprint = Hız yarışına devam et
menu-play-label = Oyna
menu-play-about = Yeni bir kelime bul
menu-topics-label = Konular
menu-topics-about = Bir konu seç, yıldızlarını topla
menu-quest-label = Macera
menu-quest-about = On kelime, tılsımlar, kurnaz bir rakip
menu-daily-label = Günün kelimesi
menu-daily-about = Her gün bir kelime, herkese aynı
menu-dailyNew = yeni
menu-dailyDone = bitti
menu-streak = seri { $days }
menu-due = { $words } kelime tekrarı
menu-manyDue = { $words }+ kelime tekrarı
menu-moreGames-label = Diğer oyunlar
menu-moreGames-about = Alıştırma, hız yarışı, maç ve dahası
menu-classroom-label = Sınıf
menu-classroom-about = Ödevler ve takım maçı
menu-words-label = Kelimeler
menu-words-about = Kendi listelerini ekle, düzenle
menu-statistics-label = İstatistikler
menu-statistics-about = Galibiyetler, seriler ve ilk on
menu-settings-label = Ayarlar
menu-settings-about = Zorluk, kurallar, resim
menu-languages-label = Dil
menu-languages-about = Menülerin ve kelimelerin dili
menu-quit-label = Çıkış
menu-quit-about = Görüşmek üzere
menu-playing = Oynayan: { $name }
menu-changePlayer = oyuncu

## The game's own lists

listTitle-all = Tüm kelimeler
listTitle-dictionary = Sözlük
listTitle-custom = Kelimelerim

## Language

languages-title = Dil
languages-menus = Menüler hangi dilde olsun?
languages-words = Kelimeler hangi dilde olsun?
languages-auto = Bilgisayarın dili

## More games

moreGames-title = Diğer oyunlar
moreGames-practice-label = Alıştırma
moreGames-practice-about = Bulamadığın kelime hemen, sonra 1, 3 ve 7 gün arayla yine sorulur.
moreGames-noneDue = tekrar yok
moreGames-reverse-label = Kelimeni bileyim
moreGames-reverse-about = Aklından bir kelime tut, bilgisayar tahmin etsin.
moreGames-evil-label = Kurnaz rakip
moreGames-evil-about = Kelimesini hep değiştirir ama yalan söylemez. Onu köşeye sıkıştır!

## Topics

topics-title = Konular
topics-play = oyna
topics-progress = { $won }/{ $total }
topics-stars = { $stars } yıldız
topics-about = { $total } kelimeden { $won } tanesini buldun, { $stars } yıldız topladın.

## Players

players-title = Kim oynuyor?
players-unnamed = Oyuncu
players-rounds = { $played } tur
players-current = şimdi oynuyor
players-newPlayer = Yeni oyuncu
players-add = ekle
players-rename = adlandır
players-delete = sil
players-name = Ad
players-addHelp = Her oyuncunun yıldızları, istatistikleri ve ayarları ayrıdır.
players-renameTitle = Adı değiştir
players-renameHelp = Yıldızları ve istatistikleri kaybolmaz.
players-badName = 1-{ $maxLength } karakterlik bir ad yaz.
players-deleteTitle = Oyuncuyu sil
players-deleteQuestion = { QUOTED($name) } ve oynadığı { $played } tur silinsin mi? Bu geri alınamaz.
players-keep = Hayır, kalsın
players-confirmDelete = Evet, sil

## A round

round-refusals-over = Tur bitti.
round-refusals-not-a-letter = Yalnızca harfler sayılır. Ceza yok.
round-refusals-not-a-word = Tahminde harf olmalı. Ceza yok.
round-refusals-repeat = Bunu zaten denedin. Ceza yok.
round-refusals-other-script = Bu başka bir alfabeden. Ceza yok.
round-refusals-missed-letter = İçinde elenmiş bir harf var. Ceza yok.
round-refusals-against-board = Açık harflere uymuyor. Ceza yok.
round-refusals-no-hints = Bu oyunda joker yok.
round-refusals-only-clue = Burada yalnızca ipucu satılır.
round-refusals-lacks-coins = İpucu için yeterli altının yok.
round-refusals-no-clue = Bu kelimenin ipucu yok.
round-refusals-clue-shown = İpucu zaten açık.
round-refusals-best-shown = En iyi tahmini zaten aldın.
round-refusals-last-letter = Son harfi bulmak sana kaldı!
round-wrongLength = Kelime { $letters } harfli. Ceza yok.
round-noLetter = { QUOTED($letter) } harfi yok
round-letterFound =
    { $times ->
        [1] Bir tane { QUOTED($letter) } var
        [2] İki tane { QUOTED($letter) } var
       *[other] { $times } tane { QUOTED($letter) } var
    }
round-rightWord = Kelimeyi bildin
round-wrongWord = Cevap { QUOTED($word) } değil
round-revealed = { QUOTED($letter) } harfi açıldı
round-taken-clue = İşte ipucu
round-taken-best = En iyi tahmini istedin
round-taken-resign = Pes ettin
round-advice = { QUOTED($letter) } harfini dene: ihtimal { PERCENT($chance) }. { $words } kelime uyuyor.
round-blindAdvice = { QUOTED($letter) } harfini dene: ihtimal yaklaşık { PERCENT($chance) }. Bilinen kelimeler uymuyor.
round-noDictionary = { LANGUAGE($language) } için bilgisayar yalnızca oyunun ve senin listelerini bilir.
round-possible = Hâlâ { $words } kelime uyuyor

## The board

board-score = Puan
board-combo = Kombo
board-missed = Hatalar
board-start = Tahmin için bir harfe bas.
board-paste = Yapıştırmak olmaz. Bir harfe bas.
board-offerClue = İpucu ister misin? Tab tuşuna bas.
board-clueTitle = İpucu
board-solveNow = Şimdi bil: { SIGNED($points) }
board-lives = Can: { $left }/{ $total }
board-guesses = Hak: { $left }/{ $total }
board-answer = Cevabın
board-answerHelp = Yanlışsa hata sayılır.
board-guess = dene
board-hints = joker
board-more = diğer
board-solve = cevapla
board-readClue = ipucunun tamamını oku
board-spokenWord = Kelime: { $board }
board-blank = kapalı
board-space = boşluk
board-spokenStars = { $MAX_STARS } üzerinden { $stars } yıldız

## Hints

actions-clue = İpucunu göster
actions-reveal = Bir harf aç
actions-best = En iyi tahmin
actions-special = Özel harfler
actions-resign = Pes et
actions-goBack = Tahmine devam et
actions-cost = { DIGITS($points) } puana
actions-about = Joker puan ve yıldız götürür, can götürmez.
actions-pickLetter = Bir harf seç

## A round's result

result-won = Kazandın!
result-resigned = Pes ettin.
result-lives = Canların bitti.
result-guesses = Tahmin hakkın bitti.
result-goodTry = İyi denemeydi! Bulunan harf: { $count }/{ $total }.
result-nextTime = Zor bir kelimeydi! Sıradakini dene.
result-offerEasier = Daha kolay bir oyun için ← tuşuna bas.
result-score = Puan { $points }
result-visit = Toplam: { $rounds } turda { $points } puan.
result-computer =
    { $misses ->
        [0] Bilgisayar hiç hata yapmadı.
       *[other] Bilgisayar { $misses } hata yaptı.
    }
result-notCounted = Bu deneme sayılmaz.
result-next = devam
result-easier = daha kolay
result-review = incele

## Spelling

spelling-look = İyice bak, sonra Enter ile gizle.
spelling-lookAgain = Bir kez daha bak, Enter tuşuna bas.
spelling-fromMemory = Şimdi bakmadan yaz.
spelling-fromClue = İpucunu oku, kelimeyi yaz.
spelling-clueGoesOn = … ?: devamı
spelling-field = Buraya yaz
spelling-special = Tab tuşundaki harfler: { $letters }
spelling-right = Doğru!
spelling-mindAccents = Doğru! Ama nokta ve işaretlere dikkat.
spelling-nearly = Çok yaklaştın! İşaretli harflere bak.
spelling-notYet = Henüz olmadı. Bak, böyle yazılıyor.
spelling-found = Buldun! Nasıl yazıldığına bak.
spelling-nextTime = Bu sefer olmadı ama artık biliyorsun!
spelling-yours = Yazdığın
spelling-theWord = Doğrusu
spelling-unknown = Daha bir şey yazmadın. Haydi, bir dene!
spelling-tryIt = Deneyeyim
spelling-dontKnow = Bilmiyorum
spelling-lookRules = Kelimeye bak, sonra gizle ve yaz. Yanlış yazarsan yazdığın, doğrusunun üstünde görünür; farklı yerler ayraç içine alınır. Büyük küçük harf fark etmez.
spelling-clueRules = İpucuna uyan kelimeyi yaz. Tek hakkın var. Büyük küçük harf fark etmez.
spelling-spokenWord = { $word }: { $letters }
spelling-spokenCorrection = Yazdığın: { $typed }. Doğrusu: { $right }.
spelling-spokenMissing = Eksik: { QUOTED($right) }.
spelling-spokenExtra = Fazla: { QUOTED($typed) }.
spelling-spokenReplaced = { QUOTED($typed) } değil, { QUOTED($right) } olacak.
spelling-hide = gizle
spelling-check = kontrol
spelling-showAgain = yine bak
spelling-skip = pas
spelling-letters = harfler
spelling-closeLetters = tamam
spelling-insert = ekle
spelling-again = yeniden

## Names of the modes

modes-play = Oyna ve Konular
modes-evil = Kurnaz rakip
modes-daily = Günün kelimesi
modes-archive = Geçmiş günler
modes-practice = Alıştırma
modes-spell = Yazmayı öğren
modes-word = Seçilen kelime
modes-homework = Ödev
modes-match = Maç
modes-quest = Macera
modes-sprint = Hız yarışı

## Headings above a round

heading-daily = Günlük #{ DIGITS($number) }
heading-practice =
    { $due ->
        [0] Alıştırma
       *[other] Alıştırma: { $due } kelime
    }
heading-wordOf = Kelime { $number }/{ $total }
heading-chosenWord = Seçilen kelime

## Progress in a game

news-dailyStreak = Günlük seri: { $days } gün.
news-practiceLeft = Çalışılacak { $left } kelime kaldı.
news-restsFor =
    { $days ->
        [1] Bu kelime yarın yine sorulacak.
       *[other] Bu kelime { $days } gün sonra yine sorulacak.
    }
news-learnt = Bu kelimeyi öğrendin!
news-noneDue = Bugünlük tekrarlar bitti. Aferin!
news-sameWordNext = Çalışılacak tek kelime az önce gördüğün kelime. Biraz ara verirsen aklında daha iyi kalır.
news-nothingToPractise = Çalışılacak kelime yok. Birkaç tur oyna: bulamadığın her kelime buraya gelir.
news-wordsToGo =
    { $left ->
        [0] Bu son kelimeydi!
       *[other] { $left } kelime kaldı.
    }
news-toPractise = Alıştırma’da seni bekleyenler: { COMMAS($answers) }.
news-finished = Bitti: { $total } kelimeden { $won } tanesini buldun. Bu dosyayı teslim et: { $file }
news-stopped =
    { $unplayed ->
        [0] Yalnızca yeniden deneyeceğin kelimeler kaldı; sonra devam edebilirsin. Burada bırakırsan bu dosyayı teslim et: { $file }
       *[other] Bitirdiğin kelimeler: { $played }/{ $total }. Sonra devam edebilirsin. Burada bırakırsan bu dosyayı teslim et: { $file }
    }
news-speltRight =
    { $won ->
        [0] Bitti! Zordu ama çalıştıkça kolaylaşacak.
       *[other] { $total } kelimeden { $won } tanesini ilk denemede doğru yazdın.
    }
news-comesAgain = Bu kelimeyi bir daha deneyeceksin.
news-turn = { $name }, sıra sende!
news-wordFound = { $name } buldu! Bonus { SIGNED($points) }
news-setterScores = Kimse bulamadı. { $name } { SIGNED($points) }
news-nobodyFound = Kimse bulamadı.
news-standing = { $place }. { $name }: { $points } puan, { $words } kelime
news-winners =
    { COUNT($winners) ->
        [1] Kazanan: { COMMAS($winners) }!
       *[other] { AND($winners) } berabere!
    }
news-bestScore = Yeni rekor: { DIGITS($score) } puan!
news-bestStreak = Yeni rekor: üst üste { $wins } galibiyet!
news-finishedElsewhere = Bu kelime başka bir pencerede bitirildi; bu deneme sayılmaz.
news-questSeed = Macera { $seed }
news-questGoal = Kalplerin bitmeden on kelime bul: her kalp bir can. Kelimenin tamamı için /word TAHMİN yaz.
news-questScoring = Üst üste doğrular puan, puanlar da kalp kazandırır. Kelimenin tamamını yazarsan puan yerine altın alırsın.
news-replayedSeed = Bu macerayı daha önce oynadın; rekor sayılmaz, yeni kademe de açmaz.
news-tally = Kombo { $combo }, puan { $points }, çarpan { $multiplier }
news-nextHeart = Puanın { $score }. Sıradaki kalp { $nextAt } puanda.
news-coinPoints = Kalan { $coins } altın: +{ $points }
news-cluePoints = Alınan { $clues } ipucu: -{ $points }
news-finalScore = Toplam puanın: { $score }.
news-stakeOpened = Kademe { $stake }/{ $MAX_STAKE } açıldı.
news-fork = { $number }. kelime için hangi yol?
news-shop = Bir tılsım ve istediğin kadar kalp alabilirsin.
news-rareLetters = Nadir harfler: { $rare }
news-earned = Bu kelime toplam { $coins } altın kazandırdı.
news-questEnd = Macera bitti: { $words }/{ $QUEST_WORDS } kelime
news-questComplete = Macera tamamlandı: { $words }/{ $QUEST_WORDS } kelime

## Answers to a mode's questions

options-playOn = Yeni kelime oyna
options-practiseOn = Alıştırmaya devam et
options-playAgain = Yeniden oyna (sayılmaz)
options-endMatch = Şimdi bitir, kazananı gör

## A waiting round

waiting-title = Bekleyen bir tur var
waiting-question = Yeni kelimeye başlarsan bekleyen turda pes etmiş sayılırsın.
waiting-resume = Bekleyen tura devam et
waiting-giveUp = Pes et, yenisine başla
waiting-playOn = Bir tur oyna
waiting-back = Geri

## I guess your word

reverse-title = Kelimeni bileyim
reverse-rules = Sen aklından bir kelime tut, ben harflerini tahmin edeyim. Söylediğim harf varsa geçtiği her yeri işaretle, sonra Enter tuşuna bas. Yoksa yalnızca Enter tuşuna bas. { $SOLVER_LIVES } hata yaparsam sen kazanırsın.
reverse-askLength = Aklından bir kelime tut, kimseye söyleme. Kaç harfli?
reverse-length = Harf sayısı
reverse-lengthHelp = Bir sayı yaz. En çok kısa kelimelerde zorlanırım!
reverse-badLength = Yalnızca harf sayısını yaz: en az { $min }, en çok { $max }.
reverse-question = Kelimende { QUOTED($letter) } harfi var mı?
reverse-yesOrNo = Varsa ← → ve Boşluk ile işaretle. Yoksa Enter tuşuna bas.
reverse-where = Nerede? ← → ile git, Boşluk ile işaretle. Hayır için h.
reverse-anyMore = Başka varsa işaretle, sonra Enter.
reverse-here = Evet, burada
reverse-hereToo = Burada da
reverse-notThere = Hayır
reverse-thatIsAll = Hepsi bu
reverse-place = { $place }. harf
reverse-known =
    { $words ->
        [0] Bildiklerim uymuyor. Yine de deneyeyim!
       *[other] Buna uyan { $words } kelime biliyorum.
    }
reverse-solved = Buldum! Kelimen: { $word }
reverse-beaten = Kazandın! Canım kalmadı. Enter tuşuna bas, kelimeni söyle.
reverse-askWord = Kazandın! Kelimen neydi?
reverse-word = Kelime
reverse-wordHelp = Cevaplarınla karşılaştıracağım.
reverse-wrongLength = { QUOTED($word) } { $length } harfli ama sen { $told } demiştin. Yazımına bir bak.
reverse-wrongReply =
    Hımm! { QUOTED($letter) } harfi { COUNT($said) ->
        [0] yok
       *[other] { AND($said) } sırada
    } demiştin ama { QUOTED($word) } kelimesinde { COUNT($truth) ->
        [0] yok
       *[other] { AND($truth) } sırada
    }.
reverse-allFits = { QUOTED($word) } bütün cevaplarına uyuyor. Güzel oynadın!
reverse-isNew = Bu kelimeyi bilmiyordum.
reverse-learnt = Ekledim. Bir dahaki sefere bilirim.
reverse-learn = Kelimelerim listesine ekle
reverse-playAgain = Yeniden oyna
reverse-start = başla
reverse-mark = işaretle
reverse-markPlace = o yeri işaretle
reverse-done = tamam
reverse-no = hayır
reverse-undo = geri al
reverse-again = yeniden
reverse-tell = söyle
reverse-placeNumber = { $place }.

## Daily word

calendar-weekdays = Pt Sa Ça Pe Cu Ct Pz
calendar-today = Bugün
calendar-won =
    { $misses ->
        [0] hatasız bulundu
       *[other] { $misses } hatayla bulundu
    }
calendar-lost = bulunamadı
calendar-playedForFun = eğlencesine oynandı
calendar-notPlayed = oynanmadı
calendar-nextWord =
    { $hours ->
        [0] Yeni kelime { $minutes } dakika sonra.
       *[other] Yeni kelime { $hours } sa { $minutes } dk sonra.
    }
calendar-streak = Seri { $days }
calendar-tally = Bu ay: { $won } bulundu, { $lost } kaçtı
calendar-uncounted = Eğlencesine: sonucu sayılmaz.
calendar-play = oyna
calendar-playForFun = eğlencesine
calendar-otherDay = gün
calendar-otherMonth = ay

## Sharing

share-sent = Terminalin izin veriyorsa panoya kopyalandı. Çıkışta da yazılır.
share-action = paylaş

## Match

match-label = Maç
match-about = 2-6 takım ya da oyuncu, listeden gelen ya da gizlice yazılan kelimeleri arar.
match-rules = Takımlar aynı kelimeyi sırayla tahmin eder; canlar ortaktır. Doğru harf, açtığı her kutu için bir puan getirir ve sıra takımda kalır. Hatada sıra geçer. Kelimeyi tamamlayan { $WORD_BONUS } puan daha alır. Gizli kelimeyi kimse bulamazsa bu puanı onu yazan takım alır. Puanlar eşitse daha çok kelime bulan kazanır.
match-start-label = Maçı başlat
match-start-about = Bilen puan alır ve devam eder. Hatada sıra geçer.
match-teams-label = Takımlar
match-teams-about = Kaç takım ya da oyuncu yarışacak?
match-team = { $number }. takım
match-teamNames-red = Kırmızı
match-teamNames-blue = Mavi
match-teamNames-green = Yeşil
match-teamNames-gold = Sarı
match-teamNames-pink = Pembe
match-teamNames-cyan = Turkuaz
match-teamHelp = Ad yazmak için Enter tuşuna bas.
match-nameHelp = Kısa adlar tahtada daha büyük görünür. Boş bırakırsan { $name } kalır.
match-longName = Ad en çok { $maxLength } karakter olabilir.
match-nameTaken = Bu ad başka bir takımın.
match-source-label = Kaynak
match-source-about = Bir liste ya da takımların birbirine sırayla yazdığı kelimeler.
match-typed-label = Gizli kelimeler
match-typed-detail = sırayla yazılır
match-typed-about = Sırayla bir takım yazar, diğerleri tahmin eder. Bu maç kaydedilmez.
match-words-label = Kelime sayısı
match-words-about = Takım sayısının katı olursa her takım eşit sayıda başlar.
match-clues-label = İpuçları
match-clues-about = İpuçları baştan görünsün mü?
match-shown = Açık
match-hidden = Gizli
match-waitingQuestion = Bekleyen maç: { COMMAS($teams) }. Listeyle yeni maç kurarsan bu silinir.
match-resume = Maça devam et
match-another = Yeni maç kur
match-secret = Gizli kelime
match-secretHelp = { $setter }, bir kelime ya da söz yaz. Diğerleri bakmasın!
match-clue = İpucu
match-clueHelp = Şart değil. Herkes baştan görür.
match-points = { $name }: { $points } puan
match-takenBack = Bu tahmin geri alındı.
match-leaveTitle = Maç dursun mu?
match-notSaved = Gizli kelime maçı kaydedilmez; sonra devam edemezsin.
match-keepPlaying = Oyuna dön
match-pause = Menüdeki Devam et’te beklesin
match-place = { $place }.
match-wordsWon = { $words } kelime
match-pointsWon = { $points } puan
match-begin = başla
match-undo = geri al
match-stop = durdur
match-rematch = rövanş

## Quest

quest-title = Macera
quest-about = Kalplerin bitmeden on kelime bul. Üst üste doğrular puan, puanlar kalp kazandırır; altınla tılsım alırsın.
quest-help-thisQuest = Bu macera
quest-help-hearts = Elindeki kalplerle on kelime bul. Her hata bir kalp götürür. Son kelimede karşına kurnaz rakip çıkar: senden kaçmak için kelimesini değiştirir ama asla yalan söylemez. Kuralı en baştan haritada yazar.
quest-help-score = Üst üste doğrular kombo yapar. İlk doğru, açtığı her kutu için 1 puan getirir, ikincisi 2 puan; böyle sürer. Hata komboyu bitirir. Tılsımlar kelimenin puanını katlar. Puanın kalp kazandırır; her kalp için öncekinden daha çok puan gerekir.
quest-help-coinsTitle = Altınlar
quest-help-coins = Kelimeyi Enter ile cevaplarsan kapalı kutular puan getirmez ama her { $BLANKS_PER_COIN } kutu bir altın verir. Her yıldız iki altın verir: ilk yıldızı kelimeyi bulunca, ikincisini en çok iki hatayla, üçüncüsünü hiç hata yapmayınca ya da üç kutuyu birden bilince alırsın. Dükkândan bir tılsım ve istediğin kadar kalp alabilirsin. Tılsım sonraki her kelimede çalışır. Rakibi yenersen kalan her altın, puanını %{ $COIN_PERCENT } artırır.
quest-help-clue = Kolayda her ipucu bedava. Orta ve zorda Tab tuşuna basıp altınla alırsın. Her ipucu ayrıca üçüncü yıldızı ve toplam puanının üçte birini götürür; o kelime de artık puan getirmez.
quest-charms-umbrella-name = Şemsiye
quest-charms-umbrella-about = Her kelimede ilk yanlış sesli harfin kalp götürmez.
quest-charms-dice-name = Zar
quest-charms-dice-about = Her kelimede ilk tahminin yanlışsa kalp götürmez.
quest-charms-boomerang-name = Bumerang
quest-charms-boomerang-about = Kombon her kelimede { $BOOMERANG_TIMES } hataya dayanır.
quest-charms-lantern-name = Fener
quest-charms-lantern-about = Üst üste iki hata bir harf açar (her kelimede bir kez).
quest-charms-key-name = Anahtar
quest-charms-key-about = Her kelimenin ilk harfini açar.
quest-charms-comet-name = Göktaşı
quest-charms-comet-about = Her kelimede kombo { $COMET_COMBO } olunca { $COMET_LETTERS } yanlış harf elenir.
quest-charms-broom-name = Süpürge
quest-charms-broom-about = Her kelimeden önce { $BROOM_LETTERS } yanlış harfi süpürür.
quest-charms-bell-name = Çan
quest-charms-bell-about = Bir sesli harf bulunca yanlış seslilerin hepsi elenir.
quest-charms-domino-name = Domino
quest-charms-domino-about = Kombo { $DOMINO_COMBO } ve üstündeyken her doğru, çarpanı 1 artırır.
quest-charms-clover-name = Yonca
quest-charms-clover-about = Bulduğun her nadir harf, çarpanı { $CLOVER_MULTIPLIER } artırır.
quest-charms-cherries-name = Kiraz
quest-charms-cherries-about = Birden çok kutu açan her harf, çarpanı { $CHERRIES_MULTIPLIER } artırır.
quest-charms-crown-name = Taç
quest-charms-crown-about = Kelimeyi cevaplayınca her kapalı kutu, çarpanı { $CROWN_MULTIPLIER } artırır.
quest-charms-piggy-name = Kumbara
quest-charms-piggy-about = Sesli harf denemeden bulduğun ilk { $PIGGY_TIMES } sessizin her biri { $PIGGY_COINS } altın verir.
quest-charms-magnet-name = Mıknatıs
quest-charms-magnet-about = Başka bir tılsım parlayınca çarpanı 1 artırır (hatalar hariç).
quest-charms-rocket-name = Roket
quest-charms-rocket-about = Kombon iki kat hızlı büyür.
quest-charms-gem-name = Elmas
quest-charms-gem-about = Kombo { $GEM_COMBO } olunca kelimenin puanı × { $GEM_FACTOR } olur.
quest-hostRuleTitle = Rakibin { $QUEST_WORDS }. kelimedeki kuralı
quest-hostRules-doubleMiss = Her hata iki kalp götürür.
quest-hostRules-wrongVowel = Yanlış sesli harf üç kalp götürür.
quest-hostRules-toll = { $TOLL_COINS } altın getir, yoksa { $TOLL_HEARTS } kalp gider.
quest-hostRules-tax = Taşıdığın her tılsım bir kalp götürür.
quest-hostRules-thief = Aldığın ilk tılsımı çalar.
quest-hostRules-fog = Tılsımlar harf açamaz, eleyemez.
quest-stake = Kademe { $stake }
quest-stakes = Her kademe öncekilere bir engel ekler. Kazanınca sonraki açılır.
quest-allStakes = Her kademe öncekilere bir engel ekler.
quest-noHardship = Engel yok.
quest-hardships-secondRule = Rakibin iki kuralı var.
quest-hardships-hiddenTopics = Kelimelerin konuları gizli.
quest-hardships-shortWords = Kelimeler kısa.
quest-hardships-scarceHearts = Kalpler yarıya iner, fiyatları iki katına çıkar.
quest-points = { $points } puan
quest-hearts = { $hearts } kalp
quest-coins = { $coins } altın
quest-letters = { $letters } harf
quest-record = { $words }/{ $QUEST_WORDS } kelime, { $stars } yıldız
quest-scoredRecord = { $words }/{ $QUEST_WORDS } kelime, { $score } puan
quest-best = Rekorun: { $record }.
quest-newBest = Yeni rekor: { $record }!
quest-newRecord = Şimdiye kadarki en iyi maceran!
quest-shows = { QUOTED($letters) } açıldı
quest-crossesOut = { QUOTED($letters) } elendi
quest-gift-combo = kombo +{ $combo }
quest-gift-multiplier = çarpan +{ $multiplier }
quest-gift-factor = puan × { $factor }
quest-gift-entryPenalty = Rakip { $hearts } kalbini aldı.
quest-gift-missPenalty = Rakip { $hearts } kalbini daha aldı.
quest-gift-scoreHearts = Puanınla { $hearts } kalp kazandın!
quest-gift-naming = Cevabın { $coins } altın kazandırdı.
quest-start = Maceraya başla
quest-goOn = Devam et: kelime { $number }/{ $QUEST_WORDS }
quest-startAnother = Pes et, yenisine başla
quest-keepWaiting = Kalsın
quest-daily = Günün macerası
quest-dailyPlayed = oynandı
quest-withSeed = Arkadaşının macerasını oyna
quest-seed = Kod
quest-seedHelp = Arkadaşının paylaştığı kodu yaz. Zorluk ve dil aynıysa macera da aynı olur.
quest-badSeed = 1-{ $maxLength } karakterlik bir kod yaz.
quest-hiddenTopic = Gizli konu
quest-fork = Hangi yol?
quest-firstFork = Kalplerin bitmeden on kelime bul. Hangi yoldan gidelim?
quest-shop = Dükkân
quest-lastShopTitle = Son dükkân
quest-heart = Kalp
quest-blockedByHost = Rakibe karşı işe yaramaz.
quest-heartAbout = Bir kalp daha, bir hata hakkı daha.
quest-leave = Yola devam
quest-leaveAbout = Altınlarını sonraki dükkâna sakla.
quest-coinsScore = Kazanırsan kalan her altın, puanını %{ $COIN_PERCENT } artırır.
quest-lacks = Bunun için { $coins } altın daha gerek.
quest-bought = Yeni tılsım: { $name }!
quest-boughtHeart = Bir kalp aldın!
quest-bounty = Kısa kelime daha zordur, { $coins } altın fazla verir.
quest-longerWord = Uzun kelime kendini daha çok ele verir, daha çok puan getirebilir.
quest-host = Kurnaz rakip
quest-hostSpeech = “Son kelime benim! Harflerinden kaçmak için onu değiştiririm ama asla yalan söylemem.”
quest-tips-combo = Bir harfe bas. Üst üste her doğru daha çok puan getirir.
quest-tips-solve = Kelimeyi bildin mi? Puan için harflerini yaz, altın için Enter ile cevapla.
quest-crossedOut = Elenenler
quest-heartOffer = Kalbe { $points } puan kaldı
quest-solveOffer = Şimdi bil: +{ $coins } altın
quest-offerClue = Takıldın mı? Tab ile ipucu satın al.
quest-clueQuestion = İpucu { $coins } altın, bir yıldız ve toplam puanının üçte birini götürür. Bu kelime de artık puan getirmez.
quest-hostIntro = Onu köşeye sıkıştır!
quest-resign = Macerayı bırak
quest-resignQuestion = Yalnızca bu kelime değil, bütün macera biter. Pes ediyor musun?
quest-outOfHearts = Kalplerin bitti.
quest-yourCharms = Tılsımların
quest-complete = Kurnaz rakibi yendin!
quest-over =
    { $words ->
        [0] Zor bir başlangıç! Yeni macerada yeni kelimeler var.
       *[other] { $words } kelime buldun. Daha ileri gidebilir misin?
    }
quest-overAtHost = Az kalmıştı! Bir tek rakibi yenemedin.
quest-purse = Çantanda { AND($items) } var.
quest-path = Geçtiğin yol: { COMMAS($words) }
quest-aHeart = Bir kalp
quest-go = git
quest-buy = al
quest-again = yeniden
quest-harder = daha zor

## Sprint

sprint-title = Hız yarışı
sprint-about = İki dakikada kaç kelime bulabilirsin?
sprint-intro = İki dakikada bulabildiğin kadar kelime bul. Hata { $miss }, pas { $skip } saniye götürür.
sprint-rules = İki dakikada bulabildiğin kadar kelime bul. İpuçları hep açık, can yok: hata yapınca da pas geçince de süren azalır. Sen bunu okurken süre işlemez.
sprint-start = Süreyi başlat
sprint-goOn = Devam et ({ CLOCK($seconds) } kaldı)
sprint-startAnother = Pes et, yenisine başla
sprint-best = Rekorun: { $words } kelime.
sprint-newBest = Yeni rekor: { $words } kelime!
sprint-words = { $words } kelime
sprint-cost = -{ $seconds } sn
sprint-found = Evet, { $word }! Sıradaki:
sprint-skipped = Cevap: { $word }. Sıradaki:
sprint-skipFor = Pas geç ({ $seconds } saniye)
sprint-timeUp = Süre doldu! { $words } kelime buldun.
sprint-notFound = Bulamadıkların: { COMMAS($words) }
sprint-spokenClock = En çok { $seconds } saniye kaldı
sprint-skip = pas
sprint-again = yeniden

## Review

review-title = İnceleme: { $word }
review-tips-likelier = { $board } açıkken { QUOTED($guess) } yerine { QUOTED($letter) } daha iyi olurdu. İhtimali { PERCENT($chance) } idi, seninkinin ise yalnızca { PERCENT($guessChance) }.
review-tips-worthTrying = { $board } açıkken { QUOTED($letter) } harfini deneyebilirdin. İhtimali { PERCENT($chance) } idi.
review-tips-hints = Joker yıldız götürür. Bir dahaki sefere önce kendin bir harf dene.
review-tips-spelling = Az kalmıştı! { $guess } değil, { $answer } diye yazılır.
review-tips-word = { $board } açıkken durup bir kelime düşün. En uygunu { QUOTED($answer) } idi.
review-tips-wordInTopic = { $board } açıkken konuyu düşün: { $topic }. En uygun kelime { QUOTED($answer) } idi.
review-tips-sooner = Daha { $board } açıkken kelimenin tamamını yazabilirdin: { $answer }.
review-tips-soonerInTopic = { $topic } konusunda, daha { $board } açıkken kelimenin tamamını yazabilirdin: { $answer }.
review-tips-crowd = Tahminlerin iyiydi ama { $board } için başka seçenek de vardı: { AND($others) }.
review-tips-sensible = İyi bir tahmin de tutmayabilir. Harfleri böyle seçmeye devam et.
review-tips-wild = Açılan harflere bak, yanlarına hangileri gelebilir diye düşün.
review-tips-clue = Takılınca Tab tuşuna basıp ipucu iste.
review-tips-name = İpucundan bildin! Bir dahaki sefere Enter tuşuna basıp kelimenin tamamını yaz.
review-tips-flawless = Harika oynadın: tek hata bile yok!
review-turningPoints-hint = jokerle gelen { $letter }
review-turningPoints-clue = Dönüm noktası: ipucu. Sonra hiç hata yapmadın.
review-turningPoints-slump = Dönüm noktası: { $board } açıkken üst üste { $misses } hata.
review-turningPoints-ruledOut = Dönüm noktası: { $move } tutmadı ama en çok kelimeyi eledi.
review-turningPoints-opened = Dönüm noktası: en çok { $move } işe yaradı. Tahta { $board } oldu.
review-turningPoints-leftOnly = Dönüm noktası: { $move } ile geriye yalnızca { AND($words) } kaldı.
review-turningPoints-cutDown = Dönüm noktası: { $move } ile { $from } kelimeden geriye { $to } tane kaldı.
review-unjudged = Oyun buna benzer { LANGUAGE($language) } kelime bilmiyor; hamlelerini değerlendirmeden gösteriyor.
review-lessonTitle = Aklında olsun
review-detailsTitle = Nasıl oynadın?
review-skill = Beceri
review-luck = Şans
review-noSkill = ölçülecek tahmin yok
review-noLuck = iş şansa kalmadı
review-noLuckWithClue = ipucu varken ölçülmez
review-solverWon =
    { $misses ->
        [0] Bilgisayar hatasız bulurdu. Senin hata sayın: { $yours }.
       *[other] Bilgisayar { $misses } hatayla bulurdu. Senin hata sayın: { $yours }.
    }
review-solverHasNoTopic = Bilgisayara konu söylenmez.
review-solverLost = Bilgisayar bu kelimeyi bulamazdı.
review-columns-move = Hamle
review-columns-board = Tahta
review-columns-chance = İhtimal
review-columns-words = Kalan
review-columns-verdict = Yorum
review-wordsLeft = { $words } kelime kaldı
review-noKnownWord = bilinen kelime yok
review-manyLeft = { $words }+ kelime kaldı
review-verdicts-great = Harika tahmin
review-verdicts-good = İyi tahmin
review-verdicts-fair = Fena değil
review-verdicts-lucky = Şanslısın!
review-verdicts-unlucky = Akıllıca ama tutmadı
review-verdicts-goodTry = İyi deneme
review-verdicts-worthATry = Denemeye değer
review-verdicts-longShot = Zayıf ihtimal
review-verdicts-named = Bildin!
review-verdicts-misspelt = Az kalmıştı!
review-verdicts-known = Biliyordun
review-verdicts-fromClue = İpucuyla
review-verdicts-fromHint = Jokerden sonra
review-dodged = Akıllıca ama kaçtı
review-withBetter = { $verdict } · daha iyisi: { $letter }
review-spelledOut = Harf harf yazdın
review-onlyOne = Tek kelime uyuyordu
review-hint = Joker
review-hintsTaken-clue = İpucunu gösterdi
review-hintsTaken-reveal = { QUOTED($letter) } harfini açtı
review-hintsTaken-best = En iyi tahmini söyledi
review-dodgesTitle = Rakip nasıl kaçtı?
review-dodge =
    { $more ->
        [0] { $guess }: { QUOTED($word) } kelimesini bıraktı
       *[other] { $guess }: { QUOTED($word) } kelimesini ve { $more } kelimeyi daha bıraktı
    }
review-hits = Doğrular
review-misses = { $misses } hata
review-hints = { $hints } joker
review-bonus = Bonus
review-score = Puan
review-meaning = Yorumlar ve beceri, her hamlede en iyi tahmine ne kadar yaklaştığını gösterir. Tahminlerin beklendiği kadar tutarsa şans 50 olur.
review-withTopic = İhtimaller konuyu hesaba katar ama yorumlar o konunun kelimelerini bilmeni beklemez.
review-luckLimit = Kaybedilen ya da üst üste çok hata yapılan tur hiçbir zaman şanslı sayılmaz.
review-withClue = İpucu açıldıktan sonra doğrular şans değil, bilgi sayılır.
review-withHints = Puanla aldığın her joker becerini düşürür.
review-phrase = Sözler kelime kelime değerlendirilir.
review-fewWords = Oyun az sayıda { LANGUAGE($language) } kelime biliyor; başkaları da uyabilir.
review-evil = Kurnaz rakip cevaplarını seni zorlamak için seçer; şansına pek güvenme.

## Statistics

statistics-title = İstatistikler: { $name }
statistics-none = { $name } henüz hiç tur bitirmedi. Esc tuşuna basıp Oyna’yı seç; sonuçların burada görünecek.
statistics-page = sayfa
statistics-overview = Özet
statistics-skill = Beceri
statistics-judging = Turların inceleniyor…
statistics-noSkill = Becerin henüz ölçülmedi. Bir tur oyna, burada görünsün.
statistics-skillSoFar = { $rounds } turdaki becerin: { $latest }.
statistics-trend = Son { $rounds } turdaki becerin: { $latest }. Daha önce: { $earliest }.
statistics-chartedDay = { $rounds } tur, { DAY($date) }
statistics-chartedDays = { $rounds } tur, { DAY($date) } - { DAY($lastDate) }
statistics-skillMeaning = Beceri, en iyi tahminlere ne kadar yaklaştığını gösterir. Ayrıntısı için tur bitince Tab tuşuna bas.
statistics-records = Rekorlar
statistics-quests = Macera
statistics-sprints = Hız yarışı
statistics-words = Kelime
statistics-misses = Hata
statistics-topTen = İlk on
statistics-noTopTen = Henüz galibiyet yok. Oyna, Konular ve Günün kelimesi burada sayılır.
statistics-ranked = Serilerde ve en yüksek puanda yalnızca Oyna, Konular ve Günün kelimesi sayılır.
statistics-played = Tur
statistics-won = Bulunan
statistics-wonShare = { $won } ({ PERCENT($share) })
statistics-currentStreak = Şimdiki seri
statistics-bestStreak = En uzun seri
statistics-bestScore = En yüksek puan
statistics-averageScore = Ortalama puan
statistics-averageLives = Ortalama kalan can
statistics-dailyStreak = Günlük seri
statistics-days = { $days } gün
statistics-stars = Yıldız
statistics-stake = Kademe
statistics-wonWithHints = Jokerle bulunan
statistics-hints = Alınan joker
statistics-byMisses = Kaç hatayla buldun?
statistics-lost = kayıp
statistics-recentScores = Son puanlar
statistics-mode = Oyun
statistics-difficulty = Zorluk
statistics-topic = Konu
statistics-average = Ort.
statistics-score = Puan
statistics-word = Kelime

## Settings

settings-title = Ayarlar
settings-rows-difficulty-label = Zorluk
settings-rows-difficulty-about = Hazır kelimeleri ve puanı belirler. Kolay: 8 can, bedava ipucu. Orta: 6. Zor: 5.
settings-rows-rules-label = Kurallar
settings-rows-rules-about = Klasik: hata can götürür. Sayılı hak: her tahmin sayılır. Kurnaz: kelime kaçar.
settings-rows-lives-label = Can
settings-rows-lives-about = Tur kaç hatada biter? Otomatik, zorluğa uyar. Sayılı hakta tahminler sayılır.
settings-rows-list-label = Liste
settings-rows-list-about = Oynanacak kelimeler. Tüm kelimeler: dilin bütün konuları ve senin eklediklerin.
settings-rows-language-label = Kelime dili
settings-rows-language-about = Hazır kelimelerin ve günün kelimesinin dili.
settings-rows-interface-label = Menü dili
settings-rows-interface-about = Menülerin ve mesajların dili. Otomatik, bilgisayarın diline uyar.
settings-rows-accents-label = Aksanlar
settings-rows-accents-about = Esnek: a harfi â’yı da bulur. Ayrı: aksanlı her harf ayrı bir tahmindir.
settings-rows-picture-label = Resim
settings-rows-picture-about = Her hatada değişen resim.
settings-rows-theme-label = Tema
settings-rows-theme-about = Renkler. Belirgin temada soluk yazı yok, Renksiz temada hiç renk yok.
settings-rows-animation-label = Animasyon
settings-rows-animation-about = Tahminler parlar, kazanınca konfeti yağar. Beklemen gerekmez.
settings-rows-name-label = Ad
settings-rows-name-about = Kim oynuyor? Her ad ayrı bir oyuncudur; ayarları ve istatistikleri ayrıdır.
settings-values-easy = Kolay
settings-values-medium = Orta
settings-values-hard = Zor
settings-values-classic = Klasik
settings-values-budget = Sayılı hak
settings-values-evil = Kurnaz
settings-values-auto = Otomatik
settings-values-forgiving = Esnek
settings-values-exact = Ayrı
settings-values-gallows = Darağacı
settings-values-snowman = Kardan adam
settings-values-balloons = Balonlar
settings-values-none = Yok
settings-values-default = Standart
settings-values-high-contrast = Belirgin
settings-values-mono = Renksiz
settings-values-on = Açık
settings-values-off = Kapalı
settings-badLives = Can sayısı { $allowed } olmalı.
settings-reset-label = Ayarları sıfırla
settings-reset-about = Ayarlarını ilk hâline döndürür.
settings-resetAction = sıfırla
settings-resetTitle = Sıfırla
settings-resetQuestion = Ayarların ilk hâline dönsün mü? Adın, kelimelerin ve istatistiklerin kalır.
settings-keep = Hayır, ayarlarım kalsın
settings-confirmReset = Evet, sıfırla

## Word editor

editor-title = Kelimeler
editor-position =
    { $words ->
        [0] 0 kelime
       *[other] { $position }/{ $words } kelime
    }
editor-hidden = gizli
editor-searchLabel = Ara
editor-noMatch = Uyan kelime yok. Esc aramayı temizler.
editor-empty = Henüz kelime yok. Eklemek için a, dosyadan almak için i tuşuna bas. Diğer listeler: ← →
editor-unreadable = { CAPITALISED($cause) }. Kelimelerine dokunulmadı. Diğer listeler: ← →
editor-deleteTitle = Listeyi sil
editor-deleteQuestion = { QUOTED($name) } listesi ve içindeki { $words } kelime silinsin mi?
editor-keep = Hayır, kalsın
editor-confirmDelete = Evet, sil
editor-added = { QUOTED($word) } eklendi.
editor-saved = { QUOTED($word) } kaydedildi.
editor-removed = { QUOTED($word) } silindi.
editor-hid = { QUOTED($word) } gizlendi.
editor-restored = { QUOTED($word) } geri geldi.
editor-made = { $name } hazır. Kelime eklemek için a, dosyadan almak için i tuşuna bas.
editor-renamed = Listenin adı artık { $name }, dili { LANGUAGE($language) }.
editor-deleted = { $name } silindi.
editor-imported =
    { $had ->
        [0] { $name } listesine { $added } kelime eklendi.
       *[other] { $name } listesine { $added } kelime eklendi; { $had } kelime zaten vardı.
    }
editor-replaced = { $name } listesi yenilendi: { $added } yeni, { $changed } değişen, { $removed } silinen.
editor-notSaved = Yalnızca çıkana kadar: { $change }
editor-undoHint = u ile geri al.
editor-undone = Geri alındı: { $change }
editor-list = liste
editor-play = bu listeyi oyna
editor-add = ekle
editor-import = içe aktar
editor-export = dışa aktar
editor-edit = düzenle
editor-remove = sil
editor-hide = gizle
editor-restore = geri getir
editor-undo = geri al
editor-search = ara
editor-done = tamam
editor-clear = temizle
editor-newList = yeni liste
editor-rename = adlandır
editor-deleteList = listeyi sil
editor-statistics = istatistik

## Adding and editing a word

entryForm-addTitle = Ekle: { $list }
entryForm-editTitle = Düzenle
entryForm-word = Kelime
entryForm-wordHelp = Herhangi bir dilde kelime ya da söz.
entryForm-nextHelp = Sıradaki kelimeyi yaz. Bitince Esc tuşuna bas.
entryForm-clue = İpucu
entryForm-clueHelp = İpucu şart değil. Enter kaydeder.
entryForm-clueShowsWord = Cevap ipucunda geçiyor. Oyuncular şunu görecek: { $masked }
entryForm-done = tamam

## Naming a list

listForm-newTitle = Yeni liste
listForm-renameTitle = Listeyi adlandır
listForm-name = Ad
listForm-nameHelp = Örneğin “12. hafta”.
listForm-language = Dil
listForm-typeLanguage = Bu kelimeler { LANGUAGE($language) } değil gibi. Dillerini ikinci alana yaz.
listForm-languageHelp = { LANGUAGE($language) } için boş bırak ya da başka bir dilin adını yaz.

## A list's statistics

listStatistics-title = İstatistik: { $list }
listStatistics-words = Kelime
listStatistics-withClue = İpucu olan
listStatistics-shortest = En kısa
listStatistics-longest = En uzun
listStatistics-meanLength = Ort. uzunluk
listStatistics-byLength = Uzunluğa göre
listStatistics-byLetter = En sık harfler

## Import

importing-title = İçe aktar
importing-intro = Kelimelerini yapıştır, dosya yolu yaz ya da dosyayı buraya sürükle. Metin, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki ve KVTML olur.
importing-shortIntro = Kelime yapıştır ya da dosya yolu yaz.
importing-reading = Okunuyor… { PERCENT($share) }
importing-previewTitle = Kelimelere bak
importing-ticked = { $words } kelime
importing-readAs = Biçim: { $format }.
importing-oneSheet = Yalnızca görünen sayfa alınır.
importing-emptySheet = Bu sayfa boş. Diğer sayfalar: ← →
importing-word = Kelime
importing-clue = İpucu
importing-column = sütun { $number }
importing-namedColumn = { $number }: { $name }
importing-encodingHint = Harfler bozuksa e tuşuna bas.
importing-playedAs = Sorulan
importing-clueJoined = İpucu oraya eklenir.
importing-takenFrom = { $heading }, { $name }
importing-leftOut = Alınmadı ({ $name })
importing-questions-word = Kelimeler hangi sütunda?
importing-questions-clue = İpuçları hangi sütunda?
importing-questions-layout = Nasıl okunsun?
importing-questions-separator = Ayırıcı
importing-questions-encoding = Dosyada hangi harfler var?
importing-allColumns = hepsinde
importing-noClues = ipucu yok
importing-ownSeparator = yazacağım ayırıcıyla…
importing-separator = Ayırıcı
importing-separatorHelp = Kelimeyle ipucunun arasındaki işareti yaz, örneğin ::
importing-encodings-UTF-8 = Hepsi (yeni programlar)
importing-encodings-Windows-1252 = Batı Avrupa (Windows)
importing-encodings-Macintosh = Batı Avrupa (eski Mac)
importing-encodings-Windows-1250 = Orta Avrupa
importing-encodings-Windows-1257 = Baltık
importing-encodings-Windows-1254 = Türkçe
importing-encodings-Windows-1251 = Kiril
importing-encodings-Windows-1253 = Yunanca
importing-encodings-Windows-1255 = İbranice
importing-encodings-Windows-1256 = Arapça
importing-encodings-Shift_JIS = Japonca
importing-encodings-GB18030 = Çince
importing-encodings-EUC-KR = Korece
importing-leaveTitle = Aktarmadan çıkılsın mı?
importing-leaveText = İşaretlerin ve seçimlerin kaybolur.
importing-stay = Hayır, bakmaya devam et
importing-leave = Evet, çık
importing-mismatchTitle = Başka bir dil mi?
importing-saveAnyway = Yine de kaydet: { $list }
importing-changesRule = Listedeki { $words } kelimenin sorulan kısmı da değişir.
importing-keepsRule = Bu liste bunlardan { $words } tanesini tabloda görünenden farklı sorar.
importing-saveTitle = { $words } kelimeyi kaydet
importing-addTo = Ekle: { $list }
importing-addAbout =
    { $had ->
        [0] { $added } kelime eklenir.
       *[other] { $added } kelime eklenir. { $had } kelime listede zaten var; ipuçları değişmez.
    }
importing-makeNew = Yeni liste oluştur
importing-makeNewAbout = Kendi adı ve dili olur.
importing-replace = Üzerine yaz: { $list }
importing-replaceAbout =
    { COUNT($removed) ->
        [0] Bunu geri alabilirsin. { $added } yeni, { $changed } değişen, { COUNT($removed) } silinen.
       *[other] Bunu geri alabilirsin. { $added } yeni, { $changed } değişen, { COUNT($removed) } silinen: { AND(FEW(QUOTED($removed))) }.
    }
importing-read = oku
importing-goOn = ileri
importing-tick = seç
importing-untick = çıkar
importing-sheet = sayfa
importing-wordColumn = kelime sütunu
importing-clueColumn = ipucu sütunu
importing-swap = yer değiştir
importing-layout = başka biçim
importing-encoding = harfleri düzelt

## What is played of an entry

answerRule-title = Hangi kısım sorulsun?
answerRule-key = sorulan kısım
answerRule-notes-label = Yalnızca kelime, notlar hariç
answerRule-notes-about = Parantezler ve ekler sorulmaz. “/” ya da “;” ile ayrılanlardan ilki sorulur, diğerleri de doğru sayılır.
answerRule-commas-label = Virgülden önceki kelime
answerRule-commas-about = Notlar sorulmaz; virgül de seçenekleri ayırır. İlki sorulur, diğerleri de doğru sayılır.
answerRule-whole-label = Yazıldığı gibi, tamamı
answerRule-whole-about = Parantez içindekiler dahil her harf sorulur.
answerRule-changed = { $words } kelimenin sorulan kısmı değişti.
answerRule-commaTitle = Virgül seçenek mi ayırıyor?
answerRule-commaText = { $words } satırda virgül var, örneğin { QUOTED($word) }.
answerRule-commaYes = Evet, ilk kelime sorulsun
answerRule-commaNo = Hayır, her biri tek bir söz

## Export

exporting-title = Dışa aktar: { $list }
exporting-intro = Dosyaya bir ad ver. Sonu tablo için .csv, düz metin için .txt olsun.
exporting-done = { $words } kelime { $file } dosyasına yazıldı.

## Classroom

classroom-title = Sınıf
classroom-doHomework-label = Ödevimi yap
classroom-doHomework-about = Öğrenciler için: öğretmeninin verdiği dosyayı aç.
classroom-setHomework-label = Ödev ver
classroom-setHomework-about = Öğretmenler için: bir kelime listesinden ödev dosyası hazırla.
classroom-results-label = Ödev sonuçları
classroom-results-about = Öğretmenler için: gelen dosyalardan kimin ne öğrendiğini gör.
classroom-markbook-about = Öğretmenler için: hafta hafta bütün dönem ve kimin neyi yanlış yaptığı.
classroom-homeworkSet-label = Verdiğin ödevler
classroom-homeworkSet-about = Öğretmenler için: dosyayı yeniden oluştur ya da sonuçlarını gör.
classroom-pickList = Hangi kelimeler?
classroom-listHelp = Kendi listeni eklemek için menüden Kelimeler’i seç.
classroom-words = { $words } kelime

## Setting homework

setHomework-title = Ödev ver
setHomework-make = Dosyayı oluştur
setHomework-makeAbout = { $words } { LANGUAGE($language) } kelime. Herkes her kelimeyi sırayla, bir kez oynar.
setHomework-name-label = Başlık
setHomework-name-about = Öğrenciler bunu her kelimenin üstünde görür.
setHomework-activity = Etkinlik
setHomework-activities-hangman-label = Adam asmaca
setHomework-activities-hangman-about = Öğrenciler her kelimeyi ipucuna bakarak harf harf bulur.
setHomework-activities-spell-label = Yazmayı öğren
setHomework-activities-spell-about = Kelimeye bakar, gizler ve yazarlar. Yanlışlar yine sorulur. İpucu gerekmez.
setHomework-activities-test-label = Sınav
setHomework-activities-test-about = Her kelime ipucuyla bir kez sorulur. İpucu yoksa önce okunur ya da gösterilir.
setHomework-noClues = Bu kelimelerin çoğunun ipucu yok; en uygun etkinlik “Yazmayı öğren”.
setHomework-picture-label = Resim
setHomework-picture-about = Her hatada değişen resim.
setHomework-spellingAccents = Esnek: eksik aksan düzeltilir, sen de görürsün. Ayrı: kelime yanlış sayılır.
setHomework-lives-label = Can
setHomework-lives-about = Kaç hatada kelime kaybedilsin?
setHomework-accents-label = Aksanlar
setHomework-accents-about = Esnek: a harfi â’yı da bulur. Ayrı: aksanlı harf ayrıca tahmin edilir.
setHomework-hints = Jokerler
setHomework-hintLevels-none-label = Yok
setHomework-hintLevels-none-about = İpucu da joker de yok: yalnızca boş kutular görünür.
setHomework-hintLevels-clue-label = İpucu
setHomework-hintLevels-clue-about = İpucu baştan görünür. Başka joker yok.
setHomework-hintLevels-all-label = Hepsi
setHomework-hintLevels-all-about = İpucu görünür; harf ya da en iyi tahmin istenebilir. Kaç kez istendiğini görürsün.
setHomework-fileAbout = Kaydedileceği yer: { $file }
setHomework-fileIntro = Dosya nereye kaydedilsin? Bir klasör ya da tam yol yaz.
setHomework-madeTitle = Ödev hazır
setHomework-givePage = Öğrencilerine bu sayfayı ver:
setHomework-pageAbout = Bir ödeve ya da mesaja ekle veya bir web sitesine koy. Tarayıcıda açılır, kurulum gerekmez. iPad için bağlantı gerekir.
setHomework-handingIn = Her öğrenci bir dosya ya da kod teslim eder. Klasör, zip ya da form yanıtlarını değerlendirmek veya kod yapıştırmak için Ödev sonuçları’nı seç.
setHomework-alsoFile = Oyunu olan öğrenciler bunun yerine { $name } dosyasını kullanabilir.
setHomework-savePackage = Moodle için SCORM zip
setHomework-packageAt = Bunu eğitim platformuna SCORM paketi olarak ekle:
setHomework-tellPupils = { $name } dosyasını İndirilenler’e kaydet. Oyunu (hangman) aç, önce Sınıf’ı, sonra Ödevimi yap’ı seç. Bitince oyunun gösterdiği dosyayı teslim et.
setHomework-done = tamam

## Homework that was set

homeworkSet-none = Bu bilgisayarda henüz ödev verilmedi.
homeworkSet-about = { $activity }, { $words } kelime, { $day } günü verildi.
homeworkSet-before = Bu kelimeleri { $day } günü { QUOTED($title) } adıyla ödev verdin.
homeworkSet-beforeEdited = Bu kelimelerin çoğunu { $day } günü { QUOTED($title) } adıyla ödev verdin. Sonraki değişikliklerin o dosyada yok.
homeworkSet-results = Sonuçlarını gör
homeworkSet-write = Dosyasını yeniden oluştur
homeworkSet-writeAbout = Geç kalan öğrenci ya da kayıp dosya için. Bütün sonuçlar bir arada kalır.
homeworkSet-writeElsewhere = Dosyasını başka klasöre kaydet…
homeworkSet-new = Bu kelimelerle yeni ödev ver
homeworkSet-newAbout = İkinci deneme ya da başka etkinlik için. Sonuçları ayrı değerlendirilir.

## Doing homework

doHomework-title = Ödevim
doHomework-none = Ödev bulunamadı. Öğretmeninin dosyasını İndirilenler’e kaydet.
doHomework-another = Başka dosya aç…
doHomework-lookedIn = Dosya bu klasörde, İndirilenler’de ya da Masaüstü’nde değilse.
doHomework-goOn = Kaldığın yerden devam et.
doHomework-isFinished = Sonucuna bak, teslim dosyasını yeniden al.
doHomework-fileIntro = Ödev dosyasının yolunu yaz ya da dosyayı buraya sürükle.
doHomework-cannotOpen = açılamıyor
doHomework-notBegun = { $total } kelime
doHomework-progress = { $played }/{ $total } oynandı
doHomework-finished = bitti
doHomework-who = Sen kimsin?
doHomework-someoneElse = Başka biri
doHomework-nameHasBegun = Bu adla biri bu ödeve başlamış. O sen değilsen adına bir şey ekle.
doHomework-nameIntro = Ödev: { $title }
doHomework-name = Adın
doHomework-nameHelp = Adını ve soyadını yaz ki öğretmenin seni tanısın.
doHomework-start = başla
doHomework-handInSoFar = buraya kadarını dosyaya kaydet
doHomework-allFound =
    { $total ->
        [1] Aferin! Kelimeyi buldun.
       *[other] Aferin! { $total } kelimenin hepsini buldun.
    }
doHomework-someFound =
    { $won ->
        [0] Bitti! Sonucun: { $won }/{ $total } kelime.
       *[other] Bitti! { $total } kelimeden { $won } tanesini buldun.
    }
doHomework-stopped =
    { $unplayed ->
        [0] Yalnızca yeniden deneyeceğin kelimeler kaldı. Sonra “Devam et” ile bitirebilirsin.
       *[other] Bitirdiğin kelimeler: { $played }/{ $total }. Kalanını sonra “Devam et” ile yapabilirsin.
    }
doHomework-handInSoFarTitle = Bırakacaksan bu dosyayı teslim et:
doHomework-youWrote = yazdığın: { COMMAS($tries) }
doHomework-handInFile = Bu dosyayı teslim et: { $file }
doHomework-handIn = Bu dosyayı teslim et:
doHomework-inFolder = Klasörü: { $folder }
doHomework-wordsTitle = Kelimelerin
doHomework-toPractise = Alıştırma’da yine dene
doHomework-folderIntro = Dosyan hangi klasöre kaydedilsin?
doHomework-done = tamam
doHomework-stop = ara ver
doHomework-goOnNow = devam
doHomework-practise = alıştırma
doHomework-writeAgain = başka yere kaydet

## The pupil's web page. Its readers may be seven years old.

page-noScript = Bu ödev burada açılmıyor. Dosyayı kaydedip güncel bir tarayıcıda aç ya da öğretmeninden bağlantı iste.
page-language = Dil
page-about-hangman = Kelimeleri harf harf bul.
page-about-spell = Her kelimeye bak, sonra gizle ve yaz.
page-about-test = Kelimeleri yaz. Her biri için tek hakkın var.
page-hintsCount = Kaç joker kullandığını öğretmenin görecek.
page-nameHelp = Adını ve soyadını yaz. Sonra devam etmek için yine aynı adı yaz.
page-hello = Merhaba, { $name }!
page-start = Başla
page-notSaving = Bu tarayıcı yaptıklarını kaydedemiyor. Ödevini teslim etmeden sayfayı kapatma.
page-otherTab = Başka bir sekmede devam etmişsin. Kaldığın yer burası.
page-stop = Ara ver
page-pickLetter = Bir harf seç.
page-typeLetter = Bir harf yaz
page-letters = Harfler
page-wholeWord = Kelimeyi buldum!
page-backToLetters = Harf seç
page-tryLetter = { QUOTED($letter) } harfini dene.
page-look = Kelimeye iyice bak.
page-lookAgain = Kelimeye bir kez daha iyice bak.
page-ready = Hazırım
page-showAgain = Yine bak
page-listen = Kelimeyi dinle ve yaz.
page-hear = Dinle
page-cannotHear = Duyamıyorum
page-check = Kontrol
page-next = İleri
page-delete = Sil
page-deviceKeyboard = Kendi klavyemi kullan
page-stopped =
    { $unplayed ->
        [0] Yalnızca yeniden deneyeceğin kelimeler kaldı. Sonra devam edebilirsin.
       *[other]
            { $played ->
                [0] Henüz bitirdiğin kelime yok. Sonra devam edebilirsin.
               *[other] { $total } kelimeden { $played } tanesini bitirdin. Sonra devam edebilirsin.
            }
    }
page-goOn = Devam et
page-finishedBefore = Bu adla biri bu ödevi bitirmiş. O sen değilsen “Tamam” düğmesine bas ve adına bir şey ekle.
page-handInTitle = Ödevini teslim et
page-handIn = Öğretmenine dosyanı ya da kodunu göndermelisin.
page-saveFile = Dosyayı kaydet
page-saved = Şimdi İndirilenler’deki { $name } dosyasını öğretmenine gönder.
page-copyCode = Kodu kopyala
page-copied = Kopyalandı! Şimdi bir mesaja yapıştırıp öğretmenine gönder.
page-notCopied = Ödev kodun seçildi. Kopyala, bir mesaja yapıştır ve öğretmenine gönder.
page-notTaken = Önce öğretmenin için dosyanı kaydet ya da kodunu kopyala.
page-code = Ödev kodun
page-handedIn = Sonuçların öğretmenine ulaştı. Bir şey göndermene gerek yok.
page-notHandedIn = Sonuçların gönderilemedi. Dosyanı ya da kodunu teslim et.
page-close = Tamam

## Homework results

classResults-more = ve { $files } dosya daha
classResults-title = Ödev sonuçları
classResults-where = Öğrencilerin dosyaları nerede?
classResults-anotherSource = Başka klasör ya da dosya…
classResults-lookedIn = Dosyalar bu klasörde, İndirilenler’de ya da Masaüstü’nde değilse.
classResults-sourceIntro = Klasörün, zip dosyasının ya da form yanıtlarının yolunu yaz veya sürükle. Kodları da yapıştırabilirsin.
classResults-results = { $results } sonuç
classResults-files = { $files } dosya
classResults-which = Hangi ödev?
classResults-assignmentIntro = Bu ödev başka bir bilgisayarda hazırlanmış. Ödevin .hangman dosyasının yolunu yaz.
classResults-handedIn = { $pupils } öğrenci teslim etti
classResults-grid = Öğrenci
classResults-words = Kelime
classResults-missing =
    { $pupils ->
        [0] Eksik
       *[other] Eksik: { $pupils }
    }
classResults-skipped = Atlanan: { $files }
classResults-toCheck = Kontrol et
classResults-warnings-misfit = Bazı hamleler bu ödeve uymuyor. Değiştirilmiş bir kopyada oynanmış olabilir.
classResults-warnings-sameName = Aynı adla başka bir sonuç var: iki öğrenci ya da ikinci bir deneme.
classResults-warnings-newComputer = İki deneme, kararına göre birleştirildi ama biri yeni bir bilgisayardan. Başka bir öğrencinin olabilir.
classResults-warnings-guessedRow = Bu adda birkaç öğrenci var; bu sonuç bir başkasının olabilir.
classResults-pupil = Öğrenci
classResults-word = Kelime
classResults-status = Durum
classResults-won = Buldu
classResults-misses = Hata
classResults-played = Oynanan
classResults-misspelt = Yanlış yazılan
classResults-misspellings = Yazım yanlışları
classResults-writtenAs = Yazılan
classResults-misspelling = { $text } ({ $pupils })
classResults-hints = Joker
classResults-averageMisses = Ortalama hata
classResults-outOf = { $won }/{ $played }
classResults-statuses-finished = bitirdi
classResults-statuses-unfinished = bitirmedi
classResults-statuses-missing = teslim etmedi
classResults-outcomes-won = buldu
classResults-outcomes-hard = zorlanarak buldu
classResults-outcomes-lost = bulamadı
classResults-outcomes-misspelt = yanlış yazdı: { COMMAS($tries) }
classResults-outcomes-wonMisspelt = buldu, yanlış yazdı: { COMMAS($tries) }
classResults-outcomes-lostMisspelt = bulamadı, yanlış yazdı: { COMMAS($tries) }
classResults-marks-won = buldu
classResults-marks-misspelt = yanlış yazdı
classResults-marks-hard = 3+ hata ya da jokerle buldu
classResults-marks-lost = bulamadı
classResults-marks-unplayed = oynamadı
classResults-spokenRow =
    { COUNT($lost) ->
        [0] { $name }: { $total } kelimeden { $won } tanesini buldu
       *[other] { $name }: { $total } kelimeden { $won } tanesini buldu; bulamadıkları: { COMMAS($lost) }
    }
classResults-spokenMisspelt = Yanlış yazdıkları: { COMMAS($words) }
classResults-nobody = Burada bu ödev için geçerli dosya yok.
classResults-missingNames = Teslim etmeyenler: { COMMAS($names) }
classResults-unlisted = Teslim eden ama sınıf listesiyle tam eşleşmeyen adlar: { COMMAS($names) }
classResults-noClass = Kimin teslim etmediğini görmek için c tuşuna bas ve sınıfındaki adları yaz.
classResults-nobodyMissing = { $pupils } kişilik sınıfında herkes teslim etti.
classResults-missingOf = { $pupils } kişilik sınıfında { $missing } kişi teslim etmedi:
classResults-classTitle = Sınıfın
classResults-classIntro = Adları virgülle ayırarak yaz, bir liste yapıştır ya da dosya yolu yaz.
classResults-names = Adlar
classResults-rejected = { $name } { $fault }.
classResults-pupilSummary = { $total } kelimeden { $won } tanesini buldu; { $misses } hata, { $hints } joker. Yanlış tahminlerde ✗ var.
classResults-spellingSummary = İlk denemede doğru: { $won }/{ $total } kelime.
classResults-shownFirst = Bu kelimelerin ipucu yok. Sesli okunamadığında önce gösterildiler: { COMMAS($words) }
classResults-joined = { $attempts } deneme birleştirildi. Her kelimede ilk deneme sayılır.
classResults-prompts-look = (önce gösterildi)
classResults-prompts-listen = (sesli okundu)
classResults-wholeWord = { QUOTED($word) }
classResults-hint = (joker)
classResults-gaveUp = (pes etti)
classResults-guesses = tahminler
classResults-page = sayfa
classResults-moreWords = diğer kelimeler
classResults-saveWorkbook = tablo kaydet
classResults-saveCsv = CSV kaydet
classResults-newList = bulunamayanları listele
classResults-setClass = sınıf listesi
classResults-who = bu kim?
classResults-saved = Kaydedildi: { $file }
classResults-missedEnding = tekrar
classResults-listMade = Öğrencilerin bulamadığı { $words } kelime, Kelimeler’deki { QUOTED($name) } listesinde.

## Markbook

markbook-title = Not çizelgesi
markbook-allWeeks = Hepsi, not çizelgesinde
markbook-empty = Buradaki sonuçların hiçbiri bu bilgisayarın tanıdığı bir ödeve ait değil.
markbook-toPractise = Çalışılacak
markbook-results = Sonuçlar
markbook-legend = Bulunan kelimeler.  ≠ yazım yanlışı var  … bitirmedi  · teslim etmedi
markbook-unfinished = Bitirmedikleri: { COMMAS($weeks) }.
markbook-spokenEarlier = Enter önceki { $weeks } haftayı da verir
markbook-skipped = { $files } dosya atlandı. Nedeni için Tab.
markbook-nothing = Hiçbir şey teslim edilmedi.
markbook-share = Doğru kelime oranı: { PERCENT($share) }.
markbook-trend-up = İlerliyor: doğru oranı önce { PERCENT($before) }, şimdi { PERCENT($after) }.
markbook-trend-down = Geriliyor: doğru oranı önce { PERCENT($before) }, şimdi { PERCENT($after) }.
markbook-trend-level = Aynı düzeyde: doğru oranı önce { PERCENT($before) }, şimdi { PERCENT($after) }.
markbook-right = { $right }/{ $total } doğru
markbook-misspelt = { $words } yazım yanlışı
markbook-notHandedIn = teslim etmedi
markbook-weeks = Hafta hafta doğrular
markbook-stillWrong =
    { $words ->
        [0] Yanlış kelime kalmadı
       *[other] { $words } kelime hâlâ yanlış
    }
markbook-pupil = öğrenci
markbook-moreWeeks = diğer haftalar
markbook-skippedFiles = atlananlar
markbook-revise = tekrar listesi
markbook-revisionEnding = tekrar
markbook-listMade = Kelimeler’e { AND(QUOTED($names)) } adıyla kaydedildi. Ödev olarak ver ya da Konular’da çalış.

## Pasting the pupils' codes

pasteCodes-label = Kod yapıştır…
pasteCodes-about = Mesajla gelen kodlar için. Diğer sonuçların yanına dosya olarak kaydedilir.
pasteCodes-key = kod yapıştır
pasteCodes-title = Kodlar
pasteCodes-intro = Bir ya da birçok kod yapıştır. Her biri HANGMAN- ile başlar; çevresindeki yazılar sorun olmaz.
pasteCodes-more = Buraya başka kod da yapıştırabilirsin.
pasteCodes-kept = { $codes } alındı
pasteCodes-notKept = { $codes } alınmadı
pasteCodes-keptIn = Dosya olarak kaydedildiği yer: { $folder }
pasteCodes-result = { $pupil }: { $title }, { $played }/{ $total } oynandı
pasteCodes-ofUnknown = { $pupil }: başka bir bilgisayarda hazırlanmış ödev
pasteCodes-seeResults = sonuçları gör

## Classes

classes-unnamed = Sınıfım
classes-size = { $pupils } öğrenci
classes-editPupils = Öğrenci listesini düzenle
classes-addPupils = Öğrencilerin adlarını yaz
classes-rename = Sınıfın adını değiştir
classes-use = { QUOTED($name) } sınıfına geç
classes-new = Yeni sınıf
classes-delete = Sınıfı sil
classes-deleteQuestion = { QUOTED($name) } sınıfı, içindeki adlar ve onlarla ilgili kararların silinsin mi? Öğrencilerin dosyaları kalır.
classes-keep = Kalsın
classes-name = Adı
classes-nameHelp = Örneğin 4-B. Sınıf sonraki haftalar için saklanır.
classes-badName = Sınıf adı 1-{ $maxLength } karakter olmalı.
classes-nameTaken = Bu adda bir sınıfın zaten var.
classes-whoTitle = { $name } kim?
classes-whoHint = Bu kim? Seçmek için w tuşuna bas.
classes-notListed = Bu ad sınıf listesiyle tam eşleşmiyor.
classes-join = Aynı öğrenci: sonuçları birleştir
classes-joinAbout = Her kelimede ilk deneme sayılır; sonraki haftalarda da.
classes-apart = Farklı öğrenciler: ayrı tut
classes-apartAbout = Her biri numara alır, sonraki haftalarda bilgisayarından tanınır.
classes-linkAbout = { $name } adıyla gelenler, sonraki haftalarda da { $pupil } adına yazılır.
classes-guessAbout = Yalnızca yeni bir bilgisayardan { $name } adıyla gelenler { $pupil } adına yazılır.
classes-leave = Olduğu gibi bırak
classes-leaveAbout = { $pupil } adına kayıtlı kalır.
classes-forget = Kararımı geri al
classes-forgetAbout = Bu öğrencinin her sonucu, teslim ederken yazılan ada döner.
classes-someoneElse = Başka biri…
classes-pupilName = Ad
classes-pupilNameHelp = Öğrencinin not çizelgesinde görünecek adı.

## Plain mode

plain-practice = Alıştırma: çalışılacak { $left } kelime kaldı
plain-lives = Can: { $left }
plain-clue = İpucu: { $clue }
plain-word = Kelime: { $board }
plain-missed = Yanlış tahminler: { $guesses }
plain-letterPrompt = Bir harf yaz:{ " " }
plain-hit = Doğru tahmin!
plain-miss = Yanlış!
plain-refusals-not-a-letter = Tahminin tek bir harf olmalı.
plain-refusals-not-a-word = Tahminini komuttan sonra yaz: /word elma gibi.
plain-refusals-repeat = Bunu zaten denedin. Başka bir tahmin yap.
plain-won = Kazandın! Kelime şuydu: { $word }
plain-lost = Tahmin hakkın bitti! Kelime şuydu: { $word }
plain-score = Puan: { DIGITS($total) } (harfler { DIGITS($letters) }, bonus { DIGITS($bonus) })
plain-help =
    Bir harf ya da komut yazıp Enter tuşuna bas:
    /word TAHMİN  kelimenin tamamını tahmin et
    /clue         ipucunu göster
    /letter       bir harf aç
    /best         denenecek en iyi harfi söyle
    /special      ABD klavyesinde olmayan harfleri numarala; /special 2 ikincisini dener
    /resign       pes et
    Joker bir hata kadar puan götürür ama can götürmez.
plain-look = Bak: { $word }
plain-readyPrompt = Hazır mısın?{ " " }
plain-spellPrompt = Kelimeyi yaz:{ " " }
plain-right = Doğru!
plain-spelt = Böyle yazılır: { $word }
plain-written = Listedeki hâli: { $word }
plain-spellingHelp =
    Kelimenin tamamını ya da bir komut yazıp Enter tuşuna bas:
    /special  ABD klavyesinde olmayan harfleri numarala; kelimedeki /2 ikincisinin yerine geçer
    /resign   pes et
plain-noSuchCommand = Böyle bir komut yok. /help yazmayı dene.
plain-noSpecialLetters = Özel harf gerekmiyor; a-z arası yeter.
plain-giveUp = Bekleyen bir tur var; o turda pes etmiş sayılacaksın. Yeni kelimeye başlansın mı?
plain-givenUp = Bekleyen turda pes etmiş sayıldın.
plain-noRound = Bekleyen tur yok; başlamak için "hangman play" yaz.
plain-giveUpQuest = Bekleyen bir macera var. Pes edip yenisine başlamak ister misin?
plain-questGivenUp = Bekleyen macerada pes etmiş sayıldın.
plain-clueForSale = Satılık: /clue. Bedeli { $coins } altın, bir yıldız ve toplam puanının üçte biri
plain-noQuest = Bekleyen macera yok; başlamak için "hangman quest" yaz.
plain-pupilPrompt = Adın:{ " " }
plain-pupilIs = Bu ödevin sahibi { $name }; başka öğrenci için --player AD ekle.
plain-choose = Seç:{ " " }
plain-noSuchOption = 1 ile { $options } arasında bir sayı yaz.
plain-playedToday = Günün kelimesini zaten oynadın; bu tur sayılmaz.
plain-secret = Gizli kelime:{ " " }
plain-secretClue = Varsa ipucu:{ " " }
plain-roundCutShort = Tur bitmeden girdi sona erdi; devam etmek için "hangman play --continue" yaz.
plain-roundCutShortForGuest = Tur bitmeden girdi sona erdi; devam etmek için aynı --player ile "hangman play --continue" yaz.
plain-unsavedCutShort = Tur bitmeden girdi sona erdi; her tahmin için bir satır ver.
plain-questCutShort = Macera bitmeden girdi sona erdi; devam etmek için "hangman quest --continue" yaz.
plain-questCutShortForGuest = Macera bitmeden girdi sona erdi; devam etmek için aynı --player ile "hangman quest --continue" yaz.
plain-savedCutShort = Son kelimeden önce girdi sona erdi; buraya kadarı kaydedildi, aynı komutla devam edebilirsin.
plain-gameCutShort = Oyun bitmeden girdi sona erdi; her soru için bir satır ver.

## Reading a word list

reader-formats-pairs = her satırda kelime, sonra tire, “:” ya da sekmeyle ipucu
reader-formats-lines = her satırın tamamı bir kelime ya da söz
reader-formats-alternate = bir satır kelime, bir satır ipucu
reader-formats-questions = Q: ve A: içeren kartlar
reader-formats-words = her satırda birkaç kelime
reader-formats-tab = sekmeyle ayrılmış sütunlar
reader-formats-quizlet = Quizlet terimleri ve tanımları
reader-formats-cards = noktalı virgüllü Quizlet kartları
reader-formats-comma = virgülle ayrılmış sütunlar
reader-formats-semicolon = noktalı virgüllü sütunlar
reader-formats-pipe = dik çizgiyle ayrılmış sütunlar
reader-formats-separator = ayırıcıyla bölünmüş sütunlar
reader-formats-anki = Anki dosyası
reader-formats-json = JSON dizisi
reader-formats-yaml = YAML
reader-formats-kvtml = KVTML
reader-formats-exported = dışa aktarılmış liste
reader-formats-spreadsheet = hesap tablosu
reader-formats-document = belge
reader-account =
    { $skipped ->
        [0] { $words } kelime okundu ({ $format }).
       *[other] { $words } kelime okundu ({ $format }); { $skipped } satır atlandı.
    }
reader-skip = Satır { DIGITS($line) }: { QUOTED($text) } { $reason }.
reader-otherLanguage = Bu kelimeler { LANGUAGE($found) } ama listenin dili { LANGUAGE($language) }.
reader-foreignWords = Listenin dili { LANGUAGE($language) } ama bu kelimeler o dilde değil gibi.
reader-playedAs =
    { COUNT($alternatives) ->
        [0] { QUOTED($word) }, { QUOTED($answer) } olarak sorulur.
       *[other] { QUOTED($word) }, { QUOTED($answer) } olarak sorulur; { OR(FEW(QUOTED($alternatives))) } cevabı da doğru sayılır.
    }
reader-namedColumn = { $number } ({ QUOTED($name) })

## The reader's choices

note-notUtf8 = Dosya UTF-8 olmadığı için { $encoding } olarak okundu
note-sheet = { QUOTED($name) } sayfası ({ $number }/{ COUNT($names) }) okundu; { AND(FEW(QUOTED($leftOut))) } alınmadı
note-emptyRows = Sayfada çok fazla biçimli boş satır olduğu için yalnızca ilk { $line } satır okundu
note-topSkipped = { QUOTED($text) } kelime olarak alınmadı
note-columns = Kelimeler { $word }. sütundan, ipuçları { $clue }. sütundan alındı
note-columnsLeftOut =
    { COUNT($columns) ->
        [1] Şu sütun alınmadı: { AND(FEW($columns)) }
       *[other] Şu sütunlar alınmadı: { AND(FEW($columns)) }
    }
note-hiddenColumns =
    { COUNT($columns) ->
        [one] Şu sütun gizli olduğu için alınmadı: { AND(FEW($columns)) }
       *[other] Şu sütunlar gizli olduğu için alınmadı: { AND(FEW($columns)) }
    }
note-hiddenRows = { $lines } satır gizli olduğu için alınmadı
note-hiddenText = { $lines } satırdaki gizli metin alınmadı
note-struckText = { $lines } satırdaki üstü çizili metin alınmadı
note-emptyColumn = { DIGITS($column) }. sütun boş olduğu için ipucu yok
note-unusedOption-encoding = --encoding kullanılmadı çünkü dosya düz metin değil
note-unusedOption-sheet = --sheet kullanılmadı çünkü dosyada sayfa yok
note-unusedOption-layout = --layout kullanılmadı çünkü dosyanın kendi sütunları var
note-unusedOption-separator = --separator kullanılmadı çünkü dosyanın kendi sütunları var
note-linesJoined = Sekmesiz { $lines } satır üstteki ipucuna eklendi
note-linesApart = Sekmesiz { $lines } satır üstteki ipucunun devamı değil, kelime sayıldı
note-cluesCut = { $lines } uzun ipucu kısaltıldı
note-linesCut = Her satır { QUOTED($delimiter) } işaretinden bölündü
note-alternate = Her iki satırdan ikincisi ipucu sayıldı
note-pairs = Tireden ya da iki noktadan sonrası ve parantez içleri ipucu sayıldı
note-items = Satırdaki her öge ayrı bir kelime sayıldı

## Why a word cannot be played

fault-noLetter = tahmin edilecek harf içermiyor
fault-damagedCharacter = bozuk bir karakter içeriyor
fault-wordTooLong = { $MAX_WORD_LENGTH } karakterden uzun
fault-clueTooLong = için yazılan ipucu { $MAX_CLUE_LENGTH } karakterden uzun

## Why a line was skipped

skipped-noWord = kelime içermiyor
skipped-header = bir sütun başlığı
skipped-title = bir başlık
skipped-heading = bir ara başlık
skipped-prose = listenin dışında
skipped-comment = bir yorum satırı
skipped-unticked = seçili değil
skipped-duplicate = { DIGITS($first) }. satırda zaten var

## Why a file cannot be read

rejection-pdf = bir PDF; kelimeleri bir metin dosyasına kopyala ya da Kelimeler ekranına yapıştır
rejection-richText = zengin metin biçiminde; düz metin ya da .docx olarak kaydet
rejection-oldOffice = eski ya da parolalı bir Office dosyası; .xlsx, .docx ya da CSV olarak kaydet
rejection-binary = kelime listesi değil, ikili bir dosya; kelimeleri metin, CSV ya da .xlsx olarak kaydet
rejection-archive = kelime listesi değil, bir arşiv; kelimeleri düz metin, CSV ya da .xlsx olarak dışa aktar
rejection-webPage = bir web sayfası ya da KVTML olmayan bir XML; kelimeleri metin, CSV ya da .xlsx olarak kaydet
rejection-homework = kelime listesi değil, bir ödev; Sınıf menüsünden aç
rejection-damagedJson = JSON gibi görünüyor ama bozuk ya da yarım; düzelt ya da kelimeleri metin veya CSV olarak kaydet
rejection-damagedYaml = içinde { DIGITS($line) }. satır geçerli YAML değil; düzelt ya da kelimeleri metin veya CSV olarak kaydet
rejection-tooLargeYaml = takma adların (alias) yinelediği kısımlarla birlikte YAML olarak okunamayacak kadar büyük; böl ya da kelimeleri metin veya CSV olarak kaydet
rejection-damagedOffice = bozuk ya da yarım; .xlsx ya da CSV olarak yeniden kaydet
rejection-damagedXml = bozuk ya da yarım; onu oluşturan programdan yeniden dışa aktar
rejection-tooLarge = 20 MB sınırını aşıyor; daha küçük dosyalara böl
rejection-tooLargeUnpacked = açılınca çok büyüyor; daha küçük dosyalara böl
rejection-unknownEncoding = { QUOTED($encoding) } olarak okunamıyor; utf-8 ya da windows-1252 gibi bir kodlama yaz
rejection-noSheet = içinde { QUOTED($sheet) } sayfası yok; --sheet için bir sayı (en çok { COUNT($names) }) ya da bir ad ver: { OR(FEW(QUOTED($names))) }
rejection-noColumn = içinde { DIGITS($column) }. sütun yok; --columns için daha küçük bir sayı ver
rejection-longClue = içinde { DIGITS($line) }. satırdaki ipucu { $MAX_CLUE_LENGTH } karakterden uzun; kısalt ya da --cut-clues ekle
rejection-doubtfulClue = içinde { DIGITS($line) }. satırdaki ipucu { $MAX_CLUE_LENGTH } karakterden uzun; dosya yanlış okunmuş olabilir. { QUOTED($word) } kelimesinin ipucu { QUOTED($clue) } ise --cut-clues ekle. Değilse --columns ya da --layout ver veya dosyayı, önizleme gösteren Kelimeler ekranından içe aktar
rejection-longLine = içinde { DIGITS($line) }. satır { $limit } karakterden uzun; her satıra bir kelime ya da söz yaz
rejection-tooManyEntries = { $limit } kelime sınırını aşıyor; daha küçük dosyalara böl
rejection-noPlayableWord = içinde oynanacak kelime yok; her satıra bir kelime yaz
rejection-noPlayableWordWithExample = içinde oynanacak kelime yok ({ QUOTED($text) } { $reason }); her satıra bir kelime yaz

## Sources of a word list

source-input = Girdi
source-paste = Yapıştırılan metin
source-file = { $name }

## Stored files

# A name comes first in its clause, so it is in quotes: CAPITALISED() must not change it.
file-file = { QUOTED($name) } dosyası
file-list = { QUOTED($name) } listesi
file-round = bekleyen bir turun kaydı
file-game = bir oyun kaydı

## Causes

cause-locked = başka bir oyun penceresi dosyayı kilitlemiş
cause-notAFile = { QUOTED($name) } normal bir dosya değil
cause-newer = { $file } oyunun daha yeni bir sürümüyle yazılmış
cause-damaged = { $file } bozuk
cause-unreadable = { $file } okunamıyor: { $cause }

## The system's errors

systemCause-EACCES = erişim izni yok
systemCause-EPERM = erişim izni yok
systemCause-EROFS = disk salt okunur
systemCause-ENOSPC = disk dolu
systemCause-EDQUOT = disk kotası dolmuş
systemCause-EFBIG = dosya daha fazla büyüyemiyor
systemCause-ENOENT = böyle bir dosya ya da klasör yok
systemCause-ENOTDIR = yolun bir parçası klasör değil
systemCause-EEXIST = yerinde başka bir dosya var
systemCause-EISDIR = bu bir klasör
systemCause-ENAMETOOLONG = adı çok uzun
systemCause-EBUSY = başka bir program kullanıyor
systemCause-ELOOP = bağlantıları döngüye giriyor

## A setting's allowed values

allowed-text = 1-{ $maxLength } karakterlik bir metin
allowed-range = { $min } ile { $max } arasında bir tam sayı

## Why a homework file cannot be used

homeworkFault-damaged = bozuk; dosyayı yeniden iste
homeworkFault-newer = oyunun daha yeni bir sürümünden; açmak için oyunu güncelle
homeworkFault-tooLarge = ödev olamayacak kadar büyük
homeworkFault-tooManyMoves = gerçek bir oyundakinden çok hamle ya da daha uzun tahmin içeriyor
homeworkFault-notHomework = bir ödev dosyası değil
homeworkFault-isAssignment = öğrenci sonucu değil, ödevin kendisi
homeworkFault-isResult = ödevin kendisi değil, bir öğrenci sonucu
homeworkFault-otherAssignment = başka bir ödevin sonucu
homeworkFault-unknownAssignment = başka bir bilgisayarda hazırlanmış bir ödevin sonucu; ödevin .hangman dosyasını yanına koy
homeworkFault-damagedCode = bozuk bir kod içeriyor; öğrenciden yeniden kopyalamasını iste
homeworkFault-damagedCodeOf = bozuk bir kod içeriyor; gönderen büyük olasılıkla { $pupil }. Yeniden kopyalamasını iste
homeworkFault-damagedCodeBeside = içinde, { QUOTED($text) } yazısının yanında bozuk bir kod var; öğrenciden yeniden kopyalamasını iste
homeworkFault-tooManyCodes = { $limit } kod sınırını aştığı için hiçbir kod okunmadı; kodları parçalara böl
homeworkFault-damagedWorkbook = bozuk bir hesap tablosu; yeniden indir ya da CSV olarak kaydet
homeworkFault-damagedZip = bozuk ya da yarım bir zip dosyası; yeniden indir
homeworkFault-damagedInZip = zip içinde bozulmuş ya da zip dosyasının belirttiğinden büyük; zip dosyasını yeniden indir
homeworkFault-encrypted = şifreli; önce zip dosyasının içindekileri parolasıyla çıkar
homeworkFault-unknownCompression = oyunun okuyamadığı bir yöntemle sıkıştırılmış; önce zip dosyasının içindekileri çıkar
homeworkFault-nestedTooDeep = iç içe iki dosyanın içinde; önce dıştaki dosyanın içindekileri çıkar
homeworkFault-overSizeLimit = { $megabytes } MB sınırını aşıyor; önce içindekileri çıkar ya da böl
homeworkFault-overUnpackedLimit = açılınca { $megabytes } MB sınırını aşıyor; önce içindekileri çıkar ya da böl
homeworkFault-tooManyInZip = { $limit } dosya sınırını aşıyor; önce içindekileri çıkar
homeworkFault-unreadable = okunamıyor çünkü { $cause }
homeworkFault-inUse = başka bir programda açık; orada kapatıp yeniden dene
homeworkFault-duplicate = fazladan bir dosya: { $pupil } iki kez teslim etmiş; her kelimede yalnızca ilk deneme sayılır

## Where a code stands

codePlace-line = { $name } (satır { DIGITS($number) })
codePlace-row = { $name } (satır { DIGITS($number) })
codePlace-sheet = { $name } ({ QUOTED($sheet) } sayfası, satır { DIGITS($number) })

## Errors and notices

problem-nothingSaved = Hiçbir şey kaydedilmedi çünkü { $cause } ({ $path }); bunu düzelt ya da HANGMAN_HOME için başka bir klasör seç.
problem-notSaving = Oyun kaydedilemiyor çünkü { $cause } ({ $path }); bunu düzelt ya da HANGMAN_HOME için başka bir klasör seç.
problem-notErased = Oyuncu silindi ama verilerinin bir kısmı henüz silinemedi çünkü { $cause } ({ $path }); bunu düzelt ya da HANGMAN_HOME için başka bir klasör seç.
problem-syncCopy = { $path } bir eşitleme programının kopyasına benziyor; oyun ona dokunmuyor.
problem-changeNotSaved = Bir değişiklik kaydedilmedi çünkü { $cause } ({ $path }); bunu düzelt ya da HANGMAN_HOME için başka bir klasör seç.
problem-unreadableFolder = { $path } klasörü okunamıyor çünkü { $cause }.
problem-unreadableHistory = Oyun geçmişi okunamıyor çünkü { $cause } ({ $path }).
problem-leftAlone = { CAPITALISED($cause) }; bu yüzden dokunulmadı ({ $path }).
problem-notReplaced = { $path } olduğu gibi bırakıldı çünkü { $cause }; ekrana yazdırmak için --write olmadan dene.
problem-notWritten = { $path } yazılamadı çünkü { $cause }; başka bir yer seç.
problem-notWrittenInUse = Dosya başka bir programda açık; orada kapatıp yeniden dene. { $path } yazılamadı.
problem-notWrittenNoFolder = { $path } yazılamadı çünkü klasörü yok; başka bir yer seç.
problem-setAside = { CAPITALISED($file) } bozuk; oyun onsuz devam ediyor. Saklandığı yer: { $path }.
problem-damagedLine = { $path } dosyasındaki bozuk bir satır atlandı; diğer turlar yine sayılır.
problem-newerLine = { $path } dosyasında oyunun daha yeni bir sürümünün yazdığı bir satır atlandı; diğer turlar yine sayılır.
problem-damagedOldList = { QUOTED($name) } listesi bozuk olduğu için { $path } dosyasında kaldı.
problem-damagedOldUnnamedList = { $number } numaralı liste bozuk olduğu için { $path } dosyasında kaldı.
problem-badStoredSetting = Kayıtlı { $key } ayarı { $allowed } olmalıydı; yerine { $fallback } kullanılıyor.
problem-unreadableSource = { $source } okunamıyor çünkü { $cause }; yolu kontrol et.
problem-sourceInUse = Dosya başka bir programda açık; orada kapatıp yeniden dene. { $source } okunamadı.
problem-sourceIsFolder = { $source } okunamıyor çünkü { $cause }; içinden bir dosya seç.
problem-rejectedSource = { $source } { $rejection }.
problem-noSuchExport = Liste .{ $ending } olarak yazılamaz; adın sonu tablo için .csv, düz metin için .txt olsun.
problem-badPythonSetting = { $key } ayarı { $allowed } olmalıydı; { QUOTED($text) } olduğu için alınmadı.
problem-noPythonSettings = { $source } içinde difficulty, max_tries, username ya da wordlist yok; Python oyununun settings.ini dosyasını seç.
problem-noSuchList = { QUOTED($name) } adında bir liste yok; listeleri görmek için "hangman words" yaz.
problem-noSuchOwnList = { QUOTED($name) } adında bir listen yok; listeleri görmek için "hangman words" yaz.
problem-listGone = { QUOTED($name) } listesi artık yok; tüm kelimelerle oynanıyor.
problem-emptyList = { QUOTED($name) } listesinde oynanacak kelime yok; kelime ekle ya da başka liste seç.
problem-builtInName = { QUOTED($name) } oyunun hazır bir listesi; “{ $name } 2” gibi başka bir ad seç.
problem-listNameTaken = { QUOTED($name) } adında bir liste zaten var; başka bir ad seç.
problem-listStays = { QUOTED($name) } hep kalır; yalnızca kendi listelerini silebilir ya da adlandırabilirsin.
problem-listSettingNotSaved = Liste ayarı kaydedilemedi; hâlâ { QUOTED($name) } seçili.
problem-badListName = Liste adı 1-{ $maxLength } karakter olmalı.
problem-unplayableList = { CAPITALISED($cause) }; bunu düzelt ya da başka liste seç.
problem-unchangeableList = { CAPITALISED($cause) }; bu yüzden hiçbir şey değişmedi.
problem-listDeleted = Bu liste başka bir pencerede silinmiş; hiçbir şey değişmedi.
problem-nothingToUndo = Geri alınacak bir şey yok: hiçbir liste değiştirilmedi ya da silinmedi.
problem-emptyWord = Kelime boş; en az bir harf yaz.
problem-badEntry = { QUOTED($word) } { $fault }; değiştirip yeniden dene.
problem-wordTaken = { QUOTED($word) } bu listede zaten var.
problem-entryGone = { QUOTED($word) } başka bir pencerede değişmiş ya da silinmiş; hiçbir şey kaydedilmedi.
problem-wordChangedElsewhere = Kelime başka bir pencerede { QUOTED($word) } olarak değişmiş. Hiçbir şey kaydedilmedi. Düzenlemek için kelimeyi yeniden aç.
problem-clueChangedElsewhere = İpucu başka bir pencerede { QUOTED($clue) } olarak değişmiş. Hiçbir şey kaydedilmedi. Düzenlemek için kelimeyi yeniden aç.
problem-clueRemovedElsewhere = İpucu başka bir pencerede silinmiş. Hiçbir şey kaydedilmedi. Düzenlemek için kelimeyi yeniden aç.
problem-ownLanguage = { QUOTED($name) } listesi kendi dilinde oynanır: { LANGUAGE($language) }.
problem-notALanguage = { QUOTED($text) } bir dil değil; Fransızca gibi bir ad ya da fr gibi bir kısaltma yaz.
problem-noBuiltInWords = { LANGUAGE($language) } için hazır kelime yok; { OR($others) } seç ya da kendi listenle oyna.
problem-needsBuiltInWords = Bu oyun hazır kelimelerle oynanır ama { LANGUAGE($language) } için hiç yok; { OR($others) } seç.
problem-tooManyHidden = Bu oyuna yetecek hazır kelime kalmadı; gizlediklerinin bazılarını Kelimeler’den geri getir.
problem-noDailyWord = { LANGUAGE($language) } için günün kelimesi yok; { OR($others) } seç.
problem-noSuchPlayer = { QUOTED($name) } adında bir oyuncu yok; oyuncuları görmek için "hangman players" yaz.
problem-playerNameTaken = { QUOTED($name) } adında bir oyuncu zaten var; başka bir ad seç.
problem-ambiguousPlayer = { QUOTED($name) } adı { OR($names) } olabilir; adı tam yaz.
problem-badSecret = Gizli kelime { $fault }. Değiştirip yeniden dene.
problem-cannotDodge = --word verilince rakip kelime değiştiremez; klasik kurallar geçerli.
problem-clueShowsSecret = İpucu gizli kelimeyi ele veriyor. Değiştir.
problem-blockedSecret = Bu kelime oyuna uygun değil. Başka bir kelime yaz.
problem-blockedClue = İpucunda oyuna uygun olmayan bir kelime var. Değiştir.
problem-gameMovedOn = Kaydedilmedi: oyuna başka bir pencerede devam edilmiş. Yeniden aç.
problem-playerDeleted = Bu oyuncu başka bir pencerede silinmiş; oyun devam edemiyor.
problem-badHomework = { $path } { $fault }.
problem-badTitle = Ödev başlığı 1-{ $maxLength } karakter olmalı.
problem-tooLongForHomework = { QUOTED($name) } listesinde { $words } kelime var, ödevde en çok { $limit } olabilir; daha kısa bir liste seç.
problem-noPastedCode = Yapıştırılan metinde kod yok. Kod HANGMAN- ile başlar; tamamını kopyala.
problem-namesLeftOut = Sınıf listesi okunurken { AND(FEW(QUOTED($texts))) } atlandı; bir adda okunabilir harfler olmalı.
problem-noFolder = { $path } diye bir klasör yok; yolu kontrol et.
problem-noResults = { $path } içinde sonuç yok; önce öğrencilerin dosyalarını oraya kaydet.
problem-noResultsInFile = { $path } içinde sonuç ya da kod yok; başka bir dosya ya da dosyanın klasörünü seç.
problem-noResultsOfHomework = { $path } içinde bu ödevin sonucu yok; ödevin dosyalarının bulunduğu klasörü seç.
