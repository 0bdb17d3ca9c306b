//! The deals that the player has had help with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Day,
    file::{Document, File},
    text,
    unwritten::Editable,
};
use crate::{notation::write_board, rules::Start};

/// When there are more deals than this, the one that had help longest ago is removed.
const MAX_DEALS: usize = 2000;

/// A checksum of the rules and the first position. A deal and a pasted copy of it have the same
/// key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct DealKey(u32);

impl DealKey {
    pub(crate) fn of(start: Start) -> Self {
        let text = format!("{}\n{}", text::rules::name(start.rules()), write_board(&start.board()));
        Self(crc32fast::hash(text.as_bytes()))
    }
}

/// The last day on which the player had help with each deal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Help(BTreeMap<DealKey, Day>);

impl Help {
    /// A list with one deal, which had help on `day`.
    #[cfg(any(test, feature = "app"))]
    pub(super) fn with(start: Start, day: Day) -> Self {
        Self(BTreeMap::from([(DealKey::of(start), day)]))
    }

    /// The last day on which the player had help with this deal.
    pub(crate) fn last_day(&self, start: Start) -> Option<Day> {
        self.0.get(&DealKey::of(start)).copied()
    }
}

impl Document for Help {
    fn is_valid(&self, _file: File) -> bool {
        self.0.len() <= MAX_DEALS
    }
}

impl Editable for Help {
    /// The deals to add.
    type Change = Self;

    fn apply(&mut self, added: &Self) {
        for (&deal, &day) in &added.0 {
            let last = self.0.entry(deal).or_insert(day);
            *last = day.max(*last);
        }
        let mut oldest_first: Vec<(DealKey, Day)> = self.0.clone().into_iter().collect();
        oldest_first.sort_by_key(|&(_, day)| day);
        for (deal, _) in &oldest_first[..self.0.len().saturating_sub(MAX_DEALS)] {
            self.0.remove(deal);
        }
    }
}

impl Attempt {
    /// Whether the game is assisted, given the last day on which its deal had help. That help
    /// counts if the game was in progress on that day, or was begun on it.
    pub(crate) fn is_assisted_after(&self, last_help: Option<Day>) -> bool {
        let begun = || if self.is_started() { self.begun } else { Some(Day::today()) };
        self.assisted || (!self.has_won && last_help.is_some() && last_help >= begun())
    }
}
