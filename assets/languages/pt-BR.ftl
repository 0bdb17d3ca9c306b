### Brazilian Portuguese. It is model-translated from en.ftl, and corrections are welcome. The player
### is "você", and buttons are infinitives. Zero takes the plural ("0 jogadas"), so a count that can
### be zero has a [0] variant.
###
### Suits (naipes): paus, ouros, copas, espadas. Ranks (valores): ás, valete, dama, rei.
### Piles: column = coluna, free cell = célula livre, foundation = base, stock = monte,
###     waste = descarte, discard pile = pilha de saída, reserve = reserva, space = vaga.
### Play: a numbered deal = mão, to deal = distribuir, run = sequência, streak = série, move = jogada,
###     draw = comprar, go home = subir (para a base), pass = passada, redeal = embaralhar,
###     take-back = retorno, deck = baralho, par = meta (since "par" is a pair).
### Features: coach = treinador, hint = dica, rewind = retroceder, review = análise,
###     daily set = desafios do dia, puzzle = enigma, side game = partida avulsa, branch = variante,
###     race = corrida, live race = duelo ao vivo, play together = jogar em equipe,
###     gamepad = controle, controls = comandos.
### Games: a kind of game is a jogo, and one play of it is a partida. FreeCell, Klondike, Spider and
###     TriPeaks keep their names. Titles are translated where Portuguese has one (Pirâmide, Golfe).
###
### Attributes:
###     .o .do .no   a card or a pile with its article: alone, after "de" and after "em"
###     .um          a rank with its indefinite article
###     .gender      m or f, on ranks, cards and piles
###     .aceita      a wanted-… message with its verb, which is negative for wanted-nothing
###     .medalha     a medal's name after the word "medalha"
###     .short       a month or a weekday, abbreviated

## The language, numbers and dates

language-version = 1
language-name = Português (Brasil)
number-thousands-separator = .
number-decimal-separator = ,
number-least-grouped-digits = 4
percent = { $number }%
date-in-digits = { $day }/{ $month }/{ $year }
date-day-month = { $day } de { $month }
date-with-weekday = { CAPITAL($weekday) }, { $day } de { $month }
date-with-year = { $day } de { $month } de { $year }
date-month-year = { CAPITAL($month) } de { $year }
date-month-short = { FORM($month, "short") }
date-weekday-short = { FORM($weekday, "short") }
month-january = janeiro
    .short = jan
month-february = fevereiro
    .short = fev
month-march = março
    .short = mar
month-april = abril
    .short = abr
month-may = maio
    .short = mai
month-june = junho
    .short = jun
month-july = julho
    .short = jul
month-august = agosto
    .short = ago
month-september = setembro
    .short = set
month-october = outubro
    .short = out
month-november = novembro
    .short = nov
month-december = dezembro
    .short = dez
weekday-monday = segunda-feira
    .short = seg
weekday-tuesday = terça-feira
    .short = ter
weekday-wednesday = quarta-feira
    .short = qua
weekday-thursday = quinta-feira
    .short = qui
weekday-friday = sexta-feira
    .short = sex
weekday-saturday = sábado
    .short = sáb
weekday-sunday = domingo
    .short = dom

## Cards

suit-clubs = paus
suit-diamonds = ouros
suit-hearts = copas
suit-spades = espadas
rank-ace = ás
    .um = um ás
    .gender = m
rank-2 = 2
    .um = um 2
    .gender = m
rank-3 = 3
    .um = um 3
    .gender = m
rank-4 = 4
    .um = um 4
    .gender = m
rank-5 = 5
    .um = um 5
    .gender = m
rank-6 = 6
    .um = um 6
    .gender = m
rank-7 = 7
    .um = um 7
    .gender = m
rank-8 = 8
    .um = um 8
    .gender = m
rank-9 = 9
    .um = um 9
    .gender = m
rank-10 = 10
    .um = um 10
    .gender = m
rank-jack = valete
    .um = um valete
    .gender = m
rank-queen = dama
    .um = uma dama
    .gender = f
rank-king = rei
    .um = um rei
    .gender = m
card = { $rank } de { $suit }
    .o =
        { FORM($rank, "gender") ->
            [f] a { $rank } de { $suit }
           *[m] o { $rank } de { $suit }
        }
    .do =
        { FORM($rank, "gender") ->
            [f] da { $rank } de { $suit }
           *[m] do { $rank } de { $suit }
        }
    .no =
        { FORM($rank, "gender") ->
            [f] na { $rank } de { $suit }
           *[m] no { $rank } de { $suit }
        }
    .gender = { FORM($rank, "gender") }
pile-column = coluna { $number }
    .o = a coluna { $number }
    .do = da coluna { $number }
    .no = na coluna { $number }
    .gender = f
pile-cell = célula livre { $number }
    .o = a célula livre { $number }
    .do = da célula livre { $number }
    .no = na célula livre { $number }
    .gender = f
pile-reserve = reserva { $number }
    .o = a reserva { $number }
    .do = da reserva { $number }
    .no = na reserva { $number }
    .gender = f
pile-place = lugar { $number }
    .o = o lugar { $number }
    .do = do lugar { $number }
    .no = no lugar { $number }
    .gender = m
pile-finished-run = sequência completa { $number }
    .o = a sequência completa { $number }
    .do = da sequência completa { $number }
    .no = na sequência completa { $number }
    .gender = f
pile-discard = pilha de saída
    .o = a pilha de saída
    .do = da pilha de saída
    .no = na pilha de saída
    .gender = f
pile-stock = monte
    .o = o monte
    .do = do monte
    .no = no monte
    .gender = m
pile-waste = descarte
    .o = o descarte
    .do = do descarte
    .no = no descarte
    .gender = m
pile-foundation = base de { $suit }
    .o = a base de { $suit }
    .do = da base de { $suit }
    .no = na base de { $suit }
    .gender = f
pile-second-foundation = segunda base de { $suit }
    .o = a segunda base de { $suit }
    .do = da segunda base de { $suit }
    .no = na segunda base de { $suit }
    .gender = f
pile-king-foundation = base do rei de { $suit }
    .o = a base do rei de { $suit }
    .do = da base do rei de { $suit }
    .no = na base do rei de { $suit }
    .gender = f
rules-with-options = { $game } ({ $options })
option-take-back = com retorno
option-no-take-back = sem retorno
option-cells =
    { $count ->
        [0] { $count } células
        [one] { $count } célula
       *[other] { $count } células
    }
option-columns =
    { $count ->
        [one] { $count } coluna
       *[other] { $count } colunas
    }
option-draw = compra { $number }
option-suits =
    { $count ->
        [one] { $count } naipe
       *[other] { $count } naipes
    }
option-passes =
    { $count ->
        [one] { $count } passada
       *[other] { $count } passadas
    }
index-ace = A
index-jack = J
index-queen = Q
index-king = K

## Games. Use the title that your players know. A title should have at most 20 letters, and a summary
## about 100.

game-aces-up = Ases no Topo
game-aces-up-summary = Retire cada carta superada por outra do mesmo naipe, até sobrarem só os ases.
game-bakers-dozen = Dúzia do Padeiro
game-bakers-dozen-summary = Treze colunas curtas em que o naipe não importa. A coluna que você esvazia continua vazia.
game-bakers-game = Jogo de Baker
game-bakers-game-summary = O antecessor do FreeCell, mais rigoroso: as colunas são montadas por naipe.
game-beleaguered-castle = Castelo Sitiado
game-beleaguered-castle-summary = Os ases começam nas bases, mas não há células. Tudo depende de abrir uma vaga.
game-bisley = Bisley
game-bisley-summary = Sem células. Cada naipe sobe para as bases pelas duas pontas: o ás e o rei.
game-black-hole = Buraco Negro
game-black-hole-summary = Todas as cartas ficam à vista. Leve-as para uma só pilha, sempre um valor acima ou abaixo.
game-canfield = Canfield
game-canfield-summary = Quatro colunas, uma reserva de treze cartas e um monte de onde se compra de três em três.
game-double-freecell = FreeCell Duplo
game-double-freecell-summary = FreeCell com dois baralhos e seis células. Cada base vai do ás ao rei duas vezes.
game-easthaven = Easthaven
game-easthaven-summary = Um Klondike em que o monte dá uma carta a cada coluna. As vagas aceitam qualquer carta.
game-eight-off = Eight Off
game-eight-off-summary = Oito células, colunas montadas por naipe e só reis nas vagas.
game-fan = Leque
game-fan-summary = Dezoito pequenos leques montados por naipe. Só um rei pode começar um novo.
game-forecell = Forecell
game-forecell-summary = FreeCell com as células cheias desde o início e só reis nas vagas.
game-forty-thieves = Quarenta Ladrões
game-forty-thieves-summary = Dois baralhos montados por naipe, carta por carta, com uma única passada pelo monte.
game-freecell = FreeCell
game-freecell-summary = O clássico. Todas as cartas ficam à vista, e quase toda mão tem solução.
game-golf = Golfe
game-golf-summary = Limpe sete colunas jogando cartas um valor acima ou abaixo, antes que o monte acabe.
game-gypsy = Gypsy
game-gypsy-summary = Dois baralhos em oito colunas de cores alternadas, com um monte que distribui fileiras inteiras.
game-king-albert = Rei Alberto
game-king-albert-summary = Nove colunas abertas e uma reserva de sete cartas, sem células para ajudar.
game-klondike = Klondike
game-klondike-summary = A paciência que todo mundo conhece, com cartas ocultas e um monte para comprar.
game-la-belle-lucie = La Belle Lucie
game-la-belle-lucie-summary = Leques de três montados por naipe. Se travar, você pode embaralhar e distribuir mais duas vezes.
game-penguin = Pinguim
game-penguin-summary = Sete células e sequências de um só naipe. A primeira carta define o valor que abre as bases.
game-pyramid = Pirâmide
game-pyramid-summary = Desmonte a pirâmide retirando pares de cartas que somem 13.
game-russian = Paciência Russa
game-russian-summary = Um Yukon mais difícil, em que as colunas são montadas por naipe.
game-scorpion = Escorpião
game-scorpion-summary = Ordene cada naipe do rei ao ás. Qualquer carta aberta pode ser movida, com as que estão sobre ela.
game-seahaven = Seahaven Towers
game-seahaven-summary = Dez colunas curtas montadas por naipe, com duas das células já ocupadas.
game-simple-simon = Simple Simon
game-simple-simon-summary = Spider com um só baralho, sem monte e com todas as cartas à vista.
game-spider = Spider
game-spider-summary = Dois baralhos em dez colunas. Cada sequência de um só naipe, do rei ao ás, sai da mesa.
game-spiderette = Spiderette
game-spiderette-summary = Um Spider curto, com um só baralho distribuído como no Klondike.
game-streets-and-alleys = Ruas e Becos
game-streets-and-alleys-summary = Como o Castelo Sitiado, mas com os ases enterrados entre as outras cartas.
game-tripeaks = TriPeaks
game-tripeaks-summary = Limpe três picos jogando cartas um valor acima ou abaixo, nas séries mais longas que conseguir.
game-yukon = Yukon
game-yukon-summary = Klondike sem monte. Qualquer carta aberta pode ser movida, com todas as que estão sobre ela.

## Words that many screens use

