//! Finds a new deal of the kind that the player wants.

use super::Analyst;
use crate::{
    rules::{Board, DealNumber, Options, Rules},
    solver::{Goal, Solver, Verdict},
    store::NewGames,
};

/// For rules other than classic FreeCell, difficulty is judged by comparing this many winnable
/// deals.
const SAMPLE_SIZE: usize = 5;
/// A deal that needs more nodes than this is skipped, so that one deal cannot use up all the time.
const MAX_NODES: u64 = 150_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FoundDeal {
    pub number: DealNumber,
    pub matches: DealFit,
}

/// How well a deal matches what the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealFit {
    Fully,
    /// It can be won, but may be harder or easier.
    Winnable,
    Unchecked,
}

/// A function that tells from a deal's number alone whether it is of the wanted kind, if one
/// exists.
fn test_by_number(rules: Rules, wanted: NewGames) -> Option<fn(DealNumber) -> bool> {
    match wanted {
        NewGames::Any => Some(|_| true),
        // No search can tell which deals of this game are winnable.
        _ if !Solver::knows(rules) => Some(|_| true),
        NewGames::Winnable if rules == Rules::default() => Some(DealNumber::is_known_winnable),
        _ => None,
    }
}

#[cfg(feature = "app")]
pub(crate) fn is_known_to_fit(rules: Rules, wanted: NewGames, number: DealNumber) -> bool {
    test_by_number(rules, wanted).is_some_and(|is_wanted| is_wanted(number))
}

impl FoundDeal {
    /// Picks a deal without searching, if that is possible for the wanted kind.
    pub fn at_once(
        rules: Rules,
        wanted: NewGames,
        random: impl FnMut() -> DealNumber,
    ) -> Option<Self> {
        let is_wanted = test_by_number(rules, wanted)?;
        let number = std::iter::repeat_with(random).find(|&number| is_wanted(number))?;
        Some(Self { number, matches: DealFit::Fully })
    }
}

impl Analyst {
    /// Tries deals from `random` while there is time.
    pub async fn find_deal(
        mut self,
        rules: Rules,
        wanted: NewGames,
        mut random: impl FnMut() -> DealNumber,
        has_time: impl Fn() -> bool,
    ) -> FoundDeal {
        self.effort.limit = self.effort.limit.min(MAX_NODES);
        let mut winnable: Vec<(u64, DealNumber)> = Vec::new();
        while has_time() {
            let number = random();
            if self.wins(rules, number, &has_time).await != Some(true) {
                continue;
            }
            winnable.push((self.nodes(), number));
            let found = match wanted {
                NewGames::Any | NewGames::Winnable => Some(number),
                _ if rules == Rules::default() => {
                    (self.grade(number, &has_time).await == Some(wanted)).then_some(number)
                }
                _ => (winnable.len() == SAMPLE_SIZE).then(|| ranked(&mut winnable, wanted)),
            };
            if let Some(number) = found {
                return FoundDeal { number, matches: DealFit::Fully };
            }
        }
        match winnable.len() {
            0 => FoundDeal { number: random(), matches: DealFit::Unchecked },
            _ => FoundDeal { number: ranked(&mut winnable, wanted), matches: DealFit::Winnable },
        }
    }

    async fn wins(
        &mut self,
        rules: Rules,
        number: DealNumber,
        has_time: impl Fn() -> bool,
    ) -> Option<bool> {
        match self.solve_while(Board::deal(rules, number), Goal::Any, has_time).await {
            Verdict::Winnable(_) => Some(true),
            Verdict::Unwinnable => Some(false),
            Verdict::Unknown => None,
        }
    }

    /// Grades a classic FreeCell deal: easy if it can be won with one cell, medium with two, and
    /// otherwise hard.
    async fn grade(&mut self, number: DealNumber, has_time: impl Fn() -> bool) -> Option<NewGames> {
        for (cells, grade) in [(1, NewGames::Easy), (2, NewGames::Medium)] {
            let options = Options { cells: Some(cells), ..Options::default() };
            let rules = Rules::of(Rules::default().game(), options).ok()?;
            if self.wins(rules, number, &has_time).await? {
                return Some(grade);
            }
        }
        Some(NewGames::Hard)
    }
}

/// Picks the deal that took the least work to win for easy, the most for hard, and otherwise the
/// median.
fn ranked(winnable: &mut [(u64, DealNumber)], wanted: NewGames) -> DealNumber {
    winnable.sort_by_key(|&(nodes, _)| nodes);
    let place = match wanted {
        NewGames::Easy => 0,
        NewGames::Hard => winnable.len() - 1,
        NewGames::Any | NewGames::Winnable | NewGames::Medium => winnable.len() / 2,
    };
    winnable[place].1
}
