### Polish. This file is model-translated, and corrections are welcome. The head of en.ftl explains the
### format.
###
### The player is addressed as "ty", in lower case. The past tense would show the player's gender, so the
### text uses the present tense or impersonal forms ("użyto", "skopiowano").
###
### Glossary
###
###     suit, colour   kolor (trefl, karo, kier, pik), barwa (red or black)
###     rank           wartość (as, dwójka … dziesiątka, walet, dama, król); one rank higher: o oczko wyższa
###     piles          kolumna, komórka (free cell), baza (foundation, home), rezerwa, talon (stock),
###                    stos dobranych (waste), stos odrzuconych (discard pile); talia is a deck
###     cards          zakryta (face down), przykryta (covered), odkryć (turn up), odsłonić (uncover)
###     game           gra (a kind of solitaire), partia (one that is played), partia poboczna (side game)
###     deal           rozdanie; rząd (a row from the stock), tasowanie (redeal), przejście (pass)
###     run, streak    sekwens, seria
###     coach          trener; wskazówka (hint), porada (tip), Przewiń (Rewind), analiza (review), norma (par)
###     features       Wyścig (Race), Zawody (Live race), Wspólny stół (Play together), Zestaw dnia (Daily set),
###                    autoodkładanie (autoplay), zwrot z bazy (take-back), układ (board), wariant (branch)
###     games          FreeCell, Klondike, Pająk, Piramida, TriPeaks. Titles that are proper names stay.
###
### Attributes
###
###     .gen .acc .ins   the genitive, the accusative and the instrumental
###     .gender          f or m, of a rank or a card
###     .stem            a suit's adjective without its ending: kierow-a, kierow-ej, kierow-y
###     .in .from .to    a pile with its preposition
###     .exists          whether a wanted-… message names a card: yes or no
###     .play            what follows "grać", as in "w Pająka". Each game that has a lesson or is in the daily
###                      set needs it, and so does the puzzle. Elsewhere a title keeps its plain form.
###     .medal           a medal's name with the word "medal"
###     .short           a month or a weekday in a chart or the calendar

## The language, numbers and dates

language-version = 1
language-name = Polski
number-thousands-separator = { "\u00A0" }
number-decimal-separator = ,
number-least-grouped-digits = 5
percent = { $number }%
date-in-digits = { $day }.{ $month }.{ $year }
date-day-month = { $day } { FORM($month, "gen") }
date-with-weekday = { CAPITAL($weekday) }, { $day } { FORM($month, "gen") }
date-with-year = { $day } { FORM($month, "gen") } { $year }
date-month-year = { CAPITAL($month) } { $year }
date-month-short = { FORM($month, "short") }
date-weekday-short = { FORM($weekday, "short") }
month-january = styczeń
    .gen = stycznia
    .short = sty
month-february = luty
    .gen = lutego
    .short = lut
month-march = marzec
    .gen = marca
    .short = mar
month-april = kwiecień
    .gen = kwietnia
    .short = kwi
month-may = maj
    .gen = maja
    .short = maj
month-june = czerwiec
    .gen = czerwca
    .short = cze
month-july = lipiec
    .gen = lipca
    .short = lip
month-august = sierpień
    .gen = sierpnia
    .short = sie
month-september = wrzesień
    .gen = września
    .short = wrz
month-october = październik
    .gen = października
    .short = paź
month-november = listopad
    .gen = listopada
    .short = lis
month-december = grudzień
    .gen = grudnia
    .short = gru
weekday-monday = poniedziałek
    .short = Pn
weekday-tuesday = wtorek
    .short = Wt
weekday-wednesday = środa
    .short = Śr
weekday-thursday = czwartek
    .short = Cz
weekday-friday = piątek
    .short = Pt
weekday-saturday = sobota
    .short = Sb
weekday-sunday = niedziela
    .short = Nd

## Cards

suit-clubs = trefl
    .stem = treflow
suit-diamonds = karo
    .stem = karow
suit-hearts = kier
    .stem = kierow
suit-spades = pik
    .stem = pikow
rank-ace = as
    .gen = asa
    .acc = asa
    .ins = asem
    .gender = m
rank-2 = dwójka
    .gen = dwójki
    .acc = dwójkę
    .ins = dwójką
    .gender = f
rank-3 = trójka
    .gen = trójki
    .acc = trójkę
    .ins = trójką
    .gender = f
rank-4 = czwórka
    .gen = czwórki
    .acc = czwórkę
    .ins = czwórką
    .gender = f
rank-5 = piątka
    .gen = piątki
    .acc = piątkę
    .ins = piątką
    .gender = f
rank-6 = szóstka
    .gen = szóstki
    .acc = szóstkę
    .ins = szóstką
    .gender = f
rank-7 = siódemka
    .gen = siódemki
    .acc = siódemkę
    .ins = siódemką
    .gender = f
rank-8 = ósemka
    .gen = ósemki
    .acc = ósemkę
    .ins = ósemką
    .gender = f
rank-9 = dziewiątka
    .gen = dziewiątki
    .acc = dziewiątkę
    .ins = dziewiątką
    .gender = f
rank-10 = dziesiątka
    .gen = dziesiątki
    .acc = dziesiątkę
    .ins = dziesiątką
    .gender = f
rank-jack = walet
    .gen = waleta
    .acc = waleta
    .ins = waletem
    .gender = m
rank-queen = dama
    .gen = damy
    .acc = damę
    .ins = damą
    .gender = f
rank-king = król
    .gen = króla
    .acc = króla
    .ins = królem
    .gender = m
card = { $rank } { $suit }
    .gen = { FORM($rank, "gen") } { $suit }
    .acc = { FORM($rank, "acc") } { $suit }
    .ins = { FORM($rank, "ins") } { $suit }
    .gender = { FORM($rank, "gender") }
pile-column = kolumna { $number }
    .gen = kolumny { $number }
    .in = w kolumnie { $number }
    .from = z kolumny { $number }
    .to = do kolumny { $number }
pile-cell = komórka { $number }
    .gen = komórki { $number }
    .in = w komórce { $number }
    .from = z komórki { $number }
    .to = do komórki { $number }
pile-reserve = rezerwa { $number }
    .gen = rezerwy { $number }
    .in = w rezerwie { $number }
    .from = z rezerwy { $number }
    .to = do rezerwy { $number }
pile-place = miejsce { $number }
    .gen = miejsca { $number }
    .in = na miejscu { $number }
    .from = z miejsca { $number }
    .to = na miejsce { $number }
pile-finished-run = pełny sekwens { $number }
    .gen = pełnego sekwensu { $number }
    .in = w pełnym sekwensie { $number }
    .from = z pełnego sekwensu { $number }
    .to = do pełnego sekwensu { $number }
pile-discard = stos odrzuconych
    .gen = stosu odrzuconych
    .in = na stosie odrzuconych
    .from = ze stosu odrzuconych
    .to = na stos odrzuconych
pile-stock = talon
    .gen = talonu
    .in = w talonie
    .from = z talonu
    .to = do talonu
pile-waste = stos dobranych
    .gen = stosu dobranych
    .in = na stosie dobranych
    .from = ze stosu dobranych
    .to = na stos dobranych
pile-foundation = baza { FORM($suit, "stem") }a
    .gen = bazy { FORM($suit, "stem") }ej
    .in = w bazie { FORM($suit, "stem") }ej
    .from = z bazy { FORM($suit, "stem") }ej
    .to = do bazy { FORM($suit, "stem") }ej
pile-second-foundation = druga baza { FORM($suit, "stem") }a
    .gen = drugiej bazy { FORM($suit, "stem") }ej
    .in = w drugiej bazie { FORM($suit, "stem") }ej
    .from = z drugiej bazy { FORM($suit, "stem") }ej
    .to = do drugiej bazy { FORM($suit, "stem") }ej
pile-king-foundation = baza króla { $suit }
    .gen = bazy króla { $suit }
    .in = w bazie króla { $suit }
    .from = z bazy króla { $suit }
    .to = do bazy króla { $suit }
rules-with-options = { $game } ({ $options })
option-take-back = zwrot z bazy
option-no-take-back = bez zwrotu
option-cells =
    { $count ->
        [one] { $count } komórka
        [few] { $count } komórki
       *[many] { $count } komórek
    }
option-columns =
    { $count ->
        [one] { $count } kolumna
        [few] { $count } kolumny
       *[many] { $count } kolumn
    }
option-draw =
    { $number ->
        [one] po { $number } karcie
        [few] po { $number } karty
       *[many] po { $number } kart
    }
option-suits =
    { $count ->
        [one] { $count } kolor
        [few] { $count } kolory
       *[many] { $count } kolorów
    }
option-passes =
    { $count ->
        [one] { $count } przejście
        [few] { $count } przejścia
       *[many] { $count } przejść
    }
index-ace = A
index-jack = W
index-queen = D
index-king = K

## Games. Use the title that your players know. A title should have at most 20 letters, and a summary
## about 100.

game-aces-up = Cztery asy
game-aces-up-summary = Odrzucaj karty, które bije wyższa w tym samym kolorze, aż zostaną same asy.
game-bakers-dozen = Piekarski tuzin
game-bakers-dozen-summary = Trzynaście krótkich kolumn układanych bez względu na kolor. Pusta kolumna zostaje pusta.
game-bakers-game = Gra Bakera
game-bakers-game-summary = Surowszy przodek FreeCella: kolumny układa się w kolorze.
game-beleaguered-castle = Oblężony zamek
game-beleaguered-castle-summary = Asy od początku są w bazach, ale nie ma komórek. Wszystko zależy od opróżnienia kolumny.
game-bisley = Bisley
game-bisley-summary = Bez komórek. Każdy kolor trafia do baz z obu końców: od asa i od króla.
game-black-hole = Czarna dziura
game-black-hole-summary = Wszystkie karty widać. Przełóż je na jeden stos, zawsze o oczko wyżej lub niżej.
game-canfield = Canfield
game-canfield-summary = Cztery kolumny, trzynaście kart w rezerwie i talon, z którego dobiera się po trzy.
game-double-freecell = Podwójny FreeCell
game-double-freecell-summary = FreeCell z dwiema taliami i sześcioma komórkami. Każda baza rośnie od asa do króla dwa razy.
game-easthaven = Easthaven
game-easthaven-summary = Klondike, w którym talon daje po karcie każdej kolumnie. Pustą zajmie dowolna karta.
game-eight-off = Osiem komórek
game-eight-off-summary = Osiem komórek i kolumny układane w kolorze. Pustą kolumnę zajmie tylko król.
game-fan = Wachlarz
game-fan-summary = Osiemnaście małych wachlarzy układanych w kolorze. Nowy może zacząć tylko król.
game-forecell = Forecell
game-forecell-summary = FreeCell, w którym komórki są na początku pełne, a pustą kolumnę zajmie tylko król.
game-forty-thieves = 40 rozbójników
game-forty-thieves-summary = Dwie talie, układanie w kolorze po jednej karcie i tylko jedno przejście przez talon.
game-freecell = FreeCell
    .play = we FreeCella
game-freecell-summary = Klasyka. Wszystkie karty widać, a wygrać da się niemal każde rozdanie.
game-golf = Golf
game-golf-summary = Opróżnij siedem kolumn, biorąc karty o oczko wyższe lub niższe, zanim skończy się talon.
game-gypsy = Pasjans cygański
game-gypsy-summary = Dwie talie w ośmiu kolumnach, czerwone na czarne. Z talonu rozdaje się od razu cały rząd.
game-king-albert = Król Albert
game-king-albert-summary = Dziewięć odkrytych kolumn i siedem kart w rezerwie, za to ani jednej komórki.
game-klondike = Klondike
    .play = w Klondike
game-klondike-summary = Pasjans, który zna każdy: z zakrytymi kartami i talonem do dobierania.
game-la-belle-lucie = Piękna Łucja
game-la-belle-lucie-summary = Wachlarze po trzy karty, układane w kolorze. Gdy utkniesz, możesz przetasować karty, i to dwa razy.
game-penguin = Pingwin
game-penguin-summary = Siedem komórek i sekwensy w kolorze. Pierwsza rozdana karta wskazuje, od czego zaczynają się bazy.
game-pyramid = Piramida
    .play = w Piramidę
game-pyramid-summary = Rozbierz piramidę, zdejmując pary kart, które dają w sumie 13.
game-russian = Pasjans rosyjski
game-russian-summary = Trudniejszy Yukon, w którym kolumny układa się w kolorze.
game-scorpion = Skorpion
game-scorpion-summary = Ułóż każdy kolor od króla do asa. Każdą odkrytą kartę przeniesiesz ze wszystkim, co na niej leży.
game-seahaven = Wieże Seahaven
game-seahaven-summary = Dziesięć krótkich kolumn układanych w kolorze. Dwie komórki są zajęte od początku.
game-simple-simon = Simple Simon
game-simple-simon-summary = Pająk z jedną talią, bez talonu i bez zakrytych kart.
game-spider = Pająk
    .play = w Pająka
game-spider-summary = Dwie talie w dziesięciu kolumnach. Każdy sekwens w kolorze od króla do asa schodzi ze stołu.
game-spiderette = Pajączek
game-spiderette-summary = Krótki Pająk z jedną talią, rozdawaną jak w Klondike.
game-streets-and-alleys = Ulice i zaułki
game-streets-and-alleys-summary = Oblężony zamek, w którym asy tkwią wśród innych kart.
game-tripeaks = TriPeaks
    .play = w TriPeaks
