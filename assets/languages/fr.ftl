### French. This file is model-translated from en.ftl, and corrections are welcome.
###
### The player is "vous". A no-break space (U+00A0) stands before : ; ! ? % and inside « ».
###
### Glossary
###     suits       trèfle, carreau, cœur, pique. A suit is a "couleur", so a card's colour is always
###                 spelt out as rouge or noir.
###     ranks       as, valet, dame, roi (A V D R). A rank is a "valeur".
###     piles       colonne, cellule, fondation, réserve, pioche (stock), rebut (waste),
###                 défausse (discard pile)
###     play        donne (deal), suite (run), coup (move), monter (go or send home), piocher (draw),
###                 tour (pass), série (streak), paquet (deck)
###     coach       coach, indice (hint), Rembobiner (Rewind), Solution (Show me), analyse (review), par
###     features    Course (Race), Face-à-face (Live race), Jouer ensemble (Play together),
###                 Défis du jour (Daily set), partie annexe (side game)
###     games       "jeu" is a set of rules, and "partie" is one play of it. A title stays in English
###                 unless it has a usual French name, such as Pyramide or Quarante Voleurs.
###
### Attributes
###     .def        with the definite article: ranks, card, piles
###     .indef      with the indefinite article: ranks
###     .gender     m or f: ranks, card
###     .de         with "de": piles, months, medals
###     .in         with "dans", "sur" or "à": piles
###     .takes      with its verb, which is negative for no card: wanted-…
###     .short      months, weekdays

## The language, numbers and dates

language-version = 1
language-name = Français
number-thousands-separator = { "\u00A0" }
number-decimal-separator = ,
number-least-grouped-digits = 4
percent = { $number } %
date-in-digits = { $day }/{ $month }/{ $year }
date-day-month =
    { $day ->
        [1] { $day }er { $month }
       *[other] { $day } { $month }
    }
date-with-weekday =
    { $day ->
        [1] { CAPITAL($weekday) } { $day }er { $month }
       *[other] { CAPITAL($weekday) } { $day } { $month }
    }
date-with-year =
    { $day ->
        [1] { $day }er { $month } { $year }
       *[other] { $day } { $month } { $year }
    }
date-month-year = { CAPITAL($month) } { $year }
date-month-short = { FORM($month, "short") }
date-weekday-short = { FORM($weekday, "short") }
month-january = janvier
    .short = janv
    .de = de janvier
month-february = février
    .short = févr
    .de = de février
month-march = mars
    .short = mars
    .de = de mars
month-april = avril
    .short = avr
    .de = d’avril
month-may = mai
    .short = mai
    .de = de mai
month-june = juin
    .short = juin
    .de = de juin
month-july = juillet
    .short = juil
    .de = de juillet
month-august = août
    .short = août
    .de = d’août
month-september = septembre
    .short = sept
    .de = de septembre
month-october = octobre
    .short = oct
    .de = d’octobre
month-november = novembre
    .short = nov
    .de = de novembre
month-december = décembre
    .short = déc
    .de = de décembre
weekday-monday = lundi
    .short = lun
weekday-tuesday = mardi
    .short = mar
weekday-wednesday = mercredi
    .short = mer
weekday-thursday = jeudi
    .short = jeu
weekday-friday = vendredi
    .short = ven
weekday-saturday = samedi
    .short = sam
weekday-sunday = dimanche
    .short = dim

## Cards

suit-clubs = trèfle
suit-diamonds = carreau
suit-hearts = cœur
suit-spades = pique
rank-ace = as
    .def = l’as
    .indef = un as
    .gender = m
rank-2 = 2
    .def = le 2
    .indef = un 2
    .gender = m
rank-3 = 3
    .def = le 3
    .indef = un 3
    .gender = m
rank-4 = 4
    .def = le 4
    .indef = un 4
    .gender = m
rank-5 = 5
    .def = le 5
    .indef = un 5
    .gender = m
rank-6 = 6
    .def = le 6
    .indef = un 6
    .gender = m
rank-7 = 7
    .def = le 7
    .indef = un 7
    .gender = m
rank-8 = 8
    .def = le 8
    .indef = un 8
    .gender = m
rank-9 = 9
    .def = le 9
    .indef = un 9
    .gender = m
rank-10 = 10
    .def = le 10
    .indef = un 10
    .gender = m
rank-jack = valet
    .def = le valet
    .indef = un valet
    .gender = m
rank-queen = dame
    .def = la dame
    .indef = une dame
    .gender = f
rank-king = roi
    .def = le roi
    .indef = un roi
    .gender = m
card = { $rank } de { $suit }
    .def = { FORM($rank, "def") } de { $suit }
    .gender = { FORM($rank, "gender") }
pile-column = colonne { $number }
    .def = la colonne { $number }
    .de = de la colonne { $number }
    .in = dans la colonne { $number }
pile-cell = cellule { $number }
    .def = la cellule { $number }
    .de = de la cellule { $number }
    .in = dans la cellule { $number }
pile-reserve = réserve { $number }
    .def = la réserve { $number }
    .de = de la réserve { $number }
    .in = dans la réserve { $number }
pile-place = place { $number }
    .def = la place { $number }
    .de = de la place { $number }
    .in = à la place { $number }
pile-finished-run = suite complète { $number }
    .def = la suite complète { $number }
    .de = de la suite complète { $number }
    .in = dans la suite complète { $number }
pile-discard = défausse
    .def = la défausse
    .de = de la défausse
    .in = dans la défausse
pile-stock = pioche
    .def = la pioche
    .de = de la pioche
    .in = dans la pioche
pile-waste = rebut
    .def = le rebut
    .de = du rebut
    .in = dans le rebut
pile-foundation = fondation de { $suit }
    .def = la fondation de { $suit }
    .de = de la fondation de { $suit }
    .in = sur la fondation de { $suit }
pile-second-foundation = seconde fondation de { $suit }
    .def = la seconde fondation de { $suit }
    .de = de la seconde fondation de { $suit }
    .in = sur la seconde fondation de { $suit }
pile-king-foundation = fondation du roi de { $suit }
    .def = la fondation du roi de { $suit }
    .de = de la fondation du roi de { $suit }
    .in = sur la fondation du roi de { $suit }
rules-with-options = { $game } ({ $options })
option-take-back = avec reprise
option-no-take-back = sans reprise
option-cells =
    { $count ->
        [one] { $count } cellule
       *[other] { $count } cellules
    }
option-columns = { $count } colonnes
option-draw = tirage par { $number }
option-suits =
    { $count ->
        [one] { $count } couleur
       *[other] { $count } couleurs
    }
option-passes =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
index-ace = A
index-jack = V
index-queen = D
index-king = R

## Games. Use the title that your players know. A title should have at most 20 letters, and a summary
## about 100.

game-aces-up = Quatre As
game-aces-up-summary = Défaussez chaque carte battue par une plus forte de sa couleur, jusqu’à ne garder que les as.
game-bakers-dozen = Baker’s Dozen
game-bakers-dozen-summary = Treize colonnes courtes, où la couleur ne compte pas. Une colonne vidée reste vide.
game-bakers-game = Baker’s Game
game-bakers-game-summary = L’ancêtre du FreeCell, en plus strict : on empile pique sur pique, cœur sur cœur.
game-beleaguered-castle = Château assiégé
game-beleaguered-castle-summary = Les as sont déjà en place, mais il n’y a pas de cellule. Tout l’enjeu est de vider une colonne.
game-bisley = Bisley
game-bisley-summary = Pas de cellule. Chaque couleur se reconstitue par les deux bouts, l’as et le roi.
game-black-hole = Trou noir
game-black-hole-summary = Tout est visible. Jouez chaque carte sur une même pile, une valeur au-dessus ou au-dessous.
game-canfield = Canfield
game-canfield-summary = Quatre colonnes, une réserve de treize cartes et une pioche tirée par trois.
game-double-freecell = Double FreeCell
game-double-freecell-summary = Un FreeCell à deux paquets et six cellules. Chaque fondation va deux fois de l’as au roi.
game-easthaven = Easthaven
game-easthaven-summary = Un Klondike dont la pioche sert chaque colonne. Toute carte peut occuper une colonne vide.
game-eight-off = Eight Off
game-eight-off-summary = Huit cellules, des suites d’une seule couleur, et des colonnes vides réservées aux rois.
game-fan = Éventail
game-fan-summary = Dix-huit petits éventails à empiler par couleur. Seul un roi peut en ouvrir un nouveau.
game-forecell = Forecell
game-forecell-summary = Un FreeCell aux cellules pleines dès le départ, où les colonnes vides sont réservées aux rois.
game-forty-thieves = Quarante Voleurs
game-forty-thieves-summary = Deux paquets à empiler par couleur, carte par carte, en un seul tour de pioche.
game-freecell = FreeCell
game-freecell-summary = Le grand classique. Toutes les cartes sont visibles et presque toutes les donnes sont gagnables.
game-golf = Golf
game-golf-summary = Videz sept colonnes en jouant des cartes de valeur voisine, avant d’épuiser la pioche.
game-gypsy = Gypsy
game-gypsy-summary = Deux paquets sur huit colonnes, rouge sur noir, et une pioche qui distribue toute une rangée.
game-king-albert = Roi Albert
game-king-albert-summary = Neuf colonnes à découvert et une réserve de sept cartes, sans la moindre cellule.
game-klondike = Klondike
game-klondike-summary = Le solitaire que tout le monde connaît, avec ses cartes cachées et sa pioche.
game-la-belle-lucie = La Belle Lucie
game-la-belle-lucie-summary = Des éventails de trois cartes à empiler par couleur. En cas de blocage, redistribuez, deux fois au plus.
game-penguin = Pingouin
game-penguin-summary = Sept cellules et des suites d’une seule couleur. La première carte fixe la base des fondations.
game-pyramid = Pyramide
game-pyramid-summary = Démontez la pyramide en retirant des paires de cartes dont la somme fait 13.
game-russian = Solitaire russe
game-russian-summary = Un Yukon plus difficile, où l’on empile pique sur pique, cœur sur cœur.
game-scorpion = Scorpion
game-scorpion-summary = Triez chaque couleur du roi à l’as. Toute carte visible se déplace avec celles qui la couvrent.
game-seahaven = Seahaven Towers
game-seahaven-summary = Dix colonnes courtes à empiler par couleur, avec deux cellules déjà occupées.
game-simple-simon = Simple Simon
game-simple-simon-summary = Un Spider à un seul paquet, sans pioche, où toutes les cartes sont visibles.
game-spider = Spider
game-spider-summary = Deux paquets sur dix colonnes. Toute suite d’une seule couleur, du roi à l’as, quitte la table.
game-spiderette = Spiderette
game-spiderette-summary = Un petit Spider à un seul paquet, distribué comme au Klondike.
game-streets-and-alleys = Rues et ruelles
game-streets-and-alleys-summary = Un Château assiégé où les as sont enfouis parmi les autres cartes.
game-tripeaks = TriPeaks
game-tripeaks-summary = Rasez trois pics en enchaînant des cartes de valeur voisine, en séries aussi longues que possible.
game-yukon = Yukon
game-yukon-summary = Un Klondike sans pioche. Toute carte visible se déplace avec celles qui la couvrent.

## Words that many screens use