undo = Desfazer
redo = Refazer
restart = Reiniciar
new-game = Nova partida
hint = Dica
menu = Menu
done = Pronto
close = Fechar
dismiss = Fechar
go-back = Voltar
pause = Pausar
resume = Retomar
go-on = Continuar
rewind = Retroceder
show-me = Ver solução
my-game = Minha partida
copy-link = Copiar link
send-home = Subir cartas
best-move = Melhor jogada
options = Opções
time = Tempo
moves = Jogadas
streak = Série
daily-streak = Série diária
best-time = Melhor tempo
win-rate = % de vitórias
time-played = Tempo total
played = Partidas
won = Vitórias
the-game = Jogo
deals = Mãos
speed = Velocidade
full-screen = Tela cheia
computer = Computador
none = Não
dealing = Distribuindo…
coach = Treinador
difficulty = Dificuldade
daily-set = Desafios do dia
puzzle = Enigma
lessons = Lições
lesson = Lição
race = Corrida
live-race = Duelo ao vivo
share = Compartilhar
statistics = Estatísticas
themes = Temas
settings = Configurações
profile = Perfil
gamepad = Controle
saved-games = Partidas salvas
select-deal = Escolher mão
choose-a-game = Escolher jogo
your-games = Seus jogos
your-saved-games = Suas partidas
all-games = Todos os jogos
history = Histórico
progress = Progresso
review = Análise
label-and-value = { $label }: { $value }
label-and-detail = { $label }. { $sentence }
move-count =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
finished-in = Terminou em { $time }
next-unwon = Falta vencer: #{ $deal }
next-game = Próximo: { $game }
options-list = Opções: { $options }
less = Menos
more = Mais
change-to = Mudar para { $value }

## Keys, and the buttons of gamepads

key-shift = Shift
key-home = Home
key-escape = Esc
key-command = Cmd
key-control = Ctrl
key-enter = Enter
key-space = Espaço
pad-cross = Xis
pad-circle = Círculo
pad-square = Quadrado
pad-triangle = Triângulo
pad-view = Exibir
pad-direction = Direcional { $arrow }
pad-axis-low = Eixo { $number } −
pad-axis-high = Eixo { $number } +

## The window's title, and the bar over the table. The bar has very little room.

title-with-deal = { $game } #{ $deal }
title-deal = #{ $deal }
title-board = Posição
title-daily-deal = Mão do dia
title-side-game = Partida avulsa
title-branch = Variante
title-won = { $title } - vitória
title-race = { $title } - corrida
title-race-won = { $title } - corrida - vitória
bar-collect = Subir
bar-with-keys = { $label } ({ $keys })
bar-moves-explained = As jogadas que você fez nesta partida. Uma sequência inteira conta como uma, e as subidas seguras para as bases não contam.
bar-time-explained = Seu tempo nesta partida. O relógio começa na primeira jogada e para enquanto houver uma tela aberta.
bar-best-explained = O tempo da sua vitória mais rápida com estas regras. Vitória com ajuda não vale recorde.
bar-can-move-explained = A maior sequência que você pode mover de uma vez. Cada célula livre soma uma carta, e cada coluna vazia dobra o total.
bar-to-empty-explained = Para uma coluna vazia vão menos cartas, pois essa coluna não conta.
bar-options-explained = As opções que fogem do padrão deste jogo. Mude-as em “Escolher jogo”.
bar-best = Recorde
bar-can-move = Por vez
bar-can-move-after = por vez
bar-to-empty-column = para coluna vazia
bar-to-empty = para vaga
bar-same-cards = O mesmo número sempre dá as mesmas cartas.
bar-can-move-or-fewer-spoken =
    { $count ->
        [one] Você pode mover { $count } carta por vez, ou { $fewer } para uma coluna vazia, que não conta como espaço
       *[other] Você pode mover { $count } cartas por vez, ou { $fewer } para uma coluna vazia, que não conta como espaço
    }
bar-can-move-spoken =
    { $count ->
        [one] Você pode mover { $count } carta por vez
       *[other] Você pode mover { $count } cartas por vez
    }
prompt-select = Escolher
erase = Apagar
prompt-drop = Soltar
prompt-put-back = Devolver
prompt-length = ↑↓ Tamanho
prompt-pick-up = Pegar
prompt-take = Pegar
prompt-best = Melhor
prompt-to-a-cell = Para célula
prompt-cell = Célula
prompt-look = ↑↓ Ver
prompt-deal = Distribuir
prompt-redeal = Embaralhar
prompt-draw = Comprar
stock-pass = Passada { $pass }/{ $passes }
stock-deals-left =
    { $count ->
        [0] { $count } fileiras
        [one] { $count } fileira
       *[other] { $count } fileiras
    }
stock-redeals-left =
    { $count ->
        [0] { $count } redistribuições
        [one] { $count } redistribuição
       *[other] { $count } redistribuições
    }
stock-left-spoken = O que resta { FORM($pile, "no") }: { $amount }
streak-spoken =
    { $count ->
        [one] Série de { $count } carta
       *[other] Série de { $count } cartas
    }
score = Pontos
score-balance = Saldo
score-balance-explained = A soma dos pontos Vegas de todas as suas partidas com estas regras. Não é dinheiro de verdade.
score-standard-explained = Você ganha 10 por subir uma carta para a base, 5 por levá-la do descarte a uma coluna e 5 por desvirá-la. Tirar uma carta da base e dar passadas extras custam pontos.
score-vegas-explained = Cada mão custa 52, e você ganha 5 por carta nas bases. Não é dinheiro de verdade.
score-spider-explained = Você começa com 500. Cada jogada custa 1, e cada sequência completa rende 100.
score-clearing-explained = Você ganha 10 por carta que sai da pirâmide e 25 por fileira que limpa. A vitória dá um bônus.
score-streaks-explained = Depois de uma compra, a primeira carta vale 10, a segunda 20, a terceira 30, e assim por diante.
score-streak-explained = As cartas que você jogou desde a última compra. Cada uma vale mais que a anterior.
score-best-vegas = Recorde Vegas
score-vegas-balance = Saldo Vegas
score-best = Maior pontuação
score-dollars-lost = −${ $amount }
score-dollars = ${ $amount }

## The menu and the settings

menu-back-to-the-table = Voltar à mesa
menu-play-together = Jogar em equipe
menu-quit = Sair
menu-together-note = Cada controle tem seu próprio cursor; o mouse e o teclado dividem outro.
settings-play = Jogo
settings-autoplay = Subida automática
settings-autoplay-long = Subida automática para as bases
settings-autoplay-off = Não
settings-autoplay-safe = Segura
settings-autoplay-full = Total
settings-one-click = Um clique faz a melhor jogada
settings-move-warning = Avisar se só restar uma jogada
settings-show-the-timer = Mostrar o relógio
settings-left-handed-layout = Mesa para canhotos
settings-motion-and-sound = Movimento e som
settings-animation-speed = Animação
settings-slow = Lenta
settings-normal = Normal
settings-fast = Rápida
settings-card-by-card = Mover sequências carta por carta
settings-win-effect = Efeito de vitória
settings-effect-random = Aleatório
settings-effect-cascade = Cascata
settings-effect-wheel = Roda
settings-effect-fireworks = Fogos
settings-effect-ribbon = Fita
settings-reduced-motion = Reduzir movimento
settings-sound = Som
settings-volume = Volume
settings-display = Tela
settings-four-suit-colours = Uma cor por naipe
settings-high-contrast = Alto contraste
settings-interface-scale = Escala da interface
settings-largest-scale = Esta janela comporta uma escala de até { $percent }%.
language-title = Idioma
language-system = Padrão do sistema
language-model-translated = Traduzido por IA
language-yours = Do seu próprio arquivo
language-letters = Letras locais nas cartas ({ $letters })
language-corrections = Estas traduções foram feitas por um modelo de linguagem e podem ter erros. Para corrigir uma, execute “freecell language new”, edite o arquivo e envie-o como pull request ou patch para onde você obteve o jogo.
language-mistake = { $file } tem um erro na linha { $line }. O comando “freecell language check” explica qual é.
language-unreadable = Não é possível usar { $file }: { $detail }

## Why a move is refused

refusal-no-such-pile = Este jogo não tem { $pile }
refusal-empty = Não há cartas { FORM($pile, "no") }
refusal-too-few =
    { $count ->
        [0] Não há { $count } cartas para mover { FORM($pile, "no") }
        [one] Não há { $count } carta para mover { FORM($pile, "no") }
       *[other] Não há { $count } cartas para mover { FORM($pile, "no") }
    }
refusal-same-pile = As cartas já estão aí
refusal-face-down = Essa carta está virada para baixo
refusal-not-a-run = As cartas sobre { FORM($card, "o") } não formam sequência
refusal-one-at-a-time = Aí só dá para mover uma carta por vez
refusal-run-too-long = Essa sequência tem { $count } cartas, e só há espaço para mover { $room }
refusal-run-too-long-for-space = Essa sequência tem { $count } cartas, e só há espaço para mover { $room }, pois a coluna vazia de destino não conta
refusal-does-not-fit = { CAPITAL(FORM($card, "o")) } não pode ir sobre { FORM($other, "o") }, que { FORM($wanted, "aceita") }
refusal-kings-only = Só um rei pode ocupar uma coluna vazia
refusal-space-stays-empty = Neste jogo, uma coluna vazia continua vazia
refusal-cell-taken = Essa célula está ocupada
refusal-no-free-cell = Não há nenhuma célula livre
refusal-not-next = { CAPITAL(FORM($card, "o")) } ainda não pode subir: é a vez { FORM($other, "do") }
refusal-wrong-suit = { CAPITAL(FORM($card, "o")) } vai na base de { $suit }
refusal-no-take-back = Neste jogo, as cartas não voltam das bases
refusal-takes-nothing = Não dá para colocar cartas { FORM($pile, "no") }
refusal-stock-order = As cartas vão do monte para o descarte, que volta ao monte quando ele acaba
refusal-nowhere = { CAPITAL(FORM($card, "o")) } não tem para onde ir
refusal-nothing-goes-home = Nenhuma carta pode subir agora
refusal-already-won = A partida já está ganha
refusal-covered =
    { FORM($card, "gender") ->
        [f] { CAPITAL(FORM($card, "o")) } está coberta: só dá para mover a carta do topo { FORM($pile, "do") }
       *[m] { CAPITAL(FORM($card, "o")) } está coberto: só dá para mover a carta do topo { FORM($pile, "do") }
    }
refusal-not-free = { CAPITAL(FORM($card, "o")) } ainda não está livre: há outra carta por cima
refusal-not-one-suit = A sequência { FORM($card, "do") } mistura naipes, e só dá para mover as de um único naipe
refusal-part-of-column = Não dá para mover parte de uma coluna: pegue a carta do topo ou a coluna inteira
refusal-one-rank-only = Nesta mão, só { FORM($rank, "um") } pode ocupar uma coluna vazia
refusal-column-is-empty = O monte só distribui se todas as colunas tiverem cartas, e { FORM($pile, "o") } está vazia
refusal-no-passes-left = Essa foi a última passada pelo monte
refusal-no-redeals-left = Não dá mais para embaralhar
refusal-only-finished-runs = As cartas saem sozinhas quando formam uma sequência de um só naipe, do rei ao ás
refusal-needs-partner = { CAPITAL(FORM($card, "o")) } só sai fazendo par com { $wanted }
refusal-not-a-pair = { CAPITAL(FORM($card, "o")) } faz par com { $wanted }, não com { FORM($other, "o") }
refusal-no-higher-card = { CAPITAL(FORM($card, "o")) } só pode sair se outra coluna mostrar uma carta maior do mesmo naipe
wanted-red =
    { FORM($rank, "gender") ->
        [f] { FORM($rank, "um") } vermelha
       *[m] { FORM($rank, "um") } vermelho
    }
    .aceita = só aceita { wanted-red }