game-tripeaks-summary = Rozbierz trzy szczyty, biorąc karty o oczko wyższe lub niższe w jak najdłuższych seriach.
game-yukon = Yukon
game-yukon-summary = Klondike bez talonu. Każdą odkrytą kartę przeniesiesz ze wszystkim, co na niej leży.

## Words that many screens use

undo = Cofnij
redo = Ponów
restart = Od nowa
new-game = Nowa partia
hint = Wskazówka
menu = Menu
done = Gotowe
close = Zamknij
dismiss = Zamknij
go-back = Wstecz
pause = Pauza
resume = Wznów
go-on = Dalej
rewind = Przewiń
show-me = Pokaż mi
my-game = Moja partia
copy-link = Kopiuj link
send-home = Do bazy
best-move = Najlepszy ruch
options = Opcje
time = Czas
moves = Ruchy
streak = Seria
daily-streak = Seria dni
best-time = Rekord czasu
win-rate = Skuteczność
time-played = Czas gry
played = Rozegrane
won = Wygrane
the-game = Gra
deals = Rozdania
speed = Tempo
full-screen = Pełny ekran
computer = Komputer
none = Brak
dealing = Rozdawanie…
coach = Trener
difficulty = Trudność
daily-set = Zestaw dnia
puzzle = Łamigłówka
    .play = w łamigłówkę
lessons = Lekcje
lesson = Lekcja
race = Wyścig
live-race = Zawody
share = Udostępnij
statistics = Statystyki
themes = Motywy
settings = Ustawienia
profile = Profil
gamepad = Pad
saved-games = Zapisane partie
select-deal = Wybierz rozdanie
choose-a-game = Wybierz grę
your-games = Twoje gry
your-saved-games = Twoje partie
all-games = Wszystkie gry
history = Historia
progress = Postępy
review = Analiza
label-and-value = { $label }: { $value }
label-and-detail = { $label }. { $sentence }
move-count =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
finished-in = Ukończono w { $time }
next-unwon = Niewygrane: #{ $deal }
next-game = Dalej: { $game }
options-list = Opcje: { $options }
less = Mniej
more = Więcej
change-to = Zmień na: { $value }

## Keys, and the buttons of gamepads

key-shift = Shift
key-home = Home
key-escape = Esc
key-command = Cmd
key-control = Ctrl
key-enter = Enter
key-space = Spacja
pad-cross = Krzyżyk
pad-circle = Kółko
pad-square = Kwadrat
pad-triangle = Trójkąt
pad-view = Widok
pad-direction = Krzyżak { $arrow }
pad-axis-low = Oś { $number } −
pad-axis-high = Oś { $number } +

## The window's title, and the bar over the table. The bar has very little room.

title-with-deal = { $game } #{ $deal }
title-deal = #{ $deal }
title-board = Układ
title-daily-deal = Rozdanie dnia
title-side-game = Partia poboczna
title-branch = Wariant
title-won = { $title } – wygrana
title-race = { $title } – wyścig
title-race-won = { $title } – wyścig – wygrana
bar-collect = Zbierz
bar-with-keys = { $label } ({ $keys })
bar-moves-explained = Twoje ruchy w tej partii. Cały sekwens to jeden ruch, a bezpieczne ruchy do bazy się nie liczą.
bar-time-explained = Twój czas w tej partii. Zegar rusza z pierwszym ruchem i stoi, gdy otwarty jest inny ekran.
bar-best-explained = Czas twojej najszybszej wygranej przy tych zasadach. Wygrana z pomocą nie ustanawia rekordu.
bar-can-move-explained = Najdłuższy sekwens, jaki przeniesiesz naraz. Każda wolna komórka dodaje jedną kartę, a każda pusta kolumna podwaja tę liczbę.
bar-to-empty-explained = Do pustej kolumny przeniesiesz mniej, bo ona sama się wtedy nie liczy.
bar-options-explained = Opcje inne niż zwykle w tej grze. Zmienisz je na ekranie „Wybierz grę”.
bar-best = Rekord
bar-can-move = Kart naraz
bar-can-move-after = naraz
bar-to-empty-column = do pustej kolumny
bar-to-empty = do pustej
bar-same-cards = Ten sam numer to zawsze te same karty.
bar-can-move-or-fewer-spoken =
    { $count ->
        [one] Naraz można przenieść { $count } kartę. Do pustej kolumny, która nie liczy się wtedy jako wolne miejsce: { $fewer }
        [few] Naraz można przenieść { $count } karty. Do pustej kolumny, która nie liczy się wtedy jako wolne miejsce: { $fewer }
       *[many] Naraz można przenieść { $count } kart. Do pustej kolumny, która nie liczy się wtedy jako wolne miejsce: { $fewer }
    }
bar-can-move-spoken =
    { $count ->
        [one] Naraz można przenieść { $count } kartę
        [few] Naraz można przenieść { $count } karty
       *[many] Naraz można przenieść { $count } kart
    }
prompt-select = Wybierz
erase = Usuń
prompt-drop = Połóż
prompt-put-back = Odłóż
prompt-length = ↑↓ Długość
prompt-pick-up = Podnieś
prompt-take = Weź
prompt-best = Zagraj
prompt-to-a-cell = Do komórki
prompt-cell = Komórka
prompt-look = ↑↓ Podgląd
prompt-deal = Rozdaj
prompt-redeal = Przetasuj
prompt-draw = Dobierz
stock-pass = Przejście { $pass }/{ $passes }
stock-deals-left =
    { $count ->
        [one] { $count } rząd
        [few] { $count } rzędy
       *[many] { $count } rzędów
    }
stock-redeals-left =
    { $count ->
        [one] { $count } tasowanie
        [few] { $count } tasowania
       *[many] { $count } tasowań
    }
stock-left-spoken = Pozostało { FORM($pile, "in") }: { $amount }
streak-spoken =
    { $count ->
        [one] Seria: { $count } karta
        [few] Seria: { $count } karty
       *[many] Seria: { $count } kart
    }
score = Punkty
score-balance = Saldo
score-balance-explained = Suma wyników Vegas ze wszystkich twoich partii przy tych zasadach. To nie są prawdziwe pieniądze.
score-standard-explained = Dostajesz 10 punktów za kartę w bazie, 5 za kartę ze stosu dobranych do kolumny i 5 za odkrycie karty. Zwrot z bazy i dodatkowe przejścia kosztują punkty.
score-vegas-explained = Rozdanie kosztuje 52, a za każdą kartę w bazie dostajesz 5. To nie są prawdziwe pieniądze.
score-spider-explained = Na start masz 500 punktów. Każdy ruch kosztuje 1, a za każdy pełny sekwens dostajesz 100.
score-clearing-explained = Dostajesz 10 punktów za każdą kartę zdjętą z piramidy i 25 za każdy opróżniony rząd. Za wygraną jest premia.
score-streaks-explained = Po dobraniu pierwsza karta daje 10 punktów, druga 20, trzecia 30 i tak dalej.
score-streak-explained = Karty zagrane od ostatniego dobrania. Każda jest warta więcej niż poprzednia.
score-best-vegas = Rekord Vegas
score-vegas-balance = Saldo Vegas
score-best = Rekord punktów
score-dollars-lost = −{ $amount }{ "\u00A0" }$
score-dollars = { $amount }{ "\u00A0" }$

## The menu and the settings

menu-back-to-the-table = Wróć do stołu
menu-play-together = Wspólny stół
menu-quit = Zakończ
menu-together-note = Każdy pad ma własny kursor. Mysz i klawiatura dzielą jeden.
settings-play = Rozgrywka
settings-autoplay = Autoodkładanie
settings-autoplay-long = Autoodkładanie do baz
settings-autoplay-off = Wył.
settings-autoplay-safe = Bezpieczne
settings-autoplay-full = Pełne
settings-one-click = Najlepszy ruch jednym kliknięciem
settings-move-warning = Ostrzegaj, gdy zostanie jeden ruch
settings-show-the-timer = Pokazuj zegar
settings-left-handed-layout = Układ dla leworęcznych
settings-motion-and-sound = Animacje i dźwięk
settings-animation-speed = Tempo animacji
settings-slow = Wolne
settings-normal = Zwykłe
settings-fast = Szybkie
settings-card-by-card = Animuj sekwensy karta po karcie
settings-win-effect = Efekt wygranej
settings-effect-random = Losowy
settings-effect-cascade = Kaskada
settings-effect-wheel = Koło
settings-effect-fireworks = Fajerwerki
settings-effect-ribbon = Wstęga
settings-reduced-motion = Mniej animacji
settings-sound = Dźwięk
settings-volume = Głośność
settings-display = Obraz
settings-four-suit-colours = Talia czterobarwna
settings-high-contrast = Wysoki kontrast
settings-interface-scale = Skala interfejsu
settings-largest-scale = W tym oknie zmieści się skala najwyżej { $percent }%.
language-title = Język
language-system = Język systemu
language-model-translated = Przekład maszynowy
language-yours = Z twojego pliku
language-letters = Polskie oznaczenia kart ({ $letters })
language-corrections = Te przekłady wykonał model językowy, więc mogą zawierać błędy. Aby któryś poprawić, uruchom „freecell language new”, zmień plik i wyślij go jako pull request lub łatkę tam, skąd masz grę.
language-mistake = Plik { $file } ma błąd w wierszu { $line }. Wyjaśni go polecenie „freecell language check”.
language-unreadable = Nie można użyć pliku { $file }: { $detail }

## Why a move is refused

refusal-no-such-pile = W tej grze nie ma { FORM($pile, "gen") }
refusal-empty = { CAPITAL(FORM($pile, "in")) } nie ma żadnej karty
refusal-too-few =
    { $count ->
        [one] Nie da się wziąć { $count } karty { FORM($pile, "from") }
        [few] Nie da się wziąć { $count } kart { FORM($pile, "from") }
       *[many] Nie da się wziąć { $count } kart { FORM($pile, "from") }
    }
refusal-same-pile = Karty już tam leżą
refusal-face-down = Ta karta jest zakryta
refusal-not-a-run = Karty od { FORM($card, "gen") } nie tworzą sekwensu
refusal-one-at-a-time = Tam można przenosić tylko po jednej karcie
refusal-run-too-long =
    { $count ->
        [one] Ten sekwens ma { $count } kartę, a naraz przeniesiesz tylko { $room }
        [few] Ten sekwens ma { $count } karty, a naraz przeniesiesz tylko { $room }
       *[many] Ten sekwens ma { $count } kart, a naraz przeniesiesz tylko { $room }
    }
refusal-run-too-long-for-space =
    { $count ->
        [one] Ten sekwens ma { $count } kartę, a naraz przeniesiesz tylko { $room }, bo pusta kolumna, do której trafia, się nie liczy
        [few] Ten sekwens ma { $count } karty, a naraz przeniesiesz tylko { $room }, bo pusta kolumna, do której trafia, się nie liczy
       *[many] Ten sekwens ma { $count } kart, a naraz przeniesiesz tylko { $room }, bo pusta kolumna, do której trafia, się nie liczy
    }
refusal-does-not-fit =
    { FORM($wanted, "exists") ->
        [no] { CAPITAL($card) } nie pasuje na { FORM($other, "acc") }: tam nie pasuje żadna karta
       *[yes] { CAPITAL($card) } nie pasuje na { FORM($other, "acc") }: tam pasuje { $wanted }
    }
refusal-kings-only = Pustą kolumnę może zająć tylko król
refusal-space-stays-empty = W tej grze pusta kolumna zostaje pusta
refusal-cell-taken = Ta komórka jest zajęta
refusal-no-free-cell = Nie ma wolnej komórki
refusal-not-next = { CAPITAL($card) } nie może jeszcze trafić do bazy: najpierw { $other }
refusal-wrong-suit = Miejsce { FORM($card, "gen") } jest w bazie { FORM($suit, "stem") }ej
refusal-no-take-back = W tej grze karty nie wracają z baz
refusal-takes-nothing = Nie można kłaść kart { FORM($pile, "in") }
refusal-stock-order = Karty z talonu trafiają na stos dobranych, który odwraca się, gdy talon jest pusty
refusal-nowhere = Nie ma gdzie położyć { FORM($card, "gen") }
refusal-nothing-goes-home = Żadna karta nie może teraz trafić do bazy
refusal-already-won = Partia jest już wygrana
refusal-covered =
    { FORM($card, "gender") ->
        [f] { CAPITAL($card) } jest przykryta: { FORM($pile, "from") } można wziąć tylko wierzchnią kartę
       *[m] { CAPITAL($card) } jest przykryty: { FORM($pile, "from") } można wziąć tylko wierzchnią kartę
    }
refusal-not-free =
    { FORM($card, "gender") ->
        [f] { CAPITAL($card) } nie jest jeszcze wolna: przykrywa ją inna karta
       *[m] { CAPITAL($card) } nie jest jeszcze wolny: przykrywa go inna karta
    }
refusal-not-one-suit = Sekwens od { FORM($card, "gen") } ma różne kolory, a przenieść można tylko sekwens w jednym
refusal-part-of-column = Nie można przenieść części kolumny: weź wierzchnią kartę albo całość
refusal-one-rank-only = W tym rozdaniu pustą kolumnę może zająć tylko { $rank }
refusal-column-is-empty = Z talonu rozdaje się tylko wtedy, gdy w każdej kolumnie jest karta, a { $pile } jest pusta
refusal-no-passes-left = To było ostatnie przejście przez talon
refusal-no-redeals-left = Nie można już tasować
refusal-only-finished-runs = Karty schodzą same, gdy utworzą sekwens w jednym kolorze od króla do asa
refusal-needs-partner =
    { FORM($wanted, "exists") ->
        [no] { CAPITAL($card) } nie tworzy pary z żadną kartą
       *[yes] { CAPITAL($card) } schodzi tylko w parze z { FORM($wanted, "ins") }
    }