undo = Annuler
redo = Rétablir
restart = Rejouer
new-game = Nouvelle partie
hint = Indice
menu = Menu
done = Terminé
close = Fermer
dismiss = Fermer
go-back = Retour
pause = Pause
resume = Reprendre
go-on = Continuer
rewind = Rembobiner
show-me = Solution
my-game = Ma partie
copy-link = Copier le lien
send-home = Tout monter
best-move = Meilleur coup
options = Options
time = Temps
moves = Coups
streak = Série
daily-streak = Série de jours
best-time = Meilleur temps
win-rate = Réussite
time-played = Temps de jeu
played = Parties
won = Gagnées
the-game = Jeu
deals = Donnes
speed = Vitesse
full-screen = Plein écran
computer = Ordinateur
none = Aucun
dealing = Distribution…
coach = Coach
difficulty = Difficulté
daily-set = Défis du jour
puzzle = Casse-tête
lessons = Leçons
lesson = Leçon
race = Course
live-race = Face-à-face
share = Partager
statistics = Statistiques
themes = Thèmes
settings = Paramètres
profile = Profil
gamepad = Manette
saved-games = Sauvegardes
select-deal = Choisir la donne
choose-a-game = Choisir un jeu
your-games = Vos jeux
your-saved-games = Vos parties
all-games = Tous les jeux
history = Historique
progress = Progrès
review = Analyse
label-and-value = { $label } : { $value }
label-and-detail = { $label }. { $sentence }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
finished-in = Fini en { $time }
next-unwon = À réussir : #{ $deal }
next-game = Suivant : { $game }
options-list = Options : { $options }
less = Moins
more = Plus
change-to = Choisir : { $value }

## Keys, and the buttons of gamepads

key-shift = Maj
key-home = Début
key-escape = Échap
key-command = Cmd
key-control = Ctrl
key-enter = Entrée
key-space = Espace
pad-cross = Croix
pad-circle = Rond
pad-square = Carré
pad-triangle = Triangle
pad-view = Affichage
pad-direction = Flèche { $arrow }
pad-axis-low = Axe { $number } −
pad-axis-high = Axe { $number } +

## The window's title, and the bar over the table. The bar has very little room.

title-with-deal = { $game } #{ $deal }
title-deal = #{ $deal }
title-board = Position
title-daily-deal = Donne du jour
title-side-game = Partie annexe
title-branch = Variante
title-won = { $title } – victoire
title-race = { $title } – course
title-race-won = { $title } – course – victoire
bar-collect = Monter
bar-with-keys = { $label } ({ $keys })
bar-moves-explained = Les coups joués dans cette partie. Une suite entière compte pour un coup, et les cartes montées sans risque ne comptent pas.
bar-time-explained = Votre temps dans cette partie. Le chrono part au premier coup et s’arrête tant qu’un écran est ouvert.
bar-best-explained = Le temps de votre victoire la plus rapide avec ces règles. Une victoire avec aide n’établit pas de record.
bar-can-move-explained = La plus longue suite que vous pouvez déplacer d’un coup. Chaque cellule libre ajoute une carte, et chaque colonne vide double le total.
bar-to-empty-explained = Vers une colonne vide, c’est moins, car cette colonne ne compte pas.
bar-options-explained = Les options inhabituelles pour ce jeu. Modifiez-les dans « Choisir un jeu ».
bar-best = Record
bar-can-move = À la fois
bar-can-move-after = à la fois
bar-to-empty-column = en colonne vide
bar-to-empty = vers un vide
bar-same-cards = Un même numéro donne toujours les mêmes cartes.
bar-can-move-or-fewer-spoken =
    { $count ->
        [one] Vous pouvez déplacer { $count } carte à la fois, ou { $fewer } vers une colonne vide, qui ne compte pas comme place libre
       *[other] Vous pouvez déplacer { $count } cartes à la fois, ou { $fewer } vers une colonne vide, qui ne compte pas comme place libre
    }
bar-can-move-spoken =
    { $count ->
        [one] Vous pouvez déplacer { $count } carte à la fois
       *[other] Vous pouvez déplacer { $count } cartes à la fois
    }
prompt-select = Choisir
erase = Effacer
prompt-drop = Poser
prompt-put-back = Remettre
prompt-length = ↑↓ Longueur
prompt-pick-up = Prendre
prompt-take = Prendre
prompt-best = Auto
prompt-to-a-cell = En cellule
prompt-cell = Cellule
prompt-look = ↑↓ Voir
prompt-deal = Donner
prompt-redeal = Redonner
prompt-draw = Piocher
stock-pass = Tour { $pass }/{ $passes }
stock-deals-left =
    { $count ->
        [one] { $count } rangée
       *[other] { $count } rangées
    }
stock-redeals-left =
    { $count ->
        [one] { $count } redonne
       *[other] { $count } redonnes
    }
stock-left-spoken = Reste { FORM($pile, "in") } : { $amount }
streak-spoken =
    { $count ->
        [one] Une série de { $count } carte
       *[other] Une série de { $count } cartes
    }
score = Score
score-balance = Solde
score-balance-explained = La somme des scores Vegas de toutes vos parties avec ces règles. L’argent est fictif.
score-standard-explained = Vous marquez 10 par carte montée, 5 par carte passée du rebut à une colonne et 5 par carte retournée. Reprendre une carte ou refaire un tour de pioche coûte des points.
score-vegas-explained = Une donne coûte 52, et chaque carte montée rapporte 5. L’argent est fictif.
score-spider-explained = Vous partez de 500. Chaque coup coûte 1, et chaque suite complète rapporte 100.
score-clearing-explained = Vous marquez 10 par carte retirée de la pyramide et 25 par rangée vidée. La victoire ajoute un bonus.
score-streaks-explained = Après un tirage, la première carte rapporte 10, la deuxième 20, la troisième 30, et ainsi de suite.
score-streak-explained = Les cartes jouées depuis le dernier tirage. Chacune rapporte plus que la précédente.
score-best-vegas = Record Vegas
score-vegas-balance = Solde Vegas
score-best = Meilleur score
score-dollars-lost = −{ $amount } $
score-dollars = { $amount } $

## The menu and the settings

menu-back-to-the-table = Retour à la table
menu-play-together = Jouer ensemble
menu-quit = Quitter
menu-together-note = Chaque manette a son curseur. La souris et le clavier s’en partagent un autre.
settings-play = Jeu
settings-autoplay = Montée auto
settings-autoplay-long = Montée auto aux fondations
settings-autoplay-off = Non
settings-autoplay-safe = Sûre
settings-autoplay-full = Totale
settings-one-click = Meilleur coup en un clic
settings-move-warning = Avertir s’il ne reste qu’un coup
settings-show-the-timer = Afficher le chrono
settings-left-handed-layout = Disposition pour gauchers
settings-motion-and-sound = Animations et son
settings-animation-speed = Vitesse d’animation
settings-slow = Lente
settings-normal = Normale
settings-fast = Rapide
settings-card-by-card = Animer les suites carte par carte
settings-win-effect = Effet de victoire
settings-effect-random = Au hasard
settings-effect-cascade = Cascade
settings-effect-wheel = Roue
settings-effect-fireworks = Feu d’artifice
settings-effect-ribbon = Ruban
settings-reduced-motion = Animations réduites
settings-sound = Son
settings-volume = Volume
settings-display = Affichage
settings-four-suit-colours = Cartes en quatre teintes
settings-high-contrast = Contraste élevé
settings-interface-scale = Taille de l’interface
settings-largest-scale = Cette fenêtre permet une taille de { $percent } % au plus.
language-title = Langue
language-system = Langue du système
language-model-translated = Traduction par IA
language-yours = D’après votre fichier
language-letters = Lettres françaises ({ $letters })
language-corrections = Ces traductions viennent d’un modèle de langage et peuvent contenir des erreurs. Pour en corriger une, lancez « freecell language new », modifiez le fichier et envoyez-le (pull request ou correctif) là où vous avez obtenu le jeu.
language-mistake = { $file } contient une erreur à la ligne { $line }. La commande « freecell language check » l’explique.
language-unreadable = Impossible d’utiliser { $file } : { $detail }

## Why a move is refused

refusal-no-such-pile = Ce jeu n’a pas de { $pile }
refusal-empty = Il n’y a aucune carte { FORM($pile, "in") }
refusal-too-few =
    { $count ->
        [one] Il n’y a pas { $count } carte à déplacer { FORM($pile, "in") }
       *[other] Il n’y a pas { $count } cartes à déplacer { FORM($pile, "in") }
    }
refusal-same-pile = Les cartes y sont déjà
refusal-face-down = Cette carte est face cachée
refusal-not-a-run = Les cartes posées sur { FORM($card, "def") } ne forment pas une suite
refusal-one-at-a-time = Ici, on ne déplace qu’une carte à la fois
refusal-run-too-long = Cette suite compte { $count } cartes, et vous ne pouvez en déplacer que { $room }
refusal-run-too-long-for-space = Cette suite compte { $count } cartes, et vous ne pouvez en déplacer que { $room }, car la colonne vide d’arrivée ne compte pas
refusal-does-not-fit = { CAPITAL(FORM($card, "def")) } ne va pas sur { FORM($other, "def") }, qui { FORM($wanted, "takes") }
refusal-kings-only = Seul un roi peut occuper une colonne vide
refusal-space-stays-empty = Dans ce jeu, une colonne vide reste vide
refusal-cell-taken = Cette cellule est occupée
refusal-no-free-cell = Aucune cellule n’est libre
refusal-not-next = { CAPITAL(FORM($card, "def")) } ne peut pas encore monter : il faut d’abord { FORM($other, "def") }
refusal-wrong-suit = { CAPITAL(FORM($card, "def")) } va sur la fondation de { $suit }
refusal-no-take-back = Dans ce jeu, on ne reprend pas les cartes des fondations
refusal-takes-nothing = On ne peut pas poser de carte { FORM($pile, "in") }
refusal-stock-order = Les cartes piochées vont au rebut, que l’on retourne quand la pioche est vide
refusal-nowhere = { CAPITAL(FORM($card, "def")) } ne peut aller nulle part
refusal-nothing-goes-home = Aucune carte ne peut monter pour l’instant
refusal-already-won = La partie est gagnée
refusal-covered =
    { FORM($card, "gender") ->
        [f] { CAPITAL(FORM($card, "def")) } est couverte : seule la dernière carte { FORM($pile, "de") } peut bouger
       *[m] { CAPITAL(FORM($card, "def")) } est couvert : seule la dernière carte { FORM($pile, "de") } peut bouger
    }
refusal-not-free =
    { FORM($card, "gender") ->
        [f] { CAPITAL(FORM($card, "def")) } n’est pas encore libre : une autre carte la couvre
       *[m] { CAPITAL(FORM($card, "def")) } n’est pas encore libre : une autre carte le couvre
    }
refusal-not-one-suit = La suite qui commence par { FORM($card, "def") } mêle plusieurs couleurs : on ne déplace que les suites d’une seule couleur
refusal-part-of-column = On ne déplace pas une partie d’une colonne : prenez sa dernière carte ou la colonne entière
refusal-one-rank-only = Dans cette donne, une colonne vide n’accepte qu’{ FORM($rank, "indef") }
refusal-column-is-empty = La pioche ne distribue que si chaque colonne a une carte, or { FORM($pile, "def") } est vide
refusal-no-passes-left = C’était le dernier tour de pioche
refusal-no-redeals-left = Il ne reste plus de redonne
refusal-only-finished-runs = Les cartes sortent d’elles-mêmes dès qu’elles forment une suite d’une seule couleur, du roi à l’as
refusal-needs-partner = { CAPITAL(FORM($card, "def")) } ne se retire qu’avec { $wanted }
refusal-not-a-pair = { CAPITAL(FORM($card, "def")) } fait la paire avec { $wanted }, pas avec { FORM($other, "def") }
refusal-no-higher-card = { CAPITAL(FORM($card, "def")) } ne peut sortir que si une autre colonne montre une carte plus forte de sa couleur
wanted-red = { FORM($rank, "indef") } rouge
    .takes = attend { FORM($rank, "indef") } rouge
