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
    coach::{Effort, KnownPositions, Winnability},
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
    pub winnability: Option<Winnability>,
    pub lesson: Option<Lesson>,
    /// What the player has asked, and the search has yet to answer.
    pub waiting: Vec<Ask>,
    book: KnownPositions,
    /// The game that the book is about.
    subject: Option<Start>,
    search: Option<Search>,
    /// The position that was last looked at, whether a search was wanted, and since when.
    seen: Option<((Board, usize, bool), Duration)>,
}

/// A position is searched for as long as a hint may wait, and then if need be to the full limit.
struct Search {
    board: Board,
    job: Job<Verdict>,
    /// Whether this is the second search, which no hint waits for.
    is_long: bool,
}

impl Search {
    fn brief(alarm: &Alarm, board: Board, effort: Effort) -> Self {
        let effort = Effort { limit: effort.limit.min(effort.hint_nodes), ..effort };
        Self { board, job: Job::solve(alarm, board, effort), is_long: false }
    }

    fn long(alarm: &Alarm, board: Board, effort: Effort) -> Self {
        Self { board, job: Job::solve(alarm, board, effort), is_long: true }
    }
}

impl Coach {
    #[cfg(test)]
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Books of different rules would confuse their positions.
    fn open_book(&mut self, play: &Play) -> &KnownPositions {
        let start = play.game().record().start;
        if self.subject.replace(start) != Some(start) {
            (self.book, self.search, self.winnability, self.seen) = default();
        }
        &self.book
    }

    /// Returns whether the search had an answer.
    fn collect(&mut self, alarm: &Alarm, effort: Effort) -> bool {
        let Some(Search { board, ref job, is_long }) = self.search else { return false };
        let Some(verdict) = job.verdict() else { return false };
        if verdict == Verdict::Unknown && !is_long && effort.hint_nodes < effort.limit {
            self.search = Some(Search::long(alarm, board, effort));
        } else {
            self.book.learn(board, &verdict);
            self.search = None;
        }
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
    let is_guessing = coach.lesson.as_ref().is_some_and(Lesson::is_guess);
    let is_wanted = (play.settings().coach.status && !play.is_viewing())
        || !coach.waiting.is_empty()
        || is_guessing;
    let sight = (*game.board(), game.record().cursor, is_wanted);
    let since = coach.seen.filter(|seen| seen.0 == sight).map(|seen| seen.1);
    coach.seen = Some((sight, since.unwrap_or(now)));
    let has_answer = coach.collect(&alarm, budget.0);
    if has_answer && is_guessing {
        coach.revise_guess(&play);
    }
    let has_news = has_answer || since.is_none();
    let is_stale = coach.winnability != Some(Winnability::Thinking) && coach.search.is_some();
    if !has_news && !is_stale {
        return;
    }
    let question = coach.book.next_to_search(game).filter(|_| is_wanted);
    if question != coach.search.as_ref().map(|search| search.board) {
        coach.search = question.map(|board| Search::brief(&alarm, board, budget.0));
    }
    let winnability = coach.book.winnability(game);
    let is_in_grace = winnability == Winnability::Thinking && now - since.unwrap_or(now) < GRACE;
    if !is_in_grace || !is_wanted {
        coach.winnability = is_wanted.then_some(winnability);
    }
    wake.next_frame_if(is_in_grace && coach.winnability.is_some());
    let is_done = coach.search.is_none();
    let is_long = coach.search.as_ref().is_some_and(|search| search.is_long);
    // A hint can be a guess, but a show or a rewind needs a proof and waits for the long search.
    let is_due = |ask: &mut Ask| is_done || (is_long && *ask == Ask::Hint);
    for ask in coach.waiting.extract_if(.., is_due) {
        wake.next_frame_if(true);
        requests.write(Requested(Action::Coach(ask)));
    }
}
