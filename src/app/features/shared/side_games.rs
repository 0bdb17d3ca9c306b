//! The way into a side game from a link or the command line, and the way back.

use std::sync::Arc;

use bevy::prelude::*;

use super::slots::{OfferWonGame, PastPlay};
use crate::{
    app::{
        base::{action::Action, notices::Notices},
        play::{dealer::DealCommand, side_games::SideGameCommand},
        ui::view::View,
    },
    language::say,
    session::SideGameRequest,
};

/// The action that opens what a link or the command line asks for.
pub fn open_side_game(request: SideGameRequest) -> Action {
    let shared = match request {
        SideGameRequest::Daily(game) => return Action::new(SideGameCommand::Daily(game)),
        SideGameRequest::Link(shared) => Arc::new(shared),
    };
    Action::new(move |world: &mut World| {
        let was_won = shared.game.board().is_won() && shared.game.can_undo();
        let play = PastPlay::new(shared.game.record().clone(), shared.assisted);
        match was_won.then(|| View::new(world).first(OfferWonGame(play))).flatten() {
            Some(offer) => offer.apply(world),
            None => {
                SideGameCommand::Continue(shared).apply(world);
                world.resource_mut::<Notices>().say(say::notice_shared_game());
            }
        }
    })
}

/// The action that leaves a side game for the player's own.
pub fn back_to_own_game(view: &View) -> Action {
    Action::new(DealCommand::Switch(view.player.own_rules()))
}

/// Marks the entity of a background job whose game will come to the main table, unless a move is
/// made there first.
#[derive(Component, Default)]
pub struct GameInPreparation;