wanted-black =
    { FORM($rank, "gender") ->
        [f] { FORM($rank, "um") } preta
       *[m] { FORM($rank, "um") } preto
    }
    .aceita = só aceita { wanted-black }
wanted-card = { FORM($card, "o") }
    .aceita = só aceita { FORM($card, "o") }
wanted-rank = { FORM($rank, "um") }
    .aceita = só aceita { FORM($rank, "um") }
wanted-either = { $first } ou { $second }
    .aceita = só aceita { $first } ou { $second }
wanted-nothing = nenhuma carta
    .aceita = não aceita nenhuma carta
refusal-no-count-to-correct = Digite v e uma quantidade logo depois de mover para uma coluna vazia
refusal-held-by-another = Outra pessoa está segurando essas cartas

## Notices over the table

notice-theme-error = Tema: { $cause }
notice-own-game-first = Esta é a sua partida, como você a deixou. Use “Nova” mais uma vez para começar outra.
notice-side-game = Sua partida ainda está em andamento, então esta é uma partida avulsa.
notice-shared-game = Esta é uma partida compartilhada. Sua partida fica guardada.
notice-other-difficulty = Esta mão tem solução, mas nenhuma da dificuldade escolhida apareceu a tempo.
notice-caught-up = Você continuou jogando em outra janela, e esta já foi atualizada.
notice-record-damaged = O registro dessa partida está danificado.
notice-ended-elsewhere = Essa partida terminou em outra janela.
storage-restored = Um arquivo danificado { $subject } foi posto de lado, e a cópia intacta está em uso.
storage-lost = Um arquivo danificado { $subject } não tinha cópia intacta e foi posto de lado.
storage-newer = Arquivos de uma versão mais recente não são alterados, então parte do progresso não será salva.
storage-full = O armazenamento está cheio, então seu progresso não está sendo salvo.
storage-unavailable = O armazenamento está bloqueado ou inacessível, então seu progresso não está sendo salvo.
storage-two-windows = Esta partida também está aberta em outra janela. As duas estão no menu, em “Partidas salvas”.
storage-subject-settings = das suas configurações
storage-subject-saved-game = da sua partida salva
storage-subject-statistics = das suas estatísticas
storage-subject-history = do seu histórico

## Moves, as the coach names them. Each is a noun phrase, which the messages with $move hold.

move-pair = { FORM($card, "o") } com { FORM($other, "o") }
move-redeal = embaralhar de novo
move-deal = distribuir do monte
move-discard = { FORM($card, "o") } para a pilha de saída
move-draw = comprar
move-turn-waste = devolver o descarte ao monte
move-home = { FORM($card, "o") } para a base
move-to-cell = { FORM($card, "o") } para uma célula livre
move-to-space = { FORM($card, "o") } para uma coluna vazia
move-onto = { FORM($card, "o") } sobre { FORM($other, "o") }

## The coach's reasons. Each follows a move and a colon, as in "The 6 of spades to a free cell: frees
## the ace of clubs". $moved is the card that moves.

reason-wins = vence a partida
reason-finishes-run = completa uma sequência de { $suit }
reason-frees = libera { FORM($card, "o") }
reason-digs = ajuda a desenterrar { FORM($card, "o") }
reason-empties-column = esvazia uma coluna
reason-not-needed = já não faz falta no jogo
reason-makes-place-to-finish = abre lugar para { FORM($card, "o") }, que vai ajudar a completar uma sequência
reason-makes-place-to-turn-up = abre lugar para { FORM($card, "o") }, que cobre uma carta oculta
reason-makes-place = abre lugar para { FORM($card, "o") }
reason-opens-way-to-finish = abre caminho até { FORM($card, "o") }, para completar uma sequência
reason-opens-way-to-turn-up = abre caminho até { FORM($card, "o") }, que cobre uma carta oculta
reason-opens-way = abre caminho até { FORM($card, "o") }
reason-frees-cell = libera uma célula
reason-out-of-reserve = tira uma carta da reserva
reason-uncovers = descobre { FORM($card, "o") }
reason-brings-back = volta ao jogo para receber outras cartas
reason-into-play = entra em jogo
reason-turns-up-reserve = desvira a próxima carta da reserva
reason-turns-up-last = desvira a última carta oculta
reason-turns-up-last-of-column = desvira a última carta oculta da coluna
reason-turns-up-in-longest = desvira uma carta na coluna mais longa
reason-turns-up-where-most = desvira uma carta onde há mais ocultas
reason-fills-for-deal = ocupa a coluna vazia, pois o monte não distribui enquanto houver vagas
reason-lets-next-go-home = permite subir a próxima carta do naipe
reason-changes-next-pass = muda as cartas que aparecem na próxima passada pelo monte
reason-turns-up =
    { $count ->
        [one] desvira uma carta oculta
       *[other] desvira { $count } cartas ocultas
    }
reason-makes-run = forma uma sequência de { $count } cartas
reason-makes-run-of-suit = forma uma sequência de { $count } cartas de { $suit }, que podem se mover juntas
reason-home-before-deal =
    { FORM($moved, "gender") ->
        [f] sobe antes de ser coberta pela próxima fileira
       *[m] sobe antes de ser coberto pela próxima fileira
    }
reason-saves-from-waste =
    { FORM($moved, "gender") ->
        [f] evita que fique enterrada no descarte
       *[m] evita que fique enterrado no descarte
    }
reason-removes-single = retira { FORM($rank, "um") }, que não precisa de par
reason-frees-for-pair = libera { FORM($card, "o") }, que faz par com { FORM($other, "o") }
reason-frees-to-follow = libera { FORM($card, "o") }, que pode ir em seguida
reason-frees-several = libera { $count } cartas de uma vez
reason-two-off-table = tira duas cartas da mesa sem gastar nenhuma do monte
reason-clears-waste = abre caminho até as cartas que estão sob elas no descarte
reason-one-off-table = tira uma carta da mesa enquanto o par dela está livre
reason-one-more = tira mais uma carta da mesa antes de comprar
reason-ace-to-space = dá ao ás uma coluna só dele
reason-lets-several-follow = permite jogar mais { $count } cartas sem comprar, começando com { FORM($card, "o") }
reason-lets-follow = permite continuar com { FORM($card, "o") }
reason-is-lower = vale menos que { FORM($card, "o") }
reason-lets-leave = permite retirar { FORM($card, "o") }
reason-changes-next-deal = muda a carta que vai receber na próxima fileira
reason-leads-to = leva até { FORM($card, "o") }
reason-next-pass = começa a próxima passada pelo monte
reason-draw-forced = mostra uma carta nova, pois agora não dá para jogar nenhuma
reason-draw-free = mostra o que há no monte, e não custa nada
reason-draw-keeps-moves = mostra uma carta nova e guarda suas outras jogadas para depois
reason-new-streak = começa outra série, pois nenhuma carta se encaixa agora
reason-saves-for-streak = guarda para outra série as cartas que se encaixam agora
reason-deal-forced = traz cartas novas, pois não dá para mover nenhuma
reason-deal-nothing-gained = traz cartas novas, pois as jogadas que restam não adiantam nada
reason-redeal = reordena as colunas, pois quase nada mais pode subir

## The coach, which gives hints and says whether a game can be won

coach-hint = { CAPITAL($move) }: { $reason }
coach-play-on-no-longer = Não há mais solução, mas você pode continuar.
coach-play-on-deal = Esta mão não tem solução, mas você pode continuar.
coach-play-on-position = Esta posição não tem solução, mas você pode continuar.
coach-guess = É um palpite, sem garantia de vitória.
coach-lost-by-hidden = Do jeito que estão as cartas ocultas, esta jogada custou a partida: { $move }
coach-lost-by-move = Esta jogada custou a partida: { $move }
coach-lost-by-autoplay = As cartas que subiram depois desta jogada custaram a partida: { $move }
coach-winnable-before = Ainda dava para vencer antes desta jogada: { $move }
coach-step = Um passo
coach-play-it = Jogar
coach-better-move = Jogada melhor
coach-stuck = O treinador não achou nenhuma jogada que desvire uma carta ou ajude você
coach-no-win-found = O treinador não achou solução, mas pode haver uma
coach-fair-guess = Um palpite, pelas cartas que você já viu
coach-unchecked-deal = Nenhuma mão com solução apareceu a tempo, então esta é aleatória.
coach-hint-warning = se usar, esta mão não vale recorde
coach-par = Meta
coach-par-seeing-all = Meta, vendo tudo
coach-par-explained = As jogadas da solução mais curta que o treinador achou para esta mão. Pode existir outra ainda mais curta.
coach-par-seeing-all-explained = As jogadas da solução mais curta que o treinador achou para esta mão. Ele via as cartas ocultas, e você não.
coach-peeked = { $status } (o treinador espiou)
coach-peeking-note = O treinador vê as cartas ocultas.
coach-thinking = Pensando…
coach-winnable = Tem solução
coach-no-longer-winnable = Não tem mais solução
coach-hopeless = Esta mão não tem solução
coach-unwinnable = Esta posição não tem solução
coach-unknown = Não se sabe se tem solução
coach-sees-hidden-cards = O treinador vê as cartas ocultas
coach-hints = Dicas
coach-status = Indicar se há solução
coach-offer-to-rewind = Sugerir retroceder
coach-offer-to-show = Oferecer a solução
coach-par-at-the-win = Mostrar a meta ao vencer
coach-hints-peek = As dicas veem as cartas ocultas
coach-fair-note = As dicas só usam as cartas que você já viu. O indicador, “Retroceder”, “Ver solução” e a meta usam também as ocultas.
coach-records-note = Vencer depois de pedir dica, retroceder ou ver uma análise não conta para recordes nem séries. Isso vale também se você recomeçar a mesma mão hoje.
help-costs-streak = a mão de hoje deixaria de contar para a sua série diária
help-costs-game = sua partida desta mão não contaria para os seus recordes
help-costs-win = vencer esta mão hoje não contaria para os seus recordes
help-warning = Isto conta como ajuda: { $cost }. Peça de novo para continuar.

## The difficulty of deals

difficulty-any = Qualquer
difficulty-winnable = Com solução
difficulty-easy = Fácil
difficulty-medium = Média
difficulty-hard = Difícil
difficulty-any-means = A mão pode não ter solução.
difficulty-winnable-means = A mão tem solução, e pode ser fácil ou difícil.
difficulty-easy-by-cells = Basta uma célula livre para vencer.
difficulty-medium-by-cells = Vencer exige duas células livres.
difficulty-hard-by-cells = Vencer exige três ou quatro células livres.
difficulty-easy-means = O treinador logo acha uma solução.
difficulty-medium-means = O treinador leva algum tempo para achar uma solução.
difficulty-hard-means = O treinador precisa procurar muito para achar uma solução.
difficulty-easy-deal = Mão fácil
difficulty-medium-deal = Mão média
difficulty-hard-deal = Mão difícil

