//! Where dragged cards go when they are let go.

use super::{held::Held, state::Outcome};
use crate::{
    app::{
        base::layout::Layout,
        input::devices::{Aim, Device},
    },
    rules::{Board, PileId},
};

/// A dragged card goes back if it is mostly over its own pile and less than this over another.
const COMMITTED: f32 = 0.25;
/// A pile was not aimed at if the card overlaps it by less than this share of the largest overlap.
const GRAZED: f32 = 0.25;
/// A card that overlaps a pile by this share was aimed at that pile, wherever the finger is.
const SQUARELY: f32 = 0.9;

impl Held {
    /// The move that letting go now would make. There is none if the cards would just go back.
    ///
    /// A dragged card is shown above the finger. Some players aim with the card, and others with
    /// the finger. So a legal pile under the finger is preferred, unless the card is almost wholly
    /// over a pile where it may stay.
    pub fn landing(self, board: &Board, layout: &Layout, (device, aim): (Device, Aim)) -> Outcome {
        let Some(card) = self.dragged_rect(layout, aim.pointer) else { return Ok(None) };
        let under_card = layout.piles_under(board, card);
        let is_placed = under_card.first().is_some_and(|&(pile, share)| {
            share >= SQUARELY && (pile == self.pile || self.move_to(board, pile).is_ok())
        });
        let finger = aim.pointer.filter(|_| device == Device::Touch && !is_placed);
        let under_finger = finger.and_then(|finger| layout.spot_at(board, finger));
        match under_finger.map(|spot| self.move_to(board, spot.pile)) {
            Some(Ok(made)) => Ok(Some(made)),
            _ => self.landing_by_overlap(board, &under_card),
        }
    }

    /// The legal pile that the card overlaps most, or else the refusal of the one that it is on.
    fn landing_by_overlap(self, board: &Board, under_card: &[(PileId, f32)]) -> Outcome {
        let Some(&(nearest, largest)) = under_card.first() else { return Ok(None) };
        let is_at_source = nearest == self.pile;
        let least = if is_at_source { COMMITTED } else { largest * GRAZED };
        let mut aimed_at = under_card.iter().filter(|&&(_, share)| share >= least);
        match aimed_at.find_map(|&(pile, _)| self.move_to(board, pile).ok()) {
            None if !is_at_source => self.move_to(board, nearest).map(Some),
            legal => Ok(legal),
        }
    }
}