wanted-black =
    { FORM($rank, "gender") ->
        [f] { FORM($rank, "indef") } noire
       *[m] { FORM($rank, "indef") } noir
    }
    .takes =
        { FORM($rank, "gender") ->
            [f] attend { FORM($rank, "indef") } noire
           *[m] attend { FORM($rank, "indef") } noir
        }
wanted-card = { FORM($card, "def") }
    .takes = attend { FORM($card, "def") }
wanted-rank = { FORM($rank, "indef") }
    .takes = attend { FORM($rank, "indef") }
wanted-either = { $first } ou { $second }
    .takes = attend { $first } ou { $second }
wanted-nothing = aucune carte
    .takes = n’accepte aucune carte
refusal-no-count-to-correct = Tapez v puis un nombre juste après un coup vers une colonne vide
refusal-held-by-another = Quelqu’un d’autre tient ces cartes

## Notices over the table

notice-theme-error = Thème : { $cause }
notice-own-game-first = Voici votre partie, telle que vous l’avez laissée. Appuyez encore sur « Nouvelle » pour une autre donne.
notice-side-game = Votre partie est toujours en cours : celle-ci est donc une partie annexe.
notice-shared-game = Ceci est une partie partagée. Votre partie est conservée.
notice-other-difficulty = Cette donne est gagnable, mais aucune de la difficulté choisie n’a été trouvée à temps.
notice-caught-up = Vous avez continué dans une autre fenêtre : celle-ci est maintenant à jour.
notice-record-damaged = L’enregistrement de cette partie est endommagé.
notice-ended-elsewhere = Cette partie s’est terminée dans une autre fenêtre.
storage-restored = Un fichier endommagé de { $subject } a été mis de côté et remplacé par sa copie intacte.
storage-lost = Un fichier endommagé de { $subject }, sans copie intacte, a été mis de côté.
storage-newer = Les fichiers d’une version plus récente ne sont pas modifiés : votre progression ne sera pas entièrement enregistrée.
storage-full = Le stockage est plein : votre progression n’est pas enregistrée.
storage-unavailable = Le stockage est bloqué ou inaccessible : votre progression n’est pas enregistrée.
storage-two-windows = Cette partie se joue aussi dans une autre fenêtre. Les deux figurent dans le menu, sous « Sauvegardes ».
storage-subject-settings = vos paramètres
storage-subject-saved-game = votre sauvegarde
storage-subject-statistics = vos statistiques
storage-subject-history = votre historique

## Moves, as the coach names them. Each is a noun phrase, which the messages with $move hold.

move-pair = { FORM($card, "def") } avec { FORM($other, "def") }
move-redeal = une redonne
move-deal = une nouvelle rangée
move-discard = { FORM($card, "def") } à la défausse
move-draw = un tirage
move-turn-waste = le retour du rebut à la pioche
move-home = { FORM($card, "def") } sur sa fondation
move-to-cell = { FORM($card, "def") } dans une cellule
move-to-space = { FORM($card, "def") } dans une colonne vide
move-onto = { FORM($card, "def") } sur { FORM($other, "def") }

## The coach's reasons. Each follows a move and a colon, as in "The 6 of spades to a free cell: frees
## the ace of clubs". $moved is the card that moves.

reason-wins = gagne la partie
reason-finishes-run = complète une suite à { $suit }
reason-frees = libère { FORM($card, "def") }
reason-digs = commence à dégager { FORM($card, "def") }
reason-empties-column = vide une colonne
reason-not-needed = cette carte ne sert plus en jeu
reason-makes-place-to-finish = prépare une place pour { FORM($card, "def") }, afin de compléter une suite
reason-makes-place-to-turn-up = prépare une place pour { FORM($card, "def") }, qui couvre une carte cachée
reason-makes-place = prépare une place pour { FORM($card, "def") }
reason-opens-way-to-finish = ouvre la voie vers { FORM($card, "def") }, afin de compléter une suite
reason-opens-way-to-turn-up = ouvre la voie vers { FORM($card, "def") }, qui couvre une carte cachée
reason-opens-way = ouvre la voie vers { FORM($card, "def") }
reason-frees-cell = libère une cellule
reason-out-of-reserve = sort une carte de la réserve
reason-uncovers = découvre { FORM($card, "def") }
reason-brings-back = reprend cette carte pour en poser d’autres dessus
reason-into-play = met cette carte en jeu
reason-turns-up-reserve = retourne la carte suivante de la réserve
reason-turns-up-last = retourne la dernière carte cachée
reason-turns-up-last-of-column = retourne la dernière carte cachée de sa colonne
reason-turns-up-in-longest = retourne une carte dans la plus longue colonne
reason-turns-up-where-most = retourne une carte là où il y en a le plus de cachées
reason-fills-for-deal = comble la colonne vide, qui empêche la pioche de distribuer
reason-lets-next-go-home = permet de monter la carte suivante de sa couleur
reason-changes-next-pass = change les cartes que montrera le prochain tour de pioche
reason-turns-up =
    { $count ->
        [one] retourne { $count } carte cachée
       *[other] retourne { $count } cartes cachées
    }
reason-makes-run = forme une suite de { $count } cartes
reason-makes-run-of-suit = forme une suite de { $count } cartes à { $suit }, déplaçable d’un bloc
reason-home-before-deal = met cette carte à l’abri avant la prochaine rangée
reason-saves-from-waste = évite que cette carte soit enfouie dans le rebut
reason-removes-single = retire { FORM($rank, "indef") }, qui n’a pas besoin de partenaire
reason-frees-for-pair = libère { FORM($card, "def") }, qui fait la paire avec { FORM($other, "def") }
reason-frees-to-follow = libère { FORM($card, "def") }, qui peut suivre
reason-frees-several = libère { $count } cartes d’un coup
reason-two-off-table = retire deux cartes de la table sans entamer la pioche
reason-clears-waste = dégage les cartes du dessous dans le rebut
reason-one-off-table = retire une carte de la table pendant que sa partenaire est libre
reason-one-more = retire encore une carte de la table avant de piocher
reason-ace-to-space = donne à l’as sa propre colonne
reason-lets-several-follow = permet d’enchaîner { $count } autres cartes sans piocher, à commencer par { FORM($card, "def") }
reason-lets-follow = permet d’enchaîner avec { FORM($card, "def") }
reason-is-lower = cette carte vaut moins que { FORM($card, "def") }
reason-lets-leave = permet de défausser { FORM($card, "def") }
reason-changes-next-deal = change la carte qui viendra couvrir celle-ci à la prochaine rangée
reason-leads-to = permet d’atteindre { FORM($card, "def") }
reason-next-pass = lance le tour de pioche suivant
reason-draw-forced = montre une nouvelle carte, car aucune n’est jouable
reason-draw-free = montre ce que contient la pioche, sans rien vous coûter
reason-draw-keeps-moves = montre une nouvelle carte et garde vos autres coups pour plus tard
reason-new-streak = lance une nouvelle série, car aucune carte ne convient
reason-saves-for-streak = garde les cartes jouables pour une prochaine série
reason-deal-forced = apporte de nouvelles cartes, car aucune ne peut bouger
reason-deal-nothing-gained = apporte de nouvelles cartes, car les coups restants ne servent à rien
reason-redeal = réorganise les colonnes, car presque plus rien ne peut monter

## The coach, which gives hints and says whether a game can be won

coach-hint = { CAPITAL($move) } : { $reason }
coach-play-on-no-longer = La partie n’est plus gagnable, mais vous pouvez continuer.
coach-play-on-deal = Cette donne n’est pas gagnable, mais vous pouvez continuer.
coach-play-on-position = Cette position n’est pas gagnable, mais vous pouvez continuer.
coach-guess = Une simple piste, sans garantie de victoire.
coach-lost-by-hidden = Vu la place des cartes cachées, ce coup a fait perdre la partie : { $move }
coach-lost-by-move = Ce coup a fait perdre la partie : { $move }
coach-lost-by-autoplay = Les cartes montées après ce coup ont fait perdre la partie : { $move }
coach-winnable-before = La partie était encore gagnable avant ce coup : { $move }
coach-step = Un coup
coach-play-it = Jouer
coach-better-move = Meilleur choix
coach-stuck = Le coach n’a trouvé aucun coup qui retourne une carte ou vous aide
coach-no-win-found = Le coach n’a pas trouvé de solution, mais il en existe peut-être une
coach-fair-guess = Une piste, d’après les cartes que vous avez vues
coach-unchecked-deal = Aucune donne gagnable n’a été trouvée à temps : celle-ci est tirée au hasard.
coach-hint-warning = pas de record sur cette donne
coach-par = Par
coach-par-seeing-all = Par (tout vu)
coach-par-explained = Le nombre de coups de la plus courte solution trouvée par le coach pour cette donne. Il en existe peut-être une plus courte.
coach-par-seeing-all-explained = Le nombre de coups de la plus courte solution trouvée par le coach pour cette donne. Contrairement à vous, il voyait les cartes cachées.
coach-peeked = { $status } (le coach a tout vu)
coach-peeking-note = Le coach voit les cartes cachées.
coach-thinking = Réflexion…
coach-winnable = Gagnable
coach-no-longer-winnable = N’est plus gagnable
coach-hopeless = Donne sans solution
coach-unwinnable = Position sans solution
coach-unknown = Issue incertaine
coach-sees-hidden-cards = Le coach voit les cartes cachées
coach-hints = Indices
coach-status = Dire si la partie est gagnable
coach-offer-to-rewind = Proposer de rembobiner
coach-offer-to-show = Proposer la solution
coach-par-at-the-win = Afficher le par à la fin
coach-hints-peek = Indices avec les cartes cachées
coach-fair-note = Les indices n’utilisent que les cartes que vous avez vues. L’état de la partie, « Rembobiner », « Solution » et le par utilisent aussi les cartes cachées.
coach-records-note = Une victoire après un indice, un rembobinage ou une analyse ne compte ni pour les records ni pour les séries, même si vous recommencez la donne aujourd’hui.
help-costs-streak = la donne du jour ne pourrait plus compter pour votre série
help-costs-game = votre partie sur cette donne ne compterait pas pour vos records
help-costs-win = gagner cette donne aujourd’hui ne compterait pas pour vos records
help-warning = Cela compte comme une aide : { $cost }. Redemandez pour continuer.

## The difficulty of deals

difficulty-any = Toutes
difficulty-winnable = Gagnables
difficulty-easy = Faciles
difficulty-medium = Moyennes
difficulty-hard = Difficiles
difficulty-any-means = La donne peut être impossible à gagner.
difficulty-winnable-means = La donne est gagnable, qu’elle soit facile ou difficile.
difficulty-easy-by-cells = Une cellule suffit pour gagner.
difficulty-medium-by-cells = Il faut deux cellules pour gagner.
difficulty-hard-by-cells = Il faut trois ou quatre cellules pour gagner.
difficulty-easy-means = Le coach trouve vite une solution.
difficulty-medium-means = Le coach met un moment à trouver une solution.
difficulty-hard-means = Le coach peine à trouver une solution.
difficulty-easy-deal = Donne facile
difficulty-medium-deal = Donne moyenne
difficulty-hard-deal = Donne difficile

