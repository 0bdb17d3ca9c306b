### The game's English text, in Fluent (https://projectfluent.org). It is the model for every other
### language. `freecell language new TAG` gives you a copy to translate, and
### `freecell language check TAG` names the line of each mistake. docs/languages.md says more.
###
### Keep each message's id and its $variables. You may put the variables in any order. A variable on
### an "Optional:" line is there in case your grammar needs it.
###
### Plurals. A variable whose name ends in "count" is a number. Give it each plural form of your
### language wherever the English has plural forms. If your language has more than two forms, do so
### for every such variable. Where your text is the same for every number, give only *[other].
###
### Case and gender. Most other variables hold another message of this file: a card, a rank, a suit,
### a pile, a game's title, a month, a seat or a move. You may give any message attributes with names
### of your choice, and FORM($variable, "name") then gives that attribute of the message in the
### variable. It gives the plain text if there is no such attribute. For example, in Polish:
###
###     rank-queen = dama
###         .acc = damę
###         .gender = f
###     card = { $rank } { $suit }
###         .acc = { FORM($rank, "acc") } { $suit }
###         .gender = { FORM($rank, "gender") }
###     reason-frees = uwalnia { FORM($card, "acc") }
###     refusal-not-free =
###         { FORM($card, "gender") ->
###             [f] { CAPITAL($card) } jest zakryta
###            *[m] { CAPITAL($card) } jest zakryty
###         }
###
### An attribute has the variables of its message, and may hold an article or a preposition too. A
### list passes the form on to each of its items. CAPITAL(…) makes the first letter a capital. The
### English attributes, such as .a, are only for English. You may also define Fluent's -terms.
###
### These variables mean the same everywhere:
###
###     $card, $other   card               $game    a title, such as game-klondike
###     $rank, $suit    rank-…, suit-…     $rules   a title, or rules-with-options
###     $pile           pile-…             $title   a title, or title-with-deal
###     $move           move-…             $deal    a deal's number, such as 617
###     $seat           seat-…             $time    a time on the clock, such as 4:07
###     $month          month-…            $detail  a technical cause, which stays in English
###     $date           date-…             $cause   another message, which is a clause
###
### The title of a player's own game has no attributes, so a sentence should also read well with the
### plain form of a title.
###
### Room. The game also runs on phones, so keep the names of buttons and figures as short as you can.
### Sentences wrap.

## The language, numbers and dates

# The version of this file's format. Leave it as it is.
language-version = 1

# What the speakers of this language call it. Plain text only.
language-name = English

# Write a no-break space as { "\u00A0" }.
number-thousands-separator = ,

number-decimal-separator = .

# A number with fewer digits than this has no separator. It is 5 for a language that writes 1234.
number-least-grouped-digits = 4

percent = { $number }%

# In lists of games. The month and the day are two digits each.
date-in-digits = { $year }-{ $month }-{ $day }

date-day-month = { $day } { $month }
date-with-weekday = { $weekday }, { $day } { $month }
date-with-year = { $day } { $month } { $year }
date-month-year = { $month } { $year }

# Under a bar of a chart: four letters at most.
date-month-short = { FORM($month, "short") }

# Over a column of the calendar: three letters at most.
date-weekday-short = { FORM($weekday, "short") }

month-january = January
    .short = Jan
month-february = February
    .short = Feb
month-march = March
    .short = Mar
month-april = April
    .short = Apr
month-may = May
    .short = May
month-june = June
    .short = Jun
month-july = July
    .short = Jul
month-august = August
    .short = Aug
month-september = September
    .short = Sep
month-october = October
    .short = Oct
month-november = November
    .short = Nov
month-december = December
    .short = Dec
weekday-monday = Monday
    .short = Mon
weekday-tuesday = Tuesday
    .short = Tue
weekday-wednesday = Wednesday
    .short = Wed
weekday-thursday = Thursday
    .short = Thu
weekday-friday = Friday
    .short = Fri
weekday-saturday = Saturday
    .short = Sat
weekday-sunday = Sunday
    .short = Sun

## Cards

suit-clubs = clubs
suit-diamonds = diamonds
suit-hearts = hearts
suit-spades = spades
rank-ace = ace
    .a = an ace
rank-2 = 2
    .a = a 2
rank-3 = 3
    .a = a 3
rank-4 = 4
    .a = a 4
rank-5 = 5
    .a = a 5
rank-6 = 6
    .a = a 6
rank-7 = 7
    .a = a 7
rank-8 = 8
    .a = an 8
rank-9 = 9
    .a = a 9
rank-10 = 10
    .a = a 10
rank-jack = jack
    .a = a jack
rank-queen = queen
    .a = a queen
rank-king = king
    .a = a king
card = { $rank } of { $suit }
pile-column = column { $number }
pile-cell = free cell { $number }
pile-reserve = reserve { $number }

# The place of one card in a layout such as a pyramid.
pile-place = place { $number }

# A run is a sequence of cards in order. In Spider, a finished one leaves the table.
pile-finished-run = finished run { $number }

# The one pile that cards leave to in games such as Golf and Pyramid.
pile-discard = the discard pile

# The cards that are not dealt yet.
pile-stock = the stock

# The cards that have been drawn from the stock.
pile-waste = the waste

# The foundations are also called "home".
pile-foundation = the { $suit } foundation

pile-second-foundation = the second { $suit } foundation

# A foundation that builds down from the king.
pile-king-foundation = the { $suit } king foundation

# $options is a list of the option-… messages. A sentence that asks $rules for a form gets this
# message's attribute, so give it the attributes that your titles have. So too for title-with-deal.
rules-with-options = { $game } ({ $options })

# Cards may come back off the foundations. The options are shown in the bar, which has little room.
option-take-back = take-back

option-no-take-back = no take-back
option-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
option-columns = { $count } columns

# How many cards are drawn from the stock at a time.
option-draw = draw { $number }

option-suits =
    { $count ->
        [one] { $count } suit
       *[other] { $count } suits
    }

# Passes through the stock.
option-passes =
    { $count ->
        [one] { $count } pass
       *[other] { $count } passes
    }

# The letters on the cards, for a player who asks for local ones. The decks have the Latin letters
# A B C D E F H J K Q R S T V W, and the Cyrillic letters А В Д Е К Н С Т.
index-ace = A
index-jack = J
index-queen = Q
index-king = K

## Games. Use the title that your players know. A title should have at most 20 letters, and a summary
## about 100.

game-aces-up = Aces Up
game-aces-up-summary = Discard each card that a higher one of its suit beats, until only the aces are left.
game-bakers-dozen = Baker's Dozen
game-bakers-dozen-summary = Thirteen short columns that build in any suit. A column that you empty stays empty.
game-bakers-game = Baker's Game
game-bakers-game-summary = FreeCell's stricter parent: the columns build by suit.
game-beleaguered-castle = Beleaguered Castle
game-beleaguered-castle-summary = The aces start at home, but there are no cells. Everything depends on making a space.
game-bisley = Bisley
game-bisley-summary = No cells. Each suit goes home from both ends, the ace and the king.
game-black-hole = Black Hole
game-black-hole-summary = Every card is in view. Play them all to one pile, each one rank up or down.
game-canfield = Canfield
game-canfield-summary = Four columns, a reserve of thirteen, and a stock that is drawn in threes.
game-double-freecell = Double FreeCell
game-double-freecell-summary = FreeCell with two decks and six cells. Each foundation goes from ace to king twice.
game-easthaven = Easthaven
game-easthaven-summary = Klondike with a stock that deals a card to every column. Anything fills a space.
game-eight-off = Eight Off
game-eight-off-summary = Eight cells, columns built by suit, and only kings in the spaces.
game-fan = Fan
game-fan-summary = Eighteen small fans that build by suit. Only a king can start a new one.
game-forecell = Forecell
game-forecell-summary = FreeCell with the cells dealt full, and only kings in the spaces.
game-forty-thieves = Forty Thieves
game-forty-thieves-summary = Two decks, built by suit one card at a time, with a single pass through the stock.
game-freecell = FreeCell
game-freecell-summary = The classic. Every card is in view, and almost every deal can be won.
game-golf = Golf
game-golf-summary = Clear seven columns by playing cards one rank up or down, before the stock runs out.
game-gypsy = Gypsy
game-gypsy-summary = Two decks in eight columns of red on black, with a stock that deals a whole row.
game-king-albert = King Albert
game-king-albert-summary = Nine open columns and a reserve of seven, with no cells to help.
game-klondike = Klondike
game-klondike-summary = The familiar solitaire, with hidden cards and a stock to draw from.
game-la-belle-lucie = La Belle Lucie
game-la-belle-lucie-summary = Fans of three that build by suit. When you are stuck, you may shuffle and deal again, twice.
game-penguin = Penguin
game-penguin-summary = Seven cells and runs of one suit. The first card dealt sets the rank that goes home first.
game-pyramid = Pyramid
game-pyramid-summary = Take the pyramid apart by removing pairs of cards that add up to 13.
game-russian = Russian Solitaire
game-russian-summary = A harder Yukon, in which the columns build by suit.
game-scorpion = Scorpion
game-scorpion-summary = Sort each suit from king to ace. Any face-up card can move, with all that lie on it.
game-seahaven = Seahaven Towers
game-seahaven-summary = Ten short columns built by suit, with two of the cells already full.
game-simple-simon = Simple Simon
game-simple-simon-summary = Spider with one deck, no stock, and every card in view.
game-spider = Spider
game-spider-summary = Two decks in ten columns. Each run of one suit from king to ace leaves the table.
game-spiderette = Spiderette
game-spiderette-summary = A short Spider with one deck, which is dealt as in Klondike.
game-streets-and-alleys = Streets and Alleys
game-streets-and-alleys-summary = Beleaguered Castle with the aces buried among the other cards.
game-tripeaks = TriPeaks
game-tripeaks-summary = Clear three peaks by playing cards one rank up or down, in streaks as long as you can.
game-yukon = Yukon
game-yukon-summary = Klondike without a stock. Any face-up card can move, with all the cards that lie on it.

