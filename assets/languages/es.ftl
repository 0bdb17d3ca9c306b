### Spanish, for both Spain and Latin America. It is model-translated from en.ftl, and corrections are
### welcome. The player is "tú", and buttons are infinitives. Regional words (coger, ordenador,
### computadora) are avoided.
###
### Suits: tréboles, diamantes, corazones, picas. Ranks (valores): as, jota, reina, rey.
### Piles: column = columna, free cell = celda libre, foundation = base, stock = mazo,
###     waste = descarte, discard pile = pozo, reserve = reserva, space = hueco.
### Play: deal = reparto, run = escalera, move = jugada, draw = robar, go home = subir (a la base),
###     pass = pasada, redeal = mezcla, take-back = retorno, deck = baraja, streak = racha.
### Features: coach = entrenador, hint = pista, rewind = rebobinar, review = análisis,
###     daily set = retos diarios, puzzle = acertijo, side game = partida aparte, branch = variante,
###     race = carrera, live race = duelo en vivo, play together = jugar en equipo,
###     computer = la máquina, gamepad = mando.
### Games: a kind of game is a juego, and one play of it is a partida. FreeCell, Klondike, Spider and
###     TriPeaks keep their names. Titles are translated where Spanish has one (Pirámide, Escorpión).
###
### Attributes:
###     .el .al .del   a card or a pile with its article: alone, after "a" and after "de"
###     .un            a rank with its indefinite article
###     .gender        m or f, on ranks, cards and piles
###     .admite        a wanted-… message with its verb, which is negative for wanted-nothing
###     .medalla       a medal's name after the word "medalla"
###     .short         a month or a weekday, abbreviated

## The language, numbers and dates

language-version = 1
language-name = Español
number-thousands-separator = { "\u00A0" }
number-decimal-separator = ,
number-least-grouped-digits = 5
percent = { $number }{ "\u00A0" }%
date-in-digits = { $day }/{ $month }/{ $year }
date-day-month = { $day } de { $month }
date-with-weekday = { CAPITAL($weekday) }, { $day } de { $month }
date-with-year = { $day } de { $month } de { $year }
date-month-year = { CAPITAL($month) } de { $year }
date-month-short = { FORM($month, "short") }
date-weekday-short = { FORM($weekday, "short") }
month-january = enero
    .short = ene
month-february = febrero
    .short = feb
month-march = marzo
    .short = mar
month-april = abril
    .short = abr
month-may = mayo
    .short = may
month-june = junio
    .short = jun
month-july = julio
    .short = jul
month-august = agosto
    .short = ago
month-september = septiembre
    .short = sep
month-october = octubre
    .short = oct
month-november = noviembre
    .short = nov
month-december = diciembre
    .short = dic
weekday-monday = lunes
    .short = lun
weekday-tuesday = martes
    .short = mar
weekday-wednesday = miércoles
    .short = mié
weekday-thursday = jueves
    .short = jue
weekday-friday = viernes
    .short = vie
weekday-saturday = sábado
    .short = sáb
weekday-sunday = domingo
    .short = dom

## Cards

suit-clubs = tréboles
suit-diamonds = diamantes
suit-hearts = corazones
suit-spades = picas
rank-ace = as
    .un = un as
    .gender = m
rank-2 = 2
    .un = un 2
    .gender = m
rank-3 = 3
    .un = un 3
    .gender = m
rank-4 = 4
    .un = un 4
    .gender = m
rank-5 = 5
    .un = un 5
    .gender = m
rank-6 = 6
    .un = un 6
    .gender = m
rank-7 = 7
    .un = un 7
    .gender = m
rank-8 = 8
    .un = un 8
    .gender = m
rank-9 = 9
    .un = un 9
    .gender = m
rank-10 = 10
    .un = un 10
    .gender = m
rank-jack = jota
    .un = una jota
    .gender = f
rank-queen = reina
    .un = una reina
    .gender = f
rank-king = rey
    .un = un rey
    .gender = m
card = { $rank } de { $suit }
    .el =
        { FORM($rank, "gender") ->
            [f] la { $rank } de { $suit }
           *[m] el { $rank } de { $suit }
        }
    .al =
        { FORM($rank, "gender") ->
            [f] a la { $rank } de { $suit }
           *[m] al { $rank } de { $suit }
        }
    .del =
        { FORM($rank, "gender") ->
            [f] de la { $rank } de { $suit }
           *[m] del { $rank } de { $suit }
        }
    .gender = { FORM($rank, "gender") }
pile-column = columna { $number }
    .el = la columna { $number }
    .al = a la columna { $number }
    .del = de la columna { $number }
    .gender = f
pile-cell = celda libre { $number }
    .el = la celda libre { $number }
    .al = a la celda libre { $number }
    .del = de la celda libre { $number }
    .gender = f
pile-reserve = reserva { $number }
    .el = la reserva { $number }
    .al = a la reserva { $number }
    .del = de la reserva { $number }
    .gender = f
pile-place = lugar { $number }
    .el = el lugar { $number }
    .al = al lugar { $number }
    .del = del lugar { $number }
    .gender = m
pile-finished-run = escalera completa { $number }
    .el = la escalera completa { $number }
    .al = a la escalera completa { $number }
    .del = de la escalera completa { $number }
    .gender = f
pile-discard = pozo
    .el = el pozo
    .al = al pozo
    .del = del pozo
    .gender = m
pile-stock = mazo
    .el = el mazo
    .al = al mazo
    .del = del mazo
    .gender = m
pile-waste = descarte
    .el = el descarte
    .al = al descarte
    .del = del descarte
    .gender = m
pile-foundation = base de { $suit }
    .el = la base de { $suit }
    .al = a la base de { $suit }
    .del = de la base de { $suit }
    .gender = f
pile-second-foundation = segunda base de { $suit }
    .el = la segunda base de { $suit }
    .al = a la segunda base de { $suit }
    .del = de la segunda base de { $suit }
    .gender = f
pile-king-foundation = base del rey de { $suit }
    .el = la base del rey de { $suit }
    .al = a la base del rey de { $suit }
    .del = de la base del rey de { $suit }
    .gender = f
rules-with-options = { $game } ({ $options })
option-take-back = con retorno
option-no-take-back = sin retorno
option-cells =
    { $count ->
        [one] { $count } celda
       *[other] { $count } celdas
    }
option-columns =
    { $count ->
        [one] { $count } columna
       *[other] { $count } columnas
    }
option-draw = robar { $number }
option-suits =
    { $count ->
        [one] { $count } palo
       *[other] { $count } palos
    }
option-passes =
    { $count ->
        [one] { $count } pasada
       *[other] { $count } pasadas
    }
index-ace = A
index-jack = J
index-queen = Q
index-king = K

## Games. Use the title that your players know. A title should have at most 20 letters, and a summary
## about 100.

game-aces-up = Ases arriba
game-aces-up-summary = Retira cada carta superada por otra de su palo, hasta que solo queden los ases.
game-bakers-dozen = Docena del panadero
game-bakers-dozen-summary = Trece columnas cortas en las que no importa el palo. La columna que vacías se queda vacía.
game-bakers-game = Juego de Baker
game-bakers-game-summary = El antepasado de FreeCell, más estricto: las columnas se ordenan por palo.
game-beleaguered-castle = Castillo sitiado
game-beleaguered-castle-summary = Los ases empiezan en las bases, pero no hay celdas. Todo depende de abrir un hueco.
game-bisley = Bisley
game-bisley-summary = Sin celdas. Cada palo sube a las bases por los dos extremos: el as y el rey.
game-black-hole = Agujero negro
game-black-hole-summary = Todas las cartas están a la vista. Llévalas a una sola pila, subiendo o bajando de uno en uno.
game-canfield = Canfield
game-canfield-summary = Cuatro columnas, una reserva de trece cartas y un mazo del que se roba de tres en tres.
game-double-freecell = FreeCell doble
game-double-freecell-summary = FreeCell con dos barajas y seis celdas. Cada base va del as al rey dos veces.
game-easthaven = Easthaven
game-easthaven-summary = Un Klondike cuyo mazo reparte una carta a cada columna. Los huecos admiten cualquier carta.
game-eight-off = Eight Off
game-eight-off-summary = Ocho celdas, columnas ordenadas por palo y solo reyes en los huecos.
game-fan = Abanico
game-fan-summary = Dieciocho pequeños abanicos que se ordenan por palo. Solo un rey puede empezar uno nuevo.
game-forecell = Forecell
game-forecell-summary = FreeCell con las celdas llenas desde el principio y solo reyes en los huecos.
game-forty-thieves = Cuarenta ladrones
game-forty-thieves-summary = Dos barajas que se ordenan por palo, carta a carta, con una sola pasada al mazo.
game-freecell = FreeCell
game-freecell-summary = El clásico Carta Blanca. Todo está a la vista y casi todos los repartos se pueden ganar.
game-golf = Golf
game-golf-summary = Despeja siete columnas, subiendo o bajando de uno en uno, antes de que se acabe el mazo.
game-gypsy = Gypsy
game-gypsy-summary = Dos barajas en ocho columnas de colores alternos, con un mazo que reparte filas enteras.
game-king-albert = Rey Alberto
game-king-albert-summary = Nueve columnas a la vista y una reserva de siete cartas, sin la ayuda de las celdas.
game-klondike = Klondike
game-klondike-summary = El solitario de toda la vida, con cartas ocultas y un mazo del que robar.
game-la-belle-lucie = La bella Lucía
game-la-belle-lucie-summary = Abanicos de tres que se ordenan por palo. Si te atascas, puedes mezclar y repartir dos veces más.
game-penguin = Pingüino
game-penguin-summary = Siete celdas y escaleras de un solo palo. La primera carta fija con qué valor empiezan las bases.
game-pyramid = Pirámide
game-pyramid-summary = Desmonta la pirámide retirando parejas de cartas que sumen 13.
game-russian = Solitario ruso
game-russian-summary = Un Yukón más difícil, en el que las columnas se ordenan por palo.
game-scorpion = Escorpión
game-scorpion-summary = Ordena cada palo del rey al as. Puedes mover cualquier carta boca arriba, con las que tenga encima.
game-seahaven = Seahaven Towers
game-seahaven-summary = Diez columnas cortas que se ordenan por palo, con dos de las celdas ya ocupadas.
game-simple-simon = Simple Simon
game-simple-simon-summary = Spider con una sola baraja, sin mazo y con todas las cartas a la vista.
game-spider = Spider
game-spider-summary = Dos barajas en diez columnas. Cada escalera de un solo palo, del rey al as, sale de la mesa.
game-spiderette = Spiderette
game-spiderette-summary = Un Spider corto, con una sola baraja que se reparte como en Klondike.
game-streets-and-alleys = Calles y callejones
game-streets-and-alleys-summary = Como Castillo sitiado, pero con los ases escondidos entre las demás cartas.
game-tripeaks = TriPeaks
game-tripeaks-summary = Despeja tres picos, subiendo o bajando de uno en uno, con las rachas más largas que puedas.
game-yukon = Yukón
game-yukon-summary = Klondike sin mazo. Puedes mover cualquier carta boca arriba, con todas las que tenga encima.

## Words that many screens use

