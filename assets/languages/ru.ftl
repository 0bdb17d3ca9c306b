### The game's Russian text. It is model-translated, so it may have mistakes.
###
### The player is addressed as "вы". A title keeps its plain form: in «quotes», or beside a colon.
### There is a no-break space before each dash in a sentence, and inside long numbers.
###
### Glossary
###
###     suits        трефы, бубны, червы, пики; a card is "дама червей", "туз бубен"
###     ranks        ранг: туз, двойка … десятка, валет, дама, король
###     piles        column столбец, free cell ячейка, foundation and home дом, reserve резерв,
###                  stock колода, waste сброс, discard pile отбой
###     cards        face down закрытая, buried накрытая, free свободная
###     deal         расклад (with a number), раздача (from the stock), пересдача (a redeal)
###     play         run цепочка, draw тянуть, pass проход, take-back возврат, autoplay автосбор
###     game         игра (a set of rules), партия (one play of it), side game партия вне зачёта,
###                  branch вариант, board позиция
###     coach        тренер; hint подсказка, help помощь, rewind отмотать, review разбор, par эталон
###     daily        daily set игры дня, daily deal расклад дня, puzzle задача, streak серия
###     with others  Race Гонка, Live race Турнир, Play together Играть сообща
###     the games    FreeCell Свободная ячейка (the program stays FreeCell), Klondike Косынка,
###                  Spider Паук, Pyramid Пирамида, TriPeaks Три пика
###
### Attributes. The plain text is the nominative.
###
###     .gen .dat .acc .ins   the cases. Ranks and cards have all four. Suits, piles, months and
###                           storage-subject-… have .gen, seats .gen and .acc, and wanted-… .ins
###     .gender               f or m, of a rank or a card
###     .in .to .from         a pile with its preposition: в колоде, в колоду, из колоды
###     .kind                 card or none, of wanted-…
###     .medal                a medal's full name
###     .short                a short month or weekday

## The language, numbers and dates

language-version = 1
language-name = Русский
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
month-january = январь
    .gen = января
    .short = янв
month-february = февраль
    .gen = февраля
    .short = фев
month-march = март
    .gen = марта
    .short = март
month-april = апрель
    .gen = апреля
    .short = апр
month-may = май
    .gen = мая
    .short = май
month-june = июнь
    .gen = июня
    .short = июнь
month-july = июль
    .gen = июля
    .short = июль
month-august = август
    .gen = августа
    .short = авг
month-september = сентябрь
    .gen = сентября
    .short = сен
month-october = октябрь
    .gen = октября
    .short = окт
month-november = ноябрь
    .gen = ноября
    .short = ноя
month-december = декабрь
    .gen = декабря
    .short = дек
weekday-monday = понедельник
    .short = Пн
weekday-tuesday = вторник
    .short = Вт
weekday-wednesday = среда
    .short = Ср
weekday-thursday = четверг
    .short = Чт
weekday-friday = пятница
    .short = Пт
weekday-saturday = суббота
    .short = Сб
weekday-sunday = воскресенье
    .short = Вс

## Cards

suit-clubs = трефы
    .gen = треф
suit-diamonds = бубны
    .gen = бубен
suit-hearts = червы
    .gen = червей
suit-spades = пики
    .gen = пик
rank-ace = туз
    .gen = туза
    .dat = тузу
    .acc = туза
    .ins = тузом
    .gender = m
rank-2 = двойка
    .gen = двойки
    .dat = двойке
    .acc = двойку
    .ins = двойкой
    .gender = f
rank-3 = тройка
    .gen = тройки
    .dat = тройке
    .acc = тройку
    .ins = тройкой
    .gender = f
rank-4 = четвёрка
    .gen = четвёрки
    .dat = четвёрке
    .acc = четвёрку
    .ins = четвёркой
    .gender = f
rank-5 = пятёрка
    .gen = пятёрки
    .dat = пятёрке
    .acc = пятёрку
    .ins = пятёркой
    .gender = f
rank-6 = шестёрка
    .gen = шестёрки
    .dat = шестёрке
    .acc = шестёрку
    .ins = шестёркой
    .gender = f
rank-7 = семёрка
    .gen = семёрки
    .dat = семёрке
    .acc = семёрку
    .ins = семёркой
    .gender = f
rank-8 = восьмёрка
    .gen = восьмёрки
    .dat = восьмёрке
    .acc = восьмёрку
    .ins = восьмёркой
    .gender = f
rank-9 = девятка
    .gen = девятки
    .dat = девятке
    .acc = девятку
    .ins = девяткой
    .gender = f
rank-10 = десятка
    .gen = десятки
    .dat = десятке
    .acc = десятку
    .ins = десяткой
    .gender = f
rank-jack = валет
    .gen = валета
    .dat = валету
    .acc = валета
    .ins = валетом
    .gender = m
rank-queen = дама
    .gen = дамы
    .dat = даме
    .acc = даму
    .ins = дамой
    .gender = f
rank-king = король
    .gen = короля
    .dat = королю
    .acc = короля
    .ins = королём
    .gender = m
card = { $rank } { FORM($suit, "gen") }
    .gen = { FORM($rank, "gen") } { FORM($suit, "gen") }
    .dat = { FORM($rank, "dat") } { FORM($suit, "gen") }
    .acc = { FORM($rank, "acc") } { FORM($suit, "gen") }
    .ins = { FORM($rank, "ins") } { FORM($suit, "gen") }
    .gender = { FORM($rank, "gender") }
pile-column = столбец { $number }
    .gen = столбца { $number }
    .in = в столбце { $number }
    .to = в столбец { $number }
    .from = из столбца { $number }
pile-cell = ячейка { $number }
    .gen = ячейки { $number }
    .in = в ячейке { $number }
    .to = в ячейку { $number }
    .from = из ячейки { $number }
pile-reserve = резерв { $number }
    .gen = резерва { $number }
    .in = в резерве { $number }
    .to = в резерв { $number }
    .from = из резерва { $number }
pile-place = место { $number }
    .gen = места { $number }
    .in = на месте { $number }
    .to = на место { $number }
    .from = с места { $number }
pile-finished-run = собранная цепочка { $number }
    .gen = собранной цепочки { $number }
    .in = в собранной цепочке { $number }
    .to = в собранную цепочку { $number }
    .from = из собранной цепочки { $number }
pile-discard = отбой
    .gen = отбоя
    .in = в отбое
    .to = в отбой
    .from = из отбоя
pile-stock = колода
    .gen = колоды
    .in = в колоде
    .to = в колоду
    .from = из колоды
pile-waste = сброс
    .gen = сброса
    .in = в сбросе
    .to = в сброс
    .from = из сброса
pile-foundation = дом { FORM($suit, "gen") }
    .gen = дома { FORM($suit, "gen") }
    .in = в доме { FORM($suit, "gen") }
    .to = в дом { FORM($suit, "gen") }
    .from = из дома { FORM($suit, "gen") }
pile-second-foundation = второй дом { FORM($suit, "gen") }
    .gen = второго дома { FORM($suit, "gen") }
    .in = во втором доме { FORM($suit, "gen") }
    .to = во второй дом { FORM($suit, "gen") }
    .from = из второго дома { FORM($suit, "gen") }
pile-king-foundation = дом короля { FORM($suit, "gen") }
    .gen = дома короля { FORM($suit, "gen") }
    .in = в доме короля { FORM($suit, "gen") }
    .to = в дом короля { FORM($suit, "gen") }
    .from = из дома короля { FORM($suit, "gen") }
rules-with-options = { $game } ({ $options })
option-take-back = с возвратом
option-no-take-back = без возврата
option-cells =
    { $count ->
        [one] { $count } ячейка
        [few] { $count } ячейки
       *[many] { $count } ячеек
    }
option-columns =
    { $count ->
        [one] { $count } столбец
        [few] { $count } столбца
       *[many] { $count } столбцов
    }
option-draw = тянуть по { $number }
option-suits =
    { $count ->
        [one] { $count } масть
        [few] { $count } масти
       *[many] { $count } мастей
    }
option-passes =
    { $count ->
        [one] { $count } проход
        [few] { $count } прохода
       *[many] { $count } проходов
    }
index-ace = Т
index-jack = В
index-queen = Д
index-king = К

## Games

game-aces-up = Четыре туза
game-aces-up-summary = Снимайте карты, которые бьёт старшая той же масти, пока не останутся одни тузы.
game-bakers-dozen = Чёртова дюжина
game-bakers-dozen-summary = Тринадцать коротких столбцов, масть не важна. Опустевший столбец уже не занять.
game-bakers-game = Пасьянс Бейкера
game-bakers-game-summary = Строгий предок «Свободной ячейки»: столбцы собираются по масти.
game-beleaguered-castle = Осаждённый замок
game-beleaguered-castle-summary = Тузы уже в домах, зато ячеек нет. Главное — освободить столбец.
game-bisley = Бисли
game-bisley-summary = Без ячеек. Каждая масть собирается с двух концов: от туза и от короля.
game-black-hole = Чёрная дыра
game-black-hole-summary = Все карты открыты. Сложите их в одну стопку: каждая на один ранг старше или младше предыдущей.
game-canfield = Кэнфилд
game-canfield-summary = Четыре столбца, резерв из тринадцати карт и колода, из которой берут по три.
game-double-freecell = Двойная ячейка
game-double-freecell-summary = «Свободная ячейка» на две колоды и шесть ячеек. Каждый дом собирается от туза до короля дважды.
game-easthaven = Истхейвен
game-easthaven-summary = «Косынка», где колода раздаёт по карте в каждый столбец. В пустой можно класть что угодно.
game-eight-off = Восемь ячеек
game-eight-off-summary = Восемь ячеек, столбцы собираются по масти, а в пустые идут только короли.
game-fan = Веер
game-fan-summary = Восемнадцать маленьких вееров, которые собираются по масти. Новый начинают только с короля.
game-forecell = Форселл
game-forecell-summary = «Свободная ячейка», где все ячейки сразу заняты, а в пустые столбцы идут только короли.
game-forty-thieves = Сорок разбойников
game-forty-thieves-summary = Две колоды. Карты кладутся по масти и по одной, а проход по колоде всего один.
game-freecell = Свободная ячейка
game-freecell-summary = Классика. Все карты открыты, и почти любой расклад можно выиграть.
game-golf = Гольф
game-golf-summary = Разберите семь столбцов, снимая карты на один ранг старше или младше, пока не кончилась колода.
game-gypsy = Цыганка
game-gypsy-summary = Две колоды, восемь столбцов с чередованием цветов и раздача сразу целого ряда.
game-king-albert = Король Альберт
game-king-albert-summary = Девять открытых столбцов, резерв из семи карт и ни одной ячейки.
game-klondike = Косынка
game-klondike-summary = Всем знакомый пасьянс с закрытыми картами и колодой.
game-la-belle-lucie = Прекрасная Люси
game-la-belle-lucie-summary = Веера по три карты собираются по масти. Если ходов нет, выручат две пересдачи.
game-penguin = Пингвин
game-penguin-summary = Семь ячеек и цепочки одной масти. Первая карта расклада задаёт, с какого ранга начинаются дома.
game-pyramid = Пирамида
game-pyramid-summary = Разберите пирамиду, снимая пары карт, которые в сумме дают 13.
game-russian = Русский пасьянс
game-russian-summary = Усложнённый «Юкон»: столбцы собираются по масти.
game-scorpion = Скорпион
game-scorpion-summary = Соберите масти от короля до туза. Любую открытую карту можно перенести со всеми, что лежат на ней.
game-seahaven = Башни Сихейвена
game-seahaven-summary = Десять коротких столбцов собираются по масти, а две ячейки уже заняты.
game-simple-simon = Простак Саймон
game-simple-simon-summary = «Паук» на 52 карты: все они открыты и сразу лежат на столе.
game-spider = Паук
game-spider-summary = Две колоды, десять столбцов. Цепочка одной масти от короля до туза уходит со стола.
game-spiderette = Паучок
game-spiderette-summary = Короткий «Паук» на одну колоду, разложенную как в «Косынке».
game-streets-and-alleys = Улицы и переулки
game-streets-and-alleys-summary = «Осаждённый замок», в котором тузы лежат среди прочих карт.
game-tripeaks = Три пика
game-tripeaks-summary = Разберите три пика, снимая карты на один ранг старше или младше. Чем длиннее серия, тем лучше.
game-yukon = Юкон
game-yukon-summary = «Косынка» без колоды. Любую открытую карту можно перенести со всеми, что лежат на ней.

