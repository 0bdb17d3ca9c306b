//! The passes that the search makes.

/// What a sweep is for, which decides the moves that it forces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Look for any win that agrees with safe autoplay.
    Win,
    /// Look for any win at all. This is needed only if autoplay may have lost the game.
    Prove,
    /// Look for a win with a lower move count than the best so far.
    Shorten,
}
