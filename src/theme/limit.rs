//! One upper limit on the resources that a theme may use.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Limit {
    pub most: u64,
    /// The limit as an error message states it.
    what: &'static str,
}

pub(super) const fn limit(most: u64, what: &'static str) -> Limit {
    Limit { most, what }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.what)
    }
}
