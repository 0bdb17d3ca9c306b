//! Chooses another picture for a buried card whose rank or suit would be hidden.

use bevy::prelude::*;

use crate::{
    app::base::{art::picture::Picture, layout::Layout},
    rules::{Board, Card, PileId},
    theme::WASTE_FAN,
};

/// The width of the game's widest index, which is a 10 and its suit: a part in card widths, and a
/// part in heights of the rank.
const WIDEST_INDEX: Vec2 = Vec2::new(0.084, 2.12);

/// A suit can still be read if this much of its tip is hidden, in card widths.
const TIP: f32 = 0.03;

/// The picture to show in place of a card's face, if it needs one. `next` is the offset of the card
/// that lies on it, and `suit_reach` is where a deck with its own index has the suit.
pub fn readable_face(
    (card, pile): (Card, PileId),
    next: Option<Vec2>,
    board: &Board,
    layout: &Layout,
    suit_reach: Option<Vec2>,
) -> Option<Picture> {
    if !board.is_face_up(card) {
        return None;
    }
    let width = layout.card.x;
    let hides_suit = |shown: f32| suit_reach.is_some_and(|reach| shown < (reach.y - TIP) * width);
    let overlaid = Picture::OverlaidFace(card.face());
    match pile {
        PileId::Waste => {
            let own = WIDEST_INDEX.dot(Vec2::new(1.0, layout.rank_height / width));
            let is_fanned = next?.x > width * WASTE_FAN / 2.0 && next?.x < width && next?.y == 0.0;
            let is_too_wide = suit_reach.map_or(own, |reach| reach.x) > WASTE_FAN;
            (is_fanned && is_too_wide).then(|| Picture::FannedFace(card.face()))
        }
        PileId::Column(_) => (next?.x.abs() < width && hides_suit(next?.y)).then_some(overlaid),
        place @ PileId::Place(_) => {
            let shown = |over| layout.slot(over).min.y - layout.slot(place).min.y;
            board.piles_covering(place).map(shown).any(hides_suit).then_some(overlaid)
        }
        _ => None,
    }
}
