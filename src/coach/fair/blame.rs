//! Whether a move that lost a game was a mistake, or only bad luck.

use super::{Sight, fair_line};
use crate::{
    coach::{Analyst, Effort},
    rules::Move,
};

const SAMPLES: usize = 32;
const EFFORT: Effort = Effort { shortening_nodes: 0, limit: 40_000, ..Effort::DESKTOP };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blame {
    /// The cards that the player had seen showed that this other move was safer.
    Mistake(Move),
    BadLuck,
}

/// Compares a move with the fair hint, on arrangements that the unseen cards could have had.
pub(crate) async fn blame(sight: Sight, played: Move) -> Blame {
    let hinted = fair_line(&sight).await;
    let Some(&better) = hinted.first().filter(|&&first| first != played) else {
        return Blame::BadLuck;
    };
    let (mut analyst, mut worse, mut safer) = (Analyst::new(EFFORT), 0_u32, 0);
    for sample in sight.samples().take(SAMPLES) {
        let played_loses = analyst.wins(sample.after(played), || true).await == Some(false);
        let hint_loses = analyst.wins(sample.after(better), || true).await == Some(false);
        worse += u32::from(played_loses && !hint_loses);
        safer += u32::from(hint_loses && !played_loses);
    }
    // The difference must be twice what chance would usually give for two equally good moves.
    let is_clear = worse > safer && (worse - safer).pow(2) >= 4 * (worse + safer);
    if is_clear { Blame::Mistake(better) } else { Blame::BadLuck }
}