## Words that many screens use

undo = Undo
redo = Redo

# Starts the same deal again.
restart = Restart

new-game = New game
hint = Hint
menu = Menu
done = Done
close = Close

# Closes a message.
dismiss = Dismiss

# Goes back to the last screen.
go-back = Back

pause = Pause
resume = Resume
go-on = Go on

# Goes back to the move that lost the game.
rewind = Rewind

# The coach plays the solution.
show-me = Show me

# Leaves a side game for the player's own.
my-game = My game

copy-link = Copy link

# Sends every card that can go to the foundations.
send-home = Send home

best-move = Best move
options = Options
time = Time
moves = Moves

# Wins in a row, or cards played in a row.
streak = Streak

daily-streak = Daily streak
best-time = Best time
win-rate = Win rate
time-played = Time played

# A number of games.
played = Played

# Under a number of games, and in the key of a chart.
won = Won

# The caption of a choice of game.
the-game = Game

# The caption of a choice of deals. A deal is one shuffle of the cards, and has a number.
deals = Deals

speed = Speed
full-screen = Full screen
computer = Computer

# No score, no time limit or no handicap.
none = None

dealing = Dealing…
coach = Coach
difficulty = Difficulty
daily-set = Daily set
puzzle = Puzzle
lessons = Lessons
lesson = Lesson

# A noun.
race = Race

live-race = Live race
share = Share
statistics = Statistics
themes = Themes
settings = Settings
profile = Profile
gamepad = Gamepad
saved-games = Saved games
select-deal = Select deal
choose-a-game = Choose a game

# The kinds of game that the player has written.
your-games = Your games

# The games that the player has in progress.
your-saved-games = Your games
all-games = All games
history = History
progress = Progress

# A noun, which is also a button: looking through a finished game.
review = Review

# For a screen reader, as in "Moves: 12".
label-and-value = { $label }: { $value }

# For a screen reader: a name, and a sentence about it.
label-and-detail = { $label }. { $sentence }

move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
finished-in = Finished in { $time }

# A button for the lowest deal that the player has not won.
next-unwon = Next unwon: #{ $deal }

next-game = Next: { $game }

# $options is a list of the option-… messages.
options-list = Options: { $options }

# The arrows beside a value.
less = Less

more = More
change-to = Change to { $value }

## Keys, and the buttons of gamepads

# The keys are named as they are printed on your keyboards.
key-shift = Shift

key-home = Home
key-escape = Esc
key-command = Cmd
key-control = Ctrl
key-enter = Enter
key-space = Space

# The shapes on a PlayStation gamepad.
pad-cross = Cross

pad-circle = Circle
pad-square = Square
pad-triangle = Triangle

# The name of a button of an Xbox gamepad.
pad-view = View

pad-direction = D-pad { $arrow }
pad-axis-low = Axis { $number } −
pad-axis-high = Axis { $number } +

## The window's title, and the bar over the table. The bar has very little room.

# A game and its deal, as in "FreeCell #617". Players paste this to choose a deal, so keep the #
# before the number.
title-with-deal = { $game } #{ $deal }

title-deal = #{ $deal }

# A position that was pasted, and so has no number.
title-board = Board

title-daily-deal = Daily deal

# A game that is played while the player's own game waits.
title-side-game = Side game

# A game that goes on from a position of a review.
title-branch = Branch

title-won = { $title } - won
title-race = { $title } - race
title-race-won = { $title } - race - won

# Send home, under an icon on a phone: 9 letters at most.
bar-collect = Collect

# A button's name and its keys, as in "Undo (Ctrl+Z)".
bar-with-keys = { $label } ({ $keys })

bar-moves-explained = The moves that you have made in this game. A whole run is one move, and safe moves home are free.
bar-time-explained = Your time in this game. The clock starts with your first move, and stops while a screen is open.
bar-best-explained = The time of your fastest win with these rules. A win with help sets no record.
bar-can-move-explained = The longest run that you can move at once. Each free cell adds a card, and each empty column doubles the number.
bar-to-empty-explained = Fewer can go to an empty column, since that column does not count.
bar-options-explained = The options that are not usual for this game. Change them in Choose a game.

# The best time.
bar-best = Best

# Over the number of cards that can move together.
bar-can-move = Can move

# After a number, as in "6 can move", over "3 to empty column".
bar-can-move-after = can move

bar-to-empty-column = to empty column

# The same in a narrow window.
bar-to-empty = to empty

bar-same-cards = The same number always deals the same cards.
bar-can-move-or-fewer-spoken =
    { $count ->
        [one] { $count } card can move together, or { $fewer } to an empty column, which does not count as room
       *[other] { $count } cards can move together, or { $fewer } to an empty column, which does not count as room
    }
bar-can-move-spoken =
    { $count ->
        [one] { $count } card can move together
       *[other] { $count } cards can move together
    }

# Each prompt stands beside a button of a gamepad in the bar. Use one short word if you can.
prompt-select = Select

erase = Erase
prompt-drop = Drop
prompt-put-back = Put back

# Holds a longer or a shorter run.
prompt-length = ↑↓ Length

prompt-pick-up = Pick up

# Pick up, in a narrow window.
prompt-take = Take

# Best move, in a narrow window.
prompt-best = Best

prompt-to-a-cell = To a cell

# To a cell, in a narrow window.
prompt-cell = Cell

# Shows a buried card.
prompt-look = ↑↓ Look

# The three ways to use the stock, as verbs.
prompt-deal = Deal

prompt-redeal = Redeal
prompt-draw = Draw

# These three are small labels on the stock. This is the pass through the stock, as in 2/3.
stock-pass = Pass { $pass }/{ $passes }

# How often the stock can still deal a row.
stock-deals-left =
    { $count ->
        [one] { $count } deal
       *[other] { $count } deals
    }

stock-redeals-left =
    { $count ->
        [one] { $count } redeal
       *[other] { $count } redeals
    }
stock-left-spoken = Left in { $pile }: { $amount }
streak-spoken = A streak of { $count } cards
score = Score
score-balance = Balance
score-balance-explained = The Vegas scores of all your games with these rules, added up. There is no real money.
score-standard-explained = You get 10 for a card that goes home, 5 for a card from the waste to a column, and 5 for turning a card up. Taking a card back and extra passes cost points.
score-vegas-explained = A deal costs 52, and you get 5 for each card that is home. There is no real money.
score-spider-explained = You start with 500. Each move costs 1, and you get 100 for each finished run.
score-clearing-explained = You get 10 for each card that leaves the pyramid, and 25 for each row that you clear. A win adds a bonus.
score-streaks-explained = After a draw, your first card gives 10, the second 20, the third 30, and so on.
score-streak-explained = The cards that you have played since the last draw. Each is worth more than the one before.
score-best-vegas = Best Vegas score
score-vegas-balance = Vegas balance
score-best = Best score
score-dollars-lost = −${ $amount }
score-dollars = ${ $amount }

## The menu and the settings

menu-back-to-the-table = Back to the table

# A switch: several players share one table.
menu-play-together = Play together

menu-quit = Quit
menu-together-note = Each gamepad, and the mouse with the keys, has a cursor of its own.

# A heading: how the game is played.
settings-play = Play

settings-autoplay = Autoplay
settings-autoplay-long = Autoplay to the foundations

# The three choices share one line on a phone, and so do the speeds.
settings-autoplay-off = Off

settings-autoplay-safe = Safe
settings-autoplay-full = Full
settings-one-click = One click makes the best move
settings-move-warning = Warn when one move is left
settings-show-the-timer = Show the timer
settings-left-handed-layout = Left-handed layout
settings-motion-and-sound = Motion and sound
settings-animation-speed = Animation speed
settings-slow = Slow
settings-normal = Normal
settings-fast = Fast

# A supermove moves a whole run at once, by way of the free cells.
settings-card-by-card = Show supermoves card by card

settings-win-effect = Win effect
settings-effect-random = Random
settings-effect-cascade = Cascade
settings-effect-wheel = Wheel
settings-effect-fireworks = Fireworks
settings-effect-ribbon = Ribbon
settings-reduced-motion = Reduced motion
settings-sound = Sound
settings-volume = Volume
settings-display = Display
settings-four-suit-colours = Four suit colours
settings-high-contrast = High contrast
settings-interface-scale = Interface scale
settings-largest-scale = This window has room for a scale of { $percent }% at most.
language-title = Language

# The language of the system or the browser.
language-system = System default

# Under the name of a language that an AI language model translated.
language-model-translated = Model-translated

language-yours = From your own file

# $letters are those of the jack, the queen and the king.
language-letters = Local letters on the cards ({ $letters })

language-corrections = A language model made these translations, so they may have mistakes. To correct one, run “freecell language new”, edit the file, and send it as a pull request or a patch to where you got the game.
language-mistake = { $file } has a mistake on line { $line }. The command “freecell language check” explains it.
language-unreadable = { $file } cannot be used: { $detail }

## Why a move is refused

refusal-no-such-pile = This game does not have { $pile }
refusal-empty = There is no card in { $pile }
refusal-too-few = There are not { $count } cards to move in { $pile }
refusal-same-pile = The cards are already there
refusal-face-down = That card is face down
refusal-not-a-run = The cards on the { $card } are not a run
refusal-one-at-a-time = Only one card can move at a time there
refusal-run-too-long = That run has { $count } cards and there is room to move { $room }
refusal-run-too-long-for-space = That run has { $count } cards and there is room to move { $room }, since the empty column that it goes to does not count