refusal-not-a-pair =
    { FORM($wanted, "exists") ->
        [no] { CAPITAL($card) } nie tworzy pary z { FORM($other, "ins") } ani z żadną inną kartą
       *[yes] { CAPITAL($card) } tworzy parę z { FORM($wanted, "ins") }, a nie z { FORM($other, "ins") }
    }
refusal-no-higher-card = { CAPITAL($card) } zejdzie dopiero wtedy, gdy na wierzchu innej kolumny będzie wyższa karta w tym samym kolorze
wanted-red =
    { FORM($rank, "gender") ->
        [f] czerwona { $rank }
       *[m] czerwony { $rank }
    }
    .ins =
        { FORM($rank, "gender") ->
            [f] czerwoną { FORM($rank, "ins") }
           *[m] czerwonym { FORM($rank, "ins") }
        }
    .exists = yes
wanted-black =
    { FORM($rank, "gender") ->
        [f] czarna { $rank }
       *[m] czarny { $rank }
    }
    .ins =
        { FORM($rank, "gender") ->
            [f] czarną { FORM($rank, "ins") }
           *[m] czarnym { FORM($rank, "ins") }
        }
    .exists = yes
wanted-card = { $card }
    .ins = { FORM($card, "ins") }
    .exists = yes
wanted-rank = { $rank }
    .ins = { FORM($rank, "ins") }
    .exists = yes
wanted-either = { $first } lub { $second }
    .ins = { FORM($first, "ins") } lub { FORM($second, "ins") }
    .exists = yes
wanted-nothing = żadna karta
    .ins = żadną kartą
    .exists = no
refusal-no-count-to-correct = Wpisz v i liczbę kart zaraz po ruchu do pustej kolumny
refusal-held-by-another = Te karty trzyma ktoś inny

## Notices over the table

notice-theme-error = Motyw: { $cause }
notice-own-game-first = To twoja własna, przerwana wcześniej partia. Naciśnij „Nowa” jeszcze raz, aby rozdać inną.
notice-side-game = Twoja własna partia wciąż trwa, więc ta jest poboczna.
notice-shared-game = To udostępniona partia. Twoja partia poczeka.
notice-other-difficulty = To rozdanie da się wygrać, ale nie udało się na czas znaleźć żadnego o wybranej trudności.
notice-caught-up = Partia toczyła się dalej w innym oknie. Tutaj jest już aktualna.
notice-record-damaged = Zapis tej partii jest uszkodzony.
notice-ended-elsewhere = Ta partia zakończyła się w innym oknie.
storage-restored = Uszkodzony plik { FORM($subject, "gen") } odłożono na bok i zastąpiono dobrą kopią.
storage-lost = Uszkodzony plik { FORM($subject, "gen") } nie miał dobrej kopii. Odłożono go na bok.
storage-newer = Pliki z nowszej wersji pozostaną nietknięte, więc część postępów się nie zapisze.
storage-full = Brakuje miejsca na dane, więc postępy nie są zapisywane.
storage-unavailable = Miejsce na dane jest zablokowane lub niedostępne, więc postępy nie są zapisywane.
storage-two-windows = Ta partia toczy się też w innym oknie. Obie znajdziesz w menu „Zapisane partie”.
storage-subject-settings = ustawienia
    .gen = ustawień
storage-subject-saved-game = zapisana partia
    .gen = zapisanej partii
storage-subject-statistics = statystyki
    .gen = statystyk
storage-subject-history = historia
    .gen = historii

## Moves, as the coach names them. Each is a noun phrase, which the messages with $move hold.

move-pair = { $card } z { FORM($other, "ins") }
move-redeal = przetasowanie kart
move-deal = rozdanie rzędu z talonu
move-discard = { $card } na stos odrzuconych
move-draw = dobranie karty
move-turn-waste = stos dobranych z powrotem do talonu
move-home = { $card } do bazy
move-to-cell = { $card } do komórki
move-to-space = { $card } do pustej kolumny
move-onto = { $card } na { FORM($other, "acc") }

## The coach's reasons. Each follows a move and a colon, as in "The 6 of spades to a free cell: frees
## the ace of clubs". $moved is the card that moves.

reason-wins = daje wygraną
reason-finishes-run = kończy sekwens { FORM($suit, "stem") }y
reason-frees = uwalnia { FORM($card, "acc") }
reason-digs = przybliża do { FORM($card, "gen") }
reason-empties-column = opróżnia kolumnę
reason-not-needed =
    { FORM($moved, "gender") ->
        [f] nie jest już potrzebna w grze
       *[m] nie jest już potrzebny w grze
    }
reason-makes-place-to-finish = robi miejsce dla { FORM($card, "gen") }, by dokończyć sekwens
reason-makes-place-to-turn-up =
    { FORM($card, "gender") ->
        [f] robi miejsce dla { FORM($card, "gen") }, która leży na zakrytej karcie
       *[m] robi miejsce dla { FORM($card, "gen") }, który leży na zakrytej karcie
    }
reason-makes-place = robi miejsce dla { FORM($card, "gen") }
reason-opens-way-to-finish = otwiera drogę do { FORM($card, "gen") }, by dokończyć sekwens
reason-opens-way-to-turn-up =
    { FORM($card, "gender") ->
        [f] otwiera drogę do { FORM($card, "gen") }, która leży na zakrytej karcie
       *[m] otwiera drogę do { FORM($card, "gen") }, który leży na zakrytej karcie
    }
reason-opens-way = otwiera drogę do { FORM($card, "gen") }
reason-frees-cell = zwalnia komórkę
reason-out-of-reserve = wyprowadza kartę z rezerwy
reason-uncovers = odsłania { FORM($card, "acc") }
reason-brings-back =
    { FORM($moved, "gender") ->
        [f] wraca, by można było na niej układać
       *[m] wraca, by można było na nim układać
    }
reason-into-play = wchodzi do gry
reason-turns-up-reserve = odkrywa następną kartę rezerwy
reason-turns-up-last = odkrywa ostatnią zakrytą kartę
reason-turns-up-last-of-column = odkrywa ostatnią zakrytą kartę w tej kolumnie
reason-turns-up-in-longest = odkrywa kartę w najdłuższej kolumnie
reason-turns-up-where-most = odkrywa kartę tam, gdzie zakrytych jest najwięcej
reason-fills-for-deal = zapełnia pustą kolumnę, bo inaczej nie można rozdać kart z talonu
reason-lets-next-go-home = pozwala wysłać do bazy następną kartę w tym kolorze
reason-changes-next-pass = sprawia, że następne przejście przez talon pokaże inne karty
reason-turns-up =
    { $count ->
        [one] odkrywa { $count } kartę
        [few] odkrywa { $count } karty
       *[many] odkrywa { $count } kart
    }
reason-makes-run =
    { $count ->
        [one] tworzy sekwens z { $count } karty
        [few] tworzy sekwens z { $count } kart
       *[many] tworzy sekwens z { $count } kart
    }
reason-makes-run-of-suit =
    { $count ->
        [one] tworzy sekwens { FORM($suit, "stem") }y z { $count } karty, który można przenieść w całości
        [few] tworzy sekwens { FORM($suit, "stem") }y z { $count } kart, który można przenieść w całości
       *[many] tworzy sekwens { FORM($suit, "stem") }y z { $count } kart, który można przenieść w całości
    }
reason-home-before-deal =
    { FORM($moved, "gender") ->
        [f] trafia do bazy, zanim przykryje ją następny rząd
       *[m] trafia do bazy, zanim przykryje go następny rząd
    }
reason-saves-from-waste = dzięki temu nie ugrzęźnie w stosie dobranych
reason-removes-single =
    { FORM($rank, "gender") ->
        [f] zdejmuje { FORM($rank, "acc") }, która nie potrzebuje pary
       *[m] zdejmuje { FORM($rank, "acc") }, który nie potrzebuje pary
    }
reason-frees-for-pair =
    { FORM($card, "gender") ->
        [f] uwalnia { FORM($card, "acc") }, która tworzy parę z { FORM($other, "ins") }
       *[m] uwalnia { FORM($card, "acc") }, który tworzy parę z { FORM($other, "ins") }
    }
reason-frees-to-follow =
    { FORM($card, "gender") ->
        [f] uwalnia { FORM($card, "acc") }, którą można zagrać zaraz potem
       *[m] uwalnia { FORM($card, "acc") }, którego można zagrać zaraz potem
    }
reason-frees-several =
    { $count ->
        [one] uwalnia naraz { $count } kartę
        [few] uwalnia naraz { $count } karty
       *[many] uwalnia naraz { $count } kart
    }
reason-two-off-table = zdejmuje ze stołu dwie karty i nie zużywa talonu
reason-clears-waste = otwiera drogę do głębszych kart w stosie dobranych
reason-one-off-table = zdejmuje kartę ze stołu, póki jej para jest wolna
reason-one-more = zdejmuje ze stołu jeszcze jedną kartę przed dobraniem
reason-ace-to-space = daje asowi własną kolumnę
reason-lets-several-follow =
    { $count ->
        [one] pozwala zagrać bez dobierania jeszcze { $count } kartę, zaczynając od { FORM($card, "gen") }
        [few] pozwala zagrać bez dobierania jeszcze { $count } karty, zaczynając od { FORM($card, "gen") }
       *[many] pozwala zagrać bez dobierania jeszcze { $count } kart, zaczynając od { FORM($card, "gen") }
    }
reason-lets-follow = pozwala zagrać potem { FORM($card, "acc") }
reason-is-lower =
    { FORM($moved, "gender") ->
        [f] jest niższa od { FORM($card, "gen") }
       *[m] jest niższy od { FORM($card, "gen") }
    }
reason-lets-leave = pozwala zdjąć { FORM($card, "acc") }
reason-changes-next-deal =
    { FORM($moved, "gender") ->
        [f] w następnym rzędzie trafi na nią inna karta
       *[m] w następnym rzędzie trafi na niego inna karta
    }
reason-leads-to = prowadzi do { FORM($card, "gen") }
reason-next-pass = zaczyna następne przejście przez talon
reason-draw-forced = pokazuje nową kartę, bo teraz żadnej nie da się zagrać
reason-draw-free = pokazuje, co kryje talon, i nic nie kosztuje
reason-draw-keeps-moves = pokazuje nową kartę, a inne ruchy zostawia na później
reason-new-streak = zaczyna nową serię, bo teraz nie pasuje żadna karta
reason-saves-for-streak = zostawia pasujące teraz karty na późniejszą serię
reason-deal-forced = daje nowe karty, bo żadnej nie da się przenieść
reason-deal-nothing-gained = daje nowe karty, bo pozostałe ruchy nic nie wnoszą
reason-redeal = układa kolumny na nowo, bo do baz trafi już niewiele

## The coach, which gives hints and says whether a game can be won

coach-hint = { CAPITAL($move) }: { $reason }
coach-play-on-no-longer = Już nie da się wygrać, ale możesz grać dalej.
coach-play-on-deal = Tego rozdania nie da się wygrać, ale możesz grać dalej.
coach-play-on-position = Z tej pozycji nie da się wygrać, ale możesz grać dalej.
coach-guess = To przypuszczenie, bez gwarancji wygranej.
coach-lost-by-hidden = Przy takim układzie zakrytych kart ten ruch przesądził o przegranej: { $move }
coach-lost-by-move = Ten ruch przesądził o przegranej: { $move }
coach-lost-by-autoplay = O przegranej przesądziły karty, które trafiły do baz po tym ruchu: { $move }
coach-winnable-before = Przed tym ruchem dało się jeszcze wygrać: { $move }
coach-step = Krok
coach-play-it = Zagraj
coach-better-move = Lepszy ruch
coach-stuck = Trener nie znalazł ruchu, który odkryłby kartę albo w czymś pomógł
coach-no-win-found = Trener nie znalazł drogi do wygranej, ale może ona istnieć
coach-fair-guess = Przypuszczenie na podstawie znanych ci kart
coach-unchecked-deal = Nie udało się na czas znaleźć rozdania do wygrania, więc to jest losowe.
coach-hint-warning = w tym rozdaniu nie padnie wtedy rekord
coach-par = Norma
coach-par-seeing-all = Norma z podglądem
coach-par-explained = Liczba ruchów w najkrótszym rozwiązaniu tego rozdania, jakie znalazł trener. Może istnieć krótsze.
coach-par-seeing-all-explained = Liczba ruchów w najkrótszym rozwiązaniu tego rozdania, jakie znalazł trener. On widział zakryte karty, a ty nie.
coach-peeked = { $status } (trener podejrzał)
coach-peeking-note = Trener widzi zakryte karty.
coach-thinking = Myślę…
coach-winnable = Do wygrania
coach-no-longer-winnable = Już nie do wygrania
coach-hopeless = Rozdanie nie do wygrania
coach-unwinnable = Pozycja nie do wygrania
coach-unknown = Szanse nieznane
coach-sees-hidden-cards = Trener widzi zakryte karty
coach-hints = Wskazówki
coach-status = Pokazuj, czy da się wygrać
coach-offer-to-rewind = Proponuj przewinięcie
coach-offer-to-show = Proponuj pokaz rozwiązania
coach-par-at-the-win = Pokazuj normę po wygranej
coach-hints-peek = Wskazówki znają zakryte karty
coach-fair-note = Wskazówki korzystają tylko ze znanych ci kart. Ocena szans, „Przewiń”, „Pokaż mi” i norma korzystają też z zakrytych.
coach-records-note = Wygrana po wskazówce, przewinięciu lub analizie nie liczy się do rekordów ani serii. Także wtedy, gdy zaczniesz dziś to rozdanie od nowa.
help-costs-streak = dzisiejsze rozdanie dnia nie będzie się liczyć do serii
help-costs-game = twoja partia w tym rozdaniu nie będzie się liczyć do rekordów
help-costs-win = dzisiejsza wygrana w tym rozdaniu nie będzie się liczyć do rekordów
help-warning = To liczy się jako pomoc: { $cost }. Poproś jeszcze raz, aby z niej skorzystać.

