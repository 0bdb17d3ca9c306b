//! The passes that the search makes.

/// What a sweep is for, which decides the moves that it forces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Any win that goes along with safe autoplay.
    Win,
    /// Any win at all. Needed only if autoplay may have been what lost the game.
    Prove,
    /// A win with a lower move count than the best so far.
    Shorten,
}
