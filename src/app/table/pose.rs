//! Where a card is now, and where it is going.

use bevy::prelude::*;

use crate::rules::PileId;

/// Whether every card of a table has arrived where the game has it.
#[derive(Component, Default, PartialEq)]
pub struct AtRest(pub bool);

/// How a card looks now.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    /// The card's order among the cards of its pile.
    pub depth: f32,
    /// How far the card is lifted: 0 on the table, and 1 when it is dragged.
    pub lift: f32,
    pub tilt: f32,
    /// The card's size, as a multiple of the layout's. Only a win effect changes it.
    pub scale: f32,
    /// How far the card is turned: 0 is face down, and 1 is face up.
    pub turn: f32,
    pub is_airborne: bool,
}

impl Pose {
    pub fn lying_at(at: Vec2) -> Self {
        Self { at, depth: 0.0, lift: 0.0, tilt: 0.0, scale: 1.0, turn: 0.0, is_airborne: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Deck,
    Pile(PileId),
    Dragged,
    /// A pad holds the card over this pile.
    Over(PileId),
    /// A win effect moves the card.
    Thrown,
}

/// Where a card is going.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub place: Place,
    pub pose: Pose,
}

impl Goal {
    pub fn in_deck(at: Vec2, index: usize) -> Self {
        Self { place: Place::Deck, pose: Pose { depth: index as f32, ..Pose::lying_at(at) } }
    }
}

/// How far hovering cards are from where they would lie, in card widths.
pub const HOVER: Vec2 = Vec2::new(0.06, 0.04);
