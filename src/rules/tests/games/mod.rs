//! Every built-in game, and games that players could write.

mod examples;
mod files;
mod properties;
pub(crate) mod random;
mod scores;
mod spider;
mod wins;

use std::time::Duration;

use crate::{
    notation::{Dialect, Solution, read_board_of},
    rules::{
        Autoplay, Board, Card, DealNumber, Game, GameId, Move, Options, Refusal, Rules, Start, Step,
    },
};

pub(crate) use wins::recorded_win;

pub(crate) fn rules_of(name: &str) -> Rules {
    GameId::named(name).unwrap().into()
}

fn with_options(name: &str, options: Options) -> Rules {
    Rules::of(GameId::named(name).unwrap(), options).unwrap()
}

/// Every game as it usually is, and the options that the first seven games do not have.
pub(crate) fn all_rules() -> Vec<Rules> {
    let others = [
        with_options("spider", Options { suits: Some(2), ..Options::default() }),
        with_options("spider", Options { suits: Some(4), ..Options::default() }),
        with_options("klondike", Options { passes: Some(3), draw: Some(3), ..Options::default() }),
    ];
    GameId::built_in().into_iter().map(Rules::from).chain(others).collect()
}

fn deal(rules: Rules, number: i64) -> Board {
    Board::deal(rules, DealNumber::new(number).unwrap())
}

/// Reads a board whose lines are separated by ` | `. A `*` stands for all the cards that are not
/// named.
pub(crate) fn board(rules: Rules, text: &str) -> Board {
    let text = text.replace(" | ", "\n");
    let read = |text: &str| read_board_of(text, rules.game(), rules.options());
    let Err(error) = read(&text.replace('*', "")).map(drop) else {
        return read(&text.replace('*', "")).unwrap();
    };
    let error = error.to_string();
    let missing = error.strip_prefix("missing from the board: ").expect(&error);
    read(&text.replace('*', missing)).unwrap()
}

/// The move that a word means in the standard dialect.
fn meaning(board: &Board, word: &str) -> Result<Move, Refusal> {
    let replay = Solution::read(word, board.rules()).unwrap().replay(board, Dialect::Standard);
    replay.illegal.map_or_else(|| Ok(replay.moves[0]), |illegal| Err(illegal.refusal))
}

#[track_caller]
fn play(game: &mut Game, words: &str) {
    for word in words.split_whitespace() {
        let made = meaning(game.board(), word).unwrap_or_else(|why| panic!("{word}: {why}"));
        game.play(Step::new(made, Autoplay::Wait, Duration::ZERO)).unwrap();
    }
}

#[track_caller]
fn played(board: Board, words: &str) -> Game {
    let mut game = Game::new(Start::Board(board));
    play(&mut game, words);
    game
}

#[track_caller]
fn refusal(board: &Board, word: &str) -> String {
    meaning(board, word).unwrap_err().to_string()
}

fn names(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}
