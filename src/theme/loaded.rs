//! A theme that has been loaded, with all of its pictures, colours and sounds in memory.

use std::{collections::HashMap, fmt, sync::Arc};

use super::{
    art::Art,
    colour::{ColourSettings, Palette, Rgba},
    effects::Shadow,
    format::{Pips, Table},
};
#[cfg(any(test, feature = "app"))]
use super::{
    effects::{Cascade, Effects, Motion, SoundKind},
    own_index::OwnIndex,
};
use crate::rules::{Card, Suit};

/// A theme that has been checked and is entirely in memory. Clones share its data.
#[derive(Clone)]
pub(crate) struct Theme(pub(super) Arc<Loaded>, pub(super) Option<Letters>);

/// The letters of the ace, the jack, the queen and the king.
pub(crate) type Letters = [char; 4];

pub(super) struct Loaded {
    pub title: String,
    pub credits: String,
    pub deck: Deck,
    pub back: Art,
    pub markers: Markers,
    pub usual: Scheme,
    pub high_contrast: Scheme,
    pub shadow: Shadow,
    #[cfg(any(test, feature = "app"))]
    pub effects: Effects,
}

/// The art for each card that needs it.
pub(super) type PerCard = HashMap<Card, Art>;

/// The picture of each letter.
pub(super) type PerLetter = HashMap<char, Art>;

pub(super) struct Deck {
    pub height: f32,
    pub corner: f32,
    /// Whether the theme that gives the faces also sets the corner radius. If so, even pictures
    /// with their own round corners are cut to it.
    pub cuts_corners: bool,
    pub index_size: f32,
    pub index_overlay: bool,
    #[cfg(any(test, feature = "app"))]
    pub is_pixel_art: bool,
    /// It is measured only for faces that are pictures.
    #[cfg(any(test, feature = "app"))]
    pub own_index: Option<OwnIndex>,
    pub ranks: PerCard,
    /// The letters that a built-in deck can show in place of its usual ones.
    pub letters: PerLetter,
    pub suits: PerCard,
    pub faces: Faces,
}

pub(super) enum Faces {
    /// `panels` are the pictures of the aces and the courts.
    Composed {
        panels: PerCard,
        pips: Pips,
    },
    Pictures(PerCard),
}

/// Pictures that replace the drawn markers.
pub(super) struct Markers {
    pub cell: Option<Art>,
    pub column: Option<Art>,
    pub stock: Option<Art>,
    /// The foundations' markers, by the card that starts each foundation.
    pub foundations: PerCard,
    /// The letters that built-in foundations can show. The deck may be in another style.
    pub letters: PerLetter,
}

/// A set of colours and a table. A theme has a usual one, and one for high contrast.
pub(super) struct Scheme {
    pub palette: Palette,
    pub table: Table<Art>,
    /// The colour of each suit, in the order of [`Suit::ALL`].
    pub inks: [Rgba; 4],
    pub four_inks: [Rgba; 4],
}

impl Theme {
    pub(crate) fn title(&self) -> &str {
        &self.0.title
    }

    /// The credits of every theme that this one uses, each on its own lines.
    pub(crate) fn credits(&self) -> &str {
        &self.0.credits
    }

    pub(crate) fn palette(&self, colour_settings: ColourSettings) -> Palette {
        self.scheme(colour_settings).palette
    }

    pub(crate) fn ink(&self, suit: Suit, colour_settings: ColourSettings) -> Rgba {
        let scheme = self.scheme(colour_settings);
        (if colour_settings.four_colours { scheme.four_inks } else { scheme.inks })[suit as usize]
    }

    /// A card's height for a width of 1: from 1 to 2.5.
    pub(crate) fn card_height(&self) -> f32 {
        self.0.deck.height
    }

    /// A card's corner radius for a width of 1: up to 0.5, which makes it round.
    pub(crate) fn corner(&self) -> f32 {
        self.0.deck.corner
    }

    /// What the layout should multiply `RANK_HEIGHT` by: from 0.7 to 1.6.
    pub(crate) fn index_size(&self) -> f32 {
        self.0.deck.index_size
    }

    pub(crate) fn shadow(&self) -> Shadow {
        self.0.shadow
    }