# $wanted is one of the wanted-… messages below.
refusal-does-not-fit = The { $card } cannot go on the { $other }, which takes { $wanted }

refusal-kings-only = Only a king can fill an empty column
refusal-space-stays-empty = An empty column stays empty in this game
refusal-cell-taken = That free cell is taken
refusal-no-free-cell = There is no empty free cell
refusal-not-next = The { $card } cannot go home yet: the { $other } is next
refusal-wrong-suit = The { $card } belongs on the { $suit } foundation
refusal-no-take-back = Cards do not come back off the foundations in this game
refusal-takes-nothing = Cards cannot be put on { $pile }
refusal-stock-order = The stock is drawn to the waste, which turns over when the stock is empty
refusal-nowhere = The { $card } has nowhere to go
refusal-nothing-goes-home = No card can go home now
refusal-already-won = The game is won
refusal-covered = The { $card } is covered: only the top card of { $pile } can move
refusal-not-free = The { $card } is not free yet: another card covers it
refusal-not-one-suit = The run from the { $card } has several suits, and only a run of one suit can move
refusal-part-of-column = Part of a column cannot move: take its top card, or all of it
refusal-one-rank-only = Only { FORM($rank, "a") } can fill an empty column in this deal

# $pile is always pile-column.
refusal-column-is-empty = The stock deals only when every column has a card, and { $pile } is empty

refusal-no-passes-left = That was the last pass through the stock
refusal-no-redeals-left = There are no redeals left
refusal-only-finished-runs = Cards leave by themselves, once they form a run of one suit from the king to the ace
refusal-needs-partner = The { $card } leaves only in a pair with { $wanted }
refusal-not-a-pair = The { $card } pairs with { $wanted }, and not with the { $other }
refusal-no-higher-card = The { $card } can leave only when another column shows a higher card of its suit

# The card that a pile would take. If the refusals ask $wanted for a form, give that attribute to each
# of these six messages.
wanted-red = a red { $rank }

wanted-black = a black { $rank }
wanted-card = the { $card }
wanted-rank = { FORM($rank, "a") }

# Each variable is one of the four messages above.
wanted-either = { $first } or { $second }

wanted-nothing = no card

# The key is V in every language.
refusal-no-count-to-correct = Type v and a count straight after a move to an empty column

refusal-held-by-another = Another player is holding those cards

## Notices over the table

# $cause is what is wrong with the theme.
notice-theme-error = Theme: { $cause }

# "New" is the button games-new.
notice-own-game-first = This is your own game, as you left it. New again deals another.

notice-side-game = Your own game is still in progress, so this is a side game.
notice-shared-game = This is a shared game. Your own game is kept.
notice-other-difficulty = This deal can be won, but none of the chosen difficulty turned up in time.
notice-caught-up = You played on in another window, and this one has caught up.
notice-record-damaged = That game's record is damaged.
notice-ended-elsewhere = That game has ended in another window.

# $subject is one of the storage-subject-… messages.
storage-restored = A damaged file of your { $subject } was set aside, and its good copy is in use.

storage-lost = A damaged file of your { $subject } had no good copy, and was set aside.
storage-newer = Files from a newer version are left alone, so some progress will not be saved.
storage-full = Storage is full, so your progress is not being saved.
storage-unavailable = Storage is blocked or cannot be reached, so your progress is not being saved.
storage-two-windows = Another window is playing this game too, and Saved games in the menu has both.
storage-subject-settings = settings
storage-subject-saved-game = saved game
storage-subject-statistics = statistics
storage-subject-history = history

## Moves, as the coach names them. Each is a noun phrase, which the messages with $move hold.

move-pair = the { $card } with the { $other }
move-redeal = a redeal
move-deal = a deal from the stock
move-discard = the { $card } to the discard pile

# Drawing a card from the stock.
move-draw = drawing a card

move-turn-waste = the waste back to the stock
move-home = the { $card } home
move-to-cell = the { $card } to a free cell
move-to-space = the { $card } to an empty column
move-onto = the { $card } onto the { $other }

## The coach's reasons. Each follows a move and a colon, as in "The 6 of spades to a free cell: frees
## the ace of clubs". $moved is the card that moves.

reason-wins = wins the game
reason-finishes-run = finishes a run of { $suit }
reason-frees = frees the { $card }
reason-digs = digs toward the { $card }
reason-empties-column = empties a column

# Optional: $moved
reason-not-needed = is no longer needed in play

reason-makes-place-to-finish = makes a place for the { $card }, to finish a run
reason-makes-place-to-turn-up = makes a place for the { $card }, which lies on a hidden card
reason-makes-place = makes a place for the { $card }
reason-opens-way-to-finish = opens the way to the { $card }, to finish a run
reason-opens-way-to-turn-up = opens the way to the { $card }, which lies on a hidden card
reason-opens-way = opens the way to the { $card }
reason-frees-cell = frees a cell
reason-out-of-reserve = gets a card out of the reserve
reason-uncovers = uncovers the { $card }

# Optional: $moved
reason-brings-back = brings it back to build on

# Optional: $moved
reason-into-play = brings it into play

reason-turns-up-reserve = turns up the next card of the reserve
reason-turns-up-last = turns up the last hidden card
reason-turns-up-last-of-column = turns up the last hidden card of its column
reason-turns-up-in-longest = turns up a card in the longest column
reason-turns-up-where-most = turns up a card where the most are hidden
reason-fills-for-deal = fills the empty column, because the stock will not deal while one is empty
reason-lets-next-go-home = lets the next card of its suit go home
reason-changes-next-pass = changes which cards the next pass through the stock shows
reason-turns-up =
    { $count ->
        [one] turns up a hidden card
       *[other] turns up { $count } hidden cards
    }
reason-makes-run = makes a run of { $count } cards
reason-makes-run-of-suit = makes a run of { $count } { $suit }, which can move together

# Optional: $moved
reason-home-before-deal = goes home before the next deal can cover it

# Optional: $moved
reason-saves-from-waste = saves it from being buried in the waste

reason-removes-single = removes { FORM($rank, "a") }, which needs no partner
reason-frees-for-pair = frees the { $card }, which pairs with the { $other }

# Optional: $moved
reason-frees-to-follow = frees the { $card }, which can follow it

reason-frees-several = frees { $count } cards at once
reason-two-off-table = takes two cards off the table, and uses up none of the stock
reason-clears-waste = clears the way to the cards under them in the waste
reason-one-off-table = takes a card off the table while its partner is free
reason-one-more = takes one more card off the table before you draw
reason-ace-to-space = gives the ace a column of its own
reason-lets-several-follow = lets { $count } more cards follow without a draw, starting with the { $card }
reason-lets-follow = lets the { $card } follow

# Optional: $moved
reason-is-lower = is lower than the { $card }

reason-lets-leave = lets the { $card } leave

# Optional: $moved
reason-changes-next-deal = changes which card the next deal puts on it

# These are the reasons for using the stock.
reason-leads-to = leads to the { $card }

reason-next-pass = starts the next pass through the stock
reason-draw-forced = shows a new card, because no card can be played now
reason-draw-free = shows what the stock holds, which costs you nothing
reason-draw-keeps-moves = shows a new card, and keeps your other moves for later
reason-new-streak = starts a new streak, because no card fits now
reason-saves-for-streak = saves the cards that fit now for a later streak
reason-deal-forced = brings new cards, because no card can move
reason-deal-nothing-gained = brings new cards, because the moves that are left gain nothing
reason-redeal = gives the columns a new order, because little more can go home

## The coach, which gives hints and says whether a game can be won

coach-hint = { CAPITAL($move) }: { $reason }

# Each of these four is followed by a hint.
coach-play-on-no-longer = No longer winnable, but you can play on.

coach-play-on-deal = This deal cannot be won, but you can play on.
coach-play-on-position = This position cannot be won, but you can play on.
coach-guess = A guess, not proved to win.
coach-lost-by-hidden = With the hidden cards as they lie, this move lost the game: { $move }
coach-lost-by-move = This move lost the game: { $move }
coach-lost-by-autoplay = The cards that went home after this move lost the game: { $move }
coach-winnable-before = The game could still be won before this move: { $move }

# A button that plays one move of the solution.
coach-step = Step

coach-play-it = Play it
coach-better-move = Better move
coach-stuck = The coach found no move that turns up a card or helps you
coach-no-win-found = The coach found no win, but there may be one
coach-fair-guess = A guess, from the cards that you have seen
coach-unchecked-deal = No winnable deal turned up in time, so this is a random one.

# It follows "Hint (H):".
coach-hint-warning = this deal then sets no record

# As in golf: the moves in the shortest solution that the coach found.
coach-par = Par

coach-par-seeing-all = Par, seeing all
coach-par-explained = The moves in the shortest solution that the coach found for this deal. A shorter one may exist.
coach-par-seeing-all-explained = The moves in the shortest solution that the coach found for this deal. It could see the hidden cards, and you could not.
coach-peeked = { $status } (the coach peeked)
coach-peeking-note = The coach sees the hidden cards.

# These six are a small status in the corner of the table.
coach-thinking = Thinking…

coach-winnable = Winnable
coach-no-longer-winnable = No longer winnable
coach-hopeless = This deal cannot be won
coach-unwinnable = This position cannot be won
coach-unknown = Not known if winnable
coach-sees-hidden-cards = The coach sees the hidden cards
coach-hints = Hints
coach-status = Say if the game is winnable
coach-offer-to-rewind = Offer to rewind
coach-offer-to-show = Offer to show the solution
coach-par-at-the-win = Par at the win
coach-hints-peek = Hints see the hidden cards
coach-fair-note = Hints use only the cards that you have seen. The status, Rewind, Show me and par use the hidden cards too.
coach-records-note = A win after a hint, a rewind or a review does not count for records or streaks. That is also true if you start the deal again today.

