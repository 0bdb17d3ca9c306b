### Italian. This file is model-translated from en.ftl, and corrections are welcome.
###
### The player is "tu". Quotation marks are « », with no spaces.
###
### Glossary
###     suits       fiori, quadri, cuori, picche. A suit is a "seme", and red or black a "colore".
###     ranks       asso, fante, donna, re. Italy's French-suited cards show A J Q K. A rank is a "valore".
###     piles       colonna, cella, base (foundation, home), riserva, tallone (stock), scarti (waste),
###                 pozzo (discard pile)
###     play        smazzata (deal), scala (run), mossa (move), pescare (draw), giro (pass),
###                 rimescolata (redeal), serie (streak), mazzo (deck)
###     coach       coach, consiglio (hint), Riavvolgi (Rewind), Soluzione (Show me), analisi (review),
###                 par, risolvibile (winnable)
###     features    Gara (Race), Testa a testa (Live race), Gioca insieme (Play together),
###                 Sfide del giorno (Daily set), partita extra (side game)
###     games       "gioco" is a set of rules, and "partita" is one play of it. A title stays in English
###                 unless it has a usual Italian name, such as Piramide or Quaranta ladroni.
###
### Attributes
###     .def        with the definite article: ranks, card, piles
###     .indef      with the indefinite article: ranks
###     .gender     m or f: ranks, card
###     .su         with "su": ranks, card
###     .in         with "in" or "su": piles
###     .a, .da     with "a" or "da": piles
###     .di         with "di": piles, medals
###     .takes      with its verb, which is negative for no card: wanted-…
###     .short      months, weekdays
###
### No article stands before a date or a number that is a variable, since 8 and 11 would elide it.

## The language, numbers and dates

language-version = 1
language-name = Italiano
number-thousands-separator = .
number-decimal-separator = ,
number-least-grouped-digits = 5
percent = { $number }%
date-in-digits = { $day }/{ $month }/{ $year }
date-day-month =
    { $day ->
        [1] { $day }º { $month }
       *[other] { $day } { $month }
    }
date-with-weekday =
    { $day ->
        [1] { CAPITAL($weekday) } { $day }º { $month }
       *[other] { CAPITAL($weekday) } { $day } { $month }
    }
date-with-year =
    { $day ->
        [1] { $day }º { $month } { $year }
       *[other] { $day } { $month } { $year }
    }
date-month-year = { CAPITAL($month) } { $year }
date-month-short = { FORM($month, "short") }
date-weekday-short = { FORM($weekday, "short") }
month-january = gennaio
    .short = gen
month-february = febbraio
    .short = feb
month-march = marzo
    .short = mar
month-april = aprile
    .short = apr
month-may = maggio
    .short = mag
month-june = giugno
    .short = giu
month-july = luglio
    .short = lug
month-august = agosto
    .short = ago
month-september = settembre
    .short = set
month-october = ottobre
    .short = ott
month-november = novembre
    .short = nov
month-december = dicembre
    .short = dic
weekday-monday = lunedì
    .short = lun
weekday-tuesday = martedì
    .short = mar
weekday-wednesday = mercoledì
    .short = mer
weekday-thursday = giovedì
    .short = gio
weekday-friday = venerdì
    .short = ven
weekday-saturday = sabato
    .short = sab
weekday-sunday = domenica
    .short = dom

## Cards

suit-clubs = fiori
suit-diamonds = quadri
suit-hearts = cuori
suit-spades = picche
rank-ace = asso
    .def = l’asso
    .indef = un asso
    .su = sull’asso
    .gender = m
rank-2 = 2
    .def = il 2
    .indef = un 2
    .su = sul 2
    .gender = m
rank-3 = 3
    .def = il 3
    .indef = un 3
    .su = sul 3
    .gender = m
rank-4 = 4
    .def = il 4
    .indef = un 4
    .su = sul 4
    .gender = m
rank-5 = 5
    .def = il 5
    .indef = un 5
    .su = sul 5
    .gender = m
rank-6 = 6
    .def = il 6
    .indef = un 6
    .su = sul 6
    .gender = m
rank-7 = 7
    .def = il 7
    .indef = un 7
    .su = sul 7
    .gender = m
rank-8 = 8
    .def = l’8
    .indef = un 8
    .su = sull’8
    .gender = m
rank-9 = 9
    .def = il 9
    .indef = un 9
    .su = sul 9
    .gender = m
rank-10 = 10
    .def = il 10
    .indef = un 10
    .su = sul 10
    .gender = m
rank-jack = fante
    .def = il fante
    .indef = un fante
    .su = sul fante
    .gender = m
rank-queen = donna
    .def = la donna
    .indef = una donna
    .su = sulla donna
    .gender = f
rank-king = re
    .def = il re
    .indef = un re
    .su = sul re
    .gender = m
card = { $rank } di { $suit }
    .def = { FORM($rank, "def") } di { $suit }
    .su = { FORM($rank, "su") } di { $suit }
    .gender = { FORM($rank, "gender") }
pile-column = colonna { $number }
    .def = la colonna { $number }
    .in = nella colonna { $number }
    .a = alla colonna { $number }
    .da = dalla colonna { $number }
    .di = della colonna { $number }
pile-cell = cella { $number }
    .def = la cella { $number }
    .in = nella cella { $number }
    .a = alla cella { $number }
    .da = dalla cella { $number }
    .di = della cella { $number }
pile-reserve = riserva { $number }
    .def = la riserva { $number }
    .in = nella riserva { $number }
    .a = alla riserva { $number }
    .da = dalla riserva { $number }
    .di = della riserva { $number }
pile-place = posizione { $number }
    .def = la posizione { $number }
    .in = nella posizione { $number }
    .a = alla posizione { $number }
    .da = dalla posizione { $number }
    .di = della posizione { $number }
pile-finished-run = scala completa { $number }
    .def = la scala completa { $number }
    .in = nella scala completa { $number }
    .a = alla scala completa { $number }
    .da = dalla scala completa { $number }
    .di = della scala completa { $number }
pile-discard = pozzo
    .def = il pozzo
    .in = nel pozzo
    .a = al pozzo
    .da = dal pozzo
    .di = del pozzo
pile-stock = tallone
    .def = il tallone
    .in = nel tallone
    .a = al tallone
    .da = dal tallone
    .di = del tallone
pile-waste = scarti
    .def = gli scarti
    .in = negli scarti
    .a = agli scarti
    .da = dagli scarti
    .di = degli scarti
pile-foundation = base di { $suit }
    .def = la base di { $suit }
    .in = sulla base di { $suit }
    .a = alla base di { $suit }
    .da = dalla base di { $suit }
    .di = della base di { $suit }
pile-second-foundation = seconda base di { $suit }
    .def = la seconda base di { $suit }
    .in = sulla seconda base di { $suit }
    .a = alla seconda base di { $suit }
    .da = dalla seconda base di { $suit }
    .di = della seconda base di { $suit }
pile-king-foundation = base del re di { $suit }
    .def = la base del re di { $suit }
    .in = sulla base del re di { $suit }
    .a = alla base del re di { $suit }
    .da = dalla base del re di { $suit }
    .di = della base del re di { $suit }
rules-with-options = { $game } ({ $options })
option-take-back = con ripresa
option-no-take-back = senza ripresa
option-cells =
    { $count ->
        [one] { $count } cella
       *[other] { $count } celle
    }
option-columns = { $count } colonne
option-draw = pesca { $number }
option-suits =
    { $count ->
        [one] { $count } seme
       *[other] { $count } semi
    }
option-passes =
    { $count ->
        [one] { $count } giro
       *[other] { $count } giri
    }
index-ace = A
index-jack = J
index-queen = Q
index-king = K

## Games. Use the title that your players know. A title should have at most 20 letters, and a summary
## about 100.

game-aces-up = Quattro assi
game-aces-up-summary = Elimina ogni carta battuta da una più alta dello stesso seme, finché restano solo gli assi.
game-bakers-dozen = Baker’s Dozen
game-bakers-dozen-summary = Tredici colonne corte, dove il seme non conta. Una colonna svuotata resta vuota.
game-bakers-game = Baker’s Game
game-bakers-game-summary = L’antenato di FreeCell, più severo: nelle colonne le scale sono di un solo seme.
game-beleaguered-castle = Castello assediato
game-beleaguered-castle-summary = Gli assi partono sulle basi, ma non ci sono celle. Tutto sta nel liberare una colonna.
game-bisley = Bisley
game-bisley-summary = Niente celle. Ogni seme si ricompone dai due estremi, l’asso e il re.
game-black-hole = Buco nero
game-black-hole-summary = Tutte le carte sono in vista. Giocale su un’unica pila, salendo o scendendo di un valore.
game-canfield = Canfield
game-canfield-summary = Quattro colonne, una riserva di tredici carte e un tallone da cui si pesca a tre a tre.
game-double-freecell = FreeCell doppio
game-double-freecell-summary = FreeCell con due mazzi e sei celle. Ogni base va dall’asso al re per due volte.
game-easthaven = Easthaven
game-easthaven-summary = Un Klondike in cui il tallone serve ogni colonna. Negli spazi vuoti va qualsiasi carta.
game-eight-off = Eight Off
game-eight-off-summary = Otto celle, scale di un solo seme e soltanto re nelle colonne vuote.
game-fan = Ventaglio
game-fan-summary = Diciotto piccoli ventagli da ordinare per seme. Solo un re può aprirne uno nuovo.
game-forecell = Forecell
game-forecell-summary = FreeCell con le celle piene in partenza e soltanto re nelle colonne vuote.
game-forty-thieves = Quaranta ladroni
game-forty-thieves-summary = Due mazzi da ordinare per seme, una carta alla volta, con un solo giro di tallone.
game-freecell = FreeCell
game-freecell-summary = Il classico. Tutte le carte sono in vista e quasi ogni smazzata si può vincere.
game-golf = Golf
game-golf-summary = Svuota sette colonne salendo o scendendo di un valore, prima che finisca il tallone.
game-gypsy = Gypsy
game-gypsy-summary = Due mazzi in otto colonne a colori alterni, con un tallone che distribuisce una fila intera.
game-king-albert = Re Alberto
game-king-albert-summary = Nove colonne scoperte e una riserva di sette carte, senza l’aiuto delle celle.
game-klondike = Klondike
game-klondike-summary = Il solitario che tutti conoscono, con le carte coperte e un tallone da cui pescare.
game-la-belle-lucie = La Belle Lucie
game-la-belle-lucie-summary = Ventagli di tre carte da ordinare per seme. Se ti blocchi, puoi rimescolare per due volte.
game-penguin = Pinguino
game-penguin-summary = Sette celle e scale di un solo seme. La prima carta decide da quale valore partono le basi.
game-pyramid = Piramide
game-pyramid-summary = Smonta la piramide togliendo coppie di carte che sommate fanno 13.
game-russian = Solitario russo
game-russian-summary = Uno Yukon più difficile, in cui le scale sono di un solo seme.
game-scorpion = Scorpione
game-scorpion-summary = Ordina ogni seme dal re all’asso. Ogni carta scoperta si sposta con tutte quelle che ha sopra.
game-seahaven = Seahaven Towers
game-seahaven-summary = Dieci colonne corte da ordinare per seme, con due celle già occupate.
game-simple-simon = Simple Simon
game-simple-simon-summary = Uno Spider con un solo mazzo, senza tallone e con tutte le carte in vista.
game-spider = Spider
game-spider-summary = Due mazzi in dieci colonne. Ogni scala di un solo seme dal re all’asso lascia il tavolo.
game-spiderette = Spiderette
game-spiderette-summary = Uno Spider breve con un solo mazzo, distribuito come nel Klondike.
game-streets-and-alleys = Strade e vicoli
game-streets-and-alleys-summary = Un Castello assediato con gli assi sepolti tra le altre carte.
game-tripeaks = TriPeaks
game-tripeaks-summary = Spiana tre vette salendo o scendendo di un valore, con le serie più lunghe che puoi.
game-yukon = Yukon
game-yukon-summary = Un Klondike senza tallone. Ogni carta scoperta si sposta con tutte quelle che ha sopra.

