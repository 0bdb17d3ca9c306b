//! Finds the word that a misspelt one was probably meant to be.

use std::fmt;

/// The word that was probably meant, if there is one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Suggestion(pub Option<String>);

impl Suggestion {
    pub(crate) fn nearest<T: AsRef<str>>(typed: &str, words: impl IntoIterator<Item = T>) -> Self {
        let typed: String = typed.to_lowercase().chars().take(100).collect();
        let scored = words.into_iter().map(|word| {
            (strsim::normalized_damerau_levenshtein(&typed, &word.as_ref().to_lowercase()), word)
        });
        let best = scored.max_by(|one, other| one.0.total_cmp(&other.0));
        Self(best.filter(|best| best.0 >= 0.6).map(|best| best.1.as_ref().to_owned()))
    }
}

impl fmt::Display for Suggestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|word| write!(f, "; did you mean \"{word}\"?"))
    }
}