undo = Deshacer
redo = Rehacer
restart = Reiniciar
new-game = Nueva partida
hint = Pista
menu = Menú
done = Listo
close = Cerrar
dismiss = Cerrar
go-back = Volver
pause = Pausar
resume = Reanudar
go-on = Seguir
rewind = Rebobinar
show-me = Muéstrame
my-game = Mi partida
copy-link = Copiar enlace
send-home = Subir cartas
best-move = Mejor jugada
options = Opciones
time = Tiempo
moves = Jugadas
streak = Racha
daily-streak = Racha diaria
best-time = Mejor tiempo
win-rate = Victorias
time-played = Tiempo total
played = Partidas
won = Ganadas
the-game = Juego
deals = Repartos
speed = Velocidad
full-screen = Pantalla completa
computer = Máquina
none = No
dealing = Repartiendo…
coach = Entrenador
difficulty = Dificultad
daily-set = Retos diarios
puzzle = Acertijo
lessons = Lecciones
lesson = Lección
race = Carrera
live-race = Duelo en vivo
share = Compartir
statistics = Estadísticas
themes = Temas
settings = Ajustes
profile = Perfil
gamepad = Mando
saved-games = Partidas guardadas
select-deal = Elegir reparto
choose-a-game = Elegir juego
your-games = Tus solitarios
your-saved-games = Tus partidas
all-games = Todos los juegos
history = Historial
progress = Progreso
review = Análisis
label-and-value = { $label }: { $value }
label-and-detail = { $label }. { $sentence }
move-count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
finished-in = Terminó en { $time }
next-unwon = Próximo sin ganar: #{ $deal }
next-game = Siguiente: { $game }
options-list = Opciones: { $options }
less = Menos
more = Más
change-to = Cambiar a { $value }

## Keys, and the buttons of gamepads

key-shift = Mayús
key-home = Inicio
key-escape = Esc
key-command = Cmd
key-control = Ctrl
key-enter = Enter
key-space = Espacio
pad-cross = Equis
pad-circle = Círculo
pad-square = Cuadrado
pad-triangle = Triángulo
pad-view = Vista
pad-direction = Cruceta { $arrow }
pad-axis-low = Eje { $number } −
pad-axis-high = Eje { $number } +

## The window's title, and the bar over the table. The bar has very little room.

title-with-deal = { $game } #{ $deal }
title-deal = #{ $deal }
title-board = Posición
title-daily-deal = Reparto diario
title-side-game = Partida aparte
title-branch = Variante
title-won = { $title } - victoria
title-race = { $title } - carrera
title-race-won = { $title } - carrera - victoria
bar-collect = Subir
bar-with-keys = { $label } ({ $keys })
bar-moves-explained = Las jugadas que llevas en esta partida. Una escalera entera cuenta como una, y las subidas seguras a las bases no cuentan.
bar-time-explained = Tu tiempo en esta partida. El reloj arranca con tu primera jugada y se detiene mientras hay una pantalla abierta.
bar-best-explained = El tiempo de tu victoria más rápida con estas reglas. Ganar con ayuda no marca récord.
bar-can-move-explained = La escalera más larga que puedes mover de una vez. Cada celda libre suma una carta, y cada columna vacía duplica el total.
bar-to-empty-explained = A una columna vacía pueden ir menos, porque esa columna no cuenta.
bar-options-explained = Las opciones que no son las habituales de este juego. Cámbialas en «Elegir juego».
bar-best = Récord
bar-can-move = A la vez
bar-can-move-after = a la vez
bar-to-empty-column = a columna vacía
bar-to-empty = a un hueco
bar-same-cards = El mismo número siempre reparte las mismas cartas.
bar-can-move-or-fewer-spoken =
    { $count ->
        [one] Puedes mover { $count } carta a la vez, o { $fewer } a una columna vacía, que no cuenta como espacio
       *[other] Puedes mover { $count } cartas a la vez, o { $fewer } a una columna vacía, que no cuenta como espacio
    }
bar-can-move-spoken =
    { $count ->
        [one] Puedes mover { $count } carta a la vez
       *[other] Puedes mover { $count } cartas a la vez
    }
prompt-select = Elegir
erase = Borrar
prompt-drop = Soltar
prompt-put-back = Devolver
prompt-length = ↑↓ Cantidad
prompt-pick-up = Tomar
prompt-take = Tomar
prompt-best = Mejor
prompt-to-a-cell = A una celda
prompt-cell = Celda
prompt-look = ↑↓ Ver
prompt-deal = Repartir
prompt-redeal = Mezclar
prompt-draw = Robar
stock-pass = Pasada { $pass }/{ $passes }
stock-deals-left =
    { $count ->
        [one] { $count } reparto
       *[other] { $count } repartos
    }
stock-redeals-left =
    { $count ->
        [one] { $count } mezcla
       *[other] { $count } mezclas
    }
stock-left-spoken = Lo que queda en { FORM($pile, "el") }: { $amount }
streak-spoken =
    { $count ->
        [one] Racha de { $count } carta
       *[other] Racha de { $count } cartas
    }
score = Puntos
score-balance = Saldo
score-balance-explained = La suma de los puntos Las Vegas de todas tus partidas con estas reglas. No es dinero real.
score-standard-explained = Ganas 10 por subir una carta a su base, 5 por llevarla del descarte a una columna y 5 por descubrirla. Bajar una carta de su base y dar pasadas extra restan puntos.
score-vegas-explained = Cada reparto cuesta 52, y ganas 5 por cada carta en las bases. No es dinero real.
score-spider-explained = Empiezas con 500. Cada jugada cuesta 1, y ganas 100 por cada escalera completa.
score-clearing-explained = Ganas 10 por cada carta que sale de la pirámide y 25 por cada fila que despejas. La victoria da puntos extra.
score-streaks-explained = Después de robar, tu primera carta vale 10; la segunda, 20; la tercera, 30, y así sucesivamente.
score-streak-explained = Las cartas que has jugado desde la última vez que robaste. Cada una vale más que la anterior.
score-best-vegas = Récord Las Vegas
score-vegas-balance = Saldo Las Vegas
score-best = Récord de puntos
score-dollars-lost = −${ $amount }
score-dollars = ${ $amount }

## The menu and the settings

menu-back-to-the-table = Volver a la mesa
menu-play-together = Jugar en equipo
menu-quit = Salir
menu-together-note = Cada mando tiene su propio cursor; el ratón y el teclado comparten otro.
settings-play = Juego
settings-autoplay = Subida automática
settings-autoplay-long = Subida automática a las bases
settings-autoplay-off = No
settings-autoplay-safe = Segura
settings-autoplay-full = Total
settings-one-click = Un clic hace la mejor jugada
settings-move-warning = Avisar si solo queda una jugada
settings-show-the-timer = Mostrar el reloj
settings-left-handed-layout = Mesa para zurdos
settings-motion-and-sound = Movimiento y sonido
settings-animation-speed = Animación
settings-slow = Lenta
settings-normal = Normal
settings-fast = Rápida
settings-card-by-card = Mover escaleras carta a carta
settings-win-effect = Efecto al ganar
settings-effect-random = Al azar
settings-effect-cascade = Cascada
settings-effect-wheel = Rueda
settings-effect-fireworks = Pirotecnia
settings-effect-ribbon = Cinta
settings-reduced-motion = Reducir movimiento
settings-sound = Sonido
settings-volume = Volumen
settings-display = Pantalla
settings-four-suit-colours = Un color por palo
settings-high-contrast = Alto contraste
settings-interface-scale = Escala de la interfaz
settings-largest-scale = Esta ventana admite una escala máxima del { $percent }{ "\u00A0" }%.
language-title = Idioma
language-system = Idioma del sistema
language-model-translated = Traducido con IA
language-yours = De tu propio archivo
language-letters = Letras locales en las cartas ({ $letters })
language-corrections = Estas traducciones las hizo un modelo de lenguaje, así que pueden tener errores. Para corregir una, ejecuta «freecell language new», edita el archivo y envíalo como pull request o parche al sitio donde conseguiste el juego.
language-mistake = { $file } tiene un error en la línea { $line }. El comando «freecell language check» lo explica.
language-unreadable = No se puede usar { $file }: { $detail }

## Why a move is refused

refusal-no-such-pile = En este juego no hay { $pile }
refusal-empty = No hay cartas en { FORM($pile, "el") }
refusal-too-few =
    { $count ->
        [one] No hay { $count } carta que mover en { FORM($pile, "el") }
       *[other] No hay { $count } cartas que mover en { FORM($pile, "el") }
    }
refusal-same-pile = Las cartas ya están ahí
refusal-face-down = Esa carta está boca abajo
refusal-not-a-run = Las cartas que hay sobre { FORM($card, "el") } no forman escalera
refusal-one-at-a-time = Ahí solo se puede mover una carta a la vez
refusal-run-too-long = Esa escalera tiene { $count } cartas y solo hay espacio para mover { $room }
refusal-run-too-long-for-space = Esa escalera tiene { $count } cartas y solo hay espacio para mover { $room }, porque la columna vacía de destino no cuenta
refusal-does-not-fit = { CAPITAL(FORM($card, "el")) } no puede ir sobre { FORM($other, "el") }, que { FORM($wanted, "admite") }
refusal-kings-only = Solo un rey puede ocupar una columna vacía
refusal-space-stays-empty = En este juego, una columna vacía se queda vacía
refusal-cell-taken = Esa celda está ocupada
refusal-no-free-cell = No queda ninguna celda libre
refusal-not-next = { CAPITAL(FORM($card, "el")) } aún no puede subir: antes va { FORM($other, "el") }
refusal-wrong-suit = { CAPITAL(FORM($card, "el")) } va en la base de { $suit }
refusal-no-take-back = En este juego, las cartas no vuelven de las bases
refusal-takes-nothing = No se pueden poner cartas en { FORM($pile, "el") }
refusal-stock-order = Las cartas pasan del mazo al descarte, que vuelve al mazo cuando este se acaba
refusal-nowhere = { CAPITAL(FORM($card, "el")) } no tiene adónde ir
refusal-nothing-goes-home = Ahora no puede subir ninguna carta
refusal-already-won = La partida ya está ganada
refusal-covered =
    { FORM($card, "gender") ->
        [f] { CAPITAL(FORM($card, "el")) } está tapada: solo se puede mover la carta de encima { FORM($pile, "del") }
       *[m] { CAPITAL(FORM($card, "el")) } está tapado: solo se puede mover la carta de encima { FORM($pile, "del") }
    }
refusal-not-free = { CAPITAL(FORM($card, "el")) } aún no está libre: tiene otra carta encima
refusal-not-one-suit = La escalera { FORM($card, "del") } tiene varios palos, y solo se mueven las de un solo palo
refusal-part-of-column = No se puede mover parte de una columna: toma la carta de encima o la columna entera
refusal-one-rank-only = En este reparto, solo { FORM($rank, "un") } puede ocupar una columna vacía
refusal-column-is-empty = El mazo solo reparte si hay cartas en todas las columnas, y { FORM($pile, "el") } está vacía
refusal-no-passes-left = Esa fue la última pasada al mazo
refusal-no-redeals-left = Ya no puedes volver a mezclar
refusal-only-finished-runs = Las cartas salen solas cuando forman una escalera de un mismo palo, del rey al as
refusal-needs-partner = { CAPITAL(FORM($card, "el")) } solo sale en pareja con { $wanted }
refusal-not-a-pair = { CAPITAL(FORM($card, "el")) } forma pareja con { $wanted }, no con { FORM($other, "el") }
refusal-no-higher-card = { CAPITAL(FORM($card, "el")) } solo puede salir si otra columna muestra una carta mayor de su palo
wanted-red =
    { FORM($rank, "gender") ->
        [f] { FORM($rank, "un") } roja
       *[m] { FORM($rank, "un") } rojo
    }
    .admite = solo admite { wanted-red }
