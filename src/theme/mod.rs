//! Card themes: their format, and how they are found, loaded, imported and drawn. No Bevy.
//!
//! A [`Library`] turns the player's [`ThemeChoice`] into a [`Theme`], and a [`Painter`] draws it.
//! Themes are untrusted input, so every check is made while loading, and drawing cannot fail.

mod art;
mod canvas;
mod colour;
mod effects;
mod error;
mod folder;
mod format;
mod library;
mod limit;
mod limits;
mod load;
mod loaded;
mod media;
mod outline;
#[cfg(any(test, feature = "app"))]
mod own_index;
mod paint;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    colour::{ColourSettings, Palette, Rgba},
    effects::{Cascade, Easing, Motion, Shadow, SoundKind, Trail},
    error::{IoCause, ThemeError},
    library::{Library, ThemeChoice},
    loaded::Theme,
    paint::Painter,
};
#[cfg(any(test, feature = "app"))]
pub(crate) use self::{
    library::{FileKind, Origin, ThemePart},
    paint::in_parallel,
};
#[cfg(feature = "app")]
pub(crate) use self::{
    library::{Fingerprint, Listing},
    media::has_letters,
    paint::{RANK_HEIGHT, RANK_MARGIN, WASTE_FAN},
};

/// The drawing functions that the app uses for its own icons and effects.
#[cfg(feature = "app")]
pub(crate) mod shapes {
    pub(crate) use super::{art::icon, canvas::*};
}
