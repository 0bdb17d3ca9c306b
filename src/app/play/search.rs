//! Runs the solver in the background.

use bevy::prelude::*;

use crate::{
    app::base::{
        capabilities::Platform,
        jobs::{Job, Jobs},
    },
    coach::{Analyst, Effort},
    rules::Board,
    solver::{Goal, Verdict},
};

/// How hard the solver tries on this platform.
#[derive(Resource, Clone, Copy, Deref)]
pub(crate) struct Budget(pub Effort);

impl FromWorld for Budget {
    fn from_world(world: &mut World) -> Self {
        let has_threads =
            world.get_resource::<Platform>().is_none_or(|it| it.capabilities.has_threads);
        Self(if has_threads { Effort::DESKTOP } else { Effort::BROWSER })
    }
}

impl Job<Verdict> {
    /// Looks for a short win.
    pub fn solve(jobs: &Jobs, board: Board, effort: Effort) -> Self {
        Self::in_slices(jobs, async move { Analyst::new(effort).solve(board, Goal::Short).await })
    }

    /// Takes the verdict, if the search has ended. A search that panicked gives `Unknown`.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.poll()?.unwrap_or(Verdict::Unknown))
    }
}