wanted-black =
    { FORM($rank, "gender") ->
        [f] { FORM($rank, "un") } negra
       *[m] { FORM($rank, "un") } negro
    }
    .admite = solo admite { wanted-black }
wanted-card = { FORM($card, "el") }
    .admite = solo admite { FORM($card, "el") }
wanted-rank = { FORM($rank, "un") }
    .admite = solo admite { FORM($rank, "un") }
wanted-either = { $first } o { $second }
    .admite = solo admite { $first } o { $second }
wanted-nothing = ninguna carta
    .admite = no admite ninguna carta
refusal-no-count-to-correct = Escribe v y una cantidad justo después de mover a una columna vacía
refusal-held-by-another = Otra persona tiene esas cartas en la mano

## Notices over the table

notice-theme-error = Tema: { $cause }
notice-own-game-first = Esta es tu partida, tal como la dejaste. Pulsa «Nueva» otra vez para empezar otra.
notice-side-game = Tu partida sigue en curso, así que esta es una partida aparte.
notice-shared-game = Esta es una partida compartida. Tu partida se conserva.
notice-other-difficulty = Este reparto se puede ganar, pero no apareció a tiempo ninguno de la dificultad elegida.
notice-caught-up = Seguiste jugando en otra ventana, y esta ya se puso al día.
notice-record-damaged = El registro de esa partida está dañado.
notice-ended-elsewhere = Esa partida terminó en otra ventana.
storage-restored = Se apartó un archivo dañado de { $subject } y se está usando su copia en buen estado.
storage-lost = Se apartó un archivo dañado de { $subject }, que no tenía copia en buen estado.
storage-newer = Los archivos de una versión más reciente no se modifican, así que parte de tu progreso no se guardará.
storage-full = El almacenamiento está lleno, así que tu progreso no se está guardando.
storage-unavailable = El almacenamiento está bloqueado o no responde, así que tu progreso no se está guardando.
storage-two-windows = Esta partida también se está jugando en otra ventana. Tienes las dos en el menú, en «Partidas guardadas».
storage-subject-settings = tus ajustes
storage-subject-saved-game = tu partida guardada
storage-subject-statistics = tus estadísticas
storage-subject-history = tu historial

## Moves, as the coach names them. Each is a noun phrase, which the messages with $move hold.

move-pair = { FORM($card, "el") } con { FORM($other, "el") }
move-redeal = mezclar de nuevo
move-deal = repartir del mazo
move-discard = { FORM($card, "el") } al pozo
move-draw = robar
move-turn-waste = devolver el descarte al mazo
move-home = { FORM($card, "el") } a su base
move-to-cell = { FORM($card, "el") } a una celda libre
move-to-space = { FORM($card, "el") } a una columna vacía
move-onto = { FORM($card, "el") } sobre { FORM($other, "el") }

## The coach's reasons. Each follows a move and a colon, as in "The 6 of spades to a free cell: frees
## the ace of clubs". $moved is the card that moves.

reason-wins = gana la partida
reason-finishes-run = completa una escalera de { $suit }
reason-frees = libera { FORM($card, "el") }
reason-digs = te acerca { FORM($card, "al") }
reason-empties-column = vacía una columna
reason-not-needed = ya no hace falta en juego
reason-makes-place-to-finish = deja sitio para { FORM($card, "el") }, que servirá para completar una escalera
reason-makes-place-to-turn-up = deja sitio para { FORM($card, "el") }, que tapa una carta oculta
reason-makes-place = deja sitio para { FORM($card, "el") }
reason-opens-way-to-finish = abre camino hasta { FORM($card, "el") }, para completar una escalera
reason-opens-way-to-turn-up = abre camino hasta { FORM($card, "el") }, que tapa una carta oculta
reason-opens-way = abre camino hasta { FORM($card, "el") }
reason-frees-cell = libera una celda
reason-out-of-reserve = saca una carta de la reserva
reason-uncovers = destapa { FORM($card, "el") }
reason-brings-back = vuelve al juego para recibir otras cartas
reason-into-play = entra en juego
reason-turns-up-reserve = descubre la siguiente carta de la reserva
reason-turns-up-last = descubre la última carta oculta
reason-turns-up-last-of-column = descubre la última carta oculta de su columna
reason-turns-up-in-longest = descubre una carta de la columna más larga
reason-turns-up-where-most = descubre una carta donde hay más ocultas
reason-fills-for-deal = ocupa la columna vacía, porque el mazo no reparte mientras haya huecos
reason-lets-next-go-home = deja subir la siguiente carta de su palo
reason-changes-next-pass = cambia las cartas que saldrán en la próxima pasada al mazo
reason-turns-up =
    { $count ->
        [one] descubre una carta oculta
       *[other] descubre { $count } cartas ocultas
    }
reason-makes-run = forma una escalera de { $count } cartas
reason-makes-run-of-suit = forma una escalera de { $count } cartas de { $suit }, que pueden moverse juntas
reason-home-before-deal =
    { FORM($moved, "gender") ->
        [f] sube antes de que el próximo reparto la tape
       *[m] sube antes de que el próximo reparto lo tape
    }
reason-saves-from-waste =
    { FORM($moved, "gender") ->
        [f] evita que quede tapada en el descarte
       *[m] evita que quede tapado en el descarte
    }
reason-removes-single = retira { FORM($rank, "un") }, que no necesita pareja
reason-frees-for-pair = libera { FORM($card, "el") }, que forma pareja con { FORM($other, "el") }
reason-frees-to-follow = libera { FORM($card, "el") }, que puede ir a continuación
reason-frees-several = libera { $count } cartas a la vez
reason-two-off-table = quita dos cartas de la mesa sin gastar ninguna del mazo
reason-clears-waste = abre camino hasta las cartas que tienen debajo en el descarte
reason-one-off-table = quita una carta de la mesa mientras su pareja está libre
reason-one-more = quita una carta más de la mesa antes de robar
reason-ace-to-space = le da al as su propia columna
reason-lets-several-follow = permite jugar { $count } cartas más sin robar, empezando por { FORM($card, "el") }
reason-lets-follow = permite seguir con { FORM($card, "el") }
reason-is-lower = vale menos que { FORM($card, "el") }
reason-lets-leave = permite retirar { FORM($card, "el") }
reason-changes-next-deal = cambia la carta que le caerá encima en el próximo reparto
reason-leads-to = te lleva hasta { FORM($card, "el") }
reason-next-pass = empieza la siguiente pasada al mazo
reason-draw-forced = muestra una carta nueva, porque ahora no se puede jugar ninguna
reason-draw-free = muestra lo que hay en el mazo, y no te cuesta nada
reason-draw-keeps-moves = muestra una carta nueva y deja tus otras jugadas para después
reason-new-streak = empieza otra racha, porque ahora no encaja ninguna carta
reason-saves-for-streak = guarda para otra racha las cartas que encajan ahora
reason-deal-forced = trae cartas nuevas, porque no se puede mover ninguna
reason-deal-nothing-gained = trae cartas nuevas, porque las jugadas que quedan no aportan nada
reason-redeal = reordena las columnas, porque ya queda poco que subir

## The coach, which gives hints and says whether a game can be won

coach-hint = { CAPITAL($move) }: { $reason }
coach-play-on-no-longer = Ya no se puede ganar, pero puedes seguir jugando.
coach-play-on-deal = Este reparto no se puede ganar, pero puedes seguir jugando.
coach-play-on-position = Esta posición no se puede ganar, pero puedes seguir jugando.
coach-guess = Es una suposición, sin garantía de ganar.
coach-lost-by-hidden = Tal como están las cartas ocultas, la partida se perdió con esta jugada: { $move }
coach-lost-by-move = La partida se perdió con esta jugada: { $move }
coach-lost-by-autoplay = La partida se perdió por las cartas que subieron tras esta jugada: { $move }
coach-winnable-before = Aún se podía ganar antes de esta jugada: { $move }
coach-step = Un paso
coach-play-it = Jugarla
coach-better-move = Jugada mejor
coach-stuck = El entrenador no encontró ninguna jugada que descubra una carta o te ayude
coach-no-win-found = El entrenador no encontró cómo ganar, pero quizá se pueda
coach-fair-guess = Una suposición, según las cartas que has visto
coach-unchecked-deal = No apareció a tiempo un reparto ganable, así que este es al azar.
coach-hint-warning = si la usas, este reparto no marca récord
coach-par = Par
coach-par-seeing-all = Par, viendo todo
coach-par-explained = Las jugadas de la solución más corta que encontró el entrenador para este reparto. Puede haber otra más corta.
coach-par-seeing-all-explained = Las jugadas de la solución más corta que encontró el entrenador para este reparto. Él veía las cartas ocultas, y tú no.
coach-peeked = { $status } (el entrenador espió)
coach-peeking-note = El entrenador ve las cartas ocultas.
coach-thinking = Pensando…
coach-winnable = Se puede ganar
coach-no-longer-winnable = Ya no se puede ganar
coach-hopeless = Este reparto no se puede ganar
coach-unwinnable = Esta posición no se puede ganar
coach-unknown = No se sabe si es ganable
coach-sees-hidden-cards = El entrenador ve las cartas ocultas
coach-hints = Pistas
coach-status = Indicar si se puede ganar
coach-offer-to-rewind = Ofrecer rebobinar
coach-offer-to-show = Ofrecer la solución
coach-par-at-the-win = Mostrar el par al ganar
coach-hints-peek = Las pistas ven las cartas ocultas
coach-fair-note = Las pistas solo usan las cartas que has visto. El indicador, «Rebobinar», «Muéstrame» y el par usan también las ocultas.
coach-records-note = Si ganas tras pedir una pista, rebobinar o ver un análisis, no cuenta para récords ni rachas. Tampoco si vuelves a empezar hoy el mismo reparto.
help-costs-streak = el reparto diario de hoy ya no contaría para tu racha
help-costs-game = tu partida de este reparto no contaría para tus récords
help-costs-win = ganar hoy este reparto no contaría para tus récords
help-warning = Esto cuenta como ayuda: { $cost }. Pídelo otra vez para seguir.

## The difficulty of deals

difficulty-any = Cualquiera
difficulty-winnable = Ganable
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil
difficulty-any-means = Puede que el reparto sea imposible de ganar.
difficulty-winnable-means = El reparto se puede ganar, sea fácil o difícil.
difficulty-easy-by-cells = Basta una celda libre para ganar.
difficulty-medium-by-cells = Hacen falta dos celdas libres para ganar.
difficulty-hard-by-cells = Hacen falta tres o cuatro celdas libres para ganar.
difficulty-easy-means = El entrenador encuentra enseguida cómo ganar.
difficulty-medium-means = El entrenador tarda un poco en encontrar cómo ganar.
difficulty-hard-means = Al entrenador le cuesta mucho encontrar cómo ganar.
difficulty-easy-deal = Reparto fácil
difficulty-medium-deal = Reparto medio
difficulty-hard-deal = Reparto difícil

