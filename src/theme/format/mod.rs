//! The contents of `theme.ron` as they are written. A field that the file leaves out is `None`, and
//! is inherited.

mod back;
mod syntax;
mod values;

use serde::Deserialize;

pub(super) use self::{
    back::{Back, Cell},
    syntax::{normalise, read},
    values::{Count, Names, Version, Within},
};
use super::{Easing, Rgba, Trail};
use crate::rules::Suit;

/// Declares groups of fields that may all be left out. Those after a `;` are groups themselves.
macro_rules! sections {
    ($($name:ident as $shown:literal {
        $($field:ident: $kind:ty),* $(; $($group:ident: $section:ty),*)?
    })*) => {$(
        #[derive(Debug, Default, Deserialize)]
        #[serde(default, deny_unknown_fields, rename = $shown)]
        pub(super) struct $name {
            $(pub $field: Option<$kind>,)*
            $($(pub $group: $section,)*)?
        }
    )*};
}

type Duration = Within<10, 1000>;
type Pause = Within<0, 200>;
pub(super) type Height = Within<1000, 2500>;
pub(super) type Corner = Within<0, 500>;

sections! {
    ThemeFile as "Theme" {
        version: Version, title: String, credits: String, extend: String, faces: Faces, back: Back,
        table: Table<String>, high_contrast_table: Table<String>, font: String;
        card: CardShape, parts: Parts, shadow: ShadowFields, markers: MarkerFiles, colours: Colours,
        high_contrast: Colours, sounds: Sounds, motion: MotionFields, cascade: CascadeFields
    }
    CardShape as "Card" {
        height: Height, corner: Corner, index_size: Within<700, 1600>, index_overlay: bool,
        crisp: bool
    }
    Parts as "Parts" { rank: String, suit: String, court: String, ace: String, pips: Pips }
    ShadowFields as "Shadow" { colour: Rgba, blur: Within<0, 140>, drop: Within<0, 100> }
    MarkerFiles as "Markers" { cell: String, column: String, stock: String, foundation: String }
    Colours as "Colours" {
        paper: Rgba, card_edge: Rgba, marker: Rgba, marker_well: Rgba, held: Rgba,
        destination: Rgba, needed: Rgba, bar: Rgba, panel: Rgba, control: Rgba, control_hover: Rgba,
        line: Rgba, text: Rgba, quiet_text: Rgba, accent: Rgba, on_accent: Rgba, warning: Rgba;
        inks: Inks, four_inks: Inks
    }
    Inks as "Inks" { clubs: Rgba, diamonds: Rgba, hearts: Rgba, spades: Rgba }
    Sounds as "Sounds" {
        deal: String, pick_up: String, drop: String, home: String, refusal: String, win: String
    }
    MotionFields as "Motion" {
        easing: Easing, shortest_flight: Duration, longest_flight: Duration, settle: Duration,
        flip: Duration, shake: Duration, stagger: Pause, gather: Duration,
        between_dealt_cards: Pause, between_home_moves: Pause
    }
    CascadeFields as "Cascade" {
        trail: Trail, trail_life: Within<100, 10_000>, trail_spacing: Within<50, 2000>,
        between_throws: Within<20, 1000>, gravity: Within<500, 10_000>, bounce: Within<0, 950>
    }
}

impl Inks {
    pub(super) fn of(&self, suit: Suit) -> Option<Rgba> {
        [self.clubs, self.diamonds, self.hearts, self.spades][suit as usize]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum Faces {
    Composed,
    Files {
        path: String,
        ranks: Option<Names<13>>,
        suits: Option<Names<4>>,
    },
    Sheet {
        path: String,
        id: Option<String>,
        ranks: Option<Names<13>>,
        suits: Option<Names<4>>,
    },
    Grid {
        path: String,
        columns: Option<Count<13, 100>>,
        rows: Option<Count<4, 100>>,
        order: Option<values::Order>,
        #[serde(default)]
        ace_last: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) enum Pips {
    Counted,
    Single,
}

/// `P` is a picture's path in the file, and the picture itself once it is loaded.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum Table<P> {
    Colour(Rgba),
    Gradient {
        top: Rgba,
        bottom: Rgba,
    },
    Glow {
        centre: Rgba,
        edge: Rgba,
    },
    Felt {
        centre: Rgba,
        edge: Rgba,
    },
    Picture {
        #[serde(rename = "path")]
        picture: P,
        #[serde(default)]
        tile: bool,
    },
}