## The end of a game

ending-can-finish = Todas as cartas já podem subir
ending-finish = Terminar
ending-one-move = Só resta uma jogada
ending-no-moves-left = Não há mais jogadas
ending-no-useful-move = Não há nenhuma jogada útil nesta posição.
ending-you-won = Você venceu!
ending-best-time = Melhor tempo!
ending-fewest-moves = Menos jogadas!
ending-streak-explained = As partidas seguidas que você venceu com estas regras.
ending-with-help = Com ajuda, então não vale recorde
ending-side-game = Partida avulsa: não conta nas estatísticas
ending-random-deal = Mão aleatória
ending-daily-deal = Mão do dia { $date }
ending-daily-puzzle = Enigma do dia { $date }
ending-tally =
    { $played-count ->
        [0] Venceu { $won-count } de { $played-count } partidas
        [one] Venceu { $won-count } de { $played-count } partida
       *[other] Venceu { $won-count } de { $played-count } partidas
    }
ending-next-deal = Próxima: #{ $deal }

## Choosing a game or a deal, and the saved games

games-new = Nova
games-added = { $game } agora está entre os seus jogos.
games-name-taken = há jogos demais com esse nome
games-favourites = Favoritos
games-recent = Recentes
games-freecell-family = Família FreeCell
games-klondike-family = Família Klondike
games-spider-family = Família Spider
games-golf-family = Família Golfe
games-pairs = Pares
games-open-tables = Mesas abertas
games-other-games = Outros jogos
games-looking-for-a-deal = Procurando uma mão…
games-undo-the-new-game = Voltar à partida anterior
games-begins-assisted = Você já teve ajuda nesta mão hoje, então a vitória não vale recorde.
games-loss = { $title } conta como derrota.
games-loss-ends-streak =
    { $count ->
        [one] { $title } conta como derrota e encerra sua série de { $count } vitória.
       *[other] { $title } conta como derrota e encerra sua série de { $count } vitórias.
    }
options-cells = Células
options-columns = Colunas
options-take-back = Retorno
options-draw = Comprar
options-suits = Naipes
options-passes = Passadas
options-any-passes = Sem limite
options-standard = Padrão
options-vegas = Vegas
options-carry-balance = Acumular o saldo
options-show-the-score = Mostrar os pontos
options-draw-one = Uma
options-draw-three = Três
options-suits-one = Um
options-suits-two = Dois
options-suits-four = Quatro
games-bad-file = Não foi possível ler um jogo: { $detail }
games-dealt-again = As cartas de { $game } foram redistribuídas com as novas regras.
games-keeps-rules = Esta partida mantém as regras dela. Escolha { $game } outra vez para jogar com as novas.
games-add-file = Adicionar um jogo
games-show-all-games = Ver todos os jogos
games-none-found = Nenhum jogo tem esse nome.
games-show = Mostrar
games-clear-the-search = Limpar a busca
games-type-to-search = Digite para buscar
games-favourite = Favorito
games-remove-favourite = Remover dos favoritos
games-add-favourite = Adicionar aos favoritos
games-play = Jogar
games-rules = Regras
games-search-spoken = Busca: { $typed }
games-decks-and-wins =
    { $count ->
        [one] { $count } baralho · venceu { $won }{ "\u00A0" }de{ "\u00A0" }{ $ended }
       *[other] { $count } baralhos · venceu { $won }{ "\u00A0" }de{ "\u00A0" }{ $ended }
    }
games-decks =
    { $count ->
        [one] { $count } baralho
       *[other] { $count } baralhos
    }
games-go-to = Ir para { $game }
saved-none = Você não tem partidas em andamento.
saved-own-note = Trocar de jogo não conta como derrota.
saved-side-games = Partidas avulsas
saved-side-note = Desafios do dia, lições, partidas compartilhadas, variantes e corridas. Não contam nas estatísticas.
saved-won = vencida
saved-in-progress = em andamento
saved-title = { $rules } { $deal }
saved-on-table = na mesa
saved-replaced = trocada por outra mão
saved-own-spoken = Sua partida: { $title }, { $details }
deal-number-spoken = Número da mão: { $typed }
deal-refused = Essa mão não existe. Elas vão de 1 a 8.589.934.591.
deal-won-before = Você já venceu esta mão.
deal-range = As mãos vão de 1 a 8.589.934.591.
deal-button = Distribuir

## How to play. The rules of each game are put together from these sentences.

how-to-play = Como jogar
rules-down-alternate = Descendo, cores alternadas
rules-up-alternate = Subindo, cores alternadas
rules-either-alternate = Subindo ou descendo, cores alternadas
rules-down-suit = Descendo, mesmo naipe
rules-up-suit = Subindo, mesmo naipe
rules-either-suit = Subindo ou descendo, mesmo naipe
rules-down-colour = Descendo, mesma cor
rules-up-colour = Subindo, mesma cor
rules-either-colour = Subindo ou descendo, mesma cor
rules-down-rank = Descendo de um em um
rules-up-rank = Subindo de um em um
rules-either-rank = Subindo ou descendo de um em um
rules-down-any = Descendo, qualquer naipe
rules-up-any = Subindo, qualquer naipe
rules-either-any = Subindo ou descendo, qualquer naipe
rules-home-from-ace = Na base, a partir do ás
rules-home-round = Na base; após o rei, o ás
rules-run-finished = O ás completa a sequência
rules-a-pair = Um par
rules-lower-leaves = A carta menor sai
rules-the-deal = A mão inicial
rules-next = Próximo
rules-controls = Comandos
rules-pair-total = Um par que soma { $total }
rules-title = Como jogar { $game }
rules-goal-aces = Retire todas as cartas, menos os ases, e termine com cada ás em sua própria coluna.
rules-goal-clear = Limpe a mesa. Podem sobrar cartas no monte ou no descarte.
rules-goal-runs = Organize todas as cartas em sequências de um só naipe, do rei ao ás.
rules-goal-both-ends = Leve todas as cartas para as bases. Cada naipe tem duas: uma crescente, a partir do ás, e outra decrescente, a partir do rei. Elas podem se encontrar em qualquer ponto.
rules-goal-from-deal = Leve todas as cartas para as bases. Cada naipe cresce a partir do valor que a mão definiu, e depois do rei vem o ás.
rules-goal-twice = Leve todas as cartas para as quatro bases. Cada naipe vai do ás ao rei duas vezes seguidas.
rules-goal-eight = Leve todas as cartas para as oito bases, por naipe e em ordem, do ás ao rei.
rules-goal-four = Leve todas as cartas para as quatro bases, por naipe e em ordem, do ás ao rei.
rules-goal-discard = Leve todas as cartas para a pilha de saída.
rules-two-decks = O jogo usa dois baralhos.
rules-few-suits =
    { $suit-count ->
        [one] O jogo usa { $card-count } cartas de { $suit-count } naipe.
       *[other] O jogo usa { $card-count } cartas de { $suit-count } naipes.
    }
rules-run-leaves = Uma sequência completa sai da mesa sozinha.
rules-remove-same-rank = Retire duas cartas livres do mesmo valor.
rules-remove-lower = Você pode retirar a carta do topo de uma coluna se outra coluna mostrar uma carta maior do mesmo naipe. O ás é a mais alta.
rules-remove-total = Retire duas cartas livres que somem { $total }. O ás vale 1, o valete 11, a dama 12 e o rei 13.
rules-leaves-alone = { CAPITAL(FORM($rank, "um")) } sai sem par.
rules-wrap = O rei e o ás são vizinhos.
rules-no-wrap = O rei e o ás não são vizinhos.
rules-remove-neighbour = A pilha de saída aceita uma carta livre de qualquer naipe, um valor acima ou abaixo da carta do topo.
rules-free-and-turns = Uma carta da mesa fica livre quando nenhuma outra a cobre, e então é desvirada.
rules-free = Uma carta da mesa fica livre quando nenhuma outra a cobre.
rules-no-building = Nas colunas, não se coloca uma carta sobre outra.
rules-build-down-alternate = Nas colunas, cada carta vai sobre uma da outra cor, um valor acima.
rules-build-up-alternate = Nas colunas, cada carta vai sobre uma da outra cor, um valor abaixo.
rules-build-either-alternate = Nas colunas, cada carta vai sobre uma da outra cor, um valor acima ou abaixo.
rules-build-down-suit = Nas colunas, cada carta vai sobre a do mesmo naipe, um valor acima.
rules-build-up-suit = Nas colunas, cada carta vai sobre a do mesmo naipe, um valor abaixo.
rules-build-either-suit = Nas colunas, cada carta vai sobre a do mesmo naipe, um valor acima ou abaixo.
rules-build-down-colour = Nas colunas, cada carta vai sobre uma da mesma cor, um valor acima.
rules-build-up-colour = Nas colunas, cada carta vai sobre uma da mesma cor, um valor abaixo.
rules-build-either-colour = Nas colunas, cada carta vai sobre uma da mesma cor, um valor acima ou abaixo.
rules-build-down-any = Nas colunas, cada carta vai sobre uma de qualquer naipe, um valor acima.
rules-build-up-any = Nas colunas, cada carta vai sobre uma de qualquer naipe, um valor abaixo.
rules-build-either-any = Nas colunas, cada carta vai sobre uma de qualquer naipe, um valor acima ou abaixo.
rules-space-any = Qualquer carta pode ocupar uma coluna vazia.
rules-space-king = Só um rei pode ocupar uma coluna vazia.
rules-space-last-rank = Só o último valor a subir para as bases pode ocupar uma coluna vazia.
rules-space-nothing = Uma coluna vazia continua vazia.
rules-uncovered-turns = Ao ser descoberta, a carta é desvirada.
rules-columns =
    { $count ->
        [one] Há { $count } coluna.
       *[other] Há { $count } colunas.
    }
rules-no-cells = Não há células livres.
rules-cells =
    { $count ->
        [one] Há { $count } célula livre. Ela guarda uma carta qualquer até você precisar dela.
       *[other] Há { $count } células livres. Cada uma guarda uma carta qualquer até você precisar dela.
    }
rules-reserve-top = Você pode jogar a carta do topo da reserva, mas nada volta para lá.
rules-reserve-any = Você pode jogar qualquer carta da reserva, mas nada volta para lá.
rules-reserve-fills = Enquanto tiver cartas, a reserva preenche sozinha as colunas vazias.
rules-stock-and-waste-play = Você pode jogar a carta do topo do monte e a do descarte.
rules-waste-plays = Do descarte, só dá para jogar a carta do topo.
rules-draw =
    { $count ->
        [one] Compre uma carta do monte por vez.
       *[other] Compre { $count } cartas do monte por vez.
    }
rules-endless-passes = Quando o monte acabar, vire o descarte, quantas vezes quiser.
rules-one-pass = Só há uma passada pelo monte.
rules-draw-to-discard = A qualquer momento, você pode comprar uma carta do monte, que vai para a pilha de saída. Só há uma passada pelo monte.
rules-passes = Quando o monte acabar, vire o descarte. Você tem { $count } passadas pelo monte.
rules-deal-row-if-full = O monte dá uma carta a cada coluna, desde que nenhuma esteja vazia.
rules-deal-row = O monte dá uma carta a cada coluna, quando você quiser.
rules-redeal = Ao embaralhar, as cartas das colunas são recolhidas e distribuídas de novo, { $count } por coluna.
rules-redeals =
    { $count ->
        [one] Você pode embaralhar { $count } vez.
       *[other] Você pode embaralhar { $count } vezes.
    }