## The end of a game

ending-can-finish = Ya pueden subir todas las cartas
ending-finish = Terminar
ending-one-move = Solo queda una jugada
ending-no-moves-left = No quedan jugadas
ending-no-useful-move = No hay ninguna jugada útil en esta posición.
ending-you-won = ¡Ganaste!
ending-best-time = ¡Mejor tiempo!
ending-fewest-moves = ¡Récord de jugadas!
ending-streak-explained = Las partidas seguidas que has ganado con estas reglas.
ending-with-help = Con ayuda, así que no marca récord
ending-side-game = Partida aparte: no cuenta en las estadísticas
ending-random-deal = Reparto al azar
ending-daily-deal = Reparto diario del { $date }
ending-daily-puzzle = Acertijo diario del { $date }
ending-tally =
    { $played-count ->
        [one] Ganaste { $won-count } de { $played-count } partida
       *[other] Ganaste { $won-count } de { $played-count } partidas
    }
ending-next-deal = Siguiente: #{ $deal }

## Choosing a game or a deal, and the saved games

games-new = Nueva
games-added = { $game } ya está entre tus solitarios.
games-name-taken = hay demasiados juegos con ese nombre
games-favourites = Favoritos
games-recent = Recientes
games-freecell-family = Familia FreeCell
games-klondike-family = Familia Klondike
games-spider-family = Familia Spider
games-golf-family = Familia Golf
games-pairs = Parejas
games-open-tables = Todo a la vista
games-other-games = Otros juegos
games-looking-for-a-deal = Buscando un reparto…
games-undo-the-new-game = Volver a la partida anterior
games-begins-assisted = Hoy ya tuviste ayuda con este reparto, así que ganarlo no marca récord.
games-loss = { $title } cuenta como derrota.
games-loss-ends-streak =
    { $count ->
        [one] { $title } cuenta como derrota y corta tu racha de { $count } victoria.
       *[other] { $title } cuenta como derrota y corta tu racha de { $count } victorias.
    }
options-cells = Celdas
options-columns = Columnas
options-take-back = Retorno
options-draw = Robar
options-suits = Palos
options-passes = Pasadas
options-any-passes = Sin límite
options-standard = Estándar
options-vegas = Las Vegas
options-carry-balance = Acumular el saldo
options-show-the-score = Mostrar los puntos
options-draw-one = Una
options-draw-three = Tres
options-suits-one = Uno
options-suits-two = Dos
options-suits-four = Cuatro
games-bad-file = No se puede leer un juego: { $detail }
games-dealt-again = Se volvió a repartir { $game } con sus nuevas reglas.
games-keeps-rules = Esta partida conserva sus reglas. Vuelve a elegir { $game } para jugar con las nuevas.
games-add-file = Añadir un juego
games-show-all-games = Ver todos los juegos
games-none-found = No hay ningún juego con ese nombre.
games-show = Mostrar
games-clear-the-search = Borrar la búsqueda
games-type-to-search = Escribe para buscar
games-favourite = Favorito
games-remove-favourite = Quitar de tus favoritos
games-add-favourite = Añadir a tus favoritos
games-play = Jugar
games-rules = Reglas
games-search-spoken = Búsqueda: { $typed }
games-decks-and-wins =
    { $count ->
        [one] { $count } baraja · ganaste { $won }{ "\u00A0" }de{ "\u00A0" }{ $ended }
       *[other] { $count } barajas · ganaste { $won }{ "\u00A0" }de{ "\u00A0" }{ $ended }
    }
games-decks =
    { $count ->
        [one] { $count } baraja
       *[other] { $count } barajas
    }
games-go-to = Ir a { $game }
saved-none = No tienes partidas en curso.
saved-own-note = Cambiar de juego no cuenta como derrota.
saved-side-games = Partidas aparte
saved-side-note = Retos diarios, lecciones, partidas compartidas, variantes y carreras. No cuentan en las estadísticas.
saved-won = ganada
saved-in-progress = en curso
saved-title = { $rules } { $deal }
saved-on-table = en la mesa
saved-replaced = dejada por otro reparto
saved-own-spoken = Tu partida: { $title }, { $details }
deal-number-spoken = Número de reparto: { $typed }
deal-refused = Ese reparto no existe. Van del 1 al 8{ "\u00A0" }589{ "\u00A0" }934{ "\u00A0" }591.
deal-won-before = Ya ganaste este reparto.
deal-range = Los repartos van del 1 al 8{ "\u00A0" }589{ "\u00A0" }934{ "\u00A0" }591.
deal-button = Repartir

## How to play. The rules of each game are put together from these sentences.

how-to-play = Cómo jugar
rules-down-alternate = Bajando, colores alternos
rules-up-alternate = Subiendo, colores alternos
rules-either-alternate = Subiendo o bajando, colores alternos
rules-down-suit = Bajando, mismo palo
rules-up-suit = Subiendo, mismo palo
rules-either-suit = Subiendo o bajando, mismo palo
rules-down-colour = Bajando, mismo color
rules-up-colour = Subiendo, mismo color
rules-either-colour = Subiendo o bajando, mismo color
rules-down-rank = Bajando de uno en uno
rules-up-rank = Subiendo de uno en uno
rules-either-rank = Subiendo o bajando de uno en uno
rules-down-any = Bajando, cualquier palo
rules-up-any = Subiendo, cualquier palo
rules-either-any = Subiendo o bajando, cualquier palo
rules-home-from-ace = A la base, desde el as
rules-home-round = A la base; tras el rey, el as
rules-run-finished = El as completa la escalera
rules-a-pair = Una pareja
rules-lower-leaves = Sale la carta menor
rules-the-deal = El reparto
rules-next = Siguiente
rules-controls = Controles
rules-pair-total = Una pareja que suma { $total }
rules-title = Cómo jugar a { $game }
rules-goal-aces = Retira todas las cartas menos los ases, y deja cada as en su propia columna.
rules-goal-clear = Despeja la mesa. Pueden quedar cartas en el mazo o en el descarte.
rules-goal-runs = Ordena todas las cartas en escaleras de un solo palo, del rey al as.
rules-goal-both-ends = Sube todas las cartas a las bases. Cada palo tiene dos: una asciende desde el as y otra desciende desde el rey, y pueden encontrarse en cualquier punto.
rules-goal-from-deal = Sube todas las cartas a las bases. Cada palo asciende desde el valor que fijó el reparto, y después del rey va el as.
rules-goal-twice = Sube todas las cartas a las cuatro bases. Cada palo va del as al rey dos veces seguidas.
rules-goal-eight = Sube todas las cartas a las ocho bases, por palos y en orden, del as al rey.
rules-goal-four = Sube todas las cartas a las cuatro bases, por palos y en orden, del as al rey.
rules-goal-discard = Lleva todas las cartas al pozo.
rules-two-decks = Se juega con dos barajas.
rules-few-suits =
    { $suit-count ->
        [one] Se juega con { $card-count } cartas de { $suit-count } palo.
       *[other] Se juega con { $card-count } cartas de { $suit-count } palos.
    }
rules-run-leaves = Una escalera completa sale sola de la mesa.
rules-remove-same-rank = Retira dos cartas libres del mismo valor.
rules-remove-lower = Puedes retirar la carta de encima de una columna si otra columna muestra una carta mayor de su palo. El as es la más alta.
rules-remove-total = Retira dos cartas libres que sumen { $total }. El as vale 1; la jota, 11; la reina, 12, y el rey, 13.
rules-leaves-alone = { CAPITAL(FORM($rank, "un")) } sale sin pareja.
rules-wrap = El rey y el as son consecutivos.
rules-no-wrap = El rey y el as no son consecutivos.
rules-remove-neighbour = El pozo admite una carta libre de cualquier palo que valga uno más o uno menos que su última carta.
rules-free-and-turns = Una carta de la mesa queda libre cuando ninguna otra la tapa, y entonces se pone boca arriba.
rules-free = Una carta de la mesa queda libre cuando ninguna otra la tapa.
rules-no-building = En las columnas no se ponen cartas unas sobre otras.
rules-build-down-alternate = En las columnas, cada carta va sobre una que valga uno más y sea del otro color.
rules-build-up-alternate = En las columnas, cada carta va sobre una que valga uno menos y sea del otro color.
rules-build-either-alternate = En las columnas, cada carta va sobre una que valga uno más o uno menos y sea del otro color.
rules-build-down-suit = En las columnas, cada carta va sobre la de su palo que vale uno más.
rules-build-up-suit = En las columnas, cada carta va sobre la de su palo que vale uno menos.
rules-build-either-suit = En las columnas, cada carta va sobre la de su palo que vale uno más o uno menos.
rules-build-down-colour = En las columnas, cada carta va sobre una que valga uno más y sea del mismo color.
rules-build-up-colour = En las columnas, cada carta va sobre una que valga uno menos y sea del mismo color.
rules-build-either-colour = En las columnas, cada carta va sobre una que valga uno más o uno menos y sea del mismo color.
rules-build-down-any = En las columnas, cada carta va sobre una que valga uno más, de cualquier palo.
rules-build-up-any = En las columnas, cada carta va sobre una que valga uno menos, de cualquier palo.
rules-build-either-any = En las columnas, cada carta va sobre una que valga uno más o uno menos, de cualquier palo.
rules-space-any = Cualquier carta puede ocupar una columna vacía.
rules-space-king = Solo un rey puede ocupar una columna vacía.
rules-space-last-rank = Solo el último valor que sube a las bases puede ocupar una columna vacía.
rules-space-nothing = Una columna vacía se queda vacía.
rules-uncovered-turns = Al destapar una carta, se pone boca arriba.
rules-columns =
    { $count ->
        [one] Hay { $count } columna.
       *[other] Hay { $count } columnas.
    }
rules-no-cells = No hay celdas libres.
rules-cells =
    { $count ->
        [one] Hay una celda libre. Guarda una carta cualquiera hasta que la necesites.
       *[other] Hay { $count } celdas libres. Cada una guarda una carta cualquiera hasta que la necesites.
    }
rules-reserve-top = Puedes jugar la carta de encima de la reserva, pero ninguna vuelve a ella.
rules-reserve-any = Puedes jugar cualquier carta de la reserva, pero ninguna vuelve a ella.
rules-reserve-fills = Mientras tenga cartas, la reserva rellena sola las columnas vacías.
rules-stock-and-waste-play = Puedes jugar la carta de encima del mazo y la del descarte.
rules-waste-plays = Del descarte solo puedes jugar la carta de encima.
rules-draw =
    { $count ->
        [one] Roba las cartas del mazo de una en una.
       *[other] Roba las cartas del mazo de { $count } en { $count }.
    }
