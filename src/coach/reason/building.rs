//! Reasons for moves between columns, cells and foundations.

use super::played::{Played, named, soon};
use crate::rules::{
    Board, Card, PileId, Refusal,
    description::{Foundations, Moves, Space, Stock},
};

pub(super) fn reason(first: &Played, later: &[Played]) -> String {
    let Played { before, made, after } = first;
    let uncovered = after.top(made.from).filter(|_| made.from.is_column());
    let was_under =
        |card| made.from.is_column() && after.find(card).0 == made.from && before.is_face_up(card);
    let gets_a_card = |base: Option<Card>| {
        soon(later).find(|it| {
            base.is_some()
                && it.onto() == base
                && it.made.to.is_column()
                && before.is_face_up(it.card())
        })
    };
    let plain = |holds: bool, words: &str| holds.then(|| words.to_owned());
    let has_use_for_spaces = before.rules().description().columns.space != Space::Nothing;
    let reasons = [
        finished_run(first).map(|suit| format!("finishes a run of {suit}")),
        turned_up(first),
        filled_for_deal(first, later),
        (soon(later).find(|it| it.made.to.is_home() && was_under(it.card()))).map(|it| {
            named(if Some(it.card()) == uncovered { "frees" } else { "digs toward" }, it.card())
        }),
        plain(
            first.empties_column() && has_use_for_spaces && !made.to.is_home(),
            "empties a column",
        ),
        plain(made.to.is_home() && !before.is_needed(first.card()), "is no longer needed in play"),
        run_in_suit(first),
        (gets_a_card(after.top(made.to)).or(gets_a_card(uncovered)))
            .map(|it| named("makes a place for", it.card()) + purpose(it)),
        (soon(later).find(|it| was_under(it.card())))
            .map(|it| named("opens the way to", it.card()) + purpose(it)),
        plain(made.from.is_cell(), "frees a cell"),
        plain(matches!(made.from, PileId::Reserve(_)), "gets a card out of the reserve"),
        made.to.is_home().then(|| going_home(first)),
        uncovered.filter(|&card| before.is_face_up(card)).map(|card| named("uncovers", card)),
        plain(made.from.is_home(), "brings it back to build on"),
        from_waste(first),
    ];
    reasons.into_iter().flatten().next().unwrap_or_else(|| "brings it into play".to_owned())
}

/// What a later move achieves, as the end of a sentence that names its card.
fn purpose(later: &Played) -> &'static str {
    match later {
        _ if finished_run(later).is_some() => ", to finish a run",
        _ if later.turned_up().next().is_some() => ", which lies on a hidden card",
        _ => "",
    }
}

/// The suit of the run that leaves after a move.
fn finished_run(Played { before, after, .. }: &Played) -> Option<&'static str> {
    let runs = after.rules().piles().filter(|pile| matches!(pile, PileId::FinishedRun(_)));
    let mut new = runs.filter(|&run| before.top(run).is_none()).filter_map(|run| after.top(run));
    new.next().map(|card| card.suit().name())
}

fn turned_up(played: &Played) -> Option<String> {
    let (pile, _) = played.turned_up().next()?;
    let board = &played.before;
    let columns = board.rules().piles().filter(|&other| other.is_column() && other != pile);
    let most_elsewhere = columns.map(|other| board.hidden_in(other)).max().unwrap_or(0);
    let words = match board.hidden_in(pile) {
        _ if !played.made.from.is_tableau() || !pile.is_tableau() => {
            "turns up the next card of the reserve"
        }
        _ if pile != played.made.from && !pile.is_column() => "turns up a hidden card",
        1 if most_elsewhere == 0 => "turns up the last hidden card",
        1 => "turns up the last hidden card of its column",
        hidden if hidden > most_elsewhere && is_longest(board, pile) => {
            "turns up a card in the longest column"
        }
        hidden if hidden >= most_elsewhere => "turns up a card where the most are hidden",
        _ => "turns up a hidden card",
    };
    Some(words.to_owned())
}

fn is_longest(board: &Board, column: PileId) -> bool {
    let mut columns = board.rules().piles().filter(|pile| pile.is_column());
    columns.all(|other| board.pile(other).len() <= board.pile(column).len())
}

/// The reason for filling an empty column just before the stock deals.
fn filled_for_deal(first: &Played, later: &[Played]) -> Option<String> {
    let is_refused = matches!(first.before.try_stock(), Err(Refusal::ColumnIsEmpty(_)));
    let fills = |it: &Played| it.onto().is_none() && !it.empties_column();
    let deals_next = later.iter().find(|it| !fills(it) || it.turns_stock())?.turns_stock();
    (is_refused && fills(first) && deals_next).then(|| {
        "fills the empty column, because the stock will not deal while one is empty".to_owned()
    })
}

/// The reason for building in suit, where only cards of one suit move or leave together.
fn run_in_suit(played: &Played) -> Option<String> {
    let game = played.before.rules().description();
    let prefers_suits =
        game.columns.moves == Moves::SameSuitRun || game.foundations == Foundations::FinishedRuns;
    let suit = played
        .onto()
        .map(Card::suit)
        .filter(|&suit| prefers_suits && suit == played.card().suit())?;
    let column = played.after.pile(played.made.to);
    let joint =
        column.len().checked_sub(played.made.count).filter(|_| played.made.to.is_column())?;
    let is_joined = |pair: &&[Card]| {
        played.after.is_face_up(pair[0])
            && pair[0].suit() == pair[1].suit()
            && played.after.rules().builds(pair[1], pair[0])
    };
    let below = column[..joint].windows(2).rev().take_while(is_joined).count();
    let above = column[joint..].windows(2).take_while(is_joined).count();
    Some(match below + above + 2 {
        length if played.after.rules().suits() == 1 => format!("makes a run of {length} cards"),
        length => format!("makes a run of {length} {}, which can move together", suit.name()),
    })
}

fn going_home(played: &Played) -> String {
    let board = &played.before;
    let words = match board.rules().description().stock {
        Some(Stock::DealRow { .. }) if board.top(PileId::Stock).is_some() => {
            "goes home before the next deal can cover it"
        }
        _ => "lets the next card of its suit go home",
    };
    words.to_owned()
}

fn from_waste(played: &Played) -> Option<String> {
    let rules = played.before.rules();
    let words = match played.made.from {
        PileId::Waste if !rules.has_endless_stock() => "saves it from being buried in the waste",
        PileId::Waste if rules.draw() > 1 => {
            "changes which cards the next pass through the stock shows"
        }
        _ => return None,
    };
    Some(words.to_owned())
}