## Words that many screens use

undo = Отменить
redo = Вернуть
restart = Заново
new-game = Новая партия
hint = Подсказка
menu = Меню
done = Готово
close = Закрыть
dismiss = Скрыть
go-back = Назад
pause = Пауза
resume = Продолжить
go-on = Дальше
rewind = Отмотать
show-me = Показать
my-game = Моя партия
copy-link = Копировать ссылку
send-home = Всё в дом
best-move = Лучший ход
options = Параметры
time = Время
moves = Ходы
streak = Серия
daily-streak = Серия дней
best-time = Лучшее время
win-rate = Доля побед
time-played = Время в игре
played = Сыграно
won = Выиграно
the-game = Игра
deals = Расклады
speed = Скорость
full-screen = Полный экран
computer = Компьютер
none = Нет
dealing = Раздача…
coach = Тренер
difficulty = Сложность
daily-set = Игры дня
puzzle = Задача
lessons = Уроки
lesson = Урок
race = Гонка
live-race = Турнир
share = Поделиться
statistics = Статистика
themes = Темы
settings = Настройки
profile = Профиль
gamepad = Геймпад
saved-games = Сохранения
select-deal = Выбор расклада
choose-a-game = Выбор игры
your-games = Ваши игры
your-saved-games = Ваши партии
all-games = Все игры
history = История
progress = Прогресс
review = Разбор
label-and-value = { $label }: { $value }
label-and-detail = { $label }. { $sentence }
move-count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
finished-in = Финиш за { $time }
next-unwon = Ещё не выигран: #{ $deal }
next-game = Далее: { $game }
options-list = Параметры: { $options }
less = Меньше
more = Больше
change-to = Выбрать: { $value }

## Keys, and the buttons of gamepads

key-shift = Shift
key-home = Home
key-escape = Esc
key-command = Cmd
key-control = Ctrl
key-enter = Enter
key-space = Пробел
pad-cross = Крест
pad-circle = Круг
pad-square = Квадрат
pad-triangle = Треугольник
pad-view = Просмотр
pad-direction = Крестовина { $arrow }
pad-axis-low = Ось { $number } −
pad-axis-high = Ось { $number } +

## The window's title, and the bar over the table

title-with-deal = { $game } #{ $deal }
title-deal = #{ $deal }
title-board = Позиция
title-daily-deal = Расклад дня
title-side-game = Вне зачёта
title-branch = Вариант
title-won = { $title } — победа
title-race = { $title } — гонка
title-race-won = { $title } — гонка — победа
bar-collect = Собрать
bar-with-keys = { $label } ({ $keys })
bar-moves-explained = Ваши ходы в этой партии. Перенос цепочки — один ход, а безопасные ходы в дом не считаются.
bar-time-explained = Ваше время в этой партии. Часы идут с первого хода и стоят, пока открыт любой экран.
bar-best-explained = Время вашей самой быстрой победы по этим правилам. Если вам помогали, рекорда не будет.
bar-can-move-explained = Самая длинная цепочка, которую можно перенести за ход. Каждая свободная ячейка добавляет карту, а каждый пустой столбец удваивает их число.
bar-to-empty-explained = В пустой столбец можно перенести меньше: сам он в расчёт не идёт.
bar-options-explained = Параметры, необычные для этой игры. Их можно изменить на экране «Выбор игры».
bar-best = Рекорд
bar-can-move = За ход
bar-can-move-after = за ход
bar-to-empty-column = в пустой столбец
bar-to-empty = в пустой
bar-same-cards = Один и тот же номер всегда даёт один и тот же расклад.
bar-can-move-or-fewer-spoken =
    { $count ->
        [one] За ход можно перенести { $count } карту, а в пустой столбец — { $fewer }: сам он в расчёт не идёт
        [few] За ход можно перенести { $count } карты, а в пустой столбец — { $fewer }: сам он в расчёт не идёт
       *[many] За ход можно перенести { $count } карт, а в пустой столбец — { $fewer }: сам он в расчёт не идёт
    }
bar-can-move-spoken =
    { $count ->
        [one] За ход можно перенести { $count } карту
        [few] За ход можно перенести { $count } карты
       *[many] За ход можно перенести { $count } карт
    }
prompt-select = Выбрать
erase = Стереть
prompt-drop = Положить
prompt-put-back = На место
prompt-length = ↑↓ Длина
prompt-pick-up = Взять
prompt-take = Взять
prompt-best = Лучший
prompt-to-a-cell = В ячейку
prompt-cell = Ячейка
prompt-look = ↑↓ Обзор
prompt-deal = Раздать
prompt-redeal = Пересдать
prompt-draw = Тянуть
stock-pass = Проход { $pass }/{ $passes }
stock-deals-left =
    { $count ->
        [one] { $count } раздача
        [few] { $count } раздачи
       *[many] { $count } раздач
    }
stock-redeals-left =
    { $count ->
        [one] { $count } пересдача
        [few] { $count } пересдачи
       *[many] { $count } пересдач
    }
stock-left-spoken = Осталось { FORM($pile, "in") }: { $amount }
streak-spoken =
    { $count ->
        [one] Серия из { $count } карты
        [few] Серия из { $count } карт
       *[many] Серия из { $count } карт
    }
score = Счёт
score-balance = Баланс
score-balance-explained = Сумма очков «Вегаса» за все ваши партии по этим правилам. Деньги ненастоящие.
score-standard-explained = Карта в дом даёт 10 очков, карта из сброса в столбец — 5, открытие карты — 5. За возврат из дома и лишние проходы очки снимаются.
score-vegas-explained = Расклад стоит 52, а каждая карта в доме приносит 5. Деньги ненастоящие.
score-spider-explained = Вначале у вас 500 очков. Каждый ход отнимает 1, а собранная цепочка приносит 100.
score-clearing-explained = Карта, снятая с пирамиды, даёт 10 очков, а разобранный ряд — 25. За победу начисляется бонус.
score-streaks-explained = После карты из колоды первая снятая карта даёт 10 очков, вторая — 20, третья — 30 и так далее.
score-streak-explained = Сколько карт вы сняли подряд, не трогая колоду. Каждая следующая дороже предыдущей.
score-best-vegas = Рекорд «Вегаса»
score-vegas-balance = Баланс «Вегаса»
score-best = Лучший счёт
score-dollars-lost = −{ $amount } $
score-dollars = { $amount } $

## The menu and the settings

menu-back-to-the-table = Вернуться к столу
menu-play-together = Играть сообща
menu-quit = Выйти
menu-together-note = У каждого геймпада свой курсор, и ещё один — у мыши с клавиатурой.
settings-play = Игра
settings-autoplay = Автосбор
settings-autoplay-long = Автосбор карт в дом
settings-autoplay-off = Выкл.
settings-autoplay-safe = Без риска
settings-autoplay-full = Полный
settings-one-click = Лучший ход одним щелчком
settings-move-warning = Предупреждать о последнем ходе
settings-show-the-timer = Показывать время
settings-left-handed-layout = Под левую руку
settings-motion-and-sound = Анимация и звук
settings-animation-speed = Скорость анимации
settings-slow = Низкая
settings-normal = Обычная
settings-fast = Высокая
settings-card-by-card = Анимация цепочек по одной карте
settings-win-effect = Эффект победы
settings-effect-random = Случайный
settings-effect-cascade = Каскад
settings-effect-wheel = Колесо
settings-effect-fireworks = Салют
settings-effect-ribbon = Лента
settings-reduced-motion = Меньше анимации
settings-sound = Звук
settings-volume = Громкость
settings-display = Экран
settings-four-suit-colours = Четыре цвета мастей
settings-high-contrast = Высокий контраст
settings-interface-scale = Масштаб интерфейса
settings-largest-scale = Наибольший масштаб для этого окна — { $percent }%.
language-title = Язык
language-system = Как в системе
language-model-translated = Перевод нейросети
language-yours = Из вашего файла
language-letters = Русские буквы на картах ({ $letters })
language-corrections = Эти переводы сделала языковая модель, и в них возможны ошибки. Чтобы исправить перевод, выполните «freecell language new», отредактируйте файл и отправьте пул-реквест или патч туда, где взяли игру.
language-mistake = В файле { $file } ошибка в строке { $line }. Подробности покажет команда «freecell language check».
language-unreadable = Не удалось использовать файл { $file }: { $detail }

## Why a move is refused

refusal-no-such-pile = В этой игре нет { FORM($pile, "gen") }
refusal-empty = { CAPITAL(FORM($pile, "in")) } нет карт
refusal-too-few =
    { $count ->
        [one] { CAPITAL(FORM($pile, "in")) } нет { $count } карты для переноса
        [few] { CAPITAL(FORM($pile, "in")) } нет { $count } карт для переноса
       *[many] { CAPITAL(FORM($pile, "in")) } нет { $count } карт для переноса
    }
refusal-same-pile = Карты уже там
refusal-face-down = Эта карта закрыта
refusal-not-a-run = Карты поверх { FORM($card, "gen") } не образуют цепочку
refusal-one-at-a-time = Здесь карты переносятся только по одной
refusal-run-too-long =
    { $count ->
        [one] В цепочке { $count } карта, а перенести можно только { $room }
        [few] В цепочке { $count } карты, а перенести можно только { $room }
       *[many] В цепочке { $count } карт, а перенести можно только { $room }
    }
refusal-run-too-long-for-space =
    { $count ->
        [one] В цепочке { $count } карта, а перенести можно только { $room }: пустой столбец, куда она идёт, не в счёт
        [few] В цепочке { $count } карты, а перенести можно только { $room }: пустой столбец, куда она идёт, не в счёт
       *[many] В цепочке { $count } карт, а перенести можно только { $room }: пустой столбец, куда она идёт, не в счёт
    }
refusal-does-not-fit =
    { FORM($wanted, "kind") ->
        [none] { CAPITAL(FORM($card, "acc")) } нельзя положить на { FORM($other, "acc") }: сюда ничего не подходит
       *[card] { CAPITAL(FORM($card, "acc")) } нельзя положить на { FORM($other, "acc") }: сюда подходит { $wanted }
    }
refusal-kings-only = В пустой столбец можно положить только короля
refusal-space-stays-empty = В этой игре пустой столбец занять нельзя
refusal-cell-taken = Эта ячейка занята
refusal-no-free-cell = Свободных ячеек нет
refusal-not-next = { CAPITAL(FORM($card, "dat")) } ещё рано в дом: на очереди { $other }
refusal-wrong-suit = Место { FORM($card, "gen") } — в доме { FORM($suit, "gen") }
refusal-no-take-back = В этой игре карты из дома не возвращаются
refusal-takes-nothing = { CAPITAL(FORM($pile, "to")) } нельзя класть карты
refusal-stock-order = Карты идут из колоды в сброс, а когда колода кончится, сброс переворачивают
refusal-nowhere = { CAPITAL(FORM($card, "acc")) } некуда положить
refusal-nothing-goes-home = Сейчас в дом отправить нечего
refusal-already-won = Партия уже выиграна
refusal-covered = { CAPITAL($card) } под другой картой: { FORM($pile, "from") } можно взять только верхнюю
refusal-not-free = { CAPITAL(FORM($card, "acc")) } пока не взять: сверху лежит другая карта
refusal-not-one-suit = В цепочке от { FORM($card, "gen") } разные масти, а переносить можно только карты одной масти
refusal-part-of-column = Часть столбца перенести нельзя: берите верхнюю карту или весь столбец
refusal-one-rank-only = В этом раскладе в пустой столбец можно положить только { FORM($rank, "acc") }
refusal-column-is-empty = Для раздачи все столбцы должны быть заняты, а { $pile } пуст
refusal-no-passes-left = Это был последний проход по колоде
refusal-no-redeals-left = Пересдач больше нет
refusal-only-finished-runs = Карты уйдут сами, когда сложатся в цепочку одной масти от короля до туза
refusal-needs-partner =
    { FORM($wanted, "kind") ->
        [none] Для { FORM($card, "gen") } нет пары
       *[card] { CAPITAL($card) } снимается только в паре с { FORM($wanted, "ins") }
    }