## The difficulty of deals

difficulty-any = Dowolne
difficulty-winnable = Do wygrania
difficulty-easy = Łatwe
difficulty-medium = Średnie
difficulty-hard = Trudne
difficulty-any-means = Rozdanie może być nie do wygrania.
difficulty-winnable-means = Rozdanie da się wygrać. Może być łatwe albo trudne.
difficulty-easy-by-cells = Do wygranej wystarczy jedna komórka.
difficulty-medium-by-cells = Do wygranej potrzeba dwóch komórek.
difficulty-hard-by-cells = Do wygranej potrzeba trzech lub czterech komórek.
difficulty-easy-means = Trener szybko znajduje rozwiązanie.
difficulty-medium-means = Trener potrzebuje chwili, by znaleźć rozwiązanie.
difficulty-hard-means = Trener musi długo szukać rozwiązania.
difficulty-easy-deal = Łatwe rozdanie
difficulty-medium-deal = Średnie rozdanie
difficulty-hard-deal = Trudne rozdanie

## The end of a game

ending-can-finish = Wszystko może trafić do baz
ending-finish = Dokończ
ending-one-move = Został tylko jeden ruch
ending-no-moves-left = Brak ruchów
ending-no-useful-move = W tej pozycji żaden ruch nic nie daje.
ending-you-won = Wygrana!
ending-best-time = Rekord czasu!
ending-fewest-moves = Rekord ruchów!
ending-streak-explained = Partie wygrane z rzędu przy tych zasadach.
ending-with-help = Z pomocą, więc bez rekordu
ending-side-game = Partia poboczna nie liczy się do statystyk
ending-random-deal = Losowe rozdanie
ending-daily-deal = Rozdanie dnia z { $date }
ending-daily-puzzle = Łamigłówka dnia z { $date }
ending-tally =
    Wygrane: { $won-count ->
       *[other] { $won-count }
    } z { $played-count ->
       *[other] { $played-count }
    }
ending-next-deal = Następne: #{ $deal }

## Choosing a game or a deal, and the saved games

games-new = Nowa
games-added = Gra „{ $game }” jest już wśród twoich gier.
games-name-taken = zbyt wiele gier ma tę nazwę
games-favourites = Ulubione
games-recent = Ostatnie
games-freecell-family = Rodzina FreeCella
games-klondike-family = Rodzina Klondike
games-spider-family = Rodzina Pająka
games-golf-family = Rodzina Golfa
games-pairs = Pary
games-open-tables = Odkryte karty
games-other-games = Inne gry
games-looking-for-a-deal = Szukanie rozdania…
games-undo-the-new-game = Cofnij nową partię
games-begins-assisted = W tym rozdaniu użyto dziś pomocy, więc wygrana nie ustanowi rekordu.
games-loss = Partia { $title } liczy się jako przegrana.
games-loss-ends-streak =
    { $count ->
        [one] Partia { $title } liczy się jako przegrana i kończy twoją serię { $count } wygranej.
        [few] Partia { $title } liczy się jako przegrana i kończy twoją serię { $count } wygranych.
       *[many] Partia { $title } liczy się jako przegrana i kończy twoją serię { $count } wygranych.
    }
options-cells = Komórki
options-columns = Kolumny
options-take-back = Zwrot z bazy
options-draw = Dobieraj
options-suits = Kolory
options-passes = Przejścia
options-any-passes = Bez limitu
options-standard = Zwykłe
options-vegas = Vegas
options-carry-balance = Przenoś saldo
options-show-the-score = Pokazuj punkty
options-draw-one = Jedną
options-draw-three = Trzy
options-suits-one = Jeden
options-suits-two = Dwa
options-suits-four = Cztery
games-bad-file = Nie można odczytać gry: { $detail }
games-dealt-again = Grę „{ $game }” rozdano ponownie według nowych zasad.
games-keeps-rules = Ta partia zachowuje swoje zasady. Wybierz ponownie grę „{ $game }”, aby zagrać według nowych.
games-add-file = Dodaj plik gry
games-show-all-games = Pokaż wszystkie gry
games-none-found = Nie ma gry o takiej nazwie.
games-show = Filtr
games-clear-the-search = Wyczyść wyszukiwanie
games-type-to-search = Wpisz nazwę
games-favourite = Ulubiona
games-remove-favourite = Usuń z ulubionych
games-add-favourite = Dodaj do ulubionych
games-play = Graj
games-rules = Zasady
games-search-spoken = Szukaj: { $typed }
games-decks-and-wins =
    { $count ->
        [one] { $count } talia · wygrane { $won } z { $ended }
        [few] { $count } talie · wygrane { $won } z { $ended }
       *[many] { $count } talii · wygrane { $won } z { $ended }
    }
games-decks =
    { $count ->
        [one] { $count } talia
        [few] { $count } talie
       *[many] { $count } talii
    }
games-go-to = Przejdź do gry { $game }
saved-none = Nie masz żadnej partii w toku.
saved-own-note = Przejście do innej gry nie liczy się jako przegrana.
saved-side-games = Partie poboczne
saved-side-note = Zestawy dnia, lekcje, udostępnione partie, warianty i wyścigi. Nie liczą się do statystyk.
saved-won = wygrana
saved-in-progress = w toku
saved-title = { $rules } { $deal }
saved-on-table = na stole
saved-replaced = porzucona dla nowego rozdania
saved-own-spoken = Twoja partia: { $title }, { $details }
deal-number-spoken = Numer rozdania: { $typed }
deal-refused = Nie ma takiego rozdania. Zakres to od 1 do 8 589 934 591.
deal-won-before = To rozdanie masz już wygrane.
deal-range = Rozdania mają numery od 1 do 8 589 934 591.
deal-button = Rozdaj

## How to play. The rules of each game are put together from these sentences.

how-to-play = Jak grać
rules-down-alternate = Malejąco, czerwone na czarne
rules-up-alternate = Rosnąco, czerwone na czarne
rules-either-alternate = W obie strony, czerwone na czarne
rules-down-suit = Malejąco, w kolorze
rules-up-suit = Rosnąco, w kolorze
rules-either-suit = W obie strony, w kolorze
rules-down-colour = Malejąco, w jednej barwie
rules-up-colour = Rosnąco, w jednej barwie
rules-either-colour = W obie strony, w jednej barwie
rules-down-rank = Malejąco, o jedno oczko
rules-up-rank = Rosnąco, o jedno oczko
rules-either-rank = W obie strony, o jedno oczko
rules-down-any = Malejąco, kolor dowolny
rules-up-any = Rosnąco, kolor dowolny
rules-either-any = W obie strony, kolor dowolny
rules-home-from-ace = Do bazy, od asa w górę
rules-home-round = Do bazy, w górę i w kółko
rules-run-finished = Sekwens kończy się asem
rules-a-pair = Para
rules-lower-leaves = Niższa karta schodzi
rules-the-deal = Rozdanie
rules-next = Następna
rules-controls = Sterowanie
rules-pair-total = Para o sumie { $total }
rules-title = Jak grać: { $game }
rules-goal-aces = Odrzuć wszystkie karty oprócz asów. Na koniec każdy as ma leżeć w osobnej kolumnie.
rules-goal-clear = Zdejmij ze stołu wszystkie karty. W talonie i na stosie dobranych karty mogą zostać.
rules-goal-runs = Ułóż wszystkie karty w sekwensy w jednym kolorze, od króla do asa.
rules-goal-both-ends = Przenieś wszystkie karty do baz. Każdy kolor ma dwie: jedną układa się od asa w górę, drugą od króla w dół, a spotkać się mogą gdziekolwiek.
rules-goal-from-deal = Przenieś wszystkie karty do baz. Każdy kolor układa się rosnąco od karty, która trafiła tam przy rozdaniu, a po królu idzie as.
rules-goal-twice = Przenieś wszystkie karty do czterech baz. Każdy kolor układa się od asa do króla, a potem jeszcze raz.
rules-goal-eight = Przenieś wszystkie karty do ośmiu baz, każdy kolor po kolei od asa do króla.
rules-goal-four = Przenieś wszystkie karty do czterech baz, każdy kolor po kolei od asa do króla.
rules-goal-discard = Przenieś wszystkie karty na stos odrzuconych.
rules-two-decks = Gra się dwiema taliami.
rules-few-suits =
    Gra ma { $card-count ->
        [one] { $card-count } kartę
        [few] { $card-count } karty
       *[many] { $card-count } kart
    } { $suit-count ->
        [one] w { $suit-count } kolorze.
        [few] w { $suit-count } kolorach.
       *[many] w { $suit-count } kolorach.
    }
rules-run-leaves = Pełny sekwens sam schodzi ze stołu.
rules-remove-same-rank = Zdejmuj po dwie wolne karty tej samej wartości.
rules-remove-lower = Wierzchnią kartę kolumny można odrzucić, jeśli na wierzchu innej leży wyższa w tym samym kolorze. As jest najwyższy.
rules-remove-total = Zdejmuj po dwie wolne karty, które dają w sumie { $total }. As to 1, walet 11, dama 12, a król 13.
rules-leaves-alone = { CAPITAL($rank) } schodzi bez pary.
rules-wrap = Król i as sąsiadują ze sobą.
rules-no-wrap = Król i as nie sąsiadują ze sobą.
rules-remove-neighbour = Na stos odrzuconych można położyć wolną kartę w dowolnym kolorze, o oczko wyższą lub niższą od wierzchniej.
rules-free-and-turns = Karta na stole jest wolna, gdy nie leży na niej żadna inna. Wtedy się odkrywa.
rules-free = Karta na stole jest wolna, gdy nie leży na niej żadna inna.
rules-no-building = W kolumnach nie układa się kart jedna na drugiej.
rules-build-down-alternate = W kolumnie kartę kładzie się na kartę o oczko wyższą: czerwoną na czarną, czarną na czerwoną.
rules-build-up-alternate = W kolumnie kartę kładzie się na kartę o oczko niższą: czerwoną na czarną, czarną na czerwoną.
rules-build-either-alternate = W kolumnie kartę kładzie się na kartę o oczko wyższą lub niższą: czerwoną na czarną, czarną na czerwoną.
rules-build-down-suit = W kolumnie kartę kładzie się na kartę o oczko wyższą w tym samym kolorze.
rules-build-up-suit = W kolumnie kartę kładzie się na kartę o oczko niższą w tym samym kolorze.
rules-build-either-suit = W kolumnie kartę kładzie się na kartę o oczko wyższą lub niższą w tym samym kolorze.
rules-build-down-colour = W kolumnie kartę kładzie się na kartę o oczko wyższą: czerwoną na czerwoną, czarną na czarną.
rules-build-up-colour = W kolumnie kartę kładzie się na kartę o oczko niższą: czerwoną na czerwoną, czarną na czarną.
rules-build-either-colour = W kolumnie kartę kładzie się na kartę o oczko wyższą lub niższą: czerwoną na czerwoną, czarną na czarną.
rules-build-down-any = W kolumnie kartę kładzie się na kartę o oczko wyższą w dowolnym kolorze.
rules-build-up-any = W kolumnie kartę kładzie się na kartę o oczko niższą w dowolnym kolorze.
rules-build-either-any = W kolumnie kartę kładzie się na kartę o oczko wyższą lub niższą w dowolnym kolorze.
rules-space-any = Pustą kolumnę może zająć dowolna karta.
rules-space-king = Pustą kolumnę może zająć tylko król.
rules-space-last-rank = Pustą kolumnę może zająć tylko karta tej wartości, która trafia do bazy ostatnia.
rules-space-nothing = Pusta kolumna zostaje pusta.
rules-uncovered-turns = Odsłonięta karta sama się odkrywa.
rules-columns =
    { $count ->
        [one] Jest { $count } kolumna.
        [few] Są { $count } kolumny.
       *[many] Jest { $count } kolumn.
    }
rules-no-cells = Nie ma komórek.
rules-cells =
    { $count ->
        [one] Jest jedna komórka. Przechowa jedną dowolną kartę, aż będzie ci potrzebna.
        [few] Są { $count } komórki. Każda przechowa jedną dowolną kartę, aż będzie ci potrzebna.
       *[many] Jest { $count } komórek. Każda przechowa jedną dowolną kartę, aż będzie ci potrzebna.
    }
