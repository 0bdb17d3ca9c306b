//! A whole win of each game.

use freecell::{
    notation::{Dialect, Solution, write_solution},
    rules::{Autoplay, Board, Game, Move, Rules, Start, Variant},
};

use crate::support::{deal, draw_three, meaning, step};

pub struct Win {
    pub number: i64,
    pub start: Board,
    pub path: String,
    pub text: String,
}

impl Win {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
    }

    /// Every move, including those of autoplay.
    pub fn moves(&self) -> Vec<Move> {
        let solution = Solution::read(&self.text, self.start.rules()).unwrap();
        solution.replay(&self.start, Dialect::Standard).moves
    }
}

pub fn win(rules: impl Into<Rules>, number: i64) -> Win {
    let rules = rules.into();
    let draw = if rules.draw() == 3 { "-draw-3" } else { "" };
    let name = format!("{}{draw}-{number}.txt", rules.variant().name());
    let path = format!("{}/tests/fixtures/wins/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).unwrap();
    Win { number, start: deal(rules, number), path, text }
}

pub fn every_win() -> Vec<Win> {
    vec![
        win(Variant::FreeCell, 1),
        win(Variant::FreeCell, 617),
        win(Variant::BakersGame, 1),
        win(Variant::EightOff, 1),
        win(Variant::Seahaven, 1),
        win(Variant::Klondike, 3),
        win(draw_three(), 3),
        win(Variant::Bisley, 1),
        win(Variant::KingAlbert, 3),
    ]
}

#[test]
fn every_game_has_a_win() {
    let wins = every_win();
    for variant in Variant::ALL {
        assert!(wins.iter().any(|win| win.start.rules().variant() == *variant), "{variant}");
    }
}

#[test]
fn each_wins_at_the_table_with_its_last_move() {
    for win in every_win() {
        let mut game = Game::new(Start::Board(win.start));
        for word in win.words() {
            game.play(step(meaning(game.board(), word).unwrap(), Autoplay::Safe)).unwrap();
        }
        assert!(game.board().is_won(), "{}", win.path);
        assert_eq!(game.move_count(), win.words().count(), "{}", win.path);
    }
}

#[test]
fn each_has_the_same_move_count_with_autoplay_off() {
    for win in every_win() {
        let mut game = Game::new(Start::Board(win.start));
        for next in win.moves() {
            if !game.board().is_won() {
                game.play(step(next, Autoplay::Off)).unwrap();
            }
        }
        assert!(game.board().is_won(), "{}", win.path);
        assert_eq!(game.move_count(), win.words().count(), "{}", win.path);
    }
}

#[test]
fn each_wins_again_when_written_in_either_dialect() {
    for win in every_win() {
        let moves = win.moves();
        for (dialect, length) in
            [(Dialect::Standard, win.words().count()), (Dialect::Explicit, moves.len())]
        {
            let text = write_solution(&win.start, &moves, dialect).unwrap();
            let replay = Solution::read(&text, win.start.rules()).unwrap().check(&win.start);
            assert!(replay.board.is_won(), "{}", win.path);
            assert_eq!((replay.dialect, replay.played), (dialect, length), "{}", win.path);
            assert_eq!(replay.moves, moves, "{}", win.path);
        }
    }
}