refusal-not-a-pair =
    { FORM($wanted, "kind") ->
        [none] { CAPITAL($card) } не образует пары ни с { FORM($other, "ins") }, ни с другой картой
       *[card] { CAPITAL($card) } снимается в паре с { FORM($wanted, "ins") }, а не с { FORM($other, "ins") }
    }
refusal-no-higher-card = { CAPITAL(FORM($card, "acc")) } можно снять, только если в другом столбце сверху лежит старшая карта той же масти
wanted-red =
    { FORM($rank, "gender") ->
        [f] красная { $rank }
       *[m] красный { $rank }
    }
    .ins =
        { FORM($rank, "gender") ->
            [f] красной { FORM($rank, "ins") }
           *[m] красным { FORM($rank, "ins") }
        }
    .kind = card
wanted-black =
    { FORM($rank, "gender") ->
        [f] чёрная { $rank }
       *[m] чёрный { $rank }
    }
    .ins =
        { FORM($rank, "gender") ->
            [f] чёрной { FORM($rank, "ins") }
           *[m] чёрным { FORM($rank, "ins") }
        }
    .kind = card
wanted-card = { $card }
    .ins = { FORM($card, "ins") }
    .kind = card
wanted-rank = { $rank }
    .ins = { FORM($rank, "ins") }
    .kind = card
wanted-either = { $first } или { $second }
    .ins = { FORM($first, "ins") } или { FORM($second, "ins") }
    .kind = card
wanted-nothing = ничего
    .ins = ничем
    .kind = none
refusal-no-count-to-correct = Нажмите V и введите число карт сразу после хода в пустой столбец
refusal-held-by-another = Эти карты держит другой игрок

## Notices over the table

notice-theme-error = Тема: { $cause }
notice-own-game-first = Это ваша отложенная партия. Чтобы начать другую, ещё раз нажмите «Новая».
notice-side-game = Ваша партия ещё не окончена, поэтому эта идёт вне зачёта.
notice-shared-game = Этой партией с вами поделились. Ваша партия сохранится.
notice-other-difficulty = Этот расклад можно выиграть, но сложность у него другая: нужный не нашёлся вовремя.
notice-caught-up = Вы продолжили партию в другом окне, и эти ходы перенесены сюда.
notice-record-damaged = Запись этой партии повреждена.
notice-ended-elsewhere = Эта партия закончилась в другом окне.
storage-restored = Повреждённый файл { FORM($subject, "gen") } отложен, вместо него взята целая копия.
storage-lost = Повреждённый файл { FORM($subject, "gen") } отложен, а целой копии не нашлось.
storage-newer = Игра не трогает файлы более новой версии, поэтому часть прогресса не сохранится.
storage-full = Хранилище заполнено, и прогресс не сохраняется.
storage-unavailable = Хранилище заблокировано или недоступно, и прогресс не сохраняется.
storage-two-windows = Эта партия идёт и в другом окне. Обе версии есть в меню, в разделе «Сохранения».
storage-subject-settings = настройки
    .gen = настроек
storage-subject-saved-game = сохранённая партия
    .gen = сохранённой партии
storage-subject-statistics = статистика
    .gen = статистики
storage-subject-history = история
    .gen = истории

## Moves, as the coach names them

move-pair = { $card } с { FORM($other, "ins") }
move-redeal = пересдача
move-deal = раздача из колоды
move-discard = { $card } в отбой
move-draw = карта из колоды
move-turn-waste = возврат сброса в колоду
move-home = { $card } в дом
move-to-cell = { $card } в ячейку
move-to-space = { $card } в пустой столбец
move-onto = { $card } на { FORM($other, "acc") }

## The coach's reasons

reason-wins = приносит победу
reason-finishes-run = завершает цепочку { FORM($suit, "gen") }
reason-frees = освобождает { FORM($card, "acc") }
reason-digs = помогает добраться до { FORM($card, "gen") }
reason-empties-column = освобождает столбец
reason-not-needed =
    { FORM($moved, "gender") ->
        [f] на столе больше не нужна
       *[m] на столе больше не нужен
    }
reason-makes-place-to-finish = готовит место для { FORM($card, "gen") }, чтобы завершить цепочку
reason-makes-place-to-turn-up =
    { FORM($card, "gender") ->
        [f] готовит место для { FORM($card, "gen") }, под которой лежит закрытая карта
       *[m] готовит место для { FORM($card, "gen") }, под которым лежит закрытая карта
    }
reason-makes-place = готовит место для { FORM($card, "gen") }
reason-opens-way-to-finish = открывает путь к { FORM($card, "dat") }, чтобы завершить цепочку
reason-opens-way-to-turn-up =
    { FORM($card, "gender") ->
        [f] открывает путь к { FORM($card, "dat") }, под которой лежит закрытая карта
       *[m] открывает путь к { FORM($card, "dat") }, под которым лежит закрытая карта
    }
reason-opens-way = открывает путь к { FORM($card, "dat") }
reason-frees-cell = освобождает ячейку
reason-out-of-reserve = разгружает резерв
reason-uncovers = открывает доступ к { FORM($card, "dat") }
reason-brings-back =
    { FORM($moved, "gender") ->
        [f] возвращается, чтобы на неё можно было класть карты
       *[m] возвращается, чтобы на него можно было класть карты
    }
reason-into-play = вступает в игру
reason-turns-up-reserve = открывает следующую карту резерва
reason-turns-up-last = открывает последнюю закрытую карту
reason-turns-up-last-of-column = открывает последнюю закрытую карту в столбце
reason-turns-up-in-longest = открывает карту в самом длинном столбце
reason-turns-up-where-most = открывает карту там, где закрытых больше всего
reason-fills-for-deal = занимает пустой столбец, иначе раздача невозможна
reason-lets-next-go-home = пропускает в дом следующую карту этой масти
reason-changes-next-pass = меняет карты, которые выпадут при следующем проходе по колоде
reason-turns-up =
    { $count ->
        [one] открывает { $count } карту
        [few] открывает { $count } карты
       *[many] открывает { $count } карт
    }
reason-makes-run =
    { $count ->
        [one] даёт цепочку из { $count } карты
        [few] даёт цепочку из { $count } карт
       *[many] даёт цепочку из { $count } карт
    }
reason-makes-run-of-suit =
    { $count ->
        [one] даёт цепочку { FORM($suit, "gen") } из { $count } карты, и её можно переносить целиком
        [few] даёт цепочку { FORM($suit, "gen") } из { $count } карт, и её можно переносить целиком
       *[many] даёт цепочку { FORM($suit, "gen") } из { $count } карт, и её можно переносить целиком
    }
reason-home-before-deal =
    { FORM($moved, "gender") ->
        [f] уходит, пока её не накрыла раздача
       *[m] уходит, пока его не накрыла раздача
    }
reason-saves-from-waste =
    { FORM($moved, "gender") ->
        [f] иначе она застрянет в сбросе
       *[m] иначе он застрянет в сбросе
    }
reason-removes-single = { $rank } снимается без пары
reason-frees-for-pair = освобождает { FORM($card, "acc") } — пару для { FORM($other, "gen") }
reason-frees-to-follow =
    { FORM($card, "gender") ->
        [f] освобождает { FORM($card, "acc") }, которую можно снять следом
       *[m] освобождает { FORM($card, "acc") }, которого можно снять следом
    }
reason-frees-several =
    { $count ->
        [one] освобождает сразу { $count } карту
        [few] освобождает сразу { $count } карты
       *[many] освобождает сразу { $count } карт
    }
reason-two-off-table = убирает со стола две карты и не тратит колоду
reason-clears-waste = открывает путь к картам под ними в сбросе
reason-one-off-table = убирает карту со стола, пока её пара свободна
reason-one-more = убирает со стола ещё одну карту, прежде чем тянуть из колоды
reason-ace-to-space = даёт тузу отдельный столбец
reason-lets-several-follow =
    { $count ->
        [one] позволяет без колоды снять ещё { $count } карту, начиная с { FORM($card, "gen") }
        [few] позволяет без колоды снять ещё { $count } карты, начиная с { FORM($card, "gen") }
       *[many] позволяет без колоды снять ещё { $count } карт, начиная с { FORM($card, "gen") }
    }
reason-lets-follow = позволяет следом снять { FORM($card, "acc") }
reason-is-lower = младше { FORM($card, "gen") }
reason-lets-leave = позволяет снять { FORM($card, "acc") }
reason-changes-next-deal =
    { FORM($moved, "gender") ->
        [f] при следующей раздаче на неё ляжет другая карта
       *[m] при следующей раздаче на него ляжет другая карта
    }
reason-leads-to = ведёт к { FORM($card, "dat") }
reason-next-pass = начинает следующий проход по колоде
reason-draw-forced = других ходов сейчас нет
reason-draw-free = вы узнаете, что в колоде, и ничего не потеряете
reason-draw-keeps-moves = вы увидите новую карту, а другие ходы останутся в запасе
reason-new-streak = начинает новую серию, ведь сейчас ничего не подходит
reason-saves-for-streak = бережёт подходящие карты для будущей серии
reason-deal-forced = даёт новые карты, ведь других ходов нет
reason-deal-nothing-gained = даёт новые карты, ведь от оставшихся ходов нет пользы
reason-redeal = меняет порядок карт в столбцах, ведь в дом отправить почти нечего

## The coach, which gives hints and says whether a game can be won

coach-hint = { CAPITAL($move) }: { $reason }
coach-play-on-no-longer = Уже не выиграть, но можно играть дальше.
coach-play-on-deal = Этот расклад не выиграть, но можно играть дальше.
coach-play-on-position = Эту позицию не выиграть, но можно играть дальше.
coach-guess = Это догадка, победа не доказана.
coach-lost-by-hidden = Закрытые карты легли так, что к поражению привёл этот ход: { $move }
coach-lost-by-move = К поражению привёл этот ход: { $move }
coach-lost-by-autoplay = К поражению привели карты, ушедшие в дом после этого хода: { $move }
coach-winnable-before = До этого хода ещё можно было выиграть: { $move }
coach-step = Шаг
coach-play-it = Сыграть
coach-better-move = Ход получше
coach-stuck = Тренер не нашёл хода, который открыл бы карту или принёс пользу
coach-no-win-found = Тренер не нашёл решения, но оно может быть
coach-fair-guess = Догадка по картам, которые вы видели
coach-unchecked-deal = Решаемый расклад не нашёлся вовремя, поэтому взят случайный.
coach-hint-warning = рекорда в этом раскладе уже не будет
coach-par = Эталон
coach-par-seeing-all = Эталон в открытую
coach-par-explained = Число ходов в самом коротком решении, которое нашёл тренер. Возможно, есть и короче.
coach-par-seeing-all-explained = Число ходов в самом коротком решении, которое нашёл тренер. В отличие от вас, он видел закрытые карты.
coach-peeked = { $status } (тренер подсмотрел)
coach-peeking-note = Тренер видит закрытые карты.
coach-thinking = Тренер думает…
coach-winnable = Можно выиграть
coach-no-longer-winnable = Уже не выиграть
coach-hopeless = Этот расклад не выиграть
coach-unwinnable = Эту позицию не выиграть
coach-unknown = Исход неясен
coach-sees-hidden-cards = Тренер видит закрытые карты
coach-hints = Подсказки
coach-status = Сообщать, можно ли выиграть
coach-offer-to-rewind = Предлагать отмотать
coach-offer-to-show = Предлагать показать решение
coach-par-at-the-win = Эталон после победы
coach-hints-peek = Подсказки видят закрытые карты
coach-fair-note = Подсказки учитывают только карты, которые вы видели. Оценка позиции, эталон, «Отмотать» и «Показать» учитывают и закрытые.
coach-records-note = Победа после подсказки, отмотки или разбора не идёт в рекорды и серии, даже если в тот же день начать расклад заново.
help-costs-streak = сегодняшний расклад дня уже не продлит вашу серию
help-costs-game = ваша партия с этим раскладом не пойдёт в рекорды
help-costs-win = сегодня победа в этом раскладе не пойдёт в рекорды
help-warning = Это считается помощью: { $cost }. Чтобы продолжить, нажмите ещё раз.

