//! Chooses a search from a game's rules. A search gives false verdicts for rules that it does not
//! know, so each is chosen only when every rule is one that it was written for.

use super::general::Family;
use crate::rules::{
    Rules,
    description::{
        BaseRank, Build, Columns, Description, FaceDown, Foundations, Goal, Moves, Reserve, Space,
        Stock, SuitRule,
    },
    limits,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchChoice {
    /// The tuned search for games with free cells. It never takes a card back from a foundation.
    Cells(WhenNoWin),
    General(Family),
    /// No search knows these rules.
    None,
}

/// What follows when the tuned search has tried everything and found no win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WhenNoWin {
    Unwinnable,
    /// Taking a card back may win, and the general search can find out.
    SearchAgain(Family),
    /// Taking a card back may win, and no search can find out.
    Unknown,
}

pub(super) fn choose(rules: Rules) -> SearchChoice {
    // These patterns have no `..`, so a new rule is a compile error until it is considered here.
    let Description {
        decks,
        columns,
        places,
        reserve,
        stock,
        foundations,
        goal,
        version: _,
        title: _,
        also_called: _,
        family: _,
        summary: _,
        suits: _,
        cells: _,
        deal: _,
        options: _,
        scores: _,
    } = rules.description();
    let Columns { build, wrap, moves, space, face_down, count: _ } = columns;
    let Reserve { piles: reserves, cards: cards_in_reserve, fills_spaces } = *reserve;
    let Foundations::Suits { from: BaseRank::Ace, also_down, take_back: _, one_pile_a_suit: _ } =
        *foundations
    else {
        return SearchChoice::None;
    };
    let is_plain = *decks == 1
        && *goal == Goal::AllHome
        && places.count() == 0
        && !wrap
        && cards_in_reserve == 1
        && !fills_spaces;
    if !is_plain {
        return SearchChoice::None;
    }
    let is_open = stock.is_none() && *face_down == FaceDown::Nothing;
    let size = (rules.columns(), rules.cells(), reserves);
    let has_cells_size = limits::ADJUSTABLE_COLUMNS.contains(&rules.columns()) && reserves == 0;
    let has_plain_stock = matches!(stock, Some(Stock::Draw { top_shows: false, .. }))
        && rules.has_endless_stock()
        && matches!(rules.draw(), 1 | 3);
    let (alternate, in_suit) =
        (Build::Down(SuitRule::AlternateColours), Build::Down(SuitRule::SameSuit));
    let style = (*build, *moves, *space, also_down);
    let is_supermove = |wanted| {
        [Space::AnyCard, Space::King]
            .into_iter()
            .any(|it| style == (wanted, Moves::Supermove, it, false))
    };

    if is_open && has_cells_size && is_supermove(in_suit) {
        // Take-back never helps where columns build in suit. The only card that could be built on a
        // card from a foundation is on that foundation too.
        SearchChoice::Cells(WhenNoWin::Unwinnable)
    } else if is_open && has_cells_size && is_supermove(alternate) {
        SearchChoice::Cells(match (rules.take_back(), *space == Space::AnyCard) {
            (false, _) => WhenNoWin::Unwinnable,
            (true, true) => WhenNoWin::SearchAgain(Family::Open),
            (true, false) => WhenNoWin::Unknown,
        })
    } else if is_open
        && size == (9, 0, 7)
        && style == (alternate, Moves::Supermove, Space::AnyCard, false)
    {
        SearchChoice::General(Family::Open)
    } else if is_open
        && size == (13, 0, 0)
        && !rules.take_back()
        && style == (Build::UpOrDown(SuitRule::SameSuit), Moves::OneCard, Space::Nothing, true)
    {
        SearchChoice::General(Family::Bisley)
    } else if has_plain_stock
        && size == (7, 0, 0)
        && rules.take_back()
        && style == (alternate, Moves::Run, Space::King, false)
    {
        SearchChoice::General(Family::Klondike)
    } else {
        SearchChoice::None
    }
}
