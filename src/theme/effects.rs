//! How a theme moves and sounds. Lengths are in card widths, and times in seconds.

use std::{collections::HashMap, sync::Arc};

use serde::Deserialize;

use super::{Rgba, format::Count};

/// The parts of a theme that only a game in a window uses.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Effects {
    pub motion: Motion,
    pub cascade: Cascade,
    pub font: Option<Arc<[u8]>>,
    pub sounds: HashMap<SoundKind, Arc<[u8]>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shadow {
    /// The shadow's colour. Its alpha is the opacity of a resting card's shadow.
    pub colour: Rgba,
    /// How far it fades beyond the card: from 0 to 0.14.
    pub blur: f32,
    /// How far it falls below a resting card.
    pub drop: f32,
}

/// Durations at the normal speed. Only `stagger` and the two `between_` fields can be zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Motion {
    pub easing: Easing,
    pub shortest_flight: f32,
    /// This is never less than `shortest_flight`.
    pub longest_flight: f32,
    pub settle: f32,
    pub flip: f32,
    pub shake: f32,
    pub stagger: f32,
    pub gather: f32,
    pub between_dealt_cards: f32,
    pub between_home_moves: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum Easing {
    Smooth,
    Snappy,
    Linear,
    Overshoot,
    Steps(Count<2, 60>),
}

#[cfg(any(test, feature = "app"))]
impl Easing {
    /// The share of the distance covered at `time`, which runs from 0 to 1. `Overshoot` goes above
    /// 1 before the end.
    pub(crate) fn done(self, time: f32, was_moving: bool) -> f32 {
        let left = 1.0 - time;
        match self {
            // Only a resting card starts slowly, so that a moving card does not stop and start
            // again.
            Self::Smooth if !was_moving => 1.0 - left.powi(3) * (1.0 + 3.0 * time),
            Self::Smooth | Self::Snappy => 1.0 - left.powi(3),
            Self::Linear => time,
            Self::Overshoot => 1.0 - left.powi(3) * 2.25 + left.powi(2) * 1.25,
            Self::Steps(Count(steps)) => (time * steps as f32).ceil() / steps as f32,
        }
    }
}

/// The animation of the cards after a win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cascade {
    pub trail: Trail,
    pub trail_life: f32,
    pub trail_spacing: f32,
    pub between_throws: f32,
    /// The acceleration, in table heights per second squared.
    pub gravity: f32,
    pub bounce: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Trail {
    /// Copies that fade over the trail's life.
    Fading,
    /// Opaque copies that stay for as long as there is room.
    Solid,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SoundKind {
    Deal,
    PickUp,
    Drop,
    Home,
    Refusal,
    Win,
}

impl SoundKind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Deal, Self::PickUp, Self::Drop, Self::Home, Self::Refusal, Self::Win];
}