    /// Whether the game draws the index of every card. A picture cannot be recoloured, so the
    /// player's colour settings are applied with an index over it.
    pub(super) fn draws_index(&self, colour_settings: ColourSettings) -> bool {
        matches!(self.0.deck.faces, Faces::Composed { .. })
            || self.0.deck.index_overlay
            || colour_settings != ColourSettings::default()
    }

    /// The picture of a card's rank.
    pub(super) fn rank(&self, card: Card) -> &Art {
        let letter = self.letter(card).and_then(|letter| self.0.deck.letters.get(&letter));
        letter.unwrap_or(&self.0.deck.ranks[&card])
    }

    /// The picture of a whole card with its local letter, if that is not the usual one.
    pub(super) fn lettered(&self, card: Card, picture: &Art) -> Option<Art> {
        picture.with_letter(self.0.deck.letters.get(&self.letter(card)?)?)
    }

    /// The picture for a foundation that starts with this card. Another's picture may have the usual
    /// letter in it, so it is not used for a local one.
    pub(super) fn foundation(&self, first: Card) -> Option<Art> {
        let markers = &self.0.markers;
        let picture = markers.foundations.get(&first)?;
        match self.letter(first) {
            Some(letter) => picture.with_letter(markers.letters.get(&letter)?),
            None => Some(picture.clone()),
        }
    }

    /// The local letter of a card, if it is not the usual one.
    fn letter(&self, card: Card) -> Option<char> {
        let place = [1, 11, 12, 13].iter().position(|&number| number == card.rank().number())?;
        Some(self.1?[place]).filter(|&letter| letter != card.rank().letter())
    }

    pub(super) fn scheme(&self, colour_settings: ColourSettings) -> &Scheme {
        if colour_settings.high_contrast { &self.0.high_contrast } else { &self.0.usual }
    }
}

#[cfg(any(test, feature = "app"))]
impl Theme {
    /// The theme with these letters on its cards, if its deck has them all, and else with its usual ones.
    pub(crate) fn with_letters(self, letters: Option<Letters>) -> Self {
        let has_all =
            |letters: &Letters| letters.iter().all(|it| self.0.deck.letters.contains_key(it));
        let letters = letters.map(|letters| letters.map(latin_twin));
        let letters = letters.filter(|&it| it != ['A', 'J', 'Q', 'K']).filter(has_all);
        Self(self.0, letters)
    }

    /// Whether the faces are whole pictures, to which the index overlay makes a difference.
    #[cfg(feature = "app")]
    pub(crate) fn has_picture_faces(&self) -> bool {
        matches!(self.0.deck.faces, Faces::Pictures(_))
    }

    /// The index in the deck's own pictures, or `None` if the game draws the index.
    pub(crate) fn own_index(&self, colour_settings: ColourSettings) -> Option<OwnIndex> {
        self.0.deck.own_index.filter(|_| !self.draws_index(colour_settings))
    }

    /// Whether the cards can be drawn taller than they were designed.
    #[cfg(feature = "app")]
    pub(crate) fn can_stretch(&self) -> bool {
        !self.has_picture_faces() && !self.is_pixel_art()
    }

    /// Whether the cards are pixel art, which must not be blurred.
    pub(crate) fn is_pixel_art(&self) -> bool {
        self.0.deck.is_pixel_art
    }

    pub(crate) fn motion(&self) -> Motion {
        self.0.effects.motion
    }

    pub(crate) fn cascade(&self) -> Cascade {
        self.0.effects.cascade
    }

    /// A font file with Latin letters and digits, or `None` for the game's own.
    pub(crate) fn font(&self) -> Option<Arc<[u8]>> {
        self.0.effects.font.clone()
    }

    /// A WAV file that decodes to its end, or `None` for the game's own sound.
    pub(crate) fn sound(&self, kind: SoundKind) -> Option<Arc<[u8]>> {
        self.0.effects.sounds.get(&kind).cloned()
    }
}

/// The Latin letter that a Cyrillic one looks like, or else the letter itself.
#[cfg(any(test, feature = "app"))]
fn latin_twin(letter: char) -> char {
    let mut twins = "АВЕКНСТ".chars().zip("ABEKHCT".chars());
    twins.find(|&(cyrillic, _)| cyrillic == letter).map_or(letter, |(_, latin)| latin)
}

/// Themes are equal if they came from the same load, and show the same letters.
impl PartialEq for Theme {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) && self.1 == other.1
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Theme").field(&self.title()).finish()
    }
}