## Words that many screens use

undo = Annulla
redo = Ripeti
restart = Ricomincia
new-game = Nuova partita
hint = Consiglio
menu = Menu
done = Fatto
close = Chiudi
dismiss = Chiudi
go-back = Indietro
pause = Pausa
resume = Riprendi
go-on = Continua
rewind = Riavvolgi
show-me = Soluzione
my-game = La mia partita
copy-link = Copia link
send-home = Alle basi
best-move = Mossa migliore
options = Opzioni
time = Tempo
moves = Mosse
streak = Serie
daily-streak = Serie di giorni
best-time = Tempo record
win-rate = Vittorie
time-played = Tempo di gioco
played = Partite
won = Vinte
the-game = Gioco
deals = Smazzate
speed = Velocità
full-screen = Schermo intero
computer = Computer
none = No
dealing = Distribuzione…
coach = Coach
difficulty = Difficoltà
daily-set = Sfide del giorno
puzzle = Rompicapo
lessons = Lezioni
lesson = Lezione
race = Gara
live-race = Testa a testa
share = Condividi
statistics = Statistiche
themes = Temi
settings = Impostazioni
profile = Profilo
gamepad = Controller
saved-games = Partite salvate
select-deal = Scegli smazzata
choose-a-game = Scegli un gioco
your-games = I tuoi giochi
your-saved-games = Le tue partite
all-games = Tutti i giochi
history = Cronologia
progress = Progressi
review = Analisi
label-and-value = { $label }: { $value }
label-and-detail = { $label }. { $sentence }
move-count =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
finished-in = Finita in { $time }
next-unwon = Da vincere: #{ $deal }
next-game = Avanti: { $game }
options-list = Opzioni: { $options }
less = Meno
more = Più
change-to = Scegli: { $value }

## Keys, and the buttons of gamepads

key-shift = Maiusc
key-home = Home
key-escape = Esc
key-command = Cmd
key-control = Ctrl
key-enter = Invio
key-space = Spazio
pad-cross = Croce
pad-circle = Cerchio
pad-square = Quadrato
pad-triangle = Triangolo
pad-view = Visualizza
pad-direction = Freccia { $arrow }
pad-axis-low = Asse { $number } −
pad-axis-high = Asse { $number } +

## The window's title, and the bar over the table. The bar has very little room.

title-with-deal = { $game } #{ $deal }
title-deal = #{ $deal }
title-board = Posizione
title-daily-deal = Sfida del giorno
title-side-game = Partita extra
title-branch = Variante
title-won = { $title } – vittoria
title-race = { $title } – gara
title-race-won = { $title } – gara – vittoria
bar-collect = Alle basi
bar-with-keys = { $label } ({ $keys })
bar-moves-explained = Le mosse che hai fatto in questa partita. Una scala intera vale una mossa, e le mosse sicure verso le basi non contano.
bar-time-explained = Il tuo tempo in questa partita. Parte con la prima mossa e si ferma mentre è aperta una schermata.
bar-best-explained = Il tempo della tua vittoria più rapida con queste regole. Una vittoria con aiuto non vale per i record.
bar-can-move-explained = La scala più lunga che puoi spostare in una volta. Ogni cella libera aggiunge una carta e ogni colonna vuota raddoppia il totale.
bar-to-empty-explained = Verso una colonna vuota ne sposti meno, perché quella colonna non conta.
bar-options-explained = Le opzioni insolite per questo gioco. Puoi cambiarle in «Scegli un gioco».
bar-best = Record
bar-can-move = Spostabili
bar-can-move-after = spostabili
bar-to-empty-column = in colonna vuota
bar-to-empty = in vuota
bar-same-cards = Lo stesso numero dà sempre le stesse carte.
bar-can-move-or-fewer-spoken =
    { $count ->
        [one] Puoi spostare { $count } carta alla volta, o { $fewer } verso una colonna vuota, che non conta come spazio
       *[other] Puoi spostare { $count } carte alla volta, o { $fewer } verso una colonna vuota, che non conta come spazio
    }
bar-can-move-spoken =
    { $count ->
        [one] Puoi spostare { $count } carta alla volta
       *[other] Puoi spostare { $count } carte alla volta
    }
prompt-select = Scegli
erase = Cancella
prompt-drop = Posa
prompt-put-back = Rimetti
prompt-length = ↑↓ Lunghezza
prompt-pick-up = Prendi
prompt-take = Prendi
prompt-best = Auto
prompt-to-a-cell = In cella
prompt-cell = Cella
prompt-look = ↑↓ Guarda
prompt-deal = Dai carte
prompt-redeal = Rimescola
prompt-draw = Pesca
stock-pass = Giro { $pass }/{ $passes }
stock-deals-left =
    { $count ->
        [one] { $count } distribuzione
       *[other] { $count } distribuzioni
    }
stock-redeals-left =
    { $count ->
        [one] { $count } rimescolata
       *[other] { $count } rimescolate
    }
stock-left-spoken = Ancora { FORM($pile, "in") }: { $amount }
streak-spoken =
    { $count ->
        [one] Una serie di { $count } carta
       *[other] Una serie di { $count } carte
    }
score = Punti
score-balance = Saldo
score-balance-explained = La somma dei punteggi Vegas di tutte le tue partite con queste regole. Non sono soldi veri.
score-standard-explained = Ottieni 10 per ogni carta mandata alla base, 5 per una carta dagli scarti a una colonna e 5 per ogni carta che scopri. Riprendere una carta o fare giri in più costa punti.
score-vegas-explained = Una smazzata costa 52 e ogni carta sulle basi rende 5. Non sono soldi veri.
score-spider-explained = Parti da 500. Ogni mossa costa 1 e ogni scala completa rende 100.
score-clearing-explained = Ottieni 10 per ogni carta tolta dalla piramide e 25 per ogni fila svuotata. La vittoria dà un bonus.
score-streaks-explained = Dopo una pescata, la prima carta vale 10, la seconda 20, la terza 30 e così via.
score-streak-explained = Le carte giocate dall’ultima pescata. Ognuna vale più della precedente.
score-best-vegas = Record Vegas
score-vegas-balance = Saldo Vegas
score-best = Record di punti
score-dollars-lost = −{ $amount } $
score-dollars = { $amount } $

## The menu and the settings

menu-back-to-the-table = Torna al tavolo
menu-play-together = Gioca insieme
menu-quit = Esci
menu-together-note = Ogni controller ha il suo cursore. Mouse e tastiera ne condividono un altro.
settings-play = Gioco
settings-autoplay = Invio automatico
settings-autoplay-long = Invio automatico alle basi
settings-autoplay-off = No
settings-autoplay-safe = Sicuro
settings-autoplay-full = Totale
settings-one-click = Mossa migliore con un clic
settings-move-warning = Avvisa se resta una sola mossa
settings-show-the-timer = Mostra il tempo
settings-left-handed-layout = Disposizione per mancini
settings-motion-and-sound = Animazioni e audio
settings-animation-speed = Velocità animazioni
settings-slow = Lenta
settings-normal = Normale
settings-fast = Veloce
settings-card-by-card = Anima le scale carta per carta
settings-win-effect = Effetto vittoria
settings-effect-random = Casuale
settings-effect-cascade = Cascata
settings-effect-wheel = Ruota
settings-effect-fireworks = Fuochi
settings-effect-ribbon = Nastro
settings-reduced-motion = Animazioni ridotte
settings-sound = Audio
settings-volume = Volume
settings-display = Schermo
settings-four-suit-colours = Semi a quattro colori
settings-high-contrast = Contrasto elevato
settings-interface-scale = Zoom interfaccia
settings-largest-scale = Zoom massimo in questa finestra: { $percent }%.
language-title = Lingua
language-system = Lingua di sistema
language-model-translated = Tradotto con l’IA
language-yours = Da un tuo file
language-letters = Lettere locali sulle carte ({ $letters })
language-corrections = Queste traduzioni sono opera di un modello linguistico e possono contenere errori. Per correggerne una, esegui «freecell language new», modifica il file e invialo come pull request o patch dove hai trovato il gioco.
language-mistake = { $file } contiene un errore alla riga { $line }. Il comando «freecell language check» lo spiega.
language-unreadable = Impossibile usare { $file }: { $detail }

## Why a move is refused

refusal-no-such-pile = Questo gioco non prevede { FORM($pile, "def") }
refusal-empty = Non ci sono carte { FORM($pile, "in") }
refusal-too-few =
    { $count ->
        [one] Non c’è nemmeno { $count } carta da spostare { FORM($pile, "in") }
       *[other] Non ci sono { $count } carte da spostare { FORM($pile, "in") }
    }
refusal-same-pile = Le carte sono già lì
refusal-face-down = Quella carta è coperta
refusal-not-a-run = Le carte { FORM($card, "su") } non formano una scala
refusal-one-at-a-time = Lì si può spostare solo una carta alla volta
refusal-run-too-long = La scala ha { $count } carte, ma c’è spazio per spostarne solo { $room }
refusal-run-too-long-for-space = La scala ha { $count } carte, ma c’è spazio per spostarne solo { $room }, perché la colonna vuota di arrivo non conta
refusal-does-not-fit = { CAPITAL(FORM($card, "def")) } non può andare { FORM($other, "su") }, che { FORM($wanted, "takes") }
refusal-kings-only = Solo un re può occupare una colonna vuota
refusal-space-stays-empty = In questo gioco una colonna vuota resta vuota
refusal-cell-taken = Quella cella è occupata
refusal-no-free-cell = Non ci sono celle libere
refusal-not-next = { CAPITAL(FORM($card, "def")) } non può ancora andare alla base: prima serve { FORM($other, "def") }
refusal-wrong-suit = { CAPITAL(FORM($card, "def")) } va sulla base di { $suit }
refusal-no-take-back = In questo gioco non si riprendono le carte dalle basi
refusal-takes-nothing = Non si possono mettere carte { FORM($pile, "in") }
refusal-stock-order = Le carte pescate vanno negli scarti, che si rigirano quando il tallone è vuoto
refusal-nowhere = { CAPITAL(FORM($card, "def")) } non può andare da nessuna parte
refusal-nothing-goes-home = Per ora nessuna carta può andare alle basi
refusal-already-won = La partita è vinta
refusal-covered =
    { FORM($card, "gender") ->
        [f] { CAPITAL(FORM($card, "def")) } è bloccata: si può spostare solo l’ultima carta { FORM($pile, "di") }
       *[m] { CAPITAL(FORM($card, "def")) } è bloccato: si può spostare solo l’ultima carta { FORM($pile, "di") }
    }
refusal-not-free =
    { FORM($card, "gender") ->
        [f] { CAPITAL(FORM($card, "def")) } non è ancora libera: ha sopra un’altra carta
       *[m] { CAPITAL(FORM($card, "def")) } non è ancora libero: ha sopra un’altra carta
    }
