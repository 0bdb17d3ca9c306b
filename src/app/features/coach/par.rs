//! Par for the deal on the table, worked out once it is won.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            frame::{AddToStage, Phase},
            jobs::{Job, Jobs},
            player::Player,
        },
        features::shared::slots::{Figure, WinFigures},
        play::tables::FrontTable,
        ui::{slot::FillSlot, view::View},
    },
    coach::{Sight, par},
    language::{Words, say},
    rules::Start,
    session::CountedWin,
    store::DailyGame,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Par>().add_to(Phase::Work, work_out).fill(0, figure);
}

#[derive(Resource, Default)]
pub struct Par {
    subject: Option<Start>,
    search: Option<Job<Option<usize>>>,
    /// The daily game that this is. It is kept until the par has been saved in the calendar.
    daily: Option<DailyGame>,
    /// The win in the history. It is kept until the par has been saved with it.
    win: Option<CountedWin>,
    /// The par. It is `None` until the search ends, and also if no win was found.
    pub moves: Option<usize>,
}

/// Searches for the par. The search goes on when the player starts another game, because the
/// history and the calendar keep its result.
fn work_out(
    mut known: ResMut<Par>,
    table: FrontTable,
    mut player: ResMut<Player>,
    jobs: Res<Jobs>,
    mut was_won: Local<bool>,
) {
    let start = table.start();
    let is_won = table.board().is_won() && player.settings().coach.par && !table.is_cover();
    if is_won && known.subject != Some(start) {
        let search = Some(Job::in_slices(&jobs, par(start.board())));
        *known = Par { subject: Some(start), search, ..default() };
    }
    let is_news = !std::mem::replace(&mut *was_won, is_won) && is_won;
    if is_news {
        known.daily = table.main_session().daily().or(known.daily);
        known.win = table.main_session().win_in_history().or(known.win);
    }
    if let Some(result) = known.search.as_ref().and_then(Job::poll) {
        (known.moves, known.search) = (result.ok().flatten(), None);
    }
    if let Some((daily, moves)) = known.daily.zip(known.moves) {
        player.note_daily_par(daily, moves);
        known.daily = None;
    }
    if let Some((win, moves)) = known.win.zip(known.moves) {
        player.note_par(win, moves);
        known.win = None;
    }
}

fn figure(view: &View, _: &WinFigures) -> Option<Figure> {
    let known = view.get::<Par>();
    let value =
        known.moves.map(Words::from).or(known.search.as_ref().map(|_| Words::verbatim('…')))?;
    let (name, explanation) = if Sight::after_steps(view.table.game(), 0).is_complete() {
        (say::coach_par(), say::coach_par_explained())
    } else {
        (say::coach_par_seeing_all(), say::coach_par_seeing_all_explained())
    };
    view.settings().coach.par.then_some(Figure { name, value, explanation })
}