## The difficulty of deals

difficulty-any = Любые
difficulty-winnable = Решаемые
difficulty-easy = Лёгкие
difficulty-medium = Средние
difficulty-hard = Сложные
difficulty-any-means = Расклад может оказаться нерешаемым.
difficulty-winnable-means = Расклад решаемый, но может быть и лёгким, и сложным.
difficulty-easy-by-cells = Для победы хватит одной ячейки.
difficulty-medium-by-cells = Для победы нужны две ячейки.
difficulty-hard-by-cells = Для победы нужны три или четыре ячейки.
difficulty-easy-means = Тренер находит решение быстро.
difficulty-medium-means = Тренер находит решение не сразу.
difficulty-hard-means = Тренер находит решение с трудом.
difficulty-easy-deal = Лёгкий расклад
difficulty-medium-deal = Средний расклад
difficulty-hard-deal = Сложный расклад

## The end of a game

ending-can-finish = Все карты могут уйти в дом
ending-finish = Завершить
ending-one-move = Остался всего один ход
ending-no-moves-left = Ходов больше нет
ending-no-useful-move = В этой позиции нет полезных ходов.
ending-you-won = Победа!
ending-best-time = Лучшее время!
ending-fewest-moves = Минимум ходов!
ending-streak-explained = Сколько партий подряд вы выиграли по этим правилам.
ending-with-help = Вам помогали: рекорда нет
ending-side-game = Партия вне зачёта: в статистику не идёт
ending-random-deal = Случайный расклад
ending-daily-deal = Расклад дня за { $date }
ending-daily-puzzle = Задача дня за { $date }
ending-tally =
    { $won-count ->
       *[other]
            { $played-count ->
               *[other] Выиграно { $won-count } из { $played-count }
            }
    }
ending-next-deal = Далее: #{ $deal }

## Choosing a game or a deal, and the saved games

games-new = Новая
games-added = Игра «{ $game }» добавлена к вашим.
games-name-taken = игр с таким названием слишком много
games-favourites = Избранное
games-recent = Недавние
games-freecell-family = Игры с ячейками
games-klondike-family = Семейство «Косынки»
games-spider-family = Семейство «Паука»
games-golf-family = Семейство «Гольфа»
games-pairs = Парные
games-open-tables = Открытые
games-other-games = Другие игры
games-looking-for-a-deal = Поиск расклада…
games-undo-the-new-game = Отменить новую партию
games-begins-assisted = Сегодня вам уже помогали с этим раскладом, поэтому рекорда не будет.
games-loss = { $title }: засчитано поражение.
games-loss-ends-streak =
    { $count ->
        [one] { $title }: засчитано поражение, серия из { $count } победы прервана.
        [few] { $title }: засчитано поражение, серия из { $count } побед прервана.
       *[many] { $title }: засчитано поражение, серия из { $count } побед прервана.
    }
options-cells = Ячейки
options-columns = Столбцы
options-take-back = Возврат
options-draw = Тянуть по
options-suits = Масти
options-passes = Проходы
options-any-passes = Без лимита
options-standard = Обычный
options-vegas = Вегас
options-carry-balance = Накапливать баланс
options-show-the-score = Показывать счёт
options-draw-one = одной
options-draw-three = три
options-suits-one = Одна
options-suits-two = Две
options-suits-four = Четыре
games-bad-file = Не удалось прочитать игру: { $detail }
games-dealt-again = Игра «{ $game }» разложена заново по новым правилам.
games-keeps-rules = Эта партия идёт по старым правилам. Чтобы сыграть по новым, снова выберите игру «{ $game }».
games-add-file = Добавить файл игры
games-show-all-games = Показать все игры
games-none-found = Игры с таким названием нет.
games-show = Показать
games-clear-the-search = Очистить поиск
games-type-to-search = Введите название
games-favourite = Избранное
games-remove-favourite = Убрать из избранного
games-add-favourite = Добавить в избранное
games-play = Играть
games-rules = Правила
games-search-spoken = Поиск: { $typed }
games-decks-and-wins =
    { $count ->
        [one] { $count } колода · побед: { $won }/{ $ended }
        [few] { $count } колоды · побед: { $won }/{ $ended }
       *[many] { $count } колод · побед: { $won }/{ $ended }
    }
games-decks =
    { $count ->
        [one] { $count } колода
        [few] { $count } колоды
       *[many] { $count } колод
    }
games-go-to = К игре «{ $game }»
saved-none = У вас нет начатых партий.
saved-own-note = Переход к другой игре не считается поражением.
saved-side-games = Партии вне зачёта
saved-side-note = Игры дня, уроки, присланные партии, варианты и гонки. В статистику они не идут.
saved-won = выиграна
saved-in-progress = не окончена
saved-title = { $rules } { $deal }
saved-on-table = на столе
saved-replaced = оставлена ради новой
saved-own-spoken = Ваша партия: { $title }, { $details }
deal-number-spoken = Номер расклада: { $typed }
deal-refused = Такого расклада нет. Номера — от 1 до 8 589 934 591.
deal-won-before = Вы уже выигрывали этот расклад.
deal-range = Номера раскладов — от 1 до 8 589 934 591.
deal-button = Разложить

## How to play

how-to-play = Как играть
rules-down-alternate = По убыванию, чередуя цвета
rules-up-alternate = По возрастанию, чередуя цвета
rules-either-alternate = В обе стороны, чередуя цвета
rules-down-suit = По убыванию, в масть
rules-up-suit = По возрастанию, в масть
rules-either-suit = В обе стороны, в масть
rules-down-colour = По убыванию, в цвет
rules-up-colour = По возрастанию, в цвет
rules-either-colour = В обе стороны, в цвет
rules-down-rank = По убыванию, подряд
rules-up-rank = По возрастанию, подряд
rules-either-rank = На один ранг старше или младше
rules-down-any = По убыванию, масть любая
rules-up-any = По возрастанию, масть любая
rules-either-any = В обе стороны, масть любая
rules-home-from-ace = В дом, начиная с туза
rules-home-round = В дом, вверх по кругу
rules-run-finished = Туз завершает цепочку
rules-a-pair = Пара
rules-lower-leaves = Младшая карта уходит
rules-the-deal = Расклад
rules-next = Далее
rules-controls = Управление
rules-pair-total = Пара с суммой { $total }
rules-title = Как играть: { $game }
rules-goal-aces = Отправьте в отбой все карты, кроме тузов. Каждый туз должен оказаться в отдельном столбце.
rules-goal-clear = Уберите со стола все карты. В колоде и сбросе карты могут остаться.
rules-goal-runs = Соберите все карты в цепочки одной масти, от короля до туза.
rules-goal-both-ends = Перенесите все карты в дома. У каждой масти их два: один собирается от туза вверх, другой — от короля вниз, а сойтись они могут где угодно.
rules-goal-from-deal = Перенесите все карты в дома. Каждая масть собирается по возрастанию с ранга, который задал расклад, а за королём идёт туз.
rules-goal-twice = Перенесите все карты в четыре дома. Каждая масть собирается от туза до короля, а затем ещё раз.
rules-goal-eight = Перенесите все карты в восемь домов: каждую масть по порядку, от туза до короля.
rules-goal-four = Перенесите все карты в четыре дома: каждую масть по порядку, от туза до короля.
rules-goal-discard = Отправьте все карты в отбой.
rules-two-decks = В игре две колоды.
rules-few-suits =
    { $card-count ->
        [one]
            { $suit-count ->
                [one] В игре { $card-count } карта и { $suit-count } масть.
                [few] В игре { $card-count } карта и { $suit-count } масти.
               *[many] В игре { $card-count } карта и { $suit-count } мастей.
            }
        [few]
            { $suit-count ->
                [one] В игре { $card-count } карты и { $suit-count } масть.
                [few] В игре { $card-count } карты и { $suit-count } масти.
               *[many] В игре { $card-count } карты и { $suit-count } мастей.
            }
       *[many]
            { $suit-count ->
                [one] В игре { $card-count } карт и { $suit-count } масть.
                [few] В игре { $card-count } карт и { $suit-count } масти.
               *[many] В игре { $card-count } карт и { $suit-count } мастей.
            }
    }
rules-run-leaves = Собранная цепочка сама уходит со стола.
rules-remove-same-rank = Снимайте по две свободные карты одного ранга.
rules-remove-lower = Верхнюю карту столбца можно снять, если в другом столбце сверху лежит старшая карта той же масти. Туз старше всех.
rules-remove-total = Снимайте по две свободные карты, которые в сумме дают { $total }. Туз — это 1, валет — 11, дама — 12, король — 13.
rules-leaves-alone = { CAPITAL($rank) } снимается без пары.
rules-wrap = Король и туз считаются соседями.
rules-no-wrap = Король и туз не считаются соседями.
rules-remove-neighbour = В отбой идёт свободная карта любой масти, если она на один ранг старше или младше его верхней карты.
rules-free-and-turns = Карта на столе свободна, когда на ней нет других карт. Тогда же она и открывается.
rules-free = Карта на столе свободна, когда на ней нет других карт.
rules-no-building = В столбцах карты друг на друга не кладут.
rules-build-down-alternate = В столбце карту кладут на карту другого цвета на один ранг старше.
rules-build-up-alternate = В столбце карту кладут на карту другого цвета на один ранг младше.
rules-build-either-alternate = В столбце карту кладут на карту другого цвета на один ранг старше или младше.
rules-build-down-suit = В столбце карту кладут на карту той же масти на один ранг старше.
rules-build-up-suit = В столбце карту кладут на карту той же масти на один ранг младше.
rules-build-either-suit = В столбце карту кладут на карту той же масти на один ранг старше или младше.
rules-build-down-colour = В столбце карту кладут на карту того же цвета на один ранг старше.
rules-build-up-colour = В столбце карту кладут на карту того же цвета на один ранг младше.
rules-build-either-colour = В столбце карту кладут на карту того же цвета на один ранг старше или младше.
rules-build-down-any = В столбце карту кладут на карту любой масти на один ранг старше.
rules-build-up-any = В столбце карту кладут на карту любой масти на один ранг младше.
rules-build-either-any = В столбце карту кладут на карту любой масти на один ранг старше или младше.
rules-space-any = В пустой столбец можно положить любую карту.
rules-space-king = В пустой столбец можно положить только короля.
rules-space-last-rank = В пустой столбец можно положить только карту того ранга, который уходит в дом последним.
rules-space-nothing = Пустой столбец занять нельзя.
rules-uncovered-turns = Закрытая карта открывается, когда становится верхней.
rules-columns =
    { $count ->
        [one] На столе { $count } столбец.
        [few] На столе { $count } столбца.
       *[many] На столе { $count } столбцов.
    }
rules-no-cells = Ячеек нет.
rules-cells =
    { $count ->
        [1] Есть одна ячейка. В неё можно на время отложить одну любую карту.
        [one] Есть { $count } ячейка. В каждую можно на время отложить одну любую карту.
        [few] Есть { $count } ячейки. В каждую можно на время отложить одну любую карту.
       *[many] Есть { $count } ячеек. В каждую можно на время отложить одну любую карту.
    }
rules-reserve-top = Верхней картой резерва можно ходить, но класть карты в резерв нельзя.
rules-reserve-any = Ходить можно любой картой резерва, но класть карты в резерв нельзя.
rules-reserve-fills = Пока в резерве есть карты, они сами занимают пустые столбцы.
rules-stock-and-waste-play = Ходить можно верхними картами колоды и сброса.
rules-waste-plays = Из сброса можно брать только верхнюю карту.
rules-draw =
    { $count ->
        [one] Из колоды тянут по { $count } карте.
        [few] Из колоды тянут по { $count } карты.
       *[many] Из колоды тянут по { $count } карт.
    }
