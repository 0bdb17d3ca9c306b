### German (Deutsch). This file is model-translated, so it may have mistakes. Corrections are welcome.
### The head of en.ftl explains the grammar scheme. The player is addressed as "du".
###
### Glossary
###
###     suits        Kreuz, Karo, Herz, Pik. A suit is "Farbe", so a colour is always "Rot" or "Schwarz".
###     ranks        Ass, Bube, Dame, König. A rank is "Wert", and a card is as in "Pik-Dame".
###     piles        Spalte (column), Zelle (cell), Reserve, Talon (stock), Ablage (waste),
###                  Abwurfstapel (discard pile), Zielstapel (foundation), "ins Ziel" and "im Ziel" (home)
###     game         Spiel (a set of rules), Partie (one that is played), Nebenpartie (side game)
###     deal         Verteilung; austeilen (to deal), neu mischen (to redeal), Durchgang (pass)
###     run          Folge. A streak is "Serie", a move "Zug", and a board or position "Stellung".
###     coach        Coach, Tipp (hint), lösbar (winnable), Zurückspulen (rewind), Analyse (review)
###     features     Rennen (race), Live-Duell (live race), Zusammen spielen (play together),
###                  Tagesaufgaben (daily set), Automatik (autoplay), Design (theme)
###     the games    keep their English titles, unless a German one is usual (Pyramide, Vierzig Räuber)
###
### Attributes
###
###     rank-…       .gender (m, f or n), .obl (accusative and dative, for "Buben"),
###                  .der .den .zum (the words before it), .ein (nominative with the indefinite article),
###                  .einen (the same in the accusative)
###     card         .nom .acc (with the article), .zu ("zur Pik-Dame"), .dat, .rel (relative pronoun)
###     pile-…       .acc (with its article, if any), .in .from .to (with the preposition)
###     wanted-…     none: they are always in the nominative
###     medals       .medal (the compound noun)
###     months and weekdays    .short

## The language, numbers and dates

language-version = 1
language-name = Deutsch
number-thousands-separator = .
number-decimal-separator = ,
number-least-grouped-digits = 4
percent = { $number }{ "\u00A0" }%
date-in-digits = { $day }.{ $month }.{ $year }
date-day-month = { $day }. { $month }
date-with-weekday = { $weekday }, { $day }. { $month }
date-with-year = { $day }. { $month } { $year }
date-month-year = { $month } { $year }
date-month-short = { FORM($month, "short") }
date-weekday-short = { FORM($weekday, "short") }
month-january = Januar
    .short = Jan
month-february = Februar
    .short = Feb
month-march = März
    .short = März
month-april = April
    .short = Apr
month-may = Mai
    .short = Mai
month-june = Juni
    .short = Juni
month-july = Juli
    .short = Juli
month-august = August
    .short = Aug
month-september = September
    .short = Sep
month-october = Oktober
    .short = Okt
month-november = November
    .short = Nov
month-december = Dezember
    .short = Dez
weekday-monday = Montag
    .short = Mo
weekday-tuesday = Dienstag
    .short = Di
weekday-wednesday = Mittwoch
    .short = Mi
weekday-thursday = Donnerstag
    .short = Do
weekday-friday = Freitag
    .short = Fr
weekday-saturday = Samstag
    .short = Sa
weekday-sunday = Sonntag
    .short = So

## Cards

suit-clubs = Kreuz
suit-diamonds = Karo
suit-hearts = Herz
suit-spades = Pik
rank-ace = Ass
    .gender = n
    .obl = Ass
    .der = das
    .den = das
    .zum = zum
    .ein = ein Ass
    .einen = ein Ass
rank-2 = 2
    .gender = f
    .obl = 2
    .der = die
    .den = die
    .zum = zur
    .ein = eine 2
    .einen = eine 2
rank-3 = 3
    .gender = f
    .obl = 3
    .der = die
    .den = die
    .zum = zur
    .ein = eine 3
    .einen = eine 3
rank-4 = 4
    .gender = f
    .obl = 4
    .der = die
    .den = die
    .zum = zur
    .ein = eine 4
    .einen = eine 4
rank-5 = 5
    .gender = f
    .obl = 5
    .der = die
    .den = die
    .zum = zur
    .ein = eine 5
    .einen = eine 5
rank-6 = 6
    .gender = f
    .obl = 6
    .der = die
    .den = die
    .zum = zur
    .ein = eine 6
    .einen = eine 6
rank-7 = 7
    .gender = f
    .obl = 7
    .der = die
    .den = die
    .zum = zur
    .ein = eine 7
    .einen = eine 7
rank-8 = 8
    .gender = f
    .obl = 8
    .der = die
    .den = die
    .zum = zur
    .ein = eine 8
    .einen = eine 8
rank-9 = 9
    .gender = f
    .obl = 9
    .der = die
    .den = die
    .zum = zur
    .ein = eine 9
    .einen = eine 9
rank-10 = 10
    .gender = f
    .obl = 10
    .der = die
    .den = die
    .zum = zur
    .ein = eine 10
    .einen = eine 10
rank-jack = Bube
    .gender = m
    .obl = Buben
    .der = der
    .den = den
    .zum = zum
    .ein = ein Bube
    .einen = einen Buben
rank-queen = Dame
    .gender = f
    .obl = Dame
    .der = die
    .den = die
    .zum = zur
    .ein = eine Dame
    .einen = eine Dame
rank-king = König
    .gender = m
    .obl = König
    .der = der
    .den = den
    .zum = zum
    .ein = ein König
    .einen = einen König
card = { $suit }-{ $rank }
    .nom = { FORM($rank, "der") } { $suit }-{ $rank }
    .acc = { FORM($rank, "den") } { $suit }-{ FORM($rank, "obl") }
    .zu = { FORM($rank, "zum") } { $suit }-{ FORM($rank, "obl") }
    .dat =
        { FORM($rank, "gender") ->
            [f] der { $suit }-{ $rank }
           *[m] dem { $suit }-{ FORM($rank, "obl") }
        }
    .rel = { FORM($rank, "der") }
pile-column = Spalte { $number }
    .acc = Spalte { $number }
    .in = in Spalte { $number }
    .from = aus Spalte { $number }
    .to = in Spalte { $number }
pile-cell = Zelle { $number }
    .acc = Zelle { $number }
    .in = in Zelle { $number }
    .from = aus Zelle { $number }
    .to = in Zelle { $number }
pile-reserve = Reserve { $number }
    .acc = Reserve { $number }
    .in = in Reserve { $number }
    .from = aus Reserve { $number }
    .to = in Reserve { $number }
pile-place = Platz { $number }
    .acc = Platz { $number }
    .in = auf Platz { $number }
    .from = von Platz { $number }
    .to = auf Platz { $number }
pile-finished-run = fertige Folge { $number }
    .acc = die fertige Folge { $number }
    .in = in der fertigen Folge { $number }
    .from = aus der fertigen Folge { $number }
    .to = auf die fertige Folge { $number }
pile-discard = Abwurfstapel
    .acc = den Abwurfstapel
    .in = auf dem Abwurfstapel
    .from = vom Abwurfstapel
    .to = auf den Abwurfstapel
pile-stock = Talon
    .acc = den Talon
    .in = im Talon
    .from = vom Talon
    .to = auf den Talon
pile-waste = Ablage
    .acc = die Ablage
    .in = auf der Ablage
    .from = von der Ablage
    .to = auf die Ablage
pile-foundation = { $suit }-Zielstapel
    .acc = den { $suit }-Zielstapel
    .in = auf dem { $suit }-Zielstapel
    .from = vom { $suit }-Zielstapel
    .to = auf den { $suit }-Zielstapel
pile-second-foundation = zweiter { $suit }-Zielstapel
    .acc = den zweiten { $suit }-Zielstapel
    .in = auf dem zweiten { $suit }-Zielstapel
    .from = vom zweiten { $suit }-Zielstapel
    .to = auf den zweiten { $suit }-Zielstapel
pile-king-foundation = absteigender { $suit }-Zielstapel
    .acc = den absteigenden { $suit }-Zielstapel
    .in = auf dem absteigenden { $suit }-Zielstapel
    .from = vom absteigenden { $suit }-Zielstapel
    .to = auf den absteigenden { $suit }-Zielstapel
rules-with-options = { $game } ({ $options })
option-take-back = Rücknahme
option-no-take-back = ohne Rücknahme
option-cells =
    { $count ->
        [one] { $count } Zelle
       *[other] { $count } Zellen
    }
option-columns =
    { $count ->
        [one] { $count } Spalte
       *[other] { $count } Spalten
    }
option-draw = { $number } ziehen
option-suits =
    { $count ->
        [one] { $count } Farbe
       *[other] { $count } Farben
    }
option-passes =
    { $count ->
        [one] { $count } Durchgang
       *[other] { $count } Durchgänge
    }
index-ace = A
index-jack = B
index-queen = D
index-king = K

## Games. Use the title that your players know. A title should have at most 20 letters, and a summary
## about 100.

game-aces-up = Aces Up
game-aces-up-summary = Wirf jede Karte ab, die von einer höheren ihrer Farbe geschlagen wird, bis nur die Asse bleiben.
game-bakers-dozen = Baker’s Dozen
game-bakers-dozen-summary = Dreizehn kurze Spalten, die Farbe ist egal. Eine leere Spalte bleibt leer.
game-bakers-game = Baker’s Game
game-bakers-game-summary = Der strengere Vorfahr von FreeCell: Angelegt wird nur in gleicher Farbe.
game-beleaguered-castle = Belagerte Burg
game-beleaguered-castle-summary = Die Asse sind schon im Ziel, doch es gibt keine Zellen. Alles hängt an einer leeren Spalte.
game-bisley = Bisley
game-bisley-summary = Keine Zellen. Jede Farbe geht von beiden Enden ins Ziel, vom Ass und vom König.
game-black-hole = Schwarzes Loch
game-black-hole-summary = Alle Karten liegen offen. Spiele sie auf einen Stapel, immer einen Wert höher oder niedriger.
game-canfield = Canfield
game-canfield-summary = Vier Spalten, dreizehn Karten Reserve und ein Talon, von dem du je drei Karten ziehst.
game-double-freecell = Doppel-FreeCell
game-double-freecell-summary = FreeCell mit zwei Decks und sechs Zellen. Jeder Zielstapel wächst zweimal vom Ass bis zum König.
game-easthaven = Easthaven
game-easthaven-summary = Klondike mit einem Talon, der auf jede Spalte austeilt. In leere Spalten darf jede Karte.
game-eight-off = Eight Off
game-eight-off-summary = Acht Zellen, Anlegen in gleicher Farbe, und in leere Spalten dürfen nur Könige.
game-fan = Fächer
game-fan-summary = Achtzehn kleine Fächer, Anlegen in gleicher Farbe. Nur ein König eröffnet einen neuen.
game-forecell = Forecell
game-forecell-summary = FreeCell, aber die Zellen sind anfangs belegt, und in leere Spalten dürfen nur Könige.
game-forty-thieves = Vierzig Räuber
game-forty-thieves-summary = Zwei Decks, Karte für Karte in gleicher Farbe, mit nur einem Durchgang durch den Talon.
game-freecell = FreeCell
game-freecell-summary = Der Klassiker. Alle Karten liegen offen, und fast jede Verteilung ist lösbar.
game-golf = Golf
game-golf-summary = Räume sieben Spalten ab, immer einen Wert höher oder niedriger, bevor der Talon ausgeht.
game-gypsy = Gypsy
game-gypsy-summary = Zwei Decks in acht Spalten, Rot auf Schwarz. Der Talon teilt eine ganze Reihe aus.
game-king-albert = König Albert
game-king-albert-summary = Neun offene Spalten und sieben Karten Reserve, ganz ohne Zellen.
game-klondike = Klondike
game-klondike-summary = Das bekannte Solitär, mit verdeckten Karten und einem Talon zum Ziehen.
game-la-belle-lucie = La Belle Lucie
game-la-belle-lucie-summary = Dreierfächer, Anlegen in gleicher Farbe. Geht nichts mehr, darfst du zweimal neu mischen.
game-penguin = Pinguin
game-penguin-summary = Sieben Zellen und Folgen in einer Farbe. Die erste Karte bestimmt, welcher Wert zuerst ins Ziel geht.
game-pyramid = Pyramide
game-pyramid-summary = Trage die Pyramide ab: Entferne je zwei Karten, die zusammen 13 ergeben.
game-russian = Russisches Solitär
game-russian-summary = Ein schwereres Yukon: Angelegt wird nur in gleicher Farbe.
game-scorpion = Skorpion
game-scorpion-summary = Ordne jede Farbe vom König bis zum Ass. Jede offene Karte ist beweglich, samt allen darauf.
game-seahaven = Seahaven Towers
game-seahaven-summary = Zehn kurze Spalten, Anlegen in gleicher Farbe. Zwei Zellen sind schon belegt.
game-simple-simon = Simple Simon
game-simple-simon-summary = Spider mit einem Deck und ohne Talon. Alle Karten liegen offen.
game-spider = Spider
game-spider-summary = Zwei Decks in zehn Spalten. Jede Folge einer Farbe vom König bis zum Ass geht vom Tisch.
game-spiderette = Spiderette
game-spiderette-summary = Ein kurzes Spider mit einem Deck, ausgeteilt wie bei Klondike.
game-streets-and-alleys = Streets and Alleys
game-streets-and-alleys-summary = Wie „Belagerte Burg“, nur stecken die Asse zwischen den anderen Karten.
game-tripeaks = TriPeaks
game-tripeaks-summary = Räume drei Gipfel ab, immer einen Wert höher oder niedriger, in möglichst langen Serien.
game-yukon = Yukon
game-yukon-summary = Klondike ohne Talon. Jede offene Karte ist beweglich, samt allen Karten darauf.

