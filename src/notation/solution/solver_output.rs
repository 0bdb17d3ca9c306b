//! What `fc-solve` prints: remarks, moves as sentences, and the position after each move.

use crate::{
    notation::{
        text::{Line, words},
        token::Token,
    },
    rules::{Board, Card, Move, PileId, Suit, limits},
};

/// The start of the line that comes before every solution.
pub(super) const BANNER: &str = "-=-=-";

/// The beginnings of the lines that `fc-solve` prints before and after its moves.
const REMARKS: &[&str] = &[
    BANNER,
    "=====",
    "This game is solveable",
    "I could not solve this game",
    "Iterations count exceeded",
    "Total number of states checked",
    "This scan generated",
    "Reading the board from the standard input",
    "Please refer to the documentation",
    // The address of its manual. The rest of that line starts with `//`, so it is removed as a
    // comment.
    "http:",
    "To cancel this message",
];

pub(super) fn is_remark(line: &Line) -> bool {
    REMARKS.iter().any(|start| strip_start(line, start).is_some())
}

/// The rest of a line such as `Move: 4h`.
pub(super) fn labelled_move(line: &Line) -> Option<&str> {
    strip_start(line, "Move:")
}

pub(super) fn is_sentence(line: &Line) -> bool {
    strip_start(line, "Move ").is_some()
}

fn strip_start<'a>(line: &'a Line, start: &str) -> Option<&'a str> {
    let (found, rest) = line.text.split_at_checked(start.len())?;
    found.eq_ignore_ascii_case(start).then_some(rest)
}

/// Reads `Move a card from stack 3 to the foundations` or `Move 2 cards from stack 0 to stack 5`.
pub(super) fn read_sentence(line: &Line) -> Option<Move> {
    let text = line.text.to_lowercase();
    let words: Vec<&str> = words(text.trim_end_matches('.')).collect();
    if let [
        "move",
        "the",
        "sequence",
        "on",
        "top",
        "of",
        from,
        number,
        "to",
        "the",
        "foundations",
    ] = words[..]
    {
        return Some(Move::new(read_pile(from, number)?, PileId::Foundation(Suit::Hearts), 13));
    }
    let ["move", count, "card" | "cards", "from", from, from_number, "to", to, to_number] =
        words[..]
    else {
        return None;
    };
    let count = if count == "a" { 1 } else { count.parse().ok()? };
    let count = Some(count).filter(|count| (1..=13).contains(count))?;
    Some(Move::new(read_pile(from, from_number)?, read_pile(to, to_number)?, count))
}

/// Reads a pile as the sentences name it. They number piles from 0.
fn read_pile(kind: &str, number: &str) -> Option<PileId> {
    let index = |most: u8| number.parse().ok().filter(|&index| index < most);
    match (kind, number) {
        ("the", "foundations") => Some(PileId::Foundation(Suit::Hearts)),
        ("stack", _) => index(*limits::ADJUSTABLE_COLUMNS.end()).map(PileId::Column),
        ("freecell", _) => index(*limits::CELLS.end()).map(PileId::Cell),
        _ => None,
    }
}

/// The one move that turns a position into the next, whether or not the rules allow it.
///
/// A board may not show which cell a card is in, so the token names the card and not its cell.
pub(super) fn move_between(before: &Board, after: &Board) -> Option<(Move, Token)> {
    let has_moved = |&card: &Card| {
        let (old, new) = (before.find(card), after.find(card));
        old != new && !(old.0.is_cell() && new.0.is_cell())
    };
    let mut moved: Vec<Card> = before.rules().deck().filter(has_moved).collect();
    moved.sort_by_key(|&card| before.find(card));
    let card = *moved.first()?;
    let (from, to) = (before.find(card).0, after.find(card).0);
    let is_one_move = before.pile(from).ends_with(&moved) && after.pile(to).ends_with(&moved);
    is_one_move.then_some((Move::new(from, to, moved.len()), Token::Card { card, to }))
}