# These three clauses are the $cost of help in the messages that have one.
help-costs-streak = today's daily deal could then not count for your streak

help-costs-game = your game of this deal would not count for your records
help-costs-win = a win of this deal today would not count for your records
help-warning = This counts as help: { $cost }. Ask again to go on.

## The difficulty of deals

# These five describe deals.
difficulty-any = Any

difficulty-winnable = Winnable
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-any-means = The deal may be impossible to win.
difficulty-winnable-means = The deal can be won, and may be easy or hard.
difficulty-easy-by-cells = One free cell is enough to win.
difficulty-medium-by-cells = A win needs two free cells.
difficulty-hard-by-cells = A win needs three or four free cells.
difficulty-easy-means = The coach finds a win quickly.
difficulty-medium-means = The coach needs some time to find a win.
difficulty-hard-means = The coach has to search hard for a win.
difficulty-easy-deal = Easy deal
difficulty-medium-deal = Medium deal
difficulty-hard-deal = Hard deal

## The end of a game

ending-can-finish = Every card can go home
ending-finish = Finish
ending-one-move = Only one move is left
ending-no-moves-left = No moves left
ending-no-useful-move = There is no useful move in this position.
ending-you-won = You won!
ending-best-time = Best time!
ending-fewest-moves = Fewest moves!
ending-streak-explained = The games that you have won in a row with these rules.
ending-with-help = With help, so it sets no record
ending-side-game = A side game, so it counts in no statistics
ending-random-deal = Random deal
ending-daily-deal = The daily deal of { $date }
ending-daily-puzzle = The daily puzzle of { $date }
ending-tally = { $won-count } won of { $played-count } played
ending-next-deal = Next: #{ $deal }

## Choosing a game or a deal, and the saved games

# New game, on a button of the bar.
games-new = New

games-added = { $game } is now among your games.

# A $cause for file-not-imported.
games-name-taken = too many games have that name

games-favourites = Favourites
games-recent = Recent
games-freecell-family = FreeCell family
games-klondike-family = Klondike family
games-spider-family = Spider family
games-golf-family = Golf family
games-pairs = Pairs

# Games in which every card is in view, and there are no cells.
games-open-tables = Open tables

games-other-games = Other games
games-looking-for-a-deal = Looking for a deal…
games-undo-the-new-game = Undo the new game
games-begins-assisted = You have had help with this deal today, so a win sets no record.
games-loss = { $title } counts as a loss.
games-loss-ends-streak = { $title } counts as a loss, and ends your streak of { $count }.

# The options of a game stand side by side, so keep them short.
options-cells = Cells

options-columns = Columns
options-take-back = Take back

# How many cards are drawn at a time.
options-draw = Draw

options-suits = Suits
options-passes = Passes
options-any-passes = Any
options-standard = Standard
options-vegas = Vegas
options-carry-balance = Carry the balance over
options-show-the-score = Show the score

# One card or three cards.
options-draw-one = One

options-draw-three = Three

# One, two or four suits.
options-suits-one = One

options-suits-two = Two
options-suits-four = Four

# The path of a game's file, with a line and a mistake. Introduce it, as in "A game cannot be read:
# …".
games-bad-file = { $detail }

games-dealt-again = { $game } is dealt again with its new rules.
games-keeps-rules = This game keeps its rules. Choose { $game } again to play the new ones.
games-add-file = Add a game's file
games-show-all-games = Show all games
games-none-found = No game has that name.

# The caption of a choice of which games to list.
games-show = Show

games-clear-the-search = Clear the search
games-type-to-search = Type to search
games-favourite = Favourite
games-remove-favourite = Remove from your favourites
games-add-favourite = Add to your favourites
games-play = Play
games-rules = Rules
games-search-spoken = Search: { $typed }
games-decks-and-wins =
    { $count ->
        [one] { $count } deck · won { $won } of { $ended }
       *[other] { $count } decks · won { $won } of { $ended }
    }
games-decks =
    { $count ->
        [one] { $count } deck
       *[other] { $count } decks
    }
games-go-to = Go to { $game }
saved-none = You have no game in progress.
saved-own-note = Switching to another game does not count as a loss.
saved-side-games = Side games
saved-side-note = Daily games, lessons, shared games, branches and races. They count in no statistics.

# The state of a side game, as an item of a list.
saved-won = won

saved-in-progress = in progress

# Here $deal is title-deal or title-board.
saved-title = { $rules } { $deal }

# The state of the player's own game, as an item of a list.
saved-on-table = on the table

saved-replaced = left for a new deal
saved-own-spoken = Your game: { $title }, { $details }
deal-number-spoken = Deal number: { $typed }
deal-refused = That is no deal. Deals run from 1 to 8,589,934,591.
deal-won-before = You have won this deal.
deal-range = Deals run from 1 to 8,589,934,591.

# A verb, on a button.
deal-button = Deal

## How to play. The rules of each game are put together from these sentences.

how-to-play = How to play

# Short captions under a picture of how cards lie in a column.
rules-down-alternate = Down, red on black

rules-up-alternate = Up, red on black
rules-either-alternate = Up or down, red on black
rules-down-suit = Down, in one suit
rules-up-suit = Up, in one suit
rules-either-suit = Up or down, in one suit
rules-down-colour = Down, in one colour
rules-up-colour = Up, in one colour
rules-either-colour = Up or down, in one colour
rules-down-rank = Down, one rank at a time
rules-up-rank = Up, one rank at a time
rules-either-rank = Up or down, one rank at a time
rules-down-any = Down, in any suit
rules-up-any = Up, in any suit
rules-either-any = Up or down, in any suit

# Short captions under a picture of how cards leave play.
rules-home-from-ace = Home, from the ace up

rules-home-round = Home, up and round
rules-run-finished = A run is finished at its ace
rules-a-pair = A pair
rules-lower-leaves = The lower card leaves
rules-the-deal = The deal

# The rules of the next game.
rules-next = Next

rules-controls = Controls
rules-pair-total = A pair that makes { $total }
rules-title = How to play { $game }
rules-goal-aces = Discard every card except the aces, and end with each ace in a column of its own.
rules-goal-clear = Clear the table. Cards may be left in the stock or the waste.
rules-goal-runs = Sort all the cards into runs of one suit, from the king down to the ace.
rules-goal-both-ends = Move every card to the foundations. Each suit has two: one builds up from the ace and one down from the king, and they may meet anywhere.
rules-goal-from-deal = Move every card to the foundations. Each suit builds up from the rank that the deal put there, and the ace follows the king.
rules-goal-twice = Move every card to the four foundations. Each suit builds from the ace to the king, and then does so again.
rules-goal-eight = Move every card to the eight foundations, each suit in order from the ace to the king.
rules-goal-four = Move every card to the four foundations, each suit in order from the ace to the king.
rules-goal-discard = Move every card to the discard pile.
rules-two-decks = The game has two decks.
rules-few-suits =
    { $suit-count ->
        [one] The game has { $card-count } cards of { $suit-count } suit.
       *[other] The game has { $card-count } cards of { $suit-count } suits.
    }
rules-run-leaves = A finished run leaves the table by itself.
rules-remove-same-rank = Remove two free cards of the same rank.
rules-remove-lower = A column's top card can be discarded if another column shows a higher card of its suit. Aces are high.
rules-remove-total = Remove two free cards whose ranks add up to { $total }. An ace is 1, a jack 11, a queen 12 and a king 13.
rules-leaves-alone = A { $rank } leaves alone.
rules-wrap = The king and the ace are neighbours.
rules-no-wrap = The king and the ace are not neighbours.
rules-remove-neighbour = The discard pile takes a free card of any suit that is one rank higher or lower than its top card.
rules-free-and-turns = A card on the table is free when no other card lies over it, and then it turns face up.
rules-free = A card on the table is free when no other card lies over it.
rules-no-building = Cards do not go on each other in the columns.
rules-build-down-alternate = In a column, a card goes on the next higher rank in the other colour.
rules-build-up-alternate = In a column, a card goes on the next lower rank in the other colour.
rules-build-either-alternate = In a column, a card goes on the next higher or next lower rank in the other colour.
rules-build-down-suit = In a column, a card goes on the next higher card of its own suit.
rules-build-up-suit = In a column, a card goes on the next lower card of its own suit.
rules-build-either-suit = In a column, a card goes on the next higher or next lower card of its own suit.
rules-build-down-colour = In a column, a card goes on the next higher rank in its own colour.
rules-build-up-colour = In a column, a card goes on the next lower rank in its own colour.
rules-build-either-colour = In a column, a card goes on the next higher or next lower rank in its own colour.
rules-build-down-any = In a column, a card goes on the next higher rank in any suit.
rules-build-up-any = In a column, a card goes on the next lower rank in any suit.
rules-build-either-any = In a column, a card goes on the next higher or next lower rank in any suit.
rules-space-any = Any card can fill an empty column.
rules-space-king = Only a king can fill an empty column.
rules-space-last-rank = Only the rank that goes home last can fill an empty column.
rules-space-nothing = An empty column stays empty.
rules-uncovered-turns = An uncovered card turns face up.
rules-columns =
    { $count ->
        [one] There is { $count } column.
       *[other] There are { $count } columns.
    }
rules-no-cells = There are no free cells.
rules-cells =
    { $count ->
        [one] There is one free cell. It holds any one card until you want it again.
       *[other] There are { $count } free cells. Each holds any one card until you want it again.
    }