rules-endless-passes = Cuando se acabe el mazo, rehazlo con el descarte tantas veces como quieras.
rules-one-pass = Solo hay una pasada al mazo.
rules-draw-to-discard = En cualquier momento puedes robar una carta del mazo, que va al pozo. Solo hay una pasada al mazo.
rules-passes = Cuando se acabe el mazo, rehazlo con el descarte. Tienes { $count } pasadas al mazo.
rules-deal-row-if-full = El mazo reparte una carta a cada columna, siempre que ninguna esté vacía.
rules-deal-row = El mazo reparte una carta a cada columna cuando quieras.
rules-redeal = Al mezclar, se recogen las cartas de las columnas y se reparten de nuevo, { $count } por columna.
rules-redeals =
    { $count ->
        [one] Puedes mezclar { $count } vez.
       *[other] Puedes mezclar { $count } veces.
    }
rules-move-one = Las cartas se mueven de una en una.
rules-move-run = Una escalera boca arriba se mueve en bloque, por larga que sea.
rules-move-suit-run = Una escalera se mueve en bloque si es de un solo palo.
rules-move-whole-column = Puedes mover la carta de encima de una columna, o la columna entera.
rules-move-any-group = Puedes mover cualquier carta boca arriba, junto con todas las que tenga encima.
rules-room-cells-and-spaces = Una escalera se mueve en bloque si hay espacio para moverla carta a carta: una carta más que celdas vacías, y el doble por cada columna vacía. La columna vacía de destino no cuenta.
rules-room-cells = Una escalera se mueve en bloque si hay espacio para moverla carta a carta: una carta más que celdas vacías.
rules-room-spaces = Una escalera se mueve en bloque si hay espacio para moverla carta a carta: una carta, y el doble por cada columna vacía. La columna vacía de destino no cuenta.
rules-room-none = Una escalera se mueve en bloque si hay espacio para moverla carta a carta: una sola carta.
rules-take-back = La carta de encima de una base puede volver al juego.
rules-no-take-back = La carta que sube a una base se queda ahí.

## The list of controls, and the first tips

controls-drag = Arrastrar
controls-tap = Tocar
controls-tap-stock = Tocar el mazo
controls-hold = Mantener
controls-click = Clic
controls-click-stock = Clic en el mazo
controls-double-click = Doble clic
controls-right-button = Botón derecho
controls-title = Controles de { $game }
controls-touch = Pantalla táctil
controls-mouse = Ratón
controls-cursor = Cursor
controls-typing-moves = Escribir jugadas
controls-at-any-time = En cualquier momento
controls-deal-row = Repartir una carta a cada columna
controls-redeal = Mezclar y repartir de nuevo
controls-draw = Robar
controls-draw-or-pair = Robar o rehacer el mazo. Con una carta elegida, emparejarla con la de encima del mazo
controls-draw-or-turn = Robar o rehacer el mazo
controls-move-run = Mover una carta o una escalera
controls-move-a-card = Mover una carta
controls-best-move = Hacer la mejor jugada
controls-see-buried = Ver una carta tapada o, en una base, las cartas que necesita
controls-choose-and-place = Elegir una carta y luego su destino
controls-play-exposed = Jugar una carta libre, o mantener para ver una tapada
controls-move-the-cursor = Mover el cursor
controls-pick-up-run = Tomar, o soltar la escalera que encaje
controls-pick-up = Tomar o soltar
controls-run-length = Tomar una escalera más corta o más larga
controls-column = Una columna. Indica el origen y luego el destino
controls-cell = Una celda libre
controls-reserve = Una carta de la reserva
controls-waste = La carta de encima del descarte
controls-send-home = Subir la carta elegida a su base
controls-king-foundation = Una base descendente
controls-foundation = Una base, para recuperar su carta
controls-to-cell = Enviar la carta elegida a una celda libre, o elegir la de una celda
controls-recount = Corregir cuántas cartas acaban de ir a una columna vacía
controls-hint = Sin carta elegida: una pista. Otra vez: jugarla
controls-send-all = Subir todo lo que se pueda, o terminar la partida
controls-light-up = Mantener para resaltar las próximas cartas de las bases
controls-copy-and-paste = Copiar el enlace de la partida. Pegar un enlace, una posición o una solución
controls-escape = Devolver las cartas o abrir el menú
tip-drag = Arrastra una carta, o haz clic en ella y luego en su destino. Con doble clic haces la mejor jugada.
tip-buried = Mantén el botón derecho para ver una carta tapada. Apunta a una base para ver qué necesita.
tip-undo = Puedes deshacer sin límite y cada jugada se guarda. Las reglas y las teclas están en el menú.
tip-touch-tap = Toca una carta para jugarla, o arrástrala.
tip-touch-buried = Mantén el dedo sobre una carta tapada para verla.
tip-touch-undo = Puedes deshacer sin límite y cada jugada se guarda.
tip-next = Otro consejo
tip-number = Consejo { $number } de { $total }

## Lessons

lessons-step = { $lesson }: paso { $number } de { $total }
lessons-another-way = { $lesson }: otro camino
lessons-astray = Esa no es la jugada de la lección. Deshazla para continuar, o sigue por tu cuenta.
lessons-leave = Salir de la lección
lessons-offer = ¿No conoces { $game }? Aprende jugando.
lessons-teach-me = Enséñame
lessons-offer-strategy = Cinco lecciones breves te enseñan a ganar más.
lessons-show-them = Verlas
lessons-no-thanks = No, gracias
lessons-offer-on-pad = Busca «Lecciones» en el menú.
lessons-done-spoken = { $lesson }, lección completada
lessons-learn-a-game = Aprende un juego
lessons-improve = Mejora en FreeCell
lessons-note = Cada lección dura dos o tres minutos. Mientras tanto, tu partida te espera.
lessons-well-done = ¡Muy bien!
lessons-next-lesson = Siguiente lección
lessons-all-done = Completaste las cinco lecciones de estrategia.
lessons-rules-learnt = Ya sabes jugar a { $game }. El botón «Pista» te ayuda en cualquier juego, y en el menú están las reglas completas.
lessons-play = Jugar a { $game }
lessons-next-is = La siguiente lección es «{ $lesson }».

## The steps of the lessons. Each is about one position, so keep its cards as they are. A step has room
## for about 220 letters.

lesson-freecell-1 = Para ganar, ordena cada palo en las bases, del as al rey. Sube el as de picas a su base.
lesson-freecell-2 = En las columnas, cada carta va sobre una del otro color que valga uno más. Pon el 8 rojo sobre el 9 negro.
lesson-freecell-3 = El 2 de picas subió solo a su base. Ahora la reina de corazones tapa un as. Llévala a una celda libre, donde cabe una carta cualquiera.
lesson-freecell-4 = Las cartas en escalera se mueven juntas mientras tengas celdas libres. Pon el 9 negro, con su 8, sobre el 10 rojo.
lesson-freecell-5 = Una carta puede volver de su celda. Pon la reina sobre el rey negro y la celda quedará libre otra vez.
lesson-freecell-6 = El 6 negro está solo en su columna. Ponlo sobre el 7 rojo.
lesson-freecell-7 = Una columna vacía admite cualquier carta o escalera. Lleva ahí el rey negro, con su reina.
lesson-freecell-end = Ahora termina tú la partida. Destapa el as de tréboles y el 2 de diamantes. Siempre tienes a mano «Deshacer» y «Pista».
lesson-klondike-1 = Para ganar, ordena cada palo en las bases, del as al rey. Ya hay tres palos empezados. Empieza el cuarto con el as de picas.
lesson-klondike-2 = Una carta oculta se pone boca arriba al destaparla. En las columnas, cada carta va sobre una del otro color que valga uno más. Pon el 8 rojo sobre el 9 negro.
lesson-klondike-3 = El resto de las cartas está en el mazo. Roba una.
lesson-klondike-4 = Puedes jugar la carta que robaste. Pon el 7 negro sobre el 8 rojo.
lesson-klondike-5 = Las cartas en escalera se mueven juntas. Pon el 9 negro, con sus cartas, sobre el 10 rojo.
lesson-klondike-6 = Ahora pon las cuatro cartas sobre la jota negra. Así vacías su columna.
lesson-klondike-7 = Solo un rey puede ocupar una columna vacía. Lleva ahí el rey de tréboles.
lesson-klondike-8 = Roba otra vez. Una carta sube sola a su base cuando ninguna otra la necesita.
lesson-klondike-end = Ahora termina tú la partida descubriendo todas las cartas. Cuando se acabe el mazo, puedes darle otra pasada.
lesson-spider-1 = Para ganar, forma ocho escaleras del rey al as. Ya hay cinco. Cada carta va sobre una que valga uno más, así que pon el 5 sobre el 6 de la segunda columna.
lesson-spider-2 = Una carta oculta se pone boca arriba al destaparla. Las cartas en escalera se mueven juntas: pon el 7, el 6 y el 5 sobre el 8 de la primera columna.
lesson-spider-3 = Alarga esa escalera con el 4, el 3 y el 2.
lesson-spider-4 = Añade el as. Una escalera completa, del rey al as, sale de la mesa.
lesson-spider-5 = Una columna vacía admite cualquier carta o escalera. Lleva ahí el rey, la reina y la jota para descubrir la carta que tapan.
lesson-spider-6 = El mazo reparte una carta a cada columna, siempre que ninguna esté vacía. Reparte ahora.
lesson-spider-end = Ahora forma tú las dos últimas escaleras. Con más palos, solo se mueven juntas las cartas del mismo palo.
lesson-pyramid-1 = Para ganar, despeja la pirámide. Dos cartas destapadas salen si suman 13. Empareja el 6 con el 7.
lesson-pyramid-2 = El as vale 1; la jota, 11, y la reina, 12. Empareja el as con la reina.
lesson-pyramid-3 = El rey vale 13, así que sale sin pareja. Retíralo.
lesson-pyramid-4 = También puedes usar la carta de encima del mazo. Empareja ese 8 con el 5.
lesson-pyramid-5 = Ahora la reina no tiene pareja. Roba para pasarla al descarte y ver la siguiente carta.
lesson-pyramid-6 = Empareja el 3 del mazo con el 10.
lesson-pyramid-7 = Una carta queda libre cuando salen las dos que la tapan. Empareja la jota con el 2 que tiene al lado.
lesson-pyramid-8 = La carta de encima del descarte todavía sirve. Empareja la reina con el as.
lesson-pyramid-end = Ahora despeja tú la pirámide. Tienes tres pasadas al mazo.
lesson-tripeaks-1 = Para ganar, despeja los tres picos. Puedes tomar una carta de cualquier palo que valga uno más o uno menos que la última. La última es un 5, así que toma el 6.
lesson-tripeaks-2 = Ahora la última carta es el 6. Toma el 7 que estaba a su lado.
lesson-tripeaks-3 = Una carta se pone boca arriba cuando salen las dos que la tapan. Sigue con el 8.
lesson-tripeaks-4 = Además de subir, puedes bajar. Toma el otro 7.
lesson-tripeaks-5 = No hay ningún 6 ni 8 libre. Roba una carta del mazo y sigue a partir de ella.
lesson-tripeaks-6 = Tanto el rey como la jota encajan con la reina. Busca la racha más larga: toma el rey.
lesson-tripeaks-7 = El as y el rey son consecutivos. Toma el as.
lesson-tripeaks-end = Ahora despeja tú los picos. Solo tienes una pasada al mazo, así que haz rachas largas.
lesson-low-cards-title = Busca las cartas bajas
lesson-low-cards-1 = Antes de mover, busca las próximas cartas que deben subir: aquí, los cuatros. Empieza por uno que no te cueste una celda. El 9 rojo tapa el 4 de picas y encaja en el 10 negro.
lesson-low-cards-2 = Una buena jugada suele traer otra. El 8 negro tapa el 4 de corazones, y ahora ya tiene sitio.
lesson-low-cards-3 = El 7 rojo tapa el 4 de tréboles. Llévalo a la misma escalera.
lesson-low-cards-end = Liberaste tres cuatros sin usar ninguna celda, así que tienes espacio para sacar el último. Termina la partida.
lesson-free-cells-title = Deja libres las celdas
lesson-free-cells-1 = Cada carta en una celda te complica las próximas jugadas. Vacía las celdas cuando puedas: la reina negra encaja en el rey rojo.
lesson-free-cells-2 = Antes de usar una celda, busca una columna. El 8 rojo tapa un 5 y encaja en el 9 negro.
lesson-free-cells-3 = Usa las celdas cuando veas qué ganas a cambio. Dos cartas tapan el 5 de corazones. Pon el rey de diamantes en una celda.
lesson-free-cells-4 = Pon también el 10 rojo en una celda. Así el 5 sube y destapa un 8 negro.
lesson-free-cells-5 = Ese 8 admite el 7 rojo, así que recuperas una celda enseguida.
lesson-free-cells-end = Ahora destapa el 5 de diamantes y termina la partida.
lesson-empty-column-title = Abre un hueco
lesson-empty-column-1 = Una columna vacía vale más que una celda, porque admite una escalera entera. Busca una columna corta. La primera tiene dos cartas, y el 7 rojo encaja en el 8 negro.
lesson-empty-column-2 = Pon la jota negra sobre la reina roja y la columna quedará vacía.
lesson-empty-column-3 = Usa el hueco para algo que no tenga otro sitio. El rey negro y su escalera tapan un 5. Lleva ahí las tres cartas.
lesson-empty-column-end = Moviste tres cartas sin usar ninguna celda. Ahora destapa los demás cincos y termina la partida.
lesson-long-runs-title = Cuántas cartas puedes mover
lesson-long-runs-1 = En realidad, una escalera se mueve carta a carta, pasando por las celdas. Por eso puedes mover una carta más que celdas libres tengas. Hay una libre: pon el 9 rojo y el 8 negro sobre el 10 negro.
lesson-long-runs-2 = La escalera de la reina roja tiene tres cartas y necesita dos celdas libres. Libera una: pon el 7 rojo sobre el 8 negro.
lesson-long-runs-3 = La barra de arriba indica cuántas cartas puedes mover a la vez. Ahora marca 3. Pon la escalera de la reina sobre el rey negro.
lesson-long-runs-4 = La escalera de la jota roja tiene seis cartas. Una columna vacía duplica las que puedes mover, así que pon el 6 negro, que está solo, sobre el 7 rojo.
lesson-long-runs-5 = Con dos celdas libres y una columna vacía mueves seis cartas. Pon la escalera de la jota sobre la reina negra.
lesson-long-runs-end = La columna de destino no cuenta como espacio. Ahora destapa el 5 de tréboles y termina la partida.
lesson-not-too-soon-title = No subas antes de tiempo
lesson-not-too-soon-1 = El 7 rojo podría subir, pero en la base ya no te serviría de apoyo, y el 6 negro lo necesita. Pon el 6 sobre el 7 y destaparás un 4 sin gastar tu última celda.
lesson-not-too-soon-2 = El 5 rojo ya puede subir. Solo un 4 negro podría ir sobre él, y los dos cuatros negros también pueden subir. Así que sube el 5.
lesson-not-too-soon-end = Deja una carta en juego mientras otra menor del otro color necesite sitio. La subida automática hace lo mismo. Ahora termina la partida.

