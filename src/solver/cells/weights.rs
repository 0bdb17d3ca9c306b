//! The terms of the score, and their fitted weights. `scripts/fit-solver` writes `weights/`.

/// Something that a score counts. Lower scores are tried first.
///
/// The terms are in groups, and the first of each group says what the group is counted for. Their
/// order is the order of the numbers in the files of weights.
#[derive(Clone, Copy)]
pub enum Term {
    // Counted for each run that lies on buried cards, which is called a break.
    Break,
    /// The run's lead lies above a lower card.
    BreakBlocks,
    /// How many ranks the lead is above the lowest card beneath it.
    BreakGap,
    BreakBlocksSuit,
    /// Each card beneath the lead that is lower than it.
    BreakInversions,
    /// Each card beneath the lead that the lead could be built on.
    BreakHidesBase,
    /// Each card beneath the lead that could be built on it.
    BreakHidesChild,
    BreakRank,
    BreakKing,
    /// Each further run beneath the lead.
    BreakDepth,
    /// The sum of how far below the king the cards beneath the lead are.
    BreakLoad,
    /// How far below the king the lowest card beneath the lead is.
    BreakLowest,

    // Counted for each card of such a run other than its lead. The next terms match those of a
    // break.
    Child,
    ChildBlocks,
    ChildBlocksSuit,
    ChildDepth,
    ChildLoad,
    ChildLowest,

    // Counted for each run that lies directly on the table.
    TableRun,
    /// How far its lead is below the king.
    TableRunLowness,
    TableRunKing,
    /// Each card of the run other than its lead.
    TableRunChild,

    // Counted for the whole position: each card that is not home.
    CardLeft,
    /// How many cards the lowest foundation still needs.
    LowestFoundation,
    /// The difference between the numbers of black and red cards at home.
    ColourGap,
    CellRank,
    CellKing,
    /// Each card that covers one that a foundation takes next. Which of these four terms applies
    /// depends on how far that foundation is ahead of the lowest.
    DigLevel,
    DigOneAhead,
    DigTwoAhead,
    DigFarAhead,
    /// There is at least one empty cell. The next terms count further ones.
    Cell1,
    Cell2,
    Cell3,
    CellMore,
    /// There is at least one empty column. The next terms count further ones.
    Space1,
    Space2,
    SpaceMore,
    /// Each empty cell while a column is empty.
    CellWithSpace,
    NoRoom,
    /// Each position already reached with the same cards buried and at home.
    Stale,

    // Counted for the step, by its kind: it sends a card home.
    Home,
    HomeFromCell,
    /// The ranks by which the card is ahead of the lowest foundation.
    HomeAhead,
    /// The next card of the suit can go home after it.
    HomeChain,
    Park,
    /// The card goes to a cell, though it could have been built on a column.
    ParkNeedlessly,
    Build,
    BuildFromCell,
    /// The card is built on one that could have gone home.
    BuildOnWanted,
    Fill,
    FillFromCell,
    /// A card in a cell can be built on the moved cards.
    LandsForCell,
    /// A lead on buried cards can be built on the moved cards.
    LandsForLead,
    /// The step splits a run.
    Splits,
    /// The step takes cards from the same column as the step before.
    SameColumn,

    // Counted for the card that the step uncovers: it goes home by itself.
    ShowsForced,
    ShowsWanted,
    /// The uncovered card's run can be built on another column.
    ShowsMovable,
    ShowsForCell,
    ShowsForLead,
}

pub const TERMS: usize = Term::ShowsForLead as usize + 1;

/// A weight for each [`Term`], between minus and plus [`Weights::LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i16; TERMS]);

impl Weights {
    pub const LIMIT: i16 = 600;

    #[inline(always)]
    pub fn of(&self, term: Term) -> i32 {
        self.0[term as usize].into()
    }

    /// The weight if the condition holds, and otherwise 0.
    #[inline(always)]
    pub fn when(&self, term: Term, condition: bool) -> i32 {
        self.of(term) * i32::from(condition)
    }
}

pub static FREECELL: Weights = Weights(include!("weights/freecell.in"));
pub static FREECELL_SECOND: Weights = Weights(include!("weights/freecell-second.in"));
pub static FREECELL_TIGHT: Weights = Weights(include!("weights/freecell-tight.in"));
pub static FREECELL_SHORT: Weights = Weights(include!("weights/freecell-short.in"));
pub static BAKERS_GAME: Weights = Weights(include!("weights/bakers-game.in"));
pub static KINGS_ONLY: Weights = Weights(include!("weights/kings-only.in"));
pub static IN_SUIT_SHORT: Weights = Weights(include!("weights/in-suit-short.in"));