rules-endless-passes = Когда колода кончится, переверните сброс. Так можно делать сколько угодно раз.
rules-one-pass = Пройти колоду можно только один раз.
rules-draw-to-discard = В любой момент можно вытянуть карту из колоды в отбой. Пройти колоду можно только один раз.
rules-passes =
    { $count ->
        [one] Когда колода кончится, переверните сброс. Всего у вас { $count } проход по колоде.
        [few] Когда колода кончится, переверните сброс. Всего у вас { $count } прохода по колоде.
       *[many] Когда колода кончится, переверните сброс. Всего у вас { $count } проходов по колоде.
    }
rules-deal-row-if-full = Из колоды раздаётся по карте в каждый столбец, но только если пустых столбцов нет.
rules-deal-row = Из колоды в любой момент можно раздать по карте в каждый столбец.
rules-redeal =
    { $count ->
       *[other] При пересдаче карты из столбцов тасуются и снова раскладываются по { $count } в столбец.
    }
rules-redeals =
    { $count ->
        [one] У вас { $count } пересдача.
        [few] У вас { $count } пересдачи.
       *[many] У вас { $count } пересдач.
    }
rules-move-one = Карты переносятся по одной.
rules-move-run = Открытая цепочка любой длины переносится целиком.
rules-move-suit-run = Цепочка переносится целиком, если вся она одной масти.
rules-move-whole-column = Перенести можно верхнюю карту столбца или весь столбец.
rules-move-any-group = Любую открытую карту можно перенести вместе со всеми, что лежат на ней.
rules-room-cells-and-spaces = Цепочка переносится сразу, если хватает места переложить её по одной карте. Предел — число свободных ячеек плюс один, и каждый пустой столбец его удваивает. Столбец, куда идёт цепочка, не в счёт.
rules-room-cells = Цепочка переносится сразу, если хватает места переложить её по одной карте. Предел — число свободных ячеек плюс один.
rules-room-spaces = Цепочка переносится сразу, если хватает места переложить её по одной карте. Предел — одна карта, и каждый пустой столбец его удваивает. Столбец, куда идёт цепочка, не в счёт.
rules-room-none = Цепочка переносится сразу, если хватает места переложить её по одной карте. Здесь предел — одна карта.
rules-take-back = Верхнюю карту дома можно вернуть в игру.
rules-no-take-back = Вернуть карту из дома нельзя.

## The list of controls, and the first tips

controls-drag = Перетаскивание
controls-tap = Касание
controls-tap-stock = Касание колоды
controls-hold = Удержание
controls-click = Щелчок
controls-click-stock = Щелчок по колоде
controls-double-click = Двойной щелчок
controls-right-button = Правая кнопка
controls-title = Управление: { $game }
controls-touch = Сенсорный экран
controls-mouse = Мышь
controls-cursor = Курсор
controls-typing-moves = Ввод ходов
controls-at-any-time = В любой момент
controls-deal-row = Раздать по карте в каждый столбец
controls-redeal = Перетасовать и пересдать
controls-draw = Вытянуть карту
controls-draw-or-pair = Вытянуть карту или перевернуть сброс. Если карта выбрана — снять её в паре с верхней картой колоды
controls-draw-or-turn = Вытянуть карту или перевернуть сброс
controls-move-run = Перенести карту или цепочку
controls-move-a-card = Перенести карту
controls-best-move = Сделать лучший ход
controls-see-buried = Увидеть накрытую карту или карты, которые нужны дому
controls-choose-and-place = Выбрать карту, а затем место для неё
controls-play-exposed = Пойти свободной картой. Удерживайте, чтобы увидеть накрытую
controls-move-the-cursor = Двигать курсор
controls-pick-up-run = Взять карты или положить подходящую цепочку
controls-pick-up = Взять или положить
controls-run-length = Взять цепочку короче или длиннее
controls-column = Столбец. Введите сначала откуда, затем куда
controls-cell = Ячейка
controls-reserve = Карта резерва
controls-waste = Верхняя карта сброса
controls-send-home = Отправить выбранную карту в дом
controls-king-foundation = Дом, который собирается от короля
controls-foundation = Дом, чтобы вернуть из него карту
controls-to-cell = Отправить выбранную карту в ячейку или выбрать карту в ячейке
controls-recount = Исправить число карт, только что перенесённых в пустой столбец
controls-hint = Если карта не выбрана — подсказка. Ещё раз — сыграть по ней
controls-send-all = Отправить в дом всё, что можно, или завершить партию
controls-light-up = Удерживайте, чтобы подсветить карты, которым пора в дом
controls-copy-and-paste = Копировать ссылку на партию. Вставить ссылку, позицию или решение
controls-escape = Положить карты на место или открыть меню
tip-drag = Перетащите карту или щёлкните по ней, а затем по новому месту. Двойной щелчок — лучший ход.
tip-buried = Удерживайте правую кнопку, чтобы увидеть накрытую карту. Наведите курсор на дом, чтобы найти карту для него.
tip-undo = Отменять ходы можно без ограничений, и каждый ход сохраняется. Правила и клавиши — в меню.
tip-touch-tap = Чтобы пойти картой, коснитесь её или перетащите.
tip-touch-buried = Задержите палец на накрытой карте, чтобы её увидеть.
tip-touch-undo = Отменять ходы можно без ограничений, и каждый ход сохраняется.
tip-next = Ещё совет
tip-number = Совет { $number } из { $total }

## Lessons

lessons-step = { $lesson }: шаг { $number } из { $total }
lessons-another-way = { $lesson }: другой путь
lessons-astray = В уроке другой ход. Отмените свой, чтобы продолжить урок, или играйте дальше самостоятельно.
lessons-leave = Выйти из урока
lessons-offer = «{ $game }» вам в новинку? Научитесь по ходу игры.
lessons-teach-me = Научиться
lessons-offer-strategy = Пять коротких уроков покажут, как выигрывают мастера.
lessons-show-them = К урокам
lessons-no-thanks = Нет, спасибо
lessons-offer-on-pad = Откройте в меню раздел «Уроки».
lessons-done-spoken = { $lesson }, урок пройден
lessons-learn-a-game = Первые шаги
lessons-improve = Секреты «Свободной ячейки»
lessons-note = Урок занимает две-три минуты. Ваша партия тем временем подождёт.
lessons-well-done = Отлично!
lessons-next-lesson = Следующий урок
lessons-all-done = Вы прошли все пять уроков стратегии.
lessons-rules-learnt = Вы освоили игру «{ $game }». Кнопка «Подсказка» поможет в любой партии, а полные правила есть в меню.
lessons-play = Играть: { $game }
lessons-next-is = Следующий урок — «{ $lesson }».

## The steps of the lessons

lesson-freecell-1 = Чтобы выиграть, соберите каждую масть в её доме, от туза до короля. Перенесите туза пик в дом.
lesson-freecell-2 = В столбце карту кладут на карту другого цвета на один ранг старше. Положите красную восьмёрку на чёрную девятку.
lesson-freecell-3 = Двойка пик сама ушла в дом. Теперь дама червей накрывает туза. Уберите даму в свободную ячейку: туда можно положить одну любую карту.
lesson-freecell-4 = Карты, лежащие по порядку, — это цепочка. Пока есть свободные ячейки, её можно переносить целиком. Положите чёрную девятку с восьмёркой на красную десятку.
lesson-freecell-5 = Карту из ячейки можно вернуть. Положите даму на чёрного короля, и ячейка снова освободится.
lesson-freecell-6 = Чёрная шестёрка осталась в столбце одна. Положите её на красную семёрку.
lesson-freecell-7 = В пустой столбец можно положить любую карту или цепочку. Перенесите туда чёрного короля вместе с дамой.
lesson-freecell-end = Теперь доиграйте сами. Освободите туза треф и двойку бубен. Кнопки «Отменить» и «Подсказка» всегда под рукой.
lesson-klondike-1 = Чтобы выиграть, соберите каждую масть в её доме, от туза до короля. Три масти уже начаты. Начните четвёртую с туза пик.
lesson-klondike-2 = Закрытая карта открывается, когда становится верхней. В столбце карту кладут на карту другого цвета на один ранг старше. Положите красную восьмёрку на чёрную девятку.
lesson-klondike-3 = Остальные карты лежат в колоде. Вытяните одну.
lesson-klondike-4 = Вытянутой картой можно пойти. Положите чёрную семёрку на красную восьмёрку.
lesson-klondike-5 = Карты, лежащие по порядку, переносятся вместе. Положите чёрную девятку с её картами на красную десятку.
lesson-klondike-6 = Теперь перенесите все четыре карты на чёрного валета. Их столбец опустеет.
lesson-klondike-7 = В пустой столбец можно положить только короля. Перенесите туда короля треф.
lesson-klondike-8 = Вытяните ещё одну. Карта сама уходит в дом, когда другим картам она уже не нужна.
lesson-klondike-end = Теперь доиграйте сами: откройте все карты. Когда колода кончится, её можно пройти снова.
lesson-spider-1 = Чтобы выиграть, соберите восемь цепочек от короля до туза. Пять уже готовы. Карту кладут на карту на один ранг старше: положите пятёрку на шестёрку во втором столбце.
lesson-spider-2 = Закрытая карта открывается, когда становится верхней. Карты, лежащие по порядку, переносятся вместе: положите семёрку, шестёрку и пятёрку на восьмёрку в первом столбце.
lesson-spider-3 = Продолжите эту цепочку четвёркой, тройкой и двойкой.
lesson-spider-4 = Добавьте туза. Полная цепочка от короля до туза уходит со стола.
lesson-spider-5 = В пустой столбец можно положить любую карту или цепочку. Перенесите туда короля, даму и валета, чтобы открыть карту под ними.
lesson-spider-6 = Из колоды раздаётся по карте в каждый столбец, но только если пустых столбцов нет. Раздайте карты.
lesson-spider-end = Последние две цепочки соберите сами. Когда мастей несколько, вместе переносятся только карты одной масти.
lesson-pyramid-1 = Чтобы выиграть, разберите пирамиду. Две свободные карты снимаются, если в сумме дают 13. Снимите шестёрку с семёркой.
lesson-pyramid-2 = Туз — это 1, валет — 11, дама — 12. Снимите туза с дамой.
lesson-pyramid-3 = Король — это 13, и пара ему не нужна. Снимите короля.
lesson-pyramid-4 = Верхняя карта колоды тоже в игре. Сейчас это восьмёрка: снимите её с пятёркой.
lesson-pyramid-5 = Для дамы сейчас нет пары. Вытяните её из колоды в сброс, чтобы увидеть следующую карту.
lesson-pyramid-6 = Снимите тройку из колоды в паре с десяткой.
lesson-pyramid-7 = Карта свободна, когда с неё сняты обе карты. Снимите валета с соседней двойкой.
lesson-pyramid-8 = Верхняя карта сброса по-прежнему в игре. Снимите даму с тузом.
lesson-pyramid-end = Теперь разберите пирамиду сами. Колоду можно пройти три раза.
lesson-tripeaks-1 = Чтобы выиграть, разберите три пика. Снять можно карту любой масти, если она на один ранг старше или младше последней. Сейчас это пятёрка, так что снимите шестёрку.
lesson-tripeaks-2 = Теперь последняя карта — шестёрка. Снимите семёрку, которая лежала рядом с ней.
lesson-tripeaks-3 = Карта открывается, когда с неё сняты обе карты. Снимите восьмёрку.
lesson-tripeaks-4 = Идти можно не только вверх, но и вниз. Снимите другую семёрку.
lesson-tripeaks-5 = Свободных шестёрок и восьмёрок нет. Вытяните карту из колоды и продолжайте с неё.
lesson-tripeaks-6 = К даме подходят и король, и валет. Выбирайте серию подлиннее: снимите короля.
lesson-tripeaks-7 = Туз и король — соседи. Снимите туза.
lesson-tripeaks-end = Теперь разберите все три пика сами. Колоду можно пройти только раз, так что стройте длинные серии.
lesson-low-cards-title = Ищите младшие карты
lesson-low-cards-1 = Перед ходом найдите карты, которым пора в дом: здесь это все четвёрки. Начните с той, для которой не нужна ячейка. Красная девятка накрывает четвёрку пик и подходит к чёрной десятке.
lesson-low-cards-2 = Один хороший ход часто ведёт к другому. Чёрная восьмёрка накрывает четвёрку червей, и теперь её есть куда положить.
lesson-low-cards-3 = Красная семёрка накрывает четвёрку треф. Перенесите семёрку в ту же цепочку.
lesson-low-cards-end = Вы освободили три четвёрки, не заняв ни одной ячейки. Места хватит, чтобы добраться и до последней. Доиграйте партию.
lesson-free-cells-title = Берегите ячейки
lesson-free-cells-1 = Каждая занятая ячейка усложняет следующие ходы. Освобождайте их при первой возможности: чёрная дама подходит к красному королю.
lesson-free-cells-2 = Прежде чем занять ячейку, поищите место в столбцах. Красная восьмёрка накрывает пятёрку и подходит к чёрной девятке.
lesson-free-cells-3 = Занимайте ячейки, когда видите, что получите взамен. На пятёрке червей лежат две карты. Уберите короля бубен в ячейку.
lesson-free-cells-4 = Уберите в ячейку и красную десятку. Тогда пятёрка уйдёт в дом и освободит чёрную восьмёрку.
lesson-free-cells-5 = На эту восьмёрку ложится красная семёрка, так что одна ячейка сразу освободится.
lesson-free-cells-end = Теперь доберитесь до пятёрки бубен и доиграйте партию.
lesson-empty-column-title = Освободите столбец
lesson-empty-column-1 = Пустой столбец ценнее ячейки: в него помещается целая цепочка. Поищите столбец покороче. В первом всего две карты, и красная семёрка подходит к чёрной восьмёрке.
lesson-empty-column-2 = Положите чёрного валета на красную даму, и столбец опустеет.
lesson-empty-column-3 = Кладите в пустой столбец то, что больше некуда деть. Чёрный король со своей цепочкой накрывает пятёрку. Перенесите все три карты в пустой столбец.
lesson-empty-column-end = Вы перенесли три карты, не заняв ни одной ячейки. Теперь освободите остальные пятёрки и доиграйте партию.
lesson-long-runs-title = Сколько карт за ход
lesson-long-runs-1 = На деле цепочка переносится по одной карте, через ячейки. Поэтому в ней может быть на карту больше, чем свободных ячеек. Свободна одна: перенесите красную девятку с чёрной восьмёркой на чёрную десятку.
lesson-long-runs-2 = В цепочке красной дамы три карты, и для неё нужны две свободные ячейки. Освободите ещё одну: положите красную семёрку на чёрную восьмёрку.
lesson-long-runs-3 = Панель вверху показывает, сколько карт можно перенести за ход. Сейчас — три. Перенесите цепочку дамы на чёрного короля.
lesson-long-runs-4 = В цепочке красного валета шесть карт. Пустой столбец удваивает число карт за ход, поэтому положите одинокую чёрную шестёрку на красную семёрку.
lesson-long-runs-5 = Две свободные ячейки и пустой столбец позволяют перенести шесть карт. Положите цепочку валета на чёрную даму.
lesson-long-runs-end = Столбец, в который вы переносите карты, в расчёт не идёт. Теперь освободите пятёрку треф и доиграйте партию.
lesson-not-too-soon-title = Не спешите в дом
lesson-not-too-soon-1 = Красная семёрка может уйти в дом, но она ещё нужна на столе — для чёрной шестёрки. Положите шестёрку на семёрку, и вы освободите четвёрку, не заняв последнюю ячейку.
lesson-not-too-soon-2 = Красной пятёрке уже можно в дом. На неё могла бы лечь только чёрная четвёрка, а обе они и сами могут уйти в дом. Так что отправляйте пятёрку.
lesson-not-too-soon-end = Держите карту на столе, пока младшей карте другого цвета может понадобиться место. Автосбор поступает так же. Теперь доиграйте партию.

