//! A hinted move, in the form in which the game plays it.

use crate::rules::{Autoplay, Board, Move};

/// A hinted move, and the autoplay mode to use so that the game stays on the hinted line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub played: Move,
    pub autoplay: Autoplay,
}

impl Advice {
    /// `makes_progress` says whether a position is further along the line than `board`.
    pub(super) fn new(
        board: &Board,
        played: Move,
        wanted: Autoplay,
        makes_progress: impl Fn(&Board) -> bool,
    ) -> Option<Self> {
        let mut after = *board;
        after.play(played).ok()?;
        after.autoplay(Autoplay::Safe);
        let keeps_autoplay = wanted != Autoplay::Off && makes_progress(&after);
        Some(Self { played, autoplay: if keeps_autoplay { Autoplay::Safe } else { Autoplay::Off } })
    }
}
