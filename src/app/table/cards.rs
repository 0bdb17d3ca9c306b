//! The components of a table's cards.

use bevy::prelude::*;

use super::shown_board::ShownBoard;
use crate::{
    app::base::frame::{AddToStage, Phase},
    rules,
    rules::PileId,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Landed>().add_to(Phase::Plan, follow_board);
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card(pub rules::Card);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile(pub PileId);

/// How a card lies in its pile.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The number of cards under it.
    pub index: usize,
    pub is_face_up: bool,
}

/// The marked place of a pile.
#[derive(Component)]
pub struct Marker(pub PileId);

/// A card came to rest on a pile.
#[derive(Message, Clone, Copy, Debug)]
pub struct Landed {
    pub table: Entity,
    pub card: rules::Card,
    pub pile: PileId,
}

/// Puts each card in the pile that the shown board has it in. No other system writes `Pile` or
/// `Position`.
fn follow_board(
    tables: Query<(&ShownBoard, &Children), Changed<ShownBoard>>,
    mut cards: Query<(&Card, &mut Pile, &mut Position)>,
) {
    for (shown, children) in &tables {
        let mut cards = cards.iter_many_mut(children);
        while let Some((&Card(card), mut pile, mut position)) = cards.fetch_next() {
            let (place, index) = shown.board.find(card);
            pile.set_if_neq(Pile(place));
            position.set_if_neq(Position { index, is_face_up: shown.board.is_face_up(card) });
        }
    }
}
