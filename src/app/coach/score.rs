//! Par for the deal on the table, worked out once it is won.

use bevy::prelude::*;

use crate::{
    app::{Phase, Play, idle::Alarm, job::Job},
    coach::par,
    rules::Start,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Par>().add_systems(Update, work_out.in_set(Phase::Direct));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Par {
    subject: Option<Start>,
    search: Option<Job<Option<usize>>>,
    /// None until it is known, and if no win was found.
    pub moves: Option<usize>,
}

impl Par {
    pub fn is_coming(&self) -> bool {
        self.search.is_some()
    }
}

fn work_out(mut known: ResMut<Par>, mut play: ResMut<Play>, alarm: Res<Alarm>) {
    let start = play.game().record().start;
    if known.subject.is_some_and(|subject| subject != start) {
        *known = Par::default();
    }
    let is_wanted = play.settings().coach.par && !play.is_viewing();
    if known.subject.is_none() && play.board().is_won() && is_wanted {
        (known.subject, known.search) =
            (Some(start), Some(Job::in_slices(&alarm, par(start.board()))));
    }
    if let Some(result) = known.search.as_ref().and_then(Job::poll) {
        (known.moves, known.search) = (result.ok().flatten(), None);
        play.note_daily_win(known.moves);
    }
}
