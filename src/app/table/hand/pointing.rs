//! How the mouse or a finger controls a hand: clicks, double clicks and drags.

use bevy::prelude::*;

use super::{
    held::Held,
    state::{Hand, InputMode, Outcome},
};
use crate::{
    app::{
        base::layout::{Layout, find::Spot},
        input::devices::{Aim, Device},
    },
    rules::{Board, PileId},
};

impl Hand {
    pub fn tap(
        &mut self,
        board: &Board,
        spot: Option<Spot>,
        again: bool,
        one_click: bool,
    ) -> Outcome {
        (self.mode, self.reach) = (InputMode::Pointing, None);
        let was_on_this_pile =
            std::mem::take(&mut self.just_put_down) == spot.map(|spot| spot.pile);
        let Some(spot) = spot.filter(|spot| spot.is_on(board)) else { return self.let_go() };
        self.cursor = spot.pile;
        let one_click = plays_at_once(board, spot, one_click);
        match self.held {
            _ if spot.pile == PileId::Stock => self.choose(board, spot.pile),
            Some(held) if held.pile != spot.pile => self.choose(board, spot.pile),
            _ if spot.card.is_none() => self.let_go(),
            // With one-click moves, the first click has played the card. The second must not play
            // the card underneath.
            None if one_click && again => Ok(None),
            held if one_click || (again && (held.is_some() || was_on_this_pile)) => {
                self.best_move(board, Held::from_spot(board, spot)?).map(Some)
            }
            held => {
                let tapped = Held::from_spot(board, spot)?;
                let can_lift = board.check_lift(tapped.pile, tapped.count).is_ok();
                let wanted = if can_lift { tapped } else { Held::run(board, spot.pile) };
                if held == Some(wanted) {
                    self.just_put_down = Some(spot.pile);
                    self.let_go()
                } else {
                    self.lift(board, wanted)
                }
            }
        }
    }

    pub fn grab(&mut self, board: &Board, layout: &Layout, spot: Spot, from: Vec2) -> Outcome {
        self.mode = InputMode::Pointing;
        if spot.card.is_none() || !spot.is_on(board) {
            return Ok(None);
        }
        let held = Held::from_spot(board, spot);
        let can_lift = held.is_ok_and(|held| board.check_lift(held.pile, held.count).is_ok());
        // A click that slips on the stock, or on a destination, is still meant as a click.
        let is_destination = self.held.is_some_and(|held| held.pile != spot.pile);
        if !can_lift && (spot.pile == PileId::Stock || is_destination) {
            return self.choose(board, spot.pile);
        }
        let held = held?;
        let first = layout.card_rect(board, held.pile, board.pile(held.pile).len() - held.count);
        self.lift(
            board,
            Held { grip: can_lift.then_some((from - first.center()) / layout.card.x), ..held },
        )
    }

    pub fn release(&mut self, board: &Board, layout: &Layout, aim: (Device, Aim)) -> Outcome {
        let dragged = self.held.take_if(|held| held.grip.is_some());
        dragged.map_or(Ok(None), |held| held.landing(board, layout, aim))
    }

    /// Makes the best move of an exposed card. A right click on a buried card or a foundation moves
    /// nothing.
    pub fn play_card(&mut self, board: &Board, spot: Spot) -> Outcome {
        if !spot.is_on(board) || spot.pile.is_home() {
            return Ok(None);
        }
        if spot.pile == PileId::Stock {
            return self.choose(board, spot.pile);
        }
        if spot.depth(board) != Some(1) {
            return Ok(None);
        }
        (self.mode, self.cursor) = (InputMode::Pointing, spot.pile);
        self.best_move(board, Held::from_spot(board, spot)?).map(Some)
    }
}

/// Whether one click plays a card, where it would otherwise choose it. `is_wanted` is the setting.
fn plays_at_once(board: &Board, spot: Spot, is_wanted: bool) -> bool {
    let rules = board.rules();
    let moves = || Held::run(board, spot.pile).moves(board);
    match rules.description().pair_rule() {
        // A card with several partners waits for the player to choose one.
        Some(_) => moves().any(|made| made.to.is_home()) || (is_wanted && moves().count() == 1),
        None => is_wanted || (rules.has(PileId::Discard) && moves().all(|made| made.to.is_home())),
    }
}
