//! Text round-trips, and no text panics a reader.

use freecell::{
    notation::{Dialect, Solution, decode, read_board, write_board, write_solution},
    rules::{Autoplay, Card, Game},
};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
};

use super::{
    config,
    walk::{opening, pick, picks, walk},
};
use crate::{
    notation::rows::{Style, in_rows},
    support::{deal, every_rules, step},
};

proptest! {
    #![proptest_config(config(10))]

    #[test]
    fn boards_round_trip(opening in opening(), picks in picks(40)) {
        for (_, board) in opening.starts().map(|start| walk(start, &picks)) {
            let rules = board.rules();
            let mut options = rules.options();
            options.columns = None;
            let read = read_board(&write_board(&board), rules.variant(), options).unwrap();
            prop_assert_eq!(read.rules(), rules);
            for card in Card::all() {
                prop_assert_eq!(read.find(card), board.find(card));
                prop_assert_eq!(read.is_face_up(card), board.is_face_up(card));
            }
        }
    }

    #[test]
    fn boards_in_rows_read_back(opening in opening(), picks in picks(40)) {
        for (_, board) in opening.starts().map(|start| walk(start, &picks)) {
            let rules = board.rules();
            for style in Style::ALL {
                let text = in_rows(&board, style);
                let mut options = rules.options();
                options.columns = None;
                let read = read_board(&text, rules.variant(), options);
                let read = read.map(|read| write_board(&read));
                prop_assert_eq!(read, Ok(write_board(&board)), "\n{}", text);
            }
        }
    }

    #[test]
    fn explicit_solutions_round_trip(opening in opening(), picks in picks(40)) {
        for start in opening.starts() {
            let (moves, end) = walk(start, &picks);
            let text = write_solution(&start.board(), &moves, Dialect::Explicit).unwrap();
            let solution = Solution::read(&text, start.rules()).unwrap();
            let replay = solution.replay(&start.board(), Dialect::Explicit);
            prop_assert_eq!((replay.moves, replay.board), (moves, end));
        }
    }

    #[test]
    fn standard_solutions_round_trip(opening in opening(), picks in picks(30)) {
        for start in opening.starts() {
            let (mut game, mut moves) = (Game::new(start), Vec::new());
            for &index in &picks {
                let next = pick(game.board(), index);
                if next.is_some_and(|next| game.play(step(next, Autoplay::Safe)).is_ok()) {
                    moves.extend(game.last_moves());
                }
            }
            let text = write_solution(&start.board(), &moves, Dialect::Standard).unwrap();
            let solution = Solution::read(&text, start.rules()).unwrap();
            let replay = solution.replay(&start.board(), Dialect::Standard);
            prop_assert_eq!(write_board(&replay.board), write_board(game.board()));
            prop_assert_eq!(solution.len(), game.move_count(), "{:?}\n{}", start, text);
        }
    }
}

/// Pieces of boards and solutions, and characters that trip up careless slicing.
const SCRAP: &str = "(: ?|\n|\r|FC:|Founds:|Kings:|Stock:|Talon:|Move |--- ?|\t|Reserve:|[<>#v ,-]|[0-9]{1,3}|[AKT][SH]|[HS]-[0-9K]|[a-hq-w]|[♠\u{fe0f}é\0\u{1b}]|\\PC){0,12}";

/// A message may be shown in a terminal, whatever was in the file.
fn is_presentable(message: &str) -> bool {
    !message.is_empty() && message.len() < 400 && !message.contains(char::is_control)
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn a_damaged_board_reads_or_explains(at: Index, cut in 0..40_usize, scrap in SCRAP, style in option::of(select(&Style::ALL))) {
        for rules in every_rules() {
            let board = deal(rules, 1);
            let mut text = style.map_or_else(|| write_board(&board), |it| in_rows(&board, it));
            let from = at.index(text.len());
            text.replace_range(from..text.len().min(from + cut), &scrap);
            match read_board(&text, rules.variant(), rules.options()) {
                Ok(board) => prop_assert_eq!(board.rules().variant(), rules.variant()),
                Err(error) => prop_assert!(is_presentable(&error.to_string()), "{}", error),
            }
        }
    }

    #[test]
    fn any_solution_plays_or_explains(text in prop_oneof![SCRAP, "([0-9a-w]{1,3}(v[0-9a-f])? ){0,4}"]) {
        for rules in every_rules() {
            match Solution::read(&text, rules) {
                Ok(solution) => {
                    let replay = solution.check(&deal(rules, 1));
                    prop_assert_eq!(replay.illegal.is_none(), replay.played == solution.len());
                }
                Err(error) => prop_assert!(is_presentable(&error.to_string()), "{}", error),
            }
        }
    }

    #[test]
    fn random_bytes_are_no_board(bytes in vec(prop_oneof![Just(0), Just(0xff), Just(0xfe), any::<u8>()], 0..60)) {
        let error = read_board(&decode(&bytes), Default::default(), Default::default()).unwrap_err();
        prop_assert!(is_presentable(&error.to_string()), "{}", error);
    }
}
