//! What each feature of a position adds to its estimated distance from a win.

use crate::rules::{
    Rules,
    description::{Foundations, Moves, Space, Stock, SuitRule},
};

/// A *break* is a card that lies on one that it could not be built on, or on a face-down card. A
/// *split* is a card that cannot move with the card under it as part of a run.
#[derive(Clone, Copy)]
pub enum Term {
    // Counted for the cards of each column.
    Card,
    FaceDown,
    /// Each pair of face-down cards in one column.
    FaceDownPair,
    Break,
    /// Each pair of splits in one column.
    SplitPair,
    /// A break that is higher than the card under it.
    BreakOnLower,
    /// A break that can be built on no card at all, such as a king.
    BreakWithoutParent,
    /// A break that lies above a card that it could be built on.
    BreakOverParent,
    BreakOverLower,
    /// A card that lies on a face-down card that it builds on.
    BuiltOnFaceDown,
    /// A card that is built on one of another suit.
    OffSuit,
    OverLower,
    OverLowerInSuit,
    /// Each card, and each split, above a card that the foundations take next.
    OverWanted,
    SplitOverWanted,
    SplitOverFaceDown,
    /// For each split, a sum that grows the lower the cards under it are.
    SplitOverLowCards,
    /// An eighth of the pairs of cards that are in one run.
    RunPairs,

    // Counted for each column that has cards.
    Column,
    /// The ranks by which its bottom card is below the last rank.
    LowBottom,
    /// Its bottom card could not have filled an empty column.
    UnfitBottom,
    /// It has no break.
    Tidy,
    /// No card can be built on its top card.
    ClosedTop,

    // Counted for the position.
    InCell,
    NoFreeCell,
    InReserve,
    InStock,
    InWaste,
    Pass,
    InPlace,
    FirstSpace,
    SecondSpace,
    /// The ranks between the highest foundation and the lowest.
    UnevenFoundations,
    /// Each face that can be built on some column.
    Builder,
    /// Each face that is at the bottom of a column's last run, and can be built on some column.
    MovableRun,
    /// Each move so far.
    Move,
}

pub const TERMS: usize = Term::Move as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i16; TERMS]);

impl Weights {
    #[inline(always)]
    pub fn of(&self, term: Term) -> i32 {
        self.0[term as usize].into()
    }

    /// The weight if the condition holds, and otherwise 0.
    #[inline(always)]
    pub fn when(&self, term: Term, condition: bool) -> i32 {
        self.of(term) * i32::from(condition)
    }

    /// The weights that were fitted to the games whose rules are most like these.
    pub fn for_rules(rules: Rules) -> &'static Self {
        let game = rules.description();
        let in_suit = game.columns.build.suit_rule() == Some(SuitRule::SameSuit);
        match (game.foundations, game.stock) {
            (
                Foundations::Pairs(_) | Foundations::UpOrDown { .. } | Foundations::LowerOfSuit,
                _,
            ) => &DISCARDS,
            // No weights were fitted to a game that builds up.
            _ if game.columns.build.goes_up() => Self::for_plans(rules),
            _ if game.columns.moves == Moves::AnyFaceUpGroup => &GROUPS,
            (Foundations::FinishedRuns, Some(_)) if game.decks == 1 => &SMALL_SPIDER,
            (Foundations::FinishedRuns, Some(_)) => &SPIDER,
            (Foundations::FinishedRuns, None) => &OPEN_SPIDER,
            (_, Some(Stock::DealRow { .. })) => &ROWS,
            (_, Some(Stock::Draw { .. })) if in_suit => &WASTE_IN_SUIT,
            (_, Some(Stock::Draw { .. })) => &WASTE,
            _ if rules.cells() > 0 && game.decks > 1 => &TWO_DECK_CELLS,
            _ if rules.cells() > 0 => &CELLS,
            _ if game.columns.space == Space::AnyCard => &SPACES,
            _ => &FANS,
        }
    }

    /// The weights for comparing plans. Unlike the others, they compare positions that have made
    /// different amounts of progress.
    pub fn for_plans(rules: Rules) -> &'static Self {
        match rules.description().foundations {
            Foundations::Suits { .. } => &PLAN_SUITS,
            Foundations::FinishedRuns => &PLAN_RUNS,
            Foundations::Pairs(_) | Foundations::UpOrDown { .. } | Foundations::LowerOfSuit => {
                &PLAN_DISCARDS
            }
        }
    }
}

pub static CELLS: Weights = Weights(include!("weights/cells.in"));
pub static DISCARDS: Weights = Weights(include!("weights/discards.in"));
pub static PLAN_DISCARDS: Weights = Weights(include!("weights/plan-discards.in"));
pub static PLAN_RUNS: Weights = Weights(include!("weights/plan-runs.in"));
pub static PLAN_SUITS: Weights = Weights(include!("weights/plan-suits.in"));
pub static FANS: Weights = Weights(include!("weights/fans.in"));
pub static GROUPS: Weights = Weights(include!("weights/groups.in"));
pub static OPEN_SPIDER: Weights = Weights(include!("weights/open-spider.in"));
pub static ROWS: Weights = Weights(include!("weights/rows.in"));
pub static SMALL_SPIDER: Weights = Weights(include!("weights/small-spider.in"));
pub static SPACES: Weights = Weights(include!("weights/spaces.in"));
pub static SPIDER: Weights = Weights(include!("weights/spider.in"));
pub static TWO_DECK_CELLS: Weights = Weights(include!("weights/two-deck-cells.in"));
pub static WASTE: Weights = Weights(include!("weights/waste.in"));
pub static WASTE_IN_SUIT: Weights = Weights(include!("weights/waste-in-suit.in"));
