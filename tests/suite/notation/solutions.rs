use freecell::{
    notation::{Dialect, Replay, Solution, write_solution},
    rules::{
        Board, Move,
        PileId::{Cell, Column, Foundation, KingFoundation, Reserve, Stock, Waste},
        Rules, Suit, Variant,
    },
};

use crate::{
    support::{deal, freecell, meaning, position, with_take_back},
    wins::win,
};

fn check(board: &Board, text: &str) -> Replay {
    Solution::read(text, board.rules()).unwrap().check(board)
}

fn explicit_moves(board: &Board, text: &str) -> Vec<Move> {
    let replay = Solution::read(text, board.rules()).unwrap().replay(board, Dialect::Explicit);
    assert_eq!(replay.illegal, None);
    replay.moves
}

/// Checks that the word means the move, and that the move is written as that word.
#[track_caller]
fn assert_spelled(board: &Board, word: &str, meant: Move) {
    assert_eq!(explicit_moves(board, word), [meant]);
    assert_eq!(write_solution(board, &[meant], Dialect::Explicit).unwrap().trim(), word);
}

#[test]
fn the_dialects_differ_over_an_empty_column() {
    let board = position(freecell(10, 4), ": QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H / : *");
    let run = |count| Move::new(Column(0), Column(2), count);
    assert_spelled(&board, "13", run(1));
    assert_spelled(&board, "13vb", run(11));
    assert_eq!(meaning(&board, "13"), Ok(run(11)));
    assert_eq!(meaning(&board, "13VA"), Ok(run(10)));
    assert_eq!(write_solution(&board, &[run(1)], Dialect::Standard).unwrap(), "13v1\n");
}

#[test]
fn the_catalog_dialect_moves_to_an_empty_column_by_the_cells_alone() {
    let count = |board: &Board, word| {
        let solution = Solution::read(word, board.rules()).unwrap();
        solution.replay(board, Dialect::Catalog).moves[0].count
    };
    let board = position(freecell(2, 8), ": QH JS TH 9S 8H / : * / : KC");
    assert_eq!(["14", "14v5", "13"].map(|word| count(&board, word)), [3, 5, 5]);
    let whole_run = [Move::new(Column(0), Column(3), 5)];
    assert_eq!(write_solution(&board, &whole_run, Dialect::Catalog).unwrap(), "14v5\n");
    assert_eq!(count(&position(Variant::Klondike, ": KH QS JH / : *"), "13"), 3);
}

#[test]
fn a_win_in_the_catalog_dialect_is_found_and_its_faults_are_named_in_it() {
    // With one cell, `13` takes two cards, and leaves the queen for `1a`.
    let text = "Foundations: H-7 C-8 D-K S-K / : 8H KH QC JH TC / : 9C 9H TH JC QH KC";
    let (board, moves) = (position(freecell(1, 8), text), "13 1a 14 21 26 27 28");
    let replay = check(&board, moves);
    assert_eq!((replay.dialect, replay.board.is_won()), (Dialect::Catalog, true));
    let words: Vec<&str> = moves.split(' ').take(replay.played).collect();
    for kept in 0..words.len() {
        assert!(!check(&board, &words[..kept].join(" ")).board.is_won(), "{kept} moves");
    }
    let slip = check(&board, &format!("{} 11", words[..words.len() - 1].join(" ")));
    assert_eq!((slip.dialect, slip.illegal.unwrap().number), (Dialect::Catalog, words.len()));
}

#[test]
fn column_ten_is_10_or_its_key() {
    let board = position(
        freecell(10, 10),
        "Freecells: - - - 9C / : 2C / : / : / : / : * / : / : / : / : / : TH",
    );
    assert_spelled(&board, "102", Move::single(Column(9), Column(1)));
    assert_spelled(&board, "d10", Move::single(Cell(3), Column(9)));
    assert_spelled(&board, "10m", Move::single(Column(9), Cell(9)));
    assert_spelled(&board, "1k", Move::single(Column(0), Cell(7)));
    assert_eq!(
        explicit_moves(&board, "0a 10 01 110 101"),
        explicit_moves(&board, "10-a 1-10 10-1 1-10 10-1")
    );
}

#[test]
fn bisley_has_hyphens_and_second_foundations() {
    let text =
        "Foundations: H-5 / Kings: H-7 / : 6H / : KD / : 9S / : * / : / : / : / : / : / : / : TS";
    let board = position(Variant::Bisley, text);
    assert_spelled(&board, "11-3", Move::single(Column(10), Column(2)));
    assert_spelled(&board, "2-h", Move::single(Column(1), KingFoundation(Suit::Diamonds)));
    assert_spelled(&board, "1-h", Move::single(Column(0), Foundation(Suit::Hearts)));
    assert_spelled(&board, "1-q", Move::single(Column(0), KingFoundation(Suit::Hearts)));
    assert_eq!(meaning(&board, "a3"), meaning(&board, "11-3"));
    assert!(Solution::read("111", board.rules()).is_err());
}