rules-move-one = As cartas se movem uma por vez.
rules-move-run = Uma sequência aberta, de qualquer tamanho, se move de uma vez.
rules-move-suit-run = Uma sequência se move de uma vez se for toda do mesmo naipe.
rules-move-whole-column = Você pode mover a carta do topo de uma coluna, ou a coluna inteira.
rules-move-any-group = Qualquer carta aberta pode ser movida, levando junto todas as que estão sobre ela.
rules-room-cells-and-spaces = Uma sequência se move de uma vez se houver espaço para movê-la carta por carta: uma carta a mais que as células vazias, dobrando a cada coluna vazia. A coluna vazia de destino não conta.
rules-room-cells = Uma sequência se move de uma vez se houver espaço para movê-la carta por carta: uma carta a mais que as células vazias.
rules-room-spaces = Uma sequência se move de uma vez se houver espaço para movê-la carta por carta: uma carta, dobrando a cada coluna vazia. A coluna vazia de destino não conta.
rules-room-none = Uma sequência se move de uma vez se houver espaço para movê-la carta por carta: uma única carta.
rules-take-back = A carta do topo de uma base pode voltar ao jogo.
rules-no-take-back = A carta que sobe para uma base fica lá.

## The list of controls, and the first tips

controls-drag = Arrastar
controls-tap = Tocar
controls-tap-stock = Tocar no monte
controls-hold = Segurar
controls-click = Clique
controls-click-stock = Clique no monte
controls-double-click = Clique duplo
controls-right-button = Botão direito
controls-title = Comandos de { $game }
controls-touch = Toque
controls-mouse = Mouse
controls-cursor = Cursor
controls-typing-moves = Digitar jogadas
controls-at-any-time = A qualquer momento
controls-deal-row = Dar uma carta a cada coluna
controls-redeal = Embaralhar e distribuir de novo
controls-draw = Comprar
controls-draw-or-pair = Comprar ou virar o descarte. Com uma carta escolhida, fazer par com a do topo do monte
controls-draw-or-turn = Comprar ou virar o descarte
controls-move-run = Mover uma carta ou sequência
controls-move-a-card = Mover uma carta
controls-best-move = Fazer a melhor jogada
controls-see-buried = Ver uma carta coberta ou, em uma base, as cartas de que ela precisa
controls-choose-and-place = Escolher uma carta e depois o destino
controls-play-exposed = Jogar uma carta livre, ou segurar para ver uma coberta
controls-move-the-cursor = Mover o cursor
controls-pick-up-run = Pegar, ou soltar a sequência que se encaixa
controls-pick-up = Pegar ou soltar
controls-run-length = Segurar uma sequência menor ou maior
controls-column = Uma coluna. Digite a origem e depois o destino
controls-cell = Uma célula livre
controls-reserve = Uma carta da reserva
controls-waste = A carta do topo do descarte
controls-send-home = Subir a carta escolhida para a base
controls-king-foundation = Uma base decrescente
controls-foundation = Uma base, para pegar a carta de volta
controls-to-cell = Mandar a carta escolhida para uma célula livre, ou escolher a de uma célula
controls-recount = Corrigir quantas cartas acabaram de ir para uma coluna vazia
controls-hint = Sem carta escolhida: uma dica. De novo: fazer a jogada
controls-send-all = Subir tudo o que der, ou terminar a partida
controls-light-up = Segurar para destacar as próximas cartas das bases
controls-copy-and-paste = Copiar o link da partida. Colar um link, uma posição ou uma solução
controls-escape = Devolver as cartas ou abrir o menu
tip-drag = Arraste uma carta, ou clique nela e depois no destino. O clique duplo faz a melhor jogada.
tip-buried = Segure o botão direito para ver uma carta coberta. Aponte para uma base para ver do que ela precisa.
tip-undo = Desfaça à vontade: cada jogada fica salva. As regras e as teclas estão no menu.
tip-touch-tap = Toque em uma carta para jogá-la, ou arraste-a.
tip-touch-buried = Mantenha o dedo sobre uma carta coberta para vê-la.
tip-touch-undo = Desfaça à vontade: cada jogada fica salva.
tip-next = Próxima dica
tip-number = Sugestão { $number } de { $total }

## Lessons

lessons-step = { $lesson }: passo { $number } de { $total }
lessons-another-way = { $lesson }: outro caminho
lessons-astray = Essa não é a jogada da lição. Desfaça para continuar, ou siga por conta própria.
lessons-leave = Sair da lição
lessons-offer = Não conhece { $game }? Aprenda jogando.
lessons-teach-me = Quero aprender
lessons-offer-strategy = Cinco lições curtas ensinam a vencer mais.
lessons-show-them = Ver lições
lessons-no-thanks = Não quero
lessons-offer-on-pad = Procure “Lições” no menu.
lessons-done-spoken = { $lesson }, lição concluída
lessons-learn-a-game = Aprenda um jogo
lessons-improve = Melhore no FreeCell
lessons-note = Cada lição leva dois ou três minutos. Enquanto isso, sua partida fica esperando.
lessons-well-done = Muito bem!
lessons-next-lesson = Próxima lição
lessons-all-done = Você concluiu as cinco lições de estratégia.
lessons-rules-learnt = Agora você sabe jogar { $game }. O botão “Dica” ajuda em qualquer jogo, e as regras completas estão no menu.
lessons-play = Jogar { $game }
lessons-next-is = A próxima lição é “{ $lesson }”.

## The steps of the lessons. Each is about one position, so keep its cards as they are. A step has room
## for about 220 letters.

lesson-freecell-1 = Para vencer, monte cada naipe nas bases, do ás ao rei. Leve o ás de espadas para a base dele.
lesson-freecell-2 = Nas colunas, cada carta vai sobre uma da outra cor, um valor acima. Coloque o 8 vermelho sobre o 9 preto.
lesson-freecell-3 = O 2 de espadas subiu sozinho para a base. Agora a dama de copas cobre um ás. Leve a dama para uma célula livre, que guarda uma carta qualquer.
lesson-freecell-4 = Cartas em sequência se movem juntas enquanto houver células livres. Coloque o 9 preto, com o 8, sobre o 10 vermelho.
lesson-freecell-5 = Uma carta pode voltar da célula. Coloque a dama sobre o rei preto, e a célula fica livre de novo.
lesson-freecell-6 = O 6 preto está sozinho na coluna. Coloque-o sobre o 7 vermelho.
lesson-freecell-7 = Uma coluna vazia aceita qualquer carta ou sequência. Leve para lá o rei preto, com a dama.
lesson-freecell-end = Agora é com você: termine a partida. Descubra o ás de paus e o 2 de ouros. “Desfazer” e “Dica” estão sempre por perto.
lesson-klondike-1 = Para vencer, monte cada naipe nas bases, do ás ao rei. Três naipes já estão a caminho. Comece o quarto com o ás de espadas.
lesson-klondike-2 = Uma carta oculta é desvirada quando você a descobre. Nas colunas, cada carta vai sobre uma da outra cor, um valor acima. Coloque o 8 vermelho sobre o 9 preto.
lesson-klondike-3 = O resto das cartas está no monte. Compre uma.
lesson-klondike-4 = Você pode jogar a carta que comprou. Coloque o 7 preto sobre o 8 vermelho.
lesson-klondike-5 = Cartas em sequência se movem juntas. Coloque o 9 preto, com as cartas dele, sobre o 10 vermelho.
lesson-klondike-6 = Agora coloque as quatro cartas sobre o valete preto. Isso esvazia a coluna delas.
lesson-klondike-7 = Só um rei pode ocupar uma coluna vazia. Leve o rei de paus para lá.
lesson-klondike-8 = Compre de novo. Uma carta sobe sozinha para a base quando nenhuma outra precisa dela.
lesson-klondike-end = Agora é com você: termine a partida desvirando todas as cartas. Quando o monte acabar, dá para passar por ele de novo.
lesson-spider-1 = Para vencer, forme oito sequências do rei ao ás. Cinco já estão prontas. Cada carta vai sobre outra um valor acima, então coloque o 5 sobre o 6 da segunda coluna.
lesson-spider-2 = Uma carta oculta é desvirada quando você a descobre. Cartas em sequência se movem juntas: coloque o 7, o 6 e o 5 sobre o 8 da primeira coluna.
lesson-spider-3 = Aumente essa sequência com o 4, o 3 e o 2.
lesson-spider-4 = Acrescente o ás. Uma sequência completa, do rei ao ás, sai da mesa.
lesson-spider-5 = Uma coluna vazia aceita qualquer carta ou sequência. Leve para lá o rei, a dama e o valete, para desvirar a carta que está embaixo.
lesson-spider-6 = O monte dá uma carta a cada coluna, desde que nenhuma esteja vazia. Distribua agora.
lesson-spider-end = Agora é com você: forme as duas últimas sequências. Com mais naipes, só cartas do mesmo naipe se movem juntas.
lesson-pyramid-1 = Para vencer, limpe a pirâmide. Duas cartas descobertas saem se somarem 13. Junte o 6 com o 7.
lesson-pyramid-2 = O ás vale 1, o valete 11 e a dama 12. Junte o ás com a dama.
lesson-pyramid-3 = O rei vale 13, então sai sem par. Retire o rei.
lesson-pyramid-4 = Você também pode usar a carta do topo do monte. Junte esse 8 com o 5.
lesson-pyramid-5 = Agora nada faz par com a dama. Compre para mandá-la ao descarte e ver a próxima carta.
lesson-pyramid-6 = Junte o 3 do monte com o 10.
lesson-pyramid-7 = Uma carta fica livre quando saem as duas que a cobrem. Junte o valete com o 2 ao lado dele.
lesson-pyramid-8 = A carta do topo do descarte ainda pode ser usada. Junte a dama com o ás.
lesson-pyramid-end = Agora é com você: limpe a pirâmide. Você tem três passadas pelo monte.
lesson-tripeaks-1 = Para vencer, limpe os três picos. Você pode pegar uma carta de qualquer naipe, um valor acima ou abaixo da última. A última é um 5, então pegue o 6.
lesson-tripeaks-2 = Agora a última carta é o 6. Pegue o 7 que estava ao lado dele.
lesson-tripeaks-3 = Uma carta é desvirada quando saem as duas que a cobrem. Continue com o 8.
lesson-tripeaks-4 = Além de subir, você pode descer. Pegue o outro 7.
lesson-tripeaks-5 = Não há 6 nem 8 livre. Compre uma carta do monte e continue a partir dela.
lesson-tripeaks-6 = Tanto o rei quanto o valete se encaixam na dama. Procure a série mais longa: pegue o rei.
lesson-tripeaks-7 = O ás e o rei são vizinhos. Pegue o ás.
lesson-tripeaks-end = Agora é com você: limpe os picos. Só há uma passada pelo monte, então faça séries longas.
lesson-low-cards-title = Busque as cartas baixas
lesson-low-cards-1 = Antes de jogar, ache as próximas cartas a subir: aqui, as quatro de valor 4. Comece por uma que não custe célula. O 9 vermelho cobre o 4 de espadas e se encaixa no 10 preto.
lesson-low-cards-2 = Uma boa jogada costuma puxar outra. O 8 preto cobre o 4 de copas, e agora tem para onde ir.
lesson-low-cards-3 = O 7 vermelho cobre o 4 de paus. Leve-o para a mesma sequência.
lesson-low-cards-end = Você liberou três cartas de valor 4 sem usar célula, então há espaço para desenterrar a última. Termine a partida.
lesson-free-cells-title = Deixe as células livres
lesson-free-cells-1 = Cada carta em uma célula dificulta as próximas jogadas. Esvazie as células sempre que puder: a dama preta se encaixa no rei vermelho.
lesson-free-cells-2 = Antes de usar uma célula, procure uma coluna. O 8 vermelho cobre um 5 e se encaixa no 9 preto.
lesson-free-cells-3 = Use as células quando souber o que ganha em troca. Duas cartas cobrem o 5 de copas. Coloque o rei de ouros em uma célula.
lesson-free-cells-4 = Coloque também o 10 vermelho em uma célula. Assim o 5 sobe e descobre um 8 preto.
lesson-free-cells-5 = Esse 8 aceita o 7 vermelho, e você recupera uma célula na hora.
lesson-free-cells-end = Agora descubra o 5 de ouros e termine a partida.
lesson-empty-column-title = Abra uma vaga
lesson-empty-column-1 = Uma coluna vazia vale mais que uma célula, pois guarda uma sequência inteira. Procure uma coluna curta. A primeira tem duas cartas, e o 7 vermelho se encaixa no 8 preto.
lesson-empty-column-2 = Coloque o valete preto sobre a dama vermelha, e a coluna fica vazia.
lesson-empty-column-3 = Use a vaga para algo que não tenha outro lugar. O rei preto e a sequência dele cobrem um 5. Leve as três cartas para lá.
lesson-empty-column-end = Você moveu três cartas sem usar célula. Agora descubra os outros cincos e termine a partida.
lesson-long-runs-title = Quantas cartas dá para mover
lesson-long-runs-1 = Na verdade, uma sequência se move carta por carta, passando pelas células. Por isso, você move uma carta a mais que o número de células livres. Há uma livre: coloque o 9 vermelho e o 8 preto sobre o 10 preto.
lesson-long-runs-2 = A sequência da dama vermelha tem três cartas e precisa de duas células livres. Libere uma: coloque o 7 vermelho sobre o 8 preto.
lesson-long-runs-3 = A barra no alto mostra quantas cartas você pode mover por vez. Agora são 3. Coloque a sequência da dama sobre o rei preto.
lesson-long-runs-4 = A sequência do valete vermelho tem seis cartas. Uma coluna vazia dobra o que você pode mover, então coloque o 6 preto, que está sozinho, sobre o 7 vermelho.
lesson-long-runs-5 = Com duas células livres e uma coluna vazia, você move seis cartas. Coloque a sequência do valete sobre a dama preta.
lesson-long-runs-end = A coluna de destino não conta como espaço. Agora descubra o 5 de paus e termine a partida.
lesson-not-too-soon-title = Não suba cedo demais
lesson-not-too-soon-1 = O 7 vermelho poderia subir, mas na base ele não serve mais de apoio, e o 6 preto precisa dele. Coloque o 6 sobre o 7 e descubra um 4 sem gastar sua última célula.
lesson-not-too-soon-2 = O 5 vermelho já pode subir. Só um 4 preto poderia ficar sobre ele, e tanto o de paus quanto o de espadas já podem subir. Então suba o 5.
lesson-not-too-soon-end = Mantenha uma carta em jogo enquanto uma menor da outra cor ainda precisar de lugar. A subida automática faz o mesmo. Agora termine a partida.

