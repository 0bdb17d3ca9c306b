//! Short ways to make rules, positions and moves.

use std::time::Duration;

use freecell::{
    notation::{Dialect, Solution, read_board},
    rules::{
        Autoplay, Board, Card, DealNumber, Game, Move, Options, Refusal, Rules, Start, Step,
        Variant,
    },
};

/// The default options, changed by `choose`.
pub fn options(choose: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    choose(&mut options);
    options
}

/// A game with these numbers of cells and columns.
pub fn sized(variant: Variant, cells: u8, columns: u8) -> Rules {
    let size = options(|size| (size.cells, size.columns) = (Some(cells), Some(columns)));
    Rules::new(variant, size).unwrap()
}

/// FreeCell with these numbers of cells and columns.
pub fn freecell(cells: u8, columns: u8) -> Rules {
    sized(Variant::FreeCell, cells, columns)
}

/// The same rules with take-back turned on.
pub fn with_take_back(rules: Rules) -> Rules {
    let mut options = rules.options();
    options.take_back = Some(true);
    Rules::new(rules.variant(), options).unwrap()
}

/// King Albert with take-back turned off.
pub fn strict_king_albert() -> Rules {
    Rules::new(Variant::KingAlbert, options(|options| options.take_back = Some(false))).unwrap()
}

/// Klondike with draws of three cards.
pub fn draw_three() -> Rules {
    Rules::new(Variant::Klondike, options(|options| options.draw = Some(3))).unwrap()
}

/// Every game as it usually is, and the extremes of each option.
pub fn every_rules() -> Vec<Rules> {
    let usual = Variant::ALL.iter().map(|&variant| variant.into());
    let extremes = [
        freecell(0, 4),
        freecell(0, 10),
        freecell(10, 4),
        with_take_back(freecell(10, 10)),
        with_take_back(Rules::default()),
        sized(Variant::BakersGame, 0, 10),
        with_take_back(sized(Variant::BakersGame, 10, 4)),
        draw_three(),
        strict_king_albert(),
    ];
    usual.chain(extremes).collect()
}

/// The first position of a numbered deal.
pub fn deal(rules: impl Into<Rules>, number: i64) -> Board {
    Board::deal(rules.into(), DealNumber::new(number).unwrap())
}

/// The card with a name such as `TD`.
pub fn card(name: &str) -> Card {
    Card::all().find(|card| card.to_string() == name).unwrap()
}

/// The names of the cards, with spaces between them.
pub fn names(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

/// A board from its text, with `/` for a new line and with empty columns added on the right.
///
/// `*` stands for every card that is not mentioned, lowest first, so that none of them can go home.
pub fn position(rules: impl Into<Rules>, text: &str) -> Board {
    let rules = rules.into();
    let lines: Vec<&str> = text.split('/').map(str::trim).collect();
    let is_home = |wanted: Card| {
        let suit = &wanted.to_string()[1..];
        let top = |label: &str| {
            let line = lines.iter().find(|line| line.starts_with(label))?;
            let (_, rank) = line.split_once(&format!("{suit}-"))?;
            Some(card(&format!("{}{suit}", &rank[..1])))
        };
        top("Foundations").is_some_and(|top| wanted <= top)
            || top("Kings").is_some_and(|top| wanted >= top)
    };
    let rest: Vec<Card> =
        Card::all().filter(|&card| !is_home(card) && !text.contains(&card.to_string())).collect();
    let columns = lines.iter().filter(|line| line.starts_with(':')).count();
    let empty = "\n:".repeat(usize::from(rules.columns()) - columns);
    let text = lines.join("\n").replace('*', &names(&rest)) + &empty;
    read_board(&text, rules.variant(), rules.options()).unwrap()
}

/// What a word of standard notation means on a board.
pub fn meaning(board: &Board, word: &str) -> Result<Move, Refusal> {
    let replay = Solution::read(word, board.rules()).unwrap().replay(board, Dialect::Standard);
    replay.illegal.map_or_else(|| Ok(replay.moves[0]), |illegal| Err(illegal.refusal))
}

/// A step that is made at time zero.
pub fn step(played: Move, autoplay: Autoplay) -> Step {
    Step::new(played, autoplay, Duration::ZERO)
}

/// Plays words of standard notation.
pub fn play(game: &mut Game, autoplay: Autoplay, words: &str) {
    for word in words.split_whitespace() {
        game.play(step(meaning(game.board(), word).unwrap(), autoplay)).unwrap();
    }
}

/// The game after words of standard notation have been played on a board.
pub fn played(board: Board, autoplay: Autoplay, words: &str) -> Game {
    let mut game = Game::new(Start::Board(board));
    play(&mut game, autoplay, words);
    game
}