## Words that many screens use

undo = Rückgängig
redo = Wiederholen
restart = Neustart
new-game = Neue Partie
hint = Tipp
menu = Menü
done = Fertig
close = Schließen
dismiss = Ausblenden
go-back = Zurück
pause = Pause
resume = Fortsetzen
go-on = Weiter
rewind = Zurückspulen
show-me = Vorspielen
my-game = Meine Partie
copy-link = Link kopieren
send-home = Ins Ziel
best-move = Bester Zug
options = Optionen
time = Zeit
moves = Züge
streak = Serie
daily-streak = Tagesserie
best-time = Bestzeit
win-rate = Siegquote
time-played = Spielzeit
played = Gespielt
won = Gewonnen
the-game = Spiel
deals = Verteilungen
speed = Tempo
full-screen = Vollbild
computer = Computer
none = Ohne
dealing = Austeilen{ "\u00A0" }…
coach = Coach
difficulty = Schwierigkeit
daily-set = Tagesaufgaben
puzzle = Rätsel
lessons = Lektionen
lesson = Lektion
race = Rennen
live-race = Live-Duell
share = Teilen
statistics = Statistik
themes = Designs
settings = Einstellungen
profile = Profil
gamepad = Gamepad
saved-games = Spielstände
select-deal = Verteilung wählen
choose-a-game = Spiel wählen
your-games = Deine Spiele
your-saved-games = Deine Partien
all-games = Alle Spiele
history = Verlauf
progress = Fortschritt
review = Analyse
label-and-value = { $label }: { $value }
label-and-detail = { $label }. { $sentence }
move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
finished-in = Geschafft in { $time }
next-unwon = Nächste offene: #{ $deal }
next-game = Weiter: { $game }
options-list = Optionen: { $options }
less = Weniger
more = Mehr
change-to = Ändern zu { $value }

## Keys, and the buttons of gamepads

key-shift = Umschalt
key-home = Pos1
key-escape = Esc
key-command = Cmd
key-control = Strg
key-enter = Enter
key-space = Leertaste
pad-cross = Kreuz
pad-circle = Kreis
pad-square = Quadrat
pad-triangle = Dreieck
pad-view = Ansicht
pad-direction = Steuerkreuz { $arrow }
pad-axis-low = Achse { $number } −
pad-axis-high = Achse { $number } +

## The window's title, and the bar over the table. The bar has very little room.

title-with-deal = { $game } #{ $deal }
title-deal = #{ $deal }
title-board = Stellung
title-daily-deal = Tagesaufgabe
title-side-game = Nebenpartie
title-branch = Variante
title-won = { $title } – gewonnen
title-race = { $title } – Rennen
title-race-won = { $title } – Rennen – gewonnen
bar-collect = Ins Ziel
bar-with-keys = { $label } ({ $keys })
bar-moves-explained = Deine Züge in dieser Partie. Eine ganze Folge ist ein Zug, und sichere Züge ins Ziel zählen nicht.
bar-time-explained = Deine Zeit in dieser Partie. Die Uhr startet mit dem ersten Zug und steht, solange ein Menü offen ist.
bar-best-explained = Dein schnellster Sieg mit diesen Regeln. Ein Sieg mit Hilfe gilt nicht als Rekord.
bar-can-move-explained = Die längste Folge, die du auf einmal bewegen kannst. Jede freie Zelle bringt eine Karte mehr, jede leere Spalte verdoppelt die Zahl.
bar-to-empty-explained = In eine leere Spalte passen weniger, weil sie selbst nicht mitzählt.
bar-options-explained = Diese Optionen weichen vom Standard ab. Du änderst sie unter „Spiel wählen“.
bar-best = Rekord
bar-can-move = Beweglich
bar-can-move-after = beweglich
bar-to-empty-column = in leere Spalte
bar-to-empty = in leere
bar-same-cards = Dieselbe Nummer ergibt immer dieselben Karten.
bar-can-move-or-fewer-spoken =
    { $count ->
        [one] { $count } Karte lässt sich auf einmal bewegen, in eine leere Spalte { $fewer }, da sie nicht als Platz zählt
       *[other] { $count } Karten lassen sich auf einmal bewegen, in eine leere Spalte { $fewer }, da sie nicht als Platz zählt
    }
bar-can-move-spoken =
    { $count ->
        [one] { $count } Karte lässt sich auf einmal bewegen
       *[other] { $count } Karten lassen sich auf einmal bewegen
    }
prompt-select = Wählen
erase = Löschen
prompt-drop = Legen
prompt-put-back = Zurück
prompt-length = ↑↓ Länge
prompt-pick-up = Nehmen
prompt-take = Nehmen
prompt-best = Bester
prompt-to-a-cell = In Zelle
prompt-cell = Zelle
prompt-look = ↑↓ Ansehen
prompt-deal = Austeilen
prompt-redeal = Mischen
prompt-draw = Ziehen
stock-pass = Durchgang { $pass }/{ $passes }
stock-deals-left =
    { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    }
stock-redeals-left =
    { $count ->
       *[other] { $count }-mal mischen
    }
stock-left-spoken = Noch { FORM($pile, "in") }: { $amount }
streak-spoken =
    { $count ->
        [one] Eine Serie von { $count } Karte
       *[other] Eine Serie von { $count } Karten
    }
score = Punkte
score-balance = Konto
score-balance-explained = Die Summe der Vegas-Punkte aller deiner Partien mit diesen Regeln. Es geht nicht um echtes Geld.
score-standard-explained = Es gibt 10 Punkte für eine Karte ins Ziel, 5 für eine Karte von der Ablage in eine Spalte und 5 fürs Aufdecken. Rücknahmen und weitere Durchgänge kosten Punkte.
score-vegas-explained = Eine Partie kostet 52, jede Karte im Ziel bringt 5. Es geht nicht um echtes Geld.
score-spider-explained = Du beginnst mit 500 Punkten. Jeder Zug kostet 1, jede fertige Folge bringt 100.
score-clearing-explained = Jede Karte aus der Pyramide bringt 10 Punkte, jede abgeräumte Reihe 25. Für den Sieg gibt es einen Bonus.
score-streaks-explained = Nach dem Ziehen bringt die erste Karte 10 Punkte, die zweite 20, die dritte 30 und so weiter.
score-streak-explained = Die Karten, die du seit dem letzten Ziehen gespielt hast. Jede bringt mehr als die vorige.
score-best-vegas = Vegas-Rekord
score-vegas-balance = Vegas-Konto
score-best = Punkterekord
score-dollars-lost = −{ $amount }{ "\u00A0" }$
score-dollars = { $amount }{ "\u00A0" }$

## The menu and the settings

menu-back-to-the-table = Zurück zum Tisch
menu-play-together = Zusammen spielen
menu-quit = Beenden
menu-together-note = Jedes Gamepad hat einen eigenen Cursor, Maus und Tastatur teilen sich einen.
settings-play = Spiel
settings-autoplay = Automatik
settings-autoplay-long = Automatisch ins Ziel
settings-autoplay-off = Aus
settings-autoplay-safe = Sicher
settings-autoplay-full = Immer
settings-one-click = Bester Zug mit einem Klick
settings-move-warning = Warnen, wenn nur ein Zug bleibt
settings-show-the-timer = Uhr anzeigen
settings-left-handed-layout = Linkshänder-Layout
settings-motion-and-sound = Bewegung und Ton
settings-animation-speed = Animationstempo
settings-slow = Langsam
settings-normal = Normal
settings-fast = Schnell
settings-card-by-card = Folgen Karte für Karte bewegen
settings-win-effect = Siegeseffekt
settings-effect-random = Zufall
settings-effect-cascade = Kaskade
settings-effect-wheel = Rad
settings-effect-fireworks = Feuerwerk
settings-effect-ribbon = Band
settings-reduced-motion = Weniger Bewegung
settings-sound = Ton
settings-volume = Lautstärke
settings-display = Anzeige
settings-four-suit-colours = Vierfarbige Karten
settings-high-contrast = Hoher Kontrast
settings-interface-scale = Skalierung
settings-largest-scale = In dieses Fenster passen höchstens { $percent }{ "\u00A0" }%.
language-title = Sprache
language-system = Systemsprache
language-model-translated = KI-übersetzt
language-yours = Aus deiner Datei
language-letters = Deutsche Kartenkürzel ({ $letters })
language-corrections = Diese Übersetzungen stammen von einem Sprachmodell und können Fehler enthalten. Zum Korrigieren führe „freecell language new“ aus, bearbeite die Datei und schicke sie als Pull-Request oder Patch dorthin, woher du das Spiel hast.
language-mistake = { $file } hat einen Fehler in Zeile { $line }. Der Befehl „freecell language check“ erklärt ihn.
language-unreadable = { $file } ist nicht verwendbar: { $detail }

## Why a move is refused

refusal-no-such-pile = { CAPITAL(FORM($pile, "acc")) } gibt es in diesem Spiel nicht
refusal-empty = { CAPITAL(FORM($pile, "in")) } liegt keine Karte
refusal-too-few =
    { $count ->
        [one] { CAPITAL(FORM($pile, "in")) } liegt keine bewegliche Karte
       *[other] { CAPITAL(FORM($pile, "in")) } liegen keine { $count } beweglichen Karten
    }
refusal-same-pile = Die Karten liegen schon dort
refusal-face-down = Diese Karte ist verdeckt
refusal-not-a-run = Die Karten auf { FORM($card, "dat") } bilden keine Folge
refusal-one-at-a-time = Dort lassen sich Karten nur einzeln bewegen
refusal-run-too-long = Die Folge hat { $count } Karten, der Platz reicht aber nur für { $room }
refusal-run-too-long-for-space = Die Folge hat { $count } Karten, der Platz reicht aber nur für { $room }, denn die leere Spalte, in die sie soll, zählt nicht mit
refusal-does-not-fit = { CAPITAL(FORM($card, "nom")) } passt nicht auf { FORM($other, "acc") }: Dorthin gehört { $wanted }
refusal-kings-only = In eine leere Spalte darf nur ein König
refusal-space-stays-empty = In diesem Spiel bleibt eine leere Spalte leer
refusal-cell-taken = Diese Zelle ist belegt
refusal-no-free-cell = Es ist keine Zelle frei
refusal-not-next = { CAPITAL(FORM($card, "nom")) } kann noch nicht ins Ziel: Erst kommt { FORM($other, "nom") }
refusal-wrong-suit = { CAPITAL(FORM($card, "nom")) } gehört auf den { $suit }-Zielstapel
refusal-no-take-back = In diesem Spiel kommen Karten nicht aus dem Ziel zurück
refusal-takes-nothing = { CAPITAL(FORM($pile, "to")) } kannst du keine Karten legen
refusal-stock-order = Vom Talon wird auf die Ablage gezogen. Ist er leer, wird sie umgedreht
refusal-nowhere = { CAPITAL(FORM($card, "nom")) } passt nirgends
refusal-nothing-goes-home = Gerade kann keine Karte ins Ziel
refusal-already-won = Die Partie ist gewonnen
refusal-covered = { CAPITAL(FORM($card, "nom")) } liegt nicht frei: { CAPITAL(FORM($pile, "in")) } lässt sich nur die oberste Karte bewegen
refusal-not-free = { CAPITAL(FORM($card, "nom")) } ist noch nicht frei: Eine andere Karte liegt darauf
refusal-not-one-suit = Die Folge ab { FORM($card, "dat") } hat mehrere Farben. Bewegen lässt sich nur eine Folge in einer Farbe
refusal-part-of-column = Ein Teil einer Spalte lässt sich nicht bewegen: Nimm die oberste Karte oder alle
refusal-one-rank-only = Bei dieser Verteilung darf nur { FORM($rank, "ein") } in eine leere Spalte
refusal-column-is-empty = Der Talon teilt nur aus, wenn in jeder Spalte eine Karte liegt, und { $pile } ist leer
refusal-no-passes-left = Das war der letzte Durchgang durch den Talon
refusal-no-redeals-left = Du kannst nicht mehr neu mischen
refusal-only-finished-runs = Karten gehen von selbst vom Tisch, sobald sie eine Folge einer Farbe vom König bis zum Ass bilden
refusal-needs-partner = { CAPITAL(FORM($card, "nom")) } geht nur als Paar vom Tisch: Dazu passt { $wanted }
refusal-not-a-pair = { CAPITAL(FORM($card, "zu")) } passt { $wanted }, nicht { FORM($other, "nom") }
refusal-no-higher-card = { CAPITAL(FORM($card, "acc")) } kannst du erst abwerfen, wenn in einer anderen Spalte eine höhere Karte derselben Farbe frei liegt
wanted-red =
    { FORM($rank, "gender") ->
        [m] ein roter { $rank }
        [n] ein rotes { $rank }
       *[f] eine rote { $rank }
    }
