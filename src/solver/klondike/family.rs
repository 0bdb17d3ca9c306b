//! The kinds of game that the Klondike search knows.

/// The three ways in which the games here move cards between columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Runs move as a unit, and only kings fill spaces.
    Klondike,
    /// One card at a time, either way in suit, and nothing fills a space.
    Bisley,
    /// King Albert and FreeCell: supermoves, and any card fills a space.
    Open,
}

impl Family {
    /// Whether each suit has a second foundation, which builds down from the king.
    pub fn has_king_foundations(self) -> bool {
        match self {
            Self::Bisley => true,
            Self::Klondike | Self::Open => false,
        }
    }

    /// Whether a run of any length can move from its parent to that card's twin at any time.
    pub fn runs_cross_freely(self) -> bool {
        match self {
            Self::Klondike => true,
            Self::Bisley | Self::Open => false,
        }
    }
}
