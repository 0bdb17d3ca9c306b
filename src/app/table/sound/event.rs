//! The things that have a sound.

use bevy::prelude::*;

use crate::{app::table::reward::Reward, rules::Rank};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// The cards are gathered for a deal.
    Shuffle,
    /// One card of many lands, as in a deal or in a row from the stock.
    Flick,
    PickUp,
    Drop,
    /// A card turns over.
    Turn,
    /// The waste goes back to the stock.
    Pack,
    /// A pair leaves the table.
    Pair,
    Home(Rank),
    Reward(Reward),
    Refusal,
    Win,
}

impl Sound {
    /// The highest step of the scale, which is the king's.
    const TOP_STEP: u8 = 12;

    /// How many times higher than the ace's note this sound is. Each rank, and each card of a streak,
    /// is one step higher in the major scale.
    pub fn pitch(self) -> f32 {
        let step = match self {
            Self::Home(rank) => rank.number() - 1,
            Self::Reward(Reward::Streak(length)) => length.saturating_sub(2).min(Self::TOP_STEP),
            Self::Reward(Reward::Suit | Reward::Run) => 7,
            _ => 0,
        };
        let semitones = [0, 2, 4, 5, 7, 9, 11][usize::from(step % 7)] + 12 * (step / 7);
        ops::exp2(f32::from(semitones) / 12.0)
    }
}