refusal-not-one-suit = La scala che inizia con { FORM($card, "def") } ha più semi, ma si spostano solo le scale di un unico seme
refusal-part-of-column = Non puoi spostare una parte della colonna: prendi l’ultima carta o la colonna intera
refusal-one-rank-only = In questa smazzata solo { FORM($rank, "indef") } può occupare una colonna vuota
refusal-column-is-empty = Il tallone distribuisce solo se ogni colonna ha una carta, e { FORM($pile, "def") } è vuota
refusal-no-passes-left = Era l’ultimo giro di tallone
refusal-no-redeals-left = Non puoi più rimescolare
refusal-only-finished-runs = Le carte escono da sole quando formano una scala di un solo seme dal re all’asso
refusal-needs-partner = { CAPITAL(FORM($card, "def")) } esce solo in coppia con { $wanted }
refusal-not-a-pair = { CAPITAL(FORM($card, "def")) } fa coppia con { $wanted }, non con { FORM($other, "def") }
refusal-no-higher-card = { CAPITAL(FORM($card, "def")) } può uscire solo se un’altra colonna mostra una carta più alta dello stesso seme
wanted-red =
    { FORM($rank, "gender") ->
        [f] { FORM($rank, "indef") } rossa
       *[m] { FORM($rank, "indef") } rosso
    }
    .takes =
        { FORM($rank, "gender") ->
            [f] vuole { FORM($rank, "indef") } rossa
           *[m] vuole { FORM($rank, "indef") } rosso
        }
wanted-black =
    { FORM($rank, "gender") ->
        [f] { FORM($rank, "indef") } nera
       *[m] { FORM($rank, "indef") } nero
    }
    .takes =
        { FORM($rank, "gender") ->
            [f] vuole { FORM($rank, "indef") } nera
           *[m] vuole { FORM($rank, "indef") } nero
        }
wanted-card = { FORM($card, "def") }
    .takes = vuole { FORM($card, "def") }
wanted-rank = { FORM($rank, "indef") }
    .takes = vuole { FORM($rank, "indef") }
wanted-either = { $first } o { $second }
    .takes = vuole { $first } o { $second }
wanted-nothing = nessuna carta
    .takes = non accetta nessuna carta
refusal-no-count-to-correct = Digita v e un numero subito dopo una mossa verso una colonna vuota
refusal-held-by-another = Quelle carte sono in mano a qualcun altro

## Notices over the table

notice-theme-error = Tema: { $cause }
notice-own-game-first = Ecco la tua partita, come l’avevi lasciata. Premi ancora «Nuova» per un’altra smazzata.
notice-side-game = La tua partita è ancora in corso, quindi questa è una partita extra.
notice-shared-game = Questa è una partita condivisa. La tua partita resta salvata.
notice-other-difficulty = Questa smazzata è risolvibile, ma non ne è uscita in tempo una della difficoltà scelta.
notice-caught-up = Hai continuato a giocare in un’altra finestra, e ora questa è aggiornata.
notice-record-damaged = La registrazione di quella partita è danneggiata.
notice-ended-elsewhere = Quella partita è finita in un’altra finestra.
storage-restored = Un file danneggiato { $subject } è stato messo da parte e sostituito con la copia integra.
storage-lost = Un file danneggiato { $subject } non aveva una copia integra ed è stato messo da parte.
storage-newer = I file di una versione più recente non vengono toccati, quindi alcuni progressi non saranno salvati.
storage-full = Lo spazio di archiviazione è pieno, quindi i progressi non vengono salvati.
storage-unavailable = Lo spazio di archiviazione è bloccato o irraggiungibile, quindi i progressi non vengono salvati.
storage-two-windows = Questa partita è aperta anche in un’altra finestra. Le trovi entrambe nel menu, in «Partite salvate».
storage-subject-settings = delle impostazioni
storage-subject-saved-game = della partita salvata
storage-subject-statistics = delle statistiche
storage-subject-history = della cronologia

## Moves, as the coach names them. Each is a noun phrase, which the messages with $move hold.

move-pair = { FORM($card, "def") } con { FORM($other, "def") }
move-redeal = una rimescolata
move-deal = una nuova fila dal tallone
move-discard = { FORM($card, "def") } nel pozzo
move-draw = una pescata
move-turn-waste = il ritorno degli scarti nel tallone
move-home = { FORM($card, "def") } alla base
move-to-cell = { FORM($card, "def") } in una cella
move-to-space = { FORM($card, "def") } in una colonna vuota
move-onto = { FORM($card, "def") } { FORM($other, "su") }

## The coach's reasons. Each follows a move and a colon, as in "The 6 of spades to a free cell: frees
## the ace of clubs". $moved is the card that moves.

reason-wins = vince la partita
reason-finishes-run = completa una scala di { $suit }
reason-frees = libera { FORM($card, "def") }
reason-digs = comincia a liberare { FORM($card, "def") }
reason-empties-column = svuota una colonna
reason-not-needed = non serve più in gioco
reason-makes-place-to-finish = prepara un posto per { FORM($card, "def") }, così da completare una scala
reason-makes-place-to-turn-up = prepara un posto per { FORM($card, "def") }, che sta su una carta coperta
reason-makes-place = prepara un posto per { FORM($card, "def") }
reason-opens-way-to-finish = apre la strada verso { FORM($card, "def") }, così da completare una scala
reason-opens-way-to-turn-up = apre la strada verso { FORM($card, "def") }, che sta su una carta coperta
reason-opens-way = apre la strada verso { FORM($card, "def") }
reason-frees-cell = libera una cella
reason-out-of-reserve = toglie una carta dalla riserva
reason-uncovers = sblocca { FORM($card, "def") }
reason-brings-back = torna in gioco per fare da appoggio
reason-into-play = entra in gioco
reason-turns-up-reserve = scopre la prossima carta della riserva
reason-turns-up-last = gira l’ultima carta coperta
reason-turns-up-last-of-column = gira l’ultima carta coperta della sua colonna
reason-turns-up-in-longest = scopre una carta nella colonna più lunga
reason-turns-up-where-most = gira una carta nella colonna con più carte coperte
reason-fills-for-deal = riempie la colonna vuota, che impedisce al tallone di distribuire
reason-lets-next-go-home = permette di mandare alla base la carta successiva del suo seme
reason-changes-next-pass = cambia le carte che usciranno al prossimo giro di tallone
reason-turns-up =
    { $count ->
        [one] gira una carta coperta
       *[other] gira { $count } carte coperte
    }
reason-makes-run = forma una scala di { $count } carte
reason-makes-run-of-suit = forma una scala di { $count } carte di { $suit }, che si sposta in blocco
reason-home-before-deal =
    { FORM($moved, "gender") ->
        [f] va alla base prima che la prossima fila possa bloccarla
       *[m] va alla base prima che la prossima fila possa bloccarlo
    }
reason-saves-from-waste =
    { FORM($moved, "gender") ->
        [f] così non finisce sepolta negli scarti
       *[m] così non finisce sepolto negli scarti
    }
reason-removes-single = toglie { FORM($rank, "indef") }, che non ha bisogno di fare coppia
reason-frees-for-pair = libera { FORM($card, "def") }, che fa coppia con { FORM($other, "def") }
reason-frees-to-follow = libera { FORM($card, "def") }, che può seguire subito
reason-frees-several = libera { $count } carte in un colpo
reason-two-off-table = toglie due carte dal tavolo senza consumare il tallone
reason-clears-waste = libera le carte sottostanti negli scarti
reason-one-off-table = toglie una carta dal tavolo mentre la sua compagna è libera
reason-one-more = toglie un’altra carta dal tavolo prima di pescare
reason-ace-to-space = dà all’asso una colonna tutta sua
reason-lets-several-follow = permette di giocare altre { $count } carte senza pescare, cominciando con { FORM($card, "def") }
reason-lets-follow = permette di proseguire con { FORM($card, "def") }
reason-is-lower = { FORM($card, "def") } vale di più
reason-lets-leave = fa uscire { FORM($card, "def") }
reason-changes-next-deal = cambia la carta che riceverà sopra con la prossima fila
reason-leads-to = porta verso { FORM($card, "def") }
reason-next-pass = inizia un nuovo giro di tallone
reason-draw-forced = mostra una nuova carta, perché ora non se ne può giocare nessuna
reason-draw-free = mostra che cosa c’è nel tallone, e non ti costa nulla
reason-draw-keeps-moves = mostra una nuova carta e tiene le altre mosse per dopo
reason-new-streak = inizia una nuova serie, perché ora nessuna carta va bene
reason-saves-for-streak = tiene le carte giocabili per una prossima serie
reason-deal-forced = porta nuove carte, perché nessuna si può spostare
reason-deal-nothing-gained = porta nuove carte, perché le mosse rimaste non servono
reason-redeal = cambia l’ordine delle colonne, perché alle basi può andare ormai ben poco

## The coach, which gives hints and says whether a game can be won

coach-hint = { CAPITAL($move) }: { $reason }
coach-play-on-no-longer = Non è più risolvibile, ma puoi continuare.
coach-play-on-deal = Questa smazzata non è risolvibile, ma puoi continuare.
coach-play-on-position = Questa posizione non è risolvibile, ma puoi continuare.
coach-guess = È un’ipotesi, senza garanzia di vittoria.
coach-lost-by-hidden = Per come sono messe le carte coperte, questa mossa è costata la partita: { $move }
coach-lost-by-move = Questa mossa è costata la partita: { $move }
coach-lost-by-autoplay = Le carte andate alle basi dopo questa mossa sono costate la partita: { $move }
coach-winnable-before = Prima di questa mossa si poteva ancora vincere: { $move }
coach-step = Una mossa
coach-play-it = Giocala
coach-better-move = Alternativa
coach-stuck = Il coach non ha trovato mosse che scoprano una carta o ti aiutino
coach-no-win-found = Il coach non ha trovato una soluzione, ma potrebbe essercene una
coach-fair-guess = Un’ipotesi, in base alle carte che hai visto
coach-unchecked-deal = Non è uscita in tempo una smazzata risolvibile, quindi questa è casuale.
coach-hint-warning = poi questa smazzata non vale per i record
coach-par = Par
coach-par-seeing-all = Par a carte viste
coach-par-explained = Le mosse della soluzione più breve trovata dal coach per questa smazzata. Potrebbe esisterne una più breve.
coach-par-seeing-all-explained = Le mosse della soluzione più breve trovata dal coach per questa smazzata. A differenza di te, vedeva le carte coperte.
coach-peeked = { $status } (il coach ha sbirciato)
coach-peeking-note = Il coach vede le carte coperte.
coach-thinking = Ci penso…
coach-winnable = Risolvibile
coach-no-longer-winnable = Non più risolvibile
coach-hopeless = Smazzata irrisolvibile
coach-unwinnable = Posizione irrisolvibile
coach-unknown = Esito incerto
coach-sees-hidden-cards = Il coach vede le carte coperte
coach-hints = Consigli
coach-status = Indica se si può vincere
coach-offer-to-rewind = Proponi di riavvolgere
coach-offer-to-show = Proponi la soluzione
coach-par-at-the-win = Par dopo la vittoria
coach-hints-peek = I consigli vedono le carte coperte
coach-fair-note = I consigli usano solo le carte che hai visto. Lo stato, «Riavvolgi», «Soluzione» e il par usano anche le carte coperte.
coach-records-note = Una vittoria dopo un consiglio, un riavvolgimento o un’analisi non vale per i record né per le serie, nemmeno se oggi ricominci la smazzata.
help-costs-streak = la sfida di oggi non potrebbe più valere per la tua serie
help-costs-game = la tua partita con questa smazzata non varrebbe per i record
help-costs-win = vincere oggi questa smazzata non varrebbe per i record
help-warning = Conta come aiuto: { $cost }. Chiedi di nuovo per continuare.

