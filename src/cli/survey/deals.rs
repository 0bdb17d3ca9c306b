//! The deals of a survey.

use crate::{
    cli::{failure::Failure, input::Input},
    notation::text::{lines, quoted},
    rules::DealNumber,
};

/// The deals to solve, in rising order and without repeats.
#[derive(Clone, Debug)]
pub(super) enum Deals {
    Range { first: DealNumber, last: DealNumber },
    List(Vec<DealNumber>),
}

impl Deals {
    /// Reads `FROM-TO`, or one number.
    pub fn read_range(text: &str) -> Result<Self, &'static str> {
        let number = |text: &str| text.parse().ok().filter(|&deal| deal >= DealNumber::FIRST);
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        match number(first).zip(number(last)) {
            Some((first, last)) if first <= last => Ok(Self::Range { first, last }),
            Some(_) => Err("the first deal is after the last"),
            None => Err("a range is two deals from 1 to 8589934591, such as 1-32000"),
        }
    }

    /// Reads numbers with space or lines between them. `#` starts a comment.
    pub fn read_list(input: &Input) -> Result<Self, Failure> {
        let mut deals = Vec::new();
        for line in lines(&input.text()?) {
            for word in line.text.split_whitespace() {
                let refuse = |error| Failure::List(input.clone(), line.number, quoted(word), error);
                deals.push(word.parse().map_err(refuse)?);
            }
        }
        deals.sort_unstable();
        deals.dedup();
        Ok(Self::List(deals))
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Range { first, last } => last.get().abs_diff(first.get()) + 1,
            Self::List(deals) => deals.len() as u64,
        }
    }

    /// The deal at an index, counting from 0.
    pub fn get(&self, index: u64) -> Option<DealNumber> {
        match self {
            _ if index >= self.count() => None,
            Self::Range { first, .. } => DealNumber::new(first.get() + index as i64).ok(),
            Self::List(deals) => Some(deals[index as usize]),
        }
    }
}