rules-reserve-top = Można zagrać wierzchnią kartę rezerwy, ale nic do rezerwy nie wraca.
rules-reserve-any = Można zagrać dowolną kartę rezerwy, ale nic do rezerwy nie wraca.
rules-reserve-fills = Dopóki w rezerwie są karty, same zapełniają każdą pustą kolumnę.
rules-stock-and-waste-play = Można zagrać wierzchnie karty talonu i stosu dobranych.
rules-waste-plays = Ze stosu dobranych można zagrać tylko wierzchnią kartę.
rules-draw =
    { $count ->
        [one] Z talonu dobiera się po jednej karcie.
        [few] Z talonu dobiera się po { $count } karty.
       *[many] Z talonu dobiera się po { $count } kart.
    }
rules-endless-passes = Gdy talon się skończy, odwróć stos dobranych. Możesz to robić bez ograniczeń.
rules-one-pass = Przez talon można przejść tylko raz.
rules-draw-to-discard = W każdej chwili możesz dobrać kartę z talonu na stos odrzuconych. Przez talon można przejść tylko raz.
rules-passes =
    { $count ->
        [one] Gdy talon się skończy, odwróć stos dobranych. Masz { $count } przejście przez talon.
        [few] Gdy talon się skończy, odwróć stos dobranych. Masz { $count } przejścia przez talon.
       *[many] Gdy talon się skończy, odwróć stos dobranych. Masz { $count } przejść przez talon.
    }
rules-deal-row-if-full = Z talonu rozdaje się po karcie do każdej kolumny, o ile żadna nie jest pusta.
rules-deal-row = W dowolnej chwili możesz rozdać z talonu po karcie do każdej kolumny.
rules-redeal =
    { $count ->
        [one] Przy tasowaniu karty z kolumn zbiera się i rozdaje na nowo, po { $count } karcie do każdej.
        [few] Przy tasowaniu karty z kolumn zbiera się i rozdaje na nowo, po { $count } karty do każdej.
       *[many] Przy tasowaniu karty z kolumn zbiera się i rozdaje na nowo, po { $count } kart do każdej.
    }
rules-redeals =
    { $count ->
        [one] Tasować możesz { $count } raz.
        [few] Tasować możesz { $count } razy.
       *[many] Tasować możesz { $count } razy.
    }
rules-move-one = Karty przenosi się pojedynczo.
rules-move-run = Odkryty sekwens dowolnej długości przenosi się w całości.
rules-move-suit-run = Sekwens przenosi się w całości, jeśli jest w jednym kolorze.
rules-move-whole-column = Możesz przenieść wierzchnią kartę kolumny albo całą kolumnę.
rules-move-any-group = Każdą odkrytą kartę można przenieść razem ze wszystkimi, które na niej leżą.
rules-room-cells-and-spaces = Sekwens przeniesiesz naraz, jeśli jest miejsce, by zrobić to karta po karcie. Limit to liczba wolnych komórek plus jeden, a każda pusta kolumna go podwaja. Pusta kolumna, do której trafia sekwens, się nie liczy.
rules-room-cells = Sekwens przeniesiesz naraz, jeśli jest miejsce, by zrobić to karta po karcie. Limit to liczba wolnych komórek plus jeden.
rules-room-spaces = Sekwens przeniesiesz naraz, jeśli jest miejsce, by zrobić to karta po karcie. Limit to jedna karta, a każda pusta kolumna go podwaja. Pusta kolumna, do której trafia sekwens, się nie liczy.
rules-room-none = Sekwens przeniesiesz naraz, jeśli jest miejsce, by zrobić to karta po karcie. Limit to jedna karta.
rules-take-back = Wierzchnia karta bazy może wrócić do gry.
rules-no-take-back = Karta położona w bazie już tam zostaje.

## The list of controls, and the first tips

controls-drag = Przeciągnij
controls-tap = Stuknij
controls-tap-stock = Stuknij talon
controls-hold = Przytrzymaj
controls-click = Kliknij
controls-click-stock = Kliknij talon
controls-double-click = Dwuklik
controls-right-button = Prawy przycisk
controls-title = Sterowanie: { $game }
controls-touch = Dotyk
controls-mouse = Mysz
controls-cursor = Kursor
controls-typing-moves = Wpisywanie ruchów
controls-at-any-time = W każdej chwili
controls-deal-row = Rozdaj po karcie do każdej kolumny
controls-redeal = Przetasuj i rozdaj na nowo
controls-draw = Dobierz
controls-draw-or-pair = Dobierz lub odwróć stos dobranych. Wybraną kartę połącz w parę z wierzchnią kartą talonu
controls-draw-or-turn = Dobierz lub odwróć stos dobranych
controls-move-run = Przenieś kartę lub sekwens
controls-move-a-card = Przenieś kartę
controls-best-move = Wykonaj najlepszy ruch
controls-see-buried = Zobacz przykrytą kartę, a na bazie – karty, na które czeka
controls-choose-and-place = Wybierz kartę, a potem jej nowe miejsce
controls-play-exposed = Zagraj odsłoniętą kartę lub przytrzymaj, by zobaczyć przykrytą
controls-move-the-cursor = Przesuń kursor
controls-pick-up-run = Podnieś karty lub połóż pasujący sekwens
controls-pick-up = Podnieś lub połóż
controls-run-length = Chwyć krótszy lub dłuższy sekwens
controls-column = Kolumna. Wpisz jeden stos, a potem drugi
controls-cell = Komórka
controls-reserve = Karta z rezerwy
controls-waste = Wierzchnia karta stosu dobranych
controls-send-home = Wyślij wybraną kartę do bazy
controls-king-foundation = Baza układana malejąco
controls-foundation = Baza, z której chcesz wziąć kartę
controls-to-cell = Wyślij wybraną kartę do komórki lub wybierz kartę z komórki
controls-recount = Popraw liczbę kart przeniesionych właśnie do pustej kolumny
controls-hint = Bez wybranej karty: wskazówka. Drugi raz: zagraj ten ruch
controls-send-all = Wyślij do baz wszystko, co się da, lub dokończ partię
controls-light-up = Przytrzymaj, by podświetlić karty, na które czekają bazy
controls-copy-and-paste = Skopiuj link do partii. Wklej link, układ lub rozwiązanie
controls-escape = Odłóż karty lub otwórz menu
tip-drag = Przeciągnij kartę albo kliknij ją, a potem jej nowe miejsce. Dwuklik wykonuje najlepszy ruch.
tip-buried = Przytrzymaj prawy przycisk, by zobaczyć przykrytą kartę. Wskaż bazę, by sprawdzić, na co czeka.
tip-undo = Cofać można bez końca, a każdy ruch się zapisuje. Zasady i klawisze znajdziesz w menu.
tip-touch-tap = Stuknij kartę, by ją zagrać, albo ją przeciągnij.
tip-touch-buried = Przytrzymaj palec na przykrytej karcie, by ją zobaczyć.
tip-touch-undo = Cofać można bez końca, a każdy ruch się zapisuje.
tip-next = Następna porada
tip-number = Porada { $number } z { $total }

## Lessons

lessons-step = { $lesson }: krok { $number } z { $total }
lessons-another-way = { $lesson }: inna droga
lessons-astray = To nie jest ruch z lekcji. Cofnij go, by do niej wrócić, albo graj dalej samodzielnie.
lessons-leave = Opuść lekcję
lessons-offer = Pierwszy raz grasz { FORM($game, "play") }? Naucz się w praktyce.
lessons-teach-me = Naucz mnie
lessons-offer-strategy = Pięć krótkich lekcji pokaże ci, jak wygrywają dobrzy gracze.
lessons-show-them = Pokaż je
lessons-no-thanks = Nie, dziękuję
lessons-offer-on-pad = Wybierz w menu „Lekcje”.
lessons-done-spoken = { $lesson }, lekcja ukończona
lessons-learn-a-game = Poznaj grę
lessons-improve = Graj lepiej we FreeCella
lessons-note = Lekcja trwa dwie lub trzy minuty. Twoja partia w tym czasie poczeka.
lessons-well-done = Brawo!
lessons-next-lesson = Następna lekcja
lessons-all-done = Masz już za sobą wszystkie pięć lekcji strategii.
lessons-rules-learnt = Umiesz już grać { FORM($game, "play") }. Przycisk „Wskazówka” pomoże w każdej grze, a pełne zasady są w menu.
lessons-play = Zagraj { FORM($game, "play") }
lessons-next-is = Następna lekcja to „{ $lesson }”.

## The steps of the lessons. Each is about one position, so keep its cards as they are. A step has room
## for about 220 letters.

