//! Colours, and the palette that a theme gives the game.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

/// Red, green, blue and alpha in sRGB, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgba(pub [u8; 4]);

/// The player's settings that change a theme's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ColourSettings {
    pub high_contrast: bool,
    pub four_colours: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    pub paper: Rgba,
    pub card_edge: Rgba,
    /// This and `felt_edge` approximate the table's colours, whatever kind of table it is. Both are
    /// opaque.
    pub felt_centre: Rgba,
    pub felt_edge: Rgba,
    pub marker: Rgba,
    pub marker_well: Rgba,
    pub held: Rgba,
    pub destination: Rgba,
    pub needed: Rgba,
    pub bar: Rgba,
    pub panel: Rgba,
    pub control: Rgba,
    pub control_hover: Rgba,
    pub line: Rgba,
    pub text: Rgba,
    pub quiet_text: Rgba,
    pub accent: Rgba,
    pub on_accent: Rgba,
    pub warning: Rgba,
}

impl Rgba {
    pub(crate) const BLACK: Self = Self([0, 0, 0, 255]);
    pub(crate) const WHITE: Self = Self([255; 4]);

    /// The opacity, from 0 to 1.
    pub(crate) fn alpha(self) -> f32 {
        f32::from(self.0[3]) / 255.0
    }

    pub(crate) fn with_alpha(self, alpha: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (alpha * 255.0).round() as u8])
    }

    /// The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21.
    pub(super) fn contrast(self, other: Self) -> f32 {
        let [one, other] = [self, other].map(|colour| colour.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// This ink if it has enough contrast with the paper, or else a lighter or darker one that has.
    pub(super) fn legible_on(self, paper: Self) -> Self {
        if self.contrast(paper) >= 3.0 {
            return self;
        }
        let is_dark = paper.contrast(Self::WHITE) > paper.contrast(Self::BLACK);
        let limit = if is_dark { Self::WHITE } else { Self::BLACK };
        let steps = (1..20).map(|step| self.mixed(limit, step as f32 / 20.0));
        steps.into_iter().find(|ink| ink.contrast(paper) >= 4.5).unwrap_or(limit)
    }

    fn mixed(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            (f32::from(self.0[channel]) * (1.0 - share) + f32::from(other.0[channel]) * share) as u8
        }))
    }

    /// Red, green and blue as amounts of light, from 0 to 1.
    pub(super) fn linear(self) -> [f32; 3] {
        let [red, green, blue, _] = self.0.map(|channel| match f32::from(channel) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        [red, green, blue]
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.linear();
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// Reads 3, 4, 6 or 8 hexadecimal digits, with or without a `#`. Names of colours are refused.
    fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text);
        let svgtypes::Color { red, green, blue, alpha } = format!("#{digits}").parse().ok()?;
        Some(Self([red, green, blue, alpha]))
    }
}

impl fmt::Display for Rgba {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes(self.0))
    }
}

impl<'de> Deserialize<'de> for Rgba {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let text = String::deserialize(reader)?;
        Self::read(&text).ok_or_else(|| {
            de::Error::invalid_value(de::Unexpected::Str(&text), &"a colour such as \"#23794f\"")
        })
    }
}