## The difficulty of deals

difficulty-any = Tutte
difficulty-winnable = Risolvibili
difficulty-easy = Facili
difficulty-medium = Medie
difficulty-hard = Difficili
difficulty-any-means = La smazzata potrebbe non essere risolvibile.
difficulty-winnable-means = La smazzata è risolvibile, facile o difficile che sia.
difficulty-easy-by-cells = Per vincere basta una cella.
difficulty-medium-by-cells = Per vincere servono due celle.
difficulty-hard-by-cells = Per vincere servono tre o quattro celle.
difficulty-easy-means = Il coach trova subito una soluzione.
difficulty-medium-means = Il coach ci mette un po’ a trovare una soluzione.
difficulty-hard-means = Il coach fatica a trovare una soluzione.
difficulty-easy-deal = Smazzata facile
difficulty-medium-deal = Smazzata media
difficulty-hard-deal = Smazzata difficile

## The end of a game

ending-can-finish = Tutte le carte possono andare alle basi
ending-finish = Concludi
ending-one-move = Resta una sola mossa
ending-no-moves-left = Mosse esaurite
ending-no-useful-move = In questa posizione non ci sono mosse utili.
ending-you-won = Hai vinto!
ending-best-time = Tempo record!
ending-fewest-moves = Mosse record!
ending-streak-explained = Le partite che hai vinto di fila con queste regole.
ending-with-help = Con aiuto, quindi niente record
ending-side-game = Partita extra, esclusa dalle statistiche
ending-random-deal = Smazzata casuale
ending-daily-deal = Sfida del giorno { $date }
ending-daily-puzzle = Rompicapo del giorno { $date }
ending-tally =
    { $won-count ->
        [one] { $won-count } vinta su { $played-count }
       *[other] { $won-count } vinte su { $played-count }
    }
ending-next-deal = Prossima: #{ $deal }

## Choosing a game or a deal, and the saved games

games-new = Nuova
games-added = Ora { $game } è tra i tuoi giochi.
games-name-taken = troppi giochi hanno quel nome
games-favourites = Preferiti
games-recent = Recenti
games-freecell-family = Famiglia FreeCell
games-klondike-family = Famiglia Klondike
games-spider-family = Famiglia Spider
games-golf-family = Famiglia Golf
games-pairs = Coppie
games-open-tables = A carte scoperte
games-other-games = Altri giochi
games-looking-for-a-deal = Cerco una smazzata…
games-undo-the-new-game = Annulla la nuova partita
games-begins-assisted = Oggi hai già avuto aiuto in questa smazzata, quindi una vittoria non vale per i record.
games-loss = { $title } conta come sconfitta.
games-loss-ends-streak =
    { $count ->
        [one] { $title } conta come sconfitta e interrompe la tua serie di { $count } vittoria.
       *[other] { $title } conta come sconfitta e interrompe la tua serie di { $count } vittorie.
    }
options-cells = Celle
options-columns = Colonne
options-take-back = Ripresa
options-draw = Pesca
options-suits = Semi
options-passes = Giri
options-any-passes = Illimitati
options-standard = Standard
options-vegas = Vegas
options-carry-balance = Riporta il saldo
options-show-the-score = Mostra i punti
options-draw-one = Una
options-draw-three = Tre
options-suits-one = Uno
options-suits-two = Due
options-suits-four = Quattro
games-bad-file = Impossibile leggere un gioco: { $detail }
games-dealt-again = { $game } ricomincia con le nuove regole.
games-keeps-rules = Questa partita mantiene le sue regole. Scegli di nuovo «{ $game }» per giocare con quelle nuove.
games-add-file = Aggiungi un gioco
games-show-all-games = Tutti i giochi
games-none-found = Nessun gioco ha questo nome.
games-show = Mostra
games-clear-the-search = Cancella la ricerca
games-type-to-search = Scrivi per cercare
games-favourite = Preferito
games-remove-favourite = Togli dai preferiti
games-add-favourite = Aggiungi ai preferiti
games-play = Gioca
games-rules = Regole
games-search-spoken = Ricerca: { $typed }
games-decks-and-wins =
    { $count ->
        [one] { $count } mazzo · vinte: { $won }/{ $ended }
       *[other] { $count } mazzi · vinte: { $won }/{ $ended }
    }
games-decks =
    { $count ->
        [one] { $count } mazzo
       *[other] { $count } mazzi
    }
games-go-to = Vai a { $game }
saved-none = Non hai partite in corso.
saved-own-note = Cambiare gioco non conta come sconfitta.
saved-side-games = Partite extra
saved-side-note = Sfide del giorno, lezioni, partite condivise, varianti e gare. Non contano nelle statistiche.
saved-won = vinta
saved-in-progress = in corso
saved-title = { $rules } { $deal }
saved-on-table = sul tavolo
saved-replaced = lasciata per un’altra smazzata
saved-own-spoken = La tua partita: { $title }, { $details }
deal-number-spoken = Numero della smazzata: { $typed }
deal-refused = Questa smazzata non esiste. I numeri vanno da 1 a 8.589.934.591.
deal-won-before = Hai già vinto questa smazzata.
deal-range = Le smazzate vanno da 1 a 8.589.934.591.
deal-button = Distribuisci

## How to play. The rules of each game are put together from these sentences.

how-to-play = Come si gioca
rules-down-alternate = A scendere, colori alterni
rules-up-alternate = A salire, colori alterni
rules-either-alternate = Su o giù, colori alterni
rules-down-suit = A scendere, stesso seme
rules-up-suit = A salire, stesso seme
rules-either-suit = Su o giù, stesso seme
rules-down-colour = A scendere, stesso colore
rules-up-colour = A salire, stesso colore
rules-either-colour = Su o giù, stesso colore
rules-down-rank = A scendere, di un valore
rules-up-rank = A salire, di un valore
rules-either-rank = Su o giù, di un valore
rules-down-any = A scendere, seme libero
rules-up-any = A salire, seme libero
rules-either-any = Su o giù, seme libero
rules-home-from-ace = Base, dall’asso in su
rules-home-round = Base, dopo il re l’asso
rules-run-finished = L’asso completa la scala
rules-a-pair = Una coppia
rules-lower-leaves = Esce la più bassa
rules-the-deal = La smazzata
rules-next = Avanti
rules-controls = Comandi
rules-pair-total = Una coppia che fa { $total }
rules-title = Come si gioca a { $game }
rules-goal-aces = Elimina tutte le carte tranne gli assi e finisci con un asso per colonna.
rules-goal-clear = Svuota il tavolo. Possono restare carte nel tallone o negli scarti.
rules-goal-runs = Ordina tutte le carte in scale di un solo seme, dal re all’asso.
rules-goal-both-ends = Porta tutte le carte sulle basi. Ogni seme ne ha due: una sale dall’asso, l’altra scende dal re, e possono incontrarsi in qualsiasi punto.
rules-goal-from-deal = Porta tutte le carte sulle basi. Ogni seme sale dal valore fissato dalla smazzata, e dopo il re viene l’asso.
rules-goal-twice = Porta tutte le carte sulle quattro basi. Ogni seme sale dall’asso al re, e poi ricomincia.
rules-goal-eight = Porta tutte le carte sulle otto basi, seme per seme, dall’asso al re.
rules-goal-four = Porta tutte le carte sulle quattro basi, seme per seme, dall’asso al re.
rules-goal-discard = Porta tutte le carte nel pozzo.
rules-two-decks = Si gioca con due mazzi.
rules-few-suits =
    { $suit-count ->
        [one] Si gioca con { $card-count } carte di { $suit-count } solo seme.
       *[other] Si gioca con { $card-count } carte di { $suit-count } semi.
    }
rules-run-leaves = Una scala completa lascia il tavolo da sola.
rules-remove-same-rank = Togli due carte libere dello stesso valore.
rules-remove-lower = Puoi eliminare l’ultima carta di una colonna se un’altra colonna ne mostra una più alta dello stesso seme. L’asso è la carta più alta.
rules-remove-total = Togli due carte libere che sommate fanno { $total }. L’asso vale 1, il fante 11, la donna 12 e il re 13.
rules-leaves-alone =
    { FORM($rank, "gender") ->
        [f] { CAPITAL(FORM($rank, "def")) } esce da sola.
       *[m] { CAPITAL(FORM($rank, "def")) } esce da solo.
    }
rules-wrap = Il re e l’asso sono consecutivi.
rules-no-wrap = Il re e l’asso non sono consecutivi.
rules-remove-neighbour = Il pozzo accetta una carta libera di qualsiasi seme, immediatamente superiore o inferiore a quella in cima.
rules-free-and-turns = Una carta sul tavolo è libera quando non ne ha altre sopra, e a quel punto si scopre.
rules-free = Una carta sul tavolo è libera quando non ne ha altre sopra.
rules-no-building = Nelle colonne le carte non si mettono una sull’altra.
rules-build-down-alternate = In colonna, una carta va su quella immediatamente superiore di colore opposto.
rules-build-up-alternate = In colonna, una carta va su quella immediatamente inferiore di colore opposto.
rules-build-either-alternate = In colonna, una carta va su quella immediatamente superiore o inferiore di colore opposto.
rules-build-down-suit = In colonna, una carta va su quella immediatamente superiore dello stesso seme.
rules-build-up-suit = In colonna, una carta va su quella immediatamente inferiore dello stesso seme.
rules-build-either-suit = In colonna, una carta va su quella immediatamente superiore o inferiore dello stesso seme.
rules-build-down-colour = In colonna, una carta va su quella immediatamente superiore dello stesso colore.
rules-build-up-colour = In colonna, una carta va su quella immediatamente inferiore dello stesso colore.
rules-build-either-colour = In colonna, una carta va su quella immediatamente superiore o inferiore dello stesso colore.
rules-build-down-any = In colonna, una carta va su quella immediatamente superiore, di qualsiasi seme.
rules-build-up-any = In colonna, una carta va su quella immediatamente inferiore, di qualsiasi seme.
rules-build-either-any = In colonna, una carta va su quella immediatamente superiore o inferiore, di qualsiasi seme.
rules-space-any = Qualsiasi carta può occupare una colonna vuota.
rules-space-king = Solo un re può occupare una colonna vuota.
rules-space-last-rank = Solo il valore che va per ultimo alle basi può occupare una colonna vuota.
rules-space-nothing = Una colonna vuota resta vuota.
rules-uncovered-turns = Una carta coperta si gira appena è libera.
rules-columns =
    { $count ->
        [one] C’è { $count } colonna.
       *[other] Ci sono { $count } colonne.
    }
rules-no-cells = Non ci sono celle.
rules-cells =
    { $count ->
        [one] C’è una cella. Tiene una carta qualsiasi finché non ti serve di nuovo.
       *[other] Ci sono { $count } celle. Ognuna tiene una carta qualsiasi finché non ti serve di nuovo.
    }
