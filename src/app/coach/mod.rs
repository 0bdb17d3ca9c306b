//! The coach at the table. It thinks off the frame, only about the position that is there.

mod dealer;
mod lesson;
mod score;
mod warning;

use std::time::Duration;

use bevy::prelude::*;

pub(super) use dealer::{Dealer, open_session};
pub(super) use lesson::{Ask, Lesson};
pub(super) use score::Par;
pub(super) use warning::HelpWarning;

use super::{
    Phase, Play,
    action::Action,
    idle::{Alarm, Wake},
    input::Requested,
    job::Job,
    platform::Platform,
};
use crate::{
    coach::{Book, Effort, Standing},
    rules::{Board, Start},
    solver::Verdict,
};

/// The last standing stays this long while the cards fly, so that a quick answer makes no flicker.
const GRACE: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Budget>()
        .init_resource::<Coach>()
        .add_plugins((dealer::plugin, lesson::plugin, score::plugin, warning::plugin))
        .add_systems(Update, think.after(Phase::Input).before(Phase::Direct));
}

/// How hard the coach tries on this platform.
#[derive(Resource, Clone, Copy, Deref)]
pub(super) struct Budget(pub Effort);

impl FromWorld for Budget {
    fn from_world(world: &mut World) -> Self {
        let is_browser = world.get_resource::<Platform>().is_some_and(|it| it.is_browser);
        Self(if is_browser { Effort::BROWSER } else { Effort::DESKTOP })
    }
}

#[derive(Resource, Default)]
pub(super) struct Coach {
    /// What the status shows, once there has been one.
    pub standing: Option<Standing>,
    pub lesson: Option<Lesson>,
    /// What the player has asked, and the search has yet to answer.
    pub waiting: Vec<Ask>,
    book: Book,
    /// The game that the book is about.
    subject: Option<Start>,
    search: Option<(Board, Job<Verdict>)>,
    /// The position that was last looked at, whether a search was wanted, and since when.
    seen: Option<((Board, usize, bool), Duration)>,
}

impl Coach {
    #[cfg(test)]
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Books of different rules would confuse their positions.
    fn open_book(&mut self, play: &Play) -> &Book {
        let start = play.game().record().start;
        if self.subject.replace(start) != Some(start) {
            (self.book, self.search, self.standing, self.seen) = default();
        }
        &self.book
    }

    /// Returns whether the search had an answer.
    fn collect(&mut self) -> bool {
        let answer = self.search.as_ref().and_then(|(board, job)| Some((*board, job.verdict()?)));
        let Some((board, verdict)) = answer else { return false };
        self.book.learn(board, &verdict);
        self.search = None;
        true
    }
}

fn think(
    mut coach: ResMut<Coach>,
    (play, budget, alarm, time): (Res<Play>, Res<Budget>, Res<Alarm>, Res<Time<Real>>),
    mut requests: MessageWriter<Requested>,
    mut wake: ResMut<Wake>,
) {
    coach.open_book(&play);
    let (game, now) = (play.game(), time.elapsed());
    let is_wanted =
        (play.settings().coach.status && !play.is_viewing()) || !coach.waiting.is_empty();
    let sight = (*game.board(), game.record().cursor, is_wanted);
    let since = coach.seen.filter(|seen| seen.0 == sight).map(|seen| seen.1);
    coach.seen = Some((sight, since.unwrap_or(now)));
    let has_news = coach.collect() || since.is_none();
    let is_stale = coach.standing != Some(Standing::Thinking) && coach.search.is_some();
    if !has_news && !is_stale {
        return;
    }
    let question = coach.book.question(game).filter(|_| is_wanted);
    if question != coach.search.as_ref().map(|search| search.0) {
        coach.search = question.map(|board| (board, Job::judge(&alarm, board, budget.0)));
    }
    let standing = coach.book.standing(game);
    let is_in_grace = standing == Standing::Thinking && now - since.unwrap_or(now) < GRACE;
    if !is_in_grace || !is_wanted {
        coach.standing = is_wanted.then_some(standing);
    }
    wake.next_frame_if(is_in_grace && coach.standing.is_some());
    if coach.search.is_none() {
        wake.next_frame_if(!coach.waiting.is_empty());
        requests.write_batch(coach.waiting.drain(..).map(|ask| Requested(Action::Coach(ask))));
    }
}
