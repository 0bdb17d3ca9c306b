//! What is printed on a pad's buttons.

use bevy::prelude::*;

use crate::store::PadButton;

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// Most other pads, and the Steam Deck, are labelled as an Xbox's is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) enum Brand {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl Brand {
    /// Goes by the name too, as some drivers and other makers' pads give no such vendor.
    pub(super) fn of(pad: &Gamepad, name: Option<&Name>) -> Self {
        let name = name.map(|name| name.to_lowercase()).unwrap_or_default();
        let is_called = |words: &[&str]| words.iter().any(|word| name.contains(word));
        if pad.vendor_id() == Some(SONY)
            || is_called(&["playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"])
        {
            Self::PlayStation
        } else if pad.vendor_id() == Some(NINTENDO) || is_called(&["nintendo", "switch", "joy-con"])
        {
            Self::Nintendo
        } else {
            Self::Xbox
        }
    }

    pub fn label(self, button: PadButton) -> &'static str {
        let labels = match self {
            Self::Xbox => ["A", "B", "X", "Y", "LB", "RB", "LS", "RS"],
            Self::PlayStation => ["Cross", "Circle", "Square", "Triangle", "L1", "R1", "L3", "R3"],
            Self::Nintendo => ["B", "A", "Y", "X", "L", "R", "LS", "RS"],
        };
        labels[button as usize]
    }

    pub fn trigger(self) -> &'static str {
        ["RT", "R2", "ZR"][self as usize]
    }

    pub fn select(self) -> &'static str {
        ["View", "Share", "−"][self as usize]
    }

    pub fn start(self) -> &'static str {
        ["Menu", "Options", "+"][self as usize]
    }
}
