//! Which of Microsoft's 32,000 deals have been won.

use serde::{Deserialize, Serialize};

use crate::rules::DealNumber;

/// Microsoft FreeCell's first deals, which players set out to win in order.
pub(crate) const CLASSIC_DEALS: usize = 32_000;

/// A bit set, stored as one hexadecimal digit for every four deals. The lowest bit of the first
/// digit is deal 1.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct WonDeals(Vec<u8>);

impl WonDeals {
    #[cfg(any(test, feature = "app"))]
    pub(super) fn contains(&self, deal: DealNumber) -> bool {
        place(deal).is_some_and(|(at, bit)| self.0.get(at).is_some_and(|digit| digit & bit != 0))
    }

    pub(super) fn insert(&mut self, deal: DealNumber) {
        if let Some((at, bit)) = place(deal) {
            self.0.resize(self.0.len().max(at + 1), 0);
            self.0[at] |= bit;
        }
    }

    pub(super) fn count(&self) -> usize {
        self.0.iter().map(|digit| digit.count_ones() as usize).sum()
    }

    #[cfg(any(test, feature = "app"))]
    pub(super) fn unwon(&self) -> impl Iterator<Item = DealNumber> {
        let deals = (1..=CLASSIC_DEALS as i64).filter_map(|number| DealNumber::new(number).ok());
        deals.filter(|&deal| !self.contains(deal))
    }
}

fn place(deal: DealNumber) -> Option<(usize, u8)> {
    let index = usize::try_from(deal.get() - 1).ok().filter(|&index| index < CLASSIC_DEALS)?;
    Some((index / 4, 1 << (index % 4)))
}

impl From<WonDeals> for String {
    fn from(deals: WonDeals) -> Self {
        deals.0.into_iter().filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
    }
}

impl TryFrom<String> for WonDeals {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits: Option<Vec<u8>> = text.chars().map(|c| Some(c.to_digit(16)? as u8)).collect();
        digits.filter(|digits| digits.len() <= CLASSIC_DEALS / 4).map(Self).ok_or("bad deal list")
    }
}