## The end of a game

ending-can-finish = Toutes les cartes peuvent monter
ending-finish = Finir
ending-one-move = Il ne reste qu’un coup
ending-no-moves-left = Partie bloquée
ending-no-useful-move = Il n’y a aucun coup utile dans cette position.
ending-you-won = Gagné !
ending-best-time = Meilleur temps !
ending-fewest-moves = Coups record !
ending-streak-explained = Vos victoires d’affilée avec ces règles.
ending-with-help = Avec aide, donc pas de record
ending-side-game = Partie annexe, hors statistiques
ending-random-deal = Donne au hasard
ending-daily-deal = La donne du { $date }
ending-daily-puzzle = Le casse-tête du { $date }
ending-tally =
    { $won-count ->
        [one] { $won-count } victoire sur { $played-count }
       *[other] { $won-count } victoires sur { $played-count }
    }
ending-next-deal = Suivante : #{ $deal }

## Choosing a game or a deal, and the saved games

games-new = Nouvelle
games-added = { $game } fait désormais partie de vos jeux.
games-name-taken = trop de jeux portent ce nom
games-favourites = Favoris
games-recent = Récents
games-freecell-family = Famille FreeCell
games-klondike-family = Famille Klondike
games-spider-family = Famille Spider
games-golf-family = Famille Golf
games-pairs = Paires
games-open-tables = Jeux ouverts
games-other-games = Autres jeux
games-looking-for-a-deal = Recherche d’une donne…
games-undo-the-new-game = Annuler la nouvelle partie
games-begins-assisted = Vous avez eu de l’aide sur cette donne aujourd’hui : une victoire n’établira pas de record.
games-loss = { $title } compte comme une défaite.
games-loss-ends-streak =
    { $count ->
        [one] { $title } compte comme une défaite et met fin à votre série de { $count } victoire.
       *[other] { $title } compte comme une défaite et met fin à votre série de { $count } victoires.
    }
options-cells = Cellules
options-columns = Colonnes
options-take-back = Reprise
options-draw = Tirage
options-suits = Couleurs
options-passes = Tours
options-any-passes = Illimités
options-standard = Standard
options-vegas = Vegas
options-carry-balance = Reporter le solde
options-show-the-score = Afficher le score
options-draw-one = Par 1
options-draw-three = Par 3
options-suits-one = Une
options-suits-two = Deux
options-suits-four = Quatre
games-bad-file = Impossible de lire un jeu : { $detail }
games-dealt-again = { $game } : cartes redistribuées selon les nouvelles règles.
games-keeps-rules = Cette partie garde ses règles. Choisissez de nouveau « { $game } » pour jouer avec les nouvelles.
games-add-file = Ajouter un jeu
games-show-all-games = Voir tous les jeux
games-none-found = Aucun jeu ne porte ce nom.
games-show = Afficher
games-clear-the-search = Effacer la recherche
games-type-to-search = Rechercher
games-favourite = Favori
games-remove-favourite = Retirer des favoris
games-add-favourite = Ajouter aux favoris
games-play = Jouer
games-rules = Règles
games-search-spoken = Recherche : { $typed }
games-decks-and-wins =
    { $count ->
        [one] { $count } paquet · victoires : { $won }/{ $ended }
       *[other] { $count } paquets · victoires : { $won }/{ $ended }
    }
games-decks =
    { $count ->
        [one] { $count } paquet
       *[other] { $count } paquets
    }
games-go-to = Passer au jeu { $game }
saved-none = Vous n’avez aucune partie en cours.
saved-own-note = Changer de jeu ne compte pas comme une défaite.
saved-side-games = Parties annexes
saved-side-note = Défis du jour, leçons, parties partagées, variantes et courses. Rien de cela ne compte dans les statistiques.
saved-won = gagnée
saved-in-progress = en cours
saved-title = { $rules } { $deal }
saved-on-table = sur la table
saved-replaced = quittée pour une autre donne
saved-own-spoken = Votre partie : { $title }, { $details }
deal-number-spoken = Numéro de donne : { $typed }
deal-refused = Cette donne n’existe pas. Les numéros vont de 1 à 8 589 934 591.
deal-won-before = Vous avez déjà gagné cette donne.
deal-range = Les donnes vont de 1 à 8 589 934 591.
deal-button = Distribuer

## How to play. The rules of each game are put together from these sentences.

how-to-play = Règles du jeu
rules-down-alternate = Décroissant, rouge sur noir
rules-up-alternate = Croissant, rouge sur noir
rules-either-alternate = Deux sens, rouge sur noir
rules-down-suit = Décroissant, même couleur
rules-up-suit = Croissant, même couleur
rules-either-suit = Deux sens, même couleur
rules-down-colour = Décroissant, noir sur noir
rules-up-colour = Croissant, noir sur noir
rules-either-colour = Deux sens, noir sur noir
rules-down-rank = Décroissant, de un en un
rules-up-rank = Croissant, de un en un
rules-either-rank = Deux sens, de un en un
rules-down-any = Décroissant, toute couleur
rules-up-any = Croissant, toute couleur
rules-either-any = Deux sens, toute couleur
rules-home-from-ace = Fondation, à partir de l’as
rules-home-round = Fondation, en boucle
rules-run-finished = L’as complète la suite
rules-a-pair = Une paire
rules-lower-leaves = La plus faible sort
rules-the-deal = La donne
rules-next = Suivant
rules-controls = Commandes
rules-pair-total = Une paire qui fait { $total }
rules-title = Règles : { $game }
rules-goal-aces = Défaussez toutes les cartes sauf les as, et finissez avec un as par colonne.
rules-goal-clear = Videz la table. Il peut rester des cartes dans la pioche ou le rebut.
rules-goal-runs = Triez toutes les cartes en suites d’une seule couleur, du roi à l’as.
rules-goal-both-ends = Montez toutes les cartes aux fondations. Chaque couleur en a deux : l’une part de l’as, l’autre du roi, et elles peuvent se rejoindre n’importe où.
rules-goal-from-deal = Montez toutes les cartes aux fondations. Chaque couleur part de la valeur fixée par la donne, dans l’ordre croissant, et l’as suit le roi.
rules-goal-twice = Montez toutes les cartes aux quatre fondations. Chaque couleur va de l’as au roi, deux fois de suite.
rules-goal-eight = Montez toutes les cartes aux huit fondations, couleur par couleur, de l’as au roi.
rules-goal-four = Montez toutes les cartes aux quatre fondations, couleur par couleur, de l’as au roi.
rules-goal-discard = Envoyez toutes les cartes à la défausse.
rules-two-decks = On joue avec deux paquets.
rules-few-suits =
    { $suit-count ->
        [one] On joue avec { $card-count } cartes et { $suit-count } seule couleur.
       *[other] On joue avec { $card-count } cartes et { $suit-count } couleurs.
    }
rules-run-leaves = Une suite complète quitte la table d’elle-même.
rules-remove-same-rank = Retirez deux cartes libres de même valeur.
rules-remove-lower = On peut défausser la dernière carte d’une colonne si une autre colonne montre une carte plus forte de sa couleur. L’as bat le roi.
rules-remove-total = Retirez deux cartes libres dont la somme fait { $total }. L’as vaut 1, le valet 11, la dame 12 et le roi 13.
rules-leaves-alone =
    { FORM($rank, "gender") ->
        [f] { CAPITAL(FORM($rank, "def")) } se retire seule.
       *[m] { CAPITAL(FORM($rank, "def")) } se retire seul.
    }
rules-wrap = Le roi et l’as se suivent.
rules-no-wrap = Le roi et l’as ne se suivent pas.
rules-remove-neighbour = La défausse accepte toute carte libre de valeur juste supérieure ou inférieure à sa dernière carte, quelle que soit sa couleur.
rules-free-and-turns = Une carte de la table est libre quand aucune autre ne la couvre. Elle se retourne alors.
rules-free = Une carte de la table est libre quand aucune autre ne la couvre.
rules-no-building = On n’empile pas les cartes dans les colonnes.
rules-build-down-alternate = Dans une colonne, une carte se pose sur la valeur juste supérieure, en alternant rouge et noir.
rules-build-up-alternate = Dans une colonne, une carte se pose sur la valeur juste inférieure, en alternant rouge et noir.
rules-build-either-alternate = Dans une colonne, une carte se pose sur la valeur juste supérieure ou inférieure, en alternant rouge et noir.
rules-build-down-suit = Dans une colonne, une carte se pose sur la valeur juste supérieure de sa couleur (pique sur pique, etc.).
rules-build-up-suit = Dans une colonne, une carte se pose sur la valeur juste inférieure de sa couleur (pique sur pique, etc.).
rules-build-either-suit = Dans une colonne, une carte se pose sur la valeur juste supérieure ou inférieure de sa couleur (pique sur pique, etc.).
rules-build-down-colour = Dans une colonne, une carte se pose sur la valeur juste supérieure, rouge sur rouge ou noir sur noir.
rules-build-up-colour = Dans une colonne, une carte se pose sur la valeur juste inférieure, rouge sur rouge ou noir sur noir.
rules-build-either-colour = Dans une colonne, une carte se pose sur la valeur juste supérieure ou inférieure, rouge sur rouge ou noir sur noir.
rules-build-down-any = Dans une colonne, une carte se pose sur la valeur juste supérieure, quelle que soit la couleur.
rules-build-up-any = Dans une colonne, une carte se pose sur la valeur juste inférieure, quelle que soit la couleur.
rules-build-either-any = Dans une colonne, une carte se pose sur la valeur juste supérieure ou inférieure, quelle que soit la couleur.
rules-space-any = Toute carte peut occuper une colonne vide.
rules-space-king = Seul un roi peut occuper une colonne vide.
rules-space-last-rank = Seule la valeur qui monte en dernier peut occuper une colonne vide.
rules-space-nothing = Une colonne vide reste vide.
rules-uncovered-turns = Une carte cachée se retourne dès qu’elle est dégagée.
rules-columns =
    { $count ->
        [one] Il y a { $count } colonne.
       *[other] Il y a { $count } colonnes.
    }
rules-no-cells = Il n’y a pas de cellule.
rules-cells =
    { $count ->
        [one] Il y a { $count } cellule. Elle garde la carte de votre choix jusqu’à ce que vous la repreniez.
       *[other] Il y a { $count } cellules. Chacune garde la carte de votre choix jusqu’à ce que vous la repreniez.
    }
rules-reserve-top = La carte du dessus de la réserve est jouable, mais rien ne retourne à la réserve.
rules-reserve-any = Toute carte de la réserve est jouable, mais rien ne retourne à la réserve.
rules-reserve-fills = Tant qu’elle n’est pas épuisée, la réserve comble d’elle-même les colonnes vides.
rules-stock-and-waste-play = Les cartes du dessus de la pioche et du rebut sont jouables.
rules-waste-plays = Seule la carte du dessus du rebut est jouable.
rules-draw =
    { $count ->
        [one] Piochez { $count } carte à la fois.
       *[other] Piochez { $count } cartes à la fois.
    }