## The daily set: six games for each date

daily-bronze = Бронза
    .medal = бронзовая медаль
daily-silver = Серебро
    .medal = серебряная медаль
daily-gold = Золото
    .medal = золотая медаль
daily-perfect = Идеал
    .medal = медаль «Идеал»
daily-missed-by-help = с этим раскладом вам помогали
daily-missed-by-date = без помощи вы выиграли уже в другой день
daily-at-par =
    { $count ->
        [one] { $time }, { $count } ход (эталон)
        [few] { $time }, { $count } хода (эталон)
       *[many] { $time }, { $count } ходов (эталон)
    }
daily-off-par =
    { $count ->
        [one] { $time }, { $count } ход (эталон { $difference })
        [few] { $time }, { $count } хода (эталон { $difference })
       *[many] { $time }, { $count } ходов (эталон { $difference })
    }
daily-copied-with-help = { $game } { $figures }, с помощью
daily-copied-win = { $game } { $figures }
daily-copied-title = FreeCell: игры дня, { $date }
daily-copied-streak =
    { $count ->
        [one] Серия: { $count } день
        [few] Серия: { $count } дня
       *[many] Серия: { $count } дней
    }
daily-level = Уровень { $number } из 7
daily-finish-in =
    { $count ->
        [one] Решите за { $count } ход
        [few] Решите за { $count } хода
       *[many] Решите за { $count } ходов
    }
daily-won-with-help = выиграно с помощью
daily-won = выиграно
daily-not-won = не выиграно
daily-in-progress = Партия начата
daily-missed-spoken = В серию не входит: { $cause }
daily-month = Месяц
daily-day-in-streak-spoken =
    { $count ->
       *[other] { $date }, выиграно { $count } из 6, входит в серию
    }
daily-day-spoken =
    { $count ->
       *[other] { $date }, выиграно { $count } из 6
    }
daily-puzzle-used-up =
    { $count ->
        [one] Вы сделали { $count } ход, больше нельзя. Отмените ход или начните заново.
        [few] Вы сделали { $count } хода, больше нельзя. Отмените ход или начните заново.
       *[many] Вы сделали { $count } ходов, больше нельзя. Отмените ход или начните заново.
    }
daily-puzzle-task =
    { $count ->
        [one] Решите за { $count } ход. Карты, которые сами уходят в дом, не в счёт.
        [few] Решите за { $count } хода. Карты, которые сами уходят в дом, не в счёт.
       *[many] Решите за { $count } ходов. Карты, которые сами уходят в дом, не в счёт.
    }
daily-puzzle-left =
    { $count ->
        [one] Остался { $count } ход.
        [few] Осталось { $count } хода.
       *[many] Осталось { $count } ходов.
    }
daily-puzzle-too-long =
    { $count ->
        [one] Вы справились за { $count } ход, а нужно за { $most }. Поищите путь короче.
        [few] Вы справились за { $count } хода, а нужно за { $most }. Поищите путь короче.
       *[many] Вы справились за { $count } ходов, а нужно за { $most }. Поищите путь короче.
    }
daily-start-again = Начать заново
daily-try-again = Ещё раз
daily-nearly = Почти!
daily-play-today = Игра дня: { $game }
daily-play = Играть: { $game }
daily-today = Сегодня
daily-copy-result = Копировать итог
daily-copied = Итог скопирован
daily-streak-note = Для серии нужна одна победа в день без помощи.
daily-every-game-won = Выиграны все партии
daily-no-medal-yet = Медали нет
daily-day-missed = { $date } в серию не входит: { $cause }.
daily-next-medal = { $medal }: { $won } из { $needed }
daily-medal = { CAPITAL(FORM($medal, "medal")) }
daily-best-streak =
    { $count ->
        [one] Рекорд: { $count } день
        [few] Рекорд: { $count } дня
       *[many] Рекорд: { $count } дней
    }
daily-streak-explained = Сколько дней подряд вы побеждаете в играх дня без помощи.
daily-calendar = Календарь
daily-win-missed = В серию дней победа не идёт: { $cause }.
daily-streak-is =
    { $count ->
        [one] Ваша серия — { $count } день.
        [few] Ваша серия — { $count } дня.
       *[many] Ваша серия — { $count } дней.
    }
daily-new-medal = У вас { FORM($medal, "medal") } за { $month }.

## The review of a game, and a game that a friend has sent

review-is-help = Разбор считается помощью. Если сегодня вы снова выиграете этот расклад, рекорда не будет.
review-button-explained = Считается помощью, если переиграть этот расклад сегодня
review-of-deal = Разбор: { $deal }
review-damaged = Запись этой партии повреждена, воспроизвести её нельзя.
review-timeline-spoken = Ход партии: { $summary }
review-watch = Смотреть
review-step-back = Шаг назад
review-step-on = Шаг вперёд
review-next-mark = К метке
review-race-this-game = Гонка с записью
review-play-from-here = Играть отсюда
review-legend-hidden = Столбики — примерное число ходов до победы, если видеть закрытые карты.
review-legend-no-marks = Столбики — примерное число ходов до победы. Явно слабых ходов нет.
review-legend = Столбики — примерное число ходов до победы. Точками отмечены слабые ходы.
review-step-pending = Шаг { $number } из { $total }: идёт расчёт…
review-step-won = Шаг { $number } из { $total }: победа
review-step-estimate =
    { $count ->
        [one] Шаг { $number } из { $total }: до победы примерно { $count } ход
        [few] Шаг { $number } из { $total }: до победы примерно { $count } хода
       *[many] Шаг { $number } из { $total }: до победы примерно { $count } ходов
    }
review-step-lost = Шаг { $number } из { $total }: выиграть нельзя
review-step-unknown = Шаг { $number } из { $total }: исход неясен
review-bad-luck = Следующий ход ({ $move }) был разумным, но закрытые карты легли неудачно. Просто не повезло.
review-autoplay-lost = Следующий ход ({ $move }) был верным, но затем автосбор привёл к поражению.
review-move-or-autoplay-lost = К поражению привёл следующий ход ({ $move }) или автосбор после него. Лучше: { $better }.
review-move-lost = Следующий ход ({ $move }) привёл к поражению. Лучше: { $better }.
review-move-may-have-lost = Следующий ход ({ $move }), возможно, привёл к поражению. Лучше: { $better }.
review-move-cost =
    { $count ->
        [one] Следующий ход ({ $move }) удлинил партию примерно на { $count } ход. Лучше: { $better }.
        [few] Следующий ход ({ $move }) удлинил партию примерно на { $count } хода. Лучше: { $better }.
       *[many] Следующий ход ({ $move }) удлинил партию примерно на { $count } ходов. Лучше: { $better }.
    }
invitation-took-time-with-help =
    { $count ->
        [one] Результат: { $count } ход за { $time }, с помощью тренера.
        [few] Результат: { $count } хода за { $time }, с помощью тренера.
       *[many] Результат: { $count } ходов за { $time }, с помощью тренера.
    }
invitation-took-time =
    { $count ->
        [one] Результат: { $count } ход за { $time }.
        [few] Результат: { $count } хода за { $time }.
       *[many] Результат: { $count } ходов за { $time }.
    }
invitation-took-with-help =
    { $count ->
        [one] Результат: { $count } ход, с помощью тренера.
        [few] Результат: { $count } хода, с помощью тренера.
       *[many] Результат: { $count } ходов, с помощью тренера.
    }
invitation-took =
    { $count ->
        [one] Результат: { $count } ход.
        [few] Результат: { $count } хода.
       *[many] Результат: { $count } ходов.
    }
invitation-friend-won = Победа друга: { $title }
invitation-own-game-kept = Что бы вы ни выбрали, ваша партия сохранится.
invitation-watching-is-help = Просмотр считается помощью, поэтому { $cost }.
invitation-not-now = Не сейчас
invitation-watch-it = Смотреть
invitation-race-it = Гонка
invitation-title = Присланная партия