rules-reserve-top = The top card of the reserve can be played, but nothing goes back to the reserve.
rules-reserve-any = Any reserve card can be played, but nothing goes back to the reserve.
rules-reserve-fills = For as long as the reserve lasts, it fills each empty column by itself.
rules-stock-and-waste-play = The top cards of the stock and of the waste can be played.
rules-waste-plays = Only the top card of the waste can be played.
rules-draw =
    { $count ->
        [one] Draw one card at a time from the stock.
       *[other] Draw { $count } cards at a time from the stock.
    }
rules-endless-passes = When the stock runs out, turn the waste over, as often as you like.
rules-one-pass = There is only one pass through the stock.
rules-draw-to-discard = At any time, you may draw a card from the stock to the discard pile. There is only one pass through the stock.
rules-passes = When the stock runs out, turn the waste over. You have { $count } passes through the stock.
rules-deal-row-if-full = The stock deals a card to every column, but not while a column is empty.
rules-deal-row = The stock deals a card to every column, whenever you like.
rules-redeal = A redeal shuffles the cards of the columns, and deals { $count } to each column again.
rules-redeals =
    { $count ->
        [one] You have { $count } redeal.
       *[other] You have { $count } redeals.
    }
rules-move-one = Cards move one at a time.
rules-move-run = A face-up run of any length moves as one.
rules-move-suit-run = A run moves as one if it is all of one suit.
rules-move-whole-column = You may move the top card of a column, or the whole column.
rules-move-any-group = Any face-up card can move, and takes along all the cards that lie on it.
rules-room-cells-and-spaces = A run moves at once if there is room to move it card by card: one card more than the empty cells, doubled for each empty column. An empty column that the run goes to does not count.
rules-room-cells = A run moves at once if there is room to move it card by card: one card more than the empty cells.
rules-room-spaces = A run moves at once if there is room to move it card by card: one card, doubled for each empty column. An empty column that the run goes to does not count.
rules-room-none = A run moves at once if there is room to move it card by card: one card.
rules-take-back = The top card of a foundation can come back into play.
rules-no-take-back = A card on a foundation stays there.

## The list of controls, and the first tips

# The gestures are drawn like keys, so keep them short.
controls-drag = Drag

controls-tap = Tap
controls-tap-stock = Tap the stock
controls-hold = Hold
controls-click = Click
controls-click-stock = Click the stock
controls-double-click = Double-click
controls-right-button = Right button
controls-title = Controls for { $game }

# The headings of the list.
controls-touch = Touch

controls-mouse = Mouse
controls-cursor = Cursor
controls-typing-moves = Typing moves
controls-at-any-time = At any time

# What a key or a gesture does.
controls-deal-row = Deal a card to every column

controls-redeal = Shuffle and deal again
controls-draw = Draw
controls-draw-or-pair = Draw, or turn the waste over. With a card chosen, pair it with the stock's top card
controls-draw-or-turn = Draw, or turn the waste over
controls-move-run = Move a card or a run
controls-move-a-card = Move a card
controls-best-move = Make the best move
controls-see-buried = See a buried card, or on a foundation the cards that it needs
controls-choose-and-place = Choose a card, and then its new place
controls-play-exposed = Play an exposed card, or hold to see a buried one
controls-move-the-cursor = Move the cursor
controls-pick-up-run = Pick up, or put down the run that fits
controls-pick-up = Pick up or put down
controls-run-length = Hold a shorter or a longer run
controls-column = A column. Type one pile, and then another
controls-cell = A free cell
controls-reserve = A card of the reserve
controls-waste = The top card of the waste
controls-send-home = Send the chosen card home
controls-king-foundation = A foundation that builds down
controls-foundation = A foundation, to take its card back
controls-to-cell = Send the chosen card to a free cell, or choose a card in one
controls-recount = Correct how many cards just went to an empty column
controls-hint = With no card chosen: a hint. Again: play it
controls-send-all = Send home everything that can go, or finish the game
controls-light-up = Hold it to light up the next cards for the foundations
controls-copy-and-paste = Copy the game's link. Paste a link, a board or a solution
controls-escape = Put the cards back, or open the menu
tip-drag = Drag a card, or click it and then its new place. Double-click for the best move.
tip-buried = Hold the right button to see a buried card. Point at a foundation to find what it needs.
tip-undo = Undo is unlimited, and every move is saved. The menu has the rules and the keys.
tip-touch-tap = Tap a card to play it, or drag it.
tip-touch-buried = Hold a finger on a buried card to see it.
tip-touch-undo = Undo is unlimited, and every move is saved.
tip-next = Next tip
tip-number = Tip { $number } of { $total }

## Lessons

lessons-step = { $lesson }: Step { $number } of { $total }
lessons-another-way = { $lesson }: Another way
lessons-astray = That is not the lesson's move. Undo it to go on with the lesson, or play on by yourself.
lessons-leave = Leave the lesson
lessons-offer = New to { $game }? Learn it by playing.
lessons-teach-me = Teach me
lessons-offer-strategy = Five short lessons show how good players win.
lessons-show-them = Show them
lessons-no-thanks = No, thanks
lessons-offer-on-pad = Look under Lessons in the menu.
lessons-done-spoken = { $lesson }, done
lessons-learn-a-game = Learn a game
lessons-improve = Play FreeCell better
lessons-note = A lesson takes two or three minutes. Your own game waits while you play it.
lessons-well-done = Well done!
lessons-next-lesson = Next lesson
lessons-all-done = You have finished all five lessons in strategy.
lessons-rules-learnt = You know how to play { $game }. The Hint button helps in any game, and the menu has the full rules.
lessons-play = Play { $game }
lessons-next-is = The next lesson is “{ $lesson }”.

## The steps of the lessons. Each is about one position, so keep its cards as they are. A step has room
## for about 220 letters.

# FreeCell
lesson-freecell-1 = You win by building each suit from ace to king on the foundations. Move the ace of spades to its foundation.
lesson-freecell-2 = In a column, a card goes on one of the other colour that is one rank higher. Put the red 8 on the black 9.
lesson-freecell-3 = The 2 of spades went home by itself. Now the queen of hearts covers an ace. Move the queen to a free cell, which holds any one card.
lesson-freecell-4 = Cards in order can move together while you have free cells. Move the black 9, with its 8, onto the red 10.
lesson-freecell-5 = A card can come back from its cell. Put the queen on the black king, and the cell is free again.
lesson-freecell-6 = The black 6 is alone in its column. Put it on the red 7.
lesson-freecell-7 = An empty column takes any card or run. Move the black king there, with its queen.
lesson-freecell-end = Now finish the game yourself. Uncover the ace of clubs and the 2 of diamonds. Undo and Hint are always there.

# Klondike
lesson-klondike-1 = You win by building each suit from ace to king on the foundations. Three suits are under way. Start the fourth with the ace of spades.
lesson-klondike-2 = A face-down card turns up when you uncover it. In a column, a card goes on one of the other colour that is one rank higher. Put the red 8 on the black 9.
lesson-klondike-3 = The stock has the rest of the cards. Draw one.
lesson-klondike-4 = You can play the card that you drew. Put the black 7 on the red 8.
lesson-klondike-5 = Cards in order move together. Move the black 9, with its cards, onto the red 10.
lesson-klondike-6 = Now move all four cards onto the black jack. That empties their column.
lesson-klondike-7 = Only a king can go to an empty column. Move the king of clubs there.
lesson-klondike-8 = Draw again. A card goes home by itself when no other card needs it.
lesson-klondike-end = Now finish the game yourself by turning up every card. When the stock is empty, you can go through it again.

# Spider
lesson-spider-1 = You win by making eight runs from king down to ace. Five are done. A card goes on one that is one rank higher, so put the 5 on the 6 in the second column.
lesson-spider-2 = A face-down card turns up when you uncover it. Cards in order move together: put the 7, 6 and 5 on the 8 in the first column.
lesson-spider-3 = Make that run longer with the 4, 3 and 2.
lesson-spider-4 = Add the ace. A whole run from king to ace leaves the table.
lesson-spider-5 = An empty column takes any card or run. Move the king, queen and jack there, to turn up the card under them.
lesson-spider-6 = The stock deals a card onto every column, but not while a column is empty. Deal now.
lesson-spider-end = Now make the last two runs yourself. With more suits, only cards of one suit move together.

# Pyramid
lesson-pyramid-1 = You win by clearing the pyramid. Two uncovered cards leave if they add up to 13. Pair the 6 with the 7.
lesson-pyramid-2 = An ace is 1, a jack is 11 and a queen is 12. Pair the ace with the queen.
lesson-pyramid-3 = A king is 13, so it leaves alone. Take the king.
lesson-pyramid-4 = You can use the top card of the stock too. Pair its 8 with the 5.
lesson-pyramid-5 = Nothing pairs with the queen now. Draw, to move her to the waste and see the next card.
lesson-pyramid-6 = Pair the 3 on the stock with the 10.
lesson-pyramid-7 = A card is free when both cards on it have gone. Pair the jack with the 2 beside it.
lesson-pyramid-8 = The top card of the waste can still be used. Pair the queen with the ace.
lesson-pyramid-end = Now clear the pyramid yourself. You can go through the stock three times.

# TriPeaks
lesson-tripeaks-1 = You win by clearing the three peaks. You can take a card that is one rank above or below the last card, in any suit. That is a 5, so take the 6.
lesson-tripeaks-2 = Now the last card is the 6. Take the 7 beside its place.
lesson-tripeaks-3 = A card turns up when both cards on it have gone. Go on with the 8.
lesson-tripeaks-4 = You can go down as well as up. Take the other 7.
lesson-tripeaks-5 = No 6 or 8 is free. Draw a card from the stock, and go on from that one.
lesson-tripeaks-6 = The king and the jack both fit the queen. Look for the longer streak, and take the king.
lesson-tripeaks-7 = The ace and the king are neighbours. Take the ace.
lesson-tripeaks-end = Now clear the peaks yourself. You can go through the stock only once, so make long streaks.

