//! What is known about a theme without reading its pictures.

use std::fmt;

use crate::{
    store::ThemeChoice,
    theme::format::{CardShape, Colours, MarkerFiles, Parts, ThemeFile},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub name: String,
    /// The theme's title, or its name if it has no title or cannot be read.
    pub title: String,
    pub origin: Origin,
    /// The name of the theme that it extends.
    pub parent: String,
    /// The parts in which it differs from that theme.
    pub own_parts: Vec<ThemePart>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    BuiltIn,
    Player,
    /// A deck of KDE or GNOME.
    System,
}

/// What a player can take from a theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum ThemePart {
    #[default]
    All,
    Deck,
    Back,
    Table,
}

impl Listing {
    /// A theme of which nothing has been read. It may have any part, except that the decks of other
    /// games have no table.
    pub(crate) fn unread(name: String, origin: Origin) -> Self {
        let can_have = |part: &ThemePart| (*part, origin) != (ThemePart::Table, Origin::System);
        let own_parts = ThemePart::EACH.into_iter().filter(can_have).collect();
        Self {
            title: name.clone(),
            name,
            origin,
            parent: ThemeChoice::CLASSIC.to_owned(),
            own_parts,
        }
    }

    /// The listing with what the theme's own file says.
    pub(super) fn described_by(self, file: &ThemeFile) -> Self {
        Self {
            parent: file.extend.clone().unwrap_or(self.parent),
            own_parts: ThemePart::EACH.into_iter().filter(|part| part.is_set_in(file)).collect(),
            ..self
        }
    }
}

impl ThemePart {
    pub(crate) const EACH: [Self; 4] = [Self::All, Self::Deck, Self::Back, Self::Table];

    fn is_set_in(self, file: &ThemeFile) -> bool {
        let Colours { paper, card_edge, inks, marker, marker_well, .. } = &file.colours;
        match self {
            Self::All => true,
            Self::Deck => {
                let Parts { rank, suit, court, ace, pips } = &file.parts;
                let CardShape { height, corner, index_size, .. } = &file.card;
                let inks = [inks.clubs, inks.diamonds, inks.hearts, inks.spades];
                let shape = [height.is_some(), corner.is_some(), index_size.is_some()];
                file.faces.is_some()
                    || pips.is_some()
                    || shape.contains(&true)
                    || [rank, suit, court, ace].into_iter().any(Option::is_some)
                    || inks.iter().chain([paper, card_edge]).any(Option::is_some)
            }
            Self::Back => file.back.is_some(),
            Self::Table => {
                let MarkerFiles { cell, column, stock, foundation } = &file.markers;
                file.table.is_some()
                    || [marker, marker_well].into_iter().any(Option::is_some)
                    || [cell, column, stock, foundation].into_iter().any(Option::is_some)
            }
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::BuiltIn => "built-in",
            Self::Player => "yours",
            Self::System => "system",
        })
    }
}
