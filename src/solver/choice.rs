//! Chooses a search from a game's rules. A tuned search gives false verdicts for rules that it does
//! not know, so it is chosen only when every rule is one that it was written for. All other games
//! get the general search.

use super::{
    Goal as SolverGoal,
    clearing::{self, Golf, Pyramid},
    general::{self, Pass},
    klondike::{self, Family},
    search::Resumable,
};
use crate::rules::{
    Board, Rules,
    description::{
        BaseRank, Build, Columns, Description, FaceDown, Foundations, Goal, Moves, Reserve, Space,
        Stock, SuitRule,
    },
    limits,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchChoice {
    /// The search for games with free cells. It never takes a card back from a foundation, so where
    /// that could win, another search follows if it finds nothing.
    Cells {
        fallback: Option<SearchKind>,
    },
    Other(SearchKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchKind {
    Klondike(Family),
    Golf,
    Pyramid,
    /// The general search, which starts with this pass.
    General(Pass),
}

impl SearchKind {
    pub fn start(self, board: &Board, goal: SolverGoal, memory: usize) -> Box<dyn Resumable> {
        match self {
            Self::Klondike(family) => Box::new(klondike::Search::new(board, family, goal, memory)),
            Self::Golf => Box::new(clearing::Search::<Golf>::new(board, goal, memory)),
            Self::Pyramid => Box::new(clearing::Search::<Pyramid>::new(board, goal, memory)),
            Self::General(pass) => Box::new(general::Search::new(board, pass, goal, memory)),
        }
    }
}

const GENERAL: SearchChoice = SearchChoice::Other(SearchKind::General(Pass::Quick));

pub(super) fn choose(rules: Rules) -> SearchChoice {
    // These patterns have no `..`, so a new rule is a compile error until it is considered here.
    let Description {
        translations: _,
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
    let only_clears = *decks == 1
        && (rules.cells(), reserves) == (0, 0)
        && (rules.columns() == 0 || (*build, *space) == (Build::Never, Space::Nothing));
    let also_down = match (*foundations, *stock) {
        (
            Foundations::Suits { from: BaseRank::Ace, also_down, take_back: _, one_pile_a_suit: _ },
            _,
        ) => also_down,
        (Foundations::UpOrDown { wrap: _ }, None | Some(Stock::DrawToFoundation))
            if only_clears && (stock.is_none() || *goal == Goal::ClearTable) =>
        {
            return SearchChoice::Other(SearchKind::Golf);
        }
        (Foundations::Pairs(_), None | Some(Stock::Draw { .. }))
            if only_clears && rules.draw() <= 1 =>
        {
            return SearchChoice::Other(SearchKind::Pyramid);
        }
        _ => return GENERAL,
    };
    let is_plain = *decks == 1
        && *goal == Goal::AllHome
        && places.count() == 0
        && !wrap
        && cards_in_reserve == 1
        && !fills_spaces;
    if !is_plain {
        return GENERAL;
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
        SearchChoice::Cells { fallback: None }
    } else if is_open && has_cells_size && is_supermove(alternate) {
        let fallback = match space {
            Space::AnyCard => SearchKind::Klondike(Family::Open),
            Space::King | Space::LastRank | Space::Nothing => SearchKind::General(Pass::Complete),
        };
        SearchChoice::Cells { fallback: rules.take_back().then_some(fallback) }
    } else if is_open
        && size == (9, 0, 7)
        && style == (alternate, Moves::Supermove, Space::AnyCard, false)
    {
        SearchChoice::Other(SearchKind::Klondike(Family::Open))
    } else if is_open
        && size == (13, 0, 0)
        && !rules.take_back()
        && style == (Build::UpOrDown(SuitRule::SameSuit), Moves::OneCard, Space::Nothing, true)
    {
        SearchChoice::Other(SearchKind::Klondike(Family::Bisley))
    } else if has_plain_stock
        && size == (7, 0, 0)
        && rules.take_back()
        && style == (alternate, Moves::Run, Space::King, false)
    {
        SearchChoice::Other(SearchKind::Klondike(Family::Klondike))
    } else {
        GENERAL
    }
}