wanted-black =
    { FORM($rank, "gender") ->
        [m] ein schwarzer { $rank }
        [n] ein schwarzes { $rank }
       *[f] eine schwarze { $rank }
    }
wanted-card = { FORM($card, "nom") }
wanted-rank = { FORM($rank, "ein") }
wanted-either = { $first } oder { $second }
wanted-nothing = keine Karte
refusal-no-count-to-correct = Gib v und eine Anzahl direkt nach einem Zug in eine leere Spalte ein
refusal-held-by-another = Diese Karten hält gerade jemand anderes

## Notices over the table

notice-theme-error = Design: { $cause }
notice-own-game-first = Das ist deine eigene Partie, wie du sie verlassen hast. Noch einmal „Neu“ beginnt eine andere.
notice-side-game = Deine eigene Partie läuft noch, daher ist dies eine Nebenpartie.
notice-shared-game = Dies ist eine geteilte Partie. Deine eigene Partie bleibt erhalten.
notice-other-difficulty = Diese Verteilung ist lösbar. Eine mit der gewählten Schwierigkeit fand sich nicht rechtzeitig.
notice-caught-up = Du hast in einem anderen Fenster weitergespielt. Dieses ist jetzt auf demselben Stand.
notice-record-damaged = Die Aufzeichnung dieser Partie ist beschädigt.
notice-ended-elsewhere = Diese Partie wurde in einem anderen Fenster beendet.
storage-restored = Eine beschädigte Datei ({ $subject }) wurde beiseitegelegt und durch ihre intakte Kopie ersetzt.
storage-lost = Eine beschädigte Datei ({ $subject }) wurde beiseitegelegt. Eine intakte Kopie gab es nicht.
storage-newer = Dateien einer neueren Version bleiben unberührt, daher wird nicht jeder Fortschritt gespeichert.
storage-full = Der Speicher ist voll. Dein Fortschritt wird nicht gespeichert.
storage-unavailable = Der Speicher ist gesperrt oder nicht erreichbar. Dein Fortschritt wird nicht gespeichert.
storage-two-windows = Diese Partie läuft auch in einem anderen Fenster. Im Menü unter „Spielstände“ findest du beide.
storage-subject-settings = Einstellungen
storage-subject-saved-game = Spielstand
storage-subject-statistics = Statistik
storage-subject-history = Verlauf

## Moves, as the coach names them. Each is a noun phrase, which the messages with $move hold.

move-pair = { $card } mit { $other }
move-redeal = neu mischen
move-deal = vom Talon austeilen
move-discard = { $card } abwerfen
move-draw = vom Talon ziehen
move-turn-waste = Ablage umdrehen
move-home = { $card } ins Ziel
move-to-cell = { $card } in eine freie Zelle
move-to-space = { $card } in eine leere Spalte
move-onto = { $card } auf { $other }

## The coach's reasons. Each follows a move and a colon, as in "The 6 of spades to a free cell: frees
## the ace of clubs". $moved is the card that moves.

reason-wins = gewinnt die Partie
reason-finishes-run = vollendet eine { $suit }-Folge
reason-frees = befreit { FORM($card, "acc") }
reason-digs = bringt dich näher an { FORM($card, "acc") }
reason-empties-column = leert eine Spalte
reason-not-needed = wird im Spiel nicht mehr gebraucht
reason-makes-place-to-finish = schafft Platz für { FORM($card, "acc") }, um eine Folge zu vollenden
reason-makes-place-to-turn-up = schafft Platz für { FORM($card, "acc") }, { FORM($card, "rel") } auf einer verdeckten Karte liegt
reason-makes-place = schafft Platz für { FORM($card, "acc") }
reason-opens-way-to-finish = öffnet den Weg { FORM($card, "zu") }, um eine Folge zu vollenden
reason-opens-way-to-turn-up = öffnet den Weg { FORM($card, "zu") }, { FORM($card, "rel") } auf einer verdeckten Karte liegt
reason-opens-way = öffnet den Weg { FORM($card, "zu") }
reason-frees-cell = macht eine Zelle frei
reason-out-of-reserve = holt eine Karte aus der Reserve
reason-uncovers = legt { FORM($card, "acc") } frei
reason-brings-back = holt die Karte zum Anlegen zurück
reason-into-play = bringt die Karte ins Spiel
reason-turns-up-reserve = deckt die nächste Karte der Reserve auf
reason-turns-up-last = deckt die letzte verdeckte Karte auf
reason-turns-up-last-of-column = deckt die letzte verdeckte Karte der Spalte auf
reason-turns-up-in-longest = deckt eine Karte in der längsten Spalte auf
reason-turns-up-where-most = deckt dort eine Karte auf, wo die meisten verdeckt sind
reason-fills-for-deal = füllt die leere Spalte, denn sonst teilt der Talon nicht aus
reason-lets-next-go-home = lässt die nächste Karte dieser Farbe ins Ziel
reason-changes-next-pass = ändert, welche Karten der nächste Durchgang zeigt
reason-turns-up =
    { $count ->
        [one] deckt eine Karte auf
       *[other] deckt { $count } Karten auf
    }
reason-makes-run = bildet eine Folge aus { $count } Karten
reason-makes-run-of-suit = bildet eine { $suit }-Folge aus { $count } Karten, die sich gemeinsam bewegen lassen
reason-home-before-deal = bringt die Karte ins Ziel, bevor auf sie ausgeteilt wird
reason-saves-from-waste = rettet die Karte, bevor sie in der Ablage verschwindet
reason-removes-single = entfernt { FORM($rank, "einen") }, { FORM($rank, "der") } keinen Partner braucht
reason-frees-for-pair = befreit { FORM($card, "acc") }, { FORM($card, "rel") } { FORM($other, "zu") } passt
reason-frees-to-follow = befreit { FORM($card, "acc") }, { FORM($card, "rel") } gleich folgen kann
reason-frees-several = befreit { $count } Karten auf einmal
reason-two-off-table = nimmt zwei Karten vom Tisch und schont den Talon
reason-clears-waste = öffnet den Weg zu den Karten darunter in der Ablage
reason-one-off-table = nimmt eine Karte vom Tisch, solange ihr Partner frei ist
reason-one-more = nimmt vor dem Ziehen noch eine Karte vom Tisch
reason-ace-to-space = gibt dem Ass eine eigene Spalte
reason-lets-several-follow = lässt ohne Ziehen { $count } weitere Karten folgen, zuerst { FORM($card, "acc") }
reason-lets-follow = lässt { FORM($card, "acc") } folgen
reason-is-lower = ist niedriger als { FORM($card, "nom") }
reason-lets-leave = erlaubt es, { FORM($card, "acc") } abzuwerfen
reason-changes-next-deal = ändert, welche Karte als Nächstes darauf ausgeteilt wird
reason-leads-to = führt { FORM($card, "zu") }
reason-next-pass = beginnt den nächsten Durchgang durch den Talon
reason-draw-forced = zeigt eine neue Karte, da gerade keine spielbar ist
reason-draw-free = zeigt, was im Talon steckt, und kostet nichts
reason-draw-keeps-moves = zeigt eine neue Karte und spart die anderen Züge für später auf
reason-new-streak = beginnt eine neue Serie, da gerade keine Karte passt
reason-saves-for-streak = spart die passenden Karten für eine spätere Serie auf
reason-deal-forced = bringt neue Karten, da kein Zug möglich ist
reason-deal-nothing-gained = bringt neue Karten, da die übrigen Züge nichts nützen
reason-redeal = ordnet die Spalten neu, da kaum noch etwas ins Ziel kann

## The coach, which gives hints and says whether a game can be won

coach-hint = { CAPITAL($move) }: { $reason }
coach-play-on-no-longer = Nicht mehr lösbar, aber du kannst weiterspielen.
coach-play-on-deal = Diese Verteilung ist unlösbar, aber du kannst weiterspielen.
coach-play-on-position = Diese Stellung ist unlösbar, aber du kannst weiterspielen.
coach-guess = Eine Vermutung, ohne Sieggarantie.
coach-lost-by-hidden = So wie die verdeckten Karten liegen, hat dieser Zug den Sieg gekostet: { $move }
coach-lost-by-move = Dieser Zug hat den Sieg gekostet: { $move }
coach-lost-by-autoplay = Die Karten, die nach diesem Zug ins Ziel gingen, haben den Sieg gekostet: { $move }
coach-winnable-before = Vor diesem Zug war die Partie noch lösbar: { $move }
coach-step = Schritt
coach-play-it = Ausführen
coach-better-move = Besserer Zug
coach-stuck = Der Coach findet keinen Zug, der eine Karte aufdeckt oder dir weiterhilft
coach-no-win-found = Der Coach findet keine Lösung, aber vielleicht gibt es eine
coach-fair-guess = Eine Vermutung anhand der Karten, die du gesehen hast
coach-unchecked-deal = Es fand sich nicht rechtzeitig eine lösbare Verteilung, daher ist diese zufällig.
coach-hint-warning = danach kein Rekord mit dieser Verteilung
coach-par = Par
coach-par-seeing-all = Par mit Einblick
coach-par-explained = Die Züge der kürzesten Lösung, die der Coach für diese Verteilung gefunden hat. Vielleicht geht es noch kürzer.
coach-par-seeing-all-explained = Die Züge der kürzesten Lösung, die der Coach für diese Verteilung gefunden hat. Anders als du sah er die verdeckten Karten.
coach-peeked = { $status } (Coach hat gespickt)
coach-peeking-note = Der Coach sieht die verdeckten Karten.
coach-thinking = Wird geprüft{ "\u00A0" }…
coach-winnable = Lösbar
coach-no-longer-winnable = Nicht mehr lösbar
coach-hopeless = Verteilung unlösbar
coach-unwinnable = Stellung unlösbar
coach-unknown = Unklar, ob lösbar
coach-sees-hidden-cards = Der Coach sieht verdeckte Karten
coach-hints = Tipps
coach-status = Zeigen, ob die Partie lösbar ist
coach-offer-to-rewind = Zurückspulen anbieten
coach-offer-to-show = Vorspielen der Lösung anbieten
coach-par-at-the-win = Par beim Sieg zeigen
coach-hints-peek = Tipps kennen verdeckte Karten
coach-fair-note = Tipps nutzen nur Karten, die du gesehen hast. Status, Zurückspulen, Vorspielen und Par nutzen auch die verdeckten.
coach-records-note = Ein Sieg nach Tipp, Zurückspulen oder Analyse zählt nicht für Rekorde und Serien. Das gilt auch, wenn du die Verteilung heute neu startest.
help-costs-streak = Die heutige Tagesaufgabe zählt dann nicht für deine Serie
help-costs-game = Deine Partie mit dieser Verteilung zählt dann nicht für Rekorde
help-costs-win = Ein Sieg mit dieser Verteilung zählt dann heute nicht für Rekorde
help-warning = Das gilt als Hilfe: { $cost }. Frag noch einmal, um fortzufahren.

## The difficulty of deals