# Dig for the low cards
lesson-low-cards-title = Dig for the low cards
lesson-low-cards-1 = Before you move, find the cards that go home next: here, the four 4s. Start with one that costs no cell. The red 9 covers the 4 of spades, and fits on the black 10.
lesson-low-cards-2 = One good move often makes the next. The black 8 covers the 4 of hearts, and now it has a place.
lesson-low-cards-3 = The red 7 covers the 4 of clubs. Move it to the same run.
lesson-low-cards-end = You freed three 4s and used no cell. So you have room to dig out the last one. Finish the game.

# Keep your cells free
lesson-free-cells-title = Keep your cells free
lesson-free-cells-1 = Each card in a cell makes your next moves harder. Empty a cell when you can: the black queen fits on the red king.
lesson-free-cells-2 = Look for a column before you use a cell. The red 8 covers a 5, and fits on the black 9.
lesson-free-cells-3 = Use cells when you can see what you get back. Two cards cover the 5 of hearts. Put the king of diamonds in a cell.
lesson-free-cells-4 = Put the red 10 in a cell too. The 5 then goes home, and uncovers a black 8.
lesson-free-cells-5 = That 8 takes the red 7, so you get a cell back at once.
lesson-free-cells-end = Now uncover the 5 of diamonds, and finish the game.

# Make a space
lesson-empty-column-title = Make a space
lesson-empty-column-1 = An empty column is worth more than a cell, because it holds a whole run. Look for a short column. The first has two cards, and the red 7 fits on the black 8.
lesson-empty-column-2 = Put the black jack on the red queen, and the column is empty.
lesson-empty-column-3 = Fill a space with something that can go nowhere else. The black king and its run cover a 5. Move all three cards there.
lesson-empty-column-end = Three cards moved, and you used no cell. Now uncover the other 5s, and finish the game.

# How many cards can move
lesson-long-runs-title = How many cards can move
lesson-long-runs-1 = A run really moves one card at a time, by way of the cells. So you can move one card more than you have free cells. One cell is free: move the red 9 and the black 8 onto the black 10.
lesson-long-runs-2 = The red queen has a run of three cards, which needs two free cells. Free one: put the red 7 on the black 8.
lesson-long-runs-3 = The bar at the top says how many cards can move. Now it says 3. Move the queen's run onto the black king.
lesson-long-runs-4 = The red jack has a run of six. An empty column doubles the number that can move, so put the lone black 6 on the red 7.
lesson-long-runs-5 = Two free cells and an empty column move six cards. Put the jack's run on the black queen.
lesson-long-runs-end = A column that you move to does not count as room. Now uncover the 5 of clubs, and finish the game.

# Do not go home too soon
lesson-not-too-soon-title = Do not go home too soon
lesson-not-too-soon-1 = The red 7 could go home, but a card at home can hold nothing. The black 6 needs it. Put the 6 on the 7, and you uncover a 4 without using your last cell.
lesson-not-too-soon-2 = The red 5 can go home now. Only a black 4 could lie on it, and both black 4s can go home themselves. So send the 5 home.
lesson-not-too-soon-end = Keep a card in play while a lower card of the other colour still needs a place. Autoplay does the same. Now finish the game.

## The daily set: six games for each date

# The medals for the wins of a month.
daily-bronze = Bronze

daily-silver = Silver
daily-gold = Gold
daily-perfect = Perfect

# These two are the $cause for which a win is not in a streak.
daily-missed-by-help = you had help with its deal

daily-missed-by-date = you won it unaided only on a later day
daily-at-par =
    { $count ->
        [one] { $time }, { $count } move (par)
       *[other] { $time }, { $count } moves (par)
    }

# $difference is like +3.
daily-off-par =
    { $count ->
        [one] { $time }, { $count } move (par { $difference })
       *[other] { $time }, { $count } moves (par { $difference })
    }

# The lines of a result that the player copies. $figures is a time and a number of moves.
daily-copied-with-help = { $game } { $figures }, with help

daily-copied-win = { $game } { $figures }
daily-copied-title = FreeCell daily set, { $date }
daily-copied-streak =
    { $count ->
        [one] Streak: { $count } day
       *[other] Streak: { $count } days
    }
daily-level = Level { $number } of 7
daily-finish-in = Finish in { $count } moves

# The state of a game, for a screen reader.
daily-won-with-help = won with help

daily-won = won
daily-not-won = not won
daily-in-progress = In progress
daily-missed-spoken = It is not in a streak: { $cause }
daily-month = Month
daily-day-in-streak-spoken = { $date }, { $count } of 6 won, in a streak
daily-day-spoken = { $date }, { $count } of 6 won
daily-puzzle-used-up = You have used all { $count } moves. Undo, or start again.
daily-puzzle-task = Finish in { $count } moves. Cards that go home by themselves do not count.
daily-puzzle-left =
    { $count ->
        [one] Finish in { $count } more move.
       *[other] Finish in { $count } more moves.
    }
daily-puzzle-too-long = You finished in { $count } moves, and the puzzle asks for { $most }. Look for a shorter way.
daily-start-again = Start again
daily-try-again = Try again
daily-nearly = Nearly!

# Here $game may also be the message "puzzle".
daily-play-today = Play today's { $game }

daily-play = Play { $game }
daily-today = Today
daily-copy-result = Copy result
daily-copied = The result is copied
daily-streak-note = For a streak, win one game a day without help.
daily-every-game-won = Every game won
daily-no-medal-yet = No medal yet
daily-day-missed = { $date } is not in a streak: { $cause }.
daily-next-medal = { $medal }: { $won } of { $needed }
daily-medal = { $medal } medal
daily-best-streak =
    { $count ->
        [one] Best: { $count } day
       *[other] Best: { $count } days
    }
daily-streak-explained = The days in a row on which you have won a daily game without help.
daily-calendar = Calendar
daily-win-missed = It does not count for the daily streak: { $cause }.
daily-streak-is = Your daily streak is { $count }.
daily-new-medal = You have the { $medal } medal for { $month }.

## The review of a game, and a game that a friend has sent

review-is-help = A review counts as help. If you win the same deal again today, that win sets no record.
review-button-explained = Counts as help if you replay this deal today

# Here $deal is title-deal or title-board.
review-of-deal = Review { $deal }

review-damaged = That game's record is damaged, and cannot be replayed.
review-timeline-spoken = Timeline: { $summary }
review-watch = Watch
review-step-back = Step back
review-step-on = Step on

# Goes to the next costly move.
review-next-mark = Next mark

review-race-this-game = Race this game
review-play-from-here = Play from here
review-legend-hidden = Each bar estimates the moves still needed, for someone who sees the hidden cards.
review-legend-no-marks = Each bar estimates the moves still needed. No move stands out as costly.
review-legend = Each bar estimates the moves still needed. A dot marks a costly move.
review-step-pending = Step { $number } of { $total }: working it out…
review-step-won = Step { $number } of { $total }: won
review-step-estimate = Step { $number } of { $total }: an estimated { $count } more to win
review-step-lost = Step { $number } of { $total }: cannot be won
review-step-unknown = Step { $number } of { $total }: not known if winnable
review-bad-luck = The next move, { $move }, was reasonable, but the hidden cards lay badly. That was bad luck.
review-autoplay-lost = The next move, { $move }, was right, but autoplay then lost the game.

# $better is another move.
review-move-or-autoplay-lost = The next move, { $move }, lost the game, or autoplay then did. Better: { $better }.

review-move-lost = The next move, { $move }, lost the game. Better: { $better }.
review-move-may-have-lost = The next move, { $move }, may have lost the game. Better: { $better }.
review-move-cost = The next move, { $move }, cost an estimated { $count } moves. Better: { $better }.
invitation-took-time-with-help = It took { $time } and { $count } moves, with the coach's help.
invitation-took-time = It took { $time } and { $count } moves.
invitation-took-with-help = It took { $count } moves, with the coach's help.
invitation-took = It took { $count } moves.
invitation-friend-won = A friend won { $title }
invitation-own-game-kept = Your own game is kept, whichever you choose.
invitation-watching-is-help = Watching counts as help, so { $cost }.

# These three buttons share one line on a phone.
invitation-not-now = Not now

invitation-watch-it = Watch it
invitation-race-it = Race it
invitation-title = A shared game

## A race against a recorded game

# The speeds of the computer.
race-relaxed = Relaxed

race-brisk = Brisk
race-expert = Expert

# The rival's panel is narrow: about 14 letters.
race-you = You

race-friend = Friend

# The player's own best game, as a rival.
race-your-best = Your best

race-hide-table = Hide table
race-show-table = Show table

# The race starts with the player's first move.
race-move-to-start = Move to start

race-cards-home = Cards home
race-table-spoken = The rival's table
race-score-spoken = { $who }: { $count } cards home
race-time-with-tenths = { $time }.{ $tenths }
race-coach-helped = You had the coach's help.
race-computer-is-help = Racing the computer is help, so this win sets no record.
race-both-helped = Both sides had help.
race-you-helped = You had help.
race-friend-helped = Your friend had help.
race-earlier-helped = Your earlier game had help.
race-won = You won the race!
race-drawn = A dead heat!
race-lost = Second this time
race-send-back = Copy link to send back
race-again = Race again
race-other-rivals = Other rivals

# The number is 10, 5 or 2.5.
race-pace = { $count } seconds a move

