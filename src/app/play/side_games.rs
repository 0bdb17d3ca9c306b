//! Puts a daily deal, a shared game or a saved game on the main table.

use std::sync::Arc;

use bevy::prelude::*;

use super::{cover::uncover_main_table, happened::GameEvent, tables::MainTable};
use crate::{
    app::base::{action::run_with, notices::Notices},
    language::say,
    notation::link::Shared,
    session::KeptGameKey,
    store::{DailyGame, SideGame, SideGameKind},
};

/// Puts another game on the main table. The game that was there is kept, and does not count as a
/// loss.
#[derive(Clone, Debug)]
pub enum SideGameCommand {
    Daily(DailyGame),
    /// Plays on from where a game stands.
    Continue(Arc<Shared>),
    Resume(Arc<SideGame>),
    /// Goes to one of the player's own games.
    ResumeOwn(KeptGameKey),
}

impl Command for SideGameCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        uncover_main_table(world);
        run_with(world, put_on_table, self);
    }
}

fn put_on_table(
    In(command): In<SideGameCommand>,
    mut main: MainTable,
    mut notices: ResMut<Notices>,
) {
    let failure = main.change(|session, player| match command {
        SideGameCommand::Daily(game) => {
            session.play_daily(player, game);
            None
        }
        SideGameCommand::Continue(shared) => {
            session.begin_side_game(
                player,
                SideGameKind::Shared,
                shared.game.clone(),
                shared.assisted,
            );
            None
        }
        SideGameCommand::Resume(game) => {
            (!session.resume_side_game(player, &game)).then_some(say::notice_record_damaged())
        }
        SideGameCommand::ResumeOwn(key) => {
            (!session.resume_kept_game(player, key)).then_some(say::notice_ended_elsewhere())
        }
    });
    match failure {
        Some(words) => notices.say(words),
        None => main.report(GameEvent::Dealt),
    }
}