rules-reserve-top = Puoi giocare la carta in cima alla riserva, ma nella riserva non torna nulla.
rules-reserve-any = Puoi giocare qualsiasi carta della riserva, ma nella riserva non torna nulla.
rules-reserve-fills = Finché dura, la riserva riempie da sola ogni colonna vuota.
rules-stock-and-waste-play = Puoi giocare le carte in cima al tallone e agli scarti.
rules-waste-plays = Degli scarti puoi giocare solo la carta in cima.
rules-draw =
    { $count ->
        [one] Pesca dal tallone una carta alla volta.
       *[other] Pesca dal tallone { $count } carte alla volta.
    }
rules-endless-passes = Quando il tallone finisce, rigira gli scarti, tutte le volte che vuoi.
rules-one-pass = C’è un solo giro di tallone.
rules-draw-to-discard = In qualsiasi momento puoi pescare una carta dal tallone e metterla nel pozzo. C’è un solo giro di tallone.
rules-passes = Quando il tallone finisce, rigira gli scarti. Hai { $count } giri di tallone.
rules-deal-row-if-full = Il tallone dà una carta a ogni colonna, purché nessuna sia vuota.
rules-deal-row = Il tallone dà una carta a ogni colonna, quando vuoi tu.
rules-redeal = Una rimescolata mischia le carte delle colonne e ne ridà { $count } a ogni colonna.
rules-redeals =
    { $count ->
        [one] Puoi rimescolare { $count } volta.
       *[other] Puoi rimescolare { $count } volte.
    }
rules-move-one = Le carte si spostano una alla volta.
rules-move-run = Una scala scoperta si sposta in blocco, qualunque sia la sua lunghezza.
rules-move-suit-run = Una scala si sposta in blocco se è tutta dello stesso seme.
rules-move-whole-column = Puoi spostare l’ultima carta di una colonna, oppure la colonna intera.
rules-move-any-group = Qualsiasi carta scoperta si può spostare, e porta con sé tutte quelle che ha sopra.
rules-room-cells-and-spaces = Una scala si sposta in blocco se c’è spazio per farlo carta per carta: una carta in più delle celle libere, e il doppio per ogni colonna vuota. La colonna vuota di arrivo non conta.
rules-room-cells = Una scala si sposta in blocco se c’è spazio per farlo carta per carta: una carta in più delle celle libere.
rules-room-spaces = Una scala si sposta in blocco se c’è spazio per farlo carta per carta: una carta, e il doppio per ogni colonna vuota. La colonna vuota di arrivo non conta.
rules-room-none = Una scala si sposta in blocco se c’è spazio per farlo carta per carta: qui, una sola carta.
rules-take-back = La carta in cima a una base può tornare in gioco.
rules-no-take-back = Una carta messa su una base resta lì.

## The list of controls, and the first tips

controls-drag = Trascina
controls-tap = Tocca
controls-tap-stock = Tocca il tallone
controls-hold = Tieni premuto
controls-click = Clic
controls-click-stock = Clic sul tallone
controls-double-click = Doppio clic
controls-right-button = Tasto destro
controls-title = Comandi per { $game }
controls-touch = Tocco
controls-mouse = Mouse
controls-cursor = Cursore
controls-typing-moves = Mosse da tastiera
controls-at-any-time = In ogni momento
controls-deal-row = Dai una carta a ogni colonna
controls-redeal = Rimescola e ridistribuisci
controls-draw = Pesca
controls-draw-or-pair = Pesca o rigira gli scarti. Se hai scelto una carta, abbinala a quella in cima al tallone
controls-draw-or-turn = Pesca o rigira gli scarti
controls-move-run = Sposta una carta o una scala
controls-move-a-card = Sposta una carta
controls-best-move = Fai la mossa migliore
controls-see-buried = Guarda una carta sepolta, o le carte che servono a una base
controls-choose-and-place = Scegli una carta e poi dove metterla
controls-play-exposed = Gioca una carta libera, o tieni premuto per vederne una sepolta
controls-move-the-cursor = Sposta il cursore
controls-pick-up-run = Prendi, o posa la scala adatta
controls-pick-up = Prendi o posa
controls-run-length = Accorcia o allunga la scala in mano
controls-column = Una colonna. Digita una pila e poi un’altra
controls-cell = Una cella
controls-reserve = Una carta della riserva
controls-waste = La carta in cima agli scarti
controls-send-home = Manda alla base la carta scelta
controls-king-foundation = Una base che scende dal re
controls-foundation = Una base, per riprenderne la carta
controls-to-cell = Manda in una cella la carta scelta, o scegline una in cella
controls-recount = Correggi il numero di carte appena messe in una colonna vuota
controls-hint = Senza carte scelte: un consiglio. Di nuovo: lo esegue
controls-send-all = Manda alle basi tutto il possibile, o concludi la partita
controls-light-up = Tieni premuto per evidenziare le prossime carte per le basi
controls-copy-and-paste = Copia il link della partita. Incolla un link, una posizione o una soluzione
controls-escape = Rimetti a posto le carte, o apri il menu
tip-drag = Trascina una carta, oppure fai clic sulla carta e poi dove vuoi metterla. Con un doppio clic fai la mossa migliore.
tip-buried = Tieni premuto il tasto destro per vedere una carta sepolta. Punta una base per trovare la carta che le serve.
tip-undo = Puoi annullare senza limiti e ogni mossa viene salvata. Nel menu trovi le regole e i tasti.
tip-touch-tap = Tocca una carta per giocarla, oppure trascinala.
tip-touch-buried = Tieni il dito su una carta sepolta per vederla.
tip-touch-undo = Puoi annullare senza limiti e ogni mossa viene salvata.
tip-next = Avanti
tip-number = Suggerimento { $number } di { $total }

## Lessons

lessons-step = { $lesson }: passo { $number } di { $total }
lessons-another-way = { $lesson }: un’altra strada
lessons-astray = Non è la mossa della lezione. Annullala per proseguire la lezione, oppure continua a modo tuo.
lessons-leave = Esci dalla lezione
lessons-offer = Non conosci { $game }? Impara giocando.
lessons-teach-me = Insegnami
lessons-offer-strategy = Cinque brevi lezioni mostrano come vince chi gioca bene.
lessons-show-them = Mostrale
lessons-no-thanks = No, grazie
lessons-offer-on-pad = Cerca «Lezioni» nel menu.
lessons-done-spoken = { $lesson }, lezione completata
lessons-learn-a-game = Impara un gioco
lessons-improve = Migliora a FreeCell
lessons-note = Una lezione dura due o tre minuti. Intanto la tua partita ti aspetta.
lessons-well-done = Ben fatto!
lessons-next-lesson = Prossima lezione
lessons-all-done = Hai completato tutte e cinque le lezioni di strategia.
lessons-rules-learnt = Ora sai giocare a { $game }. Il pulsante «Consiglio» ti aiuta in ogni gioco, e nel menu trovi le regole complete.
lessons-play = Gioca a { $game }
lessons-next-is = La prossima lezione è «{ $lesson }».

## The steps of the lessons. Each is about one position, so keep its cards as they are. A step has room
## for about 220 letters.

