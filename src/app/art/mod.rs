//! The theme in use, and pictures drawn from it off the frame, at the exact size that they are shown.

mod batches;
mod effects;
mod gallery;
mod icons;
mod miniature;
mod picture;
mod samples;
mod wardrobe;

use std::time::Duration;

use bevy::prelude::*;

pub(super) use effects::SURROUND;
pub(super) use gallery::Gallery;
pub(super) use icons::Icon;
pub(super) use picture::{Format, Picture};
pub(super) use wardrobe::{Dress, Wardrobe};

use super::Play;
use crate::{
    store::Settings,
    theme::{ColourSettings, Palette, Rgba, Theme, shapes},
};

/// How long a slow theme may keep other pictures waiting.
const PATIENCE: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    let look = Look::new(Theme::classic(), app.world().resource::<Play>().settings());
    app.insert_resource(look.backdrop()).insert_resource(look).add_plugins((
        wardrobe::plugin,
        gallery::plugin,
        icons::plugin,
        batches::plugin,
        samples::plugin,
    ));
}

/// The last theme that loaded, as the player's settings colour it.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(super) struct Look {
    pub theme: Theme,
    pub access: ColourSettings,
    pub palette: Palette,
}

impl Look {
    fn new(theme: Theme, settings: &Settings) -> Self {
        let access = ColourSettings {
            high_contrast: settings.high_contrast,
            four_colours: settings.four_colours,
        };
        Self { palette: theme.palette(access), theme, access }
    }

    /// What the window shows until the table has been drawn.
    fn backdrop(&self) -> ClearColor {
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
