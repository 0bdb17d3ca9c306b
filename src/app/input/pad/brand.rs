//! What is printed on a pad's buttons.

use bevy::prelude::*;

use crate::{
    language::{Words, say},
    store::PadButton,
};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// The maker whose labels a pad has. Most other pads, and the Steam Deck, have the Xbox's labels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brand {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl Brand {
    /// Finds the brand from the vendor number or the name, since some drivers and compatible pads
    /// report another vendor.
    pub fn of(pad: &Gamepad, name: Option<&Name>) -> Self {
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

    pub fn label(self, button: PadButton) -> Words {
        // What is printed on an Xbox, a PlayStation and a Nintendo pad.
        let printed = |labels: [&str; 3]| Words::verbatim(labels[self as usize]);
        let (is_xbox, is_playstation) = (self == Self::Xbox, self == Self::PlayStation);
        let direction = |arrow: char| say::pad_direction(Words::verbatim(arrow));
        match button {
            PadButton::South if is_playstation => say::pad_cross(),
            PadButton::East if is_playstation => say::pad_circle(),
            PadButton::West if is_playstation => say::pad_square(),
            PadButton::North if is_playstation => say::pad_triangle(),
            PadButton::Select if is_xbox => say::pad_view(),
            PadButton::Start if is_xbox => say::menu(),
            PadButton::South => printed(["A", "", "B"]),
            PadButton::East => printed(["B", "", "A"]),
            PadButton::West => printed(["X", "", "Y"]),
            PadButton::North => printed(["Y", "", "X"]),
            PadButton::LeftShoulder => printed(["LB", "L1", "L"]),
            PadButton::RightShoulder => printed(["RB", "R1", "R"]),
            PadButton::LeftStick => printed(["LS", "L3", "LS"]),
            PadButton::RightStick => printed(["RS", "R3", "RS"]),
            PadButton::Select => printed(["", "Share", "−"]),
            PadButton::Trigger => printed(["RT", "R2", "ZR"]),
            PadButton::Start => printed(["", "Options", "+"]),
            PadButton::DPadUp | PadButton::HatUp(_) => direction('↑'),
            PadButton::DPadDown | PadButton::HatDown(_) => direction('↓'),
            PadButton::DPadLeft | PadButton::HatLeft(_) => direction('←'),
            PadButton::DPadRight | PadButton::HatRight(_) => direction('→'),
            // The numbers that are printed on such pads start from 1.
            PadButton::Numbered(number) => (u16::from(number) + 1).into(),
            PadButton::AxisLow(number) => say::pad_axis_low(u16::from(number) + 1),
            PadButton::AxisHigh(number) => say::pad_axis_high(u16::from(number) + 1),
        }
    }
}