race-computer-on = The computer, on { $title }
race-computer-shows = The computer shows you how to win. That counts as help, so { $cost }.
race-computer-sees-and-shows = The computer sees the hidden cards and shows you how to win. That counts as help, so { $cost }.
race-yourself = Yourself
race-best-here = Your best on this deal
race-fastest = Your fastest lately
race-no-best = Win a game without help, and you can race it.
race-a-friend = A friend
race-friend-note = Open or paste the link to a game that they won.
race-show-rival = Show the rival's table
race-paste-a-link = Paste a link
race-no-win = The computer found no way to win this deal, so it will not race.
race-getting-ready = The computer is getting ready…

## A live race, in which two to four players share the window

live-resume = Resume live race

# Each player is called by the colour of their seat. The chart shows its first letter, so let those
# differ.
seat-blue = Blue

seat-pink = Pink
seat-white = White
seat-orange = Orange

# What a player plays with.
live-mouse = Mouse

live-keys = Keys
live-touch = Touch
live-one-game = One game
live-best-of-3 = Best of 3
live-best-of-5 = Best of 5

# Optional: $seat
live-gave-up = Gave up at { $percent }%

# The first player to win $count games wins the match.
live-place-in-match = Game { $number }, first to { $count }

live-games-won = Games won: { $won }
live-chart-spoken = Each player's progress over time
live-no-hints = A race has no hints

# The caption of the choice of one game or the best of several.
live-match = Match

live-time-limit = Time limit
live-start = Start
live-join = Join

# A delay before a player may start.
live-handicap = Handicap

live-how-to-join-by-touch = Each player touches Join on their side, or presses a button on a gamepad.
live-how-to-join = To join, press a button on a gamepad, press the space bar, or click Join.
live-window-too-small = The window is too small for { $count } tables of this game. The cards will be hard to read.
live-join-as = Join as { $seat }
live-computer-as = Computer as { $seat }
live-free-seat = Free the { $seat } seat
live-time-left = { $time } left
live-result = Result
live-time-is-up = Time is up
live-undo-for = Undo for { $seat }
live-send-home-for = Send home for { $seat }

# $count is a number of seconds.
live-starts-in = { $seat } starts in { $count }

live-wins-in = { $seat } wins in { $time }
live-gives-up = { $seat } gives up
live-no-gamepad = { $seat } has no gamepad. Plug it in, or press a button on the gamepad that will take its place.
live-paused = Paused
live-give-up = Give up
live-put-away = Put away
live-end-this-game = End this game
live-pause-note = If you put the race away, you can resume it from the menu. If you end the game, the furthest player wins.

# No one has won.
live-a-draw = A draw

live-rematch = Rematch
live-next-game = Next game
live-new-race = New race
live-wins-game = { $seat } wins game { $number }
live-wins-match = { $seat } wins the match!
live-wins = { $seat } wins!
live-review = Review { $seat }'s game
live-stuck = No moves are left. Undo, or pause and give up

## Sharing a game, and pasting one

share-site = Links open at { $site }.
share-own-site = Links open on this site.
share-no-site = No site is set, so a link is a code that your friend pastes into the game.
share-forget-the-site = Forget the site
share-link-note = A link holds this game with its moves and their times. A friend can play on from it or, once you have won, watch or race it.

# A board is the position of all the cards, as text.
share-copy-board = Copy board

share-copy-moves = Copy moves

# A heading.
share-open = Open

share-paste-note = Paste a link, a board, or a solution of this deal. Your own game is kept.
share-paste = Paste

# A web site.
share-site-heading = Site

share-choose-site = To choose a site, copy its address and press Paste.

# $cause is one of the link-… messages.
share-link-not-copied = The link is not copied: { $cause }

share-link-copied = The link is copied
share-code-not-copied = The game's code is not copied: { $cause }
share-code-copied = The game's code is copied. A friend can paste it into the game.
share-board-copied = The board is copied
share-moves-not-copied = The moves are not copied: { $detail }
share-moves-copied = The moves are copied
paste-cannot-open = That cannot be opened here
paste-too-long = That is over the limit of 1 MB for a paste
paste-bad-link = That link cannot be opened: { $cause }
paste-bad-solution = That solution cannot be read: { $detail }
paste-bad-board = That is no link, solution or board. As a board: { $detail }

# $written is the move as it was pasted, and $refusal is one of the refusal-… messages.
paste-illegal-move = Those moves do not fit this game: move { $number } ({ $written }) is illegal: { $refusal }

# Why a link cannot be made or opened. "It" is the link.
link-missing = it holds no game's code, which starts with { $prefix }1-, { $prefix }2- or { $prefix }3-

link-too-long = it is over the limit of 16,000 characters
link-newer = it is from a newer version of the game
link-damaged = it has been cut short or changed; ask for it again
paste-clipboard-refused = The clipboard refused it: { $detail }
paste-no-clipboard = The game cannot reach the clipboard. It needs Xwayland, or a compositor with the data-control protocol.
paste-no-text = There is no text on the clipboard

## Statistics. The captions of figures share a line four at a time.

# These three stand over a bar of a chart: five characters at most.
time-short-seconds = { $number }s

time-short-minutes = { $number }m
time-short-hours = { $number }h
time-seconds = { $number } s
time-minutes = { $number } min
time-hours-and-minutes = { $hours } h { $minutes } min
time-hours = { $number } h
statistics-with-help = With help
statistics-with-help-explained = Wins after a hint, a rewind or a review of the deal. They set no record.
statistics-streak-explained = Your wins since your last loss. A win with help does not add to it or end it.
statistics-best-streak = Best streak
statistics-fewest-moves = Fewest moves
statistics-recent-games = Recent games

# In the key of a chart of games.
statistics-lost = Lost

# The result of one game.
statistics-result-won = Won
statistics-result-lost = Lost

statistics-reset = Reset…
statistics-deals-won = Deals won
statistics-days-won = Days won
statistics-best-daily-streak = Best daily streak
statistics-daily-deals = Daily deals
statistics-no-games = Finished games will appear here.
statistics-recent-explained = Each bar is one game, with the newest at the right. A taller bar took longer.
statistics-reset-title = Reset statistics?
statistics-erase-them = Erase them
statistics-keep-them = Keep them
statistics-in-progress =
    { $count ->
        [one] Not counted yet: { $count } game in progress.
       *[other] Not counted yet: { $count } games in progress.
    }
statistics-longest = { $time } longest
statistics-recent-spoken = Won { $won } of the last { $count } games
statistics-reset-question = This erases the statistics, the history and the deals won in { $rules } ({ $count } played). It cannot be undone.
statistics-none-played = Each game that you win or give up will appear here.
statistics-untried =
    { $count ->
        [one] Still to try: { $count } game.
       *[other] Still to try: { $count } games.
    }

# For a screen reader. The next two follow it as items of a list.
statistics-line-spoken =
    { $count ->
        [one] { $rules }: { $count } game, { $percent }% won
       *[other] { $rules }: { $count } games, { $percent }% won
    }

statistics-best-time-spoken = best time { $time }
statistics-time-played-spoken = played for { $duration }
chart-games-played = Games played
chart-average-time = Average time
chart-average-moves = Average moves
chart-moves-against-par = Moves against par
chart-win-rate-explained = The share of your finished games that you won without help.
chart-played-explained = The games that you won or gave up. Side games do not count.
chart-time-explained = How long a win without help took. Lower is better.
chart-moves-explained = How many moves a win without help took. Lower is better.
chart-par-explained = How many more moves than par a win took. Par is the shortest win that the coach finds.
chart-time-played-explained = The time on the clocks of all your finished games.
chart-no-games = No games in these months
chart-no-wins = No wins in these months
chart-no-par = No wins with a par in these months
chart-at-par = at par
chart-adding-up = Adding up…

# Over or under par.
chart-over-par =
    { $count ->
        [one] { $count } move over
       *[other] { $count } moves over
    }

chart-under-par =
    { $count ->
        [one] { $count } move under
       *[other] { $count } moves under
    }

# For a screen reader, as in "December 2026: 75%."
chart-figure-spoken = { $label }: { $value }.

# $from and $to are date-month-short.
chart-months-of-one-year = { $from } – { $to } { $year }

chart-months-of-two-years = { $from } { $from-year } – { $to } { $year }
chart-months = Months

# The 32,000 deals of Microsoft's FreeCell.
statistics-microsoft-deals = The Microsoft 32,000

statistics-first-deals = The first 32,000 deals
statistics-count-won = { $count } won
statistics-share-won = { $count } of { $total } won in { $rules }
statistics-deal-won-spoken = Deal { $deal }, won
statistics-deal-not-won-spoken = Deal { $deal }, not won
history-unreadable = This game could not be read.
history-reading = Reading…

# A small mark beside a daily deal.
history-daily = Daily

# The result of a game that was won with help.
history-helped = Helped

history-deal-again = Deal again
history-size =
    { $count ->
        [one] { $count } game of { $rules }
       *[other] { $count } games of { $rules }
    }

# For a screen reader. $result is won, statistics-lost or history-helped, and $deal is title-deal.
history-daily-line-spoken =
    { $count ->
        [one] { $result } { $deal }, a daily deal, on { $date } in { $time } and { $count } move. Deal again
       *[other] { $result } { $deal }, a daily deal, on { $date } in { $time } and { $count } moves. Deal again
    }

history-line-spoken =
    { $count ->
        [one] { $result } { $deal } on { $date } in { $time } and { $count } move. Deal again
       *[other] { $result } { $deal } on { $date } in { $time } and { $count } moves. Deal again
    }

## Themes

themes-installed = The theme "{ $name }" is installed
themes-not-installed-because = That could not be installed as a theme: { $cause }
themes-not-installed = That could not be installed as a theme