difficulty-any = Beliebig
difficulty-winnable = Lösbar
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
difficulty-any-means = Die Verteilung kann unlösbar sein.
difficulty-winnable-means = Die Verteilung ist lösbar, mal leicht, mal schwer.
difficulty-easy-by-cells = Eine Zelle reicht zum Sieg.
difficulty-medium-by-cells = Zum Sieg brauchst du zwei Zellen.
difficulty-hard-by-cells = Zum Sieg brauchst du drei oder vier Zellen.
difficulty-easy-means = Der Coach findet schnell eine Lösung.
difficulty-medium-means = Der Coach braucht für die Lösung etwas Zeit.
difficulty-hard-means = Der Coach muss lange nach einer Lösung suchen.
difficulty-easy-deal = Leichte Partie
difficulty-medium-deal = Mittelschwere Partie
difficulty-hard-deal = Schwere Partie

## The end of a game

ending-can-finish = Alle Karten können ins Ziel
ending-finish = Abräumen
ending-one-move = Nur noch ein Zug möglich
ending-no-moves-left = Keine Züge mehr
ending-no-useful-move = In dieser Stellung gibt es keinen sinnvollen Zug.
ending-you-won = Gewonnen!
ending-best-time = Bestzeit!
ending-fewest-moves = Zugrekord!
ending-streak-explained = Die Partien, die du mit diesen Regeln hintereinander gewonnen hast.
ending-with-help = Mit Hilfe, daher kein Rekord
ending-side-game = Eine Nebenpartie, daher nicht in der Statistik
ending-random-deal = Zufallspartie
ending-daily-deal = Tagesaufgabe vom { $date }
ending-daily-puzzle = Tagesrätsel vom { $date }
ending-tally = { $won-count } von { $played-count } gewonnen
ending-next-deal = Weiter: #{ $deal }

## Choosing a game or a deal, and the saved games

games-new = Neu
games-added = „{ $game }“ gehört jetzt zu deinen Spielen.
games-name-taken = Zu viele Spiele tragen diesen Namen
games-favourites = Favoriten
games-recent = Zuletzt gespielt
games-freecell-family = FreeCell-Familie
games-klondike-family = Klondike-Familie
games-spider-family = Spider-Familie
games-golf-family = Golf-Familie
games-pairs = Paare
games-open-tables = Offene Karten
games-other-games = Weitere Spiele
games-looking-for-a-deal = Verteilung wird gesucht{ "\u00A0" }…
games-undo-the-new-game = Zurück zur alten Partie
games-begins-assisted = Du hattest heute Hilfe bei dieser Verteilung, daher gilt ein Sieg nicht als Rekord.
games-loss = { $title } zählt als Niederlage.
games-loss-ends-streak =
    { $count ->
        [one] { $title } zählt als Niederlage und beendet deine Serie von { $count } Sieg.
       *[other] { $title } zählt als Niederlage und beendet deine Serie von { $count } Siegen.
    }
options-cells = Zellen
options-columns = Spalten
options-take-back = Rücknahme
options-draw = Ziehen
options-suits = Farben
options-passes = Durchgänge
options-any-passes = Beliebig
options-standard = Standard
options-vegas = Vegas
options-carry-balance = Konto fortführen
options-show-the-score = Punkte anzeigen
options-draw-one = Eine
options-draw-three = Drei
options-suits-one = Eine
options-suits-two = Zwei
options-suits-four = Vier
games-bad-file = Ein Spiel lässt sich nicht lesen: { $detail }
games-dealt-again = „{ $game }“ wurde mit den neuen Regeln neu ausgeteilt.
games-keeps-rules = Diese Partie behält ihre Regeln. Wähle „{ $game }“ erneut, um mit den neuen zu spielen.
games-add-file = Spieldatei hinzufügen
games-show-all-games = Alle Spiele zeigen
games-none-found = Kein Spiel heißt so.
games-show = Filter
games-clear-the-search = Suche löschen
games-type-to-search = Suchbegriff eingeben
games-favourite = Favorit
games-remove-favourite = Aus den Favoriten entfernen
games-add-favourite = Zu den Favoriten hinzufügen
games-play = Spielen
games-rules = Regeln
games-search-spoken = Suche: { $typed }
games-decks-and-wins =
    { $count ->
        [one] { $count } Deck · { $won } von { $ended } gewonnen
       *[other] { $count } Decks · { $won } von { $ended } gewonnen
    }
games-decks =
    { $count ->
        [one] { $count } Deck
       *[other] { $count } Decks
    }
games-go-to = Zu „{ $game }“
saved-none = Du hast keine laufende Partie.
saved-own-note = Der Wechsel zu einem anderen Spiel zählt nicht als Niederlage.
saved-side-games = Nebenpartien
saved-side-note = Tagesaufgaben, Lektionen, geteilte Partien, Varianten und Rennen. Sie zählen nicht für die Statistik.
saved-won = gewonnen
saved-in-progress = läuft
saved-title = { $rules } { $deal }
saved-on-table = auf dem Tisch
saved-replaced = für eine neue Partie verlassen
saved-own-spoken = Deine Partie: { $title }, { $details }
deal-number-spoken = Nummer der Verteilung: { $typed }
deal-refused = Ungültige Nummer. Möglich sind 1 bis 8.589.934.591.
deal-won-before = Diese Verteilung hast du schon gewonnen.
deal-range = Die Nummern reichen von 1 bis 8.589.934.591.
deal-button = Austeilen

## How to play. The rules of each game are put together from these sentences.

how-to-play = Anleitung
rules-down-alternate = Abwärts, Rot auf Schwarz
rules-up-alternate = Aufwärts, Rot auf Schwarz
rules-either-alternate = Auf- oder abwärts, Rot auf Schwarz
rules-down-suit = Abwärts, in einer Farbe
rules-up-suit = Aufwärts, in einer Farbe
rules-either-suit = Auf- oder abwärts, in einer Farbe
rules-down-colour = Abwärts, nur Rot oder nur Schwarz
rules-up-colour = Aufwärts, nur Rot oder nur Schwarz
rules-either-colour = Auf- oder abwärts, nur Rot oder nur Schwarz
rules-down-rank = Abwärts, Wert für Wert
rules-up-rank = Aufwärts, Wert für Wert
rules-either-rank = Auf- oder abwärts, Wert für Wert
rules-down-any = Abwärts, Farbe egal
rules-up-any = Aufwärts, Farbe egal
rules-either-any = Auf- oder abwärts, Farbe egal
rules-home-from-ace = Ins Ziel, vom Ass aufwärts
rules-home-round = Ins Ziel, aufwärts im Kreis
rules-run-finished = Das Ass vollendet die Folge
rules-a-pair = Ein Paar
rules-lower-leaves = Die niedrigere Karte geht
rules-the-deal = Die Verteilung
rules-next = Weiter
rules-controls = Steuerung
rules-pair-total = Ein Paar ergibt { $total }
rules-title = Anleitung: { $game }
rules-goal-aces = Wirf alle Karten außer den Assen ab. Am Ende soll jedes Ass in einer eigenen Spalte liegen.
rules-goal-clear = Räume den Tisch ab. Im Talon und auf der Ablage dürfen Karten übrig bleiben.
rules-goal-runs = Ordne alle Karten zu Folgen einer Farbe, vom König abwärts bis zum Ass.
rules-goal-both-ends = Bringe alle Karten auf die Zielstapel. Jede Farbe hat zwei: Einer wächst vom Ass aufwärts, einer vom König abwärts. Wo sie sich treffen, ist egal.
rules-goal-from-deal = Bringe alle Karten auf die Zielstapel. Jede Farbe wächst aufwärts ab dem Wert, der dort ausgeteilt wurde. Auf den König folgt das Ass.
rules-goal-twice = Bringe alle Karten auf die vier Zielstapel. Jede Farbe wächst vom Ass bis zum König und dann noch einmal.
rules-goal-eight = Bringe alle Karten auf die acht Zielstapel, jede Farbe der Reihe nach vom Ass bis zum König.
rules-goal-four = Bringe alle Karten auf die vier Zielstapel, jede Farbe der Reihe nach vom Ass bis zum König.
rules-goal-discard = Bringe alle Karten auf den Abwurfstapel.
rules-two-decks = Gespielt wird mit zwei Decks.
rules-few-suits =
    { $suit-count ->
        [one] Gespielt wird mit { $card-count } Karten in { $suit-count } Farbe.
       *[other] Gespielt wird mit { $card-count } Karten in { $suit-count } Farben.
    }
rules-run-leaves = Eine fertige Folge geht von selbst vom Tisch.
rules-remove-same-rank = Entferne je zwei freie Karten mit gleichem Wert.
rules-remove-lower = Die oberste Karte einer Spalte darfst du abwerfen, wenn in einer anderen Spalte eine höhere derselben Farbe frei liegt. Das Ass ist am höchsten.
rules-remove-total = Entferne je zwei freie Karten, die zusammen { $total } ergeben. Das Ass zählt 1, der Bube 11, die Dame 12 und der König 13.
rules-leaves-alone = { CAPITAL(FORM($rank, "ein")) } braucht keinen Partner.
rules-wrap = König und Ass sind Nachbarn.
rules-no-wrap = König und Ass sind keine Nachbarn.
rules-remove-neighbour = Auf den Abwurfstapel passt jede freie Karte, die einen Wert höher oder niedriger ist als seine oberste. Die Farbe ist egal.
rules-free-and-turns = Eine Karte auf dem Tisch ist frei, wenn keine andere auf ihr liegt. Dann wird sie aufgedeckt.
rules-free = Eine Karte auf dem Tisch ist frei, wenn keine andere auf ihr liegt.
rules-no-building = In den Spalten wird nicht angelegt.
rules-build-down-alternate = In einer Spalte passt eine Karte auf die nächsthöhere, abwechselnd Rot und Schwarz.
rules-build-up-alternate = In einer Spalte passt eine Karte auf die nächstniedrigere, abwechselnd Rot und Schwarz.
rules-build-either-alternate = In einer Spalte passt eine Karte auf die nächsthöhere oder nächstniedrigere, abwechselnd Rot und Schwarz.
rules-build-down-suit = In einer Spalte passt eine Karte auf die nächsthöhere derselben Farbe, etwa Pik auf Pik.
rules-build-up-suit = In einer Spalte passt eine Karte auf die nächstniedrigere derselben Farbe, etwa Pik auf Pik.
rules-build-either-suit = In einer Spalte passt eine Karte auf die nächsthöhere oder nächstniedrigere derselben Farbe, etwa Pik auf Pik.
rules-build-down-colour = In einer Spalte passt eine Karte auf die nächsthöhere, Rot auf Rot und Schwarz auf Schwarz.
rules-build-up-colour = In einer Spalte passt eine Karte auf die nächstniedrigere, Rot auf Rot und Schwarz auf Schwarz.
rules-build-either-colour = In einer Spalte passt eine Karte auf die nächsthöhere oder nächstniedrigere, Rot auf Rot und Schwarz auf Schwarz.
rules-build-down-any = In einer Spalte passt eine Karte auf die nächsthöhere, egal in welcher Farbe.
rules-build-up-any = In einer Spalte passt eine Karte auf die nächstniedrigere, egal in welcher Farbe.
rules-build-either-any = In einer Spalte passt eine Karte auf die nächsthöhere oder nächstniedrigere, egal in welcher Farbe.
rules-space-any = In eine leere Spalte darf jede Karte.
rules-space-king = In eine leere Spalte darf nur ein König.
rules-space-last-rank = In eine leere Spalte darf nur der Wert, der zuletzt ins Ziel geht.
rules-space-nothing = Eine leere Spalte bleibt leer.
rules-uncovered-turns = Eine freigelegte Karte wird aufgedeckt.
rules-columns =
    { $count ->
        [one] Es gibt eine Spalte.
       *[other] Es gibt { $count } Spalten.
    }
rules-no-cells = Es gibt keine Zellen.
rules-cells =
    { $count ->
        [one] Es gibt eine Zelle. Sie nimmt eine beliebige Karte auf, bis du diese wieder brauchst.
       *[other] Es gibt { $count } Zellen. Jede nimmt eine beliebige Karte auf, bis du sie wieder brauchst.
    }
rules-reserve-top = Die oberste Karte der Reserve ist spielbar, aber in die Reserve darf nichts zurück.
rules-reserve-any = Jede Karte der Reserve ist spielbar, aber in die Reserve darf nichts zurück.
rules-reserve-fills = Solange die Reserve reicht, füllt sie jede leere Spalte von selbst.
rules-stock-and-waste-play = Die obersten Karten von Talon und Ablage sind spielbar.
rules-waste-plays = Nur die oberste Karte der Ablage ist spielbar.
rules-draw =
    { $count ->
        [one] Vom Talon ziehst du jeweils eine Karte.
       *[other] Vom Talon ziehst du jeweils { $count } Karten.
    }