## The daily set: six games for each date

daily-bronze = Bronze
    .medalha = de bronze
daily-silver = Prata
    .medalha = de prata
daily-gold = Ouro
    .medalha = de ouro
daily-perfect = Perfeita
    .medalha = perfeita
daily-missed-by-help = você teve ajuda nessa mão
daily-missed-by-date = você só venceu sem ajuda em um dia posterior
daily-at-par =
    { $count ->
        [one] { $time }, { $count } jogada (na meta)
       *[other] { $time }, { $count } jogadas (na meta)
    }
daily-off-par =
    { $count ->
        [one] { $time }, { $count } jogada (meta { $difference })
       *[other] { $time }, { $count } jogadas (meta { $difference })
    }
daily-copied-with-help = { $game } { $figures }, com ajuda
daily-copied-win = { $game } { $figures }
daily-copied-title = Desafios do dia do FreeCell, { $date }
daily-copied-streak =
    { $count ->
        [0] Série: { $count } dias
        [one] Série: { $count } dia
       *[other] Série: { $count } dias
    }
daily-level = Nível { $number } de 7
daily-finish-in =
    { $count ->
        [one] Termine em { $count } jogada
       *[other] Termine em { $count } jogadas
    }
daily-won-with-help = partida vencida com ajuda
daily-won = partida vencida
daily-not-won = partida não vencida
daily-in-progress = Em andamento
daily-missed-spoken = Não conta para a série: { $cause }
daily-month = Mês
daily-day-in-streak-spoken = { $date }, venceu { $count } de 6, conta para a série
daily-day-spoken = { $date }, venceu { $count } de 6
daily-puzzle-used-up =
    { $count ->
        [one] Você já usou sua única jogada. Desfaça ou reinicie.
       *[other] Você já usou as { $count } jogadas. Desfaça ou reinicie.
    }
daily-puzzle-task =
    { $count ->
        [one] Termine em { $count } jogada. As cartas que sobem sozinhas não contam.
       *[other] Termine em { $count } jogadas. As cartas que sobem sozinhas não contam.
    }
daily-puzzle-left =
    { $count ->
        [one] Resta { $count } jogada para terminar.
       *[other] Restam { $count } jogadas para terminar.
    }
daily-puzzle-too-long = Você terminou em { $count } jogadas, e o enigma pede { $most }. Procure um caminho mais curto.
daily-start-again = Reiniciar
daily-try-again = Tentar de novo
daily-nearly = Quase!
daily-play-today = Jogar { $game } de hoje
daily-play = Jogar { $game }
daily-today = Hoje
daily-copy-result = Copiar resultado
daily-copied = Resultado copiado
daily-streak-note = Para manter a série, vença um desafio por dia sem ajuda.
daily-every-game-won = Venceu todas
daily-no-medal-yet = Sem medalha
daily-day-missed = O dia { $date } não conta para a série: { $cause }.
daily-next-medal = { $medal }: { $won } de { $needed }
daily-medal = Medalha { FORM($medal, "medalha") }
daily-best-streak =
    { $count ->
        [0] Recorde: { $count } dias
        [one] Recorde: { $count } dia
       *[other] Recorde: { $count } dias
    }
daily-streak-explained = Os dias seguidos em que você venceu um desafio do dia sem ajuda.
daily-calendar = Calendário
daily-win-missed = Não conta para a série diária: { $cause }.
daily-streak-is =
    { $count ->
        [0] Sua série é de { $count } dias.
        [one] Sua série é de { $count } dia.
       *[other] Sua série é de { $count } dias.
    }
daily-new-medal = Você ganhou a medalha { FORM($medal, "medalha") } de { $month }.

## The review of a game, and a game that a friend has sent

review-is-help = A análise conta como ajuda. Se você vencer a mesma mão de novo hoje, não vale recorde.
review-button-explained = Conta como ajuda se você repetir esta mão hoje
review-of-deal = Análise: { $deal }
review-damaged = O registro dessa partida está danificado e não pode ser reproduzido.
review-timeline-spoken = Linha do tempo: { $summary }
review-watch = Assistir
review-step-back = Recuar
review-step-on = Avançar
review-next-mark = Próxima marca
review-race-this-game = Apostar corrida
review-play-from-here = Jogar daqui
review-legend-hidden = Cada barra estima as jogadas que faltam para quem vê as cartas ocultas.
review-legend-no-marks = Cada barra estima as jogadas que faltam. Nenhuma jogada custou muito caro.
review-legend = Cada barra estima as jogadas que faltam. Um ponto marca uma jogada que custou caro.
review-step-pending = Passo { $number } de { $total }: calculando…
review-step-won = Passo { $number } de { $total }: vitória
review-step-estimate =
    { $count ->
        [one] Passo { $number } de { $total }: falta cerca de { $count } jogada
       *[other] Passo { $number } de { $total }: faltam cerca de { $count } jogadas
    }
review-step-lost = Passo { $number } de { $total }: sem solução
review-step-unknown = Passo { $number } de { $total }: não se sabe se tem solução
review-bad-luck = A próxima jogada ({ $move }) era razoável, mas as cartas ocultas não ajudaram. Foi azar.
review-autoplay-lost = A próxima jogada ({ $move }) estava certa, mas a subida automática custou a partida.
review-move-or-autoplay-lost = A próxima jogada ({ $move }), ou a subida automática depois dela, custou a partida. Melhor: { $better }.
review-move-lost = A próxima jogada ({ $move }) custou a partida. Melhor: { $better }.
review-move-may-have-lost = A próxima jogada ({ $move }) pode ter custado a partida. Melhor: { $better }.
review-move-cost =
    { $count ->
        [one] A próxima jogada ({ $move }) custou cerca de { $count } jogada. Melhor: { $better }.
       *[other] A próxima jogada ({ $move }) custou cerca de { $count } jogadas. Melhor: { $better }.
    }
invitation-took-time-with-help =
    { $count ->
        [one] Levou { $time } e { $count } jogada, com ajuda do treinador.
       *[other] Levou { $time } e { $count } jogadas, com ajuda do treinador.
    }
invitation-took-time =
    { $count ->
        [one] Levou { $time } e { $count } jogada.
       *[other] Levou { $time } e { $count } jogadas.
    }
invitation-took-with-help =
    { $count ->
        [one] Levou { $count } jogada, com ajuda do treinador.
       *[other] Levou { $count } jogadas, com ajuda do treinador.
    }
invitation-took =
    { $count ->
        [one] Levou { $count } jogada.
       *[other] Levou { $count } jogadas.
    }
invitation-friend-won = Alguém venceu { $title }
invitation-own-game-kept = Seja qual for a escolha, sua partida fica guardada.
invitation-watching-is-help = Assistir conta como ajuda, então { $cost }.
invitation-not-now = Agora não
invitation-watch-it = Assistir
invitation-race-it = Competir
invitation-title = Partida compartilhada

## A race against a recorded game

race-relaxed = Tranquilo
race-brisk = Ágil
race-expert = Craque
race-you = Você
race-friend = Rival
race-your-best = Seu recorde
race-hide-table = Ocultar mesa
race-show-table = Mostrar mesa
race-move-to-start = Faça a jogada
race-cards-home = Nas bases
race-table-spoken = A mesa rival
race-score-spoken =
    { $count ->
        [0] { $who }: { $count } cartas nas bases
        [one] { $who }: { $count } carta nas bases
       *[other] { $who }: { $count } cartas nas bases
    }
