//! Reasons for moves between columns, cells and foundations.

use super::played::{Played, soon};
use crate::{
    language::{Words, say},
    rules::{
        Board, Card, PileId, Refusal, Suit,
        description::{Foundations, Moves, Space, Stock},
    },
};

pub(super) fn reason(first: &Played, later: &[Played]) -> Words {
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
    let moved = first.card();
    let has_use_for_spaces = before.rules().description().columns.space != Space::Nothing;
    let reasons = [
        finished_run(first).map(say::reason_finishes_run),
        turned_up(first),
        filled_for_deal(first, later),
        (soon(later).find(|it| it.made.to.is_home() && was_under(it.card()))).map(|it| {
            match it.card() {
                card if Some(card) == uncovered => say::reason_frees(card),
                card => say::reason_digs(card),
            }
        }),
        (first.empties_column() && has_use_for_spaces && !made.to.is_home())
            .then_some(say::reason_empties_column()),
        (made.to.is_home() && !before.is_needed(moved)).then(|| say::reason_not_needed(moved)),
        run_in_suit(first),
        (gets_a_card(after.top(made.to)).or(gets_a_card(uncovered))).map(|it| match purpose(it) {
            Purpose::FinishRun => say::reason_makes_place_to_finish(it.card()),
            Purpose::TurnUp => say::reason_makes_place_to_turn_up(it.card()),
            Purpose::Other => say::reason_makes_place(it.card()),
        }),
        (soon(later).find(|it| was_under(it.card()))).map(|it| match purpose(it) {
            Purpose::FinishRun => say::reason_opens_way_to_finish(it.card()),
            Purpose::TurnUp => say::reason_opens_way_to_turn_up(it.card()),
            Purpose::Other => say::reason_opens_way(it.card()),
        }),
        made.from.is_cell().then_some(say::reason_frees_cell()),
        matches!(made.from, PileId::Reserve(_)).then_some(say::reason_out_of_reserve()),
        made.to.is_home().then(|| going_home(first)),
        uncovered.filter(|&card| before.is_face_up(card)).map(say::reason_uncovers),
        made.from.is_home().then(|| say::reason_brings_back(moved)),
        from_waste(first),
    ];
    reasons.into_iter().flatten().next().unwrap_or_else(|| say::reason_into_play(moved))
}

/// What a later move achieves.
enum Purpose {
    FinishRun,
    TurnUp,
    Other,
}

fn purpose(later: &Played) -> Purpose {
    match later {
        _ if finished_run(later).is_some() => Purpose::FinishRun,
        _ if later.turned_up().next().is_some() => Purpose::TurnUp,
        _ => Purpose::Other,
    }
}

/// The suit of the run that leaves after a move.
fn finished_run(Played { before, after, .. }: &Played) -> Option<Suit> {
    let runs = after.rules().piles().filter(|pile| matches!(pile, PileId::FinishedRun(_)));
    let mut new = runs.filter(|&run| before.top(run).is_none()).filter_map(|run| after.top(run));
    new.next().map(Card::suit)
}

fn turned_up(played: &Played) -> Option<Words> {
    let (pile, _) = played.turned_up().next()?;
    let board = &played.before;
    let columns = board.rules().piles().filter(|&other| other.is_column() && other != pile);
    let most_elsewhere = columns.map(|other| board.hidden_in(other)).max().unwrap_or(0);
    let words = match board.hidden_in(pile) {
        _ if !played.made.from.is_tableau() || !pile.is_tableau() => say::reason_turns_up_reserve(),
        _ if pile != played.made.from && !pile.is_column() => say::reason_turns_up(1),
        1 if most_elsewhere == 0 => say::reason_turns_up_last(),
        1 => say::reason_turns_up_last_of_column(),
        hidden if hidden > most_elsewhere && is_longest(board, pile) => {
            say::reason_turns_up_in_longest()
        }
        hidden if hidden >= most_elsewhere => say::reason_turns_up_where_most(),
        _ => say::reason_turns_up(1),
    };
    Some(words)
}

fn is_longest(board: &Board, column: PileId) -> bool {
    let mut columns = board.rules().piles().filter(|pile| pile.is_column());
    columns.all(|other| board.pile(other).len() <= board.pile(column).len())
}

/// The reason for filling an empty column just before the stock deals.
fn filled_for_deal(first: &Played, later: &[Played]) -> Option<Words> {
    let is_refused = matches!(first.before.try_stock(), Err(Refusal::ColumnIsEmpty(_)));
    let fills = |it: &Played| it.onto().is_none() && !it.empties_column();
    let deals_next = later.iter().find(|it| !fills(it) || it.turns_stock())?.turns_stock();
    (is_refused && fills(first) && deals_next).then_some(say::reason_fills_for_deal())
}

/// The reason for building in suit, where only cards of one suit move or leave together.
fn run_in_suit(played: &Played) -> Option<Words> {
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
        length if played.after.rules().suits() == 1 => say::reason_makes_run(length),
        length => say::reason_makes_run_of_suit(length, suit),
    })
}

fn going_home(played: &Played) -> Words {
    let board = &played.before;
    match board.rules().description().stock {
        Some(Stock::DealRow { .. }) if board.top(PileId::Stock).is_some() => {
            say::reason_home_before_deal(played.card())
        }
        _ => say::reason_lets_next_go_home(),
    }
}

fn from_waste(played: &Played) -> Option<Words> {
    let rules = played.before.rules();
    let words = match played.made.from {
        PileId::Waste if !rules.has_endless_stock() => say::reason_saves_from_waste(played.card()),
        PileId::Waste if rules.draw() > 1 => say::reason_changes_next_pass(),
        _ => return None,
    };
    Some(words)
}