## A race against a recorded game

race-relaxed = Спокойный
race-brisk = Бодрый
race-expert = Мастер
race-you = Вы
race-friend = Друг
race-your-best = Ваш рекорд
race-hide-table = Скрыть стол
race-show-table = Показать стол
race-move-to-start = Сделайте ход
race-cards-home = Карт в домах
race-table-spoken = Стол соперника
race-score-spoken =
    { $count ->
        [one] { $who }: { $count } карта в домах
        [few] { $who }: { $count } карты в домах
       *[many] { $who }: { $count } карт в домах
    }
race-time-with-tenths = { $time },{ $tenths }
race-coach-helped = Вам помогал тренер.
race-computer-is-help = Гонка с компьютером считается помощью, поэтому рекорда не будет.
race-both-helped = Помогали обеим сторонам.
race-you-helped = Вам помогали.
race-friend-helped = Вашему другу помогали.
race-earlier-helped = В прошлой партии вам помогали.
race-won = Вы выиграли гонку!
race-drawn = Ничья!
race-lost = На этот раз второе место
race-send-back = Копировать ссылку для ответа
race-again = Ещё гонка
race-other-rivals = Другие соперники
race-pace =
    { $count ->
        [one] { $count } секунда на ход
        [few] { $count } секунды на ход
        [many] { $count } секунд на ход
       *[other] { $count } секунды на ход
    }
race-computer-on = Компьютер: { $title }
race-computer-shows = Компьютер показывает, как выиграть. Это считается помощью, поэтому { $cost }.
race-computer-sees-and-shows = Компьютер видит закрытые карты и показывает, как выиграть. Это считается помощью, поэтому { $cost }.
race-yourself = Вы сами
race-best-here = Ваш рекорд в этом раскладе
race-fastest = Лучшая из недавних побед
race-no-best = Выиграйте партию без помощи, и с ней можно будет устроить гонку.
race-a-friend = Друг
race-friend-note = Откройте или вставьте ссылку на партию, выигранную другом.
race-show-rival = Показывать стол соперника
race-paste-a-link = Вставить ссылку
race-no-win = Компьютер не нашёл решения для этого расклада, поэтому гонки не будет.
race-getting-ready = Компьютер готовится…

## A live race, in which two to four players share the window

live-resume = Продолжить турнир
seat-blue = Синий
    .gen = Синего
    .acc = Синего
seat-pink = Розовый
    .gen = Розового
    .acc = Розового
seat-white = Белый
    .gen = Белого
    .acc = Белого
seat-orange = Оранжевый
    .gen = Оранжевого
    .acc = Оранжевого
live-mouse = Мышь
live-keys = Клавиши
live-touch = Сенсор
live-one-game = Одна партия
live-best-of-3 = До 2 побед
live-best-of-5 = До 3 побед
live-gave-up = Сдался: { $percent }%
live-place-in-match =
    { $count ->
        [one] Партия { $number }, до { $count } победы
        [few] Партия { $number }, до { $count } побед
       *[many] Партия { $number }, до { $count } побед
    }
live-games-won = Побед: { $won }
live-chart-spoken = Прогресс каждого игрока по времени
live-no-hints = В турнире подсказок нет
live-match = Матч
live-time-limit = Лимит времени
live-start = Старт
live-join = Играть
live-handicap = Задержка
live-how-to-join-by-touch = Каждый игрок нажимает «Играть» со своей стороны или кнопку на геймпаде.
live-how-to-join = Чтобы участвовать, нажмите кнопку на геймпаде, пробел или «Играть».
live-window-too-small =
    { $count ->
        [one] Окно слишком мало для { $count } стола этой игры. Карты будет трудно разглядеть.
        [few] Окно слишком мало для { $count } столов этой игры. Карты будет трудно разглядеть.
       *[many] Окно слишком мало для { $count } столов этой игры. Карты будет трудно разглядеть.
    }
live-join-as = Играть за { FORM($seat, "acc") }
live-computer-as = Компьютер за { FORM($seat, "acc") }
live-free-seat = Освободить место { FORM($seat, "gen") }
live-time-left = Осталось { $time }
live-result = Итог
live-time-is-up = Время вышло
live-undo-for = Отменить ход { FORM($seat, "gen") }
live-send-home-for = Отправить в дом карты { FORM($seat, "gen") }
live-starts-in =
    { $count ->
        [one] { $seat } стартует через { $count } секунду
        [few] { $seat } стартует через { $count } секунды
       *[many] { $seat } стартует через { $count } секунд
    }
live-wins-in = { $seat } побеждает за { $time }
live-gives-up = { $seat } сдаётся
live-no-gamepad = У { FORM($seat, "gen") } нет геймпада. Подключите его или нажмите кнопку на другом геймпаде, который его заменит.
live-paused = Пауза
live-give-up = Сдаться
live-put-away = Отложить
live-end-this-game = Закончить партию
live-pause-note = Отложенный турнир можно продолжить из меню. Если закончить партию, победит тот, кто продвинулся дальше.
live-a-draw = Ничья
live-rematch = Реванш
live-next-game = Следующая партия
live-new-race = Новый турнир
live-wins-game = { $seat } выигрывает партию { $number }
live-wins-match = { $seat } выигрывает матч!
live-wins = { $seat } побеждает!
live-review = Разбор партии { FORM($seat, "gen") }
live-stuck = Ходов больше нет. Отмените ход или нажмите паузу и сдайтесь

## Sharing a game, and pasting one

share-site = Ссылки открываются на сайте { $site }.
share-own-site = Ссылки открываются на этом сайте.
share-no-site = Сайт не задан, поэтому ссылка — это код, который друг вставит в игру.
share-forget-the-site = Забыть сайт
share-link-note = В ссылке хранится эта партия со всеми ходами и их временем. Друг сможет её доиграть, а после вашей победы посмотреть запись или устроить гонку.
share-copy-board = Копировать позицию
share-copy-moves = Копировать ходы
share-open = Открыть
share-paste-note = Вставьте ссылку, позицию или решение этого расклада. Ваша партия сохранится.
share-paste = Вставить
share-site-heading = Сайт
share-choose-site = Чтобы задать сайт, скопируйте его адрес и нажмите «Вставить».
share-link-not-copied = Ссылка не скопирована: { $cause }
share-link-copied = Ссылка скопирована
share-code-not-copied = Код партии не скопирован: { $cause }
share-code-copied = Код партии скопирован. Друг может вставить его в игру.
share-board-copied = Позиция скопирована
share-moves-not-copied = Ходы не скопированы: { $detail }
share-moves-copied = Ходы скопированы
paste-cannot-open = Здесь это открыть нельзя
paste-too-long = Вставить можно не больше 1 МБ
paste-bad-link = Не удалось открыть ссылку: { $cause }
paste-bad-solution = Не удалось прочитать решение: { $detail }
paste-bad-board = Это не ссылка, не решение и не позиция. Ошибка при чтении позиции: { $detail }
paste-illegal-move = Эти ходы не подходят к партии: ход { $number } ({ $written }) невозможен. { $refusal }
link-missing = нет кода партии, который начинается с { $prefix }1-, { $prefix }2- или { $prefix }3-
link-too-long = превышен предел в 16 000 символов
link-newer = нужна более новая версия игры
link-damaged = текст обрезан или изменён; попросите прислать его ещё раз
paste-clipboard-refused = Ошибка буфера обмена: { $detail }
paste-no-clipboard = Игре недоступен буфер обмена. Нужен Xwayland или композитор с протоколом data-control.
paste-no-text = В буфере обмена нет текста

## Statistics

time-short-seconds = { $number }с
time-short-minutes = { $number }м
time-short-hours = { $number }ч
time-seconds = { $number } с
time-minutes = { $number } мин
time-hours-and-minutes = { $hours } ч { $minutes } мин
time-hours = { $number } ч
statistics-with-help = С помощью
statistics-with-help-explained = Победы после подсказки, отмотки или разбора расклада. В рекорды они не идут.
statistics-streak-explained = Ваши победы после последнего поражения. Если вам помогали, победа не продлевает и не прерывает серию.
statistics-best-streak = Лучшая серия
statistics-fewest-moves = Минимум ходов
statistics-recent-games = Последние партии
statistics-lost = Проиграно
statistics-result-won = Победа
statistics-result-lost = Поражение
statistics-reset = Обнулить…
statistics-deals-won = Расклады
statistics-days-won = Дней с победой
statistics-best-daily-streak = Лучшая серия дней
statistics-daily-deals = Расклады дня
statistics-no-games = Здесь появятся оконченные партии.
statistics-recent-explained = Каждый столбик — партия, самая свежая справа. Чем он выше, тем дольше она шла.
statistics-reset-title = Обнулить статистику?
statistics-erase-them = Стереть
statistics-keep-them = Оставить
statistics-in-progress =
    { $count ->
        [one] Пока не учтена { $count } начатая партия.
        [few] Пока не учтены { $count } начатые партии.
       *[many] Пока не учтено { $count } начатых партий.
    }
statistics-longest = максимум { $time }
statistics-recent-spoken =
    { $count ->
       *[other] Последние партии: выиграно { $won } из { $count }
    }
statistics-reset-question =
    { $count ->
        [one] Статистика, история и список выигранных раскладов игры «{ $rules }» будут стёрты ({ $count } партия). Отменить это нельзя.
        [few] Статистика, история и список выигранных раскладов игры «{ $rules }» будут стёрты ({ $count } партии). Отменить это нельзя.
       *[many] Статистика, история и список выигранных раскладов игры «{ $rules }» будут стёрты ({ $count } партий). Отменить это нельзя.
    }
statistics-none-played = Здесь появится каждая партия, которую вы выиграете или бросите.
statistics-untried =
    { $count ->
        [one] Вы ещё не пробовали { $count } игру.
        [few] Вы ещё не пробовали { $count } игры.
       *[many] Вы ещё не пробовали { $count } игр.
    }
statistics-line-spoken =
    { $count ->
        [one] { $rules }: { $count } партия, { $percent }% побед
        [few] { $rules }: { $count } партии, { $percent }% побед
       *[many] { $rules }: { $count } партий, { $percent }% побед
    }
statistics-best-time-spoken = лучшее время { $time }
statistics-time-played-spoken = время в игре { $duration }
chart-games-played = Сыграно партий
chart-average-time = Среднее время
chart-average-moves = Ходов в среднем
chart-moves-against-par = Разница с эталоном
chart-win-rate-explained = Какую часть оконченных партий вы выиграли без помощи.
chart-played-explained = Партии, которые вы выиграли или бросили, кроме партий вне зачёта.
chart-time-explained = Сколько времени занимала победа без помощи. Чем меньше, тем лучше.
chart-moves-explained = Сколько ходов занимала победа без помощи. Чем меньше, тем лучше.
chart-par-explained = Сколько ходов сверх эталона занимала победа. Эталон — самое короткое решение, которое нашёл тренер.
chart-time-played-explained = Общее время всех ваших оконченных партий.
chart-no-games = За эти месяцы партий нет
chart-no-wins = За эти месяцы побед нет
chart-no-par = За эти месяцы нет побед с известным эталоном
chart-at-par = как в эталоне
chart-adding-up = Подсчёт…
chart-over-par =
    { $count ->
        [one] на { $count } ход больше
        [few] на { $count } хода больше
       *[many] на { $count } ходов больше
    }
chart-under-par =
    { $count ->
        [one] на { $count } ход меньше
        [few] на { $count } хода меньше
       *[many] на { $count } ходов меньше
    }
chart-figure-spoken = { $label }: { $value }.
chart-months-of-one-year = { $from } – { $to } { $year }
chart-months-of-two-years = { $from } { $from-year } – { $to } { $year }
chart-months = Месяцы
statistics-microsoft-deals = 32 000 раскладов Microsoft
statistics-first-deals = Первые 32 000 раскладов
statistics-count-won =
    { $count ->
       *[other] Выиграно: { $count }
    }
statistics-share-won =
    { $count ->
       *[other] { $rules }: выиграно { $count } из { $total }
    }
