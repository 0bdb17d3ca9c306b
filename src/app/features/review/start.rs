//! Opens a review, which counts as help with its deal.

use bevy::prelude::*;

use super::{
    reviewer::{Purpose, spawn_review},
    screen::ReviewScreen,
};
use crate::{
    app::{
        base::action::{Action, run_with},
        features::shared::{help_warning::must_warn_first, slots::PastPlay},
        play::tables::MainTable,
        ui::stack::open,
    },
    rules::Start,
};

/// Opens a review of this game, after a warning if the help would cost the player something.
#[derive(Clone)]
pub struct OpenReview(pub PastPlay, pub Purpose);

impl Command for OpenReview {
    type Out = ();

    fn apply(self, world: &mut World) {
        if !must_warn_first(world, Action::new(self.clone()), self.0.record.start, |_| true) {
            start_review(world, &self.0, self.1);
        }
    }
}

/// Opens a review without a warning.
pub fn start_review(world: &mut World, play: &PastPlay, purpose: Purpose) {
    if spawn_review(world, play, purpose) {
        run_with(world, note_help, play.record.start);
        open(ReviewScreen).apply(world);
    }
}

fn note_help(In(start): In<Start>, mut main: MainTable) {
    main.change(|session, player| session.note_help_with(player, start));
}
