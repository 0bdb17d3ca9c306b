//! The limits on the resources that a theme may use. `docs/themes.md` states the same figures.

use super::{
    error::Problem,
    limit::{Limit, limit},
};

pub(super) const MB: u64 = 1 << 20;

pub(super) const TEXT: Limit = limit(MB / 4, "256 KB for a theme.ron");
pub(super) const BRACKETS: Limit = limit(16, "16 levels of brackets");
pub(super) const EXTENDS: Limit = limit(16, "16 themes that extend each other");
pub(super) const FILE: Limit = limit(64 * MB, "64 MB for a file, packed or unpacked");
pub(super) const BYTES: Limit = limit(256 * MB, "256 MB for a theme, packed or unpacked");
pub(super) const FILES: Limit = limit(5_000, "5,000 files and folders");
pub(super) const FOLDERS: Limit = limit(16, "16 levels of folders");
pub(super) const PICTURE: Limit = limit(40_000_000, "40 million pixels for a picture");
pub(super) const SIDE: Limit = limit(16_384, "16,384 pixels for a picture's side");
pub(super) const PIXELS: Limit = limit(120_000_000, "120 million pixels for a theme");
pub(super) const SVG_DEPTH: Limit = limit(100, "100 levels of SVG elements and references");
pub(super) const SVG_ELEMENTS: Limit =
    limit(1_000_000, "a million SVG elements for a theme, counting every reuse");
pub(super) const SVG_BYTES: Limit =
    limit(256 * MB, "256 MB of SVG for a theme, counting every reuse");
pub(super) const SVG_ATTRIBUTES: Limit = limit(256, "256 attributes for an SVG element");
pub(super) const SVG_TEXT: Limit = limit(100_000, "100,000 letters of text in an SVG");
pub(super) const SVG_LAYOUT: Limit =
    limit(2_000_000, "2 million steps of laying out text for a theme");
pub(super) const SVG_EFFECTS: Limit = limit(
    100_000,
    "100,000 uses of gradients, patterns, markers, clips, masks and filters for a theme",
);
pub(super) const SVG_CURVES: Limit =
    limit(2_000_000, "2 million pieces of enormous arcs and strokes for a theme");
pub(super) const SVG_PARTS: Limit = limit(2_000, "2,000 parts for a gradient or a filter");
pub(super) const SVG_RULES: Limit =
    limit(100_000, "100,000 tests of style rules for an SVG element");
pub(super) const SVG_STYLES: Limit =
    limit(200_000_000, "200 million tests of style rules for an SVG");
pub(super) const SVG_WORK: Limit =
    limit(5_000, "5,000 coats of paint for a picture, counting its outlines, dashes and effects");
pub(super) const THEME_WORK: Limit = limit(30_000, "30,000 coats of paint for a theme");
pub(super) const SVG_LAYERS: Limit =
    limit(64, "64 times a picture's area for its filters, patterns and masks at once");
pub(super) const SOUND: Limit = limit(3_000, "3 seconds for a sound");

#[cfg(test)]
pub(super) const ALL: [Limit; 25] = [
    TEXT,
    BRACKETS,
    EXTENDS,
    FILE,
    BYTES,
    FILES,
    FOLDERS,
    PICTURE,
    SIDE,
    PIXELS,
    SVG_DEPTH,
    SVG_ELEMENTS,
    SVG_BYTES,
    SVG_ATTRIBUTES,
    SVG_TEXT,
    SVG_LAYOUT,
    SVG_EFFECTS,
    SVG_CURVES,
    SVG_PARTS,
    SVG_RULES,
    SVG_STYLES,
    SVG_WORK,
    THEME_WORK,
    SVG_LAYERS,
    SOUND,
];

impl Limit {
    pub(super) fn allow(self, amount: u64) -> Result<(), Problem> {
        if amount <= self.most { Ok(()) } else { Err(Problem::Over(self)) }
    }
}

/// Counts how much has been used of a limit that several files share.
pub(super) struct Meter {
    limit: Limit,
    used: u64,
}

impl Meter {
    pub(super) fn new(limit: Limit) -> Self {
        Self { limit, used: 0 }
    }

    pub(super) fn add(&mut self, amount: u64) -> Result<(), Problem> {
        self.used = self.used.saturating_add(amount);
        self.limit.allow(self.used)
    }
}

/// The resources that loading one theme has used so far.
pub(super) struct Budget {
    pub bytes: Meter,
    pub pixels: Meter,
    pub svg_elements: Meter,
    pub svg_bytes: Meter,
    pub svg_layout: Meter,
    pub svg_effects: Meter,
    pub svg_curves: Meter,
    pub coats: Meter,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            bytes: Meter::new(BYTES),
            pixels: Meter::new(PIXELS),
            svg_elements: Meter::new(SVG_ELEMENTS),
            svg_bytes: Meter::new(SVG_BYTES),
            svg_layout: Meter::new(SVG_LAYOUT),
            svg_effects: Meter::new(SVG_EFFECTS),
            svg_curves: Meter::new(SVG_CURVES),
            coats: Meter::new(THEME_WORK),
        }
    }
}
