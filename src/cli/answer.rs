//! The answer that a command gives as its exit status.

/// The result of a command whose input was valid. Its number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Yes = 0,
    No = 1,
    Undecided = 3,
}
