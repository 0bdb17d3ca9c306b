//! Finds a new deal of the kind that the player wants.

use super::{
    Analyst,
    grade::{Grade, Scale},
};
use crate::{
    rules::{Board, DealNumber, Rules},
    store::NewGames,
};

/// A deal that needs more nodes than this is skipped, so that one deal cannot use up all the time.
/// The limit is higher in a game whose medium deals need that many.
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
        let grade = match wanted {
            NewGames::Any | NewGames::Winnable => None,
            NewGames::Easy => Some(Grade::Easy),
            NewGames::Medium => Some(Grade::Medium),
            NewGames::Hard => Some(Grade::Hard),
        };
        let is_classic = rules == Rules::default();
        let scale = match grade {
            Some(_) if !is_classic => Scale::of(rules).await,
            _ => Scale::built_in(rules),
        };
        let enough = scale.map_or(0, |scale| match grade {
            Some(Grade::Easy) => scale.easy,
            None | Some(Grade::Medium) => scale.medium,
            Some(Grade::Hard) => 3 * scale.medium,
        });
        self.effort.limit = self.effort.limit.min(enough.max(MAX_NODES));
        let mut winnable = None;
        while has_time() {
            let number = random();
            if self.wins(Board::deal(rules, number), &has_time).await != Some(true) {
                continue;
            }
            winnable = Some(number);
            let found = match scale {
                _ if grade.is_none() => None,
                _ if is_classic => self.grade_by_cells(number, &has_time).await,
                Some(scale) => Some(scale.grade(self.work())),
                None => break,
            };
            if found == grade {
                return FoundDeal { number, matches: DealFit::Fully };
            }
        }
        winnable.map_or_else(
            || FoundDeal { number: random(), matches: DealFit::Unchecked },
            |number| FoundDeal { number, matches: DealFit::Winnable },
        )
    }
}
