//! The theme in use, and its colours as Bevy's.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    store::Settings,
    theme::{ColourSettings, Palette, Rgba, Theme, shapes},
};

/// The longest time that other pictures wait for a slow theme.
pub const LONGEST_WAIT: Duration = Duration::from_millis(300);

/// The last theme that loaded without an error, with the player's colour settings applied.
#[derive(Resource, Clone, Debug, Deref, PartialEq)]
pub(crate) struct ActiveTheme {
    #[deref]
    pub loaded: Theme,
    pub colours: ColourSettings,
    pub palette: Palette,
}

impl ActiveTheme {
    pub fn new(theme: Theme, settings: &Settings) -> Self {
        let colours = ColourSettings {
            high_contrast: settings.high_contrast,
            four_colours: settings.four_colours,
        };
        Self { palette: theme.palette(colours), loaded: theme, colours }
    }

    /// The colour of the window until the table has been drawn.
    pub fn backdrop(&self) -> ClearColor {
        ClearColor(self.palette.felt_edge.into())
    }
}

impl From<Rgba> for Color {
    fn from(colour: Rgba) -> Self {
        Srgba::from_u8_array(colour.0).into()
    }
}

impl From<Rect> for shapes::Rect {
    fn from(rect: Rect) -> Self {
        Self::from_corners(rect.min, rect.max)
    }
}
