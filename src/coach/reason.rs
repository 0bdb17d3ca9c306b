//! Describes a move in words, and gives the reason for it.

use crate::rules::{Board, Card, Move, PileId};

/// How many moves ahead to look for a reason. A player would not recognise one that is further
/// away.
const HORIZON: usize = 5;

/// Describes a move, for example "the 6 of spades to a free cell".
pub(crate) fn describe(board: &Board, made: Move) -> String {
    let rules = board.rules();
    let place = match (made.from, made.to) {
        (_, other) if rules.is_pair(made) => {
            format!("with the {}", board.top(other).map(Card::name).unwrap_or_default())
        }
        (PileId::Stock, PileId::Column(_)) if rules.turns_stock(made) => {
            return "a deal from the stock".to_owned();
        }
        (_, PileId::Discard) if !rules.turns_stock(made) => "to the discard pile".to_owned(),
        (PileId::Stock, _) if rules.turns_stock(made) => return "a draw".to_owned(),
        (_, PileId::Stock) => return "the waste back to the stock".to_owned(),
        (_, home) if home.is_home() => "home".to_owned(),
        (_, PileId::Cell(_)) => "to a free cell".to_owned(),
        (_, column) => board.top(column).map_or_else(
            || "to an empty column".to_owned(),
            |top| format!("onto the {}", top.name()),
        ),
    };
    format!("the {} {place}", board.moving(made)[0].name())
}

/// One of the moves after the hinted one.
struct Later {
    card: Card,
    onto: Option<Card>,
    made: Move,
}

/// What the first move of a winning line achieves, for example "frees the ace of clubs".
pub(crate) fn reason(board: &Board, line: &[Move]) -> String {
    let Some((&first, rest)) = line.split_first() else { return String::new() };
    let (after, is_draw) = (board.after(first), board.rules().turns_stock(first));
    let mut now = after;
    let play = |&made: &Move| {
        let later = Later { card: now.moving(made)[0], onto: now.top(made.to), made };
        now.carry(made);
        later
    };
    let later: Vec<Later> = rest
        .iter()
        .map(play)
        .filter(|it| !board.rules().turns_stock(it.made))
        .take(HORIZON)
        .collect();
    let named = |words: &str, card: Card| Some(format!("{words} the {}", card.name()));
    if is_draw {
        let wanted = later.first().filter(|it| it.made.from == PileId::Waste);
        return (wanted.and_then(|it| named("leads to", it.card)))
            .unwrap_or("goes on through the stock".into());
    }
    let (uncovered, moved) =
        (after.top(first.from).filter(|_| first.from.is_column()), after.top(first.to));
    let was_under =
        |card| first.from.is_column() && after.find(card).0 == first.from && board.is_face_up(card);
    let gets_a_card = |base: Option<Card>| {
        later.iter().find(|it| {
            it.onto == base && base.is_some() && it.made.to.is_column() && board.is_face_up(it.card)
        })
    };
    let goes_home = later.iter().find(|it| it.made.to.is_home() && was_under(it.card));
    let plain = |holds: bool, words: &str| holds.then(|| words.to_owned());
    let reasons = [
        plain(after.is_won(), "wins the game"),
        plain(uncovered.is_some_and(|card| !board.is_face_up(card)), "turns up a hidden card"),
        goes_home.and_then(|it| {
            named(if Some(it.card) == uncovered { "frees" } else { "digs toward" }, it.card)
        }),
        plain(
            first.from.is_column() && uncovered.is_none() && !first.to.is_home(),
            "empties a column",
        ),
        gets_a_card(moved)
            .or(gets_a_card(uncovered))
            .and_then(|it| named("makes a place for", it.card)),
        later
            .iter()
            .find(|it| was_under(it.card))
            .and_then(|it| named("opens the way to", it.card)),
        plain(first.from.is_cell(), "frees a cell"),
        plain(
            first.to == PileId::Discard || board.rules().is_pair(first),
            "clears the table further",
        ),
        plain(first.to.is_home(), "is no longer needed in play"),
        uncovered.and_then(|card| named("uncovers", card)),
    ];
    reasons.into_iter().flatten().next().unwrap_or_else(|| "brings it into play".to_owned())
}