lesson-freecell-1 = Per vincere, ordina ogni seme sulle basi, dall’asso al re. Porta l’asso di picche sulla sua base.
lesson-freecell-2 = In colonna, una carta va su quella immediatamente superiore di colore opposto. Metti l’8 rosso sul 9 nero.
lesson-freecell-3 = Il 2 di picche è andato alla base da solo. Ora la donna di cuori blocca un asso. Spostala in una cella, che può tenere una carta qualsiasi.
lesson-freecell-4 = Le carte in scala si spostano insieme finché hai celle libere. Sposta il 9 nero, con il suo 8, sul 10 rosso.
lesson-freecell-5 = Una carta può uscire dalla sua cella. Metti la donna sul re nero, e la cella torna libera.
lesson-freecell-6 = Il 6 nero è da solo nella sua colonna. Mettilo sul 7 rosso.
lesson-freecell-7 = Una colonna vuota accetta qualsiasi carta o scala. Sposta lì il re nero, con la sua donna.
lesson-freecell-end = Ora finisci tu la partita. Libera l’asso di fiori e il 2 di quadri. «Annulla» e «Consiglio» sono sempre a disposizione.
lesson-klondike-1 = Per vincere, ordina ogni seme sulle basi, dall’asso al re. Tre semi sono già avviati. Comincia il quarto con l’asso di picche.
lesson-klondike-2 = Una carta coperta si gira appena la liberi. In colonna, una carta va su quella immediatamente superiore di colore opposto. Metti l’8 rosso sul 9 nero.
lesson-klondike-3 = Le altre carte sono nel tallone. Pescane una.
lesson-klondike-4 = Puoi giocare la carta che hai pescato. Metti il 7 nero sull’8 rosso.
lesson-klondike-5 = Le carte in scala si spostano insieme. Sposta il 9 nero, con le sue carte, sul 10 rosso.
lesson-klondike-6 = Ora sposta tutte e quattro le carte sul fante nero. Così la loro colonna si svuota.
lesson-klondike-7 = Solo un re può occupare una colonna vuota. Sposta lì il re di fiori.
lesson-klondike-8 = Pesca ancora. Una carta va alla base da sola quando non serve più a nessun’altra.
lesson-klondike-end = Ora finisci tu la partita, scoprendo tutte le carte. Quando il tallone è vuoto, puoi fare un altro giro.
lesson-spider-1 = Per vincere, forma otto scale dal re all’asso. Cinque sono già fatte. Una carta va su quella immediatamente superiore, quindi metti il 5 sul 6 della seconda colonna.
lesson-spider-2 = Una carta coperta si gira appena la liberi. Le carte in scala si spostano insieme: metti il 7, il 6 e il 5 sull’8 della prima colonna.
lesson-spider-3 = Allunga quella scala con il 4, il 3 e il 2.
lesson-spider-4 = Aggiungi l’asso. Una scala completa dal re all’asso lascia il tavolo.
lesson-spider-5 = Una colonna vuota accetta qualsiasi carta o scala. Sposta lì il re, la donna e il fante, per scoprire la carta che hanno sotto.
lesson-spider-6 = Il tallone dà una carta a ogni colonna, purché nessuna sia vuota. Ora dai le carte.
lesson-spider-end = Ora forma tu le ultime due scale. Con più semi, si spostano insieme solo le carte dello stesso seme.
lesson-pyramid-1 = Per vincere, smonta la piramide. Due carte libere escono se sommate fanno 13. Abbina il 6 al 7.
lesson-pyramid-2 = L’asso vale 1, il fante 11 e la donna 12. Abbina l’asso alla donna.
lesson-pyramid-3 = Il re vale 13, quindi esce da solo. Prendi il re.
lesson-pyramid-4 = Puoi usare anche la carta in cima al tallone. Abbina quell’8 al 5.
lesson-pyramid-5 = Per ora nessuna carta fa coppia con la donna. Pesca, per mandarla negli scarti e vedere la carta successiva.
lesson-pyramid-6 = Abbina il 3 del tallone al 10.
lesson-pyramid-7 = Una carta è libera quando sono uscite le due che aveva sopra. Abbina il fante al 2 che ha accanto.
lesson-pyramid-8 = La carta in cima agli scarti si può ancora usare. Abbina la donna all’asso.
lesson-pyramid-end = Ora smonta tu la piramide. Hai tre giri di tallone.
lesson-tripeaks-1 = Per vincere, spiana le tre vette. Puoi prendere una carta immediatamente superiore o inferiore all’ultima, di qualsiasi seme. L’ultima è un 5, quindi prendi il 6.
lesson-tripeaks-2 = Ora l’ultima carta è il 6. Prendi il 7 che gli stava accanto.
lesson-tripeaks-3 = Una carta si scopre quando sono uscite le due che aveva sopra. Continua con l’8.
lesson-tripeaks-4 = Oltre a salire puoi anche scendere. Prendi l’altro 7.
lesson-tripeaks-5 = Non ci sono 6 né 8 liberi. Pesca una carta dal tallone e riparti da quella.
lesson-tripeaks-6 = Sulla donna vanno sia il re sia il fante. Cerca la serie più lunga e prendi il re.
lesson-tripeaks-7 = Il re e l’asso sono consecutivi. Prendi l’asso.
lesson-tripeaks-end = Ora spiana tu le vette. Hai un solo giro di tallone, quindi fai serie lunghe.
lesson-low-cards-title = Libera le carte basse
lesson-low-cards-1 = Prima di muovere, cerca le prossime carte per le basi: qui, i quattro 4. Comincia da uno che non costa celle. Il 9 rosso blocca il 4 di picche e può andare sul 10 nero.
lesson-low-cards-2 = Spesso una buona mossa ne prepara un’altra. L’8 nero blocca il 4 di cuori, e ora ha un posto.
lesson-low-cards-3 = Il 7 rosso blocca il 4 di fiori. Aggiungilo alla stessa scala.
lesson-low-cards-end = Hai liberato tre 4 senza usare celle, quindi hai spazio per tirare fuori l’ultimo. Finisci la partita.
lesson-free-cells-title = Tieni libere le celle
lesson-free-cells-1 = Ogni carta in una cella complica le mosse successive. Svuota una cella appena puoi: la donna nera va sul re rosso.
lesson-free-cells-2 = Cerca una colonna prima di usare una cella. L’8 rosso blocca un 5 e può andare sul 9 nero.
lesson-free-cells-3 = Usa le celle quando vedi che cosa ci guadagni. Due carte bloccano il 5 di cuori. Metti il re di quadri in una cella.
lesson-free-cells-4 = Metti in una cella anche il 10 rosso. Così il 5 va alla base e libera un 8 nero.
lesson-free-cells-5 = Su quell’8 va il 7 rosso, così recuperi subito una cella.
lesson-free-cells-end = Ora libera il 5 di quadri e finisci la partita.
lesson-empty-column-title = Svuota una colonna
lesson-empty-column-1 = Una colonna vuota vale più di una cella, perché può tenere una scala intera. Cerca una colonna corta. La prima ha due carte, e il 7 rosso può andare sull’8 nero.
lesson-empty-column-2 = Metti il fante nero sulla donna rossa, e la colonna è vuota.
lesson-empty-column-3 = Usa la colonna vuota per ciò che non può andare altrove. Il re nero e la sua scala bloccano un 5. Sposta tutte e tre le carte nella colonna vuota.
lesson-empty-column-end = Hai spostato tre carte senza usare celle. Ora libera gli altri 5 e finisci la partita.
lesson-long-runs-title = Quante carte puoi spostare
lesson-long-runs-1 = In realtà una scala si sposta una carta alla volta, passando per le celle. Puoi quindi spostare una carta in più delle celle libere. Ne hai una: sposta il 9 rosso e l’8 nero sul 10 nero.
lesson-long-runs-2 = La scala della donna rossa ha tre carte e richiede due celle libere. Liberane una: metti il 7 rosso sull’8 nero.
lesson-long-runs-3 = La barra in alto dice quante carte puoi spostare. Ora sono 3. Sposta la scala della donna sul re nero.
lesson-long-runs-4 = La scala del fante rosso ha sei carte. Una colonna vuota raddoppia le carte spostabili, quindi metti sul 7 rosso il 6 nero rimasto solo.
lesson-long-runs-5 = Con due celle libere e una colonna vuota sposti sei carte. Metti la scala del fante sulla donna nera.
lesson-long-runs-end = La colonna di arrivo non conta come spazio. Ora libera il 5 di fiori e finisci la partita.
lesson-not-too-soon-title = Alle basi senza fretta
lesson-not-too-soon-1 = Il 7 rosso potrebbe andare alla base, ma lì non farebbe più da appoggio. E al 6 nero serve. Metti il 6 sul 7: liberi un 4 senza usare l’ultima cella.
lesson-not-too-soon-2 = Ora il 5 rosso può andare alla base. Farebbe da appoggio solo a un 4 nero, ma entrambi i 4 neri possono già andare alle basi. Quindi manda il 5 alla base.
lesson-not-too-soon-end = Tieni in gioco una carta finché una più bassa di colore opposto ha bisogno di un posto. L’invio automatico fa lo stesso. Ora finisci la partita.

## The daily set: six games for each date

daily-bronze = Bronzo
    .di = di bronzo
daily-silver = Argento
    .di = d’argento
daily-gold = Oro
    .di = d’oro
daily-perfect = En plein
    .di = dell’en plein
daily-missed-by-help = hai avuto aiuto in quella smazzata
daily-missed-by-date = hai vinto senza aiuto solo in un giorno successivo
daily-at-par =
    { $count ->
        [one] { $time }, { $count } mossa (par)
       *[other] { $time }, { $count } mosse (par)
    }
daily-off-par =
    { $count ->
        [one] { $time }, { $count } mossa (par { $difference })
       *[other] { $time }, { $count } mosse (par { $difference })
    }
daily-copied-with-help = { $game } { $figures }, con aiuto
daily-copied-win = { $game } { $figures }
daily-copied-title = FreeCell, sfide del giorno, { $date }
daily-copied-streak =
    { $count ->
        [one] Serie: { $count } giorno
       *[other] Serie: { $count } giorni
    }
daily-level = Livello { $number } di 7
daily-finish-in = Finisci in { $count } mosse
daily-won-with-help = sfida vinta con aiuto
daily-won = sfida vinta
daily-not-won = sfida non vinta
daily-in-progress = In corso
daily-missed-spoken = Non vale per la serie: { $cause }
daily-month = Mese
daily-day-in-streak-spoken =
    { $count ->
        [one] { $date }, { $count } vinta su 6, in una serie
       *[other] { $date }, { $count } vinte su 6, in una serie
    }
daily-day-spoken =
    { $count ->
        [one] { $date }, { $count } vinta su 6
       *[other] { $date }, { $count } vinte su 6
    }
daily-puzzle-used-up = Hai usato tutte le { $count } mosse. Annulla o ricomincia.
daily-puzzle-task = Finisci in { $count } mosse. Le carte che vanno alle basi da sole non contano.
daily-puzzle-left =
    { $count ->
        [one] Ti resta { $count } mossa per finire.
       *[other] Ti restano { $count } mosse per finire.
    }
daily-puzzle-too-long = Hai finito in { $count } mosse, ma il rompicapo ne chiede { $most }. Cerca una strada più breve.
daily-start-again = Ricomincia
daily-try-again = Riprova
daily-nearly = Quasi!
daily-play-today = { $game } di oggi
daily-play = Gioca: { $game }
daily-today = Oggi
daily-copy-result = Copia risultato
daily-copied = Risultato copiato
daily-streak-note = Per fare una serie, vinci una sfida al giorno senza aiuto.
daily-every-game-won = Tutte vinte
daily-no-medal-yet = Nessuna medaglia
daily-day-missed = Il giorno { $date } non vale per la serie: { $cause }.
daily-next-medal = { $medal }: { $won } su { $needed }
daily-medal = Medaglia { FORM($medal, "di") }
daily-best-streak =
    { $count ->
        [one] Record: { $count } giorno
       *[other] Record: { $count } giorni
    }
daily-streak-explained = I giorni di fila in cui hai vinto una sfida senza aiuto.
daily-calendar = Calendario
daily-win-missed = Non vale per la serie di giorni: { $cause }.
daily-streak-is =
    { $count ->
        [one] La tua serie è di { $count } giorno.
       *[other] La tua serie è di { $count } giorni.
    }
daily-new-medal = Hai ottenuto la medaglia { FORM($medal, "di") } per il mese di { $month }.

## The review of a game, and a game that a friend has sent

review-is-help = L’analisi conta come aiuto. Se oggi rivinci la stessa smazzata, la vittoria non vale per i record.
review-button-explained = Conta come aiuto se oggi rigiochi questa smazzata
review-of-deal = Analisi: { $deal }
review-damaged = La registrazione di quella partita è danneggiata e non si può rivedere.
review-timeline-spoken = Andamento: { $summary }
review-watch = Guarda
review-step-back = Indietro
review-step-on = Avanti
review-next-mark = Prossimo punto
review-race-this-game = Gareggia
review-play-from-here = Gioca da qui
review-legend-hidden = Ogni barra stima le mosse mancanti, per chi vede le carte coperte.
review-legend-no-marks = Ogni barra stima le mosse mancanti. Nessuna mossa risulta costosa.
review-legend = Ogni barra stima le mosse mancanti. Un punto segna una mossa costosa.
review-step-pending = Passo { $number } di { $total }: calcolo in corso…
review-step-won = Passo { $number } di { $total }: vittoria
review-step-estimate =
    { $count ->
        [one] Passo { $number } di { $total }: circa { $count } mossa alla vittoria
       *[other] Passo { $number } di { $total }: circa { $count } mosse alla vittoria
    }
review-step-lost = Passo { $number } di { $total }: irrisolvibile
review-step-unknown = Passo { $number } di { $total }: esito incerto
review-bad-luck = La mossa successiva ({ $move }) era sensata, ma le carte coperte erano messe male. Solo sfortuna.
review-autoplay-lost = La mossa successiva ({ $move }) era giusta, ma poi l’invio automatico è costato la partita.
review-move-or-autoplay-lost = A costare la partita è stata la mossa successiva ({ $move }) o l’invio automatico subito dopo. Meglio: { $better }.
review-move-lost = La mossa successiva ({ $move }) è costata la partita. Meglio: { $better }.
review-move-may-have-lost = La mossa successiva ({ $move }) forse è costata la partita. Meglio: { $better }.
review-move-cost =
    { $count ->
        [one] La mossa successiva ({ $move }) è costata circa { $count } mossa. Meglio: { $better }.
       *[other] La mossa successiva ({ $move }) è costata circa { $count } mosse. Meglio: { $better }.
    }
invitation-took-time-with-help = In { $time } e { $count } mosse, con l’aiuto del coach.
invitation-took-time = In { $time } e { $count } mosse.
invitation-took-with-help = In { $count } mosse, con l’aiuto del coach.
invitation-took = In { $count } mosse.
invitation-friend-won = Un amico ha vinto { $title }
invitation-own-game-kept = Qualunque cosa tu scelga, la tua partita resta salvata.
invitation-watching-is-help = Guardare conta come aiuto, quindi { $cost }.
invitation-not-now = Non ora
invitation-watch-it = Guarda
invitation-race-it = Gareggia
invitation-title = Partita condivisa

## A race against a recorded game

race-relaxed = Calmo
race-brisk = Svelto
race-expert = Esperto
race-you = Tu
race-friend = Rivale
race-your-best = Il tuo record
race-hide-table = Nascondi
race-show-table = Mostra tavolo
race-move-to-start = Tocca a te
race-cards-home = Sulle basi
race-table-spoken = Il tavolo avversario
race-score-spoken =
    { $count ->
        [one] { $who }: { $count } carta sulle basi
       *[other] { $who }: { $count } carte sulle basi
    }
