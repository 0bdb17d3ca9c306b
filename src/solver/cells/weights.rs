//! The terms of the score, and their fitted weights. `scripts/fit-solver` writes `weights/`.

/// Something that a score counts. Lower scores are tried first.
#[derive(Clone, Copy)]
pub enum Term {
    // For each run that lies on buried cards.
    Break,
    /// Its lead is above a lower card.
    BreakBlocks,
    /// By how many ranks.
    BreakGap,
    BreakBlocksSuit,
    /// Each card beneath that is lower than the lead.
    BreakInversions,
    /// Each card beneath that the lead could build on.
    BreakHidesBase,
    /// Each card beneath that could build on the lead.
    BreakHidesRider,
    BreakRank,
    BreakKing,
    /// Each run beneath.
    BreakDepth,
    /// How low the cards beneath are, in all.
    BreakLoad,
    /// How low the lowest card beneath is.
    BreakLowest,

    // For each other card of such a run, as above.
    Rider,
    RiderBlocks,
    RiderBlocksSuit,
    RiderDepth,
    RiderLoad,
    RiderLowest,

    // For each run that lies on the table.
    Footing,
    /// How far its lead is below the king.
    FootingLowness,
    FootingKing,
    /// Each other card.
    FootingRider,

    // For the position.
    CardLeft,
    /// How far the lowest foundation has to go.
    Laggard,
    /// The ranks between the two colours' foundations.
    ColourGap,
    CellRank,
    CellKing,
    /// Each card on one that a foundation takes next, by how far that foundation is ahead.
    DigLevel,
    DigOneAhead,
    DigTwoAhead,
    DigFarAhead,
    /// The first empty cell, and so on.
    Cell1,
    Cell2,
    Cell3,
    CellMore,
    /// The first empty column, and so on.
    Space1,
    Space2,
    SpaceMore,
    /// Each empty cell while a column is empty.
    CellWithSpace,
    NoRoom,
    /// Each position already reached with the same cards buried and at home.
    Stale,

    // For the step, by its kind.
    Home,
    HomeFromCell,
    /// The ranks by which the card is ahead of the lowest foundation.
    HomeAhead,
    /// The next card of the suit can follow.
    HomeChain,
    Park,
    /// The card could have been built on a column.
    ParkNeedlessly,
    Build,
    BuildFromCell,
    /// The base could have gone home.
    BuildOnWanted,
    Fill,
    FillFromCell,
    /// A card in a cell builds on the moved cards.
    LandsForCell,
    /// A lead on buried cards does.
    LandsForLead,
    /// The step splits a run.
    Splits,
    /// It takes from the same column as the step before.
    Persists,

    // For the card that the step uncovers.
    ShowsForced,
    ShowsWanted,
    /// Its run can be built on another column.
    ShowsMovable,
    ShowsForCell,
    ShowsForLead,
}

pub const TERMS: usize = Term::ShowsForLead as usize + 1;

/// A weight for each [`Term`], of no more than [`Weights::LIMIT`] either way.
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
