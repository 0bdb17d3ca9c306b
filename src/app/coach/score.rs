//! Par for the deal on the table, worked out once it is won.

use bevy::prelude::*;

use crate::{
    app::{Phase, Play, idle::Alarm, job::Job},
    coach::par,
    rules::Start,
    store::Day,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Par>().add_systems(Update, work_out.in_set(Phase::Direct));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Par {
    subject: Option<Start>,
    search: Option<Job<Option<usize>>>,
    /// The day whose deal it is, until the calendar has its par.
    owed_to: Option<Day>,
    /// None until it is known, and if no win was found.
    pub moves: Option<usize>,
}

impl Par {
    pub fn is_coming(&self) -> bool {
        self.search.is_some()
    }
}

/// A search goes on when the player leaves the table, as the calendar may want its answer.
fn work_out(
    mut known: ResMut<Par>,
    mut play: ResMut<Play>,
    alarm: Res<Alarm>,
    mut was_won: Local<bool>,
) {
    let start = play.game().record().start;
    let is_won = play.board().is_won() && play.settings().coach.par && !play.is_viewing();
    if is_won && known.subject != Some(start) {
        let search = Some(Job::in_slices(&alarm, par(start.board())));
        *known = Par { subject: Some(start), search, ..default() };
    }
    let is_news = !std::mem::replace(&mut *was_won, is_won) && is_won;
    if let Some(day) = is_news.then(|| play.daily()).flatten() {
        known.owed_to = Some(day);
    }
    if let Some(result) = known.search.as_ref().and_then(Job::poll) {
        (known.moves, known.search) = (result.ok().flatten(), None);
    }
    if let Some((day, moves)) = known.owed_to.zip(known.moves) {
        play.note_daily_par(day, moves);
        known.owed_to = None;
    }
}