race-time-with-tenths = { $time },{ $tenths }
race-coach-helped = Hai avuto l’aiuto del coach.
race-computer-is-help = Sfidare il computer conta come aiuto, quindi questa vittoria non vale per i record.
race-both-helped = C’è stato aiuto da entrambe le parti.
race-you-helped = Hai avuto aiuto.
race-friend-helped = L’altra persona ha avuto aiuto.
race-earlier-helped = Nella partita precedente avevi avuto aiuto.
race-won = Hai vinto la gara!
race-drawn = Pari merito!
race-lost = Stavolta secondo posto
race-send-back = Copia link di risposta
race-again = Rivincita
race-other-rivals = Altri rivali
race-pace = { $count } secondi a mossa
race-computer-on = Il computer, su { $title }
race-computer-shows = Il computer ti mostra come vincere. Conta come aiuto, quindi { $cost }.
race-computer-sees-and-shows = Il computer vede le carte coperte e ti mostra come vincere. Conta come aiuto, quindi { $cost }.
race-yourself = I tuoi record
race-best-here = Il record in questa smazzata
race-fastest = Il miglior tempo recente
race-no-best = Vinci una partita senza aiuto e potrai provare a batterla.
race-a-friend = I tuoi amici
race-friend-note = Apri o incolla il link di una partita che hanno vinto.
race-show-rival = Mostra il tavolo avversario
race-paste-a-link = Incolla un link
race-no-win = Il computer non ha trovato il modo di vincere questa smazzata, quindi non gareggia.
race-getting-ready = Il computer si prepara…

## A live race, in which two to four players share the window

live-resume = Riprendi testa a testa
seat-blue = Celeste
seat-pink = Rosa
seat-white = Bianco
seat-orange = Arancio
live-mouse = Mouse
live-keys = Tastiera
live-touch = Tocco
live-one-game = Una partita
live-best-of-3 = Al meglio di 3
live-best-of-5 = Al meglio di 5
live-gave-up = Ritiro ({ $percent }%)
live-place-in-match = Partita { $number }, si vince a { $count }
live-games-won = Partite vinte: { $won }
live-chart-spoken = I progressi di ogni partecipante nel tempo
live-no-hints = Niente consigli nel testa a testa
live-match = Incontro
live-time-limit = Tempo limite
live-start = Inizia
live-join = Partecipa
live-handicap = Handicap
live-how-to-join-by-touch = Ognuno tocca «Partecipa» dal suo lato, o preme un tasto del controller.
live-how-to-join = Per entrare, premi un tasto del controller o la barra spaziatrice, oppure fai clic su «Partecipa».
live-window-too-small = La finestra è troppo piccola per { $count } tavoli di questo gioco. Le carte saranno poco leggibili.
live-join-as = Partecipa come { $seat }
live-computer-as = Computer come { $seat }
live-free-seat = Libera il posto { $seat }
live-time-left = Ancora { $time }
live-result = Risultato
live-time-is-up = Tempo scaduto
live-undo-for = Annulla per { $seat }
live-send-home-for = Alle basi per { $seat }
live-starts-in =
    { $count ->
        [one] { $seat } parte tra { $count } secondo
       *[other] { $seat } parte tra { $count } secondi
    }
live-wins-in = { $seat } vince in { $time }
live-gives-up = { $seat } si ritira
live-no-gamepad = { $seat } è senza controller. Ricollegalo, o premi un tasto del controller che lo sostituirà.
live-paused = In pausa
live-give-up = Ritirati
live-put-away = Sospendi
live-end-this-game = Chiudi la partita
live-pause-note = Se sospendi il testa a testa, puoi riprenderlo dal menu. Se chiudi la partita, vince chi è più avanti.
live-a-draw = Pareggio
live-rematch = Rivincita
live-next-game = Prossima partita
live-new-race = Nuovo incontro
live-wins-game = { $seat } vince la partita { $number }
live-wins-match = { $seat } vince l’incontro!
live-wins = Vince { $seat }!
live-review = Analizza la partita di { $seat }
live-stuck = Mosse esaurite. Annulla, oppure metti in pausa e ritirati

## Sharing a game, and pasting one

share-site = I link si aprono su { $site }.
share-own-site = I link si aprono su questo sito.
share-no-site = Non è impostato alcun sito, quindi un link è un codice da incollare nel gioco.
share-forget-the-site = Dimentica il sito
share-link-note = Un link contiene questa partita, con le mosse e i loro tempi. Chi lo riceve può continuarla o, se l’hai vinta, guardarla o provare a batterla in gara.
share-copy-board = Copia posizione
share-copy-moves = Copia mosse
share-open = Apri
share-paste-note = Incolla un link, una posizione o una soluzione di questa smazzata. La tua partita resta salvata.
share-paste = Incolla
share-site-heading = Sito
share-choose-site = Per scegliere un sito, copia il suo indirizzo e premi «Incolla».
share-link-not-copied = Link non copiato: { $cause }
share-link-copied = Link copiato
share-code-not-copied = Codice della partita non copiato: { $cause }
share-code-copied = Codice della partita copiato. Chi lo riceve può incollarlo nel gioco.
share-board-copied = Posizione copiata
share-moves-not-copied = Mosse non copiate: { $detail }
share-moves-copied = Mosse copiate
paste-cannot-open = Non si può aprire qui
paste-too-long = Il testo incollato supera il limite di 1 MB
paste-bad-link = Impossibile aprire il link: { $cause }
paste-bad-solution = Impossibile leggere la soluzione: { $detail }
paste-bad-board = Non è un link, né una soluzione, né una posizione. Letto come posizione: { $detail }
paste-illegal-move = Le mosse non corrispondono a questa partita: la mossa { $number } ({ $written }) non è valida. { $refusal }
link-missing = non contiene il codice di una partita, che inizia con { $prefix }1-, { $prefix }2- o { $prefix }3-
link-too-long = supera il limite di 16.000 caratteri
link-newer = proviene da una versione più recente del gioco
link-damaged = è stato troncato o modificato; chiedilo di nuovo
paste-clipboard-refused = Gli appunti lo hanno rifiutato: { $detail }
paste-no-clipboard = Il gioco non ha accesso agli appunti. Serve Xwayland, o un compositor con il protocollo data-control.
paste-no-text = Non c’è testo negli appunti

## Statistics. The captions of figures share a line four at a time.

time-short-seconds = { $number }s
time-short-minutes = { $number }min
time-short-hours = { $number }h
time-seconds = { $number } s
time-minutes = { $number } min
time-hours-and-minutes = { $hours } h { $minutes } min
time-hours = { $number } h
statistics-with-help = Con aiuto
statistics-with-help-explained = Le vittorie dopo un consiglio, un riavvolgimento o un’analisi della smazzata. Non valgono per i record.
statistics-streak-explained = Le tue vittorie dall’ultima sconfitta. Una vittoria con aiuto non allunga la serie e non la interrompe.
statistics-best-streak = Serie record
statistics-fewest-moves = Mosse record
statistics-recent-games = Partite recenti
statistics-lost = Perse
statistics-result-won = Vinta
statistics-result-lost = Persa
statistics-reset = Azzera…
statistics-deals-won = Smazzate vinte
statistics-days-won = Giorni vinti
statistics-best-daily-streak = Record di giorni
statistics-daily-deals = Sfide del giorno
statistics-no-games = Qui compariranno le partite concluse.
statistics-recent-explained = Ogni barra è una partita, con la più recente a destra. Più è alta, più la partita è durata.
statistics-reset-title = Azzerare le statistiche?
statistics-erase-them = Azzera
statistics-keep-them = Conserva
statistics-in-progress =
    { $count ->
        [one] { $count } partita in corso, non ancora contata.
       *[other] { $count } partite in corso, non ancora contate.
    }
statistics-longest = Massimo: { $time }
statistics-recent-spoken = Vittorie recenti: { $won } su { $count }
statistics-reset-question =
    { $count ->
        [one] Verranno cancellate le statistiche, la cronologia e le smazzate vinte a { $rules } ({ $count } partita). Non si può annullare.
       *[other] Verranno cancellate le statistiche, la cronologia e le smazzate vinte a { $rules } ({ $count } partite). Non si può annullare.
    }
statistics-none-played = Qui comparirà ogni partita che vinci o abbandoni.
statistics-untried =
    { $count ->
        [one] Ancora { $count } gioco da provare.
       *[other] Ancora { $count } giochi da provare.
    }
statistics-line-spoken =
    { $count ->
        [one] { $rules }: { $count } partita, { $percent }% di vittorie
       *[other] { $rules }: { $count } partite, { $percent }% di vittorie
    }
statistics-best-time-spoken = tempo record { $time }
statistics-time-played-spoken = tempo di gioco { $duration }
chart-games-played = Partite giocate
chart-average-time = Tempo medio
chart-average-moves = Media mosse
chart-moves-against-par = Distanza dal par
chart-win-rate-explained = La quota delle partite concluse che hai vinto senza aiuto.
chart-played-explained = Le partite che hai vinto o abbandonato. Le partite extra non contano.
chart-time-explained = Quanto è durata una vittoria senza aiuto. Meno è, meglio è.
chart-moves-explained = Quante mosse ha richiesto una vittoria senza aiuto. Meno sono, meglio è.
chart-par-explained = Quante mosse oltre il par ha richiesto una vittoria. Il par è la soluzione più breve trovata dal coach.
chart-time-played-explained = Il tempo totale di tutte le tue partite concluse.
chart-no-games = Nessuna partita in questi mesi
chart-no-wins = Nessuna vittoria in questi mesi
chart-no-par = Nessuna vittoria con un par in questi mesi
chart-at-par = in par
chart-adding-up = Calcolo…
chart-over-par =
    { $count ->
        [one] { $count } mossa in più
       *[other] { $count } mosse in più
    }
chart-under-par =
    { $count ->
        [one] { $count } mossa in meno
       *[other] { $count } mosse in meno
    }
chart-figure-spoken = { $label }: { $value }.
chart-months-of-one-year = { $from } – { $to } { $year }
chart-months-of-two-years = { $from } { $from-year } – { $to } { $year }
chart-months = Mesi
statistics-microsoft-deals = Le 32.000 di Microsoft
statistics-first-deals = Le prime 32.000 smazzate
statistics-count-won =
    { $count ->
        [one] { $count } vinta
       *[other] { $count } vinte
    }
statistics-share-won =
    { $count ->
        [one] { $rules }: { $count } vinta su { $total }
       *[other] { $rules }: { $count } vinte su { $total }
    }
statistics-deal-won-spoken = Smazzata { $deal }, vinta
statistics-deal-not-won-spoken = Smazzata { $deal }, non vinta
history-unreadable = Impossibile leggere questa partita.
history-reading = Lettura…
history-daily = Sfida
history-helped = Aiutata
history-deal-again = Rigioca
history-size =
    { $count ->
        [one] { $count } partita a { $rules }
       *[other] { $count } partite a { $rules }
    }
history-daily-line-spoken =
    { $count ->
        [one] { $result }: { $deal }, sfida del giorno, in data { $date }, in { $time } e { $count } mossa. Rigioca
       *[other] { $result }: { $deal }, sfida del giorno, in data { $date }, in { $time } e { $count } mosse. Rigioca
    }