# The caption of the next four, which share one line on a phone.
themes-change = Change

themes-all = All
themes-deck = Deck

# The back of the cards.
themes-back = Back

themes-table = Table
themes-index-overlay = Large rank and suit over other decks' faces
themes-remove = Remove
themes-add = Add a zipped theme…
themes-add-folder = Add a folder…
themes-add-folder-explained = Installs the folder of a theme, a KDE deck or a PySolFC cardset
themes-add-file = Add a file…
themes-add-file-explained = Installs a zipped theme, or a KDE or GNOME deck
themes-remove-title = Remove the theme?
themes-remove-it = Remove it
themes-keep-it = Keep it
themes-built-in = Built in
themes-yours = Yours
themes-from-system = From KDE and GNOME

# The credits of the built-in themes. The names of the licences stay.
themes-credits = Drawn for FreeCell. MIT or Apache-2.0.

themes-remove-question = This erases "{ $name }" from this browser. A theme that extends it will stop working.

# The built-in themes: 18 letters at most.
theme-classic = Classic
theme-deco = Deco
theme-garden = Garden
theme-koi = Koi
theme-mosaic = Mosaic
theme-sunset = Sunset
theme-walnut = Walnut
theme-large-print = Large print
theme-midnight = Midnight
theme-pixel = Pixel

# This and the next five are the $cause of a theme's failure.
themes-unreadable = "{ $name }" could not be read

themes-empty-file = the file is empty
themes-not-a-theme = expected a theme's folder or zip, a KDE or GNOME deck, or a PySolFC cardset
themes-no-such-theme = there is no theme called "{ $name }"
themes-missing-file = the file "{ $name }" is missing
themes-name-taken = there is already a theme called "{ $name }"

## Files, and the profile, which moves a player's games to another device

# The io-… and file-… messages in lower case are a $cause after a colon. "It" is the file.
io-not-found = there is no such file or folder

io-no-permission = you do not have permission
io-disk-full = the disk is full
io-read-only = the disk is read-only
io-name-taken = another file or folder has that name
io-not-a-folder = a file stands where a folder should be
io-is-a-folder = it is a folder, not a file
io-bad-name = its name is too long or is not allowed on this disk
io-too-large = it is too large for this disk
io-busy = another program is using it
io-no-memory = there is not enough memory
io-other = the system could not read or write it
file-saved = Saved as { $path }
file-not-imported = "{ $name }" could not be imported: { $cause }
file-empty = it is empty
file-not-zipped = a theme or a deck has to be zipped with all its files
file-misnamed-theme = a theme's file has to be called theme.ron
file-false-zip = its name ends in .zip, but it is another kind of file
file-unknown-kind = it is not a theme, a deck, a game or a profile
profile-about = Your games, statistics and settings go into one file, which any browser or desktop can import.
profile-about-import = An import adds its games to those that are here, and loses none. It replaces your settings.
profile-keep-an-export = Clearing this site's data erases the profile, so keep an export.
profile-import = Import…
profile-export = Export
profile-not-exported = The profile could not be exported: { $cause }
profile-not-imported = The profile could not be imported: { $cause }
profile-question-title = Import this profile?
profile-question = This profile's games will be added to yours. Its settings differ from yours, and an import replaces them unless you keep them.
profile-keep-my-settings = Keep my settings
profile-replace-them = Replace them

# These five are a $cause after a colon.
profile-too-large = it is over the limit of { $limit } MiB for a profile

profile-newer = it is from a newer version of the game
profile-damaged = it is no profile, or a damaged one: { $detail }
profile-storage-full = storage is full
profile-storage-failed = the game's own files cannot be read or written

# This and the next are the $results and the $games of the four messages after them.
profile-results =
    { $count ->
        [one] { $count } new result
       *[other] { $count } new results
    }

profile-games =
    { $count ->
        [one] { $count } game in progress
       *[other] { $count } games in progress
    }
profile-imported = Imported { $results } and { $games }
profile-imported-with-settings = Imported the settings, { $results } and { $games }
profile-imported-unsaved = Imported { $results } and { $games }, but not all of it could be saved
profile-imported-with-settings-unsaved = Imported the settings, { $results } and { $games }, but not all of it could be saved
profile-no-room =
    { $count ->
        [one] There was no room for { $count } more game. Finish some games, and import again
       *[other] There was no room for { $count } more games. Finish some games, and import again
    }

## The desktop's file dialogs and message boxes

# The titles of the dialogs.
dialog-import-profile = Import a profile
dialog-export-profile = Export your profile
dialog-add-game = Add a game
dialog-add-theme = Add a theme or a deck
dialog-add-theme-folder = Add the folder of a theme or a deck

# The kinds of file that a dialog lists.
dialog-profiles = FreeCell profiles
dialog-games = Game files
dialog-themes = Themes and decks
dialog-all-files = All files

dialog-already-open = A file dialog is open already. It may be behind this window.
dialog-absent-saved = This desktop has no file dialog, so the profile was saved as { $path }
dialog-absent-run = This desktop has no file dialog. Install zenity to get one, or run: { $command }
dialog-absent-put = This desktop has no file dialog. Install zenity to get one, or put the file in { $path }
dialog-not-saved = The profile could not be saved: { $cause }
launch-failed = FreeCell cannot run: { $detail }
launch-no-graphics = FreeCell found no graphics driver. Install or update the driver of your graphics card.
launch-graphics-lost = The graphics driver has stopped working. Your game is saved, so start FreeCell again to go on.
launch-crashed = FreeCell has stopped because of a bug. Start it again to go on with your game.

## Gamepads

# The commands that a button can have.
gamepad-confirm = Pick up, drop and confirm

gamepad-cancel-command = Put back and cancel
gamepad-to-cell = To a free cell, or draw
gamepad-light-up = Light up the next cards
gamepad-send-home = Send everything home
gamepad-reach = Hold to reach up a column
gamepad-up = Up
gamepad-down = Down
gamepad-left = Left
gamepad-right = Right
gamepad-no-button = No button
gamepad-rumble = Rumble
gamepad-standard-note = The left stick always moves the cursor, and the right stick scrolls. While you reach up a column, up and down choose a shorter run or show a buried card.
gamepad-usual-buttons = Usual buttons
gamepad-numbered-note = The browser knows this gamepad's buttons only by number. What you choose here is kept for this gamepad alone.
gamepad-set-up-all-buttons = Set up all buttons
gamepad-swap = Swap confirm and cancel
gamepad-change-a-button = Change a button
gamepad-trade-note = If that button is in use, the two commands trade buttons.

# This and "skips this one" follow the picture of a button.
gamepad-leaves-it = leaves it as it is

gamepad-displaced = You gave its button to another command, and you cannot play without it.
gamepad-set-up = Set up this gamepad
gamepad-skips = skips this one

# The name of a command is on the next line.
gamepad-press-the-button-for = Press the button for

gamepad-cancel = Cancel
gamepad-set-up-step = Step { $number } of { $total }. The browser does not know which button is which.

## What a screen reader says about the table. $cards is a list of cards.

# The next three are items of the list of what a pile holds.
# Optional: $pile
reader-empty = empty

reader-face-down = { $count } face down

# Another card lies over the pile's card.
reader-covered = covered

# $key is the key that chooses the pile.
reader-pile-with-key = { $pile }, key { $key }: { $contents }

reader-card-in-pile = { $card } in { $pile }
reader-paired = Paired { $cards }.
reader-redealt = The cards are shuffled and dealt again.
reader-waste-turned = The waste returns to the stock.
reader-dealt = Dealt { $cards }.
reader-drew = Drew { $cards }.

# $from and $to are piles.
reader-moved = { $cards } from { $from } to { $to }.

reader-run-leaves = A finished run leaves.
reader-turns-up = The { $card } turns up.
reader-won = You won.

# The cards that went to the foundations by themselves.
reader-went-home = Home: { $cards }.

reader-holding = Holding { $cards }.

# $what is one of the sentences above.
reader-undone = Undone: { $what }

reader-position = { $title }, move { $number }.

## The web site. The page-… messages must be one line of plain text, because they are shown before the
## game has loaded.

page-table = The card table
page-loading = Loading
page-retry = Try again
page-slow = This is taking long. You can wait, or try again.
page-no-webgl = FreeCell needs WebGL2, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or use another browser.
page-download-failed = The game could not be downloaded. Check your connection.
page-download-damaged = The download was damaged, or this browser is too old to run the game.
page-graphics-lost = The browser took the graphics away. Try again to resume from your last saved move.
page-crashed = The game stopped unexpectedly. Try again to resume from your last saved move.
page-new-version = A new version is ready. It starts the next time that you open the game.
page-copy-here = The browser did not allow copying. Copy it from here:
page-paste-here = The browser did not allow reading the clipboard. Paste here:
page-nothing-pasted = Nothing was pasted.
page-file-too-large = That file is over the limit of 256 MB.
page-file-unreadable = That could not be read. A theme's folder has to be zipped first.
page-choose-needs-click = A browser lets you choose a file only by a click, a tap or a key.
page-games-not-kept = Storage is full, so some older games last only for this visit. Export keeps them.
page-theme-not-kept = Storage is blocked or full, so that theme lasts only for this visit.
page-language-failed = That language could not be downloaded. Check your connection.

# The address is the one in the browser's address bar.
address-bad-rules = The address asks for rules that do not exist: { $detail }.

# $cause is one of the next four, or a detail in English.
address-bad-value = The address has { $name }={ $value }, but { $cause }.

address-no-daily = that game has no daily deal
address-small-number = it takes a small number
address-one-or-zero = it takes 1 or 0
address-too-long = that is too long