rules-endless-passes = Ist der Talon leer, drehst du die Ablage um, sooft du willst.
rules-one-pass = Es gibt nur einen Durchgang durch den Talon.
rules-draw-to-discard = Du darfst jederzeit eine Karte vom Talon auf den Abwurfstapel ziehen. Es gibt nur einen Durchgang durch den Talon.
rules-passes = Ist der Talon leer, drehst du die Ablage um. Du hast { $count } Durchgänge.
rules-deal-row-if-full = Der Talon teilt auf jede Spalte eine Karte aus, aber nur, wenn keine Spalte leer ist.
rules-deal-row = Der Talon teilt auf jede Spalte eine Karte aus, wann immer du willst.
rules-redeal = Beim Neumischen werden die Karten der Spalten gemischt und wieder ausgeteilt, { $count } pro Spalte.
rules-redeals =
    { $count ->
        [one] Du darfst einmal neu mischen.
       *[other] Du darfst { $count }-mal neu mischen.
    }
rules-move-one = Karten werden einzeln bewegt.
rules-move-run = Eine offene Folge lässt sich als Ganzes bewegen, egal wie lang sie ist.
rules-move-suit-run = Eine Folge lässt sich als Ganzes bewegen, wenn alle Karten dieselbe Farbe haben.
rules-move-whole-column = Du darfst die oberste Karte einer Spalte oder die ganze Spalte bewegen.
rules-move-any-group = Jede offene Karte lässt sich bewegen und nimmt alle Karten mit, die auf ihr liegen.
rules-room-cells-and-spaces = Eine Folge lässt sich auf einmal bewegen, wenn es auch Karte für Karte ginge: eine Karte mehr, als Zellen frei sind, verdoppelt für jede leere Spalte. Eine leere Spalte, in die die Folge soll, zählt nicht mit.
rules-room-cells = Eine Folge lässt sich auf einmal bewegen, wenn es auch Karte für Karte ginge: eine Karte mehr, als Zellen frei sind.
rules-room-spaces = Eine Folge lässt sich auf einmal bewegen, wenn es auch Karte für Karte ginge: eine Karte, verdoppelt für jede leere Spalte. Eine leere Spalte, in die die Folge soll, zählt nicht mit.
rules-room-none = Eine Folge lässt sich auf einmal bewegen, wenn es auch Karte für Karte ginge: hier nur eine Karte.
rules-take-back = Die oberste Karte eines Zielstapels darf zurück ins Spiel.
rules-no-take-back = Was auf einem Zielstapel liegt, bleibt dort.

## The list of controls, and the first tips

controls-drag = Ziehen
controls-tap = Tippen
controls-tap-stock = Talon antippen
controls-hold = Halten
controls-click = Klick
controls-click-stock = Klick auf Talon
controls-double-click = Doppelklick
controls-right-button = Rechte Taste
controls-title = Steuerung: { $game }
controls-touch = Touch
controls-mouse = Maus
controls-cursor = Cursor
controls-typing-moves = Züge eingeben
controls-at-any-time = Jederzeit
controls-deal-row = Auf jede Spalte eine Karte austeilen
controls-redeal = Neu mischen und austeilen
controls-draw = Vom Talon ziehen
controls-draw-or-pair = Ziehen oder Ablage umdrehen. Eine gewählte Karte bildet ein Paar mit der obersten des Talons
controls-draw-or-turn = Ziehen oder Ablage umdrehen
controls-move-run = Karte oder Folge bewegen
controls-move-a-card = Karte bewegen
controls-best-move = Besten Zug ausführen
controls-see-buried = Überdeckte Karte ansehen, am Zielstapel die nächsten Karten dafür
controls-choose-and-place = Karte wählen, dann ihren neuen Platz
controls-play-exposed = Freie Karte spielen. Halten zeigt eine überdeckte
controls-move-the-cursor = Cursor bewegen
controls-pick-up-run = Nehmen oder die passende Folge legen
controls-pick-up = Nehmen oder legen
controls-run-length = Kürzere oder längere Folge halten
controls-column = Eine Spalte. Erst einen Stapel eingeben, dann den anderen
controls-cell = Eine Zelle
controls-reserve = Eine Karte der Reserve
controls-waste = Die oberste Karte der Ablage
controls-send-home = Gewählte Karte ins Ziel legen
controls-king-foundation = Ein absteigender Zielstapel
controls-foundation = Ein Zielstapel, um seine Karte zurückzunehmen
controls-to-cell = Gewählte Karte in eine Zelle legen oder eine Karte dort wählen
controls-recount = Korrigieren, wie viele Karten eben in eine leere Spalte gingen
controls-hint = Ohne gewählte Karte: Tipp. Noch einmal: ausführen
controls-send-all = Alle passenden Karten ins Ziel legen oder den Tisch abräumen
controls-light-up = Halten hebt die nächsten Karten für die Zielstapel hervor
controls-copy-and-paste = Link zur Partie kopieren. Link, Stellung oder Lösung einfügen
controls-escape = Karten zurücklegen oder Menü öffnen
tip-drag = Ziehe eine Karte an ihren Platz oder klicke erst auf sie, dann auf den Platz. Ein Doppelklick macht den besten Zug.
tip-buried = Halte die rechte Maustaste, um eine überdeckte Karte zu sehen. Zeige auf einen Zielstapel, um seine nächste Karte zu finden.
tip-undo = Du kannst beliebig viele Züge rückgängig machen, und jeder wird gespeichert. Regeln und Tasten stehen im Menü.
tip-touch-tap = Tippe eine Karte an, um sie zu spielen, oder ziehe sie an ihren Platz.
tip-touch-buried = Halte den Finger auf eine überdeckte Karte, um sie zu sehen.
tip-touch-undo = Du kannst beliebig viele Züge rückgängig machen, und jeder wird gespeichert.
tip-next = Nächster Hinweis
tip-number = Hinweis { $number } von { $total }

## Lessons

lessons-step = { $lesson }: Schritt { $number } von { $total }
lessons-another-way = { $lesson }: Ein anderer Weg
lessons-astray = Das ist nicht der Zug aus der Lektion. Mach ihn rückgängig, um ihr weiter zu folgen, oder spiele allein weiter.
lessons-leave = Lektion verlassen
lessons-offer = { $game } ist neu für dich? Lerne es beim Spielen.
lessons-teach-me = Zeig es mir
lessons-offer-strategy = Fünf kurze Lektionen zeigen, wie Profis gewinnen.
lessons-show-them = Ansehen
lessons-no-thanks = Nein, danke
lessons-offer-on-pad = Schau im Menü unter „Lektionen“.
lessons-done-spoken = { $lesson }, abgeschlossen
lessons-learn-a-game = Ein Spiel lernen
lessons-improve = Besser FreeCell spielen
lessons-note = Eine Lektion dauert zwei bis drei Minuten. Deine eigene Partie wartet so lange.
lessons-well-done = Gut gemacht!
lessons-next-lesson = Nächste Lektion
lessons-all-done = Du hast alle fünf Strategielektionen abgeschlossen.
lessons-rules-learnt = Jetzt weißt du, wie { $game } geht. „Tipp“ hilft dir in jedem Spiel, und alle Regeln stehen im Menü.
lessons-play = { $game } spielen
lessons-next-is = Die nächste Lektion heißt „{ $lesson }“.

## The steps of the lessons. Each is about one position, so keep its cards as they are. A step has room
## for about 220 letters.

lesson-freecell-1 = Du gewinnst, wenn jede Farbe vom Ass bis zum König auf den Zielstapeln liegt. Lege das Pik-Ass auf seinen Zielstapel.
lesson-freecell-2 = In einer Spalte passt eine Karte auf die nächsthöhere, abwechselnd Rot und Schwarz. Lege die rote 8 auf die schwarze 9.
lesson-freecell-3 = Die Pik-2 ist von selbst ins Ziel gegangen. Jetzt liegt die Herz-Dame auf einem Ass. Lege die Dame in eine freie Zelle. Jede Zelle nimmt eine beliebige Karte auf.
lesson-freecell-4 = Solange Zellen frei sind, kannst du eine Folge passender Karten gemeinsam bewegen. Lege die schwarze 9 mit ihrer 8 auf die rote 10.
lesson-freecell-5 = Eine Karte kann aus ihrer Zelle zurückkehren. Lege die Dame auf den schwarzen König, dann ist die Zelle wieder frei.
lesson-freecell-6 = Die schwarze 6 liegt allein in ihrer Spalte. Lege sie auf die rote 7.
lesson-freecell-7 = In eine leere Spalte darf jede Karte oder Folge. Lege den schwarzen König mit seiner Dame dorthin.
lesson-freecell-end = Spiele die Partie nun selbst zu Ende. Lege das Kreuz-Ass und die Karo-2 frei. „Rückgängig“ und „Tipp“ helfen dir jederzeit.
lesson-klondike-1 = Du gewinnst, wenn jede Farbe vom Ass bis zum König auf den Zielstapeln liegt. Drei Farben sind schon begonnen. Beginne die vierte mit dem Pik-Ass.
lesson-klondike-2 = Legst du eine verdeckte Karte frei, wird sie aufgedeckt. In einer Spalte passt eine Karte auf die nächsthöhere, abwechselnd Rot und Schwarz. Lege die rote 8 auf die schwarze 9.
lesson-klondike-3 = Die übrigen Karten liegen im Talon. Ziehe eine.
lesson-klondike-4 = Die gezogene Karte kannst du spielen. Lege die schwarze 7 auf die rote 8.
lesson-klondike-5 = Eine Folge passender Karten bewegst du gemeinsam. Lege die schwarze 9 mit ihren Karten auf die rote 10.
lesson-klondike-6 = Lege nun alle vier Karten auf den schwarzen Buben. So wird ihre Spalte leer.
lesson-klondike-7 = In eine leere Spalte darf nur ein König. Lege den Kreuz-König dorthin.
lesson-klondike-8 = Ziehe noch einmal. Eine Karte geht von selbst ins Ziel, wenn keine andere sie mehr braucht.
lesson-klondike-end = Spiele die Partie nun selbst zu Ende und decke alle Karten auf. Ist der Talon leer, kannst du ihn erneut durchgehen.
lesson-spider-1 = Du gewinnst mit acht Folgen vom König bis zum Ass. Fünf sind schon fertig. Eine Karte passt auf die nächsthöhere: Lege die 5 auf die 6 in der zweiten Spalte.
lesson-spider-2 = Legst du eine verdeckte Karte frei, wird sie aufgedeckt. Eine Folge bewegst du gemeinsam: Lege 7, 6 und 5 auf die 8 in der ersten Spalte.
lesson-spider-3 = Verlängere diese Folge mit 4, 3 und 2.
lesson-spider-4 = Lege das Ass an. Eine fertige Folge vom König bis zum Ass geht vom Tisch.
lesson-spider-5 = In eine leere Spalte darf jede Karte oder Folge. Lege König, Dame und Bube dorthin, um die Karte darunter aufzudecken.
lesson-spider-6 = Der Talon teilt auf jede Spalte eine Karte aus, aber nur, wenn keine Spalte leer ist. Teile jetzt aus.
lesson-spider-end = Bilde die letzten beiden Folgen nun selbst. Bei mehreren Farben lassen sich nur Karten derselben Farbe gemeinsam bewegen.
lesson-pyramid-1 = Du gewinnst, wenn die Pyramide abgeräumt ist. Zwei freie Karten gehen vom Tisch, wenn sie zusammen 13 ergeben. Bilde ein Paar aus 6 und 7.
lesson-pyramid-2 = Das Ass zählt 1, der Bube 11 und die Dame 12. Bilde ein Paar aus Ass und Dame.
lesson-pyramid-3 = Der König zählt 13 und braucht keinen Partner. Nimm den König.
lesson-pyramid-4 = Auch die oberste Karte des Talons ist spielbar. Bilde ein Paar aus der 8 dort und der 5.
lesson-pyramid-5 = Zur Dame passt gerade nichts. Ziehe vom Talon: Sie wandert auf die Ablage, und du siehst die nächste Karte.
lesson-pyramid-6 = Bilde ein Paar aus der 3 auf dem Talon und der 10.
lesson-pyramid-7 = Eine Karte ist frei, wenn beide Karten auf ihr weg sind. Bilde ein Paar aus dem Buben und der 2 daneben.
lesson-pyramid-8 = Die oberste Karte der Ablage bleibt spielbar. Bilde ein Paar aus Dame und Ass.
lesson-pyramid-end = Räume die Pyramide nun selbst ab. Du kannst den Talon dreimal durchgehen.
lesson-tripeaks-1 = Du gewinnst, wenn die drei Gipfel abgeräumt sind. Nehmen darfst du eine Karte, die einen Wert über oder unter der letzten liegt, egal in welcher Farbe. Die letzte ist eine 5, nimm also die 6.
lesson-tripeaks-2 = Jetzt ist die 6 die letzte Karte. Nimm die 7 neben ihrem alten Platz.
lesson-tripeaks-3 = Eine Karte wird aufgedeckt, wenn beide Karten auf ihr weg sind. Mach mit der 8 weiter.
lesson-tripeaks-4 = Es geht auch abwärts. Nimm die andere 7.
lesson-tripeaks-5 = Keine 6 und keine 8 ist frei. Ziehe eine Karte vom Talon und mach mit ihr weiter.
lesson-tripeaks-6 = König und Bube passen beide zur Dame. Such die längere Serie und nimm den König.
lesson-tripeaks-7 = Ass und König sind Nachbarn. Nimm das Ass.
lesson-tripeaks-end = Räume die Gipfel nun selbst ab. Du kannst den Talon nur einmal durchgehen, spiele also lange Serien.
lesson-low-cards-title = Niedrige Karten ausgraben
lesson-low-cards-1 = Suche zuerst die Karten, die als Nächstes ins Ziel gehen: hier die vier Vieren. Beginne mit einer, die keine Zelle kostet. Die rote 9 liegt auf der Pik-4 und passt auf die schwarze 10.
lesson-low-cards-2 = Ein guter Zug ergibt oft den nächsten. Die schwarze 8 liegt auf der Herz-4 und hat jetzt einen Platz.
lesson-low-cards-3 = Die rote 7 liegt auf der Kreuz-4. Lege die 7 an dieselbe Folge an.
lesson-low-cards-end = Du hast drei Vieren befreit und keine Zelle gebraucht. So bleibt Platz, um die letzte auszugraben. Spiele die Partie zu Ende.
lesson-free-cells-title = Zellen frei halten
lesson-free-cells-1 = Jede Karte in einer Zelle erschwert die nächsten Züge. Leere eine Zelle, sobald du kannst: Die schwarze Dame passt auf den roten König.
lesson-free-cells-2 = Suche erst eine Spalte, bevor du eine Zelle belegst. Die rote 8 liegt auf einer 5 und passt auf die schwarze 9.
lesson-free-cells-3 = Nutze Zellen, wenn du siehst, was es dir bringt. Auf der Herz-5 liegen zwei Karten. Lege den Karo-König in eine Zelle.
lesson-free-cells-4 = Lege auch die rote 10 in eine Zelle. Dann geht die 5 ins Ziel und gibt eine schwarze 8 frei.
lesson-free-cells-5 = Auf diese 8 passt die rote 7. So wird gleich wieder eine Zelle frei.
lesson-free-cells-end = Lege nun die Karo-5 frei und spiele die Partie zu Ende.
lesson-empty-column-title = Eine Spalte leeren
lesson-empty-column-1 = Eine leere Spalte ist mehr wert als eine Zelle, denn sie nimmt eine ganze Folge auf. Suche eine kurze Spalte. Die erste hat zwei Karten, und die rote 7 passt auf die schwarze 8.
lesson-empty-column-2 = Lege den schwarzen Buben auf die rote Dame, dann ist die Spalte leer.
lesson-empty-column-3 = Fülle eine leere Spalte mit Karten, die sonst nirgends passen. Der schwarze König und seine Folge liegen auf einer 5. Lege alle drei Karten in die leere Spalte.
lesson-empty-column-end = Drei Karten bewegt und keine Zelle gebraucht! Lege nun die anderen Fünfen frei und spiele die Partie zu Ende.
lesson-long-runs-title = Lange Folgen bewegen
lesson-long-runs-1 = Eine Folge wandert eigentlich Karte für Karte über die Zellen. Du kannst also eine Karte mehr bewegen, als Zellen frei sind. Eine ist frei: Lege die rote 9 und die schwarze 8 auf die schwarze 10.
lesson-long-runs-2 = Die Folge der roten Dame hat drei Karten und braucht zwei freie Zellen. Mach eine frei: Lege die rote 7 auf die schwarze 8.
lesson-long-runs-3 = Die Leiste oben zeigt, wie viele Karten beweglich sind. Jetzt sind es 3. Lege die Folge der Dame auf den schwarzen König.
lesson-long-runs-4 = Die Folge des roten Buben hat sechs Karten. Eine leere Spalte verdoppelt die Zahl der beweglichen Karten. Lege also die einzelne schwarze 6 auf die rote 7.
lesson-long-runs-5 = Zwei freie Zellen und eine leere Spalte reichen für sechs Karten. Lege die Folge des Buben auf die schwarze Dame.
lesson-long-runs-end = Die Spalte, in die du die Karten legst, zählt nicht als Platz. Lege nun die Kreuz-5 frei und spiele die Partie zu Ende.
lesson-not-too-soon-title = Nicht zu früh ins Ziel
lesson-not-too-soon-1 = Die rote 7 könnte ins Ziel, doch dann fehlt sie zum Anlegen. Die schwarze 6 braucht sie noch. Lege die 6 auf die 7. So legst du eine 4 frei, ohne deine letzte Zelle zu belegen.
lesson-not-too-soon-2 = Die rote 5 darf jetzt ins Ziel. Auf sie passt nur eine schwarze 4, und beide schwarzen Vieren können selbst ins Ziel. Lege die 5 also dorthin.
lesson-not-too-soon-end = Lass eine rote Karte im Spiel, solange eine niedrigere schwarze noch einen Platz braucht, und umgekehrt. So macht es auch die Automatik. Spiele die Partie nun zu Ende.

