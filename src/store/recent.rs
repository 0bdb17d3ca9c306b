//! Which rule sets were played last.

use serde::{Deserialize, Serialize};

use super::{
    file::{Document, File},
    text,
    unwritten::Editable,
};
use crate::rules::{Rules, Variant};

/// The rules last played in each game, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Recent(Vec<Named>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
struct Named(#[serde(with = "text::rules")] Rules);

impl Recent {
    pub(crate) fn last(&self) -> Rules {
        self.all().next().unwrap_or_default()
    }

    #[cfg(any(test, feature = "app"))]
    pub(crate) fn rules_for(&self, variant: Variant) -> Rules {
        self.all().find(|rules| rules.variant() == variant).unwrap_or(variant.into())
    }

    /// The rules last played in each game, the latest first.
    pub(super) fn all(&self) -> impl DoubleEndedIterator<Item = Rules> {
        self.0.iter().map(|named| named.0)
    }
}

impl Editable for Recent {
    /// The rules that are being played.
    type Change = Rules;

    fn apply(&mut self, &rules: &Rules) {
        self.0.retain(|named| named.0.variant() != rules.variant());
        self.0.insert(0, Named(rules));
    }

    fn supersedes(later: &Rules, earlier: &Rules) -> bool {
        later.variant() == earlier.variant()
    }
}

impl Document for Recent {
    fn is_valid(&self, _file: File) -> bool {
        self.0.len() <= Variant::ALL.len()
    }
}
