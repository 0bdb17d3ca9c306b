//! Card themes: their format, and finding, loading, importing and drawing them. No Bevy.
//!
//! A [`Library`] turns the player's [`ThemeChoice`] into a [`Theme`], and a [`Painter`] draws it. Themes
//! come from strangers, so all that can go wrong does so while loading.

mod art;
mod canvas;
mod colour;
mod error;
mod feel;
mod folder;
mod format;
mod library;
mod limit;
mod limits;
mod load;
mod loaded;
mod media;
mod outline;
mod paint;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    colour::{ColourSettings, Palette, Rgba},
    error::{IoCause, ThemeError},
    feel::{Cascade, Easing, Motion, Shadow, SoundKind, Trail},
    library::{Library, ThemeChoice},
    loaded::Theme,
    paint::Painter,
};
#[cfg(any(test, feature = "app"))]
pub(crate) use self::{
    library::{FileKind, Origin},
    paint::in_parallel,
};
#[cfg(feature = "app")]
pub(crate) use self::{
    library::{Fingerprint, Listing},
    paint::{RANK_HEIGHT, RANK_MARGIN},
};

/// The drawing functions that the app uses for its own icons and effects.
#[cfg(feature = "app")]
pub(crate) mod shapes {
    pub(crate) use super::{art::icon, canvas::*};
}
