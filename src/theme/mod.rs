//! Card themes: their format, and finding, loading, importing and drawing them. No Bevy.
//!
//! A [`Library`] turns the player's [`ThemeChoice`] into a [`Theme`], and a [`Painter`] draws it. Themes
//! come from strangers, so all that can go wrong does so while loading.

mod art;
mod colour;
mod error;
mod feel;
mod folder;
mod format;
mod library;
mod limits;
mod load;
mod media;
mod outline;
mod paint;
#[cfg(test)]
mod tests;

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, LazyLock},
};

use self::{
    art::Art,
    format::{Pips, Table},
};
pub(crate) use self::{
    colour::{ColourSettings, Palette, Rgba},
    error::{IoCause, ThemeError},
    feel::{Cascade, Easing, Motion, Shadow, SoundKind, Trail},
    library::{FileKind, Fingerprint, Library, Listing, Origin, ThemeChoice},
    paint::{Painter, RANK_HEIGHT, RANK_MARGIN, in_parallel, shapes},
};
use crate::rules::{Card, Suit};

/// A look for the game, checked and wholly in memory. Clones share it.
#[derive(Clone)]
pub(crate) struct Theme(Arc<Loaded>);

struct Loaded {
    title: String,
    credits: String,
    deck: Deck,
    back: Art,
    markers: Markers,
    usual: Scheme,
    high_contrast: Scheme,
    shadow: Shadow,
    motion: Motion,
    cascade: Cascade,
    font: Option<Arc<[u8]>>,
    sounds: HashMap<SoundKind, Arc<[u8]>>,
}

/// The art for each card that needs it.
type PerCard = HashMap<Card, Art>;

struct Deck {
    height: f32,
    corner: f32,
    /// Whether the corner was stated for these faces, and so applies to rounded pictures too.
    cuts_corners: bool,
    index_size: f32,
    index_overlay: bool,
    is_pixel_art: bool,
    ranks: PerCard,
    suits: PerCard,
    faces: Faces,
}

enum Faces {
    /// `panels` are the pictures of the aces and the courts.
    Composed {
        panels: PerCard,
        pips: Pips,
    },
    Pictures(PerCard),
}

/// Pictures that replace the drawn markers.
struct Markers {
    cell: Option<Art>,
    column: Option<Art>,
    stock: Option<Art>,
    /// By the card that starts the foundation.
    foundations: PerCard,
}

/// What the setting for high contrast chooses between.
struct Scheme {
    palette: Palette,
    table: Table<Art>,
    /// In the order of [`Suit::ALL`].
    inks: [Rgba; 4],
    four_inks: [Rgba; 4],
}

impl Theme {
    /// The default theme, which needs no files.
    pub(crate) fn classic() -> Self {
        static CLASSIC: LazyLock<Theme> = LazyLock::new(|| {
            Library::built_in().load(&ThemeChoice::default()).expect("the classic theme is valid")
        });
        CLASSIC.clone()
    }

    pub(crate) fn title(&self) -> &str {
        &self.0.title
    }

    /// Those of every theme that went into this one, each on its own lines.
    pub(crate) fn credits(&self) -> &str {
        &self.0.credits
    }

    pub(crate) fn palette(&self, access: ColourSettings) -> Palette {
        self.scheme(access).palette
    }

    pub(crate) fn ink(&self, suit: Suit, access: ColourSettings) -> Rgba {
        let scheme = self.scheme(access);
        (if access.four_colours { scheme.four_inks } else { scheme.inks })[suit as usize]
    }

    /// A card's height for a width of 1: from 1 to 2.5.
    pub(crate) fn card_height(&self) -> f32 {
        self.0.deck.height
    }

    /// A card's corner radius for a width of 1: up to 0.5, which makes it round.
    pub(crate) fn corner(&self) -> f32 {
        self.0.deck.corner
    }

    /// What the layout should multiply [`RANK_HEIGHT`] by: from 0.7 to 1.6.
    pub(crate) fn index_size(&self) -> f32 {
        self.0.deck.index_size
    }

    /// Whether the faces are whole pictures, to which the index overlay makes a difference.
    pub(crate) fn has_picture_faces(&self) -> bool {
        matches!(self.0.deck.faces, Faces::Pictures(_))
    }

    /// Whether the cards can be drawn taller than they were designed.
    pub(crate) fn can_stretch(&self) -> bool {
        !self.has_picture_faces() && !self.is_pixel_art()
    }

    /// Whether the cards are pixel art, which must not be blurred.
    pub(crate) fn is_pixel_art(&self) -> bool {
        self.0.deck.is_pixel_art
    }

    pub(crate) fn shadow(&self) -> Shadow {
        self.0.shadow
    }

    pub(crate) fn motion(&self) -> Motion {
        self.0.motion
    }

    pub(crate) fn cascade(&self) -> Cascade {
        self.0.cascade
    }

    /// A font file with Latin letters and digits, or `None` for the game's own.
    pub(crate) fn font(&self) -> Option<Arc<[u8]>> {
        self.0.font.clone()
    }

    /// A WAV file that decodes to its end, or `None` for the game's own sound.
    pub(crate) fn sound(&self, kind: SoundKind) -> Option<Arc<[u8]>> {
        self.0.sounds.get(&kind).cloned()
    }

    fn scheme(&self, access: ColourSettings) -> &Scheme {
        if access.high_contrast { &self.0.high_contrast } else { &self.0.usual }
    }
}

/// Themes are equal if they came from the same load.
impl PartialEq for Theme {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Theme").field(&self.title()).finish()
    }
}
