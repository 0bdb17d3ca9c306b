//! How hard a deal is.
//!
//! In classic FreeCell a deal is harder if it needs more cells. With other rules it is harder if the
//! solver needs more work to win it.

use super::{Analyst, Effort};
use crate::{
    rules::{Board, DealNumber, Options, Rules},
    solver::{Goal, Verdict},
};

/// The scales of the built-in games, which `scripts/fit-solver grades` measures.
const SCALES: &[(&str, u64, u64)] = &include!("grades.in");
/// Other rules get a scale from this many wins, or as many as this many nodes find.
const QUICK_SAMPLE: (usize, u64) = (15, 600_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
}

/// The most work that an easy deal and a medium deal take to win. About a third of the winnable
/// deals get each grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scale {
    pub easy: u64,
    pub medium: u64,
}

impl Scale {
    /// The scale of some rules. It is `None` if too few of their deals can be won to tell.
    pub async fn of(rules: Rules) -> Option<Self> {
        match Self::built_in(rules) {
            Some(scale) => Some(scale),
            None => Self::measure(rules, QUICK_SAMPLE).await,
        }
    }

    pub fn built_in(rules: Rules) -> Option<Self> {
        let name = rules.game().is_built_in().then(|| rules.to_string())?;
        let &(_, easy, medium) = SCALES.iter().find(|scale| scale.0 == name)?;
        Some(Self { easy, medium })
    }

    /// Solves deals from 1 up, until it has this many wins or has used this many nodes.
    pub async fn measure(rules: Rules, (wins, mut nodes): (usize, u64)) -> Option<Self> {
        /// What a deal costs at least, so that a game whose deals are lost at once ends too.
        const LEAST_NODES: u64 = 500;
        let effort = Effort { shortening_nodes: 0, limit: nodes / 8, ..Effort::DESKTOP };
        let (mut analyst, mut work) = (Analyst::new(effort), Vec::new());
        let mut deals = (1..).map_while(|number| DealNumber::new(number).ok());
        while work.len() < wins && nodes > 0 {
            if analyst.wins(Board::deal(rules, deals.next()?), || true).await == Some(true) {
                work.push(analyst.work());
            }
            // A deal that takes far longer than any win so far is probably lost.
            if let Some(&most) = work.iter().max().filter(|_| work.len() >= 8) {
                analyst.effort.limit = effort.limit.min(2 * most);
            }
            nodes = nodes.saturating_sub(analyst.work().max(LEAST_NODES));
        }
        work.sort_unstable();
        let third = work.len().checked_sub(3)? / 3;
        let easy = work[third];
        Some(Self { easy, medium: *work[2 * third + 1..].iter().find(|&&more| more > easy)? })
    }

    pub fn grade(self, work: u64) -> Grade {
        match work {
            _ if work <= self.easy => Grade::Easy,
            _ if work <= self.medium => Grade::Medium,
            _ => Grade::Hard,
        }
    }
}

impl Analyst {
    /// A deal's grade, or `None` if it is not known to be winnable.
    pub async fn grade(mut self, rules: Rules, number: DealNumber) -> Option<Grade> {
        self.wins(Board::deal(rules, number), || true).await.filter(|&wins| wins)?;
        if rules == Rules::default() {
            return self.grade_by_cells(number, || true).await;
        }
        Some(Scale::of(rules).await?.grade(self.work()))
    }

    /// Whether a board can be won, if that is known before `has_time` returns false.
    pub(super) async fn wins(&mut self, board: Board, has_time: impl Fn() -> bool) -> Option<bool> {
        match self.solve_while(board, Goal::Any, has_time).await {
            Verdict::Winnable(_) => Some(true),
            Verdict::Unwinnable => Some(false),
            Verdict::Unknown => None,
        }
    }

    /// Grades a winnable deal of classic FreeCell: easy if it can be won with one cell, medium with
    /// two, and otherwise hard.
    pub(super) async fn grade_by_cells(
        &mut self,
        number: DealNumber,
        has_time: impl Fn() -> bool,
    ) -> Option<Grade> {
        for (cells, grade) in [(1, Grade::Easy), (2, Grade::Medium)] {
            let options = Options { cells: Some(cells), ..Options::default() };
            let rules = Rules::of(Rules::default().game(), options).ok()?;
            if self.wins(Board::deal(rules, number), &has_time).await? {
                return Some(grade);
            }
        }
        Some(Grade::Hard)
    }
}