race-time-with-tenths = { $time },{ $tenths }
race-coach-helped = Você teve ajuda do treinador.
race-computer-is-help = Correr contra o computador conta como ajuda, então esta vitória não vale recorde.
race-both-helped = Os dois lados tiveram ajuda.
race-you-helped = Você teve ajuda.
race-friend-helped = A outra pessoa teve ajuda.
race-earlier-helped = Você teve ajuda na partida anterior.
race-won = Você venceu a corrida!
race-drawn = Empate!
race-lost = Desta vez, segundo lugar
race-send-back = Copiar link de resposta
race-again = Correr de novo
race-other-rivals = Outros rivais
race-pace = { $count } segundos por jogada
race-computer-on = O computador, em { $title }
race-computer-shows = O computador mostra como vencer. Isso conta como ajuda, então { $cost }.
race-computer-sees-and-shows = O computador vê as cartas ocultas e mostra como vencer. Isso conta como ajuda, então { $cost }.
race-yourself = Seus recordes
race-best-here = Seu recorde nesta mão
race-fastest = Seu melhor tempo recente
race-no-best = Vença uma partida sem ajuda para poder correr contra ela.
race-a-friend = Outra pessoa
race-friend-note = Abra ou cole o link de uma partida que ela venceu.
race-show-rival = Mostrar a mesa rival
race-paste-a-link = Colar um link
race-no-win = O computador não achou solução para esta mão, então não vai correr.
race-getting-ready = O computador está se preparando…

## A live race, in which two to four players share the window

live-resume = Retomar o duelo
seat-blue = Azul
seat-pink = Rosa
seat-white = Branco
seat-orange = Laranja
live-mouse = Mouse
live-keys = Teclado
live-touch = Toque
live-one-game = Uma partida
live-best-of-3 = Melhor de 3
live-best-of-5 = Melhor de 5
live-gave-up = Desistiu com { $percent }%
live-place-in-match = Partida { $number }, ganha quem fizer { $count }
live-games-won = Vitórias: { $won }
live-chart-spoken = O progresso de cada participante ao longo do tempo
live-no-hints = No duelo não há dicas
live-match = Disputa
live-time-limit = Tempo limite
live-start = Começar
live-join = Entrar
live-handicap = Desvantagem
live-how-to-join-by-touch = Cada participante toca em “Entrar” do seu lado ou aperta um botão em um controle.
live-how-to-join = Para participar, aperte um botão em um controle ou a barra de espaço, ou clique em “Entrar”.
live-window-too-small = A janela é pequena demais para { $count } mesas deste jogo. Vai ser difícil ler as cartas.
live-join-as = Entrar como { $seat }
live-computer-as = Computador como { $seat }
live-free-seat = Liberar o lugar de { $seat }
live-time-left = Restam { $time }
live-result = Resultado
live-time-is-up = Tempo esgotado
live-undo-for = Desfazer a jogada de { $seat }
live-send-home-for = Subir as cartas de { $seat }
live-starts-in = { $seat } começa em { $count }
live-wins-in = { $seat } vence em { $time }
live-gives-up = { $seat } desiste
live-no-gamepad = O controle de { $seat } está desconectado. Conecte-o ou aperte um botão no controle que vai substituí-lo.
live-paused = Em pausa
live-give-up = Desistir
live-put-away = Guardar
live-end-this-game = Encerrar partida
live-pause-note = Se guardar o duelo, você poderá retomá-lo pelo menu. Se encerrar a partida, vence quem tiver avançado mais.
live-a-draw = Empate
live-rematch = Revanche
live-next-game = Próxima partida
live-new-race = Novo duelo
live-wins-game = { $seat } vence a partida { $number }
live-wins-match = { $seat } vence a disputa!
live-wins = { $seat } vence!
live-review = Analisar a partida de { $seat }
live-stuck = Não há mais jogadas. Desfaça, ou pause e desista

## Sharing a game, and pasting one

share-site = Os links abrem em { $site }.
share-own-site = Os links abrem neste site.
share-no-site = Nenhum site foi definido, então o link é um código que a outra pessoa cola no jogo.
share-forget-the-site = Esquecer o site
share-link-note = O link contém esta partida, com as jogadas e os tempos. Quem o receber pode continuá-la ou, se você já venceu, assistir ou apostar corrida.
share-copy-board = Copiar posição
share-copy-moves = Copiar jogadas
share-open = Abrir
share-paste-note = Cole um link, uma posição ou uma solução desta mão. Sua partida fica guardada.
share-paste = Colar
share-site-heading = Site
share-choose-site = Para escolher um site, copie o endereço dele e use “Colar”.
share-link-not-copied = O link não foi copiado: { $cause }
share-link-copied = Link copiado
share-code-not-copied = O código da partida não foi copiado: { $cause }
share-code-copied = Código da partida copiado. Quem o receber pode colá-lo no jogo.
share-board-copied = Posição copiada
share-moves-not-copied = As jogadas não foram copiadas: { $detail }
share-moves-copied = Jogadas copiadas
paste-cannot-open = Não é possível abrir isso aqui
paste-too-long = Não é possível colar mais de 1{ "\u00A0" }MB
paste-bad-link = Não é possível abrir esse link: { $cause }
paste-bad-solution = Não é possível ler essa solução: { $detail }
paste-bad-board = Isso não é um link, uma solução nem uma posição. Ao ler como posição: { $detail }
paste-illegal-move = Essas jogadas não servem para esta partida. A jogada { $number } ({ $written }) é inválida. { $refusal }
link-missing = ele não contém um código de partida, que começa com { $prefix }1-, { $prefix }2- ou { $prefix }3-
link-too-long = ele passa do limite de 16.000 caracteres
link-newer = ele é de uma versão mais recente do jogo
link-damaged = ele foi cortado ou alterado; peça-o de novo
paste-clipboard-refused = A área de transferência recusou: { $detail }
paste-no-clipboard = O jogo não consegue acessar a área de transferência. Ele precisa do Xwayland ou de um compositor com o protocolo data-control.
paste-no-text = Não há texto na área de transferência

## Statistics. The captions of figures share a line four at a time.

time-short-seconds = { $number }s
time-short-minutes = { $number }min
time-short-hours = { $number }h
time-seconds = { $number } s
time-minutes = { $number } min
time-hours-and-minutes = { $hours } h { $minutes } min
time-hours = { $number } h
statistics-with-help = Com ajuda
statistics-with-help-explained = As vitórias depois de pedir dica, retroceder ou analisar a mão. Não valem recorde.
statistics-streak-explained = Suas vitórias desde a última derrota. Vencer com ajuda não aumenta nem encerra a série.
statistics-best-streak = Melhor série
statistics-fewest-moves = Menos jogadas
statistics-recent-games = Últimas partidas
statistics-lost = Derrotas
statistics-result-won = Vitória
statistics-result-lost = Derrota
statistics-reset = Zerar…
statistics-deals-won = Mãos vencidas
statistics-days-won = Dias com vitória
statistics-best-daily-streak = Melhor série diária
statistics-daily-deals = Mãos do dia
statistics-no-games = As partidas terminadas vão aparecer aqui.
statistics-recent-explained = Cada barra é uma partida, com a mais recente à direita. Quanto mais alta, mais demorada.
statistics-reset-title = Zerar as estatísticas?
statistics-erase-them = Apagar
statistics-keep-them = Manter
statistics-in-progress =
    { $count ->
        [one] Ainda fora da conta: { $count } partida em andamento.
       *[other] Ainda fora da conta: { $count } partidas em andamento.
    }
statistics-longest = Mais longa: { $time }
statistics-recent-spoken =
    { $count ->
        [one] Venceu { $won } de { $count } partida recente
       *[other] Venceu { $won } das últimas { $count } partidas
    }
statistics-reset-question =
    { $count ->
        [0] Isso apaga as estatísticas, o histórico e as mãos vencidas de { $rules } ({ $count } partidas). Não dá para desfazer.
        [one] Isso apaga as estatísticas, o histórico e as mãos vencidas de { $rules } ({ $count } partida). Não dá para desfazer.
       *[other] Isso apaga as estatísticas, o histórico e as mãos vencidas de { $rules } ({ $count } partidas). Não dá para desfazer.
    }
statistics-none-played = Cada partida que você vencer ou abandonar vai aparecer aqui.
statistics-untried =
    { $count ->
        [one] Falta experimentar { $count } jogo.
       *[other] Falta experimentar { $count } jogos.
    }
statistics-line-spoken =
    { $count ->
        [0] { $rules }: { $count } partidas, { $percent }% de vitórias
        [one] { $rules }: { $count } partida, { $percent }% de vitórias
       *[other] { $rules }: { $count } partidas, { $percent }% de vitórias
    }
statistics-best-time-spoken = melhor tempo: { $time }
statistics-time-played-spoken = tempo total: { $duration }
chart-games-played = Partidas jogadas
chart-average-time = Tempo médio
chart-average-moves = Média de jogadas
chart-moves-against-par = Jogadas além da meta
chart-win-rate-explained = A porcentagem das suas partidas terminadas que você venceu sem ajuda.
chart-played-explained = As partidas que você venceu ou abandonou. As avulsas não contam.
chart-time-explained = Quanto tempo levou uma vitória sem ajuda. Quanto menos, melhor.
chart-moves-explained = Quantas jogadas levou uma vitória sem ajuda. Quanto menos, melhor.
chart-par-explained = Quantas jogadas além da meta levou uma vitória. A meta é a solução mais curta que o treinador acha.
chart-time-played-explained = A soma dos tempos de todas as suas partidas terminadas.
chart-no-games = Nenhuma partida nestes meses
chart-no-wins = Nenhuma vitória nestes meses
chart-no-par = Nenhuma vitória com meta nestes meses
chart-at-par = na meta
chart-adding-up = Somando…
chart-over-par =
    { $count ->
        [one] { $count } jogada a mais
       *[other] { $count } jogadas a mais
    }
chart-under-par =
    { $count ->
        [one] { $count } jogada a menos
       *[other] { $count } jogadas a menos
    }
chart-figure-spoken = { $label }: { $value }.
chart-months-of-one-year = { $from } – { $to } { $year }
chart-months-of-two-years = { $from } { $from-year } – { $to } { $year }
chart-months = Meses
statistics-microsoft-deals = As 32.000 da Microsoft
statistics-first-deals = As primeiras 32.000 mãos
statistics-count-won =
    { $count ->
        [0] { $count } vencidas
        [one] { $count } vencida
       *[other] { $count } vencidas
    }
statistics-share-won = Venceu { $count } de { $total } em { $rules }
statistics-deal-won-spoken = Mão { $deal }, vencida
statistics-deal-not-won-spoken = Mão { $deal }, não vencida
history-unreadable = Não foi possível ler esta partida.
history-reading = Lendo…
history-daily = Do dia
history-helped = Com ajuda
history-deal-again = Repetir
history-size =
    { $count ->
        [0] { $count } partidas de { $rules }
        [one] { $count } partida de { $rules }
       *[other] { $count } partidas de { $rules }
    }
history-daily-line-spoken =
    { $count ->
        [0] { $result }: { $deal }, mão do dia, em { $date }, com { $time } e { $count } jogadas. Repetir
        [one] { $result }: { $deal }, mão do dia, em { $date }, com { $time } e { $count } jogada. Repetir
       *[other] { $result }: { $deal }, mão do dia, em { $date }, com { $time } e { $count } jogadas. Repetir
    }
history-line-spoken =
    { $count ->
        [0] { $result }: { $deal }, em { $date }, com { $time } e { $count } jogadas. Repetir
        [one] { $result }: { $deal }, em { $date }, com { $time } e { $count } jogada. Repetir
       *[other] { $result }: { $deal }, em { $date }, com { $time } e { $count } jogadas. Repetir
    }

