//! What is printed on a pad's buttons.

use bevy::prelude::*;

use crate::store::PadButton;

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

    pub fn label(self, button: PadButton) -> String {
        // Each row has the labels of an Xbox, a PlayStation and a Nintendo pad.
        let labels = match button {
            PadButton::South => ["A", "Cross", "B"],
            PadButton::East => ["B", "Circle", "A"],
            PadButton::West => ["X", "Square", "Y"],
            PadButton::North => ["Y", "Triangle", "X"],
            PadButton::LeftShoulder => ["LB", "L1", "L"],
            PadButton::RightShoulder => ["RB", "R1", "R"],
            PadButton::LeftStick => ["LS", "L3", "LS"],
            PadButton::RightStick => ["RS", "R3", "RS"],
            PadButton::Select => ["View", "Share", "−"],
            PadButton::Trigger => ["RT", "R2", "ZR"],
            PadButton::Start => ["Menu", "Options", "+"],
            PadButton::DPadUp | PadButton::HatUp(_) => ["D-pad ↑"; 3],
            PadButton::DPadDown | PadButton::HatDown(_) => ["D-pad ↓"; 3],
            PadButton::DPadLeft | PadButton::HatLeft(_) => ["D-pad ←"; 3],
            PadButton::DPadRight | PadButton::HatRight(_) => ["D-pad →"; 3],
            // The numbers that are printed on such pads start from 1.
            PadButton::Numbered(number) => return (u16::from(number) + 1).to_string(),
            PadButton::AxisLow(number) => return format!("Axis {} −", u16::from(number) + 1),
            PadButton::AxisHigh(number) => return format!("Axis {} +", u16::from(number) + 1),
        };
        labels[self as usize].to_owned()
    }
}