## The daily set: six games for each date

daily-bronze = Bronce
    .medalla = de bronce
daily-silver = Plata
    .medalla = de plata
daily-gold = Oro
    .medalla = de oro
daily-perfect = Perfecta
    .medalla = perfecta
daily-missed-by-help = tuviste ayuda con ese reparto
daily-missed-by-date = no ganaste sin ayuda hasta un día posterior
daily-at-par =
    { $count ->
        [one] { $time }, { $count } jugada (par)
       *[other] { $time }, { $count } jugadas (par)
    }
daily-off-par =
    { $count ->
        [one] { $time }, { $count } jugada (par { $difference })
       *[other] { $time }, { $count } jugadas (par { $difference })
    }
daily-copied-with-help = { $game } { $figures }, con ayuda
daily-copied-win = { $game } { $figures }
daily-copied-title = Retos diarios de FreeCell, { $date }
daily-copied-streak =
    { $count ->
        [one] Racha: { $count } día
       *[other] Racha: { $count } días
    }
daily-level = Nivel { $number } de 7
daily-finish-in =
    { $count ->
        [one] Termina en { $count } jugada
       *[other] Termina en { $count } jugadas
    }
daily-won-with-help = partida ganada con ayuda
daily-won = partida ganada
daily-not-won = sin ganar
daily-in-progress = En curso
daily-missed-spoken = No cuenta para la racha: { $cause }
daily-month = Mes
daily-day-in-streak-spoken = { $date }, ganaste { $count } de 6, cuenta para la racha
daily-day-spoken = { $date }, ganaste { $count } de 6
daily-puzzle-used-up =
    { $count ->
        [one] Ya usaste tu única jugada. Deshazla o reinicia.
       *[other] Ya usaste las { $count } jugadas. Deshaz alguna o reinicia.
    }
daily-puzzle-task =
    { $count ->
        [one] Termina en { $count } jugada. Las cartas que suben solas no cuentan.
       *[other] Termina en { $count } jugadas. Las cartas que suben solas no cuentan.
    }
daily-puzzle-left =
    { $count ->
        [one] Te queda { $count } jugada para terminar.
       *[other] Te quedan { $count } jugadas para terminar.
    }
daily-puzzle-too-long = Terminaste en { $count } jugadas, y el acertijo pide { $most }. Busca un camino más corto.
daily-start-again = Reiniciar
daily-try-again = Reintentar
daily-nearly = ¡Casi!
daily-play-today = Reto de hoy: { $game }
daily-play = Jugar: { $game }
daily-today = Hoy
daily-copy-result = Copiar resultado
daily-copied = Resultado copiado
daily-streak-note = Para hacer racha, gana un reto al día sin ayuda.
daily-every-game-won = Ganaste todas
daily-no-medal-yet = Sin medalla
daily-day-missed = El { $date } no cuenta para la racha: { $cause }.
daily-next-medal = { $medal }: { $won } de { $needed }
daily-medal = Medalla { FORM($medal, "medalla") }
daily-best-streak =
    { $count ->
        [one] Récord: { $count } día
       *[other] Récord: { $count } días
    }
daily-streak-explained = Los días seguidos en que has ganado un reto diario sin ayuda.
daily-calendar = Calendario
daily-win-missed = No cuenta para la racha diaria: { $cause }.
daily-streak-is =
    { $count ->
        [one] Llevas una racha de { $count } día.
       *[other] Llevas una racha de { $count } días.
    }
daily-new-medal = Conseguiste la medalla { FORM($medal, "medalla") } de { $month }.

## The review of a game, and a game that a friend has sent

review-is-help = El análisis cuenta como ayuda. Si vuelves a ganar hoy el mismo reparto, no marcará récord.
review-button-explained = Cuenta como ayuda si repites hoy este reparto
review-of-deal = Análisis: { $deal }
review-damaged = El registro de esa partida está dañado y no se puede reproducir.
review-timeline-spoken = Línea de tiempo: { $summary }
review-watch = Ver
review-step-back = Retroceder
review-step-on = Avanzar
review-next-mark = Próxima marca
review-race-this-game = Echar una carrera
review-play-from-here = Jugar desde aquí
review-legend-hidden = Cada barra estima las jugadas que le faltarían a quien viera las cartas ocultas.
review-legend-no-marks = Cada barra estima las jugadas que faltan. Ninguna jugada salió especialmente cara.
review-legend = Cada barra estima las jugadas que faltan. Un punto señala una jugada que salió cara.
review-step-pending = Paso { $number } de { $total }: calculando…
review-step-won = Paso { $number } de { $total }: victoria
review-step-estimate =
    { $count ->
        [one] Paso { $number } de { $total }: faltaría { $count } jugada para ganar
       *[other] Paso { $number } de { $total }: faltarían unas { $count } jugadas
    }
review-step-lost = Paso { $number } de { $total }: no se puede ganar
review-step-unknown = Paso { $number } de { $total }: no se sabe si es ganable
review-bad-luck = La siguiente jugada ({ $move }) era razonable, pero las cartas ocultas no ayudaron. Fue mala suerte.
review-autoplay-lost = La siguiente jugada ({ $move }) era correcta, pero la partida se perdió por la subida automática.
review-move-or-autoplay-lost = La partida se perdió por la siguiente jugada ({ $move }) o por la subida automática posterior. Mejor: { $better }.
review-move-lost = La partida se perdió por la siguiente jugada ({ $move }). Mejor: { $better }.
review-move-may-have-lost = Quizá la partida se perdió por la siguiente jugada ({ $move }). Mejor: { $better }.
review-move-cost =
    { $count ->
        [one] La siguiente jugada ({ $move }) costó alrededor de { $count } jugada. Mejor: { $better }.
       *[other] La siguiente jugada ({ $move }) costó unas { $count } jugadas. Mejor: { $better }.
    }
invitation-took-time-with-help =
    { $count ->
        [one] Le llevó { $time } y { $count } jugada, con ayuda del entrenador.
       *[other] Le llevó { $time } y { $count } jugadas, con ayuda del entrenador.
    }
invitation-took-time =
    { $count ->
        [one] Le llevó { $time } y { $count } jugada.
       *[other] Le llevó { $time } y { $count } jugadas.
    }
invitation-took-with-help =
    { $count ->
        [one] Le llevó { $count } jugada, con ayuda del entrenador.
       *[other] Le llevó { $count } jugadas, con ayuda del entrenador.
    }
invitation-took =
    { $count ->
        [one] Le llevó { $count } jugada.
       *[other] Le llevó { $count } jugadas.
    }
invitation-friend-won = Alguien ganó { $title }
invitation-own-game-kept = Elijas lo que elijas, tu partida se conserva.
invitation-watching-is-help = Ver cómo ganó cuenta como ayuda, así que { $cost }.
invitation-not-now = Ahora no
invitation-watch-it = Ver
invitation-race-it = Competir
invitation-title = Partida compartida

## A race against a recorded game

race-relaxed = Tranquila
race-brisk = Ágil
race-expert = Experta
race-you = Tú
race-friend = Rival
race-your-best = Tu récord
race-hide-table = Ocultar mesa
race-show-table = Mostrar mesa
race-move-to-start = Haz tu jugada
race-cards-home = Cartas subidas
race-table-spoken = La mesa de tu rival
race-score-spoken =
    { $count ->
        [one] { $who }: { $count } carta en las bases
       *[other] { $who }: { $count } cartas en las bases
    }