lesson-freecell-1 = Aby wygrać, ułóż w bazach każdy kolor od asa do króla. Przenieś asa pik do jego bazy.
lesson-freecell-2 = W kolumnie kartę kładzie się na kartę o oczko wyższą, na przemian czerwone i czarne. Połóż czerwoną ósemkę na czarnej dziewiątce.
lesson-freecell-3 = Dwójka pik sama trafiła do bazy. Teraz dama kier przykrywa asa. Przenieś damę do komórki: każda mieści jedną dowolną kartę.
lesson-freecell-4 = Karty ułożone po kolei to sekwens. Można je przenosić razem, póki masz wolne komórki. Przenieś czarną dziewiątkę wraz z ósemką na czerwoną dziesiątkę.
lesson-freecell-5 = Karta może wrócić z komórki. Połóż damę na czarnym królu, a komórka znów będzie wolna.
lesson-freecell-6 = Czarna szóstka jest sama w kolumnie. Połóż ją na czerwonej siódemce.
lesson-freecell-7 = Pusta kolumna przyjmie dowolną kartę lub sekwens. Przenieś tam czarnego króla wraz z damą.
lesson-freecell-end = Teraz dokończ partię samodzielnie. Odsłoń asa trefl i dwójkę karo. „Cofnij” i „Wskazówka” są zawsze pod ręką.
lesson-klondike-1 = Aby wygrać, ułóż w bazach każdy kolor od asa do króla. Trzy kolory są już zaczęte. Zacznij czwarty od asa pik.
lesson-klondike-2 = Zakryta karta odkrywa się, gdy ją odsłonisz. W kolumnie kartę kładzie się na kartę o oczko wyższą, na przemian czerwone i czarne. Połóż czerwoną ósemkę na czarnej dziewiątce.
lesson-klondike-3 = Reszta kart leży w zakrytym stosie, czyli w talonie. Dobierz jedną.
lesson-klondike-4 = Dobraną kartę można zagrać. Połóż czarną siódemkę na czerwonej ósemce.
lesson-klondike-5 = Karty ułożone po kolei przenosi się razem. Przenieś czarną dziewiątkę wraz z jej kartami na czerwoną dziesiątkę.
lesson-klondike-6 = Teraz przenieś wszystkie cztery karty na czarnego waleta. Ich kolumna się opróżni.
lesson-klondike-7 = Pustą kolumnę może zająć tylko król. Przenieś tam króla trefl.
lesson-klondike-8 = Dobierz jeszcze raz. Karta sama trafia do bazy, gdy żadna inna jej nie potrzebuje.
lesson-klondike-end = Teraz dokończ partię samodzielnie, odkrywając wszystkie karty. Gdy talon się skończy, możesz przejść przez niego jeszcze raz.
lesson-spider-1 = Aby wygrać, ułóż osiem sekwensów od króla do asa. Pięć jest gotowych. Kartę kładzie się na kartę o oczko wyższą, więc połóż piątkę na szóstce w drugiej kolumnie.
lesson-spider-2 = Zakryta karta odkrywa się, gdy ją odsłonisz. Karty ułożone po kolei przenosi się razem: połóż siódemkę, szóstkę i piątkę na ósemce w pierwszej kolumnie.
lesson-spider-3 = Przedłuż ten sekwens o czwórkę, trójkę i dwójkę.
lesson-spider-4 = Dołóż asa. Pełny sekwens od króla do asa schodzi ze stołu.
lesson-spider-5 = Pusta kolumna przyjmie dowolną kartę lub sekwens. Przenieś tam króla, damę i waleta, by odkryć kartę pod nimi.
lesson-spider-6 = Z zakrytego stosu, czyli talonu, rozdaje się po karcie do każdej kolumny, o ile żadna nie jest pusta. Rozdaj teraz.
lesson-spider-end = Teraz ułóż samodzielnie dwa ostatnie sekwensy. Gdy kolorów jest więcej, razem przenosi się tylko karty w jednym kolorze.
lesson-pyramid-1 = Aby wygrać, rozbierz piramidę. Dwie odsłonięte karty schodzą, jeśli dają w sumie 13. Połącz szóstkę z siódemką.
lesson-pyramid-2 = As to 1, walet 11, a dama 12. Połącz asa z damą.
lesson-pyramid-3 = Król to 13, więc schodzi bez pary. Zdejmij króla.
lesson-pyramid-4 = Możesz też użyć wierzchniej karty talonu, czyli stosu do dobierania. Połącz leżącą tam ósemkę z piątką.
lesson-pyramid-5 = Dama nie ma teraz pary. Dobierz, by przełożyć ją na stos dobranych i zobaczyć następną kartę.
lesson-pyramid-6 = Połącz trójkę z talonu z dziesiątką.
lesson-pyramid-7 = Karta jest wolna, gdy zejdą obie, które na niej leżą. Połącz waleta z dwójką obok niego.
lesson-pyramid-8 = Wierzchniej karty stosu dobranych wciąż można użyć. Połącz damę z asem.
lesson-pyramid-end = Teraz rozbierz piramidę samodzielnie. Przez talon możesz przejść trzy razy.
lesson-tripeaks-1 = Aby wygrać, rozbierz trzy szczyty. Możesz wziąć kartę o oczko wyższą lub niższą od ostatniej, w dowolnym kolorze. Ostatnia to piątka, więc weź szóstkę.
lesson-tripeaks-2 = Teraz ostatnia karta to szóstka. Weź siódemkę, która leżała obok niej.
lesson-tripeaks-3 = Karta odkrywa się, gdy zejdą obie, które na niej leżą. Weź teraz ósemkę.
lesson-tripeaks-4 = Można iść nie tylko w górę, ale i w dół. Weź drugą siódemkę.
lesson-tripeaks-5 = Żadna szóstka ani ósemka nie jest wolna. Dobierz kartę z zakrytego stosu, czyli talonu, i graj dalej od niej.
lesson-tripeaks-6 = Do damy pasuje i król, i walet. Szukaj dłuższej serii: weź króla.
lesson-tripeaks-7 = As i król sąsiadują ze sobą. Weź asa.
lesson-tripeaks-end = Teraz rozbierz szczyty samodzielnie. Przez talon przechodzi się tylko raz, więc twórz długie serie.
lesson-low-cards-title = Dokop się do niskich kart
lesson-low-cards-1 = Przed ruchem znajdź karty, na które czekają bazy: tu cztery czwórki. Zacznij od tej, która nie kosztuje komórki. Czerwona dziewiątka przykrywa czwórkę pik i pasuje na czarną dziesiątkę.
lesson-low-cards-2 = Dobry ruch często otwiera następny. Czarna ósemka przykrywa czwórkę kier, a teraz jest gdzie ją położyć.
lesson-low-cards-3 = Czerwona siódemka przykrywa czwórkę trefl. Przenieś siódemkę na ten sam sekwens.
lesson-low-cards-end = Trzy czwórki uwolnione bez użycia komórki. Masz więc miejsce, by dokopać się do ostatniej. Dokończ partię.
lesson-free-cells-title = Dbaj o wolne komórki
lesson-free-cells-1 = Każda karta w komórce utrudnia kolejne ruchy. Zwalniaj komórki, gdy tylko możesz: czarna dama pasuje na czerwonego króla.
lesson-free-cells-2 = Zanim użyjesz komórki, poszukaj miejsca w kolumnach. Czerwona ósemka przykrywa piątkę i pasuje na czarną dziewiątkę.
lesson-free-cells-3 = Używaj komórek, gdy widzisz, co na tym zyskasz. Piątkę kier przykrywają dwie karty. Przenieś króla karo do komórki.
lesson-free-cells-4 = Czerwoną dziesiątkę też przenieś do komórki. Piątka trafi wtedy do bazy i odsłoni czarną ósemkę.
lesson-free-cells-5 = Na tę ósemkę pasuje czerwona siódemka, więc od razu odzyskasz komórkę.
lesson-free-cells-end = Teraz odsłoń piątkę karo i dokończ partię.
lesson-empty-column-title = Opróżnij kolumnę
lesson-empty-column-1 = Pusta kolumna jest warta więcej niż komórka, bo mieści cały sekwens. Poszukaj krótkiej kolumny. Pierwsza ma dwie karty, a czerwona siódemka pasuje na czarną ósemkę.
lesson-empty-column-2 = Połóż czarnego waleta na czerwonej damie, a kolumna będzie pusta.
lesson-empty-column-3 = W pustej kolumnie kładź to, co nie pasuje nigdzie indziej. Czarny król ze swoim sekwensem przykrywa piątkę. Przenieś do pustej kolumny wszystkie trzy karty.
lesson-empty-column-end = Trzy karty przeniesione bez użycia komórki. Teraz odsłoń pozostałe piątki i dokończ partię.
lesson-long-runs-title = Ile kart naraz
lesson-long-runs-1 = Sekwens tak naprawdę wędruje karta po karcie, przez komórki. Przeniesiesz więc o jedną kartę więcej, niż masz wolnych komórek. Wolna jest jedna: przenieś czerwoną dziewiątkę i czarną ósemkę na czarną dziesiątkę.
lesson-long-runs-2 = Sekwens czerwonej damy ma trzy karty, więc wymaga dwóch wolnych komórek. Zwolnij jedną: połóż czerwoną siódemkę na czarnej ósemce.
lesson-long-runs-3 = Pasek u góry pokazuje, ile kart można przenieść naraz. Teraz widać tam 3. Przenieś sekwens damy na czarnego króla.
lesson-long-runs-4 = Sekwens czerwonego waleta ma sześć kart. Pusta kolumna podwaja limit, więc połóż samotną czarną szóstkę na czerwonej siódemce.
lesson-long-runs-5 = Dwie wolne komórki i pusta kolumna pozwalają przenieść sześć kart. Połóż sekwens waleta na czarnej damie.
lesson-long-runs-end = Kolumna, do której przenosisz karty, nie liczy się jako wolne miejsce. Teraz odsłoń piątkę trefl i dokończ partię.
lesson-not-too-soon-title = Nie spiesz się do bazy
lesson-not-too-soon-1 = Czerwona siódemka może trafić do bazy, ale tam do niczego się już nie przyda, a potrzebuje jej czarna szóstka. Połóż szóstkę na siódemce: odsłonisz czwórkę, nie zajmując ostatniej komórki.
lesson-not-too-soon-2 = Czerwona piątka może już iść do bazy. Mogłaby na niej leżeć tylko czarna czwórka, a obie czarne czwórki same mogą trafić do baz. Wyślij więc piątkę do bazy.
lesson-not-too-soon-end = Trzymaj kartę w grze, dopóki niższa karta przeciwnej barwy potrzebuje miejsca. Autoodkładanie robi to samo. Teraz dokończ partię.

## The daily set: six games for each date

daily-bronze = Brąz
    .medal = brązowy medal
daily-silver = Srebro
    .medal = srebrny medal
daily-gold = Złoto
    .medal = złoty medal
daily-perfect = Perfekcja
    .medal = medal perfekcji
daily-missed-by-help = w tym rozdaniu użyto pomocy
daily-missed-by-date = wygrana bez pomocy padła dopiero w późniejszym dniu
daily-at-par =
    { $count ->
        [one] { $time }, { $count } ruch (norma)
        [few] { $time }, { $count } ruchy (norma)
       *[many] { $time }, { $count } ruchów (norma)
    }
daily-off-par =
    { $count ->
        [one] { $time }, { $count } ruch (norma { $difference })
        [few] { $time }, { $count } ruchy (norma { $difference })
       *[many] { $time }, { $count } ruchów (norma { $difference })
    }
daily-copied-with-help = { $game } { $figures }, z pomocą
daily-copied-win = { $game } { $figures }
daily-copied-title = FreeCell: zestaw dnia, { $date }
daily-copied-streak =
    { $count ->
        [one] Seria: { $count } dzień
        [few] Seria: { $count } dni
       *[many] Seria: { $count } dni
    }
daily-level = Poziom { $number } z 7
daily-finish-in =
    { $count ->
        [one] Wygraj w { $count } ruchu
        [few] Wygraj w { $count } ruchach
       *[many] Wygraj w { $count } ruchach
    }
daily-won-with-help = wygrana z pomocą
daily-won = wygrana
daily-not-won = bez wygranej
daily-in-progress = W toku
daily-missed-spoken = Nie liczy się do serii: { $cause }
daily-month = Miesiąc
daily-day-in-streak-spoken =
    { $count ->
       *[other] { $date }, wygrane: { $count } z 6, w serii
    }
daily-day-spoken =
    { $count ->
       *[other] { $date }, wygrane: { $count } z 6
    }
daily-puzzle-used-up =
    { $count ->
        [one] Limit { $count } ruchu wyczerpany. Cofnij albo zacznij od nowa.
        [few] Limit { $count } ruchów wyczerpany. Cofnij albo zacznij od nowa.
       *[many] Limit { $count } ruchów wyczerpany. Cofnij albo zacznij od nowa.
    }
daily-puzzle-task =
    { $count ->
        [one] Wygraj w { $count } ruchu. Karty, które same trafiają do baz, się nie liczą.
        [few] Wygraj w { $count } ruchach. Karty, które same trafiają do baz, się nie liczą.
       *[many] Wygraj w { $count } ruchach. Karty, które same trafiają do baz, się nie liczą.
    }
daily-puzzle-left =
    { $count ->
        [one] Na wygraną masz jeszcze { $count } ruch.
        [few] Na wygraną masz jeszcze { $count } ruchy.
       *[many] Na wygraną masz jeszcze { $count } ruchów.
    }
daily-puzzle-too-long =
    { $count ->
        [one] Udało się w { $count } ruchu, ale limit łamigłówki to { $most }. Poszukaj krótszej drogi.
        [few] Udało się w { $count } ruchach, ale limit łamigłówki to { $most }. Poszukaj krótszej drogi.
       *[many] Udało się w { $count } ruchach, ale limit łamigłówki to { $most }. Poszukaj krótszej drogi.
    }
daily-start-again = Od nowa
daily-try-again = Jeszcze raz
daily-nearly = Prawie!
daily-play-today = Zagraj dziś { FORM($game, "play") }
daily-play = Zagraj { FORM($game, "play") }
daily-today = Dziś
daily-copy-result = Kopiuj wynik
daily-copied = Skopiowano wynik
daily-streak-note = Aby mieć serię, wygrywaj raz dziennie bez pomocy.
daily-every-game-won = Wszystko wygrane
daily-no-medal-yet = Brak medalu
daily-day-missed = { $date } nie liczy się do serii: { $cause }.
daily-next-medal = { $medal }: { $won } z { $needed }
daily-medal = { CAPITAL(FORM($medal, "medal")) }
daily-best-streak =
    { $count ->
        [one] Rekord: { $count } dzień
        [few] Rekord: { $count } dni
       *[many] Rekord: { $count } dni
    }
daily-streak-explained = Dni z rzędu, w których udało ci się wygrać bez pomocy partię z zestawu dnia.
daily-calendar = Kalendarz
daily-win-missed = Nie liczy się do serii dni: { $cause }.
daily-streak-is =
    { $count ->
        [one] Twoja seria to { $count } dzień.
        [few] Twoja seria to { $count } dni.
       *[many] Twoja seria to { $count } dni.
    }
daily-new-medal = Zdobywasz { FORM($medal, "medal") } za { $month }.

## The review of a game, and a game that a friend has sent

review-is-help = Analiza liczy się jako pomoc. Jeśli wygrasz dziś to samo rozdanie, wygrana nie ustanowi rekordu.
review-button-explained = Liczy się jako pomoc, jeśli powtórzysz dziś to rozdanie
review-of-deal = Analiza: { $deal }
review-damaged = Zapis tej partii jest uszkodzony i nie da się go odtworzyć.
review-timeline-spoken = Oś czasu: { $summary }
review-watch = Odtwórz
review-step-back = Krok wstecz
review-step-on = Krok dalej
review-next-mark = Następny błąd
review-race-this-game = Ścigaj się z tą partią
review-play-from-here = Graj stąd
review-legend-hidden = Słupki szacują, ile ruchów zostało komuś, kto widzi zakryte karty.
review-legend-no-marks = Słupki szacują, ile ruchów zostało. Żaden ruch nie okazał się kosztowny.
review-legend = Słupki szacują, ile ruchów zostało. Kropka oznacza kosztowny błąd.
review-step-pending = Krok { $number } z { $total }: obliczanie…
review-step-won = Krok { $number } z { $total }: wygrana
review-step-estimate =
    { $count ->
        [one] Krok { $number } z { $total }: do wygranej około { $count } ruchu
        [few] Krok { $number } z { $total }: do wygranej około { $count } ruchów
       *[many] Krok { $number } z { $total }: do wygranej około { $count } ruchów
    }
review-step-lost = Krok { $number } z { $total }: nie do wygrania
review-step-unknown = Krok { $number } z { $total }: szanse nieznane
review-bad-luck = Następny ruch ({ $move }) był rozsądny, ale zakryte karty źle leżały. Po prostu pech.
review-autoplay-lost = Następny ruch ({ $move }) był dobry, ale potem o przegranej przesądziło autoodkładanie.
review-move-or-autoplay-lost = O przegranej przesądził następny ruch ({ $move }) albo autoodkładanie po nim. Lepiej: { $better }.
review-move-lost = Następny ruch ({ $move }) przesądził o przegranej. Lepiej: { $better }.
review-move-may-have-lost = Następny ruch ({ $move }) mógł przesądzić o przegranej. Lepiej: { $better }.
review-move-cost =
    { $count ->
        [one] Następny ruch ({ $move }) kosztował około { $count } ruchu. Lepiej: { $better }.
        [few] Następny ruch ({ $move }) kosztował około { $count } ruchów. Lepiej: { $better }.
       *[many] Następny ruch ({ $move }) kosztował około { $count } ruchów. Lepiej: { $better }.
    }
invitation-took-time-with-help =
    { $count ->
        [one] Wynik: { $time } i { $count } ruch, z pomocą trenera.
        [few] Wynik: { $time } i { $count } ruchy, z pomocą trenera.
       *[many] Wynik: { $time } i { $count } ruchów, z pomocą trenera.
    }
invitation-took-time =
    { $count ->
        [one] Wynik: { $time } i { $count } ruch.
        [few] Wynik: { $time } i { $count } ruchy.
       *[many] Wynik: { $time } i { $count } ruchów.
    }
invitation-took-with-help =
    { $count ->
        [one] Wynik: { $count } ruch, z pomocą trenera.
        [few] Wynik: { $count } ruchy, z pomocą trenera.
       *[many] Wynik: { $count } ruchów, z pomocą trenera.
    }
invitation-took =
    { $count ->
        [one] Wynik: { $count } ruch.
        [few] Wynik: { $count } ruchy.
       *[many] Wynik: { $count } ruchów.
    }
