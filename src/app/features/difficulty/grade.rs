//! Works out the grade of the deal on the table, and shows it in the corner.

use accesskit::Role;
use bevy::prelude::*;

use super::screen::DifficultyScreen;
use crate::{
    app::{
        base::{
            frame::{AddToStage, Phase},
            jobs::{Job, Jobs},
            player::Player,
        },
        play::{search::Budget, tables::FrontTable},
        ui::{
            kit::{row, text},
            overlay::{CornerItem, CornerItems, Importance},
            slot::FillSlot,
            stack::open,
            view::View,
            widget::{TextStyle, Tone},
        },
    },
    coach::{Analyst, Effort, Grade},
    language::say,
    rules::Start,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<DealGrade>().add_to(Phase::Work, work_out).fill(5, badge);
}

#[derive(Resource, Default)]
pub struct DealGrade {
    subject: Option<Start>,
    search: Option<Job<Option<Grade>>>,
    /// It is `None` until the search ends, and also if no win was found.
    grade: Option<Grade>,
}

#[cfg(test)]
impl DealGrade {
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }
}

/// A grade tells that the deal can be won, so a player who turns the status off gets none.
fn work_out(
    mut known: ResMut<DealGrade>,
    (table, player): (FrontTable, Res<Player>),
    (budget, jobs): (Res<Budget>, Res<Jobs>),
) {
    let subject =
        player.settings().coach.status.then(|| table.main_session().game().record().start);
    if known.subject != subject {
        let analyst = Analyst::new(Effort { shortening_nodes: 0, ..budget.0 });
        let search = subject
            .and_then(|start| Some(analyst.grade(start.rules(), start.deal()?)))
            .map(|search| Job::in_slices(&jobs, search));
        *known = DealGrade { subject, search, grade: None };
    }
    if let Some(result) = known.search.as_ref().and_then(Job::poll) {
        (known.grade, known.search) = (result.ok().flatten(), None);
    }
}

fn badge(view: &View, _: &CornerItems) -> Option<CornerItem> {
    // A phone has room for the grade beside the status only until the status needs its buttons.
    let has_room = !view.is_slim() || !view.table.has_moved();
    let words =
        match view.get::<DealGrade>().grade.filter(|_| has_room && !view.table.board().is_won())? {
            Grade::Easy => say::difficulty_easy_deal(),
            Grade::Medium => say::difficulty_medium_deal(),
            Grade::Hard => say::difficulty_hard_deal(),
        };
    let badge = row(0.0, [text(&words, TextStyle::SmallBold).ink(Tone::Quiet)])
        .height(24.0)
        .padded(10.0, 0.0)
        .filled(Tone::Bar, 12.0);
    let widget = row(0.0, [badge]).on_press(open(DifficultyScreen)).filled(Tone::Clear, 12.0);
    Some(CornerItem(Importance::Optional, widget.spoken(Role::Button, words)))
}