rules-endless-passes = Quand la pioche est épuisée, retournez le rebut, autant de fois que vous voulez.
rules-one-pass = Il n’y a qu’un tour de pioche.
rules-draw-to-discard = À tout moment, vous pouvez piocher une carte, qui va sur la défausse. Il n’y a qu’un tour de pioche.
rules-passes = Quand la pioche est épuisée, retournez le rebut. Vous avez droit à { $count } tours de pioche.
rules-deal-row-if-full = La pioche distribue une carte sur chaque colonne, à condition qu’aucune ne soit vide.
rules-deal-row = La pioche distribue une carte sur chaque colonne, quand vous le voulez.
rules-redeal = Une redonne mélange les cartes des colonnes et en redistribue { $count } par colonne.
rules-redeals =
    { $count ->
        [one] Vous avez droit à { $count } redonne.
       *[other] Vous avez droit à { $count } redonnes.
    }
rules-move-one = Les cartes se déplacent une par une.
rules-move-run = Une suite visible se déplace d’un bloc, quelle que soit sa longueur.
rules-move-suit-run = Une suite se déplace d’un bloc si elle est d’une seule couleur.
rules-move-whole-column = Vous pouvez déplacer la dernière carte d’une colonne, ou la colonne entière.
rules-move-any-group = Toute carte visible peut se déplacer, avec toutes celles qui la couvrent.
rules-room-cells-and-spaces = Une suite se déplace d’un coup s’il y a la place de le faire carte par carte : une carte de plus que de cellules libres, le tout doublé pour chaque colonne vide. La colonne vide d’arrivée ne compte pas.
rules-room-cells = Une suite se déplace d’un coup s’il y a la place de le faire carte par carte : une carte de plus que de cellules libres.
rules-room-spaces = Une suite se déplace d’un coup s’il y a la place de le faire carte par carte : une carte, nombre doublé pour chaque colonne vide. La colonne vide d’arrivée ne compte pas.
rules-room-none = Une suite se déplace d’un coup s’il y a la place de le faire carte par carte : ici, une seule carte.
rules-take-back = La carte du dessus d’une fondation peut revenir en jeu.
rules-no-take-back = Une carte montée sur une fondation y reste.

## The list of controls, and the first tips

controls-drag = Glisser
controls-tap = Toucher
controls-tap-stock = Toucher la pioche
controls-hold = Maintenir
controls-click = Clic
controls-click-stock = Clic sur la pioche
controls-double-click = Double-clic
controls-right-button = Bouton droit
controls-title = Commandes : { $game }
controls-touch = Tactile
controls-mouse = Souris
controls-cursor = Curseur
controls-typing-moves = Coups au clavier
controls-at-any-time = À tout moment
controls-deal-row = Distribuer une carte par colonne
controls-redeal = Mélanger et redistribuer
controls-draw = Piocher
controls-draw-or-pair = Piocher ou retourner le rebut. Si une carte est choisie, l’associer à celle de la pioche
controls-draw-or-turn = Piocher ou retourner le rebut
controls-move-run = Déplacer une carte ou une suite
controls-move-a-card = Déplacer une carte
controls-best-move = Jouer le meilleur coup
controls-see-buried = Voir une carte enfouie, ou les cartes qu’attend une fondation
controls-choose-and-place = Choisir une carte, puis sa destination
controls-play-exposed = Jouer une carte libre, ou maintenir pour voir une carte enfouie
controls-move-the-cursor = Déplacer le curseur
controls-pick-up-run = Prendre, ou poser la suite qui convient
controls-pick-up = Prendre ou poser
controls-run-length = Raccourcir ou allonger la suite tenue
controls-column = Une colonne. Tapez une pile, puis une autre
controls-cell = Une cellule
controls-reserve = Une carte de la réserve
controls-waste = La carte du dessus du rebut
controls-send-home = Monter la carte choisie
controls-king-foundation = Une fondation décroissante
controls-foundation = Une fondation, pour y reprendre une carte
controls-to-cell = Mettre la carte choisie en cellule, ou choisir une carte en cellule
controls-recount = Corriger le nombre de cartes tout juste posées dans une colonne vide
controls-hint = Sans carte choisie : un indice. Une seconde fois : le jouer
controls-send-all = Monter tout ce qui peut l’être, ou finir la partie
controls-light-up = Maintenir pour éclairer les prochaines cartes à monter
controls-copy-and-paste = Copier le lien de la partie. Coller un lien, une position ou une solution
controls-escape = Remettre les cartes, ou ouvrir le menu
tip-drag = Faites glisser une carte, ou cliquez dessus puis sur sa destination. Un double-clic joue le meilleur coup.
tip-buried = Maintenez le bouton droit pour voir une carte enfouie. Survolez une fondation pour repérer ce qu’elle attend.
tip-undo = Annulez à volonté : chaque coup est enregistré. Les règles et les touches sont dans le menu.
tip-touch-tap = Touchez une carte pour la jouer, ou faites-la glisser.
tip-touch-buried = Gardez le doigt sur une carte enfouie pour la voir.
tip-touch-undo = Annulez à volonté : chaque coup est enregistré.
tip-next = Astuce suivante
tip-number = Astuce { $number } sur { $total }

## Lessons

lessons-step = { $lesson } : étape { $number } sur { $total }
lessons-another-way = { $lesson } : autre voie
lessons-astray = Ce n’est pas le coup de la leçon. Annulez-le pour la poursuivre, ou continuez à votre façon.
lessons-leave = Quitter la leçon
lessons-offer = Vous découvrez { $game } ? Apprenez en jouant.
lessons-teach-me = Apprendre
lessons-offer-strategy = Cinq courtes leçons pour apprendre à bien jouer.
lessons-show-them = Les voir
lessons-no-thanks = Non merci
lessons-offer-on-pad = Voyez « Leçons » dans le menu.
lessons-done-spoken = { $lesson }, leçon terminée
lessons-learn-a-game = Apprendre un jeu
lessons-improve = Progresser à FreeCell
lessons-note = Une leçon dure deux ou trois minutes. Pendant ce temps, votre partie vous attend.
lessons-well-done = Bravo !
lessons-next-lesson = Leçon suivante
lessons-all-done = Vous avez terminé les cinq leçons de stratégie.
lessons-rules-learnt = Vous savez jouer à { $game }. Le bouton « Indice » vous aide dans tous les jeux, et les règles complètes sont dans le menu.
lessons-play = Jouer à { $game }
lessons-next-is = Prochaine leçon : « { $lesson } ».

## The steps of the lessons. Each is about one position, so keep its cards as they are. A step has room
## for about 220 letters.

lesson-freecell-1 = Pour gagner, montez chaque couleur sur sa fondation, de l’as au roi. Commencez par y poser l’as de pique.
lesson-freecell-2 = Dans une colonne, une carte se pose sur la valeur juste supérieure, en alternant rouge et noir. Posez le 8 rouge sur le 9 noir.
lesson-freecell-3 = Le 2 de pique est monté tout seul. La dame de cœur couvre un as. Mettez-la dans une cellule : chacune peut garder une carte, n’importe laquelle.
lesson-freecell-4 = Des cartes qui se suivent se déplacent ensemble tant qu’il reste des cellules libres. Posez le 9 noir, avec son 8, sur le 10 rouge.
lesson-freecell-5 = Une carte peut ressortir de sa cellule. Posez la dame sur le roi noir : la cellule sera de nouveau libre.
lesson-freecell-6 = Le 6 noir est seul dans sa colonne. Posez-le sur le 7 rouge.
lesson-freecell-7 = Une colonne vide accepte toute carte ou toute suite. Mettez-y le roi noir, avec sa dame.
lesson-freecell-end = À vous de finir la partie. Dégagez l’as de trèfle et le 2 de carreau. « Annuler » et « Indice » sont toujours là.
lesson-klondike-1 = Pour gagner, montez chaque couleur sur sa fondation, de l’as au roi. Trois sont commencées. Ouvrez la quatrième avec l’as de pique.
lesson-klondike-2 = Une carte cachée se retourne dès qu’elle est dégagée. Dans une colonne, une carte se pose sur la valeur juste supérieure, en alternant rouge et noir. Posez le 8 rouge sur le 9 noir.
lesson-klondike-3 = Les autres cartes sont dans la pioche. Piochez-en une.
lesson-klondike-4 = Vous pouvez jouer la carte piochée. Posez le 7 noir sur le 8 rouge.
lesson-klondike-5 = Des cartes qui se suivent se déplacent ensemble. Posez le 9 noir, avec ses cartes, sur le 10 rouge.
lesson-klondike-6 = Posez maintenant les quatre cartes sur le valet noir. Leur colonne sera vide.
lesson-klondike-7 = Seul un roi peut occuper une colonne vide. Mettez-y le roi de trèfle.
lesson-klondike-8 = Piochez encore. Une carte monte toute seule quand aucune autre n’a besoin d’elle.
lesson-klondike-end = À vous de finir la partie en retournant toutes les cartes. Quand la pioche est vide, vous pouvez en refaire le tour.
lesson-spider-1 = Pour gagner, formez huit suites du roi à l’as. Cinq sont déjà faites. Une carte se pose sur la valeur juste supérieure : posez le 5 sur le 6 de la deuxième colonne.
lesson-spider-2 = Une carte cachée se retourne dès qu’elle est dégagée. Des cartes qui se suivent se déplacent ensemble : posez le 7, le 6 et le 5 sur le 8 de la première colonne.
lesson-spider-3 = Allongez cette suite avec le 4, le 3 et le 2.
lesson-spider-4 = Ajoutez l’as. Une suite complète, du roi à l’as, quitte la table.
lesson-spider-5 = Une colonne vide accepte toute carte ou toute suite. Mettez-y le roi, la dame et le valet, pour retourner la carte qu’ils couvrent.
lesson-spider-6 = La pioche distribue une carte sur chaque colonne, à condition qu’aucune ne soit vide. Distribuez maintenant.
lesson-spider-end = À vous de former les deux dernières suites. Avec plusieurs couleurs, seules les cartes d’une même couleur se déplacent ensemble.
lesson-pyramid-1 = Pour gagner, démontez la pyramide. Deux cartes libres se retirent si leur somme fait 13. Associez le 6 et le 7.
lesson-pyramid-2 = L’as vaut 1, le valet 11 et la dame 12. Associez l’as et la dame.
lesson-pyramid-3 = Le roi vaut 13 : il se retire donc seul. Prenez le roi.
lesson-pyramid-4 = La carte du dessus de la pioche est jouable aussi. Associez ce 8 et le 5.
lesson-pyramid-5 = Rien ne va avec la dame pour l’instant. Piochez pour l’envoyer au rebut et voir la carte suivante.
lesson-pyramid-6 = Associez le 3 de la pioche et le 10.
lesson-pyramid-7 = Une carte est libre quand les deux qui la couvraient sont parties. Associez le valet et le 2 voisin.
lesson-pyramid-8 = La carte du dessus du rebut reste jouable. Associez la dame et l’as.
lesson-pyramid-end = À vous de démonter la pyramide. Vous avez droit à trois tours de pioche.
lesson-tripeaks-1 = Pour gagner, rasez les trois pics. Prenez une carte de valeur juste supérieure ou inférieure à la dernière, quelle que soit sa couleur. Ici, c’est un 5 : prenez le 6.
lesson-tripeaks-2 = La dernière carte est maintenant le 6. Prenez le 7 qui était à côté de lui.
lesson-tripeaks-3 = Une carte se retourne quand les deux qui la couvraient sont parties. Continuez avec le 8.
lesson-tripeaks-4 = Vous pouvez aussi redescendre. Prenez l’autre 7.
lesson-tripeaks-5 = Aucun 6 ni aucun 8 n’est libre. Piochez une carte et repartez de celle-ci.
lesson-tripeaks-6 = Le roi et le valet vont tous deux sur la dame. Visez la série la plus longue : prenez le roi.
lesson-tripeaks-7 = Le roi et l’as se suivent. Prenez l’as.
lesson-tripeaks-end = À vous de raser les pics. Il n’y a qu’un tour de pioche, alors faites de longues séries.
lesson-low-cards-title = Dégager les petites cartes
lesson-low-cards-1 = Avant de jouer, repérez les prochaines cartes à monter : ici, les quatre 4. Commencez par un 4 qui ne coûte aucune cellule. Le 9 rouge couvre le 4 de pique et va sur le 10 noir.
lesson-low-cards-2 = Un bon coup en amène souvent un autre. Le 8 noir couvre le 4 de cœur, et il a maintenant une place.
lesson-low-cards-3 = Le 7 rouge couvre le 4 de trèfle. Ajoutez-le à la même suite.
lesson-low-cards-end = Vous avez libéré trois 4 sans utiliser de cellule. Il vous reste donc de la place pour dégager le dernier. Finissez la partie.
lesson-free-cells-title = Garder ses cellules libres
lesson-free-cells-1 = Chaque carte en cellule complique les coups suivants. Videz une cellule dès que possible : la dame noire va sur le roi rouge.
lesson-free-cells-2 = Cherchez une colonne avant d’utiliser une cellule. Le 8 rouge couvre un 5 et va sur le 9 noir.
lesson-free-cells-3 = Utilisez les cellules quand vous voyez ce que vous y gagnez. Deux cartes couvrent le 5 de cœur. Mettez le roi de carreau en cellule.
lesson-free-cells-4 = Mettez aussi le 10 rouge en cellule. Le 5 monte alors et découvre un 8 noir.
lesson-free-cells-5 = Ce 8 accepte le 7 rouge : vous récupérez aussitôt une cellule.
lesson-free-cells-end = Dégagez maintenant le 5 de carreau et finissez la partie.
lesson-empty-column-title = Vider une colonne
lesson-empty-column-1 = Une colonne vide vaut mieux qu’une cellule, car elle accueille toute une suite. Cherchez une colonne courte. La première n’a que deux cartes, et le 7 rouge va sur le 8 noir.
lesson-empty-column-2 = Posez le valet noir sur la dame rouge, et la colonne sera vide.
lesson-empty-column-3 = Réservez une colonne vide à ce qui ne va nulle part ailleurs. Le roi noir et sa suite couvrent un 5. Déplacez ces trois cartes dans la colonne vide.
lesson-empty-column-end = Trois cartes déplacées, sans aucune cellule. Dégagez maintenant les autres 5 et finissez la partie.
lesson-long-runs-title = Déplacer de longues suites
lesson-long-runs-1 = En réalité, une suite se déplace carte par carte, via les cellules. Vous déplacez donc une carte de plus que vous n’avez de cellules libres. Il en reste une : posez le 9 rouge et le 8 noir sur le 10 noir.
lesson-long-runs-2 = La suite de la dame rouge compte trois cartes : il faut deux cellules libres. Libérez-en une en posant le 7 rouge sur le 8 noir.
lesson-long-runs-3 = La barre du haut indique combien de cartes se déplacent à la fois : 3, maintenant. Posez la suite de la dame sur le roi noir.
lesson-long-runs-4 = La suite du valet rouge compte six cartes. Une colonne vide double le nombre de cartes déplaçables : posez donc le 6 noir isolé sur le 7 rouge.
lesson-long-runs-5 = Avec deux cellules libres et une colonne vide, on déplace six cartes. Posez la suite du valet sur la dame noire.
lesson-long-runs-end = La colonne d’arrivée ne compte pas comme place libre. Dégagez maintenant le 5 de trèfle et finissez la partie.
lesson-not-too-soon-title = Ne pas monter trop tôt
lesson-not-too-soon-1 = Le 7 rouge pourrait monter, mais une carte montée ne sert plus d’appui. Or le 6 noir en a besoin. Posez le 6 sur le 7 : vous dégagez un 4 sans utiliser votre dernière cellule.
lesson-not-too-soon-2 = Le 5 rouge peut monter. Seul un 4 noir pourrait s’y poser, et les deux 4 noirs peuvent monter eux aussi. Montez donc le 5.
lesson-not-too-soon-end = Gardez une carte rouge en jeu tant qu’une noire plus petite cherche une place, et inversement. La montée auto fait de même. Finissez maintenant la partie.

