//! The theme that the player has chosen.

use serde::{Deserialize, Serialize};

/// A theme, and up to three parts that come from other themes. Each is given as a name or a path.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ThemeChoice {
    pub theme: String,
    /// The theme that supplies the card faces, their shape, and the colours of paper and ink.
    pub deck: Option<String>,
    pub back: Option<String>,
    /// The theme that supplies the table, the markers and the highlights.
    pub table: Option<String>,
    pub index_overlay: bool,
}

impl ThemeChoice {
    /// The name of the default theme.
    pub(crate) const CLASSIC: &str = "classic";

    /// A choice that takes every part from one theme.
    pub(crate) fn of(theme: impl Into<String>) -> Self {
        Self { theme: theme.into(), deck: None, back: None, table: None, index_overlay: false }
    }

    /// The same choice, with the default in place of each part that came from the theme `name`.
    #[cfg(feature = "app")]
    pub(crate) fn without(mut self, name: &str) -> Self {
        for part in [&mut self.deck, &mut self.back, &mut self.table] {
            part.take_if(|it| it == name);
        }
        if self.theme == name {
            self.theme = Self::CLASSIC.to_owned();
        }
        self
    }

    /// The themes that this choice uses.
    #[cfg(feature = "themes")]
    pub(crate) fn themes(&self) -> impl Iterator<Item = &String> {
        [&self.deck, &self.back, &self.table].into_iter().flatten().chain([&self.theme])
    }
}

impl Default for ThemeChoice {
    fn default() -> Self {
        Self::of(Self::CLASSIC)
    }
}