statistics-deal-won-spoken = Расклад { $deal }, выигран
statistics-deal-not-won-spoken = Расклад { $deal }, не выигран
history-unreadable = Не удалось прочитать эту партию.
history-reading = Чтение…
history-daily = Игра дня
history-helped = С помощью
history-deal-again = Переиграть
history-size =
    { $count ->
        [one] { $rules }: { $count } партия
        [few] { $rules }: { $count } партии
       *[many] { $rules }: { $count } партий
    }
history-daily-line-spoken =
    { $count ->
        [one] { $result }: расклад дня { $deal }, { $date }, { $count } ход за { $time }. Переиграть
        [few] { $result }: расклад дня { $deal }, { $date }, { $count } хода за { $time }. Переиграть
       *[many] { $result }: расклад дня { $deal }, { $date }, { $count } ходов за { $time }. Переиграть
    }
history-line-spoken =
    { $count ->
        [one] { $result }: расклад { $deal }, { $date }, { $count } ход за { $time }. Переиграть
        [few] { $result }: расклад { $deal }, { $date }, { $count } хода за { $time }. Переиграть
       *[many] { $result }: расклад { $deal }, { $date }, { $count } ходов за { $time }. Переиграть
    }

## Themes

themes-installed = Тема «{ $name }» установлена
themes-not-installed-because = Не удалось установить тему: { $cause }
themes-not-installed = Не удалось установить тему
themes-change = Сменить
themes-all = Всё
themes-deck = Колоду
themes-back = Рубашку
themes-table = Стол
themes-index-overlay = Крупные ранг и масть на картах других колод
themes-remove = Удалить
themes-add = Добавить тему из ZIP…
themes-add-folder = Добавить папку…
themes-add-folder-explained = Устанавливает из папки тему, колоду KDE или набор карт PySolFC
themes-add-file = Добавить файл…
themes-add-file-explained = Устанавливает тему из ZIP-архива либо колоду KDE или GNOME
themes-remove-title = Удалить тему?
themes-remove-it = Удалить
themes-keep-it = Оставить
themes-built-in = Встроенные
themes-yours = Ваши
themes-from-system = Из KDE и GNOME
themes-credits = Нарисовано для FreeCell. MIT или Apache-2.0.
themes-remove-question = Тема «{ $name }» будет удалена из этого браузера. Основанные на ней темы перестанут работать.
theme-classic = Классика
theme-deco = Ар-деко
theme-garden = Сад
theme-koi = Карпы кои
theme-mosaic = Мозаика
theme-sunset = Закат
theme-walnut = Орех
theme-large-print = Крупный шрифт
theme-midnight = Полночь
theme-pixel = Пиксели
themes-unreadable = не удалось прочитать «{ $name }»
themes-empty-file = файл пуст
themes-not-a-theme = нужна папка или ZIP-архив с темой, колода KDE или GNOME либо набор карт PySolFC
themes-no-such-theme = темы с названием «{ $name }» нет
themes-missing-file = не хватает файла «{ $name }»
themes-name-taken = тема с названием «{ $name }» уже есть

## Files, and the profile, which moves a player's games to another device

io-not-found = нет такого файла или папки
io-no-permission = нет прав доступа
io-disk-full = диск заполнен
io-read-only = диск доступен только для чтения
io-name-taken = это имя занято другим файлом или папкой
io-not-a-folder = на месте папки находится файл
io-is-a-folder = это папка, а не файл
io-bad-name = имя слишком длинное или недопустимо на этом диске
io-too-large = файл слишком велик для этого диска
io-busy = файл занят другой программой
io-no-memory = не хватает памяти
io-other = системе не удалось прочитать или записать файл
file-saved = Сохранено в файл { $path }
file-not-imported = Не удалось импортировать «{ $name }»: { $cause }
file-empty = файл пуст
file-not-zipped = тему или колоду нужно упаковать в ZIP-архив со всеми её файлами
file-misnamed-theme = файл темы должен называться theme.ron
file-false-zip = имя оканчивается на .zip, но это файл другого типа
file-unknown-kind = это не тема, не колода, не игра и не профиль
profile-about = Ваши партии, статистика и настройки сохраняются в один файл. Его можно импортировать в любом браузере и на любом компьютере.
profile-about-import = При импорте партии добавляются к вашим, и ни одна не теряется. Настройки при этом заменяются.
profile-keep-an-export = Очистка данных сайта сотрёт профиль, поэтому экспортируйте его про запас.
profile-import = Импорт…
profile-export = Экспорт
profile-not-exported = Не удалось экспортировать профиль: { $cause }
profile-not-imported = Не удалось импортировать профиль: { $cause }
profile-question-title = Импортировать профиль?
profile-question = Партии из этого профиля добавятся к вашим. Настройки в нём другие: можно оставить свои или заменить их.
profile-keep-my-settings = Оставить мои
profile-replace-them = Заменить
profile-too-large = размер профиля превышает предел в { $limit } МиБ
profile-newer = файл создан в более новой версии игры
profile-damaged = это не профиль или он повреждён: { $detail }
profile-storage-full = хранилище заполнено
profile-storage-failed = игра не может прочитать или записать свои файлы
profile-results =
    { $count ->
        [one] { $count } новый результат
        [few] { $count } новых результата
       *[many] { $count } новых результатов
    }
profile-games =
    { $count ->
        [one] { $count } начатая партия
        [few] { $count } начатые партии
       *[many] { $count } начатых партий
    }
profile-imported = Импортировано: { $results } и { $games }
profile-imported-with-settings = Импортировано: настройки, { $results } и { $games }
profile-imported-unsaved = Импортировано: { $results } и { $games }, но сохранить удалось не всё
profile-imported-with-settings-unsaved = Импортировано: настройки, { $results } и { $games }, но сохранить удалось не всё
profile-no-room =
    { $count ->
        [one] Не хватило места ещё для { $count } партии. Доиграйте несколько партий и повторите импорт
        [few] Не хватило места ещё для { $count } партий. Доиграйте несколько партий и повторите импорт
       *[many] Не хватило места ещё для { $count } партий. Доиграйте несколько партий и повторите импорт
    }

## The desktop's file dialogs and message boxes

dialog-import-profile = Импорт профиля
dialog-export-profile = Экспорт профиля
dialog-add-game = Добавить игру
dialog-add-theme = Добавить тему или колоду
dialog-add-theme-folder = Добавить папку с темой или колодой
dialog-profiles = Профили FreeCell
dialog-games = Файлы игр
dialog-themes = Темы и колоды
dialog-all-files = Все файлы
dialog-already-open = Окно выбора файла уже открыто. Возможно, оно за окном игры.
dialog-absent-saved = В этой системе нет окна выбора файла, поэтому профиль сохранён в файл { $path }
dialog-absent-run = В этой системе нет окна выбора файла. Установите zenity или выполните команду: { $command }
dialog-absent-put = В этой системе нет окна выбора файла. Установите zenity или положите файл в папку { $path }
dialog-not-saved = Не удалось сохранить профиль: { $cause }
launch-failed = Не удалось запустить FreeCell: { $detail }
launch-no-graphics = FreeCell не нашёл графический драйвер. Установите или обновите драйвер видеокарты.
launch-graphics-lost = Графический драйвер перестал работать. Партия сохранена: запустите FreeCell снова, чтобы продолжить.
launch-crashed = Игра FreeCell закрылась из-за ошибки. Запустите её снова, чтобы продолжить партию.

## Gamepads

gamepad-confirm = Взять, положить, подтвердить
gamepad-cancel-command = На место, отмена
gamepad-to-cell = В ячейку или из колоды
gamepad-light-up = Подсветить следующие карты
gamepad-send-home = Отправить всё в дом
gamepad-reach = Вглубь столбца (удерживать)
gamepad-up = Вверх
gamepad-down = Вниз
gamepad-left = Влево
gamepad-right = Вправо
gamepad-no-button = Нет кнопки
gamepad-rumble = Вибрация
gamepad-standard-note = Левый стик всегда двигает курсор, правый прокручивает. Удерживая «Вглубь столбца», нажимайте вверх и вниз, чтобы взять цепочку короче или увидеть накрытую карту.
gamepad-usual-buttons = По умолчанию
gamepad-numbered-note = Браузер различает кнопки этого геймпада только по номерам. Ваш выбор сохранится только для него.
gamepad-set-up-all-buttons = Настроить все кнопки
gamepad-swap = Поменять подтверждение и отмену
gamepad-change-a-button = Сменить кнопку
gamepad-trade-note = Если кнопка занята, две команды обменяются кнопками.
gamepad-leaves-it = оставить как есть
gamepad-displaced = Кнопку этой команды вы отдали другой, а без неё играть нельзя.
gamepad-set-up = Настроить геймпад
gamepad-skips = пропустить
gamepad-press-the-button-for = Нажмите кнопку для команды
gamepad-cancel = Отмена
gamepad-set-up-step = Шаг { $number } из { $total }. Браузер не знает, где какая кнопка.

## What a screen reader says about the table

reader-empty = пусто
reader-face-down =
    { $count ->
        [one] { $count } закрытая карта
        [few] { $count } закрытые карты
       *[many] { $count } закрытых карт
    }
reader-covered = под другой картой
reader-pile-with-key = { $pile }, клавиша { $key }: { $contents }
reader-card-in-pile = { $card } { FORM($pile, "in") }
reader-paired = Снята пара: { $cards }.
reader-redealt = Карты перетасованы и разложены заново.
reader-waste-turned = Сброс возвращается в колоду.
reader-dealt = Раздача: { $cards }.
reader-drew = Из колоды: { $cards }.
reader-moved = { CAPITAL($cards) } { FORM($from, "from") } { FORM($to, "to") }.
reader-run-leaves = Собранная цепочка уходит со стола.
reader-turns-up = Открывается { $card }.
reader-won = Вы выиграли.
reader-went-home = В дом: { $cards }.
reader-holding = Вы держите { FORM($cards, "acc") }.
reader-undone = Отменено: { $what }
reader-position = { $title }, ход { $number }.

## The web site

page-table = Карточный стол
page-loading = Загрузка
page-retry = Повторить
page-slow = Загрузка затянулась. Подождите или попробуйте ещё раз.
page-no-webgl = Для FreeCell нужен WebGL2, а в этом браузере его нет или он отключён. Включите аппаратное ускорение в настройках или откройте другой браузер.
page-download-failed = Не удалось загрузить игру. Проверьте подключение.
page-download-damaged = Игра загрузилась с ошибкой, или этот браузер для неё слишком старый.
page-graphics-lost = Браузер отключил графику. Нажмите «Повторить», чтобы продолжить с последнего сохранённого хода.
page-crashed = Игра неожиданно остановилась. Нажмите «Повторить», чтобы продолжить с последнего сохранённого хода.
page-new-version = Готова новая версия. Она запустится, когда вы откроете игру в следующий раз.
page-copy-here = Браузер не разрешил копирование. Скопируйте отсюда:
page-paste-here = Браузер не дал прочитать буфер обмена. Вставьте сюда:
page-nothing-pasted = Ничего не вставлено.
page-file-too-large = Размер файла превышает предел в 256 МБ.
page-file-unreadable = Не удалось прочитать. Папку с темой нужно сначала упаковать в ZIP-архив.
page-choose-needs-click = Браузер даёт выбрать файл только после щелчка, касания или нажатия клавиши.
page-games-not-kept = Хранилище заполнено, поэтому часть старых партий пропадёт, когда вы закроете страницу. Сохранить их поможет «Экспорт».
page-theme-not-kept = Хранилище заблокировано или заполнено, поэтому тема пропадёт, когда вы закроете страницу.
page-language-failed = Не удалось загрузить язык. Проверьте подключение.
address-bad-rules = В адресе указаны несуществующие правила: { $detail }.
address-bad-value = В адресе указано { $name }={ $value }, но { $cause }.
address-no-daily = у этой игры нет расклада дня
address-small-number = здесь нужно небольшое число
address-one-or-zero = здесь нужно 1 или 0
address-too-long = это значение слишком длинное