race-time-with-tenths = { $time },{ $tenths }
race-coach-helped = Tuviste ayuda del entrenador.
race-computer-is-help = Competir contra la máquina cuenta como ayuda: esta victoria no marca récord.
race-both-helped = Hubo ayuda en ambos lados.
race-you-helped = Tuviste ayuda.
race-friend-helped = Tu rival tuvo ayuda.
race-earlier-helped = En tu partida anterior tuviste ayuda.
race-won = ¡Ganaste la carrera!
race-drawn = ¡Empate!
race-lost = Esta vez, segundo lugar
race-send-back = Copiar enlace de respuesta
race-again = Otra carrera
race-other-rivals = Otros rivales
race-pace = { $count } segundos por jugada
race-computer-on = La máquina, en { $title }
race-computer-shows = La máquina te muestra cómo ganar. Eso cuenta como ayuda, así que { $cost }.
race-computer-sees-and-shows = La máquina ve las cartas ocultas y te muestra cómo ganar. Eso cuenta como ayuda, así que { $cost }.
race-yourself = Tus récords
race-best-here = Tu récord en este reparto
race-fastest = Tu mejor tiempo reciente
race-no-best = Gana una partida sin ayuda y podrás competir contra ella.
race-a-friend = Tus amistades
race-friend-note = Abre o pega el enlace de una partida que hayan ganado.
race-show-rival = Mostrar la mesa rival
race-paste-a-link = Pegar un enlace
race-no-win = La máquina no encontró cómo ganar este reparto, así que no competirá.
race-getting-ready = La máquina se está preparando…

## A live race, in which two to four players share the window

live-resume = Reanudar el duelo
seat-blue = Azul
seat-pink = Rosa
seat-white = Blanco
seat-orange = Naranja
live-mouse = Ratón
live-keys = Teclado
live-touch = Táctil
live-one-game = Una partida
live-best-of-3 = Al mejor de 3
live-best-of-5 = Al mejor de 5
live-gave-up = Se rindió al { $percent }{ "\u00A0" }%
live-place-in-match = Partida { $number }, gana quien llegue a { $count }
live-games-won = Victorias: { $won }
live-chart-spoken = El progreso de cada participante a lo largo del tiempo
live-no-hints = En un duelo no hay pistas
live-match = Formato
live-time-limit = Tiempo límite
live-start = Empezar
live-join = Unirse
live-handicap = Desventaja
live-how-to-join-by-touch = Cada participante toca «Unirse» en su lado o pulsa un botón de un mando.
live-how-to-join = Para participar, pulsa un botón de un mando o la barra espaciadora, o haz clic en «Unirse».
live-window-too-small = La ventana es demasiado pequeña para { $count } mesas de este juego. Costará leer las cartas.
live-join-as = Unirse como { $seat }
live-computer-as = Máquina como { $seat }
live-free-seat = Liberar el puesto de { $seat }
live-time-left = Quedan { $time }
live-result = Resultado
live-time-is-up = Se acabó el tiempo
live-undo-for = Deshacer la jugada de { $seat }
live-send-home-for = Subir las cartas de { $seat }
live-starts-in = { $seat } empieza en { $count }
live-wins-in = { $seat } gana en { $time }
live-gives-up = { $seat } se rinde
live-no-gamepad = { $seat } no tiene mando. Conéctalo o pulsa un botón del mando que lo vaya a sustituir.
live-paused = En pausa
live-give-up = Rendirse
live-put-away = Guardar
live-end-this-game = Terminar partida
live-pause-note = Si guardas el duelo, podrás reanudarlo desde el menú. Si terminas la partida, gana quien haya avanzado más.
live-a-draw = Empate
live-rematch = Revancha
live-next-game = Siguiente partida
live-new-race = Nuevo duelo
live-wins-game = { $seat } gana la partida { $number }
live-wins-match = ¡{ $seat } gana la serie!
live-wins = ¡Gana { $seat }!
live-review = Analizar la partida de { $seat }
live-stuck = No quedan jugadas. Deshaz, o pausa y ríndete

## Sharing a game, and pasting one

share-site = Los enlaces se abren en { $site }.
share-own-site = Los enlaces se abren en este sitio.
share-no-site = No hay un sitio elegido, así que el enlace es un código que la otra persona pega en el juego.
share-forget-the-site = Olvidar el sitio
share-link-note = El enlace contiene esta partida, con sus jugadas y tiempos. Quien lo reciba puede continuarla o, si ya ganaste, verla o competir contra ella.
share-copy-board = Copiar posición
share-copy-moves = Copiar jugadas
share-open = Abrir
share-paste-note = Pega un enlace, una posición o una solución de este reparto. Tu partida se conserva.
share-paste = Pegar
share-site-heading = Sitio web
share-choose-site = Para elegir un sitio, copia su dirección y pulsa «Pegar».
share-link-not-copied = No se copió el enlace: { $cause }
share-link-copied = Enlace copiado
share-code-not-copied = No se copió el código de la partida: { $cause }
share-code-copied = Código de la partida copiado. Quien lo reciba puede pegarlo en el juego.
share-board-copied = Posición copiada
share-moves-not-copied = No se copiaron las jugadas: { $detail }
share-moves-copied = Jugadas copiadas
paste-cannot-open = Eso no se puede abrir aquí
paste-too-long = No se puede pegar más de 1{ "\u00A0" }MB
paste-bad-link = No se puede abrir ese enlace: { $cause }
paste-bad-solution = No se puede leer esa solución: { $detail }
paste-bad-board = Eso no es un enlace, una solución ni una posición. Al leerlo como posición: { $detail }
paste-illegal-move = Esas jugadas no corresponden a esta partida. La jugada { $number } ({ $written }) no es válida. { $refusal }
link-missing = no contiene un código de partida, que empieza por { $prefix }1-, { $prefix }2- o { $prefix }3-
link-too-long = supera el límite de 16{ "\u00A0" }000 caracteres
link-newer = es de una versión más reciente del juego
link-damaged = está incompleto o alterado; pídelo de nuevo
paste-clipboard-refused = El portapapeles lo rechazó: { $detail }
paste-no-clipboard = El juego no puede acceder al portapapeles. Necesita Xwayland o un compositor con el protocolo data-control.
paste-no-text = No hay texto en el portapapeles

## Statistics. The captions of figures share a line four at a time.

time-short-seconds = { $number }s
time-short-minutes = { $number }min
time-short-hours = { $number }h
time-seconds = { $number } s
time-minutes = { $number } min
time-hours-and-minutes = { $hours } h { $minutes } min
time-hours = { $number } h
statistics-with-help = Con ayuda
statistics-with-help-explained = Las victorias tras pedir una pista, rebobinar o analizar el reparto. No marcan récord.
statistics-streak-explained = Tus victorias desde la última derrota. Ganar con ayuda no alarga la racha ni la corta.
statistics-best-streak = Mejor racha
statistics-fewest-moves = Menos jugadas
statistics-recent-games = Últimas partidas
statistics-lost = Perdidas
statistics-result-won = Ganada
statistics-result-lost = Perdida
statistics-reset = Borrar…
statistics-deals-won = Repartos ganados
statistics-days-won = Días ganados
statistics-best-daily-streak = Mejor racha diaria
statistics-daily-deals = Repartos diarios
statistics-no-games = Aquí aparecerán las partidas terminadas.
statistics-recent-explained = Cada barra es una partida; la más reciente está a la derecha. Cuanto más alta, más duró.
statistics-reset-title = ¿Borrar las estadísticas?
statistics-erase-them = Borrarlas
statistics-keep-them = Conservarlas
statistics-in-progress =
    { $count ->
        [one] Aún sin contar: { $count } partida en curso.
       *[other] Aún sin contar: { $count } partidas en curso.
    }
statistics-longest = Más larga: { $time }
statistics-recent-spoken =
    { $count ->
        [one] Ganaste { $won } de { $count } partida reciente
       *[other] Ganaste { $won } de las últimas { $count } partidas
    }
statistics-reset-question =
    { $count ->
        [one] Se borrarán las estadísticas, el historial y los repartos ganados de { $rules } ({ $count } partida). No se puede deshacer.
       *[other] Se borrarán las estadísticas, el historial y los repartos ganados de { $rules } ({ $count } partidas). No se puede deshacer.
    }
statistics-none-played = Aquí aparecerá cada partida que ganes o abandones.
statistics-untried =
    { $count ->
        [one] Te queda { $count } juego por probar.
       *[other] Te quedan { $count } juegos por probar.
    }
statistics-line-spoken =
    { $count ->
        [one] { $rules }: { $count } partida, { $percent }{ "\u00A0" }% de victorias
       *[other] { $rules }: { $count } partidas, { $percent }{ "\u00A0" }% de victorias
    }
statistics-best-time-spoken = mejor tiempo: { $time }
statistics-time-played-spoken = tiempo total: { $duration }
chart-games-played = Partidas jugadas
chart-average-time = Tiempo promedio
chart-average-moves = Promedio de jugadas
chart-moves-against-par = Jugadas frente al par
chart-win-rate-explained = El porcentaje de tus partidas terminadas que ganaste sin ayuda.
chart-played-explained = Las partidas que ganaste o abandonaste. Las partidas aparte no cuentan.
chart-time-explained = Cuánto tardaste en ganar sin ayuda. Cuanto menos, mejor.
chart-moves-explained = Cuántas jugadas necesitaste para ganar sin ayuda. Cuantas menos, mejor.
chart-par-explained = Cuántas jugadas sobre el par necesitaste para ganar. El par es la solución más corta que encuentra el entrenador.
chart-time-played-explained = La suma de los tiempos de todas tus partidas terminadas.
chart-no-games = No hay partidas en estos meses
chart-no-wins = No hay victorias en estos meses
chart-no-par = No hay victorias con par en estos meses
chart-at-par = en el par
chart-adding-up = Calculando…
chart-over-par =
    { $count ->
        [one] { $count } jugada más
       *[other] { $count } jugadas más
    }
chart-under-par =
    { $count ->
        [one] { $count } jugada menos
       *[other] { $count } jugadas menos
    }
chart-figure-spoken = { $label }: { $value }.
chart-months-of-one-year = { $from } – { $to } { $year }
chart-months-of-two-years = { $from } { $from-year } – { $to } { $year }
chart-months = Meses
statistics-microsoft-deals = Los 32{ "\u00A0" }000 de Microsoft
statistics-first-deals = Los primeros 32{ "\u00A0" }000 repartos
statistics-count-won =
    { $count ->
        [one] { $count } ganado
       *[other] { $count } ganados
    }
statistics-share-won = Ganaste { $count } de { $total } en { $rules }
statistics-deal-won-spoken = Reparto { $deal }, ganado
statistics-deal-not-won-spoken = Reparto { $deal }, sin ganar
history-unreadable = No se pudo leer esta partida.
history-reading = Leyendo…
history-daily = Diario
history-helped = Con ayuda
history-deal-again = Repetir
history-size =
    { $count ->
        [one] { $count } partida de { $rules }
       *[other] { $count } partidas de { $rules }
    }
history-daily-line-spoken =
    { $count ->
        [one] { $result }: { $deal }, reparto diario, el { $date }, en { $time } y { $count } jugada. Repetir
       *[other] { $result }: { $deal }, reparto diario, el { $date }, en { $time } y { $count } jugadas. Repetir
    }