## The daily set: six games for each date

daily-bronze = Bronze
    .de = de bronze
daily-silver = Argent
    .de = d’argent
daily-gold = Or
    .de = d’or
daily-perfect = Sans-faute
    .de = du sans-faute
daily-missed-by-help = vous avez eu de l’aide sur cette donne
daily-missed-by-date = votre victoire sans aide n’est venue qu’un autre jour
daily-at-par =
    { $count ->
        [one] { $time }, { $count } coup (par)
       *[other] { $time }, { $count } coups (par)
    }
daily-off-par =
    { $count ->
        [one] { $time }, { $count } coup (par { $difference })
       *[other] { $time }, { $count } coups (par { $difference })
    }
daily-copied-with-help = { $game } { $figures }, avec aide
daily-copied-win = { $game } { $figures }
daily-copied-title = FreeCell, défis du { $date }
daily-copied-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
daily-level = Niveau { $number } sur 7
daily-finish-in = À finir en { $count } coups
daily-won-with-help = gagné avec aide
daily-won = gagné
daily-not-won = non gagné
daily-in-progress = En cours
daily-missed-spoken = Ne compte pas dans une série : { $cause }
daily-month = Mois
daily-day-in-streak-spoken =
    { $count ->
        [one] { $date }, { $count } victoire sur 6, dans une série
       *[other] { $date }, { $count } victoires sur 6, dans une série
    }
daily-day-spoken =
    { $count ->
        [one] { $date }, { $count } victoire sur 6
       *[other] { $date }, { $count } victoires sur 6
    }
daily-puzzle-used-up = Vous avez joué vos { $count } coups. Annulez ou recommencez.
daily-puzzle-task = Finissez en { $count } coups. Les cartes qui montent toutes seules ne comptent pas.
daily-puzzle-left =
    { $count ->
        [one] Il vous reste { $count } coup pour finir.
       *[other] Il vous reste { $count } coups pour finir.
    }
daily-puzzle-too-long = Vous avez fini en { $count } coups, mais le casse-tête en demande { $most }. Cherchez plus court.
daily-start-again = Recommencer
daily-try-again = Réessayer
daily-nearly = Presque !
daily-play-today = { $game } du jour
daily-play = Jouer : { $game }
daily-today = Aujourd’hui
daily-copy-result = Copier le résultat
daily-copied = Résultat copié
daily-streak-note = Pour faire une série, gagnez un défi par jour sans aide.
daily-every-game-won = Tout est gagné
daily-no-medal-yet = Pas de médaille
daily-day-missed = Le { $date } ne compte pas dans une série : { $cause }.
daily-next-medal = { $medal } : { $won } sur { $needed }
daily-medal = Médaille { FORM($medal, "de") }
daily-best-streak =
    { $count ->
        [one] Record : { $count } jour
       *[other] Record : { $count } jours
    }
daily-streak-explained = Les jours d’affilée où vous avez gagné un défi sans aide.
daily-calendar = Calendrier
daily-win-missed = Cette victoire ne compte pas pour la série de jours : { $cause }.
daily-streak-is =
    { $count ->
        [one] Votre série est de { $count } jour.
       *[other] Votre série est de { $count } jours.
    }
daily-new-medal = Vous décrochez la médaille { FORM($medal, "de") } pour le mois { FORM($month, "de") }.

## The review of a game, and a game that a friend has sent

review-is-help = Une analyse compte comme une aide. Si vous gagnez de nouveau cette donne aujourd’hui, la victoire n’établira pas de record.
review-button-explained = Compte comme une aide si vous rejouez cette donne aujourd’hui
review-of-deal = Analyse : { $deal }
review-damaged = L’enregistrement de cette partie est endommagé : impossible de la revoir.
review-timeline-spoken = Chronologie : { $summary }
review-watch = Regarder
review-step-back = Reculer
review-step-on = Avancer
review-next-mark = Point suivant
review-race-this-game = Défier cette partie
review-play-from-here = Jouer d’ici
review-legend-hidden = Chaque barre estime les coups restants, pour qui verrait les cartes cachées.
review-legend-no-marks = Chaque barre estime les coups restants. Aucun coup ne semble coûteux.
review-legend = Chaque barre estime les coups restants. Un point signale un coup coûteux.
review-step-pending = Étape { $number } sur { $total } : calcul en cours…
review-step-won = Étape { $number } sur { $total } : victoire
review-step-estimate =
    { $count ->
        [one] Étape { $number } sur { $total } : encore { $count } coup environ
       *[other] Étape { $number } sur { $total } : encore { $count } coups environ
    }
review-step-lost = Étape { $number } sur { $total } : sans solution
review-step-unknown = Étape { $number } sur { $total } : issue incertaine
review-bad-luck = Le coup suivant ({ $move }) était raisonnable, mais les cartes cachées étaient mal placées. Pas de chance.
review-autoplay-lost = Le coup suivant ({ $move }) était bon, mais la montée auto a ensuite fait perdre la partie.
review-move-or-autoplay-lost = Le coup suivant ({ $move }), ou la montée auto juste après, a fait perdre la partie. Mieux : { $better }.
review-move-lost = Le coup suivant ({ $move }) a fait perdre la partie. Mieux : { $better }.
review-move-may-have-lost = Le coup suivant ({ $move }) a peut-être fait perdre la partie. Mieux : { $better }.
review-move-cost =
    { $count ->
        [one] Le coup suivant ({ $move }) a coûté environ { $count } coup. Mieux : { $better }.
       *[other] Le coup suivant ({ $move }) a coûté environ { $count } coups. Mieux : { $better }.
    }
invitation-took-time-with-help = En { $time } et { $count } coups, avec l’aide du coach.
invitation-took-time = En { $time } et { $count } coups.
invitation-took-with-help = En { $count } coups, avec l’aide du coach.
invitation-took = En { $count } coups.
invitation-friend-won = Un ami a gagné { $title }
invitation-own-game-kept = Quel que soit votre choix, votre partie est conservée.
invitation-watching-is-help = Regarder compte comme une aide : { $cost }.
invitation-not-now = Plus tard
invitation-watch-it = Regarder
invitation-race-it = Défier
invitation-title = Partie partagée

## A race against a recorded game

race-relaxed = Tranquille
race-brisk = Vif
race-expert = Expert
race-you = Vous
race-friend = Adversaire
race-your-best = Votre record
race-hide-table = Cacher la table
race-show-table = Voir la table
race-move-to-start = À vous de jouer
race-cards-home = Cartes montées
race-table-spoken = La table adverse
race-score-spoken =
    { $count ->
        [one] { $who } : { $count } carte montée
       *[other] { $who } : { $count } cartes montées
    }