history-line-spoken =
    { $count ->
        [one] { $result }: { $deal }, in data { $date }, in { $time } e { $count } mossa. Rigioca
       *[other] { $result }: { $deal }, in data { $date }, in { $time } e { $count } mosse. Rigioca
    }

## Themes

themes-installed = Il tema «{ $name }» è installato
themes-not-installed-because = Impossibile installarlo come tema: { $cause }
themes-not-installed = Impossibile installarlo come tema
themes-change = Cambia
themes-all = Tutto
themes-deck = Mazzo
themes-back = Dorso
themes-table = Tavolo
themes-index-overlay = Valore e seme in grande sugli altri mazzi
themes-remove = Rimuovi
themes-add = Aggiungi tema zip…
themes-add-folder = Aggiungi cartella…
themes-add-folder-explained = Installa la cartella di un tema o di un mazzo di KDE o PySolFC
themes-add-file = Aggiungi file…
themes-add-file-explained = Installa un tema in formato zip, o un mazzo di KDE o GNOME
themes-remove-title = Rimuovere il tema?
themes-remove-it = Rimuovi
themes-keep-it = Conserva
themes-built-in = Inclusi
themes-yours = I tuoi
themes-from-system = Da KDE e GNOME
themes-credits = Disegnato per FreeCell. MIT o Apache-2.0.
themes-remove-question = Il tema «{ $name }» verrà cancellato da questo browser. I temi che lo estendono smetteranno di funzionare.
theme-classic = Classico
theme-deco = Déco
theme-garden = Giardino
theme-koi = Koi
theme-mosaic = Mosaico
theme-sunset = Tramonto
theme-walnut = Noce
theme-large-print = Caratteri grandi
theme-midnight = Mezzanotte
theme-pixel = Pixel
themes-unreadable = impossibile leggere «{ $name }»
themes-empty-file = il file è vuoto
themes-not-a-theme = serve la cartella o lo zip di un tema, oppure un mazzo di KDE, GNOME o PySolFC
themes-no-such-theme = nessun tema si chiama «{ $name }»
themes-missing-file = manca il file «{ $name }»
themes-name-taken = c’è già un tema che si chiama «{ $name }»

## Files, and the profile, which moves a player's games to another device

io-not-found = il file o la cartella non esiste
io-no-permission = non hai i permessi necessari
io-disk-full = il disco è pieno
io-read-only = il disco è di sola lettura
io-name-taken = un altro file o un’altra cartella ha quel nome
io-not-a-folder = c’è un file dove dovrebbe esserci una cartella
io-is-a-folder = è una cartella, non un file
io-bad-name = il nome è troppo lungo o non è ammesso su questo disco
io-too-large = è troppo grande per questo disco
io-busy = lo sta usando un altro programma
io-no-memory = la memoria non basta
io-other = il sistema non è riuscito a leggerlo o a scriverlo
file-saved = Salvato come { $path }
file-not-imported = Impossibile importare «{ $name }»: { $cause }
file-empty = è vuoto
file-not-zipped = un tema o un mazzo va compresso in uno zip con tutti i suoi file
file-misnamed-theme = il file di un tema deve chiamarsi theme.ron
file-false-zip = il nome finisce in .zip, ma è un file di altro tipo
file-unknown-kind = non è un tema, un mazzo, un gioco o un profilo
profile-about = Partite, statistiche e impostazioni vanno in un unico file, da importare in qualsiasi browser o computer.
profile-about-import = L’importazione aggiunge le partite del file alle tue, senza perderne nessuna, e sostituisce le tue impostazioni.
profile-keep-an-export = Se cancelli i dati di questo sito perdi il profilo, quindi esportane una copia.
profile-import = Importa…
profile-export = Esporta
profile-not-exported = Impossibile esportare il profilo: { $cause }
profile-not-imported = Impossibile importare il profilo: { $cause }
profile-question-title = Importare questo profilo?
profile-question = Le partite di questo profilo si aggiungeranno alle tue. Le sue impostazioni sono diverse e sostituiranno le tue, a meno che tu non le tenga.
profile-keep-my-settings = Tieni le mie
profile-replace-them = Sostituisci
profile-too-large = supera il limite di { $limit } MiB per un profilo
profile-newer = proviene da una versione più recente del gioco
profile-damaged = non è un profilo, oppure è danneggiato: { $detail }
profile-storage-full = lo spazio di archiviazione è pieno
profile-storage-failed = il gioco non riesce a leggere o scrivere i propri file
profile-results =
    { $count ->
        [one] { $count } nuovo risultato
       *[other] { $count } nuovi risultati
    }
profile-games =
    { $count ->
        [one] { $count } partita in corso
       *[other] { $count } partite in corso
    }
profile-imported = Hai importato { $results } e { $games }
profile-imported-with-settings = Hai importato le impostazioni, { $results } e { $games }
profile-imported-unsaved = Hai importato { $results } e { $games }, ma non è stato possibile salvare tutto
profile-imported-with-settings-unsaved = Hai importato le impostazioni, { $results } e { $games }, ma non è stato possibile salvare tutto
profile-no-room =
    { $count ->
        [one] È mancato lo spazio per { $count } partita. Finiscine qualcuna e importa di nuovo
       *[other] È mancato lo spazio per altre { $count } partite. Finiscine qualcuna e importa di nuovo
    }

## The desktop's file dialogs and message boxes

dialog-import-profile = Importa un profilo
dialog-export-profile = Esporta il tuo profilo
dialog-add-game = Aggiungi un gioco
dialog-add-theme = Aggiungi un tema o un mazzo
dialog-add-theme-folder = Aggiungi la cartella di un tema o di un mazzo
dialog-profiles = Profili di FreeCell
dialog-games = File di gioco
dialog-themes = Temi e mazzi
dialog-all-files = Tutti i file
dialog-already-open = Un selettore di file è già aperto, forse dietro questa finestra.
dialog-absent-saved = Questo desktop non ha un selettore di file, quindi il profilo è stato salvato come { $path }
dialog-absent-run = Questo desktop non ha un selettore di file. Installa zenity per averne uno, oppure esegui: { $command }
dialog-absent-put = Questo desktop non ha un selettore di file. Installa zenity per averne uno, oppure metti il file in { $path }
dialog-not-saved = Impossibile salvare il profilo: { $cause }
launch-failed = Impossibile avviare FreeCell: { $detail }
launch-no-graphics = FreeCell non ha trovato alcun driver grafico. Installa o aggiorna il driver della scheda video.
launch-graphics-lost = Il driver grafico ha smesso di funzionare. La partita è salvata: riavvia FreeCell per continuare.
launch-crashed = FreeCell si è chiuso a causa di un errore. Riavvialo per continuare la partita.

## Gamepads

gamepad-confirm = Prendi, posa e conferma
gamepad-cancel-command = Rimetti e torna indietro
gamepad-to-cell = In cella, o pesca
gamepad-light-up = Evidenzia le prossime carte
gamepad-send-home = Manda tutto alle basi
gamepad-reach = Tieni per risalire la colonna
gamepad-up = Su
gamepad-down = Giù
gamepad-left = Sinistra
gamepad-right = Destra
gamepad-no-button = Nessun tasto
gamepad-rumble = Vibrazione
gamepad-standard-note = La levetta sinistra sposta sempre il cursore, la destra fa scorrere. Mentre risali una colonna, su e giù scelgono una scala più corta o mostrano una carta sepolta.
gamepad-usual-buttons = Tasti predefiniti
gamepad-numbered-note = Il browser conosce i tasti di questo controller solo per numero. Le tue scelte valgono soltanto per questo controller.
gamepad-set-up-all-buttons = Configura tutto
gamepad-swap = Scambia Conferma/Indietro
gamepad-change-a-button = Cambia un tasto
gamepad-trade-note = Se il tasto è già in uso, i due comandi si scambiano i tasti.
gamepad-leaves-it = lo lascia com’è
gamepad-displaced = Hai dato il suo tasto a un altro comando, ma senza questo non puoi giocare.
gamepad-set-up = Configura il controller
gamepad-skips = salta questo
gamepad-press-the-button-for = Premi il tasto per
gamepad-cancel = Annulla
gamepad-set-up-step = Passo { $number } di { $total }. Il browser non sa a che cosa corrisponde ogni tasto.

## What a screen reader says about the table. $cards is a list of cards.

reader-empty = nessuna carta
reader-face-down =
    { $count ->
        [one] { $count } carta coperta
       *[other] { $count } carte coperte
    }
reader-covered = carta bloccata
reader-pile-with-key = { $pile }, tasto { $key }: { $contents }
reader-card-in-pile = { $card } { FORM($pile, "in") }
reader-paired = Coppia: { $cards }.
reader-redealt = Le carte vengono rimescolate e ridistribuite.
reader-waste-turned = Gli scarti tornano nel tallone.
reader-dealt = Carte distribuite: { $cards }.
reader-drew = Hai pescato { FORM($cards, "def") }.
reader-moved = { $cards }, { FORM($from, "da") } { FORM($to, "a") }.
reader-run-leaves = Una scala completa lascia il tavolo.
reader-turns-up = Si scopre { FORM($card, "def") }.
reader-won = Hai vinto.
reader-went-home = Alle basi: { $cards }.
reader-holding = In mano: { $cards }.
reader-undone = Mossa annullata: { $what }
reader-position = { $title }, mossa { $number }.

## The web site. The page-… messages must be one line of plain text, because they are shown before the
## game has loaded.

page-table = Il tavolo da gioco
page-loading = Caricamento
page-retry = Riprova
page-slow = Ci sta mettendo molto. Puoi aspettare o riprovare.
page-no-webgl = FreeCell richiede WebGL2, che in questo browser manca o è disattivato. Attiva l’accelerazione grafica nelle impostazioni, o usa un altro browser.
page-download-failed = Impossibile scaricare il gioco. Controlla la connessione.
page-download-damaged = Il download è danneggiato, oppure questo browser è troppo vecchio per il gioco.
page-graphics-lost = Il browser ha interrotto la grafica. Riprova per riprendere dall’ultima mossa salvata.
page-crashed = Il gioco si è interrotto all’improvviso. Riprova per riprendere dall’ultima mossa salvata.
page-new-version = È pronta una nuova versione. Partirà la prossima volta che apri il gioco.
page-copy-here = Il browser non ha permesso la copia. Copia da qui:
page-paste-here = Il browser non ha permesso di leggere gli appunti. Incolla qui:
page-nothing-pasted = Non è stato incollato nulla.
page-file-too-large = Il file supera il limite di 256 MB.
page-file-unreadable = Lettura impossibile. La cartella di un tema va prima compressa in uno zip.
page-choose-needs-click = Nel browser puoi scegliere un file solo con un clic, un tocco o la tastiera.
page-games-not-kept = Lo spazio di archiviazione è pieno, quindi alcune vecchie partite durano solo per questa visita. Con «Esporta» le conservi.
page-theme-not-kept = Lo spazio di archiviazione è bloccato o pieno, quindi il tema dura solo per questa visita.
page-language-failed = Impossibile scaricare la lingua. Controlla la connessione.
address-bad-rules = L’indirizzo chiede regole che non esistono: { $detail }.
address-bad-value = L’indirizzo contiene { $name }={ $value }, ma { $cause }.
address-no-daily = quel gioco non ha una sfida del giorno
address-small-number = serve un numero piccolo
address-one-or-zero = serve 1 o 0
address-too-long = è troppo lungo