## The daily set: six games for each date

daily-bronze = Bronze
    .medal = Bronzemedaille
daily-silver = Silber
    .medal = Silbermedaille
daily-gold = Gold
    .medal = Goldmedaille
daily-perfect = Perfekt
    .medal = Perfekt-Medaille
daily-missed-by-help = Du hattest Hilfe bei der Verteilung
daily-missed-by-date = Ohne Hilfe hast du erst an einem späteren Tag gewonnen
daily-at-par =
    { $count ->
        [one] { $time }, { $count } Zug (Par)
       *[other] { $time }, { $count } Züge (Par)
    }
daily-off-par =
    { $count ->
        [one] { $time }, { $count } Zug (Par { $difference })
       *[other] { $time }, { $count } Züge (Par { $difference })
    }
daily-copied-with-help = { $game } { $figures }, mit Hilfe
daily-copied-win = { $game } { $figures }
daily-copied-title = FreeCell-Tagesaufgaben, { $date }
daily-copied-streak =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
daily-level = Stufe { $number } von 7
daily-finish-in =
    { $count ->
        [one] In { $count } Zug lösen
       *[other] In { $count } Zügen lösen
    }
daily-won-with-help = mit Hilfe gewonnen
daily-won = gewonnen
daily-not-won = nicht gewonnen
daily-in-progress = Begonnen
daily-missed-spoken = Zählt nicht für die Serie: { $cause }
daily-month = Monat
daily-day-in-streak-spoken = { $date }, { $count } von 6 gewonnen, Teil einer Serie
daily-day-spoken = { $date }, { $count } von 6 gewonnen
daily-puzzle-used-up = Alle { $count } Züge sind verbraucht. Mach Züge rückgängig oder beginne von vorn.
daily-puzzle-task = Löse das Rätsel in { $count } Zügen. Karten, die von selbst ins Ziel gehen, zählen nicht.
daily-puzzle-left =
    { $count ->
        [one] Dir bleibt noch { $count } Zug.
       *[other] Dir bleiben noch { $count } Züge.
    }
daily-puzzle-too-long = Du hast { $count } Züge gebraucht, das Rätsel erlaubt nur { $most }. Such einen kürzeren Weg.
daily-start-again = Von vorn
daily-try-again = Neuer Versuch
daily-nearly = Fast!
daily-play-today = { $game } von heute spielen
daily-play = { $game } spielen
daily-today = Heute
daily-copy-result = Ergebnis kopieren
daily-copied = Ergebnis kopiert
daily-streak-note = Gewinne für eine Serie jeden Tag eine Aufgabe ohne Hilfe.
daily-every-game-won = Alles gewonnen
daily-no-medal-yet = Keine Medaille
daily-day-missed = Der { $date } zählt nicht für die Serie: { $cause }.
daily-next-medal = { $medal }: { $won } von { $needed }
daily-medal = { FORM($medal, "medal") }
daily-best-streak =
    { $count ->
        [one] Rekord: { $count } Tag
       *[other] Rekord: { $count } Tage
    }
daily-streak-explained = So viele Tage hintereinander hast du eine Tagesaufgabe ohne Hilfe gewonnen.
daily-calendar = Kalender
daily-win-missed = Das zählt nicht für die Tagesserie: { $cause }.
daily-streak-is =
    { $count ->
        [one] Deine Tagesserie: { $count } Tag.
       *[other] Deine Tagesserie: { $count } Tage.
    }
daily-new-medal = Du hast die { FORM($medal, "medal") } für den { $month }.

## The review of a game, and a game that a friend has sent

review-is-help = Eine Analyse gilt als Hilfe. Gewinnst du dieselbe Verteilung heute noch einmal, zählt das nicht als Rekord.
review-button-explained = Gilt als Hilfe, wenn du diese Verteilung heute noch einmal spielst
review-of-deal = Analyse: { $deal }
review-damaged = Die Aufzeichnung dieser Partie ist beschädigt und lässt sich nicht abspielen.
review-timeline-spoken = Zeitleiste: { $summary }
review-watch = Abspielen
review-step-back = Schritt zurück
review-step-on = Schritt vor
review-next-mark = Nächster Punkt
review-race-this-game = Dagegen antreten
review-play-from-here = Ab hier spielen
review-legend-hidden = Jeder Balken schätzt die noch nötigen Züge, wenn man die verdeckten Karten kennt.
review-legend-no-marks = Jeder Balken schätzt die noch nötigen Züge. Kein Zug fällt als teuer auf.
review-legend = Jeder Balken schätzt die noch nötigen Züge. Ein Punkt markiert einen teuren Zug.
review-step-pending = Schritt { $number } von { $total }: wird berechnet{ "\u00A0" }…
review-step-won = Schritt { $number } von { $total }: gewonnen
review-step-estimate =
    { $count ->
        [one] Schritt { $number } von { $total }: noch etwa { $count } Zug
       *[other] Schritt { $number } von { $total }: noch etwa { $count } Züge
    }
review-step-lost = Schritt { $number } von { $total }: unlösbar
review-step-unknown = Schritt { $number } von { $total }: unklar, ob lösbar
review-bad-luck = Der nächste Zug ({ $move }) war vernünftig, aber die verdeckten Karten lagen ungünstig. Das war Pech.
review-autoplay-lost = Der nächste Zug ({ $move }) war richtig, aber danach hat die Automatik den Sieg gekostet.
review-move-or-autoplay-lost = Der nächste Zug ({ $move }) oder die Automatik danach hat den Sieg gekostet. Besser: { $better }.
review-move-lost = Der nächste Zug ({ $move }) hat den Sieg gekostet. Besser: { $better }.
review-move-may-have-lost = Der nächste Zug ({ $move }) hat vielleicht den Sieg gekostet. Besser: { $better }.
review-move-cost =
    { $count ->
        [one] Der nächste Zug ({ $move }) hat etwa { $count } Zug gekostet. Besser: { $better }.
       *[other] Der nächste Zug ({ $move }) hat etwa { $count } Züge gekostet. Besser: { $better }.
    }
invitation-took-time-with-help =
    { $count ->
        [one] Geschafft in { $time } und { $count } Zug, mit Hilfe des Coachs.
       *[other] Geschafft in { $time } und { $count } Zügen, mit Hilfe des Coachs.
    }
invitation-took-time =
    { $count ->
        [one] Geschafft in { $time } und { $count } Zug.
       *[other] Geschafft in { $time } und { $count } Zügen.
    }
invitation-took-with-help =
    { $count ->
        [one] Geschafft in { $count } Zug, mit Hilfe des Coachs.
       *[other] Geschafft in { $count } Zügen, mit Hilfe des Coachs.
    }
invitation-took =
    { $count ->
        [one] Geschafft in { $count } Zug.
       *[other] Geschafft in { $count } Zügen.
    }
invitation-friend-won = Jemand hat { $title } gewonnen
invitation-own-game-kept = Deine eigene Partie bleibt in jedem Fall erhalten.
invitation-watching-is-help = Ansehen gilt als Hilfe: { $cost }.
invitation-not-now = Später
invitation-watch-it = Ansehen
invitation-race-it = Antreten
invitation-title = Eine geteilte Partie

## A race against a recorded game

