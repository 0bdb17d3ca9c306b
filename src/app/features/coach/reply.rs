//! What the player can ask the coach, and the coach's replies.

use crate::{
    app::play::game::Suggestion,
    coach::{Advice, Winnability},
    language::Words,
    rules::Move,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachCommand {
    /// Shows a move, or plays the one that is shown.
    Hint,
    /// Starts playing the solution, or pauses or resumes it.
    ShowMe,
    Rewind,
    Dismiss,
}

/// What the coach is saying about the position on the table.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Hint {
        advice: Advice,
        words: Words,
        show: Option<ShowMeState>,
        basis: Basis,
    },
    /// The move that lost the game, or the first that may have.
    Mistake {
        played: Move,
        words: Words,
    },
    /// There is no move to give.
    Nothing(Winnability),
    /// No move turns up a card or improves the position, as far as the player can see.
    Stuck,
}

/// How sure a hint is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The move begins a line that wins.
    Proof,
    /// No win is known, and the move only looks the most promising.
    Guess,
    /// The move looks the most promising from the cards that the player has seen.
    Fair,
}

/// The state of Show me, which plays one hint after another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShowMeState {
    /// Show me is playing, and the current move has been shown for this many seconds.
    Playing(f32),
    Paused,
}

impl Reply {
    /// The move for the table's arrow to show.
    pub fn suggestion(&self) -> Suggestion {
        match *self {
            Self::Hint { advice, .. } => Suggestion::Hint(advice),
            Self::Mistake { played, .. } => Suggestion::Mistake(played),
            Self::Nothing(_) | Self::Stuck => Suggestion::None,
        }
    }

    /// Whether it is a guess that a proof may still replace.
    pub fn is_guess(&self) -> bool {
        matches!(self, Self::Hint { basis: Basis::Guess, .. })
    }

    pub fn show(&self) -> Option<ShowMeState> {
        if let Self::Hint { show, .. } = *self { show } else { None }
    }

    /// Whether it is playing, if the solution is being shown.
    pub fn is_playing(&self) -> Option<bool> {
        self.show().map(|show| show != ShowMeState::Paused)
    }
}