race-time-with-tenths = { $time },{ $tenths }
race-coach-helped = Vous avez eu l’aide du coach.
race-computer-is-help = Affronter l’ordinateur compte comme une aide : cette victoire n’établit pas de record.
race-both-helped = Les deux camps ont eu de l’aide.
race-you-helped = Vous avez eu de l’aide.
race-friend-helped = Votre adversaire a eu de l’aide.
race-earlier-helped = Vous aviez eu de l’aide dans votre ancienne partie.
race-won = Course gagnée !
race-drawn = Ex æquo !
race-lost = Deuxième, cette fois
race-send-back = Copier le lien à renvoyer
race-again = Revanche
race-other-rivals = Autres rivaux
race-pace = { $count } secondes par coup
race-computer-on = L’ordinateur, sur { $title }
race-computer-shows = L’ordinateur vous montre comment gagner. Cela compte comme une aide : { $cost }.
race-computer-sees-and-shows = L’ordinateur voit les cartes cachées et vous montre comment gagner. Cela compte comme une aide : { $cost }.
race-yourself = Vous-même
race-best-here = Votre record sur cette donne
race-fastest = Votre meilleur temps récent
race-no-best = Gagnez une partie sans aide pour pouvoir la défier.
race-a-friend = Vos amis
race-friend-note = Ouvrez ou collez le lien d’une de leurs victoires.
race-show-rival = Afficher la table adverse
race-paste-a-link = Coller un lien
race-no-win = L’ordinateur n’a pas trouvé comment gagner cette donne et déclare forfait.
race-getting-ready = L’ordinateur se prépare…

## A live race, in which two to four players share the window

live-resume = Reprendre le face-à-face
seat-blue = Azur
seat-pink = Rose
seat-white = Blanc
seat-orange = Orange
live-mouse = Souris
live-keys = Clavier
live-touch = Tactile
live-one-game = Une manche
live-best-of-3 = En 3 manches
live-best-of-5 = En 5 manches
live-gave-up = Abandon à { $percent } %
live-place-in-match =
    { $count ->
        [one] Manche { $number }, match en { $count } gagnante
       *[other] Manche { $number }, match en { $count } gagnantes
    }
live-games-won = Manches gagnées : { $won }
live-chart-spoken = La progression de chaque camp au fil du temps
live-no-hints = Pas d’indice en face-à-face
live-match = Match
live-time-limit = Temps limite
live-start = Démarrer
live-join = Rejoindre
live-handicap = Handicap
live-how-to-join-by-touch = Chaque personne touche « Rejoindre » de son côté, ou appuie sur un bouton de manette.
live-how-to-join = Pour participer, appuyez sur un bouton de manette ou sur Espace, ou cliquez sur « Rejoindre ».
live-window-too-small = La fenêtre est trop petite pour { $count } tables de ce jeu. Les cartes seront peu lisibles.
live-join-as = Prendre la place { $seat }
live-computer-as = Ordinateur à la place { $seat }
live-free-seat = Libérer la place { $seat }
live-time-left = Encore { $time }
live-result = Résultat
live-time-is-up = Temps écoulé
live-undo-for = Annuler pour { $seat }
live-send-home-for = Tout monter pour { $seat }
live-starts-in =
    { $count ->
        [one] { $seat } démarre dans { $count } seconde
       *[other] { $seat } démarre dans { $count } secondes
    }
live-wins-in = { $seat } gagne en { $time }
live-gives-up = { $seat } abandonne
live-no-gamepad = { $seat } n’a plus de manette. Rebranchez-la, ou appuyez sur un bouton de celle qui la remplacera.
live-paused = En pause
live-give-up = Abandonner
live-put-away = Mettre de côté
live-end-this-game = Arrêter la manche
live-pause-note = Un face-à-face mis de côté se reprend depuis le menu. Si vous arrêtez la manche, la personne en tête gagne.
live-a-draw = Égalité
live-rematch = Revanche
live-next-game = Manche suivante
live-new-race = Nouveau match
live-wins-game = { $seat } gagne la manche { $number }
live-wins-match = { $seat } gagne le match !
live-wins = { $seat } gagne !
live-review = Analyser la partie du camp { $seat }
live-stuck = Aucun coup possible. Annulez, ou mettez en pause pour abandonner

## Sharing a game, and pasting one

share-site = Les liens s’ouvrent sur { $site }.
share-own-site = Les liens s’ouvrent sur ce site.
share-no-site = Aucun site n’est défini : un lien est donc un code à coller dans le jeu.
share-forget-the-site = Oublier le site
share-link-note = Un lien contient cette partie, avec ses coups et leurs temps. Vos amis peuvent la poursuivre ou, si vous l’avez gagnée, la regarder ou la défier.
share-copy-board = Copier la position
share-copy-moves = Copier les coups
share-open = Ouvrir
share-paste-note = Collez un lien, une position ou une solution de cette donne. Votre partie est conservée.
share-paste = Coller
share-site-heading = Site
share-choose-site = Pour choisir un site, copiez son adresse, puis appuyez sur le bouton « Coller ».
share-link-not-copied = Lien non copié : { $cause }
share-link-copied = Lien copié
share-code-not-copied = Code de la partie non copié : { $cause }
share-code-copied = Code de la partie copié. Vos amis peuvent le coller dans le jeu.
share-board-copied = Position copiée
share-moves-not-copied = Coups non copiés : { $detail }
share-moves-copied = Coups copiés
paste-cannot-open = Impossible d’ouvrir cela ici
paste-too-long = Le texte collé dépasse la limite de 1 Mo
paste-bad-link = Impossible d’ouvrir ce lien : { $cause }
paste-bad-solution = Impossible de lire cette solution : { $detail }
paste-bad-board = Ce n’est ni un lien, ni une solution, ni une position. Lu comme une position : { $detail }
paste-illegal-move = Ces coups ne correspondent pas à cette partie. Le coup { $number } ({ $written }) est interdit. { $refusal }
link-missing = il ne contient aucun code de partie, qui commence par { $prefix }1-, { $prefix }2- ou { $prefix }3-
link-too-long = il dépasse la limite de 16 000 caractères
link-newer = il vient d’une version plus récente du jeu
link-damaged = il a été tronqué ou modifié ; redemandez-le
paste-clipboard-refused = Refus du presse-papiers : { $detail }
paste-no-clipboard = Le jeu n’a pas accès au presse-papiers. Il lui faut Xwayland, ou un compositeur doté du protocole data-control.
paste-no-text = Le presse-papiers ne contient pas de texte

## Statistics. The captions of figures share a line four at a time.

time-short-seconds = { $number }s
time-short-minutes = { $number }min
time-short-hours = { $number }h
time-seconds = { $number } s
time-minutes = { $number } min
time-hours-and-minutes = { $hours } h { $minutes } min
time-hours = { $number } h
statistics-with-help = Avec aide
statistics-with-help-explained = Les victoires après un indice, un rembobinage ou une analyse de la donne. Elles n’établissent pas de record.
statistics-streak-explained = Vos victoires depuis votre dernière défaite. Une victoire avec aide ne prolonge ni n’interrompt la série.
statistics-best-streak = Série record
statistics-fewest-moves = Coups record
statistics-recent-games = Parties récentes
statistics-lost = Perdues
statistics-result-won = Gagnée
statistics-result-lost = Perdue
statistics-reset = Effacer…
statistics-deals-won = Donnes gagnées
statistics-days-won = Jours gagnés
statistics-best-daily-streak = Record de jours
statistics-daily-deals = Donnes du jour
statistics-no-games = Les parties terminées apparaîtront ici.
statistics-recent-explained = Chaque barre est une partie, la plus récente à droite. Plus elle est haute, plus la partie a duré.
statistics-reset-title = Effacer les statistiques ?
statistics-erase-them = Effacer
statistics-keep-them = Conserver
statistics-in-progress =
    { $count ->
        [one] { $count } partie en cours, pas encore comptée.
       *[other] { $count } parties en cours, pas encore comptées.
    }
statistics-longest = Maximum : { $time }
statistics-recent-spoken = Victoires récentes : { $won } sur { $count }
statistics-reset-question =
    { $count ->
        [one] Les statistiques, l’historique et les donnes gagnées du jeu { $rules } seront effacés ({ $count } partie). C’est définitif.
       *[other] Les statistiques, l’historique et les donnes gagnées du jeu { $rules } seront effacés ({ $count } parties). C’est définitif.
    }
statistics-none-played = Chaque partie gagnée ou abandonnée apparaîtra ici.
statistics-untried =
    { $count ->
        [one] Encore { $count } jeu à découvrir.
       *[other] Encore { $count } jeux à découvrir.
    }
statistics-line-spoken =
    { $count ->
        [one] { $rules } : { $count } partie, { $percent } % de victoires
       *[other] { $rules } : { $count } parties, { $percent } % de victoires
    }
statistics-best-time-spoken = meilleur temps { $time }
statistics-time-played-spoken = temps de jeu { $duration }
chart-games-played = Parties jouées
chart-average-time = Temps moyen
chart-average-moves = Coups en moyenne
chart-moves-against-par = Écart au par
chart-win-rate-explained = La part de vos parties terminées que vous avez gagnées sans aide.
chart-played-explained = Les parties gagnées ou abandonnées. Les parties annexes ne comptent pas.
chart-time-explained = La durée d’une victoire sans aide. Plus c’est bas, mieux c’est.
chart-moves-explained = Le nombre de coups d’une victoire sans aide. Plus c’est bas, mieux c’est.
chart-par-explained = Les coups joués en plus du par lors d’une victoire. Le par est la plus courte solution que trouve le coach.
chart-time-played-explained = Le temps cumulé de toutes vos parties terminées.
chart-no-games = Aucune partie sur cette période
chart-no-wins = Aucune victoire sur cette période
chart-no-par = Aucune victoire avec un par sur cette période
chart-at-par = dans le par
chart-adding-up = Calcul…
chart-over-par =
    { $count ->
        [one] { $count } coup de plus
       *[other] { $count } coups de plus
    }
chart-under-par =
    { $count ->
        [one] { $count } coup de moins
       *[other] { $count } coups de moins
    }
chart-figure-spoken = { $label } : { $value }.
chart-months-of-one-year = { $from } – { $to } { $year }
chart-months-of-two-years = { $from } { $from-year } – { $to } { $year }
chart-months = Période
statistics-microsoft-deals = Les 32 000 de Microsoft
statistics-first-deals = Les 32 000 premières donnes
statistics-count-won =
    { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }
statistics-share-won =
    { $count ->
        [one] { $rules } : { $count } gagnée sur { $total }
       *[other] { $rules } : { $count } gagnées sur { $total }
    }
statistics-deal-won-spoken = Donne { $deal }, gagnée
statistics-deal-not-won-spoken = Donne { $deal }, non gagnée
history-unreadable = Impossible de lire cette partie.
history-reading = Lecture…
history-daily = Défi
history-helped = Aidée
history-deal-again = Rejouer
history-size =
    { $count ->
        [one] { $rules } : { $count } partie
       *[other] { $rules } : { $count } parties
    }
history-daily-line-spoken =
    { $count ->
        [one] { $result } : { $deal }, donne du jour, le { $date }, en { $time } et { $count } coup. Rejouer
       *[other] { $result } : { $deal }, donne du jour, le { $date }, en { $time } et { $count } coups. Rejouer
    }
history-line-spoken =
    { $count ->
        [one] { $result } : { $deal }, le { $date }, en { $time } et { $count } coup. Rejouer
       *[other] { $result } : { $deal }, le { $date }, en { $time } et { $count } coups. Rejouer
    }