invitation-friend-won = Ktoś znajomy wygrał: { $title }
invitation-own-game-kept = Cokolwiek wybierzesz, twoja partia poczeka.
invitation-watching-is-help = Oglądanie to pomoc, więc { $cost }.
invitation-not-now = Nie teraz
invitation-watch-it = Obejrzyj
invitation-race-it = Ścigaj się
invitation-title = Udostępniona partia

## A race against a recorded game

race-relaxed = Spokojnie
race-brisk = Żwawo
race-expert = Mistrzowsko
race-you = Ty
race-friend = Znajomy
race-your-best = Twój rekord
race-hide-table = Ukryj stół
race-show-table = Pokaż stół
race-move-to-start = Wykonaj ruch
race-cards-home = Karty w bazach
race-table-spoken = Stół rywala
race-score-spoken =
    { $count ->
        [one] { $who }: { $count } karta w bazach
        [few] { $who }: { $count } karty w bazach
       *[many] { $who }: { $count } kart w bazach
    }
race-time-with-tenths = { $time },{ $tenths }
race-coach-helped = Pomagał ci trener.
race-computer-is-help = Wyścig z komputerem to pomoc, więc ta wygrana nie ustanawia rekordu.
race-both-helped = Obie strony korzystały z pomocy.
race-you-helped = W twojej partii użyto pomocy.
race-friend-helped = W partii rywala użyto pomocy.
race-earlier-helped = W twojej wcześniejszej partii użyto pomocy.
race-won = Wygrywasz wyścig!
race-drawn = Łeb w łeb!
race-lost = Tym razem drugie miejsce
race-send-back = Kopiuj link do rewanżu
race-again = Jeszcze raz
race-other-rivals = Inni rywale
race-pace =
    { $count ->
        [one] { $count } sekunda na ruch
        [few] { $count } sekundy na ruch
        [many] { $count } sekund na ruch
       *[other] { $count } sekundy na ruch
    }
race-computer-on = Z komputerem: { $title }
race-computer-shows = Komputer pokazuje, jak wygrać. To pomoc, więc { $cost }.
race-computer-sees-and-shows = Komputer widzi zakryte karty i pokazuje, jak wygrać. To pomoc, więc { $cost }.
race-yourself = Z własnym wynikiem
race-best-here = Twój rekord w tym rozdaniu
race-fastest = Najlepszy z ostatnich
race-no-best = Wygraj partię bez pomocy, a potem się z nią ścigaj.
race-a-friend = Z kimś znajomym
race-friend-note = Otwórz lub wklej link do partii wygranej przez tę osobę.
race-show-rival = Pokazuj stół rywala
race-paste-a-link = Wklej link
race-no-win = Komputer nie znalazł sposobu na to rozdanie, więc nie stanie do wyścigu.
race-getting-ready = Komputer się przygotowuje…

## A live race, in which two to four players share the window

live-resume = Wznów zawody
seat-blue = Niebieski
    .gen = Niebieskiego
seat-pink = Różowy
    .gen = Różowego
seat-white = Biały
    .gen = Białego
seat-orange = Pomarańczowy
    .gen = Pomarańczowego
live-mouse = Mysz
live-keys = Klawisze
live-touch = Dotyk
live-one-game = Jedna partia
live-best-of-3 = Do 2 wygranych
live-best-of-5 = Do 3 wygranych
live-gave-up = Rezygnacja: { $percent }%
live-place-in-match =
    { $count ->
        [one] Partia { $number }, do { $count } wygranej
        [few] Partia { $number }, do { $count } wygranych
       *[many] Partia { $number }, do { $count } wygranych
    }
live-games-won = Wygrane partie: { $won }
live-chart-spoken = Postępy graczy w czasie
live-no-hints = W zawodach nie ma wskazówek
live-match = Mecz
live-time-limit = Limit czasu
live-start = Start
live-join = Dołącz
live-handicap = Opóźnienie
live-how-to-join-by-touch = Każdy stuka „Dołącz” po swojej stronie albo naciska przycisk na padzie.
live-how-to-join = Aby dołączyć, naciśnij przycisk na padzie lub spację albo kliknij „Dołącz”.
live-window-too-small =
    { $count ->
        [one] Okno jest za małe na { $count } stół tej gry. Karty będą słabo czytelne.
        [few] Okno jest za małe na { $count } stoły tej gry. Karty będą słabo czytelne.
       *[many] Okno jest za małe na { $count } stołów tej gry. Karty będą słabo czytelne.
    }
live-join-as = Dołącz jako { $seat }
live-computer-as = Komputer jako { $seat }
live-free-seat = Zwolnij miejsce { FORM($seat, "gen") }
live-time-left = Zostało { $time }
live-result = Wynik
live-time-is-up = Czas minął
live-undo-for = Cofnij ruch { FORM($seat, "gen") }
live-send-home-for = Wyślij karty { FORM($seat, "gen") } do baz
live-starts-in =
    { $count ->
        [one] { $seat } zaczyna za { $count } sekundę
        [few] { $seat } zaczyna za { $count } sekundy
       *[many] { $seat } zaczyna za { $count } sekund
    }
live-wins-in = { $seat } wygrywa w { $time }
live-gives-up = { $seat } się poddaje
live-no-gamepad = { $seat } nie ma pada. Podłącz go albo naciśnij przycisk na padzie, który ma go zastąpić.
live-paused = Pauza
live-give-up = Poddaj się
live-put-away = Na później
live-end-this-game = Zakończ partię
live-pause-note = Zawody odłożone na później wznowisz z menu. Jeśli zakończysz partię, wygra ten, kto zaszedł najdalej.
live-a-draw = Remis
live-rematch = Rewanż
live-next-game = Następna partia
live-new-race = Nowe zawody
live-wins-game = { $seat } wygrywa partię { $number }
live-wins-match = { $seat } wygrywa mecz!
live-wins = { $seat } wygrywa!
live-review = Analiza partii { FORM($seat, "gen") }
live-stuck = Brak ruchów. Cofnij albo włącz pauzę i się poddaj

## Sharing a game, and pasting one

share-site = Linki otwierają się na stronie { $site }.
share-own-site = Linki otwierają się na tej stronie.
share-no-site = Nie ustawiono strony, więc link to kod, który druga osoba wkleja do gry.
share-forget-the-site = Zapomnij stronę
share-link-note = Link zawiera tę partię wraz z ruchami i ich czasem. Druga osoba może grać dalej od tego miejsca, a po twojej wygranej obejrzeć partię lub się z nią ścigać.
share-copy-board = Kopiuj układ
share-copy-moves = Kopiuj ruchy
share-open = Otwieranie
share-paste-note = Wklej link, układ lub rozwiązanie tego rozdania. Twoja partia poczeka.
share-paste = Wklej
share-site-heading = Strona WWW
share-choose-site = Aby wybrać stronę, skopiuj jej adres i naciśnij „Wklej”.
share-link-not-copied = Nie skopiowano linku: { $cause }
share-link-copied = Skopiowano link
share-code-not-copied = Nie skopiowano kodu partii: { $cause }
share-code-copied = Skopiowano kod partii. Znajomy może go wkleić w grze.
share-board-copied = Skopiowano układ
share-moves-not-copied = Nie skopiowano ruchów: { $detail }
share-moves-copied = Skopiowano ruchy
paste-cannot-open = Nie można tego tutaj otworzyć
paste-too-long = Wklejany tekst przekracza limit 1 MB
paste-bad-link = Nie można otworzyć tego linku: { $cause }
paste-bad-solution = Nie można odczytać tego rozwiązania: { $detail }
paste-bad-board = To nie jest link, rozwiązanie ani układ. Przy odczycie jako układ: { $detail }
paste-illegal-move = Te ruchy nie pasują do tej partii. Ruch { $number } ({ $written }) jest niedozwolony. { $refusal }
link-missing = nie zawiera kodu partii, który zaczyna się od { $prefix }1-, { $prefix }2- lub { $prefix }3-
link-too-long = przekracza limit 16 000 znaków
link-newer = pochodzi z nowszej wersji gry
link-damaged = został ucięty lub zmieniony; poproś o niego jeszcze raz
paste-clipboard-refused = Schowek odmówił: { $detail }
paste-no-clipboard = Gra nie ma dostępu do schowka. Potrzebuje Xwayland lub kompozytora z protokołem data-control.
paste-no-text = W schowku nie ma tekstu

## Statistics. The captions of figures share a line four at a time.

time-short-seconds = { $number }s
time-short-minutes = { $number }min
time-short-hours = { $number }h
time-seconds = { $number } s
time-minutes = { $number } min
time-hours-and-minutes = { $hours } h { $minutes } min
time-hours = { $number } h
statistics-with-help = Z pomocą
statistics-with-help-explained = Wygrane po wskazówce, przewinięciu lub analizie rozdania. Nie ustanawiają rekordów.
statistics-streak-explained = Twoje wygrane od ostatniej przegranej. Wygrana z pomocą ani nie wydłuża serii, ani jej nie kończy.
statistics-best-streak = Rekord serii
statistics-fewest-moves = Rekord ruchów
statistics-recent-games = Ostatnie partie
statistics-lost = Przegrane
statistics-result-won = Wygrana
statistics-result-lost = Przegrana
statistics-reset = Wyzeruj…
statistics-deals-won = Rozdania
statistics-days-won = Wygrane dni
statistics-best-daily-streak = Rekord serii dni
statistics-daily-deals = Rozdania dnia
statistics-no-games = Tu pojawią się zakończone partie.
statistics-recent-explained = Każdy słupek to jedna partia, najnowsza po prawej. Im wyższy, tym dłużej trwała.
statistics-reset-title = Wyzerować statystyki?
statistics-erase-them = Wyzeruj
statistics-keep-them = Zachowaj
statistics-in-progress =
    { $count ->
        [one] Jeszcze nie wliczono { $count } partii w toku.
        [few] Jeszcze nie wliczono { $count } partii w toku.
       *[many] Jeszcze nie wliczono { $count } partii w toku.
    }
statistics-longest = najdłuższa: { $time }
statistics-recent-spoken =
    { $count ->
        [one] Wygrane: { $won } z { $count } ostatniej partii
        [few] Wygrane: { $won } z { $count } ostatnich partii
       *[many] Wygrane: { $won } z { $count } ostatnich partii
    }
statistics-reset-question =
    { $count ->
        [one] Znikną statystyki, historia i wygrane rozdania gry { $rules } ({ $count } partia). Tego nie da się cofnąć.
        [few] Znikną statystyki, historia i wygrane rozdania gry { $rules } ({ $count } partie). Tego nie da się cofnąć.
       *[many] Znikną statystyki, historia i wygrane rozdania gry { $rules } ({ $count } partii). Tego nie da się cofnąć.
    }
statistics-none-played = Tu pojawi się każda partia, którą wygrasz lub poddasz.
statistics-untried =
    { $count ->
        [one] Do wypróbowania: { $count } gra.
        [few] Do wypróbowania: { $count } gry.
       *[many] Do wypróbowania: { $count } gier.
    }
statistics-line-spoken =
    { $count ->
        [one] { $rules }: { $count } partia, { $percent }% wygranych
        [few] { $rules }: { $count } partie, { $percent }% wygranych
       *[many] { $rules }: { $count } partii, { $percent }% wygranych
    }
statistics-best-time-spoken = rekord czasu { $time }
statistics-time-played-spoken = czas gry { $duration }
chart-games-played = Rozegrane partie
chart-average-time = Średni czas
chart-average-moves = Średnia ruchów
chart-moves-against-par = Ruchy wobec normy
chart-win-rate-explained = Odsetek zakończonych partii wygranych bez pomocy.
chart-played-explained = Partie wygrane lub poddane. Poboczne się nie liczą.
chart-time-explained = Ile trwała partia wygrana bez pomocy. Im mniej, tym lepiej.
chart-moves-explained = Ile ruchów zajęła wygrana bez pomocy. Im mniej, tym lepiej.
chart-par-explained = Ile ruchów ponad normę zajęła wygrana. Norma to najkrótsze rozwiązanie, jakie znajduje trener.
chart-time-played-explained = Łączny czas wszystkich twoich zakończonych partii.
chart-no-games = Brak partii w tych miesiącach
chart-no-wins = Brak wygranych w tych miesiącach
chart-no-par = Brak wygranych ze znaną normą w tych miesiącach
chart-at-par = równo z normą
chart-adding-up = Podliczanie…
chart-over-par =
    { $count ->
        [one] { $count } ruch więcej
        [few] { $count } ruchy więcej
       *[many] { $count } ruchów więcej
    }
chart-under-par =
    { $count ->
        [one] { $count } ruch mniej
        [few] { $count } ruchy mniej
       *[many] { $count } ruchów mniej
    }
chart-figure-spoken = { $label }: { $value }.
chart-months-of-one-year = { $from } – { $to } { $year }
chart-months-of-two-years = { $from } { $from-year } – { $to } { $year }
chart-months = Miesiące
statistics-microsoft-deals = 32 000 rozdań Microsoftu
statistics-first-deals = Pierwsze 32 000 rozdań
statistics-count-won =
    { $count ->
       *[other] Wygrane: { $count }
    }
statistics-share-won =
    { $count ->
       *[other] { $rules }: wygrane { $count } z { $total }
    }