#[test]
fn stock_waste_reserve_and_foundations_have_letters() {
    let klondike = position(Variant::Klondike, "Foundations: C-3 / Waste: 9S AH / : 4D / : *");
    assert_spelled(&klondike, "s", Move::new(Waste, Stock, 2));
    assert_spelled(&klondike, "wh", Move::single(Waste, Foundation(Suit::Hearts)));
    assert_spelled(&klondike, "i1", Move::single(Foundation(Suit::Clubs), Column(0)));
    assert_spelled(&deal(Variant::Klondike, 1), "s", Move::single(Stock, Waste));
    let albert = position(Variant::KingAlbert, "Reserve: - - - - - - 5H / : *");
    assert_spelled(&albert, "g9", Move::single(Reserve(6), Column(8)));
}

#[test]
fn comments_case_and_separators_do_not_matter() {
    let board = deal(Rules::default(), 1);
    let text = "\u{feff}# Deal 1\r\n3A, 3-2;\t7b # so far\r\n\r\n";
    assert_eq!(check(&board, text), check(&board, "3a 32 7b"));
}

#[test]
fn the_remarks_of_fc_solve_are_skipped() {
    let win = win(Variant::Seahaven, 1);
    let moves = write_solution(&win.start, &win.moves(), Dialect::Explicit).unwrap();
    let text = format!(
        "-=-=-=-=-=-=-=-=-=-=-=-\n\n{moves}\nThis game is solveable.\n\
         Total number of states checked is 91.\nThis scan generated 129 states.\n"
    );
    assert!(check(&win.start, &text).board.is_won());
    assert!(check(&win.start, &text.replace(' ', "\u{a0}")).board.is_won());
}

#[test]
fn an_unreadable_word_is_named_with_its_place() {
    for word in ["3", "3z", "h3", "0a", "123", "12v", "12vg", "12v+1", "1-2-3", "-", "3♠"] {
        let error = Solution::read(&format!("3a\n32 {word}"), Rules::default()).unwrap_err();
        let start = format!("line 2, move 3: \"{word}\" is not a move");
        assert!(error.to_string().starts_with(&start), "{error}");
    }
}

#[test]
fn an_illegal_move_is_named_with_its_number_and_card() {
    let illegal = check(&deal(Rules::default(), 1), "3a 32 7a 7b").illegal.unwrap();
    assert_eq!(illegal.to_string(), "move 3 (7a, 8C) is illegal: That free cell is taken");
}

#[test]
fn the_dialect_that_got_further_is_reported() {
    let win = win(Variant::FreeCell, 617);
    for dialect in [Dialect::Standard, Dialect::Explicit] {
        let text = write_solution(&win.start, &win.moves(), dialect).unwrap();
        let words: Vec<&str> = text.split_whitespace().take(90).chain(["11"]).collect();
        let replay = check(&win.start, &words.join(" "));
        assert_eq!((replay.dialect, replay.illegal.unwrap().number), (dialect, 91));
    }
}

#[test]
fn moves_after_the_win_are_left_unplayed() {
    let win = win(Variant::FreeCell, 1);
    let replay = check(&win.start, &format!("{} 1h ah", win.text));
    assert!(replay.board.is_won());
    assert_eq!((replay.played, replay.illegal), (win.words().count(), None));
}

#[test]
fn the_standard_dialect_drops_what_autoplay_has_made_needless() {
    let board = position(Rules::default(), "Foundations: H-A / : 3S 2H / : 4D / : 9C / : *");
    let moves = explicit_moves(&board, "3a 12 2b bh");
    assert_eq!(moves[1].count, 2);
    assert_eq!(write_solution(&board, &moves, Dialect::Standard).unwrap(), "3a 12\n");
}

#[test]
fn the_writer_refuses_what_it_cannot_write() {
    let board = position(with_take_back(Rules::default()), "Foundations: H-A / : 2H / : *");
    let under_autoplay = explicit_moves(&board, "2a ub");
    assert_eq!(write_solution(&board, &under_autoplay, Dialect::Standard).unwrap_err().number, 2);
    let illegal = [Move::new(Cell(200), Column(255), 0)];
    assert_eq!(write_solution(&board, &illegal, Dialect::Explicit).unwrap_err().number, 1);
}
