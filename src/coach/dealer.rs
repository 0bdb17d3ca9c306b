//! Finding a new deal of the kind that the player wants.

use super::Analyst;
use crate::{
    rules::{Board, DealNumber, Options, Rules},
    solver::{Goal, Verdict},
    store::NewGames,
};

/// Where cells are no measure, a deal is ranked among this many winnable ones.
const FIELD: usize = 5;
/// A deal that takes more than this is passed over, so that one cannot use up the time.
const MOST_NODES: u64 = 150_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FoundDeal {
    pub number: DealNumber,
    pub matches: DealFit,
}

/// How well a deal meets the wish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealFit {
    Fully,
    /// It can be won, but may be harder or easier.
    Winnable,
    Unchecked,
}

/// Tells the deals that meet a wish from their numbers alone, if that can be done.
fn test_by_number(rules: Rules, wish: NewGames) -> Option<fn(DealNumber) -> bool> {
    match wish {
        NewGames::Any => Some(|_| true),
        NewGames::Winnable if rules == Rules::default() => Some(DealNumber::is_known_winnable),
        _ => None,
    }
}

#[cfg(feature = "app")]
pub(crate) fn is_known_to_fit(rules: Rules, wish: NewGames, number: DealNumber) -> bool {
    test_by_number(rules, wish).is_some_and(|suits| suits(number))
}

impl FoundDeal {
    /// A deal that needs no search, if the wish allows one.
    pub fn at_once(
        rules: Rules,
        wish: NewGames,
        random: impl FnMut() -> DealNumber,
    ) -> Option<Self> {
        let suits = test_by_number(rules, wish)?;
        let number = std::iter::repeat_with(random).find(|&number| suits(number))?;
        Some(Self { number, matches: DealFit::Fully })
    }
}

impl Analyst {
    /// Tries deals from `random` while there is time.
    pub async fn find_deal(
        mut self,
        rules: Rules,
        wish: NewGames,
        mut random: impl FnMut() -> DealNumber,
        has_time: impl Fn() -> bool,
    ) -> FoundDeal {
        self.effort.limit = self.effort.limit.min(MOST_NODES);
        let mut winnable: Vec<(u64, DealNumber)> = Vec::new();
        while has_time() {
            let number = random();
            if self.wins(rules, number, &has_time).await != Some(true) {
                continue;
            }
            winnable.push((self.nodes(), number));
            let found = match wish {
                NewGames::Any | NewGames::Winnable => Some(number),
                _ if rules == Rules::default() => {
                    (self.grade(number, &has_time).await == Some(wish)).then_some(number)
                }
                _ => (winnable.len() == FIELD).then(|| ranked(&mut winnable, wish)),
            };
            if let Some(number) = found {
                return FoundDeal { number, matches: DealFit::Fully };
            }
        }
        match winnable.len() {
            0 => FoundDeal { number: random(), matches: DealFit::Unchecked },
            _ => FoundDeal { number: ranked(&mut winnable, wish), matches: DealFit::Winnable },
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

    /// By the fewest cells that win: one or none, two, or more.
    async fn grade(&mut self, number: DealNumber, has_time: impl Fn() -> bool) -> Option<NewGames> {
        for (cells, grade) in [(1, NewGames::Easy), (2, NewGames::Medium)] {
            let options = Options { cells: Some(cells), ..Options::default() };
            let rules = Rules::new(Rules::default().variant(), options).ok()?;
            if self.wins(rules, number, &has_time).await? {
                return Some(grade);
            }
        }
        Some(NewGames::Hard)
    }
}

/// The deal that took the least work to win, the most, or the one in the middle.
fn ranked(winnable: &mut [(u64, DealNumber)], wish: NewGames) -> DealNumber {
    winnable.sort_by_key(|&(nodes, _)| nodes);
    let place = match wish {
        NewGames::Easy => 0,
        NewGames::Hard => winnable.len() - 1,
        NewGames::Any | NewGames::Winnable | NewGames::Medium => winnable.len() / 2,
    };
    winnable[place].1
}