statistics-deal-won-spoken = Rozdanie { $deal }, wygrane
statistics-deal-not-won-spoken = Rozdanie { $deal }, niewygrane
history-unreadable = Nie udało się odczytać tej partii.
history-reading = Wczytywanie…
history-daily = Dzienne
history-helped = Z pomocą
history-deal-again = Rozdaj ponownie
history-size =
    { $count ->
        [one] { $rules }: { $count } partia
        [few] { $rules }: { $count } partie
       *[many] { $rules }: { $count } partii
    }
history-daily-line-spoken =
    { $count ->
        [one] { $result }, rozdanie dnia { $deal }, { $date }, czas { $time }, { $count } ruch. Rozdaj ponownie
        [few] { $result }, rozdanie dnia { $deal }, { $date }, czas { $time }, { $count } ruchy. Rozdaj ponownie
       *[many] { $result }, rozdanie dnia { $deal }, { $date }, czas { $time }, { $count } ruchów. Rozdaj ponownie
    }
history-line-spoken =
    { $count ->
        [one] { $result }, rozdanie { $deal }, { $date }, czas { $time }, { $count } ruch. Rozdaj ponownie
        [few] { $result }, rozdanie { $deal }, { $date }, czas { $time }, { $count } ruchy. Rozdaj ponownie
       *[many] { $result }, rozdanie { $deal }, { $date }, czas { $time }, { $count } ruchów. Rozdaj ponownie
    }

## Themes

themes-installed = Zainstalowano motyw „{ $name }”
themes-not-installed-because = Nie udało się zainstalować tego jako motywu: { $cause }
themes-not-installed = Nie udało się zainstalować tego jako motywu
themes-change = Zmień
themes-all = Całość
themes-deck = Talię
themes-back = Rewers
themes-table = Stół
themes-index-overlay = Duża wartość i kolor na kartach innych talii
themes-remove = Usuń
themes-add = Dodaj motyw z ZIP-a…
themes-add-folder = Dodaj folder…
themes-add-folder-explained = Instaluje folder motywu, talii KDE lub zestawu kart PySolFC
themes-add-file = Dodaj plik…
themes-add-file-explained = Instaluje motyw z pliku ZIP albo talię KDE lub GNOME
themes-remove-title = Usunąć motyw?
themes-remove-it = Usuń
themes-keep-it = Zachowaj
themes-built-in = Wbudowane
themes-yours = Twoje
themes-from-system = Z KDE i GNOME
themes-credits = Narysowano dla FreeCella. MIT lub Apache-2.0.
themes-remove-question = Motyw „{ $name }” zniknie z tej przeglądarki. Motywy na nim oparte przestaną działać.
theme-classic = Klasyczny
theme-deco = Art déco
theme-garden = Ogród
theme-koi = Koi
theme-mosaic = Mozaika
theme-sunset = Zachód słońca
theme-walnut = Orzech
theme-large-print = Duży druk
theme-midnight = Noc
theme-pixel = Piksele
themes-unreadable = nie udało się odczytać „{ $name }”
themes-empty-file = plik jest pusty
themes-not-a-theme = potrzebny jest folder lub plik ZIP motywu, talia KDE lub GNOME albo zestaw kart PySolFC
themes-no-such-theme = nie ma motywu o nazwie „{ $name }”
themes-missing-file = brakuje pliku „{ $name }”
themes-name-taken = motyw o nazwie „{ $name }” już istnieje

## Files, and the profile, which moves a player's games to another device

io-not-found = nie ma takiego pliku ani folderu
io-no-permission = nie masz uprawnień
io-disk-full = dysk jest pełny
io-read-only = dysk jest tylko do odczytu
io-name-taken = tę nazwę ma już inny plik lub folder
io-not-a-folder = w miejscu folderu jest plik
io-is-a-folder = to folder, a nie plik
io-bad-name = nazwa jest za długa lub niedozwolona na tym dysku
io-too-large = plik jest za duży dla tego dysku
io-busy = pliku używa inny program
io-no-memory = brakuje pamięci
io-other = system nie zdołał odczytać lub zapisać pliku
file-saved = Zapisano jako { $path }
file-not-imported = Nie udało się zaimportować „{ $name }”: { $cause }
file-empty = plik jest pusty
file-not-zipped = motyw lub talię trzeba spakować do ZIP-a ze wszystkimi plikami
file-misnamed-theme = plik motywu musi się nazywać theme.ron
file-false-zip = nazwa kończy się na .zip, ale to plik innego rodzaju
file-unknown-kind = to nie jest motyw, talia, gra ani profil
profile-about = Twoje partie, statystyki i ustawienia trafiają do jednego pliku. Zaimportujesz go w każdej przeglądarce i na każdym komputerze.
profile-about-import = Import dodaje partie z pliku do już zapisanych i żadnej nie usuwa. Zastępuje za to ustawienia.
profile-keep-an-export = Wyczyszczenie danych tej strony usuwa profil, więc warto go wyeksportować.
profile-import = Importuj…
profile-export = Eksportuj
profile-not-exported = Nie udało się wyeksportować profilu: { $cause }
profile-not-imported = Nie udało się zaimportować profilu: { $cause }
profile-question-title = Zaimportować ten profil?
profile-question = Partie z tego profilu zostaną dodane do twoich. Ma on inne ustawienia, które zastąpią twoje, chyba że je zachowasz.
profile-keep-my-settings = Zachowaj moje
profile-replace-them = Zastąp ustawienia
profile-too-large = plik przekracza limit { $limit } MiB na profil
profile-newer = plik pochodzi z nowszej wersji gry
profile-damaged = plik nie jest profilem albo jest uszkodzony: { $detail }
profile-storage-full = brakuje miejsca na dane
profile-storage-failed = nie można odczytać lub zapisać własnych plików gry
profile-results =
    { $count ->
        [one] { $count } nowy wynik
        [few] { $count } nowe wyniki
       *[many] { $count } nowych wyników
    }
profile-games =
    { $count ->
        [one] { $count } partię w toku
        [few] { $count } partie w toku
       *[many] { $count } partii w toku
    }
profile-imported = Zaimportowano { $results } i { $games }
profile-imported-with-settings = Zaimportowano ustawienia, { $results } i { $games }
profile-imported-unsaved = Zaimportowano { $results } i { $games }, ale nie wszystko udało się zapisać
profile-imported-with-settings-unsaved = Zaimportowano ustawienia, { $results } i { $games }, ale nie wszystko udało się zapisać
profile-no-room =
    { $count ->
        [one] Zabrakło miejsca na jeszcze { $count } partię. Dokończ kilka partii i zaimportuj ponownie
        [few] Zabrakło miejsca na jeszcze { $count } partie. Dokończ kilka partii i zaimportuj ponownie
       *[many] Zabrakło miejsca na jeszcze { $count } partii. Dokończ kilka partii i zaimportuj ponownie
    }

## The desktop's file dialogs and message boxes

dialog-import-profile = Importuj profil
dialog-export-profile = Eksportuj profil
dialog-add-game = Dodaj grę
dialog-add-theme = Dodaj motyw lub talię
dialog-add-theme-folder = Dodaj folder motywu lub talii
dialog-profiles = Profile FreeCella
dialog-games = Pliki gier
dialog-themes = Motywy i talie
dialog-all-files = Wszystkie pliki
dialog-already-open = Okno wyboru pliku jest już otwarte. Może być schowane za tym oknem.
dialog-absent-saved = To środowisko nie ma okna wyboru pliku, więc profil zapisano jako { $path }
dialog-absent-run = To środowisko nie ma okna wyboru pliku. Zainstaluj zenity, aby je mieć, albo uruchom: { $command }
dialog-absent-put = To środowisko nie ma okna wyboru pliku. Zainstaluj zenity, aby je mieć, albo umieść plik w { $path }
dialog-not-saved = Nie udało się zapisać profilu: { $cause }
launch-failed = Nie można uruchomić FreeCella: { $detail }
launch-no-graphics = FreeCell nie znalazł sterownika grafiki. Zainstaluj lub zaktualizuj sterownik karty graficznej.
launch-graphics-lost = Sterownik grafiki przestał działać. Partia jest zapisana. Uruchom grę ponownie, aby kontynuować.
launch-crashed = FreeCell przestał działać z powodu błędu. Uruchom go ponownie, aby wrócić do partii.

## Gamepads

gamepad-confirm = Podnieś, połóż, zatwierdź
gamepad-cancel-command = Odłóż, anuluj
gamepad-to-cell = Do komórki lub dobierz
gamepad-light-up = Podświetl następne karty
gamepad-send-home = Wszystko do baz
gamepad-reach = Trzymaj, by sięgnąć w głąb kolumny
gamepad-up = Góra
gamepad-down = Dół
gamepad-left = Lewo
gamepad-right = Prawo
gamepad-no-button = Brak przycisku
gamepad-rumble = Wibracje
gamepad-standard-note = Lewa gałka zawsze przesuwa kursor, a prawa przewija. Gdy sięgasz w głąb kolumny, góra i dół wybierają krótszy sekwens lub pokazują przykrytą kartę.
gamepad-usual-buttons = Domyślne przyciski
gamepad-numbered-note = Przeglądarka zna przyciski tego pada tylko po numerach. To, co tu wybierzesz, dotyczy tylko tego pada.
gamepad-set-up-all-buttons = Ustaw wszystkie przyciski
gamepad-swap = Zamień „zatwierdź” z „anuluj”
gamepad-change-a-button = Zmień przycisk
gamepad-trade-note = Jeśli ten przycisk jest zajęty, oba polecenia zamienią się przyciskami.
gamepad-leaves-it = zostawia bez zmian
gamepad-displaced = Przycisk tego polecenia przypisano innemu, a bez niego nie da się grać.
gamepad-set-up = Skonfiguruj tego pada
gamepad-skips = pomija ten krok
gamepad-press-the-button-for = Naciśnij przycisk dla polecenia
gamepad-cancel = Anuluj
gamepad-set-up-step = Krok { $number } z { $total }. Przeglądarka nie wie, który przycisk jest który.

## What a screen reader says about the table. $cards is a list of cards.

reader-empty = brak kart
reader-face-down =
    { $count ->
        [one] { $count } zakryta
        [few] { $count } zakryte
       *[many] { $count } zakrytych
    }
reader-covered = pod inną kartą
reader-pile-with-key = { $pile }, klawisz { $key }: { $contents }
reader-card-in-pile = { $card } { FORM($pile, "in") }
reader-paired = Para: { $cards }.
reader-redealt = Karty przetasowano i rozdano na nowo.
reader-waste-turned = Stos dobranych wraca do talonu.
reader-dealt = Rozdano { FORM($cards, "acc") }.
reader-drew = Dobrano { FORM($cards, "acc") }.
reader-moved = { CAPITAL($cards) } { FORM($from, "from") } { FORM($to, "to") }.
reader-run-leaves = Pełny sekwens schodzi ze stołu.
reader-turns-up = Odkryto { FORM($card, "acc") }.
reader-won = Wygrana.
reader-went-home = Do bazy: { $cards }.
reader-holding = Trzymasz { FORM($cards, "acc") }.
reader-undone = Cofnięto: { $what }
reader-position = { $title }, ruch { $number }.

## The web site. The page-… messages must be one line of plain text, because they are shown before the
## game has loaded.

page-table = Stół do kart
page-loading = Wczytywanie
page-retry = Spróbuj ponownie
page-slow = Trwa to dłużej niż zwykle. Możesz poczekać albo spróbować ponownie.
page-no-webgl = FreeCell wymaga WebGL2, a w tej przeglądarce go brakuje lub jest wyłączony. Włącz akcelerację grafiki w jej ustawieniach albo użyj innej przeglądarki.
page-download-failed = Nie udało się pobrać gry. Sprawdź połączenie.
page-download-damaged = Pobrane pliki są uszkodzone albo ta przeglądarka jest za stara, by uruchomić grę.
page-graphics-lost = Przeglądarka odebrała grze dostęp do grafiki. Spróbuj ponownie, aby wrócić do ostatniego zapisanego ruchu.
page-crashed = Gra nieoczekiwanie przestała działać. Spróbuj ponownie, aby wrócić do ostatniego zapisanego ruchu.
page-new-version = Nowa wersja jest gotowa. Uruchomi się przy następnym otwarciu gry.
page-copy-here = Przeglądarka nie pozwoliła na kopiowanie. Skopiuj stąd:
page-paste-here = Przeglądarka nie pozwoliła odczytać schowka. Wklej tutaj:
page-nothing-pasted = Niczego nie wklejono.
page-file-too-large = Ten plik przekracza limit 256 MB.
page-file-unreadable = Nie udało się tego odczytać. Folder motywu trzeba najpierw spakować do ZIP-a.
page-choose-needs-click = Przeglądarka pozwala wybrać plik tylko po kliknięciu, stuknięciu lub naciśnięciu klawisza.
page-games-not-kept = Brakuje miejsca na dane, więc część starszych partii przetrwa tylko do końca tej wizyty. Eksport je zachowa.
page-theme-not-kept = Miejsce na dane jest zablokowane lub pełne, więc ten motyw przetrwa tylko do końca tej wizyty.
page-language-failed = Nie udało się pobrać tego języka. Sprawdź połączenie.
address-bad-rules = Adres wskazuje zasady, które nie istnieją: { $detail }.
address-bad-value = Adres zawiera { $name }={ $value }, ale { $cause }.
address-no-daily = ta gra nie ma rozdania dnia
address-small-number = potrzebna jest tu mała liczba
address-one-or-zero = potrzebne jest tu 1 lub 0
address-too-long = ta wartość jest za długa