history-line-spoken =
    { $count ->
        [one] { $result }: { $deal }, el { $date }, en { $time } y { $count } jugada. Repetir
       *[other] { $result }: { $deal }, el { $date }, en { $time } y { $count } jugadas. Repetir
    }

## Themes

themes-installed = Se instaló el tema «{ $name }»
themes-not-installed-because = No se pudo instalar como tema: { $cause }
themes-not-installed = No se pudo instalar como tema
themes-change = Cambiar
themes-all = Todo
themes-deck = Baraja
themes-back = Dorso
themes-table = Mesa
themes-index-overlay = Valor y palo en grande sobre otras barajas
themes-remove = Quitar
themes-add = Añadir tema en zip…
themes-add-folder = Añadir carpeta…
themes-add-folder-explained = Instala la carpeta de un tema o de una baraja de KDE o PySolFC
themes-add-file = Añadir archivo…
themes-add-file-explained = Instala un tema en zip o una baraja de KDE o GNOME
themes-remove-title = ¿Quitar el tema?
themes-remove-it = Quitarlo
themes-keep-it = Conservarlo
themes-built-in = Incluidos
themes-yours = Tuyos
themes-from-system = De KDE y GNOME
themes-credits = Dibujado para FreeCell. MIT o Apache-2.0.
themes-remove-question = Se borrará «{ $name }» de este navegador. Los temas basados en él dejarán de funcionar.
theme-classic = Clásico
theme-deco = Art déco
theme-garden = Jardín
theme-koi = Koi
theme-mosaic = Mosaico
theme-sunset = Atardecer
theme-walnut = Nogal
theme-large-print = Letra grande
theme-midnight = Medianoche
theme-pixel = Píxel
themes-unreadable = no se pudo leer «{ $name }»
themes-empty-file = el archivo está vacío
themes-not-a-theme = se esperaba la carpeta o el zip de un tema, o una baraja de KDE, GNOME o PySolFC
themes-no-such-theme = no hay ningún tema llamado «{ $name }»
themes-missing-file = falta el archivo «{ $name }»
themes-name-taken = ya hay un tema llamado «{ $name }»

## Files, and the profile, which moves a player's games to another device

io-not-found = no existe ese archivo o carpeta
io-no-permission = no tienes permiso
io-disk-full = el disco está lleno
io-read-only = el disco es de solo lectura
io-name-taken = ya hay un archivo o una carpeta con ese nombre
io-not-a-folder = hay un archivo donde debería haber una carpeta
io-is-a-folder = es una carpeta, no un archivo
io-bad-name = su nombre es demasiado largo o no se admite en este disco
io-too-large = es demasiado grande para este disco
io-busy = otro programa lo está usando
io-no-memory = no hay suficiente memoria
io-other = el sistema no pudo leerlo o escribirlo
file-saved = Se guardó como { $path }
file-not-imported = No se pudo importar «{ $name }»: { $cause }
file-empty = está vacío
file-not-zipped = los temas y las barajas deben ir en un zip con todos sus archivos
file-misnamed-theme = el archivo de un tema debe llamarse theme.ron
file-false-zip = su nombre termina en .zip, pero es otro tipo de archivo
file-unknown-kind = no es un tema, una baraja, un juego ni un perfil
profile-about = Tus partidas, estadísticas y ajustes van en un solo archivo, que puedes importar en cualquier navegador o equipo.
profile-about-import = Al importar, las partidas del archivo se suman a las tuyas, sin perder ninguna. Tus ajustes se reemplazan.
profile-keep-an-export = Si borras los datos de este sitio, se borra el perfil. Exporta una copia por si acaso.
profile-import = Importar…
profile-export = Exportar
profile-not-exported = No se pudo exportar el perfil: { $cause }
profile-not-imported = No se pudo importar el perfil: { $cause }
profile-question-title = ¿Importar este perfil?
profile-question = Las partidas de este perfil se sumarán a las tuyas. Sus ajustes son distintos y reemplazarán los tuyos, salvo que prefieras conservarlos.
profile-keep-my-settings = Conservar los míos
profile-replace-them = Reemplazarlos
profile-too-large = supera el límite de { $limit }{ "\u00A0" }MiB por perfil
profile-newer = es de una versión más reciente del juego
profile-damaged = no es un perfil o está dañado: { $detail }
profile-storage-full = el almacenamiento está lleno
profile-storage-failed = no se pueden leer o escribir los archivos del propio juego
profile-results =
    { $count ->
        [one] { $count } resultado nuevo
       *[other] { $count } resultados nuevos
    }
profile-games =
    { $count ->
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
profile-imported = Se importaron { $results } y { $games }
profile-imported-with-settings = Se importaron los ajustes, { $results } y { $games }
profile-imported-unsaved = Se importaron { $results } y { $games }, pero no se pudo guardar todo
profile-imported-with-settings-unsaved = Se importaron los ajustes, { $results } y { $games }, pero no se pudo guardar todo
profile-no-room =
    { $count ->
        [one] No hubo espacio para { $count } partida más. Termina algunas y vuelve a importar
       *[other] No hubo espacio para { $count } partidas más. Termina algunas y vuelve a importar
    }

## The desktop's file dialogs and message boxes

dialog-import-profile = Importar un perfil
dialog-export-profile = Exportar tu perfil
dialog-add-game = Añadir un juego
dialog-add-theme = Añadir un tema o una baraja
dialog-add-theme-folder = Añadir la carpeta de un tema o una baraja
dialog-profiles = Perfiles de FreeCell
dialog-games = Archivos de juego
dialog-themes = Temas y barajas
dialog-all-files = Todos los archivos
dialog-already-open = Ya hay un selector de archivos abierto. Puede que esté detrás de esta ventana.
dialog-absent-saved = Este escritorio no tiene selector de archivos, así que el perfil se guardó como { $path }
dialog-absent-run = Este escritorio no tiene selector de archivos. Instala zenity para tener uno, o ejecuta: { $command }
dialog-absent-put = Este escritorio no tiene selector de archivos. Instala zenity para tener uno, o pon el archivo en { $path }
dialog-not-saved = No se pudo guardar el perfil: { $cause }
launch-failed = FreeCell no puede ejecutarse: { $detail }
launch-no-graphics = FreeCell no encontró ningún controlador gráfico. Instala o actualiza el controlador de tu tarjeta gráfica.
launch-graphics-lost = El controlador gráfico dejó de funcionar. Tu partida está guardada; vuelve a abrir FreeCell para continuar.
launch-crashed = FreeCell se detuvo por un error. Vuelve a abrirlo para seguir con tu partida.

## Gamepads

gamepad-confirm = Tomar, soltar y confirmar
gamepad-cancel-command = Devolver y cancelar
gamepad-to-cell = A una celda libre, o robar
gamepad-light-up = Resaltar las próximas cartas
gamepad-send-home = Subir todo a las bases
gamepad-reach = Mantener para recorrer la columna
gamepad-up = Arriba
gamepad-down = Abajo
gamepad-left = Izquierda
gamepad-right = Derecha
gamepad-no-button = Sin botón
gamepad-rumble = Vibración
gamepad-standard-note = La palanca izquierda siempre mueve el cursor, y la derecha desplaza la pantalla. Al recorrer una columna, arriba y abajo eligen una escalera más corta o muestran una carta tapada.
gamepad-usual-buttons = Restablecer
gamepad-numbered-note = El navegador solo conoce los botones de este mando por su número. Lo que elijas aquí se guarda solo para este mando.
gamepad-set-up-all-buttons = Asignar todos los botones
gamepad-swap = Invertir confirmar y cancelar
gamepad-change-a-button = Cambiar un botón
gamepad-trade-note = Si ese botón ya está en uso, las dos acciones intercambian sus botones.
gamepad-leaves-it = lo deja como está
gamepad-displaced = Asignaste su botón a otra acción, y sin esta no puedes jugar.
gamepad-set-up = Configurar este mando
gamepad-skips = omite este paso
gamepad-press-the-button-for = Pulsa el botón para
gamepad-cancel = Cancelar
gamepad-set-up-step = Paso { $number } de { $total }. El navegador no sabe cuál es cada botón.

## What a screen reader says about the table. $cards is a list of cards.

reader-empty =
    { FORM($pile, "gender") ->
        [f] vacía
       *[m] vacío
    }
reader-face-down = { $count } boca abajo
reader-covered = carta tapada
reader-pile-with-key = { $pile }, tecla { $key }: { $contents }
reader-card-in-pile = { $card } en { FORM($pile, "el") }
reader-paired = Pareja: { $cards }.
reader-redealt = Las cartas se mezclan y se reparten de nuevo.
reader-waste-turned = El descarte vuelve al mazo.
reader-dealt = Repartiste: { $cards }.
reader-drew = Robaste: { $cards }.
reader-moved = { $cards }, { FORM($from, "del") } { FORM($to, "al") }.
reader-run-leaves = Sale una escalera completa.
reader-turns-up = Se descubre { FORM($card, "el") }.
reader-won = Ganaste.
reader-went-home = A las bases: { $cards }.
reader-holding = En la mano: { $cards }.
reader-undone = Se deshizo: { $what }
reader-position = { $title }, jugada { $number }.

## The web site. The page-… messages must be one line of plain text, because they are shown before the
## game has loaded.

page-table = La mesa de juego
page-loading = Cargando
page-retry = Reintentar
page-slow = Está tardando mucho. Puedes esperar o reintentarlo.
page-no-webgl = FreeCell necesita WebGL2, y este navegador no lo tiene o lo tiene desactivado. Activa la aceleración gráfica en sus ajustes o usa otro navegador.
page-download-failed = No se pudo descargar el juego. Revisa tu conexión.
page-download-damaged = La descarga está dañada, o este navegador es demasiado antiguo para el juego.
page-graphics-lost = El navegador desactivó los gráficos. Reinténtalo para seguir desde tu última jugada guardada.
page-crashed = El juego se detuvo de forma inesperada. Reinténtalo para seguir desde tu última jugada guardada.
page-new-version = Hay una versión nueva. Se usará la próxima vez que abras el juego.
page-copy-here = El navegador no permitió copiar. Cópialo desde aquí:
page-paste-here = El navegador no permitió leer el portapapeles. Pega aquí:
page-nothing-pasted = No se pegó nada.
page-file-too-large = Ese archivo supera el límite de 256 MB.
page-file-unreadable = No se pudo leer. La carpeta de un tema debe comprimirse antes en un zip.
page-choose-needs-click = El navegador solo deja elegir un archivo con un clic, un toque o una tecla.
page-games-not-kept = El almacenamiento está lleno, así que algunas partidas antiguas solo durarán esta visita. Usa «Exportar» para conservarlas.
page-theme-not-kept = El almacenamiento está bloqueado o lleno, así que ese tema solo durará esta visita.
page-language-failed = No se pudo descargar ese idioma. Revisa tu conexión.
address-bad-rules = La dirección pide unas reglas que no existen: { $detail }.
address-bad-value = La dirección incluye { $name }={ $value }, pero { $cause }.
address-no-daily = ese juego no tiene reparto diario
address-small-number = debe ser un número pequeño
address-one-or-zero = debe ser 1 o 0
address-too-long = es demasiado largo