race-relaxed = Gemütlich
race-brisk = Flott
race-expert = Profi
race-you = Du
race-friend = Gegenüber
race-your-best = Dein Rekord
race-hide-table = Ausblenden
race-show-table = Tisch zeigen
race-move-to-start = Du beginnst
race-cards-home = Karten im Ziel
race-table-spoken = Der gegnerische Tisch
race-score-spoken =
    { $count ->
        [one] { $who }: { $count } Karte im Ziel
       *[other] { $who }: { $count } Karten im Ziel
    }
race-time-with-tenths = { $time },{ $tenths }
race-coach-helped = Der Coach hat dir geholfen.
race-computer-is-help = Ein Rennen gegen den Computer gilt als Hilfe, daher ist dieser Sieg kein Rekord.
race-both-helped = Beide Seiten hatten Hilfe.
race-you-helped = Du hattest Hilfe.
race-friend-helped = Dein Gegenüber hatte Hilfe.
race-earlier-helped = In deiner früheren Partie hattest du Hilfe.
race-won = Rennen gewonnen!
race-drawn = Gleichstand!
race-lost = Diesmal Platz zwei
race-send-back = Antwortlink kopieren
race-again = Noch einmal
race-other-rivals = Andere Gegner
race-pace = { $count } Sekunden pro Zug
race-computer-on = Gegen den Computer: { $title }
race-computer-shows = Der Computer zeigt dir den Weg zum Sieg. Das gilt als Hilfe: { $cost }.
race-computer-sees-and-shows = Der Computer sieht die verdeckten Karten und zeigt dir den Weg zum Sieg. Das gilt als Hilfe: { $cost }.
race-yourself = Gegen dich selbst
race-best-here = Dein Rekord bei dieser Verteilung
race-fastest = Aktuelle Bestzeit
race-no-best = Gewinne eine Partie ohne Hilfe, dann kannst du gegen sie antreten.
race-a-friend = Gegen Freunde
race-friend-note = Öffne den Link zu einer gewonnenen Partie oder füge ihn ein.
race-show-rival = Gegnerischen Tisch zeigen
race-paste-a-link = Link einfügen
race-no-win = Der Computer findet für diese Verteilung keine Lösung und tritt nicht an.
race-getting-ready = Der Computer macht sich bereit{ "\u00A0" }…

## A live race, in which two to four players share the window

live-resume = Duell fortsetzen
seat-blue = Blau
seat-pink = Pink
seat-white = Weiß
seat-orange = Orange
live-mouse = Maus
live-keys = Tastatur
live-touch = Touch
live-one-game = Eine Partie
live-best-of-3 = Best of 3
live-best-of-5 = Best of 5
live-gave-up = Bei { $percent }{ "\u00A0" }% aufgegeben
live-place-in-match =
    { $count ->
        [one] Partie { $number }, { $count } Sieg nötig
       *[other] Partie { $number }, { $count } Siege nötig
    }
live-games-won = Siege: { $won }
live-chart-spoken = Der Fortschritt aller Mitspielenden im Zeitverlauf
live-no-hints = Im Duell gibt es keine Tipps
live-match = Modus
live-time-limit = Zeitlimit
live-start = Start
live-join = Beitreten
live-handicap = Handicap
live-how-to-join-by-touch = Alle tippen auf ihrer Seite auf „Beitreten“ oder drücken eine Taste am Gamepad.
live-how-to-join = Drücke eine Taste am Gamepad oder die Leertaste, oder klicke auf „Beitreten“.
live-window-too-small = Das Fenster ist zu klein für { $count } Tische dieses Spiels. Die Karten werden schwer zu lesen sein.
live-join-as = Als { $seat } beitreten
live-computer-as = Computer als { $seat }
live-free-seat = Platz von { $seat } freigeben
live-time-left = Noch { $time }
live-result = Ergebnis
live-time-is-up = Die Zeit ist um
live-undo-for = Rückgängig für { $seat }
live-send-home-for = Ins Ziel für { $seat }
live-starts-in = { $seat } startet in { $count }
live-wins-in = { $seat } gewinnt in { $time }
live-gives-up = { $seat } gibt auf
live-no-gamepad = { $seat } hat kein Gamepad. Schließe es an oder drücke eine Taste an dem Gamepad, das es ersetzen soll.
live-paused = Pause
live-give-up = Aufgeben
live-put-away = Vertagen
live-end-this-game = Partie beenden
live-pause-note = Ein vertagtes Duell kannst du im Menü fortsetzen. Beendest du die Partie, gewinnt, wer am weitesten ist.
live-a-draw = Unentschieden
live-rematch = Revanche
live-next-game = Nächste Partie
live-new-race = Neues Duell
live-wins-game = { $seat } gewinnt Partie { $number }
live-wins-match = { $seat } gewinnt das Match!
live-wins = { $seat } gewinnt!
live-review = Analyse für { $seat }
live-stuck = Keine Züge mehr. Mach einen rückgängig oder pausiere und gib auf

## Sharing a game, and pasting one

share-site = Links öffnen sich auf { $site }.
share-own-site = Links öffnen sich auf dieser Website.
share-no-site = Es ist keine Website festgelegt. Ein Link ist daher ein Code, den dein Gegenüber ins Spiel einfügt.
share-forget-the-site = Website vergessen
share-link-note = Ein Link enthält diese Partie mit allen Zügen und Zeiten. Andere können damit weiterspielen oder, wenn du gewonnen hast, sie ansehen oder dagegen antreten.
share-copy-board = Stellung kopieren
share-copy-moves = Züge kopieren
share-open = Öffnen
share-paste-note = Füge einen Link, eine Stellung oder eine Lösung dieser Verteilung ein. Deine eigene Partie bleibt erhalten.
share-paste = Einfügen
share-site-heading = Website
share-choose-site = Um eine Website festzulegen, kopiere ihre Adresse und wähle „Einfügen“.
share-link-not-copied = Der Link wurde nicht kopiert: { $cause }
share-link-copied = Link kopiert
share-code-not-copied = Der Code der Partie wurde nicht kopiert: { $cause }
share-code-copied = Code der Partie kopiert. Andere können ihn ins Spiel einfügen.
share-board-copied = Stellung kopiert
share-moves-not-copied = Die Züge wurden nicht kopiert: { $detail }
share-moves-copied = Züge kopiert
paste-cannot-open = Das lässt sich hier nicht öffnen
paste-too-long = Einfügen lässt sich höchstens 1{ "\u00A0" }MB
paste-bad-link = Dieser Link lässt sich nicht öffnen: { $cause }
paste-bad-solution = Diese Lösung lässt sich nicht lesen: { $detail }
paste-bad-board = Das ist kein Link, keine Lösung und keine Stellung. Als Stellung gelesen: { $detail }
paste-illegal-move = Diese Züge passen nicht zur Partie. Zug { $number } ({ $written }) ist nicht erlaubt: { $refusal }
link-missing = Er enthält keinen Partiecode, der mit { $prefix }1-, { $prefix }2- oder { $prefix }3- beginnt
link-too-long = Er ist länger als die erlaubten 16.000 Zeichen
link-newer = Er stammt aus einer neueren Version des Spiels
link-damaged = Er wurde gekürzt oder verändert. Lass ihn dir noch einmal schicken
paste-clipboard-refused = Die Zwischenablage hat das abgelehnt: { $detail }
paste-no-clipboard = Das Spiel erreicht die Zwischenablage nicht. Es braucht Xwayland oder einen Compositor mit dem Protokoll data-control.
paste-no-text = In der Zwischenablage ist kein Text

## Statistics. The captions of figures share a line four at a time.

time-short-seconds = { $number }s
time-short-minutes = { $number }min
time-short-hours = { $number }h
time-seconds = { $number } s
time-minutes = { $number } min
time-hours-and-minutes = { $hours } h { $minutes } min
time-hours = { $number } h
statistics-with-help = Mit Hilfe
statistics-with-help-explained = Siege nach Tipp, Zurückspulen oder Analyse der Verteilung. Sie gelten nicht als Rekord.
statistics-streak-explained = Deine Siege seit der letzten Niederlage. Ein Sieg mit Hilfe verlängert die Serie nicht, beendet sie aber auch nicht.
statistics-best-streak = Beste Serie
statistics-fewest-moves = Zugrekord
statistics-recent-games = Letzte Partien
statistics-lost = Verloren
statistics-result-won = Gewonnen
statistics-result-lost = Verloren
statistics-reset = Löschen{ "\u00A0" }…
statistics-deals-won = Gelöst
statistics-days-won = Tage mit Sieg
statistics-best-daily-streak = Beste Tagesserie
statistics-daily-deals = Tagesaufgaben
statistics-no-games = Hier erscheinen beendete Partien.
statistics-recent-explained = Jeder Balken ist eine Partie, die neueste steht rechts. Je höher der Balken, desto länger hat sie gedauert.
statistics-reset-title = Statistik löschen?
statistics-erase-them = Löschen
statistics-keep-them = Behalten
statistics-in-progress =
    { $count ->
        [one] Noch nicht gezählt: { $count } laufende Partie.
       *[other] Noch nicht gezählt: { $count } laufende Partien.
    }
statistics-longest = längste: { $time }
statistics-recent-spoken =
    { $count ->
        [one] { $won } von { $count } Partie gewonnen
       *[other] { $won } der letzten { $count } Partien gewonnen
    }
statistics-reset-question = Statistik, Verlauf und gelöste Verteilungen werden gelöscht für: { $rules } ({ $count } gespielt). Das lässt sich nicht rückgängig machen.
statistics-none-played = Hier erscheint jede Partie, die du gewinnst oder aufgibst.
statistics-untried =
    { $count ->
        [one] Noch nicht probiert: { $count } Spiel.
       *[other] Noch nicht probiert: { $count } Spiele.
    }
statistics-line-spoken =
    { $count ->
        [one] { $rules }: { $count } Partie, { $percent }{ "\u00A0" }% gewonnen
       *[other] { $rules }: { $count } Partien, { $percent }{ "\u00A0" }% gewonnen
    }
statistics-best-time-spoken = Bestzeit { $time }
statistics-time-played-spoken = Spielzeit { $duration }
chart-games-played = Partien
chart-average-time = Zeit im Schnitt
chart-average-moves = Züge im Schnitt
chart-moves-against-par = Abstand zu Par
chart-win-rate-explained = Der Anteil deiner beendeten Partien, die du ohne Hilfe gewonnen hast.
chart-played-explained = Die Partien, die du gewonnen oder aufgegeben hast. Nebenpartien zählen nicht.
chart-time-explained = So lange dauerte ein Sieg ohne Hilfe. Weniger ist besser.
chart-moves-explained = So viele Züge brauchte ein Sieg ohne Hilfe. Weniger ist besser.
chart-par-explained = So viele Züge lag ein Sieg über Par. Par ist die kürzeste Lösung, die der Coach findet.
chart-time-played-explained = Die Gesamtzeit aller deiner beendeten Partien.
chart-no-games = Keine Partien in diesen Monaten
chart-no-wins = Keine Siege in diesen Monaten
chart-no-par = Keine Siege mit Par-Wert in diesen Monaten
chart-at-par = genau Par
chart-adding-up = Wird berechnet{ "\u00A0" }…
chart-over-par =
    { $count ->
        [one] { $count } Zug über Par
       *[other] { $count } Züge über Par
    }
chart-under-par =
    { $count ->
        [one] { $count } Zug unter Par
       *[other] { $count } Züge unter Par
    }
chart-figure-spoken = { $label }: { $value }.
chart-months-of-one-year = { $from } – { $to } { $year }
chart-months-of-two-years = { $from } { $from-year } – { $to } { $year }
chart-months = Monate
statistics-microsoft-deals = Die 32.000 von Microsoft
statistics-first-deals = Die ersten 32.000 Verteilungen
statistics-count-won = { $count } gewonnen
statistics-share-won = { $rules }: { $count } von { $total } gewonnen
statistics-deal-won-spoken = Verteilung { $deal }, gewonnen
statistics-deal-not-won-spoken = Verteilung { $deal }, nicht gewonnen
history-unreadable = Diese Partie ließ sich nicht lesen.
history-reading = Wird gelesen{ "\u00A0" }…
history-daily = Täglich
history-helped = Mit Hilfe
history-deal-again = Erneut spielen
history-size =
    { $count ->
        [one] { $rules }: { $count } Partie
       *[other] { $rules }: { $count } Partien
    }
history-daily-line-spoken =
    { $count ->
        [one] { $result }: { $deal }, Tagesaufgabe, am { $date } in { $time } und { $count } Zug. Erneut spielen
       *[other] { $result }: { $deal }, Tagesaufgabe, am { $date } in { $time } und { $count } Zügen. Erneut spielen
    }
