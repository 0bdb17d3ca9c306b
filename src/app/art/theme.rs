//! The colours and art of the game, as `theme.ron` gives them.

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, de::Error};

use super::embedded;
use crate::{rules::Suit, store::Settings};

const VERSION: u32 = 1;

#[derive(Resource, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Theme {
    version: u32,
    art: Art,
    usual: Palette,
    high_contrast: Palette,
}

/// Paths of SVG files, in which `{rank}` and `{suit}` stand for a card's.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Art {
    pub rank: String,
    pub suit: String,
    pub court: String,
    pub ace: String,
    pub back: String,
}

/// Declares a struct of colours that are written as hexadecimal text.
macro_rules! colours {
    ($name:ident { $($colour:ident),* $(; $($other:ident: $kind:ty),*)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(in crate::app) struct $name {
            $(#[serde(deserialize_with = "hexadecimal")] pub $colour: Color,)*
            $($($other: $kind,)*)?
        }
    };
}

colours!(Inks { clubs, diamonds, hearts, spades });
colours!(Palette {
    paper, card_edge, felt_centre, felt_edge, marker, marker_well, held, destination, needed,
    bar, panel, control, control_hover, line, text, quiet_text, accent, on_accent, warning;
    inks: Inks, four_inks: Inks
});

fn hexadecimal<'de, D: Deserializer<'de>>(reader: D) -> Result<Color, D::Error> {
    Srgba::hex(String::deserialize(reader)?).map(Color::from).map_err(D::Error::custom)
}

/// The theme as the player's settings choose from it.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(in crate::app) struct Look {
    pub palette: Palette,
    inks: Inks,
    pub(super) art: Art,
}

impl Theme {
    pub fn built_in() -> Self {
        let theme: Self = ron::from_str(embedded::THEME).expect("the built-in theme is valid");
        assert_eq!(theme.version, VERSION, "the built-in theme is current");
        theme
    }

    pub fn look(&self, settings: &Settings) -> Look {
        let palette = if settings.high_contrast { self.high_contrast } else { self.usual };
        let inks = if settings.four_colours { palette.four_inks } else { palette.inks };
        Look { palette, inks, art: self.art.clone() }
    }
}

impl Look {
    pub fn ink(&self, suit: Suit) -> Color {
        match suit {
            Suit::Clubs => self.inks.clubs,
            Suit::Diamonds => self.inks.diamonds,
            Suit::Hearts => self.inks.hearts,
            Suit::Spades => self.inks.spades,
        }
    }
}