## Themes

themes-installed = O tema “{ $name }” foi instalado
themes-not-installed-because = Não foi possível instalar isso como tema: { $cause }
themes-not-installed = Não foi possível instalar isso como tema
themes-change = Mudar
themes-all = Tudo
themes-deck = Baralho
themes-back = Verso
themes-table = Mesa
themes-index-overlay = Valor e naipe grandes sobre outros baralhos
themes-remove = Remover
themes-add = Adicionar tema em zip…
themes-add-folder = Adicionar pasta…
themes-add-folder-explained = Instala a pasta de um tema ou de um baralho do KDE ou do PySolFC
themes-add-file = Adicionar arquivo…
themes-add-file-explained = Instala um tema em zip ou um baralho do KDE ou do GNOME
themes-remove-title = Remover o tema?
themes-remove-it = Remover
themes-keep-it = Manter
themes-built-in = Incluídos
themes-yours = Seus
themes-from-system = Do KDE e do GNOME
themes-credits = Desenhado para o FreeCell. MIT ou Apache-2.0.
themes-remove-question = Isso apaga “{ $name }” deste navegador. Os temas baseados nele vão parar de funcionar.
theme-classic = Clássico
theme-deco = Art déco
theme-garden = Jardim
theme-koi = Carpas
theme-mosaic = Mosaico
theme-sunset = Pôr do sol
theme-walnut = Nogueira
theme-large-print = Letra grande
theme-midnight = Meia-noite
theme-pixel = Pixel
themes-unreadable = não foi possível ler “{ $name }”
themes-empty-file = o arquivo está vazio
themes-not-a-theme = é preciso usar a pasta ou o zip de um tema, ou um baralho do KDE, do GNOME ou do PySolFC
themes-no-such-theme = não existe um tema chamado “{ $name }”
themes-missing-file = falta o arquivo “{ $name }”
themes-name-taken = já existe um tema chamado “{ $name }”

## Files, and the profile, which moves a player's games to another device

io-not-found = esse arquivo ou pasta não existe
io-no-permission = você não tem permissão
io-disk-full = o disco está cheio
io-read-only = o disco é somente leitura
io-name-taken = já existe um arquivo ou uma pasta com esse nome
io-not-a-folder = há um arquivo onde deveria haver uma pasta
io-is-a-folder = é uma pasta, não um arquivo
io-bad-name = o nome é longo demais ou não é permitido neste disco
io-too-large = é grande demais para este disco
io-busy = outro programa está usando o arquivo
io-no-memory = não há memória suficiente
io-other = o sistema não conseguiu ler ou gravar o arquivo
file-saved = Salvo como { $path }
file-not-imported = Não foi possível importar “{ $name }”: { $cause }
file-empty = o arquivo está vazio
file-not-zipped = um tema ou baralho precisa estar em um zip com todos os seus arquivos
file-misnamed-theme = o arquivo de um tema precisa se chamar theme.ron
file-false-zip = o nome termina em .zip, mas é outro tipo de arquivo
file-unknown-kind = não é um tema, um baralho, um jogo nem um perfil
profile-about = Suas partidas, estatísticas e configurações vão em um só arquivo, que você pode importar em qualquer navegador ou computador.
profile-about-import = A importação soma as partidas do arquivo às daqui, sem perder nenhuma, e substitui suas configurações.
profile-keep-an-export = Limpar os dados deste site apaga o perfil, então guarde uma cópia exportada.
profile-import = Importar…
profile-export = Exportar
profile-not-exported = Não foi possível exportar o perfil: { $cause }
profile-not-imported = Não foi possível importar o perfil: { $cause }
profile-question-title = Importar este perfil?
profile-question = As partidas deste perfil serão somadas às suas. As configurações dele são diferentes e vão substituir as suas, a menos que você prefira mantê-las.
profile-keep-my-settings = Manter as minhas
profile-replace-them = Substituir
profile-too-large = ele passa do limite de { $limit }{ "\u00A0" }MiB por perfil
profile-newer = ele é de uma versão mais recente do jogo
profile-damaged = não é um perfil, ou está danificado: { $detail }
profile-storage-full = o armazenamento está cheio
profile-storage-failed = não é possível ler ou gravar os arquivos do próprio jogo
profile-results =
    { $count ->
        [0] { $count } resultados novos
        [one] { $count } resultado novo
       *[other] { $count } resultados novos
    }
profile-games =
    { $count ->
        [0] { $count } partidas em andamento
        [one] { $count } partida em andamento
       *[other] { $count } partidas em andamento
    }
profile-imported = Foram importados { $results } e { $games }
profile-imported-with-settings = Foram importados { $results }, { $games } e as configurações
profile-imported-unsaved = Foram importados { $results } e { $games }, mas não foi possível salvar tudo
profile-imported-with-settings-unsaved = Foram importados { $results }, { $games } e as configurações, mas não foi possível salvar tudo
profile-no-room =
    { $count ->
        [one] Faltou espaço para mais { $count } partida. Termine algumas e importe de novo
       *[other] Faltou espaço para mais { $count } partidas. Termine algumas e importe de novo
    }

## The desktop's file dialogs and message boxes

dialog-import-profile = Importar um perfil
dialog-export-profile = Exportar seu perfil
dialog-add-game = Adicionar um jogo
dialog-add-theme = Adicionar um tema ou baralho
dialog-add-theme-folder = Adicionar a pasta de um tema ou baralho
dialog-profiles = Perfis do FreeCell
dialog-games = Arquivos de jogo
dialog-themes = Temas e baralhos
dialog-all-files = Todos os arquivos
dialog-already-open = Já há um seletor de arquivos aberto. Ele pode estar atrás desta janela.
dialog-absent-saved = Este sistema não tem seletor de arquivos, então o perfil foi salvo como { $path }
dialog-absent-run = Este sistema não tem seletor de arquivos. Instale o zenity para ter um, ou execute: { $command }
dialog-absent-put = Este sistema não tem seletor de arquivos. Instale o zenity para ter um, ou coloque o arquivo em { $path }
dialog-not-saved = Não foi possível salvar o perfil: { $cause }
launch-failed = Não foi possível executar o FreeCell: { $detail }
launch-no-graphics = O FreeCell não encontrou nenhum driver de vídeo. Instale ou atualize o driver da sua placa de vídeo.
launch-graphics-lost = O driver de vídeo parou de funcionar. Sua partida está salva; abra o FreeCell de novo para continuar.
launch-crashed = O FreeCell parou por causa de um erro. Abra-o de novo para continuar sua partida.

## Gamepads

gamepad-confirm = Pegar, soltar e confirmar
gamepad-cancel-command = Devolver e cancelar
gamepad-to-cell = Para uma célula, ou comprar
gamepad-light-up = Destacar as próximas cartas
gamepad-send-home = Subir tudo para as bases
gamepad-reach = Segurar para percorrer a coluna
gamepad-up = Cima
gamepad-down = Baixo
gamepad-left = Esquerda
gamepad-right = Direita
gamepad-no-button = Sem botão
gamepad-rumble = Vibração
gamepad-standard-note = O analógico esquerdo sempre move o cursor, e o direito rola a tela. Ao percorrer uma coluna, cima e baixo escolhem uma sequência menor ou mostram uma carta coberta.
gamepad-usual-buttons = Botões padrão
gamepad-numbered-note = O navegador só conhece os botões deste controle pelo número. O que você escolher aqui vale só para este controle.
gamepad-set-up-all-buttons = Definir todos os botões
gamepad-swap = Inverter confirmar e cancelar
gamepad-change-a-button = Mudar um botão
gamepad-trade-note = Se esse botão já estiver em uso, os dois comandos trocam de botão.
gamepad-leaves-it = deixa como está
gamepad-displaced = Você passou o botão deste comando para outro, e não dá para jogar sem ele.
gamepad-set-up = Configurar este controle
gamepad-skips = pula este
gamepad-press-the-button-for = Aperte o botão para
gamepad-cancel = Cancelar
gamepad-set-up-step = Passo { $number } de { $total }. O navegador não sabe qual botão é qual.

## What a screen reader says about the table. $cards is a list of cards.

reader-empty =
    { FORM($pile, "gender") ->
        [f] vazia
       *[m] vazio
    }
reader-face-down =
    { $count ->
        [one] { $count } virada para baixo
       *[other] { $count } viradas para baixo
    }
reader-covered = carta coberta
reader-pile-with-key = { $pile }, tecla { $key }: { $contents }
reader-card-in-pile = { $card } { FORM($pile, "no") }
reader-paired = Par: { $cards }.
reader-redealt = As cartas são embaralhadas e distribuídas de novo.
reader-waste-turned = O descarte volta ao monte.
reader-dealt = Você distribuiu: { $cards }.
reader-drew = Você comprou: { $cards }.
reader-moved = { $cards }, { FORM($from, "do") } para { FORM($to, "o") }.
reader-run-leaves = Sai uma sequência completa.
reader-turns-up = Aparece { FORM($card, "o") }.
reader-won = Você venceu.
reader-went-home = Para as bases: { $cards }.
reader-holding = Segurando: { $cards }.
reader-undone = Desfeito: { $what }
reader-position = { $title }, jogada { $number }.

## The web site. The page-… messages must be one line of plain text, because they are shown before the
## game has loaded.

page-table = A mesa de jogo
page-loading = Carregando
page-retry = Tentar de novo
page-slow = Está demorando. Você pode esperar ou tentar de novo.
page-no-webgl = O FreeCell precisa de WebGL2, que este navegador não tem ou desativou. Ative a aceleração gráfica nas configurações dele ou use outro navegador.
page-download-failed = Não foi possível baixar o jogo. Verifique sua conexão.
page-download-damaged = O download veio danificado, ou este navegador é antigo demais para o jogo.
page-graphics-lost = O navegador desativou os gráficos. Tente de novo para retomar da última jogada salva.
page-crashed = O jogo parou de repente. Tente de novo para retomar da última jogada salva.
page-new-version = Há uma nova versão. Ela será usada na próxima vez que você abrir o jogo.
page-copy-here = O navegador não permitiu copiar. Copie daqui:
page-paste-here = O navegador não permitiu ler a área de transferência. Cole aqui:
page-nothing-pasted = Nada foi colado.
page-file-too-large = Esse arquivo passa do limite de 256 MB.
page-file-unreadable = Não foi possível ler isso. A pasta de um tema precisa ser compactada em zip antes.
page-choose-needs-click = O navegador só deixa escolher um arquivo com um clique, um toque ou uma tecla.
page-games-not-kept = O armazenamento está cheio, então algumas partidas antigas só duram esta visita. Use “Exportar” para guardá-las.
page-theme-not-kept = O armazenamento está bloqueado ou cheio, então esse tema só dura esta visita.
page-language-failed = Não foi possível baixar esse idioma. Verifique sua conexão.
address-bad-rules = O endereço pede regras que não existem: { $detail }.
address-bad-value = O endereço contém { $name }={ $value }, mas { $cause }.
address-no-daily = esse jogo não tem mão do dia
address-small-number = o valor deve ser um número pequeno
address-one-or-zero = o valor deve ser 1 ou 0
address-too-long = isso é longo demais
