//! Solutions in the forms that `fc-solve` prints. `reference::tools` tries the real program.

use freecell::{
    notation::{Dialect, Solution, read_board, write_board},
    rules::{Board, Move, Options, PileId, Rules, Variant},
};

use super::rows::COLUMNS;
use crate::{support::deal, wins::win};

const DIVIDER: &str = "\n====================\n\n";

fn sentence(made: Move) -> String {
    let pile = |pile| match pile {
        PileId::Column(index) => format!("stack {index}"),
        PileId::Cell(index) => format!("freecell {index}"),
        _ => "the foundations".to_owned(),
    };
    let is_run = made.from.is_column() && made.to.is_column();
    let cards = if is_run { format!("{} cards", made.count) } else { "a card".to_owned() };
    format!("Move {cards} from {} to {}\n", pile(made.from), pile(made.to))
}

/// A board as `-p` prints it, with spaces for the empty cells.
fn printed(board: &Board) -> String {
    write_board(board).replace(" -", "   ")
}

/// A win of deal 617 as sentences, as boards, and as both. Each form has a part for each move.
fn forms() -> (Board, [Vec<String>; 3]) {
    let win = win(Variant::FreeCell, 617);
    let mut board = win.start;
    let mut forms = [vec![String::new()], vec![printed(&board)], vec![printed(&board)]];
    for made in win.moves() {
        board.play(made).unwrap();
        forms[0].push(sentence(made));
        forms[1].push(printed(&board));
        forms[2].push(format!("{}\n{}", sentence(made), printed(&board)));
    }
    (win.start, forms)
}

fn read(parts: &[String]) -> Result<Solution, String> {
    let text = format!("-=-=-=-=-\n\n{}{DIVIDER}This game is solveable.", parts.join(DIVIDER));
    Solution::read(&text, Rules::default()).map_err(|error| error.to_string())
}

#[test]
fn sentences_and_boards_are_moves_with_no_autoplay() {
    let (start, forms) = forms();
    for parts in forms {
        let replay = read(&parts).unwrap().check(&start);
        assert!(replay.board.is_won());
        assert_eq!((replay.dialect, replay.played), (Dialect::Explicit, parts.len() - 1));
        let short = read(&parts[..parts.len() - 1]).unwrap().check(&start);
        assert_eq!((short.board.cards_home(), short.illegal), (51, None));
        assert!(read(&parts).unwrap().check(&deal(Rules::default(), 1)).illegal.is_some());
    }
}

#[test]
fn a_list_of_boards_is_not_taken_for_one_board() {
    for parts in forms().1 {
        assert!(read_board(&parts.join(DIVIDER), Variant::FreeCell, Options::default()).is_err());
    }
}

#[test]
fn a_board_that_no_move_leads_to_is_named() {
    let (_, [_, mut boards, _]) = forms();
    boards.remove(1);
    let error = read(&boards).unwrap_err();
    assert!(error.starts_with("line 16, move 1: no single move leads to"), "{error}");
    assert!(error.contains("fc-solve -m -snx"), "{error}");
}

#[test]
fn one_board_is_no_solution_and_hides_no_moves() {
    let error = |text: &str| Solution::read(text, Rules::default()).unwrap_err().to_string();
    assert!(error(COLUMNS).starts_with("line 1, move 1: this is a board, not a list of moves"));
    assert!(error(&format!("3a\n{COLUMNS}32 7b")).contains("line 12: \"32\" is not a card"));
}

#[test]
fn moves_that_look_like_foundations_start_no_board() {
    assert_eq!(Solution::read("2h c-1 d-2 c-3 d-4", Rules::default()).unwrap().len(), 5);
}

#[test]
fn a_sentence_that_is_no_move_is_shown_one_that_is() {
    let sentences =
        ["Move it", "Move a card from stack 99 to stack 1", "Move 0 cards from stack 0 to stack 1"];
    for text in sentences {
        let error = Solution::read(text, Rules::default()).unwrap_err().to_string();
        assert!(error.contains("\"Move a card from stack 3 to freecell 0\""), "{error}");
    }
}