## Themes

themes-installed = Le thème « { $name } » est installé
themes-not-installed-because = Impossible d’installer ce thème : { $cause }
themes-not-installed = Impossible d’installer ce thème
themes-change = Changer
themes-all = Tout
themes-deck = Cartes
themes-back = Dos
themes-table = Tapis
themes-index-overlay = Grands index sur les autres paquets
themes-remove = Supprimer
themes-add = Ajouter un thème zip…
themes-add-folder = Ajouter un dossier…
themes-add-folder-explained = Installe le dossier d’un thème, ou d’un paquet de cartes KDE ou PySolFC
themes-add-file = Ajouter un fichier…
themes-add-file-explained = Installe un thème zippé, ou un paquet de cartes KDE ou GNOME
themes-remove-title = Supprimer le thème ?
themes-remove-it = Supprimer
themes-keep-it = Conserver
themes-built-in = Intégrés
themes-yours = Les vôtres
themes-from-system = De KDE et GNOME
themes-credits = Dessiné pour FreeCell. MIT ou Apache-2.0.
themes-remove-question = « { $name } » sera effacé de ce navigateur. Tout thème qui en dépend cessera de fonctionner.
theme-classic = Classique
theme-deco = Art déco
theme-garden = Jardin
theme-koi = Koï
theme-mosaic = Mosaïque
theme-sunset = Crépuscule
theme-walnut = Noyer
theme-large-print = Gros caractères
theme-midnight = Minuit
theme-pixel = Pixel
themes-unreadable = « { $name } » est illisible
themes-empty-file = le fichier est vide
themes-not-a-theme = il faut le dossier ou le zip d’un thème, ou un paquet de cartes KDE, GNOME ou PySolFC
themes-no-such-theme = aucun thème ne s’appelle « { $name } »
themes-missing-file = il manque le fichier « { $name } »
themes-name-taken = un thème s’appelle déjà « { $name } »

## Files, and the profile, which moves a player's games to another device

io-not-found = ce fichier ou ce dossier n’existe pas
io-no-permission = vous n’avez pas les droits nécessaires
io-disk-full = le disque est plein
io-read-only = le disque est en lecture seule
io-name-taken = un autre fichier ou dossier porte ce nom
io-not-a-folder = un fichier se trouve là où il faudrait un dossier
io-is-a-folder = c’est un dossier, pas un fichier
io-bad-name = son nom est trop long ou interdit sur ce disque
io-too-large = il est trop volumineux pour ce disque
io-busy = un autre programme l’utilise
io-no-memory = la mémoire est insuffisante
io-other = le système n’a pas pu le lire ou l’écrire
file-saved = Enregistré sous { $path }
file-not-imported = Impossible d’importer « { $name } » : { $cause }
file-empty = il est vide
file-not-zipped = un thème ou un paquet de cartes doit être zippé avec tous ses fichiers
file-misnamed-theme = le fichier d’un thème doit s’appeler theme.ron
file-false-zip = son nom finit par .zip, mais c’est un autre type de fichier
file-unknown-kind = ce n’est ni un thème, ni un paquet de cartes, ni un jeu, ni un profil
profile-about = Vos parties, statistiques et paramètres tiennent dans un seul fichier, à importer dans tout navigateur ou sur tout ordinateur.
profile-about-import = L’import ajoute les parties du fichier aux vôtres, sans en perdre aucune. Il remplace vos paramètres.
profile-keep-an-export = Effacer les données de ce site supprime le profil : gardez-en un export.
profile-import = Importer…
profile-export = Exporter
profile-not-exported = Impossible d’exporter le profil : { $cause }
profile-not-imported = Impossible d’importer le profil : { $cause }
profile-question-title = Importer ce profil ?
profile-question = Les parties de ce profil s’ajouteront aux vôtres. Ses paramètres sont différents et remplaceront les vôtres, sauf si vous les gardez.
profile-keep-my-settings = Garder les miens
profile-replace-them = Remplacer
profile-too-large = il dépasse la limite de { $limit } Mio par profil
profile-newer = il vient d’une version plus récente du jeu
profile-damaged = ce n’est pas un profil, ou il est endommagé : { $detail }
profile-storage-full = le stockage est plein
profile-storage-failed = le jeu ne peut pas lire ou écrire ses propres fichiers
profile-results =
    { $count ->
        [one] { $count } nouveau résultat
       *[other] { $count } nouveaux résultats
    }
profile-games =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
profile-imported = Import terminé : { $results } et { $games }
profile-imported-with-settings = Import terminé : les paramètres, { $results } et { $games }
profile-imported-unsaved = Import terminé : { $results } et { $games }, mais tout n’a pas pu être enregistré
profile-imported-with-settings-unsaved = Import terminé : les paramètres, { $results } et { $games }, mais tout n’a pas pu être enregistré
profile-no-room =
    { $count ->
        [one] La place a manqué pour { $count } autre partie. Terminez-en quelques-unes, puis réimportez
       *[other] La place a manqué pour { $count } autres parties. Terminez-en quelques-unes, puis réimportez
    }

## The desktop's file dialogs and message boxes

dialog-import-profile = Importer un profil
dialog-export-profile = Exporter votre profil
dialog-add-game = Ajouter un jeu
dialog-add-theme = Ajouter un thème ou un paquet de cartes
dialog-add-theme-folder = Ajouter le dossier d’un thème ou d’un paquet de cartes
dialog-profiles = Profils FreeCell
dialog-games = Fichiers de jeu
dialog-themes = Thèmes et paquets de cartes
dialog-all-files = Tous les fichiers
dialog-already-open = Un sélecteur de fichiers est déjà ouvert, peut-être derrière cette fenêtre.
dialog-absent-saved = Ce bureau n’a pas de sélecteur de fichiers : le profil a été enregistré sous { $path }
dialog-absent-run = Ce bureau n’a pas de sélecteur de fichiers. Installez zenity pour en avoir un, ou lancez : { $command }
dialog-absent-put = Ce bureau n’a pas de sélecteur de fichiers. Installez zenity pour en avoir un, ou placez le fichier dans { $path }
dialog-not-saved = Impossible d’enregistrer le profil : { $cause }
launch-failed = FreeCell ne peut pas démarrer : { $detail }
launch-no-graphics = FreeCell n’a trouvé aucun pilote graphique. Installez ou mettez à jour le pilote de votre carte graphique.
launch-graphics-lost = Le pilote graphique a cessé de fonctionner. Votre partie est enregistrée. Relancez FreeCell pour la reprendre.
launch-crashed = FreeCell s’est arrêté à cause d’un bug. Relancez-le pour reprendre votre partie.

## Gamepads

gamepad-confirm = Prendre, poser et valider
gamepad-cancel-command = Remettre, ou retour
gamepad-to-cell = En cellule, ou piocher
gamepad-light-up = Éclairer les cartes à monter
gamepad-send-home = Tout monter
gamepad-reach = Maintenir : parcourir la colonne
gamepad-up = Haut
gamepad-down = Bas
gamepad-left = Gauche
gamepad-right = Droite
gamepad-no-button = Aucun bouton
gamepad-rumble = Vibrations
gamepad-standard-note = Le stick gauche déplace toujours le curseur, et le stick droit fait défiler. Quand vous parcourez une colonne, haut et bas raccourcissent la suite ou montrent une carte enfouie.
gamepad-usual-buttons = Boutons par défaut
gamepad-numbered-note = Le navigateur ne connaît les boutons de cette manette que par leur numéro. Vos choix ne valent que pour elle.
gamepad-set-up-all-buttons = Tout configurer
gamepad-swap = Inverser Valider et Retour
gamepad-change-a-button = Changer un bouton
gamepad-trade-note = Si ce bouton est déjà pris, les deux commandes échangent leurs boutons.
gamepad-leaves-it = ne change rien
gamepad-displaced = Vous avez donné son bouton à une autre commande, or celle-ci est indispensable pour jouer.
gamepad-set-up = Configurer la manette
gamepad-skips = passe à la suivante
gamepad-press-the-button-for = Appuyez sur le bouton pour
gamepad-cancel = Annuler
gamepad-set-up-step = Étape { $number } sur { $total }. Le navigateur ne sait pas à quoi correspond chaque bouton.

## What a screen reader says about the table. $cards is a list of cards.

reader-empty = vide
reader-face-down =
    { $count ->
        [one] { $count } carte cachée
       *[other] { $count } cartes cachées
    }
reader-covered = carte couverte
reader-pile-with-key = { $pile }, touche { $key } : { $contents }
reader-card-in-pile = { $card } { FORM($pile, "in") }
reader-paired = Paire retirée : { $cards }.
reader-redealt = Les cartes sont mélangées et redistribuées.
reader-waste-turned = Le rebut retourne à la pioche.
reader-dealt = Distribution : { $cards }.
reader-drew = Tirage : { $cards }.
reader-moved = { $cards }, { FORM($from, "de") } vers { FORM($to, "def") }.
reader-run-leaves = Une suite complète quitte la table.
reader-turns-up = { CAPITAL(FORM($card, "def")) } se retourne.
reader-won = Vous avez gagné.
reader-went-home = Aux fondations : { $cards }.
reader-holding = En main : { $cards }.
reader-undone = Coup annulé : { $what }
reader-position = { $title }, coup { $number }.

## The web site. The page-… messages must be one line of plain text, because they are shown before the
## game has loaded.

page-table = La table de jeu
page-loading = Chargement
page-retry = Réessayer
page-slow = C’est plus long que prévu. Vous pouvez patienter ou réessayer.
page-no-webgl = FreeCell a besoin de WebGL2, absent ou désactivé dans ce navigateur. Activez l’accélération graphique dans ses paramètres, ou changez de navigateur.
page-download-failed = Impossible de télécharger le jeu. Vérifiez votre connexion.
page-download-damaged = Le téléchargement est endommagé, ou ce navigateur est trop ancien pour le jeu.
page-graphics-lost = Le navigateur a interrompu l’affichage. Réessayez pour reprendre au dernier coup enregistré.
page-crashed = Le jeu s’est arrêté de façon inattendue. Réessayez pour reprendre au dernier coup enregistré.
page-new-version = Une nouvelle version est prête. Elle démarrera à la prochaine ouverture du jeu.
page-copy-here = Le navigateur a refusé la copie. Copiez le texte ici :
page-paste-here = Le navigateur a refusé l’accès au presse-papiers. Collez ici :
page-nothing-pasted = Rien n’a été collé.
page-file-too-large = Ce fichier dépasse la limite de 256 Mo.
page-file-unreadable = Lecture impossible. Le dossier d’un thème doit d’abord être zippé.
page-choose-needs-click = Dans un navigateur, on ne peut choisir un fichier qu’à la souris, au doigt ou au clavier.
page-games-not-kept = Le stockage est plein : certaines anciennes parties seront perdues après cette visite. « Exporter » permet de les garder.
page-theme-not-kept = Le stockage est bloqué ou plein : ce thème ne durera que le temps de cette visite.
page-language-failed = Impossible de télécharger cette langue. Vérifiez votre connexion.
address-bad-rules = L’adresse demande des règles qui n’existent pas : { $detail }.
address-bad-value = L’adresse contient { $name }={ $value }, mais { $cause }.
address-no-daily = ce jeu n’a pas de donne du jour
address-small-number = il faut un petit nombre
address-one-or-zero = il faut 1 ou 0
address-too-long = c’est trop long