history-line-spoken =
    { $count ->
        [one] { $result }: { $deal } am { $date } in { $time } und { $count } Zug. Erneut spielen
       *[other] { $result }: { $deal } am { $date } in { $time } und { $count } Zügen. Erneut spielen
    }

## Themes

themes-installed = Das Design „{ $name }“ ist installiert
themes-not-installed-because = Das ließ sich nicht als Design installieren: { $cause }
themes-not-installed = Das ließ sich nicht als Design installieren
themes-change = Ändern
themes-all = Alles
themes-deck = Deck
themes-back = Rücken
themes-table = Tisch
themes-index-overlay = Wert und Farbe groß auf fremden Decks
themes-remove = Entfernen
themes-add = ZIP hinzufügen{ "\u00A0" }…
themes-add-folder = Ordner hinzufügen{ "\u00A0" }…
themes-add-folder-explained = Installiert den Ordner eines Designs, eines KDE-Decks oder eines PySolFC-Kartensatzes
themes-add-file = Datei hinzufügen{ "\u00A0" }…
themes-add-file-explained = Installiert ein Design als ZIP oder ein KDE- oder GNOME-Deck
themes-remove-title = Design entfernen?
themes-remove-it = Entfernen
themes-keep-it = Behalten
themes-built-in = Mitgeliefert
themes-yours = Eigene
themes-from-system = Aus KDE und GNOME
themes-credits = Für FreeCell gezeichnet. MIT oder Apache-2.0.
themes-remove-question = „{ $name }“ wird aus diesem Browser gelöscht. Designs, die darauf aufbauen, funktionieren dann nicht mehr.
theme-classic = Klassisch
theme-deco = Art déco
theme-garden = Garten
theme-koi = Koi
theme-mosaic = Mosaik
theme-sunset = Abendrot
theme-walnut = Nussbaum
theme-large-print = Großdruck
theme-midnight = Mitternacht
theme-pixel = Pixel
themes-unreadable = „{ $name }“ ließ sich nicht lesen
themes-empty-file = Die Datei ist leer
themes-not-a-theme = Erwartet wird ein Design (Ordner oder ZIP), ein KDE- oder GNOME-Deck oder ein PySolFC-Kartensatz
themes-no-such-theme = Es gibt kein Design namens „{ $name }“
themes-missing-file = Die Datei „{ $name }“ fehlt
themes-name-taken = Es gibt schon ein Design namens „{ $name }“

## Files, and the profile, which moves a player's games to another device

io-not-found = Datei oder Ordner nicht gefunden
io-no-permission = Dir fehlt die Berechtigung
io-disk-full = Der Datenträger ist voll
io-read-only = Der Datenträger ist schreibgeschützt
io-name-taken = Eine andere Datei oder ein Ordner heißt schon so
io-not-a-folder = Wo ein Ordner sein sollte, liegt eine Datei
io-is-a-folder = Das ist ein Ordner, keine Datei
io-bad-name = Der Name ist zu lang oder auf diesem Datenträger nicht erlaubt
io-too-large = Die Datei ist zu groß für diesen Datenträger
io-busy = Ein anderes Programm verwendet die Datei
io-no-memory = Der Arbeitsspeicher reicht nicht aus
io-other = Das System konnte die Datei nicht lesen oder schreiben
file-saved = Gespeichert als { $path }
file-not-imported = „{ $name }“ ließ sich nicht importieren: { $cause }
file-empty = Die Datei ist leer
file-not-zipped = Ein Design oder Deck muss mit allen Dateien als ZIP gepackt sein
file-misnamed-theme = Die Datei eines Designs muss theme.ron heißen
file-false-zip = Der Name endet auf .zip, aber es ist keine ZIP-Datei
file-unknown-kind = Das ist kein Design, Deck, Spiel oder Profil
profile-about = Deine Partien, Statistiken und Einstellungen kommen in eine Datei, die du in jedem Browser und auf jedem Computer importieren kannst.
profile-about-import = Ein Import fügt seine Partien zu den vorhandenen hinzu, keine geht verloren. Deine Einstellungen werden ersetzt.
profile-keep-an-export = Mit den Daten dieser Website wird auch das Profil gelöscht. Bewahre also einen Export auf.
profile-import = Importieren{ "\u00A0" }…
profile-export = Exportieren
profile-not-exported = Das Profil ließ sich nicht exportieren: { $cause }
profile-not-imported = Das Profil ließ sich nicht importieren: { $cause }
profile-question-title = Profil importieren?
profile-question = Die Partien dieses Profils kommen zu deinen hinzu. Seine Einstellungen weichen ab. Möchtest du deine behalten oder ersetzen?
profile-keep-my-settings = Meine behalten
profile-replace-them = Ersetzen
profile-too-large = Ein Profil darf höchstens { $limit }{ "\u00A0" }MiB groß sein
profile-newer = Es stammt aus einer neueren Version des Spiels
profile-damaged = Die Datei ist kein Profil oder beschädigt: { $detail }
profile-storage-full = Der Speicher ist voll
profile-storage-failed = Die Dateien des Spiels lassen sich nicht lesen oder schreiben
profile-results =
    { $count ->
        [one] { $count } neues Ergebnis
       *[other] { $count } neue Ergebnisse
    }
profile-games =
    { $count ->
        [one] { $count } laufende Partie
       *[other] { $count } laufende Partien
    }
profile-imported = { $results } und { $games } importiert
profile-imported-with-settings = Einstellungen, { $results } und { $games } importiert
profile-imported-unsaved = { $results } und { $games } importiert, aber nicht alles ließ sich speichern
profile-imported-with-settings-unsaved = Einstellungen, { $results } und { $games } importiert, aber nicht alles ließ sich speichern
profile-no-room =
    { $count ->
        [one] Für { $count } weitere Partie war kein Platz. Beende einige Partien und importiere erneut
       *[other] Für { $count } weitere Partien war kein Platz. Beende einige Partien und importiere erneut
    }

## The desktop's file dialogs and message boxes

dialog-import-profile = Profil importieren
dialog-export-profile = Profil exportieren
dialog-add-game = Spiel hinzufügen
dialog-add-theme = Design oder Deck hinzufügen
dialog-add-theme-folder = Ordner eines Designs oder Decks hinzufügen
dialog-profiles = FreeCell-Profile
dialog-games = Spieldateien
dialog-themes = Designs und Decks
dialog-all-files = Alle Dateien
dialog-already-open = Ein Dateidialog ist schon offen, vielleicht hinter diesem Fenster.
dialog-absent-saved = Dieser Desktop hat keinen Dateidialog. Das Profil wurde daher gespeichert als { $path }
dialog-absent-run = Dieser Desktop hat keinen Dateidialog. Installiere dafür zenity oder führe diesen Befehl aus: { $command }
dialog-absent-put = Dieser Desktop hat keinen Dateidialog. Installiere dafür zenity oder lege die Datei in { $path }
dialog-not-saved = Das Profil ließ sich nicht speichern: { $cause }
launch-failed = FreeCell kann nicht starten: { $detail }
launch-no-graphics = FreeCell hat keinen Grafiktreiber gefunden. Installiere oder aktualisiere den Treiber deiner Grafikkarte.
launch-graphics-lost = Der Grafiktreiber ist ausgefallen. Deine Partie ist gespeichert. Starte FreeCell neu, um sie fortzusetzen.
launch-crashed = FreeCell wurde wegen eines Fehlers beendet. Starte es neu, um deine Partie fortzusetzen.

## Gamepads

gamepad-confirm = Nehmen, legen, bestätigen
gamepad-cancel-command = Zurücklegen, abbrechen
gamepad-to-cell = In eine Zelle oder ziehen
gamepad-light-up = Nächste Karten hervorheben
gamepad-send-home = Alles ins Ziel
gamepad-reach = Halten: in die Spalte greifen
gamepad-up = Hoch
gamepad-down = Runter
gamepad-left = Links
gamepad-right = Rechts
gamepad-no-button = Keine Taste
gamepad-rumble = Vibration
gamepad-standard-note = Der linke Stick bewegt immer den Cursor, der rechte scrollt. Während du in eine Spalte greifst, wählen „Hoch“ und „Runter“ eine kürzere Folge oder zeigen eine überdeckte Karte.
gamepad-usual-buttons = Standardtasten
gamepad-numbered-note = Der Browser kennt die Tasten dieses Gamepads nur als Nummern. Was du hier wählst, gilt nur für dieses Gamepad.
gamepad-set-up-all-buttons = Alle Tasten belegen
gamepad-swap = Bestätigen und Abbrechen tauschen
gamepad-change-a-button = Taste ändern
gamepad-trade-note = Ist die Taste schon belegt, tauschen die beiden Befehle ihre Tasten.
gamepad-leaves-it = lässt alles, wie es ist
gamepad-displaced = Du hast die Taste dieses Befehls neu belegt, doch ohne ihn kannst du nicht spielen.
gamepad-set-up = Gamepad einrichten
gamepad-skips = überspringt diesen Befehl
gamepad-press-the-button-for = Drücke die Taste für
gamepad-cancel = Abbrechen
gamepad-set-up-step = Schritt { $number } von { $total }. Der Browser weiß nicht, welche Taste welche ist.

## What a screen reader says about the table. $cards is a list of cards.

reader-empty = leer
reader-face-down = { $count } verdeckt
reader-covered = überdeckt
reader-pile-with-key = { $pile }, Taste { $key }: { $contents }
reader-card-in-pile = { $card } { FORM($pile, "in") }
reader-paired = Paar gebildet: { $cards }.
reader-redealt = Die Karten werden neu gemischt und ausgeteilt.
reader-waste-turned = Die Ablage wird wieder zum Talon.
reader-dealt = Ausgeteilt: { $cards }.
reader-drew = Gezogen: { $cards }.
reader-moved = { $cards } { FORM($from, "from") } { FORM($to, "to") }.
reader-run-leaves = Eine fertige Folge geht vom Tisch.
reader-turns-up = { CAPITAL(FORM($card, "nom")) } wird aufgedeckt.
reader-won = Du hast gewonnen.
reader-went-home = Ins Ziel: { $cards }.
reader-holding = In der Hand: { $cards }.
reader-undone = Rückgängig gemacht: { $what }
reader-position = { $title }, Zug { $number }.

## The web site. The page-… messages must be one line of plain text, because they are shown before the
## game has loaded.

page-table = Der Kartentisch
page-loading = Wird geladen
page-retry = Erneut versuchen
page-slow = Das dauert länger als üblich. Du kannst warten oder es erneut versuchen.
page-no-webgl = FreeCell braucht WebGL2, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte in seinen Einstellungen die Grafikbeschleunigung ein oder nutze einen anderen Browser.
page-download-failed = Das Spiel ließ sich nicht herunterladen. Prüfe deine Verbindung.
page-download-damaged = Der Download ist beschädigt, oder dieser Browser ist zu alt für das Spiel.
page-graphics-lost = Der Browser hat die Grafik abgeschaltet. Versuche es erneut, um beim letzten gespeicherten Zug weiterzuspielen.
page-crashed = Das Spiel wurde unerwartet beendet. Versuche es erneut, um beim letzten gespeicherten Zug weiterzuspielen.
page-new-version = Eine neue Version ist bereit. Sie startet, wenn du das Spiel das nächste Mal öffnest.
page-copy-here = Der Browser hat das Kopieren nicht erlaubt. Kopiere den Text von hier:
page-paste-here = Der Browser hat den Zugriff auf die Zwischenablage nicht erlaubt. Füge den Text hier ein:
page-nothing-pasted = Es wurde nichts eingefügt.
page-file-too-large = Diese Datei ist größer als die erlaubten 256 MB.
page-file-unreadable = Das ließ sich nicht lesen. Der Ordner eines Designs muss erst als ZIP gepackt werden.
page-choose-needs-click = Im Browser lässt sich eine Datei nur per Klick, Antippen oder Tastatur wählen.
page-games-not-kept = Der Speicher ist voll, daher bleiben einige ältere Partien nur für diesen Besuch erhalten. Mit „Exportieren“ sicherst du sie.
page-theme-not-kept = Der Speicher ist gesperrt oder voll, daher bleibt dieses Design nur für diesen Besuch erhalten.
page-language-failed = Diese Sprache ließ sich nicht herunterladen. Prüfe deine Verbindung.
address-bad-rules = Die Adresse verlangt Regeln, die es nicht gibt: { $detail }.
address-bad-value = In der Adresse steht { $name }={ $value }, aber { $cause }.
address-no-daily = dieses Spiel hat keine Tagesaufgabe
address-small-number = dort gehört eine kleine Zahl hin
address-one-or-zero = dort gehört 1 oder 0 hin
address-too-long = das ist zu lang
